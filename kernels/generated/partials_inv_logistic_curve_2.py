"""Derivatives that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, muladd, patch, where
from ..runtime.primitives import log


def _inv_logistic_curve_by_y_y_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = lower - upper
    t2 = lower + upper
    t3 = t * muladd(-2.0, y, t2)
    t4 = lower - y
    t5 = t4 * t4
    t6 = k * t5
    t7 = y - upper
    t8 = t7 * t7
    t9 = t6 * t8
    t10 = t3 / t9
    size = abs(t2)
    t11 = 0.073 * abs(abs(t * size) / t9)
    size2 = abs(t10)
    t12 = -2.0 * y
    t13 = t10 * (muladd(t8, k * (2.0 * (t4 * -y)), t6 * (2.0 * (t7 * y))) / t9)
    t14 = where(y != 1.0, abs(t * t12 / t9 - t13), 0.0)
    t15 = 2.87e-14 * abs(lower)
    t16 = (t11 <= t14) & (t14 < inf) & ((t15 <= abs(t)) | (t == 0.0))
    t17 = t16 & ((t15 <= size) | (t2 == 0.0)) & ((t15 <= abs(t4)) | (t4 == 0.0))
    t18 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t19 = (t11 <= size2) | t17 & ((2.87e-14 * abs(y) <= abs(t7)) | (t7 == 0.0))
    size3 = abs(t9)
    t20 = at_most(at_most(at_most(at_most(abs(t12), abs(t3)), t5), abs(t6)), t8)
    t21 = t18 & t19 & (at_most(t20, size3) >= 2.2250738585072014e-308)
    t22 = ~(t21 & (size3 + size2 < 9e+307))
    return _inv_logistic_curve_by_y_y_rare(t10, t22, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_y_guarded(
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
    t15 = 1.0 + t14
    t16 = 1.0 / t13
    t17 = -1.0 / t12
    t18 = t16 + t17
    t19 = t15 * t18
    t20 = t19 / k
    t21 = t20 / t12
    size = abs(t12)
    size2 = abs(y)
    t22 = size2 == inf
    size3 = abs(t13)
    size4 = abs(upper)
    t23 = (k != 0.0) & t5 & ((size < 9e+307) | t22 | (abs(lower) == inf))
    size5 = abs(t14)
    t24 = size == inf
    t25 = size3 == inf
    t26 = t13 == 0.0
    t27 = t23 & ((size3 < 9e+307) | (size4 == inf) | t22)
    size6 = abs(t15)
    t28 = t27 & ((size5 < 9e+307) | t24 | t25 | t26) & (t13 != 0.0)
    size7 = abs(t16)
    size8 = abs(t17)
    t29 = t12 == 0.0
    t30 = t28 & ((size6 < 9e+307) | (size5 == inf)) & ((size7 < 9e+307) | t25 | t26)
    size9 = abs(t18)
    t31 = t30 & ((size8 < 9e+307) | t24 | t29) & (t12 != 0.0)
    size10 = abs(t19)
    t32 = size6 == inf
    t33 = size9 == inf
    t34 = t31 & ((size9 < 9e+307) | (size7 == inf) | (size8 == inf))
    t35 = (size5 < 2.2250738585072014e-308) & ~(t29 | t24 | t25)
    t36 = muladd(1.73, size5, where(t35, upper.like(4.450147717014403e-308), 0.0))
    t37 = (size7 < 2.2250738585072014e-308) & ~t25
    t38 = (size8 < 2.2250738585072014e-308) & ~t24
    t39 = muladd(1.41, size8, where(t38, lower.like(4.450147717014403e-308), 0.0))
    t40 = muladd(1.41, size7, where(t37, y.like(4.450147717014403e-308), 0.0)) + t39
    t41 = t34 & ((size10 < 9e+307) | t32 | t33) & (8.97e-16 * t36 <= size6)
    size11 = abs(t20)
    t42 = size10 == inf
    t43 = abs(k) == inf
    t44 = (size11 < 9e+307) | t42 | t43 | (k == 0.0)
    size12 = abs(t21)
    t45 = (size12 < 9e+307) | (size11 == inf) | t24 | t29
    t46 = t41 & (8.97e-16 * t40 <= size9) & t44 & t45 & (t6 & t7 | t8 & t9)
    t47 = (size10 < 2.2250738585072014e-308) & ~(t32 | t33)
    t48 = where(t47, upper.like(4.450147717014403e-308), 0.0)
    t49 = (size11 < 2.2250738585072014e-308) & ~(t42 | t43)
    t50 = where(t43, 0.0, abs((abs(t18 * t36) + abs(t15 * t40) + t48) / k))
    size13 = abs((t50 + where(t49, k.like(4.450147717014403e-308), 0.0)) / t12)
    t51 = 0.0712 * where(t24, 0.0, size13)
    t52 = -y / t13
    t53 = y / t12
    t54 = muladd(t18, y / t13 - t14 * t52, t15 * (-(t16 * t52) - t17 * t53)) / k / t12
    t55 = -lower
    t56 = t55 / t12
    size14 = abs(muladd(t18, t55 / t13, t15 * -(t17 * t56)) / k / t12 - t21 * t56)
    t57 = where(y != 1.0, abs(t54 - t21 * t53), 0.0)
    t58 = upper / t13
    size15 = abs(muladd(t18, -(t14 * t58), t15 * -(t16 * t58)) / k / t12)
    t59 = t57 + where(lower != 1.0, size14, 0.0) + where(upper != 1.0, size15, 0.0)
    t60 = t59 + where(k != 1.0, abs(-t20 / t12), 0.0)
    t61 = (t51 <= t60) & (t60 < inf) & ((2.87e-14 * size2 <= size) | t29)
    t62 = t51 <= at_least(size12, 2.2250738585072014e-308)
    t63 = t62 | t61 & ((2.87e-14 * size4 <= size3) | t26) | (size12 == inf)
    t64 = t11 & ~(t46 & (t21 == t21) & t63)
    t65 = _inv_logistic_curve_by_y_y_slow(t21, t64, y, lower, upper, k, x0)
    return where(t11, t65, nan)


def _inv_logistic_curve_by_y_y_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(y, 1.0)
    t2 = y - lower
    t3 = upper - y
    t4 = t + t2 / t3
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t6 = t4 * (t / t3 + intervals.constant(y, -1.0) / t2) / (k * t2)
    y2 = intervals.given(t6, t5)

    def rare() -> intervals.Interval:
        t7 = t4 * (lower + upper + intervals.constant(y, -2.0) * y)
        return intervals.given(-(t7 / (k * t3 * (t2 * t2))), t5)

    return intervals.within(intervals.otherwise(y2, rare), t5)


_inv_logistic_curve_by_y_y_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_y_y_exact = LastResort(f"{__name__}:da31fbd0245e92671080.exact")
_inv_logistic_curve_by_y_y_slow = Deferred(
    f"{__name__}:da31fbd0245e92671080.slow",
    intervals.extended(_inv_logistic_curve_by_y_y_enclosure, _inv_logistic_curve_by_y_y_ends, _inv_logistic_curve_by_y_y_exact),
)
_inv_logistic_curve_by_y_y_rare = Deferred(
    f"{__name__}:da31fbd0245e92671080.rare",
    _inv_logistic_curve_by_y_y_guarded,
)


_inv_logistic_curve_by_y_y = Elementwise(
    "inv_logistic_curve_by_y_y",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_y_float64,
)


@_inv_logistic_curve_by_y_y.exposed
def inv_logistic_curve_by_y_y(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``((-lower + y)/(upper - y) + 1)*(1/(upper - y) - 1/(-lower + y))/(k*(-lower +
    y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_y.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_y_lower_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = lower - y
    t2 = t * t
    t3 = k * t2
    t4 = 1.0 / t3
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t3)
    t6 = at_most(t2, size) >= 2.2250738585072014e-308
    t7 = ~((upper == upper) & (x0 == x0) & t5 & t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_y_lower_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_lower_guarded(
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
    t12 = 1.0 / k
    t13 = lower - y
    t14 = t12 / t13
    t15 = t14 / t13
    size = abs(t12)
    t16 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(lower)
    t17 = ((size < 9e+307) | t16 | (k == 0.0)) & (k != 0.0) & t3 & t5
    size4 = abs(t14)
    t18 = size == inf
    t19 = size2 == inf
    t20 = t13 == 0.0
    t21 = t17 & ((size2 < 9e+307) | (size3 == inf) | (abs(y) == inf))
    size5 = abs(t15)
    t22 = t21 & ((size4 < 9e+307) | t18 | t19 | t20) & (t13 != 0.0)
    t23 = t22 & ((size5 < 9e+307) | (size4 == inf) | t19 | t20) & (t6 & t7 | t8 & t9)
    t24 = (size < 2.2250738585072014e-308) & ~t16
    t25 = (size4 < 2.2250738585072014e-308) & ~(t18 | t19)
    t26 = where(t19, 0.0, abs(where(t24, k.like(4.450147717014403e-308), 0.0) / t13))
    size6 = abs((t26 + where(t25, y.like(4.450147717014403e-308), 0.0)) / t13)
    t27 = 0.071 * where(t19, 0.0, size6)
    t28 = -y / t13
    t29 = lower / t13
    t30 = where(lower != 1.0, abs(-(t14 * t29) / t13 - t15 * t29), 0.0)
    t31 = where(y != 1.0, abs(-(t14 * t28) / t13 - t15 * t28), 0.0) + t30
    t32 = t31 + where(k != 1.0, abs(-t12 / t13 / t13), 0.0)
    t33 = (t27 <= t32) & (t32 < inf) & ((2.87e-14 * size3 <= size2) | t20)
    t34 = (t27 <= at_least(size5, 2.2250738585072014e-308)) | t33 | (size5 == inf)
    t35 = t11 & ~(t23 & (t15 == t15) & t34)
    t36 = _inv_logistic_curve_by_y_lower_slow(t15, t35, y, lower, upper, k, x0)
    return where(t11, t36, nan)


def _inv_logistic_curve_by_y_lower_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper - y
    t2 = intervals.constant(y, 1.0)
    t3 = y - lower
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t5 = (intervals.constant(y, -1.0) / t + (t2 + t3 / t) / t3) / (k * t3)
    y2 = intervals.given(t5, t4)

    def rare() -> intervals.Interval:
        return intervals.given(t2 / (k * (t3 * t3)), t4)

    return intervals.within(intervals.otherwise(y2, rare), t4)


_inv_logistic_curve_by_y_lower_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_y_lower_exact = LastResort(f"{__name__}:977646b726306cec4a1d.exact")
_inv_logistic_curve_by_y_lower_slow = Deferred(
    f"{__name__}:977646b726306cec4a1d.slow",
    intervals.extended(_inv_logistic_curve_by_y_lower_enclosure, _inv_logistic_curve_by_y_lower_ends, _inv_logistic_curve_by_y_lower_exact),
)
_inv_logistic_curve_by_y_lower_rare = Deferred(
    f"{__name__}:977646b726306cec4a1d.rare",
    _inv_logistic_curve_by_y_lower_guarded,
)


_inv_logistic_curve_by_y_lower = Elementwise(
    "inv_logistic_curve_by_y_lower",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_lower_float64,
)


@_inv_logistic_curve_by_y_lower.exposed
def inv_logistic_curve_by_y_lower(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-1/(upper - y) + ((-lower + y)/(upper - y) + 1)/(-lower + y))/(k*(-lower +
    y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_lower.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_y_upper_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = upper - y
    t2 = t * t
    t3 = k * t2
    t4 = -1.0 / t3
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t3)
    t6 = at_most(t2, size) >= 2.2250738585072014e-308
    t7 = ~((lower == lower) & (x0 == x0) & t5 & t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_y_upper_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_upper_guarded(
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
    t15 = t14 / t13
    size = abs(t12)
    t16 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(upper)
    t17 = ((size < 9e+307) | t16 | (k == 0.0)) & (k != 0.0) & t2 & t5
    size4 = abs(t14)
    t18 = size == inf
    t19 = size2 == inf
    t20 = t13 == 0.0
    t21 = t17 & ((size2 < 9e+307) | (size3 == inf) | (abs(y) == inf))
    size5 = abs(t15)
    t22 = t21 & ((size4 < 9e+307) | t18 | t19 | t20) & (t13 != 0.0)
    t23 = t22 & ((size5 < 9e+307) | (size4 == inf) | t19 | t20) & (t6 & t7 | t8 & t9)
    t24 = (size < 2.2250738585072014e-308) & ~t16
    t25 = (size4 < 2.2250738585072014e-308) & ~(t18 | t19)
    t26 = where(t19, 0.0, abs(where(t24, k.like(4.450147717014403e-308), 0.0) / t13))
    size6 = abs((t26 + where(t25, y.like(4.450147717014403e-308), 0.0)) / t13)
    t27 = 0.071 * where(t19, 0.0, size6)
    t28 = -y / t13
    t29 = upper / t13
    t30 = where(upper != 1.0, abs(-(t14 * t29) / t13 - t15 * t29), 0.0)
    t31 = where(y != 1.0, abs(-(t14 * t28) / t13 - t15 * t28), 0.0) + t30
    t32 = t31 + where(k != 1.0, abs(-t12 / t13 / t13), 0.0)
    t33 = (t27 <= t32) & (t32 < inf) & ((2.87e-14 * size3 <= size2) | t20)
    t34 = (t27 <= at_least(size5, 2.2250738585072014e-308)) | t33 | (size5 == inf)
    t35 = t11 & ~(t23 & (t15 == t15) & t34)
    t36 = _inv_logistic_curve_by_y_upper_slow(t15, t35, y, lower, upper, k, x0)
    return where(t11, t36, nan)


def _inv_logistic_curve_by_y_upper_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper - y
    t2 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t3 = intervals.given(intervals.constant(y, -1.0) / (k * (t * t)), t2)
    return intervals.within(t3, t2)


_inv_logistic_curve_by_y_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_y_upper_exact = LastResort(f"{__name__}:5e56aec9e576fec69aef.exact")
_inv_logistic_curve_by_y_upper_slow = Deferred(
    f"{__name__}:5e56aec9e576fec69aef.slow",
    intervals.extended(_inv_logistic_curve_by_y_upper_enclosure, _inv_logistic_curve_by_y_upper_ends, _inv_logistic_curve_by_y_upper_exact),
)
_inv_logistic_curve_by_y_upper_rare = Deferred(
    f"{__name__}:5e56aec9e576fec69aef.rare",
    _inv_logistic_curve_by_y_upper_guarded,
)


_inv_logistic_curve_by_y_upper = Elementwise(
    "inv_logistic_curve_by_y_upper",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_upper_float64,
)


@_inv_logistic_curve_by_y_upper.exposed
def inv_logistic_curve_by_y_upper(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/(k*(upper - y)**2)`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_upper.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_y_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * k
    t2 = t * (lower - y)
    t3 = t2 * (y - upper)
    t4 = (lower - upper) / t3
    size = abs(t3)
    t5 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t6 = t5 & (at_most(at_most(t, abs(t2)), size) >= 2.2250738585072014e-308)
    t7 = ~(t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_y_k_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_k_guarded(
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
    t15 = 1.0 + t14
    t16 = t15 / k
    t17 = t16 / k
    t18 = t17 / t12
    t19 = -t18
    size = abs(t12)
    size2 = abs(y)
    t20 = size2 == inf
    size3 = abs(t13)
    size4 = abs(upper)
    t21 = (k != 0.0) & t5 & ((size < 9e+307) | t20 | (abs(lower) == inf))
    size5 = abs(t14)
    t22 = size == inf
    t23 = size3 == inf
    t24 = t13 == 0.0
    t25 = t21 & ((size3 < 9e+307) | (size4 == inf) | t20)
    size6 = abs(t15)
    t26 = t25 & ((size5 < 9e+307) | t22 | t23 | t24) & (t13 != 0.0)
    size7 = abs(t16)
    t27 = size6 == inf
    t28 = abs(k) == inf
    t29 = k == 0.0
    t30 = t26 & ((size6 < 9e+307) | (size5 == inf))
    size8 = abs(t17)
    t31 = size7 == inf
    t32 = t30 & ((size7 < 9e+307) | t27 | t28 | t29)
    size9 = abs(t18)
    t33 = t12 == 0.0
    t34 = (size9 < 9e+307) | (size8 == inf) | t22 | t33
    t35 = t32 & ((size8 < 9e+307) | t31 | t28 | t29) & t34 & (t12 != 0.0)
    t36 = (size5 < 2.2250738585072014e-308) & ~(t33 | t22 | t23)
    t37 = muladd(1.73, size5, where(t36, upper.like(4.450147717014403e-308), 0.0)) / k
    t38 = (size7 < 2.2250738585072014e-308) & ~(t27 | t28)
    t39 = where(t28, 0.0, abs(t37)) + where(t38, k.like(4.450147717014403e-308), 0.0)
    t40 = (size8 < 2.2250738585072014e-308) & ~(t31 | t28)
    t41 = where(t40, k.like(4.450147717014403e-308), 0.0)
    t42 = 0.071 * where(t22, 0.0, abs((where(t28, 0.0, abs(t39 / k)) + t41) / t12))
    size10 = abs((y / t13 - t14 * (-y / t13)) / k / k / t12 - t18 * (y / t12))
    t43 = -lower
    t44 = where(lower != 1.0, abs(t43 / t13 / k / k / t12 - t18 * (t43 / t12)), 0.0)
    t45 = where(upper != 1.0, abs(-(t14 * (upper / t13)) / k / k / t12), 0.0)
    t46 = where(k != 1.0, abs((-t16 / k - t17) / t12), 0.0)
    t47 = where(y != 1.0, size10, 0.0) + t44 + t45 + t46
    t48 = (t42 <= t47) & (t47 < inf) & ((2.87e-14 * size2 <= size) | t33)
    t49 = t42 <= at_least(size9, 2.2250738585072014e-308)
    t50 = t49 | t48 & ((2.87e-14 * size4 <= size3) | t24) | (size9 == inf)
    t51 = t11 & ~(t35 & (t6 & t7 | t8 & t9) & (t19 == t19) & t50)
    t52 = _inv_logistic_curve_by_y_k_slow(t19, t51, y, lower, upper, k, x0)
    return where(t11, t52, nan)


def _inv_logistic_curve_by_y_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y - lower
    t2 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t3 = -((intervals.constant(y, 1.0) + t / (upper - y)) / (k * k * t))
    return intervals.within(intervals.given(t3, t2), t2)


_inv_logistic_curve_by_y_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_y_k_exact = LastResort(f"{__name__}:4b0cde2474be3d091b52.exact")
_inv_logistic_curve_by_y_k_slow = Deferred(
    f"{__name__}:4b0cde2474be3d091b52.slow",
    intervals.extended(_inv_logistic_curve_by_y_k_enclosure, _inv_logistic_curve_by_y_k_ends, _inv_logistic_curve_by_y_k_exact),
)
_inv_logistic_curve_by_y_k_rare = Deferred(
    f"{__name__}:4b0cde2474be3d091b52.rare",
    _inv_logistic_curve_by_y_k_guarded,
)


_inv_logistic_curve_by_y_k = Elementwise(
    "inv_logistic_curve_by_y_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_k_float64,
)


@_inv_logistic_curve_by_y_k.exposed
def inv_logistic_curve_by_y_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-((-lower + y)/(upper - y) + 1)/(k**2*(-lower + y))`` for ``(-lower +
    y)*(upper - y) > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_y_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    return _inv_logistic_curve_by_y_x0_rare(y.like(0.0), ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_x0_guarded(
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
    return _inv_logistic_curve_by_y_x0_slow(y.like(nan), t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_y_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_y_x0_exact = LastResort(f"{__name__}:0f92bc957353f990577c.exact")
_inv_logistic_curve_by_y_x0_slow = Deferred(
    f"{__name__}:0f92bc957353f990577c.slow",
    intervals.extended(_inv_logistic_curve_by_y_x0_enclosure, _inv_logistic_curve_by_y_x0_ends, _inv_logistic_curve_by_y_x0_exact),
)
_inv_logistic_curve_by_y_x0_rare = Deferred(
    f"{__name__}:0f92bc957353f990577c.rare",
    _inv_logistic_curve_by_y_x0_guarded,
)


_inv_logistic_curve_by_y_x0 = Elementwise(
    "inv_logistic_curve_by_y_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_x0_float64,
)


@_inv_logistic_curve_by_y_x0.exposed
def inv_logistic_curve_by_y_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_x0.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_lower_lower_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = y - lower
    t2 = t * t
    t3 = k * t2
    t4 = -1.0 / t3
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t3)
    t6 = at_most(t2, size) >= 2.2250738585072014e-308
    t7 = ~((upper == upper) & (x0 == x0) & t5 & t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_lower_lower_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_lower_guarded(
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
    t15 = t14 / t13
    size = abs(t12)
    t16 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(y)
    t17 = ((size < 9e+307) | t16 | (k == 0.0)) & (k != 0.0) & t3 & t5
    size4 = abs(t14)
    t18 = size == inf
    t19 = size2 == inf
    t20 = t13 == 0.0
    t21 = t17 & ((size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf))
    size5 = abs(t15)
    t22 = t21 & ((size4 < 9e+307) | t18 | t19 | t20) & (t13 != 0.0)
    t23 = t22 & ((size5 < 9e+307) | (size4 == inf) | t19 | t20) & (t6 & t7 | t8 & t9)
    t24 = (size < 2.2250738585072014e-308) & ~t16
    t25 = (size4 < 2.2250738585072014e-308) & ~(t18 | t19)
    t26 = where(t19, 0.0, abs(where(t24, k.like(4.450147717014403e-308), 0.0) / t13))
    size6 = abs((t26 + where(t25, lower.like(4.450147717014403e-308), 0.0)) / t13)
    t27 = 0.071 * where(t19, 0.0, size6)
    t28 = y / t13
    t29 = -lower / t13
    t30 = where(lower != 1.0, abs(-(t14 * t29) / t13 - t15 * t29), 0.0)
    t31 = where(y != 1.0, abs(-(t14 * t28) / t13 - t15 * t28), 0.0) + t30
    t32 = t31 + where(k != 1.0, abs(-t12 / t13 / t13), 0.0)
    t33 = (t27 <= t32) & (t32 < inf) & ((2.87e-14 * size3 <= size2) | t20)
    t34 = (t27 <= at_least(size5, 2.2250738585072014e-308)) | t33 | (size5 == inf)
    t35 = t11 & ~(t23 & (t15 == t15) & t34)
    t36 = _inv_logistic_curve_by_lower_lower_slow(t15, t35, y, lower, upper, k, x0)
    return where(t11, t36, nan)


def _inv_logistic_curve_by_lower_lower_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y - lower
    t2 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t3 = intervals.given(intervals.constant(y, -1.0) / (k * (t * t)), t2)
    return intervals.within(t3, t2)


_inv_logistic_curve_by_lower_lower_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_lower_exact = LastResort(f"{__name__}:794ce9578594a2a96631.exact")
_inv_logistic_curve_by_lower_lower_slow = Deferred(
    f"{__name__}:794ce9578594a2a96631.slow",
    intervals.extended(_inv_logistic_curve_by_lower_lower_enclosure, _inv_logistic_curve_by_lower_lower_ends, _inv_logistic_curve_by_lower_lower_exact),
)
_inv_logistic_curve_by_lower_lower_rare = Deferred(
    f"{__name__}:794ce9578594a2a96631.rare",
    _inv_logistic_curve_by_lower_lower_guarded,
)


_inv_logistic_curve_by_lower_lower = Elementwise(
    "inv_logistic_curve_by_lower_lower",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_lower_float64,
)


@_inv_logistic_curve_by_lower_lower.exposed
def inv_logistic_curve_by_lower_lower(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/(k*(-lower + y)**2)`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower_lower.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_lower_upper_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    t3 = y.like(0.0)
    return _inv_logistic_curve_by_lower_upper_rare(t3, ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_upper_guarded(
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
    t8 = y.like(nan)
    return _inv_logistic_curve_by_lower_upper_slow(t8, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_upper_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_lower_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_upper_exact = LastResort(f"{__name__}:afe718be520831b1ebf1.exact")
_inv_logistic_curve_by_lower_upper_slow = Deferred(
    f"{__name__}:afe718be520831b1ebf1.slow",
    intervals.extended(_inv_logistic_curve_by_lower_upper_enclosure, _inv_logistic_curve_by_lower_upper_ends, _inv_logistic_curve_by_lower_upper_exact),
)
_inv_logistic_curve_by_lower_upper_rare = Deferred(
    f"{__name__}:afe718be520831b1ebf1.rare",
    _inv_logistic_curve_by_lower_upper_guarded,
)


_inv_logistic_curve_by_lower_upper = Elementwise(
    "inv_logistic_curve_by_lower_upper",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_upper_float64,
)


@_inv_logistic_curve_by_lower_upper.exposed
def inv_logistic_curve_by_lower_upper(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower_upper.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_lower_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * k
    t2 = t * (y - lower)
    t3 = 1.0 / t2
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t2)
    t5 = at_most(t, size) >= 2.2250738585072014e-308
    t6 = ~((upper == upper) & (x0 == x0) & t4 & t5 & (size + abs(t3) < 9e+307))
    return _inv_logistic_curve_by_lower_k_rare(t3, t6, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_k_guarded(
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
    t12 = 1.0 / k
    t13 = t12 / k
    t14 = y - lower
    t15 = t13 / t14
    size = abs(t12)
    t16 = abs(k) == inf
    t17 = k == 0.0
    size2 = abs(t13)
    t18 = size == inf
    t19 = ((size < 9e+307) | t16 | t17) & (k != 0.0)
    size3 = abs(t14)
    size4 = abs(y)
    t20 = (size3 < 9e+307) | (size4 == inf) | (abs(lower) == inf)
    size5 = abs(t15)
    t21 = size3 == inf
    t22 = t14 == 0.0
    t23 = t19 & ((size2 < 9e+307) | t18 | t16 | t17) & t3 & t5 & t20
    t24 = t23 & ((size5 < 9e+307) | (size2 == inf) | t21 | t22) & (t14 != 0.0)
    t25 = (size < 2.2250738585072014e-308) & ~t16
    t26 = (size2 < 2.2250738585072014e-308) & ~(t18 | t16)
    t27 = where(t16, 0.0, abs(where(t25, k.like(4.450147717014403e-308), 0.0) / k))
    size6 = abs((t27 + where(t26, k.like(4.450147717014403e-308), 0.0)) / t14)
    t28 = 0.0708 * where(t21, 0.0, size6)
    t29 = where(lower != 1.0, abs(t15 * (-lower / t14)), 0.0)
    t30 = where(k != 1.0, abs((-t12 / k - t13) / t14), 0.0)
    t31 = where(y != 1.0, abs(t15 * (y / t14)), 0.0) + t29 + t30
    t32 = (t28 <= t31) & (t31 < inf) & ((2.87e-14 * size4 <= size3) | t22)
    t33 = (t28 <= at_least(size5, 2.2250738585072014e-308)) | t32 | (size5 == inf)
    t34 = t11 & ~(t24 & (t6 & t7 | t8 & t9) & (t15 == t15) & t33)
    t35 = _inv_logistic_curve_by_lower_k_slow(t15, t34, y, lower, upper, k, x0)
    return where(t11, t35, nan)


def _inv_logistic_curve_by_lower_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t2 = intervals.given(intervals.constant(y, 1.0) / (k * k * (y - lower)), t)
    return intervals.within(t2, t)


_inv_logistic_curve_by_lower_k_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_k_exact = LastResort(f"{__name__}:a31414cbc0ad5e96bd9d.exact")
_inv_logistic_curve_by_lower_k_slow = Deferred(
    f"{__name__}:a31414cbc0ad5e96bd9d.slow",
    intervals.extended(_inv_logistic_curve_by_lower_k_enclosure, _inv_logistic_curve_by_lower_k_ends, _inv_logistic_curve_by_lower_k_exact),
)
_inv_logistic_curve_by_lower_k_rare = Deferred(
    f"{__name__}:a31414cbc0ad5e96bd9d.rare",
    _inv_logistic_curve_by_lower_k_guarded,
)


_inv_logistic_curve_by_lower_k = Elementwise(
    "inv_logistic_curve_by_lower_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_k_float64,
)


@_inv_logistic_curve_by_lower_k.exposed
def inv_logistic_curve_by_lower_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1/(k**2*(-lower + y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_lower_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    t3 = y.like(0.0)
    return _inv_logistic_curve_by_lower_x0_rare(t3, ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_x0_guarded(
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
    t8 = y.like(nan)
    return _inv_logistic_curve_by_lower_x0_slow(t8, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_lower_x0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_x0_exact = LastResort(f"{__name__}:3a4f3d676ee7ab4d0d1e.exact")
_inv_logistic_curve_by_lower_x0_slow = Deferred(
    f"{__name__}:3a4f3d676ee7ab4d0d1e.slow",
    intervals.extended(_inv_logistic_curve_by_lower_x0_enclosure, _inv_logistic_curve_by_lower_x0_ends, _inv_logistic_curve_by_lower_x0_exact),
)
_inv_logistic_curve_by_lower_x0_rare = Deferred(
    f"{__name__}:3a4f3d676ee7ab4d0d1e.rare",
    _inv_logistic_curve_by_lower_x0_guarded,
)


_inv_logistic_curve_by_lower_x0 = Elementwise(
    "inv_logistic_curve_by_lower_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_x0_float64,
)


@_inv_logistic_curve_by_lower_x0.exposed
def inv_logistic_curve_by_lower_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower_x0.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_upper_upper_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = upper - y
    t2 = t * t
    t3 = k * t2
    t4 = 1.0 / t3
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t3)
    t6 = at_most(t2, size) >= 2.2250738585072014e-308
    t7 = ~((lower == lower) & (x0 == x0) & t5 & t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_upper_upper_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_upper_guarded(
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
    t12 = 1.0 / k
    t13 = upper - y
    t14 = t12 / t13
    t15 = t14 / t13
    size = abs(t12)
    t16 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(upper)
    t17 = ((size < 9e+307) | t16 | (k == 0.0)) & (k != 0.0) & t2 & t5
    size4 = abs(t14)
    t18 = size == inf
    t19 = size2 == inf
    t20 = t13 == 0.0
    t21 = t17 & ((size2 < 9e+307) | (size3 == inf) | (abs(y) == inf))
    size5 = abs(t15)
    t22 = t21 & ((size4 < 9e+307) | t18 | t19 | t20) & (t13 != 0.0)
    t23 = t22 & ((size5 < 9e+307) | (size4 == inf) | t19 | t20) & (t6 & t7 | t8 & t9)
    t24 = (size < 2.2250738585072014e-308) & ~t16
    t25 = (size4 < 2.2250738585072014e-308) & ~(t18 | t19)
    t26 = where(t19, 0.0, abs(where(t24, k.like(4.450147717014403e-308), 0.0) / t13))
    size6 = abs((t26 + where(t25, y.like(4.450147717014403e-308), 0.0)) / t13)
    t27 = 0.071 * where(t19, 0.0, size6)
    t28 = -y / t13
    t29 = upper / t13
    t30 = where(upper != 1.0, abs(-(t14 * t29) / t13 - t15 * t29), 0.0)
    t31 = where(y != 1.0, abs(-(t14 * t28) / t13 - t15 * t28), 0.0) + t30
    t32 = t31 + where(k != 1.0, abs(-t12 / t13 / t13), 0.0)
    t33 = (t27 <= t32) & (t32 < inf) & ((2.87e-14 * size3 <= size2) | t20)
    t34 = (t27 <= at_least(size5, 2.2250738585072014e-308)) | t33 | (size5 == inf)
    t35 = t11 & ~(t23 & (t15 == t15) & t34)
    t36 = _inv_logistic_curve_by_upper_upper_slow(t15, t35, y, lower, upper, k, x0)
    return where(t11, t36, nan)


def _inv_logistic_curve_by_upper_upper_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper - y
    t2 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t3 = intervals.given(intervals.constant(y, 1.0) / (k * (t * t)), t2)
    return intervals.within(t3, t2)


_inv_logistic_curve_by_upper_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_upper_upper_exact = LastResort(f"{__name__}:81c92396a1201458074a.exact")
_inv_logistic_curve_by_upper_upper_slow = Deferred(
    f"{__name__}:81c92396a1201458074a.slow",
    intervals.extended(_inv_logistic_curve_by_upper_upper_enclosure, _inv_logistic_curve_by_upper_upper_ends, _inv_logistic_curve_by_upper_upper_exact),
)
_inv_logistic_curve_by_upper_upper_rare = Deferred(
    f"{__name__}:81c92396a1201458074a.rare",
    _inv_logistic_curve_by_upper_upper_guarded,
)


_inv_logistic_curve_by_upper_upper = Elementwise(
    "inv_logistic_curve_by_upper_upper",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_upper_upper_float64,
)


@_inv_logistic_curve_by_upper_upper.exposed
def inv_logistic_curve_by_upper_upper(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1/(k*(upper - y)**2)`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_upper_upper.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_upper_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * k
    t2 = t * (upper - y)
    t3 = 1.0 / t2
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t2)
    t5 = at_most(t, size) >= 2.2250738585072014e-308
    t6 = ~((lower == lower) & (x0 == x0) & t4 & t5 & (size + abs(t3) < 9e+307))
    return _inv_logistic_curve_by_upper_k_rare(t3, t6, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_k_guarded(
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
    t12 = 1.0 / k
    t13 = t12 / k
    t14 = upper - y
    t15 = t13 / t14
    size = abs(t12)
    t16 = abs(k) == inf
    t17 = k == 0.0
    size2 = abs(t13)
    t18 = size == inf
    t19 = ((size < 9e+307) | t16 | t17) & (k != 0.0)
    size3 = abs(t14)
    size4 = abs(upper)
    t20 = t19 & ((size2 < 9e+307) | t18 | t16 | t17) & t2 & t5
    size5 = abs(t15)
    t21 = size3 == inf
    t22 = t14 == 0.0
    t23 = t20 & ((size3 < 9e+307) | (size4 == inf) | (abs(y) == inf))
    t24 = t23 & ((size5 < 9e+307) | (size2 == inf) | t21 | t22) & (t14 != 0.0)
    t25 = (size < 2.2250738585072014e-308) & ~t16
    t26 = (size2 < 2.2250738585072014e-308) & ~(t18 | t16)
    t27 = where(t16, 0.0, abs(where(t25, k.like(4.450147717014403e-308), 0.0) / k))
    size6 = abs((t27 + where(t26, k.like(4.450147717014403e-308), 0.0)) / t14)
    t28 = 0.0708 * where(t21, 0.0, size6)
    t29 = where(upper != 1.0, abs(t15 * (upper / t14)), 0.0)
    t30 = where(y != 1.0, abs(t15 * (-y / t14)), 0.0) + t29
    t31 = t30 + where(k != 1.0, abs((-t12 / k - t13) / t14), 0.0)
    t32 = (t28 <= t31) & (t31 < inf) & ((2.87e-14 * size4 <= size3) | t22)
    t33 = (t28 <= at_least(size5, 2.2250738585072014e-308)) | t32 | (size5 == inf)
    t34 = t11 & ~(t24 & (t6 & t7 | t8 & t9) & (t15 == t15) & t33)
    t35 = _inv_logistic_curve_by_upper_k_slow(t15, t34, y, lower, upper, k, x0)
    return where(t11, t35, nan)


def _inv_logistic_curve_by_upper_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t2 = intervals.given(intervals.constant(y, 1.0) / (k * k * (upper - y)), t)
    return intervals.within(t2, t)


_inv_logistic_curve_by_upper_k_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_upper_k_exact = LastResort(f"{__name__}:1ada00ff0f394dd73666.exact")
_inv_logistic_curve_by_upper_k_slow = Deferred(
    f"{__name__}:1ada00ff0f394dd73666.slow",
    intervals.extended(_inv_logistic_curve_by_upper_k_enclosure, _inv_logistic_curve_by_upper_k_ends, _inv_logistic_curve_by_upper_k_exact),
)
_inv_logistic_curve_by_upper_k_rare = Deferred(
    f"{__name__}:1ada00ff0f394dd73666.rare",
    _inv_logistic_curve_by_upper_k_guarded,
)


_inv_logistic_curve_by_upper_k = Elementwise(
    "inv_logistic_curve_by_upper_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_upper_k_float64,
)


@_inv_logistic_curve_by_upper_k.exposed
def inv_logistic_curve_by_upper_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1/(k**2*(upper - y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_upper_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_upper_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    t3 = y.like(0.0)
    return _inv_logistic_curve_by_upper_x0_rare(t3, ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_x0_guarded(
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
    t8 = y.like(nan)
    return _inv_logistic_curve_by_upper_x0_slow(t8, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_upper_x0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_upper_x0_exact = LastResort(f"{__name__}:2ba27ac411aa828af435.exact")
_inv_logistic_curve_by_upper_x0_slow = Deferred(
    f"{__name__}:2ba27ac411aa828af435.slow",
    intervals.extended(_inv_logistic_curve_by_upper_x0_enclosure, _inv_logistic_curve_by_upper_x0_ends, _inv_logistic_curve_by_upper_x0_exact),
)
_inv_logistic_curve_by_upper_x0_rare = Deferred(
    f"{__name__}:2ba27ac411aa828af435.rare",
    _inv_logistic_curve_by_upper_x0_guarded,
)


_inv_logistic_curve_by_upper_x0 = Elementwise(
    "inv_logistic_curve_by_upper_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_upper_x0_float64,
)


@_inv_logistic_curve_by_upper_x0.exposed
def inv_logistic_curve_by_upper_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_upper_x0.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_k_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = y - lower
    t2 = upper - y
    t3 = t / t2
    t4 = 2.0 * log(t3)
    t5 = k * k
    t6 = t5 * k
    t7 = t4 / t6
    t8 = 0.0712 * abs(3.46 / t6)
    size = abs(t7)
    t9 = where(y != 1.0, abs(2.0 * ((y / t2 - t3 * (-y / t2)) / t3) / t6), 0.0)
    size2 = abs(t2)
    t10 = (t8 <= t9) & (t9 < inf) & ((2.87e-14 * abs(y) <= abs(t)) | (t == 0.0))
    t11 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t12 = (t8 <= size) | t10 & ((2.87e-14 * abs(upper) <= size2) | (t2 == 0.0))
    size3 = abs(t6)
    t13 = at_most(at_most(at_most(t5, size3), abs(t3)), abs(t4))
    t14 = t11 & t12 & (t13 >= 2.2250738585072014e-308)
    t15 = ~(t14 & (size3 + size2 + size < 9e+307))
    return _inv_logistic_curve_by_k_k_rare(t7, t15, y, lower, upper, k, x0)


def _inv_logistic_curve_by_k_k_guarded(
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
    t16 = 2.0 * t15
    t17 = t16 / k
    t18 = t17 / k
    y2 = t18 / k
    t19 = (k != 0.0) & t5
    size = abs(t12)
    size2 = abs(y)
    t20 = size2 == inf
    size3 = abs(lower)
    t21 = size3 == inf
    size4 = abs(t13)
    size5 = abs(upper)
    t22 = size5 == inf
    size6 = abs(t14)
    t23 = size == inf
    t24 = size4 == inf
    t25 = t13 == 0.0
    t26 = t19 & ((size < 9e+307) | t20 | t21) & ((size4 < 9e+307) | t22 | t20)
    t27 = t12 == 0.0
    t28 = (size6 < 2.2250738585072014e-308) & ~(t27 | t23 | t24)
    t29 = where(t28, upper.like(4.450147717014403e-308), 0.0)
    t30 = t26 & ((size6 < 9e+307) | t23 | t24 | t25) & (t13 != 0.0)
    size7 = abs(t16)
    t31 = abs(t15) == inf
    size8 = abs(t17)
    t32 = size7 == inf
    t33 = abs(k) == inf
    t34 = k == 0.0
    t35 = t30 & (8.97e-16 * t29 <= size6) & ((size7 < 9e+307) | t31)
    size9 = abs(t18)
    t36 = size8 == inf
    t37 = t35 & ((size8 < 9e+307) | t32 | t33 | t34)
    size10 = abs(y2)
    t38 = (size10 < 9e+307) | (size9 == inf) | t33 | t34
    t39 = t6 & t7
    t40 = t39 | t8 & t9
    t41 = size6 == inf
    t42 = where(t41, upper.like(0.0), 1.0)
    t43 = (size7 < 2.2250738585072014e-308) & ~t31
    size11 = abs(2.0 * muladd(1.73, t42, where(t41, 0.0, abs(t29 / t14))))
    size12 = abs((size11 + where(t43, upper.like(4.450147717014403e-308), 0.0)) / k)
    t44 = (size8 < 2.2250738585072014e-308) & ~(t32 | t33)
    t45 = where(t33, 0.0, size12) + where(t44, k.like(4.450147717014403e-308), 0.0)
    t46 = (size9 < 2.2250738585072014e-308) & ~(t36 | t33)
    t47 = where(t46, k.like(4.450147717014403e-308), 0.0)
    t48 = 0.0712 * where(t33, 0.0, abs((where(t33, 0.0, abs(t45 / k)) + t47) / k))
    t49 = y != 1.0
    t50 = -y
    size13 = abs(2.0 * ((y / t13 - t14 * (t50 / t13)) / t14) / k / k / k)
    t51 = lower != 1.0
    t52 = where(t51, abs(2.0 * (-lower / t13 / t14) / k / k / k), 0.0)
    t53 = upper != 1.0
    t54 = where(t53, abs(2.0 * (-(t14 * (upper / t13)) / t14) / k / k / k), 0.0)
    t55 = k != 1.0
    t56 = where(t55, abs((-t17 / k - t18) / k - y2), 0.0)
    t57 = where(t49, size13, 0.0) + t52 + t54 + t56
    t58 = 2.87e-14 * size2
    t59 = (t48 <= t57) & (t57 < inf) & ((t58 <= size) | t27)
    t60 = t48 <= at_least(size10, 2.2250738585072014e-308)
    t61 = t37 & ((size9 < 9e+307) | t36 | t33 | t34) & t38 & t40 & (y2 == y2)
    t62 = ~(t61 & (t60 | t59 & ((2.87e-14 * size5 <= size4) | t25) | (size10 == inf)))
    t63 = t11 & t62

    def rare() -> Lanes:
        t64 = lower - y
        t65 = log(t64)
        t66 = y - upper
        t67 = log(t66)
        t68 = t65 - t67
        t69 = 2.0 * t68
        t70 = t69 / k
        t71 = t70 / k
        t72 = t71 / k
        size14 = abs(t64)
        size15 = abs(t66)
        size16 = abs(t68)
        size17 = abs(t65)
        size18 = abs(t67)
        t73 = t19 & ((size14 < 9e+307) | t21 | t20) & ((size15 < 9e+307) | t20 | t22)
        size19 = abs(t69)
        t74 = size16 == inf
        t75 = t73 & ((size16 < 9e+307) | (size17 == inf) | (size18 == inf))
        size20 = abs(t70)
        t76 = size19 == inf
        size21 = abs(t71)
        t77 = size20 == inf
        t78 = t75 & ((size19 < 9e+307) | t74) & ((size20 < 9e+307) | t76 | t33 | t34)
        size22 = abs(t72)
        t79 = (size22 < 9e+307) | (size21 == inf) | t33 | t34
        t80 = t78 & ((size21 < 9e+307) | t77 | t33 | t34) & t79 & (t39 & t40)
        t81 = muladd(1.8, size18, where(size15 == inf, upper.like(0.0), 1.0))
        t82 = 2.0 * (muladd(1.8, size17, where(size14 == inf, y.like(0.0), 1.0)) + t81)
        t83 = (size19 < 2.2250738585072014e-308) & ~t74
        size23 = abs((abs(t82) + where(t83, upper.like(4.450147717014403e-308), 0.0)) / k)
        t84 = (size20 < 2.2250738585072014e-308) & ~(t76 | t33)
        t85 = where(t33, 0.0, size23) + where(t84, k.like(4.450147717014403e-308), 0.0)
        t86 = (size21 < 2.2250738585072014e-308) & ~(t77 | t33)
        t87 = where(t86, k.like(4.450147717014403e-308), 0.0)
        t88 = 0.0708 * where(t33, 0.0, abs((where(t33, 0.0, abs(t85 / k)) + t87) / k))
        t89 = where(t49, abs(2.0 * (t50 / t64 - y / t66) / k / k / k), 0.0)
        t90 = t89 + where(t51, abs(2.0 * (lower / t64) / k / k / k), 0.0)
        t91 = t90 + where(t53, abs(-2.0 * (-upper / t66) / k / k / k), 0.0)
        t92 = t91 + where(t55, abs((-t70 / k - t71) / k - t72), 0.0)
        t93 = (t88 <= t92) & (t92 < inf) & ((2.87e-14 * size3 <= size14) | (t64 == 0.0))
        t94 = t88 <= at_least(size22, 2.2250738585072014e-308)
        t95 = t94 | t93 & ((t58 <= size15) | (t66 == 0.0)) | (size22 == inf)
        t96 = t63 & ~(t80 & (t72 == t72) & t95)
        return _inv_logistic_curve_by_k_k_slow(t72, t96, y, lower, upper, k, x0)

    return where(t11, patch(y2, t63, rare), nan)


def _inv_logistic_curve_by_k_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(y, 2.0)
    t2 = y - lower
    t3 = upper - y
    t4 = k * k * k
    y2 = t * intervals.log(t2 / t3) / t4

    def rare() -> intervals.Interval:
        t5 = t * (intervals.log(abs(t2)) - intervals.log(abs(t3))) / t4
        return intervals.given(t5, t3 * t2 >= intervals.constant(y, 0.0))

    t6 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.otherwise(y2, rare), t6)


_inv_logistic_curve_by_k_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_k_k_exact = LastResort(f"{__name__}:657ab54d2d0a31e0d490.exact")
_inv_logistic_curve_by_k_k_slow = Deferred(
    f"{__name__}:657ab54d2d0a31e0d490.slow",
    intervals.extended(_inv_logistic_curve_by_k_k_enclosure, _inv_logistic_curve_by_k_k_ends, _inv_logistic_curve_by_k_k_exact),
)
_inv_logistic_curve_by_k_k_rare = Deferred(
    f"{__name__}:657ab54d2d0a31e0d490.rare",
    _inv_logistic_curve_by_k_k_guarded,
)


_inv_logistic_curve_by_k_k = Elementwise(
    "inv_logistic_curve_by_k_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_k_k_float64,
)


@_inv_logistic_curve_by_k_k.exposed
def inv_logistic_curve_by_k_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``2*log((-lower + y)/(upper - y))/k**3`` for ``(-lower + y)*(upper - y) > 0``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_k_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_k_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    return _inv_logistic_curve_by_k_x0_rare(y.like(0.0), ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_k_x0_guarded(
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
    return _inv_logistic_curve_by_k_x0_slow(y.like(nan), t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_k_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_k_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_k_x0_exact = LastResort(f"{__name__}:bbdc39fabe09939982b8.exact")
_inv_logistic_curve_by_k_x0_slow = Deferred(
    f"{__name__}:bbdc39fabe09939982b8.slow",
    intervals.extended(_inv_logistic_curve_by_k_x0_enclosure, _inv_logistic_curve_by_k_x0_ends, _inv_logistic_curve_by_k_x0_exact),
)
_inv_logistic_curve_by_k_x0_rare = Deferred(
    f"{__name__}:bbdc39fabe09939982b8.rare",
    _inv_logistic_curve_by_k_x0_guarded,
)


_inv_logistic_curve_by_k_x0 = Elementwise(
    "inv_logistic_curve_by_k_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_k_x0_float64,
)


@_inv_logistic_curve_by_k_x0.exposed
def inv_logistic_curve_by_k_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_k_x0.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_x0_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    return _inv_logistic_curve_by_x0_x0_rare(y.like(0.0), ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_x0_x0_guarded(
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
    return _inv_logistic_curve_by_x0_x0_slow(y.like(nan), t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_x0_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_x0_x0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_x0_x0_exact = LastResort(f"{__name__}:e2727627462c4cbe45f5.exact")
_inv_logistic_curve_by_x0_x0_slow = Deferred(
    f"{__name__}:e2727627462c4cbe45f5.slow",
    intervals.extended(_inv_logistic_curve_by_x0_x0_enclosure, _inv_logistic_curve_by_x0_x0_ends, _inv_logistic_curve_by_x0_x0_exact),
)
_inv_logistic_curve_by_x0_x0_rare = Deferred(
    f"{__name__}:e2727627462c4cbe45f5.rare",
    _inv_logistic_curve_by_x0_x0_guarded,
)


_inv_logistic_curve_by_x0_x0 = Elementwise(
    "inv_logistic_curve_by_x0_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_x0_x0_float64,
)


@_inv_logistic_curve_by_x0_x0.exposed
def inv_logistic_curve_by_x0_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_x0_x0.call(y, lower, upper, k, x0, out)
