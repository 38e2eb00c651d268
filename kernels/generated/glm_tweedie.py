"""The tweedie family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, patch, product_error, rint, where
from ..runtime.primitives import log, times_exp

THRESHOLDS = {"saturated": {"float64": ()}}


def _saturated_float64(y: Lanes, power_: Lanes) -> Lanes:
    # Worst error at 13,189 points: 8.11 ULP × max(1, κ).
    t = 2.0 - power_
    t2 = log(y)
    t3 = t * t2
    y2 = times_exp(-1.0 / (-1.0 + power_) / t, t3, 1.0 * product_error(t, t2, t3))

    def rare() -> Lanes:
        w = wide.nudge(y)
        w2 = wide.nudge(power_)
        t4 = wide.constant(power_, 2.0) - w2
        t5 = wide.narrow(t4)
        t6 = 0.5 * t5
        t7 = wide.power(abs(w), t4)
        t8 = wide.where(rint(t5) == t5, -t7, wide.constant(power_, nan))
        t9 = wide.where(w < 0.0, wide.where(rint(t6) == t6, t7, t8), t7)
        return wide.narrow(-(t9 / ((wide.constant(power_, -1.0) + w2) * t4)))

    return where((y < 0.0) | (power_ < 1.0), nan, patch(y2, abs(power_) == inf, rare))


_saturated = Elementwise("saturated", ("y", "power_"), float64=_saturated_float64)


@_saturated.exposed
def saturated(y: ArrayLike, power_: ArrayLike, *, out: Out = None) -> Result:
    """The log-likelihood of a row whose mean equals its response.

    Computes ``-y**(2 - power_)/(2 - power_) + y**(2 - power_)/(1 - power_)`` for ``y >= 0 and
    power_ > 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _saturated.call(y, power_, out)
