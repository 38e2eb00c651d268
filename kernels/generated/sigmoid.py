"""The logistic function σ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, where
from ..runtime.primitives import exp, expm1

THRESHOLDS = {
    "sigmoid": {"float64": (), "float32": ()},
    "sigmoid_d1": {"float64": (), "float32": ()},
    "sigmoid_d2": {"float64": (), "float32": ()},
}


def _sigmoid_float64(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    return where(x < 0.0, u, 1.0) / (1.0 + u)


def _sigmoid_float32(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    return where(x < 0.0, u, 1.0) / (1.0 + u)


_sigmoid = Elementwise("sigmoid", ("x",), float64=_sigmoid_float64, float32=_sigmoid_float32)


@_sigmoid.exposed
def sigmoid(x: ArrayLike, *, out: Out = None) -> Result:
    """The logistic function σ.

    Computes ``1/(1 + exp(-x))``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _sigmoid.call(x, out)


def _sigmoid_d1_float64(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    t = 1.0 + u
    return u / (t * t)


def _sigmoid_d1_float32(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    t = 1.0 + u
    return u / (t * t)


_sigmoid_d1 = Elementwise(
    "sigmoid_d1",
    ("x",),
    float64=_sigmoid_d1_float64,
    float32=_sigmoid_d1_float32,
)


@_sigmoid_d1.exposed
def sigmoid_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `sigmoid`.

    Computes ``exp(-x)/(1 + exp(-x))**2``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _sigmoid_d1.call(x, out)


def _sigmoid_d2_float64(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), -x)


def _sigmoid_d2_float32(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), -x)


_sigmoid_d2 = Elementwise(
    "sigmoid_d2",
    ("x",),
    float64=_sigmoid_d2_float64,
    float32=_sigmoid_d2_float32,
)


@_sigmoid_d2.exposed
def sigmoid_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `sigmoid`.

    Computes ``-(exp(x) - 1)*exp(x)/(exp(x) + 1)**3``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _sigmoid_d2.call(x, out)
