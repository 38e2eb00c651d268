"""The log odds.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_most, copysign, muladd, patch, where
from ..runtime.primitives import log, log1p

THRESHOLDS = {
    "logit": {"float64": (2.6e-308, 1.0), "float32": (3.499999352270202e-39, 1.0)},
    "logit_d1": {"float64": (0.0, 1.0), "float32": (0.0, 1.0)},
}


def _logit_float64(p: Lanes) -> Lanes:
    # Worst error at 31,191 points: 1.35 ULP.
    t = at_most(p, 1.0 - p)
    y = -log1p(muladd(-2.0, t, 1.0) / t)

    def rare() -> Lanes:
        return log(t / (1.0 - t))

    return copysign(patch(y, t < 2.6e-308, rare), p - 0.5)


def _logit_float32(p: Lanes) -> Lanes:
    # Worst error at 28,987 points: 1.36 ULP.
    t = at_most(p, 1.0 - p)
    y = -log1p(muladd(-2.0, t, 1.0) / t)

    def rare() -> Lanes:
        return log(t / (1.0 - t))

    return copysign(patch(y, t < 3.5e-39, rare), p - 0.5)


_logit = Elementwise("logit", ("p",), float64=_logit_float64, float32=_logit_float32)


@_logit.exposed
def logit(p: ArrayLike, *, out: Out = None) -> Result:
    """The log odds.

    Computes ``log(p/(1 - p))`` for ``p > 0 and p < 1``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logit.call(p, out)


def _logit_d1_float64(p: Lanes) -> Lanes:
    # Worst error at 28,224 points: 1.85 ULP.
    t = p + 0.0
    t2 = at_most(t, 1.0 - t)
    return where(t2 < 0.0, nan, -1.0 / (t2 * (-1.0 + t2)))


def _logit_d1_float32(p: Lanes) -> Lanes:
    # Worst error at 29,465 points: 1.84 ULP.
    t = p + 0.0
    t2 = at_most(t, 1.0 - t)
    return where(t2 < 0.0, nan, -1.0 / (t2 * (-1.0 + t2)))


_logit_d1 = Elementwise("logit_d1", ("p",), float64=_logit_d1_float64, float32=_logit_d1_float32)


@_logit_d1.exposed
def logit_d1(p: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `logit`.

    Computes ``-1/(p*(p - 1))`` for ``p > 0 and p < 1``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logit_d1.call(p, out)
