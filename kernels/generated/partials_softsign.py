"""The derivatives of softsign that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, patch, where

FORMULA = 'x/(Abs(x) + 1)'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("softsign", "softsign_d1", "softsign_d2")


def _softsign_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    t2 = t * t
    y = where(size == 0.0, 0.0, 6.0 / (t2 * t2))

    def rare() -> Lanes:
        return 6.0 / t / t / t / t

    return patch(y, size >= 20.0, rare)


def _softsign_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    t2 = t * t
    y = where(size == 0.0, 0.0, 6.0 / (t2 * t2))

    def rare() -> Lanes:
        return 6.0 / t / t / t / t

    return patch(y, size >= 3000000000.0, rare)


_softsign_by_x_x_x = Elementwise(
    "softsign_by_x_x_x",
    ("x",),
    float64=_softsign_by_x_x_x_float64,
    float32=_softsign_by_x_x_x_float32,
)


@_softsign_by_x_x_x.exposed
def softsign_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-6*x*sign(x)**3/(Abs(x) + 1)**4 + 6*sign(x)**2/(Abs(x) + 1)**3``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softsign_by_x_x_x.call(x, out)


def _softsign_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    t2 = t * t
    y = where(size == 0.0, -1.0 * size, -24.0 / (t2 * t2 * t))

    def rare() -> Lanes:
        return -24.0 / t / t / t / t / t

    return copysign(patch(y, size >= 20.0, rare), -x)


def _softsign_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    t2 = t * t
    y = where(size == 0.0, -1.0 * size, -24.0 / (t2 * t2 * t))

    def rare() -> Lanes:
        return -24.0 / t / t / t / t / t

    return copysign(patch(y, size >= 41758124.0, rare), -x)


_softsign_by_x_x_x_x = Elementwise(
    "softsign_by_x_x_x_x",
    ("x",),
    float64=_softsign_by_x_x_x_x_float64,
    float32=_softsign_by_x_x_x_x_float32,
)


@_softsign_by_x_x_x_x.exposed
def softsign_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``24*x*sign(x)**4/(Abs(x) + 1)**5 - 24*sign(x)**3/(Abs(x) + 1)**4``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softsign_by_x_x_x_x.call(x, out)
