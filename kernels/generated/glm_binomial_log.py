"""The binomial family with the log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, where
from ..runtime.primitives import exp, expm1, log, log1p

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-5e-309, 0.0)},
    "observed_0": {"float64": (0.0,)},
    "observed_1": {"float64": (0.0,)},
    "expected_d1": {"float64": (0.0,)},
    "complement": {"float64": (0.0,)},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 11,617 points: 1.86 ULP × max(1, κ).
    t = 1.0 - y
    u = exp(eta)
    t2 = eta * y
    y2 = muladd(-t, log1p(-(u / expm1(eta))), t2)
    t3 = isnan(y2)

    def rare() -> Lanes:
        t4 = isnan(eta) | isnan(y)
        return where(t4, nan, muladd(t, log(1.0 - u), t2))

    y3 = patch(y2, t3, rare)

    def rare2() -> Lanes:
        t5 = isnan(eta) | isnan(y)
        return where(t5, y.like(nan), 0.0)

    y4 = patch(y3, (abs(eta) == inf) & t3, rare2)
    return where((eta > 0.0) | (y < 0.0) | (y > 1.0), nan, y4)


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
    # Worst error at 12,057 points: 1.93 ULP × max(1, κ).
    t = where(eta == 0.0, -inf, y + exp(eta) * (1.0 - y) / expm1(eta))
    return where(isnan(y), y, where((eta > 0.0) | (y < 0.0) | (y > 1.0), nan, t))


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
    # Worst error at 54,788 points: 2.17 ULP × max(1, κ).
    t = where((eta >= -5e-309) & (eta <= 0.0), inf, -(exp(eta) / expm1(eta)))
    return where(eta > 0.0, nan, t)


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
    # Worst error at 52,855 points: 2.35 ULP × max(1, κ).
    m = expm1(eta)
    return where(eta > 0.0, nan, exp(eta) / (m * m))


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
    # Worst error at 5,340 points: 0.00 ULP × max(1, κ).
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
    # Worst error at 53,019 points: 2.60 ULP × max(1, κ).
    m = expm1(eta)
    return where(eta > 0.0, nan, exp(eta) / (m * m))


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
    # Worst error at 59,979 points: 1.35 ULP × max(1, κ).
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
