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
    t = k * (x0 - x) < 0.0
    t2 = lower - upper
    t3 = -t2
    t4 = x - x0
    t5 = k * t4
    t6 = -t5
    u = exp(t6)
    t7 = s * log1p(u)
    t8 = -t7
    m = expm1(t8)
    u2 = exp(t8)
    t9 = upper - lower
    t10 = where(t, muladd(t3, m, upper), muladd(u2, t9, lower))
    size = abs(t7)
    t11 = (s >= 0.0) & ((size >= 2.2250738585072014e-308) | (s == 0.0))
    t12 = 1.0 + m
    t13 = u * t6
    t14 = 1.0 + u
    size2 = abs(s * (1.41 * abs(t13) / t14))
    t15 = u2 * t8
    t16 = muladd(2.06, abs(u2 * t9), abs(t9 * muladd(u2, size2, 2.54 * abs(t15))))
    t17 = where(t, muladd(3.53, abs(t3 * m), abs(t3 * abs(t12 * size2))), t16)
    t18 = 0.0703 * t17
    size3 = abs(t10)
    t19 = -(s * (u * -(k * x) / t14))
    t20 = -lower
    t21 = where(lower != 1.0, abs(where(t, m * t20, muladd(u2, t20, lower))), 0.0)
    t22 = where(x != 1.0, abs(where(t, t3 * (t12 * t19), t9 * (u2 * t19))), 0.0) + t21
    t23 = where(upper != 1.0, abs(where(t, muladd(m, upper, upper), u2 * upper)), 0.0)
    t24 = -(s * (t13 / t14))
    t25 = where(k != 1.0, abs(where(t, t3 * (t12 * t24), t9 * (u2 * t24))), 0.0)
    t26 = -(s * (u * -(k * -x0) / t14))
    t27 = where(x0 != 1.0, abs(where(t, t3 * (t12 * t26), t9 * (u2 * t26))), 0.0)
    t28 = where(s != 1.0, abs(where(t, t3 * (t12 * t8), t9 * t15)), 0.0)
    t29 = t22 + t23 + t25 + t27 + t28
    t30 = (2.87e-14 * abs(lower) <= abs(t2)) | (t2 == 0.0)
    t31 = (2.87e-14 * abs(x) <= abs(t4)) | (t4 == 0.0)
    t32 = (2.87e-14 * abs(upper) <= abs(t9)) | (t9 == 0.0)
    t33 = (t18 <= size3) | (t18 <= t29) & (t29 < inf) & t30 & t31 & t32
    t34 = t11 & (t | (u2 >= 2.2250738585072014e-308)) & t33
    t35 = ~(t34 & (u >= 2.2250738585072014e-308) & (size3 + abs(t5) + size < 9e+307))
    return _logistic5_rare(t10, t35, x, lower, upper, k, x0, s)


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
    t3 = x - x0
    t4 = k * t3
    t5 = t4 < 0.0
    t6 = -k
    size = abs(t4)
    t7 = -size
    u = exp(t7, nonpositive=True)
    t8 = log1p(u, fraction=True)
    t9 = muladd(t6, t3, t8)
    t10 = s * t9
    t11 = -t10
    u2 = exp(t11)
    t12 = upper - lower
    t13 = muladd(u2, t12, lower)
    t14 = lower - upper
    t15 = -t14
    t16 = s * t8
    t17 = -t16
    m = expm1(t17)
    t18 = muladd(t15, m, upper)
    y = where(t5, t13, t18)
    t19 = s >= 0.0
    size2 = abs(t3)
    size3 = abs(x)
    t20 = (size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf)
    t21 = size == inf
    t22 = ~t21
    t23 = (u < 2.2250738585072014e-308) & t22
    t24 = where(t23, x0.like(4.450147717014403e-308), 0.0)
    size4 = abs(t6 * t3)
    t25 = abs(k) == inf
    t26 = size2 == inf
    t27 = (size4 < 9e+307) | t25 | t26
    size5 = abs(t9)
    t28 = size4 == inf
    size6 = abs(t8)
    t29 = size6 == inf
    size7 = abs(t10)
    t30 = abs(s) == inf
    t31 = (size7 < 9e+307) | t30 | (size5 == inf)
    t32 = size7 == inf
    t33 = u == inf
    t34 = 1.0 + u
    t35 = where(t33, 0.0, abs(t24 / t34))
    size8 = abs(s * muladd(1.41, size4, muladd(2120.0, size6, t35)))
    t36 = muladd(2.220446049250313e-16, size8, t11) < -3000.0
    t37 = t27 & ((size5 < 9e+307) | t28 | t29) & t31 & ((u2 < 9e+307) | t32)
    size9 = abs(t12)
    size10 = abs(upper)
    t38 = size10 == inf
    size11 = abs(lower)
    t39 = size11 == inf
    t40 = (size9 < 9e+307) | t38 | t39
    size12 = abs(u2 * t12)
    t41 = size9 == inf
    t42 = t37 & ((size8 <= 1110000000000000.0) | t36 | (t11 == -inf)) & t40
    t43 = t42 & ((size12 < 9e+307) | (u2 == inf) | t41)
    t44 = t19 & t20 & ((t24 <= 1110000000000000.0) | (8.97e-16 * t24 <= u))
    size13 = abs(t14)
    t45 = (size13 < 9e+307) | t39 | t38
    size14 = abs(t16)
    t46 = (s == 0.0) | t30
    t47 = (size14 < 2.2250738585072014e-308) & ~(t46 | t29)
    t48 = where(t47, x0.like(4.450147717014403e-308), 0.0)
    t49 = abs(s * t35) + t48
    size15 = abs(t15 * m)
    t50 = size13 == inf
    t51 = t45 & ((t49 <= 1110000000000000.0) | (8.97e-16 * t49 <= size14))
    t52 = t51 & ((size15 < 9e+307) | t50 | (abs(m) == inf))
    t53 = t44 & (~t5 | t43 & ((abs(t13) < 9e+307) | (size12 == inf) | t39))
    t54 = u2 * t11
    t55 = u * t7
    t56 = where(t33, 0.0, abs(muladd(1.41, where(t21, 0.0, abs(t55)), t24) / t34))
    t57 = where(t32, 0.0, u2 * abs(s * muladd(1.41, size4, muladd(2.34, size6, t56))))
    t58 = (u2 < 2.2250738585072014e-308) & ~t32
    t59 = where(t58, x0.like(4.450147717014403e-308), 0.0)
    size16 = abs(t12 * (muladd(1.41, where(t32, 0.0, abs(t54)), t57) + t59))
    t60 = 1.0 + m
    size17 = abs(t15 * where(size14 == inf, 0.0, abs(t60 * (abs(s * t56) + t48))))
    t61 = where(t5, muladd(2.06, size12, size16), muladd(3.53, size15, size17))
    t62 = 0.0703 * t61
    size18 = abs(y)
    t63 = x != 1.0
    t64 = k * x
    t65 = u * -times_sign(t64, t4) / t34
    t66 = where(t5, t12 * (u2 * -(s * muladd(t6, x, t65))), t15 * (t60 * -(s * t65)))
    t67 = lower != 1.0
    t68 = -lower
    t69 = where(t67, abs(where(t5, muladd(u2, t68, lower), m * t68)), 0.0)
    t70 = upper != 1.0
    t71 = where(t70, abs(where(t5, u2 * upper, muladd(m, upper, upper))), 0.0)
    t72 = k != 1.0
    t73 = t55 / t34
    t74 = where(t5, t12 * (u2 * -(s * muladd(t6, t3, t73))), t15 * (t60 * -(s * t73)))
    t75 = x0 != 1.0
    t76 = -x0
    t77 = k * t76
    t78 = u * -times_sign(t77, t4) / t34
    t79 = t12 * (u2 * -(s * muladd(t6, t76, t78)))
    t80 = where(t63, abs(t66), 0.0) + t69 + t71 + where(t72, abs(t74), 0.0)
    t81 = s != 1.0
    t82 = t80 + where(t75, abs(where(t5, t79, t15 * (t60 * -(s * t78)))), 0.0)
    t83 = t82 + where(t81, abs(where(t5, t12 * t54, t15 * (t60 * t17))), 0.0)
    t84 = t3 == 0.0
    t85 = (2.87e-14 * size3 <= size2) | t84
    t86 = (2.87e-14 * size10 <= size9) | (t12 == 0.0)
    t87 = (2.87e-14 * size11 <= size13) | (t14 == 0.0)
    t88 = t62 <= at_least(size18, 2.2250738585072014e-308)
    t89 = t53 & (t5 | t52 & ((abs(t18) < 9e+307) | (size15 == inf) | t38)) & (y == y)
    t90 = t89 & (t88 | (t62 <= t83) & (t83 < inf) & t85 & t86 & t87 | (size18 == inf))
    t91 = t2 & ~t90

    def rare() -> Lanes:
        u3 = exp(t4)
        t92 = log1p(u3)
        t93 = muladd(t6, t3, t92)
        t94 = s * t93
        t95 = -t94
        m2 = expm1(t95)
        y2 = muladd(t15, m2, upper)
        t96 = (size < 9e+307) | t25 | t26
        t97 = (u3 < 2.2250738585072014e-308) & t22
        t98 = where(t97, x0.like(4.450147717014403e-308), 0.0)
        t99 = (t98 <= 1110000000000000.0) | (8.97e-16 * t98 <= u3)
        size19 = abs(t93)
        size20 = abs(t92)
        t100 = t19 & t45 & t20 & t27 & t96 & ((u3 < 9e+307) | t21) & t99
        size21 = abs(t94)
        t101 = size19 == inf
        t102 = t100 & ((size19 < 9e+307) | t28 | (size20 == inf))
        size22 = abs(m2)
        t103 = size21 == inf
        t104 = (size4 < 2.2250738585072014e-308) & ~((k == 0.0) | t84 | t25 | t26)
        t105 = muladd(1.41, size4, where(t104, x0.like(4.450147717014403e-308), 0.0))
        t106 = u3 == inf
        t107 = 1.0 + u3
        t108 = (size21 < 2.2250738585072014e-308) & ~(t46 | t101)
        t109 = where(t108, x0.like(4.450147717014403e-308), 0.0)
        size23 = abs(s * (t105 + muladd(2120.0, size20, where(t106, 0.0, abs(t98 / t107)))))
        t110 = size23 + t109
        t111 = muladd(2.220446049250313e-16, t110, t95) < -3000.0
        t112 = t102 & ((size21 < 9e+307) | t30 | t101) & ((size22 < 9e+307) | t103)
        size24 = abs(t15 * m2)
        t113 = t112 & ((t110 <= 1110000000000000.0) | t111 | (t95 == -inf))
        size25 = abs(y2)
        t114 = t113 & ((size24 < 9e+307) | t50 | (size22 == inf))
        t115 = 1.0 + m2
        t116 = t115 * t95
        t117 = u3 * t4
        t118 = where(t106, 0.0, abs(muladd(1.41, where(t21, 0.0, abs(t117)), t98) / t107))
        size26 = abs(t115 * (abs(s * (t105 + muladd(2.34, size20, t118))) + t109))
        t119 = t15 * muladd(1.41, where(t103, 0.0, abs(t116)), where(t103, 0.0, size26))
        t120 = 0.0703 * muladd(2.45, size24, abs(t119))
        t121 = where(t63, abs(t15 * (t115 * -(s * muladd(t6, x, u3 * t64 / t107)))), 0.0)
        t122 = where(t70, abs(muladd(m2, upper, upper)), 0.0)
        t123 = where(t72, abs(t15 * (t115 * -(s * muladd(t6, t3, t117 / t107)))), 0.0)
        t124 = where(t75, abs(t15 * (t115 * -(s * muladd(t6, t76, u3 * t77 / t107)))), 0.0)
        t125 = t121 + where(t67, abs(m2 * t68), 0.0) + t122 + t123 + t124
        t126 = t125 + where(t81, abs(t15 * t116), 0.0)
        t127 = t120 <= at_least(size25, 2.2250738585072014e-308)
        t128 = t127 | (t120 <= t126) & (t126 < inf) & t87 & t85 | (size25 == inf)
        t129 = ~(t114 & ((size25 < 9e+307) | (size24 == inf) | t38) & (y2 == y2) & t128)
        t130 = t91 & t129

        def rare2() -> Lanes:
            t131 = times_exp(x0.like(1.0), t4, 1.0 * product_error(k, t3, t4))
            t132 = log1p(t131)
            t133 = muladd(t6, t3, t132)
            t134 = s * t133
            t135 = -t134
            t136 = times_exp(t12, t135, -1.0 * product_error(s, t133, t134))
            t137 = lower + t136
            size27 = abs(t131)
            t138 = (size27 < 9e+307) | (abs(x0.like(1.0)) == inf) | t21
            size28 = abs(t133)
            size29 = abs(t132)
            t139 = t19 & t40 & t20 & t27 & t96 & t138 & (t5 | (size < inf))
            size30 = abs(t134)
            t140 = t139 & ((size28 < 9e+307) | t28 | (size29 == inf))
            size31 = abs(t136)
            t141 = size30 == inf
            t142 = t140 & ((size30 < 9e+307) | t30 | (size28 == inf))
            t143 = (t135 < 0.0) & (size9 < inf) | (size30 < inf)
            size32 = abs(s * muladd(1.41, size4, 1500.0 * size29))
            t144 = muladd(2.220446049250313e-16, size32, t135) < -3000.0
            t145 = (size32 <= 1110000000000000.0) | t144 | (t135 == -inf)
            size33 = abs(t137)
            t146 = t142 & ((size31 < 9e+307) | t41 | t141) & t143 & t145
            size34 = abs(t136 * t135)
            t147 = t131 * t4
            t148 = 1.0 + t131
            t149 = where(size27 == inf, 0.0, abs(where(t21, 0.0, abs(t147)) / t148))
            size35 = abs(t136 * abs(s * muladd(1.41, size4, muladd(2.55, size29, t149))))
            t150 = muladd(1.41, where(t141, 0.0, size34), where(t141, 0.0, size35))
            t151 = 0.0703 * muladd(2.06, size31, t150)
            t152 = where(t63, abs(t136 * -(s * muladd(t6, x, t131 * t64 / t148))), 0.0)
            t153 = t152 + where(t67, abs(lower + times_exp(t68, t135)), 0.0)
            t154 = where(t72, abs(t136 * -(s * muladd(t6, t3, t147 / t148))), 0.0)
            t155 = where(t75, abs(t136 * -(s * muladd(t6, t76, t131 * t77 / t148))), 0.0)
            t156 = t153 + where(t70, abs(times_exp(upper, t135)), 0.0) + t154 + t155
            t157 = t156 + where(t81, size34, 0.0)
            t158 = t151 <= at_least(size33, 2.2250738585072014e-308)
            t159 = t146 & ((size33 < 9e+307) | t39 | (size31 == inf)) & (t137 == t137)
            t160 = t159 & (t158 | (t151 <= t157) & (t157 < inf) & t86 & t85 | (size33 == inf))
            return _logistic5_slow(t137, t130 & ~t160, x, lower, upper, k, x0, s)

        return patch(y2, t130, rare2)

    return where(t2, patch(y, t91, rare), nan)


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
    t = k * (x - x0)
    t2 = s * log1p(exp(-t))
    u = exp(-t2)
    t3 = u * k
    t4 = t3 * s
    t5 = 1.0 + exp(t)
    t6 = t4 * (upper - lower) / t5
    t7 = k == 0.0
    t8 = (s >= 0.0) & (s != 1.0) & ((abs(t3) >= 2.2250738585072014e-308) | t7)
    t9 = t8 & ((abs(t4) >= 2.2250738585072014e-308) | (t7 | (s == 0.0)))
    t10 = t9 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t11 = abs(t) + abs(t2) + t5 + abs(t6) < 9e+307
    t12 = ~(t10 & (u >= 2.2250738585072014e-308) & t11)
    return _logistic5_d_x_rare(t6, t12, x, lower, upper, k, x0, s)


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
    t12 = log1p(t6)
    t13 = muladd(t11, t4, t12)
    t14 = s * t13
    t15 = -t14
    y = times_exp(t10, t15, -1.0 * product_error(s, t13, t14))
    t16 = s >= 0.0
    size = abs(t3)
    t17 = abs(k) == inf
    t18 = abs(s) == inf
    size2 = abs(t9)
    size3 = abs(upper)
    t19 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    size4 = abs(t4)
    size5 = abs(x)
    t20 = size5 == inf
    size6 = abs(x0)
    t21 = size6 == inf
    size7 = abs(t5)
    t22 = size4 == inf
    t23 = t16 & ((size < 9e+307) | t17 | t18) & t19 & ((size4 < 9e+307) | t20 | t21)
    size8 = abs(t6)
    t24 = size7 == inf
    t25 = (size8 < 9e+307) | (abs(x0.like(1.0)) == inf) | t24
    size9 = abs(t7)
    t26 = size8 == inf
    t27 = t23 & ((size7 < 9e+307) | t17 | t22) & t25 & ((t5 < 0.0) | (size7 < inf))
    size10 = abs(t8)
    t28 = size == inf
    t29 = size9 == inf
    t30 = (size10 < 9e+307) | t28 | t29 | (t7 == 0.0)
    size11 = abs(t10)
    t31 = size10 == inf
    t32 = size2 == inf
    size12 = abs(t11 * t4)
    t33 = t27 & ((size9 < 9e+307) | t26) & t30 & ((size11 < 9e+307) | t31 | t32)
    size13 = abs(t13)
    size14 = abs(t12)
    t34 = (size13 < 9e+307) | (size12 == inf) | (size14 == inf)
    size15 = abs(t14)
    t35 = t33 & ((size12 < 9e+307) | t17 | t22) & t34
    size16 = abs(y)
    t36 = size11 == inf
    t37 = size15 == inf
    t38 = t35 & ((size15 < 9e+307) | t18 | (size13 == inf))
    t39 = (t15 < 0.0) & (size11 < inf) | (size15 < inf)
    size17 = abs(s * muladd(1.41, size12, 1500.0 * size14))
    t40 = muladd(2.220446049250313e-16, size17, t15) < -3000.0
    t41 = (size17 <= 1110000000000000.0) | t40 | (t15 == -inf)
    t42 = k == 0.0
    t43 = t42 | (s == 0.0)
    t44 = (size < 2.2250738585072014e-308) & ~(t43 | t17 | t18)
    t45 = t6 * t5
    t46 = where(t24, 0.0, abs(t45)) / t7
    t47 = where(t29, 0.0, abs(where(t44, s.like(4.450147717014403e-308), 0.0) / t7))
    t48 = (size10 < 2.2250738585072014e-308) & ~(t43 | t28 | t29)
    t49 = where(t48, x.like(4.450147717014403e-308), 0.0)
    t50 = t9 == 0.0
    t51 = (size11 < 2.2250738585072014e-308) & ~(t43 | t50 | t31 | t32)
    size18 = abs(t9 * (t47 + where(t29, 0.0, abs(t8 * t46)) + t49))
    t52 = times_exp(size18 + where(t51, lower.like(4.450147717014403e-308), 0.0), t15)
    t53 = s * muladd(1.41, size12, muladd(2.55, size14, where(t26, 0.0, abs(t46))))
    t54 = where(t37, 0.0, abs(y * abs(t53)))
    t55 = where(t36, 0.0, abs(t52)) + muladd(1.41, where(t37, 0.0, abs(y * t15)), t54)
    t56 = 0.0722 * t55
    t57 = x != 1.0
    t58 = t6 * (k * x) / t7
    size19 = abs(muladd(y, -(s * muladd(t11, x, t58)), times_exp(t9 * -(t8 * t58), t15)))
    t59 = lower != 1.0
    t60 = -lower
    t61 = upper != 1.0
    t62 = where(t57, size19, 0.0) + where(t59, abs(times_exp(t8 * t60, t15)), 0.0)
    t63 = k != 1.0
    t64 = t45 / t7
    t65 = muladd(y, -(s * muladd(t11, t4, t64)), times_exp(t9 * (t8 - t8 * t64), t15))
    t66 = t62 + where(t61, abs(times_exp(t8 * upper, t15)), 0.0)
    t67 = x0 != 1.0
    t68 = -x0
    t69 = t6 * (k * t68) / t7
    t70 = muladd(y, -(s * muladd(t11, t68, t69)), times_exp(t9 * -(t8 * t69), t15))
    t71 = s != 1.0
    t72 = t66 + where(t63, abs(t65), 0.0) + where(t67, abs(t70), 0.0)
    t73 = t72 + where(t71, abs(muladd(y, t15, y)), 0.0)
    t74 = (2.87e-14 * size3 <= size2) | t50
    t75 = (t56 <= t73) & (t73 < inf) & ((2.87e-14 * size5 <= size4) | (t4 == 0.0))
    t76 = (t56 <= at_least(size16, 2.2250738585072014e-308)) | t75 & t74
    t77 = t38 & ((size16 < 9e+307) | t36 | t37) & t39 & t41 & (y == y)
    t78 = t2 & ~(t77 & (t76 | (size16 == inf)))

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
        size20 = abs(t80)
        size21 = abs(t81)
        t89 = t16 & t19 & ((size20 < 9e+307) | t21 | t20)
        t90 = size21 == inf
        t91 = t89 & ((size21 < 9e+307) | t17 | (size20 == inf)) & ((u < 9e+307) | t90)
        t92 = t79 * t83
        size22 = abs(t92)
        t93 = (size22 < 9e+307) | t18 | (abs(t83) == inf)
        size23 = abs(t84)
        t94 = t91 & ((t82 < 9e+307) | (u == inf)) & t93
        t95 = size23 == inf
        t96 = t82 == inf
        t97 = where(t96, x.like(0.0), 1.0)
        t98 = muladd(1.41, size21, muladd(2.06, size22, abs(t79 * (2120.0 * t97))))
        t99 = muladd(2.220446049250313e-16, t98, t84) < -3000.0
        t100 = t94 & ((size23 < 9e+307) | (size22 == inf) | t90) & ((u2 < 9e+307) | t95)
        size24 = abs(t85)
        t101 = u2 == inf
        t102 = t100 & ((t98 <= 1110000000000000.0) | t99 | (t84 == -inf))
        size25 = abs(t86)
        t103 = size24 == inf
        size26 = abs(t87)
        t104 = t102 & ((size24 < 9e+307) | t101 | t17) & ((size25 < 9e+307) | t103 | t18)
        size27 = abs(t88)
        t105 = (size27 < 9e+307) | (size26 == inf) | t96 | (t82 == 0.0)
        t106 = u * t81
        t107 = 1.41 * where(t90, 0.0, abs(t106)) / t82
        size28 = abs(t79 * muladd(1.8, t97, where(t96, 0.0, abs(t107))))
        size29 = abs(u2 * muladd(1.41, size21, muladd(2.06, size22, size28)))
        t108 = (u2 < 2.2250738585072014e-308) & ~t95
        t109 = where(t95, 0.0, size29) + where(t95, 0.0, abs(u2 * t84))
        t110 = (size24 < 2.2250738585072014e-308) & ~(t42 | t101 | t17)
        size30 = abs(k * (t109 + where(t108, x.like(4.450147717014403e-308), 0.0)))
        t111 = (size25 < 2.2250738585072014e-308) & ~(t43 | t103 | t18)
        size31 = abs(s * (size30 + where(t110, x.like(4.450147717014403e-308), 0.0)))
        t112 = abs(t9 * (size31 + where(t111, x.like(4.450147717014403e-308), 0.0))) / t82
        t113 = 0.072 * (where(t96, 0.0, t112) + where(t96, 0.0, abs(t88 * t107)))
        t114 = k * -x
        t115 = u * t114 / t82
        size32 = abs(t9 * (s * (k * (u2 * muladd(t79, t115, t114)))) / t82 - t88 * t115)
        t116 = where(t57, size32, 0.0) + where(t59, abs(t86 * t60 / t82), 0.0)
        t117 = t106 / t82
        t118 = t9 * (s * muladd(k, u2 * muladd(t79, t117, t81), t85)) / t82 - t88 * t117
        t119 = k * x0
        t120 = u * t119 / t82
        size33 = abs(t9 * (s * (k * (u2 * muladd(t79, t120, t119)))) / t82 - t88 * t120)
        t121 = t116 + where(t61, abs(t86 * upper / t82), 0.0) + where(t63, abs(t118), 0.0)
        t122 = where(t71, abs(t9 * muladd(s, k * (u2 * t92), t86) / t82), 0.0)
        t123 = t121 + where(t67, size33, 0.0) + t122
        t124 = (2.87e-14 * size6 <= size20) | (t80 == 0.0)
        t125 = t113 <= at_least(size27, 2.2250738585072014e-308)
        t126 = t104 & ((size26 < 9e+307) | (size25 == inf) | t32) & t105 & (t88 == t88)
        t127 = t126 & (t125 | (t113 <= t123) & (t123 < inf) & t124 & t74 | (size27 == inf))
        return _logistic5_d_x_slow(t88, t78 & ~t127, x, lower, upper, k, x0, s)

    return where(t2, patch(y, t78, rare), nan)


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
    t7 = muladd(k, t2, t6)
    t8 = where(t4, t6, t7)
    t9 = s * t8
    t10 = -t9
    m = expm1(t10)
    t11 = -m
    size2 = abs(t2)
    size3 = abs(x0)
    t12 = abs(k) == inf
    t13 = size2 == inf
    t14 = (s >= 0.0) & ((size2 < 9e+307) | (size3 == inf) | (abs(x) == inf))
    t15 = t2 == 0.0
    t16 = (size < 2.2250738585072014e-308) & ~((k == 0.0) | t15 | t12 | t13)
    t17 = where(t16, x.like(4.450147717014403e-308), 0.0)
    t18 = muladd(2.220446049250313e-16, t17, t5) < -3000.0
    t19 = (t17 <= 1110000000000000.0) | t18 | (t5 == -inf)
    t20 = size == inf
    t21 = where(t20, 0.0, abs(u * t17))
    t22 = (u < 2.2250738585072014e-308) & ~t20
    t23 = where(t22, x.like(4.450147717014403e-308), 0.0)
    t24 = t21 + t23
    t25 = (t24 <= 1110000000000000.0) | (8.97e-16 * t24 <= u)
    size4 = abs(t6)
    t26 = t4 | ((abs(t7) < 9e+307) | t20 | (size4 == inf))
    size5 = abs(t9)
    t27 = t14 & ((size < 9e+307) | t12 | t13) & t19 & t25 & t26
    size6 = abs(m)
    t28 = size5 == inf
    t29 = t27 & ((size5 < 9e+307) | (abs(s) == inf) | (abs(t8) == inf))
    t30 = u == inf
    t31 = 1.0 + u
    t32 = where(t30, 0.0, abs(t24 / t31))
    t33 = muladd(1.41, size, t17)
    size7 = abs(s * where(t4, t32, t33 + muladd(2120.0, size4, t32)))
    t34 = muladd(2.220446049250313e-16, size7, t10) < -3000.0
    t35 = (size7 <= 1110000000000000.0) | t34 | (t10 == -inf)
    t36 = 1.0 + m
    size8 = abs(t36 * t10)
    t37 = u * t5
    size9 = abs((muladd(1.41, where(t20, 0.0, abs(t37)), t21) + t23) / t31)
    t38 = where(t30, 0.0, size9)
    size10 = abs(t36 * abs(s * where(t4, t38, t33 + muladd(2.34, size4, t38))))
    t39 = 0.0708 * muladd(2.54, where(t28, 0.0, size8), where(t28, 0.0, size10))
    t40 = -x
    t41 = u * -times_sign(k * t40, t3) / t31
    t42 = t37 / t31
    t43 = where(x != 1.0, abs(t36 * -(s * where(t4, t41, muladd(k, t40, t41)))), 0.0)
    t44 = where(k != 1.0, abs(t36 * -(s * where(t4, t42, muladd(k, t2, t42)))), 0.0)
    t45 = u * -times_sign(k * x0, t3) / t31
    t46 = where(x0 != 1.0, abs(t36 * -(s * where(t4, t45, muladd(k, x0, t45)))), 0.0)
    t47 = t43 + t44 + t46 + where(s != 1.0, size8, 0.0)
    t48 = (t39 <= t47) & (t47 < inf) & ((2.87e-14 * size3 <= size2) | t15)
    t49 = (t39 <= at_least(size6, 2.2250738585072014e-308)) | t48 | (size6 == inf)
    t50 = t & ~(t29 & ((size6 < 9e+307) | t28) & t35 & (t11 == t11) & t49)
    return where(t, _logistic5_d_lower_slow(t11, t50, x, k, x0, s), nan)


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
    size3 = abs(x0)
    t11 = (s >= 0.0) & ((size2 < 9e+307) | (size3 == inf) | (abs(x) == inf))
    t12 = size == inf
    size4 = abs(t6)
    t13 = t11 & ((size < 9e+307) | (abs(k) == inf) | (size2 == inf))
    size5 = abs(t9)
    t14 = t13 & (t4 | ((abs(t7) < 9e+307) | t12 | (size4 == inf)))
    t15 = size5 == inf
    t16 = t14 & ((size5 < 9e+307) | (abs(s) == inf) | (abs(t8) == inf))
    size6 = abs(s * where(t4, 0.0, muladd(1.41, size, 2120.0 * size4)))
    t17 = muladd(2.220446049250313e-16, size6, t10) < -3000.0
    t18 = (size6 <= 1110000000000000.0) | t17 | (t10 == -inf)
    size7 = abs(u2 * t10)
    t19 = u * t5
    t20 = 1.0 + u
    t21 = where(u == inf, 0.0, abs(1.41 * where(t12, 0.0, abs(t19)) / t20))
    t22 = u2 * abs(s * where(t4, t21, muladd(1.41, size, muladd(2.34, size4, t21))))
    t23 = 0.0705 * muladd(2.54, where(t15, 0.0, size7), where(t15, 0.0, t22))
    t24 = -x
    t25 = u * -times_sign(k * t24, t3) / t20
    t26 = t19 / t20
    t27 = where(x != 1.0, abs(u2 * -(s * where(t4, t25, muladd(k, t24, t25)))), 0.0)
    t28 = where(k != 1.0, abs(u2 * -(s * where(t4, t26, muladd(k, t2, t26)))), 0.0)
    t29 = u * -times_sign(k * x0, t3) / t20
    t30 = where(x0 != 1.0, abs(u2 * -(s * where(t4, t29, muladd(k, x0, t29)))), 0.0)
    t31 = t27 + t28 + t30 + where(s != 1.0, size7, 0.0)
    t32 = (t23 <= t31) & (t31 < inf) & ((2.87e-14 * size3 <= size2) | (t2 == 0.0))
    t33 = (t23 <= at_least(u2, 2.2250738585072014e-308)) | t32 | (u2 == inf)
    t34 = t & ~(t16 & ((u2 < 9e+307) | t15) & t18 & (u2 == u2) & t33)
    return where(t, _logistic5_d_upper_slow(u2, t34, x, k, x0, s), nan)


def _logistic5_d_upper_enclosure(
    x: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
    s: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    y = intervals.power(intervals.constant(x, 1.0) + t, -s)

    def rare() -> intervals.Interval:
        return intervals.exp(-(s * intervals.log1p(t)))

    t2 = s >= intervals.constant(x, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t2)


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
    t = x0 - x
    t2 = k * t
    t3 = s * log1p(exp(t2))
    u = exp(-t3)
    t4 = u * s
    t5 = lower - upper
    t6 = t4 * t5
    t7 = 1.0 + exp(-t2)
    t8 = t6 * t / t7
    t9 = s == 0.0
    t10 = (s >= 0.0) & (s != 1.0) & ((abs(t4) >= 2.2250738585072014e-308) | t9)
    t11 = t10 & ((abs(t6) >= 2.2250738585072014e-308) | (t9 | (t5 == 0.0)))
    t12 = t11 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t13 = abs(t2) + abs(t3) + t7 + abs(t8) < 9e+307
    t14 = ~(t12 & (u >= 2.2250738585072014e-308) & t13)
    return _logistic5_d_k_rare(t8, t14, x, lower, upper, k, x0, s)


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
    t3 = upper - lower
    t4 = s * t3
    t5 = x - x0
    t6 = k * t5
    t7 = times_exp(x0.like(1.0), t6, 1.0 * product_error(k, t5, t6))
    t8 = 1.0 + t7
    t9 = t4 / t8
    t10 = t9 * t5
    t11 = -k
    t12 = log(t8)
    t13 = muladd(t11, t5, t12)
    t14 = s * t13
    t15 = -t14
    y = times_exp(t10, t15, -1.0 * product_error(s, t13, t14))
    t16 = s >= 0.0
    size = abs(t3)
    size2 = abs(upper)
    t17 = size2 == inf
    size3 = abs(lower)
    t18 = size3 == inf
    size4 = abs(t4)
    t19 = abs(s) == inf
    t20 = size == inf
    size5 = abs(t5)
    size6 = abs(x)
    t21 = size6 == inf
    size7 = abs(x0)
    t22 = size7 == inf
    t23 = t16 & ((size < 9e+307) | t17 | t18) & ((size4 < 9e+307) | t19 | t20)
    size8 = abs(t6)
    t24 = abs(k) == inf
    t25 = size5 == inf
    size9 = abs(t7)
    t26 = size8 == inf
    t27 = t23 & ((size5 < 9e+307) | t21 | t22) & ((size8 < 9e+307) | t24 | t25)
    t28 = t27 & ((size9 < 9e+307) | (abs(x0.like(1.0)) == inf) | t26)
    size10 = abs(t8)
    size11 = abs(t9)
    t29 = size4 == inf
    t30 = size10 == inf
    t31 = t28 & ((t6 < 0.0) | (size8 < inf)) & ((size10 < 9e+307) | (size9 == inf))
    size12 = abs(t10)
    t32 = size11 == inf
    t33 = t31 & ((size11 < 9e+307) | t29 | t30 | (t8 == 0.0))
    size13 = abs(t11 * t5)
    size14 = abs(t13)
    size15 = abs(t12)
    t34 = t33 & ((size12 < 9e+307) | t32 | t25) & ((size13 < 9e+307) | t24 | t25)
    size16 = abs(t14)
    t35 = t34 & ((size14 < 9e+307) | (size13 == inf) | (size15 == inf))
    size17 = abs(y)
    t36 = size12 == inf
    t37 = size16 == inf
    t38 = t35 & ((size16 < 9e+307) | t19 | (size14 == inf))
    t39 = (t15 < 0.0) & (size12 < inf) | (size16 < inf)
    t40 = where(t30, x.like(0.0), 1.0)
    size18 = abs(s * muladd(1.41, size13, muladd(1500.0, t40, 1.8 * size15)))
    t41 = muladd(2.220446049250313e-16, size18, t15) < -3000.0
    t42 = (size18 <= 1110000000000000.0) | t41 | (t15 == -inf)
    t43 = s == 0.0
    t44 = t3 == 0.0
    t45 = t43 | t44
    t46 = (size4 < 2.2250738585072014e-308) & ~(t45 | t19 | t20)
    size19 = abs(where(t46, lower.like(4.450147717014403e-308), 0.0) / t8)
    t47 = t7 * t6
    t48 = where(t26, 0.0, abs(t47)) / t8
    t49 = (size11 < 2.2250738585072014e-308) & ~(t45 | t29 | t30)
    t50 = where(t30, 0.0, size19) + where(t30, 0.0, abs(t9 * t48))
    t51 = t5 == 0.0
    t52 = (size12 < 2.2250738585072014e-308) & ~(t45 | t51 | t32 | t25)
    size20 = abs(t5 * (t50 + where(t49, x.like(4.450147717014403e-308), 0.0)))
    t53 = times_exp(size20 + where(t52, x.like(4.450147717014403e-308), 0.0), t15)
    t54 = muladd(1.8, size15, muladd(2.06, t40, where(t30, 0.0, abs(t48))))
    t55 = where(t37, 0.0, abs(y * abs(s * muladd(1.41, size13, t54))))
    t56 = where(t36, 0.0, abs(t53)) + muladd(1.41, where(t37, 0.0, abs(y * t15)), t55)
    t57 = 0.0723 * t56
    t58 = x != 1.0
    t59 = t7 * (k * x) / t8
    t60 = times_exp(muladd(t5, -(t9 * t59), t9 * x), t15)
    t61 = lower != 1.0
    t62 = where(t58, abs(muladd(y, -(s * muladd(t11, x, t59)), t60)), 0.0)
    t63 = upper != 1.0
    t64 = t62 + where(t61, abs(times_exp(t5 * (s * -lower / t8), t15)), 0.0)
    t65 = k != 1.0
    t66 = t47 / t8
    t67 = muladd(y, -(s * muladd(t11, t5, t66)), times_exp(t5 * -(t9 * t66), t15))
    t68 = t64 + where(t63, abs(times_exp(t5 * (s * upper / t8), t15)), 0.0)
    t69 = x0 != 1.0
    t70 = -x0
    t71 = t7 * (k * t70) / t8
    t72 = times_exp(muladd(t5, -(t9 * t71), t9 * t70), t15)
    t73 = where(t69, abs(muladd(y, -(s * muladd(t11, t70, t71)), t72)), 0.0)
    t74 = s != 1.0
    t75 = where(t74, abs(muladd(y, t15, y)), 0.0)
    t76 = t68 + where(t65, abs(t67), 0.0) + t73 + t75
    t77 = (t57 <= t76) & (t76 < inf) & ((2.87e-14 * size2 <= size) | t44)
    t78 = t57 <= at_least(size17, 2.2250738585072014e-308)
    t79 = t78 | t77 & ((2.87e-14 * size6 <= size5) | t51) | (size17 == inf)
    t80 = t2 & ~(t38 & ((size17 < 9e+307) | t36 | t37) & t39 & t42 & (y == y) & t79)

    def rare() -> Lanes:
        t81 = -s
        t82 = x0 - x
        t83 = k * t82
        u = exp(t83)
        t84 = 1.0 + u
        t85 = log(t84)
        t86 = muladd(t81, t85, t83)
        u2 = exp(t86)
        t87 = u2 * s
        t88 = lower - upper
        t89 = t87 * t88
        t90 = t89 * t82
        t91 = t90 / t84
        size21 = abs(t88)
        size22 = abs(t82)
        size23 = abs(t83)
        t92 = size22 == inf
        t93 = t16 & ((size21 < 9e+307) | t18 | t17) & ((size22 < 9e+307) | t22 | t21)
        t94 = size23 == inf
        t95 = t93 & ((size23 < 9e+307) | t24 | t92) & ((u < 9e+307) | t94)
        t96 = t81 * t85
        size24 = abs(t96)
        t97 = (size24 < 9e+307) | t19 | (abs(t85) == inf)
        size25 = abs(t86)
        t98 = t95 & ((t84 < 9e+307) | (u == inf)) & t97
        t99 = size25 == inf
        t100 = t84 == inf
        t101 = where(t100, x.like(0.0), 1.0)
        t102 = muladd(1.41, size23, muladd(2.06, size24, abs(t81 * (2120.0 * t101))))
        t103 = muladd(2.220446049250313e-16, t102, t86) < -3000.0
        t104 = t98 & ((size25 < 9e+307) | (size24 == inf) | t94) & ((u2 < 9e+307) | t99)
        size26 = abs(t87)
        t105 = u2 == inf
        t106 = t104 & ((t102 <= 1110000000000000.0) | t103 | (t86 == -inf))
        size27 = abs(t89)
        t107 = size26 == inf
        t108 = size21 == inf
        size28 = abs(t90)
        t109 = t106 & ((size26 < 9e+307) | t105 | t19) & ((size27 < 9e+307) | t107 | t108)
        size29 = abs(t91)
        t110 = (size29 < 9e+307) | (size28 == inf) | t100 | (t84 == 0.0)
        t111 = u * t83
        t112 = 1.41 * where(t94, 0.0, abs(t111)) / t84
        size30 = abs(t81 * muladd(1.8, t101, where(t100, 0.0, abs(t112))))
        size31 = abs(u2 * muladd(1.41, size23, muladd(2.06, size24, size30)))
        t113 = (u2 < 2.2250738585072014e-308) & ~t99
        t114 = where(t99, 0.0, size31) + where(t99, 0.0, abs(u2 * t86))
        t115 = (size26 < 2.2250738585072014e-308) & ~(t43 | t105 | t19)
        size32 = abs(s * (t114 + where(t113, x.like(4.450147717014403e-308), 0.0)))
        t116 = t88 == 0.0
        t117 = (size27 < 2.2250738585072014e-308) & ~(t43 | t116 | t107 | t108)
        size33 = abs(t88 * (size32 + where(t115, x.like(4.450147717014403e-308), 0.0)))
        size34 = abs(t82 * (size33 + where(t117, upper.like(4.450147717014403e-308), 0.0)))
        t118 = where(t100, 0.0, size34 / t84) + where(t100, 0.0, abs(t91 * t112))
        t119 = 0.0722 * t118
        t120 = -x
        t121 = k * t120
        t122 = u * t121 / t84
        t123 = muladd(t82, t88 * (s * (u2 * muladd(t81, t122, t121))), t89 * t120) / t84
        t124 = where(t61, abs(t82 * (t87 * lower) / t84), 0.0)
        t125 = where(t63, abs(t82 * (t87 * -upper) / t84), 0.0)
        t126 = t111 / t84
        size35 = abs(t82 * (t88 * (s * (u2 * muladd(t81, t126, t83)))) / t84 - t91 * t126)
        t127 = where(t58, abs(t123 - t91 * t122), 0.0) + t124 + t125
        t128 = k * x0
        t129 = u * t128 / t84
        t130 = muladd(t82, t88 * (s * (u2 * muladd(t81, t129, t128))), t89 * x0) / t84
        t131 = t127 + where(t65, size35, 0.0) + where(t69, abs(t130 - t91 * t129), 0.0)
        t132 = t131 + where(t74, abs(t82 * (t88 * muladd(s, u2 * t96, t87)) / t84), 0.0)
        t133 = (2.87e-14 * size7 <= size22) | (t82 == 0.0)
        t134 = (t119 <= t132) & (t132 < inf) & t133 & ((2.87e-14 * size3 <= size21) | t116)
        t135 = (t119 <= at_least(size29, 2.2250738585072014e-308)) | t134 | (size29 == inf)
        t136 = t109 & ((size28 < 9e+307) | (size27 == inf) | t92) & t110 & (t91 == t91)
        return _logistic5_d_k_slow(t91, t80 & ~(t136 & t135), x, lower, upper, k, x0, s)

    return where(t2, patch(y, t80, rare), nan)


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
    t = k * (x0 - x)
    t2 = s * log1p(exp(t))
    u = exp(-t2)
    t3 = u * k
    t4 = t3 * s
    t5 = 1.0 + exp(-t)
    t6 = t4 * (lower - upper) / t5
    t7 = k == 0.0
    t8 = (s >= 0.0) & (s != 1.0) & ((abs(t3) >= 2.2250738585072014e-308) | t7)
    t9 = t8 & ((abs(t4) >= 2.2250738585072014e-308) | (t7 | (s == 0.0)))
    t10 = t9 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t11 = abs(t) + abs(t2) + t5 + abs(t6) < 9e+307
    t12 = ~(t10 & (u >= 2.2250738585072014e-308) & t11)
    return _logistic5_d_x0_rare(t6, t12, x, lower, upper, k, x0, s)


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
    t4 = x0 - x
    t5 = k * t4
    t6 = -t5
    t7 = times_exp(x.like(1.0), t6, -1.0 * product_error(k, t4, t5))
    t8 = 1.0 + t7
    t9 = t3 / t8
    t10 = lower - upper
    t11 = t9 * t10
    t12 = log1p(t7)
    t13 = muladd(k, t4, t12)
    t14 = s * t13
    t15 = -t14
    y = times_exp(t11, t15, -1.0 * product_error(s, t13, t14))
    t16 = s >= 0.0
    size = abs(t3)
    t17 = abs(k) == inf
    t18 = abs(s) == inf
    size2 = abs(t10)
    size3 = abs(lower)
    t19 = (size2 < 9e+307) | (size3 == inf) | (abs(upper) == inf)
    size4 = abs(t4)
    size5 = abs(x0)
    t20 = (size4 < 9e+307) | (size5 == inf) | (abs(x) == inf)
    size6 = abs(t5)
    t21 = (size6 < 9e+307) | t17 | (size4 == inf)
    size7 = abs(t7)
    t22 = size6 == inf
    t23 = t16 & ((size < 9e+307) | t17 | t18) & t19 & t20 & t21
    t24 = t23 & ((size7 < 9e+307) | (abs(x.like(1.0)) == inf) | t22)
    size8 = abs(t8)
    t25 = size7 == inf
    size9 = abs(t9)
    t26 = size == inf
    t27 = size8 == inf
    t28 = t24 & ((t6 < 0.0) | (size6 < inf)) & ((size8 < 9e+307) | t25)
    size10 = abs(t11)
    t29 = size9 == inf
    t30 = size2 == inf
    t31 = t28 & ((size9 < 9e+307) | t26 | t27 | (t8 == 0.0))
    size11 = abs(t13)
    size12 = abs(t12)
    t32 = (size11 < 9e+307) | t22 | (size12 == inf)
    size13 = abs(t14)
    t33 = t31 & ((size10 < 9e+307) | t29 | t30) & t32
    size14 = abs(y)
    t34 = size10 == inf
    t35 = size13 == inf
    t36 = t33 & ((size13 < 9e+307) | t18 | (size11 == inf))
    t37 = (t15 < 0.0) & (size10 < inf) | (size13 < inf)
    size15 = abs(s * muladd(1.41, size6, 1500.0 * size12))
    t38 = muladd(2.220446049250313e-16, size15, t15) < -3000.0
    t39 = (size15 <= 1110000000000000.0) | t38 | (t15 == -inf)
    t40 = k == 0.0
    t41 = t40 | (s == 0.0)
    t42 = (size < 2.2250738585072014e-308) & ~(t41 | t17 | t18)
    t43 = t7 * t6
    t44 = where(t22, 0.0, abs(t43)) / t8
    t45 = where(t27, 0.0, abs(where(t42, s.like(4.450147717014403e-308), 0.0) / t8))
    t46 = (size9 < 2.2250738585072014e-308) & ~(t41 | t26 | t27)
    t47 = where(t46, x0.like(4.450147717014403e-308), 0.0)
    t48 = t10 == 0.0
    t49 = (size10 < 2.2250738585072014e-308) & ~(t41 | t48 | t29 | t30)
    size16 = abs(t10 * (t45 + where(t27, 0.0, abs(t9 * t44)) + t47))
    t50 = times_exp(size16 + where(t49, upper.like(4.450147717014403e-308), 0.0), t15)
    t51 = s * muladd(1.41, size6, muladd(2.55, size12, where(t25, 0.0, abs(t44))))
    t52 = where(t35, 0.0, abs(y * abs(t51)))
    t53 = where(t34, 0.0, abs(t50)) + muladd(1.41, where(t35, 0.0, abs(y * t15)), t52)
    t54 = 0.0722 * t53
    t55 = x != 1.0
    t56 = -x
    t57 = k * t56
    t58 = t7 * -t57 / t8
    t59 = muladd(y, -(s * muladd(k, t56, t58)), times_exp(t10 * -(t9 * t58), t15))
    t60 = lower != 1.0
    t61 = upper != 1.0
    t62 = -upper
    t63 = where(t55, abs(t59), 0.0) + where(t60, abs(times_exp(t9 * lower, t15)), 0.0)
    t64 = k != 1.0
    t65 = t43 / t8
    t66 = muladd(y, -(s * muladd(k, t4, t65)), times_exp(t10 * (t9 - t9 * t65), t15))
    t67 = t63 + where(t61, abs(times_exp(t9 * t62, t15)), 0.0)
    t68 = x0 != 1.0
    t69 = k * x0
    t70 = t7 * -t69 / t8
    size17 = abs(muladd(y, -(s * muladd(k, x0, t70)), times_exp(t10 * -(t9 * t70), t15)))
    t71 = s != 1.0
    t72 = t67 + where(t64, abs(t66), 0.0) + where(t68, size17, 0.0)
    t73 = t72 + where(t71, abs(muladd(y, t15, y)), 0.0)
    t74 = (2.87e-14 * size5 <= size4) | (t4 == 0.0)
    t75 = (2.87e-14 * size3 <= size2) | t48
    t76 = t54 <= at_least(size14, 2.2250738585072014e-308)
    t77 = t76 | (t54 <= t73) & (t73 < inf) & t74 & t75 | (size14 == inf)
    t78 = t2 & ~(t36 & ((size14 < 9e+307) | t34 | t35) & t37 & t39 & (y == y) & t77)

    def rare() -> Lanes:
        t79 = -s
        u = exp(t5)
        t80 = 1.0 + u
        t81 = log(t80)
        t82 = muladd(t79, t81, t5)
        u2 = exp(t82)
        t83 = u2 * k
        t84 = t83 * s
        t85 = t84 * t10
        t86 = t85 / t80
        t87 = t79 * t81
        size18 = abs(t87)
        t88 = t16 & t19 & t20 & t21 & ((u < 9e+307) | t22) & ((t80 < 9e+307) | (u == inf))
        size19 = abs(t82)
        t89 = t88 & ((size18 < 9e+307) | t18 | (abs(t81) == inf))
        t90 = size19 == inf
        t91 = t80 == inf
        t92 = where(t91, x.like(0.0), 1.0)
        t93 = muladd(1.41, size6, muladd(2.06, size18, abs(t79 * (2120.0 * t92))))
        t94 = muladd(2.220446049250313e-16, t93, t82) < -3000.0
        t95 = t89 & ((size19 < 9e+307) | (size18 == inf) | t22) & ((u2 < 9e+307) | t90)
        size20 = abs(t83)
        t96 = u2 == inf
        t97 = t95 & ((t93 <= 1110000000000000.0) | t94 | (t82 == -inf))
        size21 = abs(t84)
        t98 = size20 == inf
        size22 = abs(t85)
        t99 = t97 & ((size20 < 9e+307) | t96 | t17) & ((size21 < 9e+307) | t98 | t18)
        size23 = abs(t86)
        t100 = (size23 < 9e+307) | (size22 == inf) | t91 | (t80 == 0.0)
        t101 = u * t5
        t102 = 1.41 * where(t22, 0.0, abs(t101)) / t80
        size24 = abs(t79 * muladd(1.8, t92, where(t91, 0.0, abs(t102))))
        t103 = where(t90, 0.0, abs(u2 * muladd(1.41, size6, muladd(2.06, size18, size24))))
        t104 = (u2 < 2.2250738585072014e-308) & ~t90
        t105 = where(t104, x.like(4.450147717014403e-308), 0.0)
        t106 = (size20 < 2.2250738585072014e-308) & ~(t40 | t96 | t17)
        size25 = abs(k * (t103 + where(t90, 0.0, abs(u2 * t82)) + t105))
        t107 = (size21 < 2.2250738585072014e-308) & ~(t41 | t98 | t18)
        size26 = abs(s * (size25 + where(t106, x.like(4.450147717014403e-308), 0.0)))
        t108 = abs(t10 * (size26 + where(t107, x.like(4.450147717014403e-308), 0.0))) / t80
        t109 = 0.072 * (where(t91, 0.0, t108) + where(t91, 0.0, abs(t86 * t102)))
        t110 = u * t57 / t80
        size27 = abs(t10 * (s * (k * (u2 * muladd(t79, t110, t57)))) / t80 - t86 * t110)
        t111 = where(t55, size27, 0.0) + where(t60, abs(t84 * lower / t80), 0.0)
        t112 = t101 / t80
        t113 = t10 * (s * muladd(k, u2 * muladd(t79, t112, t5), t83)) / t80 - t86 * t112
        t114 = u * t69 / t80
        size28 = abs(t10 * (s * (k * (u2 * muladd(t79, t114, t69)))) / t80 - t86 * t114)
        t115 = t111 + where(t61, abs(t84 * t62 / t80), 0.0) + where(t64, abs(t113), 0.0)
        t116 = where(t71, abs(t10 * muladd(s, k * (u2 * t87), t84) / t80), 0.0)
        t117 = t115 + where(t68, size28, 0.0) + t116
        t118 = t109 <= at_least(size23, 2.2250738585072014e-308)
        t119 = t99 & ((size22 < 9e+307) | (size21 == inf) | t30) & t100 & (t86 == t86)
        t120 = t119 & (t118 | (t109 <= t117) & (t117 < inf) & t74 & t75 | (size23 == inf))
        return _logistic5_d_x0_slow(t86, t78 & ~t120, x, lower, upper, k, x0, s)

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
    t = k * (x0 - x)
    u = exp(t)
    t2 = log1p(u)
    t3 = s * t2
    u2 = exp(-t3)
    t4 = lower - upper
    t5 = u2 * t4
    t6 = t5 * t2
    t7 = (abs(t5) >= 2.2250738585072014e-308) | (t4 == 0.0)
    t8 = (s >= 0.0) & (s != 1.0) & t7 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t9 = t8 & (at_most(u, u2) >= 2.2250738585072014e-308)
    t10 = ~(t9 & (abs(t) + abs(t3) + abs(t6) < 9e+307))
    return _logistic5_d_s_rare(t6, t10, x, lower, upper, k, x0, s)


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
    size3 = abs(lower)
    size4 = abs(t4)
    size5 = abs(x0)
    t18 = (s >= 0.0) & ((size2 < 9e+307) | (size3 == inf) | (abs(upper) == inf))
    t19 = abs(k) == inf
    t20 = size4 == inf
    t21 = t18 & ((size4 < 9e+307) | (size5 == inf) | (abs(x) == inf))
    t22 = t4 == 0.0
    t23 = (size < 2.2250738585072014e-308) & ~((k == 0.0) | t22 | t19 | t20)
    t24 = where(t23, x.like(4.450147717014403e-308), 0.0)
    t25 = muladd(2.220446049250313e-16, t24, t7) < -3000.0
    t26 = (t24 <= 1110000000000000.0) | t25 | (t7 == -inf)
    t27 = size == inf
    t28 = where(t27, 0.0, abs(t9 * t24))
    size6 = abs(t9)
    t29 = (size6 < 2.2250738585072014e-308) & ~((abs(x.like(1.0)) == inf) | t27)
    t30 = where(t29, x0.like(4.450147717014403e-308), 0.0)
    t31 = t28 + t30
    t32 = (t31 <= 1110000000000000.0) | (8.97e-16 * t31 <= size6)
    size7 = abs(t10)
    t33 = t6 | ((abs(t11) < 9e+307) | t27 | (size7 == inf))
    size8 = abs(t13)
    t34 = size2 == inf
    t35 = abs(t12) == inf
    t36 = t21 & ((size < 9e+307) | t19 | t20) & t26 & t32 & t33
    size9 = abs(t14)
    t37 = (size9 < 9e+307) | (abs(s) == inf) | t35
    size10 = abs(t17)
    t38 = size8 == inf
    t39 = size9 == inf
    t40 = t36 & ((size8 < 9e+307) | t34 | t35) & t37 & ((size10 < 9e+307) | t38 | t39)
    t41 = size6 == inf
    t42 = 1.0 + t9
    t43 = where(t41, 0.0, abs(t31 / t42))
    t44 = muladd(1.41, size, t24)
    size11 = abs(s * where(t6, t43, t44 + muladd(2120.0, size7, t43)))
    t45 = muladd(2.220446049250313e-16, size11, t15) < -3000.0
    t46 = (size11 <= 1110000000000000.0) | t45 | (t15 == -inf)
    t47 = t9 * t7
    size12 = abs((muladd(1.41, where(t27, 0.0, abs(t47)), t28) + t30) / t42)
    t48 = where(t41, 0.0, size12)
    t49 = where(t6, t48, t44 + muladd(2.55, size7, t48))
    t50 = t3 == 0.0
    t51 = (size8 < 2.2250738585072014e-308) & ~(t50 | (t12 == 0.0) | t34 | t35)
    t52 = abs(t3 * t49) + where(t51, x.like(4.450147717014403e-308), 0.0)
    size13 = abs(t17 * t15)
    t53 = where(t39, 0.0, abs(t17 * abs(s * t49)))
    t54 = muladd(2.74, where(t39, 0.0, size13), t53)
    t55 = 0.0722 * (where(t38, 0.0, abs(times_exp(t52, t15))) + t54)
    t56 = -x
    t57 = t9 * -times_sign(k * t56, t5) / t42
    t58 = where(t6, t57, muladd(k, t56, t57))
    t59 = where(x != 1.0, abs(muladd(t17, -(s * t58), times_exp(t3 * t58, t15))), 0.0)
    t60 = t59 + where(lower != 1.0, abs(times_exp(t12 * lower, t15)), 0.0)
    t61 = t47 / t42
    t62 = where(t6, t61, muladd(k, t4, t61))
    t63 = where(k != 1.0, abs(muladd(t17, -(s * t62), times_exp(t3 * t62, t15))), 0.0)
    t64 = t9 * -times_sign(k * x0, t5) / t42
    t65 = where(t6, t64, muladd(k, x0, t64))
    size14 = abs(muladd(t17, -(s * t65), times_exp(t3 * t65, t15)))
    t66 = t60 + where(upper != 1.0, abs(times_exp(t12 * -upper, t15)), 0.0) + t63
    t67 = t66 + where(x0 != 1.0, size14, 0.0) + where(s != 1.0, size13, 0.0)
    t68 = (t55 <= t67) & (t67 < inf) & ((2.87e-14 * size3 <= size2) | t50)
    t69 = t55 <= at_least(size10, 2.2250738585072014e-308)
    t70 = t40 & ((t15 < 0.0) & (size8 < inf) | (size9 < inf)) & t46 & (t17 == t17)
    t71 = ~(t70 & (t69 | t68 & ((2.87e-14 * size5 <= size4) | t22) | (size10 == inf)))
    t72 = _logistic5_d_s_slow(t17, t2 & t71, x, lower, upper, k, x0, s)
    return where(t2, t72, nan)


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
    t = upper - y
    t2 = y - lower
    t3 = t / t2
    t4 = log1p(t3) / s
    t5 = -t4
    m = expm1(t5)
    t6 = -m
    t7 = log(t6)
    t8 = (t4 + t7) / k
    t9 = x0 - t8
    size = abs(t3)
    t10 = 1.0 + t3
    size2 = abs(1.73 * abs(t3 / t10) / s)
    t11 = muladd(2.220446049250313e-16, size2, t5) < -3000.0
    t12 = (size2 <= 1110000000000000.0) | t11 | (t5 == -inf)
    t13 = 1.0 + m
    size3 = abs(t13 * size2)
    t14 = (s >= 0.0) & (1.55e-15 * size <= abs(t10)) & t12
    t15 = lower >= upper
    t16 = lower <= upper
    t17 = t15 & (lower >= y) | t16 & (lower <= y)
    t18 = upper - lower
    t19 = t2 / t18
    t20 = t19 < 0.0
    t21 = 1.0 / s
    t22 = 0.5 * t21
    t23 = rint(t22)
    t24 = t23 == t22
    size4 = abs(t19)
    t25 = power(size4, t21)
    t26 = rint(t21)
    t27 = t26 == t21
    t28 = where(t20, where(t24, t25, where(t27, -t25, nan)), t25)
    t29 = size4 >= 2.2250738585072014e-308
    t30 = abs(t18) < 9e+307
    t31 = size4 < 9e+307
    size5 = abs(t28)
    t32 = size5 < 9e+307
    size6 = abs(t21)
    t33 = size6 < 9e+307
    size7 = abs(y)
    t34 = size7 < inf
    t35 = abs(lower) < inf
    size8 = abs(upper)
    t36 = size8 < inf
    t37 = (size4 == size4) & t34 & t35 & t36
    size9 = abs(t22)
    t38 = abs(s) < inf
    t39 = (4.440892098500626e-16 * size9 <= abs(t23 - t22)) & t38
    t40 = (abs(t25) >= 2.2250738585072014e-308) & t31
    t41 = size6 < inf
    t42 = (t21 != 0.0) | (size4 > 0.0) & (size4 < inf)
    t43 = t40 & t41 & t42
    t44 = (4.440892098500626e-16 * size6 <= abs(t26 - t21)) & t38
    t45 = (size9 >= 2.2250738585072014e-308) & (size9 < 9e+307) & t39 & (~t24 | t43)
    t46 = ~t20 | t45 & (t24 | t44 & (~t27 | t40 & t33 & t41 & t42))
    t47 = t20 | t43
    t48 = muladd(1.73, abs(t25 * t21), abs(t25 * log(size4) * t21))
    t49 = muladd(0.01, t25 * size6, t48)
    t50 = where(t20, where(t24, t49, where(t27, t49, 0.0)), t49)
    t51 = (4.440892098500626e-16 * t50 <= size5) & t34 & t35 & t36 & t38
    t52 = -1.0 + t28
    size10 = abs(t52)
    t53 = size10 < 9e+307
    t54 = (4.440892098500626e-16 * muladd(1.8, size5, t50) <= size10) & t34 & t35
    t55 = t54 & t36 & t38
    t56 = (t52 <= 0.0) & t29 & t30 & t31 & t32 & t33 & t37 & t46 & t47 & t53 & t55
    t57 = (t52 >= 0.0) & t29 & t30 & t31 & t32 & t33 & t37 & t46 & t47 & t53 & t55
    t58 = (t28 >= 0.0) & t29 & t30 & t31 & t32 & t33 & t37 & t46 & t47 & t51 & t56
    t59 = (t28 <= 0.0) & t29 & t30 & t31 & t32 & t33 & t37 & t46 & t47 & t51 & t57
    t60 = t17 & (t15 & (upper <= y) | (upper >= y) & t16) & (t58 | t59)
    size11 = abs(t4)
    t61 = muladd(1.8, abs(t7), abs(muladd(2.06, abs(t13 * t5), size3) / t6) + 2.0)
    t62 = 0.0703 * muladd(1.41, abs(t8), abs((muladd(2.06, size11, size2) + t61) / k))
    size12 = abs(t9)
    t63 = (-y / t2 - t3 * (y / t2)) / t10 / s
    t64 = where(y != 1.0, abs((t63 + -(t13 * -t63) / t6) / k), 0.0)
    size13 = abs(t2)
    t65 = (t62 <= t64) & (t64 < inf) & ((2.87e-14 * size7 <= size13) | (t2 == 0.0))
    t66 = (t62 <= size12) | t65 & ((2.87e-14 * size8 <= abs(t)) | (t == 0.0))
    t67 = at_most(size, size11) >= 2.2250738585072014e-308
    t68 = t14 & (8.97e-16 * size3 <= abs(m)) & t60 & t66 & t67
    t69 = ~(t68 & (size13 + size11 + size12 < 9e+307))
    return _logistic5_inverse_rare(t9, t69, y, lower, upper, k, x0, s)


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
    t98 = t85 == 0.0
    t99 = t95 & ((size14 < 9e+307) | t31 | t30)
    t100 = t84 == 0.0
    t101 = (size15 < 2.2250738585072014e-308) & ~(t100 | t96 | t97)
    t102 = where(t101, lower.like(4.450147717014403e-308), 0.0)
    t103 = t99 & ((size15 < 9e+307) | t96 | t97 | t98) & (t85 != 0.0)
    t104 = 1.0 + t86
    t105 = t103 & ((t102 <= 1110000000000000.0) | (8.97e-16 * t102 <= size15))
    size16 = abs(t88)
    t106 = abs(t87) == inf
    t107 = t105 & (8.97e-16 * muladd(1.73, size15, t102) <= abs(t104))
    size17 = abs(m)
    t108 = size16 == inf
    t109 = size15 == inf
    t110 = where(t109, 0.0, abs(t102 / t104))
    size18 = abs(muladd(1.73, where(t109, 0.0, abs(t86 / t104)), t110) / s)
    t111 = (size16 < 2.2250738585072014e-308) & ~(t100 | t106 | t39)
    t112 = where(t39, 0.0, size18) + where(t111, s.like(4.450147717014403e-308), 0.0)
    t113 = muladd(2.220446049250313e-16, t112, t89) < -3000.0
    t114 = t107 & ((size16 < 9e+307) | t106 | t39 | t40) & ((size17 < 9e+307) | t108)
    t115 = 1.0 + m
    t116 = where(t108, 0.0, abs(t115 * t112))
    t117 = t114 & ((t112 <= 1110000000000000.0) | t113 | (t89 == -inf))
    size19 = abs(t92)
    size20 = abs(t91)
    t118 = (size19 < 9e+307) | t108 | (size20 == inf)
    size21 = abs(t93)
    t119 = abs(k) == inf
    t120 = (size21 < 9e+307) | (size19 == inf) | t119 | (k == 0.0)
    size22 = abs(t94)
    size23 = abs(x0)
    t121 = (size22 < 9e+307) | (size23 == inf) | (size21 == inf)
    t122 = t72 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t73 & t75
    t123 = t78 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t73 & t75
    t124 = t29 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t70 & t122
    t125 = t77 & t32 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t70 & t123
    t126 = (t8 & t10 | t11 & t13) & (t8 & t14 | t15 & t11) & (t124 | t125)
    t127 = t117 & (8.97e-16 * t116 <= size17) & t118 & t120 & t121 & t126
    t128 = size17 == inf
    size24 = abs(muladd(2.06, where(t108, 0.0, abs(t115 * t89)), t116) / t90)
    t129 = muladd(2.0, where(t128, s.like(0.0), 1.0), where(t128, 0.0, size24))
    size25 = abs((muladd(2.06, size16, t112) + muladd(1.8, size20, t129)) / k)
    t130 = 0.0703 * muladd(1.41, size21, where(t119, 0.0, size25))
    t131 = (y / t85 - t86 * (-y / t85)) / t104 / s
    t132 = -(t86 * (lower / t85)) / t104 / s
    t133 = where(lower != 1.0, abs((t132 + -(t115 * -t132) / t90) / k), 0.0)
    t134 = -upper / t85 / t104 / s
    t135 = where(y != 1.0, abs((t131 + -(t115 * -t131) / t90) / k), 0.0) + t133
    t136 = t135 + where(upper != 1.0, abs((t134 + -(t115 * -t134) / t90) / k), 0.0)
    t137 = t136 + where(k != 1.0, size21, 0.0) + where(x0 != 1.0, size23, 0.0)
    t138 = t137 + where(s != 1.0, abs((-(t115 * t88) / t90 - t88) / k), 0.0)
    t139 = (t130 <= t138) & (t138 < inf) & ((2.87e-14 * size3 <= size13) | t100)
    t140 = t130 <= at_least(size22, 2.2250738585072014e-308)
    t141 = t140 | t139 & ((2.87e-14 * size4 <= size14) | t98) | (size22 == inf)
    t142 = t83 & ~(t127 & (t94 == t94) & t141)
    t143 = _logistic5_inverse_slow(t94, t142, y, lower, upper, k, x0, s)
    return where(t83, t143, nan)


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
        return intervals.given(x0 - (intervals.log(-intervals.expm1(t8)) - t8) / k, t7)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t9 = intervals.log(t2) / s
        return intervals.given(x0 - (intervals.log(-intervals.expm1(t9)) - t9) / k, t7)

    t10 = intervals.constant(y, 0.0)
    t11 = intervals.power(t2, intervals.constant(y, 1.0) / s)
    t12 = t + t11
    t13 = (t11 >= t10) & (t12 <= t10) | (t11 <= t10) & (t12 >= t10)
    return intervals.within(intervals.otherwise(y3, rare2), (s >= t10) & t5 & t6 & t13)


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
