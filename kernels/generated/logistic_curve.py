"""The curve from lower to upper, with rate k and midpoint x0.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, convert, muladd, product_error, times_sign, where
from ..runtime.primitives import exp, times_exp

THRESHOLDS = {
    "logistic_curve": {"float64": (), "float32": ()},
    "logistic_curve_d1": {"float64": (), "float32": ()},
}


def _logistic_curve_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = k * (x - x0)
    size = abs(t)
    u = exp(-size, nonpositive=True)
    t2 = where(t < 0.0, muladd(u, upper, lower), muladd(u, lower, upper)) / (1.0 + u)
    t3 = ((lower != 1.0) | (upper != 1.0)) & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t4 = ~(t3 & (u >= 2.2250738585072014e-308) & (size + abs(t2) < 9e+307))
    return _logistic_curve_rare(t2, t4, x, lower, upper, k, x0)


def _logistic_curve_float32(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = x - x0
    t2 = k * t
    t3 = t2 < 0.0
    t4 = where(t3, upper, lower)
    size = abs(t2)
    t5 = -size
    t6 = where(t3, x0.like(1.0), -1.0) * product_error(k, t, t2)
    t7 = where(t3, lower, upper) + times_exp(t4, t5, t6, nonpositive=True)
    t8 = t7 / (1.0 + times_exp(x0.like(1.0), t5, t6, nonpositive=True))
    t9 = ((lower != 1.0) | (upper != 1.0)) & ((abs(t4) < inf) | (size < inf))
    t10 = ~(t9 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (size + abs(t8) < 2e+38))
    t11 = convert(lower, 64)
    t12 = convert(upper, 64)
    t13 = convert(x0, 64)
    t14 = convert(x, 64)
    return _logistic_curve_double(t8, t10, t14, t11, t12, convert(k, 64), t13)


def _logistic_curve_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = x - x0
    t3 = k * t2
    t4 = t3 < 0.0
    size = abs(t3)
    t5 = -size
    u = exp(t5, nonpositive=True)
    t6 = muladd(u, upper, lower)
    t7 = muladd(u, lower, upper)
    t8 = where(t4, t6, t7)
    t9 = 1.0 + u
    t10 = t8 / t9
    t11 = u * upper
    size2 = abs(t11)
    t12 = u * lower
    size3 = abs(t12)
    t13 = ~t4 | ((abs(t6) < 9e+307) | (size2 == inf) | (abs(lower) == inf))
    size4 = abs(t2)
    size5 = abs(x)
    t14 = t13 & (t4 | ((abs(t7) < 9e+307) | (size3 == inf) | (abs(upper) == inf)))
    size6 = abs(t10)
    t15 = t9 == inf
    t16 = t14 & ((size4 < 9e+307) | (size5 == inf) | (abs(x0) == inf))
    t17 = size == inf
    t18 = (u < 2.2250738585072014e-308) & ~t17
    t19 = where(t18, x0.like(4.450147717014403e-308), 0.0)
    t20 = t16 & ((size6 < 9e+307) | (abs(t8) == inf) | t15 | (t9 == 0.0))
    t21 = u * t5
    t22 = muladd(1.41, where(t17, 0.0, abs(t21)), t19)
    t23 = muladd(1.8, size2, abs(upper * t22))
    size7 = abs(where(t4, t23, muladd(1.8, size3, abs(lower * t22))) / t9)
    t24 = 0.071 * (where(t15, 0.0, size7) + where(t15, 0.0, abs(t10 * (t22 / t9))))
    t25 = u * -times_sign(k * x, t3)
    size8 = abs(where(t4, upper * t25, lower * t25) / t9 - t10 * (t25 / t9))
    t26 = where(lower != 1.0, abs(where(t4, lower, t12) / t9), 0.0)
    t27 = where(upper != 1.0, abs(where(t4, t11, upper) / t9), 0.0)
    size9 = abs(where(t4, upper * t21, lower * t21) / t9 - t10 * (t21 / t9))
    t28 = u * -times_sign(k * -x0, t3)
    size10 = abs(where(t4, upper * t28, lower * t28) / t9 - t10 * (t28 / t9))
    t29 = where(x != 1.0, size8, 0.0) + t26 + t27 + where(k != 1.0, size9, 0.0)
    t30 = t29 + where(x0 != 1.0, size10, 0.0)
    t31 = (t24 <= t30) & (t30 < inf) & ((2.87e-14 * size5 <= size4) | (t2 == 0.0))
    t32 = (t24 <= at_least(size6, 2.2250738585072014e-308)) | t31 | (size6 == inf)
    t33 = t & ~(t20 & (8.97e-16 * t19 <= t9) & (t10 == t10) & t32)
    return where(t, _logistic_curve_slow(t10, t33, x, lower, upper, k, x0), nan)


def _logistic_curve_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    y = lower + (upper - lower) / t2

    def rare() -> intervals.Interval:
        return -((-upper - t * lower) / t2)

    return intervals.otherwise(y, rare)


_logistic_curve_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_slow = Deferred(
    f"{__name__}:logistic_curve.slow",
    intervals.extended(_logistic_curve_enclosure, _logistic_curve_ends),
)
_logistic_curve_rare = Deferred(f"{__name__}:logistic_curve.rare", _logistic_curve_guarded)
_logistic_curve_double = Deferred(f"{__name__}:logistic_curve.double", _logistic_curve_float64)


_logistic_curve = Elementwise(
    "logistic_curve",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_float64,
    float32=_logistic_curve_float32,
)


@_logistic_curve.exposed
def logistic_curve(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The curve from lower to upper, with rate k and midpoint x0.

    Computes ``lower + (-lower + upper)/(1 + exp(-k*(x - x0)))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve.call(x, lower, upper, k, x0, out)


def _logistic_curve_d1_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = u * k
    t2 = 1.0 + u
    t3 = t * (upper - lower) / (t2 * t2)
    t4 = (abs(t) >= 2.2250738585072014e-308) | (k == 0.0)
    t5 = t4 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0))
    t6 = ~(t5 & (u >= 2.2250738585072014e-308) & (size + abs(t3) < 9e+307))
    return _logistic_curve_d1_rare(t3, t6, x, lower, upper, k, x0)


def _logistic_curve_d1_float32(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    size = abs(k * (x - x0))
    u = exp(-size, nonpositive=True)
    t = u * k
    t2 = 1.0 + u
    t3 = t * (upper - lower) / (t2 * t2)
    t4 = (abs(t) >= 1.1754943508222875e-38) | (k == 0.0)
    t5 = t4 & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (u >= 1.1754943508222875e-38)
    t6 = ~(t5 & (size + abs(t3) < 2e+38))
    t7 = convert(lower, 64)
    t8 = convert(upper, 64)
    t9 = convert(x0, 64)
    t10 = convert(x, 64)
    return _logistic_curve_d1_double(t3, t6, t10, t7, t8, convert(k, 64), t9)


def _logistic_curve_d1_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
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
    size2 = abs(t2)
    size3 = abs(upper)
    size4 = abs(t3)
    t13 = (size2 < 9e+307) | (size3 == inf) | (abs(lower) == inf)
    size5 = abs(t4)
    size6 = abs(x)
    t14 = t13 & ((size4 < 9e+307) | (abs(k) == inf) | (size2 == inf))
    size7 = abs(t10)
    t15 = abs(t9) == inf
    t16 = t9 == 0.0
    t17 = t14 & ((size5 < 9e+307) | (size6 == inf) | (abs(x0) == inf))
    size8 = abs(t11)
    t18 = t17 & ((size7 < 9e+307) | (size4 == inf) | t15 | t16)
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
    t27 = 0.073 * t26
    t28 = -times_sign(k * x, t5)
    t29 = t8 * t28 / t9
    t30 = times_exp(-(t10 * t29) / t9 - t11 * t29, t6, nonpositive=True)
    size11 = abs(times_exp(k * -lower / t9 / t9, t6, nonpositive=True))
    t31 = where(x != 1.0, abs(muladd(t12, t28, t30)), 0.0)
    size12 = abs(times_exp(k * upper / t9 / t9, t6, nonpositive=True))
    t32 = t23 / t9
    t33 = times_exp((t10 - t10 * t32) / t9 - t11 * t32, t6, nonpositive=True)
    t34 = t31 + where(lower != 1.0, size11, 0.0) + where(upper != 1.0, size12, 0.0)
    t35 = -times_sign(k * -x0, t5)
    t36 = t8 * t35 / t9
    t37 = times_exp(-(t10 * t36) / t9 - t11 * t36, t6, nonpositive=True)
    t38 = t34 + where(k != 1.0, abs(muladd(t12, t6, t33)), 0.0)
    t39 = t38 + where(x0 != 1.0, abs(muladd(t12, t35, t37)), 0.0)
    t40 = (t27 <= t39) & (t39 < inf) & ((2.87e-14 * size3 <= size2) | (t2 == 0.0))
    t41 = t40 & ((2.87e-14 * size6 <= size5) | (t4 == 0.0))
    t42 = (t27 <= at_least(size9, 2.2250738585072014e-308)) | t41 | (size9 == inf)
    t43 = t & ~(t22 & (t12 == t12) & t42)
    return where(t, _logistic_curve_d1_slow(t12, t43, x, lower, upper, k, x0), nan)


def _logistic_curve_d1_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    t2 = intervals.constant(x, 1.0) + t
    return t * k * (upper - lower) / (t2 * t2)


_logistic_curve_d1_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_logistic_curve_d1_slow = Deferred(
    f"{__name__}:logistic_curve_d1.slow",
    intervals.extended(_logistic_curve_d1_enclosure, _logistic_curve_d1_ends),
)
_logistic_curve_d1_rare = Deferred(f"{__name__}:logistic_curve_d1.rare", _logistic_curve_d1_guarded)
_logistic_curve_d1_double = Deferred(
    f"{__name__}:logistic_curve_d1.double",
    _logistic_curve_d1_float64,
)


_logistic_curve_d1 = Elementwise(
    "logistic_curve_d1",
    ("x", "lower", "upper", "k", "x0"),
    float64=_logistic_curve_d1_float64,
    float32=_logistic_curve_d1_float32,
)


@_logistic_curve_d1.exposed
def logistic_curve_d1(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The first derivative of `logistic_curve` in x.

    Computes ``k*(-lower + upper)*exp(-k*(x - x0))/(1 + exp(-k*(x - x0)))**2``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_curve_d1.call(x, lower, upper, k, x0, out)
