"""A pair with a separate power of two, and IEEE's rules for zero, infinity and NaN."""

from __future__ import annotations

from math import frexp, inf, isfinite, ldexp, nan

from .. import lanes
from ..lanes import Lanes, at_least, at_most
from . import pair
from .compound import Compound, Constant, outlined, where
from .pair import Pair, precise, split

_POWER_OF_ZERO = -1e300  # so that zero never leads a sum
_LARGEST_EXPONENT = 2.0**51  # keeps the power of e^x a whole float


class Scaled(Compound):
    """(high + low)·2^power, where `high` is in ±[1, 2) or else is 0, ±inf or NaN."""

    size = 3

    @classmethod
    def of(cls, digits: Pair, power: Lanes | float = 0.0, rough: Lanes | None = None) -> Scaled:
        """Normalise. Pairs lose infinities and the sign of 0, which `rough` then supplies."""
        high = digits.high
        if rough is not None:
            high = lanes.where(abs(high) > 0.0, high, rough)
        shift = lanes.exponent(high)
        ordinary = abs(shift) < inf
        shift = lanes.where(ordinary, shift, 0.0)
        return cls(
            lanes.where(ordinary, lanes.mantissa(high), high),
            lanes.where(ordinary, lanes.scale(digits.low, -shift), 0.0),
            lanes.where(ordinary, shift + power, _POWER_OF_ZERO),
        )

    @classmethod
    def constant(cls, like: Lanes, high: float, low: float = 0.0, power: int = 0) -> Scaled:
        if high == 0 or not isfinite(high):
            return cls(*map(like.like, (high, 0.0, _POWER_OF_ZERO)))
        shift = frexp(high)[1] - 1
        return cls(*map(like.like, (ldexp(high, -shift), ldexp(low, -shift), power + shift)))

    @property
    def digits(self) -> Pair:
        return Pair(*self.parts[:2])

    @property
    def power(self) -> Lanes:
        return self.parts[2]

    def like(self, value: Scaled | Constant) -> Scaled:
        return value if isinstance(value, Scaled) else Scaled.constant(self.high, *split(value))

    def as_pair(self) -> Pair:
        """The same number, where it is in the range of floats."""
        return self.digits.scaled(self.power)

    def __add__(self, other: Scaled | Constant) -> Scaled:
        return _add(self, self.like(other))

    def __mul__(self, other: Scaled | Constant) -> Scaled:
        return _multiply(self, self.like(other))

    def __truediv__(self, other: Scaled | Constant) -> Scaled:
        return _divide(self, self.like(other))


@outlined
def _add(a: Scaled, b: Scaled) -> Scaled:
    power = at_least(a.power, b.power)
    left, right = a.digits.scaled(a.power - power), b.digits.scaled(b.power - power)
    return Scaled.of(left + right, power, left.high + right.high)


@outlined
def _multiply(a: Scaled, b: Scaled) -> Scaled:
    return Scaled.of(a.digits * b.digits, a.power + b.power, a.high * b.high)


@outlined
def _divide(a: Scaled, b: Scaled) -> Scaled:
    return Scaled.of(a.digits / b.digits, a.power - b.power, a.high / b.high)


def sqrt(x: Scaled) -> Scaled:
    half = lanes.floor(0.5 * x.power)
    return Scaled.of(pair.sqrt(x.digits.scaled(x.power - 2.0 * half)), half, lanes.sqrt(x.high))


@outlined
def exp(x: Scaled) -> Scaled:
    """eˣ. A finite x beyond ±2⁵¹ counts as ±2⁵¹."""
    argument = x.as_pair()
    limited = at_least(at_most(argument.high, _LARGEST_EXPONENT), -_LARGEST_EXPONENT)
    argument = Pair(limited, lanes.where(limited == argument.high, argument.low, 0.0))
    power = lanes.rint(limited * float(1 / precise("ln2")))
    result = Scaled.of(pair.expm1(pair.remainder(argument, power, "ln2")) + 1.0, power)
    return where(x.high == inf, x, where(x.high == -inf, 0.0, result))


def log(x: Scaled) -> Scaled:
    halved = lanes.where(x.high > 1.4, x.high.like(1.0), 0.0)
    total = pair.log1p(x.digits.scaled(-halved) - 1.0) + Pair.of(x.power + halved) * precise("ln2")
    special = lanes.where(x.high < 0.0, nan, lanes.exponent(x.high))
    return Scaled.of(where(special != 0.0, Pair.of(special), total))
