"""The derivatives of silu that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, patch, times_sign, where
from ..runtime.primitives import exp, expm1, times_exp

FORMULA = 'x/(1 + exp(-x))'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("silu", "silu_d1", "silu_d2")


def _silu_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -2.0 * size
    t2 = -3.0 + size + times_exp(size.like(3.0), t, nonpositive=True)
    t3 = -size
    t4 = times_exp(-4.0 * size, t3, nonpositive=True)
    u = exp(t3, nonpositive=True)
    t5 = 1.0 + u
    t6 = (t2 + times_exp(size, t, nonpositive=True) + t4) / t5 / t5 / t5 / t5
    y = times_exp(t6, t3, nonpositive=True)

    def rare() -> Lanes:
        m = expm1(t3, nonpositive=True)
        t7 = muladd(4.0, size * m, 2.0 * size)
        t8 = muladd(-(3.0 + size), expm1(t, nonpositive=True), t7)
        t9 = t5 * t5
        return -(u * t8 / (t9 * t9))

    y2 = patch(y, (size > 1e-323) & (size < 0.2), rare)

    def rare2() -> Lanes:
        m2 = expm1(t3, nonpositive=True)
        t10 = muladd(4.0, size * m2, 2.0 * size)
        t11 = muladd(-(3.0 + size), expm1(t, nonpositive=True), t10)
        t12 = 2.0 + m2
        return -times_exp(t11 / t12 / t12 / t12 / t12, t3, nonpositive=True)

    t13 = times_sign(patch(y2, size <= 1e-323, rare2), x)
    return _silu_by_x_x_x_rare(t13, size >= 2.2e+307, x)


def _silu_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -2.0 * size
    t2 = -3.0 + size + times_exp(size.like(3.0), t, nonpositive=True)
    t3 = -size
    t4 = times_exp(-4.0 * size, t3, nonpositive=True)
    u = exp(t3, nonpositive=True)
    t5 = 1.0 + u
    t6 = (t2 + times_exp(size, t, nonpositive=True) + t4) / t5 / t5 / t5 / t5
    y = times_exp(t6, t3, nonpositive=True)

    def rare() -> Lanes:
        m = expm1(t3, nonpositive=True)
        t7 = muladd(4.0, size * m, 2.0 * size)
        t8 = muladd(-(3.0 + size), expm1(t, nonpositive=True), t7)
        t9 = t5 * t5
        return -(u * t8 / (t9 * t9))

    y2 = patch(y, (size >= 4e-45) & (size < 0.2), rare)

    def rare2() -> Lanes:
        m2 = expm1(t3, nonpositive=True)
        t10 = muladd(4.0, size * m2, 2.0 * size)
        t11 = muladd(-(3.0 + size), expm1(t, nonpositive=True), t10)
        t12 = 2.0 + m2
        return -times_exp(t11 / t12 / t12 / t12 / t12, t3, nonpositive=True)

    t13 = times_sign(patch(y2, size <= 3e-45, rare2), x)
    return _silu_by_x_x_x_double(t13, size >= 5e+37, convert(x, 64))


def _silu_by_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _silu_by_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _silu_by_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-x)
    t2 = intervals.constant(x, 1.0) + t
    t3 = t2 * t2
    t4 = intervals.constant(x, 6.0)
    t5 = t * t
    t6 = t3 * t2
    t7 = t * x / t3 + intervals.constant(x, -3.0) * t / t3 + t4 * t5 / t6
    t8 = t7 + intervals.constant(x, -6.0) * t5 * x / t6
    return t8 + t4 * (t5 * t) * x / (t3 * t3)


_silu_by_x_x_x_ends = ((-inf, inf),)
_silu_by_x_x_x_exact = LastResort(f"{__name__}:0b1a6ae1176c00781cea.exact")
_silu_by_x_x_x_slow = Deferred(
    f"{__name__}:0b1a6ae1176c00781cea.slow",
    intervals.extended(_silu_by_x_x_x_enclosure, _silu_by_x_x_x_ends, _silu_by_x_x_x_exact),
)
_silu_by_x_x_x_rare = Deferred(f"{__name__}:0b1a6ae1176c00781cea.rare", _silu_by_x_x_x_guarded)
_silu_by_x_x_x_double = Deferred(f"{__name__}:0b1a6ae1176c00781cea.double", _silu_by_x_x_x_float64)


_silu_by_x_x_x = Elementwise(
    "silu_by_x_x_x",
    ("x",),
    float64=_silu_by_x_x_x_float64,
    float32=_silu_by_x_x_x_float32,
)


@_silu_by_x_x_x.exposed
def silu_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``x*exp(-x)/(1 + exp(-x))**2 - 6*x*exp(-2*x)/(1 + exp(-x))**3 + 6*x*exp(-3*x)/(1
    + exp(-x))**4 - 3*exp(-x)/(1 + exp(-x))**2 + 6*exp(-2*x)/(1 + exp(-x))**3``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu_by_x_x_x.call(x, out)


def _silu_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -3.0 * size
    t2 = 4.0 - size + times_exp(size.like(4.0), t, nonpositive=True)
    t3 = -size
    t4 = times_exp(muladd(-11.0, size, 12.0), t3, nonpositive=True)
    t5 = times_exp(muladd(11.0, size, 12.0), -2.0 * size, nonpositive=True)
    t6 = 1.0 + exp(t3, nonpositive=True)
    t7 = (t2 + times_exp(size, t, nonpositive=True) - t4 - t5) / t6 / t6 / t6 / t6
    t8 = times_exp(t7 / t6, t3, nonpositive=True)
    return _silu_by_x_x_x_x_rare(t8, (size == 1.0) | (size >= 8e+306), x)


def _silu_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -3.0 * size
    t2 = 4.0 - size + times_exp(size.like(4.0), t, nonpositive=True)
    t3 = -size
    t4 = times_exp(muladd(-11.0, size, 12.0), t3, nonpositive=True)
    t5 = times_exp(muladd(11.0, size, 12.0), -2.0 * size, nonpositive=True)
    t6 = 1.0 + exp(t3, nonpositive=True)
    t7 = (t2 + times_exp(size, t, nonpositive=True) - t4 - t5) / t6 / t6 / t6 / t6
    t8 = times_exp(t7 / t6, t3, nonpositive=True)
    t9 = (size == 1.0) | (size >= 1.8e+37)
    return _silu_by_x_x_x_x_double(t8, t9, convert(x, 64))


def _silu_by_x_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _silu_by_x_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _silu_by_x_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-x)
    t2 = intervals.constant(x, 1.0) + t
    t3 = t2 * t2
    t4 = t * t
    t5 = t3 * t2
    t6 = intervals.constant(x, 4.0) * t / t3 - t * x / t3
    t7 = intervals.constant(x, 24.0)
    t8 = t4 * t
    t9 = t3 * t3
    t10 = t6 + intervals.constant(x, -24.0) * t4 / t5 + t7 * t8 / t9
    t11 = t10 + intervals.constant(x, 14.0) * t4 * x / t5
    t12 = t11 + intervals.constant(x, -36.0) * t8 * x / t9
    return t12 + t7 * (t4 * t4) * x / (t9 * t2)


_silu_by_x_x_x_x_ends = ((-inf, inf),)
_silu_by_x_x_x_x_exact = LastResort(f"{__name__}:21f2a16f879b92254d47.exact")
_silu_by_x_x_x_x_slow = Deferred(
    f"{__name__}:21f2a16f879b92254d47.slow",
    intervals.extended(_silu_by_x_x_x_x_enclosure, _silu_by_x_x_x_x_ends, _silu_by_x_x_x_x_exact),
)
_silu_by_x_x_x_x_rare = Deferred(f"{__name__}:21f2a16f879b92254d47.rare", _silu_by_x_x_x_x_guarded)
_silu_by_x_x_x_x_double = Deferred(
    f"{__name__}:21f2a16f879b92254d47.double",
    _silu_by_x_x_x_x_float64,
)


_silu_by_x_x_x_x = Elementwise(
    "silu_by_x_x_x_x",
    ("x",),
    float64=_silu_by_x_x_x_x_float64,
    float32=_silu_by_x_x_x_x_float32,
)


@_silu_by_x_x_x_x.exposed
def silu_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-x*exp(-x)/(1 + exp(-x))**2 + 14*x*exp(-2*x)/(1 + exp(-x))**3 -
    36*x*exp(-3*x)/(1 + exp(-x))**4 + 24*x*exp(-4*x)/(1 + exp(-x))**5 + 4*exp(-x)/(1 +
    exp(-x))**2 - 24*exp(-2*x)/(1 + exp(-x))**3 + 24*exp(-3*x)/(1 + exp(-x))**4``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu_by_x_x_x_x.call(x, out)
