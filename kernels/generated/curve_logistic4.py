"""The logistic4 model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, patch, product_error, where
from ..runtime.primitives import exp, times_exp

THRESHOLDS = {
    "logistic4_d_lower": {"float64": ()},
    "logistic4_d_upper": {"float64": ()},
    "logistic4_d_k": {"float64": ()},
    "logistic4_d_x0": {"float64": ()},
}


def _logistic4_d_lower_float64(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 26,529 points: 1.91 ULP × max(1, κ).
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
    # Worst error at 27,318 points: 1.97 ULP × max(1, κ).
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
    # Worst error at 24,346 points: 3.73 ULP × max(1, κ).
    t = x0 - x
    u = exp(-(k * t))
    t2 = upper - lower
    t3 = 1.0 + u
    t4 = t3 * t3
    y = -(u * t2 * t / t4)

    def rare() -> Lanes:
        t5 = x - x0
        t6 = k * t5
        t7 = -t6
        t8 = -1.0 * product_error(k, t5, t6)
        t9 = 1.0 + times_exp(x0.like(1.0), t7, t8)
        return times_exp(t2 * t5 / t9 / t9, t7, t8)

    y2 = patch(y, ~(abs(t4) < 2.8088955232223683e+306), rare)

    def rare2() -> Lanes:
        t10 = wide.nudge(x) - wide.nudge(x0)
        t11 = wide.exp(-(wide.nudge(k) * t10))
        t12 = wide.constant(k, 1.0) + t11
        t13 = t11 * (wide.nudge(upper) - wide.nudge(lower)) * t10 / (t12 * t12)
        return wide.narrow(t13)

    return patch(y2, abs(x) == inf, rare2)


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
    # Worst error at 13,888 points: 2.95 ULP × max(1, κ).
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
