"""The tweedie family with the log link.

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
    times_sign,
    where,
)
from ..runtime.primitives import exp, expm1, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": ()},
    "observed": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    t = 2.0 - power_
    t2 = eta * t
    u = exp(t2)
    t3 = -eta
    u2 = exp(t3)
    t4 = u2 * y
    t5 = -1.0 + power_
    t6 = muladd(t4, t, t5)
    t7 = u * t6
    t8 = t5 * t
    t9 = t7 / t8
    size = abs(t8)
    t10 = t == 0.0
    t11 = (size >= 2.2250738585072014e-308) | ((t5 == 0.0) | t10)
    t12 = y == 0.0
    t13 = (abs(t4) >= 2.2250738585072014e-308) | t12
    size2 = abs(t4 * t)
    t14 = (size2 >= 2.2250738585072014e-308) | (t12 | t10)
    t15 = (abs(t7) >= 2.2250738585072014e-308) | (t6 == 0.0)
    t16 = u * t2
    t17 = (abs(t6 * (1.41 * abs(t16))) + abs(u * muladd(2.29, size2, abs(t5)))) / t8
    t18 = 0.0716 * abs(t17)
    size3 = abs(t9)
    t19 = -power_
    t20 = muladd(t6, u * (eta * t19), u * muladd(t4, t19, power_)) / t8
    size4 = abs(t20 - t9 * (muladd(t, power_, t5 * t19) / t8))
    t21 = where(eta != 1.0, abs(muladd(t6, t16, u * (t * (y * (u2 * t3)))) / t8), 0.0)
    t22 = t21 + where(power_ != 1.0, size4, 0.0)
    t23 = (y >= 0.0) & (power_ >= 1.0) & t11 & t13 & t14 & t15
    t24 = t23 & ((t18 <= size3) | (t18 <= t22) & (t22 < inf))
    t25 = t24 & (at_most(u, u2) >= 2.2250738585072014e-308)
    t26 = ~(t25 & (size + abs(t2) + size3 < 9e+307))
    return _loglik_rare(-t9, t26, eta, y, power_)


def _loglik_guarded(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & (power_ == power_) & ~((y < 0.0) | (power_ < 1.0))
    t2 = -1.0 + power_
    t3 = -2.0 + power_
    t4 = y * t3
    t5 = -eta
    t6 = times_exp(t4, t5)
    t7 = t2 - t6
    t8 = t7 / t2
    t9 = t8 / t3
    t10 = eta * t3
    t11 = -t10
    y2 = times_exp(t9, t11, -1.0 * product_error(eta, t3, t10))
    t12 = (y >= 0.0) & (power_ >= 1.0)
    size = abs(t4)
    t13 = abs(y) == inf
    t14 = abs(t3) == inf
    t15 = (t2 != 0.0) | (times_sign(1.0, t2) > 0.0)
    t16 = t3 != 0.0
    size2 = abs(t6)
    t17 = size == inf
    size3 = abs(eta)
    t18 = size3 == inf
    t19 = t12 & ((size < 9e+307) | t13 | t14) & t15 & t16
    t20 = (t5 < 0.0) & (size < inf) | (size3 < inf)
    size4 = abs(t7)
    size5 = abs(t2)
    t21 = size5 == inf
    t22 = t19 & ((size2 < 9e+307) | t17 | t18) & t20
    size6 = abs(t8)
    t23 = size4 == inf
    t24 = t2 == 0.0
    t25 = t22 & ((size4 < 9e+307) | t21 | (size2 == inf))
    size7 = abs(t9)
    t26 = size6 == inf
    t27 = t3 == 0.0
    t28 = t25 & ((size6 < 9e+307) | t23 | t21 | t24)
    size8 = abs(t10)
    size9 = abs(y2)
    t29 = size7 == inf
    t30 = size8 == inf
    t31 = t28 & ((size7 < 9e+307) | t26 | t14 | t27) & ((size8 < 9e+307) | t18 | t14)
    t32 = (t11 < 0.0) & (size7 < inf) | (size8 < inf)
    t33 = y == 0.0
    t34 = t33 | t27
    t35 = (size < 2.2250738585072014e-308) & ~(t34 | t13 | t14)
    size10 = abs(times_exp(where(t35, power_.like(4.450147717014403e-308), 0.0), t5))
    t36 = (size2 < 2.2250738585072014e-308) & ~(t34 | t17 | t18)
    t37 = where(t17, 0.0, size10) + where(t36, eta.like(4.450147717014403e-308), 0.0)
    t38 = t7 == 0.0
    t39 = (size6 < 2.2250738585072014e-308) & ~(t38 | t23 | t21)
    t40 = where(t21, 0.0, abs((size5 + muladd(2.29, size2, t37)) / t2))
    size11 = abs((t40 + where(t39, eta.like(4.450147717014403e-308), 0.0)) / t3)
    t41 = (size7 < 2.2250738585072014e-308) & ~(t38 | t26 | t14)
    t42 = where(t14, 0.0, size11) + where(t41, eta.like(4.450147717014403e-308), 0.0)
    t43 = where(t29, 0.0, abs(times_exp(t42, t11))) + where(t30, 0.0, abs(y2 * t11))
    t44 = 0.0716 * t43
    t45 = eta != 1.0
    t46 = power_ != 1.0
    t47 = -(eta * power_)
    t48 = power_ / t2
    t49 = power_ / t3
    t50 = ((power_ - times_exp(y * power_, t5)) / t2 - t8 * t48) / t3 - t9 * t49
    t51 = where(t45, abs(muladd(y2, t11, times_exp(-(t6 * t5) / t2 / t3, t11))), 0.0)
    t52 = t51 + where(t46, abs(muladd(y2, t47, times_exp(t50, t11))), 0.0)
    t53 = t44 <= at_least(size9, 2.2250738585072014e-308)
    t54 = t31 & ((size9 < 9e+307) | t29 | t30) & t32 & (y2 == y2)
    t55 = t & ~(t54 & (t53 | (t44 <= t52) & (t52 < inf) | (size9 == inf)))

    def rare() -> Lanes:
        t56 = eta < 0.0
        t57 = where(t56, eta.like(-1.0), -2.0) + power_
        t58 = eta * t57
        t59 = -t58
        u = exp(t59)
        t60 = -size3
        u2 = exp(t60, nonpositive=True)
        t61 = 2.0 - power_
        t62 = y * t61
        t63 = muladd(u2, t2, t62)
        t64 = u2 * y
        t65 = -t64
        t66 = muladd(t65, t3, t2)
        t67 = where(t56, t63, t66)
        t68 = u * t67
        t69 = t2 * t3
        y3 = t68 / t69
        size12 = abs(t69)
        t70 = (size12 < 2.2250738585072014e-308) & ~(t24 | t27 | t21 | t14)
        t71 = where(t70, power_.like(4.450147717014403e-308), 0.0)
        t72 = t12 & ((size12 < 9e+307) | t21 | t14) & (t69 != 0.0)
        t73 = t72 & (8.97e-16 * t71 <= size12)
        size13 = abs(t58)
        t74 = size13 == inf
        size14 = abs(t62)
        t75 = abs(t61) == inf
        t76 = (size14 < 9e+307) | t13 | t75
        size15 = abs(u2 * t2)
        t77 = size14 == inf
        t78 = t73 & ((size13 < 9e+307) | t18 | (abs(t57) == inf)) & ((u < 9e+307) | t74)
        size16 = abs(t65 * t3)
        size17 = abs(t64)
        t79 = size17 == inf
        t80 = (abs(t66) < 9e+307) | (size16 == inf) | t21
        t81 = t78 & (~t56 | t76 & ((abs(t63) < 9e+307) | (size15 == inf) | t77))
        size18 = abs(t68)
        t82 = u == inf
        size19 = abs(t67)
        t83 = size19 == inf
        t84 = t81 & (t56 | ((size16 < 9e+307) | t79 | t14) & t80)
        t85 = (u < 2.2250738585072014e-308) & ~t74
        t86 = where(t85, power_.like(4.450147717014403e-308), 0.0)
        t87 = (u2 < 2.2250738585072014e-308) & ~t18
        t88 = where(t87, eta.like(4.450147717014403e-308), 0.0)
        t89 = u2 == inf
        t90 = (size15 < 2.2250738585072014e-308) & ~(t24 | t89 | t21)
        t91 = abs(t2 * t88) + where(t90, power_.like(4.450147717014403e-308), 0.0)
        t92 = (size14 < 2.2250738585072014e-308) & ~(t33 | (t61 == 0.0) | t13 | t75)
        t93 = muladd(1.41, size14, where(t92, power_.like(4.450147717014403e-308), 0.0))
        t94 = (size17 < 2.2250738585072014e-308) & ~(t33 | t89 | t13)
        t95 = (size16 < 2.2250738585072014e-308) & ~(t34 | t79 | t14)
        size20 = abs(t3 * (abs(y * t88) + where(t94, y.like(4.450147717014403e-308), 0.0)))
        t96 = size20 + where(t95, power_.like(4.450147717014403e-308), 0.0)
        t97 = muladd(2.29, size16, t96) + size5
        t98 = where(t56, muladd(2.06, size15, t91) + t93, t97)
        t99 = t84 & ((size18 < 9e+307) | t82 | t83) & (8.97e-16 * t86 <= u)
        size21 = abs(y3)
        t100 = size12 == inf
        t101 = t69 == 0.0
        t102 = (size21 < 9e+307) | (size18 == inf) | t100 | t101
        t103 = u * t59
        t104 = (size18 < 2.2250738585072014e-308) & ~((t67 == 0.0) | t82 | t83)
        t105 = abs(t67 * muladd(1.41, where(t74, 0.0, abs(t103)), t86)) + abs(u * t98)
        size22 = abs((t105 + where(t104, y.like(4.450147717014403e-308), 0.0)) / t69)
        t106 = t71 / t69
        t107 = 0.0716 * (where(t100, 0.0, size22) + where(t100, 0.0, abs(y3 * t106)))
        t108 = u2 * t60
        size23 = abs(muladd(t67, t103, u * where(t56, t2 * t108, t3 * -(y * t108))) / t69)
        t109 = -power_
        t110 = u * where(t56, muladd(u2, power_, y * t109), muladd(t65, power_, power_))
        t111 = muladd(t3, power_, t2 * power_) / t69
        t112 = where(t46, abs(muladd(t67, u * t47, t110) / t69 - y3 * t111), 0.0)
        t113 = where(t45, size23, 0.0) + t112
        t114 = t107 <= at_least(size21, 2.2250738585072014e-308)
        t115 = t114 | (t107 <= t113) & (t113 < inf) | (size21 == inf)
        t116 = t55 & ~(t99 & (8.97e-16 * t98 <= size19) & t102 & (y3 == y3) & t115)

        def rare2() -> Lanes:
            t117 = eta * t2
            t118 = -t117
            u3 = exp(t118)
            m = expm1(eta)
            t119 = muladd(t2, m, 1.0)
            t120 = u3 * t119
            y4 = t120 / t69
            size24 = abs(t117)
            t121 = (size24 < 9e+307) | t18 | t21
            t122 = size24 == inf
            size25 = abs(m)
            t123 = (size25 < 9e+307) | t18
            size26 = abs(t2 * m)
            t124 = size25 == inf
            t125 = (size26 < 9e+307) | t21 | t124
            size27 = abs(t119)
            t126 = size26 == inf
            t127 = t73 & (y == 1.0) & t121 & ((u3 < 9e+307) | t122) & t123 & t125
            size28 = abs(t120)
            t128 = u3 == inf
            t129 = size27 == inf
            t130 = (u3 < 2.2250738585072014e-308) & ~t122
            t131 = where(t130, power_.like(4.450147717014403e-308), 0.0)
            t132 = t127 & ((size27 < 9e+307) | t126) & ((size28 < 9e+307) | t128 | t129)
            t133 = (size26 < 2.2250738585072014e-308) & ~(t24 | (eta == 0.0) | t21 | t124)
            t134 = muladd(2.45, size26, where(t133, eta.like(4.450147717014403e-308), 0.0))
            size29 = abs(y4)
            t135 = t132 & (8.97e-16 * t131 <= u3) & (8.97e-16 * t134 <= size27)
            t136 = u3 * t118
            t137 = (size28 < 2.2250738585072014e-308) & ~((t119 == 0.0) | t128 | t129)
            t138 = abs(t119 * muladd(1.41, where(t122, 0.0, abs(t136)), t131)) + abs(u3 * t134)
            size30 = abs((t138 + where(t137, power_.like(4.450147717014403e-308), 0.0)) / t69)
            t139 = 0.0716 * (where(t100, 0.0, size30) + where(t100, 0.0, abs(y4 * t106)))
            t140 = t2 * ((1.0 + m) * eta)
            size31 = abs(muladd(t119, u3 * t47, u3 * (m * power_)) / t69 - y4 * t111)
            t141 = where(t45, abs(muladd(t119, t136, u3 * t140) / t69), 0.0)
            t142 = t141 + where(t46, size31, 0.0)
            t143 = t139 <= at_least(size29, 2.2250738585072014e-308)
            t144 = t135 & ((size29 < 9e+307) | (size28 == inf) | t100 | t101) & (y4 == y4)
            t145 = t116 & ~(t144 & (t143 | (t139 <= t142) & (t142 < inf) | (size29 == inf)))

            def rare3() -> Lanes:
                t146 = muladd(y, t61, t2)
                t147 = muladd(t2, m, t146)
                t148 = t147 / t2
                t149 = t148 / t3
                t150 = times_exp(t149, t118, -1.0 * product_error(eta, t2, t117))
                size32 = abs(t146)
                size33 = abs(t147)
                t151 = t12 & t76 & ((size32 < 9e+307) | t77 | t21) & t15 & t16 & t123 & t125
                size34 = abs(t148)
                t152 = size33 == inf
                t153 = t151 & ((size33 < 9e+307) | t126 | (size32 == inf))
                size35 = abs(t149)
                t154 = size34 == inf
                t155 = t153 & ((size34 < 9e+307) | t152 | t21 | t24)
                size36 = abs(t150)
                t156 = size35 == inf
                t157 = t155 & ((size35 < 9e+307) | t154 | t14 | t27) & t121
                t158 = (t118 < 0.0) & (size35 < inf) | (size24 < inf)
                t159 = t147 == 0.0
                t160 = (size34 < 2.2250738585072014e-308) & ~(t159 | t152 | t21)
                t161 = where(t21, 0.0, abs((t134 + (t93 + size5 + size32)) / t2))
                size37 = abs((t161 + where(t160, y.like(4.450147717014403e-308), 0.0)) / t3)
                t162 = (size35 < 2.2250738585072014e-308) & ~(t159 | t154 | t14)
                t163 = where(t14, 0.0, size37) + where(t162, y.like(4.450147717014403e-308), 0.0)
                t164 = where(t156, 0.0, abs(times_exp(t163, t118)))
                t165 = 0.0716 * (t164 + where(t122, 0.0, abs(t150 * t118)))
                t166 = (muladd(m, power_, muladd(y, t109, power_)) / t2 - t148 * t48) / t3
                t167 = where(t46, abs(muladd(t150, t47, times_exp(t166 - t149 * t49, t118))), 0.0)
                t168 = where(t45, abs(muladd(t150, t118, times_exp(t140 / t2 / t3, t118))), 0.0)
                t169 = t168 + t167
                t170 = t165 <= at_least(size36, 2.2250738585072014e-308)
                t171 = t157 & ((size36 < 9e+307) | t156 | t122) & t158 & (t150 == t150)
                t172 = t145 & ~(t171 & (t170 | (t165 <= t169) & (t169 < inf) | (size36 == inf)))
                return _loglik_slow(t150, t172, eta, y, power_)

            return patch(y4, t145, rare3)

        return patch(y3, t116, rare2)

    return where(t, patch(y2, t55, rare), nan)


def _loglik_enclosure(
    eta: intervals.Interval,
    y: intervals.Interval,
    power_: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0)
    t2 = t - power_
    t3 = intervals.exp(eta * t2)
    t4 = intervals.constant(eta, 2.0) - power_
    t5 = intervals.exp(eta * t4)
    y2 = t3 * y / t2 - t5 / t4

    def rare() -> intervals.Interval:
        t6 = intervals.constant(eta, -1.0)
        t7 = t6 + power_
        t8 = y * t4
        t9 = t7 * (intervals.constant(eta, -2.0) + power_)
        return -(intervals.exp(-(eta * t7)) * (-t8 - intervals.exp(eta) * t7) / t9)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t10 = y * t4
        t11 = intervals.constant(eta, -1.0)
        t12 = t11 + power_
        t13 = t12 * (intervals.constant(eta, -2.0) + power_)
        return -(t5 * (t2 - t10 - t10 * intervals.expm1(-eta)) / t13)

    y4 = intervals.otherwise(y3, rare2)

    def rare3() -> intervals.Interval:
        t14 = intervals.constant(eta, -1.0)
        t15 = t14 + power_
        t16 = t15 * (intervals.constant(eta, -2.0) + power_)
        return intervals.given(-(t3 * (t14 + t2 * intervals.expm1(eta)) / t16), y == t)

    t17 = (y >= intervals.constant(eta, 0.0)) & (power_ >= t)
    return intervals.within(intervals.otherwise(y4, rare3), t17)


_loglik_ends = ((-inf, inf), (0.0, inf), (1.0, inf))
_loglik_slow = Deferred(
    f"{__name__}:loglik.slow",
    intervals.extended(_loglik_enclosure, _loglik_ends),
)
_loglik_rare = Deferred(f"{__name__}:loglik.rare", _loglik_guarded)


_loglik = Elementwise("loglik", ("eta", "y", "power_"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, power_: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``y*exp(eta*(1 - power_))/(1 - power_) - exp(eta*(2 - power_))/(2 - power_)`` for
    ``y >= 0 and power_ > 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, power_, out)


def _score_float64(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    t = eta * (-1.0 + power_)
    t2 = -t
    u = exp(t2)
    u2 = exp(eta)
    t3 = y - u2
    t4 = u * t3
    t5 = u * t2
    t6 = 0.0709 * muladd(u, 1.5 * u2, abs(t3 * (1.41 * abs(t5))))
    size = abs(t4)
    t7 = where(eta != 1.0, abs(muladd(t3, t5, u * -(u2 * eta))), 0.0)
    t8 = (y >= 0.0) & (power_ >= 1.0) & ((t6 <= size) | (t6 <= t7) & (t7 < inf))
    t9 = t8 & (at_most(u, u2) >= 2.2250738585072014e-308) & (abs(t) + size < 9e+307)
    return _score_rare(t4, ~t9, eta, y, power_)


def _score_guarded(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & (power_ == power_) & ~((y < 0.0) | (power_ < 1.0))
    t2 = -eta
    m = expm1(t2)
    t3 = -1.0 + y
    t4 = muladd(y, m, t3)
    t5 = 2.0 - power_
    t6 = eta * t5
    y2 = times_exp(t4, t6, 1.0 * product_error(eta, t5, t6))
    t7 = (y >= 0.0) & (power_ >= 1.0)
    size = abs(m)
    t8 = abs(eta) == inf
    size2 = abs(y * m)
    t9 = abs(y) == inf
    t10 = size == inf
    size3 = abs(t4)
    size4 = abs(t3)
    t11 = t7 & ((size < 9e+307) | t8) & ((size2 < 9e+307) | t9 | t10)
    size5 = abs(t6)
    t12 = (size5 < 9e+307) | t8 | (abs(t5) == inf)
    size6 = abs(y2)
    t13 = size3 == inf
    t14 = size5 == inf
    t15 = t11 & ((size3 < 9e+307) | (size2 == inf) | (size4 == inf)) & t12
    t16 = t6 < 0.0
    t17 = t15 & ((size6 < 9e+307) | t13 | t14) & (t16 & (size3 < inf) | (size5 < inf))
    t18 = y == 0.0
    t19 = (size2 < 2.2250738585072014e-308) & ~(t18 | (eta == 0.0) | t9 | t10)
    t20 = muladd(2.24, size2, where(t19, eta.like(4.450147717014403e-308), 0.0))
    t21 = where(t13, 0.0, abs(times_exp(t20 + size4, t6)))
    t22 = 0.0709 * (t21 + where(t14, 0.0, abs(y2 * t6)))
    t23 = eta != 1.0
    t24 = power_ != 1.0
    t25 = eta * -power_
    t26 = where(t23, abs(muladd(y2, t6, times_exp(y * ((1.0 + m) * t2), t6))), 0.0)
    t27 = t26 + where(t24, abs(y2 * t25), 0.0)
    t28 = t22 <= at_least(size6, 2.2250738585072014e-308)
    t29 = ~(t17 & (y2 == y2) & (t28 | (t22 <= t27) & (t27 < inf) | (size6 == inf)))
    t30 = t & t29

    def rare() -> Lanes:
        t31 = -1.0 + power_
        t32 = eta * t31
        t33 = where(t16, -t32, t6)
        u = exp(t33)
        t34 = where(t16, eta, t2)
        u2 = exp(t34)
        t35 = y - u2
        t36 = muladd(u2, y, -1.0)
        t37 = where(t16, t35, t36)
        t38 = u * t37
        t39 = ~t16
        t40 = abs(t33) == inf
        t41 = t7 & (t39 | ((abs(t32) < 9e+307) | t8 | (abs(t31) == inf))) & (t16 | t12)
        t42 = abs(t34) == inf
        t43 = u2 == inf
        t44 = t41 & ((u < 9e+307) | t40) & ((u2 < 9e+307) | t42)
        size7 = abs(u2 * y)
        t45 = t16 | ((size7 < 9e+307) | t43 | t9) & ((abs(t36) < 9e+307) | (size7 == inf))
        size8 = abs(t38)
        size9 = abs(t37)
        t46 = t44 & (t39 | ((abs(t35) < 9e+307) | t9 | t43)) & t45
        t47 = (u < 2.2250738585072014e-308) & ~t40
        t48 = where(t47, power_.like(4.450147717014403e-308), 0.0)
        t49 = t46 & ((size8 < 9e+307) | (u == inf) | (size9 == inf))
        t50 = (u2 < 2.2250738585072014e-308) & ~t42
        t51 = where(t50, power_.like(4.450147717014403e-308), 0.0)
        t52 = (size7 < 2.2250738585072014e-308) & ~(t18 | t43 | t9)
        t53 = abs(y * t51) + where(t52, y.like(4.450147717014403e-308), 0.0)
        t54 = where(t16, muladd(1.5, u2, t51), muladd(1.8, size7, t53))
        t55 = u * t33
        t56 = abs(t37 * muladd(1.41, where(t40, 0.0, abs(t55)), t48)) + abs(u * t54)
        t57 = 0.0709 * t56
        t58 = u2 * t34
        t59 = where(t23, abs(muladd(t37, t55, u * where(t16, -t58, y * t58))), 0.0)
        t60 = t59 + where(t24, abs(t37 * (u * where(t16, -(eta * power_), t25))), 0.0)
        t61 = t57 <= at_least(size8, 2.2250738585072014e-308)
        t62 = t49 & (8.97e-16 * t48 <= u) & (8.97e-16 * t54 <= size9) & (t38 == t38)
        t63 = t30 & ~(t62 & (t61 | (t57 <= t60) & (t60 < inf) | (size8 == inf)))
        return _score_slow(t38, t63, eta, y, power_)

    return where(t, patch(y2, t30, rare), nan)


def _score_enclosure(
    eta: intervals.Interval,
    y: intervals.Interval,
    power_: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0)
    t2 = intervals.exp(eta * (intervals.constant(eta, 2.0) - power_))
    y2 = intervals.exp(eta * (t - power_)) * y - t2

    def rare() -> intervals.Interval:
        t3 = intervals.exp(-(eta * (intervals.constant(eta, -1.0) + power_)))
        return t3 * (y - intervals.exp(eta))

    t4 = (y >= intervals.constant(eta, 0.0)) & (power_ >= t)
    return intervals.within(intervals.otherwise(y2, rare), t4)


_score_ends = ((-inf, inf), (0.0, inf), (1.0, inf))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y", "power_"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, power_: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y*exp(eta*(1 - power_)) - exp(eta*(2 - power_))`` for ``y >= 0 and power_ > 1``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, power_, out)


def _expected_float64(eta: Lanes, power_: Lanes) -> Lanes:
    t = eta * (2.0 - power_)
    u = exp(t)
    t2 = ~((power_ >= 1.0) & (eta != 1.0) & (abs(t) + u < 9e+307))
    return _expected_rare(u, t2, eta, power_)


def _expected_guarded(eta: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (power_ == power_) & ~(power_ < 1.0)
    t2 = 2.0 - power_
    t3 = eta * t2
    u = exp(t3)
    size = abs(t3)
    t4 = size == inf
    t5 = (power_ >= 1.0) & ((size < 9e+307) | (abs(eta) == inf) | (abs(t2) == inf))
    size2 = abs(u * t3)
    t6 = 0.0994 * where(t4, 0.0, size2)
    t7 = where(power_ != 1.0, abs(u * (eta * -power_)), 0.0)
    t8 = where(eta != 1.0, size2, 0.0) + t7
    t9 = (t6 <= at_least(u, 2.2250738585072014e-308)) | (t6 <= t8) & (t8 < inf)
    t10 = t & ~(t5 & ((u < 9e+307) | t4) & (u == u) & (t9 | (u == inf)))
    return where(t, _expected_slow(u, t10, eta, power_), nan)


def _expected_enclosure(eta: intervals.Interval, power_: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta * (intervals.constant(eta, 2.0) - power_))
    return intervals.within(t, power_ >= intervals.constant(eta, 1.0))


_expected_ends = ((-inf, inf), (1.0, inf))
_expected_slow = Deferred(
    f"{__name__}:expected.slow",
    intervals.extended(_expected_enclosure, _expected_ends),
)
_expected_rare = Deferred(f"{__name__}:expected.rare", _expected_guarded)


_expected = Elementwise("expected", ("eta", "power_"), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, power_: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``exp(eta*(2 - power_))`` for ``power_ > 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, power_, out)


def _observed_float64(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    t = 2.0 - power_
    t2 = eta * t
    u = exp(t2)
    t3 = -eta
    u2 = exp(t3)
    t4 = u2 * y
    t5 = -1.0 + power_
    t6 = muladd(t4, t5, t)
    t7 = u * t6
    t8 = y == 0.0
    size = abs(t4 * t5)
    t9 = (y >= 0.0) & (power_ >= 1.0) & ((abs(t4) >= 2.2250738585072014e-308) | t8)
    t10 = u * t2
    t11 = 0.0709 * (abs(t6 * (1.41 * abs(t10))) + abs(u * muladd(2.29, size, abs(t))))
    size2 = abs(t7)
    t12 = -power_
    size3 = abs(muladd(t6, u * (eta * t12), u * muladd(t4, power_, t12)))
    t13 = where(eta != 1.0, abs(muladd(t6, t10, u * (t5 * (y * (u2 * t3))))), 0.0)
    t14 = t13 + where(power_ != 1.0, size3, 0.0)
    t15 = t9 & ((size >= 2.2250738585072014e-308) | (t8 | (t5 == 0.0)))
    t16 = t15 & ((t11 <= size2) | (t11 <= t14) & (t14 < inf))
    t17 = t16 & (at_most(u, u2) >= 2.2250738585072014e-308)
    return _observed_rare(t7, ~(t17 & (abs(t2) + size2 < 9e+307)), eta, y, power_)


def _observed_guarded(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & (power_ == power_) & ~((y < 0.0) | (power_ < 1.0))
    t2 = 2.0 - power_
    t3 = eta * t2
    t4 = times_exp(t2, t3, 1.0 * product_error(eta, t2, t3))
    t5 = 1.0 - power_
    t6 = y * t5
    t7 = eta * t5
    t8 = times_exp(t6, t7, 1.0 * product_error(eta, t5, t7))
    y2 = t4 - t8
    t9 = (y >= 0.0) & (power_ >= 1.0)
    size = abs(t6)
    t10 = abs(y) == inf
    t11 = abs(t5) == inf
    size2 = abs(t3)
    size3 = abs(eta)
    t12 = size3 == inf
    size4 = abs(t2)
    t13 = size4 == inf
    t14 = (size2 < 9e+307) | t12 | t13
    size5 = abs(t4)
    t15 = size2 == inf
    t16 = t9 & ((size < 9e+307) | t10 | t11) & t14 & ((size5 < 9e+307) | t13 | t15)
    size6 = abs(t7)
    t17 = t16 & ((t3 < 0.0) & (size4 < inf) | (size2 < inf))
    size7 = abs(t8)
    t18 = size == inf
    t19 = size6 == inf
    t20 = t17 & ((size6 < 9e+307) | t12 | t11) & ((size7 < 9e+307) | t18 | t19)
    size8 = abs(y2)
    t21 = (size8 < 9e+307) | (size5 == inf) | (size7 == inf)
    t22 = y == 0.0
    t23 = (size < 2.2250738585072014e-308) & ~(t22 | (t5 == 0.0) | t10 | t11)
    size9 = abs(times_exp(where(t23, power_.like(4.450147717014403e-308), 0.0), t7))
    t24 = t8 * t7
    t25 = muladd(2.29, size7, where(t18, 0.0, size9) + where(t19, 0.0, abs(t24)))
    t26 = 0.0703 * (muladd(2.06, size5, where(t15, 0.0, abs(t4 * t3))) + t25)
    t27 = eta != 1.0
    t28 = power_ != 1.0
    t29 = -power_
    t30 = eta * t29
    t31 = muladd(t8, t30, times_exp(y * t29, t7))
    t32 = where(t28, abs(muladd(t4, t30, times_exp(t29, t3)) - t31), 0.0)
    t33 = where(t27, abs(muladd(t4, t3, -t24)), 0.0) + t32
    t34 = t26 <= at_least(size8, 2.2250738585072014e-308)
    t35 = t20 & ((t7 < 0.0) & (size < inf) | (size6 < inf)) & t21 & (y2 == y2)
    t36 = t & ~(t35 & (t34 | (t26 <= t33) & (t33 < inf) | (size8 == inf)))

    def rare() -> Lanes:
        t37 = eta < 0.0
        t38 = -1.0 + power_
        t39 = eta * t38
        t40 = where(t37, -t39, t3)
        u = exp(t40)
        t41 = -size3
        u2 = exp(t41, nonpositive=True)
        t42 = y * t38
        t43 = muladd(u2, t2, t42)
        t44 = u2 * y
        t45 = muladd(t44, t38, t2)
        t46 = where(t37, t43, t45)
        y3 = u * t46
        t47 = ~t37
        t48 = abs(t38) == inf
        t49 = abs(t40) == inf
        t50 = t9 & (t47 | ((abs(t39) < 9e+307) | t12 | t48)) & (t37 | t14)
        size10 = abs(t42)
        size11 = abs(u2 * t2)
        t51 = (abs(t43) < 9e+307) | (size11 == inf) | (size10 == inf)
        size12 = abs(t44 * t38)
        size13 = abs(t44)
        t52 = size13 == inf
        t53 = (abs(t45) < 9e+307) | (size12 == inf) | t13
        t54 = t50 & ((u < 9e+307) | t49) & (t47 | ((size10 < 9e+307) | t10 | t48) & t51)
        size14 = abs(y3)
        size15 = abs(t46)
        t55 = t54 & (t37 | ((size12 < 9e+307) | t52 | t48) & t53)
        t56 = (u < 2.2250738585072014e-308) & ~t49
        t57 = where(t56, power_.like(4.450147717014403e-308), 0.0)
        t58 = t55 & ((size14 < 9e+307) | (u == inf) | (size15 == inf))
        t59 = (u2 < 2.2250738585072014e-308) & ~t12
        t60 = where(t59, eta.like(4.450147717014403e-308), 0.0)
        t61 = u2 == inf
        t62 = (size11 < 2.2250738585072014e-308) & ~((t2 == 0.0) | t61 | t13)
        t63 = abs(t2 * t60) + where(t62, power_.like(4.450147717014403e-308), 0.0)
        t64 = t38 == 0.0
        t65 = t22 | t64
        t66 = (size10 < 2.2250738585072014e-308) & ~(t65 | t10 | t48)
        t67 = muladd(1.41, size10, where(t66, power_.like(4.450147717014403e-308), 0.0))
        t68 = (size13 < 2.2250738585072014e-308) & ~(t22 | t61 | t10)
        t69 = (size12 < 2.2250738585072014e-308) & ~(t65 | t52 | t48)
        size16 = abs(t38 * (abs(y * t60) + where(t68, y.like(4.450147717014403e-308), 0.0)))
        t70 = size16 + where(t69, power_.like(4.450147717014403e-308), 0.0)
        t71 = muladd(2.29, size12, t70) + size4
        t72 = where(t37, muladd(2.06, size11, t63) + t67, t71)
        t73 = u * t40
        t74 = abs(t46 * muladd(1.41, where(t49, 0.0, abs(t73)), t57)) + abs(u * t72)
        t75 = 0.0709 * t74
        t76 = u2 * t41
        size17 = abs(muladd(t46, t73, u * where(t37, t2 * t76, t38 * (y * t76))))
        t77 = u * where(t37, muladd(u2, t29, y * power_), muladd(t44, power_, t29))
        t78 = where(t28, abs(muladd(t46, u * where(t37, -(eta * power_), t30), t77)), 0.0)
        t79 = where(t27, size17, 0.0) + t78
        t80 = t75 <= at_least(size14, 2.2250738585072014e-308)
        t81 = t58 & (8.97e-16 * t57 <= u) & (8.97e-16 * t72 <= size15) & (y3 == y3)
        t82 = t36 & ~(t81 & (t80 | (t75 <= t79) & (t79 < inf) | (size14 == inf)))

        def rare2() -> Lanes:
            u3 = exp(t3)
            t83 = -eta
            m = expm1(t83)
            t84 = muladd(t38, m, 1.0)
            t85 = u3 * t84
            size18 = abs(m)
            size19 = abs(t38 * m)
            t86 = size18 == inf
            t87 = t9 & (y == 1.0) & t14 & ((u3 < 9e+307) | t15) & ((size18 < 9e+307) | t12)
            size20 = abs(t84)
            t88 = t87 & ((size19 < 9e+307) | t48 | t86)
            size21 = abs(t85)
            t89 = (size21 < 9e+307) | (u3 == inf) | (size20 == inf)
            t90 = (u3 < 2.2250738585072014e-308) & ~t15
            t91 = where(t90, power_.like(4.450147717014403e-308), 0.0)
            t92 = (size19 < 2.2250738585072014e-308) & ~(t64 | (eta == 0.0) | t48 | t86)
            t93 = muladd(2.45, size19, where(t92, eta.like(4.450147717014403e-308), 0.0))
            t94 = t88 & ((size20 < 9e+307) | (size19 == inf)) & t89 & (8.97e-16 * t91 <= u3)
            t95 = u3 * t3
            t96 = abs(t84 * muladd(1.41, where(t15, 0.0, abs(t95)), t91)) + abs(u3 * t93)
            t97 = 0.0709 * t96
            t98 = where(t27, abs(muladd(t84, t95, u3 * (t38 * ((1.0 + m) * t83)))), 0.0)
            t99 = t98 + where(t28, abs(muladd(t84, u3 * t30, u3 * (m * power_))), 0.0)
            t100 = t97 <= at_least(size21, 2.2250738585072014e-308)
            t101 = t100 | (t97 <= t99) & (t99 < inf) | (size21 == inf)
            t102 = t82 & ~(t94 & (8.97e-16 * t93 <= size20) & (t85 == t85) & t101)
            return _observed_slow(t85, t102, eta, y, power_)

        return patch(y3, t82, rare2)

    return where(t, patch(y2, t36, rare), nan)


def _observed_enclosure(
    eta: intervals.Interval,
    y: intervals.Interval,
    power_: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 2.0) - power_
    t2 = intervals.exp(eta * t)
    t3 = intervals.constant(eta, 1.0)
    t4 = t3 - power_
    y2 = t2 * t - intervals.exp(eta * t4) * y * t4

    def rare() -> intervals.Interval:
        t5 = y * t4
        t6 = intervals.exp(-(eta * (intervals.constant(eta, -1.0) + power_)))
        return t6 * (intervals.exp(eta) * t - t5)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t7 = y * t4
        return t2 * (t - t7 - t7 * intervals.expm1(-eta))

    t8 = (y >= intervals.constant(eta, 0.0)) & (power_ >= t3)
    return intervals.within(intervals.otherwise(y3, rare2), t8)


_observed_ends = ((-inf, inf), (0.0, inf), (1.0, inf))
_observed_slow = Deferred(
    f"{__name__}:observed.slow",
    intervals.extended(_observed_enclosure, _observed_ends),
)
_observed_rare = Deferred(f"{__name__}:observed.rare", _observed_guarded)


_observed = Elementwise("observed", ("eta", "y", "power_"), float64=_observed_float64)


@_observed.exposed
def observed(eta: ArrayLike, y: ArrayLike, power_: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η.

    Computes ``-y*(1 - power_)*exp(eta*(1 - power_)) + (2 - power_)*exp(eta*(2 - power_))`` for
    ``y >= 0 and power_ > 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed.call(eta, y, power_, out)
