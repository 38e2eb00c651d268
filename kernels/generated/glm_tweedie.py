"""The tweedie family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import (
    Lanes,
    at_least,
    at_most,
    muladd,
    patch,
    product_error,
    rint,
    times_sign,
    where,
)
from ..runtime.primitives import exp, log, power, times_exp

THRESHOLDS = {"saturated": {"float64": ()}}


def _saturated_float64(y: Lanes, power_: Lanes) -> Lanes:
    t = 2.0 - power_
    t2 = t * log(y)
    u = exp(t2)
    t3 = -1.0 + power_
    t4 = t3 * t
    t5 = u / t4
    t6 = 1.0 / t4
    t7 = 0.0712 * abs(2.29 * abs(u * t2) * t6)
    size = abs(t5)
    t8 = where(y != 1.0, abs(u * t * t6), 0.0)
    t9 = (t7 <= t8) & (t8 < inf) & ((abs(t) >= 5.74e-14) | (t == 0.0))
    t10 = (t7 <= size) | t9 & ((abs(t3) >= 2.87e-14) | (t3 == 0.0))
    size2 = abs(t4)
    t11 = at_most(size2, u) >= 2.2250738585072014e-308
    t12 = (power_ >= 1.0) & (y >= 0.0) & t10 & t11 & (size2 + abs(t2) + size < 9e+307)
    return _saturated_rare(-t5, ~t12, y, power_)


def _saturated_guarded(y: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y < 0.0
    t2 = (y == y) & (power_ == power_) & ~(t | (power_ < 1.0))
    t3 = -1.0 + power_
    t4 = -1.0 / t3
    t5 = 2.0 - power_
    t6 = t4 / t5
    t7 = log(y)
    t8 = t5 * t7
    y2 = times_exp(t6, t8, 1.0 * product_error(t5, t7, t8))
    t9 = power_ >= 1.0
    size = abs(t4)
    size2 = abs(t3)
    t10 = size2 == inf
    t11 = t3 == 0.0
    t12 = (t3 != 0.0) | (times_sign(1.0, t3) > 0.0)
    size3 = abs(t6)
    t13 = size == inf
    size4 = abs(t5)
    t14 = size4 == inf
    t15 = t5 == 0.0
    t16 = t9 & ((size < 9e+307) | t10 | t11) & t12
    t17 = y >= 0.0
    size5 = abs(t8)
    t18 = (size5 < 9e+307) | t14 | (abs(t7) == inf)
    size6 = abs(y2)
    t19 = size3 == inf
    t20 = size5 == inf
    t21 = t16 & ((size3 < 9e+307) | t13 | t14 | t15) & (t5 != 0.0) & t17 & t18
    t22 = (t8 < 0.0) & (size3 < inf) | (size5 < inf)
    t23 = (size3 < 2.2250738585072014e-308) & ~(t13 | t14)
    size7 = abs(times_exp(where(t23, power_.like(4.450147717014403e-308), 0.0), t8))
    t24 = 0.0714 * muladd(2.8, where(t20, 0.0, abs(y2 * t8)), where(t19, 0.0, size7))
    t25 = y != 1.0
    t26 = power_ != 1.0
    t27 = -power_
    t28 = t7 * t27
    t29 = muladd(y2, t28, times_exp(-(t4 * (power_ / t3)) / t5 - t6 * (t27 / t5), t8))
    t30 = where(t25, abs(y2 * t5), 0.0) + where(t26, abs(t29), 0.0)
    t31 = (size2 >= 2.87e-14) | t11
    t32 = (size4 >= 5.74e-14) | t15
    t33 = t24 <= at_least(size6, 2.2250738585072014e-308)
    t34 = t33 | (t24 <= t30) & (t30 < inf) & t31 & t32 | (size6 == inf)
    t35 = t2 & ~(t21 & ((size6 < 9e+307) | t19 | t20) & t22 & (y2 == y2) & t34)

    def rare() -> Lanes:
        u = exp(t8)
        t36 = t3 * t5
        t37 = u / t36
        y3 = -t37
        size8 = abs(t36)
        t38 = (size8 < 2.2250738585072014e-308) & ~(t11 | t15 | t10 | t14)
        t39 = where(t38, power_.like(4.450147717014403e-308), 0.0)
        t40 = t9 & ((size8 < 9e+307) | t10 | t14) & (t36 != 0.0)
        size9 = abs(t37)
        t41 = size8 == inf
        t42 = t40 & (8.97e-16 * t39 <= size8) & t17 & t18 & ((u < 9e+307) | t20)
        t43 = (u < 2.2250738585072014e-308) & ~t20
        t44 = where(t43, y.like(4.450147717014403e-308), 0.0)
        t45 = where(t41, 0.0, abs(muladd(2.29, where(t20, 0.0, abs(u * t8)), t44) / t36))
        t46 = 0.0712 * (t45 + where(t41, 0.0, abs(t37 * (t39 / t36))))
        size10 = abs(u * t28 / t36 - t37 * (muladd(t5, power_, t3 * t27) / t36))
        t47 = where(t25, abs(u * t5 / t36), 0.0) + where(t26, size10, 0.0)
        t48 = t46 <= at_least(size9, 2.2250738585072014e-308)
        t49 = t42 & ((size9 < 9e+307) | (u == inf) | t41 | (t36 == 0.0)) & (y3 == y3)
        t50 = ~(t49 & (t48 | (t46 <= t47) & (t47 < inf) & t32 & t31 | (size9 == inf)))
        t51 = t35 & t50

        def rare2() -> Lanes:
            t52 = y * y
            t53 = -0.5 * power_
            size11 = abs(y)
            t54 = power(size11, t27)
            t55 = where(rint(t53) == t53, t54, where(rint(t27) == t27, -t54, nan))
            t56 = where(t, t55, t54)
            t57 = t52 * t56
            t58 = -2.0 + power_
            t59 = t3 * t58
            t60 = t57 / t59
            size12 = abs(power_)
            size13 = abs(t59)
            size14 = abs(t58)
            t61 = size14 == inf
            t62 = t58 == 0.0
            t63 = (size13 < 2.2250738585072014e-308) & ~(t11 | t62 | t10 | t61)
            t64 = where(t63, power_.like(4.450147717014403e-308), 0.0)
            t65 = t9 & (size12 < inf) & ((size13 < 9e+307) | t10 | t61) & (t59 != 0.0)
            t66 = size11 == inf
            size15 = abs(t54)
            t67 = size12 == inf
            t68 = t65 & (8.97e-16 * t64 <= size13) & t17 & ((t52 < 9e+307) | t66)
            t69 = t68 & ((size15 < 9e+307) | t66 | t67 | (size11 == 0.0))
            size16 = abs(t57)
            t70 = t52 == inf
            size17 = abs(t56)
            t71 = size17 == inf
            t72 = t69 & ((t27 != 0.0) | (size11 > 0.0) & (size11 < inf))
            t73 = y == 0.0
            t74 = t73 | t66
            t75 = (t52 < 2.2250738585072014e-308) & ~t74
            t76 = where(t75, y.like(4.450147717014403e-308), 0.0)
            t77 = (size15 < 2.2250738585072014e-308) & ~(t74 | t67)
            t78 = where(t77, power_.like(4.450147717014403e-308), 0.0)
            t79 = where(size15 < inf, 0.01 * (t54 * size12), 0.0) + t78
            t80 = t72 & ((size16 < 9e+307) | t70 | t71) & (8.97e-16 * t76 <= t52)
            size18 = abs(t60)
            t81 = size13 == inf
            t82 = (size18 < 9e+307) | (size16 == inf) | t81 | (t59 == 0.0)
            t83 = (size16 < 2.2250738585072014e-308) & ~(t73 | t70 | t71)
            t84 = where(t83, power_.like(4.450147717014403e-308), 0.0)
            t85 = where(t81, 0.0, abs((abs(t56 * t76) + abs(t52 * t79) + t84) / t59))
            t86 = 0.0718 * (t85 + where(t81, 0.0, abs(t60 * (t64 / t59))))
            t87 = t60 * (muladd(t58, power_, t3 * power_) / t59)
            t88 = where(t25, abs(muladd(t56, 2.0 * t52, t52 * (t54 * t27)) / t59), 0.0)
            t89 = t88 + where(t26, abs(t52 * (t54 * log(size11) * t27) / t59 - t87), 0.0)
            t90 = (t86 <= t89) & (t89 < inf) & t31 & ((size14 >= 5.74e-14) | t62)
            t91 = (t86 <= at_least(size18, 2.2250738585072014e-308)) | t90 | (size18 == inf)
            t92 = t51 & ~(t80 & (8.97e-16 * t79 <= size17) & t82 & (t60 == t60) & t91)
            return _saturated_slow(t60, t92, y, power_)

        return patch(y3, t51, rare2)

    return where(t2, patch(y2, t35, rare), nan)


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
