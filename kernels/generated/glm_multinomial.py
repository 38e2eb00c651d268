"""The multinomial family with the softmax link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, muladd, where
from ..runtime.primitives import exp, expm1

THRESHOLDS = {
    "mean": {"float64": (5e-324,)},
    "score": {"float64": ()},
    "expected": {"float64": (5e-324,)},
    "coupling": {"float64": ()},
}


def _mean_float64(log_p: Lanes) -> Lanes:
    return where(log_p > 0.0, nan, exp(log_p))


_mean = Elementwise("mean", ("log_p",), float64=_mean_float64)


@_mean.exposed
def mean(log_p: ArrayLike, *, out: Out = None) -> Result:
    """A class's probability.

    Computes ``exp(log_p)`` for ``log_p <= 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _mean.call(log_p, out)


def _score_float64(log_p: Lanes, y: Lanes) -> Lanes:
    u = exp(log_p)
    t = y - u
    t2 = 0.105 * u
    t3 = where(log_p != 1.0, abs(u * log_p), 0.0)
    t4 = (y >= 0.0) & (y <= 1.0) & (log_p <= 0.0) & (t == t)
    return _score_rare(t, ~(t4 & ((t2 <= abs(t)) | (t2 <= t3) & (t3 < inf))), log_p, y)


def _score_guarded(log_p: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (log_p == log_p) & (y == y) & ~((log_p > 0.0) | (y < 0.0) | (y > 1.0))
    t2 = -1.0 + y
    m = expm1(log_p)
    t3 = t2 - m
    size = abs(t2)
    t4 = 0.0703 * muladd(2.0, abs(m), size)
    size2 = abs(t3)
    t5 = where(log_p != 1.0, abs((1.0 + m) * log_p), 0.0)
    t6 = (t4 <= t5) & (t5 < inf) & ((size >= 2.87e-14) | (t2 == 0.0))
    t7 = (t4 <= at_least(size2, 2.2250738585072014e-308)) | t6 | (size2 == inf)
    t8 = t & ~((y >= 0.0) & (y <= 1.0) & (log_p <= 0.0) & (t3 == t3) & t7)
    return where(t, _score_slow(t3, t8, log_p, y), nan)


def _score_enclosure(log_p: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    y2 = y - intervals.exp(log_p)

    def rare() -> intervals.Interval:
        return intervals.constant(log_p, -1.0) + y - intervals.expm1(log_p)

    t = intervals.constant(log_p, 0.0)
    t2 = (log_p <= t) & (y >= t) & (y <= intervals.constant(log_p, 1.0))
    return intervals.within(intervals.otherwise(y2, rare), t2)


_score_ends = ((-inf, 0.0), (0.0, 1.0))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("log_p", "y"), float64=_score_float64)


@_score.exposed
def score(log_p: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope in a class's score.

    Computes ``y - exp(log_p)`` for ``log_p <= 0 and y >= 0 and y <= 1``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(log_p, y, out)


def _expected_float64(log_p: Lanes) -> Lanes:
    return where(log_p > 0.0, nan, -(exp(log_p) * expm1(log_p)))


_expected = Elementwise("expected", ("log_p",), float64=_expected_float64)


@_expected.exposed
def expected(log_p: ArrayLike, *, out: Out = None) -> Result:
    """The information about a class's score.

    Computes ``-(exp(log_p) - 1)*exp(log_p)`` for ``log_p <= 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(log_p, out)


def _coupling_float64(p: Lanes, q: Lanes) -> Lanes:
    t = -(p * q)
    t2 = ~((q >= 0.0) & (q <= 1.0) & (p >= 0.0) & (p <= 1.0) & (t == t))
    return _coupling_rare(t, t2, p, q)


def _coupling_guarded(p: Lanes, q: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & (q == q) & ~((p < 0.0) | (p > 1.0) | (q < 0.0) | (q > 1.0))
    return _coupling_slow(p.like(nan), t, p, q)


def _coupling_enclosure(p: intervals.Interval, q: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 0.0)
    t2 = intervals.constant(p, 1.0)
    return intervals.within(-(p * q), (p >= t) & (p <= t2) & (q >= t) & (q <= t2))


_coupling_ends = ((0.0, 1.0), (0.0, 1.0))
_coupling_slow = Deferred(
    f"{__name__}:coupling.slow",
    intervals.extended(_coupling_enclosure, _coupling_ends),
)
_coupling_rare = Deferred(f"{__name__}:coupling.rare", _coupling_guarded)


_coupling = Elementwise("coupling", ("p", "q"), float64=_coupling_float64)


@_coupling.exposed
def coupling(p: ArrayLike, q: ArrayLike, *, out: Out = None) -> Result:
    """The information shared by two classes' scores.

    Computes ``-p*q`` for ``p >= 0 and p <= 1 and q >= 0 and q <= 1``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _coupling.call(p, q, out)
