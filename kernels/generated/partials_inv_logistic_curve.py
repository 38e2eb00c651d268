"""The derivatives of inv_logistic_curve that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, convert, muladd, patch, times_sign, where
from ..runtime.primitives import log, log1p

FORMULA = 'x0 + log((-lower + y)/(upper - y))/k'

DOMAIN = ('(-lower + y)*(upper - y) > 0',)

ARGUMENTS = ("y", "lower", "upper", "k", "x0")

PUBLIC = ("inv_logistic_curve", "inv_logistic_curve_d1")


def _inv_logistic_curve_by_lower_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (y - lower)
    t2 = -1.0 / t
    t3 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t)
    t4 = (upper == upper) & (x0 == x0) & t3 & (size >= 2.2250738585072014e-308)
    t5 = ~(t4 & (size + abs(t2) < 9e+307))
    return _inv_logistic_curve_by_lower_rare(t2, t5, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (y - lower)
    t2 = -1.0 / t
    t3 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t)
    t4 = (upper == upper) & (x0 == x0) & t3 & (size >= 1.1754943508222875e-38)
    t5 = ~(t4 & (size + abs(t2) < 2e+38))
    t6 = convert(lower, 64)
    t7 = convert(upper, 64)
    t8 = convert(x0, 64)
    t9 = convert(y, 64)
    return _inv_logistic_curve_by_lower_double(t2, t5, t9, t6, t7, convert(k, 64), t8)


def _inv_logistic_curve_by_lower_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = -1.0 / k
    t13 = y - lower
    t14 = t12 / t13
    size = abs(t12)
    t15 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(y)
    t16 = ((size < 9e+307) | t15 | (k == 0.0)) & (k != 0.0) & t3 & t5
    size4 = abs(t14)
    t17 = size2 == inf
    t18 = t13 == 0.0
    t19 = t16 & ((size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf))
    t20 = t19 & ((size4 < 9e+307) | (size == inf) | t17 | t18) & (t13 != 0.0)
    t21 = (size < 2.2250738585072014e-308) & ~t15
    t22 = where(t17, 0.0, abs(where(t21, k.like(4.450147717014403e-308), 0.0) / t13))
    t23 = 0.0707 * t22
    t24 = where(lower != 1.0, abs(t14 * (-lower / t13)), 0.0)
    t25 = where(y != 1.0, abs(t14 * (y / t13)), 0.0) + t24
    t26 = t25 + where(k != 1.0, abs(-t12 / t13), 0.0)
    t27 = (t23 <= t26) & (t26 < inf) & ((2.87e-14 * size3 <= size2) | t18)
    t28 = (t23 <= at_least(size4, 2.2250738585072014e-308)) | t27 | (size4 == inf)
    t29 = t11 & ~(t20 & (t6 & t7 | t8 & t9) & (t14 == t14) & t28)
    t30 = _inv_logistic_curve_by_lower_slow(t14, t29, y, lower, upper, k, x0)
    return where(t11, t30, nan)


def _inv_logistic_curve_by_lower_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t2 = intervals.given(intervals.constant(y, -1.0) / (k * (y - lower)), t)
    return intervals.within(t2, t)


_inv_logistic_curve_by_lower_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_exact = LastResort(f"{__name__}:1bbd6ce57ce9fecca308.exact")
_inv_logistic_curve_by_lower_slow = Deferred(
    f"{__name__}:1bbd6ce57ce9fecca308.slow",
    intervals.extended(_inv_logistic_curve_by_lower_enclosure, _inv_logistic_curve_by_lower_ends, _inv_logistic_curve_by_lower_exact),
)
_inv_logistic_curve_by_lower_rare = Deferred(
    f"{__name__}:1bbd6ce57ce9fecca308.rare",
    _inv_logistic_curve_by_lower_guarded,
)
_inv_logistic_curve_by_lower_double = Deferred(
    f"{__name__}:1bbd6ce57ce9fecca308.double",
    _inv_logistic_curve_by_lower_float64,
)


_inv_logistic_curve_by_lower = Elementwise(
    "inv_logistic_curve_by_lower",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_float64,
    float32=_inv_logistic_curve_by_lower_float32,
)


@_inv_logistic_curve_by_lower.exposed
def inv_logistic_curve_by_lower(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/(k*(-lower + y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_upper_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (upper - y)
    t2 = -1.0 / t
    t3 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t)
    t4 = (lower == lower) & (x0 == x0) & t3 & (size >= 2.2250738585072014e-308)
    t5 = ~(t4 & (size + abs(t2) < 9e+307))
    return _inv_logistic_curve_by_upper_rare(t2, t5, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * (upper - y)
    t2 = -1.0 / t
    t3 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t)
    t4 = (lower == lower) & (x0 == x0) & t3 & (size >= 1.1754943508222875e-38)
    t5 = ~(t4 & (size + abs(t2) < 2e+38))
    t6 = convert(lower, 64)
    t7 = convert(upper, 64)
    t8 = convert(x0, 64)
    t9 = convert(y, 64)
    return _inv_logistic_curve_by_upper_double(t2, t5, t9, t6, t7, convert(k, 64), t8)


def _inv_logistic_curve_by_upper_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = -1.0 / k
    t13 = upper - y
    t14 = t12 / t13
    size = abs(t12)
    t15 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(upper)
    t16 = ((size < 9e+307) | t15 | (k == 0.0)) & (k != 0.0) & t2 & t5
    size4 = abs(t14)
    t17 = size2 == inf
    t18 = t13 == 0.0
    t19 = t16 & ((size2 < 9e+307) | (size3 == inf) | (abs(y) == inf))
    t20 = t19 & ((size4 < 9e+307) | (size == inf) | t17 | t18) & (t13 != 0.0)
    t21 = (size < 2.2250738585072014e-308) & ~t15
    t22 = where(t17, 0.0, abs(where(t21, k.like(4.450147717014403e-308), 0.0) / t13))
    t23 = 0.0707 * t22
    t24 = where(upper != 1.0, abs(t14 * (upper / t13)), 0.0)
    t25 = where(y != 1.0, abs(t14 * (-y / t13)), 0.0) + t24
    t26 = t25 + where(k != 1.0, abs(-t12 / t13), 0.0)
    t27 = (t23 <= t26) & (t26 < inf) & ((2.87e-14 * size3 <= size2) | t18)
    t28 = (t23 <= at_least(size4, 2.2250738585072014e-308)) | t27 | (size4 == inf)
    t29 = t11 & ~(t20 & (t6 & t7 | t8 & t9) & (t14 == t14) & t28)
    t30 = _inv_logistic_curve_by_upper_slow(t14, t29, y, lower, upper, k, x0)
    return where(t11, t30, nan)


def _inv_logistic_curve_by_upper_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t2 = intervals.given(intervals.constant(y, -1.0) / (k * (upper - y)), t)
    return intervals.within(t2, t)


_inv_logistic_curve_by_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_upper_exact = LastResort(f"{__name__}:38be1a6f99fc567bd97d.exact")
_inv_logistic_curve_by_upper_slow = Deferred(
    f"{__name__}:38be1a6f99fc567bd97d.slow",
    intervals.extended(_inv_logistic_curve_by_upper_enclosure, _inv_logistic_curve_by_upper_ends, _inv_logistic_curve_by_upper_exact),
)
_inv_logistic_curve_by_upper_rare = Deferred(
    f"{__name__}:38be1a6f99fc567bd97d.rare",
    _inv_logistic_curve_by_upper_guarded,
)
_inv_logistic_curve_by_upper_double = Deferred(
    f"{__name__}:38be1a6f99fc567bd97d.double",
    _inv_logistic_curve_by_upper_float64,
)


_inv_logistic_curve_by_upper = Elementwise(
    "inv_logistic_curve_by_upper",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_upper_float64,
    float32=_inv_logistic_curve_by_upper_float32,
)


@_inv_logistic_curve_by_upper.exposed
def inv_logistic_curve_by_upper(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/(k*(upper - y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_upper.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = y - lower
    t2 = upper - y
    t3 = t / t2
    t4 = k * k
    t5 = log(t3) / t4
    t6 = (y != -inf) & (y != inf) & (lower != -inf) & (lower != inf)
    t7 = t6 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t8 = 1.0 / t4
    t9 = 0.071 * (1.73 * t8)
    size = abs(t5)
    t10 = 1.0 / t2
    t11 = where(y != 1.0, abs((y * t10 - t3 * (-y * t10)) / t3 * t8), 0.0)
    size2 = abs(t2)
    t12 = (t9 <= t11) & (t11 < inf) & ((2.87e-14 * abs(y) <= abs(t)) | (t == 0.0))
    t13 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t14 = (t9 <= size) | t12 & ((2.87e-14 * abs(upper) <= size2) | (t2 == 0.0))
    t15 = t13 & t14 & (at_most(t4, abs(t3)) >= 2.2250738585072014e-308)
    t16 = ~(t7 & (x0 != -inf) & (x0 != inf) & (t15 & (t4 + size2 + size < 9e+307)))
    return _inv_logistic_curve_by_k_rare(-t5, t16, y, lower, upper, k, x0)


def _inv_logistic_curve_by_k_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = y - lower
    t2 = upper - y
    t3 = t / t2
    t4 = k * k
    t5 = log(t3) / t4
    t6 = (y != -inf) & (y != inf) & (lower != -inf) & (lower != inf)
    t7 = t6 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t8 = 1.0 / t4
    t9 = 0.071 * (1.73 * t8)
    size = abs(t5)
    t10 = 1.0 / t2
    t11 = where(y != 1.0, abs((y * t10 - t3 * (-y * t10)) / t3 * t8), 0.0)
    size2 = abs(t2)
    t12 = (t9 <= t11) & (t11 < inf) & ((1.54e-05 * abs(y) <= abs(t)) | (t == 0.0))
    t13 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t14 = (t9 <= size) | t12 & ((1.54e-05 * abs(upper) <= size2) | (t2 == 0.0))
    t15 = t13 & t14 & (at_most(t4, abs(t3)) >= 1.1754943508222875e-38)
    t16 = ~(t7 & (x0 != -inf) & (x0 != inf) & (t15 & (t4 + size2 + size < 2e+38)))
    t17 = convert(lower, 64)
    t18 = convert(upper, 64)
    t19 = convert(x0, 64)
    t20 = convert(y, 64)
    t21 = convert(k, 64)
    return _inv_logistic_curve_by_k_double(-t5, t16, t20, t17, t18, t21, t19)


def _inv_logistic_curve_by_k_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = y - lower
    t13 = upper - y
    t14 = t12 / t13
    t15 = log(t14)
    t16 = k * k
    t17 = t15 / t16
    y2 = -t17
    t18 = (y != -inf) & (y != inf) & (lower != -inf) & (lower != inf)
    t19 = t18 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t20 = abs(k) == inf
    t21 = k == 0.0
    t22 = (t16 < 2.2250738585072014e-308) & ~(t21 | t20)
    t23 = where(t22, k.like(4.450147717014403e-308), 0.0)
    t24 = ((t16 < 9e+307) | t20) & ((t16 != 0.0) | (times_sign(1.0, t16) > 0.0))
    size = abs(t12)
    size2 = abs(y)
    t25 = size2 == inf
    t26 = abs(lower) == inf
    size3 = abs(t13)
    size4 = abs(upper)
    t27 = size4 == inf
    t28 = t24 & (8.97e-16 * t23 <= t16) & t5 & ((size < 9e+307) | t25 | t26)
    size5 = abs(t14)
    t29 = size == inf
    t30 = size3 == inf
    t31 = t13 == 0.0
    t32 = t28 & ((size3 < 9e+307) | t27 | t25) & ((size5 < 9e+307) | t29 | t30 | t31)
    t33 = t12 == 0.0
    t34 = (size5 < 2.2250738585072014e-308) & ~(t33 | t29 | t30)
    t35 = where(t34, upper.like(4.450147717014403e-308), 0.0)
    size6 = abs(t17)
    t36 = t16 == inf
    t37 = (size6 < 9e+307) | (abs(t15) == inf) | t36 | (t16 == 0.0)
    t38 = t6 & t7 | t8 & t9
    t39 = size5 == inf
    t40 = where(t39, upper.like(0.0), 1.0)
    size7 = abs(muladd(1.73, t40, where(t39, 0.0, abs(t35 / t14))) / t16)
    t41 = 0.071 * (where(t36, 0.0, size7) + where(t36, 0.0, abs(t17 * (t23 / t16))))
    t42 = y != 1.0
    t43 = lower != 1.0
    t44 = -lower
    t45 = where(t42, abs((y / t13 - t14 * (-y / t13)) / t14 / t16), 0.0)
    t46 = upper != 1.0
    t47 = where(t46, abs(-(t14 * (upper / t13)) / t14 / t16), 0.0)
    t48 = k != 1.0
    t49 = t45 + where(t43, abs(t44 / t13 / t14 / t16), 0.0) + t47
    t50 = t49 + where(t48, abs(t17 * (2.0 * t16 / t16)), 0.0)
    t51 = 2.87e-14 * size2
    t52 = 2.87e-14 * size4
    t53 = (t41 <= t50) & (t50 < inf) & ((t51 <= size) | t33) & ((t52 <= size3) | t31)
    t54 = (t41 <= at_least(size6, 2.2250738585072014e-308)) | t53 | (size6 == inf)
    t55 = t32 & (t13 != 0.0) & (8.97e-16 * t35 <= size5) & t37 & t38 & (y2 == y2)
    t56 = t11 & ~(t19 & (x0 != -inf) & (x0 != inf) & (t55 & t54))

    def rare() -> Lanes:
        t57 = t44 - upper
        t58 = muladd(2.0, y, t57)
        t59 = y - upper
        t60 = t58 / t59
        t61 = -t60
        t62 = log1p(t61)
        t63 = t62 / k
        t64 = t63 / k
        t65 = -t64
        size8 = abs(t57)
        t66 = 2.0 * y
        size9 = abs(t66)
        size10 = abs(t58)
        t67 = ((size8 < 9e+307) | t26 | t27) & (k != 0.0) & t5 & ((size9 < 9e+307) | t25)
        size11 = abs(t59)
        t68 = t67 & ((size10 < 9e+307) | (size9 == inf) | (size8 == inf))
        size12 = abs(t60)
        t69 = size10 == inf
        t70 = size11 == inf
        t71 = t59 == 0.0
        t72 = t68 & ((size11 < 9e+307) | t25 | t27)
        t73 = y == 0.0
        t74 = (size9 < 2.2250738585072014e-308) & ~(t73 | t25)
        size13 = abs((where(t74, y.like(4.450147717014403e-308), 0.0) + size8) / t59)
        t75 = t57 == 0.0
        t76 = t73 & t75
        t77 = (size12 < 2.2250738585072014e-308) & ~(t76 | t69 | t70)
        t78 = where(t77, upper.like(4.450147717014403e-308), 0.0)
        t79 = where(t70, 0.0, size13) + t78
        t80 = t72 & ((size12 < 9e+307) | t69 | t70 | t71) & (t59 != 0.0)
        t81 = 1.0 - t60
        t82 = t80 & ((t79 <= 1110000000000000.0) | (8.97e-16 * t79 <= size12))
        size14 = abs(t63)
        t83 = abs(t62) == inf
        t84 = t82 & (8.97e-16 * muladd(1.73, size12, t79) <= abs(t81))
        size15 = abs(t64)
        t85 = (size15 < 9e+307) | (size14 == inf) | t20 | t21
        t86 = size12 == inf
        t87 = where(t86, 0.0, abs(t61 / t81))
        t88 = (size14 < 2.2250738585072014e-308) & ~(t76 | t83 | t20)
        t89 = where(t20, 0.0, abs(muladd(1.73, t87, where(t86, 0.0, abs(t79 / t81))) / k))
        size16 = abs((t89 + where(t88, k.like(4.450147717014403e-308), 0.0)) / k)
        t90 = 0.071 * where(t20, 0.0, size16)
        t91 = where(t42, abs(-(t66 / t59 - t60 * (y / t59)) / t81 / k / k), 0.0)
        t92 = -upper / t59
        t93 = t91 + where(t43, abs(-(t44 / t59) / t81 / k / k), 0.0)
        t94 = t93 + where(t46, abs(-(t92 - t60 * t92) / t81 / k / k), 0.0)
        t95 = t94 + where(t48, abs(-t63 / k - t64), 0.0)
        t96 = (t90 <= t95) & (t95 < inf) & ((t52 <= size8) | t75)
        t97 = t90 <= at_least(size15, 2.2250738585072014e-308)
        t98 = t84 & ((size14 < 9e+307) | t83 | t20 | t21) & t85 & t38 & (t65 == t65)
        t99 = t56 & ~(t98 & (t97 | t96 & ((t51 <= size11) | t71) | (size15 == inf)))
        return _inv_logistic_curve_by_k_slow(t65, t99, y, lower, upper, k, x0)

    return where(t11, patch(y2, t56, rare), nan)


def _inv_logistic_curve_by_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y - lower
    t2 = upper - y
    t3 = k * k
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    y2 = intervals.given(-(intervals.log(t / t2) / t3), t4)

    def rare() -> intervals.Interval:
        t5 = -((intervals.log(abs(t)) - intervals.log(abs(t2))) / t3)
        return intervals.given(t5, t2 * t >= intervals.constant(y, 0.0))

    return intervals.within(intervals.otherwise(y2, rare), t4)


_inv_logistic_curve_by_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_k_exact = LastResort(f"{__name__}:51dd7583c63e64e49c89.exact")
_inv_logistic_curve_by_k_slow = Deferred(
    f"{__name__}:51dd7583c63e64e49c89.slow",
    intervals.extended(_inv_logistic_curve_by_k_enclosure, _inv_logistic_curve_by_k_ends, _inv_logistic_curve_by_k_exact),
)
_inv_logistic_curve_by_k_rare = Deferred(
    f"{__name__}:51dd7583c63e64e49c89.rare",
    _inv_logistic_curve_by_k_guarded,
)
_inv_logistic_curve_by_k_double = Deferred(
    f"{__name__}:51dd7583c63e64e49c89.double",
    _inv_logistic_curve_by_k_float64,
)


_inv_logistic_curve_by_k = Elementwise(
    "inv_logistic_curve_by_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_k_float64,
    float32=_inv_logistic_curve_by_k_float32,
)


@_inv_logistic_curve_by_k.exposed
def inv_logistic_curve_by_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-log((-lower + y)/(upper - y))/k**2`` for ``(-lower + y)*(upper - y) > 0``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    return _inv_logistic_curve_by_x0_rare(y.like(1.0), ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_x0_float32(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    t3 = convert(lower, 64)
    t4 = convert(upper, 64)
    t5 = convert(x0, 64)
    t6 = convert(y, 64)
    t7 = convert(k, 64)
    return _inv_logistic_curve_by_x0_double(y.like(1.0), ~t2, t6, t3, t4, t7, t5)


def _inv_logistic_curve_by_x0_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = (~(lower >= y) | ~(upper <= y)) & (~(upper >= y) | ~(lower <= y))
    t7 = t & t2 & t3 & t4 & t5 & ~(t2 & t3 & t4 & t5 & t6 & t)
    return _inv_logistic_curve_by_x0_slow(y.like(nan), t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 1.0), t), t)


_inv_logistic_curve_by_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_x0_exact = LastResort(f"{__name__}:2afcc1cedd332e003bcb.exact")
_inv_logistic_curve_by_x0_slow = Deferred(
    f"{__name__}:2afcc1cedd332e003bcb.slow",
    intervals.extended(_inv_logistic_curve_by_x0_enclosure, _inv_logistic_curve_by_x0_ends, _inv_logistic_curve_by_x0_exact),
)
_inv_logistic_curve_by_x0_rare = Deferred(
    f"{__name__}:2afcc1cedd332e003bcb.rare",
    _inv_logistic_curve_by_x0_guarded,
)
_inv_logistic_curve_by_x0_double = Deferred(
    f"{__name__}:2afcc1cedd332e003bcb.double",
    _inv_logistic_curve_by_x0_float64,
)


_inv_logistic_curve_by_x0 = Elementwise(
    "inv_logistic_curve_by_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_x0_float64,
    float32=_inv_logistic_curve_by_x0_float32,
)


@_inv_logistic_curve_by_x0.exposed
def inv_logistic_curve_by_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_x0.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_y_y_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = lower - upper
    t2 = lower + upper
    t3 = t * muladd(-2.0, y, t2)
    t4 = lower - y
    t5 = t4 * t4
    t6 = k * t5
    t7 = y - upper
    t8 = t7 * t7
    t9 = t6 * t8
    t10 = t3 / t9
    size = abs(t2)
    t11 = 1.0 / t9
    t12 = 0.073 * abs(abs(t * size) * t11)
    size2 = abs(t10)
    t13 = -2.0 * y
    t14 = t10 * (muladd(t8, k * (2.0 * (t4 * -y)), t6 * (2.0 * (t7 * y))) * t11)
    t15 = where(y != 1.0, abs(t * t13 * t11 - t14), 0.0)
    t16 = 2.87e-14 * abs(lower)
    t17 = (t12 <= t15) & (t15 < inf) & ((t16 <= abs(t)) | (t == 0.0))
    t18 = t17 & ((t16 <= size) | (t2 == 0.0)) & ((t16 <= abs(t4)) | (t4 == 0.0))
    t19 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t20 = (t12 <= size2) | t18 & ((2.87e-14 * abs(y) <= abs(t7)) | (t7 == 0.0))
    size3 = abs(t9)
    t21 = at_most(at_most(at_most(at_most(abs(t13), abs(t3)), t5), abs(t6)), t8)
    t22 = t19 & t20 & (at_most(t21, size3) >= 2.2250738585072014e-308)
    t23 = ~(t22 & (size3 + size2 < 9e+307))
    return _inv_logistic_curve_by_y_y_rare(t10, t23, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_y_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = y - lower
    t13 = upper - y
    t14 = t12 / t13
    t15 = 1.0 + t14
    t16 = 1.0 / t13
    t17 = -1.0 / t12
    t18 = t16 + t17
    t19 = t15 * t18
    t20 = t19 / k
    t21 = t20 / t12
    t22 = (y != -inf) & (y != inf) & (lower != -inf) & (lower != inf)
    t23 = t22 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size = abs(t12)
    size2 = abs(y)
    t24 = size2 == inf
    size3 = abs(t13)
    size4 = abs(upper)
    t25 = (k != 0.0) & t5 & ((size < 9e+307) | t24 | (abs(lower) == inf))
    size5 = abs(t14)
    t26 = size == inf
    t27 = size3 == inf
    t28 = t13 == 0.0
    t29 = t25 & ((size3 < 9e+307) | (size4 == inf) | t24)
    size6 = abs(t15)
    t30 = t29 & ((size5 < 9e+307) | t26 | t27 | t28) & (t13 != 0.0)
    size7 = abs(t16)
    size8 = abs(t17)
    t31 = t12 == 0.0
    t32 = t30 & ((size6 < 9e+307) | (size5 == inf)) & ((size7 < 9e+307) | t27 | t28)
    size9 = abs(t18)
    t33 = t32 & ((size8 < 9e+307) | t26 | t31) & (t12 != 0.0)
    size10 = abs(t19)
    t34 = size6 == inf
    t35 = size9 == inf
    t36 = t33 & ((size9 < 9e+307) | (size7 == inf) | (size8 == inf))
    t37 = (size5 < 2.2250738585072014e-308) & ~(t31 | t26 | t27)
    t38 = muladd(1.73, size5, where(t37, upper.like(4.450147717014403e-308), 0.0))
    t39 = (size7 < 2.2250738585072014e-308) & ~t27
    t40 = (size8 < 2.2250738585072014e-308) & ~t26
    t41 = muladd(1.41, size8, where(t40, lower.like(4.450147717014403e-308), 0.0))
    t42 = muladd(1.41, size7, where(t39, y.like(4.450147717014403e-308), 0.0)) + t41
    t43 = t36 & ((size10 < 9e+307) | t34 | t35) & (8.97e-16 * t38 <= size6)
    size11 = abs(t20)
    t44 = size10 == inf
    t45 = abs(k) == inf
    t46 = (size11 < 9e+307) | t44 | t45 | (k == 0.0)
    size12 = abs(t21)
    t47 = (size12 < 9e+307) | (size11 == inf) | t26 | t31
    t48 = t43 & (8.97e-16 * t42 <= size9) & t46 & t47 & (t6 & t7 | t8 & t9)
    t49 = (size10 < 2.2250738585072014e-308) & ~(t34 | t35)
    t50 = where(t49, upper.like(4.450147717014403e-308), 0.0)
    t51 = (size11 < 2.2250738585072014e-308) & ~(t44 | t45)
    t52 = where(t45, 0.0, abs((abs(t18 * t38) + abs(t15 * t42) + t50) / k))
    size13 = abs((t52 + where(t51, k.like(4.450147717014403e-308), 0.0)) / t12)
    t53 = 0.0712 * where(t26, 0.0, size13)
    t54 = -y / t13
    t55 = y / t12
    t56 = muladd(t18, y / t13 - t14 * t54, t15 * (-(t16 * t54) - t17 * t55)) / k / t12
    t57 = -lower
    t58 = t57 / t12
    size14 = abs(muladd(t18, t57 / t13, t15 * -(t17 * t58)) / k / t12 - t21 * t58)
    t59 = where(y != 1.0, abs(t56 - t21 * t55), 0.0)
    t60 = upper / t13
    size15 = abs(muladd(t18, -(t14 * t60), t15 * -(t16 * t60)) / k / t12)
    t61 = t59 + where(lower != 1.0, size14, 0.0) + where(upper != 1.0, size15, 0.0)
    t62 = t61 + where(k != 1.0, abs(-t20 / t12), 0.0)
    t63 = (t53 <= t62) & (t62 < inf) & ((2.87e-14 * size2 <= size) | t31)
    t64 = t53 <= at_least(size12, 2.2250738585072014e-308)
    t65 = t64 | t63 & ((2.87e-14 * size4 <= size3) | t28) | (size12 == inf)
    t66 = t11 & ~(t23 & (x0 != -inf) & (x0 != inf) & (t48 & (t21 == t21) & t65))
    t67 = _inv_logistic_curve_by_y_y_slow(t21, t66, y, lower, upper, k, x0)
    return where(t11, t67, nan)


def _inv_logistic_curve_by_y_y_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(y, 1.0)
    t2 = y - lower
    t3 = upper - y
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t5 = (t + t2 / t3) * (t / t3 + intervals.constant(y, -1.0) / t2) / (k * t2)
    return intervals.within(intervals.given(t5, t4), t4)


_inv_logistic_curve_by_y_y_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_y_y_exact = LastResort(f"{__name__}:48e55ffcc131a31de523.exact")
_inv_logistic_curve_by_y_y_slow = Deferred(
    f"{__name__}:48e55ffcc131a31de523.slow",
    intervals.extended(_inv_logistic_curve_by_y_y_enclosure, _inv_logistic_curve_by_y_y_ends, _inv_logistic_curve_by_y_y_exact),
)
_inv_logistic_curve_by_y_y_rare = Deferred(
    f"{__name__}:48e55ffcc131a31de523.rare",
    _inv_logistic_curve_by_y_y_guarded,
)


_inv_logistic_curve_by_y_y = Elementwise(
    "inv_logistic_curve_by_y_y",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_y_float64,
)


@_inv_logistic_curve_by_y_y.exposed
def inv_logistic_curve_by_y_y(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``((-lower + y)/(upper - y) + 1)*(1/(upper - y) - 1/(-lower + y))/(k*(-lower +
    y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_y.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_y_lower_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = lower - y
    t2 = t * t
    t3 = k * t2
    t4 = 1.0 / t3
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t3)
    t6 = at_most(t2, size) >= 2.2250738585072014e-308
    t7 = ~((upper == upper) & (x0 == x0) & t5 & t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_y_lower_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_lower_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = 1.0 / k
    t13 = lower - y
    t14 = t12 / t13
    t15 = t14 / t13
    size = abs(t12)
    t16 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(lower)
    t17 = ((size < 9e+307) | t16 | (k == 0.0)) & (k != 0.0) & t3 & t5
    size4 = abs(t14)
    t18 = size == inf
    t19 = size2 == inf
    t20 = t13 == 0.0
    t21 = t17 & ((size2 < 9e+307) | (size3 == inf) | (abs(y) == inf))
    size5 = abs(t15)
    t22 = t21 & ((size4 < 9e+307) | t18 | t19 | t20) & (t13 != 0.0)
    t23 = t22 & ((size5 < 9e+307) | (size4 == inf) | t19 | t20) & (t6 & t7 | t8 & t9)
    t24 = (size < 2.2250738585072014e-308) & ~t16
    t25 = (size4 < 2.2250738585072014e-308) & ~(t18 | t19)
    t26 = where(t19, 0.0, abs(where(t24, k.like(4.450147717014403e-308), 0.0) / t13))
    size6 = abs((t26 + where(t25, y.like(4.450147717014403e-308), 0.0)) / t13)
    t27 = 0.071 * where(t19, 0.0, size6)
    t28 = -y / t13
    t29 = lower / t13
    t30 = where(lower != 1.0, abs(-(t14 * t29) / t13 - t15 * t29), 0.0)
    t31 = where(y != 1.0, abs(-(t14 * t28) / t13 - t15 * t28), 0.0) + t30
    t32 = t31 + where(k != 1.0, abs(-t12 / t13 / t13), 0.0)
    t33 = (t27 <= t32) & (t32 < inf) & ((2.87e-14 * size3 <= size2) | t20)
    t34 = (t27 <= at_least(size5, 2.2250738585072014e-308)) | t33 | (size5 == inf)
    t35 = t11 & ~(t23 & (t15 == t15) & t34)
    t36 = _inv_logistic_curve_by_y_lower_slow(t15, t35, y, lower, upper, k, x0)
    return where(t11, t36, nan)


def _inv_logistic_curve_by_y_lower_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper - y
    t2 = intervals.constant(y, 1.0)
    t3 = y - lower
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t5 = (intervals.constant(y, -1.0) / t + (t2 + t3 / t) / t3) / (k * t3)
    y2 = intervals.given(t5, t4)

    def rare() -> intervals.Interval:
        return intervals.given(t2 / (k * (t3 * t3)), t4)

    return intervals.within(intervals.otherwise(y2, rare), t4)


_inv_logistic_curve_by_y_lower_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_y_lower_exact = LastResort(f"{__name__}:e46826e4f9ff11be9da6.exact")
_inv_logistic_curve_by_y_lower_slow = Deferred(
    f"{__name__}:e46826e4f9ff11be9da6.slow",
    intervals.extended(_inv_logistic_curve_by_y_lower_enclosure, _inv_logistic_curve_by_y_lower_ends, _inv_logistic_curve_by_y_lower_exact),
)
_inv_logistic_curve_by_y_lower_rare = Deferred(
    f"{__name__}:e46826e4f9ff11be9da6.rare",
    _inv_logistic_curve_by_y_lower_guarded,
)


_inv_logistic_curve_by_y_lower = Elementwise(
    "inv_logistic_curve_by_y_lower",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_lower_float64,
)


@_inv_logistic_curve_by_y_lower.exposed
def inv_logistic_curve_by_y_lower(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``(-1/(upper - y) + ((-lower + y)/(upper - y) + 1)/(-lower + y))/(k*(-lower +
    y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_lower.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_y_upper_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = upper - y
    t2 = t * t
    t3 = k * t2
    t4 = -1.0 / t3
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t3)
    t6 = at_most(t2, size) >= 2.2250738585072014e-308
    t7 = ~((lower == lower) & (x0 == x0) & t5 & t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_y_upper_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_upper_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = -1.0 / k
    t13 = upper - y
    t14 = t12 / t13
    t15 = t14 / t13
    size = abs(t12)
    t16 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(upper)
    t17 = ((size < 9e+307) | t16 | (k == 0.0)) & (k != 0.0) & t2 & t5
    size4 = abs(t14)
    t18 = size == inf
    t19 = size2 == inf
    t20 = t13 == 0.0
    t21 = t17 & ((size2 < 9e+307) | (size3 == inf) | (abs(y) == inf))
    size5 = abs(t15)
    t22 = t21 & ((size4 < 9e+307) | t18 | t19 | t20) & (t13 != 0.0)
    t23 = t22 & ((size5 < 9e+307) | (size4 == inf) | t19 | t20) & (t6 & t7 | t8 & t9)
    t24 = (size < 2.2250738585072014e-308) & ~t16
    t25 = (size4 < 2.2250738585072014e-308) & ~(t18 | t19)
    t26 = where(t19, 0.0, abs(where(t24, k.like(4.450147717014403e-308), 0.0) / t13))
    size6 = abs((t26 + where(t25, y.like(4.450147717014403e-308), 0.0)) / t13)
    t27 = 0.071 * where(t19, 0.0, size6)
    t28 = -y / t13
    t29 = upper / t13
    t30 = where(upper != 1.0, abs(-(t14 * t29) / t13 - t15 * t29), 0.0)
    t31 = where(y != 1.0, abs(-(t14 * t28) / t13 - t15 * t28), 0.0) + t30
    t32 = t31 + where(k != 1.0, abs(-t12 / t13 / t13), 0.0)
    t33 = (t27 <= t32) & (t32 < inf) & ((2.87e-14 * size3 <= size2) | t20)
    t34 = (t27 <= at_least(size5, 2.2250738585072014e-308)) | t33 | (size5 == inf)
    t35 = t11 & ~(t23 & (t15 == t15) & t34)
    t36 = _inv_logistic_curve_by_y_upper_slow(t15, t35, y, lower, upper, k, x0)
    return where(t11, t36, nan)


def _inv_logistic_curve_by_y_upper_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper - y
    t2 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t3 = intervals.given(intervals.constant(y, -1.0) / (k * (t * t)), t2)
    return intervals.within(t3, t2)


_inv_logistic_curve_by_y_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_y_upper_exact = LastResort(f"{__name__}:f3ca2b0b1d9ed116ab47.exact")
_inv_logistic_curve_by_y_upper_slow = Deferred(
    f"{__name__}:f3ca2b0b1d9ed116ab47.slow",
    intervals.extended(_inv_logistic_curve_by_y_upper_enclosure, _inv_logistic_curve_by_y_upper_ends, _inv_logistic_curve_by_y_upper_exact),
)
_inv_logistic_curve_by_y_upper_rare = Deferred(
    f"{__name__}:f3ca2b0b1d9ed116ab47.rare",
    _inv_logistic_curve_by_y_upper_guarded,
)


_inv_logistic_curve_by_y_upper = Elementwise(
    "inv_logistic_curve_by_y_upper",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_upper_float64,
)


@_inv_logistic_curve_by_y_upper.exposed
def inv_logistic_curve_by_y_upper(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/(k*(upper - y)**2)`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_upper.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_y_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * k
    t2 = t * (lower - y)
    t3 = t2 * (y - upper)
    t4 = (lower - upper) / t3
    size = abs(t3)
    t5 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t6 = t5 & (at_most(at_most(t, abs(t2)), size) >= 2.2250738585072014e-308)
    t7 = ~(t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_y_k_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_k_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = y - lower
    t13 = upper - y
    t14 = t12 / t13
    t15 = 1.0 + t14
    t16 = t15 / k
    t17 = t16 / k
    t18 = t17 / t12
    t19 = -t18
    size = abs(t12)
    size2 = abs(y)
    t20 = size2 == inf
    size3 = abs(t13)
    size4 = abs(upper)
    t21 = (k != 0.0) & t5 & ((size < 9e+307) | t20 | (abs(lower) == inf))
    size5 = abs(t14)
    t22 = size == inf
    t23 = size3 == inf
    t24 = t13 == 0.0
    t25 = t21 & ((size3 < 9e+307) | (size4 == inf) | t20)
    size6 = abs(t15)
    t26 = t25 & ((size5 < 9e+307) | t22 | t23 | t24) & (t13 != 0.0)
    size7 = abs(t16)
    t27 = size6 == inf
    t28 = abs(k) == inf
    t29 = k == 0.0
    t30 = t26 & ((size6 < 9e+307) | (size5 == inf))
    size8 = abs(t17)
    t31 = size7 == inf
    t32 = t30 & ((size7 < 9e+307) | t27 | t28 | t29)
    size9 = abs(t18)
    t33 = t12 == 0.0
    t34 = (size9 < 9e+307) | (size8 == inf) | t22 | t33
    t35 = t32 & ((size8 < 9e+307) | t31 | t28 | t29) & t34 & (t12 != 0.0)
    t36 = (size5 < 2.2250738585072014e-308) & ~(t33 | t22 | t23)
    t37 = muladd(1.73, size5, where(t36, upper.like(4.450147717014403e-308), 0.0)) / k
    t38 = (size7 < 2.2250738585072014e-308) & ~(t27 | t28)
    t39 = where(t28, 0.0, abs(t37)) + where(t38, k.like(4.450147717014403e-308), 0.0)
    t40 = (size8 < 2.2250738585072014e-308) & ~(t31 | t28)
    t41 = where(t40, k.like(4.450147717014403e-308), 0.0)
    t42 = 0.071 * where(t22, 0.0, abs((where(t28, 0.0, abs(t39 / k)) + t41) / t12))
    size10 = abs((y / t13 - t14 * (-y / t13)) / k / k / t12 - t18 * (y / t12))
    t43 = -lower
    t44 = where(lower != 1.0, abs(t43 / t13 / k / k / t12 - t18 * (t43 / t12)), 0.0)
    t45 = where(upper != 1.0, abs(-(t14 * (upper / t13)) / k / k / t12), 0.0)
    t46 = where(k != 1.0, abs((-t16 / k - t17) / t12), 0.0)
    t47 = where(y != 1.0, size10, 0.0) + t44 + t45 + t46
    t48 = (t42 <= t47) & (t47 < inf) & ((2.87e-14 * size2 <= size) | t33)
    t49 = t42 <= at_least(size9, 2.2250738585072014e-308)
    t50 = t49 | t48 & ((2.87e-14 * size4 <= size3) | t24) | (size9 == inf)
    t51 = t11 & ~(t35 & (t6 & t7 | t8 & t9) & (t19 == t19) & t50)
    t52 = _inv_logistic_curve_by_y_k_slow(t19, t51, y, lower, upper, k, x0)
    return where(t11, t52, nan)


def _inv_logistic_curve_by_y_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y - lower
    t2 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t3 = -((intervals.constant(y, 1.0) + t / (upper - y)) / (k * k * t))
    return intervals.within(intervals.given(t3, t2), t2)


_inv_logistic_curve_by_y_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_y_k_exact = LastResort(f"{__name__}:54f23d73044ba6420233.exact")
_inv_logistic_curve_by_y_k_slow = Deferred(
    f"{__name__}:54f23d73044ba6420233.slow",
    intervals.extended(_inv_logistic_curve_by_y_k_enclosure, _inv_logistic_curve_by_y_k_ends, _inv_logistic_curve_by_y_k_exact),
)
_inv_logistic_curve_by_y_k_rare = Deferred(
    f"{__name__}:54f23d73044ba6420233.rare",
    _inv_logistic_curve_by_y_k_guarded,
)


_inv_logistic_curve_by_y_k = Elementwise(
    "inv_logistic_curve_by_y_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_k_float64,
)


@_inv_logistic_curve_by_y_k.exposed
def inv_logistic_curve_by_y_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-((-lower + y)/(upper - y) + 1)/(k**2*(-lower + y))`` for ``(-lower +
    y)*(upper - y) > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_y_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    return _inv_logistic_curve_by_y_x0_rare(y.like(0.0), ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_x0_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = (~(lower >= y) | ~(upper <= y)) & (~(upper >= y) | ~(lower <= y))
    t7 = t & t2 & t3 & t4 & t5 & ~(t2 & t3 & t4 & t5 & t6 & t)
    return _inv_logistic_curve_by_y_x0_slow(y.like(nan), t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_y_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_y_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_y_x0_exact = LastResort(f"{__name__}:b623ba8dfaa453a9f0bb.exact")
_inv_logistic_curve_by_y_x0_slow = Deferred(
    f"{__name__}:b623ba8dfaa453a9f0bb.slow",
    intervals.extended(_inv_logistic_curve_by_y_x0_enclosure, _inv_logistic_curve_by_y_x0_ends, _inv_logistic_curve_by_y_x0_exact),
)
_inv_logistic_curve_by_y_x0_rare = Deferred(
    f"{__name__}:b623ba8dfaa453a9f0bb.rare",
    _inv_logistic_curve_by_y_x0_guarded,
)


_inv_logistic_curve_by_y_x0 = Elementwise(
    "inv_logistic_curve_by_y_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_y_x0_float64,
)


@_inv_logistic_curve_by_y_x0.exposed
def inv_logistic_curve_by_y_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_y_x0.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_lower_lower_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = y - lower
    t2 = t * t
    t3 = k * t2
    t4 = -1.0 / t3
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t3)
    t6 = at_most(t2, size) >= 2.2250738585072014e-308
    t7 = ~((upper == upper) & (x0 == x0) & t5 & t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_lower_lower_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_lower_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = -1.0 / k
    t13 = y - lower
    t14 = t12 / t13
    t15 = t14 / t13
    size = abs(t12)
    t16 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(y)
    t17 = ((size < 9e+307) | t16 | (k == 0.0)) & (k != 0.0) & t3 & t5
    size4 = abs(t14)
    t18 = size == inf
    t19 = size2 == inf
    t20 = t13 == 0.0
    t21 = t17 & ((size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf))
    size5 = abs(t15)
    t22 = t21 & ((size4 < 9e+307) | t18 | t19 | t20) & (t13 != 0.0)
    t23 = t22 & ((size5 < 9e+307) | (size4 == inf) | t19 | t20) & (t6 & t7 | t8 & t9)
    t24 = (size < 2.2250738585072014e-308) & ~t16
    t25 = (size4 < 2.2250738585072014e-308) & ~(t18 | t19)
    t26 = where(t19, 0.0, abs(where(t24, k.like(4.450147717014403e-308), 0.0) / t13))
    size6 = abs((t26 + where(t25, lower.like(4.450147717014403e-308), 0.0)) / t13)
    t27 = 0.071 * where(t19, 0.0, size6)
    t28 = y / t13
    t29 = -lower / t13
    t30 = where(lower != 1.0, abs(-(t14 * t29) / t13 - t15 * t29), 0.0)
    t31 = where(y != 1.0, abs(-(t14 * t28) / t13 - t15 * t28), 0.0) + t30
    t32 = t31 + where(k != 1.0, abs(-t12 / t13 / t13), 0.0)
    t33 = (t27 <= t32) & (t32 < inf) & ((2.87e-14 * size3 <= size2) | t20)
    t34 = (t27 <= at_least(size5, 2.2250738585072014e-308)) | t33 | (size5 == inf)
    t35 = t11 & ~(t23 & (t15 == t15) & t34)
    t36 = _inv_logistic_curve_by_lower_lower_slow(t15, t35, y, lower, upper, k, x0)
    return where(t11, t36, nan)


def _inv_logistic_curve_by_lower_lower_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y - lower
    t2 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t3 = intervals.given(intervals.constant(y, -1.0) / (k * (t * t)), t2)
    return intervals.within(t3, t2)


_inv_logistic_curve_by_lower_lower_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_lower_exact = LastResort(f"{__name__}:853c99ec2d7a522feb29.exact")
_inv_logistic_curve_by_lower_lower_slow = Deferred(
    f"{__name__}:853c99ec2d7a522feb29.slow",
    intervals.extended(_inv_logistic_curve_by_lower_lower_enclosure, _inv_logistic_curve_by_lower_lower_ends, _inv_logistic_curve_by_lower_lower_exact),
)
_inv_logistic_curve_by_lower_lower_rare = Deferred(
    f"{__name__}:853c99ec2d7a522feb29.rare",
    _inv_logistic_curve_by_lower_lower_guarded,
)


_inv_logistic_curve_by_lower_lower = Elementwise(
    "inv_logistic_curve_by_lower_lower",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_lower_float64,
)


@_inv_logistic_curve_by_lower_lower.exposed
def inv_logistic_curve_by_lower_lower(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``-1/(k*(-lower + y)**2)`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower_lower.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_lower_upper_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    t3 = y.like(0.0)
    return _inv_logistic_curve_by_lower_upper_rare(t3, ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_upper_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = (~(lower >= y) | ~(upper <= y)) & (~(upper >= y) | ~(lower <= y))
    t7 = t & t2 & t3 & t4 & t5 & ~(t2 & t3 & t4 & t5 & t6 & t)
    t8 = y.like(nan)
    return _inv_logistic_curve_by_lower_upper_slow(t8, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_upper_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_lower_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_upper_exact = LastResort(f"{__name__}:b33ce4ed8f7141fec1e9.exact")
_inv_logistic_curve_by_lower_upper_slow = Deferred(
    f"{__name__}:b33ce4ed8f7141fec1e9.slow",
    intervals.extended(_inv_logistic_curve_by_lower_upper_enclosure, _inv_logistic_curve_by_lower_upper_ends, _inv_logistic_curve_by_lower_upper_exact),
)
_inv_logistic_curve_by_lower_upper_rare = Deferred(
    f"{__name__}:b33ce4ed8f7141fec1e9.rare",
    _inv_logistic_curve_by_lower_upper_guarded,
)


_inv_logistic_curve_by_lower_upper = Elementwise(
    "inv_logistic_curve_by_lower_upper",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_upper_float64,
)


@_inv_logistic_curve_by_lower_upper.exposed
def inv_logistic_curve_by_lower_upper(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower_upper.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_lower_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * k
    t2 = t * (y - lower)
    t3 = 1.0 / t2
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t2)
    t5 = at_most(t, size) >= 2.2250738585072014e-308
    t6 = ~((upper == upper) & (x0 == x0) & t4 & t5 & (size + abs(t3) < 9e+307))
    return _inv_logistic_curve_by_lower_k_rare(t3, t6, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_k_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = 1.0 / k
    t13 = t12 / k
    t14 = y - lower
    t15 = t13 / t14
    size = abs(t12)
    t16 = abs(k) == inf
    t17 = k == 0.0
    size2 = abs(t13)
    t18 = size == inf
    t19 = ((size < 9e+307) | t16 | t17) & (k != 0.0)
    size3 = abs(t14)
    size4 = abs(y)
    t20 = (size3 < 9e+307) | (size4 == inf) | (abs(lower) == inf)
    size5 = abs(t15)
    t21 = size3 == inf
    t22 = t14 == 0.0
    t23 = t19 & ((size2 < 9e+307) | t18 | t16 | t17) & t3 & t5 & t20
    t24 = t23 & ((size5 < 9e+307) | (size2 == inf) | t21 | t22) & (t14 != 0.0)
    t25 = (size < 2.2250738585072014e-308) & ~t16
    t26 = (size2 < 2.2250738585072014e-308) & ~(t18 | t16)
    t27 = where(t16, 0.0, abs(where(t25, k.like(4.450147717014403e-308), 0.0) / k))
    size6 = abs((t27 + where(t26, k.like(4.450147717014403e-308), 0.0)) / t14)
    t28 = 0.0708 * where(t21, 0.0, size6)
    t29 = where(lower != 1.0, abs(t15 * (-lower / t14)), 0.0)
    t30 = where(k != 1.0, abs((-t12 / k - t13) / t14), 0.0)
    t31 = where(y != 1.0, abs(t15 * (y / t14)), 0.0) + t29 + t30
    t32 = (t28 <= t31) & (t31 < inf) & ((2.87e-14 * size4 <= size3) | t22)
    t33 = (t28 <= at_least(size5, 2.2250738585072014e-308)) | t32 | (size5 == inf)
    t34 = t11 & ~(t24 & (t6 & t7 | t8 & t9) & (t15 == t15) & t33)
    t35 = _inv_logistic_curve_by_lower_k_slow(t15, t34, y, lower, upper, k, x0)
    return where(t11, t35, nan)


def _inv_logistic_curve_by_lower_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t2 = intervals.given(intervals.constant(y, 1.0) / (k * k * (y - lower)), t)
    return intervals.within(t2, t)


_inv_logistic_curve_by_lower_k_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_k_exact = LastResort(f"{__name__}:ebfe3c1901e5384e3a7f.exact")
_inv_logistic_curve_by_lower_k_slow = Deferred(
    f"{__name__}:ebfe3c1901e5384e3a7f.slow",
    intervals.extended(_inv_logistic_curve_by_lower_k_enclosure, _inv_logistic_curve_by_lower_k_ends, _inv_logistic_curve_by_lower_k_exact),
)
_inv_logistic_curve_by_lower_k_rare = Deferred(
    f"{__name__}:ebfe3c1901e5384e3a7f.rare",
    _inv_logistic_curve_by_lower_k_guarded,
)


_inv_logistic_curve_by_lower_k = Elementwise(
    "inv_logistic_curve_by_lower_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_k_float64,
)


@_inv_logistic_curve_by_lower_k.exposed
def inv_logistic_curve_by_lower_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1/(k**2*(-lower + y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_lower_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    t3 = y.like(0.0)
    return _inv_logistic_curve_by_lower_x0_rare(t3, ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_x0_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = (~(lower >= y) | ~(upper <= y)) & (~(upper >= y) | ~(lower <= y))
    t7 = t & t2 & t3 & t4 & t5 & ~(t2 & t3 & t4 & t5 & t6 & t)
    t8 = y.like(nan)
    return _inv_logistic_curve_by_lower_x0_slow(t8, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_lower_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_lower_x0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_lower_x0_exact = LastResort(f"{__name__}:ad80d77f51b1d37e6ef5.exact")
_inv_logistic_curve_by_lower_x0_slow = Deferred(
    f"{__name__}:ad80d77f51b1d37e6ef5.slow",
    intervals.extended(_inv_logistic_curve_by_lower_x0_enclosure, _inv_logistic_curve_by_lower_x0_ends, _inv_logistic_curve_by_lower_x0_exact),
)
_inv_logistic_curve_by_lower_x0_rare = Deferred(
    f"{__name__}:ad80d77f51b1d37e6ef5.rare",
    _inv_logistic_curve_by_lower_x0_guarded,
)


_inv_logistic_curve_by_lower_x0 = Elementwise(
    "inv_logistic_curve_by_lower_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_lower_x0_float64,
)


@_inv_logistic_curve_by_lower_x0.exposed
def inv_logistic_curve_by_lower_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_lower_x0.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_upper_upper_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = upper - y
    t2 = t * t
    t3 = k * t2
    t4 = 1.0 / t3
    t5 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t3)
    t6 = at_most(t2, size) >= 2.2250738585072014e-308
    t7 = ~((lower == lower) & (x0 == x0) & t5 & t6 & (size + abs(t4) < 9e+307))
    return _inv_logistic_curve_by_upper_upper_rare(t4, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_upper_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = 1.0 / k
    t13 = upper - y
    t14 = t12 / t13
    t15 = t14 / t13
    size = abs(t12)
    t16 = abs(k) == inf
    size2 = abs(t13)
    size3 = abs(upper)
    t17 = ((size < 9e+307) | t16 | (k == 0.0)) & (k != 0.0) & t2 & t5
    size4 = abs(t14)
    t18 = size == inf
    t19 = size2 == inf
    t20 = t13 == 0.0
    t21 = t17 & ((size2 < 9e+307) | (size3 == inf) | (abs(y) == inf))
    size5 = abs(t15)
    t22 = t21 & ((size4 < 9e+307) | t18 | t19 | t20) & (t13 != 0.0)
    t23 = t22 & ((size5 < 9e+307) | (size4 == inf) | t19 | t20) & (t6 & t7 | t8 & t9)
    t24 = (size < 2.2250738585072014e-308) & ~t16
    t25 = (size4 < 2.2250738585072014e-308) & ~(t18 | t19)
    t26 = where(t19, 0.0, abs(where(t24, k.like(4.450147717014403e-308), 0.0) / t13))
    size6 = abs((t26 + where(t25, y.like(4.450147717014403e-308), 0.0)) / t13)
    t27 = 0.071 * where(t19, 0.0, size6)
    t28 = -y / t13
    t29 = upper / t13
    t30 = where(upper != 1.0, abs(-(t14 * t29) / t13 - t15 * t29), 0.0)
    t31 = where(y != 1.0, abs(-(t14 * t28) / t13 - t15 * t28), 0.0) + t30
    t32 = t31 + where(k != 1.0, abs(-t12 / t13 / t13), 0.0)
    t33 = (t27 <= t32) & (t32 < inf) & ((2.87e-14 * size3 <= size2) | t20)
    t34 = (t27 <= at_least(size5, 2.2250738585072014e-308)) | t33 | (size5 == inf)
    t35 = t11 & ~(t23 & (t15 == t15) & t34)
    t36 = _inv_logistic_curve_by_upper_upper_slow(t15, t35, y, lower, upper, k, x0)
    return where(t11, t36, nan)


def _inv_logistic_curve_by_upper_upper_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper - y
    t2 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t3 = intervals.given(intervals.constant(y, 1.0) / (k * (t * t)), t2)
    return intervals.within(t3, t2)


_inv_logistic_curve_by_upper_upper_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_upper_upper_exact = LastResort(f"{__name__}:f8cbfe192ead44150cff.exact")
_inv_logistic_curve_by_upper_upper_slow = Deferred(
    f"{__name__}:f8cbfe192ead44150cff.slow",
    intervals.extended(_inv_logistic_curve_by_upper_upper_enclosure, _inv_logistic_curve_by_upper_upper_ends, _inv_logistic_curve_by_upper_upper_exact),
)
_inv_logistic_curve_by_upper_upper_rare = Deferred(
    f"{__name__}:f8cbfe192ead44150cff.rare",
    _inv_logistic_curve_by_upper_upper_guarded,
)


_inv_logistic_curve_by_upper_upper = Elementwise(
    "inv_logistic_curve_by_upper_upper",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_upper_upper_float64,
)


@_inv_logistic_curve_by_upper_upper.exposed
def inv_logistic_curve_by_upper_upper(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1/(k*(upper - y)**2)`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_upper_upper.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_upper_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = k * k
    t2 = t * (upper - y)
    t3 = 1.0 / t2
    t4 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    size = abs(t2)
    t5 = at_most(t, size) >= 2.2250738585072014e-308
    t6 = ~((lower == lower) & (x0 == x0) & t4 & t5 & (size + abs(t3) < 9e+307))
    return _inv_logistic_curve_by_upper_k_rare(t3, t6, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_k_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = 1.0 / k
    t13 = t12 / k
    t14 = upper - y
    t15 = t13 / t14
    size = abs(t12)
    t16 = abs(k) == inf
    t17 = k == 0.0
    size2 = abs(t13)
    t18 = size == inf
    t19 = ((size < 9e+307) | t16 | t17) & (k != 0.0)
    size3 = abs(t14)
    size4 = abs(upper)
    t20 = t19 & ((size2 < 9e+307) | t18 | t16 | t17) & t2 & t5
    size5 = abs(t15)
    t21 = size3 == inf
    t22 = t14 == 0.0
    t23 = t20 & ((size3 < 9e+307) | (size4 == inf) | (abs(y) == inf))
    t24 = t23 & ((size5 < 9e+307) | (size2 == inf) | t21 | t22) & (t14 != 0.0)
    t25 = (size < 2.2250738585072014e-308) & ~t16
    t26 = (size2 < 2.2250738585072014e-308) & ~(t18 | t16)
    t27 = where(t16, 0.0, abs(where(t25, k.like(4.450147717014403e-308), 0.0) / k))
    size6 = abs((t27 + where(t26, k.like(4.450147717014403e-308), 0.0)) / t14)
    t28 = 0.0708 * where(t21, 0.0, size6)
    t29 = where(upper != 1.0, abs(t15 * (upper / t14)), 0.0)
    t30 = where(y != 1.0, abs(t15 * (-y / t14)), 0.0) + t29
    t31 = t30 + where(k != 1.0, abs((-t12 / k - t13) / t14), 0.0)
    t32 = (t28 <= t31) & (t31 < inf) & ((2.87e-14 * size4 <= size3) | t22)
    t33 = (t28 <= at_least(size5, 2.2250738585072014e-308)) | t32 | (size5 == inf)
    t34 = t11 & ~(t24 & (t6 & t7 | t8 & t9) & (t15 == t15) & t33)
    t35 = _inv_logistic_curve_by_upper_k_slow(t15, t34, y, lower, upper, k, x0)
    return where(t11, t35, nan)


def _inv_logistic_curve_by_upper_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    t2 = intervals.given(intervals.constant(y, 1.0) / (k * k * (upper - y)), t)
    return intervals.within(t2, t)


_inv_logistic_curve_by_upper_k_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_upper_k_exact = LastResort(f"{__name__}:660a9ab67cc748b02d1b.exact")
_inv_logistic_curve_by_upper_k_slow = Deferred(
    f"{__name__}:660a9ab67cc748b02d1b.slow",
    intervals.extended(_inv_logistic_curve_by_upper_k_enclosure, _inv_logistic_curve_by_upper_k_ends, _inv_logistic_curve_by_upper_k_exact),
)
_inv_logistic_curve_by_upper_k_rare = Deferred(
    f"{__name__}:660a9ab67cc748b02d1b.rare",
    _inv_logistic_curve_by_upper_k_guarded,
)


_inv_logistic_curve_by_upper_k = Elementwise(
    "inv_logistic_curve_by_upper_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_upper_k_float64,
)


@_inv_logistic_curve_by_upper_k.exposed
def inv_logistic_curve_by_upper_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``1/(k**2*(upper - y))`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_upper_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_upper_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    t3 = y.like(0.0)
    return _inv_logistic_curve_by_upper_x0_rare(t3, ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_x0_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = (~(lower >= y) | ~(upper <= y)) & (~(upper >= y) | ~(lower <= y))
    t7 = t & t2 & t3 & t4 & t5 & ~(t2 & t3 & t4 & t5 & t6 & t)
    t8 = y.like(nan)
    return _inv_logistic_curve_by_upper_x0_slow(t8, t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_upper_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_upper_x0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_upper_x0_exact = LastResort(f"{__name__}:c32998c75201a718c8d0.exact")
_inv_logistic_curve_by_upper_x0_slow = Deferred(
    f"{__name__}:c32998c75201a718c8d0.slow",
    intervals.extended(_inv_logistic_curve_by_upper_x0_enclosure, _inv_logistic_curve_by_upper_x0_ends, _inv_logistic_curve_by_upper_x0_exact),
)
_inv_logistic_curve_by_upper_x0_rare = Deferred(
    f"{__name__}:c32998c75201a718c8d0.rare",
    _inv_logistic_curve_by_upper_x0_guarded,
)


_inv_logistic_curve_by_upper_x0 = Elementwise(
    "inv_logistic_curve_by_upper_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_upper_x0_float64,
)


@_inv_logistic_curve_by_upper_x0.exposed
def inv_logistic_curve_by_upper_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_upper_x0.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_k_k_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = y - lower
    t2 = upper - y
    t3 = t / t2
    t4 = 2.0 * log(t3)
    t5 = k * k
    t6 = t5 * k
    t7 = t4 / t6
    t8 = (y != -inf) & (y != inf) & (lower != -inf) & (lower != inf)
    t9 = t8 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    t10 = 1.0 / t6
    t11 = 0.0712 * abs(3.46 * t10)
    size = abs(t7)
    t12 = 1.0 / t2
    t13 = where(y != 1.0, abs(2.0 * ((y * t12 - t3 * (-y * t12)) / t3) * t10), 0.0)
    size2 = abs(t2)
    t14 = (t11 <= t13) & (t13 < inf) & ((2.87e-14 * abs(y) <= abs(t)) | (t == 0.0))
    t15 = (x0 == x0) & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y))
    t16 = (t11 <= size) | t14 & ((2.87e-14 * abs(upper) <= size2) | (t2 == 0.0))
    size3 = abs(t6)
    t17 = at_most(at_most(at_most(t5, size3), abs(t3)), abs(t4))
    t18 = t15 & t16 & (t17 >= 2.2250738585072014e-308)
    t19 = ~(t9 & (x0 != -inf) & (x0 != inf) & (t18 & (size3 + size2 + size < 9e+307)))
    return _inv_logistic_curve_by_k_k_rare(t7, t19, y, lower, upper, k, x0)


def _inv_logistic_curve_by_k_k_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = lower >= y
    t7 = upper <= y
    t8 = upper >= y
    t9 = lower <= y
    t10 = ~(t2 & t3 & t4 & t5 & ((~t6 | ~t7) & (~t8 | ~t9)) & t)
    t11 = t & t2 & t3 & t4 & t5 & t10
    t12 = y - lower
    t13 = upper - y
    t14 = t12 / t13
    t15 = log(t14)
    t16 = 2.0 * t15
    t17 = t16 / k
    t18 = t17 / k
    t19 = t18 / k
    t20 = (y != -inf) & (y != inf) & (lower != -inf) & (lower != inf)
    t21 = t20 & (upper != -inf) & (upper != inf) & (k != -inf) & (k != inf)
    size = abs(t12)
    size2 = abs(y)
    t22 = size2 == inf
    size3 = abs(t13)
    size4 = abs(upper)
    t23 = (k != 0.0) & t5 & ((size < 9e+307) | t22 | (abs(lower) == inf))
    size5 = abs(t14)
    t24 = size == inf
    t25 = size3 == inf
    t26 = t13 == 0.0
    t27 = t23 & ((size3 < 9e+307) | (size4 == inf) | t22)
    t28 = t12 == 0.0
    t29 = (size5 < 2.2250738585072014e-308) & ~(t28 | t24 | t25)
    t30 = where(t29, upper.like(4.450147717014403e-308), 0.0)
    t31 = t27 & ((size5 < 9e+307) | t24 | t25 | t26) & (t13 != 0.0)
    size6 = abs(t16)
    t32 = abs(t15) == inf
    size7 = abs(t17)
    t33 = size6 == inf
    t34 = abs(k) == inf
    t35 = k == 0.0
    t36 = t31 & (8.97e-16 * t30 <= size5) & ((size6 < 9e+307) | t32)
    size8 = abs(t18)
    t37 = size7 == inf
    t38 = t36 & ((size7 < 9e+307) | t33 | t34 | t35)
    size9 = abs(t19)
    t39 = (size9 < 9e+307) | (size8 == inf) | t34 | t35
    t40 = t38 & ((size8 < 9e+307) | t37 | t34 | t35) & t39 & (t6 & t7 | t8 & t9)
    t41 = size5 == inf
    t42 = where(t41, upper.like(0.0), 1.0)
    t43 = (size6 < 2.2250738585072014e-308) & ~t32
    size10 = abs(2.0 * muladd(1.73, t42, where(t41, 0.0, abs(t30 / t14))))
    size11 = abs((size10 + where(t43, upper.like(4.450147717014403e-308), 0.0)) / k)
    t44 = (size7 < 2.2250738585072014e-308) & ~(t33 | t34)
    t45 = where(t34, 0.0, size11) + where(t44, k.like(4.450147717014403e-308), 0.0)
    t46 = (size8 < 2.2250738585072014e-308) & ~(t37 | t34)
    t47 = where(t46, k.like(4.450147717014403e-308), 0.0)
    t48 = 0.0712 * where(t34, 0.0, abs((where(t34, 0.0, abs(t45 / k)) + t47) / k))
    size12 = abs(2.0 * ((y / t13 - t14 * (-y / t13)) / t14) / k / k / k)
    t49 = where(lower != 1.0, abs(2.0 * (-lower / t13 / t14) / k / k / k), 0.0)
    size13 = abs(2.0 * (-(t14 * (upper / t13)) / t14) / k / k / k)
    t50 = where(y != 1.0, size12, 0.0) + t49 + where(upper != 1.0, size13, 0.0)
    t51 = t50 + where(k != 1.0, abs((-t17 / k - t18) / k - t19), 0.0)
    t52 = (t48 <= t51) & (t51 < inf) & ((2.87e-14 * size2 <= size) | t28)
    t53 = t48 <= at_least(size9, 2.2250738585072014e-308)
    t54 = t53 | t52 & ((2.87e-14 * size4 <= size3) | t26) | (size9 == inf)
    t55 = t11 & ~(t21 & (x0 != -inf) & (x0 != inf) & (t40 & (t19 == t19) & t54))
    t56 = _inv_logistic_curve_by_k_k_slow(t19, t55, y, lower, upper, k, x0)
    return where(t11, t56, nan)


def _inv_logistic_curve_by_k_k_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(y, 2.0)
    t2 = y - lower
    t3 = upper - y
    t4 = k * k * k
    y2 = t * intervals.log(t2 / t3) / t4

    def rare() -> intervals.Interval:
        t5 = t * (intervals.log(abs(t2)) - intervals.log(abs(t3))) / t4
        return intervals.given(t5, t3 * t2 >= intervals.constant(y, 0.0))

    t6 = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.otherwise(y2, rare), t6)


_inv_logistic_curve_by_k_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_k_k_exact = LastResort(f"{__name__}:0f843a1c555f6dde6859.exact")
_inv_logistic_curve_by_k_k_slow = Deferred(
    f"{__name__}:0f843a1c555f6dde6859.slow",
    intervals.extended(_inv_logistic_curve_by_k_k_enclosure, _inv_logistic_curve_by_k_k_ends, _inv_logistic_curve_by_k_k_exact),
)
_inv_logistic_curve_by_k_k_rare = Deferred(
    f"{__name__}:0f843a1c555f6dde6859.rare",
    _inv_logistic_curve_by_k_k_guarded,
)


_inv_logistic_curve_by_k_k = Elementwise(
    "inv_logistic_curve_by_k_k",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_k_k_float64,
)


@_inv_logistic_curve_by_k_k.exposed
def inv_logistic_curve_by_k_k(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``2*log((-lower + y)/(upper - y))/k**3`` for ``(-lower + y)*(upper - y) > 0``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_k_k.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_k_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    return _inv_logistic_curve_by_k_x0_rare(y.like(0.0), ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_k_x0_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = (~(lower >= y) | ~(upper <= y)) & (~(upper >= y) | ~(lower <= y))
    t7 = t & t2 & t3 & t4 & t5 & ~(t2 & t3 & t4 & t5 & t6 & t)
    return _inv_logistic_curve_by_k_x0_slow(y.like(nan), t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_k_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_k_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic_curve_by_k_x0_exact = LastResort(f"{__name__}:d9f59a744f40b05355a1.exact")
_inv_logistic_curve_by_k_x0_slow = Deferred(
    f"{__name__}:d9f59a744f40b05355a1.slow",
    intervals.extended(_inv_logistic_curve_by_k_x0_enclosure, _inv_logistic_curve_by_k_x0_ends, _inv_logistic_curve_by_k_x0_exact),
)
_inv_logistic_curve_by_k_x0_rare = Deferred(
    f"{__name__}:d9f59a744f40b05355a1.rare",
    _inv_logistic_curve_by_k_x0_guarded,
)


_inv_logistic_curve_by_k_x0 = Elementwise(
    "inv_logistic_curve_by_k_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_k_x0_float64,
)


@_inv_logistic_curve_by_k_x0.exposed
def inv_logistic_curve_by_k_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_k_x0.call(y, lower, upper, k, x0, out)


def _inv_logistic_curve_by_x0_x0_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    t = (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = t & ((lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)) & (y == y)
    return _inv_logistic_curve_by_x0_x0_rare(y.like(0.0), ~t2, y, lower, upper, k, x0)


def _inv_logistic_curve_by_x0_x0_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = (~(lower >= y) | ~(upper <= y)) & (~(upper >= y) | ~(lower <= y))
    t7 = t & t2 & t3 & t4 & t5 & ~(t2 & t3 & t4 & t5 & t6 & t)
    return _inv_logistic_curve_by_x0_x0_slow(y.like(nan), t7, y, lower, upper, k, x0)


def _inv_logistic_curve_by_x0_x0_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = (lower >= y) & (upper <= y) | (upper >= y) & (lower <= y)
    return intervals.within(intervals.given(intervals.constant(y, 0.0), t), t)


_inv_logistic_curve_by_x0_x0_ends = (
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
    (-inf, inf),
)
_inv_logistic_curve_by_x0_x0_exact = LastResort(f"{__name__}:5a1136113a48b470b149.exact")
_inv_logistic_curve_by_x0_x0_slow = Deferred(
    f"{__name__}:5a1136113a48b470b149.slow",
    intervals.extended(_inv_logistic_curve_by_x0_x0_enclosure, _inv_logistic_curve_by_x0_x0_ends, _inv_logistic_curve_by_x0_x0_exact),
)
_inv_logistic_curve_by_x0_x0_rare = Deferred(
    f"{__name__}:5a1136113a48b470b149.rare",
    _inv_logistic_curve_by_x0_x0_guarded,
)


_inv_logistic_curve_by_x0_x0 = Elementwise(
    "inv_logistic_curve_by_x0_x0",
    ("y", "lower", "upper", "k", "x0"),
    float64=_inv_logistic_curve_by_x0_x0_float64,
)


@_inv_logistic_curve_by_x0_x0.exposed
def inv_logistic_curve_by_x0_x0(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """Computes ``0`` for ``(-lower + y)*(upper - y) > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic_curve_by_x0_x0.call(y, lower, upper, k, x0, out)
