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
    t = upper - y
    t2 = (y - lower) / t
    t3 = x0 + log(t2) / k
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t5 = 0.071 * abs(1.73 / k)
    size = abs(t3)
    t6 = where(y != 1.0, abs((y / t - t2 * (-y / t)) / t2 / k), 0.0)
    t7 = ((k != 1.0) | (x0 != 1.0)) & t4 & ((t5 <= size) | (t5 <= t6) & (t6 < inf))
    t8 = ~(t7 & (abs(t2) >= 2.2250738585072014e-308) & (abs(t) + size < 9e+307))
    return _inv_logistic_curve_rare(t3, t8, y, lower, upper, k, x0)


def _inv_logistic_curve_float32(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = upper - y
    t2 = (y - lower) / t
    t3 = x0 + log(t2) / k
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t5 = 0.071 * abs(1.73 / k)
    size = abs(t3)
    t6 = where(y != 1.0, abs((y / t - t2 * (-y / t)) / t2 / k), 0.0)
    t7 = ((k != 1.0) | (x0 != 1.0)) & t4 & ((t5 <= size) | (t5 <= t6) & (t6 < inf))
    t8 = ~(t7 & (abs(t2) >= 1.1754943508222875e-38) & (abs(t) + size < 2e+38))
    t9 = convert(lower, 64)
    t10 = convert(upper, 64)
    t11 = convert(x0, 64)
    t12 = convert(y, 64)
    return _inv_logistic_curve_double(t3, t8, t12, t9, t10, convert(k, 64), t11)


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
    t18 = abs(y) == inf
    t19 = abs(lower) == inf
    size2 = abs(t13)
    t20 = abs(upper) == inf
    t21 = (size2 < 9e+307) | t20 | t18
    size3 = abs(t14)
    t22 = size == inf
    t23 = size2 == inf
    t24 = (size3 < 9e+307) | t22 | t23 | (t13 == 0.0)
    t25 = (size3 < 2.2250738585072014e-308) & ~((t12 == 0.0) | t22 | t23)
    t26 = where(t25, upper.like(4.450147717014403e-308), 0.0)
    t27 = t17 & ((size < 9e+307) | t18 | t19) & t21 & t24 & (t13 != 0.0)
    size4 = abs(t16)
    t28 = abs(k) == inf
    t29 = k == 0.0
    t30 = (size4 < 9e+307) | (abs(t15) == inf) | t28 | t29
    size5 = abs(y2)
    size6 = abs(x0)
    t31 = size6 == inf
    t32 = (size5 < 9e+307) | t31 | (size4 == inf)
    t33 = t6 & t7
    t34 = t33 | t8 & t9
    t35 = size3 == inf
    t36 = where(t35, upper.like(0.0), 1.0)
    t37 = where(t28, 0.0, abs(muladd(1.73, t36, where(t35, 0.0, abs(t26 / t14))) / k))
    t38 = 0.0703 * muladd(2.06, size4, t37)
    t39 = y != 1.0
    t40 = -y
    t41 = t40 / t13
    t42 = lower != 1.0
    t43 = -lower
    t44 = where(t39, abs((y / t13 - t14 * t41) / t14 / k), 0.0)
    t45 = upper != 1.0
    t46 = upper / t13
    t47 = t44 + where(t42, abs(t43 / t13 / t14 / k), 0.0)
    t48 = k != 1.0
    t49 = x0 != 1.0
    t50 = t47 + where(t45, abs(-(t14 * t46) / t14 / k), 0.0) + where(t48, size4, 0.0)
    t51 = t50 + where(t49, size6, 0.0)
    t52 = t38 <= at_least(size5, 2.2250738585072014e-308)
    t53 = t27 & (8.97e-16 * t26 <= size3) & t30 & t32 & t34 & (y2 == y2)
    t54 = t11 & ~(t53 & (t52 | (t38 <= t51) & (t51 < inf) | (size5 == inf)))

    def rare() -> Lanes:
        t55 = log(t43)
        t56 = muladd(k, x0, t55)
        t57 = log(t13)
        t58 = t56 - t57
        t59 = y / lower
        t60 = -t59
        t61 = log1p(t60)
        t62 = t58 + t61
        y3 = t62 / k
        t63 = k * x0
        size7 = abs(t63)
        size8 = abs(t56)
        size9 = abs(t55)
        t64 = (size8 < 9e+307) | (size7 == inf) | (size9 == inf)
        size10 = abs(t58)
        size11 = abs(t57)
        t65 = ((size7 < 9e+307) | t28 | t31) & t64 & (lower != 0.0) & t17 & t21
        size12 = abs(t59)
        t66 = t65 & ((size10 < 9e+307) | (size8 == inf) | (size11 == inf))
        t67 = (size12 < 2.2250738585072014e-308) & ~((y == 0.0) | t18 | t19)
        t68 = where(t67, lower.like(4.450147717014403e-308), 0.0)
        t69 = (t68 <= 1110000000000000.0) | (8.97e-16 * t68 <= size12)
        t70 = 1.0 - t59
        t71 = t66 & ((size12 < 9e+307) | t18 | t19 | (lower == 0.0)) & t69
        size13 = abs(t62)
        size14 = abs(t61)
        t72 = (size13 < 9e+307) | (size10 == inf) | (size14 == inf)
        size15 = abs(y3)
        t73 = t71 & (8.97e-16 * (size12 + t68) <= abs(t70)) & t72
        t74 = t73 & ((size15 < 9e+307) | (size13 == inf) | t28 | t29)
        t75 = ~(t29 | (x0 == 0.0) | t28 | t31)
        t76 = (size7 < 2.2250738585072014e-308) & t75
        t77 = muladd(1.8, size9, where(t76, x0.like(4.450147717014403e-308), 0.0) + size7)
        t78 = size12 == inf
        t79 = t60 / t70
        t80 = where(t78, 0.0, abs(t68 / t70)) + where(t78, 0.0, abs(t79))
        t81 = t77 + size8 + muladd(1.8, size11, where(t23, y.like(0.0), 1.0)) + size10
        t82 = 0.0705 * where(t28, 0.0, abs((t81 + muladd(1.8, size14, t80)) / k))
        t83 = where(t42, abs((1.0 + t59 / t70) / k), 0.0)
        t84 = t63 / k
        t85 = where(t39, abs((t79 - t41) / k), 0.0) + t83 + where(t45, abs(-t46 / k), 0.0)
        t86 = t85 + where(t48, abs(t84 - y3), 0.0) + where(t49, abs(t84), 0.0)
        t87 = t82 <= at_least(size15, 2.2250738585072014e-308)
        t88 = t74 & (t8 & (lower <= 0.0) & t9 & t34) & (y3 == y3)
        t89 = t54 & ~(t88 & (t87 | (t82 <= t86) & (t86 < inf) | (size15 == inf)))

        def rare2() -> Lanes:
            t90 = -k
            t91 = lower - y
            t92 = log(t91)
            t93 = muladd(t90, x0, -t92)
            t94 = y - upper
            t95 = log(t94)
            t96 = t93 + t95
            t97 = t96 / k
            t98 = -t97
            t99 = t90 * x0
            size16 = abs(t99)
            size17 = abs(t91)
            size18 = abs(t93)
            size19 = abs(t92)
            t100 = ((size16 < 9e+307) | t28 | t31) & t17 & ((size17 < 9e+307) | t19 | t18)
            size20 = abs(t94)
            t101 = t100 & ((size18 < 9e+307) | (size16 == inf) | (size19 == inf))
            size21 = abs(t96)
            size22 = abs(t95)
            t102 = (size21 < 9e+307) | (size18 == inf) | (size22 == inf)
            size23 = abs(t97)
            t103 = (size23 < 9e+307) | (size21 == inf) | t28 | t29
            t104 = t101 & ((size20 < 9e+307) | t18 | t20) & t102 & t103 & (t33 & t34)
            t105 = (size16 < 2.2250738585072014e-308) & t75
            t106 = muladd(1.8, size19, where(size17 == inf, y.like(0.0), 1.0))
            t107 = where(t105, x0.like(4.450147717014403e-308), 0.0) + size16 + t106 + size18
            t108 = (t107 + muladd(1.8, size22, where(size20 == inf, upper.like(0.0), 1.0))) / k
            t109 = 0.0705 * where(t28, 0.0, abs(t108))
            t110 = where(t39, abs((y / t94 - t40 / t91) / k), 0.0)
            t111 = t110 + where(t42, abs(-(lower / t91) / k), 0.0)
            t112 = t99 / k
            t113 = t111 + where(t45, abs(-upper / t94 / k), 0.0)
            t114 = t113 + where(t48, abs(t112 - t97), 0.0) + where(t49, abs(t112), 0.0)
            t115 = t109 <= at_least(size23, 2.2250738585072014e-308)
            t116 = t115 | (t109 <= t114) & (t114 < inf) | (size23 == inf)
            t117 = t89 & ~(t104 & (t98 == t98) & t116)
            return _inv_logistic_curve_slow(t98, t117, y, lower, upper, k, x0)

        return patch(y3, t89, rare2)

    return where(t11, patch(y2, t54, rare), nan)


def _inv_logistic_curve_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper - y
    t2 = upper >= y
    t3 = lower <= y
    t4 = (lower >= y) & (upper <= y) | t2 & t3
    y2 = intervals.given(x0 + intervals.log((y - lower) / t) / k, t4)

    def rare() -> intervals.Interval:
        t5 = -((-lower - upper + intervals.constant(y, 2.0) * y) / (y - upper))
        return intervals.given(x0 + intervals.log1p(t5) / k, t4)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t6 = (intervals.log(y) - intervals.log(t) + intervals.log1p(-(lower / y))) / k
        return intervals.given(x0 + t6, t2 & (y >= intervals.constant(y, 0.0)) & t3 & t4)

    return intervals.within(intervals.otherwise(y3, rare2), t4)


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
    t6 = (~(lower >= y) | ~(upper <= y)) & (~(upper >= y) | ~(lower <= y))
    t7 = t & t2 & t3 & t4 & t5 & ~(t2 & t3 & t4 & t5 & t6 & t)
    return _inv_logistic_curve_d1_slow(y.like(nan), t7, y, lower, upper, k, x0)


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
