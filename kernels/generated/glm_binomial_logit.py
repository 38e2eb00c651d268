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
    t = -1.0 + y
    t2 = 1.0 + u
    t3 = muladd(u, t, y) / t2
    t4 = 1.0 / t2
    t5 = 0.071 * (2.06 * abs(u * t) * t4)
    size = abs(t3)
    t6 = u * eta
    t7 = where(eta != 1.0, abs(t * t6 * t4 - t3 * (t6 * t4)), 0.0)
    t8 = (t5 <= size) | (t5 <= t7) & (t7 < inf) & ((abs(t) >= 2.87e-14) | (t == 0.0))
    t9 = ~((y >= 0.0) & (y <= 1.0) & t8 & (t2 + size < 9e+307))
    return _score_rare(t3, t9, eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((y < 0.0) | (y > 1.0))
    t2 = -eta
    m = expm1(t2)
    t3 = muladd(2.0, y, -1.0)
    t4 = muladd(y, m, t3)
    t5 = 2.0 + m
    y2 = t4 / t5
    t6 = (y >= 0.0) & (y <= 1.0)
    size = abs(m)
    t7 = abs(eta) == inf
    size2 = abs(y * m)
    t8 = abs(y) == inf
    t9 = size == inf
    size3 = abs(t4)
    size4 = abs(t3)
    t10 = t6 & ((size < 9e+307) | t7) & ((size2 < 9e+307) | t8 | t9)
    size5 = abs(t5)
    t11 = t10 & ((size3 < 9e+307) | (size2 == inf) | (size4 == inf))
    size6 = abs(y2)
    t12 = size5 == inf
    t13 = (size6 < 9e+307) | (size3 == inf) | t12 | (t5 == 0.0)
    t14 = t11 & ((size5 < 9e+307) | t9) & t13 & (1.79e-15 * size <= size5)
    t15 = where(t12, 0.0, abs(muladd(2.24, size2, size4) / t5))
    t16 = 0.0707 * (t15 + where(t12, 0.0, abs(y2 * (2.0 * size / t5))))
    t17 = eta != 1.0
    t18 = (1.0 + m) * t2
    t19 = where(t17, abs(y * t18 / t5 - y2 * (t18 / t5)), 0.0)
    t20 = (t16 <= t19) & (t19 < inf) & ((size4 >= 2.87e-14) | (t3 == 0.0))
    t21 = (t16 <= at_least(size6, 2.2250738585072014e-308)) | t20 | (size6 == inf)
    t22 = t & ~(t14 & (y2 == y2) & t21)

    def rare() -> Lanes:
        u = exp(t2)
        t23 = -u
        t24 = 1.0 - y
        t25 = muladd(t23, y, t24)
        t26 = 1.0 + u
        t27 = t25 / t26
        t28 = -t27
        size7 = abs(t23 * y)
        t29 = u == inf
        size8 = abs(t25)
        size9 = abs(t24)
        t30 = t6 & ((u < 9e+307) | t7) & ((size7 < 9e+307) | t29 | t8)
        t31 = t30 & ((size8 < 9e+307) | (size7 == inf) | (size9 == inf))
        size10 = abs(t27)
        t32 = t26 == inf
        t33 = (size10 < 9e+307) | (size8 == inf) | t32 | (t26 == 0.0)
        t34 = 0.071 * where(t32, 0.0, abs(muladd(1.8, size7, size9) / t26))
        t35 = u * t2
        t36 = where(t17, abs(y * -t35 / t26 - t27 * (t35 / t26)), 0.0)
        t37 = (t34 <= t36) & (t36 < inf) & ((size9 >= 2.87e-14) | (t24 == 0.0))
        t38 = (t34 <= at_least(size10, 2.2250738585072014e-308)) | t37 | (size10 == inf)
        t39 = t22 & ~(t31 & ((t26 < 9e+307) | t29) & t33 & (t28 == t28) & t38)
        return _score_slow(t28, t39, eta, y)

    return where(t, patch(y2, t22, rare), nan)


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
