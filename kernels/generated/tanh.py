"""The hyperbolic tangent.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign
from ..runtime.primitives import exp, expm1

THRESHOLDS = {
    "tanh": {"float64": (), "float32": ()},
    "tanh_d1": {"float64": (), "float32": ()},
    "tanh_d2": {"float64": (), "float32": ()},
}


def _tanh_float64(x: Lanes) -> Lanes:
    m = expm1(-2.0 * abs(x), nonpositive=True)
    return copysign(m / (2.0 + m), x)


def _tanh_float32(x: Lanes) -> Lanes:
    m = expm1(-2.0 * abs(x), nonpositive=True)
    return copysign(m / (2.0 + m), x)


_tanh = Elementwise("tanh", ("x",), float64=_tanh_float64, float32=_tanh_float32)


@_tanh.exposed
def tanh(x: ArrayLike, *, out: Out = None) -> Result:
    """The hyperbolic tangent.

    Computes ``tanh(x)``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _tanh.call(x, out)


def _tanh_d1_float64(x: Lanes) -> Lanes:
    u = exp(-2.0 * abs(x), nonpositive=True)
    t = 1.0 + u
    return 4.0 * u / (t * t)


def _tanh_d1_float32(x: Lanes) -> Lanes:
    u = exp(-2.0 * abs(x), nonpositive=True)
    t = 1.0 + u
    return 4.0 * u / (t * t)


_tanh_d1 = Elementwise("tanh_d1", ("x",), float64=_tanh_d1_float64, float32=_tanh_d1_float32)


@_tanh_d1.exposed
def tanh_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `tanh`.

    Computes ``1 - tanh(x)**2``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _tanh_d1.call(x, out)


def _tanh_d2_float64(x: Lanes) -> Lanes:
    t = -2.0 * abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(8.0 * (u * expm1(t, nonpositive=True)) / (t2 * t2 * t2), -x)


def _tanh_d2_float32(x: Lanes) -> Lanes:
    t = -2.0 * abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(8.0 * (u * expm1(t, nonpositive=True)) / (t2 * t2 * t2), -x)


_tanh_d2 = Elementwise("tanh_d2", ("x",), float64=_tanh_d2_float64, float32=_tanh_d2_float32)


@_tanh_d2.exposed
def tanh_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `tanh`.

    Computes ``-(2 - 2*tanh(x)**2)*tanh(x)``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _tanh_d2.call(x, out)
