"""Differentiation of real formulas. This is the one place that settles what happens at a kink."""

from collections.abc import Callable

import sympy as sp

from ..expr.deadline import within
from ..expr.errors import FormulaError
from ..expr.factoring import linear_root
from ..expr.indexed import (
    REPEATED,
    is_entry,
    is_indexed,
    outermost,
    reindexed,
    unused_index,
    varies,
)
from ..functions import RECORDS
from ..proof import prove_agreement
from .builder import at_point
from .pieces import boundaries, restricted, switches

_SLOPES = {each.function: each.derivative for each in RECORDS.values() if each.derivative}
# What SymPy would differentiate in another way.
_OWN_RULES = (*_SLOPES, sp.Heaviside, sp.Max, sp.Min, sp.Piecewise)
_SECONDS_FOR_A_LIMIT = 2


def differentiate(expr: sp.Expr, symbol: sp.Expr) -> sp.Expr:
    """Return the derivative of `expr`, with a value at every kink.

    |x| has slope 0 at 0, and a step has slope 0 at its jump. Where the arguments of `Max` or `Min`
    tie, one that is constant wins, so max(x, 0) has slope 0 at 0; two that vary share equally. A
    `Piecewise` has the slope of whichever branch applies. But where kinks cancel, as in
    max(x, 0) + log(1 + exp(−|x|)), the true derivative is given.

    The variable may be an entry such as zⱼ. The slope of zᵢ is then δᵢⱼ.
    """
    return _by_rules(without_false_kinks(expr, symbol), symbol)


def without_false_kinks(expr: sp.Expr, symbol: sp.Symbol) -> sp.Expr:
    """Rewrite `expr` by cases, if the conventions would spoil a slope that it does have."""
    if is_indexed(expr):
        return expr
    edges = (edge for switch in switches(expr) for edge in boundaries(switch))
    lines = (linear_root(edge, symbol) for edge in edges)
    for place in dict.fromkeys(line[1] for line in lines if line and line[0].is_number):
        sides = [restricted(expr, symbol, (side,)) for side in (symbol > place, symbol < place)]
        if expr in sides:
            continue
        if sides[0] == sides[1] and _fills_a_hole(expr, sides[0], symbol, place):
            return without_false_kinks(sides[0], symbol)
        slopes = [_by_rules(each, symbol) for each in (*sides, expr)]
        if (
            _agree_at([*sides, expr], symbol, place)
            and _agree_at(slopes[:2], symbol, place)
            and not _agree_at(slopes, symbol, place)
        ):
            right, left = (without_false_kinks(side, symbol) for side in sides)
            return sp.Piecewise((right, symbol >= place), (left, True))
    return expr


def _agree_at(exprs: list[sp.Expr], symbol: sp.Symbol, place: sp.Expr) -> bool:
    try:
        first, *others = (at_point(expr, {symbol: place}) for expr in exprs)
    except FormulaError:
        return False
    return all(prove_agreement(first, other) for other in others)


def _fills_a_hole(expr: sp.Expr, around: sp.Expr, symbol: sp.Symbol, place: sp.Expr) -> bool:
    """Return whether `expr` only adds to `around` its limit at `place`, as 1 does to sin(x)/x."""
    if switches(around):
        return False
    try:
        limit = within(_SECONDS_FOR_A_LIMIT, lambda: sp.limit(around, symbol, place, "+-"))
    except (TimeoutError, ValueError, NotImplementedError, sp.PoleError):
        return False
    return bool(limit.is_finite is not False and _agree_at([expr, limit], symbol, place))


def _by_rules(expr: sp.Expr, symbol: sp.Symbol) -> sp.Expr:
    if not varies(expr, symbol):
        return sp.S.Zero
    if is_entry(expr) and is_entry(symbol):
        return sp.Mul(*map(sp.KroneckerDelta, expr.args, symbol.args))
    if isinstance(expr, REPEATED):
        return slope_of_repeated(expr, symbol, lambda term: _by_rules(term, symbol))
    if not (expr.has(*_OWN_RULES, *REPEATED) or is_entry(symbol)):
        return _checked(expr.diff(symbol))
    if isinstance(expr, sp.Piecewise):
        return sp.Piecewise(*((_by_rules(value, symbol), when) for value, when in expr.args))
    return sp.Add(
        *(
            partial_derivative(expr, index, symbol) * _by_rules(argument, symbol)
            for index, argument in enumerate(expr.args)
            if varies(argument, symbol)
        )
    )


def slope_of_repeated(expr: sp.Expr, x: sp.Expr, slope: Callable[[sp.Expr], sp.Expr]) -> sp.Expr:
    """Return the derivative of a sum or product over an index, from the `slope` of its term."""
    term, (index, first, last) = outermost(expr)
    if x.has(index):
        renamed = unused_index(expr, x)
        term, index = reindexed(term, {index: renamed}), renamed
    if isinstance(expr, sp.Sum):
        return sp.Sum(slope(term), (index, first, last))
    return expr * sp.Sum(slope(term) / term, (index, first, last))


def partial_derivative(expr: sp.Expr, index: int, symbol: sp.Symbol) -> sp.Expr:
    """Return the derivative of the outermost operation of `expr` in its operand at `index`."""
    operand, others = expr.args[index], expr.args[:index] + expr.args[index + 1 :]
    if expr.func in _SLOPES:
        return _SLOPES[expr.func](operand)
    if isinstance(expr, sp.Heaviside):
        return sp.S.Zero
    if isinstance(expr, sp.Max | sp.Min):
        return _share_of_extreme(expr.func, operand, others, symbol)
    if expr.is_Pow and index == 0:
        lowered = expr / operand if varies(expr.exp, symbol) else operand ** (expr.exp - 1)
        return expr.exp * lowered
    if expr.is_Add or expr.is_Mul:
        return sp.S.One if expr.is_Add else sp.Mul(*others)
    u = sp.Dummy(real=True)
    return _checked(expr.func(*others[:index], u, *others[index:]).diff(u)).xreplace({u: operand})


def _share_of_extreme(
    extreme: type, operand: sp.Expr, others: tuple[sp.Expr, ...], symbol: sp.Symbol
) -> sp.Expr:
    beats = sp.Gt if extreme is sp.Max else sp.Lt
    varying = [other for other in others if varies(other, symbol)]
    constant = [other for other in others if not varies(other, symbol)]
    share = sp.S.One
    if varying:
        rival = extreme(*varying)
        ties = sp.Add(*(sp.Piecewise((1, sp.Eq(operand, other)), (0, True)) for other in varying))
        tied = sp.S.Half if len(varying) == 1 else 1 / (1 + ties)
        share = sp.Piecewise((1, beats(operand, rival)), (0, beats(rival, operand)), (tied, True))
    if constant:
        share *= sp.Piecewise((1, beats(operand, extreme(*constant))), (0, True))
    return share


def _checked(slope: sp.Expr) -> sp.Expr:
    for unknown in sorted(slope.atoms(sp.Derivative), key=sp.default_sort_key):
        raise FormulaError(f"the derivative of {unknown.expr.func} is not known")
    return slope
