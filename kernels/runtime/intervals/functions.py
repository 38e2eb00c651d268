"""The primitives on intervals: each is computed at both ends, and allows for its own error."""

from collections.abc import Callable
from math import inf

from .. import lanes, wide
from ..lanes import Lanes, Mask
from ..wide import Wide
from ..wide.compound import outlined, where
from ..wide.number import from_pair
from ..wide.pair import Pair
from .arithmetic import ENCLOSED, IMPRECISE, SINGULAR, UNREAL, Interval, is_float, outward

# Relative errors of the wide functions, with a few bits to spare.
_ELEMENTARY, _NORMAL, _GAMMA = 2.0**-97, 2.0**-92, 2.0**-80
_STRAIGHT = 2.0**-45  # over so short a step, a smooth function cannot turn by more than its error
_REDUCIBLE = 2.0**50  # the largest angle whose wide sine has all its digits

WideFunction = Callable[[Wide], Wide]


def _on(x: Interval, least: float, greatest: float = inf) -> Interval:
    """`x`, as the operand of a function that is real from `least` to `greatest`."""
    inside = (x >= least) & (x <= greatest) if greatest < inf else x >= least
    return x.marked(~inside.surely, IMPRECISE).marked(~inside.possibly, UNREAL)


def _rising(function: WideFunction, x: Interval, error: float) -> Interval:
    return outward(function(x.lower), function(x.upper), error, error, x.state)


def _falling(function: WideFunction, x: Interval, error: float, least: float) -> Interval:
    """For a helper that is computed only from `least` up, though it is real below."""
    x = x.marked(~(x >= least).surely, IMPRECISE)
    return outward(function(x.upper), function(x.lower), error, error, x.state)


def _turning(function: WideFunction, x: Interval, error: float, scale: Wide) -> Interval:
    """For a function that is nearly straight over steps far shorter than `scale`."""
    a, b = function(x.lower), function(x.upper)
    result = outward(where(a < b, a, b), where(a < b, b, a), error, error, x.state)
    return result.marked(~x.is_point & ~(x.upper - x.lower < scale * _STRAIGHT), IMPRECISE)


def remainder(bound: Interval) -> Interval:
    """Any number no larger than `bound`: what a truncated series leaves out."""
    size = abs(bound)
    return Interval.of(-size.upper, size.upper, size.state)


@outlined
def sqrt(x: Interval) -> Interval:
    x = _on(x, 0.0)
    root = _rising(wide.sqrt, x, _ELEMENTARY)
    lower = wide.sqrt(x.lower)
    exact = x.is_point & is_float(x.lower) & is_float(lower)
    return where(exact, Interval.of(lower, lower, x.state), root)


@outlined
def exp(x: Interval) -> Interval:
    result = _rising(wide.exp, x, _ELEMENTARY)
    # A vast exponent is held as a smaller one, which bounds the result from one side only.
    lower = where(x.lower.is_vast & (x.lower < -1.0), 0.0, result.lower)
    upper = where(x.upper.is_vast & (x.upper > 1.0), inf, result.upper)
    is_zero = (x.lower.high == 0.0) & (x.upper.high == 0.0)
    return Interval.of(where(is_zero, 1.0, lower), where(is_zero, 1.0, upper), x.state)


@outlined
def expm1(x: Interval) -> Interval:
    result = _rising(wide.expm1, x, _ELEMENTARY)
    upper = where(x.upper.is_vast & (x.upper > 1.0), inf, result.upper)
    return Interval.of(result.lower, upper, x.state)


@outlined
def log(x: Interval) -> Interval:
    return _rising(wide.log, _on(x, 0.0), _ELEMENTARY)


@outlined
def log1p(x: Interval) -> Interval:
    return _rising(wide.log1p, _on(x, -1.0), _ELEMENTARY)


@outlined
def power(x: Interval, y: Interval) -> Interval:
    """xʸ, which for a negative x is real at whole y."""
    size = exp(y * log(abs(x)))
    half = y * 0.5
    whole, even = floor(y) == y, floor(half) == half
    negative = x < 0.0
    result = where(negative.surely & ~even.possibly, -size, size)
    signed = negative.surely & whole.surely & (even.surely | ~even.possibly)
    result = result.marked(negative.possibly & ~signed & ~even.surely, IMPRECISE)
    return result.marked(negative.surely & ~whole.possibly, UNREAL)


def lambertw(x: Interval) -> Interval:
    """Beside −1/e, where it is steepest and then ends, the result is left open."""
    result = _rising(wide.lambertw, x, _NORMAL).marked(~(x > -0.3678794).surely, IMPRECISE)
    return Interval(
        *result.parts[:-1],
        lanes.where((x > -0.3678794).surely, result.state, lanes.at_least(x.state, IMPRECISE)),
    ).marked((x < -0.3678795).surely, UNREAL)


def atan(x: Interval) -> Interval:
    return _rising(wide.atan, x, _ELEMENTARY)


def erf(x: Interval) -> Interval:
    return _rising(wide.erf, x, _NORMAL)


def erfinv(x: Interval) -> Interval:
    return _rising(wide.erfinv, _on(x, -1.0, 1.0), _NORMAL)


def normal_quantile(p: Interval) -> Interval:
    return _rising(wide.normal_quantile, _on(p, 0.0, 1.0), _NORMAL)


def scaled_normal_tail(x: Interval) -> Interval:
    return _falling(wide.scaled_normal_tail, x, _NORMAL, 0.0)


def stirling_remainder(x: Interval) -> Interval:
    return _falling(wide.stirling_remainder, x, _GAMMA, 0.5)


def digamma_remainder(x: Interval) -> Interval:
    return _falling(wide.digamma_remainder, x, _GAMMA, 0.5)


def _wave(function: WideFunction, x: Interval) -> Interval:
    result = _turning(function, x, _ELEMENTARY, x.lower.like(1.0))
    # Whole turns come off with an error that does not shrink at a root.
    size = abs(wide.narrow(x.lower))
    result = result + remainder(x * _only_where(x, size > 1.0, 2.0**-140))
    unknown = (x.state == ENCLOSED) & ((result.state == IMPRECISE) | ~(size < _REDUCIBLE))
    return where(unknown & (abs(x.lower.high) < inf), remainder(x.like(1.0)), result)


def _only_where(like: Interval, mask: Mask, value: float) -> Interval:
    """A constant under the mask, and 0 elsewhere."""
    return where(mask, like.like(value), like.like(0.0))


@outlined
def sin(x: Interval) -> Interval:
    return _wave(wide.sin, x)


@outlined
def cos(x: Interval) -> Interval:
    is_zero = (x.lower.high == 0.0) & (x.upper.high == 0.0) & (x.state == ENCLOSED)
    return where(is_zero, 1.0, _wave(wide.cos, x))


def tan(x: Interval) -> Interval:
    return sin(x) / cos(x)


def _between_poles(function: WideFunction, x: Interval) -> Interval:
    """For the gamma function and its kin, whose poles are 0, −1, −2 and so on."""
    fraction = x - floor(x)
    nearest = where(fraction.lower < 0.5, fraction.lower, 1.0 - fraction.upper)
    scale = where(x.lower.high > 0.0, x.lower, nearest)
    pole = x.is_point & (scale.high == 0.0)
    return _turning(function, x, _GAMMA, scale).marked(pole, SINGULAR)


@outlined
def lgamma(x: Interval) -> Interval:
    x = _on(x, 0.0)
    result = _turning(wide.lgamma, x, _GAMMA, x.lower)
    # Beside its roots, 1 and 2, the error is absolute.
    at_root = ((x == 1.0) | (x == 2.0)).surely
    return where(at_root, 0.0, result + remainder(x.like(2.0**-88)))


@outlined
def gamma(x: Interval) -> Interval:
    """Only for moderate x: its relative error is the absolute error of its logarithm."""
    result = _between_poles(wide.gamma, x)
    return result.marked(~(abs(x) < 1e4).surely, IMPRECISE)


def polygamma(order: int, x: Interval) -> Interval:
    result = _between_poles(lambda end: wide.polygamma(order, end), x)
    has_roots = x.lower < (2.0 if order == 0 else 0.0)
    return result + remainder(_only_where(x, has_roots, _GAMMA))


def _floor(x: Wide) -> Wide:
    high, low = x.as_pair().parts
    whole: Lanes = lanes.floor(high)
    rest = lanes.where(whole == high, lanes.floor(low), 0.0)
    rest = lanes.where((high == 0.0) & (x.high < 0.0), -1.0, rest)
    return where(abs(high) == inf, x, from_pair(Pair.of(whole) + Pair.of(rest)))


@outlined
def floor(x: Interval) -> Interval:
    return Interval.of(_floor(x.lower), _floor(x.upper), x.state)


def rint(x: Interval) -> Interval:
    return floor(x + 0.5)
