"""The log odds of class 1 given x, for two Gaussian classes.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, where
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
    # Worst error at 9,402 points: 1.52 ULP × max(1, κ).
    t = var0 == var1
    t2 = -1.0 + prior1
    t3 = 1.0 - prior1
    t4 = where(t, prior1, var0 * (prior1 * prior1)) / where(t, t2, var1 * (t3 * t3))
    t5 = log(where(t, -t4, t4))
    t6 = var0 * var1
    t7 = x - mean1
    t8 = x - mean0
    t9 = muladd(var0, t5, 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1)))
    t10 = where(t, t9, 0.5 * muladd(t6, t5, muladd(-var0, t7 * t7, var1 * (t8 * t8))))
    y = t10 / where(t, abs(var0), t6)
    t11 = var1 == 0.0
    t12 = var0 == 0.0
    t13 = t2 == 0.0
    t14 = var0 < 0.0
    t15 = var1 < 0.0
    t16 = prior1 < 0.0
    t17 = prior1 > 1.0
    t18 = isnan(mean0)
    t19 = isnan(mean1)
    t20 = isnan(var0)
    t21 = isnan(var1)
    t22 = isnan(prior1)
    t23 = abs(x) == inf
    t24 = isnan(x)
    t25 = t11 | t12 | t13 | t14 | t15 | t16 | t17 | t18 | t19 | t20 | t21 | t22 | t23

    def rare() -> Lanes:
        t26 = mean1 - x
        t27 = -1.0 + var0 / var1
        t28 = mean0 - x
        y2 = where(t11 & (t26 != 0.0), -inf, y)

        def rare2() -> Lanes:
            return where(t24 | t18 | t19 | t20 | t21 | t22, prior1.like(nan), inf)

        y3 = patch(y2, t12 & (t28 != 0.0) | t13 & isnan(y) | t23 & (t27 < 0.0), rare2)
        t29 = where(t23 & (t27 > 0.0) | t12 & (t28 == 0.0), -inf, y3)
        t30 = where(t14 | t15 | t16 | t17, nan, where(t11 & (t26 == 0.0), inf, t29))
        t31 = where(t20, var0, where(t19, mean1, where(t18, mean0, where(t24, x, t30))))
        return where(t22, prior1, where(t21, var1, t31))

    return patch(y, t25 | t24, rare)


def _gaussian_log_odds_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 9,387 points: 1.73 ULP × max(1, κ).
    t = var0 == var1
    t2 = -1.0 + prior1
    t3 = 1.0 - prior1
    t4 = where(t, prior1, var0 * (prior1 * prior1)) / where(t, t2, var1 * (t3 * t3))
    t5 = log(where(t, -t4, t4))
    t6 = var0 * var1
    t7 = x - mean1
    t8 = x - mean0
    t9 = muladd(var0, t5, 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1)))
    t10 = where(t, t9, 0.5 * muladd(t6, t5, muladd(-var0, t7 * t7, var1 * (t8 * t8))))
    y = t10 / where(t, abs(var0), t6)
    t11 = var1 == 0.0
    t12 = var0 == 0.0
    t13 = t2 == 0.0
    t14 = var0 < 0.0
    t15 = var1 < 0.0
    t16 = prior1 < 0.0
    t17 = prior1 > 1.0
    t18 = isnan(mean0)
    t19 = isnan(mean1)
    t20 = isnan(var0)
    t21 = isnan(var1)
    t22 = isnan(prior1)
    t23 = abs(x) == inf
    t24 = isnan(x)
    t25 = t11 | t12 | t13 | t14 | t15 | t16 | t17 | t18 | t19 | t20 | t21 | t22 | t23

    def rare() -> Lanes:
        t26 = mean1 - x
        t27 = -1.0 + var0 / var1
        t28 = mean0 - x
        y2 = where(t11 & (t26 != 0.0), -inf, y)

        def rare2() -> Lanes:
            return where(t24 | t18 | t19 | t20 | t21 | t22, prior1.like(nan), inf)

        y3 = patch(y2, t12 & (t28 != 0.0) | t13 & isnan(y) | t23 & (t27 < 0.0), rare2)
        t29 = where(t23 & (t27 > 0.0) | t12 & (t28 == 0.0), -inf, y3)
        t30 = where(t14 | t15 | t16 | t17, nan, where(t11 & (t26 == 0.0), inf, t29))
        t31 = where(t20, var0, where(t19, mean1, where(t18, mean0, where(t24, x, t30))))
        return where(t22, prior1, where(t21, var1, t31))

    return patch(y, t25 | t24, rare)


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

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gaussian_log_odds.call(x, mean0, mean1, var0, var1, prior1, out)
