"""The gompertz model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, product_error, where
from ..runtime.primitives import exp, expm1, log, log1p, times_exp

THRESHOLDS = {
    "gompertz": {"float64": ()},
    "gompertz_d_x": {"float64": ()},
    "gompertz_d_lower": {"float64": ()},
    "gompertz_d_upper": {"float64": ()},
    "gompertz_d_k": {"float64": ()},
    "gompertz_d_x0": {"float64": ()},
    "gompertz_inverse": {"float64": ()},
}


def _gompertz_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 23,117 points: 2.59 ULP × max(1, κ).
    t = k * (x - x0)
    t2 = -exp(-t)
    t3 = muladd(-(lower - upper), expm1(t2, nonpositive=True), upper)
    return where(t < 0.0, muladd(exp(t2, nonpositive=True), upper - lower, lower), t3)


_gompertz = Elementwise("gompertz", ("x", "lower", "upper", "k", "x0"), float64=_gompertz_float64)


@_gompertz.exposed
def gompertz(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The gompertz curve.

    Computes ``lower + (-lower + upper)*exp(-exp(-k*(x - x0)))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz.call(x, lower, upper, k, x0, out)


def _gompertz_d_x_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 13,316 points: 1.40 ULP × max(1, κ).
    t = x0 - x
    t2 = k * t
    t3 = muladd(k, t, times_exp(x.like(-1.0), t2, 1.0 * product_error(k, t, t2)))
    y = times_exp(k * (upper - lower), t3)

    def rare() -> Lanes:
        t4 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t4, x0.like(nan), 0.0)

    return patch(y, isnan(y), rare)


_gompertz_d_x = Elementwise(
    "gompertz_d_x",
    ("x", "lower", "upper", "k", "x0"),
    float64=_gompertz_d_x_float64,
)


@_gompertz_d_x.exposed
def gompertz_d_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the gompertz curve in x.

    Computes ``k*(-lower + upper)*exp(-k*(x - x0))*exp(-exp(-k*(x - x0)))``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_x.call(x, lower, upper, k, x0, out)


def _gompertz_d_lower_float64(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 25,414 points: 1.36 ULP × max(1, κ).
    return -expm1(-exp(-(k * (x - x0))), nonpositive=True)


_gompertz_d_lower = Elementwise(
    "gompertz_d_lower",
    ("x", "k", "x0"),
    float64=_gompertz_d_lower_float64,
)


@_gompertz_d_lower.exposed
def gompertz_d_lower(x: ArrayLike, k: ArrayLike, x0: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the gompertz curve in lower.

    Computes ``1 - exp(-exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_lower.call(x, k, x0, out)


def _gompertz_d_upper_float64(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 26,194 points: 1.69 ULP × max(1, κ).
    return exp(-exp(k * (x0 - x)), nonpositive=True)


_gompertz_d_upper = Elementwise(
    "gompertz_d_upper",
    ("x", "k", "x0"),
    float64=_gompertz_d_upper_float64,
)


@_gompertz_d_upper.exposed
def gompertz_d_upper(x: ArrayLike, k: ArrayLike, x0: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the gompertz curve in upper.

    Computes ``exp(-exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_upper.call(x, k, x0, out)


def _gompertz_d_k_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 13,316 points: 1.57 ULP × max(1, κ).
    t = x - x0
    y = exp(muladd(-k, t, -exp(-(k * t)))) * (upper - lower) * t

    def rare() -> Lanes:
        t2 = wide.nudge(x) - wide.nudge(x0)
        t3 = -(wide.nudge(k) * t2)
        t4 = wide.exp(t3 - wide.exp(t3)) * (wide.nudge(upper) - wide.nudge(lower)) * t2
        t5 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t5, nan, wide.narrow(t4))

    return patch(y, isnan(y), rare)


_gompertz_d_k = Elementwise(
    "gompertz_d_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_gompertz_d_k_float64,
)


@_gompertz_d_k.exposed
def gompertz_d_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the gompertz curve in k.

    Computes ``-(-lower + upper)*(-x + x0)*exp(-k*(x - x0))*exp(-exp(-k*(x - x0)))``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_k.call(x, lower, upper, k, x0, out)


def _gompertz_d_x0_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 13,316 points: 1.40 ULP × max(1, κ).
    t = x0 - x
    t2 = k * t
    t3 = muladd(k, t, times_exp(x.like(-1.0), t2, 1.0 * product_error(k, t, t2)))
    y = -times_exp(k * (upper - lower), t3)

    def rare() -> Lanes:
        t4 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t4, x0.like(nan), 0.0)

    return patch(y, isnan(y), rare)


_gompertz_d_x0 = Elementwise(
    "gompertz_d_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_gompertz_d_x0_float64,
)


@_gompertz_d_x0.exposed
def gompertz_d_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the gompertz curve in x0.

    Computes ``-k*(-lower + upper)*exp(-k*(x - x0))*exp(-exp(-k*(x - x0)))``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_x0.call(x, lower, upper, k, x0, out)


def _gompertz_inverse_float64(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 10,536 points: 1.42 ULP × max(1, κ).
    t = upper - y
    t2 = upper - lower
    t3 = y - lower
    y2 = x0 - log(log1p(t / t3)) / k

    def rare() -> Lanes:
        t4 = isnan(y) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0)
        return where(t4, nan, x0 - log(-log(t3 / t2)) / k)

    return where(t / t2 < 0.0, nan, patch(y2, isnan(y2), rare))


_gompertz_inverse = Elementwise(
    "gompertz_inverse",
    ("y", "lower", "upper", "k", "x0"),
    float64=_gompertz_inverse_float64,
)


@_gompertz_inverse.exposed
def gompertz_inverse(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the gompertz curve reaches y.

    Computes ``x0 - log(-log((-lower + y)/(-lower + upper)))/k`` for ``(-lower + y)/(-lower +
    upper) > 0 and (upper - y)/(-lower + upper) > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_inverse.call(y, lower, upper, k, x0, out)
