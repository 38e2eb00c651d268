"""The inverse of softplus.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, where
from ..runtime.primitives import expm1, log

THRESHOLDS = {
    "inv_softplus": {"float64": (), "float32": ()},
    "inv_softplus_d1": {
        "float64": (0.0, 7.181211253416465e-309),
        "float32": (0.0, 3.793846035045259e-39),
    },
}


def _inv_softplus_float64(y: Lanes) -> Lanes:
    return y + log(-expm1(-y))


def _inv_softplus_float32(y: Lanes) -> Lanes:
    return y + log(-expm1(-y))


_inv_softplus = Elementwise(
    "inv_softplus",
    ("y",),
    float64=_inv_softplus_float64,
    float32=_inv_softplus_float32,
)


@_inv_softplus.exposed
def inv_softplus(y: ArrayLike, *, out: Out = None) -> Result:
    """The inverse of softplus.

    Computes ``log(exp(y) - 1)`` for ``y > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softplus.call(y, out)


def _inv_softplus_d1_float64(y: Lanes) -> Lanes:
    return _inv_softplus_d1_rare(-1.0 / expm1(-y), y <= 1.3e-308, y)


def _inv_softplus_d1_float32(y: Lanes) -> Lanes:
    return _inv_softplus_d1_double(-1.0 / expm1(-y), y <= 6e-39, convert(y, 64))


def _inv_softplus_d1_guarded(y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & ~(y < 0.0)
    return where(t, _inv_softplus_d1_slow(y.like(inf), t & ~(y == 0.0), y), nan)


def _inv_softplus_d1_enclosure(y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(y)
    t2 = intervals.constant(y, -1.0)
    y2 = t / (t2 + t)

    def rare() -> intervals.Interval:
        return t2 / intervals.expm1(-y)

    t3 = y >= intervals.constant(y, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), t3)


_inv_softplus_d1_ends = ((0.0, inf),)
_inv_softplus_d1_slow = Deferred(
    f"{__name__}:inv_softplus_d1.slow",
    intervals.extended(_inv_softplus_d1_enclosure, _inv_softplus_d1_ends),
)
_inv_softplus_d1_rare = Deferred(f"{__name__}:inv_softplus_d1.rare", _inv_softplus_d1_guarded)
_inv_softplus_d1_double = Deferred(f"{__name__}:inv_softplus_d1.double", _inv_softplus_d1_float64)


_inv_softplus_d1 = Elementwise(
    "inv_softplus_d1",
    ("y",),
    float64=_inv_softplus_d1_float64,
    float32=_inv_softplus_d1_float32,
)


@_inv_softplus_d1.exposed
def inv_softplus_d1(y: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `inv_softplus`.

    Computes ``exp(y)/(exp(y) - 1)`` for ``y > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softplus_d1.call(y, out)
