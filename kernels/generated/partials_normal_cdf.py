"""The derivatives of normal_cdf that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, patch, product_error, times_sign, where
from ..runtime.primitives import exp, times_exp

FORMULA = 'erf(sqrt(2)*x/2)/2 + 1/2'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("normal_cdf", "normal_cdf_d1", "normal_cdf_d2")


def _normal_cdf_by_x_x_x_float64(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * t
    size = abs(x)
    t3 = 1.0 + size
    t4 = 1.0 - size
    y = -0.3989422804014327 * (exp(t2, nonpositive=True) * t3 * t4)

    def rare() -> Lanes:
        t5 = -0.5 * product_error(size, size, t)
        return times_exp(-0.3989422804014327 * (t3 * t4), t2, t5, nonpositive=True)

    return _normal_cdf_by_x_x_x_rare(patch(y, size >= 30.0, rare), size >= 9e+153, x)


def _normal_cdf_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989423 * ((1.0 + size) * (1.0 - size))
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_exp(t2, -0.5 * t, t3, nonpositive=True)
    return _normal_cdf_by_x_x_x_double(t4, size >= 1.4e+19, convert(x, 64))


def _normal_cdf_by_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _normal_cdf_by_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _normal_cdf_by_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, 0.3989422804014327, -2.49232720227773e-17) * t2 * t
    return intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17) * t2 + t3


_normal_cdf_by_x_x_x_ends = ((-inf, inf),)
_normal_cdf_by_x_x_x_exact = LastResort(f"{__name__}:b30c237cd0ae2b23efb4.exact")
_normal_cdf_by_x_x_x_slow = Deferred(
    f"{__name__}:b30c237cd0ae2b23efb4.slow",
    intervals.extended(_normal_cdf_by_x_x_x_enclosure, _normal_cdf_by_x_x_x_ends, _normal_cdf_by_x_x_x_exact),
)
_normal_cdf_by_x_x_x_rare = Deferred(
    f"{__name__}:b30c237cd0ae2b23efb4.rare",
    _normal_cdf_by_x_x_x_guarded,
)
_normal_cdf_by_x_x_x_double = Deferred(
    f"{__name__}:b30c237cd0ae2b23efb4.double",
    _normal_cdf_by_x_x_x_float64,
)


_normal_cdf_by_x_x_x = Elementwise(
    "normal_cdf_by_x_x_x",
    ("x",),
    float64=_normal_cdf_by_x_x_x_float64,
    float32=_normal_cdf_by_x_x_x_float32,
)


@_normal_cdf_by_x_x_x.exposed
def normal_cdf_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``sqrt(2)*x**2*exp(-x**2/2)/(2*sqrt(pi)) - sqrt(2)*exp(-x**2/2)/(2*sqrt(pi))``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _normal_cdf_by_x_x_x.call(x, out)


def _normal_cdf_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989422804014327 * (size * muladd(size, size, -3.0))
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_sign(times_exp(t2, -0.5 * t, t3, nonpositive=True), x)
    return _normal_cdf_by_x_x_x_x_rare(t4, size >= 4.3e+102, x)


def _normal_cdf_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989423 * (size * muladd(size, size, -3.0))
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_sign(times_exp(t2, -0.5 * t, t3, nonpositive=True), x)
    return _normal_cdf_by_x_x_x_x_double(t4, size >= 5600000000000.0, convert(x, 64))


def _normal_cdf_by_x_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _normal_cdf_by_x_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _normal_cdf_by_x_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17) * t2
    t4 = intervals.constant(x, 1.196826841204298, 9.176363762544158e-17) * t2 * x
    return t4 + t3 * (t * x)


_normal_cdf_by_x_x_x_x_ends = ((-inf, inf),)
_normal_cdf_by_x_x_x_x_exact = LastResort(f"{__name__}:c0f8d6a2e2f0ba2cc38f.exact")
_normal_cdf_by_x_x_x_x_slow = Deferred(
    f"{__name__}:c0f8d6a2e2f0ba2cc38f.slow",
    intervals.extended(_normal_cdf_by_x_x_x_x_enclosure, _normal_cdf_by_x_x_x_x_ends, _normal_cdf_by_x_x_x_x_exact),
)
_normal_cdf_by_x_x_x_x_rare = Deferred(
    f"{__name__}:c0f8d6a2e2f0ba2cc38f.rare",
    _normal_cdf_by_x_x_x_x_guarded,
)
_normal_cdf_by_x_x_x_x_double = Deferred(
    f"{__name__}:c0f8d6a2e2f0ba2cc38f.double",
    _normal_cdf_by_x_x_x_x_float64,
)


_normal_cdf_by_x_x_x_x = Elementwise(
    "normal_cdf_by_x_x_x_x",
    ("x",),
    float64=_normal_cdf_by_x_x_x_x_float64,
    float32=_normal_cdf_by_x_x_x_x_float32,
)


@_normal_cdf_by_x_x_x_x.exposed
def normal_cdf_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-sqrt(2)*x**3*exp(-x**2/2)/(2*sqrt(pi)) +
    3*sqrt(2)*x*exp(-x**2/2)/(2*sqrt(pi))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _normal_cdf_by_x_x_x_x.call(x, out)
