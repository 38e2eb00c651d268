"""The inverse hyperbolic tangent.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, where
from ..runtime.primitives import log1p

THRESHOLDS = {
    "arctanh": {"float64": (), "float32": ()},
    "arctanh_d1": {"float64": (-1.0, 1.0), "float32": (-1.0, 1.0)},
}


def _arctanh_float64(y: Lanes) -> Lanes:
    # Worst error at 29,441 points: 1.82 ULP.
    size = abs(y)
    return copysign(0.5 * log1p(2.0 * size / (1.0 - size)), y)


def _arctanh_float32(y: Lanes) -> Lanes:
    # Worst error at 30,884 points: 1.74 ULP.
    size = abs(y)
    return copysign(0.5 * log1p(2.0 * size / (1.0 - size)), y)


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
    # Worst error at 30,463 points: 1.93 ULP.
    size = abs(y)
    return where(size > 1.0, nan, 1.0 / ((1.0 + size) * (1.0 - size)))


def _arctanh_d1_float32(y: Lanes) -> Lanes:
    # Worst error at 28,610 points: 1.95 ULP.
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
