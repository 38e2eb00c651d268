"""Intervals with wide ends, and their arithmetic. A result that is exact stays a point."""

from __future__ import annotations

from math import inf, nan
from typing import NamedTuple

from .. import lanes, wide
from ..lanes import Lanes, Mask, at_least, isnan
from ..wide import Wide
from ..wide.compound import Compound, Constant, outlined, patch, where
from ..wide.pair import split

# What is known of a number. Of two states, the later one explains a result.
ENCLOSED, IMPRECISE, SINGULAR, UNREAL = 0.0, 1.0, 2.0, 3.0
ROUNDING = 2.0**-100  # the relative error of a wide sum, product or quotient
_WIDEST_EXACT_GAP = 900.0  # binades between two floats whose sum a wide number holds


class Verdict(NamedTuple):
    """Whether a condition holds for all the numbers in some intervals, and whether for any."""

    surely: Mask
    possibly: Mask

    def __and__(self, other: Verdict) -> Verdict:
        return Verdict(self.surely & other.surely, self.possibly & other.possibly)

    def __or__(self, other: Verdict) -> Verdict:
        return Verdict(self.surely | other.surely, self.possibly | other.possibly)

    def __invert__(self) -> Verdict:
        return Verdict(~self.possibly, ~self.surely)


class Interval(Compound):
    """The numbers from `lower` to `upper`, if `state` is `ENCLOSED`."""

    size = 2 * Wide.size + 1

    @classmethod
    def of(cls, lower: Wide, upper: Wide, state: Lanes | float = ENCLOSED) -> Interval:
        """An end that is NaN comes from 0·∞ or its like, where there may be a limit."""
        state = lower.high.like(state)
        undefined = isnan(lower.high) | isnan(upper.high)
        state = lanes.where(undefined & (state == ENCLOSED), SINGULAR, state)
        return cls(*lower.parts, *upper.parts, state)

    @property
    def lower(self) -> Wide:
        return Wide(*self.parts[: Wide.size])

    @property
    def upper(self) -> Wide:
        return Wide(*self.parts[Wide.size : -1])

    @property
    def state(self) -> Lanes:
        return self.parts[-1]

    @property
    def is_point(self) -> Mask:
        first, *rest = (a == b for a, b in zip(self.lower.parts, self.upper.parts, strict=True))
        for same in rest:
            first = first & same
        return first

    @property
    def is_settled(self) -> Mask:
        """Whether it is sure, or surely not real."""
        sure = (self.state == ENCLOSED) & (wide.narrow(self.lower) == wide.narrow(self.upper))
        return sure | (self.state == UNREAL)

    def rounded(self) -> Lanes:
        """The float64 nearest its middle, or NaN."""
        middle = wide.narrow((self.lower + self.upper) * 0.5)
        return lanes.where(self.state == ENCLOSED, middle, nan)

    def marked(self, mask: Mask, state: float) -> Interval:
        """The same, but in at least that state under the mask."""
        return Interval(
            *self.parts[:-1], lanes.where(mask, at_least(self.state, state), self.state)
        )

    def like(self, value: Interval | Constant) -> Interval:
        return value if isinstance(value, Interval) else constant(self, *split(value))

    def __neg__(self) -> Interval:
        return Interval(*(-self.upper).parts, *(-self.lower).parts, self.state)

    def __abs__(self) -> Interval:
        return _size(self)

    def __add__(self, other: Interval | Constant) -> Interval:
        return _sum(self, self.like(other))

    def __mul__(self, other: Interval | Constant) -> Interval:
        if other is self:
            size = abs(self)
            return _product(size, size)
        return _product(self, self.like(other))

    def __truediv__(self, other: Interval | Constant) -> Interval:
        return _quotient(self, self.like(other))

    def __lt__(self, other: Interval | Constant) -> Verdict:
        other = self.like(other)
        known = (self.state == ENCLOSED) & (other.state == ENCLOSED)
        return Verdict(known & (self.upper < other.lower), ~known | (self.lower < other.upper))

    def __gt__(self, other: Interval | Constant) -> Verdict:
        return self.like(other) < self

    def __le__(self, other: Interval | Constant) -> Verdict:
        return ~(self > other)

    def __ge__(self, other: Interval | Constant) -> Verdict:
        return ~(self < other)

    def __ne__(self, other: Interval | Constant) -> Verdict:  # type: ignore[override]
        return (self < other) | (self > other)

    def __eq__(self, other: Interval | Constant) -> Verdict:  # type: ignore[override]
        return ~(self != other)


def exactly(x: Lanes) -> Interval:
    point = wide.widen(x)
    return Interval.of(point, point, lanes.where(isnan(x), UNREAL, point.high.like(ENCLOSED)))


def constant(like: Interval, high: float, low: float = 0.0, exponent: int = 0) -> Interval:
    """(high + low)·2^exponent in every lane. With no `low` it is exact."""
    point, error = wide.constant(like.high, high, low, exponent), ROUNDING if low else 0.0
    return outward(point, point, error, error, UNREAL if high != high else ENCLOSED)


def outward(
    lower: Wide, upper: Wide, below: Lanes | float, above: Lanes | float, state: Lanes | float
) -> Interval:
    """The interval between two computed ends, given the relative error of each."""

    def moved(end: Wide, step: Lanes | float) -> Wide:
        high, low, *rest = end.parts
        movable = (high != 0.0) & (abs(high) < inf)
        return Wide(high, lanes.where(movable, low + 2.0 * step, low), *rest)

    return Interval.of(moved(lower, -below), moved(upper, above), state)


def is_float(x: Wide) -> Mask:
    """Whether it has no more digits than a float."""
    return (x.parts[1] == 0.0) & ~x.is_vast


def _error_unless(exact: Mask, like: Wide) -> Lanes:
    return lanes.where(exact, 0.0, like.high.like(ROUNDING))


@outlined
def _sum(a: Interval, b: Interval) -> Interval:
    def error(x: Wide, y: Wide) -> Lanes:
        near = abs(x.factor.power - y.factor.power) < _WIDEST_EXACT_GAP
        exact = (x.high == 0.0) | (y.high == 0.0) | (is_float(x) & is_float(y) & near)
        return _error_unless(exact, x)

    errors = error(a.lower, b.lower), error(a.upper, b.upper)
    return outward(a.lower + b.lower, a.upper + b.upper, *errors, at_least(a.state, b.state))


def _straddles(x: Interval) -> Mask:
    return (x.lower.high < 0.0) & (x.upper.high > 0.0)


@outlined
def _size(x: Interval) -> Interval:
    def up_to_its_width() -> Interval:
        return outward(x.lower.like(0.0), x.upper - x.lower, 0.0, ROUNDING, x.state)

    return patch(where(x.lower.high < 0.0, -x, x), _straddles(x), up_to_its_width)


def _signed(size: Interval, a: Interval, b: Interval) -> Interval:
    """A product or quotient of `a` and `b`, from its size."""
    negative = (a.lower.high < 0.0, b.lower.high < 0.0)
    opposite = (negative[0] & ~negative[1]) | (negative[1] & ~negative[0])
    either = Interval.of(-size.upper, size.upper, size.state)
    return where(_straddles(a) | _straddles(b), either, where(opposite, -size, size))


def _with_vast_error(result: Wide, x: Wide, y: Wide, side: float) -> Wide:
    """Allow for the rounding of a sum of vast exponents, exact for two floats not far apart."""
    high, low, power = result.vast.parts
    apart = abs(x.vast.power - y.vast.power) >= _WIDEST_EXACT_GAP
    inexact = (x.vast.parts[1] != 0.0) | (y.vast.parts[1] != 0.0) | apart
    rounded = x.is_vast & y.is_vast & inexact & (high != 0.0)
    return Wide(*result.factor.parts, high, lanes.where(rounded, low + side * ROUNDING, low), power)


@outlined
def _product(a: Interval, b: Interval) -> Interval:
    x, y = abs(a), abs(b)
    ends = (x.lower, y.lower, -2.0), (x.upper, y.upper, 2.0)
    lower, upper = (_with_vast_error(p * q, p, q, side) for p, q, side in ends)
    below, above = (_error_unless(is_float(p) & is_float(q), p) for p, q, _ in ends)
    return _signed(outward(lower, upper, below, above, at_least(a.state, b.state)), a, b)


@outlined
def _quotient(a: Interval, b: Interval) -> Interval:
    x, y = abs(a), abs(b)
    ends = (x.lower, y.upper, -2.0), (x.upper, y.lower, 2.0)
    lower, upper = (_with_vast_error(p / q, p, q, side) for p, q, side in ends)
    below, above = (
        _error_unless(is_float(p) & is_float(q) & is_float(result), p)
        for (p, q, _), result in zip(ends, (lower, upper), strict=True)
    )
    state = lanes.where(y.lower.high == 0.0, IMPRECISE, a.state.like(ENCLOSED))
    state = lanes.where(y.upper.high == 0.0, SINGULAR, state)
    state = at_least(state, at_least(a.state, b.state))
    return _signed(outward(lower, upper, below, above, state), a, b)
