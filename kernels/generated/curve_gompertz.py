"""The gompertz model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, where
from ..runtime.primitives import exp, log

THRESHOLDS = {
    "gompertz": {"float64": ()},
    "gompertz_d_x": {"float64": ()},
    "gompertz_d_upper": {"float64": ()},
    "gompertz_d_k": {"float64": ()},
    "gompertz_d_x0": {"float64": ()},
    "gompertz_inverse": {"float64": ()},
}


def _gompertz_float64(x: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 19,629 points: 1.69 ULP × max(1, κ).
    return exp(-exp(k * (x0 - x)), nonpositive=True) * upper


_gompertz = Elementwise("gompertz", ("x", "upper", "k", "x0"), float64=_gompertz_float64)


@_gompertz.exposed
def gompertz(
    x: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The gompertz curve.

    Computes ``upper*exp(-exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz.call(x, upper, k, x0, out)


def _gompertz_d_x_float64(x: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 13,094 points: 6.01 ULP × max(1, κ).
    t = x0 - x
    y = exp(muladd(k, t, -exp(k * t))) * k * upper

    def rare() -> Lanes:
        return where(isnan(x) | isnan(upper) | isnan(k) | isnan(x0), x0.like(nan), 0.0)

    return patch(y, isnan(y), rare)


_gompertz_d_x = Elementwise(
    "gompertz_d_x",
    ("x", "upper", "k", "x0"),
    float64=_gompertz_d_x_float64,
)


@_gompertz_d_x.exposed
def gompertz_d_x(
    x: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the gompertz curve in x.

    Computes ``k*upper*exp(-k*(x - x0))*exp(-exp(-k*(x - x0)))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_x.call(x, upper, k, x0, out)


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


def _gompertz_d_k_float64(x: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 13,094 points: 1.49 ULP × max(1, κ).
    t = x0 - x
    y = -(exp(muladd(k, t, -exp(k * t))) * upper * t)

    def rare() -> Lanes:
        t2 = wide.nudge(x) - wide.nudge(x0)
        t3 = -(wide.nudge(k) * t2)
        t4 = wide.narrow(wide.exp(t3 - wide.exp(t3)) * wide.nudge(upper) * t2)
        return where(isnan(x) | isnan(upper) | isnan(k) | isnan(x0), nan, t4)

    return patch(y, isnan(y), rare)


_gompertz_d_k = Elementwise(
    "gompertz_d_k",
    ("x", "upper", "k", "x0"),
    float64=_gompertz_d_k_float64,
)


@_gompertz_d_k.exposed
def gompertz_d_k(
    x: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the gompertz curve in k.

    Computes ``-upper*(-x + x0)*exp(-k*(x - x0))*exp(-exp(-k*(x - x0)))``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_k.call(x, upper, k, x0, out)


def _gompertz_d_x0_float64(x: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 13,094 points: 6.01 ULP × max(1, κ).
    t = x0 - x
    y = -(exp(muladd(k, t, -exp(k * t))) * k * upper)

    def rare() -> Lanes:
        return where(isnan(x) | isnan(upper) | isnan(k) | isnan(x0), x0.like(nan), 0.0)

    return patch(y, isnan(y), rare)


_gompertz_d_x0 = Elementwise(
    "gompertz_d_x0",
    ("x", "upper", "k", "x0"),
    float64=_gompertz_d_x0_float64,
)


@_gompertz_d_x0.exposed
def gompertz_d_x0(
    x: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the gompertz curve in x0.

    Computes ``-k*upper*exp(-k*(x - x0))*exp(-exp(-k*(x - x0)))``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_x0.call(x, upper, k, x0, out)


def _gompertz_inverse_float64(y: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # Worst error at 14,222 points: 1.35 ULP × max(1, κ).
    return x0 - log(-log(y / upper)) / (k + 0.0)


_gompertz_inverse = Elementwise(
    "gompertz_inverse",
    ("y", "upper", "k", "x0"),
    float64=_gompertz_inverse_float64,
)


@_gompertz_inverse.exposed
def gompertz_inverse(
    y: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the gompertz curve reaches y.

    Computes ``x0 - log(-log(y/upper))/k`` for ``y/upper > 0 and (upper - y)/upper > 0``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_inverse.call(y, upper, k, x0, out)
