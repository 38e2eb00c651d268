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
    t = -1.0 + power_
    t2 = 2.0 - power_
    t3 = y * t2
    t4 = -eta
    t5 = times_exp(t3, t4)
    t6 = (t + t5) / t
    t7 = t6 / t2
    t8 = eta * t2
    t9 = times_exp(t7, t8, 1.0 * product_error(eta, t2, t8))
    size = abs(t3)
    t10 = t2 == 0.0
    t11 = (y == 0.0) | t10
    size2 = abs(t5)
    t12 = (y >= 0.0) & (power_ >= 1.0) & ((size >= 2.2250738585072014e-308) | t11)
    t13 = t12 & ((size2 >= 2.2250738585072014e-308) | t11)
    t14 = t == 0.0
    t15 = t14 & t11
    t16 = t13 & ((t4 < 0.0) & (size < inf) | (abs(eta) < inf))
    size3 = abs(t7)
    t17 = t16 & ((abs(t6) >= 2.2250738585072014e-308) | t15)
    size4 = abs(t8)
    t18 = t17 & ((size3 >= 2.2250738585072014e-308) | t15)
    size5 = abs(t)
    size6 = abs(times_exp(abs(abs(muladd(2.29, size2, size5) / t) / t2), t8))
    t19 = 0.0716 * (size6 + abs(t9 * t8))
    size7 = abs(t9)
    t20 = where(eta != 1.0, abs(muladd(t9, t8, times_exp(t5 * t4 / t / t2, t8))), 0.0)
    t21 = (t19 <= t20) & (t20 < inf) & ((size5 >= 2.87e-14) | t14)
    t22 = (t19 <= size7) | t21 & ((abs(t2) >= 5.74e-14) | t10)
    t23 = t18 & ((t8 < 0.0) & (size3 < inf) | (size4 < inf)) & t22
    return _loglik_rare(-t9, ~(t23 & (size4 + size7 < 9e+307)), eta, y, power_)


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
    size2 = abs(t3)
    t14 = size2 == inf
    t15 = (t2 != 0.0) | (times_sign(1.0, t2) > 0.0)
    size3 = abs(t6)
    t16 = size == inf
    size4 = abs(eta)
    t17 = size4 == inf
    t18 = t12 & ((size < 9e+307) | t13 | t14) & t15 & (t3 != 0.0)
    t19 = (t5 < 0.0) & (size < inf) | (size4 < inf)
    size5 = abs(t7)
    size6 = abs(t2)
    t20 = size6 == inf
    t21 = t18 & ((size3 < 9e+307) | t16 | t17) & t19
    size7 = abs(t8)
    t22 = size5 == inf
    t23 = t2 == 0.0
    t24 = t21 & ((size5 < 9e+307) | t20 | (size3 == inf))
    size8 = abs(t9)
    t25 = size7 == inf
    t26 = t3 == 0.0
    t27 = t24 & ((size7 < 9e+307) | t22 | t20 | t23)
    size9 = abs(t10)
    size10 = abs(y2)
    t28 = size8 == inf
    t29 = size9 == inf
    t30 = t27 & ((size8 < 9e+307) | t25 | t14 | t26) & ((size9 < 9e+307) | t17 | t14)
    t31 = (t11 < 0.0) & (size8 < inf) | (size9 < inf)
    t32 = y == 0.0
    t33 = t32 | t26
    t34 = (size < 2.2250738585072014e-308) & ~(t33 | t13 | t14)
    size11 = abs(times_exp(where(t34, power_.like(4.450147717014403e-308), 0.0), t5))
    t35 = (size3 < 2.2250738585072014e-308) & ~(t33 | t16 | t17)
    t36 = where(t16, 0.0, size11) + where(t35, eta.like(4.450147717014403e-308), 0.0)
    t37 = t23 & t33
    t38 = (size7 < 2.2250738585072014e-308) & ~(t37 | t22 | t20)
    t39 = where(t20, 0.0, abs((size6 + muladd(2.29, size3, t36)) / t2))
    size12 = abs((t39 + where(t38, eta.like(4.450147717014403e-308), 0.0)) / t3)
    t40 = (size8 < 2.2250738585072014e-308) & ~(t37 | t25 | t14)
    t41 = where(t14, 0.0, size12) + where(t40, eta.like(4.450147717014403e-308), 0.0)
    t42 = where(t28, 0.0, abs(times_exp(t41, t11))) + where(t29, 0.0, abs(y2 * t11))
    t43 = 0.0716 * t42
    t44 = eta != 1.0
    t45 = power_ != 1.0
    t46 = -(eta * power_)
    t47 = ((power_ - times_exp(y * power_, t5)) / t2 - t8 * (power_ / t2)) / t3
    size13 = abs(muladd(y2, t46, times_exp(t47 - t9 * (power_ / t3), t11)))
    t48 = where(t44, abs(muladd(y2, t11, times_exp(-(t6 * t5) / t2 / t3, t11))), 0.0)
    t49 = t48 + where(t45, size13, 0.0)
    t50 = (size6 >= 2.87e-14) | t23
    t51 = (size2 >= 5.74e-14) | t26
    t52 = t43 <= at_least(size10, 2.2250738585072014e-308)
    t53 = t52 | (t43 <= t49) & (t49 < inf) & t50 & t51 | (size10 == inf)
    t54 = t & ~(t30 & ((size10 < 9e+307) | t28 | t29) & t31 & (y2 == y2) & t53)

    def rare() -> Lanes:
        t55 = 1.0 - power_
        t56 = eta * t55
        u = exp(t56)
        t57 = u * y
        t58 = t57 / t55
        t59 = 2.0 - power_
        t60 = eta * t59
        u2 = exp(t60)
        t61 = u2 / t59
        y3 = t58 - t61
        size14 = abs(t56)
        size15 = abs(t55)
        t62 = size15 == inf
        t63 = t12 & ((t55 != 0.0) | (times_sign(-1.0, t55) > 0.0)) & (t59 != 0.0)
        t64 = size14 == inf
        size16 = abs(t57)
        t65 = u == inf
        t66 = t63 & ((size14 < 9e+307) | t17 | t62) & ((u < 9e+307) | t64)
        size17 = abs(t58)
        t67 = t55 == 0.0
        t68 = (size17 < 9e+307) | (size16 == inf) | t62 | t67
        size18 = abs(t60)
        size19 = abs(t59)
        t69 = size19 == inf
        t70 = t66 & ((size16 < 9e+307) | t65 | t13) & t68
        t71 = size18 == inf
        size20 = abs(t61)
        t72 = t59 == 0.0
        t73 = t70 & ((size18 < 9e+307) | t17 | t69) & ((u2 < 9e+307) | t71)
        size21 = abs(y3)
        t74 = (size21 < 9e+307) | (size17 == inf) | (size20 == inf)
        t75 = u * t56
        t76 = (u < 2.2250738585072014e-308) & ~t64
        t77 = where(t76, power_.like(4.450147717014403e-308), 0.0)
        t78 = (size16 < 2.2250738585072014e-308) & ~(t32 | t65 | t13)
        size22 = abs(y * muladd(1.41, where(t64, 0.0, abs(t75)), t77))
        size23 = abs((size22 + where(t78, y.like(4.450147717014403e-308), 0.0)) / t55)
        t79 = u2 * t60
        t80 = (u2 < 2.2250738585072014e-308) & ~t71
        t81 = where(t80, power_.like(4.450147717014403e-308), 0.0)
        t82 = where(t69, 0.0, abs(muladd(1.41, where(t71, 0.0, abs(t79)), t81) / t59))
        t83 = muladd(2.29, size17, where(t62, 0.0, size23)) + muladd(2.06, size20, t82)
        t84 = 0.0703 * t83
        t85 = -power_
        t86 = eta * t85
        t87 = y * (u * t86) / t55 - t58 * (t85 / t55)
        t88 = where(t45, abs(t87 - (u2 * t86 / t59 - t61 * (t85 / t59))), 0.0)
        t89 = where(t44, abs(y * t75 / t55 - t79 / t59), 0.0) + t88
        t90 = (size19 >= 5.74e-14) | t72
        t91 = (t84 <= t89) & (t89 < inf) & ((size15 >= 2.87e-14) | t67) & t90
        t92 = (t84 <= at_least(size21, 2.2250738585072014e-308)) | t91 | (size21 == inf)
        t93 = t73 & ((size20 < 9e+307) | (u2 == inf) | t69 | t72) & t74 & (y3 == y3) & t92
        t94 = t54 & ~t93

        def rare2() -> Lanes:
            t95 = t56 < 0.0
            t96 = where(t95, -1.0, muladd(y, t59, times_exp(t2, eta))) / where(t95, t59, t2)
            t97 = eta * t2
            t98 = -t97
            t99 = 1.0 * product_error(eta, t59, t60)
            t100 = where(t95, t99, -1.0 * product_error(eta, t2, t97))
            t101 = times_exp(where(t95, t96, t96 / t3), where(t95, t60, t98), t100)
            t102 = t101 + times_exp(y / t55, t56, 1.0 * product_error(eta, t55, t56))
            y4 = where(t95, t102, t101)

            def rare3() -> Lanes:
                u3 = exp(t98)
                m = expm1(eta)
                t103 = muladd(y, t59, t2)
                t104 = muladd(t2, m, t103)
                t105 = u3 * t104
                t106 = t2 * t3
                t107 = t105 / t106
                size24 = abs(y * t59)
                size25 = abs(t103)
                t108 = (size25 < 9e+307) | (size24 == inf) | t20
                size26 = abs(t106)
                t109 = t12 & ((size24 < 9e+307) | t13 | t69) & t108
                t110 = (size26 < 2.2250738585072014e-308) & ~(t23 | t26 | t20 | t14)
                t111 = where(t110, power_.like(4.450147717014403e-308), 0.0)
                t112 = t109 & ((size26 < 9e+307) | t20 | t14) & (t106 != 0.0)
                size27 = abs(t97)
                t113 = size27 == inf
                t114 = t112 & (8.97e-16 * t111 <= size26) & ((size27 < 9e+307) | t17 | t20)
                size28 = abs(m)
                size29 = abs(t2 * m)
                t115 = size28 == inf
                t116 = t114 & ((u3 < 9e+307) | t113) & ((size28 < 9e+307) | t17)
                size30 = abs(t104)
                t117 = (size30 < 9e+307) | (size29 == inf) | (size25 == inf)
                size31 = abs(t105)
                t118 = u3 == inf
                t119 = size30 == inf
                t120 = t116 & ((size29 < 9e+307) | t20 | t115) & t117
                t121 = (u3 < 2.2250738585072014e-308) & ~t113
                t122 = where(t121, power_.like(4.450147717014403e-308), 0.0)
                t123 = t23 | (eta == 0.0)
                t124 = (size29 < 2.2250738585072014e-308) & ~(t123 | t20 | t115)
                t125 = t32 | t72
                t126 = (size24 < 2.2250738585072014e-308) & ~(t125 | t13 | t69)
                t127 = muladd(1.41, size24, where(t126, power_.like(4.450147717014403e-308), 0.0))
                t128 = muladd(2.45, size29, where(t124, eta.like(4.450147717014403e-308), 0.0))
                t129 = t128 + (t127 + size6 + size25)
                t130 = t120 & ((size31 < 9e+307) | t118 | t119) & (8.97e-16 * t122 <= u3)
                size32 = abs(t107)
                t131 = size26 == inf
                t132 = (size32 < 9e+307) | (size31 == inf) | t131 | (t106 == 0.0)
                t133 = u3 * t98
                t134 = (size31 < 2.2250738585072014e-308) & ~(t123 & (t125 & t23) | t118 | t119)
                t135 = abs(t104 * muladd(1.41, where(t113, 0.0, abs(t133)), t122)) + abs(u3 * t129)
                size33 = abs((t135 + where(t134, y.like(4.450147717014403e-308), 0.0)) / t106)
                t136 = where(t131, 0.0, size33) + where(t131, 0.0, abs(t107 * (t111 / t106)))
                t137 = 0.0716 * t136
                size34 = abs(muladd(t104, t133, u3 * (t2 * ((1.0 + m) * eta))) / t106)
                t138 = muladd(t104, u3 * t46, u3 * muladd(m, power_, muladd(y, t85, power_)))
                size35 = abs(t138 / t106 - t107 * (muladd(t3, power_, t2 * power_) / t106))
                t139 = where(t44, size34, 0.0) + where(t45, size35, 0.0)
                t140 = t137 <= at_least(size32, 2.2250738585072014e-308)
                t141 = t140 | (t137 <= t139) & (t139 < inf) & t50 & t90 & t51 | (size32 == inf)
                t142 = t94 & ~(t130 & (8.97e-16 * t129 <= size30) & t132 & (t107 == t107) & t141)
                return _loglik_slow(t107, t142, eta, y, power_)

            return patch(y4, t94, rare3)

        return patch(y3, t94, rare2)

    return where(t, patch(y2, t54, rare), nan)


def _loglik_enclosure(
    eta: intervals.Interval,
    y: intervals.Interval,
    power_: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0)
    t2 = t - power_
    t3 = intervals.constant(eta, 2.0) - power_
    t4 = intervals.exp(eta * t3)
    y2 = intervals.exp(eta * t2) * y / t2 - t4 / t3

    def rare() -> intervals.Interval:
        t5 = intervals.constant(eta, -1.0) + power_
        t6 = y * t3
        t7 = intervals.constant(eta, -2.0)
        t8 = t7 + power_
        t9 = t5 * t8
        return -(intervals.exp(-(eta * t5)) * (-t6 - intervals.exp(eta) * t5) / t9)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t10 = intervals.constant(eta, -2.0)
        t11 = t10 + power_
        t12 = intervals.expm1(-eta)
        t13 = intervals.constant(eta, -1.0) + power_
        t14 = t13 * t11
        return -(t4 * (t2 + power_ * y + t10 * y + y * t11 * t12) / t14)

    y4 = intervals.otherwise(y3, rare2)

    def rare3() -> intervals.Interval:
        t15 = intervals.constant(eta, -1.0) + power_
        t16 = y * t3
        t17 = intervals.expm1(-eta)
        t18 = intervals.constant(eta, -2.0)
        t19 = t18 + power_
        t20 = t15 * t19
        return t4 * (t15 + t16 + t16 * t17) / t20

    t21 = (y >= intervals.constant(eta, 0.0)) & (power_ >= t)
    return intervals.within(intervals.otherwise(y4, rare3), t21)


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
    t9 = (t7 <= size) | (t7 <= t8) & (t8 < inf) & ((abs(t) >= 2.87e-14) | (t == 0.0))
    t10 = at_most(u, u2) >= 2.2250738585072014e-308
    t11 = ~((y >= 0.0) & (power_ >= 1.0) & t9 & t10 & (abs(t2) + size < 9e+307))
    return _score_rare(t5, t11, eta, y, power_)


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
    size6 = abs(t5)
    t12 = (size5 < 9e+307) | t8 | (size6 == inf)
    size7 = abs(y2)
    t13 = size3 == inf
    t14 = size5 == inf
    t15 = t11 & ((size3 < 9e+307) | (size2 == inf) | (size4 == inf)) & t12
    t16 = t6 < 0.0
    t17 = t15 & ((size7 < 9e+307) | t13 | t14) & (t16 & (size3 < inf) | (size5 < inf))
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
    t28 = (size6 >= 5.74e-14) | (t5 == 0.0)
    t29 = (t22 <= t27) & (t27 < inf) & ((size4 >= 2.87e-14) | (t3 == 0.0)) & t28
    t30 = (t22 <= at_least(size7, 2.2250738585072014e-308)) | t29 | (size7 == inf)
    t31 = t & ~(t17 & (y2 == y2) & t30)

    def rare() -> Lanes:
        t32 = -1.0 + power_
        t33 = eta * t32
        t34 = where(t16, -t33, t6)
        u = exp(t34)
        t35 = where(t16, eta, t2)
        u2 = exp(t35)
        t36 = y - u2
        t37 = muladd(u2, y, -1.0)
        t38 = where(t16, t36, t37)
        t39 = u * t38
        t40 = ~t16
        size8 = abs(t32)
        t41 = abs(t34) == inf
        t42 = t7 & (t40 | ((abs(t33) < 9e+307) | t8 | (size8 == inf))) & (t16 | t12)
        t43 = abs(t35) == inf
        t44 = u2 == inf
        t45 = t42 & ((u < 9e+307) | t41) & ((u2 < 9e+307) | t43)
        size9 = abs(u2 * y)
        t46 = t16 | ((size9 < 9e+307) | t44 | t9) & ((abs(t37) < 9e+307) | (size9 == inf))
        size10 = abs(t39)
        size11 = abs(t38)
        t47 = t45 & (t40 | ((abs(t36) < 9e+307) | t9 | t44)) & t46
        t48 = (u < 2.2250738585072014e-308) & ~t41
        t49 = where(t48, power_.like(4.450147717014403e-308), 0.0)
        t50 = t47 & ((size10 < 9e+307) | (u == inf) | (size11 == inf))
        t51 = (u2 < 2.2250738585072014e-308) & ~t43
        t52 = where(t51, power_.like(4.450147717014403e-308), 0.0)
        t53 = (size9 < 2.2250738585072014e-308) & ~(t18 | t44 | t9)
        t54 = abs(y * t52) + where(t53, y.like(4.450147717014403e-308), 0.0)
        t55 = where(t16, muladd(1.5, u2, t52), muladd(1.8, size9, t54))
        t56 = u * t34
        t57 = abs(t38 * muladd(1.41, where(t41, 0.0, abs(t56)), t49)) + abs(u * t55)
        t58 = 0.0709 * t57
        t59 = u2 * t35
        t60 = where(t23, abs(muladd(t38, t56, u * where(t16, -t59, y * t59))), 0.0)
        t61 = t60 + where(t24, abs(t38 * (u * where(t16, -(eta * power_), t25))), 0.0)
        t62 = (t58 <= t61) & (t61 < inf) & ((size8 >= 2.87e-14) | (t32 == 0.0)) & t28
        t63 = (t58 <= at_least(size10, 2.2250738585072014e-308)) | t62 | (size10 == inf)
        t64 = t50 & (8.97e-16 * t49 <= u) & (8.97e-16 * t55 <= size11) & (t39 == t39)
        return _score_slow(t39, t31 & ~(t64 & t63), eta, y, power_)

    return where(t, patch(y2, t31, rare), nan)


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
    t9 = t5 == 0.0
    t10 = (y >= 0.0) & (power_ >= 1.0) & ((abs(t4) >= 2.2250738585072014e-308) | t8)
    t11 = u * t2
    size2 = abs(t)
    t12 = 0.0709 * (abs(t6 * (1.41 * abs(t11))) + abs(u * muladd(2.29, size, size2)))
    size3 = abs(t7)
    t13 = -power_
    size4 = abs(muladd(t6, u * (eta * t13), u * muladd(t4, power_, t13)))
    t14 = where(eta != 1.0, abs(muladd(t6, t11, u * (t5 * (y * (u2 * t3))))), 0.0)
    t15 = t14 + where(power_ != 1.0, size4, 0.0)
    t16 = (t12 <= t15) & (t15 < inf) & ((size2 >= 5.74e-14) | (t == 0.0))
    t17 = t10 & ((size >= 2.2250738585072014e-308) | (t8 | t9))
    t18 = t17 & ((t12 <= size3) | t16 & ((abs(t5) >= 2.87e-14) | t9))
    t19 = t18 & (at_most(u, u2) >= 2.2250738585072014e-308)
    return _observed_rare(t7, ~(t19 & (abs(t2) + size3 < 9e+307)), eta, y, power_)


def _observed_guarded(eta: Lanes, y: Lanes, power_: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & (power_ == power_) & ~((y < 0.0) | (power_ < 1.0))
    t2 = 1.0 - power_
    t3 = y * t2
    t4 = -t3
    t5 = -eta
    m = expm1(t5)
    t6 = -y
    t7 = 2.0 - power_
    t8 = muladd(t6, t2, t7)
    t9 = muladd(t4, m, t8)
    t10 = eta * t7
    t11 = 1.0 * product_error(eta, t7, t10)
    y2 = times_exp(t9, t10, t11)
    t12 = (y >= 0.0) & (power_ >= 1.0)
    size = abs(t3)
    t13 = abs(y) == inf
    size2 = abs(t2)
    t14 = size2 == inf
    size3 = abs(t6 * t2)
    size4 = abs(t8)
    size5 = abs(t7)
    t15 = size5 == inf
    t16 = t12 & ((size < 9e+307) | t13 | t14) & ((size3 < 9e+307) | t13 | t14)
    size6 = abs(m)
    size7 = abs(eta)
    t17 = size7 == inf
    t18 = (size6 < 9e+307) | t17
    size8 = abs(t4 * m)
    t19 = size == inf
    t20 = size6 == inf
    t21 = t16 & ((size4 < 9e+307) | (size3 == inf) | t15) & t18
    size9 = abs(t9)
    t22 = (size9 < 9e+307) | (size8 == inf) | (size4 == inf)
    size10 = abs(t10)
    t23 = (size10 < 9e+307) | t17 | t15
    size11 = abs(y2)
    t24 = size9 == inf
    t25 = size10 == inf
    t26 = t21 & ((size8 < 9e+307) | t19 | t20) & t22 & t23
    t27 = t10 < 0.0
    t28 = size10 < inf
    t29 = t26 & ((size11 < 9e+307) | t24 | t25) & (t27 & (size9 < inf) | t28)
    t30 = y == 0.0
    t31 = t2 == 0.0
    t32 = t30 | t31
    t33 = ~(t32 | t13 | t14)
    t34 = (size < 2.2250738585072014e-308) & t33
    t35 = eta == 0.0
    t36 = (size8 < 2.2250738585072014e-308) & ~(t32 | t35 | t19 | t20)
    size12 = abs(m * where(t34, power_.like(4.450147717014403e-308), 0.0))
    t37 = size12 + where(t36, eta.like(4.450147717014403e-308), 0.0)
    t38 = (size3 < 2.2250738585072014e-308) & t33
    t39 = muladd(1.41, size3, where(t38, power_.like(4.450147717014403e-308), 0.0))
    size13 = abs(times_exp(muladd(2.64, size8, t37) + (t39 + size5 + size4), t10))
    t40 = 0.0709 * (where(t24, 0.0, size13) + where(t25, 0.0, abs(y2 * t10)))
    t41 = eta != 1.0
    t42 = (1.0 + m) * t5
    t43 = power_ != 1.0
    t44 = -power_
    t45 = eta * t44
    t46 = muladd(y2, t45, times_exp(muladd(m, -(y * t44), muladd(t6, t44, t44)), t10))
    t47 = where(t41, abs(muladd(y2, t10, times_exp(t4 * t42, t10))), 0.0)
    t48 = t47 + where(t43, abs(t46), 0.0)
    t49 = (size2 >= 2.87e-14) | t31
    t50 = (size5 >= 5.74e-14) | (t7 == 0.0)
    t51 = t40 <= at_least(size11, 2.2250738585072014e-308)
    t52 = t51 | (t40 <= t48) & (t48 < inf) & t49 & t50 | (size11 == inf)
    t53 = t & ~(t29 & (y2 == y2) & t52)

    def rare() -> Lanes:
        t54 = eta * t2
        u = exp(t54)
        t55 = u * y
        t56 = -t55
        u2 = exp(t10)
        t57 = u2 * t7
        y3 = muladd(t56, t2, t57)
        size14 = abs(t54)
        t58 = size14 == inf
        size15 = abs(t55)
        t59 = u == inf
        t60 = t12 & ((size14 < 9e+307) | t17 | t14) & ((u < 9e+307) | t58)
        size16 = abs(t56 * t2)
        t61 = (size16 < 9e+307) | (size15 == inf) | t14
        t62 = (u2 < 9e+307) | t25
        size17 = abs(t57)
        t63 = u2 == inf
        t64 = t60 & ((size15 < 9e+307) | t59 | t13) & t61 & t23 & t62
        size18 = abs(y3)
        t65 = (size18 < 9e+307) | (size16 == inf) | (size17 == inf)
        t66 = u * t54
        t67 = (u < 2.2250738585072014e-308) & ~t58
        t68 = where(t67, power_.like(4.450147717014403e-308), 0.0)
        t69 = (size15 < 2.2250738585072014e-308) & ~(t30 | t59 | t13)
        size19 = abs(y * muladd(1.41, where(t58, 0.0, abs(t66)), t68))
        size20 = abs(t2 * (size19 + where(t69, y.like(4.450147717014403e-308), 0.0)))
        t70 = u2 * t10
        t71 = (u2 < 2.2250738585072014e-308) & ~t25
        t72 = where(t71, power_.like(4.450147717014403e-308), 0.0)
        t73 = muladd(1.41, where(t25, 0.0, abs(t70)), t72)
        t74 = muladd(2.29, size16, size20) + muladd(2.06, size17, abs(t7 * t73))
        t75 = 0.0703 * t74
        t76 = u2 * t45
        size21 = abs(muladd(t2, -(y * (u * t45)), t56 * t44) + muladd(t7, t76, u2 * t44))
        t77 = where(t41, abs(muladd(t2, -(y * t66), t7 * t70)), 0.0)
        t78 = t77 + where(t43, size21, 0.0)
        t79 = t75 <= at_least(size18, 2.2250738585072014e-308)
        t80 = t79 | (t75 <= t78) & (t78 < inf) & t49 & t50 | (size18 == inf)
        t81 = t53 & ~(t64 & ((size17 < 9e+307) | t63 | t15) & t65 & (y3 == y3) & t80)

        def rare2() -> Lanes:
            t82 = -1.0 + power_
            t83 = muladd(t82, m, 1.0)
            y4 = u2 * t83
            size22 = abs(t82 * m)
            size23 = abs(t82)
            t84 = size23 == inf
            size24 = abs(t83)
            t85 = t12 & (y == 1.0) & t23 & t62 & t18 & ((size22 < 9e+307) | t84 | t20)
            size25 = abs(y4)
            t86 = t85 & ((size24 < 9e+307) | (size22 == inf))
            t87 = 8.97e-16 * t72 <= u2
            t88 = t82 == 0.0
            t89 = (size22 < 2.2250738585072014e-308) & ~(t88 | t35 | t84 | t20)
            t90 = muladd(2.45, size22, where(t89, eta.like(4.450147717014403e-308), 0.0))
            t91 = t86 & ((size25 < 9e+307) | t63 | (size24 == inf)) & t87
            t92 = 0.0709 * (abs(t83 * t73) + abs(u2 * t90))
            t93 = where(t43, abs(muladd(t83, t76, u2 * (m * power_))), 0.0)
            t94 = where(t41, abs(muladd(t83, t70, u2 * (t82 * t42))), 0.0) + t93
            t95 = (size23 >= 2.87e-14) | t88
            t96 = t92 <= at_least(size25, 2.2250738585072014e-308)
            t97 = t96 | (t92 <= t94) & (t94 < inf) & t50 & t95 | (size25 == inf)
            t98 = t81 & ~(t91 & (8.97e-16 * t90 <= size24) & (y4 == y4) & t97)

            def rare3() -> Lanes:
                t99 = y * t82
                t100 = times_exp(t99, t5)
                t101 = t7 + t100
                t102 = times_exp(t101, t10, t11)
                u3 = exp(t5)
                t103 = u3 * y
                t104 = muladd(t103, t82, t7)
                t105 = u2 * t104
                t106 = where(t27, t102, t105)
                size26 = abs(t99)
                size27 = abs(t100)
                t107 = size26 == inf
                t108 = ((size26 < 9e+307) | t13 | t84) & ((size27 < 9e+307) | t107 | t17)
                size28 = abs(t101)
                t109 = t108 & ((t5 < 0.0) & (size26 < inf) | (size7 < inf))
                t110 = size28 == inf
                t111 = t109 & ((size28 < 9e+307) | t15 | (size27 == inf))
                t112 = t111 & ((abs(t102) < 9e+307) | t110 | t25) & (t27 & (size28 < inf) | t28)
                size29 = abs(t103)
                t113 = u3 == inf
                size30 = abs(t103 * t82)
                t114 = size29 == inf
                t115 = t62 & ((u3 < 9e+307) | t17) & ((size29 < 9e+307) | t113 | t13)
                size31 = abs(t104)
                t116 = (size31 < 9e+307) | (size30 == inf) | t15
                t117 = t115 & ((size30 < 9e+307) | t114 | t84) & t116
                t118 = (u3 < 2.2250738585072014e-308) & ~t17
                t119 = (size29 < 2.2250738585072014e-308) & ~(t30 | t113 | t13)
                size32 = abs(y * where(t118, eta.like(4.450147717014403e-308), 0.0))
                t120 = t30 | t88
                t121 = (size30 < 2.2250738585072014e-308) & ~(t120 | t114 | t84)
                size33 = abs(t82 * (size32 + where(t119, y.like(4.450147717014403e-308), 0.0)))
                t122 = size33 + where(t121, power_.like(4.450147717014403e-308), 0.0)
                t123 = muladd(2.29, size30, t122) + size5
                t124 = t117 & ((abs(t105) < 9e+307) | t63 | (size31 == inf)) & t87
                t125 = t12 & t23 & (~t27 | t112) & (t27 | t124 & (8.97e-16 * t123 <= size31))
                t126 = (size26 < 2.2250738585072014e-308) & ~(t120 | t13 | t84)
                size34 = abs(times_exp(where(t126, power_.like(4.450147717014403e-308), 0.0), t5))
                t127 = (size27 < 2.2250738585072014e-308) & ~(t120 | t107 | t17)
                t128 = where(t127, eta.like(4.450147717014403e-308), 0.0)
                t129 = size5 + muladd(2.29, size27, where(t107, 0.0, size34) + t128)
                t130 = where(t110, 0.0, abs(times_exp(t129, t10)))
                t131 = t130 + where(t25, 0.0, abs(t102 * t10))
                t132 = 0.0709 * where(t27, t131, abs(t104 * t73) + abs(u2 * t123))
                size35 = abs(t106)
                t133 = muladd(t104, t70, u2 * (t82 * (y * (u3 * t5))))
                size36 = abs(where(t27, muladd(t102, t10, times_exp(t100 * t5, t10)), t133))
                t134 = muladd(t102, t45, times_exp(times_exp(y * power_, t5) - power_, t10))
                size37 = abs(where(t27, t134, muladd(t104, t76, u2 * muladd(t103, power_, t44))))
                t135 = where(t41, size36, 0.0) + where(t43, size37, 0.0)
                t136 = t132 <= at_least(size35, 2.2250738585072014e-308)
                t137 = t136 | (t132 <= t135) & (t135 < inf) & t50 & t95 | (size35 == inf)
                return _observed_slow(t106, t98 & ~(t125 & (t106 == t106) & t137), eta, y, power_)

            return patch(y4, t98, rare3)

        return patch(y3, t81, rare2)

    return where(t, patch(y2, t53, rare), nan)


def _observed_enclosure(
    eta: intervals.Interval,
    y: intervals.Interval,
    power_: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 2.0) - power_
    t2 = intervals.constant(eta, 1.0)
    t3 = t2 - power_
    t4 = intervals.exp(eta * t3)
    y2 = intervals.exp(eta * t) * t - t4 * y * t3

    def rare() -> intervals.Interval:
        t5 = y * t3
        t6 = intervals.exp(-(eta * (intervals.constant(eta, -1.0) + power_)))
        return t6 * (intervals.exp(eta) * t - t5)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t7 = y * t3
        return t4 * (t - t7 + t * intervals.expm1(eta))

    t8 = (y >= intervals.constant(eta, 0.0)) & (power_ >= t2)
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
