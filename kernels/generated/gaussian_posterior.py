"""The probability of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import (
    Lanes,
    at_least,
    at_most,
    convert,
    muladd,
    patch,
    sqrt,
    times_sign,
    where,
)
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
    t = x - mean1
    t2 = t * t
    t3 = 0.5 * t2
    t4 = t3 / var1
    t5 = x - mean0
    t6 = t5 * t5
    t7 = -0.5 * t6
    t8 = t7 / var0
    t9 = t4 + t8
    u = exp(t9)
    t10 = 1.0 - prior1
    t11 = u * t10
    t12 = var0 / var1
    t13 = sqrt(t12)
    t14 = prior1 * t13
    t15 = t11 / t14
    t16 = 1.0 + t15
    t17 = 1.0 / t16
    t18 = muladd(2.45, abs(t4), 2.45 * abs(t8))
    t19 = muladd(2.220446049250313e-16, t18, t9) < -3000.0
    t20 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    size = abs(u * t18)
    size2 = abs(t16)
    t21 = t20 & ((t18 <= 1110000000000000.0) | t19 | (t9 == -inf))
    t22 = 1.0 / t14
    t23 = 0.0718 * abs(t17 * (abs(abs(t10 * (size + abs(u * t9))) * t22) * t17))
    t24 = 1.0 / var1
    t25 = 1.0 / var0
    size3 = abs(t17 * (t10 * (u * (t * x * t24 + -1.0 * (t5 * x) * t25)) * t22 * t17))
    size4 = abs(t17 * (t10 * (u * (-1.0 * (t5 * -mean0) * t25)) * t22 * t17))
    size5 = abs(t17 * (t10 * (u * (t * -mean1 * t24)) * t22 * t17))
    t26 = where(x != 1.0, size3, 0.0) + where(mean0 != 1.0, size4, 0.0)
    t27 = 1.0 / t13
    t28 = (t10 * (u * -t8) * t22 - t15 * (prior1 * (0.5 * (t12 * t27)) * t22)) * t17
    t29 = where((var0 != 1.0) & (var0 != var1), abs(t17 * t28), 0.0)
    t30 = (t10 * (u * -t4) * t22 - t15 * (prior1 * (0.5 * (-t12 * t27)) * t22)) * t17
    t31 = where((var1 != 1.0) & (var1 != var0), abs(t17 * t30), 0.0)
    t32 = where(prior1 != 1.0, abs(t17 * ((u * -prior1 * t22 - t15) * t17)), 0.0)
    t33 = t26 + where(mean1 != 1.0, size5, 0.0) + t29 + t31 + t32
    t34 = 2.87e-14 * abs(x)
    t35 = (t23 <= t33) & (t33 < inf) & ((t34 <= abs(t)) | (t == 0.0))
    t36 = t35 & ((t34 <= abs(t5)) | (t5 == 0.0))
    t37 = t21 & (8.97e-16 * abs(abs(t10 * size) / t14) <= size2) & (t17 == t17)
    size6 = abs(t14)
    t38 = at_most(at_most(at_most(at_most(abs(t12), size6), t2), t3), t6)
    t39 = at_most(at_most(at_most(t38, abs(t7)), u), abs(t11))
    t40 = t37 & ((t23 <= abs(t17)) | t36 & ((abs(t10) >= 2.87e-14) | (t10 == 0.0)))
    t41 = t40 & (t39 >= 2.2250738585072014e-308) & (size6 + abs(t9) + size2 < 9e+307)
    return _gaussian_posterior_rare(t17, ~t41, x, mean0, mean1, var0, var1, prior1)


def _gaussian_posterior_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    t = x - mean1
    t2 = t * t
    t3 = x - mean0
    t4 = t3 * t3
    t5 = t2 / var1 - t4 / var0 < 0.0
    t6 = 1.0 - prior1
    t7 = t6 / prior1
    t8 = var0 / var1
    t9 = sqrt(t8)
    t10 = t7 / t9
    t11 = var0 * t
    t12 = -t11
    t13 = var1 * t3
    t14 = t13 * t3
    t15 = -t13
    t16 = t11 * t
    t17 = where(t5, muladd(t12, t, t14), muladd(t15, t3, t16))
    t18 = -0.5 * t17
    t19 = t18 / var0
    t20 = t19 / var1
    u = exp(t20)
    t21 = t10 + u
    t22 = 1.0 / t21
    t23 = where(t5, t10, t22)
    t24 = times_exp(t23, t20)
    t25 = 1.0 + t24
    t26 = 1.0 / t25
    t27 = where(t5, t26, t24)
    t28 = t6 == 0.0
    t29 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t30 = var0 == 0.0
    t31 = t29 & ((abs(t7) >= 1.1754943508222875e-38) | t28)
    t32 = t31 & ((abs(t8) >= 1.1754943508222875e-38) | t30)
    size = abs(t20)
    t33 = t12 * t
    size2 = abs(t33)
    size3 = abs(t14)
    t34 = muladd(2.0, size2, 2.0 * size3)
    t35 = t15 * t3
    size4 = abs(t35)
    size5 = abs(t16)
    t36 = muladd(2.0, size4, 2.0 * size5)
    size6 = abs(abs(abs(-0.5 * where(t5, t34, t36)) / var0) / var1)
    t37 = muladd(1.1920928955078125e-07, size6, t20) < -3000.0
    t38 = (size6 <= 2080000.0) | t37 | (t20 == -inf)
    t39 = (u >= 1.1754943508222875e-38) & (size < 2e+38) & t38
    size7 = abs(t21)
    t40 = u * size6
    t41 = t39 & (abs(t22) >= 1.1754943508222875e-38) & (size7 < 2e+38)
    t42 = t32 & ((abs(t10) >= 1.1754943508222875e-38) | t28)
    t43 = t == 0.0
    t44 = t30 | t43
    t45 = t42 & (t5 | t41 & (4.82e-07 * t40 <= size7))
    t46 = t3 == 0.0
    t47 = (var1 == 0.0) | t46
    t48 = t45 & ((abs(t11) >= 1.1754943508222875e-38) | t44)
    t49 = ~t5
    t50 = t44 | t43
    t51 = t47 | t46
    t52 = (size2 >= 1.1754943508222875e-38) | t50
    t53 = t49 | t52 & ((size3 >= 1.1754943508222875e-38) | t51)
    t54 = (size4 >= 1.1754943508222875e-38) | t51
    t55 = t48 & ((abs(t13) >= 1.1754943508222875e-38) | t47) & t53
    t56 = t17 == 0.0
    t57 = t55 & (t5 | t54 & ((size5 >= 1.1754943508222875e-38) | t50))
    t58 = t57 & ((abs(t18) >= 1.1754943508222875e-38) | t56)
    t59 = t58 & ((abs(t19) >= 1.1754943508222875e-38) | t56)
    size8 = abs(t25)
    size9 = abs(times_exp(where(t5, 0.0, abs(t22 * (t40 / t21))), t20))
    t60 = t49 | (size8 < 2e+38) & (4.82e-07 * (size9 + abs(t24 * size6)) <= size8)
    t61 = 1.0 / var1
    t62 = 1.0 / var0
    t63 = t2 * t61 - t4 * t62 < 0.0
    size10 = abs(abs(abs(-0.5 * where(t63, t34, t36)) * t62) * t61)
    t64 = where(t63, 0.0, abs(t22 * (muladd(u, size10, 1.73 * abs(u * t20)) * t22)))
    t65 = abs(times_exp(t64, t20)) + muladd(1.73, abs(t24 * t20), abs(t24 * size10))
    t66 = 0.0722 * where(t63, abs(t26 * (t65 * t26)), t65)
    size11 = abs(t27)
    t67 = var0 * x
    t68 = var1 * x
    t69 = muladd(t, -t67, t12 * x) + muladd(t3, t68, t13 * x)
    t70 = -0.5 * where(t63, t69, muladd(t3, -t68, t15 * x) + muladd(t, t67, t11 * x))
    t71 = t70 * t62 * t61
    t72 = muladd(t24, t71, times_exp(where(t63, 0.0, -(t22 * (u * t71 * t22))), t20))
    t73 = -mean0
    t74 = var1 * t73
    t75 = -0.5 * where(t63, muladd(t3, t74, t13 * t73), muladd(t3, -t74, t15 * t73))
    t76 = t75 * t62 * t61
    t77 = muladd(t24, t76, times_exp(where(t63, 0.0, -(t22 * (u * t76 * t22))), t20))
    t78 = where(mean0 != 1.0, abs(where(t63, -(t26 * (t77 * t26)), t77)), 0.0)
    t79 = -mean1
    t80 = var0 * t79
    t81 = -0.5 * where(t63, muladd(t, -t80, t12 * t79), muladd(t, t80, t11 * t79))
    t82 = t81 * t62 * t61
    t83 = muladd(t24, t82, times_exp(where(t63, 0.0, -(t22 * (u * t82 * t22))), t20))
    t84 = where(x != 1.0, abs(where(t63, -(t26 * (t72 * t26)), t72)), 0.0) + t78
    t85 = (-0.5 * where(t63, t33, t16) * t62 - t19) * t61
    t86 = 1.0 / t9
    t87 = -(t10 * (0.5 * (t8 * t86) * t86))
    t88 = times_exp(where(t63, t87, -(t22 * (muladd(u, t85, t87) * t22))), t20)
    t89 = muladd(t24, t85, t88)
    size12 = abs(where(t63, -(t26 * (t89 * t26)), t89))
    t90 = t84 + where(mean1 != 1.0, abs(where(t63, -(t26 * (t83 * t26)), t83)), 0.0)
    t91 = -0.5 * where(t63, t14, t35) * t62 * t61 - t20
    t92 = -(t10 * (0.5 * (-t8 * t86) * t86))
    t93 = times_exp(where(t63, t92, -(t22 * (muladd(u, t91, t92) * t22))), t20)
    t94 = muladd(t24, t91, t93)
    size13 = abs(where(t63, -(t26 * (t94 * t26)), t94))
    t95 = t90 + where((var0 != 1.0) & (var0 != var1), size12, 0.0)
    t96 = (-prior1 * (1.0 / prior1) - t7) * t86
    t97 = times_exp(where(t63, t96, -(t22 * (t96 * t22))), t20)
    t98 = where(prior1 != 1.0, abs(where(t63, -(t26 * (t97 * t26)), t97)), 0.0)
    t99 = t95 + where((var1 != 1.0) & (var1 != var0), size13, 0.0) + t98
    t100 = 1.54e-05 * abs(x)
    t101 = (t66 <= t99) & (t99 < inf) & ((abs(t6) >= 1.54e-05) | t28)
    t102 = t101 & ((t100 <= abs(t)) | t43) & ((t100 <= abs(t3)) | t46)
    t103 = t59 & ((t20 < 0.0) & (abs(t23) < inf) | (size < inf)) & t38 & t60
    t104 = ~(t103 & ((t66 <= size11) | t102) & (t9 + size11 + size < 2e+38))
    t105 = convert(prior1, 64)
    t106 = convert(mean0, 64)
    t107 = convert(mean1, 64)
    t108 = convert(var0, 64)
    t109 = convert(var1, 64)
    t110 = convert(x, 64)
    return _gaussian_posterior_double(t27, t104, t110, t106, t107, t108, t109, t105)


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
    y = x.like(1.0)
    t6 = (var0 >= 0.0) & (var1 >= 0.0) & (prior1 >= 0.0) & (prior1 <= 1.0)
    t7 = t5 & ~(t6 & (prior1 == 1.0) & t2 & t3 & t)

    def rare() -> Lanes:
        t8 = mean1 - mean0
        t9 = -mean0
        t10 = t9 - mean1
        t11 = muladd(2.0, x, t10)
        t12 = t8 * t11
        t13 = -0.5 * t12
        t14 = t13 / var0
        u = exp(t14)
        t15 = 1.0 - prior1
        t16 = u * t15
        t17 = t16 / prior1
        t18 = 1.0 + t17
        y2 = 1.0 / t18
        size = abs(t8)
        size2 = abs(mean1)
        t19 = size2 == inf
        t20 = abs(mean0) == inf
        size3 = abs(t10)
        t21 = t6 & ((size < 9e+307) | t19 | t20) & ((size3 < 9e+307) | t20 | t19)
        t22 = (prior1 != 0.0) | (times_sign(1.0, prior1) > 0.0)
        t23 = 2.0 * x
        size4 = abs(t23)
        size5 = abs(x)
        t24 = size5 == inf
        t25 = t21 & ((var0 != 0.0) | (times_sign(1.0, var0) > 0.0)) & t22 & (var1 == var0)
        size6 = abs(t11)
        t26 = (size6 < 9e+307) | (size4 == inf) | (size3 == inf)
        size7 = abs(t12)
        t27 = size == inf
        t28 = size6 == inf
        size8 = abs(t13)
        t29 = size7 == inf
        t30 = t25 & ((size4 < 9e+307) | t24) & t26 & ((size7 < 9e+307) | t27 | t28)
        size9 = abs(t14)
        t31 = abs(var0) == inf
        t32 = var0 == 0.0
        t33 = (size9 < 9e+307) | (size8 == inf) | t31 | t32
        t34 = size9 == inf
        t35 = x == 0.0
        t36 = (size4 < 2.2250738585072014e-308) & ~(t35 | t24)
        t37 = t8 == 0.0
        t38 = t10 == 0.0
        t39 = t37 | t35 & t38
        t40 = (size7 < 2.2250738585072014e-308) & ~(t39 | t27 | t28)
        size10 = abs(t8 * (where(t36, x.like(4.450147717014403e-308), 0.0) + size3))
        t41 = (size8 < 2.2250738585072014e-308) & ~(t39 | t29)
        size11 = abs(-0.5 * (size10 + where(t40, x.like(4.450147717014403e-308), 0.0)))
        size12 = abs((size11 + where(t41, x.like(4.450147717014403e-308), 0.0)) / var0)
        t42 = where(t31, 0.0, size12)
        t43 = muladd(2.220446049250313e-16, t42, t14) < -3000.0
        t44 = t30 & ((size8 < 9e+307) | t29) & t33 & ((u < 9e+307) | t34)
        size13 = abs(t16)
        t45 = u == inf
        size14 = abs(t15)
        t46 = size14 == inf
        t47 = t44 & ((t42 <= 1110000000000000.0) | t43 | (t14 == -inf))
        size15 = abs(t17)
        t48 = abs(prior1) == inf
        t49 = prior1 == 0.0
        t50 = (size15 < 9e+307) | (size13 == inf) | t48 | t49
        size16 = abs(t18)
        t51 = t47 & ((size13 < 9e+307) | t45 | t46) & t50
        t52 = where(t34, 0.0, abs(u * t42))
        t53 = (u < 2.2250738585072014e-308) & ~t34
        t54 = where(t53, var0.like(4.450147717014403e-308), 0.0)
        t55 = t15 == 0.0
        t56 = (size13 < 2.2250738585072014e-308) & ~(t55 | t45 | t46)
        t57 = where(t56, prior1.like(4.450147717014403e-308), 0.0)
        t58 = 8.97e-16 * where(t48, 0.0, abs((abs(t15 * (t52 + t54)) + t57) / prior1))
        t59 = abs(t15 * (muladd(2.0, where(t34, 0.0, abs(u * t14)), t52) + t54)) + t57
        size17 = abs(y2 * (where(t48, 0.0, abs(t59 / prior1)) / t18))
        t60 = 0.0714 * where(size16 == inf, 0.0, size17)
        size18 = abs(y2)
        t61 = x != 1.0
        size19 = abs(y2 * (t15 * (u * (-0.5 * (t8 * t23) / var0)) / prior1 / t18))
        t62 = mean0 != 1.0
        t63 = y2 * (t15 * (u * (-0.5 * muladd(t11, t9, t8 * t9) / var0)) / prior1 / t18)
        t64 = mean1 != 1.0
        t65 = -mean1
        t66 = t15 * (u * (-0.5 * muladd(t11, mean1, t8 * t65) / var0)) / prior1 / t18
        t67 = where(t61, size19, 0.0) + where(t62, abs(t63), 0.0)
        t68 = (var0 != 1.0) & (var0 != var1)
        t69 = where(t68, abs(y2 * (t15 * (u * -t14) / prior1 / t18)), 0.0)
        t70 = prior1 != 1.0
        t71 = -prior1
        t72 = where(t70, abs(y2 * ((u * t71 / prior1 - t17) / t18)), 0.0)
        t73 = t67 + where(t64, abs(y2 * t66), 0.0) + t69 + t72
        t74 = 2.87e-14 * size2
        t75 = (size14 >= 2.87e-14) | t55
        t76 = (t60 <= t73) & (t73 < inf) & ((t74 <= size) | t37) & ((t74 <= size3) | t38)
        t77 = (t60 <= at_least(size18, 2.2250738585072014e-308)) | t76 & t75
        t78 = t51 & ((size16 < 9e+307) | (size15 == inf)) & (t58 <= size16) & (y2 == y2)
        t79 = t7 & ~(t78 & (t77 | (size18 == inf)))

        def rare2() -> Lanes:
            t80 = x - mean1
            t81 = x - mean0
            t82 = t80 * t80 / var1 - t81 * t81 / var0 < 0.0
            t83 = t15 / prior1
            t84 = var0 / var1
            t85 = sqrt(t84)
            t86 = t83 / t85
            t87 = where(t82, mean0, mean1)
            t88 = x - t87
            t89 = -0.5 * t88
            t90 = where(t82, var0, var1)
            t91 = t89 / t90
            t92 = where(t82, mean1, mean0)
            t93 = x - t92
            t94 = 0.5 * t93
            t95 = where(t82, var1, var0)
            t96 = t94 / t95
            t97 = t96 * t81
            t98 = muladd(t91, t80, t97)
            u2 = exp(t98)
            t99 = t86 + u2
            t100 = 1.0 / t99
            t101 = where(t82, t86, t100)
            t102 = t96 * t80
            t103 = muladd(t91, t81, t102)
            t104 = where(t82, t103, t98)
            t105 = times_exp(t101, t104)
            t106 = 1.0 + t105
            t107 = 1.0 / t106
            t108 = where(t82, t107, t105)
            size20 = abs(t83)
            size21 = abs(t84)
            t109 = abs(var1) == inf
            t110 = t6 & ((size20 < 9e+307) | t46 | t48 | t49) & t22
            t111 = t110 & ((size21 < 9e+307) | t31 | t109 | (var1 == 0.0))
            t112 = (size21 < 2.2250738585072014e-308) & ~(t32 | t31 | t109)
            t113 = where(t112, var1.like(4.450147717014403e-308), 0.0)
            t114 = t111 & ((var1 != 0.0) | (times_sign(1.0, var1) > 0.0))
            size22 = abs(t86)
            t115 = size20 == inf
            t116 = t85 == inf
            t117 = (size22 < 9e+307) | t115 | t116 | (t85 == 0.0)
            t118 = (t85 != 0.0) | (times_sign(1.0, t85) > 0.0)
            t119 = where(size21 == inf, 0.0, abs(0.5 * (t113 / t85)))
            size23 = abs(t88)
            t120 = (size23 < 9e+307) | t24 | (abs(t87) == inf)
            size24 = abs(t89)
            t121 = size23 == inf
            t122 = (size24 < 9e+307) | t121
            size25 = abs(t91)
            t123 = size24 == inf
            t124 = abs(t90) == inf
            t125 = (size25 < 9e+307) | t123 | t124 | (t90 == 0.0)
            t126 = (t90 != 0.0) | (times_sign(1.0, t90) > 0.0)
            size26 = abs(t80)
            t127 = (size26 < 9e+307) | t24 | t19
            size27 = abs(t91 * t80)
            t128 = size25 == inf
            t129 = size26 == inf
            t130 = (size27 < 9e+307) | t128 | t129
            size28 = abs(t93)
            t131 = (size28 < 9e+307) | t24 | (abs(t92) == inf)
            size29 = abs(t94)
            t132 = size28 == inf
            t133 = (size29 < 9e+307) | t132
            size30 = abs(t96)
            t134 = size29 == inf
            t135 = abs(t95) == inf
            t136 = (size30 < 9e+307) | t134 | t135 | (t95 == 0.0)
            t137 = (t95 != 0.0) | (times_sign(1.0, t95) > 0.0)
            size31 = abs(t81)
            t138 = (size31 < 9e+307) | t24 | t20
            size32 = abs(t97)
            t139 = size30 == inf
            t140 = size31 == inf
            t141 = (size32 < 9e+307) | t139 | t140
            t142 = t120 & t122 & t125 & t126 & t127 & t130 & t131 & t133 & t136 & t137 & t138
            size33 = abs(t98)
            t143 = (size33 < 9e+307) | (size27 == inf) | (size32 == inf)
            t144 = size33 == inf
            t145 = t35 & (t87 == 0.0)
            t146 = (size24 < 2.2250738585072014e-308) & ~(t145 | t121)
            size34 = abs(where(t146, var0.like(4.450147717014403e-308), 0.0) / t90)
            t147 = (size25 < 2.2250738585072014e-308) & ~(t145 | t123 | t124)
            t148 = where(t147, var0.like(4.450147717014403e-308), 0.0)
            t149 = where(t124, 0.0, size34) + t148
            t150 = t35 & (t92 == 0.0)
            t151 = (size29 < 2.2250738585072014e-308) & ~(t150 | t132)
            size35 = abs(where(t151, var0.like(4.450147717014403e-308), 0.0) / t95)
            t152 = (size30 < 2.2250738585072014e-308) & ~(t150 | t134 | t135)
            t153 = where(t152, var0.like(4.450147717014403e-308), 0.0)
            t154 = where(t135, 0.0, size35) + t153
            t155 = muladd(2.0, size27, abs(t80 * t149)) + muladd(2.0, size32, abs(t81 * t154))
            t156 = muladd(2.220446049250313e-16, t155, t98) < -3000.0
            t157 = (t155 <= 1110000000000000.0) | t156 | (t98 == -inf)
            size36 = abs(t99)
            t158 = t142 & t141 & t143 & ((u2 < 9e+307) | t144) & t157
            size37 = abs(t100)
            t159 = size36 == inf
            t160 = t158 & ((size36 < 9e+307) | (size22 == inf) | (u2 == inf))
            t161 = t160 & ((size37 < 9e+307) | t159 | (t99 == 0.0))
            t162 = (size20 < 2.2250738585072014e-308) & ~(t55 | t46 | t48)
            size38 = abs(where(t162, prior1.like(4.450147717014403e-308), 0.0) / t85)
            t163 = (size22 < 2.2250738585072014e-308) & ~(t55 | t115 | t116)
            t164 = where(t116, 0.0, size38) + where(t116, 0.0, abs(t86 * (t119 / t85)))
            t165 = t164 + where(t163, var1.like(4.450147717014403e-308), 0.0)
            t166 = where(t144, 0.0, abs(u2 * t155))
            t167 = (u2 < 2.2250738585072014e-308) & ~t144
            t168 = where(t167, var0.like(4.450147717014403e-308), 0.0)
            t169 = t165 + (t166 + t168)
            t170 = t161 & ((t99 != 0.0) | (times_sign(1.0, t99) > 0.0))
            t171 = t114 & (8.97e-16 * t113 <= size21) & t117 & t118 & (8.97e-16 * t119 <= t85)
            t172 = t171 & (t82 | t170 & (8.97e-16 * t169 <= size36)) & t120 & t122 & t125
            t173 = ~t82
            size39 = abs(t91 * t81)
            size40 = abs(t102)
            t174 = ((size39 < 9e+307) | t128 | t140) & ((size40 < 9e+307) | t139 | t129)
            t175 = t173 | t174 & ((abs(t103) < 9e+307) | (size39 == inf) | (size40 == inf))
            t176 = t172 & t126 & t138 & t131 & t133 & t136 & t137 & t127 & t175
            size41 = abs(t105)
            size42 = abs(t101)
            t177 = size42 == inf
            size43 = abs(t104)
            t178 = size43 == inf
            t179 = t176 & (t82 | t130 & t141 & t143) & ((size41 < 9e+307) | t177 | t178)
            t180 = muladd(2.0, size39, abs(t81 * t149)) + muladd(2.0, size40, abs(t80 * t154))
            t181 = where(t82, t180, t155)
            t182 = muladd(2.220446049250313e-16, t181, t104) < -3000.0
            t183 = t179 & ((t104 < 0.0) & (size42 < inf) | (size43 < inf))
            size44 = abs(t106)
            t184 = (size37 < 2.2250738585072014e-308) & ~t159
            t185 = where(t184, mean0.like(4.450147717014403e-308), 0.0)
            t186 = where(t82, t165, where(t159, 0.0, abs(t100 * (t169 / t99))) + t185)
            t187 = where(t178, 0.0, abs(t105 * t181))
            t188 = 8.97e-16 * (where(t177, 0.0, abs(times_exp(t186, t104))) + t187) <= size44
            t189 = t183 & ((t181 <= 1110000000000000.0) | t182 | (t104 == -inf))
            t190 = t189 & (t173 | ((size44 < 9e+307) | (size41 == inf)) & t188)
            size45 = abs(t100 * ((t165 + (t166 + where(t144, 0.0, abs(u2 * t98)) + t168)) / t99))
            size46 = abs(times_exp(where(t82, t165, where(t159, 0.0, size45) + t185), t104))
            t191 = where(t177, 0.0, size46) + (t187 + where(t178, 0.0, abs(t105 * t104)))
            t192 = where(t82, where(size44 == inf, 0.0, abs(t107 * (t191 / t106))), t191)
            t193 = 0.0722 * t192
            size47 = abs(t108)
            t194 = -0.5 * x / t90
            t195 = t91 * x
            t196 = 0.5 * x / t95
            t197 = t96 * x
            t198 = muladd(t80, t194, t195) + muladd(t81, t196, t197)
            t199 = where(t82, muladd(t81, t194, t195) + muladd(t80, t196, t197), t198)
            t200 = times_exp(where(t82, 0.0, -(t100 * (u2 * t198 / t99))), t104)
            t201 = muladd(t105, t199, t200)
            t202 = -0.5 * where(t82, 0.0, mean0) / t95
            t203 = 0.5 * where(t82, mean0, 0.0) / t90
            t204 = muladd(t80, t203, muladd(t81, t202, t96 * t9))
            t205 = where(t82, muladd(t80, t202, muladd(t81, t203, t91 * t9)), t204)
            t206 = times_exp(where(t82, 0.0, -(t100 * (u2 * t204 / t99))), t104)
            t207 = muladd(t105, t205, t206)
            t208 = where(t61, abs(where(t82, -(t107 * (t201 / t106)), t201)), 0.0)
            t209 = 0.5 * where(t82, 0.0, mean1) / t90
            t210 = -0.5 * where(t82, mean1, 0.0) / t95
            t211 = muladd(t81, t210, muladd(t80, t209, t91 * t65))
            t212 = where(t82, muladd(t81, t209, muladd(t80, t210, t96 * t65)), t211)
            t213 = times_exp(where(t82, 0.0, -(t100 * (u2 * t211 / t99))), t104)
            t214 = muladd(t105, t212, t213)
            t215 = t208 + where(t62, abs(where(t82, -(t107 * (t207 / t106)), t207)), 0.0)
            t216 = -(t91 * (where(t82, var0, 0.0) / t90))
            t217 = -(t96 * (where(t82, 0.0, var0) / t95))
            t218 = muladd(t80, t216, t81 * t217)
            t219 = -(t86 * (0.5 * (t84 / t85) / t85))
            t220 = times_exp(where(t82, t219, -(t100 * (muladd(u2, t218, t219) / t99))), t104)
            t221 = muladd(t105, where(t82, muladd(t81, t216, t80 * t217), t218), t220)
            t222 = t215 + where(t64, abs(where(t82, -(t107 * (t214 / t106)), t214)), 0.0)
            t223 = -(t91 * (where(t82, 0.0, var1) / t90))
            t224 = -(t96 * (where(t82, var1, 0.0) / t95))
            t225 = muladd(t80, t223, t81 * t224)
            t226 = -(t86 * (0.5 * (-t84 / t85) / t85))
            t227 = times_exp(where(t82, t226, -(t100 * (muladd(u2, t225, t226) / t99))), t104)
            t228 = muladd(t105, where(t82, muladd(t81, t223, t80 * t224), t225), t227)
            size48 = abs(where(t82, -(t107 * (t228 / t106)), t228))
            t229 = t222 + where(t68, abs(where(t82, -(t107 * (t221 / t106)), t221)), 0.0)
            t230 = (t71 / prior1 - t83) / t85
            t231 = times_exp(where(t82, t230, -(t100 * (t230 / t99))), t104)
            t232 = where(t70, abs(where(t82, -(t107 * (t231 / t106)), t231)), 0.0)
            t233 = t229 + where((var1 != 1.0) & (var1 != var0), size48, 0.0) + t232
            t234 = 2.87e-14 * size5
            t235 = (t193 <= t233) & (t233 < inf) & t75 & ((t234 <= size23) | (t88 == 0.0))
            t236 = t235 & ((t234 <= size26) | (t80 == 0.0)) & ((t234 <= size28) | (t93 == 0.0))
            t237 = t193 <= at_least(size47, 2.2250738585072014e-308)
            t238 = t237 | t236 & ((t234 <= size31) | (t81 == 0.0)) | (size47 == inf)
            t239 = t79 & ~(t190 & (t108 == t108) & t238)
            return _gaussian_posterior_slow(t108, t239, x, mean0, mean1, var0, var1, prior1)

        return patch(y2, t79, rare2)

    return where(t5, patch(y, t7, rare), nan)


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
        t7 = t3 * (mean0 - mean1) * (mean0 + mean1 + intervals.constant(x, -2.0) * x)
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
