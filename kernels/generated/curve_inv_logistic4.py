"""The inv_logistic4 model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, isnan, muladd, patch, times_sign, where
from ..runtime.primitives import exp, log, log1p

THRESHOLDS = {
    "inv_logistic4": {"float64": ()},
    "inv_logistic4_d_x": {"float64": ()},
    "inv_logistic4_d_lower": {"float64": ()},
    "inv_logistic4_d_upper": {"float64": ()},
    "inv_logistic4_d_k": {"float64": ()},
    "inv_logistic4_d_y0": {"float64": ()},
    "inv_logistic4_inverse": {"float64": ()},
}


def _inv_logistic4_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, y0: Lanes) -> Lanes:
    t = upper - x
    t2 = (x - lower) / t
    t3 = log(t2) / k
    t4 = y0 + t3
    size = abs(t3)
    t5 = 0.0703 * muladd(2.06, size, abs(1.73 / k))
    size2 = abs(t4)
    t6 = where(x != 1.0, abs((x / t - t2 * (-x / t)) / t2 / k), 0.0)
    t7 = where(upper != 1.0, abs(-(t2 * (upper / t)) / t2 / k), 0.0)
    t8 = t6 + where(lower != 1.0, abs(-lower / t / t2 / k), 0.0) + t7
    t9 = t8 + where(k != 1.0, size, 0.0) + where(y0 != 1.0, abs(y0), 0.0)
    t10 = (lower <= x) & (upper >= x) & ((t5 <= size2) | (t5 <= t9) & (t9 < inf))
    t11 = ~(t10 & (abs(t2) >= 2.2250738585072014e-308) & (abs(t) + size2 < 9e+307))
    return _inv_logistic4_rare(t4, t11, x, lower, upper, k, y0)


def _inv_logistic4_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, y0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = y0 == y0
    t6 = t2 & t3 & t4 & t5
    t7 = lower >= x
    t8 = upper <= x
    t9 = upper >= x
    t10 = lower <= x
    t11 = t6 & (lower > x) & t | t6 & (upper < x) & t
    t12 = t & t2 & t3 & t4 & t5 & ~(t11 | t6 & ((~t7 | ~t8) & (~t9 | ~t10)) & t)
    t13 = x - lower
    t14 = upper - x
    t15 = t13 / t14
    t16 = log(t15)
    t17 = t16 / k
    y = y0 + t17
    t18 = k != 0.0
    size = abs(t13)
    t19 = abs(x) == inf
    t20 = abs(lower) == inf
    size2 = abs(t14)
    t21 = (size2 < 9e+307) | (abs(upper) == inf) | t19
    size3 = abs(t15)
    t22 = size == inf
    t23 = size2 == inf
    t24 = (size3 < 9e+307) | t22 | t23 | (t14 == 0.0)
    t25 = (size3 < 2.2250738585072014e-308) & ~((t13 == 0.0) | t22 | t23)
    t26 = where(t25, upper.like(4.450147717014403e-308), 0.0)
    t27 = t18 & ((size < 9e+307) | t19 | t20) & t21 & t24 & (t14 != 0.0)
    size4 = abs(t17)
    t28 = abs(k) == inf
    t29 = k == 0.0
    t30 = (size4 < 9e+307) | (abs(t16) == inf) | t28 | t29
    size5 = abs(y)
    size6 = abs(y0)
    t31 = size6 == inf
    t32 = (size5 < 9e+307) | t31 | (size4 == inf)
    t33 = size3 == inf
    t34 = where(t33, upper.like(0.0), 1.0)
    t35 = where(t28, 0.0, abs(muladd(1.73, t34, where(t33, 0.0, abs(t26 / t15))) / k))
    t36 = 0.0703 * muladd(2.06, size4, t35)
    t37 = x != 1.0
    t38 = -x / t14
    t39 = lower != 1.0
    t40 = -lower
    t41 = where(t37, abs((x / t14 - t15 * t38) / t15 / k), 0.0)
    t42 = upper != 1.0
    t43 = upper / t14
    t44 = t41 + where(t39, abs(t40 / t14 / t15 / k), 0.0)
    t45 = k != 1.0
    t46 = y0 != 1.0
    t47 = t44 + where(t42, abs(-(t15 * t43) / t15 / k), 0.0) + where(t45, size4, 0.0)
    t48 = t47 + where(t46, size6, 0.0)
    t49 = t36 <= at_least(size5, 2.2250738585072014e-308)
    t50 = t27 & (8.97e-16 * t26 <= size3) & t30 & t32 & (t10 & t9) & (y == y)
    t51 = t12 & ~(t50 & (t49 | (t36 <= t48) & (t48 < inf) | (size5 == inf)))

    def rare() -> Lanes:
        t52 = log(t40)
        t53 = muladd(k, y0, t52)
        t54 = log(t14)
        t55 = t53 - t54
        t56 = x / lower
        t57 = -t56
        t58 = log1p(t57)
        t59 = t55 + t58
        t60 = t59 / k
        t61 = k * y0
        size7 = abs(t61)
        size8 = abs(t53)
        size9 = abs(t52)
        t62 = (size8 < 9e+307) | (size7 == inf) | (size9 == inf)
        size10 = abs(t55)
        size11 = abs(t54)
        t63 = ((size7 < 9e+307) | t28 | t31) & t62 & (lower != 0.0) & t18 & t21
        size12 = abs(t56)
        t64 = t63 & ((size10 < 9e+307) | (size8 == inf) | (size11 == inf))
        t65 = (size12 < 2.2250738585072014e-308) & ~((x == 0.0) | t19 | t20)
        t66 = where(t65, lower.like(4.450147717014403e-308), 0.0)
        t67 = (t66 <= 1110000000000000.0) | (8.97e-16 * t66 <= size12)
        t68 = 1.0 - t56
        t69 = t64 & ((size12 < 9e+307) | t19 | t20 | (lower == 0.0)) & t67
        size13 = abs(t59)
        size14 = abs(t58)
        t70 = (size13 < 9e+307) | (size10 == inf) | (size14 == inf)
        size15 = abs(t60)
        t71 = t69 & (8.97e-16 * (size12 + t66) <= abs(t68)) & t70
        t72 = t71 & ((size15 < 9e+307) | (size13 == inf) | t28 | t29)
        t73 = (size7 < 2.2250738585072014e-308) & ~(t29 | (y0 == 0.0) | t28 | t31)
        t74 = muladd(1.8, size9, where(t73, y0.like(4.450147717014403e-308), 0.0) + size7)
        t75 = size12 == inf
        t76 = t57 / t68
        t77 = where(t75, 0.0, abs(t66 / t68)) + where(t75, 0.0, abs(t76))
        t78 = t74 + size8 + muladd(1.8, size11, where(t23, x.like(0.0), 1.0)) + size10
        t79 = 0.0705 * where(t28, 0.0, abs((t78 + muladd(1.8, size14, t77)) / k))
        t80 = where(t39, abs((1.0 + t56 / t68) / k), 0.0)
        t81 = t61 / k
        t82 = where(t37, abs((t76 - t38) / k), 0.0) + t80 + where(t42, abs(-t43 / k), 0.0)
        t83 = t82 + where(t45, abs(t81 - t60), 0.0) + where(t46, abs(t81), 0.0)
        t84 = t79 <= at_least(size15, 2.2250738585072014e-308)
        t85 = t72 & (t9 & (lower <= 0.0) & t10 & (t7 & t8 | t9 & t10)) & (t60 == t60)
        t86 = t51 & ~(t85 & (t84 | (t79 <= t83) & (t83 < inf) | (size15 == inf)))
        return _inv_logistic4_slow(t60, t86, x, lower, upper, k, y0)

    return where(t12, patch(y, t51, rare), nan)


def _inv_logistic4_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    y0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = lower <= x
    t2 = upper >= x
    t3 = t & t2
    t4 = intervals.given(y0 + intervals.log((x - lower) / (upper - x)) / k, t3)
    return intervals.within(t4, t3 & ((lower >= x) & (upper <= x) | t2 & t))


_inv_logistic4_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_slow = Deferred(
    f"{__name__}:inv_logistic4.slow",
    intervals.extended(_inv_logistic4_enclosure, _inv_logistic4_ends),
)
_inv_logistic4_rare = Deferred(f"{__name__}:inv_logistic4.rare", _inv_logistic4_guarded)


_inv_logistic4 = Elementwise(
    "inv_logistic4",
    ("x", "lower", "upper", "k", "y0"),
    float64=_inv_logistic4_float64,
)


@_inv_logistic4.exposed
def inv_logistic4(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    y0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The inv_logistic4 curve.

    Computes ``y0 + log((-lower + x)/(upper - x))/k`` for ``x > lower and x < upper``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4.call(x, lower, upper, k, y0, out)


def _inv_logistic4_d_x_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    t = k * (upper - x)
    t2 = t * (x - lower)
    t3 = (upper - lower) / t2
    size = abs(t2)
    t4 = at_most(abs(t), size) >= 2.2250738585072014e-308
    t5 = ~((upper >= x) & (lower <= x) & t4 & (size + abs(t3) < 9e+307))
    return _inv_logistic4_d_x_rare(t3, t5, x, lower, upper, k)


def _inv_logistic4_d_x_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = t2 & t3 & t4
    t6 = t & t2 & t3 & t4 & ~(t5 & (lower > x) & t | t5 & (upper < x) & t)
    return _inv_logistic4_d_x_slow(x.like(nan), t6, x, lower, upper, k)


def _inv_logistic4_d_x_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper - x
    t2 = x - lower
    t3 = (lower <= x) & (upper >= x)
    t4 = t * (t2 / (t * t) + intervals.constant(x, 1.0) / t) / (k * t2)
    return intervals.within(intervals.given(t4, t3), t3)


_inv_logistic4_d_x_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_d_x_slow = Deferred(
    f"{__name__}:inv_logistic4_d_x.slow",
    intervals.extended(_inv_logistic4_d_x_enclosure, _inv_logistic4_d_x_ends),
)
_inv_logistic4_d_x_rare = Deferred(f"{__name__}:inv_logistic4_d_x.rare", _inv_logistic4_d_x_guarded)


_inv_logistic4_d_x = Elementwise(
    "inv_logistic4_d_x",
    ("x", "lower", "upper", "k"),
    float64=_inv_logistic4_d_x_float64,
)


@_inv_logistic4_d_x.exposed
def inv_logistic4_d_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in x.

    Computes ``(upper - x)*((-lower + x)/(upper - x)**2 + 1/(upper - x))/(k*(-lower + x))`` for
    ``x > lower and x < upper``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_x.call(x, lower, upper, k, out)


def _inv_logistic4_d_lower_float64(x: Lanes, lower: Lanes, k: Lanes) -> Lanes:
    t = k * (x - lower)
    t2 = -1.0 / t
    size = abs(t)
    t3 = (lower <= x) & (size >= 2.2250738585072014e-308) & (size + abs(t2) < 9e+307)
    return _inv_logistic4_d_lower_rare(t2, ~t3, x, lower, k)


def _inv_logistic4_d_lower_guarded(x: Lanes, lower: Lanes, k: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = lower == lower
    t3 = k == k
    t4 = t & t2 & t3 & ~(t2 & t3 & (lower > x) & t)
    t5 = -1.0 / k
    t6 = x - lower
    t7 = t5 / t6
    size = abs(t5)
    t8 = abs(k) == inf
    size2 = abs(t6)
    t9 = (size2 < 9e+307) | (abs(x) == inf) | (abs(lower) == inf)
    size3 = abs(t7)
    t10 = size2 == inf
    t11 = ((size < 9e+307) | t8 | (k == 0.0)) & (k != 0.0) & t9
    t12 = t11 & ((size3 < 9e+307) | (size == inf) | t10 | (t6 == 0.0)) & (t6 != 0.0)
    t13 = (size < 2.2250738585072014e-308) & ~t8
    t14 = where(t10, 0.0, abs(where(t13, k.like(4.450147717014403e-308), 0.0) / t6))
    t15 = 0.0707 * t14
    t16 = where(lower != 1.0, abs(t7 * (-lower / t6)), 0.0)
    t17 = where(x != 1.0, abs(t7 * (x / t6)), 0.0) + t16
    t18 = t17 + where(k != 1.0, abs(-t5 / t6), 0.0)
    t19 = t15 <= at_least(size3, 2.2250738585072014e-308)
    t20 = t19 | (t15 <= t18) & (t18 < inf) | (size3 == inf)
    t21 = t4 & ~(t12 & (lower <= x) & (t7 == t7) & t20)
    return where(t4, _inv_logistic4_d_lower_slow(t7, t21, x, lower, k), nan)


def _inv_logistic4_d_lower_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    k: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = lower <= x
    t2 = intervals.given(intervals.constant(x, -1.0) / (k * (x - lower)), t)
    return intervals.within(t2, t)


_inv_logistic4_d_lower_ends = ((-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_d_lower_slow = Deferred(
    f"{__name__}:inv_logistic4_d_lower.slow",
    intervals.extended(_inv_logistic4_d_lower_enclosure, _inv_logistic4_d_lower_ends),
)
_inv_logistic4_d_lower_rare = Deferred(
    f"{__name__}:inv_logistic4_d_lower.rare",
    _inv_logistic4_d_lower_guarded,
)


_inv_logistic4_d_lower = Elementwise(
    "inv_logistic4_d_lower",
    ("x", "lower", "k"),
    float64=_inv_logistic4_d_lower_float64,
)


@_inv_logistic4_d_lower.exposed
def inv_logistic4_d_lower(
    x: ArrayLike,
    lower: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in lower.

    Computes ``-1/(k*(-lower + x))`` for ``x > lower``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_lower.call(x, lower, k, out)


def _inv_logistic4_d_upper_float64(x: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    t = k * (upper - x)
    t2 = -1.0 / t
    size = abs(t)
    t3 = (upper >= x) & (size >= 2.2250738585072014e-308) & (size + abs(t2) < 9e+307)
    return _inv_logistic4_d_upper_rare(t2, ~t3, x, upper, k)


def _inv_logistic4_d_upper_guarded(x: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = upper == upper
    t3 = k == k
    t4 = t & t2 & t3 & ~(t2 & t3 & (upper < x) & t)
    t5 = -1.0 / k
    t6 = upper - x
    t7 = t5 / t6
    size = abs(t5)
    t8 = abs(k) == inf
    size2 = abs(t6)
    t9 = (size2 < 9e+307) | (abs(upper) == inf) | (abs(x) == inf)
    size3 = abs(t7)
    t10 = size2 == inf
    t11 = ((size < 9e+307) | t8 | (k == 0.0)) & (k != 0.0) & t9
    t12 = t11 & ((size3 < 9e+307) | (size == inf) | t10 | (t6 == 0.0)) & (t6 != 0.0)
    t13 = (size < 2.2250738585072014e-308) & ~t8
    t14 = where(t10, 0.0, abs(where(t13, k.like(4.450147717014403e-308), 0.0) / t6))
    t15 = 0.0707 * t14
    t16 = where(upper != 1.0, abs(t7 * (upper / t6)), 0.0)
    t17 = where(x != 1.0, abs(t7 * (-x / t6)), 0.0) + t16
    t18 = t17 + where(k != 1.0, abs(-t5 / t6), 0.0)
    t19 = t15 <= at_least(size3, 2.2250738585072014e-308)
    t20 = t19 | (t15 <= t18) & (t18 < inf) | (size3 == inf)
    t21 = t4 & ~(t12 & (upper >= x) & (t7 == t7) & t20)
    return where(t4, _inv_logistic4_d_upper_slow(t7, t21, x, upper, k), nan)


def _inv_logistic4_d_upper_enclosure(
    x: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = upper >= x
    t2 = intervals.given(intervals.constant(x, -1.0) / (k * (upper - x)), t)
    return intervals.within(t2, t)


_inv_logistic4_d_upper_ends = ((-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_d_upper_slow = Deferred(
    f"{__name__}:inv_logistic4_d_upper.slow",
    intervals.extended(_inv_logistic4_d_upper_enclosure, _inv_logistic4_d_upper_ends),
)
_inv_logistic4_d_upper_rare = Deferred(
    f"{__name__}:inv_logistic4_d_upper.rare",
    _inv_logistic4_d_upper_guarded,
)


_inv_logistic4_d_upper = Elementwise(
    "inv_logistic4_d_upper",
    ("x", "upper", "k"),
    float64=_inv_logistic4_d_upper_float64,
)


@_inv_logistic4_d_upper.exposed
def inv_logistic4_d_upper(
    x: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in upper.

    Computes ``-1/(k*(upper - x))`` for ``x < upper``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_upper.call(x, upper, k, out)


def _inv_logistic4_d_k_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    t = upper - x
    t2 = (x - lower) / t
    t3 = k * k
    t4 = log(t2) / t3
    t5 = 0.071 * (1.73 / t3)
    size = abs(t4)
    t6 = where(x != 1.0, abs((x / t - t2 * (-x / t)) / t2 / t3), 0.0)
    t7 = (lower <= x) & (upper >= x) & ((t5 <= size) | (t5 <= t6) & (t6 < inf))
    t8 = t7 & (at_most(t3, abs(t2)) >= 2.2250738585072014e-308)
    t9 = ~(t8 & (t3 + abs(t) + size < 9e+307))
    return _inv_logistic4_d_k_rare(-t4, t9, x, lower, upper, k)


def _inv_logistic4_d_k_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = t2 & t3 & t4
    t6 = upper >= x
    t7 = lower <= x
    t8 = t5 & ((~(lower >= x) | ~(upper <= x)) & (~t6 | ~t7)) & t
    t9 = t & t2 & t3 & t4 & ~(t5 & (lower > x) & t | t5 & (upper < x) & t | t8)
    t10 = x - lower
    t11 = upper - x
    t12 = t10 / t11
    t13 = log(t12)
    t14 = k * k
    t15 = t13 / t14
    t16 = -t15
    t17 = abs(k) == inf
    t18 = (t14 < 2.2250738585072014e-308) & ~((k == 0.0) | t17)
    t19 = where(t18, k.like(4.450147717014403e-308), 0.0)
    t20 = ((t14 < 9e+307) | t17) & ((t14 != 0.0) | (times_sign(1.0, t14) > 0.0))
    size = abs(t10)
    t21 = abs(x) == inf
    t22 = (size < 9e+307) | t21 | (abs(lower) == inf)
    size2 = abs(t11)
    t23 = (size2 < 9e+307) | (abs(upper) == inf) | t21
    size3 = abs(t12)
    t24 = size == inf
    t25 = size2 == inf
    t26 = (size3 < 9e+307) | t24 | t25 | (t11 == 0.0)
    t27 = (size3 < 2.2250738585072014e-308) & ~((t10 == 0.0) | t24 | t25)
    t28 = where(t27, upper.like(4.450147717014403e-308), 0.0)
    t29 = t20 & (8.97e-16 * t19 <= t14) & t22 & t23 & t26 & (t11 != 0.0)
    size4 = abs(t15)
    t30 = t14 == inf
    t31 = (size4 < 9e+307) | (abs(t13) == inf) | t30 | (t14 == 0.0)
    t32 = size3 == inf
    t33 = where(t32, upper.like(0.0), 1.0)
    size5 = abs(muladd(1.73, t33, where(t32, 0.0, abs(t28 / t12))) / t14)
    t34 = 0.071 * (where(t30, 0.0, size5) + where(t30, 0.0, abs(t15 * (t19 / t14))))
    t35 = where(x != 1.0, abs((x / t11 - t12 * (-x / t11)) / t12 / t14), 0.0)
    t36 = where(upper != 1.0, abs(-(t12 * (upper / t11)) / t12 / t14), 0.0)
    t37 = t35 + where(lower != 1.0, abs(-lower / t11 / t12 / t14), 0.0) + t36
    t38 = t37 + where(k != 1.0, abs(t15 * (2.0 * t14 / t14)), 0.0)
    t39 = t34 <= at_least(size4, 2.2250738585072014e-308)
    t40 = t29 & (8.97e-16 * t28 <= size3) & t31 & (t7 & t6) & (t16 == t16)
    t41 = t9 & ~(t40 & (t39 | (t34 <= t38) & (t38 < inf) | (size4 == inf)))
    return where(t9, _inv_logistic4_d_k_slow(t16, t41, x, lower, upper, k), nan)


def _inv_logistic4_d_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = lower <= x
    t2 = upper >= x
    t3 = t & t2
    t4 = intervals.given(-(intervals.log((x - lower) / (upper - x)) / (k * k)), t3)
    return intervals.within(t4, t3 & ((lower >= x) & (upper <= x) | t2 & t))


_inv_logistic4_d_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_d_k_slow = Deferred(
    f"{__name__}:inv_logistic4_d_k.slow",
    intervals.extended(_inv_logistic4_d_k_enclosure, _inv_logistic4_d_k_ends),
)
_inv_logistic4_d_k_rare = Deferred(f"{__name__}:inv_logistic4_d_k.rare", _inv_logistic4_d_k_guarded)


_inv_logistic4_d_k = Elementwise(
    "inv_logistic4_d_k",
    ("x", "lower", "upper", "k"),
    float64=_inv_logistic4_d_k_float64,
)


@_inv_logistic4_d_k.exposed
def inv_logistic4_d_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the inv_logistic4 curve in k.

    Computes ``-log((-lower + x)/(upper - x))/k**2`` for ``x > lower and x < upper``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_k.call(x, lower, upper, k, out)


def _inv_logistic4_d_y0_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(1.0))


_inv_logistic4_d_y0 = Elementwise("inv_logistic4_d_y0", ("x",), float64=_inv_logistic4_d_y0_float64)


@_inv_logistic4_d_y0.exposed
def inv_logistic4_d_y0(x: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the inv_logistic4 curve in y0.

    Computes ``1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_d_y0.call(x, out)


def _inv_logistic4_inverse_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    y0: Lanes,
) -> Lanes:
    t = k * (y - y0)
    size = abs(t)
    u = exp(-size, nonpositive=True)
    t2 = where(t < 0.0, muladd(u, upper, lower), muladd(u, lower, upper)) / (1.0 + u)
    t3 = (lower <= upper) & ((lower != 1.0) | (upper != 1.0))
    t4 = t3 & ((y != 1.0) & (y0 != 1.0) | (k != 1.0))
    t5 = ~(t4 & (u >= 2.2250738585072014e-308) & (size + abs(t2) < 9e+307))
    return _inv_logistic4_inverse_rare(t2, t5, y, lower, upper, k, y0)


def _inv_logistic4_inverse_guarded(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    y0: Lanes,
) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = y0 == y0
    t6 = t & t2 & t3 & t4 & t5 & ~((lower > upper) & t2 & t3 & t4 & t5 & t)
    t7 = y - y0
    t8 = k * t7
    t9 = t8 < 0.0
    size = abs(t8)
    t10 = -size
    u = exp(t10, nonpositive=True)
    t11 = muladd(u, upper, lower)
    t12 = muladd(u, lower, upper)
    t13 = where(t9, t11, t12)
    t14 = 1.0 + u
    t15 = t13 / t14
    t16 = u * upper
    size2 = abs(t16)
    t17 = ~t9 | ((abs(t11) < 9e+307) | (size2 == inf) | (abs(lower) == inf))
    t18 = u * lower
    size3 = abs(t18)
    t19 = t9 | ((abs(t12) < 9e+307) | (size3 == inf) | (abs(upper) == inf))
    t20 = (abs(t7) < 9e+307) | (abs(y) == inf) | (abs(y0) == inf)
    size4 = abs(t15)
    t21 = t14 == inf
    t22 = (size4 < 9e+307) | (abs(t13) == inf) | t21 | (t14 == 0.0)
    t23 = size == inf
    t24 = (u < 2.2250738585072014e-308) & ~t23
    t25 = where(t24, y0.like(4.450147717014403e-308), 0.0)
    t26 = (lower <= upper) & t17 & t19 & t20 & t22 & (8.97e-16 * t25 <= t14)
    t27 = u * t10
    t28 = muladd(1.41, where(t23, 0.0, abs(t27)), t25)
    t29 = muladd(1.8, size2, abs(upper * t28))
    size5 = abs(where(t9, t29, muladd(1.8, size3, abs(lower * t28))) / t14)
    t30 = 0.071 * (where(t21, 0.0, size5) + where(t21, 0.0, abs(t15 * (t28 / t14))))
    t31 = u * -times_sign(k * y, t8)
    size6 = abs(where(t9, upper * t31, lower * t31) / t14 - t15 * (t31 / t14))
    t32 = where(lower != 1.0, abs(where(t9, lower, t18) / t14), 0.0)
    t33 = where(upper != 1.0, abs(where(t9, t16, upper) / t14), 0.0)
    size7 = abs(where(t9, upper * t27, lower * t27) / t14 - t15 * (t27 / t14))
    t34 = u * -times_sign(k * -y0, t8)
    size8 = abs(where(t9, upper * t34, lower * t34) / t14 - t15 * (t34 / t14))
    t35 = where(y != 1.0, size6, 0.0) + t32 + t33 + where(k != 1.0, size7, 0.0)
    t36 = t35 + where(y0 != 1.0, size8, 0.0)
    t37 = t30 <= at_least(size4, 2.2250738585072014e-308)
    t38 = ~(t26 & (t15 == t15) & (t37 | (t30 <= t36) & (t36 < inf) | (size4 == inf)))
    t39 = _inv_logistic4_inverse_slow(t15, t6 & t38, y, lower, upper, k, y0)
    return where(t6, t39, nan)


def _inv_logistic4_inverse_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    y0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = k * (y - y0)
    t2 = intervals.exp(t)
    t3 = intervals.constant(y, 1.0)
    t4 = lower <= upper
    y2 = intervals.given((lower + t2 * upper) / (t3 + t2), t4)

    def rare() -> intervals.Interval:
        t5 = intervals.exp(-t)
        return intervals.given((upper + t5 * lower) / (t3 + t5), t4)

    return intervals.within(intervals.otherwise(y2, rare), t4)


_inv_logistic4_inverse_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_inv_logistic4_inverse_slow = Deferred(
    f"{__name__}:inv_logistic4_inverse.slow",
    intervals.extended(_inv_logistic4_inverse_enclosure, _inv_logistic4_inverse_ends),
)
_inv_logistic4_inverse_rare = Deferred(
    f"{__name__}:inv_logistic4_inverse.rare",
    _inv_logistic4_inverse_guarded,
)


_inv_logistic4_inverse = Elementwise(
    "inv_logistic4_inverse",
    ("y", "lower", "upper", "k", "y0"),
    float64=_inv_logistic4_inverse_float64,
)


@_inv_logistic4_inverse.exposed
def inv_logistic4_inverse(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    y0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the inv_logistic4 curve reaches y.

    Computes ``(lower + upper*exp(k*(y - y0)))/(exp(k*(y - y0)) + 1)`` for ``upper > lower and
    Ne(k, 0)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_logistic4_inverse.call(y, lower, upper, k, y0, out)
