"""The logarithm of σ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, where
from ..runtime.primitives import exp, log1p

THRESHOLDS = {
    "log_sigmoid": {"float64": (), "float32": ()},
    "log_sigmoid_d1": {"float64": (), "float32": ()},
    "log_sigmoid_d2": {"float64": (), "float32": ()},
}


def _log_sigmoid_float64(x: Lanes) -> Lanes:
    t = log1p(exp(-abs(x), nonpositive=True), fraction=True)
    return where(x < 0.0, x - t, -t)


def _log_sigmoid_float32(x: Lanes) -> Lanes:
    t = log1p(exp(-abs(x), nonpositive=True), fraction=True)
    return where(x < 0.0, x - t, -t)


_log_sigmoid = Elementwise(
    "log_sigmoid",
    ("x",),
    float64=_log_sigmoid_float64,
    float32=_log_sigmoid_float32,
)


@_log_sigmoid.exposed
def log_sigmoid(x: ArrayLike, *, out: Out = None) -> Result:
    """The logarithm of σ.

    Computes ``log(1/(1 + exp(-x)))``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_sigmoid.call(x, out)


def _log_sigmoid_d1_float64(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    return where(x < 0.0, 1.0, u) / (1.0 + u)


def _log_sigmoid_d1_float32(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    return where(x < 0.0, 1.0, u) / (1.0 + u)


_log_sigmoid_d1 = Elementwise(
    "log_sigmoid_d1",
    ("x",),
    float64=_log_sigmoid_d1_float64,
    float32=_log_sigmoid_d1_float32,
)


@_log_sigmoid_d1.exposed
def log_sigmoid_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `log_sigmoid`.

    Computes ``1/(exp(x) + 1)``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_sigmoid_d1.call(x, out)


def _log_sigmoid_d2_float64(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    t = 1.0 + u
    return -(u / (t * t))


def _log_sigmoid_d2_float32(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    t = 1.0 + u
    return -(u / (t * t))


_log_sigmoid_d2 = Elementwise(
    "log_sigmoid_d2",
    ("x",),
    float64=_log_sigmoid_d2_float64,
    float32=_log_sigmoid_d2_float32,
)


@_log_sigmoid_d2.exposed
def log_sigmoid_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `log_sigmoid`.

    Computes ``-exp(x)/(exp(x) + 1)**2``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_sigmoid_d2.call(x, out)
