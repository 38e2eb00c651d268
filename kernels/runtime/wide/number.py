"""The wide number: its arithmetic, and the ways in and out."""

from __future__ import annotations

from math import inf

from .. import lanes
from ..lanes import Lanes, Mask
from . import scaled
from .compound import Compound, Constant, outlined, patch, where
from .pair import Pair
from .scaled import Scaled


class Wide(Compound):
    """factor·e^vast, where `vast` is 0 unless the exponential of a huge number was taken.

    Such an exponential is kept as it stands, so that e^x/(2 + 3e^x) and log(cosh x) − x are right
    even at x = 1e300, where no float could count the binades exactly.
    """

    size = 6

    @classmethod
    def of(cls, factor: Scaled, vast: Scaled | float = 0.0) -> Wide:
        return cls(*factor.parts, *factor.like(vast).parts)

    @property
    def factor(self) -> Scaled:
        return Scaled(*self.parts[:3])

    @property
    def vast(self) -> Scaled:
        return Scaled(*self.parts[3:])

    @property
    def is_vast(self) -> Mask:
        return self.vast.high != 0.0

    def like(self, value: Wide | Constant) -> Wide:
        return value if isinstance(value, Wide) else Wide.of(self.factor.like(value))

    def as_scaled(self) -> Scaled:
        """The same number, or one that is as far outside the range of floats as makes no odds."""
        return patch(self.factor, self.is_vast, lambda: self.factor * scaled.exp(self.vast))

    def as_pair(self) -> Pair:
        return self.as_scaled().as_pair()

    def __add__(self, other: Wide | Constant) -> Wide:
        return _add(self, self.like(other))

    def __mul__(self, other: Wide | Constant) -> Wide:
        return _multiply(self, self.like(other))

    def __truediv__(self, other: Wide | Constant) -> Wide:
        return _divide(self, self.like(other))

    def _excess(self, other: Wide | Constant) -> Lanes:
        """A float with the sign of self − other, and 0 for equal infinities."""
        other = self.like(other)
        same_infinity = (self.high == other.high) & (abs(self.high) == inf)
        return lanes.where(same_infinity, 0.0, (self - other).high)

    def __lt__(self, other: Wide | Constant) -> Mask:
        return self._excess(other) < 0.0

    def __le__(self, other: Wide | Constant) -> Mask:
        return self._excess(other) <= 0.0

    def __gt__(self, other: Wide | Constant) -> Mask:
        return self._excess(other) > 0.0

    def __ge__(self, other: Wide | Constant) -> Mask:
        return self._excess(other) >= 0.0

    def __eq__(self, other: Wide | Constant) -> Mask:  # type: ignore[override]
        return self._excess(other) == 0.0

    def __ne__(self, other: Wide | Constant) -> Mask:  # type: ignore[override]
        return self._excess(other) != 0.0


@outlined
def _add(a: Wide, b: Wide) -> Wide:
    def on_the_larger_scale() -> Wide:
        gap = a.vast - b.vast
        a_leads = ((gap.high > 0.0) & (a.high != 0.0)) | (b.high == 0.0)
        leader, follower = where(a_leads, a, b), where(a_leads, b, a)
        return Wide.of(leader.factor + follower.factor * scaled.exp(-abs(gap)), leader.vast)

    return patch(Wide.of(a.factor + b.factor), a.is_vast | b.is_vast, on_the_larger_scale)


@outlined
def _multiply(a: Wide, b: Wide) -> Wide:
    return Wide.of(a.factor * b.factor, patch(a.vast, b.is_vast, lambda: a.vast + b.vast))


@outlined
def _divide(a: Wide, b: Wide) -> Wide:
    return Wide.of(a.factor / b.factor, patch(a.vast, b.is_vast, lambda: a.vast - b.vast))


def from_pair(x: Pair) -> Wide:
    return Wide.of(Scaled.of(x))


def widen(x: Lanes) -> Wide:
    """The same number, exactly."""
    return from_pair(Pair.of(lanes.convert(x, 64)))


def constant(like: Lanes, high: float, low: float = 0.0, exponent: int = 0) -> Wide:
    """(high + low)·2^exponent in every lane."""
    return Wide.of(Scaled.constant(lanes.convert(like, 64), high, low, exponent))


def narrow(x: Wide) -> Lanes:
    """Round to float64."""
    return x.as_pair().high


def copysign(magnitude: Wide | Constant, sign: Wide) -> Wide:
    return abs(sign.like(magnitude)).times_sign(sign.high)
