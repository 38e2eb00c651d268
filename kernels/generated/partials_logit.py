"""The derivatives of logit that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_most, convert, copysign, muladd, patch, polynomial, where

FORMULA = 'log(p/(1 - p))'

DOMAIN = ('p > 0', 'p < 1')

ARGUMENTS = ("p",)

PUBLIC = ("logit", "logit_d1")


def _logit_by_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = 1.0 - t
    t3 = copysign(muladd(-2.0, t, 1.0) / (t * t * (t2 * t2)), p - 0.5)
    return _logit_by_p_p_rare(t3, t <= 1.6e-154, p)


def _logit_by_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = 1.0 - t
    t3 = copysign(muladd(-2.0, t, 1.0) / (t * t * (t2 * t2)), p - 0.5)
    return _logit_by_p_p_double(t3, t <= 1.2e-19, convert(p, 64))


def _logit_by_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(-inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        return _logit_by_p_p_slow(p.like(inf), t2 & ~(p == 1.0), p)

    return where(t, patch(y, t2, rare), nan)


def _logit_by_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 1.0)
    t2 = t - p
    t3 = t2 * t2
    t4 = t / t2 + p / t3
    t5 = intervals.constant(p, 2.0)
    t6 = -(t4 / p) - t2 * t4 / (p * p) + t2 * (t5 / t3 + t5 * p / (t3 * t2)) / p
    return intervals.within(t6, (p >= intervals.constant(p, 0.0)) & (p <= t))


_logit_by_p_p_ends = ((0.0, 1.0),)
_logit_by_p_p_exact = LastResort(f"{__name__}:71992d3eaa5eafcb291c.exact")
_logit_by_p_p_slow = Deferred(
    f"{__name__}:71992d3eaa5eafcb291c.slow",
    intervals.extended(_logit_by_p_p_enclosure, _logit_by_p_p_ends, _logit_by_p_p_exact),
)
_logit_by_p_p_rare = Deferred(f"{__name__}:71992d3eaa5eafcb291c.rare", _logit_by_p_p_guarded)
_logit_by_p_p_double = Deferred(f"{__name__}:71992d3eaa5eafcb291c.double", _logit_by_p_p_float64)


_logit_by_p_p = Elementwise(
    "logit_by_p_p",
    ("p",),
    float64=_logit_by_p_p_float64,
    float32=_logit_by_p_p_float32,
)


@_logit_by_p_p.exposed
def logit_by_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``(1 - p)*(2*p/(1 - p)**3 + 2/(1 - p)**2)/p - (p/(1 - p)**2 + 1/(1 - p))/p - (1
    - p)*(p/(1 - p)**2 + 1/(1 - p))/p**2`` for ``p > 0 and p < 1``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logit_by_p_p.call(p, out)


def _logit_by_p_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        32.308432479475385, -30.966864790775976, 786.570288701568,
        -623.6414338245454, 8028.2220115405025, -7048.186892074192,
        61545.85041690533, -61088.7677236388, 409962.79948184255,
        -455621.45391270955,
    )
    t2 = t * t
    t3 = 1.0 - t
    t4 = 2.0 * muladd(3.0, t2, muladd(-3.0, t, 1.0)) / (t2 * t * (t3 * t3 * t3))
    t5 = where(t > 0.47, polynomial(-0.48 + t, coefficients), t4)
    return _logit_by_p_p_p_rare(t5, (t <= 3e-103) | (t >= 0.495), p)


def _logit_by_p_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        32.308434, -30.96677, 786.5562,
        -625.62634, 8092.747,
    )
    t2 = t * t
    t3 = 1.0 - t
    t4 = 2.0 * muladd(3.0, t2, muladd(-3.0, t, 1.0)) / (t2 * t * (t3 * t3 * t3))
    t5 = where(t > 0.47, polynomial(-0.48 + t, coefficients), t4)
    return _logit_by_p_p_p_double(t5, (t <= 2.4e-13) | (t >= 0.495), convert(p, 64))


def _logit_by_p_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        return _logit_by_p_p_p_slow(y, t2 & ~(p == 1.0), p)

    return where(t, patch(y, t2, rare), nan)


def _logit_by_p_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 2.0)
    t2 = intervals.constant(p, 1.0)
    t3 = t2 - p
    t4 = t3 * t3
    t5 = t2 / t3 + p / t4
    t6 = p * p
    t7 = intervals.constant(p, 6.0)
    t8 = t4 * t3
    t9 = t * t5 / t6 + t3 * (t7 / t8 + t7 * p / (t4 * t4)) / p
    t10 = intervals.constant(p, -2.0)
    t11 = t / t4 + t * p / t8
    t12 = t9 + t * t3 * t5 / (t6 * p) + t10 * t11 / p + t10 * t3 * t11 / t6
    return intervals.within(t12, (p >= intervals.constant(p, 0.0)) & (p <= t2))


_logit_by_p_p_p_ends = ((0.0, 1.0),)
_logit_by_p_p_p_exact = LastResort(f"{__name__}:632e36ad4cf3be8f0b4a.exact")
_logit_by_p_p_p_slow = Deferred(
    f"{__name__}:632e36ad4cf3be8f0b4a.slow",
    intervals.extended(_logit_by_p_p_p_enclosure, _logit_by_p_p_p_ends, _logit_by_p_p_p_exact),
)
_logit_by_p_p_p_rare = Deferred(f"{__name__}:632e36ad4cf3be8f0b4a.rare", _logit_by_p_p_p_guarded)
_logit_by_p_p_p_double = Deferred(
    f"{__name__}:632e36ad4cf3be8f0b4a.double",
    _logit_by_p_p_p_float64,
)


_logit_by_p_p_p = Elementwise(
    "logit_by_p_p_p",
    ("p",),
    float64=_logit_by_p_p_p_float64,
    float32=_logit_by_p_p_p_float32,
)


@_logit_by_p_p_p.exposed
def logit_by_p_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``(1 - p)*(6*p/(1 - p)**4 + 6/(1 - p)**3)/p - 2*(2*p/(1 - p)**3 + 2/(1 -
    p)**2)/p - 2*(1 - p)*(2*p/(1 - p)**3 + 2/(1 - p)**2)/p**2 + 2*(p/(1 - p)**2 + 1/(1 -
    p))/p**2 + 2*(1 - p)*(p/(1 - p)**2 + 1/(1 - p))/p**3`` for ``p > 0 and p < 1``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logit_by_p_p_p.call(p, out)
