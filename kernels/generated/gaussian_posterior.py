"""The probability of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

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
    # Worst error at 9,111 points: 1.95 ULP × max(1, κ).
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

    def rare2() -> Lanes:
        t17 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
        w5 = wide.nudge(t)
        w6 = wide.nudge(x)
        t18 = w6 - wide.nudge(mean1)
        w7 = wide.nudge(t2)
        t19 = w6 - wide.nudge(mean0)
        t20 = wide.constant(mean0, -0.5) * (w5 * (t18 * t18) - w7 * (t19 * t19))
        t21 = wide.exp(t20 / (w5 * w7))
        w8 = wide.nudge(prior1)
        t22 = t21 / ((wide.constant(mean0, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7)) + t21)
        return where(t17 | isnan(prior1), nan, wide.narrow(t22))

    t23 = (t < 0.0) | (t2 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t23, nan, patch(y2, isnan(y2), rare2))


def _gaussian_posterior_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 16,469 points: 3.07 ULP × max(1, κ).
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

        def rare3() -> Lanes:
            w5 = wide.nudge(t11)
            w6 = wide.nudge(t17)
            t31 = w6 - wide.nudge(t15)
            w7 = wide.nudge(t12)
            t32 = w6 - wide.nudge(t16)
            t33 = wide.constant(t16, -0.5) * (w5 * (t31 * t31) - w7 * (t32 * t32)) / (w5 * w7)
            t34 = wide.exp(t33)
            w8 = wide.nudge(t13)
            t35 = t34 / ((wide.constant(t16, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7)) + t34)
            t36 = isnan(t17) | isnan(t16) | isnan(t15) | isnan(t11) | isnan(t12) | isnan(t13)
            return where(t36, nan, wide.narrow(t35))

        t37 = (t11 < 0.0) | (t12 < 0.0) | (t13 < 0.0) | (t13 > 1.0)
        return convert(where(t37, nan, patch(y3, isnan(y3), rare3)), 32)

    y4 = patch(y, abs(t6) < 0.00048828125 * abs(t5), rare)

    def rare4() -> Lanes:
        t38 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(var1)
        t39 = convert(t, 64) + 0.0
        t40 = convert(var1, 64) + 0.0
        t41 = convert(prior1, 64)
        t42 = t39 == t40
        t43 = convert(mean1, 64)
        t44 = convert(mean0, 64)
        t45 = convert(x, 64)
        t46 = t45 - t43
        t47 = t45 - t44
        t48 = t40 * (t47 * t47)
        t49 = muladd(-t39, t46 * t46, t48)
        t50 = -0.5 * where(t42, (t43 - t44) * muladd(2.0, t45, -t44 - t43), t49)
        t51 = exp(t50 / where(t42, t39, t39 * t40)) * (1.0 - t41)
        t52 = where(t42, t51, t39) / where(t42, t41, t40)
        t53 = where(t42, 1.0, t51) / where(t42, 1.0 + t52, t41 * sqrt(t52))
        y5 = where(t42, t53, 1.0 / (1.0 + t53))

        def rare5() -> Lanes:
            w9 = wide.widen(t39)
            w10 = wide.widen(t45)
            t54 = w10 - wide.widen(t43)
            w11 = wide.widen(t40)
            t55 = w10 - wide.widen(t44)
            t56 = wide.constant(t44, -0.5) * (w9 * (t54 * t54) - w11 * (t55 * t55))
            t57 = wide.exp(t56 / (w9 * w11))
            w12 = wide.widen(t41)
            t58 = t57 / ((wide.constant(t44, 1.0) - w12) / (w12 * wide.sqrt(w9 / w11)) + t57)
            return wide.narrow(t58)

        y6 = patch(y5, abs(t49) < 1.4901161193847656e-08 * abs(t48), rare5)

        def rare6() -> Lanes:
            w13 = wide.nudge(t39)
            w14 = wide.nudge(t45)
            t59 = w14 - wide.nudge(t43)
            w15 = wide.nudge(t40)
            t60 = w14 - wide.nudge(t44)
            t61 = wide.constant(t44, -0.5) * (w13 * (t59 * t59) - w15 * (t60 * t60))
            t62 = wide.exp(t61 / (w13 * w15))
            w16 = wide.nudge(t41)
            t63 = t62 / ((wide.constant(t44, 1.0) - w16) / (w16 * wide.sqrt(w13 / w15)) + t62)
            t64 = isnan(t45) | isnan(t44) | isnan(t43) | isnan(t39) | isnan(t40) | isnan(t41)
            return where(t64, nan, wide.narrow(t63))

        t65 = (t39 < 0.0) | (t40 < 0.0) | (t41 < 0.0) | (t41 > 1.0)
        t66 = convert(where(t65, nan, patch(y6, isnan(y6), rare6)), 32)
        return where(t38 | isnan(prior1), nan, t66)

    t67 = (t < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t67, nan, patch(y4, isnan(y4), rare4))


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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_posterior.call(x, mean0, mean1, var0, var1, prior1, out)
