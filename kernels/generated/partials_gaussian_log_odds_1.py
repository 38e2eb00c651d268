"""Derivatives that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, convert, muladd, patch, times_sign, where


def _gaussian_log_odds_by_x_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = -var0
    t2 = x - mean1
    t3 = var1 * (x - mean0)
    t4 = var0 * var1
    t5 = muladd(t, t2, t3) / t4
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t4)
    t7 = at_most(at_most(size, abs(t * t2)), abs(t3)) >= 2.2250738585072014e-308
    t8 = ~(t6 & ((var0 != 1.0) | (var1 != 1.0)) & t7 & (size + abs(t5) < 9e+307))
    return _gaussian_log_odds_by_x_rare(t5, t8, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_x_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = -var0
    t2 = x - mean1
    t3 = var1 * (x - mean0)
    t4 = var0 * var1
    t5 = muladd(t, t2, t3) / t4
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t4)
    t7 = at_most(at_most(size, abs(t * t2)), abs(t3)) >= 1.1754943508222875e-38
    t8 = ~(t6 & ((var0 != 1.0) | (var1 != 1.0)) & t7 & (size + abs(t5) < 2e+38))
    t9 = convert(prior1, 64)
    t10 = convert(mean0, 64)
    t11 = convert(mean1, 64)
    t12 = convert(var0, 64)
    t13 = convert(var1, 64)
    t14 = convert(x, 64)
    return _gaussian_log_odds_by_x_double(t5, t8, t14, t10, t11, t12, t13, t9)


def _gaussian_log_odds_by_x_guarded(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (mean0 == mean0) & (mean1 == mean1) & (var0 == var0)
    t2 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t3 = t & (var1 == var1) & (prior1 == prior1) & t2
    t4 = x - mean0
    t5 = t4 / var0
    t6 = x - mean1
    t7 = t6 / var1
    t8 = t5 - t7
    t9 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t10 = t9 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0))
    size = abs(t4)
    size2 = abs(x)
    t11 = size2 == inf
    t12 = t10 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0))
    size3 = abs(t5)
    t13 = (size3 < 9e+307) | (size == inf) | (abs(var0) == inf) | (var0 == 0.0)
    size4 = abs(t6)
    t14 = t12 & ((size < 9e+307) | t11 | (abs(mean0) == inf)) & t13
    size5 = abs(t7)
    t15 = (size5 < 9e+307) | (size4 == inf) | (abs(var1) == inf) | (var1 == 0.0)
    size6 = abs(t8)
    t16 = t14 & ((size4 < 9e+307) | t11 | (abs(mean1) == inf)) & t15
    t17 = 0.0703 * muladd(1.41, size3, 1.41 * size5)
    t18 = where(x != 1.0, abs(x / var0 - x / var1), 0.0)
    t19 = t18 + where(mean0 != 1.0, abs(-mean0 / var0), 0.0)
    t20 = t19 + where(mean1 != 1.0, abs(-mean1 / var1), 0.0)
    t21 = t20 + where(var0 != 1.0, size3, 0.0) + where(var1 != 1.0, size5, 0.0)
    t22 = 2.87e-14 * size2
    t23 = (t17 <= t21) & (t21 < inf) & ((t22 <= size) | (t4 == 0.0))
    t24 = t17 <= at_least(size6, 2.2250738585072014e-308)
    t25 = t16 & ((size6 < 9e+307) | (size3 == inf) | (size5 == inf)) & (t8 == t8)
    t26 = t3 & ~(t25 & (t24 | t23 & ((t22 <= size4) | (t6 == 0.0)) | (size6 == inf)))
    t27 = _gaussian_log_odds_by_x_slow(t8, t26, x, mean0, mean1, var0, var1, prior1)
    return where(t3, t27, nan)


def _gaussian_log_odds_by_x_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 0.0)
    t2 = (var0 >= t) & (var1 >= t) & (prior1 >= t)
    t3 = t2 & (prior1 <= intervals.constant(x, 1.0))
    return intervals.within((x - mean0) / var0 - (x - mean1) / var1, t3)


_gaussian_log_odds_by_x_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_x_exact = LastResort(f"{__name__}:fb80ce1b27ef0dbd7e8b.exact")
_gaussian_log_odds_by_x_slow = Deferred(
    f"{__name__}:fb80ce1b27ef0dbd7e8b.slow",
    intervals.extended(_gaussian_log_odds_by_x_enclosure, _gaussian_log_odds_by_x_ends, _gaussian_log_odds_by_x_exact),
)
_gaussian_log_odds_by_x_rare = Deferred(
    f"{__name__}:fb80ce1b27ef0dbd7e8b.rare",
    _gaussian_log_odds_by_x_guarded,
)
_gaussian_log_odds_by_x_double = Deferred(
    f"{__name__}:fb80ce1b27ef0dbd7e8b.double",
    _gaussian_log_odds_by_x_float64,
)


_gaussian_log_odds_by_x = Elementwise(
    "gaussian_log_odds_by_x",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_x_float64,
    float32=_gaussian_log_odds_by_x_float32,
)


@_gaussian_log_odds_by_x.exposed
def gaussian_log_odds_by_x(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-(-mean1 + x)/var1 + (-mean0 + x)/var0`` for ``var0 > 0 and var1 > 0 and
    prior1 > 0 and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_x.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean0_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (mean0 - x) / var0
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean1 == mean1) & (abs(t) < 9e+307))
    return _gaussian_log_odds_by_mean0_rare(t, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean0_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (mean0 - x) / var0
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean1 == mean1) & (abs(t) < 2e+38))
    t4 = convert(prior1, 64)
    t5 = convert(mean0, 64)
    t6 = convert(mean1, 64)
    t7 = convert(var0, 64)
    t8 = convert(var1, 64)
    t9 = convert(x, 64)
    return _gaussian_log_odds_by_mean0_double(t, t3, t9, t5, t6, t7, t8, t4)


def _gaussian_log_odds_by_mean0_guarded(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = mean1 == mean1
    t2 = (x == x) & (mean0 == mean0) & t & (var0 == var0) & (var1 == var1)
    t3 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t4 = t2 & (prior1 == prior1) & t3
    t5 = mean0 - x
    t6 = t5 / var0
    t7 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    t8 = t7 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0)) & t
    t9 = (abs(t6) < 9e+307) | (size == inf) | (abs(var0) == inf) | (var0 == 0.0)
    t10 = t8 & ((size < 9e+307) | (abs(mean0) == inf) | (abs(x) == inf)) & t9
    t11 = t4 & ~(t10 & (t6 == t6))
    t12 = _gaussian_log_odds_by_mean0_slow(t6, t11, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t12, nan)


def _gaussian_log_odds_by_mean0_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 0.0)
    t2 = (var0 >= t) & (var1 >= t) & (prior1 >= t)
    t3 = t2 & (prior1 <= intervals.constant(x, 1.0))
    return intervals.within((mean0 - x) / var0, t3)


_gaussian_log_odds_by_mean0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean0_exact = LastResort(f"{__name__}:5153e91b009b93821c16.exact")
_gaussian_log_odds_by_mean0_slow = Deferred(
    f"{__name__}:5153e91b009b93821c16.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_enclosure, _gaussian_log_odds_by_mean0_ends, _gaussian_log_odds_by_mean0_exact),
)
_gaussian_log_odds_by_mean0_rare = Deferred(
    f"{__name__}:5153e91b009b93821c16.rare",
    _gaussian_log_odds_by_mean0_guarded,
)
_gaussian_log_odds_by_mean0_double = Deferred(
    f"{__name__}:5153e91b009b93821c16.double",
    _gaussian_log_odds_by_mean0_float64,
)


_gaussian_log_odds_by_mean0 = Elementwise(
    "gaussian_log_odds_by_mean0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean0_float64,
    float32=_gaussian_log_odds_by_mean0_float32,
)


@_gaussian_log_odds_by_mean0.exposed
def gaussian_log_odds_by_mean0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(mean0 - x)/var0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (x - mean1) / var1
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean0 == mean0) & (abs(t) < 9e+307))
    return _gaussian_log_odds_by_mean1_rare(t, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean1_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (x - mean1) / var1
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean0 == mean0) & (abs(t) < 2e+38))
    t4 = convert(prior1, 64)
    t5 = convert(mean0, 64)
    t6 = convert(mean1, 64)
    t7 = convert(var0, 64)
    t8 = convert(var1, 64)
    t9 = convert(x, 64)
    return _gaussian_log_odds_by_mean1_double(t, t3, t9, t5, t6, t7, t8, t4)


def _gaussian_log_odds_by_mean1_guarded(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = mean0 == mean0
    t2 = (x == x) & t & (mean1 == mean1) & (var0 == var0) & (var1 == var1)
    t3 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t4 = t2 & (prior1 == prior1) & t3
    t5 = x - mean1
    t6 = t5 / var1
    t7 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    t8 = t7 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0)) & t
    t9 = (abs(t6) < 9e+307) | (size == inf) | (abs(var1) == inf) | (var1 == 0.0)
    t10 = t8 & ((size < 9e+307) | (abs(x) == inf) | (abs(mean1) == inf)) & t9
    t11 = t4 & ~(t10 & (t6 == t6))
    t12 = _gaussian_log_odds_by_mean1_slow(t6, t11, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t12, nan)


def _gaussian_log_odds_by_mean1_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 0.0)
    t2 = (var0 >= t) & (var1 >= t) & (prior1 >= t)
    t3 = t2 & (prior1 <= intervals.constant(x, 1.0))
    return intervals.within(-((mean1 - x) / var1), t3)


_gaussian_log_odds_by_mean1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean1_exact = LastResort(f"{__name__}:0b354961f43a3a5f37b6.exact")
_gaussian_log_odds_by_mean1_slow = Deferred(
    f"{__name__}:0b354961f43a3a5f37b6.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_enclosure, _gaussian_log_odds_by_mean1_ends, _gaussian_log_odds_by_mean1_exact),
)
_gaussian_log_odds_by_mean1_rare = Deferred(
    f"{__name__}:0b354961f43a3a5f37b6.rare",
    _gaussian_log_odds_by_mean1_guarded,
)
_gaussian_log_odds_by_mean1_double = Deferred(
    f"{__name__}:0b354961f43a3a5f37b6.double",
    _gaussian_log_odds_by_mean1_float64,
)


_gaussian_log_odds_by_mean1 = Elementwise(
    "gaussian_log_odds_by_mean1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean1_float64,
    float32=_gaussian_log_odds_by_mean1_float32,
)


@_gaussian_log_odds_by_mean1.exposed
def gaussian_log_odds_by_mean1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-(mean1 - x)/var1`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_var0_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = x - mean0
    t2 = t * t
    t3 = t2 / var0
    t4 = 0.5 * (1.0 - t3)
    t5 = t4 / var0
    t6 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
    t7 = t6 & (mean1 != -inf) & (mean1 != inf) & (var0 != 0.0) & (var0 != inf)
    t8 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t9 = t8 & (mean1 == mean1) & ((x != 1.0) & (mean0 != 1.0) | (var0 != 1.0))
    t10 = t9 & (at_most(at_most(t2, abs(t3)), abs(t4)) >= 2.2250738585072014e-308)
    t11 = t7 & (var1 != 0.0) & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0)
    t12 = ~(t11 & (t10 & (abs(t5) < 9e+307)))
    return _gaussian_log_odds_by_var0_rare(t5, t12, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var0_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = x - mean0
    t2 = t * t
    t3 = t2 / var0
    t4 = 0.5 * (1.0 - t3)
    t5 = t4 / var0
    t6 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
    t7 = t6 & (mean1 != -inf) & (mean1 != inf) & (var0 != 0.0) & (var0 != inf)
    t8 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t9 = t8 & (mean1 == mean1) & ((x != 1.0) & (mean0 != 1.0) | (var0 != 1.0))
    t10 = t9 & (at_most(at_most(t2, abs(t3)), abs(t4)) >= 1.1754943508222875e-38)
    t11 = t7 & (var1 != 0.0) & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0)
    t12 = ~(t11 & (t10 & (abs(t5) < 2e+38)))
    t13 = convert(prior1, 64)
    t14 = convert(mean0, 64)
    t15 = convert(mean1, 64)
    t16 = convert(var0, 64)
    t17 = convert(var1, 64)
    t18 = convert(x, 64)
    return _gaussian_log_odds_by_var0_double(t5, t12, t18, t14, t15, t16, t17, t13)


def _gaussian_log_odds_by_var0_guarded(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = mean1 == mean1
    t2 = (x == x) & (mean0 == mean0) & t & (var0 == var0) & (var1 == var1)
    t3 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t4 = t2 & (prior1 == prior1) & t3
    t5 = x - mean0
    t6 = t5 * t5
    t7 = t6 / var0
    t8 = 1.0 - t7
    t9 = 0.5 * t8
    y = t9 / var0
    t10 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t11 = var0 != 0.0
    t12 = t10 & (t11 | (times_sign(1.0, var0) > 0.0))
    size = abs(t5)
    size2 = abs(x)
    t13 = abs(mean0) == inf
    t14 = (size < 9e+307) | (size2 == inf) | t13
    t15 = size == inf
    t16 = (t6 < 9e+307) | t15
    size3 = abs(t7)
    t17 = t6 == inf
    t18 = abs(var0) == inf
    t19 = var0 == 0.0
    size4 = abs(t8)
    t20 = t12 & (var1 == 0.0) & t & t14 & t16 & ((size3 < 9e+307) | t17 | t18 | t19)
    size5 = abs(t9)
    t21 = size4 == inf
    size6 = abs(y)
    t22 = t20 & ((size4 < 9e+307) | (size3 == inf)) & ((size5 < 9e+307) | t21)
    t23 = t5 == 0.0
    t24 = (t6 < 2.2250738585072014e-308) & ~(t23 | t15)
    t25 = where(t24, mean0.like(4.450147717014403e-308), 0.0)
    t26 = (size3 < 2.2250738585072014e-308) & ~(t23 | t17 | t18)
    t27 = where(t26, var0.like(4.450147717014403e-308), 0.0)
    t28 = (size5 < 2.2250738585072014e-308) & ~t21
    size7 = abs(0.5 * muladd(2.45, size3, where(t18, 0.0, abs(t25 / var0)) + t27))
    size8 = abs((size7 + where(t28, var0.like(4.450147717014403e-308), 0.0)) / var0)
    t29 = 0.0705 * where(t18, 0.0, size8)
    t30 = x != 1.0
    t31 = t5 * x
    t32 = mean0 != 1.0
    t33 = -mean0
    t34 = t5 * t33
    t35 = where(t30, abs(-0.5 * (2.0 * t31 / var0) / var0), 0.0)
    t36 = var0 != 1.0
    t37 = t35 + where(t32, abs(-0.5 * (2.0 * t34 / var0) / var0), 0.0)
    t38 = t37 + where(t36, abs(0.5 * t7 / var0 - y), 0.0)
    t39 = (2.87e-14 * size2 <= size) | t23
    t40 = t29 <= at_least(size6, 2.2250738585072014e-308)
    t41 = t22 & ((size6 < 9e+307) | (size5 == inf) | t18 | t19) & (y == y)
    t42 = t4 & ~(t41 & (t40 | (t29 <= t38) & (t38 < inf) & t39 | (size6 == inf)))

    def rare() -> Lanes:
        t43 = muladd(t5, t5, -var0)
        t44 = -0.5 * t43
        t45 = t44 / var0
        y2 = t45 / var0
        t46 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
        t47 = t46 & (mean1 != -inf) & (mean1 != inf) & t11 & (var0 != inf) & (var1 != 0.0)
        size9 = abs(t43)
        size10 = abs(t44)
        t48 = size9 == inf
        t49 = t12 & t & t14 & t16 & ((size9 < 9e+307) | t17 | t18)
        size11 = abs(t45)
        t50 = size10 == inf
        size12 = abs(y2)
        t51 = t49 & ((size10 < 9e+307) | t48) & ((size11 < 9e+307) | t50 | t18 | t19)
        t52 = t23 & t19
        t53 = (size10 < 2.2250738585072014e-308) & ~(t52 | t48)
        t54 = where(t53, var0.like(4.450147717014403e-308), 0.0)
        t55 = (size11 < 2.2250738585072014e-308) & ~(t52 | t50 | t18)
        t56 = where(t18, 0.0, abs((abs(-0.5 * muladd(2.24, t6, t25)) + t54) / var0))
        size13 = abs((t56 + where(t55, var0.like(4.450147717014403e-308), 0.0)) / var0)
        t57 = 0.0707 * where(t18, 0.0, size13)
        t58 = where(t30, abs(-1.0 * t31 / var0 / var0), 0.0)
        t59 = where(t36, abs((0.5 * var0 / var0 - t45) / var0 - y2), 0.0)
        t60 = t58 + where(t32, abs(-1.0 * t34 / var0 / var0), 0.0) + t59
        t61 = t57 <= at_least(size12, 2.2250738585072014e-308)
        t62 = t51 & ((size12 < 9e+307) | (size11 == inf) | t18 | t19) & (y2 == y2)
        t63 = t62 & (t61 | (t57 <= t60) & (t60 < inf) & t39 | (size12 == inf))
        t64 = t42 & ~(t47 & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0) & t63)

        def rare2() -> Lanes:
            t65 = 1.0 + x
            t66 = t65 - mean0
            t67 = -1.0 + x
            t68 = t67 - mean0
            t69 = t66 * t68
            t70 = -0.5 * t69
            size14 = abs(t66)
            size15 = abs(t65)
            size16 = abs(t68)
            size17 = abs(t67)
            t71 = t10 & (var0 == 1.0) & t & ((size14 < 9e+307) | (size15 == inf) | t13)
            size18 = abs(t69)
            t72 = (size18 < 9e+307) | (size14 == inf) | (size16 == inf)
            t73 = t71 & ((size16 < 9e+307) | (size17 == inf) | t13) & t72
            size19 = abs(t70)
            t74 = t73 & (8.97e-16 * size15 <= size14) & (8.97e-16 * size17 <= size16)
            t75 = 0.0707 * abs(-0.5 * (abs(t68 * size15) + abs(t66 * size17)))
            t76 = where(t32, abs(-0.5 * muladd(t68, t33, t66 * t33)), 0.0)
            t77 = where(t30, abs(-0.5 * muladd(t68, x, t66 * x)), 0.0) + t76
            t78 = (t75 <= t77) & (t77 < inf) & ((size15 >= 2.87e-14) | (t65 == 0.0))
            t79 = t75 <= at_least(size19, 2.2250738585072014e-308)
            t80 = t79 | t78 & ((size17 >= 2.87e-14) | (t67 == 0.0)) | (size19 == inf)
            t81 = t64 & ~(t74 & ((size19 < 9e+307) | (size18 == inf)) & (t70 == t70) & t80)
            return _gaussian_log_odds_by_var0_slow(t70, t81, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t64, rare2)

    return where(t4, patch(y, t42, rare), nan)


def _gaussian_log_odds_by_var0_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 0.5)
    t2 = intervals.constant(x, 1.0)
    t3 = x - mean0
    t4 = t3 * t3
    y = t * (t2 - t4 / var0) / var0

    def rare() -> intervals.Interval:
        return t * (var0 - t4) / (var0 * var0)

    t5 = intervals.constant(x, 0.0)
    t6 = (var0 >= t5) & (var1 >= t5) & (prior1 >= t5) & (prior1 <= t2)
    return intervals.within(intervals.otherwise(y, rare), t6)


_gaussian_log_odds_by_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_var0_exact = LastResort(f"{__name__}:162c809d27c23db7960a.exact")
_gaussian_log_odds_by_var0_slow = Deferred(
    f"{__name__}:162c809d27c23db7960a.slow",
    intervals.extended(_gaussian_log_odds_by_var0_enclosure, _gaussian_log_odds_by_var0_ends, _gaussian_log_odds_by_var0_exact),
)
_gaussian_log_odds_by_var0_rare = Deferred(
    f"{__name__}:162c809d27c23db7960a.rare",
    _gaussian_log_odds_by_var0_guarded,
)
_gaussian_log_odds_by_var0_double = Deferred(
    f"{__name__}:162c809d27c23db7960a.double",
    _gaussian_log_odds_by_var0_float64,
)


_gaussian_log_odds_by_var0 = Elementwise(
    "gaussian_log_odds_by_var0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_var0_float64,
    float32=_gaussian_log_odds_by_var0_float32,
)


@_gaussian_log_odds_by_var0.exposed
def gaussian_log_odds_by_var0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(1 - (-mean0 + x)**2/var0)/(2*var0)`` for ``var0 > 0 and var1 > 0 and prior1 >
    0 and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_var0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_var1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = x - mean1
    t2 = t * t
    t3 = t2 / var1
    t4 = 0.5 * (-1.0 + t3)
    t5 = t4 / var1
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = t6 & (mean0 == mean0) & ((x != 1.0) & (mean1 != 1.0) | (var1 != 1.0))
    t8 = t7 & (at_most(at_most(t2, abs(t3)), abs(t4)) >= 2.2250738585072014e-308)
    t9 = ~(t8 & (abs(t5) < 9e+307))
    return _gaussian_log_odds_by_var1_rare(t5, t9, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var1_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = x - mean1
    t2 = t * t
    t3 = t2 / var1
    t4 = 0.5 * (-1.0 + t3)
    t5 = t4 / var1
    t6 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
    t7 = t6 & (mean1 != -inf) & (mean1 != inf) & (var0 != 0.0) & (var0 != inf)
    t8 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t9 = t8 & (mean0 == mean0) & ((x != 1.0) & (mean1 != 1.0) | (var1 != 1.0))
    t10 = t9 & (at_most(at_most(t2, abs(t3)), abs(t4)) >= 1.1754943508222875e-38)
    t11 = t7 & (var1 != 0.0) & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0)
    t12 = ~(t11 & (t10 & (abs(t5) < 2e+38)))
    t13 = convert(prior1, 64)
    t14 = convert(mean0, 64)
    t15 = convert(mean1, 64)
    t16 = convert(var0, 64)
    t17 = convert(var1, 64)
    t18 = convert(x, 64)
    return _gaussian_log_odds_by_var1_double(t5, t12, t18, t14, t15, t16, t17, t13)


def _gaussian_log_odds_by_var1_guarded(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = mean0 == mean0
    t2 = (x == x) & t & (mean1 == mean1) & (var0 == var0) & (var1 == var1)
    t3 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t4 = t2 & (prior1 == prior1) & t3
    t5 = x - mean1
    t6 = t5 * t5
    t7 = t6 / var1
    t8 = -1.0 + t7
    t9 = 0.5 * t8
    t10 = t9 / var1
    t11 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(x)
    t12 = t11 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0)) & t
    t13 = size == inf
    t14 = t12 & ((size < 9e+307) | (size2 == inf) | (abs(mean1) == inf))
    size3 = abs(t7)
    t15 = t6 == inf
    t16 = abs(var1) == inf
    t17 = var1 == 0.0
    size4 = abs(t8)
    t18 = t14 & ((t6 < 9e+307) | t13) & ((size3 < 9e+307) | t15 | t16 | t17)
    size5 = abs(t9)
    t19 = size4 == inf
    size6 = abs(t10)
    t20 = t18 & ((size4 < 9e+307) | (size3 == inf)) & ((size5 < 9e+307) | t19)
    t21 = t5 == 0.0
    t22 = (t6 < 2.2250738585072014e-308) & ~(t21 | t13)
    size7 = abs(where(t22, mean1.like(4.450147717014403e-308), 0.0) / var1)
    t23 = (size3 < 2.2250738585072014e-308) & ~(t21 | t15 | t16)
    t24 = where(t16, 0.0, size7) + where(t23, var1.like(4.450147717014403e-308), 0.0)
    t25 = (size5 < 2.2250738585072014e-308) & ~t19
    t26 = where(t25, var1.like(4.450147717014403e-308), 0.0)
    t27 = where(t16, 0.0, abs((abs(0.5 * muladd(2.45, size3, t24)) + t26) / var1))
    t28 = 0.0705 * t27
    t29 = where(mean1 != 1.0, abs(0.5 * (2.0 * (t5 * -mean1) / var1) / var1), 0.0)
    t30 = where(x != 1.0, abs(0.5 * (2.0 * (t5 * x) / var1) / var1), 0.0) + t29
    t31 = t30 + where(var1 != 1.0, abs(-0.5 * t7 / var1 - t10), 0.0)
    t32 = (t28 <= t31) & (t31 < inf) & ((2.87e-14 * size2 <= size) | t21)
    t33 = (t28 <= at_least(size6, 2.2250738585072014e-308)) | t32 | (size6 == inf)
    t34 = t20 & ((size6 < 9e+307) | (size5 == inf) | t16 | t17) & (t10 == t10) & t33
    t35 = t4 & ~t34
    t36 = _gaussian_log_odds_by_var1_slow(t10, t35, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t36, nan)


def _gaussian_log_odds_by_var1_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x - mean1
    t2 = intervals.constant(x, 0.5) * (intervals.constant(x, -1.0) + t * t / var1)
    t3 = intervals.constant(x, 0.0)
    t4 = (var0 >= t3) & (var1 >= t3) & (prior1 >= t3)
    return intervals.within(t2 / var1, t4 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_var1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_var1_exact = LastResort(f"{__name__}:e1e77f5467d1c49618a4.exact")
_gaussian_log_odds_by_var1_slow = Deferred(
    f"{__name__}:e1e77f5467d1c49618a4.slow",
    intervals.extended(_gaussian_log_odds_by_var1_enclosure, _gaussian_log_odds_by_var1_ends, _gaussian_log_odds_by_var1_exact),
)
_gaussian_log_odds_by_var1_rare = Deferred(
    f"{__name__}:e1e77f5467d1c49618a4.rare",
    _gaussian_log_odds_by_var1_guarded,
)
_gaussian_log_odds_by_var1_double = Deferred(
    f"{__name__}:e1e77f5467d1c49618a4.double",
    _gaussian_log_odds_by_var1_float64,
)


_gaussian_log_odds_by_var1 = Elementwise(
    "gaussian_log_odds_by_var1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_var1_float64,
    float32=_gaussian_log_odds_by_var1_float32,
)


@_gaussian_log_odds_by_var1.exposed
def gaussian_log_odds_by_var1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-1 + (-mean1 + x)**2/var1)/(2*var1)`` for ``var0 > 0 and var1 > 0 and prior1
    > 0 and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_var1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_prior1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * (1.0 - prior1)
    t2 = 1.0 / t
    t3 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t4 = t3 & (mean0 == mean0) & (mean1 == mean1)
    t5 = ~(t4 & (abs(t) >= 2.2250738585072014e-308) & (abs(t2) < 9e+307) & (x == x))
    return _gaussian_log_odds_by_prior1_rare(t2, t5, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_prior1_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * (1.0 - prior1)
    t2 = 1.0 / t
    t3 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t4 = t3 & (mean0 == mean0) & (mean1 == mean1)
    t5 = ~(t4 & (abs(t) >= 1.1754943508222875e-38) & (abs(t2) < 2e+38) & (x == x))
    t6 = convert(prior1, 64)
    t7 = convert(mean0, 64)
    t8 = convert(mean1, 64)
    t9 = convert(var0, 64)
    t10 = convert(var1, 64)
    t11 = convert(x, 64)
    return _gaussian_log_odds_by_prior1_double(t2, t5, t11, t7, t8, t9, t10, t6)


def _gaussian_log_odds_by_prior1_guarded(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = mean0 == mean0
    t3 = mean1 == mean1
    t4 = t & t2 & t3 & (var0 == var0) & (var1 == var1) & (prior1 == prior1)
    t5 = t4 & ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t6 = 1.0 - prior1
    t7 = prior1 * t6
    t8 = 1.0 / t7
    size = abs(t8)
    size2 = abs(t7)
    t9 = size2 == inf
    t10 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t11 = t10 & ((size < 9e+307) | t9 | (t7 == 0.0))
    t12 = t6 == 0.0
    size3 = abs(t6)
    t13 = ~((prior1 == 0.0) | t12 | (abs(prior1) == inf) | (size3 == inf))
    t14 = (size2 < 2.2250738585072014e-308) & t13
    t15 = where(t14, prior1.like(4.450147717014403e-308), 0.0)
    t16 = t11 & ((t7 != 0.0) | (times_sign(1.0, t7) > 0.0))
    t17 = 0.0707 * where(t9, 0.0, abs(t8 * (t15 / t7)))
    size4 = abs(t8 * (muladd(prior1, t6, prior1 * -prior1) / t7))
    t18 = where(prior1 != 1.0, size4, 0.0)
    t19 = (t17 <= t18) & (t18 < inf) & ((size3 >= 2.87e-14) | t12)
    t20 = (t17 <= at_least(size, 2.2250738585072014e-308)) | t19 | (size == inf)
    t21 = t5 & ~(t16 & (8.97e-16 * t15 <= size2) & t2 & t3 & (t8 == t8) & t20 & t)
    t22 = _gaussian_log_odds_by_prior1_slow(t8, t21, x, mean0, mean1, var0, var1, prior1)
    return where(t5, t22, nan)


def _gaussian_log_odds_by_prior1_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = intervals.constant(x, 0.0)
    t3 = (var0 >= t2) & (var1 >= t2) & (prior1 >= t2) & (prior1 <= t)
    return intervals.within((t + prior1 / (t - prior1)) / prior1, t3)


_gaussian_log_odds_by_prior1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_prior1_exact = LastResort(f"{__name__}:2a13f7a38e60f9399f18.exact")
_gaussian_log_odds_by_prior1_slow = Deferred(
    f"{__name__}:2a13f7a38e60f9399f18.slow",
    intervals.extended(_gaussian_log_odds_by_prior1_enclosure, _gaussian_log_odds_by_prior1_ends, _gaussian_log_odds_by_prior1_exact),
)
_gaussian_log_odds_by_prior1_rare = Deferred(
    f"{__name__}:2a13f7a38e60f9399f18.rare",
    _gaussian_log_odds_by_prior1_guarded,
)
_gaussian_log_odds_by_prior1_double = Deferred(
    f"{__name__}:2a13f7a38e60f9399f18.double",
    _gaussian_log_odds_by_prior1_float64,
)


_gaussian_log_odds_by_prior1 = Elementwise(
    "gaussian_log_odds_by_prior1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_prior1_float64,
    float32=_gaussian_log_odds_by_prior1_float32,
)


@_gaussian_log_odds_by_prior1.exposed
def gaussian_log_odds_by_prior1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(prior1/(1 - prior1) + 1)/prior1`` for ``var0 > 0 and var1 > 0 and prior1 > 0
    and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_prior1.call(x, mean0, mean1, var0, var1, prior1, out)
