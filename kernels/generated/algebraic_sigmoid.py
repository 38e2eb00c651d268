"""The algebraic sigmoid.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, muladd, patch, sqrt

THRESHOLDS = {
    "algebraic_sigmoid": {
        "float64": (-3e+146, 3e+146),
        "float32": (-2.9999998842007716e+18, 2.9999998842007716e+18),
    },
    "algebraic_sigmoid_d1": {
        "float64": (-4e+102, 4e+102),
        "float32": (-3999999983616.0, 3999999983616.0),
    },
    "algebraic_sigmoid_d2": {"float64": (-4e+60, 4e+60), "float32": (-16000000.0, 16000000.0)},
}


def _algebraic_sigmoid_float64(x: Lanes) -> Lanes:
    size = abs(x)
    y = size / sqrt(muladd(size, size, 1.0))

    def rare() -> Lanes:
        return 1.0 / sqrt(1.0 + 1.0 / (x * x))

    return copysign(patch(y, size >= 3e+146, rare), x)


def _algebraic_sigmoid_float32(x: Lanes) -> Lanes:
    size = abs(x)
    y = size / sqrt(muladd(size, size, 1.0))

    def rare() -> Lanes:
        return 1.0 / sqrt(1.0 + 1.0 / (x * x))

    return copysign(patch(y, size >= 3e+18, rare), x)


_algebraic_sigmoid = Elementwise(
    "algebraic_sigmoid",
    ("x",),
    float64=_algebraic_sigmoid_float64,
    float32=_algebraic_sigmoid_float32,
)


@_algebraic_sigmoid.exposed
def algebraic_sigmoid(x: ArrayLike, *, out: Out = None) -> Result:
    """The algebraic sigmoid.

    Computes ``x/sqrt(x**2 + 1)``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _algebraic_sigmoid.call(x, out)


def _algebraic_sigmoid_d1_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = 1.0 / (t * sqrt(t))

    def rare() -> Lanes:
        t2 = 1.0 / size / size
        t3 = 1.0 + t2
        return t2 / size / t3 / sqrt(t3)

    return patch(y, size >= 4e+102, rare)


def _algebraic_sigmoid_d1_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = 1.0 / (t * sqrt(t))

    def rare() -> Lanes:
        t2 = 1.0 / size / size
        t3 = 1.0 + t2
        return t2 / size / t3 / sqrt(t3)

    return patch(y, size >= 4000000000000.0, rare)


_algebraic_sigmoid_d1 = Elementwise(
    "algebraic_sigmoid_d1",
    ("x",),
    float64=_algebraic_sigmoid_d1_float64,
    float32=_algebraic_sigmoid_d1_float32,
)


@_algebraic_sigmoid_d1.exposed
def algebraic_sigmoid_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `algebraic_sigmoid`.

    Computes ``(x**2 + 1)**(-3/2)``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _algebraic_sigmoid_d1.call(x, out)


def _algebraic_sigmoid_d2_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -3.0 * size / (t * t * sqrt(t))

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return -3.0 / size / size / size / size / t2 / t2 / sqrt(t2)

    return copysign(patch(y, size >= 4e+60, rare), -x)


def _algebraic_sigmoid_d2_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -3.0 * size / (t * t * sqrt(t))

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return -3.0 / size / size / size / size / t2 / t2 / sqrt(t2)

    return copysign(patch(y, size >= 16000000.0, rare), -x)


_algebraic_sigmoid_d2 = Elementwise(
    "algebraic_sigmoid_d2",
    ("x",),
    float64=_algebraic_sigmoid_d2_float64,
    float32=_algebraic_sigmoid_d2_float32,
)


@_algebraic_sigmoid_d2.exposed
def algebraic_sigmoid_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `algebraic_sigmoid`.

    Computes ``-3*x/(x**2 + 1)**(5/2)``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _algebraic_sigmoid_d2.call(x, out)
