"""The hill model of `fit_curve`.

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

THRESHOLDS = {
    "hill": {"float64": ()},
    "hill_d_x": {"float64": ()},
    "hill_d_lower": {"float64": ()},
    "hill_d_upper": {"float64": ()},
    "hill_d_ec50": {"float64": ()},
    "hill_d_n": {"float64": ()},
    "hill_inverse": {"float64": ()},
}


def _hill_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    t = ec50 / x
    t2 = n * log(t)
    size = abs(t2)
    t3 = -size
    u = exp(t3, nonpositive=True)
    t4 = 1.0 + u
    t5 = where(t2 < 0.0, muladd(u, lower, upper), muladd(u, upper, lower)) / t4
    size2 = abs(n)
    t6 = muladd(2.220446049250313e-16, size2, t3) < -3000.0
    t7 = (ec50 >= 0.0) & (n != 1.0) & ((lower != 1.0) | (upper != 1.0)) & (x >= 0.0)
    t8 = t7 & ((size2 <= 1110000000000000.0) | t6 | (t3 == -inf))
    t9 = t8 & (8.97e-16 * (u * size2) <= t4) & ((x != 1.0) | (ec50 != 1.0))
    t10 = t9 & (at_most(abs(t), u) >= 2.2250738585072014e-308)
    return _hill_rare(t5, ~(t10 & (size + abs(t5) < 9e+307)), x, lower, upper, ec50, n)


def _hill_guarded(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (ec50 == ec50) & (n == n)
    t2 = t & ~((x < 0.0) | (ec50 < 0.0))
    t3 = ec50 / x
    t4 = n * log(t3)
    t5 = t4 < 0.0
    size = abs(t4)
    t6 = -size
    u = exp(t6, nonpositive=True)
    t7 = muladd(u, lower, upper)
    t8 = muladd(u, upper, lower)
    t9 = where(t5, t7, t8)
    t10 = 1.0 + u
    y = t9 / t10
    t11 = ec50 >= 0.0
    t12 = x >= 0.0
    t13 = u * lower
    size2 = abs(t13)
    size3 = abs(upper)
    t14 = size3 == inf
    t15 = u * upper
    size4 = abs(t15)
    t16 = abs(lower) == inf
    t17 = t11 & t12 & (~t5 | ((abs(t7) < 9e+307) | (size2 == inf) | t14))
    size5 = abs(t3)
    t18 = abs(ec50) == inf
    t19 = abs(x) == inf
    t20 = t17 & (t5 | ((abs(t8) < 9e+307) | (size4 == inf) | t16))
    t21 = t20 & ((size5 < 9e+307) | t18 | t19 | (x == 0.0))
    t22 = (size5 < 2.2250738585072014e-308) & ~((ec50 == 0.0) | t18 | t19)
    t23 = where(t22, x.like(4.450147717014403e-308), 0.0)
    t24 = size5 == inf
    size6 = abs(n * (where(t24, 0.0, abs(t23 / t3)) + where(t24, x.like(0.0), 1.0)))
    t25 = muladd(2.220446049250313e-16, size6, t6) < -3000.0
    t26 = t21 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t23 <= size5)
    size7 = abs(y)
    t27 = t10 == inf
    t28 = t26 & ((size6 <= 1110000000000000.0) | t25 | (t6 == -inf))
    t29 = size == inf
    t30 = where(t29, 0.0, u * size6)
    t31 = (u < 2.2250738585072014e-308) & ~t29
    t32 = where(t31, x.like(4.450147717014403e-308), 0.0)
    t33 = t28 & ((size7 < 9e+307) | (abs(t9) == inf) | t27 | (t10 == 0.0))
    t34 = u * t6
    t35 = muladd(2.06, where(t29, 0.0, abs(t34)), t30) + t32
    t36 = muladd(1.8, size2, abs(lower * t35))
    size8 = abs(where(t5, t36, muladd(1.8, size4, abs(upper * t35))) / t10)
    t37 = 0.071 * (where(t27, 0.0, size8) + where(t27, 0.0, abs(y * (t35 / t10))))
    t38 = x != 1.0
    t39 = u * -times_sign(n * (-t3 / t3), t4)
    size9 = abs(where(t5, lower * t39, upper * t39) / t10 - y * (t39 / t10))
    t40 = lower != 1.0
    t41 = upper != 1.0
    t42 = where(t38, size9, 0.0) + where(t40, abs(where(t5, t13, lower) / t10), 0.0)
    t43 = ec50 != 1.0
    t44 = u * -times_sign(n, t4)
    size10 = abs(where(t5, lower * t44, upper * t44) / t10 - y * (t44 / t10))
    t45 = t42 + where(t41, abs(where(t5, upper, t15) / t10), 0.0)
    t46 = n != 1.0
    size11 = abs(where(t5, lower * t34, upper * t34) / t10 - y * (t34 / t10))
    t47 = t45 + where(t43, size10, 0.0) + where(t46, size11, 0.0)
    t48 = t37 <= at_least(size7, 2.2250738585072014e-308)
    t49 = t48 | (t37 <= t47) & (t47 < inf) | (size7 == inf)
    t50 = t2 & ~(t33 & (8.97e-16 * (t30 + t32) <= t10) & (y == y) & t49)

    def rare() -> Lanes:
        t51 = upper - lower
        t52 = log(ec50)
        t53 = log(x)
        t54 = t52 - t53
        t55 = n * t54
        t56 = -t55
        t57 = -1.0 * product_error(n, t54, t55)
        t58 = times_exp(x.like(1.0), t56, t57)
        t59 = 1.0 + t58
        t60 = t51 / t59
        t61 = times_exp(t60, t56, t57)
        t62 = lower + t61
        size12 = abs(t51)
        size13 = abs(t54)
        size14 = abs(t52)
        size15 = abs(t53)
        t63 = (size13 < 9e+307) | (size14 == inf) | (size15 == inf)
        size16 = abs(t55)
        t64 = (size16 < 9e+307) | (abs(n) == inf) | (size13 == inf)
        size17 = abs(t58)
        t65 = size16 == inf
        t66 = t11 & ((size12 < 9e+307) | t14 | t16) & t12 & t63 & t64
        t67 = t56 < 0.0
        t68 = size16 < inf
        size18 = abs(n * muladd(1.8, size14, 1.8 * size15))
        t69 = muladd(2.220446049250313e-16, size18, t56) < -3000.0
        t70 = t66 & ((size17 < 9e+307) | (abs(x.like(1.0)) == inf) | t65) & (t67 | t68)
        size19 = abs(t59)
        t71 = t70 & ((size18 <= 1110000000000000.0) | t69 | (t56 == -inf))
        size20 = abs(t60)
        t72 = size12 == inf
        t73 = size19 == inf
        t74 = (size20 < 9e+307) | t72 | t73 | (t59 == 0.0)
        t75 = where(t65, 0.0, abs(t58 * size18))
        t76 = t71 & ((size19 < 9e+307) | (size17 == inf)) & t74
        size21 = abs(t61)
        t77 = size20 == inf
        t78 = t76 & (8.97e-16 * t75 <= size19) & ((size21 < 9e+307) | t77 | t65)
        size22 = abs(t62)
        t79 = (size22 < 9e+307) | t16 | (size21 == inf)
        t80 = t58 * t56
        size23 = abs(t60 * (muladd(1.41, where(t65, 0.0, abs(t80)), t75) / t59))
        t81 = t51 == 0.0
        t82 = (size20 < 2.2250738585072014e-308) & ~(t81 | t72 | t73)
        t83 = where(t73, 0.0, size23) + where(t82, ec50.like(4.450147717014403e-308), 0.0)
        t84 = where(t65, 0.0, abs(t61 * size18))
        t85 = muladd(1.41, where(t65, 0.0, abs(t61 * t56)), t84)
        t86 = muladd(3.08, size21, where(t77, 0.0, abs(times_exp(t83, t56))) + t85)
        t87 = 0.0703 * t86
        t88 = -(-1.0 * n)
        size24 = abs(muladd(t61, t88, times_exp(-(t60 * (t58 * t88 / t59)), t56)))
        t89 = where(t40, abs(lower + times_exp(-lower / t59, t56)), 0.0)
        t90 = where(t41, abs(times_exp(upper / t59, t56)), 0.0)
        t91 = -n
        size25 = abs(muladd(t61, t91, times_exp(-(t60 * (t58 * t91 / t59)), t56)))
        t92 = where(t46, abs(muladd(t61, t56, times_exp(-(t60 * (t80 / t59)), t56))), 0.0)
        t93 = where(t38, size24, 0.0) + t89 + t90 + where(t43, size25, 0.0) + t92
        t94 = (t87 <= t93) & (t93 < inf) & ((2.87e-14 * size3 <= size12) | t81)
        t95 = (t87 <= at_least(size22, 2.2250738585072014e-308)) | t94 | (size22 == inf)
        t96 = t50 & ~(t78 & (t67 & (size20 < inf) | t68) & t79 & (t62 == t62) & t95)
        return _hill_slow(t62, t96, x, lower, upper, ec50, n)

    return where(t2, patch(y, t50, rare), nan)


def _hill_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    ec50: intervals.Interval,
    n: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = ec50 / x
    y = lower + (upper - lower) / (t + intervals.power(t2, n))

    def rare() -> intervals.Interval:
        t3 = intervals.exp(n * intervals.log(t2))
        return (upper + t3 * lower) / (t + t3)

    t4 = intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y, rare), (x >= t4) & (ec50 >= t4))


_hill_ends = ((0.0, inf), (-inf, inf), (-inf, inf), (0.0, inf), (-inf, inf))
_hill_slow = Deferred(f"{__name__}:hill.slow", intervals.extended(_hill_enclosure, _hill_ends))
_hill_rare = Deferred(f"{__name__}:hill.rare", _hill_guarded)


_hill = Elementwise("hill", ("x", "lower", "upper", "ec50", "n"), float64=_hill_float64)


@_hill.exposed
def hill(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The hill curve.

    Computes ``lower + (-lower + upper)/((ec50/x)**n + 1)`` for ``x > 0 and ec50 > 0``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill.call(x, lower, upper, ec50, n, out)


def _hill_d_x_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    t = ec50 / x
    size = abs(n * log(t))
    t2 = -size
    u = exp(t2, nonpositive=True)
    t3 = u * n
    t4 = upper - lower
    t5 = t3 * t4
    t6 = 1.0 + u
    t7 = x * (t6 * t6)
    t8 = t5 / t7
    t9 = (abs(t) >= 2.2250738585072014e-308) | (ec50 == 0.0)
    size2 = abs(n)
    t10 = muladd(2.220446049250313e-16, size2, t2) < -3000.0
    t11 = (size2 <= 1110000000000000.0) | t10 | (t2 == -inf)
    t12 = n == 0.0
    t13 = (ec50 >= 0.0) & (n != 1.0) & (x >= 0.0) & t9 & t11
    t14 = (abs(t5) >= 2.2250738585072014e-308) | (t12 | (t4 == 0.0))
    t15 = u * size2
    t16 = t13 & ((abs(t3) >= 2.2250738585072014e-308) | t12) & t14
    size3 = abs(t7)
    t17 = (size3 >= 2.2250738585072014e-308) | (x == 0.0)
    t18 = 8.97e-16 * abs(x * (2.0 * (t6 * t15))) <= size3
    t19 = t16 & (8.97e-16 * t15 <= t6) & t17 & t18 & ((x != 1.0) | (ec50 != 1.0))
    t20 = ~(t19 & (u >= 2.2250738585072014e-308) & (size + size3 + abs(t8) < 9e+307))
    return _hill_d_x_rare(t8, t20, x, lower, upper, ec50, n)


def _hill_d_x_guarded(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x < 0.0
    t2 = ec50 < 0.0
    t3 = (x == x) & (lower == lower) & (upper == upper) & (ec50 == ec50) & (n == n)
    t4 = t3 & ~(t | t2)
    t5 = upper - lower
    t6 = n * t5
    t7 = t6 / x
    t8 = log(ec50)
    t9 = log(x)
    t10 = t8 - t9
    t11 = n * t10
    size = abs(t11)
    t12 = -size
    t13 = where(t11 < 0.0, x.like(1.0), -1.0) * product_error(n, t10, t11)
    t14 = times_exp(x.like(1.0), t12, t13, nonpositive=True)
    t15 = 1.0 + t14
    t16 = t7 / t15
    t17 = t16 / t15
    y = times_exp(t17, t12, t13, nonpositive=True)
    t18 = ec50 >= 0.0
    size2 = abs(t5)
    size3 = abs(upper)
    t19 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    size4 = abs(t6)
    size5 = abs(n)
    t20 = size5 == inf
    t21 = size2 == inf
    t22 = x >= 0.0
    size6 = abs(t7)
    size7 = abs(x)
    t23 = size7 == inf
    t24 = x == 0.0
    t25 = t18 & t19 & ((size4 < 9e+307) | t20 | t21) & t22
    t26 = t25 & ((size6 < 9e+307) | (size4 == inf) | t23 | t24)
    t27 = t26 & ((x != 0.0) | (times_sign(1.0, x) > 0.0))
    size8 = abs(t8)
    size9 = abs(t9)
    size10 = abs(n * muladd(1.8, size8, 1.8 * size9))
    t28 = muladd(2.220446049250313e-16, size10, t12) < -3000.0
    t29 = t27 & ((abs(t10) < 9e+307) | (size8 == inf) | (size9 == inf))
    size11 = abs(t16)
    t30 = size6 == inf
    size12 = abs(t15)
    t31 = size12 == inf
    t32 = t15 == 0.0
    t33 = t29 & ((size10 <= 1110000000000000.0) | t28 | (t12 == -inf))
    t34 = size == inf
    t35 = where(t34, 0.0, abs(t14 * size10))
    size13 = abs(t17)
    t36 = t33 & ((size11 < 9e+307) | t30 | t31 | t32) & (8.97e-16 * t35 <= size12)
    size14 = abs(y)
    t37 = size13 == inf
    t38 = t36 & ((size13 < 9e+307) | (size11 == inf) | t31 | t32)
    t39 = t38 & ((size14 < 9e+307) | t37 | t34) & ((size13 < inf) | (size < inf))
    t40 = n == 0.0
    t41 = t5 == 0.0
    t42 = (size4 < 2.2250738585072014e-308) & ~(t40 | t41 | t20 | t21)
    size15 = abs(where(t42, lower.like(4.450147717014403e-308), 0.0) / x)
    t43 = where(t23, 0.0, size15)
    t44 = t14 * t12
    t45 = muladd(1.41, where(t34, 0.0, abs(t44)), t35) / t15
    t46 = (where(t31, 0.0, abs(t43 / t15)) + where(t31, 0.0, abs(t16 * t45))) / t15
    t47 = where(t31, 0.0, abs(t46)) + where(t31, 0.0, abs(t17 * t45))
    t48 = where(t34, 0.0, abs(y * size10))
    t49 = where(t37, 0.0, abs(times_exp(t47, t12, nonpositive=True)))
    t50 = 0.0732 * (t49 + muladd(1.41, where(t34, 0.0, abs(y * t12)), t48))
    t51 = x != 1.0
    t52 = -times_sign(-1.0 * n, t11)
    t53 = -t7
    t54 = t14 * t52 / t15
    t55 = times_exp((t53 / t15 - t16 * t54) / t15 - t17 * t54, t12, nonpositive=True)
    t56 = lower != 1.0
    t57 = -lower
    t58 = n * t57 / x
    t59 = where(t56, abs(times_exp(t58 / t15 / t15, t12, nonpositive=True)), 0.0)
    t60 = upper != 1.0
    t61 = n * upper / x
    t62 = where(t60, abs(times_exp(t61 / t15 / t15, t12, nonpositive=True)), 0.0)
    t63 = ec50 != 1.0
    t64 = -times_sign(n, t11)
    t65 = t14 * t64 / t15
    t66 = times_exp(-(t16 * t65) / t15 - t17 * t65, t12, nonpositive=True)
    t67 = where(t51, abs(muladd(y, t52, t55)), 0.0) + t59 + t62
    t68 = n != 1.0
    t69 = t44 / t15
    t70 = times_exp((t16 - t16 * t69) / t15 - t17 * t69, t12, nonpositive=True)
    t71 = t67 + where(t63, abs(muladd(y, t64, t66)), 0.0)
    t72 = t71 + where(t68, abs(muladd(y, t12, t70)), 0.0)
    t73 = (2.87e-14 * size3 <= size2) | t41
    t74 = t50 <= at_least(size14, 2.2250738585072014e-308)
    t75 = t39 & (y == y) & (t74 | (t50 <= t72) & (t72 < inf) & t73 | (size14 == inf))
    t76 = t4 & ~t75

    def rare() -> Lanes:
        t77 = ec50 / x
        t78 = log(t77)
        t79 = n * t78
        size16 = abs(t79)
        t80 = -size16
        t81 = where(t79 < 0.0, x.like(1.0), -1.0) * product_error(n, t78, t79)
        t82 = times_exp(x.like(1.0), t80, t81, nonpositive=True)
        t83 = 1.0 + t82
        t84 = t7 / t83
        t85 = t84 / t83
        y2 = times_exp(t85, t80, t81, nonpositive=True)
        size17 = abs(t77)
        size18 = abs(ec50)
        t86 = size18 == inf
        t87 = ec50 == 0.0
        t88 = t87 | t86
        t89 = (size17 < 2.2250738585072014e-308) & ~(t88 | t23)
        t90 = where(t89, x.like(4.450147717014403e-308), 0.0)
        t91 = size17 == inf
        size19 = abs(n * (where(t91, 0.0, abs(t90 / t77)) + where(t91, x.like(0.0), 1.0)))
        t92 = muladd(2.220446049250313e-16, size19, t80) < -3000.0
        t93 = t27 & ((size17 < 9e+307) | t86 | t23 | t24) & (8.97e-16 * t90 <= size17)
        size20 = abs(t84)
        size21 = abs(t83)
        t94 = size21 == inf
        t95 = t83 == 0.0
        t96 = t93 & ((size19 <= 1110000000000000.0) | t92 | (t80 == -inf))
        t97 = size16 == inf
        t98 = where(t97, 0.0, abs(t82 * size19))
        size22 = abs(t85)
        t99 = t96 & ((size20 < 9e+307) | t30 | t94 | t95) & (8.97e-16 * t98 <= size21)
        size23 = abs(y2)
        t100 = size22 == inf
        t101 = t99 & ((size22 < 9e+307) | (size20 == inf) | t94 | t95)
        t102 = t101 & ((size23 < 9e+307) | t100 | t97) & ((size22 < inf) | (size16 < inf))
        t103 = t82 * t80
        t104 = muladd(2.06, where(t97, 0.0, abs(t103)), t98) / t83
        t105 = (where(t94, 0.0, abs(t43 / t83)) + where(t94, 0.0, abs(t84 * t104))) / t83
        t106 = where(t94, 0.0, abs(t105)) + where(t94, 0.0, abs(t85 * t104))
        t107 = where(t97, 0.0, abs(y2 * size19))
        t108 = where(t100, 0.0, abs(times_exp(t106, t80, nonpositive=True)))
        t109 = 0.0732 * (t108 + muladd(2.06, where(t97, 0.0, abs(y2 * t80)), t107))
        t110 = -times_sign(n * (-t77 / t77), t79)
        t111 = t82 * t110 / t83
        t112 = (t53 / t83 - t84 * t111) / t83 - t85 * t111
        size24 = abs(muladd(y2, t110, times_exp(t112, t80, nonpositive=True)))
        t113 = where(t56, abs(times_exp(t58 / t83 / t83, t80, nonpositive=True)), 0.0)
        t114 = where(t60, abs(times_exp(t61 / t83 / t83, t80, nonpositive=True)), 0.0)
        t115 = -times_sign(n, t79)
        t116 = t82 * t115 / t83
        t117 = times_exp(-(t84 * t116) / t83 - t85 * t116, t80, nonpositive=True)
        t118 = where(t63, abs(muladd(y2, t115, t117)), 0.0)
        t119 = t103 / t83
        t120 = times_exp((t84 - t84 * t119) / t83 - t85 * t119, t80, nonpositive=True)
        t121 = where(t51, size24, 0.0) + t113 + t114 + t118
        t122 = t121 + where(t68, abs(muladd(y2, t80, t120)), 0.0)
        t123 = t109 <= at_least(size23, 2.2250738585072014e-308)
        t124 = t123 | (t109 <= t122) & (t122 < inf) & t73 | (size23 == inf)
        t125 = t76 & ~(t102 & (y2 == y2) & t124)

        def rare2() -> Lanes:
            t126 = 0.5 * n
            t127 = rint(t126) == t126
            t128 = power(size18, n)
            t129 = rint(n) == n
            t130 = where(t2, where(t127, t128, where(t129, -t128, nan)), t128)
            t131 = n * t130
            t132 = power(size7, n)
            t133 = where(t, where(t127, t132, where(t129, -t132, nan)), t132)
            t134 = t130 + t133
            t135 = t131 / t134
            t136 = -1.0 + n
            t137 = 0.5 * t136
            t138 = power(size7, t136)
            t139 = where(rint(t137) == t137, t138, where(rint(t136) == t136, -t138, nan))
            t140 = where(t, t139, t138)
            t141 = t135 * t140
            t142 = t141 / t134
            t143 = t142 * t5
            size25 = abs(t128)
            size26 = abs(t131)
            t144 = abs(t130) == inf
            t145 = t18 & ((size25 < 9e+307) | t86 | t20 | (size18 == 0.0)) & (size5 < inf)
            size27 = abs(t136)
            size28 = abs(t132)
            t146 = size7 == 0.0
            t147 = t145 & ((size26 < 9e+307) | t20 | t144) & (size27 < inf) & t19 & t22
            size29 = abs(t134)
            t148 = t147 & ((size28 < 9e+307) | t23 | t20 | t146)
            size30 = abs(t135)
            t149 = size26 == inf
            t150 = size29 == inf
            t151 = t134 == 0.0
            t152 = t148 & ((size29 < 9e+307) | t144 | (abs(t133) == inf))
            t153 = t152 & ((size30 < 9e+307) | t149 | t150 | t151)
            t154 = (size25 < 2.2250738585072014e-308) & ~(t88 | t20)
            t155 = where(t154, n.like(4.450147717014403e-308), 0.0)
            t156 = where(size25 < inf, 0.01 * (t128 * size5), 0.0) + t155
            t157 = t24 | t23
            t158 = (size28 < 2.2250738585072014e-308) & ~(t157 | t20)
            t159 = where(t158, n.like(4.450147717014403e-308), 0.0)
            t160 = t156 + (where(size28 < inf, 0.01 * (t132 * size5), 0.0) + t159)
            t161 = t153 & ((t134 != 0.0) | (times_sign(1.0, t134) > 0.0))
            size31 = abs(t138)
            t162 = size27 == inf
            t163 = t161 & (8.97e-16 * t160 <= size29) & ((size31 < 9e+307) | t23 | t162 | t146)
            size32 = abs(t141)
            t164 = size30 == inf
            size33 = abs(t140)
            t165 = size33 == inf
            t166 = t163 & ((t136 != 0.0) | (size7 > 0.0) & (size7 < inf))
            t167 = t40 | t87
            t168 = (size26 < 2.2250738585072014e-308) & ~(t167 | t20 | t144)
            t169 = (abs(n * t156) + where(t168, ec50.like(4.450147717014403e-308), 0.0)) / t134
            t170 = t160 / t134
            t171 = (size30 < 2.2250738585072014e-308) & ~(t167 | t149 | t150)
            t172 = where(t150, 0.0, abs(t169)) + where(t150, 0.0, abs(t135 * t170))
            t173 = t172 + where(t171, x.like(4.450147717014403e-308), 0.0)
            t174 = log(size7)
            t175 = t138 * t174
            t176 = where(size31 < inf, 0.01 * (t138 * size27), 0.0)
            t177 = (size31 < 2.2250738585072014e-308) & ~(t157 | t162)
            t178 = where(t177, n.like(4.450147717014403e-308), 0.0)
            t179 = where(t162, 0.0, abs(t175 * t136)) + t176 + t178
            t180 = t166 & ((size32 < 9e+307) | t164 | t165) & (8.97e-16 * t173 <= size30)
            size34 = abs(t142)
            t181 = size32 == inf
            t182 = (size34 < 9e+307) | t181 | t150 | t151
            size35 = abs(t143)
            t183 = t180 & (8.97e-16 * t179 <= size33) & t182
            t184 = t167 | t24
            t185 = (size32 < 2.2250738585072014e-308) & ~(t184 | t164 | t165)
            t186 = where(t185, x.like(4.450147717014403e-308), 0.0)
            t187 = where(t150, 0.0, abs((abs(t140 * t173) + abs(t135 * t179) + t186) / t134))
            t188 = (size34 < 2.2250738585072014e-308) & ~(t184 | t181 | t150)
            t189 = where(t188, x.like(4.450147717014403e-308), 0.0)
            t190 = 0.074 * abs(t5 * (t187 + where(t150, 0.0, abs(t142 * t170)) + t189))
            t191 = t132 * n / t134
            t192 = muladd(t140, -(t135 * t191), t135 * (t138 * t136)) / t134 - t142 * t191
            t193 = where(t51, abs(t5 * t192), 0.0) + where(t56, abs(t142 * t57), 0.0)
            t194 = t128 * n
            t195 = t194 / t134
            size36 = abs(t5 * (t140 * (n * t194 / t134 - t135 * t195) / t134 - t142 * t195))
            t196 = t128 * log(size18)
            t197 = muladd(t196, n, t132 * t174 * n) / t134
            t198 = muladd(n, t130, n * (t196 * n)) / t134 - t135 * t197
            size37 = abs(t5 * (muladd(t140, t198, t135 * (t175 * n)) / t134 - t142 * t197))
            t199 = t193 + where(t60, abs(t142 * upper), 0.0) + where(t63, size36, 0.0)
            t200 = t199 + where(t68, size37, 0.0)
            t201 = (t190 <= t200) & (t200 < inf) & ((size27 >= 2.87e-14) | (t136 == 0.0)) & t73
            t202 = (t190 <= at_least(size35, 2.2250738585072014e-308)) | t201 | (size35 == inf)
            t203 = t183 & ((size35 < 9e+307) | (size34 == inf) | t21) & (t143 == t143) & t202
            return _hill_d_x_slow(t143, t125 & ~t203, x, lower, upper, ec50, n)

        return patch(y2, t125, rare2)

    return where(t4, patch(y, t76, rare), nan)


def _hill_d_x_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    ec50: intervals.Interval,
    n: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.power(ec50 / x, n)
    t2 = intervals.constant(x, 1.0) + t
    t3 = intervals.constant(x, 0.0)
    t4 = n * t * (upper - lower) / (x * (t2 * t2))
    return intervals.within(t4, (x >= t3) & (ec50 >= t3))


_hill_d_x_ends = ((0.0, inf), (-inf, inf), (-inf, inf), (0.0, inf), (-inf, inf))
_hill_d_x_slow = Deferred(
    f"{__name__}:hill_d_x.slow",
    intervals.extended(_hill_d_x_enclosure, _hill_d_x_ends),
)
_hill_d_x_rare = Deferred(f"{__name__}:hill_d_x.rare", _hill_d_x_guarded)


_hill_d_x = Elementwise("hill_d_x", ("x", "lower", "upper", "ec50", "n"), float64=_hill_d_x_float64)


@_hill_d_x.exposed
def hill_d_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the hill curve in x.

    Computes ``n*(ec50/x)**n*(-lower + upper)/(x*((ec50/x)**n + 1)**2)`` for ``x > 0 and ec50 >
    0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_x.call(x, lower, upper, ec50, n, out)


def _hill_d_lower_float64(x: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    t = ec50 / x
    t2 = n * log(t)
    size = abs(t2)
    t3 = -size
    u = exp(t3, nonpositive=True)
    t4 = 1.0 + u
    t5 = where(t2 < 0.0, u, 1.0) / t4
    size2 = abs(n)
    t6 = muladd(2.220446049250313e-16, size2, t3) < -3000.0
    t7 = (size2 <= 1110000000000000.0) | t6 | (t3 == -inf)
    t8 = (ec50 >= 0.0) & (n != 1.0) & (x >= 0.0) & t7
    t9 = t8 & (8.97e-16 * (u * size2) <= t4) & (t5 == t5)
    t10 = t9 & ((x != 1.0) | (ec50 != 1.0)) & (abs(t) >= 2.2250738585072014e-308)
    return _hill_d_lower_rare(t5, ~(t10 & (size < 9e+307)), x, ec50, n)


def _hill_d_lower_guarded(x: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x < 0.0
    t2 = ec50 < 0.0
    t3 = (x == x) & (ec50 == ec50) & (n == n) & ~(t | t2)
    t4 = ec50 / x
    t5 = n * log(t4)
    t6 = t5 < 0.0
    size = abs(t5)
    t7 = -size
    u = exp(t7, nonpositive=True)
    t8 = 1.0 + u
    y = where(t6, u, 1.0) / t8
    t9 = ec50 >= 0.0
    t10 = x >= 0.0
    t11 = t9 & t10
    size2 = abs(t4)
    size3 = abs(ec50)
    t12 = size3 == inf
    size4 = abs(x)
    t13 = size4 == inf
    t14 = x == 0.0
    t15 = t11 & ((size2 < 9e+307) | t12 | t13 | t14)
    t16 = (ec50 == 0.0) | t12
    t17 = (size2 < 2.2250738585072014e-308) & ~(t16 | t13)
    t18 = where(t17, x.like(4.450147717014403e-308), 0.0)
    t19 = size2 == inf
    size5 = abs(n * (where(t19, 0.0, abs(t18 / t4)) + where(t19, x.like(0.0), 1.0)))
    t20 = muladd(2.220446049250313e-16, size5, t7) < -3000.0
    t21 = t15 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t18 <= size2)
    t22 = size == inf
    t23 = where(t22, 0.0, u * size5)
    t24 = t21 & ((size5 <= 1110000000000000.0) | t20 | (t7 == -inf))
    t25 = t8 == inf
    t26 = u * t7
    t27 = muladd(2.06, where(t22, 0.0, abs(t26)), t23)
    t28 = where(t25, 0.0, abs(where(t6, t27, 0.0) / t8))
    t29 = 0.0713 * (t28 + where(t25, 0.0, abs(y * (t27 / t8))))
    size6 = abs(y)
    t30 = x != 1.0
    t31 = u * -times_sign(n * (-t4 / t4), t5)
    t32 = ec50 != 1.0
    t33 = u * -times_sign(n, t5)
    t34 = where(t30, abs(where(t6, t31, 0.0) / t8 - y * (t31 / t8)), 0.0)
    t35 = n != 1.0
    t36 = t34 + where(t32, abs(where(t6, t33, 0.0) / t8 - y * (t33 / t8)), 0.0)
    t37 = t36 + where(t35, abs(where(t6, t26, 0.0) / t8 - y * (t26 / t8)), 0.0)
    t38 = t29 <= at_least(size6, 2.2250738585072014e-308)
    t39 = t38 | (t29 <= t37) & (t37 < inf) | (size6 == inf)
    t40 = t3 & ~(t24 & (8.97e-16 * t23 <= t8) & (y == y) & t39)

    def rare() -> Lanes:
        t41 = 0.5 * n
        t42 = rint(t41) == t41
        t43 = power(size3, n)
        t44 = rint(n) == n
        t45 = where(t2, where(t42, t43, where(t44, -t43, nan)), t43)
        t46 = power(size4, n)
        t47 = where(t, where(t42, t46, where(t44, -t46, nan)), t46)
        t48 = t45 + t47
        y2 = t45 / t48
        size7 = abs(t43)
        size8 = abs(n)
        t49 = size8 == inf
        size9 = abs(t46)
        t50 = t9 & ((size7 < 9e+307) | t12 | t49 | (size3 == 0.0)) & (size8 < inf) & t10
        size10 = abs(t48)
        t51 = abs(t45) == inf
        t52 = t50 & ((size9 < 9e+307) | t13 | t49 | (size4 == 0.0))
        size11 = abs(y2)
        t53 = size10 == inf
        t54 = t52 & ((size10 < 9e+307) | t51 | (abs(t47) == inf))
        t55 = t54 & ((size11 < 9e+307) | t51 | t53 | (t48 == 0.0))
        t56 = (size7 < 2.2250738585072014e-308) & ~(t16 | t49)
        t57 = where(t56, n.like(4.450147717014403e-308), 0.0)
        t58 = where(size7 < inf, 0.01 * (t43 * size8), 0.0) + t57
        t59 = (size9 < 2.2250738585072014e-308) & ~(t14 | t13 | t49)
        t60 = where(t59, n.like(4.450147717014403e-308), 0.0)
        t61 = t58 + (where(size9 < inf, 0.01 * (t46 * size8), 0.0) + t60)
        t62 = t55 & ((t48 != 0.0) | (times_sign(1.0, t48) > 0.0))
        t63 = where(t53, 0.0, abs(t58 / t48)) + where(t53, 0.0, abs(y2 * (t61 / t48)))
        t64 = 0.0716 * t63
        t65 = t43 * n / t48
        t66 = where(t30, abs(y2 * (t46 * n / t48)), 0.0)
        t67 = t43 * log(size3)
        size12 = abs(t67 * n / t48 - y2 * (muladd(t67, n, t46 * log(size4) * n) / t48))
        t68 = t66 + where(t32, abs(t65 - y2 * t65), 0.0) + where(t35, size12, 0.0)
        t69 = t64 <= at_least(size11, 2.2250738585072014e-308)
        t70 = t69 | (t64 <= t68) & (t68 < inf) | (size11 == inf)
        t71 = t40 & ~(t62 & (8.97e-16 * t61 <= size10) & (y2 == y2) & t70)

        def rare2() -> Lanes:
            t72 = log(ec50)
            t73 = log(x)
            t74 = t72 - t73
            t75 = n * t74
            u2 = exp(t75)
            t76 = 1.0 + u2
            t77 = u2 / t76
            size13 = abs(t74)
            size14 = abs(t72)
            size15 = abs(t73)
            size16 = abs(t75)
            t78 = t11 & ((size13 < 9e+307) | (size14 == inf) | (size15 == inf))
            t79 = size16 == inf
            size17 = abs(n * muladd(1.8, size14, 1.8 * size15))
            t80 = muladd(2.220446049250313e-16, size17, t75) < -3000.0
            t81 = t78 & ((size16 < 9e+307) | t49 | (size13 == inf)) & ((u2 < 9e+307) | t79)
            t82 = u2 == inf
            t83 = t81 & ((size17 <= 1110000000000000.0) | t80 | (t75 == -inf))
            t84 = t76 == inf
            t85 = where(t79, 0.0, u2 * size17)
            t86 = t83 & ((t76 < 9e+307) | t82) & ((t77 < 9e+307) | t82 | t84 | (t76 == 0.0))
            t87 = u2 * t75
            t88 = muladd(1.41, where(t79, 0.0, abs(t87)), t85) / t76
            t89 = 0.0713 * (where(t84, 0.0, abs(t88)) + where(t84, 0.0, abs(t77 * t88)))
            t90 = u2 * (-1.0 * n) / t76
            t91 = u2 * n / t76
            t92 = where(t30, abs(t90 - t77 * t90), 0.0)
            t93 = t87 / t76
            t94 = t92 + where(t32, abs(t91 - t77 * t91), 0.0)
            t95 = t94 + where(t35, abs(t93 - t77 * t93), 0.0)
            t96 = (t89 <= at_least(t77, 2.2250738585072014e-308)) | (t89 <= t95) & (t95 < inf)
            t97 = t71 & ~(t86 & (8.97e-16 * t85 <= t76) & (t77 == t77) & (t96 | (t77 == inf)))
            return _hill_d_lower_slow(t77, t97, x, ec50, n)

        return patch(y2, t71, rare2)

    return where(t3, patch(y, t40, rare), nan)


def _hill_d_lower_enclosure(
    x: intervals.Interval,
    ec50: intervals.Interval,
    n: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    y = t + intervals.constant(x, -1.0) / (t + intervals.power(ec50 / x, n))

    def rare() -> intervals.Interval:
        t2 = intervals.exp(-(n * intervals.log1p((ec50 - x) / x)))
        return t - t2 / (t + t2)

    t3 = intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y, rare), (x >= t3) & (ec50 >= t3))


_hill_d_lower_ends = ((0.0, inf), (0.0, inf), (-inf, inf))
_hill_d_lower_slow = Deferred(
    f"{__name__}:hill_d_lower.slow",
    intervals.extended(_hill_d_lower_enclosure, _hill_d_lower_ends),
)
_hill_d_lower_rare = Deferred(f"{__name__}:hill_d_lower.rare", _hill_d_lower_guarded)


_hill_d_lower = Elementwise("hill_d_lower", ("x", "ec50", "n"), float64=_hill_d_lower_float64)


@_hill_d_lower.exposed
def hill_d_lower(x: ArrayLike, ec50: ArrayLike, n: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the hill curve in lower.

    Computes ``1 - 1/((ec50/x)**n + 1)`` for ``x > 0 and ec50 > 0``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_lower.call(x, ec50, n, out)


def _hill_d_upper_float64(x: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    t = ec50 / x
    t2 = n * log(t)
    size = abs(t2)
    t3 = -size
    u = exp(t3, nonpositive=True)
    t4 = 1.0 + u
    t5 = where(t2 < 0.0, 1.0, u) / t4
    size2 = abs(n)
    t6 = muladd(2.220446049250313e-16, size2, t3) < -3000.0
    t7 = (size2 <= 1110000000000000.0) | t6 | (t3 == -inf)
    t8 = (ec50 >= 0.0) & (n != 1.0) & (x >= 0.0) & t7
    t9 = t8 & (8.97e-16 * (u * size2) <= t4) & (t5 == t5)
    t10 = t9 & ((x != 1.0) | (ec50 != 1.0)) & (abs(t) >= 2.2250738585072014e-308)
    return _hill_d_upper_rare(t5, ~(t10 & (size < 9e+307)), x, ec50, n)


def _hill_d_upper_guarded(x: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (ec50 == ec50) & (n == n) & ~((x < 0.0) | (ec50 < 0.0))
    t2 = log(ec50)
    t3 = log(x)
    t4 = t2 - t3
    t5 = n * t4
    t6 = t5 < 0.0
    size = abs(t5)
    t7 = -size
    u = exp(t7, nonpositive=True)
    t8 = 1.0 + u
    y = where(t6, 1.0, u) / t8
    t9 = ec50 >= 0.0
    t10 = x >= 0.0
    size2 = abs(t2)
    size3 = abs(t3)
    size4 = abs(n * muladd(1.8, size2, 1.8 * size3))
    t11 = muladd(2.220446049250313e-16, size4, t7) < -3000.0
    t12 = t9 & t10 & ((abs(t4) < 9e+307) | (size2 == inf) | (size3 == inf))
    t13 = size == inf
    t14 = where(t13, 0.0, u * size4)
    t15 = t12 & ((size4 <= 1110000000000000.0) | t11 | (t7 == -inf))
    t16 = t8 == inf
    t17 = u * t7
    t18 = muladd(1.41, where(t13, 0.0, abs(t17)), t14)
    t19 = where(t16, 0.0, abs(where(t6, 0.0, t18) / t8))
    t20 = 0.0713 * (t19 + where(t16, 0.0, abs(y * (t18 / t8))))
    size5 = abs(y)
    t21 = x != 1.0
    t22 = u * -times_sign(-1.0 * n, t5)
    t23 = ec50 != 1.0
    t24 = u * -times_sign(n, t5)
    t25 = where(t21, abs(where(t6, 0.0, t22) / t8 - y * (t22 / t8)), 0.0)
    t26 = n != 1.0
    t27 = t25 + where(t23, abs(where(t6, 0.0, t24) / t8 - y * (t24 / t8)), 0.0)
    t28 = t27 + where(t26, abs(where(t6, 0.0, t17) / t8 - y * (t17 / t8)), 0.0)
    t29 = t20 <= at_least(size5, 2.2250738585072014e-308)
    t30 = t29 | (t20 <= t28) & (t28 < inf) | (size5 == inf)
    t31 = t & ~(t15 & (8.97e-16 * t14 <= t8) & (y == y) & t30)

    def rare() -> Lanes:
        t32 = ec50 / x
        t33 = 0.5 * n
        size6 = abs(t32)
        t34 = power(size6, n)
        t35 = where(rint(t33) == t33, t34, where(rint(n) == n, -t34, nan))
        t36 = where(t32 < 0.0, t35, t34)
        t37 = 1.0 + t36
        t38 = 1.0 / t37
        size7 = abs(n)
        t39 = abs(ec50) == inf
        t40 = abs(x) == inf
        t41 = t9 & (size7 < inf) & t10 & ((size6 < 9e+307) | t39 | t40 | (x == 0.0))
        size8 = abs(t34)
        t42 = size6 == inf
        t43 = (size8 < 9e+307) | t42 | (size7 == inf) | (size6 == 0.0)
        t44 = (size6 < 2.2250738585072014e-308) & ~((ec50 == 0.0) | t39 | t40)
        t45 = where(t44, x.like(4.450147717014403e-308), 0.0)
        t46 = t41 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & t43
        size9 = abs(t37)
        t47 = t34 * n
        t48 = where(t42, 0.0, abs(t47 * (t45 / size6))) + where(t42, 0.0, abs(t47))
        t49 = t48 + where(size8 < inf, 0.01 * (t34 * size7), 0.0)
        t50 = t46 & (8.97e-16 * t45 <= size6) & ((size9 < 9e+307) | (abs(t36) == inf))
        t51 = 0.071 * where(size9 == inf, 0.0, abs(t38 * (t49 / t37)))
        size10 = abs(t38)
        t52 = where(t21, abs(t38 * (t47 * (times_sign(-t32, t32) / size6) / t37)), 0.0)
        t53 = where(t26, abs(t38 * (t34 * log(size6) * n / t37)), 0.0)
        t54 = t52 + where(t23, abs(t38 * (t47 / t37)), 0.0) + t53
        t55 = t51 <= at_least(size10, 2.2250738585072014e-308)
        t56 = t55 | (t51 <= t54) & (t54 < inf) | (size10 == inf)
        t57 = t31 & ~(t50 & (8.97e-16 * t49 <= size9) & (t38 == t38) & t56)
        return _hill_d_upper_slow(t38, t57, x, ec50, n)

    return where(t, patch(y, t31, rare), nan)


def _hill_d_upper_enclosure(
    x: intervals.Interval,
    ec50: intervals.Interval,
    n: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = intervals.constant(x, 0.0)
    t3 = t / (t + intervals.power(ec50 / x, n))
    return intervals.within(t3, (x >= t2) & (ec50 >= t2))


_hill_d_upper_ends = ((0.0, inf), (0.0, inf), (-inf, inf))
_hill_d_upper_slow = Deferred(
    f"{__name__}:hill_d_upper.slow",
    intervals.extended(_hill_d_upper_enclosure, _hill_d_upper_ends),
)
_hill_d_upper_rare = Deferred(f"{__name__}:hill_d_upper.rare", _hill_d_upper_guarded)


_hill_d_upper = Elementwise("hill_d_upper", ("x", "ec50", "n"), float64=_hill_d_upper_float64)


@_hill_d_upper.exposed
def hill_d_upper(x: ArrayLike, ec50: ArrayLike, n: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the hill curve in upper.

    Computes ``1/((ec50/x)**n + 1)`` for ``x > 0 and ec50 > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_upper.call(x, ec50, n, out)


def _hill_d_ec50_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    t = ec50 / x
    size = abs(n * log(t))
    t2 = -size
    u = exp(t2, nonpositive=True)
    t3 = u * n
    t4 = upper - lower
    t5 = t3 * t4
    t6 = 1.0 + u
    t7 = ec50 * (t6 * t6)
    t8 = t5 / t7
    t9 = ec50 == 0.0
    t10 = (abs(t) >= 2.2250738585072014e-308) | t9
    size2 = abs(n)
    t11 = muladd(2.220446049250313e-16, size2, t2) < -3000.0
    t12 = (size2 <= 1110000000000000.0) | t11 | (t2 == -inf)
    t13 = n == 0.0
    t14 = (ec50 >= 0.0) & (n != 1.0) & (x >= 0.0) & t10 & t12
    t15 = (abs(t5) >= 2.2250738585072014e-308) | (t13 | (t4 == 0.0))
    t16 = u * size2
    t17 = t14 & ((abs(t3) >= 2.2250738585072014e-308) | t13) & t15
    size3 = abs(t7)
    t18 = t17 & (8.97e-16 * t16 <= t6) & ((size3 >= 2.2250738585072014e-308) | t9)
    t19 = t18 & (8.97e-16 * abs(ec50 * (2.0 * (t6 * t16))) <= size3)
    t20 = t19 & ((x != 1.0) | (ec50 != 1.0)) & (u >= 2.2250738585072014e-308)
    t21 = ~(t20 & (size + size3 + abs(t8) < 9e+307))
    return _hill_d_ec50_rare(-t8, t21, x, lower, upper, ec50, n)


def _hill_d_ec50_guarded(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x < 0.0
    t2 = ec50 < 0.0
    t3 = (x == x) & (lower == lower) & (upper == upper) & (ec50 == ec50) & (n == n)
    t4 = t3 & ~(t | t2)
    t5 = upper - lower
    t6 = n * t5
    t7 = t6 / ec50
    t8 = log(ec50)
    t9 = log(x)
    t10 = t8 - t9
    t11 = n * t10
    size = abs(t11)
    t12 = -size
    t13 = where(t11 < 0.0, x.like(1.0), -1.0) * product_error(n, t10, t11)
    t14 = times_exp(x.like(1.0), t12, t13, nonpositive=True)
    t15 = 1.0 + t14
    t16 = t7 / t15
    t17 = t16 / t15
    t18 = times_exp(t17, t12, t13, nonpositive=True)
    y = -t18
    t19 = ec50 >= 0.0
    size2 = abs(t5)
    size3 = abs(upper)
    t20 = size3 == inf
    size4 = abs(lower)
    t21 = size4 == inf
    size5 = abs(t6)
    size6 = abs(n)
    t22 = size6 == inf
    t23 = size2 == inf
    size7 = abs(t7)
    size8 = abs(ec50)
    t24 = size8 == inf
    t25 = ec50 == 0.0
    t26 = t19 & ((size2 < 9e+307) | t20 | t21) & ((size5 < 9e+307) | t22 | t23)
    t27 = t26 & ((size7 < 9e+307) | (size5 == inf) | t24 | t25)
    t28 = x >= 0.0
    t29 = t27 & ((ec50 != 0.0) | (times_sign(1.0, ec50) > 0.0)) & t28
    size9 = abs(t8)
    size10 = abs(t9)
    size11 = abs(n * muladd(1.8, size9, 1.8 * size10))
    t30 = muladd(2.220446049250313e-16, size11, t12) < -3000.0
    t31 = t29 & ((abs(t10) < 9e+307) | (size9 == inf) | (size10 == inf))
    size12 = abs(t16)
    t32 = size7 == inf
    size13 = abs(t15)
    t33 = size13 == inf
    t34 = t15 == 0.0
    t35 = t31 & ((size11 <= 1110000000000000.0) | t30 | (t12 == -inf))
    t36 = size == inf
    t37 = where(t36, 0.0, abs(t14 * size11))
    size14 = abs(t17)
    t38 = t35 & ((size12 < 9e+307) | t32 | t33 | t34) & (8.97e-16 * t37 <= size13)
    size15 = abs(t18)
    t39 = size14 == inf
    t40 = t38 & ((size14 < 9e+307) | (size12 == inf) | t33 | t34)
    t41 = t40 & ((size15 < 9e+307) | t39 | t36) & ((size14 < inf) | (size < inf))
    t42 = n == 0.0
    t43 = t5 == 0.0
    t44 = (size5 < 2.2250738585072014e-308) & ~(t42 | t43 | t22 | t23)
    size16 = abs(where(t44, lower.like(4.450147717014403e-308), 0.0) / ec50)
    t45 = where(t24, 0.0, size16)
    t46 = t14 * t12
    t47 = muladd(1.41, where(t36, 0.0, abs(t46)), t37) / t15
    t48 = (where(t33, 0.0, abs(t45 / t15)) + where(t33, 0.0, abs(t16 * t47))) / t15
    t49 = where(t33, 0.0, abs(t48)) + where(t33, 0.0, abs(t17 * t47))
    t50 = where(t36, 0.0, abs(t18 * size11))
    t51 = where(t39, 0.0, abs(times_exp(t49, t12, nonpositive=True)))
    t52 = 0.0732 * (t51 + muladd(1.41, where(t36, 0.0, abs(t18 * t12)), t50))
    t53 = x != 1.0
    t54 = -times_sign(-1.0 * n, t11)
    t55 = t14 * t54 / t15
    t56 = times_exp(-(t16 * t55) / t15 - t17 * t55, t12, nonpositive=True)
    t57 = lower != 1.0
    t58 = n * -lower / ec50
    t59 = where(t57, abs(times_exp(t58 / t15 / t15, t12, nonpositive=True)), 0.0)
    t60 = upper != 1.0
    t61 = n * upper / ec50
    t62 = where(t60, abs(times_exp(t61 / t15 / t15, t12, nonpositive=True)), 0.0)
    t63 = ec50 != 1.0
    t64 = -times_sign(n, t11)
    t65 = -t7
    t66 = t14 * t64 / t15
    t67 = times_exp((t65 / t15 - t16 * t66) / t15 - t17 * t66, t12, nonpositive=True)
    t68 = where(t53, abs(muladd(t18, t54, t56)), 0.0) + t59 + t62
    t69 = n != 1.0
    t70 = t46 / t15
    t71 = times_exp((t16 - t16 * t70) / t15 - t17 * t70, t12, nonpositive=True)
    t72 = t68 + where(t63, abs(muladd(t18, t64, t67)), 0.0)
    t73 = t72 + where(t69, abs(muladd(t18, t12, t71)), 0.0)
    t74 = (2.87e-14 * size3 <= size2) | t43
    t75 = t52 <= at_least(size15, 2.2250738585072014e-308)
    t76 = t41 & (y == y) & (t75 | (t52 <= t73) & (t73 < inf) & t74 | (size15 == inf))
    t77 = t4 & ~t76

    def rare() -> Lanes:
        t78 = ec50 / x
        t79 = log(t78)
        t80 = n * t79
        size17 = abs(t80)
        t81 = -size17
        t82 = where(t80 < 0.0, x.like(1.0), -1.0) * product_error(n, t79, t80)
        t83 = times_exp(x.like(1.0), t81, t82, nonpositive=True)
        t84 = 1.0 + t83
        t85 = t7 / t84
        t86 = t85 / t84
        t87 = times_exp(t86, t81, t82, nonpositive=True)
        y2 = -t87
        size18 = abs(t78)
        size19 = abs(x)
        t88 = size19 == inf
        t89 = x == 0.0
        t90 = t29 & ((size18 < 9e+307) | t24 | t88 | t89)
        t91 = t25 | t24
        t92 = (size18 < 2.2250738585072014e-308) & ~(t91 | t88)
        t93 = where(t92, x.like(4.450147717014403e-308), 0.0)
        t94 = size18 == inf
        size20 = abs(n * (where(t94, 0.0, abs(t93 / t78)) + where(t94, x.like(0.0), 1.0)))
        t95 = muladd(2.220446049250313e-16, size20, t81) < -3000.0
        t96 = t90 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t93 <= size18)
        size21 = abs(t85)
        size22 = abs(t84)
        t97 = size22 == inf
        t98 = t84 == 0.0
        t99 = t96 & ((size20 <= 1110000000000000.0) | t95 | (t81 == -inf))
        t100 = size17 == inf
        t101 = where(t100, 0.0, abs(t83 * size20))
        size23 = abs(t86)
        t102 = t99 & ((size21 < 9e+307) | t32 | t97 | t98) & (8.97e-16 * t101 <= size22)
        size24 = abs(t87)
        t103 = size23 == inf
        t104 = t102 & ((size23 < 9e+307) | (size21 == inf) | t97 | t98)
        t105 = t104 & ((size24 < 9e+307) | t103 | t100) & ((size23 < inf) | (size17 < inf))
        t106 = t83 * t81
        t107 = muladd(2.06, where(t100, 0.0, abs(t106)), t101) / t84
        t108 = (where(t97, 0.0, abs(t45 / t84)) + where(t97, 0.0, abs(t85 * t107))) / t84
        t109 = where(t97, 0.0, abs(t108)) + where(t97, 0.0, abs(t86 * t107))
        t110 = where(t100, 0.0, abs(t87 * size20))
        t111 = where(t103, 0.0, abs(times_exp(t109, t81, nonpositive=True)))
        t112 = 0.0732 * (t111 + muladd(2.06, where(t100, 0.0, abs(t87 * t81)), t110))
        t113 = -times_sign(n * (-t78 / t78), t80)
        t114 = t83 * t113 / t84
        t115 = times_exp(-(t85 * t114) / t84 - t86 * t114, t81, nonpositive=True)
        t116 = where(t57, abs(times_exp(t58 / t84 / t84, t81, nonpositive=True)), 0.0)
        t117 = where(t60, abs(times_exp(t61 / t84 / t84, t81, nonpositive=True)), 0.0)
        t118 = -times_sign(n, t80)
        t119 = t83 * t118 / t84
        t120 = (t65 / t84 - t85 * t119) / t84 - t86 * t119
        size25 = abs(muladd(t87, t118, times_exp(t120, t81, nonpositive=True)))
        t121 = where(t53, abs(muladd(t87, t113, t115)), 0.0) + t116 + t117
        t122 = t106 / t84
        t123 = times_exp((t85 - t85 * t122) / t84 - t86 * t122, t81, nonpositive=True)
        t124 = where(t69, abs(muladd(t87, t81, t123)), 0.0)
        t125 = t121 + where(t63, size25, 0.0) + t124
        t126 = t112 <= at_least(size24, 2.2250738585072014e-308)
        t127 = t126 | (t112 <= t125) & (t125 < inf) & t74 | (size24 == inf)
        t128 = t77 & ~(t105 & (y2 == y2) & t127)

        def rare2() -> Lanes:
            t129 = -1.0 + n
            t130 = 0.5 * t129
            t131 = power(size8, t129)
            t132 = where(rint(t130) == t130, t131, where(rint(t129) == t129, -t131, nan))
            t133 = where(t2, t132, t131)
            t134 = n * t133
            t135 = 0.5 * n
            t136 = rint(t135) == t135
            t137 = power(size8, n)
            t138 = rint(n) == n
            t139 = where(t2, where(t136, t137, where(t138, -t137, nan)), t137)
            t140 = power(size19, n)
            t141 = where(t, where(t136, t140, where(t138, -t140, nan)), t140)
            t142 = t139 + t141
            t143 = t134 / t142
            t144 = t143 * t141
            t145 = t144 / t142
            t146 = lower - upper
            t147 = t145 * t146
            size26 = abs(t131)
            size27 = abs(t129)
            t148 = size27 == inf
            t149 = size8 == 0.0
            t150 = t19 & ((size26 < 9e+307) | t24 | t148 | t149) & (size27 < inf)
            size28 = abs(t134)
            t151 = abs(t133) == inf
            t152 = t150 & ((t129 != 0.0) | (size8 > 0.0) & (size8 < inf))
            size29 = abs(t137)
            t153 = t152 & ((size28 < 9e+307) | t22 | t151)
            size30 = abs(t146)
            t154 = t153 & ((size29 < 9e+307) | t24 | t22 | t149) & (size6 < inf)
            size31 = abs(t140)
            t155 = (size31 < 9e+307) | t88 | t22 | (size19 == 0.0)
            size32 = abs(t142)
            size33 = abs(t141)
            t156 = size33 == inf
            t157 = t154 & ((size30 < 9e+307) | t21 | t20) & t28 & t155
            size34 = abs(t143)
            t158 = size28 == inf
            t159 = size32 == inf
            t160 = t142 == 0.0
            t161 = t157 & ((size32 < 9e+307) | (abs(t139) == inf) | t156)
            t162 = t161 & ((size34 < 9e+307) | t158 | t159 | t160)
            t163 = (size29 < 2.2250738585072014e-308) & ~(t91 | t22)
            t164 = where(t163, n.like(4.450147717014403e-308), 0.0)
            t165 = (size31 < 2.2250738585072014e-308) & ~(t89 | t88 | t22)
            t166 = where(t165, n.like(4.450147717014403e-308), 0.0)
            t167 = where(size31 < inf, 0.01 * (t140 * size6), 0.0) + t166
            t168 = where(size29 < inf, 0.01 * (t137 * size6), 0.0) + t164 + t167
            t169 = t162 & ((t142 != 0.0) | (times_sign(1.0, t142) > 0.0))
            size35 = abs(t144)
            t170 = size34 == inf
            t171 = log(size8)
            t172 = t131 * t171
            t173 = where(size26 < inf, 0.01 * (t131 * size27), 0.0)
            t174 = (size26 < 2.2250738585072014e-308) & ~(t91 | t148)
            t175 = where(t174, n.like(4.450147717014403e-308), 0.0)
            t176 = t42 | t25
            t177 = (size28 < 2.2250738585072014e-308) & ~(t176 | t22 | t151)
            size36 = abs(n * (where(t148, 0.0, abs(t172 * t129)) + t173 + t175))
            size37 = abs((size36 + where(t177, ec50.like(4.450147717014403e-308), 0.0)) / t142)
            t178 = t168 / t142
            t179 = (size34 < 2.2250738585072014e-308) & ~(t176 | t158 | t159)
            t180 = where(t159, 0.0, size37) + where(t159, 0.0, abs(t143 * t178))
            t181 = t180 + where(t179, x.like(4.450147717014403e-308), 0.0)
            t182 = t169 & (8.97e-16 * t168 <= size32) & ((size35 < 9e+307) | t170 | t156)
            size38 = abs(t145)
            t183 = size35 == inf
            t184 = t182 & (8.97e-16 * t181 <= size34) & (8.97e-16 * t167 <= size33)
            size39 = abs(t147)
            t185 = (size39 < 9e+307) | (size38 == inf) | (size30 == inf)
            t186 = t176 | t89
            t187 = (size35 < 2.2250738585072014e-308) & ~(t186 | t170 | t156)
            t188 = where(t187, x.like(4.450147717014403e-308), 0.0)
            t189 = where(t159, 0.0, abs((abs(t141 * t181) + abs(t143 * t167) + t188) / t142))
            t190 = (size38 < 2.2250738585072014e-308) & ~(t186 | t183 | t159)
            t191 = where(t190, x.like(4.450147717014403e-308), 0.0)
            t192 = 0.074 * abs(t146 * (t189 + where(t159, 0.0, abs(t145 * t178)) + t191))
            t193 = t140 * n
            t194 = t193 / t142
            size40 = abs(t146 * (muladd(t141, -(t143 * t194), t143 * t193) / t142 - t145 * t194))
            t195 = where(t53, size40, 0.0) + where(t57, abs(t145 * lower), 0.0)
            t196 = t137 * n / t142
            t197 = t141 * (n * (t131 * t129) / t142 - t143 * t196) / t142 - t145 * t196
            t198 = t195 + where(t60, abs(t145 * -upper), 0.0)
            t199 = t140 * log(size19) * n
            t200 = muladd(t137 * t171, n, t199) / t142
            t201 = muladd(n, t133, n * (t172 * n)) / t142 - t143 * t200
            size41 = abs(t146 * (muladd(t141, t201, t143 * t199) / t142 - t145 * t200))
            t202 = t198 + where(t63, abs(t146 * t197), 0.0) + where(t69, size41, 0.0)
            t203 = (t192 <= t202) & (t202 < inf) & ((size27 >= 2.87e-14) | (t129 == 0.0))
            t204 = t203 & ((2.87e-14 * size4 <= size30) | (t146 == 0.0))
            t205 = (t192 <= at_least(size39, 2.2250738585072014e-308)) | t204 | (size39 == inf)
            t206 = t184 & ((size38 < 9e+307) | t183 | t159 | t160) & t185 & (t147 == t147)
            return _hill_d_ec50_slow(t147, t128 & ~(t206 & t205), x, lower, upper, ec50, n)

        return patch(y2, t128, rare2)

    return where(t4, patch(y, t77, rare), nan)


def _hill_d_ec50_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    ec50: intervals.Interval,
    n: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.power(ec50 / x, n)
    t2 = intervals.constant(x, 1.0) + t
    t3 = intervals.constant(x, 0.0)
    t4 = -(n * t * (upper - lower) / (ec50 * (t2 * t2)))
    return intervals.within(t4, (x >= t3) & (ec50 >= t3))


_hill_d_ec50_ends = ((0.0, inf), (-inf, inf), (-inf, inf), (0.0, inf), (-inf, inf))
_hill_d_ec50_slow = Deferred(
    f"{__name__}:hill_d_ec50.slow",
    intervals.extended(_hill_d_ec50_enclosure, _hill_d_ec50_ends),
)
_hill_d_ec50_rare = Deferred(f"{__name__}:hill_d_ec50.rare", _hill_d_ec50_guarded)


_hill_d_ec50 = Elementwise(
    "hill_d_ec50",
    ("x", "lower", "upper", "ec50", "n"),
    float64=_hill_d_ec50_float64,
)


@_hill_d_ec50.exposed
def hill_d_ec50(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the hill curve in ec50.

    Computes ``-n*(ec50/x)**n*(-lower + upper)/(ec50*((ec50/x)**n + 1)**2)`` for ``x > 0 and
    ec50 > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_ec50.call(x, lower, upper, ec50, n, out)


def _hill_d_n_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    t = ec50 / x
    t2 = log(t)
    size = abs(n * t2)
    t3 = -size
    u = exp(t3, nonpositive=True)
    t4 = upper - lower
    t5 = u * t4
    t6 = 1.0 + u
    t7 = t6 * t6
    t8 = t5 * t2 / t7
    t9 = (abs(t) >= 2.2250738585072014e-308) | (ec50 == 0.0)
    size2 = abs(n)
    t10 = muladd(2.220446049250313e-16, size2, t3) < -3000.0
    t11 = (size2 <= 1110000000000000.0) | t10 | (t3 == -inf)
    size3 = abs(t5)
    t12 = (ec50 >= 0.0) & (n != 1.0) & (x >= 0.0) & t9 & t11
    t13 = u * size2
    t14 = t12 & ((size3 >= 2.2250738585072014e-308) | (t4 == 0.0))
    t15 = t14 & (8.97e-16 * abs(t4 * t13) <= size3) & (abs(t2) >= 8.97e-16)
    t16 = t15 & (8.97e-16 * t13 <= t6) & (1.79e-15 * (t6 * t13) <= t7)
    t17 = t16 & ((x != 1.0) | (ec50 != 1.0)) & (u >= 2.2250738585072014e-308)
    t18 = ~(t17 & (size + abs(t8) < 9e+307))
    return _hill_d_n_rare(-t8, t18, x, lower, upper, ec50, n)


def _hill_d_n_guarded(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (ec50 == ec50) & (n == n)
    t2 = t & ~((x < 0.0) | (ec50 < 0.0))
    t3 = upper - lower
    t4 = log(ec50)
    t5 = log(x)
    t6 = t4 - t5
    t7 = t3 * t6
    t8 = n * t6
    size = abs(t8)
    t9 = -size
    t10 = where(t8 < 0.0, x.like(1.0), -1.0) * product_error(n, t6, t8)
    t11 = times_exp(x.like(1.0), t9, t10, nonpositive=True)
    t12 = 1.0 + t11
    t13 = t7 / t12
    t14 = t13 / t12
    t15 = times_exp(t14, t9, t10, nonpositive=True)
    y = -t15
    size2 = abs(t3)
    size3 = abs(upper)
    t16 = (ec50 >= 0.0) & ((size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf))
    t17 = t16 & (x >= 0.0)
    size4 = abs(t6)
    size5 = abs(t4)
    size6 = abs(t5)
    size7 = abs(t7)
    t18 = size2 == inf
    t19 = t17 & ((size4 < 9e+307) | (size5 == inf) | (size6 == inf))
    t20 = muladd(1.8, size5, 1.8 * size6)
    size8 = abs(n * t20)
    t21 = muladd(2.220446049250313e-16, size8, t9) < -3000.0
    t22 = (size8 <= 1110000000000000.0) | t21 | (t9 == -inf)
    size9 = abs(t13)
    size10 = abs(t12)
    t23 = size10 == inf
    t24 = t12 == 0.0
    t25 = t19 & ((size7 < 9e+307) | t18 | (size4 == inf)) & t22
    t26 = size == inf
    t27 = where(t26, 0.0, abs(t11 * size8))
    t28 = t25 & ((size9 < 9e+307) | (size7 == inf) | t23 | t24)
    size11 = abs(t14)
    t29 = (size11 < 9e+307) | (size9 == inf) | t23 | t24
    size12 = abs(t15)
    t30 = size11 == inf
    t31 = t28 & (8.97e-16 * t27 <= size10) & t29 & ((size12 < 9e+307) | t30 | t26)
    t32 = t11 * t9
    t33 = muladd(1.41, where(t26, 0.0, abs(t32)), t27) / t12
    t34 = where(t23, 0.0, abs(abs(t3 * t20) / t12)) + where(t23, 0.0, abs(t13 * t33))
    t35 = where(t23, 0.0, abs(t34 / t12)) + where(t23, 0.0, abs(t14 * t33))
    t36 = where(t26, 0.0, abs(t15 * size8))
    t37 = where(t30, 0.0, abs(times_exp(t35, t9, nonpositive=True)))
    t38 = 0.0732 * (t37 + muladd(1.41, where(t26, 0.0, abs(t15 * t9)), t36))
    t39 = x != 1.0
    t40 = -times_sign(-1.0 * n, t8)
    t41 = t11 * t40 / t12
    t42 = (-1.0 * t3 / t12 - t13 * t41) / t12 - t14 * t41
    t43 = lower != 1.0
    t44 = -lower
    t45 = where(t39, abs(muladd(t15, t40, times_exp(t42, t9, nonpositive=True))), 0.0)
    t46 = where(t43, abs(times_exp(t6 * t44 / t12 / t12, t9, nonpositive=True)), 0.0)
    t47 = upper != 1.0
    size13 = abs(times_exp(t6 * upper / t12 / t12, t9, nonpositive=True))
    t48 = ec50 != 1.0
    t49 = -times_sign(n, t8)
    t50 = t11 * t49 / t12
    t51 = times_exp((t3 / t12 - t13 * t50) / t12 - t14 * t50, t9, nonpositive=True)
    t52 = where(t48, abs(muladd(t15, t49, t51)), 0.0)
    t53 = n != 1.0
    t54 = t32 / t12
    t55 = times_exp(-(t13 * t54) / t12 - t14 * t54, t9, nonpositive=True)
    t56 = where(t53, abs(muladd(t15, t9, t55)), 0.0)
    t57 = t45 + t46 + where(t47, size13, 0.0) + t52 + t56
    t58 = (2.87e-14 * size3 <= size2) | (t3 == 0.0)
    t59 = t38 <= at_least(size12, 2.2250738585072014e-308)
    t60 = t59 | (t38 <= t57) & (t57 < inf) & t58 | (size12 == inf)
    t61 = t2 & ~(t31 & ((size11 < inf) | (size < inf)) & (y == y) & t60)

    def rare() -> Lanes:
        t62 = ec50 / x
        t63 = log(t62)
        t64 = t3 * t63
        t65 = n * t63
        size14 = abs(t65)
        t66 = -size14
        t67 = where(t65 < 0.0, x.like(1.0), -1.0) * product_error(n, t63, t65)
        t68 = times_exp(x.like(1.0), t66, t67, nonpositive=True)
        t69 = 1.0 + t68
        t70 = t64 / t69
        t71 = t70 / t69
        t72 = times_exp(t71, t66, t67, nonpositive=True)
        t73 = -t72
        size15 = abs(t62)
        t74 = abs(ec50) == inf
        t75 = abs(x) == inf
        t76 = t17 & ((size15 < 9e+307) | t74 | t75 | (x == 0.0))
        t77 = (size15 < 2.2250738585072014e-308) & ~((ec50 == 0.0) | t74 | t75)
        t78 = where(t77, x.like(4.450147717014403e-308), 0.0)
        size16 = abs(t64)
        t79 = t76 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t78 <= size15)
        t80 = size15 == inf
        t81 = where(t80, 0.0, abs(t78 / t62)) + where(t80, x.like(0.0), 1.0)
        size17 = abs(n * t81)
        t82 = muladd(2.220446049250313e-16, size17, t66) < -3000.0
        t83 = (size17 <= 1110000000000000.0) | t82 | (t66 == -inf)
        size18 = abs(t70)
        size19 = abs(t69)
        t84 = size19 == inf
        t85 = t69 == 0.0
        t86 = t79 & ((size16 < 9e+307) | t18 | (abs(t63) == inf)) & t83
        t87 = size14 == inf
        t88 = where(t87, 0.0, abs(t68 * size17))
        t89 = t86 & ((size18 < 9e+307) | (size16 == inf) | t84 | t85)
        size20 = abs(t71)
        t90 = (size20 < 9e+307) | (size18 == inf) | t84 | t85
        size21 = abs(t72)
        t91 = size20 == inf
        t92 = t89 & (8.97e-16 * t88 <= size19) & t90 & ((size21 < 9e+307) | t91 | t87)
        t93 = t68 * t66
        t94 = muladd(2.06, where(t87, 0.0, abs(t93)), t88) / t69
        t95 = where(t84, 0.0, abs(abs(t3 * t81) / t69)) + where(t84, 0.0, abs(t70 * t94))
        t96 = where(t84, 0.0, abs(t95 / t69)) + where(t84, 0.0, abs(t71 * t94))
        t97 = where(t87, 0.0, abs(t72 * size17))
        t98 = where(t91, 0.0, abs(times_exp(t96, t66, nonpositive=True)))
        t99 = 0.0736 * (t98 + muladd(2.06, where(t87, 0.0, abs(t72 * t66)), t97))
        t100 = -t62 / t62
        t101 = -times_sign(n * t100, t65)
        t102 = t68 * t101 / t69
        t103 = (t3 * t100 / t69 - t70 * t102) / t69 - t71 * t102
        size22 = abs(muladd(t72, t101, times_exp(t103, t66, nonpositive=True)))
        size23 = abs(times_exp(t63 * t44 / t69 / t69, t66, nonpositive=True))
        size24 = abs(times_exp(t63 * upper / t69 / t69, t66, nonpositive=True))
        t104 = -times_sign(n, t65)
        t105 = t68 * t104 / t69
        t106 = times_exp((t3 / t69 - t70 * t105) / t69 - t71 * t105, t66, nonpositive=True)
        t107 = where(t39, size22, 0.0) + where(t43, size23, 0.0) + where(t47, size24, 0.0)
        t108 = t93 / t69
        t109 = times_exp(-(t70 * t108) / t69 - t71 * t108, t66, nonpositive=True)
        t110 = t107 + where(t48, abs(muladd(t72, t104, t106)), 0.0)
        t111 = t110 + where(t53, abs(muladd(t72, t66, t109)), 0.0)
        t112 = t99 <= at_least(size21, 2.2250738585072014e-308)
        t113 = t112 | (t99 <= t111) & (t111 < inf) & t58 | (size21 == inf)
        t114 = t61 & ~(t92 & ((size20 < inf) | (size14 < inf)) & (t73 == t73) & t113)
        return _hill_d_n_slow(t73, t114, x, lower, upper, ec50, n)

    return where(t2, patch(y, t61, rare), nan)


def _hill_d_n_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    ec50: intervals.Interval,
    n: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = ec50 / x
    t2 = intervals.power(t, n)
    t3 = t2 * (upper - lower)
    t4 = intervals.constant(x, 1.0) + t2
    t5 = t4 * t4
    y = -(t3 * intervals.log(t) / t5)

    def rare() -> intervals.Interval:
        t6 = intervals.constant(x, 0.0)
        t7 = -(t3 * (intervals.log(abs(ec50)) - intervals.log(abs(x))) / t5)
        return intervals.given(t7, ec50 * x >= t6)

    t8 = intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y, rare), (x >= t8) & (ec50 >= t8))


_hill_d_n_ends = ((0.0, inf), (-inf, inf), (-inf, inf), (0.0, inf), (-inf, inf))
_hill_d_n_slow = Deferred(
    f"{__name__}:hill_d_n.slow",
    intervals.extended(_hill_d_n_enclosure, _hill_d_n_ends),
)
_hill_d_n_rare = Deferred(f"{__name__}:hill_d_n.rare", _hill_d_n_guarded)


_hill_d_n = Elementwise("hill_d_n", ("x", "lower", "upper", "ec50", "n"), float64=_hill_d_n_float64)


@_hill_d_n.exposed
def hill_d_n(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the hill curve in n.

    Computes ``-(ec50/x)**n*(-lower + upper)*log(ec50/x)/((ec50/x)**n + 1)**2`` for ``x > 0 and
    ec50 > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_n.call(x, lower, upper, ec50, n, out)


def _hill_inverse_float64(y: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    t = upper - y
    t2 = y - lower
    t3 = t / t2
    t4 = log(t3) / n
    t5 = -t4
    t6 = times_exp(ec50, t5)
    size = abs(t4)
    size2 = abs(1.73 / n)
    t7 = muladd(2.220446049250313e-16, size2, t5) < -3000.0
    t8 = (ec50 >= 0.0) & ((t5 < 0.0) & (abs(ec50) < inf) | (size < inf))
    t9 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t10 = 1.0 / n
    t11 = 0.0707 * muladd(2.06, abs(t6 * t5), abs(t6 * abs(1.73 * t10)))
    size3 = abs(t6)
    t12 = 1.0 / t2
    t13 = where(y != 1.0, abs(t6 * -((-y * t12 - t3 * (y * t12)) / t3 * t10)), 0.0)
    t14 = (2.87e-14 * abs(upper) <= abs(t)) | (t == 0.0)
    size4 = abs(t2)
    t15 = (2.87e-14 * abs(y) <= size4) | (t2 == 0.0)
    t16 = t8 & ((size2 <= 1110000000000000.0) | t7 | (t5 == -inf)) & t9
    t17 = t16 & ((t11 <= size3) | (t11 <= t13) & (t13 < inf) & t14 & t15)
    t18 = t17 & (abs(t3) >= 2.2250738585072014e-308) & (size4 + size + size3 < 9e+307)
    return _hill_inverse_rare(t6, ~t18, y, lower, upper, ec50, n)


def _hill_inverse_guarded(y: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = n == n
    t5 = ec50 >= 0.0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~((ec50 < 0.0) | t5 & t2 & t3 & t4 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & (ec50 == ec50) & t4 & t10
    t12 = upper - y
    t13 = y - lower
    t14 = t12 / t13
    t15 = log(t14)
    t16 = t15 / n < 0.0
    t17 = t14 < 0.0
    t18 = where(t16, -1.0, t15)
    t19 = t18 / n
    t20 = 0.5 * t19
    t21 = rint(t20)
    t22 = t21 == t20
    size = abs(t14)
    t23 = power(size, t19)
    t24 = rint(t19)
    t25 = t24 == t19
    t26 = where(t17, where(t22, t23, where(t25, -t23, nan)), t23)
    t27 = ec50 * t26
    t28 = -t19
    u = exp(t28)
    t29 = u * ec50
    y2 = where(t16, t27, t29)
    t30 = t5 & (n != 0.0)
    size2 = abs(t19)
    t31 = abs(t18) == inf
    size3 = abs(n)
    t32 = size3 == inf
    t33 = n == 0.0
    size4 = abs(t12)
    size5 = abs(upper)
    size6 = abs(y)
    t34 = size6 == inf
    t35 = (size4 < 9e+307) | (size5 == inf) | t34
    size7 = abs(t13)
    size8 = abs(lower)
    t36 = (size7 < 9e+307) | t34 | (size8 == inf)
    t37 = size4 == inf
    t38 = size7 == inf
    t39 = t13 == 0.0
    t40 = t35 & t36 & ((size < 9e+307) | t37 | t38 | t39) & (t13 != 0.0)
    t41 = t12 == 0.0
    t42 = (size < 2.2250738585072014e-308) & ~(t41 | t37 | t38)
    t43 = where(t42, lower.like(4.450147717014403e-308), 0.0)
    t44 = 8.97e-16 * t43 <= size
    t45 = size5 < inf
    t46 = size6 < inf
    t47 = size8 < inf
    t48 = (4.440892098500626e-16 * t43 <= size) & t45 & t46 & t47
    size9 = abs(t20)
    t49 = size2 == inf
    t50 = size == inf
    t51 = where(t50, lower.like(0.0), 1.0)
    size10 = abs(where(t16, 0.0, muladd(1.73, t51, where(t50, 0.0, abs(t43 / t14)))) / n)
    t52 = t18 == 0.0
    t53 = (size2 < 2.2250738585072014e-308) & ~(t52 | t31 | t32)
    t54 = where(t32, 0.0, size10) + where(t53, n.like(4.450147717014403e-308), 0.0)
    t55 = (size9 < 2.2250738585072014e-308) & ~(t52 | t49)
    t56 = abs(0.5 * t54) + where(t55, n.like(4.450147717014403e-308), 0.0)
    t57 = (4.440892098500626e-16 * muladd(2.06, size9, t56) <= abs(t21 - t20)) & t45
    t58 = size3 < inf
    size11 = abs(t23)
    t59 = ((size11 < 9e+307) | t50 | t49 | (size == 0.0)) & (size2 < inf)
    t60 = t59 & ((t19 != 0.0) | (size > 0.0) & (size < inf)) & t44
    t61 = t60 & (8.97e-16 * t54 <= size2)
    t62 = (4.440892098500626e-16 * muladd(2.06, size2, t54) <= abs(t24 - t19)) & t45
    t63 = ((size9 < 9e+307) | t49) & (t57 & t46 & t47 & t58) & (~t22 | t61)
    t64 = ~t17 | t63 & (t22 | t62 & t46 & t47 & t58 & (~t25 | t61))
    size12 = abs(ec50)
    t65 = size12 == inf
    t66 = (abs(t27) < 9e+307) | t65 | (abs(t26) == inf)
    t67 = t30 & t2 & t3 & t4 & ((size2 < 9e+307) | t31 | t32 | t33)
    t68 = muladd(2.220446049250313e-16, t54, t28) < -3000.0
    t69 = (t54 <= 1110000000000000.0) | t68 | (t28 == -inf)
    t70 = (t16 | t40 & t44) & ((u < 9e+307) | t49) & t69
    t71 = t67 & (~t16 | t40 & (t16 | t44) & t48 & t64 & (t17 | t61) & t66)
    t72 = t8 & t9
    t73 = t6 & t7 | t72
    t74 = t71 & (t16 | t70 & ((abs(t29) < 9e+307) | (u == inf) | t65)) & t73 & t
    t75 = t23 * t19
    t76 = where(t50, 0.0, abs(t75 * (t43 / size)))
    t77 = t23 * log(size)
    t78 = where(t49, 0.0, abs(t77 * t19))
    t79 = muladd(2.06, t78, where(t49, 0.0, abs(t77 * t54)))
    t80 = muladd(1.73, where(t50, 0.0, abs(t75)), t76) + t79
    t81 = (size11 < 2.2250738585072014e-308) & ~(t41 | t50 | t49)
    t82 = t80 + where(size11 < inf, 0.01 * (t23 * size2), 0.0)
    t83 = t82 + where(t81, n.like(4.450147717014403e-308), 0.0)
    t84 = (u < 2.2250738585072014e-308) & ~t49
    t85 = muladd(2.06, where(t49, 0.0, abs(u * t28)), where(t49, 0.0, abs(u * t54)))
    size13 = abs(ec50 * (t85 + where(t84, n.like(4.450147717014403e-308), 0.0)))
    size14 = abs(ec50 * where(t17, where(t22, t83, where(t25, t83, 0.0)), t83))
    t86 = 0.0709 * where(t16, size14, size13)
    size15 = abs(y2)
    t87 = y != 1.0
    t88 = -y
    t89 = y / t13
    t90 = t88 / t13 - t14 * t89
    t91 = where(t16, 0.0, t90 / t14) / n
    t92 = muladd(t75, times_sign(t90, t14) / size, t77 * t91)
    t93 = ec50 * where(t17, where(t22, t92, where(t25, -t92, 0.0)), t92)
    t94 = lower != 1.0
    t95 = -lower / t13
    t96 = -(t14 * t95)
    t97 = where(t16, 0.0, t96 / t14) / n
    t98 = muladd(t75, times_sign(t96, t14) / size, t77 * t97)
    t99 = ec50 * where(t17, where(t22, t98, where(t25, -t98, 0.0)), t98)
    t100 = where(t87, abs(where(t16, t93, ec50 * (u * -t91))), 0.0)
    t101 = upper != 1.0
    t102 = upper / t13
    t103 = where(t16, 0.0, t102 / t14) / n
    t104 = muladd(t75, times_sign(t102, t14) / size, t77 * t103)
    t105 = ec50 * where(t17, where(t22, t104, where(t25, -t104, 0.0)), t104)
    t106 = t100 + where(t94, abs(where(t16, t99, ec50 * (u * -t97))), 0.0)
    t107 = ec50 != 1.0
    t108 = t106 + where(t101, abs(where(t16, t105, ec50 * (u * -t103))), 0.0)
    t109 = n != 1.0
    t110 = t77 * t28
    t111 = ec50 * where(t17, where(t22, t110, where(t25, -t110, 0.0)), t110)
    t112 = where(t109, abs(where(t16, t111, ec50 * (u * t19))), 0.0)
    t113 = t108 + where(t107, size15, 0.0) + t112
    t114 = (2.87e-14 * size5 <= size4) | t41
    t115 = (2.87e-14 * size6 <= size7) | t39
    t116 = t86 <= at_least(size15, 2.2250738585072014e-308)
    t117 = t116 | (t86 <= t113) & (t113 < inf) & t114 & t115 | (size15 == inf)
    t118 = t11 & ~(t74 & (y2 == y2) & t117)

    def rare() -> Lanes:
        t119 = log(t12)
        t120 = log(t13)
        t121 = t119 - t120
        t122 = t121 / n
        t123 = -t122
        t124 = times_exp(ec50, t123)
        size16 = abs(t121)
        size17 = abs(t119)
        size18 = abs(t120)
        size19 = abs(t122)
        t125 = t30 & t35 & t36 & ((size16 < 9e+307) | (size17 == inf) | (size18 == inf))
        size20 = abs(t124)
        t126 = size19 == inf
        t127 = t125 & ((size19 < 9e+307) | (size16 == inf) | t32 | t33)
        t128 = (t123 < 0.0) & (size12 < inf) | (size19 < inf)
        t129 = muladd(1.8, size18, where(t38, lower.like(0.0), 1.0))
        size21 = abs((muladd(1.8, size17, where(t37, y.like(0.0), 1.0)) + t129) / n)
        t130 = where(t32, 0.0, size21)
        t131 = muladd(2.220446049250313e-16, t130, t123) < -3000.0
        t132 = (t130 <= 1110000000000000.0) | t131 | (t123 == -inf)
        t133 = t127 & ((size20 < 9e+307) | t65 | t126) & t128 & t132 & (t72 & t73)
        t134 = where(t126, 0.0, abs(t124 * t123))
        t135 = 0.0707 * muladd(1.41, t134, where(t126, 0.0, abs(t124 * t130)))
        t136 = where(t87, abs(t124 * -((t88 / t12 - t89) / n)), 0.0)
        t137 = where(t101, abs(t124 * -(upper / t12 / n)), 0.0)
        t138 = t136 + where(t94, abs(t124 * -(-t95 / n)), 0.0) + t137
        t139 = t138 + where(t107, size20, 0.0) + where(t109, abs(t124 * t122), 0.0)
        t140 = t135 <= at_least(size20, 2.2250738585072014e-308)
        t141 = t140 | (t135 <= t139) & (t139 < inf) & t114 & t115 | (size20 == inf)
        t142 = t118 & ~(t133 & (t124 == t124) & t141)
        return _hill_inverse_slow(t124, t142, y, lower, upper, ec50, n)

    return where(t11, patch(y2, t118, rare), nan)


def _hill_inverse_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    ec50: intervals.Interval,
    n: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.power((upper - y) / (y - lower), intervals.constant(y, -1.0) / n)
    t2 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t3 = (ec50 >= intervals.constant(y, 0.0)) & t2
    return intervals.within(intervals.given(ec50 * t, t2), t3)


_hill_inverse_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (0.0, inf), (-inf, inf))
_hill_inverse_slow = Deferred(
    f"{__name__}:hill_inverse.slow",
    intervals.extended(_hill_inverse_enclosure, _hill_inverse_ends),
)
_hill_inverse_rare = Deferred(f"{__name__}:hill_inverse.rare", _hill_inverse_guarded)


_hill_inverse = Elementwise(
    "hill_inverse",
    ("y", "lower", "upper", "ec50", "n"),
    float64=_hill_inverse_float64,
)


@_hill_inverse.exposed
def hill_inverse(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the hill curve reaches y.

    Computes ``ec50/((upper - y)/(-lower + y))**(1/n)`` for ``(-lower + y)*(upper - y) > 0 and
    ec50 > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_inverse.call(y, lower, upper, ec50, n, out)
