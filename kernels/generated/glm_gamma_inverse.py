"""The gamma family with the inverse link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, where
from ..runtime.primitives import log

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (0.0, 6e+153)},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 14,454 points: 4.29 ULP × max(1, κ).
    t = log(eta)
    y2 = muladd(-eta, y, t)

    def rare() -> Lanes:
        w = wide.widen(eta)
        return wide.narrow(wide.log(w) - w * wide.widen(y))

    y3 = patch(y2, abs(y2) < 0.125 * abs(t), rare)

    def rare2() -> Lanes:
        return where(isnan(eta) | isnan(y), y.like(nan), -inf)

    return where((eta < 0.0) | (y < 0.0), nan, patch(y3, isnan(y3), rare2))


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``-eta*y - log(1/eta)`` for ``eta > 0 and y > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 7,065 points: 1.46 ULP × max(1, κ).
    t = eta + 0.0
    return where((t < 0.0) | (y < 0.0), nan, 1.0 / t - y)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``-y + 1/eta`` for ``eta > 0 and y > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    # Worst error at 56,158 points: 2.10 ULP × max(1, κ).
    y = where(eta < 0.0, nan, 1.0 / (eta * eta))

    def rare() -> Lanes:
        return 1.0 / eta / eta

    return patch(y, eta >= 6e+153, rare)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``eta**(-2)`` for ``eta > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)
