"""Binary cross-entropy from the logit z.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, convert, muladd, where
from ..runtime.primitives import exp, log1p

THRESHOLDS = {
    "logistic_loss": {"float64": (), "float32": ()},
    "logistic_loss_d1": {"float64": (), "float32": ()},
    "logistic_loss_d2": {"float64": (), "float32": ()},
}


def _logistic_loss_float64(z: Lanes, y: Lanes) -> Lanes:
    t = log1p(exp(-abs(z), nonpositive=True), fraction=True)
    t2 = 1.0 - y
    t3 = where(z < 0.0, muladd(-y, z - t, t2 * t), muladd(-t2, -z - t, y * t))
    return _logistic_loss_rare(t3, ~((y >= 0.0) & (y <= 1.0) & (t3 == t3)), z, y)


def _logistic_loss_float32(z: Lanes, y: Lanes) -> Lanes:
    t = log1p(exp(-abs(z), nonpositive=True), fraction=True)
    t2 = 1.0 - y
    t3 = where(z < 0.0, muladd(-y, z - t, t2 * t), muladd(-t2, -z - t, y * t))
    t4 = ~((y >= 0.0) & (y <= 1.0) & (t3 == t3))
    return _logistic_loss_double(t3, t4, convert(z, 64), convert(y, 64))


def _logistic_loss_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_slow(z.like(nan), t, z, y)


def _logistic_loss_enclosure(z: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(z, 1.0)
    t2 = intervals.exp(-z)
    t3 = t + t2
    t4 = t - y
    t5 = t4 * intervals.log(t + intervals.constant(z, -1.0) / t3)
    y2 = -(y * intervals.log(t / t3)) - t5

    def rare() -> intervals.Interval:
        t6 = intervals.constant(z, 0.0, 7.006492321624085e-46) - intervals.log(abs(t3))
        t7 = intervals.constant(z, 0.0)
        return intervals.given(-(y * t6) - t5, t3 >= t7)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t8 = intervals.log1p(-(t2 / t3))
        return -(y * t8) - t4 * (t8 - z)

    y4 = intervals.otherwise(y3, rare2)

    def rare3() -> intervals.Interval:
        t9 = intervals.exp(z)
        t10 = intervals.log1p(-(t9 / (t + t9)))
        return -(y * (z + t10)) - t4 * t10

    t11 = intervals.constant(z, 0.0)
    return intervals.within(intervals.otherwise(y4, rare3), (y >= t11) & (y <= t))


_logistic_loss_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_slow = Deferred(
    f"{__name__}:logistic_loss.slow",
    intervals.extended(_logistic_loss_enclosure, _logistic_loss_ends),
)
_logistic_loss_rare = Deferred(f"{__name__}:logistic_loss.rare", _logistic_loss_guarded)
_logistic_loss_double = Deferred(f"{__name__}:logistic_loss.double", _logistic_loss_float64)


_logistic_loss = Elementwise(
    "logistic_loss",
    ("z", "y"),
    float64=_logistic_loss_float64,
    float32=_logistic_loss_float32,
)


@_logistic_loss.exposed
def logistic_loss(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Binary cross-entropy from the logit z.

    Computes ``-y*log(1/(1 + exp(-z))) - (1 - y)*log(1 - 1/(1 + exp(-z)))`` for ``y >= 0 and y
    <= 1``, within 16 ULP times max(1, the condition number), and 4 ULP where y is 0 or 1.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss.call(z, y, out)


def _logistic_loss_d1_float64(z: Lanes, y: Lanes) -> Lanes:
    u = exp(z)
    t = -1.0 + y
    t2 = 1.0 + u
    t3 = muladd(u, t, y) / t2
    t4 = 1.0 / t2
    t5 = 0.071 * (2.06 * abs(u * t) * t4)
    size = abs(t3)
    t6 = u * z
    t7 = where(z != 1.0, abs(t * t6 * t4 - t3 * (t6 * t4)), 0.0)
    t8 = (t5 <= size) | (t5 <= t7) & (t7 < inf) & ((abs(t) >= 2.87e-14) | (t == 0.0))
    t9 = ~((y >= 0.0) & (y <= 1.0) & t8 & (t2 + size < 9e+307))
    return _logistic_loss_d1_rare(-t3, t9, z, y)


def _logistic_loss_d1_float32(z: Lanes, y: Lanes) -> Lanes:
    u = exp(z)
    t = -1.0 + y
    t2 = muladd(u, t, y)
    t3 = 1.0 + u
    t4 = t2 / t3
    t5 = (y >= 0.0) & (y <= 1.0) & (0.146 * abs(u * t) <= abs(t2))
    t6 = ~(t5 & (t3 + abs(t4) < 2e+38))
    return _logistic_loss_d1_double(-t4, t6, convert(z, 64), convert(y, 64))


def _logistic_loss_d1_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    t2 = -z
    u = exp(t2)
    t3 = -1.0 + y
    t4 = muladd(u, y, t3)
    t5 = 1.0 + u
    t6 = t4 / t5
    t7 = -t6
    size = abs(u * y)
    t8 = u == inf
    t9 = (y >= 0.0) & (y <= 1.0) & ((u < 9e+307) | (abs(z) == inf))
    size2 = abs(t4)
    size3 = abs(t3)
    t10 = (size2 < 9e+307) | (size == inf) | (size3 == inf)
    size4 = abs(t6)
    t11 = t5 == inf
    t12 = t9 & ((size < 9e+307) | t8 | (abs(y) == inf)) & t10 & ((t5 < 9e+307) | t8)
    t13 = 0.071 * where(t11, 0.0, abs(muladd(1.8, size, size3) / t5))
    t14 = u * t2
    t15 = where(z != 1.0, abs(y * t14 / t5 - t6 * (t14 / t5)), 0.0)
    t16 = t15 + where(y != 1.0, abs(muladd(u, y, y) / t5), 0.0)
    t17 = (t13 <= t16) & (t16 < inf) & ((size3 >= 2.87e-14) | (t3 == 0.0))
    t18 = t12 & ((size4 < 9e+307) | (size2 == inf) | t11 | (t5 == 0.0)) & (t7 == t7)
    t19 = (t13 <= at_least(size4, 2.2250738585072014e-308)) | t17 | (size4 == inf)
    return where(t, _logistic_loss_d1_slow(t7, t & ~(t18 & t19), z, y), nan)


def _logistic_loss_d1_enclosure(z: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(z)
    t2 = intervals.constant(z, 1.0)
    t3 = (y >= intervals.constant(z, 0.0)) & (y <= t2)
    return intervals.within(-((y - t + t * y) / (t2 + t)), t3)


_logistic_loss_d1_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_d1_slow = Deferred(
    f"{__name__}:logistic_loss_d1.slow",
    intervals.extended(_logistic_loss_d1_enclosure, _logistic_loss_d1_ends),
)
_logistic_loss_d1_rare = Deferred(f"{__name__}:logistic_loss_d1.rare", _logistic_loss_d1_guarded)
_logistic_loss_d1_double = Deferred(
    f"{__name__}:logistic_loss_d1.double",
    _logistic_loss_d1_float64,
)


_logistic_loss_d1 = Elementwise(
    "logistic_loss_d1",
    ("z", "y"),
    float64=_logistic_loss_d1_float64,
    float32=_logistic_loss_d1_float32,
)


@_logistic_loss_d1.exposed
def logistic_loss_d1(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `logistic_loss` in z.

    Computes ``-(y*exp(z) + y - exp(z))/(exp(z) + 1)`` for ``y >= 0 and y <= 1``, within 16 ULP
    times max(1, the condition number), and 8 ULP where y is 0 or 1.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_d1.call(z, y, out)


def _logistic_loss_d2_float64(z: Lanes, y: Lanes) -> Lanes:
    u = exp(-abs(z), nonpositive=True)
    t = 1.0 + u
    t2 = u / (t * t)
    return _logistic_loss_d2_rare(t2, ~((y >= 0.0) & (y <= 1.0) & (t2 == t2)), z, y)


def _logistic_loss_d2_float32(z: Lanes, y: Lanes) -> Lanes:
    u = exp(-abs(z), nonpositive=True)
    t = 1.0 + u
    t2 = u / (t * t)
    t3 = ~((y >= 0.0) & (y <= 1.0) & (t2 == t2))
    return _logistic_loss_d2_double(t2, t3, convert(z, 64), convert(y, 64))


def _logistic_loss_d2_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_d2_slow(z.like(nan), t, z, y)


def _logistic_loss_d2_enclosure(z: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(z)
    t2 = intervals.constant(z, 1.0)
    t3 = t2 + t
    t4 = (y >= intervals.constant(z, 0.0)) & (y <= t2)
    return intervals.within(t / (t3 * t3), t4)


_logistic_loss_d2_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_d2_slow = Deferred(
    f"{__name__}:logistic_loss_d2.slow",
    intervals.extended(_logistic_loss_d2_enclosure, _logistic_loss_d2_ends),
)
_logistic_loss_d2_rare = Deferred(f"{__name__}:logistic_loss_d2.rare", _logistic_loss_d2_guarded)
_logistic_loss_d2_double = Deferred(
    f"{__name__}:logistic_loss_d2.double",
    _logistic_loss_d2_float64,
)


_logistic_loss_d2 = Elementwise(
    "logistic_loss_d2",
    ("z", "y"),
    float64=_logistic_loss_d2_float64,
    float32=_logistic_loss_d2_float32,
)


@_logistic_loss_d2.exposed
def logistic_loss_d2(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `logistic_loss` in z.

    Computes ``exp(z)/(exp(z) + 1)**2`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1,
    the condition number), and 8 ULP where y is 0 or 1.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_d2.call(z, y, out)
