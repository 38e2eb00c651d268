"""The softsign function.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, patch, where

THRESHOLDS = {
    "softsign": {"float64": (-2.4e+16, 2.4e+16), "float32": (-60000000.0, 60000000.0)},
    "softsign_d1": {
        "float64": (-8e+153, 8e+153),
        "float32": (-9.000000202358129e+18, 9.000000202358129e+18),
    },
    "softsign_d2": {
        "float64": (-4.5e+102, 0.0, 4.5e+102),
        "float32": (-6000000106496.0, 0.0, 6000000106496.0),
    },
}


def _softsign_float64(x: Lanes) -> Lanes:
    # Worst error at 44,340 points: 1.46 ULP.
    size = abs(x)
    return copysign(where(size >= 2.4e+16, 1.0, size / (1.0 + size)), x)


def _softsign_float32(x: Lanes) -> Lanes:
    # Worst error at 45,545 points: 1.44 ULP.
    size = abs(x)
    return copysign(where(size >= 60000000.0, 1.0, size / (1.0 + size)), x)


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
    # Worst error at 41,426 points: 3.37 ULP.
    size = abs(x)
    t = 1.0 + size
    y = 1.0 / (t * t)

    def rare() -> Lanes:
        return 1.0 / t / t

    return patch(y, size >= 8e+153, rare)


def _softsign_d1_float32(x: Lanes) -> Lanes:
    # Worst error at 47,451 points: 3.35 ULP.
    size = abs(x)
    t = 1.0 + size
    y = 1.0 / (t * t)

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
    # Worst error at 40,945 points: 4.93 ULP.
    size = abs(x)
    t = 1.0 + size
    y = where(size <= 0.0, 0.0, -2.0 / (t * t * t))

    def rare() -> Lanes:
        return -2.0 / t / t / t

    return copysign(patch(y, size >= 4.5e+102, rare), -x)


def _softsign_d2_float32(x: Lanes) -> Lanes:
    # Worst error at 46,830 points: 5.09 ULP.
    size = abs(x)
    t = 1.0 + size
    y = where(size <= 0.0, 0.0, -2.0 / (t * t * t))

    def rare() -> Lanes:
        return -2.0 / t / t / t

    return copysign(patch(y, size >= 6000000000000.0, rare), -x)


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
