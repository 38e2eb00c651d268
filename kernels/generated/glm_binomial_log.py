"""The binomial family with the log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, isnan, muladd, patch, times_sign, where
from ..runtime.primitives import exp, expm1, log, log1p

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-6.87583767155594e-309,)},
    "observed_0": {"float64": (-9.21899108576857e-155,)},
    "observed_1": {"float64": (5e-324,)},
    "expected_d1": {"float64": (-9.21899108576857e-155,)},
    "complement": {"float64": (5e-324,)},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(eta)
    t = muladd(-(1.0 - y), log1p(-(u / expm1(eta))), eta * y)
    t2 = (y >= 0.0) & (y <= 1.0) & (eta <= 0.0) & (u >= 2.2250738585072014e-308)
    return _loglik_rare(t, ~(t2 & (abs(t) < 9e+307)), eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    t2 = t & (y == y) & ~((eta > 0.0) | (y < 0.0) | (y > 1.0))
    t3 = 1.0 - y
    m = expm1(eta)
    t4 = -m
    t5 = log(t4)
    t6 = eta * y
    y2 = muladd(t3, t5, t6)
    t7 = (y >= 0.0) & (y <= 1.0)
    t8 = eta <= 0.0
    t9 = t7 & t8
    size = abs(t3 * t5)
    size2 = abs(t3)
    t10 = size2 == inf
    size3 = abs(y2)
    t11 = abs(t6) == inf
    t12 = t9 & ((size < 9e+307) | t10 | (abs(t5) == inf))
    t13 = 0.0712 * abs(t3 * (2.0 * where(abs(m) == inf, eta.like(0.0), 1.0)))
    t14 = eta != 1.0
    t15 = where(t14, abs(muladd(t3, -((1.0 + m) * eta) / t4, t6)), 0.0)
    t16 = (size2 >= 2.87e-14) | (t3 == 0.0)
    t17 = t13 <= at_least(size3, 2.2250738585072014e-308)
    t18 = t12 & ((size3 < 9e+307) | (size == inf) | t11) & (y2 == y2)
    t19 = t2 & ~(t18 & (t17 | (t13 <= t15) & (t15 < inf) & t16 | (size3 == inf)))

    def rare() -> Lanes:
        t20 = t19 & ~(t7 & (y == 1.0) & t8 & t)

        def rare2() -> Lanes:
            u = exp(eta)
            t21 = -u
            t22 = log1p(t21)
            t23 = muladd(t3, t22, t6)
            t24 = (u < 2.2250738585072014e-308) & ~(abs(eta) == inf)
            t25 = where(t24, eta.like(4.450147717014403e-308), 0.0)
            t26 = 1.0 - u
            t27 = t9 & ((t25 <= 1110000000000000.0) | (8.97e-16 * t25 <= u))
            size4 = abs(t3 * t22)
            t28 = t27 & (8.97e-16 * muladd(1.5, u, t25) <= abs(t26))
            size5 = abs(t23)
            t29 = t28 & ((size4 < 9e+307) | t10 | (abs(t22) == inf))
            t30 = u == inf
            t31 = where(t30, 0.0, abs(t21 / t26))
            t32 = 0.0712 * abs(t3 * muladd(1.5, t31, where(t30, 0.0, abs(t25 / t26))))
            t33 = where(t14, abs(muladd(t3, -(u * eta) / t26, t6)), 0.0)
            t34 = t32 <= at_least(size5, 2.2250738585072014e-308)
            t35 = t29 & ((size5 < 9e+307) | (size4 == inf) | t11) & (t23 == t23)
            t36 = t20 & ~(t35 & (t34 | (t32 <= t33) & (t33 < inf) & t16 | (size5 == inf)))
            return _loglik_slow(t23, t36, eta, y)

        return patch(eta, t20, rare2)

    return where(t2, patch(y2, t19, rare), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = eta * y
    t2 = intervals.constant(eta, 1.0)
    t3 = t2 - y
    t4 = intervals.exp(eta)
    y2 = t + t3 * intervals.log(t2 - t4)

    def rare() -> intervals.Interval:
        return t + t3 * intervals.log1p(-t4)

    t5 = intervals.constant(eta, 0.0)
    t6 = (eta <= t5) & (y >= t5) & (y <= t2)
    return intervals.within(intervals.otherwise(y2, rare), t6)


_loglik_ends = ((-inf, 0.0), (0.0, 1.0))
_loglik_slow = Deferred(
    f"{__name__}:loglik.slow",
    intervals.extended(_loglik_enclosure, _loglik_ends),
)
_loglik_rare = Deferred(f"{__name__}:loglik.rare", _loglik_guarded)


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``eta*y + (1 - y)*log(1 - exp(eta))`` for ``eta < 0 and y >= 0 and y <= 1``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(eta)
    t = 1.0 - y
    t2 = u * t
    m = expm1(eta)
    t3 = t2 / m
    t4 = y + t3
    t5 = t == 0.0
    t6 = (abs(t2) >= 2.2250738585072014e-308) | t5
    t7 = 0.214 * abs(t3)
    size = abs(t4)
    t8 = 1.0 / m
    size2 = abs(t * (u * eta) * t8 - t3 * ((1.0 + m) * eta * t8))
    t9 = where(eta != 1.0, size2, 0.0)
    t10 = (t7 <= size) | (t7 <= t9) & (t9 < inf) & ((abs(t) >= 2.87e-14) | t5)
    t11 = (y >= 0.0) & (y <= 1.0) & (eta <= 0.0) & t6 & t10
    t12 = ~(t11 & (u >= 2.2250738585072014e-308) & (size < 9e+307))
    return _score_rare(t4, t12, eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((eta > 0.0) | (y < 0.0) | (y > 1.0))
    u = exp(eta)
    t2 = 1.0 - y
    t3 = u * t2
    t4 = 1.0 - u
    t5 = t3 / t4
    t6 = y - t5
    size = abs(t5)
    size2 = abs(t3)
    size3 = abs(t4)
    t7 = size3 == inf
    t8 = (size < 9e+307) | (size2 == inf) | t7 | (t4 == 0.0)
    t9 = (y >= 0.0) & (y <= 1.0) & (eta <= 0.0) & t8
    t10 = (u < 2.2250738585072014e-308) & ~(abs(eta) == inf)
    t11 = where(t10, eta.like(4.450147717014403e-308), 0.0)
    t12 = muladd(1.5, u, t11)
    size4 = abs(t6)
    t13 = t9 & ((t4 != 0.0) | (times_sign(1.0, t4) > 0.0)) & (8.97e-16 * t12 <= size3)
    t14 = t2 == 0.0
    size5 = abs(t2)
    t15 = (size2 < 2.2250738585072014e-308) & ~(t14 | (u == inf) | (size5 == inf))
    size6 = abs((abs(t2 * t11) + where(t15, y.like(4.450147717014403e-308), 0.0)) / t4)
    t16 = where(t7, 0.0, size6) + where(t7, 0.0, abs(t5 * (t12 / t4)))
    t17 = 0.0703 * muladd(2.5, size, t16)
    t18 = u * eta
    t19 = where(eta != 1.0, abs(t2 * t18 / t4 - t5 * (-t18 / t4)), 0.0)
    t20 = (t17 <= t19) & (t19 < inf) & ((size5 >= 2.87e-14) | t14)
    t21 = (t17 <= at_least(size4, 2.2250738585072014e-308)) | t20 | (size4 == inf)
    t22 = t13 & ((size4 < 9e+307) | (abs(y) == inf) | (size == inf)) & (t6 == t6)
    return where(t, _score_slow(t6, t & ~(t22 & t21), eta, y), nan)


def _score_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    t2 = intervals.constant(eta, 1.0)
    y2 = y - t * (t2 - y) / (t2 - t)

    def rare() -> intervals.Interval:
        t3 = intervals.expm1(eta)
        return -((intervals.constant(eta, -1.0) + y - t3) / t3)

    t4 = intervals.constant(eta, 0.0)
    t5 = (eta <= t4) & (y >= t4) & (y <= t2)
    return intervals.within(intervals.otherwise(y2, rare), t5)


_score_ends = ((-inf, 0.0), (0.0, 1.0))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y - (1 - y)*exp(eta)/(1 - exp(eta))`` for ``eta < 0 and y >= 0 and y <= 1``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    return _expected_rare(-(exp(eta) / expm1(eta)), eta >= -1.3e-308, eta)


def _expected_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & ~(eta > 0.0)
    return where(t, _expected_slow(eta.like(inf), t & ~(eta == 0.0), eta), nan)


def _expected_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    y = -(t / (intervals.constant(eta, -1.0) + t))

    def rare() -> intervals.Interval:
        return -(t / intervals.expm1(eta))

    t2 = eta <= intervals.constant(eta, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t2)


_expected_ends = ((-inf, 0.0),)
_expected_slow = Deferred(
    f"{__name__}:expected.slow",
    intervals.extended(_expected_enclosure, _expected_ends),
)
_expected_rare = Deferred(f"{__name__}:expected.rare", _expected_guarded)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``-exp(eta)/(exp(eta) - 1)`` for ``eta < 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_0_float64(eta: Lanes) -> Lanes:
    m = expm1(eta)
    return _observed_0_rare(exp(eta) / (m * m), eta >= -1.3e-154, eta)


def _observed_0_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & ~(eta > 0.0)
    y = eta.like(inf)
    t2 = eta == 0.0
    t3 = t & ~t2

    def rare() -> Lanes:
        u = exp(eta)
        t4 = u * u
        m = expm1(eta)
        t5 = m * m
        t6 = t4 / t5
        t7 = u / m
        t8 = t6 - t7
        t9 = (u < 2.2250738585072014e-308) & ~(abs(eta) == inf)
        t10 = where(t9, eta.like(4.450147717014403e-308), 0.0)
        t11 = (t5 != 0.0) | (times_sign(1.0, t5) > 0.0)
        t12 = abs(m) == inf
        t13 = (t5 < 2.2250738585072014e-308) & ~(t2 | t12)
        t14 = where(t13, eta.like(4.450147717014403e-308), 0.0)
        t15 = (eta <= 0.0) & (8.97e-16 * t10 <= u) & t11 & (8.97e-16 * t14 <= t5)
        t16 = t5 == inf
        t17 = (t4 < 2.2250738585072014e-308) & ~(u == inf)
        t18 = abs(2.0 * (u * t10)) + where(t17, eta.like(4.450147717014403e-308), 0.0)
        t19 = where(t16, 0.0, abs(t18 / t5)) + where(t16, 0.0, abs(t6 * (t14 / t5)))
        t20 = 0.0756 * (t19 + where(t12, 0.0, abs(t10 / m)))
        size = abs(t8)
        t21 = u * eta
        t22 = (1.0 + m) * eta
        t23 = 2.0 * (u * t21) / t5 - t6 * (2.0 * (m * t22) / t5)
        t24 = where(eta != 1.0, abs(t23 - (t21 / m - t7 * (t22 / m))), 0.0)
        t25 = t20 <= at_least(size, 2.2250738585072014e-308)
        t26 = t15 & ((m != 0.0) | (times_sign(-1.0, m) > 0.0)) & (t8 == t8)
        t27 = t3 & ~(t26 & (t25 | (t20 <= t24) & (t24 < inf) | (size == inf)))
        return _observed_0_slow(t8, t27, eta)

    return where(t, patch(y, t3, rare), nan)


def _observed_0_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    t2 = intervals.constant(eta, 1.0) - t
    t3 = t * t
    y = t / t2 + t3 / (t2 * t2)

    def rare() -> intervals.Interval:
        t4 = intervals.expm1(eta)
        return t3 / (t4 * t4) - t / t4

    t5 = eta <= intervals.constant(eta, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t5)


_observed_0_ends = ((-inf, 0.0),)
_observed_0_slow = Deferred(
    f"{__name__}:observed_0.slow",
    intervals.extended(_observed_0_enclosure, _observed_0_ends),
)
_observed_0_rare = Deferred(f"{__name__}:observed_0.rare", _observed_0_guarded)


_observed_0 = Elementwise("observed_0", ("eta",), float64=_observed_0_float64)


@_observed_0.exposed
def observed_0(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 0.

    Computes ``exp(eta)/(1 - exp(eta)) + exp(2*eta)/(1 - exp(eta))**2`` for ``eta < 0``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_0.call(eta, out)


def _observed_1_float64(eta: Lanes) -> Lanes:
    return where(isnan(eta), eta, where(eta > 0.0, eta.like(nan), 0.0))


_observed_1 = Elementwise("observed_1", ("eta",), float64=_observed_1_float64)


@_observed_1.exposed
def observed_1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 1.

    Computes ``0`` for ``eta < 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_1.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    m = expm1(eta)
    return _expected_d1_rare(exp(eta) / (m * m), eta >= -1.3e-154, eta)


def _expected_d1_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & ~(eta > 0.0)
    y = eta.like(inf)
    t2 = eta == 0.0
    t3 = t & ~t2

    def rare() -> Lanes:
        u = exp(eta)
        t4 = u * u
        m = expm1(eta)
        t5 = m * m
        t6 = t4 / t5
        t7 = u / m
        t8 = t6 - t7
        t9 = (u < 2.2250738585072014e-308) & ~(abs(eta) == inf)
        t10 = where(t9, eta.like(4.450147717014403e-308), 0.0)
        t11 = (t5 != 0.0) | (times_sign(1.0, t5) > 0.0)
        t12 = abs(m) == inf
        t13 = (t5 < 2.2250738585072014e-308) & ~(t2 | t12)
        t14 = where(t13, eta.like(4.450147717014403e-308), 0.0)
        t15 = (eta <= 0.0) & (8.97e-16 * t10 <= u) & t11 & (8.97e-16 * t14 <= t5)
        t16 = t5 == inf
        t17 = (t4 < 2.2250738585072014e-308) & ~(u == inf)
        t18 = abs(2.0 * (u * t10)) + where(t17, eta.like(4.450147717014403e-308), 0.0)
        t19 = where(t16, 0.0, abs(t18 / t5)) + where(t16, 0.0, abs(t6 * (t14 / t5)))
        t20 = 0.0756 * (t19 + where(t12, 0.0, abs(t10 / m)))
        size = abs(t8)
        t21 = u * eta
        t22 = (1.0 + m) * eta
        t23 = 2.0 * (u * t21) / t5 - t6 * (2.0 * (m * t22) / t5)
        t24 = where(eta != 1.0, abs(t23 - (t21 / m - t7 * (t22 / m))), 0.0)
        t25 = t20 <= at_least(size, 2.2250738585072014e-308)
        t26 = t15 & ((m != 0.0) | (times_sign(-1.0, m) > 0.0)) & (t8 == t8)
        t27 = t3 & ~(t26 & (t25 | (t20 <= t24) & (t24 < inf) | (size == inf)))
        return _expected_d1_slow(t8, t27, eta)

    return where(t, patch(y, t3, rare), nan)


def _expected_d1_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    t2 = t * t
    t3 = intervals.constant(eta, -1.0) + t
    y = t2 / (t3 * t3) - t / t3

    def rare() -> intervals.Interval:
        t4 = intervals.expm1(eta)
        return t2 / (t4 * t4) - t / t4

    t5 = eta <= intervals.constant(eta, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t5)


_expected_d1_ends = ((-inf, 0.0),)
_expected_d1_slow = Deferred(
    f"{__name__}:expected_d1.slow",
    intervals.extended(_expected_d1_enclosure, _expected_d1_ends),
)
_expected_d1_rare = Deferred(f"{__name__}:expected_d1.rare", _expected_d1_guarded)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``-exp(eta)/(exp(eta) - 1) + exp(2*eta)/(exp(eta) - 1)**2`` for ``eta < 0``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected_d1.call(eta, out)


def _complement_float64(eta: Lanes) -> Lanes:
    return where(eta > 0.0, nan, -expm1(eta))


_complement = Elementwise("complement", ("eta",), float64=_complement_float64)


@_complement.exposed
def complement(eta: ArrayLike, *, out: Out = None) -> Result:
    """The probability of no event.

    Computes ``1 - exp(eta)`` for ``eta < 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
