"""Derivatives that only `Elementwise.partial` gives.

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
from ..runtime.primitives import exp, times_exp


def _logistic_curve_by_lower_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    t3 = 1.0 + times_exp(x0.like(1.0), t2, 1.0 * product_error(k, t, t2))
    t4 = 1.0 / t3
    size = abs(t2)
    t5 = (lower == lower) & (upper == upper) & ((t2 < 0.0) | (size < inf))
    t6 = t5 & (t4 == t4) & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t7 = ~(t6 & (size + abs(t3) < 9e+307))
    return _logistic_curve_by_lower_rare(t4, t7, x, lower, upper, k, x0)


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
    t4 = x0 - x
    t5 = k * t4
    t6 = 1.0 * product_error(k, t4, t5)
    t7 = times_exp(x.like(1.0), t5, t6)
    t8 = 1.0 + t7
    t9 = 1.0 / t8
    y = times_exp(t9, t5, t6)
    t10 = t & t2
    size = abs(t4)
    size2 = abs(x0)
    t11 = size2 == inf
    size3 = abs(x)
    t12 = size3 == inf
    size4 = abs(t5)
    t13 = abs(k) == inf
    t14 = (size4 < 9e+307) | t13 | (size == inf)
    size5 = abs(t7)
    t15 = size4 == inf
    t16 = (size5 < 9e+307) | (abs(x.like(1.0)) == inf) | t15
    t17 = t5 < 0.0
    t18 = size4 < inf
    size6 = abs(t8)
    t19 = t10 & ((size < 9e+307) | t11 | t12) & t14 & t16 & (t17 | t18)
    size7 = abs(y)
    size8 = abs(t9)
    t20 = size8 == inf
    t21 = t19 & ((size6 < 9e+307) | (size5 == inf)) & ((size7 < 9e+307) | t20 | t15)
    t22 = size6 == inf
    t23 = t7 * t5
    t24 = (size8 < 2.2250738585072014e-308) & ~t22
    t25 = where(t22, 0.0, abs(t9 * (where(t15, 0.0, abs(t23)) / t8)))
    size9 = abs(times_exp(t25 + where(t24, x0.like(4.450147717014403e-308), 0.0), t5))
    t26 = 0.0716 * (where(t20, 0.0, size9) + where(t15, 0.0, abs(y * t5)))
    t27 = x != 1.0
    t28 = k * -x
    t29 = k != 1.0
    t30 = where(t27, abs(muladd(y, t28, times_exp(-(t9 * (t7 * t28 / t8)), t5))), 0.0)
    t31 = x0 != 1.0
    t32 = k * x0
    t33 = t30 + where(t29, abs(muladd(y, t5, times_exp(-(t9 * (t23 / t8)), t5))), 0.0)
    t34 = where(t31, abs(muladd(y, t32, times_exp(-(t9 * (t7 * t32 / t8)), t5))), 0.0)
    t35 = t33 + t34
    t36 = (t26 <= t35) & (t35 < inf) & ((2.87e-14 * size2 <= size) | (t4 == 0.0))
    t37 = (t26 <= at_least(size7, 2.2250738585072014e-308)) | t36 | (size7 == inf)
    t38 = t3 & ~(t21 & (t17 & (size8 < inf) | t18) & (y == y) & t37)

    def rare() -> Lanes:
        t39 = x - x0
        t40 = k * t39
        u = exp(t40)
        t41 = 1.0 + u
        t42 = u / t41
        t43 = 1.0 - t42
        size10 = abs(t39)
        size11 = abs(t40)
        t44 = (size11 < 9e+307) | t13 | (size10 == inf)
        t45 = size11 == inf
        t46 = u == inf
        t47 = t10 & ((size10 < 9e+307) | t12 | t11) & t44 & ((u < 9e+307) | t45)
        t48 = t41 == inf
        size12 = abs(t43)
        t49 = t47 & ((t41 < 9e+307) | t46) & ((t42 < 9e+307) | t46 | t48 | (t41 == 0.0))
        t50 = u * t40
        t51 = 1.41 * where(t45, 0.0, abs(t50)) / t41
        t52 = where(t48, 0.0, abs(t51)) + where(t48, 0.0, abs(t42 * t51))
        t53 = 0.0703 * muladd(2.55, t42, t52)
        t54 = u * (k * x) / t41
        t55 = t50 / t41
        t56 = where(t27, abs(t54 - t42 * t54), 0.0)
        t57 = u * (k * -x0) / t41
        t58 = t56 + where(t29, abs(t55 - t42 * t55), 0.0)
        t59 = t58 + where(t31, abs(t57 - t42 * t57), 0.0)
        t60 = (t53 <= t59) & (t59 < inf) & ((2.87e-14 * size3 <= size10) | (t39 == 0.0))
        t61 = (t53 <= at_least(size12, 2.2250738585072014e-308)) | t60 | (size12 == inf)
        t62 = t38 & ~(t49 & ((size12 < 9e+307) | (t42 == inf)) & (t43 == t43) & t61)
        return _logistic_curve_by_lower_slow(t43, t62, x, lower, upper, k, x0)

    return where(t3, patch(y, t38, rare), nan)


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
_logistic_curve_by_lower_exact = LastResort(f"{__name__}:83325f556e71a3f58c39.exact")
_logistic_curve_by_lower_slow = Deferred(
    f"{__name__}:83325f556e71a3f58c39.slow",
    intervals.extended(_logistic_curve_by_lower_enclosure, _logistic_curve_by_lower_ends, _logistic_curve_by_lower_exact),
)
_logistic_curve_by_lower_rare = Deferred(
    f"{__name__}:83325f556e71a3f58c39.rare",
    _logistic_curve_by_lower_guarded,
)
_logistic_curve_by_lower_double = Deferred(
    f"{__name__}:83325f556e71a3f58c39.double",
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
    t2 = 1.0 + exp(-t)
    t3 = 1.0 / t2
    t4 = (lower == lower) & (upper == upper) & (t3 == t3)
    t5 = ~(t4 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (abs(t) + t2 < 9e+307))
    return _logistic_curve_by_upper_rare(t3, t5, x, lower, upper, k, x0)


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
    t3 = (lower == lower) & (upper == upper) & (t2 == t2)
    t4 = ~(t3 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (size < 2e+38))
    t5 = convert(lower, 64)
    t6 = convert(upper, 64)
    t7 = convert(x0, 64)
    t8 = convert(x, 64)
    return _logistic_curve_by_upper_double(t2, t4, t8, t5, t6, convert(k, 64), t7)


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
    u = exp(t5)
    t6 = 1.0 + u
    t7 = u / t6
    t8 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t9 = t8 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size = abs(t4)
    size2 = abs(x)
    size3 = abs(t5)
    t10 = t & t2 & ((size < 9e+307) | (size2 == inf) | (abs(x0) == inf))
    t11 = size3 == inf
    t12 = t10 & ((size3 < 9e+307) | (abs(k) == inf) | (size == inf))
    t13 = u == inf
    t14 = t6 == inf
    t15 = t12 & ((u < 9e+307) | t11) & ((t6 < 9e+307) | t13)
    t16 = u * t5
    t17 = 1.41 * where(t11, 0.0, abs(t16)) / t6
    t18 = 0.0713 * (where(t14, 0.0, abs(t17)) + where(t14, 0.0, abs(t7 * t17)))
    t19 = u * (k * x) / t6
    t20 = t16 / t6
    t21 = where(x != 1.0, abs(t19 - t7 * t19), 0.0)
    t22 = u * (k * -x0) / t6
    t23 = t21 + where(k != 1.0, abs(t20 - t7 * t20), 0.0)
    t24 = t23 + where(x0 != 1.0, abs(t22 - t7 * t22), 0.0)
    t25 = (t18 <= t24) & (t24 < inf) & ((2.87e-14 * size2 <= size) | (t4 == 0.0))
    t26 = (t18 <= at_least(t7, 2.2250738585072014e-308)) | t25 | (t7 == inf)
    t27 = t15 & ((t7 < 9e+307) | t13 | t14 | (t6 == 0.0)) & (t7 == t7) & t26
    t28 = t3 & ~(t9 & (x0 != -inf) & (x0 != inf) & t27)
    t29 = _logistic_curve_by_upper_slow(t7, t28, x, lower, upper, k, x0)
    return where(t3, t29, nan)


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
_logistic_curve_by_upper_exact = LastResort(f"{__name__}:00770e316dca4b4b5c28.exact")
_logistic_curve_by_upper_slow = Deferred(
    f"{__name__}:00770e316dca4b4b5c28.slow",
    intervals.extended(_logistic_curve_by_upper_enclosure, _logistic_curve_by_upper_ends, _logistic_curve_by_upper_exact),
)
_logistic_curve_by_upper_rare = Deferred(
    f"{__name__}:00770e316dca4b4b5c28.rare",
    _logistic_curve_by_upper_guarded,
)
_logistic_curve_by_upper_double = Deferred(
    f"{__name__}:00770e316dca4b4b5c28.double",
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
    u = exp(t2)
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
_logistic_curve_by_k_exact = LastResort(f"{__name__}:1fb908b9c35cf4f65431.exact")
_logistic_curve_by_k_slow = Deferred(
    f"{__name__}:1fb908b9c35cf4f65431.slow",
    intervals.extended(_logistic_curve_by_k_enclosure, _logistic_curve_by_k_ends, _logistic_curve_by_k_exact),
)
_logistic_curve_by_k_rare = Deferred(
    f"{__name__}:1fb908b9c35cf4f65431.rare",
    _logistic_curve_by_k_guarded,
)
_logistic_curve_by_k_double = Deferred(
    f"{__name__}:1fb908b9c35cf4f65431.double",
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
    t = k * (x - x0)
    u = exp(t)
    t2 = u * k
    t3 = 1.0 + u
    t4 = t3 * t3
    t5 = t2 * (lower - upper) / t4
    t6 = (abs(t2) >= 2.2250738585072014e-308) | (k == 0.0)
    t7 = t6 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t8 = ~(t7 & (u >= 2.2250738585072014e-308) & (abs(t) + t4 + abs(t5) < 9e+307))
    return _logistic_curve_by_x0_rare(t5, t8, x, lower, upper, k, x0)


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
_logistic_curve_by_x0_exact = LastResort(f"{__name__}:aed10dc0a9a54e097e61.exact")
_logistic_curve_by_x0_slow = Deferred(
    f"{__name__}:aed10dc0a9a54e097e61.slow",
    intervals.extended(_logistic_curve_by_x0_enclosure, _logistic_curve_by_x0_ends, _logistic_curve_by_x0_exact),
)
_logistic_curve_by_x0_rare = Deferred(
    f"{__name__}:aed10dc0a9a54e097e61.rare",
    _logistic_curve_by_x0_guarded,
)
_logistic_curve_by_x0_double = Deferred(
    f"{__name__}:aed10dc0a9a54e097e61.double",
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
