"""The poisson family with the log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, muladd, patch, where
from ..runtime.primitives import exp, expm1

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": ()},
    "expected_d1": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(eta)
    t = muladd(eta, y, -u)
    size = abs(t)
    t2 = (y >= 0.0) & (0.0011 * muladd(1.5, u, abs(eta * y)) <= at_least(size, 1.0))
    return _loglik_rare(t, ~(t2 & (size < 9e+307)), eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~(y < 0.0)
    u = exp(eta)
    t2 = -u
    y2 = muladd(eta, y, t2)
    t3 = y >= 0.0
    size = abs(eta * y)
    t4 = abs(eta) == inf
    t5 = (u < 9e+307) | t4
    size2 = abs(y2)
    t6 = t3 & ((size < 9e+307) | t4 | (abs(y) == inf)) & t5
    t7 = 0.0011 * muladd(1.5, u, size)
    t8 = where(eta != 1.0, abs(muladd(eta, y, -(u * eta))), 0.0)
    t9 = (t7 <= at_least(size2, 1.0)) | (t7 <= t8) & (t8 < inf) | (size2 == inf)
    t10 = ~(t6 & ((size2 < 9e+307) | (size == inf) | (u == inf)) & (y2 == y2) & t9)
    t11 = t & t10

    def rare() -> Lanes:
        return _loglik_slow(t2, t11 & ~(t3 & (y == 0.0) & t5 & (t2 == t2)), eta, y)

    return where(t, patch(y2, t11, rare), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y >= intervals.constant(eta, 0.0)
    return intervals.within(eta * y - intervals.exp(eta), t)


_loglik_ends = ((-inf, inf), (0.0, inf))
_loglik_slow = Deferred(
    f"{__name__}:loglik.slow",
    intervals.extended(_loglik_enclosure, _loglik_ends),
)
_loglik_rare = Deferred(f"{__name__}:loglik.rare", _loglik_guarded)


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``eta*y - exp(eta)`` for ``y >= 0``, within 1024 ULP times max(1, the condition
    number), of 1 if the result is smaller.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(eta)
    t = y - u
    t2 = 0.105 * u
    size = abs(t)
    t3 = where(eta != 1.0, abs(u * eta), 0.0)
    t4 = ~((y >= 0.0) & ((t2 <= size) | (t2 <= t3) & (t3 < inf)) & (size < 9e+307))
    return _score_rare(t, t4, eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~(y < 0.0)
    t2 = -1.0 + y
    m = expm1(eta)
    t3 = t2 - m
    size = abs(m)
    size2 = abs(t3)
    size3 = abs(t2)
    t4 = (y >= 0.0) & ((size < 9e+307) | (abs(eta) == inf))
    t5 = 0.0703 * muladd(2.0, size, size3)
    t6 = where(eta != 1.0, abs((1.0 + m) * eta), 0.0)
    t7 = (t5 <= t6) & (t6 < inf) & ((size3 >= 2.87e-14) | (t2 == 0.0))
    t8 = (t5 <= at_least(size2, 2.2250738585072014e-308)) | t7 | (size2 == inf)
    t9 = t4 & ((size2 < 9e+307) | (size3 == inf) | (size == inf)) & (t3 == t3) & t8
    return where(t, _score_slow(t3, t & ~t9, eta, y), nan)


def _score_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    y2 = y - intervals.exp(eta)

    def rare() -> intervals.Interval:
        return intervals.constant(eta, -1.0) + y - intervals.expm1(eta)

    t = y >= intervals.constant(eta, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), t)


_score_ends = ((-inf, inf), (0.0, inf))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y - exp(eta)`` for ``y >= 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    return exp(eta)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``exp(eta)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    return exp(eta)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``exp(eta)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected_d1.call(eta, out)
