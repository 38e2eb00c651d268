"""Lower to double-double numbers with an unbounded exponent."""

import math

import sympy as sp
from sympy.core.relational import Relational

from ..constants import split_wide
from ..graph import Node, apply, argument, literal
from .plain import Lowering


class WideLowering(Lowering):
    def __init__(self, whole: sp.Basic, bits: int, nudged: bool) -> None:
        super().__init__(whole, 64, careful=False)
        self.input_bits, self.entry = bits, "wide.nudge" if nudged else "wide.widen"
        self.exact_tangents = True
        self.model = self.lanes(min(whole.free_symbols, key=str))

    def lanes(self, e: sp.Symbol) -> Node:
        given = argument(e.name)
        return apply("convert", given, literal(64)) if self.input_bits == 32 else given

    def symbol(self, e: sp.Symbol) -> Node:
        return apply(self.entry, self.lanes(e))

    def number(self, e: sp.Expr) -> Node:
        parts = split_wide(e) if e.is_finite else (float(e), 0.0, 0)
        if abs(parts[2]) < 900:
            parts = (math.ldexp(parts[0], parts[2]), math.ldexp(parts[1], parts[2]), 0)
        shown = parts[: 3 if parts[2] else 2 if parts[1] else 1]
        return apply("wide.constant", self.model, *map(literal, shown))

    def call(self, name: str, *operands: Node) -> Node:
        return apply(f"wide.{name}", *operands)

    def where(self, mask: Node, chosen: Node, otherwise: Node) -> Node:
        return apply("wide.where", mask, chosen, otherwise)

    def plus(self, total: Node, term: Node) -> Node:
        return apply("add", total, term)

    def corrected_power(self, x: Node, y: Node, power: sp.Expr) -> Node:
        return self.where(apply("<", x, 0), self.number(sp.nan), self.call("power", x, y))

    def narrow(self, x: Node) -> Node:
        return apply("wide.narrow", x)

    def rounded(self, how: str, x: Node) -> Node:
        return apply("wide.widen", apply(how, self.narrow(x)))

    def relation(self, e: Relational) -> str:
        return e.rel_op
