"""The gompertz model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, muladd, patch, product_error, where
from ..runtime.primitives import exp, expm1, log, log1p, times_exp

THRESHOLDS = {
    "gompertz": {"float64": ()},
    "gompertz_d_x": {"float64": ()},
    "gompertz_d_lower": {"float64": ()},
    "gompertz_d_upper": {"float64": ()},
    "gompertz_d_k": {"float64": ()},
    "gompertz_d_x0": {"float64": ()},
    "gompertz_inverse": {"float64": ()},
}


def _gompertz_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = x - x0
    t2 = k * t
    t3 = t2 < 0.0
    t4 = -t2
    u = exp(t4)
    t5 = -u
    u2 = exp(t5, nonpositive=True)
    t6 = upper - lower
    t7 = muladd(u2, t6, lower)
    t8 = lower - upper
    t9 = -t8
    m = expm1(t5, nonpositive=True)
    t10 = muladd(t9, m, upper)
    t11 = where(t3, t7, t10)
    size = abs(t)
    size2 = abs(x)
    t12 = abs(t2) == inf
    t13 = (u < 2.2250738585072014e-308) & ~t12
    t14 = where(t13, x0.like(4.450147717014403e-308), 0.0)
    t15 = t14 <= 1110000000000000.0
    size3 = abs(t6)
    size4 = abs(upper)
    t16 = size4 == inf
    size5 = abs(lower)
    t17 = size5 == inf
    t18 = t15 | (muladd(2.220446049250313e-16, t14, t5) < -3000.0) | (t5 == -inf)
    size6 = abs(u2 * t6)
    t19 = (size6 < 9e+307) | (u2 == inf) | (size3 == inf)
    t20 = t18 & ((size3 < 9e+307) | t16 | t17) & t19
    t21 = ~t3 | t20 & ((abs(t7) < 9e+307) | (size6 == inf) | t17)
    size7 = abs(t8)
    size8 = abs(t9 * m)
    t22 = ((size7 < 9e+307) | t17 | t16) & (t15 | (8.97e-16 * t14 <= u))
    t23 = t22 & ((size8 < 9e+307) | (size7 == inf) | (abs(m) == inf))
    t24 = ((size < 9e+307) | (size2 == inf) | (abs(x0) == inf)) & t21
    t25 = t24 & (t3 | t23 & ((abs(t10) < 9e+307) | (size8 == inf) | t16))
    t26 = u == inf
    t27 = u * t4
    t28 = muladd(1.41, where(t12, 0.0, abs(t27)), t14)
    t29 = (u2 < 2.2250738585072014e-308) & ~t26
    t30 = muladd(1.5, where(t26, 0.0, abs(u2 * t5)), where(t26, 0.0, abs(u2 * t28)))
    size9 = abs(t6 * (t30 + where(t29, x0.like(4.450147717014403e-308), 0.0)))
    t31 = 1.0 + m
    t32 = muladd(2.87, size8, abs(t9 * where(t26, 0.0, abs(t31 * t28))))
    t33 = 0.0703 * where(t3, muladd(2.06, size6, size9), t32)
    size10 = abs(t11)
    t34 = -(u * -(k * x))
    t35 = -lower
    t36 = where(lower != 1.0, abs(where(t3, muladd(u2, t35, lower), m * t35)), 0.0)
    t37 = where(x != 1.0, abs(where(t3, t6 * (u2 * t34), t9 * (t31 * t34))), 0.0)
    size11 = abs(where(t3, u2 * upper, muladd(m, upper, upper)))
    t38 = -t27
    t39 = where(k != 1.0, abs(where(t3, t6 * (u2 * t38), t9 * (t31 * t38))), 0.0)
    t40 = -(u * -(k * -x0))
    t41 = where(x0 != 1.0, abs(where(t3, t6 * (u2 * t40), t9 * (t31 * t40))), 0.0)
    t42 = t37 + t36 + where(upper != 1.0, size11, 0.0) + t39 + t41
    t43 = (t33 <= t42) & (t42 < inf) & ((2.87e-14 * size2 <= size) | (t == 0.0))
    t44 = t43 & ((2.87e-14 * size4 <= size3) | (t6 == 0.0))
    t45 = t44 & ((2.87e-14 * size5 <= size7) | (t8 == 0.0))
    t46 = (t33 <= at_least(size10, 2.2250738585072014e-308)) | t45 | (size10 == inf)
    return _gompertz_rare(t11, ~(t25 & (t11 == t11) & t46), x, lower, upper, k, x0)


def _gompertz_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    return _gompertz_slow(x.like(nan), t, x, lower, upper, k, x0)


def _gompertz_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = -intervals.exp(-(k * (x - x0)))
    y = lower + intervals.exp(t) * (upper - lower)

    def rare() -> intervals.Interval:
        return upper - (lower - upper) * intervals.expm1(t)

    return intervals.otherwise(y, rare)


_gompertz_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_gompertz_slow = Deferred(
    f"{__name__}:gompertz.slow",
    intervals.extended(_gompertz_enclosure, _gompertz_ends),
)
_gompertz_rare = Deferred(f"{__name__}:gompertz.rare", _gompertz_guarded)


_gompertz = Elementwise("gompertz", ("x", "lower", "upper", "k", "x0"), float64=_gompertz_float64)


@_gompertz.exposed
def gompertz(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The gompertz curve.

    Computes ``lower + (-lower + upper)*exp(-exp(-k*(x - x0)))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz.call(x, lower, upper, k, x0, out)


def _gompertz_d_x_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = upper - lower
    t2 = k * t
    t3 = x0 - x
    t4 = k * t3
    t5 = times_exp(x.like(-1.0), t4, 1.0 * product_error(k, t3, t4))
    t6 = muladd(k, t3, t5)
    t7 = times_exp(t2, t6)
    size = abs(t2)
    t8 = t == 0.0
    size2 = abs(t4)
    t9 = (size >= 2.2250738585072014e-308) | ((k == 0.0) | t8)
    size3 = abs(t6)
    t10 = (t6 < 0.0) & (size < inf) | (size3 < inf)
    size4 = abs(t5)
    t11 = muladd(1.41, size2, 1500.0 * size4)
    t12 = muladd(2.220446049250313e-16, t11, t6) < -3000.0
    t13 = (t11 <= 1110000000000000.0) | t12 | (t6 == -inf)
    t14 = x != 1.0
    t15 = t9 & ((t4 < 0.0) | (size2 < inf)) & t10 & t13
    t16 = 0.0714 * (abs(t7 * (1.8 * size4)) + abs(t7 * t6))
    size5 = abs(t7)
    t17 = -x
    t18 = where(t14, abs(t7 * muladd(k, t17, t5 * (k * t17))), 0.0)
    t19 = (t16 <= t18) & (t18 < inf) & ((2.87e-14 * abs(upper) <= abs(t)) | t8)
    t20 = (t16 <= size5) | t19 & ((2.87e-14 * abs(x0) <= abs(t3)) | (t3 == 0.0))
    t21 = t15 & (t14 & (x0 != 1.0) | (k != 1.0)) & t20
    t22 = ~(t21 & (size2 + size3 + size5 < 9e+307))
    return _gompertz_d_x_rare(t7, t22, x, lower, upper, k, x0)


def _gompertz_d_x_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = x0 - x
    t3 = k * t2
    u = exp(t3)
    t4 = muladd(k, t2, -u)
    u2 = exp(t4)
    t5 = u2 * k
    t6 = upper - lower
    t7 = t5 * t6
    size = abs(t6)
    size2 = abs(upper)
    size3 = abs(t2)
    size4 = abs(x0)
    t8 = (size < 9e+307) | (size2 == inf) | (abs(lower) == inf)
    size5 = abs(t3)
    t9 = abs(k) == inf
    t10 = t8 & ((size3 < 9e+307) | (size4 == inf) | (abs(x) == inf))
    t11 = size5 == inf
    size6 = abs(t4)
    t12 = t10 & ((size5 < 9e+307) | t9 | (size3 == inf)) & ((u < 9e+307) | t11)
    t13 = size6 == inf
    t14 = muladd(1.41, size5, 2120.0 * u)
    t15 = muladd(2.220446049250313e-16, t14, t4) < -3000.0
    t16 = t12 & ((size6 < 9e+307) | t11 | (u == inf)) & ((u2 < 9e+307) | t13)
    size7 = abs(t5)
    t17 = u2 == inf
    t18 = t16 & ((t14 <= 1110000000000000.0) | t15 | (t4 == -inf))
    size8 = abs(t7)
    t19 = (size8 < 9e+307) | (size7 == inf) | (size == inf)
    t20 = u * t3
    t21 = u2 * muladd(1.41, size5, muladd(1.41, where(t11, 0.0, abs(t20)), 1.5 * u))
    t22 = (u2 < 2.2250738585072014e-308) & ~t13
    t23 = where(t13, 0.0, abs(t21)) + where(t13, 0.0, abs(u2 * t4))
    t24 = (size7 < 2.2250738585072014e-308) & ~((k == 0.0) | t17 | t9)
    size9 = abs(k * (t23 + where(t22, x.like(4.450147717014403e-308), 0.0)))
    t25 = 0.071 * abs(t6 * (size9 + where(t24, x.like(4.450147717014403e-308), 0.0)))
    t26 = -x
    size10 = abs(t6 * (k * (u2 * muladd(k, t26, -(u * (k * t26))))))
    t27 = where(x != 1.0, size10, 0.0) + where(lower != 1.0, abs(t5 * -lower), 0.0)
    t28 = where(k != 1.0, abs(t6 * muladd(k, u2 * muladd(k, t2, -t20), t5)), 0.0)
    t29 = where(x0 != 1.0, abs(t6 * (k * (u2 * muladd(k, x0, -(u * (k * x0)))))), 0.0)
    t30 = t27 + where(upper != 1.0, abs(t5 * upper), 0.0) + t28 + t29
    t31 = (t25 <= t30) & (t30 < inf) & ((2.87e-14 * size4 <= size3) | (t2 == 0.0))
    t32 = t31 & ((2.87e-14 * size2 <= size) | (t6 == 0.0))
    t33 = (t25 <= at_least(size8, 2.2250738585072014e-308)) | t32 | (size8 == inf)
    t34 = t & ~(t18 & ((size7 < 9e+307) | t17 | t9) & t19 & (t7 == t7) & t33)
    return where(t, _gompertz_d_x_slow(t7, t34, x, lower, upper, k, x0), nan)


def _gompertz_d_x_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    return intervals.exp(-t) * t * k * (upper - lower)


_gompertz_d_x_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_gompertz_d_x_slow = Deferred(
    f"{__name__}:gompertz_d_x.slow",
    intervals.extended(_gompertz_d_x_enclosure, _gompertz_d_x_ends),
)
_gompertz_d_x_rare = Deferred(f"{__name__}:gompertz_d_x.rare", _gompertz_d_x_guarded)


_gompertz_d_x = Elementwise(
    "gompertz_d_x",
    ("x", "lower", "upper", "k", "x0"),
    float64=_gompertz_d_x_float64,
)


@_gompertz_d_x.exposed
def gompertz_d_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the gompertz curve in x.

    Computes ``k*(-lower + upper)*exp(-k*(x - x0))*exp(-exp(-k*(x - x0)))``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_x.call(x, lower, upper, k, x0, out)


def _gompertz_d_lower_float64(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = k * (x - x0)
    t2 = -expm1(-exp(-t), nonpositive=True)
    t3 = ~((t2 == t2) & ((x != 1.0) & (x0 != 1.0) | (k != 1.0)) & (abs(t) < 9e+307))
    return _gompertz_d_lower_rare(t2, t3, x, k, x0)


def _gompertz_d_lower_guarded(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (k == k) & (x0 == x0)
    t2 = x - x0
    t3 = k * t2
    t4 = -t3
    u = exp(t4)
    m = expm1(-u, nonpositive=True)
    t5 = -m
    size = abs(t2)
    size2 = abs(x)
    t6 = 1.0 + m
    t7 = u * t4
    t8 = where(u == inf, 0.0, abs(t6 * (1.41 * where(abs(t3) == inf, 0.0, abs(t7)))))
    t9 = 0.0712 * t8
    size3 = abs(m)
    t10 = where(x != 1.0, abs(t6 * -(u * -(k * x))), 0.0)
    t11 = where(x0 != 1.0, abs(t6 * -(u * -(k * -x0))), 0.0)
    t12 = t10 + where(k != 1.0, abs(t6 * -t7), 0.0) + t11
    t13 = (t9 <= t12) & (t12 < inf) & ((2.87e-14 * size2 <= size) | (t2 == 0.0))
    t14 = (t9 <= at_least(size3, 2.2250738585072014e-308)) | t13 | (size3 == inf)
    t15 = ~(((size < 9e+307) | (size2 == inf) | (abs(x0) == inf)) & (t5 == t5) & t14)
    return where(t, _gompertz_d_lower_slow(t5, t & t15, x, k, x0), nan)


def _gompertz_d_lower_enclosure(
    x: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.constant(x, 1.0) - intervals.exp(-intervals.exp(-(k * (x - x0))))


_gompertz_d_lower_ends = ((-inf, inf), (-inf, inf), (-inf, inf))
_gompertz_d_lower_slow = Deferred(
    f"{__name__}:gompertz_d_lower.slow",
    intervals.extended(_gompertz_d_lower_enclosure, _gompertz_d_lower_ends),
)
_gompertz_d_lower_rare = Deferred(f"{__name__}:gompertz_d_lower.rare", _gompertz_d_lower_guarded)


_gompertz_d_lower = Elementwise(
    "gompertz_d_lower",
    ("x", "k", "x0"),
    float64=_gompertz_d_lower_float64,
)


@_gompertz_d_lower.exposed
def gompertz_d_lower(x: ArrayLike, k: ArrayLike, x0: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the gompertz curve in lower.

    Computes ``1 - exp(-exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_lower.call(x, k, x0, out)


def _gompertz_d_upper_float64(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = x0 - x
    t2 = k * t
    u = exp(t2)
    t3 = -u
    u2 = exp(t3, nonpositive=True)
    t4 = x != 1.0
    t5 = 0.106 * abs(u2 * t3)
    t6 = where(t4, abs(u2 * -(u * (k * -x))), 0.0)
    t7 = (t5 <= t6) & (t6 < inf) & ((2.87e-14 * abs(x0) <= abs(t)) | (t == 0.0))
    t8 = (u2 == u2) & (t4 & (x0 != 1.0) | (k != 1.0)) & ((t5 <= u2) | t7)
    return _gompertz_d_upper_rare(u2, ~(t8 & (abs(t2) < 9e+307)), x, k, x0)


def _gompertz_d_upper_guarded(x: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (k == k) & (x0 == x0)
    t2 = x0 - x
    t3 = k * t2
    u = exp(t3)
    t4 = -u
    u2 = exp(t4, nonpositive=True)
    size = abs(t2)
    size2 = abs(x0)
    t5 = u == inf
    t6 = u * t3
    t7 = where(t5, 0.0, abs(u2 * (1.41 * where(abs(t3) == inf, 0.0, abs(t6)))))
    t8 = 0.0705 * muladd(1.5, where(t5, 0.0, abs(u2 * t4)), t7)
    t9 = where(x != 1.0, abs(u2 * -(u * (k * -x))), 0.0)
    t10 = where(x0 != 1.0, abs(u2 * -(u * (k * x0))), 0.0)
    t11 = t9 + where(k != 1.0, abs(u2 * -t6), 0.0) + t10
    t12 = (t8 <= t11) & (t11 < inf) & ((2.87e-14 * size2 <= size) | (t2 == 0.0))
    t13 = ((size < 9e+307) | (size2 == inf) | (abs(x) == inf)) & (u2 == u2)
    t14 = ~(t13 & ((t8 <= at_least(u2, 2.2250738585072014e-308)) | t12 | (u2 == inf)))
    return where(t, _gompertz_d_upper_slow(u2, t & t14, x, k, x0), nan)


def _gompertz_d_upper_enclosure(
    x: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    return intervals.exp(-intervals.exp(-(k * (x - x0))))


_gompertz_d_upper_ends = ((-inf, inf), (-inf, inf), (-inf, inf))
_gompertz_d_upper_slow = Deferred(
    f"{__name__}:gompertz_d_upper.slow",
    intervals.extended(_gompertz_d_upper_enclosure, _gompertz_d_upper_ends),
)
_gompertz_d_upper_rare = Deferred(f"{__name__}:gompertz_d_upper.rare", _gompertz_d_upper_guarded)


_gompertz_d_upper = Elementwise(
    "gompertz_d_upper",
    ("x", "k", "x0"),
    float64=_gompertz_d_upper_float64,
)


@_gompertz_d_upper.exposed
def gompertz_d_upper(x: ArrayLike, k: ArrayLike, x0: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the gompertz curve in upper.

    Computes ``exp(-exp(-k*(x - x0)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_upper.call(x, k, x0, out)


def _gompertz_d_k_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = lower - upper
    t2 = x0 - x
    t3 = t * t2
    t4 = k * t2
    t5 = times_exp(x.like(-1.0), t4, 1.0 * product_error(k, t2, t4))
    t6 = muladd(k, t2, t5)
    t7 = times_exp(t3, t6)
    size = abs(t3)
    t8 = t == 0.0
    t9 = t2 == 0.0
    size2 = abs(t4)
    t10 = (size >= 2.2250738585072014e-308) | (t8 | t9)
    size3 = abs(t6)
    t11 = (t6 < 0.0) & (size < inf) | (size3 < inf)
    size4 = abs(t5)
    t12 = muladd(1.41, size2, 1500.0 * size4)
    t13 = muladd(2.220446049250313e-16, t12, t6) < -3000.0
    t14 = (t12 <= 1110000000000000.0) | t13 | (t6 == -inf)
    t15 = x != 1.0
    t16 = t10 & ((t4 < 0.0) | (size2 < inf)) & t11 & t14
    t17 = 0.0714 * (abs(t7 * (1.8 * size4)) + abs(t7 * t6))
    size5 = abs(t7)
    t18 = -x
    size6 = abs(muladd(t7, muladd(k, t18, t5 * (k * t18)), times_exp(t * t18, t6)))
    t19 = where(t15, size6, 0.0)
    t20 = (t17 <= t19) & (t19 < inf) & ((2.87e-14 * abs(lower) <= abs(t)) | t8)
    t21 = (t17 <= size5) | t20 & ((2.87e-14 * abs(x0) <= abs(t2)) | t9)
    t22 = t16 & (t15 & (x0 != 1.0) | (k != 1.0)) & t21
    t23 = ~(t22 & (size2 + size3 + size5 < 9e+307))
    return _gompertz_d_k_rare(t7, t23, x, lower, upper, k, x0)


def _gompertz_d_k_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = x0 - x
    t3 = k * t2
    u = exp(t3)
    t4 = muladd(k, t2, -u)
    u2 = exp(t4)
    t5 = lower - upper
    t6 = u2 * t5
    t7 = t6 * t2
    size = abs(t5)
    size2 = abs(lower)
    size3 = abs(t2)
    size4 = abs(x0)
    t8 = (size < 9e+307) | (size2 == inf) | (abs(upper) == inf)
    size5 = abs(t3)
    t9 = size3 == inf
    t10 = t8 & ((size3 < 9e+307) | (size4 == inf) | (abs(x) == inf))
    t11 = size5 == inf
    size6 = abs(t4)
    t12 = t10 & ((size5 < 9e+307) | (abs(k) == inf) | t9) & ((u < 9e+307) | t11)
    t13 = size6 == inf
    t14 = muladd(1.41, size5, 2120.0 * u)
    t15 = muladd(2.220446049250313e-16, t14, t4) < -3000.0
    t16 = t12 & ((size6 < 9e+307) | t11 | (u == inf)) & ((u2 < 9e+307) | t13)
    size7 = abs(t6)
    t17 = u2 == inf
    t18 = size == inf
    t19 = t16 & ((t14 <= 1110000000000000.0) | t15 | (t4 == -inf))
    size8 = abs(t7)
    t20 = (size8 < 9e+307) | (size7 == inf) | t9
    t21 = u * t3
    t22 = u2 * muladd(1.41, size5, muladd(1.41, where(t11, 0.0, abs(t21)), 1.5 * u))
    t23 = (u2 < 2.2250738585072014e-308) & ~t13
    t24 = where(t13, 0.0, abs(t22)) + where(t13, 0.0, abs(u2 * t4))
    t25 = t5 == 0.0
    t26 = (size7 < 2.2250738585072014e-308) & ~(t25 | t17 | t18)
    size9 = abs(t5 * (t24 + where(t23, x.like(4.450147717014403e-308), 0.0)))
    size10 = abs(t2 * (size9 + where(t26, upper.like(4.450147717014403e-308), 0.0)))
    t27 = 0.0712 * size10
    t28 = -x
    size11 = abs(muladd(t2, t5 * (u2 * muladd(k, t28, -(u * (k * t28)))), t6 * t28))
    t29 = where(lower != 1.0, abs(t2 * (u2 * lower)), 0.0)
    t30 = where(upper != 1.0, abs(t2 * (u2 * -upper)), 0.0)
    t31 = where(k != 1.0, abs(t2 * (t5 * (u2 * muladd(k, t2, -t21)))), 0.0)
    size12 = abs(muladd(t2, t5 * (u2 * muladd(k, x0, -(u * (k * x0)))), t6 * x0))
    t32 = where(x != 1.0, size11, 0.0) + t29 + t30 + t31
    t33 = t32 + where(x0 != 1.0, size12, 0.0)
    t34 = (t27 <= t33) & (t33 < inf) & ((2.87e-14 * size4 <= size3) | (t2 == 0.0))
    t35 = t27 <= at_least(size8, 2.2250738585072014e-308)
    t36 = t35 | t34 & ((2.87e-14 * size2 <= size) | t25) | (size8 == inf)
    t37 = t & ~(t19 & ((size7 < 9e+307) | t17 | t18) & t20 & (t7 == t7) & t36)
    return where(t, _gompertz_d_k_slow(t7, t37, x, lower, upper, k, x0), nan)


def _gompertz_d_k_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    return -(intervals.exp(-t) * t * (upper - lower) * (x0 - x))


_gompertz_d_k_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_gompertz_d_k_slow = Deferred(
    f"{__name__}:gompertz_d_k.slow",
    intervals.extended(_gompertz_d_k_enclosure, _gompertz_d_k_ends),
)
_gompertz_d_k_rare = Deferred(f"{__name__}:gompertz_d_k.rare", _gompertz_d_k_guarded)


_gompertz_d_k = Elementwise(
    "gompertz_d_k",
    ("x", "lower", "upper", "k", "x0"),
    float64=_gompertz_d_k_float64,
)


@_gompertz_d_k.exposed
def gompertz_d_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the gompertz curve in k.

    Computes ``-(-lower + upper)*(-x + x0)*exp(-k*(x - x0))*exp(-exp(-k*(x - x0)))``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_k.call(x, lower, upper, k, x0, out)


def _gompertz_d_x0_float64(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = lower - upper
    t2 = k * t
    t3 = x0 - x
    t4 = k * t3
    t5 = times_exp(x.like(-1.0), t4, 1.0 * product_error(k, t3, t4))
    t6 = muladd(k, t3, t5)
    t7 = times_exp(t2, t6)
    size = abs(t2)
    t8 = t == 0.0
    size2 = abs(t4)
    t9 = (size >= 2.2250738585072014e-308) | ((k == 0.0) | t8)
    size3 = abs(t6)
    t10 = (t6 < 0.0) & (size < inf) | (size3 < inf)
    size4 = abs(t5)
    t11 = muladd(1.41, size2, 1500.0 * size4)
    t12 = muladd(2.220446049250313e-16, t11, t6) < -3000.0
    t13 = (t11 <= 1110000000000000.0) | t12 | (t6 == -inf)
    t14 = x != 1.0
    t15 = t9 & ((t4 < 0.0) | (size2 < inf)) & t10 & t13
    t16 = 0.0714 * (abs(t7 * (1.8 * size4)) + abs(t7 * t6))
    size5 = abs(t7)
    t17 = -x
    t18 = where(t14, abs(t7 * muladd(k, t17, t5 * (k * t17))), 0.0)
    t19 = (t16 <= t18) & (t18 < inf) & ((2.87e-14 * abs(lower) <= abs(t)) | t8)
    t20 = (t16 <= size5) | t19 & ((2.87e-14 * abs(x0) <= abs(t3)) | (t3 == 0.0))
    t21 = t15 & (t14 & (x0 != 1.0) | (k != 1.0)) & t20
    t22 = ~(t21 & (size2 + size3 + size5 < 9e+307))
    return _gompertz_d_x0_rare(t7, t22, x, lower, upper, k, x0)


def _gompertz_d_x0_guarded(x: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (x == x) & (lower == lower) & (upper == upper) & (k == k) & (x0 == x0)
    t2 = x0 - x
    t3 = k * t2
    u = exp(t3)
    t4 = muladd(k, t2, -u)
    u2 = exp(t4)
    t5 = u2 * k
    t6 = lower - upper
    t7 = t5 * t6
    size = abs(t6)
    size2 = abs(lower)
    size3 = abs(t2)
    size4 = abs(x0)
    t8 = (size < 9e+307) | (size2 == inf) | (abs(upper) == inf)
    size5 = abs(t3)
    t9 = abs(k) == inf
    t10 = t8 & ((size3 < 9e+307) | (size4 == inf) | (abs(x) == inf))
    t11 = size5 == inf
    size6 = abs(t4)
    t12 = t10 & ((size5 < 9e+307) | t9 | (size3 == inf)) & ((u < 9e+307) | t11)
    t13 = size6 == inf
    t14 = muladd(1.41, size5, 2120.0 * u)
    t15 = muladd(2.220446049250313e-16, t14, t4) < -3000.0
    t16 = t12 & ((size6 < 9e+307) | t11 | (u == inf)) & ((u2 < 9e+307) | t13)
    size7 = abs(t5)
    t17 = u2 == inf
    t18 = t16 & ((t14 <= 1110000000000000.0) | t15 | (t4 == -inf))
    size8 = abs(t7)
    t19 = (size8 < 9e+307) | (size7 == inf) | (size == inf)
    t20 = u * t3
    t21 = u2 * muladd(1.41, size5, muladd(1.41, where(t11, 0.0, abs(t20)), 1.5 * u))
    t22 = (u2 < 2.2250738585072014e-308) & ~t13
    t23 = where(t13, 0.0, abs(t21)) + where(t13, 0.0, abs(u2 * t4))
    t24 = (size7 < 2.2250738585072014e-308) & ~((k == 0.0) | t17 | t9)
    size9 = abs(k * (t23 + where(t22, x.like(4.450147717014403e-308), 0.0)))
    t25 = 0.071 * abs(t6 * (size9 + where(t24, x.like(4.450147717014403e-308), 0.0)))
    t26 = -x
    size10 = abs(t6 * (k * (u2 * muladd(k, t26, -(u * (k * t26))))))
    t27 = where(x != 1.0, size10, 0.0) + where(lower != 1.0, abs(t5 * lower), 0.0)
    t28 = where(k != 1.0, abs(t6 * muladd(k, u2 * muladd(k, t2, -t20), t5)), 0.0)
    t29 = where(x0 != 1.0, abs(t6 * (k * (u2 * muladd(k, x0, -(u * (k * x0)))))), 0.0)
    t30 = t27 + where(upper != 1.0, abs(t5 * -upper), 0.0) + t28 + t29
    t31 = (t25 <= t30) & (t30 < inf) & ((2.87e-14 * size4 <= size3) | (t2 == 0.0))
    t32 = t31 & ((2.87e-14 * size2 <= size) | (t6 == 0.0))
    t33 = (t25 <= at_least(size8, 2.2250738585072014e-308)) | t32 | (size8 == inf)
    t34 = t & ~(t18 & ((size7 < 9e+307) | t17 | t9) & t19 & (t7 == t7) & t33)
    return where(t, _gompertz_d_x0_slow(t7, t34, x, lower, upper, k, x0), nan)


def _gompertz_d_x0_enclosure(
    x: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-(k * (x - x0)))
    return -(intervals.exp(-t) * t * k * (upper - lower))


_gompertz_d_x0_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_gompertz_d_x0_slow = Deferred(
    f"{__name__}:gompertz_d_x0.slow",
    intervals.extended(_gompertz_d_x0_enclosure, _gompertz_d_x0_ends),
)
_gompertz_d_x0_rare = Deferred(f"{__name__}:gompertz_d_x0.rare", _gompertz_d_x0_guarded)


_gompertz_d_x0 = Elementwise(
    "gompertz_d_x0",
    ("x", "lower", "upper", "k", "x0"),
    float64=_gompertz_d_x0_float64,
)


@_gompertz_d_x0.exposed
def gompertz_d_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the gompertz curve in x0.

    Computes ``-k*(-lower + upper)*exp(-k*(x - x0))*exp(-exp(-k*(x - x0)))``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_d_x0.call(x, lower, upper, k, x0, out)


def _gompertz_inverse_float64(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    t = y - lower
    t2 = upper - lower
    t3 = t / t2
    t4 = log(t3)
    t5 = -t4
    t6 = log(t5) / k
    t7 = x0 - t6
    t8 = lower >= upper
    t9 = lower <= upper
    t10 = t8 & (lower >= y) | t9 & (lower <= y)
    size = abs(t6)
    t11 = 1.0 / t5
    t12 = 1.0 / k
    t13 = 0.0703 * muladd(2.06, size, abs((abs(1.73 * t11) + 1.8) * t12))
    size2 = abs(t7)
    t14 = 1.0 / t2
    t15 = 1.0 / t3
    t16 = -lower * t14
    t17 = where(lower != 1.0, abs(-((t16 - t3 * t16) * t15) * t11 * t12), 0.0)
    t18 = where(upper != 1.0, abs(-(-(t3 * (upper * t14)) * t15) * t11 * t12), 0.0)
    t19 = where(y != 1.0, abs(-(y * t14 * t15) * t11 * t12), 0.0) + t17 + t18
    t20 = t19 + where(k != 1.0, size, 0.0) + where(x0 != 1.0, abs(x0), 0.0)
    size3 = abs(t2)
    t21 = (t13 <= t20) & (t20 < inf) & ((2.87e-14 * abs(y) <= abs(t)) | (t == 0.0))
    t22 = (abs(t4) >= 1.55e-15) & (t10 & (t8 & (upper <= y) | (upper >= y) & t9))
    t23 = (t13 <= size2) | t21 & ((2.87e-14 * abs(upper) <= size3) | (t2 == 0.0))
    t24 = t22 & t23 & (abs(t3) >= 2.2250738585072014e-308) & (size3 + size2 < 9e+307)
    return _gompertz_inverse_rare(t7, ~t24, y, lower, upper, k, x0)


def _gompertz_inverse_guarded(y: Lanes, lower: Lanes, upper: Lanes, k: Lanes, x0: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = y == y
    t2 = lower == lower
    t3 = upper == upper
    t4 = k == k
    t5 = x0 == x0
    t6 = t2 & t3 & t4 & t5
    t7 = lower >= upper
    t8 = ~t7
    t9 = lower >= y
    t10 = lower <= upper
    t11 = ~t10
    t12 = lower <= y
    t13 = upper <= y
    t14 = upper >= y
    t15 = t6 & ((t8 | ~t9) & (t11 | ~t12)) & t | t6 & ((t8 | ~t13) & (~t14 | t11)) & t
    t16 = t & t2 & t3 & t4 & t5 & ~t15
    t17 = y - upper
    t18 = lower - y
    t19 = t17 / t18
    t20 = log1p(t19)
    t21 = log(t20)
    t22 = muladd(k, x0, -t21)
    y2 = t22 / k
    t23 = k * x0
    size = abs(t23)
    t24 = abs(k) == inf
    t25 = abs(x0) == inf
    t26 = (size < 9e+307) | t24 | t25
    t27 = k != 0.0
    size2 = abs(t17)
    size3 = abs(y)
    t28 = size3 == inf
    t29 = abs(upper) == inf
    size4 = abs(t18)
    size5 = abs(lower)
    t30 = size5 == inf
    t31 = (size4 < 9e+307) | t30 | t28
    size6 = abs(t19)
    t32 = size2 == inf
    t33 = size4 == inf
    t34 = t18 == 0.0
    t35 = t26 & t27 & ((size2 < 9e+307) | t28 | t29) & t31
    t36 = t17 == 0.0
    t37 = (size6 < 2.2250738585072014e-308) & ~(t36 | t32 | t33)
    t38 = where(t37, lower.like(4.450147717014403e-308), 0.0)
    t39 = t35 & ((size6 < 9e+307) | t32 | t33 | t34) & (t18 != 0.0)
    t40 = 1.0 + t19
    t41 = t39 & ((t38 <= 1110000000000000.0) | (8.97e-16 * t38 <= size6))
    t42 = size6 == inf
    t43 = where(t42, 0.0, abs(t19 / t40))
    t44 = muladd(1.73, t43, where(t42, 0.0, abs(t38 / t40)))
    size7 = abs(t20)
    t45 = t41 & (8.97e-16 * muladd(1.73, size6, t38) <= abs(t40))
    size8 = abs(t22)
    t46 = size == inf
    size9 = abs(t21)
    size10 = abs(y2)
    t47 = k == 0.0
    t48 = t45 & (8.97e-16 * t44 <= size7) & ((size8 < 9e+307) | t46 | (size9 == inf))
    t49 = t7 & t9
    t50 = t49 | t10 & t12
    t51 = t7 & t13 | t14 & t10
    t52 = t48 & ((size10 < 9e+307) | (size8 == inf) | t24 | t47) & (t50 & t51)
    t53 = (size < 2.2250738585072014e-308) & ~(t47 | (x0 == 0.0) | t24 | t25)
    t54 = where(t53, x0.like(4.450147717014403e-308), 0.0) + size
    t55 = size7 == inf
    t56 = where(t55, lower.like(0.0), 1.0)
    t57 = t54 + muladd(1.8, size9, muladd(1.8, t56, where(t55, 0.0, abs(t44 / t20))))
    t58 = 0.0705 * where(t24, 0.0, abs(t57 / k))
    t59 = y != 1.0
    t60 = -y / t18
    t61 = lower != 1.0
    t62 = lower / t18
    t63 = where(t59, abs(-((y / t18 - t19 * t60) / t40 / t20) / k), 0.0)
    t64 = upper != 1.0
    t65 = -upper
    t66 = t63 + where(t61, abs(-(-(t19 * t62) / t40 / t20) / k), 0.0)
    t67 = k != 1.0
    t68 = t23 / k
    t69 = t66 + where(t64, abs(-(t65 / t18 / t40 / t20) / k), 0.0)
    t70 = where(x0 != 1.0, abs(t68), 0.0)
    t71 = t69 + where(t67, abs(t68 - y2), 0.0) + t70
    t72 = (2.87e-14 * size5 <= size4) | t34
    t73 = (t58 <= t71) & (t71 < inf) & ((2.87e-14 * size3 <= size2) | t36) & t72
    t74 = (t58 <= at_least(size10, 2.2250738585072014e-308)) | t73 | (size10 == inf)
    t75 = t16 & ~(t52 & (y2 == y2) & t74)

    def rare() -> Lanes:
        t76 = log(t65)
        t77 = -1.0 + t76
        t78 = log(t18)
        t79 = t77 - t78
        t80 = lower / upper
        t81 = -t80
        t82 = log1p(t81)
        t83 = t79 + t82
        t84 = log1p(t83)
        t85 = muladd(k, x0, -t84)
        t86 = t85 / k
        size11 = abs(t77)
        size12 = abs(t76)
        size13 = abs(t80)
        t87 = (size13 < 9e+307) | t30 | t29 | (upper == 0.0)
        t88 = (size13 < 2.2250738585072014e-308) & ~((lower == 0.0) | t30 | t29)
        t89 = where(t88, upper.like(4.450147717014403e-308), 0.0)
        t90 = t26 & ((size11 < 9e+307) | (size12 == inf)) & t87 & (upper != 0.0)
        t91 = 1.0 - t80
        t92 = t90 & ((t89 <= 1110000000000000.0) | (8.97e-16 * t89 <= size13))
        size14 = abs(t79)
        size15 = abs(t78)
        t93 = t92 & (8.97e-16 * (size13 + t89) <= abs(t91)) & t27 & t31
        size16 = abs(t83)
        size17 = abs(t82)
        t94 = t93 & ((size14 < 9e+307) | (size11 == inf) | (size15 == inf))
        t95 = muladd(1.8, size15, where(t33, y.like(0.0), 1.0))
        t96 = size13 == inf
        t97 = t81 / t91
        t98 = where(t96, 0.0, abs(t89 / t91)) + where(t96, 0.0, abs(t97))
        t99 = muladd(1.8, size12, size11) + t95 + size14 + muladd(1.8, size17, t98)
        t100 = t94 & ((size16 < 9e+307) | (size14 == inf) | (size17 == inf))
        t101 = 1.0 + t83
        t102 = t100 & ((t99 <= 1110000000000000.0) | (8.97e-16 * t99 <= size16))
        size18 = abs(t85)
        size19 = abs(t84)
        t103 = t102 & (8.97e-16 * (size16 + t99) <= abs(t101))
        size20 = abs(t86)
        t104 = t103 & ((size18 < 9e+307) | t46 | (size19 == inf))
        t105 = t104 & ((size20 < 9e+307) | (size18 == inf) | t24 | t47)
        t106 = size16 == inf
        t107 = where(t106, 0.0, abs(t99 / t101)) + where(t106, 0.0, abs(t83 / t101))
        t108 = 0.0705 * where(t24, 0.0, abs((t54 + muladd(1.8, size19, t107)) / k))
        t109 = where(t61, abs(-((t97 - t62) / t101) / k), 0.0)
        t110 = where(t64, abs(-((1.0 + t80 / t91) / t101) / k), 0.0)
        t111 = where(t59, abs(-(-t60 / t101) / k), 0.0) + t109 + t110
        t112 = t111 + where(t67, abs(t68 - t86), 0.0) + t70
        t113 = t108 <= at_least(size20, 2.2250738585072014e-308)
        t114 = t113 | (t108 <= t112) & (t112 < inf) & t72 | (size20 == inf)
        t115 = t75 & ~(t105 & (t49 & (upper <= 0.0) & t50 & t51) & (t86 == t86) & t114)
        return _gompertz_inverse_slow(t86, t115, y, lower, upper, k, x0)

    return where(t16, patch(y2, t75, rare), nan)


def _gompertz_inverse_enclosure(
    y: intervals.Interval,
    lower: intervals.Interval,
    upper: intervals.Interval,
    k: intervals.Interval,
    x0: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = y - lower
    t2 = upper - lower
    y2 = x0 - intervals.log(-intervals.log(t / t2)) / k

    def rare() -> intervals.Interval:
        t3 = x0 - intervals.log(intervals.log(abs(t2)) - intervals.log(abs(t))) / k
        return intervals.given(t3, t2 * t >= intervals.constant(y, 0.0))

    y3 = intervals.otherwise(y2, rare)

    def rare2() -> intervals.Interval:
        return x0 - intervals.log(-intervals.log1p(-((upper - y) / t2))) / k

    t4 = lower >= upper
    t5 = lower <= upper
    t6 = t4 & (lower >= y) | t5 & (lower <= y)
    t7 = t6 & (t4 & (upper <= y) | (upper >= y) & t5)
    return intervals.within(intervals.otherwise(y3, rare2), t7)


_gompertz_inverse_ends = ((-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf), (-inf, inf))
_gompertz_inverse_slow = Deferred(
    f"{__name__}:gompertz_inverse.slow",
    intervals.extended(_gompertz_inverse_enclosure, _gompertz_inverse_ends),
)
_gompertz_inverse_rare = Deferred(f"{__name__}:gompertz_inverse.rare", _gompertz_inverse_guarded)


_gompertz_inverse = Elementwise(
    "gompertz_inverse",
    ("y", "lower", "upper", "k", "x0"),
    float64=_gompertz_inverse_float64,
)


@_gompertz_inverse.exposed
def gompertz_inverse(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the gompertz curve reaches y.

    Computes ``x0 - log(-log((-lower + y)/(-lower + upper)))/k`` for ``(-lower + y)/(-lower +
    upper) > 0 and (upper - y)/(-lower + upper) > 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gompertz_inverse.call(y, lower, upper, k, x0, out)
