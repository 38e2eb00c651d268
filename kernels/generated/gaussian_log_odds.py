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
    t = prior1 * prior1
    t2 = var0 * t
    t3 = -1.0 + prior1
    t4 = t3 * t3
    t5 = var1 * t4
    t6 = t2 / t5
    t7 = log(t6)
    t8 = x - mean0
    t9 = t8 * t8
    t10 = 0.5 * t9
    t11 = t10 / var0
    t12 = x - mean1
    t13 = t12 * t12
    t14 = -0.5 * t13
    t15 = t14 / var1
    t16 = t11 + t15
    t17 = muladd(0.5, t7, t16)
    t18 = muladd(2.45, abs(t11), 2.45 * abs(t15)) + abs(t16)
    t19 = 0.0703 * (muladd(1.8, abs(0.5 * t7), 1.5) + t18)
    size = abs(t17)
    t20 = 1.0 / var0
    t21 = 1.0 / var1
    t22 = where(x != 1.0, abs(t8 * x * t20 + -1.0 * (t12 * x) * t21), 0.0)
    t23 = where(mean1 != 1.0, abs(-1.0 * (t12 * -mean1) * t21), 0.0)
    t24 = t22 + where(mean0 != 1.0, abs(t8 * -mean0 * t20), 0.0) + t23
    t25 = 1.0 / t6
    size2 = abs(muladd(0.5, -t6 * t25, -t15))
    t26 = t24 + where((var0 != 1.0) & (var0 != var1), abs(0.5 - t11), 0.0)
    t27 = 1.0 / t5
    t28 = (var0 * (2.0 * t) * t27 - t6 * (var1 * (2.0 * (t3 * prior1)) * t27)) * t25
    t29 = t26 + where((var1 != 1.0) & (var1 != var0), size2, 0.0)
    t30 = t29 + where(prior1 != 1.0, abs(0.5 * t28), 0.0)
    t31 = 2.87e-14 * abs(x)
    t32 = (t19 <= t30) & (t30 < inf) & ((abs(t3) >= 2.87e-14) | (t3 == 0.0))
    t33 = t32 & ((t31 <= abs(t8)) | (t8 == 0.0)) & ((t31 <= abs(t12)) | (t12 == 0.0))
    t34 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t35 = at_most(at_most(at_most(at_most(t, abs(t2)), t4), abs(t5)), abs(t6))
    t36 = at_most(at_most(at_most(at_most(t35, t9), t10), t13), abs(t14))
    t37 = t34 & ((t19 <= size) | t33) & (t36 >= 2.2250738585072014e-308)
    t38 = ~(t37 & (size < 9e+307))
    return _gaussian_log_odds_rare(t17, t38, x, mean0, mean1, var0, var1, prior1)


def _gaussian_log_odds_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * prior1
    t2 = var0 * t
    t3 = -1.0 + prior1
    t4 = t3 * t3
    t5 = var1 * t4
    t6 = t2 / t5
    t7 = log(t6)
    t8 = x - mean0
    t9 = t8 * t8
    t10 = 0.5 * t9
    t11 = t10 / var0
    t12 = x - mean1
    t13 = t12 * t12
    t14 = -0.5 * t13
    t15 = t14 / var1
    t16 = t11 + t15
    t17 = muladd(0.5, t7, t16)
    t18 = muladd(2.45, abs(t11), 2.45 * abs(t15)) + abs(t16)
    t19 = 0.0703 * (muladd(1.8, abs(0.5 * t7), 1.5) + t18)
    size = abs(t17)
    t20 = 1.0 / var0
    t21 = 1.0 / var1
    t22 = where(x != 1.0, abs(t8 * x * t20 + -1.0 * (t12 * x) * t21), 0.0)
    t23 = where(mean1 != 1.0, abs(-1.0 * (t12 * -mean1) * t21), 0.0)
    t24 = t22 + where(mean0 != 1.0, abs(t8 * -mean0 * t20), 0.0) + t23
    t25 = 1.0 / t6
    size2 = abs(muladd(0.5, -t6 * t25, -t15))
    t26 = t24 + where((var0 != 1.0) & (var0 != var1), abs(0.5 - t11), 0.0)
    t27 = 1.0 / t5
    t28 = (var0 * (2.0 * t) * t27 - t6 * (var1 * (2.0 * (t3 * prior1)) * t27)) * t25
    t29 = t26 + where((var1 != 1.0) & (var1 != var0), size2, 0.0)
    t30 = t29 + where(prior1 != 1.0, abs(0.5 * t28), 0.0)
    t31 = 1.54e-05 * abs(x)
    t32 = (t19 <= t30) & (t30 < inf) & ((abs(t3) >= 1.54e-05) | (t3 == 0.0))
    t33 = t32 & ((t31 <= abs(t8)) | (t8 == 0.0)) & ((t31 <= abs(t12)) | (t12 == 0.0))
    t34 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t35 = at_most(at_most(at_most(at_most(t, abs(t2)), t4), abs(t5)), abs(t6))
    t36 = at_most(at_most(at_most(at_most(t35, t9), t10), t13), abs(t14))
    t37 = t34 & ((t19 <= size) | t33) & (t36 >= 1.1754943508222875e-38)
    t38 = ~(t37 & (size < 2e+38))
    t39 = convert(prior1, 64)
    t40 = convert(mean0, 64)
    t41 = convert(mean1, 64)
    t42 = convert(var0, 64)
    t43 = convert(var1, 64)
    return _gaussian_log_odds_double(t17, t38, convert(x, 64), t40, t41, t42, t43, t39)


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
    t24 = t23 | t19
    t25 = (size < 2.2250738585072014e-308) & ~(t24 | t20)
    t26 = where(t25, var1.like(4.450147717014403e-308), 0.0)
    size2 = abs(0.5 * t5)
    t27 = t18 & ((size < 9e+307) | t19 | t20 | t21) & t22 & (8.97e-16 * t26 <= size)
    t28 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size3 = abs(t16)
    t29 = abs(prior1) == inf
    size4 = abs(t15)
    t30 = size4 == inf
    t31 = t15 == 0.0
    t32 = (size3 < 9e+307) | t29 | t30 | t31
    t33 = (t15 != 0.0) | (times_sign(1.0, t15) > 0.0)
    t34 = (size3 < 2.2250738585072014e-308) & ~((prior1 == 0.0) | t29 | t30)
    t35 = where(t34, prior1.like(4.450147717014403e-308), 0.0)
    t36 = 8.97e-16 * t35 <= size3
    size5 = abs(t6)
    size6 = abs(x)
    t37 = size6 == inf
    size7 = abs(mean1)
    t38 = size7 == inf
    t39 = t27 & ((size2 < 9e+307) | (abs(t5) == inf)) & t28 & t32 & t33 & t36
    size8 = abs(t7)
    t40 = size5 == inf
    size9 = abs(t8)
    t41 = size8 == inf
    t42 = t39 & ((size5 < 9e+307) | t37 | t38) & ((size8 < 9e+307) | t40)
    size10 = abs(t8 * t6)
    t43 = t42 & ((size9 < 9e+307) | t41 | t20 | t21)
    size11 = abs(t9)
    size12 = abs(mean0)
    t44 = size12 == inf
    t45 = t43 & ((size10 < 9e+307) | (size9 == inf) | t40)
    size13 = abs(t10)
    t46 = size11 == inf
    size14 = abs(t11)
    t47 = size13 == inf
    t48 = t45 & ((size11 < 9e+307) | t37 | t44) & ((size13 < 9e+307) | t46)
    size15 = abs(t12)
    t49 = t48 & ((size14 < 9e+307) | t47 | t19 | t23)
    size16 = abs(t13)
    t50 = (size16 < 9e+307) | (size10 == inf) | (size15 == inf)
    size17 = abs(t14)
    t51 = t49 & ((size15 < 9e+307) | (size14 == inf) | t46) & t50
    size18 = abs(y)
    size19 = abs(t17)
    t52 = size19 == inf
    t53 = t51 & ((size17 < 9e+307) | (size2 == inf) | (size16 == inf))
    t54 = size == inf
    t55 = 0.5 * (where(t54, 0.0, abs(t26 / t4)) + where(t54, var1.like(0.0), 1.0))
    t56 = t6 == 0.0
    t57 = (size8 < 2.2250738585072014e-308) & ~(t56 | t40)
    size20 = abs(where(t57, mean1.like(4.450147717014403e-308), 0.0) / var1)
    t58 = (size9 < 2.2250738585072014e-308) & ~(t56 | t41 | t20)
    t59 = where(t20, 0.0, size20) + where(t58, var1.like(4.450147717014403e-308), 0.0)
    t60 = t9 == 0.0
    t61 = (size13 < 2.2250738585072014e-308) & ~(t60 | t46)
    size21 = abs(where(t61, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t62 = (size14 < 2.2250738585072014e-308) & ~(t60 | t47 | t19)
    t63 = where(t19, 0.0, size21) + where(t62, var0.like(4.450147717014403e-308), 0.0)
    t64 = muladd(2.0, size10, abs(t6 * t59)) + muladd(2.0, size15, abs(t9 * t63))
    t65 = size3 == inf
    t66 = where(t65, prior1.like(0.0), 1.0)
    t67 = muladd(1.41, t66, where(t65, 0.0, abs(t35 / t16)))
    t68 = muladd(1.8, size2, abs(t55)) + (t64 + size16) + size17
    t69 = 0.0703 * (t68 + muladd(1.8, size19, t67))
    t70 = x != 1.0
    t71 = muladd(t6, -0.5 * x / var1, t8 * x) + muladd(t9, 0.5 * x / var0, t11 * x)
    t72 = mean0 != 1.0
    t73 = -mean0
    t74 = where(t72, abs(muladd(t9, -0.5 * mean0 / var0, t11 * t73)), 0.0)
    t75 = mean1 != 1.0
    t76 = -mean1
    t77 = where(t75, abs(muladd(t6, 0.5 * mean1 / var1, t8 * t76)), 0.0)
    t78 = (var0 != 1.0) & (var0 != var1)
    t79 = where(t78, abs(muladd(t9, -t11, 0.5)), 0.0)
    size22 = abs(muladd(0.5, -t4 / t4, t6 * -t8))
    t80 = where((var1 != 1.0) & (var1 != var0), size22, 0.0)
    t81 = prior1 != 1.0
    t82 = (t16 - t16 * (-prior1 / t15)) / t16
    t83 = where(t70, abs(t71), 0.0) + t74 + t77 + t79 + t80
    t84 = t83 + where(t81, abs(t82), 0.0)
    t85 = 2.87e-14 * size6
    t86 = (t69 <= t84) & (t84 < inf) & ((t85 <= size5) | t56)
    t87 = (size4 >= 2.87e-14) | t31
    t88 = t69 <= at_least(size18, 2.2250738585072014e-308)
    t89 = t53 & ((size18 < 9e+307) | (size17 == inf) | t52) & (y == y)
    t90 = t3 & ~(t89 & (t88 | t86 & ((t85 <= size11) | t60) & t87 | (size18 == inf)))

    def rare() -> Lanes:
        t91 = var0 * t17
        t92 = mean0 - mean1
        t93 = t73 - mean1
        t94 = muladd(2.0, x, t93)
        t95 = t92 * t94
        t96 = muladd(-2.0, t91, t95)
        t97 = -0.5 * t96
        t98 = t97 / var0
        size23 = abs(t91)
        size24 = abs(-2.0 * t91)
        t99 = size23 == inf
        t100 = t18 & t32 & t33 & t36 & ((size23 < 9e+307) | t19 | t52)
        size25 = abs(t92)
        size26 = abs(t93)
        t101 = t100 & ((size24 < 9e+307) | t99) & ((size25 < 9e+307) | t44 | t38)
        t102 = 2.0 * x
        size27 = abs(t102)
        t103 = t101 & ((size26 < 9e+307) | t44 | t38) & t28 & (var1 == var0)
        size28 = abs(t94)
        t104 = (size28 < 9e+307) | (size27 == inf) | (size26 == inf)
        size29 = abs(t95)
        t105 = size25 == inf
        t106 = size28 == inf
        size30 = abs(t96)
        t107 = t103 & ((size27 < 9e+307) | t37) & t104 & ((size29 < 9e+307) | t105 | t106)
        size31 = abs(t97)
        t108 = size30 == inf
        t109 = t107 & ((size30 < 9e+307) | (size24 == inf) | (size29 == inf))
        size32 = abs(t98)
        t110 = (size32 < 9e+307) | (size31 == inf) | t19 | t23
        t111 = (size23 < 2.2250738585072014e-308) & ~(t24 | t52)
        t112 = abs(var0 * t67) + where(t111, prior1.like(4.450147717014403e-308), 0.0)
        t113 = (size24 < 2.2250738585072014e-308) & ~(t23 | t99)
        t114 = abs(-2.0 * t112) + where(t113, prior1.like(4.450147717014403e-308), 0.0)
        t115 = x == 0.0
        t116 = (size27 < 2.2250738585072014e-308) & ~(t115 | t37)
        t117 = t92 == 0.0
        t118 = t93 == 0.0
        t119 = t117 | t115 & t118
        t120 = (size29 < 2.2250738585072014e-308) & ~(t119 | t105 | t106)
        size33 = abs(t92 * (where(t116, x.like(4.450147717014403e-308), 0.0) + size26))
        t121 = size33 + where(t120, x.like(4.450147717014403e-308), 0.0)
        t122 = (size31 < 2.2250738585072014e-308) & ~(t23 & t119 | t108)
        size34 = abs(-0.5 * (muladd(2.06, size24, t114) + muladd(1.73, size29, t121)))
        size35 = abs((size34 + where(t122, x.like(4.450147717014403e-308), 0.0)) / var0)
        t123 = 0.0705 * where(t19, 0.0, size35)
        t124 = where(t72, abs(-0.5 * muladd(t94, mean0, t92 * t73) / var0), 0.0)
        t125 = where(t75, abs(-0.5 * muladd(t94, t76, t92 * t76) / var0), 0.0)
        t126 = where(t70, abs(-0.5 * (t92 * t102) / var0), 0.0) + t124 + t125
        t127 = t126 + where(t78, abs(t91 / var0 - t98), 0.0)
        t128 = t127 + where(t81, abs(var0 * t82 / var0), 0.0)
        t129 = (t123 <= t128) & (t128 < inf) & t87 & ((2.87e-14 * size12 <= size25) | t117)
        t130 = t123 <= at_least(size32, 2.2250738585072014e-308)
        t131 = t130 | t129 & ((2.87e-14 * size7 <= size26) | t118) | (size32 == inf)
        t132 = t90 & ~(t109 & ((size31 < 9e+307) | t108) & t110 & (t98 == t98) & t131)
        return _gaussian_log_odds_slow(t98, t132, x, mean0, mean1, var0, var1, prior1)

    return where(t3, patch(y, t90, rare), nan)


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
    t3 = t * (t2 * t2) / var0
    t4 = intervals.constant(x, -0.5)
    t5 = x - mean1
    t6 = t4 * (t5 * t5) / var1
    t7 = intervals.constant(x, 1.0)
    t8 = t7 - prior1
    t9 = intervals.log(prior1 / t8)
    y = t3 + t6 + t * intervals.log(var0 / var1) + t9

    def rare() -> intervals.Interval:
        t10 = intervals.log(abs(prior1)) + t3 + t6 + t * intervals.log(abs(var0))
        t11 = intervals.constant(x, 0.0)
        t12 = t10 + t4 * intervals.log(abs(var1)) - intervals.log(abs(t8))
        return intervals.given(t12, (var0 * var1 >= t11) & (prior1 * t8 >= t11))

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t13 = intervals.constant(x, 2.0)
        t14 = t * ((mean1 - mean0) * (-mean0 - mean1 + t13 * x) + t13 * var0 * t9) / var0
        return intervals.given(t14, var1 == var0)

    t15 = intervals.constant(x, 0.0)
    t16 = (var0 >= t15) & (var1 >= t15) & (prior1 >= t15) & (prior1 <= t7)
    return intervals.within(intervals.otherwise(y2, rare2), t16)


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
