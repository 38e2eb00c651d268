"""The derivatives of inv_softsign that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, where

FORMULA = 'y/(1 - Abs(y))'

DOMAIN = ('y > -1', 'y < 1')

ARGUMENTS = ("y",)

PUBLIC = ("inv_softsign", "inv_softsign_d1")


def _inv_softsign_by_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = where(size == 1.0, inf, where(size == 0.0, 1.0 * size, 2.0 / (t * t * t)))
    return copysign(where(size > 1.0, nan, t2), y)


def _inv_softsign_by_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = where(size == 1.0, inf, where(size == 0.0, 1.0 * size, 2.0 / (t * t * t)))
    return copysign(where(size > 1.0, nan, t2), y)


_inv_softsign_by_y_y = Elementwise(
    "inv_softsign_by_y_y",
    ("y",),
    float64=_inv_softsign_by_y_y_float64,
    float32=_inv_softsign_by_y_y_float32,
)


@_inv_softsign_by_y_y.exposed
def inv_softsign_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*y*sign(y)**2/(1 - Abs(y))**3 + 2*sign(y)/(1 - Abs(y))**2`` for ``y > -1 and
    y < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softsign_by_y_y.call(y, out)


def _inv_softsign_by_y_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = t * t
    t3 = where(size == 1.0, inf, where(size == 0.0, 0.0, 6.0 / (t2 * t2)))
    return where(size > 1.0, nan, t3)


def _inv_softsign_by_y_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = t * t
    t3 = where(size == 1.0, inf, where(size == 0.0, 0.0, 6.0 / (t2 * t2)))
    return where(size > 1.0, nan, t3)


_inv_softsign_by_y_y_y = Elementwise(
    "inv_softsign_by_y_y_y",
    ("y",),
    float64=_inv_softsign_by_y_y_y_float64,
    float32=_inv_softsign_by_y_y_y_float32,
)


@_inv_softsign_by_y_y_y.exposed
def inv_softsign_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``6*y*sign(y)**3/(1 - Abs(y))**4 + 6*sign(y)**2/(1 - Abs(y))**3`` for ``y > -1
    and y < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softsign_by_y_y_y.call(y, out)
