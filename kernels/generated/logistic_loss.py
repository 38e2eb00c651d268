"""Binary cross-entropy from the logit z.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, where
from ..runtime.primitives import exp, log1p

THRESHOLDS = {
    "logistic_loss": {"float64": (), "float32": ()},
    "logistic_loss_d1": {"float64": (), "float32": ()},
    "logistic_loss_d2": {"float64": (), "float32": ()},
}


def _logistic_loss_float64(z: Lanes, y: Lanes) -> Lanes:
    # Worst error at 17,467 points: 1.88 ULP × max(1, κ).
    t = log1p(exp(-abs(z), nonpositive=True), fraction=True)
    t2 = 1.0 - y
    y2 = where(z < 0.0, muladd(-y, z - t, t2 * t), muladd(-t2, -z - t, y * t))

    def rare() -> Lanes:
        return where(isnan(z) | isnan(y), y.like(nan), 0.0)

    return where((y < 0.0) | (y > 1.0), nan, patch(y2, isnan(y2), rare))


def _logistic_loss_float32(z: Lanes, y: Lanes) -> Lanes:
    # Worst error at 17,512 points: 1.85 ULP × max(1, κ).
    t = log1p(exp(-abs(z), nonpositive=True), fraction=True)
    t2 = 1.0 - y
    y2 = where(z < 0.0, muladd(-y, z - t, t2 * t), muladd(-t2, -z - t, y * t))

    def rare() -> Lanes:
        return where(isnan(z) | isnan(y), y.like(nan), 0.0)

    return where((y < 0.0) | (y > 1.0), nan, patch(y2, isnan(y2), rare))


_logistic_loss = Elementwise(
    "logistic_loss",
    ("z", "y"),
    float64=_logistic_loss_float64,
    float32=_logistic_loss_float32,
)


@_logistic_loss.exposed
def logistic_loss(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Binary cross-entropy from the logit z.

    Computes ``-y*log(1/(1 + exp(-z))) - (1 - y)*log(1 - 1/(1 + exp(-z)))`` for ``y >= 0 and y
    <= 1``, within 16 ULP times max(1, the condition number), and 4 ULP where y is 0 or 1.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss.call(z, y, out)


def _logistic_loss_d1_float64(z: Lanes, y: Lanes) -> Lanes:
    # Worst error at 18,086 points: 1.99 ULP × max(1, κ).
    u = exp(-abs(z), nonpositive=True)
    t = -(muladd(u, y, where(z < 0.0, y - u, -1.0 + y)) / (1.0 + u))
    return where((y < 0.0) | (y > 1.0), nan, t)


def _logistic_loss_d1_float32(z: Lanes, y: Lanes) -> Lanes:
    # Worst error at 18,096 points: 2.19 ULP × max(1, κ).
    u = exp(-abs(z), nonpositive=True)
    t = -(muladd(u, y, where(z < 0.0, y - u, -1.0 + y)) / (1.0 + u))
    return where((y < 0.0) | (y > 1.0), nan, t)


_logistic_loss_d1 = Elementwise(
    "logistic_loss_d1",
    ("z", "y"),
    float64=_logistic_loss_d1_float64,
    float32=_logistic_loss_d1_float32,
)


@_logistic_loss_d1.exposed
def logistic_loss_d1(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `logistic_loss` in z.

    Computes ``-(y*exp(z) + y - exp(z))/(exp(z) + 1)`` for ``y >= 0 and y <= 1``, within 16 ULP
    times max(1, the condition number), and 8 ULP where y is 0 or 1.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_d1.call(z, y, out)


def _logistic_loss_d2_float64(z: Lanes, y: Lanes) -> Lanes:
    # Worst error at 17,215 points: 2.57 ULP × max(1, κ).
    u = exp(-abs(z), nonpositive=True)
    t = 1.0 + u
    return where(isnan(y), y, where((y < 0.0) | (y > 1.0), nan, u / (t * t)))


def _logistic_loss_d2_float32(z: Lanes, y: Lanes) -> Lanes:
    # Worst error at 17,297 points: 2.55 ULP × max(1, κ).
    u = exp(-abs(z), nonpositive=True)
    t = 1.0 + u
    return where(isnan(y), y, where((y < 0.0) | (y > 1.0), nan, u / (t * t)))


_logistic_loss_d2 = Elementwise(
    "logistic_loss_d2",
    ("z", "y"),
    float64=_logistic_loss_d2_float64,
    float32=_logistic_loss_d2_float32,
)


@_logistic_loss_d2.exposed
def logistic_loss_d2(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `logistic_loss` in z.

    Computes ``exp(z)/(exp(z) + 1)**2`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1,
    the condition number), and 8 ULP where y is 0 or 1.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_d2.call(z, y, out)
