"""The inverse of the general logistic curve.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, patch, where
from ..runtime.primitives import log

THRESHOLDS = {
    "inv_logistic_curve": {"float64": (), "float32": ()},
    "inv_logistic_curve_d1": {"float64": (), "float32": ()},
}


def _inv_logistic_curve_float64(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 7,939 points: 1.31 ULP × max(1, κ).
    return x0 + log((y - lower) / (upper - y)) / k


def _inv_logistic_curve_float32(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 7,949 points: 0.99 ULP × max(1, κ).
    return x0 + log((y - lower) / (upper - y)) / k


_inv_logistic_curve = Elementwise(
    "inv_logistic_curve",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_float64,
    float32=_inv_logistic_curve_float32,
)


@_inv_logistic_curve.exposed
def inv_logistic_curve(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The inverse of the general logistic curve.

    Computes ``x0 + log((-lower + y)/(upper - y))/k`` for ``(-lower + y)*(upper - y) > 0``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_d1_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # Worst error at 8,379 points: 1.28 ULP × max(1, κ).
    t = upper - y
    t2 = y - lower
    t3 = t * t2
    y2 = (upper - lower) / (k * t * t2)

    def rare() -> Lanes:
        return -((lower - upper) / (k * abs(t3)))

    return where(isnan(x0), x0, where(t3 < 0.0, nan, patch(y2, t3 == 0.0, rare)))


def _inv_logistic_curve_d1_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # Worst error at 8,350 points: 1.74 ULP × max(1, κ).
    t = upper - y
    t2 = y - lower
    t3 = t * t2
    y2 = (upper - lower) / (k * t * t2)

    def rare() -> Lanes:
        return -((lower - upper) / (k * abs(t3)))

    return where(isnan(x0), x0, where(t3 < 0.0, nan, patch(y2, t3 == 0.0, rare)))


_inv_logistic_curve_d1 = Elementwise(
    "inv_logistic_curve_d1",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_d1_float64,
    float32=_inv_logistic_curve_d1_float32,
)


@_inv_logistic_curve_d1.exposed
def inv_logistic_curve_d1(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The first derivative of `inv_logistic_curve` in y.

    Computes ``(upper - y)*((-lower + y)/(upper - y)**2 + 1/(upper - y))/(k*(-lower + y))`` for
    ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_d1.call(y, lower, upper, k, x0, out)
