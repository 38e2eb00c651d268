"""The binomial family with the logit link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, isnan, muladd, patch, where
from ..runtime.primitives import exp, expm1, log1p

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": ()},
    "expected_d1": {"float64": ()},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 13,761 points: 1.70 ULP × max(1, κ).
    t = 1.0 - y
    t2 = log1p(exp(-abs(eta), nonpositive=True), fraction=True)
    t3 = muladd(t, -eta - t2, -(y * t2))
    y2 = where(eta < 0.0, muladd(-t, t2, y * (eta - t2)), t3)

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), y.like(nan), 0.0)

    return where((y < 0.0) | (y > 1.0), nan, patch(y2, isnan(y2), rare))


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
    # Worst error at 27,798 points: 3.54 ULP × max(1, κ).
    t = eta < 0.0
    u = exp(-abs(eta), nonpositive=True)
    t2 = -1.0 + y
    t3 = muladd(-u, t2, -y)
    t4 = where(t, t3, muladd(u, y, t2)) / (1.0 + u)
    y2 = where(t, -t4, t4)

    def rare() -> Lanes:
        m = expm1(-eta)
        return muladd(y, m, muladd(2.0, y, -1.0)) / (2.0 + m)

    return where((y < 0.0) | (y > 1.0), nan, patch(y2, abs(t3) < 0.5 * abs(y), rare))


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
    # Worst error at 37,389 points: 2.45 ULP × max(1, κ).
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
    # Worst error at 37,318 points: 4.29 ULP × max(1, κ).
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
    # Worst error at 79,223 points: 1.75 ULP × max(1, κ).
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
