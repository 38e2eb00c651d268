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
    t3 = muladd(t, -eta - t2, -(y * t2))
    t4 = where(eta < 0.0, muladd(-t, t2, y * (eta - t2)), t3)
    return _loglik_rare(t4, ~((y >= 0.0) & (y <= 1.0) & (t4 == t4)), eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((y < 0.0) | (y > 1.0))
    u = exp(-eta)
    t2 = -log1p(u)
    t3 = (y >= 0.0) & (y <= 1.0) & (y == 1.0) & ((u < 9e+307) | (abs(eta) == inf))
    return where(t, _loglik_slow(t2, t & ~(t3 & (t2 == t2)), eta, y), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0)
    t2 = t + intervals.exp(-eta)
    t3 = t - y
    t4 = t3 * intervals.log(t + intervals.constant(eta, -1.0) / t2)
    y2 = y * intervals.log(t / t2) + t4

    def rare() -> intervals.Interval:
        t5 = intervals.exp(eta)
        t6 = intervals.log1p(-(t5 / (t + t5)))
        return y * (eta + t6) + t3 * t6

    t7 = (y >= intervals.constant(eta, 0.0)) & (y <= t)
    return intervals.within(intervals.otherwise(y2, rare), t7)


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
    t = -1.0 + y
    t2 = muladd(u, t, y)
    t3 = 1.0 + u
    t4 = t2 / t3
    t5 = (y >= 0.0) & (y <= 1.0) & (0.146 * abs(u * t) <= abs(t2))
    return _score_rare(t4, ~(t5 & (t3 + abs(t4) < 9e+307)), eta, y)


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
    t9 = size3 == inf
    t10 = t6 & ((u < 9e+307) | t7) & ((size < 9e+307) | t8 | (abs(y) == inf))
    size4 = abs(y2)
    t11 = t5 == inf
    t12 = t10 & ((size2 < 9e+307) | (size == inf) | t9) & ((t5 < 9e+307) | t8)
    t13 = 0.071 * where(t11, 0.0, abs(muladd(1.8, size, size3) / t5))
    t14 = eta != 1.0
    t15 = u * t2
    t16 = where(t14, abs(y * t15 / t5 - y2 * (t15 / t5)), 0.0)
    t17 = t13 <= at_least(size4, 2.2250738585072014e-308)
    t18 = t12 & ((size4 < 9e+307) | (size2 == inf) | t11 | (t5 == 0.0)) & (y2 == y2)
    t19 = t & ~(t18 & (t17 | (t13 <= t16) & (t16 < inf) | (size4 == inf)))

    def rare() -> Lanes:
        m = expm1(eta)
        t20 = muladd(2.0, y, -1.0)
        t21 = muladd(t3, m, t20)
        t22 = 2.0 + m
        t23 = t21 / t22
        size5 = abs(m)
        size6 = abs(t3 * m)
        t24 = size5 == inf
        size7 = abs(t21)
        size8 = abs(t20)
        t25 = t6 & ((size5 < 9e+307) | t7) & ((size6 < 9e+307) | t9 | t24)
        size9 = abs(t22)
        t26 = t25 & ((size7 < 9e+307) | (size6 == inf) | (size8 == inf))
        size10 = abs(t23)
        t27 = size9 == inf
        t28 = (size10 < 9e+307) | (size7 == inf) | t27 | (t22 == 0.0)
        t29 = t26 & ((size9 < 9e+307) | t24) & t28 & (1.79e-15 * size5 <= size9)
        t30 = where(t27, 0.0, abs(muladd(2.45, size6, size8) / t22))
        t31 = 0.0707 * (t30 + where(t27, 0.0, abs(t23 * (2.0 * size5 / t22))))
        t32 = (1.0 + m) * eta
        t33 = where(t14, abs(t3 * t32 / t22 - t23 * (t32 / t22)), 0.0)
        t34 = t31 <= at_least(size10, 2.2250738585072014e-308)
        t35 = ~(t29 & (t23 == t23) & (t34 | (t31 <= t33) & (t33 < inf) | (size10 == inf)))
        return _score_slow(t23, t19 & t35, eta, y)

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
