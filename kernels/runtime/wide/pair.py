"""Double-double arithmetic: a finite number as the unevaluated sum of two floats."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import factorial, isfinite

from ...generated.tables import PRECISE
from .. import lanes, primitives
from ..lanes import Lanes, Operand, muladd, product_error, sum_error
from .compound import Compound, Constant, outlined, where

NEGLIGIBLE = 2.0**-110  # beside 1
_HALVINGS = 5


def precise(name: str) -> Fraction:
    """One of the generated constants, to about 160 bits."""
    return sum(map(Fraction, PRECISE[name]), Fraction())


def split(value: Constant) -> tuple[float, float]:
    """The nearest float, and the nearest float to what that leaves."""
    high = float(value)
    return high, float(Fraction(value) - Fraction(high)) if isfinite(high) else 0.0


class Pair(Compound):
    """high + low, where `high` is the float nearest to the sum."""

    size = 2

    @classmethod
    def of(cls, x: Lanes) -> Pair:
        return cls(x, x.like(0.0))

    @classmethod
    def product(cls, a: Lanes, b: Operand) -> Pair:
        rounded = a * b
        return cls(rounded, product_error(a, b, rounded))

    @property
    def low(self) -> Lanes:
        return self.parts[1]

    def like(self, value: Pair | Constant) -> Pair:
        return value if isinstance(value, Pair) else Pair(*map(self.high.like, split(value)))

    def scaled(self, power: Lanes) -> Pair:
        return Pair(lanes.scale(self.high, power), lanes.scale(self.low, power))

    def __add__(self, other: Pair | Constant) -> Pair:
        other = self.like(other)
        highs, lows = self.high + other.high, self.low + other.low
        total = _gathered(highs, sum_error(self.high, other.high, highs) + lows)
        return _gathered(total.high, total.low + sum_error(self.low, other.low, lows))

    def __mul__(self, other: Pair | Constant) -> Pair:
        other = self.like(other)
        leading = Pair.product(self.high, other.high)
        cross = muladd(self.high, other.low, self.low * other.high)
        return _gathered(leading.high, leading.low + cross)

    def __truediv__(self, other: Pair | Constant) -> Pair:
        other = self.like(other)
        quotient = self.high / other.high
        back = Pair.product(quotient, other.high)
        remainder = muladd(-quotient, other.low, ((self.high - back.high) - back.low) + self.low)
        return _gathered(quotient, remainder / other.high)


def _gathered(large: Lanes, small: Lanes) -> Pair:
    total = large + small
    return Pair(total, small - (total - large))


@outlined
def _muladd(a: Pair, b: Pair, c: Pair) -> Pair:
    return a * b + c


def polynomial(t: Pair, coefficients: Sequence[Constant], precise_terms: int) -> Pair:
    """Horner's rule. Terms after the first `precise_terms` must be 2⁵³ times below the sum."""
    total = Pair.of(lanes.polynomial(t.high, [float(c) for c in coefficients[precise_terms:]]))
    for coefficient in reversed(coefficients[:precise_terms]):
        total = _muladd(total, t, t.like(coefficient))
    return total


def remainder(x: Pair, multiple: Lanes, name: str) -> Pair:
    """x − `multiple` times the generated constant `name`, however much cancels."""
    for part in PRECISE[name]:
        x = x - Pair.product(multiple, part)
    return x


def sqrt(x: Pair) -> Pair:
    root = lanes.sqrt(x.high)
    square = Pair.product(root, root)
    return _gathered(root, (((x.high - square.high) - square.low) + x.low) / (root + root))


@outlined
def expm1(x: Pair) -> Pair:
    """eˣ − 1 for |x| up to about ½: the series at x/32, then e²ᵗ − 1 = (eᵗ − 1)(eᵗ + 1)."""
    t = x.scaled(x.high.like(-_HALVINGS))
    result = t * polynomial(t, [Fraction(1, factorial(n + 1)) for n in range(13)], 7)
    for _ in range(_HALVINGS):
        result = _muladd(result, result, Pair(*(part + part for part in result.parts)))
    return where(abs(x.high) < NEGLIGIBLE, x, result)


def log1p(x: Pair) -> Pair:
    """log(1 + x) for |x| up to about ½: one step of Newton's method from float64."""
    start = Pair.of(primitives.log1p(x.high))
    back = expm1(start)
    return start + (x - back) / (back + 1.0)
