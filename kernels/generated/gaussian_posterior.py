"""The probability of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, convert, muladd, patch, sqrt, times_sign, where
from ..runtime.primitives import exp, times_exp

THRESHOLDS = {"gaussian_posterior": {"float64": (), "float32": ()}}


def _gaussian_posterior_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = 1.0 - prior1
    t2 = t / prior1
    t3 = var0 / var1
    t4 = sqrt(t3)
    t5 = t2 / t4
    t6 = x - mean0
    t7 = -0.5 * t6
    t8 = t7 / var0
    t9 = x - mean1
    t10 = 0.5 * t9
    t11 = t10 / var1
    t12 = t11 * t9
    t13 = muladd(t8, t6, t12)
    t14 = times_exp(t5, t13)
    t15 = 1.0 + t14
    t16 = 1.0 / t15
    t17 = t == 0.0
    t18 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t19 = (abs(t3) >= 2.2250738585072014e-308) | (var0 == 0.0)
    size = abs(t5)
    t20 = t18 & ((abs(t2) >= 2.2250738585072014e-308) | t17) & t19
    t21 = t6 == 0.0
    t22 = t20 & ((size >= 2.2250738585072014e-308) | t17)
    t23 = t22 & ((abs(t7) >= 2.2250738585072014e-308) | t21)
    t24 = t9 == 0.0
    t25 = t23 & ((abs(t8) >= 2.2250738585072014e-308) | t21)
    t26 = t25 & ((abs(t10) >= 2.2250738585072014e-308) | t24)
    size2 = abs(t13)
    t27 = t26 & ((abs(t11) >= 2.2250738585072014e-308) | t24)
    t28 = muladd(2.0, abs(t8 * t6), 2.0 * abs(t12))
    t29 = muladd(2.220446049250313e-16, t28, t13) < -3000.0
    t30 = t27 & ((t13 < 0.0) & (size < inf) | (size2 < inf))
    size3 = abs(t14 * t28)
    size4 = abs(t15)
    t31 = t30 & ((t28 <= 1110000000000000.0) | t29 | (t13 == -inf))
    t32 = 0.0718 * abs(t16 * ((size3 + abs(t14 * t13)) / t15))
    t33 = muladd(t6, -0.5 * x / var0, t8 * x) + muladd(t9, 0.5 * x / var1, t11 * x)
    size5 = abs(t16 * (t14 * muladd(t6, 0.5 * mean0 / var0, t8 * -mean0) / t15))
    t34 = where(x != 1.0, abs(t16 * (t14 * t33 / t15)), 0.0)
    size6 = abs(t16 * (t14 * muladd(t9, -0.5 * mean1 / var1, t11 * -mean1) / t15))
    t35 = muladd(t14, t6 * -t8, times_exp(-(t5 * (0.5 * (t3 / t4) / t4)), t13)) / t15
    t36 = t34 + where(mean0 != 1.0, size5, 0.0) + where(mean1 != 1.0, size6, 0.0)
    t37 = muladd(t14, t9 * -t11, times_exp(-(t5 * (0.5 * (-t3 / t4) / t4)), t13))
    t38 = where((var1 != 1.0) & (var1 != var0), abs(t16 * (t37 / t15)), 0.0)
    size7 = abs(t16 * (times_exp((-prior1 / prior1 - t2) / t4, t13) / t15))
    t39 = t36 + where((var0 != 1.0) & (var0 != var1), abs(t16 * t35), 0.0) + t38
    t40 = t39 + where(prior1 != 1.0, size7, 0.0)
    t41 = t31 & (8.97e-16 * size3 <= size4) & (t16 == t16)
    t42 = t41 & ((t32 <= abs(t16)) | (t32 <= t40) & (t40 < inf))
    t43 = ~(t42 & (t4 + size2 + size4 < 9e+307))
    return _gaussian_posterior_rare(t16, t43, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = x - mean1
    t2 = x - mean0
    t3 = t * t / var1 - t2 * t2 / var0 < 0.0
    t4 = 1.0 - prior1
    t5 = t4 / prior1
    t6 = var0 / var1
    t7 = sqrt(t6)
    t8 = t5 / t7
    t9 = var0 * t
    t10 = -t9
    t11 = var1 * t2
    t12 = t11 * t2
    t13 = muladd(t10, t, t12)
    t14 = -t11
    t15 = t9 * t
    t16 = muladd(t14, t2, t15)
    t17 = where(t3, t13, t16)
    t18 = -0.5 * t17
    t19 = t18 / var0
    t20 = t19 / var1
    u = exp(t20)
    t21 = t8 + u
    t22 = 1.0 / t21
    t23 = where(t3, t8, t22)
    t24 = times_exp(t23, t20)
    t25 = 1.0 + t24
    t26 = 1.0 / t25
    t27 = where(t3, t26, t24)
    size = abs(t5)
    t28 = abs(t4) == inf
    t29 = abs(prior1) == inf
    t30 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t31 = t30 & ((size < 2e+38) | t28 | t29 | (prior1 == 0.0))
    size2 = abs(t6)
    t32 = abs(var0) == inf
    t33 = abs(var1) == inf
    t34 = var1 == 0.0
    t35 = t31 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0))
    t36 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t37 = var0 == 0.0
    t38 = (size2 < 1.1754943508222875e-38) & ~(t37 | t32 | t33)
    t39 = where(t38, var1.like(2.350988701644575e-38), 0.0)
    size3 = abs(t8)
    t40 = size == inf
    t41 = t7 == inf
    t42 = t35 & ((size2 < 2e+38) | t32 | t33 | t34) & t36 & (4.82e-07 * t39 <= size2)
    t43 = t42 & ((size3 < 2e+38) | t40 | t41 | (t7 == 0.0))
    t44 = where(size2 == inf, 0.0, abs(0.5 * (t39 / t7)))
    t45 = t43 & ((t7 != 0.0) | (times_sign(1.0, t7) > 0.0)) & (4.82e-07 * t44 <= t7)
    size4 = abs(t20)
    t46 = size4 == inf
    t47 = t10 * t
    size5 = abs(t47)
    size6 = abs(t9)
    t48 = t == 0.0
    t49 = t37 | t48
    size7 = abs(t)
    t50 = size7 == inf
    t51 = (size6 < 1.1754943508222875e-38) & ~(t49 | t32 | t50)
    size8 = abs(t * where(t51, mean1.like(2.350988701644575e-38), 0.0))
    t52 = size6 == inf
    t53 = ~(t49 | t48 | t52 | t50)
    t54 = (size5 < 1.1754943508222875e-38) & t53
    t55 = size8 + where(t54, mean1.like(2.350988701644575e-38), 0.0)
    size9 = abs(t12)
    size10 = abs(t11)
    t56 = t2 == 0.0
    t57 = t34 | t56
    size11 = abs(t2)
    t58 = size11 == inf
    t59 = (size10 < 1.1754943508222875e-38) & ~(t57 | t33 | t58)
    size12 = abs(t2 * where(t59, mean0.like(2.350988701644575e-38), 0.0))
    t60 = size10 == inf
    t61 = ~(t57 | t56 | t60 | t58)
    t62 = (size9 < 1.1754943508222875e-38) & t61
    t63 = size12 + where(t62, mean0.like(2.350988701644575e-38), 0.0)
    t64 = t14 * t2
    size13 = abs(t64)
    t65 = (size13 < 1.1754943508222875e-38) & t61
    t66 = size12 + where(t65, mean0.like(2.350988701644575e-38), 0.0)
    size14 = abs(t15)
    t67 = (size14 < 1.1754943508222875e-38) & t53
    t68 = size8 + where(t67, mean1.like(2.350988701644575e-38), 0.0)
    t69 = muladd(2.0, size13, t66) + muladd(2.0, size14, t68)
    t70 = -0.5 * where(t3, muladd(2.0, size5, t55) + muladd(2.0, size9, t63), t69)
    size15 = abs(t18)
    t71 = t17 == 0.0
    t72 = abs(t17) == inf
    t73 = (size15 < 1.1754943508222875e-38) & ~(t71 | t72)
    size16 = abs((abs(t70) + where(t73, var0.like(2.350988701644575e-38), 0.0)) / var0)
    size17 = abs(t19)
    t74 = size15 == inf
    t75 = (size17 < 1.1754943508222875e-38) & ~(t71 | t74 | t32)
    t76 = where(t32, 0.0, size16) + where(t75, var0.like(2.350988701644575e-38), 0.0)
    t77 = where(t33, 0.0, abs(t76 / var1))
    t78 = (t77 <= 2080000.0) | (muladd(1.1920928955078125e-07, t77, t20) < -3000.0)
    t79 = t78 | (t20 == -inf)
    size18 = abs(t21)
    size19 = abs(t22)
    t80 = size18 == inf
    t81 = ((u < 2e+38) | t46) & t79 & ((size18 < 2e+38) | (size3 == inf) | (u == inf))
    t82 = t81 & ((size19 < 2e+38) | t80 | (t21 == 0.0))
    t83 = t4 == 0.0
    t84 = (size < 1.1754943508222875e-38) & ~(t83 | t28 | t29)
    size20 = abs(where(t84, prior1.like(2.350988701644575e-38), 0.0) / t7)
    t85 = (size3 < 1.1754943508222875e-38) & ~(t83 | t40 | t41)
    t86 = where(t41, 0.0, size20) + where(t41, 0.0, abs(t8 * (t44 / t7)))
    t87 = t86 + where(t85, var1.like(2.350988701644575e-38), 0.0)
    t88 = where(t46, 0.0, abs(u * t77))
    t89 = (u < 1.1754943508222875e-38) & ~t46
    t90 = where(t89, var0.like(2.350988701644575e-38), 0.0)
    t91 = t87 + (t88 + t90)
    t92 = t82 & ((t21 != 0.0) | (times_sign(1.0, t21) > 0.0))
    t93 = t45 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0))
    t94 = abs(x) == inf
    t95 = t93 & (t3 | t92 & (4.82e-07 * t91 <= size18))
    t96 = t95 & ((size7 < 2e+38) | t94 | (abs(mean1) == inf))
    t97 = (size11 < 2e+38) | t94 | (abs(mean0) == inf)
    t98 = ~t3
    t99 = ((size5 < 2e+38) | t52 | t50) & ((size9 < 2e+38) | t60 | t58)
    t100 = t96 & ((size6 < 2e+38) | t32 | t50) & t97 & ((size10 < 2e+38) | t33 | t58)
    t101 = ((size13 < 2e+38) | t60 | t58) & ((size14 < 2e+38) | t52 | t50)
    t102 = t100 & (t98 | t99 & ((abs(t13) < 2e+38) | (size5 == inf) | (size9 == inf)))
    t103 = t3 | t101 & ((abs(t16) < 2e+38) | (size13 == inf) | (size14 == inf))
    t104 = t102 & t103 & ((size15 < 2e+38) | t72)
    t105 = (size4 < 2e+38) | (size17 == inf) | t33 | t34
    size21 = abs(t24)
    size22 = abs(t23)
    t106 = size22 == inf
    t107 = t104 & ((size17 < 2e+38) | t74 | t32 | t37) & t105
    t108 = (t20 < 0.0) & (size22 < inf) | (size4 < inf)
    size23 = abs(t25)
    t109 = (size19 < 1.1754943508222875e-38) & ~t80
    t110 = where(t109, mean0.like(2.350988701644575e-38), 0.0)
    t111 = where(t3, t87, where(t80, 0.0, abs(t22 * (t91 / t21))) + t110)
    t112 = where(t46, 0.0, abs(t24 * t77))
    t113 = 4.82e-07 * (where(t106, 0.0, abs(times_exp(t111, t20))) + t112) <= size23
    t114 = t107 & ((size21 < 2e+38) | t106 | t46) & t108 & t79
    t115 = (t87 + (muladd(1.73, where(t46, 0.0, abs(u * t20)), t88) + t90)) / t21
    size24 = abs(times_exp(where(t3, t87, where(t80, 0.0, abs(t22 * t115)) + t110), t20))
    t116 = muladd(1.73, where(t46, 0.0, abs(t24 * t20)), t112)
    t117 = where(t106, 0.0, size24) + t116
    t118 = 0.0722 * where(t3, where(size23 == inf, 0.0, abs(t26 * (t117 / t25))), t117)
    size25 = abs(t27)
    t119 = var0 * x
    t120 = var1 * x
    t121 = muladd(t, -t119, t10 * x) + muladd(t2, t120, t11 * x)
    t122 = -0.5 * where(t3, t121, muladd(t2, -t120, t14 * x) + muladd(t, t119, t9 * x))
    t123 = t122 / var0 / var1
    t124 = muladd(t24, t123, times_exp(where(t3, 0.0, -(t22 * (u * t123 / t21))), t20))
    t125 = -mean0
    t126 = var1 * t125
    t127 = where(t3, muladd(t2, t126, t11 * t125), muladd(t2, -t126, t14 * t125))
    t128 = -0.5 * t127 / var0 / var1
    t129 = muladd(t24, t128, times_exp(where(t3, 0.0, -(t22 * (u * t128 / t21))), t20))
    t130 = where(mean0 != 1.0, abs(where(t3, -(t26 * (t129 / t25)), t129)), 0.0)
    t131 = -mean1
    t132 = var0 * t131
    t133 = -0.5 * where(t3, muladd(t, -t132, t10 * t131), muladd(t, t132, t9 * t131))
    t134 = t133 / var0 / var1
    t135 = muladd(t24, t134, times_exp(where(t3, 0.0, -(t22 * (u * t134 / t21))), t20))
    t136 = where(x != 1.0, abs(where(t3, -(t26 * (t124 / t25)), t124)), 0.0) + t130
    t137 = (-0.5 * where(t3, t47, t15) / var0 - t19) / var1
    t138 = -(t8 * (0.5 * (t6 / t7) / t7))
    t139 = times_exp(where(t3, t138, -(t22 * (muladd(u, t137, t138) / t21))), t20)
    t140 = muladd(t24, t137, t139)
    size26 = abs(where(t3, -(t26 * (t140 / t25)), t140))
    t141 = t136 + where(mean1 != 1.0, abs(where(t3, -(t26 * (t135 / t25)), t135)), 0.0)
    t142 = -0.5 * where(t3, t12, t64) / var0 / var1 - t20
    t143 = -(t8 * (0.5 * (-t6 / t7) / t7))
    t144 = times_exp(where(t3, t143, -(t22 * (muladd(u, t142, t143) / t21))), t20)
    t145 = muladd(t24, t142, t144)
    size27 = abs(where(t3, -(t26 * (t145 / t25)), t145))
    t146 = t141 + where((var0 != 1.0) & (var0 != var1), size26, 0.0)
    t147 = (-prior1 / prior1 - t5) / t7
    t148 = times_exp(where(t3, t147, -(t22 * (t147 / t21))), t20)
    t149 = where(prior1 != 1.0, abs(where(t3, -(t26 * (t148 / t25)), t148)), 0.0)
    t150 = t146 + where((var1 != 1.0) & (var1 != var0), size27, 0.0) + t149
    t151 = t118 <= at_least(size25, 1.1754943508222875e-38)
    t152 = t114 & (t98 | ((size23 < 2e+38) | (size21 == inf)) & t113) & (t27 == t27)
    t153 = ~(t152 & (t151 | (t118 <= t150) & (t150 < inf) | (size25 == inf)))
    t154 = convert(prior1, 64)
    t155 = convert(mean0, 64)
    t156 = convert(mean1, 64)
    t157 = convert(var0, 64)
    t158 = convert(var1, 64)
    t159 = convert(x, 64)
    return _gaussian_posterior_double(t27, t153, t159, t155, t156, t157, t158, t154)


def _gaussian_posterior_guarded(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = mean0 == mean0
    t3 = mean1 == mean1
    t4 = t & t2 & t3 & (var0 == var0) & (var1 == var1) & (prior1 == prior1)
    t5 = t4 & ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t6 = x - mean1
    t7 = x - mean0
    t8 = t6 * t6 / var1 - t7 * t7 / var0 < 0.0
    t9 = 1.0 - prior1
    t10 = t9 / prior1
    t11 = var0 / var1
    t12 = sqrt(t11)
    t13 = t10 / t12
    t14 = where(t8, mean0, mean1)
    t15 = x - t14
    t16 = -0.5 * t15
    t17 = where(t8, var0, var1)
    t18 = t16 / t17
    t19 = where(t8, mean1, mean0)
    t20 = x - t19
    t21 = 0.5 * t20
    t22 = where(t8, var1, var0)
    t23 = t21 / t22
    t24 = t23 * t7
    t25 = muladd(t18, t6, t24)
    u = exp(t25)
    t26 = t13 + u
    t27 = 1.0 / t26
    t28 = where(t8, t13, t27)
    t29 = t23 * t6
    t30 = muladd(t18, t7, t29)
    t31 = where(t8, t30, t25)
    t32 = times_exp(t28, t31)
    t33 = 1.0 + t32
    t34 = 1.0 / t33
    y = where(t8, t34, t32)
    t35 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t10)
    t36 = abs(t9) == inf
    t37 = abs(prior1) == inf
    t38 = (size < 9e+307) | t36 | t37 | (prior1 == 0.0)
    t39 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
    size2 = abs(t11)
    t40 = abs(var0) == inf
    t41 = abs(var1) == inf
    t42 = var1 == 0.0
    t43 = t35 & t38 & t39 & ((size2 < 9e+307) | t40 | t41 | t42)
    t44 = var0 == 0.0
    t45 = (size2 < 2.2250738585072014e-308) & ~(t44 | t40 | t41)
    t46 = where(t45, var1.like(4.450147717014403e-308), 0.0)
    t47 = t43 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0))
    size3 = abs(t13)
    t48 = size == inf
    t49 = t12 == inf
    t50 = (size3 < 9e+307) | t48 | t49 | (t12 == 0.0)
    t51 = (t12 != 0.0) | (times_sign(1.0, t12) > 0.0)
    t52 = where(size2 == inf, 0.0, abs(0.5 * (t46 / t12)))
    t53 = t47 & (8.97e-16 * t46 <= size2) & t50 & t51 & (8.97e-16 * t52 <= t12)
    size4 = abs(t15)
    t54 = abs(x) == inf
    t55 = (size4 < 9e+307) | t54 | (abs(t14) == inf)
    size5 = abs(t16)
    t56 = size4 == inf
    t57 = (size5 < 9e+307) | t56
    size6 = abs(t18)
    t58 = size5 == inf
    t59 = abs(t17) == inf
    t60 = (size6 < 9e+307) | t58 | t59 | (t17 == 0.0)
    t61 = (t17 != 0.0) | (times_sign(1.0, t17) > 0.0)
    size7 = abs(t6)
    t62 = abs(mean1) == inf
    t63 = (size7 < 9e+307) | t54 | t62
    size8 = abs(t18 * t6)
    t64 = size6 == inf
    t65 = size7 == inf
    t66 = (size8 < 9e+307) | t64 | t65
    size9 = abs(t20)
    t67 = (size9 < 9e+307) | t54 | (abs(t19) == inf)
    size10 = abs(t21)
    t68 = size9 == inf
    t69 = (size10 < 9e+307) | t68
    size11 = abs(t23)
    t70 = size10 == inf
    t71 = abs(t22) == inf
    t72 = (size11 < 9e+307) | t70 | t71 | (t22 == 0.0)
    t73 = (t22 != 0.0) | (times_sign(1.0, t22) > 0.0)
    size12 = abs(t7)
    t74 = abs(mean0) == inf
    t75 = (size12 < 9e+307) | t54 | t74
    size13 = abs(t24)
    t76 = size11 == inf
    t77 = size12 == inf
    t78 = (size13 < 9e+307) | t76 | t77
    size14 = abs(t25)
    t79 = (size14 < 9e+307) | (size8 == inf) | (size13 == inf)
    t80 = size14 == inf
    t81 = t55 & t57 & t60 & t61 & t63 & t66 & t67 & t69 & t72 & t73 & t75 & t78 & t79
    t82 = t15 == 0.0
    t83 = (size5 < 2.2250738585072014e-308) & ~(t82 | t56)
    size15 = abs(where(t83, var0.like(4.450147717014403e-308), 0.0) / t17)
    t84 = (size6 < 2.2250738585072014e-308) & ~(t82 | t58 | t59)
    t85 = where(t59, 0.0, size15) + where(t84, var0.like(4.450147717014403e-308), 0.0)
    t86 = t20 == 0.0
    t87 = (size10 < 2.2250738585072014e-308) & ~(t86 | t68)
    size16 = abs(where(t87, var0.like(4.450147717014403e-308), 0.0) / t22)
    t88 = (size11 < 2.2250738585072014e-308) & ~(t86 | t70 | t71)
    t89 = where(t71, 0.0, size16) + where(t88, var0.like(4.450147717014403e-308), 0.0)
    t90 = muladd(2.0, size8, abs(t6 * t85)) + muladd(2.0, size13, abs(t7 * t89))
    t91 = muladd(2.220446049250313e-16, t90, t25) < -3000.0
    t92 = (t90 <= 1110000000000000.0) | t91 | (t25 == -inf)
    size17 = abs(t26)
    t93 = size3 == inf
    size18 = abs(t27)
    t94 = size17 == inf
    t95 = t81 & ((u < 9e+307) | t80) & t92 & ((size17 < 9e+307) | t93 | (u == inf))
    t96 = t95 & ((size18 < 9e+307) | t94 | (t26 == 0.0))
    t97 = t9 == 0.0
    t98 = (size < 2.2250738585072014e-308) & ~(t97 | t36 | t37)
    t99 = where(t98, prior1.like(4.450147717014403e-308), 0.0)
    t100 = (size3 < 2.2250738585072014e-308) & ~(t97 | t48 | t49)
    t101 = where(t49, 0.0, abs(t99 / t12)) + where(t49, 0.0, abs(t13 * (t52 / t12)))
    t102 = t101 + where(t100, var1.like(4.450147717014403e-308), 0.0)
    t103 = where(t80, 0.0, abs(u * t90))
    t104 = (u < 2.2250738585072014e-308) & ~t80
    t105 = where(t104, var0.like(4.450147717014403e-308), 0.0)
    t106 = t102 + (t103 + t105)
    t107 = t96 & ((t26 != 0.0) | (times_sign(1.0, t26) > 0.0))
    t108 = t53 & (t8 | t107 & (8.97e-16 * t106 <= size17)) & t55 & t57 & t60 & t61
    t109 = ~t8
    size19 = abs(t18 * t7)
    size20 = abs(t29)
    t110 = ((size19 < 9e+307) | t64 | t77) & ((size20 < 9e+307) | t76 | t65)
    t111 = t109 | t110 & ((abs(t30) < 9e+307) | (size19 == inf) | (size20 == inf))
    size21 = abs(t32)
    size22 = abs(t28)
    t112 = size22 == inf
    size23 = abs(t31)
    t113 = size23 == inf
    t114 = t108 & t75 & t67 & t69 & t72 & t73 & t63 & t111 & (t8 | t66 & t78 & t79)
    t115 = (t31 < 0.0) & (size22 < inf) | (size23 < inf)
    t116 = muladd(2.0, size19, abs(t7 * t85)) + muladd(2.0, size20, abs(t6 * t89))
    t117 = where(t8, t116, t90)
    t118 = muladd(2.220446049250313e-16, t117, t31) < -3000.0
    t119 = (t117 <= 1110000000000000.0) | t118 | (t31 == -inf)
    size24 = abs(t33)
    t120 = (size18 < 2.2250738585072014e-308) & ~t94
    t121 = where(t120, mean0.like(4.450147717014403e-308), 0.0)
    t122 = where(t8, t102, where(t94, 0.0, abs(t27 * (t106 / t26))) + t121)
    t123 = where(t113, 0.0, abs(t32 * t117))
    t124 = 8.97e-16 * (where(t112, 0.0, abs(times_exp(t122, t31))) + t123) <= size24
    t125 = t114 & ((size21 < 9e+307) | t112 | t113) & t115 & t119
    size25 = abs(t27 * ((t102 + (t103 + where(t80, 0.0, abs(u * t25)) + t105)) / t26))
    size26 = abs(times_exp(where(t8, t102, where(t94, 0.0, size25) + t121), t31))
    t126 = where(t112, 0.0, size26) + (t123 + where(t113, 0.0, abs(t32 * t31)))
    t127 = 0.0722 * where(t8, where(size24 == inf, 0.0, abs(t34 * (t126 / t33))), t126)
    size27 = abs(y)
    t128 = x != 1.0
    t129 = -0.5 * x
    t130 = t129 / t17
    t131 = t18 * x
    t132 = 0.5 * x
    t133 = t132 / t22
    t134 = t23 * x
    t135 = muladd(t6, t130, t131) + muladd(t7, t133, t134)
    t136 = where(t8, muladd(t7, t130, t131) + muladd(t6, t133, t134), t135)
    t137 = muladd(t32, t136, times_exp(where(t8, 0.0, -(t27 * (u * t135 / t26))), t31))
    t138 = mean0 != 1.0
    t139 = -0.5 * where(t8, 0.0, mean0) / t22
    t140 = 0.5 * where(t8, mean0, 0.0) / t17
    t141 = -mean0
    t142 = muladd(t6, t140, muladd(t7, t139, t23 * t141))
    t143 = where(t8, muladd(t6, t139, muladd(t7, t140, t18 * t141)), t142)
    t144 = muladd(t32, t143, times_exp(where(t8, 0.0, -(t27 * (u * t142 / t26))), t31))
    t145 = where(t128, abs(where(t8, -(t34 * (t137 / t33)), t137)), 0.0)
    t146 = mean1 != 1.0
    t147 = 0.5 * where(t8, 0.0, mean1) / t17
    t148 = -0.5 * where(t8, mean1, 0.0) / t22
    t149 = -mean1
    t150 = muladd(t7, t148, muladd(t6, t147, t18 * t149))
    t151 = where(t8, muladd(t7, t147, muladd(t6, t148, t23 * t149)), t150)
    t152 = muladd(t32, t151, times_exp(where(t8, 0.0, -(t27 * (u * t150 / t26))), t31))
    t153 = t145 + where(t138, abs(where(t8, -(t34 * (t144 / t33)), t144)), 0.0)
    t154 = (var0 != 1.0) & (var0 != var1)
    t155 = -(t18 * (where(t8, var0, 0.0) / t17))
    t156 = -(t23 * (where(t8, 0.0, var0) / t22))
    t157 = muladd(t6, t155, t7 * t156)
    t158 = -(t13 * (0.5 * (t11 / t12) / t12))
    t159 = times_exp(where(t8, t158, -(t27 * (muladd(u, t157, t158) / t26))), t31)
    t160 = muladd(t32, where(t8, muladd(t7, t155, t6 * t156), t157), t159)
    t161 = t153 + where(t146, abs(where(t8, -(t34 * (t152 / t33)), t152)), 0.0)
    t162 = (var1 != 1.0) & (var1 != var0)
    t163 = -(t18 * (where(t8, 0.0, var1) / t17))
    t164 = -(t23 * (where(t8, var1, 0.0) / t22))
    t165 = muladd(t6, t163, t7 * t164)
    t166 = -(t13 * (0.5 * (-t11 / t12) / t12))
    t167 = times_exp(where(t8, t166, -(t27 * (muladd(u, t165, t166) / t26))), t31)
    t168 = muladd(t32, where(t8, muladd(t7, t163, t6 * t164), t165), t167)
    t169 = t161 + where(t154, abs(where(t8, -(t34 * (t160 / t33)), t160)), 0.0)
    t170 = prior1 != 1.0
    t171 = -prior1 / prior1 - t10
    t172 = t171 / t12
    t173 = times_exp(where(t8, t172, -(t27 * (t172 / t26))), t31)
    t174 = t169 + where(t162, abs(where(t8, -(t34 * (t168 / t33)), t168)), 0.0)
    t175 = t174 + where(t170, abs(where(t8, -(t34 * (t173 / t33)), t173)), 0.0)
    t176 = t127 <= at_least(size27, 2.2250738585072014e-308)
    t177 = t125 & (t109 | ((size24 < 9e+307) | (size21 == inf)) & t124) & (y == y)
    t178 = t5 & ~(t177 & (t176 | (t127 <= t175) & (t175 < inf) | (size27 == inf)))

    def rare() -> Lanes:
        y2 = x.like(1.0)
        t179 = t178 & ~(t35 & (prior1 == 1.0) & t2 & t3 & t)

        def rare2() -> Lanes:
            t180 = -0.5 * t7
            t181 = t180 / var0
            t182 = 0.5 * t6
            t183 = t182 / var1
            t184 = t183 * t6
            t185 = muladd(t181, t7, t184)
            t186 = times_exp(t13, t185)
            t187 = 1.0 + t186
            y3 = 1.0 / t187
            t188 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
            size28 = abs(t180)
            size29 = abs(t181)
            t189 = size28 == inf
            t190 = t53 & t188 & t75 & ((size28 < 9e+307) | t77)
            size30 = abs(t181 * t7)
            t191 = t190 & ((size29 < 9e+307) | t189 | t40 | t44)
            size31 = abs(t182)
            t192 = t191 & ((size30 < 9e+307) | (size29 == inf) | t77) & t63
            size32 = abs(t183)
            t193 = size31 == inf
            size33 = abs(t184)
            t194 = t192 & ((size31 < 9e+307) | t65) & ((size32 < 9e+307) | t193 | t41 | t42)
            size34 = abs(t185)
            t195 = (size34 < 9e+307) | (size30 == inf) | (size33 == inf)
            size35 = abs(t186)
            t196 = size34 == inf
            t197 = t194 & ((size33 < 9e+307) | (size32 == inf) | t65) & t195
            t198 = (t185 < 0.0) & (size3 < inf) | (size34 < inf)
            t199 = t7 == 0.0
            t200 = (size28 < 2.2250738585072014e-308) & ~(t199 | t77)
            size36 = abs(where(t200, mean0.like(4.450147717014403e-308), 0.0) / var0)
            t201 = (size29 < 2.2250738585072014e-308) & ~(t199 | t189 | t40)
            t202 = where(t201, var0.like(4.450147717014403e-308), 0.0)
            t203 = t6 == 0.0
            t204 = (size31 < 2.2250738585072014e-308) & ~(t203 | t65)
            size37 = abs(where(t204, mean1.like(4.450147717014403e-308), 0.0) / var1)
            t205 = (size32 < 2.2250738585072014e-308) & ~(t203 | t193 | t41)
            t206 = where(t205, var1.like(4.450147717014403e-308), 0.0)
            t207 = muladd(2.0, size30, abs(t7 * (where(t40, 0.0, size36) + t202)))
            t208 = t207 + muladd(2.0, size33, abs(t6 * (where(t41, 0.0, size37) + t206)))
            t209 = muladd(2.220446049250313e-16, t208, t185) < -3000.0
            t210 = (t208 <= 1110000000000000.0) | t209 | (t185 == -inf)
            size38 = abs(t187)
            t211 = t197 & ((size35 < 9e+307) | t93 | t196) & t198 & t210
            t212 = where(t93, 0.0, abs(times_exp(t102, t185)))
            t213 = where(t196, 0.0, abs(t186 * t208))
            t214 = t211 & ((size38 < 9e+307) | (size35 == inf))
            size39 = abs(y3 * ((t212 + (t213 + where(t196, 0.0, abs(t186 * t185)))) / t187))
            t215 = 0.0718 * where(size38 == inf, 0.0, size39)
            size40 = abs(y3)
            t216 = muladd(t7, t129 / var0, t181 * x) + muladd(t6, t132 / var1, t183 * x)
            size41 = abs(y3 * (t186 * muladd(t7, 0.5 * mean0 / var0, t181 * t141) / t187))
            size42 = abs(y3 * (t186 * muladd(t6, -0.5 * mean1 / var1, t183 * t149) / t187))
            t217 = where(t128, abs(y3 * (t186 * t216 / t187)), 0.0) + where(t138, size41, 0.0)
            size43 = abs(y3 * (muladd(t186, t7 * -t181, times_exp(t158, t185)) / t187))
            size44 = abs(y3 * (muladd(t186, t6 * -t183, times_exp(t166, t185)) / t187))
            t218 = t217 + where(t146, size42, 0.0) + where(t154, size43, 0.0)
            t219 = where(t170, abs(y3 * (times_exp(t172, t185) / t187)), 0.0)
            t220 = t218 + where(t162, size44, 0.0) + t219
            t221 = t215 <= at_least(size40, 2.2250738585072014e-308)
            t222 = t214 & (8.97e-16 * (t212 + t213) <= size38) & (y3 == y3)
            t223 = t179 & ~(t222 & (t221 | (t215 <= t220) & (t220 < inf) | (size40 == inf)))

            def rare3() -> Lanes:
                t224 = mean1 - mean0
                t225 = mean0 + mean1
                t226 = muladd(-2.0, x, t225)
                t227 = t224 * t226
                t228 = -0.5 * t227
                t229 = t228 / var0
                u2 = exp(t229)
                t230 = t10 + u2
                t231 = u2 / t230
                size45 = abs(t224)
                size46 = abs(t225)
                t232 = t35 & ((size45 < 9e+307) | t62 | t74) & ((size46 < 9e+307) | t74 | t62)
                t233 = -2.0 * x
                size47 = abs(t233)
                size48 = abs(t226)
                t234 = t232 & t188 & t38 & t39 & (var1 == var0) & ((size47 < 9e+307) | t54)
                size49 = abs(t227)
                t235 = size45 == inf
                t236 = size48 == inf
                t237 = t234 & ((size48 < 9e+307) | (size47 == inf) | (size46 == inf))
                size50 = abs(t228)
                t238 = size49 == inf
                size51 = abs(t229)
                t239 = t237 & ((size49 < 9e+307) | t235 | t236) & ((size50 < 9e+307) | t238)
                t240 = size51 == inf
                t241 = t239 & ((size51 < 9e+307) | (size50 == inf) | t40 | t44)
                t242 = (size47 < 2.2250738585072014e-308) & ~((x == 0.0) | t54)
                t243 = (t224 == 0.0) | (t226 == 0.0)
                t244 = (size49 < 2.2250738585072014e-308) & ~(t243 | t235 | t236)
                size52 = abs(t224 * (where(t242, x.like(4.450147717014403e-308), 0.0) + size46))
                t245 = (size50 < 2.2250738585072014e-308) & ~(t243 | t238)
                size53 = abs(-0.5 * (size52 + where(t244, x.like(4.450147717014403e-308), 0.0)))
                size54 = abs((size53 + where(t245, x.like(4.450147717014403e-308), 0.0)) / var0)
                t246 = where(t40, 0.0, size54)
                t247 = muladd(2.220446049250313e-16, t246, t229) < -3000.0
                t248 = (t246 <= 1110000000000000.0) | t247 | (t229 == -inf)
                size55 = abs(t230)
                t249 = u2 == inf
                size56 = abs(t231)
                t250 = size55 == inf
                t251 = t241 & ((u2 < 9e+307) | t240) & t248 & ((size55 < 9e+307) | t48 | t249)
                t252 = t251 & ((size56 < 9e+307) | t249 | t250 | (t230 == 0.0))
                t253 = where(t240, 0.0, abs(u2 * t246))
                t254 = (u2 < 2.2250738585072014e-308) & ~t240
                t255 = where(t254, var0.like(4.450147717014403e-308), 0.0)
                t256 = t252 & ((t230 != 0.0) | (times_sign(1.0, t230) > 0.0))
                t257 = muladd(2.0, where(t240, 0.0, abs(u2 * t229)), t253) + t255
                t258 = where(t250, 0.0, abs(t231 * ((t99 + t257) / t230)))
                t259 = 0.0713 * (where(t250, 0.0, abs(t257 / t230)) + t258)
                t260 = u2 * (-0.5 * (t224 * t233) / var0) / t230
                t261 = u2 * (-0.5 * muladd(t226, t141, t224 * mean0) / var0) / t230
                t262 = where(t128, abs(t260 - t231 * t260), 0.0)
                t263 = u2 * (-0.5 * muladd(t226, mean1, t224 * mean1) / var0) / t230
                t264 = t262 + where(t138, abs(t261 - t231 * t261), 0.0)
                t265 = u2 * -t229 / t230
                t266 = t264 + where(t146, abs(t263 - t231 * t263), 0.0)
                t267 = t266 + where(t154, abs(t265 - t231 * t265), 0.0)
                t268 = t267 + where(t170, abs(t231 * (t171 / t230)), 0.0)
                t269 = t259 <= at_least(size56, 2.2250738585072014e-308)
                t270 = t256 & (8.97e-16 * (t99 + (t253 + t255)) <= size55) & (t231 == t231)
                t271 = t223 & ~(t270 & (t269 | (t259 <= t268) & (t268 < inf) | (size56 == inf)))
                return _gaussian_posterior_slow(t231, t271, x, mean0, mean1, var0, var1, prior1)

            return patch(y3, t223, rare3)

        return patch(y2, t179, rare2)

    return where(t5, patch(y, t178, rare), nan)


def _gaussian_posterior_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = x - mean1
    t3 = intervals.constant(x, -0.5)
    t4 = x - mean0
    t5 = intervals.constant(x, 0.5) * (t2 * t2) / var1 + t3 * (t4 * t4) / var0
    t6 = t - prior1
    y = t / (t + intervals.exp(t5) * t6 / (prior1 * intervals.sqrt(var0 / var1)))

    def rare() -> intervals.Interval:
        t7 = t3 * (mean1 - mean0) * (-mean0 - mean1 + intervals.constant(x, 2.0) * x)
        t8 = t / (t + intervals.exp(t7 / var0) * t6 / prior1)
        return intervals.given(t8, var1 == var0)

    t9 = intervals.constant(x, 0.0)
    t10 = (var0 >= t9) & (var1 >= t9) & (prior1 >= t9) & (prior1 <= t)
    return intervals.within(intervals.otherwise(y, rare), t10)


_gaussian_posterior_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_slow = Deferred(
    f"{__name__}:gaussian_posterior.slow",
    intervals.extended(_gaussian_posterior_enclosure, _gaussian_posterior_ends),
)
_gaussian_posterior_rare = Deferred(
    f"{__name__}:gaussian_posterior.rare",
    _gaussian_posterior_guarded,
)
_gaussian_posterior_double = Deferred(
    f"{__name__}:gaussian_posterior.double",
    _gaussian_posterior_float64,
)


_gaussian_posterior = Elementwise(
    "gaussian_posterior",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_posterior_float64,
    float32=_gaussian_posterior_float32,
)


@_gaussian_posterior.exposed
def gaussian_posterior(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The probability of class 1 given x, for two Gaussian classes.

    Computes ``1/(1 + (1 - prior1)*exp((-mean1 + x)**2/(2*var1) - (-mean0 +
    x)**2/(2*var0))/(prior1*sqrt(var0/var1)))`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and
    prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_posterior.call(x, mean0, mean1, var0, var1, prior1, out)
