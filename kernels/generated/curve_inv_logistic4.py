"""The inv_logistic4 model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, where
from ..runtime.primitives import exp, log

THRESHOLDS = {
    "inv_logistic4": {"float64": ()},
    "inv_logistic4_d_x": {"float64": ()},
    "inv_logistic4_d_lower": {"float64": ()},
    "inv_logistic4_d_upper": {"float64": ()},
    "inv_logistic4_d_k": {"float64": ()},
    "inv_logistic4_d_y0": {"float64": ()},
    "inv_logistic4_inverse": {"float64": ()},
}


def _inv_logistic4_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, y0: Lanes) -> Lanes:
    # Worst error at 10,690 points: 1.31 ULP × max(1, κ).
    t = upper + 0.0
    return where((x < lower) | (t < x), nan, y0 + log((x - lower) / (t - x)) / k)


_inv_logistic4 = Elementwise(
    "inv_logistic4",
    ("x", "lower", "upper", "k", "y0"),
    float64=_inv_logistic4_float64,
)


@_inv_logistic4.exposed
def inv_logistic4(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    y0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The inv_logistic4 curve.

    Computes ``y0 + log((-lower + x)/(upper - x))/k`` for ``x > lower and x < upper``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4.call(x, lower, upper, k, y0, out)


def _inv_logistic4_d_x_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    # Worst error at 10,975 points: 1.14 ULP × max(1, κ).
    t = x + 0.0
    t2 = upper + 0.0
    t3 = (t2 - lower) / (k * (t2 - t) * (t - lower))
    return where((t < lower) | (t2 < t), nan, t3)


_inv_logistic4_d_x = Elementwise(
    "inv_logistic4_d_x",
    ("x", "lower", "upper", "k"),
    float64=_inv_logistic4_d_x_float64,
)


@_inv_logistic4_d_x.exposed
def inv_logistic4_d_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in x.

    Computes ``(upper - x)*((-lower + x)/(upper - x)**2 + 1/(upper - x))/(k*(-lower + x))`` for
    ``x > lower and x < upper``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_x.call(x, lower, upper, k, out)


def _inv_logistic4_d_lower_float64(x: Lanes, lower: Lanes, k: Lanes) -> Lanes:
    # Worst error at 9,284 points: 0.89 ULP × max(1, κ).
    t = x + 0.0
    return where(t < lower, nan, -1.0 / (k * (t - lower)))


_inv_logistic4_d_lower = Elementwise(
    "inv_logistic4_d_lower",
    ("x", "lower", "k"),
    float64=_inv_logistic4_d_lower_float64,
)


@_inv_logistic4_d_lower.exposed
def inv_logistic4_d_lower(
    x: ArrayLike,
    lower: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in lower.

    Computes ``-1/(k*(-lower + x))`` for ``x > lower``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_lower.call(x, lower, k, out)


def _inv_logistic4_d_upper_float64(x: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    # Worst error at 9,264 points: 0.88 ULP × max(1, κ).
    t = upper + 0.0
    return where(t < x, nan, -1.0 / (k * (t - x)))


_inv_logistic4_d_upper = Elementwise(
    "inv_logistic4_d_upper",
    ("x", "upper", "k"),
    float64=_inv_logistic4_d_upper_float64,
)


@_inv_logistic4_d_upper.exposed
def inv_logistic4_d_upper(
    x: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in upper.

    Computes ``-1/(k*(upper - x))`` for ``x < upper``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_upper.call(x, upper, k, out)


def _inv_logistic4_d_k_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    # Worst error at 10,988 points: 0.81 ULP × max(1, κ).
    t = upper + 0.0
    return where((x < lower) | (t < x), nan, -(log((x - lower) / (t - x)) / (k * k)))


_inv_logistic4_d_k = Elementwise(
    "inv_logistic4_d_k",
    ("x", "lower", "upper", "k"),
    float64=_inv_logistic4_d_k_float64,
)


@_inv_logistic4_d_k.exposed
def inv_logistic4_d_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in k.

    Computes ``-log((-lower + x)/(upper - x))/k**2`` for ``x > lower and x < upper``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_k.call(x, lower, upper, k, out)


def _inv_logistic4_d_y0_float64(x: Lanes) -> Lanes:
    # Worst error at 42,620 points: 0.00 ULP × max(1, κ).
    return where(isnan(x), x, x.like(1.0))


_inv_logistic4_d_y0 = Elementwise("inv_logistic4_d_y0", ("x",), float64=_inv_logistic4_d_y0_float64)


@_inv_logistic4_d_y0.exposed
def inv_logistic4_d_y0(x: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the inv_logistic4 curve in y0.

    Computes ``1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_y0.call(x, out)


def _inv_logistic4_inverse_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    y0: Lanes,
) -> Lanes:
    # Worst error at 12,729 points: 1.72 ULP × max(1, κ).
    t = k * (y - y0)
    u = exp(-abs(t), nonpositive=True)
    t2 = where(t < 0.0, muladd(u, upper, lower), muladd(u, lower, upper)) / (1.0 + u)
    return where(upper < lower, nan, t2)


_inv_logistic4_inverse = Elementwise(
    "inv_logistic4_inverse",
    ("y", "lower", "upper", "k", "y0"),
    float64=_inv_logistic4_inverse_float64,
)


@_inv_logistic4_inverse.exposed
def inv_logistic4_inverse(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    y0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the inv_logistic4 curve reaches y.

    Computes ``(lower + upper*exp(k*(y - y0)))/(exp(k*(y - y0)) + 1)`` for ``upper > lower and
    Ne(k, 0)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_inverse.call(y, lower, upper, k, y0, out)
