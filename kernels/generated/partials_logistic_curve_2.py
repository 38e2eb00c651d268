"""Derivatives that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import (
    Lanes,
    at_least,
    at_most,
    muladd,
    patch,
    product_error,
    times_sign,
    where,
)
from ..runtime.primitives import exp, expm1, times_exp


def _logistic_curve_by_x_x_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = k * k
    t4 = u * t3
    t5 = lower - upper
    t6 = t4 * t5
    t7 = 1.0 + u
    t8 = t7 * t7 * t7
    t9 = t6 * expm1(t2) / t8
    t10 = k == 0.0
    size = abs(t2)
    t11 = (size >= 2.2250738585072014e-308) | (t10 | (t == 0.0))
    t12 = ((t3 >= 2.2250738585072014e-308) | t10) & t11
    t13 = (abs(t6) >= 2.2250738585072014e-308) | (t10 | (t5 == 0.0))
    t14 = t12 & ((t4 >= 2.2250738585072014e-308) | t10) & t13
    t15 = t14 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t16 = ~(t15 & (u >= 2.2250738585072014e-308) & (size + t8 + abs(t9) < 9e+307))
    return _logistic_curve_by_x_x_rare(t9, t16, x, lower, upper, k, x0)


def _logistic_curve_by_x_x_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = k * k
    t3 = x0 - x
    t4 = k * t3
    t5 = 1.0 * product_error(k, t3, t4)
    t6 = times_exp(x.like(1.0), t4, t5)
    t7 = 1.0 + t6
    t8 = t2 / t7
    t9 = times_exp(x.like(-1.0), t4, t5)
    t10 = 1.0 + t9
    t11 = t8 * t10
    t12 = t11 / t7
    t13 = lower - upper
    t14 = t12 * t13
    t15 = t14 / t7
    y = times_exp(t15, t4, t5)
    t16 = abs(k) == inf
    t17 = (t2 < 9e+307) | t16
    size = abs(t13)
    size2 = abs(lower)
    t18 = size2 == inf
    size3 = abs(upper)
    t19 = size3 == inf
    size4 = abs(t3)
    size5 = abs(x0)
    t20 = size5 == inf
    size6 = abs(x)
    t21 = size6 == inf
    size7 = abs(t4)
    t22 = t17 & ((size < 9e+307) | t18 | t19) & ((size4 < 9e+307) | t20 | t21)
    size8 = abs(t6)
    t23 = size7 == inf
    t24 = (size8 < 9e+307) | (abs(x.like(1.0)) == inf) | t23
    t25 = t4 < 0.0
    t26 = size7 < inf
    size9 = abs(t7)
    t27 = t22 & ((size7 < 9e+307) | t16 | (size4 == inf)) & t24 & (t25 | t26)
    size10 = abs(t8)
    t28 = t2 == inf
    t29 = size9 == inf
    t30 = t7 == 0.0
    t31 = t27 & ((size9 < 9e+307) | (size8 == inf))
    size11 = abs(t9)
    t32 = abs(x.like(-1.0)) == inf
    t33 = t31 & ((size10 < 9e+307) | t28 | t29 | t30)
    size12 = abs(t10)
    t34 = t33 & ((size11 < 9e+307) | t32 | t23)
    size13 = abs(t11)
    t35 = size10 == inf
    t36 = size12 == inf
    t37 = t34 & ((size12 < 9e+307) | (size11 == inf))
    t38 = k == 0.0
    t39 = (t2 < 2.2250738585072014e-308) & ~(t38 | t16)
    t40 = where(t39, k.like(4.450147717014403e-308), 0.0)
    t41 = where(t29, 0.0, abs(t40 / t7))
    t42 = t38 | t28
    t43 = (size10 < 2.2250738585072014e-308) & ~(t42 | t29)
    t44 = where(t43, x0.like(4.450147717014403e-308), 0.0)
    t45 = (size11 < 2.2250738585072014e-308) & ~(t32 | t23)
    t46 = where(t45, x0.like(4.450147717014403e-308), 0.0)
    t47 = t37 & ((size13 < 9e+307) | t35 | t36) & (8.97e-16 * (t41 + t44) <= size10)
    size14 = abs(t12)
    t48 = size13 == inf
    t49 = t47 & (8.97e-16 * muladd(1500.0, size11, t46) <= size12)
    size15 = abs(t14)
    t50 = size14 == inf
    t51 = size == inf
    t52 = t49 & ((size14 < 9e+307) | t48 | t29 | t30)
    size16 = abs(t15)
    t53 = size15 == inf
    t54 = t52 & ((size15 < 9e+307) | t50 | t51)
    size17 = abs(y)
    t55 = size16 == inf
    t56 = t54 & ((size16 < 9e+307) | t53 | t29 | t30)
    t57 = t56 & ((size17 < 9e+307) | t55 | t23) & (t25 & (size16 < inf) | t26)
    t58 = t6 * t4
    t59 = where(t23, 0.0, abs(t58)) / t7
    t60 = t9 * t4
    size18 = abs(t8 * muladd(1.8, size11, where(t23, 0.0, abs(t60)) + t46))
    t61 = (size13 < 2.2250738585072014e-308) & ~(t38 | t35 | t36)
    t62 = abs(t10 * (t41 + where(t29, 0.0, abs(t8 * t59)) + t44)) + size18
    size19 = abs((t62 + where(t61, x0.like(4.450147717014403e-308), 0.0)) / t7)
    t63 = (size14 < 2.2250738585072014e-308) & ~(t38 | t48 | t29)
    t64 = where(t29, 0.0, size19) + where(t29, 0.0, abs(t12 * t59))
    t65 = t13 == 0.0
    t66 = t38 | t65
    t67 = (size15 < 2.2250738585072014e-308) & ~(t66 | t50 | t51)
    size20 = abs(t13 * (t64 + where(t63, x0.like(4.450147717014403e-308), 0.0)))
    size21 = abs((size20 + where(t67, upper.like(4.450147717014403e-308), 0.0)) / t7)
    t68 = (size16 < 2.2250738585072014e-308) & ~(t66 | t53 | t29)
    t69 = where(t29, 0.0, size21) + where(t29, 0.0, abs(t15 * t59))
    t70 = times_exp(t69 + where(t68, upper.like(4.450147717014403e-308), 0.0), t4)
    t71 = 0.0746 * (where(t55, 0.0, abs(t70)) + where(t23, 0.0, abs(y * t4)))
    t72 = x != 1.0
    t73 = k * -x
    t74 = t6 * t73 / t7
    t75 = t13 * (muladd(t10, -(t8 * t74), t8 * (t9 * t73)) / t7 - t12 * t74) / t7
    t76 = lower != 1.0
    t77 = where(t72, abs(muladd(y, t73, times_exp(t75 - t15 * t74, t4))), 0.0)
    t78 = upper != 1.0
    t79 = t77 + where(t76, abs(times_exp(t12 * lower / t7, t4)), 0.0)
    t80 = k != 1.0
    t81 = 2.0 * t2
    t82 = t58 / t7
    t83 = t13 * (muladd(t10, t81 / t7 - t8 * t82, t8 * t60) / t7 - t12 * t82) / t7
    t84 = where(t80, abs(muladd(y, t4, times_exp(t83 - t15 * t82, t4))), 0.0)
    t85 = x0 != 1.0
    t86 = k * x0
    t87 = t6 * t86 / t7
    t88 = t13 * (muladd(t10, -(t8 * t87), t8 * (t9 * t86)) / t7 - t12 * t87) / t7
    t89 = where(t85, abs(muladd(y, t86, times_exp(t88 - t15 * t87, t4))), 0.0)
    t90 = t79 + where(t78, abs(times_exp(t12 * -upper / t7, t4)), 0.0) + t84 + t89
    t91 = (t71 <= t90) & (t90 < inf) & ((2.87e-14 * size5 <= size4) | (t3 == 0.0))
    t92 = t71 <= at_least(size17, 2.2250738585072014e-308)
    t93 = t92 | t91 & ((2.87e-14 * size2 <= size) | t65) | (size17 == inf)
    t94 = t & ~(t57 & (y == y) & t93)

    def rare() -> Lanes:
        t95 = x - x0
        t96 = k * t95
        t97 = 1.0 * product_error(k, t95, t96)
        t98 = times_exp(x0.like(1.0), t96, t97)
        t99 = 1.0 + t98
        t100 = t2 / t99
        t101 = times_exp(x0.like(-1.0), t96, t97)
        t102 = 1.0 + t101
        t103 = t100 * t102
        t104 = t103 / t99
        t105 = upper - lower
        t106 = t104 * t105
        t107 = t106 / t99
        t108 = times_exp(t107, t96, t97)
        size22 = abs(t105)
        size23 = abs(t95)
        size24 = abs(t96)
        t109 = t17 & ((size22 < 9e+307) | t19 | t18) & ((size23 < 9e+307) | t21 | t20)
        size25 = abs(t98)
        t110 = size24 == inf
        t111 = (size25 < 9e+307) | (abs(x0.like(1.0)) == inf) | t110
        t112 = t96 < 0.0
        t113 = size24 < inf
        size26 = abs(t99)
        t114 = t109 & ((size24 < 9e+307) | t16 | (size23 == inf)) & t111 & (t112 | t113)
        size27 = abs(t100)
        t115 = size26 == inf
        t116 = t99 == 0.0
        t117 = t114 & ((size26 < 9e+307) | (size25 == inf))
        size28 = abs(t101)
        t118 = abs(x0.like(-1.0)) == inf
        t119 = t117 & ((size27 < 9e+307) | t28 | t115 | t116)
        size29 = abs(t102)
        t120 = t119 & ((size28 < 9e+307) | t118 | t110)
        size30 = abs(t103)
        t121 = size27 == inf
        t122 = size29 == inf
        t123 = t120 & ((size29 < 9e+307) | (size28 == inf))
        t124 = where(t115, 0.0, abs(t40 / t99))
        t125 = (size27 < 2.2250738585072014e-308) & ~(t42 | t115)
        t126 = where(t125, x.like(4.450147717014403e-308), 0.0)
        t127 = t123 & ((size30 < 9e+307) | t121 | t122)
        t128 = (size28 < 2.2250738585072014e-308) & ~(t118 | t110)
        t129 = where(t128, x.like(4.450147717014403e-308), 0.0)
        t130 = 8.97e-16 * muladd(1500.0, size28, t129) <= size29
        size31 = abs(t104)
        t131 = size30 == inf
        t132 = t127 & (8.97e-16 * (t124 + t126) <= size27) & t130
        size32 = abs(t106)
        t133 = size31 == inf
        t134 = size22 == inf
        t135 = t132 & ((size31 < 9e+307) | t131 | t115 | t116)
        size33 = abs(t107)
        t136 = size32 == inf
        t137 = t135 & ((size32 < 9e+307) | t133 | t134)
        size34 = abs(t108)
        t138 = size33 == inf
        t139 = t137 & ((size33 < 9e+307) | t136 | t115 | t116)
        t140 = t139 & ((size34 < 9e+307) | t138 | t110) & (t112 & (size33 < inf) | t113)
        t141 = t98 * t96
        t142 = where(t110, 0.0, abs(t141)) / t99
        t143 = t101 * t96
        size35 = abs(t100 * muladd(1.8, size28, where(t110, 0.0, abs(t143)) + t129))
        t144 = (size30 < 2.2250738585072014e-308) & ~(t38 | t121 | t122)
        t145 = abs(t102 * (t124 + where(t115, 0.0, abs(t100 * t142)) + t126)) + size35
        size36 = abs((t145 + where(t144, x.like(4.450147717014403e-308), 0.0)) / t99)
        t146 = (size31 < 2.2250738585072014e-308) & ~(t38 | t131 | t115)
        t147 = where(t115, 0.0, size36) + where(t115, 0.0, abs(t104 * t142))
        t148 = t105 == 0.0
        t149 = t38 | t148
        t150 = (size32 < 2.2250738585072014e-308) & ~(t149 | t133 | t134)
        size37 = abs(t105 * (t147 + where(t146, x.like(4.450147717014403e-308), 0.0)))
        size38 = abs((size37 + where(t150, lower.like(4.450147717014403e-308), 0.0)) / t99)
        t151 = (size33 < 2.2250738585072014e-308) & ~(t149 | t136 | t115)
        t152 = where(t115, 0.0, size38) + where(t115, 0.0, abs(t107 * t142))
        t153 = times_exp(t152 + where(t151, lower.like(4.450147717014403e-308), 0.0), t96)
        t154 = 0.0746 * (where(t138, 0.0, abs(t153)) + where(t110, 0.0, abs(t108 * t96)))
        t155 = k * x
        t156 = t98 * t155 / t99
        t157 = muladd(t102, -(t100 * t156), t100 * (t101 * t155)) / t99 - t104 * t156
        size39 = abs(muladd(t108, t155, times_exp(t105 * t157 / t99 - t107 * t156, t96)))
        t158 = where(t76, abs(times_exp(t104 * -lower / t99, t96)), 0.0)
        t159 = where(t78, abs(times_exp(t104 * upper / t99, t96)), 0.0)
        t160 = t141 / t99
        t161 = muladd(t102, t81 / t99 - t100 * t160, t100 * t143) / t99 - t104 * t160
        size40 = abs(muladd(t108, t96, times_exp(t105 * t161 / t99 - t107 * t160, t96)))
        t162 = k * -x0
        t163 = t98 * t162 / t99
        t164 = muladd(t102, -(t100 * t163), t100 * (t101 * t162)) / t99 - t104 * t163
        size41 = abs(muladd(t108, t162, times_exp(t105 * t164 / t99 - t107 * t163, t96)))
        t165 = where(t72, size39, 0.0) + t158 + t159 + where(t80, size40, 0.0)
        t166 = t165 + where(t85, size41, 0.0)
        t167 = (2.87e-14 * size6 <= size23) | (t95 == 0.0)
        t168 = (t154 <= t166) & (t166 < inf) & t167 & ((2.87e-14 * size3 <= size22) | t148)
        t169 = (t154 <= at_least(size34, 2.2250738585072014e-308)) | t168 | (size34 == inf)
        t170 = t94 & ~(t140 & (t108 == t108) & t169)
        return _logistic_curve_by_x_x_slow(t108, t170, x, lower, upper, k, x0)

    return where(t, patch(y, t94, rare), nan)


def _logistic_curve_by_x_x_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = -(k * (x - x0))
    t2 = intervals.exp(t)
    t3 = t2 * (k * k)
    t4 = intervals.constant(x, 1.0) + t2
    t5 = upper - lower
    t6 = t3 * (intervals.constant(x, -1.0) + intervals.constant(x, 2.0) * t2 / t4)
    t7 = t4 * t4
    y = t6 * t5 / t7

    def rare() -> intervals.Interval:
        return t3 * t5 * intervals.expm1(t) / (t7 * t4)

    return intervals.otherwise(y, rare)


_logistic_curve_by_x_x_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_x_exact = LastResort(f"{__name__}:eb54f34702b3e64a8b9c.exact")
_logistic_curve_by_x_x_slow = Deferred(
    f"{__name__}:eb54f34702b3e64a8b9c.slow",
    intervals.extended(_logistic_curve_by_x_x_enclosure, _logistic_curve_by_x_x_ends, _logistic_curve_by_x_x_exact),
)
_logistic_curve_by_x_x_rare = Deferred(
    f"{__name__}:eb54f34702b3e64a8b9c.rare",
    _logistic_curve_by_x_x_guarded,
)


_logistic_curve_by_x_x = Elementwise(
    "logistic_curve_by_x_x",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_x_float64,
)


@_logistic_curve_by_x_x.exposed
def logistic_curve_by_x_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k**2*(-1 + 2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0))))*(-lower +
    upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_x.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x_lower_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = -(u * k / (t * t))
    t3 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t4 = t3 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t5 = (lower == lower) & (upper == upper) & (t2 == t2)
    t6 = t5 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t7 = t6 & (u >= 2.2250738585072014e-308) & (size < 9e+307)
    t8 = ~(t4 & (x0 != -inf) & (x0 != inf) & t7)
    return _logistic_curve_by_x_lower_rare(t2, t8, x, lower, upper, k, x0)


def _logistic_curve_by_x_lower_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = k / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = -t12
    t14 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t15 = t14 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t12)
    size5 = abs(t11)
    t16 = size5 == inf
    t17 = size == inf
    t18 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    t19 = t18 & ((size4 < 9e+307) | t16 | t17) & ((size5 < inf) | (size < inf))
    t20 = abs(t9) == inf
    t21 = t8 * t6
    t22 = 1.41 * where(t17, 0.0, abs(t21)) / t9
    t23 = where(t20, 0.0, abs(where(t20, 0.0, abs(t10 * t22)) / t9))
    size6 = abs(times_exp(t23 + where(t20, 0.0, abs(t11 * t22)), t6, nonpositive=True))
    t24 = muladd(1.41, where(t17, 0.0, abs(t12 * t6)), where(t16, 0.0, size6))
    t25 = 0.0726 * t24
    t26 = -times_sign(k * x, t5)
    t27 = t8 * t26 / t9
    t28 = times_exp(-(t10 * t27) / t9 - t11 * t27, t6, nonpositive=True)
    t29 = t21 / t9
    t30 = times_exp((t10 - t10 * t29) / t9 - t11 * t29, t6, nonpositive=True)
    t31 = where(x != 1.0, abs(muladd(t12, t26, t28)), 0.0)
    t32 = -times_sign(k * -x0, t5)
    t33 = t8 * t32 / t9
    t34 = times_exp(-(t10 * t33) / t9 - t11 * t33, t6, nonpositive=True)
    t35 = t31 + where(k != 1.0, abs(muladd(t12, t6, t30)), 0.0)
    t36 = t35 + where(x0 != 1.0, abs(muladd(t12, t32, t34)), 0.0)
    t37 = (t25 <= t36) & (t36 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t38 = (t25 <= at_least(size4, 2.2250738585072014e-308)) | t37 | (size4 == inf)
    t39 = t3 & ~(t15 & (x0 != -inf) & (x0 != inf) & (t19 & (t13 == t13) & t38))
    t40 = _logistic_curve_by_x_lower_slow(t13, t39, x, lower, upper, k, x0)
    return where(t3, t40, nan)


def _logistic_curve_by_x_lower_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * k / (t2 * t2))


_logistic_curve_by_x_lower_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_lower_exact = LastResort(f"{__name__}:a2d103d8a45440d31b18.exact")
_logistic_curve_by_x_lower_slow = Deferred(
    f"{__name__}:a2d103d8a45440d31b18.slow",
    intervals.extended(_logistic_curve_by_x_lower_enclosure, _logistic_curve_by_x_lower_ends, _logistic_curve_by_x_lower_exact),
)
_logistic_curve_by_x_lower_rare = Deferred(
    f"{__name__}:a2d103d8a45440d31b18.rare",
    _logistic_curve_by_x_lower_guarded,
)


_logistic_curve_by_x_lower = Elementwise(
    "logistic_curve_by_x_lower",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_lower_float64,
)


@_logistic_curve_by_x_lower.exposed
def logistic_curve_by_x_lower(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-k*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_lower.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x_upper_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = u * k / (t * t)
    t3 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t4 = t3 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t5 = (lower == lower) & (upper == upper) & (t2 == t2)
    t6 = t5 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t7 = t6 & (u >= 2.2250738585072014e-308) & (size < 9e+307)
    t8 = ~(t4 & (x0 != -inf) & (x0 != inf) & t7)
    return _logistic_curve_by_x_upper_rare(t2, t8, x, lower, upper, k, x0)


def _logistic_curve_by_x_upper_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = k / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t14 = t13 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t12)
    size5 = abs(t11)
    t15 = size5 == inf
    t16 = size == inf
    t17 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    t18 = t17 & ((size4 < 9e+307) | t15 | t16) & ((size5 < inf) | (size < inf))
    t19 = abs(t9) == inf
    t20 = t8 * t6
    t21 = 1.41 * where(t16, 0.0, abs(t20)) / t9
    t22 = where(t19, 0.0, abs(where(t19, 0.0, abs(t10 * t21)) / t9))
    size6 = abs(times_exp(t22 + where(t19, 0.0, abs(t11 * t21)), t6, nonpositive=True))
    t23 = muladd(1.41, where(t16, 0.0, abs(t12 * t6)), where(t15, 0.0, size6))
    t24 = 0.0726 * t23
    t25 = -times_sign(k * x, t5)
    t26 = t8 * t25 / t9
    t27 = times_exp(-(t10 * t26) / t9 - t11 * t26, t6, nonpositive=True)
    t28 = t20 / t9
    t29 = times_exp((t10 - t10 * t28) / t9 - t11 * t28, t6, nonpositive=True)
    t30 = where(x != 1.0, abs(muladd(t12, t25, t27)), 0.0)
    t31 = -times_sign(k * -x0, t5)
    t32 = t8 * t31 / t9
    t33 = times_exp(-(t10 * t32) / t9 - t11 * t32, t6, nonpositive=True)
    t34 = t30 + where(k != 1.0, abs(muladd(t12, t6, t29)), 0.0)
    t35 = t34 + where(x0 != 1.0, abs(muladd(t12, t31, t33)), 0.0)
    t36 = (t24 <= t35) & (t35 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t37 = (t24 <= at_least(size4, 2.2250738585072014e-308)) | t36 | (size4 == inf)
    t38 = t3 & ~(t14 & (x0 != -inf) & (x0 != inf) & (t18 & (t12 == t12) & t37))
    t39 = _logistic_curve_by_x_upper_slow(t12, t38, x, lower, upper, k, x0)
    return where(t3, t39, nan)


def _logistic_curve_by_x_upper_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return t * k / (t2 * t2)


_logistic_curve_by_x_upper_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_upper_exact = LastResort(f"{__name__}:f8bf19729155b11ced3f.exact")
_logistic_curve_by_x_upper_slow = Deferred(
    f"{__name__}:f8bf19729155b11ced3f.slow",
    intervals.extended(_logistic_curve_by_x_upper_enclosure, _logistic_curve_by_x_upper_ends, _logistic_curve_by_x_upper_exact),
)
_logistic_curve_by_x_upper_rare = Deferred(
    f"{__name__}:f8bf19729155b11ced3f.rare",
    _logistic_curve_by_x_upper_guarded,
)


_logistic_curve_by_x_upper = Elementwise(
    "logistic_curve_by_x_upper",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_upper_float64,
)


@_logistic_curve_by_x_upper.exposed
def logistic_curve_by_x_upper(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_upper.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = upper - lower
    t4 = u * t3
    t5 = -u
    t6 = x0 - x
    t7 = muladd(k, t6, 1.0)
    t8 = muladd(k, t6, -1.0)
    t9 = muladd(t5, t7, t8)
    t10 = 1.0 + u
    t11 = t10 * t10
    t12 = t11 * t10
    t13 = t4 * t9 / t12
    t14 = t3 == 0.0
    t15 = k * t6
    size = abs(t15)
    t16 = t6 == 0.0
    t17 = (size >= 2.2250738585072014e-308) | ((k == 0.0) | t16)
    t18 = u * t2
    t19 = 1.41 * abs(t18)
    size2 = abs(t5 * t7)
    t20 = muladd(2.06, size2, abs(t7 * t19) + abs(t5 * (1.41 * size)))
    t21 = abs(t9 * abs(t3 * t19)) + abs(t4 * (t20 + muladd(1.41, size, abs(t8))))
    t22 = t21 / t12 + abs(t13 * (muladd(t10, 2.0 * (t10 * t19), t11 * t19) / t12))
    t23 = 0.0749 * t22
    size3 = abs(t13)
    t24 = u * (k * x)
    t25 = -x
    t26 = muladd(t9, t3 * t24, t4 * muladd(k, t25, muladd(t7, -t24, t5 * (k * t25))))
    size4 = abs(t26 / t12 - t13 * (muladd(t10, 2.0 * (t10 * t24), t11 * t24) / t12))
    t27 = where(lower != 1.0, abs(t9 * (u * -lower) / t12), 0.0)
    t28 = where(upper != 1.0, abs(t9 * (u * upper) / t12), 0.0)
    t29 = muladd(t9, t3 * t18, t4 * muladd(k, t6, muladd(t7, -t18, t5 * t15))) / t12
    size5 = abs(t29 - t13 * (muladd(t10, 2.0 * (t10 * t18), t11 * t18) / t12))
    t30 = u * (k * -x0)
    t31 = muladd(t9, t3 * t30, t4 * muladd(k, x0, muladd(t7, -t30, t5 * (k * x0))))
    size6 = abs(t31 / t12 - t13 * (muladd(t10, 2.0 * (t10 * t30), t11 * t30) / t12))
    t32 = where(x != 1.0, size4, 0.0) + t27 + t28 + where(k != 1.0, size5, 0.0)
    t33 = t32 + where(x0 != 1.0, size6, 0.0)
    t34 = (t23 <= t33) & (t33 < inf) & ((2.87e-14 * abs(x) <= abs(t)) | (t == 0.0))
    t35 = t34 & ((2.87e-14 * abs(upper) <= abs(t3)) | t14)
    t36 = (t23 <= size3) | t35 & ((2.87e-14 * abs(x0) <= abs(t6)) | t16)
    t37 = ((abs(t4) >= 2.2250738585072014e-308) | t14) & t17 & t36
    t38 = t37 & (at_most(u, size2) >= 2.2250738585072014e-308)
    t39 = ~(t38 & (abs(t2) + t12 + size3 < 9e+307))
    return _logistic_curve_by_x_k_rare(-t13, t39, x, lower, upper, k, x0)


def _logistic_curve_by_x_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = x - x0
    t3 = k * t2
    t4 = t3 < 0.0
    t5 = upper - lower
    t6 = x0 - x
    t7 = muladd(k, t6, -1.0)
    t8 = where(t4, x0.like(1.0), -1.0)
    t9 = muladd(k, t6, t8)
    t10 = where(t4, t2, t6)
    t11 = k * t10
    t12 = k * t6
    t13 = 1.0 * where(t4, product_error(k, t2, t3), product_error(k, t6, t12))
    t14 = times_exp(t9, t11, t13)
    t15 = t7 - t14
    t16 = t5 * t15
    t17 = lower - upper
    t18 = -k
    t19 = muladd(t18, t6, -1.0)
    t20 = t19 + t14
    t21 = t17 * t20
    t22 = where(t4, t16, t21)
    t23 = where(t4, x0.like(1.0), x.like(1.0))
    t24 = times_exp(t23, t11, t13)
    t25 = 1.0 + t24
    t26 = t22 / t25
    t27 = t26 / t25
    t28 = t27 / t25
    t29 = times_exp(t28, t11, t13)
    t30 = where(t4, -t29, t29)
    size = abs(t6)
    size2 = abs(x0)
    t31 = size2 == inf
    size3 = abs(x)
    t32 = size3 == inf
    t33 = (size < 9e+307) | t31 | t32
    size4 = abs(t12)
    t34 = abs(k) == inf
    t35 = size == inf
    size5 = abs(t9)
    t36 = size4 == inf
    t37 = (size5 < 9e+307) | t36 | (abs(t8) == inf)
    size6 = abs(t14)
    t38 = size5 == inf
    size7 = abs(t11)
    t39 = size7 == inf
    t40 = t11 < 0.0
    t41 = size7 < inf
    t42 = t33 & ((size4 < 9e+307) | t34 | t35) & t37 & ((size6 < 9e+307) | t38 | t39)
    t43 = ~t4
    size8 = abs(t5)
    size9 = abs(upper)
    t44 = size9 == inf
    size10 = abs(lower)
    t45 = size10 == inf
    size11 = abs(t7)
    size12 = abs(t15)
    t46 = size6 == inf
    t47 = ((size8 < 9e+307) | t44 | t45) & ((size11 < 9e+307) | t36)
    size13 = abs(t16)
    t48 = size8 == inf
    t49 = size12 == inf
    t50 = t47 & ((size12 < 9e+307) | (size11 == inf) | t46)
    t51 = t43 | t50 & ((size13 < 9e+307) | t48 | t49)
    size14 = abs(t17)
    size15 = abs(t18 * t6)
    size16 = abs(t19)
    t52 = ((size14 < 9e+307) | t45 | t44) & ((size15 < 9e+307) | t34 | t35)
    size17 = abs(t20)
    t53 = t52 & ((size16 < 9e+307) | (size15 == inf))
    size18 = abs(t21)
    t54 = size14 == inf
    t55 = size17 == inf
    t56 = t53 & ((size17 < 9e+307) | (size16 == inf) | t46)
    t57 = t4 | t56 & ((size18 < 9e+307) | t54 | t55)
    size19 = abs(t2)
    t58 = t42 & (t40 & (size5 < inf) | t41) & t51 & t57
    t59 = t58 & (t43 | ((size19 < 9e+307) | t32 | t31)) & (t4 | t33)
    size20 = abs(t24)
    size21 = abs(t23)
    t60 = t59 & ((size7 < 9e+307) | t34 | (abs(t10) == inf))
    t61 = t60 & ((size20 < 9e+307) | (size21 == inf) | t39)
    size22 = abs(t25)
    size23 = abs(t26)
    t62 = abs(t22) == inf
    t63 = size22 == inf
    t64 = t25 == 0.0
    t65 = t61 & (t40 & (size21 < inf) | t41) & ((size22 < 9e+307) | (size20 == inf))
    size24 = abs(t27)
    t66 = size23 == inf
    t67 = t65 & ((size23 < 9e+307) | t62 | t63 | t64)
    size25 = abs(t28)
    t68 = size24 == inf
    t69 = t67 & ((size24 < 9e+307) | t66 | t63 | t64)
    t70 = size25 == inf
    t71 = t69 & ((size25 < 9e+307) | t68 | t63 | t64)
    t72 = t71 & ((abs(t29) < 9e+307) | t70 | t39) & (t40 & (size25 < inf) | t41)
    t73 = t6 == 0.0
    t74 = (k == 0.0) | t73
    t75 = ~(t74 | t34 | t35)
    t76 = (size4 < 2.2250738585072014e-308) & t75
    t77 = muladd(1.41, size4, where(t76, x.like(4.450147717014403e-308), 0.0))
    t78 = where(t38, 0.0, abs(times_exp(t77, t11)))
    t79 = (size6 < 2.2250738585072014e-308) & ~(t74 & (t8 == 0.0) | t38 | t39)
    t80 = muladd(1.41, where(t39, 0.0, abs(t14 * t11)), t78)
    t81 = muladd(2.06, size6, t80 + where(t79, x.like(4.450147717014403e-308), 0.0))
    t82 = t5 == 0.0
    t83 = (size13 < 2.2250738585072014e-308) & ~(t82 | t48 | t49)
    t84 = where(t83, x.like(4.450147717014403e-308), 0.0)
    t85 = (size15 < 2.2250738585072014e-308) & t75
    t86 = muladd(1.41, size15, where(t85, x.like(4.450147717014403e-308), 0.0))
    t87 = t17 == 0.0
    t88 = (size18 < 2.2250738585072014e-308) & ~(t87 | t54 | t55)
    t89 = where(t88, x.like(4.450147717014403e-308), 0.0)
    t90 = abs(t17 * (t86 + size16 + t81)) + t89
    size26 = abs(where(t4, abs(t5 * (t77 + size11 + t81)) + t84, t90) / t25)
    t91 = t24 * t11
    t92 = 1.41 * where(t39, 0.0, abs(t91)) / t25
    t93 = t22 == 0.0
    t94 = (size23 < 2.2250738585072014e-308) & ~(t93 | t62 | t63)
    t95 = where(t63, 0.0, size26) + where(t63, 0.0, abs(t26 * t92))
    size27 = abs((t95 + where(t94, lower.like(4.450147717014403e-308), 0.0)) / t25)
    t96 = (size24 < 2.2250738585072014e-308) & ~(t93 | t66 | t63)
    t97 = where(t63, 0.0, size27) + where(t63, 0.0, abs(t27 * t92))
    size28 = abs((t97 + where(t96, lower.like(4.450147717014403e-308), 0.0)) / t25)
    t98 = (size25 < 2.2250738585072014e-308) & ~(t93 | t68 | t63)
    t99 = where(t63, 0.0, size28) + where(t63, 0.0, abs(t28 * t92))
    t100 = times_exp(t99 + where(t98, lower.like(4.450147717014403e-308), 0.0), t11)
    t101 = muladd(1.41, where(t39, 0.0, abs(t29 * t11)), where(t70, 0.0, abs(t100)))
    t102 = 0.0742 * t101
    size29 = abs(t30)
    t103 = -x
    t104 = k * where(t4, x, t103)
    t105 = muladd(t14, t104, times_exp(k * t103, t11))
    t106 = t24 * t104 / t25
    t107 = where(t4, t5 * muladd(k, t103, -t105), t17 * muladd(t18, t103, t105)) / t25
    t108 = times_exp(((t107 - t26 * t106) / t25 - t27 * t106) / t25 - t28 * t106, t11)
    t109 = muladd(t29, t104, t108)
    t110 = times_exp(where(t4, t15 * -lower, t20 * lower) / t25 / t25 / t25, t11)
    t111 = where(lower != 1.0, abs(where(t4, -t110, t110)), 0.0)
    t112 = times_exp(where(t4, t15 * upper, t20 * -upper) / t25 / t25 / t25, t11)
    t113 = where(x != 1.0, abs(where(t4, -t109, t109)), 0.0) + t111
    t114 = muladd(t14, t11, times_exp(t12, t11))
    t115 = t91 / t25
    t116 = where(t4, t5 * muladd(k, t6, -t114), t17 * muladd(t18, t6, t114)) / t25
    t117 = times_exp(((t116 - t26 * t115) / t25 - t27 * t115) / t25 - t28 * t115, t11)
    t118 = muladd(t29, t11, t117)
    t119 = t113 + where(upper != 1.0, abs(where(t4, -t112, t112)), 0.0)
    t120 = k * where(t4, -x0, x0)
    t121 = muladd(t14, t120, times_exp(k * x0, t11))
    t122 = t24 * t120 / t25
    t123 = where(t4, t5 * muladd(k, x0, -t121), t17 * muladd(t18, x0, t121)) / t25
    t124 = times_exp(((t123 - t26 * t122) / t25 - t27 * t122) / t25 - t28 * t122, t11)
    t125 = muladd(t29, t120, t124)
    t126 = t119 + where(k != 1.0, abs(where(t4, -t118, t118)), 0.0)
    t127 = t126 + where(x0 != 1.0, abs(where(t4, -t125, t125)), 0.0)
    t128 = (t102 <= t127) & (t127 < inf) & ((2.87e-14 * size9 <= size8) | t82)
    t129 = (2.87e-14 * size3 <= size19) | (t2 == 0.0)
    t130 = t128 & ((2.87e-14 * size2 <= size) | t73) & t129
    t131 = t102 <= at_least(size29, 2.2250738585072014e-308)
    t132 = t131 | t130 & ((2.87e-14 * size10 <= size14) | t87) | (size29 == inf)
    t133 = t & ~(t72 & (t30 == t30) & t132)
    t134 = _logistic_curve_by_x_k_slow(t30, t133, x, lower, upper, k, x0)
    return where(t, t134, nan)


def _logistic_curve_by_x_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0)
    t3 = x0 - x
    t4 = t2 + t
    t5 = t2 + k * t3 + intervals.constant(x, -2.0) * t * k * t3 / t4
    return t * (upper - lower) * t5 / (t4 * t4)


_logistic_curve_by_x_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_k_exact = LastResort(f"{__name__}:b3529b8f76bf12f3048e.exact")
_logistic_curve_by_x_k_slow = Deferred(
    f"{__name__}:b3529b8f76bf12f3048e.slow",
    intervals.extended(_logistic_curve_by_x_k_enclosure, _logistic_curve_by_x_k_ends, _logistic_curve_by_x_k_exact),
)
_logistic_curve_by_x_k_rare = Deferred(
    f"{__name__}:b3529b8f76bf12f3048e.rare",
    _logistic_curve_by_x_k_guarded,
)


_logistic_curve_by_x_k = Elementwise(
    "logistic_curve_by_x_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_k_float64,
)


@_logistic_curve_by_x_k.exposed
def logistic_curve_by_x_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-lower + upper)*(k*(-x + x0) - 2*k*(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x
    - x0))) + 1)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_k.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = k * k
    t4 = u * t3
    t5 = upper - lower
    t6 = t4 * t5
    t7 = 1.0 + u
    t8 = t7 * t7 * t7
    t9 = t6 * expm1(t2) / t8
    t10 = k == 0.0
    size = abs(t2)
    t11 = (size >= 2.2250738585072014e-308) | (t10 | (t == 0.0))
    t12 = ((t3 >= 2.2250738585072014e-308) | t10) & t11
    t13 = (abs(t6) >= 2.2250738585072014e-308) | (t10 | (t5 == 0.0))
    t14 = t12 & ((t4 >= 2.2250738585072014e-308) | t10) & t13
    t15 = t14 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t16 = ~(t15 & (u >= 2.2250738585072014e-308) & (size + t8 + abs(t9) < 9e+307))
    return _logistic_curve_by_x_x0_rare(t9, t16, x, lower, upper, k, x0)


def _logistic_curve_by_x_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = k * k
    t3 = x0 - x
    t4 = k * t3
    t5 = 1.0 * product_error(k, t3, t4)
    t6 = times_exp(x.like(1.0), t4, t5)
    t7 = 1.0 + t6
    t8 = t2 / t7
    t9 = times_exp(x.like(-1.0), t4, t5)
    t10 = 1.0 + t9
    t11 = t8 * t10
    t12 = t11 / t7
    t13 = upper - lower
    t14 = t12 * t13
    t15 = t14 / t7
    y = times_exp(t15, t4, t5)
    t16 = abs(k) == inf
    size = abs(t13)
    size2 = abs(upper)
    t17 = (size < 9e+307) | (size2 == inf) | (abs(lower) == inf)
    t18 = ((t2 < 9e+307) | t16) & t17
    size3 = abs(t3)
    size4 = abs(x0)
    t19 = size4 == inf
    size5 = abs(x)
    t20 = size5 == inf
    size6 = abs(t4)
    t21 = (size6 < 9e+307) | t16 | (size3 == inf)
    size7 = abs(t6)
    t22 = size6 == inf
    t23 = (size7 < 9e+307) | (abs(x.like(1.0)) == inf) | t22
    t24 = t4 < 0.0
    t25 = size6 < inf
    size8 = abs(t7)
    t26 = t18 & ((size3 < 9e+307) | t19 | t20) & t21 & t23 & (t24 | t25)
    size9 = abs(t8)
    t27 = t2 == inf
    t28 = size8 == inf
    t29 = t7 == 0.0
    t30 = t26 & ((size8 < 9e+307) | (size7 == inf))
    size10 = abs(t9)
    t31 = abs(x.like(-1.0)) == inf
    size11 = abs(t10)
    t32 = t30 & ((size9 < 9e+307) | t27 | t28 | t29) & ((size10 < 9e+307) | t31 | t22)
    size12 = abs(t11)
    t33 = size9 == inf
    t34 = size11 == inf
    t35 = t32 & ((size11 < 9e+307) | (size10 == inf))
    t36 = k == 0.0
    t37 = (t2 < 2.2250738585072014e-308) & ~(t36 | t16)
    t38 = where(t37, k.like(4.450147717014403e-308), 0.0)
    t39 = where(t28, 0.0, abs(t38 / t7))
    t40 = t36 | t27
    t41 = (size9 < 2.2250738585072014e-308) & ~(t40 | t28)
    t42 = where(t41, x0.like(4.450147717014403e-308), 0.0)
    t43 = (size10 < 2.2250738585072014e-308) & ~(t31 | t22)
    t44 = where(t43, x0.like(4.450147717014403e-308), 0.0)
    t45 = t35 & ((size12 < 9e+307) | t33 | t34) & (8.97e-16 * (t39 + t42) <= size9)
    size13 = abs(t12)
    t46 = size12 == inf
    t47 = t45 & (8.97e-16 * muladd(1500.0, size10, t44) <= size11)
    size14 = abs(t14)
    t48 = size13 == inf
    t49 = size == inf
    t50 = t47 & ((size13 < 9e+307) | t46 | t28 | t29)
    size15 = abs(t15)
    t51 = size14 == inf
    t52 = t50 & ((size14 < 9e+307) | t48 | t49)
    size16 = abs(y)
    t53 = size15 == inf
    t54 = t52 & ((size15 < 9e+307) | t51 | t28 | t29)
    t55 = t54 & ((size16 < 9e+307) | t53 | t22) & (t24 & (size15 < inf) | t25)
    t56 = t6 * t4
    t57 = where(t22, 0.0, abs(t56)) / t7
    t58 = t9 * t4
    size17 = abs(t8 * muladd(1.8, size10, where(t22, 0.0, abs(t58)) + t44))
    t59 = (size12 < 2.2250738585072014e-308) & ~(t36 | t33 | t34)
    t60 = abs(t10 * (t39 + where(t28, 0.0, abs(t8 * t57)) + t42)) + size17
    size18 = abs((t60 + where(t59, x0.like(4.450147717014403e-308), 0.0)) / t7)
    t61 = (size13 < 2.2250738585072014e-308) & ~(t36 | t46 | t28)
    t62 = where(t28, 0.0, size18) + where(t28, 0.0, abs(t12 * t57))
    t63 = t13 == 0.0
    t64 = t36 | t63
    t65 = (size14 < 2.2250738585072014e-308) & ~(t64 | t48 | t49)
    size19 = abs(t13 * (t62 + where(t61, x0.like(4.450147717014403e-308), 0.0)))
    size20 = abs((size19 + where(t65, lower.like(4.450147717014403e-308), 0.0)) / t7)
    t66 = (size15 < 2.2250738585072014e-308) & ~(t64 | t51 | t28)
    t67 = where(t28, 0.0, size20) + where(t28, 0.0, abs(t15 * t57))
    t68 = times_exp(t67 + where(t66, lower.like(4.450147717014403e-308), 0.0), t4)
    t69 = 0.0746 * (where(t53, 0.0, abs(t68)) + where(t22, 0.0, abs(y * t4)))
    t70 = x != 1.0
    t71 = k * -x
    t72 = t6 * t71 / t7
    t73 = t13 * (muladd(t10, -(t8 * t72), t8 * (t9 * t71)) / t7 - t12 * t72) / t7
    t74 = lower != 1.0
    t75 = -lower
    t76 = where(t70, abs(muladd(y, t71, times_exp(t73 - t15 * t72, t4))), 0.0)
    t77 = upper != 1.0
    t78 = t76 + where(t74, abs(times_exp(t12 * t75 / t7, t4)), 0.0)
    t79 = k != 1.0
    t80 = 2.0 * t2
    t81 = t56 / t7
    t82 = t13 * (muladd(t10, t80 / t7 - t8 * t81, t8 * t58) / t7 - t12 * t81) / t7
    t83 = where(t79, abs(muladd(y, t4, times_exp(t82 - t15 * t81, t4))), 0.0)
    t84 = x0 != 1.0
    t85 = k * x0
    t86 = t6 * t85 / t7
    t87 = t13 * (muladd(t10, -(t8 * t86), t8 * (t9 * t85)) / t7 - t12 * t86) / t7
    t88 = where(t84, abs(muladd(y, t85, times_exp(t87 - t15 * t86, t4))), 0.0)
    t89 = t78 + where(t77, abs(times_exp(t12 * upper / t7, t4)), 0.0) + t83 + t88
    t90 = (2.87e-14 * size2 <= size) | t63
    t91 = (t69 <= t89) & (t89 < inf) & ((2.87e-14 * size4 <= size3) | (t3 == 0.0))
    t92 = (t69 <= at_least(size16, 2.2250738585072014e-308)) | t91 & t90
    t93 = t & ~(t55 & (y == y) & (t92 | (size16 == inf)))

    def rare() -> Lanes:
        t94 = x - x0
        t95 = k * t94
        t96 = 1.0 * product_error(k, t94, t95)
        t97 = times_exp(x0.like(1.0), t95, t96)
        t98 = 1.0 + t97
        t99 = t2 / t98
        t100 = times_exp(x0.like(-1.0), t95, t96)
        t101 = 1.0 + t100
        t102 = t99 * t101
        t103 = t102 / t98
        t104 = t103 * t13
        t105 = t104 / t98
        t106 = times_exp(t105, t95, t96)
        t107 = -t106
        size21 = abs(t94)
        size22 = abs(t95)
        t108 = (size22 < 9e+307) | t16 | (size21 == inf)
        size23 = abs(t97)
        t109 = size22 == inf
        t110 = (size23 < 9e+307) | (abs(x0.like(1.0)) == inf) | t109
        t111 = t95 < 0.0
        t112 = size22 < inf
        size24 = abs(t98)
        t113 = t18 & ((size21 < 9e+307) | t20 | t19) & t108 & t110 & (t111 | t112)
        size25 = abs(t99)
        t114 = size24 == inf
        t115 = t98 == 0.0
        t116 = t113 & ((size24 < 9e+307) | (size23 == inf))
        size26 = abs(t100)
        t117 = abs(x0.like(-1.0)) == inf
        t118 = t116 & ((size25 < 9e+307) | t27 | t114 | t115)
        size27 = abs(t101)
        t119 = t118 & ((size26 < 9e+307) | t117 | t109)
        size28 = abs(t102)
        t120 = size25 == inf
        t121 = size27 == inf
        t122 = t119 & ((size27 < 9e+307) | (size26 == inf))
        t123 = where(t114, 0.0, abs(t38 / t98))
        t124 = (size25 < 2.2250738585072014e-308) & ~(t40 | t114)
        t125 = where(t124, x.like(4.450147717014403e-308), 0.0)
        t126 = t122 & ((size28 < 9e+307) | t120 | t121)
        t127 = (size26 < 2.2250738585072014e-308) & ~(t117 | t109)
        t128 = where(t127, x.like(4.450147717014403e-308), 0.0)
        t129 = 8.97e-16 * muladd(1500.0, size26, t128) <= size27
        size29 = abs(t103)
        t130 = size28 == inf
        t131 = t126 & (8.97e-16 * (t123 + t125) <= size25) & t129
        size30 = abs(t104)
        t132 = size29 == inf
        t133 = t131 & ((size29 < 9e+307) | t130 | t114 | t115)
        size31 = abs(t105)
        t134 = size30 == inf
        t135 = t133 & ((size30 < 9e+307) | t132 | t49)
        size32 = abs(t106)
        t136 = size31 == inf
        t137 = t135 & ((size31 < 9e+307) | t134 | t114 | t115)
        t138 = t137 & ((size32 < 9e+307) | t136 | t109) & (t111 & (size31 < inf) | t112)
        t139 = t97 * t95
        t140 = where(t109, 0.0, abs(t139)) / t98
        t141 = t100 * t95
        size33 = abs(t99 * muladd(1.8, size26, where(t109, 0.0, abs(t141)) + t128))
        t142 = (size28 < 2.2250738585072014e-308) & ~(t36 | t120 | t121)
        t143 = abs(t101 * (t123 + where(t114, 0.0, abs(t99 * t140)) + t125)) + size33
        size34 = abs((t143 + where(t142, x.like(4.450147717014403e-308), 0.0)) / t98)
        t144 = (size29 < 2.2250738585072014e-308) & ~(t36 | t130 | t114)
        t145 = where(t114, 0.0, size34) + where(t114, 0.0, abs(t103 * t140))
        t146 = (size30 < 2.2250738585072014e-308) & ~(t64 | t132 | t49)
        size35 = abs(t13 * (t145 + where(t144, x.like(4.450147717014403e-308), 0.0)))
        size36 = abs((size35 + where(t146, lower.like(4.450147717014403e-308), 0.0)) / t98)
        t147 = (size31 < 2.2250738585072014e-308) & ~(t64 | t134 | t114)
        t148 = where(t114, 0.0, size36) + where(t114, 0.0, abs(t105 * t140))
        t149 = times_exp(t148 + where(t147, lower.like(4.450147717014403e-308), 0.0), t95)
        t150 = 0.0746 * (where(t136, 0.0, abs(t149)) + where(t109, 0.0, abs(t106 * t95)))
        t151 = k * x
        t152 = t97 * t151 / t98
        t153 = t13 * (muladd(t101, -(t99 * t152), t99 * (t100 * t151)) / t98 - t103 * t152)
        size37 = abs(muladd(t106, t151, times_exp(t153 / t98 - t105 * t152, t95)))
        t154 = where(t74, abs(times_exp(t103 * t75 / t98, t95)), 0.0)
        t155 = where(t77, abs(times_exp(t103 * upper / t98, t95)), 0.0)
        t156 = t139 / t98
        t157 = t13 * (muladd(t101, t80 / t98 - t99 * t156, t99 * t141) / t98 - t103 * t156)
        size38 = abs(muladd(t106, t95, times_exp(t157 / t98 - t105 * t156, t95)))
        t158 = k * -x0
        t159 = t97 * t158 / t98
        t160 = t13 * (muladd(t101, -(t99 * t159), t99 * (t100 * t158)) / t98 - t103 * t159)
        size39 = abs(muladd(t106, t158, times_exp(t160 / t98 - t105 * t159, t95)))
        t161 = where(t70, size37, 0.0) + t154 + t155 + where(t79, size38, 0.0)
        t162 = t161 + where(t84, size39, 0.0)
        t163 = (2.87e-14 * size5 <= size21) | (t94 == 0.0)
        t164 = t150 <= at_least(size32, 2.2250738585072014e-308)
        t165 = t164 | (t150 <= t162) & (t162 < inf) & t163 & t90 | (size32 == inf)
        t166 = t93 & ~(t138 & (t107 == t107) & t165)
        return _logistic_curve_by_x_x0_slow(t107, t166, x, lower, upper, k, x0)

    return where(t, patch(y, t93, rare), nan)


def _logistic_curve_by_x_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = -(k * (x - x0))
    t2 = intervals.exp(t)
    t3 = t2 * (k * k)
    t4 = intervals.constant(x, 1.0)
    t5 = t4 + t2
    t6 = upper - lower
    t7 = t5 * t5
    y = t3 * (t4 + intervals.constant(x, -2.0) * t2 / t5) * t6 / t7

    def rare() -> intervals.Interval:
        return -(t3 * t6 * intervals.expm1(t) / (t7 * t5))

    return intervals.otherwise(y, rare)


_logistic_curve_by_x_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x_x0_exact = LastResort(f"{__name__}:4f70886a75a0c7d0a0f9.exact")
_logistic_curve_by_x_x0_slow = Deferred(
    f"{__name__}:4f70886a75a0c7d0a0f9.slow",
    intervals.extended(_logistic_curve_by_x_x0_enclosure, _logistic_curve_by_x_x0_ends, _logistic_curve_by_x_x0_exact),
)
_logistic_curve_by_x_x0_rare = Deferred(
    f"{__name__}:4f70886a75a0c7d0a0f9.rare",
    _logistic_curve_by_x_x0_guarded,
)


_logistic_curve_by_x_x0 = Elementwise(
    "logistic_curve_by_x_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x_x0_float64,
)


@_logistic_curve_by_x_x0.exposed
def logistic_curve_by_x_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k**2*(1 - 2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0))))*(-lower +
    upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x_x0.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_lower_lower_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = ~((lower == lower) & (upper == upper) & (k == k) & (x0 == x0) & (x == x))
    return _logistic_curve_by_lower_lower_rare(x.like(0.0), t, x, lower, upper, k, x0)


def _logistic_curve_by_lower_lower_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    return _logistic_curve_by_lower_lower_slow(x.like(nan), t, x, lower, upper, k, x0)


def _logistic_curve_by_lower_lower_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.constant(x, 0.0)


_logistic_curve_by_lower_lower_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_logistic_curve_by_lower_lower_exact = LastResort(f"{__name__}:3a4fecc6df6da1373c04.exact")
_logistic_curve_by_lower_lower_slow = Deferred(
    f"{__name__}:3a4fecc6df6da1373c04.slow",
    intervals.extended(_logistic_curve_by_lower_lower_enclosure, _logistic_curve_by_lower_lower_ends, _logistic_curve_by_lower_lower_exact),
)
_logistic_curve_by_lower_lower_rare = Deferred(
    f"{__name__}:3a4fecc6df6da1373c04.rare",
    _logistic_curve_by_lower_lower_guarded,
)


_logistic_curve_by_lower_lower = Elementwise(
    "logistic_curve_by_lower_lower",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_lower_lower_float64,
)


@_logistic_curve_by_lower_lower.exposed
def logistic_curve_by_lower_lower(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_lower_lower.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_lower_upper_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = ~((lower == lower) & (upper == upper) & (k == k) & (x0 == x0) & (x == x))
    return _logistic_curve_by_lower_upper_rare(x.like(0.0), t, x, lower, upper, k, x0)


def _logistic_curve_by_lower_upper_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    return _logistic_curve_by_lower_upper_slow(x.like(nan), t, x, lower, upper, k, x0)


def _logistic_curve_by_lower_upper_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.constant(x, 0.0)


_logistic_curve_by_lower_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_logistic_curve_by_lower_upper_exact = LastResort(f"{__name__}:70bc953d8339ee107173.exact")
_logistic_curve_by_lower_upper_slow = Deferred(
    f"{__name__}:70bc953d8339ee107173.slow",
    intervals.extended(_logistic_curve_by_lower_upper_enclosure, _logistic_curve_by_lower_upper_ends, _logistic_curve_by_lower_upper_exact),
)
_logistic_curve_by_lower_upper_rare = Deferred(
    f"{__name__}:70bc953d8339ee107173.rare",
    _logistic_curve_by_lower_upper_guarded,
)


_logistic_curve_by_lower_upper = Elementwise(
    "logistic_curve_by_lower_upper",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_lower_upper_float64,
)


@_logistic_curve_by_lower_upper.exposed
def logistic_curve_by_lower_upper(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_lower_upper.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_lower_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    size = abs(k * t)
    u = exp(-size, nonpositive=True)
    t2 = 1.0 + u
    t3 = u * t / (t2 * t2)
    t4 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t5 = t4 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t6 = (x != 1.0) & (x0 != 1.0) | (k != 1.0)
    t7 = (lower == lower) & (upper == upper) & t6 & (u >= 2.2250738585072014e-308)
    t8 = ~(t5 & (x0 != -inf) & (x0 != inf) & (t7 & (size + abs(t3) < 9e+307)))
    return _logistic_curve_by_lower_k_rare(-t3, t8, x, lower, upper, k, x0)


def _logistic_curve_by_lower_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = t4 / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = -t12
    t14 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t15 = t14 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t10)
    t16 = abs(t9) == inf
    t17 = t9 == 0.0
    t18 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    size5 = abs(t11)
    t19 = t18 & ((size4 < 9e+307) | (size2 == inf) | t16 | t17)
    size6 = abs(t12)
    t20 = size5 == inf
    t21 = size == inf
    t22 = t19 & ((size5 < 9e+307) | (size4 == inf) | t16 | t17)
    t23 = t22 & ((size6 < 9e+307) | t20 | t21) & ((size5 < inf) | (size < inf))
    t24 = t8 * t6
    t25 = 1.41 * where(t21, 0.0, abs(t24)) / t9
    t26 = where(t16, 0.0, abs(where(t16, 0.0, abs(t10 * t25)) / t9))
    size7 = abs(times_exp(t26 + where(t16, 0.0, abs(t11 * t25)), t6, nonpositive=True))
    t27 = muladd(1.41, where(t21, 0.0, abs(t12 * t6)), where(t20, 0.0, size7))
    t28 = 0.0728 * t27
    t29 = -times_sign(k * x, t5)
    t30 = t8 * t29 / t9
    t31 = times_exp((x / t9 - t10 * t30) / t9 - t11 * t30, t6, nonpositive=True)
    t32 = t24 / t9
    t33 = times_exp(-(t10 * t32) / t9 - t11 * t32, t6, nonpositive=True)
    t34 = where(x != 1.0, abs(muladd(t12, t29, t31)), 0.0)
    t35 = -x0
    t36 = -times_sign(k * t35, t5)
    t37 = t8 * t36 / t9
    t38 = times_exp((t35 / t9 - t10 * t37) / t9 - t11 * t37, t6, nonpositive=True)
    t39 = t34 + where(k != 1.0, abs(muladd(t12, t6, t33)), 0.0)
    t40 = t39 + where(x0 != 1.0, abs(muladd(t12, t36, t38)), 0.0)
    t41 = (t28 <= t40) & (t40 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t42 = (t28 <= at_least(size6, 2.2250738585072014e-308)) | t41 | (size6 == inf)
    t43 = t3 & ~(t15 & (x0 != -inf) & (x0 != inf) & (t23 & (t13 == t13) & t42))
    t44 = _logistic_curve_by_lower_k_slow(t13, t43, x, lower, upper, k, x0)
    return where(t3, t44, nan)


def _logistic_curve_by_lower_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return t * (x0 - x) / (t2 * t2)


_logistic_curve_by_lower_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_lower_k_exact = LastResort(f"{__name__}:8bd217dbd6ede398c795.exact")
_logistic_curve_by_lower_k_slow = Deferred(
    f"{__name__}:8bd217dbd6ede398c795.slow",
    intervals.extended(_logistic_curve_by_lower_k_enclosure, _logistic_curve_by_lower_k_ends, _logistic_curve_by_lower_k_exact),
)
_logistic_curve_by_lower_k_rare = Deferred(
    f"{__name__}:8bd217dbd6ede398c795.rare",
    _logistic_curve_by_lower_k_guarded,
)


_logistic_curve_by_lower_k = Elementwise(
    "logistic_curve_by_lower_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_lower_k_float64,
)


@_logistic_curve_by_lower_k.exposed
def logistic_curve_by_lower_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_lower_k.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_lower_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = u * k / (t * t)
    t3 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t4 = t3 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t5 = (lower == lower) & (upper == upper) & (t2 == t2)
    t6 = t5 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t7 = t6 & (u >= 2.2250738585072014e-308) & (size < 9e+307)
    t8 = ~(t4 & (x0 != -inf) & (x0 != inf) & t7)
    return _logistic_curve_by_lower_x0_rare(t2, t8, x, lower, upper, k, x0)


def _logistic_curve_by_lower_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = k / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t14 = t13 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t12)
    size5 = abs(t11)
    t15 = size5 == inf
    t16 = size == inf
    t17 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    t18 = t17 & ((size4 < 9e+307) | t15 | t16) & ((size5 < inf) | (size < inf))
    t19 = abs(t9) == inf
    t20 = t8 * t6
    t21 = 1.41 * where(t16, 0.0, abs(t20)) / t9
    t22 = where(t19, 0.0, abs(where(t19, 0.0, abs(t10 * t21)) / t9))
    size6 = abs(times_exp(t22 + where(t19, 0.0, abs(t11 * t21)), t6, nonpositive=True))
    t23 = muladd(1.41, where(t16, 0.0, abs(t12 * t6)), where(t15, 0.0, size6))
    t24 = 0.0726 * t23
    t25 = -times_sign(k * x, t5)
    t26 = t8 * t25 / t9
    t27 = times_exp(-(t10 * t26) / t9 - t11 * t26, t6, nonpositive=True)
    t28 = t20 / t9
    t29 = times_exp((t10 - t10 * t28) / t9 - t11 * t28, t6, nonpositive=True)
    t30 = where(x != 1.0, abs(muladd(t12, t25, t27)), 0.0)
    t31 = -times_sign(k * -x0, t5)
    t32 = t8 * t31 / t9
    t33 = times_exp(-(t10 * t32) / t9 - t11 * t32, t6, nonpositive=True)
    t34 = t30 + where(k != 1.0, abs(muladd(t12, t6, t29)), 0.0)
    t35 = t34 + where(x0 != 1.0, abs(muladd(t12, t31, t33)), 0.0)
    t36 = (t24 <= t35) & (t35 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t37 = (t24 <= at_least(size4, 2.2250738585072014e-308)) | t36 | (size4 == inf)
    t38 = t3 & ~(t14 & (x0 != -inf) & (x0 != inf) & (t18 & (t12 == t12) & t37))
    t39 = _logistic_curve_by_lower_x0_slow(t12, t38, x, lower, upper, k, x0)
    return where(t3, t39, nan)


def _logistic_curve_by_lower_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return t * k / (t2 * t2)


_logistic_curve_by_lower_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_lower_x0_exact = LastResort(f"{__name__}:840e6d1f07c222eb8928.exact")
_logistic_curve_by_lower_x0_slow = Deferred(
    f"{__name__}:840e6d1f07c222eb8928.slow",
    intervals.extended(_logistic_curve_by_lower_x0_enclosure, _logistic_curve_by_lower_x0_ends, _logistic_curve_by_lower_x0_exact),
)
_logistic_curve_by_lower_x0_rare = Deferred(
    f"{__name__}:840e6d1f07c222eb8928.rare",
    _logistic_curve_by_lower_x0_guarded,
)


_logistic_curve_by_lower_x0 = Elementwise(
    "logistic_curve_by_lower_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_lower_x0_float64,
)


@_logistic_curve_by_lower_x0.exposed
def logistic_curve_by_lower_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_lower_x0.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_upper_upper_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = ~((lower == lower) & (upper == upper) & (k == k) & (x0 == x0) & (x == x))
    return _logistic_curve_by_upper_upper_rare(x.like(0.0), t, x, lower, upper, k, x0)


def _logistic_curve_by_upper_upper_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    return _logistic_curve_by_upper_upper_slow(x.like(nan), t, x, lower, upper, k, x0)


def _logistic_curve_by_upper_upper_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.constant(x, 0.0)


_logistic_curve_by_upper_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_logistic_curve_by_upper_upper_exact = LastResort(f"{__name__}:a9d27fdef26604ab5a6f.exact")
_logistic_curve_by_upper_upper_slow = Deferred(
    f"{__name__}:a9d27fdef26604ab5a6f.slow",
    intervals.extended(_logistic_curve_by_upper_upper_enclosure, _logistic_curve_by_upper_upper_ends, _logistic_curve_by_upper_upper_exact),
)
_logistic_curve_by_upper_upper_rare = Deferred(
    f"{__name__}:a9d27fdef26604ab5a6f.rare",
    _logistic_curve_by_upper_upper_guarded,
)


_logistic_curve_by_upper_upper = Elementwise(
    "logistic_curve_by_upper_upper",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_upper_upper_float64,
)


@_logistic_curve_by_upper_upper.exposed
def logistic_curve_by_upper_upper(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_upper_upper.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_upper_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    size = abs(k * t)
    u = exp(-size, nonpositive=True)
    t2 = 1.0 + u
    t3 = u * t / (t2 * t2)
    t4 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t5 = t4 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t6 = (x != 1.0) & (x0 != 1.0) | (k != 1.0)
    t7 = (lower == lower) & (upper == upper) & t6 & (u >= 2.2250738585072014e-308)
    t8 = ~(t5 & (x0 != -inf) & (x0 != inf) & (t7 & (size + abs(t3) < 9e+307)))
    return _logistic_curve_by_upper_k_rare(t3, t8, x, lower, upper, k, x0)


def _logistic_curve_by_upper_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = t4 / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t14 = t13 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t10)
    t15 = abs(t9) == inf
    t16 = t9 == 0.0
    t17 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    size5 = abs(t11)
    t18 = t17 & ((size4 < 9e+307) | (size2 == inf) | t15 | t16)
    size6 = abs(t12)
    t19 = size5 == inf
    t20 = size == inf
    t21 = t18 & ((size5 < 9e+307) | (size4 == inf) | t15 | t16)
    t22 = t21 & ((size6 < 9e+307) | t19 | t20) & ((size5 < inf) | (size < inf))
    t23 = t8 * t6
    t24 = 1.41 * where(t20, 0.0, abs(t23)) / t9
    t25 = where(t15, 0.0, abs(where(t15, 0.0, abs(t10 * t24)) / t9))
    size7 = abs(times_exp(t25 + where(t15, 0.0, abs(t11 * t24)), t6, nonpositive=True))
    t26 = muladd(1.41, where(t20, 0.0, abs(t12 * t6)), where(t19, 0.0, size7))
    t27 = 0.0728 * t26
    t28 = -times_sign(k * x, t5)
    t29 = t8 * t28 / t9
    t30 = times_exp((x / t9 - t10 * t29) / t9 - t11 * t29, t6, nonpositive=True)
    t31 = t23 / t9
    t32 = times_exp(-(t10 * t31) / t9 - t11 * t31, t6, nonpositive=True)
    t33 = where(x != 1.0, abs(muladd(t12, t28, t30)), 0.0)
    t34 = -x0
    t35 = -times_sign(k * t34, t5)
    t36 = t8 * t35 / t9
    t37 = times_exp((t34 / t9 - t10 * t36) / t9 - t11 * t36, t6, nonpositive=True)
    t38 = t33 + where(k != 1.0, abs(muladd(t12, t6, t32)), 0.0)
    t39 = t38 + where(x0 != 1.0, abs(muladd(t12, t35, t37)), 0.0)
    t40 = (t27 <= t39) & (t39 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t41 = (t27 <= at_least(size6, 2.2250738585072014e-308)) | t40 | (size6 == inf)
    t42 = t3 & ~(t14 & (x0 != -inf) & (x0 != inf) & (t22 & (t12 == t12) & t41))
    t43 = _logistic_curve_by_upper_k_slow(t12, t42, x, lower, upper, k, x0)
    return where(t3, t43, nan)


def _logistic_curve_by_upper_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * (x0 - x) / (t2 * t2))


_logistic_curve_by_upper_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_upper_k_exact = LastResort(f"{__name__}:5957848021f39a6b097c.exact")
_logistic_curve_by_upper_k_slow = Deferred(
    f"{__name__}:5957848021f39a6b097c.slow",
    intervals.extended(_logistic_curve_by_upper_k_enclosure, _logistic_curve_by_upper_k_ends, _logistic_curve_by_upper_k_exact),
)
_logistic_curve_by_upper_k_rare = Deferred(
    f"{__name__}:5957848021f39a6b097c.rare",
    _logistic_curve_by_upper_k_guarded,
)


_logistic_curve_by_upper_k = Elementwise(
    "logistic_curve_by_upper_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_upper_k_float64,
)


@_logistic_curve_by_upper_k.exposed
def logistic_curve_by_upper_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_upper_k.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_upper_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = -(u * k / (t * t))
    t3 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t4 = t3 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t5 = (lower == lower) & (upper == upper) & (t2 == t2)
    t6 = t5 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t7 = t6 & (u >= 2.2250738585072014e-308) & (size < 9e+307)
    t8 = ~(t4 & (x0 != -inf) & (x0 != inf) & t7)
    return _logistic_curve_by_upper_x0_rare(t2, t8, x, lower, upper, k, x0)


def _logistic_curve_by_upper_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = lower == lower
    t2 = upper == upper
    t3 = (x == x) & t & t2 & (k == k) & (x0 == x0)
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = k / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = -t12
    t14 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
    t15 = t14 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size2 = abs(t4)
    size3 = abs(x)
    size4 = abs(t12)
    size5 = abs(t11)
    t16 = size5 == inf
    t17 = size == inf
    t18 = t & t2 & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    t19 = t18 & ((size4 < 9e+307) | t16 | t17) & ((size5 < inf) | (size < inf))
    t20 = abs(t9) == inf
    t21 = t8 * t6
    t22 = 1.41 * where(t17, 0.0, abs(t21)) / t9
    t23 = where(t20, 0.0, abs(where(t20, 0.0, abs(t10 * t22)) / t9))
    size6 = abs(times_exp(t23 + where(t20, 0.0, abs(t11 * t22)), t6, nonpositive=True))
    t24 = muladd(1.41, where(t17, 0.0, abs(t12 * t6)), where(t16, 0.0, size6))
    t25 = 0.0726 * t24
    t26 = -times_sign(k * x, t5)
    t27 = t8 * t26 / t9
    t28 = times_exp(-(t10 * t27) / t9 - t11 * t27, t6, nonpositive=True)
    t29 = t21 / t9
    t30 = times_exp((t10 - t10 * t29) / t9 - t11 * t29, t6, nonpositive=True)
    t31 = where(x != 1.0, abs(muladd(t12, t26, t28)), 0.0)
    t32 = -times_sign(k * -x0, t5)
    t33 = t8 * t32 / t9
    t34 = times_exp(-(t10 * t33) / t9 - t11 * t33, t6, nonpositive=True)
    t35 = t31 + where(k != 1.0, abs(muladd(t12, t6, t30)), 0.0)
    t36 = t35 + where(x0 != 1.0, abs(muladd(t12, t32, t34)), 0.0)
    t37 = (t25 <= t36) & (t36 < inf) & ((2.87e-14 * size3 <= size2) | (t4 == 0.0))
    t38 = (t25 <= at_least(size4, 2.2250738585072014e-308)) | t37 | (size4 == inf)
    t39 = t3 & ~(t15 & (x0 != -inf) & (x0 != inf) & (t19 & (t13 == t13) & t38))
    t40 = _logistic_curve_by_upper_x0_slow(t13, t39, x, lower, upper, k, x0)
    return where(t3, t40, nan)


def _logistic_curve_by_upper_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * k / (t2 * t2))


_logistic_curve_by_upper_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_upper_x0_exact = LastResort(f"{__name__}:87e0a77cc835587cd117.exact")
_logistic_curve_by_upper_x0_slow = Deferred(
    f"{__name__}:87e0a77cc835587cd117.slow",
    intervals.extended(_logistic_curve_by_upper_x0_enclosure, _logistic_curve_by_upper_x0_ends, _logistic_curve_by_upper_x0_exact),
)
_logistic_curve_by_upper_x0_rare = Deferred(
    f"{__name__}:87e0a77cc835587cd117.rare",
    _logistic_curve_by_upper_x0_guarded,
)


_logistic_curve_by_upper_x0 = Elementwise(
    "logistic_curve_by_upper_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_upper_x0_float64,
)


@_logistic_curve_by_upper_x0.exposed
def logistic_curve_by_upper_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-k*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_upper_x0.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_k_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = t * t
    t4 = u * t3
    t5 = upper - lower
    t6 = t4 * t5
    t7 = 1.0 + u
    t8 = t7 * t7 * t7
    t9 = t6 * expm1(t2) / t8
    size = abs(t2)
    t10 = t == 0.0
    t11 = (size >= 2.2250738585072014e-308) | ((k == 0.0) | t10)
    t12 = t11 & ((t3 >= 2.2250738585072014e-308) | t10)
    t13 = (abs(t6) >= 2.2250738585072014e-308) | (t10 | (t5 == 0.0))
    t14 = t12 & ((t4 >= 2.2250738585072014e-308) | t10) & t13
    t15 = t14 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t16 = ~(t15 & (u >= 2.2250738585072014e-308) & (size + t8 + abs(t9) < 9e+307))
    return _logistic_curve_by_k_k_rare(-t9, t16, x, lower, upper, k, x0)


def _logistic_curve_by_k_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = x0 - x
    t3 = t2 * t2
    t4 = k * t2
    t5 = product_error(k, t2, t4)
    t6 = 1.0 * t5
    t7 = times_exp(x.like(1.0), t4, t6)
    t8 = 1.0 + t7
    t9 = t3 / t8
    t10 = times_exp(x.like(-1.0), t4, t6)
    t11 = 1.0 + t10
    t12 = t9 * t11
    t13 = t12 / t8
    t14 = lower - upper
    t15 = t13 * t14
    t16 = t15 / t8
    y = times_exp(t16, t4, t6)
    size = abs(t14)
    size2 = abs(lower)
    t17 = size2 == inf
    size3 = abs(upper)
    t18 = size3 == inf
    size4 = abs(t2)
    size5 = abs(x0)
    t19 = (size4 < 9e+307) | (size5 == inf) | (abs(x) == inf)
    t20 = size4 == inf
    t21 = (t3 < 9e+307) | t20
    size6 = abs(t4)
    t22 = (size6 < 9e+307) | (abs(k) == inf) | t20
    size7 = abs(t7)
    t23 = abs(x.like(1.0)) == inf
    t24 = size6 == inf
    t25 = ((size < 9e+307) | t17 | t18) & t19 & t21 & t22
    t26 = t4 < 0.0
    t27 = size6 < inf
    size8 = abs(t8)
    t28 = t25 & ((size7 < 9e+307) | t23 | t24) & (t26 | t27)
    size9 = abs(t9)
    t29 = t3 == inf
    t30 = size8 == inf
    t31 = t8 == 0.0
    t32 = t28 & ((size8 < 9e+307) | (size7 == inf))
    size10 = abs(t10)
    t33 = abs(x.like(-1.0)) == inf
    size11 = abs(t11)
    t34 = t32 & ((size9 < 9e+307) | t29 | t30 | t31) & ((size10 < 9e+307) | t33 | t24)
    size12 = abs(t12)
    t35 = size9 == inf
    t36 = size11 == inf
    t37 = t34 & ((size11 < 9e+307) | (size10 == inf))
    t38 = t2 == 0.0
    t39 = (t3 < 2.2250738585072014e-308) & ~(t38 | t20)
    t40 = where(t39, x.like(4.450147717014403e-308), 0.0)
    t41 = where(t30, 0.0, abs(t40 / t8))
    t42 = t38 | t29
    t43 = (size9 < 2.2250738585072014e-308) & ~(t42 | t30)
    t44 = where(t43, k.like(4.450147717014403e-308), 0.0)
    t45 = ~(t33 | t24)
    t46 = (size10 < 2.2250738585072014e-308) & t45
    t47 = where(t46, x0.like(4.450147717014403e-308), 0.0)
    t48 = t37 & ((size12 < 9e+307) | t35 | t36) & (8.97e-16 * (t41 + t44) <= size9)
    size13 = abs(t13)
    t49 = size12 == inf
    t50 = t48 & (8.97e-16 * muladd(1500.0, size10, t47) <= size11)
    size14 = abs(t15)
    t51 = size13 == inf
    t52 = size == inf
    t53 = t50 & ((size13 < 9e+307) | t49 | t30 | t31)
    size15 = abs(t16)
    t54 = size14 == inf
    t55 = t53 & ((size14 < 9e+307) | t51 | t52)
    size16 = abs(y)
    t56 = size15 == inf
    t57 = t55 & ((size15 < 9e+307) | t54 | t30 | t31)
    t58 = t57 & ((size16 < 9e+307) | t56 | t24) & (t26 & (size15 < inf) | t27)
    t59 = t7 * t4
    t60 = where(t24, 0.0, abs(t59)) / t8
    t61 = t10 * t4
    size17 = abs(t9 * muladd(1.8, size10, where(t24, 0.0, abs(t61)) + t47))
    t62 = (size12 < 2.2250738585072014e-308) & ~(t38 | t35 | t36)
    t63 = abs(t11 * (t41 + where(t30, 0.0, abs(t9 * t60)) + t44)) + size17
    size18 = abs((t63 + where(t62, k.like(4.450147717014403e-308), 0.0)) / t8)
    t64 = (size13 < 2.2250738585072014e-308) & ~(t38 | t49 | t30)
    t65 = where(t30, 0.0, size18) + where(t30, 0.0, abs(t13 * t60))
    t66 = t14 == 0.0
    t67 = t38 | t66
    t68 = (size14 < 2.2250738585072014e-308) & ~(t67 | t51 | t52)
    size19 = abs(t14 * (t65 + where(t64, k.like(4.450147717014403e-308), 0.0)))
    size20 = abs((size19 + where(t68, upper.like(4.450147717014403e-308), 0.0)) / t8)
    t69 = (size15 < 2.2250738585072014e-308) & ~(t67 | t54 | t30)
    t70 = where(t30, 0.0, size20) + where(t30, 0.0, abs(t16 * t60))
    t71 = times_exp(t70 + where(t69, upper.like(4.450147717014403e-308), 0.0), t4)
    t72 = 0.0754 * (where(t56, 0.0, abs(t71)) + where(t24, 0.0, abs(y * t4)))
    t73 = x != 1.0
    t74 = -x
    t75 = k * t74
    t76 = 2.0 * (t2 * t74)
    t77 = t7 * t75 / t8
    t78 = t14 * (muladd(t11, t76 / t8 - t9 * t77, t9 * (t10 * t75)) / t8 - t13 * t77)
    t79 = lower != 1.0
    t80 = where(t73, abs(muladd(y, t75, times_exp(t78 / t8 - t16 * t77, t4))), 0.0)
    t81 = upper != 1.0
    t82 = t80 + where(t79, abs(times_exp(t13 * lower / t8, t4)), 0.0)
    t83 = k != 1.0
    t84 = t59 / t8
    t85 = t14 * (muladd(t11, -(t9 * t84), t9 * t61) / t8 - t13 * t84) / t8 - t16 * t84
    t86 = t82 + where(t81, abs(times_exp(t13 * -upper / t8, t4)), 0.0)
    t87 = x0 != 1.0
    t88 = k * x0
    t89 = 2.0 * (t2 * x0)
    t90 = t7 * t88 / t8
    t91 = t14 * (muladd(t11, t89 / t8 - t9 * t90, t9 * (t10 * t88)) / t8 - t13 * t90)
    t92 = where(t87, abs(muladd(y, t88, times_exp(t91 / t8 - t16 * t90, t4))), 0.0)
    t93 = t86 + where(t83, abs(muladd(y, t4, times_exp(t85, t4))), 0.0) + t92
    t94 = (2.87e-14 * size5 <= size4) | t38
    t95 = (t72 <= t93) & (t93 < inf) & t94 & ((2.87e-14 * size2 <= size) | t66)
    t96 = (t72 <= at_least(size16, 2.2250738585072014e-308)) | t95 | (size16 == inf)
    t97 = t & ~(t58 & (y == y) & t96)

    def rare() -> Lanes:
        t98 = -t4
        t99 = -1.0 * t5
        t100 = times_exp(x.like(1.0), t98, t99)
        t101 = 1.0 + t100
        t102 = t3 / t101
        t103 = times_exp(x.like(-1.0), t98, t99)
        t104 = 1.0 + t103
        t105 = t102 * t104
        t106 = t105 / t101
        t107 = upper - lower
        t108 = t106 * t107
        t109 = t108 / t101
        t110 = times_exp(t109, t98, t99)
        size21 = abs(t107)
        size22 = abs(t100)
        t111 = ((size21 < 9e+307) | t18 | t17) & t19 & t21 & t22
        t112 = t98 < 0.0
        size23 = abs(t101)
        t113 = t111 & ((size22 < 9e+307) | t23 | t24) & (t112 | t27)
        size24 = abs(t102)
        t114 = size23 == inf
        t115 = t101 == 0.0
        t116 = t113 & ((size23 < 9e+307) | (size22 == inf))
        size25 = abs(t103)
        t117 = t116 & ((size24 < 9e+307) | t29 | t114 | t115)
        size26 = abs(t104)
        t118 = t117 & ((size25 < 9e+307) | t33 | t24)
        size27 = abs(t105)
        t119 = size24 == inf
        t120 = size26 == inf
        t121 = t118 & ((size26 < 9e+307) | (size25 == inf))
        t122 = where(t114, 0.0, abs(t40 / t101))
        t123 = (size24 < 2.2250738585072014e-308) & ~(t42 | t114)
        t124 = where(t123, k.like(4.450147717014403e-308), 0.0)
        t125 = t121 & ((size27 < 9e+307) | t119 | t120)
        t126 = (size25 < 2.2250738585072014e-308) & t45
        t127 = where(t126, x0.like(4.450147717014403e-308), 0.0)
        t128 = 8.97e-16 * muladd(1500.0, size25, t127) <= size26
        size28 = abs(t106)
        t129 = size27 == inf
        t130 = t125 & (8.97e-16 * (t122 + t124) <= size24) & t128
        size29 = abs(t108)
        t131 = size28 == inf
        t132 = size21 == inf
        t133 = t130 & ((size28 < 9e+307) | t129 | t114 | t115)
        size30 = abs(t109)
        t134 = size29 == inf
        t135 = t133 & ((size29 < 9e+307) | t131 | t132)
        size31 = abs(t110)
        t136 = size30 == inf
        t137 = t135 & ((size30 < 9e+307) | t134 | t114 | t115)
        t138 = t137 & ((size31 < 9e+307) | t136 | t24) & (t112 & (size30 < inf) | t27)
        t139 = t100 * t98
        t140 = where(t24, 0.0, abs(t139)) / t101
        t141 = t103 * t98
        size32 = abs(t102 * muladd(1.8, size25, where(t24, 0.0, abs(t141)) + t127))
        t142 = (size27 < 2.2250738585072014e-308) & ~(t38 | t119 | t120)
        t143 = abs(t104 * (t122 + where(t114, 0.0, abs(t102 * t140)) + t124)) + size32
        size33 = abs((t143 + where(t142, k.like(4.450147717014403e-308), 0.0)) / t101)
        t144 = (size28 < 2.2250738585072014e-308) & ~(t38 | t129 | t114)
        t145 = where(t114, 0.0, size33) + where(t114, 0.0, abs(t106 * t140))
        t146 = t107 == 0.0
        t147 = t38 | t146
        t148 = (size29 < 2.2250738585072014e-308) & ~(t147 | t131 | t132)
        size34 = abs(t107 * (t145 + where(t144, k.like(4.450147717014403e-308), 0.0)))
        size35 = abs((size34 + where(t148, lower.like(4.450147717014403e-308), 0.0)) / t101)
        t149 = (size30 < 2.2250738585072014e-308) & ~(t147 | t134 | t114)
        t150 = where(t114, 0.0, size35) + where(t114, 0.0, abs(t109 * t140))
        t151 = times_exp(t150 + where(t149, lower.like(4.450147717014403e-308), 0.0), t98)
        t152 = 0.0754 * (where(t136, 0.0, abs(t151)) + where(t24, 0.0, abs(t110 * t98)))
        t153 = -t75
        t154 = t100 * t153 / t101
        t155 = muladd(t104, t76 / t101 - t102 * t154, t102 * (t103 * t153)) / t101
        t156 = times_exp(t107 * (t155 - t106 * t154) / t101 - t109 * t154, t98)
        t157 = where(t79, abs(times_exp(t106 * -lower / t101, t98)), 0.0)
        t158 = where(t81, abs(times_exp(t106 * upper / t101, t98)), 0.0)
        t159 = t139 / t101
        t160 = t107 * (muladd(t104, -(t102 * t159), t102 * t141) / t101 - t106 * t159)
        size36 = abs(muladd(t110, t98, times_exp(t160 / t101 - t109 * t159, t98)))
        t161 = where(t73, abs(muladd(t110, t153, t156)), 0.0) + t157 + t158
        t162 = -t88
        t163 = t100 * t162 / t101
        t164 = muladd(t104, t89 / t101 - t102 * t163, t102 * (t103 * t162)) / t101
        t165 = times_exp(t107 * (t164 - t106 * t163) / t101 - t109 * t163, t98)
        t166 = where(t87, abs(muladd(t110, t162, t165)), 0.0)
        t167 = t161 + where(t83, size36, 0.0) + t166
        t168 = (t152 <= t167) & (t167 < inf) & t94 & ((2.87e-14 * size3 <= size21) | t146)
        t169 = (t152 <= at_least(size31, 2.2250738585072014e-308)) | t168 | (size31 == inf)
        t170 = t97 & ~(t138 & (t110 == t110) & t169)
        return _logistic_curve_by_k_k_slow(t110, t170, x, lower, upper, k, x0)

    return where(t, patch(y, t97, rare), nan)


def _logistic_curve_by_k_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = -(k * (x - x0))
    t2 = intervals.exp(t)
    t3 = x0 - x
    t4 = t2 * (t3 * t3)
    t5 = intervals.constant(x, 1.0) + t2
    t6 = upper - lower
    t7 = t4 * (intervals.constant(x, -1.0) + intervals.constant(x, 2.0) * t2 / t5)
    t8 = t5 * t5
    y = t7 * t6 / t8

    def rare() -> intervals.Interval:
        return t4 * t6 * intervals.expm1(t) / (t8 * t5)

    return intervals.otherwise(y, rare)


_logistic_curve_by_k_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_k_k_exact = LastResort(f"{__name__}:12cd9a162795bb45d09e.exact")
_logistic_curve_by_k_k_slow = Deferred(
    f"{__name__}:12cd9a162795bb45d09e.slow",
    intervals.extended(_logistic_curve_by_k_k_enclosure, _logistic_curve_by_k_k_ends, _logistic_curve_by_k_k_exact),
)
_logistic_curve_by_k_k_rare = Deferred(
    f"{__name__}:12cd9a162795bb45d09e.rare",
    _logistic_curve_by_k_k_guarded,
)


_logistic_curve_by_k_k = Elementwise(
    "logistic_curve_by_k_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_k_k_float64,
)


@_logistic_curve_by_k_k.exposed
def logistic_curve_by_k_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-1 + 2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0))))*(-lower + upper)*(-x +
    x0)**2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_k_k.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_k_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = upper - lower
    t4 = u * t3
    t5 = -u
    t6 = x0 - x
    t7 = muladd(k, t6, 1.0)
    t8 = muladd(k, t6, -1.0)
    t9 = muladd(t5, t7, t8)
    t10 = 1.0 + u
    t11 = t10 * t10
    t12 = t11 * t10
    t13 = t4 * t9 / t12
    t14 = t3 == 0.0
    t15 = k * t6
    size = abs(t15)
    t16 = t6 == 0.0
    t17 = (size >= 2.2250738585072014e-308) | ((k == 0.0) | t16)
    t18 = u * t2
    t19 = 1.41 * abs(t18)
    size2 = abs(t5 * t7)
    t20 = muladd(2.06, size2, abs(t7 * t19) + abs(t5 * (1.41 * size)))
    t21 = abs(t9 * abs(t3 * t19)) + abs(t4 * (t20 + muladd(1.41, size, abs(t8))))
    t22 = t21 / t12 + abs(t13 * (muladd(t10, 2.0 * (t10 * t19), t11 * t19) / t12))
    t23 = 0.0749 * t22
    size3 = abs(t13)
    t24 = u * (k * x)
    t25 = -x
    t26 = muladd(t9, t3 * t24, t4 * muladd(k, t25, muladd(t7, -t24, t5 * (k * t25))))
    size4 = abs(t26 / t12 - t13 * (muladd(t10, 2.0 * (t10 * t24), t11 * t24) / t12))
    t27 = where(lower != 1.0, abs(t9 * (u * -lower) / t12), 0.0)
    t28 = where(upper != 1.0, abs(t9 * (u * upper) / t12), 0.0)
    t29 = muladd(t9, t3 * t18, t4 * muladd(k, t6, muladd(t7, -t18, t5 * t15))) / t12
    size5 = abs(t29 - t13 * (muladd(t10, 2.0 * (t10 * t18), t11 * t18) / t12))
    t30 = u * (k * -x0)
    t31 = muladd(t9, t3 * t30, t4 * muladd(k, x0, muladd(t7, -t30, t5 * (k * x0))))
    size6 = abs(t31 / t12 - t13 * (muladd(t10, 2.0 * (t10 * t30), t11 * t30) / t12))
    t32 = where(x != 1.0, size4, 0.0) + t27 + t28 + where(k != 1.0, size5, 0.0)
    t33 = t32 + where(x0 != 1.0, size6, 0.0)
    t34 = (t23 <= t33) & (t33 < inf) & ((2.87e-14 * abs(x) <= abs(t)) | (t == 0.0))
    t35 = t34 & ((2.87e-14 * abs(upper) <= abs(t3)) | t14)
    t36 = (t23 <= size3) | t35 & ((2.87e-14 * abs(x0) <= abs(t6)) | t16)
    t37 = ((abs(t4) >= 2.2250738585072014e-308) | t14) & t17 & t36
    t38 = t37 & (at_most(u, size2) >= 2.2250738585072014e-308)
    t39 = ~(t38 & (abs(t2) + t12 + size3 < 9e+307))
    return _logistic_curve_by_k_x0_rare(t13, t39, x, lower, upper, k, x0)


def _logistic_curve_by_k_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = x - x0
    t3 = k * t2
    t4 = t3 < 0.0
    t5 = upper - lower
    t6 = x0 - x
    t7 = muladd(k, t6, -1.0)
    t8 = where(t4, x0.like(1.0), -1.0)
    t9 = muladd(k, t6, t8)
    t10 = where(t4, t2, t6)
    t11 = k * t10
    t12 = k * t6
    t13 = 1.0 * where(t4, product_error(k, t2, t3), product_error(k, t6, t12))
    t14 = times_exp(t9, t11, t13)
    t15 = t7 - t14
    t16 = t5 * t15
    t17 = lower - upper
    t18 = -k
    t19 = muladd(t18, t6, -1.0)
    t20 = t19 + t14
    t21 = t17 * t20
    t22 = where(t4, t16, t21)
    t23 = where(t4, x0.like(1.0), x.like(1.0))
    t24 = times_exp(t23, t11, t13)
    t25 = 1.0 + t24
    t26 = t22 / t25
    t27 = t26 / t25
    t28 = t27 / t25
    t29 = times_exp(t28, t11, t13)
    t30 = where(t4, t29, -t29)
    size = abs(t6)
    size2 = abs(x0)
    t31 = size2 == inf
    size3 = abs(x)
    t32 = size3 == inf
    t33 = (size < 9e+307) | t31 | t32
    size4 = abs(t12)
    t34 = abs(k) == inf
    t35 = size == inf
    size5 = abs(t9)
    t36 = size4 == inf
    t37 = (size5 < 9e+307) | t36 | (abs(t8) == inf)
    size6 = abs(t14)
    t38 = size5 == inf
    size7 = abs(t11)
    t39 = size7 == inf
    t40 = t11 < 0.0
    t41 = size7 < inf
    t42 = t33 & ((size4 < 9e+307) | t34 | t35) & t37 & ((size6 < 9e+307) | t38 | t39)
    t43 = ~t4
    size8 = abs(t5)
    size9 = abs(upper)
    t44 = size9 == inf
    size10 = abs(lower)
    t45 = size10 == inf
    size11 = abs(t7)
    size12 = abs(t15)
    t46 = size6 == inf
    t47 = ((size8 < 9e+307) | t44 | t45) & ((size11 < 9e+307) | t36)
    size13 = abs(t16)
    t48 = size8 == inf
    t49 = size12 == inf
    t50 = t47 & ((size12 < 9e+307) | (size11 == inf) | t46)
    t51 = t43 | t50 & ((size13 < 9e+307) | t48 | t49)
    size14 = abs(t17)
    size15 = abs(t18 * t6)
    size16 = abs(t19)
    t52 = ((size14 < 9e+307) | t45 | t44) & ((size15 < 9e+307) | t34 | t35)
    size17 = abs(t20)
    t53 = t52 & ((size16 < 9e+307) | (size15 == inf))
    size18 = abs(t21)
    t54 = size14 == inf
    t55 = size17 == inf
    t56 = t53 & ((size17 < 9e+307) | (size16 == inf) | t46)
    t57 = t4 | t56 & ((size18 < 9e+307) | t54 | t55)
    size19 = abs(t2)
    t58 = t42 & (t40 & (size5 < inf) | t41) & t51 & t57
    t59 = t58 & (t43 | ((size19 < 9e+307) | t32 | t31)) & (t4 | t33)
    size20 = abs(t24)
    size21 = abs(t23)
    t60 = t59 & ((size7 < 9e+307) | t34 | (abs(t10) == inf))
    t61 = t60 & ((size20 < 9e+307) | (size21 == inf) | t39)
    size22 = abs(t25)
    size23 = abs(t26)
    t62 = abs(t22) == inf
    t63 = size22 == inf
    t64 = t25 == 0.0
    t65 = t61 & (t40 & (size21 < inf) | t41) & ((size22 < 9e+307) | (size20 == inf))
    size24 = abs(t27)
    t66 = size23 == inf
    t67 = t65 & ((size23 < 9e+307) | t62 | t63 | t64)
    size25 = abs(t28)
    t68 = size24 == inf
    t69 = t67 & ((size24 < 9e+307) | t66 | t63 | t64)
    t70 = size25 == inf
    t71 = t69 & ((size25 < 9e+307) | t68 | t63 | t64)
    t72 = t71 & ((abs(t29) < 9e+307) | t70 | t39) & (t40 & (size25 < inf) | t41)
    t73 = t6 == 0.0
    t74 = (k == 0.0) | t73
    t75 = ~(t74 | t34 | t35)
    t76 = (size4 < 2.2250738585072014e-308) & t75
    t77 = muladd(1.41, size4, where(t76, x.like(4.450147717014403e-308), 0.0))
    t78 = where(t38, 0.0, abs(times_exp(t77, t11)))
    t79 = (size6 < 2.2250738585072014e-308) & ~(t74 & (t8 == 0.0) | t38 | t39)
    t80 = muladd(1.41, where(t39, 0.0, abs(t14 * t11)), t78)
    t81 = muladd(2.06, size6, t80 + where(t79, x.like(4.450147717014403e-308), 0.0))
    t82 = t5 == 0.0
    t83 = (size13 < 2.2250738585072014e-308) & ~(t82 | t48 | t49)
    t84 = where(t83, x.like(4.450147717014403e-308), 0.0)
    t85 = (size15 < 2.2250738585072014e-308) & t75
    t86 = muladd(1.41, size15, where(t85, x.like(4.450147717014403e-308), 0.0))
    t87 = t17 == 0.0
    t88 = (size18 < 2.2250738585072014e-308) & ~(t87 | t54 | t55)
    t89 = where(t88, x.like(4.450147717014403e-308), 0.0)
    t90 = abs(t17 * (t86 + size16 + t81)) + t89
    size26 = abs(where(t4, abs(t5 * (t77 + size11 + t81)) + t84, t90) / t25)
    t91 = t24 * t11
    t92 = 1.41 * where(t39, 0.0, abs(t91)) / t25
    t93 = t22 == 0.0
    t94 = (size23 < 2.2250738585072014e-308) & ~(t93 | t62 | t63)
    t95 = where(t63, 0.0, size26) + where(t63, 0.0, abs(t26 * t92))
    size27 = abs((t95 + where(t94, lower.like(4.450147717014403e-308), 0.0)) / t25)
    t96 = (size24 < 2.2250738585072014e-308) & ~(t93 | t66 | t63)
    t97 = where(t63, 0.0, size27) + where(t63, 0.0, abs(t27 * t92))
    size28 = abs((t97 + where(t96, lower.like(4.450147717014403e-308), 0.0)) / t25)
    t98 = (size25 < 2.2250738585072014e-308) & ~(t93 | t68 | t63)
    t99 = where(t63, 0.0, size28) + where(t63, 0.0, abs(t28 * t92))
    t100 = times_exp(t99 + where(t98, lower.like(4.450147717014403e-308), 0.0), t11)
    t101 = muladd(1.41, where(t39, 0.0, abs(t29 * t11)), where(t70, 0.0, abs(t100)))
    t102 = 0.0742 * t101
    size29 = abs(t30)
    t103 = -x
    t104 = k * where(t4, x, t103)
    t105 = muladd(t14, t104, times_exp(k * t103, t11))
    t106 = t24 * t104 / t25
    t107 = where(t4, t5 * muladd(k, t103, -t105), t17 * muladd(t18, t103, t105)) / t25
    t108 = times_exp(((t107 - t26 * t106) / t25 - t27 * t106) / t25 - t28 * t106, t11)
    t109 = muladd(t29, t104, t108)
    t110 = times_exp(where(t4, t15 * -lower, t20 * lower) / t25 / t25 / t25, t11)
    t111 = where(lower != 1.0, abs(where(t4, t110, -t110)), 0.0)
    t112 = times_exp(where(t4, t15 * upper, t20 * -upper) / t25 / t25 / t25, t11)
    t113 = where(x != 1.0, abs(where(t4, t109, -t109)), 0.0) + t111
    t114 = muladd(t14, t11, times_exp(t12, t11))
    t115 = t91 / t25
    t116 = where(t4, t5 * muladd(k, t6, -t114), t17 * muladd(t18, t6, t114)) / t25
    t117 = times_exp(((t116 - t26 * t115) / t25 - t27 * t115) / t25 - t28 * t115, t11)
    t118 = muladd(t29, t11, t117)
    t119 = t113 + where(upper != 1.0, abs(where(t4, t112, -t112)), 0.0)
    t120 = k * where(t4, -x0, x0)
    t121 = muladd(t14, t120, times_exp(k * x0, t11))
    t122 = t24 * t120 / t25
    t123 = where(t4, t5 * muladd(k, x0, -t121), t17 * muladd(t18, x0, t121)) / t25
    t124 = times_exp(((t123 - t26 * t122) / t25 - t27 * t122) / t25 - t28 * t122, t11)
    t125 = muladd(t29, t120, t124)
    t126 = t119 + where(k != 1.0, abs(where(t4, t118, -t118)), 0.0)
    t127 = t126 + where(x0 != 1.0, abs(where(t4, t125, -t125)), 0.0)
    t128 = (t102 <= t127) & (t127 < inf) & ((2.87e-14 * size9 <= size8) | t82)
    t129 = (2.87e-14 * size3 <= size19) | (t2 == 0.0)
    t130 = t128 & ((2.87e-14 * size2 <= size) | t73) & t129
    t131 = t102 <= at_least(size29, 2.2250738585072014e-308)
    t132 = t131 | t130 & ((2.87e-14 * size10 <= size14) | t87) | (size29 == inf)
    t133 = t & ~(t72 & (t30 == t30) & t132)
    t134 = _logistic_curve_by_k_x0_slow(t30, t133, x, lower, upper, k, x0)
    return where(t, t134, nan)


def _logistic_curve_by_k_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = x0 - x
    t3 = intervals.constant(x, 1.0) + t
    t4 = intervals.constant(x, 2.0) * t * k * t2 / t3
    t5 = t * (upper - lower) * (intervals.constant(x, -1.0) - k * t2 + t4)
    return t5 / (t3 * t3)


_logistic_curve_by_k_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_k_x0_exact = LastResort(f"{__name__}:247c00bd6a1b6174fb9b.exact")
_logistic_curve_by_k_x0_slow = Deferred(
    f"{__name__}:247c00bd6a1b6174fb9b.slow",
    intervals.extended(_logistic_curve_by_k_x0_enclosure, _logistic_curve_by_k_x0_ends, _logistic_curve_by_k_x0_exact),
)
_logistic_curve_by_k_x0_rare = Deferred(
    f"{__name__}:247c00bd6a1b6174fb9b.rare",
    _logistic_curve_by_k_x0_guarded,
)


_logistic_curve_by_k_x0 = Elementwise(
    "logistic_curve_by_k_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_k_x0_float64,
)


@_logistic_curve_by_k_x0.exposed
def logistic_curve_by_k_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-lower + upper)*(-k*(-x + x0) + 2*k*(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x
    - x0))) - 1)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_k_x0.call(x, lower, upper, k, x0, out)


def _logistic_curve_by_x0_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = x - x0
    t2 = k * t
    u = exp(t2)
    t3 = k * k
    t4 = u * t3
    t5 = lower - upper
    t6 = t4 * t5
    t7 = 1.0 + u
    t8 = t7 * t7 * t7
    t9 = t6 * expm1(t2) / t8
    t10 = k == 0.0
    size = abs(t2)
    t11 = (size >= 2.2250738585072014e-308) | (t10 | (t == 0.0))
    t12 = ((t3 >= 2.2250738585072014e-308) | t10) & t11
    t13 = (abs(t6) >= 2.2250738585072014e-308) | (t10 | (t5 == 0.0))
    t14 = t12 & ((t4 >= 2.2250738585072014e-308) | t10) & t13
    t15 = t14 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t16 = ~(t15 & (u >= 2.2250738585072014e-308) & (size + t8 + abs(t9) < 9e+307))
    return _logistic_curve_by_x0_x0_rare(t9, t16, x, lower, upper, k, x0)


def _logistic_curve_by_x0_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = k * k
    t3 = x0 - x
    t4 = k * t3
    t5 = 1.0 * product_error(k, t3, t4)
    t6 = times_exp(x.like(1.0), t4, t5)
    t7 = 1.0 + t6
    t8 = t2 / t7
    t9 = times_exp(x.like(-1.0), t4, t5)
    t10 = 1.0 + t9
    t11 = t8 * t10
    t12 = t11 / t7
    t13 = lower - upper
    t14 = t12 * t13
    t15 = t14 / t7
    y = times_exp(t15, t4, t5)
    t16 = abs(k) == inf
    t17 = (t2 < 9e+307) | t16
    size = abs(t13)
    size2 = abs(lower)
    t18 = size2 == inf
    size3 = abs(upper)
    t19 = size3 == inf
    size4 = abs(t3)
    size5 = abs(x0)
    t20 = size5 == inf
    size6 = abs(x)
    t21 = size6 == inf
    size7 = abs(t4)
    t22 = t17 & ((size < 9e+307) | t18 | t19) & ((size4 < 9e+307) | t20 | t21)
    size8 = abs(t6)
    t23 = size7 == inf
    t24 = (size8 < 9e+307) | (abs(x.like(1.0)) == inf) | t23
    t25 = t4 < 0.0
    t26 = size7 < inf
    size9 = abs(t7)
    t27 = t22 & ((size7 < 9e+307) | t16 | (size4 == inf)) & t24 & (t25 | t26)
    size10 = abs(t8)
    t28 = t2 == inf
    t29 = size9 == inf
    t30 = t7 == 0.0
    t31 = t27 & ((size9 < 9e+307) | (size8 == inf))
    size11 = abs(t9)
    t32 = abs(x.like(-1.0)) == inf
    t33 = t31 & ((size10 < 9e+307) | t28 | t29 | t30)
    size12 = abs(t10)
    t34 = t33 & ((size11 < 9e+307) | t32 | t23)
    size13 = abs(t11)
    t35 = size10 == inf
    t36 = size12 == inf
    t37 = t34 & ((size12 < 9e+307) | (size11 == inf))
    t38 = k == 0.0
    t39 = (t2 < 2.2250738585072014e-308) & ~(t38 | t16)
    t40 = where(t39, k.like(4.450147717014403e-308), 0.0)
    t41 = where(t29, 0.0, abs(t40 / t7))
    t42 = t38 | t28
    t43 = (size10 < 2.2250738585072014e-308) & ~(t42 | t29)
    t44 = where(t43, x0.like(4.450147717014403e-308), 0.0)
    t45 = (size11 < 2.2250738585072014e-308) & ~(t32 | t23)
    t46 = where(t45, x0.like(4.450147717014403e-308), 0.0)
    t47 = t37 & ((size13 < 9e+307) | t35 | t36) & (8.97e-16 * (t41 + t44) <= size10)
    size14 = abs(t12)
    t48 = size13 == inf
    t49 = t47 & (8.97e-16 * muladd(1500.0, size11, t46) <= size12)
    size15 = abs(t14)
    t50 = size14 == inf
    t51 = size == inf
    t52 = t49 & ((size14 < 9e+307) | t48 | t29 | t30)
    size16 = abs(t15)
    t53 = size15 == inf
    t54 = t52 & ((size15 < 9e+307) | t50 | t51)
    size17 = abs(y)
    t55 = size16 == inf
    t56 = t54 & ((size16 < 9e+307) | t53 | t29 | t30)
    t57 = t56 & ((size17 < 9e+307) | t55 | t23) & (t25 & (size16 < inf) | t26)
    t58 = t6 * t4
    t59 = where(t23, 0.0, abs(t58)) / t7
    t60 = t9 * t4
    size18 = abs(t8 * muladd(1.8, size11, where(t23, 0.0, abs(t60)) + t46))
    t61 = (size13 < 2.2250738585072014e-308) & ~(t38 | t35 | t36)
    t62 = abs(t10 * (t41 + where(t29, 0.0, abs(t8 * t59)) + t44)) + size18
    size19 = abs((t62 + where(t61, x0.like(4.450147717014403e-308), 0.0)) / t7)
    t63 = (size14 < 2.2250738585072014e-308) & ~(t38 | t48 | t29)
    t64 = where(t29, 0.0, size19) + where(t29, 0.0, abs(t12 * t59))
    t65 = t13 == 0.0
    t66 = t38 | t65
    t67 = (size15 < 2.2250738585072014e-308) & ~(t66 | t50 | t51)
    size20 = abs(t13 * (t64 + where(t63, x0.like(4.450147717014403e-308), 0.0)))
    size21 = abs((size20 + where(t67, upper.like(4.450147717014403e-308), 0.0)) / t7)
    t68 = (size16 < 2.2250738585072014e-308) & ~(t66 | t53 | t29)
    t69 = where(t29, 0.0, size21) + where(t29, 0.0, abs(t15 * t59))
    t70 = times_exp(t69 + where(t68, upper.like(4.450147717014403e-308), 0.0), t4)
    t71 = 0.0746 * (where(t55, 0.0, abs(t70)) + where(t23, 0.0, abs(y * t4)))
    t72 = x != 1.0
    t73 = k * -x
    t74 = t6 * t73 / t7
    t75 = t13 * (muladd(t10, -(t8 * t74), t8 * (t9 * t73)) / t7 - t12 * t74) / t7
    t76 = lower != 1.0
    t77 = where(t72, abs(muladd(y, t73, times_exp(t75 - t15 * t74, t4))), 0.0)
    t78 = upper != 1.0
    t79 = t77 + where(t76, abs(times_exp(t12 * lower / t7, t4)), 0.0)
    t80 = k != 1.0
    t81 = 2.0 * t2
    t82 = t58 / t7
    t83 = t13 * (muladd(t10, t81 / t7 - t8 * t82, t8 * t60) / t7 - t12 * t82) / t7
    t84 = where(t80, abs(muladd(y, t4, times_exp(t83 - t15 * t82, t4))), 0.0)
    t85 = x0 != 1.0
    t86 = k * x0
    t87 = t6 * t86 / t7
    t88 = t13 * (muladd(t10, -(t8 * t87), t8 * (t9 * t86)) / t7 - t12 * t87) / t7
    t89 = where(t85, abs(muladd(y, t86, times_exp(t88 - t15 * t87, t4))), 0.0)
    t90 = t79 + where(t78, abs(times_exp(t12 * -upper / t7, t4)), 0.0) + t84 + t89
    t91 = (t71 <= t90) & (t90 < inf) & ((2.87e-14 * size5 <= size4) | (t3 == 0.0))
    t92 = t71 <= at_least(size17, 2.2250738585072014e-308)
    t93 = t92 | t91 & ((2.87e-14 * size2 <= size) | t65) | (size17 == inf)
    t94 = t & ~(t57 & (y == y) & t93)

    def rare() -> Lanes:
        t95 = x - x0
        t96 = k * t95
        t97 = 1.0 * product_error(k, t95, t96)
        t98 = times_exp(x0.like(1.0), t96, t97)
        t99 = 1.0 + t98
        t100 = t2 / t99
        t101 = times_exp(x0.like(-1.0), t96, t97)
        t102 = 1.0 + t101
        t103 = t100 * t102
        t104 = t103 / t99
        t105 = upper - lower
        t106 = t104 * t105
        t107 = t106 / t99
        t108 = times_exp(t107, t96, t97)
        size22 = abs(t105)
        size23 = abs(t95)
        size24 = abs(t96)
        t109 = t17 & ((size22 < 9e+307) | t19 | t18) & ((size23 < 9e+307) | t21 | t20)
        size25 = abs(t98)
        t110 = size24 == inf
        t111 = (size25 < 9e+307) | (abs(x0.like(1.0)) == inf) | t110
        t112 = t96 < 0.0
        t113 = size24 < inf
        size26 = abs(t99)
        t114 = t109 & ((size24 < 9e+307) | t16 | (size23 == inf)) & t111 & (t112 | t113)
        size27 = abs(t100)
        t115 = size26 == inf
        t116 = t99 == 0.0
        t117 = t114 & ((size26 < 9e+307) | (size25 == inf))
        size28 = abs(t101)
        t118 = abs(x0.like(-1.0)) == inf
        t119 = t117 & ((size27 < 9e+307) | t28 | t115 | t116)
        size29 = abs(t102)
        t120 = t119 & ((size28 < 9e+307) | t118 | t110)
        size30 = abs(t103)
        t121 = size27 == inf
        t122 = size29 == inf
        t123 = t120 & ((size29 < 9e+307) | (size28 == inf))
        t124 = where(t115, 0.0, abs(t40 / t99))
        t125 = (size27 < 2.2250738585072014e-308) & ~(t42 | t115)
        t126 = where(t125, x.like(4.450147717014403e-308), 0.0)
        t127 = t123 & ((size30 < 9e+307) | t121 | t122)
        t128 = (size28 < 2.2250738585072014e-308) & ~(t118 | t110)
        t129 = where(t128, x.like(4.450147717014403e-308), 0.0)
        t130 = 8.97e-16 * muladd(1500.0, size28, t129) <= size29
        size31 = abs(t104)
        t131 = size30 == inf
        t132 = t127 & (8.97e-16 * (t124 + t126) <= size27) & t130
        size32 = abs(t106)
        t133 = size31 == inf
        t134 = size22 == inf
        t135 = t132 & ((size31 < 9e+307) | t131 | t115 | t116)
        size33 = abs(t107)
        t136 = size32 == inf
        t137 = t135 & ((size32 < 9e+307) | t133 | t134)
        size34 = abs(t108)
        t138 = size33 == inf
        t139 = t137 & ((size33 < 9e+307) | t136 | t115 | t116)
        t140 = t139 & ((size34 < 9e+307) | t138 | t110) & (t112 & (size33 < inf) | t113)
        t141 = t98 * t96
        t142 = where(t110, 0.0, abs(t141)) / t99
        t143 = t101 * t96
        size35 = abs(t100 * muladd(1.8, size28, where(t110, 0.0, abs(t143)) + t129))
        t144 = (size30 < 2.2250738585072014e-308) & ~(t38 | t121 | t122)
        t145 = abs(t102 * (t124 + where(t115, 0.0, abs(t100 * t142)) + t126)) + size35
        size36 = abs((t145 + where(t144, x.like(4.450147717014403e-308), 0.0)) / t99)
        t146 = (size31 < 2.2250738585072014e-308) & ~(t38 | t131 | t115)
        t147 = where(t115, 0.0, size36) + where(t115, 0.0, abs(t104 * t142))
        t148 = t105 == 0.0
        t149 = t38 | t148
        t150 = (size32 < 2.2250738585072014e-308) & ~(t149 | t133 | t134)
        size37 = abs(t105 * (t147 + where(t146, x.like(4.450147717014403e-308), 0.0)))
        size38 = abs((size37 + where(t150, lower.like(4.450147717014403e-308), 0.0)) / t99)
        t151 = (size33 < 2.2250738585072014e-308) & ~(t149 | t136 | t115)
        t152 = where(t115, 0.0, size38) + where(t115, 0.0, abs(t107 * t142))
        t153 = times_exp(t152 + where(t151, lower.like(4.450147717014403e-308), 0.0), t96)
        t154 = 0.0746 * (where(t138, 0.0, abs(t153)) + where(t110, 0.0, abs(t108 * t96)))
        t155 = k * x
        t156 = t98 * t155 / t99
        t157 = muladd(t102, -(t100 * t156), t100 * (t101 * t155)) / t99 - t104 * t156
        size39 = abs(muladd(t108, t155, times_exp(t105 * t157 / t99 - t107 * t156, t96)))
        t158 = where(t76, abs(times_exp(t104 * -lower / t99, t96)), 0.0)
        t159 = where(t78, abs(times_exp(t104 * upper / t99, t96)), 0.0)
        t160 = t141 / t99
        t161 = muladd(t102, t81 / t99 - t100 * t160, t100 * t143) / t99 - t104 * t160
        size40 = abs(muladd(t108, t96, times_exp(t105 * t161 / t99 - t107 * t160, t96)))
        t162 = k * -x0
        t163 = t98 * t162 / t99
        t164 = muladd(t102, -(t100 * t163), t100 * (t101 * t162)) / t99 - t104 * t163
        size41 = abs(muladd(t108, t162, times_exp(t105 * t164 / t99 - t107 * t163, t96)))
        t165 = where(t72, size39, 0.0) + t158 + t159 + where(t80, size40, 0.0)
        t166 = t165 + where(t85, size41, 0.0)
        t167 = (2.87e-14 * size6 <= size23) | (t95 == 0.0)
        t168 = (t154 <= t166) & (t166 < inf) & t167 & ((2.87e-14 * size3 <= size22) | t148)
        t169 = (t154 <= at_least(size34, 2.2250738585072014e-308)) | t168 | (size34 == inf)
        t170 = t94 & ~(t140 & (t108 == t108) & t169)
        return _logistic_curve_by_x0_x0_slow(t108, t170, x, lower, upper, k, x0)

    return where(t, patch(y, t94, rare), nan)


def _logistic_curve_by_x0_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = -(k * (x - x0))
    t2 = intervals.exp(t)
    t3 = t2 * (k * k)
    t4 = intervals.constant(x, 1.0) + t2
    t5 = upper - lower
    t6 = t3 * (intervals.constant(x, -1.0) + intervals.constant(x, 2.0) * t2 / t4)
    t7 = t4 * t4
    y = t6 * t5 / t7

    def rare() -> intervals.Interval:
        return t3 * t5 * intervals.expm1(t) / (t7 * t4)

    return intervals.otherwise(y, rare)


_logistic_curve_by_x0_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_by_x0_x0_exact = LastResort(f"{__name__}:1d0f4622330ce5a9b3ed.exact")
_logistic_curve_by_x0_x0_slow = Deferred(
    f"{__name__}:1d0f4622330ce5a9b3ed.slow",
    intervals.extended(_logistic_curve_by_x0_x0_enclosure, _logistic_curve_by_x0_x0_ends, _logistic_curve_by_x0_x0_exact),
)
_logistic_curve_by_x0_x0_rare = Deferred(
    f"{__name__}:1d0f4622330ce5a9b3ed.rare",
    _logistic_curve_by_x0_x0_guarded,
)


_logistic_curve_by_x0_x0 = Elementwise(
    "logistic_curve_by_x0_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_by_x0_x0_float64,
)


@_logistic_curve_by_x0_x0.exposed
def logistic_curve_by_x0_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``k**2*(-1 + 2*exp(-k*(x - x0))/(1 + exp(-k*(x - x0))))*(-lower +
    upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_by_x0_x0.call(x, lower, upper, k, x0, out)
