"""The probability of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, isnan, muladd, patch, sqrt, where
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
    # Worst error at 29,292 points: 2.22 ULP × max(1, κ).
    t = var0 + 0.0
    t2 = var1 + 0.0
    t3 = t == t2
    t4 = x - mean1
    t5 = x - mean0
    t6 = t2 * (t5 * t5)
    t7 = muladd(-t, t4 * t4, t6)
    t8 = -0.5 * where(t3, (mean1 - mean0) * muladd(2.0, x, -mean0 - mean1), t7)
    t9 = exp(t8 / where(t3, t, t * t2)) * (1.0 - prior1)
    t10 = where(t3, t9, t) / where(t3, prior1, t2)
    t11 = where(t3, 1.0, t9) / where(t3, 1.0 + t10, prior1 * sqrt(t10))
    y = where(t3, t11, 1.0 / (1.0 + t11))

    def rare() -> Lanes:
        w = wide.widen(t)
        w2 = wide.widen(mean1)
        w3 = wide.widen(x)
        t12 = w3 * w3
        w4 = wide.widen(t2)
        w5 = wide.widen(mean0)
        t13 = w * (w2 * w2) + w * t12 - w4 * (w5 * w5) - w4 * t12
        t14 = t13 + wide.constant(mean0, -2.0) * w2 * w * w3
        t15 = t14 + wide.constant(mean0, 2.0) * w5 * w4 * w3
        t16 = wide.exp(wide.constant(mean0, -0.5) * t15 / (w * w4))
        w6 = wide.widen(prior1)
        t17 = t16 / ((wide.constant(mean0, 1.0) - w6) / (w6 * wide.sqrt(w / w4)) + t16)
        return wide.narrow(t17)

    y2 = patch(y, abs(t7) < 1.4901161193847656e-08 * abs(t6), rare)
    t18 = t2 == 0.0
    t19 = t == 0.0
    t20 = prior1 == 0.0
    t21 = -1.0 + prior1 == 0.0
    t22 = t < 0.0
    t23 = t2 < 0.0
    t24 = prior1 < 0.0
    t25 = prior1 > 1.0
    t26 = abs(x) == inf

    def rare2() -> Lanes:
        t27 = isnan(y2)

        def rare3() -> Lanes:
            t28 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
            t29 = t28 | isnan(prior1)
            w7 = wide.nudge(t)
            w8 = wide.nudge(x)
            t30 = w8 - wide.nudge(mean1)
            w9 = wide.nudge(t2)
            t31 = w8 - wide.nudge(mean0)
            t32 = wide.constant(mean0, -0.5) * (w7 * (t30 * t30) - w9 * (t31 * t31))
            t33 = wide.exp(t32 / (w7 * w9))
            w10 = wide.nudge(prior1)
            t34 = t33 / ((wide.constant(mean0, 1.0) - w10) / (w10 * wide.sqrt(w7 / w9)) + t33)
            return where(t29, nan, wide.narrow(t34))

        y3 = patch(y2, t18 & t27 | t19 & t27 | t26 & t27, rare3)

        def rare4() -> Lanes:
            t35 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
            t36 = t35 | isnan(prior1)
            t37 = prior1.like(nan)
            return where(t36, t37, 0.0)

        y4 = patch(y3, t20 & t27, rare4)

        def rare5() -> Lanes:
            t38 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
            t39 = t38 | isnan(prior1)
            t40 = prior1.like(nan)
            return where(t39, t40, 1.0)

        return where(t22 | t23 | t24 | t25, nan, patch(y4, t21 & t27, rare5))

    return patch(y2, t18 | t19 | t20 | t21 | t22 | t23 | t24 | t25 | t26, rare2)


def _gaussian_posterior_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 15,979 points: 1.83 ULP × max(1, κ).
    t = var0 == var1
    t2 = 1.0 - prior1
    t3 = where(t, -0.5 * ((mean1 - mean0) * muladd(2.0, x, -mean0 - mean1)), t2)
    t4 = t3 / where(t, var0, prior1)
    t5 = where(t, exp(t4) * t2, var0) / where(t, prior1, var1)
    t6 = where(t, 1.0, t4) / where(t, 1.0 + t5, sqrt(t5))
    t7 = x - mean0
    t8 = x - mean1
    t9 = 0.5 * t8 / var1 * t8
    t10 = muladd(-0.5 * t7 / var0, t7, t9)
    y = where(t, t6, 1.0 / (1.0 + times_exp(t6, t10)))

    def rare() -> Lanes:
        t11 = convert(var0, 64) + 0.0
        t12 = convert(var1, 64) + 0.0
        t13 = t11 == t12
        t14 = convert(mean1, 64)
        t15 = convert(mean0, 64)
        t16 = convert(x, 64)
        t17 = t16 - t14
        t18 = t16 - t15
        t19 = t12 * (t18 * t18)
        t20 = muladd(-t11, t17 * t17, t19)
        t21 = -0.5 * where(t13, (t14 - t15) * muladd(2.0, t16, -t15 - t14), t20)
        t22 = convert(prior1, 64)
        t23 = exp(t21 / where(t13, t11, t11 * t12)) * (1.0 - t22)
        t24 = where(t13, t23, t11) / where(t13, t22, t12)
        t25 = where(t13, 1.0, t23) / where(t13, 1.0 + t24, t22 * sqrt(t24))
        y2 = where(t13, t25, 1.0 / (1.0 + t25))

        def rare2() -> Lanes:
            w = wide.widen(t11)
            w2 = wide.widen(t14)
            w3 = wide.widen(t16)
            t26 = w3 * w3
            w4 = wide.widen(t12)
            w5 = wide.widen(t15)
            t27 = w * (w2 * w2) + w * t26 - w4 * (w5 * w5) - w4 * t26
            t28 = t27 + wide.constant(t15, -2.0) * w2 * w * w3
            t29 = wide.constant(t15, -0.5) * (t28 + wide.constant(t15, 2.0) * w5 * w4 * w3)
            t30 = wide.exp(t29 / (w * w4))
            w6 = wide.widen(t22)
            t31 = t30 / ((wide.constant(t15, 1.0) - w6) / (w6 * wide.sqrt(w / w4)) + t30)
            return wide.narrow(t31)

        y3 = patch(y2, abs(t20) < 1.4901161193847656e-08 * abs(t19), rare2)
        t32 = t12 == 0.0
        t33 = t11 == 0.0
        t34 = t22 == 0.0
        t35 = -1.0 + t22 == 0.0
        t36 = t11 < 0.0
        t37 = t12 < 0.0
        t38 = t22 < 0.0
        t39 = t22 > 1.0
        t40 = abs(t16) == inf

        def rare3() -> Lanes:
            t41 = isnan(y3)

            def rare4() -> Lanes:
                t42 = isnan(t16) | isnan(t15) | isnan(t14) | isnan(t11) | isnan(t12) | isnan(t22)
                w7 = wide.nudge(t11)
                w8 = wide.nudge(t16)
                t43 = w8 - wide.nudge(t14)
                w9 = wide.nudge(t12)
                t44 = w8 - wide.nudge(t15)
                t45 = wide.constant(t15, -0.5) * (w7 * (t43 * t43) - w9 * (t44 * t44)) / (w7 * w9)
                t46 = wide.exp(t45)
                w10 = wide.nudge(t22)
                t47 = t46 / ((wide.constant(t15, 1.0) - w10) / (w10 * wide.sqrt(w7 / w9)) + t46)
                return where(t42, nan, wide.narrow(t47))

            y4 = patch(y3, t32 & t41 | t33 & t41 | t40 & t41, rare4)

            def rare5() -> Lanes:
                t48 = isnan(t16) | isnan(t15) | isnan(t14) | isnan(t11) | isnan(t12) | isnan(t22)
                t49 = t22.like(nan)
                return where(t48, t49, 0.0)

            y5 = patch(y4, t34 & t41, rare5)

            def rare6() -> Lanes:
                t50 = isnan(t16) | isnan(t15) | isnan(t14) | isnan(t11) | isnan(t12) | isnan(t22)
                t51 = t22.like(nan)
                return where(t50, t51, 1.0)

            return where(t36 | t37 | t38 | t39, nan, patch(y5, t35 & t41, rare6))

        y6 = patch(y3, t32 | t33 | t34 | t35 | t36 | t37 | t38 | t39 | t40, rare3)
        return convert(y6, 32)

    y7 = patch(y, abs(t10) < 0.00048828125 * abs(t9), rare)

    def rare7() -> Lanes:
        t52 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(var0) | isnan(var1)
        t53 = convert(var0, 64) + 0.0
        t54 = convert(var1, 64) + 0.0
        t55 = t53 == t54
        t56 = convert(mean1, 64)
        t57 = convert(mean0, 64)
        t58 = convert(x, 64)
        t59 = t58 - t56
        t60 = t58 - t57
        t61 = t54 * (t60 * t60)
        t62 = muladd(-t53, t59 * t59, t61)
        t63 = -0.5 * where(t55, (t56 - t57) * muladd(2.0, t58, -t57 - t56), t62)
        t64 = convert(prior1, 64)
        t65 = exp(t63 / where(t55, t53, t53 * t54)) * (1.0 - t64)
        t66 = where(t55, t65, t53) / where(t55, t64, t54)
        t67 = where(t55, 1.0, t65) / where(t55, 1.0 + t66, t64 * sqrt(t66))
        y8 = where(t55, t67, 1.0 / (1.0 + t67))

        def rare8() -> Lanes:
            w11 = wide.widen(t53)
            w12 = wide.widen(t56)
            w13 = wide.widen(t58)
            t68 = w13 * w13
            w14 = wide.widen(t54)
            w15 = wide.widen(t57)
            t69 = w11 * (w12 * w12) + w11 * t68 - w14 * (w15 * w15) - w14 * t68
            t70 = t69 + wide.constant(t57, -2.0) * w12 * w11 * w13
            t71 = wide.constant(t57, -0.5) * (t70 + wide.constant(t57, 2.0) * w15 * w14 * w13)
            t72 = wide.exp(t71 / (w11 * w14))
            w16 = wide.widen(t64)
            t73 = t72 / ((wide.constant(t57, 1.0) - w16) / (w16 * wide.sqrt(w11 / w14)) + t72)
            return wide.narrow(t73)

        y9 = patch(y8, abs(t62) < 1.4901161193847656e-08 * abs(t61), rare8)
        t74 = t54 == 0.0
        t75 = t53 == 0.0
        t76 = t64 == 0.0
        t77 = -1.0 + t64 == 0.0
        t78 = t53 < 0.0
        t79 = t54 < 0.0
        t80 = t64 < 0.0
        t81 = t64 > 1.0
        t82 = abs(t58) == inf

        def rare9() -> Lanes:
            t83 = isnan(y9)

            def rare10() -> Lanes:
                t84 = isnan(t58) | isnan(t57) | isnan(t56) | isnan(t53) | isnan(t54) | isnan(t64)
                w17 = wide.nudge(t53)
                w18 = wide.nudge(t58)
                t85 = w18 - wide.nudge(t56)
                w19 = wide.nudge(t54)
                t86 = w18 - wide.nudge(t57)
                t87 = wide.constant(t57, -0.5) * (w17 * (t85 * t85) - w19 * (t86 * t86))
                t88 = wide.exp(t87 / (w17 * w19))
                w20 = wide.nudge(t64)
                t89 = t88 / ((wide.constant(t57, 1.0) - w20) / (w20 * wide.sqrt(w17 / w19)) + t88)
                return where(t84, nan, wide.narrow(t89))

            y10 = patch(y9, t74 & t83 | t75 & t83 | t82 & t83, rare10)

            def rare11() -> Lanes:
                t90 = isnan(t58) | isnan(t57) | isnan(t56) | isnan(t53) | isnan(t54) | isnan(t64)
                t91 = t64.like(nan)
                return where(t90, t91, 0.0)

            y11 = patch(y10, t76 & t83, rare11)

            def rare12() -> Lanes:
                t92 = isnan(t58) | isnan(t57) | isnan(t56) | isnan(t53) | isnan(t54) | isnan(t64)
                t93 = t64.like(nan)
                return where(t92, t93, 1.0)

            return where(t78 | t79 | t80 | t81, nan, patch(y11, t77 & t83, rare12))

        y12 = patch(y9, t74 | t75 | t76 | t77 | t78 | t79 | t80 | t81 | t82, rare9)
        t94 = convert(y12, 32)
        return where(t52 | isnan(prior1), nan, t94)

    t95 = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t95, nan, patch(y7, (var1 == 0.0) | (var0 == 0.0) | isnan(y7), rare7))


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
