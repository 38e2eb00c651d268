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
    t3 = 0.0709 * (u * (1.5 * u))
    size = abs(t2)
    t4 = u * eta
    t5 = where(eta != 1.0, abs(muladd(t, t4, u * -t4)), 0.0)
    t6 = ((t3 <= size) | (t3 <= t5) & (t5 < inf)) & (u >= 2.2250738585072014e-308)
    return _score_rare(t2, ~(t6 & (size < 9e+307)), eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y)
    t2 = eta < 0.0
    t3 = times_exp(eta.like(-1.0), eta)
    t4 = y + t3
    t5 = times_exp(t4, eta)
    u = exp(eta)
    t6 = y - u
    t7 = u * t6
    y2 = where(t2, t5, t7)
    size = abs(t3)
    t8 = abs(eta.like(-1.0)) == inf
    size2 = abs(eta)
    t9 = size2 == inf
    t10 = size2 < inf
    size3 = abs(t4)
    t11 = abs(y) == inf
    t12 = ((size < 9e+307) | t8 | t9) & (t2 | t10)
    t13 = size3 == inf
    t14 = t12 & ((size3 < 9e+307) | t11 | (size == inf))
    size4 = abs(t6)
    t15 = u == inf
    t16 = ((u < 9e+307) | t9) & ((size4 < 9e+307) | t11 | t15)
    t17 = (u < 2.2250738585072014e-308) & ~t9
    t18 = where(t17, eta.like(4.450147717014403e-308), 0.0)
    t19 = muladd(1.5, u, t18)
    t20 = t16 & ((abs(t7) < 9e+307) | t15 | (size4 == inf)) & (8.97e-16 * t18 <= u)
    t21 = ~t2 | t14 & ((abs(t5) < 9e+307) | t13 | t9) & (t2 & (size3 < inf) | t10)
    t22 = (size < 2.2250738585072014e-308) & ~(t8 | t9)
    t23 = muladd(1.8, size, where(t22, eta.like(4.450147717014403e-308), 0.0))
    t24 = where(t13, 0.0, abs(times_exp(t23, eta)))
    t25 = 0.0709 * where(t2, t24, abs(t6 * t18) + abs(u * t19))
    size5 = abs(y2)
    t26 = eta != 1.0
    t27 = u * eta
    t28 = muladd(t5, eta, times_exp(t3 * eta, eta))
    t29 = where(t26, abs(where(t2, t28, muladd(t6, t27, u * -t27))), 0.0)
    t30 = t25 <= at_least(size5, 2.2250738585072014e-308)
    t31 = t21 & (t2 | t20 & (8.97e-16 * t19 <= size4)) & (y2 == y2)
    t32 = t & ~(t31 & (t30 | (t25 <= t29) & (t29 < inf) | (size5 == inf)))

    def rare() -> Lanes:
        t33 = -eta
        m = expm1(t33)
        t34 = -1.0 + y
        t35 = muladd(y, m, t34)
        t36 = 2.0 * eta
        t37 = times_exp(t35, t36)
        size6 = abs(m)
        size7 = abs(y * m)
        t38 = size6 == inf
        size8 = abs(t35)
        size9 = abs(t34)
        t39 = ((size6 < 9e+307) | t9) & ((size7 < 9e+307) | t11 | t38)
        size10 = abs(t36)
        t40 = t39 & ((size8 < 9e+307) | (size7 == inf) | (size9 == inf))
        size11 = abs(t37)
        t41 = size8 == inf
        t42 = t40 & ((size10 < 9e+307) | t9) & ((size11 < 9e+307) | t41 | (size10 == inf))
        t43 = (size7 < 2.2250738585072014e-308) & ~((y == 0.0) | (eta == 0.0) | t11 | t38)
        t44 = muladd(2.24, size7, where(t43, eta.like(4.450147717014403e-308), 0.0))
        t45 = 0.0709 * where(t41, 0.0, abs(times_exp(t44 + size9, t36)))
        size12 = abs(muladd(t37, t36, times_exp(y * ((1.0 + m) * t33), t36)))
        t46 = where(t26, size12, 0.0)
        t47 = (t45 <= t46) & (t46 < inf) & ((size9 >= 2.87e-14) | (t34 == 0.0))
        t48 = (t45 <= at_least(size11, 2.2250738585072014e-308)) | t47 | (size11 == inf)
        t49 = ~(t42 & ((t36 < 0.0) & (size8 < inf) | (size10 < inf)) & (t37 == t37) & t48)
        return _score_slow(t37, t32 & t49, eta, y)

    return where(t, patch(y2, t32, rare), nan)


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
    t2 = eta < 0.0
    t3 = 2.0 * eta
    u = exp(t3)
    u2 = exp(eta)
    t4 = u2 - y
    t5 = times_exp(t4, eta)
    t6 = u + t5
    t7 = -y
    t8 = muladd(2.0, u2, t7)
    t9 = u2 * t8
    y2 = where(t2, t6, t9)
    size = abs(eta)
    t10 = size == inf
    size2 = abs(t3)
    t11 = (size2 < 9e+307) | t10
    t12 = size2 == inf
    size3 = abs(t4)
    t13 = u2 == inf
    t14 = abs(y) == inf
    size4 = abs(t5)
    t15 = size3 == inf
    t16 = t11 & ((u < 9e+307) | t12) & ((size3 < 9e+307) | t13 | t14)
    t17 = t16 & ((size4 < 9e+307) | t15 | t10) & (t2 & (size3 < inf) | (size < inf))
    t18 = ~t2 | t17 & ((abs(t6) < 9e+307) | (u == inf) | (size4 == inf))
    t19 = 2.0 * u2
    size5 = abs(t8)
    t20 = ((t19 < 9e+307) | t13) & ((size5 < 9e+307) | (t19 == inf) | t14)
    t21 = (u2 < 2.2250738585072014e-308) & ~t10
    t22 = where(t21, eta.like(4.450147717014403e-308), 0.0)
    t23 = (t19 < 2.2250738585072014e-308) & ~t13
    t24 = abs(2.0 * t22) + where(t23, eta.like(4.450147717014403e-308), 0.0)
    t25 = muladd(3.0, u2, t24)
    t26 = t20 & ((abs(t9) < 9e+307) | t13 | (size5 == inf)) & (8.97e-16 * t22 <= u2)
    t27 = ((u2 < 9e+307) | t10) & t18 & (t2 | t26 & (8.97e-16 * t25 <= size5))
    t28 = where(t15, 0.0, abs(times_exp(muladd(1.5, u2, t22), eta)))
    t29 = muladd(1.5, u, muladd(2.06, size4, t28))
    t30 = 0.0709 * where(t2, t29, abs(t8 * t22) + abs(u2 * t25))
    size6 = abs(y2)
    t31 = eta != 1.0
    t32 = u2 * eta
    t33 = muladd(u, t3, muladd(t5, eta, times_exp(t32, eta)))
    t34 = where(t31, abs(where(t2, t33, muladd(t8, t32, u2 * (2.0 * t32)))), 0.0)
    t35 = t30 <= at_least(size6, 2.2250738585072014e-308)
    t36 = ~(t27 & (y2 == y2) & (t35 | (t30 <= t34) & (t34 < inf) | (size6 == inf)))
    t37 = t & t36

    def rare() -> Lanes:
        t38 = -eta
        m = expm1(t38)
        t39 = 2.0 - y
        t40 = muladd(t7, m, t39)
        t41 = times_exp(t40, t3)
        size7 = abs(m)
        size8 = abs(t7 * m)
        t42 = size7 == inf
        size9 = abs(t40)
        size10 = abs(t39)
        t43 = ((size7 < 9e+307) | t10) & ((size8 < 9e+307) | t14 | t42)
        size11 = abs(t41)
        t44 = size9 == inf
        t45 = t43 & ((size9 < 9e+307) | (size8 == inf) | (size10 == inf)) & t11
        t46 = (t3 < 0.0) & (size9 < inf) | (size2 < inf)
        t47 = (size8 < 2.2250738585072014e-308) & ~((y == 0.0) | (eta == 0.0) | t14 | t42)
        t48 = muladd(2.24, size8, where(t47, eta.like(4.450147717014403e-308), 0.0))
        t49 = 0.0709 * where(t44, 0.0, abs(times_exp(t48 + size10, t3)))
        t50 = where(t31, abs(muladd(t41, t3, times_exp(t7 * ((1.0 + m) * t38), t3))), 0.0)
        t51 = (t49 <= t50) & (t50 < inf) & ((size10 >= 5.74e-14) | (t39 == 0.0))
        t52 = (t49 <= at_least(size11, 2.2250738585072014e-308)) | t51 | (size11 == inf)
        t53 = t37 & ~(t45 & ((size11 < 9e+307) | t44 | t12) & t46 & (t41 == t41) & t52)
        return _observed_slow(t41, t53, eta, y)

    return where(t, patch(y2, t37, rare), nan)


def _observed_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    y2 = t * t - t * (y - t)

    def rare() -> intervals.Interval:
        t2 = intervals.constant(eta, 2.0)
        return intervals.exp(t2 * eta) * (t2 - y - y * intervals.expm1(-eta))

    return intervals.otherwise(y2, rare)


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
