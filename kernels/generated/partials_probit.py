"""The derivatives of probit that only `Elementwise.partial` gives.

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
    convert,
    copysign,
    muladd,
    patch,
    product_error,
    times_sign,
    where,
)
from ..runtime.primitives import exp, normal_quantile, scaled_normal_tail, times_exp

FORMULA = 'sqrt(2)*erfinv(2*p - 1)'

DOMAIN = ('p > 0', 'p < 1')

ARGUMENTS = ("p",)

PUBLIC = ("probit", "probit_d1")


def _probit_by_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = normal_quantile(t)
    t3 = scaled_normal_tail(-t2)
    t4 = copysign(6.283185307179586 * (t3 * t3 * t2) / (t * t), p - 0.5)
    return _probit_by_p_p_rare(t4, t <= 5.8e-155, p)


def _probit_by_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = normal_quantile(t)
    t3 = scaled_normal_tail(-t2)
    t4 = copysign(6.2831855 * (t3 * t3 * t2) / (t * t), p - 0.5)
    return _probit_by_p_p_double(t4, t <= 5.4e-20, convert(p, 64))


def _probit_by_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(-inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        y2 = p.like(inf)
        t3 = t2 & ~(p == 1.0)

        def rare2() -> Lanes:
            t4 = normal_quantile(p)
            t5 = 6.283185307179586 * t4
            t6 = t4 * t4
            t7 = times_exp(t5, t6, 1.0 * product_error(t4, t4, t6))
            size = abs(t5)
            t8 = abs(t4) == inf
            t9 = (p >= 0.0) & (p <= 1.0) & ((size < 9e+307) | t8)
            t10 = (size < 2.2250738585072014e-308) & ~((t4 == 0.0) | t8)
            size2 = abs(times_exp(where(t10, p.like(4.450147717014403e-308), 0.0), t6))
            t11 = where(t6 == inf, 0.0, abs(t7 * t6))
            t12 = 0.0721 * muladd(5.2, t11, where(size == inf, 0.0, size2))
            size3 = abs(t7)
            t13 = times_exp(2.5066282746310002 * p, 0.5 * t6)
            size4 = abs(muladd(t7, 2.0 * (t4 * t13), times_exp(6.283185307179586 * t13, t6)))
            t14 = where(p != 1.0, size4, 0.0)
            t15 = t12 <= at_least(size3, 2.2250738585072014e-308)
            t16 = t9 & ((t6 < 0.0) & (size < inf) | (t6 < inf)) & (t7 == t7)
            t17 = t3 & ~(t16 & (t15 | (t12 <= t14) & (t14 < inf) | (size3 == inf)))
            return _probit_by_p_p_slow(t7, t17, p)

        return patch(y2, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _probit_by_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 2.0)
    t2 = intervals.erfinv(intervals.constant(p, -1.0) + t * p)
    t3 = intervals.constant(p, 8.885765876316732, 2.90454786245217e-16)
    t4 = (p >= intervals.constant(p, 0.0)) & (p <= intervals.constant(p, 1.0))
    return intervals.within(t3 * intervals.exp(t * (t2 * t2)) * t2, t4)


_probit_by_p_p_ends = ((0.0, 1.0),)
_probit_by_p_p_exact = LastResort(f"{__name__}:e8957cd0e021a89e2981.exact")
_probit_by_p_p_slow = Deferred(
    f"{__name__}:e8957cd0e021a89e2981.slow",
    intervals.extended(_probit_by_p_p_enclosure, _probit_by_p_p_ends, _probit_by_p_p_exact),
)
_probit_by_p_p_rare = Deferred(f"{__name__}:e8957cd0e021a89e2981.rare", _probit_by_p_p_guarded)
_probit_by_p_p_double = Deferred(f"{__name__}:e8957cd0e021a89e2981.double", _probit_by_p_p_float64)


_probit_by_p_p = Elementwise(
    "probit_by_p_p",
    ("p",),
    float64=_probit_by_p_p_float64,
    float32=_probit_by_p_p_float32,
)


@_probit_by_p_p.exposed
def probit_by_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*sqrt(2)*pi*exp(2*erfinv(2*p - 1)**2)*erfinv(2*p - 1)`` for ``p > 0 and p <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _probit_by_p_p.call(p, out)


def _probit_by_p_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = normal_quantile(t)
    t3 = scaled_normal_tail(-t2)
    t4 = t2 * t2
    t5 = muladd(2.0, t4, 1.0)
    y = 15.749609945722419 * (t3 * t3 * t3 * t5) / (t * t * t)

    def rare() -> Lanes:
        t6 = 1.5 * t4
        u = exp(t6)
        return muladd(31.499219891444838, u * t4, 15.749609945722419 * u)

    y2 = patch(y, t <= 0.0, rare)

    def rare2() -> Lanes:
        t7 = 1.5 * t4
        return times_exp(15.749609945722419 * t5, t7)

    y3 = patch(y2, (t > 0.0) & (t <= 8.001056428483522e-104), rare2)
    return _probit_by_p_p_p_rare(y3, (t >= 8e-104) & (t <= 1.2e-61), p)


def _probit_by_p_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = normal_quantile(t)
    t3 = t2 * t2
    t4 = muladd(2.0, t3, 1.0)
    t5 = 1.5 * t3
    t6 = scaled_normal_tail(-t2)
    t7 = 15.74961 * (t6 * t6 * t6 * t4) / (t * t * t)
    y = where((t > 0.0) & (t < 9.142746e-14), times_exp(15.74961 * t4, t5), t7)

    def rare() -> Lanes:
        u = exp(t5)
        return muladd(31.49922, u * t3, 15.74961 * u)

    t8 = (t >= 9e-14) & (t <= 2.2e-13)
    return _probit_by_p_p_p_double(patch(y, t <= 0.0, rare), t8, convert(p, 64))


def _probit_by_p_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    t2 = normal_quantile(p)
    t3 = t2 * t2
    t4 = 1.5 * t3
    u = exp(t4)
    y = muladd(31.499219891444838, u * t3, 15.749609945722419 * u)
    t5 = (p >= 0.0) & (p <= 1.0)
    t6 = abs(t2) == inf
    t7 = (t3 < 9e+307) | t6
    t8 = t3 == inf
    t9 = t4 == inf
    t10 = t2 == 0.0
    t11 = (t3 < 2.2250738585072014e-308) & ~(t10 | t6)
    t12 = where(t11, p.like(4.450147717014403e-308), 0.0)
    size = abs(1.5 * t12)
    t13 = muladd(2.220446049250313e-16, size, t4) < -3000.0
    t14 = t5 & t7 & ((t4 < 9e+307) | t8) & ((u < 9e+307) | t9)
    t15 = where(t9, 0.0, u * size)
    t16 = t14 & ((size <= 1110000000000000.0) | t13 | (t4 == -inf))
    t17 = 8.97e-16 * t12 <= t3
    t18 = muladd(5.39, where(t9, 0.0, u * t4), t15)
    size2 = abs(15.749609945722419 * t18)
    t19 = 0.0766 * muladd(31.499219891444838, abs(t3 * t18) + abs(u * t12), size2)
    size3 = abs(y)
    t20 = p != 1.0
    t21 = times_exp(2.5066282746310002 * p, 0.5 * t3)
    t22 = t2 * t21
    t23 = u * (3.0 * t22)
    t24 = 2.0 * t22
    t25 = muladd(t3, t23, u * t24)
    size4 = abs(muladd(31.499219891444838, t25, 15.749609945722419 * t23))
    t26 = where(t20, size4, 0.0)
    t27 = t19 <= at_least(size3, 2.2250738585072014e-308)
    t28 = t27 | (t19 <= t26) & (t26 < inf) | (size3 == inf)
    t29 = t & ~(t16 & (8.97e-16 * t15 <= u) & t17 & (y == y) & t28)

    def rare() -> Lanes:
        t30 = -t2
        t31 = scaled_normal_tail(t30)
        t32 = t31 * t31
        t33 = t32 * t31
        t34 = 15.749609945722419 * t33
        t35 = p * p
        t36 = t35 * p
        t37 = t34 / t36
        t38 = t3 * t33
        t39 = 31.499219891444838 * t38
        t40 = t39 / t36
        t41 = t37 + t40
        size5 = abs(t31)
        t42 = (size5 < 2.2250738585072014e-308) & ~t6
        t43 = where(t42, p.like(4.450147717014403e-308), 0.0)
        t44 = size5 == inf
        t45 = (t32 < 2.2250738585072014e-308) & ~t44
        t46 = abs(2.0 * (t31 * t43)) + where(t45, p.like(4.450147717014403e-308), 0.0)
        t47 = t5 & (t30 >= 0.0) & (8.97e-16 * t43 <= size5) & (8.97e-16 * t46 <= t32)
        t48 = p == 0.0
        t49 = abs(p) == inf
        t50 = (t35 < 2.2250738585072014e-308) & ~(t48 | t49)
        size6 = abs(t36)
        t51 = (size6 < 2.2250738585072014e-308) & ~(t48 | (t35 == inf) | t49)
        size7 = abs(p * where(t50, p.like(4.450147717014403e-308), 0.0))
        t52 = size7 + where(t51, p.like(4.450147717014403e-308), 0.0)
        t53 = t47 & ((t36 != 0.0) | (times_sign(1.0, t36) > 0.0))
        size8 = abs(t38)
        size9 = abs(t33)
        t54 = size9 == inf
        t55 = (size9 < 2.2250738585072014e-308) & ~((t32 == inf) | t44)
        t56 = where(t55, p.like(4.450147717014403e-308), 0.0)
        t57 = abs(t31 * t46) + abs(t32 * t43) + t56
        t58 = t53 & (8.97e-16 * t52 <= size6) & t7 & ((size8 < 9e+307) | t8 | t54) & t17
        size10 = abs(t39)
        t59 = size8 == inf
        t60 = size6 == inf
        t61 = (abs(t34) < 2.2250738585072014e-308) & ~t54
        t62 = where(t61, p.like(4.450147717014403e-308), 0.0)
        t63 = t52 / t36
        t64 = where(t60, 0.0, abs((abs(15.749609945722419 * t57) + t62) / t36))
        t65 = (size8 < 2.2250738585072014e-308) & ~(t10 | t8 | t54)
        t66 = where(t65, p.like(4.450147717014403e-308), 0.0)
        t67 = muladd(9.0, size8, abs(t33 * t12) + abs(t3 * t57) + t66)
        t68 = (size10 < 2.2250738585072014e-308) & ~(t10 | t59)
        t69 = where(t68, p.like(4.450147717014403e-308), 0.0)
        t70 = where(t60, 0.0, abs((abs(31.499219891444838 * t67) + t69) / t36))
        t71 = t64 + where(t60, 0.0, abs(t37 * t63))
        t72 = 0.0824 * (t71 + (t70 + where(t60, 0.0, abs(t40 * t63))))
        size11 = abs(t41)
        t73 = -t21
        t74 = muladd(t30, t31, -0.3989422804014327) * t73
        t75 = where(t30 < 30.0, t74, -1.0 * t31 * (t73 / t30))
        t76 = muladd(t31, 2.0 * (t31 * t75), t32 * t75)
        t77 = muladd(p, 2.0 * t35, t36) / t36
        t78 = 31.499219891444838 * muladd(t33, t24, t3 * t76) / t36 - t40 * t77
        t79 = where(t20, abs(15.749609945722419 * t76 / t36 - t37 * t77 + t78), 0.0)
        t80 = t72 <= at_least(size11, 2.2250738585072014e-308)
        t81 = t58 & (8.97e-16 * t57 <= size9) & ((size10 < 9e+307) | t59) & (t41 == t41)
        t82 = t29 & ~(t81 & (t80 | (t72 <= t79) & (t79 < inf) | (size11 == inf)))
        return _probit_by_p_p_p_slow(t41, t82, p)

    return where(t, patch(y, t29, rare), nan)


def _probit_by_p_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, -1.0) + intervals.constant(p, 2.0) * p
    t2 = intervals.erfinv(t)
    t3 = t2 * t2
    t4 = intervals.exp(intervals.constant(p, 3.0) * t3)
    t5 = intervals.constant(p, 62.998439782889676, 2.924216568716755e-15) * t4 * t3
    t6 = intervals.constant(p, 15.749609945722419, 7.310541421791888e-16) * t4 + t5
    t7 = (p >= intervals.constant(p, 0.0)) & (p <= intervals.constant(p, 1.0))
    return intervals.within(t6, t7)


_probit_by_p_p_p_ends = ((0.0, 1.0),)
_probit_by_p_p_p_exact = LastResort(f"{__name__}:0e69d00c2cabd32e4c67.exact")
_probit_by_p_p_p_slow = Deferred(
    f"{__name__}:0e69d00c2cabd32e4c67.slow",
    intervals.extended(_probit_by_p_p_p_enclosure, _probit_by_p_p_p_ends, _probit_by_p_p_p_exact),
)
_probit_by_p_p_p_rare = Deferred(f"{__name__}:0e69d00c2cabd32e4c67.rare", _probit_by_p_p_p_guarded)
_probit_by_p_p_p_double = Deferred(
    f"{__name__}:0e69d00c2cabd32e4c67.double",
    _probit_by_p_p_p_float64,
)


_probit_by_p_p_p = Elementwise(
    "probit_by_p_p_p",
    ("p",),
    float64=_probit_by_p_p_p_float64,
    float32=_probit_by_p_p_p_float32,
)


@_probit_by_p_p_p.exposed
def probit_by_p_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``8*sqrt(2)*pi**(3/2)*exp(3*erfinv(2*p - 1)**2)*erfinv(2*p - 1)**2 +
    2*sqrt(2)*pi**(3/2)*exp(3*erfinv(2*p - 1)**2)`` for ``p > 0 and p < 1``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _probit_by_p_p_p.call(p, out)
