"""The derivatives of inv_arctan that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, muladd, where
from ..runtime.primitives import tan

FORMULA = 'tan(y)'

DOMAIN = ('y > -pi/2', 'y < pi/2')

ARGUMENTS = ("y",)

PUBLIC = ("inv_arctan", "inv_arctan_d1")


def _inv_arctan_by_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = where(size == 1.5707963267948966, inf, muladd(2.0, t * t, 2.0) * t)
    return copysign(where(size >= 1.5707963267948968, nan, t2), y)


def _inv_arctan_by_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = where(size == 1.5707964, inf, muladd(2.0, t * t, 2.0) * t)
    return copysign(where(size >= 1.5707965, nan, t2), y)


_inv_arctan_by_y_y = Elementwise(
    "inv_arctan_by_y_y",
    ("y",),
    float64=_inv_arctan_by_y_y_float64,
    float32=_inv_arctan_by_y_y_float32,
)


@_inv_arctan_by_y_y.exposed
def inv_arctan_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``(2*tan(y)**2 + 2)*tan(y)`` for ``y > -pi/2 and y < pi/2``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_arctan_by_y_y.call(y, out)


def _inv_arctan_by_y_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = 2.0 * (muladd(t, t, 1.0) * muladd(3.0, t * t, 1.0))
    t3 = where(size == 1.5707963267948966, inf, t2)
    return where(size >= 1.5707963267948968, nan, t3)


def _inv_arctan_by_y_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = 2.0 * (muladd(t, t, 1.0) * muladd(3.0, t * t, 1.0))
    return where(size >= 1.5707965, nan, where(size == 1.5707964, inf, t2))


_inv_arctan_by_y_y_y = Elementwise(
    "inv_arctan_by_y_y_y",
    ("y",),
    float64=_inv_arctan_by_y_y_y_float64,
    float32=_inv_arctan_by_y_y_y_float32,
)


@_inv_arctan_by_y_y_y.exposed
def inv_arctan_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``(tan(y)**2 + 1)*(2*tan(y)**2 + 2) + 2*(2*tan(y)**2 + 2)*tan(y)**2`` for ``y >
    -pi/2 and y < pi/2``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_arctan_by_y_y_y.call(y, out)
