"""The tweedie family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, muladd, patch, product_error, times_sign, where
from ..runtime.primitives import exp, log, times_exp

THRESHOLDS = {"saturated": {"float64": ()}}


def _saturated_float64(y: Lanes, power_: Lanes) -> Lanes:
    t = 2.0 - power_
    t2 = -1.0 / (-1.0 + power_) / t
    t3 = log(y)
    t4 = t * t3
    t5 = times_exp(t2, t4, 1.0 * product_error(t, t3, t4))
    size = abs(t2)
    size2 = abs(t4)
    t6 = (power_ >= 1.0) & (size >= 2.2250738585072014e-308) & (y >= 0.0)
    t7 = 0.2 * abs(t5 * t4)
    size3 = abs(t5)
    t8 = where(y != 1.0, abs(t5 * t), 0.0)
    t9 = t6 & ((t4 < 0.0) & (size < inf) | (size2 < inf))
    t10 = ~(t9 & ((t7 <= size3) | (t7 <= t8) & (t8 < inf)) & (size2 + size3 < 9e+307))
    return _saturated_rare(t5, t10, y, power_)


def _saturated_guarded(y: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & (power_ == power_) & ~((y < 0.0) | (power_ < 1.0))
    t2 = -1.0 + power_
    t3 = -1.0 / t2
    t4 = 2.0 - power_
    t5 = t3 / t4
    t6 = log(y)
    t7 = t4 * t6
    y2 = times_exp(t5, t7, 1.0 * product_error(t4, t6, t7))
    t8 = power_ >= 1.0
    size = abs(t3)
    t9 = abs(t2) == inf
    t10 = t2 == 0.0
    t11 = (t2 != 0.0) | (times_sign(1.0, t2) > 0.0)
    size2 = abs(t5)
    t12 = size == inf
    t13 = abs(t4) == inf
    t14 = t4 == 0.0
    t15 = t8 & ((size < 9e+307) | t9 | t10) & t11
    t16 = y >= 0.0
    size3 = abs(t7)
    t17 = (size3 < 9e+307) | t13 | (abs(t6) == inf)
    size4 = abs(y2)
    t18 = size2 == inf
    t19 = size3 == inf
    t20 = t15 & ((size2 < 9e+307) | t12 | t13 | t14) & (t4 != 0.0) & t16 & t17
    t21 = (t7 < 0.0) & (size2 < inf) | (size3 < inf)
    t22 = (size2 < 2.2250738585072014e-308) & ~(t12 | t13)
    size5 = abs(times_exp(where(t22, power_.like(4.450147717014403e-308), 0.0), t7))
    t23 = 0.0714 * muladd(2.8, where(t19, 0.0, abs(y2 * t7)), where(t18, 0.0, size5))
    t24 = y != 1.0
    t25 = power_ != 1.0
    t26 = -power_
    t27 = t6 * t26
    t28 = muladd(y2, t27, times_exp(-(t3 * (power_ / t2)) / t4 - t5 * (t26 / t4), t7))
    t29 = where(t24, abs(y2 * t4), 0.0) + where(t25, abs(t28), 0.0)
    t30 = t23 <= at_least(size4, 2.2250738585072014e-308)
    t31 = t20 & ((size4 < 9e+307) | t18 | t19) & t21 & (y2 == y2)
    t32 = t & ~(t31 & (t30 | (t23 <= t29) & (t29 < inf) | (size4 == inf)))

    def rare() -> Lanes:
        u = exp(t7)
        t33 = t2 * t4
        t34 = u / t33
        t35 = -t34
        size6 = abs(t33)
        t36 = (size6 < 2.2250738585072014e-308) & ~(t10 | t14 | t9 | t13)
        t37 = where(t36, power_.like(4.450147717014403e-308), 0.0)
        t38 = t8 & ((size6 < 9e+307) | t9 | t13) & (t33 != 0.0)
        size7 = abs(t34)
        t39 = size6 == inf
        t40 = t38 & (8.97e-16 * t37 <= size6) & t16 & t17 & ((u < 9e+307) | t19)
        t41 = (u < 2.2250738585072014e-308) & ~t19
        t42 = where(t41, y.like(4.450147717014403e-308), 0.0)
        t43 = where(t39, 0.0, abs(muladd(2.29, where(t19, 0.0, abs(u * t7)), t42) / t33))
        t44 = 0.0712 * (t43 + where(t39, 0.0, abs(t34 * (t37 / t33))))
        size8 = abs(u * t27 / t33 - t34 * (muladd(t4, power_, t2 * t26) / t33))
        t45 = where(t24, abs(u * t4 / t33), 0.0) + where(t25, size8, 0.0)
        t46 = t44 <= at_least(size7, 2.2250738585072014e-308)
        t47 = t40 & ((size7 < 9e+307) | (u == inf) | t39 | (t33 == 0.0)) & (t35 == t35)
        t48 = t32 & ~(t47 & (t46 | (t44 <= t45) & (t45 < inf) | (size7 == inf)))
        return _saturated_slow(t35, t48, y, power_)

    return where(t, patch(y2, t32, rare), nan)


def _saturated_enclosure(y: intervals.Interval, power_: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(y, 2.0) - power_
    t2 = intervals.power(y, t)
    t3 = intervals.constant(y, 1.0)
    y2 = t2 / (t3 - power_) - t2 / t

    def rare() -> intervals.Interval:
        t4 = intervals.constant(y, -1.0) + power_
        t5 = t4 * (intervals.constant(y, -2.0) + power_)
        return intervals.exp(t * intervals.log(y)) / t5

    t6 = (y >= intervals.constant(y, 0.0)) & (power_ >= t3)
    return intervals.within(intervals.otherwise(y2, rare), t6)


_saturated_ends = ((0.0, inf), (1.0, inf))
_saturated_slow = Deferred(
    f"{__name__}:saturated.slow",
    intervals.extended(_saturated_enclosure, _saturated_ends),
)
_saturated_rare = Deferred(f"{__name__}:saturated.rare", _saturated_guarded)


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
