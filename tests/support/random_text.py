"""Seeded random formulas as text, for the property tests of the symbolic calls."""

import random

from ogive.derive import FormulaError
from ogive.derive.parsing import read_function

LEAVES = ("1", "2", "3", "(1/2)", "(-1)")
SMOOTH = (
    "exp({})", "log({})", "sqrt({})", "({})^2", "({})^3", "1/({})", "-({})", "tanh({})",
    "atan({})", "({})^(1/3)", "({})^(-1/2)", "sinh({})", "cosh({})", "erf({})", "asinh({})",
    "atanh({})", "2^({})", "sin({})", "cos({})", "asin({})", "({})^1.7", "1-({})", "1+({})",
)  # fmt: skip
KINKED = ("abs({})", "sign({})", "max({}, 0)", "min({}, 1)")
JOINS = ("({})+({})", "({})-({})", "({})*({})", "({})/({})")


def formula(generator, depth, names=("x",), unary=SMOOTH + KINKED):
    """Any mixture of operations."""
    if depth == 0:
        return generator.choice(names if generator.random() < 0.7 else LEAVES)
    if generator.random() < 0.55:
        return generator.choice(unary).format(formula(generator, depth - 1, names, unary))
    parts = (formula(generator, generator.randrange(depth), names, unary) for _ in range(2))
    return generator.choice(JOINS).format(*parts)


def composition(generator, depth):
    """Operations applied one after another, which can often be undone."""
    steps = (*SMOOTH, "abs({})", "2*({})-1", "({0})/(1+({0}))", "({0})/(1+abs({0}))")
    steps += ("({0})^2+({0})", "({0})+sqrt(1+({0})^2)", "max({0}, ({0})/4)", "a*({})", "({})+a")
    text = "x"
    for _ in range(depth):
        text = generator.choice(steps).format(text)
    return text


def readable(make, seed, count):
    """Yield `count` pairs of a text from `make` and its reading, which depends on x."""
    generator = random.Random(seed)
    while count:
        text = make(generator)
        try:
            function = read_function(text)
        except FormulaError:
            continue
        if any(symbol.name == "x" for symbol in function.expr.free_symbols):
            count -= 1
            yield text, function
