"""The inverse of softsign.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, where

THRESHOLDS = {
    "inv_softsign": {
        "float64": (-1.0000000000000002, 1.0000000000000002),
        "float32": (-1.0000001192092896, 1.0000001192092896),
    },
    "inv_softsign_d1": {
        "float64": (-1.0000000000000002, -1.0, -5e-324, 5e-324, 1.0, 1.0000000000000002),
        "float32": (
            -1.0000001192092896,
            -1.0,
            -1.401298464324817e-45,
            1.401298464324817e-45,
            1.0,
            1.0000001192092896,
        ),
    },
}


def _inv_softsign_float64(y: Lanes) -> Lanes:
    size = abs(y)
    return copysign(where(size > 1.0, nan, size / (1.0 - size)), y)


def _inv_softsign_float32(y: Lanes) -> Lanes:
    size = abs(y)
    return copysign(where(size > 1.0, nan, size / (1.0 - size)), y)


_inv_softsign = Elementwise(
    "inv_softsign",
    ("y",),
    float64=_inv_softsign_float64,
    float32=_inv_softsign_float32,
)


@_inv_softsign.exposed
def inv_softsign(y: ArrayLike, *, out: Out = None) -> Result:
    """The inverse of softsign.

    Computes ``y/(1 - Abs(y))`` for ``y > -1 and y < 1``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softsign.call(y, out)


def _inv_softsign_d1_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = where(size == 1.0, inf, where(size == 0.0, 1.0, 1.0 / (t * t)))
    return where(size > 1.0, nan, t2)


def _inv_softsign_d1_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = where(size == 1.0, inf, where(size == 0.0, 1.0, 1.0 / (t * t)))
    return where(size > 1.0, nan, t2)


_inv_softsign_d1 = Elementwise(
    "inv_softsign_d1",
    ("y",),
    float64=_inv_softsign_d1_float64,
    float32=_inv_softsign_d1_float32,
)


@_inv_softsign_d1.exposed
def inv_softsign_d1(y: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `inv_softsign`.

    Computes ``y*sign(y)/(1 - Abs(y))**2 + 1/(1 - Abs(y))`` for ``y > -1 and y < 1``, within 8
    ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softsign_d1.call(y, out)
