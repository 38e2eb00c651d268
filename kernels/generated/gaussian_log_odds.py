"""The log odds of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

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
    # Worst error at 7,392 points: 1.52 ULP × max(1, κ).
    t = var1 + 0.0
    t2 = (var0 < 0.0) | (t < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    t3 = var0 == t
    t4 = 1.0 - prior1
    t5 = where(t3, prior1, var0 * (prior1 * prior1)) / where(t3, -1.0 + prior1, t * (t4 * t4))
    t6 = log(where(t3, -t5, t5))
    t7 = muladd(var0, t6, 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1)))
    t8 = var0 * t
    t9 = x - mean1
    t10 = x - mean0
    t11 = 0.5 * muladd(t8, t6, muladd(-var0, t9 * t9, t * (t10 * t10)))
    y = where(t3, t7, t11) / where(t3, abs(var0), t8)

    def rare() -> Lanes:
        w = wide.nudge(x)
        t12 = w - wide.nudge(mean0)
        w2 = wide.nudge(var0)
        t13 = w - wide.nudge(mean1)
        w3 = wide.nudge(t)
        t14 = wide.constant(mean0, 0.5) * (t12 * t12) / w2 + wide.constant(mean0, -0.5) * (t13 * t13) / w3
        w4 = wide.nudge(prior1)
        t15 = t14 + wide.log(w4 / (wide.constant(mean0, 1.0) - w4)) + wide.constant(mean0, 0.5) * wide.log(w2 / w3)
        return wide.narrow(t15)

    return where(t2, nan, patch(y, (abs(x) == inf) & isnan(y) | (t == 0.0), rare))


def _gaussian_log_odds_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 7,373 points: 1.73 ULP × max(1, κ).
    t = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    t2 = var0 == var1
    t3 = -1.0 + prior1
    t4 = 1.0 - prior1
    t5 = where(t2, prior1, var0 * (prior1 * prior1)) / where(t2, t3, var1 * (t4 * t4))
    t6 = log(where(t2, -t5, t5))
    t7 = 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1))
    t8 = var0 * var1
    t9 = x - mean1
    t10 = x - mean0
    t11 = muladd(t8, t6, muladd(-var0, t9 * t9, var1 * (t10 * t10)))
    size = abs(var0)
    y = where(t2, muladd(var0, t6, t7), 0.5 * t11) / where(t2, size, t8)

    def rare() -> Lanes:
        return muladd(var0, log(abs(prior1 / t3)), t7) / size

    y2 = patch(y, prior1 == 1.0, rare)

    def rare2() -> Lanes:
        t12 = convert(var0, 64)
        t13 = convert(var1, 64) + 0.0
        t14 = convert(prior1, 64)
        t15 = t12 == t13
        t16 = 1.0 - t14
        t17 = where(t15, t14, t12 * (t14 * t14)) / where(t15, -1.0 + t14, t13 * (t16 * t16))
        t18 = log(where(t15, -t17, t17))
        t19 = convert(mean0, 64)
        t20 = convert(mean1, 64)
        t21 = convert(x, 64)
        t22 = muladd(t12, t18, 0.5 * ((t19 - t20) * muladd(-2.0, t21, t19 + t20)))
        t23 = t12 * t13
        t24 = t21 - t20
        t25 = t21 - t19
        t26 = muladd(t23, t18, muladd(-t12, t24 * t24, t13 * (t25 * t25)))
        y3 = where(t15, t22, 0.5 * t26) / where(t15, abs(t12), t23)

        def rare3() -> Lanes:
            w = wide.nudge(t21)
            t27 = w - wide.nudge(t19)
            w2 = wide.nudge(t12)
            t28 = w - wide.nudge(t20)
            w3 = wide.nudge(t13)
            t29 = wide.constant(t19, 0.5) * (t27 * t27) / w2 + wide.constant(t19, -0.5) * (t28 * t28) / w3
            w4 = wide.nudge(t14)
            t30 = t29 + wide.log(w4 / (wide.constant(t19, 1.0) - w4)) + wide.constant(t19, 0.5) * wide.log(w2 / w3)
            return wide.narrow(t30)

        y4 = patch(y3, (abs(t21) == inf) & isnan(y3) | (t13 == 0.0), rare3)
        t31 = where((t12 < 0.0) | (t13 < 0.0) | (t14 < 0.0) | (t14 > 1.0), nan, y4)
        return convert(t31, 32)

    t32 = where(t, nan, patch(y2, (abs(x) == inf) | (var1 == 0.0), rare2))
    return where(isnan(var1), var1, t32)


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
