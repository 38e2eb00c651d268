"""The logistic5 model of `fit_curve`.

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
    "logistic5": {"float64": ()},
    "logistic5_d_x": {"float64": ()},
    "logistic5_d_lower": {"float64": ()},
    "logistic5_d_upper": {"float64": ()},
    "logistic5_d_k": {"float64": ()},
    "logistic5_d_x0": {"float64": ()},
    "logistic5_d_s": {"float64": ()},
    "logistic5_inverse": {"float64": ()},
}


def _logistic5_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    t = k * (x - x0)
    t2 = t < 0.0
    t3 = -t
    u = exp(t3)
    t4 = s * log1p(u)
    t5 = -t4
    u2 = exp(t5)
    t6 = upper - lower
    t7 = -(lower - upper)
    m = expm1(t5)
    t8 = where(t2, muladd(u2, t6, lower), muladd(t7, m, upper))
    size = abs(t4)
    t9 = (s >= 0.0) & ((size >= 2.2250738585072014e-308) | (s == 0.0))
    t10 = u * t3
    t11 = 1.0 + u
    size2 = abs(s * (1.41 * abs(t10) / t11))
    t12 = u2 * t5
    t13 = 1.0 + m
    t14 = muladd(2.06, abs(u2 * t6), abs(t6 * muladd(u2, size2, 2.54 * abs(t12))))
    t15 = where(t2, t14, muladd(3.53, abs(t7 * m), abs(t7 * abs(t13 * size2))))
    t16 = 0.0703 * t15
    size3 = abs(t8)
    t17 = -(s * (u * -(k * x) / t11))
    t18 = -lower
    t19 = where(lower != 1.0, abs(where(t2, muladd(u2, t18, lower), m * t18)), 0.0)
    t20 = where(x != 1.0, abs(where(t2, t6 * (u2 * t17), t7 * (t13 * t17))), 0.0)
    size4 = abs(where(t2, u2 * upper, muladd(m, upper, upper)))
    t21 = -(s * (t10 / t11))
    t22 = where(k != 1.0, abs(where(t2, t6 * (u2 * t21), t7 * (t13 * t21))), 0.0)
    t23 = -(s * (u * -(k * -x0) / t11))
    t24 = where(x0 != 1.0, abs(where(t2, t6 * (u2 * t23), t7 * (t13 * t23))), 0.0)
    t25 = where(s != 1.0, abs(where(t2, t6 * t12, t7 * (t13 * t5))), 0.0)
    t26 = t20 + t19 + where(upper != 1.0, size4, 0.0) + t22 + t24 + t25
    t27 = t9 & (~t2 | (u2 >= 2.2250738585072014e-308))
    t28 = t27 & ((t16 <= size3) | (t16 <= t26) & (t26 < inf))
    t29 = ~(t28 & (u >= 2.2250738585072014e-308) & (size3 + abs(t) + size < 9e+307))
    return _logistic5_rare(t8, t29, x, lower, upper, k, x0, s)


def _logistic5_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & (s == s) & ~(s < 0.0)
    t3 = x0 - x
    t4 = k * t3 < 0.0
    t5 = lower - upper
    t6 = -t5
    t7 = x - x0
    t8 = where(t4, t3, t7)
    t9 = k * t8
    u = exp(t9)
    t10 = log1p(u)
    t11 = s * t10
    t12 = -t11
    m = expm1(t12)
    t13 = muladd(t6, m, upper)
    t14 = -k
    t15 = muladd(t14, t7, t10)
    t16 = s * t15
    t17 = -t16
    u2 = exp(t17)
    t18 = upper - lower
    t19 = muladd(u2, t18, lower)
    y = where(t4, t13, t19)
    t20 = s >= 0.0
    t21 = ~t4
    t22 = abs(x0) == inf
    t23 = abs(x) == inf
    size = abs(t9)
    t24 = abs(k) == inf
    t25 = t20 & (t21 | ((abs(t3) < 9e+307) | t22 | t23))
    t26 = size == inf
    t27 = (u < 2.2250738585072014e-308) & ~t26
    t28 = where(t27, x.like(4.450147717014403e-308), 0.0)
    t29 = t25 & ((size < 9e+307) | t24 | (abs(t8) == inf)) & ((u < 9e+307) | t26)
    size2 = abs(t5)
    t30 = abs(lower) == inf
    t31 = abs(upper) == inf
    t32 = (size2 < 9e+307) | t30 | t31
    size3 = abs(t7)
    t33 = (size3 < 9e+307) | t23 | t22
    t34 = u == inf
    t35 = 1.0 + u
    t36 = where(t34, 0.0, abs(t28 / t35))
    size4 = abs(t11)
    t37 = s == 0.0
    t38 = abs(s) == inf
    size5 = abs(t10)
    t39 = size5 == inf
    t40 = (size4 < 2.2250738585072014e-308) & ~(t37 | t38 | t39)
    t41 = where(t40, x.like(4.450147717014403e-308), 0.0)
    t42 = abs(s * t36) + t41
    size6 = abs(t6 * m)
    t43 = size2 == inf
    t44 = t32 & (t4 | t33) & ((t42 <= 1110000000000000.0) | (8.97e-16 * t42 <= size4))
    t45 = t44 & ((size6 < 9e+307) | t43 | (abs(m) == inf))
    t46 = t29 & ((t28 <= 1110000000000000.0) | (8.97e-16 * t28 <= u))
    size7 = abs(t14 * t7)
    t47 = size3 == inf
    t48 = (size7 < 9e+307) | t24 | t47
    size8 = abs(t15)
    t49 = size7 == inf
    size9 = abs(t16)
    t50 = t33 & t48 & ((size8 < 9e+307) | t49 | t39)
    t51 = size9 == inf
    size10 = abs(s * muladd(1.41, size7, muladd(2120.0, size5, t36)))
    t52 = muladd(2.220446049250313e-16, size10, t17) < -3000.0
    t53 = t50 & ((size9 < 9e+307) | t38 | (size8 == inf)) & ((u2 < 9e+307) | t51)
    size11 = abs(t18)
    t54 = (size11 < 9e+307) | t31 | t30
    size12 = abs(u2 * t18)
    t55 = size11 == inf
    t56 = t53 & ((size10 <= 1110000000000000.0) | t52 | (t17 == -inf)) & t54
    t57 = t56 & ((size12 < 9e+307) | (u2 == inf) | t55)
    t58 = t46 & (t21 | t45 & ((abs(t13) < 9e+307) | (size6 == inf) | t31))
    t59 = 1.0 + m
    t60 = u * t9
    t61 = where(t34, 0.0, abs(muladd(1.41, where(t26, 0.0, abs(t60)), t28) / t35))
    size13 = abs(t6 * where(size4 == inf, 0.0, abs(t59 * (abs(s * t61) + t41))))
    t62 = u2 * t17
    t63 = where(t51, 0.0, u2 * abs(s * muladd(1.41, size7, muladd(2.34, size5, t61))))
    t64 = (u2 < 2.2250738585072014e-308) & ~t51
    t65 = where(t64, x0.like(4.450147717014403e-308), 0.0)
    size14 = abs(t18 * (muladd(1.41, where(t51, 0.0, abs(t62)), t63) + t65))
    t66 = where(t4, muladd(3.53, size6, size13), muladd(2.06, size12, size14))
    t67 = 0.0703 * t66
    size15 = abs(y)
    t68 = x != 1.0
    t69 = u * (k * where(t4, -x, x)) / t35
    t70 = where(t4, t6 * (t59 * -(s * t69)), t18 * (u2 * -(s * muladd(t14, x, t69))))
    t71 = lower != 1.0
    t72 = -lower
    t73 = where(t71, abs(where(t4, m * t72, muladd(u2, t72, lower))), 0.0)
    t74 = upper != 1.0
    t75 = where(t74, abs(where(t4, muladd(m, upper, upper), u2 * upper)), 0.0)
    t76 = k != 1.0
    t77 = t60 / t35
    t78 = where(t4, t6 * (t59 * -(s * t77)), t18 * (u2 * -(s * muladd(t14, t7, t77))))
    t79 = x0 != 1.0
    t80 = -x0
    t81 = u * (k * where(t4, x0, t80)) / t35
    t82 = t18 * (u2 * -(s * muladd(t14, t80, t81)))
    t83 = where(t68, abs(t70), 0.0) + t73 + t75 + where(t76, abs(t78), 0.0)
    t84 = s != 1.0
    t85 = t83 + where(t79, abs(where(t4, t6 * (t59 * -(s * t81)), t82)), 0.0)
    t86 = t85 + where(t84, abs(where(t4, t6 * (t59 * t12), t18 * t62)), 0.0)
    t87 = t67 <= at_least(size15, 2.2250738585072014e-308)
    t88 = t58 & (t4 | t57 & ((abs(t19) < 9e+307) | (size12 == inf) | t30)) & (y == y)
    t89 = t2 & ~(t88 & (t87 | (t67 <= t86) & (t86 < inf) | (size15 == inf)))

    def rare() -> Lanes:
        t90 = k * t7
        u3 = exp(t90)
        t91 = log1p(u3)
        t92 = muladd(t14, t7, t91)
        t93 = s * t92
        t94 = -t93
        m2 = expm1(t94)
        y2 = muladd(t6, m2, upper)
        size16 = abs(t90)
        t95 = (size16 < 9e+307) | t24 | t47
        t96 = size16 == inf
        t97 = (u3 < 2.2250738585072014e-308) & ~t96
        t98 = where(t97, x0.like(4.450147717014403e-308), 0.0)
        t99 = (t98 <= 1110000000000000.0) | (8.97e-16 * t98 <= u3)
        size17 = abs(t92)
        size18 = abs(t91)
        t100 = t20 & t32 & t33 & t48 & t95 & ((u3 < 9e+307) | t96) & t99
        size19 = abs(t93)
        t101 = size17 == inf
        t102 = t100 & ((size17 < 9e+307) | t49 | (size18 == inf))
        size20 = abs(m2)
        t103 = size19 == inf
        t104 = (size7 < 2.2250738585072014e-308) & ~((k == 0.0) | (t7 == 0.0) | t24 | t47)
        t105 = muladd(1.41, size7, where(t104, x0.like(4.450147717014403e-308), 0.0))
        t106 = u3 == inf
        t107 = 1.0 + u3
        t108 = (size19 < 2.2250738585072014e-308) & ~(t37 | (t92 == 0.0) | t38 | t101)
        t109 = where(t108, x0.like(4.450147717014403e-308), 0.0)
        size21 = abs(s * (t105 + muladd(2120.0, size18, where(t106, 0.0, abs(t98 / t107)))))
        t110 = size21 + t109
        t111 = muladd(2.220446049250313e-16, t110, t94) < -3000.0
        t112 = t102 & ((size19 < 9e+307) | t38 | t101) & ((size20 < 9e+307) | t103)
        size22 = abs(t6 * m2)
        t113 = t112 & ((t110 <= 1110000000000000.0) | t111 | (t94 == -inf))
        size23 = abs(y2)
        t114 = t113 & ((size22 < 9e+307) | t43 | (size20 == inf))
        t115 = 1.0 + m2
        t116 = t115 * t94
        t117 = u3 * t90
        t118 = where(t106, 0.0, abs(muladd(1.41, where(t96, 0.0, abs(t117)), t98) / t107))
        size24 = abs(t115 * (abs(s * (t105 + muladd(2.34, size18, t118))) + t109))
        t119 = t6 * muladd(1.41, where(t103, 0.0, abs(t116)), where(t103, 0.0, size24))
        t120 = 0.0703 * muladd(2.45, size22, abs(t119))
        t121 = k * x
        t122 = where(t68, abs(t6 * (t115 * -(s * muladd(t14, x, u3 * t121 / t107)))), 0.0)
        t123 = where(t74, abs(muladd(m2, upper, upper)), 0.0)
        t124 = where(t76, abs(t6 * (t115 * -(s * muladd(t14, t7, t117 / t107)))), 0.0)
        t125 = k * t80
        size25 = abs(t6 * (t115 * -(s * muladd(t14, t80, u3 * t125 / t107))))
        t126 = t122 + where(t71, abs(m2 * t72), 0.0) + t123 + t124
        t127 = t126 + where(t79, size25, 0.0) + where(t84, abs(t6 * t116), 0.0)
        t128 = t120 <= at_least(size23, 2.2250738585072014e-308)
        t129 = t114 & ((size23 < 9e+307) | (size22 == inf) | t31) & (y2 == y2)
        t130 = t89 & ~(t129 & (t128 | (t120 <= t127) & (t127 < inf) | (size23 == inf)))

        def rare2() -> Lanes:
            t131 = times_exp(x0.like(1.0), t90, 1.0 * product_error(k, t7, t90))
            t132 = log1p(t131)
            t133 = muladd(t14, t7, t132)
            t134 = s * t133
            t135 = -t134
            t136 = times_exp(t18, t135, -1.0 * product_error(s, t133, t134))
            t137 = lower + t136
            size26 = abs(t131)
            t138 = (size26 < 9e+307) | (abs(x0.like(1.0)) == inf) | t96
            size27 = abs(t133)
            size28 = abs(t132)
            t139 = t20 & t54 & t33 & t48 & t95 & t138 & ((t90 < 0.0) | (size16 < inf))
            size29 = abs(t134)
            t140 = t139 & ((size27 < 9e+307) | t49 | (size28 == inf))
            size30 = abs(t136)
            t141 = size29 == inf
            t142 = t140 & ((size29 < 9e+307) | t38 | (size27 == inf))
            t143 = (t135 < 0.0) & (size11 < inf) | (size29 < inf)
            size31 = abs(s * muladd(1.41, size7, 1500.0 * size28))
            t144 = muladd(2.220446049250313e-16, size31, t135) < -3000.0
            t145 = (size31 <= 1110000000000000.0) | t144 | (t135 == -inf)
            size32 = abs(t137)
            t146 = t142 & ((size30 < 9e+307) | t55 | t141) & t143 & t145
            size33 = abs(t136 * t135)
            t147 = t131 * t90
            t148 = 1.0 + t131
            t149 = where(size26 == inf, 0.0, abs(where(t96, 0.0, abs(t147)) / t148))
            size34 = abs(t136 * abs(s * muladd(1.41, size7, muladd(2.55, size28, t149))))
            t150 = muladd(1.41, where(t141, 0.0, size33), where(t141, 0.0, size34))
            t151 = 0.0703 * muladd(2.06, size30, t150)
            t152 = where(t68, abs(t136 * -(s * muladd(t14, x, t131 * t121 / t148))), 0.0)
            t153 = t152 + where(t71, abs(lower + times_exp(t72, t135)), 0.0)
            t154 = where(t76, abs(t136 * -(s * muladd(t14, t7, t147 / t148))), 0.0)
            t155 = where(t79, abs(t136 * -(s * muladd(t14, t80, t131 * t125 / t148))), 0.0)
            t156 = t153 + where(t74, abs(times_exp(upper, t135)), 0.0) + t154 + t155
            t157 = t156 + where(t84, size33, 0.0)
            t158 = t151 <= at_least(size32, 2.2250738585072014e-308)
            t159 = t146 & ((size32 < 9e+307) | t30 | (size30 == inf)) & (t137 == t137)
            t160 = t130 & ~(t159 & (t158 | (t151 <= t157) & (t157 < inf) | (size32 == inf)))
            return _logistic5_slow(t137, t160, x, lower, upper, k, x0, s)

        return patch(y2, t130, rare2)

    return where(t2, patch(y, t89, rare), nan)


def _logistic5_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
    s: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.power(intervals.constant(x, 1.0) + t, -s) * (upper - lower)
    y = lower + t2

    def rare() -> intervals.Interval:
        return upper - (lower - upper) * intervals.expm1(-(s * intervals.log1p(t)))

    t3 = s >= intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t3)


_logistic5_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (0.0, inf))
_logistic5_slow = Deferred(
    f"{__name__}:logistic5.slow",
    intervals.extended(_logistic5_enclosure, _logistic5_ends),
)
_logistic5_rare = Deferred(f"{__name__}:logistic5.rare", _logistic5_guarded)


_logistic5 = Elementwise(
    "logistic5",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_float64,
)


@_logistic5.exposed
def logistic5(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The logistic5 curve.

    Computes ``lower + (-lower + upper)/(1 + exp(-k*(x - x0)))**s`` for ``s > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5.call(x, lower, upper, k, x0, s, out)


def _logistic5_d_x_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    t = k * s
    t2 = x - x0
    t3 = k * t2
    t4 = product_error(k, t2, t3)
    t5 = 1.0 + times_exp(x0.like(1.0), t3, 1.0 * t4)
    t6 = t / t5
    t7 = t6 * (upper - lower)
    t8 = -t3
    t9 = log1p(times_exp(x0.like(1.0), t8, -1.0 * t4))
    t10 = s * t9
    t11 = times_exp(t7, -t10, -1.0 * product_error(s, t9, t10))
    t12 = (k == 0.0) | (s == 0.0)
    size = abs(t3)
    t13 = size < inf
    t14 = (s >= 0.0) & ((abs(t) >= 2.2250738585072014e-308) | t12) & (s != 1.0)
    t15 = t14 & ((t3 < 0.0) | t13) & ((abs(t6) >= 2.2250738585072014e-308) | t12)
    size2 = abs(t10)
    t16 = t15 & ((t8 < 0.0) | t13) & ((abs(t7) < inf) | (size2 < inf))
    t17 = t16 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t18 = ~(t17 & (size + abs(t5) + size2 + abs(t11) < 9e+307))
    return _logistic5_d_x_rare(t11, t18, x, lower, upper, k, x0, s)


def _logistic5_d_x_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & (s == s) & ~(s < 0.0)
    t3 = k * s
    t4 = x - x0
    t5 = k * t4
    t6 = times_exp(x0.like(1.0), t5, 1.0 * product_error(k, t4, t5))
    t7 = 1.0 + t6
    t8 = t3 / t7
    t9 = upper - lower
    t10 = t8 * t9
    t11 = -k
    t12 = log(t7)
    t13 = muladd(t11, t4, t12)
    t14 = s * t13
    t15 = -t14
    y = times_exp(t10, t15, -1.0 * product_error(s, t13, t14))
    t16 = s >= 0.0
    size = abs(t3)
    t17 = abs(k) == inf
    t18 = abs(s) == inf
    size2 = abs(t9)
    t19 = (size2 < 9e+307) | (abs(upper) == inf) | (abs(lower) == inf)
    size3 = abs(t4)
    t20 = abs(x) == inf
    t21 = abs(x0) == inf
    size4 = abs(t5)
    t22 = size3 == inf
    t23 = t16 & ((size < 9e+307) | t17 | t18) & t19 & ((size3 < 9e+307) | t20 | t21)
    size5 = abs(t6)
    t24 = size4 == inf
    t25 = (size5 < 9e+307) | (abs(x0.like(1.0)) == inf) | t24
    size6 = abs(t7)
    t26 = t23 & ((size4 < 9e+307) | t17 | t22) & t25 & ((t5 < 0.0) | (size4 < inf))
    size7 = abs(t8)
    t27 = size == inf
    t28 = size6 == inf
    t29 = (size7 < 9e+307) | t27 | t28 | (t7 == 0.0)
    size8 = abs(t10)
    t30 = size7 == inf
    t31 = size2 == inf
    t32 = t26 & ((size6 < 9e+307) | (size5 == inf)) & t29
    size9 = abs(t11 * t4)
    size10 = abs(t13)
    size11 = abs(t12)
    t33 = t32 & ((size8 < 9e+307) | t30 | t31) & ((size9 < 9e+307) | t17 | t22)
    size12 = abs(t14)
    t34 = t33 & ((size10 < 9e+307) | (size9 == inf) | (size11 == inf))
    size13 = abs(y)
    t35 = size8 == inf
    t36 = size12 == inf
    t37 = t34 & ((size12 < 9e+307) | t18 | (size10 == inf))
    t38 = (t15 < 0.0) & (size8 < inf) | (size12 < inf)
    t39 = where(t28, x.like(0.0), 1.0)
    size14 = abs(s * muladd(1.41, size9, muladd(1500.0, t39, 1.8 * size11)))
    t40 = muladd(2.220446049250313e-16, size14, t15) < -3000.0
    t41 = (size14 <= 1110000000000000.0) | t40 | (t15 == -inf)
    t42 = k == 0.0
    t43 = t42 | (s == 0.0)
    t44 = (size < 2.2250738585072014e-308) & ~(t43 | t17 | t18)
    t45 = t6 * t5
    t46 = where(t24, 0.0, abs(t45)) / t7
    t47 = where(t28, 0.0, abs(where(t44, s.like(4.450147717014403e-308), 0.0) / t7))
    t48 = (size7 < 2.2250738585072014e-308) & ~(t43 | t27 | t28)
    t49 = where(t48, x.like(4.450147717014403e-308), 0.0)
    t50 = (size8 < 2.2250738585072014e-308) & ~(t43 | (t9 == 0.0) | t30 | t31)
    size15 = abs(t9 * (t47 + where(t28, 0.0, abs(t8 * t46)) + t49))
    t51 = times_exp(size15 + where(t50, lower.like(4.450147717014403e-308), 0.0), t15)
    t52 = muladd(1.8, size11, muladd(2.06, t39, where(t28, 0.0, abs(t46))))
    t53 = where(t36, 0.0, abs(y * abs(s * muladd(1.41, size9, t52))))
    t54 = where(t35, 0.0, abs(t51)) + muladd(1.41, where(t36, 0.0, abs(y * t15)), t53)
    t55 = 0.0722 * t54
    t56 = x != 1.0
    t57 = t6 * (k * x) / t7
    size16 = abs(muladd(y, -(s * muladd(t11, x, t57)), times_exp(t9 * -(t8 * t57), t15)))
    t58 = lower != 1.0
    t59 = -lower
    t60 = upper != 1.0
    t61 = where(t56, size16, 0.0) + where(t58, abs(times_exp(t8 * t59, t15)), 0.0)
    t62 = k != 1.0
    t63 = t45 / t7
    t64 = muladd(y, -(s * muladd(t11, t4, t63)), times_exp(t9 * (t8 - t8 * t63), t15))
    t65 = t61 + where(t60, abs(times_exp(t8 * upper, t15)), 0.0)
    t66 = x0 != 1.0
    t67 = -x0
    t68 = t6 * (k * t67) / t7
    t69 = muladd(y, -(s * muladd(t11, t67, t68)), times_exp(t9 * -(t8 * t68), t15))
    t70 = s != 1.0
    t71 = t65 + where(t62, abs(t64), 0.0) + where(t66, abs(t69), 0.0)
    t72 = t71 + where(t70, abs(muladd(y, t15, y)), 0.0)
    t73 = t55 <= at_least(size13, 2.2250738585072014e-308)
    t74 = t37 & ((size13 < 9e+307) | t35 | t36) & t38 & t41 & (y == y)
    t75 = t2 & ~(t74 & (t73 | (t55 <= t72) & (t72 < inf) | (size13 == inf)))

    def rare() -> Lanes:
        t76 = -s
        t77 = x0 - x
        t78 = k * t77
        u = exp(t78)
        t79 = 1.0 + u
        t80 = log(t79)
        t81 = muladd(t76, t80, t78)
        u2 = exp(t81)
        t82 = u2 * k
        t83 = t82 * s
        t84 = t83 * t9
        t85 = t84 / t79
        size17 = abs(t77)
        size18 = abs(t78)
        t86 = t16 & t19 & ((size17 < 9e+307) | t21 | t20)
        t87 = size18 == inf
        t88 = t86 & ((size18 < 9e+307) | t17 | (size17 == inf)) & ((u < 9e+307) | t87)
        t89 = t76 * t80
        size19 = abs(t89)
        t90 = (size19 < 9e+307) | t18 | (abs(t80) == inf)
        size20 = abs(t81)
        t91 = t88 & ((t79 < 9e+307) | (u == inf)) & t90
        t92 = size20 == inf
        t93 = t79 == inf
        t94 = where(t93, x.like(0.0), 1.0)
        t95 = muladd(1.41, size18, muladd(2.06, size19, abs(t76 * (2120.0 * t94))))
        t96 = muladd(2.220446049250313e-16, t95, t81) < -3000.0
        t97 = t91 & ((size20 < 9e+307) | (size19 == inf) | t87) & ((u2 < 9e+307) | t92)
        size21 = abs(t82)
        t98 = u2 == inf
        t99 = t97 & ((t95 <= 1110000000000000.0) | t96 | (t81 == -inf))
        size22 = abs(t83)
        t100 = size21 == inf
        size23 = abs(t84)
        t101 = t99 & ((size21 < 9e+307) | t98 | t17) & ((size22 < 9e+307) | t100 | t18)
        size24 = abs(t85)
        t102 = (size24 < 9e+307) | (size23 == inf) | t93 | (t79 == 0.0)
        t103 = u * t78
        t104 = 1.41 * where(t87, 0.0, abs(t103)) / t79
        size25 = abs(t76 * muladd(1.8, t94, where(t93, 0.0, abs(t104))))
        size26 = abs(u2 * muladd(1.41, size18, muladd(2.06, size19, size25)))
        t105 = (u2 < 2.2250738585072014e-308) & ~t92
        t106 = where(t92, 0.0, size26) + where(t92, 0.0, abs(u2 * t81))
        t107 = (size21 < 2.2250738585072014e-308) & ~(t42 | t98 | t17)
        size27 = abs(k * (t106 + where(t105, x.like(4.450147717014403e-308), 0.0)))
        t108 = (size22 < 2.2250738585072014e-308) & ~(t43 | t100 | t18)
        size28 = abs(s * (size27 + where(t107, x.like(4.450147717014403e-308), 0.0)))
        t109 = abs(t9 * (size28 + where(t108, x.like(4.450147717014403e-308), 0.0))) / t79
        t110 = 0.072 * (where(t93, 0.0, t109) + where(t93, 0.0, abs(t85 * t104)))
        t111 = k * -x
        t112 = u * t111 / t79
        size29 = abs(t9 * (s * (k * (u2 * muladd(t76, t112, t111)))) / t79 - t85 * t112)
        t113 = where(t56, size29, 0.0) + where(t58, abs(t83 * t59 / t79), 0.0)
        t114 = t103 / t79
        t115 = t9 * (s * muladd(k, u2 * muladd(t76, t114, t78), t82)) / t79 - t85 * t114
        t116 = k * x0
        t117 = u * t116 / t79
        size30 = abs(t9 * (s * (k * (u2 * muladd(t76, t117, t116)))) / t79 - t85 * t117)
        t118 = t113 + where(t60, abs(t83 * upper / t79), 0.0) + where(t62, abs(t115), 0.0)
        t119 = where(t70, abs(t9 * muladd(s, k * (u2 * t89), t83) / t79), 0.0)
        t120 = t118 + where(t66, size30, 0.0) + t119
        t121 = t110 <= at_least(size24, 2.2250738585072014e-308)
        t122 = t101 & ((size23 < 9e+307) | (size22 == inf) | t31) & t102 & (t85 == t85)
        t123 = t75 & ~(t122 & (t121 | (t110 <= t120) & (t120 < inf) | (size24 == inf)))
        return _logistic5_d_x_slow(t85, t123, x, lower, upper, k, x0, s)

    return where(t2, patch(y, t75, rare), nan)


def _logistic5_d_x_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
    s: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = k * (x - x0)
    t2 = -t
    t3 = intervals.exp(t2)
    t4 = intervals.constant(x, 1.0)
    t5 = t4 + t3
    t6 = upper - lower
    y = t3 * k * s * intervals.power(t5, -s) * t6 / t5

    def rare() -> intervals.Interval:
        return intervals.exp(t2 - s * intervals.log1p(t3)) * k * s * t6 / t5

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t7 = intervals.exp(t)
        return intervals.exp(-(s * (intervals.log1p(t7) - t))) * k * s * t6 / (t4 + t7)

    t8 = s >= intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y2, rare2), t8)


_logistic5_d_x_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (0.0, inf))
_logistic5_d_x_slow = Deferred(
    f"{__name__}:logistic5_d_x.slow",
    intervals.extended(_logistic5_d_x_enclosure, _logistic5_d_x_ends),
)
_logistic5_d_x_rare = Deferred(f"{__name__}:logistic5_d_x.rare", _logistic5_d_x_guarded)


_logistic5_d_x = Elementwise(
    "logistic5_d_x",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_d_x_float64,
)


@_logistic5_d_x.exposed
def logistic5_d_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in x.

    Computes ``k*s*(-lower + upper)*exp(-k*(x - x0))/((1 + exp(-k*(x - x0)))*(1 + exp(-k*(x -
    x0)))**s)`` for ``s > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_x.call(x, lower, upper, k, x0, s, out)


def _logistic5_d_lower_float64(x: Lanes, k: Lanes, x0: Lanes, s: Lanes) -> Lanes:
    t = k * (x0 - x)
    u = exp(t)
    t2 = s * log1p(u)
    t3 = -expm1(-t2)
    t4 = (s >= 0.0) & (t3 == t3) & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t5 = ~(t4 & (u >= 2.2250738585072014e-308) & (abs(t) + abs(t2) < 9e+307))
    return _logistic5_d_lower_rare(t3, t5, x, k, x0, s)


def _logistic5_d_lower_guarded(x: Lanes, k: Lanes, x0: Lanes, s: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (k == k) & (x0 == x0) & (s == s) & ~(s < 0.0)
    t2 = x0 - x
    t3 = k * t2
    t4 = t3 < 0.0
    size = abs(t3)
    t5 = -size
    u = exp(t5, nonpositive=True)
    t6 = log1p(u, fraction=True)
    t7 = s * t6
    t8 = -t7
    m = expm1(t8)
    t9 = muladd(k, t2, t6)
    t10 = s * t9
    t11 = -t10
    u2 = exp(t11)
    t12 = 1.0 - u2
    y = where(t4, -m, t12)
    t13 = s >= 0.0
    size2 = abs(t2)
    t14 = abs(x0) == inf
    t15 = abs(x) == inf
    t16 = abs(k) == inf
    t17 = (size < 9e+307) | t16 | (size2 == inf)
    t18 = size == inf
    t19 = (u < 2.2250738585072014e-308) & ~t18
    t20 = where(t19, x.like(4.450147717014403e-308), 0.0)
    t21 = (t20 <= 1110000000000000.0) | (8.97e-16 * t20 <= u)
    t22 = u == inf
    t23 = 1.0 + u
    t24 = where(t22, 0.0, abs(t20 / t23))
    size3 = abs(s * t24)
    size4 = abs(t7)
    t25 = ~t4 | ((size3 <= 1110000000000000.0) | (8.97e-16 * size3 <= size4))
    size5 = abs(t9)
    size6 = abs(t6)
    size7 = abs(t10)
    t26 = abs(s) == inf
    t27 = (size5 < 9e+307) | t18 | (size6 == inf)
    t28 = size7 == inf
    size8 = abs(s * muladd(1.41, size, muladd(2120.0, size6, t24)))
    t29 = muladd(2.220446049250313e-16, size8, t11) < -3000.0
    t30 = t27 & ((size7 < 9e+307) | t26 | (size5 == inf)) & ((u2 < 9e+307) | t28)
    t31 = t30 & ((size8 <= 1110000000000000.0) | t29 | (t11 == -inf))
    t32 = t13 & ((size2 < 9e+307) | t14 | t15) & t17 & t21 & t25
    t33 = 1.0 + m
    t34 = u * t5
    t35 = where(t22, 0.0, abs(muladd(1.41, where(t18, 0.0, abs(t34)), t20) / t23))
    t36 = u2 * t11
    t37 = where(t28, 0.0, u2 * abs(s * muladd(1.41, size, muladd(2.34, size6, t35))))
    t38 = muladd(1.5, u2, muladd(1.41, where(t28, 0.0, abs(t36)), t37))
    t39 = 0.072 * where(t4, where(size4 == inf, 0.0, abs(t33 * abs(s * t35))), t38)
    size9 = abs(y)
    t40 = x != 1.0
    t41 = -x
    t42 = u * -times_sign(k * t41, t3) / t23
    size10 = abs(where(t4, -(t33 * -(s * t42)), -(u2 * -(s * muladd(k, t41, t42)))))
    t43 = k != 1.0
    t44 = t34 / t23
    size11 = abs(where(t4, -(t33 * -(s * t44)), -(u2 * -(s * muladd(k, t2, t44)))))
    t45 = x0 != 1.0
    t46 = u * -times_sign(k * x0, t3) / t23
    size12 = abs(where(t4, -(t33 * -(s * t46)), -(u2 * -(s * muladd(k, x0, t46)))))
    t47 = s != 1.0
    t48 = where(t40, size10, 0.0) + where(t43, size11, 0.0) + where(t45, size12, 0.0)
    t49 = t48 + where(t47, abs(where(t4, -(t33 * t8), -t36)), 0.0)
    t50 = t39 <= at_least(size9, 2.2250738585072014e-308)
    t51 = t32 & (t4 | t31 & ((abs(t12) < 9e+307) | (u2 == inf))) & (y == y)
    t52 = t & ~(t51 & (t50 | (t39 <= t49) & (t49 < inf) | (size9 == inf)))

    def rare() -> Lanes:
        t53 = -k
        t54 = x - x0
        t55 = k * t54
        u3 = exp(t55)
        t56 = log1p(u3)
        t57 = muladd(t53, t54, t56)
        t58 = s * t57
        t59 = -t58
        u4 = exp(t59)
        m2 = expm1(t58)
        t60 = u4 * m2
        size13 = abs(t54)
        size14 = abs(t53 * t54)
        t61 = size13 == inf
        size15 = abs(t55)
        t62 = t13 & ((size13 < 9e+307) | t15 | t14) & ((size14 < 9e+307) | t16 | t61)
        t63 = size15 == inf
        t64 = (u3 < 2.2250738585072014e-308) & ~t63
        t65 = where(t64, x0.like(4.450147717014403e-308), 0.0)
        t66 = t62 & ((size15 < 9e+307) | t16 | t61) & ((u3 < 9e+307) | t63)
        size16 = abs(t57)
        size17 = abs(t56)
        t67 = t66 & ((t65 <= 1110000000000000.0) | (8.97e-16 * t65 <= u3))
        size18 = abs(t58)
        t68 = size16 == inf
        t69 = t67 & ((size16 < 9e+307) | (size14 == inf) | (size17 == inf))
        t70 = size18 == inf
        t71 = ~((k == 0.0) | (t54 == 0.0) | t16 | t61)
        t72 = (size14 < 2.2250738585072014e-308) & t71
        t73 = muladd(1.41, size14, where(t72, x0.like(4.450147717014403e-308), 0.0))
        t74 = u3 == inf
        t75 = 1.0 + u3
        t76 = ~((s == 0.0) | (t57 == 0.0) | t26 | t68)
        t77 = (size18 < 2.2250738585072014e-308) & t76
        t78 = where(t77, x0.like(4.450147717014403e-308), 0.0)
        size19 = abs(s * (t73 + muladd(2120.0, size17, where(t74, 0.0, abs(t65 / t75)))))
        t79 = size19 + t78
        t80 = t79 <= 1110000000000000.0
        t81 = t80 | (muladd(2.220446049250313e-16, t79, t59) < -3000.0) | (t59 == -inf)
        size20 = abs(m2)
        t82 = t69 & ((size18 < 9e+307) | t26 | t68) & ((u4 < 9e+307) | t70) & t81
        t83 = t80 | (muladd(2.220446049250313e-16, t79, t58) < -3000.0) | (t58 == -inf)
        size21 = abs(t60)
        t84 = (size21 < 9e+307) | (u4 == inf) | (size20 == inf)
        t85 = (u4 < 2.2250738585072014e-308) & ~t70
        t86 = where(t85, x0.like(4.450147717014403e-308), 0.0)
        t87 = 8.97e-16 * (where(t70, 0.0, abs(u4 * t79)) + t86) <= u4
        t88 = 1.0 + m2
        t89 = 8.97e-16 * where(t70, 0.0, abs(t88 * t79)) <= size20
        t90 = u4 * t59
        t91 = u3 * t55
        t92 = where(t74, 0.0, abs(muladd(1.41, where(t63, 0.0, abs(t91)), t65) / t75))
        t93 = abs(s * (t73 + muladd(2.34, size17, t92))) + t78
        t94 = muladd(1.41, where(t70, 0.0, abs(t90)), where(t70, 0.0, abs(u4 * t93)))
        t95 = t88 * t58
        t96 = muladd(1.41, where(t70, 0.0, abs(t95)), where(t70, 0.0, abs(t88 * t93)))
        t97 = 0.0714 * (abs(m2 * (t94 + t86)) + abs(u4 * t96))
        t98 = s * muladd(t53, x, u3 * (k * x) / t75)
        t99 = s * muladd(t53, t54, t91 / t75)
        t100 = where(t40, abs(muladd(m2, u4 * -t98, u4 * (t88 * t98))), 0.0)
        t101 = -x0
        t102 = s * muladd(t53, t101, u3 * (k * t101) / t75)
        t103 = t100 + where(t43, abs(muladd(m2, u4 * -t99, u4 * (t88 * t99))), 0.0)
        t104 = t103 + where(t45, abs(muladd(m2, u4 * -t102, u4 * (t88 * t102))), 0.0)
        t105 = t104 + where(t47, abs(muladd(m2, t90, u4 * t95)), 0.0)
        t106 = t97 <= at_least(size21, 2.2250738585072014e-308)
        t107 = t82 & ((size20 < 9e+307) | t70) & t83 & t84 & t87 & t89 & (t60 == t60)
        t108 = t52 & ~(t107 & (t106 | (t97 <= t105) & (t105 < inf) | (size21 == inf)))
        return _logistic5_d_lower_slow(t60, t108, x, k, x0, s)

    return where(t, patch(y, t52, rare), nan)


def _logistic5_d_lower_enclosure(
    x: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
    s: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = intervals.exp(-(k * (x - x0)))
    y = t - intervals.power(t + t2, -s)

    def rare() -> intervals.Interval:
        return -intervals.expm1(-(s * intervals.log1p(t2)))

    t3 = s >= intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t3)


_logistic5_d_lower_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (0.0, inf))
_logistic5_d_lower_slow = Deferred(
    f"{__name__}:logistic5_d_lower.slow",
    intervals.extended(_logistic5_d_lower_enclosure, _logistic5_d_lower_ends),
)
_logistic5_d_lower_rare = Deferred(f"{__name__}:logistic5_d_lower.rare", _logistic5_d_lower_guarded)


_logistic5_d_lower = Elementwise(
    "logistic5_d_lower",
    ("x", "k", "x0", "s"),
    float64=_logistic5_d_lower_float64,
)


@_logistic5_d_lower.exposed
def logistic5_d_lower(
    x: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in lower.

    Computes ``1 - 1/(1 + exp(-k*(x - x0)))**s`` for ``s > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_lower.call(x, k, x0, s, out)


def _logistic5_d_upper_float64(x: Lanes, k: Lanes, x0: Lanes, s: Lanes) -> Lanes:
    t = x0 - x
    t2 = k * t
    t3 = t2 < 0.0
    size = abs(t2)
    t4 = log1p(exp(-size, nonpositive=True), fraction=True)
    t5 = s * where(t3, t4, muladd(k, t, t4))
    u = exp(-t5)
    t6 = (s >= 0.0) & (s != 1.0) & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t7 = t6 & (~t3 | (u == u)) & (t3 | (abs(t5) < 9e+307) & (u < 9e+307))
    return _logistic5_d_upper_rare(u, ~(t7 & (size < 9e+307)), x, k, x0, s)


def _logistic5_d_upper_guarded(x: Lanes, k: Lanes, x0: Lanes, s: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (k == k) & (x0 == x0) & (s == s) & ~(s < 0.0)
    t2 = x0 - x
    t3 = k * t2
    t4 = t3 < 0.0
    size = abs(t3)
    t5 = -size
    u = exp(t5, nonpositive=True)
    t6 = log1p(u, fraction=True)
    t7 = muladd(k, t2, t6)
    t8 = where(t4, t6, t7)
    t9 = s * t8
    t10 = -t9
    u2 = exp(t10)
    size2 = abs(t2)
    t11 = (s >= 0.0) & ((size2 < 9e+307) | (abs(x0) == inf) | (abs(x) == inf))
    t12 = size == inf
    size3 = abs(t6)
    t13 = t11 & ((size < 9e+307) | (abs(k) == inf) | (size2 == inf))
    size4 = abs(t9)
    t14 = t13 & (t4 | ((abs(t7) < 9e+307) | t12 | (size3 == inf)))
    t15 = size4 == inf
    t16 = t14 & ((size4 < 9e+307) | (abs(s) == inf) | (abs(t8) == inf))
    size5 = abs(s * where(t4, 0.0, muladd(1.41, size, 2120.0 * size3)))
    t17 = muladd(2.220446049250313e-16, size5, t10) < -3000.0
    t18 = (size5 <= 1110000000000000.0) | t17 | (t10 == -inf)
    size6 = abs(u2 * t10)
    t19 = u * t5
    t20 = 1.0 + u
    t21 = where(u == inf, 0.0, abs(1.41 * where(t12, 0.0, abs(t19)) / t20))
    t22 = u2 * abs(s * where(t4, t21, muladd(1.41, size, muladd(2.34, size3, t21))))
    t23 = 0.0705 * muladd(2.54, where(t15, 0.0, size6), where(t15, 0.0, t22))
    t24 = -x
    t25 = u * -times_sign(k * t24, t3) / t20
    t26 = t19 / t20
    t27 = where(x != 1.0, abs(u2 * -(s * where(t4, t25, muladd(k, t24, t25)))), 0.0)
    t28 = where(k != 1.0, abs(u2 * -(s * where(t4, t26, muladd(k, t2, t26)))), 0.0)
    t29 = u * -times_sign(k * x0, t3) / t20
    t30 = where(x0 != 1.0, abs(u2 * -(s * where(t4, t29, muladd(k, x0, t29)))), 0.0)
    t31 = t27 + t28 + t30 + where(s != 1.0, size6, 0.0)
    t32 = (t23 <= at_least(u2, 2.2250738585072014e-308)) | (t23 <= t31) & (t31 < inf)
    t33 = t & ~(t16 & ((u2 < 9e+307) | t15) & t18 & (u2 == u2) & (t32 | (u2 == inf)))
    return where(t, _logistic5_d_upper_slow(u2, t33, x, k, x0, s), nan)


def _logistic5_d_upper_enclosure(
    x: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
    s: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0) + intervals.exp(-(k * (x - x0)))
    return intervals.within(intervals.power(t, -s), s >= intervals.constant(x, 0.0))


_logistic5_d_upper_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (0.0, inf))
_logistic5_d_upper_slow = Deferred(
    f"{__name__}:logistic5_d_upper.slow",
    intervals.extended(_logistic5_d_upper_enclosure, _logistic5_d_upper_ends),
)
_logistic5_d_upper_rare = Deferred(f"{__name__}:logistic5_d_upper.rare", _logistic5_d_upper_guarded)


_logistic5_d_upper = Elementwise(
    "logistic5_d_upper",
    ("x", "k", "x0", "s"),
    float64=_logistic5_d_upper_float64,
)


@_logistic5_d_upper.exposed
def logistic5_d_upper(
    x: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in upper.

    Computes ``(1 + exp(-k*(x - x0)))**(-s)`` for ``s > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_upper.call(x, k, x0, s, out)


def _logistic5_d_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    t = lower - upper
    t2 = s * t
    t3 = x0 - x
    t4 = k * t3
    t5 = -t4
    t6 = product_error(k, t3, t4)
    t7 = 1.0 + times_exp(x.like(1.0), t5, -1.0 * t6)
    t8 = t2 / t7
    t9 = t8 * t3
    t10 = log1p(times_exp(x.like(1.0), t4, 1.0 * t6))
    t11 = s * t10
    t12 = times_exp(t9, -t11, -1.0 * product_error(s, t10, t11))
    t13 = (s == 0.0) | (t == 0.0)
    size = abs(t4)
    t14 = size < inf
    t15 = (s >= 0.0) & ((abs(t2) >= 2.2250738585072014e-308) | t13) & (s != 1.0)
    t16 = t15 & ((t5 < 0.0) | t14) & ((abs(t8) >= 2.2250738585072014e-308) | t13)
    size2 = abs(t11)
    t17 = t16 & ((t4 < 0.0) | t14) & ((abs(t9) < inf) | (size2 < inf))
    t18 = t17 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t19 = ~(t18 & (size + abs(t7) + size2 + abs(t12) < 9e+307))
    return _logistic5_d_k_rare(t12, t19, x, lower, upper, k, x0, s)


def _logistic5_d_k_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & (s == s) & ~(s < 0.0)
    t3 = lower - upper
    t4 = s * t3
    t5 = x0 - x
    t6 = k * t5
    t7 = -t6
    t8 = times_exp(x.like(1.0), t7, -1.0 * product_error(k, t5, t6))
    t9 = 1.0 + t8
    t10 = t4 / t9
    t11 = t10 * t5
    t12 = log1p(t8)
    t13 = muladd(k, t5, t12)
    t14 = s * t13
    t15 = -t14
    y = times_exp(t11, t15, -1.0 * product_error(s, t13, t14))
    size = abs(t3)
    t16 = (s >= 0.0) & ((size < 9e+307) | (abs(lower) == inf) | (abs(upper) == inf))
    size2 = abs(t4)
    t17 = abs(s) == inf
    t18 = size == inf
    size3 = abs(t5)
    t19 = (size3 < 9e+307) | (abs(x0) == inf) | (abs(x) == inf)
    size4 = abs(t6)
    t20 = size3 == inf
    t21 = (size4 < 9e+307) | (abs(k) == inf) | t20
    size5 = abs(t8)
    t22 = size4 == inf
    t23 = (size5 < 9e+307) | (abs(x.like(1.0)) == inf) | t22
    t24 = t16 & ((size2 < 9e+307) | t17 | t18) & t19 & t21 & t23
    size6 = abs(t9)
    t25 = size5 == inf
    size7 = abs(t10)
    t26 = size2 == inf
    t27 = size6 == inf
    t28 = t24 & ((t7 < 0.0) | (size4 < inf)) & ((size6 < 9e+307) | t25)
    size8 = abs(t11)
    t29 = size7 == inf
    t30 = t28 & ((size7 < 9e+307) | t26 | t27 | (t9 == 0.0))
    size9 = abs(t13)
    size10 = abs(t12)
    t31 = (size9 < 9e+307) | t22 | (size10 == inf)
    size11 = abs(t14)
    t32 = t30 & ((size8 < 9e+307) | t29 | t20) & t31
    size12 = abs(y)
    t33 = size8 == inf
    t34 = size11 == inf
    t35 = t32 & ((size11 < 9e+307) | t17 | (size9 == inf))
    t36 = (t15 < 0.0) & (size8 < inf) | (size11 < inf)
    size13 = abs(s * muladd(1.41, size4, 1500.0 * size10))
    t37 = muladd(2.220446049250313e-16, size13, t15) < -3000.0
    t38 = (size13 <= 1110000000000000.0) | t37 | (t15 == -inf)
    t39 = s == 0.0
    t40 = t39 | (t3 == 0.0)
    t41 = (size2 < 2.2250738585072014e-308) & ~(t40 | t17 | t18)
    size14 = abs(where(t41, upper.like(4.450147717014403e-308), 0.0) / t9)
    t42 = t8 * t7
    t43 = where(t22, 0.0, abs(t42)) / t9
    t44 = (size7 < 2.2250738585072014e-308) & ~(t40 | t26 | t27)
    t45 = where(t27, 0.0, size14) + where(t27, 0.0, abs(t10 * t43))
    t46 = (size8 < 2.2250738585072014e-308) & ~(t40 | (t5 == 0.0) | t29 | t20)
    size15 = abs(t5 * (t45 + where(t44, x0.like(4.450147717014403e-308), 0.0)))
    t47 = times_exp(size15 + where(t46, x0.like(4.450147717014403e-308), 0.0), t15)
    t48 = s * muladd(1.41, size4, muladd(2.55, size10, where(t25, 0.0, abs(t43))))
    t49 = where(t34, 0.0, abs(y * abs(t48)))
    t50 = where(t33, 0.0, abs(t47)) + muladd(1.41, where(t34, 0.0, abs(y * t15)), t49)
    t51 = 0.0723 * t50
    t52 = x != 1.0
    t53 = -x
    t54 = k * t53
    t55 = t8 * -t54 / t9
    t56 = times_exp(muladd(t5, -(t10 * t55), t10 * t53), t15)
    t57 = lower != 1.0
    t58 = where(t52, abs(muladd(y, -(s * muladd(k, t53, t55)), t56)), 0.0)
    t59 = upper != 1.0
    t60 = -upper
    t61 = t58 + where(t57, abs(times_exp(t5 * (s * lower / t9), t15)), 0.0)
    t62 = k != 1.0
    t63 = t42 / t9
    size16 = abs(muladd(y, -(s * muladd(k, t5, t63)), times_exp(t5 * -(t10 * t63), t15)))
    t64 = t61 + where(t59, abs(times_exp(t5 * (s * t60 / t9), t15)), 0.0)
    t65 = x0 != 1.0
    t66 = k * x0
    t67 = t8 * -t66 / t9
    t68 = times_exp(muladd(t5, -(t10 * t67), t10 * x0), t15)
    t69 = where(t65, abs(muladd(y, -(s * muladd(k, x0, t67)), t68)), 0.0)
    t70 = s != 1.0
    t71 = where(t70, abs(muladd(y, t15, y)), 0.0)
    t72 = t64 + where(t62, size16, 0.0) + t69 + t71
    t73 = t51 <= at_least(size12, 2.2250738585072014e-308)
    t74 = t35 & ((size12 < 9e+307) | t33 | t34) & t36 & t38 & (y == y)
    t75 = t2 & ~(t74 & (t73 | (t51 <= t72) & (t72 < inf) | (size12 == inf)))

    def rare() -> Lanes:
        t76 = -s
        u = exp(t6)
        t77 = 1.0 + u
        t78 = log(t77)
        t79 = muladd(t76, t78, t6)
        u2 = exp(t79)
        t80 = u2 * s
        t81 = t80 * t3
        t82 = t81 * t5
        t83 = t82 / t77
        t84 = t76 * t78
        size17 = abs(t84)
        t85 = t16 & t19 & t21 & ((u < 9e+307) | t22) & ((t77 < 9e+307) | (u == inf))
        size18 = abs(t79)
        t86 = t85 & ((size17 < 9e+307) | t17 | (abs(t78) == inf))
        t87 = size18 == inf
        t88 = t77 == inf
        t89 = where(t88, x.like(0.0), 1.0)
        t90 = muladd(1.41, size4, muladd(2.06, size17, abs(t76 * (2120.0 * t89))))
        t91 = muladd(2.220446049250313e-16, t90, t79) < -3000.0
        t92 = t86 & ((size18 < 9e+307) | (size17 == inf) | t22) & ((u2 < 9e+307) | t87)
        size19 = abs(t80)
        t93 = u2 == inf
        t94 = t92 & ((t90 <= 1110000000000000.0) | t91 | (t79 == -inf))
        size20 = abs(t81)
        t95 = size19 == inf
        size21 = abs(t82)
        t96 = t94 & ((size19 < 9e+307) | t93 | t17) & ((size20 < 9e+307) | t95 | t18)
        size22 = abs(t83)
        t97 = (size22 < 9e+307) | (size21 == inf) | t88 | (t77 == 0.0)
        t98 = u * t6
        t99 = 1.41 * where(t22, 0.0, abs(t98)) / t77
        t100 = muladd(2.06, size17, abs(t76 * muladd(1.8, t89, where(t88, 0.0, abs(t99)))))
        t101 = where(t87, 0.0, abs(u2 * muladd(1.41, size4, t100)))
        t102 = (u2 < 2.2250738585072014e-308) & ~t87
        t103 = where(t102, x.like(4.450147717014403e-308), 0.0)
        t104 = (size19 < 2.2250738585072014e-308) & ~(t39 | t93 | t17)
        size23 = abs(s * (t101 + where(t87, 0.0, abs(u2 * t79)) + t103))
        t105 = (size20 < 2.2250738585072014e-308) & ~(t40 | t95 | t18)
        size24 = abs(t3 * (size23 + where(t104, x.like(4.450147717014403e-308), 0.0)))
        size25 = abs(t5 * (size24 + where(t105, upper.like(4.450147717014403e-308), 0.0)))
        t106 = 0.0722 * (where(t88, 0.0, size25 / t77) + where(t88, 0.0, abs(t83 * t99)))
        t107 = u * t54 / t77
        t108 = muladd(t5, t3 * (s * (u2 * muladd(t76, t107, t54))), t81 * t53) / t77
        t109 = where(t57, abs(t5 * (t80 * lower) / t77), 0.0)
        t110 = where(t52, abs(t108 - t83 * t107), 0.0) + t109
        t111 = t98 / t77
        size26 = abs(t5 * (t3 * (s * (u2 * muladd(t76, t111, t6)))) / t77 - t83 * t111)
        t112 = t110 + where(t59, abs(t5 * (t80 * t60) / t77), 0.0)
        t113 = u * t66 / t77
        t114 = muladd(t5, t3 * (s * (u2 * muladd(t76, t113, t66))), t81 * x0) / t77
        t115 = t112 + where(t62, size26, 0.0) + where(t65, abs(t114 - t83 * t113), 0.0)
        t116 = t115 + where(t70, abs(t5 * (t3 * muladd(s, u2 * t84, t80)) / t77), 0.0)
        t117 = t106 <= at_least(size22, 2.2250738585072014e-308)
        t118 = t96 & ((size21 < 9e+307) | (size20 == inf) | t20) & t97 & (t83 == t83)
        t119 = t75 & ~(t118 & (t117 | (t106 <= t116) & (t116 < inf) | (size22 == inf)))
        return _logistic5_d_k_slow(t83, t119, x, lower, upper, k, x0, s)

    return where(t2, patch(y, t75, rare), nan)


def _logistic5_d_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
    s: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = k * (x - x0)
    t2 = -t
    t3 = intervals.exp(t2)
    t4 = intervals.constant(x, 1.0)
    t5 = t4 + t3
    t6 = upper - lower
    t7 = x0 - x
    y = -(t3 * s * intervals.power(t5, -s) * t6 * t7 / t5)

    def rare() -> intervals.Interval:
        return -(intervals.exp(t2 - s * intervals.log1p(t3)) * s * t6 * t7 / t5)

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t8 = intervals.exp(t)
        return -(intervals.exp(-(s * (intervals.log1p(t8) - t))) * s * t6 * t7 / (t4 + t8))

    t9 = s >= intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y2, rare2), t9)


_logistic5_d_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (0.0, inf))
_logistic5_d_k_slow = Deferred(
    f"{__name__}:logistic5_d_k.slow",
    intervals.extended(_logistic5_d_k_enclosure, _logistic5_d_k_ends),
)
_logistic5_d_k_rare = Deferred(f"{__name__}:logistic5_d_k.rare", _logistic5_d_k_guarded)


_logistic5_d_k = Elementwise(
    "logistic5_d_k",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_d_k_float64,
)


@_logistic5_d_k.exposed
def logistic5_d_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in k.

    Computes ``-s*(-lower + upper)*(-x + x0)*exp(-k*(x - x0))/((1 + exp(-k*(x - x0)))*(1 +
    exp(-k*(x - x0)))**s)`` for ``s > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_k.call(x, lower, upper, k, x0, s, out)


def _logistic5_d_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    t = k * s
    t2 = x0 - x
    t3 = k * t2
    t4 = -t3
    t5 = product_error(k, t2, t3)
    t6 = 1.0 + times_exp(x.like(1.0), t4, -1.0 * t5)
    t7 = t / t6
    t8 = t7 * (lower - upper)
    t9 = log1p(times_exp(x.like(1.0), t3, 1.0 * t5))
    t10 = s * t9
    t11 = times_exp(t8, -t10, -1.0 * product_error(s, t9, t10))
    t12 = (k == 0.0) | (s == 0.0)
    size = abs(t3)
    t13 = size < inf
    t14 = (s >= 0.0) & ((abs(t) >= 2.2250738585072014e-308) | t12) & (s != 1.0)
    t15 = t14 & ((t4 < 0.0) | t13) & ((abs(t7) >= 2.2250738585072014e-308) | t12)
    size2 = abs(t10)
    t16 = t15 & ((t3 < 0.0) | t13) & ((abs(t8) < inf) | (size2 < inf))
    t17 = t16 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t18 = ~(t17 & (size + abs(t6) + size2 + abs(t11) < 9e+307))
    return _logistic5_d_x0_rare(t11, t18, x, lower, upper, k, x0, s)


def _logistic5_d_x0_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & (s == s) & ~(s < 0.0)
    t3 = k * s
    t4 = x - x0
    t5 = k * t4
    t6 = times_exp(x0.like(1.0), t5, 1.0 * product_error(k, t4, t5))
    t7 = 1.0 + t6
    t8 = t3 / t7
    t9 = upper - lower
    t10 = t8 * t9
    t11 = -k
    t12 = log(t7)
    t13 = muladd(t11, t4, t12)
    t14 = s * t13
    t15 = -t14
    t16 = times_exp(t10, t15, -1.0 * product_error(s, t13, t14))
    y = -t16
    t17 = s >= 0.0
    size = abs(t3)
    t18 = abs(k) == inf
    t19 = abs(s) == inf
    size2 = abs(t9)
    t20 = (size2 < 9e+307) | (abs(upper) == inf) | (abs(lower) == inf)
    size3 = abs(t4)
    t21 = abs(x) == inf
    t22 = abs(x0) == inf
    size4 = abs(t5)
    t23 = size3 == inf
    t24 = t17 & ((size < 9e+307) | t18 | t19) & t20 & ((size3 < 9e+307) | t21 | t22)
    size5 = abs(t6)
    t25 = size4 == inf
    t26 = (size5 < 9e+307) | (abs(x0.like(1.0)) == inf) | t25
    size6 = abs(t7)
    t27 = t24 & ((size4 < 9e+307) | t18 | t23) & t26 & ((t5 < 0.0) | (size4 < inf))
    size7 = abs(t8)
    t28 = size == inf
    t29 = size6 == inf
    t30 = (size7 < 9e+307) | t28 | t29 | (t7 == 0.0)
    size8 = abs(t10)
    t31 = size7 == inf
    t32 = size2 == inf
    t33 = t27 & ((size6 < 9e+307) | (size5 == inf)) & t30
    size9 = abs(t11 * t4)
    size10 = abs(t13)
    size11 = abs(t12)
    t34 = t33 & ((size8 < 9e+307) | t31 | t32) & ((size9 < 9e+307) | t18 | t23)
    size12 = abs(t14)
    t35 = t34 & ((size10 < 9e+307) | (size9 == inf) | (size11 == inf))
    size13 = abs(t16)
    t36 = size8 == inf
    t37 = size12 == inf
    t38 = t35 & ((size12 < 9e+307) | t19 | (size10 == inf))
    t39 = (t15 < 0.0) & (size8 < inf) | (size12 < inf)
    t40 = where(t29, x.like(0.0), 1.0)
    size14 = abs(s * muladd(1.41, size9, muladd(1500.0, t40, 1.8 * size11)))
    t41 = muladd(2.220446049250313e-16, size14, t15) < -3000.0
    t42 = (size14 <= 1110000000000000.0) | t41 | (t15 == -inf)
    t43 = k == 0.0
    t44 = t43 | (s == 0.0)
    t45 = (size < 2.2250738585072014e-308) & ~(t44 | t18 | t19)
    t46 = t6 * t5
    t47 = where(t25, 0.0, abs(t46)) / t7
    t48 = where(t29, 0.0, abs(where(t45, s.like(4.450147717014403e-308), 0.0) / t7))
    t49 = (size7 < 2.2250738585072014e-308) & ~(t44 | t28 | t29)
    t50 = where(t49, x.like(4.450147717014403e-308), 0.0)
    t51 = (size8 < 2.2250738585072014e-308) & ~(t44 | (t9 == 0.0) | t31 | t32)
    size15 = abs(t9 * (t48 + where(t29, 0.0, abs(t8 * t47)) + t50))
    t52 = times_exp(size15 + where(t51, lower.like(4.450147717014403e-308), 0.0), t15)
    t53 = muladd(1.8, size11, muladd(2.06, t40, where(t29, 0.0, abs(t47))))
    t54 = where(t37, 0.0, abs(t16 * abs(s * muladd(1.41, size9, t53))))
    t55 = muladd(1.41, where(t37, 0.0, abs(t16 * t15)), t54)
    t56 = 0.0722 * (where(t36, 0.0, abs(t52)) + t55)
    t57 = x != 1.0
    t58 = t6 * (k * x) / t7
    t59 = muladd(t16, -(s * muladd(t11, x, t58)), times_exp(t9 * -(t8 * t58), t15))
    t60 = lower != 1.0
    t61 = -lower
    t62 = upper != 1.0
    t63 = where(t57, abs(t59), 0.0) + where(t60, abs(times_exp(t8 * t61, t15)), 0.0)
    t64 = k != 1.0
    t65 = t46 / t7
    t66 = times_exp(t9 * (t8 - t8 * t65), t15)
    t67 = where(t64, abs(muladd(t16, -(s * muladd(t11, t4, t65)), t66)), 0.0)
    t68 = x0 != 1.0
    t69 = -x0
    t70 = t6 * (k * t69) / t7
    t71 = muladd(t16, -(s * muladd(t11, t69, t70)), times_exp(t9 * -(t8 * t70), t15))
    t72 = t63 + where(t62, abs(times_exp(t8 * upper, t15)), 0.0) + t67
    t73 = s != 1.0
    t74 = where(t73, abs(muladd(t16, t15, t16)), 0.0)
    t75 = t72 + where(t68, abs(t71), 0.0) + t74
    t76 = t56 <= at_least(size13, 2.2250738585072014e-308)
    t77 = t38 & ((size13 < 9e+307) | t36 | t37) & t39 & t42 & (y == y)
    t78 = t2 & ~(t77 & (t76 | (t56 <= t75) & (t75 < inf) | (size13 == inf)))

    def rare() -> Lanes:
        t79 = -s
        t80 = x0 - x
        t81 = k * t80
        u = exp(t81)
        t82 = 1.0 + u
        t83 = log(t82)
        t84 = muladd(t79, t83, t81)
        u2 = exp(t84)
        t85 = u2 * k
        t86 = t85 * s
        t87 = t86 * t9
        t88 = t87 / t82
        t89 = -t88
        size16 = abs(t80)
        size17 = abs(t81)
        t90 = t17 & t20 & ((size16 < 9e+307) | t22 | t21)
        t91 = size17 == inf
        t92 = t90 & ((size17 < 9e+307) | t18 | (size16 == inf)) & ((u < 9e+307) | t91)
        t93 = t79 * t83
        size18 = abs(t93)
        t94 = (size18 < 9e+307) | t19 | (abs(t83) == inf)
        size19 = abs(t84)
        t95 = t92 & ((t82 < 9e+307) | (u == inf)) & t94
        t96 = size19 == inf
        t97 = t82 == inf
        t98 = where(t97, x.like(0.0), 1.0)
        t99 = muladd(1.41, size17, muladd(2.06, size18, abs(t79 * (2120.0 * t98))))
        t100 = muladd(2.220446049250313e-16, t99, t84) < -3000.0
        t101 = t95 & ((size19 < 9e+307) | (size18 == inf) | t91) & ((u2 < 9e+307) | t96)
        size20 = abs(t85)
        t102 = u2 == inf
        t103 = t101 & ((t99 <= 1110000000000000.0) | t100 | (t84 == -inf))
        size21 = abs(t86)
        t104 = size20 == inf
        size22 = abs(t87)
        t105 = t103 & ((size20 < 9e+307) | t102 | t18) & ((size21 < 9e+307) | t104 | t19)
        size23 = abs(t88)
        t106 = (size23 < 9e+307) | (size22 == inf) | t97 | (t82 == 0.0)
        t107 = u * t81
        t108 = 1.41 * where(t91, 0.0, abs(t107)) / t82
        size24 = abs(t79 * muladd(1.8, t98, where(t97, 0.0, abs(t108))))
        size25 = abs(u2 * muladd(1.41, size17, muladd(2.06, size18, size24)))
        t109 = (u2 < 2.2250738585072014e-308) & ~t96
        t110 = where(t96, 0.0, size25) + where(t96, 0.0, abs(u2 * t84))
        t111 = (size20 < 2.2250738585072014e-308) & ~(t43 | t102 | t18)
        size26 = abs(k * (t110 + where(t109, x.like(4.450147717014403e-308), 0.0)))
        t112 = (size21 < 2.2250738585072014e-308) & ~(t44 | t104 | t19)
        size27 = abs(s * (size26 + where(t111, x.like(4.450147717014403e-308), 0.0)))
        t113 = abs(t9 * (size27 + where(t112, x.like(4.450147717014403e-308), 0.0))) / t82
        t114 = 0.072 * (where(t97, 0.0, t113) + where(t97, 0.0, abs(t88 * t108)))
        t115 = k * -x
        t116 = u * t115 / t82
        size28 = abs(t9 * (s * (k * (u2 * muladd(t79, t116, t115)))) / t82 - t88 * t116)
        t117 = where(t57, size28, 0.0) + where(t60, abs(t86 * t61 / t82), 0.0)
        t118 = t107 / t82
        t119 = t9 * (s * muladd(k, u2 * muladd(t79, t118, t81), t85)) / t82 - t88 * t118
        t120 = k * x0
        t121 = u * t120 / t82
        size29 = abs(t9 * (s * (k * (u2 * muladd(t79, t121, t120)))) / t82 - t88 * t121)
        t122 = t117 + where(t62, abs(t86 * upper / t82), 0.0) + where(t64, abs(t119), 0.0)
        t123 = where(t73, abs(t9 * muladd(s, k * (u2 * t93), t86) / t82), 0.0)
        t124 = t122 + where(t68, size29, 0.0) + t123
        t125 = t114 <= at_least(size23, 2.2250738585072014e-308)
        t126 = t105 & ((size22 < 9e+307) | (size21 == inf) | t32) & t106 & (t89 == t89)
        t127 = t78 & ~(t126 & (t125 | (t114 <= t124) & (t124 < inf) | (size23 == inf)))
        return _logistic5_d_x0_slow(t89, t127, x, lower, upper, k, x0, s)

    return where(t2, patch(y, t78, rare), nan)


def _logistic5_d_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
    s: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = k * (x - x0)
    t2 = -t
    t3 = intervals.exp(t2)
    t4 = intervals.constant(x, 1.0)
    t5 = t4 + t3
    t6 = upper - lower
    y = -(t3 * k * s * intervals.power(t5, -s) * t6 / t5)

    def rare() -> intervals.Interval:
        return -(intervals.exp(t2 - s * intervals.log1p(t3)) * k * s * t6 / t5)

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t7 = intervals.exp(t)
        return -(intervals.exp(-(s * (intervals.log1p(t7) - t))) * k * s * t6 / (t4 + t7))

    t8 = s >= intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y2, rare2), t8)


_logistic5_d_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (0.0, inf))
_logistic5_d_x0_slow = Deferred(
    f"{__name__}:logistic5_d_x0.slow",
    intervals.extended(_logistic5_d_x0_enclosure, _logistic5_d_x0_ends),
)
_logistic5_d_x0_rare = Deferred(f"{__name__}:logistic5_d_x0.rare", _logistic5_d_x0_guarded)


_logistic5_d_x0 = Elementwise(
    "logistic5_d_x0",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_d_x0_float64,
)


@_logistic5_d_x0.exposed
def logistic5_d_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in x0.

    Computes ``-k*s*(-lower + upper)*exp(-k*(x - x0))/((1 + exp(-k*(x - x0)))*(1 + exp(-k*(x -
    x0)))**s)`` for ``s > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_x0.call(x, lower, upper, k, x0, s, out)


def _logistic5_d_s_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    t = x0 - x
    t2 = k * t
    t3 = times_exp(x.like(1.0), t2, 1.0 * product_error(k, t, t2))
    t4 = log1p(t3)
    t5 = (lower - upper) * t4
    t6 = s * t4
    t7 = times_exp(t5, -t6, -1.0 * product_error(s, t4, t6))
    size = abs(t2)
    size2 = abs(t6)
    t8 = (s >= 0.0) & (s != 1.0) & ((t2 < 0.0) | (size < inf))
    t9 = t8 & ((abs(t5) < inf) | (size2 < inf))
    t10 = t9 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t11 = t10 & (abs(t3) >= 2.2250738585072014e-308)
    t12 = ~(t11 & (size + size2 + abs(t7) < 9e+307))
    return _logistic5_d_s_rare(t7, t12, x, lower, upper, k, x0, s)


def _logistic5_d_s_guarded(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & (s == s) & ~(s < 0.0)
    t3 = lower - upper
    t4 = x0 - x
    t5 = k * t4
    t6 = t5 < 0.0
    size = abs(t5)
    t7 = -size
    t8 = where(t6, x.like(1.0), -1.0) * product_error(k, t4, t5)
    t9 = times_exp(x.like(1.0), t7, t8, nonpositive=True)
    t10 = log1p(t9)
    t11 = muladd(k, t4, t10)
    t12 = where(t6, t10, t11)
    t13 = t3 * t12
    t14 = s * t12
    t15 = -t14
    t16 = where(t6, product_error(s, t10, s * t10), product_error(s, t11, s * t11))
    t17 = times_exp(t13, t15, -1.0 * t16)
    size2 = abs(t3)
    size3 = abs(t4)
    t18 = (s >= 0.0) & ((size2 < 9e+307) | (abs(lower) == inf) | (abs(upper) == inf))
    t19 = abs(k) == inf
    t20 = size3 == inf
    t21 = t18 & ((size3 < 9e+307) | (abs(x0) == inf) | (abs(x) == inf))
    t22 = (size < 2.2250738585072014e-308) & ~((k == 0.0) | (t4 == 0.0) | t19 | t20)
    t23 = where(t22, x.like(4.450147717014403e-308), 0.0)
    t24 = muladd(2.220446049250313e-16, t23, t7) < -3000.0
    t25 = (t23 <= 1110000000000000.0) | t24 | (t7 == -inf)
    t26 = size == inf
    t27 = where(t26, 0.0, abs(t9 * t23))
    size4 = abs(t9)
    t28 = (size4 < 2.2250738585072014e-308) & ~((abs(x.like(1.0)) == inf) | t26)
    t29 = where(t28, x0.like(4.450147717014403e-308), 0.0)
    t30 = t27 + t29
    t31 = (t30 <= 1110000000000000.0) | (8.97e-16 * t30 <= size4)
    size5 = abs(t10)
    t32 = t6 | ((abs(t11) < 9e+307) | t26 | (size5 == inf))
    size6 = abs(t13)
    t33 = size2 == inf
    t34 = abs(t12) == inf
    t35 = t21 & ((size < 9e+307) | t19 | t20) & t25 & t31 & t32
    size7 = abs(t14)
    t36 = (size7 < 9e+307) | (abs(s) == inf) | t34
    size8 = abs(t17)
    t37 = size6 == inf
    t38 = size7 == inf
    t39 = t35 & ((size6 < 9e+307) | t33 | t34) & t36 & ((size8 < 9e+307) | t37 | t38)
    t40 = size4 == inf
    t41 = 1.0 + t9
    t42 = where(t40, 0.0, abs(t30 / t41))
    t43 = muladd(1.41, size, t23)
    size9 = abs(s * where(t6, t42, t43 + muladd(2120.0, size5, t42)))
    t44 = muladd(2.220446049250313e-16, size9, t15) < -3000.0
    t45 = t39 & ((t15 < 0.0) & (size6 < inf) | (size7 < inf))
    t46 = t9 * t7
    size10 = abs((muladd(1.41, where(t26, 0.0, abs(t46)), t27) + t29) / t41)
    t47 = where(t40, 0.0, size10)
    t48 = where(t6, t47, t43 + muladd(2.55, size5, t47))
    t49 = ~((t3 == 0.0) | (t12 == 0.0) | t33 | t34)
    t50 = (size6 < 2.2250738585072014e-308) & t49
    t51 = abs(t3 * t48) + where(t50, x.like(4.450147717014403e-308), 0.0)
    size11 = abs(t17 * t15)
    t52 = where(t38, 0.0, abs(t17 * abs(s * t48)))
    t53 = muladd(2.74, where(t38, 0.0, size11), t52)
    t54 = 0.0722 * (where(t37, 0.0, abs(times_exp(t51, t15))) + t53)
    t55 = -x
    t56 = t9 * -times_sign(k * t55, t5) / t41
    t57 = where(t6, t56, muladd(k, t55, t56))
    t58 = where(x != 1.0, abs(muladd(t17, -(s * t57), times_exp(t3 * t57, t15))), 0.0)
    t59 = t58 + where(lower != 1.0, abs(times_exp(t12 * lower, t15)), 0.0)
    t60 = t46 / t41
    t61 = where(t6, t60, muladd(k, t4, t60))
    t62 = where(k != 1.0, abs(muladd(t17, -(s * t61), times_exp(t3 * t61, t15))), 0.0)
    t63 = t9 * -times_sign(k * x0, t5) / t41
    t64 = where(t6, t63, muladd(k, x0, t63))
    size12 = abs(muladd(t17, -(s * t64), times_exp(t3 * t64, t15)))
    t65 = t59 + where(upper != 1.0, abs(times_exp(t12 * -upper, t15)), 0.0) + t62
    t66 = t65 + where(x0 != 1.0, size12, 0.0) + where(s != 1.0, size11, 0.0)
    t67 = t54 <= at_least(size8, 2.2250738585072014e-308)
    t68 = t45 & ((size9 <= 1110000000000000.0) | t44 | (t15 == -inf)) & (t17 == t17)
    t69 = t2 & ~(t68 & (t67 | (t54 <= t66) & (t66 < inf) | (size8 == inf)))
    return where(t2, _logistic5_d_s_slow(t17, t69, x, lower, upper, k, x0, s), nan)


def _logistic5_d_s_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
    s: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    t3 = upper - lower
    y = -(intervals.power(t2, -s) * t3 * intervals.log(t2))

    def rare() -> intervals.Interval:
        t4 = intervals.log1p(t)
        return -(intervals.exp(-(s * t4)) * t3 * t4)

    t5 = s >= intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t5)


_logistic5_d_s_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (0.0, inf))
_logistic5_d_s_slow = Deferred(
    f"{__name__}:logistic5_d_s.slow",
    intervals.extended(_logistic5_d_s_enclosure, _logistic5_d_s_ends),
)
_logistic5_d_s_rare = Deferred(f"{__name__}:logistic5_d_s.rare", _logistic5_d_s_guarded)


_logistic5_d_s = Elementwise(
    "logistic5_d_s",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_d_s_float64,
)


@_logistic5_d_s.exposed
def logistic5_d_s(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in s.

    Computes ``-(-lower + upper)*log(1 + exp(-k*(x - x0)))/(1 + exp(-k*(x - x0)))**s`` for ``s >
    0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_s.call(x, lower, upper, k, x0, s, out)


def _logistic5_inverse_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    t = lower - y
    t2 = (y - upper) / t
    t3 = log1p(t2) / s
    t4 = -t3
    m = expm1(t4)
    t5 = -m
    t6 = log(t5)
    t7 = (t3 + t6) / k
    t8 = x0 - t7
    size = abs(t2)
    t9 = 1.0 + t2
    size2 = abs(1.73 * abs(t2 / t9) / s)
    t10 = muladd(2.220446049250313e-16, size2, t4) < -3000.0
    t11 = (size2 <= 1110000000000000.0) | t10 | (t4 == -inf)
    t12 = 1.0 + m
    size3 = abs(t12 * size2)
    t13 = (s >= 0.0) & (1.55e-15 * size <= abs(t9)) & t11
    t14 = lower >= upper
    t15 = lower <= upper
    t16 = t14 & (lower >= y) | t15 & (lower <= y)
    t17 = upper - lower
    t18 = (y - lower) / t17
    t19 = t18 < 0.0
    t20 = 1.0 / s
    t21 = 0.5 * t20
    t22 = rint(t21)
    t23 = t22 == t21
    size4 = abs(t18)
    t24 = power(size4, t20)
    t25 = rint(t20)
    t26 = t25 == t20
    t27 = where(t19, where(t23, t24, where(t26, -t24, nan)), t24)
    t28 = size4 >= 2.2250738585072014e-308
    t29 = abs(t17) < 9e+307
    t30 = size4 < 9e+307
    size5 = abs(t27)
    t31 = size5 < 9e+307
    size6 = abs(t20)
    t32 = size6 < 9e+307
    t33 = abs(y) < inf
    t34 = abs(lower) < inf
    t35 = abs(upper) < inf
    t36 = (size4 == size4) & t33 & t34 & t35
    size7 = abs(t21)
    t37 = abs(s) < inf
    t38 = (4.440892098500626e-16 * size7 <= abs(t22 - t21)) & t37
    t39 = abs(t24) >= 2.2250738585072014e-308
    t40 = size6 < inf
    t41 = (t20 != 0.0) | (size4 > 0.0) & (size4 < inf)
    t42 = t39 & t30 & t40 & t41
    t43 = t23 | (4.440892098500626e-16 * size6 <= abs(t25 - t20)) & t37 & (~t26 | t42)
    t44 = (size7 >= 2.2250738585072014e-308) & (size7 < 9e+307) & t38 & (~t23 | t42)
    t45 = ~t19 | t44 & t43
    t46 = t19 | t39 & t40 & t41
    t47 = muladd(1.73, abs(t24 * t20), abs(t24 * log(size4) * t20))
    t48 = muladd(0.01, t24 * size6, t47)
    t49 = where(t19, where(t23, t48, where(t26, t48, 0.0)), t48)
    t50 = (4.440892098500626e-16 * t49 <= size5) & t33 & t34 & t35 & t37
    t51 = -1.0 + t27
    size8 = abs(t51)
    t52 = size8 < 9e+307
    t53 = (4.440892098500626e-16 * muladd(1.8, size5, t49) <= size8) & t33 & t34 & t35
    t54 = t53 & t37
    t55 = (t51 <= 0.0) & t28 & t29 & t30 & t31 & t32 & t36 & t45 & t46 & t52 & t54
    t56 = (t51 >= 0.0) & t28 & t29 & t30 & t31 & t32 & t36 & t45 & t46 & t52 & t54
    t57 = (t27 >= 0.0) & t28 & t29 & t30 & t31 & t32 & t36 & t45 & t46 & t50 & t55
    t58 = (t27 <= 0.0) & t28 & t29 & t30 & t31 & t32 & t36 & t45 & t46 & t50 & t56
    t59 = t16 & (t14 & (upper <= y) | (upper >= y) & t15) & (t57 | t58)
    size9 = abs(t3)
    t60 = muladd(1.8, abs(t6), abs(muladd(2.06, abs(t12 * t4), size3) / t5) + 2.0)
    t61 = 0.0703 * muladd(1.41, abs(t7), abs((muladd(2.06, size9, size2) + t60) / k))
    size10 = abs(t8)
    t62 = (y / t - t2 * (-y / t)) / t9 / s
    t63 = where(y != 1.0, abs((t62 + -(t12 * -t62) / t5) / k), 0.0)
    t64 = (t61 <= size10) | (t61 <= t63) & (t63 < inf)
    t65 = at_most(size, size9) >= 2.2250738585072014e-308
    t66 = t13 & (8.97e-16 * size3 <= abs(m)) & t59 & t64 & t65
    t67 = ~(t66 & (abs(t) + size9 + size10 < 9e+307))
    return _logistic5_inverse_rare(t8, t67, y, lower, upper, k, x0, s)


def _logistic5_inverse_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = s >= 0.0
    t7 = t6 & t2 & t3 & t4 & t5
    t8 = lower >= upper
    t9 = ~t8
    t10 = lower >= y
    t11 = lower <= upper
    t12 = ~t11
    t13 = lower <= y
    t14 = upper <= y
    t15 = upper >= y
    t16 = (s < 0.0) | t7 & ((t9 | ~t10) & (t12 | ~t13)) & t
    t17 = y - lower
    t18 = upper - lower
    t19 = t17 / t18
    t20 = t19 < 0.0
    t21 = 1.0 / s
    t22 = 0.5 * t21
    t23 = rint(t22)
    t24 = t23 == t22
    size = abs(t19)
    t25 = power(size, t21)
    t26 = rint(t21)
    t27 = t26 == t21
    t28 = where(t20, where(t24, t25, where(t27, -t25, nan)), t25)
    t29 = t28 >= 0.0
    size2 = abs(t17)
    size3 = abs(y)
    t30 = size3 == inf
    size4 = abs(lower)
    t31 = size4 == inf
    t32 = (size2 < 9e+307) | t30 | t31
    size5 = abs(t18)
    size6 = abs(upper)
    t33 = size6 == inf
    t34 = (size5 < 9e+307) | t33 | t31
    t35 = size2 == inf
    t36 = size5 == inf
    t37 = (size < 9e+307) | t35 | t36 | (t18 == 0.0)
    t38 = t18 != 0.0
    size7 = abs(t21)
    size8 = abs(s)
    t39 = size8 == inf
    t40 = s == 0.0
    t41 = (size7 < 9e+307) | t39 | t40
    t42 = (s != 0.0) | (times_sign(1.0, s) > 0.0)
    t43 = t17 == 0.0
    t44 = (size < 2.2250738585072014e-308) & ~(t43 | t35 | t36)
    t45 = where(t44, upper.like(4.450147717014403e-308), 0.0)
    t46 = size3 < inf
    t47 = size4 < inf
    t48 = size6 < inf
    t49 = (4.440892098500626e-16 * t45 <= size) & t46 & t47 & t48
    size9 = abs(t22)
    t50 = size7 == inf
    t51 = (size9 < 2.2250738585072014e-308) & ~t50
    t52 = size9 + where(t51, s.like(4.450147717014403e-308), 0.0)
    t53 = size8 < inf
    t54 = (4.440892098500626e-16 * t52 <= abs(t23 - t22)) & t53
    size10 = abs(t25)
    t55 = size == inf
    t56 = ((size10 < 9e+307) | t55 | t50 | (size == 0.0)) & (size7 < inf)
    t57 = t56 & ((t21 != 0.0) | (size > 0.0) & (size < inf))
    t58 = t57 & (8.97e-16 * t45 <= size)
    t59 = t24 | (4.440892098500626e-16 * size7 <= abs(t26 - t21)) & t53 & (~t27 | t58)
    t60 = ~t20 | ((size9 < 9e+307) | t50) & t54 & (~t24 | t58) & t59
    t61 = t20 | t58
    t62 = t25 * t21
    t63 = where(t55, 0.0, abs(t62 * (t45 / size)))
    t64 = muladd(1.73, where(t55, 0.0, abs(t62)), t63)
    t65 = t64 + where(t50, 0.0, abs(t25 * log(size) * t21))
    t66 = (size10 < 2.2250738585072014e-308) & ~(t43 | t55 | t50)
    t67 = t65 + where(size10 < inf, 0.01 * (t25 * size7), 0.0)
    t68 = t67 + where(t66, s.like(4.450147717014403e-308), 0.0)
    t69 = where(t20, where(t24, t68, where(t27, t68, 0.0)), t68)
    size11 = abs(t28)
    t70 = (4.440892098500626e-16 * t69 <= size11) & t46 & t47 & t48 & t53
    t71 = -1.0 + t28
    t72 = t71 <= 0.0
    size12 = abs(t71)
    t73 = (size12 < 9e+307) | (size11 == inf)
    t74 = (4.440892098500626e-16 * muladd(1.8, size11, t69) <= size12) & t46 & t47
    t75 = t74 & t48 & t53
    t76 = ~t72 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t73 & t75
    t77 = t28 <= 0.0
    t78 = t71 >= 0.0
    t79 = ~t78 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t73 & t75
    t80 = ~t29 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t70 | t76
    t81 = ~t77 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t70 | t79
    t82 = ~(t16 | t7 & ((t9 | ~t14) & (~t15 | t12)) & t | t7 & (t80 & t81) & t)
    t83 = t & t2 & t3 & t4 & t5 & (s == s) & t82
    t84 = y - upper
    t85 = lower - y
    t86 = t84 / t85
    t87 = log1p(t86)
    t88 = t87 / s
    t89 = -t88
    m = expm1(t89)
    t90 = -m
    t91 = log(t90)
    t92 = t88 + t91
    t93 = t92 / k
    t94 = x0 - t93
    size13 = abs(t84)
    size14 = abs(t85)
    t95 = t6 & t42 & (k != 0.0) & ((size13 < 9e+307) | t30 | t33)
    size15 = abs(t86)
    t96 = size13 == inf
    t97 = size14 == inf
    t98 = (size15 < 9e+307) | t96 | t97 | (t85 == 0.0)
    t99 = t84 == 0.0
    t100 = (size15 < 2.2250738585072014e-308) & ~(t99 | t96 | t97)
    t101 = where(t100, lower.like(4.450147717014403e-308), 0.0)
    t102 = t95 & ((size14 < 9e+307) | t31 | t30) & t98 & (t85 != 0.0)
    t103 = 1.0 + t86
    t104 = t102 & ((t101 <= 1110000000000000.0) | (8.97e-16 * t101 <= size15))
    size16 = abs(t88)
    t105 = abs(t87) == inf
    t106 = t104 & (8.97e-16 * muladd(1.73, size15, t101) <= abs(t103))
    size17 = abs(m)
    t107 = size16 == inf
    t108 = size15 == inf
    t109 = where(t108, 0.0, abs(t101 / t103))
    size18 = abs(muladd(1.73, where(t108, 0.0, abs(t86 / t103)), t109) / s)
    t110 = (size16 < 2.2250738585072014e-308) & ~(t99 | t105 | t39)
    t111 = where(t39, 0.0, size18) + where(t110, s.like(4.450147717014403e-308), 0.0)
    t112 = muladd(2.220446049250313e-16, t111, t89) < -3000.0
    t113 = t106 & ((size16 < 9e+307) | t105 | t39 | t40) & ((size17 < 9e+307) | t107)
    t114 = 1.0 + m
    t115 = where(t107, 0.0, abs(t114 * t111))
    t116 = t113 & ((t111 <= 1110000000000000.0) | t112 | (t89 == -inf))
    size19 = abs(t92)
    size20 = abs(t91)
    t117 = (size19 < 9e+307) | t107 | (size20 == inf)
    size21 = abs(t93)
    t118 = abs(k) == inf
    t119 = (size21 < 9e+307) | (size19 == inf) | t118 | (k == 0.0)
    size22 = abs(t94)
    size23 = abs(x0)
    t120 = (size22 < 9e+307) | (size23 == inf) | (size21 == inf)
    t121 = t72 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t73 & t75
    t122 = t78 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t73 & t75
    t123 = t29 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t70 & t121
    t124 = t77 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t70 & t122
    t125 = (t8 & t10 | t11 & t13) & (t8 & t14 | t15 & t11) & (t123 | t124)
    t126 = t116 & (8.97e-16 * t115 <= size17) & t117 & t119 & t120 & t125
    t127 = size17 == inf
    size24 = abs(muladd(2.06, where(t107, 0.0, abs(t114 * t89)), t115) / t90)
    t128 = muladd(2.0, where(t127, s.like(0.0), 1.0), where(t127, 0.0, size24))
    size25 = abs((muladd(2.06, size16, t111) + muladd(1.8, size20, t128)) / k)
    t129 = 0.0703 * muladd(1.41, size21, where(t118, 0.0, size25))
    t130 = (y / t85 - t86 * (-y / t85)) / t103 / s
    t131 = -(t86 * (lower / t85)) / t103 / s
    t132 = where(lower != 1.0, abs((t131 + -(t114 * -t131) / t90) / k), 0.0)
    t133 = -upper / t85 / t103 / s
    t134 = where(y != 1.0, abs((t130 + -(t114 * -t130) / t90) / k), 0.0) + t132
    t135 = t134 + where(upper != 1.0, abs((t133 + -(t114 * -t133) / t90) / k), 0.0)
    t136 = t135 + where(k != 1.0, size21, 0.0) + where(x0 != 1.0, size23, 0.0)
    t137 = t136 + where(s != 1.0, abs((-(t114 * t88) / t90 - t88) / k), 0.0)
    t138 = t129 <= at_least(size22, 2.2250738585072014e-308)
    t139 = t138 | (t129 <= t137) & (t137 < inf) | (size22 == inf)
    t140 = t83 & ~(t126 & (t94 == t94) & t139)
    t141 = _logistic5_inverse_slow(t94, t140, y, lower, upper, k, x0, s)
    return where(t83, t141, nan)


def _logistic5_inverse_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
    s: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(y, -1.0)
    t2 = (y - lower) / (upper - lower)
    t3 = lower >= upper
    t4 = lower <= upper
    t5 = t3 & (lower >= y) | t4 & (lower <= y)
    t6 = t3 & (upper <= y) | (upper >= y) & t4
    t7 = t5 & t6
    y2 = intervals.given(x0 - intervals.log(t + intervals.power(t2, t / s)) / k, t7)

    def rare() -> intervals.Interval:
        t8 = intervals.log1p(-((y - upper) / (lower - upper))) / s
        t9 = intervals.power(t2, intervals.constant(y, 1.0) / s)
        t10 = intervals.constant(y, 0.0)
        t11 = t + t9
        t12 = (t9 >= t10) & (t11 <= t10) | (t9 <= t10) & (t11 >= t10)
        t13 = x0 - (intervals.log(-intervals.expm1(t8)) - t8) / k
        return intervals.given(t13, t7 & t12)

    t14 = intervals.constant(y, 0.0)
    t15 = intervals.power(t2, intervals.constant(y, 1.0) / s)
    t16 = t + t15
    t17 = (t15 >= t14) & (t16 <= t14) | (t15 <= t14) & (t16 >= t14)
    return intervals.within(intervals.otherwise(y2, rare), (s >= t14) & t5 & t6 & t17)


_logistic5_inverse_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (0.0, inf),
)
_logistic5_inverse_slow = Deferred(
    f"{__name__}:logistic5_inverse.slow",
    intervals.extended(_logistic5_inverse_enclosure, _logistic5_inverse_ends),
)
_logistic5_inverse_rare = Deferred(f"{__name__}:logistic5_inverse.rare", _logistic5_inverse_guarded)


_logistic5_inverse = Elementwise(
    "logistic5_inverse",
    ("y", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_inverse_float64,
)


@_logistic5_inverse.exposed
def logistic5_inverse(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the logistic5 curve reaches y.

    Computes ``x0 - log(-1 + ((-lower + y)/(-lower + upper))**(-1/s))/k`` for ``(-lower +
    y)/(-lower + upper) > 0 and (upper - y)/(-lower + upper) > 0 and s > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_inverse.call(y, lower, upper, k, x0, s, out)
