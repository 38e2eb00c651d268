"""The softplus function.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, where
from ..runtime.primitives import exp, log1p

THRESHOLDS = {
    "softplus": {"float64": (), "float32": ()},
    "softplus_d1": {"float64": (), "float32": ()},
    "softplus_d2": {"float64": (), "float32": ()},
}


def _softplus_float64(x: Lanes) -> Lanes:
    t = log1p(exp(-abs(x), nonpositive=True), fraction=True)
    return where(x < 0.0, t, x + t)


def _softplus_float32(x: Lanes) -> Lanes:
    t = log1p(exp(-abs(x), nonpositive=True), fraction=True)
    return where(x < 0.0, t, x + t)


_softplus = Elementwise("softplus", ("x",), float64=_softplus_float64, float32=_softplus_float32)


@_softplus.exposed
def softplus(x: ArrayLike, *, out: Out = None) -> Result:
    """The softplus function.

    Computes ``log(exp(x) + 1)``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softplus.call(x, out)


def _softplus_d1_float64(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    return where(x < 0.0, u, 1.0) / (1.0 + u)


def _softplus_d1_float32(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    return where(x < 0.0, u, 1.0) / (1.0 + u)


_softplus_d1 = Elementwise(
    "softplus_d1",
    ("x",),
    float64=_softplus_d1_float64,
    float32=_softplus_d1_float32,
)


@_softplus_d1.exposed
def softplus_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `softplus`.

    Computes ``exp(x)/(exp(x) + 1)``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softplus_d1.call(x, out)


def _softplus_d2_float64(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    t = 1.0 + u
    return u / (t * t)


def _softplus_d2_float32(x: Lanes) -> Lanes:
    u = exp(-abs(x), nonpositive=True)
    t = 1.0 + u
    return u / (t * t)


_softplus_d2 = Elementwise(
    "softplus_d2",
    ("x",),
    float64=_softplus_d2_float64,
    float32=_softplus_d2_float32,
)


@_softplus_d2.exposed
def softplus_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `softplus`.

    Computes ``exp(x)/(exp(x) + 1)**2``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softplus_d2.call(x, out)
