"""The gamma family with the log link.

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
    "observed": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 18,724 points: 5.88 ULP × max(1, κ).
    t = -eta
    y2 = muladd(-exp(t), y, t)
    size = abs(eta)

    def rare() -> Lanes:
        t2 = -wide.widen(eta)
        return wide.narrow(t2 - wide.exp(t2) * wide.widen(y))

    y3 = patch(y2, abs(y2) < 0.125 * size, rare)
    t3 = isnan(y3)

    def rare2() -> Lanes:
        t4 = isnan(eta) | isnan(y)
        return where(t4, nan, t - times_exp(y, t))

    y4 = patch(y3, t3, rare2)

    def rare3() -> Lanes:
        t5 = isnan(eta) | isnan(y)
        return where(t5, y.like(nan), -inf)

    return where(y < 0.0, nan, patch(y4, (size == inf) & t3, rare3))


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``-eta - y*exp(-eta)`` for ``y > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 12,436 points: 2.62 ULP × max(1, κ).
    t = -eta
    y2 = where(eta > 1.0, muladd(exp(t), y, -1.0), muladd(y, expm1(t), -1.0 + y))

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), nan, -1.0 + times_exp(y, t))

    return where(y < 0.0, nan, patch(y2, isnan(y2), rare))


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y*exp(-eta) - 1`` for ``y > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    # Worst error at 42,620 points: 0.00 ULP × max(1, κ).
    return where(isnan(eta), eta, eta.like(1.0))


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 11,462 points: 1.43 ULP × max(1, κ).
    t = -eta
    y2 = exp(t) * y

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), nan, times_exp(y, t))

    return where(y < 0.0, nan, patch(y2, isnan(y2), rare))


_observed = Elementwise("observed", ("eta", "y"), float64=_observed_float64)


@_observed.exposed
def observed(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η.

    Computes ``y*exp(-eta)`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed.call(eta, y, out)
