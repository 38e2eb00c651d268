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
    # Worst error at 8,497 points: 1.95 ULP × max(1, κ).
    t = var0 + 0.0
    t2 = var1 + 0.0
    t3 = t == t2
    t4 = x - mean1
    t5 = x - mean0
    t6 = t2 * (t5 * t5)
    t7 = muladd(-t, t4 * t4, t6)
    t8 = where(t3, (mean1 - mean0) * muladd(2.0, x, -mean0 - mean1), t7)
    t9 = exp(-0.5 * t8 / where(t3, t, t * t2)) * (1.0 - prior1)
    t10 = where(t3, t9, t) / where(t3, prior1, t2)
    t11 = where(t3, 1.0, t9) / where(t3, 1.0 + t10, prior1 * sqrt(t10))
    y = where(t3, t11, 1.0 / (1.0 + t11))

    def rare() -> Lanes:
        w = wide.widen(t)
        w2 = wide.widen(x)
        t12 = w2 - wide.widen(mean1)
        w3 = wide.widen(t2)
        t13 = w2 - wide.widen(mean0)
        t14 = wide.constant(mean0, -0.5) * (w * (t12 * t12) - w3 * (t13 * t13))
        t15 = wide.exp(t14 / (w * w3))
        w4 = wide.widen(prior1)
        t16 = (wide.constant(mean0, 1.0) - w4) / (w4 * wide.sqrt(w / w3))
        return wide.narrow(t15 / (t16 + t15))

    y2 = patch(y, abs(t7) < 1.4901161193847656e-08 * abs(t6), rare)

    def rare2() -> Lanes:
        w5 = wide.nudge(t)
        w6 = wide.nudge(x)
        t17 = w6 - wide.nudge(mean1)
        w7 = wide.nudge(t2)
        t18 = w6 - wide.nudge(mean0)
        t19 = wide.constant(mean0, -0.5) * (w5 * (t17 * t17) - w7 * (t18 * t18))
        t20 = wide.exp(t19 / (w5 * w7))
        w8 = wide.nudge(prior1)
        t21 = (wide.constant(mean0, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7))
        return wide.narrow(t20 / (t21 + t20))

    y3 = patch(y2, (abs(x) == inf) & isnan(y2) | (t2 == 0.0) | (t == 0.0), rare2)
    return where((t < 0.0) | (t2 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0), nan, y3)


def _gaussian_posterior_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 15,357 points: 3.07 ULP × max(1, κ).
    t = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    t2 = var0 == var1
    t3 = x - mean1
    t4 = x - mean0
    t5 = var1 * (t4 * t4)
    t6 = muladd(-var0, t3 * t3, t5)
    t7 = where(t2, (mean1 - mean0) * muladd(2.0, x, -mean0 - mean1), t6)
    t8 = exp(-0.5 * t7 / where(t2, var0, var0 * var1)) * (1.0 - prior1)
    t9 = where(t2, t8, var0) / where(t2, prior1, var1)
    t10 = where(t2, 1.0, t8) / where(t2, 1.0 + t9, prior1 * sqrt(t9))
    y = where(t2, t10, 1.0 / (1.0 + t10))

    def rare() -> Lanes:
        t11 = convert(var0, 64) + 0.0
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
        t22 = where(t14, (t15 - t16) * muladd(2.0, t17, -t16 - t15), t21)
        t23 = exp(-0.5 * t22 / where(t14, t11, t11 * t12)) * (1.0 - t13)
        t24 = where(t14, t23, t11) / where(t14, t13, t12)
        t25 = where(t14, 1.0, t23) / where(t14, 1.0 + t24, t13 * sqrt(t24))
        y2 = where(t14, t25, 1.0 / (1.0 + t25))

        def rare2() -> Lanes:
            w = wide.widen(t11)
            w2 = wide.widen(t17)
            t26 = w2 - wide.widen(t15)
            w3 = wide.widen(t12)
            t27 = w2 - wide.widen(t16)
            t28 = wide.constant(t16, -0.5) * (w * (t26 * t26) - w3 * (t27 * t27))
            t29 = wide.exp(t28 / (w * w3))
            w4 = wide.widen(t13)
            t30 = (wide.constant(t16, 1.0) - w4) / (w4 * wide.sqrt(w / w3))
            return wide.narrow(t29 / (t30 + t29))

        y3 = patch(y2, abs(t21) < 1.4901161193847656e-08 * abs(t20), rare2)
        t31 = (abs(t17) == inf) & isnan(y3) | (t12 == 0.0) | (t11 == 0.0)

        def rare3() -> Lanes:
            w5 = wide.nudge(t11)
            w6 = wide.nudge(t17)
            t32 = w6 - wide.nudge(t15)
            w7 = wide.nudge(t12)
            t33 = w6 - wide.nudge(t16)
            t34 = wide.constant(t16, -0.5) * (w5 * (t32 * t32) - w7 * (t33 * t33))
            t35 = wide.exp(t34 / (w5 * w7))
            w8 = wide.nudge(t13)
            t36 = (wide.constant(t16, 1.0) - w8) / (w8 * wide.sqrt(w5 / w7))
            return wide.narrow(t35 / (t36 + t35))

        t37 = where((t11 < 0.0) | (t12 < 0.0) | (t13 < 0.0) | (t13 > 1.0), nan, patch(y3, t31, rare3))
        return convert(t37, 32)

    y4 = patch(y, abs(t6) < 0.00048828125 * abs(t5), rare)

    def rare4() -> Lanes:
        t38 = convert(var0, 64) + 0.0
        t39 = convert(var1, 64) + 0.0
        t40 = convert(prior1, 64)
        t41 = t38 == t39
        t42 = convert(mean1, 64)
        t43 = convert(mean0, 64)
        t44 = convert(x, 64)
        t45 = t44 - t42
        t46 = t44 - t43
        t47 = t39 * (t46 * t46)
        t48 = muladd(-t38, t45 * t45, t47)
        t49 = where(t41, (t42 - t43) * muladd(2.0, t44, -t43 - t42), t48)
        t50 = exp(-0.5 * t49 / where(t41, t38, t38 * t39)) * (1.0 - t40)
        t51 = where(t41, t50, t38) / where(t41, t40, t39)
        t52 = where(t41, 1.0, t50) / where(t41, 1.0 + t51, t40 * sqrt(t51))
        y5 = where(t41, t52, 1.0 / (1.0 + t52))

        def rare5() -> Lanes:
            w9 = wide.widen(t38)
            w10 = wide.widen(t44)
            t53 = w10 - wide.widen(t42)
            w11 = wide.widen(t39)
            t54 = w10 - wide.widen(t43)
            t55 = wide.constant(t43, -0.5) * (w9 * (t53 * t53) - w11 * (t54 * t54))
            t56 = wide.exp(t55 / (w9 * w11))
            w12 = wide.widen(t40)
            t57 = (wide.constant(t43, 1.0) - w12) / (w12 * wide.sqrt(w9 / w11))
            return wide.narrow(t56 / (t57 + t56))

        y6 = patch(y5, abs(t48) < 1.4901161193847656e-08 * abs(t47), rare5)
        t58 = (abs(t44) == inf) & isnan(y6) | (t39 == 0.0) | (t38 == 0.0)

        def rare6() -> Lanes:
            w13 = wide.nudge(t38)
            w14 = wide.nudge(t44)
            t59 = w14 - wide.nudge(t42)
            w15 = wide.nudge(t39)
            t60 = w14 - wide.nudge(t43)
            t61 = wide.constant(t43, -0.5) * (w13 * (t59 * t59) - w15 * (t60 * t60))
            t62 = wide.exp(t61 / (w13 * w15))
            w16 = wide.nudge(t40)
            t63 = (wide.constant(t43, 1.0) - w16) / (w16 * wide.sqrt(w13 / w15))
            return wide.narrow(t62 / (t63 + t62))

        t64 = where((t38 < 0.0) | (t39 < 0.0) | (t40 < 0.0) | (t40 > 1.0), nan, patch(y6, t58, rare6))
        return convert(t64, 32)

    t65 = where(prior1 == 1.0, 1.0, patch(y4, (abs(x) == inf) | (var1 == 0.0), rare4))
    t66 = where(isnan(mean0), mean0, where(isnan(x), x, where(t, nan, t65)))
    t67 = where(isnan(var0), var0, where(isnan(mean1), mean1, t66))
    return where(isnan(var1), var1, t67)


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
