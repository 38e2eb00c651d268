"""The standard Cauchy distribution function.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, muladd, patch, where
from ..runtime.primitives import atan

THRESHOLDS = {
    "cauchy_cdf": {"float64": (), "float32": ()},
    "cauchy_cdf_d1": {
        "float64": (-4e+153, 4e+153),
        "float32": (-4.999999990253224e+18, 4.999999990253224e+18),
    },
    "cauchy_cdf_d2": {"float64": (-3e+76, 3e+76), "float32": (-2500000000.0, 2500000000.0)},
}


def _cauchy_cdf_float64(x: Lanes) -> Lanes:
    t = x < 0.0
    t2 = atan(where(t, 1.0 / x, x))
    return where(t, -0.3183098861837907 * t2, muladd(0.3183098861837907, t2, 0.5))


def _cauchy_cdf_float32(x: Lanes) -> Lanes:
    t = x < 0.0
    t2 = atan(where(t, 1.0 / x, x))
    return where(t, -0.31830987 * t2, muladd(0.31830987, t2, 0.5))


_cauchy_cdf = Elementwise(
    "cauchy_cdf",
    ("x",),
    float64=_cauchy_cdf_float64,
    float32=_cauchy_cdf_float32,
)


@_cauchy_cdf.exposed
def cauchy_cdf(x: ArrayLike, *, out: Out = None) -> Result:
    """The standard Cauchy distribution function.

    Computes ``atan(x)/pi + 1/2``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchy_cdf.call(x, out)


def _cauchy_cdf_d1_float64(x: Lanes) -> Lanes:
    size = abs(x)
    y = 0.3183098861837907 / muladd(size, size, 1.0)

    def rare() -> Lanes:
        return 0.3183098861837907 / size / size / (1.0 + 1.0 / size / size)

    return patch(y, size >= 4e+153, rare)


def _cauchy_cdf_d1_float32(x: Lanes) -> Lanes:
    size = abs(x)
    y = 0.31830987 / muladd(size, size, 1.0)

    def rare() -> Lanes:
        return 0.31830987 / size / size / (1.0 + 1.0 / size / size)

    return patch(y, size >= 5e+18, rare)


_cauchy_cdf_d1 = Elementwise(
    "cauchy_cdf_d1",
    ("x",),
    float64=_cauchy_cdf_d1_float64,
    float32=_cauchy_cdf_d1_float32,
)


@_cauchy_cdf_d1.exposed
def cauchy_cdf_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `cauchy_cdf`.

    Computes ``1/(pi*(x**2 + 1))``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchy_cdf_d1.call(x, out)


def _cauchy_cdf_d2_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -0.6366197723675814 * size / (t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return -0.6366197723675814 / size / size / size / t2 / t2

    return copysign(patch(y, size >= 3e+76, rare), -x)


def _cauchy_cdf_d2_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -0.63661975 * size / (t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return -0.63661975 / size / size / size / t2 / t2

    return copysign(patch(y, size >= 2500000000.0, rare), -x)


_cauchy_cdf_d2 = Elementwise(
    "cauchy_cdf_d2",
    ("x",),
    float64=_cauchy_cdf_d2_float64,
    float32=_cauchy_cdf_d2_float32,
)


@_cauchy_cdf_d2.exposed
def cauchy_cdf_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `cauchy_cdf`.

    Computes ``-2*x/(pi*(x**2 + 1)**2)``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchy_cdf_d2.call(x, out)
