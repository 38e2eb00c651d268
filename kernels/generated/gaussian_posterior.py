"""The probability of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, isnan, muladd, patch, sqrt, where
from ..runtime.primitives import exp

THRESHOLDS = {"gaussian_posterior": {"float64": (), "float32": ()}}


def _gaussian_posterior_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 10,489 points: 1.78 ULP × max(1, κ).
    t = var0 + 0.0
    t2 = var1 + 0.0
    t3 = t == t2
    t4 = x - mean1
    t5 = x - mean0
    t6 = t2 * (t5 * t5)
    t7 = muladd(-t, t4 * t4, t6)
    t8 = -0.5 * where(t3, (mean0 - mean1) * muladd(-2.0, x, mean0 + mean1), t7)
    t9 = exp(t8 / where(t3, t, t * t2)) * (1.0 - prior1)
    t10 = where(t3, t9, t) / where(t3, prior1, t2)
    t11 = where(t3, 1.0, t9) / where(t3, 1.0 + t10, prior1 * sqrt(t10))
    y = 1.0 / (1.0 + t11)

    def rare() -> Lanes:
        w = wide.widen(t)
        w2 = wide.widen(x)
        t12 = w2 - wide.widen(mean1)
        w3 = wide.widen(t2)
        t13 = w2 - wide.widen(mean0)
        t14 = wide.constant(mean0, -0.5) * (w * (t12 * t12) - w3 * (t13 * t13)) / (w * w3)
        t15 = wide.exp(t14)
        w4 = wide.widen(prior1)
        t16 = t15 / ((wide.constant(mean0, 1.0) - w4) / (w4 * wide.sqrt(w / w3)) + t15)
        return wide.narrow(t16)

    y2 = where(t3, t11, patch(y, abs(t7) < 1.4901161193847656e-08 * abs(t6), rare))
    t17 = t2 == 0.0
    t18 = t == 0.0
    t19 = prior1 == 0.0
    t20 = -1.0 + prior1 == 0.0
    t21 = t < 0.0
    t22 = t2 < 0.0
    t23 = prior1 < 0.0
    t24 = prior1 > 1.0
    t25 = abs(x) == inf

    def rare2() -> Lanes:
        t26 = isnan(y2)

        def rare3() -> Lanes:
            t27 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
            t28 = t27 | isnan(prior1)
            w5 = wide.nudge(t)
            w6 = wide.nudge(x)
            t29 = w6 - wide.nudge(mean1)
            w7 = wide.nudge(t2)
            t30 = w6 - wide.nudge(mean0)
            t31 = wide.constant(mean0, -0.5) * (w5 * (t29 * t29) - w7 * (t30 * t30))
            t32 = wide.exp(t31 / (w5 * w7))
            w8 = wide.nudge(prior1)
            t33 = t32 / ((wide.constant(mean0, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7)) + t32)
            return where(t28, nan, wide.narrow(t33))

        y3 = patch(y2, t17 & t26 | t18 & t26 | t25 & t26, rare3)

        def rare4() -> Lanes:
            t34 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
            t35 = t34 | isnan(prior1)
            t36 = prior1.like(nan)
            return where(t35, t36, 0.0)

        y4 = patch(y3, t19 & t26, rare4)

        def rare5() -> Lanes:
            t37 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
            t38 = t37 | isnan(prior1)
            t39 = prior1.like(nan)
            return where(t38, t39, 1.0)

        return where(t21 | t22 | t23 | t24, nan, patch(y4, t20 & t26, rare5))

    return patch(y2, t17 | t18 | t19 | t20 | t21 | t22 | t23 | t24 | t25, rare2)


def _gaussian_posterior_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 14,859 points: 3.07 ULP × max(1, κ).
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
        t14 = convert(mean0, 64)
        t15 = convert(mean1, 64)
        t16 = convert(x, 64)
        t17 = t16 - t15
        t18 = t16 - t14
        t19 = t12 * (t18 * t18)
        t20 = muladd(-t11, t17 * t17, t19)
        t21 = -0.5 * where(t13, (t14 - t15) * muladd(-2.0, t16, t14 + t15), t20)
        t22 = convert(prior1, 64)
        t23 = exp(t21 / where(t13, t11, t11 * t12)) * (1.0 - t22)
        t24 = where(t13, t23, t11) / where(t13, t22, t12)
        t25 = where(t13, 1.0, t23) / where(t13, 1.0 + t24, t22 * sqrt(t24))
        y2 = 1.0 / (1.0 + t25)

        def rare2() -> Lanes:
            w = wide.widen(t11)
            w2 = wide.widen(t16)
            t26 = w2 - wide.widen(t15)
            w3 = wide.widen(t12)
            t27 = w2 - wide.widen(t14)
            t28 = wide.constant(t14, -0.5) * (w * (t26 * t26) - w3 * (t27 * t27)) / (w * w3)
            t29 = wide.exp(t28)
            w4 = wide.widen(t22)
            t30 = t29 / ((wide.constant(t14, 1.0) - w4) / (w4 * wide.sqrt(w / w3)) + t29)
            return wide.narrow(t30)

        y3 = patch(y2, abs(t20) < 1.4901161193847656e-08 * abs(t19), rare2)
        y4 = where(t13, t25, y3)
        t31 = t12 == 0.0
        t32 = t11 == 0.0
        t33 = t22 == 0.0
        t34 = -1.0 + t22 == 0.0
        t35 = t11 < 0.0
        t36 = t12 < 0.0
        t37 = t22 < 0.0
        t38 = t22 > 1.0
        t39 = abs(t16) == inf

        def rare3() -> Lanes:
            t40 = isnan(y4)

            def rare4() -> Lanes:
                t41 = isnan(t16) | isnan(t14) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t22)
                w5 = wide.nudge(t11)
                w6 = wide.nudge(t16)
                t42 = w6 - wide.nudge(t15)
                w7 = wide.nudge(t12)
                t43 = w6 - wide.nudge(t14)
                t44 = wide.constant(t14, -0.5) * (w5 * (t42 * t42) - w7 * (t43 * t43)) / (w5 * w7)
                t45 = wide.exp(t44)
                w8 = wide.nudge(t22)
                t46 = t45 / ((wide.constant(t14, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7)) + t45)
                return where(t41, nan, wide.narrow(t46))

            y5 = patch(y4, t31 & t40 | t32 & t40 | t39 & t40, rare4)

            def rare5() -> Lanes:
                t47 = isnan(t16) | isnan(t14) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t22)
                t48 = t22.like(nan)
                return where(t47, t48, 0.0)

            y6 = patch(y5, t33 & t40, rare5)

            def rare6() -> Lanes:
                t49 = isnan(t16) | isnan(t14) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t22)
                t50 = t22.like(nan)
                return where(t49, t50, 1.0)

            return where(t35 | t36 | t37 | t38, nan, patch(y6, t34 & t40, rare6))

        y7 = patch(y4, t31 | t32 | t33 | t34 | t35 | t36 | t37 | t38 | t39, rare3)
        return convert(y7, 32)

    y8 = patch(y, abs(t6) < 0.00048828125 * abs(t5), rare)

    def rare7() -> Lanes:
        t51 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(var1)
        t52 = convert(t, 64) + 0.0
        t53 = convert(var1, 64) + 0.0
        t54 = t52 == t53
        t55 = convert(mean0, 64)
        t56 = convert(mean1, 64)
        t57 = convert(x, 64)
        t58 = t57 - t56
        t59 = t57 - t55
        t60 = t53 * (t59 * t59)
        t61 = muladd(-t52, t58 * t58, t60)
        t62 = -0.5 * where(t54, (t55 - t56) * muladd(-2.0, t57, t55 + t56), t61)
        t63 = convert(prior1, 64)
        t64 = exp(t62 / where(t54, t52, t52 * t53)) * (1.0 - t63)
        t65 = where(t54, t64, t52) / where(t54, t63, t53)
        t66 = where(t54, 1.0, t64) / where(t54, 1.0 + t65, t63 * sqrt(t65))
        y9 = 1.0 / (1.0 + t66)

        def rare8() -> Lanes:
            w9 = wide.widen(t52)
            w10 = wide.widen(t57)
            t67 = w10 - wide.widen(t56)
            w11 = wide.widen(t53)
            t68 = w10 - wide.widen(t55)
            t69 = wide.constant(t55, -0.5) * (w9 * (t67 * t67) - w11 * (t68 * t68))
            t70 = wide.exp(t69 / (w9 * w11))
            w12 = wide.widen(t63)
            t71 = t70 / ((wide.constant(t55, 1.0) - w12) / (w12 * wide.sqrt(w9 / w11)) + t70)
            return wide.narrow(t71)

        y10 = patch(y9, abs(t61) < 1.4901161193847656e-08 * abs(t60), rare8)
        y11 = where(t54, t66, y10)
        t72 = t53 == 0.0
        t73 = t52 == 0.0
        t74 = t63 == 0.0
        t75 = -1.0 + t63 == 0.0
        t76 = t52 < 0.0
        t77 = t53 < 0.0
        t78 = t63 < 0.0
        t79 = t63 > 1.0
        t80 = abs(t57) == inf

        def rare9() -> Lanes:
            t81 = isnan(y11)

            def rare10() -> Lanes:
                t82 = isnan(t57) | isnan(t55) | isnan(t56) | isnan(t52) | isnan(t53) | isnan(t63)
                w13 = wide.nudge(t52)
                w14 = wide.nudge(t57)
                t83 = w14 - wide.nudge(t56)
                w15 = wide.nudge(t53)
                t84 = w14 - wide.nudge(t55)
                t85 = wide.constant(t55, -0.5) * (w13 * (t83 * t83) - w15 * (t84 * t84))
                t86 = wide.exp(t85 / (w13 * w15))
                w16 = wide.nudge(t63)
                t87 = t86 / ((wide.constant(t55, 1.0) - w16) / (w16 * wide.sqrt(w13 / w15)) + t86)
                return where(t82, nan, wide.narrow(t87))

            y12 = patch(y11, t72 & t81 | t73 & t81 | t80 & t81, rare10)

            def rare11() -> Lanes:
                t88 = isnan(t57) | isnan(t55) | isnan(t56) | isnan(t52) | isnan(t53) | isnan(t63)
                t89 = t63.like(nan)
                return where(t88, t89, 0.0)

            y13 = patch(y12, t74 & t81, rare11)

            def rare12() -> Lanes:
                t90 = isnan(t57) | isnan(t55) | isnan(t56) | isnan(t52) | isnan(t53) | isnan(t63)
                t91 = t63.like(nan)
                return where(t90, t91, 1.0)

            return where(t76 | t77 | t78 | t79, nan, patch(y13, t75 & t81, rare12))

        y14 = patch(y11, t72 | t73 | t74 | t75 | t76 | t77 | t78 | t79 | t80, rare9)
        t92 = convert(y14, 32)
        return where(t51 | isnan(prior1), nan, t92)

    t93 = (t < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t93, nan, patch(y8, isnan(y8), rare7))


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
