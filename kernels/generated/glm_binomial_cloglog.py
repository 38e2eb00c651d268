"""The binomial family with the cloglog link.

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
    polynomial,
    product_error,
    sum_error,
    times_sign,
    where,
)
from ..runtime.primitives import exp, expm1, log, log1p, log_excess, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-373.2551528367046, 767.8168439512851)},
    "observed_0": {"float64": ()},
    "observed_1": {"float64": (-126.70559363084088, -2.6, 0.0, 0.013, 6.4, 767.8168439512851)},
    "expected_d1": {
        "float64": (
            -242.47705225569862,
            -1.7,
            0.0,
            0.4660108311510215,
            0.5000000000000001,
            0.647,
            0.804,
            1.6,
            6.5,
            767.8168439512851,
        ),
    },
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = eta < 0.0
    t2 = where(t, -y, y)
    u = exp(eta)
    t3 = -u
    u2 = exp(t3, nonpositive=True)
    t4 = where(t, u2 / expm1(t3, nonpositive=True), u2)
    t5 = -1.0 + y
    t6 = muladd(t2, log1p(-t4), u * t5)
    t7 = 1.0 / (1.0 - t4)
    t8 = 0.0721 * abs(t2 * abs(1.5 * abs(u2 * t3) * t7))
    size = abs(t6)
    t9 = u * eta
    t10 = where(eta != 1.0, abs(muladd(t2, -(u2 * -t9) * t7, t5 * t9)), 0.0)
    t11 = (t8 <= t10) & (t10 < inf) & ((abs(t5) >= 2.87e-14) | (t5 == 0.0))
    t12 = (y >= 0.0) & (y <= 1.0) & (~t | (u >= 2.2250738585072014e-308))
    t13 = ~(t12 & (t | (u < 9e+307) & ((t8 <= size) | t11)) & (size < 9e+307))
    return _loglik_rare(t6, t13, eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((y < 0.0) | (y > 1.0))
    u = exp(eta)
    y2 = -u
    t2 = (y >= 0.0) & (y <= 1.0)
    t3 = abs(eta) == inf
    t4 = (u < 9e+307) | t3
    t5 = t & ~(t2 & (y == 0.0) & t4 & (y2 == y2))

    def rare() -> Lanes:
        u2 = exp(y2, nonpositive=True)
        t6 = -u2
        y3 = log1p(t6)
        t7 = u == inf
        t8 = (u2 < 2.2250738585072014e-308) & ~t7
        t9 = where(t8, eta.like(4.450147717014403e-308), 0.0)
        t10 = 1.0 - u2
        t11 = t2 & (y == 1.0) & ((t9 <= 1110000000000000.0) | (8.97e-16 * t9 <= u2))
        t12 = u2 == inf
        t13 = where(t12, 0.0, abs(muladd(1.5, where(t7, 0.0, abs(u2 * y2)), t9) / t10))
        t14 = 0.0707 * muladd(1.5, where(t12, 0.0, abs(t6 / t10)), t13)
        size = abs(y3)
        t15 = eta != 1.0
        t16 = u * eta
        t17 = -t16
        t18 = where(t15, abs(-(u2 * t17) / t10), 0.0)
        t19 = t14 <= at_least(size, 2.2250738585072014e-308)
        t20 = t11 & (8.97e-16 * muladd(2250.0, u2, t9) <= abs(t10)) & (y3 == y3)
        t21 = t5 & ~(t20 & (t19 | (t14 <= t18) & (t18 < inf) | (size == inf)))

        def rare2() -> Lanes:
            m = expm1(y2, nonpositive=True)
            t22 = -m
            t23 = log(t22)
            t24 = -1.0 + y
            t25 = u * t24
            t26 = muladd(y, t23, t25)
            t27 = (u < 2.2250738585072014e-308) & ~t3
            t28 = where(t27, eta.like(4.450147717014403e-308), 0.0)
            t29 = 1.0 + m
            t30 = where(t7, 0.0, abs(t29 * t28))
            size2 = abs(m)
            t31 = t2 & t4 & ((t28 <= 1110000000000000.0) | (8.97e-16 * t28 <= u))
            size3 = abs(y * t23)
            t32 = (size3 < 9e+307) | (abs(y) == inf) | (abs(t23) == inf)
            size4 = abs(t25)
            size5 = abs(t24)
            t33 = (size4 < 9e+307) | t7 | (size5 == inf)
            size6 = abs(t26)
            t34 = (size6 < 9e+307) | (size3 == inf) | (size4 == inf)
            t35 = size2 == inf
            t36 = muladd(2.5, where(t35, eta.like(0.0), 1.0), where(t35, 0.0, abs(t30 / t22)))
            t37 = 0.071 * (abs(y * t36) + abs(t24 * t28))
            t38 = where(t15, abs(muladd(y, -(t29 * t17) / t22, t24 * t16)), 0.0)
            t39 = (t37 <= t38) & (t38 < inf) & ((size5 >= 2.87e-14) | (t24 == 0.0))
            t40 = (t37 <= at_least(size6, 2.2250738585072014e-308)) | t39 | (size6 == inf)
            t41 = ~(t31 & (8.97e-16 * t30 <= size2) & t32 & t33 & t34 & (t26 == t26) & t40)
            return _loglik_slow(t26, t21 & t41, eta, y)

        return patch(y3, t21, rare2)

    return where(t, patch(y2, t5, rare), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0)
    t2 = intervals.exp(eta)
    t3 = -t2
    y2 = y * intervals.log(t - intervals.exp(t3)) - t2 * (t - y)

    def rare() -> intervals.Interval:
        t4 = t2 * (intervals.constant(eta, -1.0) + y)
        return t4 + y * intervals.log(-intervals.expm1(t3))

    t5 = (y >= intervals.constant(eta, 0.0)) & (y <= t)
    return intervals.within(intervals.otherwise(y2, rare), t5)


_loglik_ends = ((-inf, inf), (0.0, 1.0))
_loglik_slow = Deferred(
    f"{__name__}:loglik.slow",
    intervals.extended(_loglik_enclosure, _loglik_ends),
)
_loglik_rare = Deferred(f"{__name__}:loglik.rare", _loglik_guarded)


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``y*log(1 - exp(-exp(eta))) - (1 - y)*exp(eta)`` for ``y >= 0 and y <= 1``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    u = exp(eta)
    t = -1.0 + y
    t2 = eta < 0.0
    t3 = -u
    t4 = where(t2, t3, eta - u)
    u2 = exp(t4)
    t5 = u * u2
    t6 = where(t2, t5, u2) * y
    m = expm1(t3, nonpositive=True)
    t7 = t6 / m
    t8 = muladd(u, t, -t7)
    t9 = (u >= 2.2250738585072014e-308) & (t5 >= 2.2250738585072014e-308)
    size = abs(u * t)
    size2 = abs(t7)
    t10 = 0.0703 * muladd(2.06, size, 3.99 * size2)
    size3 = abs(t8)
    t11 = eta != 1.0
    t12 = u * eta
    t13 = -t12
    t14 = 1.0 / m
    t15 = t7 * ((1.0 + m) * t13 * t14)
    size4 = abs(muladd(t, t12, -(y * muladd(u2, t12, u * (u2 * t13)) * t14 - t15)))
    t16 = where(t11, size4, 0.0)
    t17 = (abs(t) >= 2.87e-14) | (t == 0.0)
    t18 = t9 & ((abs(t6) >= 2.2250738585072014e-308) | (y == 0.0))
    t19 = ~t2 | t18 & ((t10 <= size3) | (t10 <= t16) & (t16 < inf) & t17)
    t20 = 1.5 * u
    t21 = muladd(2.220446049250313e-16, t20, t4) < -3000.0
    t22 = (abs(t4) < 9e+307) & ((u <= 743000000000000.0) | t21 | (t4 == -inf))
    t23 = muladd(3.24, size2, abs(abs(y * muladd(u2, t20, abs(u2 * t4))) * t14))
    t24 = 0.0703 * muladd(2.06, size, t23)
    t25 = where(t11, abs(muladd(t, t12, -(y * (u2 * (eta - t12)) * t14 - t15))), 0.0)
    t26 = t22 & (u < 9e+307) & ((t24 <= size3) | (t24 <= t25) & (t25 < inf) & t17)
    t27 = ~((y >= 0.0) & (y <= 1.0) & t19 & (t2 | t26) & (size3 < 9e+307))
    return _score_rare(t8, t27, eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((y < 0.0) | (y > 1.0))
    u = exp(eta)
    t2 = -u
    t3 = 1.0 - y
    u2 = exp(t2, nonpositive=True)
    t4 = u * u2
    t5 = t4 * y
    t6 = 1.0 - u2
    t7 = t5 / t6
    t8 = muladd(t2, t3, t7)
    t9 = t2 * log_excess(u, eta)
    t10 = -t9
    t11 = t2 * t3
    t12 = muladd(t3, t10, t2 * sum_error(y.like(1.0), -y, t3))
    t13 = -u2
    t14 = muladd(u2, t10, t13 * log_excess(u2, t2))
    t15 = muladd(u2, t9, u * t14) + product_error(u, u2, t4)
    t16 = t7 * ((sum_error(eta.like(1.0), t13, t6) - t14) / t6)
    t17 = t7 * t6
    t18 = muladd(y, t15, product_error(t4, y, t5)) / t6 - t16
    t19 = t18 + (t5 - t17 - product_error(t7, t6, t17)) / t6
    t20 = t11 + t7
    t21 = t12 + product_error(t2, t3, t11) + t19
    y2 = t8 + (t21 + (t20 - t8 + sum_error(t11, t7, t20)))
    t22 = (y >= 0.0) & (y <= 1.0)
    size = abs(t11)
    t23 = t22 & ((u >= 1.1830521861667747e-271) | (u == 0.0))
    t24 = t23 & ((size >= 1.1830521861667747e-271) | (t11 == 0.0))
    t25 = t24 & ((u2 >= 1.1830521861667747e-271) | (u2 == 0.0))
    size2 = abs(t5)
    t26 = y == 0.0
    t27 = t25 & ((t4 >= 1.1830521861667747e-271) | (t4 == 0.0))
    t28 = t27 & ((size2 >= 2.2250738585072014e-308) | t26)
    size3 = abs(t7)
    t29 = t28 & ((size2 >= 1.1830521861667747e-271) | (t5 == 0.0))
    t30 = t29 & ((size3 >= 1.1830521861667747e-271) | (t7 == 0.0))
    size4 = abs(u2 * t2)
    size5 = abs(t7 * (muladd(1.5, size4, 1.5 * u2) / t6))
    t31 = muladd(2.92, size3, abs(abs(y * (u * (1.5 * size4))) / t6) + size5)
    size6 = abs(t8)
    t32 = 1.88e-09 * muladd(2.06, size, t31) <= size6
    t33 = 1.0 / t6
    size7 = abs(t7 * (muladd(0.05, size4, 0.05 * u2) * t33))
    t34 = muladd(0.0707, size3, abs(abs(y * (u * (0.05 * size4))) * t33) + size7)
    t35 = 0.0703 * muladd(0.05, size, t34)
    t36 = eta != 1.0
    t37 = u * eta
    t38 = -t37
    t39 = u2 * t38
    t40 = u * t39
    size8 = abs(muladd(t3, t38, y * muladd(u2, t37, t40) * t33 - t7 * (-t39 * t33)))
    t41 = where(t36, size8, 0.0)
    t42 = (t35 <= t41) & (t41 < inf) & ((abs(t3) >= 2.87e-14) | (t3 == 0.0))
    t43 = t30 & (0.00108 * u2 <= abs(t6)) & t32 & ((t35 <= size6) | t42)
    t44 = t43 & (at_most(at_most(u, u2), t4) >= 2.2250738585072014e-308)
    t45 = t & ~(t44 & (u + size6 < 9e+307) & (abs(y2) < inf))

    def rare() -> Lanes:
        size9 = abs(eta)
        t46 = size9 == inf
        t47 = (u < 9e+307) | t46
        t48 = t45 & ~(t22 & t26 & t47 & (t2 == t2))

        def rare2() -> Lanes:
            t49 = -1.0 + y
            t50 = t49 + u2
            t51 = u * t50
            m = expm1(t2, nonpositive=True)
            t52 = t51 / m
            y3 = -t52
            t53 = (u < 2.2250738585072014e-308) & ~t46
            t54 = where(t53, eta.like(4.450147717014403e-308), 0.0)
            t55 = t54 <= 1110000000000000.0
            t56 = t55 | (muladd(2.220446049250313e-16, t54, t2) < -3000.0) | (t2 == -inf)
            size10 = abs(t51)
            t57 = u == inf
            size11 = abs(t50)
            t58 = size11 == inf
            t59 = 8.97e-16 * t54 <= u
            size12 = abs(t49)
            t60 = where(t57, 0.0, abs(u2 * t54))
            t61 = (u2 < 2.2250738585072014e-308) & ~t57
            t62 = where(t61, eta.like(4.450147717014403e-308), 0.0)
            t63 = 8.97e-16 * (size12 + muladd(2250.0, u2, t60 + t62)) <= size11
            size13 = abs(t52)
            size14 = abs(m)
            t64 = size14 == inf
            t65 = t22 & t47 & t56 & ((size10 < 9e+307) | t57 | t58) & t59 & t63 & (t55 | t59)
            t66 = t65 & ((size13 < 9e+307) | (size10 == inf) | t64 | (m == 0.0))
            t67 = 1.0 + m
            t68 = where(t57, 0.0, abs(t67 * t54))
            t69 = t66 & ((m != 0.0) | (times_sign(-1.0, m) > 0.0))
            t70 = size12 + muladd(1.5, u2, muladd(1.5, where(t57, 0.0, size4), t60) + t62)
            t71 = (size10 < 2.2250738585072014e-308) & ~(t57 | t58)
            t72 = where(t71, y.like(4.450147717014403e-308), 0.0)
            t73 = where(t64, 0.0, abs((abs(t50 * t54) + abs(u * t70) + t72) / m))
            t74 = 0.0722 * (t73 + where(t64, 0.0, abs(t52 * (t68 / m))))
            t75 = where(t36, abs(muladd(t50, t37, t40) / m - t52 * (t67 * t38 / m)), 0.0)
            t76 = (size12 >= 2.87e-14) | (t49 == 0.0)
            t77 = t74 <= at_least(size13, 2.2250738585072014e-308)
            t78 = t77 | (t74 <= t75) & (t75 < inf) & t76 | (size13 == inf)
            t79 = t48 & ~(t69 & (8.97e-16 * t68 <= size14) & (y3 == y3) & t78)

            def rare3() -> Lanes:
                t80 = eta < 0.0
                t81 = times_exp(eta.like(-1.0), eta)
                m2 = expm1(t81)
                t82 = where(t80, y + m2, y)
                t83 = t82 / m2
                t84 = where(t80, t83, t49)
                t85 = times_exp(t84, eta)
                t86 = eta + t81
                t87 = times_exp(t83, t86)
                t88 = t85 - t87
                t89 = where(t80, -t85, t88)
                size15 = abs(t85)
                size16 = abs(t84)
                t90 = size16 == inf
                t91 = size9 < inf
                t92 = ~t80
                size17 = abs(t81)
                t93 = (size17 < 2.2250738585072014e-308) & ~((abs(eta.like(-1.0)) == inf) | t46)
                t94 = where(t93, eta.like(4.450147717014403e-308), 0.0)
                size18 = abs(t83)
                t95 = abs(t82) == inf
                size19 = abs(m2)
                t96 = size19 == inf
                t97 = (t80 | t91) & ((t94 <= 1110000000000000.0) | (8.97e-16 * t94 <= size17))
                t98 = t97 & ((size18 < 9e+307) | t95 | t96 | (m2 == 0.0))
                t99 = 1.0 + m2
                t100 = where(size17 == inf, 0.0, abs(t99 * t94))
                t101 = t98 & ((m2 != 0.0) | (times_sign(-1.0, m2) > 0.0))
                t102 = t101 & (8.97e-16 * t100 <= size19)
                t103 = t22 & ((size15 < 9e+307) | t90 | t46) & (t80 & (size16 < inf) | t91)
                size20 = abs(t87)
                t104 = size18 == inf
                size21 = abs(t86)
                t105 = size21 == inf
                t106 = (t86 < 0.0) & (size18 < inf) | (size21 < inf)
                t107 = muladd(1.8, size17, t94)
                t108 = muladd(2.220446049250313e-16, t107, t86) < -3000.0
                t109 = (t107 <= 1110000000000000.0) | t108 | (t86 == -inf)
                t110 = (abs(t88) < 9e+307) | (size15 == inf) | (size20 == inf)
                t111 = t80 | t102 & ((size20 < 9e+307) | t104 | t105) & t106 & t109 & t110
                t112 = where(t96, 0.0, abs(where(t80, muladd(2.69, size19, t100), 0.0) / m2))
                t113 = (size18 < 2.2250738585072014e-308) & ~((t82 == 0.0) | t95 | t96)
                t114 = where(t113, y.like(4.450147717014403e-308), 0.0)
                t115 = t112 + where(t96, 0.0, abs(t83 * (t100 / m2))) + t114
                t116 = where(t90, 0.0, abs(times_exp(where(t80, t115, 0.0), eta)))
                t117 = where(t105, 0.0, abs(t87 * t107)) + where(t105, 0.0, abs(t87 * t86))
                t118 = muladd(3.53, size20, where(t104, 0.0, abs(times_exp(t115, t86))) + t117)
                t119 = 0.0723 * where(t80, t116, muladd(3.53, size15, t116) + t118)
                size22 = abs(t89)
                t120 = t99 * (t81 * eta)
                t121 = where(t80, t120, 0.0) / m2 - t83 * (t120 / m2)
                t122 = muladd(t85, eta, times_exp(where(t80, t121, 0.0), eta))
                t123 = t122 - muladd(t87, muladd(t81, eta, eta), times_exp(t121, t86))
                t124 = where(t36, abs(where(t80, -t122, t123)), 0.0)
                t125 = t119 <= at_least(size22, 2.2250738585072014e-308)
                t126 = t125 | (t119 <= t124) & (t124 < inf) & t76 | (size22 == inf)
                t127 = t79 & ~(t103 & (t92 | (t92 | t102)) & t111 & (t89 == t89) & t126)
                return _score_slow(t89, t127, eta, y)

            return patch(y3, t79, rare3)

        return patch(t2, t48, rare2)

    return where(t, patch(y2, t45, rare), nan)


def _score_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    t2 = -t
    t3 = intervals.exp(t2)
    t4 = t * t3 * y
    t5 = intervals.constant(eta, 1.0)
    y2 = t4 / (t5 - t3) - t * (t5 - y)

    def rare() -> intervals.Interval:
        return t * (intervals.constant(eta, -1.0) + y) - t4 / intervals.expm1(t2)

    t6 = (y >= intervals.constant(eta, 0.0)) & (y <= t5)
    return intervals.within(intervals.otherwise(y2, rare), t6)


_score_ends = ((-inf, inf), (0.0, 1.0))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y*exp(eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) - (1 - y)*exp(eta)`` for ``y >= 0
    and y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    t = -exp(eta)
    t2 = -(exp(muladd(2.0, eta, t)) / expm1(t, nonpositive=True))
    return _expected_rare(t2, abs(eta) >= 340.0, eta)


def _expected_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == -inf)

    def rare() -> Lanes:
        t3 = t2 & ~(eta == inf)

        def rare2() -> Lanes:
            t4 = times_exp(eta.like(-1.0), eta)
            m = expm1(t4)
            t5 = -1.0 / m
            t6 = muladd(2.0, eta, t4)
            y2 = times_exp(t5, t6)
            size = abs(t4)
            t7 = abs(eta.like(-1.0)) == inf
            size2 = abs(eta)
            t8 = size2 == inf
            t9 = eta < 0.0
            t10 = size2 < inf
            t11 = t9 | t10
            t12 = (size < 2.2250738585072014e-308) & ~(t7 | t8)
            t13 = where(t12, eta.like(4.450147717014403e-308), 0.0)
            t14 = (t13 <= 1110000000000000.0) | (8.97e-16 * t13 <= size)
            size3 = abs(t5)
            size4 = abs(m)
            t15 = size4 == inf
            t16 = ((size < 9e+307) | t7 | t8) & t11 & t14
            t17 = t16 & ((size3 < 9e+307) | t15 | (m == 0.0))
            t18 = size == inf
            t19 = 1.0 + m
            t20 = where(t18, 0.0, abs(t19 * t13))
            t21 = 2.0 * eta
            size5 = abs(t21)
            t22 = (size5 < 9e+307) | t8
            t23 = t17 & ((m != 0.0) | (times_sign(-1.0, m) > 0.0)) & (8.97e-16 * t20 <= size4)
            size6 = abs(t6)
            t24 = muladd(1.8, size, t13)
            t25 = muladd(2.220446049250313e-16, t24, t6) < -3000.0
            t26 = t23 & t22 & ((t6 < 0.0) & (size3 < inf) | (size6 < inf))
            size7 = abs(times_exp(where(t15, 0.0, abs(t5 * (t20 / m))), t6))
            t27 = size6 == inf
            t28 = where(t27, 0.0, abs(y2 * t24)) + where(t27, 0.0, abs(y2 * t6))
            t29 = 0.0722 * (where(size3 == inf, 0.0, size7) + t28)
            size8 = abs(y2)
            t30 = eta != 1.0
            t31 = t4 * eta
            t32 = muladd(y2, muladd(2.0, eta, t31), times_exp(-(t5 * (t19 * t31 / m)), t6))
            t33 = where(t30, abs(t32), 0.0)
            t34 = t29 <= at_least(size8, 2.2250738585072014e-308)
            t35 = t26 & ((t24 <= 1110000000000000.0) | t25 | (t6 == -inf)) & (y2 == y2)
            t36 = t3 & ~(t35 & (t34 | (t29 <= t33) & (t33 < inf) | (size8 == inf)))

            def rare3() -> Lanes:
                t37 = times_exp(eta.like(-1.0), t4)
                t38 = 1.0 + t37
                t39 = 1.0 / t38
                t40 = -eta
                t41 = times_exp(t21, t40)
                t42 = -1.0 + t41
                t43 = times_exp(t42, eta)
                t44 = times_exp(t39, t43)
                size9 = abs(t39)
                size10 = abs(t38)
                t45 = size10 == inf
                size11 = abs(t37)
                t46 = (size11 < 2.2250738585072014e-308) & ~(t7 | t18)
                t47 = where(t46, eta.like(4.450147717014403e-308), 0.0)
                t48 = t11 & ((size9 < 9e+307) | t45 | (t38 == 0.0)) & (t38 != 0.0)
                size12 = abs(t41)
                t49 = size5 == inf
                t50 = t48 & (8.97e-16 * muladd(2700.0, size11, t47) <= size10) & t22
                size13 = abs(t42)
                t51 = t50 & ((size12 < 9e+307) | t49 | t8) & ((t40 < 0.0) & (size5 < inf) | t10)
                size14 = abs(t43)
                t52 = t51 & ((size13 < 9e+307) | (size12 == inf)) & (t9 & (size13 < inf) | t10)
                t53 = eta == 0.0
                t54 = (size5 < 2.2250738585072014e-308) & ~(t53 | t8)
                size15 = abs(times_exp(where(t54, eta.like(4.450147717014403e-308), 0.0), t40))
                t55 = (size12 < 2.2250738585072014e-308) & ~(t53 | t49 | t8)
                t56 = where(t55, eta.like(4.450147717014403e-308), 0.0)
                size16 = abs(times_exp(muladd(1.8, size12, where(t49, 0.0, size15) + t56), eta))
                t57 = where(size13 == inf, 0.0, size16)
                t58 = muladd(2.220446049250313e-16, t57, t43) < -3000.0
                t59 = t52 & ((t43 < 0.0) & (size9 < inf) | (size14 < inf))
                t60 = muladd(1.8, size11, muladd(1.8, where(t18, 0.0, abs(t37 * t4)), t47))
                t61 = (size9 < 2.2250738585072014e-308) & ~t45
                t62 = where(t61, eta.like(4.450147717014403e-308), 0.0)
                size17 = abs(times_exp(where(t45, 0.0, abs(t39 * (t60 / t38))) + t62, t43))
                t63 = size14 == inf
                t64 = where(t63, 0.0, abs(t44 * t43))
                t65 = muladd(2.06, t64, where(t63, 0.0, abs(t44 * t57)))
                t66 = 0.071 * (where(size9 == inf, 0.0, size17) + t65)
                size18 = abs(t44)
                t67 = muladd(t43, eta, times_exp(muladd(t41, t40, t41), eta))
                size19 = abs(muladd(t44, t67, times_exp(-(t39 * (t37 * t31 / t38)), t43)))
                t68 = where(t30, size19, 0.0)
                t69 = t66 <= at_least(size18, 2.2250738585072014e-308)
                t70 = t59 & ((t57 <= 1110000000000000.0) | t58 | (t43 == -inf)) & (t44 == t44)
                t71 = t36 & ~(t70 & (t69 | (t66 <= t68) & (t68 < inf) | (size18 == inf)))
                return _expected_slow(t44, t71, eta)

            return patch(y2, t36, rare3)

        return patch(y, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _expected_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    t2 = -t
    t3 = intervals.exp(t2)
    y = t3 * (t * t) / (intervals.constant(eta, 1.0) - t3)

    def rare() -> intervals.Interval:
        t4 = intervals.exp(intervals.constant(eta, 2.0) * eta - t) / intervals.expm1(t2)
        return -t4

    return intervals.otherwise(y, rare)


_expected_ends = ((-inf, inf),)
_expected_slow = Deferred(
    f"{__name__}:expected.slow",
    intervals.extended(_expected_enclosure, _expected_ends),
)
_expected_rare = Deferred(f"{__name__}:expected.rare", _expected_guarded)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``exp(2*eta)*exp(-exp(eta))/(1 - exp(-exp(eta)))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_0_float64(eta: Lanes) -> Lanes:
    return exp(eta)


_observed_0 = Elementwise("observed_0", ("eta",), float64=_observed_0_float64)


@_observed_0.exposed
def observed_0(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 0.

    Computes ``exp(eta)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_0.call(eta, out)


def _observed_1_float64(eta: Lanes) -> Lanes:
    t = eta < -2.6
    u = exp(eta)
    t2 = -u
    t3 = u * exp(t2, nonpositive=True)
    t4 = u * u
    t5 = t4 * t4
    t6 = t4 * u
    t7 = t6 * t6
    t8 = muladd(0.001388888888888889, t7, muladd(0.041666666666666664, t5, 0.5 * t4))
    t9 = t6 * u * u
    t10 = muladd(-0.008333333333333333, t9, -0.16666666666666666 * t6)
    t11 = muladd(-2.7557319223985893e-06, t7 * t6, t10)
    t12 = muladd(-0.0001984126984126984, t9 * u * u, t11)
    m = expm1(t2, nonpositive=True)
    t13 = m * m
    t14 = t3 * where(t, muladd(2.48015873015873e-05, t5 * t5, t8) + t12, u + m) / t13
    coefficients = (
        0.11318397069431267, 0.10311036886756046, 0.0415427693966057,
        0.007253933903121749, -0.00140249814164905, -0.001502742568437805,
        -0.0006156296343469574, -0.00016859065692401983, -2.9721022743711935e-05,
        -3.2542437032407383e-07, 2.3931473738390025e-06, 1.2552823685622315e-06,
        4.430123113624399e-07, 1.2219171035670261e-07, 2.560320068559402e-08,
        2.907585879519427e-09, -6.798035926768834e-10, -6.333371921636871e-10,
        -2.69251953101633e-10, -7.06866243666598e-11, -1.669706197311229e-11,
        -8.391948344274113e-12, -1.8046713371426965e-12, 9.290442302944239e-13,
        3.524176230927204e-13,
    )
    t15 = where((eta >= -2.6) & (eta < 0.0), polynomial(1.4 + eta, coefficients), t14)
    y = where(t, t14, t15)

    def rare() -> Lanes:
        return t3 * (1.0 + expm1(eta) + m) / t13

    y2 = patch(y, (eta >= 0.0) & (eta < 0.013), rare)

    def rare2() -> Lanes:
        t16 = times_exp(eta.like(-1.0), eta)
        m2 = expm1(t16)
        return times_exp((u + m2) / m2 / m2, eta + t16)

    return _observed_1_rare(patch(y2, eta >= 6.4, rare2), abs(eta) >= 122.0, eta)


def _observed_1_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == -inf)

    def rare() -> Lanes:
        t3 = t2 & ~(eta == inf)

        def rare2() -> Lanes:
            t4 = 2.0 * eta
            t5 = times_exp(eta.like(0.5), t4)
            t6 = 3.0 * eta
            t7 = times_exp(eta.like(-0.16666666666666666), t6)
            t8 = t5 + t7
            t9 = 5.0 * eta
            t10 = times_exp(eta.like(-0.008333333333333333), t9)
            t11 = t8 + t10
            t12 = 7.0 * eta
            t13 = times_exp(eta.like(-0.0001984126984126984), t12)
            t14 = t11 + t13
            t15 = 9.0 * eta
            t16 = times_exp(eta.like(-2.7557319223985893e-06), t15)
            t17 = t14 + t16
            t18 = 4.0 * eta
            t19 = times_exp(eta.like(0.041666666666666664), t18)
            t20 = t17 + t19
            t21 = 6.0 * eta
            t22 = times_exp(eta.like(0.001388888888888889), t21)
            t23 = t20 + t22
            t24 = 8.0 * eta
            t25 = times_exp(eta.like(2.48015873015873e-05), t24)
            t26 = t23 + t25
            t27 = times_exp(eta.like(-1.0), eta)
            m = expm1(t27)
            t28 = t26 / m
            t29 = t28 / m
            t30 = eta + t27
            y2 = times_exp(t29, t30)
            size = abs(t4)
            size2 = abs(eta)
            t31 = size2 == inf
            size3 = abs(t5)
            t32 = abs(eta.like(0.5)) == inf
            t33 = size == inf
            t34 = ((size < 9e+307) | t31) & ((size3 < 9e+307) | t32 | t33)
            size4 = abs(t6)
            size5 = abs(t7)
            t35 = abs(eta.like(-0.16666666666666666)) == inf
            t36 = size4 == inf
            t37 = t34 & ((t4 < 0.0) | (size < inf)) & ((size4 < 9e+307) | t31)
            size6 = abs(t8)
            t38 = t37 & ((size5 < 9e+307) | t35 | t36) & ((t6 < 0.0) | (size4 < inf))
            size7 = abs(t9)
            t39 = t38 & ((size6 < 9e+307) | (size3 == inf) | (size5 == inf))
            size8 = abs(t10)
            t40 = abs(eta.like(-0.008333333333333333)) == inf
            t41 = size7 == inf
            t42 = t39 & ((size7 < 9e+307) | t31) & ((size8 < 9e+307) | t40 | t41)
            size9 = abs(t11)
            t43 = (size9 < 9e+307) | (size6 == inf) | (size8 == inf)
            size10 = abs(t12)
            size11 = abs(t13)
            t44 = abs(eta.like(-0.0001984126984126984)) == inf
            t45 = size10 == inf
            t46 = t42 & ((t9 < 0.0) | (size7 < inf)) & t43 & ((size10 < 9e+307) | t31)
            size12 = abs(t14)
            t47 = t46 & ((size11 < 9e+307) | t44 | t45) & ((t12 < 0.0) | (size10 < inf))
            size13 = abs(t15)
            t48 = t47 & ((size12 < 9e+307) | (size9 == inf) | (size11 == inf))
            size14 = abs(t16)
            t49 = abs(eta.like(-2.7557319223985893e-06)) == inf
            t50 = size13 == inf
            t51 = t48 & ((size13 < 9e+307) | t31) & ((size14 < 9e+307) | t49 | t50)
            size15 = abs(t17)
            t52 = (size15 < 9e+307) | (size12 == inf) | (size14 == inf)
            size16 = abs(t18)
            size17 = abs(t19)
            t53 = abs(eta.like(0.041666666666666664)) == inf
            t54 = size16 == inf
            t55 = t51 & ((t15 < 0.0) | (size13 < inf)) & t52 & ((size16 < 9e+307) | t31)
            size18 = abs(t20)
            t56 = t55 & ((size17 < 9e+307) | t53 | t54) & ((t18 < 0.0) | (size16 < inf))
            size19 = abs(t21)
            t57 = t56 & ((size18 < 9e+307) | (size15 == inf) | (size17 == inf))
            size20 = abs(t22)
            t58 = abs(eta.like(0.001388888888888889)) == inf
            t59 = size19 == inf
            t60 = t57 & ((size19 < 9e+307) | t31) & ((size20 < 9e+307) | t58 | t59)
            size21 = abs(t23)
            t61 = (size21 < 9e+307) | (size18 == inf) | (size20 == inf)
            size22 = abs(t24)
            size23 = abs(t25)
            t62 = abs(eta.like(2.48015873015873e-05)) == inf
            t63 = size22 == inf
            t64 = t60 & ((t21 < 0.0) | (size19 < inf)) & t61 & ((size22 < 9e+307) | t31)
            size24 = abs(t26)
            t65 = size24 < 9e+307
            t66 = t64 & ((size23 < 9e+307) | t62 | t63) & ((t24 < 0.0) | (size22 < inf))
            t67 = 10.0 * eta
            size25 = abs(t67)
            size26 = abs(times_exp(eta.like(4.76837158203125e-07), t67))
            t68 = (size26 < 9e+307) | (abs(eta.like(4.76837158203125e-07)) == inf)
            t69 = t66 & (t65 | (size21 == inf) | (size23 == inf)) & ((size25 < 9e+307) | t31)
            t70 = size24 == inf
            t71 = (eta < 0.0) | (size2 < inf)
            t72 = t69 & (t68 | (size25 == inf)) & ((t67 < 0.0) | (size25 < inf)) & (t65 | t70)
            size27 = abs(t27)
            t73 = (size27 < 2.2250738585072014e-308) & ~((abs(eta.like(-1.0)) == inf) | t31)
            t74 = where(t73, eta.like(4.450147717014403e-308), 0.0)
            t75 = (t74 <= 1110000000000000.0) | (8.97e-16 * t74 <= size27)
            size28 = abs(t28)
            size29 = abs(m)
            t76 = size29 == inf
            t77 = m == 0.0
            t78 = (m != 0.0) | (times_sign(-1.0, m) > 0.0)
            t79 = 1.0 + m
            t80 = where(size27 == inf, 0.0, abs(t79 * t74))
            t81 = 8.97e-16 * t80 <= size29
            size30 = abs(t29)
            t82 = size28 == inf
            t83 = t72 & t71 & t75 & ((size28 < 9e+307) | t70 | t76 | t77) & t78 & t81
            t84 = t30 < 0.0
            size31 = abs(t30)
            t85 = size31 < inf
            t86 = muladd(1.8, size27, t74)
            t87 = muladd(2.220446049250313e-16, t86, t30) < -3000.0
            t88 = (t86 <= 1110000000000000.0) | t87 | (t30 == -inf)
            t89 = t83 & ((size30 < 9e+307) | t82 | t76 | t77) & (t84 & (size30 < inf) | t85)
            t90 = -2.0794415416798357 - eta
            t91 = t89 & t88 & ((t90 >= 0.0) & (abs(t90) >= 7.221438050180636e-16))
            t92 = (size3 < 2.2250738585072014e-308) & ~(t32 | t33)
            t93 = t7 * t6
            t94 = (size5 < 2.2250738585072014e-308) & ~(t35 | t36)
            t95 = where(t94, eta.like(4.450147717014403e-308), 0.0)
            t96 = muladd(1.8, size3, where(t92, eta.like(4.450147717014403e-308), 0.0))
            t97 = (size8 < 2.2250738585072014e-308) & ~(t40 | t41)
            t98 = where(t97, eta.like(4.450147717014403e-308), 0.0)
            t99 = t96 + muladd(1.87, size5, where(t36, 0.0, abs(t93)) + t95) + size6
            t100 = (size11 < 2.2250738585072014e-308) & ~(t44 | t45)
            t101 = where(t100, eta.like(4.450147717014403e-308), 0.0)
            t102 = t99 + muladd(1.8, size8, where(t41, 0.0, abs(t10 * t9)) + t98) + size9
            t103 = (size14 < 2.2250738585072014e-308) & ~(t49 | t50)
            t104 = where(t103, eta.like(4.450147717014403e-308), 0.0)
            t105 = t102 + muladd(1.8, size11, where(t45, 0.0, abs(t13 * t12)) + t101) + size12
            t106 = (size17 < 2.2250738585072014e-308) & ~(t53 | t54)
            t107 = t105 + muladd(1.9, size14, where(t50, 0.0, abs(t16 * t15)) + t104) + size15
            t108 = muladd(1.87, size17, where(t106, eta.like(4.450147717014403e-308), 0.0))
            t109 = (size20 < 2.2250738585072014e-308) & ~(t58 | t59)
            t110 = where(t109, eta.like(4.450147717014403e-308), 0.0)
            t111 = muladd(1.83, size20, where(t59, 0.0, abs(t22 * t21)) + t110)
            t112 = (size23 < 2.2250738585072014e-308) & ~(t62 | t63)
            t113 = muladd(1.8, size23, where(t112, eta.like(4.450147717014403e-308), 0.0))
            t114 = t107 + t108 + size18 + t111 + size21 + t113 + size24
            t115 = t80 / m
            t116 = where(t76, 0.0, abs(muladd(9007199254740992.0, size26, t114) / m))
            t117 = (size28 < 2.2250738585072014e-308) & ~(t70 | t76)
            t118 = where(t117, eta.like(4.450147717014403e-308), 0.0)
            t119 = where(t76, 0.0, abs((t116 + where(t76, 0.0, abs(t28 * t115)) + t118) / m))
            t120 = (size30 < 2.2250738585072014e-308) & ~(t82 | t76)
            t121 = where(t120, eta.like(4.450147717014403e-308), 0.0)
            size32 = abs(times_exp(t119 + where(t76, 0.0, abs(t29 * t115)) + t121, t30))
            t122 = size31 == inf
            t123 = where(t122, 0.0, abs(y2 * t86)) + where(t122, 0.0, abs(y2 * t30))
            t124 = 0.0739 * (where(size30 == inf, 0.0, size32) + t123)
            size33 = abs(y2)
            t125 = eta != 1.0
            t126 = muladd(t27, eta, eta)
            t127 = muladd(t16, t15, muladd(t13, t12, muladd(t10, t9, muladd(t5, t4, t93))))
            t128 = t79 * (t27 * eta)
            t129 = t128 / m
            t130 = (muladd(t25, t24, muladd(t22, t21, muladd(t19, t18, t127))) + 0.0) / m
            size34 = abs(muladd(y2, t126, times_exp((t130 - t28 * t129) / m - t29 * t129, t30)))
            t131 = where(t125, size34, 0.0)
            t132 = t124 <= at_least(size33, 2.2250738585072014e-308)
            t133 = t91 & (y2 == y2) & (t132 | (t124 <= t131) & (t131 < inf) | (size33 == inf))
            t134 = t3 & ~t133

            def rare3() -> Lanes:
                m2 = expm1(eta)
                t135 = 1.0 + m2
                t136 = t135 + m
                t137 = t136 / m
                t138 = t137 / m
                t139 = times_exp(t138, t30)
                size35 = abs(m2)
                size36 = abs(t135)
                t140 = ((size35 < 9e+307) | t31) & ((size36 < 9e+307) | (size35 == inf)) & t71
                size37 = abs(t136)
                size38 = abs(t137)
                t141 = size37 == inf
                t142 = t140 & t75 & ((size37 < 9e+307) | (size36 == inf) | t76)
                size39 = abs(t138)
                t143 = size38 == inf
                t144 = t142 & ((size38 < 9e+307) | t141 | t76 | t77) & t78 & t81
                t145 = t144 & ((size39 < 9e+307) | t143 | t76 | t77)
                size40 = abs((muladd(2.0, size35, size36) + muladd(2.69, size29, t80)) / m)
                t146 = (size38 < 2.2250738585072014e-308) & ~(t141 | t76)
                t147 = where(t76, 0.0, size40) + where(t76, 0.0, abs(t137 * t115))
                size41 = abs((t147 + where(t146, eta.like(4.450147717014403e-308), 0.0)) / m)
                t148 = (size39 < 2.2250738585072014e-308) & ~(t143 | t76)
                t149 = where(t76, 0.0, size41) + where(t76, 0.0, abs(t138 * t115))
                t150 = times_exp(t149 + where(t148, eta.like(4.450147717014403e-308), 0.0), t30)
                t151 = where(t122, 0.0, abs(t139 * t86)) + where(t122, 0.0, abs(t139 * t30))
                t152 = 0.0739 * (where(size39 == inf, 0.0, abs(t150)) + t151)
                size42 = abs(t139)
                t153 = (muladd(t135, eta, t128) / m - t137 * t129) / m - t138 * t129
                t154 = where(t125, abs(muladd(t139, t126, times_exp(t153, t30))), 0.0)
                t155 = t152 <= at_least(size42, 2.2250738585072014e-308)
                t156 = t145 & (t84 & (size39 < inf) | t85) & t88 & (t139 == t139)
                t157 = t134 & ~(t156 & (t155 | (t152 <= t154) & (t154 < inf) | (size42 == inf)))
                return _observed_1_slow(t139, t157, eta)

            return patch(y2, t134, rare3)

        return patch(y, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _observed_1_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    t2 = -t
    t3 = intervals.exp(t2)
    t4 = t * t
    t5 = intervals.constant(eta, 1.0)
    t6 = t5 - t3
    y = t3 * t4 / t6 - t * t3 / t6 + t3 * t3 * t4 / (t6 * t6)

    def rare() -> intervals.Interval:
        t7 = t4 * t
        t8 = t7 * t * t
        t9 = intervals.constant(eta, 4.76837158203125e-07) * (t8 * t8)
        t10 = intervals.constant(eta, -1.0)
        t11 = intervals.constant(eta, 0.5) * t4 + intervals.remainder(t9)
        t12 = t4 * t4
        t13 = t11 + t10 * t7 / intervals.constant(eta, 6.0)
        t14 = t7 * t7
        t15 = t13 + t5 * t12 / intervals.constant(eta, 24.0)
        t16 = t5 * (t12 * t12) / intervals.constant(eta, 40320.0)
        t17 = t15 + t5 * t14 / intervals.constant(eta, 720.0) + t16
        t18 = t10 * (t14 * t7) / intervals.constant(eta, 362880.0)
        t19 = t17 + t10 * t8 / intervals.constant(eta, 120.0) + t18
        t20 = t19 + t10 * (t8 * t * t) / intervals.constant(eta, 5040.0)
        t21 = intervals.expm1(t2)
        t22 = intervals.constant(eta, -2.0794415416798357, -1.8059370687790465e-16) - eta
        t23 = intervals.exp(eta - t) * t20 / (t21 * t21)
        return intervals.given(t23, t22 >= intervals.constant(eta, 0.0))

    return intervals.otherwise(y, rare)


_observed_1_ends = ((-inf, inf),)
_observed_1_slow = Deferred(
    f"{__name__}:observed_1.slow",
    intervals.extended(_observed_1_enclosure, _observed_1_ends),
)
_observed_1_rare = Deferred(f"{__name__}:observed_1.rare", _observed_1_guarded)


_observed_1 = Elementwise("observed_1", ("eta",), float64=_observed_1_float64)


@_observed_1.exposed
def observed_1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 1.

    Computes ``exp(2*eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) - exp(eta)*exp(-exp(eta))/(1 -
    exp(-exp(eta))) + exp(2*eta)*exp(-2*exp(eta))/(1 - exp(-exp(eta)))**2``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_1.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    coefficients = (
        -0.6282694509482369, -0.5428899140514274, -0.019385795604041318,
        0.22898077216086282, 0.16558350834277635, 0.03955478013810631,
        -0.021810714617493367, -0.025847916598594856, -0.01196166191534412,
        -0.0016521684990052756, 0.0018055600739759513, 0.0016431748563447458,
        0.000692001357493039,
    )
    t = -0.46601083115102154 + eta + 1.2876688143424878e-17
    coefficients2 = (
        -0.5972367998383699, -0.3839574579445198, 1.3159371021476507,
        0.7852741383096687, -0.9041503605689032, -0.9678660956471238,
        0.13418429691454795, 0.6336477262697737, 0.2495275110870401,
        -0.19316253107507791, -0.22098815399975957, -0.026148996675676942,
        0.08442998925850129, 0.05466989064375818, -0.00732568697174475,
        -0.025952577430831566, -0.010019726266435741, 0.0055488867611371276,
        0.006637273226500931, 0.00017531854185209332, -0.0021664677602972185,
    )
    coefficients3 = (
        0.24494434389757144, 0.13431668884554884, -0.03130015061088341,
        -0.06408621469023532, -0.03408502809985905, -0.009008449587112907,
        0.00010187919072827408, 0.001345236336925858, 0.0007511302959378055,
        0.00025586363932641695, 5.410305664658098e-05, 8.271290370377093e-07,
        -5.613556065798801e-06, -3.234143317731911e-06, -1.2012214347420535e-06,
        -3.2477691242119883e-07, -5.409392970311875e-08, 3.5801442926130825e-09,
        7.94056158462823e-09, 4.50351197135798e-09, 1.6197199557732015e-09,
        2.749515670513307e-10,
    )
    u = exp(eta)
    t2 = -u
    m = expm1(t2, nonpositive=True)
    t3 = exp(muladd(2.0, eta, t2)) * muladd(-2.0, m, t2) / (m * m)
    t4 = where((eta >= -1.7) & (eta < 0.0), polynomial(1.0 + eta, coefficients3), t3)
    t5 = polynomial(-1.2 + eta, coefficients2)
    t6 = where((eta >= 0.804) & (eta < 1.6), t5, t4)
    t7 = (eta >= 0.0) & (eta < 0.4660108311510215)
    y = where(t7, polynomial(-0.2 + eta, coefficients) * t, t6)

    def rare() -> Lanes:
        t8 = -eta
        t9 = muladd(-2.0, exp(t8 - u), muladd(2.0, expm1(t8), 1.0))
        t10 = 1.0 - exp(t2, nonpositive=True)
        return exp(muladd(3.0, eta, t2)) * t9 / (t10 * t10)

    y2 = patch(y, (eta > 0.5) & (eta < 0.647), rare)

    def rare2() -> Lanes:
        coefficients4 = (
            -0.7781163400584824, -0.4818636495250346, 0.2628836521189074,
            0.4325206477862237, 0.16881824239166796, -0.057365053464566225,
            -0.0995301303503831, -0.0483318999925691,
        )
        return polynomial(-0.485 + eta, coefficients4) * t

    y3 = patch(y2, (eta >= 0.4660108311510215) & (eta <= 0.5), rare2)

    def rare3() -> Lanes:
        t11 = times_exp(eta.like(-1.0), eta)
        m2 = expm1(t11)
        return times_exp(muladd(-2.0, m2, t11) / m2 / m2, muladd(2.0, eta, t11))

    return _expected_d1_rare(patch(y3, eta >= 6.5, rare3), abs(eta) >= 86.0, eta)


def _expected_d1_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == -inf)

    def rare() -> Lanes:
        t3 = t2 & ~(eta == inf)

        def rare2() -> Lanes:
            t4 = times_exp(eta.like(-1.0), eta)
            m = expm1(t4)
            t5 = muladd(-2.0, m, t4)
            t6 = t5 / m
            t7 = t6 / m
            t8 = muladd(2.0, eta, t4)
            t9 = times_exp(t7, t8)
            size = abs(t4)
            t10 = abs(eta.like(-1.0)) == inf
            size2 = abs(eta)
            t11 = size2 == inf
            t12 = (size < 2.2250738585072014e-308) & ~(t10 | t11)
            t13 = where(t12, eta.like(4.450147717014403e-308), 0.0)
            t14 = ((size < 9e+307) | t10 | t11) & ((eta < 0.0) | (size2 < inf))
            size3 = abs(t5)
            size4 = abs(-2.0 * m)
            t15 = size == inf
            t16 = t14 & ((t13 <= 1110000000000000.0) | (8.97e-16 * t13 <= size))
            size5 = abs(t6)
            t17 = size3 == inf
            size6 = abs(m)
            t18 = size6 == inf
            t19 = m == 0.0
            t20 = t16 & ((size3 < 9e+307) | (size4 == inf) | t15)
            t21 = t20 & ((size5 < 9e+307) | t17 | t18 | t19)
            t22 = 1.0 + m
            t23 = where(t15, 0.0, abs(t22 * t13))
            size7 = abs(t7)
            t24 = size5 == inf
            t25 = t21 & ((m != 0.0) | (times_sign(-1.0, m) > 0.0)) & (8.97e-16 * t23 <= size6)
            t26 = t25 & ((size7 < 9e+307) | t24 | t18 | t19)
            size8 = abs(t8)
            t27 = (t8 < 0.0) & (size7 < inf) | (size8 < inf)
            t28 = muladd(1.8, size, t13)
            t29 = muladd(2.220446049250313e-16, t28, t8) < -3000.0
            t30 = (t28 <= 1110000000000000.0) | t29 | (t8 == -inf)
            t31 = (size4 < 2.2250738585072014e-308) & ~t18
            t32 = abs(-2.0 * t23) + where(t31, eta.like(4.450147717014403e-308), 0.0)
            t33 = t23 / m
            t34 = where(t18, 0.0, abs((muladd(2.69, size4, t32) + t28) / m))
            t35 = (size5 < 2.2250738585072014e-308) & ~(t17 | t18)
            t36 = where(t35, eta.like(4.450147717014403e-308), 0.0)
            t37 = where(t18, 0.0, abs((t34 + where(t18, 0.0, abs(t6 * t33)) + t36) / m))
            t38 = (size7 < 2.2250738585072014e-308) & ~(t24 | t18)
            t39 = where(t38, eta.like(4.450147717014403e-308), 0.0)
            size9 = abs(times_exp(t37 + where(t18, 0.0, abs(t7 * t33)) + t39, t8))
            t40 = size8 == inf
            t41 = where(t40, 0.0, abs(t9 * t28)) + where(t40, 0.0, abs(t9 * t8))
            t42 = 0.0739 * (where(size7 == inf, 0.0, size9) + t41)
            size10 = abs(t9)
            t43 = t4 * eta
            t44 = t22 * t43
            t45 = t44 / m
            t46 = times_exp((muladd(-2.0, t44, t43) / m - t6 * t45) / m - t7 * t45, t8)
            t47 = where(eta != 1.0, abs(muladd(t9, muladd(2.0, eta, t43), t46)), 0.0)
            t48 = t42 <= at_least(size10, 2.2250738585072014e-308)
            t49 = t26 & ((abs(2.0 * eta) < 9e+307) | t11) & t27 & t30 & (t9 == t9)
            t50 = t3 & ~(t49 & (t48 | (t42 <= t47) & (t47 < inf) | (size10 == inf)))
            return _expected_d1_slow(t9, t50, eta)

        return patch(y, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _expected_d1_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(eta)
    t2 = -t
    t3 = intervals.exp(t2)
    t4 = t * t
    t5 = t4 * t
    t6 = intervals.constant(eta, 1.0) - t3
    t7 = intervals.constant(eta, 2.0)
    y = -(t3 * t5 / t6) - t3 * t3 * t5 / (t6 * t6) + t7 * t3 * t4 / t6

    def rare() -> intervals.Interval:
        t8 = intervals.expm1(t2)
        t9 = intervals.exp(t7 * eta - t) * (intervals.constant(eta, -2.0) * t8 - t)
        return t9 / (t8 * t8)

    return intervals.otherwise(y, rare)


_expected_d1_ends = ((-inf, inf),)
_expected_d1_slow = Deferred(
    f"{__name__}:expected_d1.slow",
    intervals.extended(_expected_d1_enclosure, _expected_d1_ends),
)
_expected_d1_rare = Deferred(f"{__name__}:expected_d1.rare", _expected_d1_guarded)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``-exp(3*eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) + 2*exp(2*eta)*exp(-exp(eta))/(1
    - exp(-exp(eta))) - exp(3*eta)*exp(-2*exp(eta))/(1 - exp(-exp(eta)))**2``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected_d1.call(eta, out)


def _complement_float64(eta: Lanes) -> Lanes:
    return exp(-exp(eta), nonpositive=True)


_complement = Elementwise("complement", ("eta",), float64=_complement_float64)


@_complement.exposed
def complement(eta: ArrayLike, *, out: Out = None) -> Result:
    """The probability of no event.

    Computes ``exp(-exp(eta))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
