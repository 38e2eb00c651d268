"""The complementary log-log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, where
from ..runtime.primitives import log, log1p

THRESHOLDS = {
    "cloglog": {"float64": (), "float32": ()},
    "cloglog_d1": {
        "float64": (0.0, 8.053189186959033e-309, 1.0, 1.0000000000000002),
        "float32": (0.0, 7.974357960545522e-39, 1.0, 1.0000001192092896),
    },
}


def _cloglog_float64(p: Lanes) -> Lanes:
    return log(-log1p(-p))


def _cloglog_float32(p: Lanes) -> Lanes:
    return log(-log1p(-p))


_cloglog = Elementwise("cloglog", ("p",), float64=_cloglog_float64, float32=_cloglog_float32)


@_cloglog.exposed
def cloglog(p: ArrayLike, *, out: Out = None) -> Result:
    """The complementary log-log link.

    Computes ``log(-log(1 - p))`` for ``p > 0 and p < 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cloglog.call(p, out)


def _cloglog_d1_float64(p: Lanes) -> Lanes:
    t = where(p > 1.0, nan, where(p == 1.0, inf, -1.0 / ((1.0 - p) * log1p(-p))))
    return _cloglog_d1_rare(t, p <= 1.7e-308, p)


def _cloglog_d1_float32(p: Lanes) -> Lanes:
    t = where(p > 1.0, nan, where(p == 1.0, inf, -1.0 / ((1.0 - p) * log1p(-p))))
    return _cloglog_d1_double(t, p <= 9e-39, convert(p, 64))


def _cloglog_d1_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    return where(t, _cloglog_d1_slow(p.like(inf), t & ~(p == 0.0), p), nan)


def _cloglog_d1_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, -1.0)
    t2 = intervals.constant(p, 1.0)
    t3 = t2 - p
    y = t / (t3 * intervals.log(t3))

    def rare() -> intervals.Interval:
        return t / (t3 * intervals.log1p(-p))

    t4 = (p >= intervals.constant(p, 0.0)) & (p <= t2)
    return intervals.within(intervals.otherwise(y, rare), t4)


_cloglog_d1_ends = ((0.0, 1.0),)
_cloglog_d1_slow = Deferred(
    f"{__name__}:cloglog_d1.slow",
    intervals.extended(_cloglog_d1_enclosure, _cloglog_d1_ends),
)
_cloglog_d1_rare = Deferred(f"{__name__}:cloglog_d1.rare", _cloglog_d1_guarded)
_cloglog_d1_double = Deferred(f"{__name__}:cloglog_d1.double", _cloglog_d1_float64)


_cloglog_d1 = Elementwise(
    "cloglog_d1",
    ("p",),
    float64=_cloglog_d1_float64,
    float32=_cloglog_d1_float32,
)


@_cloglog_d1.exposed
def cloglog_d1(p: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `cloglog`.

    Computes ``-1/((1 - p)*log(1 - p))`` for ``p > 0 and p < 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cloglog_d1.call(p, out)
