"""The tweedie family with the log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, product_error, where
from ..runtime.primitives import exp, expm1, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": ()},
    "observed": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # Worst error at 25,700 points: 6.69 ULP × max(1, κ).
    t = isnan(y)
    t2 = isnan(eta)
    t3 = -1.0 + power_
    t4 = -2.0 + power_
    t5 = (t3 - times_exp(y * t4, -eta)) / t3 / t4
    t6 = eta * t4
    y2 = times_exp(t5, -t6, -1.0 * product_error(eta, t4, t6))

    def rare() -> Lanes:
        t7 = eta * t3
        t8 = 2.0 - power_
        t9 = exp(-t7) * muladd(-exp(muladd(eta, t8, t7)), 1.0 - power_, y * t8)
        return -(t9 / (t3 * t8))

    y3 = patch(y2, ~(abs(t5) < 2.8088955232223683e+306), rare)
    size = abs(eta)

    def rare2() -> Lanes:
        w = wide.widen(eta)
        w2 = wide.widen(power_)
        t10 = wide.constant(eta, 1.0) - w2
        t11 = wide.constant(eta, 2.0) - w2
        t12 = wide.exp(w * t10) * wide.widen(y) / t10 - wide.exp(w * t11) / t11
        return wide.narrow(t12)

    y4 = patch(y3, (power_ > 32.0) | (size < 0.00048828125), rare2)
    y5 = where(t3 == 0.0, -inf, y4)

    def rare3() -> Lanes:
        return where(t2 | t | isnan(power_), nan, y2)

    y6 = patch(y5, (size == inf) & isnan(y4), rare3)
    return where(t, y, where(t2, eta, where((y < 0.0) | (power_ < 1.0), nan, y6)))


_loglik = Elementwise("loglik", ("eta", "y", "power_"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, power_: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``y*exp(eta*(1 - power_))/(1 - power_) - exp(eta*(2 - power_))/(2 - power_)`` for
    ``y >= 0 and power_ > 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, power_, out)


def _score_float64(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # Worst error at 14,931 points: 3.92 ULP × max(1, κ).
    t = 2.0 - power_
    t2 = eta * t
    t3 = -eta
    y2 = exp(t2) * muladd(y, expm1(t3), -1.0 + y)

    def rare() -> Lanes:
        t4 = t2 < 0.0
        t5 = where(t4, power_.like(-1.0), -1.0 + times_exp(y, t3))
        t6 = times_exp(t5, t2, 1.0 * product_error(eta, t, t2))
        t7 = 1.0 - power_
        t8 = eta * t7
        return where(t4, t6 + times_exp(y, t8, 1.0 * product_error(eta, t7, t8)), t6)

    y3 = patch(y2, ~(abs(y2) < 2.8088955232223683e+306) | (y > 32.0), rare)

    def rare2() -> Lanes:
        w = wide.nudge(eta)
        w2 = wide.nudge(power_)
        t9 = wide.exp(w * (wide.constant(eta, 1.0) - w2)) * wide.nudge(y)
        t10 = wide.narrow(t9 - wide.exp(w * (wide.constant(eta, 2.0) - w2)))
        return where(isnan(eta) | isnan(y) | isnan(power_), nan, t10)

    return where((y < 0.0) | (power_ < 1.0), nan, patch(y3, isnan(y3), rare2))


_score = Elementwise("score", ("eta", "y", "power_"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, power_: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y*exp(eta*(1 - power_)) - exp(eta*(2 - power_))`` for ``y >= 0 and power_ > 1``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, power_, out)


def _expected_float64(eta: Lanes, power_: Lanes) -> Lanes:
    # Worst error at 14,791 points: 0.84 ULP × max(1, κ).
    y = exp(eta * (2.0 - power_))

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(power_), power_.like(nan), 1.0)

    return where(power_ < 1.0, nan, patch(y, isnan(y), rare))


_expected = Elementwise("expected", ("eta", "power_"), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, power_: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``exp(eta*(2 - power_))`` for ``power_ > 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, power_, out)


def _observed_float64(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # Worst error at 30,449 points: 11.80 ULP × max(1, κ).
    t = 2.0 - power_
    t2 = eta * t
    t3 = -eta
    t4 = muladd(exp(t3) * y, -1.0 + power_, t)
    y2 = exp(t2) * t4
    size = abs(t4)
    size2 = abs(t)

    def rare() -> Lanes:
        t5 = t2 < 0.0
        t6 = 1.0 - power_
        t7 = y * t6
        t8 = t - times_exp(t7, t3)
        t9 = 1.0 * product_error(eta, t, t2)
        t10 = times_exp(where(t5, t, t8), t2, t9)
        t11 = eta * t6
        return where(t5, t10 - times_exp(t7, t11, 1.0 * product_error(eta, t6, t11)), t10)

    t12 = ~(abs(y2) < 2.8088955232223683e+306) | (size < 0.125 * size2)
    y3 = patch(y2, t12, rare)
    size3 = abs(eta)
    t13 = (power_ > 32.0) | (size3 < 0.00048828125)

    def rare2() -> Lanes:
        w = wide.widen(eta)
        w2 = wide.widen(power_)
        t14 = wide.constant(eta, 2.0) - w2
        t15 = wide.constant(eta, 1.0) - w2
        t16 = wide.exp(w * t14) * t14 - wide.exp(w * t15) * wide.widen(y) * t15
        return wide.narrow(t16)

    y4 = patch(y3, t13 | (size < 1.4901161193847656e-08 * size2), rare2)
    t17 = (y < 0.0) | (power_ < 1.0)
    t18 = size3 == inf

    def rare3() -> Lanes:
        def rare4() -> Lanes:
            w3 = wide.nudge(eta)
            w4 = wide.nudge(power_)
            t19 = wide.constant(eta, 2.0) - w4
            t20 = t19 - wide.exp(-w3) * wide.nudge(y) * (wide.constant(eta, 1.0) - w4)
            return wide.narrow(wide.exp(w3 * t19) * t20)

        y5 = patch(y4, t18 & (y > 0.0), rare4)

        def rare5() -> Lanes:
            t21 = 1.0 - power_
            t22 = y * t21
            t23 = t - times_exp(t22, t3)
            t24 = 1.0 * product_error(eta, t, t2)
            return times_exp(t23, t2, t24)

        return where(t17, nan, patch(y5, t18 & (y == 0.0), rare5))

    return patch(y4, t17 | t18, rare3)


_observed = Elementwise("observed", ("eta", "y", "power_"), float64=_observed_float64)


@_observed.exposed
def observed(eta: ArrayLike, y: ArrayLike, power_: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η.

    Computes ``-y*(1 - power_)*exp(eta*(1 - power_)) + (2 - power_)*exp(eta*(2 - power_))`` for
    ``y >= 0 and power_ > 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed.call(eta, y, power_, out)
