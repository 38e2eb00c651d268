"""The inverse of the algebraic sigmoid.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, sqrt, where

THRESHOLDS = {
    "inv_algebraic_sigmoid": {
        "float64": (-1.0000000000000002, -1.0, 1.0, 1.0000000000000002),
        "float32": (-1.0000001192092896, -1.0, 1.0, 1.0000001192092896),
    },
    "inv_algebraic_sigmoid_d1": {
        "float64": (-1.0000000000000002, -1.0, 1.0, 1.0000000000000002),
        "float32": (-1.0000001192092896, -1.0, 1.0, 1.0000001192092896),
    },
}


def _inv_algebraic_sigmoid_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = where(size == 1.0, inf, size / sqrt((1.0 + size) * (1.0 - size)))
    return copysign(where(size > 1.0, nan, t), y)


def _inv_algebraic_sigmoid_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = where(size == 1.0, inf, size / sqrt((1.0 + size) * (1.0 - size)))
    return copysign(where(size > 1.0, nan, t), y)


_inv_algebraic_sigmoid = Elementwise(
    "inv_algebraic_sigmoid",
    ("y",),
    float64=_inv_algebraic_sigmoid_float64,
    float32=_inv_algebraic_sigmoid_float32,
)


@_inv_algebraic_sigmoid.exposed
def inv_algebraic_sigmoid(y: ArrayLike, *, out: Out = None) -> Result:
    """The inverse of the algebraic sigmoid.

    Computes ``y/sqrt(1 - y**2)`` for ``y > -1 and y < 1``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_algebraic_sigmoid.call(y, out)


def _inv_algebraic_sigmoid_d1_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = (1.0 + size) * (1.0 - size)
    return where(size > 1.0, nan, where(size == 1.0, inf, 1.0 / (t * sqrt(t))))


def _inv_algebraic_sigmoid_d1_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = (1.0 + size) * (1.0 - size)
    return where(size > 1.0, nan, where(size == 1.0, inf, 1.0 / (t * sqrt(t))))


_inv_algebraic_sigmoid_d1 = Elementwise(
    "inv_algebraic_sigmoid_d1",
    ("y",),
    float64=_inv_algebraic_sigmoid_d1_float64,
    float32=_inv_algebraic_sigmoid_d1_float32,
)


@_inv_algebraic_sigmoid_d1.exposed
def inv_algebraic_sigmoid_d1(y: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `inv_algebraic_sigmoid`.

    Computes ``(-(y - 1)*(y + 1))**(-3/2)`` for ``y > -1 and y < 1``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_algebraic_sigmoid_d1.call(y, out)
