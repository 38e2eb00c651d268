"""The logistic4 model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, muladd, product_error, times_sign, where
from ..runtime.primitives import exp, times_exp

THRESHOLDS = {
    "logistic4_d_lower": {"float64": ()},
    "logistic4_d_upper": {"float64": ()},
    "logistic4_d_k": {"float64": ()},
    "logistic4_d_x0": {"float64": ()},
}


def _logistic4_d_lower_float64(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = k * (x - x0)
    t2 = 1.0 + exp(t)
    t3 = 1.0 / t2
    t4 = (t3 == t3) & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    return _logistic4_d_lower_rare(t3, ~(t4 & (abs(t) + t2 < 9e+307)), x, k, x0)


def _logistic4_d_lower_guarded(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (k == k) & (x0 == x0)
    t2 = x - x0
    t3 = k * t2
    t4 = t3 < 0.0
    size = abs(t3)
    t5 = -size
    u = exp(t5, nonpositive=True)
    t6 = 1.0 + u
    t7 = where(t4, 1.0, u) / t6
    size2 = abs(t2)
    size3 = abs(x)
    t8 = t6 == inf
    t9 = u * t5
    t10 = 1.41 * where(size == inf, 0.0, abs(t9))
    t11 = where(t8, 0.0, abs(where(t4, 0.0, t10) / t6))
    t12 = 0.0713 * (t11 + where(t8, 0.0, abs(t7 * (t10 / t6))))
    size4 = abs(t7)
    t13 = u * -times_sign(k * x, t3)
    t14 = where(x != 1.0, abs(where(t4, 0.0, t13) / t6 - t7 * (t13 / t6)), 0.0)
    t15 = u * -times_sign(k * -x0, t3)
    t16 = t14 + where(k != 1.0, abs(where(t4, 0.0, t9) / t6 - t7 * (t9 / t6)), 0.0)
    t17 = t16 + where(x0 != 1.0, abs(where(t4, 0.0, t15) / t6 - t7 * (t15 / t6)), 0.0)
    t18 = (t12 <= t17) & (t17 < inf) & ((2.87e-14 * size3 <= size2) | (t2 == 0.0))
    t19 = (t12 <= at_least(size4, 2.2250738585072014e-308)) | t18 | (size4 == inf)
    t20 = ~(((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf)) & (t7 == t7) & t19)
    return where(t, _logistic4_d_lower_slow(t7, t & t20, x, k, x0), nan)


def _logistic4_d_lower_enclosure(
    x: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    t2 = intervals.exp(-(k * (x - x0)))
    t3 = t + t2
    y = t + intervals.constant(x, -1.0) / t3

    def rare() -> intervals.Interval:
        return t2 / t3

    return intervals.otherwise(y, rare)


_logistic4_d_lower_ends = ((-inf, inf), (-inf, inf), (-inf, inf))
_logistic4_d_lower_slow = Deferred(
    f"{__name__}:logistic4_d_lower.slow",
    intervals.extended(_logistic4_d_lower_enclosure, _logistic4_d_lower_ends),
)
_logistic4_d_lower_rare = Deferred(f"{__name__}:logistic4_d_lower.rare", _logistic4_d_lower_guarded)


_logistic4_d_lower = Elementwise(
    "logistic4_d_lower",
    ("x", "k", "x0"),
    float64=_logistic4_d_lower_float64,
)


@_logistic4_d_lower.exposed
def logistic4_d_lower(x: ArrayLike, k: ArrayLike, x0: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the logistic4 curve in lower.

    Computes ``1 - 1/(1 + exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic4_d_lower.call(x, k, x0, out)


def _logistic4_d_upper_float64(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = k * (x0 - x)
    t2 = 1.0 + exp(t)
    t3 = 1.0 / t2
    t4 = (t3 == t3) & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    return _logistic4_d_upper_rare(t3, ~(t4 & (abs(t) + t2 < 9e+307)), x, k, x0)


def _logistic4_d_upper_guarded(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (k == k) & (x0 == x0)
    t2 = x - x0
    t3 = k * t2
    t4 = t3 < 0.0
    size = abs(t3)
    t5 = -size
    u = exp(t5, nonpositive=True)
    t6 = 1.0 + u
    t7 = where(t4, u, 1.0) / t6
    size2 = abs(t2)
    size3 = abs(x)
    t8 = t6 == inf
    t9 = u * t5
    t10 = 1.41 * where(size == inf, 0.0, abs(t9))
    t11 = where(t8, 0.0, abs(where(t4, t10, 0.0) / t6))
    t12 = 0.0713 * (t11 + where(t8, 0.0, abs(t7 * (t10 / t6))))
    size4 = abs(t7)
    t13 = u * -times_sign(k * x, t3)
    t14 = where(x != 1.0, abs(where(t4, t13, 0.0) / t6 - t7 * (t13 / t6)), 0.0)
    t15 = u * -times_sign(k * -x0, t3)
    t16 = t14 + where(k != 1.0, abs(where(t4, t9, 0.0) / t6 - t7 * (t9 / t6)), 0.0)
    t17 = t16 + where(x0 != 1.0, abs(where(t4, t15, 0.0) / t6 - t7 * (t15 / t6)), 0.0)
    t18 = (t12 <= t17) & (t17 < inf) & ((2.87e-14 * size3 <= size2) | (t2 == 0.0))
    t19 = (t12 <= at_least(size4, 2.2250738585072014e-308)) | t18 | (size4 == inf)
    t20 = ~(((size2 < 9e+307) | (size3 == inf) | (abs(x0) == inf)) & (t7 == t7) & t19)
    return where(t, _logistic4_d_upper_slow(t7, t & t20, x, k, x0), nan)


def _logistic4_d_upper_enclosure(
    x: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 1.0)
    return t / (t + intervals.exp(-(k * (x - x0))))


_logistic4_d_upper_ends = ((-inf, inf), (-inf, inf), (-inf, inf))
_logistic4_d_upper_slow = Deferred(
    f"{__name__}:logistic4_d_upper.slow",
    intervals.extended(_logistic4_d_upper_enclosure, _logistic4_d_upper_ends),
)
_logistic4_d_upper_rare = Deferred(f"{__name__}:logistic4_d_upper.rare", _logistic4_d_upper_guarded)


_logistic4_d_upper = Elementwise(
    "logistic4_d_upper",
    ("x", "k", "x0"),
    float64=_logistic4_d_upper_float64,
)


@_logistic4_d_upper.exposed
def logistic4_d_upper(x: ArrayLike, k: ArrayLike, x0: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the logistic4 curve in upper.

    Computes ``1/(1 + exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic4_d_upper.call(x, k, x0, out)


def _logistic4_d_k_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = x - x0
    size = abs(k * t)
    u = exp(-size, nonpositive=True)
    t2 = upper - lower
    t3 = u * t2
    t4 = 1.0 + u
    t5 = t3 * t / (t4 * t4)
    t6 = (abs(t3) >= 2.2250738585072014e-308) | (t2 == 0.0)
    t7 = t6 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t8 = ~(t7 & (u >= 2.2250738585072014e-308) & (size + abs(t5) < 9e+307))
    return _logistic4_d_k_rare(t5, t8, x, lower, upper, k, x0)


def _logistic4_d_k_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = upper - lower
    t3 = x - x0
    t4 = t2 * t3
    t5 = k * t3
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t3, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = t4 / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    size2 = abs(t2)
    size3 = abs(upper)
    size4 = abs(t3)
    size5 = abs(x)
    t13 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    size6 = abs(t4)
    t14 = t13 & ((size4 < 9e+307) | (size5 == inf) | (abs(x0) == inf))
    size7 = abs(t10)
    t15 = abs(t9) == inf
    t16 = t9 == 0.0
    t17 = t14 & ((size6 < 9e+307) | (size2 == inf) | (size4 == inf))
    size8 = abs(t11)
    t18 = t17 & ((size7 < 9e+307) | (size6 == inf) | t15 | t16)
    size9 = abs(t12)
    t19 = size8 == inf
    t20 = size == inf
    t21 = t18 & ((size8 < 9e+307) | (size7 == inf) | t15 | t16)
    t22 = t21 & ((size9 < 9e+307) | t19 | t20) & ((size8 < inf) | (size < inf))
    t23 = t8 * t6
    t24 = 1.41 * where(t20, 0.0, abs(t23)) / t9
    t25 = where(t15, 0.0, abs(where(t15, 0.0, abs(t10 * t24)) / t9))
    size10 = abs(times_exp(t25 + where(t15, 0.0, abs(t11 * t24)), t6, nonpositive=True))
    t26 = muladd(1.41, where(t20, 0.0, abs(t12 * t6)), where(t19, 0.0, size10))
    t27 = 0.0732 * t26
    t28 = -times_sign(k * x, t5)
    t29 = t8 * t28 / t9
    t30 = times_exp((t2 * x / t9 - t10 * t29) / t9 - t11 * t29, t6, nonpositive=True)
    size11 = abs(times_exp(t3 * -lower / t9 / t9, t6, nonpositive=True))
    t31 = where(x != 1.0, abs(muladd(t12, t28, t30)), 0.0)
    size12 = abs(times_exp(t3 * upper / t9 / t9, t6, nonpositive=True))
    t32 = t23 / t9
    t33 = times_exp(-(t10 * t32) / t9 - t11 * t32, t6, nonpositive=True)
    t34 = t31 + where(lower != 1.0, size11, 0.0) + where(upper != 1.0, size12, 0.0)
    t35 = -x0
    t36 = -times_sign(k * t35, t5)
    t37 = t8 * t36 / t9
    t38 = (t2 * t35 / t9 - t10 * t37) / t9 - t11 * t37
    size13 = abs(muladd(t12, t36, times_exp(t38, t6, nonpositive=True)))
    t39 = t34 + where(k != 1.0, abs(muladd(t12, t6, t33)), 0.0)
    t40 = t39 + where(x0 != 1.0, size13, 0.0)
    t41 = (t27 <= t40) & (t40 < inf) & ((2.87e-14 * size3 <= size2) | (t2 == 0.0))
    t42 = t41 & ((2.87e-14 * size5 <= size4) | (t3 == 0.0))
    t43 = (t27 <= at_least(size9, 2.2250738585072014e-308)) | t42 | (size9 == inf)
    t44 = t & ~(t22 & (t12 == t12) & t43)
    return where(t, _logistic4_d_k_slow(t12, t44, x, lower, upper, k, x0), nan)


def _logistic4_d_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * (upper - lower) * (x0 - x) / (t2 * t2))


_logistic4_d_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic4_d_k_slow = Deferred(
    f"{__name__}:logistic4_d_k.slow",
    intervals.extended(_logistic4_d_k_enclosure, _logistic4_d_k_ends),
)
_logistic4_d_k_rare = Deferred(f"{__name__}:logistic4_d_k.rare", _logistic4_d_k_guarded)


_logistic4_d_k = Elementwise(
    "logistic4_d_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic4_d_k_float64,
)


@_logistic4_d_k.exposed
def logistic4_d_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic4 curve in k.

    Computes ``-(-lower + upper)*(-x + x0)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic4_d_k.call(x, lower, upper, k, x0, out)


def _logistic4_d_x0_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = u * k
    t2 = 1.0 + u
    t3 = t * (upper - lower) / (t2 * t2)
    t4 = (abs(t) >= 2.2250738585072014e-308) | (k == 0.0)
    t5 = t4 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t6 = ~(t5 & (u >= 2.2250738585072014e-308) & (size + abs(t3) < 9e+307))
    return _logistic4_d_x0_rare(-t3, t6, x, lower, upper, k, x0)


def _logistic4_d_x0_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = upper - lower
    t3 = k * t2
    t4 = x - x0
    t5 = k * t4
    size = abs(t5)
    t6 = -size
    t7 = where(t5 < 0.0, x0.like(1.0), -1.0) * product_error(k, t4, t5)
    t8 = times_exp(x0.like(1.0), t6, t7, nonpositive=True)
    t9 = 1.0 + t8
    t10 = t3 / t9
    t11 = t10 / t9
    t12 = times_exp(t11, t6, t7, nonpositive=True)
    t13 = -t12
    size2 = abs(t2)
    size3 = abs(upper)
    size4 = abs(t3)
    t14 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    size5 = abs(t4)
    size6 = abs(x)
    t15 = t14 & ((size4 < 9e+307) | (abs(k) == inf) | (size2 == inf))
    size7 = abs(t10)
    t16 = abs(t9) == inf
    t17 = t9 == 0.0
    t18 = t15 & ((size5 < 9e+307) | (size6 == inf) | (abs(x0) == inf))
    size8 = abs(t11)
    t19 = t18 & ((size7 < 9e+307) | (size4 == inf) | t16 | t17)
    size9 = abs(t12)
    t20 = size8 == inf
    t21 = size == inf
    t22 = t19 & ((size8 < 9e+307) | (size7 == inf) | t16 | t17)
    t23 = t22 & ((size9 < 9e+307) | t20 | t21) & ((size8 < inf) | (size < inf))
    t24 = t8 * t6
    t25 = 1.41 * where(t21, 0.0, abs(t24)) / t9
    t26 = where(t16, 0.0, abs(where(t16, 0.0, abs(t10 * t25)) / t9))
    size10 = abs(times_exp(t26 + where(t16, 0.0, abs(t11 * t25)), t6, nonpositive=True))
    t27 = muladd(1.41, where(t21, 0.0, abs(t12 * t6)), where(t20, 0.0, size10))
    t28 = 0.073 * t27
    t29 = -times_sign(k * x, t5)
    t30 = t8 * t29 / t9
    t31 = times_exp(-(t10 * t30) / t9 - t11 * t30, t6, nonpositive=True)
    size11 = abs(times_exp(k * -lower / t9 / t9, t6, nonpositive=True))
    t32 = where(x != 1.0, abs(muladd(t12, t29, t31)), 0.0)
    size12 = abs(times_exp(k * upper / t9 / t9, t6, nonpositive=True))
    t33 = t24 / t9
    t34 = times_exp((t10 - t10 * t33) / t9 - t11 * t33, t6, nonpositive=True)
    t35 = t32 + where(lower != 1.0, size11, 0.0) + where(upper != 1.0, size12, 0.0)
    t36 = -times_sign(k * -x0, t5)
    t37 = t8 * t36 / t9
    t38 = times_exp(-(t10 * t37) / t9 - t11 * t37, t6, nonpositive=True)
    t39 = t35 + where(k != 1.0, abs(muladd(t12, t6, t34)), 0.0)
    t40 = t39 + where(x0 != 1.0, abs(muladd(t12, t36, t38)), 0.0)
    t41 = (t28 <= t40) & (t40 < inf) & ((2.87e-14 * size3 <= size2) | (t2 == 0.0))
    t42 = t41 & ((2.87e-14 * size6 <= size5) | (t4 == 0.0))
    t43 = (t28 <= at_least(size9, 2.2250738585072014e-308)) | t42 | (size9 == inf)
    t44 = t & ~(t23 & (t13 == t13) & t43)
    return where(t, _logistic4_d_x0_slow(t13, t44, x, lower, upper, k, x0), nan)


def _logistic4_d_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return -(t * k * (upper - lower) / (t2 * t2))


_logistic4_d_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic4_d_x0_slow = Deferred(
    f"{__name__}:logistic4_d_x0.slow",
    intervals.extended(_logistic4_d_x0_enclosure, _logistic4_d_x0_ends),
)
_logistic4_d_x0_rare = Deferred(f"{__name__}:logistic4_d_x0.rare", _logistic4_d_x0_guarded)


_logistic4_d_x0 = Elementwise(
    "logistic4_d_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic4_d_x0_float64,
)


@_logistic4_d_x0.exposed
def logistic4_d_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic4 curve in x0.

    Computes ``-k*(-lower + upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic4_d_x0.call(x, lower, upper, k, x0, out)
