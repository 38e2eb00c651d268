"""The rectified linear unit.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, where

THRESHOLDS = {
    "relu": {"float64": (), "float32": ()},
    "relu_d1": {"float64": (), "float32": ()},
    "relu_d2": {"float64": (), "float32": ()},
}


def _relu_float64(x: Lanes) -> Lanes:
    return where(x < 0.0, 0.0, x)


def _relu_float32(x: Lanes) -> Lanes:
    return where(x < 0.0, 0.0, x)


_relu = Elementwise("relu", ("x",), float64=_relu_float64, float32=_relu_float32)


@_relu.exposed
def relu(x: ArrayLike, *, out: Out = None) -> Result:
    """The rectified linear unit.

    Computes ``Max(0, x)``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _relu.call(x, out)


def _relu_d1_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, where(x > 0.0, x.like(1.0), 0.0))


def _relu_d1_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, where(x > 0.0, x.like(1.0), 0.0))


_relu_d1 = Elementwise("relu_d1", ("x",), float64=_relu_d1_float64, float32=_relu_d1_float32)


@_relu_d1.exposed
def relu_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `relu`. At the kink, 0, both derivatives are taken as 0.

    Computes ``Piecewise((1, x > 0), (0, True))``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _relu_d1.call(x, out)


def _relu_d2_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


def _relu_d2_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


_relu_d2 = Elementwise("relu_d2", ("x",), float64=_relu_d2_float64, float32=_relu_d2_float32)


@_relu_d2.exposed
def relu_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `relu`. At the kink, 0, both derivatives are taken as 0.

    Computes ``0``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _relu_d2.call(x, out)
