"""The derivatives of gaussian_log_odds that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import (
    Lanes,
    at_least,
    at_most,
    convert,
    muladd,
    patch,
    product_error,
    sum_error,
    times_sign,
    where,
)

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
    t = x == x
    t2 = t & (mean0 == mean0) & (mean1 == mean1) & (var0 == var0) & (var1 == var1)
    t3 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t4 = t2 & (prior1 == prior1) & t3
    t5 = x - mean0
    t6 = t5 / var0
    t7 = x - mean1
    t8 = t7 / var1
    y = t6 - t8
    t9 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t10 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size = abs(t5)
    size2 = abs(x)
    t11 = size2 == inf
    t12 = abs(mean0) == inf
    t13 = t9 & t10 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0))
    size3 = abs(t6)
    t14 = abs(var0) == inf
    t15 = var0 == 0.0
    t16 = (size3 < 9e+307) | (size == inf) | t14 | t15
    size4 = abs(t7)
    t17 = abs(mean1) == inf
    size5 = abs(t8)
    t18 = t13 & ((size < 9e+307) | t11 | t12) & t16 & ((size4 < 9e+307) | t11 | t17)
    t19 = (size5 < 9e+307) | (size4 == inf) | (abs(var1) == inf) | (var1 == 0.0)
    size6 = abs(y)
    t20 = 0.0703 * muladd(1.41, size3, 1.41 * size5)
    t21 = where(x != 1.0, abs(x / var0 - x / var1), 0.0)
    t22 = t21 + where(mean0 != 1.0, abs(-mean0 / var0), 0.0)
    t23 = t22 + where(mean1 != 1.0, abs(-mean1 / var1), 0.0)
    t24 = t23 + where(var0 != 1.0, size3, 0.0) + where(var1 != 1.0, size5, 0.0)
    t25 = 2.87e-14 * size2
    t26 = (t20 <= t24) & (t24 < inf) & ((t25 <= size) | (t5 == 0.0))
    t27 = t20 <= at_least(size6, 2.2250738585072014e-308)
    t28 = t18 & t19 & ((size6 < 9e+307) | (size3 == inf) | (size5 == inf)) & (y == y)
    t29 = t4 & ~(t28 & (t27 | t26 & ((t25 <= size4) | (t7 == 0.0)) | (size6 == inf)))

    def rare() -> Lanes:
        t30 = mean0 - mean1
        t31 = t30 / var0
        t32 = -t31
        size7 = abs(t30)
        t33 = (abs(t31) < 9e+307) | (size7 == inf) | t14 | t15
        t34 = t9 & ((size7 < 9e+307) | t12 | t17) & t33 & t10
        t35 = t29 & ~(t34 & ((var1 == 1.0) & (var1 == var0)) & (t32 == t32) & t)
        return _gaussian_log_odds_by_x_slow(t32, t35, x, mean0, mean1, var0, var1, prior1)

    return where(t4, patch(y, t29, rare), nan)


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
_gaussian_log_odds_by_x_exact = LastResort(f"{__name__}:fe8689e1dde25ab52fb3.exact")
_gaussian_log_odds_by_x_slow = Deferred(
    f"{__name__}:fe8689e1dde25ab52fb3.slow",
    intervals.extended(_gaussian_log_odds_by_x_enclosure, _gaussian_log_odds_by_x_ends, _gaussian_log_odds_by_x_exact),
)
_gaussian_log_odds_by_x_rare = Deferred(
    f"{__name__}:fe8689e1dde25ab52fb3.rare",
    _gaussian_log_odds_by_x_guarded,
)
_gaussian_log_odds_by_x_double = Deferred(
    f"{__name__}:fe8689e1dde25ab52fb3.double",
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
    y = t9 / var0
    t10 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
    t11 = var0 != 0.0
    t12 = t10 & (mean1 != -inf) & (mean1 != inf) & t11 & (var0 != inf) & (var1 != 0.0)
    t13 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(x)
    t14 = (size < 9e+307) | (size2 == inf) | (abs(mean0) == inf)
    t15 = size == inf
    t16 = t13 & (t11 | (times_sign(1.0, var0) > 0.0)) & t & t14
    size3 = abs(t7)
    t17 = t6 == inf
    t18 = abs(var0) == inf
    t19 = var0 == 0.0
    size4 = abs(t8)
    t20 = t16 & ((t6 < 9e+307) | t15) & ((size3 < 9e+307) | t17 | t18 | t19)
    size5 = abs(t9)
    t21 = size4 == inf
    size6 = abs(y)
    t22 = size6 < 9e+307
    t23 = t20 & ((size4 < 9e+307) | (size3 == inf)) & ((size5 < 9e+307) | t21)
    t24 = t5 == 0.0
    t25 = (t6 < 2.2250738585072014e-308) & ~(t24 | t15)
    size7 = abs(where(t25, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t26 = (size3 < 2.2250738585072014e-308) & ~(t24 | t17 | t18)
    t27 = where(t18, 0.0, size7) + where(t26, var0.like(4.450147717014403e-308), 0.0)
    t28 = (size5 < 2.2250738585072014e-308) & ~t21
    t29 = where(t28, var0.like(4.450147717014403e-308), 0.0)
    t30 = where(t18, 0.0, abs((abs(0.5 * muladd(2.45, size3, t27)) + t29) / var0))
    t31 = 0.0705 * t30
    t32 = x != 1.0
    t33 = 2.0 * (t5 * x)
    t34 = mean0 != 1.0
    t35 = -mean0
    t36 = 2.0 * (t5 * t35)
    t37 = where(t32, abs(-0.5 * (t33 / var0) / var0), 0.0)
    t38 = var0 != 1.0
    t39 = 0.5 * t7
    t40 = t37 + where(t34, abs(-0.5 * (t36 / var0) / var0), 0.0)
    t41 = t40 + where(t38, abs(t39 / var0 - y), 0.0)
    t42 = (2.87e-14 * size2 <= size) | t24
    t43 = t31 <= at_least(size6, 2.2250738585072014e-308)
    t44 = t43 | (t31 <= t41) & (t41 < inf) & t42 | (size6 == inf)
    t45 = t23 & (t22 | (size5 == inf) | t18 | t19) & (y == y) & t44
    t46 = t4 & ~(t12 & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0) & t45)

    def rare() -> Lanes:
        t47 = t7 * var0
        t48 = muladd(2.0, t5 * sum_error(x, t35, t5), product_error(t5, t5, t6)) / var0
        t49 = t48 + (t6 - t47 - product_error(t7, var0, t47)) / var0
        t50 = y * var0
        t51 = 0.5 * (sum_error(var0.like(1.0), -t7, t8) - t49) / var0
        t52 = y + (t51 + (t9 - t50 - product_error(y, var0, t50)) / var0)
        t53 = t13 & t & ((t6 >= 2.2250738585072014e-308) | t24)
        t54 = t53 & ((t6 >= 1.1830521861667747e-271) | (t6 == 0.0))
        t55 = t54 & ((size3 >= 2.2250738585072014e-308) | t24)
        t56 = t55 & ((size3 >= 1.1830521861667747e-271) | (t7 == 0.0))
        t57 = t56 & ((size5 >= 1.1830521861667747e-271) | (t9 == 0.0))
        t58 = t57 & ((size6 >= 1.1830521861667747e-271) | (y == 0.0))
        t59 = 1.0 / var0
        t60 = 0.0703 * abs(0.001195 * size3 * t59)
        t61 = where(t32, abs(-0.5 * (t33 * t59) * t59), 0.0)
        t62 = t61 + where(t34, abs(-0.5 * (t36 * t59) * t59), 0.0)
        t63 = t62 + where(t38, abs(t39 * t59 - y), 0.0)
        t64 = t58 & (1.88e-09 * abs(1.225 * size3 / var0) <= size6)
        t65 = t64 & ((t60 <= size6) | (t60 <= t63) & (t63 < inf) & t42)
        t66 = t46 & ~(t65 & (size5 >= 2.2250738585072014e-308) & t22 & (abs(t52) < inf))
        return _gaussian_log_odds_by_var0_slow(t52, t66, x, mean0, mean1, var0, var1, prior1)

    return where(t4, patch(y, t46, rare), nan)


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
        t5 = var0 * var0
        return intervals.constant(x, -0.5) * (t4 - var0) / t5

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t6 = var0 * var0
        t7 = t * (var0 - mean0 * mean0 - x * x + intervals.constant(x, 2.0) * mean0 * x)
        return t7 / t6

    t8 = intervals.constant(x, 0.0)
    t9 = (var0 >= t8) & (var1 >= t8) & (prior1 >= t8) & (prior1 <= t2)
    return intervals.within(intervals.otherwise(y2, rare2), t9)


_gaussian_log_odds_by_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_by_var0_exact = LastResort(f"{__name__}:e76c122a17f5241f5312.exact")
_gaussian_log_odds_by_var0_slow = Deferred(
    f"{__name__}:e76c122a17f5241f5312.slow",
    intervals.extended(_gaussian_log_odds_by_var0_enclosure, _gaussian_log_odds_by_var0_ends, _gaussian_log_odds_by_var0_exact),
)
_gaussian_log_odds_by_var0_rare = Deferred(
    f"{__name__}:e76c122a17f5241f5312.rare",
    _gaussian_log_odds_by_var0_guarded,
)
_gaussian_log_odds_by_var0_double = Deferred(
    f"{__name__}:e76c122a17f5241f5312.double",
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
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = t6 & (mean0 == mean0) & ((x != 1.0) & (mean1 != 1.0) | (var1 != 1.0))
    t8 = t7 & (at_most(at_most(t2, abs(t3)), abs(t4)) >= 1.1754943508222875e-38)
    t9 = ~(t8 & (abs(t5) < 2e+38))
    t10 = convert(prior1, 64)
    t11 = convert(mean0, 64)
    t12 = convert(mean1, 64)
    t13 = convert(var0, 64)
    t14 = convert(var1, 64)
    t15 = convert(x, 64)
    return _gaussian_log_odds_by_var1_double(t5, t9, t15, t11, t12, t13, t14, t10)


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
_gaussian_log_odds_by_var1_exact = LastResort(f"{__name__}:00818e2723f032c1013d.exact")
_gaussian_log_odds_by_var1_slow = Deferred(
    f"{__name__}:00818e2723f032c1013d.slow",
    intervals.extended(_gaussian_log_odds_by_var1_enclosure, _gaussian_log_odds_by_var1_ends, _gaussian_log_odds_by_var1_exact),
)
_gaussian_log_odds_by_var1_rare = Deferred(
    f"{__name__}:00818e2723f032c1013d.rare",
    _gaussian_log_odds_by_var1_guarded,
)
_gaussian_log_odds_by_var1_double = Deferred(
    f"{__name__}:00818e2723f032c1013d.double",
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
    t6 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
    t7 = t6 & (mean1 != -inf) & (mean1 != inf) & (var0 != 0.0) & (var0 != inf)
    t8 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t9 = at_most(at_most(t4, t2), abs(t3)) >= 2.2250738585072014e-308
    t10 = t8 & (mean1 == mean1) & ((x != 1.0) & (mean0 != 1.0)) & t9
    t11 = t7 & (var1 != 0.0) & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0)
    t12 = ~(t11 & (t10 & (t4 + abs(t5) < 9e+307)))
    return _gaussian_log_odds_by_var0_var0_rare(t5, t12, x, mean0, mean1, var0, var1, prior1)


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
    t9 = var0 * var0
    t10 = t8 / t9
    t11 = -mean0
    t12 = t7 * var0
    t13 = muladd(2.0, t5 * sum_error(x, t11, t5), product_error(t5, t5, t6)) / var0
    t14 = t13 + (t6 - t12 - product_error(t7, var0, t12)) / var0
    t15 = (t14 + sum_error(var0.like(-0.5), t7, t8)) / t9
    t16 = t10 * t9
    t17 = t15 - t10 * (product_error(var0, var0, t9) / t9)
    y = t10 + (t17 + (t8 - t16 - product_error(t10, t9, t16)) / t9)
    t18 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t19 = var0 == 0.0
    t20 = t9 == 0.0
    t21 = t18 & ((t9 >= 2.2250738585072014e-308) | t19)
    t22 = t5 == 0.0
    t23 = t21 & ((t9 >= 1.1830521861667747e-271) | t20) & t
    t24 = t23 & ((t6 >= 2.2250738585072014e-308) | t22)
    size = abs(t7)
    t25 = t24 & ((t6 >= 1.1830521861667747e-271) | (t6 == 0.0))
    t26 = t25 & ((size >= 2.2250738585072014e-308) | t22)
    size2 = abs(t10)
    t27 = t26 & ((size >= 1.1830521861667747e-271) | (t7 == 0.0))
    size3 = abs(t8)
    t28 = t27 & ((size2 >= 1.1830521861667747e-271) | (t10 == 0.0))
    t29 = t28 & ((size3 >= 1.1830521861667747e-271) | (t8 == 0.0))
    t30 = 1.0 / t9
    t31 = 0.0703 * (0.00239 * size * t30)
    t32 = x != 1.0
    t33 = 2.0 * (t5 * x)
    t34 = 1.0 / var0
    t35 = mean0 != 1.0
    t36 = 2.0 * (t5 * t11)
    t37 = where(t32, abs(t33 * t34 * t30), 0.0)
    t38 = var0 != 1.0
    t39 = -t7
    t40 = 2.0 * t9
    t41 = where(t38, abs(t39 * t30 - t10 * (t40 * t30)), 0.0)
    t42 = t37 + where(t35, abs(t36 * t34 * t30), 0.0) + t41
    size4 = abs(x)
    size5 = abs(t5)
    t43 = (2.87e-14 * size4 <= size5) | t22
    t44 = (t31 <= size2) | (t31 <= t42) & (t42 < inf) & t43
    t45 = t29 & (1.88e-09 * (2.45 * size / t9) <= size2) & t44 & (t9 + size2 < 9e+307)
    t46 = t4 & ~(t45 & (abs(y) < inf))

    def rare() -> Lanes:
        t47 = t8 / var0
        y2 = t47 / var0
        t48 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
        t49 = var0 != 0.0
        t50 = t48 & (mean1 != -inf) & (mean1 != inf) & t49 & (var0 != inf) & (var1 != 0.0)
        t51 = t18 & (t49 | (times_sign(1.0, var0) > 0.0))
        t52 = (size5 < 9e+307) | (size4 == inf) | (abs(mean0) == inf)
        t53 = size5 == inf
        t54 = (t6 < 9e+307) | t53
        t55 = t6 == inf
        t56 = abs(var0) == inf
        t57 = (size < 9e+307) | t55 | t56 | t19
        t58 = (size3 < 9e+307) | (size == inf)
        size6 = abs(t47)
        t59 = size3 == inf
        t60 = (size6 < 9e+307) | t59 | t56 | t19
        size7 = abs(y2)
        t61 = (size7 < 9e+307) | (size6 == inf) | t56 | t19
        t62 = y2 == y2
        t63 = (t6 < 2.2250738585072014e-308) & ~(t22 | t53)
        size8 = abs(where(t63, mean0.like(4.450147717014403e-308), 0.0) / var0)
        t64 = (size < 2.2250738585072014e-308) & ~(t22 | t55 | t56)
        t65 = where(t56, 0.0, size8) + where(t64, var0.like(4.450147717014403e-308), 0.0)
        t66 = muladd(2.45, size, t65)
        t67 = (size6 < 2.2250738585072014e-308) & ~(t59 | t56)
        t68 = where(t67, var0.like(4.450147717014403e-308), 0.0)
        t69 = where(t56, 0.0, abs((where(t56, 0.0, abs(t66 / var0)) + t68) / var0))
        t70 = 0.0707 * t69
        t71 = t33 / var0
        t72 = t36 / var0
        t73 = where(t32, abs(t71 / var0 / var0), 0.0)
        t74 = where(t38, abs((t39 / var0 - t47) / var0 - y2), 0.0)
        t75 = t73 + where(t35, abs(t72 / var0 / var0), 0.0) + t74
        t76 = t70 <= at_least(size7, 2.2250738585072014e-308)
        t77 = t76 | (t70 <= t75) & (t75 < inf) & t43 | (size7 == inf)
        t78 = t50 & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0)
        t79 = t46 & ~(t78 & (t51 & t & t52 & t54 & t57 & t58 & t60 & t61 & t62 & t77))

        def rare2() -> Lanes:
            t80 = ~(t51 & (prior1 == 0.0) & t & t52 & t54 & t57 & t58 & t60 & t61 & t62 & t77)
            t81 = t79 & t80

            def rare3() -> Lanes:
                t82 = (t9 < 2.2250738585072014e-308) & ~(t19 | t56)
                t83 = where(t82, var0.like(4.450147717014403e-308), 0.0)
                t84 = t51 & ((t9 < 9e+307) | t56) & ((t9 != 0.0) | (times_sign(1.0, t9) > 0.0))
                t85 = t9 == inf
                t86 = t84 & (8.97e-16 * t83 <= t9) & (var1 == 0.0) & t & t52 & t54 & t57 & t58
                t87 = where(t85, 0.0, abs(t66 / t9)) + where(t85, 0.0, abs(t10 * (t83 / t9)))
                t88 = 0.0707 * t87
                t89 = where(t32, abs(t71 / t9), 0.0) + where(t35, abs(t72 / t9), 0.0)
                t90 = t89 + where(t38, abs(t39 / t9 - t10 * (t40 / t9)), 0.0)
                t91 = t88 <= at_least(size2, 2.2250738585072014e-308)
                t92 = t86 & ((size2 < 9e+307) | t59 | t85 | t20) & (t10 == t10)
                t93 = t81 & ~(t92 & (t91 | (t88 <= t90) & (t90 < inf) & t43 | (size2 == inf)))
                return _gaussian_log_odds_by_var0_var0_slow(t10, t93, x, mean0, mean1, var0, var1, prior1)

            return patch(y2, t81, rare3)

        return patch(y2, t79, rare2)

    return where(t4, patch(y, t46, rare), nan)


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
_gaussian_log_odds_by_var0_var0_exact = LastResort(f"{__name__}:2cf49ee0df8a19a6053d.exact")
_gaussian_log_odds_by_var0_var0_slow = Deferred(
    f"{__name__}:2cf49ee0df8a19a6053d.slow",
    intervals.extended(_gaussian_log_odds_by_var0_var0_enclosure, _gaussian_log_odds_by_var0_var0_ends, _gaussian_log_odds_by_var0_var0_exact),
)
_gaussian_log_odds_by_var0_var0_rare = Deferred(
    f"{__name__}:2cf49ee0df8a19a6053d.rare",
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
    t = x - mean1
    t2 = t * t
    t3 = t2 / var1
    t4 = var1 * var1
    t5 = (0.5 - t3) / t4
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = at_most(at_most(t4, t2), abs(t3)) >= 2.2250738585072014e-308
    t8 = t6 & (mean0 == mean0) & ((x != 1.0) & (mean1 != 1.0)) & t7
    t9 = ~(t8 & (t4 + abs(t5) < 9e+307))
    return _gaussian_log_odds_by_var1_var1_rare(t5, t9, x, mean0, mean1, var0, var1, prior1)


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
    t5 = x - mean1
    t6 = t5 * t5
    t7 = t6 / var1
    t8 = 0.5 - t7
    t9 = var1 * var1
    t10 = t8 / t9
    t11 = -mean1
    t12 = t7 * var1
    t13 = muladd(2.0, t5 * sum_error(x, t11, t5), product_error(t5, t5, t6)) / var1
    t14 = t13 + (t6 - t12 - product_error(t7, var1, t12)) / var1
    t15 = (sum_error(var1.like(0.5), -t7, t8) - t14) / t9
    t16 = t10 * t9
    t17 = t15 - t10 * (product_error(var1, var1, t9) / t9)
    y = t10 + (t17 + (t8 - t16 - product_error(t10, t9, t16)) / t9)
    t18 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t19 = var1 == 0.0
    t20 = t18 & ((t9 >= 2.2250738585072014e-308) | t19)
    t21 = t5 == 0.0
    t22 = t20 & ((t9 >= 1.1830521861667747e-271) | (t9 == 0.0)) & t
    t23 = t22 & ((t6 >= 2.2250738585072014e-308) | t21)
    size = abs(t7)
    t24 = t23 & ((t6 >= 1.1830521861667747e-271) | (t6 == 0.0))
    t25 = t24 & ((size >= 2.2250738585072014e-308) | t21)
    size2 = abs(t10)
    t26 = t25 & ((size >= 1.1830521861667747e-271) | (t7 == 0.0))
    size3 = abs(t8)
    t27 = t26 & ((size2 >= 1.1830521861667747e-271) | (t10 == 0.0))
    t28 = t27 & ((size3 >= 1.1830521861667747e-271) | (t8 == 0.0))
    t29 = 1.0 / t9
    t30 = 0.0703 * (0.00239 * size * t29)
    t31 = x != 1.0
    t32 = 2.0 * (t5 * x)
    t33 = 1.0 / var1
    t34 = mean1 != 1.0
    t35 = 2.0 * (t5 * t11)
    t36 = where(t31, abs(-(t32 * t33) * t29), 0.0)
    t37 = var1 != 1.0
    t38 = where(t37, abs(t7 * t29 - t10 * (2.0 * t9 * t29)), 0.0)
    t39 = t36 + where(t34, abs(-(t35 * t33) * t29), 0.0) + t38
    size4 = abs(x)
    size5 = abs(t5)
    t40 = (2.87e-14 * size4 <= size5) | t21
    t41 = (t30 <= size2) | (t30 <= t39) & (t39 < inf) & t40
    t42 = t28 & (1.88e-09 * (2.45 * size / t9) <= size2) & t41 & (t9 + size2 < 9e+307)
    t43 = t4 & ~(t42 & (abs(y) < inf))

    def rare() -> Lanes:
        t44 = t8 / var1
        t45 = t44 / var1
        t46 = (x != -inf) & (x != inf) & (mean0 != -inf) & (mean0 != inf)
        t47 = var1 != 0.0
        t48 = t46 & (mean1 != -inf) & (mean1 != inf) & (var0 != 0.0) & (var0 != inf) & t47
        t49 = (size5 < 9e+307) | (size4 == inf) | (abs(mean1) == inf)
        t50 = size5 == inf
        t51 = t18 & (t47 | (times_sign(1.0, var1) > 0.0)) & t & t49
        t52 = t6 == inf
        t53 = abs(var1) == inf
        t54 = t51 & ((t6 < 9e+307) | t50) & ((size < 9e+307) | t52 | t53 | t19)
        size6 = abs(t44)
        t55 = size3 == inf
        t56 = t54 & ((size3 < 9e+307) | (size == inf))
        size7 = abs(t45)
        t57 = (size7 < 9e+307) | (size6 == inf) | t53 | t19
        t58 = (t6 < 2.2250738585072014e-308) & ~(t21 | t50)
        size8 = abs(where(t58, mean1.like(4.450147717014403e-308), 0.0) / var1)
        t59 = (size < 2.2250738585072014e-308) & ~(t21 | t52 | t53)
        t60 = where(t53, 0.0, size8) + where(t59, var1.like(4.450147717014403e-308), 0.0)
        t61 = (size6 < 2.2250738585072014e-308) & ~(t55 | t53)
        t62 = where(t53, 0.0, abs(muladd(2.45, size, t60) / var1))
        size9 = abs((t62 + where(t61, var1.like(4.450147717014403e-308), 0.0)) / var1)
        t63 = 0.0707 * where(t53, 0.0, size9)
        t64 = where(t31, abs(-(t32 / var1) / var1 / var1), 0.0)
        t65 = t64 + where(t34, abs(-(t35 / var1) / var1 / var1), 0.0)
        t66 = t65 + where(t37, abs((t7 / var1 - t44) / var1 - t45), 0.0)
        t67 = t63 <= at_least(size7, 2.2250738585072014e-308)
        t68 = t56 & ((size6 < 9e+307) | t55 | t53 | t19) & t57 & (t45 == t45)
        t69 = t68 & (t67 | (t63 <= t66) & (t66 < inf) & t40 | (size7 == inf))
        t70 = t43 & ~(t48 & (var1 != inf) & (prior1 != 0.0) & (prior1 != 1.0) & t69)
        return _gaussian_log_odds_by_var1_var1_slow(t45, t70, x, mean0, mean1, var0, var1, prior1)

    return where(t4, patch(y, t43, rare), nan)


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
_gaussian_log_odds_by_var1_var1_exact = LastResort(f"{__name__}:519ae1008d31d15af792.exact")
_gaussian_log_odds_by_var1_var1_slow = Deferred(
    f"{__name__}:519ae1008d31d15af792.slow",
    intervals.extended(_gaussian_log_odds_by_var1_var1_enclosure, _gaussian_log_odds_by_var1_var1_ends, _gaussian_log_odds_by_var1_var1_exact),
)
_gaussian_log_odds_by_var1_var1_rare = Deferred(
    f"{__name__}:519ae1008d31d15af792.rare",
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
