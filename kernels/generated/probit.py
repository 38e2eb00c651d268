"""The standard normal quantile.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_most, convert, patch, where
from ..runtime.primitives import normal_quantile, scaled_normal_tail

THRESHOLDS = {
    "probit": {"float64": (), "float32": ()},
    "probit_d1": {
        "float64": (0.0, 2.02649323129766e-310, 1.0),
        "float32": (0.0, 3.027028890695897e-40, 1.0),
    },
}


def _probit_float64(p: Lanes) -> Lanes:
    return normal_quantile(p)


def _probit_float32(p: Lanes) -> Lanes:
    return normal_quantile(p)


_probit = Elementwise("probit", ("p",), float64=_probit_float64, float32=_probit_float32)


@_probit.exposed
def probit(p: ArrayLike, *, out: Out = None) -> Result:
    """The standard normal quantile.

    Computes ``sqrt(2)*erfinv(2*p - 1)`` for ``p > 0 and p < 1``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _probit.call(p, out)


def _probit_d1_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = 2.5066282746310007 * scaled_normal_tail(-normal_quantile(t)) / t
    return _probit_d1_rare(t2, t <= 2e-309, p)


def _probit_d1_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = 2.5066283 * scaled_normal_tail(-normal_quantile(t)) / t
    return _probit_d1_double(t2, t <= 1e-39, convert(p, 64))


def _probit_d1_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        return _probit_d1_slow(y, t2 & ~(p == 1.0), p)

    return where(t, patch(y, t2, rare), nan)


def _probit_d1_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 2.5066282746310007, -1.8328579980459167e-16)
    t2 = intervals.constant(p, -1.0) + intervals.constant(p, 2.0) * p
    t3 = intervals.erfinv(t2)
    y = t * intervals.exp(t3 * t3)

    def rare() -> intervals.Interval:
        return t * intervals.scaled_normal_tail(-intervals.normal_quantile(p)) / p

    t4 = (p >= intervals.constant(p, 0.0)) & (p <= intervals.constant(p, 1.0))
    return intervals.within(intervals.otherwise(y, rare), t4)


_probit_d1_ends = ((0.0, 1.0),)
_probit_d1_slow = Deferred(
    f"{__name__}:probit_d1.slow",
    intervals.extended(_probit_d1_enclosure, _probit_d1_ends),
)
_probit_d1_rare = Deferred(f"{__name__}:probit_d1.rare", _probit_d1_guarded)
_probit_d1_double = Deferred(f"{__name__}:probit_d1.double", _probit_d1_float64)


_probit_d1 = Elementwise(
    "probit_d1",
    ("p",),
    float64=_probit_d1_float64,
    float32=_probit_d1_float32,
)


@_probit_d1.exposed
def probit_d1(p: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `probit`.

    Computes ``sqrt(2)*sqrt(pi)*exp(erfinv(2*p - 1)**2)`` for ``p > 0 and p < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _probit_d1.call(p, out)
