"""The log odds of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, convert, muladd, patch, times_sign, where
from ..runtime.primitives import log, log1p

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
    t3 = 1.0 - prior1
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
    t20 = where(x != 1.0, abs(t8 * x / var0 + -1.0 * (t12 * x) / var1), 0.0)
    t21 = where(mean1 != 1.0, abs(-1.0 * (t12 * -mean1) / var1), 0.0)
    t22 = t20 + where(mean0 != 1.0, abs(t8 * -mean0 / var0), 0.0) + t21
    t23 = where((var1 != 1.0) & (var1 != var0), abs(muladd(0.5, -t6 / t6, -t15)), 0.0)
    t24 = (var0 * (2.0 * t) / t5 - t6 * (var1 * (2.0 * (t3 * -prior1)) / t5)) / t6
    t25 = t22 + where((var0 != 1.0) & (var0 != var1), abs(0.5 - t11), 0.0) + t23
    t26 = t25 + where(prior1 != 1.0, abs(0.5 * t24), 0.0)
    t27 = 2.87e-14 * abs(x)
    t28 = (t19 <= t26) & (t26 < inf) & ((abs(t3) >= 2.87e-14) | (t3 == 0.0))
    t29 = t28 & ((t27 <= abs(t8)) | (t8 == 0.0)) & ((t27 <= abs(t12)) | (t12 == 0.0))
    t30 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t31 = at_most(at_most(at_most(at_most(t, abs(t2)), t4), abs(t5)), abs(t6))
    t32 = at_most(at_most(at_most(at_most(t31, t9), t10), t13), abs(t14))
    t33 = t30 & ((t19 <= size) | t29) & (t32 >= 2.2250738585072014e-308)
    t34 = ~(t33 & (size < 9e+307))
    return _gaussian_log_odds_rare(t17, t34, x, mean0, mean1, var0, var1, prior1)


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
    t3 = 1.0 - prior1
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
    t20 = where(x != 1.0, abs(t8 * x / var0 + -1.0 * (t12 * x) / var1), 0.0)
    t21 = where(mean1 != 1.0, abs(-1.0 * (t12 * -mean1) / var1), 0.0)
    t22 = t20 + where(mean0 != 1.0, abs(t8 * -mean0 / var0), 0.0) + t21
    t23 = where((var1 != 1.0) & (var1 != var0), abs(muladd(0.5, -t6 / t6, -t15)), 0.0)
    t24 = (var0 * (2.0 * t) / t5 - t6 * (var1 * (2.0 * (t3 * -prior1)) / t5)) / t6
    t25 = t22 + where((var0 != 1.0) & (var0 != var1), abs(0.5 - t11), 0.0) + t23
    t26 = t25 + where(prior1 != 1.0, abs(0.5 * t24), 0.0)
    t27 = 1.54e-05 * abs(x)
    t28 = (t19 <= t26) & (t26 < inf) & ((abs(t3) >= 1.54e-05) | (t3 == 0.0))
    t29 = t28 & ((t27 <= abs(t8)) | (t8 == 0.0)) & ((t27 <= abs(t12)) | (t12 == 0.0))
    t30 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t31 = at_most(at_most(at_most(at_most(t, abs(t2)), t4), abs(t5)), abs(t6))
    t32 = at_most(at_most(at_most(at_most(t31, t9), t10), t13), abs(t14))
    t33 = t30 & ((t19 <= size) | t29) & (t32 >= 1.1754943508222875e-38)
    t34 = ~(t33 & (size < 2e+38))
    t35 = convert(prior1, 64)
    t36 = convert(mean0, 64)
    t37 = convert(mean1, 64)
    t38 = convert(var0, 64)
    t39 = convert(var1, 64)
    return _gaussian_log_odds_double(t17, t34, convert(x, 64), t36, t37, t38, t39, t35)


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
    t39 = (size5 < 9e+307) | t37 | t38
    size8 = abs(t7)
    t40 = size5 == inf
    t41 = (size8 < 9e+307) | t40
    t42 = t27 & ((size2 < 9e+307) | (abs(t5) == inf)) & t28 & t32 & t33 & t36 & t39
    size9 = abs(t8)
    t43 = size8 == inf
    t44 = (size9 < 9e+307) | t43 | t20 | t21
    size10 = abs(t8 * t6)
    t45 = (size10 < 9e+307) | (size9 == inf) | t40
    size11 = abs(t9)
    t46 = abs(mean0) == inf
    t47 = (size11 < 9e+307) | t37 | t46
    size12 = abs(t10)
    t48 = size11 == inf
    t49 = (size12 < 9e+307) | t48
    size13 = abs(t11)
    t50 = size12 == inf
    t51 = (size13 < 9e+307) | t50 | t19 | t23
    size14 = abs(t12)
    t52 = (size14 < 9e+307) | (size13 == inf) | t48
    size15 = abs(t13)
    t53 = (size15 < 9e+307) | (size10 == inf) | (size14 == inf)
    size16 = abs(t14)
    t54 = size15 == inf
    t55 = t42 & t41 & t44 & t45 & t47 & t49 & t51 & t52 & t53
    size17 = abs(y)
    size18 = abs(t17)
    t56 = size18 == inf
    t57 = t55 & ((size16 < 9e+307) | (size2 == inf) | t54)
    t58 = size == inf
    t59 = 0.5 * (where(t58, 0.0, abs(t26 / t4)) + where(t58, var1.like(0.0), 1.0))
    t60 = t6 == 0.0
    t61 = (size8 < 2.2250738585072014e-308) & ~(t60 | t40)
    size19 = abs(where(t61, mean1.like(4.450147717014403e-308), 0.0) / var1)
    t62 = (size9 < 2.2250738585072014e-308) & ~(t60 | t43 | t20)
    t63 = where(t20, 0.0, size19) + where(t62, var1.like(4.450147717014403e-308), 0.0)
    t64 = t9 == 0.0
    t65 = (size12 < 2.2250738585072014e-308) & ~(t64 | t48)
    size20 = abs(where(t65, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t66 = (size13 < 2.2250738585072014e-308) & ~(t64 | t50 | t19)
    t67 = where(t19, 0.0, size20) + where(t66, var0.like(4.450147717014403e-308), 0.0)
    t68 = muladd(2.0, size10, abs(t6 * t63)) + muladd(2.0, size14, abs(t9 * t67))
    t69 = t68 + size15
    t70 = size3 == inf
    t71 = where(t70, prior1.like(0.0), 1.0)
    t72 = muladd(1.41, t71, where(t70, 0.0, abs(t35 / t16)))
    t73 = muladd(1.8, size2, abs(t59)) + t69 + size16 + muladd(1.8, size18, t72)
    t74 = 0.0703 * t73
    t75 = x != 1.0
    t76 = muladd(t6, -0.5 * x / var1, t8 * x) + muladd(t9, 0.5 * x / var0, t11 * x)
    t77 = mean0 != 1.0
    t78 = -mean0
    t79 = where(t77, abs(muladd(t9, -0.5 * mean0 / var0, t11 * t78)), 0.0)
    t80 = mean1 != 1.0
    t81 = -mean1
    t82 = where(t80, abs(muladd(t6, 0.5 * mean1 / var1, t8 * t81)), 0.0)
    t83 = (var0 != 1.0) & (var0 != var1)
    t84 = where(t83, abs(muladd(t9, -t11, 0.5)), 0.0)
    t85 = where(t75, abs(t76), 0.0) + t79 + t82 + t84
    t86 = (var1 != 1.0) & (var1 != var0)
    t87 = -t8
    t88 = prior1 != 1.0
    t89 = -prior1
    t90 = t89 / t15
    t91 = (t16 - t16 * t90) / t16
    t92 = t85 + where(t86, abs(muladd(0.5, -t4 / t4, t6 * t87)), 0.0)
    t93 = t92 + where(t88, abs(t91), 0.0)
    t94 = 2.87e-14 * size6
    t95 = (t94 <= size5) | t60
    t96 = (t94 <= size11) | t64
    t97 = (size4 >= 2.87e-14) | t31
    t98 = t74 <= at_least(size17, 2.2250738585072014e-308)
    t99 = t98 | (t74 <= t93) & (t93 < inf) & t95 & t96 & t97 | (size17 == inf)
    t100 = t3 & ~(t57 & ((size17 < 9e+307) | (size16 == inf) | t56) & (y == y) & t99)

    def rare() -> Lanes:
        t101 = var0 * t17
        t102 = mean1 - mean0
        t103 = t78 - mean1
        t104 = muladd(2.0, x, t103)
        t105 = t102 * t104
        t106 = muladd(2.0, t101, t105)
        t107 = 0.5 * t106
        y2 = t107 / var0
        size21 = abs(t101)
        size22 = abs(2.0 * t101)
        t108 = size21 == inf
        t109 = t18 & t32 & t33 & t36 & ((size21 < 9e+307) | t19 | t56)
        size23 = abs(t102)
        size24 = abs(t103)
        t110 = t109 & ((size22 < 9e+307) | t108) & ((size23 < 9e+307) | t38 | t46)
        t111 = 2.0 * x
        size25 = abs(t111)
        t112 = t110 & ((size24 < 9e+307) | t46 | t38) & t28 & (var1 == var0)
        size26 = abs(t104)
        t113 = (size26 < 9e+307) | (size25 == inf) | (size24 == inf)
        size27 = abs(t105)
        t114 = size23 == inf
        t115 = size26 == inf
        size28 = abs(t106)
        t116 = t112 & ((size25 < 9e+307) | t37) & t113 & ((size27 < 9e+307) | t114 | t115)
        size29 = abs(t107)
        t117 = size28 == inf
        t118 = t116 & ((size28 < 9e+307) | (size22 == inf) | (size27 == inf))
        size30 = abs(y2)
        t119 = (size30 < 9e+307) | (size29 == inf) | t19 | t23
        t120 = (size21 < 2.2250738585072014e-308) & ~(t24 | t56)
        t121 = abs(var0 * t72) + where(t120, prior1.like(4.450147717014403e-308), 0.0)
        t122 = (size22 < 2.2250738585072014e-308) & ~(t23 | t108)
        t123 = abs(2.0 * t121) + where(t122, prior1.like(4.450147717014403e-308), 0.0)
        t124 = x == 0.0
        t125 = (size25 < 2.2250738585072014e-308) & ~(t124 | t37)
        t126 = t102 == 0.0
        t127 = t103 == 0.0
        t128 = t126 | t124 & t127
        t129 = (size27 < 2.2250738585072014e-308) & ~(t128 | t114 | t115)
        size31 = abs(t102 * (where(t125, x.like(4.450147717014403e-308), 0.0) + size24))
        t130 = size31 + where(t129, x.like(4.450147717014403e-308), 0.0)
        t131 = (size29 < 2.2250738585072014e-308) & ~(t23 & t128 | t117)
        size32 = abs(0.5 * (muladd(2.06, size22, t123) + muladd(1.73, size27, t130)))
        size33 = abs((size32 + where(t131, x.like(4.450147717014403e-308), 0.0)) / var0)
        t132 = 0.0705 * where(t19, 0.0, size33)
        t133 = where(t77, abs(0.5 * muladd(t104, t78, t102 * t78) / var0), 0.0)
        t134 = where(t80, abs(0.5 * muladd(t104, mean1, t102 * t81) / var0), 0.0)
        t135 = where(t75, abs(0.5 * (t102 * t111) / var0), 0.0) + t133 + t134
        t136 = t135 + where(t83, abs(t101 / var0 - y2), 0.0)
        t137 = t136 + where(t88, abs(var0 * t91 / var0), 0.0)
        t138 = 2.87e-14 * size7
        t139 = (t132 <= t137) & (t137 < inf) & t97 & ((t138 <= size23) | t126)
        t140 = t132 <= at_least(size30, 2.2250738585072014e-308)
        t141 = t140 | t139 & ((t138 <= size24) | t127) | (size30 == inf)
        t142 = t100 & ~(t118 & ((size29 < 9e+307) | t117) & t119 & (y2 == y2) & t141)

        def rare2() -> Lanes:
            t143 = log(var1)
            t144 = log(var0)
            t145 = log(prior1)
            t146 = t13 + t145
            t147 = muladd(0.5, t144, t146)
            t148 = muladd(-0.5, t143, t147)
            t149 = log1p(t89)
            t150 = t148 - t149
            size34 = abs(-0.5 * t143)
            size35 = abs(0.5 * t144)
            t151 = t18 & ((size34 < 9e+307) | (abs(t143) == inf))
            t152 = t151 & ((size35 < 9e+307) | (abs(t144) == inf)) & t22 & t28 & t39 & t41
            size36 = abs(t146)
            size37 = abs(t145)
            t153 = t152 & t44 & t45 & t47 & t49 & t51 & t52 & t53
            size38 = abs(t147)
            t154 = (size38 < 9e+307) | (size35 == inf) | (size36 == inf)
            size39 = abs(t148)
            t155 = t153 & ((size36 < 9e+307) | t54 | (size37 == inf)) & t154
            size40 = abs(t150)
            size41 = abs(t149)
            t156 = t155 & ((size39 < 9e+307) | (size34 == inf) | (size38 == inf))
            t157 = t156 & ((size40 < 9e+307) | (size39 == inf) | (size41 == inf))
            t158 = muladd(1.8, size35, muladd(1.8, size37, t69) + size36) + size38
            t159 = 0.0703 * muladd(1.8, size41, muladd(1.8, size34, t158) + size39)
            t160 = t85 + where(t86, abs(muladd(t6, t87, -0.5)), 0.0)
            t161 = t160 + where(t88, abs(1.0 - t90), 0.0)
            t162 = t159 <= at_least(size40, 2.2250738585072014e-308)
            t163 = t162 | (t159 <= t161) & (t161 < inf) & t95 & t96 | (size40 == inf)
            t164 = t142 & ~(t157 & (t150 == t150) & t163)
            return _gaussian_log_odds_slow(t150, t164, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t142, rare2)

    return where(t3, patch(y, t100, rare), nan)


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
