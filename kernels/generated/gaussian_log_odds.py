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
    # Worst error at 8,235 points: 1.52 ULP × max(1, κ).
    t = isnan(prior1)
    t2 = isnan(var1)
    t3 = isnan(mean1)
    t4 = isnan(mean0)
    t5 = var0 == 0.0
    t6 = mean0 - x
    t7 = abs(x) == inf
    t8 = -1.0 + var0 / var1
    t9 = var0 == var1
    t10 = -1.0 + prior1
    t11 = 1.0 - prior1
    t12 = where(t9, prior1, var0 * (prior1 * prior1))
    t13 = t12 / where(t9, t10, var1 * (t11 * t11))
    t14 = log(where(t9, -t13, t13))
    t15 = var0 * var1
    t16 = x - mean1
    t17 = x - mean0
    t18 = muladd(var0, t14, 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1)))
    t19 = 0.5 * muladd(t15, t14, muladd(-var0, t16 * t16, var1 * (t17 * t17)))
    y = where(t9, t18, t19) / where(t9, abs(var0), t15)
    t20 = isnan(y)

    def rare() -> Lanes:
        t21 = isnan(x) | t4 | t3 | isnan(var0) | t2 | t
        t22 = prior1.like(nan)
        return where(t21, t22, -inf)

    y2 = patch(y, (var1 == 0.0) & t20, rare)

    def rare2() -> Lanes:
        t23 = isnan(x) | t4 | t3 | isnan(var0) | t2 | t
        t24 = prior1.like(nan)
        return where(t23, t24, inf)

    y3 = patch(y2, t5 & (t6 != 0.0) | (t10 == 0.0) & t20, rare2)
    t25 = where(t7 & (t8 < 0.0), inf, where(t7 & (t8 > 0.0), -inf, y3))
    t26 = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    t27 = where(t4, mean0, where(t26, nan, where(t5 & (t6 == 0.0), -inf, t25)))
    return where(t, prior1, where(t2, var1, where(t3, mean1, t27)))


def _gaussian_log_odds_float32(
    x: Lanes,
    mean0: Lanes,
    mean1: Lanes,
    var0: Lanes,
    var1: Lanes,
    prior1: Lanes,
) -> Lanes:
    # Worst error at 8,220 points: 1.73 ULP × max(1, κ).
    t = isnan(prior1)
    t2 = isnan(var1)
    t3 = isnan(mean1)
    t4 = isnan(mean0)
    t5 = var0 == 0.0
    t6 = mean0 - x
    t7 = abs(x) == inf
    t8 = -1.0 + var0 / var1
    t9 = var0 == var1
    t10 = -1.0 + prior1
    t11 = 1.0 - prior1
    t12 = where(t9, prior1, var0 * (prior1 * prior1))
    t13 = t12 / where(t9, t10, var1 * (t11 * t11))
    t14 = log(where(t9, -t13, t13))
    t15 = var0 * var1
    t16 = x - mean1
    t17 = x - mean0
    t18 = muladd(var0, t14, 0.5 * ((mean0 - mean1) * muladd(-2.0, x, mean0 + mean1)))
    t19 = 0.5 * muladd(t15, t14, muladd(-var0, t16 * t16, var1 * (t17 * t17)))
    y = where(t9, t18, t19) / where(t9, abs(var0), t15)
    t20 = isnan(y)

    def rare() -> Lanes:
        t21 = isnan(x) | t4 | t3 | isnan(var0) | t2 | t
        t22 = prior1.like(nan)
        return where(t21, t22, -inf)

    y2 = patch(y, (var1 == 0.0) & t20, rare)

    def rare2() -> Lanes:
        t23 = isnan(x) | t4 | t3 | isnan(var0) | t2 | t
        t24 = prior1.like(nan)
        return where(t23, t24, inf)

    y3 = patch(y2, t5 & (t6 != 0.0) | (t10 == 0.0) & t20, rare2)
    t25 = where(t7 & (t8 < 0.0), inf, where(t7 & (t8 > 0.0), -inf, y3))
    t26 = (var0 < 0.0) | (var1 < 0.0) | (prior1 < 0.0) | (prior1 > 1.0)
    t27 = where(t4, mean0, where(t26, nan, where(t5 & (t6 == 0.0), -inf, t25)))
    return where(t, prior1, where(t2, var1, where(t3, mean1, t27)))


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
