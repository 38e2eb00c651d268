"""Forms for points where an argument is 0 or ±1, or equals another; by a limit if need be."""

from collections.abc import Iterator, Mapping
from itertools import combinations

import sympy as sp

from ...expr.arithmetic import substitute

LIMIT = "take the limit by l'Hôpital's rule"
_MOST_DERIVATIVES = 3


def coincidences(point: Mapping[sp.Symbol, float]) -> Iterator[tuple[sp.Symbol, sp.Expr]]:
    """Each argument that has a special value at `point`, with that value."""
    if len(point) > 1:
        for (first, u), (second, v) in combinations(point.items(), 2):
            if u == v != 0:
                yield second, first
        yield from ((arg, sp.Integer(value)) for arg, value in point.items() if value in (0, 1, -1))


def is_undefined(e: sp.Expr) -> bool:
    return e.has(sp.nan, sp.zoo, sp.I, sp.AccumBounds)


def lhopital(e: sp.Expr, arg: sp.Symbol, value: sp.Expr) -> sp.Expr | None:
    """The limit of `e` as `arg` tends to `value`, if it comes down to limits of the kind 0/0."""
    if not is_undefined(there := substitute(e, {arg: value})):
        return there
    if e.is_Pow and e.exp.has(arg):
        return lhopital(sp.exp(e.exp * sp.log(e.base), evaluate=False), arg, value)
    parts = [lhopital(part, arg, value) if isinstance(part, sp.Expr) else None for part in e.args]
    if parts and None not in parts and not is_undefined(rebuilt := e.func(*parts)):
        return rebuilt
    return _of_quotient(e, arg, value) if e.is_Add or e.is_Mul else None


def _of_quotient(e: sp.Expr, arg: sp.Symbol, value: sp.Expr) -> sp.Expr | None:
    numerator, denominator = sp.fraction(sp.together(e))
    for _ in range(_MOST_DERIVATIVES + 1):
        above, below = (
            sp.expand_mul(substitute(side, {arg: value})) for side in (numerator, denominator)
        )
        if is_undefined(above) or is_undefined(below) or (below == 0 and above != 0):
            return None
        if below != 0:
            return above / below
        numerator, denominator = numerator.diff(arg), denominator.diff(arg)
    return None
