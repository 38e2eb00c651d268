"""The derivatives of gaussian_log_odds that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, convert, muladd, patch, times_sign, where

FORMULA = 'log(prior1/(1 - prior1)) + log(var0/var1)/2 - (-mean1 + x)**2/(2*var1) + (-mean0 + x)**2/(2*var0)'

DOMAIN = ('var0 > 0', 'var1 > 0', 'prior1 > 0', 'prior1 < 1')

ARGUMENTS = ("x", "mean0", "mean1", "var0", "var1", "prior1")

PUBLIC = ("gaussian_log_odds",)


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
    t = (mean1 - x) / var1
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean0 == mean0) & (abs(t) < 9e+307))
    t4 = -t
    return _gaussian_log_odds_by_mean1_rare(t4, t3, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_by_mean1_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = (mean1 - x) / var1
    t2 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t3 = ~(t2 & (mean0 == mean0) & (abs(t) < 2e+38))
    t4 = convert(prior1, 64)
    t5 = convert(mean0, 64)
    t6 = convert(mean1, 64)
    t7 = convert(var0, 64)
    t8 = convert(var1, 64)
    t9 = convert(x, 64)
    return _gaussian_log_odds_by_mean1_double(-t, t3, t9, t5, t6, t7, t8, t4)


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
_gaussian_log_odds_by_mean1_exact = LastResort(f"{__name__}:03534b4aee0fea20ee8f.exact")
_gaussian_log_odds_by_mean1_slow = Deferred(
    f"{__name__}:03534b4aee0fea20ee8f.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_enclosure, _gaussian_log_odds_by_mean1_ends, _gaussian_log_odds_by_mean1_exact),
)
_gaussian_log_odds_by_mean1_rare = Deferred(
    f"{__name__}:03534b4aee0fea20ee8f.rare",
    _gaussian_log_odds_by_mean1_guarded,
)
_gaussian_log_odds_by_mean1_double = Deferred(
    f"{__name__}:03534b4aee0fea20ee8f.double",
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
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = t6 & (mean1 == mean1) & ((x != 1.0) & (mean0 != 1.0) | (var0 != 1.0))
    t8 = t7 & (at_most(at_most(t2, abs(t3)), abs(t4)) >= 2.2250738585072014e-308)
    t9 = ~(t8 & (abs(t5) < 9e+307))
    return _gaussian_log_odds_by_var0_rare(t5, t9, x, mean0, mean1, var0, var1, prior1)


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
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = t6 & (mean1 == mean1) & ((x != 1.0) & (mean0 != 1.0) | (var0 != 1.0))
    t8 = t7 & (at_most(at_most(t2, abs(t3)), abs(t4)) >= 1.1754943508222875e-38)
    t9 = ~(t8 & (abs(t5) < 2e+38))
    t10 = convert(prior1, 64)
    t11 = convert(mean0, 64)
    t12 = convert(mean1, 64)
    t13 = convert(var0, 64)
    t14 = convert(var1, 64)
    t15 = convert(x, 64)
    return _gaussian_log_odds_by_var0_double(t5, t9, t15, t11, t12, t13, t14, t10)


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
    size6 = abs(t10)
    t20 = t18 & ((size4 < 9e+307) | (size3 == inf)) & ((size5 < 9e+307) | t19)
    t21 = t5 == 0.0
    t22 = (t6 < 2.2250738585072014e-308) & ~(t21 | t13)
    size7 = abs(where(t22, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t23 = (size3 < 2.2250738585072014e-308) & ~(t21 | t15 | t16)
    t24 = where(t16, 0.0, size7) + where(t23, var0.like(4.450147717014403e-308), 0.0)
    t25 = (size5 < 2.2250738585072014e-308) & ~t19
    t26 = where(t25, var0.like(4.450147717014403e-308), 0.0)
    t27 = where(t16, 0.0, abs((abs(0.5 * muladd(2.45, size3, t24)) + t26) / var0))
    t28 = 0.0705 * t27
    t29 = where(mean0 != 1.0, abs(-0.5 * (2.0 * (t5 * -mean0) / var0) / var0), 0.0)
    t30 = where(x != 1.0, abs(-0.5 * (2.0 * (t5 * x) / var0) / var0), 0.0) + t29
    t31 = t30 + where(var0 != 1.0, abs(0.5 * t7 / var0 - t10), 0.0)
    t32 = (t28 <= t31) & (t31 < inf) & ((2.87e-14 * size2 <= size) | t21)
    t33 = (t28 <= at_least(size6, 2.2250738585072014e-308)) | t32 | (size6 == inf)
    t34 = t20 & ((size6 < 9e+307) | (size5 == inf) | t16 | t17) & (t10 == t10) & t33
    t35 = t4 & ~t34
    t36 = _gaussian_log_odds_by_var0_slow(t10, t35, x, mean0, mean1, var0, var1, prior1)
    return where(t4, t36, nan)


def _gaussian_log_odds_by_var0_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = x - mean0
    t3 = intervals.constant(x, 0.0)
    t4 = (var0 >= t3) & (var1 >= t3) & (prior1 >= t3) & (prior1 <= t)
    t5 = intervals.constant(x, 0.5) * (t - t2 * t2 / var0) / var0
    return intervals.within(t5, t4)


_gaussian_log_odds_by_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_var0_exact = LastResort(f"{__name__}:3741a0894eec8c071ad3.exact")
_gaussian_log_odds_by_var0_slow = Deferred(
    f"{__name__}:3741a0894eec8c071ad3.slow",
    intervals.extended(_gaussian_log_odds_by_var0_enclosure, _gaussian_log_odds_by_var0_ends, _gaussian_log_odds_by_var0_exact),
)
_gaussian_log_odds_by_var0_rare = Deferred(
    f"{__name__}:3741a0894eec8c071ad3.rare",
    _gaussian_log_odds_by_var0_guarded,
)
_gaussian_log_odds_by_var0_double = Deferred(
    f"{__name__}:3741a0894eec8c071ad3.double",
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
    t = mean1 * x
    t2 = muladd(mean1, mean1, -var1)
    t3 = muladd(x, x, t2)
    t4 = 0.5 * muladd(-2.0, t, t3)
    t5 = var1 * var1
    t6 = t4 / t5
    t7 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(-2.0 * t)
    t8 = 1.0 / t5
    size2 = abs(0.5 * (size + (muladd(x, x, muladd(mean1, mean1, abs(t2))) + abs(t3))))
    t9 = 0.0707 * (size2 * t8)
    size3 = abs(t6)
    t10 = x * x
    t11 = mean1 * mean1
    t12 = where(mean1 != 1.0, abs(0.5 * muladd(-2.0, t, 2.0 * t11) * t8), 0.0)
    t13 = where(x != 1.0, abs(0.5 * muladd(-2.0, t, 2.0 * t10) * t8), 0.0) + t12
    t14 = t13 + where(var1 != 1.0, abs(-0.5 * var1 * t8 - t6 * (2.0 * t5 * t8)), 0.0)
    t15 = at_most(at_most(at_most(at_most(t11, t5), abs(t)), size), t10)
    t16 = t7 & (mean0 == mean0) & ((t9 <= size3) | (t9 <= t14) & (t14 < inf))
    t17 = t16 & (at_most(t15, abs(t4)) >= 1.1754943508222875e-38)
    t18 = ~(t17 & (t5 + size3 < 2e+38))
    t19 = convert(prior1, 64)
    t20 = convert(mean0, 64)
    t21 = convert(mean1, 64)
    t22 = convert(var0, 64)
    t23 = convert(var1, 64)
    t24 = convert(x, 64)
    return _gaussian_log_odds_by_var1_double(t6, t18, t24, t20, t21, t22, t23, t19)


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
_gaussian_log_odds_by_var1_exact = LastResort(f"{__name__}:92e659f38b7fe675c5d9.exact")
_gaussian_log_odds_by_var1_slow = Deferred(
    f"{__name__}:92e659f38b7fe675c5d9.slow",
    intervals.extended(_gaussian_log_odds_by_var1_enclosure, _gaussian_log_odds_by_var1_ends, _gaussian_log_odds_by_var1_exact),
)
_gaussian_log_odds_by_var1_rare = Deferred(
    f"{__name__}:92e659f38b7fe675c5d9.rare",
    _gaussian_log_odds_by_var1_guarded,
)
_gaussian_log_odds_by_var1_double = Deferred(
    f"{__name__}:92e659f38b7fe675c5d9.double",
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


def _gaussian_log_odds_by_x_x_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = var0 * var1
    t2 = (var0 - var1) / t
    t3 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t)
    t4 = t3 & (mean0 == mean0) & (mean1 == mean1) & (size >= 2.2250738585072014e-308)
    t5 = ~(t4 & (size + abs(t2) < 9e+307) & (x == x))
    return _gaussian_log_odds_by_x_x_rare(-t2, t5, x, mean0, mean1, var0, var1, prior1)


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
_gaussian_log_odds_by_x_x_exact = LastResort(f"{__name__}:3e42d82b392e08e410da.exact")
_gaussian_log_odds_by_x_x_slow = Deferred(
    f"{__name__}:3e42d82b392e08e410da.slow",
    intervals.extended(_gaussian_log_odds_by_x_x_enclosure, _gaussian_log_odds_by_x_x_ends, _gaussian_log_odds_by_x_x_exact),
)
_gaussian_log_odds_by_x_x_rare = Deferred(
    f"{__name__}:3e42d82b392e08e410da.rare",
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
_gaussian_log_odds_by_x_mean0_exact = LastResort(f"{__name__}:9f2365ab860f8c44b099.exact")
_gaussian_log_odds_by_x_mean0_slow = Deferred(
    f"{__name__}:9f2365ab860f8c44b099.slow",
    intervals.extended(_gaussian_log_odds_by_x_mean0_enclosure, _gaussian_log_odds_by_x_mean0_ends, _gaussian_log_odds_by_x_mean0_exact),
)
_gaussian_log_odds_by_x_mean0_rare = Deferred(
    f"{__name__}:9f2365ab860f8c44b099.rare",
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
_gaussian_log_odds_by_x_mean1_exact = LastResort(f"{__name__}:14fad476da9a4b0c323f.exact")
_gaussian_log_odds_by_x_mean1_slow = Deferred(
    f"{__name__}:14fad476da9a4b0c323f.slow",
    intervals.extended(_gaussian_log_odds_by_x_mean1_enclosure, _gaussian_log_odds_by_x_mean1_ends, _gaussian_log_odds_by_x_mean1_exact),
)
_gaussian_log_odds_by_x_mean1_rare = Deferred(
    f"{__name__}:14fad476da9a4b0c323f.rare",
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
_gaussian_log_odds_by_x_var0_exact = LastResort(f"{__name__}:d9b26c9fcd40c9eba924.exact")
_gaussian_log_odds_by_x_var0_slow = Deferred(
    f"{__name__}:d9b26c9fcd40c9eba924.slow",
    intervals.extended(_gaussian_log_odds_by_x_var0_enclosure, _gaussian_log_odds_by_x_var0_ends, _gaussian_log_odds_by_x_var0_exact),
)
_gaussian_log_odds_by_x_var0_rare = Deferred(
    f"{__name__}:d9b26c9fcd40c9eba924.rare",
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
_gaussian_log_odds_by_x_var1_exact = LastResort(f"{__name__}:ac75468e1da4e9b9f290.exact")
_gaussian_log_odds_by_x_var1_slow = Deferred(
    f"{__name__}:ac75468e1da4e9b9f290.slow",
    intervals.extended(_gaussian_log_odds_by_x_var1_enclosure, _gaussian_log_odds_by_x_var1_ends, _gaussian_log_odds_by_x_var1_exact),
)
_gaussian_log_odds_by_x_var1_rare = Deferred(
    f"{__name__}:ac75468e1da4e9b9f290.rare",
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
_gaussian_log_odds_by_x_prior1_exact = LastResort(f"{__name__}:f389670c3a9014249642.exact")
_gaussian_log_odds_by_x_prior1_slow = Deferred(
    f"{__name__}:f389670c3a9014249642.slow",
    intervals.extended(_gaussian_log_odds_by_x_prior1_enclosure, _gaussian_log_odds_by_x_prior1_ends, _gaussian_log_odds_by_x_prior1_exact),
)
_gaussian_log_odds_by_x_prior1_rare = Deferred(
    f"{__name__}:f389670c3a9014249642.rare",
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
_gaussian_log_odds_by_mean0_mean0_exact = LastResort(f"{__name__}:63ffd86ade72fafb3d50.exact")
_gaussian_log_odds_by_mean0_mean0_slow = Deferred(
    f"{__name__}:63ffd86ade72fafb3d50.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_mean0_enclosure, _gaussian_log_odds_by_mean0_mean0_ends, _gaussian_log_odds_by_mean0_mean0_exact),
)
_gaussian_log_odds_by_mean0_mean0_rare = Deferred(
    f"{__name__}:63ffd86ade72fafb3d50.rare",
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
_gaussian_log_odds_by_mean0_mean1_exact = LastResort(f"{__name__}:977e440d9d278d47cd22.exact")
_gaussian_log_odds_by_mean0_mean1_slow = Deferred(
    f"{__name__}:977e440d9d278d47cd22.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_mean1_enclosure, _gaussian_log_odds_by_mean0_mean1_ends, _gaussian_log_odds_by_mean0_mean1_exact),
)
_gaussian_log_odds_by_mean0_mean1_rare = Deferred(
    f"{__name__}:977e440d9d278d47cd22.rare",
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
    t2 = (mean0 - x) / t
    t3 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t4 = t3 & (mean1 == mean1) & (t >= 2.2250738585072014e-308)
    t5 = ~(t4 & (t + abs(t2) < 9e+307))
    t6 = -t2
    return _gaussian_log_odds_by_mean0_var0_rare(t6, t5, x, mean0, mean1, var0, var1, prior1)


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
_gaussian_log_odds_by_mean0_var0_exact = LastResort(f"{__name__}:4e14ff19812ac297de39.exact")
_gaussian_log_odds_by_mean0_var0_slow = Deferred(
    f"{__name__}:4e14ff19812ac297de39.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_var0_enclosure, _gaussian_log_odds_by_mean0_var0_ends, _gaussian_log_odds_by_mean0_var0_exact),
)
_gaussian_log_odds_by_mean0_var0_rare = Deferred(
    f"{__name__}:4e14ff19812ac297de39.rare",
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
_gaussian_log_odds_by_mean0_var1_exact = LastResort(f"{__name__}:0aab0d7ec5cf96524cfd.exact")
_gaussian_log_odds_by_mean0_var1_slow = Deferred(
    f"{__name__}:0aab0d7ec5cf96524cfd.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_var1_enclosure, _gaussian_log_odds_by_mean0_var1_ends, _gaussian_log_odds_by_mean0_var1_exact),
)
_gaussian_log_odds_by_mean0_var1_rare = Deferred(
    f"{__name__}:0aab0d7ec5cf96524cfd.rare",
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
_gaussian_log_odds_by_mean0_prior1_exact = LastResort(f"{__name__}:95c8cf179d4285bfc39c.exact")
_gaussian_log_odds_by_mean0_prior1_slow = Deferred(
    f"{__name__}:95c8cf179d4285bfc39c.slow",
    intervals.extended(_gaussian_log_odds_by_mean0_prior1_enclosure, _gaussian_log_odds_by_mean0_prior1_ends, _gaussian_log_odds_by_mean0_prior1_exact),
)
_gaussian_log_odds_by_mean0_prior1_rare = Deferred(
    f"{__name__}:95c8cf179d4285bfc39c.rare",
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
_gaussian_log_odds_by_mean1_mean1_exact = LastResort(f"{__name__}:0a0e65cf1bb9be6a8c0a.exact")
_gaussian_log_odds_by_mean1_mean1_slow = Deferred(
    f"{__name__}:0a0e65cf1bb9be6a8c0a.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_mean1_enclosure, _gaussian_log_odds_by_mean1_mean1_ends, _gaussian_log_odds_by_mean1_mean1_exact),
)
_gaussian_log_odds_by_mean1_mean1_rare = Deferred(
    f"{__name__}:0a0e65cf1bb9be6a8c0a.rare",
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
_gaussian_log_odds_by_mean1_var0_exact = LastResort(f"{__name__}:1a288d72297e775bbc6b.exact")
_gaussian_log_odds_by_mean1_var0_slow = Deferred(
    f"{__name__}:1a288d72297e775bbc6b.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_var0_enclosure, _gaussian_log_odds_by_mean1_var0_ends, _gaussian_log_odds_by_mean1_var0_exact),
)
_gaussian_log_odds_by_mean1_var0_rare = Deferred(
    f"{__name__}:1a288d72297e775bbc6b.rare",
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
_gaussian_log_odds_by_mean1_var1_exact = LastResort(f"{__name__}:07eb284a19884df74203.exact")
_gaussian_log_odds_by_mean1_var1_slow = Deferred(
    f"{__name__}:07eb284a19884df74203.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_var1_enclosure, _gaussian_log_odds_by_mean1_var1_ends, _gaussian_log_odds_by_mean1_var1_exact),
)
_gaussian_log_odds_by_mean1_var1_rare = Deferred(
    f"{__name__}:07eb284a19884df74203.rare",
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
_gaussian_log_odds_by_mean1_prior1_exact = LastResort(f"{__name__}:a43a322755f211cd42a8.exact")
_gaussian_log_odds_by_mean1_prior1_slow = Deferred(
    f"{__name__}:a43a322755f211cd42a8.slow",
    intervals.extended(_gaussian_log_odds_by_mean1_prior1_enclosure, _gaussian_log_odds_by_mean1_prior1_ends, _gaussian_log_odds_by_mean1_prior1_exact),
)
_gaussian_log_odds_by_mean1_prior1_rare = Deferred(
    f"{__name__}:a43a322755f211cd42a8.rare",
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
    t7 = t6 & (prior1 == 1.0) & (mean1 == mean1) & ((x != 1.0) & (mean0 != 1.0))
    t8 = t7 & (at_most(at_most(t4, t2), abs(t3)) >= 2.2250738585072014e-308)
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
    t = mean0 == mean0
    t2 = mean1 == mean1
    t3 = (x == x) & t & t2 & (var0 == var0) & (var1 == var1) & (prior1 == prior1)
    t4 = t3 & ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t5 = x - mean0
    t6 = t5 * t5
    t7 = t6 / var0
    t8 = -0.5 + t7
    t9 = var0 * var0
    y = t8 / t9
    t10 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t11 = var0 != 0.0
    t12 = t10 & (t11 | (times_sign(1.0, var0) > 0.0))
    t13 = abs(var0) == inf
    t14 = (t9 < 9e+307) | t13
    t15 = var0 == 0.0
    t16 = (t9 < 2.2250738585072014e-308) & ~(t15 | t13)
    t17 = where(t16, var0.like(4.450147717014403e-308), 0.0)
    t18 = t12 & t14 & ((t9 != 0.0) | (times_sign(1.0, t9) > 0.0))
    t19 = t18 & (8.97e-16 * t17 <= t9)
    size = abs(t5)
    size2 = abs(x)
    t20 = size2 == inf
    t21 = (size < 9e+307) | t20 | (abs(mean0) == inf)
    t22 = size == inf
    t23 = (t6 < 9e+307) | t22
    size3 = abs(t7)
    t24 = t6 == inf
    t25 = (size3 < 9e+307) | t24 | t13 | t15
    size4 = abs(t8)
    t26 = (size4 < 9e+307) | (size3 == inf)
    size5 = abs(y)
    t27 = size4 == inf
    t28 = t9 == inf
    t29 = (size5 < 9e+307) | t27 | t28 | (t9 == 0.0)
    t30 = y == y
    t31 = t5 == 0.0
    t32 = (t6 < 2.2250738585072014e-308) & ~(t31 | t22)
    size6 = abs(where(t32, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t33 = (size3 < 2.2250738585072014e-308) & ~(t31 | t24 | t13)
    t34 = where(t13, 0.0, size6) + where(t33, var0.like(4.450147717014403e-308), 0.0)
    t35 = muladd(2.45, size3, t34)
    t36 = where(t28, 0.0, abs(t35 / t9)) + where(t28, 0.0, abs(y * (t17 / t9)))
    t37 = 0.0707 * t36
    t38 = x != 1.0
    t39 = 2.0 * (t5 * x) / var0
    t40 = mean0 != 1.0
    t41 = 2.0 * (t5 * -mean0) / var0
    t42 = var0 != 1.0
    t43 = -t7
    t44 = 2.0 * t9
    t45 = where(t38, abs(t39 / t9), 0.0) + where(t40, abs(t41 / t9), 0.0)
    t46 = t45 + where(t42, abs(t43 / t9 - y * (t44 / t9)), 0.0)
    t47 = (2.87e-14 * size2 <= size) | t31
    t48 = t37 <= at_least(size5, 2.2250738585072014e-308)
    t49 = t48 | (t37 <= t46) & (t46 < inf) & t47 | (size5 == inf)
    t50 = t4 & ~(t19 & (prior1 == 0.0) & t2 & t21 & t23 & t25 & t26 & t29 & t30 & t49)

    def rare() -> Lanes:
        t51 = t8 / var0
        y2 = t51 / var0
        t52 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
        t53 = t52 & (mean1 != -inf) & (mean1 != inf) & t11 & (var0 != inf) & (var1 != 0.0)
        size7 = abs(t51)
        size8 = abs(y2)
        t54 = t12 & t2 & t21 & t23 & t25 & t26 & ((size7 < 9e+307) | t27 | t13 | t15)
        t55 = (size7 < 2.2250738585072014e-308) & ~(t27 | t13)
        t56 = where(t55, var0.like(4.450147717014403e-308), 0.0)
        t57 = where(t13, 0.0, abs((where(t13, 0.0, abs(t35 / var0)) + t56) / var0))
        t58 = 0.0707 * t57
        t59 = where(t38, abs(t39 / var0 / var0), 0.0)
        t60 = where(t42, abs((t43 / var0 - t51) / var0 - y2), 0.0)
        t61 = t59 + where(t40, abs(t41 / var0 / var0), 0.0) + t60
        t62 = t58 <= at_least(size8, 2.2250738585072014e-308)
        t63 = t54 & ((size8 < 9e+307) | (size7 == inf) | t13 | t15) & (y2 == y2)
        t64 = t63 & (t62 | (t58 <= t61) & (t61 < inf) & t47 | (size8 == inf))
        t65 = t50 & ~(t53 & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0) & t64)

        def rare2() -> Lanes:
            t66 = t65 & ~(t19 & (var1 == 0.0) & t2 & t21 & t23 & t25 & t26 & t29 & t30 & t49)

            def rare3() -> Lanes:
                t67 = x * x
                t68 = muladd(2.0, t67, -var0)
                t69 = 0.5 * t68
                t70 = t9 * var0
                t71 = t69 / t70
                size9 = abs(t70)
                t72 = (t70 != 0.0) | (times_sign(1.0, t70) > 0.0)
                t73 = (size9 < 2.2250738585072014e-308) & ~(t15 | t28 | t13)
                t74 = abs(var0 * t17) + where(t73, var0.like(4.450147717014403e-308), 0.0)
                t75 = t10 & t14 & ((size9 < 9e+307) | t28 | t13) & t72 & (8.97e-16 * t74 <= size9)
                t76 = 2.0 * t67
                t77 = t67 == inf
                t78 = t75 & (mean0 == 0.0) & t & t2 & ((t67 < 9e+307) | t20)
                size10 = abs(t68)
                size11 = abs(t69)
                t79 = size10 == inf
                t80 = t78 & ((t76 < 9e+307) | t77) & ((size10 < 9e+307) | (t76 == inf) | t13)
                size12 = abs(t71)
                t81 = size9 == inf
                t82 = (size12 < 9e+307) | (size11 == inf) | t81 | (t70 == 0.0)
                t83 = x == 0.0
                t84 = (t67 < 2.2250738585072014e-308) & ~(t83 | t20)
                t85 = (t76 < 2.2250738585072014e-308) & ~(t83 | t77)
                size13 = abs(2.0 * where(t84, x.like(4.450147717014403e-308), 0.0))
                t86 = muladd(2.0, t67, size13 + where(t85, x.like(4.450147717014403e-308), 0.0))
                t87 = (size11 < 2.2250738585072014e-308) & ~(t83 & t15 | t79)
                t88 = (abs(0.5 * t86) + where(t87, var0.like(4.450147717014403e-308), 0.0)) / t70
                t89 = where(t81, 0.0, abs(t88)) + where(t81, 0.0, abs(t71 * (t74 / t70)))
                t90 = 0.0708 * t89
                size14 = abs(-0.5 * var0 / t70 - t71 * (muladd(var0, t44, t70) / t70))
                t91 = where(t38, abs(t76 / t70), 0.0) + where(t42, size14, 0.0)
                t92 = t90 <= at_least(size12, 2.2250738585072014e-308)
                t93 = t80 & ((size11 < 9e+307) | t79) & t82 & (t71 == t71)
                t94 = t66 & ~(t93 & (t92 | (t90 <= t91) & (t91 < inf) | (size12 == inf)))
                return _gaussian_log_odds_by_var0_var0_slow(t71, t94, x, mean0, mean1, var0, var1, prior1)

            return patch(y, t66, rare3)

        return patch(y2, t65, rare2)

    return where(t4, patch(y, t50, rare), nan)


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
_gaussian_log_odds_by_var0_var0_exact = LastResort(f"{__name__}:dda774b61f07fefb66e6.exact")
_gaussian_log_odds_by_var0_var0_slow = Deferred(
    f"{__name__}:dda774b61f07fefb66e6.slow",
    intervals.extended(_gaussian_log_odds_by_var0_var0_enclosure, _gaussian_log_odds_by_var0_var0_ends, _gaussian_log_odds_by_var0_var0_exact),
)
_gaussian_log_odds_by_var0_var0_rare = Deferred(
    f"{__name__}:dda774b61f07fefb66e6.rare",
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
_gaussian_log_odds_by_var0_var1_exact = LastResort(f"{__name__}:eb5573529d613910a755.exact")
_gaussian_log_odds_by_var0_var1_slow = Deferred(
    f"{__name__}:eb5573529d613910a755.slow",
    intervals.extended(_gaussian_log_odds_by_var0_var1_enclosure, _gaussian_log_odds_by_var0_var1_ends, _gaussian_log_odds_by_var0_var1_exact),
)
_gaussian_log_odds_by_var0_var1_rare = Deferred(
    f"{__name__}:eb5573529d613910a755.rare",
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
_gaussian_log_odds_by_var0_prior1_exact = LastResort(f"{__name__}:f83c116e90b29cf8c243.exact")
_gaussian_log_odds_by_var0_prior1_slow = Deferred(
    f"{__name__}:f83c116e90b29cf8c243.slow",
    intervals.extended(_gaussian_log_odds_by_var0_prior1_enclosure, _gaussian_log_odds_by_var0_prior1_ends, _gaussian_log_odds_by_var0_prior1_exact),
)
_gaussian_log_odds_by_var0_prior1_rare = Deferred(
    f"{__name__}:f83c116e90b29cf8c243.rare",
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
    t4 = muladd(2.0, t3, -var1)
    t5 = muladd(2.0, t2, t4)
    t6 = -0.5 * muladd(-4.0, t, t5)
    t7 = var1 * var1
    t8 = t7 * var1
    t9 = t6 / t8
    t10 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(-4.0 * t)
    t11 = 1.0 / t8
    size2 = abs(-0.5 * (size + (muladd(2.0, t2, muladd(2.0, t3, abs(t4))) + abs(t5))))
    t12 = 0.0708 * abs(size2 * t11)
    size3 = abs(t9)
    t13 = where(mean1 != 1.0, abs(-0.5 * muladd(-4.0, t, 4.0 * t3) * t11), 0.0)
    size4 = abs(0.5 * var1 * t11 - t9 * (muladd(var1, 2.0 * t7, t8) * t11))
    t14 = where(x != 1.0, abs(-0.5 * muladd(-4.0, t, 4.0 * t2) * t11), 0.0) + t13
    t15 = t14 + where(var1 != 1.0, size4, 0.0)
    size5 = abs(t8)
    t16 = at_most(at_most(at_most(at_most(t3, 2.0 * t3), t7), size5), abs(t))
    t17 = at_most(at_most(at_most(at_most(t16, size), t2), 2.0 * t2), abs(t6))
    t18 = t10 & (mean0 == mean0) & ((t12 <= size3) | (t12 <= t15) & (t15 < inf))
    t19 = ~(t18 & (t17 >= 2.2250738585072014e-308) & (size5 + size3 < 9e+307))
    return _gaussian_log_odds_by_var1_var1_rare(t9, t19, x, mean0, mean1, var0, var1, prior1)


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
    y = t13 / var1
    t14 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t15 = abs(mean1) == inf
    size = abs(-2.0 * t7)
    t16 = t7 == inf
    size2 = abs(t8)
    t17 = abs(var1) == inf
    t18 = t14 & ((t7 < 9e+307) | t15) & ((size < 9e+307) | t16)
    t19 = var1 != 0.0
    t20 = t19 | (times_sign(1.0, var1) > 0.0)
    size3 = abs(t5)
    size4 = abs(x)
    t21 = size4 == inf
    t22 = t18 & ((size2 < 9e+307) | (size == inf) | t17) & t20 & t
    size5 = abs(4.0 * t5)
    t23 = size3 == inf
    t24 = t22 & ((size3 < 9e+307) | t15 | t21) & ((size5 < 9e+307) | t23)
    size6 = abs(-2.0 * t6)
    t25 = t6 == inf
    size7 = abs(t9)
    t26 = t24 & ((t6 < 9e+307) | t21) & ((size6 < 9e+307) | t25)
    size8 = abs(t10)
    t27 = t26 & ((size7 < 9e+307) | (size6 == inf) | (size2 == inf))
    size9 = abs(t11)
    t28 = size8 == inf
    t29 = t27 & ((size8 < 9e+307) | (size5 == inf) | (size7 == inf))
    size10 = abs(t12)
    t30 = size9 == inf
    t31 = var1 == 0.0
    size11 = abs(t13)
    t32 = size10 == inf
    t33 = t29 & ((size9 < 9e+307) | t28) & ((size10 < 9e+307) | t30 | t17 | t31)
    size12 = abs(y)
    t34 = (size12 < 9e+307) | (size11 == inf) | t17 | t31
    t35 = mean1 == 0.0
    t36 = x == 0.0
    t37 = t35 | t36
    t38 = (size3 < 2.2250738585072014e-308) & ~(t37 | t15 | t21)
    t39 = (size5 < 2.2250738585072014e-308) & ~(t37 | t23)
    size13 = abs(4.0 * where(t38, x.like(4.450147717014403e-308), 0.0))
    t40 = (t6 < 2.2250738585072014e-308) & ~(t36 | t21)
    t41 = (size6 < 2.2250738585072014e-308) & ~(t36 | t25)
    size14 = abs(-2.0 * where(t40, x.like(4.450147717014403e-308), 0.0))
    t42 = (t7 < 2.2250738585072014e-308) & ~(t35 | t15)
    t43 = (size < 2.2250738585072014e-308) & ~(t35 | t16)
    size15 = abs(-2.0 * where(t42, mean1.like(4.450147717014403e-308), 0.0))
    t44 = size15 + where(t43, mean1.like(4.450147717014403e-308), 0.0) + size + size2
    t45 = size14 + where(t41, x.like(4.450147717014403e-308), 0.0) + size6 + t44
    t46 = size13 + where(t39, x.like(4.450147717014403e-308), 0.0) + size5
    t47 = t37 & (t36 & (t35 & t31))
    t48 = (size9 < 2.2250738585072014e-308) & ~(t47 | t28)
    t49 = where(t48, var1.like(4.450147717014403e-308), 0.0)
    t50 = (size10 < 2.2250738585072014e-308) & ~(t47 | t30 | t17)
    t51 = where(t17, 0.0, abs((abs(0.5 * (t46 + (t45 + size7))) + t49) / var1))
    size16 = abs((t51 + where(t50, var1.like(4.450147717014403e-308), 0.0)) / var1)
    t52 = (size11 < 2.2250738585072014e-308) & ~(t47 | t32 | t17)
    t53 = where(t17, 0.0, size16) + where(t52, var1.like(4.450147717014403e-308), 0.0)
    t54 = 0.0708 * where(t17, 0.0, abs(t53 / var1))
    t55 = x != 1.0
    t56 = mean1 != 1.0
    t57 = where(t55, abs(0.5 * muladd(4.0, t5, -4.0 * t6) / var1 / var1 / var1), 0.0)
    t58 = where(t56, abs(0.5 * muladd(4.0, t5, -4.0 * t7) / var1 / var1 / var1), 0.0)
    t59 = var1 != 1.0
    t60 = where(t59, abs(((0.5 * var1 / var1 - t12) / var1 - t13) / var1 - y), 0.0)
    t61 = t57 + t58 + t60
    t62 = t54 <= at_least(size12, 2.2250738585072014e-308)
    t63 = t33 & ((size11 < 9e+307) | t32 | t17 | t31) & t34 & (y == y)
    t64 = t4 & ~(t63 & (t62 | (t54 <= t61) & (t61 < inf) | (size12 == inf)))

    def rare() -> Lanes:
        t65 = x - mean1
        t66 = t65 * t65
        t67 = t66 / var1
        t68 = 0.5 - t67
        t69 = var1 * var1
        y2 = t68 / t69
        t70 = (t69 != 0.0) | (times_sign(1.0, t69) > 0.0)
        t71 = (t69 < 2.2250738585072014e-308) & ~(t31 | t17)
        t72 = where(t71, var1.like(4.450147717014403e-308), 0.0)
        t73 = t14 & t20 & ((t69 < 9e+307) | t17) & t70 & (8.97e-16 * t72 <= t69)
        size17 = abs(t65)
        t74 = (size17 < 9e+307) | t21 | t15
        t75 = size17 == inf
        t76 = (t66 < 9e+307) | t75
        size18 = abs(t67)
        t77 = t66 == inf
        t78 = (size18 < 9e+307) | t77 | t17 | t31
        size19 = abs(t68)
        t79 = (size19 < 9e+307) | (size18 == inf)
        size20 = abs(y2)
        t80 = t69 == inf
        t81 = (size20 < 9e+307) | (size19 == inf) | t80 | (t69 == 0.0)
        t82 = y2 == y2
        t83 = t65 == 0.0
        t84 = (t66 < 2.2250738585072014e-308) & ~(t83 | t75)
        size21 = abs(where(t84, mean1.like(4.450147717014403e-308), 0.0) / var1)
        t85 = (size18 < 2.2250738585072014e-308) & ~(t83 | t77 | t17)
        t86 = where(t17, 0.0, size21) + where(t85, var1.like(4.450147717014403e-308), 0.0)
        t87 = where(t80, 0.0, abs(muladd(2.45, size18, t86) / t69))
        t88 = 0.0707 * (t87 + where(t80, 0.0, abs(y2 * (t72 / t69))))
        t89 = where(t56, abs(-(2.0 * (t65 * -mean1) / var1) / t69), 0.0)
        t90 = where(t55, abs(-(2.0 * (t65 * x) / var1) / t69), 0.0) + t89
        t91 = t90 + where(t59, abs(t67 / t69 - y2 * (2.0 * t69 / t69)), 0.0)
        t92 = (t88 <= t91) & (t91 < inf) & ((2.87e-14 * size4 <= size17) | t83)
        t93 = (t88 <= at_least(size20, 2.2250738585072014e-308)) | t92 | (size20 == inf)
        t94 = t64 & ~(t73 & (prior1 == 1.0) & t & t74 & t76 & t78 & t79 & t81 & t82 & t93)

        def rare2() -> Lanes:
            t95 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
            t96 = t95 & (mean1 != -inf) & (mean1 != inf) & (var0 != 0.0) & (var0 != inf) & t19
            t97 = t96 & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0)
            t98 = t94 & ~(t97 & (t73 & t & t74 & t76 & t78 & t79 & t81 & t82 & t93))
            return _gaussian_log_odds_by_var1_var1_slow(y2, t98, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t94, rare2)

    return where(t4, patch(y, t64, rare), nan)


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
_gaussian_log_odds_by_var1_var1_exact = LastResort(f"{__name__}:c3ad9660db9011a6a5f7.exact")
_gaussian_log_odds_by_var1_var1_slow = Deferred(
    f"{__name__}:c3ad9660db9011a6a5f7.slow",
    intervals.extended(_gaussian_log_odds_by_var1_var1_enclosure, _gaussian_log_odds_by_var1_var1_ends, _gaussian_log_odds_by_var1_var1_exact),
)
_gaussian_log_odds_by_var1_var1_rare = Deferred(
    f"{__name__}:c3ad9660db9011a6a5f7.rare",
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
_gaussian_log_odds_by_var1_prior1_exact = LastResort(f"{__name__}:e6ff4328fe54359a5791.exact")
_gaussian_log_odds_by_var1_prior1_slow = Deferred(
    f"{__name__}:e6ff4328fe54359a5791.slow",
    intervals.extended(_gaussian_log_odds_by_var1_prior1_enclosure, _gaussian_log_odds_by_var1_prior1_ends, _gaussian_log_odds_by_var1_prior1_exact),
)
_gaussian_log_odds_by_var1_prior1_rare = Deferred(
    f"{__name__}:e6ff4328fe54359a5791.rare",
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
    t5 = muladd(2.0, prior1, -1.0) / t4
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = at_most(at_most(at_most(abs(2.0 * prior1), t), t3), t4)
    t8 = t6 & (mean0 == mean0) & (mean1 == mean1) & (t7 >= 2.2250738585072014e-308)
    t9 = ~(t8 & (abs(t5) < 9e+307) & (x == x))
    return _gaussian_log_odds_by_prior1_prior1_rare(t5, t9, x, mean0, mean1, var0, var1, prior1)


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
    t6 = muladd(2.0, prior1, -1.0)
    t7 = prior1 * prior1
    t8 = 1.0 - prior1
    t9 = t8 * t8
    t10 = t7 * t9
    t11 = t6 / t10
    t12 = prior1 == 0.0
    t13 = ~(t12 | (abs(prior1) == inf))
    t14 = (t7 < 2.2250738585072014e-308) & t13
    t15 = where(t14, prior1.like(4.450147717014403e-308), 0.0)
    t16 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t17 = t8 == 0.0
    size = abs(t8)
    t18 = (t9 < 2.2250738585072014e-308) & ~(t17 | (size == inf))
    t19 = where(t18, prior1.like(4.450147717014403e-308), 0.0)
    size2 = abs(t11)
    t20 = t10 == inf
    t21 = (size2 < 9e+307) | (abs(t6) == inf) | t20 | (t10 == 0.0)
    t22 = t16 & (8.97e-16 * t15 <= t7) & (8.97e-16 * t19 <= t9) & t21
    t23 = (t10 < 2.2250738585072014e-308) & ~(t12 | t17 | (t7 == inf) | (t9 == inf))
    t24 = where(t23, prior1.like(4.450147717014403e-308), 0.0)
    t25 = abs(t9 * t15) + abs(t7 * t19) + t24
    t26 = t22 & ((t10 != 0.0) | (times_sign(1.0, t10) > 0.0))
    t27 = 2.0 * prior1
    t28 = (abs(t27) < 2.2250738585072014e-308) & t13
    size3 = abs(where(t28, prior1.like(4.450147717014403e-308), 0.0) / t10)
    t29 = 0.0717 * (where(t20, 0.0, size3) + where(t20, 0.0, abs(t11 * (t25 / t10))))
    t30 = t27 / t10 - t11 * (muladd(t9, 2.0 * t7, t7 * (2.0 * (t8 * -prior1))) / t10)
    t31 = where(prior1 != 1.0, abs(t30), 0.0)
    t32 = (t29 <= t31) & (t31 < inf) & ((size >= 2.87e-14) | t17)
    t33 = (t29 <= at_least(size2, 2.2250738585072014e-308)) | t32 | (size2 == inf)
    t34 = t5 & ~(t26 & (8.97e-16 * t25 <= t10) & t2 & t3 & (t11 == t11) & t33 & t)
    t35 = _gaussian_log_odds_by_prior1_prior1_slow(t11, t34, x, mean0, mean1, var0, var1, prior1)
    return where(t5, t35, nan)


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
_gaussian_log_odds_by_prior1_prior1_exact = LastResort(f"{__name__}:7c1e7764b8d5784e4091.exact")
_gaussian_log_odds_by_prior1_prior1_slow = Deferred(
    f"{__name__}:7c1e7764b8d5784e4091.slow",
    intervals.extended(_gaussian_log_odds_by_prior1_prior1_enclosure, _gaussian_log_odds_by_prior1_prior1_ends, _gaussian_log_odds_by_prior1_prior1_exact),
)
_gaussian_log_odds_by_prior1_prior1_rare = Deferred(
    f"{__name__}:7c1e7764b8d5784e4091.rare",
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
