"""The gamma family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, muladd, where
from ..runtime.primitives import lgamma, log, stirling_remainder

THRESHOLDS = {
    "saturated": {"float64": ()},
    "response_normaliser": {"float64": ()},
    "dispersion_normaliser": {"float64": (inf,)},
}


def _saturated_float64(y: Lanes) -> Lanes:
    # Worst error at 64,078 points: 1.00 ULP × max(1, κ).
    return -1.0 - log(y)


_saturated = Elementwise("saturated", ("y",), float64=_saturated_float64)


@_saturated.exposed
def saturated(y: ArrayLike, *, out: Out = None) -> Result:
    """The log-likelihood of a row whose mean equals its response.

    Computes ``-log(y) - 1`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _saturated.call(y, out)


def _response_normaliser_float64(y: Lanes) -> Lanes:
    # Worst error at 61,829 points: 0.52 ULP × max(1, κ).
    return -log(y)


_response_normaliser = Elementwise(
    "response_normaliser",
    ("y",),
    float64=_response_normaliser_float64,
)


@_response_normaliser.exposed
def response_normaliser(y: ArrayLike, *, out: Out = None) -> Result:
    """The terms in y of the log density at a mean of y.

    Computes ``-log(y)`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _response_normaliser.call(y, out)


def _dispersion_normaliser_float64(dispersion: Lanes) -> Lanes:
    # Worst error at 64,097 points: 2.98 ULP × max(1, κ).
    t = log(dispersion)
    t2 = 1.0 / dispersion
    t3 = muladd(-0.5, t, -0.9189385332046728) - stirling_remainder(t2)
    t4 = where(dispersion < 1.0, t3, -1.0 / dispersion - t / dispersion - lgamma(t2))
    return where(dispersion >= inf, -inf, t4)


_dispersion_normaliser = Elementwise(
    "dispersion_normaliser",
    ("dispersion",),
    float64=_dispersion_normaliser_float64,
)


@_dispersion_normaliser.exposed
def dispersion_normaliser(dispersion: ArrayLike, *, out: Out = None) -> Result:
    """The terms in dispersion of the log density at a mean of y.

    Computes ``-loggamma(1/dispersion) - log(dispersion)/dispersion - 1/dispersion`` for
    ``dispersion > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _dispersion_normaliser.call(dispersion, out)
