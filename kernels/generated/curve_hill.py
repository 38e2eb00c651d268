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
    t = x < 0.0
    t2 = ec50 < 0.0
    t3 = (x == x) & (lower == lower) & (upper == upper) & (ec50 == ec50) & (n == n)
    t4 = t3 & ~(t | t2)
    t5 = ec50 / x
    t6 = n * log(t5)
    t7 = t6 < 0.0
    size = abs(t6)
    t8 = -size
    u = exp(t8, nonpositive=True)
    t9 = muladd(u, lower, upper)
    t10 = muladd(u, upper, lower)
    t11 = where(t7, t9, t10)
    t12 = 1.0 + u
    y = t11 / t12
    t13 = ec50 >= 0.0
    t14 = x >= 0.0
    t15 = u * lower
    size2 = abs(t15)
    size3 = abs(upper)
    t16 = size3 == inf
    t17 = u * upper
    size4 = abs(t17)
    t18 = abs(lower) == inf
    t19 = t13 & t14 & (~t7 | ((abs(t9) < 9e+307) | (size2 == inf) | t16))
    size5 = abs(t5)
    size6 = abs(ec50)
    t20 = size6 == inf
    size7 = abs(x)
    t21 = size7 == inf
    t22 = x == 0.0
    t23 = t19 & (t7 | ((abs(t10) < 9e+307) | (size4 == inf) | t18))
    t24 = t23 & ((size5 < 9e+307) | t20 | t21 | t22)
    t25 = ec50 == 0.0
    t26 = t25 | t20
    t27 = (size5 < 2.2250738585072014e-308) & ~(t26 | t21)
    t28 = where(t27, x.like(4.450147717014403e-308), 0.0)
    t29 = size5 == inf
    size8 = abs(n * (where(t29, 0.0, abs(t28 / t5)) + where(t29, x.like(0.0), 1.0)))
    t30 = muladd(2.220446049250313e-16, size8, t8) < -3000.0
    t31 = t24 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t28 <= size5)
    size9 = abs(y)
    t32 = t12 == inf
    t33 = t31 & ((size8 <= 1110000000000000.0) | t30 | (t8 == -inf))
    t34 = size == inf
    t35 = where(t34, 0.0, u * size8)
    t36 = (u < 2.2250738585072014e-308) & ~t34
    t37 = where(t36, x.like(4.450147717014403e-308), 0.0)
    t38 = t33 & ((size9 < 9e+307) | (abs(t11) == inf) | t32 | (t12 == 0.0))
    t39 = u * t8
    t40 = muladd(2.06, where(t34, 0.0, abs(t39)), t35) + t37
    t41 = muladd(1.8, size2, abs(lower * t40))
    size10 = abs(where(t7, t41, muladd(1.8, size4, abs(upper * t40))) / t12)
    t42 = 0.071 * (where(t32, 0.0, size10) + where(t32, 0.0, abs(y * (t40 / t12))))
    t43 = x != 1.0
    t44 = u * -times_sign(n * (-t5 / t5), t6)
    size11 = abs(where(t7, lower * t44, upper * t44) / t12 - y * (t44 / t12))
    t45 = lower != 1.0
    t46 = upper != 1.0
    t47 = where(t43, size11, 0.0) + where(t45, abs(where(t7, t15, lower) / t12), 0.0)
    t48 = ec50 != 1.0
    t49 = u * -times_sign(n, t6)
    size12 = abs(where(t7, lower * t49, upper * t49) / t12 - y * (t49 / t12))
    t50 = t47 + where(t46, abs(where(t7, upper, t17) / t12), 0.0)
    t51 = n != 1.0
    size13 = abs(where(t7, lower * t39, upper * t39) / t12 - y * (t39 / t12))
    t52 = t50 + where(t48, size12, 0.0) + where(t51, size13, 0.0)
    t53 = t42 <= at_least(size9, 2.2250738585072014e-308)
    t54 = t53 | (t42 <= t52) & (t52 < inf) | (size9 == inf)
    t55 = t4 & ~(t38 & (8.97e-16 * (t35 + t37) <= t12) & (y == y) & t54)

    def rare() -> Lanes:
        t56 = 0.5 * n
        t57 = rint(t56) == t56
        t58 = power(size7, n)
        t59 = rint(n) == n
        t60 = where(t, where(t57, t58, where(t59, -t58, nan)), t58)
        t61 = power(size6, n)
        t62 = where(t2, where(t57, t61, where(t59, -t61, nan)), t61)
        t63 = lower * t62
        t64 = muladd(upper, t60, t63)
        t65 = t62 + t60
        y2 = t64 / t65
        size14 = abs(n)
        size15 = abs(t61)
        t66 = size14 == inf
        size16 = abs(t63)
        t67 = abs(t62) == inf
        t68 = t13 & (size14 < inf) & ((size15 < 9e+307) | t20 | t66 | (size6 == 0.0))
        size17 = abs(t58)
        t69 = (size17 < 9e+307) | t21 | t66 | (size7 == 0.0)
        t70 = upper * t60
        size18 = abs(t70)
        t71 = abs(t60) == inf
        t72 = t68 & ((size16 < 9e+307) | t18 | t67) & t14 & t69
        size19 = abs(t64)
        t73 = (size19 < 9e+307) | (size18 == inf) | (size16 == inf)
        size20 = abs(t65)
        t74 = t72 & ((size18 < 9e+307) | t16 | t71) & t73
        size21 = abs(y2)
        t75 = size20 == inf
        t76 = (size21 < 9e+307) | (size19 == inf) | t75 | (t65 == 0.0)
        t77 = t74 & ((size20 < 9e+307) | t67 | t71) & t76
        t78 = (size15 < 2.2250738585072014e-308) & ~(t26 | t66)
        t79 = where(size15 < inf, 0.01 * (t61 * size14), 0.0)
        t80 = t79 + where(t78, n.like(4.450147717014403e-308), 0.0)
        t81 = (size17 < 2.2250738585072014e-308) & ~(t22 | t21 | t66)
        t82 = where(size17 < inf, 0.01 * (t58 * size14), 0.0)
        t83 = t82 + where(t81, n.like(4.450147717014403e-308), 0.0)
        t84 = t80 + t83
        t85 = t77 & ((t65 != 0.0) | (times_sign(1.0, t65) > 0.0))
        t86 = (size18 < 2.2250738585072014e-308) & ~((upper == 0.0) | t22 | t16 | t71)
        t87 = abs(upper * t83) + where(t86, n.like(4.450147717014403e-308), 0.0)
        t88 = (size16 < 2.2250738585072014e-308) & ~((lower == 0.0) | t25 | t18 | t67)
        t89 = abs(lower * t80) + where(t88, n.like(4.450147717014403e-308), 0.0)
        size22 = abs((muladd(2.06, size18, t87) + muladd(2.06, size16, t89)) / t65)
        t90 = 0.0712 * (where(t75, 0.0, size22) + where(t75, 0.0, abs(y2 * (t84 / t65))))
        t91 = t58 * n
        t92 = where(t43, abs(upper * t91 / t65 - y2 * (t91 / t65)), 0.0)
        t93 = t61 * n
        t94 = t92 + where(t45, abs(t63 / t65), 0.0) + where(t46, abs(t70 / t65), 0.0)
        t95 = t58 * log(size7) * n
        t96 = t61 * log(size6)
        t97 = muladd(upper, t95, lower * (t96 * n)) / t65
        t98 = t94 + where(t48, abs(lower * t93 / t65 - y2 * (t93 / t65)), 0.0)
        t99 = t98 + where(t51, abs(t97 - y2 * (muladd(t96, n, t95) / t65)), 0.0)
        t100 = t90 <= at_least(size21, 2.2250738585072014e-308)
        t101 = t100 | (t90 <= t99) & (t99 < inf) | (size21 == inf)
        t102 = t55 & ~(t85 & (8.97e-16 * t84 <= size20) & (y2 == y2) & t101)

        def rare2() -> Lanes:
            t103 = upper - lower
            t104 = log(ec50)
            t105 = log(x)
            t106 = t104 - t105
            t107 = n * t106
            t108 = -t107
            t109 = -1.0 * product_error(n, t106, t107)
            t110 = times_exp(x.like(1.0), t108, t109)
            t111 = 1.0 + t110
            t112 = t103 / t111
            t113 = times_exp(t112, t108, t109)
            t114 = lower + t113
            size23 = abs(t103)
            size24 = abs(t106)
            size25 = abs(t104)
            size26 = abs(t105)
            t115 = (size24 < 9e+307) | (size25 == inf) | (size26 == inf)
            size27 = abs(t107)
            t116 = t13 & ((size23 < 9e+307) | t16 | t18) & t14 & t115
            size28 = abs(t110)
            t117 = size27 == inf
            t118 = (size28 < 9e+307) | (abs(x.like(1.0)) == inf) | t117
            t119 = t108 < 0.0
            t120 = size27 < inf
            size29 = abs(n * muladd(1.8, size25, 1.8 * size26))
            t121 = muladd(2.220446049250313e-16, size29, t108) < -3000.0
            t122 = t116 & ((size27 < 9e+307) | t66 | (size24 == inf)) & t118 & (t119 | t120)
            size30 = abs(t111)
            t123 = t122 & ((size29 <= 1110000000000000.0) | t121 | (t108 == -inf))
            size31 = abs(t112)
            t124 = size23 == inf
            t125 = size30 == inf
            t126 = (size31 < 9e+307) | t124 | t125 | (t111 == 0.0)
            t127 = where(t117, 0.0, abs(t110 * size29))
            t128 = t123 & ((size30 < 9e+307) | (size28 == inf)) & t126
            size32 = abs(t113)
            t129 = size31 == inf
            t130 = t128 & (8.97e-16 * t127 <= size30) & ((size32 < 9e+307) | t129 | t117)
            size33 = abs(t114)
            t131 = (size33 < 9e+307) | t18 | (size32 == inf)
            t132 = t110 * t108
            size34 = abs(t112 * (muladd(1.41, where(t117, 0.0, abs(t132)), t127) / t111))
            t133 = t103 == 0.0
            t134 = (size31 < 2.2250738585072014e-308) & ~(t133 | t124 | t125)
            t135 = where(t134, ec50.like(4.450147717014403e-308), 0.0)
            t136 = where(t117, 0.0, abs(t113 * size29))
            t137 = where(t129, 0.0, abs(times_exp(where(t125, 0.0, size34) + t135, t108)))
            t138 = t137 + muladd(1.41, where(t117, 0.0, abs(t113 * t108)), t136)
            t139 = 0.0703 * muladd(3.08, size32, t138)
            t140 = -(-1.0 * n)
            size35 = abs(muladd(t113, t140, times_exp(-(t112 * (t110 * t140 / t111)), t108)))
            t141 = where(t45, abs(lower + times_exp(-lower / t111, t108)), 0.0)
            t142 = where(t46, abs(times_exp(upper / t111, t108)), 0.0)
            t143 = -n
            size36 = abs(muladd(t113, t143, times_exp(-(t112 * (t110 * t143 / t111)), t108)))
            size37 = abs(muladd(t113, t108, times_exp(-(t112 * (t132 / t111)), t108)))
            t144 = where(t43, size35, 0.0) + t141 + t142 + where(t48, size36, 0.0)
            t145 = t144 + where(t51, size37, 0.0)
            t146 = (t139 <= t145) & (t145 < inf) & ((2.87e-14 * size3 <= size23) | t133)
            t147 = (t139 <= at_least(size33, 2.2250738585072014e-308)) | t146 | (size33 == inf)
            t148 = ~(t130 & (t119 & (size31 < inf) | t120) & t131 & (t114 == t114) & t147)
            return _hill_slow(t114, t102 & t148, x, lower, upper, ec50, n)

        return patch(y2, t102, rare2)

    return where(t4, patch(y, t55, rare), nan)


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
        return -((-upper - t3 * lower) / (t + t3))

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
    t8 = ec50 / x
    t9 = log(t8)
    t10 = n * t9
    size = abs(t10)
    t11 = -size
    t12 = where(t10 < 0.0, x.like(1.0), -1.0) * product_error(n, t9, t10)
    t13 = times_exp(x.like(1.0), t11, t12, nonpositive=True)
    t14 = 1.0 + t13
    t15 = t7 / t14
    t16 = t15 / t14
    y = times_exp(t16, t11, t12, nonpositive=True)
    t17 = ec50 >= 0.0
    size2 = abs(t5)
    size3 = abs(upper)
    t18 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    size4 = abs(t6)
    size5 = abs(n)
    t19 = size5 == inf
    t20 = size2 == inf
    t21 = x >= 0.0
    size6 = abs(t7)
    size7 = abs(x)
    t22 = size7 == inf
    t23 = x == 0.0
    t24 = t17 & t18 & ((size4 < 9e+307) | t19 | t20) & t21
    t25 = t24 & ((size6 < 9e+307) | (size4 == inf) | t22 | t23)
    t26 = t25 & ((x != 0.0) | (times_sign(1.0, x) > 0.0))
    size8 = abs(t8)
    size9 = abs(ec50)
    t27 = size9 == inf
    t28 = ec50 == 0.0
    t29 = t28 | t27
    t30 = (size8 < 2.2250738585072014e-308) & ~(t29 | t22)
    t31 = where(t30, x.like(4.450147717014403e-308), 0.0)
    t32 = size8 == inf
    size10 = abs(n * (where(t32, 0.0, abs(t31 / t8)) + where(t32, x.like(0.0), 1.0)))
    t33 = muladd(2.220446049250313e-16, size10, t11) < -3000.0
    t34 = t26 & ((size8 < 9e+307) | t27 | t22 | t23) & (8.97e-16 * t31 <= size8)
    size11 = abs(t15)
    t35 = size6 == inf
    size12 = abs(t14)
    t36 = size12 == inf
    t37 = t14 == 0.0
    t38 = t34 & ((size10 <= 1110000000000000.0) | t33 | (t11 == -inf))
    t39 = size == inf
    t40 = where(t39, 0.0, abs(t13 * size10))
    size13 = abs(t16)
    t41 = t38 & ((size11 < 9e+307) | t35 | t36 | t37) & (8.97e-16 * t40 <= size12)
    size14 = abs(y)
    t42 = size13 == inf
    t43 = t41 & ((size13 < 9e+307) | (size11 == inf) | t36 | t37)
    t44 = t43 & ((size14 < 9e+307) | t42 | t39) & ((size13 < inf) | (size < inf))
    t45 = n == 0.0
    t46 = t5 == 0.0
    t47 = (size4 < 2.2250738585072014e-308) & ~(t45 | t46 | t19 | t20)
    size15 = abs(where(t47, lower.like(4.450147717014403e-308), 0.0) / x)
    t48 = where(t22, 0.0, size15)
    t49 = t13 * t11
    t50 = muladd(2.06, where(t39, 0.0, abs(t49)), t40) / t14
    t51 = (where(t36, 0.0, abs(t48 / t14)) + where(t36, 0.0, abs(t15 * t50))) / t14
    t52 = where(t36, 0.0, abs(t51)) + where(t36, 0.0, abs(t16 * t50))
    t53 = where(t39, 0.0, abs(y * size10))
    t54 = where(t42, 0.0, abs(times_exp(t52, t11, nonpositive=True)))
    t55 = 0.0732 * (t54 + muladd(2.06, where(t39, 0.0, abs(y * t11)), t53))
    t56 = x != 1.0
    t57 = -times_sign(n * (-t8 / t8), t10)
    t58 = -t7
    t59 = t13 * t57 / t14
    t60 = times_exp((t58 / t14 - t15 * t59) / t14 - t16 * t59, t11, nonpositive=True)
    t61 = lower != 1.0
    t62 = -lower
    t63 = n * t62 / x
    t64 = where(t61, abs(times_exp(t63 / t14 / t14, t11, nonpositive=True)), 0.0)
    t65 = upper != 1.0
    t66 = n * upper / x
    t67 = where(t65, abs(times_exp(t66 / t14 / t14, t11, nonpositive=True)), 0.0)
    t68 = ec50 != 1.0
    t69 = -times_sign(n, t10)
    t70 = t13 * t69 / t14
    t71 = times_exp(-(t15 * t70) / t14 - t16 * t70, t11, nonpositive=True)
    t72 = where(t56, abs(muladd(y, t57, t60)), 0.0) + t64 + t67
    t73 = n != 1.0
    t74 = t49 / t14
    t75 = times_exp((t15 - t15 * t74) / t14 - t16 * t74, t11, nonpositive=True)
    t76 = t72 + where(t68, abs(muladd(y, t69, t71)), 0.0)
    t77 = t76 + where(t73, abs(muladd(y, t11, t75)), 0.0)
    t78 = (2.87e-14 * size3 <= size2) | t46
    t79 = t55 <= at_least(size14, 2.2250738585072014e-308)
    t80 = t44 & (y == y) & (t79 | (t55 <= t77) & (t77 < inf) & t78 | (size14 == inf))
    t81 = t4 & ~t80

    def rare() -> Lanes:
        t82 = 0.5 * n
        t83 = rint(t82) == t82
        t84 = power(size9, n)
        t85 = rint(n) == n
        t86 = where(t2, where(t83, t84, where(t85, -t84, nan)), t84)
        t87 = n * t86
        t88 = -1.0 + n
        t89 = 0.5 * t88
        t90 = power(size7, t88)
        t91 = where(rint(t89) == t89, t90, where(rint(t88) == t88, -t90, nan))
        t92 = where(t, t91, t90)
        t93 = t87 * t92
        t94 = t93 * t5
        t95 = power(size7, n)
        t96 = where(t, where(t83, t95, where(t85, -t95, nan)), t95)
        t97 = t86 + t96
        t98 = t97 * t97
        y2 = t94 / t98
        size16 = abs(t84)
        size17 = abs(t87)
        t99 = abs(t86) == inf
        t100 = t17 & ((size16 < 9e+307) | t27 | t19 | (size9 == 0.0)) & (size5 < inf)
        size18 = abs(t88)
        t101 = (size16 < 2.2250738585072014e-308) & ~(t29 | t19)
        t102 = where(t101, n.like(4.450147717014403e-308), 0.0)
        t103 = where(size16 < inf, 0.01 * (t84 * size5), 0.0) + t102
        t104 = t45 | t28
        t105 = (size17 < 2.2250738585072014e-308) & ~(t104 | t19 | t99)
        t106 = abs(n * t103) + where(t105, ec50.like(4.450147717014403e-308), 0.0)
        t107 = t100 & ((size17 < 9e+307) | t19 | t99) & (size18 < inf)
        size19 = abs(t90)
        t108 = size18 == inf
        t109 = size7 == 0.0
        t110 = t107 & (8.97e-16 * t106 <= size17) & t18 & t21
        t111 = t110 & ((size19 < 9e+307) | t22 | t108 | t109)
        size20 = abs(t93)
        t112 = size17 == inf
        size21 = abs(t92)
        t113 = size21 == inf
        t114 = t111 & ((t88 != 0.0) | (size7 > 0.0) & (size7 < inf))
        t115 = log(size7)
        t116 = t90 * t115
        t117 = where(size19 < inf, 0.01 * (t90 * size18), 0.0)
        t118 = t23 | t22
        t119 = (size19 < 2.2250738585072014e-308) & ~(t118 | t108)
        t120 = where(t119, n.like(4.450147717014403e-308), 0.0)
        t121 = where(t108, 0.0, abs(t116 * t88)) + t117 + t120
        size22 = abs(t94)
        t122 = size20 == inf
        t123 = t114 & ((size20 < 9e+307) | t112 | t113) & (8.97e-16 * t121 <= size21)
        size23 = abs(t95)
        t124 = t123 & ((size22 < 9e+307) | t122 | t20)
        size24 = abs(t97)
        t125 = t124 & ((size23 < 9e+307) | t22 | t19 | t109)
        t126 = size24 == inf
        t127 = t125 & ((size24 < 9e+307) | t99 | (abs(t96) == inf))
        t128 = (size23 < 2.2250738585072014e-308) & ~(t118 | t19)
        t129 = where(t128, n.like(4.450147717014403e-308), 0.0)
        t130 = t103 + (where(size23 < inf, 0.01 * (t95 * size5), 0.0) + t129)
        size25 = abs(y2)
        t131 = t98 == inf
        t132 = t127 & ((t98 < 9e+307) | t126) & (8.97e-16 * t130 <= size24)
        t133 = t132 & ((size25 < 9e+307) | (size22 == inf) | t131 | (t98 == 0.0))
        t134 = (t98 < 2.2250738585072014e-308) & ~((t97 == 0.0) | t126)
        t135 = abs(2.0 * (t97 * t130)) + where(t134, x.like(4.450147717014403e-308), 0.0)
        t136 = t133 & ((t98 != 0.0) | (times_sign(1.0, t98) > 0.0))
        t137 = t104 | t23
        t138 = (size20 < 2.2250738585072014e-308) & ~(t137 | t112 | t113)
        t139 = where(t138, x.like(4.450147717014403e-308), 0.0)
        t140 = (size22 < 2.2250738585072014e-308) & ~(t137 | t46 | t122 | t20)
        size26 = abs(t5 * (abs(t92 * t106) + abs(t87 * t121) + t139))
        size27 = abs((size26 + where(t140, lower.like(4.450147717014403e-308), 0.0)) / t98)
        t141 = where(t131, 0.0, size27) + where(t131, 0.0, abs(y2 * (t135 / t98)))
        t142 = 0.0757 * t141
        size28 = abs(t5 * (t87 * (t90 * t88)) / t98 - y2 * (2.0 * (t97 * (t95 * n)) / t98))
        t143 = where(t56, size28, 0.0) + where(t61, abs(t93 * t62 / t98), 0.0)
        t144 = t84 * n
        size29 = abs(t5 * (t92 * (n * t144)) / t98 - y2 * (2.0 * (t97 * t144) / t98))
        t145 = t84 * log(size9)
        t146 = t5 * muladd(t92, muladd(n, t86, n * (t145 * n)), t87 * (t116 * n)) / t98
        size30 = abs(t146 - y2 * (2.0 * (t97 * muladd(t145, n, t95 * t115 * n)) / t98))
        t147 = t143 + where(t65, abs(t93 * upper / t98), 0.0) + where(t68, size29, 0.0)
        t148 = t147 + where(t73, size30, 0.0)
        t149 = (t142 <= t148) & (t148 < inf) & ((size18 >= 2.87e-14) | (t88 == 0.0)) & t78
        t150 = (t142 <= at_least(size25, 2.2250738585072014e-308)) | t149 | (size25 == inf)
        t151 = t81 & ~(t136 & (8.97e-16 * t135 <= t98) & (y2 == y2) & t150)

        def rare2() -> Lanes:
            t152 = log(ec50)
            t153 = log(x)
            t154 = t152 - t153
            t155 = n * t154
            size31 = abs(t155)
            t156 = -size31
            t157 = where(t155 < 0.0, x.like(1.0), -1.0) * product_error(n, t154, t155)
            t158 = times_exp(x.like(1.0), t156, t157, nonpositive=True)
            t159 = 1.0 + t158
            t160 = t7 / t159
            t161 = t160 / t159
            t162 = times_exp(t161, t156, t157, nonpositive=True)
            size32 = abs(t152)
            size33 = abs(t153)
            size34 = abs(n * muladd(1.8, size32, 1.8 * size33))
            t163 = muladd(2.220446049250313e-16, size34, t156) < -3000.0
            t164 = t26 & ((abs(t154) < 9e+307) | (size32 == inf) | (size33 == inf))
            size35 = abs(t160)
            size36 = abs(t159)
            t165 = size36 == inf
            t166 = t159 == 0.0
            t167 = t164 & ((size34 <= 1110000000000000.0) | t163 | (t156 == -inf))
            t168 = size31 == inf
            t169 = where(t168, 0.0, abs(t158 * size34))
            size37 = abs(t161)
            t170 = t167 & ((size35 < 9e+307) | t35 | t165 | t166) & (8.97e-16 * t169 <= size36)
            size38 = abs(t162)
            t171 = size37 == inf
            t172 = t170 & ((size37 < 9e+307) | (size35 == inf) | t165 | t166)
            t173 = t172 & ((size38 < 9e+307) | t171 | t168) & ((size37 < inf) | (size31 < inf))
            t174 = t158 * t156
            t175 = muladd(1.41, where(t168, 0.0, abs(t174)), t169) / t159
            t176 = where(t165, 0.0, abs(t48 / t159)) + where(t165, 0.0, abs(t160 * t175))
            t177 = where(t165, 0.0, abs(t176 / t159)) + where(t165, 0.0, abs(t161 * t175))
            t178 = where(t168, 0.0, abs(t162 * size34))
            t179 = where(t171, 0.0, abs(times_exp(t177, t156, nonpositive=True)))
            t180 = 0.0732 * (t179 + muladd(1.41, where(t168, 0.0, abs(t162 * t156)), t178))
            t181 = -times_sign(-1.0 * n, t155)
            t182 = t158 * t181 / t159
            t183 = (t58 / t159 - t160 * t182) / t159 - t161 * t182
            size39 = abs(muladd(t162, t181, times_exp(t183, t156, nonpositive=True)))
            t184 = where(t61, abs(times_exp(t63 / t159 / t159, t156, nonpositive=True)), 0.0)
            t185 = where(t65, abs(times_exp(t66 / t159 / t159, t156, nonpositive=True)), 0.0)
            t186 = -times_sign(n, t155)
            t187 = t158 * t186 / t159
            t188 = times_exp(-(t160 * t187) / t159 - t161 * t187, t156, nonpositive=True)
            t189 = where(t68, abs(muladd(t162, t186, t188)), 0.0)
            t190 = t174 / t159
            t191 = times_exp((t160 - t160 * t190) / t159 - t161 * t190, t156, nonpositive=True)
            t192 = where(t73, abs(muladd(t162, t156, t191)), 0.0)
            t193 = where(t56, size39, 0.0) + t184 + t185 + t189 + t192
            t194 = t180 <= at_least(size38, 2.2250738585072014e-308)
            t195 = t194 | (t180 <= t193) & (t193 < inf) & t78 | (size38 == inf)
            t196 = t151 & ~(t173 & (t162 == t162) & t195)
            return _hill_d_x_slow(t162, t196, x, lower, upper, ec50, n)

        return patch(y2, t151, rare2)

    return where(t4, patch(y, t81, rare), nan)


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
    t16 = ec50 == 0.0
    t17 = t16 | t12
    t18 = (size2 < 2.2250738585072014e-308) & ~(t17 | t13)
    t19 = where(t18, x.like(4.450147717014403e-308), 0.0)
    t20 = size2 == inf
    size5 = abs(n * (where(t20, 0.0, abs(t19 / t4)) + where(t20, x.like(0.0), 1.0)))
    t21 = muladd(2.220446049250313e-16, size5, t7) < -3000.0
    t22 = t15 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t19 <= size2)
    t23 = size == inf
    t24 = where(t23, 0.0, u * size5)
    t25 = t22 & ((size5 <= 1110000000000000.0) | t21 | (t7 == -inf))
    t26 = t8 == inf
    t27 = u * t7
    t28 = muladd(2.06, where(t23, 0.0, abs(t27)), t24)
    t29 = where(t26, 0.0, abs(where(t6, t28, 0.0) / t8))
    t30 = 0.0713 * (t29 + where(t26, 0.0, abs(y * (t28 / t8))))
    size6 = abs(y)
    t31 = x != 1.0
    t32 = u * -times_sign(n * (-t4 / t4), t5)
    t33 = ec50 != 1.0
    t34 = u * -times_sign(n, t5)
    t35 = where(t31, abs(where(t6, t32, 0.0) / t8 - y * (t32 / t8)), 0.0)
    t36 = n != 1.0
    t37 = t35 + where(t33, abs(where(t6, t34, 0.0) / t8 - y * (t34 / t8)), 0.0)
    t38 = t37 + where(t36, abs(where(t6, t27, 0.0) / t8 - y * (t27 / t8)), 0.0)
    t39 = t30 <= at_least(size6, 2.2250738585072014e-308)
    t40 = t39 | (t30 <= t38) & (t38 < inf) | (size6 == inf)
    t41 = t3 & ~(t25 & (8.97e-16 * t24 <= t8) & (y == y) & t40)

    def rare() -> Lanes:
        t42 = log(ec50)
        t43 = log(x)
        t44 = t42 - t43
        t45 = n * t44
        t46 = -t45
        u2 = exp(t46)
        t47 = 1.0 + u2
        y2 = 1.0 / t47
        size7 = abs(t44)
        size8 = abs(t42)
        size9 = abs(t43)
        size10 = abs(t45)
        size11 = abs(n)
        t48 = size11 == inf
        t49 = t11 & ((size7 < 9e+307) | (size8 == inf) | (size9 == inf))
        t50 = size10 == inf
        size12 = abs(n * muladd(1.8, size8, 1.8 * size9))
        t51 = muladd(2.220446049250313e-16, size12, t46) < -3000.0
        t52 = t49 & ((size10 < 9e+307) | t48 | (size7 == inf)) & ((u2 < 9e+307) | t50)
        t53 = t52 & ((size12 <= 1110000000000000.0) | t51 | (t46 == -inf))
        t54 = where(t50, 0.0, u2 * size12)
        t55 = u2 * t46
        size13 = abs(y2 * (muladd(1.41, where(t50, 0.0, abs(t55)), t54) / t47))
        t56 = 0.0709 * where(t47 == inf, 0.0, size13)
        t57 = where(t31, abs(y2 * (u2 * -(-1.0 * n) / t47)), 0.0)
        t58 = t57 + where(t33, abs(y2 * (u2 * -n / t47)), 0.0)
        t59 = t58 + where(t36, abs(y2 * (t55 / t47)), 0.0)
        t60 = (t56 <= at_least(y2, 2.2250738585072014e-308)) | (t56 <= t59) & (t59 < inf)
        t61 = t53 & ((t47 < 9e+307) | (u2 == inf)) & (8.97e-16 * t54 <= t47) & (y2 == y2)
        t62 = t41 & ~(t61 & (t60 | (y2 == inf)))

        def rare2() -> Lanes:
            t63 = power(n.like(0.0), n)
            t64 = 1.0 + t63
            y3 = t63 / t64
            size14 = abs(t63)
            t65 = (size14 < 9e+307) | (abs(n.like(0.0)) == inf) | t48 | (n.like(0.0) == 0.0)
            t66 = size11 < inf
            size15 = abs(t64)
            t67 = size14 == inf
            size16 = abs(y3)
            t68 = size15 == inf
            t69 = (size16 < 9e+307) | t67 | t68 | (t64 == 0.0)
            t70 = where(size14 < inf, 0.01 * (t63 * size11), 0.0)
            t71 = t9 & t65 & t66 & ((size15 < 9e+307) | t67) & t69
            t72 = t70 / t64
            t73 = 0.0716 * (where(t68, 0.0, abs(t72)) + where(t68, 0.0, abs(y3 * t72)))
            t74 = t63 * log(n.like(0.0)) * n / t64
            t75 = where(t36, abs(t74 - y3 * t74), 0.0)
            t76 = t73 <= at_least(size16, 2.2250738585072014e-308)
            t77 = t71 & (8.97e-16 * t70 <= size15) & t16 & (y3 == y3)
            t78 = t62 & ~(t77 & (t76 | (t73 <= t75) & (t75 < inf) | (size16 == inf)) & t10)

            def rare3() -> Lanes:
                t79 = 0.5 * n
                t80 = rint(t79) == t79
                t81 = power(size3, n)
                t82 = rint(n) == n
                t83 = where(t2, where(t80, t81, where(t82, -t81, nan)), t81)
                t84 = power(size4, n)
                t85 = where(t, where(t80, t84, where(t82, -t84, nan)), t84)
                t86 = t83 + t85
                t87 = t83 / t86
                size17 = abs(t81)
                size18 = abs(t84)
                t88 = t9 & ((size17 < 9e+307) | t12 | t48 | (size3 == 0.0)) & t66 & t10
                size19 = abs(t86)
                t89 = abs(t83) == inf
                t90 = t88 & ((size18 < 9e+307) | t13 | t48 | (size4 == 0.0))
                size20 = abs(t87)
                t91 = size19 == inf
                t92 = t90 & ((size19 < 9e+307) | t89 | (abs(t85) == inf))
                t93 = t92 & ((size20 < 9e+307) | t89 | t91 | (t86 == 0.0))
                t94 = (size17 < 2.2250738585072014e-308) & ~(t17 | t48)
                t95 = where(size17 < inf, 0.01 * (t81 * size11), 0.0)
                t96 = t95 + where(t94, n.like(4.450147717014403e-308), 0.0)
                t97 = (size18 < 2.2250738585072014e-308) & ~(t14 | t13 | t48)
                t98 = where(size18 < inf, 0.01 * (t84 * size11), 0.0)
                t99 = t96 + (t98 + where(t97, n.like(4.450147717014403e-308), 0.0))
                t100 = t93 & ((t86 != 0.0) | (times_sign(1.0, t86) > 0.0))
                t101 = where(t91, 0.0, abs(t96 / t86)) + where(t91, 0.0, abs(t87 * (t99 / t86)))
                t102 = 0.0716 * t101
                t103 = t81 * n / t86
                t104 = where(t31, abs(t87 * (t84 * n / t86)), 0.0)
                t105 = t81 * log(size3)
                size21 = abs(t105 * n / t86 - t87 * (muladd(t105, n, t84 * log(size4) * n) / t86))
                t106 = t104 + where(t33, abs(t103 - t87 * t103), 0.0) + where(t36, size21, 0.0)
                t107 = t102 <= at_least(size20, 2.2250738585072014e-308)
                t108 = t107 | (t102 <= t106) & (t106 < inf) | (size20 == inf)
                t109 = t78 & ~(t100 & (8.97e-16 * t99 <= size19) & (t87 == t87) & t108)
                return _hill_d_lower_slow(t87, t109, x, ec50, n)

            return patch(y3, t78, rare3)

        return patch(y2, t62, rare2)

    return where(t3, patch(y, t41, rare), nan)


def _hill_d_lower_enclosure(
    x: intervals.Interval,
    ec50: intervals.Interval,
    n: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = ec50 / x
    y = t + intervals.constant(x, -1.0) / (t + intervals.power(t2, n))

    def rare() -> intervals.Interval:
        t3 = intervals.exp(n * intervals.log(t2))
        return t3 / (t + t3)

    t4 = intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y, rare), (x >= t4) & (ec50 >= t4))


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
        y2 = 1.0 / t37
        size7 = abs(n)
        t38 = size7 < inf
        t39 = abs(ec50) == inf
        t40 = abs(x) == inf
        t41 = t9 & t38 & t10 & ((size6 < 9e+307) | t39 | t40 | (x == 0.0))
        size8 = abs(t34)
        t42 = size6 == inf
        t43 = size7 == inf
        t44 = t41 & ((x != 0.0) | (times_sign(1.0, x) > 0.0))
        t45 = ec50 == 0.0
        t46 = (size6 < 2.2250738585072014e-308) & ~(t45 | t39 | t40)
        t47 = where(t46, x.like(4.450147717014403e-308), 0.0)
        t48 = t44 & ((size8 < 9e+307) | t42 | t43 | (size6 == 0.0))
        size9 = abs(t37)
        t49 = t34 * n
        t50 = where(t42, 0.0, abs(t49 * (t47 / size6))) + where(t42, 0.0, abs(t49))
        t51 = t50 + where(size8 < inf, 0.01 * (t34 * size7), 0.0)
        t52 = t48 & (8.97e-16 * t47 <= size6) & ((size9 < 9e+307) | (abs(t36) == inf))
        t53 = 0.071 * where(size9 == inf, 0.0, abs(y2 * (t51 / t37)))
        size10 = abs(y2)
        t54 = where(t21, abs(y2 * (t49 * (times_sign(-t32, t32) / size6) / t37)), 0.0)
        t55 = where(t26, abs(y2 * (t34 * log(size6) * n / t37)), 0.0)
        t56 = t54 + where(t23, abs(y2 * (t49 / t37)), 0.0) + t55
        t57 = t53 <= at_least(size10, 2.2250738585072014e-308)
        t58 = t57 | (t53 <= t56) & (t56 < inf) | (size10 == inf)
        t59 = t31 & ~(t52 & (8.97e-16 * t51 <= size9) & (y2 == y2) & t58)

        def rare2() -> Lanes:
            t60 = power(n.like(0.0), n)
            t61 = 1.0 + t60
            t62 = 1.0 / t61
            size11 = abs(t60)
            t63 = (size11 < 9e+307) | (abs(n.like(0.0)) == inf) | t43 | (n.like(0.0) == 0.0)
            size12 = abs(t61)
            t64 = where(size11 < inf, 0.01 * (t60 * size7), 0.0)
            t65 = t9 & t63 & t38 & ((size12 < 9e+307) | (size11 == inf))
            t66 = 0.071 * where(size12 == inf, 0.0, abs(t62 * (t64 / t61)))
            size13 = abs(t62)
            t67 = where(t26, abs(t62 * (t60 * log(n.like(0.0)) * n / t61)), 0.0)
            t68 = t66 <= at_least(size13, 2.2250738585072014e-308)
            t69 = t65 & (8.97e-16 * t64 <= size12) & t45 & (t62 == t62)
            t70 = t59 & ~(t69 & (t68 | (t66 <= t67) & (t67 < inf) | (size13 == inf)) & t10)
            return _hill_d_upper_slow(t62, t70, x, ec50, n)

        return patch(y2, t59, rare2)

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
    t = lower == lower
    t2 = upper == upper
    t3 = n == n
    t4 = x < 0.0
    t5 = ec50 < 0.0
    t6 = (x == x) & t & t2 & (ec50 == ec50) & t3 & ~(t4 | t5)
    t7 = ec50 / x
    t8 = log(t7)
    t9 = n * t8
    t10 = t9 < 0.0
    t11 = upper - lower
    t12 = lower - upper
    t13 = where(t10, t11, t12)
    t14 = n * t13
    t15 = t14 / ec50
    size = abs(t9)
    t16 = -size
    t17 = where(t10, x.like(1.0), -1.0) * product_error(n, t8, t9)
    t18 = times_exp(x.like(1.0), t16, t17, nonpositive=True)
    t19 = 1.0 + t18
    t20 = t15 / t19
    t21 = t20 / t19
    t22 = times_exp(t21, t16, t17, nonpositive=True)
    y = where(t10, -t22, t22)
    t23 = ec50 >= 0.0
    t24 = (ec50 != 0.0) | (times_sign(1.0, ec50) > 0.0)
    t25 = x >= 0.0
    size2 = abs(t11)
    size3 = abs(upper)
    t26 = size3 == inf
    size4 = abs(lower)
    t27 = size4 == inf
    t28 = (size2 < 9e+307) | t26 | t27
    size5 = abs(t12)
    t29 = (size5 < 9e+307) | t27 | t26
    size6 = abs(t14)
    size7 = abs(n)
    t30 = size7 == inf
    t31 = abs(t13) == inf
    t32 = t23 & t24 & t25 & (~t10 | t28) & (t10 | t29)
    size8 = abs(t15)
    size9 = abs(ec50)
    t33 = size9 == inf
    t34 = ec50 == 0.0
    t35 = (size8 < 9e+307) | (size6 == inf) | t33 | t34
    size10 = abs(t7)
    size11 = abs(x)
    t36 = size11 == inf
    t37 = x == 0.0
    t38 = t32 & ((size6 < 9e+307) | t30 | t31) & t35
    t39 = t38 & ((size10 < 9e+307) | t33 | t36 | t37)
    t40 = t34 | t33
    t41 = (size10 < 2.2250738585072014e-308) & ~(t40 | t36)
    t42 = where(t41, x.like(4.450147717014403e-308), 0.0)
    t43 = size10 == inf
    size12 = abs(n * (where(t43, 0.0, abs(t42 / t7)) + where(t43, x.like(0.0), 1.0)))
    t44 = muladd(2.220446049250313e-16, size12, t16) < -3000.0
    t45 = t39 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t42 <= size10)
    size13 = abs(t20)
    size14 = abs(t19)
    t46 = size14 == inf
    t47 = t19 == 0.0
    t48 = t45 & ((size12 <= 1110000000000000.0) | t44 | (t16 == -inf))
    t49 = size == inf
    t50 = where(t49, 0.0, abs(t18 * size12))
    t51 = t48 & ((size13 < 9e+307) | (size8 == inf) | t46 | t47)
    size15 = abs(t21)
    t52 = (size15 < 9e+307) | (size13 == inf) | t46 | t47
    t53 = size15 == inf
    t54 = t51 & (8.97e-16 * t50 <= size14) & t52 & ((abs(t22) < 9e+307) | t53 | t49)
    t55 = n == 0.0
    t56 = (size6 < 2.2250738585072014e-308) & ~(t55 | (t13 == 0.0) | t30 | t31)
    size16 = abs(where(t56, lower.like(4.450147717014403e-308), 0.0) / ec50)
    t57 = t18 * t16
    t58 = muladd(2.06, where(t49, 0.0, abs(t57)), t50) / t19
    t59 = where(t46, 0.0, abs(where(t33, 0.0, size16) / t19))
    t60 = where(t46, 0.0, abs((t59 + where(t46, 0.0, abs(t20 * t58))) / t19))
    size17 = abs(times_exp(t60 + where(t46, 0.0, abs(t21 * t58)), t16, nonpositive=True))
    t61 = where(t49, 0.0, abs(t22 * size12))
    t62 = where(t53, 0.0, size17) + muladd(2.06, where(t49, 0.0, abs(t22 * t16)), t61)
    t63 = 0.0732 * t62
    size18 = abs(y)
    t64 = x != 1.0
    t65 = -times_sign(n * (-t7 / t7), t9)
    t66 = t18 * t65 / t19
    t67 = times_exp(-(t20 * t66) / t19 - t21 * t66, t16, nonpositive=True)
    t68 = muladd(t22, t65, t67)
    t69 = lower != 1.0
    t70 = -lower
    t71 = n * where(t10, t70, lower) / ec50 / t19 / t19
    t72 = times_exp(t71, t16, nonpositive=True)
    t73 = where(t64, abs(where(t10, -t68, t68)), 0.0)
    t74 = upper != 1.0
    t75 = -upper
    t76 = n * where(t10, upper, t75) / ec50 / t19 / t19
    t77 = times_exp(t76, t16, nonpositive=True)
    t78 = t73 + where(t69, abs(where(t10, -t72, t72)), 0.0)
    t79 = ec50 != 1.0
    t80 = -times_sign(n, t9)
    t81 = t18 * t80 / t19
    t82 = times_exp((-t15 / t19 - t20 * t81) / t19 - t21 * t81, t16, nonpositive=True)
    t83 = muladd(t22, t80, t82)
    t84 = t78 + where(t74, abs(where(t10, -t77, t77)), 0.0)
    t85 = n != 1.0
    t86 = t57 / t19
    t87 = times_exp((t20 - t20 * t86) / t19 - t21 * t86, t16, nonpositive=True)
    t88 = muladd(t22, t16, t87)
    t89 = t84 + where(t79, abs(where(t10, -t83, t83)), 0.0)
    t90 = t89 + where(t85, abs(where(t10, -t88, t88)), 0.0)
    t91 = t11 == 0.0
    t92 = (2.87e-14 * size3 <= size2) | t91
    t93 = t12 == 0.0
    t94 = (2.87e-14 * size4 <= size5) | t93
    t95 = t63 <= at_least(size18, 2.2250738585072014e-308)
    t96 = t95 | (t63 <= t90) & (t90 < inf) & t92 & t94 | (size18 == inf)
    t97 = t6 & ~(t54 & ((size15 < inf) | (size < inf)) & (y == y) & t96)

    def rare() -> Lanes:
        t98 = x * t12
        t99 = ec50 + x
        t100 = t99 * t99
        y2 = t98 / t100
        size19 = abs(t98)
        t101 = size5 == inf
        size20 = abs(t99)
        t102 = t23 & t29 & (n == 1.0) & t3 & t25 & ((size19 < 9e+307) | t36 | t101)
        t103 = size20 == inf
        size21 = abs(y2)
        t104 = t100 == inf
        t105 = t102 & ((size20 < 9e+307) | t33 | t36) & ((t100 < 9e+307) | t103)
        t106 = t105 & ((size21 < 9e+307) | (size19 == inf) | t104 | (t100 == 0.0))
        t107 = (t100 < 2.2250738585072014e-308) & ~((t99 == 0.0) | t103)
        t108 = where(t107, x.like(4.450147717014403e-308), 0.0)
        t109 = t106 & ((t100 != 0.0) | (times_sign(1.0, t100) > 0.0))
        t110 = (size19 < 2.2250738585072014e-308) & ~(t37 | t93 | t36 | t101)
        size22 = abs(where(t110, upper.like(4.450147717014403e-308), 0.0) / t100)
        t111 = where(t104, 0.0, size22) + where(t104, 0.0, abs(y2 * (t108 / t100)))
        t112 = 0.0715 * t111
        t113 = where(t64, abs(y2 - y2 * (2.0 * (t99 * x) / t100)), 0.0)
        t114 = t113 + where(t69, abs(x * lower / t100), 0.0)
        t115 = where(t79, abs(y2 * (2.0 * (t99 * ec50) / t100)), 0.0)
        t116 = t114 + where(t74, abs(x * t75 / t100), 0.0) + t115
        t117 = t112 <= at_least(size21, 2.2250738585072014e-308)
        t118 = t117 | (t112 <= t116) & (t116 < inf) & t94 | (size21 == inf)
        t119 = t97 & ~(t109 & (8.97e-16 * t108 <= t100) & (y2 == y2) & t118)

        def rare2() -> Lanes:
            y3 = x.like(0.0)
            t120 = t119 & ~(t23 & t55 & t & t2 & t3 & t25)

            def rare3() -> Lanes:
                t121 = n * t11
                t122 = t121 / ec50
                t123 = log(ec50)
                t124 = log(x)
                t125 = t123 - t124
                t126 = n * t125
                size23 = abs(t126)
                t127 = -size23
                t128 = where(t126 < 0.0, x.like(1.0), -1.0) * product_error(n, t125, t126)
                t129 = times_exp(x.like(1.0), t127, t128, nonpositive=True)
                t130 = 1.0 + t129
                t131 = t122 / t130
                t132 = t131 / t130
                t133 = times_exp(t132, t127, t128, nonpositive=True)
                y4 = -t133
                size24 = abs(t121)
                t134 = size2 == inf
                size25 = abs(t122)
                t135 = (size25 < 9e+307) | (size24 == inf) | t33 | t34
                size26 = abs(t123)
                size27 = abs(t124)
                t136 = t23 & t28 & ((size24 < 9e+307) | t30 | t134) & t135 & t24 & t25
                size28 = abs(n * muladd(1.8, size26, 1.8 * size27))
                t137 = muladd(2.220446049250313e-16, size28, t127) < -3000.0
                t138 = t136 & ((abs(t125) < 9e+307) | (size26 == inf) | (size27 == inf))
                size29 = abs(t131)
                size30 = abs(t130)
                t139 = size30 == inf
                t140 = t130 == 0.0
                t141 = t138 & ((size28 <= 1110000000000000.0) | t137 | (t127 == -inf))
                t142 = size23 == inf
                t143 = where(t142, 0.0, abs(t129 * size28))
                t144 = t141 & ((size29 < 9e+307) | (size25 == inf) | t139 | t140)
                size31 = abs(t132)
                t145 = (size31 < 9e+307) | (size29 == inf) | t139 | t140
                size32 = abs(t133)
                t146 = size31 == inf
                t147 = t144 & (8.97e-16 * t143 <= size30) & t145
                t148 = t147 & ((size32 < 9e+307) | t146 | t142) & ((size31 < inf) | (size23 < inf))
                t149 = (size24 < 2.2250738585072014e-308) & ~(t55 | t91 | t30 | t134)
                size33 = abs(where(t149, lower.like(4.450147717014403e-308), 0.0) / ec50)
                t150 = t129 * t127
                t151 = muladd(1.41, where(t142, 0.0, abs(t150)), t143) / t130
                t152 = where(t139, 0.0, abs(where(t33, 0.0, size33) / t130))
                t153 = where(t139, 0.0, abs((t152 + where(t139, 0.0, abs(t131 * t151))) / t130))
                t154 = times_exp(t153 + where(t139, 0.0, abs(t132 * t151)), t127, nonpositive=True)
                t155 = where(t142, 0.0, abs(t133 * size28))
                t156 = muladd(1.41, where(t142, 0.0, abs(t133 * t127)), t155)
                t157 = 0.0732 * (where(t146, 0.0, abs(t154)) + t156)
                t158 = -times_sign(-1.0 * n, t126)
                t159 = t129 * t158 / t130
                t160 = times_exp(-(t131 * t159) / t130 - t132 * t159, t127, nonpositive=True)
                size34 = abs(times_exp(n * t70 / ec50 / t130 / t130, t127, nonpositive=True))
                size35 = abs(times_exp(n * upper / ec50 / t130 / t130, t127, nonpositive=True))
                t161 = where(t64, abs(muladd(t133, t158, t160)), 0.0) + where(t69, size34, 0.0)
                t162 = -times_sign(n, t126)
                t163 = t129 * t162 / t130
                t164 = (-t122 / t130 - t131 * t163) / t130 - t132 * t163
                size36 = abs(muladd(t133, t162, times_exp(t164, t127, nonpositive=True)))
                t165 = t150 / t130
                t166 = times_exp((t131 - t131 * t165) / t130 - t132 * t165, t127, nonpositive=True)
                t167 = t161 + where(t74, size35, 0.0) + where(t79, size36, 0.0)
                t168 = t167 + where(t85, abs(muladd(t133, t127, t166)), 0.0)
                t169 = t157 <= at_least(size32, 2.2250738585072014e-308)
                t170 = t169 | (t157 <= t168) & (t168 < inf) & t92 | (size32 == inf)
                t171 = t120 & ~(t148 & (y4 == y4) & t170)

                def rare4() -> Lanes:
                    t172 = -1.0 + n
                    t173 = 0.5 * t172
                    t174 = power(size9, t172)
                    t175 = where(rint(t173) == t173, t174, where(rint(t172) == t172, -t174, nan))
                    t176 = where(t5, t175, t174)
                    t177 = n * t176
                    t178 = 0.5 * n
                    t179 = rint(t178) == t178
                    t180 = power(size9, n)
                    t181 = rint(n) == n
                    t182 = where(t5, where(t179, t180, where(t181, -t180, nan)), t180)
                    t183 = power(size11, n)
                    t184 = where(t4, where(t179, t183, where(t181, -t183, nan)), t183)
                    t185 = t182 + t184
                    t186 = t177 / t185
                    t187 = t186 * t184
                    t188 = t187 / t185
                    t189 = t188 * t12
                    size37 = abs(t174)
                    size38 = abs(t172)
                    t190 = size38 == inf
                    t191 = size9 == 0.0
                    t192 = t23 & ((size37 < 9e+307) | t33 | t190 | t191) & (size38 < inf)
                    size39 = abs(t177)
                    t193 = abs(t176) == inf
                    t194 = t192 & ((t172 != 0.0) | (size9 > 0.0) & (size9 < inf))
                    size40 = abs(t180)
                    t195 = t194 & ((size39 < 9e+307) | t30 | t193)
                    size41 = abs(t183)
                    t196 = t195 & ((size40 < 9e+307) | t33 | t30 | t191) & (size7 < inf) & t29 & t25
                    size42 = abs(t185)
                    size43 = abs(t184)
                    t197 = size43 == inf
                    t198 = t196 & ((size41 < 9e+307) | t36 | t30 | (size11 == 0.0))
                    size44 = abs(t186)
                    t199 = size39 == inf
                    t200 = size42 == inf
                    t201 = t185 == 0.0
                    t202 = t198 & ((size42 < 9e+307) | (abs(t182) == inf) | t197)
                    t203 = t202 & ((size44 < 9e+307) | t199 | t200 | t201)
                    t204 = (size40 < 2.2250738585072014e-308) & ~(t40 | t30)
                    t205 = where(t204, n.like(4.450147717014403e-308), 0.0)
                    t206 = (size41 < 2.2250738585072014e-308) & ~(t37 | t36 | t30)
                    t207 = where(t206, n.like(4.450147717014403e-308), 0.0)
                    t208 = where(size41 < inf, 0.01 * (t183 * size7), 0.0) + t207
                    t209 = where(size40 < inf, 0.01 * (t180 * size7), 0.0) + t205 + t208
                    t210 = t203 & ((t185 != 0.0) | (times_sign(1.0, t185) > 0.0))
                    size45 = abs(t187)
                    t211 = size44 == inf
                    t212 = log(size9)
                    t213 = t174 * t212
                    t214 = where(size37 < inf, 0.01 * (t174 * size38), 0.0)
                    t215 = (size37 < 2.2250738585072014e-308) & ~(t40 | t190)
                    t216 = where(t215, n.like(4.450147717014403e-308), 0.0)
                    t217 = t55 | t34
                    t218 = (size39 < 2.2250738585072014e-308) & ~(t217 | t30 | t193)
                    size46 = abs(n * (where(t190, 0.0, abs(t213 * t172)) + t214 + t216))
                    t219 = (size46 + where(t218, ec50.like(4.450147717014403e-308), 0.0)) / t185
                    t220 = t209 / t185
                    t221 = (size44 < 2.2250738585072014e-308) & ~(t217 | t199 | t200)
                    t222 = where(t200, 0.0, abs(t219)) + where(t200, 0.0, abs(t186 * t220))
                    t223 = t222 + where(t221, x.like(4.450147717014403e-308), 0.0)
                    t224 = t210 & (8.97e-16 * t209 <= size42) & ((size45 < 9e+307) | t211 | t197)
                    size47 = abs(t188)
                    t225 = size45 == inf
                    t226 = t224 & (8.97e-16 * t223 <= size44) & (8.97e-16 * t208 <= size43)
                    size48 = abs(t189)
                    t227 = t226 & ((size47 < 9e+307) | t225 | t200 | t201)
                    t228 = t217 | t37
                    t229 = (size45 < 2.2250738585072014e-308) & ~(t228 | t211 | t197)
                    t230 = where(t229, x.like(4.450147717014403e-308), 0.0)
                    size49 = abs((abs(t184 * t223) + abs(t186 * t208) + t230) / t185)
                    t231 = (size47 < 2.2250738585072014e-308) & ~(t228 | t225 | t200)
                    t232 = where(t200, 0.0, size49) + where(t200, 0.0, abs(t188 * t220))
                    size50 = abs(t12 * (t232 + where(t231, x.like(4.450147717014403e-308), 0.0)))
                    t233 = 0.074 * size50
                    t234 = t183 * n
                    t235 = t234 / t185
                    t236 = t12 * (muladd(t184, -(t186 * t235), t186 * t234) / t185 - t188 * t235)
                    t237 = where(t64, abs(t236), 0.0) + where(t69, abs(t188 * lower), 0.0)
                    t238 = t180 * n / t185
                    t239 = t184 * (n * (t174 * t172) / t185 - t186 * t238) / t185 - t188 * t238
                    t240 = t237 + where(t74, abs(t188 * t75), 0.0)
                    t241 = t183 * log(size11) * n
                    t242 = muladd(t180 * t212, n, t241) / t185
                    t243 = muladd(n, t176, n * (t213 * n)) / t185 - t186 * t242
                    size51 = abs(t12 * (muladd(t184, t243, t186 * t241) / t185 - t188 * t242))
                    t244 = t240 + where(t79, abs(t12 * t239), 0.0) + where(t85, size51, 0.0)
                    t245 = (t233 <= t244) & (t244 < inf) & ((size38 >= 2.87e-14) | (t172 == 0.0))
                    t246 = (t233 <= at_least(size48, 2.2250738585072014e-308)) | t245 & t94
                    t247 = t227 & ((size48 < 9e+307) | (size47 == inf) | t101) & (t189 == t189)
                    t248 = t171 & ~(t247 & (t246 | (size48 == inf)))
                    return _hill_d_ec50_slow(t189, t248, x, lower, upper, ec50, n)

                return patch(y4, t171, rare4)

            return patch(y3, t120, rare3)

        return patch(y2, t119, rare2)

    return where(t6, patch(y, t97, rare), nan)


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
    t = x < 0.0
    t2 = ec50 < 0.0
    t3 = (x == x) & (lower == lower) & (upper == upper) & (ec50 == ec50) & (n == n)
    t4 = t3 & ~(t | t2)
    t5 = upper - lower
    t6 = ec50 / x
    t7 = log(t6)
    t8 = t5 * t7
    t9 = n * t7
    size = abs(t9)
    t10 = -size
    t11 = where(t9 < 0.0, x.like(1.0), -1.0) * product_error(n, t7, t9)
    t12 = times_exp(x.like(1.0), t10, t11, nonpositive=True)
    t13 = 1.0 + t12
    t14 = t8 / t13
    t15 = t14 / t13
    t16 = times_exp(t15, t10, t11, nonpositive=True)
    y = -t16
    t17 = ec50 >= 0.0
    size2 = abs(t5)
    size3 = abs(upper)
    t18 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    t19 = x >= 0.0
    t20 = t17 & t18 & t19
    size4 = abs(t6)
    size5 = abs(ec50)
    t21 = size5 == inf
    size6 = abs(x)
    t22 = size6 == inf
    t23 = x == 0.0
    t24 = t20 & ((size4 < 9e+307) | t21 | t22 | t23)
    t25 = ec50 == 0.0
    t26 = t25 | t21
    t27 = (size4 < 2.2250738585072014e-308) & ~(t26 | t22)
    t28 = where(t27, x.like(4.450147717014403e-308), 0.0)
    size7 = abs(t8)
    t29 = size2 == inf
    t30 = t24 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t28 <= size4)
    t31 = size4 == inf
    t32 = where(t31, 0.0, abs(t28 / t6)) + where(t31, x.like(0.0), 1.0)
    size8 = abs(n * t32)
    t33 = muladd(2.220446049250313e-16, size8, t10) < -3000.0
    t34 = (size8 <= 1110000000000000.0) | t33 | (t10 == -inf)
    size9 = abs(t14)
    size10 = abs(t13)
    t35 = size10 == inf
    t36 = t13 == 0.0
    t37 = t30 & ((size7 < 9e+307) | t29 | (abs(t7) == inf)) & t34
    t38 = size == inf
    t39 = where(t38, 0.0, abs(t12 * size8))
    t40 = t37 & ((size9 < 9e+307) | (size7 == inf) | t35 | t36)
    size11 = abs(t15)
    t41 = (size11 < 9e+307) | (size9 == inf) | t35 | t36
    size12 = abs(t16)
    t42 = size11 == inf
    t43 = t40 & (8.97e-16 * t39 <= size10) & t41 & ((size12 < 9e+307) | t42 | t38)
    t44 = t12 * t10
    t45 = muladd(2.06, where(t38, 0.0, abs(t44)), t39) / t13
    t46 = where(t35, 0.0, abs(abs(t5 * t32) / t13)) + where(t35, 0.0, abs(t14 * t45))
    t47 = where(t35, 0.0, abs(t46 / t13)) + where(t35, 0.0, abs(t15 * t45))
    t48 = where(t38, 0.0, abs(t16 * size8))
    t49 = where(t42, 0.0, abs(times_exp(t47, t10, nonpositive=True)))
    t50 = 0.0736 * (t49 + muladd(2.06, where(t38, 0.0, abs(t16 * t10)), t48))
    t51 = x != 1.0
    t52 = -t6 / t6
    t53 = -times_sign(n * t52, t9)
    t54 = t12 * t53 / t13
    t55 = (t5 * t52 / t13 - t14 * t54) / t13 - t15 * t54
    size13 = abs(muladd(t16, t53, times_exp(t55, t10, nonpositive=True)))
    t56 = lower != 1.0
    t57 = -lower
    t58 = where(t56, abs(times_exp(t7 * t57 / t13 / t13, t10, nonpositive=True)), 0.0)
    t59 = upper != 1.0
    size14 = abs(times_exp(t7 * upper / t13 / t13, t10, nonpositive=True))
    t60 = ec50 != 1.0
    t61 = -times_sign(n, t9)
    t62 = t12 * t61 / t13
    t63 = times_exp((t5 / t13 - t14 * t62) / t13 - t15 * t62, t10, nonpositive=True)
    t64 = where(t51, size13, 0.0) + t58 + where(t59, size14, 0.0)
    t65 = n != 1.0
    t66 = t44 / t13
    t67 = times_exp(-(t14 * t66) / t13 - t15 * t66, t10, nonpositive=True)
    t68 = t64 + where(t60, abs(muladd(t16, t61, t63)), 0.0)
    t69 = t68 + where(t65, abs(muladd(t16, t10, t67)), 0.0)
    t70 = t5 == 0.0
    t71 = (2.87e-14 * size3 <= size2) | t70
    t72 = t50 <= at_least(size12, 2.2250738585072014e-308)
    t73 = t72 | (t50 <= t69) & (t69 < inf) & t71 | (size12 == inf)
    t74 = t4 & ~(t43 & ((size11 < inf) | (size < inf)) & (y == y) & t73)

    def rare() -> Lanes:
        t75 = 0.5 * n
        t76 = rint(t75) == t75
        t77 = power(size5, n)
        t78 = rint(n) == n
        t79 = where(t2, where(t76, t77, where(t78, -t77, nan)), t77)
        t80 = power(size6, n)
        t81 = where(t, where(t76, t80, where(t78, -t80, nan)), t80)
        t82 = t79 * t81
        t83 = t82 * t5
        t84 = log(ec50)
        t85 = log(x)
        t86 = t84 - t85
        t87 = t83 * t86
        t88 = t79 + t81
        t89 = t88 * t88
        t90 = t87 / t89
        y2 = -t90
        size15 = abs(t77)
        size16 = abs(n)
        t91 = size16 == inf
        t92 = (size15 < 2.2250738585072014e-308) & ~(t26 | t91)
        t93 = where(size15 < inf, 0.01 * (t77 * size16), 0.0)
        t94 = t93 + where(t92, n.like(4.450147717014403e-308), 0.0)
        size17 = abs(t79)
        t95 = t17 & ((size15 < 9e+307) | t21 | t91 | (size5 == 0.0)) & (size16 < inf)
        size18 = abs(t80)
        t96 = (size18 < 9e+307) | t22 | t91 | (size6 == 0.0)
        size19 = abs(t82)
        t97 = size17 == inf
        size20 = abs(t81)
        t98 = size20 == inf
        t99 = t95 & (8.97e-16 * t94 <= size17) & t18 & t19 & t96
        t100 = (size18 < 2.2250738585072014e-308) & ~(t23 | t22 | t91)
        t101 = where(t100, n.like(4.450147717014403e-308), 0.0)
        t102 = where(size18 < inf, 0.01 * (t80 * size16), 0.0) + t101
        size21 = abs(t83)
        t103 = size19 == inf
        t104 = t99 & ((size19 < 9e+307) | t97 | t98) & (8.97e-16 * t102 <= size20)
        size22 = abs(t86)
        size23 = abs(t84)
        size24 = abs(t85)
        t105 = (size22 < 9e+307) | (size23 == inf) | (size24 == inf)
        size25 = abs(t87)
        t106 = size21 == inf
        t107 = size22 == inf
        t108 = t104 & ((size21 < 9e+307) | t103 | t29) & t105
        t109 = t25 | t23
        t110 = (size19 < 2.2250738585072014e-308) & ~(t109 | t97 | t98)
        t111 = where(t110, x.like(4.450147717014403e-308), 0.0)
        t112 = t109 | t70
        t113 = (size21 < 2.2250738585072014e-308) & ~(t112 | t103 | t29)
        t114 = where(t113, lower.like(4.450147717014403e-308), 0.0)
        t115 = abs(t5 * (abs(t81 * t94) + abs(t79 * t102) + t111)) + t114
        t116 = muladd(1.8, size23, 1.8 * size24)
        t117 = t108 & ((size25 < 9e+307) | t106 | t107) & (8.97e-16 * t115 <= size21)
        size26 = abs(t88)
        t118 = size26 == inf
        t119 = t117 & (8.97e-16 * t116 <= size22) & ((size26 < 9e+307) | t97 | t98)
        t120 = t94 + t102
        size27 = abs(t90)
        t121 = t89 == inf
        t122 = t119 & ((t89 < 9e+307) | t118) & (8.97e-16 * t120 <= size26)
        t123 = t122 & ((size27 < 9e+307) | (size25 == inf) | t121 | (t89 == 0.0))
        t124 = (t89 < 2.2250738585072014e-308) & ~((t88 == 0.0) | t118)
        t125 = abs(2.0 * (t88 * t120)) + where(t124, x.like(4.450147717014403e-308), 0.0)
        t126 = t123 & ((t89 != 0.0) | (times_sign(1.0, t89) > 0.0))
        t127 = ~(t112 | (t84 == 0.0) & (t85 == 0.0) | t106 | t107)
        t128 = (size25 < 2.2250738585072014e-308) & t127
        t129 = where(t128, lower.like(4.450147717014403e-308), 0.0)
        t130 = where(t121, 0.0, abs((abs(t86 * t115) + abs(t83 * t116) + t129) / t89))
        t131 = 0.0759 * (t130 + where(t121, 0.0, abs(t90 * (t125 / t89))))
        t132 = t80 * n
        t133 = muladd(t86, t5 * (t79 * t132), -1.0 * t83) / t89
        t134 = where(t51, abs(t133 - t90 * (2.0 * (t88 * t132) / t89)), 0.0)
        t135 = t134 + where(t56, abs(t86 * (t82 * t57) / t89), 0.0)
        t136 = t77 * n
        t137 = muladd(t86, t5 * (t81 * t136), t83) / t89 - t90 * (2.0 * (t88 * t136) / t89)
        t138 = t135 + where(t59, abs(t86 * (t82 * upper) / t89), 0.0)
        t139 = t77 * log(size5)
        t140 = t80 * log(size6) * n
        t141 = t86 * (t5 * muladd(t81, t139 * n, t79 * t140)) / t89
        size28 = abs(t141 - t90 * (2.0 * (t88 * muladd(t139, n, t140)) / t89))
        t142 = t138 + where(t60, abs(t137), 0.0) + where(t65, size28, 0.0)
        t143 = t131 <= at_least(size27, 2.2250738585072014e-308)
        t144 = t143 | (t131 <= t142) & (t142 < inf) & t71 | (size27 == inf)
        t145 = t74 & ~(t126 & (8.97e-16 * t125 <= t89) & (y2 == y2) & t144)

        def rare2() -> Lanes:
            t146 = t5 * t86
            t147 = n * t86
            size29 = abs(t147)
            t148 = -size29
            t149 = where(t147 < 0.0, x.like(1.0), -1.0) * product_error(n, t86, t147)
            t150 = times_exp(x.like(1.0), t148, t149, nonpositive=True)
            t151 = 1.0 + t150
            t152 = t146 / t151
            t153 = t152 / t151
            t154 = times_exp(t153, t148, t149, nonpositive=True)
            t155 = -t154
            size30 = abs(t146)
            size31 = abs(n * t116)
            t156 = muladd(2.220446049250313e-16, size31, t148) < -3000.0
            t157 = (size31 <= 1110000000000000.0) | t156 | (t148 == -inf)
            size32 = abs(t152)
            size33 = abs(t151)
            t158 = size33 == inf
            t159 = t151 == 0.0
            t160 = t20 & t105 & ((size30 < 9e+307) | t29 | t107) & t157
            t161 = size29 == inf
            t162 = where(t161, 0.0, abs(t150 * size31))
            t163 = t160 & ((size32 < 9e+307) | (size30 == inf) | t158 | t159)
            size34 = abs(t153)
            t164 = (size34 < 9e+307) | (size32 == inf) | t158 | t159
            size35 = abs(t154)
            t165 = size34 == inf
            t166 = t163 & (8.97e-16 * t162 <= size33) & t164
            t167 = t166 & ((size35 < 9e+307) | t165 | t161) & ((size34 < inf) | (size29 < inf))
            t168 = t150 * t148
            t169 = muladd(1.41, where(t161, 0.0, abs(t168)), t162) / t151
            t170 = where(t158, 0.0, abs(abs(t5 * t116) / t151))
            t171 = where(t158, 0.0, abs((t170 + where(t158, 0.0, abs(t152 * t169))) / t151))
            t172 = times_exp(t171 + where(t158, 0.0, abs(t153 * t169)), t148, nonpositive=True)
            t173 = where(t161, 0.0, abs(t154 * size31))
            t174 = muladd(1.41, where(t161, 0.0, abs(t154 * t148)), t173)
            t175 = 0.0732 * (where(t165, 0.0, abs(t172)) + t174)
            t176 = -times_sign(-1.0 * n, t147)
            t177 = t150 * t176 / t151
            t178 = (-1.0 * t5 / t151 - t152 * t177) / t151 - t153 * t177
            size36 = abs(muladd(t154, t176, times_exp(t178, t148, nonpositive=True)))
            size37 = abs(times_exp(t86 * t57 / t151 / t151, t148, nonpositive=True))
            size38 = abs(times_exp(t86 * upper / t151 / t151, t148, nonpositive=True))
            t179 = -times_sign(n, t147)
            t180 = t150 * t179 / t151
            t181 = (t5 / t151 - t152 * t180) / t151 - t153 * t180
            size39 = abs(muladd(t154, t179, times_exp(t181, t148, nonpositive=True)))
            t182 = where(t51, size36, 0.0) + where(t56, size37, 0.0) + where(t59, size38, 0.0)
            t183 = t168 / t151
            t184 = times_exp(-(t152 * t183) / t151 - t153 * t183, t148, nonpositive=True)
            t185 = where(t65, abs(muladd(t154, t148, t184)), 0.0)
            t186 = t182 + where(t60, size39, 0.0) + t185
            t187 = t175 <= at_least(size35, 2.2250738585072014e-308)
            t188 = t187 | (t175 <= t186) & (t186 < inf) & t71 | (size35 == inf)
            t189 = t145 & ~(t167 & (t155 == t155) & t188)
            return _hill_d_n_slow(t155, t189, x, lower, upper, ec50, n)

        return patch(y2, t145, rare2)

    return where(t4, patch(y, t74, rare), nan)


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
    u = exp(t5)
    t6 = u * ec50
    size = abs(1.73 / n)
    t7 = muladd(2.220446049250313e-16, size, t5) < -3000.0
    t8 = (ec50 >= 0.0) & ((size <= 1110000000000000.0) | t7 | (t5 == -inf))
    t9 = 0.0707 * abs(ec50 * muladd(u, size, 2.06 * abs(u * t5)))
    size2 = abs(t6)
    size3 = abs(ec50 * (u * -((-y / t2 - t3 * (y / t2)) / t3 / n)))
    t10 = where(y != 1.0, size3, 0.0)
    size4 = abs(t2)
    t11 = (t9 <= t10) & (t10 < inf) & ((2.87e-14 * abs(upper) <= abs(t)) | (t == 0.0))
    t12 = (t9 <= size2) | t11 & ((2.87e-14 * abs(y) <= size4) | (t2 == 0.0))
    t13 = t8 & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & t12
    t14 = t13 & (at_most(abs(t3), u) >= 2.2250738585072014e-308)
    t15 = ~(t14 & (size4 + abs(t4) + size2 < 9e+307))
    return _hill_inverse_rare(t6, t15, y, lower, upper, ec50, n)


def _hill_inverse_guarded(y: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = n == n
    t5 = ec50 >= 0.0
    t6 = t5 & t2 & t3 & t4
    t7 = lower >= y
    t8 = upper <= y
    t9 = upper >= y
    t10 = lower <= y
    t11 = ~((ec50 < 0.0) | t6 & ((~t7 | ~t8) & (~t9 | ~t10)) & t)
    t12 = t & t2 & t3 & (ec50 == ec50) & t4 & t11
    t13 = upper - y
    t14 = y - lower
    t15 = t13 / t14
    t16 = log(t15)
    t17 = t16 / n
    t18 = -t17
    y2 = times_exp(ec50, t18)
    t19 = t5 & (n != 0.0)
    size = abs(t13)
    size2 = abs(upper)
    t20 = size2 == inf
    size3 = abs(y)
    t21 = size3 == inf
    size4 = abs(t14)
    size5 = abs(lower)
    t22 = size5 == inf
    t23 = t19 & ((size < 9e+307) | t20 | t21) & ((size4 < 9e+307) | t21 | t22)
    size6 = abs(t15)
    t24 = size == inf
    t25 = size4 == inf
    t26 = t14 == 0.0
    t27 = t13 == 0.0
    t28 = (size6 < 2.2250738585072014e-308) & ~(t27 | t24 | t25)
    t29 = where(t28, lower.like(4.450147717014403e-308), 0.0)
    t30 = t23 & ((size6 < 9e+307) | t24 | t25 | t26) & (t14 != 0.0)
    size7 = abs(t17)
    t31 = abs(n) == inf
    t32 = n == 0.0
    t33 = (size7 < 9e+307) | (abs(t16) == inf) | t31 | t32
    size8 = abs(y2)
    size9 = abs(ec50)
    t34 = size9 == inf
    t35 = size7 == inf
    t36 = t30 & (8.97e-16 * t29 <= size6) & t33 & ((size8 < 9e+307) | t34 | t35)
    t37 = size6 == inf
    t38 = where(t37, lower.like(0.0), 1.0)
    t39 = where(t31, 0.0, abs(muladd(1.73, t38, where(t37, 0.0, abs(t29 / t15))) / n))
    t40 = muladd(2.220446049250313e-16, t39, t18) < -3000.0
    t41 = t36 & ((t18 < 0.0) & (size9 < inf) | (size7 < inf))
    t42 = t7 & t8
    t43 = t9 & t10
    t44 = t42 | t43
    t45 = muladd(2.06, where(t35, 0.0, abs(y2 * t18)), where(t35, 0.0, abs(y2 * t39)))
    t46 = 0.0707 * t45
    t47 = y != 1.0
    t48 = -y
    t49 = y / t14
    t50 = lower != 1.0
    t51 = -lower / t14
    t52 = where(t47, abs(y2 * -((t48 / t14 - t15 * t49) / t15 / n)), 0.0)
    t53 = upper != 1.0
    t54 = t52 + where(t50, abs(y2 * -(-(t15 * t51) / t15 / n)), 0.0)
    t55 = ec50 != 1.0
    t56 = t54 + where(t53, abs(y2 * -(upper / t14 / t15 / n)), 0.0)
    t57 = n != 1.0
    t58 = t56 + where(t55, size8, 0.0) + where(t57, abs(y2 * t17), 0.0)
    t59 = (2.87e-14 * size2 <= size) | t27
    t60 = 2.87e-14 * size3
    t61 = (t60 <= size4) | t26
    t62 = t46 <= at_least(size8, 2.2250738585072014e-308)
    t63 = t41 & ((t39 <= 1110000000000000.0) | t40 | (t18 == -inf)) & t44 & (y2 == y2)
    t64 = ~(t63 & (t62 | (t46 <= t58) & (t58 < inf) & t59 & t61 | (size8 == inf)))
    t65 = t12 & t64

    def rare() -> Lanes:
        y3 = y.like(0.0)
        t66 = t65 & ~(t6 & ((ec50 == 0.0) & t44) & t)

        def rare2() -> Lanes:
            t67 = log(t13)
            t68 = log(t14)
            t69 = t67 - t68
            t70 = t69 / n
            t71 = -t70
            u = exp(t71)
            y4 = u * ec50
            size10 = abs(t69)
            size11 = abs(t67)
            size12 = abs(t68)
            size13 = abs(t70)
            t72 = t23 & ((size10 < 9e+307) | (size11 == inf) | (size12 == inf))
            t73 = size13 == inf
            t74 = t72 & ((size13 < 9e+307) | (size10 == inf) | t31 | t32)
            t75 = muladd(1.8, size12, where(t25, lower.like(0.0), 1.0))
            t76 = where(t31, 0.0, abs((muladd(1.8, size11, where(t24, y3, 1.0)) + t75) / n))
            t77 = muladd(2.220446049250313e-16, t76, t71) < -3000.0
            t78 = (t76 <= 1110000000000000.0) | t77 | (t71 == -inf)
            size14 = abs(y4)
            t79 = t74 & ((u < 9e+307) | t73) & t78 & ((size14 < 9e+307) | (u == inf) | t34)
            t80 = (u < 2.2250738585072014e-308) & ~t73
            t81 = muladd(1.41, where(t73, 0.0, abs(u * t71)), where(t73, 0.0, abs(u * t76)))
            t82 = 0.0707 * abs(ec50 * (t81 + where(t80, n.like(4.450147717014403e-308), 0.0)))
            t83 = where(t47, abs(ec50 * (u * -((t48 / t13 - t49) / n))), 0.0)
            t84 = where(t53, abs(ec50 * (u * -(upper / t13 / n))), 0.0)
            t85 = t83 + where(t50, abs(ec50 * (u * -(-t51 / n))), 0.0) + t84
            t86 = t85 + where(t55, size14, 0.0) + where(t57, abs(ec50 * (u * t70)), 0.0)
            t87 = t82 <= at_least(size14, 2.2250738585072014e-308)
            t88 = t87 | (t82 <= t86) & (t86 < inf) & t59 & t61 | (size14 == inf)
            t89 = t66 & ~(t79 & (t43 & t44) & (y4 == y4) & t88)

            def rare3() -> Lanes:
                t90 = y - upper
                t91 = log(t90)
                t92 = lower - y
                t93 = log(t92)
                t94 = t91 - t93
                t95 = t94 / n
                t96 = -t95
                u2 = exp(t96)
                t97 = u2 * ec50
                size15 = abs(t90)
                size16 = abs(t92)
                size17 = abs(t94)
                size18 = abs(t91)
                size19 = abs(t93)
                t98 = t19 & ((size15 < 9e+307) | t21 | t20) & ((size16 < 9e+307) | t22 | t21)
                size20 = abs(t95)
                t99 = t98 & ((size17 < 9e+307) | (size18 == inf) | (size19 == inf))
                t100 = size20 == inf
                t101 = t99 & ((size20 < 9e+307) | (size17 == inf) | t31 | t32)
                t102 = muladd(1.8, size18, where(size15 == inf, upper.like(0.0), 1.0))
                size21 = abs((t102 + muladd(1.8, size19, where(size16 == inf, y3, 1.0))) / n)
                t103 = where(t31, 0.0, size21)
                t104 = muladd(2.220446049250313e-16, t103, t96) < -3000.0
                t105 = (t103 <= 1110000000000000.0) | t104 | (t96 == -inf)
                size22 = abs(t97)
                t106 = (size22 < 9e+307) | (u2 == inf) | t34
                t107 = where(t100, 0.0, abs(u2 * t103))
                t108 = (u2 < 2.2250738585072014e-308) & ~t100
                t109 = muladd(1.41, where(t100, 0.0, abs(u2 * t96)), t107)
                size23 = abs(ec50 * (t109 + where(t108, n.like(4.450147717014403e-308), 0.0)))
                t110 = 0.0707 * size23
                t111 = where(t47, abs(ec50 * (u2 * -((y / t90 - t48 / t92) / n))), 0.0)
                t112 = t111 + where(t50, abs(ec50 * (u2 * -(-(lower / t92) / n))), 0.0)
                t113 = t112 + where(t53, abs(ec50 * (u2 * -(-upper / t90 / n))), 0.0)
                t114 = t113 + where(t55, size22, 0.0) + where(t57, abs(ec50 * (u2 * t95)), 0.0)
                t115 = (t110 <= t114) & (t114 < inf) & ((t60 <= size15) | (t90 == 0.0))
                t116 = t115 & ((2.87e-14 * size5 <= size16) | (t92 == 0.0))
                t117 = (t110 <= at_least(size22, 2.2250738585072014e-308)) | t116 | (size22 == inf)
                t118 = t101 & ((u2 < 9e+307) | t100) & t105 & t106 & (t42 & t44) & (t97 == t97)
                return _hill_inverse_slow(t97, t89 & ~(t118 & t117), y, lower, upper, ec50, n)

            return patch(y4, t89, rare3)

        return patch(y3, t66, rare2)

    return where(t12, patch(y2, t65, rare), nan)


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
