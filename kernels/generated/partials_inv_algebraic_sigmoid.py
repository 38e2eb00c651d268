"""The derivatives of inv_algebraic_sigmoid that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, muladd, sqrt, where

FORMULA = 'y/sqrt(1 - y**2)'

DOMAIN = ('y > -1', 'y < 1')

ARGUMENTS = ("y",)

PUBLIC = ("inv_algebraic_sigmoid", "inv_algebraic_sigmoid_d1")


def _inv_algebraic_sigmoid_by_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = 3.0 * (size * sqrt(t * t2)) / (t * t * t * (t2 * t2 * t2))
    return copysign(where(size > 1.0, nan, where(size == 1.0, inf, t3)), y)


def _inv_algebraic_sigmoid_by_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = 3.0 * (size * sqrt(t * t2)) / (t * t * t * (t2 * t2 * t2))
    return copysign(where(size > 1.0, nan, where(size == 1.0, inf, t3)), y)


_inv_algebraic_sigmoid_by_y_y = Elementwise(
    "inv_algebraic_sigmoid_by_y_y",
    ("y",),
    float64=_inv_algebraic_sigmoid_by_y_y_float64,
    float32=_inv_algebraic_sigmoid_by_y_y_float32,
)


@_inv_algebraic_sigmoid_by_y_y.exposed
def inv_algebraic_sigmoid_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``3*y**3/(1 - y**2)**(5/2) + 3*y/(1 - y**2)**(3/2)`` for ``y > -1 and y < 1``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_algebraic_sigmoid_by_y_y.call(y, out)


def _inv_algebraic_sigmoid_by_y_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = t * t
    t4 = t2 * t2
    t5 = 3.0 * (sqrt(t * t2) * muladd(4.0, y * y, 1.0)) / (t3 * t3 * (t4 * t4))
    return where(size > 1.0, nan, where(size == 1.0, inf, t5))


def _inv_algebraic_sigmoid_by_y_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = t * t
    t4 = t2 * t2
    t5 = 3.0 * (sqrt(t * t2) * muladd(4.0, y * y, 1.0)) / (t3 * t3 * (t4 * t4))
    return where(size > 1.0, nan, where(size == 1.0, inf, t5))


_inv_algebraic_sigmoid_by_y_y_y = Elementwise(
    "inv_algebraic_sigmoid_by_y_y_y",
    ("y",),
    float64=_inv_algebraic_sigmoid_by_y_y_y_float64,
    float32=_inv_algebraic_sigmoid_by_y_y_y_float32,
)


@_inv_algebraic_sigmoid_by_y_y_y.exposed
def inv_algebraic_sigmoid_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``15*y**4/(1 - y**2)**(7/2) + 18*y**2/(1 - y**2)**(5/2) + 3/(1 - y**2)**(3/2)``
    for ``y > -1 and y < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_algebraic_sigmoid_by_y_y_y.call(y, out)
