"""The derivatives of softplus that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign
from ..runtime.primitives import exp, expm1, times_exp

FORMULA = 'log(exp(x) + 1)'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("softplus", "softplus_d1", "softplus_d2")


def _softplus_by_x_x_x_float64(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), -x)


def _softplus_by_x_x_x_float32(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), -x)


_softplus_by_x_x_x = Elementwise(
    "softplus_by_x_x_x",
    ("x",),
    float64=_softplus_by_x_x_x_float64,
    float32=_softplus_by_x_x_x_float32,
)


@_softplus_by_x_x_x.exposed
def softplus_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(x)/(exp(x) + 1) - 3*exp(2*x)/(exp(x) + 1)**2 + 2*exp(3*x)/(exp(x) +
    1)**3``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softplus_by_x_x_x.call(x, out)


def _softplus_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return -times_exp(t4 / t3, t, nonpositive=True)


def _softplus_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return -times_exp(t4 / t3, t, nonpositive=True)


_softplus_by_x_x_x_x = Elementwise(
    "softplus_by_x_x_x_x",
    ("x",),
    float64=_softplus_by_x_x_x_x_float64,
    float32=_softplus_by_x_x_x_x_float32,
)


@_softplus_by_x_x_x_x.exposed
def softplus_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(x)/(exp(x) + 1) - 7*exp(2*x)/(exp(x) + 1)**2 + 12*exp(3*x)/(exp(x) + 1)**3
    - 6*exp(4*x)/(exp(x) + 1)**4``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softplus_by_x_x_x_x.call(x, out)
