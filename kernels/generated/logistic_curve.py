"""The curve from lower to upper, with rate k and midpoint x0.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, where
from ..runtime.primitives import exp

THRESHOLDS = {
    "logistic_curve": {"float64": (), "float32": ()},
    "logistic_curve_d1": {"float64": (), "float32": ()},
}


def _logistic_curve_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 24,181 points: 2.00 ULP × max(1, κ).
    t = k * (x - x0)
    u = exp(-abs(t), nonpositive=True)
    return where(t < 0.0, muladd(u, upper, lower), muladd(u, lower, upper)) / (1.0 + u)


def _logistic_curve_float32(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 24,097 points: 1.80 ULP × max(1, κ).
    t = k * (x - x0)
    u = exp(-abs(t), nonpositive=True)
    return where(t < 0.0, muladd(u, upper, lower), muladd(u, lower, upper)) / (1.0 + u)


_logistic_curve = Elementwise(
    "logistic_curve",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_float64,
    float32=_logistic_curve_float32,
)


@_logistic_curve.exposed
def logistic_curve(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The curve from lower to upper, with rate k and midpoint x0.

    Computes ``lower + (-lower + upper)/(1 + exp(-k*(x - x0)))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve.call(x, lower, upper, k, x0, out)


def _logistic_curve_d1_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 13,888 points: 2.95 ULP × max(1, κ).
    u = exp(-abs(k * (x - x0)), nonpositive=True)
    t = 1.0 + u
    y = u * k * (upper - lower) / (t * t)

    def rare() -> Lanes:
        t2 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t2, x0.like(nan), 0.0)

    return patch(y, isnan(y), rare)


def _logistic_curve_d1_float32(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 13,874 points: 1.62 ULP × max(1, κ).
    u = exp(-abs(k * (x - x0)), nonpositive=True)
    t = 1.0 + u
    y = u * k * (upper - lower) / (t * t)

    def rare() -> Lanes:
        t2 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t2, x0.like(nan), 0.0)

    return patch(y, isnan(y), rare)


_logistic_curve_d1 = Elementwise(
    "logistic_curve_d1",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_d1_float64,
    float32=_logistic_curve_d1_float32,
)


@_logistic_curve_d1.exposed
def logistic_curve_d1(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The first derivative of `logistic_curve` in x.

    Computes ``k*(-lower + upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_d1.call(x, lower, upper, k, x0, out)
