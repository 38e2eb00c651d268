"""The log odds of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, isnan, muladd, patch, where
from ..runtime.primitives import log

THRESHOLDS = {"gaussian_log_odds": {"float64": (), "float32": ()}}


def _gaussian_log_odds_float64(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 7,844 points: 1.52 ULP × max(1, κ).
    t = var0 + 0.0
    t2 = var1 + 0.0
    t3 = t == t2
    t4 = 1.0 - prior1
    t5 = where(t3, prior1, t * (prior1 * prior1))
    t6 = t5 / where(t3, -1.0 + prior1, t2 * (t4 * t4))
    t7 = log(where(t3, -t6, t6))
    t8 = t * t2
    t9 = x - mean1
    t10 = x - mean0
    t11 = muladd(t, t7, 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1)))
    t12 = where(t3, t11, 0.5 * muladd(t8, t7, muladd(-t, t9 * t9, t2 * (t10 * t10))))
    y = t12 / where(t3, abs(t), t8)

    def rare() -> Lanes:
        t13 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(t) | isnan(t2)
        w = wide.nudge(x)
        t14 = w - wide.nudge(mean0)
        w2 = wide.nudge(t)
        t15 = w - wide.nudge(mean1)
        w3 = wide.nudge(t2)
        t16 = wide.constant(mean0, -0.5) * (t15 * t15) / w3
        w4 = wide.nudge(prior1)
        t17 = wide.constant(mean0, 0.5) * (t14 * t14) / w2 + t16
        t18 = t17 + wide.log(w4 / (wide.constant(mean0, 1.0) - w4))
        t19 = wide.narrow(t18 + wide.constant(mean0, 0.5) * wide.log(w2 / w3))
        return where(t13 | isnan(prior1), nan, t19)

    t20 = (t < 0.0) | (t2 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t20, nan, patch(y, isnan(y), rare))


def _gaussian_log_odds_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 7,825 points: 1.73 ULP × max(1, κ).
    t = var0 == var1
    t2 = 1.0 - prior1
    t3 = where(t, prior1, var0 * (prior1 * prior1))
    t4 = t3 / where(t, -1.0 + prior1, var1 * (t2 * t2))
    t5 = log(where(t, -t4, t4))
    t6 = var0 * var1
    t7 = x - mean1
    t8 = x - mean0
    t9 = muladd(var0, t5, 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1)))
    t10 = where(t, t9, 0.5 * muladd(t6, t5, muladd(-var0, t7 * t7, var1 * (t8 * t8))))
    y = t10 / where(t, abs(var0), t6)

    def rare() -> Lanes:
        t11 = isnan(x) | isnan(mean0) | isnan(mean1) | isnan(var0) | isnan(var1)
        t12 = convert(var0, 64) + 0.0
        t13 = convert(var1, 64) + 0.0
        t14 = convert(prior1, 64)
        t15 = t12 == t13
        t16 = 1.0 - t14
        t17 = where(t15, -1.0 + t14, t13 * (t16 * t16))
        t18 = where(t15, t14, t12 * (t14 * t14)) / t17
        t19 = log(where(t15, -t18, t18))
        t20 = convert(mean0, 64)
        t21 = convert(mean1, 64)
        t22 = convert(x, 64)
        t23 = t12 * t13
        t24 = t22 - t21
        t25 = t22 - t20
        t26 = muladd(t12, t19, 0.5 * ((t20 - t21) * muladd(-2.0, t22, t20 + t21)))
        t27 = 0.5 * muladd(t23, t19, muladd(-t12, t24 * t24, t13 * (t25 * t25)))
        y2 = where(t15, t26, t27) / where(t15, abs(t12), t23)

        def rare2() -> Lanes:
            w = wide.nudge(t22)
            t28 = w - wide.nudge(t20)
            w2 = wide.nudge(t12)
            t29 = w - wide.nudge(t21)
            w3 = wide.nudge(t13)
            t30 = wide.constant(t20, -0.5) * (t29 * t29) / w3
            w4 = wide.nudge(t14)
            t31 = wide.constant(t20, 0.5) * (t28 * t28) / w2 + t30
            t32 = t31 + wide.log(w4 / (wide.constant(t20, 1.0) - w4))
            t33 = isnan(t22) | isnan(t20) | isnan(t21) | isnan(t12) | isnan(t13) | isnan(t14)
            t34 = wide.narrow(t32 + wide.constant(t20, 0.5) * wide.log(w2 / w3))
            return where(t33, nan, t34)

        t35 = (t12 < 0.0) | (t13 < 0.0) | (t14 < 0.0) | (t14 > 1.0)
        t36 = convert(where(t35, nan, patch(y2, isnan(y2), rare2)), 32)
        return where(t11 | isnan(prior1), nan, t36)

    t37 = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    return where(t37, nan, patch(y, isnan(y), rare))


_gaussian_log_odds = Elementwise(
    "gaussian_log_odds",
    ("x", "mean0", "mean1", "var0", "var1", "prior1"),
    float64=_gaussian_log_odds_float64,
    float32=_gaussian_log_odds_float32,
)


@_gaussian_log_odds.exposed
def gaussian_log_odds(
    x: ArrayLike,
    mean0: ArrayLike,
    mean1: ArrayLike,
    var0: ArrayLike,
    var1: ArrayLike,
    prior1: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The log odds of class 1 given x, for two Gaussian classes.

    Computes ``log(prior1/(1 - prior1)) + log(var0/var1)/2 - (-mean1 + x)**2/(2*var1) + (-mean0
    + x)**2/(2*var0)`` for ``var0 > 0 and var1 > 0 and prior1 > 0 and prior1 < 1``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds.call(x, mean0, mean1, var0, var1, prior1, out)
