"""The inverse of the general logistic curve.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, convert, muladd, patch, where
from ..runtime.primitives import log, log1p

THRESHOLDS = {
    "inv_logistic_curve": {"float64": (), "float32": ()},
    "inv_logistic_curve_d1": {"float64": (), "float32": ()},
}


def _inv_logistic_curve_float64(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = y - lower
    t2 = upper - y
    t3 = t / t2
    t4 = x0 + log(t3) / k
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t6 = 1.0 / k
    t7 = 0.071 * abs(1.73 * t6)
    size = abs(t4)
    t8 = 1.0 / t2
    t9 = where(y != 1.0, abs((y * t8 - t3 * (-y * t8)) / t3 * t6), 0.0)
    size2 = abs(t2)
    t10 = (t7 <= t9) & (t9 < inf) & ((2.87e-14 * abs(y) <= abs(t)) | (t == 0.0))
    t11 = (t7 <= size) | t10 & ((2.87e-14 * abs(upper) <= size2) | (t2 == 0.0))
    t12 = ((k != 1.0) | (x0 != 1.0)) & t5 & t11 & (abs(t3) >= 2.2250738585072014e-308)
    t13 = ~(t12 & (size2 + size < 9e+307))
    return _inv_logistic_curve_rare(t4, t13, y, lower, upper, k, x0)


def _inv_logistic_curve_float32(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = y - lower
    t2 = upper - y
    t3 = t / t2
    t4 = x0 + log(t3) / k
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t6 = 1.0 / k
    t7 = 0.071 * abs(1.73 * t6)
    size = abs(t4)
    t8 = 1.0 / t2
    t9 = where(y != 1.0, abs((y * t8 - t3 * (-y * t8)) / t3 * t6), 0.0)
    size2 = abs(t2)
    t10 = (t7 <= t9) & (t9 < inf) & ((1.54e-05 * abs(y) <= abs(t)) | (t == 0.0))
    t11 = (t7 <= size) | t10 & ((1.54e-05 * abs(upper) <= size2) | (t2 == 0.0))
    t12 = ((k != 1.0) | (x0 != 1.0)) & t5 & t11 & (abs(t3) >= 1.1754943508222875e-38)
    t13 = ~(t12 & (size2 + size < 2e+38))
    t14 = convert(lower, 64)
    t15 = convert(upper, 64)
    t16 = convert(x0, 64)
    t17 = convert(y, 64)
    return _inv_logistic_curve_double(t4, t13, t17, t14, t15, convert(k, 64), t16)


def _inv_logistic_curve_guarded(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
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
    t16 = t15 / k
    y2 = x0 + t16
    t17 = k != 0.0
    size = abs(t12)
    size2 = abs(y)
    t18 = size2 == inf
    t19 = abs(lower) == inf
    size3 = abs(t13)
    size4 = abs(upper)
    t20 = (size3 < 9e+307) | (size4 == inf) | t18
    size5 = abs(t14)
    t21 = size == inf
    t22 = size3 == inf
    t23 = t13 == 0.0
    t24 = t17 & ((size < 9e+307) | t18 | t19) & t20
    t25 = t12 == 0.0
    t26 = (size5 < 2.2250738585072014e-308) & ~(t25 | t21 | t22)
    t27 = where(t26, upper.like(4.450147717014403e-308), 0.0)
    t28 = t24 & ((size5 < 9e+307) | t21 | t22 | t23) & (t13 != 0.0)
    size6 = abs(t16)
    t29 = abs(k) == inf
    t30 = k == 0.0
    t31 = (size6 < 9e+307) | (abs(t15) == inf) | t29 | t30
    size7 = abs(y2)
    size8 = abs(x0)
    t32 = size8 == inf
    t33 = (size7 < 9e+307) | t32 | (size6 == inf)
    t34 = t6 & t7 | t8 & t9
    t35 = size5 == inf
    t36 = where(t35, upper.like(0.0), 1.0)
    t37 = where(t29, 0.0, abs(muladd(1.73, t36, where(t35, 0.0, abs(t27 / t14))) / k))
    t38 = 0.0703 * muladd(2.06, size6, t37)
    t39 = y != 1.0
    t40 = -y / t13
    t41 = lower != 1.0
    t42 = where(t39, abs((y / t13 - t14 * t40) / t14 / k), 0.0)
    t43 = upper != 1.0
    t44 = upper / t13
    t45 = t42 + where(t41, abs(-lower / t13 / t14 / k), 0.0)
    t46 = k != 1.0
    t47 = x0 != 1.0
    t48 = t45 + where(t43, abs(-(t14 * t44) / t14 / k), 0.0) + where(t46, size6, 0.0)
    t49 = t48 + where(t47, size8, 0.0)
    t50 = (2.87e-14 * size4 <= size3) | t23
    t51 = (t38 <= t49) & (t49 < inf) & ((2.87e-14 * size2 <= size) | t25) & t50
    t52 = (t38 <= at_least(size7, 2.2250738585072014e-308)) | t51 | (size7 == inf)
    t53 = ~(t28 & (8.97e-16 * t27 <= size5) & t31 & t33 & t34 & (y2 == y2) & t52)
    t54 = t11 & t53

    def rare() -> Lanes:
        t55 = log(y)
        t56 = muladd(k, x0, t55)
        t57 = log(t13)
        t58 = t56 - t57
        t59 = lower / y
        t60 = -t59
        t61 = log1p(t60)
        t62 = t58 + t61
        t63 = t62 / k
        t64 = k * x0
        size9 = abs(t64)
        size10 = abs(t56)
        size11 = abs(t55)
        t65 = (size10 < 9e+307) | (size9 == inf) | (size11 == inf)
        size12 = abs(t58)
        size13 = abs(t57)
        t66 = (size12 < 9e+307) | (size10 == inf) | (size13 == inf)
        size14 = abs(t59)
        t67 = ((size9 < 9e+307) | t29 | t32) & t17 & t65 & t20 & t66
        t68 = (size14 < 2.2250738585072014e-308) & ~((lower == 0.0) | t19 | t18)
        t69 = where(t68, y.like(4.450147717014403e-308), 0.0)
        t70 = t67 & ((size14 < 9e+307) | t19 | t18 | (y == 0.0)) & (y != 0.0)
        t71 = 1.0 - t59
        t72 = t70 & ((t69 <= 1110000000000000.0) | (8.97e-16 * t69 <= size14))
        size15 = abs(t62)
        size16 = abs(t61)
        t73 = (size15 < 9e+307) | (size12 == inf) | (size16 == inf)
        size17 = abs(t63)
        t74 = t72 & (8.97e-16 * (size14 + t69) <= abs(t71)) & t73
        t75 = t74 & ((size17 < 9e+307) | (size15 == inf) | t29 | t30)
        t76 = (size9 < 2.2250738585072014e-308) & ~(t30 | (x0 == 0.0) | t29 | t32)
        t77 = where(t76, x0.like(4.450147717014403e-308), 0.0) + size9
        t78 = muladd(1.8, size13, where(t22, y.like(0.0), 1.0))
        t79 = size14 == inf
        t80 = t60 / t71
        t81 = where(t79, 0.0, abs(t69 / t71)) + where(t79, 0.0, abs(t80))
        t82 = muladd(1.8, size11, t77) + size10 + t78 + size12 + muladd(1.8, size16, t81)
        t83 = 0.0705 * where(t29, 0.0, abs(t82 / k))
        t84 = where(t39, abs((1.0 - t40 + t59 / t71) / k), 0.0)
        t85 = t64 / k
        t86 = t84 + where(t41, abs(t80 / k), 0.0) + where(t43, abs(-t44 / k), 0.0)
        t87 = t86 + where(t46, abs(t85 - t63), 0.0) + where(t47, abs(t85), 0.0)
        t88 = t83 <= at_least(size17, 2.2250738585072014e-308)
        t89 = t88 | (t83 <= t87) & (t87 < inf) & t50 | (size17 == inf)
        t90 = t54 & ~(t75 & (t8 & (y >= 0.0) & t9 & t34) & (t63 == t63) & t89)
        return _inv_logistic_curve_slow(t63, t90, y, lower, upper, k, x0)

    return where(t11, patch(y2, t54, rare), nan)


def _inv_logistic_curve_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y - lower
    t2 = upper - y
    t3 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    y2 = intervals.given(x0 + intervals.log(t / t2) / k, t3)

    def rare() -> intervals.Interval:
        t4 = x0 + (intervals.log(abs(t)) - intervals.log(abs(t2))) / k
        return intervals.given(t4, t2 * t >= intervals.constant(y, 0.0))

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t5 = intervals.log1p((-lower - upper + intervals.constant(y, 2.0) * y) / t2) / k
        return intervals.given(x0 + t5, t3)

    return intervals.within(intervals.otherwise(y3, rare2), t3)


_inv_logistic_curve_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_slow = Deferred(
    f"{__name__}:inv_logistic_curve.slow",
    intervals.extended(_inv_logistic_curve_enclosure, _inv_logistic_curve_ends),
)
_inv_logistic_curve_rare = Deferred(
    f"{__name__}:inv_logistic_curve.rare",
    _inv_logistic_curve_guarded,
)
_inv_logistic_curve_double = Deferred(
    f"{__name__}:inv_logistic_curve.double",
    _inv_logistic_curve_float64,
)


_inv_logistic_curve = Elementwise(
    "inv_logistic_curve",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_float64,
    float32=_inv_logistic_curve_float32,
)


@_inv_logistic_curve.exposed
def inv_logistic_curve(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The inverse of the general logistic curve.

    Computes ``x0 + log((-lower + y)/(upper - y))/k`` for ``(-lower + y)*(upper - y) > 0``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_d1_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (y - lower)
    t2 = t * (y - upper)
    t3 = (lower - upper) / t2
    size = abs(t2)
    t4 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t5 = t4 & (at_most(abs(t), size) >= 2.2250738585072014e-308)
    t6 = ~(t5 & (size + abs(t3) < 9e+307))
    return _inv_logistic_curve_d1_rare(t3, t6, y, lower, upper, k, x0)


def _inv_logistic_curve_d1_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (upper - y)
    t2 = t * (y - lower)
    t3 = (upper - lower) / t2
    size = abs(t2)
    t4 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t5 = t4 & (at_most(abs(t), size) >= 1.1754943508222875e-38)
    t6 = ~(t5 & (size + abs(t3) < 2e+38))
    t7 = convert(lower, 64)
    t8 = convert(upper, 64)
    t9 = convert(x0, 64)
    t10 = convert(y, 64)
    return _inv_logistic_curve_d1_double(t3, t6, t10, t7, t8, convert(k, 64), t9)


def _inv_logistic_curve_d1_guarded(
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
    t12 = lower - upper
    t13 = t12 / k
    t14 = y - lower
    t15 = t13 / t14
    t16 = y - upper
    t17 = t15 / t16
    size = abs(t12)
    size2 = abs(lower)
    t18 = size2 == inf
    t19 = abs(upper) == inf
    size3 = abs(t13)
    t20 = size == inf
    t21 = abs(k) == inf
    t22 = ((size < 9e+307) | t18 | t19) & ((size3 < 9e+307) | t20 | t21 | (k == 0.0))
    size4 = abs(t14)
    size5 = abs(y)
    t23 = size5 == inf
    size6 = abs(t15)
    t24 = size3 == inf
    t25 = size4 == inf
    t26 = t14 == 0.0
    t27 = t22 & (k != 0.0) & t5 & ((size4 < 9e+307) | t23 | t18)
    size7 = abs(t16)
    t28 = t27 & ((size6 < 9e+307) | t24 | t25 | t26) & (t14 != 0.0)
    size8 = abs(t17)
    t29 = size7 == inf
    t30 = t16 == 0.0
    t31 = (size8 < 9e+307) | (size6 == inf) | t29 | t30
    t32 = t28 & ((size7 < 9e+307) | t23 | t19) & t31 & (t16 != 0.0)
    t33 = t12 == 0.0
    t34 = (size3 < 2.2250738585072014e-308) & ~(t33 | t20 | t21)
    t35 = (size6 < 2.2250738585072014e-308) & ~(t33 | t24 | t25)
    t36 = where(t25, 0.0, abs(where(t34, k.like(4.450147717014403e-308), 0.0) / t14))
    size9 = abs((t36 + where(t35, y.like(4.450147717014403e-308), 0.0)) / t16)
    t37 = 0.0712 * where(t29, 0.0, size9)
    size10 = abs((lower / k / t14 - t15 * (-lower / t14)) / t16)
    t38 = where(y != 1.0, abs(-(t15 * (y / t14)) / t16 - t17 * (y / t16)), 0.0)
    t39 = -upper
    t40 = where(upper != 1.0, abs(t39 / k / t14 / t16 - t17 * (t39 / t16)), 0.0)
    t41 = t38 + where(lower != 1.0, size10, 0.0) + t40
    t42 = t41 + where(k != 1.0, abs(-t13 / t14 / t16), 0.0)
    t43 = 2.87e-14 * size5
    t44 = (t37 <= t42) & (t42 < inf) & ((2.87e-14 * size2 <= size) | t33)
    t45 = t44 & ((t43 <= size4) | t26) & ((t43 <= size7) | t30)
    t46 = (t37 <= at_least(size8, 2.2250738585072014e-308)) | t45 | (size8 == inf)
    t47 = t11 & ~(t32 & (t6 & t7 | t8 & t9) & (t17 == t17) & t46)
    t48 = _inv_logistic_curve_d1_slow(t17, t47, y, lower, upper, k, x0)
    return where(t11, t48, nan)


def _inv_logistic_curve_d1_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t2 = intervals.given((lower - upper) / (k * (y - lower) * (y - upper)), t)
    return intervals.within(t2, t)


_inv_logistic_curve_d1_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_d1_slow = Deferred(
    f"{__name__}:inv_logistic_curve_d1.slow",
    intervals.extended(_inv_logistic_curve_d1_enclosure, _inv_logistic_curve_d1_ends),
)
_inv_logistic_curve_d1_rare = Deferred(
    f"{__name__}:inv_logistic_curve_d1.rare",
    _inv_logistic_curve_d1_guarded,
)
_inv_logistic_curve_d1_double = Deferred(
    f"{__name__}:inv_logistic_curve_d1.double",
    _inv_logistic_curve_d1_float64,
)


_inv_logistic_curve_d1 = Elementwise(
    "inv_logistic_curve_d1",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_d1_float64,
    float32=_inv_logistic_curve_d1_float32,
)


@_inv_logistic_curve_d1.exposed
def inv_logistic_curve_d1(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The first derivative of `inv_logistic_curve` in y.

    Computes ``(lower - upper)/(k*(-lower + y)*(-upper + y))`` for ``(-lower + y)*(upper - y) >
    0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_d1.call(y, lower, upper, k, x0, out)
