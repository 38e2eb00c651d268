"""The softsign function.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, patch, where

THRESHOLDS = {
    "softsign": {"float64": (-inf, inf), "float32": (-inf, inf)},
    "softsign_d1": {
        "float64": (-7e+153, -5e-324, 5e-324, 7e+153),
        "float32": (
            -9.000000202358129e+18,
            -1.401298464324817e-45,
            1.401298464324817e-45,
            9.000000202358129e+18,
        ),
    },
    "softsign_d2": {
        "float64": (-4e+102, -5e-324, 5e-324, 4e+102),
        "float32": (
            -4999999913984.0,
            -1.401298464324817e-45,
            1.401298464324817e-45,
            4999999913984.0,
        ),
    },
}


def _softsign_float64(x: Lanes) -> Lanes:
    size = abs(x)
    return copysign(where(size == inf, 1.0, size / (1.0 + size)), x)


def _softsign_float32(x: Lanes) -> Lanes:
    size = abs(x)
    return copysign(where(size == inf, 1.0, size / (1.0 + size)), x)


_softsign = Elementwise("softsign", ("x",), float64=_softsign_float64, float32=_softsign_float32)


@_softsign.exposed
def softsign(x: ArrayLike, *, out: Out = None) -> Result:
    """The softsign function.

    Computes ``x/(Abs(x) + 1)``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softsign.call(x, out)


def _softsign_d1_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    y = where(size == 0.0, 1.0, 1.0 / (t * t))

    def rare() -> Lanes:
        return 1.0 / t / t

    return patch(y, size >= 7e+153, rare)


def _softsign_d1_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    y = where(size == 0.0, 1.0, 1.0 / (t * t))

    def rare() -> Lanes:
        return 1.0 / t / t

    return patch(y, size >= 9e+18, rare)


_softsign_d1 = Elementwise(
    "softsign_d1",
    ("x",),
    float64=_softsign_d1_float64,
    float32=_softsign_d1_float32,
)


@_softsign_d1.exposed
def softsign_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `softsign`. The second derivative jumps at 0, where it is taken
    as 0.

    Computes ``-x*sign(x)/(Abs(x) + 1)**2 + 1/(Abs(x) + 1)``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softsign_d1.call(x, out)


def _softsign_d2_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    y = where(size == 0.0, -1.0 * size, -2.0 / (t * t * t))

    def rare() -> Lanes:
        return -2.0 / t / t / t

    return copysign(patch(y, size >= 4e+102, rare), -x)


def _softsign_d2_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    y = where(size == 0.0, -1.0 * size, -2.0 / (t * t * t))

    def rare() -> Lanes:
        return -2.0 / t / t / t

    return copysign(patch(y, size >= 5000000000000.0, rare), -x)


_softsign_d2 = Elementwise(
    "softsign_d2",
    ("x",),
    float64=_softsign_d2_float64,
    float32=_softsign_d2_float32,
)


@_softsign_d2.exposed
def softsign_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `softsign`. The second derivative jumps at 0, where it is taken
    as 0.

    Computes ``2*x*sign(x)**2/(Abs(x) + 1)**3 - 2*sign(x)/(Abs(x) + 1)**2``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softsign_d2.call(x, out)
