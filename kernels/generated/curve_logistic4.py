"""The logistic4 model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, patch, where
from ..runtime.primitives import exp

THRESHOLDS = {
    "logistic4_d_lower": {"float64": ()},
    "logistic4_d_upper": {"float64": ()},
    "logistic4_d_k": {"float64": ()},
    "logistic4_d_x0": {"float64": ()},
}


def _logistic4_d_lower_float64(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 24,058 points: 1.91 ULP × max(1, κ).
    return 1.0 / (1.0 + exp(-(k * (x0 - x))))


_logistic4_d_lower = Elementwise(
    "logistic4_d_lower",
    ("x", "k", "x0"),
    float64=_logistic4_d_lower_float64,
)


@_logistic4_d_lower.exposed
def logistic4_d_lower(x: ArrayLike, k: ArrayLike, x0: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the logistic4 curve in lower.

    Computes ``1 - 1/(1 + exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic4_d_lower.call(x, k, x0, out)


def _logistic4_d_upper_float64(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 24,959 points: 1.97 ULP × max(1, κ).
    return 1.0 / (1.0 + exp(-(k * (x - x0))))


_logistic4_d_upper = Elementwise(
    "logistic4_d_upper",
    ("x", "k", "x0"),
    float64=_logistic4_d_upper_float64,
)


@_logistic4_d_upper.exposed
def logistic4_d_upper(x: ArrayLike, k: ArrayLike, x0: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the logistic4 curve in upper.

    Computes ``1/(1 + exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic4_d_upper.call(x, k, x0, out)


def _logistic4_d_k_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 12,773 points: 1.64 ULP × max(1, κ).
    u = exp(-abs(k * (x - x0)), nonpositive=True)
    t = 1.0 + u
    y = -(u * (upper - lower) * (x0 - x) / (t * t))

    def rare() -> Lanes:
        t2 = wide.nudge(x) - wide.nudge(x0)
        t3 = wide.exp(-(wide.nudge(k) * t2))
        t4 = wide.constant(k, 1.0) + t3
        t5 = wide.narrow(t3 * (wide.nudge(upper) - wide.nudge(lower)) * t2 / (t4 * t4))
        t6 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t6, nan, t5)

    return patch(y, isnan(y), rare)


_logistic4_d_k = Elementwise(
    "logistic4_d_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic4_d_k_float64,
)


@_logistic4_d_k.exposed
def logistic4_d_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic4 curve in k.

    Computes ``-(-lower + upper)*(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic4_d_k.call(x, lower, upper, k, x0, out)


def _logistic4_d_x0_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 12,773 points: 1.85 ULP × max(1, κ).
    u = exp(-abs(k * (x - x0)), nonpositive=True)
    t = 1.0 + u
    y = -(u * k * (upper - lower) / (t * t))

    def rare() -> Lanes:
        t2 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t2, x0.like(nan), 0.0)

    return patch(y, isnan(y), rare)


_logistic4_d_x0 = Elementwise(
    "logistic4_d_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic4_d_x0_float64,
)


@_logistic4_d_x0.exposed
def logistic4_d_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic4 curve in x0.

    Computes ``-k*(-lower + upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic4_d_x0.call(x, lower, upper, k, x0, out)
