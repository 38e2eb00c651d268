"""The algebraic sigmoid.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, muladd, patch, sqrt, where

THRESHOLDS = {
    "algebraic_sigmoid": {"float64": (-150000000.0, 150000000.0), "float32": (-13000.0, 13000.0)},
    "algebraic_sigmoid_d1": {"float64": (), "float32": ()},
    "algebraic_sigmoid_d2": {"float64": (-4e+60, 4e+60), "float32": (-40000000.0, 40000000.0)},
}


def _algebraic_sigmoid_float64(x: Lanes) -> Lanes:
    # Worst error at 44,340 points: 1.78 ULP.
    size = abs(x)
    t = where(size >= 150000000.0, 1.0, size / sqrt(muladd(size, size, 1.0)))
    return copysign(t, x)


def _algebraic_sigmoid_float32(x: Lanes) -> Lanes:
    # Worst error at 45,546 points: 1.87 ULP.
    size = abs(x)
    t = where(size >= 13000.0, 1.0, size / sqrt(muladd(size, size, 1.0)))
    return copysign(t, x)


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
    # Worst error at 40,467 points: 3.07 ULP.
    size = abs(x)
    t = muladd(size, size, 1.0)
    return 1.0 / t / sqrt(t)


def _algebraic_sigmoid_d1_float32(x: Lanes) -> Lanes:
    # Worst error at 45,051 points: 3.19 ULP.
    size = abs(x)
    t = muladd(size, size, 1.0)
    return 1.0 / t / sqrt(t)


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
    # Worst error at 41,909 points: 4.92 ULP.
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -3.0 * size / (t * t * sqrt(t))

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return -3.0 / size / size / size / size / t2 / t2 / sqrt(t2)

    return copysign(patch(y, size >= 4e+60, rare), -x)


def _algebraic_sigmoid_d2_float32(x: Lanes) -> Lanes:
    # Worst error at 48,384 points: 5.02 ULP.
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -3.0 * size / (t * t * sqrt(t))

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return -3.0 / size / size / size / size / t2 / t2 / sqrt(t2)

    return copysign(patch(y, size >= 40000000.0, rare), -x)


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
