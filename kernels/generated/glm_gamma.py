"""The gamma family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, muladd, patch, times_sign, where
from ..runtime.primitives import lgamma, log, polygamma, stirling_remainder

THRESHOLDS = {
    "saturated": {"float64": ()},
    "response_normaliser": {"float64": ()},
    "dispersion_normaliser": {"float64": (2e-323, 6.544111651105208e+306)},
}


def _saturated_float64(y: Lanes) -> Lanes:
    return -1.0 - log(y)


_saturated = Elementwise("saturated", ("y",), float64=_saturated_float64)


@_saturated.exposed
def saturated(y: ArrayLike, *, out: Out = None) -> Result:
    """The log-likelihood of a row whose mean equals its response.

    Computes ``-log(y) - 1`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _saturated.call(y, out)


def _response_normaliser_float64(y: Lanes) -> Lanes:
    return -log(y)


_response_normaliser = Elementwise(
    "response_normaliser",
    ("y",),
    float64=_response_normaliser_float64,
)


@_response_normaliser.exposed
def response_normaliser(y: ArrayLike, *, out: Out = None) -> Result:
    """The terms in y of the log density at a mean of y.

    Computes ``-log(y)`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _response_normaliser.call(y, out)


def _dispersion_normaliser_float64(dispersion: Lanes) -> Lanes:
    t = 1.0 / dispersion
    t2 = log(dispersion)
    t3 = 0.5 * (dispersion * (1.8378770664093456 + t2))
    t4 = muladd(dispersion, stirling_remainder(t), t3)
    t5 = where(dispersion < 1.0, t4, muladd(dispersion, lgamma(t), 1.0 + t2))
    t6 = (dispersion <= 1.3e-308) | (dispersion >= 5.3e+304)
    return _dispersion_normaliser_rare(-(t5 / dispersion), t6, dispersion)


def _dispersion_normaliser_guarded(dispersion: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (dispersion == dispersion) & ~(dispersion < 0.0)
    y = dispersion.like(inf)
    t2 = dispersion == 0.0
    t3 = t & ~t2

    def rare() -> Lanes:
        y2 = dispersion.like(-inf)
        t4 = t3 & ~(dispersion == inf)

        def rare2() -> Lanes:
            t5 = -1.0 / dispersion
            t6 = log(dispersion)
            t7 = t6 / dispersion
            t8 = t5 - t7
            t9 = 1.0 / dispersion
            t10 = lgamma(t9)
            t11 = t8 - t10
            size = abs(t5)
            t12 = abs(dispersion) == inf
            t13 = (dispersion != 0.0) | (times_sign(1.0, dispersion) > 0.0)
            size2 = abs(t7)
            t14 = (dispersion >= 0.0) & ((size < 9e+307) | t12 | t2) & t13
            size3 = abs(t8)
            t15 = t14 & ((size2 < 9e+307) | (abs(t6) == inf) | t12 | t2)
            size4 = abs(t9)
            t16 = t15 & ((size3 < 9e+307) | (size == inf) | (size2 == inf))
            size5 = abs(t10)
            t17 = size4 == inf
            t18 = t16 & ((size4 < 9e+307) | t12 | t2) & ((size5 < 9e+307) | t17)
            t19 = polygamma(0, t9)
            t20 = muladd(4.5, size5, where(t17, 0.0, abs(t19 * t9)))
            t21 = 0.0703 * (muladd(2.06, size2, size) + size3 + t20)
            size6 = abs(t11)
            t22 = where(dispersion != 1.0, abs(-t5 - (t9 - t7) - t19 * -t9), 0.0)
            t23 = t21 <= at_least(size6, 2.2250738585072014e-308)
            t24 = ~(t18 & (t11 == t11) & (t23 | (t21 <= t22) & (t22 < inf) | (size6 == inf)))
            return _dispersion_normaliser_slow(t11, t4 & t24, dispersion)

        return patch(y2, t4, rare2)

    return where(t, patch(y, t3, rare), nan)


def _dispersion_normaliser_enclosure(dispersion: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(dispersion, -1.0) / dispersion
    t2 = intervals.constant(dispersion, 1.0) / dispersion
    y = t - intervals.log(dispersion) / dispersion - intervals.lgamma(t2)

    def rare() -> intervals.Interval:
        t3 = intervals.constant(dispersion, 6.283185307179586, 2.4492935982947064e-16)
        t4 = intervals.constant(dispersion, -0.5) * dispersion
        t5 = dispersion * intervals.stirling_remainder(t2)
        return (t4 * intervals.log(t3 * dispersion) - t5) / dispersion

    t6 = dispersion >= intervals.constant(dispersion, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t6)


_dispersion_normaliser_ends = ((0.0, inf),)
_dispersion_normaliser_slow = Deferred(
    f"{__name__}:dispersion_normaliser.slow",
    intervals.extended(_dispersion_normaliser_enclosure, _dispersion_normaliser_ends),
)
_dispersion_normaliser_rare = Deferred(
    f"{__name__}:dispersion_normaliser.rare",
    _dispersion_normaliser_guarded,
)


_dispersion_normaliser = Elementwise(
    "dispersion_normaliser",
    ("dispersion",),
    float64=_dispersion_normaliser_float64,
)


@_dispersion_normaliser.exposed
def dispersion_normaliser(dispersion: ArrayLike, *, out: Out = None) -> Result:
    """The terms in dispersion of the log density at a mean of y.

    Computes ``-loggamma(1/dispersion) - log(dispersion)/dispersion - 1/dispersion`` for
    ``dispersion > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _dispersion_normaliser.call(dispersion, out)
