"""The gamma function, its logarithm and that logarithm's derivatives, for wide numbers."""

from math import inf, nan

from .. import lanes, primitives
from ..primitives.gamma import reflected
from . import stirling
from .circular import cos, sin
from .compound import outlined, patch, where
from .elementary import exp, log
from .number import Wide, from_pair, widen
from .pair import Pair, precise

_PI = 2 * precise("half_pi")


def _half_turns(x: Wide) -> tuple[Wide, lanes.Lanes]:
    """The angle π(x − n) for the nearest whole n, and (−1)ⁿ."""
    high, low = x.as_pair().parts
    whole = lanes.rint(high), lanes.rint(low)
    odd = [part - 2.0 * lanes.floor(0.5 * part) for part in whole]
    angle = where(abs(high) == inf, 0.0, x - from_pair(Pair(*whole))) * _PI
    return angle, lanes.where(odd[0] == odd[1], high.like(1.0), -1.0)


@outlined
def lgamma(x: Wide) -> Wide:
    """log|Γ(x)| by Stirling's series, reflected for x < 0."""
    negative = x.high < 0.0
    result = stirling.log_gamma(where(negative, 1.0 - x, x))
    result = patch(result, negative, lambda: log(_PI / abs(sin(_half_turns(x)[0]))) - result)
    high, low = x.as_pair().parts

    def beside_a_root() -> Wide:
        return widen(primitives.lgamma(high)) + widen(primitives.polygamma(0, high) * low)

    result = patch(result, abs(abs(high - 1.5) - 0.5) < 2.0**-40, beside_a_root)
    return where(abs(x.high) == inf, inf, result)


@outlined
def gamma(x: Wide) -> Wide:
    angle, parity = _half_turns(x)
    sign = widen(lanes.where(angle.high < 0.0, -parity, parity))
    sign = where(x.high == -inf, nan, sign)
    return exp(lgamma(x)) * where(x.high < 0.0, sign, x.like(1.0).times_sign(x.high))


@outlined
def stirling_remainder(x: Wide) -> Wide:
    def by_difference() -> Wide:
        return lgamma(x) - ((x - 0.5) * log(x) - x + precise("half_log_two_pi"))

    return patch(stirling.series(-1, 1.0 / x), x < stirling.SHIFT, by_difference)


@outlined
def digamma_remainder(x: Wide) -> Wide:
    inverse = 1.0 / x
    far = (stirling.series(0, inverse) + 0.5) * inverse
    return patch(far, x < stirling.SHIFT, lambda: log(x) - polygamma(0, x))


def polygamma(order: int, x: Wide) -> Wide:
    """The derivative of lgamma of order `order` + 1, for `order` 0, 1 or 2."""
    angle = _half_turns(x)[0]
    value = stirling.polygamma(order, where(x < 0.0, 1.0 - x, x))
    result = patch(value, x < 0.0, lambda: reflected(order, value, cos(angle) / sin(angle), _PI))
    return where((x.high < 0.0) & (angle.high == 0.0), inf if order == 1 else -inf, result)
