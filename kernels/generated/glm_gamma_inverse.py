"""The gamma family with the inverse link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, muladd, patch, times_sign, where
from ..runtime.primitives import log

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (0.0, 9.628430119015025e-155, 6e+153)},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = -eta
    t2 = log(eta)
    t3 = muladd(t, y, t2)
    size = abs(t3)
    t4 = 0.0011 * muladd(1.8, abs(t2), abs(t * y)) <= at_least(size, 1.0)
    t5 = ~((y >= 0.0) & (eta >= 0.0) & t4 & (size < 9e+307))
    return _loglik_rare(t3, t5, eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((eta < 0.0) | (y < 0.0))
    t2 = -eta
    t3 = log(eta)
    t4 = muladd(t2, y, t3)
    size = abs(t2 * y)
    t5 = (size < 9e+307) | (abs(eta) == inf) | (abs(y) == inf)
    size2 = abs(t4)
    size3 = abs(t3)
    t6 = (size2 < 9e+307) | (size == inf) | (size3 == inf)
    t7 = 0.0011 * muladd(1.8, size3, size)
    t8 = where(eta != 1.0, abs(muladd(t2, y, 1.0)), 0.0)
    t9 = (t7 <= at_least(size2, 1.0)) | (t7 <= t8) & (t8 < inf) | (size2 == inf)
    t10 = t & ~((y >= 0.0) & (eta >= 0.0) & t5 & t6 & (t4 == t4) & t9)
    return where(t, _loglik_slow(t4, t10, eta, y), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = eta * y
    y2 = -t - intervals.log(intervals.constant(eta, 1.0) / eta)

    def rare() -> intervals.Interval:
        t2 = intervals.constant(eta, 0.0, 7.006492321624085e-46) - t
        t3 = intervals.constant(eta, 0.0)
        t4 = eta >= t3
        return intervals.given(t2 + intervals.log(abs(eta)), t4)

    t5 = intervals.constant(eta, 0.0)
    t6 = eta >= t5
    return intervals.within(intervals.otherwise(y2, rare), t6 & (y >= t5))


_loglik_ends = ((0.0, inf), (0.0, inf))
_loglik_slow = Deferred(
    f"{__name__}:loglik.slow",
    intervals.extended(_loglik_enclosure, _loglik_ends),
)
_loglik_rare = Deferred(f"{__name__}:loglik.rare", _loglik_guarded)


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``-eta*y - log(1/eta)`` for ``eta > 0 and y > 0``, within 1024 ULP times max(1, the
    condition number), of 1 if the result is smaller.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = 1.0 / eta - y
    t2 = ~((y >= 0.0) & (eta >= 0.0) & (eta != 1.0) & (abs(t) < 9e+307))
    return _score_rare(t, t2, eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((eta < 0.0) | (y < 0.0))
    t2 = 1.0 / eta
    y2 = t2 - y
    t3 = y >= 0.0
    t4 = eta >= 0.0
    size = abs(t2)
    t5 = t3 & t4 & ((size < 9e+307) | (abs(eta) == inf) | (eta == 0.0))
    size2 = abs(y2)
    t6 = t5 & ((eta != 0.0) | (times_sign(1.0, eta) > 0.0))
    t7 = 0.0703 * size
    t8 = where(eta != 1.0, size, 0.0)
    t9 = (t7 <= at_least(size2, 2.2250738585072014e-308)) | (t7 <= t8) & (t8 < inf)
    t10 = t6 & ((size2 < 9e+307) | (size == inf) | (abs(y) == inf)) & (y2 == y2)
    t11 = t & ~(t10 & (t9 | (size2 == inf)))

    def rare() -> Lanes:
        t12 = 1.0 - y
        return _score_slow(t12, t11 & ~(t3 & (t12 == t12) & t4 & (eta == 1.0)), eta, y)

    return where(t, patch(y2, t11, rare), nan)


def _score_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 0.0)
    t2 = intervals.constant(eta, 1.0) / eta - y
    return intervals.within(t2, (eta >= t) & (y >= t))


_score_ends = ((0.0, inf), (0.0, inf))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``-y + 1/eta`` for ``eta > 0 and y > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    y = 1.0 / (eta * eta)

    def rare() -> Lanes:
        return 1.0 / eta / eta

    return _expected_rare(patch(y, eta >= 6e+153, rare), eta <= 1.3e-154, eta)


def _expected_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & ~(eta < 0.0)
    return where(t, _expected_slow(eta.like(inf), t & ~(eta == 0.0), eta), nan)


def _expected_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0) / (eta * eta)
    return intervals.within(t, eta >= intervals.constant(eta, 0.0))


_expected_ends = ((0.0, inf),)
_expected_slow = Deferred(
    f"{__name__}:expected.slow",
    intervals.extended(_expected_enclosure, _expected_ends),
)
_expected_rare = Deferred(f"{__name__}:expected.rare", _expected_guarded)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``eta**(-2)`` for ``eta > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)
