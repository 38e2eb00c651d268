"""The standard Cauchy quantile.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_most, convert, copysign, muladd, patch, polynomial, where
from ..runtime.primitives import tan

THRESHOLDS = {
    "cauchit": {
        "float64": (0.0, 2.2250738585072014e-308, 1.0),
        "float32": (0.0, 3.005757180007446e-39, 1.0),
    },
    "cauchit_d1": {
        "float64": (0.0, 4.3937398721609786e-153, 0.496, 0.504, 1.0),
        "float32": (0.0, 5.782466818128174e-20, 0.4959999918937683, 0.5040000081062317, 1.0),
    },
}


def _cauchit_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        -0.9175879469807824, -1.5844920917759333, -1.1838681160604023,
        -1.7216978707521744, -1.8767966365240303, -2.5155914154306473,
        -2.9825556336300423, -3.848357119215178, -4.704017645526271,
        -5.964541851541372, -7.383382107590851, -9.289034869846496,
        -11.554993658709419, -14.467173435257505, -18.27651281618778,
        -22.98782472746976, -23.98182827189787, -35.20044966949611,
        -95.16594730124945, 7.360908522043003, 179.16306419387686,
        -651.6070409958434,
    )
    t2 = copysign(polynomial(-0.2 + t, coefficients) * (0.5 - t) / t, p - 0.5)
    return _cauchit_rare(t2, t <= 2.4e-308, p)


def _cauchit_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        -0.91758794, -1.584492, -1.1838762,
        -1.721739, -1.8757511, -2.512356,
        -3.0380216, -3.9288802, -3.3739295,
        -5.780979, -19.859295,
    )
    t2 = copysign(polynomial(-0.2 + t, coefficients) * (0.5 - t) / t, p - 0.5)
    return _cauchit_double(t2, t <= 4e-39, convert(p, 64))


def _cauchit_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(-inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        return _cauchit_slow(p.like(inf), t2 & ~(p == 1.0), p)

    return where(t, patch(y, t2, rare), nan)


def _cauchit_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 3.141592653589793, 1.2246467991473532e-16)
    t2 = intervals.constant(p, -0.5) + p
    t3 = intervals.rint(0.5 * t2)
    t4 = t2 - (t3 + t3)
    t5 = intervals.where(t4 > 0.5, 1.0 - t4, t4)
    t6 = intervals.sin(t * intervals.where(t4 < -0.5, -1.0 - t4, t5))
    y = t6 / intervals.sin(t * (0.5 - abs(t4)))

    def rare() -> intervals.Interval:
        t7 = intervals.rint(0.5 * p)
        t8 = p - (t7 + t7)
        t9 = intervals.where(t8 > 0.5, 1.0 - t8, t8)
        t10 = intervals.sin(t * intervals.where(t8 < -0.5, -1.0 - t8, t9))
        return intervals.constant(p, -1.0) / (t10 / intervals.sin(t * (0.5 - abs(t8))))

    t11 = (p >= intervals.constant(p, 0.0)) & (p <= intervals.constant(p, 1.0))
    return intervals.within(intervals.otherwise(y, rare), t11)


_cauchit_ends = ((0.0, 1.0),)
_cauchit_slow = Deferred(
    f"{__name__}:cauchit.slow",
    intervals.extended(_cauchit_enclosure, _cauchit_ends),
)
_cauchit_rare = Deferred(f"{__name__}:cauchit.rare", _cauchit_guarded)
_cauchit_double = Deferred(f"{__name__}:cauchit.double", _cauchit_float64)


_cauchit = Elementwise("cauchit", ("p",), float64=_cauchit_float64, float32=_cauchit_float32)


@_cauchit.exposed
def cauchit(p: ArrayLike, *, out: Out = None) -> Result:
    """The standard Cauchy quantile.

    Computes ``tan(pi*(p - 1/2))`` for ``p > 0 and p < 1``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchit.call(p, out)


def _cauchit_d1_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = t >= 0.496
    t3 = tan(3.141592653589793 * where(t2, -0.5 + t, t))
    t4 = 3.141592653589793 * where(t2, muladd(t3, t3, 1.0), 1.0 + 1.0 / (t3 * t3))
    return _cauchit_d1_rare(t4, t <= 4.5e-153, p)


def _cauchit_d1_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = t >= 0.496
    t3 = tan(3.1415927 * where(t2, -0.5 + t, t))
    t4 = 3.1415927 * where(t2, muladd(t3, t3, 1.0), 1.0 + 1.0 / (t3 * t3))
    return _cauchit_d1_double(t4, t <= 6e-20, convert(p, 64))


def _cauchit_d1_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        return _cauchit_d1_slow(y, t2 & ~(p == 1.0), p)

    return where(t, patch(y, t2, rare), nan)


def _cauchit_d1_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 3.141592653589793, 1.2246467991473532e-16)
    t2 = intervals.constant(p, 1.0)
    t3 = intervals.constant(p, -0.5) + p
    t4 = intervals.rint(0.5 * t3)
    t5 = t3 - (t4 + t4)
    t6 = intervals.where(t5 > 0.5, 1.0 - t5, t5)
    t7 = intervals.sin(t * intervals.where(t5 < -0.5, -1.0 - t5, t6))
    t8 = t7 / intervals.sin(t * (0.5 - abs(t5)))
    y = t * (t2 + t8 * t8)

    def rare() -> intervals.Interval:
        t9 = intervals.rint(0.5 * p)
        t10 = p - (t9 + t9)
        t11 = intervals.where(t10 > 0.5, 1.0 - t10, t10)
        t12 = intervals.sin(t * intervals.where(t10 < -0.5, -1.0 - t10, t11))
        t13 = t12 / intervals.sin(t * (0.5 - abs(t10)))
        return t * (t2 + t2 / (t13 * t13))

    t14 = (p >= intervals.constant(p, 0.0)) & (p <= t2)
    return intervals.within(intervals.otherwise(y, rare), t14)


_cauchit_d1_ends = ((0.0, 1.0),)
_cauchit_d1_slow = Deferred(
    f"{__name__}:cauchit_d1.slow",
    intervals.extended(_cauchit_d1_enclosure, _cauchit_d1_ends),
)
_cauchit_d1_rare = Deferred(f"{__name__}:cauchit_d1.rare", _cauchit_d1_guarded)
_cauchit_d1_double = Deferred(f"{__name__}:cauchit_d1.double", _cauchit_d1_float64)


_cauchit_d1 = Elementwise(
    "cauchit_d1",
    ("p",),
    float64=_cauchit_d1_float64,
    float32=_cauchit_d1_float32,
)


@_cauchit_d1.exposed
def cauchit_d1(p: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `cauchit`.

    Computes ``pi*(tan(pi*(p - 1/2))**2 + 1)`` for ``p > 0 and p < 1``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchit_d1.call(p, out)
