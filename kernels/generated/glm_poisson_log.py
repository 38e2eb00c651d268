"""The poisson family with the log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, where
from ..runtime.primitives import exp, expm1, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": ()},
    "expected_d1": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 18,547 points: 8.02 ULP × max(1, κ).
    u = exp(eta)
    t = -u
    t2 = -eta
    t3 = muladd(exp(t2) * eta, y, -1.0)
    y2 = where(eta < 0.0, muladd(eta, y, t), u * t3)

    def rare() -> Lanes:
        w = wide.widen(eta)
        return wide.narrow(w * wide.widen(y) - wide.exp(w))

    y3 = patch(y2, abs(t3) < 0.125 * abs(-1.0), rare)
    t4 = abs(y) == inf
    t5 = y < 0.0
    t6 = abs(eta) == inf
    t7 = isnan(y3)

    def rare2() -> Lanes:
        def rare3() -> Lanes:
            t8 = isnan(eta) | isnan(y)
            return where(t8, nan, t)

        y4 = patch(y3, t6 & t7, rare3)

        def rare4() -> Lanes:
            t9 = isnan(eta) | isnan(y)
            return where(t9, nan, times_exp(-1.0 + times_exp(eta * y, t2), eta))

        y5 = patch(y4, t4 & t7, rare4)

        def rare5() -> Lanes:
            t10 = isnan(eta) | isnan(y)
            return where(t10, nan, t)

        return where(t5, nan, patch(y5, isnan(y5), rare5))

    return patch(y3, t4 | t5 | t6 | t7, rare2)


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``eta*y - exp(eta)`` for ``y >= 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 14,135 points: 2.49 ULP × max(1, κ).
    y2 = where(eta < -1.0, y - exp(eta), -1.0 + y - expm1(eta))

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), y.like(nan), inf)

    return where(y < 0.0, nan, patch(y2, isnan(y2), rare))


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
    # Worst error at 73,174 points: 0.81 ULP × max(1, κ).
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
    # Worst error at 73,174 points: 0.81 ULP × max(1, κ).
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
