"""The exact Gaussian error linear unit.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, patch, product_error, where
from ..runtime.primitives import exp, scaled_normal_tail, times_exp

THRESHOLDS = {
    "gelu": {
        "float64": (-1.7976931348623157e+308, -30.0),
        "float32": (-3.4028234663852886e+38, -12.0),
    },
    "gelu_d1": {
        "float64": (-1.7976931348623157e+308, -30.0, inf),
        "float32": (-3.4028234663852886e+38, -13.0, inf),
    },
    "gelu_d2": {
        "float64": (-4.8640595077701184e+157, 4.8640595077701184e+157),
        "float32": (-2.044228950840207e+19, 2.044228950840207e+19),
    },
}


def _gelu_float64(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * t
    u = exp(t2, nonpositive=True)
    t3 = scaled_normal_tail(abs(x))
    y = where(x == -inf, 0.0, where(x < 0.0, u * x * t3, x * muladd(-u, t3, 1.0)))

    def rare() -> Lanes:
        t4 = -0.5 * product_error(x, x, t)
        return times_exp(x * scaled_normal_tail(-x), t2, t4, nonpositive=True)

    return patch(y, (x > -inf) & (x < -30.0), rare)


def _gelu_float32(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * t
    u = exp(t2, nonpositive=True)
    t3 = scaled_normal_tail(abs(x))
    y = where(x < 0.0, u * x * t3, x * muladd(-u, t3, 1.0))

    def rare() -> Lanes:
        t4 = -0.5 * product_error(x, x, t)
        return times_exp(x * scaled_normal_tail(-x), t2, t4, nonpositive=True)

    return where(x == -inf, 0.0, patch(y, (x > -inf) & (x < -12.0), rare))


_gelu = Elementwise("gelu", ("x",), float64=_gelu_float64, float32=_gelu_float32)


@_gelu.exposed
def gelu(x: ArrayLike, *, out: Out = None) -> Result:
    """The exact Gaussian error linear unit.

    Computes ``x*(erf(sqrt(2)*x/2)/2 + 1/2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu.call(x, out)


def _gelu_d1_float64(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * t
    u = exp(t2, nonpositive=True)
    t3 = scaled_normal_tail(abs(x))
    t4 = u * x
    t5 = muladd(-u, t3, muladd(0.3989422804014327, t4, 1.0))
    t6 = where(x < 0.0, muladd(u, t3, 0.3989422804014327 * t4), t5)
    y = where(x == -inf, 0.0, t6)

    def rare() -> Lanes:
        t7 = -0.5 * product_error(x, x, t)
        t8 = times_exp(0.3989422804014327 * x, t2, t7, nonpositive=True)
        return t8 + times_exp(scaled_normal_tail(-x), t2, t7, nonpositive=True)

    return where(x == inf, 1.0, patch(y, (x > -inf) & (x < -30.0), rare))


def _gelu_d1_float32(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * t
    u = exp(t2, nonpositive=True)
    t3 = scaled_normal_tail(abs(x))
    t4 = u * x
    t5 = muladd(-u, t3, muladd(0.3989423, t4, 1.0))
    y = where(x < 0.0, muladd(u, t3, 0.3989423 * t4), t5)

    def rare() -> Lanes:
        t6 = -0.5 * product_error(x, x, t)
        t7 = times_exp(scaled_normal_tail(-x), t2, t6, nonpositive=True)
        return times_exp(0.3989423 * x, t2, t6, nonpositive=True) + t7

    t8 = where(x == -inf, 0.0, patch(y, (x > -inf) & (x < -13.0), rare))
    return where(x == inf, 1.0, t8)


_gelu_d1 = Elementwise("gelu_d1", ("x",), float64=_gelu_d1_float64, float32=_gelu_d1_float32)


@_gelu_d1.exposed
def gelu_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `gelu`.

    Computes ``sqrt(2)*x*exp(-x**2/2)/(2*sqrt(pi)) + erf(sqrt(2)*x/2)/2 + 1/2``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu_d1.call(x, out)


def _gelu_d2_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989422804014327 * muladd(size, size, -2.0)
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_exp(t2, -0.5 * t, t3, nonpositive=True)
    return _gelu_d2_rare(t4, size >= 9e+153, x)


def _gelu_d2_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989423 * muladd(size, size, -2.0)
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_exp(t2, -0.5 * t, t3, nonpositive=True)
    return _gelu_d2_double(t4, size >= 1.4e+19, convert(x, 64))


def _gelu_d2_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _gelu_d2_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _gelu_d2_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17)
    t3 = t2 * intervals.exp(intervals.constant(x, -0.5) * t)
    return t3 * (intervals.constant(x, -2.0) + t)


_gelu_d2_ends = ((-inf, inf),)
_gelu_d2_slow = Deferred(
    f"{__name__}:gelu_d2.slow",
    intervals.extended(_gelu_d2_enclosure, _gelu_d2_ends),
)
_gelu_d2_rare = Deferred(f"{__name__}:gelu_d2.rare", _gelu_d2_guarded)
_gelu_d2_double = Deferred(f"{__name__}:gelu_d2.double", _gelu_d2_float64)


_gelu_d2 = Elementwise("gelu_d2", ("x",), float64=_gelu_d2_float64, float32=_gelu_d2_float32)


@_gelu_d2.exposed
def gelu_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `gelu`.

    Computes ``-sqrt(2)*(x**2 - 2)*exp(-x**2/2)/(2*sqrt(pi))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu_d2.call(x, out)
