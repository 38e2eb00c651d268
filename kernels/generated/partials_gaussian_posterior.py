"""The derivatives of gaussian_posterior that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, convert, muladd, patch, sqrt, times_sign, where
from ..runtime.primitives import exp, times_exp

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
    t32 = t2 / var1
    t33 = t3 / var0
    t34 = t32 - t33
    t35 = t31 * t34
    t36 = times_exp(t35, t22)
    t37 = -t36
    size = abs(t5)
    t38 = abs(var0) == inf
    t39 = abs(var1) == inf
    t40 = var1 == 0.0
    t41 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t42 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t43 = var0 == 0.0
    t44 = (size < 2.2250738585072014e-308) & ~(t43 | t38 | t39)
    t45 = where(t44, var1.like(4.450147717014403e-308), 0.0)
    t46 = where(size == inf, 0.0, abs(0.5 * (t45 / t6)))
    t47 = t41 & ((size < 9e+307) | t38 | t39 | t40) & t42 & (8.97e-16 * t45 <= size)
    t48 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t23)
    size3 = abs(t10)
    t49 = size3 == inf
    size4 = abs(t22)
    t50 = size4 == inf
    t51 = t22 < 0.0
    t52 = size4 < inf
    t53 = t47 & (8.97e-16 * t46 <= t6) & t48 & ((size2 < 9e+307) | t49 | t50)
    t54 = t12 * t3
    size5 = abs(t54)
    size6 = abs(t11)
    t55 = t3 == 0.0
    t56 = t40 | t55
    size7 = abs(t3)
    t57 = size7 == inf
    t58 = (size6 < 2.2250738585072014e-308) & ~(t56 | t39 | t57)
    size8 = abs(t3 * where(t58, mean0.like(4.450147717014403e-308), 0.0))
    t59 = size6 == inf
    t60 = ~(t56 | t55 | t59 | t57)
    t61 = (size5 < 2.2250738585072014e-308) & t60
    t62 = size8 + where(t61, mean0.like(4.450147717014403e-308), 0.0)
    size9 = abs(t14)
    size10 = abs(t13)
    t63 = t2 == 0.0
    t64 = t43 | t63
    size11 = abs(t2)
    t65 = size11 == inf
    t66 = (size10 < 2.2250738585072014e-308) & ~(t64 | t38 | t65)
    size12 = abs(t2 * where(t66, mean1.like(4.450147717014403e-308), 0.0))
    t67 = size10 == inf
    t68 = ~(t64 | t63 | t67 | t65)
    t69 = (size9 < 2.2250738585072014e-308) & t68
    t70 = size12 + where(t69, mean1.like(4.450147717014403e-308), 0.0)
    t71 = t16 * t2
    size13 = abs(t71)
    t72 = (size13 < 2.2250738585072014e-308) & t68
    t73 = size12 + where(t72, mean1.like(4.450147717014403e-308), 0.0)
    size14 = abs(t17)
    t74 = (size14 < 2.2250738585072014e-308) & t60
    t75 = size8 + where(t74, mean0.like(4.450147717014403e-308), 0.0)
    t76 = muladd(2.0, size13, t73) + muladd(2.0, size14, t75)
    t77 = -0.5 * where(t4, muladd(2.0, size5, t62) + muladd(2.0, size9, t70), t76)
    size15 = abs(t20)
    t78 = t19 == 0.0
    t79 = abs(t19) == inf
    t80 = (size15 < 2.2250738585072014e-308) & ~(t78 | t79)
    size16 = abs((abs(t77) + where(t80, mean0.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t21)
    t81 = size15 == inf
    t82 = (size17 < 2.2250738585072014e-308) & ~(t78 | t81 | t38)
    t83 = where(t82, mean0.like(4.450147717014403e-308), 0.0)
    t84 = where(t39, 0.0, abs((where(t38, 0.0, size16) + t83) / var1))
    t85 = muladd(2.220446049250313e-16, t84, t22) < -3000.0
    t86 = (t84 <= 1110000000000000.0) | t85 | (t22 == -inf)
    t87 = ~t4
    size18 = abs(t7)
    t88 = t6 == inf
    size19 = abs(t9)
    t89 = size18 == inf
    size20 = abs(t8)
    t90 = size20 == inf
    t91 = ((size18 < 9e+307) | t39 | t88) & ((size19 < 9e+307) | t89 | t90)
    t92 = size2 == inf
    t93 = t87 | t91 & ((abs(t24) < 9e+307) | (size19 == inf) | t92)
    size21 = abs(t)
    t94 = size21 == inf
    t95 = t4 | (t4 | t91) & ((abs(t25) < 9e+307) | t94 | t92)
    size22 = abs(t27)
    size23 = abs(t26)
    t96 = size23 == inf
    t97 = t26 == 0.0
    t98 = t53 & (t51 & (size3 < inf) | t52) & t86 & t93 & t95
    t99 = t98 & ((size22 < 9e+307) | t94 | t96 | t97)
    t100 = t40 | t43
    t101 = (size18 < 2.2250738585072014e-308) & ~(t100 | t39 | t88)
    t102 = t8 * (abs(var1 * t46) + where(t101, var0.like(4.450147717014403e-308), 0.0))
    t103 = t8 == 0.0
    t104 = (size19 < 2.2250738585072014e-308) & ~(t100 | t103 | t89 | t90)
    t105 = abs(t102) + where(t104, prior1.like(4.450147717014403e-308), 0.0)
    t106 = (prior1 == 0.0) | t43
    t107 = (size21 < 2.2250738585072014e-308) & ~(t106 | (abs(prior1) == inf) | t38)
    t108 = where(t107, var0.like(4.450147717014403e-308), 0.0)
    t109 = where(t49, 0.0, abs(times_exp(where(t4, t108, t105), t22)))
    t110 = where(t50, 0.0, abs(t23 * t84))
    t111 = (size2 < 2.2250738585072014e-308) & ~((t10 == 0.0) | t49 | t50)
    t112 = where(t111, prior1.like(4.450147717014403e-308), 0.0)
    t113 = t109 + t110 + t112
    t114 = where(t4, t105 + t113, t108 + t113)
    t115 = t99 & ((t26 != 0.0) | (times_sign(1.0, t26) > 0.0))
    size24 = abs(t28)
    t116 = size22 == inf
    size25 = abs(t29)
    t117 = size24 == inf
    t118 = t115 & (8.97e-16 * t114 <= size23) & ((size24 < 9e+307) | t116 | t39)
    size26 = abs(t30)
    t119 = size25 == inf
    t120 = t118 & ((size25 < 9e+307) | t117 | t96 | t97)
    t121 = where(t96, 0.0, abs(t108 / t26))
    t122 = t114 / t26
    t123 = (size22 < 2.2250738585072014e-308) & ~(t106 | t94 | t96)
    t124 = where(t123, mean0.like(4.450147717014403e-308), 0.0)
    t125 = t106 | t40
    t126 = (size24 < 2.2250738585072014e-308) & ~(t125 | t116 | t39)
    t127 = where(t126, mean0.like(4.450147717014403e-308), 0.0)
    t128 = (abs(var1 * (t121 + where(t96, 0.0, abs(t27 * t122)) + t124)) + t127) / t26
    t129 = (size25 < 2.2250738585072014e-308) & ~(t125 | t117 | t96)
    t130 = where(t129, mean0.like(4.450147717014403e-308), 0.0)
    t131 = where(t96, 0.0, abs(t128)) + where(t96, 0.0, abs(t29 * t122)) + t130
    size27 = abs(t31)
    t132 = size26 == inf
    t133 = t120 & ((size26 < 9e+307) | t119 | t88) & (8.97e-16 * t131 <= size25)
    size28 = abs(x)
    t134 = size28 == inf
    t135 = (size11 < 9e+307) | t134 | (abs(mean1) == inf)
    size29 = abs(t32)
    t136 = t133 & ((size27 < 9e+307) | t132 | t90) & t135
    t137 = (size7 < 9e+307) | t134 | (abs(mean0) == inf)
    size30 = abs(t33)
    t138 = t136 & ((size29 < 9e+307) | t65 | t39 | t40) & t137
    size31 = abs(t34)
    t139 = (size31 < 9e+307) | (size29 == inf) | (size30 == inf)
    size32 = abs(t35)
    t140 = size27 == inf
    t141 = size31 == inf
    t142 = t138 & ((size30 < 9e+307) | t57 | t38 | t43) & t139
    size33 = abs(t29 * t46)
    t143 = t125 | t43
    t144 = (size26 < 2.2250738585072014e-308) & ~(t143 | t119 | t88)
    t145 = where(t144, mean0.like(4.450147717014403e-308), 0.0)
    t146 = t143 | t103
    t147 = (size27 < 2.2250738585072014e-308) & ~(t146 | t132 | t90)
    t148 = where(t147, mean0.like(4.450147717014403e-308), 0.0)
    t149 = 8.97e-16 * (abs(t8 * (abs(t6 * t131) + size33 + t145)) + t148) <= size27
    t150 = (size29 < 2.2250738585072014e-308) & ~(t63 | t65 | t39)
    t151 = (size30 < 2.2250738585072014e-308) & ~(t55 | t57 | t38)
    t152 = muladd(1.41, size29, where(t150, var1.like(4.450147717014403e-308), 0.0))
    t153 = muladd(1.41, size30, where(t151, var0.like(4.450147717014403e-308), 0.0))
    t154 = t152 + t153
    t155 = t142 & ((size32 < 9e+307) | t140 | t141) & t149
    t156 = t155 & (8.97e-16 * t154 <= size31) & ((size6 < 9e+307) | t39 | t57)
    t157 = ((size5 < 9e+307) | t59 | t57) & ((size9 < 9e+307) | t67 | t65)
    t158 = t87 | t157 & ((abs(t15) < 9e+307) | (size5 == inf) | (size9 == inf))
    t159 = ((size13 < 9e+307) | t67 | t65) & ((size14 < 9e+307) | t59 | t57)
    t160 = t4 | t159 & ((abs(t18) < 9e+307) | (size13 == inf) | (size14 == inf))
    t161 = t156 & ((size10 < 9e+307) | t38 | t65) & t158 & t160
    t162 = t161 & ((size15 < 9e+307) | t79) & ((size17 < 9e+307) | t81 | t38 | t43)
    size34 = abs(t36)
    t163 = size32 == inf
    t164 = t162 & ((size4 < 9e+307) | (size17 == inf) | t39 | t40)
    t165 = t164 & ((size34 < 9e+307) | t163 | t50) & (t51 & (size32 < inf) | t52)
    t166 = t109 + muladd(1.73, where(t50, 0.0, abs(t23 * t22)), t110) + t112
    t167 = where(t4, t105 + t166, t108 + t166) / t26
    t168 = (abs(var1 * (t121 + where(t96, 0.0, abs(t27 * t167)) + t124)) + t127) / t26
    t169 = t6 * (where(t96, 0.0, abs(t168)) + where(t96, 0.0, abs(t29 * t167)) + t130)
    t170 = (size32 < 2.2250738585072014e-308) & ~(t146 | t63 & t55 | t140 | t141)
    t171 = abs(t34 * (abs(t8 * (abs(t169) + size33 + t145)) + t148)) + abs(t31 * t154)
    t172 = times_exp(t171 + where(t170, mean0.like(4.450147717014403e-308), 0.0), t22)
    t173 = where(t50, 0.0, abs(t36 * t22))
    t174 = muladd(1.73, t173, where(t50, 0.0, abs(t36 * t84)))
    t175 = 0.0759 * (where(t163, 0.0, abs(t172)) + t174)
    t176 = var1 * x
    t177 = var0 * x
    t178 = muladd(t3, -t176, t12 * x) + muladd(t2, t177, t13 * x)
    t179 = where(t4, t178, muladd(t2, -t177, t16 * x) + muladd(t3, t176, t11 * x))
    t180 = -0.5 * t179 / var0 / var1
    t181 = t23 * t180 / t26
    t182 = t8 * (t6 * (var1 * -(t27 * t181) / t26 - t29 * t181))
    t183 = times_exp(muladd(t34, t182, t31 * (x / var1 - x / var0)), t22)
    t184 = -mean0
    t185 = var1 * t184
    t186 = where(t4, muladd(t3, -t185, t12 * t184), muladd(t3, t185, t11 * t184))
    t187 = -0.5 * t186 / var0 / var1
    t188 = t23 * t187 / t26
    t189 = t8 * (t6 * (var1 * -(t27 * t188) / t26 - t29 * t188))
    t190 = muladd(t36, t187, times_exp(muladd(t34, t189, t31 * -(t184 / var0)), t22))
    t191 = where(x != 1.0, abs(muladd(t36, t180, t183)), 0.0)
    t192 = -mean1
    t193 = var0 * t192
    t194 = where(t4, muladd(t2, t193, t13 * t192), muladd(t2, -t193, t16 * t192))
    t195 = -0.5 * t194 / var0 / var1
    t196 = t23 * t195 / t26
    t197 = t8 * (t6 * (var1 * -(t27 * t196) / t26 - t29 * t196))
    t198 = muladd(t36, t195, times_exp(muladd(t34, t197, t31 * (t192 / var1)), t22))
    t199 = t191 + where(mean0 != 1.0, abs(t190), 0.0)
    t200 = (-0.5 * where(t4, t14, t71) / var0 - t21) / var1
    t201 = 0.5 * (t5 / t6)
    t202 = var1 * t201
    t203 = muladd(t23, t200, times_exp(where(t4, t, t8 * t202), t22))
    t204 = where(t4, muladd(t8, t202, t203), muladd(prior1, var0, t203)) / t26
    t205 = t8 * muladd(t6, var1 * (t27 - t27 * t204) / t26 - t29 * t204, t29 * t201)
    size35 = abs(muladd(t36, t200, times_exp(muladd(t34, t205, t31 * t33), t22)))
    t206 = -0.5 * where(t4, t54, t17) / var0 / var1 - t22
    t207 = 0.5 * (-t5 / t6)
    t208 = muladd(var1, t6, var1 * t207)
    t209 = muladd(t23, t206, times_exp(where(t4, 0.0, t8 * t208), t22))
    t210 = where(t4, muladd(t8, t208, t209), t209) / t26
    t211 = muladd(t6, muladd(var1, -(t27 * t210), t28) / t26 - t29 * t210, t29 * t207)
    size36 = abs(muladd(t36, t206, times_exp(muladd(t34, t8 * t211, t31 * -t32), t22)))
    t212 = t199 + where(mean1 != 1.0, abs(t198), 0.0) + where(var0 != 1.0, size35, 0.0)
    t213 = -prior1
    t214 = times_exp(where(t4, t, t7 * t213), t22)
    t215 = where(t4, muladd(t7, t213, t214), muladd(prior1, var0, t214)) / t26
    t216 = muladd(t8, t6 * (var1 * (t27 - t27 * t215) / t26 - t29 * t215), t30 * t213)
    t217 = where(prior1 != 1.0, abs(times_exp(t34 * t216, t22)), 0.0)
    t218 = t212 + where(var1 != 1.0, size36, 0.0) + t217
    t219 = 2.87e-14 * size28
    t220 = (t175 <= t218) & (t218 < inf) & ((size20 >= 2.87e-14) | t103)
    t221 = t220 & ((t219 <= size7) | t55) & ((t219 <= size11) | t63)
    t222 = (t175 <= at_least(size34, 2.2250738585072014e-308)) | t221 | (size34 == inf)
    t223 = ~(t165 & (t37 == t37) & t222)
    return _gaussian_posterior_by_x_rare(t37, t223, x, mean0, mean1, var0, var1, prior1)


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
    t32 = t3 / var1
    t33 = t2 / var0
    t34 = t32 - t33
    t35 = t31 * t34
    t36 = times_exp(t35, t22)
    t37 = -t36
    size = abs(t5)
    t38 = abs(var0) == inf
    t39 = abs(var1) == inf
    t40 = var1 == 0.0
    t41 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t42 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t43 = var0 == 0.0
    t44 = (size < 1.1754943508222875e-38) & ~(t43 | t38 | t39)
    t45 = where(t44, var1.like(2.350988701644575e-38), 0.0)
    t46 = where(size == inf, 0.0, abs(0.5 * (t45 / t6)))
    t47 = t41 & ((size < 2e+38) | t38 | t39 | t40) & t42 & (4.82e-07 * t45 <= size)
    t48 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t23)
    size3 = abs(t10)
    t49 = size3 == inf
    size4 = abs(t22)
    t50 = size4 == inf
    t51 = t22 < 0.0
    t52 = size4 < inf
    t53 = t47 & (4.82e-07 * t46 <= t6) & t48 & ((size2 < 2e+38) | t49 | t50)
    t54 = t12 * t3
    size5 = abs(t54)
    size6 = abs(t11)
    t55 = t3 == 0.0
    t56 = t43 | t55
    size7 = abs(t3)
    t57 = size7 == inf
    t58 = (size6 < 1.1754943508222875e-38) & ~(t56 | t38 | t57)
    size8 = abs(t3 * where(t58, mean1.like(2.350988701644575e-38), 0.0))
    t59 = size6 == inf
    t60 = ~(t56 | t55 | t59 | t57)
    t61 = (size5 < 1.1754943508222875e-38) & t60
    t62 = size8 + where(t61, mean1.like(2.350988701644575e-38), 0.0)
    size9 = abs(t14)
    size10 = abs(t13)
    t63 = t2 == 0.0
    t64 = t40 | t63
    size11 = abs(t2)
    t65 = size11 == inf
    t66 = (size10 < 1.1754943508222875e-38) & ~(t64 | t39 | t65)
    size12 = abs(t2 * where(t66, mean0.like(2.350988701644575e-38), 0.0))
    t67 = size10 == inf
    t68 = ~(t64 | t63 | t67 | t65)
    t69 = (size9 < 1.1754943508222875e-38) & t68
    t70 = size12 + where(t69, mean0.like(2.350988701644575e-38), 0.0)
    t71 = t16 * t2
    size13 = abs(t71)
    t72 = (size13 < 1.1754943508222875e-38) & t68
    t73 = size12 + where(t72, mean0.like(2.350988701644575e-38), 0.0)
    size14 = abs(t17)
    t74 = (size14 < 1.1754943508222875e-38) & t60
    t75 = size8 + where(t74, mean1.like(2.350988701644575e-38), 0.0)
    t76 = muladd(2.0, size13, t73) + muladd(2.0, size14, t75)
    t77 = -0.5 * where(t4, muladd(2.0, size5, t62) + muladd(2.0, size9, t70), t76)
    size15 = abs(t20)
    t78 = t19 == 0.0
    t79 = abs(t19) == inf
    t80 = (size15 < 1.1754943508222875e-38) & ~(t78 | t79)
    size16 = abs((abs(t77) + where(t80, mean1.like(2.350988701644575e-38), 0.0)) / var0)
    size17 = abs(t21)
    t81 = size15 == inf
    t82 = (size17 < 1.1754943508222875e-38) & ~(t78 | t81 | t38)
    t83 = where(t38, 0.0, size16) + where(t82, mean1.like(2.350988701644575e-38), 0.0)
    t84 = where(t39, 0.0, abs(t83 / var1))
    t85 = (t84 <= 2080000.0) | (muladd(1.1920928955078125e-07, t84, t22) < -3000.0)
    t86 = ~t4
    size18 = abs(t7)
    t87 = t6 == inf
    size19 = abs(t9)
    t88 = size18 == inf
    size20 = abs(t8)
    t89 = size20 == inf
    t90 = ((size18 < 2e+38) | t39 | t87) & ((size19 < 2e+38) | t88 | t89)
    size21 = abs(t)
    t91 = size21 == inf
    t92 = size2 == inf
    t93 = t53 & (t51 & (size3 < inf) | t52) & (t85 | (t22 == -inf))
    t94 = t93 & (t86 | (t86 | t90) & ((abs(t24) < 2e+38) | t91 | t92))
    size22 = abs(t27)
    size23 = abs(t26)
    t95 = size23 == inf
    t96 = t26 == 0.0
    t97 = t94 & (t4 | t90 & ((abs(t25) < 2e+38) | (size19 == inf) | t92))
    t98 = (t26 != 0.0) | (times_sign(1.0, t26) > 0.0)
    t99 = (prior1 == 0.0) | t43
    t100 = (size21 < 1.1754943508222875e-38) & ~(t99 | (abs(prior1) == inf) | t38)
    t101 = where(t100, var0.like(2.350988701644575e-38), 0.0)
    t102 = t40 | t43
    t103 = (size18 < 1.1754943508222875e-38) & ~(t102 | t39 | t87)
    t104 = t8 * (abs(var1 * t46) + where(t103, var0.like(2.350988701644575e-38), 0.0))
    t105 = t8 == 0.0
    t106 = (size19 < 1.1754943508222875e-38) & ~(t102 | t105 | t88 | t89)
    t107 = abs(t104) + where(t106, prior1.like(2.350988701644575e-38), 0.0)
    t108 = where(t49, 0.0, abs(times_exp(where(t4, t107, t101), t22)))
    t109 = where(t50, 0.0, abs(t23 * t84))
    t110 = (size2 < 1.1754943508222875e-38) & ~((t10 == 0.0) | t49 | t50)
    t111 = where(t110, prior1.like(2.350988701644575e-38), 0.0)
    t112 = t108 + t109 + t111
    t113 = where(t4, t101 + t112, t107 + t112)
    t114 = t97 & ((size22 < 2e+38) | t91 | t95 | t96) & t98
    size24 = abs(t28)
    t115 = size22 == inf
    size25 = abs(t29)
    t116 = size24 == inf
    t117 = t114 & (4.82e-07 * t113 <= size23) & ((size24 < 2e+38) | t115 | t39)
    size26 = abs(t30)
    t118 = size25 == inf
    t119 = t117 & ((size25 < 2e+38) | t116 | t95 | t96)
    t120 = where(t95, 0.0, abs(t101 / t26))
    t121 = t113 / t26
    t122 = (size22 < 1.1754943508222875e-38) & ~(t99 | t91 | t95)
    t123 = where(t122, mean1.like(2.350988701644575e-38), 0.0)
    t124 = t99 | t40
    t125 = (size24 < 1.1754943508222875e-38) & ~(t124 | t115 | t39)
    t126 = where(t125, mean1.like(2.350988701644575e-38), 0.0)
    t127 = (abs(var1 * (t120 + where(t95, 0.0, abs(t27 * t121)) + t123)) + t126) / t26
    t128 = (size25 < 1.1754943508222875e-38) & ~(t124 | t116 | t95)
    t129 = where(t128, mean1.like(2.350988701644575e-38), 0.0)
    t130 = where(t95, 0.0, abs(t127)) + where(t95, 0.0, abs(t29 * t121)) + t129
    size27 = abs(t31)
    t131 = size26 == inf
    t132 = t119 & ((size26 < 2e+38) | t118 | t87) & (4.82e-07 * t130 <= size25)
    size28 = abs(x)
    t133 = size28 == inf
    t134 = (size7 < 2e+38) | t133 | (abs(mean1) == inf)
    size29 = abs(t32)
    t135 = t132 & ((size27 < 2e+38) | t131 | t89) & t134
    t136 = (size11 < 2e+38) | t133 | (abs(mean0) == inf)
    size30 = abs(t33)
    t137 = t135 & ((size29 < 2e+38) | t57 | t39 | t40) & t136
    size31 = abs(t34)
    t138 = (size31 < 2e+38) | (size29 == inf) | (size30 == inf)
    size32 = abs(t35)
    t139 = size27 == inf
    t140 = size31 == inf
    t141 = t137 & ((size30 < 2e+38) | t65 | t38 | t43) & t138
    size33 = abs(t29 * t46)
    t142 = t124 | t43
    t143 = (size26 < 1.1754943508222875e-38) & ~(t142 | t118 | t87)
    t144 = where(t143, mean1.like(2.350988701644575e-38), 0.0)
    t145 = t142 | t105
    t146 = (size27 < 1.1754943508222875e-38) & ~(t145 | t131 | t89)
    t147 = where(t146, mean1.like(2.350988701644575e-38), 0.0)
    t148 = 4.82e-07 * (abs(t8 * (abs(t6 * t130) + size33 + t144)) + t147) <= size27
    t149 = (size29 < 1.1754943508222875e-38) & ~(t55 | t57 | t39)
    t150 = (size30 < 1.1754943508222875e-38) & ~(t63 | t65 | t38)
    t151 = muladd(1.41, size29, where(t149, var1.like(2.350988701644575e-38), 0.0))
    t152 = muladd(1.41, size30, where(t150, var0.like(2.350988701644575e-38), 0.0))
    t153 = t151 + t152
    t154 = t141 & ((size32 < 2e+38) | t139 | t140) & t148 & (4.82e-07 * t153 <= size31)
    t155 = ((size5 < 2e+38) | t59 | t57) & ((size9 < 2e+38) | t67 | t65)
    t156 = t154 & ((size6 < 2e+38) | t38 | t57) & ((size10 < 2e+38) | t39 | t65)
    t157 = ((size13 < 2e+38) | t67 | t65) & ((size14 < 2e+38) | t59 | t57)
    t158 = t156 & (t86 | t155 & ((abs(t15) < 2e+38) | (size5 == inf) | (size9 == inf)))
    t159 = t4 | t157 & ((abs(t18) < 2e+38) | (size13 == inf) | (size14 == inf))
    t160 = t158 & t159 & ((size15 < 2e+38) | t79)
    t161 = (size4 < 2e+38) | (size17 == inf) | t39 | t40
    size34 = abs(t36)
    t162 = size32 == inf
    t163 = t160 & ((size17 < 2e+38) | t81 | t38 | t43) & t161
    t164 = t163 & ((size34 < 2e+38) | t162 | t50) & (t51 & (size32 < inf) | t52)
    t165 = t108 + muladd(1.73, where(t50, 0.0, abs(t23 * t22)), t109) + t111
    t166 = where(t4, t101 + t165, t107 + t165) / t26
    t167 = (abs(var1 * (t120 + where(t95, 0.0, abs(t27 * t166)) + t123)) + t126) / t26
    t168 = t6 * (where(t95, 0.0, abs(t167)) + where(t95, 0.0, abs(t29 * t166)) + t129)
    t169 = (size32 < 1.1754943508222875e-38) & ~(t145 | t55 & t63 | t139 | t140)
    t170 = abs(t34 * (abs(t8 * (abs(t168) + size33 + t144)) + t147)) + abs(t31 * t153)
    t171 = times_exp(t170 + where(t169, mean1.like(2.350988701644575e-38), 0.0), t22)
    t172 = where(t50, 0.0, abs(t36 * t22))
    t173 = muladd(1.73, t172, where(t50, 0.0, abs(t36 * t84)))
    t174 = 0.0759 * (where(t162, 0.0, abs(t171)) + t173)
    t175 = var0 * x
    t176 = var1 * x
    t177 = muladd(t3, -t175, t12 * x) + muladd(t2, t176, t13 * x)
    t178 = where(t4, t177, muladd(t2, -t176, t16 * x) + muladd(t3, t175, t11 * x))
    t179 = -0.5 * t178 / var0 / var1
    t180 = t23 * t179 / t26
    t181 = t8 * (t6 * (var1 * -(t27 * t180) / t26 - t29 * t180))
    t182 = times_exp(muladd(t34, t181, t31 * (x / var1 - x / var0)), t22)
    t183 = -mean0
    t184 = var1 * t183
    t185 = where(t4, muladd(t2, t184, t13 * t183), muladd(t2, -t184, t16 * t183))
    t186 = -0.5 * t185 / var0 / var1
    t187 = t23 * t186 / t26
    t188 = t8 * (t6 * (var1 * -(t27 * t187) / t26 - t29 * t187))
    t189 = muladd(t36, t186, times_exp(muladd(t34, t188, t31 * -(t183 / var0)), t22))
    t190 = where(x != 1.0, abs(muladd(t36, t179, t182)), 0.0)
    t191 = -mean1
    t192 = var0 * t191
    t193 = where(t4, muladd(t3, -t192, t12 * t191), muladd(t3, t192, t11 * t191))
    t194 = -0.5 * t193 / var0 / var1
    t195 = t23 * t194 / t26
    t196 = t8 * (t6 * (var1 * -(t27 * t195) / t26 - t29 * t195))
    t197 = muladd(t36, t194, times_exp(muladd(t34, t196, t31 * (t191 / var1)), t22))
    t198 = t190 + where(mean0 != 1.0, abs(t189), 0.0)
    t199 = (-0.5 * where(t4, t54, t17) / var0 - t21) / var1
    t200 = 0.5 * (t5 / t6)
    t201 = var1 * t200
    t202 = muladd(t23, t199, times_exp(where(t4, t8 * t201, t), t22))
    t203 = where(t4, muladd(prior1, var0, t202), muladd(t8, t201, t202)) / t26
    t204 = t8 * muladd(t6, var1 * (t27 - t27 * t203) / t26 - t29 * t203, t29 * t200)
    size35 = abs(muladd(t36, t199, times_exp(muladd(t34, t204, t31 * t33), t22)))
    t205 = -0.5 * where(t4, t14, t71) / var0 / var1 - t22
    t206 = 0.5 * (-t5 / t6)
    t207 = muladd(var1, t6, var1 * t206)
    t208 = muladd(t23, t205, times_exp(where(t4, t8 * t207, 0.0), t22))
    t209 = where(t4, t208, muladd(t8, t207, t208)) / t26
    t210 = muladd(t6, muladd(var1, -(t27 * t209), t28) / t26 - t29 * t209, t29 * t206)
    size36 = abs(muladd(t36, t205, times_exp(muladd(t34, t8 * t210, t31 * -t32), t22)))
    t211 = t198 + where(mean1 != 1.0, abs(t197), 0.0) + where(var0 != 1.0, size35, 0.0)
    t212 = -prior1
    t213 = times_exp(where(t4, t7 * t212, t), t22)
    t214 = where(t4, muladd(prior1, var0, t213), muladd(t7, t212, t213)) / t26
    t215 = muladd(t8, t6 * (var1 * (t27 - t27 * t214) / t26 - t29 * t214), t30 * t212)
    t216 = where(prior1 != 1.0, abs(times_exp(t34 * t215, t22)), 0.0)
    t217 = t211 + where(var1 != 1.0, size36, 0.0) + t216
    t218 = 1.54e-05 * size28
    t219 = (t174 <= t217) & (t217 < inf) & ((size20 >= 1.54e-05) | t105)
    t220 = t219 & ((t218 <= size7) | t55) & ((t218 <= size11) | t63)
    t221 = (t174 <= at_least(size34, 1.1754943508222875e-38)) | t220 | (size34 == inf)
    t222 = ~(t164 & (t37 == t37) & t221)
    t223 = convert(prior1, 64)
    t224 = convert(mean0, 64)
    t225 = convert(mean1, 64)
    t226 = convert(var0, 64)
    t227 = convert(var1, 64)
    t228 = convert(x, 64)
    return _gaussian_posterior_by_x_double(t37, t222, t228, t224, t225, t226, t227, t223)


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
_gaussian_posterior_by_x_exact = LastResort(f"{__name__}:2310894d92f96e1faf60.exact")
_gaussian_posterior_by_x_slow = Deferred(
    f"{__name__}:2310894d92f96e1faf60.slow",
    intervals.extended(_gaussian_posterior_by_x_enclosure, _gaussian_posterior_by_x_ends, _gaussian_posterior_by_x_exact),
)
_gaussian_posterior_by_x_rare = Deferred(
    f"{__name__}:2310894d92f96e1faf60.rare",
    _gaussian_posterior_by_x_guarded,
)
_gaussian_posterior_by_x_double = Deferred(
    f"{__name__}:2310894d92f96e1faf60.double",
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
    t24 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t25 = t == 0.0
    t26 = t24 & ((abs(t6) >= 2.2250738585072014e-308) | (var0 == 0.0))
    size = abs(t10)
    t27 = t26 & ((abs(t9) >= 2.2250738585072014e-308) | t25)
    t28 = t2 == 0.0
    t29 = t25 | t28
    t30 = t27 & ((size >= 2.2250738585072014e-308) | t25)
    t31 = t30 & ((abs(t3) >= 2.2250738585072014e-308) | t29)
    t32 = t31 & ((abs(t4) >= 2.2250738585072014e-308) | t29)
    t33 = t32 & ((abs(t5) >= 2.2250738585072014e-308) | t29)
    t34 = t11 == 0.0
    t35 = t33 & ((abs(t8) >= 2.2250738585072014e-308) | t29)
    t36 = t35 & ((abs(t12) >= 2.2250738585072014e-308) | t34)
    t37 = t14 == 0.0
    t38 = t36 & ((abs(t13) >= 2.2250738585072014e-308) | t34)
    t39 = t38 & ((abs(t15) >= 2.2250738585072014e-308) | t37)
    t40 = t18 < 0.0
    size2 = abs(t18)
    t41 = size2 < inf
    t42 = t39 & ((abs(t16) >= 2.2250738585072014e-308) | t37)
    t43 = muladd(2.0, abs(t13 * t11), 2.0 * abs(t17))
    t44 = muladd(2.220446049250313e-16, t43, t18) < -3000.0
    t45 = (t43 <= 1110000000000000.0) | t44 | (t18 == -inf)
    t46 = (abs(t21) >= 2.2250738585072014e-308) | t29
    size3 = abs(t19 * t43)
    size4 = abs(t20)
    size5 = abs(t22)
    t47 = t42 & (t40 & (size < inf) | t41) & t45 & t46 & (8.97e-16 * size3 <= size4)
    t48 = t47 & ((size5 >= 2.2250738585072014e-308) | t29)
    t49 = 1.0 / t20
    t50 = (size3 + abs(t19 * t18)) * t49
    size6 = abs(times_exp(abs(abs(t21 * t50) * t49) + abs(t22 * t50), t18))
    t51 = 0.0758 * (size6 + (abs(t23 * t43) + abs(t23 * t18)))
    size7 = abs(t23)
    t52 = 1.0 / var0
    t53 = 1.0 / var1
    t54 = muladd(t11, -0.5 * x * t52, t13 * x) + muladd(t14, 0.5 * x * t53, t16 * x)
    t55 = 1.0 / prior1
    t56 = 1.0 / t7
    t57 = t19 * t54 * t49
    t58 = (t * -x * t55 * t52 * t56 * t49 - t21 * t57) * t49 - t22 * t57
    t59 = muladd(t11, 0.5 * mean0 * t52, t13 * -mean0)
    t60 = t19 * t59 * t49
    t61 = (t * mean0 * t55 * t52 * t56 * t49 - t21 * t60) * t49 - t22 * t60
    t62 = where(mean0 != 1.0, abs(muladd(t23, t59, times_exp(t61, t18))), 0.0)
    t63 = muladd(t14, -0.5 * mean1 * t53, t16 * -mean1)
    t64 = t19 * t63 * t49
    size8 = abs(muladd(t23, t63, times_exp(-(t21 * t64) * t49 - t22 * t64, t18)))
    t65 = where(x != 1.0, abs(muladd(t23, t54, times_exp(t58, t18))), 0.0) + t62
    t66 = t11 * -t13
    t67 = 0.5 * (t6 * t56) * t56
    t68 = muladd(t19, t66, times_exp(-(t10 * t67), t18)) * t49
    t69 = times_exp(((-t5 * t56 - t8 * t67) * t49 - t21 * t68) * t49 - t22 * t68, t18)
    t70 = where(var0 != 1.0, abs(muladd(t23, t66, t69)), 0.0)
    t71 = t14 * -t16
    t72 = 0.5 * (-t6 * t56) * t56
    t73 = muladd(t19, t71, times_exp(-(t10 * t72), t18)) * t49
    t74 = times_exp((-(t8 * t72) * t49 - t21 * t73) * t49 - t22 * t73, t18)
    t75 = where(var1 != 1.0, abs(muladd(t23, t71, t74)), 0.0)
    t76 = -prior1
    t77 = times_exp((t76 * t55 - t9) * t56, t18) * t49
    t78 = ((t2 * t76 * t55 - t4) * t52 * t56 * t49 - t21 * t77) * t49 - t22 * t77
    t79 = where(prior1 != 1.0, abs(times_exp(t78, t18)), 0.0)
    t80 = t65 + where(mean1 != 1.0, size8, 0.0) + t70 + t75 + t79
    t81 = (t51 <= t80) & (t80 < inf) & ((abs(t) >= 2.87e-14) | t25)
    t82 = 2.87e-14 * abs(x)
    t83 = t81 & ((2.87e-14 * abs(mean0) <= abs(t2)) | t28) & ((t82 <= abs(t11)) | t34)
    t84 = (t51 <= size7) | t83 & ((t82 <= abs(t14)) | t37)
    t85 = t48 & (t40 & (size5 < inf) | t41) & t84
    t86 = ~(t85 & (t7 + size2 + size4 + size7 < 9e+307))
    return _gaussian_posterior_by_mean0_rare(t23, t86, x, mean0, mean1, var0, var1, prior1)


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
    t32 = mean0 - x
    t33 = t31 * t32
    t34 = times_exp(t33, t23)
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
    size29 = abs(t32)
    size30 = abs(mean0)
    t124 = size30 == inf
    size31 = abs(x)
    t125 = size31 == inf
    size32 = abs(t33)
    t126 = size28 == inf
    t127 = size29 == inf
    t128 = t123 & ((size28 < 2e+38) | t122 | t86) & ((size29 < 2e+38) | t124 | t125)
    t129 = (size7 < 2e+38) | t125 | (abs(mean1) == inf)
    t130 = t128 & ((size32 < 2e+38) | t126 | t127) & t129
    t131 = t130 & ((size6 < 2e+38) | t35 | t54) & ((size11 < 2e+38) | t125 | t124)
    t132 = ((size5 < 2e+38) | t56 | t54) & ((size9 < 2e+38) | t64 | t62)
    t133 = t83 | t132 & ((abs(t16) < 2e+38) | (size5 == inf) | (size9 == inf))
    t134 = ((size13 < 2e+38) | t64 | t62) & ((size14 < 2e+38) | t56 | t54)
    t135 = t4 | t134 & ((abs(t19) < 2e+38) | (size13 == inf) | (size14 == inf))
    t136 = t131 & ((size10 < 2e+38) | t36 | t62) & t133 & t135
    t137 = t136 & ((size15 < 2e+38) | t76) & ((size17 < 2e+38) | t78 | t35 | t40)
    size33 = abs(t34)
    t138 = size32 == inf
    t139 = t137 & ((size4 < 2e+38) | (size17 == inf) | t36 | t37)
    t140 = t139 & ((size33 < 2e+38) | t138 | t47) & (t48 & (size32 < inf) | t49)
    t141 = t106 + muladd(1.73, where(t47, 0.0, abs(t24 * t23)), t107) + t109
    t142 = where(t4, t99 + t141, t105 + t141) / t27
    t143 = t114 | t40
    t144 = (size25 < 1.1754943508222875e-38) & ~(t143 | t113 | t84)
    t145 = abs(t6 * (t116 + where(t92, 0.0, abs(t28 * t142)) + t118)) + abs(t28 * t43)
    size34 = abs((t145 + where(t144, mean1.like(2.350988701644575e-38), 0.0)) / t27)
    t146 = (size27 < 1.1754943508222875e-38) & ~(t143 | t121 | t92)
    t147 = where(t92, 0.0, size34) + where(t92, 0.0, abs(t30 * t142))
    t148 = t143 | t103
    t149 = (size28 < 1.1754943508222875e-38) & ~(t148 | t122 | t86)
    size35 = abs(t8 * (t147 + where(t146, mean1.like(2.350988701644575e-38), 0.0)))
    t150 = t32 == 0.0
    t151 = (size32 < 1.1754943508222875e-38) & ~(t148 | t150 | t126 | t127)
    size36 = abs(t32 * (size35 + where(t149, mean1.like(2.350988701644575e-38), 0.0)))
    t152 = times_exp(size36 + where(t151, mean1.like(2.350988701644575e-38), 0.0), t23)
    t153 = where(t47, 0.0, abs(t34 * t23))
    t154 = muladd(1.73, t153, where(t47, 0.0, abs(t34 * t81)))
    t155 = 0.0758 * (where(t138, 0.0, abs(t152)) + t154)
    t156 = var0 * x
    t157 = var1 * x
    t158 = muladd(t3, -t156, t13 * x) + muladd(t2, t157, t14 * x)
    t159 = where(t4, t158, muladd(t2, -t157, t17 * x) + muladd(t3, t156, t12 * x))
    t160 = -0.5 * t159 / var0 / var1
    t161 = t24 * t160 / t27
    t162 = muladd(t32, t8 * (t6 * -(t28 * t161) / t27 - t30 * t161), t31 * -x)
    t163 = -mean0
    t164 = var1 * t163
    t165 = where(t4, muladd(t2, t164, t14 * t163), muladd(t2, -t164, t17 * t163))
    t166 = -0.5 * t165 / var0 / var1
    t167 = t24 * t166 / t27
    t168 = muladd(t32, t8 * (t6 * -(t28 * t167) / t27 - t30 * t167), t31 * mean0)
    t169 = where(mean0 != 1.0, abs(muladd(t34, t166, times_exp(t168, t23))), 0.0)
    t170 = -mean1
    t171 = var0 * t170
    t172 = where(t4, muladd(t3, -t171, t13 * t170), muladd(t3, t171, t12 * t170))
    t173 = -0.5 * t172 / var0 / var1
    t174 = t24 * t173 / t27
    t175 = times_exp(t32 * (t8 * (t6 * -(t28 * t174) / t27 - t30 * t174)), t23)
    t176 = where(x != 1.0, abs(muladd(t34, t160, times_exp(t162, t23))), 0.0) + t169
    t177 = (-0.5 * where(t4, t51, t18) / var0 - t22) / var1
    t178 = 0.5 * (t5 / t6)
    t179 = var1 * t178
    t180 = muladd(t24, t177, times_exp(where(t4, t8 * t179, t10), t23))
    t181 = where(t4, muladd(prior1, var0, t180), muladd(t8, t179, t180)) / t27
    t182 = t32 * (t8 * (muladd(t6, -(t28 * t181), t28 * t178) / t27 - t30 * t181))
    t183 = where(var0 != 1.0, abs(muladd(t34, t177, times_exp(t182, t23))), 0.0)
    t184 = -0.5 * where(t4, t15, t68) / var0 / var1 - t23
    t185 = 0.5 * (-t5 / t6)
    t186 = muladd(var1, t6, var1 * t185)
    t187 = muladd(t24, t184, times_exp(where(t4, t8 * t186, 0.0), t23))
    t188 = where(t4, t187, muladd(t8, t186, t187)) / t27
    t189 = t32 * (t8 * (muladd(t6, t28 - t28 * t188, t28 * t185) / t27 - t30 * t188))
    t190 = where(var1 != 1.0, abs(muladd(t34, t184, times_exp(t189, t23))), 0.0)
    t191 = -prior1
    t192 = times_exp(where(t4, t7 * t191, t10), t23)
    t193 = where(t4, muladd(prior1, var0, t192), muladd(t7, t191, t192)) / t27
    t194 = t32 * muladd(t8, t6 * (t28 - t28 * t193) / t27 - t30 * t193, t30 * t191)
    t195 = t176 + where(mean1 != 1.0, abs(muladd(t34, t173, t175)), 0.0) + t183 + t190
    t196 = t195 + where(prior1 != 1.0, abs(times_exp(t194, t23)), 0.0)
    t197 = 1.54e-05 * size31
    t198 = (t155 <= t196) & (t196 < inf) & ((size20 >= 1.54e-05) | t103)
    t199 = t198 & ((t197 <= size7) | t52) & ((t197 <= size11) | t60)
    t200 = t155 <= at_least(size33, 1.1754943508222875e-38)
    t201 = t200 | t199 & ((1.54e-05 * size30 <= size29) | t150) | (size33 == inf)
    t202 = ~(t140 & (t34 == t34) & t201)
    t203 = convert(prior1, 64)
    t204 = convert(mean0, 64)
    t205 = convert(mean1, 64)
    t206 = convert(var0, 64)
    t207 = convert(var1, 64)
    t208 = convert(x, 64)
    return _gaussian_posterior_by_mean0_double(t34, t202, t208, t204, t205, t206, t207, t203)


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
    t6 = prior1 * var1
    t7 = var0 / var1
    t8 = sqrt(t7)
    t9 = var1 * t8
    t10 = 1.0 - prior1
    t11 = prior1 * var0
    t12 = x - mean0
    t13 = var1 * t12
    t14 = -t13
    t15 = x - mean1
    t16 = var0 * t15
    t17 = t16 * t15
    t18 = muladd(t14, t12, t17)
    t19 = -0.5 * t18
    t20 = t19 / var0
    t21 = t20 / var1
    t22 = times_exp(t11, t21)
    t23 = muladd(t9, t10, t22)
    t24 = t6 / t23
    t25 = t24 * t8
    t26 = t25 / t23
    t27 = t26 * t10
    t28 = t27 * t12
    t29 = times_exp(t28, t21)
    y = -t29
    t30 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t7)
    t31 = abs(var0) == inf
    t32 = abs(var1) == inf
    t33 = var1 == 0.0
    t34 = (size < 9e+307) | t31 | t32 | t33
    t35 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t36 = var0 == 0.0
    t37 = (size < 2.2250738585072014e-308) & ~(t36 | t31 | t32)
    t38 = where(t37, var1.like(4.450147717014403e-308), 0.0)
    t39 = 8.97e-16 * t38 <= size
    size2 = abs(t9)
    t40 = t8 == inf
    size3 = abs(t9 * t10)
    t41 = size2 == inf
    size4 = abs(t10)
    t42 = size4 == inf
    t43 = t30 & t34 & t35 & t39 & ((size2 < 9e+307) | t32 | t40)
    t44 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    t45 = where(size == inf, 0.0, abs(0.5 * (t38 / t8)))
    t46 = 8.97e-16 * t45 <= t8
    size5 = abs(t12)
    size6 = abs(x)
    t47 = size6 == inf
    size7 = abs(mean0)
    t48 = size7 == inf
    t49 = (size5 < 9e+307) | t47 | t48
    size8 = abs(t13)
    t50 = size5 == inf
    t51 = t43 & ((size3 < 9e+307) | t41 | t42) & t44 & t46 & t49
    t52 = t14 * t12
    size9 = abs(t52)
    t53 = size8 == inf
    size10 = abs(t15)
    t54 = (size10 < 9e+307) | t47 | (abs(mean1) == inf)
    size11 = abs(t16)
    t55 = size10 == inf
    t56 = t51 & ((size8 < 9e+307) | t32 | t50) & ((size9 < 9e+307) | t53 | t50) & t54
    size12 = abs(t17)
    t57 = size11 == inf
    size13 = abs(t18)
    t58 = t56 & ((size11 < 9e+307) | t31 | t55) & ((size12 < 9e+307) | t57 | t55)
    size14 = abs(t19)
    t59 = size13 == inf
    t60 = t58 & ((size13 < 9e+307) | (size9 == inf) | (size12 == inf))
    size15 = abs(t20)
    t61 = size14 == inf
    size16 = abs(t21)
    t62 = t60 & ((size14 < 9e+307) | t59) & ((size15 < 9e+307) | t61 | t31 | t36)
    size17 = abs(t22)
    size18 = abs(t11)
    t63 = size18 == inf
    t64 = size16 == inf
    t65 = t62 & ((size16 < 9e+307) | (size15 == inf) | t32 | t33)
    t66 = t21 < 0.0
    t67 = size16 < inf
    t68 = t12 == 0.0
    t69 = t33 | t68
    t70 = (size8 < 2.2250738585072014e-308) & ~(t69 | t32 | t50)
    t71 = t69 | t68
    t72 = (size9 < 2.2250738585072014e-308) & ~(t71 | t53 | t50)
    size19 = abs(t12 * where(t70, mean0.like(4.450147717014403e-308), 0.0))
    t73 = size19 + where(t72, mean0.like(4.450147717014403e-308), 0.0)
    t74 = t15 == 0.0
    t75 = t36 | t74
    t76 = (size11 < 2.2250738585072014e-308) & ~(t75 | t31 | t55)
    t77 = t75 | t74
    t78 = (size12 < 2.2250738585072014e-308) & ~(t77 | t57 | t55)
    size20 = abs(t15 * where(t76, mean1.like(4.450147717014403e-308), 0.0))
    t79 = size20 + where(t78, mean1.like(4.450147717014403e-308), 0.0)
    t80 = t71 & t77
    t81 = (size14 < 2.2250738585072014e-308) & ~(t80 | t59)
    size21 = abs(-0.5 * (muladd(2.0, size9, t73) + muladd(2.0, size12, t79)))
    size22 = abs((size21 + where(t81, mean1.like(4.450147717014403e-308), 0.0)) / var0)
    t82 = (size15 < 2.2250738585072014e-308) & ~(t80 | t61 | t31)
    t83 = where(t82, mean1.like(4.450147717014403e-308), 0.0)
    t84 = where(t32, 0.0, abs((where(t31, 0.0, size22) + t83) / var1))
    t85 = muladd(2.220446049250313e-16, t84, t21) < -3000.0
    t86 = t65 & ((size17 < 9e+307) | t63 | t64) & (t66 & (size18 < inf) | t67)
    size23 = abs(t23)
    t87 = t86 & ((t84 <= 1110000000000000.0) | t85 | (t21 == -inf))
    size24 = abs(t24)
    size25 = abs(t6)
    t88 = size25 == inf
    t89 = size23 == inf
    t90 = t23 == 0.0
    t91 = t87 & ((size23 < 9e+307) | (size3 == inf) | (size17 == inf))
    t92 = t91 & ((size24 < 9e+307) | t88 | t89 | t90)
    t93 = t33 | t36
    t94 = (size2 < 2.2250738585072014e-308) & ~(t93 | t32 | t40)
    t95 = t10 * (abs(var1 * t45) + where(t94, var0.like(4.450147717014403e-308), 0.0))
    t96 = t10 == 0.0
    t97 = (size3 < 2.2250738585072014e-308) & ~(t93 | t96 | t41 | t42)
    t98 = abs(t95) + where(t97, prior1.like(4.450147717014403e-308), 0.0)
    t99 = prior1 == 0.0
    t100 = t99 | t36
    t101 = abs(prior1) == inf
    t102 = (size18 < 2.2250738585072014e-308) & ~(t100 | t101 | t31)
    size26 = abs(times_exp(where(t102, var0.like(4.450147717014403e-308), 0.0), t21))
    t103 = where(t63, 0.0, size26)
    t104 = where(t64, 0.0, abs(t22 * t84))
    t105 = (size17 < 2.2250738585072014e-308) & ~(t100 | t63 | t64)
    t106 = where(t105, mean1.like(4.450147717014403e-308), 0.0)
    t107 = t98 + (t103 + t104 + t106)
    t108 = t92 & ((t23 != 0.0) | (times_sign(1.0, t23) > 0.0))
    size27 = abs(t25)
    t109 = size24 == inf
    t110 = t99 | t33
    t111 = (size25 < 2.2250738585072014e-308) & ~(t110 | t101 | t32)
    size28 = abs(where(t111, var1.like(4.450147717014403e-308), 0.0) / t23)
    t112 = where(t89, 0.0, size28)
    t113 = (size24 < 2.2250738585072014e-308) & ~(t110 | t88 | t89)
    t114 = where(t113, mean1.like(4.450147717014403e-308), 0.0)
    t115 = 8.97e-16 * (t112 + where(t89, 0.0, abs(t24 * (t107 / t23))) + t114)
    t116 = t108 & (8.97e-16 * t107 <= size23) & ((size27 < 9e+307) | t109 | t40)
    size29 = abs(t26)
    t117 = size27 == inf
    size30 = abs(t27)
    t118 = size29 == inf
    t119 = t116 & (t115 <= size24) & ((size29 < 9e+307) | t117 | t89 | t90)
    size31 = abs(t28)
    t120 = size30 == inf
    size32 = abs(t29)
    t121 = size31 == inf
    t122 = t119 & ((size30 < 9e+307) | t118 | t42) & ((size31 < 9e+307) | t120 | t50)
    t123 = t122 & ((size32 < 9e+307) | t121 | t64) & (t66 & (size31 < inf) | t67)
    t124 = t98 + (t103 + muladd(1.73, where(t64, 0.0, abs(t22 * t21)), t104) + t106)
    t125 = t124 / t23
    t126 = t110 | t36
    t127 = (size27 < 2.2250738585072014e-308) & ~(t126 | t109 | t40)
    t128 = abs(t8 * (t112 + where(t89, 0.0, abs(t24 * t125)) + t114)) + abs(t24 * t45)
    size33 = abs((t128 + where(t127, mean1.like(4.450147717014403e-308), 0.0)) / t23)
    t129 = (size29 < 2.2250738585072014e-308) & ~(t126 | t117 | t89)
    t130 = where(t89, 0.0, size33) + where(t89, 0.0, abs(t26 * t125))
    t131 = t126 | t96
    t132 = (size30 < 2.2250738585072014e-308) & ~(t131 | t118 | t42)
    size34 = abs(t10 * (t130 + where(t129, mean1.like(4.450147717014403e-308), 0.0)))
    t133 = (size31 < 2.2250738585072014e-308) & ~(t131 | t68 | t120 | t50)
    size35 = abs(t12 * (size34 + where(t132, mean1.like(4.450147717014403e-308), 0.0)))
    t134 = size35 + where(t133, mean1.like(4.450147717014403e-308), 0.0)
    t135 = where(t64, 0.0, abs(t29 * t21))
    t136 = muladd(1.73, t135, where(t64, 0.0, abs(t29 * t84)))
    t137 = 0.0744 * (where(t121, 0.0, abs(times_exp(t134, t21))) + t136)
    t138 = x != 1.0
    t139 = -0.5 * (muladd(t12, -(var1 * x), t14 * x) + muladd(t15, var0 * x, t16 * x))
    t140 = t139 / var0 / var1
    t141 = t22 * t140 / t23
    t142 = muladd(t12, t10 * (t8 * -(t24 * t141) / t23 - t26 * t141), t27 * x)
    t143 = mean0 != 1.0
    t144 = -mean0
    t145 = -0.5 * muladd(t12, -(var1 * t144), t14 * t144) / var0 / var1
    t146 = t22 * t145 / t23
    t147 = muladd(t12, t10 * (t8 * -(t24 * t146) / t23 - t26 * t146), t27 * t144)
    t148 = where(t138, abs(muladd(t29, t140, times_exp(t142, t21))), 0.0)
    t149 = mean1 != 1.0
    t150 = -mean1
    t151 = -0.5 * muladd(t15, var0 * t150, t16 * t150) / var0 / var1
    t152 = t22 * t151 / t23
    t153 = times_exp(t12 * (t10 * (t8 * -(t24 * t152) / t23 - t26 * t152)), t21)
    t154 = t148 + where(t143, abs(muladd(t29, t145, times_exp(t147, t21))), 0.0)
    t155 = var0 != 1.0
    t156 = (-0.5 * t17 / var0 - t20) / var1
    t157 = 0.5 * (t7 / t8)
    t158 = muladd(t10, var1 * t157, muladd(t22, t156, t22)) / t23
    t159 = t12 * (t10 * (muladd(t8, -(t24 * t158), t24 * t157) / t23 - t26 * t158))
    t160 = where(t155, abs(muladd(t29, t156, times_exp(t159, t21))), 0.0)
    t161 = var1 != 1.0
    t162 = -0.5 * t52 / var0 / var1 - t21
    t163 = 0.5 * (-t7 / t8)
    t164 = muladd(t10, muladd(var1, t8, var1 * t163), t22 * t162) / t23
    t165 = t12 * (t10 * (muladd(t8, t24 - t24 * t164, t24 * t163) / t23 - t26 * t164))
    t166 = where(t161, abs(muladd(t29, t162, times_exp(t165, t21))), 0.0)
    t167 = prior1 != 1.0
    t168 = -prior1
    t169 = muladd(t9, t168, t22) / t23
    t170 = t12 * muladd(t10, t8 * (t24 - t24 * t169) / t23 - t26 * t169, t26 * t168)
    t171 = t154 + where(t149, abs(muladd(t29, t151, t153)), 0.0) + t160 + t166
    t172 = t171 + where(t167, abs(times_exp(t170, t21)), 0.0)
    t173 = (size4 >= 2.87e-14) | t96
    t174 = 2.87e-14 * size6
    t175 = (t174 <= size5) | t68
    t176 = (t174 <= size10) | t74
    t177 = (t137 <= t172) & (t172 < inf) & t173 & t175 & t176
    t178 = (t137 <= at_least(size32, 2.2250738585072014e-308)) | t177 | (size32 == inf)
    t179 = t5 & ~(t123 & (y == y) & t178)

    def rare() -> Lanes:
        y2 = x.like(0.0)
        t180 = t179 & ~(t30 & (prior1 == 1.0) & t2 & t3 & t)

        def rare2() -> Lanes:
            t181 = t180 & ~(t30 & t99 & t2 & t3 & t)

            def rare3() -> Lanes:
                t182 = mean0 - x
                t183 = t10 * t182
                t184 = t183 / prior1
                t185 = t184 / var0
                t186 = t185 / t8
                t187 = t10 / prior1
                t188 = t187 / t8
                t189 = -0.5 * t15
                t190 = t189 / var1
                t191 = 0.5 * t12
                t192 = t191 / var0
                t193 = t192 * t12
                t194 = muladd(t190, t15, t193)
                u = exp(t194)
                t195 = t188 + u
                t196 = t186 / t195
                t197 = t196 / t195
                t198 = times_exp(t197, t194)
                t199 = t30 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)) & t44 & t34 & t35
                size36 = abs(t187)
                t200 = t199 & t39 & ((t8 != 0.0) | (times_sign(1.0, t8) > 0.0)) & t46
                size37 = abs(t188)
                t201 = size36 == inf
                t202 = t8 == 0.0
                t203 = t200 & ((size36 < 9e+307) | t42 | t101 | t99)
                size38 = abs(t182)
                t204 = t203 & ((size37 < 9e+307) | t201 | t40 | t202)
                size39 = abs(t183)
                t205 = size38 == inf
                size40 = abs(t184)
                t206 = size39 == inf
                t207 = t204 & ((size38 < 9e+307) | t48 | t47) & ((size39 < 9e+307) | t42 | t205)
                size41 = abs(t185)
                t208 = size40 == inf
                t209 = t207 & ((size40 < 9e+307) | t206 | t101 | t99)
                size42 = abs(t186)
                t210 = size41 == inf
                t211 = t209 & ((size41 < 9e+307) | t208 | t31 | t36)
                size43 = abs(t189)
                t212 = t211 & ((size42 < 9e+307) | t210 | t40 | t202) & t54
                size44 = abs(t190)
                t213 = size43 == inf
                size45 = abs(t190 * t15)
                t214 = t212 & ((size43 < 9e+307) | t55) & ((size44 < 9e+307) | t213 | t32 | t33)
                size46 = abs(t191)
                t215 = t214 & ((size45 < 9e+307) | (size44 == inf) | t55) & t49
                size47 = abs(t192)
                t216 = size46 == inf
                size48 = abs(t193)
                t217 = t215 & ((size46 < 9e+307) | t50) & ((size47 < 9e+307) | t216 | t31 | t36)
                size49 = abs(t194)
                t218 = (size49 < 9e+307) | (size45 == inf) | (size48 == inf)
                t219 = size49 == inf
                t220 = t217 & ((size48 < 9e+307) | (size47 == inf) | t50) & t218
                t221 = (size43 < 2.2250738585072014e-308) & ~(t74 | t55)
                size50 = abs(where(t221, mean1.like(4.450147717014403e-308), 0.0) / var1)
                t222 = (size44 < 2.2250738585072014e-308) & ~(t74 | t213 | t32)
                t223 = where(t222, var1.like(4.450147717014403e-308), 0.0)
                t224 = (size46 < 2.2250738585072014e-308) & ~(t68 | t50)
                size51 = abs(where(t224, mean0.like(4.450147717014403e-308), 0.0) / var0)
                t225 = (size47 < 2.2250738585072014e-308) & ~(t68 | t216 | t31)
                t226 = where(t225, var0.like(4.450147717014403e-308), 0.0)
                t227 = muladd(2.0, size45, abs(t15 * (where(t32, 0.0, size50) + t223)))
                t228 = t227 + muladd(2.0, size48, abs(t12 * (where(t31, 0.0, size51) + t226)))
                t229 = muladd(2.220446049250313e-16, t228, t194) < -3000.0
                t230 = (t228 <= 1110000000000000.0) | t229 | (t194 == -inf)
                size52 = abs(t195)
                t231 = (size52 < 9e+307) | (size37 == inf) | (u == inf)
                size53 = abs(t196)
                t232 = size42 == inf
                t233 = size52 == inf
                t234 = t195 == 0.0
                t235 = t220 & ((u < 9e+307) | t219) & t230 & t231
                t236 = t235 & ((size53 < 9e+307) | t232 | t233 | t234)
                t237 = (size36 < 2.2250738585072014e-308) & ~(t96 | t42 | t101)
                size54 = abs(where(t237, prior1.like(4.450147717014403e-308), 0.0) / t8)
                t238 = t45 / t8
                t239 = (size37 < 2.2250738585072014e-308) & ~(t96 | t201 | t40)
                t240 = where(t40, 0.0, size54) + where(t40, 0.0, abs(t188 * t238))
                t241 = t240 + where(t239, var1.like(4.450147717014403e-308), 0.0)
                t242 = where(t219, 0.0, abs(u * t228))
                t243 = (u < 2.2250738585072014e-308) & ~t219
                t244 = where(t243, var0.like(4.450147717014403e-308), 0.0)
                t245 = t236 & ((t195 != 0.0) | (times_sign(1.0, t195) > 0.0))
                size55 = abs(t197)
                t246 = size53 == inf
                t247 = t245 & (8.97e-16 * (t241 + (t242 + t244)) <= size52)
                size56 = abs(t198)
                t248 = size55 == inf
                t249 = t247 & ((size55 < 9e+307) | t246 | t233 | t234)
                t250 = (t194 < 0.0) & (size55 < inf) | (size49 < inf)
                t251 = t182 == 0.0
                t252 = t96 | t251
                t253 = (size39 < 2.2250738585072014e-308) & ~(t252 | t42 | t205)
                size57 = abs(where(t253, x.like(4.450147717014403e-308), 0.0) / prior1)
                t254 = (size40 < 2.2250738585072014e-308) & ~(t252 | t206 | t101)
                t255 = where(t101, 0.0, size57) + where(t254, x.like(4.450147717014403e-308), 0.0)
                t256 = (size41 < 2.2250738585072014e-308) & ~(t252 | t208 | t31)
                t257 = where(t256, var0.like(4.450147717014403e-308), 0.0)
                t258 = where(t40, 0.0, abs((where(t31, 0.0, abs(t255 / var0)) + t257) / t8))
                t259 = (size42 < 2.2250738585072014e-308) & ~(t252 | t210 | t40)
                t260 = where(t259, var1.like(4.450147717014403e-308), 0.0)
                size58 = abs((t258 + where(t40, 0.0, abs(t186 * t238)) + t260) / t195)
                t261 = (t241 + (t242 + where(t219, 0.0, abs(u * t194)) + t244)) / t195
                t262 = (size53 < 2.2250738585072014e-308) & ~(t252 | t232 | t233)
                t263 = where(t233, 0.0, size58) + where(t233, 0.0, abs(t196 * t261))
                size59 = abs((t263 + where(t262, mean1.like(4.450147717014403e-308), 0.0)) / t195)
                t264 = (size55 < 2.2250738585072014e-308) & ~(t252 | t246 | t233)
                t265 = where(t233, 0.0, size59) + where(t233, 0.0, abs(t197 * t261))
                t266 = times_exp(t265 + where(t264, mean1.like(4.450147717014403e-308), 0.0), t194)
                t267 = where(t219, 0.0, abs(t198 * t228)) + where(t219, 0.0, abs(t198 * t194))
                t268 = 0.0744 * (where(t248, 0.0, abs(t266)) + t267)
                t269 = muladd(t15, -0.5 * x / var1, t190 * x)
                t270 = t269 + muladd(t12, 0.5 * x / var0, t192 * x)
                t271 = u * t270 / t195
                t272 = (t10 * -x / prior1 / var0 / t8 / t195 - t196 * t271) / t195 - t197 * t271
                t273 = muladd(t12, -0.5 * mean0 / var0, t192 * t144)
                t274 = u * t273 / t195
                t275 = (t10 * mean0 / prior1 / var0 / t8 / t195 - t196 * t274) / t195 - t197 * t274
                t276 = where(t138, abs(muladd(t198, t270, times_exp(t272, t194))), 0.0)
                t277 = muladd(t15, 0.5 * mean1 / var1, t190 * t150)
                t278 = u * t277 / t195
                t279 = muladd(t198, t277, times_exp(-(t196 * t278) / t195 - t197 * t278, t194))
                t280 = t276 + where(t143, abs(muladd(t198, t273, times_exp(t275, t194))), 0.0)
                t281 = t12 * -t192
                t282 = t157 / t8
                t283 = muladd(u, t281, -(t188 * t282)) / t195
                t284 = ((-t185 / t8 - t186 * t282) / t195 - t196 * t283) / t195 - t197 * t283
                t285 = where(t155, abs(muladd(t198, t281, times_exp(t284, t194))), 0.0)
                t286 = t15 * -t190
                t287 = t163 / t8
                t288 = muladd(u, t286, -(t188 * t287)) / t195
                t289 = times_exp((-(t186 * t287) / t195 - t196 * t288) / t195 - t197 * t288, t194)
                t290 = where(t161, abs(muladd(t198, t286, t289)), 0.0)
                t291 = (t168 / prior1 - t187) / t8 / t195
                t292 = ((t182 * t168 / prior1 - t184) / var0 / t8 / t195 - t196 * t291) / t195
                t293 = where(t167, abs(times_exp(t292 - t197 * t291, t194)), 0.0)
                t294 = t280 + where(t149, abs(t279), 0.0) + t285 + t290 + t293
                t295 = (t268 <= t294) & (t294 < inf) & t173 & ((2.87e-14 * size7 <= size38) | t251)
                t296 = (t268 <= at_least(size56, 2.2250738585072014e-308)) | t295 & t176 & t175
                t297 = t249 & ((size56 < 9e+307) | t248 | t219) & t250 & (t198 == t198)
                t298 = t181 & ~(t297 & (t296 | (size56 == inf)))
                return _gaussian_posterior_by_mean0_slow(t198, t298, x, mean0, mean1, var0, var1, prior1)

            return patch(y2, t181, rare3)

        return patch(y2, t180, rare2)

    return where(t5, patch(y, t179, rare), nan)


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
_gaussian_posterior_by_mean0_exact = LastResort(f"{__name__}:a859cf0e8025f7ef6fc4.exact")
_gaussian_posterior_by_mean0_slow = Deferred(
    f"{__name__}:a859cf0e8025f7ef6fc4.slow",
    intervals.extended(_gaussian_posterior_by_mean0_enclosure, _gaussian_posterior_by_mean0_ends, _gaussian_posterior_by_mean0_exact),
)
_gaussian_posterior_by_mean0_rare = Deferred(
    f"{__name__}:a859cf0e8025f7ef6fc4.rare",
    _gaussian_posterior_by_mean0_guarded,
)
_gaussian_posterior_by_mean0_double = Deferred(
    f"{__name__}:a859cf0e8025f7ef6fc4.double",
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
    t15 = -t13
    t16 = t11 * t3
    t17 = where(t4, muladd(t12, t3, t14), muladd(t15, t2, t16))
    t18 = -0.5 * t17
    t19 = t18 / var0
    t20 = t19 / var1
    t21 = times_exp(t10, t20)
    t22 = where(t4, muladd(t7, t8, t21), muladd(prior1, var0, t21))
    t23 = t / t22
    t24 = t23 * t6
    t25 = t24 / t22
    t26 = t25 * t8
    t27 = mean1 - x
    t28 = t26 * t27
    t29 = times_exp(t28, t20)
    t30 = var0 == 0.0
    t31 = (prior1 == 0.0) | t30
    t32 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t33 = t32 & ((abs(t) >= 2.2250738585072014e-308) | t31)
    t34 = (abs(t21) >= 2.2250738585072014e-308) | (t10 == 0.0)
    t35 = t20 < 0.0
    size = abs(t20)
    t36 = size < inf
    t37 = t33 & ((abs(t5) >= 2.2250738585072014e-308) | t30) & t34
    t38 = t12 * t3
    size2 = abs(t38)
    size3 = abs(t14)
    t39 = t15 * t2
    size4 = abs(t39)
    size5 = abs(t16)
    t40 = where(t4, muladd(2.0, size2, 2.0 * size3), muladd(2.0, size4, 2.0 * size5))
    size6 = abs(-0.5 * t40)
    size7 = abs(abs(size6 / var0) / var1)
    t41 = muladd(2.220446049250313e-16, size7, t20) < -3000.0
    t42 = (size7 <= 1110000000000000.0) | t41 | (t20 == -inf)
    t43 = ~t4
    t44 = var1 == 0.0
    t45 = t44 | t30
    t46 = t8 == 0.0
    t47 = (abs(t9) >= 2.2250738585072014e-308) | (t45 | t46)
    t48 = ((abs(t7) >= 2.2250738585072014e-308) | t45) & t47
    t49 = t37 & (t35 & (abs(t10) < inf) | t36) & t42 & (t43 | t48) & (t4 | (t4 | t48))
    size8 = abs(t22)
    t50 = t49 & ((abs(t23) >= 2.2250738585072014e-308) | t31)
    t51 = t31 | t30
    t52 = t50 & (8.97e-16 * abs(t21 * size7) <= size8)
    t53 = t52 & ((abs(t24) >= 2.2250738585072014e-308) | t51)
    t54 = t51 | t46
    t55 = t53 & ((abs(t25) >= 2.2250738585072014e-308) | t51)
    size9 = abs(t28)
    t56 = t27 == 0.0
    t57 = t55 & ((abs(t26) >= 2.2250738585072014e-308) | t54)
    t58 = t3 == 0.0
    t59 = t44 | t58
    t60 = t57 & ((size9 >= 2.2250738585072014e-308) | (t54 | t56))
    t61 = t2 == 0.0
    t62 = t30 | t61
    t63 = t60 & ((abs(t11) >= 2.2250738585072014e-308) | t59)
    t64 = t59 | t58
    t65 = t62 | t61
    t66 = (size2 >= 2.2250738585072014e-308) | t64
    t67 = t43 | t66 & ((size3 >= 2.2250738585072014e-308) | t65)
    t68 = (size4 >= 2.2250738585072014e-308) | t65
    t69 = t63 & ((abs(t13) >= 2.2250738585072014e-308) | t62) & t67
    t70 = t17 == 0.0
    t71 = t69 & (t4 | t68 & ((size5 >= 2.2250738585072014e-308) | t64))
    t72 = t71 & ((abs(t18) >= 2.2250738585072014e-308) | t70)
    t73 = t72 & ((abs(t19) >= 2.2250738585072014e-308) | t70)
    t74 = 1.0 / var0
    t75 = 1.0 / var1
    size10 = abs(abs(size6 * t74) * t75)
    t76 = 1.0 / t22
    t77 = muladd(1.73, abs(t21 * t20), abs(t21 * size10)) * t76
    size11 = abs(t27 * abs(t8 * (abs(t6 * abs(t23 * t77) * t76) + abs(t25 * t77))))
    t78 = muladd(1.73, abs(t29 * t20), abs(t29 * size10))
    t79 = 0.0758 * (abs(times_exp(size11, t20)) + t78)
    size12 = abs(t29)
    t80 = var1 * x
    t81 = var0 * x
    t82 = muladd(t3, -t80, t12 * x) + muladd(t2, t81, t13 * x)
    t83 = -0.5 * where(t4, t82, muladd(t2, -t81, t15 * x) + muladd(t3, t80, t11 * x))
    t84 = t83 * t74 * t75
    t85 = t21 * t84 * t76
    t86 = muladd(t27, t8 * (t6 * -(t23 * t85) * t76 - t25 * t85), t26 * -x)
    t87 = -mean0
    t88 = var1 * t87
    t89 = -0.5 * where(t4, muladd(t3, -t88, t12 * t87), muladd(t3, t88, t11 * t87))
    t90 = t89 * t74 * t75
    t91 = t21 * t90 * t76
    t92 = times_exp(t27 * (t8 * (t6 * -(t23 * t91) * t76 - t25 * t91)), t20)
    t93 = where(x != 1.0, abs(muladd(t29, t84, times_exp(t86, t20))), 0.0)
    t94 = -mean1
    t95 = var0 * t94
    t96 = -0.5 * where(t4, muladd(t2, t95, t13 * t94), muladd(t2, -t95, t15 * t94))
    t97 = t96 * t74 * t75
    t98 = t21 * t97 * t76
    t99 = muladd(t27, t8 * (t6 * -(t23 * t98) * t76 - t25 * t98), t26 * mean1)
    t100 = where(mean1 != 1.0, abs(muladd(t29, t97, times_exp(t99, t20))), 0.0)
    t101 = (-0.5 * where(t4, t14, t39) * t74 - t19) * t75
    t102 = 1.0 / t6
    t103 = 0.5 * (t5 * t102)
    t104 = var1 * t103
    t105 = muladd(t21, t101, times_exp(where(t4, t, t8 * t104), t20))
    t106 = where(t4, muladd(t8, t104, t105), muladd(prior1, var0, t105)) * t76
    t107 = t27 * (t8 * (muladd(t6, t23 - t23 * t106, t23 * t103) * t76 - t25 * t106))
    t108 = where(var0 != 1.0, abs(muladd(t29, t101, times_exp(t107, t20))), 0.0)
    t109 = -0.5 * where(t4, t38, t16) * t74 * t75 - t20
    t110 = 0.5 * (-t5 * t102)
    t111 = muladd(var1, t6, var1 * t110)
    t112 = muladd(t21, t109, times_exp(where(t4, 0.0, t8 * t111), t20))
    t113 = where(t4, muladd(t8, t111, t112), t112) * t76
    t114 = t27 * (t8 * (muladd(t6, -(t23 * t113), t23 * t110) * t76 - t25 * t113))
    t115 = t93 + where(mean0 != 1.0, abs(muladd(t29, t90, t92)), 0.0) + t100 + t108
    t116 = -prior1
    t117 = times_exp(where(t4, t, t7 * t116), t20)
    t118 = where(t4, muladd(t7, t116, t117), muladd(prior1, var0, t117)) * t76
    t119 = t27 * muladd(t8, t6 * (t23 - t23 * t118) * t76 - t25 * t118, t25 * t116)
    t120 = t115 + where(var1 != 1.0, abs(muladd(t29, t109, times_exp(t114, t20))), 0.0)
    t121 = t120 + where(prior1 != 1.0, abs(times_exp(t119, t20)), 0.0)
    t122 = 2.87e-14 * abs(x)
    t123 = (t79 <= t121) & (t121 < inf) & ((abs(t8) >= 2.87e-14) | t46)
    t124 = t123 & ((t122 <= abs(t3)) | t58) & ((t122 <= abs(t2)) | t61)
    t125 = (t79 <= size12) | t124 & ((2.87e-14 * abs(mean1) <= abs(t27)) | t56)
    t126 = t73 & (t35 & (size9 < inf) | t36) & t125 & (size + size8 + size12 < 9e+307)
    t127 = ~t126
    t128 = -t29
    return _gaussian_posterior_by_mean1_rare(t128, t127, x, mean0, mean1, var0, var1, prior1)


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
    t6 = prior1 * var0
    t7 = x - mean1
    t8 = x - mean0
    t9 = muladd(-var0, t7 * t7, var1 * (t8 * t8)) / (var0 * var1) < 0.0
    t10 = var0 / var1
    t11 = sqrt(t10)
    t12 = var1 * t11
    t13 = 1.0 - prior1
    t14 = t12 * t13
    t15 = where(t9, t6, t14)
    t16 = var1 * t8
    t17 = -t16
    t18 = var0 * t7
    t19 = t18 * t7
    t20 = muladd(t17, t8, t19)
    t21 = -t18
    t22 = t16 * t8
    t23 = muladd(t21, t7, t22)
    t24 = where(t9, t20, t23)
    t25 = -0.5 * t24
    t26 = t25 / var0
    t27 = t26 / var1
    t28 = times_exp(t15, t27)
    t29 = muladd(t12, t13, t28)
    t30 = muladd(prior1, var0, t28)
    t31 = where(t9, t29, t30)
    t32 = t6 / t31
    t33 = t32 * t11
    t34 = t33 / t31
    t35 = t34 * t13
    t36 = mean1 - x
    t37 = t35 * t36
    t38 = times_exp(t37, t27)
    y = -t38
    t39 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t10)
    t40 = abs(var0) == inf
    t41 = abs(var1) == inf
    t42 = var1 == 0.0
    t43 = (size < 9e+307) | t40 | t41 | t42
    t44 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t45 = var0 == 0.0
    t46 = (size < 2.2250738585072014e-308) & ~(t45 | t40 | t41)
    t47 = where(t46, var1.like(4.450147717014403e-308), 0.0)
    t48 = 8.97e-16 * t47 <= size
    t49 = where(size == inf, 0.0, abs(0.5 * (t47 / t11)))
    t50 = 8.97e-16 * t49 <= t11
    t51 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t28)
    size3 = abs(t15)
    t52 = size3 == inf
    size4 = abs(t27)
    t53 = size4 == inf
    t54 = t27 < 0.0
    t55 = size4 < inf
    t56 = t39 & t43 & t44 & t48 & t50 & t51 & ((size2 < 9e+307) | t52 | t53)
    t57 = t17 * t8
    size5 = abs(t57)
    size6 = abs(t16)
    t58 = t8 == 0.0
    t59 = t42 | t58
    size7 = abs(t8)
    t60 = size7 == inf
    t61 = (size6 < 2.2250738585072014e-308) & ~(t59 | t41 | t60)
    size8 = abs(t8 * where(t61, mean0.like(4.450147717014403e-308), 0.0))
    t62 = size6 == inf
    t63 = ~(t59 | t58 | t62 | t60)
    t64 = (size5 < 2.2250738585072014e-308) & t63
    t65 = size8 + where(t64, mean0.like(4.450147717014403e-308), 0.0)
    size9 = abs(t19)
    size10 = abs(t18)
    t66 = t7 == 0.0
    t67 = t45 | t66
    size11 = abs(t7)
    t68 = size11 == inf
    t69 = (size10 < 2.2250738585072014e-308) & ~(t67 | t40 | t68)
    size12 = abs(t7 * where(t69, mean1.like(4.450147717014403e-308), 0.0))
    t70 = size10 == inf
    t71 = ~(t67 | t66 | t70 | t68)
    t72 = (size9 < 2.2250738585072014e-308) & t71
    t73 = size12 + where(t72, mean1.like(4.450147717014403e-308), 0.0)
    t74 = t21 * t7
    size13 = abs(t74)
    t75 = (size13 < 2.2250738585072014e-308) & t71
    t76 = size12 + where(t75, mean1.like(4.450147717014403e-308), 0.0)
    size14 = abs(t22)
    t77 = (size14 < 2.2250738585072014e-308) & t63
    t78 = size8 + where(t77, mean0.like(4.450147717014403e-308), 0.0)
    t79 = muladd(2.0, size13, t76) + muladd(2.0, size14, t78)
    t80 = -0.5 * where(t9, muladd(2.0, size5, t65) + muladd(2.0, size9, t73), t79)
    size15 = abs(t25)
    t81 = t24 == 0.0
    t82 = abs(t24) == inf
    t83 = (size15 < 2.2250738585072014e-308) & ~(t81 | t82)
    size16 = abs((abs(t80) + where(t83, mean0.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t26)
    t84 = size15 == inf
    t85 = (size17 < 2.2250738585072014e-308) & ~(t81 | t84 | t40)
    t86 = where(t85, mean0.like(4.450147717014403e-308), 0.0)
    t87 = where(t41, 0.0, abs((where(t40, 0.0, size16) + t86) / var1))
    t88 = muladd(2.220446049250313e-16, t87, t27) < -3000.0
    t89 = (t87 <= 1110000000000000.0) | t88 | (t27 == -inf)
    t90 = ~t9
    size18 = abs(t12)
    t91 = t11 == inf
    size19 = abs(t14)
    t92 = size18 == inf
    size20 = abs(t13)
    t93 = size20 == inf
    t94 = ((size18 < 9e+307) | t41 | t91) & ((size19 < 9e+307) | t92 | t93)
    t95 = size2 == inf
    t96 = t90 | t94 & ((abs(t29) < 9e+307) | (size19 == inf) | t95)
    size21 = abs(t6)
    t97 = size21 == inf
    t98 = t9 | (t9 | t94) & ((abs(t30) < 9e+307) | t97 | t95)
    size22 = abs(t32)
    size23 = abs(t31)
    t99 = size23 == inf
    t100 = t31 == 0.0
    t101 = t56 & (t54 & (size3 < inf) | t55) & t89 & t96 & t98
    t102 = t101 & ((size22 < 9e+307) | t97 | t99 | t100)
    t103 = t42 | t45
    t104 = (size18 < 2.2250738585072014e-308) & ~(t103 | t41 | t91)
    t105 = abs(var1 * t49) + where(t104, var0.like(4.450147717014403e-308), 0.0)
    t106 = t13 == 0.0
    t107 = (size19 < 2.2250738585072014e-308) & ~(t103 | t106 | t92 | t93)
    t108 = abs(t13 * t105) + where(t107, prior1.like(4.450147717014403e-308), 0.0)
    t109 = prior1 == 0.0
    t110 = t109 | t45
    t111 = abs(prior1) == inf
    t112 = (size21 < 2.2250738585072014e-308) & ~(t110 | t111 | t40)
    t113 = where(t112, var0.like(4.450147717014403e-308), 0.0)
    t114 = where(t52, 0.0, abs(times_exp(where(t9, t113, t108), t27)))
    t115 = where(t53, 0.0, abs(t28 * t87))
    t116 = (size2 < 2.2250738585072014e-308) & ~((t15 == 0.0) | t52 | t53)
    t117 = where(t116, prior1.like(4.450147717014403e-308), 0.0)
    t118 = t114 + t115 + t117
    t119 = where(t9, t108 + t118, t113 + t118)
    t120 = t102 & ((t31 != 0.0) | (times_sign(1.0, t31) > 0.0))
    size24 = abs(t33)
    t121 = size22 == inf
    t122 = where(t99, 0.0, abs(t113 / t31))
    t123 = (size22 < 2.2250738585072014e-308) & ~(t110 | t97 | t99)
    t124 = where(t123, mean0.like(4.450147717014403e-308), 0.0)
    t125 = 8.97e-16 * (t122 + where(t99, 0.0, abs(t32 * (t119 / t31))) + t124)
    t126 = t120 & (8.97e-16 * t119 <= size23) & ((size24 < 9e+307) | t121 | t91)
    size25 = abs(t34)
    t127 = size24 == inf
    size26 = abs(t35)
    t128 = size25 == inf
    t129 = t126 & (t125 <= size22) & ((size25 < 9e+307) | t127 | t99 | t100)
    size27 = abs(t36)
    size28 = abs(mean1)
    t130 = size28 == inf
    size29 = abs(x)
    t131 = size29 == inf
    t132 = (size27 < 9e+307) | t130 | t131
    size30 = abs(t37)
    t133 = size26 == inf
    t134 = size27 == inf
    t135 = t129 & ((size26 < 9e+307) | t128 | t93) & t132
    t136 = (size7 < 9e+307) | t131 | (abs(mean0) == inf)
    t137 = t135 & ((size30 < 9e+307) | t133 | t134) & t136
    t138 = (size11 < 9e+307) | t131 | t130
    t139 = t137 & ((size6 < 9e+307) | t41 | t60) & t138
    t140 = ((size5 < 9e+307) | t62 | t60) & ((size9 < 9e+307) | t70 | t68)
    t141 = t90 | t140 & ((abs(t20) < 9e+307) | (size5 == inf) | (size9 == inf))
    t142 = ((size13 < 9e+307) | t70 | t68) & ((size14 < 9e+307) | t62 | t60)
    t143 = t9 | t142 & ((abs(t23) < 9e+307) | (size13 == inf) | (size14 == inf))
    t144 = t139 & ((size10 < 9e+307) | t40 | t68) & t141 & t143
    t145 = t144 & ((size15 < 9e+307) | t82) & ((size17 < 9e+307) | t84 | t40 | t45)
    size31 = abs(t38)
    t146 = size30 == inf
    t147 = t145 & ((size4 < 9e+307) | (size17 == inf) | t41 | t42)
    t148 = t147 & ((size31 < 9e+307) | t146 | t53) & (t54 & (size30 < inf) | t55)
    t149 = t114 + muladd(1.73, where(t53, 0.0, abs(t28 * t27)), t115) + t117
    t150 = where(t9, t108 + t149, t113 + t149) / t31
    t151 = t110 | t45
    t152 = (size24 < 2.2250738585072014e-308) & ~(t151 | t121 | t91)
    t153 = abs(t11 * (t122 + where(t99, 0.0, abs(t32 * t150)) + t124)) + abs(t32 * t49)
    size32 = abs((t153 + where(t152, mean0.like(4.450147717014403e-308), 0.0)) / t31)
    t154 = (size25 < 2.2250738585072014e-308) & ~(t151 | t127 | t99)
    t155 = where(t99, 0.0, size32) + where(t99, 0.0, abs(t34 * t150))
    t156 = t151 | t106
    t157 = (size26 < 2.2250738585072014e-308) & ~(t156 | t128 | t93)
    size33 = abs(t13 * (t155 + where(t154, mean0.like(4.450147717014403e-308), 0.0)))
    t158 = t36 == 0.0
    t159 = (size30 < 2.2250738585072014e-308) & ~(t156 | t158 | t133 | t134)
    size34 = abs(t36 * (size33 + where(t157, mean0.like(4.450147717014403e-308), 0.0)))
    t160 = size34 + where(t159, mean0.like(4.450147717014403e-308), 0.0)
    t161 = where(t53, 0.0, abs(t38 * t27))
    t162 = muladd(1.73, t161, where(t53, 0.0, abs(t38 * t87)))
    t163 = 0.0758 * (where(t146, 0.0, abs(times_exp(t160, t27))) + t162)
    t164 = x != 1.0
    t165 = var1 * x
    t166 = var0 * x
    t167 = muladd(t8, -t165, t17 * x) + muladd(t7, t166, t18 * x)
    t168 = where(t9, t167, muladd(t7, -t166, t21 * x) + muladd(t8, t165, t16 * x))
    t169 = -0.5 * t168 / var0 / var1
    t170 = t28 * t169 / t31
    t171 = -x
    t172 = muladd(t36, t13 * (t11 * -(t32 * t170) / t31 - t34 * t170), t35 * t171)
    t173 = mean0 != 1.0
    t174 = -mean0
    t175 = var1 * t174
    t176 = where(t9, muladd(t8, -t175, t17 * t174), muladd(t8, t175, t16 * t174))
    t177 = -0.5 * t176 / var0 / var1
    t178 = t28 * t177 / t31
    t179 = times_exp(t36 * (t13 * (t11 * -(t32 * t178) / t31 - t34 * t178)), t27)
    t180 = where(t164, abs(muladd(t38, t169, times_exp(t172, t27))), 0.0)
    t181 = mean1 != 1.0
    t182 = -mean1
    t183 = var0 * t182
    t184 = where(t9, muladd(t7, t183, t18 * t182), muladd(t7, -t183, t21 * t182))
    t185 = -0.5 * t184 / var0 / var1
    t186 = t28 * t185 / t31
    t187 = muladd(t36, t13 * (t11 * -(t32 * t186) / t31 - t34 * t186), t35 * mean1)
    t188 = where(t181, abs(muladd(t38, t185, times_exp(t187, t27))), 0.0)
    t189 = var0 != 1.0
    t190 = (-0.5 * where(t9, t19, t74) / var0 - t26) / var1
    t191 = 0.5 * (t10 / t11)
    t192 = var1 * t191
    t193 = muladd(t28, t190, times_exp(where(t9, t6, t13 * t192), t27))
    t194 = where(t9, muladd(t13, t192, t193), muladd(prior1, var0, t193)) / t31
    t195 = t36 * (t13 * (muladd(t11, t32 - t32 * t194, t32 * t191) / t31 - t34 * t194))
    t196 = where(t189, abs(muladd(t38, t190, times_exp(t195, t27))), 0.0)
    t197 = var1 != 1.0
    t198 = -0.5 * where(t9, t57, t22) / var0 / var1 - t27
    t199 = 0.5 * (-t10 / t11)
    t200 = muladd(var1, t11, var1 * t199)
    t201 = muladd(t28, t198, times_exp(where(t9, 0.0, t13 * t200), t27))
    t202 = where(t9, muladd(t13, t200, t201), t201) / t31
    t203 = t36 * (t13 * (muladd(t11, -(t32 * t202), t32 * t199) / t31 - t34 * t202))
    t204 = t180 + where(t173, abs(muladd(t38, t177, t179)), 0.0) + t188 + t196
    t205 = prior1 != 1.0
    t206 = -prior1
    t207 = times_exp(where(t9, t6, t12 * t206), t27)
    t208 = where(t9, muladd(t12, t206, t207), muladd(prior1, var0, t207)) / t31
    t209 = t36 * muladd(t13, t11 * (t32 - t32 * t208) / t31 - t34 * t208, t34 * t206)
    t210 = t204 + where(t197, abs(muladd(t38, t198, times_exp(t203, t27))), 0.0)
    t211 = t210 + where(t205, abs(times_exp(t209, t27)), 0.0)
    t212 = (size20 >= 2.87e-14) | t106
    t213 = 2.87e-14 * size29
    t214 = (t213 <= size7) | t58
    t215 = (t213 <= size11) | t66
    t216 = (2.87e-14 * size28 <= size27) | t158
    t217 = (t163 <= t211) & (t211 < inf) & t212 & t214 & t215 & t216
    t218 = (t163 <= at_least(size31, 2.2250738585072014e-308)) | t217 | (size31 == inf)
    t219 = t5 & ~(t148 & (y == y) & t218)

    def rare() -> Lanes:
        y2 = x.like(0.0)
        t220 = t219 & ~(t39 & (prior1 == 1.0) & t2 & t3 & t)

        def rare2() -> Lanes:
            t221 = t220 & ~(t39 & t109 & t2 & t3 & t)

            def rare3() -> Lanes:
                t222 = t13 * t36
                t223 = t222 / prior1
                t224 = t223 / var1
                t225 = t224 / t11
                t226 = t13 / prior1
                t227 = t226 / t11
                t228 = -0.5 * t7
                t229 = t228 / var1
                t230 = 0.5 * t8
                t231 = t230 / var0
                t232 = t231 * t8
                t233 = muladd(t229, t7, t232)
                u = exp(t233)
                t234 = t227 + u
                t235 = t225 / t234
                t236 = t235 / t234
                t237 = times_exp(t236, t233)
                t238 = -t237
                t239 = t39 & ((prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)) & t44 & t43 & t48
                size35 = abs(t226)
                t240 = t239 & ((t11 != 0.0) | (times_sign(1.0, t11) > 0.0)) & t50
                size36 = abs(t227)
                t241 = size35 == inf
                t242 = t11 == 0.0
                t243 = t240 & ((size35 < 9e+307) | t93 | t111 | t109)
                size37 = abs(t222)
                t244 = t243 & ((size36 < 9e+307) | t241 | t91 | t242) & t51 & t132
                size38 = abs(t223)
                t245 = size37 == inf
                t246 = t244 & ((size37 < 9e+307) | t93 | t134)
                size39 = abs(t224)
                t247 = size38 == inf
                t248 = t246 & ((size38 < 9e+307) | t245 | t111 | t109)
                size40 = abs(t225)
                t249 = size39 == inf
                t250 = t248 & ((size39 < 9e+307) | t247 | t41 | t42)
                size41 = abs(t228)
                t251 = t250 & ((size40 < 9e+307) | t249 | t91 | t242) & t138
                size42 = abs(t229)
                t252 = size41 == inf
                size43 = abs(t229 * t7)
                t253 = t251 & ((size41 < 9e+307) | t68) & ((size42 < 9e+307) | t252 | t41 | t42)
                size44 = abs(t230)
                t254 = t253 & ((size43 < 9e+307) | (size42 == inf) | t68) & t136
                size45 = abs(t231)
                t255 = size44 == inf
                size46 = abs(t232)
                t256 = t254 & ((size44 < 9e+307) | t60) & ((size45 < 9e+307) | t255 | t40 | t45)
                size47 = abs(t233)
                t257 = (size47 < 9e+307) | (size43 == inf) | (size46 == inf)
                t258 = size47 == inf
                t259 = t256 & ((size46 < 9e+307) | (size45 == inf) | t60) & t257
                t260 = (size41 < 2.2250738585072014e-308) & ~(t66 | t68)
                size48 = abs(where(t260, mean1.like(4.450147717014403e-308), 0.0) / var1)
                t261 = (size42 < 2.2250738585072014e-308) & ~(t66 | t252 | t41)
                t262 = where(t261, var1.like(4.450147717014403e-308), 0.0)
                t263 = (size44 < 2.2250738585072014e-308) & ~(t58 | t60)
                size49 = abs(where(t263, mean0.like(4.450147717014403e-308), 0.0) / var0)
                t264 = (size45 < 2.2250738585072014e-308) & ~(t58 | t255 | t40)
                t265 = where(t264, var0.like(4.450147717014403e-308), 0.0)
                t266 = muladd(2.0, size43, abs(t7 * (where(t41, 0.0, size48) + t262)))
                t267 = t266 + muladd(2.0, size46, abs(t8 * (where(t40, 0.0, size49) + t265)))
                t268 = muladd(2.220446049250313e-16, t267, t233) < -3000.0
                t269 = (t267 <= 1110000000000000.0) | t268 | (t233 == -inf)
                size50 = abs(t234)
                t270 = (size50 < 9e+307) | (size36 == inf) | (u == inf)
                size51 = abs(t235)
                t271 = size40 == inf
                t272 = size50 == inf
                t273 = t234 == 0.0
                t274 = t259 & ((u < 9e+307) | t258) & t269 & t270
                t275 = t274 & ((size51 < 9e+307) | t271 | t272 | t273)
                t276 = (size35 < 2.2250738585072014e-308) & ~(t106 | t93 | t111)
                size52 = abs(where(t276, prior1.like(4.450147717014403e-308), 0.0) / t11)
                t277 = t49 / t11
                t278 = (size36 < 2.2250738585072014e-308) & ~(t106 | t241 | t91)
                t279 = where(t91, 0.0, size52) + where(t91, 0.0, abs(t227 * t277))
                t280 = t279 + where(t278, var1.like(4.450147717014403e-308), 0.0)
                t281 = where(t258, 0.0, abs(u * t267))
                t282 = (u < 2.2250738585072014e-308) & ~t258
                t283 = where(t282, var0.like(4.450147717014403e-308), 0.0)
                t284 = t275 & ((t234 != 0.0) | (times_sign(1.0, t234) > 0.0))
                size53 = abs(t236)
                t285 = size51 == inf
                t286 = t284 & (8.97e-16 * (t280 + (t281 + t283)) <= size50)
                size54 = abs(t237)
                t287 = size53 == inf
                t288 = t286 & ((size53 < 9e+307) | t285 | t272 | t273)
                t289 = (t233 < 0.0) & (size53 < inf) | (size47 < inf)
                t290 = t106 | t158
                t291 = (size37 < 2.2250738585072014e-308) & ~(t290 | t93 | t134)
                size55 = abs(where(t291, x.like(4.450147717014403e-308), 0.0) / prior1)
                t292 = (size38 < 2.2250738585072014e-308) & ~(t290 | t245 | t111)
                t293 = where(t111, 0.0, size55) + where(t292, x.like(4.450147717014403e-308), 0.0)
                t294 = (size39 < 2.2250738585072014e-308) & ~(t290 | t247 | t41)
                t295 = where(t294, var1.like(4.450147717014403e-308), 0.0)
                t296 = where(t91, 0.0, abs((where(t41, 0.0, abs(t293 / var1)) + t295) / t11))
                t297 = (size40 < 2.2250738585072014e-308) & ~(t290 | t249 | t91)
                t298 = where(t297, var0.like(4.450147717014403e-308), 0.0)
                size56 = abs((t296 + where(t91, 0.0, abs(t225 * t277)) + t298) / t234)
                t299 = (t280 + (t281 + where(t258, 0.0, abs(u * t233)) + t283)) / t234
                t300 = (size51 < 2.2250738585072014e-308) & ~(t290 | t271 | t272)
                t301 = where(t272, 0.0, size56) + where(t272, 0.0, abs(t235 * t299))
                size57 = abs((t301 + where(t300, mean0.like(4.450147717014403e-308), 0.0)) / t234)
                t302 = (size53 < 2.2250738585072014e-308) & ~(t290 | t285 | t272)
                t303 = where(t272, 0.0, size57) + where(t272, 0.0, abs(t236 * t299))
                t304 = times_exp(t303 + where(t302, mean0.like(4.450147717014403e-308), 0.0), t233)
                t305 = where(t258, 0.0, abs(t237 * t267)) + where(t258, 0.0, abs(t237 * t233))
                t306 = 0.0744 * (where(t287, 0.0, abs(t304)) + t305)
                t307 = muladd(t7, -0.5 * x / var1, t229 * x) + muladd(t8, 0.5 * x / var0, t231 * x)
                t308 = u * t307 / t234
                t309 = (t13 * t171 / prior1 / var1 / t11 / t234 - t235 * t308) / t234 - t236 * t308
                t310 = muladd(t8, -0.5 * mean0 / var0, t231 * t174)
                t311 = u * t310 / t234
                t312 = muladd(t237, t310, times_exp(-(t235 * t311) / t234 - t236 * t311, t233))
                t313 = where(t164, abs(muladd(t237, t307, times_exp(t309, t233))), 0.0)
                t314 = muladd(t7, 0.5 * mean1 / var1, t229 * t182)
                t315 = u * t314 / t234
                t316 = (t13 * mean1 / prior1 / var1 / t11 / t234 - t235 * t315) / t234
                size58 = abs(muladd(t237, t314, times_exp(t316 - t236 * t315, t233)))
                t317 = t8 * -t231
                t318 = t191 / t11
                t319 = muladd(u, t317, -(t227 * t318)) / t234
                t320 = times_exp((-(t225 * t318) / t234 - t235 * t319) / t234 - t236 * t319, t233)
                t321 = t313 + where(t173, abs(t312), 0.0) + where(t181, size58, 0.0)
                t322 = t7 * -t229
                t323 = t199 / t11
                t324 = muladd(u, t322, -(t227 * t323)) / t234
                t325 = ((-t224 / t11 - t225 * t323) / t234 - t235 * t324) / t234 - t236 * t324
                t326 = where(t197, abs(muladd(t237, t322, times_exp(t325, t233))), 0.0)
                t327 = (t206 / prior1 - t226) / t11 / t234
                t328 = ((t36 * t206 / prior1 - t223) / var1 / t11 / t234 - t235 * t327) / t234
                t329 = t321 + where(t189, abs(muladd(t237, t317, t320)), 0.0) + t326
                t330 = t329 + where(t205, abs(times_exp(t328 - t236 * t327, t233)), 0.0)
                t331 = (t306 <= t330) & (t330 < inf) & t212 & t216 & t215 & t214
                t332 = (t306 <= at_least(size54, 2.2250738585072014e-308)) | t331 | (size54 == inf)
                t333 = ~(t288 & ((size54 < 9e+307) | t287 | t258) & t289 & (t238 == t238) & t332)
                t334 = t221 & t333
                return _gaussian_posterior_by_mean1_slow(t238, t334, x, mean0, mean1, var0, var1, prior1)

            return patch(y2, t221, rare3)

        return patch(y2, t220, rare2)

    return where(t5, patch(y, t219, rare), nan)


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
_gaussian_posterior_by_mean1_exact = LastResort(f"{__name__}:fe63a1e1daca83792363.exact")
_gaussian_posterior_by_mean1_slow = Deferred(
    f"{__name__}:fe63a1e1daca83792363.slow",
    intervals.extended(_gaussian_posterior_by_mean1_enclosure, _gaussian_posterior_by_mean1_ends, _gaussian_posterior_by_mean1_exact),
)
_gaussian_posterior_by_mean1_rare = Deferred(
    f"{__name__}:fe63a1e1daca83792363.rare",
    _gaussian_posterior_by_mean1_guarded,
)
_gaussian_posterior_by_mean1_double = Deferred(
    f"{__name__}:fe63a1e1daca83792363.double",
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
    t = x - mean0
    t2 = t * t
    t3 = x - mean1
    t4 = muladd(-var1, t2, var0 * (t3 * t3)) / (var0 * var1) < 0.0
    t5 = where(t4, mean1.like(-0.5), 0.5)
    t6 = t5 * prior1
    t7 = var0 / var1
    t8 = sqrt(t7)
    t9 = var1 * t8
    t10 = 1.0 - prior1
    t11 = t9 * t10
    t12 = prior1 * var0
    t13 = where(t4, t11, t12)
    t14 = var0 * t3
    t15 = -t14
    t16 = var1 * t
    t17 = t16 * t
    t18 = -t16
    t19 = t14 * t3
    t20 = where(t4, muladd(t15, t3, t17), muladd(t18, t, t19))
    t21 = -0.5 * t20
    t22 = t21 / var0
    t23 = t22 / var1
    t24 = times_exp(t13, t23)
    t25 = where(t4, muladd(prior1, var0, t24), muladd(t9, t10, t24))
    t26 = t6 / t25
    t27 = t26 * var1
    t28 = t27 / t25
    t29 = t28 * t8
    t30 = t29 * t10
    t31 = t2 / var0
    t32 = where(t4, -1.0 + t31, 1.0 - t31)
    t33 = t30 * t32
    t34 = times_exp(t33, t23)
    t35 = var0 == 0.0
    t36 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t37 = prior1 == 0.0
    t38 = (t5 == 0.0) | t37
    t39 = t36 & ((abs(t7) >= 2.2250738585072014e-308) | t35)
    t40 = (abs(t24) >= 2.2250738585072014e-308) | (t13 == 0.0)
    t41 = t23 < 0.0
    size = abs(t23)
    t42 = size < inf
    t43 = t39 & ((abs(t6) >= 2.2250738585072014e-308) | t38) & t40
    t44 = t15 * t3
    size2 = abs(t44)
    size3 = abs(t17)
    t45 = t18 * t
    size4 = abs(t45)
    size5 = abs(t19)
    t46 = where(t4, muladd(2.0, size2, 2.0 * size3), muladd(2.0, size4, 2.0 * size5))
    size6 = abs(-0.5 * t46)
    size7 = abs(abs(size6 / var0) / var1)
    t47 = muladd(2.220446049250313e-16, size7, t23) < -3000.0
    t48 = (size7 <= 1110000000000000.0) | t47 | (t23 == -inf)
    t49 = ~t4
    t50 = (abs(t12) >= 2.2250738585072014e-308) | (t37 | t35)
    t51 = var1 == 0.0
    t52 = t51 | t35
    t53 = t10 == 0.0
    t54 = (abs(t11) >= 2.2250738585072014e-308) | (t52 | t53)
    t55 = ((abs(t9) >= 2.2250738585072014e-308) | t52) & t54
    t56 = t43 & (t41 & (abs(t13) < inf) | t42) & t48 & (t49 | t50 & (t49 | t55))
    t57 = (abs(t26) >= 2.2250738585072014e-308) | t38
    size8 = abs(t24 * size7)
    size9 = abs(t25)
    t58 = t38 | t51
    t59 = t56 & (t4 | t55 & (t4 | t50)) & t57 & (8.97e-16 * size8 <= size9)
    t60 = t59 & ((abs(t27) >= 2.2250738585072014e-308) | t58)
    t61 = t58 | t35
    t62 = t60 & ((abs(t28) >= 2.2250738585072014e-308) | t58)
    size10 = abs(t30)
    t63 = t61 | t53
    t64 = t62 & ((abs(t29) >= 2.2250738585072014e-308) | t61)
    t65 = t == 0.0
    t66 = t64 & ((size10 >= 2.2250738585072014e-308) | t63)
    size11 = abs(t31)
    t67 = t66 & ((t2 >= 2.2250738585072014e-308) | t65)
    size12 = abs(t33)
    t68 = (size12 >= 2.2250738585072014e-308) | (t63 | (t32 == 0.0))
    t69 = size8 / t25
    size13 = abs(t10 * (t8 * (abs(abs(var1 * abs(t26 * t69)) / t25) + abs(t28 * t69))))
    t70 = t67 & ((size11 >= 2.2250738585072014e-308) | t65) & t68
    t71 = t3 == 0.0
    t72 = t35 | t71
    t73 = t70 & (8.97e-16 * size13 <= size10) & (2.2e-15 * size11 <= abs(t32))
    t74 = t51 | t65
    t75 = t73 & ((abs(t14) >= 2.2250738585072014e-308) | t72)
    t76 = t72 | t71
    t77 = t74 | t65
    t78 = (size2 >= 2.2250738585072014e-308) | t76
    t79 = t49 | t78 & ((size3 >= 2.2250738585072014e-308) | t77)
    t80 = (size4 >= 2.2250738585072014e-308) | t77
    t81 = t75 & ((abs(t16) >= 2.2250738585072014e-308) | t74) & t79
    t82 = t20 == 0.0
    t83 = t81 & (t4 | t80 & ((size5 >= 2.2250738585072014e-308) | t76))
    t84 = t83 & ((abs(t21) >= 2.2250738585072014e-308) | t82)
    t85 = t84 & ((abs(t22) >= 2.2250738585072014e-308) | t82)
    t86 = 1.0 / var0
    t87 = 1.0 / var1
    size14 = abs(abs(size6 * t86) * t87)
    t88 = 1.0 / t25
    t89 = muladd(1.73, abs(t24 * t23), abs(t24 * size14)) * t88
    size15 = abs(t10 * (t8 * (abs(abs(var1 * abs(t26 * t89)) * t88) + abs(t28 * t89))))
    size16 = abs(times_exp(abs(t32 * size15) + abs(t30 * (2.45 * size11)), t23))
    t90 = 0.0759 * (size16 + muladd(1.73, abs(t34 * t23), abs(t34 * size14)))
    size17 = abs(t34)
    t91 = var0 * x
    t92 = var1 * x
    t93 = muladd(t3, -t91, t15 * x) + muladd(t, t92, t16 * x)
    t94 = -0.5 * where(t4, t93, muladd(t, -t92, t18 * x) + muladd(t3, t91, t14 * x))
    t95 = t94 * t86 * t87
    t96 = t24 * t95 * t88
    t97 = 2.0 * (t * x) * t86
    t98 = t10 * (t8 * (var1 * -(t26 * t96) * t88 - t28 * t96))
    t99 = times_exp(muladd(t32, t98, t30 * where(t4, t97, -t97)), t23)
    t100 = -mean0
    t101 = var1 * t100
    t102 = -0.5 * where(t4, muladd(t, t101, t16 * t100), muladd(t, -t101, t18 * t100))
    t103 = t102 * t86 * t87
    t104 = t24 * t103 * t88
    t105 = 2.0 * (t * t100) * t86
    t106 = t10 * (t8 * (var1 * -(t26 * t104) * t88 - t28 * t104))
    t107 = times_exp(muladd(t32, t106, t30 * where(t4, t105, -t105)), t23)
    t108 = where(mean0 != 1.0, abs(muladd(t34, t103, t107)), 0.0)
    t109 = -mean1
    t110 = var0 * t109
    t111 = where(t4, muladd(t3, -t110, t15 * t109), muladd(t3, t110, t14 * t109))
    t112 = -0.5 * t111 * t86 * t87
    t113 = t24 * t112 * t88
    t114 = t32 * (t10 * (t8 * (var1 * -(t26 * t113) * t88 - t28 * t113)))
    t115 = where(mean1 != 1.0, abs(muladd(t34, t112, times_exp(t114, t23))), 0.0)
    t116 = (-0.5 * where(t4, t44, t19) * t86 - t22) * t87
    t117 = 1.0 / t8
    t118 = 0.5 * (t7 * t117)
    t119 = var1 * t118
    t120 = muladd(t24, t116, times_exp(where(t4, t10 * t119, t12), t23))
    t121 = where(t4, muladd(prior1, var0, t120), muladd(t10, t119, t120)) * t88
    t122 = t10 * muladd(t8, var1 * -(t26 * t121) * t88 - t28 * t121, t28 * t118)
    t123 = times_exp(muladd(t32, t122, t30 * where(t4, -t31, t31)), t23)
    t124 = where(x != 1.0, abs(muladd(t34, t95, t99)), 0.0) + t108 + t115
    t125 = -0.5 * where(t4, t17, t45) * t86 * t87 - t23
    t126 = 0.5 * (-t7 * t117)
    t127 = muladd(var1, t8, var1 * t126)
    t128 = muladd(t24, t125, times_exp(where(t4, t10 * t127, 0.0), t23))
    t129 = where(t4, t128, muladd(t10, t127, t128)) * t88
    t130 = muladd(t8, muladd(var1, -(t26 * t129), t27) * t88 - t28 * t129, t28 * t126)
    size18 = abs(muladd(t34, t125, times_exp(t32 * (t10 * t130), t23)))
    t131 = t124 + where(var0 != 1.0, abs(muladd(t34, t116, t123)), 0.0)
    t132 = -prior1
    t133 = times_exp(where(t4, t9 * t132, t12), t23)
    t134 = where(t4, muladd(prior1, var0, t133), muladd(t9, t132, t133)) * t88
    t135 = muladd(t10, t8 * (var1 * (t26 - t26 * t134) * t88 - t28 * t134), t29 * t132)
    t136 = where(prior1 != 1.0, abs(times_exp(t32 * t135, t23)), 0.0)
    t137 = t131 + where(var1 != 1.0, size18, 0.0) + t136
    t138 = 2.87e-14 * abs(x)
    t139 = (t90 <= t137) & (t137 < inf) & ((abs(t10) >= 2.87e-14) | t53)
    t140 = t139 & ((t138 <= abs(t3)) | t71) & ((t138 <= abs(t)) | t65)
    t141 = t85 & (t41 & (size12 < inf) | t42) & ((t90 <= size17) | t140)
    t142 = ~(t141 & (size + size9 + size17 < 9e+307))
    return _gaussian_posterior_by_var0_rare(t34, t142, x, mean0, mean1, var0, var1, prior1)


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
    t6 = x - mean1
    t7 = x - mean0
    t8 = t7 * t7
    t9 = t8 / var0
    t10 = t6 * t6 / var1 - t9 < 0.0
    t11 = where(t10, var0.like(-0.5), 0.5)
    t12 = t11 * prior1
    t13 = var0 / var1
    t14 = sqrt(t13)
    t15 = var1 * t14
    t16 = 1.0 - prior1
    t17 = t15 * t16
    t18 = prior1 * var0
    t19 = where(t10, t17, t18)
    t20 = var0 * t6
    t21 = -t20
    t22 = var1 * t7
    t23 = t22 * t7
    t24 = muladd(t21, t6, t23)
    t25 = -t22
    t26 = t20 * t6
    t27 = muladd(t25, t7, t26)
    t28 = where(t10, t24, t27)
    t29 = -0.5 * t28
    t30 = t29 / var0
    t31 = t30 / var1
    t32 = times_exp(t19, t31)
    t33 = muladd(prior1, var0, t32)
    t34 = muladd(t15, t16, t32)
    t35 = where(t10, t33, t34)
    t36 = t12 / t35
    t37 = t36 * var1
    t38 = t37 / t35
    t39 = t38 * t14
    t40 = t39 * t16
    t41 = -1.0 + t9
    t42 = 1.0 - t9
    t43 = where(t10, t41, t42)
    t44 = t40 * t43
    y = times_exp(t44, t31)
    t45 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t13)
    t46 = abs(var0) == inf
    t47 = abs(var1) == inf
    t48 = var1 == 0.0
    t49 = (size < 9e+307) | t46 | t47 | t48
    t50 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t51 = var0 == 0.0
    t52 = (size < 2.2250738585072014e-308) & ~(t51 | t46 | t47)
    t53 = where(t52, var1.like(4.450147717014403e-308), 0.0)
    t54 = 8.97e-16 * t53 <= size
    t55 = where(size == inf, 0.0, abs(0.5 * (t53 / t14)))
    t56 = 8.97e-16 * t55 <= t14
    t57 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t32)
    size3 = abs(t19)
    t58 = size3 == inf
    size4 = abs(t31)
    t59 = size4 == inf
    t60 = t31 < 0.0
    t61 = size4 < inf
    t62 = t45 & t49 & t50 & t54 & t56 & t57 & ((size2 < 9e+307) | t58 | t59)
    t63 = t21 * t6
    size5 = abs(t63)
    size6 = abs(t20)
    t64 = t6 == 0.0
    t65 = t51 | t64
    size7 = abs(t6)
    t66 = size7 == inf
    t67 = (size6 < 2.2250738585072014e-308) & ~(t65 | t46 | t66)
    size8 = abs(t6 * where(t67, mean1.like(4.450147717014403e-308), 0.0))
    t68 = size6 == inf
    t69 = ~(t65 | t64 | t68 | t66)
    t70 = (size5 < 2.2250738585072014e-308) & t69
    t71 = size8 + where(t70, mean1.like(4.450147717014403e-308), 0.0)
    size9 = abs(t23)
    size10 = abs(t22)
    t72 = t7 == 0.0
    t73 = t48 | t72
    size11 = abs(t7)
    t74 = size11 == inf
    t75 = (size10 < 2.2250738585072014e-308) & ~(t73 | t47 | t74)
    size12 = abs(t7 * where(t75, mean0.like(4.450147717014403e-308), 0.0))
    t76 = size10 == inf
    t77 = ~(t73 | t72 | t76 | t74)
    t78 = (size9 < 2.2250738585072014e-308) & t77
    t79 = size12 + where(t78, mean0.like(4.450147717014403e-308), 0.0)
    t80 = t25 * t7
    size13 = abs(t80)
    t81 = (size13 < 2.2250738585072014e-308) & t77
    t82 = size12 + where(t81, mean0.like(4.450147717014403e-308), 0.0)
    size14 = abs(t26)
    t83 = (size14 < 2.2250738585072014e-308) & t69
    t84 = size8 + where(t83, mean1.like(4.450147717014403e-308), 0.0)
    t85 = muladd(2.0, size13, t82) + muladd(2.0, size14, t84)
    t86 = -0.5 * where(t10, muladd(2.0, size5, t71) + muladd(2.0, size9, t79), t85)
    size15 = abs(t29)
    t87 = t28 == 0.0
    t88 = abs(t28) == inf
    t89 = (size15 < 2.2250738585072014e-308) & ~(t87 | t88)
    size16 = abs((abs(t86) + where(t89, var0.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t30)
    t90 = size15 == inf
    t91 = (size17 < 2.2250738585072014e-308) & ~(t87 | t90 | t46)
    t92 = where(t46, 0.0, size16) + where(t91, var0.like(4.450147717014403e-308), 0.0)
    t93 = where(t47, 0.0, abs(t92 / var1))
    t94 = muladd(2.220446049250313e-16, t93, t31) < -3000.0
    t95 = (t93 <= 1110000000000000.0) | t94 | (t31 == -inf)
    t96 = ~t10
    size18 = abs(t15)
    t97 = t14 == inf
    size19 = abs(t17)
    t98 = size18 == inf
    size20 = abs(t16)
    t99 = size20 == inf
    t100 = ((size18 < 9e+307) | t47 | t97) & ((size19 < 9e+307) | t98 | t99)
    size21 = abs(t18)
    t101 = size2 == inf
    t102 = t96 | (t96 | t100) & ((abs(t33) < 9e+307) | (size21 == inf) | t101)
    t103 = t10 | t100 & ((abs(t34) < 9e+307) | (size19 == inf) | t101)
    size22 = abs(t36)
    size23 = abs(t12)
    t104 = size23 == inf
    size24 = abs(t35)
    t105 = size24 == inf
    t106 = t35 == 0.0
    t107 = t62 & (t60 & (size3 < inf) | t61) & t95 & t102 & t103
    t108 = t107 & ((size22 < 9e+307) | t104 | t105 | t106)
    t109 = prior1 == 0.0
    t110 = abs(prior1) == inf
    t111 = (size21 < 2.2250738585072014e-308) & ~(t109 | t51 | t110 | t46)
    t112 = where(t111, var0.like(4.450147717014403e-308), 0.0)
    t113 = t48 | t51
    t114 = (size18 < 2.2250738585072014e-308) & ~(t113 | t47 | t97)
    t115 = abs(var1 * t55) + where(t114, var0.like(4.450147717014403e-308), 0.0)
    t116 = t16 == 0.0
    t117 = (size19 < 2.2250738585072014e-308) & ~(t113 | t116 | t98 | t99)
    t118 = abs(t16 * t115) + where(t117, prior1.like(4.450147717014403e-308), 0.0)
    t119 = where(t58, 0.0, abs(times_exp(where(t10, t118, t112), t31)))
    t120 = where(t59, 0.0, abs(t32 * t93))
    t121 = (size2 < 2.2250738585072014e-308) & ~((t19 == 0.0) | t58 | t59)
    t122 = where(t121, prior1.like(4.450147717014403e-308), 0.0)
    t123 = t119 + t120 + t122
    t124 = where(t10, t112 + t123, t118 + t123)
    t125 = t108 & ((t35 != 0.0) | (times_sign(1.0, t35) > 0.0))
    size25 = abs(t37)
    t126 = size22 == inf
    size26 = abs(t38)
    t127 = size25 == inf
    t128 = t125 & (8.97e-16 * t124 <= size24) & ((size25 < 9e+307) | t126 | t47)
    size27 = abs(t39)
    t129 = size26 == inf
    t130 = t128 & ((size26 < 9e+307) | t127 | t105 | t106)
    t131 = (t11 == 0.0) | t109
    t132 = (size23 < 2.2250738585072014e-308) & ~(t131 | (abs(t11) == inf) | t110)
    size28 = abs(where(t132, prior1.like(4.450147717014403e-308), 0.0) / t35)
    t133 = where(t105, 0.0, size28)
    t134 = t124 / t35
    t135 = (size22 < 2.2250738585072014e-308) & ~(t131 | t104 | t105)
    t136 = where(t135, prior1.like(4.450147717014403e-308), 0.0)
    t137 = t131 | t48
    t138 = (size25 < 2.2250738585072014e-308) & ~(t137 | t126 | t47)
    t139 = where(t138, prior1.like(4.450147717014403e-308), 0.0)
    t140 = (abs(var1 * (t133 + where(t105, 0.0, abs(t36 * t134)) + t136)) + t139) / t35
    t141 = (size26 < 2.2250738585072014e-308) & ~(t137 | t127 | t105)
    t142 = where(t141, prior1.like(4.450147717014403e-308), 0.0)
    t143 = where(t105, 0.0, abs(t140)) + where(t105, 0.0, abs(t38 * t134)) + t142
    size29 = abs(t40)
    t144 = size27 == inf
    t145 = t130 & ((size27 < 9e+307) | t129 | t97) & (8.97e-16 * t143 <= size26)
    size30 = abs(x)
    t146 = size30 == inf
    t147 = (size11 < 9e+307) | t146 | (abs(mean0) == inf)
    t148 = (t8 < 9e+307) | t74
    size31 = abs(t9)
    t149 = t8 == inf
    t150 = (size31 < 9e+307) | t149 | t46 | t51
    t151 = size31 == inf
    t152 = t145 & ((size29 < 9e+307) | t144 | t99) & t147 & t148 & t150
    size32 = abs(t42)
    t153 = (size32 < 9e+307) | t151
    size33 = abs(t44)
    t154 = size29 == inf
    size34 = abs(t43)
    t155 = size34 == inf
    t156 = t152 & (t96 | ((abs(t41) < 9e+307) | t151)) & (t10 | t153)
    size35 = abs(t38 * t55)
    t157 = t137 | t51
    t158 = (size27 < 2.2250738585072014e-308) & ~(t157 | t129 | t97)
    t159 = where(t158, prior1.like(4.450147717014403e-308), 0.0)
    t160 = t157 | t116
    t161 = (size29 < 2.2250738585072014e-308) & ~(t160 | t144 | t99)
    t162 = where(t161, prior1.like(4.450147717014403e-308), 0.0)
    t163 = 8.97e-16 * (abs(t16 * (abs(t14 * t143) + size35 + t159)) + t162) <= size29
    t164 = ~(t72 | t74)
    t165 = (t8 < 2.2250738585072014e-308) & t164
    size36 = abs(where(t165, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t166 = (size31 < 2.2250738585072014e-308) & ~(t72 | t149 | t46)
    t167 = where(t166, var0.like(4.450147717014403e-308), 0.0)
    t168 = muladd(2.45, size31, where(t46, 0.0, size36) + t167)
    t169 = 8.97e-16 * t168
    t170 = (size7 < 9e+307) | t146 | (abs(mean1) == inf)
    t171 = t156 & ((size33 < 9e+307) | t154 | t155) & t163 & (t169 <= size34) & t170
    t172 = ((size5 < 9e+307) | t68 | t66) & ((size9 < 9e+307) | t76 | t74)
    t173 = t171 & ((size6 < 9e+307) | t46 | t66) & ((size10 < 9e+307) | t47 | t74)
    t174 = t96 | t172 & ((abs(t24) < 9e+307) | (size5 == inf) | (size9 == inf))
    t175 = ((size13 < 9e+307) | t76 | t74) & ((size14 < 9e+307) | t68 | t66)
    t176 = t10 | t175 & ((abs(t27) < 9e+307) | (size13 == inf) | (size14 == inf))
    t177 = t173 & t174 & t176 & ((size15 < 9e+307) | t88)
    t178 = (size4 < 9e+307) | (size17 == inf) | t47 | t48
    size37 = abs(y)
    t179 = size33 == inf
    t180 = t177 & ((size17 < 9e+307) | t90 | t46 | t51) & t178
    t181 = t180 & ((size37 < 9e+307) | t179 | t59) & (t60 & (size33 < inf) | t61)
    t182 = t119 + muladd(1.73, where(t59, 0.0, abs(t32 * t31)), t120) + t122
    t183 = where(t10, t112 + t182, t118 + t182) / t35
    t184 = (abs(var1 * (t133 + where(t105, 0.0, abs(t36 * t183)) + t136)) + t139) / t35
    t185 = where(t105, 0.0, abs(t184)) + where(t105, 0.0, abs(t38 * t183)) + t142
    size38 = abs(t43 * (abs(t16 * (abs(t14 * t185) + size35 + t159)) + t162))
    t186 = (size33 < 2.2250738585072014e-308) & ~(t160 | (t43 == 0.0) | t154 | t155)
    t187 = where(t186, prior1.like(4.450147717014403e-308), 0.0)
    t188 = muladd(1.73, where(t59, 0.0, abs(y * t31)), where(t59, 0.0, abs(y * t93)))
    t189 = where(t179, 0.0, abs(times_exp(size38 + abs(t40 * t168) + t187, t31)))
    t190 = 0.0759 * (t189 + t188)
    t191 = x != 1.0
    t192 = var0 * x
    t193 = var1 * x
    t194 = muladd(t6, -t192, t21 * x) + muladd(t7, t193, t22 * x)
    t195 = where(t10, t194, muladd(t7, -t193, t25 * x) + muladd(t6, t192, t20 * x))
    t196 = -0.5 * t195 / var0 / var1
    t197 = t32 * t196 / t35
    t198 = 2.0 * (t7 * x) / var0
    t199 = -t198
    t200 = t16 * (t14 * (var1 * -(t36 * t197) / t35 - t38 * t197))
    t201 = times_exp(muladd(t43, t200, t40 * where(t10, t198, t199)), t31)
    t202 = mean0 != 1.0
    t203 = -mean0
    t204 = var1 * t203
    t205 = where(t10, muladd(t7, t204, t22 * t203), muladd(t7, -t204, t25 * t203))
    t206 = -0.5 * t205 / var0 / var1
    t207 = t32 * t206 / t35
    t208 = 2.0 * (t7 * t203) / var0
    t209 = -t208
    t210 = t16 * (t14 * (var1 * -(t36 * t207) / t35 - t38 * t207))
    t211 = times_exp(muladd(t43, t210, t40 * where(t10, t208, t209)), t31)
    t212 = where(t191, abs(muladd(y, t196, t201)), 0.0)
    t213 = mean1 != 1.0
    t214 = -mean1
    t215 = var0 * t214
    t216 = where(t10, muladd(t6, -t215, t21 * t214), muladd(t6, t215, t20 * t214))
    t217 = -0.5 * t216 / var0 / var1
    t218 = t32 * t217 / t35
    t219 = t43 * (t16 * (t14 * (var1 * -(t36 * t218) / t35 - t38 * t218)))
    t220 = where(t213, abs(muladd(y, t217, times_exp(t219, t31))), 0.0)
    t221 = var0 != 1.0
    t222 = (-0.5 * where(t10, t63, t26) / var0 - t30) / var1
    t223 = 0.5 * (t13 / t14)
    t224 = var1 * t223
    t225 = muladd(t32, t222, times_exp(where(t10, t16 * t224, t18), t31))
    t226 = where(t10, muladd(prior1, var0, t225), muladd(t16, t224, t225)) / t35
    t227 = t16 * muladd(t14, var1 * -(t36 * t226) / t35 - t38 * t226, t38 * t223)
    t228 = times_exp(muladd(t43, t227, t40 * where(t10, -t9, t9)), t31)
    t229 = t212 + where(t202, abs(muladd(y, t206, t211)), 0.0) + t220
    t230 = var1 != 1.0
    t231 = -0.5 * where(t10, t23, t80) / var0 / var1 - t31
    t232 = 0.5 * (-t13 / t14)
    t233 = muladd(var1, t14, var1 * t232)
    t234 = muladd(t32, t231, times_exp(where(t10, t16 * t233, 0.0), t31))
    t235 = where(t10, t234, muladd(t16, t233, t234)) / t35
    t236 = muladd(t14, muladd(var1, -(t36 * t235), t37) / t35 - t38 * t235, t38 * t232)
    t237 = where(t230, abs(muladd(y, t231, times_exp(t43 * (t16 * t236), t31))), 0.0)
    t238 = prior1 != 1.0
    t239 = -prior1
    t240 = times_exp(where(t10, t15 * t239, t18), t31)
    t241 = where(t10, muladd(prior1, var0, t240), muladd(t15, t239, t240)) / t35
    t242 = t14 * (var1 * (t36 - t36 * t241) / t35 - t38 * t241)
    t243 = where(t238, abs(times_exp(t43 * muladd(t16, t242, t39 * t239), t31)), 0.0)
    t244 = t229 + where(t221, abs(muladd(y, t222, t228)), 0.0) + t237 + t243
    t245 = (size20 >= 2.87e-14) | t116
    t246 = 2.87e-14 * size30
    t247 = (t246 <= size7) | t64
    t248 = (t246 <= size11) | t72
    t249 = (t190 <= t244) & (t244 < inf) & t245 & t247 & t248
    t250 = (t190 <= at_least(size37, 2.2250738585072014e-308)) | t249 | (size37 == inf)
    t251 = t5 & ~(t181 & (y == y) & t250)

    def rare() -> Lanes:
        y2 = x.like(0.0)
        t252 = t251 & ~(t45 & (prior1 == 1.0) & t2 & t3 & t)

        def rare2() -> Lanes:
            t253 = t252 & ~(t45 & t109 & t2 & t3 & t)

            def rare3() -> Lanes:
                t254 = 0.5 * t16
                t255 = t254 / prior1
                t256 = t255 * t42
                t257 = t256 / var0
                t258 = t257 / t14
                t259 = t16 / prior1
                t260 = t259 / t14
                t261 = -0.5 * t6
                t262 = t261 / var1
                t263 = 0.5 * t7
                t264 = t263 / var0
                t265 = t264 * t7
                t266 = muladd(t262, t6, t265)
                u = exp(t266)
                t267 = t260 + u
                t268 = t258 / t267
                t269 = t268 / t267
                t270 = times_exp(t269, t266)
                size39 = abs(t255)
                size40 = abs(t254)
                t271 = size40 == inf
                t272 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
                t273 = t116 | t99
                t274 = (size40 < 2.2250738585072014e-308) & ~t273
                size41 = abs(where(t274, prior1.like(4.450147717014403e-308), 0.0) / prior1)
                t275 = (size39 < 2.2250738585072014e-308) & ~(t116 | t271 | t110)
                t276 = where(t275, prior1.like(4.450147717014403e-308), 0.0)
                t277 = where(t110, 0.0, size41) + t276
                t278 = t45 & ((size39 < 9e+307) | t271 | t110 | t109) & t272 & t57
                t279 = t278 & (8.97e-16 * t277 <= size39) & t49 & t50 & t54
                size42 = abs(t259)
                t280 = t279 & ((t14 != 0.0) | (times_sign(1.0, t14) > 0.0)) & t56
                size43 = abs(t260)
                t281 = size42 == inf
                t282 = t14 == 0.0
                t283 = t280 & ((size42 < 9e+307) | t99 | t110 | t109)
                size44 = abs(t256)
                t284 = size39 == inf
                t285 = size32 == inf
                t286 = t283 & ((size43 < 9e+307) | t281 | t97 | t282) & t147 & t148 & t150 & t153
                size45 = abs(t257)
                t287 = size44 == inf
                t288 = t286 & ((size44 < 9e+307) | t284 | t285) & (t169 <= size32)
                size46 = abs(t258)
                t289 = size45 == inf
                t290 = t288 & ((size45 < 9e+307) | t287 | t46 | t51)
                size47 = abs(t261)
                t291 = t290 & ((size46 < 9e+307) | t289 | t97 | t282) & t170
                size48 = abs(t262)
                t292 = size47 == inf
                size49 = abs(t262 * t6)
                t293 = t291 & ((size47 < 9e+307) | t66) & ((size48 < 9e+307) | t292 | t47 | t48)
                size50 = abs(t263)
                t294 = t293 & ((size49 < 9e+307) | (size48 == inf) | t66)
                size51 = abs(t264)
                t295 = size50 == inf
                size52 = abs(t265)
                t296 = t294 & ((size50 < 9e+307) | t74) & ((size51 < 9e+307) | t295 | t46 | t51)
                size53 = abs(t266)
                t297 = (size53 < 9e+307) | (size49 == inf) | (size52 == inf)
                t298 = size53 == inf
                t299 = t296 & ((size52 < 9e+307) | (size51 == inf) | t74) & t297
                t300 = (size47 < 2.2250738585072014e-308) & ~(t64 | t66)
                size54 = abs(where(t300, mean1.like(4.450147717014403e-308), 0.0) / var1)
                t301 = (size48 < 2.2250738585072014e-308) & ~(t64 | t292 | t47)
                t302 = where(t301, var1.like(4.450147717014403e-308), 0.0)
                t303 = (size50 < 2.2250738585072014e-308) & t164
                size55 = abs(where(t303, mean0.like(4.450147717014403e-308), 0.0) / var0)
                t304 = (size51 < 2.2250738585072014e-308) & ~(t72 | t295 | t46)
                t305 = where(t304, var0.like(4.450147717014403e-308), 0.0)
                t306 = muladd(2.0, size49, abs(t6 * (where(t47, 0.0, size54) + t302)))
                t307 = t306 + muladd(2.0, size52, abs(t7 * (where(t46, 0.0, size55) + t305)))
                t308 = muladd(2.220446049250313e-16, t307, t266) < -3000.0
                t309 = (t307 <= 1110000000000000.0) | t308 | (t266 == -inf)
                size56 = abs(t267)
                t310 = (size56 < 9e+307) | (size43 == inf) | (u == inf)
                size57 = abs(t268)
                t311 = size46 == inf
                t312 = size56 == inf
                t313 = t267 == 0.0
                t314 = t299 & ((u < 9e+307) | t298) & t309 & t310
                t315 = t314 & ((size57 < 9e+307) | t311 | t312 | t313)
                t316 = (size42 < 2.2250738585072014e-308) & ~(t273 | t110)
                size58 = abs(where(t316, prior1.like(4.450147717014403e-308), 0.0) / t14)
                t317 = t55 / t14
                t318 = (size43 < 2.2250738585072014e-308) & ~(t116 | t281 | t97)
                t319 = where(t97, 0.0, size58) + where(t97, 0.0, abs(t260 * t317))
                t320 = t319 + where(t318, var1.like(4.450147717014403e-308), 0.0)
                t321 = where(t298, 0.0, abs(u * t307))
                t322 = (u < 2.2250738585072014e-308) & ~t298
                t323 = where(t322, var0.like(4.450147717014403e-308), 0.0)
                t324 = t315 & ((t267 != 0.0) | (times_sign(1.0, t267) > 0.0))
                size59 = abs(t269)
                t325 = size57 == inf
                t326 = t324 & (8.97e-16 * (t320 + (t321 + t323)) <= size56)
                size60 = abs(t270)
                t327 = size59 == inf
                t328 = t326 & ((size59 < 9e+307) | t325 | t312 | t313)
                t329 = (t266 < 0.0) & (size59 < inf) | (size53 < inf)
                t330 = (size44 < 2.2250738585072014e-308) & ~(t116 | t284 | t285)
                t331 = where(t330, var0.like(4.450147717014403e-308), 0.0)
                t332 = (size45 < 2.2250738585072014e-308) & ~(t116 | t287 | t46)
                t333 = where(t46, 0.0, abs((abs(t42 * t277) + abs(t255 * t168) + t331) / var0))
                size61 = abs((t333 + where(t332, var0.like(4.450147717014403e-308), 0.0)) / t14)
                t334 = (size46 < 2.2250738585072014e-308) & ~(t116 | t289 | t97)
                t335 = where(t97, 0.0, size61) + where(t97, 0.0, abs(t258 * t317))
                size62 = abs((t335 + where(t334, var1.like(4.450147717014403e-308), 0.0)) / t267)
                t336 = (t320 + (t321 + where(t298, 0.0, abs(u * t266)) + t323)) / t267
                t337 = (size57 < 2.2250738585072014e-308) & ~(t116 | t311 | t312)
                t338 = where(t312, 0.0, size62) + where(t312, 0.0, abs(t268 * t336))
                size63 = abs((t338 + where(t337, mean1.like(4.450147717014403e-308), 0.0)) / t267)
                t339 = (size59 < 2.2250738585072014e-308) & ~(t116 | t325 | t312)
                t340 = where(t312, 0.0, size63) + where(t312, 0.0, abs(t269 * t336))
                t341 = times_exp(t340 + where(t339, mean1.like(4.450147717014403e-308), 0.0), t266)
                t342 = where(t298, 0.0, abs(t270 * t307)) + where(t298, 0.0, abs(t270 * t266))
                t343 = 0.0744 * (where(t327, 0.0, abs(t341)) + t342)
                t344 = muladd(t6, -0.5 * x / var1, t262 * x) + muladd(t7, 0.5 * x / var0, t264 * x)
                t345 = u * t344 / t267
                t346 = (t255 * t199 / var0 / t14 / t267 - t268 * t345) / t267 - t269 * t345
                t347 = muladd(t7, -0.5 * mean0 / var0, t264 * t203)
                t348 = u * t347 / t267
                t349 = (t255 * t209 / var0 / t14 / t267 - t268 * t348) / t267 - t269 * t348
                t350 = where(t191, abs(muladd(t270, t344, times_exp(t346, t266))), 0.0)
                t351 = muladd(t6, 0.5 * mean1 / var1, t262 * t214)
                t352 = u * t351 / t267
                t353 = muladd(t270, t351, times_exp(-(t268 * t352) / t267 - t269 * t352, t266))
                t354 = t350 + where(t202, abs(muladd(t270, t347, times_exp(t349, t266))), 0.0)
                t355 = t7 * -t264
                t356 = t223 / t14
                t357 = muladd(u, t355, -(t260 * t356)) / t267
                t358 = ((t255 * t9 / var0 - t257) / t14 - t258 * t356) / t267 - t268 * t357
                size64 = abs(muladd(t270, t355, times_exp(t358 / t267 - t269 * t357, t266)))
                t359 = t6 * -t262
                t360 = t232 / t14
                t361 = muladd(u, t359, -(t260 * t360)) / t267
                t362 = times_exp((-(t258 * t360) / t267 - t268 * t361) / t267 - t269 * t361, t266)
                t363 = t354 + where(t213, abs(t353), 0.0) + where(t221, size64, 0.0)
                t364 = (t239 / prior1 - t259) / t14 / t267
                t365 = t42 * (-0.5 * prior1 / prior1 - t255) / var0 / t14 / t267 - t268 * t364
                t366 = where(t238, abs(times_exp(t365 / t267 - t269 * t364, t266)), 0.0)
                t367 = t363 + where(t230, abs(muladd(t270, t359, t362)), 0.0) + t366
                t368 = (t343 <= t367) & (t367 < inf) & t245 & t248 & t247
                t369 = (t343 <= at_least(size60, 2.2250738585072014e-308)) | t368 | (size60 == inf)
                t370 = ~(t328 & ((size60 < 9e+307) | t327 | t298) & t329 & (t270 == t270) & t369)
                t371 = t253 & t370
                return _gaussian_posterior_by_var0_slow(t270, t371, x, mean0, mean1, var0, var1, prior1)

            return patch(y2, t253, rare3)

        return patch(y2, t252, rare2)

    return where(t5, patch(y, t251, rare), nan)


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
    t9 = t * t6 * t8
    t10 = intervals.sqrt(var0 / var1)
    t11 = t7 + t6 * t8 / (prior1 * t10)
    t12 = t11 * t11
    y = t9 * (t7 - t5 / var0) / (prior1 * var0 * t10 * t12)

    def rare() -> intervals.Interval:
        t13 = prior1 * (var0 * var0) * t10 * t12
        return t9 * (var0 - t5) / t13

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t14 = mean0 * mean0 - var0 + x * x + intervals.constant(x, -2.0) * mean0 * x
        t15 = prior1 * (var0 * var0) * t10 * t12
        return t3 * t6 * t8 * t14 / t15

    t16 = intervals.constant(x, 0.0)
    t17 = (var0 >= t16) & (var1 >= t16) & (prior1 >= t16) & (prior1 <= t7)
    return intervals.within(intervals.otherwise(y2, rare2), t17)


_gaussian_posterior_by_var0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
    (0.0, inf),
    (0.0, 1.0),
)
_gaussian_posterior_by_var0_exact = LastResort(f"{__name__}:2dd9db0612cd75ebe50c.exact")
_gaussian_posterior_by_var0_slow = Deferred(
    f"{__name__}:2dd9db0612cd75ebe50c.slow",
    intervals.extended(_gaussian_posterior_by_var0_enclosure, _gaussian_posterior_by_var0_ends, _gaussian_posterior_by_var0_exact),
)
_gaussian_posterior_by_var0_rare = Deferred(
    f"{__name__}:2dd9db0612cd75ebe50c.rare",
    _gaussian_posterior_by_var0_guarded,
)
_gaussian_posterior_by_var0_double = Deferred(
    f"{__name__}:2dd9db0612cd75ebe50c.double",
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
    t2 = var0 / var1
    t3 = sqrt(t2)
    t4 = var1 * t3
    t5 = 1.0 - prior1
    t6 = prior1 * var0
    t7 = x - mean0
    t8 = var1 * t7
    t9 = -t8
    t10 = x - mean1
    t11 = var0 * t10
    t12 = t11 * t10
    t13 = -0.5 * muladd(t9, t7, t12)
    t14 = t13 / var0
    t15 = t14 / var1
    t16 = times_exp(t6, t15)
    t17 = muladd(t4, t5, t16)
    t18 = t / t17
    t19 = t18 * var0
    t20 = t19 / t17
    t21 = t20 * t3
    t22 = t21 * t5
    t23 = t10 * t10
    t24 = t23 / var1
    t25 = -1.0 + t24
    t26 = t22 * t25
    t27 = times_exp(t26, t15)
    t28 = prior1 == 0.0
    t29 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t30 = var0 == 0.0
    t31 = t29 & ((abs(t) >= 2.2250738585072014e-308) | t28)
    t32 = var1 == 0.0
    t33 = t32 | t30
    t34 = t31 & ((abs(t2) >= 2.2250738585072014e-308) | t30)
    t35 = t5 == 0.0
    t36 = (abs(t4 * t5) >= 2.2250738585072014e-308) | (t33 | t35)
    size = abs(t6)
    t37 = t28 | t30
    t38 = t34 & ((abs(t4) >= 2.2250738585072014e-308) | t33) & t36
    t39 = t7 == 0.0
    t40 = t32 | t39
    t41 = t38 & ((size >= 2.2250738585072014e-308) | t37)
    t42 = t9 * t7
    size2 = abs(t42)
    t43 = t40 | t39
    t44 = t41 & ((abs(t8) >= 2.2250738585072014e-308) | t40)
    t45 = t10 == 0.0
    t46 = t30 | t45
    t47 = t44 & ((size2 >= 2.2250738585072014e-308) | t43)
    size3 = abs(t12)
    t48 = t46 | t45
    t49 = t47 & ((abs(t11) >= 2.2250738585072014e-308) | t46)
    t50 = t43 & t48
    t51 = t49 & ((size3 >= 2.2250738585072014e-308) | t48)
    t52 = t51 & ((abs(t13) >= 2.2250738585072014e-308) | t50)
    t53 = t52 & ((abs(t14) >= 2.2250738585072014e-308) | t50)
    t54 = t15 < 0.0
    size4 = abs(t15)
    t55 = size4 < inf
    t56 = t53 & ((abs(t16) >= 2.2250738585072014e-308) | t37)
    size5 = abs(-0.5 * muladd(2.0, size2, 2.0 * size3))
    size6 = abs(abs(size5 / var0) / var1)
    t57 = muladd(2.220446049250313e-16, size6, t15) < -3000.0
    t58 = (size6 <= 1110000000000000.0) | t57 | (t15 == -inf)
    t59 = (abs(t18) >= 2.2250738585072014e-308) | t28
    size7 = abs(t16 * size6)
    size8 = abs(t17)
    t60 = t56 & (t54 & (size < inf) | t55) & t58 & t59 & (8.97e-16 * size7 <= size8)
    t61 = t60 & ((abs(t19) >= 2.2250738585072014e-308) | t37)
    t62 = t37 | t30
    t63 = t61 & ((abs(t20) >= 2.2250738585072014e-308) | t37)
    size9 = abs(t22)
    t64 = t62 | t35
    t65 = t63 & ((abs(t21) >= 2.2250738585072014e-308) | t62)
    t66 = t65 & ((size9 >= 2.2250738585072014e-308) | t64)
    size10 = abs(t24)
    t67 = t66 & ((t23 >= 2.2250738585072014e-308) | t45)
    size11 = abs(t26)
    t68 = t67 & ((size10 >= 2.2250738585072014e-308) | t45)
    t69 = size7 / t17
    size12 = abs(t5 * (t3 * (abs(abs(var0 * abs(t18 * t69)) / t17) + abs(t20 * t69))))
    t70 = t68 & ((size11 >= 2.2250738585072014e-308) | t64)
    t71 = t70 & (8.97e-16 * size12 <= size9) & (2.2e-15 * size10 <= abs(t25))
    t72 = 1.0 / var0
    t73 = 1.0 / var1
    size13 = abs(abs(size5 * t72) * t73)
    t74 = 1.0 / t17
    t75 = muladd(1.73, abs(t16 * t15), abs(t16 * size13)) * t74
    size14 = abs(t5 * (t3 * (abs(abs(var0 * abs(t18 * t75)) * t74) + abs(t20 * t75))))
    size15 = abs(times_exp(abs(t25 * size14) + abs(t22 * (2.45 * size10)), t15))
    t76 = 0.0744 * (size15 + muladd(1.73, abs(t27 * t15), abs(t27 * size13)))
    size16 = abs(t27)
    t77 = -0.5 * (muladd(t7, -(var1 * x), t9 * x) + muladd(t10, var0 * x, t11 * x))
    t78 = t77 * t72 * t73
    t79 = t16 * t78 * t74
    t80 = t5 * (t3 * (var0 * -(t18 * t79) * t74 - t20 * t79))
    t81 = times_exp(muladd(t25, t80, t22 * (2.0 * (t10 * x) * t73)), t15)
    t82 = -mean0
    t83 = -0.5 * muladd(t7, -(var1 * t82), t9 * t82) * t72 * t73
    t84 = t16 * t83 * t74
    t85 = times_exp(t25 * (t5 * (t3 * (var0 * -(t18 * t84) * t74 - t20 * t84))), t15)
    t86 = where(mean0 != 1.0, abs(muladd(t27, t83, t85)), 0.0)
    t87 = -mean1
    t88 = -0.5 * muladd(t10, var0 * t87, t11 * t87) * t72 * t73
    t89 = t16 * t88 * t74
    t90 = t5 * (t3 * (var0 * -(t18 * t89) * t74 - t20 * t89))
    t91 = times_exp(muladd(t25, t90, t22 * (2.0 * (t10 * t87) * t73)), t15)
    t92 = where(x != 1.0, abs(muladd(t27, t78, t81)), 0.0) + t86
    t93 = (-0.5 * t12 * t72 - t14) * t73
    t94 = 1.0 / t3
    t95 = 0.5 * (t2 * t94)
    t96 = muladd(t5, var1 * t95, muladd(t16, t93, t16)) * t74
    t97 = muladd(t3, muladd(var0, -(t18 * t96), t19) * t74 - t20 * t96, t20 * t95)
    size17 = abs(muladd(t27, t93, times_exp(t25 * (t5 * t97), t15)))
    t98 = t92 + where(mean1 != 1.0, abs(muladd(t27, t88, t91)), 0.0)
    t99 = -0.5 * t42 * t72 * t73 - t15
    t100 = 0.5 * (-t2 * t94)
    t101 = muladd(t5, muladd(var1, t3, var1 * t100), t16 * t99) * t74
    t102 = t5 * muladd(t3, var0 * -(t18 * t101) * t74 - t20 * t101, t20 * t100)
    size18 = abs(muladd(t27, t99, times_exp(muladd(t25, t102, t22 * -t24), t15)))
    t103 = -prior1
    t104 = muladd(t4, t103, t16) * t74
    t105 = muladd(t5, t3 * (var0 * (t18 - t18 * t104) * t74 - t20 * t104), t21 * t103)
    t106 = t98 + where(var0 != 1.0, size17, 0.0) + where(var1 != 1.0, size18, 0.0)
    t107 = t106 + where(prior1 != 1.0, abs(times_exp(t25 * t105, t15)), 0.0)
    t108 = 2.87e-14 * abs(x)
    t109 = (t76 <= t107) & (t107 < inf) & ((abs(t5) >= 2.87e-14) | t35)
    t110 = t109 & ((t108 <= abs(t7)) | t39) & ((t108 <= abs(t10)) | t45)
    t111 = t71 & (t54 & (size11 < inf) | t55) & ((t76 <= size16) | t110)
    t112 = ~(t111 & (size4 + size8 + size16 < 9e+307))
    return _gaussian_posterior_by_var1_rare(t27, t112, x, mean0, mean1, var0, var1, prior1)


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
    t6 = 0.5 * prior1
    t7 = x - mean1
    t8 = t7 * t7
    t9 = t8 / var1
    t10 = x - mean0
    t11 = t9 - t10 * t10 / var0 < 0.0
    t12 = var0 / var1
    t13 = sqrt(t12)
    t14 = var1 * t13
    t15 = 1.0 - prior1
    t16 = t14 * t15
    t17 = prior1 * var0
    t18 = where(t11, t16, t17)
    t19 = var0 * t7
    t20 = -t19
    t21 = var1 * t10
    t22 = t21 * t10
    t23 = muladd(t20, t7, t22)
    t24 = -t21
    t25 = t19 * t7
    t26 = muladd(t24, t10, t25)
    t27 = where(t11, t23, t26)
    t28 = -0.5 * t27
    t29 = t28 / var0
    t30 = t29 / var1
    t31 = times_exp(t18, t30)
    t32 = muladd(prior1, var0, t31)
    t33 = muladd(t14, t15, t31)
    t34 = where(t11, t32, t33)
    t35 = t6 / t34
    t36 = t35 * var0
    t37 = t36 / t34
    t38 = t37 * t13
    t39 = t38 * t15
    t40 = -1.0 + t9
    t41 = t39 * t40
    y = times_exp(t41, t30)
    t42 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t12)
    t43 = abs(var0) == inf
    t44 = abs(var1) == inf
    t45 = var1 == 0.0
    t46 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t47 = var0 == 0.0
    t48 = (size < 2.2250738585072014e-308) & ~(t47 | t43 | t44)
    t49 = where(t48, var1.like(4.450147717014403e-308), 0.0)
    t50 = where(size == inf, 0.0, abs(0.5 * (t49 / t13)))
    t51 = t42 & ((size < 9e+307) | t43 | t44 | t45) & t46 & (8.97e-16 * t49 <= size)
    t52 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size2 = abs(t31)
    size3 = abs(t18)
    t53 = size3 == inf
    size4 = abs(t30)
    t54 = size4 == inf
    t55 = t30 < 0.0
    t56 = size4 < inf
    t57 = t51 & (8.97e-16 * t50 <= t13) & t52 & ((size2 < 9e+307) | t53 | t54)
    t58 = t20 * t7
    size5 = abs(t58)
    size6 = abs(t19)
    t59 = t7 == 0.0
    t60 = t47 | t59
    size7 = abs(t7)
    t61 = size7 == inf
    t62 = (size6 < 2.2250738585072014e-308) & ~(t60 | t43 | t61)
    size8 = abs(t7 * where(t62, mean1.like(4.450147717014403e-308), 0.0))
    t63 = size6 == inf
    t64 = ~(t60 | t59 | t63 | t61)
    t65 = (size5 < 2.2250738585072014e-308) & t64
    t66 = size8 + where(t65, mean1.like(4.450147717014403e-308), 0.0)
    size9 = abs(t22)
    size10 = abs(t21)
    t67 = t10 == 0.0
    t68 = t45 | t67
    size11 = abs(t10)
    t69 = size11 == inf
    t70 = (size10 < 2.2250738585072014e-308) & ~(t68 | t44 | t69)
    size12 = abs(t10 * where(t70, mean0.like(4.450147717014403e-308), 0.0))
    t71 = size10 == inf
    t72 = ~(t68 | t67 | t71 | t69)
    t73 = (size9 < 2.2250738585072014e-308) & t72
    t74 = size12 + where(t73, mean0.like(4.450147717014403e-308), 0.0)
    t75 = t24 * t10
    size13 = abs(t75)
    t76 = (size13 < 2.2250738585072014e-308) & t72
    t77 = size12 + where(t76, mean0.like(4.450147717014403e-308), 0.0)
    size14 = abs(t25)
    t78 = (size14 < 2.2250738585072014e-308) & t64
    t79 = size8 + where(t78, mean1.like(4.450147717014403e-308), 0.0)
    t80 = muladd(2.0, size13, t77) + muladd(2.0, size14, t79)
    t81 = -0.5 * where(t11, muladd(2.0, size5, t66) + muladd(2.0, size9, t74), t80)
    size15 = abs(t28)
    t82 = t27 == 0.0
    t83 = abs(t27) == inf
    t84 = (size15 < 2.2250738585072014e-308) & ~(t82 | t83)
    size16 = abs((abs(t81) + where(t84, var0.like(4.450147717014403e-308), 0.0)) / var0)
    size17 = abs(t29)
    t85 = size15 == inf
    t86 = (size17 < 2.2250738585072014e-308) & ~(t82 | t85 | t43)
    t87 = where(t43, 0.0, size16) + where(t86, var0.like(4.450147717014403e-308), 0.0)
    t88 = where(t44, 0.0, abs(t87 / var1))
    t89 = muladd(2.220446049250313e-16, t88, t30) < -3000.0
    t90 = (t88 <= 1110000000000000.0) | t89 | (t30 == -inf)
    t91 = ~t11
    size18 = abs(t14)
    t92 = t13 == inf
    size19 = abs(t16)
    t93 = size18 == inf
    size20 = abs(t15)
    t94 = size20 == inf
    t95 = ((size18 < 9e+307) | t44 | t92) & ((size19 < 9e+307) | t93 | t94)
    size21 = abs(t17)
    t96 = size2 == inf
    t97 = t91 | (t91 | t95) & ((abs(t32) < 9e+307) | (size21 == inf) | t96)
    t98 = t11 | t95 & ((abs(t33) < 9e+307) | (size19 == inf) | t96)
    size22 = abs(t35)
    size23 = abs(t6)
    t99 = size23 == inf
    size24 = abs(t34)
    t100 = size24 == inf
    t101 = t34 == 0.0
    t102 = t57 & (t55 & (size3 < inf) | t56) & t90 & t97 & t98
    t103 = t102 & ((size22 < 9e+307) | t99 | t100 | t101)
    t104 = prior1 == 0.0
    t105 = t104 | t47
    t106 = abs(prior1) == inf
    t107 = (size21 < 2.2250738585072014e-308) & ~(t105 | t106 | t43)
    t108 = where(t107, var0.like(4.450147717014403e-308), 0.0)
    t109 = t45 | t47
    t110 = (size18 < 2.2250738585072014e-308) & ~(t109 | t44 | t92)
    t111 = abs(var1 * t50) + where(t110, var0.like(4.450147717014403e-308), 0.0)
    t112 = t15 == 0.0
    t113 = (size19 < 2.2250738585072014e-308) & ~(t109 | t112 | t93 | t94)
    t114 = abs(t15 * t111) + where(t113, prior1.like(4.450147717014403e-308), 0.0)
    t115 = where(t53, 0.0, abs(times_exp(where(t11, t114, t108), t30)))
    t116 = where(t54, 0.0, abs(t31 * t88))
    t117 = (size2 < 2.2250738585072014e-308) & ~((t18 == 0.0) | t53 | t54)
    t118 = where(t117, prior1.like(4.450147717014403e-308), 0.0)
    t119 = t115 + t116 + t118
    t120 = where(t11, t108 + t119, t114 + t119)
    t121 = t103 & ((t34 != 0.0) | (times_sign(1.0, t34) > 0.0))
    size25 = abs(t36)
    t122 = size22 == inf
    size26 = abs(t37)
    t123 = size25 == inf
    t124 = t121 & (8.97e-16 * t120 <= size24) & ((size25 < 9e+307) | t122 | t43)
    size27 = abs(t38)
    t125 = size26 == inf
    t126 = t124 & ((size26 < 9e+307) | t123 | t100 | t101)
    t127 = (size23 < 2.2250738585072014e-308) & ~(t104 | t106)
    size28 = abs(where(t127, prior1.like(4.450147717014403e-308), 0.0) / t34)
    t128 = where(t100, 0.0, size28)
    t129 = t120 / t34
    t130 = (size22 < 2.2250738585072014e-308) & ~(t104 | t99 | t100)
    t131 = where(t130, var0.like(4.450147717014403e-308), 0.0)
    t132 = (size25 < 2.2250738585072014e-308) & ~(t105 | t122 | t43)
    t133 = where(t132, var0.like(4.450147717014403e-308), 0.0)
    t134 = (abs(var0 * (t128 + where(t100, 0.0, abs(t35 * t129)) + t131)) + t133) / t34
    t135 = (size26 < 2.2250738585072014e-308) & ~(t105 | t123 | t100)
    t136 = where(t135, var0.like(4.450147717014403e-308), 0.0)
    t137 = where(t100, 0.0, abs(t134)) + where(t100, 0.0, abs(t37 * t129)) + t136
    size29 = abs(t39)
    t138 = size27 == inf
    t139 = t126 & ((size27 < 9e+307) | t125 | t92) & (8.97e-16 * t137 <= size26)
    size30 = abs(x)
    t140 = size30 == inf
    t141 = (size7 < 9e+307) | t140 | (abs(mean1) == inf)
    size31 = abs(t9)
    t142 = t8 == inf
    t143 = t139 & ((size29 < 9e+307) | t138 | t94) & t141 & ((t8 < 9e+307) | t61)
    size32 = abs(t40)
    t144 = t143 & ((size31 < 9e+307) | t142 | t44 | t45)
    size33 = abs(t41)
    t145 = size29 == inf
    t146 = size32 == inf
    t147 = t144 & ((size32 < 9e+307) | (size31 == inf))
    size34 = abs(t37 * t50)
    t148 = t105 | t47
    t149 = (size27 < 2.2250738585072014e-308) & ~(t148 | t125 | t92)
    t150 = where(t149, var0.like(4.450147717014403e-308), 0.0)
    t151 = t148 | t112
    t152 = (size29 < 2.2250738585072014e-308) & ~(t151 | t138 | t94)
    t153 = where(t152, var0.like(4.450147717014403e-308), 0.0)
    t154 = 8.97e-16 * (abs(t15 * (abs(t13 * t137) + size34 + t150)) + t153) <= size29
    t155 = (t8 < 2.2250738585072014e-308) & ~(t59 | t61)
    size35 = abs(where(t155, mean1.like(4.450147717014403e-308), 0.0) / var1)
    t156 = (size31 < 2.2250738585072014e-308) & ~(t59 | t142 | t44)
    t157 = where(t156, var1.like(4.450147717014403e-308), 0.0)
    t158 = muladd(2.45, size31, where(t44, 0.0, size35) + t157)
    t159 = t147 & ((size33 < 9e+307) | t145 | t146) & t154
    t160 = t159 & (8.97e-16 * t158 <= size32) & ((size6 < 9e+307) | t43 | t61)
    t161 = t160 & ((size11 < 9e+307) | t140 | (abs(mean0) == inf))
    t162 = ((size5 < 9e+307) | t63 | t61) & ((size9 < 9e+307) | t71 | t69)
    t163 = t91 | t162 & ((abs(t23) < 9e+307) | (size5 == inf) | (size9 == inf))
    t164 = ((size13 < 9e+307) | t71 | t69) & ((size14 < 9e+307) | t63 | t61)
    t165 = t11 | t164 & ((abs(t26) < 9e+307) | (size13 == inf) | (size14 == inf))
    t166 = t161 & ((size10 < 9e+307) | t44 | t69) & t163 & t165
    t167 = t166 & ((size15 < 9e+307) | t83) & ((size17 < 9e+307) | t85 | t43 | t47)
    size36 = abs(y)
    t168 = size33 == inf
    t169 = t167 & ((size4 < 9e+307) | (size17 == inf) | t44 | t45)
    t170 = t169 & ((size36 < 9e+307) | t168 | t54) & (t55 & (size33 < inf) | t56)
    t171 = t115 + muladd(1.73, where(t54, 0.0, abs(t31 * t30)), t116) + t118
    t172 = where(t11, t108 + t171, t114 + t171) / t34
    t173 = (abs(var0 * (t128 + where(t100, 0.0, abs(t35 * t172)) + t131)) + t133) / t34
    t174 = where(t100, 0.0, abs(t173)) + where(t100, 0.0, abs(t37 * t172)) + t136
    size37 = abs(t40 * (abs(t15 * (abs(t13 * t174) + size34 + t150)) + t153))
    t175 = (size33 < 2.2250738585072014e-308) & ~(t151 | t145 | t146)
    t176 = where(t175, var0.like(4.450147717014403e-308), 0.0)
    t177 = muladd(1.73, where(t54, 0.0, abs(y * t30)), where(t54, 0.0, abs(y * t88)))
    t178 = where(t168, 0.0, abs(times_exp(size37 + abs(t39 * t158) + t176, t30)))
    t179 = 0.0758 * (t178 + t177)
    t180 = var0 * x
    t181 = var1 * x
    t182 = muladd(t7, -t180, t20 * x) + muladd(t10, t181, t21 * x)
    t183 = where(t11, t182, muladd(t10, -t181, t24 * x) + muladd(t7, t180, t19 * x))
    t184 = -0.5 * t183 / var0 / var1
    t185 = t31 * t184 / t34
    t186 = t15 * (t13 * (var0 * -(t35 * t185) / t34 - t37 * t185))
    t187 = times_exp(muladd(t40, t186, t39 * (2.0 * (t7 * x) / var1)), t30)
    t188 = -mean0
    t189 = var1 * t188
    t190 = where(t11, muladd(t10, t189, t21 * t188), muladd(t10, -t189, t24 * t188))
    t191 = -0.5 * t190 / var0 / var1
    t192 = t31 * t191 / t34
    t193 = t40 * (t15 * (t13 * (var0 * -(t35 * t192) / t34 - t37 * t192)))
    t194 = where(mean0 != 1.0, abs(muladd(y, t191, times_exp(t193, t30))), 0.0)
    t195 = -mean1
    t196 = var0 * t195
    t197 = where(t11, muladd(t7, -t196, t20 * t195), muladd(t7, t196, t19 * t195))
    t198 = -0.5 * t197 / var0 / var1
    t199 = t31 * t198 / t34
    t200 = t15 * (t13 * (var0 * -(t35 * t199) / t34 - t37 * t199))
    t201 = times_exp(muladd(t40, t200, t39 * (2.0 * (t7 * t195) / var1)), t30)
    t202 = where(x != 1.0, abs(muladd(y, t184, t187)), 0.0) + t194
    t203 = (-0.5 * where(t11, t58, t25) / var0 - t29) / var1
    t204 = 0.5 * (t12 / t13)
    t205 = var1 * t204
    t206 = muladd(t31, t203, times_exp(where(t11, t15 * t205, t17), t30))
    t207 = where(t11, muladd(prior1, var0, t206), muladd(t15, t205, t206)) / t34
    t208 = muladd(t13, muladd(var0, -(t35 * t207), t36) / t34 - t37 * t207, t37 * t204)
    size38 = abs(muladd(y, t203, times_exp(t40 * (t15 * t208), t30)))
    t209 = t202 + where(mean1 != 1.0, abs(muladd(y, t198, t201)), 0.0)
    t210 = -0.5 * where(t11, t22, t75) / var0 / var1 - t30
    t211 = 0.5 * (-t12 / t13)
    t212 = muladd(var1, t13, var1 * t211)
    t213 = muladd(t31, t210, times_exp(where(t11, t15 * t212, 0.0), t30))
    t214 = where(t11, t213, muladd(t15, t212, t213)) / t34
    t215 = t15 * muladd(t13, var0 * -(t35 * t214) / t34 - t37 * t214, t37 * t211)
    size39 = abs(muladd(y, t210, times_exp(muladd(t40, t215, t39 * -t9), t30)))
    t216 = -prior1
    t217 = times_exp(where(t11, t14 * t216, t17), t30)
    t218 = where(t11, muladd(prior1, var0, t217), muladd(t14, t216, t217)) / t34
    t219 = t13 * (var0 * (t35 - t35 * t218) / t34 - t37 * t218)
    size40 = abs(times_exp(t40 * muladd(t15, t219, t38 * t216), t30))
    t220 = t209 + where(var0 != 1.0, size38, 0.0) + where(var1 != 1.0, size39, 0.0)
    t221 = t220 + where(prior1 != 1.0, size40, 0.0)
    t222 = 2.87e-14 * size30
    t223 = (t179 <= t221) & (t221 < inf) & ((size20 >= 2.87e-14) | t112)
    t224 = t223 & ((t222 <= size7) | t59) & ((t222 <= size11) | t67)
    t225 = (t179 <= at_least(size36, 2.2250738585072014e-308)) | t224 | (size36 == inf)
    t226 = t5 & ~(t170 & (y == y) & t225)

    def rare() -> Lanes:
        y2 = x.like(0.0)
        t227 = t226 & ~(t42 & (prior1 == 1.0) & t2 & t3 & t)

        def rare2() -> Lanes:
            t228 = t227 & ~(t42 & t104 & t2 & t3 & t)
            return _gaussian_posterior_by_var1_slow(y2, t228, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t227, rare2)

    return where(t5, patch(y, t226, rare), nan)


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
_gaussian_posterior_by_var1_exact = LastResort(f"{__name__}:1f7626fe0119da85bb8e.exact")
_gaussian_posterior_by_var1_slow = Deferred(
    f"{__name__}:1f7626fe0119da85bb8e.slow",
    intervals.extended(_gaussian_posterior_by_var1_enclosure, _gaussian_posterior_by_var1_ends, _gaussian_posterior_by_var1_exact),
)
_gaussian_posterior_by_var1_rare = Deferred(
    f"{__name__}:1f7626fe0119da85bb8e.rare",
    _gaussian_posterior_by_var1_guarded,
)
_gaussian_posterior_by_var1_double = Deferred(
    f"{__name__}:1f7626fe0119da85bb8e.double",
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
    t37 = var0 == 0.0
    t38 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t39 = t27 < 0.0
    size = abs(t27)
    t40 = size < inf
    t41 = t38 & ((abs(t15) >= 2.2250738585072014e-308) | t37)
    t42 = (prior1 == 0.0) | t37
    t43 = var1 == 0.0
    t44 = t43 | t37
    t45 = (abs(t19) >= 2.2250738585072014e-308) | t44
    t46 = t10 == 0.0
    t47 = (abs(t19 * t10) >= 2.2250738585072014e-308) | (t44 | t46)
    t48 = t2 == 0.0
    t49 = t43 | t48
    t50 = ((abs(t4) >= 2.2250738585072014e-308) | t42) & t45 & t47
    t51 = t6 * t2
    size2 = abs(t51)
    t52 = t49 | t48
    t53 = t50 & ((abs(t5) >= 2.2250738585072014e-308) | t49)
    t54 = t == 0.0
    t55 = t37 | t54
    t56 = t53 & ((size2 >= 2.2250738585072014e-308) | t52)
    size3 = abs(t8)
    t57 = t55 | t54
    t58 = t56 & ((abs(t7) >= 2.2250738585072014e-308) | t55)
    t59 = t52 & t57
    t60 = t58 & ((size3 >= 2.2250738585072014e-308) | t57)
    t61 = t60 & ((abs(t9) >= 2.2250738585072014e-308) | t59)
    t62 = t61 & ((abs(t14) >= 2.2250738585072014e-308) | t59)
    size4 = abs(-0.5 * muladd(2.0, size2, 2.0 * size3))
    size5 = abs(abs(size4 / t13) / t17)
    t63 = muladd(2.220446049250313e-16, size5, t27) < -3000.0
    t64 = t27 == -inf
    t65 = t62 & ((abs(t28) >= 2.2250738585072014e-308) | t42)
    t66 = abs(t30) >= 2.2250738585072014e-308
    size6 = abs(t29)
    t67 = t65 & ((size5 <= 1110000000000000.0) | t63 | t64) & (t66 | t42)
    t68 = t42 | t43
    t69 = t67 & (8.97e-16 * abs(t28 * size5) <= size6)
    t70 = abs(t32) >= 2.2250738585072014e-308
    t71 = t68 | t37
    t72 = t69 & ((abs(t31) >= 2.2250738585072014e-308) | t68) & (t70 | t68)
    t73 = t72 & ((abs(t33) >= 2.2250738585072014e-308) | t71)
    t74 = 1.0 / t13
    t75 = 1.0 / t17
    size7 = abs(abs(size4 * t74) * t75)
    t76 = 1.0 / t29
    t77 = muladd(1.73, abs(t28 * t27), abs(t28 * size7)) * t76
    size8 = abs(t12 * (t16 * (abs(abs(var1 * abs(t30 * t77)) * t76) + abs(t32 * t77))))
    t78 = abs(times_exp(size8, t27)) + muladd(1.73, abs(t36 * t27), abs(t36 * size7))
    t79 = 0.0746 * t78
    size9 = abs(t36)
    t80 = -0.5 * (muladd(t2, -(var1 * x), t6 * x) + muladd(t, var0 * x, t7 * x)) * t74
    t81 = t80 * t75
    t82 = t28 * t81 * t76
    t83 = times_exp(t12 * (t16 * (var1 * -(t30 * t82) * t76 - t32 * t82)), t27)
    t84 = -mean0
    t85 = -0.5 * muladd(t2, -(var1 * t84), t6 * t84) * t74 * t75
    t86 = t28 * t85 * t76
    t87 = times_exp(t12 * (t16 * (var1 * -(t30 * t86) * t76 - t32 * t86)), t27)
    t88 = where(mean0 != 1.0, abs(muladd(t36, t85, t87)), 0.0)
    t89 = -mean1
    t90 = -0.5 * muladd(t, var0 * t89, t7 * t89) * t74 * t75
    t91 = t28 * t90 * t76
    t92 = times_exp(t12 * (t16 * (var1 * -(t30 * t91) * t76 - t32 * t91)), t27)
    t93 = where(x != 1.0, abs(muladd(t36, t81, t83)), 0.0) + t88
    t94 = var0 != 1.0
    t95 = (-0.5 * t8 * t74 - t14 * (var0 * t74)) * t75
    t96 = t4 * t76
    t97 = 1.0 / t16
    t98 = 0.5 * (t15 * t97)
    t99 = times_exp(t4, t27)
    t100 = muladd(t10, var1 * t98, muladd(t28, t95, t99)) * t76
    t101 = t12 * muladd(t16, var1 * (t96 - t30 * t100) * t76 - t32 * t100, t32 * t98)
    t102 = where(t94, abs(muladd(t36, t95, times_exp(t101, t27))), 0.0)
    t103 = var1 != 1.0
    t104 = -0.5 * t51 * t74 * t75 - t18 * (var1 * t75)
    t105 = 0.5 * (-t15 * t97)
    t106 = muladd(t10, muladd(var1, t16, var1 * t105), t28 * t104) * t76
    t107 = muladd(t16, muladd(var1, -(t30 * t106), t31) * t76 - t32 * t106, t32 * t105)
    t108 = where(t103, abs(muladd(t36, t104, times_exp(t12 * t107, t27))), 0.0)
    t109 = -prior1
    t110 = muladd(t19, t109, t99) * t76
    t111 = t16 * (var1 * (t96 - t30 * t110) * t76 - t32 * t110)
    size10 = abs(times_exp(muladd(t12, t111, t33 * (t109 / prior1 - t11)), t27))
    t112 = t93 + where(mean1 != 1.0, abs(muladd(t36, t90, t92)), 0.0) + t102 + t108
    t113 = t112 + where(prior1 != 1.0, size10, 0.0)
    t114 = 2.87e-14 * abs(x)
    t115 = (t79 <= t113) & (t113 < inf) & ((abs(t10) >= 2.87e-14) | t46)
    t116 = (t79 <= size9) | t115 & ((t114 <= abs(t2)) | t48) & ((t114 <= abs(t)) | t54)
    t117 = t41 & (t39 & (abs(t21) < inf) | t40) & (t39 & (abs(t35) < inf) | t40)
    t118 = (abs(t11) >= 2.2250738585072014e-308) | t46
    t119 = t118 & (abs(t18) >= 2.2250738585072014e-308) & (abs(t17) < 9e+307)
    t120 = t119 & ((abs(t20) >= 2.2250738585072014e-308) | t46) & (t16 < 9e+307)
    t121 = t120 & ((abs(t22) >= 2.2250738585072014e-308) | t48)
    t122 = t121 & ((abs(t23) >= 2.2250738585072014e-308) | t48)
    t123 = t122 & ((abs(t24) >= 2.2250738585072014e-308) | t54)
    t124 = muladd(2.0, abs(t23 * t2), 2.0 * abs(t26))
    t125 = muladd(2.220446049250313e-16, t124, t27) < -3000.0
    t126 = t123 & ((abs(t25) >= 2.2250738585072014e-308) | t54)
    t127 = t126 & ((t124 <= 1110000000000000.0) | t125 | t64) & t66
    t128 = t117 & (~t3 | t73 & ((abs(t34) >= 2.2250738585072014e-308) | t71) & t116)
    t129 = t3 | t127 & (8.97e-16 * abs(t28 * t124) <= size6) & t70 & (t94 & t103)
    t130 = ~(t128 & t129 & (size + size6 + size9 < 9e+307))
    return _gaussian_posterior_by_prior1_rare(t36, t130, x, mean0, mean1, var0, var1, prior1)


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
    t4 = 1.0 - prior1
    t5 = t4 / prior1
    t6 = 1.0 + t5
    t7 = t6 / prior1
    t8 = var0 / var1
    t9 = sqrt(t8)
    t10 = t7 / t9
    t11 = t5 / t9
    t12 = x - mean1
    t13 = -0.5 * t12
    t14 = t13 / var1
    t15 = x - mean0
    t16 = 0.5 * t15
    t17 = t16 / var0
    t18 = t17 * t15
    t19 = muladd(t14, t12, t18)
    u = exp(t19)
    t20 = t11 + u
    t21 = t10 / t20
    t22 = t21 / t20
    y = times_exp(t22, t19)
    t23 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(t5)
    size2 = abs(t4)
    t24 = size2 == inf
    t25 = abs(prior1) == inf
    t26 = prior1 == 0.0
    t27 = (size < 9e+307) | t24 | t25 | t26
    t28 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
    size3 = abs(t6)
    t29 = size == inf
    t30 = (size3 < 9e+307) | t29
    size4 = abs(t7)
    t31 = size3 == inf
    size5 = abs(t8)
    t32 = abs(var0) == inf
    t33 = abs(var1) == inf
    t34 = var1 == 0.0
    t35 = (size5 < 9e+307) | t32 | t33 | t34
    t36 = (var1 != 0.0) | (times_sign(1.0, var1) > 0.0)
    t37 = var0 == 0.0
    t38 = (size5 < 2.2250738585072014e-308) & ~(t37 | t32 | t33)
    t39 = where(t38, var1.like(4.450147717014403e-308), 0.0)
    t40 = 8.97e-16 * t39 <= size5
    t41 = t23 & t27 & t28 & t30 & ((size4 < 9e+307) | t31 | t25 | t26) & t35 & t36
    size6 = abs(t10)
    t42 = size4 == inf
    t43 = t9 == inf
    t44 = t9 == 0.0
    t45 = t41 & t40 & ((size6 < 9e+307) | t42 | t43 | t44)
    t46 = where(size5 == inf, 0.0, abs(0.5 * (t39 / t9)))
    t47 = 8.97e-16 * t46 <= t9
    size7 = abs(t11)
    t48 = t45 & ((t9 != 0.0) | (times_sign(1.0, t9) > 0.0)) & t47
    t49 = (var0 != 0.0) | (times_sign(1.0, var0) > 0.0)
    size8 = abs(t12)
    size9 = abs(x)
    t50 = size9 == inf
    t51 = (size8 < 9e+307) | t50 | (abs(mean1) == inf)
    size10 = abs(t13)
    t52 = size8 == inf
    t53 = t48 & ((size7 < 9e+307) | t29 | t43 | t44) & t49 & t51
    size11 = abs(t14)
    t54 = size10 == inf
    size12 = abs(t14 * t12)
    t55 = t53 & ((size10 < 9e+307) | t52) & ((size11 < 9e+307) | t54 | t33 | t34)
    size13 = abs(t15)
    t56 = (size13 < 9e+307) | t50 | (abs(mean0) == inf)
    size14 = abs(t16)
    t57 = size13 == inf
    t58 = t55 & ((size12 < 9e+307) | (size11 == inf) | t52) & t56
    size15 = abs(t17)
    t59 = size14 == inf
    size16 = abs(t18)
    t60 = t58 & ((size14 < 9e+307) | t57) & ((size15 < 9e+307) | t59 | t32 | t37)
    size17 = abs(t19)
    t61 = (size17 < 9e+307) | (size12 == inf) | (size16 == inf)
    t62 = size17 == inf
    t63 = t60 & ((size16 < 9e+307) | (size15 == inf) | t57) & t61
    t64 = t12 == 0.0
    t65 = (size10 < 2.2250738585072014e-308) & ~(t64 | t52)
    size18 = abs(where(t65, mean1.like(4.450147717014403e-308), 0.0) / var1)
    t66 = (size11 < 2.2250738585072014e-308) & ~(t64 | t54 | t33)
    t67 = where(t33, 0.0, size18) + where(t66, var1.like(4.450147717014403e-308), 0.0)
    t68 = t15 == 0.0
    t69 = (size14 < 2.2250738585072014e-308) & ~(t68 | t57)
    size19 = abs(where(t69, mean0.like(4.450147717014403e-308), 0.0) / var0)
    t70 = (size15 < 2.2250738585072014e-308) & ~(t68 | t59 | t32)
    t71 = where(t32, 0.0, size19) + where(t70, var0.like(4.450147717014403e-308), 0.0)
    t72 = muladd(2.0, size12, abs(t12 * t67)) + muladd(2.0, size16, abs(t15 * t71))
    t73 = muladd(2.220446049250313e-16, t72, t19) < -3000.0
    t74 = (t72 <= 1110000000000000.0) | t73 | (t19 == -inf)
    size20 = abs(t20)
    t75 = (size20 < 9e+307) | (size7 == inf) | (u == inf)
    size21 = abs(t21)
    t76 = size6 == inf
    t77 = size20 == inf
    t78 = t20 == 0.0
    t79 = t63 & ((u < 9e+307) | t62) & t74 & t75
    t80 = t79 & ((size21 < 9e+307) | t76 | t77 | t78)
    t81 = t4 == 0.0
    t82 = (size < 2.2250738585072014e-308) & ~(t81 | t24 | t25)
    t83 = where(t82, prior1.like(4.450147717014403e-308), 0.0)
    t84 = t46 / t9
    t85 = (size7 < 2.2250738585072014e-308) & ~(t81 | t29 | t43)
    t86 = where(t43, 0.0, abs(t83 / t9)) + where(t43, 0.0, abs(t11 * t84))
    t87 = t86 + where(t85, var1.like(4.450147717014403e-308), 0.0)
    t88 = where(t62, 0.0, abs(u * t72))
    t89 = (u < 2.2250738585072014e-308) & ~t62
    t90 = where(t89, var0.like(4.450147717014403e-308), 0.0)
    t91 = t80 & ((t20 != 0.0) | (times_sign(1.0, t20) > 0.0))
    size22 = abs(t22)
    t92 = size21 == inf
    t93 = t91 & (8.97e-16 * (t87 + (t88 + t90)) <= size20)
    size23 = abs(y)
    t94 = size22 == inf
    t95 = t93 & ((size22 < 9e+307) | t92 | t77 | t78)
    t96 = (t19 < 0.0) & (size22 < inf) | (size17 < inf)
    t97 = where(t43, 0.0, abs(where(t25, 0.0, abs(t83 / prior1)) / t9))
    t98 = (size6 < 2.2250738585072014e-308) & ~(t42 | t43)
    t99 = where(t98, var1.like(4.450147717014403e-308), 0.0)
    t100 = (t87 + (t88 + where(t62, 0.0, abs(u * t19)) + t90)) / t20
    t101 = where(t77, 0.0, abs((t97 + where(t43, 0.0, abs(t10 * t84)) + t99) / t20))
    t102 = (size21 < 2.2250738585072014e-308) & ~(t76 | t77)
    t103 = where(t102, mean0.like(4.450147717014403e-308), 0.0)
    t104 = where(t77, 0.0, abs((t101 + where(t77, 0.0, abs(t21 * t100)) + t103) / t20))
    t105 = (size22 < 2.2250738585072014e-308) & ~(t92 | t77)
    t106 = where(t105, mean0.like(4.450147717014403e-308), 0.0)
    size24 = abs(times_exp(t104 + where(t77, 0.0, abs(t22 * t100)) + t106, t19))
    t107 = where(t62, 0.0, abs(y * t72)) + where(t62, 0.0, abs(y * t19))
    t108 = 0.0742 * (where(t94, 0.0, size24) + t107)
    t109 = x != 1.0
    t110 = muladd(t12, -0.5 * x / var1, t14 * x) + muladd(t15, 0.5 * x / var0, t17 * x)
    t111 = u * t110 / t20
    size25 = abs(muladd(y, t110, times_exp(-(t21 * t111) / t20 - t22 * t111, t19)))
    t112 = mean0 != 1.0
    t113 = -mean0
    t114 = muladd(t15, -0.5 * mean0 / var0, t17 * t113)
    t115 = u * t114 / t20
    size26 = abs(muladd(y, t114, times_exp(-(t21 * t115) / t20 - t22 * t115, t19)))
    t116 = mean1 != 1.0
    t117 = -mean1
    t118 = muladd(t12, 0.5 * mean1 / var1, t14 * t117)
    t119 = u * t118 / t20
    size27 = abs(muladd(y, t118, times_exp(-(t21 * t119) / t20 - t22 * t119, t19)))
    t120 = where(t109, size25, 0.0) + where(t112, size26, 0.0)
    t121 = var0 != 1.0
    t122 = t15 * -t17
    t123 = 0.5 * (t8 / t9)
    t124 = t123 / t9
    t125 = muladd(u, t122, -(t11 * t124)) / t20
    t126 = times_exp((-(t10 * t124) / t20 - t21 * t125) / t20 - t22 * t125, t19)
    t127 = where(t121, abs(muladd(y, t122, t126)), 0.0)
    t128 = var1 != 1.0
    t129 = t12 * -t14
    t130 = 0.5 * (-t8 / t9)
    t131 = t130 / t9
    t132 = muladd(u, t129, -(t11 * t131)) / t20
    t133 = times_exp((-(t10 * t131) / t20 - t21 * t132) / t20 - t22 * t132, t19)
    t134 = where(t128, abs(muladd(y, t129, t133)), 0.0)
    t135 = prior1 != 1.0
    t136 = -prior1
    t137 = t136 / prior1 - t5
    t138 = t137 / t9 / t20
    t139 = ((t137 / prior1 - t7) / t9 / t20 - t21 * t138) / t20 - t22 * t138
    t140 = t120 + where(t116, size27, 0.0) + t127 + t134
    t141 = t140 + where(t135, abs(times_exp(t139, t19)), 0.0)
    t142 = (size2 >= 2.87e-14) | t81
    t143 = 2.87e-14 * size9
    t144 = (t143 <= size8) | t64
    t145 = (t143 <= size13) | t68
    t146 = (t108 <= t141) & (t141 < inf) & t142 & t144 & t145
    t147 = (t108 <= at_least(size23, 2.2250738585072014e-308)) | t146 | (size23 == inf)
    t148 = t3 & ~(t95 & ((size23 < 9e+307) | t94 | t62) & t96 & (y == y) & t147)

    def rare() -> Lanes:
        t149 = prior1 * var0
        t150 = muladd(-var0, t12 * t12, var1 * (t15 * t15)) / (var0 * var1) < 0.0
        t151 = var1 * t9
        t152 = t151 * t4
        t153 = where(t150, t149, t152)
        t154 = var1 * t15
        t155 = -t154
        t156 = var0 * t12
        t157 = t156 * t12
        t158 = muladd(t155, t15, t157)
        t159 = -t156
        t160 = t154 * t15
        t161 = muladd(t159, t12, t160)
        t162 = where(t150, t158, t161)
        t163 = -0.5 * t162
        t164 = t163 / var0
        t165 = t164 / var1
        t166 = times_exp(t153, t165)
        t167 = muladd(t151, t4, t166)
        t168 = muladd(prior1, var0, t166)
        t169 = where(t150, t167, t168)
        t170 = t149 / t169
        t171 = t170 * var1
        t172 = t171 / t169
        t173 = t172 * t9
        t174 = t173 * t6
        t175 = times_exp(t174, t165)
        size28 = abs(t166)
        size29 = abs(t153)
        t176 = size29 == inf
        size30 = abs(t165)
        t177 = size30 == inf
        t178 = t23 & t35 & t36 & t40 & t47 & t27 & t28 & t30 & t49
        t179 = t165 < 0.0
        t180 = size30 < inf
        t181 = t155 * t15
        size31 = abs(t181)
        size32 = abs(t154)
        t182 = t34 | t68
        t183 = (size32 < 2.2250738585072014e-308) & ~(t182 | t33 | t57)
        size33 = abs(t15 * where(t183, mean0.like(4.450147717014403e-308), 0.0))
        t184 = size32 == inf
        t185 = ~(t182 | t68 | t184 | t57)
        t186 = (size31 < 2.2250738585072014e-308) & t185
        t187 = size33 + where(t186, mean0.like(4.450147717014403e-308), 0.0)
        size34 = abs(t157)
        size35 = abs(t156)
        t188 = t37 | t64
        t189 = (size35 < 2.2250738585072014e-308) & ~(t188 | t32 | t52)
        size36 = abs(t12 * where(t189, mean1.like(4.450147717014403e-308), 0.0))
        t190 = size35 == inf
        t191 = ~(t188 | t64 | t190 | t52)
        t192 = (size34 < 2.2250738585072014e-308) & t191
        t193 = size36 + where(t192, mean1.like(4.450147717014403e-308), 0.0)
        t194 = t159 * t12
        size37 = abs(t194)
        t195 = (size37 < 2.2250738585072014e-308) & t191
        t196 = size36 + where(t195, mean1.like(4.450147717014403e-308), 0.0)
        size38 = abs(t160)
        t197 = (size38 < 2.2250738585072014e-308) & t185
        t198 = size33 + where(t197, mean0.like(4.450147717014403e-308), 0.0)
        t199 = muladd(2.0, size31, t187) + muladd(2.0, size34, t193)
        t200 = where(t150, t199, muladd(2.0, size37, t196) + muladd(2.0, size38, t198))
        size39 = abs(t163)
        t201 = t162 == 0.0
        t202 = abs(t162) == inf
        t203 = (size39 < 2.2250738585072014e-308) & ~(t201 | t202)
        t204 = abs(-0.5 * t200) + where(t203, mean0.like(4.450147717014403e-308), 0.0)
        size40 = abs(t164)
        t205 = size39 == inf
        t206 = (size40 < 2.2250738585072014e-308) & ~(t201 | t205 | t32)
        t207 = where(t206, mean0.like(4.450147717014403e-308), 0.0)
        t208 = where(t33, 0.0, abs((where(t32, 0.0, abs(t204 / var0)) + t207) / var1))
        t209 = muladd(2.220446049250313e-16, t208, t165) < -3000.0
        t210 = t178 & ((size28 < 9e+307) | t176 | t177) & (t179 & (size29 < inf) | t180)
        t211 = ~t150
        size41 = abs(t151)
        size42 = abs(t152)
        t212 = size41 == inf
        t213 = ((size41 < 9e+307) | t33 | t43) & ((size42 < 9e+307) | t212 | t24)
        t214 = size28 == inf
        t215 = t210 & ((t208 <= 1110000000000000.0) | t209 | (t165 == -inf))
        size43 = abs(t149)
        t216 = size43 == inf
        t217 = t215 & (t211 | t213 & ((abs(t167) < 9e+307) | (size42 == inf) | t214))
        size44 = abs(t170)
        size45 = abs(t169)
        t218 = size45 == inf
        t219 = t169 == 0.0
        t220 = t217 & (t150 | (t150 | t213) & ((abs(t168) < 9e+307) | t216 | t214))
        t221 = t220 & ((size44 < 9e+307) | t216 | t218 | t219)
        t222 = t34 | t37
        t223 = (size41 < 2.2250738585072014e-308) & ~(t222 | t33 | t43)
        t224 = t4 * (abs(var1 * t46) + where(t223, var0.like(4.450147717014403e-308), 0.0))
        t225 = (size42 < 2.2250738585072014e-308) & ~(t222 | t81 | t212 | t24)
        t226 = abs(t224) + where(t225, prior1.like(4.450147717014403e-308), 0.0)
        t227 = t26 | t37
        t228 = (size43 < 2.2250738585072014e-308) & ~(t227 | t25 | t32)
        t229 = where(t228, var0.like(4.450147717014403e-308), 0.0)
        t230 = where(t176, 0.0, abs(times_exp(where(t150, t229, t226), t165)))
        t231 = where(t177, 0.0, abs(t166 * t208))
        t232 = (size28 < 2.2250738585072014e-308) & ~((t153 == 0.0) | t176 | t177)
        t233 = where(t232, prior1.like(4.450147717014403e-308), 0.0)
        t234 = t230 + t231 + t233
        t235 = where(t150, t226 + t234, t229 + t234)
        t236 = t221 & ((t169 != 0.0) | (times_sign(1.0, t169) > 0.0))
        size46 = abs(t171)
        t237 = size44 == inf
        size47 = abs(t172)
        t238 = size46 == inf
        t239 = t236 & (8.97e-16 * t235 <= size45) & ((size46 < 9e+307) | t237 | t33)
        size48 = abs(t173)
        t240 = size47 == inf
        t241 = t239 & ((size47 < 9e+307) | t238 | t218 | t219)
        t242 = where(t218, 0.0, abs(t229 / t169))
        t243 = t235 / t169
        t244 = (size44 < 2.2250738585072014e-308) & ~(t227 | t216 | t218)
        t245 = where(t244, mean0.like(4.450147717014403e-308), 0.0)
        t246 = t227 | t34
        t247 = (size46 < 2.2250738585072014e-308) & ~(t246 | t237 | t33)
        t248 = where(t247, mean0.like(4.450147717014403e-308), 0.0)
        t249 = abs(var1 * (t242 + where(t218, 0.0, abs(t170 * t243)) + t245)) + t248
        t250 = (size47 < 2.2250738585072014e-308) & ~(t246 | t238 | t218)
        t251 = where(t250, mean0.like(4.450147717014403e-308), 0.0)
        t252 = where(t218, 0.0, abs(t249 / t169)) + where(t218, 0.0, abs(t172 * t243))
        t253 = t241 & ((size48 < 9e+307) | t240 | t43)
        size49 = abs(t174)
        t254 = size48 == inf
        t255 = t253 & (8.97e-16 * (t252 + t251) <= size47)
        t256 = t255 & ((size49 < 9e+307) | t254 | t31) & t56
        t257 = t256 & ((size32 < 9e+307) | t33 | t57) & t51
        t258 = ((size31 < 9e+307) | t184 | t57) & ((size34 < 9e+307) | t190 | t52)
        t259 = t211 | t258 & ((abs(t158) < 9e+307) | (size31 == inf) | (size34 == inf))
        t260 = ((size37 < 9e+307) | t190 | t52) & ((size38 < 9e+307) | t184 | t57)
        t261 = t150 | t260 & ((abs(t161) < 9e+307) | (size37 == inf) | (size38 == inf))
        t262 = t257 & ((size35 < 9e+307) | t32 | t52) & t259 & t261
        t263 = t262 & ((size39 < 9e+307) | t202) & ((size40 < 9e+307) | t205 | t32 | t37)
        size50 = abs(t175)
        t264 = size49 == inf
        t265 = t263 & ((size30 < 9e+307) | (size40 == inf) | t33 | t34)
        t266 = t265 & ((size50 < 9e+307) | t264 | t177) & (t179 & (size49 < inf) | t180)
        t267 = t230 + muladd(1.73, where(t177, 0.0, abs(t166 * t165)), t231) + t233
        t268 = where(t150, t226 + t267, t229 + t267) / t169
        t269 = abs(var1 * (t242 + where(t218, 0.0, abs(t170 * t268)) + t245)) + t248
        t270 = where(t218, 0.0, abs(t269 / t169)) + where(t218, 0.0, abs(t172 * t268))
        t271 = t246 | t37
        t272 = (size48 < 2.2250738585072014e-308) & ~(t271 | t240 | t43)
        t273 = where(t272, mean0.like(4.450147717014403e-308), 0.0)
        t274 = (size49 < 2.2250738585072014e-308) & ~(t271 | t254 | t31)
        size51 = abs(t6 * (abs(t9 * (t270 + t251)) + abs(t172 * t46) + t273))
        t275 = size51 + where(t274, mean0.like(4.450147717014403e-308), 0.0)
        t276 = where(t177, 0.0, abs(t175 * t165))
        t277 = muladd(1.73, t276, where(t177, 0.0, abs(t175 * t208)))
        t278 = 0.0759 * (where(t264, 0.0, abs(times_exp(t275, t165))) + t277)
        t279 = var1 * x
        t280 = var0 * x
        t281 = muladd(t15, -t279, t155 * x) + muladd(t12, t280, t156 * x)
        t282 = muladd(t12, -t280, t159 * x) + muladd(t15, t279, t154 * x)
        t283 = -0.5 * where(t150, t281, t282) / var0 / var1
        t284 = t166 * t283 / t169
        t285 = times_exp(t6 * (t9 * (var1 * -(t170 * t284) / t169 - t172 * t284)), t165)
        t286 = var1 * t113
        t287 = where(t150, muladd(t15, -t286, t155 * t113), muladd(t15, t286, t154 * t113))
        t288 = -0.5 * t287 / var0 / var1
        t289 = t166 * t288 / t169
        t290 = times_exp(t6 * (t9 * (var1 * -(t170 * t289) / t169 - t172 * t289)), t165)
        t291 = where(t109, abs(muladd(t175, t283, t285)), 0.0)
        t292 = var0 * t117
        t293 = where(t150, muladd(t12, t292, t156 * t117), muladd(t12, -t292, t159 * t117))
        t294 = -0.5 * t293 / var0 / var1
        t295 = t166 * t294 / t169
        t296 = times_exp(t6 * (t9 * (var1 * -(t170 * t295) / t169 - t172 * t295)), t165)
        t297 = t291 + where(t112, abs(muladd(t175, t288, t290)), 0.0)
        t298 = (-0.5 * where(t150, t157, t194) / var0 - t164) / var1
        t299 = var1 * t123
        t300 = muladd(t166, t298, times_exp(where(t150, t149, t4 * t299), t165))
        t301 = where(t150, muladd(t4, t299, t300), muladd(prior1, var0, t300)) / t169
        t302 = muladd(t9, var1 * (t170 - t170 * t301) / t169 - t172 * t301, t172 * t123)
        t303 = where(t121, abs(muladd(t175, t298, times_exp(t6 * t302, t165))), 0.0)
        t304 = -0.5 * where(t150, t181, t160) / var0 / var1 - t165
        t305 = muladd(var1, t9, var1 * t130)
        t306 = muladd(t166, t304, times_exp(where(t150, 0.0, t4 * t305), t165))
        t307 = where(t150, muladd(t4, t305, t306), t306) / t169
        t308 = muladd(var1, -(t170 * t307), t171) / t169 - t172 * t307
        size52 = abs(muladd(t175, t304, times_exp(t6 * muladd(t9, t308, t172 * t130), t165)))
        t309 = t297 + where(t116, abs(muladd(t175, t294, t296)), 0.0) + t303
        t310 = times_exp(where(t150, t149, t151 * t136), t165)
        t311 = where(t150, muladd(t151, t136, t310), muladd(prior1, var0, t310)) / t169
        t312 = t9 * (var1 * (t170 - t170 * t311) / t169 - t172 * t311)
        t313 = where(t135, abs(times_exp(muladd(t6, t312, t173 * t137), t165)), 0.0)
        t314 = t309 + where(t128, size52, 0.0) + t313
        t315 = (t278 <= t314) & (t314 < inf) & t142 & t145 & t144
        t316 = (t278 <= at_least(size50, 2.2250738585072014e-308)) | t315 | (size50 == inf)
        t317 = t148 & ~(t266 & (t175 == t175) & t316)
        return _gaussian_posterior_by_prior1_slow(t175, t317, x, mean0, mean1, var0, var1, prior1)

    return where(t3, patch(y, t148, rare), nan)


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
_gaussian_posterior_by_prior1_exact = LastResort(f"{__name__}:cd718d15f383214d4183.exact")
_gaussian_posterior_by_prior1_slow = Deferred(
    f"{__name__}:cd718d15f383214d4183.slow",
    intervals.extended(_gaussian_posterior_by_prior1_enclosure, _gaussian_posterior_by_prior1_ends, _gaussian_posterior_by_prior1_exact),
)
_gaussian_posterior_by_prior1_rare = Deferred(
    f"{__name__}:cd718d15f383214d4183.rare",
    _gaussian_posterior_by_prior1_guarded,
)
_gaussian_posterior_by_prior1_double = Deferred(
    f"{__name__}:cd718d15f383214d4183.double",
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
