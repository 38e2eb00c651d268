"""`inverse`: a user's formula, solved for its variable."""

import time
from functools import partial

from sympy import Symbol

from ..derivation import Derivation
from ..derivation.own_symbols import InOwnSymbols, unused
from ..expr.domains import DomainLike
from ..expr.indexed import is_indexed
from ..inversion import SECONDS_TO_SOLVE, invert
from ..parsing import FormulaLike, letters_of, parsed, read_function


def inverse(
    formula: FormulaLike, wrt: str | Symbol | None = None, domain: DomainLike = None
) -> Derivation:
    """Derive the inverse of a formula, on its real branch.

    Parameters
    ----------
    formula : str or sympy.Expr
        The function to invert.
    wrt : str or sympy.Symbol, optional
        The variable to solve for; by default the first argument. The others are parameters.
    domain : dict or list, optional
        Open intervals, such as ``{"x": (0, inf)}``, or inequalities, such as ``["a > b"]``.
        By default, wherever the formula is real.

    Returns
    -------
    Derivation
        Its `result` is written in the p of a leading ``p =``, or else in ``y`` (``y_`` if that is
        taken). Its `domain` is the range of the formula, with any conditions on the parameters.

    Raises
    ------
    NoInverseError
        If the formula is not one-to-one, or no closed form is found. The message says which.
    FormulaError
        If the formula or the domain cannot be read.

    Examples
    --------
    >>> logit = inverse("1/(1+exp(-x))")
    >>> logit.result, logit.domain
    (log(y/(1 - y)), (y > 0, y < 1))
    """
    started = time.thread_time()
    source = parsed(formula)
    letters = letters_of([source])
    function = read_function(source, domain=domain, named=True, letters=letters)
    if is_indexed(function.expr):
        function = read_function(source, domain=domain, named=True)
    x, taken = function.argument(wrt), [symbol.name for symbol in function.args]
    head = function.head
    y = Symbol(unused(head.name if head is not None and head.is_Symbol else "y", taken), real=True)
    left = SECONDS_TO_SOLVE - (time.thread_time() - started)
    blank = partial(InOwnSymbols, formulas=[formula], habits=letters.habits)
    return invert(function.expr, x, function.domain, y, blank=blank, seconds=left, derived=True)
