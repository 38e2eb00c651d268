"""Derivatives that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, muladd, times_sign, where


def _gaussian_log_odds_by_x_x_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = var0 * var1
    t2 = (var1 - var0) / t
    t3 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t)
    t4 = t3 & (mean0 == mean0) & (mean1 == mean1) & (size >= 2.2250738585072014e-308)
    t5 = ~(t4 & (size + abs(t2) < 9e+307) & (x == x))
    return _gaussian_log_odds_by_x_x_rare(t2, t5, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_x_x_guarded(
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
    t6 = var1 - var0
    t7 = t6 / var0
    t8 = t7 / var1
    size = abs(t7)
    size2 = abs(t6)
    t9 = size2 == inf
    t10 = abs(var0) == inf
    t11 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t12 = t11 & ((size < 9e+307) | t9 | t10 | (var0 == 0.0))
    size3 = abs(t8)
    size4 = abs(var1)
    t13 = size4 == inf
    t14 = (size3 < 9e+307) | (size == inf) | t13 | (var1 == 0.0)
    t15 = t12 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0)) & t14
    t16 = t6 == 0.0
    t17 = (size < 2.2250738585072014e-308) & ~(t16 | t9 | t10)
    size5 = abs(where(t17, var0.like(4.450147717014403e-308), 0.0) / var1)
    t18 = 0.0707 * where(t13, 0.0, size5)
    t19 = where(var0 != 1.0, abs((-var0 / var0 - t7) / var1), 0.0)
    t20 = t19 + where(var1 != 1.0, abs(var1 / var0 / var1 - t8), 0.0)
    t21 = (t18 <= t20) & (t20 < inf) & ((2.87e-14 * size4 <= size2) | t16)
    t22 = t15 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0)) & t2 & t3 & (t8 == t8)
    t23 = (t18 <= at_least(size3, 2.2250738585072014e-308)) | t21 | (size3 == inf)
    t24 = t5 & ~(t22 & t23 & t)
    t25 = _gaussian_log_odds_by_x_x_slow(t8, t24, x, mean0, mean1, var0, var1, prior1)
    return where(t5, t25, nan)


def _gaussian_log_odds_by_x_x_enclosure(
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
    return intervals.within(t / var0 + intervals.constant(x, -1.0) / var1, t3)


_gaussian_log_odds_by_x_x_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_x_x_exact = LastResort(f"{__name__}:c972166e48f873884ea0.exact")
_gaussian_log_odds_by_x_x_slow = Deferred(
    f"{__name__}:c972166e48f873884ea0.slow",
    intervals.extended(_gaussian_log_odds_by_x_x_enclosure, _gaussian_log_odds_by_x_x_ends, _gaussian_log_odds_by_x_x_exact),
)
_gaussian_log_odds_by_x_x_rare = Deferred(
    f"{__name__}:c972166e48f873884ea0.rare",
    _gaussian_log_odds_by_x_x_guarded,
)


_gaussian_log_odds_by_x_x = Elementwise(
    "gaussian_log_odds_by_x_x",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_x_x_float64,
)


@_gaussian_log_odds_by_x_x.exposed
def gaussian_log_odds_by_x_x(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/var1 + 1/var0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_x_x.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_x_mean0_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = -1.0 / var0
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean0 == mean0) & (mean1 == mean1) & (abs(t) < 9e+307) & (x == x))
    return _gaussian_log_odds_by_x_mean0_rare(t, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_x_mean0_guarded(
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
    t6 = -1.0 / var0
    t7 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t8 = t7 & ((abs(t6) < 9e+307) | (abs(var0) == inf) | (var0 == 0.0))
    t9 = t8 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0)) & t2 & t3 & (t6 == t6)
    t10 = t5 & ~(t9 & t)
    t11 = _gaussian_log_odds_by_x_mean0_slow(t6, t10, x, mean0, mean1, var0, var1, prior1)
    return where(t5, t11, nan)


def _gaussian_log_odds_by_x_mean0_enclosure(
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
    return intervals.within(intervals.constant(x, -1.0) / var0, t3)


_gaussian_log_odds_by_x_mean0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_x_mean0_exact = LastResort(f"{__name__}:db46c1ab364679806cbe.exact")
_gaussian_log_odds_by_x_mean0_slow = Deferred(
    f"{__name__}:db46c1ab364679806cbe.slow",
    intervals.extended(_gaussian_log_odds_by_x_mean0_enclosure, _gaussian_log_odds_by_x_mean0_ends, _gaussian_log_odds_by_x_mean0_exact),
)
_gaussian_log_odds_by_x_mean0_rare = Deferred(
    f"{__name__}:db46c1ab364679806cbe.rare",
    _gaussian_log_odds_by_x_mean0_guarded,
)


_gaussian_log_odds_by_x_mean0 = Elementwise(
    "gaussian_log_odds_by_x_mean0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_x_mean0_float64,
)


@_gaussian_log_odds_by_x_mean0.exposed
def gaussian_log_odds_by_x_mean0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/var0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_x_mean0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_x_mean1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = 1.0 / var1
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean0 == mean0) & (mean1 == mean1) & (abs(t) < 9e+307) & (x == x))
    return _gaussian_log_odds_by_x_mean1_rare(t, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_x_mean1_guarded(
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
    t6 = 1.0 / var1
    t7 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t8 = t7 & ((abs(t6) < 9e+307) | (abs(var1) == inf) | (var1 == 0.0))
    t9 = t8 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0)) & t2 & t3 & (t6 == t6)
    t10 = t5 & ~(t9 & t)
    t11 = _gaussian_log_odds_by_x_mean1_slow(t6, t10, x, mean0, mean1, var0, var1, prior1)
    return where(t5, t11, nan)


def _gaussian_log_odds_by_x_mean1_enclosure(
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
    return intervals.within(t / var1, t3)


_gaussian_log_odds_by_x_mean1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_x_mean1_exact = LastResort(f"{__name__}:c977d0bb768543c2bdef.exact")
_gaussian_log_odds_by_x_mean1_slow = Deferred(
    f"{__name__}:c977d0bb768543c2bdef.slow",
    intervals.extended(_gaussian_log_odds_by_x_mean1_enclosure, _gaussian_log_odds_by_x_mean1_ends, _gaussian_log_odds_by_x_mean1_exact),
)
_gaussian_log_odds_by_x_mean1_rare = Deferred(
    f"{__name__}:c977d0bb768543c2bdef.rare",
    _gaussian_log_odds_by_x_mean1_guarded,
)


_gaussian_log_odds_by_x_mean1 = Elementwise(
    "gaussian_log_odds_by_x_mean1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_x_mean1_float64,
)


@_gaussian_log_odds_by_x_mean1.exposed
def gaussian_log_odds_by_x_mean1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1/var1`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_x_mean1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_x_var0_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = var0 * var0
    t2 = (mean0 - x) / t
    t3 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t4 = t3 & (mean1 == mean1) & (t >= 2.2250738585072014e-308)
    t5 = ~(t4 & (t + abs(t2) < 9e+307))
    return _gaussian_log_odds_by_x_var0_rare(t2, t5, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_x_var0_guarded(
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
    t7 = t6 / var0
    t8 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(mean0)
    t9 = t8 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0)) & t
    size3 = abs(t6)
    t10 = size == inf
    t11 = abs(var0) == inf
    t12 = var0 == 0.0
    t13 = t9 & ((size < 9e+307) | (size2 == inf) | (abs(x) == inf))
    size4 = abs(t7)
    t14 = (size4 < 9e+307) | (size3 == inf) | t11 | t12
    t15 = t5 == 0.0
    t16 = (size3 < 2.2250738585072014e-308) & ~(t15 | t10 | t11)
    size5 = abs(where(t16, var0.like(4.450147717014403e-308), 0.0) / var0)
    t17 = 0.0707 * where(t11, 0.0, size5)
    t18 = where(mean0 != 1.0, abs(mean0 / var0 / var0), 0.0)
    t19 = where(x != 1.0, abs(-x / var0 / var0), 0.0) + t18
    t20 = t19 + where(var0 != 1.0, abs(-t6 / var0 - t7), 0.0)
    t21 = (t17 <= t20) & (t20 < inf) & ((2.87e-14 * size2 <= size) | t15)
    t22 = (t17 <= at_least(size4, 2.2250738585072014e-308)) | t21 | (size4 == inf)
    t23 = t4 & ~(t13 & ((size3 < 9e+307) | t10 | t11 | t12) & t14 & (t7 == t7) & t22)
    t24 = _gaussian_log_odds_by_x_var0_slow(t7, t23, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t24, nan)


def _gaussian_log_odds_by_x_var0_enclosure(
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
    return intervals.within(-((x - mean0) / (var0 * var0)), t3)


_gaussian_log_odds_by_x_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_x_var0_exact = LastResort(f"{__name__}:2623e1cd67c16f414b71.exact")
_gaussian_log_odds_by_x_var0_slow = Deferred(
    f"{__name__}:2623e1cd67c16f414b71.slow",
    intervals.extended(_gaussian_log_odds_by_x_var0_enclosure, _gaussian_log_odds_by_x_var0_ends, _gaussian_log_odds_by_x_var0_exact),
)
_gaussian_log_odds_by_x_var0_rare = Deferred(
    f"{__name__}:2623e1cd67c16f414b71.rare",
    _gaussian_log_odds_by_x_var0_guarded,
)


_gaussian_log_odds_by_x_var0 = Elementwise(
    "gaussian_log_odds_by_x_var0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_x_var0_float64,
)


@_gaussian_log_odds_by_x_var0.exposed
def gaussian_log_odds_by_x_var0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-(-mean0 + x)/var0**2`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1
    < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_x_var0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_x_var1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = var1 * var1
    t2 = (x - mean1) / t
    t3 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t4 = t3 & (mean0 == mean0) & (t >= 2.2250738585072014e-308)
    t5 = ~(t4 & (t + abs(t2) < 9e+307))
    return _gaussian_log_odds_by_x_var1_rare(t2, t5, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_x_var1_guarded(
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
    t7 = t6 / var1
    t8 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(x)
    t9 = t8 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0)) & t
    size3 = abs(t6)
    t10 = size == inf
    t11 = abs(var1) == inf
    t12 = var1 == 0.0
    t13 = t9 & ((size < 9e+307) | (size2 == inf) | (abs(mean1) == inf))
    size4 = abs(t7)
    t14 = (size4 < 9e+307) | (size3 == inf) | t11 | t12
    t15 = t5 == 0.0
    t16 = (size3 < 2.2250738585072014e-308) & ~(t15 | t10 | t11)
    size5 = abs(where(t16, var1.like(4.450147717014403e-308), 0.0) / var1)
    t17 = 0.0707 * where(t11, 0.0, size5)
    t18 = where(mean1 != 1.0, abs(-mean1 / var1 / var1), 0.0)
    t19 = where(x != 1.0, abs(x / var1 / var1), 0.0) + t18
    t20 = t19 + where(var1 != 1.0, abs(-t6 / var1 - t7), 0.0)
    t21 = (t17 <= t20) & (t20 < inf) & ((2.87e-14 * size2 <= size) | t15)
    t22 = (t17 <= at_least(size4, 2.2250738585072014e-308)) | t21 | (size4 == inf)
    t23 = t4 & ~(t13 & ((size3 < 9e+307) | t10 | t11 | t12) & t14 & (t7 == t7) & t22)
    t24 = _gaussian_log_odds_by_x_var1_slow(t7, t23, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t24, nan)


def _gaussian_log_odds_by_x_var1_enclosure(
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
    return intervals.within((x - mean1) / (var1 * var1), t3)


_gaussian_log_odds_by_x_var1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_x_var1_exact = LastResort(f"{__name__}:db900c062edc8b303284.exact")
_gaussian_log_odds_by_x_var1_slow = Deferred(
    f"{__name__}:db900c062edc8b303284.slow",
    intervals.extended(_gaussian_log_odds_by_x_var1_enclosure, _gaussian_log_odds_by_x_var1_ends, _gaussian_log_odds_by_x_var1_exact),
)
_gaussian_log_odds_by_x_var1_rare = Deferred(
    f"{__name__}:db900c062edc8b303284.rare",
    _gaussian_log_odds_by_x_var1_guarded,
)


_gaussian_log_odds_by_x_var1 = Elementwise(
    "gaussian_log_odds_by_x_var1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_x_var1_float64,
)


@_gaussian_log_odds_by_x_var1.exposed
def gaussian_log_odds_by_x_var1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-mean1 + x)/var1**2`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_x_var1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_x_prior1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t2 = ~(t & (mean0 == mean0) & (mean1 == mean1) & (x == x))
    t3 = x.like(0.0)
    return _gaussian_log_odds_by_x_prior1_rare(t3, t2, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_x_prior1_guarded(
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
    t4 = x.like(nan)
    return _gaussian_log_odds_by_x_prior1_slow(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_x_prior1_enclosure(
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
    return intervals.within(t, t2 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_x_prior1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_x_prior1_exact = LastResort(f"{__name__}:0df2fb1a2fcbe7774619.exact")
_gaussian_log_odds_by_x_prior1_slow = Deferred(
    f"{__name__}:0df2fb1a2fcbe7774619.slow",
    intervals.extended(_gaussian_log_odds_by_x_prior1_enclosure, _gaussian_log_odds_by_x_prior1_ends, _gaussian_log_odds_by_x_prior1_exact),
)
_gaussian_log_odds_by_x_prior1_rare = Deferred(
    f"{__name__}:0df2fb1a2fcbe7774619.rare",
    _gaussian_log_odds_by_x_prior1_guarded,
)


_gaussian_log_odds_by_x_prior1 = Elementwise(
    "gaussian_log_odds_by_x_prior1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_x_prior1_float64,
)


@_gaussian_log_odds_by_x_prior1.exposed
def gaussian_log_odds_by_x_prior1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_x_prior1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean0_mean0_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = 1.0 / var0
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean0 == mean0) & (mean1 == mean1) & (abs(t) < 9e+307) & (x == x))
    return _gaussian_log_odds_by_mean0_mean0_rare(t, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean0_mean0_guarded(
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
    t6 = 1.0 / var0
    t7 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t8 = t7 & ((abs(t6) < 9e+307) | (abs(var0) == inf) | (var0 == 0.0))
    t9 = t8 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0)) & t2 & t3 & (t6 == t6)
    t10 = t5 & ~(t9 & t)
    t11 = _gaussian_log_odds_by_mean0_mean0_slow(t6, t10, x, mean0, mean1, var0, var1, prior1)
    return where(t5, t11, nan)


def _gaussian_log_odds_by_mean0_mean0_enclosure(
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
    return intervals.within(t / var0, t3)


_gaussian_log_odds_by_mean0_mean0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean0_mean0_exact = LastResort(f"{__name__}:04c09eb643b50623b722.exact")
_gaussian_log_odds_by_mean0_mean0_slow = Deferred(
    f"{__name__}:04c09eb643b50623b722.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_mean0_enclosure, _gaussian_log_odds_by_mean0_mean0_ends, _gaussian_log_odds_by_mean0_mean0_exact),
)
_gaussian_log_odds_by_mean0_mean0_rare = Deferred(
    f"{__name__}:04c09eb643b50623b722.rare",
    _gaussian_log_odds_by_mean0_mean0_guarded,
)


_gaussian_log_odds_by_mean0_mean0 = Elementwise(
    "gaussian_log_odds_by_mean0_mean0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean0_mean0_float64,
)


@_gaussian_log_odds_by_mean0_mean0.exposed
def gaussian_log_odds_by_mean0_mean0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1/var0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean0_mean0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean0_mean1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t2 = ~(t & (mean0 == mean0) & (mean1 == mean1) & (x == x))
    t3 = x.like(0.0)
    return _gaussian_log_odds_by_mean0_mean1_rare(t3, t2, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean0_mean1_guarded(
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
    t4 = x.like(nan)
    return _gaussian_log_odds_by_mean0_mean1_slow(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean0_mean1_enclosure(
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
    return intervals.within(t, t2 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_mean0_mean1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean0_mean1_exact = LastResort(f"{__name__}:58f342539184bdd11cd6.exact")
_gaussian_log_odds_by_mean0_mean1_slow = Deferred(
    f"{__name__}:58f342539184bdd11cd6.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_mean1_enclosure, _gaussian_log_odds_by_mean0_mean1_ends, _gaussian_log_odds_by_mean0_mean1_exact),
)
_gaussian_log_odds_by_mean0_mean1_rare = Deferred(
    f"{__name__}:58f342539184bdd11cd6.rare",
    _gaussian_log_odds_by_mean0_mean1_guarded,
)


_gaussian_log_odds_by_mean0_mean1 = Elementwise(
    "gaussian_log_odds_by_mean0_mean1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean0_mean1_float64,
)


@_gaussian_log_odds_by_mean0_mean1.exposed
def gaussian_log_odds_by_mean0_mean1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean0_mean1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean0_var0_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = var0 * var0
    t2 = (x - mean0) / t
    t3 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t4 = t3 & (mean1 == mean1) & (t >= 2.2250738585072014e-308)
    t5 = ~(t4 & (t + abs(t2) < 9e+307))
    return _gaussian_log_odds_by_mean0_var0_rare(t2, t5, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean0_var0_guarded(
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
    t6 = t5 / var0
    t7 = t6 / var0
    t8 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(x)
    t9 = t8 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0)) & t
    size3 = abs(t6)
    t10 = size == inf
    t11 = abs(var0) == inf
    t12 = var0 == 0.0
    t13 = t9 & ((size < 9e+307) | (size2 == inf) | (abs(mean0) == inf))
    size4 = abs(t7)
    t14 = (size4 < 9e+307) | (size3 == inf) | t11 | t12
    t15 = t5 == 0.0
    t16 = (size3 < 2.2250738585072014e-308) & ~(t15 | t10 | t11)
    size5 = abs(where(t16, var0.like(4.450147717014403e-308), 0.0) / var0)
    t17 = 0.0707 * where(t11, 0.0, size5)
    t18 = where(mean0 != 1.0, abs(-mean0 / var0 / var0), 0.0)
    t19 = where(x != 1.0, abs(x / var0 / var0), 0.0) + t18
    t20 = t19 + where(var0 != 1.0, abs(-t6 / var0 - t7), 0.0)
    t21 = (t17 <= t20) & (t20 < inf) & ((2.87e-14 * size2 <= size) | t15)
    t22 = (t17 <= at_least(size4, 2.2250738585072014e-308)) | t21 | (size4 == inf)
    t23 = t4 & ~(t13 & ((size3 < 9e+307) | t10 | t11 | t12) & t14 & (t7 == t7) & t22)
    t24 = _gaussian_log_odds_by_mean0_var0_slow(t7, t23, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t24, nan)


def _gaussian_log_odds_by_mean0_var0_enclosure(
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
    return intervals.within(-((mean0 - x) / (var0 * var0)), t3)


_gaussian_log_odds_by_mean0_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean0_var0_exact = LastResort(f"{__name__}:b991e2099d23b161c18c.exact")
_gaussian_log_odds_by_mean0_var0_slow = Deferred(
    f"{__name__}:b991e2099d23b161c18c.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_var0_enclosure, _gaussian_log_odds_by_mean0_var0_ends, _gaussian_log_odds_by_mean0_var0_exact),
)
_gaussian_log_odds_by_mean0_var0_rare = Deferred(
    f"{__name__}:b991e2099d23b161c18c.rare",
    _gaussian_log_odds_by_mean0_var0_guarded,
)


_gaussian_log_odds_by_mean0_var0 = Elementwise(
    "gaussian_log_odds_by_mean0_var0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean0_var0_float64,
)


@_gaussian_log_odds_by_mean0_var0.exposed
def gaussian_log_odds_by_mean0_var0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-(mean0 - x)/var0**2`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean0_var0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean0_var1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t2 = ~(t & (mean0 == mean0) & (mean1 == mean1) & (x == x))
    t3 = x.like(0.0)
    return _gaussian_log_odds_by_mean0_var1_rare(t3, t2, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean0_var1_guarded(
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
    t4 = x.like(nan)
    return _gaussian_log_odds_by_mean0_var1_slow(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean0_var1_enclosure(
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
    return intervals.within(t, t2 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_mean0_var1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean0_var1_exact = LastResort(f"{__name__}:496140f826718bd932db.exact")
_gaussian_log_odds_by_mean0_var1_slow = Deferred(
    f"{__name__}:496140f826718bd932db.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_var1_enclosure, _gaussian_log_odds_by_mean0_var1_ends, _gaussian_log_odds_by_mean0_var1_exact),
)
_gaussian_log_odds_by_mean0_var1_rare = Deferred(
    f"{__name__}:496140f826718bd932db.rare",
    _gaussian_log_odds_by_mean0_var1_guarded,
)


_gaussian_log_odds_by_mean0_var1 = Elementwise(
    "gaussian_log_odds_by_mean0_var1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean0_var1_float64,
)


@_gaussian_log_odds_by_mean0_var1.exposed
def gaussian_log_odds_by_mean0_var1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean0_var1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean0_prior1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t2 = ~(t & (mean0 == mean0) & (mean1 == mean1) & (x == x))
    t3 = x.like(0.0)
    return _gaussian_log_odds_by_mean0_prior1_rare(t3, t2, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean0_prior1_guarded(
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
    t4 = x.like(nan)
    return _gaussian_log_odds_by_mean0_prior1_slow(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean0_prior1_enclosure(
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
    return intervals.within(t, t2 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_mean0_prior1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean0_prior1_exact = LastResort(f"{__name__}:5871eff51400802001a5.exact")
_gaussian_log_odds_by_mean0_prior1_slow = Deferred(
    f"{__name__}:5871eff51400802001a5.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_prior1_enclosure, _gaussian_log_odds_by_mean0_prior1_ends, _gaussian_log_odds_by_mean0_prior1_exact),
)
_gaussian_log_odds_by_mean0_prior1_rare = Deferred(
    f"{__name__}:5871eff51400802001a5.rare",
    _gaussian_log_odds_by_mean0_prior1_guarded,
)


_gaussian_log_odds_by_mean0_prior1 = Elementwise(
    "gaussian_log_odds_by_mean0_prior1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean0_prior1_float64,
)


@_gaussian_log_odds_by_mean0_prior1.exposed
def gaussian_log_odds_by_mean0_prior1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean0_prior1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean1_mean1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = -1.0 / var1
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean0 == mean0) & (mean1 == mean1) & (abs(t) < 9e+307) & (x == x))
    return _gaussian_log_odds_by_mean1_mean1_rare(t, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean1_mean1_guarded(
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
    t6 = -1.0 / var1
    t7 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t8 = t7 & ((abs(t6) < 9e+307) | (abs(var1) == inf) | (var1 == 0.0))
    t9 = t8 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0)) & t2 & t3 & (t6 == t6)
    t10 = t5 & ~(t9 & t)
    t11 = _gaussian_log_odds_by_mean1_mean1_slow(t6, t10, x, mean0, mean1, var0, var1, prior1)
    return where(t5, t11, nan)


def _gaussian_log_odds_by_mean1_mean1_enclosure(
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
    return intervals.within(intervals.constant(x, -1.0) / var1, t3)


_gaussian_log_odds_by_mean1_mean1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean1_mean1_exact = LastResort(f"{__name__}:8cb820935176e5294297.exact")
_gaussian_log_odds_by_mean1_mean1_slow = Deferred(
    f"{__name__}:8cb820935176e5294297.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_mean1_enclosure, _gaussian_log_odds_by_mean1_mean1_ends, _gaussian_log_odds_by_mean1_mean1_exact),
)
_gaussian_log_odds_by_mean1_mean1_rare = Deferred(
    f"{__name__}:8cb820935176e5294297.rare",
    _gaussian_log_odds_by_mean1_mean1_guarded,
)


_gaussian_log_odds_by_mean1_mean1 = Elementwise(
    "gaussian_log_odds_by_mean1_mean1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean1_mean1_float64,
)


@_gaussian_log_odds_by_mean1_mean1.exposed
def gaussian_log_odds_by_mean1_mean1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/var1`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean1_mean1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean1_var0_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t2 = ~(t & (mean0 == mean0) & (mean1 == mean1) & (x == x))
    t3 = x.like(0.0)
    return _gaussian_log_odds_by_mean1_var0_rare(t3, t2, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean1_var0_guarded(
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
    t4 = x.like(nan)
    return _gaussian_log_odds_by_mean1_var0_slow(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean1_var0_enclosure(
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
    return intervals.within(t, t2 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_mean1_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean1_var0_exact = LastResort(f"{__name__}:0613ba509a6b1a3f7176.exact")
_gaussian_log_odds_by_mean1_var0_slow = Deferred(
    f"{__name__}:0613ba509a6b1a3f7176.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_var0_enclosure, _gaussian_log_odds_by_mean1_var0_ends, _gaussian_log_odds_by_mean1_var0_exact),
)
_gaussian_log_odds_by_mean1_var0_rare = Deferred(
    f"{__name__}:0613ba509a6b1a3f7176.rare",
    _gaussian_log_odds_by_mean1_var0_guarded,
)


_gaussian_log_odds_by_mean1_var0 = Elementwise(
    "gaussian_log_odds_by_mean1_var0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean1_var0_float64,
)


@_gaussian_log_odds_by_mean1_var0.exposed
def gaussian_log_odds_by_mean1_var0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean1_var0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean1_var1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = var1 * var1
    t2 = (mean1 - x) / t
    t3 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t4 = t3 & (mean0 == mean0) & (t >= 2.2250738585072014e-308)
    t5 = ~(t4 & (t + abs(t2) < 9e+307))
    return _gaussian_log_odds_by_mean1_var1_rare(t2, t5, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean1_var1_guarded(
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
    t5 = mean1 - x
    t6 = t5 / var1
    t7 = t6 / var1
    t8 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(mean1)
    t9 = t8 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0)) & t
    size3 = abs(t6)
    t10 = size == inf
    t11 = abs(var1) == inf
    t12 = var1 == 0.0
    t13 = t9 & ((size < 9e+307) | (size2 == inf) | (abs(x) == inf))
    size4 = abs(t7)
    t14 = (size4 < 9e+307) | (size3 == inf) | t11 | t12
    t15 = t5 == 0.0
    t16 = (size3 < 2.2250738585072014e-308) & ~(t15 | t10 | t11)
    size5 = abs(where(t16, var1.like(4.450147717014403e-308), 0.0) / var1)
    t17 = 0.0707 * where(t11, 0.0, size5)
    t18 = where(mean1 != 1.0, abs(mean1 / var1 / var1), 0.0)
    t19 = where(x != 1.0, abs(-x / var1 / var1), 0.0) + t18
    t20 = t19 + where(var1 != 1.0, abs(-t6 / var1 - t7), 0.0)
    t21 = (t17 <= t20) & (t20 < inf) & ((2.87e-14 * size2 <= size) | t15)
    t22 = (t17 <= at_least(size4, 2.2250738585072014e-308)) | t21 | (size4 == inf)
    t23 = t4 & ~(t13 & ((size3 < 9e+307) | t10 | t11 | t12) & t14 & (t7 == t7) & t22)
    t24 = _gaussian_log_odds_by_mean1_var1_slow(t7, t23, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t24, nan)


def _gaussian_log_odds_by_mean1_var1_enclosure(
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
    return intervals.within((mean1 - x) / (var1 * var1), t3)


_gaussian_log_odds_by_mean1_var1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean1_var1_exact = LastResort(f"{__name__}:00716b7a522114deee05.exact")
_gaussian_log_odds_by_mean1_var1_slow = Deferred(
    f"{__name__}:00716b7a522114deee05.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_var1_enclosure, _gaussian_log_odds_by_mean1_var1_ends, _gaussian_log_odds_by_mean1_var1_exact),
)
_gaussian_log_odds_by_mean1_var1_rare = Deferred(
    f"{__name__}:00716b7a522114deee05.rare",
    _gaussian_log_odds_by_mean1_var1_guarded,
)


_gaussian_log_odds_by_mean1_var1 = Elementwise(
    "gaussian_log_odds_by_mean1_var1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean1_var1_float64,
)


@_gaussian_log_odds_by_mean1_var1.exposed
def gaussian_log_odds_by_mean1_var1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(mean1 - x)/var1**2`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean1_var1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_mean1_prior1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t2 = ~(t & (mean0 == mean0) & (mean1 == mean1) & (x == x))
    t3 = x.like(0.0)
    return _gaussian_log_odds_by_mean1_prior1_rare(t3, t2, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean1_prior1_guarded(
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
    t4 = x.like(nan)
    return _gaussian_log_odds_by_mean1_prior1_slow(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean1_prior1_enclosure(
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
    return intervals.within(t, t2 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_mean1_prior1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_mean1_prior1_exact = LastResort(f"{__name__}:3d72b6e5676b9b965383.exact")
_gaussian_log_odds_by_mean1_prior1_slow = Deferred(
    f"{__name__}:3d72b6e5676b9b965383.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_prior1_enclosure, _gaussian_log_odds_by_mean1_prior1_ends, _gaussian_log_odds_by_mean1_prior1_exact),
)
_gaussian_log_odds_by_mean1_prior1_rare = Deferred(
    f"{__name__}:3d72b6e5676b9b965383.rare",
    _gaussian_log_odds_by_mean1_prior1_guarded,
)


_gaussian_log_odds_by_mean1_prior1 = Elementwise(
    "gaussian_log_odds_by_mean1_prior1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_mean1_prior1_float64,
)


@_gaussian_log_odds_by_mean1_prior1.exposed
def gaussian_log_odds_by_mean1_prior1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_mean1_prior1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_var0_var0_float64(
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
    t4 = var0 * var0
    t5 = (-0.5 + t3) / t4
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = at_most(at_most(t4, t2), abs(t3)) >= 2.2250738585072014e-308
    t8 = t6 & (mean1 == mean1) & ((x != 1.0) & (mean0 != 1.0)) & t7
    t9 = ~(t8 & (t4 + abs(t5) < 9e+307))
    return _gaussian_log_odds_by_var0_var0_rare(t5, t9, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var0_var0_guarded(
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
    t8 = -0.5 + t7
    t9 = t8 / var0
    t10 = t9 / var0
    t11 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(x)
    t12 = t11 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0)) & t
    t13 = size == inf
    t14 = t12 & ((size < 9e+307) | (size2 == inf) | (abs(mean0) == inf))
    size3 = abs(t7)
    t15 = t6 == inf
    t16 = abs(var0) == inf
    t17 = var0 == 0.0
    size4 = abs(t8)
    t18 = t14 & ((t6 < 9e+307) | t13) & ((size3 < 9e+307) | t15 | t16 | t17)
    size5 = abs(t9)
    t19 = size4 == inf
    t20 = t18 & ((size4 < 9e+307) | (size3 == inf))
    size6 = abs(t10)
    t21 = (size6 < 9e+307) | (size5 == inf) | t16 | t17
    t22 = t5 == 0.0
    t23 = (t6 < 2.2250738585072014e-308) & ~(t22 | t13)
    size7 = abs(where(t23, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t24 = (size3 < 2.2250738585072014e-308) & ~(t22 | t15 | t16)
    t25 = where(t16, 0.0, size7) + where(t24, var0.like(4.450147717014403e-308), 0.0)
    t26 = (size5 < 2.2250738585072014e-308) & ~(t19 | t16)
    t27 = where(t16, 0.0, abs(muladd(2.45, size3, t25) / var0))
    size8 = abs((t27 + where(t26, var0.like(4.450147717014403e-308), 0.0)) / var0)
    t28 = 0.0707 * where(t16, 0.0, size8)
    t29 = where(mean0 != 1.0, abs(2.0 * (t5 * -mean0) / var0 / var0 / var0), 0.0)
    t30 = where(x != 1.0, abs(2.0 * (t5 * x) / var0 / var0 / var0), 0.0) + t29
    t31 = t30 + where(var0 != 1.0, abs((-t7 / var0 - t9) / var0 - t10), 0.0)
    t32 = (t28 <= t31) & (t31 < inf) & ((2.87e-14 * size2 <= size) | t22)
    t33 = (t28 <= at_least(size6, 2.2250738585072014e-308)) | t32 | (size6 == inf)
    t34 = ~(t20 & ((size5 < 9e+307) | t19 | t16 | t17) & t21 & (t10 == t10) & t33)
    t35 = t4 & t34
    t36 = _gaussian_log_odds_by_var0_var0_slow(t10, t35, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t36, nan)


def _gaussian_log_odds_by_var0_var0_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x - mean0
    t2 = intervals.constant(x, 0.0)
    t3 = (var0 >= t2) & (var1 >= t2) & (prior1 >= t2)
    t4 = (intervals.constant(x, -0.5) + t * t / var0) / (var0 * var0)
    return intervals.within(t4, t3 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_var0_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_var0_var0_exact = LastResort(f"{__name__}:02f85d5d1c07e8b76853.exact")
_gaussian_log_odds_by_var0_var0_slow = Deferred(
    f"{__name__}:02f85d5d1c07e8b76853.slow",
    intervals.extended(_gaussian_log_odds_by_var0_var0_enclosure, _gaussian_log_odds_by_var0_var0_ends, _gaussian_log_odds_by_var0_var0_exact),
)
_gaussian_log_odds_by_var0_var0_rare = Deferred(
    f"{__name__}:02f85d5d1c07e8b76853.rare",
    _gaussian_log_odds_by_var0_var0_guarded,
)


_gaussian_log_odds_by_var0_var0 = Elementwise(
    "gaussian_log_odds_by_var0_var0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_var0_var0_float64,
)


@_gaussian_log_odds_by_var0_var0.exposed
def gaussian_log_odds_by_var0_var0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-1/2 + (-mean0 + x)**2/var0)/var0**2`` for ``var0 > 0 and var1 > 0 and prior1
    > 0 and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_var0_var0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_var0_var1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t2 = ~(t & (mean0 == mean0) & (mean1 == mean1) & (x == x))
    t3 = x.like(0.0)
    return _gaussian_log_odds_by_var0_var1_rare(t3, t2, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var0_var1_guarded(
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
    t4 = x.like(nan)
    return _gaussian_log_odds_by_var0_var1_slow(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var0_var1_enclosure(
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
    return intervals.within(t, t2 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_var0_var1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_var0_var1_exact = LastResort(f"{__name__}:e3c2922ffdc3e6f383c6.exact")
_gaussian_log_odds_by_var0_var1_slow = Deferred(
    f"{__name__}:e3c2922ffdc3e6f383c6.slow",
    intervals.extended(_gaussian_log_odds_by_var0_var1_enclosure, _gaussian_log_odds_by_var0_var1_ends, _gaussian_log_odds_by_var0_var1_exact),
)
_gaussian_log_odds_by_var0_var1_rare = Deferred(
    f"{__name__}:e3c2922ffdc3e6f383c6.rare",
    _gaussian_log_odds_by_var0_var1_guarded,
)


_gaussian_log_odds_by_var0_var1 = Elementwise(
    "gaussian_log_odds_by_var0_var1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_var0_var1_float64,
)


@_gaussian_log_odds_by_var0_var1.exposed
def gaussian_log_odds_by_var0_var1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_var0_var1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_var0_prior1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t2 = ~(t & (mean0 == mean0) & (mean1 == mean1) & (x == x))
    t3 = x.like(0.0)
    return _gaussian_log_odds_by_var0_prior1_rare(t3, t2, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var0_prior1_guarded(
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
    t4 = x.like(nan)
    return _gaussian_log_odds_by_var0_prior1_slow(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var0_prior1_enclosure(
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
    return intervals.within(t, t2 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_var0_prior1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_var0_prior1_exact = LastResort(f"{__name__}:7adf515f5ea026faa447.exact")
_gaussian_log_odds_by_var0_prior1_slow = Deferred(
    f"{__name__}:7adf515f5ea026faa447.slow",
    intervals.extended(_gaussian_log_odds_by_var0_prior1_enclosure, _gaussian_log_odds_by_var0_prior1_ends, _gaussian_log_odds_by_var0_prior1_exact),
)
_gaussian_log_odds_by_var0_prior1_rare = Deferred(
    f"{__name__}:7adf515f5ea026faa447.rare",
    _gaussian_log_odds_by_var0_prior1_guarded,
)


_gaussian_log_odds_by_var0_prior1 = Elementwise(
    "gaussian_log_odds_by_var0_prior1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_var0_prior1_float64,
)


@_gaussian_log_odds_by_var0_prior1.exposed
def gaussian_log_odds_by_var0_prior1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_var0_prior1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_var1_var1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = mean1 * x
    t2 = x * x
    t3 = mean1 * mean1
    t4 = muladd(-2.0, t3, var1)
    t5 = muladd(-2.0, t2, t4)
    t6 = 0.5 * muladd(4.0, t, t5)
    t7 = var1 * var1
    t8 = t7 * var1
    t9 = t6 / t8
    t10 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(4.0 * t)
    size2 = abs(-2.0 * t2)
    size3 = abs(-2.0 * t3)
    t11 = 0.0708 * abs(0.5 * (size + (size2 + (size3 + abs(t4)) + abs(t5))) / t8)
    size4 = abs(t9)
    t12 = where(mean1 != 1.0, abs(0.5 * muladd(4.0, t, -4.0 * t3) / t8), 0.0)
    size5 = abs(0.5 * var1 / t8 - t9 * (muladd(var1, 2.0 * t7, t8) / t8))
    t13 = where(x != 1.0, abs(0.5 * muladd(4.0, t, -4.0 * t2) / t8), 0.0) + t12
    t14 = t13 + where(var1 != 1.0, size5, 0.0)
    size6 = abs(t8)
    t15 = at_most(at_most(at_most(at_most(t3, size3), t7), size6), abs(t))
    t16 = at_most(at_most(at_most(at_most(t15, size), t2), size2), abs(t6))
    t17 = t10 & (mean0 == mean0) & ((t11 <= size4) | (t11 <= t14) & (t14 < inf))
    t18 = ~(t17 & (t16 >= 2.2250738585072014e-308) & (size6 + size4 < 9e+307))
    return _gaussian_log_odds_by_var1_var1_rare(t9, t18, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var1_var1_guarded(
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
    t5 = mean1 * x
    t6 = x * x
    t7 = mean1 * mean1
    t8 = muladd(-2.0, t7, var1)
    t9 = muladd(-2.0, t6, t8)
    t10 = muladd(4.0, t5, t9)
    t11 = 0.5 * t10
    t12 = t11 / var1
    t13 = t12 / var1
    t14 = t13 / var1
    t15 = abs(mean1) == inf
    t16 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(-2.0 * t7)
    t17 = t7 == inf
    size2 = abs(t8)
    t18 = abs(var1) == inf
    t19 = t16 & ((t7 < 9e+307) | t15) & ((size < 9e+307) | t17)
    t20 = t19 & ((size2 < 9e+307) | (size == inf) | t18)
    size3 = abs(t5)
    t21 = abs(x) == inf
    t22 = t20 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0)) & t
    size4 = abs(4.0 * t5)
    t23 = size3 == inf
    t24 = t22 & ((size3 < 9e+307) | t15 | t21) & ((size4 < 9e+307) | t23)
    size5 = abs(-2.0 * t6)
    t25 = t6 == inf
    size6 = abs(t9)
    t26 = t24 & ((t6 < 9e+307) | t21) & ((size5 < 9e+307) | t25)
    size7 = abs(t10)
    t27 = t26 & ((size6 < 9e+307) | (size5 == inf) | (size2 == inf))
    size8 = abs(t11)
    t28 = size7 == inf
    t29 = t27 & ((size7 < 9e+307) | (size4 == inf) | (size6 == inf))
    size9 = abs(t12)
    t30 = size8 == inf
    t31 = var1 == 0.0
    size10 = abs(t13)
    t32 = size9 == inf
    t33 = t29 & ((size8 < 9e+307) | t28) & ((size9 < 9e+307) | t30 | t18 | t31)
    size11 = abs(t14)
    t34 = (size11 < 9e+307) | (size10 == inf) | t18 | t31
    t35 = mean1 == 0.0
    t36 = x == 0.0
    t37 = t35 | t36
    t38 = (size3 < 2.2250738585072014e-308) & ~(t37 | t15 | t21)
    t39 = (size4 < 2.2250738585072014e-308) & ~(t37 | t23)
    size12 = abs(4.0 * where(t38, x.like(4.450147717014403e-308), 0.0))
    t40 = (t6 < 2.2250738585072014e-308) & ~(t36 | t21)
    t41 = (size5 < 2.2250738585072014e-308) & ~(t36 | t25)
    size13 = abs(-2.0 * where(t40, x.like(4.450147717014403e-308), 0.0))
    t42 = (t7 < 2.2250738585072014e-308) & ~(t35 | t15)
    t43 = (size < 2.2250738585072014e-308) & ~(t35 | t17)
    size14 = abs(-2.0 * where(t42, mean1.like(4.450147717014403e-308), 0.0))
    t44 = size14 + where(t43, mean1.like(4.450147717014403e-308), 0.0) + size + size2
    t45 = size13 + where(t41, x.like(4.450147717014403e-308), 0.0) + size5 + t44
    t46 = size12 + where(t39, x.like(4.450147717014403e-308), 0.0) + size4
    t47 = t37 & (t36 & (t35 & t31))
    t48 = (size8 < 2.2250738585072014e-308) & ~(t47 | t28)
    t49 = where(t48, var1.like(4.450147717014403e-308), 0.0)
    t50 = (size9 < 2.2250738585072014e-308) & ~(t47 | t30 | t18)
    t51 = where(t18, 0.0, abs((abs(0.5 * (t46 + (t45 + size6))) + t49) / var1))
    size15 = abs((t51 + where(t50, var1.like(4.450147717014403e-308), 0.0)) / var1)
    t52 = (size10 < 2.2250738585072014e-308) & ~(t47 | t32 | t18)
    t53 = where(t18, 0.0, size15) + where(t52, var1.like(4.450147717014403e-308), 0.0)
    t54 = 0.0708 * where(t18, 0.0, abs(t53 / var1))
    size16 = abs(0.5 * muladd(4.0, t5, -4.0 * t6) / var1 / var1 / var1)
    size17 = abs(0.5 * muladd(4.0, t5, -4.0 * t7) / var1 / var1 / var1)
    size18 = abs(((0.5 * var1 / var1 - t12) / var1 - t13) / var1 - t14)
    t55 = where(x != 1.0, size16, 0.0) + where(mean1 != 1.0, size17, 0.0)
    t56 = t55 + where(var1 != 1.0, size18, 0.0)
    t57 = t54 <= at_least(size11, 2.2250738585072014e-308)
    t58 = t33 & ((size10 < 9e+307) | t32 | t18 | t31) & t34 & (t14 == t14)
    t59 = t4 & ~(t58 & (t57 | (t54 <= t56) & (t56 < inf) | (size11 == inf)))
    t60 = _gaussian_log_odds_by_var1_var1_slow(t14, t59, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t60, nan)


def _gaussian_log_odds_by_var1_var1_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x - mean1
    t2 = intervals.constant(x, 0.0)
    t3 = (var0 >= t2) & (var1 >= t2) & (prior1 >= t2)
    t4 = (intervals.constant(x, 0.5) - t * t / var1) / (var1 * var1)
    return intervals.within(t4, t3 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_var1_var1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_var1_var1_exact = LastResort(f"{__name__}:4423ef235e207ed6e621.exact")
_gaussian_log_odds_by_var1_var1_slow = Deferred(
    f"{__name__}:4423ef235e207ed6e621.slow",
    intervals.extended(_gaussian_log_odds_by_var1_var1_enclosure, _gaussian_log_odds_by_var1_var1_ends, _gaussian_log_odds_by_var1_var1_exact),
)
_gaussian_log_odds_by_var1_var1_rare = Deferred(
    f"{__name__}:4423ef235e207ed6e621.rare",
    _gaussian_log_odds_by_var1_var1_guarded,
)


_gaussian_log_odds_by_var1_var1 = Elementwise(
    "gaussian_log_odds_by_var1_var1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_var1_var1_float64,
)


@_gaussian_log_odds_by_var1_var1.exposed
def gaussian_log_odds_by_var1_var1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(1/2 - (-mean1 + x)**2/var1)/var1**2`` for ``var0 > 0 and var1 > 0 and prior1
    > 0 and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_var1_var1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_var1_prior1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t2 = ~(t & (mean0 == mean0) & (mean1 == mean1) & (x == x))
    t3 = x.like(0.0)
    return _gaussian_log_odds_by_var1_prior1_rare(t3, t2, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var1_prior1_guarded(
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
    t4 = x.like(nan)
    return _gaussian_log_odds_by_var1_prior1_slow(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_var1_prior1_enclosure(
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
    return intervals.within(t, t2 & (prior1 <= intervals.constant(x, 1.0)))


_gaussian_log_odds_by_var1_prior1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_var1_prior1_exact = LastResort(f"{__name__}:cea949e7827207ee9b8e.exact")
_gaussian_log_odds_by_var1_prior1_slow = Deferred(
    f"{__name__}:cea949e7827207ee9b8e.slow",
    intervals.extended(_gaussian_log_odds_by_var1_prior1_enclosure, _gaussian_log_odds_by_var1_prior1_ends, _gaussian_log_odds_by_var1_prior1_exact),
)
_gaussian_log_odds_by_var1_prior1_rare = Deferred(
    f"{__name__}:cea949e7827207ee9b8e.rare",
    _gaussian_log_odds_by_var1_prior1_guarded,
)


_gaussian_log_odds_by_var1_prior1 = Elementwise(
    "gaussian_log_odds_by_var1_prior1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_var1_prior1_float64,
)


@_gaussian_log_odds_by_var1_prior1.exposed
def gaussian_log_odds_by_var1_prior1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_var1_prior1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_log_odds_by_prior1_prior1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * prior1
    t2 = 1.0 - prior1
    t3 = t2 * t2
    t4 = t * t3
    t5 = muladd(-2.0, prior1, 1.0) / t4
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = at_most(at_most(at_most(abs(-2.0 * prior1), t), t3), t4)
    t8 = t6 & (mean0 == mean0) & (mean1 == mean1) & (t7 >= 2.2250738585072014e-308)
    t9 = ~(t8 & (abs(t5) < 9e+307) & (x == x))
    t10 = -t5
    return _gaussian_log_odds_by_prior1_prior1_rare(t10, t9, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_prior1_prior1_guarded(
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
    t6 = muladd(-2.0, prior1, 1.0)
    t7 = prior1 * prior1
    t8 = 1.0 - prior1
    t9 = t8 * t8
    t10 = t7 * t9
    t11 = t6 / t10
    t12 = -t11
    t13 = prior1 == 0.0
    t14 = ~(t13 | (abs(prior1) == inf))
    t15 = (t7 < 2.2250738585072014e-308) & t14
    t16 = where(t15, prior1.like(4.450147717014403e-308), 0.0)
    t17 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t18 = t8 == 0.0
    size = abs(t8)
    t19 = (t9 < 2.2250738585072014e-308) & ~(t18 | (size == inf))
    t20 = where(t19, prior1.like(4.450147717014403e-308), 0.0)
    size2 = abs(t11)
    t21 = t10 == inf
    t22 = (size2 < 9e+307) | (abs(t6) == inf) | t21 | (t10 == 0.0)
    t23 = t17 & (8.97e-16 * t16 <= t7) & (8.97e-16 * t20 <= t9) & t22
    t24 = (t10 < 2.2250738585072014e-308) & ~(t13 | t18 | (t7 == inf) | (t9 == inf))
    t25 = where(t24, prior1.like(4.450147717014403e-308), 0.0)
    t26 = abs(t9 * t16) + abs(t7 * t20) + t25
    t27 = t23 & ((t10 != 0.0) | (times_sign(1.0, t10) > 0.0))
    t28 = -2.0 * prior1
    t29 = (abs(t28) < 2.2250738585072014e-308) & t14
    size3 = abs(where(t29, prior1.like(4.450147717014403e-308), 0.0) / t10)
    t30 = 0.0717 * (where(t21, 0.0, size3) + where(t21, 0.0, abs(t11 * (t26 / t10))))
    t31 = t28 / t10 - t11 * (muladd(t9, 2.0 * t7, t7 * (2.0 * (t8 * -prior1))) / t10)
    t32 = where(prior1 != 1.0, abs(t31), 0.0)
    t33 = (t30 <= t32) & (t32 < inf) & ((size >= 2.87e-14) | t18)
    t34 = (t30 <= at_least(size2, 2.2250738585072014e-308)) | t33 | (size2 == inf)
    t35 = t5 & ~(t27 & (8.97e-16 * t26 <= t10) & t2 & t3 & (t12 == t12) & t34 & t)
    t36 = _gaussian_log_odds_by_prior1_prior1_slow(t12, t35, x, mean0, mean1, var0, var1, prior1)
    return where(t5, t36, nan)


def _gaussian_log_odds_by_prior1_prior1_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = t - prior1
    t3 = intervals.constant(x, 0.0)
    t4 = (t + prior1 / t2) * (intervals.constant(x, -1.0) / prior1 + t / t2) / prior1
    t5 = (var0 >= t3) & (var1 >= t3) & (prior1 >= t3) & (prior1 <= t)
    return intervals.within(t4, t5)


_gaussian_log_odds_by_prior1_prior1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_prior1_prior1_exact = LastResort(f"{__name__}:2b81ad6e11b5aacd7f02.exact")
_gaussian_log_odds_by_prior1_prior1_slow = Deferred(
    f"{__name__}:2b81ad6e11b5aacd7f02.slow",
    intervals.extended(_gaussian_log_odds_by_prior1_prior1_enclosure, _gaussian_log_odds_by_prior1_prior1_ends, _gaussian_log_odds_by_prior1_prior1_exact),
)
_gaussian_log_odds_by_prior1_prior1_rare = Deferred(
    f"{__name__}:2b81ad6e11b5aacd7f02.rare",
    _gaussian_log_odds_by_prior1_prior1_guarded,
)


_gaussian_log_odds_by_prior1_prior1 = Elementwise(
    "gaussian_log_odds_by_prior1_prior1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_by_prior1_prior1_float64,
)


@_gaussian_log_odds_by_prior1_prior1.exposed
def gaussian_log_odds_by_prior1_prior1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(prior1/(1 - prior1) + 1)*(1/(1 - prior1) - 1/prior1)/prior1`` for ``var0 > 0
    and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds_by_prior1_prior1.call(x, mean0, mean1, var0, var1, prior1, out)
