"""The inverse of the complementary log-log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, convert, muladd, patch, where
from ..runtime.primitives import exp, expm1, times_exp

THRESHOLDS = {
    "inv_cloglog": {"float64": (), "float32": ()},
    "inv_cloglog_d1": {"float64": (inf,), "float32": (inf,)},
    "inv_cloglog_d2": {"float64": (767.8168439512851,), "float32": (90.56549072265625,)},
}


def _inv_cloglog_float64(x: Lanes) -> Lanes:
    return -expm1(-exp(x), nonpositive=True)


def _inv_cloglog_float32(x: Lanes) -> Lanes:
    return -expm1(-exp(x), nonpositive=True)


_inv_cloglog = Elementwise(
    "inv_cloglog",
    ("x",),
    float64=_inv_cloglog_float64,
    float32=_inv_cloglog_float32,
)


@_inv_cloglog.exposed
def inv_cloglog(x: ArrayLike, *, out: Out = None) -> Result:
    """The inverse of the complementary log-log link.

    Computes ``1 - exp(-exp(x))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_cloglog.call(x, out)


def _inv_cloglog_d1_float64(x: Lanes) -> Lanes:
    t = where(x == inf, 0.0, exp(x - exp(x)))
    return _inv_cloglog_d1_rare(t, (x >= 709.0) & (x <= 710.0), x)


def _inv_cloglog_d1_float32(x: Lanes) -> Lanes:
    t = where(x == inf, 0.0, exp(x - exp(x)))
    return _inv_cloglog_d1_double(t, (x >= 88.0) & (x <= 89.0), convert(x, 64))


def _inv_cloglog_d1_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    return _inv_cloglog_d1_slow(x.like(nan), x == x, x)


def _inv_cloglog_d1_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(x)
    return t * intervals.exp(-t)


_inv_cloglog_d1_ends = ((-inf, inf),)
_inv_cloglog_d1_slow = Deferred(
    f"{__name__}:inv_cloglog_d1.slow",
    intervals.extended(_inv_cloglog_d1_enclosure, _inv_cloglog_d1_ends),
)
_inv_cloglog_d1_rare = Deferred(f"{__name__}:inv_cloglog_d1.rare", _inv_cloglog_d1_guarded)
_inv_cloglog_d1_double = Deferred(f"{__name__}:inv_cloglog_d1.double", _inv_cloglog_d1_float64)


_inv_cloglog_d1 = Elementwise(
    "inv_cloglog_d1",
    ("x",),
    float64=_inv_cloglog_d1_float64,
    float32=_inv_cloglog_d1_float32,
)


@_inv_cloglog_d1.exposed
def inv_cloglog_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `inv_cloglog`.

    Computes ``exp(x)*exp(-exp(x))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_cloglog_d1.call(x, out)


def _inv_cloglog_d2_float64(x: Lanes) -> Lanes:
    m = expm1(x)
    return _inv_cloglog_d2_rare(-times_exp(m, -1.0 + x - m), x >= 700.0, x)


def _inv_cloglog_d2_float32(x: Lanes) -> Lanes:
    m = expm1(x)
    t = -times_exp(m, -1.0 + x - m)
    return _inv_cloglog_d2_double(t, x >= 87.0, convert(x, 64))


def _inv_cloglog_d2_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == inf)

    def rare() -> Lanes:
        t3 = -x
        m = expm1(t3)
        t4 = x * m
        t5 = muladd(2.0, x, -1.0)
        t6 = muladd(2.0, t4, t5)
        t7 = times_exp(t6, x)
        t8 = times_exp(m, t7)
        size = abs(m)
        size2 = abs(x)
        t9 = size2 == inf
        size3 = abs(t4)
        t10 = size == inf
        size4 = abs(2.0 * t4)
        t11 = size3 == inf
        t12 = ((size < 9e+307) | t9) & ((size3 < 9e+307) | t9 | t10)
        t13 = 2.0 * x
        size5 = abs(t13)
        size6 = abs(t5)
        t14 = t12 & ((size4 < 9e+307) | t11) & ((size5 < 9e+307) | t9)
        size7 = abs(t6)
        t15 = (size7 < 9e+307) | (size4 == inf) | (size6 == inf)
        t16 = t14 & ((size6 < 9e+307) | (size5 == inf)) & t15
        size8 = abs(t7)
        t17 = t16 & ((x < 0.0) & (size7 < inf) | (size2 < inf))
        t18 = x == 0.0
        t19 = t18 | t9
        t20 = (size3 < 2.2250738585072014e-308) & ~(t19 | t10)
        t21 = (size4 < 2.2250738585072014e-308) & ~(t18 | t11)
        size9 = abs(2.0 * where(t20, x.like(4.450147717014403e-308), 0.0))
        t22 = (size5 < 2.2250738585072014e-308) & ~t19
        t23 = muladd(2.24, size4, size9 + where(t21, x.like(4.450147717014403e-308), 0.0))
        t24 = t23 + (where(t22, x.like(4.450147717014403e-308), 0.0) + size6)
        t25 = where(size7 == inf, 0.0, abs(times_exp(t24, x)))
        t26 = muladd(2.220446049250313e-16, t25, t7) < -3000.0
        t27 = t17 & ((t7 < 0.0) & (size < inf) | (size8 < inf))
        t28 = size8 == inf
        t29 = muladd(2.06, where(t28, 0.0, abs(t8 * t7)), where(t28, 0.0, abs(t8 * t25)))
        t30 = 0.0714 * t29
        size10 = abs(t8)
        t31 = (1.0 + m) * t3
        t32 = muladd(t7, x, times_exp(muladd(2.0, muladd(x, m, x * t31), t13), x))
        t33 = where(x != 1.0, abs(muladd(t8, t32, times_exp(t31, t7))), 0.0)
        t34 = t30 <= at_least(size10, 2.2250738585072014e-308)
        t35 = t27 & ((t25 <= 1110000000000000.0) | t26 | (t7 == -inf)) & (t8 == t8)
        t36 = t2 & ~(t35 & (t34 | (t30 <= t33) & (t33 < inf) | (size10 == inf)))
        return _inv_cloglog_d2_slow(t8, t36, x)

    return where(t, patch(y, t2, rare), nan)


def _inv_cloglog_d2_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(x)
    t2 = intervals.exp(-t)
    return t * t2 - t2 * (t * t)


_inv_cloglog_d2_ends = ((-inf, inf),)
_inv_cloglog_d2_slow = Deferred(
    f"{__name__}:inv_cloglog_d2.slow",
    intervals.extended(_inv_cloglog_d2_enclosure, _inv_cloglog_d2_ends),
)
_inv_cloglog_d2_rare = Deferred(f"{__name__}:inv_cloglog_d2.rare", _inv_cloglog_d2_guarded)
_inv_cloglog_d2_double = Deferred(f"{__name__}:inv_cloglog_d2.double", _inv_cloglog_d2_float64)


_inv_cloglog_d2 = Elementwise(
    "inv_cloglog_d2",
    ("x",),
    float64=_inv_cloglog_d2_float64,
    float32=_inv_cloglog_d2_float32,
)


@_inv_cloglog_d2.exposed
def inv_cloglog_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `inv_cloglog`.

    Computes ``-exp(2*x)*exp(-exp(x)) + exp(x)*exp(-exp(x))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_cloglog_d2.call(x, out)
