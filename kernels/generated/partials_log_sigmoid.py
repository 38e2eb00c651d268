"""The derivatives of log_sigmoid that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign
from ..runtime.primitives import exp, expm1, times_exp

FORMULA = 'log(1/(1 + exp(-x)))'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("log_sigmoid", "log_sigmoid_d1", "log_sigmoid_d2")


def _log_sigmoid_by_x_x_x_float64(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), x)


def _log_sigmoid_by_x_x_x_float32(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), x)


_log_sigmoid_by_x_x_x = Elementwise(
    "log_sigmoid_by_x_x_x",
    ("x",),
    float64=_log_sigmoid_by_x_x_x_float64,
    float32=_log_sigmoid_by_x_x_x_float32,
)


@_log_sigmoid_by_x_x_x.exposed
def log_sigmoid_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(-x)/(1 + exp(-x)) - 3*exp(-2*x)/(1 + exp(-x))**2 + 2*exp(-3*x)/(1 +
    exp(-x))**3``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_sigmoid_by_x_x_x.call(x, out)


def _log_sigmoid_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return times_exp(t4 / t3, t, nonpositive=True)


def _log_sigmoid_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return times_exp(t4 / t3, t, nonpositive=True)


_log_sigmoid_by_x_x_x_x = Elementwise(
    "log_sigmoid_by_x_x_x_x",
    ("x",),
    float64=_log_sigmoid_by_x_x_x_x_float64,
    float32=_log_sigmoid_by_x_x_x_x_float32,
)


@_log_sigmoid_by_x_x_x_x.exposed
def log_sigmoid_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(-x)/(1 + exp(-x)) + 7*exp(-2*x)/(1 + exp(-x))**2 - 12*exp(-3*x)/(1 +
    exp(-x))**3 + 6*exp(-4*x)/(1 + exp(-x))**4``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_sigmoid_by_x_x_x_x.call(x, out)
