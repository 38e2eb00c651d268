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
    # Worst error at 10,522 points: 1.31 ULP × max(1, κ).
    t = upper - y
    t2 = y - lower
    t3 = t2 / t
    y2 = x0 + log(t3) / k

    def rare() -> Lanes:
        t4 = isnan(y) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t4, nan, x0 + log(abs(t3)) / k)

    return where(t * t2 < 0.0, nan, patch(y2, isnan(y2), rare))


def _inv_logistic_curve_float32(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 10,528 points: 1.06 ULP × max(1, κ).
    t = upper - y
    t2 = y - lower
    t3 = t2 / t
    y2 = x0 + log(t3) / k

    def rare() -> Lanes:
        t4 = isnan(y) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t4, nan, x0 + log(abs(t3)) / k)

    return where(t * t2 < 0.0, nan, patch(y2, isnan(y2), rare))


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

    Works element by element on numbers and arrays, which broadcast, and also inside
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
    # Worst error at 11,315 points: 1.30 ULP × max(1, κ).
    t = upper - y
    t2 = y - lower
    t3 = t * t2
    t4 = lower - upper
    y2 = t4 / (k * t2 * (y - upper))

    def rare() -> Lanes:
        return -(t4 / (k * abs(t3)))

    t5 = where(t3 < 0.0, nan, patch(y2, (lower - y == 0.0) | (t == 0.0), rare))
    return where(isnan(x0), x0, t5)


def _inv_logistic_curve_d1_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # Worst error at 11,293 points: 1.74 ULP × max(1, κ).
    t = upper - y
    t2 = y - lower
    t3 = t * t2
    t4 = lower - upper
    y2 = t4 / (k * t2 * (y - upper))

    def rare() -> Lanes:
        return -(t4 / (k * abs(t3)))

    t5 = where(t3 < 0.0, nan, patch(y2, (lower - y == 0.0) | (t == 0.0), rare))
    return where(isnan(x0), x0, t5)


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

    Computes ``(lower - upper)/(k*(-lower + y)*(-upper + y))`` for ``(-lower + y)*(upper - y) >
    0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_d1.call(y, lower, upper, k, x0, out)
