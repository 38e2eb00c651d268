"""The gaussian family with the log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, muladd, patch, where
from ..runtime.primitives import exp, expm1, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": ()},
    "observed": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(eta)
    t = u - y
    t2 = -0.5 * (t * t)
    t3 = 0.071 * abs(-0.5 * abs(2.0 * (t * (1.5 * u))))
    size = abs(t2)
    t4 = where(eta != 1.0, abs(-1.0 * (t * (u * eta))), 0.0)
    t5 = (1.35e-15 * u <= abs(t)) & ((t3 <= size) | (t3 <= t4) & (t4 < inf))
    t6 = ~(t5 & (u >= 2.2250738585072014e-308) & (size < 9e+307))
    return _loglik_rare(t2, t6, eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y)
    t2 = -1.0 + y
    m = expm1(eta)
    t3 = t2 - m
    t4 = t3 * t3
    y2 = -0.5 * t4
    size = abs(m)
    size2 = abs(eta)
    t5 = size2 == inf
    size3 = abs(t3)
    size4 = abs(t2)
    t6 = ((size < 9e+307) | t5) & ((size3 < 9e+307) | (size4 == inf) | (size == inf))
    t7 = muladd(2.0, size, size4)
    size5 = abs(y2)
    t8 = t6 & ((t4 < 9e+307) | (size3 == inf)) & (8.97e-16 * t7 <= size3)
    t9 = 0.071 * abs(-0.5 * abs(2.0 * (t3 * t7)))
    t10 = eta != 1.0
    t11 = where(t10, abs(-1.0 * (t3 * -((1.0 + m) * eta))), 0.0)
    t12 = (t9 <= t11) & (t11 < inf) & ((size4 >= 2.87e-14) | (t2 == 0.0))
    t13 = (t9 <= at_least(size5, 2.2250738585072014e-308)) | t12 | (size5 == inf)
    t14 = t & ~(t8 & ((size5 < 9e+307) | (t4 == inf)) & (y2 == y2) & t13)

    def rare() -> Lanes:
        u = exp(eta)
        t15 = y - u
        t16 = t15 * t15
        y3 = -0.5 * t16
        size6 = abs(t15)
        size7 = abs(y)
        t17 = size7 == inf
        t18 = ((u < 9e+307) | t5) & ((size6 < 9e+307) | t17 | (u == inf))
        t19 = (u < 2.2250738585072014e-308) & ~t5
        t20 = muladd(1.5, u, where(t19, eta.like(4.450147717014403e-308), 0.0))
        size8 = abs(y3)
        t21 = t18 & ((t16 < 9e+307) | (size6 == inf)) & (8.97e-16 * t20 <= size6)
        t22 = 0.071 * abs(-0.5 * abs(2.0 * (t15 * t20)))
        t23 = where(t10, abs(-1.0 * (t15 * -(u * eta))), 0.0)
        t24 = t22 <= at_least(size8, 2.2250738585072014e-308)
        t25 = t21 & ((size8 < 9e+307) | (t16 == inf)) & (y3 == y3)
        t26 = t14 & ~(t25 & (t24 | (t22 <= t23) & (t23 < inf) | (size8 == inf)))

        def rare2() -> Lanes:
            t27 = -eta
            t28 = times_exp(y, t27)
            t29 = -1.0 + t28
            t30 = t29 * t29
            t31 = -0.5 * t30
            t32 = 2.0 * eta
            t33 = times_exp(t31, t32)
            size9 = abs(t28)
            t34 = (t27 < 0.0) & (size7 < inf) | (size2 < inf)
            size10 = abs(t29)
            t35 = size10 == inf
            t36 = ((size9 < 9e+307) | t17 | t5) & t34 & ((size10 < 9e+307) | (size9 == inf))
            t37 = (size9 < 2.2250738585072014e-308) & ~((y == 0.0) | t17 | t5)
            t38 = muladd(1.8, size9, where(t37, eta.like(4.450147717014403e-308), 0.0))
            size11 = abs(t31)
            t39 = t30 == inf
            t40 = t36 & ((t30 < 9e+307) | t35) & (8.97e-16 * t38 <= size10)
            size12 = abs(t32)
            size13 = abs(t33)
            t41 = size11 == inf
            t42 = t40 & ((size11 < 9e+307) | t39) & ((size12 < 9e+307) | t5)
            t43 = t42 & ((size13 < 9e+307) | t41 | (size12 == inf))
            t44 = (t30 < 2.2250738585072014e-308) & ~t35
            t45 = abs(2.0 * (t29 * t38)) + where(t44, eta.like(4.450147717014403e-308), 0.0)
            t46 = (size11 < 2.2250738585072014e-308) & ~t39
            t47 = abs(-0.5 * t45) + where(t46, eta.like(4.450147717014403e-308), 0.0)
            t48 = 0.0716 * where(t41, 0.0, abs(times_exp(t47, t32)))
            size14 = abs(muladd(t33, t32, times_exp(-1.0 * (t29 * (t28 * t27)), t32)))
            t49 = where(t10, size14, 0.0)
            t50 = t48 <= at_least(size13, 2.2250738585072014e-308)
            t51 = t43 & ((t32 < 0.0) & (size11 < inf) | (size12 < inf)) & (t33 == t33)
            t52 = t26 & ~(t51 & (t50 | (t48 <= t49) & (t49 < inf) | (size13 == inf)))
            return _loglik_slow(t33, t52, eta, y)

        return patch(y3, t26, rare2)

    return where(t, patch(y2, t14, rare), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, -0.5)
    t2 = y - intervals.exp(eta)
    y2 = t * (t2 * t2)

    def rare() -> intervals.Interval:
        t3 = intervals.constant(eta, -1.0) + y - intervals.expm1(eta)
        return t * (t3 * t3)

    return intervals.otherwise(y2, rare)


_loglik_ends = ((-inf, inf), (-inf, inf))
_loglik_slow = Deferred(
    f"{__name__}:loglik.slow",
    intervals.extended(_loglik_enclosure, _loglik_ends),
)
_loglik_rare = Deferred(f"{__name__}:loglik.rare", _loglik_guarded)


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``-(y - exp(eta))**2/2``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(eta)
    t = y - u
    t2 = u * t
    t3 = (0.106 * u <= abs(t)) & (u >= 2.2250738585072014e-308) & (abs(t2) < 9e+307)
    return _score_rare(t2, ~t3, eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y)
    t2 = times_exp(eta.like(-1.0), eta)
    t3 = y + t2
    y2 = times_exp(t3, eta)
    size = abs(t2)
    t4 = abs(eta.like(-1.0)) == inf
    size2 = abs(eta)
    t5 = size2 == inf
    t6 = eta < 0.0
    t7 = size2 < inf
    size3 = abs(t3)
    t8 = abs(y) == inf
    t9 = ((size < 9e+307) | t4 | t5) & (t6 | t7)
    size4 = abs(y2)
    t10 = size3 == inf
    t11 = t9 & ((size3 < 9e+307) | t8 | (size == inf)) & ((size4 < 9e+307) | t10 | t5)
    t12 = (size < 2.2250738585072014e-308) & ~(t4 | t5)
    t13 = muladd(1.8, size, where(t12, eta.like(4.450147717014403e-308), 0.0))
    t14 = 0.0709 * where(t10, 0.0, abs(times_exp(t13, eta)))
    t15 = eta != 1.0
    t16 = where(t15, abs(muladd(y2, eta, times_exp(t2 * eta, eta))), 0.0)
    t17 = t14 <= at_least(size4, 2.2250738585072014e-308)
    t18 = t17 | (t14 <= t16) & (t16 < inf) | (size4 == inf)
    t19 = t & ~(t11 & (t6 & (size3 < inf) | t7) & (y2 == y2) & t18)

    def rare() -> Lanes:
        t20 = 2.0 * eta
        u = exp(t20)
        t21 = -eta
        m = expm1(t21)
        t22 = -1.0 + y
        t23 = muladd(y, m, t22)
        t24 = u * t23
        size5 = abs(t20)
        t25 = size5 == inf
        size6 = abs(m)
        size7 = abs(y * m)
        t26 = size6 == inf
        t27 = ((size5 < 9e+307) | t5) & ((u < 9e+307) | t25) & ((size6 < 9e+307) | t5)
        size8 = abs(t23)
        size9 = abs(t22)
        t28 = (size8 < 9e+307) | (size7 == inf) | (size9 == inf)
        size10 = abs(t24)
        t29 = (size10 < 9e+307) | (u == inf) | (size8 == inf)
        t30 = (u < 2.2250738585072014e-308) & ~t25
        t31 = where(t30, eta.like(4.450147717014403e-308), 0.0)
        t32 = (size7 < 2.2250738585072014e-308) & ~((y == 0.0) | (eta == 0.0) | t8 | t26)
        t33 = muladd(2.24, size7, where(t32, eta.like(4.450147717014403e-308), 0.0))
        t34 = t33 + size9
        t35 = t27 & ((size7 < 9e+307) | t8 | t26) & t28 & t29 & (8.97e-16 * t31 <= u)
        t36 = 0.0709 * (abs(t23 * t31) + abs(u * t34))
        t37 = where(t15, abs(muladd(t23, u * t20, u * (y * ((1.0 + m) * t21)))), 0.0)
        t38 = (t36 <= t37) & (t37 < inf) & ((size9 >= 2.87e-14) | (t22 == 0.0))
        t39 = (t36 <= at_least(size10, 2.2250738585072014e-308)) | t38 | (size10 == inf)
        t40 = t19 & ~(t35 & (8.97e-16 * t34 <= size8) & (t24 == t24) & t39)
        return _score_slow(t24, t40, eta, y)

    return where(t, patch(y2, t19, rare), nan)


def _score_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    y2 = t * (y - t)

    def rare() -> intervals.Interval:
        t2 = intervals.constant(eta, -1.0) + y + y * intervals.expm1(-eta)
        return intervals.exp(intervals.constant(eta, 2.0) * eta) * t2

    return intervals.otherwise(y2, rare)


_score_ends = ((-inf, inf), (-inf, inf))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``(y - exp(eta))*exp(eta)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    return exp(2.0 * eta)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``exp(2*eta)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(eta)
    t = muladd(2.0, u, -y)
    t2 = u * t
    t3 = 0.0709 * (u * (3.0 * u))
    size = abs(t2)
    t4 = u * eta
    t5 = where(eta != 1.0, abs(muladd(t, t4, u * (2.0 * t4))), 0.0)
    t6 = at_most(u, 2.0 * u) >= 2.2250738585072014e-308
    t7 = ~(((t3 <= size) | (t3 <= t5) & (t5 < inf)) & t6 & (size < 9e+307))
    return _observed_rare(t2, t7, eta, y)


def _observed_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y)
    m = expm1(eta)
    t2 = 2.0 - y
    t3 = muladd(2.0, m, t2)
    y2 = times_exp(t3, eta)
    size = abs(m)
    size2 = abs(eta)
    t4 = size2 == inf
    size3 = abs(2.0 * m)
    t5 = size == inf
    size4 = abs(t3)
    size5 = abs(t2)
    t6 = (size4 < 9e+307) | (size3 == inf) | (size5 == inf)
    size6 = abs(y2)
    t7 = size4 == inf
    t8 = ((size < 9e+307) | t4) & ((size3 < 9e+307) | t5) & t6
    t9 = (eta < 0.0) & (size4 < inf) | (size2 < inf)
    t10 = (size3 < 2.2250738585072014e-308) & ~((eta == 0.0) | t5)
    t11 = muladd(2.0, size3, where(t10, eta.like(4.450147717014403e-308), 0.0))
    t12 = 0.0709 * where(t7, 0.0, abs(times_exp(t11 + size5, eta)))
    t13 = eta != 1.0
    size7 = abs(muladd(y2, eta, times_exp(2.0 * ((1.0 + m) * eta), eta)))
    t14 = where(t13, size7, 0.0)
    t15 = (t12 <= t14) & (t14 < inf) & ((size5 >= 5.74e-14) | (t2 == 0.0))
    t16 = (t12 <= at_least(size6, 2.2250738585072014e-308)) | t15 | (size6 == inf)
    t17 = t & ~(t8 & ((size6 < 9e+307) | t7 | t4) & t9 & (y2 == y2) & t16)

    def rare() -> Lanes:
        u = exp(eta)
        t18 = muladd(2.0, u, -y)
        t19 = u * t18
        t20 = 2.0 * u
        t21 = u == inf
        size8 = abs(t18)
        t22 = (size8 < 9e+307) | (t20 == inf) | (abs(y) == inf)
        size9 = abs(t19)
        t23 = ((u < 9e+307) | t4) & ((t20 < 9e+307) | t21) & t22
        t24 = (u < 2.2250738585072014e-308) & ~t4
        t25 = where(t24, eta.like(4.450147717014403e-308), 0.0)
        t26 = (t20 < 2.2250738585072014e-308) & ~t21
        t27 = abs(2.0 * t25) + where(t26, eta.like(4.450147717014403e-308), 0.0)
        t28 = muladd(3.0, u, t27)
        t29 = t23 & ((size9 < 9e+307) | t21 | (size8 == inf)) & (8.97e-16 * t25 <= u)
        t30 = 0.0709 * (abs(t18 * t25) + abs(u * t28))
        t31 = u * eta
        t32 = where(t13, abs(muladd(t18, t31, u * (2.0 * t31))), 0.0)
        t33 = t30 <= at_least(size9, 2.2250738585072014e-308)
        t34 = t33 | (t30 <= t32) & (t32 < inf) | (size9 == inf)
        t35 = t17 & ~(t29 & (8.97e-16 * t28 <= size8) & (t19 == t19) & t34)
        return _observed_slow(t19, t35, eta, y)

    return where(t, patch(y2, t17, rare), nan)


def _observed_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    return t * t - t * (y - t)


_observed_ends = ((-inf, inf), (-inf, inf))
_observed_slow = Deferred(
    f"{__name__}:observed.slow",
    intervals.extended(_observed_enclosure, _observed_ends),
)
_observed_rare = Deferred(f"{__name__}:observed.rare", _observed_guarded)


_observed = Elementwise("observed", ("eta", "y"), float64=_observed_float64)


@_observed.exposed
def observed(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η.

    Computes ``-(y - exp(eta))*exp(eta) + exp(2*eta)``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed.call(eta, y, out)
