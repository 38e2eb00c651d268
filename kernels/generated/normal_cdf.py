"""The standard normal distribution function Φ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, product_error, where
from ..runtime.primitives import scaled_normal_tail, times_exp

THRESHOLDS = {
    "normal_cdf": {"float64": (), "float32": ()},
    "normal_cdf_d1": {"float64": (), "float32": ()},
    "normal_cdf_d2": {"float64": (-inf, inf), "float32": (-inf, inf)},
}


def _normal_cdf_float64(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * product_error(x, x, t)
    t3 = times_exp(scaled_normal_tail(abs(x)), -0.5 * t, t2, nonpositive=True)
    return where(x < 0.0, t3, 1.0 - t3)


def _normal_cdf_float32(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * product_error(x, x, t)
    t3 = times_exp(scaled_normal_tail(abs(x)), -0.5 * t, t2, nonpositive=True)
    return where(x < 0.0, t3, 1.0 - t3)


_normal_cdf = Elementwise(
    "normal_cdf",
    ("x",),
    float64=_normal_cdf_float64,
    float32=_normal_cdf_float32,
)


@_normal_cdf.exposed
def normal_cdf(x: ArrayLike, *, out: Out = None) -> Result:
    """The standard normal distribution function Φ.

    Computes ``erf(sqrt(2)*x/2)/2 + 1/2``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _normal_cdf.call(x, out)


def _normal_cdf_d1_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.5 * product_error(size, size, t)
    return times_exp(size.like(0.3989422804014327), -0.5 * t, t2, nonpositive=True)


def _normal_cdf_d1_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.5 * product_error(size, size, t)
    return times_exp(size.like(0.3989423), -0.5 * t, t2, nonpositive=True)


_normal_cdf_d1 = Elementwise(
    "normal_cdf_d1",
    ("x",),
    float64=_normal_cdf_d1_float64,
    float32=_normal_cdf_d1_float32,
)


@_normal_cdf_d1.exposed
def normal_cdf_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `normal_cdf`.

    Computes ``sqrt(2)*exp(-x**2/2)/(2*sqrt(pi))``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _normal_cdf_d1.call(x, out)


def _normal_cdf_d2_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.5 * product_error(size, size, t)
    t3 = times_exp(-0.3989422804014327 * size, -0.5 * t, t2, nonpositive=True)
    return copysign(where(size == inf, 0.0, t3), -x)


def _normal_cdf_d2_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.5 * product_error(size, size, t)
    t3 = times_exp(-0.3989423 * size, -0.5 * t, t2, nonpositive=True)
    return copysign(where(size == inf, 0.0, t3), -x)


_normal_cdf_d2 = Elementwise(
    "normal_cdf_d2",
    ("x",),
    float64=_normal_cdf_d2_float64,
    float32=_normal_cdf_d2_float32,
)


@_normal_cdf_d2.exposed
def normal_cdf_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `normal_cdf`.

    Computes ``-sqrt(2)*x*exp(-x**2/2)/(2*sqrt(pi))``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _normal_cdf_d2.call(x, out)
