"""The sigmoid linear unit, or swish.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, patch, where
from ..runtime.primitives import exp, expm1, times_exp

THRESHOLDS = {
    "silu": {
        "float64": (-1.7976931348623157e+308, -600.0),
        "float32": (-3.4028234663852886e+38, -70.0),
    },
    "silu_d1": {
        "float64": (-1.7976931348623157e+308, -250.0, inf),
        "float32": (-3.4028234663852886e+38, -40.0, inf),
    },
    "silu_d2": {
        "float64": (-1.7976931348623157e+308, -170.0, 170.0, 1.7976931348623157e+308),
        "float32": (-1.9819585298905943e+38, -24.0, 24.0, 1.9819585298905943e+38),
    },
}


def _silu_float64(x: Lanes) -> Lanes:
    y = where(x == -inf, 0.0, x / (1.0 + exp(-x)))

    def rare() -> Lanes:
        return times_exp(x / (1.0 + exp(x)), x)

    return patch(y, (x > -inf) & (x < -600.0), rare)


def _silu_float32(x: Lanes) -> Lanes:
    y = where(x == -inf, 0.0, x / (1.0 + exp(-x)))

    def rare() -> Lanes:
        return times_exp(x / (1.0 + exp(x)), x)

    return patch(y, (x > -inf) & (x < -70.0), rare)


_silu = Elementwise("silu", ("x",), float64=_silu_float64, float32=_silu_float32)


@_silu.exposed
def silu(x: ArrayLike, *, out: Out = None) -> Result:
    """The sigmoid linear unit, or swish.

    Computes ``x/(1 + exp(-x))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu.call(x, out)


def _silu_d1_float64(x: Lanes) -> Lanes:
    u = exp(-x)
    t = 1.0 + u
    y = where(x == -inf, 0.0, muladd(u, x, t) / (t * t))

    def rare() -> Lanes:
        t2 = 1.0 + exp(x)
        return times_exp(1.0 / t2, x) + times_exp(x / t2 / t2, x)

    return where(x == inf, 1.0, patch(y, (x > -inf) & (x < -250.0), rare))


def _silu_d1_float32(x: Lanes) -> Lanes:
    u = exp(-x)
    t = 1.0 + u
    y = where(x == -inf, 0.0, muladd(u, x, t) / (t * t))

    def rare() -> Lanes:
        t2 = 1.0 + exp(x)
        return times_exp(1.0 / t2, x) + times_exp(x / t2 / t2, x)

    return where(x == inf, 1.0, patch(y, (x > -inf) & (x < -40.0), rare))


_silu_d1 = Elementwise("silu_d1", ("x",), float64=_silu_d1_float64, float32=_silu_d1_float32)


@_silu_d1.exposed
def silu_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `silu`.

    Computes ``x*exp(-x)/(1 + exp(-x))**2 + 1/(1 + exp(-x))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu_d1.call(x, out)


def _silu_d2_float64(x: Lanes) -> Lanes:
    size = abs(x)
    u = exp(size)
    t = 1.0 + u
    y = -(u * muladd(u, size, muladd(-2.0, u, -2.0 - size)) / (t * t * t))

    def rare() -> Lanes:
        t2 = -size
        m = expm1(t2, nonpositive=True)
        t3 = 2.0 + m
        return times_exp(muladd(2.0 + size, m, 4.0) / t3 / t3 / t3, t2, nonpositive=True)

    return _silu_d2_rare(patch(y, size >= 170.0, rare), size >= 7e+307, x)


def _silu_d2_float32(x: Lanes) -> Lanes:
    size = abs(x)
    u = exp(size)
    t = 1.0 + u
    y = -(u * muladd(u, size, muladd(-2.0, u, -2.0 - size)) / (t * t * t))

    def rare() -> Lanes:
        t2 = -size
        m = expm1(t2, nonpositive=True)
        t3 = 2.0 + m
        return times_exp(muladd(2.0 + size, m, 4.0) / t3 / t3 / t3, t2, nonpositive=True)

    y2 = patch(y, size >= 24.0, rare)
    return _silu_d2_double(y2, size >= 1.3e+38, convert(x, 64))


def _silu_d2_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _silu_d2_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _silu_d2_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(x)
    t2 = intervals.constant(x, -2.0)
    t3 = intervals.constant(x, 1.0) + t
    return -(t * (t2 - x + t * x + t2 * t) / (t3 * t3 * t3))


_silu_d2_ends = ((-inf, inf),)
_silu_d2_slow = Deferred(
    f"{__name__}:silu_d2.slow",
    intervals.extended(_silu_d2_enclosure, _silu_d2_ends),
)
_silu_d2_rare = Deferred(f"{__name__}:silu_d2.rare", _silu_d2_guarded)
_silu_d2_double = Deferred(f"{__name__}:silu_d2.double", _silu_d2_float64)


_silu_d2 = Elementwise("silu_d2", ("x",), float64=_silu_d2_float64, float32=_silu_d2_float32)


@_silu_d2.exposed
def silu_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `silu`.

    Computes ``-(x*exp(x) - x - 2*exp(x) - 2)*exp(x)/(exp(x) + 1)**3``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu_d2.call(x, out)
