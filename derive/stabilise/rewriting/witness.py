"""A point where the formula needs help, and the sizes of things there."""

import operator
from collections.abc import Mapping

import mpmath
import sympy as sp

from ...oracle import estimate
from .primitives import textbook

_RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_SURVIVING_SHARE = 0.6  # a sum this much smaller than its largest term has lost a bit or so


class Unmeasurable(Exception):
    """Some part of the formula has no finite real value at the witness."""


class Witness:
    """Decides which rules apply, by evaluating their conditions at one point."""

    def __init__(self, point: Mapping[sp.Symbol, float]) -> None:
        self.point = dict(point)
        self._values: dict[sp.Expr, mpmath.mpf | None] = {}

    def value(self, e: sp.Expr) -> mpmath.mpf:
        if e not in self._values:
            self._values[e] = self._evaluate(e)
        found = self._values[e]
        if found is None or not mpmath.isfinite(found):
            raise Unmeasurable
        return found

    def _evaluate(self, e: sp.Expr) -> mpmath.mpf | None:
        if e.is_Symbol:
            return mpmath.mpf(self.point[e])
        if e.is_Rational:
            return mpmath.mpf(e.p) / e.q
        if hasattr(e, "is_remainder"):
            return mpmath.mpf(0)
        if e.is_Mul:
            return mpmath.fprod(map(self.value, e.args))
        if e.is_Add:
            terms = [self.value(term) for term in e.args]
            if abs(total := mpmath.fsum(terms)) * 16 > max(map(abs, terms)):
                return total
        return estimate(textbook(e), self.point)

    def holds(self, condition: sp.Basic) -> bool:
        if isinstance(condition, sp.core.relational.Relational):
            return _RELATIONS[condition.rel_op](self.value(condition.lhs - condition.rhs), 0)
        if isinstance(condition, sp.And | sp.Or):
            return (all if isinstance(condition, sp.And) else any)(map(self.holds, condition.args))
        if condition in (sp.true, sp.false):
            return bool(condition)
        return self.holds(condition.to_nnf())

    def largest(self, terms: tuple[sp.Expr, ...]) -> sp.Expr:
        return max(terms, key=lambda term: abs(self.value(term)))

    def cancels(self, e: sp.Expr) -> bool:
        if not e.is_Add:
            return False
        total = mpmath.fsum(map(self.value, e.args))
        return abs(total) < _SURVIVING_SHARE * abs(self.value(self.largest(e.args)))
