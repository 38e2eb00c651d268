"""The derivatives of identity that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, where

FORMULA = "x"

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("identity", "identity_d1", "identity_d2")


def _identity_by_x_x_x_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


def _identity_by_x_x_x_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


_identity_by_x_x_x = Elementwise(
    "identity_by_x_x_x",
    ("x",),
    float64=_identity_by_x_x_x_float64,
    float32=_identity_by_x_x_x_float32,
)


@_identity_by_x_x_x.exposed
def identity_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _identity_by_x_x_x.call(x, out)


def _identity_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


def _identity_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


_identity_by_x_x_x_x = Elementwise(
    "identity_by_x_x_x_x",
    ("x",),
    float64=_identity_by_x_x_x_x_float64,
    float32=_identity_by_x_x_x_x_float32,
)


@_identity_by_x_x_x_x.exposed
def identity_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _identity_by_x_x_x_x.call(x, out)
