"""The poisson family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, muladd, patch, where
from ..runtime.primitives import log, log1p, stirling_remainder

THRESHOLDS = {
    "saturated": {"float64": (0.0, 5e-324, 1.286548675072959e+305)},
    "response_normaliser": {"float64": (0.0, 0.006788698784977757, inf)},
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
    t = y < 1.0
    t2 = log1p(where(t, y, 1.0 / y))
    t3 = log(y)
    t4 = muladd(-0.5, muladd(2.0, y, 1.0) * t2, muladd(y, t3, 0.08106146679532726))
    t5 = where(t, t4, muladd(-(0.5 + y), t2, muladd(-0.5, t3, 0.08106146679532726)))
    t6 = where(y == inf, -inf, t5 - stirling_remainder(1.0 + y))
    return _response_normaliser_rare(t6, y <= 0.00679, y)


def _response_normaliser_guarded(y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & ~(y < 0.0)
    y2 = y.like(0.0)
    t2 = t & ~(y == 0.0)

    def rare() -> Lanes:
        t3 = muladd(2.0, y, 1.0)
        t4 = log1p(y)
        t5 = t3 * t4
        t6 = log(y)
        t7 = muladd(y, t6, 0.08106146679532726)
        t8 = muladd(-0.5, t5, t7)
        t9 = 1.0 + y
        t10 = stirling_remainder(t9)
        t11 = t8 - t10
        t12 = 2.0 * y
        size = abs(t12)
        t13 = abs(y) == inf
        size2 = abs(t3)
        size3 = abs(t5)
        t14 = (y >= 0.0) & ((size < 9e+307) | t13) & ((size2 < 9e+307) | (size == inf))
        size4 = abs(-0.5 * t5)
        t15 = t14 & ((size3 < 9e+307) | (size2 == inf) | (abs(t4) == inf))
        size5 = abs(y * t6)
        t16 = t15 & ((size4 < 9e+307) | (size3 == inf))
        size6 = abs(t7)
        t17 = t16 & ((size5 < 9e+307) | t13 | (abs(t6) == inf))
        t18 = muladd(2.29, size4, muladd(2.06, size5, 0.025696484974118743) + size6)
        t19 = 0.0703 * muladd(2.88, abs(t10), t18 + abs(t8))
        size7 = abs(t11)
        t20 = y / t9
        t21 = muladd(-0.5, muladd(t4, t12, t3 * t20), muladd(y, t6, y)) - -1.0 * t10 * t20
        t22 = where(y != 1.0, abs(t21), 0.0)
        t23 = t19 <= at_least(size7, 2.2250738585072014e-308)
        t24 = t17 & ((size6 < 9e+307) | (size5 == inf)) & (t11 == t11)
        t25 = t2 & ~(t24 & (t23 | (t19 <= t22) & (t22 < inf) | (size7 == inf)))
        return _response_normaliser_slow(t11, t25, y)

    return where(t, patch(y2, t2, rare), nan)


def _response_normaliser_enclosure(y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y * intervals.log(y)
    y2 = t - y - intervals.lgamma(intervals.constant(y, 1.0) + y)

    def rare() -> intervals.Interval:
        t2 = intervals.constant(y, 0.5772156649015329, -4.942915152430645e-18) * y - y
        t3 = intervals.constant(y, 1e-40, 7.070712060011986e-57)
        t4 = y * y
        t5 = t4 * y
        t6 = t4 * t4
        t7 = t6 * y
        t8 = t5 * t5
        t9 = t8 * y
        t10 = t2 + t - intervals.remainder(t3 * t5) - intervals.remainder(t3 * t7)
        t11 = intervals.constant(y, 2.2338970592914094e+42, -1.2548334075215052e+25) * t5
        t12 = t11 / intervals.constant(y, 5.575186299632656e+42)
        t13 = intervals.constant(y, 2.3124261656736644e+42, 4.57139332844278e+25) * t7
        t14 = t13 / intervals.constant(y, 1.1150372599265312e+43)
        t15 = intervals.constant(y, 6.424840087433354e+42, 4.2920639010107494e+26) * t9
        t16 = t15 / intervals.constant(y, 4.460149039706125e+43)
        t17 = intervals.constant(y, -1.0)
        t18 = t17 * (intervals.constant(y, 9.869604401089358, 6.265295508739711e-16) * t4)
        t19 = t10 - intervals.remainder(t3 * t9) + t12 + t14 + t16
        t20 = intervals.constant(y, 97.40909103400244, -6.3844801978316745e-15) * t6
        t21 = t17 * t20 / intervals.constant(y, 360.0)
        t22 = t17 * (intervals.constant(y, 961.3891935753045, -5.20286886314418e-14) * t8)
        t23 = t19 + t18 / intervals.constant(y, 12.0) + t21
        t24 = intervals.constant(y, 9488.531016070574, 3.8082921564659635e-14) * (t6 * t6)
        t25 = t17 * t24 / intervals.constant(y, 75600.0)
        t26 = intervals.constant(y, 0.5) * intervals.power(y, intervals.constant(y, 10.0))
        t27 = intervals.power(y, intervals.constant(y, 9.0))
        t28 = t23 + t22 / intervals.constant(y, 5670.0) + t25 - intervals.remainder(t26)
        t29 = intervals.constant(y, 9.931348380090506e+42, 4.142578018542005e+26) * t27
        t30 = t29 / intervals.constant(y, 8.92029807941225e+43)
        t31 = t28 - intervals.remainder(t3 * t27) + t30
        return intervals.given(t31, y <= intervals.constant(y, 0.125))

    t32 = y >= intervals.constant(y, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), t32)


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
