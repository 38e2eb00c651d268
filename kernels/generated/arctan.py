"""The arctangent.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, muladd, patch
from ..runtime.primitives import atan

THRESHOLDS = {
    "arctan": {"float64": (), "float32": ()},
    "arctan_d1": {
        "float64": (-7e+153, 7e+153),
        "float32": (-9.000000202358129e+18, 9.000000202358129e+18),
    },
    "arctan_d2": {"float64": (-3e+76, 3e+76), "float32": (-2500000000.0, 2500000000.0)},
}


def _arctan_float64(x: Lanes) -> Lanes:
    return copysign(atan(abs(x)), x)


def _arctan_float32(x: Lanes) -> Lanes:
    return copysign(atan(abs(x)), x)


_arctan = Elementwise("arctan", ("x",), float64=_arctan_float64, float32=_arctan_float32)


@_arctan.exposed
def arctan(x: ArrayLike, *, out: Out = None) -> Result:
    """The arctangent.

    Computes ``atan(x)``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctan.call(x, out)


def _arctan_d1_float64(x: Lanes) -> Lanes:
    size = abs(x)
    y = 1.0 / muladd(size, size, 1.0)

    def rare() -> Lanes:
        t = 1.0 / size / size
        return t / (1.0 + t)

    return patch(y, size >= 7e+153, rare)


def _arctan_d1_float32(x: Lanes) -> Lanes:
    size = abs(x)
    y = 1.0 / muladd(size, size, 1.0)

    def rare() -> Lanes:
        t = 1.0 / size / size
        return t / (1.0 + t)

    return patch(y, size >= 9e+18, rare)


_arctan_d1 = Elementwise(
    "arctan_d1",
    ("x",),
    float64=_arctan_d1_float64,
    float32=_arctan_d1_float32,
)


@_arctan_d1.exposed
def arctan_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `arctan`.

    Computes ``1/(x**2 + 1)``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctan_d1.call(x, out)


def _arctan_d2_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -2.0 * size / (t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return -2.0 / size / size / size / t2 / t2

    return copysign(patch(y, size >= 3e+76, rare), -x)


def _arctan_d2_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -2.0 * size / (t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return -2.0 / size / size / size / t2 / t2

    return copysign(patch(y, size >= 2500000000.0, rare), -x)


_arctan_d2 = Elementwise(
    "arctan_d2",
    ("x",),
    float64=_arctan_d2_float64,
    float32=_arctan_d2_float32,
)


@_arctan_d2.exposed
def arctan_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `arctan`.

    Computes ``-2*x/(x**2 + 1)**2``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctan_d2.call(x, out)
