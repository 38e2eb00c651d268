"""The gaussian family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, where
from ..runtime.primitives import log

THRESHOLDS = {"saturated": {"float64": ()}, "dispersion_normaliser": {"float64": ()}}


def _saturated_float64(y: Lanes) -> Lanes:
    return where(isnan(y), y, abs(y).like(0.0))


_saturated = Elementwise("saturated", ("y",), float64=_saturated_float64)


@_saturated.exposed
def saturated(y: ArrayLike, *, out: Out = None) -> Result:
    """The log-likelihood of a row whose mean equals its response.

    Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _saturated.call(y, out)


def _dispersion_normaliser_float64(dispersion: Lanes) -> Lanes:
    return muladd(-0.5, log(dispersion), -0.9189385332046728)


_dispersion_normaliser = Elementwise(
    "dispersion_normaliser",
    ("dispersion",),
    float64=_dispersion_normaliser_float64,
)


@_dispersion_normaliser.exposed
def dispersion_normaliser(dispersion: ArrayLike, *, out: Out = None) -> Result:
    """The terms in dispersion of the log density at a mean of y.

    Computes ``-log(dispersion)/2 - log(pi)/2 - log(2)/2`` for ``dispersion > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _dispersion_normaliser.call(dispersion, out)
