"""The derivatives of cauchit that only `Elementwise.partial` gives.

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
    polynomial,
    times_sign,
    where,
)
from ..runtime.primitives import tan

FORMULA = 'tan(pi*(p - 1/2))'

DOMAIN = ('p > 0', 'p < 1')

ARGUMENTS = ("p",)

PUBLIC = ("cauchit", "cauchit_d1")


def _cauchit_by_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = tan(3.141592653589793 * t)
    y = -19.739208802178716 * muladd(t2, t2, 1.0) / (t2 * t2 * t2)

    def rare() -> Lanes:
        t3 = tan(3.141592653589793 * (-0.5 + t))
        return 19.739208802178716 * (muladd(t3, t3, 1.0) * t3)

    t4 = (t <= 5e-102) | (t >= 6e-102) & (t <= 1.2e-101)
    t5 = copysign(patch(y, t >= 0.497, rare), p - 0.5)
    return _cauchit_by_p_p_rare(t5, t4 | (t >= 1.4e-101) & (t <= 4e-57), p)


def _cauchit_by_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = tan(3.1415927 * t)
    y = -19.739208 * muladd(t2, t2, 1.0) / (t2 * t2 * t2)

    def rare() -> Lanes:
        t3 = tan(3.1415927 * (-0.5 + t))
        return 19.739208 * (muladd(t3, t3, 1.0) * t3)

    t4 = copysign(patch(y, t >= 0.497, rare), p - 0.5)
    return _cauchit_by_p_p_double(t4, t <= 1.9e-13, convert(p, 64))


def _cauchit_by_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(-inf)
    t2 = p == 0.0
    t3 = t & ~t2

    def rare() -> Lanes:
        y2 = p.like(inf)
        t4 = t3 & ~(p == 1.0)

        def rare2() -> Lanes:
            t5 = 3.141592653589793 * p
            t6 = tan(t5)
            t7 = muladd(t6, t6, 1.0)
            t8 = -19.739208802178716 * t7
            t9 = t6 * t6
            t10 = t9 * t6
            t11 = t8 / t10
            size = abs(t6)
            size2 = abs(t5)
            t12 = size2 == inf
            t13 = (size2 < 2.2250738585072014e-308) & ~(t2 | (abs(p) == inf))
            t14 = where(t13, p.like(4.450147717014403e-308), 0.0)
            t15 = (p >= 0.0) & (p <= 1.0) & ((size < 9e+307) | t12)
            t16 = size == inf
            t17 = t7 * t5
            t18 = muladd(1.06, where(t12, 0.0, abs(t17)), where(t12, 0.0, abs(t7 * t14)))
            t19 = t15 & (muladd(1.06, size2, t14) <= 282000000.0) & ((t9 < 9e+307) | t16)
            size3 = abs(t7)
            t20 = t9 == inf
            size4 = abs(t8)
            t21 = t19 & (8.97e-16 * t18 <= size) & ((size3 < 9e+307) | t20)
            size5 = abs(t10)
            t22 = (t9 < 2.2250738585072014e-308) & ~(t2 | t16)
            t23 = abs(2.0 * (t6 * t18)) + where(t22, p.like(4.450147717014403e-308), 0.0)
            t24 = t21 & ((size4 < 9e+307) | (size3 == inf)) & ((size5 < 9e+307) | t20 | t16)
            size6 = abs(t11)
            t25 = size5 == inf
            t26 = (size6 < 9e+307) | (size4 == inf) | t25 | (t10 == 0.0)
            t27 = (size5 < 2.2250738585072014e-308) & ~(t2 | t20 | t16)
            t28 = where(t27, p.like(4.450147717014403e-308), 0.0)
            t29 = abs(t6 * t23) + abs(t9 * t18) + t28
            t30 = t24 & (8.97e-16 * t23 <= t9) & t26 & (t10 != 0.0)
            t31 = where(t25, 0.0, abs(abs(-19.739208802178716 * t23) / t10))
            t32 = 0.0786 * (t31 + where(t25, 0.0, abs(t11 * (t29 / t10))))
            t33 = t6 * t17
            t34 = t11 * (muladd(t6, 2.0 * t33, t9 * t17) / t10)
            t35 = where(p != 1.0, abs(-39.47841760435743 * t33 / t10 - t34), 0.0)
            t36 = t32 <= at_least(size6, 2.2250738585072014e-308)
            t37 = t36 | (t32 <= t35) & (t35 < inf) | (size6 == inf)
            t38 = t4 & ~(t30 & (8.97e-16 * t29 <= size5) & (t11 == t11) & t37)
            return _cauchit_by_p_p_slow(t11, t38, p)

        return patch(y2, t4, rare2)

    return where(t, patch(y, t3, rare), nan)


def _cauchit_by_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 1.0)
    t2 = intervals.constant(p, 3.141592653589793, 1.2246467991473532e-16)
    t3 = intervals.constant(p, -0.5) + p
    t4 = intervals.rint(0.5 * t3)
    t5 = t3 - (t4 + t4)
    t6 = intervals.where(t5 > 0.5, 1.0 - t5, t5)
    t7 = intervals.sin(t2 * intervals.where(t5 < -0.5, -1.0 - t5, t6))
    t8 = t7 / intervals.sin(t2 * (0.5 - abs(t5)))
    t9 = intervals.constant(p, 19.739208802178716, 1.2530591017479423e-15)
    y = t9 * (t + t8 * t8) * t8

    def rare() -> intervals.Interval:
        t10 = intervals.rint(0.5 * p)
        t11 = p - (t10 + t10)
        t12 = intervals.where(t11 > 0.5, 1.0 - t11, t11)
        t13 = intervals.sin(t2 * intervals.where(t11 < -0.5, -1.0 - t11, t12))
        t14 = t13 / intervals.sin(t2 * (0.5 - abs(t11)))
        t15 = intervals.constant(p, -19.739208802178716, -1.2530591017479423e-15)
        return t15 * (t + t / (t14 * t14)) / t14

    t16 = (p >= intervals.constant(p, 0.0)) & (p <= t)
    return intervals.within(intervals.otherwise(y, rare), t16)


_cauchit_by_p_p_ends = ((0.0, 1.0),)
_cauchit_by_p_p_exact = LastResort(f"{__name__}:7968cfd197d07fb179c3.exact")
_cauchit_by_p_p_slow = Deferred(
    f"{__name__}:7968cfd197d07fb179c3.slow",
    intervals.extended(_cauchit_by_p_p_enclosure, _cauchit_by_p_p_ends, _cauchit_by_p_p_exact),
)
_cauchit_by_p_p_rare = Deferred(f"{__name__}:7968cfd197d07fb179c3.rare", _cauchit_by_p_p_guarded)
_cauchit_by_p_p_double = Deferred(
    f"{__name__}:7968cfd197d07fb179c3.double",
    _cauchit_by_p_p_float64,
)


_cauchit_by_p_p = Elementwise(
    "cauchit_by_p_p",
    ("p",),
    float64=_cauchit_by_p_p_float64,
    float32=_cauchit_by_p_p_float32,
)


@_cauchit_by_p_p.exposed
def cauchit_by_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*pi**2*(tan(pi*(p - 1/2))**2 + 1)*tan(pi*(p - 1/2))`` for ``p > 0 and p <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchit_by_p_p.call(p, out)


def _cauchit_by_p_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        1.9193403104652345, 0.2224625049192379, 2.20708600848152,
        12.503726577686155, 47.72612769783336, 140.35501080709562,
        344.4457222053861, 743.0086796712684, 1492.7191037906018,
        2786.063382205516, 5002.921823552936, 8589.803202298723,
        14375.932530594844, 23371.031926961132, 37267.948323111115,
        58305.69902136506, 90648.14787604513, 135993.86907655408,
        187223.306218775, 342798.54099106864, 711003.472065523,
        -237403.2713166454, -822307.8844283465, 11779317.000549927,
        85152.19184003232, -46200162.93821893, 73803816.45097809,
    )
    t2 = polynomial(-0.2 + t, coefficients) / t / t / t / t
    return _cauchit_by_p_p_p_rare(t2, t <= 1.6e-05, p)


def _cauchit_by_p_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        1.9193403, 0.22246392, 2.207213,
        12.502951, 47.69076, 140.49988,
        347.94028, 730.09576, 1338.6069,
        3373.1611, 8073.576, -4432.775,
        -6456.1245, 136960.22,
    )
    t2 = polynomial(-0.2 + t, coefficients) / t / t / t / t
    return _cauchit_by_p_p_p_double(t2, t <= 3.3e-10, convert(p, 64))


def _cauchit_by_p_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(inf)
    t2 = p == 0.0
    t3 = t & ~t2

    def rare() -> Lanes:
        t4 = t3 & ~(p == 1.0)

        def rare2() -> Lanes:
            t5 = 3.141592653589793 * p
            t6 = tan(t5)
            t7 = t6 * t6
            t8 = 1.0 / t7
            t9 = 1.0 + t8
            t10 = t9 * t9
            t11 = 124.02510672119928 * t9
            t12 = t11 / t7
            t13 = muladd(62.01255336059964, t10, t12)
            size = abs(t6)
            size2 = abs(t5)
            t14 = size2 == inf
            t15 = (size2 < 2.2250738585072014e-308) & ~(t2 | (abs(p) == inf))
            t16 = where(t15, p.like(4.450147717014403e-308), 0.0)
            t17 = (p >= 0.0) & (p <= 1.0) & ((size < 9e+307) | t14)
            t18 = size == inf
            t19 = muladd(t6, t6, 1.0)
            t20 = t19 * t5
            t21 = muladd(1.06, where(t14, 0.0, abs(t20)), where(t14, 0.0, abs(t19 * t16)))
            t22 = t17 & (muladd(1.06, size2, t16) <= 282000000.0) & ((t7 < 9e+307) | t18)
            t23 = t7 == inf
            t24 = t22 & (8.97e-16 * t21 <= size) & ((t8 < 9e+307) | t23 | (t7 == 0.0))
            t25 = (t7 < 2.2250738585072014e-308) & ~(t2 | t18)
            t26 = abs(2.0 * (t6 * t21)) + where(t25, p.like(4.450147717014403e-308), 0.0)
            t27 = t24 & ((t7 != 0.0) | (times_sign(1.0, t7) > 0.0)) & (8.97e-16 * t26 <= t7)
            t28 = t26 / t7
            t29 = where(t23, 0.0, abs(t8 * t28))
            t30 = t27 & ((t9 < 9e+307) | (t8 == inf)) & (8.97e-16 * t29 <= t9)
            t31 = where(t23, 0.0, abs(124.02510672119928 * t29) / t7)
            size3 = abs(62.01255336059964 * muladd(8.78, t10, abs(2.0 * (t9 * t29))))
            t32 = 0.0778 * (size3 + (t31 + where(t23, 0.0, abs(t12 * t28))))
            size4 = abs(t13)
            t33 = 2.0 * (t6 * t20) / t7
            t34 = t8 * t33
            t35 = -124.02510672119928 * t34 / t7 - t12 * t33
            t36 = where(p != 1.0, abs(muladd(124.02510672119928, t9 * -t34, t35)), 0.0)
            t37 = t32 <= at_least(size4, 2.2250738585072014e-308)
            t38 = t30 & ((t11 < 9e+307) | (t9 == inf)) & (t13 == t13)
            t39 = t4 & ~(t38 & (t37 | (t32 <= t36) & (t36 < inf) | (size4 == inf)))
            return _cauchit_by_p_p_p_slow(t13, t39, p)

        return patch(y, t4, rare2)

    return where(t, patch(y, t3, rare), nan)


def _cauchit_by_p_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 62.01255336059964, 8.328389397057669e-16)
    t2 = intervals.constant(p, 1.0)
    t3 = intervals.constant(p, 3.141592653589793, 1.2246467991473532e-16)
    t4 = intervals.constant(p, -0.5) + p
    t5 = intervals.rint(0.5 * t4)
    t6 = t4 - (t5 + t5)
    t7 = intervals.where(t6 > 0.5, 1.0 - t6, t6)
    t8 = intervals.sin(t3 * intervals.where(t6 < -0.5, -1.0 - t6, t7))
    t9 = t8 / intervals.sin(t3 * (0.5 - abs(t6)))
    t10 = t9 * t9
    t11 = t2 + t10
    t12 = intervals.constant(p, 124.02510672119928, 1.6656778794115339e-15)
    y = t * (t11 * t11) + t12 * t10 * t11

    def rare() -> intervals.Interval:
        t13 = intervals.rint(0.5 * p)
        t14 = p - (t13 + t13)
        t15 = intervals.where(t14 > 0.5, 1.0 - t14, t14)
        t16 = intervals.sin(t3 * intervals.where(t14 < -0.5, -1.0 - t14, t15))
        t17 = t16 / intervals.sin(t3 * (0.5 - abs(t14)))
        t18 = t17 * t17
        t19 = t2 + t2 / t18
        return t * (t19 * t19) + t12 * t19 / t18

    t20 = (p >= intervals.constant(p, 0.0)) & (p <= t2)
    return intervals.within(intervals.otherwise(y, rare), t20)


_cauchit_by_p_p_p_ends = ((0.0, 1.0),)
_cauchit_by_p_p_p_exact = LastResort(f"{__name__}:8293de169d5cbe66984d.exact")
_cauchit_by_p_p_p_slow = Deferred(
    f"{__name__}:8293de169d5cbe66984d.slow",
    intervals.extended(_cauchit_by_p_p_p_enclosure, _cauchit_by_p_p_p_ends, _cauchit_by_p_p_p_exact),
)
_cauchit_by_p_p_p_rare = Deferred(
    f"{__name__}:8293de169d5cbe66984d.rare",
    _cauchit_by_p_p_p_guarded,
)
_cauchit_by_p_p_p_double = Deferred(
    f"{__name__}:8293de169d5cbe66984d.double",
    _cauchit_by_p_p_p_float64,
)


_cauchit_by_p_p_p = Elementwise(
    "cauchit_by_p_p_p",
    ("p",),
    float64=_cauchit_by_p_p_p_float64,
    float32=_cauchit_by_p_p_p_float32,
)


@_cauchit_by_p_p_p.exposed
def cauchit_by_p_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*pi**3*(tan(pi*(p - 1/2))**2 + 1)**2 + 4*pi**3*(tan(pi*(p - 1/2))**2 +
    1)*tan(pi*(p - 1/2))**2`` for ``p > 0 and p < 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchit_by_p_p_p.call(p, out)
