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
    # Worst error at 10,764 points: 1.91 ULP × max(1, κ).
    t = isnan(prior1)
    t2 = isnan(var1)
    t3 = isnan(var0)
    t4 = isnan(mean1)
    t5 = isnan(mean0)
    t6 = isnan(x)
    t7 = var1 == 0.0
    t8 = mean1 - x
    t9 = abs(x) == inf
    t10 = -1.0 + var0 / var1
    t11 = var0 == 0.0
    t12 = mean0 - x
    t13 = var0 == var1
    t14 = -1.0 + prior1
    t15 = 1.0 - prior1
    t16 = where(t13, prior1, var0 * (prior1 * prior1))
    t17 = t16 / where(t13, t14, var1 * (t15 * t15))
    t18 = log(where(t13, -t17, t17))
    t19 = var0 * var1
    t20 = x - mean1
    t21 = x - mean0
    t22 = muladd(var0, t18, 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1)))
    t23 = 0.5 * muladd(t19, t18, muladd(-var0, t20 * t20, var1 * (t21 * t21)))
    t24 = where(t13, t22, t23) / where(t13, abs(var0), t19)
    y = where(t7 & (t8 != 0.0), -inf, t24)

    def rare() -> Lanes:
        return where(t6 | t5 | t4 | t3 | t2 | t, prior1.like(nan), inf)

    t25 = t11 & (t12 != 0.0) | (t14 == 0.0) & isnan(t24) | t9 & (t10 < 0.0)
    t26 = where(t9 & (t10 > 0.0) | t11 & (t12 == 0.0), -inf, patch(y, t25, rare))
    t27 = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    t28 = where(t6, x, where(t27, nan, where(t7 & (t8 == 0.0), inf, t26)))
    t29 = where(t2, var1, where(t3, var0, where(t4, mean1, where(t5, mean0, t28))))
    return where(t, prior1, t29)


def _gaussian_log_odds_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 10,739 points: 1.73 ULP × max(1, κ).
    t = isnan(prior1)
    t2 = isnan(var1)
    t3 = isnan(var0)
    t4 = isnan(mean1)
    t5 = isnan(mean0)
    t6 = isnan(x)
    t7 = var1 == 0.0
    t8 = mean1 - x
    t9 = abs(x) == inf
    t10 = -1.0 + var0 / var1
    t11 = var0 == 0.0
    t12 = mean0 - x
    t13 = var0 == var1
    t14 = -1.0 + prior1
    t15 = 1.0 - prior1
    t16 = where(t13, prior1, var0 * (prior1 * prior1))
    t17 = t16 / where(t13, t14, var1 * (t15 * t15))
    t18 = log(where(t13, -t17, t17))
    t19 = var0 * var1
    t20 = x - mean1
    t21 = x - mean0
    t22 = muladd(var0, t18, 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1)))
    t23 = 0.5 * muladd(t19, t18, muladd(-var0, t20 * t20, var1 * (t21 * t21)))
    t24 = where(t13, t22, t23) / where(t13, abs(var0), t19)
    y = where(t7 & (t8 != 0.0), -inf, t24)

    def rare() -> Lanes:
        return where(t6 | t5 | t4 | t3 | t2 | t, prior1.like(nan), inf)

    t25 = t11 & (t12 != 0.0) | (t14 == 0.0) & isnan(t24) | t9 & (t10 < 0.0)
    t26 = where(t9 & (t10 > 0.0) | t11 & (t12 == 0.0), -inf, patch(y, t25, rare))
    t27 = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    t28 = where(t6, x, where(t27, nan, where(t7 & (t8 == 0.0), inf, t26)))
    t29 = where(t2, var1, where(t3, var0, where(t4, mean1, where(t5, mean0, t28))))
    return where(t, prior1, t29)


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
