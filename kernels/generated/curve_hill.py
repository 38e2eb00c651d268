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
from ..runtime.primitives import exp, expm1, log, log1p, power, times_exp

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
    t4 = -u
    t5 = 1.0 + u
    t6 = where(t2 < 0.0, muladd(t4, lower, -upper), muladd(t4, upper, -lower)) / t5
    size2 = abs(n)
    t7 = muladd(2.220446049250313e-16, size2, t3) < -3000.0
    t8 = (ec50 >= 0.0) & (n != 1.0) & ((lower != 1.0) | (upper != 1.0)) & (x >= 0.0)
    t9 = t8 & ((size2 <= 1110000000000000.0) | t7 | (t3 == -inf))
    t10 = t9 & (8.97e-16 * (u * size2) <= t5) & ((x != 1.0) | (ec50 != 1.0))
    t11 = t10 & (at_most(abs(t), u) >= 2.2250738585072014e-308)
    t12 = ~(t11 & (size + abs(t6) < 9e+307))
    return _hill_rare(-t6, t12, x, lower, upper, ec50, n)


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
    t7 = -u
    t8 = -upper
    t9 = muladd(t7, lower, t8)
    t10 = -lower
    t11 = muladd(t7, upper, t10)
    t12 = where(t5, t9, t11)
    t13 = 1.0 + u
    t14 = t12 / t13
    y = -t14
    t15 = ec50 >= 0.0
    t16 = x >= 0.0
    t17 = t7 * lower
    size2 = abs(t17)
    t18 = abs(upper) == inf
    t19 = t7 * upper
    size3 = abs(t19)
    t20 = abs(lower) == inf
    t21 = t15 & t16 & (~t5 | ((abs(t9) < 9e+307) | (size2 == inf) | t18))
    size4 = abs(t3)
    t22 = abs(ec50) == inf
    t23 = abs(x) == inf
    t24 = t21 & (t5 | ((abs(t11) < 9e+307) | (size3 == inf) | t20))
    t25 = t24 & ((size4 < 9e+307) | t22 | t23 | (x == 0.0))
    t26 = ec50 == 0.0
    t27 = (size4 < 2.2250738585072014e-308) & ~(t26 | t22 | t23)
    t28 = where(t27, x.like(4.450147717014403e-308), 0.0)
    t29 = size4 == inf
    size5 = abs(n * (where(t29, 0.0, abs(t28 / t3)) + where(t29, x.like(0.0), 1.0)))
    t30 = muladd(2.220446049250313e-16, size5, t6) < -3000.0
    t31 = t25 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t28 <= size4)
    size6 = abs(t14)
    t32 = t13 == inf
    t33 = t31 & ((size5 <= 1110000000000000.0) | t30 | (t6 == -inf))
    t34 = size == inf
    t35 = where(t34, 0.0, u * size5)
    t36 = (u < 2.2250738585072014e-308) & ~t34
    t37 = where(t36, x.like(4.450147717014403e-308), 0.0)
    t38 = t33 & ((size6 < 9e+307) | (abs(t12) == inf) | t32 | (t13 == 0.0))
    t39 = u * t6
    t40 = muladd(2.06, where(t34, 0.0, abs(t39)), t35) + t37
    t41 = muladd(1.8, size2, abs(lower * t40))
    size7 = abs(where(t5, t41, muladd(1.8, size3, abs(upper * t40))) / t13)
    t42 = 0.071 * (where(t32, 0.0, size7) + where(t32, 0.0, abs(t14 * (t40 / t13))))
    t43 = u * -times_sign(n * (-t3 / t3), t4)
    t44 = -t43
    size8 = abs(where(t5, lower * t44, upper * t44) / t13 - t14 * (t43 / t13))
    t45 = lower != 1.0
    t46 = where(t45, abs(where(t5, t17, t10) / t13), 0.0)
    t47 = upper != 1.0
    t48 = where(t47, abs(where(t5, t8, t19) / t13), 0.0)
    t49 = u * -times_sign(n, t4)
    t50 = -t49
    size9 = abs(where(t5, lower * t50, upper * t50) / t13 - t14 * (t49 / t13))
    t51 = n != 1.0
    t52 = -t39
    size10 = abs(where(t5, lower * t52, upper * t52) / t13 - t14 * (t39 / t13))
    t53 = where(x != 1.0, size8, 0.0) + t46 + t48 + where(ec50 != 1.0, size9, 0.0)
    t54 = t53 + where(t51, size10, 0.0)
    t55 = t42 <= at_least(size6, 2.2250738585072014e-308)
    t56 = t55 | (t42 <= t54) & (t54 < inf) | (size6 == inf)
    t57 = t2 & ~(t38 & (8.97e-16 * (t35 + t37) <= t13) & (y == y) & t56)

    def rare() -> Lanes:
        t58 = power(n.like(0.0), n)
        t59 = muladd(t10, t58, t8)
        t60 = 1.0 + t58
        t61 = t59 / t60
        t62 = -t61
        size11 = abs(t58)
        size12 = abs(n)
        t63 = (size11 < 9e+307) | (abs(n.like(0.0)) == inf) | (size12 == inf)
        t64 = t10 * t58
        size13 = abs(t64)
        t65 = size11 == inf
        t66 = t15 & (t63 | (n.like(0.0) == 0.0)) & (size12 < inf)
        size14 = abs(t59)
        t67 = (size14 < 9e+307) | (size13 == inf) | t18
        size15 = abs(t60)
        size16 = abs(t61)
        t68 = size15 == inf
        t69 = t66 & ((size13 < 9e+307) | t20 | t65) & t67 & ((size15 < 9e+307) | t65)
        t70 = where(size11 < inf, 0.01 * (t58 * size12), 0.0) + 0.0
        t71 = t69 & ((size16 < 9e+307) | (size14 == inf) | t68 | (t60 == 0.0))
        t72 = where(t68, 0.0, abs(muladd(2.06, size13, abs(t10 * t70)) / t60))
        t73 = 0.0712 * (t72 + where(t68, 0.0, abs(t61 * (t70 / t60))))
        t74 = t58 * log(n.like(0.0)) * n
        t75 = where(t45, abs(t64 / t60), 0.0) + where(t47, abs(t8 / t60), 0.0)
        t76 = t75 + where(t51, abs(t10 * t74 / t60 - t61 * (t74 / t60)), 0.0)
        t77 = t73 <= at_least(size16, 2.2250738585072014e-308)
        t78 = t71 & (8.97e-16 * t70 <= size15) & t26 & (t62 == t62)
        t79 = t57 & ~(t78 & (t77 | (t73 <= t76) & (t76 < inf) | (size16 == inf)) & t16)
        return _hill_slow(t62, t79, x, lower, upper, ec50, n)

    return where(t2, patch(y, t57, rare), nan)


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
    t18 = (size2 < 9e+307) | (abs(upper) == inf) | (abs(lower) == inf)
    size3 = abs(t6)
    size4 = abs(n)
    t19 = size4 == inf
    t20 = size2 == inf
    t21 = x >= 0.0
    size5 = abs(t7)
    size6 = abs(x)
    t22 = size6 == inf
    t23 = x == 0.0
    t24 = t17 & t18 & ((size3 < 9e+307) | t19 | t20) & t21
    t25 = t24 & ((size5 < 9e+307) | (size3 == inf) | t22 | t23)
    size7 = abs(t8)
    size8 = abs(ec50)
    t26 = size8 == inf
    t27 = t25 & ((x != 0.0) | (times_sign(1.0, x) > 0.0))
    t28 = ec50 == 0.0
    t29 = t28 | t26
    t30 = (size7 < 2.2250738585072014e-308) & ~(t29 | t22)
    t31 = where(t30, x.like(4.450147717014403e-308), 0.0)
    t32 = size7 == inf
    size9 = abs(n * (where(t32, 0.0, abs(t31 / t8)) + where(t32, x.like(0.0), 1.0)))
    t33 = muladd(2.220446049250313e-16, size9, t11) < -3000.0
    t34 = t27 & ((size7 < 9e+307) | t26 | t22 | t23) & (8.97e-16 * t31 <= size7)
    size10 = abs(t15)
    size11 = abs(t14)
    t35 = size11 == inf
    t36 = t14 == 0.0
    t37 = t34 & ((size9 <= 1110000000000000.0) | t33 | (t11 == -inf))
    t38 = size == inf
    t39 = where(t38, 0.0, abs(t13 * size9))
    t40 = t37 & ((size10 < 9e+307) | (size5 == inf) | t35 | t36)
    size12 = abs(t16)
    t41 = (size12 < 9e+307) | (size10 == inf) | t35 | t36
    size13 = abs(y)
    t42 = size12 == inf
    t43 = t40 & (8.97e-16 * t39 <= size11) & t41 & ((size13 < 9e+307) | t42 | t38)
    t44 = n == 0.0
    t45 = t5 == 0.0
    t46 = (size3 < 2.2250738585072014e-308) & ~(t44 | t45 | t19 | t20)
    size14 = abs(where(t46, lower.like(4.450147717014403e-308), 0.0) / x)
    t47 = t13 * t11
    t48 = muladd(2.06, where(t38, 0.0, abs(t47)), t39) / t14
    t49 = where(t35, 0.0, abs(where(t22, 0.0, size14) / t14))
    t50 = where(t35, 0.0, abs((t49 + where(t35, 0.0, abs(t15 * t48))) / t14))
    size15 = abs(times_exp(t50 + where(t35, 0.0, abs(t16 * t48)), t11, nonpositive=True))
    t51 = muladd(2.06, where(t38, 0.0, abs(y * t11)), where(t38, 0.0, abs(y * size9)))
    t52 = 0.0732 * (where(t42, 0.0, size15) + t51)
    t53 = x != 1.0
    t54 = -times_sign(n * (-t8 / t8), t10)
    t55 = t13 * t54 / t14
    t56 = times_exp((-t7 / t14 - t15 * t55) / t14 - t16 * t55, t11, nonpositive=True)
    t57 = lower != 1.0
    t58 = -lower
    size16 = abs(times_exp(n * t58 / x / t14 / t14, t11, nonpositive=True))
    t59 = upper != 1.0
    size17 = abs(times_exp(n * upper / x / t14 / t14, t11, nonpositive=True))
    t60 = where(t53, abs(muladd(y, t54, t56)), 0.0) + where(t57, size16, 0.0)
    t61 = ec50 != 1.0
    t62 = -times_sign(n, t10)
    t63 = t13 * t62 / t14
    t64 = times_exp(-(t15 * t63) / t14 - t16 * t63, t11, nonpositive=True)
    t65 = n != 1.0
    t66 = t47 / t14
    t67 = times_exp((t15 - t15 * t66) / t14 - t16 * t66, t11, nonpositive=True)
    t68 = t60 + where(t59, size17, 0.0) + where(t61, abs(muladd(y, t62, t64)), 0.0)
    t69 = t68 + where(t65, abs(muladd(y, t11, t67)), 0.0)
    t70 = t52 <= at_least(size13, 2.2250738585072014e-308)
    t71 = t70 | (t52 <= t69) & (t69 < inf) | (size13 == inf)
    t72 = t4 & ~(t43 & ((size12 < inf) | (size < inf)) & (y == y) & t71)

    def rare() -> Lanes:
        t73 = 0.5 * n
        t74 = power(size8, n)
        t75 = where(t2, where(rint(t73) == t73, t74, where(rint(n) == n, -t74, nan)), t74)
        t76 = n * t75
        t77 = -1.0 + n
        t78 = 0.5 * t77
        t79 = power(size6, t77)
        t80 = where(rint(t78) == t78, t79, where(rint(t77) == t77, -t79, nan))
        t81 = where(t, t80, t79)
        t82 = t76 * t81
        t83 = t82 * t5
        t84 = log(x)
        t85 = n * t84
        m = expm1(t85)
        t86 = 1.0 + m
        t87 = t86 + t75
        t88 = t87 * t87
        t89 = t83 / t88
        size18 = abs(t74)
        size19 = abs(t76)
        t90 = abs(t75) == inf
        t91 = t17 & ((size18 < 9e+307) | t26 | t19 | (size8 == 0.0)) & (size4 < inf)
        size20 = abs(t77)
        t92 = (size18 < 2.2250738585072014e-308) & ~(t29 | t19)
        t93 = where(t92, n.like(4.450147717014403e-308), 0.0)
        t94 = where(size18 < inf, 0.01 * (t74 * size4), 0.0) + t93
        t95 = t44 | t28
        t96 = (size19 < 2.2250738585072014e-308) & ~(t95 | t19 | t90)
        t97 = abs(n * t94) + where(t96, ec50.like(4.450147717014403e-308), 0.0)
        t98 = t91 & ((size19 < 9e+307) | t19 | t90) & (size20 < inf)
        size21 = abs(t79)
        t99 = size20 == inf
        t100 = (size21 < 9e+307) | t22 | t99 | (size6 == 0.0)
        t101 = t98 & (8.97e-16 * t97 <= size19) & t18 & t21 & t100
        size22 = abs(t82)
        t102 = size19 == inf
        size23 = abs(t81)
        t103 = size23 == inf
        t104 = t101 & ((t77 != 0.0) | (size6 > 0.0) & (size6 < inf))
        t105 = t79 * log(size6)
        t106 = where(size21 < inf, 0.01 * (t79 * size20), 0.0)
        t107 = (size21 < 2.2250738585072014e-308) & ~(t23 | t22 | t99)
        t108 = where(t107, n.like(4.450147717014403e-308), 0.0)
        t109 = where(t99, 0.0, abs(t105 * t77)) + t106 + t108
        size24 = abs(t83)
        t110 = size22 == inf
        t111 = t104 & ((size22 < 9e+307) | t102 | t103) & (8.97e-16 * t109 <= size23)
        size25 = abs(t85)
        t112 = abs(t84) == inf
        size26 = abs(m)
        t113 = size25 == inf
        t114 = t111 & ((size24 < 9e+307) | t110 | t20) & ((size25 < 9e+307) | t19 | t112)
        t115 = (size25 < 2.2250738585072014e-308) & ~(t44 | (t84 == 0.0) | t19 | t112)
        t116 = where(t115, x.like(4.450147717014403e-308), 0.0)
        t117 = muladd(2.220446049250313e-16, t116, t85) < -3000.0
        t118 = (t116 <= 1110000000000000.0) | t117 | (t85 == -inf)
        size27 = abs(t86)
        t119 = t114 & ((size26 < 9e+307) | t113) & t118
        size28 = abs(t87)
        t120 = t119 & ((size27 < 9e+307) | (size26 == inf))
        t121 = size28 == inf
        t122 = where(t113, 0.0, abs(t86 * t116))
        t123 = muladd(3090.0, size26, t122) + t94
        t124 = t120 & ((size28 < 9e+307) | (size27 == inf) | t90) & ((t88 < 9e+307) | t121)
        size29 = abs(t89)
        t125 = t88 == inf
        t126 = (size29 < 9e+307) | (size24 == inf) | t125 | (t88 == 0.0)
        t127 = (t88 != 0.0) | (times_sign(1.0, t88) > 0.0)
        t128 = (t88 < 2.2250738585072014e-308) & ~((t87 == 0.0) | t121)
        t129 = where(t128, ec50.like(4.450147717014403e-308), 0.0)
        t130 = 8.97e-16 * (abs(2.0 * (t87 * t123)) + t129) <= t88
        t131 = t95 | t23
        t132 = (size22 < 2.2250738585072014e-308) & ~(t131 | t102 | t103)
        t133 = where(t132, x.like(4.450147717014403e-308), 0.0)
        t134 = (size24 < 2.2250738585072014e-308) & ~(t131 | t45 | t110 | t20)
        t135 = where(t134, lower.like(4.450147717014403e-308), 0.0)
        size30 = abs((abs(t5 * (abs(t81 * t97) + abs(t76 * t109) + t133)) + t135) / t88)
        t136 = muladd(2.0, size26, muladd(2.06, where(t113, 0.0, abs(t86 * t85)), t122))
        size31 = abs(t89 * ((abs(2.0 * (t87 * (t136 + t94))) + t129) / t88))
        t137 = 0.0757 * (where(t125, 0.0, size30) + where(t125, 0.0, size31))
        size32 = abs(t5 * (t76 * (t79 * t77)) / t88 - t89 * (2.0 * (t87 * (t86 * n)) / t88))
        t138 = where(t53, size32, 0.0) + where(t57, abs(t82 * t58 / t88), 0.0)
        t139 = t74 * n
        size33 = abs(t5 * (t81 * (n * t139)) / t88 - t89 * (2.0 * (t87 * t139) / t88))
        t140 = t74 * log(size8) * n
        t141 = t5 * muladd(t81, muladd(n, t75, n * t140), t76 * (t105 * n)) / t88
        size34 = abs(t141 - t89 * (2.0 * (t87 * muladd(t86, t85, t140)) / t88))
        t142 = t138 + where(t59, abs(t82 * upper / t88), 0.0) + where(t61, size33, 0.0)
        t143 = t142 + where(t65, size34, 0.0)
        t144 = t137 <= at_least(size29, 2.2250738585072014e-308)
        t145 = t124 & (8.97e-16 * t123 <= size28) & t126 & t127 & t130 & (t89 == t89)
        t146 = t72 & ~(t145 & (t144 | (t137 <= t143) & (t143 < inf) | (size29 == inf)))
        return _hill_d_x_slow(t89, t146, x, lower, upper, ec50, n)

    return where(t4, patch(y, t72, rare), nan)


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
    size2 = abs(t4)
    size3 = abs(ec50)
    t11 = size3 == inf
    size4 = abs(x)
    t12 = size4 == inf
    t13 = x == 0.0
    t14 = t9 & t10 & ((size2 < 9e+307) | t11 | t12 | t13)
    t15 = (ec50 == 0.0) | t11
    t16 = (size2 < 2.2250738585072014e-308) & ~(t15 | t12)
    t17 = where(t16, x.like(4.450147717014403e-308), 0.0)
    t18 = size2 == inf
    size5 = abs(n * (where(t18, 0.0, abs(t17 / t4)) + where(t18, x.like(0.0), 1.0)))
    t19 = muladd(2.220446049250313e-16, size5, t7) < -3000.0
    t20 = t14 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t17 <= size2)
    t21 = size == inf
    t22 = where(t21, 0.0, u * size5)
    t23 = t20 & ((size5 <= 1110000000000000.0) | t19 | (t7 == -inf))
    t24 = t8 == inf
    t25 = u * t7
    t26 = muladd(2.06, where(t21, 0.0, abs(t25)), t22)
    t27 = where(t24, 0.0, abs(where(t6, t26, 0.0) / t8))
    t28 = 0.0713 * (t27 + where(t24, 0.0, abs(y * (t26 / t8))))
    size6 = abs(y)
    t29 = x != 1.0
    t30 = u * -times_sign(n * (-t4 / t4), t5)
    t31 = ec50 != 1.0
    t32 = u * -times_sign(n, t5)
    t33 = where(t29, abs(where(t6, t30, 0.0) / t8 - y * (t30 / t8)), 0.0)
    t34 = n != 1.0
    t35 = t33 + where(t31, abs(where(t6, t32, 0.0) / t8 - y * (t32 / t8)), 0.0)
    t36 = t35 + where(t34, abs(where(t6, t25, 0.0) / t8 - y * (t25 / t8)), 0.0)
    t37 = t28 <= at_least(size6, 2.2250738585072014e-308)
    t38 = t37 | (t28 <= t36) & (t36 < inf) | (size6 == inf)
    t39 = t3 & ~(t23 & (8.97e-16 * t22 <= t8) & (y == y) & t38)

    def rare() -> Lanes:
        t40 = 0.5 * n
        t41 = rint(t40) == t40
        t42 = power(size3, n)
        t43 = rint(n) == n
        t44 = where(t2, where(t41, t42, where(t43, -t42, nan)), t42)
        t45 = power(size4, n)
        t46 = where(t, where(t41, t45, where(t43, -t45, nan)), t45)
        t47 = t44 + t46
        t48 = t44 / t47
        size7 = abs(t42)
        size8 = abs(n)
        t49 = size8 == inf
        size9 = abs(t45)
        t50 = t9 & ((size7 < 9e+307) | t11 | t49 | (size3 == 0.0)) & (size8 < inf) & t10
        size10 = abs(t47)
        t51 = abs(t44) == inf
        t52 = t50 & ((size9 < 9e+307) | t12 | t49 | (size4 == 0.0))
        size11 = abs(t48)
        t53 = size10 == inf
        t54 = t52 & ((size10 < 9e+307) | t51 | (abs(t46) == inf))
        t55 = t54 & ((size11 < 9e+307) | t51 | t53 | (t47 == 0.0))
        t56 = (size7 < 2.2250738585072014e-308) & ~(t15 | t49)
        t57 = where(t56, n.like(4.450147717014403e-308), 0.0)
        t58 = where(size7 < inf, 0.01 * (t42 * size8), 0.0) + t57
        t59 = (size9 < 2.2250738585072014e-308) & ~(t13 | t12 | t49)
        t60 = where(t59, n.like(4.450147717014403e-308), 0.0)
        t61 = t58 + (where(size9 < inf, 0.01 * (t45 * size8), 0.0) + t60)
        t62 = t55 & ((t47 != 0.0) | (times_sign(1.0, t47) > 0.0))
        t63 = where(t53, 0.0, abs(t58 / t47)) + where(t53, 0.0, abs(t48 * (t61 / t47)))
        t64 = 0.0716 * t63
        t65 = t42 * n / t47
        t66 = where(t29, abs(t48 * (t45 * n / t47)), 0.0)
        t67 = t42 * log(size3)
        size12 = abs(t67 * n / t47 - t48 * (muladd(t67, n, t45 * log(size4) * n) / t47))
        t68 = t66 + where(t31, abs(t65 - t48 * t65), 0.0) + where(t34, size12, 0.0)
        t69 = t64 <= at_least(size11, 2.2250738585072014e-308)
        t70 = t69 | (t64 <= t68) & (t68 < inf) | (size11 == inf)
        t71 = t39 & ~(t62 & (8.97e-16 * t61 <= size10) & (t48 == t48) & t70)
        return _hill_d_lower_slow(t48, t71, x, ec50, n)

    return where(t3, patch(y, t39, rare), nan)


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
    t2 = 0.5 * n
    size = abs(t)
    t3 = power(size, n)
    t4 = where(t < 0.0, where(rint(t2) == t2, t3, where(rint(n) == n, -t3, nan)), t3)
    t5 = 1.0 + t4
    t6 = 1.0 / t5
    size2 = abs(n)
    t7 = (size >= 2.2250738585072014e-308) | (ec50 == 0.0)
    t8 = muladd(0.01, t3 * size2, abs(t3 * n))
    size3 = abs(t5)
    t9 = (ec50 >= 0.0) & (size2 < inf) & (x >= 0.0) & t7 & (8.97e-16 * t8 <= size3)
    t10 = ~(t9 & (t6 == t6) & (0.071 * t8 <= size3) & (size + size3 < 9e+307))
    return _hill_d_upper_rare(t6, t10, x, ec50, n)


def _hill_d_upper_guarded(x: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (ec50 == ec50) & (n == n) & ~((x < 0.0) | (ec50 < 0.0))
    t2 = ec50 / x
    t3 = n * log(t2)
    t4 = t3 < 0.0
    size = abs(t3)
    t5 = -size
    u = exp(t5, nonpositive=True)
    t6 = 1.0 + u
    y = where(t4, 1.0, u) / t6
    t7 = (ec50 >= 0.0) & (x >= 0.0)
    size2 = abs(t2)
    t8 = abs(ec50) == inf
    t9 = abs(x) == inf
    t10 = t7 & ((size2 < 9e+307) | t8 | t9 | (x == 0.0))
    t11 = (size2 < 2.2250738585072014e-308) & ~((ec50 == 0.0) | t8 | t9)
    t12 = where(t11, x.like(4.450147717014403e-308), 0.0)
    t13 = size2 == inf
    size3 = abs(n * (where(t13, 0.0, abs(t12 / t2)) + where(t13, x.like(0.0), 1.0)))
    t14 = muladd(2.220446049250313e-16, size3, t5) < -3000.0
    t15 = t10 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t12 <= size2)
    t16 = size == inf
    t17 = where(t16, 0.0, u * size3)
    t18 = t15 & ((size3 <= 1110000000000000.0) | t14 | (t5 == -inf))
    t19 = t6 == inf
    t20 = u * t5
    t21 = muladd(2.06, where(t16, 0.0, abs(t20)), t17)
    t22 = where(t19, 0.0, abs(where(t4, 0.0, t21) / t6))
    t23 = 0.0713 * (t22 + where(t19, 0.0, abs(y * (t21 / t6))))
    size4 = abs(y)
    t24 = x != 1.0
    t25 = u * -times_sign(n * (-t2 / t2), t3)
    t26 = ec50 != 1.0
    t27 = u * -times_sign(n, t3)
    t28 = where(t24, abs(where(t4, 0.0, t25) / t6 - y * (t25 / t6)), 0.0)
    t29 = n != 1.0
    t30 = t28 + where(t26, abs(where(t4, 0.0, t27) / t6 - y * (t27 / t6)), 0.0)
    t31 = t30 + where(t29, abs(where(t4, 0.0, t20) / t6 - y * (t20 / t6)), 0.0)
    t32 = t23 <= at_least(size4, 2.2250738585072014e-308)
    t33 = t32 | (t23 <= t31) & (t31 < inf) | (size4 == inf)
    t34 = t & ~(t18 & (8.97e-16 * t17 <= t6) & (y == y) & t33)

    def rare() -> Lanes:
        t35 = log(ec50)
        t36 = log(x)
        t37 = t35 - t36
        t38 = n * t37
        t39 = t38 < 0.0
        size5 = abs(t38)
        t40 = -size5
        u2 = exp(t40, nonpositive=True)
        t41 = 1.0 + u2
        t42 = where(t39, 1.0, u2) / t41
        size6 = abs(t35)
        size7 = abs(t36)
        size8 = abs(n * muladd(1.8, size6, 1.8 * size7))
        t43 = muladd(2.220446049250313e-16, size8, t40) < -3000.0
        t44 = t7 & ((abs(t37) < 9e+307) | (size6 == inf) | (size7 == inf))
        t45 = size5 == inf
        t46 = where(t45, 0.0, u2 * size8)
        t47 = t44 & ((size8 <= 1110000000000000.0) | t43 | (t40 == -inf))
        t48 = t41 == inf
        t49 = u2 * t40
        t50 = muladd(1.41, where(t45, 0.0, abs(t49)), t46)
        t51 = where(t48, 0.0, abs(where(t39, 0.0, t50) / t41))
        t52 = 0.0713 * (t51 + where(t48, 0.0, abs(t42 * (t50 / t41))))
        size9 = abs(t42)
        t53 = u2 * -times_sign(-1.0 * n, t38)
        t54 = u2 * -times_sign(n, t38)
        t55 = where(t24, abs(where(t39, 0.0, t53) / t41 - t42 * (t53 / t41)), 0.0)
        t56 = t55 + where(t26, abs(where(t39, 0.0, t54) / t41 - t42 * (t54 / t41)), 0.0)
        t57 = t56 + where(t29, abs(where(t39, 0.0, t49) / t41 - t42 * (t49 / t41)), 0.0)
        t58 = t52 <= at_least(size9, 2.2250738585072014e-308)
        t59 = t58 | (t52 <= t57) & (t57 < inf) | (size9 == inf)
        t60 = t34 & ~(t47 & (8.97e-16 * t46 <= t41) & (t42 == t42) & t59)
        return _hill_d_upper_slow(t42, t60, x, ec50, n)

    return where(t, patch(y, t34, rare), nan)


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
    t7 = upper - lower
    t8 = n * t7
    t9 = t8 / ec50
    t10 = ec50 / x
    t11 = log(t10)
    t12 = n * t11
    size = abs(t12)
    t13 = -size
    t14 = where(t12 < 0.0, x.like(1.0), -1.0) * product_error(n, t11, t12)
    t15 = times_exp(x.like(1.0), t13, t14, nonpositive=True)
    t16 = 1.0 + t15
    t17 = t9 / t16
    t18 = t17 / t16
    t19 = times_exp(t18, t13, t14, nonpositive=True)
    y = -t19
    t20 = ec50 >= 0.0
    size2 = abs(t7)
    t21 = abs(upper) == inf
    t22 = abs(lower) == inf
    size3 = abs(t8)
    size4 = abs(n)
    t23 = size4 == inf
    t24 = size2 == inf
    size5 = abs(t9)
    size6 = abs(ec50)
    t25 = size6 == inf
    t26 = ec50 == 0.0
    t27 = t20 & ((size2 < 9e+307) | t21 | t22) & ((size3 < 9e+307) | t23 | t24)
    t28 = t27 & ((size5 < 9e+307) | (size3 == inf) | t25 | t26)
    t29 = x >= 0.0
    size7 = abs(t10)
    size8 = abs(x)
    t30 = size8 == inf
    t31 = x == 0.0
    t32 = t28 & ((ec50 != 0.0) | (times_sign(1.0, ec50) > 0.0)) & t29
    t33 = t32 & ((size7 < 9e+307) | t25 | t30 | t31)
    t34 = t26 | t25
    t35 = (size7 < 2.2250738585072014e-308) & ~(t34 | t30)
    t36 = where(t35, x.like(4.450147717014403e-308), 0.0)
    t37 = size7 == inf
    size9 = abs(n * (where(t37, 0.0, abs(t36 / t10)) + where(t37, x.like(0.0), 1.0)))
    t38 = muladd(2.220446049250313e-16, size9, t13) < -3000.0
    t39 = t33 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t36 <= size7)
    size10 = abs(t17)
    size11 = abs(t16)
    t40 = size11 == inf
    t41 = t16 == 0.0
    t42 = t39 & ((size9 <= 1110000000000000.0) | t38 | (t13 == -inf))
    t43 = size == inf
    t44 = where(t43, 0.0, abs(t15 * size9))
    t45 = t42 & ((size10 < 9e+307) | (size5 == inf) | t40 | t41)
    size12 = abs(t18)
    t46 = (size12 < 9e+307) | (size10 == inf) | t40 | t41
    size13 = abs(t19)
    t47 = size12 == inf
    t48 = t45 & (8.97e-16 * t44 <= size11) & t46 & ((size13 < 9e+307) | t47 | t43)
    t49 = n == 0.0
    t50 = (size3 < 2.2250738585072014e-308) & ~(t49 | (t7 == 0.0) | t23 | t24)
    size14 = abs(where(t50, lower.like(4.450147717014403e-308), 0.0) / ec50)
    t51 = t15 * t13
    t52 = muladd(2.06, where(t43, 0.0, abs(t51)), t44) / t16
    t53 = where(t40, 0.0, abs(where(t25, 0.0, size14) / t16))
    t54 = where(t40, 0.0, abs((t53 + where(t40, 0.0, abs(t17 * t52))) / t16))
    size15 = abs(times_exp(t54 + where(t40, 0.0, abs(t18 * t52)), t13, nonpositive=True))
    t55 = where(t43, 0.0, abs(t19 * size9))
    t56 = where(t47, 0.0, size15) + muladd(2.06, where(t43, 0.0, abs(t19 * t13)), t55)
    t57 = 0.0732 * t56
    t58 = x != 1.0
    t59 = -times_sign(n * (-t10 / t10), t12)
    t60 = t15 * t59 / t16
    t61 = times_exp(-(t17 * t60) / t16 - t18 * t60, t13, nonpositive=True)
    t62 = lower != 1.0
    size16 = abs(times_exp(n * -lower / ec50 / t16 / t16, t13, nonpositive=True))
    t63 = upper != 1.0
    size17 = abs(times_exp(n * upper / ec50 / t16 / t16, t13, nonpositive=True))
    t64 = where(t58, abs(muladd(t19, t59, t61)), 0.0) + where(t62, size16, 0.0)
    t65 = ec50 != 1.0
    t66 = -times_sign(n, t12)
    t67 = t15 * t66 / t16
    t68 = times_exp((-t9 / t16 - t17 * t67) / t16 - t18 * t67, t13, nonpositive=True)
    t69 = n != 1.0
    t70 = t51 / t16
    t71 = times_exp((t17 - t17 * t70) / t16 - t18 * t70, t13, nonpositive=True)
    t72 = t64 + where(t63, size17, 0.0) + where(t65, abs(muladd(t19, t66, t68)), 0.0)
    t73 = t72 + where(t69, abs(muladd(t19, t13, t71)), 0.0)
    t74 = t57 <= at_least(size13, 2.2250738585072014e-308)
    t75 = t74 | (t57 <= t73) & (t73 < inf) | (size13 == inf)
    t76 = t6 & ~(t48 & ((size12 < inf) | (size < inf)) & (y == y) & t75)

    def rare() -> Lanes:
        y2 = x.like(0.0)
        t77 = t76 & ~(t20 & t49 & t & t2 & t3 & t29)

        def rare2() -> Lanes:
            t78 = -1.0 + n
            t79 = 0.5 * t78
            t80 = power(size6, t78)
            t81 = where(rint(t79) == t79, t80, where(rint(t78) == t78, -t80, nan))
            t82 = where(t5, t81, t80)
            t83 = n * t82
            t84 = 0.5 * n
            t85 = rint(t84) == t84
            t86 = power(size6, n)
            t87 = rint(n) == n
            t88 = where(t5, where(t85, t86, where(t87, -t86, nan)), t86)
            t89 = power(size8, n)
            t90 = where(t4, where(t85, t89, where(t87, -t89, nan)), t89)
            t91 = t88 + t90
            t92 = t83 / t91
            t93 = t92 * t90
            t94 = t93 / t91
            t95 = lower - upper
            t96 = t94 * t95
            size18 = abs(t80)
            size19 = abs(t78)
            t97 = size19 == inf
            t98 = size6 == 0.0
            t99 = t20 & ((size18 < 9e+307) | t25 | t97 | t98) & (size19 < inf)
            size20 = abs(t83)
            t100 = abs(t82) == inf
            t101 = t99 & ((t78 != 0.0) | (size6 > 0.0) & (size6 < inf))
            size21 = abs(t86)
            t102 = t101 & ((size20 < 9e+307) | t23 | t100)
            size22 = abs(t95)
            t103 = t102 & ((size21 < 9e+307) | t25 | t23 | t98) & (size4 < inf)
            size23 = abs(t89)
            t104 = (size23 < 9e+307) | t30 | t23 | (size8 == 0.0)
            size24 = abs(t91)
            size25 = abs(t90)
            t105 = size25 == inf
            t106 = t103 & ((size22 < 9e+307) | t22 | t21) & t29 & t104
            size26 = abs(t92)
            t107 = size20 == inf
            t108 = size24 == inf
            t109 = t91 == 0.0
            t110 = t106 & ((size24 < 9e+307) | (abs(t88) == inf) | t105)
            t111 = t110 & ((size26 < 9e+307) | t107 | t108 | t109)
            t112 = (size21 < 2.2250738585072014e-308) & ~(t34 | t23)
            t113 = where(t112, n.like(4.450147717014403e-308), 0.0)
            t114 = (size23 < 2.2250738585072014e-308) & ~(t31 | t30 | t23)
            t115 = where(t114, n.like(4.450147717014403e-308), 0.0)
            t116 = where(size23 < inf, 0.01 * (t89 * size4), 0.0) + t115
            t117 = where(size21 < inf, 0.01 * (t86 * size4), 0.0) + t113 + t116
            t118 = t111 & ((t91 != 0.0) | (times_sign(1.0, t91) > 0.0))
            size27 = abs(t93)
            t119 = size26 == inf
            t120 = log(size6)
            t121 = t80 * t120
            t122 = where(size18 < inf, 0.01 * (t80 * size19), 0.0)
            t123 = (size18 < 2.2250738585072014e-308) & ~(t34 | t97)
            t124 = where(t123, n.like(4.450147717014403e-308), 0.0)
            t125 = t49 | t26
            t126 = (size20 < 2.2250738585072014e-308) & ~(t125 | t23 | t100)
            size28 = abs(n * (where(t97, 0.0, abs(t121 * t78)) + t122 + t124))
            size29 = abs((size28 + where(t126, ec50.like(4.450147717014403e-308), 0.0)) / t91)
            t127 = t117 / t91
            t128 = (size26 < 2.2250738585072014e-308) & ~(t125 | t107 | t108)
            t129 = where(t108, 0.0, size29) + where(t108, 0.0, abs(t92 * t127))
            t130 = t129 + where(t128, x.like(4.450147717014403e-308), 0.0)
            t131 = t118 & (8.97e-16 * t117 <= size24) & ((size27 < 9e+307) | t119 | t105)
            size30 = abs(t94)
            t132 = size27 == inf
            t133 = t131 & (8.97e-16 * t130 <= size26) & (8.97e-16 * t116 <= size25)
            size31 = abs(t96)
            t134 = (size31 < 9e+307) | (size30 == inf) | (size22 == inf)
            t135 = t125 | t31
            t136 = (size27 < 2.2250738585072014e-308) & ~(t135 | t119 | t105)
            t137 = where(t136, x.like(4.450147717014403e-308), 0.0)
            t138 = where(t108, 0.0, abs((abs(t90 * t130) + abs(t92 * t116) + t137) / t91))
            t139 = (size30 < 2.2250738585072014e-308) & ~(t135 | t132 | t108)
            t140 = where(t139, x.like(4.450147717014403e-308), 0.0)
            t141 = 0.074 * abs(t95 * (t138 + where(t108, 0.0, abs(t94 * t127)) + t140))
            t142 = t89 * n
            t143 = t142 / t91
            size32 = abs(t95 * (muladd(t90, -(t92 * t143), t92 * t142) / t91 - t94 * t143))
            t144 = where(t58, size32, 0.0) + where(t62, abs(t94 * lower), 0.0)
            t145 = t86 * n / t91
            size33 = abs(t95 * (t90 * (n * (t80 * t78) / t91 - t92 * t145) / t91 - t94 * t145))
            t146 = t89 * log(size8) * n
            t147 = muladd(t86 * t120, n, t146) / t91
            t148 = muladd(t90, muladd(n, t82, n * (t121 * n)) / t91 - t92 * t147, t92 * t146)
            t149 = t144 + where(t63, abs(t94 * -upper), 0.0) + where(t65, size33, 0.0)
            t150 = t149 + where(t69, abs(t95 * (t148 / t91 - t94 * t147)), 0.0)
            t151 = t141 <= at_least(size31, 2.2250738585072014e-308)
            t152 = t133 & ((size30 < 9e+307) | t132 | t108 | t109) & t134 & (t96 == t96)
            t153 = t77 & ~(t152 & (t151 | (t141 <= t150) & (t150 < inf) | (size31 == inf)))
            return _hill_d_ec50_slow(t96, t153, x, lower, upper, ec50, n)

        return patch(y2, t77, rare2)

    return where(t6, patch(y, t76, rare), nan)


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
    t18 = (size2 < 9e+307) | (abs(upper) == inf) | (abs(lower) == inf)
    t19 = x >= 0.0
    size3 = abs(t6)
    size4 = abs(ec50)
    t20 = size4 == inf
    size5 = abs(x)
    t21 = size5 == inf
    t22 = x == 0.0
    t23 = t17 & t18 & t19 & ((size3 < 9e+307) | t20 | t21 | t22)
    t24 = ec50 == 0.0
    t25 = t24 | t20
    t26 = (size3 < 2.2250738585072014e-308) & ~(t25 | t21)
    t27 = where(t26, x.like(4.450147717014403e-308), 0.0)
    size6 = abs(t8)
    t28 = size2 == inf
    t29 = t23 & ((x != 0.0) | (times_sign(1.0, x) > 0.0)) & (8.97e-16 * t27 <= size3)
    t30 = size3 == inf
    t31 = where(t30, 0.0, abs(t27 / t6)) + where(t30, x.like(0.0), 1.0)
    size7 = abs(n * t31)
    t32 = muladd(2.220446049250313e-16, size7, t10) < -3000.0
    t33 = (size7 <= 1110000000000000.0) | t32 | (t10 == -inf)
    size8 = abs(t14)
    size9 = abs(t13)
    t34 = size9 == inf
    t35 = t13 == 0.0
    t36 = t29 & ((size6 < 9e+307) | t28 | (abs(t7) == inf)) & t33
    t37 = size == inf
    t38 = where(t37, 0.0, abs(t12 * size7))
    t39 = t36 & ((size8 < 9e+307) | (size6 == inf) | t34 | t35)
    size10 = abs(t15)
    t40 = (size10 < 9e+307) | (size8 == inf) | t34 | t35
    size11 = abs(t16)
    t41 = size10 == inf
    t42 = t39 & (8.97e-16 * t38 <= size9) & t40 & ((size11 < 9e+307) | t41 | t37)
    t43 = t12 * t10
    t44 = muladd(2.06, where(t37, 0.0, abs(t43)), t38) / t13
    t45 = where(t34, 0.0, abs(abs(t5 * t31) / t13)) + where(t34, 0.0, abs(t14 * t44))
    t46 = where(t34, 0.0, abs(t45 / t13)) + where(t34, 0.0, abs(t15 * t44))
    t47 = where(t37, 0.0, abs(t16 * size7))
    t48 = where(t41, 0.0, abs(times_exp(t46, t10, nonpositive=True)))
    t49 = 0.0736 * (t48 + muladd(2.06, where(t37, 0.0, abs(t16 * t10)), t47))
    t50 = x != 1.0
    t51 = -t6 / t6
    t52 = -times_sign(n * t51, t9)
    t53 = t12 * t52 / t13
    t54 = (t5 * t51 / t13 - t14 * t53) / t13 - t15 * t53
    size12 = abs(muladd(t16, t52, times_exp(t54, t10, nonpositive=True)))
    t55 = lower != 1.0
    t56 = -lower
    t57 = where(t55, abs(times_exp(t7 * t56 / t13 / t13, t10, nonpositive=True)), 0.0)
    t58 = upper != 1.0
    size13 = abs(times_exp(t7 * upper / t13 / t13, t10, nonpositive=True))
    t59 = ec50 != 1.0
    t60 = -times_sign(n, t9)
    t61 = t12 * t60 / t13
    t62 = times_exp((t5 / t13 - t14 * t61) / t13 - t15 * t61, t10, nonpositive=True)
    t63 = where(t50, size12, 0.0) + t57 + where(t58, size13, 0.0)
    t64 = n != 1.0
    t65 = t43 / t13
    t66 = times_exp(-(t14 * t65) / t13 - t15 * t65, t10, nonpositive=True)
    t67 = t63 + where(t59, abs(muladd(t16, t60, t62)), 0.0)
    t68 = t67 + where(t64, abs(muladd(t16, t10, t66)), 0.0)
    t69 = t49 <= at_least(size11, 2.2250738585072014e-308)
    t70 = t69 | (t49 <= t68) & (t68 < inf) | (size11 == inf)
    t71 = t4 & ~(t42 & ((size10 < inf) | (size < inf)) & (y == y) & t70)

    def rare() -> Lanes:
        t72 = 0.5 * n
        t73 = rint(t72) == t72
        t74 = power(size4, n)
        t75 = rint(n) == n
        t76 = where(t2, where(t73, t74, where(t75, -t74, nan)), t74)
        t77 = power(size5, n)
        t78 = where(t, where(t73, t77, where(t75, -t77, nan)), t77)
        t79 = t76 * t78
        t80 = t79 * t5
        t81 = log(ec50)
        t82 = log(x)
        t83 = t81 - t82
        t84 = t80 * t83
        t85 = t76 + t78
        t86 = t85 * t85
        t87 = t84 / t86
        t88 = -t87
        size14 = abs(t74)
        size15 = abs(n)
        t89 = size15 == inf
        t90 = (size14 < 2.2250738585072014e-308) & ~(t25 | t89)
        t91 = where(size14 < inf, 0.01 * (t74 * size15), 0.0)
        t92 = t91 + where(t90, n.like(4.450147717014403e-308), 0.0)
        size16 = abs(t76)
        t93 = t17 & ((size14 < 9e+307) | t20 | t89 | (size4 == 0.0)) & (size15 < inf)
        size17 = abs(t77)
        t94 = (size17 < 9e+307) | t21 | t89 | (size5 == 0.0)
        size18 = abs(t79)
        t95 = size16 == inf
        size19 = abs(t78)
        t96 = size19 == inf
        t97 = t93 & (8.97e-16 * t92 <= size16) & t18 & t19 & t94
        t98 = (size17 < 2.2250738585072014e-308) & ~(t22 | t21 | t89)
        t99 = where(size17 < inf, 0.01 * (t77 * size15), 0.0)
        t100 = t99 + where(t98, n.like(4.450147717014403e-308), 0.0)
        size20 = abs(t80)
        t101 = size18 == inf
        t102 = t97 & ((size18 < 9e+307) | t95 | t96) & (8.97e-16 * t100 <= size19)
        size21 = abs(t83)
        size22 = abs(t81)
        size23 = abs(t82)
        t103 = (size21 < 9e+307) | (size22 == inf) | (size23 == inf)
        size24 = abs(t84)
        t104 = size20 == inf
        t105 = size21 == inf
        t106 = t102 & ((size20 < 9e+307) | t101 | t28) & t103
        t107 = t24 | t22
        t108 = (size18 < 2.2250738585072014e-308) & ~(t107 | t95 | t96)
        t109 = where(t108, x.like(4.450147717014403e-308), 0.0)
        t110 = t107 | (t5 == 0.0)
        t111 = (size20 < 2.2250738585072014e-308) & ~(t110 | t101 | t28)
        t112 = where(t111, lower.like(4.450147717014403e-308), 0.0)
        t113 = abs(t5 * (abs(t78 * t92) + abs(t76 * t100) + t109)) + t112
        t114 = muladd(1.8, size22, 1.8 * size23)
        t115 = t106 & ((size24 < 9e+307) | t104 | t105) & (8.97e-16 * t113 <= size20)
        size25 = abs(t85)
        t116 = size25 == inf
        t117 = t115 & (8.97e-16 * t114 <= size21) & ((size25 < 9e+307) | t95 | t96)
        t118 = t92 + t100
        size26 = abs(t87)
        t119 = t86 == inf
        t120 = t117 & ((t86 < 9e+307) | t116) & (8.97e-16 * t118 <= size25)
        t121 = t120 & ((size26 < 9e+307) | (size24 == inf) | t119 | (t86 == 0.0))
        t122 = (t86 < 2.2250738585072014e-308) & ~((t85 == 0.0) | t116)
        t123 = abs(2.0 * (t85 * t118)) + where(t122, x.like(4.450147717014403e-308), 0.0)
        t124 = t121 & ((t86 != 0.0) | (times_sign(1.0, t86) > 0.0))
        t125 = (size24 < 2.2250738585072014e-308) & ~(t110 | (t83 == 0.0) | t104 | t105)
        t126 = where(t125, lower.like(4.450147717014403e-308), 0.0)
        t127 = where(t119, 0.0, abs((abs(t83 * t113) + abs(t80 * t114) + t126) / t86))
        t128 = 0.0759 * (t127 + where(t119, 0.0, abs(t87 * (t123 / t86))))
        t129 = t77 * n
        t130 = muladd(t83, t5 * (t76 * t129), -1.0 * t80) / t86
        t131 = where(t50, abs(t130 - t87 * (2.0 * (t85 * t129) / t86)), 0.0)
        t132 = t131 + where(t55, abs(t83 * (t79 * t56) / t86), 0.0)
        t133 = t74 * n
        t134 = muladd(t83, t5 * (t78 * t133), t80) / t86 - t87 * (2.0 * (t85 * t133) / t86)
        t135 = t132 + where(t58, abs(t83 * (t79 * upper) / t86), 0.0)
        t136 = t74 * log(size4)
        t137 = t77 * log(size5) * n
        t138 = t83 * (t5 * muladd(t78, t136 * n, t76 * t137)) / t86
        size27 = abs(t138 - t87 * (2.0 * (t85 * muladd(t136, n, t137)) / t86))
        t139 = t135 + where(t59, abs(t134), 0.0) + where(t64, size27, 0.0)
        t140 = t128 <= at_least(size26, 2.2250738585072014e-308)
        t141 = t140 | (t128 <= t139) & (t139 < inf) | (size26 == inf)
        t142 = t71 & ~(t124 & (8.97e-16 * t123 <= t86) & (t88 == t88) & t141)
        return _hill_d_n_slow(t88, t142, x, lower, upper, ec50, n)

    return where(t4, patch(y, t71, rare), nan)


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
    t3 = intervals.constant(x, 1.0) + t2
    t4 = intervals.constant(x, 0.0)
    t5 = -(t2 * (upper - lower) * intervals.log(t) / (t3 * t3))
    return intervals.within(t5, (x >= t4) & (ec50 >= t4))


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
    t = y - lower
    t2 = (upper - y) / t
    t3 = log(t2) / n
    t4 = -t3
    u = exp(t4)
    t5 = u * ec50
    size = abs(1.73 / n)
    t6 = muladd(2.220446049250313e-16, size, t4) < -3000.0
    t7 = (ec50 >= 0.0) & ((size <= 1110000000000000.0) | t6 | (t4 == -inf))
    t8 = 0.0707 * abs(ec50 * muladd(u, size, 2.06 * abs(u * t4)))
    size2 = abs(t5)
    t9 = where(y != 1.0, abs(ec50 * (u * -((-y / t - t2 * (y / t)) / t2 / n))), 0.0)
    t10 = t7 & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t11 = t10 & ((t8 <= size2) | (t8 <= t9) & (t9 < inf))
    t12 = t11 & (at_most(abs(t2), u) >= 2.2250738585072014e-308)
    t13 = ~(t12 & (abs(t) + abs(t3) + size2 < 9e+307))
    return _hill_inverse_rare(t5, t13, y, lower, upper, ec50, n)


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
    t16 = t15 / n
    t17 = -t16
    y2 = times_exp(ec50, t17)
    t18 = t5 & (n != 0.0)
    size = abs(t12)
    t19 = abs(upper) == inf
    t20 = abs(y) == inf
    size2 = abs(t13)
    t21 = abs(lower) == inf
    t22 = t18 & ((size < 9e+307) | t19 | t20) & ((size2 < 9e+307) | t20 | t21)
    size3 = abs(t14)
    t23 = size == inf
    t24 = size2 == inf
    t25 = (size3 < 2.2250738585072014e-308) & ~((t12 == 0.0) | t23 | t24)
    t26 = where(t25, lower.like(4.450147717014403e-308), 0.0)
    t27 = t22 & ((size3 < 9e+307) | t23 | t24 | (t13 == 0.0)) & (t13 != 0.0)
    size4 = abs(t16)
    t28 = abs(n) == inf
    t29 = n == 0.0
    t30 = (size4 < 9e+307) | (abs(t15) == inf) | t28 | t29
    size5 = abs(y2)
    size6 = abs(ec50)
    t31 = size6 == inf
    t32 = size4 == inf
    t33 = t27 & (8.97e-16 * t26 <= size3) & t30 & ((size5 < 9e+307) | t31 | t32)
    t34 = size3 == inf
    t35 = where(t34, lower.like(0.0), 1.0)
    t36 = where(t28, 0.0, abs(muladd(1.73, t35, where(t34, 0.0, abs(t26 / t14))) / n))
    t37 = muladd(2.220446049250313e-16, t36, t17) < -3000.0
    t38 = t33 & ((t17 < 0.0) & (size6 < inf) | (size4 < inf))
    t39 = t8 & t9
    t40 = t6 & t7 | t39
    t41 = muladd(2.06, where(t32, 0.0, abs(y2 * t17)), where(t32, 0.0, abs(y2 * t36)))
    t42 = 0.0707 * t41
    t43 = y != 1.0
    t44 = -y
    t45 = y / t13
    t46 = lower != 1.0
    t47 = -lower / t13
    t48 = where(t43, abs(y2 * -((t44 / t13 - t14 * t45) / t14 / n)), 0.0)
    t49 = upper != 1.0
    t50 = t48 + where(t46, abs(y2 * -(-(t14 * t47) / t14 / n)), 0.0)
    t51 = ec50 != 1.0
    t52 = t50 + where(t49, abs(y2 * -(upper / t13 / t14 / n)), 0.0)
    t53 = n != 1.0
    t54 = t52 + where(t51, size5, 0.0) + where(t53, abs(y2 * t16), 0.0)
    t55 = t42 <= at_least(size5, 2.2250738585072014e-308)
    t56 = t38 & ((t36 <= 1110000000000000.0) | t37 | (t17 == -inf)) & t40 & (y2 == y2)
    t57 = t11 & ~(t56 & (t55 | (t42 <= t54) & (t54 < inf) | (size5 == inf)))

    def rare() -> Lanes:
        t58 = log(t12)
        t59 = log(t13)
        t60 = t58 - t59
        t61 = t60 / n
        t62 = -t61
        u = exp(t62)
        y3 = u * ec50
        size7 = abs(t60)
        size8 = abs(t58)
        size9 = abs(t59)
        size10 = abs(t61)
        t63 = t22 & ((size7 < 9e+307) | (size8 == inf) | (size9 == inf))
        t64 = size10 == inf
        t65 = t63 & ((size10 < 9e+307) | (size7 == inf) | t28 | t29)
        t66 = muladd(1.8, size9, where(t24, lower.like(0.0), 1.0))
        size11 = abs((muladd(1.8, size8, where(t23, y.like(0.0), 1.0)) + t66) / n)
        t67 = where(t28, 0.0, size11)
        t68 = muladd(2.220446049250313e-16, t67, t62) < -3000.0
        t69 = (t67 <= 1110000000000000.0) | t68 | (t62 == -inf)
        size12 = abs(y3)
        t70 = t65 & ((u < 9e+307) | t64) & t69 & ((size12 < 9e+307) | (u == inf) | t31)
        t71 = (u < 2.2250738585072014e-308) & ~t64
        t72 = muladd(1.41, where(t64, 0.0, abs(u * t62)), where(t64, 0.0, abs(u * t67)))
        t73 = 0.0707 * abs(ec50 * (t72 + where(t71, n.like(4.450147717014403e-308), 0.0)))
        t74 = where(t43, abs(ec50 * (u * -((t44 / t12 - t45) / n))), 0.0)
        t75 = where(t49, abs(ec50 * (u * -(upper / t12 / n))), 0.0)
        t76 = t74 + where(t46, abs(ec50 * (u * -(-t47 / n))), 0.0) + t75
        t77 = t76 + where(t51, size12, 0.0) + where(t53, abs(ec50 * (u * t61)), 0.0)
        t78 = t73 <= at_least(size12, 2.2250738585072014e-308)
        t79 = t78 | (t73 <= t77) & (t77 < inf) | (size12 == inf)
        t80 = t57 & ~(t70 & (t39 & t40) & (y3 == y3) & t79)

        def rare2() -> Lanes:
            t81 = log(y)
            t82 = lower - y
            t83 = log(t82)
            t84 = t81 - t83
            t85 = upper / y
            t86 = -t85
            t87 = log1p(t86)
            t88 = t84 + t87
            t89 = t88 / n
            t90 = -t89
            u2 = exp(t90)
            t91 = u2 * ec50
            size13 = abs(t82)
            size14 = abs(t84)
            size15 = abs(t81)
            size16 = abs(t83)
            t92 = (size14 < 9e+307) | (size15 == inf) | (size16 == inf)
            size17 = abs(t85)
            t93 = t18 & ((size13 < 9e+307) | t21 | t20) & t92
            t94 = (size17 < 2.2250738585072014e-308) & ~((upper == 0.0) | t19 | t20)
            t95 = where(t94, y.like(4.450147717014403e-308), 0.0)
            t96 = t93 & ((size17 < 9e+307) | t19 | t20 | (y == 0.0)) & (y != 0.0)
            t97 = 1.0 - t85
            t98 = t96 & ((t95 <= 1110000000000000.0) | (8.97e-16 * t95 <= size17))
            size18 = abs(t88)
            size19 = abs(t87)
            t99 = (size18 < 9e+307) | (size14 == inf) | (size19 == inf)
            size20 = abs(t89)
            t100 = t98 & (8.97e-16 * (size17 + t95) <= abs(t97)) & t99
            t101 = size20 == inf
            t102 = t100 & ((size20 < 9e+307) | (size18 == inf) | t28 | t29)
            t103 = muladd(1.8, size16, where(size13 == inf, y.like(0.0), 1.0))
            t104 = size17 == inf
            t105 = t86 / t97
            t106 = where(t104, 0.0, abs(t95 / t97)) + where(t104, 0.0, abs(t105))
            size21 = abs((muladd(1.8, size15, t103) + size14 + muladd(1.8, size19, t106)) / n)
            t107 = where(t28, 0.0, size21)
            t108 = muladd(2.220446049250313e-16, t107, t90) < -3000.0
            t109 = (t107 <= 1110000000000000.0) | t108 | (t90 == -inf)
            size22 = abs(t91)
            t110 = (size22 < 9e+307) | (u2 == inf) | t31
            t111 = t102 & ((u2 < 9e+307) | t101) & t109 & t110 & (t6 & (y >= 0.0) & t7 & t40)
            t112 = where(t101, 0.0, abs(u2 * t107))
            t113 = (u2 < 2.2250738585072014e-308) & ~t101
            t114 = muladd(1.41, where(t101, 0.0, abs(u2 * t90)), t112)
            size23 = abs(ec50 * (t114 + where(t113, n.like(4.450147717014403e-308), 0.0)))
            t115 = 0.0707 * size23
            t116 = where(t43, abs(ec50 * (u2 * -((1.0 - t44 / t82 + t85 / t97) / n))), 0.0)
            t117 = t116 + where(t46, abs(ec50 * (u2 * -(-(lower / t82) / n))), 0.0)
            t118 = t117 + where(t49, abs(ec50 * (u2 * -(t105 / n))), 0.0)
            t119 = t118 + where(t51, size22, 0.0) + where(t53, abs(ec50 * (u2 * t89)), 0.0)
            t120 = t115 <= at_least(size22, 2.2250738585072014e-308)
            t121 = t120 | (t115 <= t119) & (t119 < inf) | (size22 == inf)
            t122 = t80 & ~(t111 & (t91 == t91) & t121)
            return _hill_inverse_slow(t91, t122, y, lower, upper, ec50, n)

        return patch(y3, t80, rare2)

    return where(t11, patch(y2, t57, rare), nan)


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
