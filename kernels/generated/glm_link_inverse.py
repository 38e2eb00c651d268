"""The inverse link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, where

THRESHOLDS = {
    "mean": {"float64": (0.0, 7.181211253416465e-309)},
    "link": {"float64": (0.0, 7.181211253416465e-309)},
}


def _mean_float64(eta: Lanes) -> Lanes:
    return _mean_rare(1.0 / eta, eta <= 1.3e-308, eta)


def _mean_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & ~(eta < 0.0)
    return where(t, _mean_slow(eta.like(inf), t & ~(eta == 0.0), eta), nan)


def _mean_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = eta >= intervals.constant(eta, 0.0)
    return intervals.within(intervals.constant(eta, 1.0) / eta, t)


_mean_ends = ((0.0, inf),)
_mean_slow = Deferred(f"{__name__}:mean.slow", intervals.extended(_mean_enclosure, _mean_ends))
_mean_rare = Deferred(f"{__name__}:mean.rare", _mean_guarded)


_mean = Elementwise("mean", ("eta",), float64=_mean_float64)


@_mean.exposed
def mean(eta: ArrayLike, *, out: Out = None) -> Result:
    """The mean, given the linear predictor.

    Computes ``1/eta`` for ``eta > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _mean.call(eta, out)


def _link_float64(y: Lanes) -> Lanes:
    return _link_rare(1.0 / y, y <= 1.3e-308, y)


def _link_guarded(y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & ~(y < 0.0)
    return where(t, _link_slow(y.like(inf), t & ~(y == 0.0), y), nan)


def _link_enclosure(y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y >= intervals.constant(y, 0.0)
    return intervals.within(intervals.constant(y, 1.0) / y, t)


_link_ends = ((0.0, inf),)
_link_slow = Deferred(f"{__name__}:link.slow", intervals.extended(_link_enclosure, _link_ends))
_link_rare = Deferred(f"{__name__}:link.rare", _link_guarded)


_link = Elementwise("link", ("y",), float64=_link_float64)


@_link.exposed
def link(y: ArrayLike, *, out: Out = None) -> Result:
    """The linear predictor, given the mean.

    Computes ``1/y`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _link.call(y, out)
