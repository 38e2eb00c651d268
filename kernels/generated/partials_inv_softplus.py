"""The derivatives of inv_softplus that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, where
from ..runtime.primitives import exp, expm1

FORMULA = 'log(exp(y) - 1)'

DOMAIN = ('y > 0',)

ARGUMENTS = ("y",)

PUBLIC = ("inv_softplus", "inv_softplus_d1")


def _inv_softplus_by_y_y_float64(y: Lanes) -> Lanes:
    t = -y
    m = expm1(t)
    return _inv_softplus_by_y_y_rare(-(exp(t) / (m * m)), y <= 1.3e-154, y)


def _inv_softplus_by_y_y_float32(y: Lanes) -> Lanes:
    t = -y
    m = expm1(t)
    t2 = -(exp(t) / (m * m))
    return _inv_softplus_by_y_y_double(t2, y <= 9.5e-20, convert(y, 64))


def _inv_softplus_by_y_y_guarded(y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & ~(y < 0.0)
    return where(t, _inv_softplus_by_y_y_slow(y.like(-inf), t & ~(y == 0.0), y), nan)


def _inv_softplus_by_y_y_enclosure(y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(y)
    t2 = intervals.constant(y, -1.0)
    t3 = t2 + t
    y2 = t / t3 - t * t / (t3 * t3)

    def rare() -> intervals.Interval:
        t4 = intervals.expm1(-y)
        return t2 / t4 + t2 / (t4 * t4)

    t5 = y >= intervals.constant(y, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), t5)


_inv_softplus_by_y_y_ends = ((0.0, inf),)
_inv_softplus_by_y_y_exact = LastResort(f"{__name__}:86bf4dbf9aaf86943258.exact")
_inv_softplus_by_y_y_slow = Deferred(
    f"{__name__}:86bf4dbf9aaf86943258.slow",
    intervals.extended(_inv_softplus_by_y_y_enclosure, _inv_softplus_by_y_y_ends, _inv_softplus_by_y_y_exact),
)
_inv_softplus_by_y_y_rare = Deferred(
    f"{__name__}:86bf4dbf9aaf86943258.rare",
    _inv_softplus_by_y_y_guarded,
)
_inv_softplus_by_y_y_double = Deferred(
    f"{__name__}:86bf4dbf9aaf86943258.double",
    _inv_softplus_by_y_y_float64,
)


_inv_softplus_by_y_y = Elementwise(
    "inv_softplus_by_y_y",
    ("y",),
    float64=_inv_softplus_by_y_y_float64,
    float32=_inv_softplus_by_y_y_float32,
)


@_inv_softplus_by_y_y.exposed
def inv_softplus_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(y)/(exp(y) - 1) - exp(2*y)/(exp(y) - 1)**2`` for ``y > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softplus_by_y_y.call(y, out)


def _inv_softplus_by_y_y_y_float64(y: Lanes) -> Lanes:
    t = -y
    m = expm1(t)
    t2 = -(exp(t) * (2.0 + m) / (m * m * m))
    return _inv_softplus_by_y_y_y_rare(t2, y <= 3e-103, y)


def _inv_softplus_by_y_y_y_float32(y: Lanes) -> Lanes:
    t = -y
    m = expm1(t)
    t2 = -(exp(t) * (2.0 + m) / (m * m * m))
    return _inv_softplus_by_y_y_y_double(t2, y <= 2.4e-13, convert(y, 64))


def _inv_softplus_by_y_y_y_guarded(y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & ~(y < 0.0)
    return where(t, _inv_softplus_by_y_y_y_slow(y.like(inf), t & ~(y == 0.0), y), nan)


def _inv_softplus_by_y_y_y_enclosure(y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(y)
    t2 = intervals.constant(y, -1.0)
    t3 = t2 + t
    t4 = intervals.constant(y, -3.0)
    t5 = t * t
    t6 = t3 * t3
    y2 = t / t3 + t4 * t5 / t6 + intervals.constant(y, 2.0) * (t5 * t) / (t6 * t3)

    def rare() -> intervals.Interval:
        t7 = intervals.expm1(-y)
        t8 = t7 * t7
        return t2 / t7 + t4 / t8 + intervals.constant(y, -2.0) / (t8 * t7)

    t9 = y >= intervals.constant(y, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), t9)


_inv_softplus_by_y_y_y_ends = ((0.0, inf),)
_inv_softplus_by_y_y_y_exact = LastResort(f"{__name__}:d9b55f12f2f484a7242a.exact")
_inv_softplus_by_y_y_y_slow = Deferred(
    f"{__name__}:d9b55f12f2f484a7242a.slow",
    intervals.extended(_inv_softplus_by_y_y_y_enclosure, _inv_softplus_by_y_y_y_ends, _inv_softplus_by_y_y_y_exact),
)
_inv_softplus_by_y_y_y_rare = Deferred(
    f"{__name__}:d9b55f12f2f484a7242a.rare",
    _inv_softplus_by_y_y_y_guarded,
)
_inv_softplus_by_y_y_y_double = Deferred(
    f"{__name__}:d9b55f12f2f484a7242a.double",
    _inv_softplus_by_y_y_y_float64,
)


_inv_softplus_by_y_y_y = Elementwise(
    "inv_softplus_by_y_y_y",
    ("y",),
    float64=_inv_softplus_by_y_y_y_float64,
    float32=_inv_softplus_by_y_y_y_float32,
)


@_inv_softplus_by_y_y_y.exposed
def inv_softplus_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(y)/(exp(y) - 1) - 3*exp(2*y)/(exp(y) - 1)**2 + 2*exp(3*y)/(exp(y) -
    1)**3`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softplus_by_y_y_y.call(y, out)
