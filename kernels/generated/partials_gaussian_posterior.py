"""The derivatives of gaussian_posterior that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import (
    Lanes,
    at_least,
    at_most,
    convert,
    muladd,
    patch,
    product_error,
    sqrt,
    sum_error,
    times_sign,
    where,
)
from ..runtime.primitives import exp, log_excess, times_exp

FORMULA = '1/(1 + (1 - prior1)*exp((-mean1 + x)**2/(2*var1) - (-mean0 + x)**2/(2*var0))/(prior1*sqrt(var0/var1)))'

DOMAIN = ('var0 > 0', 'var1 > 0', 'prior1 > 0', 'prior1 < 1')

ARGUMENTS = ("x", "mean0", "mean1", "var0", "var1", "prior1")

PUBLIC = ("gaussian_posterior",)


def _gaussian_posterior_by_x_float64(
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
    t28 = t27 * var1
    t29 = t28 / t26
    t30 = t29 * t6
    t31 = t30 * t8
    t32 = t3 / var0
    t33 = t2 / var1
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
    t55 = t39 | t54
    size7 = abs(t3)
    t56 = size7 == inf
    t57 = (size6 < 2.2250738585072014e-308) & ~(t55 | t38 | t56)
    size8 = abs(t3 * where(t57, mean0.like(4.450147717014403e-308), 0.0))
    t58 = size6 == inf
    t59 = ~(t55 | t54 | t58 | t56)
    t60 = (size5 < 2.2250738585072014e-308) & t59
    t61 = size8 + where(t60, mean0.like(4.450147717014403e-308), 0.0)
    size9 = abs(t14)
    size10 = abs(t13)
    t62 = t2 == 0.0
    t63 = t42 | t62
    size11 = abs(t2)
    t64 = size11 == inf
    t65 = (size10 < 2.2250738585072014e-308) & ~(t63 | t37 | t64)
    size12 = abs(t2 * where(t65, mean1.like(4.450147717014403e-308), 0.0))
    t66 = size10 == inf
    t67 = ~(t63 | t62 | t66 | t64)
    t68 = (size9 < 2.2250738585072014e-308) & t67
    t69 = size12 + where(t68, mean1.like(4.450147717014403e-308), 0.0)
    t70 = t16 * t2
    size13 = abs(t70)
    t71 = (size13 < 2.2250738585072014e-308) & t67
    t72 = size12 + where(t71, mean1.like(4.450147717014403e-308), 0.0)
    size14 = abs(t17)
    t73 = (size14 < 2.2250738585072014e-308) & t59
    t74 = size8 + where(t73, mean0.like(4.450147717014403e-308), 0.0)
    t75 = muladd(2.0, size13, t72) + muladd(2.0, size14, t74)
    t76 = -0.5 * where(t4, muladd(2.0, size5, t61) + muladd(2.0, size9, t69), t75)
    size15 = abs(t20)
    t77 = t19 == 0.0
    t78 = abs(t19) == inf
    t79 = (size15 < 2.2250738585072014e-308) & ~(t77 | t78)
    size16 = abs((abs(t76) + where(t79, mean0.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t21)
    t80 = size15 == inf
    t81 = (size17 < 2.2250738585072014e-308) & ~(t77 | t80 | t37)
    t82 = where(t81, mean0.like(4.450147717014403e-308), 0.0)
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
    t91 = size2 == inf
    t92 = t86 | t90 & ((abs(t24) < 9e+307) | (size19 == inf) | t91)
    size21 = abs(t)
    t93 = size21 == inf
    t94 = t4 | (t4 | t90) & ((abs(t25) < 9e+307) | t93 | t91)
    size22 = abs(t27)
    size23 = abs(t26)
    t95 = size23 == inf
    t96 = t26 == 0.0
    t97 = t52 & (t50 & (size3 < inf) | t51) & t85 & t92 & t94
    t98 = t97 & ((size22 < 9e+307) | t93 | t95 | t96)
    t99 = t39 | t42
    t100 = (size18 < 2.2250738585072014e-308) & ~(t99 | t38 | t87)
    t101 = t8 * (abs(var1 * t45) + where(t100, var0.like(4.450147717014403e-308), 0.0))
    t102 = t8 == 0.0
    t103 = (size19 < 2.2250738585072014e-308) & ~(t99 | t102 | t88 | t89)
    t104 = abs(t101) + where(t103, prior1.like(4.450147717014403e-308), 0.0)
    t105 = (prior1 == 0.0) | t42
    t106 = (size21 < 2.2250738585072014e-308) & ~(t105 | (abs(prior1) == inf) | t37)
    t107 = where(t106, var0.like(4.450147717014403e-308), 0.0)
    t108 = where(t48, 0.0, abs(times_exp(where(t4, t107, t104), t22)))
    t109 = where(t49, 0.0, abs(t23 * t83))
    t110 = (size2 < 2.2250738585072014e-308) & ~((t10 == 0.0) | t48 | t49)
    t111 = where(t110, prior1.like(4.450147717014403e-308), 0.0)
    t112 = t108 + t109 + t111
    t113 = where(t4, t104 + t112, t107 + t112)
    t114 = t98 & ((t26 != 0.0) | (times_sign(1.0, t26) > 0.0))
    size24 = abs(t28)
    t115 = size22 == inf
    size25 = abs(t29)
    t116 = size24 == inf
    t117 = t114 & (8.97e-16 * t113 <= size23) & ((size24 < 9e+307) | t115 | t38)
    size26 = abs(t30)
    t118 = size25 == inf
    t119 = t117 & ((size25 < 9e+307) | t116 | t95 | t96)
    t120 = where(t95, 0.0, abs(t107 / t26))
    t121 = t113 / t26
    t122 = (size22 < 2.2250738585072014e-308) & ~(t105 | t93 | t95)
    t123 = where(t122, mean0.like(4.450147717014403e-308), 0.0)
    t124 = t105 | t39
    t125 = (size24 < 2.2250738585072014e-308) & ~(t124 | t115 | t38)
    t126 = where(t125, mean0.like(4.450147717014403e-308), 0.0)
    t127 = (abs(var1 * (t120 + where(t95, 0.0, abs(t27 * t121)) + t123)) + t126) / t26
    t128 = (size25 < 2.2250738585072014e-308) & ~(t124 | t116 | t95)
    t129 = where(t128, mean0.like(4.450147717014403e-308), 0.0)
    t130 = where(t95, 0.0, abs(t127)) + where(t95, 0.0, abs(t29 * t121)) + t129
    size27 = abs(t31)
    t131 = size26 == inf
    t132 = t119 & ((size26 < 9e+307) | t118 | t87) & (8.97e-16 * t130 <= size25)
    size28 = abs(x)
    t133 = size28 == inf
    t134 = (size7 < 9e+307) | t133 | (abs(mean0) == inf)
    size29 = abs(t32)
    t135 = t132 & ((size27 < 9e+307) | t131 | t89) & t134
    t136 = (size11 < 9e+307) | t133 | (abs(mean1) == inf)
    size30 = abs(t33)
    t137 = t135 & ((size29 < 9e+307) | t56 | t37 | t42) & t136
    size31 = abs(t34)
    t138 = (size31 < 9e+307) | (size29 == inf) | (size30 == inf)
    size32 = abs(t35)
    t139 = size27 == inf
    t140 = size31 == inf
    t141 = t137 & ((size30 < 9e+307) | t64 | t38 | t39) & t138
    size33 = abs(t29 * t45)
    t142 = t124 | t42
    t143 = (size26 < 2.2250738585072014e-308) & ~(t142 | t118 | t87)
    t144 = where(t143, mean0.like(4.450147717014403e-308), 0.0)
    t145 = t142 | t102
    t146 = (size27 < 2.2250738585072014e-308) & ~(t145 | t131 | t89)
    t147 = where(t146, mean0.like(4.450147717014403e-308), 0.0)
    t148 = 8.97e-16 * (abs(t8 * (abs(t6 * t130) + size33 + t144)) + t147) <= size27
    t149 = (size29 < 2.2250738585072014e-308) & ~(t54 | t56 | t37)
    t150 = (size30 < 2.2250738585072014e-308) & ~(t62 | t64 | t38)
    t151 = muladd(1.41, size29, where(t149, var0.like(4.450147717014403e-308), 0.0))
    t152 = muladd(1.41, size30, where(t150, var1.like(4.450147717014403e-308), 0.0))
    t153 = t151 + t152
    t154 = t141 & ((size32 < 9e+307) | t139 | t140) & t148
    t155 = t154 & (8.97e-16 * t153 <= size31) & ((size6 < 9e+307) | t38 | t56)
    t156 = ((size5 < 9e+307) | t58 | t56) & ((size9 < 9e+307) | t66 | t64)
    t157 = t86 | t156 & ((abs(t15) < 9e+307) | (size5 == inf) | (size9 == inf))
    t158 = ((size13 < 9e+307) | t66 | t64) & ((size14 < 9e+307) | t58 | t56)
    t159 = t4 | t158 & ((abs(t18) < 9e+307) | (size13 == inf) | (size14 == inf))
    t160 = t155 & ((size10 < 9e+307) | t37 | t64) & t157 & t159
    t161 = t160 & ((size15 < 9e+307) | t78) & ((size17 < 9e+307) | t80 | t37 | t42)
    size34 = abs(t36)
    t162 = size32 == inf
    t163 = t161 & ((size4 < 9e+307) | (size17 == inf) | t38 | t39)
    t164 = t163 & ((size34 < 9e+307) | t162 | t49) & (t50 & (size32 < inf) | t51)
    t165 = t108 + muladd(1.73, where(t49, 0.0, abs(t23 * t22)), t109) + t111
    t166 = where(t4, t104 + t165, t107 + t165) / t26
    t167 = (abs(var1 * (t120 + where(t95, 0.0, abs(t27 * t166)) + t123)) + t126) / t26
    t168 = t6 * (where(t95, 0.0, abs(t167)) + where(t95, 0.0, abs(t29 * t166)) + t129)
    t169 = (size32 < 2.2250738585072014e-308) & ~(t145 | t54 & t62 | t139 | t140)
    t170 = abs(t34 * (abs(t8 * (abs(t168) + size33 + t144)) + t147)) + abs(t31 * t153)
    t171 = times_exp(t170 + where(t169, mean0.like(4.450147717014403e-308), 0.0), t22)
    t172 = where(t49, 0.0, abs(t36 * t22))
    t173 = muladd(1.73, t172, where(t49, 0.0, abs(t36 * t83)))
    t174 = 0.0759 * (where(t162, 0.0, abs(t171)) + t173)
    t175 = var1 * x
    t176 = var0 * x
    t177 = muladd(t3, -t175, t12 * x) + muladd(t2, t176, t13 * x)
    t178 = where(t4, t177, muladd(t2, -t176, t16 * x) + muladd(t3, t175, t11 * x))
    t179 = -0.5 * t178 / var0 / var1
    t180 = t23 * t179 / t26
    t181 = t8 * (t6 * (var1 * -(t27 * t180) / t26 - t29 * t180))
    t182 = times_exp(muladd(t34, t181, t31 * (x / var0 - x / var1)), t22)
    t183 = -mean0
    t184 = var1 * t183
    t185 = where(t4, muladd(t3, -t184, t12 * t183), muladd(t3, t184, t11 * t183))
    t186 = -0.5 * t185 / var0 / var1
    t187 = t23 * t186 / t26
    t188 = t8 * (t6 * (var1 * -(t27 * t187) / t26 - t29 * t187))
    t189 = muladd(t36, t186, times_exp(muladd(t34, t188, t31 * (t183 / var0)), t22))
    t190 = where(x != 1.0, abs(muladd(t36, t179, t182)), 0.0)
    t191 = -mean1
    t192 = var0 * t191
    t193 = where(t4, muladd(t2, t192, t13 * t191), muladd(t2, -t192, t16 * t191))
    t194 = -0.5 * t193 / var0 / var1
    t195 = t23 * t194 / t26
    t196 = t8 * (t6 * (var1 * -(t27 * t195) / t26 - t29 * t195))
    t197 = muladd(t36, t194, times_exp(muladd(t34, t196, t31 * -(t191 / var1)), t22))
    t198 = t190 + where(mean0 != 1.0, abs(t189), 0.0)
    t199 = (-0.5 * where(t4, t14, t70) / var0 - t21) / var1
    t200 = 0.5 * (t5 / t6)
    t201 = var1 * t200
    t202 = muladd(t23, t199, times_exp(where(t4, t, t8 * t201), t22))
    t203 = where(t4, muladd(t8, t201, t202), muladd(prior1, var0, t202)) / t26
    t204 = t8 * muladd(t6, var1 * (t27 - t27 * t203) / t26 - t29 * t203, t29 * t200)
    size35 = abs(muladd(t36, t199, times_exp(muladd(t34, t204, t31 * -t32), t22)))
    t205 = -0.5 * where(t4, t53, t17) / var0 / var1 - t22
    t206 = 0.5 * (-t5 / t6)
    t207 = muladd(var1, t6, var1 * t206)
    t208 = muladd(t23, t205, times_exp(where(t4, 0.0, t8 * t207), t22))
    t209 = where(t4, muladd(t8, t207, t208), t208) / t26
    t210 = muladd(t6, muladd(var1, -(t27 * t209), t28) / t26 - t29 * t209, t29 * t206)
    size36 = abs(muladd(t36, t205, times_exp(muladd(t34, t8 * t210, t31 * t33), t22)))
    t211 = t198 + where(mean1 != 1.0, abs(t197), 0.0) + where(var0 != 1.0, size35, 0.0)
    t212 = -prior1
    t213 = times_exp(where(t4, t, t7 * t212), t22)
    t214 = where(t4, muladd(t7, t212, t213), muladd(prior1, var0, t213)) / t26
    t215 = muladd(t8, t6 * (var1 * (t27 - t27 * t214) / t26 - t29 * t214), t30 * t212)
    t216 = where(prior1 != 1.0, abs(times_exp(t34 * t215, t22)), 0.0)
    t217 = t211 + where(var1 != 1.0, size36, 0.0) + t216
    t218 = 2.87e-14 * size28
    t219 = (t174 <= t217) & (t217 < inf) & ((size20 >= 2.87e-14) | t102)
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
    t = (x == x) & (mean0 == mean0) & (mean1 == mean1) & (var0 == var0)
    t2 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t3 = t & (var1 == var1) & (prior1 == prior1) & t2
    t4 = x - mean1
    t5 = t4 * t4
    t6 = 0.5 * t5
    t7 = t6 / var1
    t8 = x - mean0
    t9 = t8 * t8
    t10 = -0.5 * t9
    t11 = t10 / var0
    t12 = t7 + t11
    u = exp(t12)
    t13 = 1.0 - prior1
    t14 = u * t13
    t15 = t4 / var1
    t16 = t8 / var0
    t17 = t15 - t16
    t18 = t14 * t17
    t19 = var0 / var1
    t20 = sqrt(t19)
    t21 = prior1 * t20
    t22 = t14 / t21
    t23 = 1.0 + t22
    t24 = t23 * t23
    t25 = t21 * t24
    t26 = t18 / t25
    t27 = -mean1
    t28 = sum_error(x, t27, t4)
    t29 = t7 * var1
    t30 = 0.5 * muladd(2.0, t4 * t28, product_error(t4, t4, t5)) / var1
    t31 = -mean0
    t32 = sum_error(x, t31, t8)
    t33 = t11 * var0
    t34 = -0.5 * muladd(2.0, t8 * t32, product_error(t8, t8, t9)) / var0
    t35 = t34 + (t10 - t33 - product_error(t11, var0, t33)) / var0
    t36 = t30 + (t6 - t29 - product_error(t7, var1, t29)) / var1 + t35
    t37 = -prior1
    t38 = muladd(u, t36 + sum_error(t7, t11, t12), -u * log_excess(u, t12))
    t39 = muladd(t13, t38, u * sum_error(prior1.like(1.0), t37, t13))
    t40 = t39 + product_error(u, t13, t14)
    t41 = t15 * var1
    t42 = t16 * var0
    t43 = t28 / var1 + (t4 - t41 - product_error(t15, var1, t41)) / var1
    t44 = t43 - (t32 / var0 + (t8 - t42 - product_error(t16, var0, t42)) / var0)
    t45 = muladd(t17, t40, t14 * (t44 + sum_error(t15, -t16, t17)))
    t46 = t19 * var1
    t47 = t20 * t20
    t48 = (var0 - t46 - product_error(t19, var1, t46)) / var1 / t20
    t49 = muladd(0.5, t48, (t19 - t47 - product_error(t20, t20, t47)) / (2.0 * t20))
    t50 = muladd(prior1, t49, product_error(prior1, t20, t21))
    t51 = t22 * t21
    t52 = (t14 - t51 - product_error(t22, t21, t51)) / t21
    t53 = t40 / t21 - t22 * (t50 / t21) + t52 + sum_error(prior1.like(1.0), t22, t23)
    t54 = muladd(t24, t50, t21 * muladd(2.0, t23 * t53, product_error(t23, t23, t24)))
    t55 = t26 * ((t54 + product_error(t21, t24, t25)) / t25)
    t56 = t26 * t25
    t57 = (t45 + product_error(t14, t17, t18)) / t25 - t55
    y = -t26 - (t57 + (t18 - t56 - product_error(t26, t25, t56)) / t25)
    t58 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t19)
    t59 = var0 == 0.0
    t60 = (size >= 1.1830521861667747e-271) | (t19 == 0.0)
    size2 = abs(var0)
    t61 = t58 & ((size >= 2.2250738585072014e-308) | t59) & t60
    t62 = t20 == 0.0
    t63 = t61 & ((size2 >= 1.1830521861667747e-271) | t59)
    size3 = abs(t21)
    t64 = prior1 == 0.0
    t65 = t64 | t59
    t66 = t63 & ((t20 >= 1.1830521861667747e-271) | t62)
    t67 = (size3 >= 1.1830521861667747e-271) | (t21 == 0.0)
    t68 = t4 == 0.0
    t69 = t66 & ((size3 >= 2.2250738585072014e-308) | t65) & t67
    t70 = t69 & ((t5 >= 2.2250738585072014e-308) | t68)
    t71 = t70 & ((t5 >= 1.1830521861667747e-271) | (t5 == 0.0))
    t72 = t71 & ((t6 >= 2.2250738585072014e-308) | t68)
    size4 = abs(t7)
    t73 = t72 & ((t6 >= 1.1830521861667747e-271) | (t6 == 0.0))
    t74 = t8 == 0.0
    t75 = t73 & ((size4 >= 1.1830521861667747e-271) | (t7 == 0.0))
    t76 = t75 & ((t9 >= 2.2250738585072014e-308) | t74)
    size5 = abs(t10)
    t77 = t76 & ((t9 >= 1.1830521861667747e-271) | (t9 == 0.0))
    t78 = (size5 >= 1.1830521861667747e-271) | (t10 == 0.0)
    size6 = abs(t11)
    t79 = t77 & ((size5 >= 2.2250738585072014e-308) | t74) & t78
    t80 = t79 & ((size6 >= 1.1830521861667747e-271) | (t11 == 0.0))
    t81 = muladd(2.45, size4, 2.45 * size6)
    t82 = (t81 <= 2080000.0) | (muladd(2.220446049250313e-16, t81, t12) < -3000.0)
    size7 = abs(t14)
    t83 = t13 == 0.0
    t84 = t80 & ((u >= 1.1830521861667747e-271) | (u == 0.0)) & (t82 | (t12 == -inf))
    t85 = (size7 >= 1.1830521861667747e-271) | (t14 == 0.0)
    size8 = abs(t15)
    t86 = t84 & ((size7 >= 2.2250738585072014e-308) | t83) & t85
    t87 = (size8 >= 1.1830521861667747e-271) | (t15 == 0.0)
    size9 = abs(t4)
    t88 = t86 & ((size8 >= 2.2250738585072014e-308) | t68) & t87
    size10 = abs(t16)
    t89 = t88 & ((size9 >= 1.1830521861667747e-271) | t68)
    t90 = (size10 >= 1.1830521861667747e-271) | (t16 == 0.0)
    size11 = abs(t8)
    t91 = t89 & ((size10 >= 2.2250738585072014e-308) | t74) & t90
    size12 = abs(t18)
    t92 = t83 | t68 & t74
    t93 = t91 & ((size11 >= 1.1830521861667747e-271) | t74)
    t94 = (size12 >= 1.1830521861667747e-271) | (t18 == 0.0)
    size13 = abs(u * t81)
    size14 = abs(t13 * size13)
    t95 = t93 & ((size12 >= 2.2250738585072014e-308) | t92) & t94
    t96 = muladd(1.41, size8, 1.41 * size10)
    size15 = abs(t17)
    t97 = t95 & (4.82e-07 * size14 <= size7) & (4.82e-07 * t96 <= size15)
    size16 = abs(size14 / t21)
    t98 = t97 & ((abs(t22) >= 1.1830521861667747e-271) | (t22 == 0.0))
    size17 = abs(t25)
    t99 = (size17 >= 2.2250738585072014e-308) | t65
    t100 = (size17 >= 1.1830521861667747e-271) | (t25 == 0.0)
    size18 = abs(t26)
    t101 = t98 & (4.82e-07 * size16 <= abs(t23)) & t99 & t100
    t102 = t101 & ((size18 >= 1.1830521861667747e-271) | (t26 == 0.0))
    size19 = abs(u * t12)
    size20 = abs(t13 * (size13 + size19))
    size21 = abs(t26 * (abs(t21 * abs(2.0 * (t23 * abs(size20 / t21)))) / t25))
    t103 = 1.88e-09 * (abs((abs(t17 * size20) + abs(t14 * t96)) / t25) + size21)
    t104 = t102 & (4.82e-07 * abs(t21 * abs(2.0 * (t23 * size16))) <= size17)
    t105 = muladd(0.000977, size19, abs(u * muladd(0.00239, size4, 0.00239 * size6)))
    size22 = abs(t13 * t105)
    t106 = 1.0 / t25
    t107 = abs(t17 * size22) + abs(t14 * muladd(0.00138, size8, 0.00138 * size10))
    t108 = 1.0 / t21
    size23 = abs(t26 * (abs(t21 * abs(2.0 * (t23 * abs(size22 * t108)))) * t106))
    t109 = 0.0703 * (abs(t107 * t106) + size23)
    t110 = x != 1.0
    t111 = 1.0 / var1
    t112 = 1.0 / var0
    t113 = t13 * (u * (t4 * x * t111 + -1.0 * (t8 * x) * t112))
    t114 = muladd(t17, t113, t14 * (x * t111 - x * t112)) * t106
    size24 = abs(t114 - t26 * (t21 * (2.0 * (t23 * (t113 * t108))) * t106))
    t115 = mean0 != 1.0
    t116 = t13 * (u * (-1.0 * (t8 * t31) * t112))
    t117 = t26 * (t21 * (2.0 * (t23 * (t116 * t108))) * t106)
    t118 = where(t115, abs(muladd(t17, t116, t14 * -(t31 * t112)) * t106 - t117), 0.0)
    t119 = mean1 != 1.0
    t120 = t13 * (u * (t4 * t27 * t111))
    t121 = t26 * (t21 * (2.0 * (t23 * (t120 * t108))) * t106)
    t122 = where(t119, abs(muladd(t17, t120, t14 * (t27 * t111)) * t106 - t121), 0.0)
    t123 = var0 != 1.0
    t124 = t13 * (u * -t11)
    t125 = 1.0 / t20
    t126 = prior1 * (0.5 * (t19 * t125))
    t127 = muladd(t24, t126, t21 * (2.0 * (t23 * (t124 * t108 - t22 * (t126 * t108)))))
    size25 = abs(muladd(t17, t124, t14 * t16) * t106 - t26 * (t127 * t106))
    t128 = var1 != 1.0
    t129 = t13 * (u * -t7)
    t130 = -t15
    t131 = -t19
    t132 = prior1 * (0.5 * (t131 * t125))
    t133 = muladd(t24, t132, t21 * (2.0 * (t23 * (t129 * t108 - t22 * (t132 * t108)))))
    size26 = abs(muladd(t17, t129, t14 * t130) * t106 - t26 * (t133 * t106))
    t134 = where(t110, size24, 0.0) + t118 + t122 + where(t123, size25, 0.0)
    t135 = prior1 != 1.0
    t136 = u * t37
    t137 = t26 * (muladd(t21, t24, t21 * (2.0 * (t23 * (t136 * t108 - t22)))) * t106)
    t138 = where(t135, abs(t17 * t136 * t106 - t137), 0.0)
    t139 = t134 + where(t128, size26, 0.0) + t138
    size27 = abs(x)
    t140 = 2.87e-14 * size27
    t141 = (t140 <= size9) | t68
    t142 = (t140 <= size11) | t74
    size28 = abs(t13)
    t143 = (size28 >= 2.87e-14) | t83
    t144 = (t109 <= size18) | (t109 <= t139) & (t139 < inf) & t141 & t142 & t143
    t145 = t104 & (t103 <= size18) & t144 & (u >= 2.2250738585072014e-308)
    t146 = ~(t145 & (size3 + abs(t12) + size17 + size18 < 9e+307) & (abs(y) < inf))
    t147 = t3 & t146

    def rare() -> Lanes:
        t148 = mean0 - mean1
        t149 = t31 - mean1
        t150 = muladd(2.0, x, t149)
        t151 = t148 * t150
        t152 = -0.5 * t151
        t153 = t152 / var0
        u2 = exp(t153)
        t154 = u2 * t13
        t155 = t154 * t148
        t156 = prior1 * var0
        t157 = t13 / prior1
        t158 = t157 + u2
        t159 = t158 * t158
        t160 = t156 * t159
        t161 = t155 / t160
        y2 = -t161
        size29 = abs(t148)
        size30 = abs(mean0)
        t162 = size30 == inf
        size31 = abs(mean1)
        t163 = size31 == inf
        size32 = abs(t149)
        t164 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
        t165 = t58 & ((size29 < 9e+307) | t162 | t163) & ((size32 < 9e+307) | t162 | t163)
        size33 = abs(t157)
        t166 = size28 == inf
        t167 = abs(prior1) == inf
        t168 = (size33 < 9e+307) | t166 | t167 | t64
        t169 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
        size34 = abs(t156)
        t170 = size2 == inf
        t171 = (size34 < 2.2250738585072014e-308) & ~(t65 | t167 | t170)
        t172 = where(t171, var0.like(4.450147717014403e-308), 0.0)
        t173 = t165 & t164 & t168 & t169 & (8.97e-16 * t172 <= size34)
        t174 = 2.0 * x
        size35 = abs(t174)
        t175 = size27 == inf
        size36 = abs(t150)
        t176 = t173 & ((var1 == 1.0) & (var1 == var0)) & ((size35 < 9e+307) | t175)
        size37 = abs(t151)
        t177 = size29 == inf
        t178 = size36 == inf
        t179 = t176 & ((size36 < 9e+307) | (size35 == inf) | (size32 == inf))
        size38 = abs(t152)
        t180 = size37 == inf
        size39 = abs(t153)
        t181 = t179 & ((size37 < 9e+307) | t177 | t178) & ((size38 < 9e+307) | t180)
        t182 = size39 == inf
        t183 = t181 & ((size39 < 9e+307) | (size38 == inf) | t170 | t59)
        t184 = x == 0.0
        t185 = (size35 < 2.2250738585072014e-308) & ~(t184 | t175)
        t186 = t148 == 0.0
        t187 = t149 == 0.0
        t188 = t186 | t184 & t187
        t189 = (size37 < 2.2250738585072014e-308) & ~(t188 | t177 | t178)
        size40 = abs(t148 * (where(t185, x.like(4.450147717014403e-308), 0.0) + size32))
        t190 = (size38 < 2.2250738585072014e-308) & ~(t188 | t180)
        size41 = abs(-0.5 * (size40 + where(t189, x.like(4.450147717014403e-308), 0.0)))
        size42 = abs((size41 + where(t190, x.like(4.450147717014403e-308), 0.0)) / var0)
        t191 = where(t170, 0.0, size42)
        t192 = muladd(2.220446049250313e-16, t191, t153) < -3000.0
        t193 = (t191 <= 1110000000000000.0) | t192 | (t153 == -inf)
        size43 = abs(t154)
        t194 = u2 == inf
        size44 = abs(t155)
        t195 = size43 == inf
        t196 = t183 & ((u2 < 9e+307) | t182) & t193 & ((size43 < 9e+307) | t194 | t166)
        size45 = abs(t158)
        t197 = size33 == inf
        t198 = size45 == inf
        t199 = t196 & ((size44 < 9e+307) | t195 | t177) & ((size45 < 9e+307) | t197 | t194)
        t200 = (size33 < 2.2250738585072014e-308) & ~(t83 | t166 | t167)
        t201 = where(t200, prior1.like(4.450147717014403e-308), 0.0)
        t202 = where(t182, 0.0, abs(u2 * t191))
        t203 = (u2 < 2.2250738585072014e-308) & ~t182
        t204 = where(t203, var0.like(4.450147717014403e-308), 0.0)
        t205 = t201 + (t202 + t204)
        size46 = abs(t160)
        t206 = size34 == inf
        t207 = t159 == inf
        t208 = t199 & ((t159 < 9e+307) | t198) & (8.97e-16 * t205 <= size45)
        t209 = t158 == 0.0
        t210 = (t159 < 2.2250738585072014e-308) & ~(t209 | t198)
        t211 = where(t210, var0.like(4.450147717014403e-308), 0.0)
        t212 = abs(2.0 * (t158 * t205)) + t211
        size47 = abs(t161)
        t213 = size46 == inf
        t214 = t208 & ((size46 < 9e+307) | t206 | t207) & (8.97e-16 * t212 <= t159)
        t215 = t214 & ((size47 < 9e+307) | (size44 == inf) | t213 | (t160 == 0.0))
        size48 = abs(t159 * t172)
        t216 = (size46 < 2.2250738585072014e-308) & ~(t65 | t209 | t206 | t207)
        t217 = where(t216, x.like(4.450147717014403e-308), 0.0)
        t218 = 8.97e-16 * (size48 + abs(t156 * t212) + t217) <= size46
        t219 = muladd(2.0, where(t182, 0.0, abs(u2 * t153)), t202) + t204
        t220 = (size43 < 2.2250738585072014e-308) & ~(t83 | t194 | t166)
        t221 = abs(t13 * t219) + where(t220, prior1.like(4.450147717014403e-308), 0.0)
        t222 = (size44 < 2.2250738585072014e-308) & ~(t83 | t186 | t195 | t177)
        t223 = abs(t148 * t221) + where(t222, prior1.like(4.450147717014403e-308), 0.0)
        t224 = size48 + abs(t156 * (abs(2.0 * (t158 * (t201 + t219))) + t211)) + t217
        t225 = where(t213, 0.0, abs(t161 * (t224 / t160)))
        t226 = 0.0744 * (where(t213, 0.0, abs(t223 / t160)) + t225)
        t227 = u2 * (-0.5 * (t148 * t174) / var0)
        t228 = t148 * (t13 * t227) / t160 - t161 * (t156 * (2.0 * (t158 * t227)) / t160)
        t229 = u2 * (-0.5 * muladd(t150, mean0, t148 * t31) / var0)
        t230 = muladd(t148, t13 * t229, t154 * mean0) / t160
        t231 = where(t115, abs(t230 - t161 * (t156 * (2.0 * (t158 * t229)) / t160)), 0.0)
        t232 = u2 * (-0.5 * muladd(t150, t27, t148 * t27) / var0)
        t233 = t161 * (t156 * (2.0 * (t158 * t232)) / t160)
        t234 = where(t119, abs(muladd(t148, t13 * t232, t154 * t27) / t160 - t233), 0.0)
        t235 = u2 * -t153
        t236 = t161 * (muladd(t156, t159, t156 * (2.0 * (t158 * t235))) / t160)
        t237 = where(t123, abs(t148 * (t13 * t235) / t160 - t236), 0.0)
        t238 = t37 / prior1 - t157
        t239 = t161 * (muladd(t156, t159, t156 * (2.0 * (t158 * t238))) / t160)
        t240 = where(t135, abs(t148 * (u2 * t37) / t160 - t239), 0.0)
        t241 = where(t110, abs(t228), 0.0) + t231 + t234 + t237 + t240
        t242 = (t226 <= t241) & (t241 < inf) & ((2.87e-14 * size30 <= size29) | t186)
        t243 = t242 & ((2.87e-14 * size31 <= size32) | t187) & t143
        t244 = (t226 <= at_least(size47, 2.2250738585072014e-308)) | t243 | (size47 == inf)
        t245 = t215 & ((t160 != 0.0) | (times_sign(1.0, t160) > 0.0)) & t218 & (y2 == y2)
        t246 = t147 & ~(t245 & t244)

        def rare2() -> Lanes:
            t247 = t13 * t17
            t248 = t247 / prior1
            t249 = t248 / t20
            t250 = t157 / t20
            t251 = -0.5 * t8
            t252 = t251 / var0
            t253 = 0.5 * t4
            t254 = t253 / var1
            t255 = t254 * t4
            t256 = muladd(t252, t8, t255)
            t257 = times_exp(t250, t256)
            t258 = 1.0 + t257
            t259 = t249 / t258
            t260 = t259 / t258
            t261 = times_exp(t260, t256)
            t262 = -t261
            t263 = abs(var1) == inf
            t264 = var1 == 0.0
            t265 = t58 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0)) & t164 & t169
            t266 = (size < 2.2250738585072014e-308) & ~(t59 | t170 | t263)
            t267 = where(t266, var1.like(4.450147717014403e-308), 0.0)
            t268 = t265 & ((size < 9e+307) | t170 | t263 | t264) & (8.97e-16 * t267 <= size)
            t269 = where(size == inf, 0.0, abs(0.5 * (t267 / t20)))
            t270 = t268 & ((t20 != 0.0) | (times_sign(1.0, t20) > 0.0))
            size49 = abs(t250)
            t271 = t20 == inf
            t272 = t270 & (8.97e-16 * t269 <= t20) & t168
            t273 = t272 & ((size49 < 9e+307) | t197 | t271 | t62)
            t274 = size9 == inf
            t275 = t273 & ((size9 < 9e+307) | t175 | t163)
            t276 = t275 & ((size8 < 9e+307) | t274 | t263 | t264)
            t277 = size11 == inf
            t278 = t276 & ((size11 < 9e+307) | t175 | t162)
            t279 = (size15 < 9e+307) | (size8 == inf) | (size10 == inf)
            size50 = abs(t247)
            t280 = size15 == inf
            t281 = t278 & ((size10 < 9e+307) | t277 | t170 | t59) & t279
            size51 = abs(t248)
            t282 = size50 == inf
            t283 = t281 & ((size50 < 9e+307) | t166 | t280)
            size52 = abs(t249)
            t284 = size51 == inf
            t285 = t283 & ((size51 < 9e+307) | t282 | t167 | t64)
            size53 = abs(t251)
            size54 = abs(t252)
            t286 = size53 == inf
            t287 = t285 & ((size52 < 9e+307) | t284 | t271 | t62) & ((size53 < 9e+307) | t277)
            size55 = abs(t252 * t8)
            t288 = t287 & ((size54 < 9e+307) | t286 | t170 | t59)
            size56 = abs(t253)
            t289 = t288 & ((size55 < 9e+307) | (size54 == inf) | t277)
            size57 = abs(t254)
            t290 = size56 == inf
            size58 = abs(t255)
            t291 = t289 & ((size56 < 9e+307) | t274) & ((size57 < 9e+307) | t290 | t263 | t264)
            size59 = abs(t256)
            t292 = (size59 < 9e+307) | (size55 == inf) | (size58 == inf)
            size60 = abs(t257)
            t293 = size49 == inf
            t294 = size59 == inf
            t295 = t291 & ((size58 < 9e+307) | (size57 == inf) | t274) & t292
            t296 = t256 < 0.0
            t297 = size59 < inf
            t298 = t74 | t277
            t299 = (size53 < 2.2250738585072014e-308) & ~t298
            size61 = abs(where(t299, mean0.like(4.450147717014403e-308), 0.0) / var0)
            t300 = (size54 < 2.2250738585072014e-308) & ~(t74 | t286 | t170)
            t301 = where(t300, var0.like(4.450147717014403e-308), 0.0)
            t302 = t68 | t274
            t303 = (size56 < 2.2250738585072014e-308) & ~t302
            size62 = abs(where(t303, mean1.like(4.450147717014403e-308), 0.0) / var1)
            t304 = (size57 < 2.2250738585072014e-308) & ~(t68 | t290 | t263)
            t305 = where(t304, var1.like(4.450147717014403e-308), 0.0)
            t306 = muladd(2.0, size55, abs(t8 * (where(t170, 0.0, size61) + t301)))
            t307 = t306 + muladd(2.0, size58, abs(t4 * (where(t263, 0.0, size62) + t305)))
            t308 = muladd(2.220446049250313e-16, t307, t256) < -3000.0
            t309 = t295 & ((size60 < 9e+307) | t293 | t294) & (t296 & (size49 < inf) | t297)
            size63 = abs(t258)
            t310 = t309 & ((t307 <= 1110000000000000.0) | t308 | (t256 == -inf))
            size64 = abs(t259)
            t311 = size52 == inf
            t312 = size63 == inf
            t313 = t258 == 0.0
            t314 = t310 & ((size63 < 9e+307) | (size60 == inf))
            t315 = t269 / t20
            t316 = (size49 < 2.2250738585072014e-308) & ~(t83 | t197 | t271)
            t317 = where(t271, 0.0, abs(t201 / t20)) + where(t271, 0.0, abs(t250 * t315))
            t318 = times_exp(t317 + where(t316, var1.like(4.450147717014403e-308), 0.0), t256)
            t319 = where(t293, 0.0, abs(t318))
            t320 = where(t294, 0.0, abs(t257 * t307))
            t321 = t314 & ((size64 < 9e+307) | t311 | t312 | t313)
            size65 = abs(t260)
            t322 = size64 == inf
            t323 = t321 & (8.97e-16 * (t319 + t320) <= size63)
            size66 = abs(t261)
            t324 = size65 == inf
            t325 = t323 & ((size65 < 9e+307) | t322 | t312 | t313)
            t326 = t325 & ((size66 < 9e+307) | t324 | t294) & (t296 & (size65 < inf) | t297)
            t327 = (size8 < 2.2250738585072014e-308) & ~(t302 | t263)
            t328 = (size10 < 2.2250738585072014e-308) & ~(t298 | t170)
            t329 = muladd(1.41, size10, where(t328, var0.like(4.450147717014403e-308), 0.0))
            t330 = muladd(1.41, size8, where(t327, var1.like(4.450147717014403e-308), 0.0))
            t331 = (size50 < 2.2250738585072014e-308) & ~(t92 | t166 | t280)
            t332 = where(t331, var0.like(4.450147717014403e-308), 0.0)
            t333 = (size51 < 2.2250738585072014e-308) & ~(t92 | t282 | t167)
            t334 = where(t167, 0.0, abs((abs(t13 * (t330 + t329)) + t332) / prior1))
            size67 = abs((t334 + where(t333, var0.like(4.450147717014403e-308), 0.0)) / t20)
            t335 = (size52 < 2.2250738585072014e-308) & ~(t92 | t284 | t271)
            t336 = where(t271, 0.0, size67) + where(t271, 0.0, abs(t249 * t315))
            size68 = abs((t336 + where(t335, var0.like(4.450147717014403e-308), 0.0)) / t258)
            t337 = (t319 + (t320 + where(t294, 0.0, abs(t257 * t256)))) / t258
            t338 = (size64 < 2.2250738585072014e-308) & ~(t92 | t311 | t312)
            t339 = where(t312, 0.0, size68) + where(t312, 0.0, abs(t259 * t337))
            size69 = abs((t339 + where(t338, var0.like(4.450147717014403e-308), 0.0)) / t258)
            t340 = (size65 < 2.2250738585072014e-308) & ~(t92 | t322 | t312)
            t341 = where(t312, 0.0, size69) + where(t312, 0.0, abs(t260 * t337))
            t342 = times_exp(t341 + where(t340, var0.like(4.450147717014403e-308), 0.0), t256)
            t343 = where(t294, 0.0, abs(t261 * t307)) + where(t294, 0.0, abs(t261 * t256))
            t344 = 0.0755 * (where(t324, 0.0, abs(t342)) + t343)
            t345 = muladd(t8, -0.5 * x / var0, t252 * x) + muladd(t4, 0.5 * x / var1, t254 * x)
            t346 = t257 * t345 / t258
            t347 = (t13 * (x / var1 - x / var0) / prior1 / t20 / t258 - t259 * t346) / t258
            size70 = abs(muladd(t261, t345, times_exp(t347 - t260 * t346, t256)))
            t348 = muladd(t8, 0.5 * mean0 / var0, t252 * t31)
            t349 = t257 * t348 / t258
            t350 = (t13 * -(t31 / var0) / prior1 / t20 / t258 - t259 * t349) / t258
            size71 = abs(muladd(t261, t348, times_exp(t350 - t260 * t349, t256)))
            t351 = muladd(t4, -0.5 * mean1 / var1, t254 * t27)
            t352 = t257 * t351 / t258
            t353 = (t13 * (t27 / var1) / prior1 / t20 / t258 - t259 * t352) / t258
            size72 = abs(muladd(t261, t351, times_exp(t353 - t260 * t352, t256)))
            t354 = where(t110, size70, 0.0) + where(t115, size71, 0.0)
            t355 = t8 * -t252
            t356 = 0.5 * (t19 / t20) / t20
            t357 = muladd(t257, t355, times_exp(-(t250 * t356), t256)) / t258
            t358 = ((t13 * t16 / prior1 / t20 - t249 * t356) / t258 - t259 * t357) / t258
            size73 = abs(muladd(t261, t355, times_exp(t358 - t260 * t357, t256)))
            t359 = t4 * -t254
            t360 = 0.5 * (t131 / t20) / t20
            t361 = muladd(t257, t359, times_exp(-(t250 * t360), t256)) / t258
            t362 = ((t13 * t130 / prior1 / t20 - t249 * t360) / t258 - t259 * t361) / t258
            size74 = abs(muladd(t261, t359, times_exp(t362 - t260 * t361, t256)))
            t363 = t354 + where(t119, size72, 0.0) + where(t123, size73, 0.0)
            t364 = times_exp(t238 / t20, t256) / t258
            t365 = ((t17 * t37 / prior1 - t248) / t20 / t258 - t259 * t364) / t258
            t366 = where(t135, abs(times_exp(t365 - t260 * t364, t256)), 0.0)
            t367 = t363 + where(t128, size74, 0.0) + t366
            t368 = (t344 <= t367) & (t367 < inf) & t143 & t141 & t142
            t369 = (t344 <= at_least(size66, 2.2250738585072014e-308)) | t368 | (size66 == inf)
            t370 = t246 & ~(t326 & (t262 == t262) & t369)
            return _gaussian_posterior_by_x_slow(t262, t370, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t246, rare2)

    return where(t3, patch(y, t147, rare), nan)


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
    t2 = x - mean0
    t3 = intervals.constant(x, -0.5) * (t2 * t2) / var0
    t4 = intervals.constant(x, 1.0)
    t5 = intervals.exp(intervals.constant(x, 0.5) * (t * t) / var1 + t3)
    t6 = t5 * (t4 - prior1)
    t7 = prior1 * intervals.sqrt(var0 / var1)
    t8 = t4 + t6 / t7
    t9 = intervals.constant(x, 0.0)
    t10 = (var0 >= t9) & (var1 >= t9) & (prior1 >= t9) & (prior1 <= t4)
    return intervals.within(-(t6 * (t / var1 - t2 / var0) / (t7 * (t8 * t8))), t10)


_gaussian_posterior_by_x_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_x_exact = LastResort(f"{__name__}:be9f1f0fd5e0aa7c6c90.exact")
_gaussian_posterior_by_x_slow = Deferred(
    f"{__name__}:be9f1f0fd5e0aa7c6c90.slow",
    intervals.extended(_gaussian_posterior_by_x_enclosure, _gaussian_posterior_by_x_ends, _gaussian_posterior_by_x_exact),
)
_gaussian_posterior_by_x_rare = Deferred(
    f"{__name__}:be9f1f0fd5e0aa7c6c90.rare",
    _gaussian_posterior_by_x_guarded,
)
_gaussian_posterior_by_x_double = Deferred(
    f"{__name__}:be9f1f0fd5e0aa7c6c90.double",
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
    t = 1.0 - prior1
    t2 = mean0 - x
    t3 = t * t2
    t4 = t3 / prior1
    t5 = t4 / var0
    t6 = var0 / var1
    t7 = sqrt(t6)
    t8 = t5 / t7
    t9 = t / prior1
    t10 = t9 / t7
    t11 = x - mean0
    t12 = -0.5 * t11
    t13 = t12 / var0
    t14 = x - mean1
    t15 = 0.5 * t14
    t16 = t15 / var1
    t17 = t16 * t14
    t18 = muladd(t13, t11, t17)
    t19 = times_exp(t10, t18)
    t20 = 1.0 + t19
    t21 = t8 / t20
    t22 = t21 / t20
    t23 = times_exp(t22, t18)
    t24 = t18 < 0.0
    size = abs(t10)
    size2 = abs(t18)
    t25 = size2 < inf
    t26 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t27 = muladd(2.0, abs(t13 * t11), 2.0 * abs(t17))
    t28 = muladd(2.220446049250313e-16, t27, t18) < -3000.0
    t29 = (t27 <= 1110000000000000.0) | t28 | (t18 == -inf)
    size3 = abs(t19 * t27)
    size4 = abs(t20)
    size5 = abs(t22)
    t30 = t26 & (t24 & (size < inf) | t25) & t29 & (8.97e-16 * size3 <= size4)
    t31 = 1.0 / t20
    t32 = (size3 + abs(t19 * t18)) * t31
    size6 = abs(times_exp(abs(abs(t21 * t32) * t31) + abs(t22 * t32), t18))
    t33 = 0.0758 * (size6 + (abs(t23 * t27) + abs(t23 * t18)))
    size7 = abs(t23)
    t34 = 1.0 / var0
    t35 = 1.0 / var1
    t36 = muladd(t11, -0.5 * x * t34, t13 * x) + muladd(t14, 0.5 * x * t35, t16 * x)
    t37 = 1.0 / prior1
    t38 = 1.0 / t7
    t39 = t19 * t36 * t31
    t40 = (t * -x * t37 * t34 * t38 * t31 - t21 * t39) * t31 - t22 * t39
    t41 = muladd(t11, 0.5 * mean0 * t34, t13 * -mean0)
    t42 = t19 * t41 * t31
    t43 = (t * mean0 * t37 * t34 * t38 * t31 - t21 * t42) * t31 - t22 * t42
    t44 = where(mean0 != 1.0, abs(muladd(t23, t41, times_exp(t43, t18))), 0.0)
    t45 = muladd(t14, -0.5 * mean1 * t35, t16 * -mean1)
    t46 = t19 * t45 * t31
    size8 = abs(muladd(t23, t45, times_exp(-(t21 * t46) * t31 - t22 * t46, t18)))
    t47 = where(x != 1.0, abs(muladd(t23, t36, times_exp(t40, t18))), 0.0) + t44
    t48 = t11 * -t13
    t49 = 0.5 * (t6 * t38) * t38
    t50 = muladd(t19, t48, times_exp(-(t10 * t49), t18)) * t31
    t51 = times_exp(((-t5 * t38 - t8 * t49) * t31 - t21 * t50) * t31 - t22 * t50, t18)
    t52 = where(var0 != 1.0, abs(muladd(t23, t48, t51)), 0.0)
    t53 = t14 * -t16
    t54 = 0.5 * (-t6 * t38) * t38
    t55 = muladd(t19, t53, times_exp(-(t10 * t54), t18)) * t31
    t56 = times_exp((-(t8 * t54) * t31 - t21 * t55) * t31 - t22 * t55, t18)
    t57 = where(var1 != 1.0, abs(muladd(t23, t53, t56)), 0.0)
    t58 = -prior1
    t59 = times_exp((t58 * t37 - t9) * t38, t18) * t31
    t60 = ((t2 * t58 * t37 - t4) * t34 * t38 * t31 - t21 * t59) * t31 - t22 * t59
    t61 = where(prior1 != 1.0, abs(times_exp(t60, t18)), 0.0)
    t62 = t47 + where(mean1 != 1.0, size8, 0.0) + t52 + t57 + t61
    t63 = (t33 <= t62) & (t62 < inf) & ((abs(t) >= 2.87e-14) | (t == 0.0))
    t64 = 2.87e-14 * abs(x)
    t65 = t63 & ((2.87e-14 * abs(mean0) <= abs(t2)) | (t2 == 0.0))
    t66 = t65 & ((t64 <= abs(t11)) | (t11 == 0.0))
    t67 = (t33 <= size7) | t66 & ((t64 <= abs(t14)) | (t14 == 0.0))
    t68 = at_most(at_most(at_most(at_most(abs(t6), abs(t9)), size), abs(t3)), abs(t4))
    t69 = at_most(at_most(at_most(t68, abs(t5)), abs(t8)), abs(t12))
    t70 = at_most(at_most(at_most(t69, abs(t13)), abs(t15)), abs(t16))
    t71 = at_most(at_most(t70, abs(t21)), size5) >= 2.2250738585072014e-308
    t72 = t30 & (t24 & (size5 < inf) | t25) & t67 & t71
    t73 = ~(t72 & (t7 + size2 + size4 + size7 < 9e+307))
    return _gaussian_posterior_by_mean0_rare(t23, t73, x, mean0, mean1, var0, var1, prior1)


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
    t = (x == x) & (mean0 == mean0) & (mean1 == mean1) & (var0 == var0)
    t2 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t3 = t & (var1 == var1) & (prior1 == prior1) & t2
    t4 = prior1 * var1
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = prior1 * var0
    t10 = x - mean0
    t11 = var1 * t10
    t12 = -t11
    t13 = x - mean1
    t14 = var0 * t13
    t15 = t14 * t13
    t16 = muladd(t12, t10, t15)
    t17 = -0.5 * t16
    t18 = t17 / var0
    t19 = t18 / var1
    t20 = times_exp(t9, t19)
    t21 = muladd(t7, t8, t20)
    t22 = t4 / t21
    t23 = t22 * t6
    t24 = t23 / t21
    t25 = t24 * t8
    t26 = t25 * t10
    t27 = times_exp(t26, t19)
    y = -t27
    t28 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(var0)
    t29 = size2 == inf
    t30 = abs(var1) == inf
    t31 = var1 == 0.0
    t32 = (size < 9e+307) | t29 | t30 | t31
    t33 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t34 = var0 == 0.0
    t35 = (size < 2.2250738585072014e-308) & ~(t34 | t29 | t30)
    t36 = where(t35, var1.like(4.450147717014403e-308), 0.0)
    t37 = 8.97e-16 * t36 <= size
    size3 = abs(t7)
    t38 = t6 == inf
    size4 = abs(t7 * t8)
    t39 = size3 == inf
    size5 = abs(t8)
    t40 = size5 == inf
    t41 = t28 & t32 & t33 & t37 & ((size3 < 9e+307) | t30 | t38)
    t42 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    t43 = where(size == inf, 0.0, abs(0.5 * (t36 / t6)))
    t44 = 8.97e-16 * t43 <= t6
    size6 = abs(t10)
    size7 = abs(x)
    t45 = size7 == inf
    size8 = abs(mean0)
    t46 = size8 == inf
    t47 = (size6 < 9e+307) | t45 | t46
    size9 = abs(t11)
    t48 = size6 == inf
    t49 = t41 & ((size4 < 9e+307) | t39 | t40) & t42 & t44 & t47
    t50 = t12 * t10
    size10 = abs(t50)
    t51 = size9 == inf
    size11 = abs(t13)
    t52 = (size11 < 9e+307) | t45 | (abs(mean1) == inf)
    size12 = abs(t14)
    t53 = size11 == inf
    t54 = t49 & ((size9 < 9e+307) | t30 | t48) & ((size10 < 9e+307) | t51 | t48) & t52
    size13 = abs(t15)
    t55 = size12 == inf
    size14 = abs(t16)
    t56 = t54 & ((size12 < 9e+307) | t29 | t53) & ((size13 < 9e+307) | t55 | t53)
    size15 = abs(t17)
    t57 = size14 == inf
    t58 = t56 & ((size14 < 9e+307) | (size10 == inf) | (size13 == inf))
    size16 = abs(t18)
    t59 = size15 == inf
    size17 = abs(t19)
    t60 = t58 & ((size15 < 9e+307) | t57) & ((size16 < 9e+307) | t59 | t29 | t34)
    size18 = abs(t20)
    size19 = abs(t9)
    t61 = size19 == inf
    t62 = size17 == inf
    t63 = t60 & ((size17 < 9e+307) | (size16 == inf) | t30 | t31)
    t64 = t19 < 0.0
    t65 = size17 < inf
    t66 = t10 == 0.0
    t67 = t31 | t66
    t68 = (size9 < 2.2250738585072014e-308) & ~(t67 | t30 | t48)
    t69 = t67 | t66
    t70 = (size10 < 2.2250738585072014e-308) & ~(t69 | t51 | t48)
    size20 = abs(t10 * where(t68, mean0.like(4.450147717014403e-308), 0.0))
    t71 = size20 + where(t70, mean0.like(4.450147717014403e-308), 0.0)
    t72 = t13 == 0.0
    t73 = t34 | t72
    t74 = (size12 < 2.2250738585072014e-308) & ~(t73 | t29 | t53)
    t75 = t73 | t72
    t76 = (size13 < 2.2250738585072014e-308) & ~(t75 | t55 | t53)
    size21 = abs(t13 * where(t74, mean1.like(4.450147717014403e-308), 0.0))
    t77 = size21 + where(t76, mean1.like(4.450147717014403e-308), 0.0)
    t78 = t69 & t75
    t79 = (size15 < 2.2250738585072014e-308) & ~(t78 | t57)
    size22 = abs(-0.5 * (muladd(2.0, size10, t71) + muladd(2.0, size13, t77)))
    size23 = abs((size22 + where(t79, mean1.like(4.450147717014403e-308), 0.0)) / var0)
    t80 = (size16 < 2.2250738585072014e-308) & ~(t78 | t59 | t29)
    t81 = where(t80, mean1.like(4.450147717014403e-308), 0.0)
    t82 = where(t30, 0.0, abs((where(t29, 0.0, size23) + t81) / var1))
    t83 = muladd(2.220446049250313e-16, t82, t19) < -3000.0
    t84 = t63 & ((size18 < 9e+307) | t61 | t62) & (t64 & (size19 < inf) | t65)
    size24 = abs(t21)
    t85 = t84 & ((t82 <= 1110000000000000.0) | t83 | (t19 == -inf))
    size25 = abs(t22)
    size26 = abs(t4)
    t86 = size26 == inf
    t87 = size24 == inf
    t88 = t21 == 0.0
    t89 = t85 & ((size24 < 9e+307) | (size4 == inf) | (size18 == inf))
    t90 = t89 & ((size25 < 9e+307) | t86 | t87 | t88)
    t91 = t31 | t34
    t92 = (size3 < 2.2250738585072014e-308) & ~(t91 | t30 | t38)
    t93 = t8 * (abs(var1 * t43) + where(t92, var0.like(4.450147717014403e-308), 0.0))
    t94 = t8 == 0.0
    t95 = (size4 < 2.2250738585072014e-308) & ~(t91 | t94 | t39 | t40)
    t96 = abs(t93) + where(t95, prior1.like(4.450147717014403e-308), 0.0)
    t97 = prior1 == 0.0
    t98 = t97 | t34
    t99 = abs(prior1) == inf
    t100 = (size19 < 2.2250738585072014e-308) & ~(t98 | t99 | t29)
    size27 = abs(times_exp(where(t100, var0.like(4.450147717014403e-308), 0.0), t19))
    t101 = where(t61, 0.0, size27)
    t102 = where(t62, 0.0, abs(t20 * t82))
    t103 = (size18 < 2.2250738585072014e-308) & ~(t98 | t61 | t62)
    t104 = where(t103, mean1.like(4.450147717014403e-308), 0.0)
    t105 = t96 + (t101 + t102 + t104)
    t106 = t90 & ((t21 != 0.0) | (times_sign(1.0, t21) > 0.0))
    size28 = abs(t23)
    t107 = size25 == inf
    t108 = t97 | t31
    t109 = (size26 < 2.2250738585072014e-308) & ~(t108 | t99 | t30)
    size29 = abs(where(t109, var1.like(4.450147717014403e-308), 0.0) / t21)
    t110 = where(t87, 0.0, size29)
    t111 = (size25 < 2.2250738585072014e-308) & ~(t108 | t86 | t87)
    t112 = where(t111, mean1.like(4.450147717014403e-308), 0.0)
    t113 = 8.97e-16 * (t110 + where(t87, 0.0, abs(t22 * (t105 / t21))) + t112)
    t114 = t106 & (8.97e-16 * t105 <= size24) & ((size28 < 9e+307) | t107 | t38)
    size30 = abs(t24)
    t115 = size28 == inf
    size31 = abs(t25)
    t116 = size30 == inf
    t117 = t114 & (t113 <= size25) & ((size30 < 9e+307) | t115 | t87 | t88)
    size32 = abs(t26)
    t118 = size31 == inf
    size33 = abs(t27)
    t119 = size32 == inf
    t120 = t117 & ((size31 < 9e+307) | t116 | t40) & ((size32 < 9e+307) | t118 | t48)
    t121 = t120 & ((size33 < 9e+307) | t119 | t62) & (t64 & (size32 < inf) | t65)
    t122 = t96 + (t101 + muladd(1.73, where(t62, 0.0, abs(t20 * t19)), t102) + t104)
    t123 = t122 / t21
    t124 = t108 | t34
    t125 = (size28 < 2.2250738585072014e-308) & ~(t124 | t107 | t38)
    t126 = abs(t6 * (t110 + where(t87, 0.0, abs(t22 * t123)) + t112)) + abs(t22 * t43)
    size34 = abs((t126 + where(t125, mean1.like(4.450147717014403e-308), 0.0)) / t21)
    t127 = (size30 < 2.2250738585072014e-308) & ~(t124 | t115 | t87)
    t128 = where(t87, 0.0, size34) + where(t87, 0.0, abs(t24 * t123))
    t129 = t124 | t94
    t130 = (size31 < 2.2250738585072014e-308) & ~(t129 | t116 | t40)
    size35 = abs(t8 * (t128 + where(t127, mean1.like(4.450147717014403e-308), 0.0)))
    t131 = (size32 < 2.2250738585072014e-308) & ~(t129 | t66 | t118 | t48)
    size36 = abs(t10 * (size35 + where(t130, mean1.like(4.450147717014403e-308), 0.0)))
    t132 = size36 + where(t131, mean1.like(4.450147717014403e-308), 0.0)
    t133 = where(t62, 0.0, abs(t27 * t19))
    t134 = muladd(1.73, t133, where(t62, 0.0, abs(t27 * t82)))
    t135 = 0.0744 * (where(t119, 0.0, abs(times_exp(t132, t19))) + t134)
    t136 = x != 1.0
    t137 = -0.5 * (muladd(t10, -(var1 * x), t12 * x) + muladd(t13, var0 * x, t14 * x))
    t138 = t137 / var0 / var1
    t139 = t20 * t138 / t21
    t140 = muladd(t10, t8 * (t6 * -(t22 * t139) / t21 - t24 * t139), t25 * x)
    t141 = mean0 != 1.0
    t142 = -mean0
    t143 = -0.5 * muladd(t10, -(var1 * t142), t12 * t142) / var0 / var1
    t144 = t20 * t143 / t21
    t145 = muladd(t10, t8 * (t6 * -(t22 * t144) / t21 - t24 * t144), t25 * t142)
    t146 = where(t136, abs(muladd(t27, t138, times_exp(t140, t19))), 0.0)
    t147 = mean1 != 1.0
    t148 = -mean1
    t149 = -0.5 * muladd(t13, var0 * t148, t14 * t148) / var0 / var1
    t150 = t20 * t149 / t21
    t151 = times_exp(t10 * (t8 * (t6 * -(t22 * t150) / t21 - t24 * t150)), t19)
    t152 = t146 + where(t141, abs(muladd(t27, t143, times_exp(t145, t19))), 0.0)
    t153 = var0 != 1.0
    t154 = (-0.5 * t15 / var0 - t18) / var1
    t155 = 0.5 * (t5 / t6)
    t156 = muladd(t8, var1 * t155, muladd(t20, t154, t20)) / t21
    t157 = t10 * (t8 * (muladd(t6, -(t22 * t156), t22 * t155) / t21 - t24 * t156))
    t158 = where(t153, abs(muladd(t27, t154, times_exp(t157, t19))), 0.0)
    t159 = var1 != 1.0
    t160 = -0.5 * t50 / var0 / var1 - t19
    t161 = -t5
    t162 = 0.5 * (t161 / t6)
    t163 = muladd(t8, muladd(var1, t6, var1 * t162), t20 * t160) / t21
    t164 = t10 * (t8 * (muladd(t6, t22 - t22 * t163, t22 * t162) / t21 - t24 * t163))
    t165 = where(t159, abs(muladd(t27, t160, times_exp(t164, t19))), 0.0)
    t166 = prior1 != 1.0
    t167 = -prior1
    t168 = muladd(t7, t167, t20) / t21
    t169 = t10 * muladd(t8, t6 * (t22 - t22 * t168) / t21 - t24 * t168, t24 * t167)
    t170 = t152 + where(t147, abs(muladd(t27, t149, t151)), 0.0) + t158 + t165
    t171 = t170 + where(t166, abs(times_exp(t169, t19)), 0.0)
    t172 = (size5 >= 2.87e-14) | t94
    t173 = 2.87e-14 * size7
    t174 = (t173 <= size6) | t66
    t175 = (t173 <= size11) | t72
    t176 = (t135 <= t171) & (t171 < inf) & t172 & t174 & t175
    t177 = (t135 <= at_least(size33, 2.2250738585072014e-308)) | t176 | (size33 == inf)
    t178 = t3 & ~(t121 & (y == y) & t177)

    def rare() -> Lanes:
        t179 = t13 * t13
        t180 = 0.5 * t179
        t181 = t180 / var1
        t182 = t10 * t10
        t183 = -0.5 * t182
        t184 = t183 / var0
        t185 = t181 + t184
        u = exp(t185)
        t186 = u * t8
        t187 = mean0 - x
        t188 = t186 * t187
        t189 = t9 * t6
        t190 = prior1 * t6
        t191 = t186 / t190
        t192 = 1.0 + t191
        t193 = t192 * t192
        t194 = t189 * t193
        t195 = t188 / t194
        t196 = muladd(2.0, t13 * sum_error(x, t148, t13), product_error(t13, t13, t179))
        t197 = t181 * var1
        t198 = muladd(2.0, t10 * sum_error(x, t142, t10), product_error(t10, t10, t182))
        t199 = t184 * var0
        t200 = -0.5 * t198 / var0 + (t183 - t199 - product_error(t184, var0, t199)) / var0
        t201 = 0.5 * t196 / var1 + (t180 - t197 - product_error(t181, var1, t197)) / var1
        t202 = t201 + t200 + sum_error(t181, t184, t185)
        t203 = muladd(u, t202, -u * log_excess(u, t185))
        t204 = muladd(t8, t203, u * sum_error(prior1.like(1.0), t167, t8))
        t205 = t204 + product_error(u, t8, t186)
        t206 = -x
        t207 = muladd(t187, t205, t186 * sum_error(mean0, t206, t187))
        t208 = t5 * var1
        t209 = t6 * t6
        t210 = (var0 - t208 - product_error(t5, var1, t208)) / var1 / t6
        t211 = muladd(0.5, t210, (t5 - t209 - product_error(t6, t6, t209)) / (2.0 * t6))
        t212 = muladd(t6, product_error(prior1, var0, t9), t9 * t211)
        t213 = t191 * (muladd(prior1, t211, product_error(prior1, t6, t190)) / t190)
        t214 = t191 * t190
        t215 = t205 / t190 - t213 + (t186 - t214 - product_error(t191, t190, t214)) / t190
        t216 = t192 * (t215 + sum_error(prior1.like(1.0), t191, t192))
        t217 = t189 * muladd(2.0, t216, product_error(t192, t192, t193))
        t218 = muladd(t193, t212 + product_error(t9, t6, t189), t217)
        t219 = t195 * ((t218 + product_error(t189, t193, t194)) / t194)
        t220 = t195 * t194
        t221 = (t207 + product_error(t186, t187, t188)) / t194 - t219
        y2 = t195 + (t221 + (t188 - t220 - product_error(t195, t194, t220)) / t194)
        t222 = t28 & ((size19 >= 2.2250738585072014e-308) | t98)
        t223 = t222 & ((size19 >= 1.1830521861667747e-271) | (t9 == 0.0))
        t224 = t223 & ((size >= 2.2250738585072014e-308) | t34)
        t225 = t224 & ((size >= 1.1830521861667747e-271) | (t5 == 0.0))
        t226 = t6 == 0.0
        t227 = t225 & ((size2 >= 1.1830521861667747e-271) | t34)
        size37 = abs(t189)
        t228 = t98 | t34
        t229 = t227 & ((t6 >= 1.1830521861667747e-271) | t226)
        t230 = t229 & ((size37 >= 2.2250738585072014e-308) | t228)
        size38 = abs(t190)
        t231 = t230 & ((size37 >= 1.1830521861667747e-271) | (t189 == 0.0))
        t232 = (size38 >= 1.1830521861667747e-271) | (t190 == 0.0)
        t233 = t231 & ((size38 >= 2.2250738585072014e-308) | t98) & t232
        t234 = (t179 >= 1.1830521861667747e-271) | (t179 == 0.0)
        t235 = t233 & ((t179 >= 2.2250738585072014e-308) | t72) & t234
        t236 = (t180 >= 1.1830521861667747e-271) | (t180 == 0.0)
        size39 = abs(t181)
        t237 = t235 & ((t180 >= 2.2250738585072014e-308) | t72) & t236
        t238 = t237 & ((size39 >= 1.1830521861667747e-271) | (t181 == 0.0))
        t239 = (t182 >= 1.1830521861667747e-271) | (t182 == 0.0)
        size40 = abs(t183)
        t240 = t238 & ((t182 >= 2.2250738585072014e-308) | t66) & t239
        t241 = (size40 >= 1.1830521861667747e-271) | (t183 == 0.0)
        size41 = abs(t184)
        t242 = t240 & ((size40 >= 2.2250738585072014e-308) | t66) & t241
        t243 = t242 & ((size41 >= 1.1830521861667747e-271) | (t184 == 0.0))
        t244 = muladd(2.45, size39, 2.45 * size41)
        t245 = (t244 <= 2080000.0) | (muladd(2.220446049250313e-16, t244, t185) < -3000.0)
        t246 = t243 & ((u >= 1.1830521861667747e-271) | (u == 0.0))
        size42 = abs(t186)
        t247 = t246 & (t245 | (t185 == -inf)) & ((size42 >= 2.2250738585072014e-308) | t94)
        size43 = abs(t188)
        t248 = t187 == 0.0
        t249 = t94 | t248
        t250 = t247 & ((size42 >= 1.1830521861667747e-271) | (t186 == 0.0))
        t251 = t250 & ((size43 >= 2.2250738585072014e-308) | t249)
        t252 = t251 & ((size43 >= 1.1830521861667747e-271) | (t188 == 0.0))
        size44 = abs(u * t244)
        size45 = abs(abs(t8 * size44) / t190)
        t253 = t252 & ((abs(t191) >= 1.1830521861667747e-271) | (t191 == 0.0))
        size46 = abs(t194)
        t254 = (size46 >= 2.2250738585072014e-308) | t228
        t255 = (size46 >= 1.1830521861667747e-271) | (t194 == 0.0)
        size47 = abs(t195)
        t256 = t253 & (4.82e-07 * size45 <= abs(t192)) & t254 & t255
        t257 = t256 & ((size47 >= 1.1830521861667747e-271) | (t195 == 0.0))
        size48 = abs(u * t185)
        size49 = abs(t8 * (size44 + size48))
        size50 = abs(t195 * (abs(t189 * abs(2.0 * (t192 * abs(size49 / t190)))) / t194))
        t258 = t257 & (4.82e-07 * abs(t189 * abs(2.0 * (t192 * size45))) <= size46)
        t259 = muladd(0.000977, size48, abs(u * muladd(0.00239, size39, 0.00239 * size41)))
        size51 = abs(t8 * t259)
        t260 = 1.0 / t194
        t261 = 1.0 / t190
        size52 = abs(t195 * (abs(t189 * abs(2.0 * (t192 * abs(size51 * t261)))) * t260))
        t262 = 0.0703 * (abs(abs(t187 * size51) * t260) + size52)
        t263 = 1.0 / var1
        t264 = 1.0 / var0
        t265 = t8 * (u * (t13 * x * t263 + -1.0 * (t10 * x) * t264))
        t266 = t195 * (t189 * (2.0 * (t192 * (t265 * t261))) * t260)
        t267 = t8 * (u * (-1.0 * (t10 * t142) * t264))
        t268 = t195 * (t189 * (2.0 * (t192 * (t267 * t261))) * t260)
        t269 = where(t141, abs(muladd(t187, t267, t186 * mean0) * t260 - t268), 0.0)
        t270 = t8 * (u * (t13 * t148 * t263))
        t271 = t187 * t270 * t260 - t195 * (t189 * (2.0 * (t192 * (t270 * t261))) * t260)
        t272 = where(t136, abs(muladd(t187, t265, t186 * t206) * t260 - t266), 0.0) + t269
        t273 = t8 * (u * -t184)
        t274 = 1.0 / t6
        t275 = 0.5 * (t5 * t274)
        t276 = t189 * (2.0 * (t192 * (t273 * t261 - t191 * (prior1 * t275 * t261))))
        t277 = t195 * (muladd(t193, muladd(t9, t6, t9 * t275), t276) * t260)
        t278 = where(t153, abs(t187 * t273 * t260 - t277), 0.0)
        t279 = t8 * (u * -t181)
        t280 = 0.5 * (t161 * t274)
        t281 = t189 * (2.0 * (t192 * (t279 * t261 - t191 * (prior1 * t280 * t261))))
        size53 = abs(t187 * t279 * t260 - t195 * (muladd(t193, t9 * t280, t281) * t260))
        t282 = u * t167
        t283 = muladd(t189, t193, t189 * (2.0 * (t192 * (t282 * t261 - t191)))) * t260
        t284 = t272 + where(t147, abs(t271), 0.0) + t278 + where(t159, size53, 0.0)
        t285 = t284 + where(t166, abs(t187 * t282 * t260 - t195 * t283), 0.0)
        size54 = abs(t187)
        t286 = (2.87e-14 * size8 <= size54) | t248
        t287 = (t262 <= size47) | (t262 <= t285) & (t285 < inf) & t175 & t174 & t172 & t286
        t288 = t258 & (1.88e-09 * (abs(abs(t187 * size49) / t194) + size50) <= size47)
        t289 = size38 + abs(t185) + size46 + size47 < 9e+307
        t290 = ~(t288 & t287 & (u >= 2.2250738585072014e-308) & t289 & (abs(y2) < inf))
        t291 = t178 & t290

        def rare2() -> Lanes:
            t292 = t8 * t187
            t293 = t292 / prior1
            t294 = t293 / var0
            t295 = t294 / t6
            t296 = t8 / prior1
            t297 = t296 / t6
            t298 = -0.5 * t10
            t299 = t298 / var0
            t300 = 0.5 * t13
            t301 = t300 / var1
            t302 = t301 * t13
            t303 = muladd(t299, t10, t302)
            t304 = times_exp(t297, t303)
            t305 = 1.0 + t304
            t306 = t295 / t305
            t307 = t306 / t305
            t308 = times_exp(t307, t303)
            t309 = t28 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)) & t42 & t32 & t33
            size55 = abs(t296)
            t310 = t309 & t37 & ((t6 != 0.0) | (times_sign(1.0, t6) > 0.0)) & t44
            size56 = abs(t297)
            t311 = size55 == inf
            t312 = t310 & ((size55 < 9e+307) | t40 | t99 | t97)
            t313 = t312 & ((size56 < 9e+307) | t311 | t38 | t226)
            size57 = abs(t292)
            t314 = size54 == inf
            size58 = abs(t293)
            t315 = size57 == inf
            t316 = t313 & ((size54 < 9e+307) | t46 | t45) & ((size57 < 9e+307) | t40 | t314)
            size59 = abs(t294)
            t317 = size58 == inf
            t318 = t316 & ((size58 < 9e+307) | t315 | t99 | t97)
            size60 = abs(t295)
            t319 = size59 == inf
            t320 = t318 & ((size59 < 9e+307) | t317 | t29 | t34)
            size61 = abs(t298)
            t321 = t320 & ((size60 < 9e+307) | t319 | t38 | t226) & t47
            size62 = abs(t299)
            t322 = size61 == inf
            size63 = abs(t299 * t10)
            t323 = t321 & ((size61 < 9e+307) | t48) & ((size62 < 9e+307) | t322 | t29 | t34)
            size64 = abs(t300)
            t324 = t323 & ((size63 < 9e+307) | (size62 == inf) | t48) & t52
            size65 = abs(t301)
            t325 = size64 == inf
            size66 = abs(t302)
            t326 = t324 & ((size64 < 9e+307) | t53) & ((size65 < 9e+307) | t325 | t30 | t31)
            size67 = abs(t303)
            t327 = (size67 < 9e+307) | (size63 == inf) | (size66 == inf)
            size68 = abs(t304)
            t328 = size56 == inf
            t329 = size67 == inf
            t330 = t326 & ((size66 < 9e+307) | (size65 == inf) | t53) & t327
            t331 = t303 < 0.0
            t332 = size67 < inf
            t333 = (size61 < 2.2250738585072014e-308) & ~(t66 | t48)
            size69 = abs(where(t333, mean0.like(4.450147717014403e-308), 0.0) / var0)
            t334 = (size62 < 2.2250738585072014e-308) & ~(t66 | t322 | t29)
            t335 = where(t334, var0.like(4.450147717014403e-308), 0.0)
            t336 = (size64 < 2.2250738585072014e-308) & ~(t72 | t53)
            size70 = abs(where(t336, mean1.like(4.450147717014403e-308), 0.0) / var1)
            t337 = (size65 < 2.2250738585072014e-308) & ~(t72 | t325 | t30)
            t338 = where(t337, var1.like(4.450147717014403e-308), 0.0)
            t339 = muladd(2.0, size63, abs(t10 * (where(t29, 0.0, size69) + t335)))
            t340 = t339 + muladd(2.0, size66, abs(t13 * (where(t30, 0.0, size70) + t338)))
            t341 = muladd(2.220446049250313e-16, t340, t303) < -3000.0
            t342 = t330 & ((size68 < 9e+307) | t328 | t329) & (t331 & (size56 < inf) | t332)
            size71 = abs(t305)
            t343 = t342 & ((t340 <= 1110000000000000.0) | t341 | (t303 == -inf))
            size72 = abs(t306)
            t344 = size60 == inf
            t345 = size71 == inf
            t346 = t305 == 0.0
            t347 = t343 & ((size71 < 9e+307) | (size68 == inf))
            t348 = (size55 < 2.2250738585072014e-308) & ~(t94 | t40 | t99)
            size73 = abs(where(t348, prior1.like(4.450147717014403e-308), 0.0) / t6)
            t349 = t43 / t6
            t350 = (size56 < 2.2250738585072014e-308) & ~(t94 | t311 | t38)
            t351 = where(t38, 0.0, size73) + where(t38, 0.0, abs(t297 * t349))
            t352 = times_exp(t351 + where(t350, var1.like(4.450147717014403e-308), 0.0), t303)
            t353 = where(t328, 0.0, abs(t352))
            t354 = where(t329, 0.0, abs(t304 * t340))
            t355 = t347 & ((size72 < 9e+307) | t344 | t345 | t346)
            size74 = abs(t307)
            t356 = size72 == inf
            t357 = t355 & (8.97e-16 * (t353 + t354) <= size71)
            size75 = abs(t308)
            t358 = size74 == inf
            t359 = t357 & ((size74 < 9e+307) | t356 | t345 | t346)
            t360 = t359 & ((size75 < 9e+307) | t358 | t329) & (t331 & (size74 < inf) | t332)
            t361 = (size57 < 2.2250738585072014e-308) & ~(t249 | t40 | t314)
            size76 = abs(where(t361, x.like(4.450147717014403e-308), 0.0) / prior1)
            t362 = (size58 < 2.2250738585072014e-308) & ~(t249 | t315 | t99)
            t363 = where(t99, 0.0, size76) + where(t362, x.like(4.450147717014403e-308), 0.0)
            t364 = (size59 < 2.2250738585072014e-308) & ~(t249 | t317 | t29)
            t365 = where(t364, var0.like(4.450147717014403e-308), 0.0)
            t366 = where(t38, 0.0, abs((where(t29, 0.0, abs(t363 / var0)) + t365) / t6))
            t367 = (size60 < 2.2250738585072014e-308) & ~(t249 | t319 | t38)
            t368 = where(t367, var1.like(4.450147717014403e-308), 0.0)
            size77 = abs((t366 + where(t38, 0.0, abs(t295 * t349)) + t368) / t305)
            t369 = (t353 + (t354 + where(t329, 0.0, abs(t304 * t303)))) / t305
            t370 = (size72 < 2.2250738585072014e-308) & ~(t249 | t344 | t345)
            t371 = where(t345, 0.0, size77) + where(t345, 0.0, abs(t306 * t369))
            size78 = abs((t371 + where(t370, mean1.like(4.450147717014403e-308), 0.0)) / t305)
            t372 = (size74 < 2.2250738585072014e-308) & ~(t249 | t356 | t345)
            t373 = where(t345, 0.0, size78) + where(t345, 0.0, abs(t307 * t369))
            t374 = times_exp(t373 + where(t372, mean1.like(4.450147717014403e-308), 0.0), t303)
            t375 = where(t329, 0.0, abs(t308 * t340)) + where(t329, 0.0, abs(t308 * t303))
            t376 = 0.0758 * (where(t358, 0.0, abs(t374)) + t375)
            t377 = muladd(t10, -0.5 * x / var0, t299 * x)
            t378 = t377 + muladd(t13, 0.5 * x / var1, t301 * x)
            t379 = t304 * t378 / t305
            t380 = (t8 * t206 / prior1 / var0 / t6 / t305 - t306 * t379) / t305 - t307 * t379
            t381 = muladd(t10, 0.5 * mean0 / var0, t299 * t142)
            t382 = t304 * t381 / t305
            t383 = (t8 * mean0 / prior1 / var0 / t6 / t305 - t306 * t382) / t305 - t307 * t382
            t384 = where(t136, abs(muladd(t308, t378, times_exp(t380, t303))), 0.0)
            t385 = muladd(t13, -0.5 * mean1 / var1, t301 * t148)
            t386 = t304 * t385 / t305
            t387 = muladd(t308, t385, times_exp(-(t306 * t386) / t305 - t307 * t386, t303))
            t388 = t384 + where(t141, abs(muladd(t308, t381, times_exp(t383, t303))), 0.0)
            t389 = t10 * -t299
            t390 = t155 / t6
            t391 = muladd(t304, t389, times_exp(-(t297 * t390), t303)) / t305
            t392 = ((-t294 / t6 - t295 * t390) / t305 - t306 * t391) / t305 - t307 * t391
            t393 = where(t153, abs(muladd(t308, t389, times_exp(t392, t303))), 0.0)
            t394 = t13 * -t301
            t395 = t162 / t6
            t396 = muladd(t304, t394, times_exp(-(t297 * t395), t303)) / t305
            t397 = times_exp((-(t295 * t395) / t305 - t306 * t396) / t305 - t307 * t396, t303)
            t398 = where(t159, abs(muladd(t308, t394, t397)), 0.0)
            t399 = times_exp((t167 / prior1 - t296) / t6, t303) / t305
            t400 = ((t187 * t167 / prior1 - t293) / var0 / t6 / t305 - t306 * t399) / t305
            t401 = where(t166, abs(times_exp(t400 - t307 * t399, t303)), 0.0)
            t402 = t388 + where(t147, abs(t387), 0.0) + t393 + t398 + t401
            t403 = (t376 <= t402) & (t402 < inf) & t172 & t286 & t174 & t175
            t404 = (t376 <= at_least(size75, 2.2250738585072014e-308)) | t403 | (size75 == inf)
            t405 = t291 & ~(t360 & (t308 == t308) & t404)
            return _gaussian_posterior_by_mean0_slow(t308, t405, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t291, rare2)

    return where(t3, patch(y, t178, rare), nan)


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
    t2 = x - mean0
    t3 = intervals.constant(x, -0.5) * (t2 * t2) / var0
    t4 = intervals.constant(x, 1.0)
    t5 = intervals.exp(intervals.constant(x, 0.5) * (t * t) / var1 + t3)
    t6 = t5 * (t4 - prior1)
    t7 = intervals.sqrt(var0 / var1)
    t8 = t4 + t6 / (prior1 * t7)
    t9 = intervals.constant(x, 0.0)
    t10 = (var0 >= t9) & (var1 >= t9) & (prior1 >= t9) & (prior1 <= t4)
    return intervals.within(t6 * (mean0 - x) / (prior1 * var0 * t7 * (t8 * t8)), t10)


_gaussian_posterior_by_mean0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_mean0_exact = LastResort(f"{__name__}:3eba81432a728afa7b7e.exact")
_gaussian_posterior_by_mean0_slow = Deferred(
    f"{__name__}:3eba81432a728afa7b7e.slow",
    intervals.extended(_gaussian_posterior_by_mean0_enclosure, _gaussian_posterior_by_mean0_ends, _gaussian_posterior_by_mean0_exact),
)
_gaussian_posterior_by_mean0_rare = Deferred(
    f"{__name__}:3eba81432a728afa7b7e.rare",
    _gaussian_posterior_by_mean0_guarded,
)
_gaussian_posterior_by_mean0_double = Deferred(
    f"{__name__}:3eba81432a728afa7b7e.double",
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
    t = 1.0 - prior1
    t2 = mean1 - x
    t3 = t * t2
    t4 = t3 / prior1
    t5 = t4 / var1
    t6 = var0 / var1
    t7 = sqrt(t6)
    t8 = t5 / t7
    t9 = t / prior1
    t10 = t9 / t7
    t11 = x - mean0
    t12 = -0.5 * t11
    t13 = t12 / var0
    t14 = x - mean1
    t15 = 0.5 * t14
    t16 = t15 / var1
    t17 = t16 * t14
    t18 = muladd(t13, t11, t17)
    t19 = times_exp(t10, t18)
    t20 = 1.0 + t19
    t21 = t8 / t20
    t22 = t21 / t20
    t23 = times_exp(t22, t18)
    t24 = t18 < 0.0
    size = abs(t10)
    size2 = abs(t18)
    t25 = size2 < inf
    t26 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t27 = muladd(2.0, abs(t13 * t11), 2.0 * abs(t17))
    t28 = muladd(2.220446049250313e-16, t27, t18) < -3000.0
    t29 = (t27 <= 1110000000000000.0) | t28 | (t18 == -inf)
    size3 = abs(t19 * t27)
    size4 = abs(t20)
    size5 = abs(t22)
    t30 = t26 & (t24 & (size < inf) | t25) & t29 & (8.97e-16 * size3 <= size4)
    t31 = 1.0 / t20
    t32 = (size3 + abs(t19 * t18)) * t31
    size6 = abs(times_exp(abs(abs(t21 * t32) * t31) + abs(t22 * t32), t18))
    t33 = 0.0758 * (size6 + (abs(t23 * t27) + abs(t23 * t18)))
    size7 = abs(t23)
    t34 = 1.0 / var0
    t35 = 1.0 / var1
    t36 = muladd(t11, -0.5 * x * t34, t13 * x) + muladd(t14, 0.5 * x * t35, t16 * x)
    t37 = 1.0 / prior1
    t38 = 1.0 / t7
    t39 = t19 * t36 * t31
    t40 = (t * -x * t37 * t35 * t38 * t31 - t21 * t39) * t31 - t22 * t39
    t41 = muladd(t11, 0.5 * mean0 * t34, t13 * -mean0)
    t42 = t19 * t41 * t31
    size8 = abs(muladd(t23, t41, times_exp(-(t21 * t42) * t31 - t22 * t42, t18)))
    t43 = where(x != 1.0, abs(muladd(t23, t36, times_exp(t40, t18))), 0.0)
    t44 = muladd(t14, -0.5 * mean1 * t35, t16 * -mean1)
    t45 = t19 * t44 * t31
    t46 = (t * mean1 * t37 * t35 * t38 * t31 - t21 * t45) * t31 - t22 * t45
    t47 = where(mean1 != 1.0, abs(muladd(t23, t44, times_exp(t46, t18))), 0.0)
    t48 = t11 * -t13
    t49 = 0.5 * (t6 * t38) * t38
    t50 = muladd(t19, t48, times_exp(-(t10 * t49), t18)) * t31
    t51 = times_exp((-(t8 * t49) * t31 - t21 * t50) * t31 - t22 * t50, t18)
    t52 = where(var0 != 1.0, abs(muladd(t23, t48, t51)), 0.0)
    t53 = t14 * -t16
    t54 = 0.5 * (-t6 * t38) * t38
    t55 = muladd(t19, t53, times_exp(-(t10 * t54), t18)) * t31
    t56 = times_exp(((-t5 * t38 - t8 * t54) * t31 - t21 * t55) * t31 - t22 * t55, t18)
    t57 = where(var1 != 1.0, abs(muladd(t23, t53, t56)), 0.0)
    t58 = -prior1
    t59 = times_exp((t58 * t37 - t9) * t38, t18) * t31
    t60 = ((t2 * t58 * t37 - t4) * t35 * t38 * t31 - t21 * t59) * t31 - t22 * t59
    t61 = t43 + where(mean0 != 1.0, size8, 0.0) + t47 + t52 + t57
    t62 = t61 + where(prior1 != 1.0, abs(times_exp(t60, t18)), 0.0)
    t63 = (t33 <= t62) & (t62 < inf) & ((abs(t) >= 2.87e-14) | (t == 0.0))
    t64 = 2.87e-14 * abs(x)
    t65 = t63 & ((2.87e-14 * abs(mean1) <= abs(t2)) | (t2 == 0.0))
    t66 = t65 & ((t64 <= abs(t11)) | (t11 == 0.0))
    t67 = (t33 <= size7) | t66 & ((t64 <= abs(t14)) | (t14 == 0.0))
    t68 = at_most(at_most(at_most(at_most(abs(t6), abs(t9)), size), abs(t3)), abs(t4))
    t69 = at_most(at_most(at_most(t68, abs(t5)), abs(t8)), abs(t12))
    t70 = at_most(at_most(at_most(t69, abs(t13)), abs(t15)), abs(t16))
    t71 = at_most(at_most(t70, abs(t21)), size5) >= 2.2250738585072014e-308
    t72 = t30 & (t24 & (size5 < inf) | t25) & t67 & t71
    t73 = ~(t72 & (t7 + size2 + size4 + size7 < 9e+307))
    t74 = -t23
    return _gaussian_posterior_by_mean1_rare(t74, t73, x, mean0, mean1, var0, var1, prior1)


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
    t = (x == x) & (mean0 == mean0) & (mean1 == mean1) & (var0 == var0)
    t2 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t3 = t & (var1 == var1) & (prior1 == prior1) & t2
    t4 = prior1 * var0
    t5 = var0 / var1
    t6 = sqrt(t5)
    t7 = var1 * t6
    t8 = 1.0 - prior1
    t9 = x - mean0
    t10 = var1 * t9
    t11 = -t10
    t12 = x - mean1
    t13 = var0 * t12
    t14 = t13 * t12
    t15 = muladd(t11, t9, t14)
    t16 = -0.5 * t15
    t17 = t16 / var0
    t18 = t17 / var1
    t19 = times_exp(t4, t18)
    t20 = muladd(t7, t8, t19)
    t21 = t4 / t20
    t22 = t21 * t6
    t23 = t22 / t20
    t24 = t23 * t8
    t25 = t24 * t12
    y = times_exp(t25, t18)
    t26 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(var0)
    t27 = size2 == inf
    t28 = abs(var1) == inf
    t29 = var1 == 0.0
    t30 = (size < 9e+307) | t27 | t28 | t29
    t31 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t32 = var0 == 0.0
    t33 = (size < 2.2250738585072014e-308) & ~(t32 | t27 | t28)
    t34 = where(t33, var1.like(4.450147717014403e-308), 0.0)
    t35 = 8.97e-16 * t34 <= size
    size3 = abs(t7)
    t36 = t6 == inf
    size4 = abs(t7 * t8)
    t37 = size3 == inf
    size5 = abs(t8)
    t38 = size5 == inf
    t39 = t26 & t30 & t31 & t35 & ((size3 < 9e+307) | t28 | t36)
    t40 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    t41 = where(size == inf, 0.0, abs(0.5 * (t34 / t6)))
    t42 = 8.97e-16 * t41 <= t6
    size6 = abs(t9)
    size7 = abs(x)
    t43 = size7 == inf
    t44 = (size6 < 9e+307) | t43 | (abs(mean0) == inf)
    size8 = abs(t10)
    t45 = size6 == inf
    t46 = t39 & ((size4 < 9e+307) | t37 | t38) & t40 & t42 & t44
    t47 = t11 * t9
    size9 = abs(t47)
    t48 = size8 == inf
    size10 = abs(t12)
    size11 = abs(mean1)
    t49 = size11 == inf
    t50 = (size10 < 9e+307) | t43 | t49
    size12 = abs(t13)
    t51 = size10 == inf
    t52 = t46 & ((size8 < 9e+307) | t28 | t45) & ((size9 < 9e+307) | t48 | t45) & t50
    size13 = abs(t14)
    t53 = size12 == inf
    size14 = abs(t15)
    t54 = t52 & ((size12 < 9e+307) | t27 | t51) & ((size13 < 9e+307) | t53 | t51)
    size15 = abs(t16)
    t55 = size14 == inf
    t56 = t54 & ((size14 < 9e+307) | (size9 == inf) | (size13 == inf))
    size16 = abs(t17)
    t57 = size15 == inf
    size17 = abs(t18)
    t58 = t56 & ((size15 < 9e+307) | t55) & ((size16 < 9e+307) | t57 | t27 | t32)
    size18 = abs(t19)
    size19 = abs(t4)
    t59 = size19 == inf
    t60 = size17 == inf
    t61 = t58 & ((size17 < 9e+307) | (size16 == inf) | t28 | t29)
    t62 = t18 < 0.0
    t63 = size17 < inf
    t64 = t9 == 0.0
    t65 = t29 | t64
    t66 = (size8 < 2.2250738585072014e-308) & ~(t65 | t28 | t45)
    t67 = t65 | t64
    t68 = (size9 < 2.2250738585072014e-308) & ~(t67 | t48 | t45)
    size20 = abs(t9 * where(t66, mean0.like(4.450147717014403e-308), 0.0))
    t69 = size20 + where(t68, mean0.like(4.450147717014403e-308), 0.0)
    t70 = t12 == 0.0
    t71 = t32 | t70
    t72 = (size12 < 2.2250738585072014e-308) & ~(t71 | t27 | t51)
    t73 = t71 | t70
    t74 = (size13 < 2.2250738585072014e-308) & ~(t73 | t53 | t51)
    size21 = abs(t12 * where(t72, mean1.like(4.450147717014403e-308), 0.0))
    t75 = size21 + where(t74, mean1.like(4.450147717014403e-308), 0.0)
    t76 = t67 & t73
    t77 = (size15 < 2.2250738585072014e-308) & ~(t76 | t55)
    size22 = abs(-0.5 * (muladd(2.0, size9, t69) + muladd(2.0, size13, t75)))
    size23 = abs((size22 + where(t77, mean1.like(4.450147717014403e-308), 0.0)) / var0)
    t78 = (size16 < 2.2250738585072014e-308) & ~(t76 | t57 | t27)
    t79 = where(t78, mean1.like(4.450147717014403e-308), 0.0)
    t80 = where(t28, 0.0, abs((where(t27, 0.0, size23) + t79) / var1))
    t81 = muladd(2.220446049250313e-16, t80, t18) < -3000.0
    t82 = t61 & ((size18 < 9e+307) | t59 | t60) & (t62 & (size19 < inf) | t63)
    size24 = abs(t20)
    t83 = t82 & ((t80 <= 1110000000000000.0) | t81 | (t18 == -inf))
    size25 = abs(t21)
    t84 = size24 == inf
    t85 = t20 == 0.0
    t86 = t83 & ((size24 < 9e+307) | (size4 == inf) | (size18 == inf))
    t87 = t86 & ((size25 < 9e+307) | t59 | t84 | t85)
    t88 = t29 | t32
    t89 = (size3 < 2.2250738585072014e-308) & ~(t88 | t28 | t36)
    t90 = t8 * (abs(var1 * t41) + where(t89, var0.like(4.450147717014403e-308), 0.0))
    t91 = t8 == 0.0
    t92 = (size4 < 2.2250738585072014e-308) & ~(t88 | t91 | t37 | t38)
    t93 = abs(t90) + where(t92, prior1.like(4.450147717014403e-308), 0.0)
    t94 = prior1 == 0.0
    t95 = t94 | t32
    t96 = abs(prior1) == inf
    t97 = (size19 < 2.2250738585072014e-308) & ~(t95 | t96 | t27)
    t98 = where(t97, var0.like(4.450147717014403e-308), 0.0)
    t99 = where(t59, 0.0, abs(times_exp(t98, t18)))
    t100 = where(t60, 0.0, abs(t19 * t80))
    t101 = t95 | t59
    t102 = (size18 < 2.2250738585072014e-308) & ~(t101 | t60)
    t103 = where(t102, mean1.like(4.450147717014403e-308), 0.0)
    t104 = t93 + (t99 + t100 + t103)
    t105 = t87 & ((t20 != 0.0) | (times_sign(1.0, t20) > 0.0))
    size26 = abs(t22)
    t106 = size25 == inf
    t107 = where(t84, 0.0, abs(t98 / t20))
    t108 = (size25 < 2.2250738585072014e-308) & ~(t101 | t84)
    t109 = where(t108, mean1.like(4.450147717014403e-308), 0.0)
    t110 = 8.97e-16 * (t107 + where(t84, 0.0, abs(t21 * (t104 / t20))) + t109)
    t111 = t105 & (8.97e-16 * t104 <= size24) & ((size26 < 9e+307) | t106 | t36)
    size27 = abs(t23)
    t112 = size26 == inf
    size28 = abs(t24)
    t113 = size27 == inf
    t114 = t111 & (t110 <= size25) & ((size27 < 9e+307) | t112 | t84 | t85)
    size29 = abs(t25)
    t115 = size28 == inf
    size30 = abs(y)
    t116 = size29 == inf
    t117 = t114 & ((size28 < 9e+307) | t113 | t38) & ((size29 < 9e+307) | t115 | t51)
    t118 = t117 & ((size30 < 9e+307) | t116 | t60) & (t62 & (size29 < inf) | t63)
    t119 = t93 + (t99 + muladd(1.73, where(t60, 0.0, abs(t19 * t18)), t100) + t103)
    t120 = t119 / t20
    t121 = t95 | t32
    t122 = (size26 < 2.2250738585072014e-308) & ~(t121 | t106 | t36)
    t123 = abs(t6 * (t107 + where(t84, 0.0, abs(t21 * t120)) + t109)) + abs(t21 * t41)
    size31 = abs((t123 + where(t122, mean1.like(4.450147717014403e-308), 0.0)) / t20)
    t124 = (size27 < 2.2250738585072014e-308) & ~(t121 | t112 | t84)
    t125 = where(t84, 0.0, size31) + where(t84, 0.0, abs(t23 * t120))
    t126 = t121 | t91
    t127 = (size28 < 2.2250738585072014e-308) & ~(t126 | t113 | t38)
    size32 = abs(t8 * (t125 + where(t124, mean1.like(4.450147717014403e-308), 0.0)))
    t128 = (size29 < 2.2250738585072014e-308) & ~(t126 | t70 | t115 | t51)
    size33 = abs(t12 * (size32 + where(t127, mean1.like(4.450147717014403e-308), 0.0)))
    t129 = size33 + where(t128, mean1.like(4.450147717014403e-308), 0.0)
    t130 = muladd(1.73, where(t60, 0.0, abs(y * t18)), where(t60, 0.0, abs(y * t80)))
    t131 = 0.0744 * (where(t116, 0.0, abs(times_exp(t129, t18))) + t130)
    t132 = x != 1.0
    t133 = -0.5 * (muladd(t9, -(var1 * x), t11 * x) + muladd(t12, var0 * x, t13 * x))
    t134 = t133 / var0 / var1
    t135 = t19 * t134 / t20
    t136 = muladd(t12, t8 * (t6 * -(t21 * t135) / t20 - t23 * t135), t24 * x)
    t137 = mean0 != 1.0
    t138 = -mean0
    t139 = -0.5 * muladd(t9, -(var1 * t138), t11 * t138) / var0 / var1
    t140 = t19 * t139 / t20
    t141 = times_exp(t12 * (t8 * (t6 * -(t21 * t140) / t20 - t23 * t140)), t18)
    t142 = where(t132, abs(muladd(y, t134, times_exp(t136, t18))), 0.0)
    t143 = mean1 != 1.0
    t144 = -mean1
    t145 = -0.5 * muladd(t12, var0 * t144, t13 * t144) / var0 / var1
    t146 = t19 * t145 / t20
    t147 = muladd(t12, t8 * (t6 * -(t21 * t146) / t20 - t23 * t146), t24 * t144)
    t148 = where(t143, abs(muladd(y, t145, times_exp(t147, t18))), 0.0)
    t149 = var0 != 1.0
    t150 = (-0.5 * t14 / var0 - t17) / var1
    t151 = 0.5 * (t5 / t6)
    t152 = muladd(t8, var1 * t151, muladd(t19, t150, t19)) / t20
    t153 = t12 * (t8 * (muladd(t6, t21 - t21 * t152, t21 * t151) / t20 - t23 * t152))
    t154 = where(t149, abs(muladd(y, t150, times_exp(t153, t18))), 0.0)
    t155 = var1 != 1.0
    t156 = -0.5 * t47 / var0 / var1 - t18
    t157 = -t5
    t158 = 0.5 * (t157 / t6)
    t159 = muladd(t8, muladd(var1, t6, var1 * t158), t19 * t156) / t20
    t160 = t12 * (t8 * (muladd(t6, -(t21 * t159), t21 * t158) / t20 - t23 * t159))
    t161 = t142 + where(t137, abs(muladd(y, t139, t141)), 0.0) + t148 + t154
    t162 = prior1 != 1.0
    t163 = -prior1
    t164 = muladd(t7, t163, t19) / t20
    t165 = t12 * muladd(t8, t6 * (t21 - t21 * t164) / t20 - t23 * t164, t23 * t163)
    t166 = t161 + where(t155, abs(muladd(y, t156, times_exp(t160, t18))), 0.0)
    t167 = t166 + where(t162, abs(times_exp(t165, t18)), 0.0)
    t168 = (size5 >= 2.87e-14) | t91
    t169 = 2.87e-14 * size7
    t170 = (t169 <= size6) | t64
    t171 = (t169 <= size10) | t70
    t172 = (t131 <= t167) & (t167 < inf) & t168 & t170 & t171
    t173 = (t131 <= at_least(size30, 2.2250738585072014e-308)) | t172 | (size30 == inf)
    t174 = t3 & ~(t118 & (y == y) & t173)

    def rare() -> Lanes:
        t175 = t12 * t12
        t176 = 0.5 * t175
        t177 = t176 / var1
        t178 = t9 * t9
        t179 = -0.5 * t178
        t180 = t179 / var0
        t181 = t177 + t180
        u = exp(t181)
        t182 = u * t8
        t183 = mean1 - x
        t184 = t182 * t183
        t185 = prior1 * var1
        t186 = t185 * t6
        t187 = prior1 * t6
        t188 = t182 / t187
        t189 = 1.0 + t188
        t190 = t189 * t189
        t191 = t186 * t190
        t192 = t184 / t191
        t193 = muladd(2.0, t12 * sum_error(x, t144, t12), product_error(t12, t12, t175))
        t194 = t177 * var1
        t195 = -0.5 * muladd(2.0, t9 * sum_error(x, t138, t9), product_error(t9, t9, t178))
        t196 = t180 * var0
        t197 = 0.5 * t193 / var1 + (t176 - t194 - product_error(t177, var1, t194)) / var1
        t198 = t195 / var0 + (t179 - t196 - product_error(t180, var0, t196)) / var0
        t199 = t197 + t198 + sum_error(t177, t180, t181)
        t200 = muladd(u, t199, -u * log_excess(u, t181))
        t201 = muladd(t8, t200, u * sum_error(prior1.like(1.0), t163, t8))
        t202 = t201 + product_error(u, t8, t182)
        t203 = -x
        t204 = muladd(t183, t202, t182 * sum_error(mean1, t203, t183))
        t205 = t5 * var1
        t206 = t6 * t6
        t207 = (var0 - t205 - product_error(t5, var1, t205)) / var1 / t6
        t208 = muladd(0.5, t207, (t5 - t206 - product_error(t6, t6, t206)) / (2.0 * t6))
        t209 = muladd(t6, product_error(prior1, var1, t185), t185 * t208)
        t210 = t188 * (muladd(prior1, t208, product_error(prior1, t6, t187)) / t187)
        t211 = t188 * t187
        t212 = t202 / t187 - t210 + (t182 - t211 - product_error(t188, t187, t211)) / t187
        t213 = t189 * (t212 + sum_error(prior1.like(1.0), t188, t189))
        t214 = t186 * muladd(2.0, t213, product_error(t189, t189, t190))
        t215 = muladd(t190, t209 + product_error(t185, t6, t186), t214)
        t216 = t192 * ((t215 + product_error(t186, t190, t191)) / t191)
        t217 = t192 * t191
        t218 = (t204 + product_error(t182, t183, t184)) / t191 - t216
        y2 = -t192 - (t218 + (t184 - t217 - product_error(t192, t191, t217)) / t191)
        size34 = abs(t185)
        t219 = t94 | t29
        t220 = (size34 >= 1.1830521861667747e-271) | (t185 == 0.0)
        t221 = t26 & ((size34 >= 2.2250738585072014e-308) | t219) & t220
        t222 = t221 & ((size >= 2.2250738585072014e-308) | t32)
        t223 = t222 & ((size >= 1.1830521861667747e-271) | (t5 == 0.0))
        t224 = t6 == 0.0
        t225 = t223 & ((size2 >= 1.1830521861667747e-271) | t32)
        size35 = abs(t186)
        t226 = t219 | t32
        t227 = t225 & ((t6 >= 1.1830521861667747e-271) | t224)
        t228 = t227 & ((size35 >= 2.2250738585072014e-308) | t226)
        size36 = abs(t187)
        t229 = t228 & ((size35 >= 1.1830521861667747e-271) | (t186 == 0.0))
        t230 = (size36 >= 1.1830521861667747e-271) | (t187 == 0.0)
        t231 = t229 & ((size36 >= 2.2250738585072014e-308) | t95) & t230
        t232 = (t175 >= 1.1830521861667747e-271) | (t175 == 0.0)
        t233 = t231 & ((t175 >= 2.2250738585072014e-308) | t70) & t232
        t234 = (t176 >= 1.1830521861667747e-271) | (t176 == 0.0)
        size37 = abs(t177)
        t235 = t233 & ((t176 >= 2.2250738585072014e-308) | t70) & t234
        t236 = t235 & ((size37 >= 1.1830521861667747e-271) | (t177 == 0.0))
        t237 = (t178 >= 1.1830521861667747e-271) | (t178 == 0.0)
        size38 = abs(t179)
        t238 = t236 & ((t178 >= 2.2250738585072014e-308) | t64) & t237
        t239 = (size38 >= 1.1830521861667747e-271) | (t179 == 0.0)
        size39 = abs(t180)
        t240 = t238 & ((size38 >= 2.2250738585072014e-308) | t64) & t239
        t241 = t240 & ((size39 >= 1.1830521861667747e-271) | (t180 == 0.0))
        t242 = muladd(2.45, size37, 2.45 * size39)
        t243 = (t242 <= 2080000.0) | (muladd(2.220446049250313e-16, t242, t181) < -3000.0)
        t244 = t241 & ((u >= 1.1830521861667747e-271) | (u == 0.0))
        size40 = abs(t182)
        t245 = t244 & (t243 | (t181 == -inf)) & ((size40 >= 2.2250738585072014e-308) | t91)
        size41 = abs(t184)
        t246 = t183 == 0.0
        t247 = t91 | t246
        t248 = t245 & ((size40 >= 1.1830521861667747e-271) | (t182 == 0.0))
        t249 = t248 & ((size41 >= 2.2250738585072014e-308) | t247)
        t250 = t249 & ((size41 >= 1.1830521861667747e-271) | (t184 == 0.0))
        size42 = abs(u * t242)
        size43 = abs(abs(t8 * size42) / t187)
        t251 = t250 & ((abs(t188) >= 1.1830521861667747e-271) | (t188 == 0.0))
        size44 = abs(t191)
        t252 = (size44 >= 2.2250738585072014e-308) | t226
        t253 = (size44 >= 1.1830521861667747e-271) | (t191 == 0.0)
        size45 = abs(t192)
        t254 = t251 & (4.82e-07 * size43 <= abs(t189)) & t252 & t253
        t255 = t254 & ((size45 >= 1.1830521861667747e-271) | (t192 == 0.0))
        size46 = abs(u * t181)
        size47 = abs(t8 * (size42 + size46))
        size48 = abs(t192 * (abs(t186 * abs(2.0 * (t189 * abs(size47 / t187)))) / t191))
        t256 = t255 & (4.82e-07 * abs(t186 * abs(2.0 * (t189 * size43))) <= size44)
        t257 = muladd(0.000977, size46, abs(u * muladd(0.00239, size37, 0.00239 * size39)))
        size49 = abs(t8 * t257)
        t258 = 1.0 / t191
        t259 = 1.0 / t187
        size50 = abs(t192 * (abs(t186 * abs(2.0 * (t189 * abs(size49 * t259)))) * t258))
        t260 = 0.0703 * (abs(abs(t183 * size49) * t258) + size50)
        t261 = 1.0 / var1
        t262 = 1.0 / var0
        t263 = t8 * (u * (t12 * x * t261 + -1.0 * (t9 * x) * t262))
        t264 = t192 * (t186 * (2.0 * (t189 * (t263 * t259))) * t258)
        t265 = t8 * (u * (-1.0 * (t9 * t138) * t262))
        t266 = t183 * t265 * t258 - t192 * (t186 * (2.0 * (t189 * (t265 * t259))) * t258)
        t267 = where(t132, abs(muladd(t183, t263, t182 * t203) * t258 - t264), 0.0)
        t268 = t8 * (u * (t12 * t144 * t261))
        t269 = t192 * (t186 * (2.0 * (t189 * (t268 * t259))) * t258)
        t270 = where(t143, abs(muladd(t183, t268, t182 * mean1) * t258 - t269), 0.0)
        t271 = t8 * (u * -t180)
        t272 = 1.0 / t6
        t273 = 0.5 * (t5 * t272)
        t274 = t186 * (2.0 * (t189 * (t271 * t259 - t188 * (prior1 * t273 * t259))))
        size51 = abs(t183 * t271 * t258 - t192 * (muladd(t190, t185 * t273, t274) * t258))
        t275 = t8 * (u * -t177)
        t276 = 0.5 * (t157 * t272)
        t277 = t186 * (2.0 * (t189 * (t275 * t259 - t188 * (prior1 * t276 * t259))))
        t278 = t192 * (muladd(t190, muladd(t185, t6, t185 * t276), t277) * t258)
        t279 = t267 + where(t137, abs(t266), 0.0) + t270 + where(t149, size51, 0.0)
        t280 = u * t163
        t281 = muladd(t186, t190, t186 * (2.0 * (t189 * (t280 * t259 - t188)))) * t258
        t282 = t279 + where(t155, abs(t183 * t275 * t258 - t278), 0.0)
        t283 = t282 + where(t162, abs(t183 * t280 * t258 - t192 * t281), 0.0)
        size52 = abs(t183)
        t284 = (2.87e-14 * size11 <= size52) | t246
        t285 = (t260 <= size45) | (t260 <= t283) & (t283 < inf) & t171 & t170 & t168 & t284
        t286 = t256 & (1.88e-09 * (abs(abs(t183 * size47) / t191) + size48) <= size45)
        t287 = size36 + abs(t181) + size44 + size45 < 9e+307
        t288 = ~(t286 & t285 & (u >= 2.2250738585072014e-308) & t287 & (abs(y2) < inf))
        t289 = t174 & t288

        def rare2() -> Lanes:
            t290 = t8 * t183
            t291 = t290 / prior1
            t292 = t291 / var1
            t293 = t292 / t6
            t294 = t8 / prior1
            t295 = t294 / t6
            t296 = -0.5 * t9
            t297 = t296 / var0
            t298 = 0.5 * t12
            t299 = t298 / var1
            t300 = t299 * t12
            t301 = muladd(t297, t9, t300)
            t302 = times_exp(t295, t301)
            t303 = 1.0 + t302
            t304 = t293 / t303
            t305 = t304 / t303
            t306 = times_exp(t305, t301)
            t307 = -t306
            t308 = t26 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)) & t31 & t30 & t35
            size53 = abs(t294)
            t309 = t308 & ((t6 != 0.0) | (times_sign(1.0, t6) > 0.0)) & t42
            size54 = abs(t295)
            t310 = size53 == inf
            t311 = t309 & ((size53 < 9e+307) | t38 | t96 | t94)
            t312 = t311 & ((size54 < 9e+307) | t310 | t36 | t224) & t40
            size55 = abs(t290)
            t313 = size52 == inf
            size56 = abs(t291)
            t314 = size55 == inf
            t315 = t312 & ((size52 < 9e+307) | t49 | t43) & ((size55 < 9e+307) | t38 | t313)
            size57 = abs(t292)
            t316 = size56 == inf
            t317 = t315 & ((size56 < 9e+307) | t314 | t96 | t94)
            size58 = abs(t293)
            t318 = size57 == inf
            t319 = t317 & ((size57 < 9e+307) | t316 | t28 | t29)
            size59 = abs(t296)
            t320 = t319 & ((size58 < 9e+307) | t318 | t36 | t224) & t44
            size60 = abs(t297)
            t321 = size59 == inf
            size61 = abs(t297 * t9)
            t322 = t320 & ((size59 < 9e+307) | t45) & ((size60 < 9e+307) | t321 | t27 | t32)
            size62 = abs(t298)
            t323 = t322 & ((size61 < 9e+307) | (size60 == inf) | t45) & t50
            size63 = abs(t299)
            t324 = size62 == inf
            size64 = abs(t300)
            t325 = t323 & ((size62 < 9e+307) | t51) & ((size63 < 9e+307) | t324 | t28 | t29)
            size65 = abs(t301)
            t326 = (size65 < 9e+307) | (size61 == inf) | (size64 == inf)
            size66 = abs(t302)
            t327 = size54 == inf
            t328 = size65 == inf
            t329 = t325 & ((size64 < 9e+307) | (size63 == inf) | t51) & t326
            t330 = t301 < 0.0
            t331 = size65 < inf
            t332 = (size59 < 2.2250738585072014e-308) & ~(t64 | t45)
            size67 = abs(where(t332, mean0.like(4.450147717014403e-308), 0.0) / var0)
            t333 = (size60 < 2.2250738585072014e-308) & ~(t64 | t321 | t27)
            t334 = where(t333, var0.like(4.450147717014403e-308), 0.0)
            t335 = (size62 < 2.2250738585072014e-308) & ~(t70 | t51)
            size68 = abs(where(t335, mean1.like(4.450147717014403e-308), 0.0) / var1)
            t336 = (size63 < 2.2250738585072014e-308) & ~(t70 | t324 | t28)
            t337 = where(t336, var1.like(4.450147717014403e-308), 0.0)
            t338 = muladd(2.0, size64, abs(t12 * (where(t28, 0.0, size68) + t337)))
            t339 = muladd(2.0, size61, abs(t9 * (where(t27, 0.0, size67) + t334))) + t338
            t340 = muladd(2.220446049250313e-16, t339, t301) < -3000.0
            t341 = t329 & ((size66 < 9e+307) | t327 | t328) & (t330 & (size54 < inf) | t331)
            size69 = abs(t303)
            t342 = t341 & ((t339 <= 1110000000000000.0) | t340 | (t301 == -inf))
            size70 = abs(t304)
            t343 = size58 == inf
            t344 = size69 == inf
            t345 = t303 == 0.0
            t346 = t342 & ((size69 < 9e+307) | (size66 == inf))
            t347 = (size53 < 2.2250738585072014e-308) & ~(t91 | t38 | t96)
            size71 = abs(where(t347, prior1.like(4.450147717014403e-308), 0.0) / t6)
            t348 = t41 / t6
            t349 = (size54 < 2.2250738585072014e-308) & ~(t91 | t310 | t36)
            t350 = where(t36, 0.0, size71) + where(t36, 0.0, abs(t295 * t348))
            t351 = times_exp(t350 + where(t349, var1.like(4.450147717014403e-308), 0.0), t301)
            t352 = where(t327, 0.0, abs(t351))
            t353 = where(t328, 0.0, abs(t302 * t339))
            t354 = t346 & ((size70 < 9e+307) | t343 | t344 | t345)
            size72 = abs(t305)
            t355 = size70 == inf
            t356 = t354 & (8.97e-16 * (t352 + t353) <= size69)
            size73 = abs(t306)
            t357 = size72 == inf
            t358 = t356 & ((size72 < 9e+307) | t355 | t344 | t345)
            t359 = t358 & ((size73 < 9e+307) | t357 | t328) & (t330 & (size72 < inf) | t331)
            t360 = (size55 < 2.2250738585072014e-308) & ~(t247 | t38 | t313)
            size74 = abs(where(t360, x.like(4.450147717014403e-308), 0.0) / prior1)
            t361 = (size56 < 2.2250738585072014e-308) & ~(t247 | t314 | t96)
            t362 = where(t96, 0.0, size74) + where(t361, x.like(4.450147717014403e-308), 0.0)
            t363 = (size57 < 2.2250738585072014e-308) & ~(t247 | t316 | t28)
            t364 = where(t363, var1.like(4.450147717014403e-308), 0.0)
            t365 = where(t36, 0.0, abs((where(t28, 0.0, abs(t362 / var1)) + t364) / t6))
            t366 = (size58 < 2.2250738585072014e-308) & ~(t247 | t318 | t36)
            t367 = where(t366, var0.like(4.450147717014403e-308), 0.0)
            size75 = abs((t365 + where(t36, 0.0, abs(t293 * t348)) + t367) / t303)
            t368 = (t352 + (t353 + where(t328, 0.0, abs(t302 * t301)))) / t303
            t369 = (size70 < 2.2250738585072014e-308) & ~(t247 | t343 | t344)
            t370 = where(t344, 0.0, size75) + where(t344, 0.0, abs(t304 * t368))
            size76 = abs((t370 + where(t369, mean0.like(4.450147717014403e-308), 0.0)) / t303)
            t371 = (size72 < 2.2250738585072014e-308) & ~(t247 | t355 | t344)
            t372 = where(t344, 0.0, size76) + where(t344, 0.0, abs(t305 * t368))
            t373 = times_exp(t372 + where(t371, mean0.like(4.450147717014403e-308), 0.0), t301)
            t374 = where(t328, 0.0, abs(t306 * t339)) + where(t328, 0.0, abs(t306 * t301))
            t375 = 0.0758 * (where(t357, 0.0, abs(t373)) + t374)
            t376 = muladd(t9, -0.5 * x / var0, t297 * x)
            t377 = t376 + muladd(t12, 0.5 * x / var1, t299 * x)
            t378 = t302 * t377 / t303
            t379 = (t8 * t203 / prior1 / var1 / t6 / t303 - t304 * t378) / t303 - t305 * t378
            t380 = muladd(t9, 0.5 * mean0 / var0, t297 * t138)
            t381 = t302 * t380 / t303
            t382 = muladd(t306, t380, times_exp(-(t304 * t381) / t303 - t305 * t381, t301))
            t383 = where(t132, abs(muladd(t306, t377, times_exp(t379, t301))), 0.0)
            t384 = muladd(t12, -0.5 * mean1 / var1, t299 * t144)
            t385 = t302 * t384 / t303
            t386 = (t8 * mean1 / prior1 / var1 / t6 / t303 - t304 * t385) / t303 - t305 * t385
            t387 = where(t143, abs(muladd(t306, t384, times_exp(t386, t301))), 0.0)
            t388 = t9 * -t297
            t389 = t151 / t6
            t390 = muladd(t302, t388, times_exp(-(t295 * t389), t301)) / t303
            t391 = times_exp((-(t293 * t389) / t303 - t304 * t390) / t303 - t305 * t390, t301)
            t392 = where(t149, abs(muladd(t306, t388, t391)), 0.0)
            t393 = t12 * -t299
            t394 = t158 / t6
            t395 = muladd(t302, t393, times_exp(-(t295 * t394), t301)) / t303
            t396 = ((-t292 / t6 - t293 * t394) / t303 - t304 * t395) / t303 - t305 * t395
            t397 = where(t155, abs(muladd(t306, t393, times_exp(t396, t301))), 0.0)
            t398 = times_exp((t163 / prior1 - t294) / t6, t301) / t303
            t399 = ((t183 * t163 / prior1 - t291) / var1 / t6 / t303 - t304 * t398) / t303
            t400 = where(t162, abs(times_exp(t399 - t305 * t398, t301)), 0.0)
            t401 = t383 + where(t137, abs(t382), 0.0) + t387 + t392 + t397 + t400
            t402 = (t375 <= t401) & (t401 < inf) & t168 & t284 & t170 & t171
            t403 = (t375 <= at_least(size73, 2.2250738585072014e-308)) | t402 | (size73 == inf)
            t404 = t289 & ~(t359 & (t307 == t307) & t403)
            return _gaussian_posterior_by_mean1_slow(t307, t404, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t289, rare2)

    return where(t3, patch(y, t174, rare), nan)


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
    t2 = x - mean0
    t3 = intervals.constant(x, -0.5) * (t2 * t2) / var0
    t4 = intervals.constant(x, 1.0)
    t5 = intervals.exp(intervals.constant(x, 0.5) * (t * t) / var1 + t3)
    t6 = t5 * (t4 - prior1)
    t7 = intervals.sqrt(var0 / var1)
    t8 = t4 + t6 / (prior1 * t7)
    t9 = intervals.constant(x, 0.0)
    t10 = (var0 >= t9) & (var1 >= t9) & (prior1 >= t9) & (prior1 <= t4)
    t11 = -(t6 * (mean1 - x) / (prior1 * var1 * t7 * (t8 * t8)))
    return intervals.within(t11, t10)


_gaussian_posterior_by_mean1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_mean1_exact = LastResort(f"{__name__}:7d94ceb8851a7a5ba4e1.exact")
_gaussian_posterior_by_mean1_slow = Deferred(
    f"{__name__}:7d94ceb8851a7a5ba4e1.slow",
    intervals.extended(_gaussian_posterior_by_mean1_enclosure, _gaussian_posterior_by_mean1_ends, _gaussian_posterior_by_mean1_exact),
)
_gaussian_posterior_by_mean1_rare = Deferred(
    f"{__name__}:7d94ceb8851a7a5ba4e1.rare",
    _gaussian_posterior_by_mean1_guarded,
)
_gaussian_posterior_by_mean1_double = Deferred(
    f"{__name__}:7d94ceb8851a7a5ba4e1.double",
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
    t = 1.0 - prior1
    t2 = 0.5 * t
    t3 = t2 / prior1
    t4 = x - mean0
    t5 = t4 * t4
    t6 = t5 / var0
    t7 = 1.0 - t6
    t8 = t3 * t7
    t9 = t8 / var0
    t10 = var0 / var1
    t11 = sqrt(t10)
    t12 = t9 / t11
    t13 = t / prior1
    t14 = t13 / t11
    t15 = x - mean1
    t16 = -0.5 * t15
    t17 = t16 / var1
    t18 = 0.5 * t4
    t19 = t18 / var0
    t20 = t19 * t4
    t21 = muladd(t17, t15, t20)
    u = exp(t21)
    t22 = t14 + u
    t23 = t12 / t22
    t24 = t23 / t22
    t25 = times_exp(t24, t21)
    t26 = muladd(2.0, abs(t17 * t15), 2.0 * abs(t20))
    t27 = muladd(2.220446049250313e-16, t26, t21) < -3000.0
    t28 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(u * t26)
    size2 = abs(t22)
    t29 = t28 & ((t26 <= 1110000000000000.0) | t27 | (t21 == -inf))
    size3 = abs(t24)
    size4 = abs(t21)
    t30 = (t21 < 0.0) & (size3 < inf) | (size4 < inf)
    size5 = abs(t6)
    t31 = 1.0 / var0
    t32 = 1.0 / t11
    t33 = 1.0 / t22
    t34 = (size + abs(u * t21)) * t33
    t35 = abs(abs(abs(t3 * (2.45 * size5)) * t31) * t32 * t33) + abs(t23 * t34)
    size6 = abs(times_exp(abs(t35 * t33) + abs(t24 * t34), t21))
    t36 = 0.0744 * (size6 + (abs(t25 * t26) + abs(t25 * t21)))
    size7 = abs(t25)
    t37 = 1.0 / var1
    t38 = muladd(t15, -0.5 * x * t37, t17 * x) + muladd(t4, 0.5 * x * t31, t19 * x)
    t39 = u * t38 * t33
    t40 = (t3 * -(2.0 * (t4 * x) * t31) * t31 * t32 * t33 - t23 * t39) * t33
    t41 = -mean0
    t42 = muladd(t4, -0.5 * mean0 * t31, t19 * t41)
    t43 = u * t42 * t33
    t44 = (t3 * -(2.0 * (t4 * t41) * t31) * t31 * t32 * t33 - t23 * t43) * t33
    size8 = abs(muladd(t25, t42, times_exp(t44 - t24 * t43, t21)))
    t45 = where(x != 1.0, abs(muladd(t25, t38, times_exp(t40 - t24 * t39, t21))), 0.0)
    t46 = muladd(t15, 0.5 * mean1 * t37, t17 * -mean1)
    t47 = u * t46 * t33
    size9 = abs(muladd(t25, t46, times_exp(-(t23 * t47) * t33 - t24 * t47, t21)))
    t48 = t4 * -t19
    t49 = 0.5 * (t10 * t32) * t32
    t50 = muladd(u, t48, -(t14 * t49)) * t33
    t51 = (((t3 * t6 * t31 - t9) * t32 - t12 * t49) * t33 - t23 * t50) * t33
    size10 = abs(muladd(t25, t48, times_exp(t51 - t24 * t50, t21)))
    t52 = t45 + where(mean0 != 1.0, size8, 0.0) + where(mean1 != 1.0, size9, 0.0)
    t53 = t15 * -t17
    t54 = 0.5 * (-t10 * t32) * t32
    t55 = muladd(u, t53, -(t14 * t54)) * t33
    t56 = times_exp((-(t12 * t54) * t33 - t23 * t55) * t33 - t24 * t55, t21)
    t57 = where(var1 != 1.0, abs(muladd(t25, t53, t56)), 0.0)
    t58 = 1.0 / prior1
    t59 = (-prior1 * t58 - t13) * t32 * t33
    t60 = (t7 * (-0.5 * prior1 * t58 - t3) * t31 * t32 * t33 - t23 * t59) * t33
    t61 = where(prior1 != 1.0, abs(times_exp(t60 - t24 * t59, t21)), 0.0)
    t62 = t52 + where(var0 != 1.0, size10, 0.0) + t57 + t61
    t63 = 2.87e-14 * abs(x)
    t64 = (t36 <= t62) & (t62 < inf) & ((abs(t) >= 2.87e-14) | (t == 0.0))
    t65 = t64 & ((t63 <= abs(t4)) | (t4 == 0.0)) & ((t63 <= abs(t15)) | (t15 == 0.0))
    t66 = at_most(at_most(at_most(abs(t2), abs(t3)), abs(t10)), abs(t13))
    t67 = at_most(at_most(at_most(at_most(t66, abs(t14)), t5), size5), abs(t8))
    t68 = at_most(at_most(at_most(t67, abs(t9)), abs(t12)), abs(t16))
    t69 = at_most(at_most(at_most(at_most(t68, abs(t17)), abs(t18)), abs(t19)), u)
    t70 = at_most(at_most(t69, abs(t23)), size3) >= 2.2250738585072014e-308
    t71 = t29 & (8.97e-16 * size <= size2) & t30 & ((t36 <= size7) | t65) & t70
    t72 = ~(t71 & (t11 + size4 + size2 + size7 < 9e+307))
    return _gaussian_posterior_by_var0_rare(t25, t72, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_by_var0_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = -0.5 * prior1
    t2 = x - mean1
    t3 = x - mean0
    t4 = t3 * t3
    t5 = t4 / var0
    t6 = t2 * t2 / var1 - t5 < 0.0
    t7 = var0 / var1
    t8 = sqrt(t7)
    t9 = var1 * t8
    t10 = 1.0 - prior1
    t11 = t9 * t10
    t12 = prior1 * var0
    t13 = where(t6, t11, t12)
    t14 = var0 * t2
    t15 = -t14
    t16 = var1 * t3
    t17 = t16 * t3
    t18 = muladd(t15, t2, t17)
    t19 = -t16
    t20 = t14 * t2
    t21 = muladd(t19, t3, t20)
    t22 = where(t6, t18, t21)
    t23 = -0.5 * t22
    t24 = t23 / var0
    t25 = t24 / var1
    t26 = times_exp(t13, t25)
    t27 = muladd(prior1, var0, t26)
    t28 = muladd(t9, t10, t26)
    t29 = where(t6, t27, t28)
    t30 = t / t29
    t31 = t30 * var1
    t32 = t31 / t29
    t33 = t32 * t8
    t34 = t33 * t10
    t35 = -1.0 + t5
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
    t63 = t3 == 0.0
    t64 = t40 | t63
    size11 = abs(t3)
    t65 = size11 == inf
    t66 = (size10 < 1.1754943508222875e-38) & ~(t64 | t39 | t65)
    size12 = abs(t3 * where(t66, mean0.like(2.350988701644575e-38), 0.0))
    t67 = size10 == inf
    t68 = ~(t64 | t63 | t67 | t65)
    t69 = (size9 < 1.1754943508222875e-38) & t68
    t70 = size12 + where(t69, mean0.like(2.350988701644575e-38), 0.0)
    t71 = t19 * t3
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
    t100 = abs(prior1) == inf
    t101 = (size21 < 1.1754943508222875e-38) & ~(t99 | t43 | t100 | t38)
    t102 = where(t101, var0.like(2.350988701644575e-38), 0.0)
    t103 = t40 | t43
    t104 = (size18 < 1.1754943508222875e-38) & ~(t103 | t39 | t87)
    t105 = t10 * (abs(var1 * t46) + where(t104, var0.like(2.350988701644575e-38), 0.0))
    t106 = t10 == 0.0
    t107 = (size19 < 1.1754943508222875e-38) & ~(t103 | t106 | t88 | t89)
    t108 = abs(t105) + where(t107, prior1.like(2.350988701644575e-38), 0.0)
    t109 = where(t49, 0.0, abs(times_exp(where(t6, t108, t102), t25)))
    t110 = where(t50, 0.0, abs(t26 * t84))
    t111 = (size2 < 1.1754943508222875e-38) & ~((t13 == 0.0) | t49 | t50)
    t112 = where(t111, prior1.like(2.350988701644575e-38), 0.0)
    t113 = t109 + t110 + t112
    t114 = where(t6, t102 + t113, t108 + t113)
    t115 = t97 & ((size22 < 2e+38) | t94 | t95 | t96) & t98
    size25 = abs(t31)
    t116 = size22 == inf
    size26 = abs(t32)
    t117 = size25 == inf
    t118 = t115 & (4.82e-07 * t114 <= size24) & ((size25 < 2e+38) | t116 | t39)
    size27 = abs(t33)
    t119 = size26 == inf
    t120 = t118 & ((size26 < 2e+38) | t117 | t95 | t96)
    t121 = (size23 < 1.1754943508222875e-38) & ~(t99 | t100)
    size28 = abs(where(t121, prior1.like(2.350988701644575e-38), 0.0) / t29)
    t122 = where(t95, 0.0, size28)
    t123 = t114 / t29
    t124 = (size22 < 1.1754943508222875e-38) & ~(t99 | t94 | t95)
    t125 = where(t124, var0.like(2.350988701644575e-38), 0.0)
    t126 = t99 | t40
    t127 = (size25 < 1.1754943508222875e-38) & ~(t126 | t116 | t39)
    t128 = where(t127, var0.like(2.350988701644575e-38), 0.0)
    t129 = (abs(var1 * (t122 + where(t95, 0.0, abs(t30 * t123)) + t125)) + t128) / t29
    t130 = (size26 < 1.1754943508222875e-38) & ~(t126 | t117 | t95)
    t131 = where(t130, var0.like(2.350988701644575e-38), 0.0)
    t132 = where(t95, 0.0, abs(t129)) + where(t95, 0.0, abs(t32 * t123)) + t131
    size29 = abs(t34)
    t133 = size27 == inf
    t134 = t120 & ((size27 < 2e+38) | t119 | t87) & (4.82e-07 * t132 <= size26)
    size30 = abs(x)
    t135 = size30 == inf
    t136 = (size11 < 2e+38) | t135 | (abs(mean0) == inf)
    size31 = abs(t5)
    t137 = t4 == inf
    t138 = t134 & ((size29 < 2e+38) | t133 | t89) & t136 & ((t4 < 2e+38) | t65)
    size32 = abs(t35)
    t139 = t138 & ((size31 < 2e+38) | t137 | t38 | t43)
    size33 = abs(t36)
    t140 = size29 == inf
    t141 = size32 == inf
    t142 = t139 & ((size32 < 2e+38) | (size31 == inf))
    size34 = abs(t32 * t46)
    t143 = t126 | t43
    t144 = (size27 < 1.1754943508222875e-38) & ~(t143 | t119 | t87)
    t145 = where(t144, var0.like(2.350988701644575e-38), 0.0)
    t146 = t143 | t106
    t147 = (size29 < 1.1754943508222875e-38) & ~(t146 | t133 | t89)
    t148 = where(t147, var0.like(2.350988701644575e-38), 0.0)
    t149 = 4.82e-07 * (abs(t10 * (abs(t8 * t132) + size34 + t145)) + t148) <= size29
    t150 = (t4 < 1.1754943508222875e-38) & ~(t63 | t65)
    size35 = abs(where(t150, mean0.like(2.350988701644575e-38), 0.0) / var0)
    t151 = (size31 < 1.1754943508222875e-38) & ~(t63 | t137 | t38)
    t152 = where(t38, 0.0, size35) + where(t151, var0.like(2.350988701644575e-38), 0.0)
    t153 = muladd(2.45, size31, t152)
    t154 = t142 & ((size33 < 2e+38) | t140 | t141) & t149 & (4.82e-07 * t153 <= size32)
    t155 = t154 & ((size7 < 2e+38) | t135 | (abs(mean1) == inf))
    t156 = ((size5 < 2e+38) | t59 | t57) & ((size9 < 2e+38) | t67 | t65)
    t157 = t155 & ((size6 < 2e+38) | t38 | t57) & ((size10 < 2e+38) | t39 | t65)
    t158 = ((size13 < 2e+38) | t67 | t65) & ((size14 < 2e+38) | t59 | t57)
    t159 = t157 & (t86 | t156 & ((abs(t18) < 2e+38) | (size5 == inf) | (size9 == inf)))
    t160 = t6 | t158 & ((abs(t21) < 2e+38) | (size13 == inf) | (size14 == inf))
    t161 = t159 & t160 & ((size15 < 2e+38) | t79)
    t162 = (size4 < 2e+38) | (size17 == inf) | t39 | t40
    size36 = abs(t37)
    t163 = size33 == inf
    t164 = t161 & ((size17 < 2e+38) | t81 | t38 | t43) & t162
    t165 = t164 & ((size36 < 2e+38) | t163 | t50) & (t51 & (size33 < inf) | t52)
    t166 = t109 + muladd(1.73, where(t50, 0.0, abs(t26 * t25)), t110) + t112
    t167 = where(t6, t102 + t166, t108 + t166) / t29
    t168 = (abs(var1 * (t122 + where(t95, 0.0, abs(t30 * t167)) + t125)) + t128) / t29
    t169 = t8 * (where(t95, 0.0, abs(t168)) + where(t95, 0.0, abs(t32 * t167)) + t131)
    t170 = (size33 < 1.1754943508222875e-38) & ~(t146 | t140 | t141)
    t171 = abs(t35 * (abs(t10 * (abs(t169) + size34 + t145)) + t148)) + abs(t34 * t153)
    t172 = times_exp(t171 + where(t170, var0.like(2.350988701644575e-38), 0.0), t25)
    t173 = where(t50, 0.0, abs(t37 * t25))
    t174 = muladd(1.73, t173, where(t50, 0.0, abs(t37 * t84)))
    t175 = 0.0758 * (where(t163, 0.0, abs(t172)) + t174)
    t176 = var0 * x
    t177 = var1 * x
    t178 = muladd(t2, -t176, t15 * x) + muladd(t3, t177, t16 * x)
    t179 = where(t6, t178, muladd(t3, -t177, t19 * x) + muladd(t2, t176, t14 * x))
    t180 = -0.5 * t179 / var0 / var1
    t181 = t26 * t180 / t29
    t182 = t10 * (t8 * (var1 * -(t30 * t181) / t29 - t32 * t181))
    t183 = times_exp(muladd(t35, t182, t34 * (2.0 * (t3 * x) / var0)), t25)
    t184 = -mean0
    t185 = var1 * t184
    t186 = where(t6, muladd(t3, t185, t16 * t184), muladd(t3, -t185, t19 * t184))
    t187 = -0.5 * t186 / var0 / var1
    t188 = t26 * t187 / t29
    t189 = t10 * (t8 * (var1 * -(t30 * t188) / t29 - t32 * t188))
    t190 = times_exp(muladd(t35, t189, t34 * (2.0 * (t3 * t184) / var0)), t25)
    t191 = where(mean0 != 1.0, abs(muladd(t37, t187, t190)), 0.0)
    t192 = -mean1
    t193 = var0 * t192
    t194 = where(t6, muladd(t2, -t193, t15 * t192), muladd(t2, t193, t14 * t192))
    t195 = -0.5 * t194 / var0 / var1
    t196 = t26 * t195 / t29
    t197 = t35 * (t10 * (t8 * (var1 * -(t30 * t196) / t29 - t32 * t196)))
    t198 = where(mean1 != 1.0, abs(muladd(t37, t195, times_exp(t197, t25))), 0.0)
    t199 = (-0.5 * where(t6, t54, t20) / var0 - t24) / var1
    t200 = 0.5 * (t7 / t8)
    t201 = var1 * t200
    t202 = muladd(t26, t199, times_exp(where(t6, t10 * t201, t12), t25))
    t203 = where(t6, muladd(prior1, var0, t202), muladd(t10, t201, t202)) / t29
    t204 = t10 * muladd(t8, var1 * -(t30 * t203) / t29 - t32 * t203, t32 * t200)
    size37 = abs(muladd(t37, t199, times_exp(muladd(t35, t204, t34 * -t5), t25)))
    t205 = where(x != 1.0, abs(muladd(t37, t180, t183)), 0.0) + t191 + t198
    t206 = -0.5 * where(t6, t17, t71) / var0 / var1 - t25
    t207 = 0.5 * (-t7 / t8)
    t208 = muladd(var1, t8, var1 * t207)
    t209 = muladd(t26, t206, times_exp(where(t6, t10 * t208, 0.0), t25))
    t210 = where(t6, t209, muladd(t10, t208, t209)) / t29
    t211 = muladd(t8, muladd(var1, -(t30 * t210), t31) / t29 - t32 * t210, t32 * t207)
    size38 = abs(muladd(t37, t206, times_exp(t35 * (t10 * t211), t25)))
    t212 = -prior1
    t213 = times_exp(where(t6, t9 * t212, t12), t25)
    t214 = where(t6, muladd(prior1, var0, t213), muladd(t9, t212, t213)) / t29
    t215 = muladd(t10, t8 * (var1 * (t30 - t30 * t214) / t29 - t32 * t214), t33 * t212)
    t216 = t205 + where(var0 != 1.0, size37, 0.0) + where(var1 != 1.0, size38, 0.0)
    t217 = t216 + where(prior1 != 1.0, abs(times_exp(t35 * t215, t25)), 0.0)
    t218 = 1.54e-05 * size30
    t219 = (t175 <= t217) & (t217 < inf) & ((size20 >= 1.54e-05) | t106)
    t220 = t219 & ((t218 <= size7) | t55) & ((t218 <= size11) | t63)
    t221 = (t175 <= at_least(size36, 1.1754943508222875e-38)) | t220 | (size36 == inf)
    t222 = ~(t165 & (t37 == t37) & t221)
    t223 = convert(prior1, 64)
    t224 = convert(mean0, 64)
    t225 = convert(mean1, 64)
    t226 = convert(var0, 64)
    t227 = convert(var1, 64)
    t228 = convert(x, 64)
    return _gaussian_posterior_by_var0_double(t37, t222, t228, t224, t225, t226, t227, t223)


def _gaussian_posterior_by_var0_guarded(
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
    t4 = -0.5 * prior1
    t5 = x - mean1
    t6 = t5 * t5
    t7 = x - mean0
    t8 = t7 * t7
    t9 = t8 / var0
    t10 = t6 / var1 - t9 < 0.0
    t11 = var0 / var1
    t12 = sqrt(t11)
    t13 = var1 * t12
    t14 = 1.0 - prior1
    t15 = t13 * t14
    t16 = prior1 * var0
    t17 = where(t10, t15, t16)
    t18 = var0 * t5
    t19 = -t18
    t20 = var1 * t7
    t21 = t20 * t7
    t22 = muladd(t19, t5, t21)
    t23 = -t20
    t24 = t18 * t5
    t25 = muladd(t23, t7, t24)
    t26 = where(t10, t22, t25)
    t27 = -0.5 * t26
    t28 = t27 / var0
    t29 = t28 / var1
    t30 = times_exp(t17, t29)
    t31 = muladd(prior1, var0, t30)
    t32 = muladd(t13, t14, t30)
    t33 = where(t10, t31, t32)
    t34 = t4 / t33
    t35 = t34 * var1
    t36 = t35 / t33
    t37 = t36 * t12
    t38 = t37 * t14
    t39 = -1.0 + t9
    t40 = t38 * t39
    y = times_exp(t40, t29)
    t41 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t11)
    size2 = abs(var0)
    t42 = size2 == inf
    t43 = abs(var1) == inf
    t44 = var1 == 0.0
    t45 = (size < 9e+307) | t42 | t43 | t44
    t46 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t47 = var0 == 0.0
    t48 = (size < 2.2250738585072014e-308) & ~(t47 | t42 | t43)
    t49 = where(t48, var1.like(4.450147717014403e-308), 0.0)
    t50 = 8.97e-16 * t49 <= size
    t51 = where(size == inf, 0.0, abs(0.5 * (t49 / t12)))
    t52 = 8.97e-16 * t51 <= t12
    t53 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size3 = abs(t30)
    size4 = abs(t17)
    t54 = size4 == inf
    size5 = abs(t29)
    t55 = size5 == inf
    t56 = t29 < 0.0
    t57 = size5 < inf
    t58 = t41 & t45 & t46 & t50 & t52 & t53 & ((size3 < 9e+307) | t54 | t55)
    t59 = t19 * t5
    size6 = abs(t59)
    size7 = abs(t18)
    t60 = t5 == 0.0
    t61 = t47 | t60
    size8 = abs(t5)
    t62 = size8 == inf
    t63 = (size7 < 2.2250738585072014e-308) & ~(t61 | t42 | t62)
    size9 = abs(t5 * where(t63, mean1.like(4.450147717014403e-308), 0.0))
    t64 = size7 == inf
    t65 = ~(t61 | t60 | t64 | t62)
    t66 = (size6 < 2.2250738585072014e-308) & t65
    t67 = size9 + where(t66, mean1.like(4.450147717014403e-308), 0.0)
    size10 = abs(t21)
    size11 = abs(t20)
    t68 = t7 == 0.0
    t69 = t44 | t68
    size12 = abs(t7)
    t70 = size12 == inf
    t71 = (size11 < 2.2250738585072014e-308) & ~(t69 | t43 | t70)
    size13 = abs(t7 * where(t71, mean0.like(4.450147717014403e-308), 0.0))
    t72 = size11 == inf
    t73 = ~(t69 | t68 | t72 | t70)
    t74 = (size10 < 2.2250738585072014e-308) & t73
    t75 = size13 + where(t74, mean0.like(4.450147717014403e-308), 0.0)
    t76 = t23 * t7
    size14 = abs(t76)
    t77 = (size14 < 2.2250738585072014e-308) & t73
    t78 = size13 + where(t77, mean0.like(4.450147717014403e-308), 0.0)
    size15 = abs(t24)
    t79 = (size15 < 2.2250738585072014e-308) & t65
    t80 = size9 + where(t79, mean1.like(4.450147717014403e-308), 0.0)
    t81 = muladd(2.0, size14, t78) + muladd(2.0, size15, t80)
    t82 = -0.5 * where(t10, muladd(2.0, size6, t67) + muladd(2.0, size10, t75), t81)
    size16 = abs(t27)
    t83 = t26 == 0.0
    t84 = abs(t26) == inf
    t85 = (size16 < 2.2250738585072014e-308) & ~(t83 | t84)
    size17 = abs((abs(t82) + where(t85, var0.like(4.450147717014403e-308), 0.0)) / var0)
    size18 = abs(t28)
    t86 = size16 == inf
    t87 = (size18 < 2.2250738585072014e-308) & ~(t83 | t86 | t42)
    t88 = where(t42, 0.0, size17) + where(t87, var0.like(4.450147717014403e-308), 0.0)
    t89 = where(t43, 0.0, abs(t88 / var1))
    t90 = muladd(2.220446049250313e-16, t89, t29) < -3000.0
    t91 = (t89 <= 1110000000000000.0) | t90 | (t29 == -inf)
    t92 = ~t10
    size19 = abs(t13)
    t93 = t12 == inf
    size20 = abs(t15)
    t94 = size19 == inf
    size21 = abs(t14)
    t95 = size21 == inf
    t96 = ((size19 < 9e+307) | t43 | t93) & ((size20 < 9e+307) | t94 | t95)
    size22 = abs(t16)
    t97 = size3 == inf
    t98 = t92 | (t92 | t96) & ((abs(t31) < 9e+307) | (size22 == inf) | t97)
    t99 = t10 | t96 & ((abs(t32) < 9e+307) | (size20 == inf) | t97)
    size23 = abs(t34)
    size24 = abs(t4)
    t100 = size24 == inf
    size25 = abs(t33)
    t101 = size25 == inf
    t102 = t33 == 0.0
    t103 = t58 & (t56 & (size4 < inf) | t57) & t91 & t98 & t99
    t104 = t103 & ((size23 < 9e+307) | t100 | t101 | t102)
    t105 = prior1 == 0.0
    t106 = t105 | t47
    t107 = abs(prior1) == inf
    t108 = (size22 < 2.2250738585072014e-308) & ~(t106 | t107 | t42)
    t109 = where(t108, var0.like(4.450147717014403e-308), 0.0)
    t110 = t44 | t47
    t111 = (size19 < 2.2250738585072014e-308) & ~(t110 | t43 | t93)
    t112 = abs(var1 * t51) + where(t111, var0.like(4.450147717014403e-308), 0.0)
    t113 = t14 == 0.0
    t114 = (size20 < 2.2250738585072014e-308) & ~(t110 | t113 | t94 | t95)
    t115 = abs(t14 * t112) + where(t114, prior1.like(4.450147717014403e-308), 0.0)
    t116 = where(t54, 0.0, abs(times_exp(where(t10, t115, t109), t29)))
    t117 = where(t55, 0.0, abs(t30 * t89))
    t118 = (size3 < 2.2250738585072014e-308) & ~((t17 == 0.0) | t54 | t55)
    t119 = where(t118, prior1.like(4.450147717014403e-308), 0.0)
    t120 = t116 + t117 + t119
    t121 = where(t10, t109 + t120, t115 + t120)
    t122 = t104 & ((t33 != 0.0) | (times_sign(1.0, t33) > 0.0))
    size26 = abs(t35)
    t123 = size23 == inf
    size27 = abs(t36)
    t124 = size26 == inf
    t125 = t122 & (8.97e-16 * t121 <= size25) & ((size26 < 9e+307) | t123 | t43)
    size28 = abs(t37)
    t126 = size27 == inf
    t127 = t125 & ((size27 < 9e+307) | t124 | t101 | t102)
    t128 = (size24 < 2.2250738585072014e-308) & ~(t105 | t107)
    size29 = abs(where(t128, prior1.like(4.450147717014403e-308), 0.0) / t33)
    t129 = where(t101, 0.0, size29)
    t130 = t121 / t33
    t131 = (size23 < 2.2250738585072014e-308) & ~(t105 | t100 | t101)
    t132 = where(t131, var0.like(4.450147717014403e-308), 0.0)
    t133 = t105 | t44
    t134 = (size26 < 2.2250738585072014e-308) & ~(t133 | t123 | t43)
    t135 = where(t134, var0.like(4.450147717014403e-308), 0.0)
    t136 = (abs(var1 * (t129 + where(t101, 0.0, abs(t34 * t130)) + t132)) + t135) / t33
    t137 = (size27 < 2.2250738585072014e-308) & ~(t133 | t124 | t101)
    t138 = where(t137, var0.like(4.450147717014403e-308), 0.0)
    t139 = where(t101, 0.0, abs(t136)) + where(t101, 0.0, abs(t36 * t130)) + t138
    size30 = abs(t38)
    t140 = size28 == inf
    t141 = t127 & ((size28 < 9e+307) | t126 | t93) & (8.97e-16 * t139 <= size27)
    size31 = abs(x)
    t142 = size31 == inf
    t143 = (size12 < 9e+307) | t142 | (abs(mean0) == inf)
    t144 = (t8 < 9e+307) | t70
    size32 = abs(t9)
    t145 = t8 == inf
    t146 = (size32 < 9e+307) | t145 | t42 | t47
    size33 = abs(t39)
    t147 = size32 == inf
    t148 = t141 & ((size30 < 9e+307) | t140 | t95) & t143 & t144 & t146
    size34 = abs(t40)
    t149 = size30 == inf
    t150 = size33 == inf
    size35 = abs(t36 * t51)
    t151 = t133 | t47
    t152 = (size28 < 2.2250738585072014e-308) & ~(t151 | t126 | t93)
    t153 = where(t152, var0.like(4.450147717014403e-308), 0.0)
    t154 = t151 | t113
    t155 = (size30 < 2.2250738585072014e-308) & ~(t154 | t140 | t95)
    t156 = where(t155, var0.like(4.450147717014403e-308), 0.0)
    t157 = 8.97e-16 * (abs(t14 * (abs(t12 * t139) + size35 + t153)) + t156) <= size30
    t158 = ~(t68 | t70)
    t159 = (t8 < 2.2250738585072014e-308) & t158
    size36 = abs(where(t159, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t160 = (size32 < 2.2250738585072014e-308) & ~(t68 | t145 | t42)
    t161 = where(t160, var0.like(4.450147717014403e-308), 0.0)
    t162 = muladd(2.45, size32, where(t42, 0.0, size36) + t161)
    t163 = 8.97e-16 * t162
    t164 = t148 & ((size33 < 9e+307) | t147) & ((size34 < 9e+307) | t149 | t150) & t157
    t165 = (size8 < 9e+307) | t142 | (abs(mean1) == inf)
    t166 = t164 & (t163 <= size33) & t165 & ((size7 < 9e+307) | t42 | t62)
    t167 = ((size6 < 9e+307) | t64 | t62) & ((size10 < 9e+307) | t72 | t70)
    t168 = t92 | t167 & ((abs(t22) < 9e+307) | (size6 == inf) | (size10 == inf))
    t169 = ((size14 < 9e+307) | t72 | t70) & ((size15 < 9e+307) | t64 | t62)
    t170 = t10 | t169 & ((abs(t25) < 9e+307) | (size14 == inf) | (size15 == inf))
    t171 = t166 & ((size11 < 9e+307) | t43 | t70) & t168 & t170
    t172 = t171 & ((size16 < 9e+307) | t84) & ((size18 < 9e+307) | t86 | t42 | t47)
    size37 = abs(y)
    t173 = size34 == inf
    t174 = t172 & ((size5 < 9e+307) | (size18 == inf) | t43 | t44)
    t175 = t174 & ((size37 < 9e+307) | t173 | t55) & (t56 & (size34 < inf) | t57)
    t176 = t116 + muladd(1.73, where(t55, 0.0, abs(t30 * t29)), t117) + t119
    t177 = where(t10, t109 + t176, t115 + t176) / t33
    t178 = (abs(var1 * (t129 + where(t101, 0.0, abs(t34 * t177)) + t132)) + t135) / t33
    t179 = where(t101, 0.0, abs(t178)) + where(t101, 0.0, abs(t36 * t177)) + t138
    size38 = abs(t39 * (abs(t14 * (abs(t12 * t179) + size35 + t153)) + t156))
    t180 = (size34 < 2.2250738585072014e-308) & ~(t154 | t149 | t150)
    t181 = where(t180, var0.like(4.450147717014403e-308), 0.0)
    t182 = muladd(1.73, where(t55, 0.0, abs(y * t29)), where(t55, 0.0, abs(y * t89)))
    t183 = where(t173, 0.0, abs(times_exp(size38 + abs(t38 * t162) + t181, t29)))
    t184 = 0.0758 * (t183 + t182)
    t185 = x != 1.0
    t186 = var0 * x
    t187 = var1 * x
    t188 = muladd(t5, -t186, t19 * x) + muladd(t7, t187, t20 * x)
    t189 = where(t10, t188, muladd(t7, -t187, t23 * x) + muladd(t5, t186, t18 * x))
    t190 = -0.5 * t189 / var0 / var1
    t191 = t30 * t190 / t33
    t192 = t7 * x
    t193 = 2.0 * t192
    t194 = t193 / var0
    t195 = t14 * (t12 * (var1 * -(t34 * t191) / t33 - t36 * t191))
    size39 = abs(muladd(y, t190, times_exp(muladd(t39, t195, t38 * t194), t29)))
    t196 = mean0 != 1.0
    t197 = -mean0
    t198 = var1 * t197
    t199 = where(t10, muladd(t7, t198, t20 * t197), muladd(t7, -t198, t23 * t197))
    t200 = -0.5 * t199 / var0 / var1
    t201 = t30 * t200 / t33
    t202 = t7 * t197
    t203 = 2.0 * t202
    t204 = t203 / var0
    t205 = t14 * (t12 * (var1 * -(t34 * t201) / t33 - t36 * t201))
    size40 = abs(muladd(y, t200, times_exp(muladd(t39, t205, t38 * t204), t29)))
    t206 = mean1 != 1.0
    t207 = -mean1
    t208 = var0 * t207
    t209 = where(t10, muladd(t5, -t208, t19 * t207), muladd(t5, t208, t18 * t207))
    t210 = -0.5 * t209 / var0 / var1
    t211 = t30 * t210 / t33
    t212 = t39 * (t14 * (t12 * (var1 * -(t34 * t211) / t33 - t36 * t211)))
    t213 = where(t206, abs(muladd(y, t210, times_exp(t212, t29))), 0.0)
    t214 = var0 != 1.0
    t215 = (-0.5 * where(t10, t59, t24) / var0 - t28) / var1
    t216 = 0.5 * (t11 / t12)
    t217 = var1 * t216
    t218 = muladd(t30, t215, times_exp(where(t10, t14 * t217, t16), t29))
    t219 = where(t10, muladd(prior1, var0, t218), muladd(t14, t217, t218)) / t33
    t220 = -t9
    t221 = t14 * muladd(t12, var1 * -(t34 * t219) / t33 - t36 * t219, t36 * t216)
    size41 = abs(muladd(y, t215, times_exp(muladd(t39, t221, t38 * t220), t29)))
    t222 = where(t185, size39, 0.0) + where(t196, size40, 0.0) + t213
    t223 = var1 != 1.0
    t224 = -0.5 * where(t10, t21, t76) / var0 / var1 - t29
    t225 = -t11
    t226 = 0.5 * (t225 / t12)
    t227 = muladd(var1, t12, var1 * t226)
    t228 = muladd(t30, t224, times_exp(where(t10, t14 * t227, 0.0), t29))
    t229 = where(t10, t228, muladd(t14, t227, t228)) / t33
    t230 = muladd(t12, muladd(var1, -(t34 * t229), t35) / t33 - t36 * t229, t36 * t226)
    t231 = where(t223, abs(muladd(y, t224, times_exp(t39 * (t14 * t230), t29))), 0.0)
    t232 = prior1 != 1.0
    t233 = -prior1
    t234 = times_exp(where(t10, t13 * t233, t16), t29)
    t235 = where(t10, muladd(prior1, var0, t234), muladd(t13, t233, t234)) / t33
    t236 = t12 * (var1 * (t34 - t34 * t235) / t33 - t36 * t235)
    t237 = where(t232, abs(times_exp(t39 * muladd(t14, t236, t37 * t233), t29)), 0.0)
    t238 = t222 + where(t214, size41, 0.0) + t231 + t237
    t239 = (size21 >= 2.87e-14) | t113
    t240 = 2.87e-14 * size31
    t241 = (t240 <= size8) | t60
    t242 = (t240 <= size12) | t68
    t243 = (t184 <= t238) & (t238 < inf) & t239 & t241 & t242
    t244 = (t184 <= at_least(size37, 2.2250738585072014e-308)) | t243 | (size37 == inf)
    t245 = t3 & ~(t175 & (y == y) & t244)

    def rare() -> Lanes:
        t246 = 0.5 * t6
        t247 = t246 / var1
        t248 = -0.5 * t8
        t249 = t248 / var0
        t250 = t247 + t249
        u = exp(t250)
        t251 = u * t14
        t252 = 1.0 - t9
        t253 = t251 * t252
        t254 = 0.5 * t253
        t255 = t16 * t12
        t256 = prior1 * t12
        t257 = t251 / t256
        t258 = 1.0 + t257
        t259 = t258 * t258
        t260 = t255 * t259
        t261 = t254 / t260
        t262 = 0.5 * muladd(2.0, t5 * sum_error(x, t207, t5), product_error(t5, t5, t6))
        t263 = t247 * var1
        t264 = muladd(2.0, t7 * sum_error(x, t197, t7), product_error(t7, t7, t8))
        t265 = t249 * var0
        t266 = -0.5 * t264 / var0 + (t248 - t265 - product_error(t249, var0, t265)) / var0
        t267 = t262 / var1 + (t246 - t263 - product_error(t247, var1, t263)) / var1 + t266
        t268 = muladd(u, t267 + sum_error(t247, t249, t250), -u * log_excess(u, t250))
        t269 = muladd(t14, t268, u * sum_error(prior1.like(1.0), t233, t14))
        t270 = t269 + product_error(u, t14, t251)
        t271 = t9 * var0
        t272 = t264 / var0 + (t8 - t271 - product_error(t9, var0, t271)) / var0
        t273 = muladd(t252, t270, t251 * (sum_error(var0.like(1.0), t220, t252) - t272))
        t274 = t11 * var1
        t275 = t12 * t12
        t276 = (var0 - t274 - product_error(t11, var1, t274)) / var1 / t12
        t277 = (t11 - t275 - product_error(t12, t12, t275)) / (2.0 * t12)
        t278 = muladd(0.5, t276, t277)
        t279 = muladd(t12, product_error(prior1, var0, t16), t16 * t278)
        t280 = t257 * (muladd(prior1, t278, product_error(prior1, t12, t256)) / t256)
        t281 = t257 * t256
        t282 = t270 / t256 - t280 + (t251 - t281 - product_error(t257, t256, t281)) / t256
        t283 = t258 * (t282 + sum_error(prior1.like(1.0), t257, t258))
        t284 = t255 * muladd(2.0, t283, product_error(t258, t258, t259))
        t285 = muladd(t259, t279 + product_error(t16, t12, t255), t284)
        t286 = t261 * ((t285 + product_error(t255, t259, t260)) / t260)
        t287 = t261 * t260
        t288 = 0.5 * (t273 + product_error(t251, t252, t253)) / t260 - t286
        y2 = t261 + (t288 + (t254 - t287 - product_error(t261, t260, t287)) / t260)
        t289 = t41 & ((size22 >= 2.2250738585072014e-308) | t106)
        t290 = t289 & ((size22 >= 1.1830521861667747e-271) | (t16 == 0.0))
        t291 = t290 & ((size >= 2.2250738585072014e-308) | t47)
        t292 = t291 & ((size >= 1.1830521861667747e-271) | (t11 == 0.0))
        t293 = t12 == 0.0
        t294 = t292 & ((size2 >= 1.1830521861667747e-271) | t47)
        size42 = abs(t255)
        t295 = t106 | t47
        t296 = t294 & ((t12 >= 1.1830521861667747e-271) | t293)
        t297 = t296 & ((size42 >= 2.2250738585072014e-308) | t295)
        size43 = abs(t256)
        t298 = t297 & ((size42 >= 1.1830521861667747e-271) | (t255 == 0.0))
        t299 = t298 & ((size43 >= 2.2250738585072014e-308) | t106)
        t300 = t299 & ((size43 >= 1.1830521861667747e-271) | (t256 == 0.0))
        t301 = t300 & ((t6 >= 2.2250738585072014e-308) | t60)
        t302 = t301 & ((t6 >= 1.1830521861667747e-271) | (t6 == 0.0))
        t303 = (t246 >= 1.1830521861667747e-271) | (t246 == 0.0)
        size44 = abs(t247)
        t304 = t302 & ((t246 >= 2.2250738585072014e-308) | t60) & t303
        t305 = t304 & ((size44 >= 1.1830521861667747e-271) | (t247 == 0.0))
        t306 = t305 & ((t8 >= 2.2250738585072014e-308) | t68)
        size45 = abs(t248)
        t307 = t306 & ((t8 >= 1.1830521861667747e-271) | (t8 == 0.0))
        t308 = (size45 >= 1.1830521861667747e-271) | (t248 == 0.0)
        size46 = abs(t249)
        t309 = t307 & ((size45 >= 2.2250738585072014e-308) | t68) & t308
        t310 = t309 & ((size46 >= 1.1830521861667747e-271) | (t249 == 0.0))
        t311 = muladd(2.45, size44, 2.45 * size46)
        t312 = (t311 <= 2080000.0) | (muladd(2.220446049250313e-16, t311, t250) < -3000.0)
        t313 = t310 & ((u >= 1.1830521861667747e-271) | (u == 0.0))
        size47 = abs(t251)
        t314 = (size47 >= 2.2250738585072014e-308) | t113
        t315 = (size47 >= 1.1830521861667747e-271) | (t251 == 0.0)
        t316 = t313 & (t312 | (t250 == -inf)) & t314 & t315
        t317 = t316 & ((size32 >= 2.2250738585072014e-308) | t68)
        size48 = abs(t253)
        t318 = t317 & ((size32 >= 1.1830521861667747e-271) | (t9 == 0.0))
        t319 = t318 & ((size48 >= 2.2250738585072014e-308) | t113)
        size49 = abs(u * t311)
        size50 = abs(t14 * size49)
        t320 = t319 & ((size48 >= 1.1830521861667747e-271) | (t253 == 0.0))
        size51 = abs(t252)
        size52 = abs(t254)
        t321 = t320 & (4.82e-07 * size50 <= size47) & (1.18e-06 * size32 <= size51)
        t322 = t321 & ((size52 >= 2.2250738585072014e-308) | t113)
        t323 = t322 & ((size52 >= 1.1830521861667747e-271) | (t254 == 0.0))
        size53 = abs(size50 / t256)
        t324 = t323 & ((abs(t257) >= 1.1830521861667747e-271) | (t257 == 0.0))
        size54 = abs(t260)
        t325 = (size54 >= 2.2250738585072014e-308) | t295
        t326 = (size54 >= 1.1830521861667747e-271) | (t260 == 0.0)
        size55 = abs(t261)
        t327 = t324 & (4.82e-07 * size53 <= abs(t258)) & t325 & t326
        t328 = t327 & ((size55 >= 1.1830521861667747e-271) | (t261 == 0.0))
        size56 = abs(u * t250)
        size57 = abs(t14 * (size49 + size56))
        size58 = abs(t261 * (abs(t255 * abs(2.0 * (t258 * abs(size57 / t256)))) / t260))
        size59 = abs(0.5 * (abs(t252 * size57) + abs(t251 * (2.45 * size32))) / t260)
        t329 = t328 & (4.82e-07 * abs(t255 * abs(2.0 * (t258 * size53))) <= size54)
        t330 = muladd(0.000977, size56, abs(u * muladd(0.00239, size44, 0.00239 * size46)))
        size60 = abs(t14 * t330)
        t331 = 1.0 / t260
        t332 = 1.0 / t256
        size61 = abs(0.5 * (abs(t252 * size60) + abs(t251 * (0.00239 * size32))) * t331)
        size62 = abs(t261 * (abs(t255 * abs(2.0 * (t258 * abs(size60 * t332)))) * t331))
        t333 = 0.0703 * (size61 + size62)
        t334 = 1.0 / var1
        t335 = 1.0 / var0
        t336 = t14 * (u * (t5 * x * t334 + -1.0 * t192 * t335))
        t337 = 0.5 * muladd(t252, t336, t251 * -(t193 * t335)) * t331
        size63 = abs(t337 - t261 * (t255 * (2.0 * (t258 * (t336 * t332))) * t331))
        t338 = t14 * (u * (-1.0 * t202 * t335))
        t339 = 0.5 * muladd(t252, t338, t251 * -(t203 * t335)) * t331
        size64 = abs(t339 - t261 * (t255 * (2.0 * (t258 * (t338 * t332))) * t331))
        t340 = t14 * (u * (t5 * t207 * t334))
        t341 = t261 * (t255 * (2.0 * (t258 * (t340 * t332))) * t331)
        t342 = where(t206, abs(0.5 * (t252 * t340) * t331 - t341), 0.0)
        t343 = t14 * (u * -t249)
        t344 = 1.0 / t12
        t345 = 0.5 * (t11 * t344)
        t346 = t255 * (2.0 * (t258 * (t343 * t332 - t257 * (prior1 * t345 * t332))))
        t347 = t261 * (muladd(t259, muladd(t16, t12, t16 * t345), t346) * t331)
        t348 = where(t214, abs(0.5 * muladd(t252, t343, t251 * t9) * t331 - t347), 0.0)
        t349 = t14 * (u * -t247)
        t350 = 0.5 * (t225 * t344)
        t351 = t255 * (2.0 * (t258 * (t349 * t332 - t257 * (prior1 * t350 * t332))))
        t352 = 0.5 * (t252 * t349) * t331 - t261 * (muladd(t259, t16 * t350, t351) * t331)
        t353 = where(t185, size63, 0.0) + where(t196, size64, 0.0) + t342 + t348
        t354 = u * t233
        t355 = muladd(t255, t259, t255 * (2.0 * (t258 * (t354 * t332 - t257)))) * t331
        t356 = where(t232, abs(0.5 * (t252 * t354) * t331 - t261 * t355), 0.0)
        t357 = t353 + where(t223, abs(t352), 0.0) + t356
        t358 = (t333 <= size55) | (t333 <= t357) & (t357 < inf) & t241 & t242 & t239
        t359 = t329 & (1.88e-09 * (size59 + size58) <= size55) & t358
        t360 = size43 + abs(t250) + size54 + size55 < 9e+307
        t361 = t245 & ~(t359 & (u >= 2.2250738585072014e-308) & t360 & (abs(y2) < inf))

        def rare2() -> Lanes:
            t362 = 0.5 * t14
            t363 = t362 / prior1
            t364 = t363 * t252
            t365 = t364 / var0
            t366 = t365 / t12
            t367 = t14 / prior1
            t368 = t367 / t12
            t369 = -0.5 * t5
            t370 = t369 / var1
            t371 = 0.5 * t7
            t372 = t371 / var0
            t373 = t372 * t7
            t374 = muladd(t370, t5, t373)
            u2 = exp(t374)
            t375 = t368 + u2
            t376 = t366 / t375
            t377 = t376 / t375
            t378 = times_exp(t377, t374)
            size65 = abs(t363)
            size66 = abs(t362)
            t379 = size66 == inf
            t380 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
            t381 = t113 | t95
            t382 = (size66 < 2.2250738585072014e-308) & ~t381
            size67 = abs(where(t382, prior1.like(4.450147717014403e-308), 0.0) / prior1)
            t383 = (size65 < 2.2250738585072014e-308) & ~(t113 | t379 | t107)
            t384 = where(t383, prior1.like(4.450147717014403e-308), 0.0)
            t385 = where(t107, 0.0, size67) + t384
            t386 = t41 & ((size65 < 9e+307) | t379 | t107 | t105) & t380 & t53
            t387 = t386 & (8.97e-16 * t385 <= size65) & t45 & t46 & t50
            size68 = abs(t367)
            t388 = t387 & ((t12 != 0.0) | (times_sign(1.0, t12) > 0.0)) & t52
            size69 = abs(t368)
            t389 = size68 == inf
            t390 = t388 & ((size68 < 9e+307) | t95 | t107 | t105)
            t391 = t390 & ((size69 < 9e+307) | t389 | t93 | t293) & t143 & t144 & t146
            size70 = abs(t364)
            t392 = size65 == inf
            t393 = size51 == inf
            t394 = t391 & ((size51 < 9e+307) | t147) & ((size70 < 9e+307) | t392 | t393)
            size71 = abs(t365)
            t395 = size70 == inf
            size72 = abs(t366)
            t396 = size71 == inf
            t397 = t394 & (t163 <= size51) & ((size71 < 9e+307) | t395 | t42 | t47)
            size73 = abs(t369)
            t398 = t397 & ((size72 < 9e+307) | t396 | t93 | t293) & t165
            size74 = abs(t370)
            t399 = size73 == inf
            size75 = abs(t370 * t5)
            t400 = t398 & ((size73 < 9e+307) | t62) & ((size74 < 9e+307) | t399 | t43 | t44)
            size76 = abs(t371)
            t401 = t400 & ((size75 < 9e+307) | (size74 == inf) | t62)
            size77 = abs(t372)
            t402 = size76 == inf
            size78 = abs(t373)
            t403 = t401 & ((size76 < 9e+307) | t70) & ((size77 < 9e+307) | t402 | t42 | t47)
            size79 = abs(t374)
            t404 = (size79 < 9e+307) | (size75 == inf) | (size78 == inf)
            t405 = size79 == inf
            t406 = t403 & ((size78 < 9e+307) | (size77 == inf) | t70) & t404
            t407 = (size73 < 2.2250738585072014e-308) & ~(t60 | t62)
            size80 = abs(where(t407, mean1.like(4.450147717014403e-308), 0.0) / var1)
            t408 = (size74 < 2.2250738585072014e-308) & ~(t60 | t399 | t43)
            t409 = where(t408, var1.like(4.450147717014403e-308), 0.0)
            t410 = (size76 < 2.2250738585072014e-308) & t158
            size81 = abs(where(t410, mean0.like(4.450147717014403e-308), 0.0) / var0)
            t411 = (size77 < 2.2250738585072014e-308) & ~(t68 | t402 | t42)
            t412 = where(t411, var0.like(4.450147717014403e-308), 0.0)
            t413 = muladd(2.0, size75, abs(t5 * (where(t43, 0.0, size80) + t409)))
            t414 = t413 + muladd(2.0, size78, abs(t7 * (where(t42, 0.0, size81) + t412)))
            t415 = muladd(2.220446049250313e-16, t414, t374) < -3000.0
            t416 = (t414 <= 1110000000000000.0) | t415 | (t374 == -inf)
            size82 = abs(t375)
            t417 = (size82 < 9e+307) | (size69 == inf) | (u2 == inf)
            size83 = abs(t376)
            t418 = size72 == inf
            t419 = size82 == inf
            t420 = t375 == 0.0
            t421 = t406 & ((u2 < 9e+307) | t405) & t416 & t417
            t422 = t421 & ((size83 < 9e+307) | t418 | t419 | t420)
            t423 = (size68 < 2.2250738585072014e-308) & ~(t381 | t107)
            size84 = abs(where(t423, prior1.like(4.450147717014403e-308), 0.0) / t12)
            t424 = t51 / t12
            t425 = (size69 < 2.2250738585072014e-308) & ~(t113 | t389 | t93)
            t426 = where(t93, 0.0, size84) + where(t93, 0.0, abs(t368 * t424))
            t427 = t426 + where(t425, var1.like(4.450147717014403e-308), 0.0)
            t428 = where(t405, 0.0, abs(u2 * t414))
            t429 = (u2 < 2.2250738585072014e-308) & ~t405
            t430 = where(t429, var0.like(4.450147717014403e-308), 0.0)
            t431 = t422 & ((t375 != 0.0) | (times_sign(1.0, t375) > 0.0))
            size85 = abs(t377)
            t432 = size83 == inf
            t433 = t431 & (8.97e-16 * (t427 + (t428 + t430)) <= size82)
            size86 = abs(t378)
            t434 = size85 == inf
            t435 = t433 & ((size85 < 9e+307) | t432 | t419 | t420)
            t436 = (t374 < 0.0) & (size85 < inf) | (size79 < inf)
            t437 = (size70 < 2.2250738585072014e-308) & ~(t113 | t392 | t393)
            t438 = where(t437, var0.like(4.450147717014403e-308), 0.0)
            t439 = (size71 < 2.2250738585072014e-308) & ~(t113 | t395 | t42)
            t440 = where(t42, 0.0, abs((abs(t252 * t385) + abs(t363 * t162) + t438) / var0))
            size87 = abs((t440 + where(t439, var0.like(4.450147717014403e-308), 0.0)) / t12)
            t441 = (size72 < 2.2250738585072014e-308) & ~(t113 | t396 | t93)
            t442 = where(t93, 0.0, size87) + where(t93, 0.0, abs(t366 * t424))
            size88 = abs((t442 + where(t441, var1.like(4.450147717014403e-308), 0.0)) / t375)
            t443 = (t427 + (t428 + where(t405, 0.0, abs(u2 * t374)) + t430)) / t375
            t444 = (size83 < 2.2250738585072014e-308) & ~(t113 | t418 | t419)
            t445 = where(t419, 0.0, size88) + where(t419, 0.0, abs(t376 * t443))
            size89 = abs((t445 + where(t444, mean1.like(4.450147717014403e-308), 0.0)) / t375)
            t446 = (size85 < 2.2250738585072014e-308) & ~(t113 | t432 | t419)
            t447 = where(t419, 0.0, size89) + where(t419, 0.0, abs(t377 * t443))
            t448 = times_exp(t447 + where(t446, mean1.like(4.450147717014403e-308), 0.0), t374)
            t449 = where(t405, 0.0, abs(t378 * t414)) + where(t405, 0.0, abs(t378 * t374))
            t450 = 0.0744 * (where(t434, 0.0, abs(t448)) + t449)
            t451 = muladd(t5, -0.5 * x / var1, t370 * x) + muladd(t7, 0.5 * x / var0, t372 * x)
            t452 = u2 * t451 / t375
            t453 = (t363 * -t194 / var0 / t12 / t375 - t376 * t452) / t375 - t377 * t452
            t454 = muladd(t7, -0.5 * mean0 / var0, t372 * t197)
            t455 = u2 * t454 / t375
            t456 = (t363 * -t204 / var0 / t12 / t375 - t376 * t455) / t375 - t377 * t455
            t457 = where(t185, abs(muladd(t378, t451, times_exp(t453, t374))), 0.0)
            t458 = muladd(t5, 0.5 * mean1 / var1, t370 * t207)
            t459 = u2 * t458 / t375
            t460 = muladd(t378, t458, times_exp(-(t376 * t459) / t375 - t377 * t459, t374))
            t461 = t457 + where(t196, abs(muladd(t378, t454, times_exp(t456, t374))), 0.0)
            t462 = t7 * -t372
            t463 = t216 / t12
            t464 = muladd(u2, t462, -(t368 * t463)) / t375
            t465 = ((t363 * t9 / var0 - t365) / t12 - t366 * t463) / t375 - t376 * t464
            size90 = abs(muladd(t378, t462, times_exp(t465 / t375 - t377 * t464, t374)))
            t466 = t5 * -t370
            t467 = t226 / t12
            t468 = muladd(u2, t466, -(t368 * t467)) / t375
            t469 = times_exp((-(t366 * t467) / t375 - t376 * t468) / t375 - t377 * t468, t374)
            t470 = t461 + where(t206, abs(t460), 0.0) + where(t214, size90, 0.0)
            t471 = (t233 / prior1 - t367) / t12 / t375
            t472 = (t252 * (t4 / prior1 - t363) / var0 / t12 / t375 - t376 * t471) / t375
            t473 = where(t232, abs(times_exp(t472 - t377 * t471, t374)), 0.0)
            t474 = t470 + where(t223, abs(muladd(t378, t466, t469)), 0.0) + t473
            t475 = (t450 <= t474) & (t474 < inf) & t239 & t242 & t241
            t476 = (t450 <= at_least(size86, 2.2250738585072014e-308)) | t475 | (size86 == inf)
            t477 = ~(t435 & ((size86 < 9e+307) | t434 | t405) & t436 & (t378 == t378) & t476)
            t478 = t361 & t477
            return _gaussian_posterior_by_var0_slow(t378, t478, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t361, rare2)

    return where(t3, patch(y, t245, rare), nan)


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
    t3 = intervals.constant(x, -0.5)
    t4 = x - mean0
    t5 = t4 * t4
    t6 = intervals.exp(t * (t2 * t2) / var1 + t3 * t5 / var0)
    t7 = intervals.constant(x, 1.0)
    t8 = t7 - prior1
    t9 = intervals.sqrt(var0 / var1)
    t10 = t7 + t6 * t8 / (prior1 * t9)
    t11 = t10 * t10
    y = t * t6 * t8 * (t7 - t5 / var0) / (prior1 * var0 * t9 * t11)

    def rare() -> intervals.Interval:
        t12 = mean0 * mean0 - var0 + x * x + intervals.constant(x, -2.0) * mean0 * x
        return t3 * t6 * t8 * t12 / (prior1 * (var0 * var0) * t9 * t11)

    t13 = intervals.constant(x, 0.0)
    t14 = (var0 >= t13) & (var1 >= t13) & (prior1 >= t13) & (prior1 <= t7)
    return intervals.within(intervals.otherwise(y, rare), t14)


_gaussian_posterior_by_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_var0_exact = LastResort(f"{__name__}:a61b5f532373dc9557d5.exact")
_gaussian_posterior_by_var0_slow = Deferred(
    f"{__name__}:a61b5f532373dc9557d5.slow",
    intervals.extended(_gaussian_posterior_by_var0_enclosure, _gaussian_posterior_by_var0_ends, _gaussian_posterior_by_var0_exact),
)
_gaussian_posterior_by_var0_rare = Deferred(
    f"{__name__}:a61b5f532373dc9557d5.rare",
    _gaussian_posterior_by_var0_guarded,
)
_gaussian_posterior_by_var0_double = Deferred(
    f"{__name__}:a61b5f532373dc9557d5.double",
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
    t6 = t5 * t5
    t7 = t4 - t6 / var0 < 0.0
    t8 = var0 / var1
    t9 = sqrt(t8)
    t10 = var1 * t9
    t11 = 1.0 - prior1
    t12 = t10 * t11
    t13 = prior1 * var0
    t14 = where(t7, t12, t13)
    t15 = var0 * t2
    t16 = -t15
    t17 = var1 * t5
    t18 = t17 * t5
    t19 = -t17
    t20 = t15 * t2
    t21 = where(t7, muladd(t16, t2, t18), muladd(t19, t5, t20))
    t22 = -0.5 * t21
    t23 = t22 / var0
    t24 = t23 / var1
    t25 = times_exp(t14, t24)
    t26 = where(t7, muladd(prior1, var0, t25), muladd(t10, t11, t25))
    t27 = t / t26
    t28 = t27 * var0
    t29 = t28 / t26
    t30 = t29 * t9
    t31 = t30 * t11
    t32 = -1.0 + t4
    t33 = t31 * t32
    t34 = times_exp(t33, t24)
    t35 = prior1 == 0.0
    t36 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t37 = var0 == 0.0
    t38 = t36 & ((abs(t) >= 2.2250738585072014e-308) | t35)
    t39 = (abs(t25) >= 2.2250738585072014e-308) | (t14 == 0.0)
    t40 = t24 < 0.0
    size = abs(t24)
    t41 = size < inf
    t42 = t38 & ((abs(t8) >= 2.2250738585072014e-308) | t37) & t39
    t43 = t16 * t2
    size2 = abs(t43)
    size3 = abs(t18)
    t44 = muladd(2.0, size2, 2.0 * size3)
    t45 = t19 * t5
    size4 = abs(t45)
    size5 = abs(t20)
    t46 = muladd(2.0, size4, 2.0 * size5)
    size6 = abs(abs(abs(-0.5 * where(t7, t44, t46)) / var0) / var1)
    t47 = muladd(2.220446049250313e-16, size6, t24) < -3000.0
    t48 = (size6 <= 1110000000000000.0) | t47 | (t24 == -inf)
    t49 = ~t7
    t50 = t35 | t37
    t51 = (abs(t13) >= 2.2250738585072014e-308) | t50
    t52 = var1 == 0.0
    t53 = t52 | t37
    t54 = t11 == 0.0
    t55 = (abs(t12) >= 2.2250738585072014e-308) | (t53 | t54)
    t56 = ((abs(t10) >= 2.2250738585072014e-308) | t53) & t55
    t57 = t42 & (t40 & (abs(t14) < inf) | t41) & t48 & (t49 | t51 & (t49 | t56))
    t58 = (abs(t27) >= 2.2250738585072014e-308) | t35
    size7 = abs(t25 * size6)
    size8 = abs(t26)
    t59 = t57 & (t7 | t56 & (t7 | t51)) & t58 & (8.97e-16 * size7 <= size8)
    t60 = t59 & ((abs(t28) >= 2.2250738585072014e-308) | t50)
    t61 = t50 | t37
    t62 = t60 & ((abs(t29) >= 2.2250738585072014e-308) | t50)
    size9 = abs(t31)
    t63 = t61 | t54
    t64 = t62 & ((abs(t30) >= 2.2250738585072014e-308) | t61)
    t65 = t2 == 0.0
    t66 = t64 & ((size9 >= 2.2250738585072014e-308) | t63)
    size10 = abs(t4)
    t67 = t66 & ((t3 >= 2.2250738585072014e-308) | t65)
    size11 = abs(t33)
    t68 = t67 & ((size10 >= 2.2250738585072014e-308) | t65)
    t69 = size7 / t26
    size12 = abs(t11 * (t9 * (abs(abs(var0 * abs(t27 * t69)) / t26) + abs(t29 * t69))))
    t70 = t68 & ((size11 >= 2.2250738585072014e-308) | t63)
    t71 = t37 | t65
    t72 = t70 & (8.97e-16 * size12 <= size9) & (2.2e-15 * size10 <= abs(t32))
    t73 = t5 == 0.0
    t74 = t52 | t73
    t75 = t72 & ((abs(t15) >= 2.2250738585072014e-308) | t71)
    t76 = t71 | t65
    t77 = t74 | t73
    t78 = (size2 >= 2.2250738585072014e-308) | t76
    t79 = t49 | t78 & ((size3 >= 2.2250738585072014e-308) | t77)
    t80 = (size4 >= 2.2250738585072014e-308) | t77
    t81 = t75 & ((abs(t17) >= 2.2250738585072014e-308) | t74) & t79
    t82 = t21 == 0.0
    t83 = t81 & (t7 | t80 & ((size5 >= 2.2250738585072014e-308) | t76))
    t84 = t83 & ((abs(t22) >= 2.2250738585072014e-308) | t82)
    t85 = t84 & ((abs(t23) >= 2.2250738585072014e-308) | t82)
    t86 = 1.0 / var0
    t87 = t4 - t6 * t86 < 0.0
    t88 = 1.0 / var1
    size13 = abs(abs(abs(-0.5 * where(t87, t44, t46)) * t86) * t88)
    t89 = 1.0 / t26
    t90 = muladd(1.73, abs(t25 * t24), abs(t25 * size13)) * t89
    size14 = abs(t11 * (t9 * (abs(abs(var0 * abs(t27 * t90)) * t89) + abs(t29 * t90))))
    size15 = abs(times_exp(abs(t32 * size14) + abs(t31 * (2.45 * size10)), t24))
    t91 = 0.0758 * (size15 + muladd(1.73, abs(t34 * t24), abs(t34 * size13)))
    size16 = abs(t34)
    t92 = var0 * x
    t93 = var1 * x
    t94 = muladd(t2, -t92, t16 * x) + muladd(t5, t93, t17 * x)
    t95 = -0.5 * where(t87, t94, muladd(t5, -t93, t19 * x) + muladd(t2, t92, t15 * x))
    t96 = t95 * t86 * t88
    t97 = t25 * t96 * t89
    t98 = t11 * (t9 * (var0 * -(t27 * t97) * t89 - t29 * t97))
    t99 = times_exp(muladd(t32, t98, t31 * (2.0 * (t2 * x) * t88)), t24)
    t100 = -mean0
    t101 = var1 * t100
    t102 = where(t87, muladd(t5, t101, t17 * t100), muladd(t5, -t101, t19 * t100))
    t103 = -0.5 * t102 * t86 * t88
    t104 = t25 * t103 * t89
    t105 = t32 * (t11 * (t9 * (var0 * -(t27 * t104) * t89 - t29 * t104)))
    t106 = where(mean0 != 1.0, abs(muladd(t34, t103, times_exp(t105, t24))), 0.0)
    t107 = -mean1
    t108 = var0 * t107
    t109 = where(t87, muladd(t2, -t108, t16 * t107), muladd(t2, t108, t15 * t107))
    t110 = -0.5 * t109 * t86 * t88
    t111 = t25 * t110 * t89
    t112 = t11 * (t9 * (var0 * -(t27 * t111) * t89 - t29 * t111))
    t113 = times_exp(muladd(t32, t112, t31 * (2.0 * (t2 * t107) * t88)), t24)
    t114 = where(x != 1.0, abs(muladd(t34, t96, t99)), 0.0) + t106
    t115 = (-0.5 * where(t87, t43, t20) * t86 - t23) * t88
    t116 = 1.0 / t9
    t117 = 0.5 * (t8 * t116)
    t118 = var1 * t117
    t119 = muladd(t25, t115, times_exp(where(t87, t11 * t118, t13), t24))
    t120 = where(t87, muladd(prior1, var0, t119), muladd(t11, t118, t119)) * t89
    t121 = muladd(t9, muladd(var0, -(t27 * t120), t28) * t89 - t29 * t120, t29 * t117)
    size17 = abs(muladd(t34, t115, times_exp(t32 * (t11 * t121), t24)))
    t122 = t114 + where(mean1 != 1.0, abs(muladd(t34, t110, t113)), 0.0)
    t123 = -0.5 * where(t87, t18, t45) * t86 * t88 - t24
    t124 = 0.5 * (-t8 * t116)
    t125 = muladd(var1, t9, var1 * t124)
    t126 = muladd(t25, t123, times_exp(where(t87, t11 * t125, 0.0), t24))
    t127 = where(t87, t126, muladd(t11, t125, t126)) * t89
    t128 = t11 * muladd(t9, var0 * -(t27 * t127) * t89 - t29 * t127, t29 * t124)
    size18 = abs(muladd(t34, t123, times_exp(muladd(t32, t128, t31 * -t4), t24)))
    t129 = -prior1
    t130 = times_exp(where(t87, t10 * t129, t13), t24)
    t131 = where(t87, muladd(prior1, var0, t130), muladd(t10, t129, t130)) * t89
    t132 = muladd(t11, t9 * (var0 * (t27 - t27 * t131) * t89 - t29 * t131), t30 * t129)
    t133 = t122 + where(var0 != 1.0, size17, 0.0) + where(var1 != 1.0, size18, 0.0)
    t134 = t133 + where(prior1 != 1.0, abs(times_exp(t32 * t132, t24)), 0.0)
    t135 = 2.87e-14 * abs(x)
    t136 = (t91 <= t134) & (t134 < inf) & ((abs(t11) >= 2.87e-14) | t54)
    t137 = t136 & ((t135 <= abs(t2)) | t65) & ((t135 <= abs(t5)) | t73)
    t138 = t85 & (t40 & (size11 < inf) | t41) & ((t91 <= size16) | t137)
    t139 = ~(t138 & (size + size8 + size16 < 9e+307))
    return _gaussian_posterior_by_var1_rare(t34, t139, x, mean0, mean1, var0, var1, prior1)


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
    t = (x == x) & (mean0 == mean0) & (mean1 == mean1) & (var0 == var0)
    t2 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t3 = t & (var1 == var1) & (prior1 == prior1) & t2
    t4 = 0.5 * prior1
    t5 = x - mean1
    t6 = t5 * t5
    t7 = t6 / var1
    t8 = x - mean0
    t9 = t8 * t8
    t10 = t7 - t9 / var0 < 0.0
    t11 = var0 / var1
    t12 = sqrt(t11)
    t13 = var1 * t12
    t14 = 1.0 - prior1
    t15 = t13 * t14
    t16 = prior1 * var0
    t17 = where(t10, t15, t16)
    t18 = var0 * t5
    t19 = -t18
    t20 = var1 * t8
    t21 = t20 * t8
    t22 = muladd(t19, t5, t21)
    t23 = -t20
    t24 = t18 * t5
    t25 = muladd(t23, t8, t24)
    t26 = where(t10, t22, t25)
    t27 = -0.5 * t26
    t28 = t27 / var0
    t29 = t28 / var1
    t30 = times_exp(t17, t29)
    t31 = muladd(prior1, var0, t30)
    t32 = muladd(t13, t14, t30)
    t33 = where(t10, t31, t32)
    t34 = t4 / t33
    t35 = t34 * var0
    t36 = t35 / t33
    t37 = t36 * t12
    t38 = t37 * t14
    t39 = -1.0 + t7
    t40 = t38 * t39
    y = times_exp(t40, t29)
    t41 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t11)
    size2 = abs(var0)
    t42 = size2 == inf
    t43 = abs(var1) == inf
    t44 = var1 == 0.0
    t45 = (size < 9e+307) | t42 | t43 | t44
    t46 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t47 = var0 == 0.0
    t48 = (size < 2.2250738585072014e-308) & ~(t47 | t42 | t43)
    t49 = where(t48, var1.like(4.450147717014403e-308), 0.0)
    t50 = 8.97e-16 * t49 <= size
    t51 = where(size == inf, 0.0, abs(0.5 * (t49 / t12)))
    t52 = 8.97e-16 * t51 <= t12
    t53 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size3 = abs(t30)
    size4 = abs(t17)
    t54 = size4 == inf
    size5 = abs(t29)
    t55 = size5 == inf
    t56 = t29 < 0.0
    t57 = size5 < inf
    t58 = t41 & t45 & t46 & t50 & t52 & t53 & ((size3 < 9e+307) | t54 | t55)
    t59 = t19 * t5
    size6 = abs(t59)
    size7 = abs(t18)
    t60 = t5 == 0.0
    t61 = t47 | t60
    size8 = abs(t5)
    t62 = size8 == inf
    t63 = (size7 < 2.2250738585072014e-308) & ~(t61 | t42 | t62)
    size9 = abs(t5 * where(t63, mean1.like(4.450147717014403e-308), 0.0))
    t64 = size7 == inf
    t65 = ~(t61 | t60 | t64 | t62)
    t66 = (size6 < 2.2250738585072014e-308) & t65
    t67 = size9 + where(t66, mean1.like(4.450147717014403e-308), 0.0)
    size10 = abs(t21)
    size11 = abs(t20)
    t68 = t8 == 0.0
    t69 = t44 | t68
    size12 = abs(t8)
    t70 = size12 == inf
    t71 = (size11 < 2.2250738585072014e-308) & ~(t69 | t43 | t70)
    size13 = abs(t8 * where(t71, mean0.like(4.450147717014403e-308), 0.0))
    t72 = size11 == inf
    t73 = ~(t69 | t68 | t72 | t70)
    t74 = (size10 < 2.2250738585072014e-308) & t73
    t75 = size13 + where(t74, mean0.like(4.450147717014403e-308), 0.0)
    t76 = t23 * t8
    size14 = abs(t76)
    t77 = (size14 < 2.2250738585072014e-308) & t73
    t78 = size13 + where(t77, mean0.like(4.450147717014403e-308), 0.0)
    size15 = abs(t24)
    t79 = (size15 < 2.2250738585072014e-308) & t65
    t80 = size9 + where(t79, mean1.like(4.450147717014403e-308), 0.0)
    t81 = muladd(2.0, size14, t78) + muladd(2.0, size15, t80)
    t82 = -0.5 * where(t10, muladd(2.0, size6, t67) + muladd(2.0, size10, t75), t81)
    size16 = abs(t27)
    t83 = t26 == 0.0
    t84 = abs(t26) == inf
    t85 = (size16 < 2.2250738585072014e-308) & ~(t83 | t84)
    size17 = abs((abs(t82) + where(t85, var0.like(4.450147717014403e-308), 0.0)) / var0)
    size18 = abs(t28)
    t86 = size16 == inf
    t87 = (size18 < 2.2250738585072014e-308) & ~(t83 | t86 | t42)
    t88 = where(t42, 0.0, size17) + where(t87, var0.like(4.450147717014403e-308), 0.0)
    t89 = where(t43, 0.0, abs(t88 / var1))
    t90 = muladd(2.220446049250313e-16, t89, t29) < -3000.0
    t91 = (t89 <= 1110000000000000.0) | t90 | (t29 == -inf)
    t92 = ~t10
    size19 = abs(t13)
    t93 = t12 == inf
    size20 = abs(t15)
    t94 = size19 == inf
    size21 = abs(t14)
    t95 = size21 == inf
    t96 = ((size19 < 9e+307) | t43 | t93) & ((size20 < 9e+307) | t94 | t95)
    size22 = abs(t16)
    t97 = size3 == inf
    t98 = t92 | (t92 | t96) & ((abs(t31) < 9e+307) | (size22 == inf) | t97)
    t99 = t10 | t96 & ((abs(t32) < 9e+307) | (size20 == inf) | t97)
    size23 = abs(t34)
    size24 = abs(t4)
    t100 = size24 == inf
    size25 = abs(t33)
    t101 = size25 == inf
    t102 = t33 == 0.0
    t103 = t58 & (t56 & (size4 < inf) | t57) & t91 & t98 & t99
    t104 = t103 & ((size23 < 9e+307) | t100 | t101 | t102)
    t105 = prior1 == 0.0
    t106 = t105 | t47
    t107 = abs(prior1) == inf
    t108 = (size22 < 2.2250738585072014e-308) & ~(t106 | t107 | t42)
    t109 = where(t108, var0.like(4.450147717014403e-308), 0.0)
    t110 = t44 | t47
    t111 = (size19 < 2.2250738585072014e-308) & ~(t110 | t43 | t93)
    t112 = abs(var1 * t51) + where(t111, var0.like(4.450147717014403e-308), 0.0)
    t113 = t14 == 0.0
    t114 = (size20 < 2.2250738585072014e-308) & ~(t110 | t113 | t94 | t95)
    t115 = abs(t14 * t112) + where(t114, prior1.like(4.450147717014403e-308), 0.0)
    t116 = where(t54, 0.0, abs(times_exp(where(t10, t115, t109), t29)))
    t117 = where(t55, 0.0, abs(t30 * t89))
    t118 = (size3 < 2.2250738585072014e-308) & ~((t17 == 0.0) | t54 | t55)
    t119 = where(t118, prior1.like(4.450147717014403e-308), 0.0)
    t120 = t116 + t117 + t119
    t121 = where(t10, t109 + t120, t115 + t120)
    t122 = t104 & ((t33 != 0.0) | (times_sign(1.0, t33) > 0.0))
    size26 = abs(t35)
    t123 = size23 == inf
    size27 = abs(t36)
    t124 = size26 == inf
    t125 = t122 & (8.97e-16 * t121 <= size25) & ((size26 < 9e+307) | t123 | t42)
    size28 = abs(t37)
    t126 = size27 == inf
    t127 = t125 & ((size27 < 9e+307) | t124 | t101 | t102)
    t128 = (size24 < 2.2250738585072014e-308) & ~(t105 | t107)
    size29 = abs(where(t128, prior1.like(4.450147717014403e-308), 0.0) / t33)
    t129 = where(t101, 0.0, size29)
    t130 = t121 / t33
    t131 = (size23 < 2.2250738585072014e-308) & ~(t105 | t100 | t101)
    t132 = where(t131, var0.like(4.450147717014403e-308), 0.0)
    t133 = (size26 < 2.2250738585072014e-308) & ~(t106 | t123 | t42)
    t134 = where(t133, var0.like(4.450147717014403e-308), 0.0)
    t135 = (abs(var0 * (t129 + where(t101, 0.0, abs(t34 * t130)) + t132)) + t134) / t33
    t136 = (size27 < 2.2250738585072014e-308) & ~(t106 | t124 | t101)
    t137 = where(t136, var0.like(4.450147717014403e-308), 0.0)
    t138 = where(t101, 0.0, abs(t135)) + where(t101, 0.0, abs(t36 * t130)) + t137
    size30 = abs(t38)
    t139 = size28 == inf
    t140 = t127 & ((size28 < 9e+307) | t126 | t93) & (8.97e-16 * t138 <= size27)
    size31 = abs(x)
    t141 = size31 == inf
    t142 = (size8 < 9e+307) | t141 | (abs(mean1) == inf)
    t143 = (t6 < 9e+307) | t62
    size32 = abs(t7)
    t144 = t6 == inf
    t145 = (size32 < 9e+307) | t144 | t43 | t44
    size33 = abs(t39)
    t146 = (size33 < 9e+307) | (size32 == inf)
    size34 = abs(t40)
    t147 = size30 == inf
    t148 = size33 == inf
    t149 = t140 & ((size30 < 9e+307) | t139 | t95) & t142 & t143 & t145 & t146
    size35 = abs(t36 * t51)
    t150 = t106 | t47
    t151 = (size28 < 2.2250738585072014e-308) & ~(t150 | t126 | t93)
    t152 = where(t151, var0.like(4.450147717014403e-308), 0.0)
    t153 = t150 | t113
    t154 = (size30 < 2.2250738585072014e-308) & ~(t153 | t139 | t95)
    t155 = where(t154, var0.like(4.450147717014403e-308), 0.0)
    t156 = 8.97e-16 * (abs(t14 * (abs(t12 * t138) + size35 + t152)) + t155) <= size30
    t157 = ~(t60 | t62)
    t158 = (t6 < 2.2250738585072014e-308) & t157
    size36 = abs(where(t158, mean1.like(4.450147717014403e-308), 0.0) / var1)
    t159 = (size32 < 2.2250738585072014e-308) & ~(t60 | t144 | t43)
    t160 = where(t159, var1.like(4.450147717014403e-308), 0.0)
    t161 = muladd(2.45, size32, where(t43, 0.0, size36) + t160)
    t162 = 8.97e-16 * t161 <= size33
    t163 = t149 & ((size34 < 9e+307) | t147 | t148) & t156 & t162
    t164 = (size12 < 9e+307) | t141 | (abs(mean0) == inf)
    t165 = t163 & ((size7 < 9e+307) | t42 | t62) & t164
    t166 = ((size6 < 9e+307) | t64 | t62) & ((size10 < 9e+307) | t72 | t70)
    t167 = t92 | t166 & ((abs(t22) < 9e+307) | (size6 == inf) | (size10 == inf))
    t168 = ((size14 < 9e+307) | t72 | t70) & ((size15 < 9e+307) | t64 | t62)
    t169 = t10 | t168 & ((abs(t25) < 9e+307) | (size14 == inf) | (size15 == inf))
    t170 = t165 & ((size11 < 9e+307) | t43 | t70) & t167 & t169
    t171 = t170 & ((size16 < 9e+307) | t84) & ((size18 < 9e+307) | t86 | t42 | t47)
    size37 = abs(y)
    t172 = size34 == inf
    t173 = t171 & ((size5 < 9e+307) | (size18 == inf) | t43 | t44)
    t174 = t173 & ((size37 < 9e+307) | t172 | t55) & (t56 & (size34 < inf) | t57)
    t175 = t116 + muladd(1.73, where(t55, 0.0, abs(t30 * t29)), t117) + t119
    t176 = where(t10, t109 + t175, t115 + t175) / t33
    t177 = (abs(var0 * (t129 + where(t101, 0.0, abs(t34 * t176)) + t132)) + t134) / t33
    t178 = where(t101, 0.0, abs(t177)) + where(t101, 0.0, abs(t36 * t176)) + t137
    size38 = abs(t39 * (abs(t14 * (abs(t12 * t178) + size35 + t152)) + t155))
    t179 = (size34 < 2.2250738585072014e-308) & ~(t153 | t147 | t148)
    t180 = where(t179, var0.like(4.450147717014403e-308), 0.0)
    t181 = muladd(1.73, where(t55, 0.0, abs(y * t29)), where(t55, 0.0, abs(y * t89)))
    t182 = where(t172, 0.0, abs(times_exp(size38 + abs(t38 * t161) + t180, t29)))
    t183 = 0.0758 * (t182 + t181)
    t184 = x != 1.0
    t185 = var0 * x
    t186 = var1 * x
    t187 = muladd(t5, -t185, t19 * x) + muladd(t8, t186, t20 * x)
    t188 = where(t10, t187, muladd(t8, -t186, t23 * x) + muladd(t5, t185, t18 * x))
    t189 = -0.5 * t188 / var0 / var1
    t190 = t30 * t189 / t33
    t191 = t5 * x
    t192 = 2.0 * t191
    t193 = t192 / var1
    t194 = t14 * (t12 * (var0 * -(t34 * t190) / t33 - t36 * t190))
    size39 = abs(muladd(y, t189, times_exp(muladd(t39, t194, t38 * t193), t29)))
    t195 = mean0 != 1.0
    t196 = -mean0
    t197 = var1 * t196
    t198 = where(t10, muladd(t8, t197, t20 * t196), muladd(t8, -t197, t23 * t196))
    t199 = -0.5 * t198 / var0 / var1
    t200 = t30 * t199 / t33
    t201 = t39 * (t14 * (t12 * (var0 * -(t34 * t200) / t33 - t36 * t200)))
    t202 = where(t195, abs(muladd(y, t199, times_exp(t201, t29))), 0.0)
    t203 = mean1 != 1.0
    t204 = -mean1
    t205 = var0 * t204
    t206 = where(t10, muladd(t5, -t205, t19 * t204), muladd(t5, t205, t18 * t204))
    t207 = -0.5 * t206 / var0 / var1
    t208 = t30 * t207 / t33
    t209 = t5 * t204
    t210 = 2.0 * t209
    t211 = t210 / var1
    t212 = t14 * (t12 * (var0 * -(t34 * t208) / t33 - t36 * t208))
    size40 = abs(muladd(y, t207, times_exp(muladd(t39, t212, t38 * t211), t29)))
    t213 = var0 != 1.0
    t214 = (-0.5 * where(t10, t59, t24) / var0 - t28) / var1
    t215 = 0.5 * (t11 / t12)
    t216 = var1 * t215
    t217 = muladd(t30, t214, times_exp(where(t10, t14 * t216, t16), t29))
    t218 = where(t10, muladd(prior1, var0, t217), muladd(t14, t216, t217)) / t33
    t219 = muladd(t12, muladd(var0, -(t34 * t218), t35) / t33 - t36 * t218, t36 * t215)
    t220 = where(t213, abs(muladd(y, t214, times_exp(t39 * (t14 * t219), t29))), 0.0)
    t221 = var1 != 1.0
    t222 = -0.5 * where(t10, t21, t76) / var0 / var1 - t29
    t223 = -t11
    t224 = 0.5 * (t223 / t12)
    t225 = muladd(var1, t12, var1 * t224)
    t226 = muladd(t30, t222, times_exp(where(t10, t14 * t225, 0.0), t29))
    t227 = where(t10, t226, muladd(t14, t225, t226)) / t33
    t228 = -t7
    t229 = t14 * muladd(t12, var0 * -(t34 * t227) / t33 - t36 * t227, t36 * t224)
    size41 = abs(muladd(y, t222, times_exp(muladd(t39, t229, t38 * t228), t29)))
    t230 = where(t184, size39, 0.0) + t202 + where(t203, size40, 0.0) + t220
    t231 = prior1 != 1.0
    t232 = -prior1
    t233 = times_exp(where(t10, t13 * t232, t16), t29)
    t234 = where(t10, muladd(prior1, var0, t233), muladd(t13, t232, t233)) / t33
    t235 = t12 * (var0 * (t34 - t34 * t234) / t33 - t36 * t234)
    t236 = where(t231, abs(times_exp(t39 * muladd(t14, t235, t37 * t232), t29)), 0.0)
    t237 = t230 + where(t221, size41, 0.0) + t236
    t238 = (size21 >= 2.87e-14) | t113
    t239 = 2.87e-14 * size31
    t240 = (t239 <= size8) | t60
    t241 = (t239 <= size12) | t68
    t242 = (t183 <= t237) & (t237 < inf) & t238 & t240 & t241
    t243 = (t183 <= at_least(size37, 2.2250738585072014e-308)) | t242 | (size37 == inf)
    t244 = t3 & ~(t174 & (y == y) & t243)

    def rare() -> Lanes:
        t245 = 0.5 * t14
        t246 = t245 / prior1
        t247 = t246 * t39
        t248 = t247 / var1
        t249 = t248 / t12
        t250 = t14 / prior1
        t251 = t250 / t12
        t252 = -0.5 * t5
        t253 = t252 / var1
        t254 = 0.5 * t8
        t255 = t254 / var0
        t256 = t255 * t8
        t257 = muladd(t253, t5, t256)
        u = exp(t257)
        t258 = t251 + u
        t259 = t249 / t258
        t260 = t259 / t258
        y2 = times_exp(t260, t257)
        size42 = abs(t246)
        size43 = abs(t245)
        t261 = size43 == inf
        t262 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
        t263 = t113 | t95
        t264 = (size43 < 2.2250738585072014e-308) & ~t263
        size44 = abs(where(t264, prior1.like(4.450147717014403e-308), 0.0) / prior1)
        t265 = (size42 < 2.2250738585072014e-308) & ~(t113 | t261 | t107)
        t266 = where(t265, prior1.like(4.450147717014403e-308), 0.0)
        t267 = where(t107, 0.0, size44) + t266
        t268 = t41 & ((size42 < 9e+307) | t261 | t107 | t105) & t262 & t46
        t269 = t268 & (8.97e-16 * t267 <= size42) & t45 & t50
        size45 = abs(t250)
        t270 = t269 & ((t12 != 0.0) | (times_sign(1.0, t12) > 0.0)) & t52
        size46 = abs(t251)
        t271 = size45 == inf
        t272 = t12 == 0.0
        t273 = t270 & ((size45 < 9e+307) | t95 | t107 | t105)
        t274 = t273 & ((size46 < 9e+307) | t271 | t93 | t272) & t53 & t142 & t143 & t145
        size47 = abs(t247)
        t275 = size42 == inf
        size48 = abs(t248)
        t276 = size47 == inf
        t277 = t274 & t146 & ((size47 < 9e+307) | t275 | t148) & t162
        size49 = abs(t249)
        t278 = size48 == inf
        t279 = t277 & ((size48 < 9e+307) | t276 | t43 | t44)
        size50 = abs(t252)
        size51 = abs(t253)
        t280 = size50 == inf
        t281 = t279 & ((size49 < 9e+307) | t278 | t93 | t272) & ((size50 < 9e+307) | t62)
        size52 = abs(t253 * t5)
        t282 = t281 & ((size51 < 9e+307) | t280 | t43 | t44)
        size53 = abs(t254)
        t283 = t282 & ((size52 < 9e+307) | (size51 == inf) | t62) & t164
        size54 = abs(t255)
        t284 = size53 == inf
        size55 = abs(t256)
        t285 = t283 & ((size53 < 9e+307) | t70) & ((size54 < 9e+307) | t284 | t42 | t47)
        size56 = abs(t257)
        t286 = (size56 < 9e+307) | (size52 == inf) | (size55 == inf)
        t287 = size56 == inf
        t288 = t285 & ((size55 < 9e+307) | (size54 == inf) | t70) & t286
        t289 = (size50 < 2.2250738585072014e-308) & t157
        size57 = abs(where(t289, mean1.like(4.450147717014403e-308), 0.0) / var1)
        t290 = (size51 < 2.2250738585072014e-308) & ~(t60 | t280 | t43)
        t291 = where(t290, var1.like(4.450147717014403e-308), 0.0)
        t292 = (size53 < 2.2250738585072014e-308) & ~(t68 | t70)
        size58 = abs(where(t292, mean0.like(4.450147717014403e-308), 0.0) / var0)
        t293 = (size54 < 2.2250738585072014e-308) & ~(t68 | t284 | t42)
        t294 = where(t293, var0.like(4.450147717014403e-308), 0.0)
        t295 = muladd(2.0, size52, abs(t5 * (where(t43, 0.0, size57) + t291)))
        t296 = t295 + muladd(2.0, size55, abs(t8 * (where(t42, 0.0, size58) + t294)))
        t297 = muladd(2.220446049250313e-16, t296, t257) < -3000.0
        t298 = (t296 <= 1110000000000000.0) | t297 | (t257 == -inf)
        size59 = abs(t258)
        t299 = (size59 < 9e+307) | (size46 == inf) | (u == inf)
        size60 = abs(t259)
        t300 = size49 == inf
        t301 = size59 == inf
        t302 = t258 == 0.0
        t303 = t288 & ((u < 9e+307) | t287) & t298 & t299
        t304 = t303 & ((size60 < 9e+307) | t300 | t301 | t302)
        t305 = (size45 < 2.2250738585072014e-308) & ~(t263 | t107)
        size61 = abs(where(t305, prior1.like(4.450147717014403e-308), 0.0) / t12)
        t306 = t51 / t12
        t307 = (size46 < 2.2250738585072014e-308) & ~(t113 | t271 | t93)
        t308 = where(t93, 0.0, size61) + where(t93, 0.0, abs(t251 * t306))
        t309 = t308 + where(t307, var1.like(4.450147717014403e-308), 0.0)
        t310 = where(t287, 0.0, abs(u * t296))
        t311 = (u < 2.2250738585072014e-308) & ~t287
        t312 = where(t311, var0.like(4.450147717014403e-308), 0.0)
        t313 = t304 & ((t258 != 0.0) | (times_sign(1.0, t258) > 0.0))
        size62 = abs(t260)
        t314 = size60 == inf
        t315 = t313 & (8.97e-16 * (t309 + (t310 + t312)) <= size59)
        size63 = abs(y2)
        t316 = size62 == inf
        t317 = t315 & ((size62 < 9e+307) | t314 | t301 | t302)
        t318 = (t257 < 0.0) & (size62 < inf) | (size56 < inf)
        t319 = (size47 < 2.2250738585072014e-308) & ~(t113 | t275 | t148)
        t320 = where(t319, var1.like(4.450147717014403e-308), 0.0)
        t321 = (size48 < 2.2250738585072014e-308) & ~(t113 | t276 | t43)
        t322 = where(t43, 0.0, abs((abs(t39 * t267) + abs(t246 * t161) + t320) / var1))
        size64 = abs((t322 + where(t321, var1.like(4.450147717014403e-308), 0.0)) / t12)
        t323 = (size49 < 2.2250738585072014e-308) & ~(t113 | t278 | t93)
        t324 = where(t93, 0.0, size64) + where(t93, 0.0, abs(t249 * t306))
        size65 = abs((t324 + where(t323, var0.like(4.450147717014403e-308), 0.0)) / t258)
        t325 = (t309 + (t310 + where(t287, 0.0, abs(u * t257)) + t312)) / t258
        t326 = (size60 < 2.2250738585072014e-308) & ~(t113 | t300 | t301)
        t327 = where(t301, 0.0, size65) + where(t301, 0.0, abs(t259 * t325))
        size66 = abs((t327 + where(t326, mean0.like(4.450147717014403e-308), 0.0)) / t258)
        t328 = (size62 < 2.2250738585072014e-308) & ~(t113 | t314 | t301)
        t329 = where(t301, 0.0, size66) + where(t301, 0.0, abs(t260 * t325))
        t330 = times_exp(t329 + where(t328, mean0.like(4.450147717014403e-308), 0.0), t257)
        t331 = where(t287, 0.0, abs(y2 * t296)) + where(t287, 0.0, abs(y2 * t257))
        t332 = 0.0744 * (where(t316, 0.0, abs(t330)) + t331)
        t333 = muladd(t5, -0.5 * x / var1, t253 * x) + muladd(t8, 0.5 * x / var0, t255 * x)
        t334 = u * t333 / t258
        t335 = (t246 * t193 / var1 / t12 / t258 - t259 * t334) / t258 - t260 * t334
        t336 = muladd(t8, -0.5 * mean0 / var0, t255 * t196)
        t337 = u * t336 / t258
        size67 = abs(muladd(y2, t336, times_exp(-(t259 * t337) / t258 - t260 * t337, t257)))
        t338 = where(t184, abs(muladd(y2, t333, times_exp(t335, t257))), 0.0)
        t339 = muladd(t5, 0.5 * mean1 / var1, t253 * t204)
        t340 = u * t339 / t258
        t341 = (t246 * t211 / var1 / t12 / t258 - t259 * t340) / t258 - t260 * t340
        t342 = where(t203, abs(muladd(y2, t339, times_exp(t341, t257))), 0.0)
        t343 = t8 * -t255
        t344 = t215 / t12
        t345 = muladd(u, t343, -(t251 * t344)) / t258
        t346 = times_exp((-(t249 * t344) / t258 - t259 * t345) / t258 - t260 * t345, t257)
        t347 = where(t213, abs(muladd(y2, t343, t346)), 0.0)
        t348 = t5 * -t253
        t349 = t224 / t12
        t350 = muladd(u, t348, -(t251 * t349)) / t258
        t351 = ((t246 * t228 / var1 - t248) / t12 - t249 * t349) / t258 - t259 * t350
        size68 = abs(muladd(y2, t348, times_exp(t351 / t258 - t260 * t350, t257)))
        t352 = (t232 / prior1 - t250) / t12 / t258
        t353 = t39 * (-0.5 * prior1 / prior1 - t246) / var1 / t12 / t258 - t259 * t352
        t354 = t338 + where(t195, size67, 0.0) + t342 + t347 + where(t221, size68, 0.0)
        t355 = t354 + where(t231, abs(times_exp(t353 / t258 - t260 * t352, t257)), 0.0)
        t356 = (t332 <= t355) & (t355 < inf) & t238 & t240 & t241
        t357 = (t332 <= at_least(size63, 2.2250738585072014e-308)) | t356 | (size63 == inf)
        t358 = ~(t317 & ((size63 < 9e+307) | t316 | t287) & t318 & (y2 == y2) & t357)
        t359 = t244 & t358

        def rare2() -> Lanes:
            t360 = 0.5 * t6
            t361 = t360 / var1
            t362 = -0.5 * t9
            t363 = t362 / var0
            t364 = t361 + t363
            u2 = exp(t364)
            t365 = u2 * t14
            t366 = t365 * t39
            t367 = 0.5 * t366
            t368 = prior1 * var1
            t369 = t368 * t12
            t370 = prior1 * t12
            t371 = t365 / t370
            t372 = 1.0 + t371
            t373 = t372 * t372
            t374 = t369 * t373
            t375 = t367 / t374
            t376 = muladd(2.0, t5 * sum_error(x, t204, t5), product_error(t5, t5, t6))
            t377 = t361 * var1
            t378 = -0.5 * muladd(2.0, t8 * sum_error(x, t196, t8), product_error(t8, t8, t9))
            t379 = t363 * var0
            t380 = 0.5 * t376 / var1 + (t360 - t377 - product_error(t361, var1, t377)) / var1
            t381 = t378 / var0 + (t362 - t379 - product_error(t363, var0, t379)) / var0
            t382 = t380 + t381 + sum_error(t361, t363, t364)
            t383 = muladd(u2, t382, -u2 * log_excess(u2, t364))
            t384 = muladd(t14, t383, u2 * sum_error(prior1.like(1.0), t232, t14))
            t385 = t384 + product_error(u2, t14, t365)
            t386 = t7 * var1
            t387 = t376 / var1 + (t6 - t386 - product_error(t7, var1, t386)) / var1
            t388 = muladd(t39, t385, t365 * (t387 + sum_error(var1.like(-1.0), t7, t39)))
            t389 = t11 * var1
            t390 = t12 * t12
            t391 = (var0 - t389 - product_error(t11, var1, t389)) / var1 / t12
            t392 = (t11 - t390 - product_error(t12, t12, t390)) / (2.0 * t12)
            t393 = muladd(0.5, t391, t392)
            t394 = muladd(t12, product_error(prior1, var1, t368), t368 * t393)
            t395 = t371 * (muladd(prior1, t393, product_error(prior1, t12, t370)) / t370)
            t396 = t371 * t370
            t397 = t385 / t370 - t395 + (t365 - t396 - product_error(t371, t370, t396)) / t370
            t398 = t372 * (t397 + sum_error(prior1.like(1.0), t371, t372))
            t399 = t369 * muladd(2.0, t398, product_error(t372, t372, t373))
            t400 = muladd(t373, t394 + product_error(t368, t12, t369), t399)
            t401 = t375 * ((t400 + product_error(t369, t373, t374)) / t374)
            t402 = t375 * t374
            t403 = 0.5 * (t388 + product_error(t365, t39, t366)) / t374 - t401
            t404 = t375 + (t403 + (t367 - t402 - product_error(t375, t374, t402)) / t374)
            size69 = abs(t368)
            t405 = t105 | t44
            t406 = (size69 >= 1.1830521861667747e-271) | (t368 == 0.0)
            t407 = t41 & ((size69 >= 2.2250738585072014e-308) | t405) & t406
            t408 = t407 & ((size >= 2.2250738585072014e-308) | t47)
            t409 = t408 & ((size >= 1.1830521861667747e-271) | (t11 == 0.0))
            t410 = t409 & ((size2 >= 1.1830521861667747e-271) | t47)
            size70 = abs(t369)
            t411 = t405 | t47
            t412 = t410 & ((t12 >= 1.1830521861667747e-271) | t272)
            t413 = t412 & ((size70 >= 2.2250738585072014e-308) | t411)
            size71 = abs(t370)
            t414 = t413 & ((size70 >= 1.1830521861667747e-271) | (t369 == 0.0))
            t415 = t414 & ((size71 >= 2.2250738585072014e-308) | t106)
            t416 = t415 & ((size71 >= 1.1830521861667747e-271) | (t370 == 0.0))
            t417 = t416 & ((t6 >= 2.2250738585072014e-308) | t60)
            t418 = t417 & ((t6 >= 1.1830521861667747e-271) | (t6 == 0.0))
            t419 = (t360 >= 1.1830521861667747e-271) | (t360 == 0.0)
            size72 = abs(t361)
            t420 = t418 & ((t360 >= 2.2250738585072014e-308) | t60) & t419
            t421 = t420 & ((size72 >= 1.1830521861667747e-271) | (t361 == 0.0))
            t422 = t421 & ((t9 >= 2.2250738585072014e-308) | t68)
            size73 = abs(t362)
            t423 = t422 & ((t9 >= 1.1830521861667747e-271) | (t9 == 0.0))
            t424 = (size73 >= 1.1830521861667747e-271) | (t362 == 0.0)
            size74 = abs(t363)
            t425 = t423 & ((size73 >= 2.2250738585072014e-308) | t68) & t424
            t426 = t425 & ((size74 >= 1.1830521861667747e-271) | (t363 == 0.0))
            t427 = muladd(2.45, size72, 2.45 * size74)
            t428 = (t427 <= 2080000.0) | (muladd(2.220446049250313e-16, t427, t364) < -3000.0)
            t429 = t426 & ((u2 >= 1.1830521861667747e-271) | (u2 == 0.0))
            size75 = abs(t365)
            t430 = (size75 >= 2.2250738585072014e-308) | t113
            t431 = (size75 >= 1.1830521861667747e-271) | (t365 == 0.0)
            t432 = t429 & (t428 | (t364 == -inf)) & t430 & t431
            t433 = t432 & ((size32 >= 2.2250738585072014e-308) | t60)
            size76 = abs(t366)
            t434 = t433 & ((size32 >= 1.1830521861667747e-271) | (t7 == 0.0))
            t435 = t434 & ((size76 >= 2.2250738585072014e-308) | t113)
            size77 = abs(u2 * t427)
            size78 = abs(t14 * size77)
            t436 = t435 & ((size76 >= 1.1830521861667747e-271) | (t366 == 0.0))
            size79 = abs(t367)
            t437 = t436 & (4.82e-07 * size78 <= size75) & (1.18e-06 * size32 <= size33)
            t438 = t437 & ((size79 >= 2.2250738585072014e-308) | t113)
            t439 = t438 & ((size79 >= 1.1830521861667747e-271) | (t367 == 0.0))
            size80 = abs(size78 / t370)
            t440 = t439 & ((abs(t371) >= 1.1830521861667747e-271) | (t371 == 0.0))
            size81 = abs(t374)
            t441 = (size81 >= 2.2250738585072014e-308) | t411
            t442 = (size81 >= 1.1830521861667747e-271) | (t374 == 0.0)
            size82 = abs(t375)
            t443 = t440 & (4.82e-07 * size80 <= abs(t372)) & t441 & t442
            t444 = t443 & ((size82 >= 1.1830521861667747e-271) | (t375 == 0.0))
            size83 = abs(u2 * t364)
            size84 = abs(t14 * (size77 + size83))
            size85 = abs(t375 * (abs(t369 * abs(2.0 * (t372 * abs(size84 / t370)))) / t374))
            t445 = abs(0.5 * (abs(t39 * size84) + abs(t365 * (2.45 * size32))) / t374) + size85
            t446 = t444 & (4.82e-07 * abs(t369 * abs(2.0 * (t372 * size80))) <= size81)
            size86 = abs(u2 * muladd(0.00239, size72, 0.00239 * size74))
            size87 = abs(t14 * muladd(0.000977, size83, size86))
            t447 = 1.0 / t374
            t448 = 1.0 / t370
            size88 = abs(t375 * (abs(t369 * abs(2.0 * (t372 * abs(size87 * t448)))) * t447))
            size89 = abs(0.5 * (abs(t39 * size87) + abs(t365 * (0.00239 * size32))) * t447)
            t449 = 0.0703 * (size89 + size88)
            t450 = 1.0 / var1
            t451 = 1.0 / var0
            t452 = t14 * (u2 * (t191 * t450 + -1.0 * (t8 * x) * t451))
            t453 = t375 * (t369 * (2.0 * (t372 * (t452 * t448))) * t447)
            size90 = abs(0.5 * muladd(t39, t452, t365 * (t192 * t450)) * t447 - t453)
            t454 = t14 * (u2 * (-1.0 * (t8 * t196) * t451))
            t455 = t375 * (t369 * (2.0 * (t372 * (t454 * t448))) * t447)
            t456 = where(t195, abs(0.5 * (t39 * t454) * t447 - t455), 0.0)
            t457 = t14 * (u2 * (t209 * t450))
            t458 = t375 * (t369 * (2.0 * (t372 * (t457 * t448))) * t447)
            size91 = abs(0.5 * muladd(t39, t457, t365 * (t210 * t450)) * t447 - t458)
            t459 = t14 * (u2 * -t363)
            t460 = 1.0 / t12
            t461 = 0.5 * (t11 * t460)
            t462 = t369 * (2.0 * (t372 * (t459 * t448 - t371 * (prior1 * t461 * t448))))
            t463 = 0.5 * (t39 * t459) * t447 - t375 * (muladd(t373, t368 * t461, t462) * t447)
            t464 = where(t184, size90, 0.0) + t456 + where(t203, size91, 0.0)
            t465 = t14 * (u2 * -t361)
            t466 = 0.5 * (t223 * t460)
            t467 = t369 * (2.0 * (t372 * (t465 * t448 - t371 * (prior1 * t466 * t448))))
            t468 = t375 * (muladd(t373, muladd(t368, t12, t368 * t466), t467) * t447)
            t469 = where(t221, abs(0.5 * muladd(t39, t465, t365 * t228) * t447 - t468), 0.0)
            t470 = u2 * t232
            t471 = muladd(t369, t373, t369 * (2.0 * (t372 * (t470 * t448 - t371)))) * t447
            t472 = where(t231, abs(0.5 * (t39 * t470) * t447 - t375 * t471), 0.0)
            t473 = t464 + where(t213, abs(t463), 0.0) + t469 + t472
            t474 = (t449 <= size82) | (t449 <= t473) & (t473 < inf) & t240 & t241 & t238
            t475 = t446 & (1.88e-09 * t445 <= size82) & t474 & (u2 >= 2.2250738585072014e-308)
            t476 = t475 & (size71 + abs(t364) + size81 + size82 < 9e+307) & (abs(t404) < inf)
            t477 = t359 & ~t476
            return _gaussian_posterior_by_var1_slow(t404, t477, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t359, rare2)

    return where(t3, patch(y, t244, rare), nan)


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
    t13 = t12 * t12
    t14 = t * t7 * t9 * (intervals.constant(x, -1.0) + t3 / var1)
    y = t14 / (prior1 * var1 * t10 * t13)

    def rare() -> intervals.Interval:
        t15 = intervals.exp(t4 * (var0 * t3 - var1 * t6) / (var0 * var1))
        t16 = prior1 * (var1 * var1) * t10
        t17 = t9 / t11 + t15
        return t4 * t15 * t9 * (var1 - t3) / (t16 * (t17 * t17))

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t18 = var1 - mean1 * mean1 - x * x + intervals.constant(x, 2.0) * mean1 * x
        t19 = prior1 * (var1 * var1) * t10
        return t4 * t7 * t9 * t18 / (t19 * t13)

    t20 = intervals.constant(x, 0.0)
    t21 = (var0 >= t20) & (var1 >= t20) & (prior1 >= t20) & (prior1 <= t8)
    return intervals.within(intervals.otherwise(y2, rare2), t21)


_gaussian_posterior_by_var1_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_var1_exact = LastResort(f"{__name__}:d9d348582577ebb2f1e8.exact")
_gaussian_posterior_by_var1_slow = Deferred(
    f"{__name__}:d9d348582577ebb2f1e8.slow",
    intervals.extended(_gaussian_posterior_by_var1_enclosure, _gaussian_posterior_by_var1_ends, _gaussian_posterior_by_var1_exact),
)
_gaussian_posterior_by_var1_rare = Deferred(
    f"{__name__}:d9d348582577ebb2f1e8.rare",
    _gaussian_posterior_by_var1_guarded,
)
_gaussian_posterior_by_var1_double = Deferred(
    f"{__name__}:d9d348582577ebb2f1e8.double",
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
    t = x - mean1
    t2 = x - mean0
    t3 = muladd(-var0, t * t, var1 * (t2 * t2)) / (var0 * var1) < 0.0
    t4 = prior1 * var0
    t5 = var1 * t2
    t6 = -t5
    t7 = var0 * t
    t8 = t7 * t
    t9 = -0.5 * muladd(t6, t2, t8)
    t10 = 1.0 - prior1
    t11 = t10 / prior1
    t12 = 1.0 + t11
    t13 = where(t3, var0, prior1)
    t14 = where(t3, t9, t12) / t13
    t15 = var0 / var1
    t16 = sqrt(t15)
    t17 = where(t3, var1, t16)
    t18 = t14 / t17
    t19 = var1 * t16
    t20 = t11 / t16
    t21 = where(t3, t4, t20)
    t22 = -0.5 * t2
    t23 = t22 / var0
    t24 = 0.5 * t
    t25 = t24 / var1
    t26 = t25 * t
    t27 = where(t3, t18, muladd(t23, t2, t26))
    t28 = times_exp(t21, t27)
    t29 = where(t3, muladd(t19, t10, t28), 1.0 + t28)
    t30 = where(t3, t4, t18) / t29
    t31 = t30 * var1
    t32 = where(t3, t31, t30) / t29
    t33 = t32 * t16
    t34 = t33 * t12
    t35 = where(t3, t34, t32)
    t36 = times_exp(t35, t27)
    t37 = t27 < 0.0
    size = abs(t27)
    t38 = size < inf
    t39 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t40 = (abs(t4) >= 2.2250738585072014e-308) & (abs(t19) >= 2.2250738585072014e-308)
    t41 = t40 & (abs(t19 * t10) >= 2.2250738585072014e-308)
    t42 = t6 * t2
    size2 = abs(t42)
    t43 = t41 & (abs(t5) >= 2.2250738585072014e-308)
    t44 = t43 & (size2 >= 2.2250738585072014e-308)
    size3 = abs(t8)
    t45 = t44 & (abs(t7) >= 2.2250738585072014e-308)
    t46 = t45 & (size3 >= 2.2250738585072014e-308)
    t47 = t46 & (abs(t9) >= 2.2250738585072014e-308)
    t48 = t47 & (abs(t14) >= 2.2250738585072014e-308)
    size4 = abs(-0.5 * muladd(2.0, size2, 2.0 * size3))
    size5 = abs(abs(size4 / t13) / t17)
    t49 = muladd(2.220446049250313e-16, size5, t27) < -3000.0
    t50 = t27 == -inf
    t51 = t48 & (abs(t28) >= 2.2250738585072014e-308)
    size6 = abs(t29)
    t52 = t51 & ((size5 <= 1110000000000000.0) | t49 | t50)
    t53 = t52 & (8.97e-16 * abs(t28 * size5) <= size6)
    t54 = t53 & (abs(t31) >= 2.2250738585072014e-308)
    t55 = t54 & (abs(t33) >= 2.2250738585072014e-308)
    t56 = 1.0 / t13
    t57 = 1.0 / t17
    size7 = abs(abs(size4 * t56) * t57)
    t58 = 1.0 / t29
    t59 = muladd(1.73, abs(t28 * t27), abs(t28 * size7)) * t58
    size8 = abs(t12 * (t16 * (abs(abs(var1 * abs(t30 * t59)) * t58) + abs(t32 * t59))))
    t60 = abs(times_exp(size8, t27)) + muladd(1.73, abs(t36 * t27), abs(t36 * size7))
    t61 = 0.0746 * t60
    size9 = abs(t36)
    t62 = -0.5 * (muladd(t2, -(var1 * x), t6 * x) + muladd(t, var0 * x, t7 * x)) * t56
    t63 = t62 * t57
    t64 = t28 * t63 * t58
    t65 = times_exp(t12 * (t16 * (var1 * -(t30 * t64) * t58 - t32 * t64)), t27)
    t66 = -mean0
    t67 = -0.5 * muladd(t2, -(var1 * t66), t6 * t66) * t56 * t57
    t68 = t28 * t67 * t58
    t69 = times_exp(t12 * (t16 * (var1 * -(t30 * t68) * t58 - t32 * t68)), t27)
    t70 = where(mean0 != 1.0, abs(muladd(t36, t67, t69)), 0.0)
    t71 = -mean1
    t72 = -0.5 * muladd(t, var0 * t71, t7 * t71) * t56 * t57
    t73 = t28 * t72 * t58
    t74 = times_exp(t12 * (t16 * (var1 * -(t30 * t73) * t58 - t32 * t73)), t27)
    t75 = where(x != 1.0, abs(muladd(t36, t63, t65)), 0.0) + t70
    t76 = var0 != 1.0
    t77 = (-0.5 * t8 * t56 - t14 * (var0 * t56)) * t57
    t78 = t4 * t58
    t79 = 1.0 / t16
    t80 = 0.5 * (t15 * t79)
    t81 = times_exp(t4, t27)
    t82 = muladd(t10, var1 * t80, muladd(t28, t77, t81)) * t58
    t83 = t12 * muladd(t16, var1 * (t78 - t30 * t82) * t58 - t32 * t82, t32 * t80)
    t84 = where(t76, abs(muladd(t36, t77, times_exp(t83, t27))), 0.0)
    t85 = var1 != 1.0
    t86 = -0.5 * t42 * t56 * t57 - t18 * (var1 * t57)
    t87 = 0.5 * (-t15 * t79)
    t88 = muladd(t10, muladd(var1, t16, var1 * t87), t28 * t86) * t58
    t89 = muladd(t16, muladd(var1, -(t30 * t88), t31) * t58 - t32 * t88, t32 * t87)
    t90 = where(t85, abs(muladd(t36, t86, times_exp(t12 * t89, t27))), 0.0)
    t91 = -prior1
    t92 = muladd(t19, t91, t81) * t58
    t93 = t16 * (var1 * (t78 - t30 * t92) * t58 - t32 * t92)
    size10 = abs(times_exp(muladd(t12, t93, t33 * (t91 * (1.0 / prior1) - t11)), t27))
    t94 = t75 + where(mean1 != 1.0, abs(muladd(t36, t72, t74)), 0.0) + t84 + t90
    t95 = t94 + where(prior1 != 1.0, size10, 0.0)
    t96 = 2.87e-14 * abs(x)
    t97 = (t61 <= t95) & (t95 < inf) & ((abs(t10) >= 2.87e-14) | (t10 == 0.0))
    t98 = t97 & ((t96 <= abs(t2)) | (t2 == 0.0)) & ((t96 <= abs(t)) | (t == 0.0))
    t99 = ~t3 | t55 & (abs(t34) >= 2.2250738585072014e-308) & ((t61 <= size9) | t98)
    t100 = abs(t11) >= 2.2250738585072014e-308
    t101 = t100 & (abs(t18) >= 2.2250738585072014e-308) & (abs(t17) < 9e+307)
    t102 = t101 & (abs(t20) >= 2.2250738585072014e-308) & (t16 < 9e+307)
    t103 = t102 & (abs(t22) >= 2.2250738585072014e-308)
    t104 = t103 & (abs(t23) >= 2.2250738585072014e-308)
    t105 = t104 & (abs(t24) >= 2.2250738585072014e-308)
    t106 = muladd(2.0, abs(t23 * t2), 2.0 * abs(t26))
    t107 = muladd(2.220446049250313e-16, t106, t27) < -3000.0
    t108 = t105 & (abs(t25) >= 2.2250738585072014e-308)
    t109 = t108 & ((t106 <= 1110000000000000.0) | t107 | t50)
    t110 = t39 & (t37 & (abs(t21) < inf) | t38) & (t37 & (abs(t35) < inf) | t38) & t99
    t111 = at_most(at_most(abs(t15), abs(t30)), abs(t32)) >= 2.2250738585072014e-308
    t112 = t110 & (t3 | t109 & (8.97e-16 * abs(t28 * t106) <= size6) & (t76 & t85))
    t113 = ~(t112 & t111 & (size + size6 + size9 < 9e+307))
    return _gaussian_posterior_by_prior1_rare(t36, t113, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_by_prior1_float32(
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
    t58 = t37 | t57
    size10 = abs(t3)
    t59 = size10 == inf
    t60 = (size9 < 1.1754943508222875e-38) & ~(t58 | t36 | t59)
    size11 = abs(t3 * where(t60, mean0.like(2.350988701644575e-38), 0.0))
    t61 = size9 == inf
    t62 = ~(t58 | t57 | t61 | t59)
    t63 = (size8 < 1.1754943508222875e-38) & t62
    t64 = size11 + where(t63, mean0.like(2.350988701644575e-38), 0.0)
    size12 = abs(t14)
    size13 = abs(t13)
    t65 = t2 == 0.0
    t66 = t40 | t65
    size14 = abs(t2)
    t67 = size14 == inf
    t68 = (size13 < 1.1754943508222875e-38) & ~(t66 | t35 | t67)
    size15 = abs(t2 * where(t68, mean1.like(2.350988701644575e-38), 0.0))
    t69 = size13 == inf
    t70 = ~(t66 | t65 | t69 | t67)
    t71 = (size12 < 1.1754943508222875e-38) & t70
    t72 = size15 + where(t71, mean1.like(2.350988701644575e-38), 0.0)
    t73 = t16 * t2
    size16 = abs(t73)
    t74 = (size16 < 1.1754943508222875e-38) & t70
    t75 = size15 + where(t74, mean1.like(2.350988701644575e-38), 0.0)
    size17 = abs(t17)
    t76 = (size17 < 1.1754943508222875e-38) & t62
    t77 = size11 + where(t76, mean0.like(2.350988701644575e-38), 0.0)
    t78 = muladd(2.0, size16, t75) + muladd(2.0, size17, t77)
    t79 = -0.5 * where(t4, muladd(2.0, size8, t64) + muladd(2.0, size12, t72), t78)
    size18 = abs(t20)
    t80 = t19 == 0.0
    t81 = abs(t19) == inf
    t82 = (size18 < 1.1754943508222875e-38) & ~(t80 | t81)
    size19 = abs((abs(t79) + where(t82, mean0.like(2.350988701644575e-38), 0.0)) / var0)
    size20 = abs(t21)
    t83 = size18 == inf
    t84 = (size20 < 1.1754943508222875e-38) & ~(t80 | t83 | t35)
    t85 = where(t35, 0.0, size19) + where(t84, mean0.like(2.350988701644575e-38), 0.0)
    t86 = where(t36, 0.0, abs(t85 / var1))
    t87 = (t86 <= 2080000.0) | (muladd(1.1920928955078125e-07, t86, t22) < -3000.0)
    t88 = t53 & ((size5 < 2e+38) | t51 | t52) & (t54 & (size6 < inf) | t55)
    t89 = ~t4
    size21 = abs(t7)
    t90 = t6 == inf
    size22 = abs(t9)
    t91 = size21 == inf
    t92 = ((size21 < 2e+38) | t36 | t90) & ((size22 < 2e+38) | t91 | t45)
    t93 = size5 == inf
    t94 = t89 | t92 & ((abs(t24) < 2e+38) | (size22 == inf) | t93)
    size23 = abs(t)
    t95 = size23 == inf
    t96 = t4 | (t4 | t92) & ((abs(t25) < 2e+38) | t95 | t93)
    size24 = abs(t27)
    size25 = abs(t26)
    t97 = size25 == inf
    t98 = t26 == 0.0
    t99 = t88 & (t87 | (t22 == -inf)) & t94 & t96
    t100 = (t26 != 0.0) | (times_sign(1.0, t26) > 0.0)
    t101 = t37 | t40
    t102 = (size21 < 1.1754943508222875e-38) & ~(t101 | t36 | t90)
    t103 = t8 * (abs(var1 * t43) + where(t102, var0.like(2.350988701644575e-38), 0.0))
    t104 = t8 == 0.0
    t105 = (size22 < 1.1754943508222875e-38) & ~(t101 | t104 | t91 | t45)
    t106 = abs(t103) + where(t105, prior1.like(2.350988701644575e-38), 0.0)
    t107 = t47 | t40
    t108 = (size23 < 1.1754943508222875e-38) & ~(t107 | t46 | t35)
    t109 = where(t108, var0.like(2.350988701644575e-38), 0.0)
    t110 = where(t51, 0.0, abs(times_exp(where(t4, t109, t106), t22)))
    t111 = where(t52, 0.0, abs(t23 * t86))
    t112 = (size5 < 1.1754943508222875e-38) & ~((t10 == 0.0) | t51 | t52)
    t113 = where(t112, prior1.like(2.350988701644575e-38), 0.0)
    t114 = t110 + t111 + t113
    t115 = where(t4, t106 + t114, t109 + t114)
    t116 = t99 & ((size24 < 2e+38) | t95 | t97 | t98) & t100
    size26 = abs(t28)
    t117 = size24 == inf
    size27 = abs(t29)
    t118 = size26 == inf
    t119 = t116 & (4.82e-07 * t115 <= size25) & ((size26 < 2e+38) | t117 | t36)
    size28 = abs(t30)
    t120 = size27 == inf
    t121 = t119 & ((size27 < 2e+38) | t118 | t97 | t98)
    t122 = where(t97, 0.0, abs(t109 / t26))
    t123 = t115 / t26
    t124 = (size24 < 1.1754943508222875e-38) & ~(t107 | t95 | t97)
    t125 = where(t124, mean0.like(2.350988701644575e-38), 0.0)
    t126 = t107 | t37
    t127 = (size26 < 1.1754943508222875e-38) & ~(t126 | t117 | t36)
    t128 = where(t127, mean0.like(2.350988701644575e-38), 0.0)
    t129 = (abs(var1 * (t122 + where(t97, 0.0, abs(t27 * t123)) + t125)) + t128) / t26
    t130 = (size27 < 1.1754943508222875e-38) & ~(t126 | t118 | t97)
    t131 = where(t130, mean0.like(2.350988701644575e-38), 0.0)
    t132 = where(t97, 0.0, abs(t129)) + where(t97, 0.0, abs(t29 * t123)) + t131
    size29 = abs(t33)
    t133 = size28 == inf
    t134 = size4 == inf
    t135 = t121 & ((size28 < 2e+38) | t120 | t90) & (4.82e-07 * t132 <= size27)
    size30 = abs(x)
    t136 = size30 == inf
    t137 = (size10 < 2e+38) | t136 | (abs(mean0) == inf)
    t138 = t135 & ((size29 < 2e+38) | t133 | t134) & t137
    t139 = (size14 < 2e+38) | t136 | (abs(mean1) == inf)
    t140 = ((size8 < 2e+38) | t61 | t59) & ((size12 < 2e+38) | t69 | t67)
    t141 = t138 & ((size9 < 2e+38) | t36 | t59) & t139 & ((size13 < 2e+38) | t35 | t67)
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
    t151 = where(t4, t106 + t150, t109 + t150) / t26
    t152 = (abs(var1 * (t122 + where(t97, 0.0, abs(t27 * t151)) + t125)) + t128) / t26
    t153 = t6 * (where(t97, 0.0, abs(t152)) + where(t97, 0.0, abs(t29 * t151)) + t131)
    t154 = t126 | t40
    t155 = (size28 < 1.1754943508222875e-38) & ~(t154 | t120 | t90)
    t156 = where(t155, mean0.like(2.350988701644575e-38), 0.0)
    t157 = (size29 < 1.1754943508222875e-38) & ~(t154 | t133 | t134)
    t158 = where(t157, mean0.like(2.350988701644575e-38), 0.0)
    size32 = abs(times_exp(abs(t32 * (abs(t153) + abs(t29 * t43) + t156)) + t158, t22))
    t159 = where(t52, 0.0, abs(t34 * t22))
    t160 = muladd(1.73, t159, where(t52, 0.0, abs(t34 * t86)))
    t161 = 0.0759 * (where(t147, 0.0, size32) + t160)
    t162 = var1 * x
    t163 = var0 * x
    t164 = muladd(t3, -t162, t12 * x) + muladd(t2, t163, t13 * x)
    t165 = where(t4, t164, muladd(t2, -t163, t16 * x) + muladd(t3, t162, t11 * x))
    t166 = -0.5 * t165 / var0 / var1
    t167 = t23 * t166 / t26
    t168 = times_exp(t32 * (t6 * (var1 * -(t27 * t167) / t26 - t29 * t167)), t22)
    t169 = -mean0
    t170 = var1 * t169
    t171 = where(t4, muladd(t3, -t170, t12 * t169), muladd(t3, t170, t11 * t169))
    t172 = -0.5 * t171 / var0 / var1
    t173 = t23 * t172 / t26
    t174 = times_exp(t32 * (t6 * (var1 * -(t27 * t173) / t26 - t29 * t173)), t22)
    t175 = where(mean0 != 1.0, abs(muladd(t34, t172, t174)), 0.0)
    t176 = -mean1
    t177 = var0 * t176
    t178 = where(t4, muladd(t2, t177, t13 * t176), muladd(t2, -t177, t16 * t176))
    t179 = -0.5 * t178 / var0 / var1
    t180 = t23 * t179 / t26
    t181 = times_exp(t32 * (t6 * (var1 * -(t27 * t180) / t26 - t29 * t180)), t22)
    t182 = where(x != 1.0, abs(muladd(t34, t166, t168)), 0.0) + t175
    t183 = (-0.5 * where(t4, t14, t73) / var0 - t21) / var1
    t184 = 0.5 * (t5 / t6)
    t185 = var1 * t184
    t186 = muladd(t23, t183, times_exp(where(t4, t, t8 * t185), t22))
    t187 = where(t4, muladd(t8, t185, t186), muladd(prior1, var0, t186)) / t26
    t188 = t32 * muladd(t6, var1 * (t27 - t27 * t187) / t26 - t29 * t187, t29 * t184)
    t189 = where(var0 != 1.0, abs(muladd(t34, t183, times_exp(t188, t22))), 0.0)
    t190 = -0.5 * where(t4, t56, t17) / var0 / var1 - t22
    t191 = 0.5 * (-t5 / t6)
    t192 = muladd(var1, t6, var1 * t191)
    t193 = muladd(t23, t190, times_exp(where(t4, 0.0, t8 * t192), t22))
    t194 = where(t4, muladd(t8, t192, t193), t193) / t26
    t195 = muladd(t6, muladd(var1, -(t27 * t194), t28) / t26 - t29 * t194, t29 * t191)
    t196 = where(var1 != 1.0, abs(muladd(t34, t190, times_exp(t32 * t195, t22))), 0.0)
    t197 = -prior1
    t198 = times_exp(where(t4, t, t7 * t197), t22)
    t199 = where(t4, muladd(t7, t197, t198), muladd(prior1, var0, t198)) / t26
    t200 = t6 * (var1 * (t27 - t27 * t199) / t26 - t29 * t199)
    size33 = abs(times_exp(muladd(t32, t200, t30 * (t197 / prior1 - t31)), t22))
    t201 = t182 + where(mean1 != 1.0, abs(muladd(t34, t179, t181)), 0.0) + t189 + t196
    t202 = t201 + where(prior1 != 1.0, size33, 0.0)
    t203 = 1.54e-05 * size30
    t204 = (t161 <= t202) & (t202 < inf) & ((size3 >= 1.54e-05) | t104)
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
    t = (x == x) & (mean0 == mean0) & (mean1 == mean1) & (var0 == var0)
    t2 = ~((var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0))
    t3 = t & (var1 == var1) & (prior1 == prior1) & t2
    t4 = x - mean1
    t5 = t4 * t4
    t6 = 0.5 * t5
    t7 = t6 / var1
    t8 = x - mean0
    t9 = t8 * t8
    t10 = -0.5 * t9
    t11 = t10 / var0
    t12 = t7 + t11
    u = exp(t12)
    t13 = 1.0 - prior1
    t14 = t13 / prior1
    t15 = 1.0 + t14
    t16 = u * t15
    t17 = var0 / var1
    t18 = sqrt(t17)
    t19 = prior1 * t18
    t20 = u * t13
    t21 = t20 / t19
    t22 = 1.0 + t21
    t23 = t22 * t22
    t24 = t19 * t23
    t25 = t16 / t24
    t26 = -mean1
    t27 = 0.5 * muladd(2.0, t4 * sum_error(x, t26, t4), product_error(t4, t4, t5))
    t28 = t7 * var1
    t29 = -mean0
    t30 = -0.5 * muladd(2.0, t8 * sum_error(x, t29, t8), product_error(t8, t8, t9))
    t31 = t11 * var0
    t32 = t30 / var0 + (t10 - t31 - product_error(t11, var0, t31)) / var0
    t33 = t27 / var1 + (t6 - t28 - product_error(t7, var1, t28)) / var1 + t32
    t34 = muladd(u, t33 + sum_error(t7, t11, t12), -u * log_excess(u, t12))
    t35 = -prior1
    t36 = sum_error(prior1.like(1.0), t35, t13)
    t37 = t14 * prior1
    t38 = t36 / prior1 + (t13 - t37 - product_error(t14, prior1, t37)) / prior1
    t39 = muladd(t15, t34, u * (t38 + sum_error(prior1.like(1.0), t14, t15)))
    t40 = t17 * var1
    t41 = t18 * t18
    t42 = (var0 - t40 - product_error(t17, var1, t40)) / var1 / t18
    t43 = muladd(0.5, t42, (t17 - t41 - product_error(t18, t18, t41)) / (2.0 * t18))
    t44 = muladd(prior1, t43, product_error(prior1, t18, t19))
    t45 = (muladd(t13, t34, u * t36) + product_error(u, t13, t20)) / t19
    t46 = t21 * t19
    t47 = t45 - t21 * (t44 / t19) + (t20 - t46 - product_error(t21, t19, t46)) / t19
    t48 = t22 * (t47 + sum_error(prior1.like(1.0), t21, t22))
    t49 = muladd(t23, t44, t19 * muladd(2.0, t48, product_error(t22, t22, t23)))
    t50 = t25 * ((t49 + product_error(t19, t23, t24)) / t24)
    t51 = t25 * t24
    t52 = (t16 - t51 - product_error(t25, t24, t51)) / t24
    y = t25 + ((t39 + product_error(u, t15, t16)) / t24 - t50 + t52)
    t53 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t14)
    size2 = abs(t13)
    t54 = t13 == 0.0
    t55 = t53 & ((size >= 1.1830521861667747e-271) | (t14 == 0.0))
    size3 = abs(t17)
    t56 = var0 == 0.0
    t57 = t55 & ((size2 >= 1.1830521861667747e-271) | t54)
    t58 = (size3 >= 1.1830521861667747e-271) | (t17 == 0.0)
    size4 = abs(var0)
    t59 = t57 & ((size3 >= 2.2250738585072014e-308) | t56) & t58
    t60 = t18 == 0.0
    t61 = t59 & ((size4 >= 1.1830521861667747e-271) | t56)
    size5 = abs(t19)
    t62 = prior1 == 0.0
    t63 = t62 | t56
    t64 = t61 & ((t18 >= 1.1830521861667747e-271) | t60)
    t65 = (size5 >= 1.1830521861667747e-271) | (t19 == 0.0)
    t66 = t4 == 0.0
    t67 = t64 & ((size5 >= 2.2250738585072014e-308) | t63) & t65
    t68 = t67 & ((t5 >= 2.2250738585072014e-308) | t66)
    t69 = t68 & ((t5 >= 1.1830521861667747e-271) | (t5 == 0.0))
    t70 = t69 & ((t6 >= 2.2250738585072014e-308) | t66)
    size6 = abs(t7)
    t71 = t70 & ((t6 >= 1.1830521861667747e-271) | (t6 == 0.0))
    t72 = t8 == 0.0
    t73 = t71 & ((size6 >= 1.1830521861667747e-271) | (t7 == 0.0))
    t74 = t73 & ((t9 >= 2.2250738585072014e-308) | t72)
    size7 = abs(t10)
    t75 = t74 & ((t9 >= 1.1830521861667747e-271) | (t9 == 0.0))
    t76 = (size7 >= 1.1830521861667747e-271) | (t10 == 0.0)
    size8 = abs(t11)
    t77 = t75 & ((size7 >= 2.2250738585072014e-308) | t72) & t76
    t78 = t77 & ((size8 >= 1.1830521861667747e-271) | (t11 == 0.0))
    t79 = muladd(2.45, size6, 2.45 * size8)
    t80 = (t79 <= 2080000.0) | (muladd(2.220446049250313e-16, t79, t12) < -3000.0)
    size9 = abs(t16)
    t81 = t78 & ((u >= 1.1830521861667747e-271) | (u == 0.0)) & (t80 | (t12 == -inf))
    size10 = abs(t20)
    t82 = t81 & ((size9 >= 1.1830521861667747e-271) | (t16 == 0.0))
    t83 = (size10 >= 1.1830521861667747e-271) | (t20 == 0.0)
    t84 = t82 & ((size10 >= 2.2250738585072014e-308) | t54) & t83
    size11 = abs(u * t79)
    size12 = abs(abs(t13 * size11) / t19)
    t85 = t84 & ((abs(t21) >= 1.1830521861667747e-271) | (t21 == 0.0))
    size13 = abs(t24)
    t86 = (size13 >= 2.2250738585072014e-308) | t63
    t87 = (size13 >= 1.1830521861667747e-271) | (t24 == 0.0)
    size14 = abs(t25)
    t88 = (size14 >= 1.1830521861667747e-271) | (t25 == 0.0)
    t89 = 4.82e-07 * abs(t19 * abs(2.0 * (t22 * size12))) <= size13
    size15 = abs(u * t12)
    t90 = size11 + size15
    size16 = abs(t25 * (abs(t19 * abs(2.0 * (t22 * abs(abs(t13 * t90) / t19)))) / t24))
    t91 = t85 & (4.82e-07 * size12 <= abs(t22)) & t86 & t87 & t88 & t89
    t92 = muladd(0.000977, size15, abs(u * muladd(0.00239, size6, 0.00239 * size8)))
    t93 = 1.0 / t24
    t94 = 1.0 / t19
    size17 = abs(t25 * (abs(t19 * abs(2.0 * (t22 * abs(abs(t13 * t92) * t94)))) * t93))
    t95 = 0.0703 * (abs(abs(t15 * t92) * t93) + size17)
    t96 = x != 1.0
    t97 = 1.0 / var1
    t98 = 1.0 / var0
    t99 = u * (t4 * x * t97 + -1.0 * (t8 * x) * t98)
    size18 = abs(t15 * t99 * t93 - t25 * (t19 * (2.0 * (t22 * (t13 * t99 * t94))) * t93))
    t100 = mean0 != 1.0
    t101 = u * (-1.0 * (t8 * t29) * t98)
    t102 = t15 * t101 * t93 - t25 * (t19 * (2.0 * (t22 * (t13 * t101 * t94))) * t93)
    t103 = mean1 != 1.0
    t104 = u * (t4 * t26 * t97)
    t105 = t15 * t104 * t93 - t25 * (t19 * (2.0 * (t22 * (t13 * t104 * t94))) * t93)
    t106 = where(t96, size18, 0.0) + where(t100, abs(t102), 0.0)
    t107 = var0 != 1.0
    t108 = u * -t11
    t109 = 1.0 / t18
    t110 = prior1 * (0.5 * (t17 * t109))
    t111 = t19 * (2.0 * (t22 * (t13 * t108 * t94 - t21 * (t110 * t94))))
    size19 = abs(t15 * t108 * t93 - t25 * (muladd(t23, t110, t111) * t93))
    t112 = var1 != 1.0
    t113 = u * -t7
    t114 = -t17
    t115 = prior1 * (0.5 * (t114 * t109))
    t116 = t19 * (2.0 * (t22 * (t13 * t113 * t94 - t21 * (t115 * t94))))
    size20 = abs(t15 * t113 * t93 - t25 * (muladd(t23, t115, t116) * t93))
    t117 = t106 + where(t103, abs(t105), 0.0) + where(t107, size19, 0.0)
    t118 = prior1 != 1.0
    t119 = t25 * (muladd(t19, t23, t19 * (2.0 * (t22 * (u * t35 * t94 - t21)))) * t93)
    t120 = where(t118, abs(u * (t35 * (1.0 / prior1) - t14) * t93 - t119), 0.0)
    t121 = t117 + where(t112, size20, 0.0) + t120
    size21 = abs(x)
    t122 = 2.87e-14 * size21
    size22 = abs(t4)
    t123 = (t122 <= size22) | t66
    size23 = abs(t8)
    t124 = (t122 <= size23) | t72
    t125 = (size2 >= 2.87e-14) | t54
    t126 = (t95 <= size14) | (t95 <= t121) & (t121 < inf) & t123 & t124 & t125
    t127 = t91 & (1.88e-09 * (abs(abs(t15 * t90) / t24) + size16) <= size14) & t126
    t128 = t127 & (at_most(u, size9) >= 2.2250738585072014e-308)
    t129 = ~(t128 & (size5 + abs(t12) + size13 + size14 < 9e+307) & (abs(y) < inf))
    t130 = t3 & t129

    def rare() -> Lanes:
        t131 = t15 / prior1
        t132 = t131 / t18
        t133 = t14 / t18
        t134 = -0.5 * t4
        t135 = t134 / var1
        t136 = 0.5 * t8
        t137 = t136 / var0
        t138 = t137 * t8
        t139 = muladd(t135, t4, t138)
        u2 = exp(t139)
        t140 = t133 + u2
        t141 = t132 / t140
        t142 = t141 / t140
        y2 = times_exp(t142, t139)
        t143 = size2 == inf
        t144 = abs(prior1) == inf
        t145 = (size < 9e+307) | t143 | t144 | t62
        t146 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
        size24 = abs(t15)
        t147 = size == inf
        t148 = (size24 < 9e+307) | t147
        size25 = abs(t131)
        t149 = size24 == inf
        t150 = size4 == inf
        t151 = abs(var1) == inf
        t152 = var1 == 0.0
        t153 = (size3 < 9e+307) | t150 | t151 | t152
        t154 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
        t155 = t53 & t145 & t146 & t148 & ((size25 < 9e+307) | t149 | t144 | t62) & t153
        t156 = (size3 < 2.2250738585072014e-308) & ~(t56 | t150 | t151)
        t157 = where(t156, var1.like(4.450147717014403e-308), 0.0)
        t158 = 8.97e-16 * t157 <= size3
        size26 = abs(t132)
        t159 = size25 == inf
        t160 = t18 == inf
        t161 = t155 & t154 & t158 & ((size26 < 9e+307) | t159 | t160 | t60)
        t162 = where(size3 == inf, 0.0, abs(0.5 * (t157 / t18)))
        t163 = 8.97e-16 * t162 <= t18
        size27 = abs(t133)
        t164 = t161 & ((t18 != 0.0) | (times_sign(1.0, t18) > 0.0)) & t163
        t165 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
        t166 = size21 == inf
        t167 = (size22 < 9e+307) | t166 | (abs(mean1) == inf)
        size28 = abs(t134)
        t168 = size22 == inf
        t169 = t164 & ((size27 < 9e+307) | t147 | t160 | t60) & t165 & t167
        size29 = abs(t135)
        t170 = size28 == inf
        size30 = abs(t135 * t4)
        t171 = t169 & ((size28 < 9e+307) | t168) & ((size29 < 9e+307) | t170 | t151 | t152)
        t172 = (size23 < 9e+307) | t166 | (abs(mean0) == inf)
        size31 = abs(t136)
        t173 = size23 == inf
        t174 = t171 & ((size30 < 9e+307) | (size29 == inf) | t168) & t172
        size32 = abs(t137)
        t175 = size31 == inf
        size33 = abs(t138)
        t176 = t174 & ((size31 < 9e+307) | t173) & ((size32 < 9e+307) | t175 | t150 | t56)
        size34 = abs(t139)
        t177 = (size34 < 9e+307) | (size30 == inf) | (size33 == inf)
        t178 = size34 == inf
        t179 = t176 & ((size33 < 9e+307) | (size32 == inf) | t173) & t177
        t180 = (size28 < 2.2250738585072014e-308) & ~(t66 | t168)
        size35 = abs(where(t180, mean1.like(4.450147717014403e-308), 0.0) / var1)
        t181 = (size29 < 2.2250738585072014e-308) & ~(t66 | t170 | t151)
        t182 = where(t181, var1.like(4.450147717014403e-308), 0.0)
        t183 = (size31 < 2.2250738585072014e-308) & ~(t72 | t173)
        size36 = abs(where(t183, mean0.like(4.450147717014403e-308), 0.0) / var0)
        t184 = (size32 < 2.2250738585072014e-308) & ~(t72 | t175 | t150)
        t185 = where(t184, var0.like(4.450147717014403e-308), 0.0)
        t186 = muladd(2.0, size30, abs(t4 * (where(t151, 0.0, size35) + t182)))
        t187 = t186 + muladd(2.0, size33, abs(t8 * (where(t150, 0.0, size36) + t185)))
        t188 = muladd(2.220446049250313e-16, t187, t139) < -3000.0
        t189 = (t187 <= 1110000000000000.0) | t188 | (t139 == -inf)
        size37 = abs(t140)
        t190 = (size37 < 9e+307) | (size27 == inf) | (u2 == inf)
        size38 = abs(t141)
        t191 = size26 == inf
        t192 = size37 == inf
        t193 = t140 == 0.0
        t194 = t179 & ((u2 < 9e+307) | t178) & t189 & t190
        t195 = t194 & ((size38 < 9e+307) | t191 | t192 | t193)
        t196 = (size < 2.2250738585072014e-308) & ~(t54 | t143 | t144)
        t197 = where(t196, prior1.like(4.450147717014403e-308), 0.0)
        t198 = t162 / t18
        t199 = (size27 < 2.2250738585072014e-308) & ~(t54 | t147 | t160)
        t200 = where(t160, 0.0, abs(t197 / t18)) + where(t160, 0.0, abs(t133 * t198))
        t201 = t200 + where(t199, var1.like(4.450147717014403e-308), 0.0)
        t202 = where(t178, 0.0, abs(u2 * t187))
        t203 = (u2 < 2.2250738585072014e-308) & ~t178
        t204 = where(t203, var0.like(4.450147717014403e-308), 0.0)
        t205 = t195 & ((t140 != 0.0) | (times_sign(1.0, t140) > 0.0))
        size39 = abs(t142)
        t206 = size38 == inf
        t207 = t205 & (8.97e-16 * (t201 + (t202 + t204)) <= size37)
        size40 = abs(y2)
        t208 = size39 == inf
        t209 = t207 & ((size39 < 9e+307) | t206 | t192 | t193)
        t210 = (t139 < 0.0) & (size39 < inf) | (size34 < inf)
        t211 = where(t160, 0.0, abs(where(t144, 0.0, abs(t197 / prior1)) / t18))
        t212 = (size26 < 2.2250738585072014e-308) & ~(t159 | t160)
        t213 = where(t212, var1.like(4.450147717014403e-308), 0.0)
        size41 = abs((t211 + where(t160, 0.0, abs(t132 * t198)) + t213) / t140)
        t214 = (t201 + (t202 + where(t178, 0.0, abs(u2 * t139)) + t204)) / t140
        t215 = (size38 < 2.2250738585072014e-308) & ~(t191 | t192)
        t216 = where(t192, 0.0, size41) + where(t192, 0.0, abs(t141 * t214))
        size42 = abs((t216 + where(t215, mean0.like(4.450147717014403e-308), 0.0)) / t140)
        t217 = (size39 < 2.2250738585072014e-308) & ~(t206 | t192)
        t218 = where(t192, 0.0, size42) + where(t192, 0.0, abs(t142 * t214))
        t219 = times_exp(t218 + where(t217, mean0.like(4.450147717014403e-308), 0.0), t139)
        t220 = where(t178, 0.0, abs(y2 * t187)) + where(t178, 0.0, abs(y2 * t139))
        t221 = 0.0742 * (where(t208, 0.0, abs(t219)) + t220)
        t222 = muladd(t4, -0.5 * x / var1, t135 * x) + muladd(t8, 0.5 * x / var0, t137 * x)
        t223 = u2 * t222 / t140
        size43 = abs(muladd(y2, t222, times_exp(-(t141 * t223) / t140 - t142 * t223, t139)))
        t224 = muladd(t8, -0.5 * mean0 / var0, t137 * t29)
        t225 = u2 * t224 / t140
        size44 = abs(muladd(y2, t224, times_exp(-(t141 * t225) / t140 - t142 * t225, t139)))
        t226 = muladd(t4, 0.5 * mean1 / var1, t135 * t26)
        t227 = u2 * t226 / t140
        size45 = abs(muladd(y2, t226, times_exp(-(t141 * t227) / t140 - t142 * t227, t139)))
        t228 = where(t96, size43, 0.0) + where(t100, size44, 0.0)
        t229 = t8 * -t137
        t230 = 0.5 * (t17 / t18)
        t231 = t230 / t18
        t232 = muladd(u2, t229, -(t133 * t231)) / t140
        t233 = times_exp((-(t132 * t231) / t140 - t141 * t232) / t140 - t142 * t232, t139)
        t234 = where(t107, abs(muladd(y2, t229, t233)), 0.0)
        t235 = t4 * -t135
        t236 = 0.5 * (t114 / t18)
        t237 = t236 / t18
        t238 = muladd(u2, t235, -(t133 * t237)) / t140
        t239 = times_exp((-(t132 * t237) / t140 - t141 * t238) / t140 - t142 * t238, t139)
        t240 = where(t112, abs(muladd(y2, t235, t239)), 0.0)
        t241 = t35 / prior1 - t14
        t242 = t241 / t18 / t140
        t243 = ((t241 / prior1 - t131) / t18 / t140 - t141 * t242) / t140 - t142 * t242
        t244 = t228 + where(t103, size45, 0.0) + t234 + t240
        t245 = t244 + where(t118, abs(times_exp(t243, t139)), 0.0)
        t246 = (t221 <= t245) & (t245 < inf) & t125 & t123 & t124
        t247 = (t221 <= at_least(size40, 2.2250738585072014e-308)) | t246 | (size40 == inf)
        t248 = ~(t209 & ((size40 < 9e+307) | t208 | t178) & t210 & (y2 == y2) & t247)
        t249 = t130 & t248

        def rare2() -> Lanes:
            t250 = prior1 * var0
            t251 = var1 * t18
            t252 = t251 * t13
            t253 = var0 * t4
            t254 = -t253
            t255 = var1 * t8
            t256 = t255 * t8
            t257 = muladd(t254, t4, t256)
            t258 = -0.5 * t257
            t259 = t258 / var0
            t260 = t259 / var1
            t261 = times_exp(t252, t260)
            t262 = muladd(prior1, var0, t261)
            t263 = t250 / t262
            t264 = t263 * var1
            t265 = t264 / t262
            t266 = t265 * t18
            t267 = t266 * t15
            t268 = times_exp(t267, t260)
            size46 = abs(t251)
            size47 = abs(t252)
            t269 = size46 == inf
            t270 = t53 & t153 & t154 & t158 & ((size46 < 9e+307) | t151 | t160)
            t271 = t270 & ((size47 < 9e+307) | t269 | t143) & t165 & t163 & t145 & t146 & t148
            size48 = abs(t253)
            t272 = t254 * t4
            size49 = abs(t272)
            t273 = size48 == inf
            t274 = t271 & t167 & ((size48 < 9e+307) | t150 | t168)
            size50 = abs(t255)
            t275 = t274 & ((size49 < 9e+307) | t273 | t168) & t172
            size51 = abs(t256)
            t276 = size50 == inf
            size52 = abs(t257)
            t277 = t275 & ((size50 < 9e+307) | t151 | t173) & ((size51 < 9e+307) | t276 | t173)
            size53 = abs(t258)
            t278 = size52 == inf
            t279 = t277 & ((size52 < 9e+307) | (size49 == inf) | (size51 == inf))
            size54 = abs(t259)
            t280 = size53 == inf
            size55 = abs(t260)
            t281 = t279 & ((size53 < 9e+307) | t278) & ((size54 < 9e+307) | t280 | t150 | t56)
            size56 = abs(t261)
            t282 = size47 == inf
            t283 = size55 == inf
            t284 = t281 & ((size55 < 9e+307) | (size54 == inf) | t151 | t152)
            t285 = t260 < 0.0
            t286 = size55 < inf
            t287 = t56 | t66
            t288 = (size48 < 2.2250738585072014e-308) & ~(t287 | t150 | t168)
            t289 = t287 | t66
            t290 = (size49 < 2.2250738585072014e-308) & ~(t289 | t273 | t168)
            size57 = abs(t4 * where(t288, mean1.like(4.450147717014403e-308), 0.0))
            t291 = size57 + where(t290, mean1.like(4.450147717014403e-308), 0.0)
            t292 = t152 | t72
            t293 = (size50 < 2.2250738585072014e-308) & ~(t292 | t151 | t173)
            t294 = t292 | t72
            t295 = (size51 < 2.2250738585072014e-308) & ~(t294 | t276 | t173)
            size58 = abs(t8 * where(t293, mean0.like(4.450147717014403e-308), 0.0))
            t296 = size58 + where(t295, mean0.like(4.450147717014403e-308), 0.0)
            t297 = t289 & t294
            t298 = (size53 < 2.2250738585072014e-308) & ~(t297 | t278)
            size59 = abs(-0.5 * (muladd(2.0, size49, t291) + muladd(2.0, size51, t296)))
            size60 = abs((size59 + where(t298, mean0.like(4.450147717014403e-308), 0.0)) / var0)
            t299 = (size54 < 2.2250738585072014e-308) & ~(t297 | t280 | t150)
            t300 = where(t299, mean0.like(4.450147717014403e-308), 0.0)
            t301 = where(t151, 0.0, abs((where(t150, 0.0, size60) + t300) / var1))
            t302 = muladd(2.220446049250313e-16, t301, t260) < -3000.0
            t303 = t284 & ((size56 < 9e+307) | t282 | t283) & (t285 & (size47 < inf) | t286)
            size61 = abs(t262)
            size62 = abs(t250)
            t304 = size62 == inf
            t305 = t303 & ((t301 <= 1110000000000000.0) | t302 | (t260 == -inf))
            size63 = abs(t263)
            t306 = size61 == inf
            t307 = t262 == 0.0
            t308 = t305 & ((size61 < 9e+307) | t304 | (size56 == inf))
            t309 = t308 & ((size63 < 9e+307) | t304 | t306 | t307)
            t310 = (size62 < 2.2250738585072014e-308) & ~(t63 | t144 | t150)
            t311 = where(t310, var0.like(4.450147717014403e-308), 0.0)
            t312 = t152 | t56
            t313 = (size46 < 2.2250738585072014e-308) & ~(t312 | t151 | t160)
            t314 = abs(var1 * t162) + where(t313, var0.like(4.450147717014403e-308), 0.0)
            t315 = t312 | t54
            t316 = (size47 < 2.2250738585072014e-308) & ~(t315 | t269 | t143)
            t317 = abs(t13 * t314) + where(t316, prior1.like(4.450147717014403e-308), 0.0)
            t318 = where(t282, 0.0, abs(times_exp(t317, t260)))
            t319 = where(t283, 0.0, abs(t261 * t301))
            t320 = (size56 < 2.2250738585072014e-308) & ~(t315 | t282 | t283)
            t321 = where(t320, mean0.like(4.450147717014403e-308), 0.0)
            t322 = t311 + (t318 + t319 + t321)
            t323 = t309 & ((t262 != 0.0) | (times_sign(1.0, t262) > 0.0))
            size64 = abs(t264)
            t324 = size63 == inf
            size65 = abs(t265)
            t325 = size64 == inf
            t326 = t323 & (8.97e-16 * t322 <= size61) & ((size64 < 9e+307) | t324 | t151)
            size66 = abs(t266)
            t327 = size65 == inf
            t328 = t326 & ((size65 < 9e+307) | t325 | t306 | t307)
            t329 = where(t306, 0.0, abs(t311 / t262))
            t330 = t322 / t262
            t331 = (size63 < 2.2250738585072014e-308) & ~(t63 | t304 | t306)
            t332 = where(t331, mean0.like(4.450147717014403e-308), 0.0)
            t333 = t63 | t152
            t334 = (size64 < 2.2250738585072014e-308) & ~(t333 | t324 | t151)
            t335 = where(t334, mean0.like(4.450147717014403e-308), 0.0)
            t336 = abs(var1 * (t329 + where(t306, 0.0, abs(t263 * t330)) + t332)) + t335
            t337 = (size65 < 2.2250738585072014e-308) & ~(t333 | t325 | t306)
            t338 = where(t337, mean0.like(4.450147717014403e-308), 0.0)
            t339 = where(t306, 0.0, abs(t336 / t262)) + where(t306, 0.0, abs(t265 * t330))
            t340 = t328 & ((size66 < 9e+307) | t327 | t160)
            size67 = abs(t267)
            t341 = size66 == inf
            t342 = t340 & (8.97e-16 * (t339 + t338) <= size65)
            size68 = abs(t268)
            t343 = size67 == inf
            t344 = t342 & ((size67 < 9e+307) | t341 | t149) & ((size68 < 9e+307) | t343 | t283)
            t345 = t318 + muladd(1.73, where(t283, 0.0, abs(t261 * t260)), t319) + t321
            t346 = (t311 + t345) / t262
            t347 = abs(var1 * (t329 + where(t306, 0.0, abs(t263 * t346)) + t332)) + t335
            t348 = where(t306, 0.0, abs(t347 / t262)) + where(t306, 0.0, abs(t265 * t346))
            t349 = t333 | t56
            t350 = (size66 < 2.2250738585072014e-308) & ~(t349 | t327 | t160)
            t351 = where(t350, mean0.like(4.450147717014403e-308), 0.0)
            t352 = (size67 < 2.2250738585072014e-308) & ~(t349 | t341 | t149)
            size69 = abs(t15 * (abs(t18 * (t348 + t338)) + abs(t265 * t162) + t351))
            t353 = size69 + where(t352, mean0.like(4.450147717014403e-308), 0.0)
            t354 = where(t283, 0.0, abs(t268 * t260))
            t355 = muladd(1.73, t354, where(t283, 0.0, abs(t268 * t301)))
            t356 = 0.0759 * (where(t343, 0.0, abs(times_exp(t353, t260))) + t355)
            t357 = -0.5 * (muladd(t4, -(var0 * x), t254 * x) + muladd(t8, var1 * x, t255 * x))
            t358 = t357 / var0 / var1
            t359 = t261 * t358 / t262
            t360 = times_exp(t15 * (t18 * (var1 * -(t263 * t359) / t262 - t265 * t359)), t260)
            t361 = -0.5 * muladd(t8, var1 * t29, t255 * t29) / var0 / var1
            t362 = t261 * t361 / t262
            t363 = times_exp(t15 * (t18 * (var1 * -(t263 * t362) / t262 - t265 * t362)), t260)
            t364 = where(t100, abs(muladd(t268, t361, t363)), 0.0)
            t365 = -0.5 * muladd(t4, -(var0 * t26), t254 * t26) / var0 / var1
            t366 = t261 * t365 / t262
            t367 = times_exp(t15 * (t18 * (var1 * -(t263 * t366) / t262 - t265 * t366)), t260)
            t368 = where(t96, abs(muladd(t268, t358, t360)), 0.0) + t364
            t369 = (-0.5 * t272 / var0 - t259) / var1
            t370 = muladd(t261, t369, times_exp(t13 * (var1 * t230), t260))
            t371 = muladd(prior1, var0, t370) / t262
            t372 = muladd(t18, var1 * (t263 - t263 * t371) / t262 - t265 * t371, t265 * t230)
            t373 = where(t107, abs(muladd(t268, t369, times_exp(t15 * t372, t260))), 0.0)
            t374 = -0.5 * t256 / var0 / var1 - t260
            t375 = muladd(t261, t374, times_exp(t13 * muladd(var1, t18, var1 * t236), t260))
            t376 = t375 / t262
            t377 = muladd(var1, -(t263 * t376), t264) / t262 - t265 * t376
            t378 = muladd(t268, t374, times_exp(t15 * muladd(t18, t377, t265 * t236), t260))
            t379 = t368 + where(t103, abs(muladd(t268, t365, t367)), 0.0) + t373
            t380 = muladd(prior1, var0, times_exp(t251 * t35, t260)) / t262
            t381 = t18 * (var1 * (t263 - t263 * t380) / t262 - t265 * t380)
            t382 = where(t118, abs(times_exp(muladd(t15, t381, t266 * t241), t260)), 0.0)
            t383 = t379 + where(t112, abs(t378), 0.0) + t382
            t384 = (t356 <= t383) & (t383 < inf) & t125 & t123 & t124
            t385 = (t356 <= at_least(size68, 2.2250738585072014e-308)) | t384 | (size68 == inf)
            t386 = t249 & ~(t344 & (t285 & (size67 < inf) | t286) & (t268 == t268) & t385)
            return _gaussian_posterior_by_prior1_slow(t268, t386, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t249, rare2)

    return where(t3, patch(y, t130, rare), nan)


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
_gaussian_posterior_by_prior1_exact = LastResort(f"{__name__}:0dce3f013be9b5c1cee8.exact")
_gaussian_posterior_by_prior1_slow = Deferred(
    f"{__name__}:0dce3f013be9b5c1cee8.slow",
    intervals.extended(_gaussian_posterior_by_prior1_enclosure, _gaussian_posterior_by_prior1_ends, _gaussian_posterior_by_prior1_exact),
)
_gaussian_posterior_by_prior1_rare = Deferred(
    f"{__name__}:0dce3f013be9b5c1cee8.rare",
    _gaussian_posterior_by_prior1_guarded,
)
_gaussian_posterior_by_prior1_double = Deferred(
    f"{__name__}:0dce3f013be9b5c1cee8.double",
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
