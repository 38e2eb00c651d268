"""The poisson family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, muladd, patch, where
from ..runtime.primitives import lgamma, log, stirling_remainder

THRESHOLDS = {"saturated": {"float64": (0.0, 0.0)}, "peak": {"float64": (0.0, 0.0, 0.004, 40.0)}}


def _saturated_float64(y: Lanes) -> Lanes:
    # Worst error at 63,718 points: 1.72 ULP × max(1, κ).
    return where(y == 0.0, -0.0, where(y < 0.0, nan, y * (-1.0 + log(y))))


_saturated = Elementwise("saturated", ("y",), float64=_saturated_float64)


@_saturated.exposed
def saturated(y: ArrayLike, *, out: Out = None) -> Result:
    """The log-likelihood of a row whose mean equals its response.

    Computes ``y*log(y) - y`` for ``y >= 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _saturated.call(y, out)


def _peak_float64(y: Lanes) -> Lanes:
    # Worst error at 70,162 points: 44.02 ULP × max(1, κ).
    t = 1.0 + y
    t2 = muladd(y, log(y / t), muladd(-0.5, log(6.283185307179586 * t), 1.0))
    y2 = where(y == 0.0, 0.0, where(y < 0.0, nan, t2 - stirling_remainder(t)))

    def rare() -> Lanes:
        t3 = log(y)
        t4 = y * y
        t5 = t4 * y
        t6 = -0.9189385332046728 + -0.08333333333333333 / y + 0.002777777777777778 / t5
        t7 = t6 + -0.0007936507936507937 / (t4 * t4 * y)
        t8 = muladd(-0.5, t3, t7 + 0.0005952380952380953 / (t5 * t5 * y))
        return where(y > 40.0, t8, muladd(y, t3, -y) - lgamma(t))

    y3 = patch(y2, y >= 40.0, rare)

    def rare2() -> Lanes:
        w = wide.widen(y)
        return wide.narrow(w * wide.log(w) - w - wide.lgamma(wide.constant(y, 1.0) + w))

    return patch(y3, (y > 0.0) & (y < 0.004), rare2)


_peak = Elementwise("peak", ("y",), float64=_peak_float64)


@_peak.exposed
def peak(y: ArrayLike, *, out: Out = None) -> Result:
    """The terms in y of the log density at a mean of y.

    Computes ``Piecewise((-log(y)/2 - log(pi)/2 - log(2)/2 - 1/(12*y) + 1/(360*y**3) -
    1/(1260*y**5) + 1/(1680*y**7), y > 40), (y*log(y) - y - loggamma(y + 1), True))`` for ``y >=
    0``, within 1024 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _peak.call(y, out)
