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
    sum_error,
    times_sign,
    where,
)
from ..runtime.primitives import exp, expm1, log_excess, times_exp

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
    t10 = t5 == 0.0
    t11 = t == 0.0
    t12 = (size >= 2.2250738585072014e-308) | (t10 | t11)
    t13 = y == 0.0
    t14 = (abs(t4) >= 2.2250738585072014e-308) | t13
    size2 = abs(t4 * t)
    t15 = t13 | t11
    t16 = (y >= 0.0) & (power_ >= 1.0) & t12 & t14
    t17 = t16 & ((size2 >= 2.2250738585072014e-308) | t15)
    t18 = u * t2
    size3 = abs(t5)
    t19 = 1.0 / t8
    t20 = (abs(t6 * (1.41 * abs(t18))) + abs(u * muladd(2.29, size2, size3))) * t19
    t21 = 0.0716 * abs(t20)
    size4 = abs(t9)
    size5 = abs(muladd(t6, t18, u * (t * (y * (u2 * t3)))) * t19)
    t22 = -power_
    t23 = muladd(t6, u * (eta * t22), u * muladd(t4, t22, power_)) * t19
    size6 = abs(t23 - t9 * (muladd(t, power_, t5 * t22) * t19))
    t24 = where(eta != 1.0, size5, 0.0) + where(power_ != 1.0, size6, 0.0)
    t25 = (t21 <= t24) & (t24 < inf) & ((abs(t) >= 5.74e-14) | t11)
    t26 = t17 & ((abs(t7) >= 2.2250738585072014e-308) | t15 & t10)
    t27 = t26 & ((t21 <= size4) | t25 & ((size3 >= 2.87e-14) | t10))
    t28 = t27 & (at_most(u, u2) >= 2.2250738585072014e-308)
    t29 = ~(t28 & (size + abs(t2) + size4 < 9e+307))
    return _loglik_rare(-t9, t29, eta, y, power_)


def _loglik_guarded(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & (power_ == power_) & ~((y < 0.0) | (power_ < 1.0))
    t2 = 1.0 - power_
    t3 = eta * t2
    u = exp(t3)
    t4 = u * y
    t5 = t4 / t2
    t6 = 2.0 - power_
    t7 = eta * t6
    u2 = exp(t7)
    t8 = u2 / t6
    y2 = t5 - t8
    t9 = (y >= 0.0) & (power_ >= 1.0)
    t10 = t6 != 0.0
    size = abs(t3)
    t11 = abs(eta) == inf
    size2 = abs(t2)
    t12 = size2 == inf
    t13 = (size < 9e+307) | t11 | t12
    t14 = size == inf
    t15 = (u < 9e+307) | t14
    size3 = abs(t4)
    t16 = u == inf
    t17 = abs(y) == inf
    t18 = t9 & ((t2 != 0.0) | (times_sign(-1.0, t2) > 0.0)) & t10 & t13 & t15
    size4 = abs(t5)
    t19 = t2 == 0.0
    t20 = (size4 < 9e+307) | (size3 == inf) | t12 | t19
    size5 = abs(t7)
    size6 = abs(t6)
    t21 = size6 == inf
    t22 = (size5 < 9e+307) | t11 | t21
    t23 = size5 == inf
    t24 = (u2 < 9e+307) | t23
    size7 = abs(t8)
    t25 = t6 == 0.0
    t26 = (size7 < 9e+307) | (u2 == inf) | t21 | t25
    size8 = abs(y2)
    t27 = size7 == inf
    t28 = t18 & ((size3 < 9e+307) | t16 | t17) & t20 & t22 & t24 & t26
    t29 = u * t3
    t30 = (u < 2.2250738585072014e-308) & ~t14
    t31 = where(t30, power_.like(4.450147717014403e-308), 0.0)
    t32 = muladd(1.41, where(t14, 0.0, abs(t29)), t31)
    t33 = y == 0.0
    t34 = (size3 < 2.2250738585072014e-308) & ~(t33 | t16 | t17)
    size9 = abs((abs(y * t32) + where(t34, y.like(4.450147717014403e-308), 0.0)) / t2)
    t35 = u2 * t7
    t36 = (u2 < 2.2250738585072014e-308) & ~t23
    t37 = where(t36, power_.like(4.450147717014403e-308), 0.0)
    t38 = where(t21, 0.0, abs(muladd(1.41, where(t23, 0.0, abs(t35)), t37) / t6))
    t39 = muladd(2.29, size4, where(t12, 0.0, size9)) + muladd(2.06, size7, t38)
    t40 = 0.0703 * t39
    t41 = eta != 1.0
    t42 = t35 / t6
    t43 = power_ != 1.0
    t44 = -power_
    t45 = eta * t44
    t46 = u * t45
    t47 = u2 * t45 / t6 - t8 * (t44 / t6)
    t48 = where(t43, abs(y * t46 / t2 - t5 * (t44 / t2) - t47), 0.0)
    t49 = where(t41, abs(y * t29 / t2 - t42), 0.0) + t48
    t50 = (size2 >= 2.87e-14) | t19
    t51 = (size6 >= 5.74e-14) | t25
    t52 = t40 <= at_least(size8, 2.2250738585072014e-308)
    t53 = t52 | (t40 <= t49) & (t49 < inf) & t50 & t51 | (size8 == inf)
    t54 = t & ~(t28 & ((size8 < 9e+307) | (size4 == inf) | t27) & (y2 == y2) & t53)

    def rare() -> Lanes:
        t55 = t3 < 0.0
        t56 = -1.0 + power_
        t57 = -2.0 + power_
        t58 = y * t57
        t59 = where(t55, t58, t2)
        t60 = where(t55, -eta, eta)
        t61 = times_exp(t59, t60)
        t62 = t56 - t61
        t63 = -y
        t64 = muladd(t63, t57, -t61)
        t65 = where(t55, t62, t64)
        t66 = t65 / t56
        t67 = t66 / t57
        t68 = where(t55, power_.like(-2.0), -1.0) + power_
        t69 = eta * t68
        t70 = -t69
        t71 = eta * t56
        t72 = product_error(eta, t56, t71)
        t73 = -1.0 * where(t55, product_error(eta, t57, eta * t57), t72)
        y3 = times_exp(t67, t70, t73)
        t74 = (eta != -inf) & (eta != inf) & (y != 0.0) & (y != inf) & t43
        t75 = ~t55
        size10 = abs(t58)
        size11 = abs(t57)
        t76 = size11 == inf
        t77 = t9 & ((t56 != 0.0) | (times_sign(1.0, t56) > 0.0)) & (t57 != 0.0)
        size12 = abs(t61)
        size13 = abs(t59)
        t78 = size13 == inf
        size14 = abs(t60)
        t79 = size14 == inf
        t80 = t77 & (t75 | ((size10 < 9e+307) | t17 | t76))
        t81 = (t60 < 0.0) & (size13 < inf) | (size14 < inf)
        size15 = abs(t56)
        t82 = size15 == inf
        t83 = size12 == inf
        t84 = t80 & ((size12 < 9e+307) | t78 | t79) & t81
        size16 = abs(t63 * t57)
        t85 = (abs(t64) < 9e+307) | (size16 == inf) | t83
        t86 = t84 & (t75 | ((abs(t62) < 9e+307) | t82 | t83))
        size17 = abs(t66)
        t87 = abs(t65) == inf
        t88 = t56 == 0.0
        t89 = t86 & (t55 | ((size16 < 9e+307) | t17 | t76) & t85)
        size18 = abs(t67)
        t90 = size17 == inf
        t91 = t57 == 0.0
        t92 = t89 & ((size17 < 9e+307) | t87 | t82 | t88)
        size19 = abs(t69)
        size20 = abs(t68)
        t93 = t92 & ((size18 < 9e+307) | t90 | t76 | t91)
        size21 = abs(y3)
        t94 = size18 == inf
        t95 = size19 == inf
        t96 = t93 & ((size19 < 9e+307) | t11 | (size20 == inf))
        t97 = (t70 < 0.0) & (size18 < inf) | (size19 < inf)
        t98 = ~(t33 | t91 | t17 | t76)
        t99 = (size10 < 2.2250738585072014e-308) & t98
        t100 = where(t55, where(t99, power_.like(4.450147717014403e-308), 0.0), 0.0)
        t101 = (size12 < 2.2250738585072014e-308) & ~((t59 == 0.0) | t78 | t79)
        t102 = where(t101, y.like(4.450147717014403e-308), 0.0)
        t103 = muladd(2.29, size12, where(t78, 0.0, abs(times_exp(t100, t60))) + t102)
        t104 = (size16 < 2.2250738585072014e-308) & t98
        t105 = muladd(1.41, size16, where(t104, power_.like(4.450147717014403e-308), 0.0))
        t106 = t65 == 0.0
        t107 = (size17 < 2.2250738585072014e-308) & ~(t106 | t87 | t82)
        t108 = where(t82, 0.0, abs(where(t55, size15 + t103, t105 + t103) / t56))
        size22 = abs((t108 + where(t107, y.like(4.450147717014403e-308), 0.0)) / t57)
        t109 = (size18 < 2.2250738585072014e-308) & ~(t106 | t90 | t76)
        t110 = where(t76, 0.0, size22) + where(t109, y.like(4.450147717014403e-308), 0.0)
        t111 = where(t94, 0.0, abs(times_exp(t110, t70)))
        t112 = 0.0716 * muladd(1.41, where(t95, 0.0, abs(y3 * t70)), t111)
        size23 = abs(muladd(y3, t70, times_exp(-(t61 * t60) / t56 / t57, t70)))
        t113 = -(eta * power_)
        t114 = times_exp(where(t55, y * power_, t44), t60)
        t115 = where(t55, power_ - t114, muladd(t63, power_, -t114)) / t56
        t116 = times_exp((t115 - t66 * (power_ / t56)) / t57 - t67 * (power_ / t57), t70)
        t117 = where(t41, size23, 0.0) + where(t43, abs(muladd(y3, t113, t116)), 0.0)
        t118 = (size15 >= 2.87e-14) | t88
        t119 = (size11 >= 5.74e-14) | t91
        t120 = (t112 <= t117) & (t117 < inf) & t118 & t119 & t50
        t121 = t120 & ((2.87e-14 * abs(power_) <= size20) | (t68 == 0.0))
        t122 = (t112 <= at_least(size21, 2.2250738585072014e-308)) | t121 | (size21 == inf)
        t123 = t96 & ((size21 < 9e+307) | t94 | t95) & t97 & (y3 == y3) & t122
        t124 = t54 & ~(t74 & (power_ != inf) & t123)

        def rare2() -> Lanes:
            y4 = -t8
            t125 = 0.0709 * t38
            t126 = where(t41, abs(t42), 0.0) + where(t43, abs(t47), 0.0)
            t127 = t125 <= at_least(size7, 2.2250738585072014e-308)
            t128 = t127 | (t125 <= t126) & (t126 < inf) & t51 | t27
            t129 = t124 & ~(t9 & t10 & t33 & t22 & t24 & t26 & (y4 == y4) & t128)

            def rare3() -> Lanes:
                t130 = -t71
                u3 = exp(t130)
                u4 = exp(eta)
                t131 = -u4
                t132 = y * t6
                t133 = -t132
                t134 = muladd(t131, t56, t133)
                t135 = u3 * t134
                t136 = t56 * t57
                t137 = t135 / t136
                t138 = sum_error(power_.like(-1.0), power_, t56)
                t139 = t131 * t56
                t140 = muladd(t56, -(t131 * log_excess(u4, eta)), t131 * t138)
                t141 = sum_error(power_.like(2.0), t44, t6)
                t142 = muladd(y, t141, product_error(y, t6, t132))
                t143 = t139 - t132
                t144 = t140 + product_error(t131, t56, t139) - t142
                t145 = muladd(u3, -muladd(eta, t138, t72), -u3 * log_excess(u3, t130))
                t146 = u3 * (t144 + (t143 - t134 + sum_error(t139, t133, t143)))
                t147 = muladd(t57, t138, t56 * sum_error(power_.like(-2.0), power_, t57))
                t148 = (muladd(t134, t145, t146) + product_error(u3, t134, t135)) / t136
                t149 = t137 * t136
                t150 = t148 - t137 * ((t147 + product_error(t56, t57, t136)) / t136)
                y5 = -t137 - (t150 + (t135 - t149 - product_error(t137, t136, t149)) / t136)
                size24 = abs(t132)
                t151 = t33 | t25
                t152 = (size24 >= 1.1830521861667747e-271) | (t132 == 0.0)
                size25 = abs(t136)
                t153 = t88 | t91
                t154 = t9 & ((size24 >= 2.2250738585072014e-308) | t151) & t152
                t155 = t136 == 0.0
                t156 = t154 & ((size25 >= 2.2250738585072014e-308) | t153)
                size26 = abs(t71)
                t157 = t156 & ((size25 >= 1.1830521861667747e-271) | t155)
                t158 = t157 & ((size26 >= 1.1830521861667747e-271) | (t71 == 0.0))
                t159 = t158 & ((u3 >= 1.1830521861667747e-271) | (u3 == 0.0))
                size27 = abs(t139)
                t160 = t159 & ((u4 >= 1.1830521861667747e-271) | (u4 == 0.0))
                t161 = (size27 >= 1.1830521861667747e-271) | (t139 == 0.0)
                size28 = abs(t135)
                t162 = t160 & ((size27 >= 2.2250738585072014e-308) | t88) & t161
                t163 = t162 & ((size28 >= 2.2250738585072014e-308) | t88 & t151)
                size29 = abs(t137)
                t164 = t163 & ((size28 >= 1.1830521861667747e-271) | (t135 == 0.0))
                t165 = u3 * t130
                size30 = abs(t165)
                size31 = abs(u3 * muladd(2.06, size27, 1.41 * size24))
                t166 = 1.88e-09 * abs((abs(t134 * (1.41 * size30)) + size31) / t136) <= size29
                size32 = abs(u3 * muladd(0.05, size27, 0.00138 * size24))
                t167 = 1.0 / t136
                t168 = 0.0703 * abs((abs(t134 * (0.00138 * size30)) + size32) * t167)
                t169 = muladd(t57, power_, t56 * power_)
                t170 = muladd(t134, u3 * t113, u3 * muladd(t131, power_, -(y * t44))) * t167
                t171 = where(t41, abs(muladd(t134, t165, u3 * (t56 * -(u4 * eta))) * t167), 0.0)
                t172 = t171 + where(t43, abs(t170 - t137 * (t169 * t167)), 0.0)
                t173 = (t168 <= size29) | (t168 <= t172) & (t172 < inf) & t118 & t51 & t119
                t174 = t164 & ((size29 >= 1.1830521861667747e-271) | (t137 == 0.0)) & t166 & t173
                t175 = t174 & (at_most(u3, u4) >= 2.2250738585072014e-308)
                t176 = t129 & ~(t175 & (size25 + size26 + size29 < 9e+307) & (abs(y5) < inf))

                def rare4() -> Lanes:
                    t177 = -t56
                    m = expm1(eta)
                    t178 = muladd(t63, t6, t2)
                    t179 = muladd(t177, m, t178)
                    t180 = u * t179
                    t181 = t180 / t136
                    t182 = -t181
                    size33 = abs(t63 * t6)
                    size34 = abs(t178)
                    t183 = (size34 < 9e+307) | (size33 == inf) | t12
                    t184 = t9 & ((size33 < 9e+307) | t17 | t21) & t183
                    t185 = (size25 < 2.2250738585072014e-308) & ~(t153 | t82 | t76)
                    t186 = where(t185, power_.like(4.450147717014403e-308), 0.0)
                    t187 = t184 & ((size25 < 9e+307) | t82 | t76) & (t136 != 0.0)
                    size35 = abs(m)
                    t188 = t187 & (8.97e-16 * t186 <= size25) & t13 & t15
                    size36 = abs(t177 * m)
                    t189 = size35 == inf
                    size37 = abs(t179)
                    t190 = t188 & ((size35 < 9e+307) | t11) & ((size36 < 9e+307) | t82 | t189)
                    size38 = abs(t180)
                    t191 = size37 == inf
                    t192 = t190 & ((size37 < 9e+307) | (size36 == inf) | (size34 == inf))
                    t193 = t88 | (eta == 0.0)
                    t194 = (size36 < 2.2250738585072014e-308) & ~(t193 | t82 | t189)
                    t195 = where(t194, eta.like(4.450147717014403e-308), 0.0)
                    t196 = (size33 < 2.2250738585072014e-308) & ~(t151 | t17 | t21)
                    t197 = where(t196, power_.like(4.450147717014403e-308), 0.0)
                    t198 = muladd(1.41, size33, t197) + size2 + size34
                    t199 = muladd(2.45, size36, t195) + t198
                    t200 = t192 & ((size38 < 9e+307) | t16 | t191) & (8.97e-16 * t31 <= u)
                    size39 = abs(t181)
                    t201 = size25 == inf
                    t202 = (size39 < 9e+307) | (size38 == inf) | t201 | t155
                    t203 = ~(t193 & (t151 & t19) | t16 | t191)
                    t204 = (size38 < 2.2250738585072014e-308) & t203
                    t205 = where(t204, y.like(4.450147717014403e-308), 0.0)
                    t206 = where(t201, 0.0, abs((abs(t179 * t32) + abs(u * t199) + t205) / t136))
                    t207 = 0.0716 * (t206 + where(t201, 0.0, abs(t181 * (t186 / t136))))
                    size40 = abs(muladd(t179, t29, u * (t177 * ((1.0 + m) * eta))) / t136)
                    t208 = muladd(t179, t46, u * muladd(m, t44, muladd(t63, t44, t44))) / t136
                    t209 = where(t43, abs(t208 - t181 * (t169 / t136)), 0.0)
                    t210 = where(t41, size40, 0.0) + t209
                    t211 = (t207 <= t210) & (t210 < inf) & t50 & t118 & t51 & t119
                    t212 = (t207 <= at_least(size39, 2.2250738585072014e-308)) | t211
                    t213 = t200 & (8.97e-16 * t199 <= size37) & t202 & (t182 == t182)
                    t214 = t176 & ~(t213 & (t212 | (size39 == inf)))
                    return _loglik_slow(t182, t214, eta, y, power_)

                return patch(y5, t176, rare4)

            return patch(y4, t129, rare3)

        return patch(y3, t124, rare2)

    return where(t, patch(y2, t54, rare), nan)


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
    y2 = t3 * y / t2 - intervals.exp(eta * t4) / t4

    def rare() -> intervals.Interval:
        t5 = y * t4
        t6 = intervals.constant(eta, -1.0) + power_
        t7 = intervals.expm1(eta)
        t8 = t6 * (intervals.constant(eta, -2.0) + power_)
        return -(t3 * (t2 - t5 - t6 * t7) / t8)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t9 = intervals.constant(eta, -1.0) + power_
        t10 = y * t4
        t11 = t9 * (intervals.constant(eta, -2.0) + power_)
        return -(intervals.exp(-(eta * t9)) * (-t10 - intervals.exp(eta) * t9) / t11)

    y4 = intervals.otherwise(y3, rare2)

    def rare3() -> intervals.Interval:
        t12 = intervals.expm1(eta)
        t13 = intervals.constant(eta, -1.0) + power_
        t14 = t13 * (intervals.constant(eta, -2.0) + power_)
        return intervals.given(t3 * (t - t2 * t12) / t14, y == t)

    t15 = (y >= intervals.constant(eta, 0.0)) & (power_ >= t)
    return intervals.within(intervals.otherwise(y4, rare3), t15)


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
    t = -1.0 + power_
    t2 = eta * t
    t3 = -t2
    u = exp(t3)
    u2 = exp(eta)
    t4 = y - u2
    t5 = u * t4
    t6 = u * t3
    t7 = 0.0709 * muladd(u, 1.5 * u2, abs(t4 * (1.41 * abs(t6))))
    size = abs(t5)
    t8 = where(eta != 1.0, abs(muladd(t4, t6, u * -(u2 * eta))), 0.0)
    t9 = t8 + where(power_ != 1.0, abs(t4 * (u * -(eta * power_))), 0.0)
    t10 = (t7 <= size) | (t7 <= t9) & (t9 < inf) & ((abs(t) >= 2.87e-14) | (t == 0.0))
    t11 = at_most(u, u2) >= 2.2250738585072014e-308
    t12 = ~((y >= 0.0) & (power_ >= 1.0) & t10 & t11 & (abs(t2) + size < 9e+307))
    return _score_rare(t5, t12, eta, y, power_)


def _score_guarded(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & (power_ == power_) & ~((y < 0.0) | (power_ < 1.0))
    t2 = 1.0 - power_
    t3 = eta * t2
    t4 = t3 < 0.0
    t5 = -1.0 + y
    m = expm1(eta)
    t6 = t5 - m
    t7 = 1.0 * product_error(eta, t2, t3)
    t8 = times_exp(t6, t3, t7)
    u = exp(t3)
    t9 = u * t6
    y2 = where(t4, t8, t9)
    t10 = (y >= 0.0) & (power_ >= 1.0)
    size = abs(m)
    t11 = abs(eta) == inf
    size2 = abs(t6)
    size3 = abs(t5)
    t12 = (size2 < 9e+307) | (size3 == inf) | (size == inf)
    size4 = abs(t3)
    size5 = abs(t2)
    t13 = (size4 < 9e+307) | t11 | (size5 == inf)
    t14 = size2 == inf
    t15 = size4 == inf
    t16 = size4 < inf
    t17 = ~t4 | ((abs(t8) < 9e+307) | t14 | t15) & (t4 & (size2 < inf) | t16)
    t18 = (u < 2.2250738585072014e-308) & ~t15
    t19 = where(t18, power_.like(4.450147717014403e-308), 0.0)
    t20 = ((u < 9e+307) | t15) & ((abs(t9) < 9e+307) | (u == inf) | t14)
    t21 = muladd(2.0, size, size3)
    t22 = t4 | t20 & (8.97e-16 * t19 <= u) & (8.97e-16 * t21 <= size2)
    t23 = u * t3
    t24 = where(t14, 0.0, abs(times_exp(t21, t3))) + where(t15, 0.0, abs(t8 * t3))
    t25 = abs(t6 * muladd(1.41, where(t15, 0.0, abs(t23)), t19)) + abs(u * t21)
    t26 = 0.0709 * where(t4, t24, t25)
    size6 = abs(y2)
    t27 = eta != 1.0
    t28 = -((1.0 + m) * eta)
    size7 = abs(where(t4, muladd(t8, t3, times_exp(t28, t3)), muladd(t6, t23, u * t28)))
    t29 = power_ != 1.0
    t30 = eta * -power_
    t31 = where(t29, abs(where(t4, t8 * t30, t6 * (u * t30))), 0.0)
    t32 = where(t27, size7, 0.0) + t31
    t33 = (size5 >= 2.87e-14) | (t2 == 0.0)
    t34 = (t26 <= t32) & (t32 < inf) & ((size3 >= 2.87e-14) | (t5 == 0.0)) & t33
    t35 = (t26 <= at_least(size6, 2.2250738585072014e-308)) | t34 | (size6 == inf)
    t36 = ~(t10 & ((size < 9e+307) | t11) & t12 & t13 & t17 & t22 & (y2 == y2) & t35)
    t37 = t & t36

    def rare() -> Lanes:
        t38 = 2.0 - power_
        t39 = eta * t38
        t40 = times_exp(power_.like(-1.0), t39, 1.0 * product_error(eta, t38, t39))
        t41 = times_exp(y, t3, t7)
        t42 = t40 + t41
        size8 = abs(t39)
        size9 = abs(t38)
        size10 = abs(t40)
        t43 = size8 == inf
        t44 = (size10 < 9e+307) | (abs(power_.like(-1.0)) == inf) | t43
        t45 = t10 & ((size8 < 9e+307) | t11 | (size9 == inf)) & t44
        size11 = abs(t41)
        size12 = abs(y)
        t46 = t45 & ((t39 < 0.0) | (size8 < inf)) & t13
        t47 = t46 & ((size11 < 9e+307) | (size12 == inf) | t15)
        size13 = abs(t42)
        t48 = (size13 < 9e+307) | (size10 == inf) | (size11 == inf)
        t49 = t41 * t3
        t50 = muladd(1.8, size10, where(t43, 0.0, abs(t40 * t39)))
        t51 = 0.0703 * (t50 + muladd(1.8, size11, where(t15, 0.0, abs(t49))))
        t52 = where(t29, abs(muladd(t40, t30, t41 * t30)), 0.0)
        t53 = where(t27, abs(muladd(t40, t39, t49)), 0.0) + t52
        t54 = (t51 <= t53) & (t53 < inf) & ((size9 >= 5.74e-14) | (t38 == 0.0)) & t33
        t55 = (t51 <= at_least(size13, 2.2250738585072014e-308)) | t54 | (size13 == inf)
        t56 = t37 & ~(t47 & (t4 & (size12 < inf) | t16) & t48 & (t42 == t42) & t55)
        return _score_slow(t42, t56, eta, y, power_)

    return where(t, patch(y2, t37, rare), nan)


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
    size2 = abs(t2)
    t4 = size == inf
    t5 = (power_ >= 1.0) & ((size < 9e+307) | (abs(eta) == inf) | (size2 == inf))
    size3 = abs(u * t3)
    t6 = 0.0994 * where(t4, 0.0, size3)
    t7 = where(power_ != 1.0, abs(u * (eta * -power_)), 0.0)
    t8 = where(eta != 1.0, size3, 0.0) + t7
    t9 = (t6 <= t8) & (t8 < inf) & ((size2 >= 5.74e-14) | (t2 == 0.0))
    t10 = (t6 <= at_least(u, 2.2250738585072014e-308)) | t9 | (u == inf)
    t11 = t & ~(t5 & ((u < 9e+307) | t4) & (u == u) & t10)
    return where(t, _expected_slow(u, t11, eta, power_), nan)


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
    t = -1.0 + power_
    t2 = eta * t
    t3 = -t2
    u = exp(t3)
    u2 = exp(eta)
    t4 = 2.0 - power_
    t5 = y * t
    t6 = muladd(u2, t4, t5)
    t7 = u * t6
    size = abs(t5)
    t8 = t == 0.0
    t9 = (size >= 2.2250738585072014e-308) | ((y == 0.0) | t8)
    size2 = abs(u2 * t4)
    t10 = t4 == 0.0
    t11 = (size2 >= 2.2250738585072014e-308) | t10
    t12 = u * t3
    t13 = abs(t6 * (1.41 * abs(t12))) + abs(u * muladd(2.06, size2, 1.41 * size))
    t14 = 0.0709 * t13
    size3 = abs(t7)
    size4 = abs(muladd(t6, u * -(eta * power_), u * muladd(u2, -power_, y * power_)))
    t15 = where(eta != 1.0, abs(muladd(t6, t12, u * (t4 * (u2 * eta)))), 0.0)
    t16 = t15 + where(power_ != 1.0, size4, 0.0)
    t17 = (t14 <= t16) & (t16 < inf) & ((abs(t) >= 2.87e-14) | t8)
    t18 = (t14 <= size3) | t17 & ((abs(t4) >= 5.74e-14) | t10)
    t19 = (y >= 0.0) & (power_ >= 1.0) & t9 & t11 & t18
    t20 = t19 & (at_most(u, u2) >= 2.2250738585072014e-308)
    return _observed_rare(t7, ~(t20 & (abs(t2) + size3 < 9e+307)), eta, y, power_)


def _observed_guarded(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & (power_ == power_) & ~((y < 0.0) | (power_ < 1.0))
    t2 = 2.0 - power_
    t3 = eta * t2
    t4 = product_error(eta, t2, t3)
    t5 = times_exp(t2, t3, 1.0 * t4)
    t6 = 1.0 - power_
    t7 = y * t6
    t8 = eta * t6
    t9 = product_error(eta, t6, t8)
    t10 = times_exp(t7, t8, 1.0 * t9)
    y2 = t5 - t10
    t11 = (y >= 0.0) & (power_ >= 1.0)
    size = abs(t7)
    t12 = abs(y) == inf
    size2 = abs(t6)
    t13 = size2 == inf
    size3 = abs(t3)
    t14 = abs(eta) == inf
    size4 = abs(t2)
    t15 = size4 == inf
    size5 = abs(t5)
    t16 = size3 == inf
    t17 = t11 & ((size < 9e+307) | t12 | t13) & ((size3 < 9e+307) | t14 | t15)
    t18 = t3 < 0.0
    size6 = abs(t8)
    t19 = t17 & ((size5 < 9e+307) | t15 | t16) & (t18 & (size4 < inf) | (size3 < inf))
    size7 = abs(t10)
    t20 = size == inf
    t21 = size6 == inf
    t22 = t19 & ((size6 < 9e+307) | t14 | t13) & ((size7 < 9e+307) | t20 | t21)
    size8 = abs(y2)
    t23 = (size8 < 9e+307) | (size5 == inf) | (size7 == inf)
    t24 = y == 0.0
    t25 = t6 == 0.0
    t26 = (size < 2.2250738585072014e-308) & ~(t24 | t25 | t12 | t13)
    size9 = abs(times_exp(where(t26, power_.like(4.450147717014403e-308), 0.0), t8))
    t27 = t10 * t8
    t28 = muladd(2.29, size7, where(t20, 0.0, size9) + where(t21, 0.0, abs(t27)))
    t29 = 0.0703 * (muladd(2.06, size5, where(t16, 0.0, abs(t5 * t3))) + t28)
    t30 = eta != 1.0
    t31 = power_ != 1.0
    t32 = -power_
    t33 = eta * t32
    t34 = muladd(t10, t33, times_exp(y * t32, t8))
    t35 = where(t31, abs(muladd(t5, t33, times_exp(t32, t3)) - t34), 0.0)
    t36 = where(t30, abs(muladd(t5, t3, -t27)), 0.0) + t35
    t37 = t2 == 0.0
    t38 = (size4 >= 5.74e-14) | t37
    t39 = (size2 >= 2.87e-14) | t25
    t40 = t29 <= at_least(size8, 2.2250738585072014e-308)
    t41 = t22 & ((t8 < 0.0) & (size < inf) | (size6 < inf)) & t23 & (y2 == y2)
    t42 = t & ~(t41 & (t40 | (t29 <= t36) & (t36 < inf) & t38 & t39 | (size8 == inf)))

    def rare() -> Lanes:
        u = exp(t8)
        t43 = u * y
        t44 = -t43
        u2 = exp(t3)
        t45 = u2 * t2
        t46 = muladd(t44, t6, t45)
        t47 = sum_error(power_.like(1.0), t32, t6)
        t48 = muladd(u, muladd(eta, t47, t9), -u * log_excess(u, t8))
        t49 = t44 * t6
        t50 = muladd(t6, -muladd(y, t48, product_error(u, y, t43)), t44 * t47)
        t51 = sum_error(power_.like(2.0), t32, t2)
        t52 = muladd(u2, muladd(eta, t51, t4), -u2 * log_excess(u2, t3))
        t53 = muladd(t2, t52, u2 * t51) + product_error(u2, t2, t45)
        t54 = t49 + t45
        t55 = t50 + product_error(t44, t6, t49) + t53
        y3 = t46 + (t55 + (t54 - t46 + sum_error(t49, t45, t54)))
        t56 = t11 & ((size6 >= 1.1830521861667747e-271) | (t8 == 0.0))
        size10 = abs(t43)
        t57 = t56 & ((u >= 1.1830521861667747e-271) | (u == 0.0))
        t58 = (size10 >= 1.1830521861667747e-271) | (t43 == 0.0)
        size11 = abs(t49)
        t59 = t57 & ((size10 >= 2.2250738585072014e-308) | t24) & t58
        t60 = t59 & ((size11 >= 1.1830521861667747e-271) | (t49 == 0.0))
        t61 = t60 & ((size3 >= 1.1830521861667747e-271) | (t3 == 0.0))
        size12 = abs(t45)
        t62 = t61 & ((u2 >= 1.1830521861667747e-271) | (u2 == 0.0))
        t63 = u * t8
        size13 = abs(t63)
        t64 = u2 * t3
        size14 = abs(t64)
        t65 = muladd(2.29, size11, abs(t6 * abs(y * (1.41 * size13))))
        size15 = abs(t46)
        t66 = 1.88e-09 * (t65 + muladd(2.06, size12, abs(t2 * (1.41 * size14)))) <= size15
        t67 = muladd(0.05, size11, abs(t6 * abs(y * (0.00138 * size13))))
        t68 = 0.0703 * (t67 + muladd(0.05, size12, abs(t2 * (0.00138 * size14))))
        t69 = muladd(t6, -(y * (u * t33)), t44 * t32) + muladd(t2, u2 * t33, u2 * t32)
        t70 = where(t30, abs(muladd(t6, -(y * t63), t2 * t64)), 0.0)
        t71 = t70 + where(t31, abs(t69), 0.0)
        t72 = t62 & ((size12 >= 1.1830521861667747e-271) | (t45 == 0.0)) & t66
        t73 = t72 & ((t68 <= size15) | (t68 <= t71) & (t71 < inf) & t39 & t38)
        t74 = t73 & (at_most(u, u2) >= 2.2250738585072014e-308)
        t75 = t42 & ~(t74 & (size6 + size3 + size15 < 9e+307) & (abs(y3) < inf))

        def rare2() -> Lanes:
            t76 = where(t18, power_.like(-1.0), -2.0) + power_
            t77 = eta * t76
            t78 = -t77
            u3 = exp(t78)
            t79 = where(t18, eta, -eta)
            u4 = exp(t79)
            t80 = -1.0 + power_
            t81 = y * t80
            t82 = muladd(u4, t2, t81)
            t83 = u4 * y
            t84 = muladd(t83, t80, t2)
            t85 = where(t18, t82, t84)
            t86 = u3 * t85
            size16 = abs(t77)
            size17 = abs(t76)
            t87 = size16 == inf
            t88 = abs(t79) == inf
            t89 = t11 & ((size16 < 9e+307) | t14 | (size17 == inf)) & ((u3 < 9e+307) | t87)
            size18 = abs(u4 * t2)
            t90 = u4 == inf
            size19 = abs(t81)
            size20 = abs(t80)
            t91 = size20 == inf
            t92 = ((size18 < 9e+307) | t90 | t15) & ((size19 < 9e+307) | t12 | t91)
            t93 = ~t18 | t92 & ((abs(t82) < 9e+307) | (size18 == inf) | (size19 == inf))
            size21 = abs(t83)
            size22 = abs(t83 * t80)
            t94 = size21 == inf
            t95 = ((size21 < 9e+307) | t90 | t12) & ((size22 < 9e+307) | t94 | t91)
            t96 = t18 | t95 & ((abs(t84) < 9e+307) | (size22 == inf) | t15)
            size23 = abs(t86)
            size24 = abs(t85)
            t97 = (size23 < 9e+307) | (u3 == inf) | (size24 == inf)
            t98 = (u3 < 2.2250738585072014e-308) & ~t87
            t99 = where(t98, power_.like(4.450147717014403e-308), 0.0)
            t100 = (u4 < 2.2250738585072014e-308) & ~t88
            t101 = where(t100, power_.like(4.450147717014403e-308), 0.0)
            t102 = (size18 < 2.2250738585072014e-308) & ~(t37 | t90 | t15)
            t103 = abs(t2 * t101) + where(t102, power_.like(4.450147717014403e-308), 0.0)
            t104 = t80 == 0.0
            t105 = t24 | t104
            t106 = (size19 < 2.2250738585072014e-308) & ~(t105 | t12 | t91)
            t107 = muladd(1.41, size19, where(t106, power_.like(4.450147717014403e-308), 0.0))
            t108 = (size21 < 2.2250738585072014e-308) & ~(t24 | t90 | t12)
            t109 = t80 * (abs(y * t101) + where(t108, y.like(4.450147717014403e-308), 0.0))
            t110 = (size22 < 2.2250738585072014e-308) & ~(t105 | t94 | t91)
            t111 = abs(t109) + where(t110, y.like(4.450147717014403e-308), 0.0)
            t112 = muladd(2.29, size22, t111) + size4
            t113 = where(t18, muladd(2.06, size18, t103) + t107, t112)
            t114 = t89 & ((u4 < 9e+307) | t88) & t93 & t96 & t97 & (8.97e-16 * t99 <= u3)
            t115 = u3 * t78
            t116 = abs(t85 * muladd(1.41, where(t87, 0.0, abs(t115)), t99)) + abs(u3 * t113)
            t117 = 0.0709 * t116
            t118 = u4 * t79
            size25 = abs(muladd(t85, t115, u3 * where(t18, t2 * t118, t80 * (y * t118))))
            t119 = u3 * where(t18, muladd(u4, t32, y * power_), muladd(t83, power_, t32))
            t120 = where(t31, abs(muladd(t85, u3 * -(eta * power_), t119)), 0.0)
            t121 = where(t30, size25, 0.0) + t120
            t122 = (2.87e-14 * abs(power_) <= size17) | (t76 == 0.0)
            t123 = (t117 <= t121) & (t121 < inf) & t122 & t38 & ((size20 >= 2.87e-14) | t104)
            t124 = (t117 <= at_least(size23, 2.2250738585072014e-308)) | t123 | (size23 == inf)
            t125 = t75 & ~(t114 & (8.97e-16 * t113 <= size24) & (t86 == t86) & t124)
            return _observed_slow(t86, t125, eta, y, power_)

        return patch(y3, t75, rare2)

    return where(t, patch(y2, t42, rare), nan)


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
        t6 = intervals.expm1(-eta)
        return t2 * (t - t5 - t5 * t6)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t7 = intervals.expm1(-eta)
        t8 = t2 * (t3 + (intervals.constant(eta, -1.0) + power_) * t7)
        return intervals.given(t8, y == t3)

    t9 = (y >= intervals.constant(eta, 0.0)) & (power_ >= t3)
    return intervals.within(intervals.otherwise(y3, rare2), t9)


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
