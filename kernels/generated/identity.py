"""The identity.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, where

THRESHOLDS = {
    "identity": {"float64": (), "float32": ()},
    "identity_d1": {"float64": (), "float32": ()},
    "identity_d2": {"float64": (), "float32": ()},
}


def _identity_float64(x: Lanes) -> Lanes:
    return x


def _identity_float32(x: Lanes) -> Lanes:
    return x


_identity = Elementwise("identity", ("x",), float64=_identity_float64, float32=_identity_float32)


@_identity.exposed
def identity(x: ArrayLike, *, out: Out = None) -> Result:
    """The identity.

    Computes ``x``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _identity.call(x, out)


def _identity_d1_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(1.0))


def _identity_d1_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(1.0))


_identity_d1 = Elementwise(
    "identity_d1",
    ("x",),
    float64=_identity_d1_float64,
    float32=_identity_d1_float32,
)


@_identity_d1.exposed
def identity_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `identity`.

    Computes ``1``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _identity_d1.call(x, out)


def _identity_d2_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


def _identity_d2_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


_identity_d2 = Elementwise(
    "identity_d2",
    ("x",),
    float64=_identity_d2_float64,
    float32=_identity_d2_float32,
)


@_identity_d2.exposed
def identity_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `identity`.

    Computes ``0``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _identity_d2.call(x, out)
