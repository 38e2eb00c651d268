"""The binomial family with the logit link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, copysign, muladd, patch, where
from ..runtime.primitives import exp, expm1, log1p

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": ()},
    "expected_d1": {"float64": ()},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = 1.0 - y
    t2 = log1p(exp(-abs(eta), nonpositive=True), fraction=True)
    t3 = where(eta < 0.0, muladd(-t, t2, y * (eta - t2)), muladd(-eta, t, -t2))
    return _loglik_rare(t3, ~((y >= 0.0) & (y <= 1.0) & (t3 == t3)), eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _loglik_slow(eta.like(nan), t, eta, y)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0)
    t2 = intervals.exp(-eta)
    t3 = t + t2
    t4 = t - y
    t5 = t4 * intervals.log(t + intervals.constant(eta, -1.0) / t3)
    y2 = y * intervals.log(t / t3) + t5

    def rare() -> intervals.Interval:
        t6 = intervals.constant(eta, 0.0, 7.006492321624085e-46) - intervals.log(abs(t3))
        t7 = intervals.constant(eta, 0.0)
        return intervals.given(y * t6 + t5, t3 >= t7)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t8 = intervals.log1p(-(t2 / t3))
        return y * t8 + t4 * (t8 - eta)

    y4 = intervals.otherwise(y3, rare2)

    def rare3() -> intervals.Interval:
        t9 = intervals.exp(eta)
        t10 = intervals.log1p(-(t9 / (t + t9)))
        return y * (eta + t10) + t4 * t10

    t11 = intervals.constant(eta, 0.0)
    return intervals.within(intervals.otherwise(y4, rare3), (y >= t11) & (y <= t))


_loglik_ends = ((-inf, inf), (0.0, 1.0))
_loglik_slow = Deferred(
    f"{__name__}:loglik.slow",
    intervals.extended(_loglik_enclosure, _loglik_ends),
)
_loglik_rare = Deferred(f"{__name__}:loglik.rare", _loglik_guarded)


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``y*log(1/(1 + exp(-eta))) + (1 - y)*log(1 - 1/(1 + exp(-eta)))`` for ``y >= 0 and
    y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(eta)
    t = 1.0 - y
    t2 = muladd(u, t, -y)
    t3 = 1.0 + u
    t4 = t2 / t3
    t5 = (y >= 0.0) & (y <= 1.0) & (0.146 * abs(u * t) <= abs(t2))
    return _score_rare(-t4, ~(t5 & (t3 + abs(t4) < 9e+307)), eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((y < 0.0) | (y > 1.0))
    t2 = -eta
    u = exp(t2)
    t3 = -1.0 + y
    t4 = muladd(u, y, t3)
    t5 = 1.0 + u
    y2 = t4 / t5
    t6 = (y >= 0.0) & (y <= 1.0)
    t7 = abs(eta) == inf
    size = abs(u * y)
    t8 = u == inf
    size2 = abs(t4)
    size3 = abs(t3)
    t9 = t6 & ((u < 9e+307) | t7) & ((size < 9e+307) | t8 | (abs(y) == inf))
    t10 = t9 & ((size2 < 9e+307) | (size == inf) | (size3 == inf))
    size4 = abs(y2)
    t11 = t5 == inf
    t12 = (size4 < 9e+307) | (size2 == inf) | t11 | (t5 == 0.0)
    t13 = 0.071 * where(t11, 0.0, abs(muladd(1.8, size, size3) / t5))
    t14 = eta != 1.0
    t15 = u * t2
    t16 = where(t14, abs(y * t15 / t5 - y2 * (t15 / t5)), 0.0)
    t17 = (t13 <= t16) & (t16 < inf) & ((size3 >= 2.87e-14) | (t3 == 0.0))
    t18 = (t13 <= at_least(size4, 2.2250738585072014e-308)) | t17 | (size4 == inf)
    t19 = t & ~(t10 & ((t5 < 9e+307) | t8) & t12 & (y2 == y2) & t18)

    def rare() -> Lanes:
        t20 = 1.0 - y
        m = expm1(eta)
        t21 = muladd(-2.0, y, 1.0)
        t22 = muladd(t20, m, t21)
        t23 = 2.0 + m
        t24 = t22 / t23
        t25 = -t24
        size5 = abs(m)
        size6 = abs(t20 * m)
        size7 = abs(t20)
        t26 = size5 == inf
        size8 = abs(t22)
        size9 = abs(t21)
        t27 = t6 & ((size5 < 9e+307) | t7) & ((size6 < 9e+307) | (size7 == inf) | t26)
        size10 = abs(t23)
        t28 = t27 & ((size8 < 9e+307) | (size6 == inf) | (size9 == inf))
        size11 = abs(t24)
        t29 = size10 == inf
        t30 = (size11 < 9e+307) | (size8 == inf) | t29 | (t23 == 0.0)
        t31 = t28 & ((size10 < 9e+307) | t26) & t30 & (1.79e-15 * size5 <= size10)
        t32 = where(t29, 0.0, abs(muladd(2.45, size6, size9) / t23))
        t33 = 0.0707 * (t32 + where(t29, 0.0, abs(t24 * (2.0 * size5 / t23))))
        t34 = (1.0 + m) * eta
        t35 = where(t14, abs(t20 * t34 / t23 - t24 * (t34 / t23)), 0.0)
        t36 = (t33 <= t35) & (t35 < inf) & ((size7 >= 2.87e-14) | (t20 == 0.0))
        t37 = t33 <= at_least(size11, 2.2250738585072014e-308)
        t38 = t37 | t36 & ((size9 >= 2.87e-14) | (t21 == 0.0)) | (size11 == inf)
        return _score_slow(t25, t19 & ~(t31 & (t25 == t25) & t38), eta, y)

    return where(t, patch(y2, t19, rare), nan)


def _score_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-eta)
    t2 = intervals.constant(eta, 1.0)
    t3 = t2 + t
    t4 = t * (t2 - y) / ((t2 + intervals.constant(eta, -1.0) / t3) * (t3 * t3))
    t5 = (y >= intervals.constant(eta, 0.0)) & (y <= t2)
    return intervals.within(t * y / t3 - t4, t5)


_score_ends = ((-inf, inf), (0.0, 1.0))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y*exp(-eta)/(1 + exp(-eta)) - (1 - y)*exp(-eta)/((1 - 1/(1 + exp(-eta)))*(1 +
    exp(-eta))**2)`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    u = exp(-abs(eta), nonpositive=True)
    t = 1.0 + u
    return u / (t * t)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``-exp(-2*eta)/((-1 + 1/(1 + exp(-eta)))*(1 + exp(-eta))**3)``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    t = -abs(eta)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), -eta)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``2*exp(-2*eta)/((-1 + 1/(1 + exp(-eta)))*(1 + exp(-eta))**3) - 3*exp(-3*eta)/((-1
    + 1/(1 + exp(-eta)))*(1 + exp(-eta))**4) + exp(-3*eta)/((-1 + 1/(1 + exp(-eta)))**2*(1 +
    exp(-eta))**5)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected_d1.call(eta, out)


def _complement_float64(eta: Lanes) -> Lanes:
    u = exp(-abs(eta), nonpositive=True)
    return where(eta < 0.0, 1.0, u) / (1.0 + u)


_complement = Elementwise("complement", ("eta",), float64=_complement_float64)


@_complement.exposed
def complement(eta: ArrayLike, *, out: Out = None) -> Result:
    """The probability of no event.

    Computes ``1 - 1/(1 + exp(-eta))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
