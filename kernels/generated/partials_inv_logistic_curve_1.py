"""Derivatives that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, convert, muladd, patch, times_sign, where
from ..runtime.primitives import log


def _inv_logistic_curve_by_lower_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (y - lower)
    t2 = -1.0 / t
    t3 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t)
    t4 = (upper == upper) & (x0 == x0) & t3 & (size >= 2.2250738585072014e-308)
    t5 = ~(t4 & (size + abs(t2) < 9e+307))
    return _inv_logistic_curve_by_lower_rare(t2, t5, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (y - lower)
    t2 = -1.0 / t
    t3 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t)
    t4 = (upper == upper) & (x0 == x0) & t3 & (size >= 1.1754943508222875e-38)
    t5 = ~(t4 & (size + abs(t2) < 2e+38))
    t6 = convert(lower, 64)
    t7 = convert(upper, 64)
    t8 = convert(x0, 64)
    t9 = convert(y, 64)
    return _inv_logistic_curve_by_lower_double(t2, t5, t9, t6, t7, convert(k, 64), t8)


def _inv_logistic_curve_by_lower_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = -1.0 / k
    t13 = y - lower
    t14 = t12 / t13
    size = abs(t12)
    t15 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(y)
    t16 = ((size < 9e+307) | t15 | (k == 0.0)) & (k != 0.0) & t3 & t5
    size4 = abs(t14)
    t17 = size2 == inf
    t18 = t13 == 0.0
    t19 = t16 & ((size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf))
    t20 = t19 & ((size4 < 9e+307) | (size == inf) | t17 | t18) & (t13 != 0.0)
    t21 = (size < 2.2250738585072014e-308) & ~t15
    t22 = where(t17, 0.0, abs(where(t21, k.like(4.450147717014403e-308), 0.0) / t13))
    t23 = 0.0707 * t22
    t24 = where(lower != 1.0, abs(t14 * (-lower / t13)), 0.0)
    t25 = where(y != 1.0, abs(t14 * (y / t13)), 0.0) + t24
    t26 = t25 + where(k != 1.0, abs(-t12 / t13), 0.0)
    t27 = (t23 <= t26) & (t26 < inf) & ((2.87e-14 * size3 <= size2) | t18)
    t28 = (t23 <= at_least(size4, 2.2250738585072014e-308)) | t27 | (size4 == inf)
    t29 = t11 & ~(t20 & (t6 & t7 | t8 & t9) & (t14 == t14) & t28)
    t30 = _inv_logistic_curve_by_lower_slow(t14, t29, y, lower, upper, k, x0)
    return where(t11, t30, nan)


def _inv_logistic_curve_by_lower_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t2 = intervals.given(intervals.constant(y, -1.0) / (k * (y - lower)), t)
    return intervals.within(t2, t)


_inv_logistic_curve_by_lower_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_exact = LastResort(f"{__name__}:c860f5e89de69f6a50fa.exact")
_inv_logistic_curve_by_lower_slow = Deferred(
    f"{__name__}:c860f5e89de69f6a50fa.slow",
    intervals.extended(_inv_logistic_curve_by_lower_enclosure, _inv_logistic_curve_by_lower_ends, _inv_logistic_curve_by_lower_exact),
)
_inv_logistic_curve_by_lower_rare = Deferred(
    f"{__name__}:c860f5e89de69f6a50fa.rare",
    _inv_logistic_curve_by_lower_guarded,
)
_inv_logistic_curve_by_lower_double = Deferred(
    f"{__name__}:c860f5e89de69f6a50fa.double",
    _inv_logistic_curve_by_lower_float64,
)


_inv_logistic_curve_by_lower = Elementwise(
    "inv_logistic_curve_by_lower",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_float64,
    float32=_inv_logistic_curve_by_lower_float32,
)


@_inv_logistic_curve_by_lower.exposed
def inv_logistic_curve_by_lower(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/(k*(-lower + y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_upper_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (upper - y)
    t2 = -1.0 / t
    t3 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t)
    t4 = (lower == lower) & (x0 == x0) & t3 & (size >= 2.2250738585072014e-308)
    t5 = ~(t4 & (size + abs(t2) < 9e+307))
    return _inv_logistic_curve_by_upper_rare(t2, t5, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (upper - y)
    t2 = -1.0 / t
    t3 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t)
    t4 = (lower == lower) & (x0 == x0) & t3 & (size >= 1.1754943508222875e-38)
    t5 = ~(t4 & (size + abs(t2) < 2e+38))
    t6 = convert(lower, 64)
    t7 = convert(upper, 64)
    t8 = convert(x0, 64)
    t9 = convert(y, 64)
    return _inv_logistic_curve_by_upper_double(t2, t5, t9, t6, t7, convert(k, 64), t8)


def _inv_logistic_curve_by_upper_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = -1.0 / k
    t13 = upper - y
    t14 = t12 / t13
    size = abs(t12)
    t15 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(upper)
    t16 = ((size < 9e+307) | t15 | (k == 0.0)) & (k != 0.0) & t2 & t5
    size4 = abs(t14)
    t17 = size2 == inf
    t18 = t13 == 0.0
    t19 = t16 & ((size2 < 9e+307) | (size3 == inf) | (abs(y) == inf))
    t20 = t19 & ((size4 < 9e+307) | (size == inf) | t17 | t18) & (t13 != 0.0)
    t21 = (size < 2.2250738585072014e-308) & ~t15
    t22 = where(t17, 0.0, abs(where(t21, k.like(4.450147717014403e-308), 0.0) / t13))
    t23 = 0.0707 * t22
    t24 = where(upper != 1.0, abs(t14 * (upper / t13)), 0.0)
    t25 = where(y != 1.0, abs(t14 * (-y / t13)), 0.0) + t24
    t26 = t25 + where(k != 1.0, abs(-t12 / t13), 0.0)
    t27 = (t23 <= t26) & (t26 < inf) & ((2.87e-14 * size3 <= size2) | t18)
    t28 = (t23 <= at_least(size4, 2.2250738585072014e-308)) | t27 | (size4 == inf)
    t29 = t11 & ~(t20 & (t6 & t7 | t8 & t9) & (t14 == t14) & t28)
    t30 = _inv_logistic_curve_by_upper_slow(t14, t29, y, lower, upper, k, x0)
    return where(t11, t30, nan)


def _inv_logistic_curve_by_upper_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t2 = intervals.given(intervals.constant(y, -1.0) / (k * (upper - y)), t)
    return intervals.within(t2, t)


_inv_logistic_curve_by_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_upper_exact = LastResort(f"{__name__}:e0da4d5a2f837a5a4d93.exact")
_inv_logistic_curve_by_upper_slow = Deferred(
    f"{__name__}:e0da4d5a2f837a5a4d93.slow",
    intervals.extended(_inv_logistic_curve_by_upper_enclosure, _inv_logistic_curve_by_upper_ends, _inv_logistic_curve_by_upper_exact),
)
_inv_logistic_curve_by_upper_rare = Deferred(
    f"{__name__}:e0da4d5a2f837a5a4d93.rare",
    _inv_logistic_curve_by_upper_guarded,
)
_inv_logistic_curve_by_upper_double = Deferred(
    f"{__name__}:e0da4d5a2f837a5a4d93.double",
    _inv_logistic_curve_by_upper_float64,
)


_inv_logistic_curve_by_upper = Elementwise(
    "inv_logistic_curve_by_upper",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_upper_float64,
    float32=_inv_logistic_curve_by_upper_float32,
)


@_inv_logistic_curve_by_upper.exposed
def inv_logistic_curve_by_upper(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/(k*(upper - y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_upper.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = y - lower
    t2 = upper - y
    t3 = t / t2
    t4 = k * k
    t5 = log(t3) / t4
    t6 = 0.071 * (1.73 / t4)
    size = abs(t5)
    t7 = where(y != 1.0, abs((y / t2 - t3 * (-y / t2)) / t3 / t4), 0.0)
    size2 = abs(t2)
    t8 = (t6 <= t7) & (t7 < inf) & ((2.87e-14 * abs(y) <= abs(t)) | (t == 0.0))
    t9 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t10 = t9 & ((t6 <= size) | t8 & ((2.87e-14 * abs(upper) <= size2) | (t2 == 0.0)))
    t11 = t10 & (at_most(t4, abs(t3)) >= 2.2250738585072014e-308)
    t12 = ~(t11 & (t4 + size2 + size < 9e+307))
    return _inv_logistic_curve_by_k_rare(-t5, t12, y, lower, upper, k, x0)


def _inv_logistic_curve_by_k_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = y - lower
    t2 = upper - y
    t3 = t / t2
    t4 = k * k
    t5 = log(t3) / t4
    t6 = 0.071 * (1.73 / t4)
    size = abs(t5)
    t7 = where(y != 1.0, abs((y / t2 - t3 * (-y / t2)) / t3 / t4), 0.0)
    size2 = abs(t2)
    t8 = (t6 <= t7) & (t7 < inf) & ((1.54e-05 * abs(y) <= abs(t)) | (t == 0.0))
    t9 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t10 = t9 & ((t6 <= size) | t8 & ((1.54e-05 * abs(upper) <= size2) | (t2 == 0.0)))
    t11 = t10 & (at_most(t4, abs(t3)) >= 1.1754943508222875e-38)
    t12 = ~(t11 & (t4 + size2 + size < 2e+38))
    t13 = convert(lower, 64)
    t14 = convert(upper, 64)
    t15 = convert(x0, 64)
    t16 = convert(y, 64)
    t17 = convert(k, 64)
    return _inv_logistic_curve_by_k_double(-t5, t12, t16, t13, t14, t17, t15)


def _inv_logistic_curve_by_k_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = y - lower
    t13 = upper - y
    t14 = t12 / t13
    t15 = log(t14)
    t16 = k * k
    t17 = t15 / t16
    y2 = -t17
    t18 = abs(k) == inf
    t19 = k == 0.0
    t20 = (t16 < 2.2250738585072014e-308) & ~(t19 | t18)
    t21 = where(t20, k.like(4.450147717014403e-308), 0.0)
    t22 = ((t16 < 9e+307) | t18) & ((t16 != 0.0) | (times_sign(1.0, t16) > 0.0))
    size = abs(t12)
    size2 = abs(y)
    t23 = size2 == inf
    size3 = abs(lower)
    t24 = size3 == inf
    size4 = abs(t13)
    size5 = abs(upper)
    t25 = size5 == inf
    t26 = t22 & (8.97e-16 * t21 <= t16) & t5 & ((size < 9e+307) | t23 | t24)
    size6 = abs(t14)
    t27 = size == inf
    t28 = size4 == inf
    t29 = t13 == 0.0
    t30 = t26 & ((size4 < 9e+307) | t25 | t23) & ((size6 < 9e+307) | t27 | t28 | t29)
    t31 = t12 == 0.0
    t32 = (size6 < 2.2250738585072014e-308) & ~(t31 | t27 | t28)
    t33 = where(t32, upper.like(4.450147717014403e-308), 0.0)
    size7 = abs(t17)
    t34 = t16 == inf
    t35 = (size7 < 9e+307) | (abs(t15) == inf) | t34 | (t16 == 0.0)
    t36 = t6 & t7
    t37 = t36 | t8 & t9
    t38 = size6 == inf
    t39 = where(t38, upper.like(0.0), 1.0)
    size8 = abs(muladd(1.73, t39, where(t38, 0.0, abs(t33 / t14))) / t16)
    t40 = 0.071 * (where(t34, 0.0, size8) + where(t34, 0.0, abs(t17 * (t21 / t16))))
    t41 = y != 1.0
    t42 = -y
    t43 = lower != 1.0
    t44 = where(t41, abs((y / t13 - t14 * (t42 / t13)) / t14 / t16), 0.0)
    t45 = upper != 1.0
    t46 = where(t45, abs(-(t14 * (upper / t13)) / t14 / t16), 0.0)
    t47 = k != 1.0
    t48 = t44 + where(t43, abs(-lower / t13 / t14 / t16), 0.0) + t46
    t49 = t48 + where(t47, abs(t17 * (2.0 * t16 / t16)), 0.0)
    t50 = 2.87e-14 * size2
    t51 = (t40 <= t49) & (t49 < inf) & ((t50 <= size) | t31)
    t52 = t40 <= at_least(size7, 2.2250738585072014e-308)
    t53 = t30 & (t13 != 0.0) & (8.97e-16 * t33 <= size6) & t35 & t37 & (y2 == y2)
    t54 = ~(t53 & (t52 | t51 & ((2.87e-14 * size5 <= size4) | t29) | (size7 == inf)))
    t55 = t11 & t54

    def rare() -> Lanes:
        t56 = lower - y
        t57 = log(t56)
        t58 = y - upper
        t59 = log(t58)
        t60 = t57 - t59
        t61 = t60 / k
        t62 = t61 / k
        t63 = -t62
        size9 = abs(t56)
        size10 = abs(t58)
        t64 = (k != 0.0) & t5 & ((size9 < 9e+307) | t24 | t23)
        size11 = abs(t60)
        size12 = abs(t57)
        size13 = abs(t59)
        t65 = (size11 < 9e+307) | (size12 == inf) | (size13 == inf)
        size14 = abs(t61)
        t66 = size11 == inf
        t67 = t64 & ((size10 < 9e+307) | t23 | t25) & t65
        size15 = abs(t62)
        t68 = (size15 < 9e+307) | (size14 == inf) | t18 | t19
        t69 = t67 & ((size14 < 9e+307) | t66 | t18 | t19) & t68 & (t36 & t37)
        t70 = muladd(1.8, size13, where(size10 == inf, upper.like(0.0), 1.0))
        size16 = abs((muladd(1.8, size12, where(size9 == inf, y.like(0.0), 1.0)) + t70) / k)
        t71 = (size14 < 2.2250738585072014e-308) & ~(t66 | t18)
        t72 = where(t18, 0.0, size16) + where(t71, k.like(4.450147717014403e-308), 0.0)
        t73 = 0.0707 * where(t18, 0.0, abs(t72 / k))
        t74 = where(t41, abs((t42 / t56 - y / t58) / k / k), 0.0)
        t75 = t74 + where(t43, abs(lower / t56 / k / k), 0.0)
        t76 = t75 + where(t45, abs(-(-upper / t58) / k / k), 0.0)
        t77 = t76 + where(t47, abs(-t61 / k - t62), 0.0)
        t78 = (t73 <= t77) & (t77 < inf) & ((2.87e-14 * size3 <= size9) | (t56 == 0.0))
        t79 = t73 <= at_least(size15, 2.2250738585072014e-308)
        t80 = t79 | t78 & ((t50 <= size10) | (t58 == 0.0)) | (size15 == inf)
        t81 = t55 & ~(t69 & (t63 == t63) & t80)
        return _inv_logistic_curve_by_k_slow(t63, t81, y, lower, upper, k, x0)

    return where(t11, patch(y2, t55, rare), nan)


def _inv_logistic_curve_by_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y - lower
    t2 = upper - y
    t3 = k * k
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    y2 = intervals.given(-(intervals.log(t / t2) / t3), t4)

    def rare() -> intervals.Interval:
        t5 = -((intervals.log(abs(t)) - intervals.log(abs(t2))) / t3)
        return intervals.given(t5, t2 * t >= intervals.constant(y, 0.0))

    return intervals.within(intervals.otherwise(y2, rare), t4)


_inv_logistic_curve_by_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_k_exact = LastResort(f"{__name__}:411c4e441055e958725b.exact")
_inv_logistic_curve_by_k_slow = Deferred(
    f"{__name__}:411c4e441055e958725b.slow",
    intervals.extended(_inv_logistic_curve_by_k_enclosure, _inv_logistic_curve_by_k_ends, _inv_logistic_curve_by_k_exact),
)
_inv_logistic_curve_by_k_rare = Deferred(
    f"{__name__}:411c4e441055e958725b.rare",
    _inv_logistic_curve_by_k_guarded,
)
_inv_logistic_curve_by_k_double = Deferred(
    f"{__name__}:411c4e441055e958725b.double",
    _inv_logistic_curve_by_k_float64,
)


_inv_logistic_curve_by_k = Elementwise(
    "inv_logistic_curve_by_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_k_float64,
    float32=_inv_logistic_curve_by_k_float32,
)


@_inv_logistic_curve_by_k.exposed
def inv_logistic_curve_by_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-log((-lower + y)/(upper - y))/k**2`` for ``(-lower + y)*(upper - y) > 0``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    return _inv_logistic_curve_by_x0_rare(y.like(1.0), ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_x0_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    t3 = convert(lower, 64)
    t4 = convert(upper, 64)
    t5 = convert(x0, 64)
    t6 = convert(y, 64)
    t7 = convert(k, 64)
    return _inv_logistic_curve_by_x0_double(y.like(1.0), ~t2, t6, t3, t4, t7, t5)


def _inv_logistic_curve_by_x0_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = (~(lower >= y) | ~(upper <= y)) & (~(upper >= y) | ~(lower <= y))
    t7 = t & t2 & t3 & t4 & t5 & ~(t2 & t3 & t4 & t5 & t6 & t)
    return _inv_logistic_curve_by_x0_slow(y.like(nan), t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 1.0), t), t)


_inv_logistic_curve_by_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_x0_exact = LastResort(f"{__name__}:b7625bcdf2fc0acc7d80.exact")
_inv_logistic_curve_by_x0_slow = Deferred(
    f"{__name__}:b7625bcdf2fc0acc7d80.slow",
    intervals.extended(_inv_logistic_curve_by_x0_enclosure, _inv_logistic_curve_by_x0_ends, _inv_logistic_curve_by_x0_exact),
)
_inv_logistic_curve_by_x0_rare = Deferred(
    f"{__name__}:b7625bcdf2fc0acc7d80.rare",
    _inv_logistic_curve_by_x0_guarded,
)
_inv_logistic_curve_by_x0_double = Deferred(
    f"{__name__}:b7625bcdf2fc0acc7d80.double",
    _inv_logistic_curve_by_x0_float64,
)


_inv_logistic_curve_by_x0 = Elementwise(
    "inv_logistic_curve_by_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_x0_float64,
    float32=_inv_logistic_curve_by_x0_float32,
)


@_inv_logistic_curve_by_x0.exposed
def inv_logistic_curve_by_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_x0.call(y, lower, upper, k, x0, out)
