"""The inverse of softplus.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, where
from ..runtime.primitives import expm1, log

THRESHOLDS = {
    "inv_softplus": {"float64": (), "float32": ()},
    "inv_softplus_d1": {"float64": (0.0,), "float32": (0.0,)},
}


def _inv_softplus_float64(y: Lanes) -> Lanes:
    return y + log(-expm1(-y))


def _inv_softplus_float32(y: Lanes) -> Lanes:
    return y + log(-expm1(-y))


_inv_softplus = Elementwise(
    "inv_softplus",
    ("y",),
    float64=_inv_softplus_float64,
    float32=_inv_softplus_float32,
)


@_inv_softplus.exposed
def inv_softplus(y: ArrayLike, *, out: Out = None) -> Result:
    """The inverse of softplus.

    Computes ``log(exp(y) - 1)`` for ``y > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softplus.call(y, out)


def _inv_softplus_d1_float64(y: Lanes) -> Lanes:
    t = y + 0.0
    return where(t < 0.0, nan, -1.0 / expm1(-t))


def _inv_softplus_d1_float32(y: Lanes) -> Lanes:
    t = y + 0.0
    return where(t < 0.0, nan, -1.0 / expm1(-t))


_inv_softplus_d1 = Elementwise(
    "inv_softplus_d1",
    ("y",),
    float64=_inv_softplus_d1_float64,
    float32=_inv_softplus_d1_float32,
)


@_inv_softplus_d1.exposed
def inv_softplus_d1(y: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `inv_softplus`.

    Computes ``exp(y)/(exp(y) - 1)`` for ``y > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softplus_d1.call(y, out)
