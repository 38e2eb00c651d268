"""The poisson family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, muladd, patch, polynomial, where
from ..runtime.primitives import lgamma, log, log1p, stirling_remainder

THRESHOLDS = {
    "saturated": {"float64": (0.0, 5e-324, 1.286548675072959e+305)},
    "response_normaliser": {"float64": (0.0, 0.005, 0.0175, 0.1, 1.7976931348623157e+308)},
}


def _saturated_float64(y: Lanes) -> Lanes:
    t = where(y == 0.0, 0.0, where(y < 0.0, nan, muladd(y, log(y), -y)))
    return _saturated_rare(t, y >= 1.2e+305, y)


def _saturated_guarded(y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & ~(y < 0.0)
    return where(t, _saturated_slow(y.like(inf), t & ~(y == inf), y), nan)


def _saturated_enclosure(y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.within(y * intervals.log(y) - y, y >= intervals.constant(y, 0.0))


_saturated_ends = ((0.0, inf),)
_saturated_slow = Deferred(
    f"{__name__}:saturated.slow",
    intervals.extended(_saturated_enclosure, _saturated_ends),
)
_saturated_rare = Deferred(f"{__name__}:saturated.rare", _saturated_guarded)


_saturated = Elementwise("saturated", ("y",), float64=_saturated_float64)


@_saturated.exposed
def saturated(y: ArrayLike, *, out: Out = None) -> Result:
    """The log-likelihood of a row whose mean equals its response.

    Computes ``y*log(y) - y`` for ``y >= 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _saturated.call(y, out)


def _response_normaliser_float64(y: Lanes) -> Lanes:
    t = -y
    t2 = 1.0 + y
    t3 = muladd(t, log1p(1.0 / y), muladd(-0.5, log(6.283185307179586 * t2), 1.0))
    y2 = t3 - stirling_remainder(t2)

    def rare() -> Lanes:
        return muladd(y, log(y), t) - lgamma(t2)

    y3 = patch(y2, (y >= 0.0175) & (y < 0.1), rare)

    def rare2() -> Lanes:
        coefficients = (
            -0.054358076881041086, -3.9505945926849164, 44.64510732893777,
            -1377.0214417649165, 62609.30726642601, -3415067.064716564,
            206973772.7767353, -13439861121.982248, 916354417483.9589,
            -64791551819795.35, 4712054844857752.0, -3.506349868050179e+17,
            2.657134281013685e+19, -2.0312472681373164e+21, 1.5754015859098747e+23,
            -1.3130099640840712e+25, 1.0900839226014268e+27, -5.98631233206328e+28,
            2.9220014271444937e+30, -9.482194005870907e+32, 1.3128579008579356e+35,
            9.622354599941911e+35, -1.041177068992585e+39, -2.664103861323788e+40,
            1.2154550897934365e+43, -5.364434706568161e+44,
        )
        return polynomial(-0.011 + y, coefficients)

    t4 = (y <= 0.005) | (y >= 1.4e+307)
    return _response_normaliser_rare(patch(y3, y < 0.0175, rare2), t4, y)


def _response_normaliser_guarded(y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & ~(y < 0.0)
    y2 = y.like(0.0)
    t2 = t & ~(y == 0.0)

    def rare() -> Lanes:
        return _response_normaliser_slow(y.like(-inf), t2 & ~(y == inf), y)

    return where(t, patch(y2, t2, rare), nan)


def _response_normaliser_enclosure(y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y * intervals.log(y)
    t2 = intervals.constant(y, 1.0)
    t3 = t2 + y
    y2 = t - y - intervals.lgamma(t3)

    def rare() -> intervals.Interval:
        t4 = intervals.constant(y, 0.5772156649015329, -4.942915152430645e-18) * y - y
        t5 = intervals.constant(y, 1e-40, 7.070712060011986e-57)
        t6 = y * y
        t7 = t6 * y
        t8 = t6 * t6
        t9 = t8 * y
        t10 = t7 * t7
        t11 = t10 * y
        t12 = t4 + t - intervals.remainder(t5 * t7) - intervals.remainder(t5 * t9)
        t13 = intervals.constant(y, 2.2338970592914094e+42, -1.2548334075215052e+25) * t7
        t14 = t13 / intervals.constant(y, 5.575186299632656e+42)
        t15 = intervals.constant(y, 2.3124261656736644e+42, 4.57139332844278e+25) * t9
        t16 = t15 / intervals.constant(y, 1.1150372599265312e+43)
        t17 = intervals.constant(y, 6.424840087433354e+42, 4.2920639010107494e+26) * t11
        t18 = t17 / intervals.constant(y, 4.460149039706125e+43)
        t19 = intervals.constant(y, -1.0)
        t20 = t19 * (intervals.constant(y, 9.869604401089358, 6.265295508739711e-16) * t6)
        t21 = t12 - intervals.remainder(t5 * t11) + t14 + t16 + t18
        t22 = intervals.constant(y, 97.40909103400244, -6.3844801978316745e-15) * t8
        t23 = t19 * t22 / intervals.constant(y, 360.0)
        t24 = intervals.constant(y, 961.3891935753045, -5.20286886314418e-14) * t10
        t25 = t21 + t20 / intervals.constant(y, 12.0) + t23
        t26 = intervals.constant(y, 9488.531016070574, 3.8082921564659635e-14) * (t8 * t8)
        t27 = t25 + t19 * t24 / intervals.constant(y, 5670.0)
        t28 = intervals.constant(y, 0.5) * intervals.power(y, intervals.constant(y, 10.0))
        t29 = intervals.power(y, intervals.constant(y, 9.0))
        t30 = t27 + t19 * t26 / intervals.constant(y, 75600.0) - intervals.remainder(t28)
        t31 = intervals.constant(y, 9.931348380090506e+42, 4.142578018542005e+26) * t29
        t32 = t31 / intervals.constant(y, 8.92029807941225e+43)
        t33 = t30 - intervals.remainder(t5 * t29) + t32
        return intervals.given(t33, y <= intervals.constant(y, 0.125))

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t34 = intervals.constant(y, -1.0)
        t35 = intervals.constant(y, 6.283185307179586, 2.4492935982947064e-16) * t3
        t36 = t2 - intervals.stirling_remainder(t3) + y * intervals.log1p(t34 / t3)
        return t36 + intervals.constant(y, -0.5) * intervals.log(t35)

    t37 = y >= intervals.constant(y, 0.0)
    return intervals.within(intervals.otherwise(y3, rare2), t37)


_response_normaliser_ends = ((0.0, inf),)
_response_normaliser_slow = Deferred(
    f"{__name__}:response_normaliser.slow",
    intervals.extended(_response_normaliser_enclosure, _response_normaliser_ends),
)
_response_normaliser_rare = Deferred(
    f"{__name__}:response_normaliser.rare",
    _response_normaliser_guarded,
)


_response_normaliser = Elementwise(
    "response_normaliser",
    ("y",),
    float64=_response_normaliser_float64,
)


@_response_normaliser.exposed
def response_normaliser(y: ArrayLike, *, out: Out = None) -> Result:
    """The terms in y of the log density at a mean of y.

    Computes ``y*log(y) - y - loggamma(y + 1)`` for ``y >= 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _response_normaliser.call(y, out)
