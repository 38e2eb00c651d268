"""The probability of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, isnan, muladd, patch, product_error, sqrt, where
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
    # Worst error at 17,864 points: 3.19 ULP × max(1, κ).
    t = var0 + 0.0
    t2 = var1 + 0.0
    t3 = t == t2
    t4 = 1.0 - prior1
    t5 = mean1 - mean0
    t6 = muladd(2.0, x, -mean0 - mean1)
    t7 = x - mean0
    t8 = x - mean1
    t9 = t * (t8 * t8)
    t10 = muladd(-t2, t7 * t7, t9)
    u = exp(-0.5 * where(t3, t5 * t6, t10) / where(t3, t, t * t2))
    t11 = where(t3, u * t4, t) / where(t3, prior1, t2)
    t12 = where(t3, 1.0, t4) / where(t3, 1.0 + t11, prior1 * sqrt(t11))
    y = u / (t12 + u)

    def rare() -> Lanes:
        t13 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
        t14 = t13 | isnan(prior1)
        return where(t14, prior1.like(nan), 1.0)

    y2 = where(t3, t12, patch(y, isnan(y), rare))

    def rare2() -> Lanes:
        w = wide.widen(t)
        w2 = wide.widen(mean1)
        w3 = wide.widen(x)
        t15 = w3 * w3
        w4 = wide.widen(t2)
        w5 = wide.widen(mean0)
        t16 = w * (w2 * w2) + w * t15 - w4 * (w5 * w5) - w4 * t15
        t17 = t16 + wide.constant(mean0, -2.0) * w2 * w * w3
        t18 = t17 + wide.constant(mean0, 2.0) * w5 * w4 * w3
        t19 = wide.exp(wide.constant(mean0, -0.5) * t18 / (w * w4))
        w6 = wide.widen(prior1)
        t20 = t19 / ((wide.constant(mean0, 1.0) - w6) / (w6 * wide.sqrt(w / w4)) + t19)
        return wide.narrow(t20)

    y3 = patch(y2, abs(t10) < 1.4901161193847656e-08 * abs(t9), rare2)
    t21 = t2 == 0.0
    t22 = prior1 == 0.0
    t23 = t == 0.0
    t24 = t < 0.0
    t25 = t2 < 0.0
    t26 = prior1 < 0.0
    t27 = prior1 > 1.0
    t28 = abs(x) == inf
    t29 = isnan(y3)

    def rare3() -> Lanes:
        def rare4() -> Lanes:
            w7 = wide.nudge(t)
            w8 = wide.nudge(x)
            w9 = wide.nudge(mean1)
            t30 = w8 - w9
            w10 = wide.nudge(t2)
            w11 = wide.nudge(mean0)
            t31 = w8 - w11
            t32 = w7 * w10
            t33 = wide.constant(mean0, -0.5) * (w7 * (t30 * t30) - w10 * (t31 * t31)) / t32
            t34 = wide.exp(t33)
            w12 = wide.nudge(prior1)
            t35 = (wide.constant(mean0, 1.0) - w12) / (w12 * wide.sqrt(w7 / w10))
            return wide.narrow(t34 / (t35 + t34))

        y4 = where(t22, 0.0, patch(y3, t21, rare4))

        def rare5() -> Lanes:
            w13 = wide.nudge(t)
            w14 = wide.nudge(mean1)
            w15 = wide.nudge(x)
            t36 = w15 * w15
            w16 = wide.nudge(t2)
            w17 = wide.nudge(mean0)
            t37 = w13 * (w14 * w14) + w13 * t36 - w16 * (w17 * w17) - w16 * t36
            t38 = t37 + wide.constant(mean0, -2.0) * w14 * w13 * w15
            t39 = t38 + wide.constant(mean0, 2.0) * w17 * w16 * w15
            t40 = w13 * w16
            t41 = wide.exp(wide.constant(mean0, -0.5) * t39 / t40)
            w18 = wide.nudge(prior1)
            t42 = (wide.constant(mean0, 1.0) - w18) / (w18 * wide.sqrt(w13 / w16))
            return wide.narrow(t41 / (t42 + t41))

        y5 = patch(y4, t28, rare5)

        def rare6() -> Lanes:
            t43 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
            t44 = t43 | isnan(prior1)
            t45 = -0.5 * t5 / t
            t46 = t45 * t6
            t47 = 1.0 / (1.0 + times_exp(t4 / prior1, t46, 1.0 * product_error(t45, t6, t46)))
            return where(t44, nan, t47)

        y6 = patch(y5, t29, rare6)

        def rare7() -> Lanes:
            w19 = wide.nudge(t)
            w20 = wide.nudge(x)
            w21 = wide.nudge(mean1)
            t48 = w20 - w21
            w22 = wide.nudge(t2)
            w23 = wide.nudge(mean0)
            t49 = w20 - w23
            t50 = w19 * w22
            t51 = wide.constant(mean0, -0.5) * (w19 * (t48 * t48) - w22 * (t49 * t49)) / t50
            t52 = wide.exp(t51)
            w24 = wide.nudge(prior1)
            t53 = (wide.constant(mean0, 1.0) - w24) / (w24 * wide.sqrt(w19 / w22))
            return wide.narrow(t52 / (t53 + t52))

        return where(t24 | t25 | t26 | t27, nan, patch(y6, t23, rare7))

    return patch(y3, t21 | t22 | t23 | t24 | t25 | t26 | t27 | t28 | t29, rare3)


def _gaussian_posterior_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 20,450 points: 3.07 ULP × max(1, κ).
    t = var0 + 0.0
    t2 = t == var1
    t3 = x - mean1
    t4 = x - mean0
    t5 = var1 * (t4 * t4)
    t6 = muladd(-t, t3 * t3, t5)
    t7 = -0.5 * where(t2, (mean0 - mean1) * muladd(-2.0, x, mean0 + mean1), t6)
    t8 = exp(t7 / where(t2, t, t * var1)) * (1.0 - prior1)
    t9 = where(t2, t8, t) / where(t2, prior1, var1)
    t10 = where(t2, 1.0, t8) / where(t2, 1.0 + t9, prior1 * sqrt(t9))
    y = where(t2, t10, 1.0 / (1.0 + t10))

    def rare() -> Lanes:
        t11 = convert(t, 64) + 0.0
        t12 = convert(var1, 64) + 0.0
        t13 = t11 == t12
        t14 = convert(prior1, 64)
        t15 = 1.0 - t14
        t16 = convert(mean1, 64)
        t17 = convert(mean0, 64)
        t18 = t16 - t17
        t19 = convert(x, 64)
        t20 = muladd(2.0, t19, -t17 - t16)
        t21 = t19 - t17
        t22 = t19 - t16
        t23 = t11 * (t22 * t22)
        t24 = muladd(-t12, t21 * t21, t23)
        u = exp(-0.5 * where(t13, t18 * t20, t24) / where(t13, t11, t11 * t12))
        t25 = where(t13, u * t15, t11) / where(t13, t14, t12)
        t26 = where(t13, 1.0, t15) / where(t13, 1.0 + t25, t14 * sqrt(t25))
        y2 = u / (t26 + u)

        def rare2() -> Lanes:
            t27 = isnan(t19) | isnan(t17) | isnan(t16) | isnan(t11) | isnan(t12) | isnan(t14)
            return where(t27, t14.like(nan), 1.0)

        y3 = where(t13, t26, patch(y2, isnan(y2), rare2))

        def rare3() -> Lanes:
            w = wide.widen(t11)
            w2 = wide.widen(t16)
            w3 = wide.widen(t19)
            t28 = w3 * w3
            w4 = wide.widen(t12)
            w5 = wide.widen(t17)
            t29 = w * (w2 * w2) + w * t28 - w4 * (w5 * w5) - w4 * t28
            t30 = t29 + wide.constant(t17, -2.0) * w2 * w * w3
            t31 = wide.constant(t17, -0.5) * (t30 + wide.constant(t17, 2.0) * w5 * w4 * w3)
            t32 = wide.exp(t31 / (w * w4))
            w6 = wide.widen(t14)
            t33 = t32 / ((wide.constant(t17, 1.0) - w6) / (w6 * wide.sqrt(w / w4)) + t32)
            return wide.narrow(t33)

        y4 = patch(y3, abs(t24) < 1.4901161193847656e-08 * abs(t23), rare3)
        t34 = t12 == 0.0
        t35 = t14 == 0.0
        t36 = t11 == 0.0
        t37 = t11 < 0.0
        t38 = t12 < 0.0
        t39 = t14 < 0.0
        t40 = t14 > 1.0
        t41 = abs(t19) == inf
        t42 = isnan(y4)

        def rare4() -> Lanes:
            def rare5() -> Lanes:
                w7 = wide.nudge(t11)
                w8 = wide.nudge(t19)
                w9 = wide.nudge(t16)
                t43 = w8 - w9
                w10 = wide.nudge(t12)
                w11 = wide.nudge(t17)
                t44 = w8 - w11
                t45 = w7 * w10
                t46 = wide.constant(t17, -0.5) * (w7 * (t43 * t43) - w10 * (t44 * t44)) / t45
                t47 = wide.exp(t46)
                w12 = wide.nudge(t14)
                t48 = (wide.constant(t17, 1.0) - w12) / (w12 * wide.sqrt(w7 / w10))
                return wide.narrow(t47 / (t48 + t47))

            y5 = where(t35, 0.0, patch(y4, t34, rare5))

            def rare6() -> Lanes:
                w13 = wide.nudge(t11)
                w14 = wide.nudge(t16)
                w15 = wide.nudge(t19)
                t49 = w15 * w15
                w16 = wide.nudge(t12)
                w17 = wide.nudge(t17)
                t50 = w13 * (w14 * w14) + w13 * t49 - w16 * (w17 * w17) - w16 * t49
                t51 = t50 + wide.constant(t17, -2.0) * w14 * w13 * w15
                t52 = w13 * w16
                t53 = wide.constant(t17, -0.5) * (t51 + wide.constant(t17, 2.0) * w17 * w16 * w15)
                t54 = wide.exp(t53 / t52)
                w18 = wide.nudge(t14)
                t55 = (wide.constant(t17, 1.0) - w18) / (w18 * wide.sqrt(w13 / w16))
                return wide.narrow(t54 / (t55 + t54))

            y6 = patch(y5, t41, rare6)

            def rare7() -> Lanes:
                t56 = isnan(t19) | isnan(t17) | isnan(t16) | isnan(t11) | isnan(t12) | isnan(t14)
                t57 = -0.5 * t18 / t11
                t58 = t57 * t20
                t59 = 1.0 / (1.0 + times_exp(t15 / t14, t58, 1.0 * product_error(t57, t20, t58)))
                return where(t56, nan, t59)

            y7 = patch(y6, t42, rare7)

            def rare8() -> Lanes:
                w19 = wide.nudge(t11)
                w20 = wide.nudge(t19)
                w21 = wide.nudge(t16)
                t60 = w20 - w21
                w22 = wide.nudge(t12)
                w23 = wide.nudge(t17)
                t61 = w20 - w23
                t62 = w19 * w22
                t63 = wide.constant(t17, -0.5) * (w19 * (t60 * t60) - w22 * (t61 * t61)) / t62
                t64 = wide.exp(t63)
                w24 = wide.nudge(t14)
                t65 = (wide.constant(t17, 1.0) - w24) / (w24 * wide.sqrt(w19 / w22))
                return wide.narrow(t64 / (t65 + t64))

            return where(t37 | t38 | t39 | t40, nan, patch(y7, t36, rare8))

        y8 = patch(y4, t34 | t35 | t36 | t37 | t38 | t39 | t40 | t41 | t42, rare4)
        return convert(y8, 32)

    y9 = patch(y, abs(t6) < 0.00048828125 * abs(t5), rare)

    def rare9() -> Lanes:
        t66 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(var1)
        t67 = convert(t, 64) + 0.0
        t68 = convert(var1, 64) + 0.0
        t69 = t67 == t68
        t70 = convert(prior1, 64)
        t71 = 1.0 - t70
        t72 = convert(mean1, 64)
        t73 = convert(mean0, 64)
        t74 = t72 - t73
        t75 = convert(x, 64)
        t76 = muladd(2.0, t75, -t73 - t72)
        t77 = t75 - t73
        t78 = t75 - t72
        t79 = t67 * (t78 * t78)
        t80 = muladd(-t68, t77 * t77, t79)
        u2 = exp(-0.5 * where(t69, t74 * t76, t80) / where(t69, t67, t67 * t68))
        t81 = where(t69, u2 * t71, t67) / where(t69, t70, t68)
        t82 = where(t69, 1.0, t71) / where(t69, 1.0 + t81, t70 * sqrt(t81))
        y10 = u2 / (t82 + u2)

        def rare10() -> Lanes:
            t83 = isnan(t75) | isnan(t73) | isnan(t72) | isnan(t67) | isnan(t68) | isnan(t70)
            return where(t83, t70.like(nan), 1.0)

        y11 = where(t69, t82, patch(y10, isnan(y10), rare10))

        def rare11() -> Lanes:
            w25 = wide.widen(t67)
            w26 = wide.widen(t72)
            w27 = wide.widen(t75)
            t84 = w27 * w27
            w28 = wide.widen(t68)
            w29 = wide.widen(t73)
            t85 = w25 * (w26 * w26) + w25 * t84 - w28 * (w29 * w29) - w28 * t84
            t86 = t85 + wide.constant(t73, -2.0) * w26 * w25 * w27
            t87 = wide.constant(t73, -0.5) * (t86 + wide.constant(t73, 2.0) * w29 * w28 * w27)
            t88 = wide.exp(t87 / (w25 * w28))
            w30 = wide.widen(t70)
            t89 = t88 / ((wide.constant(t73, 1.0) - w30) / (w30 * wide.sqrt(w25 / w28)) + t88)
            return wide.narrow(t89)

        y12 = patch(y11, abs(t80) < 1.4901161193847656e-08 * abs(t79), rare11)
        t90 = t68 == 0.0
        t91 = t70 == 0.0
        t92 = t67 == 0.0
        t93 = t67 < 0.0
        t94 = t68 < 0.0
        t95 = t70 < 0.0
        t96 = t70 > 1.0
        t97 = abs(t75) == inf
        t98 = isnan(y12)

        def rare12() -> Lanes:
            def rare13() -> Lanes:
                w31 = wide.nudge(t67)
                w32 = wide.nudge(t75)
                w33 = wide.nudge(t72)
                t99 = w32 - w33
                w34 = wide.nudge(t68)
                w35 = wide.nudge(t73)
                t100 = w32 - w35
                t101 = w31 * w34
                t102 = wide.constant(t73, -0.5) * (w31 * (t99 * t99) - w34 * (t100 * t100)) / t101
                t103 = wide.exp(t102)
                w36 = wide.nudge(t70)
                t104 = (wide.constant(t73, 1.0) - w36) / (w36 * wide.sqrt(w31 / w34))
                return wide.narrow(t103 / (t104 + t103))

            y13 = where(t91, 0.0, patch(y12, t90, rare13))

            def rare14() -> Lanes:
                w37 = wide.nudge(t67)
                w38 = wide.nudge(t72)
                w39 = wide.nudge(t75)
                t105 = w39 * w39
                w40 = wide.nudge(t68)
                w41 = wide.nudge(t73)
                t106 = w37 * (w38 * w38) + w37 * t105 - w40 * (w41 * w41) - w40 * t105
                t107 = t106 + wide.constant(t73, -2.0) * w38 * w37 * w39
                t108 = t107 + wide.constant(t73, 2.0) * w41 * w40 * w39
                t109 = w37 * w40
                t110 = wide.exp(wide.constant(t73, -0.5) * t108 / t109)
                w42 = wide.nudge(t70)
                t111 = (wide.constant(t73, 1.0) - w42) / (w42 * wide.sqrt(w37 / w40))
                return wide.narrow(t110 / (t111 + t110))

            y14 = patch(y13, t97, rare14)

            def rare15() -> Lanes:
                t112 = isnan(t75) | isnan(t73) | isnan(t72) | isnan(t67) | isnan(t68) | isnan(t70)
                t113 = -0.5 * t74 / t67
                t114 = t113 * t76
                t115 = 1.0 + times_exp(t71 / t70, t114, 1.0 * product_error(t113, t76, t114))
                return where(t112, nan, 1.0 / t115)

            y15 = patch(y14, t98, rare15)

            def rare16() -> Lanes:
                w43 = wide.nudge(t67)
                w44 = wide.nudge(t75)
                w45 = wide.nudge(t72)
                t116 = w44 - w45
                w46 = wide.nudge(t68)
                w47 = wide.nudge(t73)
                t117 = w44 - w47
                t118 = w43 * w46
                t119 = wide.constant(t73, -0.5) * (w43 * (t116 * t116) - w46 * (t117 * t117))
                t120 = wide.exp(t119 / t118)
                w48 = wide.nudge(t70)
                t121 = (wide.constant(t73, 1.0) - w48) / (w48 * wide.sqrt(w43 / w46))
                return wide.narrow(t120 / (t121 + t120))

            return where(t93 | t94 | t95 | t96, nan, patch(y15, t92, rare16))

        y16 = patch(y12, t90 | t91 | t92 | t93 | t94 | t95 | t96 | t97 | t98, rare12)
        t122 = convert(y16, 32)
        return where(t66 | isnan(prior1), nan, t122)

    t123 = (t < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t123, nan, patch(y9, isnan(y9), rare9))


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
