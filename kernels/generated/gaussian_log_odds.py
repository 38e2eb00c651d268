"""The log odds of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, convert, muladd, patch, times_sign, where
from ..runtime.primitives import log

THRESHOLDS = {"gaussian_log_odds": {"float64": (), "float32": ()}}


def _gaussian_log_odds_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = var0 / var1
    t2 = log(t)
    t3 = x - mean0
    t4 = t3 * t3
    t5 = 0.5 * t4
    t6 = t5 / var0
    t7 = x - mean1
    t8 = t7 * t7
    t9 = -0.5 * t8
    t10 = t9 / var1
    t11 = t6 + t10
    t12 = muladd(0.5, t2, t11)
    t13 = 1.0 - prior1
    t14 = prior1 / t13
    t15 = log(t14)
    t16 = t12 + t15
    t17 = muladd(2.45, abs(t6), 2.45 * abs(t10)) + abs(t11)
    t18 = muladd(1.8, abs(0.5 * t2), 0.5) + t17 + abs(t12)
    t19 = 0.0703 * (t18 + muladd(1.8, abs(t15), 1.41))
    size = abs(t16)
    t20 = where(x != 1.0, abs(t3 * x / var0 + -1.0 * (t7 * x) / var1), 0.0)
    t21 = where(mean1 != 1.0, abs(-1.0 * (t7 * -mean1) / var1), 0.0)
    t22 = t20 + where(mean0 != 1.0, abs(t3 * -mean0 / var0), 0.0) + t21
    t23 = where((var1 != 1.0) & (var1 != var0), abs(muladd(0.5, -t / t, -t10)), 0.0)
    t24 = t22 + where((var0 != 1.0) & (var0 != var1), abs(0.5 - t6), 0.0) + t23
    t25 = t24 + where(prior1 != 1.0, abs((t14 - t14 * (-prior1 / t13)) / t14), 0.0)
    t26 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t27 = at_most(at_most(at_most(at_most(abs(t), abs(t14)), t4), t5), t8)
    t28 = t26 & ((t19 <= size) | (t19 <= t25) & (t25 < inf))
    t29 = t28 & (at_most(t27, abs(t9)) >= 2.2250738585072014e-308) & (size < 9e+307)
    return _gaussian_log_odds_rare(t16, ~t29, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = var0 / var1
    t2 = log(t)
    t3 = x - mean0
    t4 = t3 * t3
    t5 = 0.5 * t4
    t6 = t5 / var0
    t7 = x - mean1
    t8 = t7 * t7
    t9 = -0.5 * t8
    t10 = t9 / var1
    t11 = t6 + t10
    t12 = muladd(0.5, t2, t11)
    t13 = 1.0 - prior1
    t14 = prior1 / t13
    t15 = log(t14)
    t16 = t12 + t15
    t17 = muladd(2.45, abs(t6), 2.45 * abs(t10)) + abs(t11)
    t18 = muladd(1.8, abs(0.5 * t2), 0.5) + t17 + abs(t12)
    t19 = 0.0703 * (t18 + muladd(1.8, abs(t15), 1.41))
    size = abs(t16)
    t20 = where(x != 1.0, abs(t3 * x / var0 + -1.0 * (t7 * x) / var1), 0.0)
    t21 = where(mean1 != 1.0, abs(-1.0 * (t7 * -mean1) / var1), 0.0)
    t22 = t20 + where(mean0 != 1.0, abs(t3 * -mean0 / var0), 0.0) + t21
    t23 = where((var1 != 1.0) & (var1 != var0), abs(muladd(0.5, -t / t, -t10)), 0.0)
    t24 = t22 + where((var0 != 1.0) & (var0 != var1), abs(0.5 - t6), 0.0) + t23
    t25 = t24 + where(prior1 != 1.0, abs((t14 - t14 * (-prior1 / t13)) / t14), 0.0)
    t26 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t27 = at_most(at_most(at_most(at_most(abs(t), abs(t14)), t4), t5), t8)
    t28 = t26 & ((t19 <= size) | (t19 <= t25) & (t25 < inf))
    t29 = ~(t28 & (at_most(t27, abs(t9)) >= 1.1754943508222875e-38) & (size < 2e+38))
    t30 = convert(prior1, 64)
    t31 = convert(mean0, 64)
    t32 = convert(mean1, 64)
    t33 = convert(var0, 64)
    t34 = convert(var1, 64)
    return _gaussian_log_odds_double(t16, t29, convert(x, 64), t31, t32, t33, t34, t30)


def _gaussian_log_odds_guarded(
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
    t4 = var0 / var1
    t5 = log(t4)
    t6 = x - mean1
    t7 = -0.5 * t6
    t8 = t7 / var1
    t9 = x - mean0
    t10 = 0.5 * t9
    t11 = t10 / var0
    t12 = t11 * t9
    t13 = muladd(t8, t6, t12)
    t14 = muladd(0.5, t5, t13)
    t15 = 1.0 - prior1
    t16 = prior1 / t15
    t17 = log(t16)
    y = t14 + t17
    t18 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t4)
    t19 = abs(var0) == inf
    t20 = abs(var1) == inf
    t21 = var1 == 0.0
    t22 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t23 = var0 == 0.0
    t24 = (size < 2.2250738585072014e-308) & ~(t23 | t19 | t20)
    t25 = where(t24, var1.like(4.450147717014403e-308), 0.0)
    size2 = abs(0.5 * t5)
    t26 = t18 & ((size < 9e+307) | t19 | t20 | t21) & t22 & (8.97e-16 * t25 <= size)
    t27 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size3 = abs(t16)
    t28 = abs(prior1) == inf
    t29 = abs(t15) == inf
    t30 = (size3 < 9e+307) | t28 | t29 | (t15 == 0.0)
    t31 = (t15 != 0.0) | (times_sign(1.0, t15) > 0.0)
    t32 = (size3 < 2.2250738585072014e-308) & ~((prior1 == 0.0) | t28 | t29)
    t33 = where(t32, prior1.like(4.450147717014403e-308), 0.0)
    t34 = 8.97e-16 * t33 <= size3
    size4 = abs(t6)
    t35 = abs(x) == inf
    t36 = abs(mean1) == inf
    t37 = t26 & ((size2 < 9e+307) | (abs(t5) == inf)) & t27 & t30 & t31 & t34
    size5 = abs(t7)
    t38 = size4 == inf
    size6 = abs(t8)
    t39 = size5 == inf
    t40 = t37 & ((size4 < 9e+307) | t35 | t36) & ((size5 < 9e+307) | t38)
    size7 = abs(t8 * t6)
    t41 = t40 & ((size6 < 9e+307) | t39 | t20 | t21)
    size8 = abs(t9)
    t42 = abs(mean0) == inf
    t43 = t41 & ((size7 < 9e+307) | (size6 == inf) | t38)
    size9 = abs(t10)
    t44 = size8 == inf
    size10 = abs(t11)
    t45 = size9 == inf
    t46 = t43 & ((size8 < 9e+307) | t35 | t42) & ((size9 < 9e+307) | t44)
    size11 = abs(t12)
    t47 = t46 & ((size10 < 9e+307) | t45 | t19 | t23)
    size12 = abs(t13)
    t48 = (size12 < 9e+307) | (size7 == inf) | (size11 == inf)
    size13 = abs(t14)
    t49 = t47 & ((size11 < 9e+307) | (size10 == inf) | t44) & t48
    size14 = abs(y)
    size15 = abs(t17)
    t50 = size15 == inf
    t51 = t49 & ((size13 < 9e+307) | (size2 == inf) | (size12 == inf))
    t52 = size == inf
    t53 = 0.5 * (where(t52, 0.0, abs(t25 / t4)) + where(t52, var1.like(0.0), 1.0))
    t54 = t6 == 0.0
    t55 = (size5 < 2.2250738585072014e-308) & ~(t54 | t38)
    size16 = abs(where(t55, mean1.like(4.450147717014403e-308), 0.0) / var1)
    t56 = (size6 < 2.2250738585072014e-308) & ~(t54 | t39 | t20)
    t57 = where(t20, 0.0, size16) + where(t56, var1.like(4.450147717014403e-308), 0.0)
    t58 = t9 == 0.0
    t59 = (size9 < 2.2250738585072014e-308) & ~(t58 | t44)
    size17 = abs(where(t59, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t60 = (size10 < 2.2250738585072014e-308) & ~(t58 | t45 | t19)
    t61 = where(t19, 0.0, size17) + where(t60, var0.like(4.450147717014403e-308), 0.0)
    t62 = muladd(2.0, size7, abs(t6 * t57)) + muladd(2.0, size11, abs(t9 * t61))
    t63 = size3 == inf
    t64 = where(t63, prior1.like(0.0), 1.0)
    t65 = muladd(1.41, t64, where(t63, 0.0, abs(t33 / t16)))
    t66 = muladd(1.8, size2, abs(t53)) + (t62 + size12) + size13
    t67 = 0.0703 * (t66 + muladd(1.8, size15, t65))
    t68 = x != 1.0
    t69 = muladd(t6, -0.5 * x / var1, t8 * x) + muladd(t9, 0.5 * x / var0, t11 * x)
    t70 = mean0 != 1.0
    t71 = -mean0
    t72 = where(t70, abs(muladd(t9, -0.5 * mean0 / var0, t11 * t71)), 0.0)
    t73 = mean1 != 1.0
    t74 = -mean1
    t75 = where(t73, abs(muladd(t6, 0.5 * mean1 / var1, t8 * t74)), 0.0)
    t76 = (var0 != 1.0) & (var0 != var1)
    t77 = where(t76, abs(muladd(t9, -t11, 0.5)), 0.0)
    size18 = abs(muladd(0.5, -t4 / t4, t6 * -t8))
    t78 = where((var1 != 1.0) & (var1 != var0), size18, 0.0)
    t79 = prior1 != 1.0
    t80 = (t16 - t16 * (-prior1 / t15)) / t16
    t81 = where(t68, abs(t69), 0.0) + t72 + t75 + t77 + t78
    t82 = t81 + where(t79, abs(t80), 0.0)
    t83 = t67 <= at_least(size14, 2.2250738585072014e-308)
    t84 = t51 & ((size14 < 9e+307) | (size13 == inf) | t50) & (y == y)
    t85 = t3 & ~(t84 & (t83 | (t67 <= t82) & (t82 < inf) | (size14 == inf)))

    def rare() -> Lanes:
        t86 = var0 * t17
        t87 = mean1 - mean0
        t88 = t71 - mean1
        t89 = muladd(2.0, x, t88)
        t90 = t87 * t89
        t91 = muladd(2.0, t86, t90)
        t92 = 0.5 * t91
        t93 = t92 / var0
        size19 = abs(t86)
        size20 = abs(2.0 * t86)
        t94 = size19 == inf
        t95 = t18 & t30 & t31 & t34 & ((size19 < 9e+307) | t19 | t50)
        size21 = abs(t87)
        size22 = abs(t88)
        t96 = t95 & ((size20 < 9e+307) | t94) & ((size21 < 9e+307) | t36 | t42)
        t97 = 2.0 * x
        size23 = abs(t97)
        t98 = t96 & ((size22 < 9e+307) | t42 | t36) & t27 & (var1 == var0)
        size24 = abs(t89)
        t99 = (size24 < 9e+307) | (size23 == inf) | (size22 == inf)
        size25 = abs(t90)
        t100 = size21 == inf
        t101 = size24 == inf
        size26 = abs(t91)
        t102 = t98 & ((size23 < 9e+307) | t35) & t99 & ((size25 < 9e+307) | t100 | t101)
        size27 = abs(t92)
        t103 = size26 == inf
        t104 = t102 & ((size26 < 9e+307) | (size20 == inf) | (size25 == inf))
        size28 = abs(t93)
        t105 = (size28 < 9e+307) | (size27 == inf) | t19 | t23
        t106 = t23 | (t17 == 0.0)
        t107 = (size19 < 2.2250738585072014e-308) & ~(t106 | t19 | t50)
        t108 = abs(var0 * t65) + where(t107, prior1.like(4.450147717014403e-308), 0.0)
        t109 = (size20 < 2.2250738585072014e-308) & ~(t106 | t94)
        t110 = abs(2.0 * t108) + where(t109, prior1.like(4.450147717014403e-308), 0.0)
        t111 = (size23 < 2.2250738585072014e-308) & ~((x == 0.0) | t35)
        t112 = ~((t87 == 0.0) | (t89 == 0.0) | t100 | t101)
        t113 = (size25 < 2.2250738585072014e-308) & t112
        size29 = abs(t87 * (where(t111, x.like(4.450147717014403e-308), 0.0) + size22))
        t114 = size29 + where(t113, x.like(4.450147717014403e-308), 0.0)
        t115 = (size27 < 2.2250738585072014e-308) & ~((t91 == 0.0) | t103)
        size30 = abs(0.5 * (muladd(2.06, size20, t110) + muladd(1.73, size25, t114)))
        size31 = abs((size30 + where(t115, x.like(4.450147717014403e-308), 0.0)) / var0)
        t116 = 0.0705 * where(t19, 0.0, size31)
        t117 = where(t70, abs(0.5 * muladd(t89, t71, t87 * t71) / var0), 0.0)
        t118 = where(t73, abs(0.5 * muladd(t89, mean1, t87 * t74) / var0), 0.0)
        t119 = where(t68, abs(0.5 * (t87 * t97) / var0), 0.0) + t117 + t118
        t120 = t119 + where(t76, abs(t86 / var0 - t93), 0.0)
        t121 = t120 + where(t79, abs(var0 * t80 / var0), 0.0)
        t122 = t116 <= at_least(size28, 2.2250738585072014e-308)
        t123 = t104 & ((size27 < 9e+307) | t103) & t105 & (t93 == t93)
        t124 = t85 & ~(t123 & (t122 | (t116 <= t121) & (t121 < inf) | (size28 == inf)))
        return _gaussian_log_odds_slow(t93, t124, x, mean0, mean1, var0, var1, prior1)

    return where(t3, patch(y, t85, rare), nan)


def _gaussian_log_odds_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 0.5)
    t2 = x - mean0
    t3 = t2 * t2
    t4 = x - mean1
    t5 = t4 * t4
    t6 = t * t3 / var0 + intervals.constant(x, -0.5) * t5 / var1
    t7 = intervals.constant(x, 1.0)
    y = t6 + t * intervals.log(var0 / var1) + intervals.log(prior1 / (t7 - prior1))

    def rare() -> intervals.Interval:
        t8 = var0 * var1
        t9 = t7 + (t7 + intervals.constant(x, -2.0) * prior1) / prior1
        t10 = intervals.constant(x, -1.0) + t9 * t9 * (t7 + (var1 - var0) / var0)
        return t * (var1 * t3 - var0 * t5 - t8 * intervals.log1p(t10)) / t8

    t11 = intervals.constant(x, 0.0)
    t12 = (var0 >= t11) & (var1 >= t11) & (prior1 >= t11) & (prior1 <= t7)
    return intervals.within(intervals.otherwise(y, rare), t12)


_gaussian_log_odds_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_log_odds_slow = Deferred(
    f"{__name__}:gaussian_log_odds.slow",
    intervals.extended(_gaussian_log_odds_enclosure, _gaussian_log_odds_ends),
)
_gaussian_log_odds_rare = Deferred(f"{__name__}:gaussian_log_odds.rare", _gaussian_log_odds_guarded)
_gaussian_log_odds_double = Deferred(
    f"{__name__}:gaussian_log_odds.double",
    _gaussian_log_odds_float64,
)


_gaussian_log_odds = Elementwise(
    "gaussian_log_odds",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_float64,
    float32=_gaussian_log_odds_float32,
)


@_gaussian_log_odds.exposed
def gaussian_log_odds(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The log odds of class 1 given x, for two Gaussian classes.

    Computes ``log(prior1/(1 - prior1)) + log(var0/var1)/2 - (-mean1 + x)**2/(2*var1) + (-mean0
    + x)**2/(2*var0)`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds.call(x, mean0, mean1, var0, var1, prior1, out)
