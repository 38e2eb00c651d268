"""The gaussian family with the log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, where
from ..runtime.primitives import exp, expm1, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": ()},
    "observed": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 24,481 points: 4.57 ULP × max(1, κ).
    t = 1.0 - y + expm1(eta)
    t2 = y - exp(eta)
    y2 = -0.5 * where(abs(eta) < 0.5, t * t, t2 * t2)

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), y.like(nan), -inf)

    return patch(y2, isnan(y2), rare)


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
    # Worst error at 14,019 points: 2.94 ULP × max(1, κ).
    u = exp(eta)
    y2 = u * where(eta < -1.0, y - u, -1.0 + y - expm1(eta))

    def rare() -> Lanes:
        t = times_exp(-1.0 + times_exp(y, -eta), 2.0 * eta)
        return where(isnan(eta) | isnan(y), nan, t)

    return patch(y2, isnan(y2), rare)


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
    # Worst error at 72,171 points: 0.81 ULP × max(1, κ).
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
    # Worst error at 15,879 points: 3.27 ULP × max(1, κ).
    u = exp(eta)
    y2 = u * where(eta < -1.0, muladd(2.0, u, -y), muladd(2.0, expm1(eta), 2.0 - y))

    def rare() -> Lanes:
        t = times_exp(2.0 - times_exp(y, -eta), 2.0 * eta)
        return where(isnan(eta) | isnan(y), nan, t)

    return patch(y2, isnan(y2), rare)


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
