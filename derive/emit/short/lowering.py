"""From a form to a program in the functions that array libraries and C have."""

from enum import IntEnum
from math import inf
from typing import Any

import sympy as sp

from ...ir.constants import split
from ...ir.enclosures import Enclosures
from ...ir.graph import Node, apply, bare, constant, filled, walk
from ...ir.library import LIBRARY, NOT_MONOTONIC
from ...ir.lowering.plain import Lowering
from ...stabilise.problem import Problem
from ...stabilise.rewriting.definitions import apply_definitions
from ...stabilise.rewriting.primitives import Primitive

_NOTICEABLE_EXPONENT = 1e-3
_MODERATE = 4


class _Native(Primitive):
    """A function that the library has, so that the rewriter need not write it out."""

    function: Any

    @classmethod
    def meaning(cls, a: sp.Expr) -> sp.Expr:
        return cls.function(a)

    @classmethod
    def eval(cls, a: sp.Expr) -> sp.Expr | None:
        return None if a.free_symbols else cls.function(a)

    def fdiff(self, argindex: int = 1) -> sp.Expr:
        return self.function(*self.args, evaluate=False).fdiff()


_NATIVES = {
    function: type(op, (_Native,), {"function": function})
    for op in LIBRARY
    if (function := getattr(sp, op.removeprefix("library."), None))
}


def with_library_functions(formula: sp.Expr) -> list[sp.Expr]:
    """The formula as typed, and then with erf by erfc, which serves one tail or the other."""
    typed = formula.replace(lambda e: e.func in _NATIVES, lambda e: _NATIVES[e.func](*e.args))
    typed, erfc = apply_definitions(typed)[0], _NATIVES[sp.erfc]
    tails = (lambda a: erfc(-a) - 1, lambda a: 1 - erfc(a))
    return list(dict.fromkeys([typed, *(typed.replace(sp.erf, tail) for tail in tails)]))


def without_library_functions(condition: sp.Basic) -> sp.Basic:
    """In the primitives, which is how guards and proofs need a condition."""
    if not condition.has(_Native):
        return condition
    named = condition.replace(lambda e: isinstance(e, _Native), lambda e: e.function(*e.args))
    return apply_definitions(named)[0]


class Care(IntEnum):
    """How much trouble a program takes."""

    PLAIN = 0
    IN_RANGE = 1  # order the factors so that partial results stay in range
    VANISHING = 2  # also, a product is 0 once half of its exponential is, though a factor overflows


def lowered(e: sp.Expr, problem: Problem, care: Care = Care.PLAIN) -> Node:
    return _LibraryLowering(e, problem, care)(e)


class _LibraryLowering(Lowering):
    def __init__(self, whole: sp.Expr, problem: Problem, care: Care) -> None:
        super().__init__(whole, problem.bits, careful=care > Care.PLAIN)
        self.care, self.ends = care, problem.guards.ends

    def times_exponential(self, factor: Node, a: sp.Expr) -> Node:
        """By two halves, since the exponential may be out of range where the product is not."""
        if factor is constant(1):
            return self.exponential(a)
        if self.is_moderate(factor) and self.care is Care.VANISHING:
            return apply("multiply", factor, self.exponential(a))
        half = apply("exp", self(a / 2))
        product = apply("multiply", apply("multiply", factor, half), half)
        if self.care < Care.VANISHING:
            return product
        return apply("where", apply("==", half, 0), 0, product)

    def is_moderate(self, factor: Node) -> bool:
        """Whether it is at most about 1 in size, given that its own exponentials are."""
        nodes = walk(factor)
        if any(node.op in NOT_MONOTONIC for node in nodes):
            return False
        given = {node: (0.0, 1.0) for node in nodes if node.op == "exp"}
        given |= {node: self.ends.get(node, (-inf, inf)) for node in nodes if node.op == "argument"}
        return bool(Enclosures(given, self.bits)(bare(factor)).greatest_size <= _MODERATE)

    def quotient(self, above: list[Node], below: list[Node]) -> Node:
        """A constant goes in first, since x²/2 is finite for some x at which x² is not."""
        if self.careful and len(above) > 2 and not below:
            above = [apply("multiply", *above[:2]), *above[2:]]
        return super().quotient(above, below)

    def powers(self, base: sp.Expr, power: sp.Expr) -> list[Node]:
        if self.careful and power.is_Rational and power.q == 2 and power < 4:
            sides = [_root(term) for term in sp.Add.make_args(base)]
            if len(sides) == 2 and None not in sides:
                a, b = map(self, sides)
                return [apply("library.hypot", filled(a, b), filled(b, a))] * power.p
        return super().powers(base, power)

    def general_power(self, base: sp.Expr, power: sp.Expr) -> Node:
        if base.is_number or (power.is_number and not power.is_integer):
            return super().general_power(base, power)
        return apply("library.pow", self(base), filled(self(power), self(base)))

    def corrected_power(self, x: Node, power: sp.Expr) -> Node:
        rounded, remainder = split(power, self.bits)
        result = apply("power", x, filled(constant(rounded), x))
        if not (self.careful and remainder):
            return result
        rest = apply("power", x, filled(constant(remainder), x))
        # At 0 and at infinity the two factors may be opposed.
        usual = apply("<", apply("abs", apply("subtract", rest, 1)), _NOTICEABLE_EXPONENT)
        return apply("where", usual, apply("multiply", result, rest), result)

    def unary(self, e: sp.Expr, x: Node) -> Node:
        return apply(type(e).__name__, x) if isinstance(e, _Native) else super().unary(e, x)


def _root(term: sp.Expr) -> sp.Expr | None:
    """What a term is the square of, if that is evident."""
    pairs = [factor.as_base_exp() for factor in sp.Mul.make_args(term)]
    if all(n.is_even or (base.is_number and base.is_positive) for base, n in pairs):
        return sp.Mul(*(base ** (n / 2) for base, n in pairs))
    return None
