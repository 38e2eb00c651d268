"""The derivatives of sigmoid that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, times_sign
from ..runtime.primitives import exp, expm1, times_exp

FORMULA = '1/(1 + exp(-x))'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("sigmoid", "sigmoid_d1", "sigmoid_d2")


def _sigmoid_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return -times_exp(t4 / t3, t, nonpositive=True)


def _sigmoid_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return -times_exp(t4 / t3, t, nonpositive=True)


_sigmoid_by_x_x_x = Elementwise(
    "sigmoid_by_x_x_x",
    ("x",),
    float64=_sigmoid_by_x_x_x_float64,
    float32=_sigmoid_by_x_x_x_float32,
)


@_sigmoid_by_x_x_x.exposed
def sigmoid_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(-x)/(1 + exp(-x))**2 - 6*exp(-2*x)/(1 + exp(-x))**3 + 6*exp(-3*x)/(1 +
    exp(-x))**4``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _sigmoid_by_x_x_x.call(x, out)


def _sigmoid_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = -1.0 + times_exp(size.like(10.0), t, nonpositive=True) + t2
    t4 = 1.0 + exp(t, nonpositive=True)
    t5 = t3 * expm1(t, nonpositive=True) / t4 / t4 / t4 / t4 / t4
    return times_sign(-times_exp(t5, t, nonpositive=True), x)


def _sigmoid_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = -1.0 + times_exp(size.like(10.0), t, nonpositive=True) + t2
    t4 = 1.0 + exp(t, nonpositive=True)
    t5 = t3 * expm1(t, nonpositive=True) / t4 / t4 / t4 / t4 / t4
    return times_sign(-times_exp(t5, t, nonpositive=True), x)


_sigmoid_by_x_x_x_x = Elementwise(
    "sigmoid_by_x_x_x_x",
    ("x",),
    float64=_sigmoid_by_x_x_x_x_float64,
    float32=_sigmoid_by_x_x_x_x_float32,
)


@_sigmoid_by_x_x_x_x.exposed
def sigmoid_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(-x)/(1 + exp(-x))**2 + 14*exp(-2*x)/(1 + exp(-x))**3 - 36*exp(-3*x)/(1 +
    exp(-x))**4 + 24*exp(-4*x)/(1 + exp(-x))**5``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _sigmoid_by_x_x_x_x.call(x, out)
