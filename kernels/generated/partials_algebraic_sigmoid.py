"""The derivatives of algebraic_sigmoid that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, muladd, patch, sqrt, times_sign, where

FORMULA = 'x/sqrt(x**2 + 1)'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("algebraic_sigmoid", "algebraic_sigmoid_d1", "algebraic_sigmoid_d2")


def _algebraic_sigmoid_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -3.0 * muladd(-4.0, x * x, 1.0) / (t * t * t * sqrt(t))

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = 3.0 * (4.0 + -1.0 / size / size) / size / size / size / size / size / t2
        return t3 / t2 / t2 / sqrt(t2)

    return patch(y, size >= 1.2e+32, rare)


def _algebraic_sigmoid_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -3.0 * muladd(-4.0, x * x, 1.0) / t / t / t / sqrt(t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = 3.0 * (4.0 + -1.0 / size / size) / size / size / size / size / size / t2
        return t3 / t2 / t2 / sqrt(t2)

    return patch(y, size >= 1.8e+18, rare)


_algebraic_sigmoid_by_x_x_x = Elementwise(
    "algebraic_sigmoid_by_x_x_x",
    ("x",),
    float64=_algebraic_sigmoid_by_x_x_x_float64,
    float32=_algebraic_sigmoid_by_x_x_x_float32,
)


@_algebraic_sigmoid_by_x_x_x.exposed
def algebraic_sigmoid_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-15*x**4/(x**2 + 1)**(7/2) + 18*x**2/(x**2 + 1)**(5/2) - 3/(x**2 +
    1)**(3/2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _algebraic_sigmoid_by_x_x_x.call(x, out)


def _algebraic_sigmoid_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    t2 = t * t
    t3 = sqrt(t)
    y = 15.0 * (size * muladd(-4.0, x * x, 3.0)) / (t2 * t2 * t3)

    def rare() -> Lanes:
        t4 = 45.0 * size / t / t / t3 + -150.0 * size / t * size / t * size / t / t3
        return t4 + 105.0 * size / t * size / t * size / t * size / t * size / t3

    y2 = patch(y, size < 2.6e-308, rare)

    def rare2() -> Lanes:
        t5 = 1.0 + 1.0 / size / size
        t6 = -15.0 * (4.0 + -3.0 / size / size) / size / size / size / size / size / size
        return t6 / t5 / t5 / t5 / t5 / sqrt(t5)

    return times_sign(patch(y2, size >= 1.2e+32, rare2), x)


def _algebraic_sigmoid_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = (size >= 1.4e-38) & (size < 1.2)
    t2 = x * x
    t3 = muladd(size, size, 1.0)
    t4 = t3 * t3
    t5 = 1.0 + 1.0 / t2
    t6 = sqrt(where(t, t3, t5))
    t7 = where(t, 15.0 * (size * muladd(-4.0, t2, 3.0)), -3.0)
    t8 = t7 / where(t, t4 * t4 * t6, t2)
    t9 = t2 * size
    t10 = t5 * t5
    y = where(t, t8, -15.0 * (4.0 + t8) / (t9 * t9 * (t10 * t10) * t6))

    def rare() -> Lanes:
        t11 = sqrt(t3)
        t12 = -150.0 * size / t3 * size / t3 * size / t3 / t11
        t13 = 105.0 * size / t3 * size / t3 * size / t3 * size / t3 * size / t11
        return 45.0 * size / t3 / t3 / t11 + t12 + t13

    y2 = patch(y, size < 1.4e-38, rare)

    def rare2() -> Lanes:
        t14 = 1.0 + 1.0 / size / size
        t15 = -15.0 * (4.0 + -3.0 / size / size) / size / size / size / size / size / size
        return t15 / t14 / t14 / t14 / t14 / sqrt(t14)

    return times_sign(patch(y2, size >= 1548825.9, rare2), x)


_algebraic_sigmoid_by_x_x_x_x = Elementwise(
    "algebraic_sigmoid_by_x_x_x_x",
    ("x",),
    float64=_algebraic_sigmoid_by_x_x_x_x_float64,
    float32=_algebraic_sigmoid_by_x_x_x_x_float32,
)


@_algebraic_sigmoid_by_x_x_x_x.exposed
def algebraic_sigmoid_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``105*x**5/(x**2 + 1)**(9/2) - 150*x**3/(x**2 + 1)**(7/2) + 45*x/(x**2 +
    1)**(5/2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _algebraic_sigmoid_by_x_x_x_x.call(x, out)
