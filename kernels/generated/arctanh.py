"""The inverse hyperbolic tangent.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, patch, where
from ..runtime.primitives import log, log1p

THRESHOLDS = {
    "arctanh": {"float64": (-0.996, 0.996), "float32": (-0.9959999918937683, 0.9959999918937683)},
    "arctanh_d1": {
        "float64": (-1.0000000000000002, 1.0000000000000002),
        "float32": (-1.0000001192092896, 1.0000001192092896),
    },
}


def _arctanh_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    y2 = 0.5 * log1p(2.0 * size / t)

    def rare() -> Lanes:
        return 0.5 * log((1.0 + size) / t)

    return copysign(patch(y2, size >= 0.996, rare), y)


def _arctanh_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    y2 = 0.5 * log1p(2.0 * size / t)

    def rare() -> Lanes:
        return 0.5 * log((1.0 + size) / t)

    return copysign(patch(y2, size >= 0.996, rare), y)


_arctanh = Elementwise("arctanh", ("y",), float64=_arctanh_float64, float32=_arctanh_float32)


@_arctanh.exposed
def arctanh(y: ArrayLike, *, out: Out = None) -> Result:
    """The inverse hyperbolic tangent.

    Computes ``atanh(y)`` for ``y > -1 and y < 1``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctanh.call(y, out)


def _arctanh_d1_float64(y: Lanes) -> Lanes:
    size = abs(y)
    return where(size > 1.0, nan, 1.0 / ((1.0 + size) * (1.0 - size)))


def _arctanh_d1_float32(y: Lanes) -> Lanes:
    size = abs(y)
    return where(size > 1.0, nan, 1.0 / ((1.0 + size) * (1.0 - size)))


_arctanh_d1 = Elementwise(
    "arctanh_d1",
    ("y",),
    float64=_arctanh_d1_float64,
    float32=_arctanh_d1_float32,
)


@_arctanh_d1.exposed
def arctanh_d1(y: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `arctanh`.

    Computes ``1/(1 - y**2)`` for ``y > -1 and y < 1``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctanh_d1.call(y, out)
