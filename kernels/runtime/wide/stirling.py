"""Stirling's series for log Γ and its derivatives, on wide numbers that are not negative.

An argument below `SHIFT` is first raised by that much, through Γ(x + 1) = x·Γ(x).
"""

from fractions import Fraction
from functools import reduce
from math import factorial
from operator import add, mul

from ...generated.tables import BERNOULLI
from .compound import where
from .elementary import log
from .number import Wide
from .pair import precise

SHIFT = 24
_TERMS = 14


def log_gamma(x: Wide) -> Wide:
    y = where(x < SHIFT, x + SHIFT, x)
    skipped = where(x < SHIFT, reduce(mul, (x + i for i in range(SHIFT))), 1.0)
    leading = (y - 0.5) * log(y) - y + precise("half_log_two_pi")
    return leading + series(-1, 1.0 / y) - log(skipped)


def polygamma(order: int, x: Wide) -> Wide:
    y = where(x < SHIFT, x + SHIFT, x)
    inverse = 1.0 / y
    steps = (reduce(mul, [1.0 / (x + i)] * (order + 1)) for i in reversed(range(SHIFT)))
    skipped = where(x < SHIFT, reduce(add, steps) * factorial(order), 0.0)
    total = (series(order, inverse) + factorial(order) / 2) * inverse
    if order == 0:
        return (log(y) - total) - skipped
    total = reduce(mul, [inverse] * order, total + factorial(order - 1)) + skipped
    return total if order % 2 else -total


def series(order: int, inverse: Wide) -> Wide:
    """The sum over k ≥ 1 of B₂ₖ·(2k + order − 1)!/(2k)!/y²ᵏ⁻¹."""
    square, total = inverse * inverse, inverse.like(0.0)
    for k in range(_TERMS, 0, -1):
        ratio = Fraction(factorial(2 * k + order - 1), factorial(2 * k))
        total = total * square + Fraction(*BERNOULLI[k]) * ratio
    return total * inverse
