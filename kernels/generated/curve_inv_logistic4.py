"""The inv_logistic4 model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, isnan, muladd, patch, times_sign, where
from ..runtime.primitives import exp, log, log1p

THRESHOLDS = {
    "inv_logistic4": {"float64": ()},
    "inv_logistic4_d_x": {"float64": ()},
    "inv_logistic4_d_lower": {"float64": ()},
    "inv_logistic4_d_upper": {"float64": ()},
    "inv_logistic4_d_k": {"float64": ()},
    "inv_logistic4_d_y0": {"float64": ()},
    "inv_logistic4_inverse": {"float64": ()},
}


def _inv_logistic4_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, y0: Lanes) -> Lanes:
    t = x - lower
    t2 = upper - x
    t3 = t / t2
    t4 = y0 + log(t3) / k
    t5 = 1.0 / k
    t6 = 0.071 * abs(1.73 * t5)
    size = abs(t4)
    t7 = 1.0 / t2
    t8 = where(x != 1.0, abs((x * t7 - t3 * (-x * t7)) / t3 * t5), 0.0)
    size2 = abs(t2)
    t9 = (t6 <= t8) & (t8 < inf) & ((2.87e-14 * abs(x) <= abs(t)) | (t == 0.0))
    t10 = (t6 <= size) | t9 & ((2.87e-14 * abs(upper) <= size2) | (t2 == 0.0))
    t11 = ((k != 1.0) | (y0 != 1.0)) & ((lower <= x) & (upper >= x)) & t10
    t12 = ~(t11 & (abs(t3) >= 2.2250738585072014e-308) & (size2 + size < 9e+307))
    return _inv_logistic4_rare(t4, t12, x, lower, upper, k, y0)


def _inv_logistic4_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, y0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = y0 == y0
    t6 = t2 & t3 & t4 & t5
    t7 = lower >= x
    t8 = upper <= x
    t9 = upper >= x
    t10 = lower <= x
    t11 = t6 & (lower > x) & t | t6 & (upper < x) & t
    t12 = t & t2 & t3 & t4 & t5 & ~(t11 | t6 & ((~t7 | ~t8) & (~t9 | ~t10)) & t)
    t13 = x - lower
    t14 = upper - x
    t15 = t13 / t14
    t16 = log(t15)
    t17 = t16 / k
    y = y0 + t17
    t18 = k != 0.0
    size = abs(t13)
    size2 = abs(x)
    t19 = size2 == inf
    t20 = abs(lower) == inf
    size3 = abs(t14)
    size4 = abs(upper)
    t21 = (size3 < 9e+307) | (size4 == inf) | t19
    size5 = abs(t15)
    t22 = size == inf
    t23 = size3 == inf
    t24 = t14 == 0.0
    t25 = t18 & ((size < 9e+307) | t19 | t20) & t21
    t26 = t13 == 0.0
    t27 = (size5 < 2.2250738585072014e-308) & ~(t26 | t22 | t23)
    t28 = where(t27, upper.like(4.450147717014403e-308), 0.0)
    t29 = t25 & ((size5 < 9e+307) | t22 | t23 | t24) & (t14 != 0.0)
    size6 = abs(t17)
    t30 = abs(k) == inf
    t31 = k == 0.0
    t32 = (size6 < 9e+307) | (abs(t16) == inf) | t30 | t31
    size7 = abs(y)
    size8 = abs(y0)
    t33 = size8 == inf
    t34 = (size7 < 9e+307) | t33 | (size6 == inf)
    t35 = size5 == inf
    t36 = where(t35, upper.like(0.0), 1.0)
    t37 = where(t30, 0.0, abs(muladd(1.73, t36, where(t35, 0.0, abs(t28 / t15))) / k))
    t38 = 0.0703 * muladd(2.06, size6, t37)
    t39 = x != 1.0
    t40 = -x / t14
    t41 = lower != 1.0
    t42 = where(t39, abs((x / t14 - t15 * t40) / t15 / k), 0.0)
    t43 = upper != 1.0
    t44 = upper / t14
    t45 = t42 + where(t41, abs(-lower / t14 / t15 / k), 0.0)
    t46 = k != 1.0
    t47 = y0 != 1.0
    t48 = t45 + where(t43, abs(-(t15 * t44) / t15 / k), 0.0) + where(t46, size6, 0.0)
    t49 = t48 + where(t47, size8, 0.0)
    t50 = (2.87e-14 * size4 <= size3) | t24
    t51 = (t38 <= t49) & (t49 < inf) & ((2.87e-14 * size2 <= size) | t26) & t50
    t52 = (t38 <= at_least(size7, 2.2250738585072014e-308)) | t51 | (size7 == inf)
    t53 = ~(t29 & (8.97e-16 * t28 <= size5) & t32 & t34 & (t10 & t9) & (y == y) & t52)
    t54 = t12 & t53

    def rare() -> Lanes:
        t55 = log(x)
        t56 = muladd(k, y0, t55)
        t57 = log(t14)
        t58 = t56 - t57
        t59 = lower / x
        t60 = -t59
        t61 = log1p(t60)
        t62 = t58 + t61
        t63 = t62 / k
        t64 = k * y0
        size9 = abs(t64)
        size10 = abs(t56)
        size11 = abs(t55)
        t65 = (size10 < 9e+307) | (size9 == inf) | (size11 == inf)
        size12 = abs(t58)
        size13 = abs(t57)
        t66 = (size12 < 9e+307) | (size10 == inf) | (size13 == inf)
        size14 = abs(t59)
        t67 = ((size9 < 9e+307) | t30 | t33) & t18 & t65 & t21 & t66
        t68 = (size14 < 2.2250738585072014e-308) & ~((lower == 0.0) | t20 | t19)
        t69 = where(t68, x.like(4.450147717014403e-308), 0.0)
        t70 = t67 & ((size14 < 9e+307) | t20 | t19 | (x == 0.0)) & (x != 0.0)
        t71 = 1.0 - t59
        t72 = t70 & ((t69 <= 1110000000000000.0) | (8.97e-16 * t69 <= size14))
        size15 = abs(t62)
        size16 = abs(t61)
        t73 = (size15 < 9e+307) | (size12 == inf) | (size16 == inf)
        size17 = abs(t63)
        t74 = t72 & (8.97e-16 * (size14 + t69) <= abs(t71)) & t73
        t75 = t74 & ((size17 < 9e+307) | (size15 == inf) | t30 | t31)
        t76 = (size9 < 2.2250738585072014e-308) & ~(t31 | (y0 == 0.0) | t30 | t33)
        t77 = where(t76, y0.like(4.450147717014403e-308), 0.0) + size9
        t78 = muladd(1.8, size13, where(t23, x.like(0.0), 1.0))
        t79 = size14 == inf
        t80 = t60 / t71
        t81 = where(t79, 0.0, abs(t69 / t71)) + where(t79, 0.0, abs(t80))
        t82 = muladd(1.8, size11, t77) + size10 + t78 + size12 + muladd(1.8, size16, t81)
        t83 = 0.0705 * where(t30, 0.0, abs(t82 / k))
        t84 = where(t39, abs((1.0 - t40 + t59 / t71) / k), 0.0)
        t85 = t64 / k
        t86 = t84 + where(t41, abs(t80 / k), 0.0) + where(t43, abs(-t44 / k), 0.0)
        t87 = t86 + where(t46, abs(t85 - t63), 0.0) + where(t47, abs(t85), 0.0)
        t88 = t83 <= at_least(size17, 2.2250738585072014e-308)
        t89 = t75 & (t9 & (x >= 0.0) & t10 & (t7 & t8 | t9 & t10)) & (t63 == t63)
        t90 = t54 & ~(t89 & (t88 | (t83 <= t87) & (t87 < inf) & t50 | (size17 == inf)))
        return _inv_logistic4_slow(t63, t90, x, lower, upper, k, y0)

    return where(t12, patch(y, t54, rare), nan)


def _inv_logistic4_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    y0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x - lower
    t2 = upper - x
    t3 = lower <= x
    t4 = upper >= x
    t5 = t3 & t4
    y = intervals.given(y0 + intervals.log(t / t2) / k, t5)

    def rare() -> intervals.Interval:
        t6 = y0 + (intervals.log(abs(t)) - intervals.log(abs(t2))) / k
        return intervals.given(t6, t2 * t >= intervals.constant(x, 0.0))

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t7 = intervals.log1p((-lower - upper + intervals.constant(x, 2.0) * x) / t2) / k
        t8 = t4 & t3
        return intervals.given(y0 + t7, t8)

    t9 = t4 & t3
    t10 = t5 & ((lower >= x) & (upper <= x) | t9)
    return intervals.within(intervals.otherwise(y2, rare2), t10)


_inv_logistic4_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_slow = Deferred(
    f"{__name__}:inv_logistic4.slow",
    intervals.extended(_inv_logistic4_enclosure, _inv_logistic4_ends),
)
_inv_logistic4_rare = Deferred(f"{__name__}:inv_logistic4.rare", _inv_logistic4_guarded)


_inv_logistic4 = Elementwise(
    "inv_logistic4",
    ("x", "lower", "upper", "k", "y0"),
    float64=_inv_logistic4_float64,
)


@_inv_logistic4.exposed
def inv_logistic4(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    y0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The inv_logistic4 curve.

    Computes ``y0 + log((-lower + x)/(upper - x))/k`` for ``x > lower and x < upper``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4.call(x, lower, upper, k, y0, out)


def _inv_logistic4_d_x_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    t = k * (upper - x)
    t2 = t * (x - lower)
    t3 = (upper - lower) / t2
    size = abs(t2)
    t4 = at_most(abs(t), size) >= 2.2250738585072014e-308
    t5 = ~((upper >= x) & (lower <= x) & t4 & (size + abs(t3) < 9e+307))
    return _inv_logistic4_d_x_rare(t3, t5, x, lower, upper, k)


def _inv_logistic4_d_x_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = t2 & t3 & t4
    t6 = t & t2 & t3 & t4 & ~(t5 & (lower > x) & t | t5 & (upper < x) & t)
    t7 = upper - lower
    t8 = t7 / k
    t9 = upper - x
    t10 = t8 / t9
    t11 = x - lower
    t12 = t10 / t11
    size = abs(t7)
    size2 = abs(upper)
    t13 = size2 == inf
    t14 = abs(lower) == inf
    size3 = abs(t8)
    t15 = size == inf
    t16 = abs(k) == inf
    t17 = ((size < 9e+307) | t13 | t14) & ((size3 < 9e+307) | t15 | t16 | (k == 0.0))
    size4 = abs(t9)
    size5 = abs(x)
    t18 = size5 == inf
    size6 = abs(t10)
    t19 = size3 == inf
    t20 = size4 == inf
    t21 = t9 == 0.0
    t22 = t17 & (k != 0.0) & ((size4 < 9e+307) | t13 | t18)
    size7 = abs(t11)
    t23 = t22 & ((size6 < 9e+307) | t19 | t20 | t21) & (t9 != 0.0)
    size8 = abs(t12)
    t24 = size7 == inf
    t25 = t11 == 0.0
    t26 = (size8 < 9e+307) | (size6 == inf) | t24 | t25
    t27 = t23 & ((size7 < 9e+307) | t18 | t14) & t26 & (t11 != 0.0)
    t28 = t7 == 0.0
    t29 = (size3 < 2.2250738585072014e-308) & ~(t28 | t15 | t16)
    t30 = (size6 < 2.2250738585072014e-308) & ~(t28 | t19 | t20)
    t31 = where(t20, 0.0, abs(where(t29, k.like(4.450147717014403e-308), 0.0) / t9))
    size9 = abs((t31 + where(t30, x.like(4.450147717014403e-308), 0.0)) / t11)
    t32 = 0.0712 * where(t24, 0.0, size9)
    t33 = -lower
    t34 = where(x != 1.0, abs(-(t10 * (-x / t9)) / t11 - t12 * (x / t11)), 0.0)
    t35 = t34 + where(lower != 1.0, abs(t33 / k / t9 / t11 - t12 * (t33 / t11)), 0.0)
    t36 = where(upper != 1.0, abs((upper / k / t9 - t10 * (upper / t9)) / t11), 0.0)
    t37 = t35 + t36 + where(k != 1.0, abs(-t8 / t9 / t11), 0.0)
    t38 = 2.87e-14 * size2
    t39 = (t32 <= t37) & (t37 < inf) & ((t38 <= size) | t28) & ((t38 <= size4) | t21)
    t40 = t32 <= at_least(size8, 2.2250738585072014e-308)
    t41 = t40 | t39 & ((2.87e-14 * size5 <= size7) | t25) | (size8 == inf)
    t42 = t6 & ~(t27 & ((upper >= x) & (lower <= x)) & (t12 == t12) & t41)
    return where(t6, _inv_logistic4_d_x_slow(t12, t42, x, lower, upper, k), nan)


def _inv_logistic4_d_x_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper - x
    t2 = x - lower
    t3 = (lower <= x) & (upper >= x)
    t4 = t * (t2 / (t * t) + intervals.constant(x, 1.0) / t) / (k * t2)
    return intervals.within(intervals.given(t4, t3), t3)


_inv_logistic4_d_x_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_d_x_slow = Deferred(
    f"{__name__}:inv_logistic4_d_x.slow",
    intervals.extended(_inv_logistic4_d_x_enclosure, _inv_logistic4_d_x_ends),
)
_inv_logistic4_d_x_rare = Deferred(f"{__name__}:inv_logistic4_d_x.rare", _inv_logistic4_d_x_guarded)


_inv_logistic4_d_x = Elementwise(
    "inv_logistic4_d_x",
    ("x", "lower", "upper", "k"),
    float64=_inv_logistic4_d_x_float64,
)


@_inv_logistic4_d_x.exposed
def inv_logistic4_d_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in x.

    Computes ``(upper - x)*((-lower + x)/(upper - x)**2 + 1/(upper - x))/(k*(-lower + x))`` for
    ``x > lower and x < upper``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_x.call(x, lower, upper, k, out)


def _inv_logistic4_d_lower_float64(x: Lanes, lower: Lanes, k: Lanes) -> Lanes:
    t = k * (x - lower)
    t2 = -1.0 / t
    size = abs(t)
    t3 = (lower <= x) & (size >= 2.2250738585072014e-308) & (size + abs(t2) < 9e+307)
    return _inv_logistic4_d_lower_rare(t2, ~t3, x, lower, k)


def _inv_logistic4_d_lower_guarded(x: Lanes, lower: Lanes, k: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = lower == lower
    t3 = k == k
    t4 = t & t2 & t3 & ~(t2 & t3 & (lower > x) & t)
    t5 = -1.0 / k
    t6 = x - lower
    t7 = t5 / t6
    size = abs(t5)
    t8 = abs(k) == inf
    size2 = abs(t6)
    size3 = abs(x)
    t9 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    size4 = abs(t7)
    t10 = size2 == inf
    t11 = t6 == 0.0
    t12 = ((size < 9e+307) | t8 | (k == 0.0)) & (k != 0.0) & t9
    t13 = t12 & ((size4 < 9e+307) | (size == inf) | t10 | t11) & (t6 != 0.0)
    t14 = (size < 2.2250738585072014e-308) & ~t8
    t15 = where(t10, 0.0, abs(where(t14, k.like(4.450147717014403e-308), 0.0) / t6))
    t16 = 0.0707 * t15
    t17 = where(lower != 1.0, abs(t7 * (-lower / t6)), 0.0)
    t18 = where(x != 1.0, abs(t7 * (x / t6)), 0.0) + t17
    t19 = t18 + where(k != 1.0, abs(-t5 / t6), 0.0)
    t20 = (t16 <= t19) & (t19 < inf) & ((2.87e-14 * size3 <= size2) | t11)
    t21 = (t16 <= at_least(size4, 2.2250738585072014e-308)) | t20 | (size4 == inf)
    t22 = t4 & ~(t13 & (lower <= x) & (t7 == t7) & t21)
    return where(t4, _inv_logistic4_d_lower_slow(t7, t22, x, lower, k), nan)


def _inv_logistic4_d_lower_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    k: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = lower <= x
    t2 = intervals.given(intervals.constant(x, -1.0) / (k * (x - lower)), t)
    return intervals.within(t2, t)


_inv_logistic4_d_lower_ends = ((-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_d_lower_slow = Deferred(
    f"{__name__}:inv_logistic4_d_lower.slow",
    intervals.extended(_inv_logistic4_d_lower_enclosure, _inv_logistic4_d_lower_ends),
)
_inv_logistic4_d_lower_rare = Deferred(
    f"{__name__}:inv_logistic4_d_lower.rare",
    _inv_logistic4_d_lower_guarded,
)


_inv_logistic4_d_lower = Elementwise(
    "inv_logistic4_d_lower",
    ("x", "lower", "k"),
    float64=_inv_logistic4_d_lower_float64,
)


@_inv_logistic4_d_lower.exposed
def inv_logistic4_d_lower(
    x: ArrayLike,
    lower: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in lower.

    Computes ``-1/(k*(-lower + x))`` for ``x > lower``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_lower.call(x, lower, k, out)


def _inv_logistic4_d_upper_float64(x: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    t = k * (upper - x)
    t2 = -1.0 / t
    size = abs(t)
    t3 = (upper >= x) & (size >= 2.2250738585072014e-308) & (size + abs(t2) < 9e+307)
    return _inv_logistic4_d_upper_rare(t2, ~t3, x, upper, k)


def _inv_logistic4_d_upper_guarded(x: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = upper == upper
    t3 = k == k
    t4 = t & t2 & t3 & ~(t2 & t3 & (upper < x) & t)
    t5 = -1.0 / k
    t6 = upper - x
    t7 = t5 / t6
    size = abs(t5)
    t8 = abs(k) == inf
    size2 = abs(t6)
    size3 = abs(upper)
    t9 = (size2 < 9e+307) | (size3 == inf) | (abs(x) == inf)
    size4 = abs(t7)
    t10 = size2 == inf
    t11 = t6 == 0.0
    t12 = ((size < 9e+307) | t8 | (k == 0.0)) & (k != 0.0) & t9
    t13 = t12 & ((size4 < 9e+307) | (size == inf) | t10 | t11) & (t6 != 0.0)
    t14 = (size < 2.2250738585072014e-308) & ~t8
    t15 = where(t10, 0.0, abs(where(t14, k.like(4.450147717014403e-308), 0.0) / t6))
    t16 = 0.0707 * t15
    t17 = where(upper != 1.0, abs(t7 * (upper / t6)), 0.0)
    t18 = where(x != 1.0, abs(t7 * (-x / t6)), 0.0) + t17
    t19 = t18 + where(k != 1.0, abs(-t5 / t6), 0.0)
    t20 = (t16 <= t19) & (t19 < inf) & ((2.87e-14 * size3 <= size2) | t11)
    t21 = (t16 <= at_least(size4, 2.2250738585072014e-308)) | t20 | (size4 == inf)
    t22 = t4 & ~(t13 & (upper >= x) & (t7 == t7) & t21)
    return where(t4, _inv_logistic4_d_upper_slow(t7, t22, x, upper, k), nan)


def _inv_logistic4_d_upper_enclosure(
    x: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper >= x
    t2 = intervals.given(intervals.constant(x, -1.0) / (k * (upper - x)), t)
    return intervals.within(t2, t)


_inv_logistic4_d_upper_ends = ((-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_d_upper_slow = Deferred(
    f"{__name__}:inv_logistic4_d_upper.slow",
    intervals.extended(_inv_logistic4_d_upper_enclosure, _inv_logistic4_d_upper_ends),
)
_inv_logistic4_d_upper_rare = Deferred(
    f"{__name__}:inv_logistic4_d_upper.rare",
    _inv_logistic4_d_upper_guarded,
)


_inv_logistic4_d_upper = Elementwise(
    "inv_logistic4_d_upper",
    ("x", "upper", "k"),
    float64=_inv_logistic4_d_upper_float64,
)


@_inv_logistic4_d_upper.exposed
def inv_logistic4_d_upper(
    x: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in upper.

    Computes ``-1/(k*(upper - x))`` for ``x < upper``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_upper.call(x, upper, k, out)


def _inv_logistic4_d_k_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    t = x - lower
    t2 = upper - x
    t3 = t / t2
    t4 = k * k
    t5 = log(t3) / t4
    t6 = 1.0 / t4
    t7 = 0.071 * (1.73 * t6)
    size = abs(t5)
    t8 = 1.0 / t2
    t9 = 1.0 / t3
    t10 = where(x != 1.0, abs((x * t8 - t3 * (-x * t8)) * t9 * t6), 0.0)
    t11 = where(upper != 1.0, abs(-(t3 * (upper * t8)) * t9 * t6), 0.0)
    t12 = t10 + where(lower != 1.0, abs(-lower * t8 * t9 * t6), 0.0) + t11
    t13 = t12 + where(k != 1.0, abs(t5 * (2.0 * t4 * t6)), 0.0)
    size2 = abs(t2)
    t14 = (t7 <= t13) & (t13 < inf) & ((2.87e-14 * abs(x) <= abs(t)) | (t == 0.0))
    t15 = (t7 <= size) | t14 & ((2.87e-14 * abs(upper) <= size2) | (t2 == 0.0))
    t16 = at_most(t4, abs(t3)) >= 2.2250738585072014e-308
    t17 = ~((lower <= x) & (upper >= x) & t15 & t16 & (t4 + size2 + size < 9e+307))
    return _inv_logistic4_d_k_rare(-t5, t17, x, lower, upper, k)


def _inv_logistic4_d_k_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = t2 & t3 & t4
    t6 = upper >= x
    t7 = lower <= x
    t8 = t5 & ((~(lower >= x) | ~(upper <= x)) & (~t6 | ~t7)) & t
    t9 = t & t2 & t3 & t4 & ~(t5 & (lower > x) & t | t5 & (upper < x) & t | t8)
    t10 = x - lower
    t11 = upper - x
    t12 = t10 / t11
    t13 = log(t12)
    t14 = k * k
    t15 = t13 / t14
    y = -t15
    t16 = abs(k) == inf
    t17 = k == 0.0
    t18 = (t14 < 2.2250738585072014e-308) & ~(t17 | t16)
    t19 = where(t18, k.like(4.450147717014403e-308), 0.0)
    t20 = ((t14 < 9e+307) | t16) & ((t14 != 0.0) | (times_sign(1.0, t14) > 0.0))
    size = abs(t10)
    size2 = abs(x)
    t21 = size2 == inf
    t22 = (size < 9e+307) | t21 | (abs(lower) == inf)
    size3 = abs(t11)
    size4 = abs(upper)
    t23 = (size3 < 9e+307) | (size4 == inf) | t21
    size5 = abs(t12)
    t24 = size == inf
    t25 = size3 == inf
    t26 = t11 == 0.0
    t27 = (size5 < 9e+307) | t24 | t25 | t26
    t28 = t11 != 0.0
    t29 = t10 == 0.0
    t30 = (size5 < 2.2250738585072014e-308) & ~(t29 | t24 | t25)
    t31 = where(t30, upper.like(4.450147717014403e-308), 0.0)
    t32 = 8.97e-16 * t31 <= size5
    size6 = abs(t15)
    t33 = abs(t13) == inf
    t34 = t14 == inf
    t35 = t20 & (8.97e-16 * t19 <= t14) & t22 & t23 & t27 & t28 & t32
    t36 = t7 & t6
    t37 = size5 == inf
    t38 = where(t37, upper.like(0.0), 1.0)
    t39 = muladd(1.73, t38, where(t37, 0.0, abs(t31 / t12)))
    t40 = where(t34, 0.0, abs(t39 / t14)) + where(t34, 0.0, abs(t15 * (t19 / t14)))
    t41 = 0.071 * t40
    t42 = x != 1.0
    t43 = (x / t11 - t12 * (-x / t11)) / t12
    t44 = lower != 1.0
    t45 = -lower / t11 / t12
    t46 = upper != 1.0
    t47 = -(t12 * (upper / t11)) / t12
    t48 = where(t42, abs(t43 / t14), 0.0) + where(t44, abs(t45 / t14), 0.0)
    t49 = k != 1.0
    t50 = where(t49, abs(t15 * (2.0 * t14 / t14)), 0.0)
    t51 = t48 + where(t46, abs(t47 / t14), 0.0) + t50
    t52 = (2.87e-14 * size2 <= size) | t29
    t53 = (2.87e-14 * size4 <= size3) | t26
    t54 = t41 <= at_least(size6, 2.2250738585072014e-308)
    t55 = t35 & ((size6 < 9e+307) | t33 | t34 | (t14 == 0.0)) & t36 & (y == y)
    t56 = ~(t55 & (t54 | (t41 <= t51) & (t51 < inf) & t52 & t53 | (size6 == inf)))
    t57 = t9 & t56

    def rare() -> Lanes:
        t58 = t13 / k
        t59 = t58 / k
        t60 = -t59
        size7 = abs(t58)
        t61 = (k != 0.0) & t22 & t23 & t27 & t28 & t32
        size8 = abs(t59)
        t62 = (size8 < 9e+307) | (size7 == inf) | t16 | t17
        t63 = (size7 < 2.2250738585072014e-308) & ~(t33 | t16)
        t64 = where(t63, k.like(4.450147717014403e-308), 0.0)
        t65 = 0.071 * where(t16, 0.0, abs((where(t16, 0.0, abs(t39 / k)) + t64) / k))
        t66 = where(t42, abs(t43 / k / k), 0.0) + where(t44, abs(t45 / k / k), 0.0)
        t67 = t66 + where(t46, abs(t47 / k / k), 0.0)
        t68 = t67 + where(t49, abs(-t58 / k - t59), 0.0)
        t69 = t65 <= at_least(size8, 2.2250738585072014e-308)
        t70 = t61 & ((size7 < 9e+307) | t33 | t16 | t17) & t62 & t36 & (t60 == t60)
        t71 = ~(t70 & (t69 | (t65 <= t68) & (t68 < inf) & t52 & t53 | (size8 == inf)))
        return _inv_logistic4_d_k_slow(t60, t57 & t71, x, lower, upper, k)

    return where(t9, patch(y, t57, rare), nan)


def _inv_logistic4_d_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x - lower
    t2 = upper - x
    t3 = k * k
    t4 = lower <= x
    t5 = upper >= x
    t6 = t4 & t5
    y = intervals.given(-(intervals.log(t / t2) / t3), t6)

    def rare() -> intervals.Interval:
        t7 = -((intervals.log(abs(t)) - intervals.log(abs(t2))) / t3)
        return intervals.given(t7, t2 * t >= intervals.constant(x, 0.0))

    t8 = t6 & ((lower >= x) & (upper <= x) | t5 & t4)
    return intervals.within(intervals.otherwise(y, rare), t8)


_inv_logistic4_d_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_d_k_slow = Deferred(
    f"{__name__}:inv_logistic4_d_k.slow",
    intervals.extended(_inv_logistic4_d_k_enclosure, _inv_logistic4_d_k_ends),
)
_inv_logistic4_d_k_rare = Deferred(f"{__name__}:inv_logistic4_d_k.rare", _inv_logistic4_d_k_guarded)


_inv_logistic4_d_k = Elementwise(
    "inv_logistic4_d_k",
    ("x", "lower", "upper", "k"),
    float64=_inv_logistic4_d_k_float64,
)


@_inv_logistic4_d_k.exposed
def inv_logistic4_d_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in k.

    Computes ``-log((-lower + x)/(upper - x))/k**2`` for ``x > lower and x < upper``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_k.call(x, lower, upper, k, out)


def _inv_logistic4_d_y0_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(1.0))


_inv_logistic4_d_y0 = Elementwise("inv_logistic4_d_y0", ("x",), float64=_inv_logistic4_d_y0_float64)


@_inv_logistic4_d_y0.exposed
def inv_logistic4_d_y0(x: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the inv_logistic4 curve in y0.

    Computes ``1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_y0.call(x, out)


def _inv_logistic4_inverse_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    y0: Lanes,
) -> Lanes:
    t = k * (y - y0)
    size = abs(t)
    u = exp(-size, nonpositive=True)
    t2 = where(t < 0.0, muladd(u, upper, lower), muladd(u, lower, upper)) / (1.0 + u)
    t3 = (lower <= upper) & ((lower != 1.0) | (upper != 1.0))
    t4 = t3 & ((y != 1.0) & (y0 != 1.0) | (k != 1.0))
    t5 = ~(t4 & (u >= 2.2250738585072014e-308) & (size + abs(t2) < 9e+307))
    return _inv_logistic4_inverse_rare(t2, t5, y, lower, upper, k, y0)


def _inv_logistic4_inverse_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    y0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = y0 == y0
    t6 = t & t2 & t3 & t4 & t5 & ~((lower > upper) & t2 & t3 & t4 & t5 & t)
    t7 = y - y0
    t8 = k * t7
    t9 = t8 < 0.0
    size = abs(t8)
    t10 = -size
    u = exp(t10, nonpositive=True)
    t11 = muladd(u, upper, lower)
    t12 = muladd(u, lower, upper)
    t13 = where(t9, t11, t12)
    t14 = 1.0 + u
    t15 = t13 / t14
    t16 = u * upper
    size2 = abs(t16)
    t17 = ~t9 | ((abs(t11) < 9e+307) | (size2 == inf) | (abs(lower) == inf))
    t18 = u * lower
    size3 = abs(t18)
    t19 = t9 | ((abs(t12) < 9e+307) | (size3 == inf) | (abs(upper) == inf))
    size4 = abs(t7)
    size5 = abs(y)
    t20 = (size4 < 9e+307) | (size5 == inf) | (abs(y0) == inf)
    size6 = abs(t15)
    t21 = t14 == inf
    t22 = (size6 < 9e+307) | (abs(t13) == inf) | t21 | (t14 == 0.0)
    t23 = size == inf
    t24 = (u < 2.2250738585072014e-308) & ~t23
    t25 = where(t24, y0.like(4.450147717014403e-308), 0.0)
    t26 = (lower <= upper) & t17 & t19 & t20 & t22 & (8.97e-16 * t25 <= t14)
    t27 = u * t10
    t28 = muladd(1.41, where(t23, 0.0, abs(t27)), t25)
    t29 = muladd(1.8, size2, abs(upper * t28))
    size7 = abs(where(t9, t29, muladd(1.8, size3, abs(lower * t28))) / t14)
    t30 = 0.071 * (where(t21, 0.0, size7) + where(t21, 0.0, abs(t15 * (t28 / t14))))
    t31 = u * -times_sign(k * y, t8)
    size8 = abs(where(t9, upper * t31, lower * t31) / t14 - t15 * (t31 / t14))
    t32 = where(lower != 1.0, abs(where(t9, lower, t18) / t14), 0.0)
    t33 = where(upper != 1.0, abs(where(t9, t16, upper) / t14), 0.0)
    size9 = abs(where(t9, upper * t27, lower * t27) / t14 - t15 * (t27 / t14))
    t34 = u * -times_sign(k * -y0, t8)
    size10 = abs(where(t9, upper * t34, lower * t34) / t14 - t15 * (t34 / t14))
    t35 = where(y != 1.0, size8, 0.0) + t32 + t33 + where(k != 1.0, size9, 0.0)
    t36 = t35 + where(y0 != 1.0, size10, 0.0)
    t37 = (t30 <= t36) & (t36 < inf) & ((2.87e-14 * size5 <= size4) | (t7 == 0.0))
    t38 = (t30 <= at_least(size6, 2.2250738585072014e-308)) | t37 | (size6 == inf)
    t39 = t6 & ~(t26 & (t15 == t15) & t38)
    t40 = _inv_logistic4_inverse_slow(t15, t39, y, lower, upper, k, y0)
    return where(t6, t40, nan)


def _inv_logistic4_inverse_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    y0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = k * (y - y0)
    t2 = intervals.exp(t)
    t3 = intervals.constant(y, 1.0)
    t4 = lower <= upper
    y2 = intervals.given((lower + t2 * upper) / (t3 + t2), t4)

    def rare() -> intervals.Interval:
        t5 = intervals.exp(-t)
        return intervals.given((upper + t5 * lower) / (t3 + t5), t4)

    return intervals.within(intervals.otherwise(y2, rare), t4)


_inv_logistic4_inverse_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_inverse_slow = Deferred(
    f"{__name__}:inv_logistic4_inverse.slow",
    intervals.extended(_inv_logistic4_inverse_enclosure, _inv_logistic4_inverse_ends),
)
_inv_logistic4_inverse_rare = Deferred(
    f"{__name__}:inv_logistic4_inverse.rare",
    _inv_logistic4_inverse_guarded,
)


_inv_logistic4_inverse = Elementwise(
    "inv_logistic4_inverse",
    ("y", "lower", "upper", "k", "y0"),
    float64=_inv_logistic4_inverse_float64,
)


@_inv_logistic4_inverse.exposed
def inv_logistic4_inverse(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    y0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the inv_logistic4 curve reaches y.

    Computes ``(lower + upper*exp(k*(y - y0)))/(exp(k*(y - y0)) + 1)`` for ``upper > lower and
    Ne(k, 0)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_inverse.call(y, lower, upper, k, y0, out)
