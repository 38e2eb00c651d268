"""The tangent on (−π/2, π/2).

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, muladd, where
from ..runtime.primitives import tan

THRESHOLDS = {
    "inv_arctan": {
        "float64": (
            -1.5707963267948968,
            -1.5707963267948966,
            1.5707963267948966,
            1.5707963267948968,
        ),
        "float32": (
            -1.5707964897155762,
            -1.5707963705062866,
            1.5707963705062866,
            1.5707964897155762,
        ),
    },
    "inv_arctan_d1": {
        "float64": (
            -1.5707963267948968,
            -1.5707963267948966,
            1.5707963267948966,
            1.5707963267948968,
        ),
        "float32": (
            -1.5707964897155762,
            -1.5707963705062866,
            1.5707963705062866,
            1.5707964897155762,
        ),
    },
}


def _inv_arctan_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = where(size == 1.5707963267948966, inf, tan(size))
    return copysign(where(size >= 1.5707963267948968, nan, t), y)


def _inv_arctan_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = where(size >= 1.5707965, nan, where(size == 1.5707964, inf, tan(size)))
    return copysign(t, y)


_inv_arctan = Elementwise(
    "inv_arctan",
    ("y",),
    float64=_inv_arctan_float64,
    float32=_inv_arctan_float32,
)


@_inv_arctan.exposed
def inv_arctan(y: ArrayLike, *, out: Out = None) -> Result:
    """The tangent on (−π/2, π/2).

    Computes ``tan(y)`` for ``y > -pi/2 and y < pi/2``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_arctan.call(y, out)


def _inv_arctan_d1_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = where(size == 1.5707963267948966, inf, muladd(t, t, 1.0))
    return where(size >= 1.5707963267948968, nan, t2)


def _inv_arctan_d1_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = where(size == 1.5707964, inf, muladd(t, t, 1.0))
    return where(size >= 1.5707965, nan, t2)


_inv_arctan_d1 = Elementwise(
    "inv_arctan_d1",
    ("y",),
    float64=_inv_arctan_d1_float64,
    float32=_inv_arctan_d1_float32,
)


@_inv_arctan_d1.exposed
def inv_arctan_d1(y: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `inv_arctan`.

    Computes ``tan(y)**2 + 1`` for ``y > -pi/2 and y < pi/2``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_arctan_d1.call(y, out)
