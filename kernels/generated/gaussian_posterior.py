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
    t41 = 2.87e-14 * abs(x)
    t42 = (t32 <= t40) & (t40 < inf) & ((abs(t) >= 2.87e-14) | t17)
    t43 = t42 & ((t41 <= abs(t6)) | t21) & ((t41 <= abs(t9)) | t24)
    t44 = t31 & (8.97e-16 * size3 <= size4) & (t16 == t16) & ((t32 <= abs(t16)) | t43)
    t45 = ~(t44 & (t4 + size2 + size4 < 9e+307))
    return _gaussian_posterior_rare(t16, t45, x, mean0, mean1, var0, var1, prior1)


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
    size2 = abs(t4)
    t28 = size2 == inf
    t29 = abs(prior1) == inf
    t30 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t31 = t30 & ((size < 2e+38) | t28 | t29 | (prior1 == 0.0))
    size3 = abs(t6)
    t32 = abs(var0) == inf
    t33 = abs(var1) == inf
    t34 = var1 == 0.0
    t35 = t31 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0))
    t36 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t37 = var0 == 0.0
    t38 = (size3 < 1.1754943508222875e-38) & ~(t37 | t32 | t33)
    t39 = where(t38, var1.like(2.350988701644575e-38), 0.0)
    size4 = abs(t8)
    t40 = size == inf
    t41 = t7 == inf
    t42 = t35 & ((size3 < 2e+38) | t32 | t33 | t34) & t36 & (4.82e-07 * t39 <= size3)
    t43 = t42 & ((size4 < 2e+38) | t40 | t41 | (t7 == 0.0))
    t44 = where(size3 == inf, 0.0, abs(0.5 * (t39 / t7)))
    t45 = t43 & ((t7 != 0.0) | (times_sign(1.0, t7) > 0.0)) & (4.82e-07 * t44 <= t7)
    size5 = abs(t20)
    t46 = size5 == inf
    t47 = t10 * t
    size6 = abs(t47)
    size7 = abs(t9)
    t48 = t == 0.0
    t49 = t37 | t48
    size8 = abs(t)
    t50 = size8 == inf
    t51 = (size7 < 1.1754943508222875e-38) & ~(t49 | t32 | t50)
    size9 = abs(t * where(t51, mean1.like(2.350988701644575e-38), 0.0))
    t52 = size7 == inf
    t53 = ~(t49 | t48 | t52 | t50)
    t54 = (size6 < 1.1754943508222875e-38) & t53
    t55 = size9 + where(t54, mean1.like(2.350988701644575e-38), 0.0)
    size10 = abs(t12)
    size11 = abs(t11)
    t56 = t2 == 0.0
    t57 = t34 | t56
    size12 = abs(t2)
    t58 = size12 == inf
    t59 = (size11 < 1.1754943508222875e-38) & ~(t57 | t33 | t58)
    size13 = abs(t2 * where(t59, mean0.like(2.350988701644575e-38), 0.0))
    t60 = size11 == inf
    t61 = ~(t57 | t56 | t60 | t58)
    t62 = (size10 < 1.1754943508222875e-38) & t61
    t63 = size13 + where(t62, mean0.like(2.350988701644575e-38), 0.0)
    t64 = t14 * t2
    size14 = abs(t64)
    t65 = (size14 < 1.1754943508222875e-38) & t61
    t66 = size13 + where(t65, mean0.like(2.350988701644575e-38), 0.0)
    size15 = abs(t15)
    t67 = (size15 < 1.1754943508222875e-38) & t53
    t68 = size9 + where(t67, mean1.like(2.350988701644575e-38), 0.0)
    t69 = muladd(2.0, size14, t66) + muladd(2.0, size15, t68)
    t70 = -0.5 * where(t3, muladd(2.0, size6, t55) + muladd(2.0, size10, t63), t69)
    size16 = abs(t18)
    t71 = t17 == 0.0
    t72 = abs(t17) == inf
    t73 = (size16 < 1.1754943508222875e-38) & ~(t71 | t72)
    size17 = abs((abs(t70) + where(t73, var0.like(2.350988701644575e-38), 0.0)) / var0)
    size18 = abs(t19)
    t74 = size16 == inf
    t75 = (size18 < 1.1754943508222875e-38) & ~(t71 | t74 | t32)
    t76 = where(t32, 0.0, size17) + where(t75, var0.like(2.350988701644575e-38), 0.0)
    t77 = where(t33, 0.0, abs(t76 / var1))
    t78 = (t77 <= 2080000.0) | (muladd(1.1920928955078125e-07, t77, t20) < -3000.0)
    t79 = t78 | (t20 == -inf)
    size19 = abs(t21)
    size20 = abs(t22)
    t80 = size19 == inf
    t81 = ((u < 2e+38) | t46) & t79 & ((size19 < 2e+38) | (size4 == inf) | (u == inf))
    t82 = t81 & ((size20 < 2e+38) | t80 | (t21 == 0.0))
    t83 = t4 == 0.0
    t84 = (size < 1.1754943508222875e-38) & ~(t83 | t28 | t29)
    size21 = abs(where(t84, prior1.like(2.350988701644575e-38), 0.0) / t7)
    t85 = (size4 < 1.1754943508222875e-38) & ~(t83 | t40 | t41)
    t86 = where(t41, 0.0, size21) + where(t41, 0.0, abs(t8 * (t44 / t7)))
    t87 = t86 + where(t85, var1.like(2.350988701644575e-38), 0.0)
    t88 = where(t46, 0.0, abs(u * t77))
    t89 = (u < 1.1754943508222875e-38) & ~t46
    t90 = where(t89, var0.like(2.350988701644575e-38), 0.0)
    t91 = t87 + (t88 + t90)
    t92 = t82 & ((t21 != 0.0) | (times_sign(1.0, t21) > 0.0))
    t93 = t45 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0))
    size22 = abs(x)
    t94 = size22 == inf
    t95 = t93 & (t3 | t92 & (4.82e-07 * t91 <= size19))
    t96 = t95 & ((size8 < 2e+38) | t94 | (abs(mean1) == inf))
    t97 = (size12 < 2e+38) | t94 | (abs(mean0) == inf)
    t98 = ~t3
    t99 = ((size6 < 2e+38) | t52 | t50) & ((size10 < 2e+38) | t60 | t58)
    t100 = t96 & ((size7 < 2e+38) | t32 | t50) & t97 & ((size11 < 2e+38) | t33 | t58)
    t101 = ((size14 < 2e+38) | t60 | t58) & ((size15 < 2e+38) | t52 | t50)
    t102 = t100 & (t98 | t99 & ((abs(t13) < 2e+38) | (size6 == inf) | (size10 == inf)))
    t103 = t3 | t101 & ((abs(t16) < 2e+38) | (size14 == inf) | (size15 == inf))
    t104 = t102 & t103 & ((size16 < 2e+38) | t72)
    t105 = (size5 < 2e+38) | (size18 == inf) | t33 | t34
    size23 = abs(t24)
    size24 = abs(t23)
    t106 = size24 == inf
    t107 = t104 & ((size18 < 2e+38) | t74 | t32 | t37) & t105
    t108 = (t20 < 0.0) & (size24 < inf) | (size5 < inf)
    size25 = abs(t25)
    t109 = (size20 < 1.1754943508222875e-38) & ~t80
    t110 = where(t109, mean0.like(2.350988701644575e-38), 0.0)
    t111 = where(t3, t87, where(t80, 0.0, abs(t22 * (t91 / t21))) + t110)
    t112 = where(t46, 0.0, abs(t24 * t77))
    t113 = 4.82e-07 * (where(t106, 0.0, abs(times_exp(t111, t20))) + t112) <= size25
    t114 = t107 & ((size23 < 2e+38) | t106 | t46) & t108 & t79
    t115 = (t87 + (muladd(1.73, where(t46, 0.0, abs(u * t20)), t88) + t90)) / t21
    size26 = abs(times_exp(where(t3, t87, where(t80, 0.0, abs(t22 * t115)) + t110), t20))
    t116 = muladd(1.73, where(t46, 0.0, abs(t24 * t20)), t112)
    t117 = where(t106, 0.0, size26) + t116
    t118 = 0.0722 * where(t3, where(size25 == inf, 0.0, abs(t26 * (t117 / t25))), t117)
    size27 = abs(t27)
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
    size28 = abs(where(t3, -(t26 * (t140 / t25)), t140))
    t141 = t136 + where(mean1 != 1.0, abs(where(t3, -(t26 * (t135 / t25)), t135)), 0.0)
    t142 = -0.5 * where(t3, t12, t64) / var0 / var1 - t20
    t143 = -(t8 * (0.5 * (-t6 / t7) / t7))
    t144 = times_exp(where(t3, t143, -(t22 * (muladd(u, t142, t143) / t21))), t20)
    t145 = muladd(t24, t142, t144)
    size29 = abs(where(t3, -(t26 * (t145 / t25)), t145))
    t146 = t141 + where((var0 != 1.0) & (var0 != var1), size28, 0.0)
    t147 = (-prior1 / prior1 - t5) / t7
    t148 = times_exp(where(t3, t147, -(t22 * (t147 / t21))), t20)
    t149 = where(prior1 != 1.0, abs(where(t3, -(t26 * (t148 / t25)), t148)), 0.0)
    t150 = t146 + where((var1 != 1.0) & (var1 != var0), size29, 0.0) + t149
    t151 = 1.54e-05 * size22
    t152 = (t118 <= t150) & (t150 < inf) & ((size2 >= 1.54e-05) | t83)
    t153 = t152 & ((t151 <= size8) | t48) & ((t151 <= size12) | t56)
    t154 = (t118 <= at_least(size27, 1.1754943508222875e-38)) | t153 | (size27 == inf)
    t155 = t114 & (t98 | ((size25 < 2e+38) | (size23 == inf)) & t113) & (t27 == t27)
    t156 = convert(prior1, 64)
    t157 = convert(mean0, 64)
    t158 = convert(mean1, 64)
    t159 = convert(var0, 64)
    t160 = convert(var1, 64)
    t161 = ~(t155 & t154)
    t162 = convert(x, 64)
    return _gaussian_posterior_double(t27, t161, t162, t157, t158, t159, t160, t156)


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
    size2 = abs(t9)
    t36 = size2 == inf
    t37 = abs(prior1) == inf
    t38 = prior1 == 0.0
    t39 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
    size3 = abs(t11)
    t40 = abs(var0) == inf
    t41 = abs(var1) == inf
    t42 = var1 == 0.0
    t43 = t35 & ((size < 9e+307) | t36 | t37 | t38) & t39
    t44 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t45 = var0 == 0.0
    t46 = (size3 < 2.2250738585072014e-308) & ~(t45 | t40 | t41)
    t47 = where(t46, var1.like(4.450147717014403e-308), 0.0)
    size4 = abs(t13)
    t48 = size == inf
    t49 = t12 == inf
    t50 = t43 & ((size3 < 9e+307) | t40 | t41 | t42) & t44 & (8.97e-16 * t47 <= size3)
    t51 = t50 & ((size4 < 9e+307) | t48 | t49 | (t12 == 0.0))
    t52 = where(size3 == inf, 0.0, abs(0.5 * (t47 / t12)))
    t53 = t51 & ((t12 != 0.0) | (times_sign(1.0, t12) > 0.0))
    t54 = t53 & (8.97e-16 * t52 <= t12)
    size5 = abs(t15)
    size6 = abs(x)
    t55 = size6 == inf
    t56 = (size5 < 9e+307) | t55 | (abs(t14) == inf)
    size7 = abs(t16)
    t57 = size5 == inf
    t58 = (size7 < 9e+307) | t57
    size8 = abs(t18)
    t59 = size7 == inf
    t60 = abs(t17) == inf
    t61 = (size8 < 9e+307) | t59 | t60 | (t17 == 0.0)
    t62 = (t17 != 0.0) | (times_sign(1.0, t17) > 0.0)
    size9 = abs(t6)
    t63 = abs(mean1) == inf
    t64 = (size9 < 9e+307) | t55 | t63
    size10 = abs(t18 * t6)
    t65 = size8 == inf
    t66 = size9 == inf
    t67 = (size10 < 9e+307) | t65 | t66
    size11 = abs(t20)
    t68 = (size11 < 9e+307) | t55 | (abs(t19) == inf)
    size12 = abs(t21)
    t69 = size11 == inf
    t70 = (size12 < 9e+307) | t69
    size13 = abs(t23)
    t71 = size12 == inf
    t72 = abs(t22) == inf
    t73 = (size13 < 9e+307) | t71 | t72 | (t22 == 0.0)
    t74 = (t22 != 0.0) | (times_sign(1.0, t22) > 0.0)
    size14 = abs(t7)
    size15 = abs(mean0)
    t75 = size15 == inf
    t76 = (size14 < 9e+307) | t55 | t75
    size16 = abs(t24)
    t77 = size13 == inf
    t78 = size14 == inf
    t79 = (size16 < 9e+307) | t77 | t78
    size17 = abs(t25)
    t80 = (size17 < 9e+307) | (size10 == inf) | (size16 == inf)
    t81 = size17 == inf
    t82 = t56 & t58 & t61 & t62 & t64 & t67 & t68 & t70 & t73 & t74 & t76 & t79 & t80
    t83 = x == 0.0
    t84 = t83 & (t14 == 0.0)
    t85 = (size7 < 2.2250738585072014e-308) & ~(t84 | t57)
    size18 = abs(where(t85, var0.like(4.450147717014403e-308), 0.0) / t17)
    t86 = (size8 < 2.2250738585072014e-308) & ~(t84 | t59 | t60)
    t87 = where(t60, 0.0, size18) + where(t86, var0.like(4.450147717014403e-308), 0.0)
    t88 = t83 & (t19 == 0.0)
    t89 = (size12 < 2.2250738585072014e-308) & ~(t88 | t69)
    size19 = abs(where(t89, var0.like(4.450147717014403e-308), 0.0) / t22)
    t90 = (size13 < 2.2250738585072014e-308) & ~(t88 | t71 | t72)
    t91 = where(t72, 0.0, size19) + where(t90, var0.like(4.450147717014403e-308), 0.0)
    t92 = muladd(2.0, size10, abs(t6 * t87)) + muladd(2.0, size16, abs(t7 * t91))
    t93 = muladd(2.220446049250313e-16, t92, t25) < -3000.0
    t94 = (t92 <= 1110000000000000.0) | t93 | (t25 == -inf)
    size20 = abs(t26)
    t95 = size4 == inf
    size21 = abs(t27)
    t96 = size20 == inf
    t97 = t82 & ((u < 9e+307) | t81) & t94 & ((size20 < 9e+307) | t95 | (u == inf))
    t98 = t97 & ((size21 < 9e+307) | t96 | (t26 == 0.0))
    t99 = t9 == 0.0
    t100 = (size < 2.2250738585072014e-308) & ~(t99 | t36 | t37)
    size22 = abs(where(t100, prior1.like(4.450147717014403e-308), 0.0) / t12)
    t101 = (size4 < 2.2250738585072014e-308) & ~(t99 | t48 | t49)
    t102 = where(t49, 0.0, size22) + where(t49, 0.0, abs(t13 * (t52 / t12)))
    t103 = t102 + where(t101, var1.like(4.450147717014403e-308), 0.0)
    t104 = where(t81, 0.0, abs(u * t92))
    t105 = (u < 2.2250738585072014e-308) & ~t81
    t106 = where(t105, var0.like(4.450147717014403e-308), 0.0)
    t107 = t103 + (t104 + t106)
    t108 = t98 & ((t26 != 0.0) | (times_sign(1.0, t26) > 0.0))
    t109 = t54 & (t8 | t108 & (8.97e-16 * t107 <= size20)) & t56 & t58 & t61 & t62
    t110 = ~t8
    size23 = abs(t18 * t7)
    size24 = abs(t29)
    t111 = ((size23 < 9e+307) | t65 | t78) & ((size24 < 9e+307) | t77 | t66)
    t112 = t110 | t111 & ((abs(t30) < 9e+307) | (size23 == inf) | (size24 == inf))
    size25 = abs(t32)
    size26 = abs(t28)
    t113 = size26 == inf
    size27 = abs(t31)
    t114 = size27 == inf
    t115 = t109 & t76 & t68 & t70 & t73 & t74 & t64 & t112 & (t8 | t67 & t79 & t80)
    t116 = (t31 < 0.0) & (size26 < inf) | (size27 < inf)
    t117 = muladd(2.0, size23, abs(t7 * t87)) + muladd(2.0, size24, abs(t6 * t91))
    t118 = where(t8, t117, t92)
    t119 = muladd(2.220446049250313e-16, t118, t31) < -3000.0
    t120 = (t118 <= 1110000000000000.0) | t119 | (t31 == -inf)
    size28 = abs(t33)
    t121 = (size21 < 2.2250738585072014e-308) & ~t96
    t122 = where(t121, mean0.like(4.450147717014403e-308), 0.0)
    t123 = where(t8, t103, where(t96, 0.0, abs(t27 * (t107 / t26))) + t122)
    t124 = where(t114, 0.0, abs(t32 * t118))
    t125 = 8.97e-16 * (where(t113, 0.0, abs(times_exp(t123, t31))) + t124) <= size28
    t126 = t115 & ((size25 < 9e+307) | t113 | t114) & t116 & t120
    size29 = abs(t27 * ((t103 + (t104 + where(t81, 0.0, abs(u * t25)) + t106)) / t26))
    size30 = abs(times_exp(where(t8, t103, where(t96, 0.0, size29) + t122), t31))
    t127 = where(t113, 0.0, size30) + (t124 + where(t114, 0.0, abs(t32 * t31)))
    t128 = 0.0722 * where(t8, where(size28 == inf, 0.0, abs(t34 * (t127 / t33))), t127)
    size31 = abs(y)
    t129 = x != 1.0
    t130 = -0.5 * x
    t131 = t130 / t17
    t132 = t18 * x
    t133 = 0.5 * x
    t134 = t133 / t22
    t135 = t23 * x
    t136 = muladd(t6, t131, t132) + muladd(t7, t134, t135)
    t137 = where(t8, muladd(t7, t131, t132) + muladd(t6, t134, t135), t136)
    t138 = muladd(t32, t137, times_exp(where(t8, 0.0, -(t27 * (u * t136 / t26))), t31))
    t139 = mean0 != 1.0
    t140 = -0.5 * where(t8, 0.0, mean0) / t22
    t141 = 0.5 * where(t8, mean0, 0.0) / t17
    t142 = -mean0
    t143 = muladd(t6, t141, muladd(t7, t140, t23 * t142))
    t144 = where(t8, muladd(t6, t140, muladd(t7, t141, t18 * t142)), t143)
    t145 = muladd(t32, t144, times_exp(where(t8, 0.0, -(t27 * (u * t143 / t26))), t31))
    t146 = where(t129, abs(where(t8, -(t34 * (t138 / t33)), t138)), 0.0)
    t147 = mean1 != 1.0
    t148 = 0.5 * where(t8, 0.0, mean1) / t17
    t149 = -0.5 * where(t8, mean1, 0.0) / t22
    t150 = -mean1
    t151 = muladd(t7, t149, muladd(t6, t148, t18 * t150))
    t152 = where(t8, muladd(t7, t148, muladd(t6, t149, t23 * t150)), t151)
    t153 = muladd(t32, t152, times_exp(where(t8, 0.0, -(t27 * (u * t151 / t26))), t31))
    t154 = t146 + where(t139, abs(where(t8, -(t34 * (t145 / t33)), t145)), 0.0)
    t155 = (var0 != 1.0) & (var0 != var1)
    t156 = -(t18 * (where(t8, var0, 0.0) / t17))
    t157 = -(t23 * (where(t8, 0.0, var0) / t22))
    t158 = muladd(t6, t156, t7 * t157)
    t159 = -(t13 * (0.5 * (t11 / t12) / t12))
    t160 = times_exp(where(t8, t159, -(t27 * (muladd(u, t158, t159) / t26))), t31)
    t161 = muladd(t32, where(t8, muladd(t7, t156, t6 * t157), t158), t160)
    t162 = t154 + where(t147, abs(where(t8, -(t34 * (t153 / t33)), t153)), 0.0)
    t163 = (var1 != 1.0) & (var1 != var0)
    t164 = -(t18 * (where(t8, 0.0, var1) / t17))
    t165 = -(t23 * (where(t8, var1, 0.0) / t22))
    t166 = muladd(t6, t164, t7 * t165)
    t167 = -(t13 * (0.5 * (-t11 / t12) / t12))
    t168 = times_exp(where(t8, t167, -(t27 * (muladd(u, t166, t167) / t26))), t31)
    t169 = muladd(t32, where(t8, muladd(t7, t164, t6 * t165), t166), t168)
    t170 = t162 + where(t155, abs(where(t8, -(t34 * (t161 / t33)), t161)), 0.0)
    t171 = prior1 != 1.0
    t172 = -prior1
    t173 = (t172 / prior1 - t10) / t12
    t174 = times_exp(where(t8, t173, -(t27 * (t173 / t26))), t31)
    t175 = t170 + where(t163, abs(where(t8, -(t34 * (t169 / t33)), t169)), 0.0)
    t176 = t175 + where(t171, abs(where(t8, -(t34 * (t174 / t33)), t174)), 0.0)
    t177 = (size2 >= 2.87e-14) | t99
    t178 = 2.87e-14 * size6
    t179 = t6 == 0.0
    t180 = (t178 <= size9) | t179
    t181 = (t128 <= t176) & (t176 < inf) & t177 & ((t178 <= size5) | (t15 == 0.0))
    t182 = t7 == 0.0
    t183 = (t178 <= size14) | t182
    t184 = t181 & t180 & ((t178 <= size11) | (t20 == 0.0)) & t183
    t185 = (t128 <= at_least(size31, 2.2250738585072014e-308)) | t184 | (size31 == inf)
    t186 = t126 & (t110 | ((size28 < 9e+307) | (size25 == inf)) & t125) & (y == y)
    t187 = t5 & ~(t186 & t185)

    def rare() -> Lanes:
        y2 = x.like(1.0)
        t188 = t187 & ~(t35 & (prior1 == 1.0) & t2 & t3 & t)

        def rare2() -> Lanes:
            t189 = -0.5 * t7
            t190 = t189 / var0
            t191 = 0.5 * t6
            t192 = t191 / var1
            t193 = t192 * t6
            t194 = muladd(t190, t7, t193)
            t195 = times_exp(t13, t194)
            t196 = 1.0 + t195
            y3 = 1.0 / t196
            t197 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
            size32 = abs(t189)
            size33 = abs(t190)
            t198 = size32 == inf
            t199 = t54 & t197 & t76 & ((size32 < 9e+307) | t78)
            size34 = abs(t190 * t7)
            t200 = t199 & ((size33 < 9e+307) | t198 | t40 | t45)
            size35 = abs(t191)
            t201 = t200 & ((size34 < 9e+307) | (size33 == inf) | t78) & t64
            size36 = abs(t192)
            t202 = size35 == inf
            size37 = abs(t193)
            t203 = t201 & ((size35 < 9e+307) | t66) & ((size36 < 9e+307) | t202 | t41 | t42)
            size38 = abs(t194)
            t204 = (size38 < 9e+307) | (size34 == inf) | (size37 == inf)
            size39 = abs(t195)
            t205 = size38 == inf
            t206 = t203 & ((size37 < 9e+307) | (size36 == inf) | t66) & t204
            t207 = (t194 < 0.0) & (size4 < inf) | (size38 < inf)
            t208 = (size32 < 2.2250738585072014e-308) & ~(t182 | t78)
            size40 = abs(where(t208, mean0.like(4.450147717014403e-308), 0.0) / var0)
            t209 = (size33 < 2.2250738585072014e-308) & ~(t182 | t198 | t40)
            t210 = where(t209, var0.like(4.450147717014403e-308), 0.0)
            t211 = (size35 < 2.2250738585072014e-308) & ~(t179 | t66)
            size41 = abs(where(t211, mean1.like(4.450147717014403e-308), 0.0) / var1)
            t212 = (size36 < 2.2250738585072014e-308) & ~(t179 | t202 | t41)
            t213 = where(t212, var1.like(4.450147717014403e-308), 0.0)
            t214 = muladd(2.0, size34, abs(t7 * (where(t40, 0.0, size40) + t210)))
            t215 = t214 + muladd(2.0, size37, abs(t6 * (where(t41, 0.0, size41) + t213)))
            t216 = muladd(2.220446049250313e-16, t215, t194) < -3000.0
            t217 = (t215 <= 1110000000000000.0) | t216 | (t194 == -inf)
            size42 = abs(t196)
            t218 = t206 & ((size39 < 9e+307) | t95 | t205) & t207 & t217
            t219 = where(t95, 0.0, abs(times_exp(t103, t194)))
            t220 = where(t205, 0.0, abs(t195 * t215))
            t221 = t218 & ((size42 < 9e+307) | (size39 == inf))
            size43 = abs(y3 * ((t219 + (t220 + where(t205, 0.0, abs(t195 * t194)))) / t196))
            t222 = 0.0718 * where(size42 == inf, 0.0, size43)
            size44 = abs(y3)
            t223 = muladd(t7, t130 / var0, t190 * x) + muladd(t6, t133 / var1, t192 * x)
            size45 = abs(y3 * (t195 * muladd(t7, 0.5 * mean0 / var0, t190 * t142) / t196))
            size46 = abs(y3 * (t195 * muladd(t6, -0.5 * mean1 / var1, t192 * t150) / t196))
            t224 = where(t129, abs(y3 * (t195 * t223 / t196)), 0.0) + where(t139, size45, 0.0)
            size47 = abs(y3 * (muladd(t195, t7 * -t190, times_exp(t159, t194)) / t196))
            size48 = abs(y3 * (muladd(t195, t6 * -t192, times_exp(t167, t194)) / t196))
            t225 = t224 + where(t147, size46, 0.0) + where(t155, size47, 0.0)
            t226 = where(t171, abs(y3 * (times_exp(t173, t194) / t196)), 0.0)
            t227 = t225 + where(t163, size48, 0.0) + t226
            t228 = (t222 <= t227) & (t227 < inf) & t177 & t183 & t180
            t229 = (t222 <= at_least(size44, 2.2250738585072014e-308)) | t228 | (size44 == inf)
            t230 = t188 & ~(t221 & (8.97e-16 * (t219 + t220) <= size42) & (y3 == y3) & t229)

            def rare3() -> Lanes:
                t231 = mean0 - mean1
                t232 = mean0 + mean1
                t233 = muladd(-2.0, x, t232)
                t234 = t231 * t233
                t235 = -0.5 * t234
                t236 = t235 / var0
                u2 = exp(t236)
                t237 = u2 * t9
                t238 = t237 / prior1
                t239 = 1.0 + t238
                t240 = 1.0 / t239
                size49 = abs(t231)
                size50 = abs(t232)
                t241 = t35 & ((size49 < 9e+307) | t75 | t63) & ((size50 < 9e+307) | t75 | t63)
                t242 = -2.0 * x
                size51 = abs(t242)
                size52 = abs(t233)
                t243 = t241 & t197 & t39 & (var1 == var0) & ((size51 < 9e+307) | t55)
                size53 = abs(t234)
                t244 = size49 == inf
                t245 = size52 == inf
                t246 = t243 & ((size52 < 9e+307) | (size51 == inf) | (size50 == inf))
                size54 = abs(t235)
                t247 = size53 == inf
                size55 = abs(t236)
                t248 = t246 & ((size53 < 9e+307) | t244 | t245) & ((size54 < 9e+307) | t247)
                t249 = size55 == inf
                t250 = t248 & ((size55 < 9e+307) | (size54 == inf) | t40 | t45)
                t251 = (size51 < 2.2250738585072014e-308) & ~(t83 | t55)
                t252 = t231 == 0.0
                t253 = t232 == 0.0
                t254 = t252 | t83 & t253
                t255 = (size53 < 2.2250738585072014e-308) & ~(t254 | t244 | t245)
                size56 = abs(t231 * (where(t251, x.like(4.450147717014403e-308), 0.0) + size50))
                t256 = (size54 < 2.2250738585072014e-308) & ~(t254 | t247)
                size57 = abs(-0.5 * (size56 + where(t255, x.like(4.450147717014403e-308), 0.0)))
                size58 = abs((size57 + where(t256, x.like(4.450147717014403e-308), 0.0)) / var0)
                t257 = where(t40, 0.0, size58)
                t258 = muladd(2.220446049250313e-16, t257, t236) < -3000.0
                t259 = (t257 <= 1110000000000000.0) | t258 | (t236 == -inf)
                size59 = abs(t237)
                t260 = u2 == inf
                size60 = abs(t238)
                t261 = t250 & ((u2 < 9e+307) | t249) & t259 & ((size59 < 9e+307) | t260 | t36)
                size61 = abs(t239)
                t262 = t261 & ((size60 < 9e+307) | (size59 == inf) | t37 | t38)
                t263 = where(t249, 0.0, abs(u2 * t257))
                t264 = (u2 < 2.2250738585072014e-308) & ~t249
                t265 = where(t264, var0.like(4.450147717014403e-308), 0.0)
                t266 = (size59 < 2.2250738585072014e-308) & ~(t99 | t260 | t36)
                t267 = where(t266, prior1.like(4.450147717014403e-308), 0.0)
                t268 = 8.97e-16 * where(t37, 0.0, abs((abs(t9 * (t263 + t265)) + t267) / prior1))
                t269 = t262 & ((size61 < 9e+307) | (size60 == inf)) & (t268 <= size61)
                size62 = abs(t9 * (muladd(2.0, where(t249, 0.0, abs(u2 * t236)), t263) + t265))
                size63 = abs(t240 * (where(t37, 0.0, abs((size62 + t267) / prior1)) / t239))
                t270 = 0.0714 * where(size61 == inf, 0.0, size63)
                size64 = abs(t240)
                size65 = abs(t240 * (t9 * (u2 * (-0.5 * (t231 * t242) / var0)) / prior1 / t239))
                t271 = t9 * (u2 * (-0.5 * muladd(t233, mean0, t231 * mean0) / var0)) / prior1
                t272 = t9 * (u2 * (-0.5 * muladd(t233, t150, t231 * mean1) / var0)) / prior1 / t239
                t273 = where(t129, size65, 0.0) + where(t139, abs(t240 * (t271 / t239)), 0.0)
                t274 = where(t155, abs(t240 * (t9 * (u2 * -t236) / prior1 / t239)), 0.0)
                t275 = where(t171, abs(t240 * ((u2 * t172 / prior1 - t238) / t239)), 0.0)
                t276 = t273 + where(t147, abs(t240 * t272), 0.0) + t274 + t275
                t277 = 2.87e-14 * size15
                t278 = (t270 <= t276) & (t276 < inf) & ((t277 <= size49) | t252)
                t279 = t270 <= at_least(size64, 2.2250738585072014e-308)
                t280 = t279 | t278 & ((t277 <= size50) | t253) & t177 | (size64 == inf)
                t281 = t230 & ~(t269 & (t240 == t240) & t280)
                return _gaussian_posterior_slow(t240, t281, x, mean0, mean1, var0, var1, prior1)

            return patch(y3, t230, rare3)

        return patch(y2, t188, rare2)

    return where(t5, patch(y, t187, rare), nan)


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
        t7 = t3 * (mean0 - mean1)
        t8 = intervals.exp(t7 * (-mean0 - mean1 + intervals.constant(x, 2.0) * x) / var0)
        t9 = var1 == var0
        return intervals.given(t8 / (t6 / prior1 + t8), t9)

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t10 = t3 * (mean0 - mean1)
        t11 = t10 * (mean0 + mean1 + intervals.constant(x, -2.0) * x) / var0
        t12 = var1 == var0
        return intervals.given(t / (t + intervals.exp(t11) * t6 / prior1), t12)

    t13 = intervals.constant(x, 0.0)
    t14 = (var0 >= t13) & (var1 >= t13) & (prior1 >= t13) & (prior1 <= t)
    return intervals.within(intervals.otherwise(y2, rare2), t14)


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
