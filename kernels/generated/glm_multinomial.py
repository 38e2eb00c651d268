"""The multinomial family with the softmax link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, where
from ..runtime.primitives import exp, expm1

THRESHOLDS = {
    "mean": {"float64": (0.0,)},
    "score": {"float64": ()},
    "expected": {"float64": (0.0,)},
    "coupling": {"float64": ()},
}


def _mean_float64(log_p: Lanes) -> Lanes:
    # Worst error at 54,719 points: 0.79 ULP × max(1, κ).
    return where(log_p > 0.0, nan, exp(log_p))


_mean = Elementwise("mean", ("log_p",), float64=_mean_float64)


@_mean.exposed
def mean(log_p: ArrayLike, *, out: Out = None) -> Result:
    """A class's probability.

    Computes ``exp(log_p)`` for ``log_p <= 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _mean.call(log_p, out)


def _score_float64(log_p: Lanes, y: Lanes) -> Lanes:
    # Worst error at 13,397 points: 2.56 ULP × max(1, κ).
    t = where(log_p < -1.0, y - exp(log_p), -1.0 + y - expm1(log_p))
    return where((log_p > 0.0) | (y < 0.0) | (y > 1.0), nan, t)


_score = Elementwise("score", ("log_p", "y"), float64=_score_float64)


@_score.exposed
def score(log_p: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope in a class's score.

    Computes ``y - exp(log_p)`` for ``log_p <= 0 and y >= 0 and y <= 1``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(log_p, y, out)


def _expected_float64(log_p: Lanes) -> Lanes:
    # Worst error at 54,650 points: 2.51 ULP × max(1, κ).
    return where(log_p > 0.0, nan, -(exp(log_p) * expm1(log_p)))


_expected = Elementwise("expected", ("log_p",), float64=_expected_float64)


@_expected.exposed
def expected(log_p: ArrayLike, *, out: Out = None) -> Result:
    """The information about a class's score.

    Computes ``-(exp(log_p) - 1)*exp(log_p)`` for ``log_p <= 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(log_p, out)


def _coupling_float64(p: Lanes, q: Lanes) -> Lanes:
    # Worst error at 9,222 points: 0.25 ULP × max(1, κ).
    return where((p < 0.0) | (p > 1.0) | (q < 0.0) | (q > 1.0), nan, -(p * q))


_coupling = Elementwise("coupling", ("p", "q"), float64=_coupling_float64)


@_coupling.exposed
def coupling(p: ArrayLike, q: ArrayLike, *, out: Out = None) -> Result:
    """The information shared by two classes' scores.

    Computes ``-p*q`` for ``p >= 0 and p <= 1 and q >= 0 and q <= 1``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _coupling.call(p, q, out)
