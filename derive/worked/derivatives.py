"""`derivative`: a derivative worked out one rule at a time, as a `Derivation`."""

import numbers
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from sympy import Symbol

from ..derivation import Derivation
from ..expr import limits
from ..expr.deadline import within
from ..expr.errors import FormulaError, OgiveError
from ..parsing import FormulaLike
from .question import Question
from .working import Working

_SECONDS = 8

Name: TypeAlias = str | Symbol


def derivative(
    formula: FormulaLike,
    wrt: Name | Sequence[Name] | None = None,
    order: int = 1,
    where: Mapping[Name, FormulaLike] | None = None,
) -> Derivation:
    """Differentiate a formula, naming each rule that is used.

    Parameters
    ----------
    formula : str or sympy.Expr
        The function to differentiate. It may have sums and products over an index.
    wrt : str, sympy.Symbol or list, optional
        The variable, which may be an entry such as ``"w_k"``; by default the first argument. A
        list of variables gives the gradient.
    order : int, default 1
        How many times to differentiate, from 0 to 20.
    where : dict, optional
        Named parts, such as ``{"p": "σ(z)", "z": "w*x + b"}``. The chain rule is then shown link by
        link.

    Returns
    -------
    Derivation
        Its `result` is the derivative, with all names written out; for a list, a tuple with one
        for each variable. A last step gives it in terms of the function itself, where this is
        shorter.

    Raises
    ------
    FormulaError
        If the formula cannot be read, or `wrt` is not one of its variables.
    OgiveError
        If the order is out of range, or the derivative is too long to finish in ten seconds.

    Notes
    -----
    At a kink, |x| and max(x, 0) have slope 0.

    Examples
    --------
    >>> derivative("log(1+exp(x))").result
    exp(x)/(exp(x) + 1)
    >>> derivative("p^3", wrt=["w", "b"], where={"p": "w*x + b"}).result
    (3*x*(b + w*x)**2, 3*(b + w*x)**2)
    """
    whole = isinstance(order, numbers.Integral) and not isinstance(order, bool)
    if not whole or not 0 <= order <= limits.ORDER:
        raise OgiveError(f"order must be a whole number from 0 to {limits.ORDER}, not {order!r}")
    if where is not None and not isinstance(where, Mapping):
        raise FormulaError('where must be a dict of named parts, such as {"p": "σ(z)"}')
    several = isinstance(wrt, list | tuple)
    asked: Any = wrt if several else [] if wrt is None else [wrt]
    if several and (order != 1 or not asked):
        raise OgiveError("a gradient needs one or more variables, and order=1")

    def work() -> Derivation:
        question = Question(formula, asked, where or {}, several)
        if several:
            return Working(question, "gradient").gradient()
        kind = "derivative" + f" of order {order}" * (order != 1)
        return Working(question, kind).derivative(int(order))

    try:
        return within(_SECONDS, work)
    except (TimeoutError, RecursionError):
        raise OgiveError("the derivative is too long to work out within ten seconds") from None
