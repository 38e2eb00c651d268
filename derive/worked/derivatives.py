"""`derivative`: a derivative worked out one rule at a time, as a `Derivation`."""

import numbers
from collections.abc import Iterator

import sympy as sp
from sympy import Derivative, Expr, Symbol

from ..calculus.differentiation import differentiate, partial_derivative, without_false_kinks
from ..calculus.tidying import in_terms_of, tidied
from ..derivation import Derivation, equation, to_text
from ..expr.deadline import within
from ..expr.errors import OgiveError
from ..functions.conditions import real_conditions
from ..parsing import FormulaLike, read_function
from .own_symbols import InOwnSymbols

_SECONDS = 8
_HIGHEST_ORDER = 20
# Past this number of operations, nobody would read the steps.
_LONGEST_EXPLAINED = 60


def derivative(formula: FormulaLike, wrt: str | Symbol | None = None, order: int = 1) -> Derivation:
    """Differentiate a formula, naming each rule that is used.

    Parameters
    ----------
    formula : str or sympy.Expr
        The function to differentiate.
    wrt : str or sympy.Symbol, optional
        The variable; by default the first argument.
    order : int, default 1
        How many times to differentiate, from 0 to 20.

    Returns
    -------
    Derivation
        Its `result` is the derivative. A last step gives that in terms of the function itself,
        where this is shorter.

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
    """
    whole = isinstance(order, numbers.Integral) and not isinstance(order, bool)
    if not whole or not 0 <= order <= _HIGHEST_ORDER:
        raise OgiveError(f"order must be a whole number from 0 to {_HIGHEST_ORDER}, not {order!r}")

    def work() -> Derivation:
        function = read_function(formula)
        x, expr = function.argument(wrt), function.expr
        name = "f"
        while name in {symbol.name for symbol in function.args}:
            name += "_"
        f = sp.Function(name, real=True)(x)
        title = f"The derivative {f'of order {order} ' * (order != 1)}of {to_text(expr)}"
        steps: Derivation = InOwnSymbols(title, function.domain + real_conditions(expr), formula)
        steps = steps.define(equation(f, expr), "name the function")
        latest = expr
        for count in range(1, order + 1):
            steps, latest = _differentiated(steps, latest, x, f, count)
        steps = steps.conclude()
        if order and (shorter := in_terms_of(f, expr, latest, x)) is not None:
            steps = steps.then(shorter, "write it in terms of the function itself", numeric=True)
        return steps

    try:
        return within(_SECONDS, work)
    except (TimeoutError, RecursionError):
        raise OgiveError("the derivative is too long to work out within ten seconds") from None


def _differentiated(
    steps: Derivation, expr: Expr, x: Symbol, f: Expr, count: int
) -> tuple[Derivation, Expr]:
    """Add the steps from the derivative of order `count` − 1, which is `expr`, to the next."""
    if count == 1:
        steps = steps.then(
            Derivative(expr, x), f"differentiate in {to_text(x)}", of=Derivative(f, x)
        )
    else:
        again = Derivative(expr, x)
        steps = steps.then(again, "differentiate again", of=Derivative(f, (x, count)), numeric=True)
    if sp.count_ops(expr) > _LONGEST_EXPLAINED:
        line = differentiate(expr, x)
        steps = steps.then(line, "apply the sum, product and chain rules throughout", numeric=True)
    else:
        for line, reason in _lines(expr, x):
            steps = steps.then(line, reason, numeric=True)
    for reason, tidier in tidied(line):
        steps, line = steps.then(tidier, reason, numeric=True), tidier
    return steps, line


def _lines(expr: Expr, x: Symbol) -> Iterator[tuple[Expr, str]]:
    """Yield each line with its reason. One line applies one rule, wherever it can be applied."""
    line = Derivative(without_false_kinks(expr, x), x)
    if line.expr != expr:
        yield line, "look at each side of the kink, which is only apparent"
    while pending := [node for node in sp.preorder_traversal(line) if isinstance(node, Derivative)]:
        rules = {node: _rule(node.expr, x) for node in pending}
        reason, _ = rules[max(rules, key=_prominence) if len(rules) > 1 else pending[0]]
        line = line.xreplace(
            {node: value for node, (name, value) in rules.items() if name == reason}
        )
        yield line, reason


def _prominence(node: Expr) -> tuple[object, ...]:
    return sp.count_ops(node), sp.default_sort_key(node)


def _rule(expr: Expr, x: Symbol) -> tuple[str, Expr]:
    """Return the name of the rule for the outermost operation, and what it gives."""

    def d(part: Expr) -> Expr:
        return sp.S.One if part == x else Derivative(part, x) if part.has(x) else sp.S.Zero

    if expr == x or not expr.has(x):
        return ("the variable has slope 1" if expr == x else "a constant has slope 0"), d(expr)
    if expr.is_Add:
        return "sum rule", sp.Add(*map(d, expr.args))
    if isinstance(expr, sp.Piecewise):
        return "differentiate each branch", sp.Piecewise(*((d(v), when) for v, when in expr.args))
    if expr.is_Mul:
        constant, rest = expr.as_independent(x, as_Add=False)
        if constant != 1:
            name = "a straight line's slope" if rest == x else "take out the constant factor"
            return name, constant * d(rest)
        below = [f for f in expr.args if f.is_Pow and f.exp.is_Number and f.exp < 0]
        if 0 < len(below) < len(expr.args):
            top = sp.Mul(*(factor for factor in expr.args if factor not in below))
            bottom = sp.Mul(*(1 / factor for factor in below))
            return "quotient rule", (d(top) * bottom - top * d(bottom)) / bottom**2
        first, others = expr.as_two_terms()
        return "product rule", d(first) * others + first * d(others)
    varying = [(index, part) for index, part in enumerate(expr.args) if part.has(x)]
    slope = sp.Add(*(partial_derivative(expr, index, x) * d(part) for index, part in varying))
    chained = any(part != x for _, part in varying)
    return _name_of_rule(expr, x) + " and chain rule" * chained, slope


def _name_of_rule(expr: Expr, x: Symbol) -> str:
    if expr.is_Pow:
        if expr.exp.has(x):
            return "power and exponential rules" if expr.base.has(x) else "exponential rule"
        return "reciprocal rule" if expr.exp == -1 else "power rule"
    if isinstance(expr, sp.Abs):
        return "derivative of |u| (taken as 0 at the kink)"
    if isinstance(expr, sp.Max | sp.Min):
        return f"derivative of {type(expr).__name__.lower()} (that of the argument that wins)"
    return f"derivative of {type(expr).__name__}"
