"""The derivatives of arctan that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, muladd, patch, times_sign

FORMULA = 'atan(x)'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("arctan", "arctan_d1", "arctan_d2")


def _arctan_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -2.0 * muladd(-3.0, x * x, 1.0) / (t * t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return 2.0 * (3.0 + -1.0 / size / size) / size / size / size / size / t2 / t2 / t2

    return patch(y, size >= 1.2e+32, rare)


def _arctan_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -2.0 * muladd(-3.0, x * x, 1.0) / t / t / t

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return 2.0 * (3.0 + -1.0 / size / size) / size / size / size / size / t2 / t2 / t2

    return patch(y, size >= 1.8e+18, rare)


_arctan_by_x_x_x = Elementwise(
    "arctan_by_x_x_x",
    ("x",),
    float64=_arctan_by_x_x_x_float64,
    float32=_arctan_by_x_x_x_float32,
)


@_arctan_by_x_x_x.exposed
def arctan_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``8*x**2/(x**2 + 1)**3 - 2/(x**2 + 1)**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctan_by_x_x_x.call(x, out)


def _arctan_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    t2 = t * t
    y = 24.0 * (size * (1.0 + size) * (1.0 - size)) / (t2 * t2)

    def rare() -> Lanes:
        return -24.0 * size / t * muladd(size, size, -1.0) / t / t / t

    y2 = patch(y, size < 2.6e-308, rare)

    def rare2() -> Lanes:
        t3 = 1.0 + 1.0 / size / size
        t4 = -24.0 * (1.0 + -1.0 / size / size) / size / size / size / size / size / t3
        return t4 / t3 / t3 / t3

    return times_sign(patch(y2, size >= 1.2e+32, rare2), x)


def _arctan_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = 24.0 * size / t * (1.0 + size) / t * (1.0 - size) / t / t

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = -24.0 * (1.0 + -1.0 / size / size) / size / size / size / size / size / t2
        return t3 / t2 / t2 / t2

    return times_sign(patch(y, size >= 7e+18, rare), x)


_arctan_by_x_x_x_x = Elementwise(
    "arctan_by_x_x_x_x",
    ("x",),
    float64=_arctan_by_x_x_x_x_float64,
    float32=_arctan_by_x_x_x_x_float32,
)


@_arctan_by_x_x_x_x.exposed
def arctan_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-48*x**3/(x**2 + 1)**4 + 24*x/(x**2 + 1)**3``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctan_by_x_x_x_x.call(x, out)
