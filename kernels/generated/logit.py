"""The log odds.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_most, convert, copysign, muladd, patch, where
from ..runtime.primitives import log, log1p

THRESHOLDS = {
    "logit": {"float64": (2.6e-308, 1.0), "float32": (9.000000536449535e-39, 1.0)},
    "logit_d1": {
        "float64": (0.0, 2.2250738585072014e-308, 1.0),
        "float32": (0.0, 8.854547157151083e-39, 1.0),
    },
}


def _logit_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    y = -log1p(muladd(-2.0, t, 1.0) / t)

    def rare() -> Lanes:
        return log(t) - log(1.0 - t)

    return copysign(patch(y, t < 2.6e-308, rare), p - 0.5)


def _logit_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    y = -log1p(muladd(-2.0, t, 1.0) / t)

    def rare() -> Lanes:
        return log(t) - log(1.0 - t)

    return copysign(patch(y, t < 9e-39, rare), p - 0.5)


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
    t = at_most(p, 1.0 - p)
    return _logit_d1_rare(-1.0 / (t * (-1.0 + t)), t <= 2.4e-308, p)


def _logit_d1_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    return _logit_d1_double(-1.0 / (t * (-1.0 + t)), t <= 1e-38, convert(p, 64))


def _logit_d1_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        return _logit_d1_slow(y, t2 & ~(p == 1.0), p)

    return where(t, patch(y, t2, rare), nan)


def _logit_d1_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, -1.0)
    t2 = (p >= intervals.constant(p, 0.0)) & (p <= intervals.constant(p, 1.0))
    return intervals.within(t / (p * (t + p)), t2)


_logit_d1_ends = ((0.0, 1.0),)
_logit_d1_slow = Deferred(
    f"{__name__}:logit_d1.slow",
    intervals.extended(_logit_d1_enclosure, _logit_d1_ends),
)
_logit_d1_rare = Deferred(f"{__name__}:logit_d1.rare", _logit_d1_guarded)
_logit_d1_double = Deferred(f"{__name__}:logit_d1.double", _logit_d1_float64)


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
