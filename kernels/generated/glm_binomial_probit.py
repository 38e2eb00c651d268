"""The binomial family with the probit link.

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
    copysign,
    muladd,
    patch,
    polynomial,
    product_error,
    times_sign,
    where,
)
from ..runtime.primitives import erf, exp, expm1, log, log1p, scaled_normal_tail, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-37.88930405805291, 37.88930405805291)},
    "observed_0": {"float64": (-1.7976931348623157e+308, -30.0, 1.0)},
    "observed_1": {"float64": (-1.2, 37.88930405805291)},
    "expected_d1": {
        "float64": (
            -37.88930405805291,
            -1.92,
            -0.23,
            -5.816476126802892e-308,
            5.816476126802892e-308,
            0.23,
            1.92,
            37.88930405805291,
        ),
    },
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = eta < 0.0
    t2 = 1.0 - y
    t3 = eta * eta
    t4 = -0.5 * t3
    u = exp(t4, nonpositive=True)
    size = abs(eta)
    t5 = scaled_normal_tail(size)
    t6 = u * t5
    t7 = log1p(-t6)
    t8 = muladd(-0.5, t3, log(t5))
    t9 = where(t, muladd(t2, t7, y * t8), muladd(y, t7, t2 * t8))
    t10 = 1.0 / (1.0 - t6)
    size2 = abs(abs(t5 * abs(u * t4)) * t10)
    t11 = 0.0763 * where(t, abs(t2 * size2), abs(y * size2))
    size3 = abs(t9)
    t12 = where(size < 30.0, muladd(size, t5, -0.3989422804014327) * size, -1.0 * t5)
    t13 = -muladd(t5, u * (-1.0 * t3), u * t12) * t10
    t14 = muladd(-1.0, t3, t12 / t5)
    size4 = abs(where(t, muladd(t2, t13, y * t14), muladd(y, t13, t2 * t14)))
    t15 = where(eta != 1.0, size4, 0.0)
    t16 = (t11 <= t15) & (t15 < inf) & ((abs(t2) >= 2.87e-14) | (t2 == 0.0))
    t17 = (y >= 0.0) & (y <= 1.0) & ((t11 <= size3) | t16)
    t18 = ~(t17 & (abs(t5) >= 2.2250738585072014e-308) & (size3 + abs(t4) < 9e+307))
    return _loglik_rare(t9, t18, eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((y < 0.0) | (y > 1.0))
    t2 = eta < 0.0
    t3 = 1.0 - y
    size = abs(eta)
    t4 = scaled_normal_tail(size)
    t5 = eta * eta
    t6 = -0.5 * t5
    t7 = times_exp(t4, t6, -0.5 * product_error(eta, eta, t5), nonpositive=True)
    u = exp(t6, nonpositive=True)
    t8 = where(t2, t7, u * t4)
    t9 = -t8
    t10 = log1p(t9)
    t11 = log(t4)
    t12 = y * eta
    t13 = t12 * eta
    t14 = -0.5 * t13
    t15 = muladd(y, t11, t14)
    t16 = muladd(t3, t10, t15)
    t17 = muladd(-0.5, t5, t11)
    t18 = t3 * t17
    t19 = muladd(y, t10, t18)
    t20 = where(t2, t16, t19)
    t21 = size == inf
    size2 = abs(t6)
    t22 = (y >= 0.0) & (y <= 1.0) & ((t5 < 9e+307) | t21)
    t23 = ~t2
    size3 = abs(t4)
    t24 = t22 & ((size2 < 9e+307) | (t5 == inf))
    t25 = size3 == inf
    t26 = (size3 < 2.2250738585072014e-308) & ~t21
    t27 = where(t26, eta.like(4.450147717014403e-308), 0.0)
    t28 = where(t25, 0.0, abs(times_exp(t27, t6, nonpositive=True)))
    size4 = abs(u * t27)
    t29 = where(t2, t28, size4)
    size5 = abs(t8)
    t30 = (t29 <= 1110000000000000.0) | (8.97e-16 * t29 <= size5)
    t31 = t24 & (t23 | ((size3 < inf) | (size2 < inf))) & t30
    size6 = abs(t13)
    size7 = abs(t12)
    size8 = abs(t14)
    t32 = (size6 < 9e+307) | (size7 == inf) | t21
    size9 = abs(t15)
    size10 = abs(y * t11)
    t33 = (size9 < 9e+307) | (size10 == inf) | (size8 == inf)
    size11 = abs(t3 * t10)
    t34 = (abs(t16) < 9e+307) | (size11 == inf) | (size9 == inf)
    t35 = t23 | t32 & ((size8 < 9e+307) | (size6 == inf)) & t33 & t34
    size12 = abs(t17)
    t36 = size2 == inf
    size13 = abs(t18)
    size14 = abs(t3)
    t37 = (size13 < 9e+307) | (size14 == inf) | (size12 == inf)
    t38 = (abs(t19) < 9e+307) | (abs(y * t10) == inf) | (size13 == inf)
    t39 = t2 | ((size12 < 9e+307) | t36 | (abs(t11) == inf)) & t37 & t38
    t40 = size5 == inf
    t41 = 1.0 - t8
    size15 = abs(where(t2, t28, abs(t4 * where(t36, 0.0, abs(u * t6))) + size4) / t41)
    t42 = muladd(2.55, where(t40, 0.0, abs(t9 / t41)), where(t40, 0.0, size15))
    t43 = where(t25, 0.0, abs(t27 / t4))
    t44 = ~((y == 0.0) | (eta == 0.0) | (abs(y) == inf) | t21)
    t45 = (size7 < 2.2250738585072014e-308) & t44
    size16 = abs(-0.5 * abs(eta * where(t45, eta.like(4.450147717014403e-308), 0.0)))
    t46 = muladd(3.31, size10, abs(y * t43)) + muladd(1.41, size8, size16) + size9
    t47 = muladd(2.29, size11, abs(t3 * t42)) + t46
    t48 = 0.0726 * where(t2, t47, abs(y * t42) + abs(t3 * t43))
    size17 = abs(t20)
    t49 = -1.0 * t5
    t50 = where(size < 30.0, muladd(size, t4, -0.3989422804014327) * size, -1.0 * t4)
    t51 = muladd(t7, t49, times_exp(t50, t6, nonpositive=True))
    t52 = -where(t2, t51, muladd(t4, u * t49, u * t50)) / t41
    t53 = t50 / t4
    t54 = muladd(t3, t52, muladd(y, t53, -0.5 * muladd(t12, eta, t13)))
    size18 = abs(where(t2, t54, muladd(y, t52, t3 * muladd(-1.0, t5, t53))))
    t55 = where(eta != 1.0, size18, 0.0)
    t56 = (t48 <= t55) & (t55 < inf) & ((size14 >= 2.87e-14) | (t3 == 0.0))
    t57 = (t48 <= at_least(size17, 2.2250738585072014e-308)) | t56 | (size17 == inf)
    t58 = t & ~(t31 & (8.97e-16 * t27 <= size3) & t35 & t39 & (t20 == t20) & t57)
    return where(t, _loglik_slow(t20, t58, eta, y), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 0.5)
    t2 = intervals.constant(eta, 0.7071067811865476, -4.833646656726457e-17) * eta
    t3 = intervals.erf(t2)
    t4 = intervals.constant(eta, 1.0)
    t5 = t4 - y
    t6 = intervals.constant(eta, -0.5)
    y2 = y * intervals.log(t + t * t3) + t5 * intervals.log(t + t6 * t3)

    def rare() -> intervals.Interval:
        t7 = t6 * (eta * eta)
        t8 = intervals.scaled_normal_tail(-eta)
        t9 = intervals.exp(t7)
        return y * (t7 + intervals.log(t8)) + t5 * intervals.log1p(-(t9 * t8))

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t10 = t6 * (eta * eta)
        t11 = intervals.exp(t10)
        t12 = intervals.scaled_normal_tail(eta)
        return y * intervals.log1p(-(t11 * t12)) + t5 * (t10 + intervals.log(t12))

    t13 = (y >= intervals.constant(eta, 0.0)) & (y <= t4)
    return intervals.within(intervals.otherwise(y3, rare2), t13)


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

    Computes ``y*log(erf(sqrt(2)*eta/2)/2 + 1/2) + (1 - y)*log(1/2 - erf(sqrt(2)*eta/2)/2)`` for
    ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = eta < 0.0
    t2 = eta * eta
    t3 = -0.5 * t2
    u = exp(t3, nonpositive=True)
    size = abs(eta)
    t4 = scaled_normal_tail(size)
    t5 = -u
    t6 = 1.0 - y
    t7 = where(t, muladd(u, t4, -y), muladd(t5, t4, t6))
    t8 = -0.3989422804014327 * t7
    t9 = muladd(t5, t4, 1.0)
    t10 = t9 * t4
    t11 = t8 / t10
    size2 = abs(u * t4)
    t12 = (y >= 0.0) & (y <= 1.0) & (~t | (size2 >= 2.2250738585072014e-308))
    size3 = abs(t4 * abs(u * t3))
    size4 = abs(t5 * t4)
    size5 = abs(t6)
    t13 = where(t, muladd(2.55, size2, size3), muladd(2.55, size4, size3) + size5)
    t14 = 1.0 / t10
    size6 = abs(abs(-0.3989422804014327 * t13) * t14)
    t15 = 0.0728 * (size6 + abs(t11 * (abs(t4 * size3) * t14)))
    size7 = abs(t11)
    t16 = u * (-1.0 * t2)
    t17 = where(size < 30.0, muladd(size, t4, -0.3989422804014327) * size, -1.0 * t4)
    t18 = muladd(t4, -t16, t5 * t17)
    t19 = -0.3989422804014327 * where(t, muladd(t4, t16, u * t17), t18) * t14
    t20 = where(eta != 1.0, abs(t19 - t11 * (muladd(t4, t18, t9 * t17) * t14)), 0.0)
    t21 = (t15 <= t20) & (t20 < inf) & ((size5 >= 2.87e-14) | (t6 == 0.0))
    t22 = t12 & ((abs(t8) >= 2.2250738585072014e-308) | (t7 == 0.0))
    t23 = at_most(at_most(at_most(u, abs(t4)), size4), abs(t10))
    t24 = t22 & ((t15 <= size7) | t21) & (t23 >= 2.2250738585072014e-308)
    return _score_rare(t11, ~(t24 & (size7 < 9e+307)), eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((y < 0.0) | (y > 1.0))
    t2 = eta < 0.0
    t3 = 0.3989422804014327 * y
    t4 = 1.0 - y
    t5 = -0.3989422804014327 * t4
    t6 = where(t2, t3, t5)
    size = abs(eta)
    t7 = scaled_normal_tail(size)
    t8 = t6 / t7
    t9 = eta * eta
    t10 = -0.5 * t9
    u = exp(t10, nonpositive=True)
    t11 = -u
    t12 = muladd(t11, t7, 1.0)
    t13 = where(t2, -0.3989422804014327 * (u * t4), 0.3989422804014327 * (u * y))
    t14 = t13 / t12
    y2 = t8 + t14
    t15 = (y >= 0.0) & (y <= 1.0)
    size2 = abs(t8)
    size3 = abs(t7)
    t16 = size3 == inf
    t17 = size == inf
    t18 = (size3 < 2.2250738585072014e-308) & ~t17
    t19 = where(t18, eta.like(4.450147717014403e-308), 0.0)
    t20 = t15 & ((size2 < 9e+307) | (abs(t6) == inf) | t16 | (t7 == 0.0))
    size4 = abs(t11 * t19)
    size5 = abs(t12)
    size6 = abs(y2)
    size7 = abs(t14)
    t21 = t20 & (8.97e-16 * t19 <= size3) & (8.97e-16 * size4 <= size5)
    t22 = y == 0.0
    t23 = ~(t22 | (abs(y) == inf))
    t24 = (abs(t3) < 2.2250738585072014e-308) & t23
    t25 = t4 == 0.0
    size8 = abs(t4)
    t26 = (abs(t5) < 2.2250738585072014e-308) & ~(t25 | (size8 == inf))
    t27 = where(t24, y.like(4.450147717014403e-308), 0.0)
    size9 = abs(where(t2, t27, where(t26, y.like(4.450147717014403e-308), 0.0)) / t7)
    t28 = where(t16, 0.0, size9) + where(t16, 0.0, abs(t8 * (t19 / t7)))
    t29 = size5 == inf
    t30 = abs(t10) == inf
    t31 = where(t30, 0.0, abs(u * t10))
    size10 = abs(-0.3989422804014327 * abs(t4 * t31))
    size11 = abs(where(t2, size10, 0.3989422804014327 * abs(y * t31)) / t12)
    t32 = where(t29, 0.0, abs(t14 * ((abs(t7 * t31) + size4) / t12)))
    t33 = muladd(3.75, size7, where(t29, 0.0, size11) + t32)
    t34 = 0.0703 * (muladd(2.56, size2, t28) + t33)
    t35 = eta != 1.0
    t36 = u * (-1.0 * t9)
    t37 = where(t2, -0.3989422804014327 * (t4 * t36), 0.3989422804014327 * (y * t36))
    t38 = where(size < 30.0, muladd(size, t7, -0.3989422804014327) * size, -1.0 * t7)
    size12 = abs(t37 / t12 - t14 * (muladd(t7, -t36, t11 * t38) / t12) - t8 * (t38 / t7))
    t39 = where(t35, size12, 0.0)
    t40 = (t34 <= t39) & (t39 < inf) & ((size8 >= 2.87e-14) | t25)
    t41 = (t34 <= at_least(size6, 2.2250738585072014e-308)) | t40 | (size6 == inf)
    t42 = t21 & ((size6 < 9e+307) | (size2 == inf) | (size7 == inf)) & (y2 == y2)
    t43 = t & ~(t42 & t41)

    def rare() -> Lanes:
        t44 = muladd(2.0, y, -1.0)
        t45 = 0.7071067811865476 * eta
        t46 = erf(t45)
        t47 = t44 - t46
        t48 = u * t47
        t49 = 0.7978845608028654 * t48
        t50 = 1.0 - t46
        t51 = 1.0 + t46
        t52 = t50 * t51
        y3 = t49 / t52
        size13 = abs(t45)
        t53 = eta == 0.0
        t54 = (size13 < 2.2250738585072014e-308) & ~(t53 | t17)
        t55 = where(t54, eta.like(4.450147717014403e-308), 0.0)
        t56 = (t55 <= 1110000000000000.0) | (8.97e-16 * t55 <= size13)
        t57 = (u < 2.2250738585072014e-308) & ~t30
        t58 = where(t57, eta.like(4.450147717014403e-308), 0.0)
        t59 = (abs(2.0 * y) < 2.2250738585072014e-308) & t23
        size14 = abs(t46)
        t60 = size13 == inf
        u2 = exp(-1.0 * (t45 * t45), nonpositive=True)
        t61 = (size14 < 2.2250738585072014e-308) & ~(t53 | t60)
        t62 = where(t60, 0.0, abs(1.1283791670955126 * (u2 * t55)))
        t63 = t62 + where(t61, eta.like(4.450147717014403e-308), 0.0)
        t64 = muladd(1.9, size14, t63)
        t65 = where(t59, y.like(4.450147717014403e-308), 0.0) + abs(t44) + t64
        size15 = abs(t47)
        t66 = 8.97e-16 * t64
        size16 = abs(t50)
        t67 = t15 & t56 & (8.97e-16 * t58 <= u) & (8.97e-16 * t65 <= size15)
        size17 = abs(t51)
        size18 = abs(y3)
        size19 = abs(t49)
        size20 = abs(t52)
        t68 = size20 == inf
        t69 = (size18 < 9e+307) | (size19 == inf) | t68 | (t52 == 0.0)
        t70 = t67 & (t66 <= size16) & (t66 <= size17) & t69
        t71 = (size20 < 2.2250738585072014e-308) & ~((size16 == inf) | (size17 == inf))
        t72 = where(t71, eta.like(4.450147717014403e-308), 0.0)
        t73 = abs(t51 * t64) + abs(t50 * t64) + t72
        t74 = t70 & ((t52 != 0.0) | (times_sign(1.0, t52) > 0.0))
        t75 = t31 + t58
        size21 = abs(t48)
        t76 = (t44 == 0.0) & t53
        t77 = u == inf
        t78 = (size21 < 2.2250738585072014e-308) & ~(t76 | t77 | (size15 == inf))
        t79 = where(t78, y.like(4.450147717014403e-308), 0.0)
        t80 = (size19 < 2.2250738585072014e-308) & ~(t76 | (size21 == inf))
        size22 = abs(0.7978845608028654 * (abs(t47 * t75) + abs(u * t65) + t79))
        size23 = abs((size22 + where(t80, y.like(4.450147717014403e-308), 0.0)) / t52)
        t81 = 0.0718 * (where(t68, 0.0, size23) + where(t68, 0.0, abs(y3 * (t73 / t52))))
        t82 = u2 * t45
        t83 = 1.1283791670955126 * t82
        t84 = -t83
        t85 = 0.7978845608028654 * muladd(t47, t36, u * t84) / t52
        t86 = where(t35, abs(t85 - y3 * (muladd(t51, t84, t50 * t83) / t52)), 0.0)
        t87 = t81 <= at_least(size18, 2.2250738585072014e-308)
        t88 = t87 | (t81 <= t86) & (t86 < inf) | (size18 == inf)
        t89 = t43 & ~(t74 & (8.97e-16 * t73 <= size20) & (y3 == y3) & t88)

        def rare2() -> Lanes:
            t90 = -0.3989422804014327 * u
            t91 = muladd(-0.5, t46, 0.5)
            t92 = t90 / t91
            size24 = abs(t92)
            size25 = abs(t90)
            size26 = abs(t91)
            t93 = size26 == inf
            t94 = t15 & t22 & t56 & ((size24 < 9e+307) | (size25 == inf) | t93 | (t91 == 0.0))
            size27 = abs(-0.5 * t46)
            t95 = (size27 < 2.2250738585072014e-308) & ~(t53 | (size14 == inf))
            t96 = abs(-0.5 * t63) + where(t95, eta.like(4.450147717014403e-308), 0.0)
            t97 = muladd(1.9, size27, t96)
            t98 = t94 & ((t91 != 0.0) | (times_sign(1.0, t91) > 0.0))
            t99 = (size25 < 2.2250738585072014e-308) & ~t77
            t100 = where(t99, eta.like(4.450147717014403e-308), 0.0)
            t101 = where(t93, 0.0, abs((abs(-0.3989422804014327 * t75) + t100) / t91))
            t102 = 0.0711 * (t101 + where(t93, 0.0, abs(t92 * (t97 / t91))))
            t103 = -0.3989422804014327 * t36 / t91 - t92 * (-0.5641895835477563 * t82 / t91)
            t104 = where(t35, abs(t103), 0.0)
            t105 = t102 <= at_least(size24, 2.2250738585072014e-308)
            t106 = t105 | (t102 <= t104) & (t104 < inf) | (size24 == inf)
            t107 = t89 & ~(t98 & (8.97e-16 * t97 <= size26) & (t92 == t92) & t106)
            return _score_slow(t92, t107, eta, y)

        return patch(y3, t89, rare2)

    return where(t, patch(y2, t43, rare), nan)


def _score_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 0.3989422804014327, -2.49232720227773e-17)
    t2 = intervals.constant(eta, -0.5)
    t3 = intervals.exp(t2 * (eta * eta))
    t4 = t * t3 * y
    t5 = intervals.constant(eta, 0.5)
    t6 = intervals.constant(eta, 0.7071067811865476, -4.833646656726457e-17) * eta
    t7 = intervals.erf(t6)
    t8 = intervals.constant(eta, -0.3989422804014327, 2.49232720227773e-17)
    t9 = intervals.constant(eta, 1.0)
    t10 = t9 - y
    t11 = t8 * t3 * t10
    y2 = t4 / (t5 + t5 * t7) + t11 / (t5 + t2 * t7)

    def rare() -> intervals.Interval:
        t12 = intervals.scaled_normal_tail(eta)
        return t8 * t10 / t12 + t4 / (t9 - t3 * t12)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t13 = intervals.scaled_normal_tail(-eta)
        return t * y / t13 + t11 / (t9 - t3 * t13)

    t14 = (y >= intervals.constant(eta, 0.0)) & (y <= t9)
    return intervals.within(intervals.otherwise(y3, rare2), t14)


_score_ends = ((-inf, inf), (0.0, 1.0))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``sqrt(2)*y*exp(-eta**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*eta/2)/2 + 1/2)) - sqrt(2)*(1 -
    y)*exp(-eta**2/2)/(2*sqrt(pi)*(1/2 - erf(sqrt(2)*eta/2)/2))`` for ``y >= 0 and y <= 1``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    size = abs(eta)
    t = scaled_normal_tail(size)
    t2 = 0.15915494309189535 * u / (muladd(-u, t, 1.0) * t)
    return _expected_rare(t2, size >= 37.5, eta)


def _expected_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == -inf)

    def rare() -> Lanes:
        t3 = t2 & ~(eta == inf)

        def rare2() -> Lanes:
            t4 = scaled_normal_tail(eta)
            t5 = eta * eta
            t6 = -0.5 * t5
            t7 = -0.5 * product_error(eta, eta, t5)
            t8 = times_exp(t4, t6, t7, nonpositive=True)
            t9 = 1.0 - t8
            t10 = 0.15915494309189535 / t9
            t11 = t10 / t4
            t12 = times_exp(t11, t6, t7, nonpositive=True)
            size = abs(t4)
            t13 = abs(t6) < inf
            t14 = size == inf
            t15 = (size < 2.2250738585072014e-308) & ~(abs(eta) == inf)
            t16 = where(t15, eta.like(4.450147717014403e-308), 0.0)
            t17 = where(t14, 0.0, abs(times_exp(t16, t6, nonpositive=True)))
            size2 = abs(t9)
            t18 = (eta >= 0.0) & ((size < inf) | t13) & (8.97e-16 * t17 <= size2)
            size3 = abs(t11)
            t19 = where(t14, 0.0, abs(where(size2 == inf, 0.0, abs(t10 * (t17 / t9))) / t4))
            t20 = t19 + where(t14, 0.0, abs(t11 * (t16 / t4)))
            t21 = 0.0731 * where(size3 == inf, 0.0, abs(times_exp(t20, t6, nonpositive=True)))
            size4 = abs(t12)
            t22 = -1.0 * t5
            t23 = where(eta < 30.0, muladd(eta, t4, -0.3989422804014327) * eta, -1.0 * t4)
            t24 = -(t10 * (-muladd(t8, t22, times_exp(t23, t6, nonpositive=True)) / t9)) / t4
            t25 = muladd(t12, t22, times_exp(t24 - t11 * (t23 / t4), t6, nonpositive=True))
            t26 = where(eta != 1.0, abs(t25), 0.0)
            t27 = t21 <= at_least(size4, 2.2250738585072014e-308)
            t28 = t18 & (8.97e-16 * t16 <= size) & ((size3 < inf) | t13) & (t12 == t12)
            t29 = t3 & ~(t28 & (t27 | (t21 <= t26) & (t26 < inf) | (size4 == inf)))
            return _expected_slow(t12, t29, eta)

        return patch(y, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _expected_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, -0.15915494309189535, 9.839338337591243e-18)
    t2 = eta * eta
    t3 = intervals.constant(eta, 0.5)
    t4 = intervals.constant(eta, 0.7071067811865476, -4.833646656726457e-17) * eta
    t5 = t3 * intervals.erf(t4)
    t6 = intervals.constant(eta, -0.5)
    y = t * intervals.exp(-t2) / ((t3 + t5) * (t6 + t5))

    def rare() -> intervals.Interval:
        t7 = intervals.exp(t6 * t2)
        t8 = intervals.scaled_normal_tail(-eta)
        return t * t7 / ((intervals.constant(eta, -1.0) + t7 * t8) * t8)

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t9 = intervals.exp(t6 * t2)
        t10 = intervals.scaled_normal_tail(eta)
        t11 = intervals.constant(eta, 0.15915494309189535, -9.839338337591243e-18) * t9
        return t11 / ((intervals.constant(eta, 1.0) - t9 * t10) * t10)

    return intervals.otherwise(y2, rare2)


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

    Computes ``-exp(-eta**2)/(2*pi*(erf(sqrt(2)*eta/2)/2 - 1/2)*(erf(sqrt(2)*eta/2)/2 + 1/2))``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_0_float64(eta: Lanes) -> Lanes:
    t = eta >= 1.0
    t2 = eta < 0.0
    t3 = eta * eta
    t4 = -0.5 * t3
    u = exp(t4, nonpositive=True)
    t5 = scaled_normal_tail(abs(eta))
    t6 = muladd(-2.5066282746310007, eta, u)
    t7 = u * muladd(2.5066282746310007, u * eta * t5, t6)
    t8 = where(t2, t7, muladd(-2.5066282746310007, eta * t5, 1.0))
    t9 = muladd(-u, t5, 1.0)
    t10 = where(t, 4.0 + eta, where(t2, t9 * t9, t5 * t5))
    t11 = where(t, 8.0, 0.15915494309189535 * t8) / t10
    coefficients = (
        0.9760123632108333, -0.08691921873955526, -0.1178514202128822,
        -0.07269737737214518, -0.00882740961258783, 0.022892310892681296,
        0.01710177977735377, 5.683508445879153e-05, -0.006835106408022036,
        -0.0031841714548479206, 0.0013089619586789344, 0.001741810283840089,
        0.00015124414275431686, -0.0005854136213191858, -0.0002407813688180652,
        0.00012990483910922958, 0.00011630406079562943, -1.1401856213788864e-05,
        -3.843230596807613e-05, -4.957247367974065e-06, 9.492363501765887e-06,
        2.530650274100028e-06, -1.7023614584868715e-06, -4.435022473331376e-07,
        1.8040587703841581e-07,
    )
    y = where(eta == -inf, 0.0, where(t, polynomial(-0.8 + t11, coefficients), t11))

    def rare() -> Lanes:
        t12 = muladd(-0.5, erf(0.7071067811865476 * eta), 0.5)
        t13 = product_error(eta, eta, t3)
        t14 = 0.15915494309189535 / t12 / t12
        t15 = times_exp(-0.3989422804014327 * eta / t12, t4, -0.5 * t13, nonpositive=True)
        return t15 + times_exp(t14, -t3, -1.0 * t13, nonpositive=True)

    return patch(y, (eta > -inf) & (eta < -30.0), rare)


_observed_0 = Elementwise("observed_0", ("eta",), float64=_observed_0_float64)


@_observed_0.exposed
def observed_0(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 0.

    Computes ``-sqrt(2)*eta*exp(-eta**2/2)/(2*sqrt(pi)*(1/2 - erf(sqrt(2)*eta/2)/2)) +
    exp(-eta**2)/(2*pi*(1/2 - erf(sqrt(2)*eta/2)/2)**2)``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_0.call(eta, out)


def _observed_1_float64(eta: Lanes) -> Lanes:
    t = eta < -1.2
    t2 = eta < 0.0
    t3 = scaled_normal_tail(abs(eta))
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t4 = muladd(2.5066282746310007, eta, u)
    t5 = u * muladd(-2.5066282746310007, u * eta * t3, t4)
    t6 = where(t2, muladd(2.5066282746310007, eta * t3, 1.0), t5)
    t7 = muladd(-u, t3, 1.0)
    t8 = where(t, 4.0 - eta, where(t2, t3 * t3, t7 * t7))
    t9 = where(t, 8.0, 0.15915494309189535 * t6) / t8
    coefficients = (
        0.9760123632108333, -0.08691921873955526, -0.1178514202128822,
        -0.07269737737214518, -0.00882740961258783, 0.022892310892681296,
        0.01710177977735377, 5.683508445879153e-05, -0.006835106408022036,
        -0.0031841714548479206, 0.0013089619586789344, 0.001741810283840089,
        0.00015124414275431686, -0.0005854136213191858, -0.0002407813688180652,
        0.00012990483910922958, 0.00011630406079562943, -1.1401856213788864e-05,
        -3.843230596807613e-05, -4.957247367974065e-06, 9.492363501765887e-06,
        2.530650274100028e-06, -1.7023614584868715e-06, -4.435022473331376e-07,
        1.8040587703841581e-07,
    )
    t10 = where(t, polynomial(-0.8 + t9, coefficients), t9)
    return _observed_1_rare(t10, eta >= 37.6, eta)


def _observed_1_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == inf)

    def rare() -> Lanes:
        t3 = 0.7071067811865476 * eta
        t4 = erf(t3)
        t5 = eta * t4
        t6 = eta * eta
        t7 = -0.5 * t6
        m = expm1(t7, nonpositive=True)
        t8 = muladd(2.5066282746310007, eta, 2.0)
        t9 = muladd(2.0, m, t8)
        t10 = muladd(2.5066282746310007, t5, t9)
        t11 = 0.3183098861837907 * t10
        t12 = 1.0 + t4
        t13 = t11 / t12
        t14 = t13 / t12
        t15 = times_exp(t14, t7, -0.5 * product_error(eta, eta, t6), nonpositive=True)
        size = abs(t3)
        t16 = eta == 0.0
        t17 = abs(eta) == inf
        t18 = t16 | t17
        t19 = ~t18
        t20 = (size < 2.2250738585072014e-308) & t19
        t21 = where(t20, eta.like(4.450147717014403e-308), 0.0)
        size2 = abs(2.5066282746310007 * t5)
        size3 = abs(t5)
        t22 = size3 == inf
        t23 = (t21 <= 1110000000000000.0) | (8.97e-16 * t21 <= size)
        t24 = (t6 < 2.2250738585072014e-308) & t19
        size4 = abs(t7)
        t25 = (size4 < 2.2250738585072014e-308) & ~(t16 | (t6 == inf))
        size5 = abs(-0.5 * where(t24, eta.like(4.450147717014403e-308), 0.0))
        t26 = size5 + where(t25, eta.like(4.450147717014403e-308), 0.0)
        t27 = t26 <= 1110000000000000.0
        t28 = 2.5066282746310007 * eta
        size6 = abs(t28)
        t29 = t23 & ((size2 < 9e+307) | t22) & (t27 | (8.97e-16 * t26 <= size4))
        size7 = abs(t8)
        size8 = abs(t9)
        size9 = abs(2.0 * m)
        t30 = t29 & ((size6 < 9e+307) | t17) & ((size7 < 9e+307) | (size6 == inf))
        size10 = abs(t10)
        t31 = t30 & ((size8 < 9e+307) | (size9 == inf) | (size7 == inf))
        size11 = abs(t11)
        t32 = size10 == inf
        t33 = t31 & ((size10 < 9e+307) | (size2 == inf) | (size8 == inf))
        size12 = abs(t13)
        t34 = size11 == inf
        size13 = abs(t12)
        t35 = size13 == inf
        t36 = t12 == 0.0
        t37 = t33 & ((size11 < 9e+307) | t32) & ((size12 < 9e+307) | t34 | t35 | t36)
        size14 = abs(t4)
        t38 = size == inf
        u = exp(-1.0 * (t3 * t3), nonpositive=True)
        t39 = (size14 < 2.2250738585072014e-308) & ~(t16 | t38)
        t40 = where(t38, 0.0, abs(1.1283791670955126 * (u * t21)))
        t41 = t40 + where(t39, eta.like(4.450147717014403e-308), 0.0)
        t42 = muladd(1.9, size14, t41)
        t43 = t37 & ((t12 != 0.0) | (times_sign(1.0, t12) > 0.0))
        size15 = abs(t14)
        t44 = (size15 < 9e+307) | (size12 == inf) | t35 | t36
        t45 = t43 & (8.97e-16 * t42 <= size13) & t44 & ((size15 < inf) | (size4 < inf))
        t46 = t27 | (muladd(2.220446049250313e-16, t26, t7) < -3000.0) | (t7 == -inf)
        t47 = (size3 < 2.2250738585072014e-308) & ~(t18 | (size14 == inf))
        t48 = abs(eta * t41) + where(t47, eta.like(4.450147717014403e-308), 0.0)
        t49 = (size2 < 2.2250738585072014e-308) & ~(t16 | t22)
        t50 = where(t49, eta.like(4.450147717014403e-308), 0.0)
        t51 = 1.0 + m
        t52 = (size9 < 2.2250738585072014e-308) & ~(t16 | (abs(m) == inf))
        size16 = abs(2.0 * where(size4 == inf, 0.0, abs(t51 * t26)))
        t53 = size16 + where(t52, eta.like(4.450147717014403e-308), 0.0)
        t54 = (size6 < 2.2250738585072014e-308) & t19
        t55 = muladd(1.2, size6, where(t54, eta.like(4.450147717014403e-308), 0.0))
        t56 = muladd(2.46, size2, abs(2.5066282746310007 * t48) + t50)
        t57 = t56 + (muladd(2.24, size9, t53) + (t55 + size7) + size8)
        t58 = (size11 < 2.2250738585072014e-308) & ~t32
        t59 = where(t58, eta.like(4.450147717014403e-308), 0.0)
        t60 = t42 / t12
        t61 = where(t35, 0.0, abs((abs(0.3183098861837907 * t57) + t59) / t12))
        t62 = (size12 < 2.2250738585072014e-308) & ~(t34 | t35)
        t63 = where(t62, eta.like(4.450147717014403e-308), 0.0)
        t64 = where(t35, 0.0, abs((t61 + where(t35, 0.0, abs(t13 * t60)) + t63) / t12))
        size17 = abs(times_exp(t64 + where(t35, 0.0, abs(t14 * t60)), t7, nonpositive=True))
        t65 = 0.0718 * where(size15 == inf, 0.0, size17)
        size18 = abs(t15)
        t66 = -1.0 * t6
        t67 = 1.1283791670955126 * (u * t3)
        t68 = muladd(2.0, t51 * t66, t28)
        t69 = muladd(2.5066282746310007, muladd(eta, t4, eta * t67), t68)
        t70 = t67 / t12
        t71 = (0.3183098861837907 * t69 / t12 - t13 * t70) / t12 - t14 * t70
        size19 = abs(muladd(t15, t66, times_exp(t71, t7, nonpositive=True)))
        t72 = where(eta != 1.0, size19, 0.0)
        t73 = t65 <= at_least(size18, 2.2250738585072014e-308)
        t74 = t73 | (t65 <= t72) & (t72 < inf) | (size18 == inf)
        return _observed_1_slow(t15, t2 & ~(t45 & t46 & (t15 == t15) & t74), eta)

    return where(t, patch(y, t2, rare), nan)


def _observed_1_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(intervals.constant(eta, -0.5) * (eta * eta))
    t2 = intervals.constant(eta, 0.5)
    t3 = intervals.constant(eta, 0.7071067811865476, -4.833646656726457e-17) * eta
    t4 = t2 + t2 * intervals.erf(t3)
    t5 = intervals.constant(eta, 0.3989422804014327, -2.49232720227773e-17) * t * eta
    t6 = intervals.constant(eta, 0.15915494309189535, -9.839338337591243e-18)
    return t5 / t4 + t6 * (t * t) / (t4 * t4)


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

    Computes ``sqrt(2)*eta*exp(-eta**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*eta/2)/2 + 1/2)) +
    exp(-eta**2)/(2*pi*(erf(sqrt(2)*eta/2)/2 + 1/2)**2)``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_1.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    size = abs(eta)
    coefficients = (
        -0.3344390207012078, -0.10853061483824192, 0.2793425105567117,
        -0.0019534919995986117, -0.06239178617195133, -0.0010230556844588814,
        0.00785016798736708, 0.00159457340196492, -0.0006457157968648082,
        -0.0004106235188629476, 4.605918916035539e-06, 5.813717924260345e-05,
        1.1673328152143332e-05, -4.937975459528438e-06, -2.673318791311054e-06,
        4.929224653499089e-08, 3.6191986394757346e-07, 7.011195441944138e-08,
        -3.191358809173946e-08, -1.383243009390511e-08, 1.5144746763736406e-09,
        1.183695106214627e-09,
    )
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t = scaled_normal_tail(size)
    t2 = t * t
    t3 = muladd(12.566370614359172, size * t, -2.5066282746310007)
    t4 = muladd(5.013256549262001, u * t, t3)
    t5 = muladd(-u, t, 1.0)
    t6 = -0.025330295910584444 * (u * muladd(-12.566370614359172, u * size * t2, t4))
    t7 = polynomial(-1.0 + size, coefficients)
    y = where((size >= 0.23) & (size < 1.92), t7, t6 / (t5 * t5 * t2))

    def rare() -> Lanes:
        t8 = erf(0.7071067811865476 * size)
        t9 = muladd(-t8, t8, 1.0) + -0.7978845608028654 * (u * t8) / size
        t10 = 1.0 - t8
        t11 = 1.0 + t8
        return -1.2732395447351628 * (u * u * size * t9) / (t10 * t10 * (t11 * t11))

    t12 = copysign(patch(y, size < 0.23, rare), -eta)
    return _expected_d1_rare(t12, (size <= 4e-60) | (size >= 37.5), eta)


def _expected_d1_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == -inf)

    def rare() -> Lanes:
        y2 = -1.0 * eta
        t3 = eta == 0.0
        t4 = t2 & ~t3

        def rare2() -> Lanes:
            t5 = t4 & ~(eta == 3.420414864304005e+18)

            def rare3() -> Lanes:
                t6 = t5 & ~(eta == inf)

                def rare4() -> Lanes:
                    t7 = scaled_normal_tail(eta)
                    t8 = eta * t7
                    t9 = t8 * t7
                    t10 = eta * eta
                    t11 = -0.5 * t10
                    m = expm1(t11, nonpositive=True)
                    t12 = t9 * m
                    t13 = m * t7
                    t14 = muladd(2.5066282746310007, eta, 1.0)
                    t15 = t14 * t7
                    t16 = muladd(2.0, t15, -1.0)
                    t17 = muladd(-5.013256549262001, t9, t16)
                    t18 = muladd(2.0, t13, t17)
                    t19 = muladd(-5.013256549262001, t12, t18)
                    t20 = -0.06349363593424097 * t19
                    t21 = -m
                    t22 = muladd(t21, t7, 1.0 - t7)
                    t23 = t20 / t22
                    t24 = t23 / t22
                    t25 = t24 / t7
                    t26 = t25 / t7
                    t27 = -0.5 * product_error(eta, eta, t10)
                    t28 = times_exp(t26, t11, t27, nonpositive=True)
                    size = abs(t7)
                    t29 = abs(eta) == inf
                    t30 = (size < 2.2250738585072014e-308) & ~t29
                    t31 = where(t30, eta.like(4.450147717014403e-308), 0.0)
                    size2 = abs(t8)
                    t32 = t3 | t29
                    t33 = size == inf
                    t34 = (size2 < 2.2250738585072014e-308) & ~(t32 | t33)
                    t35 = abs(eta * t31) + where(t34, eta.like(4.450147717014403e-308), 0.0)
                    t36 = ~t32
                    t37 = (t10 < 2.2250738585072014e-308) & t36
                    size3 = abs(t11)
                    t38 = (size3 < 2.2250738585072014e-308) & ~(t3 | (t10 == inf))
                    size4 = abs(-0.5 * where(t37, eta.like(4.450147717014403e-308), 0.0))
                    t39 = size4 + where(t38, eta.like(4.450147717014403e-308), 0.0)
                    t40 = t39 <= 1110000000000000.0
                    t41 = (eta >= 0.0) & (8.97e-16 * t35 <= size2) & (8.97e-16 * t31 <= size)
                    size5 = abs(t9)
                    t42 = (size5 < 2.2250738585072014e-308) & ~(t3 | (size2 == inf) | t33)
                    t43 = where(t42, eta.like(4.450147717014403e-308), 0.0)
                    t44 = abs(t7 * t35) + abs(t8 * t31) + t43
                    t45 = 1.0 + m
                    t46 = where(size3 == inf, 0.0, abs(t45 * t39))
                    size6 = abs(m)
                    t47 = t41 & (t40 | (8.97e-16 * t39 <= size3)) & (8.97e-16 * t44 <= size5)
                    size7 = abs(-5.013256549262001 * t12)
                    size8 = abs(t12)
                    t48 = size8 == inf
                    size9 = abs(-5.013256549262001 * t9)
                    t49 = size5 == inf
                    t50 = t47 & (8.97e-16 * t46 <= size6) & ((size7 < 9e+307) | t48)
                    t51 = 2.5066282746310007 * eta
                    size10 = abs(t51)
                    size11 = abs(t14)
                    t52 = t50 & ((size9 < 9e+307) | t49) & ((size10 < 9e+307) | t29)
                    size12 = abs(t15)
                    t53 = size11 == inf
                    t54 = t52 & ((size11 < 9e+307) | (size10 == inf))
                    t55 = (size10 < 2.2250738585072014e-308) & t36
                    t56 = muladd(1.2, size10, where(t55, eta.like(4.450147717014403e-308), 0.0))
                    size13 = abs(2.0 * t15)
                    t57 = size12 == inf
                    t58 = t54 & ((size12 < 9e+307) | t53 | t33) & (8.97e-16 * t56 <= size11)
                    size14 = abs(t16)
                    t59 = (size14 < 9e+307) | (size13 == inf)
                    size15 = abs(t17)
                    t60 = (size15 < 9e+307) | (size9 == inf) | (size14 == inf)
                    size16 = abs(t18)
                    size17 = abs(2.0 * t13)
                    t61 = (size16 < 9e+307) | (size17 == inf) | (size15 == inf)
                    size18 = abs(t19)
                    t62 = (size18 < 9e+307) | (size7 == inf) | (size16 == inf)
                    size19 = abs(t20)
                    t63 = size18 == inf
                    t64 = t58 & ((size13 < 9e+307) | t57) & t59 & t60 & t61 & t62
                    size20 = abs(t23)
                    t65 = size19 == inf
                    size21 = abs(t22)
                    t66 = size21 == inf
                    t67 = t22 == 0.0
                    t68 = (size20 < 9e+307) | t65 | t66 | t67
                    size22 = abs(t7 * t46)
                    t69 = size22 + abs(t21 * t31) + t31
                    size23 = abs(t24)
                    t70 = size20 == inf
                    t71 = t64 & ((size19 < 9e+307) | t63) & t68 & (8.97e-16 * t69 <= size21)
                    size24 = abs(t25)
                    t72 = size23 == inf
                    t73 = t7 == 0.0
                    t74 = t71 & ((size23 < 9e+307) | t70 | t66 | t67)
                    size25 = abs(t26)
                    t75 = (size25 < 9e+307) | (size24 == inf) | t33 | t73
                    t76 = t74 & ((size24 < 9e+307) | t72 | t33 | t73) & t75
                    t77 = t40 | (muladd(2.220446049250313e-16, t39, t11) < -3000.0)
                    t78 = t76 & ((size25 < inf) | (size3 < inf)) & (t77 | (t11 == -inf))
                    t79 = t3 | t49
                    t80 = size6 == inf
                    t81 = (size8 < 2.2250738585072014e-308) & ~(t79 | t80)
                    t82 = where(t81, eta.like(4.450147717014403e-308), 0.0)
                    t83 = (size7 < 2.2250738585072014e-308) & ~(t3 | t48)
                    size26 = abs(-5.013256549262001 * (abs(m * t44) + abs(t9 * t46) + t82))
                    t84 = size26 + where(t83, eta.like(4.450147717014403e-308), 0.0)
                    size27 = abs(t13)
                    t85 = (size27 < 2.2250738585072014e-308) & ~(t3 | t80 | t33)
                    t86 = where(t85, eta.like(4.450147717014403e-308), 0.0)
                    t87 = (size17 < 2.2250738585072014e-308) & ~(t3 | (size27 == inf))
                    t88 = where(t87, eta.like(4.450147717014403e-308), 0.0)
                    t89 = (size9 < 2.2250738585072014e-308) & ~t79
                    t90 = where(t89, eta.like(4.450147717014403e-308), 0.0)
                    t91 = (size12 < 2.2250738585072014e-308) & ~(t53 | t33)
                    t92 = where(t91, eta.like(4.450147717014403e-308), 0.0)
                    t93 = (size13 < 2.2250738585072014e-308) & ~t57
                    size28 = abs(2.0 * (abs(t7 * t56) + abs(t14 * t31) + t92))
                    t94 = size28 + where(t93, eta.like(4.450147717014403e-308), 0.0)
                    t95 = muladd(3.15, size9, abs(-5.013256549262001 * t44) + t90)
                    t96 = muladd(3.04, size17, abs(2.0 * (size22 + abs(m * t31) + t86)) + t88)
                    t97 = t96 + (t95 + (muladd(2.29, size13, t94) + size14) + size15) + size16
                    t98 = (size19 < 2.2250738585072014e-308) & ~t63
                    size29 = abs(-0.06349363593424097 * (muladd(3.99, size7, t84) + t97))
                    t99 = (size29 + where(t98, eta.like(4.450147717014403e-308), 0.0)) / t22
                    t100 = t69 / t22
                    t101 = (size20 < 2.2250738585072014e-308) & ~(t65 | t66)
                    t102 = where(t66, 0.0, abs(t99)) + where(t66, 0.0, abs(t23 * t100))
                    size30 = abs((t102 + where(t101, eta.like(4.450147717014403e-308), 0.0)) / t22)
                    t103 = (size23 < 2.2250738585072014e-308) & ~(t70 | t66)
                    t104 = where(t66, 0.0, size30) + where(t66, 0.0, abs(t24 * t100))
                    size31 = abs((t104 + where(t103, eta.like(4.450147717014403e-308), 0.0)) / t7)
                    t105 = t31 / t7
                    t106 = (size24 < 2.2250738585072014e-308) & ~(t72 | t33)
                    t107 = where(t33, 0.0, size31) + where(t33, 0.0, abs(t25 * t105))
                    size32 = abs((t107 + where(t106, eta.like(4.450147717014403e-308), 0.0)) / t7)
                    t108 = where(t33, 0.0, size32) + where(t33, 0.0, abs(t26 * t105))
                    t109 = where(size25 == inf, 0.0, abs(times_exp(t108, t11, nonpositive=True)))
                    t110 = 0.0772 * t109
                    size33 = abs(t28)
                    t111 = -1.0 * t10
                    t112 = muladd(eta, t7, -0.3989422804014327) * eta
                    t113 = where(eta < 30.0, t112, -1.0 * t7)
                    t114 = muladd(t7, muladd(eta, t7, eta * t113), t8 * t113)
                    t115 = t45 * t111
                    t116 = muladd(-5.013256549262001, t114, 2.0 * muladd(t7, t51, t14 * t113))
                    t117 = muladd(2.0, muladd(t7, t115, m * t113), t116)
                    t118 = muladd(-5.013256549262001, muladd(m, t114, t9 * t115), t117)
                    t119 = (muladd(t7, -t115, t21 * t113) - t113) / t22
                    t120 = (-0.06349363593424097 * t118 / t22 - t23 * t119) / t22 - t24 * t119
                    t121 = t113 / t7
                    t122 = (t120 / t7 - t25 * t121) / t7 - t26 * t121
                    size34 = abs(muladd(t28, t111, times_exp(t122, t11, nonpositive=True)))
                    t123 = where(eta != 1.0, size34, 0.0)
                    t124 = t110 <= at_least(size33, 2.2250738585072014e-308)
                    t125 = t124 | (t110 <= t123) & (t123 < inf) | (size33 == inf)
                    return _expected_d1_slow(t28, t6 & ~(t78 & (t28 == t28) & t125), eta)

                return patch(y, t6, rare4)

            return patch(y, t5, rare3)

        return patch(y2, t4, rare2)

    return where(t, patch(y, t2, rare), nan)


def _expected_d1_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = eta * eta
    t2 = intervals.exp(-t)
    t3 = intervals.constant(eta, 0.3183098861837907, -1.9678676675182486e-17) * t2
    t4 = intervals.constant(eta, 0.5)
    t5 = intervals.constant(eta, 0.7071067811865476, -4.833646656726457e-17) * eta
    t6 = intervals.erf(t5)
    t7 = t4 * t6
    t8 = t4 + t7
    t9 = intervals.constant(eta, -0.5)
    t10 = t9 + t7
    t11 = intervals.constant(eta, 0.06349363593424097, 8.203159112775494e-19)
    t12 = t11 * intervals.exp(intervals.constant(eta, -1.5) * t)
    y = t3 * eta / (t8 * t10) + t12 / (t8 * (t10 * t10)) + t12 / (t8 * t8 * t10)

    def rare() -> intervals.Interval:
        t13 = t9 * t
        t14 = intervals.exp(t13)
        t15 = intervals.constant(eta, -2.5066282746310007, 1.8328579980459167e-16)
        t16 = intervals.constant(eta, -12.566370614359172, -4.898587196589413e-16)
        t17 = intervals.scaled_normal_tail(-eta)
        t18 = intervals.constant(eta, 5.013256549262001, -3.6657159960918334e-16) * t14
        t19 = intervals.constant(eta, 12.566370614359172, 4.898587196589413e-16)
        t20 = t17 * t17
        t21 = intervals.constant(eta, 0.025330295910584444, -9.915724698598604e-19) * t14
        t22 = intervals.constant(eta, 1.0)
        t23 = t22 - t14 * t17
        t24 = t21 * (t15 + t16 * eta * t17 + t18 * t17 + t19 * t14 * eta * t20)
        return t24 / (t23 * t23 * t20)

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t25 = intervals.constant(eta, -2.5066282746310007, 1.8328579980459167e-16)
        t26 = t25 * t6
        t27 = intervals.constant(eta, 3.141592653589793, 1.2246467991473532e-16) * eta
        t28 = intervals.constant(eta, -3.141592653589793, -1.2246467991473532e-16) * eta
        t29 = t9 * t
        t30 = intervals.constant(eta, -0.4052847345693511, 1.5865159517757766e-17) * t2
        t31 = intervals.constant(eta, 1.0)
        t32 = t31 - t6
        t33 = t31 + t6
        t34 = t30 * (t27 + t26 + t28 * (t6 * t6) + t26 * intervals.expm1(t29))
        return t34 / (t32 * t32 * (t33 * t33))

    y3 = intervals.otherwise(y2, rare2)

    def rare3() -> intervals.Interval:
        t35 = t9 * t
        t36 = intervals.exp(t35)
        t37 = intervals.constant(eta, -2.5066282746310007, 1.8328579980459167e-16)
        t38 = intervals.constant(eta, 12.566370614359172, 4.898587196589413e-16)
        t39 = intervals.scaled_normal_tail(eta)
        t40 = intervals.constant(eta, 5.013256549262001, -3.6657159960918334e-16) * t36
        t41 = intervals.constant(eta, -12.566370614359172, -4.898587196589413e-16)
        t42 = t39 * t39
        t43 = intervals.constant(eta, -0.025330295910584444, 9.915724698598604e-19) * t36
        t44 = intervals.constant(eta, 1.0)
        t45 = t44 - t36 * t39
        t46 = t43 * (t37 + t38 * eta * t39 + t40 * t39 + t41 * t36 * eta * t42)
        return t46 / (t45 * t45 * t42)

    return intervals.otherwise(y3, rare3)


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

    Computes ``eta*exp(-eta**2)/(pi*(erf(sqrt(2)*eta/2)/2 - 1/2)*(erf(sqrt(2)*eta/2)/2 + 1/2)) +
    sqrt(2)*exp(-3*eta**2/2)/(4*pi**(3/2)*(erf(sqrt(2)*eta/2)/2 - 1/2)*(erf(sqrt(2)*eta/2)/2 +
    1/2)**2) + sqrt(2)*exp(-3*eta**2/2)/(4*pi**(3/2)*(erf(sqrt(2)*eta/2)/2 -
    1/2)**2*(erf(sqrt(2)*eta/2)/2 + 1/2))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected_d1.call(eta, out)


def _complement_float64(eta: Lanes) -> Lanes:
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t = scaled_normal_tail(abs(eta))
    return where(eta < 0.0, muladd(-u, t, 1.0), u * t)


_complement = Elementwise("complement", ("eta",), float64=_complement_float64)


@_complement.exposed
def complement(eta: ArrayLike, *, out: Out = None) -> Result:
    """The probability of no event.

    Computes ``1/2 - erf(sqrt(2)*eta/2)/2``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
