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
    # Worst error at 10,047 points: 1.95 ULP × max(1, κ).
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
        w2 = wide.widen(x)
        t12 = w2 - wide.widen(mean1)
        w3 = wide.widen(t2)
        t13 = w2 - wide.widen(mean0)
        t14 = wide.constant(mean0, -0.5) * (w * (t12 * t12) - w3 * (t13 * t13)) / (w * w3)
        t15 = wide.exp(t14)
        w4 = wide.widen(prior1)
        t16 = t15 / ((wide.constant(mean0, 1.0) - w4) / (w4 * wide.sqrt(w / w3)) + t15)
        return wide.narrow(t16)

    y2 = patch(y, abs(t7) < 1.4901161193847656e-08 * abs(t6), rare)
    t17 = isnan(y2)

    def rare2() -> Lanes:
        t18 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
        t19 = t18 | isnan(prior1)
        w5 = wide.nudge(t)
        w6 = wide.nudge(x)
        t20 = w6 - wide.nudge(mean1)
        w7 = wide.nudge(t2)
        t21 = w6 - wide.nudge(mean0)
        t22 = wide.constant(mean0, -0.5) * (w5 * (t20 * t20) - w7 * (t21 * t21))
        t23 = wide.exp(t22 / (w5 * w7))
        w8 = wide.nudge(prior1)
        t24 = t23 / ((wide.constant(mean0, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7)) + t23)
        return where(t19, nan, wide.narrow(t24))

    t25 = (t2 == 0.0) & t17 | (t == 0.0) & t17 | (abs(x) == inf) & t17
    y3 = patch(y2, t25, rare2)

    def rare3() -> Lanes:
        t26 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
        t27 = t26 | isnan(prior1)
        t28 = prior1.like(nan)
        return where(t27, t28, 0.0)

    y4 = patch(y3, (prior1 == 0.0) & t17, rare3)

    def rare4() -> Lanes:
        t29 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
        t30 = t29 | isnan(prior1)
        t31 = prior1.like(nan)
        return where(t30, t31, 1.0)

    t32 = (t < 0.0) | (t2 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t32, nan, patch(y4, (-1.0 + prior1 == 0.0) & t17, rare4))


def _gaussian_posterior_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 18,189 points: 3.07 ULP × max(1, κ).
    t = var0 + 0.0
    t2 = t == var1
    t3 = x - mean1
    t4 = x - mean0
    t5 = var1 * (t4 * t4)
    t6 = muladd(-t, t3 * t3, t5)
    t7 = -0.5 * where(t2, (mean1 - mean0) * muladd(2.0, x, -mean0 - mean1), t6)
    t8 = exp(t7 / where(t2, t, t * var1)) * (1.0 - prior1)
    t9 = where(t2, t8, t) / where(t2, prior1, var1)
    t10 = where(t2, 1.0, t8) / where(t2, 1.0 + t9, prior1 * sqrt(t9))
    y = where(t2, t10, 1.0 / (1.0 + t10))

    def rare() -> Lanes:
        t11 = convert(t, 64) + 0.0
        t12 = convert(var1, 64) + 0.0
        t13 = convert(prior1, 64)
        t14 = t11 == t12
        t15 = convert(mean1, 64)
        t16 = convert(mean0, 64)
        t17 = convert(x, 64)
        t18 = t17 - t15
        t19 = t17 - t16
        t20 = t12 * (t19 * t19)
        t21 = muladd(-t11, t18 * t18, t20)
        t22 = -0.5 * where(t14, (t15 - t16) * muladd(2.0, t17, -t16 - t15), t21)
        t23 = exp(t22 / where(t14, t11, t11 * t12)) * (1.0 - t13)
        t24 = where(t14, t23, t11) / where(t14, t13, t12)
        t25 = where(t14, 1.0, t23) / where(t14, 1.0 + t24, t13 * sqrt(t24))
        y2 = where(t14, t25, 1.0 / (1.0 + t25))

        def rare2() -> Lanes:
            w = wide.widen(t11)
            w2 = wide.widen(t17)
            t26 = w2 - wide.widen(t15)
            w3 = wide.widen(t12)
            t27 = w2 - wide.widen(t16)
            t28 = wide.constant(t16, -0.5) * (w * (t26 * t26) - w3 * (t27 * t27)) / (w * w3)
            t29 = wide.exp(t28)
            w4 = wide.widen(t13)
            t30 = t29 / ((wide.constant(t16, 1.0) - w4) / (w4 * wide.sqrt(w / w3)) + t29)
            return wide.narrow(t30)

        y3 = patch(y2, abs(t21) < 1.4901161193847656e-08 * abs(t20), rare2)
        t31 = isnan(y3)

        def rare3() -> Lanes:
            t32 = isnan(t17) | isnan(t16) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t13)
            w5 = wide.nudge(t11)
            w6 = wide.nudge(t17)
            t33 = w6 - wide.nudge(t15)
            w7 = wide.nudge(t12)
            t34 = w6 - wide.nudge(t16)
            t35 = wide.constant(t16, -0.5) * (w5 * (t33 * t33) - w7 * (t34 * t34)) / (w5 * w7)
            t36 = wide.exp(t35)
            w8 = wide.nudge(t13)
            t37 = t36 / ((wide.constant(t16, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7)) + t36)
            return where(t32, nan, wide.narrow(t37))

        t38 = (t12 == 0.0) & t31 | (t11 == 0.0) & t31 | (abs(t17) == inf) & t31
        y4 = patch(y3, t38, rare3)

        def rare4() -> Lanes:
            t39 = isnan(t17) | isnan(t16) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t13)
            t40 = t13.like(nan)
            return where(t39, t40, 0.0)

        y5 = patch(y4, (t13 == 0.0) & t31, rare4)

        def rare5() -> Lanes:
            t41 = isnan(t17) | isnan(t16) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t13)
            t42 = t13.like(nan)
            return where(t41, t42, 1.0)

        t43 = (t11 < 0.0) | (t12 < 0.0) | (t13 < 0.0) | (t13 > 1.0)
        return convert(where(t43, nan, patch(y5, (-1.0 + t13 == 0.0) & t31, rare5)), 32)

    y6 = patch(y, abs(t6) < 0.00048828125 * abs(t5), rare)

    def rare6() -> Lanes:
        t44 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(var1)
        t45 = convert(t, 64) + 0.0
        t46 = convert(var1, 64) + 0.0
        t47 = convert(prior1, 64)
        t48 = t45 == t46
        t49 = convert(mean1, 64)
        t50 = convert(mean0, 64)
        t51 = convert(x, 64)
        t52 = t51 - t49
        t53 = t51 - t50
        t54 = t46 * (t53 * t53)
        t55 = muladd(-t45, t52 * t52, t54)
        t56 = -0.5 * where(t48, (t49 - t50) * muladd(2.0, t51, -t50 - t49), t55)
        t57 = exp(t56 / where(t48, t45, t45 * t46)) * (1.0 - t47)
        t58 = where(t48, t57, t45) / where(t48, t47, t46)
        t59 = where(t48, 1.0, t57) / where(t48, 1.0 + t58, t47 * sqrt(t58))
        y7 = where(t48, t59, 1.0 / (1.0 + t59))

        def rare7() -> Lanes:
            w9 = wide.widen(t45)
            w10 = wide.widen(t51)
            t60 = w10 - wide.widen(t49)
            w11 = wide.widen(t46)
            t61 = w10 - wide.widen(t50)
            t62 = wide.constant(t50, -0.5) * (w9 * (t60 * t60) - w11 * (t61 * t61))
            t63 = wide.exp(t62 / (w9 * w11))
            w12 = wide.widen(t47)
            t64 = t63 / ((wide.constant(t50, 1.0) - w12) / (w12 * wide.sqrt(w9 / w11)) + t63)
            return wide.narrow(t64)

        y8 = patch(y7, abs(t55) < 1.4901161193847656e-08 * abs(t54), rare7)
        t65 = isnan(y8)

        def rare8() -> Lanes:
            t66 = isnan(t51) | isnan(t50) | isnan(t49) | isnan(t45) | isnan(t46) | isnan(t47)
            w13 = wide.nudge(t45)
            w14 = wide.nudge(t51)
            t67 = w14 - wide.nudge(t49)
            w15 = wide.nudge(t46)
            t68 = w14 - wide.nudge(t50)
            t69 = wide.constant(t50, -0.5) * (w13 * (t67 * t67) - w15 * (t68 * t68))
            t70 = wide.exp(t69 / (w13 * w15))
            w16 = wide.nudge(t47)
            t71 = t70 / ((wide.constant(t50, 1.0) - w16) / (w16 * wide.sqrt(w13 / w15)) + t70)
            return where(t66, nan, wide.narrow(t71))

        t72 = (t46 == 0.0) & t65 | (t45 == 0.0) & t65 | (abs(t51) == inf) & t65
        y9 = patch(y8, t72, rare8)

        def rare9() -> Lanes:
            t73 = isnan(t51) | isnan(t50) | isnan(t49) | isnan(t45) | isnan(t46) | isnan(t47)
            t74 = t47.like(nan)
            return where(t73, t74, 0.0)

        y10 = patch(y9, (t47 == 0.0) & t65, rare9)

        def rare10() -> Lanes:
            t75 = isnan(t51) | isnan(t50) | isnan(t49) | isnan(t45) | isnan(t46) | isnan(t47)
            t76 = t47.like(nan)
            return where(t75, t76, 1.0)

        t77 = (t45 < 0.0) | (t46 < 0.0) | (t47 < 0.0) | (t47 > 1.0)
        t78 = convert(where(t77, nan, patch(y10, (-1.0 + t47 == 0.0) & t65, rare10)), 32)
        return where(t44 | isnan(prior1), nan, t78)

    t79 = (t < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t79, nan, patch(y6, isnan(y6), rare6))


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
