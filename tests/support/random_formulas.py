"""Seeded random expressions, for property tests."""

import random
from collections.abc import Callable, Sequence

import sympy as sp

CONSTANTS = (1, 1, 2, 3, sp.Rational(1, 2), sp.Rational(3, 10))
OPERATORS = (
    lambda a, b: a + b,
    lambda a, b: a - b,
    lambda a, b: a * b,
    lambda a, b: a / b,
)


def random_formula(
    seed: int, symbols: Sequence[sp.Symbol], functions: Sequence[Callable], depth: int
) -> sp.Expr:
    """An expression in all the symbols, with no part that is plainly infinite or complex."""
    chooser = random.Random(seed)

    def grow(depth: int) -> sp.Expr:
        if depth == 0:
            return chooser.choice(symbols)
        kind = chooser.random()
        if kind < 0.45:
            return chooser.choice(functions)(grow(depth - 1))
        other = sp.S(chooser.choice(CONSTANTS)) if kind < 0.7 else grow(chooser.randrange(depth))
        operands = [grow(depth - 1), other]
        chooser.shuffle(operands)
        return chooser.choice(OPERATORS)(*operands)

    while True:
        formula = grow(depth)
        broken = formula.has(sp.zoo, sp.nan, sp.I, sp.oo, -sp.oo, sp.re, sp.im, sp.AccumBounds)
        if formula.free_symbols == set(symbols) and not broken:
            return formula
