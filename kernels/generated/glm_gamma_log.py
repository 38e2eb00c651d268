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
    t4 = 0.127 * abs(t2 * y)
    size = abs(t3)
    t5 = where(eta != 1.0, abs(muladd(y, -(u * t), t)), 0.0)
    t6 = (y >= 0.0) & ((t4 <= size) | (t4 <= t5) & (t5 < inf))
    t7 = ~(t6 & (u >= 2.2250738585072014e-308) & (size < 9e+307))
    return _loglik_rare(t3, t7, eta, y)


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
    t8 = 0.127 * size
    t9 = where(eta != 1.0, abs(t2 - t3 * t2), 0.0)
    t10 = (t8 <= at_least(size4, 2.2250738585072014e-308)) | (t8 <= t9) & (t9 < inf)
    t11 = t7 & ((size4 < 9e+307) | t5 | (size == inf)) & (t4 == t4)
    return where(t, _loglik_slow(t4, t & ~(t11 & (t10 | (size4 == inf))), eta, y), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = -eta
    y2 = t - intervals.exp(t) * y

    def rare() -> intervals.Interval:
        t2 = intervals.constant(eta, -2.718281828459045, -1.4456468917292502e-16) * y
        t3 = eta == intervals.constant(eta, -1.0)
        return intervals.given(intervals.constant(eta, 1.0) + t2, t3)

    t4 = y >= intervals.constant(eta, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), t4)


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

    Computes ``-eta - y*exp(-eta)`` for ``y > 0``, within 16 ULP times max(1, the condition
    number).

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
    u = exp(t2)
    y2 = muladd(u, y, -1.0)
    t3 = y >= 0.0
    size = abs(eta)
    t4 = size == inf
    size2 = abs(u * y)
    size3 = abs(y)
    t5 = size3 == inf
    size4 = abs(y2)
    t6 = t3 & ((u < 9e+307) | t4) & ((size2 < 9e+307) | (u == inf) | t5)
    t7 = (u < 2.2250738585072014e-308) & ~t4
    size5 = abs(y * where(t7, eta.like(4.450147717014403e-308), 0.0))
    t8 = 0.0703 * muladd(1.8, size2, size5)
    t9 = eta != 1.0
    t10 = where(t9, abs(y * (u * t2)), 0.0)
    t11 = (t8 <= at_least(size4, 2.2250738585072014e-308)) | (t8 <= t10) & (t10 < inf)
    t12 = t6 & ((size4 < 9e+307) | (size2 == inf)) & (y2 == y2)
    t13 = t & ~(t12 & (t11 | (size4 == inf)))

    def rare() -> Lanes:
        t14 = -1.0 + y
        m = expm1(eta)
        t15 = t14 - m
        y3 = times_exp(t15, t2)
        size6 = abs(m)
        size7 = abs(t15)
        size8 = abs(t14)
        t16 = (size7 < 9e+307) | (size8 == inf) | (size6 == inf)
        size9 = abs(y3)
        t17 = size7 == inf
        t18 = t2 < 0.0
        t19 = size < inf
        t20 = t3 & ((size6 < 9e+307) | t4) & t16 & ((size9 < 9e+307) | t17 | t4)
        t21 = 0.0709 * where(t17, 0.0, abs(times_exp(muladd(2.0, size6, size8), t2)))
        t22 = where(t9, abs(muladd(y3, t2, times_exp(-((1.0 + m) * eta), t2))), 0.0)
        t23 = (t21 <= t22) & (t22 < inf) & ((size8 >= 2.87e-14) | (t14 == 0.0))
        t24 = (t21 <= at_least(size9, 2.2250738585072014e-308)) | t23 | (size9 == inf)
        t25 = t13 & ~(t20 & (t18 & (size7 < inf) | t19) & (y3 == y3) & t24)

        def rare2() -> Lanes:
            t26 = times_exp(y, t2)
            t27 = -1.0 + t26
            size10 = abs(t26)
            size11 = abs(t27)
            t28 = t3 & ((size10 < 9e+307) | t5 | t4) & (t18 & (size3 < inf) | t19)
            t29 = 0.127 * size10
            t30 = where(t9, abs(t26 * t2), 0.0)
            t31 = t29 <= at_least(size11, 2.2250738585072014e-308)
            t32 = t28 & ((size11 < 9e+307) | (size10 == inf)) & (t27 == t27)
            t33 = t25 & ~(t32 & (t31 | (t29 <= t30) & (t30 < inf) | (size11 == inf)))
            return _score_slow(t27, t33, eta, y)

        return patch(y3, t25, rare2)

    return where(t, patch(y2, t13, rare), nan)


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
    t2 = -eta
    y2 = times_exp(y, t2)
    t3 = y >= 0.0
    size = abs(y)
    t4 = size == inf
    size2 = abs(eta)
    t5 = size2 == inf
    t6 = (t2 < 0.0) & (size < inf) | (size2 < inf)
    t7 = t & ~(t3 & ((abs(y2) < 9e+307) | t4 | t5) & t6 & (y2 == y2))

    def rare() -> Lanes:
        u = exp(t2)
        t8 = u * y
        size3 = abs(t8)
        t9 = (u < 2.2250738585072014e-308) & ~t5
        t10 = 0.0707 * abs(y * where(t9, eta.like(4.450147717014403e-308), 0.0))
        t11 = where(eta != 1.0, abs(y * (u * t2)), 0.0)
        t12 = t10 <= at_least(size3, 2.2250738585072014e-308)
        t13 = t3 & ((u < 9e+307) | t5) & ((size3 < 9e+307) | (u == inf) | t4) & (t8 == t8)
        t14 = t7 & ~(t13 & (t12 | (t10 <= t11) & (t11 < inf) | (size3 == inf)))
        return _observed_slow(t8, t14, eta, y)

    return where(t, patch(y2, t7, rare), nan)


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
