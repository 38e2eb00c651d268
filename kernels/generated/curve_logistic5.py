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
    t = x - x0
    t2 = k * t
    t3 = t2 < 0.0
    t4 = -t2
    u = exp(t4)
    t5 = s * log1p(u)
    t6 = -t5
    u2 = exp(t6)
    t7 = upper - lower
    t8 = lower - upper
    t9 = -t8
    m = expm1(t6)
    t10 = where(t3, muladd(u2, t7, lower), muladd(t9, m, upper))
    size = abs(t5)
    t11 = (s >= 0.0) & ((size >= 2.2250738585072014e-308) | (s == 0.0))
    t12 = u * t4
    t13 = 1.0 / (1.0 + u)
    size2 = abs(s * (1.41 * abs(t12) * t13))
    t14 = u2 * t6
    t15 = 1.0 + m
    t16 = muladd(2.06, abs(u2 * t7), abs(t7 * muladd(u2, size2, 2.54 * abs(t14))))
    t17 = where(t3, t16, muladd(3.53, abs(t9 * m), abs(t9 * abs(t15 * size2))))
    t18 = 0.0703 * t17
    size3 = abs(t10)
    t19 = -(s * (u * -(k * x) * t13))
    t20 = -lower
    t21 = where(lower != 1.0, abs(where(t3, muladd(u2, t20, lower), m * t20)), 0.0)
    t22 = where(x != 1.0, abs(where(t3, t7 * (u2 * t19), t9 * (t15 * t19))), 0.0)
    size4 = abs(where(t3, u2 * upper, muladd(m, upper, upper)))
    t23 = -(s * (t12 * t13))
    t24 = where(k != 1.0, abs(where(t3, t7 * (u2 * t23), t9 * (t15 * t23))), 0.0)
    t25 = -(s * (u * -(k * -x0) * t13))
    t26 = where(x0 != 1.0, abs(where(t3, t7 * (u2 * t25), t9 * (t15 * t25))), 0.0)
    t27 = where(s != 1.0, abs(where(t3, t7 * t14, t9 * (t15 * t6))), 0.0)
    t28 = t22 + t21 + where(upper != 1.0, size4, 0.0) + t24 + t26 + t27
    t29 = (t18 <= t28) & (t28 < inf) & ((2.87e-14 * abs(x) <= abs(t)) | (t == 0.0))
    t30 = t29 & ((2.87e-14 * abs(upper) <= abs(t7)) | (t7 == 0.0))
    t31 = (t18 <= size3) | t30 & ((2.87e-14 * abs(lower) <= abs(t8)) | (t8 == 0.0))
    t32 = t11 & (~t3 | (u2 >= 2.2250738585072014e-308)) & t31
    t33 = ~(t32 & (u >= 2.2250738585072014e-308) & (size3 + abs(t2) + size < 9e+307))
    return _logistic5_rare(t10, t33, x, lower, upper, k, x0, s)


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
    t3 = lower - upper
    t4 = -t3
    t5 = -k
    t6 = x - x0
    t7 = k * t6
    u = exp(t7)
    t8 = log1p(u)
    t9 = muladd(t5, t6, t8)
    t10 = s * t9
    t11 = -t10
    m = expm1(t11)
    y = muladd(t4, m, upper)
    t12 = s >= 0.0
    size = abs(t3)
    size2 = abs(lower)
    t13 = size2 == inf
    size3 = abs(upper)
    t14 = size3 == inf
    t15 = (size < 9e+307) | t13 | t14
    size4 = abs(t6)
    size5 = abs(x)
    t16 = (size4 < 9e+307) | (size5 == inf) | (abs(x0) == inf)
    size6 = abs(t5 * t6)
    t17 = abs(k) == inf
    t18 = size4 == inf
    t19 = (size6 < 9e+307) | t17 | t18
    size7 = abs(t7)
    t20 = (size7 < 9e+307) | t17 | t18
    t21 = size7 == inf
    t22 = (u < 2.2250738585072014e-308) & ~t21
    t23 = where(t22, x0.like(4.450147717014403e-308), 0.0)
    t24 = (t23 <= 1110000000000000.0) | (8.97e-16 * t23 <= u)
    size8 = abs(t9)
    t25 = size6 == inf
    size9 = abs(t8)
    t26 = t12 & t15 & t16 & t19 & t20 & ((u < 9e+307) | t21) & t24
    size10 = abs(t10)
    t27 = abs(s) == inf
    t28 = size8 == inf
    t29 = t26 & ((size8 < 9e+307) | t25 | (size9 == inf))
    size11 = abs(m)
    t30 = size10 == inf
    t31 = t6 == 0.0
    t32 = (size6 < 2.2250738585072014e-308) & ~((k == 0.0) | t31 | t17 | t18)
    t33 = muladd(1.41, size6, where(t32, x0.like(4.450147717014403e-308), 0.0))
    t34 = u == inf
    t35 = 1.0 + u
    t36 = (s == 0.0) | t27
    t37 = (size10 < 2.2250738585072014e-308) & ~(t36 | t28)
    t38 = where(t37, x0.like(4.450147717014403e-308), 0.0)
    size12 = abs(s * (t33 + muladd(2120.0, size9, where(t34, 0.0, abs(t23 / t35)))))
    t39 = size12 + t38
    t40 = muladd(2.220446049250313e-16, t39, t11) < -3000.0
    t41 = t29 & ((size10 < 9e+307) | t27 | t28) & ((size11 < 9e+307) | t30)
    size13 = abs(t4 * m)
    t42 = size == inf
    t43 = t41 & ((t39 <= 1110000000000000.0) | t40 | (t11 == -inf))
    size14 = abs(y)
    t44 = t43 & ((size13 < 9e+307) | t42 | (size11 == inf))
    t45 = 1.0 + m
    t46 = t45 * t11
    t47 = u * t7
    t48 = where(t34, 0.0, abs(muladd(1.41, where(t21, 0.0, abs(t47)), t23) / t35))
    size15 = abs(t45 * (abs(s * (t33 + muladd(2.34, size9, t48))) + t38))
    size16 = abs(t4 * muladd(1.41, where(t30, 0.0, abs(t46)), where(t30, 0.0, size15)))
    t49 = 0.0703 * muladd(2.45, size13, size16)
    t50 = x != 1.0
    t51 = k * x
    t52 = lower != 1.0
    t53 = -lower
    t54 = where(t50, abs(t4 * (t45 * -(s * muladd(t5, x, u * t51 / t35)))), 0.0)
    t55 = upper != 1.0
    t56 = where(t55, abs(muladd(m, upper, upper)), 0.0)
    t57 = k != 1.0
    t58 = where(t57, abs(t4 * (t45 * -(s * muladd(t5, t6, t47 / t35)))), 0.0)
    t59 = x0 != 1.0
    t60 = -x0
    t61 = k * t60
    t62 = where(t59, abs(t4 * (t45 * -(s * muladd(t5, t60, u * t61 / t35)))), 0.0)
    t63 = s != 1.0
    t64 = t54 + where(t52, abs(m * t53), 0.0) + t56 + t58 + t62
    t65 = t64 + where(t63, abs(t4 * t46), 0.0)
    t66 = (2.87e-14 * size2 <= size) | (t3 == 0.0)
    t67 = (2.87e-14 * size5 <= size4) | t31
    t68 = t49 <= at_least(size14, 2.2250738585072014e-308)
    t69 = t68 | (t49 <= t65) & (t65 < inf) & t66 & t67 | (size14 == inf)
    t70 = t2 & ~(t44 & ((size14 < 9e+307) | (size13 == inf) | t14) & (y == y) & t69)

    def rare() -> Lanes:
        t71 = k * (x0 - x) < 0.0
        t72 = -t7
        t73 = where(t71, t72, t7)
        t74 = where(t71, x.like(-1.0), 1.0) * product_error(k, t6, t7)
        t75 = times_exp(x0.like(1.0), t73, t74)
        t76 = log1p(t75)
        t77 = s * t76
        t78 = -t77
        m2 = expm1(t78)
        t79 = muladd(t4, m2, upper)
        t80 = upper - lower
        t81 = muladd(t5, t6, t76)
        t82 = s * t81
        t83 = -t82
        t84 = times_exp(t80, t83, -1.0 * product_error(s, t81, t82))
        t85 = lower + t84
        y2 = where(t71, t79, t85)
        size17 = abs(t75)
        t86 = abs(x0.like(1.0)) == inf
        size18 = abs(t73)
        t87 = size18 == inf
        t88 = t12 & t16 & t20 & ((size17 < 9e+307) | t86 | t87)
        t89 = (size17 < 2.2250738585072014e-308) & ~(t86 | t87)
        t90 = where(t89, x.like(4.450147717014403e-308), 0.0)
        t91 = (t90 <= 1110000000000000.0) | (8.97e-16 * t90 <= size17)
        t92 = size17 == inf
        t93 = 1.0 + t75
        t94 = where(t92, 0.0, abs(t90 / t93))
        size19 = abs(t77)
        size20 = abs(t76)
        t95 = size20 == inf
        t96 = (size19 < 2.2250738585072014e-308) & ~(t36 | t95)
        t97 = where(t96, x.like(4.450147717014403e-308), 0.0)
        t98 = abs(s * t94) + t97
        size21 = abs(t4 * m2)
        t99 = t15 & ((t98 <= 1110000000000000.0) | (8.97e-16 * t98 <= size19))
        t100 = t99 & ((size21 < 9e+307) | t42 | (abs(m2) == inf))
        t101 = ~t71 | t100 & ((abs(t79) < 9e+307) | (size21 == inf) | t14)
        size22 = abs(t80)
        t102 = (size22 < 9e+307) | t14 | t13
        size23 = abs(t81)
        size24 = abs(t82)
        t103 = t102 & t19 & ((size23 < 9e+307) | t25 | t95)
        size25 = abs(t84)
        t104 = size22 == inf
        t105 = size24 == inf
        t106 = t103 & ((size24 < 9e+307) | t27 | (size23 == inf))
        t107 = (t83 < 0.0) & (size22 < inf) | (size24 < inf)
        size26 = abs(s * muladd(1.41, size6, muladd(2120.0, size20, t94)))
        t108 = muladd(2.220446049250313e-16, size26, t83) < -3000.0
        t109 = (size26 <= 1110000000000000.0) | t108 | (t83 == -inf)
        t110 = t106 & ((size25 < 9e+307) | t104 | t105) & t107 & t109
        t111 = t71 | t110 & ((abs(t85) < 9e+307) | t13 | (size25 == inf))
        t112 = 1.0 + m2
        t113 = t75 * t73
        t114 = where(t92, 0.0, abs(muladd(1.41, where(t87, 0.0, abs(t113)), t90) / t93))
        size27 = abs(t4 * where(size19 == inf, 0.0, abs(t112 * (abs(s * t114) + t97))))
        t115 = t84 * t83
        size28 = abs(t84 * abs(s * muladd(1.41, size6, muladd(2.55, size20, t114))))
        t116 = muladd(1.41, where(t105, 0.0, abs(t115)), where(t105, 0.0, size28))
        t117 = where(t71, muladd(3.67, size21, size27), muladd(2.06, size25, t116))
        t118 = 0.0703 * t117
        size29 = abs(y2)
        t119 = -t51
        t120 = t75 * where(t71, t119, t51) / t93
        size30 = abs(where(t71, t4 * (t112 * -(s * t120)), t84 * -(s * muladd(t5, x, t120))))
        t121 = where(t52, abs(where(t71, m2 * t53, lower + times_exp(t53, t83))), 0.0)
        size31 = abs(where(t71, muladd(m2, upper, upper), times_exp(upper, t83)))
        t122 = t113 / t93
        t123 = where(t71, t4 * (t112 * -(s * t122)), t84 * -(s * muladd(t5, t6, t122)))
        t124 = where(t50, size30, 0.0) + t121 + where(t55, size31, 0.0)
        t125 = -t61
        t126 = t75 * where(t71, t125, t61) / t93
        t127 = where(t71, t4 * (t112 * -(s * t126)), t84 * -(s * muladd(t5, t60, t126)))
        t128 = t124 + where(t57, abs(t123), 0.0) + where(t59, abs(t127), 0.0)
        t129 = t128 + where(t63, abs(where(t71, t4 * (t112 * t78), t115)), 0.0)
        t130 = (2.87e-14 * size3 <= size22) | (t80 == 0.0)
        t131 = t118 <= at_least(size29, 2.2250738585072014e-308)
        t132 = t131 | (t118 <= t129) & (t129 < inf) & t66 & t67 & t130 | (size29 == inf)
        t133 = t88 & ((t73 < 0.0) | (size18 < inf)) & t91 & t101 & t111 & (y2 == y2) & t132
        t134 = t70 & ~t133

        def rare2() -> Lanes:
            u2 = exp(t72)
            t135 = s * log1p(u2)
            t136 = -t135
            u3 = exp(t136)
            t137 = muladd(u3, t80, lower)
            size32 = abs(u3 * t80)
            t138 = t12 & t102 & t16 & t20 & ((u2 < 9e+307) | t21)
            size33 = abs(t137)
            t139 = t138 & ((size32 < 9e+307) | (u3 == inf) | t104)
            t140 = abs(t135) == inf
            t141 = u3 * t136
            t142 = u2 * t72
            t143 = 1.0 + u2
            t144 = s * where(u2 == inf, 0.0, abs(1.41 * where(t21, 0.0, abs(t142)) / t143))
            t145 = (u3 < 2.2250738585072014e-308) & ~t140
            t146 = muladd(2.54, where(t140, 0.0, abs(t141)), where(t140, 0.0, u3 * abs(t144)))
            size34 = abs(t80 * (t146 + where(t145, x0.like(4.450147717014403e-308), 0.0)))
            t147 = 0.0703 * muladd(2.06, size32, size34)
            t148 = where(t50, abs(t80 * (u3 * -(s * (u2 * t119 / t143)))), 0.0)
            t149 = t148 + where(t52, abs(muladd(u3, t53, lower)), 0.0)
            t150 = where(t57, abs(t80 * (u3 * -(s * (t142 / t143)))), 0.0)
            t151 = where(t59, abs(t80 * (u3 * -(s * (u2 * t125 / t143)))), 0.0)
            t152 = t149 + where(t55, abs(u3 * upper), 0.0) + t150 + t151
            t153 = t152 + where(t63, abs(t80 * t141), 0.0)
            t154 = t147 <= at_least(size33, 2.2250738585072014e-308)
            t155 = t139 & ((size33 < 9e+307) | (size32 == inf) | t13) & (t137 == t137)
            t156 = t155 & (t154 | (t147 <= t153) & (t153 < inf) & t67 & t130 | (size33 == inf))
            return _logistic5_slow(t137, t134 & ~t156, x, lower, upper, k, x0, s)

        return patch(y2, t134, rare2)

    return where(t2, patch(y, t70, rare), nan)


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
    t12 = log(t7)
    t13 = muladd(t11, t4, t12)
    t14 = s * t13
    t15 = -t14
    y = times_exp(t10, t15, -1.0 * product_error(s, t13, t14))
    size = abs(t3)
    t16 = abs(k) == inf
    t17 = abs(s) == inf
    size2 = abs(t9)
    size3 = abs(upper)
    t18 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    t19 = (s >= 0.0) & ((size < 9e+307) | t16 | t17) & t18
    size4 = abs(t4)
    size5 = abs(x)
    t20 = size5 == inf
    size6 = abs(x0)
    t21 = size6 == inf
    size7 = abs(t5)
    t22 = size4 == inf
    size8 = abs(t6)
    t23 = size7 == inf
    t24 = t19 & ((size4 < 9e+307) | t20 | t21) & ((size7 < 9e+307) | t16 | t22)
    t25 = t24 & ((size8 < 9e+307) | (abs(x0.like(1.0)) == inf) | t23)
    size9 = abs(t7)
    size10 = abs(t8)
    t26 = size == inf
    t27 = size9 == inf
    t28 = t25 & ((t5 < 0.0) | (size7 < inf)) & ((size9 < 9e+307) | (size8 == inf))
    size11 = abs(t10)
    t29 = size10 == inf
    t30 = size2 == inf
    t31 = t28 & ((size10 < 9e+307) | t26 | t27 | (t7 == 0.0))
    size12 = abs(t11 * t4)
    size13 = abs(t13)
    size14 = abs(t12)
    t32 = t31 & ((size11 < 9e+307) | t29 | t30) & ((size12 < 9e+307) | t16 | t22)
    size15 = abs(t14)
    t33 = t32 & ((size13 < 9e+307) | (size12 == inf) | (size14 == inf))
    size16 = abs(y)
    t34 = size11 == inf
    t35 = size15 == inf
    t36 = t33 & ((size15 < 9e+307) | t17 | (size13 == inf))
    t37 = (t15 < 0.0) & (size11 < inf) | (size15 < inf)
    t38 = where(t27, x.like(0.0), 1.0)
    size17 = abs(s * muladd(1.41, size12, muladd(1500.0, t38, 1.8 * size14)))
    t39 = muladd(2.220446049250313e-16, size17, t15) < -3000.0
    t40 = (size17 <= 1110000000000000.0) | t39 | (t15 == -inf)
    t41 = (k == 0.0) | (s == 0.0)
    t42 = (size < 2.2250738585072014e-308) & ~(t41 | t16 | t17)
    t43 = where(t42, s.like(4.450147717014403e-308), 0.0)
    t44 = t6 * t5
    t45 = where(t23, 0.0, abs(t44)) / t7
    t46 = t41 | t26
    t47 = (size10 < 2.2250738585072014e-308) & ~(t46 | t27)
    t48 = where(t27, 0.0, abs(t43 / t7)) + where(t27, 0.0, abs(t8 * t45))
    t49 = t9 == 0.0
    t50 = t41 | t49
    t51 = (size11 < 2.2250738585072014e-308) & ~(t50 | t29 | t30)
    size18 = abs(t9 * (t48 + where(t47, x.like(4.450147717014403e-308), 0.0)))
    t52 = times_exp(size18 + where(t51, lower.like(4.450147717014403e-308), 0.0), t15)
    t53 = muladd(1.8, size14, muladd(2.06, t38, where(t27, 0.0, abs(t45))))
    t54 = where(t35, 0.0, abs(y * abs(s * muladd(1.41, size12, t53))))
    t55 = where(t34, 0.0, abs(t52)) + muladd(1.41, where(t35, 0.0, abs(y * t15)), t54)
    t56 = 0.0722 * t55
    t57 = x != 1.0
    t58 = t6 * (k * x) / t7
    size19 = abs(muladd(y, -(s * muladd(t11, x, t58)), times_exp(t9 * -(t8 * t58), t15)))
    t59 = lower != 1.0
    t60 = -lower
    t61 = upper != 1.0
    t62 = where(t57, size19, 0.0) + where(t59, abs(times_exp(t8 * t60, t15)), 0.0)
    t63 = k != 1.0
    t64 = t44 / t7
    t65 = muladd(y, -(s * muladd(t11, t4, t64)), times_exp(t9 * (t8 - t8 * t64), t15))
    t66 = t62 + where(t61, abs(times_exp(t8 * upper, t15)), 0.0)
    t67 = x0 != 1.0
    t68 = -x0
    t69 = t6 * (k * t68) / t7
    t70 = muladd(y, -(s * muladd(t11, t68, t69)), times_exp(t9 * -(t8 * t69), t15))
    t71 = s != 1.0
    t72 = t66 + where(t63, abs(t65), 0.0) + where(t67, abs(t70), 0.0)
    t73 = t72 + where(t71, abs(muladd(y, t15, y)), 0.0)
    t74 = (2.87e-14 * size3 <= size2) | t49
    t75 = (t56 <= t73) & (t73 < inf) & ((2.87e-14 * size5 <= size4) | (t4 == 0.0))
    t76 = (t56 <= at_least(size16, 2.2250738585072014e-308)) | t75 & t74
    t77 = t36 & ((size16 < 9e+307) | t34 | t35) & t37 & t40 & (y == y)
    t78 = t2 & ~(t77 & (t76 | (size16 == inf)))

    def rare() -> Lanes:
        t79 = x0 - x
        t80 = k * t79
        t81 = times_exp(x.like(1.0), t80, 1.0 * product_error(k, t79, t80))
        t82 = 1.0 + t81
        t83 = t3 / t82
        t84 = t83 * t9
        t85 = -s
        t86 = log1p(t81)
        t87 = muladd(t85, t86, t80)
        t88 = times_exp(t84, t87)
        t89 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
        t90 = t89 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
        size20 = abs(t79)
        size21 = abs(t80)
        t91 = (size21 < 9e+307) | t16 | (size20 == inf)
        size22 = abs(t81)
        t92 = size21 == inf
        t93 = (size22 < 9e+307) | (abs(x.like(1.0)) == inf) | t92
        t94 = t19 & ((size20 < 9e+307) | t21 | t20) & t91 & t93
        size23 = abs(t82)
        t95 = size22 == inf
        size24 = abs(t83)
        t96 = size23 == inf
        t97 = t94 & ((t80 < 0.0) | (size21 < inf)) & ((size23 < 9e+307) | t95)
        size25 = abs(t84)
        t98 = size24 == inf
        t99 = t97 & ((size24 < 9e+307) | t26 | t96 | (t82 == 0.0))
        t100 = t85 * t86
        size26 = abs(t100)
        t101 = (size26 < 9e+307) | t17 | (abs(t86) == inf)
        size27 = abs(t87)
        t102 = t99 & ((size25 < 9e+307) | t98 | t30) & t101
        size28 = abs(t88)
        t103 = size25 == inf
        t104 = size27 == inf
        t105 = t102 & ((size27 < 9e+307) | (size26 == inf) | t92)
        t106 = (t87 < 0.0) & (size25 < inf) | (size27 < inf)
        t107 = muladd(1500.0, size26, 1.41 * size21)
        t108 = muladd(2.220446049250313e-16, t107, t87) < -3000.0
        t109 = (t107 <= 1110000000000000.0) | t108 | (t87 == -inf)
        t110 = t81 * t80
        t111 = where(t92, 0.0, abs(t110)) / t82
        t112 = (size24 < 2.2250738585072014e-308) & ~(t46 | t96)
        t113 = where(t96, 0.0, abs(t43 / t82)) + where(t96, 0.0, abs(t83 * t111))
        t114 = (size25 < 2.2250738585072014e-308) & ~(t50 | t98 | t30)
        size29 = abs(t9 * (t113 + where(t112, x0.like(4.450147717014403e-308), 0.0)))
        t115 = size29 + where(t114, lower.like(4.450147717014403e-308), 0.0)
        t116 = muladd(2.74, size26, abs(t85 * where(t95, 0.0, abs(t111))))
        t117 = where(t104, 0.0, abs(t88 * muladd(1.41, size21, t116)))
        t118 = where(t103, 0.0, abs(times_exp(t115, t87)))
        t119 = 0.0722 * (t118 + (t117 + where(t104, 0.0, abs(t88 * t87))))
        t120 = k * -x
        t121 = t81 * t120 / t82
        t122 = muladd(t88, muladd(t85, t121, t120), times_exp(t9 * -(t83 * t121), t87))
        t123 = where(t57, abs(t122), 0.0) + where(t59, abs(times_exp(t83 * t60, t87)), 0.0)
        t124 = t110 / t82
        t125 = muladd(t88, muladd(t85, t124, t80), times_exp(t9 * (t83 - t83 * t124), t87))
        t126 = t123 + where(t61, abs(times_exp(t83 * upper, t87)), 0.0)
        t127 = k * x0
        t128 = t81 * t127 / t82
        t129 = muladd(t88, muladd(t85, t128, t127), times_exp(t9 * -(t83 * t128), t87))
        t130 = t126 + where(t63, abs(t125), 0.0) + where(t67, abs(t129), 0.0)
        t131 = t130 + where(t71, abs(muladd(t88, t100, t88)), 0.0)
        t132 = (2.87e-14 * size6 <= size20) | (t79 == 0.0)
        t133 = t119 <= at_least(size28, 2.2250738585072014e-308)
        t134 = t105 & ((size28 < 9e+307) | t103 | t104) & t106 & t109 & (t88 == t88)
        t135 = t134 & (t133 | (t119 <= t131) & (t131 < inf) & t132 & t74 | (size28 == inf))
        t136 = t78 & ~(t90 & (x0 != -inf) & (x0 != inf) & (s != 0.0) & (s != inf) & t135)
        return _logistic5_d_x_slow(t88, t136, x, lower, upper, k, x0, s)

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
    t2 = x - x0
    t3 = k * t2
    t4 = t3 < 0.0
    t5 = -k
    size = abs(t3)
    t6 = -size
    u = exp(t6, nonpositive=True)
    t7 = log1p(u, fraction=True)
    t8 = muladd(t5, t2, t7)
    t9 = s * t8
    t10 = -t9
    u2 = exp(t10)
    t11 = 1.0 - u2
    t12 = s * t7
    t13 = -t12
    m = expm1(t13)
    y = where(t4, t11, -m)
    size2 = abs(t2)
    size3 = abs(x)
    t14 = (s >= 0.0) & ((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf))
    t15 = size == inf
    t16 = ~t15
    t17 = (u < 2.2250738585072014e-308) & t16
    t18 = where(t17, x0.like(4.450147717014403e-308), 0.0)
    size4 = abs(t5 * t2)
    t19 = abs(k) == inf
    t20 = size2 == inf
    t21 = (size4 < 9e+307) | t19 | t20
    size5 = abs(t8)
    t22 = size4 == inf
    size6 = abs(t7)
    size7 = abs(t9)
    t23 = abs(s) == inf
    t24 = t21 & ((size5 < 9e+307) | t22 | (size6 == inf))
    t25 = size7 == inf
    t26 = u == inf
    t27 = 1.0 + u
    t28 = where(t26, 0.0, abs(t18 / t27))
    size8 = abs(s * muladd(1.41, size4, muladd(2120.0, size6, t28)))
    t29 = muladd(2.220446049250313e-16, size8, t10) < -3000.0
    t30 = t24 & ((size7 < 9e+307) | t23 | (size5 == inf)) & ((u2 < 9e+307) | t25)
    t31 = t30 & ((size8 <= 1110000000000000.0) | t29 | (t10 == -inf))
    t32 = t14 & ((t18 <= 1110000000000000.0) | (8.97e-16 * t18 <= u))
    size9 = abs(s * t28)
    size10 = abs(t12)
    t33 = t4 | ((size9 <= 1110000000000000.0) | (8.97e-16 * size9 <= size10))
    t34 = u2 * t10
    t35 = u * t6
    t36 = where(t26, 0.0, abs(muladd(1.41, where(t15, 0.0, abs(t35)), t18) / t27))
    t37 = where(t25, 0.0, u2 * abs(s * muladd(1.41, size4, muladd(2.34, size6, t36))))
    t38 = 1.0 + m
    t39 = muladd(1.5, u2, muladd(1.41, where(t25, 0.0, abs(t34)), t37))
    t40 = 0.072 * where(t4, t39, where(size10 == inf, 0.0, abs(t38 * abs(s * t36))))
    size11 = abs(y)
    t41 = x != 1.0
    t42 = k * x
    t43 = u * -times_sign(t42, t3) / t27
    size12 = abs(where(t4, -(u2 * -(s * muladd(t5, x, t43))), -(t38 * -(s * t43))))
    t44 = k != 1.0
    t45 = t35 / t27
    size13 = abs(where(t4, -(u2 * -(s * muladd(t5, t2, t45))), -(t38 * -(s * t45))))
    t46 = x0 != 1.0
    t47 = -x0
    t48 = k * t47
    t49 = u * -times_sign(t48, t3) / t27
    size14 = abs(where(t4, -(u2 * -(s * muladd(t5, t47, t49))), -(t38 * -(s * t49))))
    t50 = s != 1.0
    t51 = where(t41, size12, 0.0) + where(t44, size13, 0.0) + where(t46, size14, 0.0)
    t52 = t51 + where(t50, abs(where(t4, -t34, -(t38 * t13))), 0.0)
    t53 = t2 == 0.0
    t54 = (2.87e-14 * size3 <= size2) | t53
    t55 = t40 <= at_least(size11, 2.2250738585072014e-308)
    t56 = t32 & (~t4 | t31 & ((abs(t11) < 9e+307) | (u2 == inf))) & t33 & (y == y)
    t57 = t & ~(t56 & (t55 | (t40 <= t52) & (t52 < inf) & t54 | (size11 == inf)))

    def rare() -> Lanes:
        u3 = exp(t3)
        t58 = log1p(u3)
        t59 = muladd(t5, t2, t58)
        t60 = s * t59
        t61 = -t60
        u4 = exp(t61)
        m2 = expm1(t60)
        t62 = u4 * m2
        t63 = (u3 < 2.2250738585072014e-308) & t16
        t64 = where(t63, x0.like(4.450147717014403e-308), 0.0)
        t65 = t14 & t21 & ((size < 9e+307) | t19 | t20) & ((u3 < 9e+307) | t15)
        size15 = abs(t59)
        size16 = abs(t58)
        t66 = t65 & ((t64 <= 1110000000000000.0) | (8.97e-16 * t64 <= u3))
        size17 = abs(t60)
        t67 = size15 == inf
        t68 = t66 & ((size15 < 9e+307) | t22 | (size16 == inf))
        t69 = size17 == inf
        t70 = (size4 < 2.2250738585072014e-308) & ~((k == 0.0) | t53 | t19 | t20)
        t71 = muladd(1.41, size4, where(t70, x0.like(4.450147717014403e-308), 0.0))
        t72 = u3 == inf
        t73 = 1.0 + u3
        t74 = (size17 < 2.2250738585072014e-308) & ~((s == 0.0) | t23 | t67)
        t75 = where(t74, x0.like(4.450147717014403e-308), 0.0)
        size18 = abs(s * (t71 + muladd(2120.0, size16, where(t72, 0.0, abs(t64 / t73)))))
        t76 = size18 + t75
        t77 = t76 <= 1110000000000000.0
        t78 = t77 | (muladd(2.220446049250313e-16, t76, t61) < -3000.0) | (t61 == -inf)
        size19 = abs(m2)
        t79 = t68 & ((size17 < 9e+307) | t23 | t67) & ((u4 < 9e+307) | t69) & t78
        t80 = t77 | (muladd(2.220446049250313e-16, t76, t60) < -3000.0) | (t60 == -inf)
        size20 = abs(t62)
        t81 = (size20 < 9e+307) | (u4 == inf) | (size19 == inf)
        t82 = (u4 < 2.2250738585072014e-308) & ~t69
        t83 = where(t82, x0.like(4.450147717014403e-308), 0.0)
        t84 = 8.97e-16 * (where(t69, 0.0, abs(u4 * t76)) + t83) <= u4
        t85 = 1.0 + m2
        t86 = 8.97e-16 * where(t69, 0.0, abs(t85 * t76)) <= size19
        t87 = u4 * t61
        t88 = u3 * t3
        t89 = where(t72, 0.0, abs(muladd(1.41, where(t15, 0.0, abs(t88)), t64) / t73))
        t90 = abs(s * (t71 + muladd(2.34, size16, t89))) + t75
        t91 = muladd(1.41, where(t69, 0.0, abs(t87)), where(t69, 0.0, abs(u4 * t90)))
        t92 = t85 * t60
        t93 = muladd(1.41, where(t69, 0.0, abs(t92)), where(t69, 0.0, abs(t85 * t90)))
        t94 = 0.0714 * (abs(m2 * (t91 + t83)) + abs(u4 * t93))
        t95 = s * muladd(t5, x, u3 * t42 / t73)
        t96 = s * muladd(t5, t2, t88 / t73)
        t97 = where(t41, abs(muladd(m2, u4 * -t95, u4 * (t85 * t95))), 0.0)
        t98 = s * muladd(t5, t47, u3 * t48 / t73)
        t99 = t97 + where(t44, abs(muladd(m2, u4 * -t96, u4 * (t85 * t96))), 0.0)
        t100 = t99 + where(t46, abs(muladd(m2, u4 * -t98, u4 * (t85 * t98))), 0.0)
        t101 = t100 + where(t50, abs(muladd(m2, t87, u4 * t92)), 0.0)
        t102 = t94 <= at_least(size20, 2.2250738585072014e-308)
        t103 = t79 & ((size19 < 9e+307) | t69) & t80 & t81 & t84 & t86 & (t62 == t62)
        t104 = ~(t103 & (t102 | (t94 <= t101) & (t101 < inf) & t54 | (size20 == inf)))
        return _logistic5_d_lower_slow(t62, t57 & t104, x, k, x0, s)

    return where(t, patch(y, t57, rare), nan)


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
    t3 = x0 - x
    t4 = k * t3
    u = exp(t4)
    t5 = s * log1p(u)
    t6 = -t5
    u2 = exp(t6)
    t7 = u2 * s
    t8 = lower - upper
    t9 = t7 * t8
    t10 = t9 * t3
    t11 = -t4
    u3 = exp(t11)
    t12 = 1.0 + u3
    y = t10 / t12
    size = abs(t8)
    size2 = abs(lower)
    t13 = (s >= 0.0) & ((size < 9e+307) | (size2 == inf) | (abs(upper) == inf))
    size3 = abs(t3)
    size4 = abs(x0)
    t14 = (size3 < 9e+307) | (size4 == inf) | (abs(x) == inf)
    size5 = abs(t4)
    t15 = size3 == inf
    t16 = (size5 < 9e+307) | (abs(k) == inf) | t15
    t17 = size5 == inf
    size6 = abs(t9)
    size7 = abs(t7)
    t18 = size7 == inf
    t19 = size == inf
    size8 = abs(t10)
    t20 = t13 & t14 & t16 & ((u < 9e+307) | t17) & ((size6 < 9e+307) | t18 | t19)
    t21 = t20 & ((size8 < 9e+307) | (size6 == inf) | t15) & ((u3 < 9e+307) | t17)
    size9 = abs(y)
    t22 = t12 == inf
    t23 = (size9 < 9e+307) | (size8 == inf) | t22 | (t12 == 0.0)
    t24 = abs(t5) == inf
    t25 = u2 * t6
    t26 = u * t4
    t27 = 1.0 + u
    size10 = abs(s * where(u == inf, 0.0, abs(1.41 * where(t17, 0.0, abs(t26)) / t27)))
    t28 = (u2 < 2.2250738585072014e-308) & ~t24
    t29 = muladd(2.54, where(t24, 0.0, abs(t25)), where(t24, 0.0, u2 * size10))
    t30 = s == 0.0
    t31 = abs(s) == inf
    t32 = (size7 < 2.2250738585072014e-308) & ~(t30 | (u2 == inf) | t31)
    size11 = abs(s * (t29 + where(t28, x.like(4.450147717014403e-308), 0.0)))
    t33 = t8 == 0.0
    t34 = t30 | t33
    t35 = (size6 < 2.2250738585072014e-308) & ~(t34 | t18 | t19)
    size12 = abs(t8 * (size11 + where(t32, x.like(4.450147717014403e-308), 0.0)))
    size13 = abs(t3 * (size12 + where(t35, upper.like(4.450147717014403e-308), 0.0)))
    t36 = u3 * t11
    t37 = where(t22, 0.0, abs(y * (1.41 * where(t17, 0.0, abs(t36)) / t12)))
    t38 = 0.0722 * (where(t22, 0.0, size13 / t12) + t37)
    t39 = x != 1.0
    t40 = -x
    t41 = k * t40
    t42 = muladd(t3, t8 * (s * (u2 * -(s * (u * t41 / t27)))), t9 * t40) / t12
    t43 = lower != 1.0
    t44 = where(t39, abs(t42 - y * (u3 * -t41 / t12)), 0.0)
    t45 = upper != 1.0
    t46 = -upper
    t47 = t44 + where(t43, abs(t3 * (t7 * lower) / t12), 0.0)
    t48 = k != 1.0
    size14 = abs(t3 * (t8 * (s * (u2 * -(s * (t26 / t27))))) / t12 - y * (t36 / t12))
    t49 = x0 != 1.0
    t50 = k * x0
    t51 = muladd(t3, t8 * (s * (u2 * -(s * (u * t50 / t27)))), t9 * x0) / t12
    t52 = t47 + where(t45, abs(t3 * (t7 * t46) / t12), 0.0) + where(t48, size14, 0.0)
    t53 = s != 1.0
    t54 = where(t53, abs(t3 * (t8 * muladd(s, t25, t7)) / t12), 0.0)
    t55 = t52 + where(t49, abs(t51 - y * (u3 * -t50 / t12)), 0.0) + t54
    t56 = t3 == 0.0
    t57 = (2.87e-14 * size4 <= size3) | t56
    t58 = (2.87e-14 * size2 <= size) | t33
    t59 = t38 <= at_least(size9, 2.2250738585072014e-308)
    t60 = t59 | (t38 <= t55) & (t55 < inf) & t57 & t58 | (size9 == inf)
    t61 = t2 & ~(t21 & ((t12 < 9e+307) | (u3 == inf)) & t23 & (y == y) & t60)

    def rare() -> Lanes:
        t62 = t4 < 0.0
        t63 = s * t8
        t64 = -size5
        t65 = where(t62, x.like(1.0), -1.0) * product_error(k, t3, t4)
        t66 = times_exp(x.like(1.0), t64, t65, nonpositive=True)
        t67 = 1.0 + t66
        t68 = t63 / t67
        t69 = t68 * t3
        t70 = -s
        t71 = log1p(t66)
        t72 = muladd(t70, t71, t4)
        t73 = times_exp(t69, t72)
        t74 = muladd(k, t3, t71)
        t75 = s * t74
        t76 = -t75
        t77 = times_exp(t69, t76, -1.0 * product_error(s, t74, t75))
        t78 = where(t62, t73, t77)
        t79 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
        t80 = t79 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
        size15 = abs(t63)
        size16 = abs(t68)
        t81 = size15 == inf
        t82 = abs(t67) == inf
        t83 = t13 & ((size15 < 9e+307) | t31 | t19) & t14 & t16
        size17 = abs(t69)
        t84 = size16 == inf
        t85 = t83 & ((size16 < 9e+307) | t81 | t82 | (t67 == 0.0))
        size18 = abs(t72)
        t86 = t70 * t71
        size19 = abs(t86)
        t87 = size17 == inf
        t88 = size18 == inf
        t89 = (size18 < 9e+307) | (size19 == inf) | t17
        t90 = size17 < inf
        t91 = t89 & ((abs(t73) < 9e+307) | t87 | t88)
        t92 = muladd(2120.0, size19, 1.41 * size5)
        t93 = muladd(2.220446049250313e-16, t92, t72) < -3000.0
        t94 = (t92 <= 1110000000000000.0) | t93 | (t72 == -inf)
        t95 = ~t62 | t91 & ((t72 < 0.0) & t90 | (size18 < inf)) & t94
        size20 = abs(t74)
        size21 = abs(t71)
        size22 = abs(t75)
        t96 = (size20 < 9e+307) | t17 | (size21 == inf)
        t97 = size22 == inf
        t98 = t96 & ((size22 < 9e+307) | t31 | (size20 == inf))
        t99 = t98 & ((abs(t77) < 9e+307) | t87 | t97)
        size23 = abs(s * muladd(1.41, size5, 2120.0 * size21))
        t100 = muladd(2.220446049250313e-16, size23, t76) < -3000.0
        t101 = (size23 <= 1110000000000000.0) | t100 | (t76 == -inf)
        t102 = t62 | t99 & ((t76 < 0.0) & t90 | (size22 < inf)) & t101
        t103 = (size15 < 2.2250738585072014e-308) & ~(t34 | t31 | t19)
        size24 = abs(where(t103, upper.like(4.450147717014403e-308), 0.0) / t67)
        t104 = t66 * t64
        t105 = 1.41 * where(t17, 0.0, abs(t104)) / t67
        t106 = (size16 < 2.2250738585072014e-308) & ~(t34 | t81 | t82)
        t107 = where(t82, 0.0, size24) + where(t82, 0.0, abs(t68 * t105))
        t108 = (size17 < 2.2250738585072014e-308) & ~(t34 | t56 | t84 | t15)
        size25 = abs(t3 * (t107 + where(t106, x0.like(4.450147717014403e-308), 0.0)))
        t109 = size25 + where(t108, x0.like(4.450147717014403e-308), 0.0)
        t110 = where(abs(t66) == inf, 0.0, abs(t105))
        size26 = abs(t73 * muladd(1.41, size5, muladd(2.74, size19, abs(t70 * t110))))
        t111 = where(t88, 0.0, size26) + where(t88, 0.0, abs(t73 * t72))
        size27 = abs(t77 * abs(s * muladd(1.41, size5, muladd(2.55, size21, t110))))
        t112 = muladd(1.41, where(t97, 0.0, abs(t77 * t76)), where(t97, 0.0, size27))
        t113 = where(t87, 0.0, abs(times_exp(t109, t72))) + t111
        t114 = 0.0723 * where(t62, t113, where(t87, 0.0, abs(times_exp(t109, t76))) + t112)
        size28 = abs(t78)
        t115 = t66 * -times_sign(t41, t4) / t67
        t116 = muladd(t3, -(t68 * t115), t68 * t40)
        t117 = muladd(t77, -(s * muladd(k, t40, t115)), times_exp(t116, t76))
        t118 = where(t62, muladd(t73, muladd(t70, t115, t41), times_exp(t116, t72)), t117)
        t119 = t3 * (s * lower / t67)
        t120 = where(t43, abs(where(t62, times_exp(t119, t72), times_exp(t119, t76))), 0.0)
        t121 = t3 * (s * t46 / t67)
        t122 = where(t45, abs(where(t62, times_exp(t121, t72), times_exp(t121, t76))), 0.0)
        t123 = t104 / t67
        t124 = t3 * -(t68 * t123)
        t125 = muladd(t77, -(s * muladd(k, t3, t123)), times_exp(t124, t76))
        t126 = where(t62, muladd(t73, muladd(t70, t123, t4), times_exp(t124, t72)), t125)
        t127 = t66 * -times_sign(t50, t4) / t67
        t128 = muladd(t3, -(t68 * t127), t68 * x0)
        t129 = muladd(t77, -(s * muladd(k, x0, t127)), times_exp(t128, t76))
        t130 = where(t62, muladd(t73, muladd(t70, t127, t50), times_exp(t128, t72)), t129)
        t131 = where(t39, abs(t118), 0.0) + t120 + t122 + where(t48, abs(t126), 0.0)
        size29 = abs(where(t62, muladd(t73, t86, t73), muladd(t77, t76, t77)))
        t132 = t131 + where(t49, abs(t130), 0.0) + where(t53, size29, 0.0)
        t133 = t114 <= at_least(size28, 2.2250738585072014e-308)
        t134 = t133 | (t114 <= t132) & (t132 < inf) & t58 & t57 | (size28 == inf)
        t135 = t85 & ((size17 < 9e+307) | t84 | t15) & t95 & t102 & (t78 == t78) & t134
        t136 = t61 & ~(t80 & (x0 != -inf) & (x0 != inf) & (s != 0.0) & (s != inf) & t135)
        return _logistic5_d_k_slow(t78, t136, x, lower, upper, k, x0, s)

    return where(t2, patch(y, t61, rare), nan)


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
    size = abs(t3)
    t17 = abs(k) == inf
    t18 = abs(s) == inf
    t19 = (s >= 0.0) & ((size < 9e+307) | t17 | t18)
    size2 = abs(t9)
    size3 = abs(upper)
    t20 = size3 == inf
    size4 = abs(lower)
    t21 = size4 == inf
    size5 = abs(t4)
    size6 = abs(x)
    t22 = size6 == inf
    size7 = abs(x0)
    t23 = size7 == inf
    size8 = abs(t5)
    t24 = size5 == inf
    t25 = t19 & ((size2 < 9e+307) | t20 | t21) & ((size5 < 9e+307) | t22 | t23)
    size9 = abs(t6)
    t26 = size8 == inf
    t27 = (size9 < 9e+307) | (abs(x0.like(1.0)) == inf) | t26
    size10 = abs(t7)
    t28 = t25 & ((size8 < 9e+307) | t17 | t24) & t27 & ((t5 < 0.0) | (size8 < inf))
    size11 = abs(t8)
    t29 = size == inf
    t30 = size10 == inf
    t31 = (size11 < 9e+307) | t29 | t30 | (t7 == 0.0)
    size12 = abs(t10)
    t32 = size11 == inf
    t33 = size2 == inf
    t34 = t28 & ((size10 < 9e+307) | (size9 == inf)) & t31
    size13 = abs(t11 * t4)
    size14 = abs(t13)
    size15 = abs(t12)
    t35 = t34 & ((size12 < 9e+307) | t32 | t33) & ((size13 < 9e+307) | t17 | t24)
    size16 = abs(t14)
    t36 = t35 & ((size14 < 9e+307) | (size13 == inf) | (size15 == inf))
    size17 = abs(t16)
    t37 = size12 == inf
    t38 = size16 == inf
    t39 = t36 & ((size16 < 9e+307) | t18 | (size14 == inf))
    t40 = (t15 < 0.0) & (size12 < inf) | (size16 < inf)
    t41 = where(t30, x.like(0.0), 1.0)
    size18 = abs(s * muladd(1.41, size13, muladd(1500.0, t41, 1.8 * size15)))
    t42 = muladd(2.220446049250313e-16, size18, t15) < -3000.0
    t43 = (size18 <= 1110000000000000.0) | t42 | (t15 == -inf)
    t44 = (k == 0.0) | (s == 0.0)
    t45 = (size < 2.2250738585072014e-308) & ~(t44 | t17 | t18)
    t46 = where(t45, s.like(4.450147717014403e-308), 0.0)
    t47 = t6 * t5
    t48 = where(t26, 0.0, abs(t47)) / t7
    t49 = t44 | t29
    t50 = (size11 < 2.2250738585072014e-308) & ~(t49 | t30)
    t51 = where(t30, 0.0, abs(t46 / t7)) + where(t30, 0.0, abs(t8 * t48))
    t52 = t9 == 0.0
    t53 = (size12 < 2.2250738585072014e-308) & ~(t44 | t52 | t32 | t33)
    size19 = abs(t9 * (t51 + where(t50, x.like(4.450147717014403e-308), 0.0)))
    t54 = times_exp(size19 + where(t53, lower.like(4.450147717014403e-308), 0.0), t15)
    t55 = muladd(1.8, size15, muladd(2.06, t41, where(t30, 0.0, abs(t48))))
    t56 = where(t38, 0.0, abs(t16 * abs(s * muladd(1.41, size13, t55))))
    t57 = muladd(1.41, where(t38, 0.0, abs(t16 * t15)), t56)
    t58 = 0.0722 * (where(t37, 0.0, abs(t54)) + t57)
    t59 = x != 1.0
    t60 = t6 * (k * x) / t7
    t61 = muladd(t16, -(s * muladd(t11, x, t60)), times_exp(t9 * -(t8 * t60), t15))
    t62 = lower != 1.0
    t63 = where(t62, abs(times_exp(t8 * -lower, t15)), 0.0)
    t64 = upper != 1.0
    t65 = where(t64, abs(times_exp(t8 * upper, t15)), 0.0)
    t66 = k != 1.0
    t67 = t47 / t7
    t68 = times_exp(t9 * (t8 - t8 * t67), t15)
    t69 = where(t66, abs(muladd(t16, -(s * muladd(t11, t4, t67)), t68)), 0.0)
    t70 = x0 != 1.0
    t71 = -x0
    t72 = t6 * (k * t71) / t7
    t73 = muladd(t16, -(s * muladd(t11, t71, t72)), times_exp(t9 * -(t8 * t72), t15))
    t74 = s != 1.0
    t75 = where(t59, abs(t61), 0.0) + t63 + t65 + t69 + where(t70, abs(t73), 0.0)
    t76 = t75 + where(t74, abs(muladd(t16, t15, t16)), 0.0)
    t77 = (t58 <= t76) & (t76 < inf) & ((2.87e-14 * size6 <= size5) | (t4 == 0.0))
    t78 = t58 <= at_least(size17, 2.2250738585072014e-308)
    t79 = t78 | t77 & ((2.87e-14 * size3 <= size2) | t52) | (size17 == inf)
    t80 = t2 & ~(t39 & ((size17 < 9e+307) | t37 | t38) & t40 & t43 & (y == y) & t79)

    def rare() -> Lanes:
        t81 = x0 - x
        t82 = k * t81
        t83 = times_exp(x.like(1.0), t82, 1.0 * product_error(k, t81, t82))
        t84 = 1.0 + t83
        t85 = t3 / t84
        t86 = lower - upper
        t87 = t85 * t86
        t88 = -s
        t89 = log1p(t83)
        t90 = muladd(t88, t89, t82)
        t91 = times_exp(t87, t90)
        t92 = (x != -inf) & (x != inf) & (lower != -inf) & (lower != inf)
        t93 = t92 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
        size20 = abs(t86)
        size21 = abs(t81)
        size22 = abs(t82)
        t94 = t19 & ((size20 < 9e+307) | t21 | t20) & ((size21 < 9e+307) | t23 | t22)
        size23 = abs(t83)
        t95 = size22 == inf
        t96 = (size23 < 9e+307) | (abs(x.like(1.0)) == inf) | t95
        t97 = t94 & ((size22 < 9e+307) | t17 | (size21 == inf)) & t96
        size24 = abs(t84)
        t98 = size23 == inf
        size25 = abs(t85)
        t99 = size24 == inf
        t100 = t97 & ((t82 < 0.0) | (size22 < inf)) & ((size24 < 9e+307) | t98)
        size26 = abs(t87)
        t101 = size25 == inf
        t102 = size20 == inf
        t103 = t100 & ((size25 < 9e+307) | t29 | t99 | (t84 == 0.0))
        t104 = t88 * t89
        size27 = abs(t104)
        t105 = (size27 < 9e+307) | t18 | (abs(t89) == inf)
        size28 = abs(t90)
        t106 = t103 & ((size26 < 9e+307) | t101 | t102) & t105
        size29 = abs(t91)
        t107 = size26 == inf
        t108 = size28 == inf
        t109 = t106 & ((size28 < 9e+307) | (size27 == inf) | t95)
        t110 = (t90 < 0.0) & (size26 < inf) | (size28 < inf)
        t111 = muladd(1500.0, size27, 1.41 * size22)
        t112 = muladd(2.220446049250313e-16, t111, t90) < -3000.0
        t113 = (t111 <= 1110000000000000.0) | t112 | (t90 == -inf)
        t114 = t83 * t82
        t115 = where(t95, 0.0, abs(t114)) / t84
        t116 = (size25 < 2.2250738585072014e-308) & ~(t49 | t99)
        t117 = where(t99, 0.0, abs(t46 / t84)) + where(t99, 0.0, abs(t85 * t115))
        t118 = t86 == 0.0
        t119 = (size26 < 2.2250738585072014e-308) & ~(t44 | t118 | t101 | t102)
        size30 = abs(t86 * (t117 + where(t116, x0.like(4.450147717014403e-308), 0.0)))
        t120 = size30 + where(t119, upper.like(4.450147717014403e-308), 0.0)
        t121 = muladd(2.74, size27, abs(t88 * where(t98, 0.0, abs(t115))))
        t122 = where(t108, 0.0, abs(t91 * muladd(1.41, size22, t121)))
        t123 = where(t107, 0.0, abs(times_exp(t120, t90)))
        t124 = 0.0722 * (t123 + (t122 + where(t108, 0.0, abs(t91 * t90))))
        t125 = k * -x
        t126 = t83 * t125 / t84
        t127 = muladd(t91, muladd(t88, t126, t125), times_exp(t86 * -(t85 * t126), t90))
        t128 = where(t62, abs(times_exp(t85 * lower, t90)), 0.0)
        t129 = where(t64, abs(times_exp(t85 * -upper, t90)), 0.0)
        t130 = t114 / t84
        t131 = times_exp(t86 * (t85 - t85 * t130), t90)
        t132 = where(t66, abs(muladd(t91, muladd(t88, t130, t82), t131)), 0.0)
        t133 = k * x0
        t134 = t83 * t133 / t84
        t135 = muladd(t91, muladd(t88, t134, t133), times_exp(t86 * -(t85 * t134), t90))
        t136 = where(t59, abs(t127), 0.0) + t128 + t129 + t132 + where(t70, abs(t135), 0.0)
        t137 = t136 + where(t74, abs(muladd(t91, t104, t91)), 0.0)
        t138 = (2.87e-14 * size7 <= size21) | (t81 == 0.0)
        t139 = (t124 <= t137) & (t137 < inf) & t138 & ((2.87e-14 * size4 <= size20) | t118)
        t140 = (t124 <= at_least(size29, 2.2250738585072014e-308)) | t139 | (size29 == inf)
        t141 = t109 & ((size29 < 9e+307) | t107 | t108) & t110 & t113 & (t91 == t91) & t140
        t142 = t80 & ~(t93 & (x0 != -inf) & (x0 != inf) & (s != 0.0) & (s != inf) & t141)
        return _logistic5_d_x0_slow(t91, t142, x, lower, upper, k, x0, s)

    return where(t2, patch(y, t80, rare), nan)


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
    size3 = abs(t19)
    t25 = power(size3, t21)
    t26 = rint(t21)
    t27 = t26 == t21
    t28 = where(t20, where(t24, t25, where(t27, -t25, nan)), t25)
    t29 = size3 >= 2.2250738585072014e-308
    t30 = abs(t18) < 9e+307
    t31 = size3 < 9e+307
    size4 = abs(t28)
    t32 = size4 < 9e+307
    size5 = abs(t21)
    t33 = size5 < 9e+307
    size6 = abs(y)
    t34 = size6 < inf
    t35 = abs(lower) < inf
    size7 = abs(upper)
    t36 = size7 < inf
    t37 = (size3 == size3) & t34 & t35 & t36
    size8 = abs(t22)
    t38 = abs(s) < inf
    t39 = (4.440892098500626e-16 * size8 <= abs(t23 - t22)) & t38
    t40 = (abs(t25) >= 2.2250738585072014e-308) & t31
    t41 = size5 < inf
    t42 = (t21 != 0.0) | (size3 > 0.0) & (size3 < inf)
    t43 = t40 & t41 & t42
    t44 = (4.440892098500626e-16 * size5 <= abs(t26 - t21)) & t38
    t45 = (size8 >= 2.2250738585072014e-308) & (size8 < 9e+307) & t39 & (~t24 | t43)
    t46 = ~t20 | t45 & (t24 | t44 & (~t27 | t40 & t33 & t41 & t42))
    t47 = t20 | t43
    t48 = muladd(1.73, abs(t25 * t21), abs(t25 * log(size3) * t21))
    t49 = muladd(0.01, t25 * size5, t48)
    t50 = where(t20, where(t24, t49, where(t27, t49, 0.0)), t49)
    t51 = (4.440892098500626e-16 * t50 <= size4) & t34 & t35 & t36 & t38
    t52 = -1.0 + t28
    size9 = abs(t52)
    t53 = size9 < 9e+307
    t54 = (4.440892098500626e-16 * muladd(1.8, size4, t50) <= size9) & t34 & t35 & t36
    t55 = t54 & t38
    t56 = (t52 <= 0.0) & t29 & t30 & t31 & t32 & t33 & t37 & t46 & t47 & t53 & t55
    t57 = (t52 >= 0.0) & t29 & t30 & t31 & t32 & t33 & t37 & t46 & t47 & t53 & t55
    t58 = (t28 >= 0.0) & t29 & t30 & t31 & t32 & t33 & t37 & t46 & t47 & t51 & t56
    t59 = (t28 <= 0.0) & t29 & t30 & t31 & t32 & t33 & t37 & t46 & t47 & t51 & t57
    t60 = t17 & (t15 & (upper <= y) | (upper >= y) & t16) & (t58 | t59)
    size10 = abs(t4)
    t61 = 1.0 / t10
    size11 = abs(1.73 * abs(t3 * t61) * t21)
    t62 = 1.0 / t6
    t63 = abs(muladd(2.06, abs(t13 * t5), abs(t13 * size11)) * t62) + 2.0
    t64 = 1.0 / k
    size12 = abs((muladd(2.06, size10, size11) + muladd(1.8, abs(t7), t63)) * t64)
    t65 = 0.0703 * muladd(1.41, abs(t8), size12)
    size13 = abs(t9)
    t66 = 1.0 / t2
    t67 = (-y * t66 - t3 * (y * t66)) * t61 * t21
    t68 = where(y != 1.0, abs((t67 + -(t13 * -t67) * t62) * t64), 0.0)
    size14 = abs(t2)
    t69 = (t65 <= t68) & (t68 < inf) & ((2.87e-14 * size6 <= size14) | (t2 == 0.0))
    t70 = (t65 <= size13) | t69 & ((2.87e-14 * size7 <= abs(t)) | (t == 0.0))
    t71 = t14 & (8.97e-16 * abs(t13 * size2) <= abs(m)) & t60 & t70
    t72 = t71 & (at_most(size, size10) >= 2.2250738585072014e-308)
    t73 = ~(t72 & (size14 + size10 + size13 < 9e+307))
    return _logistic5_inverse_rare(t9, t73, y, lower, upper, k, x0, s)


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
    t84 = upper - y
    t85 = t84 / t17
    t86 = log1p(t85)
    t87 = t86 / s
    t88 = -t87
    m = expm1(t88)
    t89 = -m
    t90 = log(t89)
    t91 = t87 + t90
    t92 = t91 / k
    t93 = x0 - t92
    size13 = abs(t84)
    size14 = abs(t85)
    t94 = size13 == inf
    t95 = t6 & t42 & (k != 0.0) & ((size13 < 9e+307) | t33 | t30) & t32
    t96 = t84 == 0.0
    t97 = (size14 < 2.2250738585072014e-308) & ~(t96 | t94 | t35)
    t98 = where(t97, lower.like(4.450147717014403e-308), 0.0)
    t99 = t95 & ((size14 < 9e+307) | t94 | t35 | t43) & (t17 != 0.0)
    t100 = 1.0 + t85
    t101 = t99 & ((t98 <= 1110000000000000.0) | (8.97e-16 * t98 <= size14))
    size15 = abs(t87)
    t102 = abs(t86) == inf
    t103 = t101 & (8.97e-16 * muladd(1.73, size14, t98) <= abs(t100))
    size16 = abs(m)
    t104 = size15 == inf
    t105 = size14 == inf
    t106 = where(t105, 0.0, abs(t85 / t100))
    size17 = abs(muladd(1.73, t106, where(t105, 0.0, abs(t98 / t100))) / s)
    t107 = (size15 < 2.2250738585072014e-308) & ~(t96 | t102 | t39)
    t108 = where(t39, 0.0, size17) + where(t107, s.like(4.450147717014403e-308), 0.0)
    t109 = muladd(2.220446049250313e-16, t108, t88) < -3000.0
    t110 = t103 & ((size15 < 9e+307) | t102 | t39 | t40) & ((size16 < 9e+307) | t104)
    t111 = 1.0 + m
    t112 = where(t104, 0.0, abs(t111 * t108))
    t113 = t110 & ((t108 <= 1110000000000000.0) | t109 | (t88 == -inf))
    size18 = abs(t91)
    size19 = abs(t90)
    t114 = (size18 < 9e+307) | t104 | (size19 == inf)
    size20 = abs(t92)
    t115 = abs(k) == inf
    t116 = (size20 < 9e+307) | (size18 == inf) | t115 | (k == 0.0)
    size21 = abs(t93)
    size22 = abs(x0)
    t117 = (size21 < 9e+307) | (size22 == inf) | (size20 == inf)
    t118 = t72 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t73 & t75
    t119 = t78 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t73 & t75
    t120 = t29 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t70 & t118
    t121 = t120 | t77 & t34 & t37 & t38 & t41 & t42 & t49 & t60 & t61 & t70 & t119
    t122 = t113 & (8.97e-16 * t112 <= size16) & t114 & t116 & t117
    t123 = t122 & ((t8 & t10 | t11 & t13) & (t8 & t14 | t15 & t11) & t121)
    t124 = size16 == inf
    size23 = abs(muladd(2.06, where(t104, 0.0, abs(t111 * t88)), t112) / t89)
    t125 = muladd(2.0, where(t124, s.like(0.0), 1.0), where(t124, 0.0, size23))
    size24 = abs((muladd(2.06, size15, t108) + muladd(1.8, size19, t125)) / k)
    t126 = 0.0703 * muladd(1.41, size20, where(t115, 0.0, size24))
    t127 = (-y / t17 - t85 * (y / t17)) / t100 / s
    t128 = -(t85 * (-lower / t17)) / t100 / s
    t129 = where(lower != 1.0, abs((t128 + -(t111 * -t128) / t89) / k), 0.0)
    t130 = upper / t17 / t100 / s
    t131 = where(y != 1.0, abs((t127 + -(t111 * -t127) / t89) / k), 0.0) + t129
    t132 = t131 + where(upper != 1.0, abs((t130 + -(t111 * -t130) / t89) / k), 0.0)
    t133 = t132 + where(k != 1.0, size20, 0.0) + where(x0 != 1.0, size22, 0.0)
    t134 = t133 + where(s != 1.0, abs((-(t111 * t87) / t89 - t87) / k), 0.0)
    t135 = (t126 <= t134) & (t134 < inf) & ((2.87e-14 * size3 <= size2) | t43)
    t136 = t126 <= at_least(size21, 2.2250738585072014e-308)
    t137 = t136 | t135 & ((2.87e-14 * size6 <= size13) | t96) | (size21 == inf)
    t138 = t83 & ~(t123 & (t93 == t93) & t137)
    t139 = _logistic5_inverse_slow(t93, t138, y, lower, upper, k, x0, s)
    return where(t83, t139, nan)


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
    t2 = y - lower
    t3 = t2 / (upper - lower)
    t4 = lower >= upper
    t5 = lower <= upper
    t6 = t4 & (lower >= y) | t5 & (lower <= y)
    t7 = t4 & (upper <= y) | (upper >= y) & t5
    t8 = t6 & t7
    y2 = intervals.given(x0 - intervals.log(t + intervals.power(t3, t / s)) / k, t8)

    def rare() -> intervals.Interval:
        t9 = intervals.log1p((upper - y) / t2) / s
        return intervals.given(x0 - (t9 + intervals.log(-intervals.expm1(-t9))) / k, t8)

    t10 = intervals.constant(y, 0.0)
    t11 = intervals.power(t3, intervals.constant(y, 1.0) / s)
    t12 = t + t11
    t13 = (t11 >= t10) & (t12 <= t10) | (t11 <= t10) & (t12 >= t10)
    return intervals.within(intervals.otherwise(y2, rare), (s >= t10) & t6 & t7 & t13)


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
