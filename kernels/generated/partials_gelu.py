"""The derivatives of gelu that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, patch, product_error, times_sign, where
from ..runtime.primitives import exp, times_exp

FORMULA = 'x*(erf(sqrt(2)*x/2)/2 + 1/2)'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("gelu", "gelu_d1", "gelu_d2")


def _gelu_by_x_x_x_float64(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * t
    size = abs(x)
    t3 = 2.0 + size
    t4 = 2.0 - size
    y = -0.3989422804014327 * (exp(t2, nonpositive=True) * size * t3 * t4)

    def rare() -> Lanes:
        t5 = -0.3989422804014327 * (size * t3 * t4)
        return times_exp(t5, t2, -0.5 * product_error(size, size, t), nonpositive=True)

    t6 = times_sign(patch(y, size >= 30.0, rare), x)
    return _gelu_by_x_x_x_rare(t6, size >= 4.3e+102, x)


def _gelu_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989423 * (size * (2.0 + size) * (2.0 - size))
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_sign(times_exp(t2, -0.5 * t, t3, nonpositive=True), x)
    return _gelu_by_x_x_x_double(t4, size >= 5600000000000.0, convert(x, 64))


def _gelu_by_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _gelu_by_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _gelu_by_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, 0.3989422804014327, -2.49232720227773e-17) * t2
    t4 = intervals.constant(x, -1.5957691216057308, 9.96930880911092e-17) * t2 * x
    return t4 + t3 * (t * x)


_gelu_by_x_x_x_ends = ((-inf, inf),)
_gelu_by_x_x_x_exact = LastResort(f"{__name__}:04072bf48fca416e54b5.exact")
_gelu_by_x_x_x_slow = Deferred(
    f"{__name__}:04072bf48fca416e54b5.slow",
    intervals.extended(_gelu_by_x_x_x_enclosure, _gelu_by_x_x_x_ends, _gelu_by_x_x_x_exact),
)
_gelu_by_x_x_x_rare = Deferred(f"{__name__}:04072bf48fca416e54b5.rare", _gelu_by_x_x_x_guarded)
_gelu_by_x_x_x_double = Deferred(f"{__name__}:04072bf48fca416e54b5.double", _gelu_by_x_x_x_float64)


_gelu_by_x_x_x = Elementwise(
    "gelu_by_x_x_x",
    ("x",),
    float64=_gelu_by_x_x_x_float64,
    float32=_gelu_by_x_x_x_float32,
)


@_gelu_by_x_x_x.exposed
def gelu_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``sqrt(2)*x**3*exp(-x**2/2)/(2*sqrt(pi)) - 2*sqrt(2)*x*exp(-x**2/2)/sqrt(pi)``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu_by_x_x_x.call(x, out)


def _gelu_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.5 * t
    t3 = t * t
    t4 = exp(t2, nonpositive=True) * t3 * (1.0 + -7.0 / t + 4.0 / t3)
    t5 = -0.3989422804014327 * muladd(t * size, size, muladd(-7.0, t, 4.0))
    t6 = times_exp(t5, t2, -0.5 * product_error(size, size, t), nonpositive=True)
    t7 = where((size >= 2.7) & (size < 30.0), -0.3989422804014327 * t4, t6)
    return _gelu_by_x_x_x_x_rare(t7, size >= 9.4e+76, x)


def _gelu_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.5 * t
    t3 = t * t
    t4 = -0.3989423 * muladd(t * size, size, muladd(-7.0, t, 4.0))
    t5 = -0.3989423 * (exp(t2, nonpositive=True) * t3 * (1.0 + -7.0 / t + 4.0 / t3))
    t6 = times_exp(t4, t2, -0.5 * product_error(size, size, t), nonpositive=True)
    t7 = where((size >= 2.7) & (size < 13.5), t5, t6)
    return _gelu_by_x_x_x_x_double(t7, size >= 3600000000.0, convert(x, 64))


def _gelu_by_x_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _gelu_by_x_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _gelu_by_x_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, 2.7925959628100285, 2.141151544593637e-16) * t2 * t
    t4 = intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17) * t2
    t5 = intervals.constant(x, -1.5957691216057308, 9.96930880911092e-17) * t2 + t3
    return t5 + t4 * (t * t)


_gelu_by_x_x_x_x_ends = ((-inf, inf),)
_gelu_by_x_x_x_x_exact = LastResort(f"{__name__}:d102f39b1ee350a7827c.exact")
_gelu_by_x_x_x_x_slow = Deferred(
    f"{__name__}:d102f39b1ee350a7827c.slow",
    intervals.extended(_gelu_by_x_x_x_x_enclosure, _gelu_by_x_x_x_x_ends, _gelu_by_x_x_x_x_exact),
)
_gelu_by_x_x_x_x_rare = Deferred(f"{__name__}:d102f39b1ee350a7827c.rare", _gelu_by_x_x_x_x_guarded)
_gelu_by_x_x_x_x_double = Deferred(
    f"{__name__}:d102f39b1ee350a7827c.double",
    _gelu_by_x_x_x_x_float64,
)


_gelu_by_x_x_x_x = Elementwise(
    "gelu_by_x_x_x_x",
    ("x",),
    float64=_gelu_by_x_x_x_x_float64,
    float32=_gelu_by_x_x_x_x_float32,
)


@_gelu_by_x_x_x_x.exposed
def gelu_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-sqrt(2)*x**4*exp(-x**2/2)/(2*sqrt(pi)) +
    7*sqrt(2)*x**2*exp(-x**2/2)/(2*sqrt(pi)) - 2*sqrt(2)*exp(-x**2/2)/sqrt(pi)``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu_by_x_x_x_x.call(x, out)
