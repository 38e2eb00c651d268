"""Lower to intervals whose ends are double-double numbers with an unbounded exponent."""

import math

import sympy as sp
from sympy.core.relational import Relational

from ..constants import rounding_error, split_wide
from ..graph import Node, apply, argument, literal
from .plain import Lowering

_IN_RANGE = 900  # binades within which a constant needs no exponent of its own
_INEXACT = 2.0**-150  # a low part that only says that the constant is not exact


class IntervalLowering(Lowering):
    def __init__(self, whole: sp.Basic, first_argument: str) -> None:
        super().__init__(whole, 64, careful=False)
        self.exact_tangents, self.model = True, argument(first_argument)

    def number(self, e: sp.Expr) -> Node:
        high, low, power = split_wide(e) if e.is_finite else (float(e), 0.0, 0)
        if not low and e.is_finite and rounding_error(e / sp.Integer(2) ** power, 64):
            low = _INEXACT
        if abs(power) < _IN_RANGE:
            high, low, power = math.ldexp(high, power), math.ldexp(low, power), 0
        shown = (high, low, power)[: 3 if power else 2 if low else 1]
        return apply("intervals.constant", self.model, *map(literal, shown))

    def call(self, name: str, *operands: Node) -> Node:
        return apply(f"intervals.{name}", *operands)

    def where(self, mask: Node, chosen: Node, otherwise: Node) -> Node:
        return self.call("where", mask, chosen, otherwise)

    def compare(self, relation: str, a: Node, b: Node | float) -> Node:
        return apply(relation, a, b)

    def comparison(self, e: Relational) -> Node:
        return apply(e.rel_op, self(e.lhs), self(e.rhs))

    def plus(self, total: Node, term: Node) -> Node:
        return apply("add", total, term)

    def product(self, e: sp.Expr) -> Node:
        """Divide by a whole number, so that x/3 is exact whenever it can be."""
        coefficient, rest = e.as_coeff_Mul(rational=True)
        if not rounding_error(coefficient, 64) or rounding_error(sp.Integer(coefficient.q), 64):
            return super().product(e)
        above = apply("multiply", self.number(sp.Integer(coefficient.p)), self(rest))
        return apply("divide", above, self.number(sp.Integer(coefficient.q)))

    def general_power(self, base: sp.Expr, power: sp.Expr) -> Node:
        return self.call("power", self(base), self(power))
