"""The derivatives of arctanh that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, muladd, where

FORMULA = 'atanh(y)'

DOMAIN = ('y > -1', 'y < 1')

ARGUMENTS = ("y",)

PUBLIC = ("arctanh", "arctanh_d1")


def _arctanh_by_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    return copysign(where(size > 1.0, nan, 2.0 * size / (t * t * (t2 * t2))), y)


def _arctanh_by_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    return copysign(where(size > 1.0, nan, 2.0 * size / (t * t * (t2 * t2))), y)


_arctanh_by_y_y = Elementwise(
    "arctanh_by_y_y",
    ("y",),
    float64=_arctanh_by_y_y_float64,
    float32=_arctanh_by_y_y_float32,
)


@_arctanh_by_y_y.exposed
def arctanh_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*y/(1 - y**2)**2`` for ``y > -1 and y < 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctanh_by_y_y.call(y, out)


def _arctanh_by_y_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = 2.0 * muladd(3.0, y * y, 1.0) / (t * t * t * (t2 * t2 * t2))
    return where(size > 1.0, nan, t3)


def _arctanh_by_y_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = 2.0 * muladd(3.0, y * y, 1.0) / (t * t * t * (t2 * t2 * t2))
    return where(size > 1.0, nan, t3)


_arctanh_by_y_y_y = Elementwise(
    "arctanh_by_y_y_y",
    ("y",),
    float64=_arctanh_by_y_y_y_float64,
    float32=_arctanh_by_y_y_y_float32,
)


@_arctanh_by_y_y_y.exposed
def arctanh_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``8*y**2/(1 - y**2)**3 + 2/(1 - y**2)**2`` for ``y > -1 and y < 1``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctanh_by_y_y_y.call(y, out)
