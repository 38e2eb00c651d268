"""The binomial family with the cauchit link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, copysign, muladd, patch, times_sign, where
from ..runtime.primitives import atan, log, log1p

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-7.750410008493465e+77, 7.750410008493465e+77)},
    "observed_0": {"float64": (-1e+63, 5e-324, 7.750410008125662e+77)},
    "observed_1": {"float64": (-6.989573891507863e+77, 4e+76)},
    "expected_d1": {
        "float64": (
            -1.8674265792107332e+52,
            -1.002904161,
            -0.9816921689,
            0.9816921689,
            1.002904161,
            1.8674265792107332e+52,
        ),
    },
    "complement": {"float64": (5e-324,)},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = 1.0 - y
    t2 = atan(eta)
    t3 = muladd(-0.3183098861837907, t2, 0.5)
    t4 = log(t3)
    t5 = muladd(0.3183098861837907, t2, 0.5)
    t6 = y * log(t5)
    t7 = muladd(t, t4, t6)
    size = abs(-0.3183098861837907 * t2)
    size2 = abs(0.3183098861837907 * t2)
    t8 = (y >= 0.0) & (y <= 1.0) & (1.91e-15 * size <= abs(t3))
    t9 = muladd(2.29, abs(t * t4), abs(t * (abs(2.13 * size / t3) + 1.0)))
    t10 = t9 + muladd(2.06, abs(t6), abs(y * (abs(2.13 * size2 / t5) + 1.0)))
    size3 = abs(t7)
    t11 = t8 & (1.91e-15 * size2 <= abs(t5)) & (0.0703 * t10 <= size3)
    t12 = t11 & (at_most(size, size2) >= 2.2250738585072014e-308) & (size3 < 9e+307)
    return _loglik_rare(t7, ~t12, eta, y)


def _loglik_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    t2 = (y >= 0.0) & (y <= 1.0)
    t3 = atan(eta)
    t4 = muladd(2.0, t3, 3.141592653589793)
    size = abs(2.0 * t3)
    t5 = ~((eta == 0.0) | (abs(t3) == inf))
    t6 = (size < 2.2250738585072014e-308) & t5
    t7 = muladd(1.8, size, where(t6, eta.like(4.450147717014403e-308), 0.0))
    size2 = abs(eta)
    t8 = size2 < inf
    t9 = (4.440892098500626e-16 * (t7 + 1.1026990214100174) <= abs(t4)) & t8
    t10 = muladd(-2.0, t3, 3.141592653589793)
    size3 = abs(-2.0 * t3)
    t11 = (size3 < 2.2250738585072014e-308) & t5
    t12 = muladd(1.8, size3, where(t11, eta.like(4.450147717014403e-308), 0.0))
    t13 = (4.440892098500626e-16 * (t12 + 1.1026990214100174) <= abs(t10)) & t8
    t14 = (y < 0.0) | (y > 1.0) | t2 & ((t4 < 0.0) & t9) & t
    t15 = t & (y == y) & ~(t14 | t2 & ((t10 < 0.0) & t13) & t)
    t16 = 1.0 / eta
    t17 = atan(t16)
    t18 = -0.3183098861837907 * t17
    t19 = log1p(t18)
    t20 = 1.0 - y
    t21 = 0.3183098861837907 * t17
    t22 = log(t21)
    t23 = t20 * t22
    y2 = muladd(y, t19, t23)
    size4 = abs(t16)
    t24 = (size4 < 2.2250738585072014e-308) & ~(size2 == inf)
    t25 = where(t24, eta.like(4.450147717014403e-308), 0.0)
    t26 = (t25 <= 1110000000000000.0) | (8.97e-16 * t25 <= size4)
    t27 = t2 & (eta != 0.0) & t26
    t28 = muladd(t16, t16, 1.0)
    t29 = where(size4 == inf, 0.0, abs(t25 / t28))
    size5 = abs(-0.3183098861837907 * t29)
    size6 = abs(t18)
    t30 = t27 & ((size5 <= 1110000000000000.0) | (8.97e-16 * size5 <= size6))
    size7 = abs(0.3183098861837907 * t29)
    size8 = abs(t21)
    t31 = ~(abs(t17) == inf)
    t32 = (size8 < 2.2250738585072014e-308) & t31
    t33 = size7 + where(t32, eta.like(4.450147717014403e-308), 0.0)
    size9 = abs(t23)
    size10 = abs(t20)
    t34 = size10 == inf
    t35 = (size9 < 9e+307) | t34 | (abs(t22) == inf)
    size11 = abs(y2)
    size12 = abs(y * t19)
    t36 = (size11 < 9e+307) | (size12 == inf) | (size9 == inf)
    t37 = eta >= 0.0
    t38 = (t4 >= 0.0) & t9
    t39 = 2.0 * t17
    size13 = abs(t39)
    t40 = (size13 < 2.2250738585072014e-308) & t31
    t41 = abs(2.0 * t29) + where(t40, eta.like(4.450147717014403e-308), 0.0)
    t42 = (t39 >= 0.0) & ((4.440892098500626e-16 * t41 <= size13) & t8)
    t43 = size6 == inf
    t44 = 1.0 + t18
    t45 = where(t43, 0.0, abs(size5 / t44))
    t46 = muladd(2.36, where(t43, 0.0, abs(t18 / t44)), t45)
    t47 = size8 == inf
    t48 = muladd(4.1, size9, abs(t20 * where(t47, 0.0, abs(t33 / t21))))
    t49 = 0.0703 * (muladd(2.06, size12, abs(y * t46)) + t48)
    t50 = eta != 1.0
    t51 = -t16 / t28
    t52 = -0.3183098861837907 * t51
    t53 = t52 / t44
    t54 = 0.3183098861837907 * t51
    t55 = where(t50, abs(muladd(y, t53, t20 * (t54 / t21))), 0.0)
    t56 = (size10 >= 2.87e-14) | (t20 == 0.0)
    t57 = t49 <= at_least(size11, 2.2250738585072014e-308)
    t58 = t30 & (8.97e-16 * t33 <= size8) & t35 & t36 & (t37 & t38 & t42) & (y2 == y2)
    t59 = t15 & ~(t58 & (t57 | (t49 <= t55) & (t55 < inf) & t56 | (size11 == inf)))

    def rare() -> Lanes:
        t60 = log1p(t21)
        t61 = log(t18)
        t62 = y * t61
        y3 = muladd(t20, t60, t62)
        t63 = (size6 < 2.2250738585072014e-308) & t31
        t64 = size5 + where(t63, eta.like(4.450147717014403e-308), 0.0)
        t65 = t27 & ((size7 <= 1110000000000000.0) | (8.97e-16 * size7 <= size8))
        size14 = abs(t62)
        t66 = abs(y) == inf
        t67 = (size14 < 9e+307) | t66 | (abs(t61) == inf)
        size15 = abs(y3)
        size16 = abs(t20 * t60)
        t68 = (size15 < 9e+307) | (size16 == inf) | (size14 == inf)
        t69 = -2.0 * t17
        size17 = abs(t69)
        t70 = (size17 < 2.2250738585072014e-308) & t31
        t71 = abs(-2.0 * t29) + where(t70, eta.like(4.450147717014403e-308), 0.0)
        t72 = (t69 >= 0.0) & ((4.440892098500626e-16 * t71 <= size17) & t8)
        t73 = t65 & (8.97e-16 * t64 <= size6) & t67 & t68
        t74 = 1.0 + t21
        t75 = where(t47, 0.0, abs(size7 / t74))
        size18 = abs(t20 * muladd(2.36, where(t47, 0.0, abs(t21 / t74)), t75))
        t76 = muladd(3.98, size14, abs(y * where(t43, 0.0, abs(t64 / t18))))
        t77 = 0.0703 * (muladd(2.29, size16, size18) + t76)
        t78 = where(t50, abs(muladd(t20, t54 / t74, y * (t52 / t18))), 0.0)
        t79 = t77 <= at_least(size15, 2.2250738585072014e-308)
        t80 = t73 & ((t10 >= 0.0) & t13 & t72 & (eta <= 0.0)) & (y3 == y3)
        t81 = t59 & ~(t80 & (t79 | (t77 <= t78) & (t78 < inf) & t56 | (size15 == inf)))

        def rare2() -> Lanes:
            t82 = 0.0707 * t46
            size19 = abs(t19)
            t83 = where(t50, abs(t53), 0.0)
            t84 = t82 <= at_least(size19, 2.2250738585072014e-308)
            t85 = t30 & ((y == 1.0) & t37 & t38 & t42) & (t19 == t19)
            t86 = t81 & ~(t85 & (t84 | (t82 <= t83) & (t83 < inf) | (size19 == inf)))

            def rare3() -> Lanes:
                t87 = muladd(-0.3183098861837907, t3, 0.5)
                t88 = log(t87)
                t89 = muladd(0.3183098861837907, t3, 0.5)
                t90 = log(t89)
                t91 = y * t90
                t92 = muladd(t20, t88, t91)
                size20 = abs(-0.3183098861837907 * t3)
                t93 = (size20 < 2.2250738585072014e-308) & t5
                t94 = muladd(2.13, size20, where(t93, eta.like(4.450147717014403e-308), 0.0))
                size21 = abs(t87)
                size22 = abs(t20 * t88)
                t95 = (size22 < 9e+307) | t34 | (abs(t88) == inf)
                size23 = abs(0.3183098861837907 * t3)
                t96 = (size23 < 2.2250738585072014e-308) & t5
                t97 = muladd(2.13, size23, where(t96, eta.like(4.450147717014403e-308), 0.0))
                size24 = abs(t89)
                size25 = abs(t91)
                t98 = t2 & (8.97e-16 * t94 <= size21) & t95 & (8.97e-16 * t97 <= size24)
                size26 = abs(t92)
                t99 = (size26 < 9e+307) | (size22 == inf) | (size25 == inf)
                t100 = size21 == inf
                t101 = t20 * (where(t100, 0.0, abs(t94 / t87)) + where(t100, eta.like(0.0), 1.0))
                t102 = size24 == inf
                t103 = y * (where(t102, 0.0, abs(t97 / t89)) + where(t102, eta.like(0.0), 1.0))
                t104 = muladd(2.29, size22, abs(t101)) + muladd(2.06, size25, abs(t103))
                t105 = 0.0703 * t104
                t106 = eta / muladd(eta, eta, 1.0)
                t107 = y * (0.3183098861837907 * t106 / t89)
                t108 = where(t50, abs(muladd(t20, -0.3183098861837907 * t106 / t87, t107)), 0.0)
                t109 = t105 <= at_least(size26, 2.2250738585072014e-308)
                t110 = t98 & ((size25 < 9e+307) | t66 | (abs(t90) == inf)) & t99 & (t92 == t92)
                t111 = ~(t110 & (t109 | (t105 <= t108) & (t108 < inf) & t56 | (size26 == inf)))
                return _loglik_slow(t92, t86 & t111, eta, y)

            return patch(t19, t86, rare3)

        return patch(y3, t81, rare2)

    return where(t15, patch(y2, t59, rare), nan)


def _loglik_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 0.5)
    t2 = intervals.constant(eta, 0.3183098861837907, -1.9678676675182486e-17)
    t3 = intervals.atan(eta)
    t4 = intervals.constant(eta, 1.0)
    t5 = t4 - y
    t6 = intervals.constant(eta, -0.3183098861837907, 1.9678676675182486e-17)
    y2 = y * intervals.log(t + t2 * t3) + t5 * intervals.log(t + t6 * t3)

    def rare() -> intervals.Interval:
        t7 = intervals.atan(t4 / eta)
        t8 = t6 * t7
        t9 = t2 * t7
        t10 = intervals.constant(eta, -2.0)
        t11 = intervals.constant(eta, 0.0)
        t12 = y * intervals.log(t8) + t5 * intervals.log1p(t9)
        return intervals.given(t12, (t10 * t7 >= t11) & (eta <= t11))

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t13 = intervals.atan(t4 / eta)
        t14 = t6 * t13
        t15 = t2 * t13
        t16 = intervals.constant(eta, 0.0)
        t17 = intervals.constant(eta, 2.0)
        t18 = y * intervals.log1p(t14) + t5 * intervals.log(t15)
        return intervals.given(t18, (eta >= t16) & (t17 * t13 >= t16))

    t19 = intervals.constant(eta, 0.0)
    t20 = intervals.constant(eta, 3.141592653589793, 1.2246467991473532e-16)
    t21 = intervals.constant(eta, 2.0)
    t22 = intervals.constant(eta, -2.0)
    t23 = (y >= t19) & (y <= t4) & (t20 + t21 * t3 >= t19) & (t20 + t22 * t3 >= t19)
    return intervals.within(intervals.otherwise(y3, rare2), t23)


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

    Computes ``y*log(atan(eta)/pi + 1/2) + (1 - y)*log(-atan(eta)/pi + 1/2)`` for ``y >= 0 and y
    <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    t = 0.3183098861837907 * y
    t2 = muladd(eta, eta, 1.0)
    t3 = atan(eta)
    t4 = t2 * muladd(0.3183098861837907, t3, 0.5)
    t5 = t / t4
    t6 = 1.0 - y
    t7 = -0.3183098861837907 * t6
    t8 = t2 * muladd(-0.3183098861837907, t3, 0.5)
    t9 = t7 / t8
    t10 = t5 + t9
    t11 = (y >= 0.0) & (y <= 1.0) & ((abs(t) >= 2.2250738585072014e-308) | (y == 0.0))
    size = abs(0.3183098861837907 * t3)
    t12 = eta == 0.0
    t13 = t11 & ((abs(t7) >= 2.2250738585072014e-308) | (t6 == 0.0))
    size2 = abs(t2 * (2.13 * size))
    size3 = abs(t4)
    t14 = t13 & ((size >= 2.2250738585072014e-308) | t12)
    size4 = abs(-0.3183098861837907 * t3)
    t15 = (size4 >= 2.2250738585072014e-308) | t12
    size5 = abs(t2 * (2.13 * size4))
    size6 = abs(t8)
    t16 = muladd(2.51, abs(t5), abs(t5 * (size2 / t4)))
    size7 = abs(t10)
    t17 = 0.0703 * (t16 + muladd(2.7, abs(t9), abs(t9 * (size5 / t8)))) <= size7
    t18 = t14 & (8.97e-16 * size2 <= size3) & t15 & (8.97e-16 * size5 <= size6) & t17
    t19 = t18 & (at_most(size3, size6) >= 2.2250738585072014e-308)
    return _score_rare(t10, ~(t19 & (size3 + size6 + size7 < 9e+307)), eta, y)


def _score_guarded(eta: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (eta == eta) & (y == y) & ~((y < 0.0) | (y > 1.0))
    t2 = 1.0 / eta
    t3 = atan(t2)
    t4 = muladd(2.0, y, -2.0)
    t5 = -3.141592653589793 * t4
    t6 = muladd(-2.0, t3, t5)
    t7 = muladd(eta, eta, 1.0)
    t8 = muladd(-2.0, t3, 6.283185307179586)
    t9 = t7 * t8
    t10 = t9 * t3
    t11 = t6 / t10
    y2 = -t11
    t12 = (y >= 0.0) & (y <= 1.0)
    size = abs(t2)
    t13 = abs(eta) == inf
    t14 = (size < 2.2250738585072014e-308) & ~t13
    t15 = where(t14, eta.like(4.450147717014403e-308), 0.0)
    t16 = (t15 <= 1110000000000000.0) | (8.97e-16 * t15 <= size)
    t17 = eta * eta
    t18 = (t17 < 9e+307) | t13
    size2 = abs(t7)
    t19 = (size2 < 9e+307) | (t17 == inf)
    t20 = t12 & (eta != 0.0) & t16 & t18 & t19
    size3 = abs(t9)
    t21 = size2 == inf
    size4 = abs(t10)
    t22 = size3 == inf
    size5 = abs(t3)
    t23 = size5 == inf
    t24 = t20 & ((size3 < 9e+307) | t21 | (abs(t8) == inf))
    t25 = muladd(t2, t2, 1.0)
    t26 = where(size == inf, 0.0, abs(t15 / t25))
    size6 = abs(-2.0 * t3)
    t27 = (size6 < 2.2250738585072014e-308) & ~t23
    t28 = abs(-2.0 * t26) + where(t27, eta.like(4.450147717014403e-308), 0.0)
    size7 = abs(t7 * t28)
    t29 = 8.97e-16 * t26 <= size5
    size8 = abs(t11)
    t30 = size4 == inf
    t31 = t24 & ((size4 < 9e+307) | t22 | t23) & (8.97e-16 * size7 <= size3) & t29
    t32 = t31 & ((size8 < 9e+307) | (abs(t6) == inf) | t30 | (t10 == 0.0))
    t33 = (size4 < 2.2250738585072014e-308) & ~(t22 | t23)
    t34 = where(t33, eta.like(4.450147717014403e-308), 0.0)
    t35 = abs(t3 * size7) + abs(t9 * t26) + t34
    t36 = muladd(2.06, size6, t28)
    size9 = abs(t5)
    t37 = ~((y == 0.0) | (abs(y) == inf))
    t38 = (abs(2.0 * y) < 2.2250738585072014e-308) & t37
    size10 = abs(-3.141592653589793 * where(t38, y.like(4.450147717014403e-308), 0.0))
    t39 = (size9 < 2.2250738585072014e-308) & ~((t4 == 0.0) | (abs(t4) == inf))
    t40 = size10 + where(t39, y.like(4.450147717014403e-308), 0.0)
    t41 = where(t30, 0.0, abs((t36 + muladd(1.46, size9, t40)) / t10))
    t42 = 0.073 * (t41 + where(t30, 0.0, abs(t11 * (t35 / t10))))
    t43 = eta != 1.0
    t44 = -t2 / t25
    t45 = -2.0 * t44
    t46 = 2.0 * t17
    t47 = t45 / t10 - t11 * (muladd(t3, muladd(t8, t46, t7 * t45), t9 * t44) / t10)
    t48 = where(t43, abs(t47), 0.0)
    t49 = t42 <= at_least(size8, 2.2250738585072014e-308)
    t50 = t32 & (t10 != 0.0) & (8.97e-16 * t35 <= size4) & (eta >= 0.0) & (y2 == y2)
    t51 = t & ~(t50 & (t49 | (t42 <= t48) & (t48 < inf) | (size8 == inf)))

    def rare() -> Lanes:
        t52 = -6.283185307179586 * y
        t53 = muladd(-2.0, t3, t52)
        t54 = muladd(2.0, t3, 6.283185307179586)
        t55 = t7 * t54
        t56 = t55 * t3
        y3 = t53 / t56
        size11 = abs(t55)
        size12 = abs(t56)
        t57 = size11 == inf
        t58 = t20 & ((size11 < 9e+307) | t21 | (abs(t54) == inf))
        size13 = abs(t7 * abs(2.0 * t26))
        size14 = abs(y3)
        t59 = size12 == inf
        t60 = t58 & ((size12 < 9e+307) | t57 | t23) & (8.97e-16 * size13 <= size11) & t29
        t61 = t60 & ((size14 < 9e+307) | (abs(t53) == inf) | t59 | (t56 == 0.0))
        t62 = (size12 < 2.2250738585072014e-308) & ~(t57 | t23)
        t63 = where(t62, eta.like(4.450147717014403e-308), 0.0)
        t64 = abs(t3 * size13) + abs(t55 * t26) + t63
        size15 = abs(t52)
        t65 = (size15 < 2.2250738585072014e-308) & t37
        t66 = t36 + muladd(1.06, size15, where(t65, y.like(4.450147717014403e-308), 0.0))
        t67 = where(t59, 0.0, abs(t66 / t56)) + where(t59, 0.0, abs(y3 * (t64 / t56)))
        t68 = 0.073 * t67
        t69 = y3 * (muladd(t3, muladd(t54, t46, t7 * (2.0 * t44)), t55 * t44) / t56)
        t70 = where(t43, abs(t45 / t56 - t69), 0.0)
        t71 = t68 <= at_least(size14, 2.2250738585072014e-308)
        t72 = t61 & (t56 != 0.0) & (8.97e-16 * t64 <= size12) & (eta <= 0.0) & (y3 == y3)
        t73 = t51 & ~(t72 & (t71 | (t68 <= t70) & (t70 < inf) | (size14 == inf)))

        def rare2() -> Lanes:
            t74 = atan(eta)
            t75 = muladd(2.0, y, -1.0)
            t76 = -3.141592653589793 * t75
            t77 = muladd(2.0, t74, t76)
            t78 = -2.0 * t77
            t79 = muladd(-2.0, t74, 3.141592653589793)
            t80 = t7 * t79
            t81 = muladd(2.0, t74, 3.141592653589793)
            t82 = t80 * t81
            t83 = t78 / t82
            size16 = abs(t80)
            t84 = abs(t79) == inf
            size17 = abs(t82)
            t85 = size16 == inf
            size18 = abs(t81)
            t86 = size18 == inf
            t87 = t12 & t18 & t19 & ((size16 < 9e+307) | t21 | t84)
            size19 = abs(-2.0 * t74)
            t88 = eta == 0.0
            t89 = ~(t88 | (abs(t74) == inf))
            t90 = (size19 < 2.2250738585072014e-308) & t89
            t91 = muladd(1.8, size19, where(t90, eta.like(4.450147717014403e-308), 0.0))
            t92 = (size16 < 2.2250738585072014e-308) & ~(t21 | t84)
            t93 = where(t92, eta.like(4.450147717014403e-308), 0.0)
            t94 = abs(t7 * (t91 + 1.1026990214100174)) + t93
            size20 = abs(2.0 * t74)
            t95 = (size20 < 2.2250738585072014e-308) & t89
            t96 = muladd(1.8, size20, where(t95, eta.like(4.450147717014403e-308), 0.0))
            t97 = t96 + 1.1026990214100174
            t98 = t87 & ((size17 < 9e+307) | t85 | t86) & (8.97e-16 * t94 <= size16)
            size21 = abs(t83)
            size22 = abs(t78)
            t99 = size17 == inf
            t100 = (size21 < 9e+307) | (size22 == inf) | t99 | (t82 == 0.0)
            t101 = (size17 < 2.2250738585072014e-308) & ~(t85 | t86)
            t102 = where(t101, eta.like(4.450147717014403e-308), 0.0)
            t103 = abs(t81 * t94) + abs(t80 * t97) + t102
            t104 = t98 & (8.97e-16 * t97 <= size18) & t100 & (t82 != 0.0)
            size23 = abs(t76)
            t105 = t75 == 0.0
            t106 = (size23 < 2.2250738585072014e-308) & ~(t105 | (abs(t75) == inf))
            t107 = size10 + where(t106, y.like(4.450147717014403e-308), 0.0)
            t108 = (size22 < 2.2250738585072014e-308) & ~(t88 & t105 | (abs(t77) == inf))
            t109 = where(t108, y.like(4.450147717014403e-308), 0.0)
            size24 = abs((abs(-2.0 * (t96 + muladd(1.46, size23, t107))) + t109) / t82)
            t110 = where(t99, 0.0, size24) + where(t99, 0.0, abs(t83 * (t103 / t82)))
            t111 = 0.0715 * t110
            t112 = eta / t7
            t113 = muladd(t81, muladd(t79, t46, t7 * (-2.0 * t112)), t80 * (2.0 * t112)) / t82
            t114 = where(t43, abs(-4.0 * t112 / t82 - t83 * t113), 0.0)
            t115 = t111 <= at_least(size21, 2.2250738585072014e-308)
            t116 = t115 | (t111 <= t114) & (t114 < inf) | (size21 == inf)
            t117 = t73 & ~(t104 & (8.97e-16 * t103 <= size17) & (t83 == t83) & t116)
            return _score_slow(t83, t117, eta, y)

        return patch(y3, t73, rare2)

    return where(t, patch(y2, t51, rare), nan)


def _score_enclosure(eta: intervals.Interval, y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 0.3183098861837907, -1.9678676675182486e-17)
    t2 = intervals.constant(eta, 1.0)
    t3 = t2 + eta * eta
    t4 = intervals.constant(eta, 0.5)
    t5 = intervals.atan(eta)
    t6 = t * y / (t3 * (t4 + t * t5))
    t7 = intervals.constant(eta, -0.3183098861837907, 1.9678676675182486e-17)
    t8 = t2 - y
    t9 = t7 * t8 / (t3 * (t4 + t7 * t5))
    y2 = t6 + t9

    def rare() -> intervals.Interval:
        t10 = intervals.constant(eta, 3.0)
        t11 = t * (t10 + intervals.constant(eta, -4.0) * y)
        return intervals.given(intervals.constant(eta, -2.0) * t11 / t10, eta == t2)

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        t12 = t3 * intervals.atan(t2 / eta)
        t13 = intervals.constant(eta, 0.0)
        return intervals.given(t6 - t8 / t12, eta >= t13)

    y4 = intervals.otherwise(y3, rare2)

    def rare3() -> intervals.Interval:
        t14 = t3 * intervals.atan(t2 / eta)
        t15 = intervals.constant(eta, 0.0)
        return intervals.given(t9 - y / t14, eta <= t15)

    t16 = intervals.constant(eta, 0.0)
    return intervals.within(intervals.otherwise(y4, rare3), (y >= t16) & (y <= t2))


_score_ends = ((-inf, inf), (0.0, 1.0))
_score_slow = Deferred(f"{__name__}:score.slow", intervals.extended(_score_enclosure, _score_ends))
_score_rare = Deferred(f"{__name__}:score.rare", _score_guarded)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y/(pi*(eta**2 + 1)*(atan(eta)/pi + 1/2)) - (1 - y)/(pi*(eta**2 +
    1)*(-atan(eta)/pi + 1/2))`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    size = abs(eta)
    t = muladd(size, size, 1.0)
    t2 = atan(1.0 / size)
    t3 = 2.0 / (t * t * muladd(-2.0, t2, 6.283185307179586) * t2)
    return _expected_rare(t3, size >= 6e+76, eta)


def _expected_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == -inf)

    def rare() -> Lanes:
        return _expected_slow(y, t2 & ~(eta == inf), eta)

    return where(t, patch(y, t2, rare), nan)


def _expected_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0)
    t2 = t + eta * eta
    t3 = t2 * t2
    t4 = intervals.constant(eta, 0.3183098861837907, -1.9678676675182486e-17)
    t5 = t4 * intervals.atan(eta)
    t6 = t3 * (intervals.constant(eta, 0.5) + t5)
    t7 = intervals.constant(eta, -0.5) + t5
    t8 = intervals.constant(eta, -0.10132118364233778, 3.9662898794394414e-18)
    y = t8 / (t6 * t7)

    def rare() -> intervals.Interval:
        t9 = intervals.atan(t / eta)
        t10 = intervals.constant(eta, 0.0)
        return intervals.given(t4 / (t3 * t7 * t9), eta <= t10)

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t11 = intervals.atan(t / eta)
        t12 = intervals.constant(eta, 0.0)
        return intervals.given(t4 / (t6 * t11), eta >= t12)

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

    Computes ``-1/(pi**2*(eta**2 + 1)**2*(atan(eta)/pi - 1/2)*(atan(eta)/pi + 1/2))``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_0_float64(eta: Lanes) -> Lanes:
    t = (eta >= -1e+63) & (eta <= 0.0)
    t2 = 1.0 / eta
    t3 = atan(where(t, eta, t2))
    t4 = eta * t3
    t5 = 4.0 * muladd(2.0, t4, muladd(-3.141592653589793, eta, 1.0))
    t6 = muladd(eta, eta, 1.0)
    t7 = muladd(-2.0, t3, 3.141592653589793)
    t8 = where(t, t5, muladd(2.0, t4, -1.0)) / (t6 * t6 * where(t, t7 * t7, t3 * t3))
    y = where(t, t8, -t8)

    def rare() -> Lanes:
        t9 = atan(eta)
        t10 = muladd(-0.6366197723675814, t9, 1.0 + -0.3183098861837907 / eta)
        t11 = 1.0 + t2 / eta
        t12 = muladd(-0.6366197723675814, t9, 1.0)
        return -1.2732395447351628 * t10 / eta / eta / eta / t11 / t11 / t12 / t12

    t13 = (eta >= -9e+62) & (eta <= -1.4e+59) | (eta >= 1.4e+59)
    return _observed_0_rare(patch(y, eta < -1e+63, rare), t13, eta)


def _observed_0_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == inf)

    def rare() -> Lanes:
        t3 = 1.0 / eta
        t4 = atan(t3)
        t5 = eta * t4
        t6 = muladd(2.0, t5, -1.0)
        t7 = muladd(eta, eta, 1.0)
        t8 = t7 * t7
        t9 = t4 * t4
        t10 = t8 * t9
        t11 = t6 / t10
        y2 = -t11
        size = abs(t3)
        t12 = abs(eta) == inf
        t13 = (size < 2.2250738585072014e-308) & ~t12
        t14 = where(t13, eta.like(4.450147717014403e-308), 0.0)
        size2 = abs(t5)
        size3 = abs(t4)
        t15 = size3 == inf
        t16 = (eta != 0.0) & ((t14 <= 1110000000000000.0) | (8.97e-16 * t14 <= size))
        size4 = abs(2.0 * t5)
        t17 = size2 == inf
        size5 = abs(t6)
        t18 = t16 & ((size2 < 9e+307) | t12 | t15) & ((size4 < 9e+307) | t17)
        t19 = eta * eta
        t20 = (t19 < 9e+307) | t12
        size6 = abs(t7)
        t21 = (size6 < 9e+307) | (t19 == inf)
        t22 = (t8 < 9e+307) | (size6 == inf)
        t23 = muladd(t3, t3, 1.0)
        t24 = where(size == inf, 0.0, abs(t14 / t23))
        t25 = t18 & ((size5 < 9e+307) | (size4 == inf)) & t20 & t21 & t22
        t26 = t8 == inf
        t27 = t9 == inf
        size7 = abs(t11)
        t28 = t10 == inf
        t29 = t25 & (8.97e-16 * t24 <= size3) & ((t10 < 9e+307) | t26 | t27)
        t30 = t29 & ((size7 < 9e+307) | (size5 == inf) | t28 | (t10 == 0.0))
        t31 = (t9 < 2.2250738585072014e-308) & ~t15
        t32 = abs(2.0 * (t4 * t24)) + where(t31, eta.like(4.450147717014403e-308), 0.0)
        t33 = (t10 < 2.2250738585072014e-308) & ~(t26 | t27)
        t34 = abs(t8 * t32) + where(t33, eta.like(4.450147717014403e-308), 0.0)
        t35 = t30 & ((t10 != 0.0) | (times_sign(1.0, t10) > 0.0))
        t36 = eta == 0.0
        t37 = t36 | t12
        t38 = (size2 < 2.2250738585072014e-308) & ~(t37 | t15)
        t39 = 2.0 * (abs(eta * t24) + where(t38, eta.like(4.450147717014403e-308), 0.0))
        t40 = (size4 < 2.2250738585072014e-308) & ~(t36 | t17)
        t41 = abs(t39) + where(t40, eta.like(4.450147717014403e-308), 0.0)
        t42 = where(t28, 0.0, abs(muladd(2.29, size4, t41) / t10))
        t43 = 0.0758 * (t42 + where(t28, 0.0, abs(t11 * (t34 / t10))))
        t44 = eta != 1.0
        t45 = -t3 / t23
        t46 = 2.0 * (t7 * (2.0 * t19))
        t47 = t11 * (muladd(t9, t46, t8 * (2.0 * (t4 * t45))) / t10)
        t48 = where(t44, abs(2.0 * muladd(eta, t4, eta * t45) / t10 - t47), 0.0)
        t49 = t43 <= at_least(size7, 2.2250738585072014e-308)
        t50 = t35 & (8.97e-16 * t34 <= t10) & (eta >= 0.0) & (y2 == y2)
        t51 = t2 & ~(t50 & (t49 | (t43 <= t48) & (t48 < inf) | (size7 == inf)))

        def rare2() -> Lanes:
            t52 = atan(eta)
            t53 = eta * t52
            t54 = muladd(-3.141592653589793, eta, 1.0)
            t55 = muladd(2.0, t53, t54)
            t56 = 0.4052847345693511 * t55
            t57 = muladd(-0.6366197723675814, t52, 1.0)
            t58 = t57 * t57
            t59 = t8 * t58
            t60 = t56 / t59
            size8 = abs(t53)
            t61 = abs(t52) == inf
            size9 = abs(2.0 * t53)
            t62 = size8 == inf
            t63 = -3.141592653589793 * eta
            size10 = abs(t63)
            t64 = ((size8 < 9e+307) | t12 | t61) & ((size9 < 9e+307) | t62)
            size11 = abs(t54)
            size12 = abs(t55)
            t65 = t64 & ((size10 < 9e+307) | t12) & ((size11 < 9e+307) | (size10 == inf))
            size13 = abs(t56)
            t66 = size12 == inf
            t67 = t65 & ((size12 < 9e+307) | (size9 == inf) | (size11 == inf))
            size14 = abs(-0.6366197723675814 * t52)
            t68 = (size14 < 2.2250738585072014e-308) & ~(t36 | t61)
            t69 = muladd(2.13, size14, where(t68, eta.like(4.450147717014403e-308), 0.0))
            size15 = abs(t57)
            t70 = t67 & ((size13 < 9e+307) | t66) & t20 & t21 & t22
            t71 = t58 == inf
            size16 = abs(t60)
            t72 = t59 == inf
            t73 = t70 & (8.97e-16 * t69 <= size15) & ((t59 < 9e+307) | t26 | t71)
            t74 = t73 & ((size16 < 9e+307) | (size13 == inf) | t72 | (t59 == 0.0))
            t75 = (t58 < 2.2250738585072014e-308) & ~(size15 == inf)
            t76 = abs(2.0 * (t57 * t69)) + where(t75, eta.like(4.450147717014403e-308), 0.0)
            t77 = (t59 < 2.2250738585072014e-308) & ~(t26 | t71)
            t78 = abs(t8 * t76) + where(t77, eta.like(4.450147717014403e-308), 0.0)
            t79 = t74 & ((t59 != 0.0) | (times_sign(1.0, t59) > 0.0))
            t80 = (size8 < 2.2250738585072014e-308) & ~(t37 | t61)
            t81 = (size9 < 2.2250738585072014e-308) & ~(t36 | t62)
            size17 = abs(2.0 * where(t80, eta.like(4.450147717014403e-308), 0.0))
            t82 = size17 + where(t81, eta.like(4.450147717014403e-308), 0.0)
            t83 = (size10 < 2.2250738585072014e-308) & ~t37
            t84 = muladd(1.06, size10, where(t83, eta.like(4.450147717014403e-308), 0.0))
            t85 = (size13 < 2.2250738585072014e-308) & ~t66
            size18 = abs(0.4052847345693511 * (muladd(2.06, size9, t82) + (t84 + size11)))
            size19 = abs((size18 + where(t85, eta.like(4.450147717014403e-308), 0.0)) / t59)
            t86 = 0.0734 * (where(t72, 0.0, size19) + where(t72, 0.0, abs(t60 * (t78 / t59))))
            t87 = eta / t7
            t88 = muladd(t58, t46, t8 * (2.0 * (t57 * (-0.6366197723675814 * t87)))) / t59
            t89 = 0.4052847345693511 * muladd(2.0, muladd(eta, t52, eta * t87), t63) / t59
            t90 = where(t44, abs(t89 - t60 * t88), 0.0)
            t91 = t86 <= at_least(size16, 2.2250738585072014e-308)
            t92 = t91 | (t86 <= t90) & (t90 < inf) | (size16 == inf)
            t93 = t51 & ~(t79 & (8.97e-16 * t78 <= t59) & (t60 == t60) & t92)
            return _observed_0_slow(t60, t93, eta)

        return patch(y2, t51, rare2)

    return where(t, patch(y, t2, rare), nan)


def _observed_0_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0)
    t2 = t + eta * eta
    t3 = t2 * t2
    t4 = intervals.constant(eta, -0.3183098861837907, 1.9678676675182486e-17)
    t5 = intervals.constant(eta, 0.5) + t4 * intervals.atan(eta)
    t6 = intervals.constant(eta, 0.10132118364233778, -3.9662898794394414e-18)
    t7 = intervals.constant(eta, -0.6366197723675814, 3.935735335036497e-17) * eta
    y = t6 / (t3 * (t5 * t5)) + t7 / (t3 * t5)

    def rare() -> intervals.Interval:
        t8 = intervals.atan(t / eta)
        t9 = intervals.constant(eta, -1.0) + intervals.constant(eta, 2.0) * eta * t8
        t10 = eta >= intervals.constant(eta, 0.0)
        return intervals.given(-(t9 / (t3 * (t8 * t8))), t10)

    return intervals.otherwise(y, rare)


_observed_0_ends = ((-inf, inf),)
_observed_0_slow = Deferred(
    f"{__name__}:observed_0.slow",
    intervals.extended(_observed_0_enclosure, _observed_0_ends),
)
_observed_0_rare = Deferred(f"{__name__}:observed_0.rare", _observed_0_guarded)


_observed_0 = Elementwise("observed_0", ("eta",), float64=_observed_0_float64)


@_observed_0.exposed
def observed_0(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 0.

    Computes ``-2*eta/(pi*(eta**2 + 1)**2*(-atan(eta)/pi + 1/2)) + 1/(pi**2*(eta**2 +
    1)**2*(-atan(eta)/pi + 1/2)**2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_0.call(eta, out)


def _observed_1_float64(eta: Lanes) -> Lanes:
    t = eta < 0.0
    t2 = muladd(eta, eta, 1.0)
    t3 = where(t, 1.0, 0.6366197723675814 * eta) / where(t, eta, t2)
    t4 = atan(where(t, t3, eta))
    t5 = muladd(0.3183098861837907, t4, 0.5)
    t6 = where(t, muladd(2.0, eta * t4, -1.0), t3) / t2 / where(t, t2, t5)
    t7 = where(t, t4, t2)
    t8 = where(t, t6, 0.10132118364233778) / t7 / t7
    y = where(t, -t8, t6 + t8 / t5 / t5)

    def rare() -> Lanes:
        t9 = atan(eta)
        t10 = muladd(0.6366197723675814, t9, 1.0 + 0.3183098861837907 / eta)
        t11 = 1.0 + 1.0 / eta / eta
        t12 = muladd(0.6366197723675814, t9, 1.0)
        return 1.2732395447351628 * t10 / eta / eta / eta / t11 / t11 / t12 / t12

    t13 = (eta <= -6e+31) | (eta >= 6e+31) & (eta <= 2e+76)
    t14 = t13 | (eta >= 3e+76) & (eta <= 4e+76)
    return _observed_1_rare(patch(y, eta >= 4e+76, rare), t14, eta)


def _observed_1_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == -inf)

    def rare() -> Lanes:
        t3 = atan(eta)
        t4 = eta * t3
        t5 = muladd(3.141592653589793, eta, 1.0)
        t6 = muladd(2.0, t4, t5)
        t7 = 0.4052847345693511 * t6
        t8 = muladd(eta, eta, 1.0)
        t9 = t8 * t8
        t10 = muladd(0.6366197723675814, t3, 1.0)
        t11 = t10 * t10
        t12 = t9 * t11
        y2 = t7 / t12
        size = abs(t4)
        t13 = abs(eta) == inf
        t14 = abs(t3) == inf
        size2 = abs(2.0 * t4)
        t15 = size == inf
        t16 = 3.141592653589793 * eta
        size3 = abs(t16)
        t17 = ((size < 9e+307) | t13 | t14) & ((size2 < 9e+307) | t15)
        size4 = abs(t5)
        size5 = abs(t6)
        t18 = t17 & ((size3 < 9e+307) | t13) & ((size4 < 9e+307) | (size3 == inf))
        size6 = abs(t7)
        t19 = size5 == inf
        t20 = t18 & ((size5 < 9e+307) | (size2 == inf) | (size4 == inf))
        t21 = eta * eta
        t22 = (t21 < 9e+307) | t13
        size7 = abs(t8)
        t23 = (size7 < 9e+307) | (t21 == inf)
        t24 = (t9 < 9e+307) | (size7 == inf)
        size8 = abs(0.6366197723675814 * t3)
        t25 = eta == 0.0
        t26 = (size8 < 2.2250738585072014e-308) & ~(t25 | t14)
        t27 = muladd(2.13, size8, where(t26, eta.like(4.450147717014403e-308), 0.0))
        size9 = abs(t10)
        t28 = t9 == inf
        t29 = t11 == inf
        t30 = t20 & ((size6 < 9e+307) | t19) & t22 & t23 & t24 & (8.97e-16 * t27 <= size9)
        size10 = abs(y2)
        t31 = t12 == inf
        t32 = (size10 < 9e+307) | (size6 == inf) | t31 | (t12 == 0.0)
        t33 = (t12 != 0.0) | (times_sign(1.0, t12) > 0.0)
        t34 = (t11 < 2.2250738585072014e-308) & ~(size9 == inf)
        t35 = abs(2.0 * (t10 * t27)) + where(t34, eta.like(4.450147717014403e-308), 0.0)
        t36 = (t12 < 2.2250738585072014e-308) & ~(t28 | t29)
        t37 = abs(t9 * t35) + where(t36, eta.like(4.450147717014403e-308), 0.0)
        t38 = t30 & ((t12 < 9e+307) | t28 | t29) & t32 & t33 & (8.97e-16 * t37 <= t12)
        t39 = t25 | t13
        t40 = (size < 2.2250738585072014e-308) & ~(t39 | t14)
        t41 = (size2 < 2.2250738585072014e-308) & ~(t25 | t15)
        size11 = abs(2.0 * where(t40, eta.like(4.450147717014403e-308), 0.0))
        t42 = size11 + where(t41, eta.like(4.450147717014403e-308), 0.0)
        t43 = (size3 < 2.2250738585072014e-308) & ~t39
        t44 = muladd(1.06, size3, where(t43, eta.like(4.450147717014403e-308), 0.0))
        t45 = (size6 < 2.2250738585072014e-308) & ~t19
        size12 = abs(0.4052847345693511 * (muladd(2.06, size2, t42) + (t44 + size4)))
        size13 = abs((size12 + where(t45, eta.like(4.450147717014403e-308), 0.0)) / t12)
        t46 = 0.0734 * (where(t31, 0.0, size13) + where(t31, 0.0, abs(y2 * (t37 / t12))))
        t47 = eta != 1.0
        t48 = eta / t8
        t49 = 2.0 * (t8 * (2.0 * t21))
        t50 = muladd(t11, t49, t9 * (2.0 * (t10 * (0.6366197723675814 * t48)))) / t12
        t51 = 0.4052847345693511 * muladd(2.0, muladd(eta, t3, eta * t48), t16) / t12
        t52 = where(t47, abs(t51 - y2 * t50), 0.0)
        t53 = t46 <= at_least(size10, 2.2250738585072014e-308)
        t54 = ~(t38 & (y2 == y2) & (t53 | (t46 <= t52) & (t52 < inf) | (size10 == inf)))
        t55 = t2 & t54

        def rare2() -> Lanes:
            t56 = 1.0 / eta
            t57 = atan(t56)
            t58 = eta * t57
            t59 = muladd(2.0, t58, -1.0)
            t60 = t57 * t57
            t61 = t9 * t60
            t62 = t59 / t61
            t63 = -t62
            size14 = abs(t56)
            t64 = (size14 < 2.2250738585072014e-308) & ~t13
            t65 = where(t64, eta.like(4.450147717014403e-308), 0.0)
            size15 = abs(t58)
            size16 = abs(t57)
            t66 = size16 == inf
            t67 = (eta != 0.0) & ((t65 <= 1110000000000000.0) | (8.97e-16 * t65 <= size14))
            size17 = abs(2.0 * t58)
            t68 = size15 == inf
            size18 = abs(t59)
            t69 = t67 & ((size15 < 9e+307) | t13 | t66) & ((size17 < 9e+307) | t68)
            t70 = muladd(t56, t56, 1.0)
            t71 = where(size14 == inf, 0.0, abs(t65 / t70))
            t72 = t69 & ((size18 < 9e+307) | (size17 == inf)) & t22 & t23 & t24
            t73 = t60 == inf
            size19 = abs(t62)
            t74 = t61 == inf
            t75 = t72 & (8.97e-16 * t71 <= size16) & ((t61 < 9e+307) | t28 | t73)
            t76 = t75 & ((size19 < 9e+307) | (size18 == inf) | t74 | (t61 == 0.0))
            t77 = (t60 < 2.2250738585072014e-308) & ~t66
            t78 = abs(2.0 * (t57 * t71)) + where(t77, eta.like(4.450147717014403e-308), 0.0)
            t79 = (t61 < 2.2250738585072014e-308) & ~(t28 | t73)
            t80 = abs(t9 * t78) + where(t79, eta.like(4.450147717014403e-308), 0.0)
            t81 = t76 & ((t61 != 0.0) | (times_sign(1.0, t61) > 0.0))
            t82 = (size15 < 2.2250738585072014e-308) & ~(t39 | t66)
            t83 = 2.0 * (abs(eta * t71) + where(t82, eta.like(4.450147717014403e-308), 0.0))
            t84 = (size17 < 2.2250738585072014e-308) & ~(t25 | t68)
            t85 = abs(t83) + where(t84, eta.like(4.450147717014403e-308), 0.0)
            t86 = where(t74, 0.0, abs(muladd(2.29, size17, t85) / t61))
            t87 = 0.0758 * (t86 + where(t74, 0.0, abs(t62 * (t80 / t61))))
            t88 = -t56 / t70
            t89 = t62 * (muladd(t60, t49, t9 * (2.0 * (t57 * t88))) / t61)
            t90 = where(t47, abs(2.0 * muladd(eta, t57, eta * t88) / t61 - t89), 0.0)
            t91 = t87 <= at_least(size19, 2.2250738585072014e-308)
            t92 = t81 & (8.97e-16 * t80 <= t61) & (eta <= 0.0) & (t63 == t63)
            t93 = t55 & ~(t92 & (t91 | (t87 <= t90) & (t90 < inf) | (size19 == inf)))
            return _observed_1_slow(t63, t93, eta)

        return patch(y2, t55, rare2)

    return where(t, patch(y, t2, rare), nan)


def _observed_1_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 1.0)
    t2 = t + eta * eta
    t3 = t2 * t2
    t4 = intervals.constant(eta, 0.3183098861837907, -1.9678676675182486e-17)
    t5 = intervals.constant(eta, 0.5) + t4 * intervals.atan(eta)
    t6 = intervals.constant(eta, 0.10132118364233778, -3.9662898794394414e-18)
    t7 = intervals.constant(eta, 0.6366197723675814, -3.935735335036497e-17) * eta
    y = t6 / (t3 * (t5 * t5)) + t7 / (t3 * t5)

    def rare() -> intervals.Interval:
        t8 = intervals.atan(t / eta)
        t9 = intervals.constant(eta, -1.0) + intervals.constant(eta, 2.0) * eta * t8
        t10 = eta <= intervals.constant(eta, 0.0)
        return intervals.given(-(t9 / (t3 * (t8 * t8))), t10)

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

    Computes ``2*eta/(pi*(eta**2 + 1)**2*(atan(eta)/pi + 1/2)) + 1/(pi**2*(eta**2 +
    1)**2*(atan(eta)/pi + 1/2)**2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_1.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    size = abs(eta)
    t = size < 0.9816921689
    t2 = atan(where(t, size, 1.0 / size))
    t3 = t2 * t2
    t4 = size * t3
    t5 = 9.869604401089358 * size
    t6 = muladd(6.283185307179586, size, 1.0) * t2
    t7 = -4.0 * muladd(2.0, t6, muladd(-4.0, t4, -3.141592653589793))
    t8 = muladd(size, size, 1.0)
    t9 = t8 * t8 * t8
    t10 = muladd(-2.0, t2, 3.141592653589793)
    t11 = muladd(2.0, t2, 3.141592653589793)
    t12 = muladd(-2.0, t2, 6.283185307179586)
    t13 = where(t, t9 * (t10 * t10) * (t11 * t11), t9 * (t12 * t12) * t3)
    y = where(t, -16.0 * muladd(-4.0, t4, muladd(-2.0, t2, t5)), t7) / t13

    def rare() -> Lanes:
        t14 = atan(size)
        t15 = -0.16425571607494938 * muladd(-4.0, size * t14 * t14, muladd(-2.0, t14, t5))
        t16 = muladd(-0.6366197723675814, t14, 1.0)
        t17 = muladd(0.6366197723675814, t14, 1.0)
        return t15 / t8 / t8 / t8 / t16 / t16 / t17 / t17

    y2 = patch(y, (size >= 0.9816921689) & (size < 1.002904161), rare)
    return _expected_d1_rare(copysign(y2, -eta), size >= 1.1e+51, eta)


def _expected_d1_guarded(eta: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = eta == eta
    y = eta.like(0.0)
    t2 = t & ~(eta == -inf)

    def rare() -> Lanes:
        t3 = t2 & ~(eta == inf)

        def rare2() -> Lanes:
            t4 = muladd(6.283185307179586, eta, 1.0)
            t5 = -0.4052847345693511 * t4
            t6 = t5 / eta
            t7 = -4.0 * eta
            t8 = t7 / t4
            t9 = 1.0 / eta
            t10 = atan(t9)
            t11 = muladd(t8, t10, 2.0)
            t12 = -3.141592653589793 / t4
            t13 = t12 / t10
            t14 = t11 + t13
            t15 = t6 * t14
            t16 = t15 / eta
            t17 = t16 / eta
            t18 = t17 / eta
            t19 = t18 / eta
            t20 = t19 / eta
            t21 = t9 / eta
            t22 = 1.0 + t21
            t23 = t20 / t22
            t24 = t23 / t22
            t25 = t24 / t22
            t26 = muladd(-0.6366197723675814, t10, 2.0)
            t27 = t25 / t26
            t28 = t27 / t26
            t29 = t28 / t10
            t30 = 6.283185307179586 * eta
            size = abs(t30)
            t31 = abs(eta) == inf
            size2 = abs(t4)
            size3 = abs(t5)
            t32 = size2 == inf
            t33 = ((size < 9e+307) | t31) & ((size2 < 9e+307) | (size == inf))
            size4 = abs(t6)
            t34 = size3 == inf
            t35 = eta == 0.0
            t36 = t33 & ((size3 < 9e+307) | t32) & ((size4 < 9e+307) | t34 | t31 | t35)
            size5 = abs(t7)
            size6 = abs(t8)
            t37 = size5 == inf
            t38 = t4 == 0.0
            t39 = t36 & (eta != 0.0) & ((size5 < 9e+307) | t31)
            t40 = ~(t35 | t31)
            t41 = (size < 2.2250738585072014e-308) & t40
            t42 = muladd(1.06, size, where(t41, eta.like(4.450147717014403e-308), 0.0))
            t43 = t39 & ((size6 < 9e+307) | t37 | t32 | t38) & (t4 != 0.0)
            size7 = abs(t9)
            t44 = (size7 < 2.2250738585072014e-308) & ~t31
            t45 = where(t44, eta.like(4.450147717014403e-308), 0.0)
            t46 = t43 & (8.97e-16 * t42 <= size2) & ((size7 < 9e+307) | t31 | t35)
            size8 = abs(t8 * t10)
            t47 = size6 == inf
            size9 = abs(t10)
            t48 = size9 == inf
            t49 = t46 & ((t45 <= 1110000000000000.0) | (8.97e-16 * t45 <= size7))
            t50 = (size5 < 2.2250738585072014e-308) & t40
            t51 = t42 / t4
            t52 = where(t32, 0.0, abs(where(t50, eta.like(4.450147717014403e-308), 0.0) / t4))
            t53 = (size6 < 2.2250738585072014e-308) & ~(t35 | t37 | t32)
            t54 = where(t53, eta.like(4.450147717014403e-308), 0.0)
            t55 = t52 + where(t32, 0.0, abs(t8 * t51)) + t54
            t56 = size7 == inf
            t57 = muladd(t9, t9, 1.0)
            t58 = where(t56, 0.0, abs(t45 / t57))
            t59 = t49 & ((size8 < 9e+307) | t47 | t48) & (8.97e-16 * t55 <= size6)
            size10 = abs(t11)
            size11 = abs(t12)
            t60 = t59 & (8.97e-16 * t58 <= size9) & ((size10 < 9e+307) | (size8 == inf))
            size12 = abs(t13)
            t61 = size11 == inf
            t62 = t10 == 0.0
            t63 = t60 & ((size11 < 9e+307) | t32 | t38)
            size13 = abs(t14)
            t64 = t63 & ((size12 < 9e+307) | t61 | t48 | t62) & (t10 != 0.0)
            size14 = abs(t15)
            t65 = size4 == inf
            t66 = size13 == inf
            t67 = t64 & ((size13 < 9e+307) | (size10 == inf) | (size12 == inf))
            t68 = ~t32
            t69 = (size3 < 2.2250738585072014e-308) & t68
            t70 = where(t69, eta.like(4.450147717014403e-308), 0.0)
            t71 = (size4 < 2.2250738585072014e-308) & ~(t34 | t31)
            t72 = where(t31, 0.0, abs((abs(-0.4052847345693511 * t42) + t70) / eta))
            t73 = t72 + where(t71, eta.like(4.450147717014403e-308), 0.0)
            t74 = (size8 < 2.2250738585072014e-308) & ~(t35 | t47 | t48)
            t75 = where(t74, eta.like(4.450147717014403e-308), 0.0)
            t76 = (size11 < 2.2250738585072014e-308) & t68
            t77 = where(t76, eta.like(4.450147717014403e-308), 0.0)
            t78 = t58 / t10
            t79 = where(t48, 0.0, abs((where(t32, 0.0, abs(t12 * t51)) + t77) / t10))
            t80 = (size12 < 2.2250738585072014e-308) & ~(t61 | t48)
            t81 = where(t80, eta.like(4.450147717014403e-308), 0.0)
            t82 = muladd(2.69, size8, abs(t10 * t55) + abs(t8 * t58) + t75) + size10
            t83 = t82 + muladd(2.72, size12, t79 + where(t48, 0.0, abs(t13 * t78)) + t81)
            t84 = t67 & ((size14 < 9e+307) | t65 | t66) & (8.97e-16 * t73 <= size4)
            size15 = abs(t16)
            t85 = size14 == inf
            size16 = abs(t17)
            t86 = size15 == inf
            t87 = t84 & (8.97e-16 * t83 <= size13) & ((size15 < 9e+307) | t85 | t31 | t35)
            size17 = abs(t18)
            t88 = size16 == inf
            t89 = t87 & ((size16 < 9e+307) | t86 | t31 | t35)
            size18 = abs(t19)
            t90 = size17 == inf
            t91 = t89 & ((size17 < 9e+307) | t88 | t31 | t35)
            size19 = abs(t20)
            t92 = size18 == inf
            t93 = t91 & ((size18 < 9e+307) | t90 | t31 | t35)
            size20 = abs(t21)
            t94 = t93 & ((size19 < 9e+307) | t92 | t31 | t35)
            size21 = abs(t22)
            t95 = t94 & ((size20 < 9e+307) | t56 | t31 | t35)
            size22 = abs(t23)
            t96 = size19 == inf
            t97 = size21 == inf
            t98 = t22 == 0.0
            t99 = t95 & ((size21 < 9e+307) | (size20 == inf))
            t100 = (size20 < 2.2250738585072014e-308) & ~(t56 | t31)
            t101 = where(t100, eta.like(4.450147717014403e-308), 0.0)
            t102 = muladd(1.41, size20, where(t31, 0.0, abs(t45 / eta)) + t101)
            t103 = t99 & ((size22 < 9e+307) | t96 | t97 | t98) & (t22 != 0.0)
            size23 = abs(t24)
            t104 = size22 == inf
            size24 = abs(t25)
            t105 = size23 == inf
            t106 = t103 & (8.97e-16 * t102 <= size21) & ((size23 < 9e+307) | t104 | t97 | t98)
            size25 = abs(t27)
            t107 = size24 == inf
            size26 = abs(t26)
            t108 = size26 == inf
            t109 = t26 == 0.0
            t110 = t106 & ((size24 < 9e+307) | t105 | t97 | t98)
            size27 = abs(-0.6366197723675814 * t58)
            t111 = t110 & ((size25 < 9e+307) | t107 | t108 | t109)
            size28 = abs(t28)
            t112 = size25 == inf
            t113 = (size28 < 9e+307) | t112 | t108 | t109
            size29 = abs(t29)
            t114 = (size29 < 9e+307) | (size28 == inf) | t48 | t62
            t115 = t111 & (8.97e-16 * size27 <= size26) & t113 & t114 & (eta >= 0.0)
            t116 = (size14 < 2.2250738585072014e-308) & ~(t65 | t66)
            t117 = where(t116, eta.like(4.450147717014403e-308), 0.0)
            t118 = (size15 < 2.2250738585072014e-308) & ~(t85 | t31)
            t119 = where(t31, 0.0, abs((abs(t14 * t73) + abs(t6 * t83) + t117) / eta))
            size30 = abs((t119 + where(t118, eta.like(4.450147717014403e-308), 0.0)) / eta)
            t120 = (size16 < 2.2250738585072014e-308) & ~(t86 | t31)
            t121 = where(t31, 0.0, size30) + where(t120, eta.like(4.450147717014403e-308), 0.0)
            t122 = (size17 < 2.2250738585072014e-308) & ~(t88 | t31)
            t123 = where(t122, eta.like(4.450147717014403e-308), 0.0)
            t124 = (size18 < 2.2250738585072014e-308) & ~(t90 | t31)
            t125 = where(t31, 0.0, abs((where(t31, 0.0, abs(t121 / eta)) + t123) / eta))
            size31 = abs((t125 + where(t124, eta.like(4.450147717014403e-308), 0.0)) / eta)
            t126 = (size19 < 2.2250738585072014e-308) & ~(t92 | t31)
            t127 = where(t31, 0.0, size31) + where(t126, eta.like(4.450147717014403e-308), 0.0)
            t128 = t102 / t22
            t129 = (size22 < 2.2250738585072014e-308) & ~(t96 | t97)
            t130 = where(t97, 0.0, abs(t127 / t22)) + where(t97, 0.0, abs(t23 * t128))
            size32 = abs((t130 + where(t129, eta.like(4.450147717014403e-308), 0.0)) / t22)
            t131 = (size23 < 2.2250738585072014e-308) & ~(t104 | t97)
            t132 = where(t97, 0.0, size32) + where(t97, 0.0, abs(t24 * t128))
            size33 = abs((t132 + where(t131, eta.like(4.450147717014403e-308), 0.0)) / t22)
            t133 = (size24 < 2.2250738585072014e-308) & ~(t105 | t97)
            t134 = where(t97, 0.0, size33) + where(t97, 0.0, abs(t25 * t128))
            size34 = abs((t134 + where(t133, eta.like(4.450147717014403e-308), 0.0)) / t26)
            t135 = size27 / t26
            t136 = (size25 < 2.2250738585072014e-308) & ~(t107 | t108)
            t137 = where(t108, 0.0, size34) + where(t108, 0.0, abs(t27 * t135))
            size35 = abs((t137 + where(t136, eta.like(4.450147717014403e-308), 0.0)) / t26)
            t138 = (size28 < 2.2250738585072014e-308) & ~(t112 | t108)
            t139 = where(t108, 0.0, size35) + where(t108, 0.0, abs(t28 * t135))
            size36 = abs((t139 + where(t138, eta.like(4.450147717014403e-308), 0.0)) / t10)
            t140 = 0.0773 * (where(t48, 0.0, size36) + where(t48, 0.0, abs(t29 * t78)))
            t141 = t30 / t4
            t142 = -t9
            t143 = t142 / t57
            t144 = t143 / t10
            t145 = muladd(t10, t8 - t8 * t141, t8 * t143) + (-(t12 * t141) / t10 - t13 * t144)
            t146 = muladd(t14, -2.5464790894703255 * eta / eta - t6, t6 * t145) / eta - t16
            t147 = (t142 / eta - t21) / t22
            t148 = ((((t146 / eta - t17) / eta - t18) / eta - t19) / eta - t20) / t22
            t149 = -0.6366197723675814 * t143 / t26
            t150 = (((t148 - t23 * t147) / t22 - t24 * t147) / t22 - t25 * t147) / t26
            size37 = abs(((t150 - t27 * t149) / t26 - t28 * t149) / t10 - t29 * t144)
            t151 = where(eta != 1.0, size37, 0.0)
            t152 = t140 <= at_least(size29, 2.2250738585072014e-308)
            t153 = t152 | (t140 <= t151) & (t151 < inf) | (size29 == inf)
            return _expected_d1_slow(t29, t3 & ~(t115 & (t29 == t29) & t153), eta)

        return patch(y, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _expected_d1_enclosure(eta: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(eta, 0.03225153443319949, 6.459091858354385e-19)
    t2 = intervals.constant(eta, 1.0)
    t3 = t2 + eta * eta
    t4 = t3 * t3 * t3
    t5 = intervals.constant(eta, 0.3183098861837907, -1.9678676675182486e-17)
    t6 = t5 * intervals.atan(eta)
    t7 = intervals.constant(eta, 0.5) + t6
    t8 = t4 * t7
    t9 = intervals.constant(eta, -0.5) + t6
    t10 = t9 * t9
    t11 = t4 * (t7 * t7)
    t12 = intervals.constant(eta, 0.4052847345693511, -1.5865159517757766e-17) * eta
    y = t / (t8 * t10) + t / (t11 * t9) + t12 / (t8 * t9)

    def rare() -> intervals.Interval:
        t13 = t4 * t9
        t14 = intervals.atan(t2 / eta)
        t15 = t14 * t14
        t16 = intervals.constant(eta, -0.10132118364233778, 3.9662898794394414e-18)
        t17 = intervals.constant(eta, -1.2732395447351628, 7.871470670072994e-17) * eta
        t18 = intervals.constant(eta, 0.0)
        t19 = t5 / (t13 * t15) + t16 / (t4 * t10 * t14) + t17 / (t13 * t14)
        return intervals.given(t19, eta <= t18)

    y2 = intervals.otherwise(y, rare)

    def rare2() -> intervals.Interval:
        t20 = intervals.atan(t2 / eta)
        t21 = t20 * t20
        t22 = intervals.constant(eta, -0.10132118364233778, 3.9662898794394414e-18)
        t23 = intervals.constant(eta, -1.2732395447351628, 7.871470670072994e-17) * eta
        t24 = intervals.constant(eta, 0.0)
        t25 = t5 / (t8 * t21) + t22 / (t11 * t20) + t23 / (t8 * t20)
        return intervals.given(t25, eta >= t24)

    return intervals.otherwise(y2, rare2)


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

    Computes ``4*eta/(pi**2*(eta**2 + 1)**3*(atan(eta)/pi - 1/2)*(atan(eta)/pi + 1/2)) +
    1/(pi**3*(eta**2 + 1)**3*(atan(eta)/pi - 1/2)*(atan(eta)/pi + 1/2)**2) + 1/(pi**3*(eta**2 +
    1)**3*(atan(eta)/pi - 1/2)**2*(atan(eta)/pi + 1/2))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected_d1.call(eta, out)


def _complement_float64(eta: Lanes) -> Lanes:
    t = eta <= 0.0
    t2 = atan(where(t, eta, 1.0 / eta))
    return where(t, muladd(-0.3183098861837907, t2, 0.5), 0.3183098861837907 * t2)


_complement = Elementwise("complement", ("eta",), float64=_complement_float64)


@_complement.exposed
def complement(eta: ArrayLike, *, out: Out = None) -> Result:
    """The probability of no event.

    Computes ``-atan(eta)/pi + 1/2``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
