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
    t6 = 0.071 * abs(1.73 / k)
    size = abs(t4)
    t7 = where(y != 1.0, abs((y / t2 - t3 * (-y / t2)) / t3 / k), 0.0)
    size2 = abs(t2)
    t8 = (t6 <= t7) & (t7 < inf) & ((2.87e-14 * abs(y) <= abs(t)) | (t == 0.0))
    t9 = (t6 <= size) | t8 & ((2.87e-14 * abs(upper) <= size2) | (t2 == 0.0))
    t10 = ((k != 1.0) | (x0 != 1.0)) & t5 & t9 & (abs(t3) >= 2.2250738585072014e-308)
    t11 = ~(t10 & (size2 + size < 9e+307))
    return _inv_logistic_curve_rare(t4, t11, y, lower, upper, k, x0)


def _inv_logistic_curve_float32(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = y - lower
    t2 = upper - y
    t3 = t / t2
    t4 = x0 + log(t3) / k
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t6 = 0.071 * abs(1.73 / k)
    size = abs(t4)
    t7 = where(y != 1.0, abs((y / t2 - t3 * (-y / t2)) / t3 / k), 0.0)
    size2 = abs(t2)
    t8 = (t6 <= t7) & (t7 < inf) & ((1.54e-05 * abs(y) <= abs(t)) | (t == 0.0))
    t9 = (t6 <= size) | t8 & ((1.54e-05 * abs(upper) <= size2) | (t2 == 0.0))
    t10 = ((k != 1.0) | (x0 != 1.0)) & t5 & t9 & (abs(t3) >= 1.1754943508222875e-38)
    t11 = ~(t10 & (size2 + size < 2e+38))
    t12 = convert(lower, 64)
    t13 = convert(upper, 64)
    t14 = convert(x0, 64)
    t15 = convert(y, 64)
    return _inv_logistic_curve_double(t4, t11, t15, t12, t13, convert(k, 64), t14)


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
    size3 = abs(lower)
    t19 = size3 == inf
    size4 = abs(t13)
    size5 = abs(upper)
    t20 = size5 == inf
    t21 = (size4 < 9e+307) | t20 | t18
    size6 = abs(t14)
    t22 = size == inf
    t23 = size4 == inf
    t24 = t13 == 0.0
    t25 = t17 & ((size < 9e+307) | t18 | t19) & t21
    t26 = t12 == 0.0
    t27 = (size6 < 2.2250738585072014e-308) & ~(t26 | t22 | t23)
    t28 = where(t27, upper.like(4.450147717014403e-308), 0.0)
    t29 = t25 & ((size6 < 9e+307) | t22 | t23 | t24) & (t13 != 0.0)
    size7 = abs(t16)
    t30 = abs(k) == inf
    t31 = k == 0.0
    t32 = (size7 < 9e+307) | (abs(t15) == inf) | t30 | t31
    size8 = abs(y2)
    size9 = abs(x0)
    t33 = size9 == inf
    t34 = (size8 < 9e+307) | t33 | (size7 == inf)
    t35 = t6 & t7
    t36 = t35 | t8 & t9
    t37 = size6 == inf
    t38 = where(t37, upper.like(0.0), 1.0)
    t39 = where(t30, 0.0, abs(muladd(1.73, t38, where(t37, 0.0, abs(t28 / t14))) / k))
    t40 = 0.0703 * muladd(2.06, size7, t39)
    t41 = y != 1.0
    t42 = -y
    t43 = t42 / t13
    t44 = lower != 1.0
    t45 = where(t41, abs((y / t13 - t14 * t43) / t14 / k), 0.0)
    t46 = upper != 1.0
    t47 = upper / t13
    t48 = t45 + where(t44, abs(-lower / t13 / t14 / k), 0.0)
    t49 = k != 1.0
    t50 = x0 != 1.0
    t51 = where(t50, size9, 0.0)
    t52 = t48 + where(t46, abs(-(t14 * t47) / t14 / k), 0.0) + where(t49, size7, 0.0)
    t53 = t52 + t51
    t54 = 2.87e-14 * size2
    t55 = (2.87e-14 * size5 <= size4) | t24
    t56 = (t40 <= t53) & (t53 < inf) & ((t54 <= size) | t26) & t55
    t57 = (t40 <= at_least(size8, 2.2250738585072014e-308)) | t56 | (size8 == inf)
    t58 = ~(t29 & (8.97e-16 * t28 <= size6) & t32 & t34 & t36 & (y2 == y2) & t57)
    t59 = t11 & t58

    def rare() -> Lanes:
        t60 = lower - y
        t61 = log(t60)
        t62 = y - upper
        t63 = log(t62)
        t64 = t61 - t63
        t65 = t64 / k
        y3 = x0 + t65
        size10 = abs(t60)
        size11 = abs(t62)
        size12 = abs(t64)
        size13 = abs(t61)
        size14 = abs(t63)
        t66 = t17 & ((size10 < 9e+307) | t19 | t18) & ((size11 < 9e+307) | t18 | t20)
        size15 = abs(t65)
        t67 = t66 & ((size12 < 9e+307) | (size13 == inf) | (size14 == inf))
        size16 = abs(y3)
        t68 = t67 & ((size15 < 9e+307) | (size12 == inf) | t30 | t31)
        t69 = muladd(1.8, size14, where(size11 == inf, upper.like(0.0), 1.0))
        size17 = abs((muladd(1.8, size13, where(size10 == inf, y.like(0.0), 1.0)) + t69) / k)
        t70 = 0.0703 * muladd(1.41, size15, where(t30, 0.0, size17))
        t71 = where(t41, abs((t42 / t60 - y / t62) / k), 0.0)
        t72 = t71 + where(t44, abs(lower / t60 / k), 0.0)
        t73 = t72 + where(t46, abs(-(-upper / t62) / k), 0.0) + where(t49, size15, 0.0)
        t74 = t73 + t51
        t75 = (t70 <= t74) & (t74 < inf) & ((2.87e-14 * size3 <= size10) | (t60 == 0.0))
        t76 = t70 <= at_least(size16, 2.2250738585072014e-308)
        t77 = t68 & ((size16 < 9e+307) | t33 | (size15 == inf)) & (t35 & t36) & (y3 == y3)
        t78 = ~(t77 & (t76 | t75 & ((t54 <= size11) | (t62 == 0.0)) | (size16 == inf)))
        t79 = t59 & t78

        def rare2() -> Lanes:
            t80 = log(y)
            t81 = muladd(k, x0, t80)
            t82 = log(t13)
            t83 = t81 - t82
            t84 = lower / y
            t85 = -t84
            t86 = log1p(t85)
            t87 = t83 + t86
            t88 = t87 / k
            t89 = k * x0
            size18 = abs(t89)
            size19 = abs(t81)
            size20 = abs(t80)
            t90 = (size19 < 9e+307) | (size18 == inf) | (size20 == inf)
            size21 = abs(t83)
            size22 = abs(t82)
            t91 = (size21 < 9e+307) | (size19 == inf) | (size22 == inf)
            size23 = abs(t84)
            t92 = ((size18 < 9e+307) | t30 | t33) & t17 & t90 & t21 & t91
            t93 = (size23 < 2.2250738585072014e-308) & ~((lower == 0.0) | t19 | t18)
            t94 = where(t93, y.like(4.450147717014403e-308), 0.0)
            t95 = t92 & ((size23 < 9e+307) | t19 | t18 | (y == 0.0)) & (y != 0.0)
            t96 = 1.0 - t84
            t97 = t95 & ((t94 <= 1110000000000000.0) | (8.97e-16 * t94 <= size23))
            size24 = abs(t87)
            size25 = abs(t86)
            t98 = (size24 < 9e+307) | (size21 == inf) | (size25 == inf)
            size26 = abs(t88)
            t99 = t97 & (8.97e-16 * (size23 + t94) <= abs(t96)) & t98
            t100 = t99 & ((size26 < 9e+307) | (size24 == inf) | t30 | t31)
            t101 = (size18 < 2.2250738585072014e-308) & ~(t31 | (x0 == 0.0) | t30 | t33)
            t102 = where(t101, x0.like(4.450147717014403e-308), 0.0) + size18
            t103 = muladd(1.8, size22, where(t23, y.like(0.0), 1.0))
            t104 = size23 == inf
            t105 = t85 / t96
            t106 = where(t104, 0.0, abs(t94 / t96)) + where(t104, 0.0, abs(t105))
            t107 = muladd(1.8, size20, t102) + size19 + t103 + size21
            t108 = 0.0705 * where(t30, 0.0, abs((t107 + muladd(1.8, size25, t106)) / k))
            t109 = where(t41, abs((1.0 - t43 + t84 / t96) / k), 0.0)
            t110 = t89 / k
            t111 = t109 + where(t44, abs(t105 / k), 0.0) + where(t46, abs(-t47 / k), 0.0)
            t112 = t111 + where(t49, abs(t110 - t88), 0.0) + where(t50, abs(t110), 0.0)
            t113 = t108 <= at_least(size26, 2.2250738585072014e-308)
            t114 = t113 | (t108 <= t112) & (t112 < inf) & t55 | (size26 == inf)
            t115 = t79 & ~(t100 & (t8 & (y >= 0.0) & t9 & t36) & (t88 == t88) & t114)
            return _inv_logistic_curve_slow(t88, t115, y, lower, upper, k, x0)

        return patch(y3, t79, rare2)

    return where(t11, patch(y2, t59, rare), nan)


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
        t5 = -((-lower - upper + intervals.constant(y, 2.0) * y) / (y - upper))
        return intervals.given(x0 + intervals.log1p(t5) / k, t3)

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
    t = k * (y - lower)
    t2 = t * (y - upper)
    t3 = (lower - upper) / t2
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
