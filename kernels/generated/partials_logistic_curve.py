"""The derivatives of logistic_curve that only `Elementwise.partial` gives.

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
    times_sign,
    where,
)
from ..runtime.primitives import exp, expm1, times_exp

FORMULA = 'lower + (-lower + upper)/(1 + exp(-k*(x - x0)))'

DOMAIN = ()

ARGUMENTS = ("x", "lower", "upper", "k", "x0")

PUBLIC = ("logistic_curve", "logistic_curve_d1")


def _logistic_curve_by_lower_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (x - x0)
    size = abs(t)
    u = exp(-size, nonpositive=True)
    t2 = where(t < 0.0, 1.0, u) / (1.0 + u)
    t3 = (lower == lower) & (upper == upper) & (t2 == t2)
    t4 = ~(t3 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (size < 9e+307))
    return _logistic_curve_by_lower_rare(t2, t4, x, lower, upper, k, x0)


def _logistic_curve_by_lower_float32(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (x - x0)
    size = abs(t)
    u = exp(-size, nonpositive=True)
    t2 = where(t < 0.0, 1.0, u) / (1.0 + u)
    t3 = (lower == lower) & (upper == upper) & (t2 == t2)
    t4 = ~(t3 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (size < 2e+38))
    t5 = convert(lower, 64)
    t6 = convert(upper, 64)
    t7 = convert(x0, 64)
    t8 = convert(x, 64)
    return _logistic_curve_by_lower_double(t2, t4, t8, t5, t6, convert(k, 64), t7)


def _logistic_curve_by_lower_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    u = exp(t5)
    t6 = 1.0 + u
    t7 = 1.0 / t6
    size = abs(t4)
    size2 = abs(x)
    size3 = abs(t5)
    t8 = t & t2 & ((size < 9e+307) | (size2 == inf) | (abs(x0) == inf))
    t9 = size3 == inf
    t10 = t8 & ((size3 < 9e+307) | (abs(k) == inf) | (size == inf))
    t11 = u * t5
    t12 = where(t6 == inf, 0.0, abs(t7 * (1.41 * where(t9, 0.0, abs(t11)) / t6)))
    t13 = 0.0709 * t12
    t14 = where(x != 1.0, abs(t7 * (u * (k * x) / t6)), 0.0)
    t15 = where(x0 != 1.0, abs(t7 * (u * (k * -x0) / t6)), 0.0)
    t16 = t14 + where(k != 1.0, abs(t7 * (t11 / t6)), 0.0) + t15
    t17 = (t13 <= t16) & (t16 < inf) & ((2.87e-14 * size2 <= size) | (t4 == 0.0))
    t18 = t10 & ((u < 9e+307) | t9) & ((t6 < 9e+307) | (u == inf)) & (t7 == t7)
    t19 = t18 & ((t13 <= at_least(t7, 2.2250738585072014e-308)) | t17 | (t7 == inf))
    t20 = _logistic_curve_by_lower_slow(t7, t3 & ~t19, x, lower, upper, k, x0)
    return where(t3, t20, nan)


def _logistic_curve_by_lower_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = intervals.exp(-(k * (x - x0)))
    t3 = t + t2
    y = t + intervals.constant(x, -1.0) / t3

    def rare() -> intervals.Interval:
        return t2 / t3

    return intervals.otherwise(y, rare)


_logistic_curve_by_lower_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_lower_exact = LastResort(f"{__name__}:6a04e92f310d5a9b9010.exact")
_logistic_curve_by_lower_slow = Deferred(
    f"{__name__}:6a04e92f310d5a9b9010.slow",
    intervals.extended(_logistic_curve_by_lower_enclosure, _logistic_curve_by_lower_ends, _logistic_curve_by_lower_exact),
)
_logistic_curve_by_lower_rare = Deferred(
    f"{__name__}:6a04e92f310d5a9b9010.rare",
    _logistic_curve_by_lower_guarded,
)
_logistic_curve_by_lower_double = Deferred(
    f"{__name__}:6a04e92f310d5a9b9010.double",
    _logistic_curve_by_lower_float64,
)


_logistic_curve_by_lower = Elementwise(
    "logistic_curve_by_lower",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_lower_float64,
    float32=_logistic_curve_by_lower_float32,
)


@_logistic_curve_by_lower.exposed
def logistic_curve_by_lower(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1 - 1/(1 + exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_lower.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_upper_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (x - x0)
    size = abs(t)
    u = exp(-size, nonpositive=True)
    t2 = where(t < 0.0, u, 1.0) / (1.0 + u)
    t3 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t4 = t3 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t5 = (lower == lower) & (upper == upper) & (t2 == t2)
    t6 = t5 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (size < 9e+307)
    t7 = ~(t4 & (x0 != -inf) & (x0 != inf) & t6)
    return _logistic_curve_by_upper_rare(t2, t7, x, lower, upper, k, x0)


def _logistic_curve_by_upper_float32(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (x - x0)
    size = abs(t)
    u = exp(-size, nonpositive=True)
    t2 = where(t < 0.0, u, 1.0) / (1.0 + u)
    t3 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t4 = t3 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t5 = (lower == lower) & (upper == upper) & (t2 == t2)
    t6 = t5 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (size < 2e+38)
    t7 = ~(t4 & (x0 != -inf) & (x0 != inf) & t6)
    t8 = convert(lower, 64)
    t9 = convert(upper, 64)
    t10 = convert(x0, 64)
    t11 = convert(x, 64)
    return _logistic_curve_by_upper_double(t2, t7, t11, t8, t9, convert(k, 64), t10)


def _logistic_curve_by_upper_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    t6 = -t5
    u = exp(t6)
    t7 = 1.0 + u
    t8 = 1.0 / t7
    t9 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t10 = t9 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size = abs(t4)
    size2 = abs(x)
    size3 = abs(t5)
    t11 = t & t2 & ((size < 9e+307) | (size2 == inf) | (abs(x0) == inf))
    t12 = size3 == inf
    t13 = t11 & ((size3 < 9e+307) | (abs(k) == inf) | (size == inf))
    t14 = u * t6
    t15 = where(t7 == inf, 0.0, abs(t8 * (1.41 * where(t12, 0.0, abs(t14)) / t7)))
    t16 = 0.0709 * t15
    t17 = where(x != 1.0, abs(t8 * (u * -(k * x) / t7)), 0.0)
    t18 = where(x0 != 1.0, abs(t8 * (u * -(k * -x0) / t7)), 0.0)
    t19 = t17 + where(k != 1.0, abs(t8 * (t14 / t7)), 0.0) + t18
    t20 = (t16 <= t19) & (t19 < inf) & ((2.87e-14 * size2 <= size) | (t4 == 0.0))
    t21 = t13 & ((u < 9e+307) | t12) & ((t7 < 9e+307) | (u == inf)) & (t8 == t8)
    t22 = t21 & ((t16 <= at_least(t8, 2.2250738585072014e-308)) | t20 | (t8 == inf))
    t23 = t3 & ~(t10 & (x0 != -inf) & (x0 != inf) & t22)
    t24 = _logistic_curve_by_upper_slow(t8, t23, x, lower, upper, k, x0)
    return where(t3, t24, nan)


def _logistic_curve_by_upper_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    return t / (t + intervals.exp(-(k * (x - x0))))


_logistic_curve_by_upper_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_upper_exact = LastResort(f"{__name__}:f2a7686148db9d4fffba.exact")
_logistic_curve_by_upper_slow = Deferred(
    f"{__name__}:f2a7686148db9d4fffba.slow",
    intervals.extended(_logistic_curve_by_upper_enclosure, _logistic_curve_by_upper_ends, _logistic_curve_by_upper_exact),
)
_logistic_curve_by_upper_rare = Deferred(
    f"{__name__}:f2a7686148db9d4fffba.rare",
    _logistic_curve_by_upper_guarded,
)
_logistic_curve_by_upper_double = Deferred(
    f"{__name__}:f2a7686148db9d4fffba.double",
    _logistic_curve_by_upper_float64,
)


_logistic_curve_by_upper = Elementwise(
    "logistic_curve_by_upper",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_upper_float64,
    float32=_logistic_curve_by_upper_float32,
)


@_logistic_curve_by_upper.exposed
def logistic_curve_by_upper(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1/(1 + exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_upper.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x0 - x
    t2 = k * t
    u = exp(-t2)
    t3 = lower - upper
    t4 = u * t3
    t5 = 1.0 + u
    t6 = t5 * t5
    t7 = t4 * t / t6
    t8 = (abs(t4) >= 2.2250738585072014e-308) | (t3 == 0.0)
    t9 = t8 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t10 = ~(t9 & (u >= 2.2250738585072014e-308) & (abs(t2) + t6 + abs(t7) < 9e+307))
    return _logistic_curve_by_k_rare(t7, t10, x, lower, upper, k, x0)


def _logistic_curve_by_k_float32(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = u * (upper - lower)
    t2 = 1.0 + u
    t3 = t * (x0 - x) / (t2 * t2)
    t4 = (k != 1.0) & (at_most(u, abs(t)) >= 1.1754943508222875e-38)
    t5 = ~(t4 & (size + abs(t3) < 2e+38))
    t6 = convert(lower, 64)
    t7 = convert(upper, 64)
    t8 = convert(x0, 64)
    t9 = convert(x, 64)
    return _logistic_curve_by_k_double(-t3, t5, t9, t6, t7, convert(k, 64), t8)


def _logistic_curve_by_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = upper - lower
    t3 = x0 - x
    t4 = t2 * t3
    t5 = x - x0
    t6 = k * t5
    size = abs(t6)
    t7 = -size
    t8 = where(t6 < 0.0, x0.like(1.0), -1.0) * product_error(k, t5, t6)
    t9 = times_exp(x0.like(1.0), t7, t8, nonpositive=True)
    t10 = 1.0 + t9
    t11 = t4 / t10
    t12 = t11 / t10
    t13 = times_exp(t12, t7, t8, nonpositive=True)
    t14 = -t13
    size2 = abs(t2)
    size3 = abs(upper)
    size4 = abs(t3)
    size5 = abs(x0)
    t15 = size5 == inf
    size6 = abs(x)
    t16 = size6 == inf
    t17 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    size7 = abs(t4)
    t18 = (size7 < 9e+307) | (size2 == inf) | (size4 == inf)
    size8 = abs(t5)
    size9 = abs(t11)
    t19 = abs(t10) == inf
    t20 = t10 == 0.0
    t21 = t17 & ((size4 < 9e+307) | t15 | t16) & t18 & ((size8 < 9e+307) | t16 | t15)
    size10 = abs(t12)
    t22 = t21 & ((size9 < 9e+307) | (size7 == inf) | t19 | t20)
    size11 = abs(t13)
    t23 = size10 == inf
    t24 = size == inf
    t25 = t22 & ((size10 < 9e+307) | (size9 == inf) | t19 | t20)
    t26 = t25 & ((size11 < 9e+307) | t23 | t24) & ((size10 < inf) | (size < inf))
    t27 = t9 * t7
    t28 = 1.41 * where(t24, 0.0, abs(t27)) / t10
    t29 = where(t19, 0.0, abs(where(t19, 0.0, abs(t11 * t28)) / t10))
    size12 = abs(times_exp(t29 + where(t19, 0.0, abs(t12 * t28)), t7, nonpositive=True))
    t30 = muladd(1.41, where(t24, 0.0, abs(t13 * t7)), where(t23, 0.0, size12))
    t31 = 0.0732 * t30
    t32 = -times_sign(k * x, t6)
    t33 = t9 * t32 / t10
    t34 = (t2 * -x / t10 - t11 * t33) / t10 - t12 * t33
    size13 = abs(muladd(t13, t32, times_exp(t34, t7, nonpositive=True)))
    size14 = abs(times_exp(t3 * -lower / t10 / t10, t7, nonpositive=True))
    size15 = abs(times_exp(t3 * upper / t10 / t10, t7, nonpositive=True))
    t35 = where(x != 1.0, size13, 0.0) + where(lower != 1.0, size14, 0.0)
    t36 = t27 / t10
    t37 = times_exp(-(t11 * t36) / t10 - t12 * t36, t7, nonpositive=True)
    t38 = where(k != 1.0, abs(muladd(t13, t7, t37)), 0.0)
    t39 = -times_sign(k * -x0, t6)
    t40 = t9 * t39 / t10
    t41 = (t2 * x0 / t10 - t11 * t40) / t10 - t12 * t40
    size16 = abs(muladd(t13, t39, times_exp(t41, t7, nonpositive=True)))
    t42 = t35 + where(upper != 1.0, size15, 0.0) + t38 + where(x0 != 1.0, size16, 0.0)
    t43 = (t31 <= t42) & (t42 < inf) & ((2.87e-14 * size3 <= size2) | (t2 == 0.0))
    t44 = t43 & ((2.87e-14 * size5 <= size4) | (t3 == 0.0))
    t45 = t44 & ((2.87e-14 * size6 <= size8) | (t5 == 0.0))
    t46 = (t31 <= at_least(size11, 2.2250738585072014e-308)) | t45 | (size11 == inf)
    t47 = t & ~(t26 & (t14 == t14) & t46)
    return where(t, _logistic_curve_by_k_slow(t14, t47, x, lower, upper, k, x0), nan)


def _logistic_curve_by_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * (upper - lower) * (x0 - x) / (t2 * t2))


_logistic_curve_by_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_k_exact = LastResort(f"{__name__}:dc606951f3a6a7638467.exact")
_logistic_curve_by_k_slow = Deferred(
    f"{__name__}:dc606951f3a6a7638467.slow",
    intervals.extended(_logistic_curve_by_k_enclosure, _logistic_curve_by_k_ends, _logistic_curve_by_k_exact),
)
_logistic_curve_by_k_rare = Deferred(
    f"{__name__}:dc606951f3a6a7638467.rare",
    _logistic_curve_by_k_guarded,
)
_logistic_curve_by_k_double = Deferred(
    f"{__name__}:dc606951f3a6a7638467.double",
    _logistic_curve_by_k_float64,
)


_logistic_curve_by_k = Elementwise(
    "logistic_curve_by_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_k_float64,
    float32=_logistic_curve_by_k_float32,
)


@_logistic_curve_by_k.exposed
def logistic_curve_by_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-(-lower + upper)*(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_k.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = u * k
    t2 = 1.0 + u
    t3 = t * (upper - lower) / (t2 * t2)
    t4 = (abs(t) >= 2.2250738585072014e-308) | (k == 0.0)
    t5 = t4 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t6 = ~(t5 & (u >= 2.2250738585072014e-308) & (size + abs(t3) < 9e+307))
    return _logistic_curve_by_x0_rare(-t3, t6, x, lower, upper, k, x0)


def _logistic_curve_by_x0_float32(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = u * k
    t2 = 1.0 + u
    t3 = t * (upper - lower) / (t2 * t2)
    t4 = (abs(t) >= 1.1754943508222875e-38) | (k == 0.0)
    t5 = t4 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (u >= 1.1754943508222875e-38)
    t6 = ~(t5 & (size + abs(t3) < 2e+38))
    t7 = convert(lower, 64)
    t8 = convert(upper, 64)
    t9 = convert(x0, 64)
    t10 = convert(x, 64)
    return _logistic_curve_by_x0_double(-t3, t6, t10, t7, t8, convert(k, 64), t9)


def _logistic_curve_by_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = upper - lower
    t3 = k * t2
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = t3 / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = -t12
    size2 = abs(t2)
    size3 = abs(upper)
    size4 = abs(t3)
    t14 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    size5 = abs(t4)
    size6 = abs(x)
    t15 = t14 & ((size4 < 9e+307) | (abs(k) == inf) | (size2 == inf))
    size7 = abs(t10)
    t16 = abs(t9) == inf
    t17 = t9 == 0.0
    t18 = t15 & ((size5 < 9e+307) | (size6 == inf) | (abs(x0) == inf))
    size8 = abs(t11)
    t19 = t18 & ((size7 < 9e+307) | (size4 == inf) | t16 | t17)
    size9 = abs(t12)
    t20 = size8 == inf
    t21 = size == inf
    t22 = t19 & ((size8 < 9e+307) | (size7 == inf) | t16 | t17)
    t23 = t22 & ((size9 < 9e+307) | t20 | t21) & ((size8 < inf) | (size < inf))
    t24 = t8 * t6
    t25 = 1.41 * where(t21, 0.0, abs(t24)) / t9
    t26 = where(t16, 0.0, abs(where(t16, 0.0, abs(t10 * t25)) / t9))
    size10 = abs(times_exp(t26 + where(t16, 0.0, abs(t11 * t25)), t6, nonpositive=True))
    t27 = muladd(1.41, where(t21, 0.0, abs(t12 * t6)), where(t20, 0.0, size10))
    t28 = 0.073 * t27
    t29 = -times_sign(k * x, t5)
    t30 = t8 * t29 / t9
    t31 = times_exp(-(t10 * t30) / t9 - t11 * t30, t6, nonpositive=True)
    size11 = abs(times_exp(k * -lower / t9 / t9, t6, nonpositive=True))
    t32 = where(x != 1.0, abs(muladd(t12, t29, t31)), 0.0)
    size12 = abs(times_exp(k * upper / t9 / t9, t6, nonpositive=True))
    t33 = t24 / t9
    t34 = times_exp((t10 - t10 * t33) / t9 - t11 * t33, t6, nonpositive=True)
    t35 = t32 + where(lower != 1.0, size11, 0.0) + where(upper != 1.0, size12, 0.0)
    t36 = -times_sign(k * -x0, t5)
    t37 = t8 * t36 / t9
    t38 = times_exp(-(t10 * t37) / t9 - t11 * t37, t6, nonpositive=True)
    t39 = t35 + where(k != 1.0, abs(muladd(t12, t6, t34)), 0.0)
    t40 = t39 + where(x0 != 1.0, abs(muladd(t12, t36, t38)), 0.0)
    t41 = (t28 <= t40) & (t40 < inf) & ((2.87e-14 * size3 <= size2) | (t2 == 0.0))
    t42 = t41 & ((2.87e-14 * size6 <= size5) | (t4 == 0.0))
    t43 = (t28 <= at_least(size9, 2.2250738585072014e-308)) | t42 | (size9 == inf)
    t44 = t & ~(t23 & (t13 == t13) & t43)
    return where(t, _logistic_curve_by_x0_slow(t13, t44, x, lower, upper, k, x0), nan)


def _logistic_curve_by_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * k * (upper - lower) / (t2 * t2))


_logistic_curve_by_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x0_exact = LastResort(f"{__name__}:ba5fe4b607b18531463b.exact")
_logistic_curve_by_x0_slow = Deferred(
    f"{__name__}:ba5fe4b607b18531463b.slow",
    intervals.extended(_logistic_curve_by_x0_enclosure, _logistic_curve_by_x0_ends, _logistic_curve_by_x0_exact),
)
_logistic_curve_by_x0_rare = Deferred(
    f"{__name__}:ba5fe4b607b18531463b.rare",
    _logistic_curve_by_x0_guarded,
)
_logistic_curve_by_x0_double = Deferred(
    f"{__name__}:ba5fe4b607b18531463b.double",
    _logistic_curve_by_x0_float64,
)


_logistic_curve_by_x0 = Elementwise(
    "logistic_curve_by_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x0_float64,
    float32=_logistic_curve_by_x0_float32,
)


@_logistic_curve_by_x0.exposed
def logistic_curve_by_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-k*(-lower + upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x0.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x_x_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = k * k
    t4 = u * t3
    t5 = upper - lower
    t6 = t4 * t5
    t7 = 1.0 + u
    t8 = t7 * t7 * t7
    t9 = t6 * expm1(t2) / t8
    t10 = k == 0.0
    size = abs(t2)
    t11 = (size >= 2.2250738585072014e-308) | (t10 | (t == 0.0))
    t12 = ((t3 >= 2.2250738585072014e-308) | t10) & t11
    t13 = (abs(t6) >= 2.2250738585072014e-308) | (t10 | (t5 == 0.0))
    t14 = t12 & ((t4 >= 2.2250738585072014e-308) | t10) & t13
    t15 = t14 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t16 = ~(t15 & (u >= 2.2250738585072014e-308) & (size + t8 + abs(t9) < 9e+307))
    return _logistic_curve_by_x_x_rare(-t9, t16, x, lower, upper, k, x0)


def _logistic_curve_by_x_x_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = k * k
    t3 = x - x0
    t4 = k * t3
    t5 = -t4
    t6 = product_error(k, t3, t4)
    t7 = -1.0 * t6
    t8 = times_exp(x0.like(1.0), t5, t7)
    t9 = 1.0 + t8
    t10 = t2 / t9
    t11 = 2.0 / t9
    t12 = times_exp(t11, t5, t7)
    t13 = -1.0 + t12
    t14 = t10 * t13
    t15 = t14 / t9
    t16 = upper - lower
    t17 = t15 * t16
    y = times_exp(t17, t5, t7)
    t18 = abs(k) == inf
    size = abs(t16)
    size2 = abs(upper)
    t19 = (size < 9e+307) | (size2 == inf) | (abs(lower) == inf)
    size3 = abs(t3)
    size4 = abs(x)
    t20 = (size3 < 9e+307) | (size4 == inf) | (abs(x0) == inf)
    size5 = abs(t4)
    t21 = size3 == inf
    t22 = ((t2 < 9e+307) | t18) & t19 & t20 & ((size5 < 9e+307) | t18 | t21)
    size6 = abs(t8)
    t23 = abs(x0.like(1.0)) == inf
    t24 = size5 == inf
    t25 = t5 < 0.0
    t26 = size5 < inf
    size7 = abs(t9)
    t27 = t22 & ((size6 < 9e+307) | t23 | t24) & (t25 | t26)
    size8 = abs(t10)
    t28 = t2 == inf
    t29 = size7 == inf
    t30 = t9 == 0.0
    t31 = t27 & ((size7 < 9e+307) | (size6 == inf))
    size9 = abs(t12)
    size10 = abs(t11)
    t32 = size10 == inf
    t33 = t31 & ((size8 < 9e+307) | t28 | t29 | t30) & ((size9 < 9e+307) | t32 | t24)
    size11 = abs(t13)
    size12 = abs(t14)
    t34 = size8 == inf
    t35 = size11 == inf
    t36 = t33 & (t25 & (size10 < inf) | t26) & ((size11 < 9e+307) | (size9 == inf))
    t37 = k == 0.0
    t38 = (t2 < 2.2250738585072014e-308) & ~(t37 | t18)
    t39 = where(t38, k.like(4.450147717014403e-308), 0.0)
    t40 = where(t29, 0.0, abs(t39 / t9))
    t41 = t37 | t28
    t42 = (size8 < 2.2250738585072014e-308) & ~(t41 | t29)
    t43 = where(t42, x.like(4.450147717014403e-308), 0.0)
    t44 = (size10 < 2.2250738585072014e-308) & ~t29
    t45 = where(t44, x.like(4.450147717014403e-308), 0.0)
    t46 = (size9 < 2.2250738585072014e-308) & ~(t32 | t24)
    t47 = where(t46, x.like(4.450147717014403e-308), 0.0)
    t48 = muladd(2120.0, size9, where(t32, 0.0, abs(times_exp(t45, t5))) + t47)
    t49 = t36 & ((size12 < 9e+307) | t34 | t35) & (8.97e-16 * (t40 + t43) <= size8)
    size13 = abs(t15)
    t50 = size12 == inf
    size14 = abs(t17)
    t51 = size13 == inf
    t52 = size == inf
    t53 = t49 & (8.97e-16 * t48 <= size11) & ((size13 < 9e+307) | t50 | t29 | t30)
    size15 = abs(y)
    t54 = size14 == inf
    t55 = t53 & ((size14 < 9e+307) | t51 | t52) & ((size15 < 9e+307) | t54 | t24)
    t56 = t8 * t5
    t57 = where(t24, 0.0, abs(t56)) / t9
    t58 = where(t32, 0.0, abs(times_exp(where(t29, 0.0, abs(t11 * t57)) + t45, t5)))
    size16 = abs(t10 * muladd(2.91, size9, t58 + where(t24, 0.0, abs(t12 * t5)) + t47))
    t59 = (size12 < 2.2250738585072014e-308) & ~(t37 | t34 | t35)
    t60 = abs(t13 * (t40 + where(t29, 0.0, abs(t10 * t57)) + t43)) + size16
    size17 = abs((t60 + where(t59, x.like(4.450147717014403e-308), 0.0)) / t9)
    t61 = (size13 < 2.2250738585072014e-308) & ~(t37 | t50 | t29)
    t62 = where(t29, 0.0, size17) + where(t29, 0.0, abs(t15 * t57))
    t63 = t16 == 0.0
    t64 = t37 | t63
    t65 = (size14 < 2.2250738585072014e-308) & ~(t64 | t51 | t52)
    size18 = abs(t16 * (t62 + where(t61, x.like(4.450147717014403e-308), 0.0)))
    t66 = times_exp(size18 + where(t65, lower.like(4.450147717014403e-308), 0.0), t5)
    t67 = 0.0735 * (where(t54, 0.0, abs(t66)) + where(t24, 0.0, abs(y * t5)))
    t68 = x != 1.0
    t69 = k * x
    t70 = -t69
    t71 = t8 * t70 / t9
    t72 = t10 * muladd(t12, t70, times_exp(-(t11 * t71), t5))
    t73 = times_exp(t16 * (muladd(t13, -(t10 * t71), t72) / t9 - t15 * t71), t5)
    t74 = lower != 1.0
    t75 = -lower
    t76 = where(t74, abs(times_exp(t15 * t75, t5)), 0.0)
    t77 = upper != 1.0
    t78 = where(t77, abs(times_exp(t15 * upper, t5)), 0.0)
    t79 = k != 1.0
    t80 = 2.0 * t2
    t81 = t56 / t9
    t82 = t10 * muladd(t12, t5, times_exp(-(t11 * t81), t5))
    t83 = t16 * (muladd(t13, t80 / t9 - t10 * t81, t82) / t9 - t15 * t81)
    t84 = where(t79, abs(muladd(y, t5, times_exp(t83, t5))), 0.0)
    t85 = x0 != 1.0
    t86 = k * -x0
    t87 = -t86
    t88 = t8 * t87 / t9
    t89 = t10 * muladd(t12, t87, times_exp(-(t11 * t88), t5))
    t90 = times_exp(t16 * (muladd(t13, -(t10 * t88), t89) / t9 - t15 * t88), t5)
    t91 = where(t68, abs(muladd(y, t70, t73)), 0.0) + t76 + t78 + t84
    t92 = t91 + where(t85, abs(muladd(y, t87, t90)), 0.0)
    t93 = t3 == 0.0
    t94 = (2.87e-14 * size4 <= size3) | t93
    t95 = (2.87e-14 * size2 <= size) | t63
    t96 = t67 <= at_least(size15, 2.2250738585072014e-308)
    t97 = t96 | (t67 <= t92) & (t92 < inf) & t94 & t95 | (size15 == inf)
    t98 = t & ~(t55 & (t25 & (size14 < inf) | t26) & (y == y) & t97)

    def rare() -> Lanes:
        t99 = 1.0 * t6
        t100 = times_exp(x0.like(1.0), t4, t99)
        t101 = 1.0 + t100
        t102 = t2 / t101
        t103 = t102 * t16
        t104 = t103 / t101
        m = expm1(t4)
        t105 = t104 * m
        t106 = t105 / t101
        t107 = times_exp(t106, t4, t99)
        t108 = -t107
        size19 = abs(t100)
        t109 = t4 < 0.0
        t110 = t37 | t93
        t111 = (size5 < 2.2250738585072014e-308) & ~(t110 | t18 | t21)
        t112 = where(t111, x0.like(4.450147717014403e-308), 0.0)
        t113 = muladd(2.220446049250313e-16, t112, t4) < -3000.0
        t114 = t22 & ((size19 < 9e+307) | t23 | t24) & (t109 | t26)
        size20 = abs(t101)
        t115 = t114 & ((t112 <= 1110000000000000.0) | t113 | (t4 == -inf))
        size21 = abs(t102)
        t116 = size20 == inf
        t117 = t101 == 0.0
        t118 = t115 & ((size20 < 9e+307) | (size19 == inf))
        size22 = abs(t103)
        t119 = size21 == inf
        t120 = t118 & ((size21 < 9e+307) | t28 | t116 | t117)
        size23 = abs(t104)
        t121 = size22 == inf
        t122 = t120 & ((size22 < 9e+307) | t119 | t52)
        size24 = abs(m)
        size25 = abs(t105)
        t123 = size23 == inf
        t124 = size24 == inf
        t125 = t122 & ((size23 < 9e+307) | t121 | t116 | t117) & ((size24 < 9e+307) | t24)
        t126 = where(t116, 0.0, abs(t39 / t101))
        t127 = (size21 < 2.2250738585072014e-308) & ~(t41 | t116)
        t128 = where(t127, x.like(4.450147717014403e-308), 0.0)
        t129 = (size22 < 2.2250738585072014e-308) & ~(t64 | t119 | t52)
        t130 = where(t129, lower.like(4.450147717014403e-308), 0.0)
        t131 = (size23 < 2.2250738585072014e-308) & ~(t64 | t121 | t116)
        t132 = where(t131, lower.like(4.450147717014403e-308), 0.0)
        t133 = where(t116, 0.0, abs((abs(t16 * (t126 + t128)) + t130) / t101)) + t132
        t134 = 1.0 + m
        t135 = where(t24, 0.0, abs(t134 * t112))
        t136 = t125 & ((size25 < 9e+307) | t123 | t124) & (8.97e-16 * t133 <= size23)
        size26 = abs(t106)
        t137 = size25 == inf
        t138 = (size26 < 9e+307) | t137 | t116 | t117
        size27 = abs(t107)
        t139 = size26 == inf
        t140 = t136 & (8.97e-16 * t135 <= size24) & t138 & ((size27 < 9e+307) | t139 | t24)
        t141 = t100 * t4
        t142 = where(t24, 0.0, abs(t141)) / t101
        t143 = abs(t16 * (t126 + where(t116, 0.0, abs(t102 * t142)) + t128)) + t130
        t144 = where(t116, 0.0, abs(t143 / t101)) + where(t116, 0.0, abs(t104 * t142))
        t145 = t134 * t4
        size28 = abs(t104 * muladd(1.41, where(t24, 0.0, abs(t145)), t135))
        t146 = t64 | t110
        t147 = (size25 < 2.2250738585072014e-308) & ~(t146 | t123 | t124)
        t148 = where(t147, lower.like(4.450147717014403e-308), 0.0)
        t149 = where(t116, 0.0, abs((abs(m * (t144 + t132)) + size28 + t148) / t101))
        t150 = (size26 < 2.2250738585072014e-308) & ~(t146 | t137 | t116)
        t151 = where(t150, lower.like(4.450147717014403e-308), 0.0)
        size29 = abs(times_exp(t149 + where(t116, 0.0, abs(t106 * t142)) + t151, t4))
        t152 = 0.0752 * (where(t139, 0.0, size29) + where(t24, 0.0, abs(t107 * t4)))
        t153 = t100 * t69 / t101
        t154 = muladd(m, t16 * -(t102 * t153) / t101 - t104 * t153, t104 * (t134 * t69))
        size30 = abs(muladd(t107, t69, times_exp(t154 / t101 - t106 * t153, t4)))
        t155 = where(t74, abs(times_exp(m * (t102 * t75 / t101) / t101, t4)), 0.0)
        t156 = where(t77, abs(times_exp(m * (t102 * upper / t101) / t101, t4)), 0.0)
        t157 = t141 / t101
        t158 = t16 * (t80 / t101 - t102 * t157) / t101 - t104 * t157
        t159 = times_exp(muladd(m, t158, t104 * t145) / t101 - t106 * t157, t4)
        t160 = where(t79, abs(muladd(t107, t4, t159)), 0.0)
        t161 = t100 * t86 / t101
        t162 = muladd(m, t16 * -(t102 * t161) / t101 - t104 * t161, t104 * (t134 * t86))
        size31 = abs(muladd(t107, t86, times_exp(t162 / t101 - t106 * t161, t4)))
        t163 = where(t68, size30, 0.0) + t155 + t156 + t160 + where(t85, size31, 0.0)
        t164 = t152 <= at_least(size27, 2.2250738585072014e-308)
        t165 = t164 | (t152 <= t163) & (t163 < inf) & t94 & t95 | (size27 == inf)
        t166 = t98 & ~(t140 & (t109 & (size26 < inf) | t26) & (t108 == t108) & t165)
        return _logistic_curve_by_x_x_slow(t108, t166, x, lower, upper, k, x0)

    return where(t, patch(y, t98, rare), nan)


def _logistic_curve_by_x_x_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = k * (x - x0)
    t2 = intervals.exp(-t)
    t3 = k * k
    t4 = intervals.constant(x, 1.0)
    t5 = t4 + t2
    t6 = intervals.constant(x, -1.0) + intervals.constant(x, 2.0) * t2 / t5
    t7 = upper - lower
    y = t2 * t3 * t6 * t7 / (t5 * t5)

    def rare() -> intervals.Interval:
        t8 = intervals.exp(t)
        t9 = t4 + t8
        return -(t8 * t3 * t7 * intervals.expm1(t) / (t9 * t9 * t9))

    return intervals.otherwise(y, rare)


_logistic_curve_by_x_x_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_x_exact = LastResort(f"{__name__}:5b3647140f28f2192cab.exact")
_logistic_curve_by_x_x_slow = Deferred(
    f"{__name__}:5b3647140f28f2192cab.slow",
    intervals.extended(_logistic_curve_by_x_x_enclosure, _logistic_curve_by_x_x_ends, _logistic_curve_by_x_x_exact),
)
_logistic_curve_by_x_x_rare = Deferred(
    f"{__name__}:5b3647140f28f2192cab.rare",
    _logistic_curve_by_x_x_guarded,
)


_logistic_curve_by_x_x = Elementwise(
    "logistic_curve_by_x_x",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_x_float64,
)


@_logistic_curve_by_x_x.exposed
def logistic_curve_by_x_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k**2*(-1 + 2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0))))*(-lower +
    upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_x.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x_lower_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = -(u * k / (t * t))
    t3 = (lower == lower) & (upper == upper) & (t2 == t2)
    t4 = t3 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t5 = ~(t4 & (u >= 2.2250738585072014e-308) & (size < 9e+307))
    return _logistic_curve_by_x_lower_rare(t2, t5, x, lower, upper, k, x0)


def _logistic_curve_by_x_lower_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = k / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = -t12
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t12)
    size5 = abs(t11)
    t14 = size5 == inf
    t15 = size == inf
    t16 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    t17 = t16 & ((size4 < 9e+307) | t14 | t15) & ((size5 < inf) | (size < inf))
    t18 = abs(t9) == inf
    t19 = t8 * t6
    t20 = 1.41 * where(t15, 0.0, abs(t19)) / t9
    t21 = where(t18, 0.0, abs(where(t18, 0.0, abs(t10 * t20)) / t9))
    size6 = abs(times_exp(t21 + where(t18, 0.0, abs(t11 * t20)), t6, nonpositive=True))
    t22 = muladd(1.41, where(t15, 0.0, abs(t12 * t6)), where(t14, 0.0, size6))
    t23 = 0.0726 * t22
    t24 = -times_sign(k * x, t5)
    t25 = t8 * t24 / t9
    t26 = times_exp(-(t10 * t25) / t9 - t11 * t25, t6, nonpositive=True)
    t27 = t19 / t9
    t28 = times_exp((t10 - t10 * t27) / t9 - t11 * t27, t6, nonpositive=True)
    t29 = where(x != 1.0, abs(muladd(t12, t24, t26)), 0.0)
    t30 = -times_sign(k * -x0, t5)
    t31 = t8 * t30 / t9
    t32 = times_exp(-(t10 * t31) / t9 - t11 * t31, t6, nonpositive=True)
    t33 = t29 + where(k != 1.0, abs(muladd(t12, t6, t28)), 0.0)
    t34 = t33 + where(x0 != 1.0, abs(muladd(t12, t30, t32)), 0.0)
    t35 = (t23 <= t34) & (t34 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t36 = (t23 <= at_least(size4, 2.2250738585072014e-308)) | t35 | (size4 == inf)
    t37 = t3 & ~(t17 & (t13 == t13) & t36)
    t38 = _logistic_curve_by_x_lower_slow(t13, t37, x, lower, upper, k, x0)
    return where(t3, t38, nan)


def _logistic_curve_by_x_lower_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * k / (t2 * t2))


_logistic_curve_by_x_lower_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_lower_exact = LastResort(f"{__name__}:98513f6e8bdae9c204cf.exact")
_logistic_curve_by_x_lower_slow = Deferred(
    f"{__name__}:98513f6e8bdae9c204cf.slow",
    intervals.extended(_logistic_curve_by_x_lower_enclosure, _logistic_curve_by_x_lower_ends, _logistic_curve_by_x_lower_exact),
)
_logistic_curve_by_x_lower_rare = Deferred(
    f"{__name__}:98513f6e8bdae9c204cf.rare",
    _logistic_curve_by_x_lower_guarded,
)


_logistic_curve_by_x_lower = Elementwise(
    "logistic_curve_by_x_lower",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_lower_float64,
)


@_logistic_curve_by_x_lower.exposed
def logistic_curve_by_x_lower(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-k*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_lower.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x_upper_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = u * k / (t * t)
    t3 = (lower == lower) & (upper == upper) & (t2 == t2)
    t4 = t3 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t5 = ~(t4 & (u >= 2.2250738585072014e-308) & (size < 9e+307))
    return _logistic_curve_by_x_upper_rare(t2, t5, x, lower, upper, k, x0)


def _logistic_curve_by_x_upper_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = k / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t12)
    size5 = abs(t11)
    t13 = size5 == inf
    t14 = size == inf
    t15 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    t16 = t15 & ((size4 < 9e+307) | t13 | t14) & ((size5 < inf) | (size < inf))
    t17 = abs(t9) == inf
    t18 = t8 * t6
    t19 = 1.41 * where(t14, 0.0, abs(t18)) / t9
    t20 = where(t17, 0.0, abs(where(t17, 0.0, abs(t10 * t19)) / t9))
    size6 = abs(times_exp(t20 + where(t17, 0.0, abs(t11 * t19)), t6, nonpositive=True))
    t21 = muladd(1.41, where(t14, 0.0, abs(t12 * t6)), where(t13, 0.0, size6))
    t22 = 0.0726 * t21
    t23 = -times_sign(k * x, t5)
    t24 = t8 * t23 / t9
    t25 = times_exp(-(t10 * t24) / t9 - t11 * t24, t6, nonpositive=True)
    t26 = t18 / t9
    t27 = times_exp((t10 - t10 * t26) / t9 - t11 * t26, t6, nonpositive=True)
    t28 = where(x != 1.0, abs(muladd(t12, t23, t25)), 0.0)
    t29 = -times_sign(k * -x0, t5)
    t30 = t8 * t29 / t9
    t31 = times_exp(-(t10 * t30) / t9 - t11 * t30, t6, nonpositive=True)
    t32 = t28 + where(k != 1.0, abs(muladd(t12, t6, t27)), 0.0)
    t33 = t32 + where(x0 != 1.0, abs(muladd(t12, t29, t31)), 0.0)
    t34 = (t22 <= t33) & (t33 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t35 = (t22 <= at_least(size4, 2.2250738585072014e-308)) | t34 | (size4 == inf)
    t36 = t3 & ~(t16 & (t12 == t12) & t35)
    t37 = _logistic_curve_by_x_upper_slow(t12, t36, x, lower, upper, k, x0)
    return where(t3, t37, nan)


def _logistic_curve_by_x_upper_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return t * k / (t2 * t2)


_logistic_curve_by_x_upper_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_upper_exact = LastResort(f"{__name__}:679ba92204e7417084f8.exact")
_logistic_curve_by_x_upper_slow = Deferred(
    f"{__name__}:679ba92204e7417084f8.slow",
    intervals.extended(_logistic_curve_by_x_upper_enclosure, _logistic_curve_by_x_upper_ends, _logistic_curve_by_x_upper_exact),
)
_logistic_curve_by_x_upper_rare = Deferred(
    f"{__name__}:679ba92204e7417084f8.rare",
    _logistic_curve_by_x_upper_guarded,
)


_logistic_curve_by_x_upper = Elementwise(
    "logistic_curve_by_x_upper",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_upper_float64,
)


@_logistic_curve_by_x_upper.exposed
def logistic_curve_by_x_upper(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_upper.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = upper - lower
    t4 = u * t3
    t5 = x0 - x
    t6 = muladd(k, t5, 1.0)
    t7 = k * t5
    t8 = -2.0 * t7
    t9 = 1.0 + u
    t10 = t8 / t9
    t11 = t6 + t10
    t12 = t9 * t9
    t13 = t4 * t11 / t12
    t14 = t3 == 0.0
    size = abs(t7)
    t15 = t5 == 0.0
    t16 = (k == 0.0) | t15
    t17 = (abs(t4) >= 2.2250738585072014e-308) | t14
    t18 = t17 & ((size >= 2.2250738585072014e-308) | t16)
    size2 = abs(t10)
    t19 = t18 & ((abs(t8) >= 2.2250738585072014e-308) | t16)
    t20 = u * t2
    t21 = 1.41 * abs(t20)
    t22 = 1.0 / t9
    t23 = muladd(1.41, size, abs(t6)) + muladd(2.5, size2, abs(t10 * (t21 * t22)))
    t24 = 1.0 / t12
    t25 = (abs(t11 * abs(t3 * t21)) + abs(t4 * t23)) * t24
    t26 = 0.074 * (t25 + abs(t13 * (2.0 * (t9 * t21) * t24)))
    size3 = abs(t13)
    t27 = u * (k * x)
    t28 = -x
    t29 = t4 * muladd(k, t28, -2.0 * (k * t28) * t22 - t10 * (t27 * t22))
    size4 = abs(muladd(t11, t3 * t27, t29) * t24 - t13 * (2.0 * (t9 * t27) * t24))
    t30 = where(lower != 1.0, abs(t11 * (u * -lower) * t24), 0.0)
    t31 = where(upper != 1.0, abs(t11 * (u * upper) * t24), 0.0)
    t32 = muladd(t11, t3 * t20, t4 * muladd(k, t5, t10 - t10 * (t20 * t22))) * t24
    t33 = where(k != 1.0, abs(t32 - t13 * (2.0 * (t9 * t20) * t24)), 0.0)
    t34 = u * (k * -x0)
    t35 = t4 * muladd(k, x0, -2.0 * (k * x0) * t22 - t10 * (t34 * t22))
    size5 = abs(muladd(t11, t3 * t34, t35) * t24 - t13 * (2.0 * (t9 * t34) * t24))
    t36 = where(x != 1.0, size4, 0.0) + t30 + t31 + t33 + where(x0 != 1.0, size5, 0.0)
    t37 = (t26 <= t36) & (t36 < inf) & ((2.87e-14 * abs(x) <= abs(t)) | (t == 0.0))
    t38 = t37 & ((2.87e-14 * abs(upper) <= abs(t3)) | t14)
    t39 = (t26 <= size3) | t38 & ((2.87e-14 * abs(x0) <= abs(t5)) | t15)
    t40 = t19 & ((size2 >= 2.2250738585072014e-308) | t16) & t39
    t41 = t40 & (u >= 2.2250738585072014e-308) & (abs(t2) + t9 + t12 + size3 < 9e+307)
    return _logistic_curve_by_x_k_rare(t13, ~t41, x, lower, upper, k, x0)


def _logistic_curve_by_x_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = x0 - x
    t3 = k * t2
    t4 = t3 < 0.0
    t5 = upper - lower
    t6 = muladd(k, t2, 1.0)
    t7 = muladd(k, t2, -1.0)
    t8 = where(t4, t7, t3)
    size = abs(t3)
    t9 = -size
    t10 = where(t4, x.like(1.0), -1.0) * product_error(k, t2, t3)
    t11 = times_exp(t8, t9, t10, nonpositive=True)
    t12 = t6 - t11
    t13 = t5 * t12
    t14 = lower - upper
    t15 = -k
    t16 = muladd(t15, t2, 1.0)
    t17 = t16 + t11
    t18 = times_exp(x.like(1.0), t9, t10, nonpositive=True)
    t19 = t17 + t18
    t20 = t14 * t19
    t21 = where(t4, t13, t20)
    t22 = 1.0 + t18
    t23 = t21 / t22
    t24 = t23 / t22
    t25 = t24 / t22
    t26 = times_exp(t25, t9, t10, nonpositive=True)
    t27 = where(t4, t26, -t26)
    t28 = ~t4
    t29 = size == inf
    size2 = abs(t11)
    size3 = abs(t8)
    t30 = size3 == inf
    t31 = size < inf
    t32 = (t28 | ((abs(t7) < 9e+307) | t29)) & ((size2 < 9e+307) | t30 | t29)
    t33 = t2 == 0.0
    t34 = abs(k) == inf
    size4 = abs(t2)
    t35 = size4 == inf
    t36 = ~((k == 0.0) | t33 | t34 | t35)
    t37 = (size < 2.2250738585072014e-308) & t36
    t38 = where(t37, x.like(4.450147717014403e-308), 0.0)
    t39 = muladd(2.220446049250313e-16, t38, t9) < -3000.0
    t40 = (t38 <= 1110000000000000.0) | t39 | (t9 == -inf)
    size5 = abs(t5)
    size6 = abs(upper)
    t41 = size6 == inf
    size7 = abs(lower)
    t42 = size7 == inf
    size8 = abs(t6)
    size9 = abs(t12)
    t43 = size2 == inf
    t44 = ((size5 < 9e+307) | t41 | t42) & ((size8 < 9e+307) | t29)
    t45 = (abs(t13) < 9e+307) | (size5 == inf) | (size9 == inf)
    t46 = t28 | t44 & ((size9 < 9e+307) | (size8 == inf) | t43) & t45
    size10 = abs(t14)
    size11 = abs(t15 * t2)
    size12 = abs(t16)
    t47 = ((size10 < 9e+307) | t42 | t41) & ((size11 < 9e+307) | t34 | t35)
    size13 = abs(t17)
    t48 = t47 & ((size12 < 9e+307) | (size11 == inf))
    size14 = abs(t19)
    size15 = abs(t18)
    t49 = (size14 < 9e+307) | (size13 == inf) | (size15 == inf)
    t50 = t48 & ((size13 < 9e+307) | (size12 == inf) | t43) & t49
    t51 = t4 | t50 & ((abs(t20) < 9e+307) | (size10 == inf) | (size14 == inf))
    size16 = abs(x0)
    t52 = (size4 < 9e+307) | (size16 == inf) | (abs(x) == inf)
    t53 = t32 & ((size3 < inf) | t31) & t40 & t46 & t51 & t52
    size17 = abs(t23)
    size18 = abs(t22)
    t54 = size18 == inf
    t55 = t22 == 0.0
    t56 = (size17 < 9e+307) | (abs(t21) == inf) | t54 | t55
    t57 = where(t29, 0.0, abs(t18 * t38))
    t58 = (size15 < 2.2250738585072014e-308) & ~((abs(x.like(1.0)) == inf) | t29)
    t59 = where(t58, x0.like(4.450147717014403e-308), 0.0)
    t60 = t53 & ((size < 9e+307) | t34 | t35) & t56
    size19 = abs(t24)
    t61 = (size19 < 9e+307) | (size17 == inf) | t54 | t55
    size20 = abs(t25)
    t62 = (size20 < 9e+307) | (size19 == inf) | t54 | t55
    t63 = size20 == inf
    t64 = t60 & (8.97e-16 * (t57 + t59) <= size18) & t61 & t62
    t65 = t64 & ((abs(t26) < 9e+307) | t63 | t29) & ((size20 < inf) | t31)
    t66 = muladd(1.41, size, t38)
    t67 = where(t29, 0.0, abs(t11 * t38))
    t68 = where(t30, 0.0, abs(times_exp(where(t4, t66, t38), t9, nonpositive=True)))
    t69 = (size2 < 2.2250738585072014e-308) & ~((t8 == 0.0) | t30 | t29)
    t70 = t68 + muladd(1.41, where(t29, 0.0, abs(t11 * t9)), t67)
    t71 = muladd(2.29, size2, t70 + where(t69, x.like(4.450147717014403e-308), 0.0))
    t72 = (size11 < 2.2250738585072014e-308) & t36
    t73 = muladd(1.41, size11, where(t72, x.like(4.450147717014403e-308), 0.0))
    t74 = t18 * t9
    t75 = muladd(1.41, where(t29, 0.0, abs(t74)), t57) + t59
    size21 = abs(t14 * (t73 + size12 + t71 + size13 + muladd(1.8, size15, t75)))
    t76 = t75 / t22
    t77 = where(t54, 0.0, abs(where(t4, abs(t5 * (t66 + size8 + t71)), size21) / t22))
    t78 = where(t54, 0.0, abs((t77 + where(t54, 0.0, abs(t23 * t76))) / t22))
    t79 = where(t54, 0.0, abs((t78 + where(t54, 0.0, abs(t24 * t76))) / t22))
    size22 = abs(times_exp(t79 + where(t54, 0.0, abs(t25 * t76)), t9, nonpositive=True))
    t80 = where(t29, 0.0, abs(t26 * t38))
    t81 = where(t63, 0.0, size22) + muladd(1.41, where(t29, 0.0, abs(t26 * t9)), t80)
    t82 = 0.0742 * t81
    size23 = abs(t27)
    t83 = -x
    t84 = k * t83
    t85 = -times_sign(t84, t3)
    t86 = muladd(t11, t85, times_exp(t84, t9, nonpositive=True))
    t87 = t14 * muladd(t18, t85, muladd(t15, t83, t86))
    t88 = t18 * t85 / t22
    t89 = (where(t4, t5 * muladd(k, t83, -t86), t87) / t22 - t23 * t88) / t22
    t90 = times_exp((t89 - t24 * t88) / t22 - t25 * t88, t9, nonpositive=True)
    t91 = muladd(t26, t85, t90)
    t92 = where(t4, t12 * -lower, t19 * lower) / t22 / t22 / t22
    t93 = times_exp(t92, t9, nonpositive=True)
    t94 = where(lower != 1.0, abs(where(t4, t93, -t93)), 0.0)
    t95 = where(t4, t12 * upper, t19 * -upper) / t22 / t22 / t22
    t96 = times_exp(t95, t9, nonpositive=True)
    t97 = where(x != 1.0, abs(where(t4, t91, -t91)), 0.0) + t94
    t98 = muladd(t11, t9, times_exp(t3, t9, nonpositive=True))
    t99 = t14 * muladd(t18, t9, muladd(t15, t2, t98))
    t100 = t74 / t22
    t101 = (where(t4, t5 * muladd(k, t2, -t98), t99) / t22 - t23 * t100) / t22
    t102 = times_exp((t101 - t24 * t100) / t22 - t25 * t100, t9, nonpositive=True)
    t103 = muladd(t26, t9, t102)
    t104 = t97 + where(upper != 1.0, abs(where(t4, t96, -t96)), 0.0)
    t105 = k * x0
    t106 = -times_sign(t105, t3)
    t107 = muladd(t11, t106, times_exp(t105, t9, nonpositive=True))
    t108 = t14 * muladd(t18, t106, muladd(t15, x0, t107))
    t109 = t18 * t106 / t22
    t110 = (where(t4, t5 * muladd(k, x0, -t107), t108) / t22 - t23 * t109) / t22
    t111 = times_exp((t110 - t24 * t109) / t22 - t25 * t109, t9, nonpositive=True)
    t112 = muladd(t26, t106, t111)
    t113 = t104 + where(k != 1.0, abs(where(t4, t103, -t103)), 0.0)
    t114 = t113 + where(x0 != 1.0, abs(where(t4, t112, -t112)), 0.0)
    t115 = (t82 <= t114) & (t114 < inf) & ((2.87e-14 * size6 <= size5) | (t5 == 0.0))
    t116 = t115 & ((2.87e-14 * size16 <= size4) | t33)
    t117 = t116 & ((2.87e-14 * size7 <= size10) | (t14 == 0.0))
    t118 = (t82 <= at_least(size23, 2.2250738585072014e-308)) | t117 | (size23 == inf)
    t119 = t & ~(t65 & (t27 == t27) & t118)
    t120 = _logistic_curve_by_x_k_slow(t27, t119, x, lower, upper, k, x0)
    return where(t, t120, nan)


def _logistic_curve_by_x_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0)
    t3 = x0 - x
    t4 = t2 + t
    t5 = t2 + k * t3 + intervals.constant(x, -2.0) * t * k * t3 / t4
    return t * (upper - lower) * t5 / (t4 * t4)


_logistic_curve_by_x_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_k_exact = LastResort(f"{__name__}:6d3f7c53060acf3c6d95.exact")
_logistic_curve_by_x_k_slow = Deferred(
    f"{__name__}:6d3f7c53060acf3c6d95.slow",
    intervals.extended(_logistic_curve_by_x_k_enclosure, _logistic_curve_by_x_k_ends, _logistic_curve_by_x_k_exact),
)
_logistic_curve_by_x_k_rare = Deferred(
    f"{__name__}:6d3f7c53060acf3c6d95.rare",
    _logistic_curve_by_x_k_guarded,
)


_logistic_curve_by_x_k = Elementwise(
    "logistic_curve_by_x_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_k_float64,
)


@_logistic_curve_by_x_k.exposed
def logistic_curve_by_x_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-lower + upper)*(k*(-x + x0) - 2*k*(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x
    - x0))) + 1)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_k.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = k * k
    t4 = u * t3
    t5 = upper - lower
    t6 = t4 * t5
    t7 = 1.0 + u
    t8 = t7 * t7 * t7
    t9 = t6 * expm1(t2) / t8
    t10 = k == 0.0
    size = abs(t2)
    t11 = (size >= 2.2250738585072014e-308) | (t10 | (t == 0.0))
    t12 = ((t3 >= 2.2250738585072014e-308) | t10) & t11
    t13 = (abs(t6) >= 2.2250738585072014e-308) | (t10 | (t5 == 0.0))
    t14 = t12 & ((t4 >= 2.2250738585072014e-308) | t10) & t13
    t15 = t14 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t16 = ~(t15 & (u >= 2.2250738585072014e-308) & (size + t8 + abs(t9) < 9e+307))
    return _logistic_curve_by_x_x0_rare(t9, t16, x, lower, upper, k, x0)


def _logistic_curve_by_x_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = k * k
    t3 = x - x0
    t4 = k * t3
    t5 = -t4
    t6 = product_error(k, t3, t4)
    t7 = -1.0 * t6
    t8 = times_exp(x0.like(1.0), t5, t7)
    t9 = 1.0 + t8
    t10 = t2 / t9
    t11 = -2.0 / t9
    t12 = times_exp(t11, t5, t7)
    t13 = 1.0 + t12
    t14 = t10 * t13
    t15 = t14 / t9
    t16 = upper - lower
    t17 = t15 * t16
    y = times_exp(t17, t5, t7)
    t18 = abs(k) == inf
    size = abs(t16)
    size2 = abs(upper)
    t19 = (size < 9e+307) | (size2 == inf) | (abs(lower) == inf)
    size3 = abs(t3)
    size4 = abs(x)
    t20 = (size3 < 9e+307) | (size4 == inf) | (abs(x0) == inf)
    size5 = abs(t4)
    t21 = size3 == inf
    t22 = ((t2 < 9e+307) | t18) & t19 & t20 & ((size5 < 9e+307) | t18 | t21)
    size6 = abs(t8)
    t23 = abs(x0.like(1.0)) == inf
    t24 = size5 == inf
    t25 = t5 < 0.0
    t26 = size5 < inf
    size7 = abs(t9)
    t27 = t22 & ((size6 < 9e+307) | t23 | t24) & (t25 | t26)
    size8 = abs(t10)
    t28 = t2 == inf
    t29 = size7 == inf
    t30 = t9 == 0.0
    t31 = t27 & ((size7 < 9e+307) | (size6 == inf))
    size9 = abs(t12)
    size10 = abs(t11)
    t32 = size10 == inf
    t33 = t31 & ((size8 < 9e+307) | t28 | t29 | t30) & ((size9 < 9e+307) | t32 | t24)
    size11 = abs(t13)
    size12 = abs(t14)
    t34 = size8 == inf
    t35 = size11 == inf
    t36 = t33 & (t25 & (size10 < inf) | t26) & ((size11 < 9e+307) | (size9 == inf))
    t37 = k == 0.0
    t38 = (t2 < 2.2250738585072014e-308) & ~(t37 | t18)
    t39 = where(t38, k.like(4.450147717014403e-308), 0.0)
    t40 = where(t29, 0.0, abs(t39 / t9))
    t41 = t37 | t28
    t42 = (size8 < 2.2250738585072014e-308) & ~(t41 | t29)
    t43 = where(t42, x.like(4.450147717014403e-308), 0.0)
    t44 = (size10 < 2.2250738585072014e-308) & ~t29
    t45 = where(t44, x.like(4.450147717014403e-308), 0.0)
    t46 = (size9 < 2.2250738585072014e-308) & ~(t32 | t24)
    t47 = where(t46, x.like(4.450147717014403e-308), 0.0)
    t48 = muladd(2120.0, size9, where(t32, 0.0, abs(times_exp(t45, t5))) + t47)
    t49 = t36 & ((size12 < 9e+307) | t34 | t35) & (8.97e-16 * (t40 + t43) <= size8)
    size13 = abs(t15)
    t50 = size12 == inf
    size14 = abs(t17)
    t51 = size13 == inf
    t52 = size == inf
    t53 = t49 & (8.97e-16 * t48 <= size11) & ((size13 < 9e+307) | t50 | t29 | t30)
    size15 = abs(y)
    t54 = size14 == inf
    t55 = t53 & ((size14 < 9e+307) | t51 | t52) & ((size15 < 9e+307) | t54 | t24)
    t56 = t8 * t5
    t57 = where(t24, 0.0, abs(t56)) / t9
    t58 = where(t32, 0.0, abs(times_exp(where(t29, 0.0, abs(t11 * t57)) + t45, t5)))
    size16 = abs(t10 * muladd(2.91, size9, t58 + where(t24, 0.0, abs(t12 * t5)) + t47))
    t59 = (size12 < 2.2250738585072014e-308) & ~(t37 | t34 | t35)
    t60 = abs(t13 * (t40 + where(t29, 0.0, abs(t10 * t57)) + t43)) + size16
    size17 = abs((t60 + where(t59, x.like(4.450147717014403e-308), 0.0)) / t9)
    t61 = (size13 < 2.2250738585072014e-308) & ~(t37 | t50 | t29)
    t62 = where(t29, 0.0, size17) + where(t29, 0.0, abs(t15 * t57))
    t63 = t16 == 0.0
    t64 = t37 | t63
    t65 = (size14 < 2.2250738585072014e-308) & ~(t64 | t51 | t52)
    size18 = abs(t16 * (t62 + where(t61, x.like(4.450147717014403e-308), 0.0)))
    t66 = times_exp(size18 + where(t65, lower.like(4.450147717014403e-308), 0.0), t5)
    t67 = 0.0735 * (where(t54, 0.0, abs(t66)) + where(t24, 0.0, abs(y * t5)))
    t68 = x != 1.0
    t69 = k * x
    t70 = -t69
    t71 = t8 * t70 / t9
    t72 = t10 * muladd(t12, t70, times_exp(-(t11 * t71), t5))
    t73 = times_exp(t16 * (muladd(t13, -(t10 * t71), t72) / t9 - t15 * t71), t5)
    t74 = lower != 1.0
    t75 = -lower
    t76 = where(t74, abs(times_exp(t15 * t75, t5)), 0.0)
    t77 = upper != 1.0
    t78 = where(t77, abs(times_exp(t15 * upper, t5)), 0.0)
    t79 = k != 1.0
    t80 = 2.0 * t2
    t81 = t56 / t9
    t82 = t10 * muladd(t12, t5, times_exp(-(t11 * t81), t5))
    t83 = t16 * (muladd(t13, t80 / t9 - t10 * t81, t82) / t9 - t15 * t81)
    t84 = where(t79, abs(muladd(y, t5, times_exp(t83, t5))), 0.0)
    t85 = x0 != 1.0
    t86 = k * -x0
    t87 = -t86
    t88 = t8 * t87 / t9
    t89 = t10 * muladd(t12, t87, times_exp(-(t11 * t88), t5))
    t90 = times_exp(t16 * (muladd(t13, -(t10 * t88), t89) / t9 - t15 * t88), t5)
    t91 = where(t68, abs(muladd(y, t70, t73)), 0.0) + t76 + t78 + t84
    t92 = t91 + where(t85, abs(muladd(y, t87, t90)), 0.0)
    t93 = t3 == 0.0
    t94 = (2.87e-14 * size4 <= size3) | t93
    t95 = (2.87e-14 * size2 <= size) | t63
    t96 = t67 <= at_least(size15, 2.2250738585072014e-308)
    t97 = t96 | (t67 <= t92) & (t92 < inf) & t94 & t95 | (size15 == inf)
    t98 = t & ~(t55 & (t25 & (size14 < inf) | t26) & (y == y) & t97)

    def rare() -> Lanes:
        t99 = 1.0 * t6
        t100 = times_exp(x0.like(1.0), t4, t99)
        t101 = 1.0 + t100
        t102 = t2 / t101
        t103 = t102 * t16
        t104 = t103 / t101
        m = expm1(t4)
        t105 = t104 * m
        t106 = t105 / t101
        t107 = times_exp(t106, t4, t99)
        size19 = abs(t100)
        t108 = t4 < 0.0
        t109 = t37 | t93
        t110 = (size5 < 2.2250738585072014e-308) & ~(t109 | t18 | t21)
        t111 = where(t110, x0.like(4.450147717014403e-308), 0.0)
        t112 = muladd(2.220446049250313e-16, t111, t4) < -3000.0
        t113 = t22 & ((size19 < 9e+307) | t23 | t24) & (t108 | t26)
        size20 = abs(t101)
        t114 = t113 & ((t111 <= 1110000000000000.0) | t112 | (t4 == -inf))
        size21 = abs(t102)
        t115 = size20 == inf
        t116 = t101 == 0.0
        t117 = t114 & ((size20 < 9e+307) | (size19 == inf))
        size22 = abs(t103)
        t118 = size21 == inf
        t119 = t117 & ((size21 < 9e+307) | t28 | t115 | t116)
        size23 = abs(t104)
        t120 = size22 == inf
        t121 = t119 & ((size22 < 9e+307) | t118 | t52)
        size24 = abs(m)
        size25 = abs(t105)
        t122 = size23 == inf
        t123 = size24 == inf
        t124 = t121 & ((size23 < 9e+307) | t120 | t115 | t116) & ((size24 < 9e+307) | t24)
        t125 = where(t115, 0.0, abs(t39 / t101))
        t126 = (size21 < 2.2250738585072014e-308) & ~(t41 | t115)
        t127 = where(t126, x.like(4.450147717014403e-308), 0.0)
        t128 = (size22 < 2.2250738585072014e-308) & ~(t64 | t118 | t52)
        t129 = where(t128, lower.like(4.450147717014403e-308), 0.0)
        t130 = (size23 < 2.2250738585072014e-308) & ~(t64 | t120 | t115)
        t131 = where(t130, lower.like(4.450147717014403e-308), 0.0)
        t132 = where(t115, 0.0, abs((abs(t16 * (t125 + t127)) + t129) / t101)) + t131
        t133 = 1.0 + m
        t134 = where(t24, 0.0, abs(t133 * t111))
        t135 = t124 & ((size25 < 9e+307) | t122 | t123) & (8.97e-16 * t132 <= size23)
        size26 = abs(t106)
        t136 = size25 == inf
        t137 = (size26 < 9e+307) | t136 | t115 | t116
        size27 = abs(t107)
        t138 = size26 == inf
        t139 = t135 & (8.97e-16 * t134 <= size24) & t137 & ((size27 < 9e+307) | t138 | t24)
        t140 = t100 * t4
        t141 = where(t24, 0.0, abs(t140)) / t101
        t142 = abs(t16 * (t125 + where(t115, 0.0, abs(t102 * t141)) + t127)) + t129
        t143 = where(t115, 0.0, abs(t142 / t101)) + where(t115, 0.0, abs(t104 * t141))
        t144 = t133 * t4
        size28 = abs(t104 * muladd(1.41, where(t24, 0.0, abs(t144)), t134))
        t145 = t64 | t109
        t146 = (size25 < 2.2250738585072014e-308) & ~(t145 | t122 | t123)
        t147 = where(t146, lower.like(4.450147717014403e-308), 0.0)
        t148 = where(t115, 0.0, abs((abs(m * (t143 + t131)) + size28 + t147) / t101))
        t149 = (size26 < 2.2250738585072014e-308) & ~(t145 | t136 | t115)
        t150 = where(t149, lower.like(4.450147717014403e-308), 0.0)
        size29 = abs(times_exp(t148 + where(t115, 0.0, abs(t106 * t141)) + t150, t4))
        t151 = 0.0752 * (where(t138, 0.0, size29) + where(t24, 0.0, abs(t107 * t4)))
        t152 = t100 * t69 / t101
        t153 = muladd(m, t16 * -(t102 * t152) / t101 - t104 * t152, t104 * (t133 * t69))
        size30 = abs(muladd(t107, t69, times_exp(t153 / t101 - t106 * t152, t4)))
        t154 = where(t74, abs(times_exp(m * (t102 * t75 / t101) / t101, t4)), 0.0)
        t155 = where(t77, abs(times_exp(m * (t102 * upper / t101) / t101, t4)), 0.0)
        t156 = t140 / t101
        t157 = t16 * (t80 / t101 - t102 * t156) / t101 - t104 * t156
        t158 = times_exp(muladd(m, t157, t104 * t144) / t101 - t106 * t156, t4)
        t159 = where(t79, abs(muladd(t107, t4, t158)), 0.0)
        t160 = t100 * t86 / t101
        t161 = muladd(m, t16 * -(t102 * t160) / t101 - t104 * t160, t104 * (t133 * t86))
        size31 = abs(muladd(t107, t86, times_exp(t161 / t101 - t106 * t160, t4)))
        t162 = where(t68, size30, 0.0) + t154 + t155 + t159 + where(t85, size31, 0.0)
        t163 = t151 <= at_least(size27, 2.2250738585072014e-308)
        t164 = t163 | (t151 <= t162) & (t162 < inf) & t94 & t95 | (size27 == inf)
        t165 = t98 & ~(t139 & (t108 & (size26 < inf) | t26) & (t107 == t107) & t164)
        return _logistic_curve_by_x_x0_slow(t107, t165, x, lower, upper, k, x0)

    return where(t, patch(y, t98, rare), nan)


def _logistic_curve_by_x_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = k * (x - x0)
    t2 = intervals.exp(-t)
    t3 = k * k
    t4 = intervals.constant(x, 1.0)
    t5 = t4 + t2
    t6 = upper - lower
    y = t2 * t3 * (t4 + intervals.constant(x, -2.0) * t2 / t5) * t6 / (t5 * t5)

    def rare() -> intervals.Interval:
        t7 = intervals.exp(t)
        t8 = t4 + t7
        return t7 * t3 * t6 * intervals.expm1(t) / (t8 * t8 * t8)

    return intervals.otherwise(y, rare)


_logistic_curve_by_x_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_x0_exact = LastResort(f"{__name__}:77200df6c7e3fb31d750.exact")
_logistic_curve_by_x_x0_slow = Deferred(
    f"{__name__}:77200df6c7e3fb31d750.slow",
    intervals.extended(_logistic_curve_by_x_x0_enclosure, _logistic_curve_by_x_x0_ends, _logistic_curve_by_x_x0_exact),
)
_logistic_curve_by_x_x0_rare = Deferred(
    f"{__name__}:77200df6c7e3fb31d750.rare",
    _logistic_curve_by_x_x0_guarded,
)


_logistic_curve_by_x_x0 = Elementwise(
    "logistic_curve_by_x_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_x0_float64,
)


@_logistic_curve_by_x_x0.exposed
def logistic_curve_by_x_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k**2*(1 - 2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0))))*(-lower +
    upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_x0.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_lower_lower_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = ~((lower == lower) & (upper == upper) & (k == k) & (x0 == x0) & (x == x))
    return _logistic_curve_by_lower_lower_rare(x.like(0.0), t, x, lower, upper, k, x0)


def _logistic_curve_by_lower_lower_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    return _logistic_curve_by_lower_lower_slow(x.like(nan), t, x, lower, upper, k, x0)


def _logistic_curve_by_lower_lower_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.constant(x, 0.0)


_logistic_curve_by_lower_lower_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_logistic_curve_by_lower_lower_exact = LastResort(f"{__name__}:3a4fecc6df6da1373c04.exact")
_logistic_curve_by_lower_lower_slow = Deferred(
    f"{__name__}:3a4fecc6df6da1373c04.slow",
    intervals.extended(_logistic_curve_by_lower_lower_enclosure, _logistic_curve_by_lower_lower_ends, _logistic_curve_by_lower_lower_exact),
)
_logistic_curve_by_lower_lower_rare = Deferred(
    f"{__name__}:3a4fecc6df6da1373c04.rare",
    _logistic_curve_by_lower_lower_guarded,
)


_logistic_curve_by_lower_lower = Elementwise(
    "logistic_curve_by_lower_lower",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_lower_lower_float64,
)


@_logistic_curve_by_lower_lower.exposed
def logistic_curve_by_lower_lower(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_lower_lower.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_lower_upper_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = ~((lower == lower) & (upper == upper) & (k == k) & (x0 == x0) & (x == x))
    return _logistic_curve_by_lower_upper_rare(x.like(0.0), t, x, lower, upper, k, x0)


def _logistic_curve_by_lower_upper_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    return _logistic_curve_by_lower_upper_slow(x.like(nan), t, x, lower, upper, k, x0)


def _logistic_curve_by_lower_upper_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.constant(x, 0.0)


_logistic_curve_by_lower_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_logistic_curve_by_lower_upper_exact = LastResort(f"{__name__}:70bc953d8339ee107173.exact")
_logistic_curve_by_lower_upper_slow = Deferred(
    f"{__name__}:70bc953d8339ee107173.slow",
    intervals.extended(_logistic_curve_by_lower_upper_enclosure, _logistic_curve_by_lower_upper_ends, _logistic_curve_by_lower_upper_exact),
)
_logistic_curve_by_lower_upper_rare = Deferred(
    f"{__name__}:70bc953d8339ee107173.rare",
    _logistic_curve_by_lower_upper_guarded,
)


_logistic_curve_by_lower_upper = Elementwise(
    "logistic_curve_by_lower_upper",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_lower_upper_float64,
)


@_logistic_curve_by_lower_upper.exposed
def logistic_curve_by_lower_upper(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_lower_upper.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_lower_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    size = abs(k * t)
    u = exp(-size, nonpositive=True)
    t2 = 1.0 + u
    t3 = u * t / (t2 * t2)
    t4 = (x != 1.0) & (x0 != 1.0) | (k != 1.0)
    t5 = (lower == lower) & (upper == upper) & t4 & (u >= 2.2250738585072014e-308)
    t6 = ~(t5 & (size + abs(t3) < 9e+307))
    return _logistic_curve_by_lower_k_rare(-t3, t6, x, lower, upper, k, x0)


def _logistic_curve_by_lower_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = t4 / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = -t12
    t14 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t15 = t14 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t10)
    t16 = abs(t9) == inf
    t17 = t9 == 0.0
    t18 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    size5 = abs(t11)
    t19 = t18 & ((size4 < 9e+307) | (size2 == inf) | t16 | t17)
    size6 = abs(t12)
    t20 = size5 == inf
    t21 = size == inf
    t22 = t19 & ((size5 < 9e+307) | (size4 == inf) | t16 | t17)
    t23 = t22 & ((size6 < 9e+307) | t20 | t21) & ((size5 < inf) | (size < inf))
    t24 = t8 * t6
    t25 = 1.41 * where(t21, 0.0, abs(t24)) / t9
    t26 = where(t16, 0.0, abs(where(t16, 0.0, abs(t10 * t25)) / t9))
    size7 = abs(times_exp(t26 + where(t16, 0.0, abs(t11 * t25)), t6, nonpositive=True))
    t27 = muladd(1.41, where(t21, 0.0, abs(t12 * t6)), where(t20, 0.0, size7))
    t28 = 0.0728 * t27
    t29 = -times_sign(k * x, t5)
    t30 = t8 * t29 / t9
    t31 = times_exp((x / t9 - t10 * t30) / t9 - t11 * t30, t6, nonpositive=True)
    t32 = t24 / t9
    t33 = times_exp(-(t10 * t32) / t9 - t11 * t32, t6, nonpositive=True)
    t34 = where(x != 1.0, abs(muladd(t12, t29, t31)), 0.0)
    t35 = -x0
    t36 = -times_sign(k * t35, t5)
    t37 = t8 * t36 / t9
    t38 = times_exp((t35 / t9 - t10 * t37) / t9 - t11 * t37, t6, nonpositive=True)
    t39 = t34 + where(k != 1.0, abs(muladd(t12, t6, t33)), 0.0)
    t40 = t39 + where(x0 != 1.0, abs(muladd(t12, t36, t38)), 0.0)
    t41 = (t28 <= t40) & (t40 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t42 = (t28 <= at_least(size6, 2.2250738585072014e-308)) | t41 | (size6 == inf)
    t43 = t3 & ~(t15 & (x0 != -inf) & (x0 != inf) & (t23 & (t13 == t13) & t42))
    t44 = _logistic_curve_by_lower_k_slow(t13, t43, x, lower, upper, k, x0)
    return where(t3, t44, nan)


def _logistic_curve_by_lower_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return t * (x0 - x) / (t2 * t2)


_logistic_curve_by_lower_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_lower_k_exact = LastResort(f"{__name__}:dec5d6d223cb3db5f1e0.exact")
_logistic_curve_by_lower_k_slow = Deferred(
    f"{__name__}:dec5d6d223cb3db5f1e0.slow",
    intervals.extended(_logistic_curve_by_lower_k_enclosure, _logistic_curve_by_lower_k_ends, _logistic_curve_by_lower_k_exact),
)
_logistic_curve_by_lower_k_rare = Deferred(
    f"{__name__}:dec5d6d223cb3db5f1e0.rare",
    _logistic_curve_by_lower_k_guarded,
)


_logistic_curve_by_lower_k = Elementwise(
    "logistic_curve_by_lower_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_lower_k_float64,
)


@_logistic_curve_by_lower_k.exposed
def logistic_curve_by_lower_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_lower_k.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_lower_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = u * k / (t * t)
    t3 = (lower == lower) & (upper == upper) & (t2 == t2)
    t4 = t3 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t5 = ~(t4 & (u >= 2.2250738585072014e-308) & (size < 9e+307))
    return _logistic_curve_by_lower_x0_rare(t2, t5, x, lower, upper, k, x0)


def _logistic_curve_by_lower_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = k / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t12)
    size5 = abs(t11)
    t13 = size5 == inf
    t14 = size == inf
    t15 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    t16 = t15 & ((size4 < 9e+307) | t13 | t14) & ((size5 < inf) | (size < inf))
    t17 = abs(t9) == inf
    t18 = t8 * t6
    t19 = 1.41 * where(t14, 0.0, abs(t18)) / t9
    t20 = where(t17, 0.0, abs(where(t17, 0.0, abs(t10 * t19)) / t9))
    size6 = abs(times_exp(t20 + where(t17, 0.0, abs(t11 * t19)), t6, nonpositive=True))
    t21 = muladd(1.41, where(t14, 0.0, abs(t12 * t6)), where(t13, 0.0, size6))
    t22 = 0.0726 * t21
    t23 = -times_sign(k * x, t5)
    t24 = t8 * t23 / t9
    t25 = times_exp(-(t10 * t24) / t9 - t11 * t24, t6, nonpositive=True)
    t26 = t18 / t9
    t27 = times_exp((t10 - t10 * t26) / t9 - t11 * t26, t6, nonpositive=True)
    t28 = where(x != 1.0, abs(muladd(t12, t23, t25)), 0.0)
    t29 = -times_sign(k * -x0, t5)
    t30 = t8 * t29 / t9
    t31 = times_exp(-(t10 * t30) / t9 - t11 * t30, t6, nonpositive=True)
    t32 = t28 + where(k != 1.0, abs(muladd(t12, t6, t27)), 0.0)
    t33 = t32 + where(x0 != 1.0, abs(muladd(t12, t29, t31)), 0.0)
    t34 = (t22 <= t33) & (t33 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t35 = (t22 <= at_least(size4, 2.2250738585072014e-308)) | t34 | (size4 == inf)
    t36 = t3 & ~(t16 & (t12 == t12) & t35)
    t37 = _logistic_curve_by_lower_x0_slow(t12, t36, x, lower, upper, k, x0)
    return where(t3, t37, nan)


def _logistic_curve_by_lower_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return t * k / (t2 * t2)


_logistic_curve_by_lower_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_lower_x0_exact = LastResort(f"{__name__}:9f6775cbe18001474955.exact")
_logistic_curve_by_lower_x0_slow = Deferred(
    f"{__name__}:9f6775cbe18001474955.slow",
    intervals.extended(_logistic_curve_by_lower_x0_enclosure, _logistic_curve_by_lower_x0_ends, _logistic_curve_by_lower_x0_exact),
)
_logistic_curve_by_lower_x0_rare = Deferred(
    f"{__name__}:9f6775cbe18001474955.rare",
    _logistic_curve_by_lower_x0_guarded,
)


_logistic_curve_by_lower_x0 = Elementwise(
    "logistic_curve_by_lower_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_lower_x0_float64,
)


@_logistic_curve_by_lower_x0.exposed
def logistic_curve_by_lower_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_lower_x0.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_upper_upper_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = ~((lower == lower) & (upper == upper) & (k == k) & (x0 == x0) & (x == x))
    return _logistic_curve_by_upper_upper_rare(x.like(0.0), t, x, lower, upper, k, x0)


def _logistic_curve_by_upper_upper_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    return _logistic_curve_by_upper_upper_slow(x.like(nan), t, x, lower, upper, k, x0)


def _logistic_curve_by_upper_upper_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.constant(x, 0.0)


_logistic_curve_by_upper_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_logistic_curve_by_upper_upper_exact = LastResort(f"{__name__}:a9d27fdef26604ab5a6f.exact")
_logistic_curve_by_upper_upper_slow = Deferred(
    f"{__name__}:a9d27fdef26604ab5a6f.slow",
    intervals.extended(_logistic_curve_by_upper_upper_enclosure, _logistic_curve_by_upper_upper_ends, _logistic_curve_by_upper_upper_exact),
)
_logistic_curve_by_upper_upper_rare = Deferred(
    f"{__name__}:a9d27fdef26604ab5a6f.rare",
    _logistic_curve_by_upper_upper_guarded,
)


_logistic_curve_by_upper_upper = Elementwise(
    "logistic_curve_by_upper_upper",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_upper_upper_float64,
)


@_logistic_curve_by_upper_upper.exposed
def logistic_curve_by_upper_upper(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_upper_upper.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_upper_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    size = abs(k * t)
    u = exp(-size, nonpositive=True)
    t2 = 1.0 + u
    t3 = u * t / (t2 * t2)
    t4 = (x != 1.0) & (x0 != 1.0) | (k != 1.0)
    t5 = (lower == lower) & (upper == upper) & t4 & (u >= 2.2250738585072014e-308)
    t6 = ~(t5 & (size + abs(t3) < 9e+307))
    return _logistic_curve_by_upper_k_rare(t3, t6, x, lower, upper, k, x0)


def _logistic_curve_by_upper_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = t4 / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t14 = t13 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t10)
    t15 = abs(t9) == inf
    t16 = t9 == 0.0
    t17 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    size5 = abs(t11)
    t18 = t17 & ((size4 < 9e+307) | (size2 == inf) | t15 | t16)
    size6 = abs(t12)
    t19 = size5 == inf
    t20 = size == inf
    t21 = t18 & ((size5 < 9e+307) | (size4 == inf) | t15 | t16)
    t22 = t21 & ((size6 < 9e+307) | t19 | t20) & ((size5 < inf) | (size < inf))
    t23 = t8 * t6
    t24 = 1.41 * where(t20, 0.0, abs(t23)) / t9
    t25 = where(t15, 0.0, abs(where(t15, 0.0, abs(t10 * t24)) / t9))
    size7 = abs(times_exp(t25 + where(t15, 0.0, abs(t11 * t24)), t6, nonpositive=True))
    t26 = muladd(1.41, where(t20, 0.0, abs(t12 * t6)), where(t19, 0.0, size7))
    t27 = 0.0728 * t26
    t28 = -times_sign(k * x, t5)
    t29 = t8 * t28 / t9
    t30 = times_exp((x / t9 - t10 * t29) / t9 - t11 * t29, t6, nonpositive=True)
    t31 = t23 / t9
    t32 = times_exp(-(t10 * t31) / t9 - t11 * t31, t6, nonpositive=True)
    t33 = where(x != 1.0, abs(muladd(t12, t28, t30)), 0.0)
    t34 = -x0
    t35 = -times_sign(k * t34, t5)
    t36 = t8 * t35 / t9
    t37 = times_exp((t34 / t9 - t10 * t36) / t9 - t11 * t36, t6, nonpositive=True)
    t38 = t33 + where(k != 1.0, abs(muladd(t12, t6, t32)), 0.0)
    t39 = t38 + where(x0 != 1.0, abs(muladd(t12, t35, t37)), 0.0)
    t40 = (t27 <= t39) & (t39 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t41 = (t27 <= at_least(size6, 2.2250738585072014e-308)) | t40 | (size6 == inf)
    t42 = t3 & ~(t14 & (x0 != -inf) & (x0 != inf) & (t22 & (t12 == t12) & t41))
    t43 = _logistic_curve_by_upper_k_slow(t12, t42, x, lower, upper, k, x0)
    return where(t3, t43, nan)


def _logistic_curve_by_upper_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * (x0 - x) / (t2 * t2))


_logistic_curve_by_upper_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_upper_k_exact = LastResort(f"{__name__}:528a6c952acd008b92aa.exact")
_logistic_curve_by_upper_k_slow = Deferred(
    f"{__name__}:528a6c952acd008b92aa.slow",
    intervals.extended(_logistic_curve_by_upper_k_enclosure, _logistic_curve_by_upper_k_ends, _logistic_curve_by_upper_k_exact),
)
_logistic_curve_by_upper_k_rare = Deferred(
    f"{__name__}:528a6c952acd008b92aa.rare",
    _logistic_curve_by_upper_k_guarded,
)


_logistic_curve_by_upper_k = Elementwise(
    "logistic_curve_by_upper_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_upper_k_float64,
)


@_logistic_curve_by_upper_k.exposed
def logistic_curve_by_upper_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_upper_k.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_upper_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = -(u * k / (t * t))
    t3 = (lower == lower) & (upper == upper) & (t2 == t2)
    t4 = t3 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t5 = ~(t4 & (u >= 2.2250738585072014e-308) & (size < 9e+307))
    return _logistic_curve_by_upper_x0_rare(t2, t5, x, lower, upper, k, x0)


def _logistic_curve_by_upper_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = k / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = -t12
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t12)
    size5 = abs(t11)
    t14 = size5 == inf
    t15 = size == inf
    t16 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    t17 = t16 & ((size4 < 9e+307) | t14 | t15) & ((size5 < inf) | (size < inf))
    t18 = abs(t9) == inf
    t19 = t8 * t6
    t20 = 1.41 * where(t15, 0.0, abs(t19)) / t9
    t21 = where(t18, 0.0, abs(where(t18, 0.0, abs(t10 * t20)) / t9))
    size6 = abs(times_exp(t21 + where(t18, 0.0, abs(t11 * t20)), t6, nonpositive=True))
    t22 = muladd(1.41, where(t15, 0.0, abs(t12 * t6)), where(t14, 0.0, size6))
    t23 = 0.0726 * t22
    t24 = -times_sign(k * x, t5)
    t25 = t8 * t24 / t9
    t26 = times_exp(-(t10 * t25) / t9 - t11 * t25, t6, nonpositive=True)
    t27 = t19 / t9
    t28 = times_exp((t10 - t10 * t27) / t9 - t11 * t27, t6, nonpositive=True)
    t29 = where(x != 1.0, abs(muladd(t12, t24, t26)), 0.0)
    t30 = -times_sign(k * -x0, t5)
    t31 = t8 * t30 / t9
    t32 = times_exp(-(t10 * t31) / t9 - t11 * t31, t6, nonpositive=True)
    t33 = t29 + where(k != 1.0, abs(muladd(t12, t6, t28)), 0.0)
    t34 = t33 + where(x0 != 1.0, abs(muladd(t12, t30, t32)), 0.0)
    t35 = (t23 <= t34) & (t34 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t36 = (t23 <= at_least(size4, 2.2250738585072014e-308)) | t35 | (size4 == inf)
    t37 = t3 & ~(t17 & (t13 == t13) & t36)
    t38 = _logistic_curve_by_upper_x0_slow(t13, t37, x, lower, upper, k, x0)
    return where(t3, t38, nan)


def _logistic_curve_by_upper_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * k / (t2 * t2))


_logistic_curve_by_upper_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_upper_x0_exact = LastResort(f"{__name__}:1601e19f4c78c1970df5.exact")
_logistic_curve_by_upper_x0_slow = Deferred(
    f"{__name__}:1601e19f4c78c1970df5.slow",
    intervals.extended(_logistic_curve_by_upper_x0_enclosure, _logistic_curve_by_upper_x0_ends, _logistic_curve_by_upper_x0_exact),
)
_logistic_curve_by_upper_x0_rare = Deferred(
    f"{__name__}:1601e19f4c78c1970df5.rare",
    _logistic_curve_by_upper_x0_guarded,
)


_logistic_curve_by_upper_x0 = Elementwise(
    "logistic_curve_by_upper_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_upper_x0_float64,
)


@_logistic_curve_by_upper_x0.exposed
def logistic_curve_by_upper_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-k*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_upper_x0.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_k_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x0 - x
    t2 = k * t
    t3 = -t2
    u = exp(t3)
    t4 = t * t
    t5 = u * t4
    t6 = upper - lower
    t7 = t5 * t6
    t8 = 1.0 + u
    t9 = t8 * t8 * t8
    t10 = t7 * expm1(t3) / t9
    size = abs(t2)
    t11 = t == 0.0
    t12 = (size >= 2.2250738585072014e-308) | ((k == 0.0) | t11)
    t13 = t12 & ((t4 >= 2.2250738585072014e-308) | t11)
    t14 = (abs(t7) >= 2.2250738585072014e-308) | (t11 | (t6 == 0.0))
    t15 = t13 & ((t5 >= 2.2250738585072014e-308) | t11) & t14
    t16 = t15 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t17 = ~(t16 & (u >= 2.2250738585072014e-308) & (size + t9 + abs(t10) < 9e+307))
    return _logistic_curve_by_k_k_rare(-t10, t17, x, lower, upper, k, x0)


def _logistic_curve_by_k_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x0 - x
    t5 = k * t4 < 0.0
    t6 = t4 * t4
    t7 = x - x0
    t8 = k * t7
    t9 = -t8
    t10 = where(t5, t9, t8)
    t11 = product_error(k, t7, t8)
    t12 = where(t5, x.like(-1.0), 1.0) * t11
    t13 = times_exp(x0.like(1.0), t10, t12)
    t14 = 1.0 + t13
    t15 = t6 / t14
    t16 = upper - lower
    t17 = t15 * t16
    t18 = where(t5, 2.0, t17)
    t19 = t18 / t14
    m = expm1(t8)
    t20 = t19 * m
    t21 = where(t5, t18, t20)
    t22 = t21 / t14
    t23 = times_exp(t22, t10, t12)
    t24 = -1.0 + t23
    t25 = t15 * t24
    t26 = t25 / t14
    t27 = t26 * t16
    t28 = times_exp(t27, t9, -1.0 * t11)
    t29 = where(t5, t28, -t23)
    size = abs(t13)
    size2 = abs(t10)
    t30 = size2 == inf
    t31 = t10 < 0.0
    t32 = size2 < inf
    size3 = abs(t8)
    t33 = t7 == 0.0
    t34 = (k == 0.0) | t33
    t35 = abs(k) == inf
    size4 = abs(t7)
    t36 = size4 == inf
    t37 = (size3 < 2.2250738585072014e-308) & ~(t34 | t35 | t36)
    t38 = where(t37, x0.like(4.450147717014403e-308), 0.0)
    t39 = t38 <= 1110000000000000.0
    t40 = t & t2 & ((size < 9e+307) | (abs(x0.like(1.0)) == inf) | t30) & (t31 | t32)
    t41 = t39 | (muladd(2.220446049250313e-16, t38, t10) < -3000.0) | (t10 == -inf)
    size5 = abs(t14)
    t42 = where(t30, 0.0, abs(t13 * t38))
    t43 = 8.97e-16 * t42 <= size5
    size6 = abs(t22)
    t44 = abs(t21) == inf
    t45 = size5 == inf
    t46 = t14 == 0.0
    t47 = t40 & t41 & ((size5 < 9e+307) | (size == inf)) & t43
    size7 = abs(t23)
    t48 = size6 == inf
    t49 = t47 & ((size6 < 9e+307) | t44 | t45 | t46) & ((size7 < 9e+307) | t48 | t30)
    size8 = abs(x)
    t50 = size8 == inf
    size9 = abs(x0)
    t51 = size9 == inf
    t52 = (size4 < 9e+307) | t50 | t51
    t53 = (size3 < 9e+307) | t35 | t36
    size10 = abs(t4)
    t54 = size10 == inf
    size11 = abs(t15)
    t55 = t6 == inf
    t56 = ((size10 < 9e+307) | t51 | t50) & ((t6 < 9e+307) | t54)
    t57 = t56 & ((size11 < 9e+307) | t55 | t45 | t46)
    size12 = abs(t17)
    t58 = size11 == inf
    size13 = abs(t16)
    t59 = size13 == inf
    t60 = (size12 < 9e+307) | t58 | t59
    size14 = abs(t19)
    t61 = abs(t18) == inf
    t62 = ((size14 < 9e+307) | t61 | t45 | t46) & t43
    size15 = abs(m)
    t63 = size3 == inf
    t64 = (size15 < 9e+307) | t63
    t65 = t39 | (muladd(2.220446049250313e-16, t38, t8) < -3000.0) | (t8 == -inf)
    size16 = abs(t20)
    t66 = size14 == inf
    t67 = size15 == inf
    t68 = (size16 < 9e+307) | t66 | t67
    t69 = t4 == 0.0
    t70 = (t6 < 2.2250738585072014e-308) & ~(t69 | t54)
    t71 = where(t45, 0.0, abs(where(t70, x.like(4.450147717014403e-308), 0.0) / t14))
    t72 = t42 / t14
    t73 = (size11 < 2.2250738585072014e-308) & ~(t69 | t55 | t45)
    t74 = where(t73, k.like(4.450147717014403e-308), 0.0)
    t75 = t71 + where(t45, 0.0, abs(t15 * t72)) + t74
    t76 = t16 == 0.0
    t77 = t69 | t76
    t78 = (size12 < 2.2250738585072014e-308) & ~(t77 | t58 | t59)
    t79 = where(t78, lower.like(4.450147717014403e-308), 0.0)
    t80 = where(t5, 0.0, abs(t16 * t75) + t79)
    t81 = t18 == 0.0
    t82 = (size14 < 2.2250738585072014e-308) & ~(t81 | t61 | t45)
    t83 = where(t82, lower.like(4.450147717014403e-308), 0.0)
    t84 = where(t45, 0.0, abs(t80 / t14)) + where(t45, 0.0, abs(t19 * t72)) + t83
    t85 = 8.97e-16 * t84 <= size14
    t86 = 1.0 + m
    t87 = where(t63, 0.0, abs(t86 * t38))
    t88 = 8.97e-16 * t87 <= size15
    size17 = abs(t24)
    t89 = t57 & (t5 | t60) & (t5 | t62 & t64 & t65 & t68 & t85 & t88)
    size18 = abs(t25)
    t90 = size17 == inf
    t91 = t89 & ((size17 < 9e+307) | (size7 == inf)) & ((size18 < 9e+307) | t58 | t90)
    t92 = (size16 < 2.2250738585072014e-308) & ~(t81 | t34 | t66 | t67)
    t93 = where(t92, lower.like(4.450147717014403e-308), 0.0)
    size19 = abs(where(t5, t80, abs(m * t84) + abs(t19 * t87) + t93) / t14)
    t94 = t21 == 0.0
    t95 = (size6 < 2.2250738585072014e-308) & ~(t94 | t44 | t45)
    t96 = where(t95, lower.like(4.450147717014403e-308), 0.0)
    t97 = where(t45, 0.0, size19) + where(t45, 0.0, abs(t22 * t72)) + t96
    t98 = where(t30, 0.0, abs(t23 * t38))
    t99 = (size7 < 2.2250738585072014e-308) & ~(t94 | t48 | t30)
    t100 = where(t99, lower.like(4.450147717014403e-308), 0.0)
    t101 = where(t48, 0.0, abs(times_exp(t97, t10))) + t98 + t100
    t102 = 8.97e-16 * muladd(4740.0, size7, t101) <= size17
    size20 = abs(t26)
    t103 = size18 == inf
    t104 = t91 & (8.97e-16 * t75 <= size11) & t102
    size21 = abs(upper)
    t105 = (size13 < 9e+307) | (size21 == inf) | (abs(lower) == inf)
    size22 = abs(t27)
    t106 = size20 == inf
    t107 = t104 & ((size20 < 9e+307) | t103 | t45 | t46) & t105
    t108 = size22 == inf
    t109 = t107 & ((size22 < 9e+307) | t106 | t59) & ((abs(t28) < 9e+307) | t108 | t63)
    t110 = t39 | (muladd(2.220446049250313e-16, t38, t9) < -3000.0) | (t9 == -inf)
    t111 = ~t5 | t109 & ((t9 < 0.0) & (size22 < inf) | (size3 < inf)) & t110
    t112 = t5 | t62 & t52 & t53 & t64 & t65 & t68 & t85 & t88
    t113 = t49 & (t31 & (size6 < inf) | t32) & t52 & t53 & t111
    t114 = t13 * t10
    t115 = muladd(1.41, where(t30, 0.0, abs(t114)), t42) / t14
    t116 = t71 + where(t45, 0.0, abs(t15 * t115)) + t74
    t117 = where(t5, 0.0, abs(t16 * t116) + t79)
    t118 = where(t45, 0.0, abs(t117 / t14)) + where(t45, 0.0, abs(t19 * t115)) + t83
    t119 = t86 * t8
    t120 = abs(m * t118) + abs(t19 * muladd(1.41, where(t63, 0.0, abs(t119)), t87))
    t121 = where(t45, 0.0, abs(where(t5, t117, t120 + t93) / t14))
    size23 = abs(times_exp(t121 + where(t45, 0.0, abs(t22 * t115)) + t96, t10))
    t122 = where(t48, 0.0, size23) + muladd(1.41, where(t30, 0.0, abs(t23 * t10)), t98)
    t123 = t122 + t100
    t124 = (size18 < 2.2250738585072014e-308) & ~(t69 | t58 | t90)
    t125 = abs(t24 * t116) + abs(t15 * muladd(5.56, size7, t123))
    size24 = abs((t125 + where(t124, lower.like(4.450147717014403e-308), 0.0)) / t14)
    t126 = (size20 < 2.2250738585072014e-308) & ~(t69 | t103 | t45)
    t127 = where(t45, 0.0, size24) + where(t45, 0.0, abs(t26 * t115))
    t128 = (size22 < 2.2250738585072014e-308) & ~(t77 | t106 | t59)
    size25 = abs(t16 * (t127 + where(t126, lower.like(4.450147717014403e-308), 0.0)))
    t129 = times_exp(size25 + where(t128, lower.like(4.450147717014403e-308), 0.0), t9)
    t130 = where(t108, 0.0, abs(t129)) + where(t63, 0.0, abs(t28 * t9))
    t131 = 0.076 * where(t5, t130, t123)
    size26 = abs(t29)
    t132 = k * x
    t133 = -t132
    t134 = where(t5, t133, t132)
    t135 = t13 * t134 / t14
    t136 = 2.0 * (t4 * -x) / t14 - t15 * t135
    t137 = where(t5, 0.0, t16 * t136)
    t138 = where(t5, t137, muladd(m, t137 / t14 - t19 * t135, t19 * (t86 * t132)))
    t139 = muladd(t23, t134, times_exp(t138 / t14 - t22 * t135, t10))
    t140 = times_exp(t16 * (muladd(t24, t136, t15 * t139) / t14 - t26 * t135), t9)
    t141 = -lower
    t142 = where(t5, 0.0, t15 * t141)
    t143 = times_exp(where(t5, t142, m * (t142 / t14)) / t14, t10)
    t144 = where(t5, times_exp(muladd(t16, t15 * t143 / t14, t26 * t141), t9), -t143)
    t145 = where(x != 1.0, abs(where(t5, muladd(t28, t133, t140), -t139)), 0.0)
    t146 = where(t5, 0.0, t15 * upper)
    t147 = times_exp(where(t5, t146, m * (t146 / t14)) / t14, t10)
    t148 = where(t5, times_exp(muladd(t16, t15 * t147 / t14, t26 * upper), t9), -t147)
    t149 = t145 + where(lower != 1.0, abs(t144), 0.0)
    t150 = t114 / t14
    t151 = -(t15 * t150)
    t152 = where(t5, 0.0, t16 * t151)
    t153 = where(t5, t152, muladd(m, t152 / t14 - t19 * t150, t19 * t119)) / t14
    t154 = muladd(t23, t10, times_exp(t153 - t22 * t150, t10))
    t155 = times_exp(t16 * (muladd(t24, t151, t15 * t154) / t14 - t26 * t150), t9)
    t156 = where(k != 1.0, abs(where(t5, muladd(t28, t9, t155), -t154)), 0.0)
    t157 = k * -x0
    t158 = -t157
    t159 = where(t5, t158, t157)
    t160 = t13 * t159 / t14
    t161 = 2.0 * (t4 * x0) / t14 - t15 * t160
    t162 = where(t5, 0.0, t16 * t161)
    t163 = where(t5, t162, muladd(m, t162 / t14 - t19 * t160, t19 * (t86 * t157)))
    t164 = muladd(t23, t159, times_exp(t163 / t14 - t22 * t160, t10))
    t165 = times_exp(t16 * (muladd(t24, t161, t15 * t164) / t14 - t26 * t160), t9)
    t166 = where(x0 != 1.0, abs(where(t5, muladd(t28, t158, t165), -t164)), 0.0)
    t167 = t149 + where(upper != 1.0, abs(t148), 0.0) + t156 + t166
    t168 = (t131 <= t167) & (t167 < inf) & ((2.87e-14 * size9 <= size10) | t69)
    t169 = t168 & ((2.87e-14 * size8 <= size4) | t33)
    t170 = t131 <= at_least(size26, 2.2250738585072014e-308)
    t171 = t170 | t169 & ((2.87e-14 * size21 <= size13) | t76) | (size26 == inf)
    t172 = ~(t113 & (t5 | (t5 | t57 & t43 & t105 & t60) & t112) & (t29 == t29) & t171)
    t173 = _logistic_curve_by_k_k_slow(t29, t3 & t172, x, lower, upper, k, x0)
    return where(t3, t173, nan)


def _logistic_curve_by_k_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = -(k * (x - x0))
    t2 = intervals.exp(t)
    t3 = x0 - x
    t4 = t2 * (t3 * t3)
    t5 = intervals.constant(x, 1.0) + t2
    t6 = upper - lower
    t7 = t4 * (intervals.constant(x, -1.0) + intervals.constant(x, 2.0) * t2 / t5)
    t8 = t5 * t5
    y = t7 * t6 / t8

    def rare() -> intervals.Interval:
        return t4 * t6 * intervals.expm1(t) / (t8 * t5)

    return intervals.otherwise(y, rare)


_logistic_curve_by_k_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_k_k_exact = LastResort(f"{__name__}:fcac5e016297de59a5fb.exact")
_logistic_curve_by_k_k_slow = Deferred(
    f"{__name__}:fcac5e016297de59a5fb.slow",
    intervals.extended(_logistic_curve_by_k_k_enclosure, _logistic_curve_by_k_k_ends, _logistic_curve_by_k_k_exact),
)
_logistic_curve_by_k_k_rare = Deferred(
    f"{__name__}:fcac5e016297de59a5fb.rare",
    _logistic_curve_by_k_k_guarded,
)


_logistic_curve_by_k_k = Elementwise(
    "logistic_curve_by_k_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_k_k_float64,
)


@_logistic_curve_by_k_k.exposed
def logistic_curve_by_k_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-1 + 2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0))))*(-lower + upper)*(-x +
    x0)**2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_k_k.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_k_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = upper - lower
    t4 = u * t3
    t5 = -k
    t6 = x0 - x
    t7 = muladd(t5, t6, -1.0)
    t8 = k * t6
    t9 = 2.0 * t8
    t10 = 1.0 + u
    t11 = t9 / t10
    t12 = t7 + t11
    t13 = t10 * t10
    t14 = t4 * t12 / t13
    t15 = t3 == 0.0
    size = abs(t5 * t6)
    t16 = t6 == 0.0
    t17 = (k == 0.0) | t16
    t18 = (abs(t4) >= 2.2250738585072014e-308) | t15
    t19 = t18 & ((size >= 2.2250738585072014e-308) | t17)
    t20 = t19 & ((abs(t8) >= 2.2250738585072014e-308) | t17)
    size2 = abs(t11)
    t21 = t20 & ((abs(t9) >= 2.2250738585072014e-308) | t17)
    t22 = u * t2
    t23 = 1.41 * abs(t22)
    t24 = 1.0 / t10
    t25 = muladd(1.41, size, abs(t7)) + muladd(2.5, size2, abs(t11 * (t23 * t24)))
    t26 = 1.0 / t13
    t27 = (abs(t12 * abs(t3 * t23)) + abs(t4 * t25)) * t26
    t28 = 0.074 * (t27 + abs(t14 * (2.0 * (t10 * t23) * t26)))
    size3 = abs(t14)
    t29 = u * (k * x)
    t30 = -x
    t31 = t4 * muladd(t5, t30, 2.0 * (k * t30) * t24 - t11 * (t29 * t24))
    size4 = abs(muladd(t12, t3 * t29, t31) * t26 - t14 * (2.0 * (t10 * t29) * t26))
    t32 = where(lower != 1.0, abs(t12 * (u * -lower) * t26), 0.0)
    t33 = where(upper != 1.0, abs(t12 * (u * upper) * t26), 0.0)
    t34 = muladd(t12, t3 * t22, t4 * muladd(t5, t6, t11 - t11 * (t22 * t24))) * t26
    t35 = where(k != 1.0, abs(t34 - t14 * (2.0 * (t10 * t22) * t26)), 0.0)
    t36 = u * (k * -x0)
    t37 = t4 * muladd(t5, x0, 2.0 * (k * x0) * t24 - t11 * (t36 * t24))
    size5 = abs(muladd(t12, t3 * t36, t37) * t26 - t14 * (2.0 * (t10 * t36) * t26))
    t38 = where(x != 1.0, size4, 0.0) + t32 + t33 + t35 + where(x0 != 1.0, size5, 0.0)
    t39 = (t28 <= t38) & (t38 < inf) & ((2.87e-14 * abs(x) <= abs(t)) | (t == 0.0))
    t40 = t39 & ((2.87e-14 * abs(upper) <= abs(t3)) | t15)
    t41 = (t28 <= size3) | t40 & ((2.87e-14 * abs(x0) <= abs(t6)) | t16)
    t42 = t21 & ((size2 >= 2.2250738585072014e-308) | t17) & t41
    t43 = t42 & (u >= 2.2250738585072014e-308)
    t44 = ~(t43 & (abs(t2) + t10 + t13 + size3 < 9e+307))
    return _logistic_curve_by_k_x0_rare(t14, t44, x, lower, upper, k, x0)


def _logistic_curve_by_k_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = x0 - x
    t3 = k * t2
    t4 = t3 < 0.0
    t5 = upper - lower
    t6 = muladd(k, t2, 1.0)
    t7 = muladd(k, t2, -1.0)
    t8 = where(t4, t7, t3)
    size = abs(t3)
    t9 = -size
    t10 = where(t4, x.like(1.0), -1.0) * product_error(k, t2, t3)
    t11 = times_exp(t8, t9, t10, nonpositive=True)
    t12 = t6 - t11
    t13 = t5 * t12
    t14 = lower - upper
    t15 = -k
    t16 = muladd(t15, t2, 1.0)
    t17 = t16 + t11
    t18 = times_exp(x.like(1.0), t9, t10, nonpositive=True)
    t19 = t17 + t18
    t20 = t14 * t19
    t21 = where(t4, t13, t20)
    t22 = 1.0 + t18
    t23 = t21 / t22
    t24 = t23 / t22
    t25 = t24 / t22
    t26 = times_exp(t25, t9, t10, nonpositive=True)
    t27 = where(t4, -t26, t26)
    t28 = ~t4
    t29 = size == inf
    size2 = abs(t11)
    size3 = abs(t8)
    t30 = size3 == inf
    t31 = size < inf
    t32 = (t28 | ((abs(t7) < 9e+307) | t29)) & ((size2 < 9e+307) | t30 | t29)
    t33 = t2 == 0.0
    t34 = abs(k) == inf
    size4 = abs(t2)
    t35 = size4 == inf
    t36 = ~((k == 0.0) | t33 | t34 | t35)
    t37 = (size < 2.2250738585072014e-308) & t36
    t38 = where(t37, x.like(4.450147717014403e-308), 0.0)
    t39 = muladd(2.220446049250313e-16, t38, t9) < -3000.0
    t40 = (t38 <= 1110000000000000.0) | t39 | (t9 == -inf)
    size5 = abs(t5)
    size6 = abs(upper)
    t41 = size6 == inf
    size7 = abs(lower)
    t42 = size7 == inf
    size8 = abs(t6)
    size9 = abs(t12)
    t43 = size2 == inf
    t44 = ((size5 < 9e+307) | t41 | t42) & ((size8 < 9e+307) | t29)
    t45 = (abs(t13) < 9e+307) | (size5 == inf) | (size9 == inf)
    t46 = t28 | t44 & ((size9 < 9e+307) | (size8 == inf) | t43) & t45
    size10 = abs(t14)
    size11 = abs(t15 * t2)
    size12 = abs(t16)
    t47 = ((size10 < 9e+307) | t42 | t41) & ((size11 < 9e+307) | t34 | t35)
    size13 = abs(t17)
    t48 = t47 & ((size12 < 9e+307) | (size11 == inf))
    size14 = abs(t19)
    size15 = abs(t18)
    t49 = (size14 < 9e+307) | (size13 == inf) | (size15 == inf)
    t50 = t48 & ((size13 < 9e+307) | (size12 == inf) | t43) & t49
    t51 = t4 | t50 & ((abs(t20) < 9e+307) | (size10 == inf) | (size14 == inf))
    size16 = abs(x0)
    t52 = (size4 < 9e+307) | (size16 == inf) | (abs(x) == inf)
    t53 = t32 & ((size3 < inf) | t31) & t40 & t46 & t51 & t52
    size17 = abs(t23)
    size18 = abs(t22)
    t54 = size18 == inf
    t55 = t22 == 0.0
    t56 = (size17 < 9e+307) | (abs(t21) == inf) | t54 | t55
    t57 = where(t29, 0.0, abs(t18 * t38))
    t58 = (size15 < 2.2250738585072014e-308) & ~((abs(x.like(1.0)) == inf) | t29)
    t59 = where(t58, x0.like(4.450147717014403e-308), 0.0)
    t60 = t53 & ((size < 9e+307) | t34 | t35) & t56
    size19 = abs(t24)
    t61 = (size19 < 9e+307) | (size17 == inf) | t54 | t55
    size20 = abs(t25)
    t62 = (size20 < 9e+307) | (size19 == inf) | t54 | t55
    t63 = size20 == inf
    t64 = t60 & (8.97e-16 * (t57 + t59) <= size18) & t61 & t62
    t65 = t64 & ((abs(t26) < 9e+307) | t63 | t29) & ((size20 < inf) | t31)
    t66 = muladd(1.41, size, t38)
    t67 = where(t29, 0.0, abs(t11 * t38))
    t68 = where(t30, 0.0, abs(times_exp(where(t4, t66, t38), t9, nonpositive=True)))
    t69 = (size2 < 2.2250738585072014e-308) & ~((t8 == 0.0) | t30 | t29)
    t70 = t68 + muladd(1.41, where(t29, 0.0, abs(t11 * t9)), t67)
    t71 = muladd(2.29, size2, t70 + where(t69, x.like(4.450147717014403e-308), 0.0))
    t72 = (size11 < 2.2250738585072014e-308) & t36
    t73 = muladd(1.41, size11, where(t72, x.like(4.450147717014403e-308), 0.0))
    t74 = t18 * t9
    t75 = muladd(1.41, where(t29, 0.0, abs(t74)), t57) + t59
    size21 = abs(t14 * (t73 + size12 + t71 + size13 + muladd(1.8, size15, t75)))
    t76 = t75 / t22
    t77 = where(t54, 0.0, abs(where(t4, abs(t5 * (t66 + size8 + t71)), size21) / t22))
    t78 = where(t54, 0.0, abs((t77 + where(t54, 0.0, abs(t23 * t76))) / t22))
    t79 = where(t54, 0.0, abs((t78 + where(t54, 0.0, abs(t24 * t76))) / t22))
    size22 = abs(times_exp(t79 + where(t54, 0.0, abs(t25 * t76)), t9, nonpositive=True))
    t80 = where(t29, 0.0, abs(t26 * t38))
    t81 = where(t63, 0.0, size22) + muladd(1.41, where(t29, 0.0, abs(t26 * t9)), t80)
    t82 = 0.0742 * t81
    size23 = abs(t27)
    t83 = -x
    t84 = k * t83
    t85 = -times_sign(t84, t3)
    t86 = muladd(t11, t85, times_exp(t84, t9, nonpositive=True))
    t87 = t14 * muladd(t18, t85, muladd(t15, t83, t86))
    t88 = t18 * t85 / t22
    t89 = (where(t4, t5 * muladd(k, t83, -t86), t87) / t22 - t23 * t88) / t22
    t90 = times_exp((t89 - t24 * t88) / t22 - t25 * t88, t9, nonpositive=True)
    t91 = muladd(t26, t85, t90)
    t92 = where(t4, t12 * -lower, t19 * lower) / t22 / t22 / t22
    t93 = times_exp(t92, t9, nonpositive=True)
    t94 = where(lower != 1.0, abs(where(t4, -t93, t93)), 0.0)
    t95 = where(t4, t12 * upper, t19 * -upper) / t22 / t22 / t22
    t96 = times_exp(t95, t9, nonpositive=True)
    t97 = where(x != 1.0, abs(where(t4, -t91, t91)), 0.0) + t94
    t98 = muladd(t11, t9, times_exp(t3, t9, nonpositive=True))
    t99 = t14 * muladd(t18, t9, muladd(t15, t2, t98))
    t100 = t74 / t22
    t101 = (where(t4, t5 * muladd(k, t2, -t98), t99) / t22 - t23 * t100) / t22
    t102 = times_exp((t101 - t24 * t100) / t22 - t25 * t100, t9, nonpositive=True)
    t103 = muladd(t26, t9, t102)
    t104 = t97 + where(upper != 1.0, abs(where(t4, -t96, t96)), 0.0)
    t105 = k * x0
    t106 = -times_sign(t105, t3)
    t107 = muladd(t11, t106, times_exp(t105, t9, nonpositive=True))
    t108 = t14 * muladd(t18, t106, muladd(t15, x0, t107))
    t109 = t18 * t106 / t22
    t110 = (where(t4, t5 * muladd(k, x0, -t107), t108) / t22 - t23 * t109) / t22
    t111 = times_exp((t110 - t24 * t109) / t22 - t25 * t109, t9, nonpositive=True)
    t112 = muladd(t26, t106, t111)
    t113 = t104 + where(k != 1.0, abs(where(t4, -t103, t103)), 0.0)
    t114 = t113 + where(x0 != 1.0, abs(where(t4, -t112, t112)), 0.0)
    t115 = (t82 <= t114) & (t114 < inf) & ((2.87e-14 * size6 <= size5) | (t5 == 0.0))
    t116 = t115 & ((2.87e-14 * size16 <= size4) | t33)
    t117 = t116 & ((2.87e-14 * size7 <= size10) | (t14 == 0.0))
    t118 = (t82 <= at_least(size23, 2.2250738585072014e-308)) | t117 | (size23 == inf)
    t119 = t & ~(t65 & (t27 == t27) & t118)
    t120 = _logistic_curve_by_k_x0_slow(t27, t119, x, lower, upper, k, x0)
    return where(t, t120, nan)


def _logistic_curve_by_k_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = x0 - x
    t3 = intervals.constant(x, 1.0) + t
    t4 = intervals.constant(x, 2.0) * t * k * t2 / t3
    t5 = t * (upper - lower) * (intervals.constant(x, -1.0) - k * t2 + t4)
    return t5 / (t3 * t3)


_logistic_curve_by_k_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_k_x0_exact = LastResort(f"{__name__}:9a0bf1c8944f528b8dda.exact")
_logistic_curve_by_k_x0_slow = Deferred(
    f"{__name__}:9a0bf1c8944f528b8dda.slow",
    intervals.extended(_logistic_curve_by_k_x0_enclosure, _logistic_curve_by_k_x0_ends, _logistic_curve_by_k_x0_exact),
)
_logistic_curve_by_k_x0_rare = Deferred(
    f"{__name__}:9a0bf1c8944f528b8dda.rare",
    _logistic_curve_by_k_x0_guarded,
)


_logistic_curve_by_k_x0 = Elementwise(
    "logistic_curve_by_k_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_k_x0_float64,
)


@_logistic_curve_by_k_x0.exposed
def logistic_curve_by_k_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-lower + upper)*(-k*(-x + x0) + 2*k*(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x
    - x0))) - 1)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_k_x0.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x0_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = k * k
    t4 = u * t3
    t5 = upper - lower
    t6 = t4 * t5
    t7 = 1.0 + u
    t8 = t7 * t7 * t7
    t9 = t6 * expm1(t2) / t8
    t10 = k == 0.0
    size = abs(t2)
    t11 = (size >= 2.2250738585072014e-308) | (t10 | (t == 0.0))
    t12 = ((t3 >= 2.2250738585072014e-308) | t10) & t11
    t13 = (abs(t6) >= 2.2250738585072014e-308) | (t10 | (t5 == 0.0))
    t14 = t12 & ((t4 >= 2.2250738585072014e-308) | t10) & t13
    t15 = t14 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t16 = ~(t15 & (u >= 2.2250738585072014e-308) & (size + t8 + abs(t9) < 9e+307))
    return _logistic_curve_by_x0_x0_rare(-t9, t16, x, lower, upper, k, x0)


def _logistic_curve_by_x0_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = k * k
    t3 = x - x0
    t4 = k * t3
    t5 = -t4
    t6 = product_error(k, t3, t4)
    t7 = -1.0 * t6
    t8 = times_exp(x0.like(1.0), t5, t7)
    t9 = 1.0 + t8
    t10 = t2 / t9
    t11 = 2.0 / t9
    t12 = times_exp(t11, t5, t7)
    t13 = -1.0 + t12
    t14 = t10 * t13
    t15 = t14 / t9
    t16 = upper - lower
    t17 = t15 * t16
    y = times_exp(t17, t5, t7)
    t18 = abs(k) == inf
    size = abs(t16)
    size2 = abs(upper)
    t19 = (size < 9e+307) | (size2 == inf) | (abs(lower) == inf)
    size3 = abs(t3)
    size4 = abs(x)
    t20 = (size3 < 9e+307) | (size4 == inf) | (abs(x0) == inf)
    size5 = abs(t4)
    t21 = size3 == inf
    t22 = ((t2 < 9e+307) | t18) & t19 & t20 & ((size5 < 9e+307) | t18 | t21)
    size6 = abs(t8)
    t23 = abs(x0.like(1.0)) == inf
    t24 = size5 == inf
    t25 = t5 < 0.0
    t26 = size5 < inf
    size7 = abs(t9)
    t27 = t22 & ((size6 < 9e+307) | t23 | t24) & (t25 | t26)
    size8 = abs(t10)
    t28 = t2 == inf
    t29 = size7 == inf
    t30 = t9 == 0.0
    t31 = t27 & ((size7 < 9e+307) | (size6 == inf))
    size9 = abs(t12)
    size10 = abs(t11)
    t32 = size10 == inf
    t33 = t31 & ((size8 < 9e+307) | t28 | t29 | t30) & ((size9 < 9e+307) | t32 | t24)
    size11 = abs(t13)
    size12 = abs(t14)
    t34 = size8 == inf
    t35 = size11 == inf
    t36 = t33 & (t25 & (size10 < inf) | t26) & ((size11 < 9e+307) | (size9 == inf))
    t37 = k == 0.0
    t38 = (t2 < 2.2250738585072014e-308) & ~(t37 | t18)
    t39 = where(t38, k.like(4.450147717014403e-308), 0.0)
    t40 = where(t29, 0.0, abs(t39 / t9))
    t41 = t37 | t28
    t42 = (size8 < 2.2250738585072014e-308) & ~(t41 | t29)
    t43 = where(t42, x.like(4.450147717014403e-308), 0.0)
    t44 = (size10 < 2.2250738585072014e-308) & ~t29
    t45 = where(t44, x.like(4.450147717014403e-308), 0.0)
    t46 = (size9 < 2.2250738585072014e-308) & ~(t32 | t24)
    t47 = where(t46, x.like(4.450147717014403e-308), 0.0)
    t48 = muladd(2120.0, size9, where(t32, 0.0, abs(times_exp(t45, t5))) + t47)
    t49 = t36 & ((size12 < 9e+307) | t34 | t35) & (8.97e-16 * (t40 + t43) <= size8)
    size13 = abs(t15)
    t50 = size12 == inf
    size14 = abs(t17)
    t51 = size13 == inf
    t52 = size == inf
    t53 = t49 & (8.97e-16 * t48 <= size11) & ((size13 < 9e+307) | t50 | t29 | t30)
    size15 = abs(y)
    t54 = size14 == inf
    t55 = t53 & ((size14 < 9e+307) | t51 | t52) & ((size15 < 9e+307) | t54 | t24)
    t56 = t8 * t5
    t57 = where(t24, 0.0, abs(t56)) / t9
    t58 = where(t32, 0.0, abs(times_exp(where(t29, 0.0, abs(t11 * t57)) + t45, t5)))
    size16 = abs(t10 * muladd(2.91, size9, t58 + where(t24, 0.0, abs(t12 * t5)) + t47))
    t59 = (size12 < 2.2250738585072014e-308) & ~(t37 | t34 | t35)
    t60 = abs(t13 * (t40 + where(t29, 0.0, abs(t10 * t57)) + t43)) + size16
    size17 = abs((t60 + where(t59, x.like(4.450147717014403e-308), 0.0)) / t9)
    t61 = (size13 < 2.2250738585072014e-308) & ~(t37 | t50 | t29)
    t62 = where(t29, 0.0, size17) + where(t29, 0.0, abs(t15 * t57))
    t63 = t16 == 0.0
    t64 = t37 | t63
    t65 = (size14 < 2.2250738585072014e-308) & ~(t64 | t51 | t52)
    size18 = abs(t16 * (t62 + where(t61, x.like(4.450147717014403e-308), 0.0)))
    t66 = times_exp(size18 + where(t65, lower.like(4.450147717014403e-308), 0.0), t5)
    t67 = 0.0735 * (where(t54, 0.0, abs(t66)) + where(t24, 0.0, abs(y * t5)))
    t68 = x != 1.0
    t69 = k * x
    t70 = -t69
    t71 = t8 * t70 / t9
    t72 = t10 * muladd(t12, t70, times_exp(-(t11 * t71), t5))
    t73 = times_exp(t16 * (muladd(t13, -(t10 * t71), t72) / t9 - t15 * t71), t5)
    t74 = lower != 1.0
    t75 = -lower
    t76 = where(t74, abs(times_exp(t15 * t75, t5)), 0.0)
    t77 = upper != 1.0
    t78 = where(t77, abs(times_exp(t15 * upper, t5)), 0.0)
    t79 = k != 1.0
    t80 = 2.0 * t2
    t81 = t56 / t9
    t82 = t10 * muladd(t12, t5, times_exp(-(t11 * t81), t5))
    t83 = t16 * (muladd(t13, t80 / t9 - t10 * t81, t82) / t9 - t15 * t81)
    t84 = where(t79, abs(muladd(y, t5, times_exp(t83, t5))), 0.0)
    t85 = x0 != 1.0
    t86 = k * -x0
    t87 = -t86
    t88 = t8 * t87 / t9
    t89 = t10 * muladd(t12, t87, times_exp(-(t11 * t88), t5))
    t90 = times_exp(t16 * (muladd(t13, -(t10 * t88), t89) / t9 - t15 * t88), t5)
    t91 = where(t68, abs(muladd(y, t70, t73)), 0.0) + t76 + t78 + t84
    t92 = t91 + where(t85, abs(muladd(y, t87, t90)), 0.0)
    t93 = t3 == 0.0
    t94 = (2.87e-14 * size4 <= size3) | t93
    t95 = (2.87e-14 * size2 <= size) | t63
    t96 = t67 <= at_least(size15, 2.2250738585072014e-308)
    t97 = t96 | (t67 <= t92) & (t92 < inf) & t94 & t95 | (size15 == inf)
    t98 = t & ~(t55 & (t25 & (size14 < inf) | t26) & (y == y) & t97)

    def rare() -> Lanes:
        t99 = 1.0 * t6
        t100 = times_exp(x0.like(1.0), t4, t99)
        t101 = 1.0 + t100
        t102 = t2 / t101
        t103 = t102 * t16
        t104 = t103 / t101
        m = expm1(t4)
        t105 = t104 * m
        t106 = t105 / t101
        t107 = times_exp(t106, t4, t99)
        t108 = -t107
        size19 = abs(t100)
        t109 = t4 < 0.0
        t110 = t37 | t93
        t111 = (size5 < 2.2250738585072014e-308) & ~(t110 | t18 | t21)
        t112 = where(t111, x0.like(4.450147717014403e-308), 0.0)
        t113 = muladd(2.220446049250313e-16, t112, t4) < -3000.0
        t114 = t22 & ((size19 < 9e+307) | t23 | t24) & (t109 | t26)
        size20 = abs(t101)
        t115 = t114 & ((t112 <= 1110000000000000.0) | t113 | (t4 == -inf))
        size21 = abs(t102)
        t116 = size20 == inf
        t117 = t101 == 0.0
        t118 = t115 & ((size20 < 9e+307) | (size19 == inf))
        size22 = abs(t103)
        t119 = size21 == inf
        t120 = t118 & ((size21 < 9e+307) | t28 | t116 | t117)
        size23 = abs(t104)
        t121 = size22 == inf
        t122 = t120 & ((size22 < 9e+307) | t119 | t52)
        size24 = abs(m)
        size25 = abs(t105)
        t123 = size23 == inf
        t124 = size24 == inf
        t125 = t122 & ((size23 < 9e+307) | t121 | t116 | t117) & ((size24 < 9e+307) | t24)
        t126 = where(t116, 0.0, abs(t39 / t101))
        t127 = (size21 < 2.2250738585072014e-308) & ~(t41 | t116)
        t128 = where(t127, x.like(4.450147717014403e-308), 0.0)
        t129 = (size22 < 2.2250738585072014e-308) & ~(t64 | t119 | t52)
        t130 = where(t129, lower.like(4.450147717014403e-308), 0.0)
        t131 = (size23 < 2.2250738585072014e-308) & ~(t64 | t121 | t116)
        t132 = where(t131, lower.like(4.450147717014403e-308), 0.0)
        t133 = where(t116, 0.0, abs((abs(t16 * (t126 + t128)) + t130) / t101)) + t132
        t134 = 1.0 + m
        t135 = where(t24, 0.0, abs(t134 * t112))
        t136 = t125 & ((size25 < 9e+307) | t123 | t124) & (8.97e-16 * t133 <= size23)
        size26 = abs(t106)
        t137 = size25 == inf
        t138 = (size26 < 9e+307) | t137 | t116 | t117
        size27 = abs(t107)
        t139 = size26 == inf
        t140 = t136 & (8.97e-16 * t135 <= size24) & t138 & ((size27 < 9e+307) | t139 | t24)
        t141 = t100 * t4
        t142 = where(t24, 0.0, abs(t141)) / t101
        t143 = abs(t16 * (t126 + where(t116, 0.0, abs(t102 * t142)) + t128)) + t130
        t144 = where(t116, 0.0, abs(t143 / t101)) + where(t116, 0.0, abs(t104 * t142))
        t145 = t134 * t4
        size28 = abs(t104 * muladd(1.41, where(t24, 0.0, abs(t145)), t135))
        t146 = t64 | t110
        t147 = (size25 < 2.2250738585072014e-308) & ~(t146 | t123 | t124)
        t148 = where(t147, lower.like(4.450147717014403e-308), 0.0)
        t149 = where(t116, 0.0, abs((abs(m * (t144 + t132)) + size28 + t148) / t101))
        t150 = (size26 < 2.2250738585072014e-308) & ~(t146 | t137 | t116)
        t151 = where(t150, lower.like(4.450147717014403e-308), 0.0)
        size29 = abs(times_exp(t149 + where(t116, 0.0, abs(t106 * t142)) + t151, t4))
        t152 = 0.0752 * (where(t139, 0.0, size29) + where(t24, 0.0, abs(t107 * t4)))
        t153 = t100 * t69 / t101
        t154 = muladd(m, t16 * -(t102 * t153) / t101 - t104 * t153, t104 * (t134 * t69))
        size30 = abs(muladd(t107, t69, times_exp(t154 / t101 - t106 * t153, t4)))
        t155 = where(t74, abs(times_exp(m * (t102 * t75 / t101) / t101, t4)), 0.0)
        t156 = where(t77, abs(times_exp(m * (t102 * upper / t101) / t101, t4)), 0.0)
        t157 = t141 / t101
        t158 = t16 * (t80 / t101 - t102 * t157) / t101 - t104 * t157
        t159 = times_exp(muladd(m, t158, t104 * t145) / t101 - t106 * t157, t4)
        t160 = where(t79, abs(muladd(t107, t4, t159)), 0.0)
        t161 = t100 * t86 / t101
        t162 = muladd(m, t16 * -(t102 * t161) / t101 - t104 * t161, t104 * (t134 * t86))
        size31 = abs(muladd(t107, t86, times_exp(t162 / t101 - t106 * t161, t4)))
        t163 = where(t68, size30, 0.0) + t155 + t156 + t160 + where(t85, size31, 0.0)
        t164 = t152 <= at_least(size27, 2.2250738585072014e-308)
        t165 = t164 | (t152 <= t163) & (t163 < inf) & t94 & t95 | (size27 == inf)
        t166 = t98 & ~(t140 & (t109 & (size26 < inf) | t26) & (t108 == t108) & t165)
        return _logistic_curve_by_x0_x0_slow(t108, t166, x, lower, upper, k, x0)

    return where(t, patch(y, t98, rare), nan)


def _logistic_curve_by_x0_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = k * (x - x0)
    t2 = intervals.exp(-t)
    t3 = k * k
    t4 = intervals.constant(x, 1.0)
    t5 = t4 + t2
    t6 = intervals.constant(x, -1.0) + intervals.constant(x, 2.0) * t2 / t5
    t7 = upper - lower
    y = t2 * t3 * t6 * t7 / (t5 * t5)

    def rare() -> intervals.Interval:
        t8 = intervals.exp(t)
        t9 = t4 + t8
        return -(t8 * t3 * t7 * intervals.expm1(t) / (t9 * t9 * t9))

    return intervals.otherwise(y, rare)


_logistic_curve_by_x0_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x0_x0_exact = LastResort(f"{__name__}:a0c67e3b46251b411d73.exact")
_logistic_curve_by_x0_x0_slow = Deferred(
    f"{__name__}:a0c67e3b46251b411d73.slow",
    intervals.extended(_logistic_curve_by_x0_x0_enclosure, _logistic_curve_by_x0_x0_ends, _logistic_curve_by_x0_x0_exact),
)
_logistic_curve_by_x0_x0_rare = Deferred(
    f"{__name__}:a0c67e3b46251b411d73.rare",
    _logistic_curve_by_x0_x0_guarded,
)


_logistic_curve_by_x0_x0 = Elementwise(
    "logistic_curve_by_x0_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x0_x0_float64,
)


@_logistic_curve_by_x0_x0.exposed
def logistic_curve_by_x0_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k**2*(-1 + 2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0))))*(-lower +
    upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x0_x0.call(x, lower, upper, k, x0, out)
