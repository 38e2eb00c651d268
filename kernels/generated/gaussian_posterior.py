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
    # Worst error at 9,595 points: 1.95 ULP × max(1, κ).
    t = var0 + 0.0
    t2 = var1 + 0.0
    t3 = t == t2
    t4 = x - mean1
    t5 = 0.5 * (t4 * t4)
    t6 = where(t3, -0.5 * ((mean1 - mean0) * muladd(2.0, x, -mean0 - mean1)), t5)
    t7 = t6 / where(t3, t, t2)
    t8 = x - mean0
    t9 = -0.5 * (t8 * t8) / t
    t10 = exp(where(t3, t7, t7 + t9)) * (1.0 - prior1)
    t11 = where(t3, t10, t) / where(t3, prior1, t2)
    t12 = where(t3, 1.0, t10) / where(t3, 1.0 + t11, prior1 * sqrt(t11))
    y = where(t3, t12, 1.0 / (1.0 + t12))

    def rare() -> Lanes:
        w = wide.widen(t)
        w2 = wide.widen(x)
        t13 = w2 - wide.widen(mean1)
        w3 = wide.widen(t2)
        t14 = w2 - wide.widen(mean0)
        t15 = wide.constant(mean0, -0.5) * (w * (t13 * t13) - w3 * (t14 * t14)) / (w * w3)
        t16 = wide.exp(t15)
        w4 = wide.widen(prior1)
        t17 = t16 / ((wide.constant(mean0, 1.0) - w4) / (w4 * wide.sqrt(w / w3)) + t16)
        return wide.narrow(t17)

    y2 = patch(y, abs(t5 / t2 + t9) < 1.4901161193847656e-08 * abs(t9), rare)
    t18 = isnan(y2)

    def rare2() -> Lanes:
        t19 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
        t20 = t19 | isnan(prior1)
        w5 = wide.nudge(t)
        w6 = wide.nudge(x)
        t21 = w6 - wide.nudge(mean1)
        w7 = wide.nudge(t2)
        t22 = w6 - wide.nudge(mean0)
        t23 = wide.constant(mean0, -0.5) * (w5 * (t21 * t21) - w7 * (t22 * t22))
        t24 = wide.exp(t23 / (w5 * w7))
        w8 = wide.nudge(prior1)
        t25 = t24 / ((wide.constant(mean0, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7)) + t24)
        return where(t20, nan, wide.narrow(t25))

    t26 = (t2 == 0.0) & t18 | (t == 0.0) & t18 | (abs(x) == inf) & t18
    y3 = patch(y2, t26, rare2)

    def rare3() -> Lanes:
        t27 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
        t28 = t27 | isnan(prior1)
        t29 = prior1.like(nan)
        return where(t28, t29, 0.0)

    y4 = patch(y3, (prior1 == 0.0) & t18, rare3)

    def rare4() -> Lanes:
        t30 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
        t31 = t30 | isnan(prior1)
        t32 = prior1.like(nan)
        return where(t31, t32, 1.0)

    t33 = (t < 0.0) | (t2 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t33, nan, patch(y4, (-1.0 + prior1 == 0.0) & t18, rare4))


def _gaussian_posterior_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 17,336 points: 3.07 ULP × max(1, κ).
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
        t19 = 0.5 * (t18 * t18)
        t20 = where(t14, -0.5 * ((t15 - t16) * muladd(2.0, t17, -t16 - t15)), t19)
        t21 = t20 / where(t14, t11, t12)
        t22 = t17 - t16
        t23 = -0.5 * (t22 * t22) / t11
        t24 = exp(where(t14, t21, t21 + t23)) * (1.0 - t13)
        t25 = where(t14, t24, t11) / where(t14, t13, t12)
        t26 = where(t14, 1.0, t24) / where(t14, 1.0 + t25, t13 * sqrt(t25))
        y2 = where(t14, t26, 1.0 / (1.0 + t26))

        def rare2() -> Lanes:
            w = wide.widen(t11)
            w2 = wide.widen(t17)
            t27 = w2 - wide.widen(t15)
            w3 = wide.widen(t12)
            t28 = w2 - wide.widen(t16)
            t29 = wide.constant(t16, -0.5) * (w * (t27 * t27) - w3 * (t28 * t28)) / (w * w3)
            t30 = wide.exp(t29)
            w4 = wide.widen(t13)
            t31 = t30 / ((wide.constant(t16, 1.0) - w4) / (w4 * wide.sqrt(w / w3)) + t30)
            return wide.narrow(t31)

        y3 = patch(y2, abs(t19 / t12 + t23) < 1.4901161193847656e-08 * abs(t23), rare2)
        t32 = isnan(y3)

        def rare3() -> Lanes:
            t33 = isnan(t17) | isnan(t16) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t13)
            w5 = wide.nudge(t11)
            w6 = wide.nudge(t17)
            t34 = w6 - wide.nudge(t15)
            w7 = wide.nudge(t12)
            t35 = w6 - wide.nudge(t16)
            t36 = wide.constant(t16, -0.5) * (w5 * (t34 * t34) - w7 * (t35 * t35)) / (w5 * w7)
            t37 = wide.exp(t36)
            w8 = wide.nudge(t13)
            t38 = t37 / ((wide.constant(t16, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7)) + t37)
            return where(t33, nan, wide.narrow(t38))

        t39 = (t12 == 0.0) & t32 | (t11 == 0.0) & t32 | (abs(t17) == inf) & t32
        y4 = patch(y3, t39, rare3)

        def rare4() -> Lanes:
            t40 = isnan(t17) | isnan(t16) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t13)
            t41 = t13.like(nan)
            return where(t40, t41, 0.0)

        y5 = patch(y4, (t13 == 0.0) & t32, rare4)

        def rare5() -> Lanes:
            t42 = isnan(t17) | isnan(t16) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t13)
            t43 = t13.like(nan)
            return where(t42, t43, 1.0)

        t44 = (t11 < 0.0) | (t12 < 0.0) | (t13 < 0.0) | (t13 > 1.0)
        return convert(where(t44, nan, patch(y5, (-1.0 + t13 == 0.0) & t32, rare5)), 32)

    y6 = patch(y, abs(t6) < 0.00048828125 * abs(t5), rare)

    def rare6() -> Lanes:
        t45 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(var1)
        t46 = convert(t, 64) + 0.0
        t47 = convert(var1, 64) + 0.0
        t48 = convert(prior1, 64)
        t49 = t46 == t47
        t50 = convert(mean1, 64)
        t51 = convert(mean0, 64)
        t52 = convert(x, 64)
        t53 = t52 - t50
        t54 = 0.5 * (t53 * t53)
        t55 = where(t49, -0.5 * ((t50 - t51) * muladd(2.0, t52, -t51 - t50)), t54)
        t56 = t55 / where(t49, t46, t47)
        t57 = t52 - t51
        t58 = -0.5 * (t57 * t57) / t46
        t59 = exp(where(t49, t56, t56 + t58)) * (1.0 - t48)
        t60 = where(t49, t59, t46) / where(t49, t48, t47)
        t61 = where(t49, 1.0, t59) / where(t49, 1.0 + t60, t48 * sqrt(t60))
        y7 = where(t49, t61, 1.0 / (1.0 + t61))

        def rare7() -> Lanes:
            w9 = wide.widen(t46)
            w10 = wide.widen(t52)
            t62 = w10 - wide.widen(t50)
            w11 = wide.widen(t47)
            t63 = w10 - wide.widen(t51)
            t64 = wide.constant(t51, -0.5) * (w9 * (t62 * t62) - w11 * (t63 * t63))
            t65 = wide.exp(t64 / (w9 * w11))
            w12 = wide.widen(t48)
            t66 = t65 / ((wide.constant(t51, 1.0) - w12) / (w12 * wide.sqrt(w9 / w11)) + t65)
            return wide.narrow(t66)

        y8 = patch(y7, abs(t54 / t47 + t58) < 1.4901161193847656e-08 * abs(t58), rare7)
        t67 = isnan(y8)

        def rare8() -> Lanes:
            t68 = isnan(t52) | isnan(t51) | isnan(t50) | isnan(t46) | isnan(t47) | isnan(t48)
            w13 = wide.nudge(t46)
            w14 = wide.nudge(t52)
            t69 = w14 - wide.nudge(t50)
            w15 = wide.nudge(t47)
            t70 = w14 - wide.nudge(t51)
            t71 = wide.constant(t51, -0.5) * (w13 * (t69 * t69) - w15 * (t70 * t70))
            t72 = wide.exp(t71 / (w13 * w15))
            w16 = wide.nudge(t48)
            t73 = t72 / ((wide.constant(t51, 1.0) - w16) / (w16 * wide.sqrt(w13 / w15)) + t72)
            return where(t68, nan, wide.narrow(t73))

        t74 = (t47 == 0.0) & t67 | (t46 == 0.0) & t67 | (abs(t52) == inf) & t67
        y9 = patch(y8, t74, rare8)

        def rare9() -> Lanes:
            t75 = isnan(t52) | isnan(t51) | isnan(t50) | isnan(t46) | isnan(t47) | isnan(t48)
            t76 = t48.like(nan)
            return where(t75, t76, 0.0)

        y10 = patch(y9, (t48 == 0.0) & t67, rare9)

        def rare10() -> Lanes:
            t77 = isnan(t52) | isnan(t51) | isnan(t50) | isnan(t46) | isnan(t47) | isnan(t48)
            t78 = t48.like(nan)
            return where(t77, t78, 1.0)

        t79 = (t46 < 0.0) | (t47 < 0.0) | (t48 < 0.0) | (t48 > 1.0)
        t80 = convert(where(t79, nan, patch(y10, (-1.0 + t48 == 0.0) & t67, rare10)), 32)
        return where(t45 | isnan(prior1), nan, t80)

    t81 = (t < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t81, nan, patch(y6, isnan(y6), rare6))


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
