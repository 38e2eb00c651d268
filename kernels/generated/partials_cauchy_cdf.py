"""The derivatives of cauchy_cdf that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, muladd, patch, times_sign

FORMULA = 'atan(x)/pi + 1/2'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("cauchy_cdf", "cauchy_cdf_d1", "cauchy_cdf_d2")


def _cauchy_cdf_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -0.6366197723675814 * muladd(-3.0, x * x, 1.0) / (t * t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = 0.6366197723675814 * (3.0 + -1.0 / size / size) / size / size / size / size
        return t3 / t2 / t2 / t2

    return patch(y, size >= 1.2e+32, rare)


def _cauchy_cdf_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -0.63661975 * muladd(-3.0, x * x, 1.0) / t / t / t

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = 0.63661975 * (3.0 + -1.0 / size / size) / size / size / size / size / t2
        return t3 / t2 / t2

    return patch(y, size >= 1.8e+18, rare)


_cauchy_cdf_by_x_x_x = Elementwise(
    "cauchy_cdf_by_x_x_x",
    ("x",),
    float64=_cauchy_cdf_by_x_x_x_float64,
    float32=_cauchy_cdf_by_x_x_x_float32,
)


@_cauchy_cdf_by_x_x_x.exposed
def cauchy_cdf_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``8*x**2/(pi*(x**2 + 1)**3) - 2/(pi*(x**2 + 1)**2)``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchy_cdf_by_x_x_x.call(x, out)


def _cauchy_cdf_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    t2 = t * t
    t3 = t2 * t2
    y = 7.639437268410976 * (size * (1.0 + size) * (1.0 - size)) / t3

    def rare() -> Lanes:
        return -7.639437268410976 * (size * muladd(size, size, -1.0)) / t3

    y2 = patch(y, size < 2.6e-308, rare)

    def rare2() -> Lanes:
        t4 = -7.639437268410976 * (1.0 + -1.0 / size / size) / size / size / size / size
        t5 = 1.0 + 1.0 / size / size
        return t4 / size / t5 / t5 / t5 / t5

    return times_sign(patch(y2, size >= 1.2e+32, rare2), x)


def _cauchy_cdf_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = 7.639437 * size / t * (1.0 + size) / t * (1.0 - size) / t / t

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = -7.639437 * (1.0 + -1.0 / size / size) / size / size / size / size / size
        return t3 / t2 / t2 / t2 / t2

    return times_sign(patch(y, size >= 7e+18, rare), x)


_cauchy_cdf_by_x_x_x_x = Elementwise(
    "cauchy_cdf_by_x_x_x_x",
    ("x",),
    float64=_cauchy_cdf_by_x_x_x_x_float64,
    float32=_cauchy_cdf_by_x_x_x_x_float32,
)


@_cauchy_cdf_by_x_x_x_x.exposed
def cauchy_cdf_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-48*x**3/(pi*(x**2 + 1)**4) + 24*x/(pi*(x**2 + 1)**3)``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchy_cdf_by_x_x_x_x.call(x, out)
