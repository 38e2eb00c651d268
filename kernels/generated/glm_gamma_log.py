"""The gamma family with the log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, isnan, muladd, patch, where
from ..runtime.primitives import exp, expm1, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": ()},
    "observed": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = -eta
    u = exp(t)
    t2 = -u
    t3 = muladd(t2, y, t)
    size = abs(t3)
    t4 = (y >= 0.0) & (0.00197 * abs(t2 * y) <= at_least(size, 1.0))
    t5 = ~(t4 & (u >= 2.2250738585072014e-308) & (size < 9e+307))
    return _loglik_rare(t3, t5, eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~(y < 0.0)
    t2 = -eta
    t3 = times_exp(y, t2)
    t4 = t2 - t3
    size = abs(t3)
    size2 = abs(y)
    size3 = abs(eta)
    t5 = size3 == inf
    t6 = (y >= 0.0) & ((size < 9e+307) | (size2 == inf) | t5)
    size4 = abs(t4)
    t7 = t6 & ((t2 < 0.0) & (size2 < inf) | (size3 < inf))
    t8 = 0.00197 * size
    t9 = where(eta != 1.0, abs(t2 - t3 * t2), 0.0)
    t10 = (t8 <= at_least(size4, 1.0)) | (t8 <= t9) & (t9 < inf) | (size4 == inf)
    t11 = t & ~(t7 & ((size4 < 9e+307) | t5 | (size == inf)) & (t4 == t4) & t10)
    return where(t, _loglik_slow(t4, t11, eta, y), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = -eta
    t2 = y >= intervals.constant(eta, 0.0)
    return intervals.within(t - intervals.exp(t) * y, t2)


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

    Computes ``-eta - y*exp(-eta)`` for ``y > 0``, within 1024 ULP times max(1, the condition
    number), of 1 if the result is smaller.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = -eta
    u = exp(t)
    t2 = muladd(u, y, -1.0)
    t3 = 0.127 * abs(u * y)
    size = abs(t2)
    t4 = where(eta != 1.0, abs(y * (u * t)), 0.0)
    t5 = (y >= 0.0) & ((t3 <= size) | (t3 <= t4) & (t4 < inf))
    t6 = ~(t5 & (u >= 2.2250738585072014e-308) & (size < 9e+307))
    return _score_rare(t2, t6, eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~(y < 0.0)
    t2 = -eta
    m = expm1(t2)
    t3 = -1.0 + y
    y2 = muladd(y, m, t3)
    t4 = y >= 0.0
    size = abs(m)
    size2 = abs(eta)
    t5 = size2 == inf
    size3 = abs(y * m)
    size4 = abs(y)
    t6 = size4 == inf
    size5 = abs(y2)
    size6 = abs(t3)
    t7 = t4 & ((size < 9e+307) | t5) & ((size3 < 9e+307) | t6 | (size == inf))
    t8 = 0.0703 * muladd(2.24, size3, size6)
    t9 = eta != 1.0
    t10 = where(t9, abs(y * ((1.0 + m) * t2)), 0.0)
    t11 = (t8 <= t10) & (t10 < inf) & ((size6 >= 2.87e-14) | (t3 == 0.0))
    t12 = (t8 <= at_least(size5, 2.2250738585072014e-308)) | t11 | (size5 == inf)
    t13 = t7 & ((size5 < 9e+307) | (size3 == inf) | (size6 == inf)) & (y2 == y2) & t12
    t14 = t & ~t13

    def rare() -> Lanes:
        t15 = times_exp(y, t2)
        t16 = -1.0 + t15
        size7 = abs(t15)
        t17 = (t2 < 0.0) & (size4 < inf) | (size2 < inf)
        size8 = abs(t16)
        t18 = t4 & ((size7 < 9e+307) | t6 | t5) & t17
        t19 = 0.127 * size7
        t20 = where(t9, abs(t15 * t2), 0.0)
        t21 = t19 <= at_least(size8, 2.2250738585072014e-308)
        t22 = t18 & ((size8 < 9e+307) | (size7 == inf)) & (t16 == t16)
        t23 = t14 & ~(t22 & (t21 | (t19 <= t20) & (t20 < inf) | (size8 == inf)))
        return _score_slow(t16, t23, eta, y)

    return where(t, patch(y2, t14, rare), nan)


def _score_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, -1.0)
    t2 = intervals.exp(-eta)
    y2 = t + t2 * y

    def rare() -> intervals.Interval:
        return t2 * (t + y - intervals.expm1(eta))

    t3 = y >= intervals.constant(eta, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), t3)


_score_ends = ((-inf, inf), (0.0, inf))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y*exp(-eta) - 1`` for ``y > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    return where(isnan(eta), eta, abs(eta).like(1.0))


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(-eta)
    t = u * y
    t2 = ~((y >= 0.0) & (u >= 2.2250738585072014e-308) & (abs(t) < 9e+307))
    return _observed_rare(t, t2, eta, y)


def _observed_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~(y < 0.0)
    t2 = eta < 0.0
    t3 = -eta
    u = exp(t3)
    t4 = u * y
    t5 = times_exp(y, t3)
    t6 = where(t2, t4, t5)
    size = abs(eta)
    t7 = size == inf
    size2 = abs(y)
    t8 = size2 == inf
    t9 = ~t2 | ((u < 9e+307) | t7) & ((abs(t4) < 9e+307) | (u == inf) | t8)
    t10 = ((abs(t5) < 9e+307) | t8 | t7) & ((t3 < 0.0) & (size2 < inf) | (size < inf))
    t11 = (u < 2.2250738585072014e-308) & ~t7
    t12 = where(t2, abs(y * where(t11, eta.like(4.450147717014403e-308), 0.0)), 0.0)
    t13 = 0.0707 * t12
    size3 = abs(t6)
    t14 = where(eta != 1.0, abs(where(t2, y * (u * t3), t5 * t3)), 0.0)
    t15 = t13 <= at_least(size3, 2.2250738585072014e-308)
    t16 = t15 | (t13 <= t14) & (t14 < inf) | (size3 == inf)
    t17 = t & ~((y >= 0.0) & t9 & (t2 | t10) & (t6 == t6) & t16)
    return where(t, _observed_slow(t6, t17, eta, y), nan)


def _observed_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.within(intervals.exp(-eta) * y, y >= intervals.constant(eta, 0.0))


_observed_ends = ((-inf, inf), (0.0, inf))
_observed_slow = Deferred(
    f"{__name__}:observed.slow",
    intervals.extended(_observed_enclosure, _observed_ends),
)
_observed_rare = Deferred(f"{__name__}:observed.rare", _observed_guarded)


_observed = Elementwise("observed", ("eta", "y"), float64=_observed_float64)


@_observed.exposed
def observed(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η.

    Computes ``y*exp(-eta)`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed.call(eta, y, out)
