"""Derivatives that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, convert, muladd, patch, sqrt, times_sign, where
from ..runtime.primitives import exp, times_exp


def _gaussian_posterior_by_x_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * var0
    t2 = x - mean0
    t3 = x - mean1
    t4 = muladd(-var1, t2 * t2, var0 * (t3 * t3)) / (var0 * var1) < 0.0
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = t7 * t8
    t10 = where(t4, t9, t)
    t11 = var0 * t3
    t12 = -t11
    t13 = var1 * t2
    t14 = t13 * t2
    t15 = muladd(t12, t3, t14)
    t16 = -t13
    t17 = t11 * t3
    t18 = muladd(t16, t2, t17)
    t19 = where(t4, t15, t18)
    t20 = -0.5 * t19
    t21 = t20 / var0
    t22 = t21 / var1
    t23 = times_exp(t10, t22)
    t24 = muladd(prior1, var0, t23)
    t25 = muladd(t7, t8, t23)
    t26 = where(t4, t24, t25)
    t27 = t / t26
    t28 = t27 * var1
    t29 = t28 / t26
    t30 = t29 * t6
    t31 = t30 * t8
    t32 = t2 / var0
    t33 = t3 / var1
    t34 = t32 - t33
    t35 = t31 * t34
    t36 = times_exp(t35, t22)
    size = abs(t5)
    t37 = abs(var0) == inf
    t38 = abs(var1) == inf
    t39 = var1 == 0.0
    t40 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t41 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t42 = var0 == 0.0
    t43 = (size < 2.2250738585072014e-308) & ~(t42 | t37 | t38)
    t44 = where(t43, var1.like(4.450147717014403e-308), 0.0)
    t45 = where(size == inf, 0.0, abs(0.5 * (t44 / t6)))
    t46 = t40 & ((size < 9e+307) | t37 | t38 | t39) & t41 & (8.97e-16 * t44 <= size)
    t47 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t23)
    size3 = abs(t10)
    t48 = size3 == inf
    size4 = abs(t22)
    t49 = size4 == inf
    t50 = t22 < 0.0
    t51 = size4 < inf
    t52 = t46 & (8.97e-16 * t45 <= t6) & t47 & ((size2 < 9e+307) | t48 | t49)
    t53 = t12 * t3
    size5 = abs(t53)
    size6 = abs(t11)
    t54 = t3 == 0.0
    t55 = t42 | t54
    size7 = abs(t3)
    t56 = size7 == inf
    t57 = (size6 < 2.2250738585072014e-308) & ~(t55 | t37 | t56)
    size8 = abs(t3 * where(t57, mean1.like(4.450147717014403e-308), 0.0))
    t58 = size6 == inf
    t59 = ~(t55 | t54 | t58 | t56)
    t60 = (size5 < 2.2250738585072014e-308) & t59
    t61 = size8 + where(t60, mean1.like(4.450147717014403e-308), 0.0)
    size9 = abs(t14)
    size10 = abs(t13)
    t62 = t2 == 0.0
    t63 = t39 | t62
    size11 = abs(t2)
    t64 = size11 == inf
    t65 = (size10 < 2.2250738585072014e-308) & ~(t63 | t38 | t64)
    size12 = abs(t2 * where(t65, mean0.like(4.450147717014403e-308), 0.0))
    t66 = size10 == inf
    t67 = ~(t63 | t62 | t66 | t64)
    t68 = (size9 < 2.2250738585072014e-308) & t67
    t69 = size12 + where(t68, mean0.like(4.450147717014403e-308), 0.0)
    t70 = t16 * t2
    size13 = abs(t70)
    t71 = (size13 < 2.2250738585072014e-308) & t67
    t72 = size12 + where(t71, mean0.like(4.450147717014403e-308), 0.0)
    size14 = abs(t17)
    t73 = (size14 < 2.2250738585072014e-308) & t59
    t74 = size8 + where(t73, mean1.like(4.450147717014403e-308), 0.0)
    t75 = muladd(2.0, size13, t72) + muladd(2.0, size14, t74)
    t76 = -0.5 * where(t4, muladd(2.0, size5, t61) + muladd(2.0, size9, t69), t75)
    size15 = abs(t20)
    t77 = t19 == 0.0
    t78 = abs(t19) == inf
    t79 = (size15 < 2.2250738585072014e-308) & ~(t77 | t78)
    size16 = abs((abs(t76) + where(t79, mean1.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t21)
    t80 = size15 == inf
    t81 = (size17 < 2.2250738585072014e-308) & ~(t77 | t80 | t37)
    t82 = where(t81, mean1.like(4.450147717014403e-308), 0.0)
    t83 = where(t38, 0.0, abs((where(t37, 0.0, size16) + t82) / var1))
    t84 = muladd(2.220446049250313e-16, t83, t22) < -3000.0
    t85 = (t83 <= 1110000000000000.0) | t84 | (t22 == -inf)
    t86 = ~t4
    size18 = abs(t7)
    t87 = t6 == inf
    size19 = abs(t9)
    t88 = size18 == inf
    size20 = abs(t8)
    t89 = size20 == inf
    t90 = ((size18 < 9e+307) | t38 | t87) & ((size19 < 9e+307) | t88 | t89)
    size21 = abs(t)
    t91 = size21 == inf
    t92 = size2 == inf
    t93 = t86 | (t86 | t90) & ((abs(t24) < 9e+307) | t91 | t92)
    t94 = t4 | t90 & ((abs(t25) < 9e+307) | (size19 == inf) | t92)
    size22 = abs(t27)
    size23 = abs(t26)
    t95 = size23 == inf
    t96 = t26 == 0.0
    t97 = t52 & (t50 & (size3 < inf) | t51) & t85 & t93 & t94
    t98 = t97 & ((size22 < 9e+307) | t91 | t95 | t96)
    t99 = (prior1 == 0.0) | t42
    t100 = (size21 < 2.2250738585072014e-308) & ~(t99 | (abs(prior1) == inf) | t37)
    t101 = where(t100, var0.like(4.450147717014403e-308), 0.0)
    t102 = t39 | t42
    t103 = (size18 < 2.2250738585072014e-308) & ~(t102 | t38 | t87)
    t104 = t8 * (abs(var1 * t45) + where(t103, var0.like(4.450147717014403e-308), 0.0))
    t105 = t8 == 0.0
    t106 = (size19 < 2.2250738585072014e-308) & ~(t102 | t105 | t88 | t89)
    t107 = abs(t104) + where(t106, prior1.like(4.450147717014403e-308), 0.0)
    t108 = where(t48, 0.0, abs(times_exp(where(t4, t107, t101), t22)))
    t109 = where(t49, 0.0, abs(t23 * t83))
    t110 = (size2 < 2.2250738585072014e-308) & ~((t10 == 0.0) | t48 | t49)
    t111 = where(t110, prior1.like(4.450147717014403e-308), 0.0)
    t112 = t108 + t109 + t111
    t113 = where(t4, t101 + t112, t107 + t112)
    t114 = t98 & ((t26 != 0.0) | (times_sign(1.0, t26) > 0.0))
    size24 = abs(t28)
    t115 = size22 == inf
    size25 = abs(t29)
    t116 = size24 == inf
    t117 = t114 & (8.97e-16 * t113 <= size23) & ((size24 < 9e+307) | t115 | t38)
    size26 = abs(t30)
    t118 = size25 == inf
    t119 = t117 & ((size25 < 9e+307) | t116 | t95 | t96)
    t120 = where(t95, 0.0, abs(t101 / t26))
    t121 = t113 / t26
    t122 = (size22 < 2.2250738585072014e-308) & ~(t99 | t91 | t95)
    t123 = where(t122, mean1.like(4.450147717014403e-308), 0.0)
    t124 = t99 | t39
    t125 = (size24 < 2.2250738585072014e-308) & ~(t124 | t115 | t38)
    t126 = where(t125, mean1.like(4.450147717014403e-308), 0.0)
    t127 = (abs(var1 * (t120 + where(t95, 0.0, abs(t27 * t121)) + t123)) + t126) / t26
    t128 = (size25 < 2.2250738585072014e-308) & ~(t124 | t116 | t95)
    t129 = where(t128, mean1.like(4.450147717014403e-308), 0.0)
    t130 = where(t95, 0.0, abs(t127)) + where(t95, 0.0, abs(t29 * t121)) + t129
    size27 = abs(t31)
    t131 = size26 == inf
    t132 = t119 & ((size26 < 9e+307) | t118 | t87) & (8.97e-16 * t130 <= size25)
    size28 = abs(x)
    t133 = size28 == inf
    t134 = (size11 < 9e+307) | t133 | (abs(mean0) == inf)
    size29 = abs(t32)
    t135 = t132 & ((size27 < 9e+307) | t131 | t89) & t134
    t136 = (size7 < 9e+307) | t133 | (abs(mean1) == inf)
    size30 = abs(t33)
    t137 = t135 & ((size29 < 9e+307) | t64 | t37 | t42) & t136
    size31 = abs(t34)
    t138 = (size31 < 9e+307) | (size29 == inf) | (size30 == inf)
    size32 = abs(t35)
    t139 = size27 == inf
    t140 = size31 == inf
    t141 = t137 & ((size30 < 9e+307) | t56 | t38 | t39) & t138
    size33 = abs(t29 * t45)
    t142 = t124 | t42
    t143 = (size26 < 2.2250738585072014e-308) & ~(t142 | t118 | t87)
    t144 = where(t143, mean1.like(4.450147717014403e-308), 0.0)
    t145 = t142 | t105
    t146 = (size27 < 2.2250738585072014e-308) & ~(t145 | t131 | t89)
    t147 = where(t146, mean1.like(4.450147717014403e-308), 0.0)
    t148 = 8.97e-16 * (abs(t8 * (abs(t6 * t130) + size33 + t144)) + t147) <= size27
    t149 = (size29 < 2.2250738585072014e-308) & ~(t62 | t64 | t37)
    t150 = (size30 < 2.2250738585072014e-308) & ~(t54 | t56 | t38)
    t151 = muladd(1.41, size29, where(t149, var0.like(4.450147717014403e-308), 0.0))
    t152 = muladd(1.41, size30, where(t150, var1.like(4.450147717014403e-308), 0.0))
    t153 = t151 + t152
    t154 = t141 & ((size32 < 9e+307) | t139 | t140) & t148
    t155 = t154 & (8.97e-16 * t153 <= size31) & ((size6 < 9e+307) | t37 | t56)
    t156 = ((size5 < 9e+307) | t58 | t56) & ((size9 < 9e+307) | t66 | t64)
    t157 = t86 | t156 & ((abs(t15) < 9e+307) | (size5 == inf) | (size9 == inf))
    t158 = ((size13 < 9e+307) | t66 | t64) & ((size14 < 9e+307) | t58 | t56)
    t159 = t4 | t158 & ((abs(t18) < 9e+307) | (size13 == inf) | (size14 == inf))
    t160 = t155 & ((size10 < 9e+307) | t38 | t64) & t157 & t159
    t161 = t160 & ((size15 < 9e+307) | t78) & ((size17 < 9e+307) | t80 | t37 | t42)
    size34 = abs(t36)
    t162 = size32 == inf
    t163 = t161 & ((size4 < 9e+307) | (size17 == inf) | t38 | t39)
    t164 = t163 & ((size34 < 9e+307) | t162 | t49) & (t50 & (size32 < inf) | t51)
    t165 = t108 + muladd(1.73, where(t49, 0.0, abs(t23 * t22)), t109) + t111
    t166 = where(t4, t101 + t165, t107 + t165) / t26
    t167 = (abs(var1 * (t120 + where(t95, 0.0, abs(t27 * t166)) + t123)) + t126) / t26
    t168 = t6 * (where(t95, 0.0, abs(t167)) + where(t95, 0.0, abs(t29 * t166)) + t129)
    t169 = (size32 < 2.2250738585072014e-308) & ~(t145 | t62 & t54 | t139 | t140)
    t170 = abs(t34 * (abs(t8 * (abs(t168) + size33 + t144)) + t147)) + abs(t31 * t153)
    t171 = times_exp(t170 + where(t169, mean1.like(4.450147717014403e-308), 0.0), t22)
    t172 = where(t49, 0.0, abs(t36 * t22))
    t173 = muladd(1.73, t172, where(t49, 0.0, abs(t36 * t83)))
    t174 = 0.0759 * (where(t162, 0.0, abs(t171)) + t173)
    t175 = var0 * x
    t176 = var1 * x
    t177 = muladd(t3, -t175, t12 * x) + muladd(t2, t176, t13 * x)
    t178 = where(t4, t177, muladd(t2, -t176, t16 * x) + muladd(t3, t175, t11 * x))
    t179 = -0.5 * t178 / var0 / var1
    t180 = t23 * t179 / t26
    t181 = t8 * (t6 * (var1 * -(t27 * t180) / t26 - t29 * t180))
    t182 = times_exp(muladd(t34, t181, t31 * (x / var0 - x / var1)), t22)
    t183 = -mean0
    t184 = var1 * t183
    t185 = where(t4, muladd(t2, t184, t13 * t183), muladd(t2, -t184, t16 * t183))
    t186 = -0.5 * t185 / var0 / var1
    t187 = t23 * t186 / t26
    t188 = t8 * (t6 * (var1 * -(t27 * t187) / t26 - t29 * t187))
    t189 = muladd(t36, t186, times_exp(muladd(t34, t188, t31 * (t183 / var0)), t22))
    t190 = where(x != 1.0, abs(muladd(t36, t179, t182)), 0.0)
    t191 = -mean1
    t192 = var0 * t191
    t193 = where(t4, muladd(t3, -t192, t12 * t191), muladd(t3, t192, t11 * t191))
    t194 = -0.5 * t193 / var0 / var1
    t195 = t23 * t194 / t26
    t196 = t8 * (t6 * (var1 * -(t27 * t195) / t26 - t29 * t195))
    t197 = muladd(t36, t194, times_exp(muladd(t34, t196, t31 * -(t191 / var1)), t22))
    t198 = t190 + where(mean0 != 1.0, abs(t189), 0.0)
    t199 = (-0.5 * where(t4, t53, t17) / var0 - t21) / var1
    t200 = 0.5 * (t5 / t6)
    t201 = var1 * t200
    t202 = muladd(t23, t199, times_exp(where(t4, t8 * t201, t), t22))
    t203 = where(t4, muladd(prior1, var0, t202), muladd(t8, t201, t202)) / t26
    t204 = t8 * muladd(t6, var1 * (t27 - t27 * t203) / t26 - t29 * t203, t29 * t200)
    size35 = abs(muladd(t36, t199, times_exp(muladd(t34, t204, t31 * -t32), t22)))
    t205 = -0.5 * where(t4, t14, t70) / var0 / var1 - t22
    t206 = 0.5 * (-t5 / t6)
    t207 = muladd(var1, t6, var1 * t206)
    t208 = muladd(t23, t205, times_exp(where(t4, t8 * t207, 0.0), t22))
    t209 = where(t4, t208, muladd(t8, t207, t208)) / t26
    t210 = muladd(t6, muladd(var1, -(t27 * t209), t28) / t26 - t29 * t209, t29 * t206)
    size36 = abs(muladd(t36, t205, times_exp(muladd(t34, t8 * t210, t31 * t33), t22)))
    t211 = t198 + where(mean1 != 1.0, abs(t197), 0.0) + where(var0 != 1.0, size35, 0.0)
    t212 = -prior1
    t213 = times_exp(where(t4, t7 * t212, t), t22)
    t214 = where(t4, muladd(prior1, var0, t213), muladd(t7, t212, t213)) / t26
    t215 = muladd(t8, t6 * (var1 * (t27 - t27 * t214) / t26 - t29 * t214), t30 * t212)
    t216 = where(prior1 != 1.0, abs(times_exp(t34 * t215, t22)), 0.0)
    t217 = t211 + where(var1 != 1.0, size36, 0.0) + t216
    t218 = 2.87e-14 * size28
    t219 = (t174 <= t217) & (t217 < inf) & ((size20 >= 2.87e-14) | t105)
    t220 = t219 & ((t218 <= size7) | t54) & ((t218 <= size11) | t62)
    t221 = (t174 <= at_least(size34, 2.2250738585072014e-308)) | t220 | (size34 == inf)
    t222 = ~(t164 & (t36 == t36) & t221)
    return _gaussian_posterior_by_x_rare(t36, t222, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_by_x_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * var0
    t2 = x - mean0
    t3 = x - mean1
    t4 = muladd(-var1, t2 * t2, var0 * (t3 * t3)) / (var0 * var1) < 0.0
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = t7 * t8
    t10 = where(t4, t9, t)
    t11 = var0 * t3
    t12 = -t11
    t13 = var1 * t2
    t14 = t13 * t2
    t15 = muladd(t12, t3, t14)
    t16 = -t13
    t17 = t11 * t3
    t18 = muladd(t16, t2, t17)
    t19 = where(t4, t15, t18)
    t20 = -0.5 * t19
    t21 = t20 / var0
    t22 = t21 / var1
    t23 = times_exp(t10, t22)
    t24 = muladd(prior1, var0, t23)
    t25 = muladd(t7, t8, t23)
    t26 = where(t4, t24, t25)
    t27 = t / t26
    t28 = t27 * var1
    t29 = t28 / t26
    t30 = t29 * t6
    t31 = t30 * t8
    t32 = t2 / var0
    t33 = t3 / var1
    t34 = t32 - t33
    t35 = t31 * t34
    t36 = times_exp(t35, t22)
    size = abs(t5)
    t37 = abs(var0) == inf
    t38 = abs(var1) == inf
    t39 = var1 == 0.0
    t40 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t41 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t42 = var0 == 0.0
    t43 = (size < 1.1754943508222875e-38) & ~(t42 | t37 | t38)
    t44 = where(t43, var1.like(2.350988701644575e-38), 0.0)
    t45 = where(size == inf, 0.0, abs(0.5 * (t44 / t6)))
    t46 = t40 & ((size < 2e+38) | t37 | t38 | t39) & t41 & (4.82e-07 * t44 <= size)
    t47 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t23)
    size3 = abs(t10)
    t48 = size3 == inf
    size4 = abs(t22)
    t49 = size4 == inf
    t50 = t22 < 0.0
    t51 = size4 < inf
    t52 = t46 & (4.82e-07 * t45 <= t6) & t47 & ((size2 < 2e+38) | t48 | t49)
    t53 = t12 * t3
    size5 = abs(t53)
    size6 = abs(t11)
    t54 = t3 == 0.0
    t55 = t42 | t54
    size7 = abs(t3)
    t56 = size7 == inf
    t57 = (size6 < 1.1754943508222875e-38) & ~(t55 | t37 | t56)
    size8 = abs(t3 * where(t57, mean1.like(2.350988701644575e-38), 0.0))
    t58 = size6 == inf
    t59 = ~(t55 | t54 | t58 | t56)
    t60 = (size5 < 1.1754943508222875e-38) & t59
    t61 = size8 + where(t60, mean1.like(2.350988701644575e-38), 0.0)
    size9 = abs(t14)
    size10 = abs(t13)
    t62 = t2 == 0.0
    t63 = t39 | t62
    size11 = abs(t2)
    t64 = size11 == inf
    t65 = (size10 < 1.1754943508222875e-38) & ~(t63 | t38 | t64)
    size12 = abs(t2 * where(t65, mean0.like(2.350988701644575e-38), 0.0))
    t66 = size10 == inf
    t67 = ~(t63 | t62 | t66 | t64)
    t68 = (size9 < 1.1754943508222875e-38) & t67
    t69 = size12 + where(t68, mean0.like(2.350988701644575e-38), 0.0)
    t70 = t16 * t2
    size13 = abs(t70)
    t71 = (size13 < 1.1754943508222875e-38) & t67
    t72 = size12 + where(t71, mean0.like(2.350988701644575e-38), 0.0)
    size14 = abs(t17)
    t73 = (size14 < 1.1754943508222875e-38) & t59
    t74 = size8 + where(t73, mean1.like(2.350988701644575e-38), 0.0)
    t75 = muladd(2.0, size13, t72) + muladd(2.0, size14, t74)
    t76 = -0.5 * where(t4, muladd(2.0, size5, t61) + muladd(2.0, size9, t69), t75)
    size15 = abs(t20)
    t77 = t19 == 0.0
    t78 = abs(t19) == inf
    t79 = (size15 < 1.1754943508222875e-38) & ~(t77 | t78)
    size16 = abs((abs(t76) + where(t79, mean1.like(2.350988701644575e-38), 0.0)) / var0)
    size17 = abs(t21)
    t80 = size15 == inf
    t81 = (size17 < 1.1754943508222875e-38) & ~(t77 | t80 | t37)
    t82 = where(t37, 0.0, size16) + where(t81, mean1.like(2.350988701644575e-38), 0.0)
    t83 = where(t38, 0.0, abs(t82 / var1))
    t84 = (t83 <= 2080000.0) | (muladd(1.1920928955078125e-07, t83, t22) < -3000.0)
    t85 = ~t4
    size18 = abs(t7)
    t86 = t6 == inf
    size19 = abs(t9)
    t87 = size18 == inf
    size20 = abs(t8)
    t88 = size20 == inf
    t89 = ((size18 < 2e+38) | t38 | t86) & ((size19 < 2e+38) | t87 | t88)
    size21 = abs(t)
    t90 = size21 == inf
    t91 = size2 == inf
    t92 = t52 & (t50 & (size3 < inf) | t51) & (t84 | (t22 == -inf))
    t93 = t92 & (t85 | (t85 | t89) & ((abs(t24) < 2e+38) | t90 | t91))
    size22 = abs(t27)
    size23 = abs(t26)
    t94 = size23 == inf
    t95 = t26 == 0.0
    t96 = t93 & (t4 | t89 & ((abs(t25) < 2e+38) | (size19 == inf) | t91))
    t97 = (t26 != 0.0) | (times_sign(1.0, t26) > 0.0)
    t98 = (prior1 == 0.0) | t42
    t99 = (size21 < 1.1754943508222875e-38) & ~(t98 | (abs(prior1) == inf) | t37)
    t100 = where(t99, var0.like(2.350988701644575e-38), 0.0)
    t101 = t39 | t42
    t102 = (size18 < 1.1754943508222875e-38) & ~(t101 | t38 | t86)
    t103 = t8 * (abs(var1 * t45) + where(t102, var0.like(2.350988701644575e-38), 0.0))
    t104 = t8 == 0.0
    t105 = (size19 < 1.1754943508222875e-38) & ~(t101 | t104 | t87 | t88)
    t106 = abs(t103) + where(t105, prior1.like(2.350988701644575e-38), 0.0)
    t107 = where(t48, 0.0, abs(times_exp(where(t4, t106, t100), t22)))
    t108 = where(t49, 0.0, abs(t23 * t83))
    t109 = (size2 < 1.1754943508222875e-38) & ~((t10 == 0.0) | t48 | t49)
    t110 = where(t109, prior1.like(2.350988701644575e-38), 0.0)
    t111 = t107 + t108 + t110
    t112 = where(t4, t100 + t111, t106 + t111)
    t113 = t96 & ((size22 < 2e+38) | t90 | t94 | t95) & t97
    size24 = abs(t28)
    t114 = size22 == inf
    size25 = abs(t29)
    t115 = size24 == inf
    t116 = t113 & (4.82e-07 * t112 <= size23) & ((size24 < 2e+38) | t114 | t38)
    size26 = abs(t30)
    t117 = size25 == inf
    t118 = t116 & ((size25 < 2e+38) | t115 | t94 | t95)
    t119 = where(t94, 0.0, abs(t100 / t26))
    t120 = t112 / t26
    t121 = (size22 < 1.1754943508222875e-38) & ~(t98 | t90 | t94)
    t122 = where(t121, mean1.like(2.350988701644575e-38), 0.0)
    t123 = t98 | t39
    t124 = (size24 < 1.1754943508222875e-38) & ~(t123 | t114 | t38)
    t125 = where(t124, mean1.like(2.350988701644575e-38), 0.0)
    t126 = (abs(var1 * (t119 + where(t94, 0.0, abs(t27 * t120)) + t122)) + t125) / t26
    t127 = (size25 < 1.1754943508222875e-38) & ~(t123 | t115 | t94)
    t128 = where(t127, mean1.like(2.350988701644575e-38), 0.0)
    t129 = where(t94, 0.0, abs(t126)) + where(t94, 0.0, abs(t29 * t120)) + t128
    size27 = abs(t31)
    t130 = size26 == inf
    t131 = t118 & ((size26 < 2e+38) | t117 | t86) & (4.82e-07 * t129 <= size25)
    size28 = abs(x)
    t132 = size28 == inf
    t133 = (size11 < 2e+38) | t132 | (abs(mean0) == inf)
    size29 = abs(t32)
    t134 = t131 & ((size27 < 2e+38) | t130 | t88) & t133
    t135 = (size7 < 2e+38) | t132 | (abs(mean1) == inf)
    size30 = abs(t33)
    t136 = t134 & ((size29 < 2e+38) | t64 | t37 | t42) & t135
    size31 = abs(t34)
    t137 = (size31 < 2e+38) | (size29 == inf) | (size30 == inf)
    size32 = abs(t35)
    t138 = size27 == inf
    t139 = size31 == inf
    t140 = t136 & ((size30 < 2e+38) | t56 | t38 | t39) & t137
    size33 = abs(t29 * t45)
    t141 = t123 | t42
    t142 = (size26 < 1.1754943508222875e-38) & ~(t141 | t117 | t86)
    t143 = where(t142, mean1.like(2.350988701644575e-38), 0.0)
    t144 = t141 | t104
    t145 = (size27 < 1.1754943508222875e-38) & ~(t144 | t130 | t88)
    t146 = where(t145, mean1.like(2.350988701644575e-38), 0.0)
    t147 = 4.82e-07 * (abs(t8 * (abs(t6 * t129) + size33 + t143)) + t146) <= size27
    t148 = (size29 < 1.1754943508222875e-38) & ~(t62 | t64 | t37)
    t149 = (size30 < 1.1754943508222875e-38) & ~(t54 | t56 | t38)
    t150 = muladd(1.41, size29, where(t148, var0.like(2.350988701644575e-38), 0.0))
    t151 = muladd(1.41, size30, where(t149, var1.like(2.350988701644575e-38), 0.0))
    t152 = t150 + t151
    t153 = t140 & ((size32 < 2e+38) | t138 | t139) & t147 & (4.82e-07 * t152 <= size31)
    t154 = ((size5 < 2e+38) | t58 | t56) & ((size9 < 2e+38) | t66 | t64)
    t155 = t153 & ((size6 < 2e+38) | t37 | t56) & ((size10 < 2e+38) | t38 | t64)
    t156 = ((size13 < 2e+38) | t66 | t64) & ((size14 < 2e+38) | t58 | t56)
    t157 = t155 & (t85 | t154 & ((abs(t15) < 2e+38) | (size5 == inf) | (size9 == inf)))
    t158 = t4 | t156 & ((abs(t18) < 2e+38) | (size13 == inf) | (size14 == inf))
    t159 = t157 & t158 & ((size15 < 2e+38) | t78)
    t160 = (size4 < 2e+38) | (size17 == inf) | t38 | t39
    size34 = abs(t36)
    t161 = size32 == inf
    t162 = t159 & ((size17 < 2e+38) | t80 | t37 | t42) & t160
    t163 = t162 & ((size34 < 2e+38) | t161 | t49) & (t50 & (size32 < inf) | t51)
    t164 = t107 + muladd(1.73, where(t49, 0.0, abs(t23 * t22)), t108) + t110
    t165 = where(t4, t100 + t164, t106 + t164) / t26
    t166 = (abs(var1 * (t119 + where(t94, 0.0, abs(t27 * t165)) + t122)) + t125) / t26
    t167 = t6 * (where(t94, 0.0, abs(t166)) + where(t94, 0.0, abs(t29 * t165)) + t128)
    t168 = (size32 < 1.1754943508222875e-38) & ~(t144 | t62 & t54 | t138 | t139)
    t169 = abs(t34 * (abs(t8 * (abs(t167) + size33 + t143)) + t146)) + abs(t31 * t152)
    t170 = times_exp(t169 + where(t168, mean1.like(2.350988701644575e-38), 0.0), t22)
    t171 = where(t49, 0.0, abs(t36 * t22))
    t172 = muladd(1.73, t171, where(t49, 0.0, abs(t36 * t83)))
    t173 = 0.0759 * (where(t161, 0.0, abs(t170)) + t172)
    t174 = var0 * x
    t175 = var1 * x
    t176 = muladd(t3, -t174, t12 * x) + muladd(t2, t175, t13 * x)
    t177 = where(t4, t176, muladd(t2, -t175, t16 * x) + muladd(t3, t174, t11 * x))
    t178 = -0.5 * t177 / var0 / var1
    t179 = t23 * t178 / t26
    t180 = t8 * (t6 * (var1 * -(t27 * t179) / t26 - t29 * t179))
    t181 = times_exp(muladd(t34, t180, t31 * (x / var0 - x / var1)), t22)
    t182 = -mean0
    t183 = var1 * t182
    t184 = where(t4, muladd(t2, t183, t13 * t182), muladd(t2, -t183, t16 * t182))
    t185 = -0.5 * t184 / var0 / var1
    t186 = t23 * t185 / t26
    t187 = t8 * (t6 * (var1 * -(t27 * t186) / t26 - t29 * t186))
    t188 = muladd(t36, t185, times_exp(muladd(t34, t187, t31 * (t182 / var0)), t22))
    t189 = where(x != 1.0, abs(muladd(t36, t178, t181)), 0.0)
    t190 = -mean1
    t191 = var0 * t190
    t192 = where(t4, muladd(t3, -t191, t12 * t190), muladd(t3, t191, t11 * t190))
    t193 = -0.5 * t192 / var0 / var1
    t194 = t23 * t193 / t26
    t195 = t8 * (t6 * (var1 * -(t27 * t194) / t26 - t29 * t194))
    t196 = muladd(t36, t193, times_exp(muladd(t34, t195, t31 * -(t190 / var1)), t22))
    t197 = t189 + where(mean0 != 1.0, abs(t188), 0.0)
    t198 = (-0.5 * where(t4, t53, t17) / var0 - t21) / var1
    t199 = 0.5 * (t5 / t6)
    t200 = var1 * t199
    t201 = muladd(t23, t198, times_exp(where(t4, t8 * t200, t), t22))
    t202 = where(t4, muladd(prior1, var0, t201), muladd(t8, t200, t201)) / t26
    t203 = t8 * muladd(t6, var1 * (t27 - t27 * t202) / t26 - t29 * t202, t29 * t199)
    size35 = abs(muladd(t36, t198, times_exp(muladd(t34, t203, t31 * -t32), t22)))
    t204 = -0.5 * where(t4, t14, t70) / var0 / var1 - t22
    t205 = 0.5 * (-t5 / t6)
    t206 = muladd(var1, t6, var1 * t205)
    t207 = muladd(t23, t204, times_exp(where(t4, t8 * t206, 0.0), t22))
    t208 = where(t4, t207, muladd(t8, t206, t207)) / t26
    t209 = muladd(t6, muladd(var1, -(t27 * t208), t28) / t26 - t29 * t208, t29 * t205)
    size36 = abs(muladd(t36, t204, times_exp(muladd(t34, t8 * t209, t31 * t33), t22)))
    t210 = t197 + where(mean1 != 1.0, abs(t196), 0.0) + where(var0 != 1.0, size35, 0.0)
    t211 = -prior1
    t212 = times_exp(where(t4, t7 * t211, t), t22)
    t213 = where(t4, muladd(prior1, var0, t212), muladd(t7, t211, t212)) / t26
    t214 = muladd(t8, t6 * (var1 * (t27 - t27 * t213) / t26 - t29 * t213), t30 * t211)
    t215 = where(prior1 != 1.0, abs(times_exp(t34 * t214, t22)), 0.0)
    t216 = t210 + where(var1 != 1.0, size36, 0.0) + t215
    t217 = 1.54e-05 * size28
    t218 = (t173 <= t216) & (t216 < inf) & ((size20 >= 1.54e-05) | t104)
    t219 = t218 & ((t217 <= size7) | t54) & ((t217 <= size11) | t62)
    t220 = (t173 <= at_least(size34, 1.1754943508222875e-38)) | t219 | (size34 == inf)
    t221 = ~(t163 & (t36 == t36) & t220)
    t222 = convert(prior1, 64)
    t223 = convert(mean0, 64)
    t224 = convert(mean1, 64)
    t225 = convert(var0, 64)
    t226 = convert(var1, 64)
    t227 = convert(x, 64)
    return _gaussian_posterior_by_x_double(t36, t221, t227, t223, t224, t225, t226, t222)


def _gaussian_posterior_by_x_guarded(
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
    y = x.like(0.0)
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = prior1 == 0.0
    t8 = t5 & ~(t6 & t7 & t2 & t3 & t)

    def rare() -> Lanes:
        t9 = 1.0 - prior1
        t10 = x - mean1
        t11 = t10 / var1
        t12 = x - mean0
        t13 = t12 / var0
        t14 = t11 - t13
        t15 = t9 * t14
        t16 = t15 / prior1
        t17 = var0 / var1
        t18 = sqrt(t17)
        t19 = t16 / t18
        t20 = t9 / prior1
        t21 = t20 / t18
        t22 = -0.5 * t12
        t23 = t22 / var0
        t24 = 0.5 * t10
        t25 = t24 / var1
        t26 = t25 * t10
        t27 = muladd(t23, t12, t26)
        t28 = times_exp(t21, t27)
        t29 = 1.0 + t28
        t30 = t19 / t29
        t31 = t30 / t29
        t32 = times_exp(t31, t27)
        t33 = -t32
        t34 = t6 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0))
        t35 = t34 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0))
        size = abs(t17)
        t36 = abs(var0) == inf
        t37 = abs(var1) == inf
        t38 = var1 == 0.0
        t39 = t35 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0))
        t40 = var0 == 0.0
        t41 = (size < 2.2250738585072014e-308) & ~(t40 | t36 | t37)
        t42 = where(t41, var1.like(4.450147717014403e-308), 0.0)
        t43 = t39 & ((size < 9e+307) | t36 | t37 | t38) & (8.97e-16 * t42 <= size)
        t44 = where(size == inf, 0.0, abs(0.5 * (t42 / t18)))
        t45 = t43 & ((t18 != 0.0) | (times_sign(1.0, t18) > 0.0))
        size2 = abs(t20)
        size3 = abs(t9)
        t46 = size3 == inf
        t47 = abs(prior1) == inf
        size4 = abs(t21)
        t48 = size2 == inf
        t49 = t18 == inf
        t50 = t18 == 0.0
        t51 = t45 & (8.97e-16 * t44 <= t18) & ((size2 < 9e+307) | t46 | t47 | t7)
        size5 = abs(t10)
        size6 = abs(x)
        t52 = size6 == inf
        t53 = (size5 < 9e+307) | t52 | (abs(mean1) == inf)
        size7 = abs(t11)
        t54 = size5 == inf
        t55 = t51 & ((size4 < 9e+307) | t48 | t49 | t50) & t53
        size8 = abs(t12)
        t56 = (size8 < 9e+307) | t52 | (abs(mean0) == inf)
        size9 = abs(t13)
        t57 = size8 == inf
        t58 = t55 & ((size7 < 9e+307) | t54 | t37 | t38) & t56
        size10 = abs(t14)
        t59 = (size10 < 9e+307) | (size7 == inf) | (size9 == inf)
        size11 = abs(t15)
        t60 = size10 == inf
        t61 = t58 & ((size9 < 9e+307) | t57 | t36 | t40) & t59
        size12 = abs(t16)
        t62 = size11 == inf
        size13 = abs(t19)
        t63 = size12 == inf
        t64 = t61 & ((size11 < 9e+307) | t46 | t60) & ((size12 < 9e+307) | t62 | t47 | t7)
        size14 = abs(t22)
        size15 = abs(t23)
        t65 = size14 == inf
        t66 = t64 & ((size13 < 9e+307) | t63 | t49 | t50) & ((size14 < 9e+307) | t57)
        size16 = abs(t23 * t12)
        t67 = t66 & ((size15 < 9e+307) | t65 | t36 | t40)
        size17 = abs(t24)
        t68 = t67 & ((size16 < 9e+307) | (size15 == inf) | t57)
        size18 = abs(t25)
        t69 = size17 == inf
        size19 = abs(t26)
        t70 = t68 & ((size17 < 9e+307) | t54) & ((size18 < 9e+307) | t69 | t37 | t38)
        size20 = abs(t27)
        t71 = (size20 < 9e+307) | (size16 == inf) | (size19 == inf)
        size21 = abs(t28)
        t72 = size4 == inf
        t73 = size20 == inf
        t74 = t70 & ((size19 < 9e+307) | (size18 == inf) | t54) & t71
        t75 = t27 < 0.0
        t76 = size20 < inf
        t77 = t12 == 0.0
        t78 = t77 | t57
        t79 = (size14 < 2.2250738585072014e-308) & ~t78
        size22 = abs(where(t79, mean0.like(4.450147717014403e-308), 0.0) / var0)
        t80 = (size15 < 2.2250738585072014e-308) & ~(t77 | t65 | t36)
        t81 = where(t36, 0.0, size22) + where(t80, var0.like(4.450147717014403e-308), 0.0)
        t82 = t10 == 0.0
        t83 = t82 | t54
        t84 = (size17 < 2.2250738585072014e-308) & ~t83
        size23 = abs(where(t84, mean1.like(4.450147717014403e-308), 0.0) / var1)
        t85 = (size18 < 2.2250738585072014e-308) & ~(t82 | t69 | t37)
        t86 = where(t37, 0.0, size23) + where(t85, var1.like(4.450147717014403e-308), 0.0)
        t87 = muladd(2.0, size16, abs(t12 * t81)) + muladd(2.0, size19, abs(t10 * t86))
        t88 = muladd(2.220446049250313e-16, t87, t27) < -3000.0
        t89 = t74 & ((size21 < 9e+307) | t72 | t73) & (t75 & (size4 < inf) | t76)
        size24 = abs(t29)
        t90 = t89 & ((t87 <= 1110000000000000.0) | t88 | (t27 == -inf))
        size25 = abs(t30)
        t91 = size13 == inf
        t92 = size24 == inf
        t93 = t29 == 0.0
        t94 = t90 & ((size24 < 9e+307) | (size21 == inf))
        t95 = t9 == 0.0
        t96 = (size2 < 2.2250738585072014e-308) & ~(t95 | t46 | t47)
        size26 = abs(where(t96, prior1.like(4.450147717014403e-308), 0.0) / t18)
        t97 = t44 / t18
        t98 = (size4 < 2.2250738585072014e-308) & ~(t95 | t48 | t49)
        t99 = where(t49, 0.0, size26) + where(t49, 0.0, abs(t21 * t97))
        t100 = times_exp(t99 + where(t98, var1.like(4.450147717014403e-308), 0.0), t27)
        t101 = where(t72, 0.0, abs(t100))
        t102 = where(t73, 0.0, abs(t28 * t87))
        t103 = t94 & ((size25 < 9e+307) | t91 | t92 | t93)
        size27 = abs(t31)
        t104 = size25 == inf
        t105 = t103 & (8.97e-16 * (t101 + t102) <= size24)
        size28 = abs(t32)
        t106 = size27 == inf
        t107 = t105 & ((size27 < 9e+307) | t104 | t92 | t93)
        t108 = t107 & ((size28 < 9e+307) | t106 | t73) & (t75 & (size27 < inf) | t76)
        t109 = (size7 < 2.2250738585072014e-308) & ~(t83 | t37)
        t110 = (size9 < 2.2250738585072014e-308) & ~(t78 | t36)
        t111 = muladd(1.41, size7, where(t109, var1.like(4.450147717014403e-308), 0.0))
        t112 = muladd(1.41, size9, where(t110, var0.like(4.450147717014403e-308), 0.0))
        t113 = t95 | t82 & t77
        t114 = (size11 < 2.2250738585072014e-308) & ~(t113 | t46 | t60)
        t115 = where(t114, var0.like(4.450147717014403e-308), 0.0)
        t116 = (size12 < 2.2250738585072014e-308) & ~(t113 | t62 | t47)
        t117 = where(t47, 0.0, abs((abs(t9 * (t111 + t112)) + t115) / prior1))
        size29 = abs((t117 + where(t116, var0.like(4.450147717014403e-308), 0.0)) / t18)
        t118 = (size13 < 2.2250738585072014e-308) & ~(t113 | t63 | t49)
        t119 = where(t49, 0.0, size29) + where(t49, 0.0, abs(t19 * t97))
        size30 = abs((t119 + where(t118, var0.like(4.450147717014403e-308), 0.0)) / t29)
        t120 = (t101 + (t102 + where(t73, 0.0, abs(t28 * t27)))) / t29
        t121 = (size25 < 2.2250738585072014e-308) & ~(t113 | t91 | t92)
        t122 = where(t92, 0.0, size30) + where(t92, 0.0, abs(t30 * t120))
        size31 = abs((t122 + where(t121, var0.like(4.450147717014403e-308), 0.0)) / t29)
        t123 = (size27 < 2.2250738585072014e-308) & ~(t113 | t104 | t92)
        t124 = where(t92, 0.0, size31) + where(t92, 0.0, abs(t31 * t120))
        t125 = times_exp(t124 + where(t123, var0.like(4.450147717014403e-308), 0.0), t27)
        t126 = where(t73, 0.0, abs(t32 * t87)) + where(t73, 0.0, abs(t32 * t27))
        t127 = 0.0755 * (where(t106, 0.0, abs(t125)) + t126)
        t128 = muladd(t12, -0.5 * x / var0, t23 * x) + muladd(t10, 0.5 * x / var1, t25 * x)
        t129 = t28 * t128 / t29
        t130 = (t9 * (x / var1 - x / var0) / prior1 / t18 / t29 - t30 * t129) / t29
        size32 = abs(muladd(t32, t128, times_exp(t130 - t31 * t129, t27)))
        t131 = -mean0
        t132 = muladd(t12, 0.5 * mean0 / var0, t23 * t131)
        t133 = t28 * t132 / t29
        t134 = (t9 * -(t131 / var0) / prior1 / t18 / t29 - t30 * t133) / t29 - t31 * t133
        t135 = where(mean0 != 1.0, abs(muladd(t32, t132, times_exp(t134, t27))), 0.0)
        t136 = -mean1
        t137 = muladd(t10, -0.5 * mean1 / var1, t25 * t136)
        t138 = t28 * t137 / t29
        t139 = (t9 * (t136 / var1) / prior1 / t18 / t29 - t30 * t138) / t29 - t31 * t138
        t140 = where(mean1 != 1.0, abs(muladd(t32, t137, times_exp(t139, t27))), 0.0)
        t141 = t12 * -t23
        t142 = 0.5 * (t17 / t18) / t18
        t143 = muladd(t28, t141, times_exp(-(t21 * t142), t27)) / t29
        t144 = ((t9 * t13 / prior1 / t18 - t19 * t142) / t29 - t30 * t143) / t29
        size33 = abs(muladd(t32, t141, times_exp(t144 - t31 * t143, t27)))
        t145 = t10 * -t25
        t146 = 0.5 * (-t17 / t18) / t18
        t147 = muladd(t28, t145, times_exp(-(t21 * t146), t27)) / t29
        t148 = ((t9 * -t11 / prior1 / t18 - t19 * t146) / t29 - t30 * t147) / t29
        size34 = abs(muladd(t32, t145, times_exp(t148 - t31 * t147, t27)))
        t149 = where(x != 1.0, size32, 0.0) + t135 + t140 + where(var0 != 1.0, size33, 0.0)
        t150 = -prior1
        t151 = times_exp((t150 / prior1 - t20) / t18, t27) / t29
        t152 = ((t14 * t150 / prior1 - t16) / t18 / t29 - t30 * t151) / t29 - t31 * t151
        t153 = where(prior1 != 1.0, abs(times_exp(t152, t27)), 0.0)
        t154 = t149 + where(var1 != 1.0, size34, 0.0) + t153
        t155 = 2.87e-14 * size6
        t156 = (t127 <= t154) & (t154 < inf) & ((size3 >= 2.87e-14) | t95)
        t157 = t156 & ((t155 <= size5) | t82) & ((t155 <= size8) | t77)
        t158 = (t127 <= at_least(size28, 2.2250738585072014e-308)) | t157 | (size28 == inf)
        t159 = t8 & ~(t108 & (t33 == t33) & t158)
        return _gaussian_posterior_by_x_slow(t33, t159, x, mean0, mean1, var0, var1, prior1)

    return where(t5, patch(y, t8, rare), nan)


def _gaussian_posterior_by_x_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x - mean1
    t2 = intervals.constant(x, -0.5)
    t3 = x - mean0
    t4 = intervals.constant(x, 0.5) * (t * t) / var1 + t2 * (t3 * t3) / var0
    t5 = intervals.constant(x, 1.0)
    t6 = t5 - prior1
    t7 = intervals.exp(t4) * t6
    t8 = prior1 * intervals.sqrt(var0 / var1)
    t9 = t5 + t7 / t8
    y = -(t7 * (t / var1 - t3 / var0) / (t8 * (t9 * t9)))

    def rare() -> intervals.Interval:
        t10 = mean1 - mean0
        t11 = t2 * t10 * (-mean0 - mean1 + intervals.constant(x, 2.0) * x) / var0
        t12 = intervals.exp(t11) * t6
        t13 = t5 + t12 / prior1
        return intervals.given(t12 * t10 / (prior1 * var0 * (t13 * t13)), var1 == var0)

    t14 = intervals.constant(x, 0.0)
    t15 = (var0 >= t14) & (var1 >= t14) & (prior1 >= t14) & (prior1 <= t5)
    return intervals.within(intervals.otherwise(y, rare), t15)


_gaussian_posterior_by_x_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_x_exact = LastResort(f"{__name__}:e49efbf97d729e5d17bc.exact")
_gaussian_posterior_by_x_slow = Deferred(
    f"{__name__}:e49efbf97d729e5d17bc.slow",
    intervals.extended(_gaussian_posterior_by_x_enclosure, _gaussian_posterior_by_x_ends, _gaussian_posterior_by_x_exact),
)
_gaussian_posterior_by_x_rare = Deferred(
    f"{__name__}:e49efbf97d729e5d17bc.rare",
    _gaussian_posterior_by_x_guarded,
)
_gaussian_posterior_by_x_double = Deferred(
    f"{__name__}:e49efbf97d729e5d17bc.double",
    _gaussian_posterior_by_x_float64,
)


_gaussian_posterior_by_x = Elementwise(
    "gaussian_posterior_by_x",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_posterior_by_x_float64,
    float32=_gaussian_posterior_by_x_float32,
)


@_gaussian_posterior_by_x.exposed
def gaussian_posterior_by_x(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-(1 - prior1)*((-mean1 + x)/var1 - (-mean0 + x)/var0)*exp((-mean1 +
    x)**2/(2*var1) - (-mean0 + x)**2/(2*var0))/(prior1*sqrt(var0/var1)*(1 + (1 -
    prior1)*exp((-mean1 + x)**2/(2*var1) - (-mean0 +
    x)**2/(2*var0))/(prior1*sqrt(var0/var1)))**2)`` for ``var0 > 0 and var1 > 0 and prior1 > 0
    and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_posterior_by_x.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_posterior_by_mean0_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * var1
    t2 = x - mean0
    t3 = x - mean1
    t4 = muladd(-var1, t2 * t2, var0 * (t3 * t3)) / (var0 * var1) < 0.0
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = t7 * t8
    t10 = prior1 * var0
    t11 = where(t4, t9, t10)
    t12 = var0 * t3
    t13 = -t12
    t14 = var1 * t2
    t15 = t14 * t2
    t16 = muladd(t13, t3, t15)
    t17 = -t14
    t18 = t12 * t3
    t19 = muladd(t17, t2, t18)
    t20 = where(t4, t16, t19)
    t21 = -0.5 * t20
    t22 = t21 / var0
    t23 = t22 / var1
    t24 = times_exp(t11, t23)
    t25 = muladd(prior1, var0, t24)
    t26 = muladd(t7, t8, t24)
    t27 = where(t4, t25, t26)
    t28 = t / t27
    t29 = t28 * t6
    t30 = t29 / t27
    t31 = t30 * t8
    t32 = t31 * t2
    t33 = times_exp(t32, t23)
    t34 = -t33
    size = abs(t5)
    t35 = abs(var0) == inf
    t36 = abs(var1) == inf
    t37 = var1 == 0.0
    t38 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t39 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t40 = var0 == 0.0
    t41 = (size < 2.2250738585072014e-308) & ~(t40 | t35 | t36)
    t42 = where(t41, var1.like(4.450147717014403e-308), 0.0)
    t43 = where(size == inf, 0.0, abs(0.5 * (t42 / t6)))
    t44 = t38 & ((size < 9e+307) | t35 | t36 | t37) & t39 & (8.97e-16 * t42 <= size)
    t45 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t24)
    size3 = abs(t11)
    t46 = size3 == inf
    size4 = abs(t23)
    t47 = size4 == inf
    t48 = t23 < 0.0
    t49 = size4 < inf
    t50 = t44 & (8.97e-16 * t43 <= t6) & t45 & ((size2 < 9e+307) | t46 | t47)
    t51 = t13 * t3
    size5 = abs(t51)
    size6 = abs(t12)
    t52 = t3 == 0.0
    t53 = t40 | t52
    size7 = abs(t3)
    t54 = size7 == inf
    t55 = (size6 < 2.2250738585072014e-308) & ~(t53 | t35 | t54)
    size8 = abs(t3 * where(t55, mean1.like(4.450147717014403e-308), 0.0))
    t56 = size6 == inf
    t57 = ~(t53 | t52 | t56 | t54)
    t58 = (size5 < 2.2250738585072014e-308) & t57
    t59 = size8 + where(t58, mean1.like(4.450147717014403e-308), 0.0)
    size9 = abs(t15)
    size10 = abs(t14)
    t60 = t2 == 0.0
    t61 = t37 | t60
    size11 = abs(t2)
    t62 = size11 == inf
    t63 = (size10 < 2.2250738585072014e-308) & ~(t61 | t36 | t62)
    size12 = abs(t2 * where(t63, mean0.like(4.450147717014403e-308), 0.0))
    t64 = size10 == inf
    t65 = ~(t61 | t60 | t64 | t62)
    t66 = (size9 < 2.2250738585072014e-308) & t65
    t67 = size12 + where(t66, mean0.like(4.450147717014403e-308), 0.0)
    t68 = t17 * t2
    size13 = abs(t68)
    t69 = (size13 < 2.2250738585072014e-308) & t65
    t70 = size12 + where(t69, mean0.like(4.450147717014403e-308), 0.0)
    size14 = abs(t18)
    t71 = (size14 < 2.2250738585072014e-308) & t57
    t72 = size8 + where(t71, mean1.like(4.450147717014403e-308), 0.0)
    t73 = muladd(2.0, size13, t70) + muladd(2.0, size14, t72)
    t74 = -0.5 * where(t4, muladd(2.0, size5, t59) + muladd(2.0, size9, t67), t73)
    size15 = abs(t21)
    t75 = t20 == 0.0
    t76 = abs(t20) == inf
    t77 = (size15 < 2.2250738585072014e-308) & ~(t75 | t76)
    size16 = abs((abs(t74) + where(t77, mean1.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t22)
    t78 = size15 == inf
    t79 = (size17 < 2.2250738585072014e-308) & ~(t75 | t78 | t35)
    t80 = where(t79, mean1.like(4.450147717014403e-308), 0.0)
    t81 = where(t36, 0.0, abs((where(t35, 0.0, size16) + t80) / var1))
    t82 = muladd(2.220446049250313e-16, t81, t23) < -3000.0
    t83 = (t81 <= 1110000000000000.0) | t82 | (t23 == -inf)
    t84 = ~t4
    size18 = abs(t7)
    t85 = t6 == inf
    size19 = abs(t9)
    t86 = size18 == inf
    size20 = abs(t8)
    t87 = size20 == inf
    t88 = ((size18 < 9e+307) | t36 | t85) & ((size19 < 9e+307) | t86 | t87)
    size21 = abs(t10)
    t89 = size2 == inf
    t90 = t84 | (t84 | t88) & ((abs(t25) < 9e+307) | (size21 == inf) | t89)
    t91 = t4 | t88 & ((abs(t26) < 9e+307) | (size19 == inf) | t89)
    size22 = abs(t28)
    size23 = abs(t)
    t92 = size23 == inf
    size24 = abs(t27)
    t93 = size24 == inf
    t94 = t27 == 0.0
    t95 = t50 & (t48 & (size3 < inf) | t49) & t83 & t90 & t91
    t96 = t95 & ((size22 < 9e+307) | t92 | t93 | t94)
    t97 = prior1 == 0.0
    t98 = abs(prior1) == inf
    t99 = (size21 < 2.2250738585072014e-308) & ~(t97 | t40 | t98 | t35)
    t100 = where(t99, var0.like(4.450147717014403e-308), 0.0)
    t101 = t37 | t40
    t102 = (size18 < 2.2250738585072014e-308) & ~(t101 | t36 | t85)
    t103 = t8 * (abs(var1 * t43) + where(t102, var0.like(4.450147717014403e-308), 0.0))
    t104 = t8 == 0.0
    t105 = (size19 < 2.2250738585072014e-308) & ~(t101 | t104 | t86 | t87)
    t106 = abs(t103) + where(t105, prior1.like(4.450147717014403e-308), 0.0)
    t107 = where(t46, 0.0, abs(times_exp(where(t4, t106, t100), t23)))
    t108 = where(t47, 0.0, abs(t24 * t81))
    t109 = (size2 < 2.2250738585072014e-308) & ~((t11 == 0.0) | t46 | t47)
    t110 = where(t109, prior1.like(4.450147717014403e-308), 0.0)
    t111 = t107 + t108 + t110
    t112 = where(t4, t100 + t111, t106 + t111)
    t113 = t96 & ((t27 != 0.0) | (times_sign(1.0, t27) > 0.0))
    size25 = abs(t29)
    t114 = size22 == inf
    t115 = t97 | t37
    t116 = (size23 < 2.2250738585072014e-308) & ~(t115 | t98 | t36)
    size26 = abs(where(t116, var1.like(4.450147717014403e-308), 0.0) / t27)
    t117 = where(t93, 0.0, size26)
    t118 = (size22 < 2.2250738585072014e-308) & ~(t115 | t92 | t93)
    t119 = where(t118, mean1.like(4.450147717014403e-308), 0.0)
    t120 = 8.97e-16 * (t117 + where(t93, 0.0, abs(t28 * (t112 / t27))) + t119)
    t121 = t113 & (8.97e-16 * t112 <= size24) & ((size25 < 9e+307) | t114 | t85)
    size27 = abs(t30)
    t122 = size25 == inf
    size28 = abs(t31)
    t123 = size27 == inf
    t124 = t121 & (t120 <= size22) & ((size27 < 9e+307) | t122 | t93 | t94)
    size29 = abs(x)
    t125 = size29 == inf
    t126 = (size11 < 9e+307) | t125 | (abs(mean0) == inf)
    size30 = abs(t32)
    t127 = size28 == inf
    t128 = t124 & ((size28 < 9e+307) | t123 | t87) & t126
    t129 = (size7 < 9e+307) | t125 | (abs(mean1) == inf)
    t130 = t128 & ((size30 < 9e+307) | t127 | t62) & t129
    t131 = ((size5 < 9e+307) | t56 | t54) & ((size9 < 9e+307) | t64 | t62)
    t132 = t130 & ((size6 < 9e+307) | t35 | t54) & ((size10 < 9e+307) | t36 | t62)
    t133 = t84 | t131 & ((abs(t16) < 9e+307) | (size5 == inf) | (size9 == inf))
    t134 = ((size13 < 9e+307) | t64 | t62) & ((size14 < 9e+307) | t56 | t54)
    t135 = t4 | t134 & ((abs(t19) < 9e+307) | (size13 == inf) | (size14 == inf))
    t136 = t132 & t133 & t135 & ((size15 < 9e+307) | t76)
    t137 = (size4 < 9e+307) | (size17 == inf) | t36 | t37
    size31 = abs(t33)
    t138 = size30 == inf
    t139 = t136 & ((size17 < 9e+307) | t78 | t35 | t40) & t137
    t140 = t139 & ((size31 < 9e+307) | t138 | t47) & (t48 & (size30 < inf) | t49)
    t141 = t107 + muladd(1.73, where(t47, 0.0, abs(t24 * t23)), t108) + t110
    t142 = where(t4, t100 + t141, t106 + t141) / t27
    t143 = t115 | t40
    t144 = (size25 < 2.2250738585072014e-308) & ~(t143 | t114 | t85)
    t145 = abs(t6 * (t117 + where(t93, 0.0, abs(t28 * t142)) + t119)) + abs(t28 * t43)
    size32 = abs((t145 + where(t144, mean1.like(4.450147717014403e-308), 0.0)) / t27)
    t146 = (size27 < 2.2250738585072014e-308) & ~(t143 | t122 | t93)
    t147 = where(t93, 0.0, size32) + where(t93, 0.0, abs(t30 * t142))
    t148 = t143 | t104
    t149 = (size28 < 2.2250738585072014e-308) & ~(t148 | t123 | t87)
    size33 = abs(t8 * (t147 + where(t146, mean1.like(4.450147717014403e-308), 0.0)))
    t150 = (size30 < 2.2250738585072014e-308) & ~(t148 | t60 | t127 | t62)
    size34 = abs(t2 * (size33 + where(t149, mean1.like(4.450147717014403e-308), 0.0)))
    t151 = size34 + where(t150, mean1.like(4.450147717014403e-308), 0.0)
    t152 = where(t47, 0.0, abs(t33 * t23))
    t153 = muladd(1.73, t152, where(t47, 0.0, abs(t33 * t81)))
    t154 = 0.0758 * (where(t138, 0.0, abs(times_exp(t151, t23))) + t153)
    t155 = var0 * x
    t156 = var1 * x
    t157 = muladd(t3, -t155, t13 * x) + muladd(t2, t156, t14 * x)
    t158 = where(t4, t157, muladd(t2, -t156, t17 * x) + muladd(t3, t155, t12 * x))
    t159 = -0.5 * t158 / var0 / var1
    t160 = t24 * t159 / t27
    t161 = muladd(t2, t8 * (t6 * -(t28 * t160) / t27 - t30 * t160), t31 * x)
    t162 = -mean0
    t163 = var1 * t162
    t164 = where(t4, muladd(t2, t163, t14 * t162), muladd(t2, -t163, t17 * t162))
    t165 = -0.5 * t164 / var0 / var1
    t166 = t24 * t165 / t27
    t167 = muladd(t2, t8 * (t6 * -(t28 * t166) / t27 - t30 * t166), t31 * t162)
    t168 = where(mean0 != 1.0, abs(muladd(t33, t165, times_exp(t167, t23))), 0.0)
    t169 = -mean1
    t170 = var0 * t169
    t171 = where(t4, muladd(t3, -t170, t13 * t169), muladd(t3, t170, t12 * t169))
    t172 = -0.5 * t171 / var0 / var1
    t173 = t24 * t172 / t27
    t174 = times_exp(t2 * (t8 * (t6 * -(t28 * t173) / t27 - t30 * t173)), t23)
    t175 = where(x != 1.0, abs(muladd(t33, t159, times_exp(t161, t23))), 0.0) + t168
    t176 = (-0.5 * where(t4, t51, t18) / var0 - t22) / var1
    t177 = 0.5 * (t5 / t6)
    t178 = var1 * t177
    t179 = muladd(t24, t176, times_exp(where(t4, t8 * t178, t10), t23))
    t180 = where(t4, muladd(prior1, var0, t179), muladd(t8, t178, t179)) / t27
    t181 = t2 * (t8 * (muladd(t6, -(t28 * t180), t28 * t177) / t27 - t30 * t180))
    t182 = where(var0 != 1.0, abs(muladd(t33, t176, times_exp(t181, t23))), 0.0)
    t183 = -0.5 * where(t4, t15, t68) / var0 / var1 - t23
    t184 = 0.5 * (-t5 / t6)
    t185 = muladd(var1, t6, var1 * t184)
    t186 = muladd(t24, t183, times_exp(where(t4, t8 * t185, 0.0), t23))
    t187 = where(t4, t186, muladd(t8, t185, t186)) / t27
    t188 = t2 * (t8 * (muladd(t6, t28 - t28 * t187, t28 * t184) / t27 - t30 * t187))
    t189 = where(var1 != 1.0, abs(muladd(t33, t183, times_exp(t188, t23))), 0.0)
    t190 = -prior1
    t191 = times_exp(where(t4, t7 * t190, t10), t23)
    t192 = where(t4, muladd(prior1, var0, t191), muladd(t7, t190, t191)) / t27
    t193 = t2 * muladd(t8, t6 * (t28 - t28 * t192) / t27 - t30 * t192, t30 * t190)
    t194 = t175 + where(mean1 != 1.0, abs(muladd(t33, t172, t174)), 0.0) + t182 + t189
    t195 = t194 + where(prior1 != 1.0, abs(times_exp(t193, t23)), 0.0)
    t196 = 2.87e-14 * size29
    t197 = (t154 <= t195) & (t195 < inf) & ((size20 >= 2.87e-14) | t104)
    t198 = t197 & ((t196 <= size7) | t52) & ((t196 <= size11) | t60)
    t199 = (t154 <= at_least(size31, 2.2250738585072014e-308)) | t198 | (size31 == inf)
    t200 = ~(t140 & (t34 == t34) & t199)
    return _gaussian_posterior_by_mean0_rare(t34, t200, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_by_mean0_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * var1
    t2 = x - mean0
    t3 = x - mean1
    t4 = muladd(-var1, t2 * t2, var0 * (t3 * t3)) / (var0 * var1) < 0.0
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = t7 * t8
    t10 = prior1 * var0
    t11 = where(t4, t9, t10)
    t12 = var0 * t3
    t13 = -t12
    t14 = var1 * t2
    t15 = t14 * t2
    t16 = muladd(t13, t3, t15)
    t17 = -t14
    t18 = t12 * t3
    t19 = muladd(t17, t2, t18)
    t20 = where(t4, t16, t19)
    t21 = -0.5 * t20
    t22 = t21 / var0
    t23 = t22 / var1
    t24 = times_exp(t11, t23)
    t25 = muladd(prior1, var0, t24)
    t26 = muladd(t7, t8, t24)
    t27 = where(t4, t25, t26)
    t28 = t / t27
    t29 = t28 * t6
    t30 = t29 / t27
    t31 = t30 * t8
    t32 = t31 * t2
    t33 = times_exp(t32, t23)
    t34 = -t33
    size = abs(t5)
    t35 = abs(var0) == inf
    t36 = abs(var1) == inf
    t37 = var1 == 0.0
    t38 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t39 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t40 = var0 == 0.0
    t41 = (size < 1.1754943508222875e-38) & ~(t40 | t35 | t36)
    t42 = where(t41, var1.like(2.350988701644575e-38), 0.0)
    t43 = where(size == inf, 0.0, abs(0.5 * (t42 / t6)))
    t44 = t38 & ((size < 2e+38) | t35 | t36 | t37) & t39 & (4.82e-07 * t42 <= size)
    t45 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t24)
    size3 = abs(t11)
    t46 = size3 == inf
    size4 = abs(t23)
    t47 = size4 == inf
    t48 = t23 < 0.0
    t49 = size4 < inf
    t50 = t44 & (4.82e-07 * t43 <= t6) & t45 & ((size2 < 2e+38) | t46 | t47)
    t51 = t13 * t3
    size5 = abs(t51)
    size6 = abs(t12)
    t52 = t3 == 0.0
    t53 = t40 | t52
    size7 = abs(t3)
    t54 = size7 == inf
    t55 = (size6 < 1.1754943508222875e-38) & ~(t53 | t35 | t54)
    size8 = abs(t3 * where(t55, mean1.like(2.350988701644575e-38), 0.0))
    t56 = size6 == inf
    t57 = ~(t53 | t52 | t56 | t54)
    t58 = (size5 < 1.1754943508222875e-38) & t57
    t59 = size8 + where(t58, mean1.like(2.350988701644575e-38), 0.0)
    size9 = abs(t15)
    size10 = abs(t14)
    t60 = t2 == 0.0
    t61 = t37 | t60
    size11 = abs(t2)
    t62 = size11 == inf
    t63 = (size10 < 1.1754943508222875e-38) & ~(t61 | t36 | t62)
    size12 = abs(t2 * where(t63, mean0.like(2.350988701644575e-38), 0.0))
    t64 = size10 == inf
    t65 = ~(t61 | t60 | t64 | t62)
    t66 = (size9 < 1.1754943508222875e-38) & t65
    t67 = size12 + where(t66, mean0.like(2.350988701644575e-38), 0.0)
    t68 = t17 * t2
    size13 = abs(t68)
    t69 = (size13 < 1.1754943508222875e-38) & t65
    t70 = size12 + where(t69, mean0.like(2.350988701644575e-38), 0.0)
    size14 = abs(t18)
    t71 = (size14 < 1.1754943508222875e-38) & t57
    t72 = size8 + where(t71, mean1.like(2.350988701644575e-38), 0.0)
    t73 = muladd(2.0, size13, t70) + muladd(2.0, size14, t72)
    t74 = -0.5 * where(t4, muladd(2.0, size5, t59) + muladd(2.0, size9, t67), t73)
    size15 = abs(t21)
    t75 = t20 == 0.0
    t76 = abs(t20) == inf
    t77 = (size15 < 1.1754943508222875e-38) & ~(t75 | t76)
    size16 = abs((abs(t74) + where(t77, mean1.like(2.350988701644575e-38), 0.0)) / var0)
    size17 = abs(t22)
    t78 = size15 == inf
    t79 = (size17 < 1.1754943508222875e-38) & ~(t75 | t78 | t35)
    t80 = where(t35, 0.0, size16) + where(t79, mean1.like(2.350988701644575e-38), 0.0)
    t81 = where(t36, 0.0, abs(t80 / var1))
    t82 = (t81 <= 2080000.0) | (muladd(1.1920928955078125e-07, t81, t23) < -3000.0)
    t83 = ~t4
    size18 = abs(t7)
    t84 = t6 == inf
    size19 = abs(t9)
    t85 = size18 == inf
    size20 = abs(t8)
    t86 = size20 == inf
    t87 = ((size18 < 2e+38) | t36 | t84) & ((size19 < 2e+38) | t85 | t86)
    size21 = abs(t10)
    t88 = size2 == inf
    t89 = t83 | (t83 | t87) & ((abs(t25) < 2e+38) | (size21 == inf) | t88)
    t90 = t50 & (t48 & (size3 < inf) | t49) & (t82 | (t23 == -inf)) & t89
    size22 = abs(t28)
    size23 = abs(t)
    t91 = size23 == inf
    size24 = abs(t27)
    t92 = size24 == inf
    t93 = t27 == 0.0
    t94 = t90 & (t4 | t87 & ((abs(t26) < 2e+38) | (size19 == inf) | t88))
    t95 = (t27 != 0.0) | (times_sign(1.0, t27) > 0.0)
    t96 = prior1 == 0.0
    t97 = abs(prior1) == inf
    t98 = (size21 < 1.1754943508222875e-38) & ~(t96 | t40 | t97 | t35)
    t99 = where(t98, var0.like(2.350988701644575e-38), 0.0)
    t100 = t37 | t40
    t101 = (size18 < 1.1754943508222875e-38) & ~(t100 | t36 | t84)
    t102 = t8 * (abs(var1 * t43) + where(t101, var0.like(2.350988701644575e-38), 0.0))
    t103 = t8 == 0.0
    t104 = (size19 < 1.1754943508222875e-38) & ~(t100 | t103 | t85 | t86)
    t105 = abs(t102) + where(t104, prior1.like(2.350988701644575e-38), 0.0)
    t106 = where(t46, 0.0, abs(times_exp(where(t4, t105, t99), t23)))
    t107 = where(t47, 0.0, abs(t24 * t81))
    t108 = (size2 < 1.1754943508222875e-38) & ~((t11 == 0.0) | t46 | t47)
    t109 = where(t108, prior1.like(2.350988701644575e-38), 0.0)
    t110 = t106 + t107 + t109
    t111 = where(t4, t99 + t110, t105 + t110)
    t112 = t94 & ((size22 < 2e+38) | t91 | t92 | t93) & t95
    size25 = abs(t29)
    t113 = size22 == inf
    t114 = t96 | t37
    t115 = (size23 < 1.1754943508222875e-38) & ~(t114 | t97 | t36)
    size26 = abs(where(t115, var1.like(2.350988701644575e-38), 0.0) / t27)
    t116 = where(t92, 0.0, size26)
    t117 = (size22 < 1.1754943508222875e-38) & ~(t114 | t91 | t92)
    t118 = where(t117, mean1.like(2.350988701644575e-38), 0.0)
    t119 = 4.82e-07 * (t116 + where(t92, 0.0, abs(t28 * (t111 / t27))) + t118)
    t120 = t112 & (4.82e-07 * t111 <= size24) & ((size25 < 2e+38) | t113 | t84)
    size27 = abs(t30)
    t121 = size25 == inf
    size28 = abs(t31)
    t122 = size27 == inf
    t123 = t120 & (t119 <= size22) & ((size27 < 2e+38) | t121 | t92 | t93)
    size29 = abs(x)
    t124 = size29 == inf
    t125 = (size11 < 2e+38) | t124 | (abs(mean0) == inf)
    size30 = abs(t32)
    t126 = size28 == inf
    t127 = t123 & ((size28 < 2e+38) | t122 | t86) & t125
    t128 = (size7 < 2e+38) | t124 | (abs(mean1) == inf)
    t129 = t127 & ((size30 < 2e+38) | t126 | t62) & t128
    t130 = ((size5 < 2e+38) | t56 | t54) & ((size9 < 2e+38) | t64 | t62)
    t131 = t129 & ((size6 < 2e+38) | t35 | t54) & ((size10 < 2e+38) | t36 | t62)
    t132 = ((size13 < 2e+38) | t64 | t62) & ((size14 < 2e+38) | t56 | t54)
    t133 = t131 & (t83 | t130 & ((abs(t16) < 2e+38) | (size5 == inf) | (size9 == inf)))
    t134 = t4 | t132 & ((abs(t19) < 2e+38) | (size13 == inf) | (size14 == inf))
    t135 = t133 & t134 & ((size15 < 2e+38) | t76)
    t136 = (size4 < 2e+38) | (size17 == inf) | t36 | t37
    size31 = abs(t33)
    t137 = size30 == inf
    t138 = t135 & ((size17 < 2e+38) | t78 | t35 | t40) & t136
    t139 = t138 & ((size31 < 2e+38) | t137 | t47) & (t48 & (size30 < inf) | t49)
    t140 = t106 + muladd(1.73, where(t47, 0.0, abs(t24 * t23)), t107) + t109
    t141 = where(t4, t99 + t140, t105 + t140) / t27
    t142 = t114 | t40
    t143 = (size25 < 1.1754943508222875e-38) & ~(t142 | t113 | t84)
    t144 = abs(t6 * (t116 + where(t92, 0.0, abs(t28 * t141)) + t118)) + abs(t28 * t43)
    size32 = abs((t144 + where(t143, mean1.like(2.350988701644575e-38), 0.0)) / t27)
    t145 = (size27 < 1.1754943508222875e-38) & ~(t142 | t121 | t92)
    t146 = where(t92, 0.0, size32) + where(t92, 0.0, abs(t30 * t141))
    t147 = t142 | t103
    t148 = (size28 < 1.1754943508222875e-38) & ~(t147 | t122 | t86)
    size33 = abs(t8 * (t146 + where(t145, mean1.like(2.350988701644575e-38), 0.0)))
    t149 = (size30 < 1.1754943508222875e-38) & ~(t147 | t60 | t126 | t62)
    size34 = abs(t2 * (size33 + where(t148, mean1.like(2.350988701644575e-38), 0.0)))
    t150 = times_exp(size34 + where(t149, mean1.like(2.350988701644575e-38), 0.0), t23)
    t151 = where(t47, 0.0, abs(t33 * t23))
    t152 = muladd(1.73, t151, where(t47, 0.0, abs(t33 * t81)))
    t153 = 0.0758 * (where(t137, 0.0, abs(t150)) + t152)
    t154 = var0 * x
    t155 = var1 * x
    t156 = muladd(t3, -t154, t13 * x) + muladd(t2, t155, t14 * x)
    t157 = where(t4, t156, muladd(t2, -t155, t17 * x) + muladd(t3, t154, t12 * x))
    t158 = -0.5 * t157 / var0 / var1
    t159 = t24 * t158 / t27
    t160 = muladd(t2, t8 * (t6 * -(t28 * t159) / t27 - t30 * t159), t31 * x)
    t161 = -mean0
    t162 = var1 * t161
    t163 = where(t4, muladd(t2, t162, t14 * t161), muladd(t2, -t162, t17 * t161))
    t164 = -0.5 * t163 / var0 / var1
    t165 = t24 * t164 / t27
    t166 = muladd(t2, t8 * (t6 * -(t28 * t165) / t27 - t30 * t165), t31 * t161)
    t167 = where(mean0 != 1.0, abs(muladd(t33, t164, times_exp(t166, t23))), 0.0)
    t168 = -mean1
    t169 = var0 * t168
    t170 = where(t4, muladd(t3, -t169, t13 * t168), muladd(t3, t169, t12 * t168))
    t171 = -0.5 * t170 / var0 / var1
    t172 = t24 * t171 / t27
    t173 = times_exp(t2 * (t8 * (t6 * -(t28 * t172) / t27 - t30 * t172)), t23)
    t174 = where(x != 1.0, abs(muladd(t33, t158, times_exp(t160, t23))), 0.0) + t167
    t175 = (-0.5 * where(t4, t51, t18) / var0 - t22) / var1
    t176 = 0.5 * (t5 / t6)
    t177 = var1 * t176
    t178 = muladd(t24, t175, times_exp(where(t4, t8 * t177, t10), t23))
    t179 = where(t4, muladd(prior1, var0, t178), muladd(t8, t177, t178)) / t27
    t180 = t2 * (t8 * (muladd(t6, -(t28 * t179), t28 * t176) / t27 - t30 * t179))
    t181 = where(var0 != 1.0, abs(muladd(t33, t175, times_exp(t180, t23))), 0.0)
    t182 = -0.5 * where(t4, t15, t68) / var0 / var1 - t23
    t183 = 0.5 * (-t5 / t6)
    t184 = muladd(var1, t6, var1 * t183)
    t185 = muladd(t24, t182, times_exp(where(t4, t8 * t184, 0.0), t23))
    t186 = where(t4, t185, muladd(t8, t184, t185)) / t27
    t187 = t2 * (t8 * (muladd(t6, t28 - t28 * t186, t28 * t183) / t27 - t30 * t186))
    t188 = where(var1 != 1.0, abs(muladd(t33, t182, times_exp(t187, t23))), 0.0)
    t189 = -prior1
    t190 = times_exp(where(t4, t7 * t189, t10), t23)
    t191 = where(t4, muladd(prior1, var0, t190), muladd(t7, t189, t190)) / t27
    t192 = t2 * muladd(t8, t6 * (t28 - t28 * t191) / t27 - t30 * t191, t30 * t189)
    t193 = t174 + where(mean1 != 1.0, abs(muladd(t33, t171, t173)), 0.0) + t181 + t188
    t194 = t193 + where(prior1 != 1.0, abs(times_exp(t192, t23)), 0.0)
    t195 = 1.54e-05 * size29
    t196 = (t153 <= t194) & (t194 < inf) & ((size20 >= 1.54e-05) | t103)
    t197 = t196 & ((t195 <= size7) | t52) & ((t195 <= size11) | t60)
    t198 = (t153 <= at_least(size31, 1.1754943508222875e-38)) | t197 | (size31 == inf)
    t199 = ~(t139 & (t34 == t34) & t198)
    t200 = convert(prior1, 64)
    t201 = convert(mean0, 64)
    t202 = convert(mean1, 64)
    t203 = convert(var0, 64)
    t204 = convert(var1, 64)
    t205 = convert(x, 64)
    return _gaussian_posterior_by_mean0_double(t34, t199, t205, t201, t202, t203, t204, t200)


def _gaussian_posterior_by_mean0_guarded(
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
    y = x.like(0.0)
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = prior1 == 0.0
    t8 = t5 & ~(t6 & t7 & t2 & t3 & t)

    def rare() -> Lanes:
        t9 = t8 & ~(t6 & (prior1 == 1.0) & t2 & t3 & t)

        def rare2() -> Lanes:
            t10 = 1.0 - prior1
            t11 = mean0 - x
            t12 = t10 * t11
            t13 = t12 / prior1
            t14 = t13 / var0
            t15 = var0 / var1
            t16 = sqrt(t15)
            t17 = t14 / t16
            t18 = t10 / prior1
            t19 = t18 / t16
            t20 = x - mean0
            t21 = -0.5 * t20
            t22 = t21 / var0
            t23 = x - mean1
            t24 = 0.5 * t23
            t25 = t24 / var1
            t26 = t25 * t23
            t27 = muladd(t22, t20, t26)
            t28 = times_exp(t19, t27)
            t29 = 1.0 + t28
            t30 = t17 / t29
            t31 = t30 / t29
            t32 = times_exp(t31, t27)
            t33 = t6 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0))
            size = abs(t15)
            t34 = abs(var0) == inf
            t35 = abs(var1) == inf
            t36 = var1 == 0.0
            t37 = t33 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0))
            t38 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
            t39 = var0 == 0.0
            t40 = (size < 2.2250738585072014e-308) & ~(t39 | t34 | t35)
            t41 = where(t40, var1.like(4.450147717014403e-308), 0.0)
            t42 = t37 & ((size < 9e+307) | t34 | t35 | t36) & t38 & (8.97e-16 * t41 <= size)
            t43 = where(size == inf, 0.0, abs(0.5 * (t41 / t16)))
            t44 = t42 & ((t16 != 0.0) | (times_sign(1.0, t16) > 0.0))
            size2 = abs(t18)
            size3 = abs(t10)
            t45 = size3 == inf
            t46 = abs(prior1) == inf
            size4 = abs(t19)
            t47 = size2 == inf
            t48 = t16 == inf
            t49 = t16 == 0.0
            t50 = t44 & (8.97e-16 * t43 <= t16) & ((size2 < 9e+307) | t45 | t46 | t7)
            size5 = abs(t11)
            size6 = abs(mean0)
            t51 = size6 == inf
            size7 = abs(x)
            t52 = size7 == inf
            size8 = abs(t12)
            t53 = size5 == inf
            t54 = t50 & ((size4 < 9e+307) | t47 | t48 | t49) & ((size5 < 9e+307) | t51 | t52)
            size9 = abs(t13)
            t55 = size8 == inf
            size10 = abs(t14)
            t56 = size9 == inf
            t57 = t54 & ((size8 < 9e+307) | t45 | t53) & ((size9 < 9e+307) | t55 | t46 | t7)
            size11 = abs(t17)
            t58 = size10 == inf
            t59 = t57 & ((size10 < 9e+307) | t56 | t34 | t39)
            size12 = abs(t20)
            t60 = t59 & ((size11 < 9e+307) | t58 | t48 | t49)
            size13 = abs(t21)
            t61 = size12 == inf
            size14 = abs(t22)
            t62 = size13 == inf
            t63 = t60 & ((size12 < 9e+307) | t52 | t51) & ((size13 < 9e+307) | t61)
            size15 = abs(t22 * t20)
            t64 = t63 & ((size14 < 9e+307) | t62 | t34 | t39)
            size16 = abs(t23)
            t65 = t64 & ((size15 < 9e+307) | (size14 == inf) | t61)
            size17 = abs(t24)
            t66 = size16 == inf
            t67 = t65 & ((size16 < 9e+307) | t52 | (abs(mean1) == inf))
            size18 = abs(t25)
            t68 = size17 == inf
            size19 = abs(t26)
            t69 = t67 & ((size17 < 9e+307) | t66) & ((size18 < 9e+307) | t68 | t35 | t36)
            size20 = abs(t27)
            t70 = (size20 < 9e+307) | (size15 == inf) | (size19 == inf)
            size21 = abs(t28)
            t71 = size4 == inf
            t72 = size20 == inf
            t73 = t69 & ((size19 < 9e+307) | (size18 == inf) | t66) & t70
            t74 = t27 < 0.0
            t75 = size20 < inf
            t76 = t20 == 0.0
            t77 = (size13 < 2.2250738585072014e-308) & ~(t76 | t61)
            size22 = abs(where(t77, mean0.like(4.450147717014403e-308), 0.0) / var0)
            t78 = (size14 < 2.2250738585072014e-308) & ~(t76 | t62 | t34)
            t79 = where(t34, 0.0, size22) + where(t78, var0.like(4.450147717014403e-308), 0.0)
            t80 = t23 == 0.0
            t81 = (size17 < 2.2250738585072014e-308) & ~(t80 | t66)
            size23 = abs(where(t81, mean1.like(4.450147717014403e-308), 0.0) / var1)
            t82 = (size18 < 2.2250738585072014e-308) & ~(t80 | t68 | t35)
            t83 = where(t35, 0.0, size23) + where(t82, var1.like(4.450147717014403e-308), 0.0)
            t84 = muladd(2.0, size15, abs(t20 * t79)) + muladd(2.0, size19, abs(t23 * t83))
            t85 = muladd(2.220446049250313e-16, t84, t27) < -3000.0
            t86 = t73 & ((size21 < 9e+307) | t71 | t72) & (t74 & (size4 < inf) | t75)
            size24 = abs(t29)
            t87 = t86 & ((t84 <= 1110000000000000.0) | t85 | (t27 == -inf))
            size25 = abs(t30)
            t88 = size11 == inf
            t89 = size24 == inf
            t90 = t29 == 0.0
            t91 = t87 & ((size24 < 9e+307) | (size21 == inf))
            t92 = t10 == 0.0
            t93 = (size2 < 2.2250738585072014e-308) & ~(t92 | t45 | t46)
            size26 = abs(where(t93, prior1.like(4.450147717014403e-308), 0.0) / t16)
            t94 = t43 / t16
            t95 = (size4 < 2.2250738585072014e-308) & ~(t92 | t47 | t48)
            t96 = where(t48, 0.0, size26) + where(t48, 0.0, abs(t19 * t94))
            t97 = times_exp(t96 + where(t95, var1.like(4.450147717014403e-308), 0.0), t27)
            t98 = where(t71, 0.0, abs(t97))
            t99 = where(t72, 0.0, abs(t28 * t84))
            t100 = t91 & ((size25 < 9e+307) | t88 | t89 | t90)
            size27 = abs(t31)
            t101 = size25 == inf
            t102 = t100 & (8.97e-16 * (t98 + t99) <= size24)
            size28 = abs(t32)
            t103 = size27 == inf
            t104 = t102 & ((size27 < 9e+307) | t101 | t89 | t90)
            t105 = t104 & ((size28 < 9e+307) | t103 | t72) & (t74 & (size27 < inf) | t75)
            t106 = t11 == 0.0
            t107 = t92 | t106
            t108 = (size8 < 2.2250738585072014e-308) & ~(t107 | t45 | t53)
            size29 = abs(where(t108, x.like(4.450147717014403e-308), 0.0) / prior1)
            t109 = (size9 < 2.2250738585072014e-308) & ~(t107 | t55 | t46)
            t110 = where(t46, 0.0, size29) + where(t109, x.like(4.450147717014403e-308), 0.0)
            t111 = (size10 < 2.2250738585072014e-308) & ~(t107 | t56 | t34)
            t112 = where(t111, var0.like(4.450147717014403e-308), 0.0)
            t113 = where(t48, 0.0, abs((where(t34, 0.0, abs(t110 / var0)) + t112) / t16))
            t114 = (size11 < 2.2250738585072014e-308) & ~(t107 | t58 | t48)
            t115 = where(t114, var1.like(4.450147717014403e-308), 0.0)
            t116 = (t98 + (t99 + where(t72, 0.0, abs(t28 * t27)))) / t29
            t117 = where(t89, 0.0, abs((t113 + where(t48, 0.0, abs(t17 * t94)) + t115) / t29))
            t118 = (size25 < 2.2250738585072014e-308) & ~(t107 | t88 | t89)
            t119 = where(t118, mean1.like(4.450147717014403e-308), 0.0)
            t120 = where(t89, 0.0, abs((t117 + where(t89, 0.0, abs(t30 * t116)) + t119) / t29))
            t121 = (size27 < 2.2250738585072014e-308) & ~(t107 | t101 | t89)
            t122 = where(t121, mean1.like(4.450147717014403e-308), 0.0)
            size30 = abs(times_exp(t120 + where(t89, 0.0, abs(t31 * t116)) + t122, t27))
            t123 = where(t72, 0.0, abs(t32 * t84)) + where(t72, 0.0, abs(t32 * t27))
            t124 = 0.0758 * (where(t103, 0.0, size30) + t123)
            t125 = muladd(t20, -0.5 * x / var0, t22 * x) + muladd(t23, 0.5 * x / var1, t25 * x)
            t126 = t28 * t125 / t29
            t127 = (t10 * -x / prior1 / var0 / t16 / t29 - t30 * t126) / t29 - t31 * t126
            t128 = muladd(t20, 0.5 * mean0 / var0, t22 * -mean0)
            t129 = t28 * t128 / t29
            t130 = (t10 * mean0 / prior1 / var0 / t16 / t29 - t30 * t129) / t29 - t31 * t129
            t131 = where(mean0 != 1.0, abs(muladd(t32, t128, times_exp(t130, t27))), 0.0)
            t132 = muladd(t23, -0.5 * mean1 / var1, t25 * -mean1)
            t133 = t28 * t132 / t29
            size31 = abs(muladd(t32, t132, times_exp(-(t30 * t133) / t29 - t31 * t133, t27)))
            t134 = where(x != 1.0, abs(muladd(t32, t125, times_exp(t127, t27))), 0.0) + t131
            t135 = t20 * -t22
            t136 = 0.5 * (t15 / t16) / t16
            t137 = muladd(t28, t135, times_exp(-(t19 * t136), t27)) / t29
            t138 = ((-t14 / t16 - t17 * t136) / t29 - t30 * t137) / t29 - t31 * t137
            t139 = where(var0 != 1.0, abs(muladd(t32, t135, times_exp(t138, t27))), 0.0)
            t140 = t23 * -t25
            t141 = 0.5 * (-t15 / t16) / t16
            t142 = muladd(t28, t140, times_exp(-(t19 * t141), t27)) / t29
            t143 = times_exp((-(t17 * t141) / t29 - t30 * t142) / t29 - t31 * t142, t27)
            t144 = where(var1 != 1.0, abs(muladd(t32, t140, t143)), 0.0)
            t145 = -prior1
            t146 = times_exp((t145 / prior1 - t18) / t16, t27) / t29
            t147 = ((t11 * t145 / prior1 - t13) / var0 / t16 / t29 - t30 * t146) / t29
            t148 = where(prior1 != 1.0, abs(times_exp(t147 - t31 * t146, t27)), 0.0)
            t149 = t134 + where(mean1 != 1.0, size31, 0.0) + t139 + t144 + t148
            t150 = (t124 <= t149) & (t149 < inf) & ((size3 >= 2.87e-14) | t92)
            t151 = 2.87e-14 * size7
            t152 = t150 & ((2.87e-14 * size6 <= size5) | t106) & ((t151 <= size12) | t76)
            t153 = t124 <= at_least(size28, 2.2250738585072014e-308)
            t154 = t153 | t152 & ((t151 <= size16) | t80) | (size28 == inf)
            t155 = t9 & ~(t105 & (t32 == t32) & t154)
            return _gaussian_posterior_by_mean0_slow(t32, t155, x, mean0, mean1, var0, var1, prior1)

        return patch(y, t9, rare2)

    return where(t5, patch(y, t8, rare), nan)


def _gaussian_posterior_by_mean0_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x - mean1
    t2 = intervals.constant(x, -0.5)
    t3 = x - mean0
    t4 = intervals.constant(x, 0.5) * (t * t) / var1 + t2 * (t3 * t3) / var0
    t5 = intervals.constant(x, 1.0)
    t6 = t5 - prior1
    t7 = intervals.exp(t4) * t6
    t8 = mean0 - x
    t9 = prior1 * var0
    t10 = intervals.sqrt(var0 / var1)
    t11 = t5 + t7 / (prior1 * t10)
    y = t7 * t8 / (t9 * t10 * (t11 * t11))

    def rare() -> intervals.Interval:
        t12 = t2 * (mean1 - mean0) * (-mean0 - mean1 + intervals.constant(x, 2.0) * x)
        t13 = intervals.exp(t12 / var0) * t6
        t14 = t5 + t13 / prior1
        t15 = t13 * t8 / (t9 * (t14 * t14))
        return intervals.given(t15, (var1 == t5) & (var1 == var0))

    t16 = intervals.constant(x, 0.0)
    t17 = (var0 >= t16) & (var1 >= t16) & (prior1 >= t16) & (prior1 <= t5)
    return intervals.within(intervals.otherwise(y, rare), t17)


_gaussian_posterior_by_mean0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_mean0_exact = LastResort(f"{__name__}:ca636ef6df3cf1f9fcbf.exact")
_gaussian_posterior_by_mean0_slow = Deferred(
    f"{__name__}:ca636ef6df3cf1f9fcbf.slow",
    intervals.extended(_gaussian_posterior_by_mean0_enclosure, _gaussian_posterior_by_mean0_ends, _gaussian_posterior_by_mean0_exact),
)
_gaussian_posterior_by_mean0_rare = Deferred(
    f"{__name__}:ca636ef6df3cf1f9fcbf.rare",
    _gaussian_posterior_by_mean0_guarded,
)
_gaussian_posterior_by_mean0_double = Deferred(
    f"{__name__}:ca636ef6df3cf1f9fcbf.double",
    _gaussian_posterior_by_mean0_float64,
)


_gaussian_posterior_by_mean0 = Elementwise(
    "gaussian_posterior_by_mean0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_posterior_by_mean0_float64,
    float32=_gaussian_posterior_by_mean0_float32,
)


@_gaussian_posterior_by_mean0.exposed
def gaussian_posterior_by_mean0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(1 - prior1)*(mean0 - x)*exp((-mean1 + x)**2/(2*var1) - (-mean0 +
    x)**2/(2*var0))/(prior1*var0*sqrt(var0/var1)*(1 + (1 - prior1)*exp((-mean1 + x)**2/(2*var1)
    - (-mean0 + x)**2/(2*var0))/(prior1*sqrt(var0/var1)))**2)`` for ``var0 > 0 and var1 > 0 and
    prior1 > 0 and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_posterior_by_mean0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_posterior_by_mean1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * var0
    t2 = x - mean1
    t3 = x - mean0
    t4 = muladd(-var0, t2 * t2, var1 * (t3 * t3)) / (var0 * var1) < 0.0
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = t7 * t8
    t10 = where(t4, t, t9)
    t11 = var1 * t3
    t12 = -t11
    t13 = var0 * t2
    t14 = t13 * t2
    t15 = muladd(t12, t3, t14)
    t16 = -t13
    t17 = t11 * t3
    t18 = muladd(t16, t2, t17)
    t19 = where(t4, t15, t18)
    t20 = -0.5 * t19
    t21 = t20 / var0
    t22 = t21 / var1
    t23 = times_exp(t10, t22)
    t24 = muladd(t7, t8, t23)
    t25 = muladd(prior1, var0, t23)
    t26 = where(t4, t24, t25)
    t27 = t / t26
    t28 = t27 * t6
    t29 = t28 / t26
    t30 = t29 * t8
    t31 = mean1 - x
    t32 = t30 * t31
    t33 = times_exp(t32, t22)
    t34 = -t33
    size = abs(t5)
    t35 = abs(var0) == inf
    t36 = abs(var1) == inf
    t37 = var1 == 0.0
    t38 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t39 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t40 = var0 == 0.0
    t41 = (size < 2.2250738585072014e-308) & ~(t40 | t35 | t36)
    t42 = where(t41, var1.like(4.450147717014403e-308), 0.0)
    t43 = where(size == inf, 0.0, abs(0.5 * (t42 / t6)))
    t44 = t38 & ((size < 9e+307) | t35 | t36 | t37) & t39 & (8.97e-16 * t42 <= size)
    t45 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t23)
    size3 = abs(t10)
    t46 = size3 == inf
    size4 = abs(t22)
    t47 = size4 == inf
    t48 = t22 < 0.0
    t49 = size4 < inf
    t50 = t44 & (8.97e-16 * t43 <= t6) & t45 & ((size2 < 9e+307) | t46 | t47)
    t51 = t12 * t3
    size5 = abs(t51)
    size6 = abs(t11)
    t52 = t3 == 0.0
    t53 = t37 | t52
    size7 = abs(t3)
    t54 = size7 == inf
    t55 = (size6 < 2.2250738585072014e-308) & ~(t53 | t36 | t54)
    size8 = abs(t3 * where(t55, mean0.like(4.450147717014403e-308), 0.0))
    t56 = size6 == inf
    t57 = ~(t53 | t52 | t56 | t54)
    t58 = (size5 < 2.2250738585072014e-308) & t57
    t59 = size8 + where(t58, mean0.like(4.450147717014403e-308), 0.0)
    size9 = abs(t14)
    size10 = abs(t13)
    t60 = t2 == 0.0
    t61 = t40 | t60
    size11 = abs(t2)
    t62 = size11 == inf
    t63 = (size10 < 2.2250738585072014e-308) & ~(t61 | t35 | t62)
    size12 = abs(t2 * where(t63, mean1.like(4.450147717014403e-308), 0.0))
    t64 = size10 == inf
    t65 = ~(t61 | t60 | t64 | t62)
    t66 = (size9 < 2.2250738585072014e-308) & t65
    t67 = size12 + where(t66, mean1.like(4.450147717014403e-308), 0.0)
    t68 = t16 * t2
    size13 = abs(t68)
    t69 = (size13 < 2.2250738585072014e-308) & t65
    t70 = size12 + where(t69, mean1.like(4.450147717014403e-308), 0.0)
    size14 = abs(t17)
    t71 = (size14 < 2.2250738585072014e-308) & t57
    t72 = size8 + where(t71, mean0.like(4.450147717014403e-308), 0.0)
    t73 = muladd(2.0, size13, t70) + muladd(2.0, size14, t72)
    t74 = -0.5 * where(t4, muladd(2.0, size5, t59) + muladd(2.0, size9, t67), t73)
    size15 = abs(t20)
    t75 = t19 == 0.0
    t76 = abs(t19) == inf
    t77 = (size15 < 2.2250738585072014e-308) & ~(t75 | t76)
    size16 = abs((abs(t74) + where(t77, mean0.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t21)
    t78 = size15 == inf
    t79 = (size17 < 2.2250738585072014e-308) & ~(t75 | t78 | t35)
    t80 = where(t79, mean0.like(4.450147717014403e-308), 0.0)
    t81 = where(t36, 0.0, abs((where(t35, 0.0, size16) + t80) / var1))
    t82 = muladd(2.220446049250313e-16, t81, t22) < -3000.0
    t83 = (t81 <= 1110000000000000.0) | t82 | (t22 == -inf)
    t84 = ~t4
    size18 = abs(t7)
    t85 = t6 == inf
    size19 = abs(t9)
    t86 = size18 == inf
    size20 = abs(t8)
    t87 = size20 == inf
    t88 = ((size18 < 9e+307) | t36 | t85) & ((size19 < 9e+307) | t86 | t87)
    t89 = size2 == inf
    t90 = t84 | t88 & ((abs(t24) < 9e+307) | (size19 == inf) | t89)
    size21 = abs(t)
    t91 = size21 == inf
    t92 = t4 | (t4 | t88) & ((abs(t25) < 9e+307) | t91 | t89)
    size22 = abs(t27)
    size23 = abs(t26)
    t93 = size23 == inf
    t94 = t26 == 0.0
    t95 = t50 & (t48 & (size3 < inf) | t49) & t83 & t90 & t92
    t96 = t95 & ((size22 < 9e+307) | t91 | t93 | t94)
    t97 = t37 | t40
    t98 = (size18 < 2.2250738585072014e-308) & ~(t97 | t36 | t85)
    t99 = t8 * (abs(var1 * t43) + where(t98, var0.like(4.450147717014403e-308), 0.0))
    t100 = t8 == 0.0
    t101 = (size19 < 2.2250738585072014e-308) & ~(t97 | t100 | t86 | t87)
    t102 = abs(t99) + where(t101, prior1.like(4.450147717014403e-308), 0.0)
    t103 = (prior1 == 0.0) | t40
    t104 = (size21 < 2.2250738585072014e-308) & ~(t103 | (abs(prior1) == inf) | t35)
    t105 = where(t104, var0.like(4.450147717014403e-308), 0.0)
    t106 = where(t46, 0.0, abs(times_exp(where(t4, t105, t102), t22)))
    t107 = where(t47, 0.0, abs(t23 * t81))
    t108 = (size2 < 2.2250738585072014e-308) & ~((t10 == 0.0) | t46 | t47)
    t109 = where(t108, prior1.like(4.450147717014403e-308), 0.0)
    t110 = t106 + t107 + t109
    t111 = where(t4, t102 + t110, t105 + t110)
    t112 = t96 & ((t26 != 0.0) | (times_sign(1.0, t26) > 0.0))
    size24 = abs(t28)
    t113 = size22 == inf
    t114 = where(t93, 0.0, abs(t105 / t26))
    t115 = (size22 < 2.2250738585072014e-308) & ~(t103 | t91 | t93)
    t116 = where(t115, mean0.like(4.450147717014403e-308), 0.0)
    t117 = 8.97e-16 * (t114 + where(t93, 0.0, abs(t27 * (t111 / t26))) + t116)
    t118 = t112 & (8.97e-16 * t111 <= size23) & ((size24 < 9e+307) | t113 | t85)
    size25 = abs(t29)
    t119 = size24 == inf
    size26 = abs(t30)
    t120 = size25 == inf
    t121 = t118 & (t117 <= size22) & ((size25 < 9e+307) | t119 | t93 | t94)
    size27 = abs(t31)
    size28 = abs(mean1)
    t122 = size28 == inf
    size29 = abs(x)
    t123 = size29 == inf
    size30 = abs(t32)
    t124 = size26 == inf
    t125 = size27 == inf
    t126 = t121 & ((size26 < 9e+307) | t120 | t87) & ((size27 < 9e+307) | t122 | t123)
    t127 = (size7 < 9e+307) | t123 | (abs(mean0) == inf)
    t128 = t126 & ((size30 < 9e+307) | t124 | t125) & t127
    t129 = t128 & ((size6 < 9e+307) | t36 | t54) & ((size11 < 9e+307) | t123 | t122)
    t130 = ((size5 < 9e+307) | t56 | t54) & ((size9 < 9e+307) | t64 | t62)
    t131 = t84 | t130 & ((abs(t15) < 9e+307) | (size5 == inf) | (size9 == inf))
    t132 = ((size13 < 9e+307) | t64 | t62) & ((size14 < 9e+307) | t56 | t54)
    t133 = t4 | t132 & ((abs(t18) < 9e+307) | (size13 == inf) | (size14 == inf))
    t134 = t129 & ((size10 < 9e+307) | t35 | t62) & t131 & t133
    t135 = t134 & ((size15 < 9e+307) | t76) & ((size17 < 9e+307) | t78 | t35 | t40)
    size31 = abs(t33)
    t136 = size30 == inf
    t137 = t135 & ((size4 < 9e+307) | (size17 == inf) | t36 | t37)
    t138 = t137 & ((size31 < 9e+307) | t136 | t47) & (t48 & (size30 < inf) | t49)
    t139 = t106 + muladd(1.73, where(t47, 0.0, abs(t23 * t22)), t107) + t109
    t140 = where(t4, t102 + t139, t105 + t139) / t26
    t141 = t103 | t40
    t142 = (size24 < 2.2250738585072014e-308) & ~(t141 | t113 | t85)
    t143 = abs(t6 * (t114 + where(t93, 0.0, abs(t27 * t140)) + t116)) + abs(t27 * t43)
    size32 = abs((t143 + where(t142, mean0.like(4.450147717014403e-308), 0.0)) / t26)
    t144 = (size25 < 2.2250738585072014e-308) & ~(t141 | t119 | t93)
    t145 = where(t93, 0.0, size32) + where(t93, 0.0, abs(t29 * t140))
    t146 = t141 | t100
    t147 = (size26 < 2.2250738585072014e-308) & ~(t146 | t120 | t87)
    size33 = abs(t8 * (t145 + where(t144, mean0.like(4.450147717014403e-308), 0.0)))
    t148 = t31 == 0.0
    t149 = (size30 < 2.2250738585072014e-308) & ~(t146 | t148 | t124 | t125)
    size34 = abs(t31 * (size33 + where(t147, mean0.like(4.450147717014403e-308), 0.0)))
    t150 = size34 + where(t149, mean0.like(4.450147717014403e-308), 0.0)
    t151 = where(t47, 0.0, abs(t33 * t22))
    t152 = muladd(1.73, t151, where(t47, 0.0, abs(t33 * t81)))
    t153 = 0.0758 * (where(t136, 0.0, abs(times_exp(t150, t22))) + t152)
    t154 = var1 * x
    t155 = var0 * x
    t156 = muladd(t3, -t154, t12 * x) + muladd(t2, t155, t13 * x)
    t157 = where(t4, t156, muladd(t2, -t155, t16 * x) + muladd(t3, t154, t11 * x))
    t158 = -0.5 * t157 / var0 / var1
    t159 = t23 * t158 / t26
    t160 = muladd(t31, t8 * (t6 * -(t27 * t159) / t26 - t29 * t159), t30 * -x)
    t161 = -mean0
    t162 = var1 * t161
    t163 = where(t4, muladd(t3, -t162, t12 * t161), muladd(t3, t162, t11 * t161))
    t164 = -0.5 * t163 / var0 / var1
    t165 = t23 * t164 / t26
    t166 = times_exp(t31 * (t8 * (t6 * -(t27 * t165) / t26 - t29 * t165)), t22)
    t167 = where(x != 1.0, abs(muladd(t33, t158, times_exp(t160, t22))), 0.0)
    t168 = -mean1
    t169 = var0 * t168
    t170 = where(t4, muladd(t2, t169, t13 * t168), muladd(t2, -t169, t16 * t168))
    t171 = -0.5 * t170 / var0 / var1
    t172 = t23 * t171 / t26
    t173 = muladd(t31, t8 * (t6 * -(t27 * t172) / t26 - t29 * t172), t30 * mean1)
    t174 = where(mean1 != 1.0, abs(muladd(t33, t171, times_exp(t173, t22))), 0.0)
    t175 = (-0.5 * where(t4, t14, t68) / var0 - t21) / var1
    t176 = 0.5 * (t5 / t6)
    t177 = var1 * t176
    t178 = muladd(t23, t175, times_exp(where(t4, t, t8 * t177), t22))
    t179 = where(t4, muladd(t8, t177, t178), muladd(prior1, var0, t178)) / t26
    t180 = t31 * (t8 * (muladd(t6, t27 - t27 * t179, t27 * t176) / t26 - t29 * t179))
    t181 = where(var0 != 1.0, abs(muladd(t33, t175, times_exp(t180, t22))), 0.0)
    t182 = -0.5 * where(t4, t51, t17) / var0 / var1 - t22
    t183 = 0.5 * (-t5 / t6)
    t184 = muladd(var1, t6, var1 * t183)
    t185 = muladd(t23, t182, times_exp(where(t4, 0.0, t8 * t184), t22))
    t186 = where(t4, muladd(t8, t184, t185), t185) / t26
    t187 = t31 * (t8 * (muladd(t6, -(t27 * t186), t27 * t183) / t26 - t29 * t186))
    t188 = t167 + where(mean0 != 1.0, abs(muladd(t33, t164, t166)), 0.0) + t174 + t181
    t189 = -prior1
    t190 = times_exp(where(t4, t, t7 * t189), t22)
    t191 = where(t4, muladd(t7, t189, t190), muladd(prior1, var0, t190)) / t26
    t192 = t31 * muladd(t8, t6 * (t27 - t27 * t191) / t26 - t29 * t191, t29 * t189)
    t193 = t188 + where(var1 != 1.0, abs(muladd(t33, t182, times_exp(t187, t22))), 0.0)
    t194 = t193 + where(prior1 != 1.0, abs(times_exp(t192, t22)), 0.0)
    t195 = 2.87e-14 * size29
    t196 = (t153 <= t194) & (t194 < inf) & ((size20 >= 2.87e-14) | t100)
    t197 = t196 & ((t195 <= size7) | t52) & ((t195 <= size11) | t60)
    t198 = t153 <= at_least(size31, 2.2250738585072014e-308)
    t199 = t198 | t197 & ((2.87e-14 * size28 <= size27) | t148) | (size31 == inf)
    t200 = ~(t138 & (t34 == t34) & t199)
    return _gaussian_posterior_by_mean1_rare(t34, t200, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_by_mean1_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * var0
    t2 = x - mean0
    t3 = x - mean1
    t4 = muladd(-var1, t2 * t2, var0 * (t3 * t3)) / (var0 * var1) < 0.0
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = t7 * t8
    t10 = where(t4, t9, t)
    t11 = var0 * t3
    t12 = -t11
    t13 = var1 * t2
    t14 = t13 * t2
    t15 = muladd(t12, t3, t14)
    t16 = -t13
    t17 = t11 * t3
    t18 = muladd(t16, t2, t17)
    t19 = where(t4, t15, t18)
    t20 = -0.5 * t19
    t21 = t20 / var0
    t22 = t21 / var1
    t23 = times_exp(t10, t22)
    t24 = muladd(prior1, var0, t23)
    t25 = muladd(t7, t8, t23)
    t26 = where(t4, t24, t25)
    t27 = t / t26
    t28 = t27 * t6
    t29 = t28 / t26
    t30 = t29 * t8
    t31 = mean1 - x
    t32 = t30 * t31
    t33 = times_exp(t32, t22)
    t34 = -t33
    size = abs(t5)
    t35 = abs(var0) == inf
    t36 = abs(var1) == inf
    t37 = var1 == 0.0
    t38 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t39 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t40 = var0 == 0.0
    t41 = (size < 1.1754943508222875e-38) & ~(t40 | t35 | t36)
    t42 = where(t41, var1.like(2.350988701644575e-38), 0.0)
    t43 = where(size == inf, 0.0, abs(0.5 * (t42 / t6)))
    t44 = t38 & ((size < 2e+38) | t35 | t36 | t37) & t39 & (4.82e-07 * t42 <= size)
    t45 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t23)
    size3 = abs(t10)
    t46 = size3 == inf
    size4 = abs(t22)
    t47 = size4 == inf
    t48 = t22 < 0.0
    t49 = size4 < inf
    t50 = t44 & (4.82e-07 * t43 <= t6) & t45 & ((size2 < 2e+38) | t46 | t47)
    t51 = t12 * t3
    size5 = abs(t51)
    size6 = abs(t11)
    t52 = t3 == 0.0
    t53 = t40 | t52
    size7 = abs(t3)
    t54 = size7 == inf
    t55 = (size6 < 1.1754943508222875e-38) & ~(t53 | t35 | t54)
    size8 = abs(t3 * where(t55, mean1.like(2.350988701644575e-38), 0.0))
    t56 = size6 == inf
    t57 = ~(t53 | t52 | t56 | t54)
    t58 = (size5 < 1.1754943508222875e-38) & t57
    t59 = size8 + where(t58, mean1.like(2.350988701644575e-38), 0.0)
    size9 = abs(t14)
    size10 = abs(t13)
    t60 = t2 == 0.0
    t61 = t37 | t60
    size11 = abs(t2)
    t62 = size11 == inf
    t63 = (size10 < 1.1754943508222875e-38) & ~(t61 | t36 | t62)
    size12 = abs(t2 * where(t63, mean0.like(2.350988701644575e-38), 0.0))
    t64 = size10 == inf
    t65 = ~(t61 | t60 | t64 | t62)
    t66 = (size9 < 1.1754943508222875e-38) & t65
    t67 = size12 + where(t66, mean0.like(2.350988701644575e-38), 0.0)
    t68 = t16 * t2
    size13 = abs(t68)
    t69 = (size13 < 1.1754943508222875e-38) & t65
    t70 = size12 + where(t69, mean0.like(2.350988701644575e-38), 0.0)
    size14 = abs(t17)
    t71 = (size14 < 1.1754943508222875e-38) & t57
    t72 = size8 + where(t71, mean1.like(2.350988701644575e-38), 0.0)
    t73 = muladd(2.0, size13, t70) + muladd(2.0, size14, t72)
    t74 = -0.5 * where(t4, muladd(2.0, size5, t59) + muladd(2.0, size9, t67), t73)
    size15 = abs(t20)
    t75 = t19 == 0.0
    t76 = abs(t19) == inf
    t77 = (size15 < 1.1754943508222875e-38) & ~(t75 | t76)
    size16 = abs((abs(t74) + where(t77, mean1.like(2.350988701644575e-38), 0.0)) / var0)
    size17 = abs(t21)
    t78 = size15 == inf
    t79 = (size17 < 1.1754943508222875e-38) & ~(t75 | t78 | t35)
    t80 = where(t35, 0.0, size16) + where(t79, mean1.like(2.350988701644575e-38), 0.0)
    t81 = where(t36, 0.0, abs(t80 / var1))
    t82 = (t81 <= 2080000.0) | (muladd(1.1920928955078125e-07, t81, t22) < -3000.0)
    t83 = ~t4
    size18 = abs(t7)
    t84 = t6 == inf
    size19 = abs(t9)
    t85 = size18 == inf
    size20 = abs(t8)
    t86 = size20 == inf
    t87 = ((size18 < 2e+38) | t36 | t84) & ((size19 < 2e+38) | t85 | t86)
    size21 = abs(t)
    t88 = size21 == inf
    t89 = size2 == inf
    t90 = t50 & (t48 & (size3 < inf) | t49) & (t82 | (t22 == -inf))
    t91 = t90 & (t83 | (t83 | t87) & ((abs(t24) < 2e+38) | t88 | t89))
    size22 = abs(t27)
    size23 = abs(t26)
    t92 = size23 == inf
    t93 = t26 == 0.0
    t94 = t91 & (t4 | t87 & ((abs(t25) < 2e+38) | (size19 == inf) | t89))
    t95 = (t26 != 0.0) | (times_sign(1.0, t26) > 0.0)
    t96 = (prior1 == 0.0) | t40
    t97 = (size21 < 1.1754943508222875e-38) & ~(t96 | (abs(prior1) == inf) | t35)
    t98 = where(t97, var0.like(2.350988701644575e-38), 0.0)
    t99 = t37 | t40
    t100 = (size18 < 1.1754943508222875e-38) & ~(t99 | t36 | t84)
    t101 = t8 * (abs(var1 * t43) + where(t100, var0.like(2.350988701644575e-38), 0.0))
    t102 = t8 == 0.0
    t103 = (size19 < 1.1754943508222875e-38) & ~(t99 | t102 | t85 | t86)
    t104 = abs(t101) + where(t103, prior1.like(2.350988701644575e-38), 0.0)
    t105 = where(t46, 0.0, abs(times_exp(where(t4, t104, t98), t22)))
    t106 = where(t47, 0.0, abs(t23 * t81))
    t107 = (size2 < 1.1754943508222875e-38) & ~((t10 == 0.0) | t46 | t47)
    t108 = where(t107, prior1.like(2.350988701644575e-38), 0.0)
    t109 = t105 + t106 + t108
    t110 = where(t4, t98 + t109, t104 + t109)
    t111 = t94 & ((size22 < 2e+38) | t88 | t92 | t93) & t95
    size24 = abs(t28)
    t112 = size22 == inf
    t113 = where(t92, 0.0, abs(t98 / t26))
    t114 = (size22 < 1.1754943508222875e-38) & ~(t96 | t88 | t92)
    t115 = where(t114, mean1.like(2.350988701644575e-38), 0.0)
    t116 = 4.82e-07 * (t113 + where(t92, 0.0, abs(t27 * (t110 / t26))) + t115)
    t117 = t111 & (4.82e-07 * t110 <= size23) & ((size24 < 2e+38) | t112 | t84)
    size25 = abs(t29)
    t118 = size24 == inf
    size26 = abs(t30)
    t119 = size25 == inf
    t120 = t117 & (t116 <= size22) & ((size25 < 2e+38) | t118 | t92 | t93)
    size27 = abs(t31)
    size28 = abs(mean1)
    t121 = size28 == inf
    size29 = abs(x)
    t122 = size29 == inf
    size30 = abs(t32)
    t123 = size26 == inf
    t124 = size27 == inf
    t125 = t120 & ((size26 < 2e+38) | t119 | t86) & ((size27 < 2e+38) | t121 | t122)
    t126 = t125 & ((size30 < 2e+38) | t123 | t124) & ((size7 < 2e+38) | t122 | t121)
    t127 = (size11 < 2e+38) | t122 | (abs(mean0) == inf)
    t128 = ((size5 < 2e+38) | t56 | t54) & ((size9 < 2e+38) | t64 | t62)
    t129 = t126 & ((size6 < 2e+38) | t35 | t54) & t127 & ((size10 < 2e+38) | t36 | t62)
    t130 = ((size13 < 2e+38) | t64 | t62) & ((size14 < 2e+38) | t56 | t54)
    t131 = t129 & (t83 | t128 & ((abs(t15) < 2e+38) | (size5 == inf) | (size9 == inf)))
    t132 = t4 | t130 & ((abs(t18) < 2e+38) | (size13 == inf) | (size14 == inf))
    t133 = t131 & t132 & ((size15 < 2e+38) | t76)
    t134 = (size4 < 2e+38) | (size17 == inf) | t36 | t37
    size31 = abs(t33)
    t135 = size30 == inf
    t136 = t133 & ((size17 < 2e+38) | t78 | t35 | t40) & t134
    t137 = t136 & ((size31 < 2e+38) | t135 | t47) & (t48 & (size30 < inf) | t49)
    t138 = t105 + muladd(1.73, where(t47, 0.0, abs(t23 * t22)), t106) + t108
    t139 = where(t4, t98 + t138, t104 + t138) / t26
    t140 = t96 | t40
    t141 = (size24 < 1.1754943508222875e-38) & ~(t140 | t112 | t84)
    t142 = abs(t6 * (t113 + where(t92, 0.0, abs(t27 * t139)) + t115)) + abs(t27 * t43)
    size32 = abs((t142 + where(t141, mean1.like(2.350988701644575e-38), 0.0)) / t26)
    t143 = (size25 < 1.1754943508222875e-38) & ~(t140 | t118 | t92)
    t144 = where(t92, 0.0, size32) + where(t92, 0.0, abs(t29 * t139))
    t145 = t140 | t102
    t146 = (size26 < 1.1754943508222875e-38) & ~(t145 | t119 | t86)
    size33 = abs(t8 * (t144 + where(t143, mean1.like(2.350988701644575e-38), 0.0)))
    t147 = t31 == 0.0
    t148 = (size30 < 1.1754943508222875e-38) & ~(t145 | t147 | t123 | t124)
    size34 = abs(t31 * (size33 + where(t146, mean1.like(2.350988701644575e-38), 0.0)))
    t149 = times_exp(size34 + where(t148, mean1.like(2.350988701644575e-38), 0.0), t22)
    t150 = where(t47, 0.0, abs(t33 * t22))
    t151 = muladd(1.73, t150, where(t47, 0.0, abs(t33 * t81)))
    t152 = 0.0758 * (where(t135, 0.0, abs(t149)) + t151)
    t153 = var0 * x
    t154 = var1 * x
    t155 = muladd(t3, -t153, t12 * x) + muladd(t2, t154, t13 * x)
    t156 = where(t4, t155, muladd(t2, -t154, t16 * x) + muladd(t3, t153, t11 * x))
    t157 = -0.5 * t156 / var0 / var1
    t158 = t23 * t157 / t26
    t159 = muladd(t31, t8 * (t6 * -(t27 * t158) / t26 - t29 * t158), t30 * -x)
    t160 = -mean0
    t161 = var1 * t160
    t162 = where(t4, muladd(t2, t161, t13 * t160), muladd(t2, -t161, t16 * t160))
    t163 = -0.5 * t162 / var0 / var1
    t164 = t23 * t163 / t26
    t165 = times_exp(t31 * (t8 * (t6 * -(t27 * t164) / t26 - t29 * t164)), t22)
    t166 = where(x != 1.0, abs(muladd(t33, t157, times_exp(t159, t22))), 0.0)
    t167 = -mean1
    t168 = var0 * t167
    t169 = where(t4, muladd(t3, -t168, t12 * t167), muladd(t3, t168, t11 * t167))
    t170 = -0.5 * t169 / var0 / var1
    t171 = t23 * t170 / t26
    t172 = muladd(t31, t8 * (t6 * -(t27 * t171) / t26 - t29 * t171), t30 * mean1)
    t173 = where(mean1 != 1.0, abs(muladd(t33, t170, times_exp(t172, t22))), 0.0)
    t174 = (-0.5 * where(t4, t51, t17) / var0 - t21) / var1
    t175 = 0.5 * (t5 / t6)
    t176 = var1 * t175
    t177 = muladd(t23, t174, times_exp(where(t4, t8 * t176, t), t22))
    t178 = where(t4, muladd(prior1, var0, t177), muladd(t8, t176, t177)) / t26
    t179 = t31 * (t8 * (muladd(t6, t27 - t27 * t178, t27 * t175) / t26 - t29 * t178))
    t180 = where(var0 != 1.0, abs(muladd(t33, t174, times_exp(t179, t22))), 0.0)
    t181 = -0.5 * where(t4, t14, t68) / var0 / var1 - t22
    t182 = 0.5 * (-t5 / t6)
    t183 = muladd(var1, t6, var1 * t182)
    t184 = muladd(t23, t181, times_exp(where(t4, t8 * t183, 0.0), t22))
    t185 = where(t4, t184, muladd(t8, t183, t184)) / t26
    t186 = t31 * (t8 * (muladd(t6, -(t27 * t185), t27 * t182) / t26 - t29 * t185))
    t187 = t166 + where(mean0 != 1.0, abs(muladd(t33, t163, t165)), 0.0) + t173 + t180
    t188 = -prior1
    t189 = times_exp(where(t4, t7 * t188, t), t22)
    t190 = where(t4, muladd(prior1, var0, t189), muladd(t7, t188, t189)) / t26
    t191 = t31 * muladd(t8, t6 * (t27 - t27 * t190) / t26 - t29 * t190, t29 * t188)
    t192 = t187 + where(var1 != 1.0, abs(muladd(t33, t181, times_exp(t186, t22))), 0.0)
    t193 = t192 + where(prior1 != 1.0, abs(times_exp(t191, t22)), 0.0)
    t194 = 1.54e-05 * size29
    t195 = (t152 <= t193) & (t193 < inf) & ((size20 >= 1.54e-05) | t102)
    t196 = t195 & ((t194 <= size7) | t52) & ((t194 <= size11) | t60)
    t197 = t152 <= at_least(size31, 1.1754943508222875e-38)
    t198 = t197 | t196 & ((1.54e-05 * size28 <= size27) | t147) | (size31 == inf)
    t199 = ~(t137 & (t34 == t34) & t198)
    t200 = convert(prior1, 64)
    t201 = convert(mean0, 64)
    t202 = convert(mean1, 64)
    t203 = convert(var0, 64)
    t204 = convert(var1, 64)
    t205 = convert(x, 64)
    return _gaussian_posterior_by_mean1_double(t34, t199, t205, t201, t202, t203, t204, t200)


def _gaussian_posterior_by_mean1_guarded(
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
    y = x.like(0.0)
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = t5 & ~(t6 & (prior1 == 0.0) & t2 & t3 & t)

    def rare() -> Lanes:
        t8 = t7 & ~(t6 & (prior1 == 1.0) & t2 & t3 & t)
        return _gaussian_posterior_by_mean1_slow(y, t8, x, mean0, mean1, var0, var1, prior1)

    return where(t5, patch(y, t7, rare), nan)


def _gaussian_posterior_by_mean1_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x - mean1
    t2 = intervals.constant(x, -0.5)
    t3 = x - mean0
    t4 = intervals.constant(x, 0.5) * (t * t) / var1 + t2 * (t3 * t3) / var0
    t5 = intervals.constant(x, 1.0)
    t6 = t5 - prior1
    t7 = intervals.exp(t4) * t6
    t8 = mean1 - x
    t9 = intervals.sqrt(var0 / var1)
    t10 = t5 + t7 / (prior1 * t9)
    y = -(t7 * t8 / (prior1 * var1 * t9 * (t10 * t10)))

    def rare() -> intervals.Interval:
        t11 = t2 * (mean1 - mean0) * (-mean0 - mean1 + intervals.constant(x, 2.0) * x)
        t12 = intervals.exp(t11 / var0) * t6
        t13 = t5 + t12 / prior1
        t14 = -(t12 * t8 / (prior1 * var0 * (t13 * t13)))
        return intervals.given(t14, (var1 == t5) & (var1 == var0))

    t15 = intervals.constant(x, 0.0)
    t16 = (var0 >= t15) & (var1 >= t15) & (prior1 >= t15) & (prior1 <= t5)
    return intervals.within(intervals.otherwise(y, rare), t16)


_gaussian_posterior_by_mean1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_mean1_exact = LastResort(f"{__name__}:a538bf01bb1cda3a7054.exact")
_gaussian_posterior_by_mean1_slow = Deferred(
    f"{__name__}:a538bf01bb1cda3a7054.slow",
    intervals.extended(_gaussian_posterior_by_mean1_enclosure, _gaussian_posterior_by_mean1_ends, _gaussian_posterior_by_mean1_exact),
)
_gaussian_posterior_by_mean1_rare = Deferred(
    f"{__name__}:a538bf01bb1cda3a7054.rare",
    _gaussian_posterior_by_mean1_guarded,
)
_gaussian_posterior_by_mean1_double = Deferred(
    f"{__name__}:a538bf01bb1cda3a7054.double",
    _gaussian_posterior_by_mean1_float64,
)


_gaussian_posterior_by_mean1 = Elementwise(
    "gaussian_posterior_by_mean1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_posterior_by_mean1_float64,
    float32=_gaussian_posterior_by_mean1_float32,
)


@_gaussian_posterior_by_mean1.exposed
def gaussian_posterior_by_mean1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-(1 - prior1)*(mean1 - x)*exp((-mean1 + x)**2/(2*var1) - (-mean0 +
    x)**2/(2*var0))/(prior1*var1*sqrt(var0/var1)*(1 + (1 - prior1)*exp((-mean1 + x)**2/(2*var1)
    - (-mean0 + x)**2/(2*var0))/(prior1*sqrt(var0/var1)))**2)`` for ``var0 > 0 and var1 > 0 and
    prior1 > 0 and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_posterior_by_mean1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_posterior_by_var0_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = x - mean1
    t2 = x - mean0
    t3 = t2 * t2
    t4 = t3 / var0
    t5 = t * t / var1 - t4 < 0.0
    t6 = where(t5, var0.like(-0.5), 0.5)
    t7 = t6 * prior1
    t8 = var0 / var1
    t9 = sqrt(t8)
    t10 = var1 * t9
    t11 = 1.0 - prior1
    t12 = t10 * t11
    t13 = prior1 * var0
    t14 = where(t5, t12, t13)
    t15 = var0 * t
    t16 = -t15
    t17 = var1 * t2
    t18 = t17 * t2
    t19 = muladd(t16, t, t18)
    t20 = -t17
    t21 = t15 * t
    t22 = muladd(t20, t2, t21)
    t23 = where(t5, t19, t22)
    t24 = -0.5 * t23
    t25 = t24 / var0
    t26 = t25 / var1
    t27 = times_exp(t14, t26)
    t28 = muladd(prior1, var0, t27)
    t29 = muladd(t10, t11, t27)
    t30 = where(t5, t28, t29)
    t31 = t7 / t30
    t32 = t31 * var1
    t33 = t32 / t30
    t34 = t33 * t9
    t35 = t34 * t11
    t36 = -1.0 + t4
    t37 = 1.0 - t4
    t38 = where(t5, t36, t37)
    t39 = t35 * t38
    t40 = times_exp(t39, t26)
    size = abs(t8)
    t41 = abs(var0) == inf
    t42 = abs(var1) == inf
    t43 = var1 == 0.0
    t44 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t45 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t46 = var0 == 0.0
    t47 = (size < 2.2250738585072014e-308) & ~(t46 | t41 | t42)
    t48 = where(t47, var1.like(4.450147717014403e-308), 0.0)
    t49 = where(size == inf, 0.0, abs(0.5 * (t48 / t9)))
    t50 = t44 & ((size < 9e+307) | t41 | t42 | t43) & t45 & (8.97e-16 * t48 <= size)
    t51 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t27)
    size3 = abs(t14)
    t52 = size3 == inf
    size4 = abs(t26)
    t53 = size4 == inf
    t54 = t26 < 0.0
    t55 = size4 < inf
    t56 = t50 & (8.97e-16 * t49 <= t9) & t51 & ((size2 < 9e+307) | t52 | t53)
    t57 = t16 * t
    size5 = abs(t57)
    size6 = abs(t15)
    t58 = t == 0.0
    t59 = t46 | t58
    size7 = abs(t)
    t60 = size7 == inf
    t61 = (size6 < 2.2250738585072014e-308) & ~(t59 | t41 | t60)
    size8 = abs(t * where(t61, mean1.like(4.450147717014403e-308), 0.0))
    t62 = size6 == inf
    t63 = ~(t59 | t58 | t62 | t60)
    t64 = (size5 < 2.2250738585072014e-308) & t63
    t65 = size8 + where(t64, mean1.like(4.450147717014403e-308), 0.0)
    size9 = abs(t18)
    size10 = abs(t17)
    t66 = t2 == 0.0
    t67 = t43 | t66
    size11 = abs(t2)
    t68 = size11 == inf
    t69 = (size10 < 2.2250738585072014e-308) & ~(t67 | t42 | t68)
    size12 = abs(t2 * where(t69, mean0.like(4.450147717014403e-308), 0.0))
    t70 = size10 == inf
    t71 = ~(t67 | t66 | t70 | t68)
    t72 = (size9 < 2.2250738585072014e-308) & t71
    t73 = size12 + where(t72, mean0.like(4.450147717014403e-308), 0.0)
    t74 = t20 * t2
    size13 = abs(t74)
    t75 = (size13 < 2.2250738585072014e-308) & t71
    t76 = size12 + where(t75, mean0.like(4.450147717014403e-308), 0.0)
    size14 = abs(t21)
    t77 = (size14 < 2.2250738585072014e-308) & t63
    t78 = size8 + where(t77, mean1.like(4.450147717014403e-308), 0.0)
    t79 = muladd(2.0, size13, t76) + muladd(2.0, size14, t78)
    t80 = -0.5 * where(t5, muladd(2.0, size5, t65) + muladd(2.0, size9, t73), t79)
    size15 = abs(t24)
    t81 = t23 == 0.0
    t82 = abs(t23) == inf
    t83 = (size15 < 2.2250738585072014e-308) & ~(t81 | t82)
    size16 = abs((abs(t80) + where(t83, var0.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t25)
    t84 = size15 == inf
    t85 = (size17 < 2.2250738585072014e-308) & ~(t81 | t84 | t41)
    t86 = where(t41, 0.0, size16) + where(t85, var0.like(4.450147717014403e-308), 0.0)
    t87 = where(t42, 0.0, abs(t86 / var1))
    t88 = muladd(2.220446049250313e-16, t87, t26) < -3000.0
    t89 = (t87 <= 1110000000000000.0) | t88 | (t26 == -inf)
    t90 = ~t5
    size18 = abs(t10)
    t91 = t9 == inf
    size19 = abs(t12)
    t92 = size18 == inf
    size20 = abs(t11)
    t93 = size20 == inf
    t94 = ((size18 < 9e+307) | t42 | t91) & ((size19 < 9e+307) | t92 | t93)
    size21 = abs(t13)
    t95 = size2 == inf
    t96 = t90 | (t90 | t94) & ((abs(t28) < 9e+307) | (size21 == inf) | t95)
    t97 = t5 | t94 & ((abs(t29) < 9e+307) | (size19 == inf) | t95)
    size22 = abs(t31)
    size23 = abs(t7)
    t98 = size23 == inf
    size24 = abs(t30)
    t99 = size24 == inf
    t100 = t30 == 0.0
    t101 = t56 & (t54 & (size3 < inf) | t55) & t89 & t96 & t97
    t102 = t101 & ((size22 < 9e+307) | t98 | t99 | t100)
    t103 = prior1 == 0.0
    t104 = abs(prior1) == inf
    t105 = (size21 < 2.2250738585072014e-308) & ~(t103 | t46 | t104 | t41)
    t106 = where(t105, var0.like(4.450147717014403e-308), 0.0)
    t107 = t43 | t46
    t108 = (size18 < 2.2250738585072014e-308) & ~(t107 | t42 | t91)
    t109 = abs(var1 * t49) + where(t108, var0.like(4.450147717014403e-308), 0.0)
    t110 = t11 == 0.0
    t111 = (size19 < 2.2250738585072014e-308) & ~(t107 | t110 | t92 | t93)
    t112 = abs(t11 * t109) + where(t111, prior1.like(4.450147717014403e-308), 0.0)
    t113 = where(t52, 0.0, abs(times_exp(where(t5, t112, t106), t26)))
    t114 = where(t53, 0.0, abs(t27 * t87))
    t115 = (size2 < 2.2250738585072014e-308) & ~((t14 == 0.0) | t52 | t53)
    t116 = where(t115, prior1.like(4.450147717014403e-308), 0.0)
    t117 = t113 + t114 + t116
    t118 = where(t5, t106 + t117, t112 + t117)
    t119 = t102 & ((t30 != 0.0) | (times_sign(1.0, t30) > 0.0))
    size25 = abs(t32)
    t120 = size22 == inf
    size26 = abs(t33)
    t121 = size25 == inf
    t122 = t119 & (8.97e-16 * t118 <= size24) & ((size25 < 9e+307) | t120 | t42)
    size27 = abs(t34)
    t123 = size26 == inf
    t124 = t122 & ((size26 < 9e+307) | t121 | t99 | t100)
    t125 = (t6 == 0.0) | t103
    t126 = (size23 < 2.2250738585072014e-308) & ~(t125 | (abs(t6) == inf) | t104)
    size28 = abs(where(t126, prior1.like(4.450147717014403e-308), 0.0) / t30)
    t127 = where(t99, 0.0, size28)
    t128 = t118 / t30
    t129 = (size22 < 2.2250738585072014e-308) & ~(t125 | t98 | t99)
    t130 = where(t129, prior1.like(4.450147717014403e-308), 0.0)
    t131 = t125 | t43
    t132 = (size25 < 2.2250738585072014e-308) & ~(t131 | t120 | t42)
    t133 = where(t132, prior1.like(4.450147717014403e-308), 0.0)
    t134 = (abs(var1 * (t127 + where(t99, 0.0, abs(t31 * t128)) + t130)) + t133) / t30
    t135 = (size26 < 2.2250738585072014e-308) & ~(t131 | t121 | t99)
    t136 = where(t135, prior1.like(4.450147717014403e-308), 0.0)
    t137 = where(t99, 0.0, abs(t134)) + where(t99, 0.0, abs(t33 * t128)) + t136
    size29 = abs(t35)
    t138 = size27 == inf
    t139 = t124 & ((size27 < 9e+307) | t123 | t91) & (8.97e-16 * t137 <= size26)
    size30 = abs(x)
    t140 = size30 == inf
    t141 = (size11 < 9e+307) | t140 | (abs(mean0) == inf)
    size31 = abs(t4)
    t142 = t3 == inf
    t143 = t139 & ((size29 < 9e+307) | t138 | t93) & t141 & ((t3 < 9e+307) | t68)
    t144 = size31 == inf
    t145 = t143 & ((size31 < 9e+307) | t142 | t41 | t46)
    t146 = t145 & (t90 | ((abs(t36) < 9e+307) | t144))
    size32 = abs(t39)
    t147 = size29 == inf
    size33 = abs(t38)
    t148 = size33 == inf
    t149 = t146 & (t5 | ((abs(t37) < 9e+307) | t144))
    size34 = abs(t33 * t49)
    t150 = t131 | t46
    t151 = (size27 < 2.2250738585072014e-308) & ~(t150 | t123 | t91)
    t152 = where(t151, prior1.like(4.450147717014403e-308), 0.0)
    t153 = t150 | t110
    t154 = (size29 < 2.2250738585072014e-308) & ~(t153 | t138 | t93)
    t155 = where(t154, prior1.like(4.450147717014403e-308), 0.0)
    t156 = 8.97e-16 * (abs(t11 * (abs(t9 * t137) + size34 + t152)) + t155) <= size29
    t157 = (t3 < 2.2250738585072014e-308) & ~(t66 | t68)
    size35 = abs(where(t157, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t158 = (size31 < 2.2250738585072014e-308) & ~(t66 | t142 | t41)
    t159 = where(t158, var0.like(4.450147717014403e-308), 0.0)
    t160 = muladd(2.45, size31, where(t41, 0.0, size35) + t159)
    t161 = t149 & ((size32 < 9e+307) | t147 | t148) & t156
    t162 = (size7 < 9e+307) | t140 | (abs(mean1) == inf)
    t163 = t161 & (8.97e-16 * t160 <= size33) & t162 & ((size6 < 9e+307) | t41 | t60)
    t164 = ((size5 < 9e+307) | t62 | t60) & ((size9 < 9e+307) | t70 | t68)
    t165 = t90 | t164 & ((abs(t19) < 9e+307) | (size5 == inf) | (size9 == inf))
    t166 = ((size13 < 9e+307) | t70 | t68) & ((size14 < 9e+307) | t62 | t60)
    t167 = t5 | t166 & ((abs(t22) < 9e+307) | (size13 == inf) | (size14 == inf))
    t168 = t163 & ((size10 < 9e+307) | t42 | t68) & t165 & t167
    t169 = t168 & ((size15 < 9e+307) | t82) & ((size17 < 9e+307) | t84 | t41 | t46)
    size36 = abs(t40)
    t170 = size32 == inf
    t171 = t169 & ((size4 < 9e+307) | (size17 == inf) | t42 | t43)
    t172 = t171 & ((size36 < 9e+307) | t170 | t53) & (t54 & (size32 < inf) | t55)
    t173 = t113 + muladd(1.73, where(t53, 0.0, abs(t27 * t26)), t114) + t116
    t174 = where(t5, t106 + t173, t112 + t173) / t30
    t175 = (abs(var1 * (t127 + where(t99, 0.0, abs(t31 * t174)) + t130)) + t133) / t30
    t176 = t9 * (where(t99, 0.0, abs(t175)) + where(t99, 0.0, abs(t33 * t174)) + t136)
    t177 = (size32 < 2.2250738585072014e-308) & ~(t153 | (t38 == 0.0) | t147 | t148)
    t178 = abs(t38 * (abs(t11 * (abs(t176) + size34 + t152)) + t155)) + abs(t35 * t160)
    t179 = times_exp(t178 + where(t177, prior1.like(4.450147717014403e-308), 0.0), t26)
    t180 = where(t53, 0.0, abs(t40 * t26))
    t181 = muladd(1.73, t180, where(t53, 0.0, abs(t40 * t87)))
    t182 = 0.0759 * (where(t170, 0.0, abs(t179)) + t181)
    t183 = var0 * x
    t184 = var1 * x
    t185 = muladd(t, -t183, t16 * x) + muladd(t2, t184, t17 * x)
    t186 = where(t5, t185, muladd(t2, -t184, t20 * x) + muladd(t, t183, t15 * x))
    t187 = -0.5 * t186 / var0 / var1
    t188 = t27 * t187 / t30
    t189 = 2.0 * (t2 * x) / var0
    t190 = t11 * (t9 * (var1 * -(t31 * t188) / t30 - t33 * t188))
    t191 = times_exp(muladd(t38, t190, t35 * where(t5, t189, -t189)), t26)
    t192 = -mean0
    t193 = var1 * t192
    t194 = where(t5, muladd(t2, t193, t17 * t192), muladd(t2, -t193, t20 * t192))
    t195 = -0.5 * t194 / var0 / var1
    t196 = t27 * t195 / t30
    t197 = 2.0 * (t2 * t192) / var0
    t198 = t11 * (t9 * (var1 * -(t31 * t196) / t30 - t33 * t196))
    t199 = times_exp(muladd(t38, t198, t35 * where(t5, t197, -t197)), t26)
    t200 = where(mean0 != 1.0, abs(muladd(t40, t195, t199)), 0.0)
    t201 = -mean1
    t202 = var0 * t201
    t203 = -0.5 * where(t5, muladd(t, -t202, t16 * t201), muladd(t, t202, t15 * t201))
    t204 = t203 / var0 / var1
    t205 = t27 * t204 / t30
    t206 = t38 * (t11 * (t9 * (var1 * -(t31 * t205) / t30 - t33 * t205)))
    t207 = where(mean1 != 1.0, abs(muladd(t40, t204, times_exp(t206, t26))), 0.0)
    t208 = (-0.5 * where(t5, t57, t21) / var0 - t25) / var1
    t209 = 0.5 * (t8 / t9)
    t210 = var1 * t209
    t211 = muladd(t27, t208, times_exp(where(t5, t11 * t210, t13), t26))
    t212 = where(t5, muladd(prior1, var0, t211), muladd(t11, t210, t211)) / t30
    t213 = t11 * muladd(t9, var1 * -(t31 * t212) / t30 - t33 * t212, t33 * t209)
    t214 = times_exp(muladd(t38, t213, t35 * where(t5, -t4, t4)), t26)
    t215 = where(x != 1.0, abs(muladd(t40, t187, t191)), 0.0) + t200 + t207
    t216 = -0.5 * where(t5, t18, t74) / var0 / var1 - t26
    t217 = 0.5 * (-t8 / t9)
    t218 = muladd(var1, t9, var1 * t217)
    t219 = muladd(t27, t216, times_exp(where(t5, t11 * t218, 0.0), t26))
    t220 = where(t5, t219, muladd(t11, t218, t219)) / t30
    t221 = muladd(t9, muladd(var1, -(t31 * t220), t32) / t30 - t33 * t220, t33 * t217)
    size37 = abs(muladd(t40, t216, times_exp(t38 * (t11 * t221), t26)))
    t222 = t215 + where(var0 != 1.0, abs(muladd(t40, t208, t214)), 0.0)
    t223 = -prior1
    t224 = times_exp(where(t5, t10 * t223, t13), t26)
    t225 = where(t5, muladd(prior1, var0, t224), muladd(t10, t223, t224)) / t30
    t226 = muladd(t11, t9 * (var1 * (t31 - t31 * t225) / t30 - t33 * t225), t34 * t223)
    t227 = where(prior1 != 1.0, abs(times_exp(t38 * t226, t26)), 0.0)
    t228 = t222 + where(var1 != 1.0, size37, 0.0) + t227
    t229 = 2.87e-14 * size30
    t230 = (t182 <= t228) & (t228 < inf) & ((size20 >= 2.87e-14) | t110)
    t231 = t230 & ((t229 <= size7) | t58) & ((t229 <= size11) | t66)
    t232 = (t182 <= at_least(size36, 2.2250738585072014e-308)) | t231 | (size36 == inf)
    t233 = ~(t172 & (t40 == t40) & t232)
    return _gaussian_posterior_by_var0_rare(t40, t233, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_by_var0_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = x - mean1
    t2 = x - mean0
    t3 = t2 * t2
    t4 = t3 / var0
    t5 = t * t / var1 - t4 < 0.0
    t6 = where(t5, var0.like(-0.5), 0.5)
    t7 = t6 * prior1
    t8 = var0 / var1
    t9 = sqrt(t8)
    t10 = var1 * t9
    t11 = 1.0 - prior1
    t12 = t10 * t11
    t13 = prior1 * var0
    t14 = where(t5, t12, t13)
    t15 = var0 * t
    t16 = -t15
    t17 = var1 * t2
    t18 = t17 * t2
    t19 = muladd(t16, t, t18)
    t20 = -t17
    t21 = t15 * t
    t22 = muladd(t20, t2, t21)
    t23 = where(t5, t19, t22)
    t24 = -0.5 * t23
    t25 = t24 / var0
    t26 = t25 / var1
    t27 = times_exp(t14, t26)
    t28 = muladd(prior1, var0, t27)
    t29 = muladd(t10, t11, t27)
    t30 = where(t5, t28, t29)
    t31 = t7 / t30
    t32 = t31 * var1
    t33 = t32 / t30
    t34 = t33 * t9
    t35 = t34 * t11
    t36 = -1.0 + t4
    t37 = 1.0 - t4
    t38 = where(t5, t36, t37)
    t39 = t35 * t38
    t40 = times_exp(t39, t26)
    size = abs(t8)
    t41 = abs(var0) == inf
    t42 = abs(var1) == inf
    t43 = var1 == 0.0
    t44 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t45 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t46 = var0 == 0.0
    t47 = (size < 1.1754943508222875e-38) & ~(t46 | t41 | t42)
    t48 = where(t47, var1.like(2.350988701644575e-38), 0.0)
    t49 = where(size == inf, 0.0, abs(0.5 * (t48 / t9)))
    t50 = t44 & ((size < 2e+38) | t41 | t42 | t43) & t45 & (4.82e-07 * t48 <= size)
    t51 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t27)
    size3 = abs(t14)
    t52 = size3 == inf
    size4 = abs(t26)
    t53 = size4 == inf
    t54 = t26 < 0.0
    t55 = size4 < inf
    t56 = t50 & (4.82e-07 * t49 <= t9) & t51 & ((size2 < 2e+38) | t52 | t53)
    t57 = t16 * t
    size5 = abs(t57)
    size6 = abs(t15)
    t58 = t == 0.0
    t59 = t46 | t58
    size7 = abs(t)
    t60 = size7 == inf
    t61 = (size6 < 1.1754943508222875e-38) & ~(t59 | t41 | t60)
    size8 = abs(t * where(t61, mean1.like(2.350988701644575e-38), 0.0))
    t62 = size6 == inf
    t63 = ~(t59 | t58 | t62 | t60)
    t64 = (size5 < 1.1754943508222875e-38) & t63
    t65 = size8 + where(t64, mean1.like(2.350988701644575e-38), 0.0)
    size9 = abs(t18)
    size10 = abs(t17)
    t66 = t2 == 0.0
    t67 = t43 | t66
    size11 = abs(t2)
    t68 = size11 == inf
    t69 = (size10 < 1.1754943508222875e-38) & ~(t67 | t42 | t68)
    size12 = abs(t2 * where(t69, mean0.like(2.350988701644575e-38), 0.0))
    t70 = size10 == inf
    t71 = ~(t67 | t66 | t70 | t68)
    t72 = (size9 < 1.1754943508222875e-38) & t71
    t73 = size12 + where(t72, mean0.like(2.350988701644575e-38), 0.0)
    t74 = t20 * t2
    size13 = abs(t74)
    t75 = (size13 < 1.1754943508222875e-38) & t71
    t76 = size12 + where(t75, mean0.like(2.350988701644575e-38), 0.0)
    size14 = abs(t21)
    t77 = (size14 < 1.1754943508222875e-38) & t63
    t78 = size8 + where(t77, mean1.like(2.350988701644575e-38), 0.0)
    t79 = muladd(2.0, size13, t76) + muladd(2.0, size14, t78)
    t80 = -0.5 * where(t5, muladd(2.0, size5, t65) + muladd(2.0, size9, t73), t79)
    size15 = abs(t24)
    t81 = t23 == 0.0
    t82 = abs(t23) == inf
    t83 = (size15 < 1.1754943508222875e-38) & ~(t81 | t82)
    size16 = abs((abs(t80) + where(t83, var0.like(2.350988701644575e-38), 0.0)) / var0)
    size17 = abs(t25)
    t84 = size15 == inf
    t85 = (size17 < 1.1754943508222875e-38) & ~(t81 | t84 | t41)
    t86 = where(t41, 0.0, size16) + where(t85, var0.like(2.350988701644575e-38), 0.0)
    t87 = where(t42, 0.0, abs(t86 / var1))
    t88 = (t87 <= 2080000.0) | (muladd(1.1920928955078125e-07, t87, t26) < -3000.0)
    t89 = ~t5
    size18 = abs(t10)
    t90 = t9 == inf
    size19 = abs(t12)
    t91 = size18 == inf
    size20 = abs(t11)
    t92 = size20 == inf
    t93 = ((size18 < 2e+38) | t42 | t90) & ((size19 < 2e+38) | t91 | t92)
    size21 = abs(t13)
    t94 = size2 == inf
    t95 = t89 | (t89 | t93) & ((abs(t28) < 2e+38) | (size21 == inf) | t94)
    t96 = t56 & (t54 & (size3 < inf) | t55) & (t88 | (t26 == -inf)) & t95
    size22 = abs(t31)
    size23 = abs(t7)
    t97 = size23 == inf
    size24 = abs(t30)
    t98 = size24 == inf
    t99 = t30 == 0.0
    t100 = t96 & (t5 | t93 & ((abs(t29) < 2e+38) | (size19 == inf) | t94))
    t101 = t100 & ((size22 < 2e+38) | t97 | t98 | t99)
    t102 = prior1 == 0.0
    t103 = abs(prior1) == inf
    t104 = (size21 < 1.1754943508222875e-38) & ~(t102 | t46 | t103 | t41)
    t105 = where(t104, var0.like(2.350988701644575e-38), 0.0)
    t106 = t43 | t46
    t107 = (size18 < 1.1754943508222875e-38) & ~(t106 | t42 | t90)
    t108 = t11 * (abs(var1 * t49) + where(t107, var0.like(2.350988701644575e-38), 0.0))
    t109 = t11 == 0.0
    t110 = (size19 < 1.1754943508222875e-38) & ~(t106 | t109 | t91 | t92)
    t111 = abs(t108) + where(t110, prior1.like(2.350988701644575e-38), 0.0)
    t112 = where(t52, 0.0, abs(times_exp(where(t5, t111, t105), t26)))
    t113 = where(t53, 0.0, abs(t27 * t87))
    t114 = (size2 < 1.1754943508222875e-38) & ~((t14 == 0.0) | t52 | t53)
    t115 = where(t114, prior1.like(2.350988701644575e-38), 0.0)
    t116 = t112 + t113 + t115
    t117 = where(t5, t105 + t116, t111 + t116)
    t118 = t101 & ((t30 != 0.0) | (times_sign(1.0, t30) > 0.0))
    size25 = abs(t32)
    t119 = size22 == inf
    size26 = abs(t33)
    t120 = size25 == inf
    t121 = t118 & (4.82e-07 * t117 <= size24) & ((size25 < 2e+38) | t119 | t42)
    size27 = abs(t34)
    t122 = size26 == inf
    t123 = t121 & ((size26 < 2e+38) | t120 | t98 | t99)
    t124 = (t6 == 0.0) | t102
    t125 = (size23 < 1.1754943508222875e-38) & ~(t124 | (abs(t6) == inf) | t103)
    size28 = abs(where(t125, prior1.like(2.350988701644575e-38), 0.0) / t30)
    t126 = where(t98, 0.0, size28)
    t127 = t117 / t30
    t128 = (size22 < 1.1754943508222875e-38) & ~(t124 | t97 | t98)
    t129 = where(t128, prior1.like(2.350988701644575e-38), 0.0)
    t130 = t124 | t43
    t131 = (size25 < 1.1754943508222875e-38) & ~(t130 | t119 | t42)
    t132 = where(t131, prior1.like(2.350988701644575e-38), 0.0)
    t133 = (abs(var1 * (t126 + where(t98, 0.0, abs(t31 * t127)) + t129)) + t132) / t30
    t134 = (size26 < 1.1754943508222875e-38) & ~(t130 | t120 | t98)
    t135 = where(t134, prior1.like(2.350988701644575e-38), 0.0)
    t136 = where(t98, 0.0, abs(t133)) + where(t98, 0.0, abs(t33 * t127)) + t135
    size29 = abs(t35)
    t137 = size27 == inf
    t138 = t123 & ((size27 < 2e+38) | t122 | t90) & (4.82e-07 * t136 <= size26)
    size30 = abs(x)
    t139 = size30 == inf
    t140 = (size11 < 2e+38) | t139 | (abs(mean0) == inf)
    size31 = abs(t4)
    t141 = t3 == inf
    t142 = t138 & ((size29 < 2e+38) | t137 | t92) & t140 & ((t3 < 2e+38) | t68)
    t143 = size31 == inf
    t144 = t142 & ((size31 < 2e+38) | t141 | t41 | t46)
    t145 = t144 & (t89 | ((abs(t36) < 2e+38) | t143))
    size32 = abs(t39)
    t146 = size29 == inf
    size33 = abs(t38)
    t147 = size33 == inf
    size34 = abs(t33 * t49)
    t148 = t130 | t46
    t149 = (size27 < 1.1754943508222875e-38) & ~(t148 | t122 | t90)
    t150 = where(t149, prior1.like(2.350988701644575e-38), 0.0)
    t151 = t148 | t109
    t152 = (size29 < 1.1754943508222875e-38) & ~(t151 | t137 | t92)
    t153 = where(t152, prior1.like(2.350988701644575e-38), 0.0)
    t154 = t145 & (t5 | ((abs(t37) < 2e+38) | t143)) & ((size32 < 2e+38) | t146 | t147)
    t155 = 4.82e-07 * (abs(t11 * (abs(t9 * t136) + size34 + t150)) + t153) <= size29
    t156 = (t3 < 1.1754943508222875e-38) & ~(t66 | t68)
    size35 = abs(where(t156, mean0.like(2.350988701644575e-38), 0.0) / var0)
    t157 = (size31 < 1.1754943508222875e-38) & ~(t66 | t141 | t41)
    t158 = where(t41, 0.0, size35) + where(t157, var0.like(2.350988701644575e-38), 0.0)
    t159 = muladd(2.45, size31, t158)
    t160 = (size7 < 2e+38) | t139 | (abs(mean1) == inf)
    t161 = t154 & t155 & (4.82e-07 * t159 <= size33) & t160
    t162 = ((size5 < 2e+38) | t62 | t60) & ((size9 < 2e+38) | t70 | t68)
    t163 = t161 & ((size6 < 2e+38) | t41 | t60) & ((size10 < 2e+38) | t42 | t68)
    t164 = ((size13 < 2e+38) | t70 | t68) & ((size14 < 2e+38) | t62 | t60)
    t165 = t163 & (t89 | t162 & ((abs(t19) < 2e+38) | (size5 == inf) | (size9 == inf)))
    t166 = t5 | t164 & ((abs(t22) < 2e+38) | (size13 == inf) | (size14 == inf))
    t167 = t165 & t166 & ((size15 < 2e+38) | t82)
    t168 = (size4 < 2e+38) | (size17 == inf) | t42 | t43
    size36 = abs(t40)
    t169 = size32 == inf
    t170 = t167 & ((size17 < 2e+38) | t84 | t41 | t46) & t168
    t171 = t170 & ((size36 < 2e+38) | t169 | t53) & (t54 & (size32 < inf) | t55)
    t172 = t112 + muladd(1.73, where(t53, 0.0, abs(t27 * t26)), t113) + t115
    t173 = where(t5, t105 + t172, t111 + t172) / t30
    t174 = (abs(var1 * (t126 + where(t98, 0.0, abs(t31 * t173)) + t129)) + t132) / t30
    t175 = t9 * (where(t98, 0.0, abs(t174)) + where(t98, 0.0, abs(t33 * t173)) + t135)
    t176 = (size32 < 1.1754943508222875e-38) & ~(t151 | (t38 == 0.0) | t146 | t147)
    t177 = abs(t38 * (abs(t11 * (abs(t175) + size34 + t150)) + t153)) + abs(t35 * t159)
    t178 = times_exp(t177 + where(t176, prior1.like(2.350988701644575e-38), 0.0), t26)
    t179 = where(t53, 0.0, abs(t40 * t26))
    t180 = muladd(1.73, t179, where(t53, 0.0, abs(t40 * t87)))
    t181 = 0.0759 * (where(t169, 0.0, abs(t178)) + t180)
    t182 = var0 * x
    t183 = var1 * x
    t184 = muladd(t, -t182, t16 * x) + muladd(t2, t183, t17 * x)
    t185 = where(t5, t184, muladd(t2, -t183, t20 * x) + muladd(t, t182, t15 * x))
    t186 = -0.5 * t185 / var0 / var1
    t187 = t27 * t186 / t30
    t188 = 2.0 * (t2 * x) / var0
    t189 = t11 * (t9 * (var1 * -(t31 * t187) / t30 - t33 * t187))
    t190 = times_exp(muladd(t38, t189, t35 * where(t5, t188, -t188)), t26)
    t191 = -mean0
    t192 = var1 * t191
    t193 = where(t5, muladd(t2, t192, t17 * t191), muladd(t2, -t192, t20 * t191))
    t194 = -0.5 * t193 / var0 / var1
    t195 = t27 * t194 / t30
    t196 = 2.0 * (t2 * t191) / var0
    t197 = t11 * (t9 * (var1 * -(t31 * t195) / t30 - t33 * t195))
    t198 = times_exp(muladd(t38, t197, t35 * where(t5, t196, -t196)), t26)
    t199 = where(mean0 != 1.0, abs(muladd(t40, t194, t198)), 0.0)
    t200 = -mean1
    t201 = var0 * t200
    t202 = -0.5 * where(t5, muladd(t, -t201, t16 * t200), muladd(t, t201, t15 * t200))
    t203 = t202 / var0 / var1
    t204 = t27 * t203 / t30
    t205 = t38 * (t11 * (t9 * (var1 * -(t31 * t204) / t30 - t33 * t204)))
    t206 = where(mean1 != 1.0, abs(muladd(t40, t203, times_exp(t205, t26))), 0.0)
    t207 = (-0.5 * where(t5, t57, t21) / var0 - t25) / var1
    t208 = 0.5 * (t8 / t9)
    t209 = var1 * t208
    t210 = muladd(t27, t207, times_exp(where(t5, t11 * t209, t13), t26))
    t211 = where(t5, muladd(prior1, var0, t210), muladd(t11, t209, t210)) / t30
    t212 = t11 * muladd(t9, var1 * -(t31 * t211) / t30 - t33 * t211, t33 * t208)
    t213 = times_exp(muladd(t38, t212, t35 * where(t5, -t4, t4)), t26)
    t214 = where(x != 1.0, abs(muladd(t40, t186, t190)), 0.0) + t199 + t206
    t215 = -0.5 * where(t5, t18, t74) / var0 / var1 - t26
    t216 = 0.5 * (-t8 / t9)
    t217 = muladd(var1, t9, var1 * t216)
    t218 = muladd(t27, t215, times_exp(where(t5, t11 * t217, 0.0), t26))
    t219 = where(t5, t218, muladd(t11, t217, t218)) / t30
    t220 = muladd(t9, muladd(var1, -(t31 * t219), t32) / t30 - t33 * t219, t33 * t216)
    size37 = abs(muladd(t40, t215, times_exp(t38 * (t11 * t220), t26)))
    t221 = t214 + where(var0 != 1.0, abs(muladd(t40, t207, t213)), 0.0)
    t222 = -prior1
    t223 = times_exp(where(t5, t10 * t222, t13), t26)
    t224 = where(t5, muladd(prior1, var0, t223), muladd(t10, t222, t223)) / t30
    t225 = muladd(t11, t9 * (var1 * (t31 - t31 * t224) / t30 - t33 * t224), t34 * t222)
    t226 = where(prior1 != 1.0, abs(times_exp(t38 * t225, t26)), 0.0)
    t227 = t221 + where(var1 != 1.0, size37, 0.0) + t226
    t228 = 1.54e-05 * size30
    t229 = (t181 <= t227) & (t227 < inf) & ((size20 >= 1.54e-05) | t109)
    t230 = t229 & ((t228 <= size7) | t58) & ((t228 <= size11) | t66)
    t231 = (t181 <= at_least(size36, 1.1754943508222875e-38)) | t230 | (size36 == inf)
    t232 = ~(t171 & (t40 == t40) & t231)
    t233 = convert(prior1, 64)
    t234 = convert(mean0, 64)
    t235 = convert(mean1, 64)
    t236 = convert(var0, 64)
    t237 = convert(var1, 64)
    t238 = convert(x, 64)
    return _gaussian_posterior_by_var0_double(t40, t232, t238, t234, t235, t236, t237, t233)


def _gaussian_posterior_by_var0_guarded(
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
    y = x.like(0.0)
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = prior1 == 0.0
    t8 = t5 & ~(t6 & t7 & t2 & t3 & t)

    def rare() -> Lanes:
        t9 = 1.0 - prior1
        t10 = 0.5 * t9
        t11 = t10 / prior1
        t12 = x - mean0
        t13 = t12 * t12
        t14 = t13 / var0
        t15 = 1.0 - t14
        t16 = t11 * t15
        t17 = t16 / var0
        t18 = var0 / var1
        t19 = sqrt(t18)
        t20 = t17 / t19
        t21 = t9 / prior1
        t22 = t21 / t19
        t23 = x - mean1
        t24 = -0.5 * t23
        t25 = t24 / var1
        t26 = 0.5 * t12
        t27 = t26 / var0
        t28 = t27 * t12
        t29 = muladd(t25, t23, t28)
        u = exp(t29)
        t30 = t22 + u
        t31 = t20 / t30
        t32 = t31 / t30
        t33 = times_exp(t32, t29)
        size = abs(t11)
        size2 = abs(t10)
        t34 = size2 == inf
        t35 = abs(prior1) == inf
        t36 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
        t37 = t6 & ((size < 9e+307) | t34 | t35 | t7) & t36
        t38 = t9 == 0.0
        size3 = abs(t9)
        t39 = size3 == inf
        t40 = t38 | t39
        t41 = (size2 < 2.2250738585072014e-308) & ~t40
        size4 = abs(where(t41, prior1.like(4.450147717014403e-308), 0.0) / prior1)
        t42 = (size < 2.2250738585072014e-308) & ~(t38 | t34 | t35)
        t43 = where(t42, prior1.like(4.450147717014403e-308), 0.0)
        t44 = where(t35, 0.0, size4) + t43
        t45 = t37 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0))
        size5 = abs(t18)
        t46 = abs(var0) == inf
        t47 = abs(var1) == inf
        t48 = var1 == 0.0
        t49 = t45 & (8.97e-16 * t44 <= size) & ((size5 < 9e+307) | t46 | t47 | t48)
        t50 = var0 == 0.0
        t51 = (size5 < 2.2250738585072014e-308) & ~(t50 | t46 | t47)
        t52 = where(t51, var1.like(4.450147717014403e-308), 0.0)
        t53 = t49 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0))
        t54 = (t19 != 0.0) | (times_sign(1.0, t19) > 0.0)
        t55 = where(size5 == inf, 0.0, abs(0.5 * (t52 / t19)))
        size6 = abs(t21)
        t56 = t53 & (8.97e-16 * t52 <= size5) & t54 & (8.97e-16 * t55 <= t19)
        size7 = abs(t22)
        t57 = size6 == inf
        t58 = t19 == inf
        t59 = t19 == 0.0
        t60 = t56 & ((size6 < 9e+307) | t39 | t35 | t7)
        size8 = abs(t12)
        size9 = abs(x)
        t61 = size9 == inf
        t62 = (size8 < 9e+307) | t61 | (abs(mean0) == inf)
        t63 = size8 == inf
        size10 = abs(t14)
        t64 = t13 == inf
        t65 = t60 & ((size7 < 9e+307) | t57 | t58 | t59) & t62 & ((t13 < 9e+307) | t63)
        size11 = abs(t15)
        t66 = t65 & ((size10 < 9e+307) | t64 | t46 | t50)
        size12 = abs(t16)
        t67 = size == inf
        t68 = size11 == inf
        t69 = t66 & ((size11 < 9e+307) | (size10 == inf))
        t70 = t12 == 0.0
        t71 = ~(t70 | t63)
        t72 = (t13 < 2.2250738585072014e-308) & t71
        size13 = abs(where(t72, mean0.like(4.450147717014403e-308), 0.0) / var0)
        t73 = (size10 < 2.2250738585072014e-308) & ~(t70 | t64 | t46)
        t74 = where(t46, 0.0, size13) + where(t73, var0.like(4.450147717014403e-308), 0.0)
        t75 = muladd(2.45, size10, t74)
        size14 = abs(t17)
        t76 = size12 == inf
        t77 = t69 & ((size12 < 9e+307) | t67 | t68) & (8.97e-16 * t75 <= size11)
        size15 = abs(t20)
        t78 = size14 == inf
        t79 = t77 & ((size14 < 9e+307) | t76 | t46 | t50)
        size16 = abs(t23)
        t80 = (size16 < 9e+307) | t61 | (abs(mean1) == inf)
        size17 = abs(t24)
        t81 = size16 == inf
        t82 = t79 & ((size15 < 9e+307) | t78 | t58 | t59) & t80
        size18 = abs(t25)
        t83 = size17 == inf
        size19 = abs(t25 * t23)
        t84 = t82 & ((size17 < 9e+307) | t81) & ((size18 < 9e+307) | t83 | t47 | t48)
        size20 = abs(t26)
        t85 = t84 & ((size19 < 9e+307) | (size18 == inf) | t81)
        size21 = abs(t27)
        t86 = size20 == inf
        size22 = abs(t28)
        t87 = t85 & ((size20 < 9e+307) | t63) & ((size21 < 9e+307) | t86 | t46 | t50)
        size23 = abs(t29)
        t88 = (size23 < 9e+307) | (size19 == inf) | (size22 == inf)
        t89 = size23 == inf
        t90 = t87 & ((size22 < 9e+307) | (size21 == inf) | t63) & t88
        t91 = t23 == 0.0
        t92 = (size17 < 2.2250738585072014e-308) & ~(t91 | t81)
        size24 = abs(where(t92, mean1.like(4.450147717014403e-308), 0.0) / var1)
        t93 = (size18 < 2.2250738585072014e-308) & ~(t91 | t83 | t47)
        t94 = where(t47, 0.0, size24) + where(t93, var1.like(4.450147717014403e-308), 0.0)
        t95 = (size20 < 2.2250738585072014e-308) & t71
        size25 = abs(where(t95, mean0.like(4.450147717014403e-308), 0.0) / var0)
        t96 = (size21 < 2.2250738585072014e-308) & ~(t70 | t86 | t46)
        t97 = where(t46, 0.0, size25) + where(t96, var0.like(4.450147717014403e-308), 0.0)
        t98 = muladd(2.0, size19, abs(t23 * t94)) + muladd(2.0, size22, abs(t12 * t97))
        t99 = muladd(2.220446049250313e-16, t98, t29) < -3000.0
        t100 = (t98 <= 1110000000000000.0) | t99 | (t29 == -inf)
        size26 = abs(t30)
        t101 = (size26 < 9e+307) | (size7 == inf) | (u == inf)
        size27 = abs(t31)
        t102 = size15 == inf
        t103 = size26 == inf
        t104 = t30 == 0.0
        t105 = t90 & ((u < 9e+307) | t89) & t100 & t101
        t106 = t105 & ((size27 < 9e+307) | t102 | t103 | t104)
        t107 = (size6 < 2.2250738585072014e-308) & ~(t40 | t35)
        size28 = abs(where(t107, prior1.like(4.450147717014403e-308), 0.0) / t19)
        t108 = t55 / t19
        t109 = (size7 < 2.2250738585072014e-308) & ~(t38 | t57 | t58)
        t110 = where(t58, 0.0, size28) + where(t58, 0.0, abs(t22 * t108))
        t111 = t110 + where(t109, var1.like(4.450147717014403e-308), 0.0)
        t112 = where(t89, 0.0, abs(u * t98))
        t113 = (u < 2.2250738585072014e-308) & ~t89
        t114 = where(t113, var0.like(4.450147717014403e-308), 0.0)
        t115 = t106 & ((t30 != 0.0) | (times_sign(1.0, t30) > 0.0))
        size29 = abs(t32)
        t116 = size27 == inf
        t117 = t115 & (8.97e-16 * (t111 + (t112 + t114)) <= size26)
        size30 = abs(t33)
        t118 = size29 == inf
        t119 = t117 & ((size29 < 9e+307) | t116 | t103 | t104)
        t120 = (t29 < 0.0) & (size29 < inf) | (size23 < inf)
        t121 = (size12 < 2.2250738585072014e-308) & ~(t38 | t67 | t68)
        t122 = where(t121, var0.like(4.450147717014403e-308), 0.0)
        t123 = (size14 < 2.2250738585072014e-308) & ~(t38 | t76 | t46)
        t124 = where(t46, 0.0, abs((abs(t15 * t44) + abs(t11 * t75) + t122) / var0))
        size31 = abs((t124 + where(t123, var0.like(4.450147717014403e-308), 0.0)) / t19)
        t125 = (size15 < 2.2250738585072014e-308) & ~(t38 | t78 | t58)
        t126 = where(t58, 0.0, size31) + where(t58, 0.0, abs(t20 * t108))
        size32 = abs((t126 + where(t125, var1.like(4.450147717014403e-308), 0.0)) / t30)
        t127 = (t111 + (t112 + where(t89, 0.0, abs(u * t29)) + t114)) / t30
        t128 = (size27 < 2.2250738585072014e-308) & ~(t38 | t102 | t103)
        t129 = where(t103, 0.0, size32) + where(t103, 0.0, abs(t31 * t127))
        size33 = abs((t129 + where(t128, mean1.like(4.450147717014403e-308), 0.0)) / t30)
        t130 = (size29 < 2.2250738585072014e-308) & ~(t38 | t116 | t103)
        t131 = where(t103, 0.0, size33) + where(t103, 0.0, abs(t32 * t127))
        t132 = times_exp(t131 + where(t130, mean1.like(4.450147717014403e-308), 0.0), t29)
        t133 = where(t89, 0.0, abs(t33 * t98)) + where(t89, 0.0, abs(t33 * t29))
        t134 = 0.0744 * (where(t118, 0.0, abs(t132)) + t133)
        t135 = muladd(t23, -0.5 * x / var1, t25 * x) + muladd(t12, 0.5 * x / var0, t27 * x)
        t136 = u * t135 / t30
        t137 = (t11 * -(2.0 * (t12 * x) / var0) / var0 / t19 / t30 - t31 * t136) / t30
        size34 = abs(muladd(t33, t135, times_exp(t137 - t32 * t136, t29)))
        t138 = -mean0
        t139 = muladd(t12, -0.5 * mean0 / var0, t27 * t138)
        t140 = u * t139 / t30
        t141 = (t11 * -(2.0 * (t12 * t138) / var0) / var0 / t19 / t30 - t31 * t140) / t30
        size35 = abs(muladd(t33, t139, times_exp(t141 - t32 * t140, t29)))
        t142 = muladd(t23, 0.5 * mean1 / var1, t25 * -mean1)
        t143 = u * t142 / t30
        size36 = abs(muladd(t33, t142, times_exp(-(t31 * t143) / t30 - t32 * t143, t29)))
        t144 = where(x != 1.0, size34, 0.0) + where(mean0 != 1.0, size35, 0.0)
        t145 = t12 * -t27
        t146 = 0.5 * (t18 / t19) / t19
        t147 = muladd(u, t145, -(t22 * t146)) / t30
        t148 = (((t11 * t14 / var0 - t17) / t19 - t20 * t146) / t30 - t31 * t147) / t30
        size37 = abs(muladd(t33, t145, times_exp(t148 - t32 * t147, t29)))
        t149 = t23 * -t25
        t150 = 0.5 * (-t18 / t19) / t19
        t151 = muladd(u, t149, -(t22 * t150)) / t30
        t152 = times_exp((-(t20 * t150) / t30 - t31 * t151) / t30 - t32 * t151, t29)
        t153 = t144 + where(mean1 != 1.0, size36, 0.0) + where(var0 != 1.0, size37, 0.0)
        t154 = (-prior1 / prior1 - t21) / t19 / t30
        t155 = (t15 * (-0.5 * prior1 / prior1 - t11) / var0 / t19 / t30 - t31 * t154) / t30
        t156 = where(prior1 != 1.0, abs(times_exp(t155 - t32 * t154, t29)), 0.0)
        t157 = t153 + where(var1 != 1.0, abs(muladd(t33, t149, t152)), 0.0) + t156
        t158 = 2.87e-14 * size9
        t159 = (t134 <= t157) & (t157 < inf) & ((size3 >= 2.87e-14) | t38)
        t160 = t159 & ((t158 <= size8) | t70) & ((t158 <= size16) | t91)
        t161 = (t134 <= at_least(size30, 2.2250738585072014e-308)) | t160 | (size30 == inf)
        t162 = t8 & ~(t119 & ((size30 < 9e+307) | t118 | t89) & t120 & (t33 == t33) & t161)
        return _gaussian_posterior_by_var0_slow(t33, t162, x, mean0, mean1, var0, var1, prior1)

    return where(t5, patch(y, t8, rare), nan)


def _gaussian_posterior_by_var0_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 0.5)
    t2 = x - mean1
    t3 = t2 * t2
    t4 = intervals.constant(x, -0.5)
    t5 = x - mean0
    t6 = t5 * t5
    t7 = intervals.exp(t * t3 / var1 + t4 * t6 / var0)
    t8 = intervals.constant(x, 1.0)
    t9 = t8 - prior1
    t10 = intervals.sqrt(var0 / var1)
    t11 = prior1 * t10
    t12 = t8 + t7 * t9 / t11
    y = t * t7 * t9 * (t8 - t6 / var0) / (prior1 * var0 * t10 * (t12 * t12))

    def rare() -> intervals.Interval:
        t13 = intervals.exp(t * t6 / var0 + t4 * t3 / var1)
        t14 = t9 / t11 + t13
        return t * t13 * t9 * (var0 - t6) / (prior1 * (var0 * var0) * t10 * (t14 * t14))

    t15 = intervals.constant(x, 0.0)
    t16 = (var0 >= t15) & (var1 >= t15) & (prior1 >= t15) & (prior1 <= t8)
    return intervals.within(intervals.otherwise(y, rare), t16)


_gaussian_posterior_by_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_var0_exact = LastResort(f"{__name__}:3e6f676f35461061694d.exact")
_gaussian_posterior_by_var0_slow = Deferred(
    f"{__name__}:3e6f676f35461061694d.slow",
    intervals.extended(_gaussian_posterior_by_var0_enclosure, _gaussian_posterior_by_var0_ends, _gaussian_posterior_by_var0_exact),
)
_gaussian_posterior_by_var0_rare = Deferred(
    f"{__name__}:3e6f676f35461061694d.rare",
    _gaussian_posterior_by_var0_guarded,
)
_gaussian_posterior_by_var0_double = Deferred(
    f"{__name__}:3e6f676f35461061694d.double",
    _gaussian_posterior_by_var0_float64,
)


_gaussian_posterior_by_var0 = Elementwise(
    "gaussian_posterior_by_var0",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_posterior_by_var0_float64,
    float32=_gaussian_posterior_by_var0_float32,
)


@_gaussian_posterior_by_var0.exposed
def gaussian_posterior_by_var0(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(1 - prior1)*(1 - (-mean0 + x)**2/var0)*exp((-mean1 + x)**2/(2*var1) - (-mean0
    + x)**2/(2*var0))/(2*prior1*var0*sqrt(var0/var1)*(1 + (1 - prior1)*exp((-mean1 +
    x)**2/(2*var1) - (-mean0 + x)**2/(2*var0))/(prior1*sqrt(var0/var1)))**2)`` for ``var0 > 0
    and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_posterior_by_var0.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_posterior_by_var1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = 0.5 * prior1
    t2 = x - mean1
    t3 = t2 * t2
    t4 = t3 / var1
    t5 = x - mean0
    t6 = t4 - t5 * t5 / var0 < 0.0
    t7 = var0 / var1
    t8 = sqrt(t7)
    t9 = var1 * t8
    t10 = 1.0 - prior1
    t11 = t9 * t10
    t12 = prior1 * var0
    t13 = where(t6, t11, t12)
    t14 = var0 * t2
    t15 = -t14
    t16 = var1 * t5
    t17 = t16 * t5
    t18 = muladd(t15, t2, t17)
    t19 = -t16
    t20 = t14 * t2
    t21 = muladd(t19, t5, t20)
    t22 = where(t6, t18, t21)
    t23 = -0.5 * t22
    t24 = t23 / var0
    t25 = t24 / var1
    t26 = times_exp(t13, t25)
    t27 = muladd(prior1, var0, t26)
    t28 = muladd(t9, t10, t26)
    t29 = where(t6, t27, t28)
    t30 = t / t29
    t31 = t30 * var0
    t32 = t31 / t29
    t33 = t32 * t8
    t34 = t33 * t10
    t35 = -1.0 + t4
    t36 = t34 * t35
    t37 = times_exp(t36, t25)
    size = abs(t7)
    t38 = abs(var0) == inf
    t39 = abs(var1) == inf
    t40 = var1 == 0.0
    t41 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t42 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t43 = var0 == 0.0
    t44 = (size < 2.2250738585072014e-308) & ~(t43 | t38 | t39)
    t45 = where(t44, var1.like(4.450147717014403e-308), 0.0)
    t46 = where(size == inf, 0.0, abs(0.5 * (t45 / t8)))
    t47 = t41 & ((size < 9e+307) | t38 | t39 | t40) & t42 & (8.97e-16 * t45 <= size)
    t48 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t26)
    size3 = abs(t13)
    t49 = size3 == inf
    size4 = abs(t25)
    t50 = size4 == inf
    t51 = t25 < 0.0
    t52 = size4 < inf
    t53 = t47 & (8.97e-16 * t46 <= t8) & t48 & ((size2 < 9e+307) | t49 | t50)
    t54 = t15 * t2
    size5 = abs(t54)
    size6 = abs(t14)
    t55 = t2 == 0.0
    t56 = t43 | t55
    size7 = abs(t2)
    t57 = size7 == inf
    t58 = (size6 < 2.2250738585072014e-308) & ~(t56 | t38 | t57)
    size8 = abs(t2 * where(t58, mean1.like(4.450147717014403e-308), 0.0))
    t59 = size6 == inf
    t60 = ~(t56 | t55 | t59 | t57)
    t61 = (size5 < 2.2250738585072014e-308) & t60
    t62 = size8 + where(t61, mean1.like(4.450147717014403e-308), 0.0)
    size9 = abs(t17)
    size10 = abs(t16)
    t63 = t5 == 0.0
    t64 = t40 | t63
    size11 = abs(t5)
    t65 = size11 == inf
    t66 = (size10 < 2.2250738585072014e-308) & ~(t64 | t39 | t65)
    size12 = abs(t5 * where(t66, mean0.like(4.450147717014403e-308), 0.0))
    t67 = size10 == inf
    t68 = ~(t64 | t63 | t67 | t65)
    t69 = (size9 < 2.2250738585072014e-308) & t68
    t70 = size12 + where(t69, mean0.like(4.450147717014403e-308), 0.0)
    t71 = t19 * t5
    size13 = abs(t71)
    t72 = (size13 < 2.2250738585072014e-308) & t68
    t73 = size12 + where(t72, mean0.like(4.450147717014403e-308), 0.0)
    size14 = abs(t20)
    t74 = (size14 < 2.2250738585072014e-308) & t60
    t75 = size8 + where(t74, mean1.like(4.450147717014403e-308), 0.0)
    t76 = muladd(2.0, size13, t73) + muladd(2.0, size14, t75)
    t77 = -0.5 * where(t6, muladd(2.0, size5, t62) + muladd(2.0, size9, t70), t76)
    size15 = abs(t23)
    t78 = t22 == 0.0
    t79 = abs(t22) == inf
    t80 = (size15 < 2.2250738585072014e-308) & ~(t78 | t79)
    size16 = abs((abs(t77) + where(t80, var0.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t24)
    t81 = size15 == inf
    t82 = (size17 < 2.2250738585072014e-308) & ~(t78 | t81 | t38)
    t83 = where(t38, 0.0, size16) + where(t82, var0.like(4.450147717014403e-308), 0.0)
    t84 = where(t39, 0.0, abs(t83 / var1))
    t85 = muladd(2.220446049250313e-16, t84, t25) < -3000.0
    t86 = (t84 <= 1110000000000000.0) | t85 | (t25 == -inf)
    t87 = ~t6
    size18 = abs(t9)
    t88 = t8 == inf
    size19 = abs(t11)
    t89 = size18 == inf
    size20 = abs(t10)
    t90 = size20 == inf
    t91 = ((size18 < 9e+307) | t39 | t88) & ((size19 < 9e+307) | t89 | t90)
    size21 = abs(t12)
    t92 = size2 == inf
    t93 = t87 | (t87 | t91) & ((abs(t27) < 9e+307) | (size21 == inf) | t92)
    t94 = t6 | t91 & ((abs(t28) < 9e+307) | (size19 == inf) | t92)
    size22 = abs(t30)
    size23 = abs(t)
    t95 = size23 == inf
    size24 = abs(t29)
    t96 = size24 == inf
    t97 = t29 == 0.0
    t98 = t53 & (t51 & (size3 < inf) | t52) & t86 & t93 & t94
    t99 = t98 & ((size22 < 9e+307) | t95 | t96 | t97)
    t100 = prior1 == 0.0
    t101 = t100 | t43
    t102 = abs(prior1) == inf
    t103 = (size21 < 2.2250738585072014e-308) & ~(t101 | t102 | t38)
    t104 = where(t103, var0.like(4.450147717014403e-308), 0.0)
    t105 = t40 | t43
    t106 = (size18 < 2.2250738585072014e-308) & ~(t105 | t39 | t88)
    t107 = abs(var1 * t46) + where(t106, var0.like(4.450147717014403e-308), 0.0)
    t108 = t10 == 0.0
    t109 = (size19 < 2.2250738585072014e-308) & ~(t105 | t108 | t89 | t90)
    t110 = abs(t10 * t107) + where(t109, prior1.like(4.450147717014403e-308), 0.0)
    t111 = where(t49, 0.0, abs(times_exp(where(t6, t110, t104), t25)))
    t112 = where(t50, 0.0, abs(t26 * t84))
    t113 = (size2 < 2.2250738585072014e-308) & ~((t13 == 0.0) | t49 | t50)
    t114 = where(t113, prior1.like(4.450147717014403e-308), 0.0)
    t115 = t111 + t112 + t114
    t116 = where(t6, t104 + t115, t110 + t115)
    t117 = t99 & ((t29 != 0.0) | (times_sign(1.0, t29) > 0.0))
    size25 = abs(t31)
    t118 = size22 == inf
    size26 = abs(t32)
    t119 = size25 == inf
    t120 = t117 & (8.97e-16 * t116 <= size24) & ((size25 < 9e+307) | t118 | t38)
    size27 = abs(t33)
    t121 = size26 == inf
    t122 = t120 & ((size26 < 9e+307) | t119 | t96 | t97)
    t123 = (size23 < 2.2250738585072014e-308) & ~(t100 | t102)
    size28 = abs(where(t123, prior1.like(4.450147717014403e-308), 0.0) / t29)
    t124 = where(t96, 0.0, size28)
    t125 = t116 / t29
    t126 = (size22 < 2.2250738585072014e-308) & ~(t100 | t95 | t96)
    t127 = where(t126, var0.like(4.450147717014403e-308), 0.0)
    t128 = (size25 < 2.2250738585072014e-308) & ~(t101 | t118 | t38)
    t129 = where(t128, var0.like(4.450147717014403e-308), 0.0)
    t130 = (abs(var0 * (t124 + where(t96, 0.0, abs(t30 * t125)) + t127)) + t129) / t29
    t131 = (size26 < 2.2250738585072014e-308) & ~(t101 | t119 | t96)
    t132 = where(t131, var0.like(4.450147717014403e-308), 0.0)
    t133 = where(t96, 0.0, abs(t130)) + where(t96, 0.0, abs(t32 * t125)) + t132
    size29 = abs(t34)
    t134 = size27 == inf
    t135 = t122 & ((size27 < 9e+307) | t121 | t88) & (8.97e-16 * t133 <= size26)
    size30 = abs(x)
    t136 = size30 == inf
    t137 = (size7 < 9e+307) | t136 | (abs(mean1) == inf)
    size31 = abs(t4)
    t138 = t3 == inf
    t139 = t135 & ((size29 < 9e+307) | t134 | t90) & t137 & ((t3 < 9e+307) | t57)
    size32 = abs(t35)
    t140 = t139 & ((size31 < 9e+307) | t138 | t39 | t40)
    size33 = abs(t36)
    t141 = size29 == inf
    t142 = size32 == inf
    t143 = t140 & ((size32 < 9e+307) | (size31 == inf))
    size34 = abs(t32 * t46)
    t144 = t101 | t43
    t145 = (size27 < 2.2250738585072014e-308) & ~(t144 | t121 | t88)
    t146 = where(t145, var0.like(4.450147717014403e-308), 0.0)
    t147 = t144 | t108
    t148 = (size29 < 2.2250738585072014e-308) & ~(t147 | t134 | t90)
    t149 = where(t148, var0.like(4.450147717014403e-308), 0.0)
    t150 = 8.97e-16 * (abs(t10 * (abs(t8 * t133) + size34 + t146)) + t149) <= size29
    t151 = (t3 < 2.2250738585072014e-308) & ~(t55 | t57)
    size35 = abs(where(t151, mean1.like(4.450147717014403e-308), 0.0) / var1)
    t152 = (size31 < 2.2250738585072014e-308) & ~(t55 | t138 | t39)
    t153 = where(t152, var1.like(4.450147717014403e-308), 0.0)
    t154 = muladd(2.45, size31, where(t39, 0.0, size35) + t153)
    t155 = t143 & ((size33 < 9e+307) | t141 | t142) & t150
    t156 = t155 & (8.97e-16 * t154 <= size32) & ((size6 < 9e+307) | t38 | t57)
    t157 = t156 & ((size11 < 9e+307) | t136 | (abs(mean0) == inf))
    t158 = ((size5 < 9e+307) | t59 | t57) & ((size9 < 9e+307) | t67 | t65)
    t159 = t87 | t158 & ((abs(t18) < 9e+307) | (size5 == inf) | (size9 == inf))
    t160 = ((size13 < 9e+307) | t67 | t65) & ((size14 < 9e+307) | t59 | t57)
    t161 = t6 | t160 & ((abs(t21) < 9e+307) | (size13 == inf) | (size14 == inf))
    t162 = t157 & ((size10 < 9e+307) | t39 | t65) & t159 & t161
    t163 = t162 & ((size15 < 9e+307) | t79) & ((size17 < 9e+307) | t81 | t38 | t43)
    size36 = abs(t37)
    t164 = size33 == inf
    t165 = t163 & ((size4 < 9e+307) | (size17 == inf) | t39 | t40)
    t166 = t165 & ((size36 < 9e+307) | t164 | t50) & (t51 & (size33 < inf) | t52)
    t167 = t111 + muladd(1.73, where(t50, 0.0, abs(t26 * t25)), t112) + t114
    t168 = where(t6, t104 + t167, t110 + t167) / t29
    t169 = (abs(var0 * (t124 + where(t96, 0.0, abs(t30 * t168)) + t127)) + t129) / t29
    t170 = t8 * (where(t96, 0.0, abs(t169)) + where(t96, 0.0, abs(t32 * t168)) + t132)
    t171 = (size33 < 2.2250738585072014e-308) & ~(t147 | t141 | t142)
    t172 = abs(t35 * (abs(t10 * (abs(t170) + size34 + t146)) + t149)) + abs(t34 * t154)
    t173 = times_exp(t172 + where(t171, var0.like(4.450147717014403e-308), 0.0), t25)
    t174 = where(t50, 0.0, abs(t37 * t25))
    t175 = muladd(1.73, t174, where(t50, 0.0, abs(t37 * t84)))
    t176 = 0.0758 * (where(t164, 0.0, abs(t173)) + t175)
    t177 = var0 * x
    t178 = var1 * x
    t179 = muladd(t2, -t177, t15 * x) + muladd(t5, t178, t16 * x)
    t180 = where(t6, t179, muladd(t5, -t178, t19 * x) + muladd(t2, t177, t14 * x))
    t181 = -0.5 * t180 / var0 / var1
    t182 = t26 * t181 / t29
    t183 = t10 * (t8 * (var0 * -(t30 * t182) / t29 - t32 * t182))
    t184 = times_exp(muladd(t35, t183, t34 * (2.0 * (t2 * x) / var1)), t25)
    t185 = -mean0
    t186 = var1 * t185
    t187 = where(t6, muladd(t5, t186, t16 * t185), muladd(t5, -t186, t19 * t185))
    t188 = -0.5 * t187 / var0 / var1
    t189 = t26 * t188 / t29
    t190 = t35 * (t10 * (t8 * (var0 * -(t30 * t189) / t29 - t32 * t189)))
    t191 = where(mean0 != 1.0, abs(muladd(t37, t188, times_exp(t190, t25))), 0.0)
    t192 = -mean1
    t193 = var0 * t192
    t194 = where(t6, muladd(t2, -t193, t15 * t192), muladd(t2, t193, t14 * t192))
    t195 = -0.5 * t194 / var0 / var1
    t196 = t26 * t195 / t29
    t197 = t10 * (t8 * (var0 * -(t30 * t196) / t29 - t32 * t196))
    t198 = times_exp(muladd(t35, t197, t34 * (2.0 * (t2 * t192) / var1)), t25)
    t199 = where(x != 1.0, abs(muladd(t37, t181, t184)), 0.0) + t191
    t200 = (-0.5 * where(t6, t54, t20) / var0 - t24) / var1
    t201 = 0.5 * (t7 / t8)
    t202 = var1 * t201
    t203 = muladd(t26, t200, times_exp(where(t6, t10 * t202, t12), t25))
    t204 = where(t6, muladd(prior1, var0, t203), muladd(t10, t202, t203)) / t29
    t205 = muladd(t8, muladd(var0, -(t30 * t204), t31) / t29 - t32 * t204, t32 * t201)
    size37 = abs(muladd(t37, t200, times_exp(t35 * (t10 * t205), t25)))
    t206 = t199 + where(mean1 != 1.0, abs(muladd(t37, t195, t198)), 0.0)
    t207 = -0.5 * where(t6, t17, t71) / var0 / var1 - t25
    t208 = 0.5 * (-t7 / t8)
    t209 = muladd(var1, t8, var1 * t208)
    t210 = muladd(t26, t207, times_exp(where(t6, t10 * t209, 0.0), t25))
    t211 = where(t6, t210, muladd(t10, t209, t210)) / t29
    t212 = t10 * muladd(t8, var0 * -(t30 * t211) / t29 - t32 * t211, t32 * t208)
    size38 = abs(muladd(t37, t207, times_exp(muladd(t35, t212, t34 * -t4), t25)))
    t213 = -prior1
    t214 = times_exp(where(t6, t9 * t213, t12), t25)
    t215 = where(t6, muladd(prior1, var0, t214), muladd(t9, t213, t214)) / t29
    t216 = muladd(t10, t8 * (var0 * (t30 - t30 * t215) / t29 - t32 * t215), t33 * t213)
    t217 = t206 + where(var0 != 1.0, size37, 0.0) + where(var1 != 1.0, size38, 0.0)
    t218 = t217 + where(prior1 != 1.0, abs(times_exp(t35 * t216, t25)), 0.0)
    t219 = 2.87e-14 * size30
    t220 = (t176 <= t218) & (t218 < inf) & ((size20 >= 2.87e-14) | t108)
    t221 = t220 & ((t219 <= size7) | t55) & ((t219 <= size11) | t63)
    t222 = (t176 <= at_least(size36, 2.2250738585072014e-308)) | t221 | (size36 == inf)
    t223 = ~(t166 & (t37 == t37) & t222)
    return _gaussian_posterior_by_var1_rare(t37, t223, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_by_var1_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = 0.5 * prior1
    t2 = x - mean1
    t3 = t2 * t2
    t4 = t3 / var1
    t5 = x - mean0
    t6 = t4 - t5 * t5 / var0 < 0.0
    t7 = var0 / var1
    t8 = sqrt(t7)
    t9 = var1 * t8
    t10 = 1.0 - prior1
    t11 = t9 * t10
    t12 = prior1 * var0
    t13 = where(t6, t11, t12)
    t14 = var0 * t2
    t15 = -t14
    t16 = var1 * t5
    t17 = t16 * t5
    t18 = muladd(t15, t2, t17)
    t19 = -t16
    t20 = t14 * t2
    t21 = muladd(t19, t5, t20)
    t22 = where(t6, t18, t21)
    t23 = -0.5 * t22
    t24 = t23 / var0
    t25 = t24 / var1
    t26 = times_exp(t13, t25)
    t27 = muladd(prior1, var0, t26)
    t28 = muladd(t9, t10, t26)
    t29 = where(t6, t27, t28)
    t30 = t / t29
    t31 = t30 * var0
    t32 = t31 / t29
    t33 = t32 * t8
    t34 = t33 * t10
    t35 = -1.0 + t4
    t36 = t34 * t35
    t37 = times_exp(t36, t25)
    size = abs(t7)
    t38 = abs(var0) == inf
    t39 = abs(var1) == inf
    t40 = var1 == 0.0
    t41 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t42 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t43 = var0 == 0.0
    t44 = (size < 1.1754943508222875e-38) & ~(t43 | t38 | t39)
    t45 = where(t44, var1.like(2.350988701644575e-38), 0.0)
    t46 = where(size == inf, 0.0, abs(0.5 * (t45 / t8)))
    t47 = t41 & ((size < 2e+38) | t38 | t39 | t40) & t42 & (4.82e-07 * t45 <= size)
    t48 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t26)
    size3 = abs(t13)
    t49 = size3 == inf
    size4 = abs(t25)
    t50 = size4 == inf
    t51 = t25 < 0.0
    t52 = size4 < inf
    t53 = t47 & (4.82e-07 * t46 <= t8) & t48 & ((size2 < 2e+38) | t49 | t50)
    t54 = t15 * t2
    size5 = abs(t54)
    size6 = abs(t14)
    t55 = t2 == 0.0
    t56 = t43 | t55
    size7 = abs(t2)
    t57 = size7 == inf
    t58 = (size6 < 1.1754943508222875e-38) & ~(t56 | t38 | t57)
    size8 = abs(t2 * where(t58, mean1.like(2.350988701644575e-38), 0.0))
    t59 = size6 == inf
    t60 = ~(t56 | t55 | t59 | t57)
    t61 = (size5 < 1.1754943508222875e-38) & t60
    t62 = size8 + where(t61, mean1.like(2.350988701644575e-38), 0.0)
    size9 = abs(t17)
    size10 = abs(t16)
    t63 = t5 == 0.0
    t64 = t40 | t63
    size11 = abs(t5)
    t65 = size11 == inf
    t66 = (size10 < 1.1754943508222875e-38) & ~(t64 | t39 | t65)
    size12 = abs(t5 * where(t66, mean0.like(2.350988701644575e-38), 0.0))
    t67 = size10 == inf
    t68 = ~(t64 | t63 | t67 | t65)
    t69 = (size9 < 1.1754943508222875e-38) & t68
    t70 = size12 + where(t69, mean0.like(2.350988701644575e-38), 0.0)
    t71 = t19 * t5
    size13 = abs(t71)
    t72 = (size13 < 1.1754943508222875e-38) & t68
    t73 = size12 + where(t72, mean0.like(2.350988701644575e-38), 0.0)
    size14 = abs(t20)
    t74 = (size14 < 1.1754943508222875e-38) & t60
    t75 = size8 + where(t74, mean1.like(2.350988701644575e-38), 0.0)
    t76 = muladd(2.0, size13, t73) + muladd(2.0, size14, t75)
    t77 = -0.5 * where(t6, muladd(2.0, size5, t62) + muladd(2.0, size9, t70), t76)
    size15 = abs(t23)
    t78 = t22 == 0.0
    t79 = abs(t22) == inf
    t80 = (size15 < 1.1754943508222875e-38) & ~(t78 | t79)
    size16 = abs((abs(t77) + where(t80, var0.like(2.350988701644575e-38), 0.0)) / var0)
    size17 = abs(t24)
    t81 = size15 == inf
    t82 = (size17 < 1.1754943508222875e-38) & ~(t78 | t81 | t38)
    t83 = where(t38, 0.0, size16) + where(t82, var0.like(2.350988701644575e-38), 0.0)
    t84 = where(t39, 0.0, abs(t83 / var1))
    t85 = (t84 <= 2080000.0) | (muladd(1.1920928955078125e-07, t84, t25) < -3000.0)
    t86 = ~t6
    size18 = abs(t9)
    t87 = t8 == inf
    size19 = abs(t11)
    t88 = size18 == inf
    size20 = abs(t10)
    t89 = size20 == inf
    t90 = ((size18 < 2e+38) | t39 | t87) & ((size19 < 2e+38) | t88 | t89)
    size21 = abs(t12)
    t91 = size2 == inf
    t92 = t86 | (t86 | t90) & ((abs(t27) < 2e+38) | (size21 == inf) | t91)
    t93 = t53 & (t51 & (size3 < inf) | t52) & (t85 | (t25 == -inf)) & t92
    size22 = abs(t30)
    size23 = abs(t)
    t94 = size23 == inf
    size24 = abs(t29)
    t95 = size24 == inf
    t96 = t29 == 0.0
    t97 = t93 & (t6 | t90 & ((abs(t28) < 2e+38) | (size19 == inf) | t91))
    t98 = (t29 != 0.0) | (times_sign(1.0, t29) > 0.0)
    t99 = prior1 == 0.0
    t100 = t99 | t43
    t101 = abs(prior1) == inf
    t102 = (size21 < 1.1754943508222875e-38) & ~(t100 | t101 | t38)
    t103 = where(t102, var0.like(2.350988701644575e-38), 0.0)
    t104 = t40 | t43
    t105 = (size18 < 1.1754943508222875e-38) & ~(t104 | t39 | t87)
    t106 = t10 * (abs(var1 * t46) + where(t105, var0.like(2.350988701644575e-38), 0.0))
    t107 = t10 == 0.0
    t108 = (size19 < 1.1754943508222875e-38) & ~(t104 | t107 | t88 | t89)
    t109 = abs(t106) + where(t108, prior1.like(2.350988701644575e-38), 0.0)
    t110 = where(t49, 0.0, abs(times_exp(where(t6, t109, t103), t25)))
    t111 = where(t50, 0.0, abs(t26 * t84))
    t112 = (size2 < 1.1754943508222875e-38) & ~((t13 == 0.0) | t49 | t50)
    t113 = where(t112, prior1.like(2.350988701644575e-38), 0.0)
    t114 = t110 + t111 + t113
    t115 = where(t6, t103 + t114, t109 + t114)
    t116 = t97 & ((size22 < 2e+38) | t94 | t95 | t96) & t98
    size25 = abs(t31)
    t117 = size22 == inf
    size26 = abs(t32)
    t118 = size25 == inf
    t119 = t116 & (4.82e-07 * t115 <= size24) & ((size25 < 2e+38) | t117 | t38)
    size27 = abs(t33)
    t120 = size26 == inf
    t121 = t119 & ((size26 < 2e+38) | t118 | t95 | t96)
    t122 = (size23 < 1.1754943508222875e-38) & ~(t99 | t101)
    size28 = abs(where(t122, prior1.like(2.350988701644575e-38), 0.0) / t29)
    t123 = where(t95, 0.0, size28)
    t124 = t115 / t29
    t125 = (size22 < 1.1754943508222875e-38) & ~(t99 | t94 | t95)
    t126 = where(t125, var0.like(2.350988701644575e-38), 0.0)
    t127 = (size25 < 1.1754943508222875e-38) & ~(t100 | t117 | t38)
    t128 = where(t127, var0.like(2.350988701644575e-38), 0.0)
    t129 = (abs(var0 * (t123 + where(t95, 0.0, abs(t30 * t124)) + t126)) + t128) / t29
    t130 = (size26 < 1.1754943508222875e-38) & ~(t100 | t118 | t95)
    t131 = where(t130, var0.like(2.350988701644575e-38), 0.0)
    t132 = where(t95, 0.0, abs(t129)) + where(t95, 0.0, abs(t32 * t124)) + t131
    size29 = abs(t34)
    t133 = size27 == inf
    t134 = t121 & ((size27 < 2e+38) | t120 | t87) & (4.82e-07 * t132 <= size26)
    size30 = abs(x)
    t135 = size30 == inf
    t136 = (size7 < 2e+38) | t135 | (abs(mean1) == inf)
    size31 = abs(t4)
    t137 = t3 == inf
    t138 = t134 & ((size29 < 2e+38) | t133 | t89) & t136 & ((t3 < 2e+38) | t57)
    size32 = abs(t35)
    t139 = t138 & ((size31 < 2e+38) | t137 | t39 | t40)
    size33 = abs(t36)
    t140 = size29 == inf
    t141 = size32 == inf
    t142 = t139 & ((size32 < 2e+38) | (size31 == inf))
    size34 = abs(t32 * t46)
    t143 = t100 | t43
    t144 = (size27 < 1.1754943508222875e-38) & ~(t143 | t120 | t87)
    t145 = where(t144, var0.like(2.350988701644575e-38), 0.0)
    t146 = t143 | t107
    t147 = (size29 < 1.1754943508222875e-38) & ~(t146 | t133 | t89)
    t148 = where(t147, var0.like(2.350988701644575e-38), 0.0)
    t149 = 4.82e-07 * (abs(t10 * (abs(t8 * t132) + size34 + t145)) + t148) <= size29
    t150 = (t3 < 1.1754943508222875e-38) & ~(t55 | t57)
    size35 = abs(where(t150, mean1.like(2.350988701644575e-38), 0.0) / var1)
    t151 = (size31 < 1.1754943508222875e-38) & ~(t55 | t137 | t39)
    t152 = where(t39, 0.0, size35) + where(t151, var1.like(2.350988701644575e-38), 0.0)
    t153 = muladd(2.45, size31, t152)
    t154 = t142 & ((size33 < 2e+38) | t140 | t141) & t149 & (4.82e-07 * t153 <= size32)
    t155 = (size11 < 2e+38) | t135 | (abs(mean0) == inf)
    t156 = ((size5 < 2e+38) | t59 | t57) & ((size9 < 2e+38) | t67 | t65)
    t157 = t154 & ((size6 < 2e+38) | t38 | t57) & t155 & ((size10 < 2e+38) | t39 | t65)
    t158 = ((size13 < 2e+38) | t67 | t65) & ((size14 < 2e+38) | t59 | t57)
    t159 = t157 & (t86 | t156 & ((abs(t18) < 2e+38) | (size5 == inf) | (size9 == inf)))
    t160 = t6 | t158 & ((abs(t21) < 2e+38) | (size13 == inf) | (size14 == inf))
    t161 = t159 & t160 & ((size15 < 2e+38) | t79)
    t162 = (size4 < 2e+38) | (size17 == inf) | t39 | t40
    size36 = abs(t37)
    t163 = size33 == inf
    t164 = t161 & ((size17 < 2e+38) | t81 | t38 | t43) & t162
    t165 = t164 & ((size36 < 2e+38) | t163 | t50) & (t51 & (size33 < inf) | t52)
    t166 = t110 + muladd(1.73, where(t50, 0.0, abs(t26 * t25)), t111) + t113
    t167 = where(t6, t103 + t166, t109 + t166) / t29
    t168 = (abs(var0 * (t123 + where(t95, 0.0, abs(t30 * t167)) + t126)) + t128) / t29
    t169 = t8 * (where(t95, 0.0, abs(t168)) + where(t95, 0.0, abs(t32 * t167)) + t131)
    t170 = (size33 < 1.1754943508222875e-38) & ~(t146 | t140 | t141)
    t171 = abs(t35 * (abs(t10 * (abs(t169) + size34 + t145)) + t148)) + abs(t34 * t153)
    t172 = times_exp(t171 + where(t170, var0.like(2.350988701644575e-38), 0.0), t25)
    t173 = where(t50, 0.0, abs(t37 * t25))
    t174 = muladd(1.73, t173, where(t50, 0.0, abs(t37 * t84)))
    t175 = 0.0758 * (where(t163, 0.0, abs(t172)) + t174)
    t176 = var0 * x
    t177 = var1 * x
    t178 = muladd(t2, -t176, t15 * x) + muladd(t5, t177, t16 * x)
    t179 = where(t6, t178, muladd(t5, -t177, t19 * x) + muladd(t2, t176, t14 * x))
    t180 = -0.5 * t179 / var0 / var1
    t181 = t26 * t180 / t29
    t182 = t10 * (t8 * (var0 * -(t30 * t181) / t29 - t32 * t181))
    t183 = times_exp(muladd(t35, t182, t34 * (2.0 * (t2 * x) / var1)), t25)
    t184 = -mean0
    t185 = var1 * t184
    t186 = where(t6, muladd(t5, t185, t16 * t184), muladd(t5, -t185, t19 * t184))
    t187 = -0.5 * t186 / var0 / var1
    t188 = t26 * t187 / t29
    t189 = t35 * (t10 * (t8 * (var0 * -(t30 * t188) / t29 - t32 * t188)))
    t190 = where(mean0 != 1.0, abs(muladd(t37, t187, times_exp(t189, t25))), 0.0)
    t191 = -mean1
    t192 = var0 * t191
    t193 = where(t6, muladd(t2, -t192, t15 * t191), muladd(t2, t192, t14 * t191))
    t194 = -0.5 * t193 / var0 / var1
    t195 = t26 * t194 / t29
    t196 = t10 * (t8 * (var0 * -(t30 * t195) / t29 - t32 * t195))
    t197 = times_exp(muladd(t35, t196, t34 * (2.0 * (t2 * t191) / var1)), t25)
    t198 = where(x != 1.0, abs(muladd(t37, t180, t183)), 0.0) + t190
    t199 = (-0.5 * where(t6, t54, t20) / var0 - t24) / var1
    t200 = 0.5 * (t7 / t8)
    t201 = var1 * t200
    t202 = muladd(t26, t199, times_exp(where(t6, t10 * t201, t12), t25))
    t203 = where(t6, muladd(prior1, var0, t202), muladd(t10, t201, t202)) / t29
    t204 = muladd(t8, muladd(var0, -(t30 * t203), t31) / t29 - t32 * t203, t32 * t200)
    size37 = abs(muladd(t37, t199, times_exp(t35 * (t10 * t204), t25)))
    t205 = t198 + where(mean1 != 1.0, abs(muladd(t37, t194, t197)), 0.0)
    t206 = -0.5 * where(t6, t17, t71) / var0 / var1 - t25
    t207 = 0.5 * (-t7 / t8)
    t208 = muladd(var1, t8, var1 * t207)
    t209 = muladd(t26, t206, times_exp(where(t6, t10 * t208, 0.0), t25))
    t210 = where(t6, t209, muladd(t10, t208, t209)) / t29
    t211 = t10 * muladd(t8, var0 * -(t30 * t210) / t29 - t32 * t210, t32 * t207)
    size38 = abs(muladd(t37, t206, times_exp(muladd(t35, t211, t34 * -t4), t25)))
    t212 = -prior1
    t213 = times_exp(where(t6, t9 * t212, t12), t25)
    t214 = where(t6, muladd(prior1, var0, t213), muladd(t9, t212, t213)) / t29
    t215 = muladd(t10, t8 * (var0 * (t30 - t30 * t214) / t29 - t32 * t214), t33 * t212)
    t216 = t205 + where(var0 != 1.0, size37, 0.0) + where(var1 != 1.0, size38, 0.0)
    t217 = t216 + where(prior1 != 1.0, abs(times_exp(t35 * t215, t25)), 0.0)
    t218 = 1.54e-05 * size30
    t219 = (t175 <= t217) & (t217 < inf) & ((size20 >= 1.54e-05) | t107)
    t220 = t219 & ((t218 <= size7) | t55) & ((t218 <= size11) | t63)
    t221 = (t175 <= at_least(size36, 1.1754943508222875e-38)) | t220 | (size36 == inf)
    t222 = ~(t165 & (t37 == t37) & t221)
    t223 = convert(prior1, 64)
    t224 = convert(mean0, 64)
    t225 = convert(mean1, 64)
    t226 = convert(var0, 64)
    t227 = convert(var1, 64)
    t228 = convert(x, 64)
    return _gaussian_posterior_by_var1_double(t37, t222, t228, t224, t225, t226, t227, t223)


def _gaussian_posterior_by_var1_guarded(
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
    y = x.like(0.0)
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = prior1 == 0.0
    t8 = t5 & ~(t6 & t7 & t2 & t3 & t)

    def rare() -> Lanes:
        t9 = 1.0 - prior1
        t10 = 0.5 * t9
        t11 = t10 / prior1
        t12 = x - mean1
        t13 = t12 * t12
        t14 = t13 / var1
        t15 = -1.0 + t14
        t16 = t11 * t15
        t17 = t16 / var1
        t18 = var0 / var1
        t19 = sqrt(t18)
        t20 = t17 / t19
        t21 = t9 / prior1
        t22 = t21 / t19
        t23 = x - mean0
        t24 = -0.5 * t23
        t25 = t24 / var0
        t26 = 0.5 * t12
        t27 = t26 / var1
        t28 = t27 * t12
        t29 = muladd(t25, t23, t28)
        t30 = times_exp(t22, t29)
        t31 = 1.0 + t30
        t32 = t20 / t31
        t33 = t32 / t31
        t34 = times_exp(t33, t29)
        size = abs(t11)
        size2 = abs(t10)
        t35 = size2 == inf
        t36 = abs(prior1) == inf
        t37 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
        t38 = t6 & ((size < 9e+307) | t35 | t36 | t7) & t37
        t39 = t9 == 0.0
        size3 = abs(t9)
        t40 = size3 == inf
        t41 = t39 | t40
        t42 = (size2 < 2.2250738585072014e-308) & ~t41
        size4 = abs(where(t42, prior1.like(4.450147717014403e-308), 0.0) / prior1)
        t43 = (size < 2.2250738585072014e-308) & ~(t39 | t35 | t36)
        t44 = where(t43, prior1.like(4.450147717014403e-308), 0.0)
        t45 = where(t36, 0.0, size4) + t44
        t46 = t38 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0))
        size5 = abs(t18)
        t47 = abs(var0) == inf
        t48 = abs(var1) == inf
        t49 = var1 == 0.0
        t50 = var0 == 0.0
        t51 = (size5 < 2.2250738585072014e-308) & ~(t50 | t47 | t48)
        t52 = where(t51, var1.like(4.450147717014403e-308), 0.0)
        t53 = t46 & (8.97e-16 * t45 <= size) & ((size5 < 9e+307) | t47 | t48 | t49)
        t54 = (t19 != 0.0) | (times_sign(1.0, t19) > 0.0)
        t55 = where(size5 == inf, 0.0, abs(0.5 * (t52 / t19)))
        size6 = abs(t21)
        t56 = t53 & (8.97e-16 * t52 <= size5) & t54 & (8.97e-16 * t55 <= t19)
        size7 = abs(t22)
        t57 = size6 == inf
        t58 = t19 == inf
        t59 = t19 == 0.0
        t60 = t56 & ((size6 < 9e+307) | t40 | t36 | t7)
        t61 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
        size8 = abs(t12)
        size9 = abs(x)
        t62 = size9 == inf
        t63 = t60 & ((size7 < 9e+307) | t57 | t58 | t59) & t61
        t64 = size8 == inf
        t65 = t63 & ((size8 < 9e+307) | t62 | (abs(mean1) == inf))
        size10 = abs(t14)
        t66 = t13 == inf
        size11 = abs(t15)
        t67 = t65 & ((t13 < 9e+307) | t64) & ((size10 < 9e+307) | t66 | t48 | t49)
        size12 = abs(t16)
        t68 = size == inf
        t69 = size11 == inf
        t70 = t67 & ((size11 < 9e+307) | (size10 == inf))
        t71 = t12 == 0.0
        t72 = ~(t71 | t64)
        t73 = (t13 < 2.2250738585072014e-308) & t72
        size13 = abs(where(t73, mean1.like(4.450147717014403e-308), 0.0) / var1)
        t74 = (size10 < 2.2250738585072014e-308) & ~(t71 | t66 | t48)
        t75 = where(t48, 0.0, size13) + where(t74, var1.like(4.450147717014403e-308), 0.0)
        t76 = muladd(2.45, size10, t75)
        size14 = abs(t17)
        t77 = size12 == inf
        t78 = t70 & ((size12 < 9e+307) | t68 | t69) & (8.97e-16 * t76 <= size11)
        size15 = abs(t20)
        t79 = size14 == inf
        t80 = t78 & ((size14 < 9e+307) | t77 | t48 | t49)
        size16 = abs(t23)
        t81 = (size16 < 9e+307) | t62 | (abs(mean0) == inf)
        size17 = abs(t24)
        t82 = size16 == inf
        t83 = t80 & ((size15 < 9e+307) | t79 | t58 | t59) & t81
        size18 = abs(t25)
        t84 = size17 == inf
        size19 = abs(t25 * t23)
        t85 = t83 & ((size17 < 9e+307) | t82) & ((size18 < 9e+307) | t84 | t47 | t50)
        size20 = abs(t26)
        t86 = t85 & ((size19 < 9e+307) | (size18 == inf) | t82)
        size21 = abs(t27)
        t87 = size20 == inf
        size22 = abs(t28)
        t88 = t86 & ((size20 < 9e+307) | t64) & ((size21 < 9e+307) | t87 | t48 | t49)
        size23 = abs(t29)
        t89 = (size23 < 9e+307) | (size19 == inf) | (size22 == inf)
        size24 = abs(t30)
        t90 = size7 == inf
        t91 = size23 == inf
        t92 = t88 & ((size22 < 9e+307) | (size21 == inf) | t64) & t89
        t93 = t29 < 0.0
        t94 = size23 < inf
        t95 = t23 == 0.0
        t96 = (size17 < 2.2250738585072014e-308) & ~(t95 | t82)
        size25 = abs(where(t96, mean0.like(4.450147717014403e-308), 0.0) / var0)
        t97 = (size18 < 2.2250738585072014e-308) & ~(t95 | t84 | t47)
        t98 = where(t47, 0.0, size25) + where(t97, var0.like(4.450147717014403e-308), 0.0)
        t99 = (size20 < 2.2250738585072014e-308) & t72
        size26 = abs(where(t99, mean1.like(4.450147717014403e-308), 0.0) / var1)
        t100 = (size21 < 2.2250738585072014e-308) & ~(t71 | t87 | t48)
        t101 = where(t100, var1.like(4.450147717014403e-308), 0.0)
        t102 = muladd(2.0, size22, abs(t12 * (where(t48, 0.0, size26) + t101)))
        t103 = muladd(2.0, size19, abs(t23 * t98)) + t102
        t104 = muladd(2.220446049250313e-16, t103, t29) < -3000.0
        t105 = t92 & ((size24 < 9e+307) | t90 | t91) & (t93 & (size7 < inf) | t94)
        size27 = abs(t31)
        t106 = t105 & ((t103 <= 1110000000000000.0) | t104 | (t29 == -inf))
        size28 = abs(t32)
        t107 = size15 == inf
        t108 = size27 == inf
        t109 = t31 == 0.0
        t110 = t106 & ((size27 < 9e+307) | (size24 == inf))
        t111 = (size6 < 2.2250738585072014e-308) & ~(t41 | t36)
        size29 = abs(where(t111, prior1.like(4.450147717014403e-308), 0.0) / t19)
        t112 = t55 / t19
        t113 = (size7 < 2.2250738585072014e-308) & ~(t39 | t57 | t58)
        t114 = where(t58, 0.0, size29) + where(t58, 0.0, abs(t22 * t112))
        t115 = times_exp(t114 + where(t113, var1.like(4.450147717014403e-308), 0.0), t29)
        t116 = where(t90, 0.0, abs(t115))
        t117 = where(t91, 0.0, abs(t30 * t103))
        t118 = t110 & ((size28 < 9e+307) | t107 | t108 | t109)
        size30 = abs(t33)
        t119 = size28 == inf
        t120 = t118 & (8.97e-16 * (t116 + t117) <= size27)
        size31 = abs(t34)
        t121 = size30 == inf
        t122 = t120 & ((size30 < 9e+307) | t119 | t108 | t109)
        t123 = t122 & ((size31 < 9e+307) | t121 | t91) & (t93 & (size30 < inf) | t94)
        t124 = (size12 < 2.2250738585072014e-308) & ~(t39 | t68 | t69)
        t125 = where(t124, var1.like(4.450147717014403e-308), 0.0)
        t126 = (size14 < 2.2250738585072014e-308) & ~(t39 | t77 | t48)
        t127 = where(t48, 0.0, abs((abs(t15 * t45) + abs(t11 * t76) + t125) / var1))
        size32 = abs((t127 + where(t126, var1.like(4.450147717014403e-308), 0.0)) / t19)
        t128 = (size15 < 2.2250738585072014e-308) & ~(t39 | t79 | t58)
        t129 = where(t58, 0.0, size32) + where(t58, 0.0, abs(t20 * t112))
        size33 = abs((t129 + where(t128, var0.like(4.450147717014403e-308), 0.0)) / t31)
        t130 = (t116 + (t117 + where(t91, 0.0, abs(t30 * t29)))) / t31
        t131 = (size28 < 2.2250738585072014e-308) & ~(t39 | t107 | t108)
        t132 = where(t108, 0.0, size33) + where(t108, 0.0, abs(t32 * t130))
        size34 = abs((t132 + where(t131, mean0.like(4.450147717014403e-308), 0.0)) / t31)
        t133 = (size30 < 2.2250738585072014e-308) & ~(t39 | t119 | t108)
        t134 = where(t108, 0.0, size34) + where(t108, 0.0, abs(t33 * t130))
        t135 = times_exp(t134 + where(t133, mean0.like(4.450147717014403e-308), 0.0), t29)
        t136 = where(t91, 0.0, abs(t34 * t103)) + where(t91, 0.0, abs(t34 * t29))
        t137 = 0.0758 * (where(t121, 0.0, abs(t135)) + t136)
        t138 = muladd(t23, -0.5 * x / var0, t25 * x) + muladd(t12, 0.5 * x / var1, t27 * x)
        t139 = t30 * t138 / t31
        t140 = (t11 * (2.0 * (t12 * x) / var1) / var1 / t19 / t31 - t32 * t139) / t31
        size35 = abs(muladd(t34, t138, times_exp(t140 - t33 * t139, t29)))
        t141 = muladd(t23, 0.5 * mean0 / var0, t25 * -mean0)
        t142 = t30 * t141 / t31
        size36 = abs(muladd(t34, t141, times_exp(-(t32 * t142) / t31 - t33 * t142, t29)))
        t143 = -mean1
        t144 = muladd(t12, -0.5 * mean1 / var1, t27 * t143)
        t145 = t30 * t144 / t31
        t146 = (t11 * (2.0 * (t12 * t143) / var1) / var1 / t19 / t31 - t32 * t145) / t31
        size37 = abs(muladd(t34, t144, times_exp(t146 - t33 * t145, t29)))
        t147 = where(x != 1.0, size35, 0.0) + where(mean0 != 1.0, size36, 0.0)
        t148 = t23 * -t25
        t149 = 0.5 * (t18 / t19) / t19
        t150 = muladd(t30, t148, times_exp(-(t22 * t149), t29)) / t31
        t151 = times_exp((-(t20 * t149) / t31 - t32 * t150) / t31 - t33 * t150, t29)
        t152 = where(var0 != 1.0, abs(muladd(t34, t148, t151)), 0.0)
        t153 = t12 * -t27
        t154 = 0.5 * (-t18 / t19) / t19
        t155 = muladd(t30, t153, times_exp(-(t22 * t154), t29)) / t31
        t156 = (((t11 * -t14 / var1 - t17) / t19 - t20 * t154) / t31 - t32 * t155) / t31
        size38 = abs(muladd(t34, t153, times_exp(t156 - t33 * t155, t29)))
        t157 = t147 + where(mean1 != 1.0, size37, 0.0) + t152
        t158 = times_exp((-prior1 / prior1 - t21) / t19, t29) / t31
        t159 = (t15 * (-0.5 * prior1 / prior1 - t11) / var1 / t19 / t31 - t32 * t158) / t31
        t160 = where(prior1 != 1.0, abs(times_exp(t159 - t33 * t158, t29)), 0.0)
        t161 = t157 + where(var1 != 1.0, size38, 0.0) + t160
        t162 = 2.87e-14 * size9
        t163 = (t137 <= t161) & (t161 < inf) & ((size3 >= 2.87e-14) | t39)
        t164 = t163 & ((t162 <= size8) | t71) & ((t162 <= size16) | t95)
        t165 = (t137 <= at_least(size31, 2.2250738585072014e-308)) | t164 | (size31 == inf)
        t166 = t8 & ~(t123 & (t34 == t34) & t165)
        return _gaussian_posterior_by_var1_slow(t34, t166, x, mean0, mean1, var0, var1, prior1)

    return where(t5, patch(y, t8, rare), nan)


def _gaussian_posterior_by_var1_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 0.5)
    t2 = x - mean1
    t3 = t2 * t2
    t4 = intervals.constant(x, -0.5)
    t5 = x - mean0
    t6 = t5 * t5
    t7 = intervals.exp(t * t3 / var1 + t4 * t6 / var0)
    t8 = intervals.constant(x, 1.0)
    t9 = t8 - prior1
    t10 = intervals.sqrt(var0 / var1)
    t11 = prior1 * t10
    t12 = t8 + t7 * t9 / t11
    t13 = t * t7 * t9 * (intervals.constant(x, -1.0) + t3 / var1)
    y = t13 / (prior1 * var1 * t10 * (t12 * t12))

    def rare() -> intervals.Interval:
        t14 = intervals.exp(t * t6 / var0 + t4 * t3 / var1)
        t15 = t9 / t11 + t14
        return t4 * t14 * t9 * (var1 - t3) / (prior1 * (var1 * var1) * t10 * (t15 * t15))

    t16 = intervals.constant(x, 0.0)
    t17 = (var0 >= t16) & (var1 >= t16) & (prior1 >= t16) & (prior1 <= t8)
    return intervals.within(intervals.otherwise(y, rare), t17)


_gaussian_posterior_by_var1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_var1_exact = LastResort(f"{__name__}:387433bd335c640ba013.exact")
_gaussian_posterior_by_var1_slow = Deferred(
    f"{__name__}:387433bd335c640ba013.slow",
    intervals.extended(_gaussian_posterior_by_var1_enclosure, _gaussian_posterior_by_var1_ends, _gaussian_posterior_by_var1_exact),
)
_gaussian_posterior_by_var1_rare = Deferred(
    f"{__name__}:387433bd335c640ba013.rare",
    _gaussian_posterior_by_var1_guarded,
)
_gaussian_posterior_by_var1_double = Deferred(
    f"{__name__}:387433bd335c640ba013.double",
    _gaussian_posterior_by_var1_float64,
)


_gaussian_posterior_by_var1 = Elementwise(
    "gaussian_posterior_by_var1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_posterior_by_var1_float64,
    float32=_gaussian_posterior_by_var1_float32,
)


@_gaussian_posterior_by_var1.exposed
def gaussian_posterior_by_var1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-1 + (-mean1 + x)**2/var1)*(1 - prior1)*exp((-mean1 + x)**2/(2*var1) -
    (-mean0 + x)**2/(2*var0))/(2*prior1*var1*sqrt(var0/var1)*(1 + (1 - prior1)*exp((-mean1 +
    x)**2/(2*var1) - (-mean0 + x)**2/(2*var0))/(prior1*sqrt(var0/var1)))**2)`` for ``var0 > 0
    and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_posterior_by_var1.call(x, mean0, mean1, var0, var1, prior1, out)


def _gaussian_posterior_by_prior1_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * var0
    t2 = x - mean0
    t3 = x - mean1
    t4 = muladd(-var1, t2 * t2, var0 * (t3 * t3)) / (var0 * var1) < 0.0
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = t7 * t8
    t10 = where(t4, t9, t)
    t11 = var0 * t3
    t12 = -t11
    t13 = var1 * t2
    t14 = t13 * t2
    t15 = muladd(t12, t3, t14)
    t16 = -t13
    t17 = t11 * t3
    t18 = muladd(t16, t2, t17)
    t19 = where(t4, t15, t18)
    t20 = -0.5 * t19
    t21 = t20 / var0
    t22 = t21 / var1
    t23 = times_exp(t10, t22)
    t24 = muladd(prior1, var0, t23)
    t25 = muladd(t7, t8, t23)
    t26 = where(t4, t24, t25)
    t27 = t / t26
    t28 = t27 * var1
    t29 = t28 / t26
    t30 = t29 * t6
    t31 = t8 / prior1
    t32 = 1.0 + t31
    t33 = t30 * t32
    t34 = times_exp(t33, t22)
    size = abs(t5)
    t35 = abs(var0) == inf
    t36 = abs(var1) == inf
    t37 = var1 == 0.0
    t38 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t39 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t40 = var0 == 0.0
    t41 = (size < 2.2250738585072014e-308) & ~(t40 | t35 | t36)
    t42 = where(t41, var1.like(4.450147717014403e-308), 0.0)
    t43 = where(size == inf, 0.0, abs(0.5 * (t42 / t6)))
    t44 = t38 & ((size < 9e+307) | t35 | t36 | t37) & t39 & (8.97e-16 * t42 <= size)
    size2 = abs(t31)
    size3 = abs(t8)
    t45 = size3 == inf
    t46 = abs(prior1) == inf
    t47 = prior1 == 0.0
    t48 = t44 & (8.97e-16 * t43 <= t6) & ((size2 < 9e+307) | t45 | t46 | t47)
    size4 = abs(t32)
    t49 = t48 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0))
    t50 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size5 = abs(t23)
    size6 = abs(t10)
    t51 = size6 == inf
    size7 = abs(t22)
    t52 = size7 == inf
    t53 = t49 & ((size4 < 9e+307) | (size2 == inf)) & t50
    t54 = t22 < 0.0
    t55 = size7 < inf
    t56 = t12 * t3
    size8 = abs(t56)
    size9 = abs(t11)
    t57 = t3 == 0.0
    t58 = t40 | t57
    size10 = abs(t3)
    t59 = size10 == inf
    t60 = (size9 < 2.2250738585072014e-308) & ~(t58 | t35 | t59)
    size11 = abs(t3 * where(t60, mean1.like(4.450147717014403e-308), 0.0))
    t61 = size9 == inf
    t62 = ~(t58 | t57 | t61 | t59)
    t63 = (size8 < 2.2250738585072014e-308) & t62
    t64 = size11 + where(t63, mean1.like(4.450147717014403e-308), 0.0)
    size12 = abs(t14)
    size13 = abs(t13)
    t65 = t2 == 0.0
    t66 = t37 | t65
    size14 = abs(t2)
    t67 = size14 == inf
    t68 = (size13 < 2.2250738585072014e-308) & ~(t66 | t36 | t67)
    size15 = abs(t2 * where(t68, mean0.like(4.450147717014403e-308), 0.0))
    t69 = size13 == inf
    t70 = ~(t66 | t65 | t69 | t67)
    t71 = (size12 < 2.2250738585072014e-308) & t70
    t72 = size15 + where(t71, mean0.like(4.450147717014403e-308), 0.0)
    t73 = t16 * t2
    size16 = abs(t73)
    t74 = (size16 < 2.2250738585072014e-308) & t70
    t75 = size15 + where(t74, mean0.like(4.450147717014403e-308), 0.0)
    size17 = abs(t17)
    t76 = (size17 < 2.2250738585072014e-308) & t62
    t77 = size11 + where(t76, mean1.like(4.450147717014403e-308), 0.0)
    t78 = muladd(2.0, size16, t75) + muladd(2.0, size17, t77)
    t79 = -0.5 * where(t4, muladd(2.0, size8, t64) + muladd(2.0, size12, t72), t78)
    size18 = abs(t20)
    t80 = t19 == 0.0
    t81 = abs(t19) == inf
    t82 = (size18 < 2.2250738585072014e-308) & ~(t80 | t81)
    size19 = abs((abs(t79) + where(t82, mean1.like(4.450147717014403e-308), 0.0)) / var0)
    size20 = abs(t21)
    t83 = size18 == inf
    t84 = (size20 < 2.2250738585072014e-308) & ~(t80 | t83 | t35)
    t85 = where(t84, mean1.like(4.450147717014403e-308), 0.0)
    t86 = where(t36, 0.0, abs((where(t35, 0.0, size19) + t85) / var1))
    t87 = muladd(2.220446049250313e-16, t86, t22) < -3000.0
    t88 = t53 & ((size5 < 9e+307) | t51 | t52) & (t54 & (size6 < inf) | t55)
    t89 = ~t4
    size21 = abs(t7)
    t90 = t6 == inf
    size22 = abs(t9)
    t91 = size21 == inf
    t92 = ((size21 < 9e+307) | t36 | t90) & ((size22 < 9e+307) | t91 | t45)
    size23 = abs(t)
    t93 = size23 == inf
    t94 = size5 == inf
    t95 = t88 & ((t86 <= 1110000000000000.0) | t87 | (t22 == -inf))
    t96 = t95 & (t89 | (t89 | t92) & ((abs(t24) < 9e+307) | t93 | t94))
    size24 = abs(t27)
    size25 = abs(t26)
    t97 = size25 == inf
    t98 = t26 == 0.0
    t99 = t96 & (t4 | t92 & ((abs(t25) < 9e+307) | (size22 == inf) | t94))
    t100 = t99 & ((size24 < 9e+307) | t93 | t97 | t98)
    t101 = t47 | t40
    t102 = (size23 < 2.2250738585072014e-308) & ~(t101 | t46 | t35)
    t103 = where(t102, var0.like(4.450147717014403e-308), 0.0)
    t104 = t37 | t40
    t105 = (size21 < 2.2250738585072014e-308) & ~(t104 | t36 | t90)
    t106 = t8 * (abs(var1 * t43) + where(t105, var0.like(4.450147717014403e-308), 0.0))
    t107 = t8 == 0.0
    t108 = (size22 < 2.2250738585072014e-308) & ~(t104 | t107 | t91 | t45)
    t109 = abs(t106) + where(t108, prior1.like(4.450147717014403e-308), 0.0)
    t110 = where(t51, 0.0, abs(times_exp(where(t4, t109, t103), t22)))
    t111 = where(t52, 0.0, abs(t23 * t86))
    t112 = (size5 < 2.2250738585072014e-308) & ~((t10 == 0.0) | t51 | t52)
    t113 = where(t112, prior1.like(4.450147717014403e-308), 0.0)
    t114 = t110 + t111 + t113
    t115 = where(t4, t103 + t114, t109 + t114)
    t116 = t100 & ((t26 != 0.0) | (times_sign(1.0, t26) > 0.0))
    size26 = abs(t28)
    t117 = size24 == inf
    size27 = abs(t29)
    t118 = size26 == inf
    t119 = t116 & (8.97e-16 * t115 <= size25) & ((size26 < 9e+307) | t117 | t36)
    size28 = abs(t30)
    t120 = size27 == inf
    t121 = t119 & ((size27 < 9e+307) | t118 | t97 | t98)
    t122 = where(t97, 0.0, abs(t103 / t26))
    t123 = t115 / t26
    t124 = (size24 < 2.2250738585072014e-308) & ~(t101 | t93 | t97)
    t125 = where(t124, mean1.like(4.450147717014403e-308), 0.0)
    t126 = t101 | t37
    t127 = (size26 < 2.2250738585072014e-308) & ~(t126 | t117 | t36)
    t128 = where(t127, mean1.like(4.450147717014403e-308), 0.0)
    t129 = (abs(var1 * (t122 + where(t97, 0.0, abs(t27 * t123)) + t125)) + t128) / t26
    t130 = (size27 < 2.2250738585072014e-308) & ~(t126 | t118 | t97)
    t131 = where(t130, mean1.like(4.450147717014403e-308), 0.0)
    t132 = where(t97, 0.0, abs(t129)) + where(t97, 0.0, abs(t29 * t123)) + t131
    size29 = abs(t33)
    t133 = size28 == inf
    t134 = size4 == inf
    t135 = t121 & ((size28 < 9e+307) | t120 | t90) & (8.97e-16 * t132 <= size27)
    size30 = abs(x)
    t136 = size30 == inf
    t137 = (size10 < 9e+307) | t136 | (abs(mean1) == inf)
    t138 = t135 & ((size29 < 9e+307) | t133 | t134) & t137
    t139 = (size14 < 9e+307) | t136 | (abs(mean0) == inf)
    t140 = t138 & ((size9 < 9e+307) | t35 | t59) & t139
    t141 = ((size8 < 9e+307) | t61 | t59) & ((size12 < 9e+307) | t69 | t67)
    t142 = t89 | t141 & ((abs(t15) < 9e+307) | (size8 == inf) | (size12 == inf))
    t143 = ((size16 < 9e+307) | t69 | t67) & ((size17 < 9e+307) | t61 | t59)
    t144 = t4 | t143 & ((abs(t18) < 9e+307) | (size16 == inf) | (size17 == inf))
    t145 = t140 & ((size13 < 9e+307) | t36 | t67) & t142 & t144
    t146 = t145 & ((size18 < 9e+307) | t81) & ((size20 < 9e+307) | t83 | t35 | t40)
    size31 = abs(t34)
    t147 = size29 == inf
    t148 = t146 & ((size7 < 9e+307) | (size20 == inf) | t36 | t37)
    t149 = t148 & ((size31 < 9e+307) | t147 | t52) & (t54 & (size29 < inf) | t55)
    t150 = t110 + muladd(1.73, where(t52, 0.0, abs(t23 * t22)), t111) + t113
    t151 = where(t4, t103 + t150, t109 + t150) / t26
    t152 = (abs(var1 * (t122 + where(t97, 0.0, abs(t27 * t151)) + t125)) + t128) / t26
    t153 = t6 * (where(t97, 0.0, abs(t152)) + where(t97, 0.0, abs(t29 * t151)) + t131)
    t154 = t126 | t40
    t155 = (size28 < 2.2250738585072014e-308) & ~(t154 | t120 | t90)
    t156 = where(t155, mean1.like(4.450147717014403e-308), 0.0)
    t157 = (size29 < 2.2250738585072014e-308) & ~(t154 | t133 | t134)
    t158 = where(t157, mean1.like(4.450147717014403e-308), 0.0)
    size32 = abs(times_exp(abs(t32 * (abs(t153) + abs(t29 * t43) + t156)) + t158, t22))
    t159 = where(t52, 0.0, abs(t34 * t22))
    t160 = muladd(1.73, t159, where(t52, 0.0, abs(t34 * t86)))
    t161 = 0.0759 * (where(t147, 0.0, size32) + t160)
    t162 = var0 * x
    t163 = var1 * x
    t164 = muladd(t3, -t162, t12 * x) + muladd(t2, t163, t13 * x)
    t165 = where(t4, t164, muladd(t2, -t163, t16 * x) + muladd(t3, t162, t11 * x))
    t166 = -0.5 * t165 / var0 / var1
    t167 = t23 * t166 / t26
    t168 = times_exp(t32 * (t6 * (var1 * -(t27 * t167) / t26 - t29 * t167)), t22)
    t169 = -mean0
    t170 = var1 * t169
    t171 = where(t4, muladd(t2, t170, t13 * t169), muladd(t2, -t170, t16 * t169))
    t172 = -0.5 * t171 / var0 / var1
    t173 = t23 * t172 / t26
    t174 = times_exp(t32 * (t6 * (var1 * -(t27 * t173) / t26 - t29 * t173)), t22)
    t175 = where(mean0 != 1.0, abs(muladd(t34, t172, t174)), 0.0)
    t176 = -mean1
    t177 = var0 * t176
    t178 = where(t4, muladd(t3, -t177, t12 * t176), muladd(t3, t177, t11 * t176))
    t179 = -0.5 * t178 / var0 / var1
    t180 = t23 * t179 / t26
    t181 = times_exp(t32 * (t6 * (var1 * -(t27 * t180) / t26 - t29 * t180)), t22)
    t182 = where(x != 1.0, abs(muladd(t34, t166, t168)), 0.0) + t175
    t183 = (-0.5 * where(t4, t56, t17) / var0 - t21) / var1
    t184 = 0.5 * (t5 / t6)
    t185 = var1 * t184
    t186 = muladd(t23, t183, times_exp(where(t4, t8 * t185, t), t22))
    t187 = where(t4, muladd(prior1, var0, t186), muladd(t8, t185, t186)) / t26
    t188 = t32 * muladd(t6, var1 * (t27 - t27 * t187) / t26 - t29 * t187, t29 * t184)
    t189 = where(var0 != 1.0, abs(muladd(t34, t183, times_exp(t188, t22))), 0.0)
    t190 = -0.5 * where(t4, t14, t73) / var0 / var1 - t22
    t191 = 0.5 * (-t5 / t6)
    t192 = muladd(var1, t6, var1 * t191)
    t193 = muladd(t23, t190, times_exp(where(t4, t8 * t192, 0.0), t22))
    t194 = where(t4, t193, muladd(t8, t192, t193)) / t26
    t195 = muladd(t6, muladd(var1, -(t27 * t194), t28) / t26 - t29 * t194, t29 * t191)
    t196 = where(var1 != 1.0, abs(muladd(t34, t190, times_exp(t32 * t195, t22))), 0.0)
    t197 = -prior1
    t198 = times_exp(where(t4, t7 * t197, t), t22)
    t199 = where(t4, muladd(prior1, var0, t198), muladd(t7, t197, t198)) / t26
    t200 = t6 * (var1 * (t27 - t27 * t199) / t26 - t29 * t199)
    size33 = abs(times_exp(muladd(t32, t200, t30 * (t197 / prior1 - t31)), t22))
    t201 = t182 + where(mean1 != 1.0, abs(muladd(t34, t179, t181)), 0.0) + t189 + t196
    t202 = t201 + where(prior1 != 1.0, size33, 0.0)
    t203 = 2.87e-14 * size30
    t204 = (t161 <= t202) & (t202 < inf) & ((size3 >= 2.87e-14) | t107)
    t205 = t204 & ((t203 <= size10) | t57) & ((t203 <= size14) | t65)
    t206 = (t161 <= at_least(size31, 2.2250738585072014e-308)) | t205 | (size31 == inf)
    t207 = ~(t149 & (t34 == t34) & t206)
    return _gaussian_posterior_by_prior1_rare(t34, t207, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_by_prior1_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = prior1 * var0
    t2 = x - mean0
    t3 = x - mean1
    t4 = muladd(-var1, t2 * t2, var0 * (t3 * t3)) / (var0 * var1) < 0.0
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = t7 * t8
    t10 = where(t4, t9, t)
    t11 = var0 * t3
    t12 = -t11
    t13 = var1 * t2
    t14 = t13 * t2
    t15 = muladd(t12, t3, t14)
    t16 = -t13
    t17 = t11 * t3
    t18 = muladd(t16, t2, t17)
    t19 = where(t4, t15, t18)
    t20 = -0.5 * t19
    t21 = t20 / var0
    t22 = t21 / var1
    t23 = times_exp(t10, t22)
    t24 = muladd(prior1, var0, t23)
    t25 = muladd(t7, t8, t23)
    t26 = where(t4, t24, t25)
    t27 = t / t26
    t28 = t27 * var1
    t29 = t28 / t26
    t30 = t29 * t6
    t31 = t8 / prior1
    t32 = 1.0 + t31
    t33 = t30 * t32
    t34 = times_exp(t33, t22)
    size = abs(t5)
    t35 = abs(var0) == inf
    t36 = abs(var1) == inf
    t37 = var1 == 0.0
    t38 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t39 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t40 = var0 == 0.0
    t41 = (size < 1.1754943508222875e-38) & ~(t40 | t35 | t36)
    t42 = where(t41, var1.like(2.350988701644575e-38), 0.0)
    t43 = where(size == inf, 0.0, abs(0.5 * (t42 / t6)))
    t44 = t38 & ((size < 2e+38) | t35 | t36 | t37) & t39 & (4.82e-07 * t42 <= size)
    size2 = abs(t31)
    size3 = abs(t8)
    t45 = size3 == inf
    t46 = abs(prior1) == inf
    t47 = prior1 == 0.0
    t48 = t44 & (4.82e-07 * t43 <= t6) & ((size2 < 2e+38) | t45 | t46 | t47)
    size4 = abs(t32)
    t49 = t48 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0))
    t50 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size5 = abs(t23)
    size6 = abs(t10)
    t51 = size6 == inf
    size7 = abs(t22)
    t52 = size7 == inf
    t53 = t49 & ((size4 < 2e+38) | (size2 == inf)) & t50
    t54 = t22 < 0.0
    t55 = size7 < inf
    t56 = t12 * t3
    size8 = abs(t56)
    size9 = abs(t11)
    t57 = t3 == 0.0
    t58 = t40 | t57
    size10 = abs(t3)
    t59 = size10 == inf
    t60 = (size9 < 1.1754943508222875e-38) & ~(t58 | t35 | t59)
    size11 = abs(t3 * where(t60, mean1.like(2.350988701644575e-38), 0.0))
    t61 = size9 == inf
    t62 = ~(t58 | t57 | t61 | t59)
    t63 = (size8 < 1.1754943508222875e-38) & t62
    t64 = size11 + where(t63, mean1.like(2.350988701644575e-38), 0.0)
    size12 = abs(t14)
    size13 = abs(t13)
    t65 = t2 == 0.0
    t66 = t37 | t65
    size14 = abs(t2)
    t67 = size14 == inf
    t68 = (size13 < 1.1754943508222875e-38) & ~(t66 | t36 | t67)
    size15 = abs(t2 * where(t68, mean0.like(2.350988701644575e-38), 0.0))
    t69 = size13 == inf
    t70 = ~(t66 | t65 | t69 | t67)
    t71 = (size12 < 1.1754943508222875e-38) & t70
    t72 = size15 + where(t71, mean0.like(2.350988701644575e-38), 0.0)
    t73 = t16 * t2
    size16 = abs(t73)
    t74 = (size16 < 1.1754943508222875e-38) & t70
    t75 = size15 + where(t74, mean0.like(2.350988701644575e-38), 0.0)
    size17 = abs(t17)
    t76 = (size17 < 1.1754943508222875e-38) & t62
    t77 = size11 + where(t76, mean1.like(2.350988701644575e-38), 0.0)
    t78 = muladd(2.0, size16, t75) + muladd(2.0, size17, t77)
    t79 = -0.5 * where(t4, muladd(2.0, size8, t64) + muladd(2.0, size12, t72), t78)
    size18 = abs(t20)
    t80 = t19 == 0.0
    t81 = abs(t19) == inf
    t82 = (size18 < 1.1754943508222875e-38) & ~(t80 | t81)
    size19 = abs((abs(t79) + where(t82, mean1.like(2.350988701644575e-38), 0.0)) / var0)
    size20 = abs(t21)
    t83 = size18 == inf
    t84 = (size20 < 1.1754943508222875e-38) & ~(t80 | t83 | t35)
    t85 = where(t35, 0.0, size19) + where(t84, mean1.like(2.350988701644575e-38), 0.0)
    t86 = where(t36, 0.0, abs(t85 / var1))
    t87 = (t86 <= 2080000.0) | (muladd(1.1920928955078125e-07, t86, t22) < -3000.0)
    t88 = t53 & ((size5 < 2e+38) | t51 | t52) & (t54 & (size6 < inf) | t55)
    t89 = ~t4
    size21 = abs(t7)
    t90 = t6 == inf
    size22 = abs(t9)
    t91 = size21 == inf
    t92 = ((size21 < 2e+38) | t36 | t90) & ((size22 < 2e+38) | t91 | t45)
    size23 = abs(t)
    t93 = size23 == inf
    t94 = size5 == inf
    t95 = t89 | (t89 | t92) & ((abs(t24) < 2e+38) | t93 | t94)
    t96 = t4 | t92 & ((abs(t25) < 2e+38) | (size22 == inf) | t94)
    size24 = abs(t27)
    size25 = abs(t26)
    t97 = size25 == inf
    t98 = t26 == 0.0
    t99 = t88 & (t87 | (t22 == -inf)) & t95 & t96
    t100 = (t26 != 0.0) | (times_sign(1.0, t26) > 0.0)
    t101 = t47 | t40
    t102 = (size23 < 1.1754943508222875e-38) & ~(t101 | t46 | t35)
    t103 = where(t102, var0.like(2.350988701644575e-38), 0.0)
    t104 = t37 | t40
    t105 = (size21 < 1.1754943508222875e-38) & ~(t104 | t36 | t90)
    t106 = t8 * (abs(var1 * t43) + where(t105, var0.like(2.350988701644575e-38), 0.0))
    t107 = t8 == 0.0
    t108 = (size22 < 1.1754943508222875e-38) & ~(t104 | t107 | t91 | t45)
    t109 = abs(t106) + where(t108, prior1.like(2.350988701644575e-38), 0.0)
    t110 = where(t51, 0.0, abs(times_exp(where(t4, t109, t103), t22)))
    t111 = where(t52, 0.0, abs(t23 * t86))
    t112 = (size5 < 1.1754943508222875e-38) & ~((t10 == 0.0) | t51 | t52)
    t113 = where(t112, prior1.like(2.350988701644575e-38), 0.0)
    t114 = t110 + t111 + t113
    t115 = where(t4, t103 + t114, t109 + t114)
    t116 = t99 & ((size24 < 2e+38) | t93 | t97 | t98) & t100
    size26 = abs(t28)
    t117 = size24 == inf
    size27 = abs(t29)
    t118 = size26 == inf
    t119 = t116 & (4.82e-07 * t115 <= size25) & ((size26 < 2e+38) | t117 | t36)
    size28 = abs(t30)
    t120 = size27 == inf
    t121 = t119 & ((size27 < 2e+38) | t118 | t97 | t98)
    t122 = where(t97, 0.0, abs(t103 / t26))
    t123 = t115 / t26
    t124 = (size24 < 1.1754943508222875e-38) & ~(t101 | t93 | t97)
    t125 = where(t124, mean1.like(2.350988701644575e-38), 0.0)
    t126 = t101 | t37
    t127 = (size26 < 1.1754943508222875e-38) & ~(t126 | t117 | t36)
    t128 = where(t127, mean1.like(2.350988701644575e-38), 0.0)
    t129 = (abs(var1 * (t122 + where(t97, 0.0, abs(t27 * t123)) + t125)) + t128) / t26
    t130 = (size27 < 1.1754943508222875e-38) & ~(t126 | t118 | t97)
    t131 = where(t130, mean1.like(2.350988701644575e-38), 0.0)
    t132 = where(t97, 0.0, abs(t129)) + where(t97, 0.0, abs(t29 * t123)) + t131
    size29 = abs(t33)
    t133 = size28 == inf
    t134 = size4 == inf
    t135 = t121 & ((size28 < 2e+38) | t120 | t90) & (4.82e-07 * t132 <= size27)
    size30 = abs(x)
    t136 = size30 == inf
    t137 = (size10 < 2e+38) | t136 | (abs(mean1) == inf)
    t138 = t135 & ((size29 < 2e+38) | t133 | t134) & t137
    t139 = (size14 < 2e+38) | t136 | (abs(mean0) == inf)
    t140 = ((size8 < 2e+38) | t61 | t59) & ((size12 < 2e+38) | t69 | t67)
    t141 = t138 & ((size9 < 2e+38) | t35 | t59) & t139 & ((size13 < 2e+38) | t36 | t67)
    t142 = t89 | t140 & ((abs(t15) < 2e+38) | (size8 == inf) | (size12 == inf))
    t143 = ((size16 < 2e+38) | t69 | t67) & ((size17 < 2e+38) | t61 | t59)
    t144 = t4 | t143 & ((abs(t18) < 2e+38) | (size16 == inf) | (size17 == inf))
    t145 = t141 & t142 & t144 & ((size18 < 2e+38) | t81)
    t146 = (size7 < 2e+38) | (size20 == inf) | t36 | t37
    size31 = abs(t34)
    t147 = size29 == inf
    t148 = t145 & ((size20 < 2e+38) | t83 | t35 | t40) & t146
    t149 = t148 & ((size31 < 2e+38) | t147 | t52) & (t54 & (size29 < inf) | t55)
    t150 = t110 + muladd(1.73, where(t52, 0.0, abs(t23 * t22)), t111) + t113
    t151 = where(t4, t103 + t150, t109 + t150) / t26
    t152 = (abs(var1 * (t122 + where(t97, 0.0, abs(t27 * t151)) + t125)) + t128) / t26
    t153 = t6 * (where(t97, 0.0, abs(t152)) + where(t97, 0.0, abs(t29 * t151)) + t131)
    t154 = t126 | t40
    t155 = (size28 < 1.1754943508222875e-38) & ~(t154 | t120 | t90)
    t156 = where(t155, mean1.like(2.350988701644575e-38), 0.0)
    t157 = (size29 < 1.1754943508222875e-38) & ~(t154 | t133 | t134)
    t158 = where(t157, mean1.like(2.350988701644575e-38), 0.0)
    size32 = abs(times_exp(abs(t32 * (abs(t153) + abs(t29 * t43) + t156)) + t158, t22))
    t159 = where(t52, 0.0, abs(t34 * t22))
    t160 = muladd(1.73, t159, where(t52, 0.0, abs(t34 * t86)))
    t161 = 0.0759 * (where(t147, 0.0, size32) + t160)
    t162 = var0 * x
    t163 = var1 * x
    t164 = muladd(t3, -t162, t12 * x) + muladd(t2, t163, t13 * x)
    t165 = where(t4, t164, muladd(t2, -t163, t16 * x) + muladd(t3, t162, t11 * x))
    t166 = -0.5 * t165 / var0 / var1
    t167 = t23 * t166 / t26
    t168 = times_exp(t32 * (t6 * (var1 * -(t27 * t167) / t26 - t29 * t167)), t22)
    t169 = -mean0
    t170 = var1 * t169
    t171 = where(t4, muladd(t2, t170, t13 * t169), muladd(t2, -t170, t16 * t169))
    t172 = -0.5 * t171 / var0 / var1
    t173 = t23 * t172 / t26
    t174 = times_exp(t32 * (t6 * (var1 * -(t27 * t173) / t26 - t29 * t173)), t22)
    t175 = where(mean0 != 1.0, abs(muladd(t34, t172, t174)), 0.0)
    t176 = -mean1
    t177 = var0 * t176
    t178 = where(t4, muladd(t3, -t177, t12 * t176), muladd(t3, t177, t11 * t176))
    t179 = -0.5 * t178 / var0 / var1
    t180 = t23 * t179 / t26
    t181 = times_exp(t32 * (t6 * (var1 * -(t27 * t180) / t26 - t29 * t180)), t22)
    t182 = where(x != 1.0, abs(muladd(t34, t166, t168)), 0.0) + t175
    t183 = (-0.5 * where(t4, t56, t17) / var0 - t21) / var1
    t184 = 0.5 * (t5 / t6)
    t185 = var1 * t184
    t186 = muladd(t23, t183, times_exp(where(t4, t8 * t185, t), t22))
    t187 = where(t4, muladd(prior1, var0, t186), muladd(t8, t185, t186)) / t26
    t188 = t32 * muladd(t6, var1 * (t27 - t27 * t187) / t26 - t29 * t187, t29 * t184)
    t189 = where(var0 != 1.0, abs(muladd(t34, t183, times_exp(t188, t22))), 0.0)
    t190 = -0.5 * where(t4, t14, t73) / var0 / var1 - t22
    t191 = 0.5 * (-t5 / t6)
    t192 = muladd(var1, t6, var1 * t191)
    t193 = muladd(t23, t190, times_exp(where(t4, t8 * t192, 0.0), t22))
    t194 = where(t4, t193, muladd(t8, t192, t193)) / t26
    t195 = muladd(t6, muladd(var1, -(t27 * t194), t28) / t26 - t29 * t194, t29 * t191)
    t196 = where(var1 != 1.0, abs(muladd(t34, t190, times_exp(t32 * t195, t22))), 0.0)
    t197 = -prior1
    t198 = times_exp(where(t4, t7 * t197, t), t22)
    t199 = where(t4, muladd(prior1, var0, t198), muladd(t7, t197, t198)) / t26
    t200 = t6 * (var1 * (t27 - t27 * t199) / t26 - t29 * t199)
    size33 = abs(times_exp(muladd(t32, t200, t30 * (t197 / prior1 - t31)), t22))
    t201 = t182 + where(mean1 != 1.0, abs(muladd(t34, t179, t181)), 0.0) + t189 + t196
    t202 = t201 + where(prior1 != 1.0, size33, 0.0)
    t203 = 1.54e-05 * size30
    t204 = (t161 <= t202) & (t202 < inf) & ((size3 >= 1.54e-05) | t107)
    t205 = t204 & ((t203 <= size10) | t57) & ((t203 <= size14) | t65)
    t206 = (t161 <= at_least(size31, 1.1754943508222875e-38)) | t205 | (size31 == inf)
    t207 = ~(t149 & (t34 == t34) & t206)
    t208 = convert(prior1, 64)
    t209 = convert(mean0, 64)
    t210 = convert(mean1, 64)
    t211 = convert(var0, 64)
    t212 = convert(var1, 64)
    t213 = convert(x, 64)
    return _gaussian_posterior_by_prior1_double(t34, t207, t213, t209, t210, t211, t212, t208)


def _gaussian_posterior_by_prior1_guarded(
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
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = t5 & ~(t6 & ((var0 == 1.0) & (var1 == 0.0)) & t2 & t3 & t)
    t8 = x.like(0.0)
    t9 = _gaussian_posterior_by_prior1_slow(t8, t7, x, mean0, mean1, var0, var1, prior1)
    return where(t5, t9, nan)


def _gaussian_posterior_by_prior1_enclosure(
    x: intervals.Interval,
    mean0: intervals.Interval,
    mean1: intervals.Interval,
    var0: intervals.Interval,
    var1: intervals.Interval,
    prior1: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x - mean1
    t2 = intervals.constant(x, -0.5)
    t3 = x - mean0
    t4 = intervals.constant(x, 0.5) * (t * t) / var1 + t2 * (t3 * t3) / var0
    t5 = intervals.exp(t4)
    t6 = intervals.constant(x, 1.0)
    t7 = t6 - prior1
    t8 = t6 + t7 / prior1
    t9 = prior1 * intervals.sqrt(var0 / var1)
    t10 = t6 + t5 * t7 / t9
    y = t5 * t8 / (t9 * (t10 * t10))

    def rare() -> intervals.Interval:
        t11 = t2 * (mean1 - mean0) * (-mean0 - mean1 + intervals.constant(x, 2.0) * x)
        t12 = intervals.exp(t11 / var0)
        t13 = t6 + t12 * t7 / prior1
        return intervals.given(t12 * t8 / (prior1 * (t13 * t13)), var1 == var0)

    t14 = intervals.constant(x, 0.0)
    t15 = (var0 >= t14) & (var1 >= t14) & (prior1 >= t14) & (prior1 <= t6)
    return intervals.within(intervals.otherwise(y, rare), t15)


_gaussian_posterior_by_prior1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_prior1_exact = LastResort(f"{__name__}:094db5a07c2c7852ce9e.exact")
_gaussian_posterior_by_prior1_slow = Deferred(
    f"{__name__}:094db5a07c2c7852ce9e.slow",
    intervals.extended(_gaussian_posterior_by_prior1_enclosure, _gaussian_posterior_by_prior1_ends, _gaussian_posterior_by_prior1_exact),
)
_gaussian_posterior_by_prior1_rare = Deferred(
    f"{__name__}:094db5a07c2c7852ce9e.rare",
    _gaussian_posterior_by_prior1_guarded,
)
_gaussian_posterior_by_prior1_double = Deferred(
    f"{__name__}:094db5a07c2c7852ce9e.double",
    _gaussian_posterior_by_prior1_float64,
)


_gaussian_posterior_by_prior1 = Elementwise(
    "gaussian_posterior_by_prior1",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_posterior_by_prior1_float64,
    float32=_gaussian_posterior_by_prior1_float32,
)


@_gaussian_posterior_by_prior1.exposed
def gaussian_posterior_by_prior1(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(1 + (1 - prior1)/prior1)*exp((-mean1 + x)**2/(2*var1) - (-mean0 +
    x)**2/(2*var0))/(prior1*sqrt(var0/var1)*(1 + (1 - prior1)*exp((-mean1 + x)**2/(2*var1) -
    (-mean0 + x)**2/(2*var0))/(prior1*sqrt(var0/var1)))**2)`` for ``var0 > 0 and var1 > 0 and
    prior1 > 0 and prior1 < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_posterior_by_prior1.call(x, mean0, mean1, var0, var1, prior1, out)
