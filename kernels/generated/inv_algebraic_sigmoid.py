"""The inverse of the algebraic sigmoid.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, patch, sqrt

THRESHOLDS = {
    "inv_algebraic_sigmoid": {"float64": (), "float32": ()},
    "inv_algebraic_sigmoid_d1": {
        "float64": (-0.8, 0.8),
        "float32": (-0.800000011920929, 0.800000011920929),
    },
}


def _inv_algebraic_sigmoid_float64(y: Lanes) -> Lanes:
    # Worst error at 29,441 points: 1.67 ULP.
    size = abs(y)
    return copysign(size / sqrt((1.0 + size) * (1.0 - size)), y)


def _inv_algebraic_sigmoid_float32(y: Lanes) -> Lanes:
    # Worst error at 30,513 points: 1.80 ULP.
    size = abs(y)
    return copysign(size / sqrt((1.0 + size) * (1.0 - size)), y)


_inv_algebraic_sigmoid = Elementwise(
    "inv_algebraic_sigmoid",
    ("y",),
    float64=_inv_algebraic_sigmoid_float64,
    float32=_inv_algebraic_sigmoid_float32,
)


@_inv_algebraic_sigmoid.exposed
def inv_algebraic_sigmoid(y: ArrayLike, *, out: Out = None) -> Result:
    """The inverse of the algebraic sigmoid.

    Computes ``y/sqrt(1 - y**2)`` for ``y > -1 and y < 1``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_algebraic_sigmoid.call(y, out)


def _inv_algebraic_sigmoid_d1_float64(y: Lanes) -> Lanes:
    # Worst error at 31,276 points: 3.42 ULP.
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = t * t2
    t4 = sqrt(t3)
    y2 = t4 / (t * t * (t2 * t2))

    def rare() -> Lanes:
        return 1.0 / t4 + y * y / (t3 * t4)

    return patch(y2, size >= 0.8, rare)


def _inv_algebraic_sigmoid_d1_float32(y: Lanes) -> Lanes:
    # Worst error at 29,008 points: 3.20 ULP.
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = t * t2
    t4 = sqrt(t3)
    y2 = t4 / (t * t * (t2 * t2))

    def rare() -> Lanes:
        return 1.0 / t4 + y * y / (t3 * t4)

    return patch(y2, size >= 0.8, rare)


_inv_algebraic_sigmoid_d1 = Elementwise(
    "inv_algebraic_sigmoid_d1",
    ("y",),
    float64=_inv_algebraic_sigmoid_d1_float64,
    float32=_inv_algebraic_sigmoid_d1_float32,
)


@_inv_algebraic_sigmoid_d1.exposed
def inv_algebraic_sigmoid_d1(y: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `inv_algebraic_sigmoid`.

    Computes ``y**2/(1 - y**2)**(3/2) + 1/sqrt(1 - y**2)`` for ``y > -1 and y < 1``, within 8
    ULP.

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_algebraic_sigmoid_d1.call(y, out)
