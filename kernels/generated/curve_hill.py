"""The hill model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, product_error, rint, where
from ..runtime.primitives import exp, expm1, log, power, times_exp

THRESHOLDS = {
    "hill": {"float64": ()},
    "hill_d_x": {"float64": ()},
    "hill_d_lower": {"float64": ()},
    "hill_d_upper": {"float64": ()},
    "hill_d_ec50": {"float64": ()},
    "hill_d_n": {"float64": ()},
    "hill_inverse": {"float64": ()},
}


def _hill_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 8,277 points: 2.09 ULP × max(1, κ).
    t = x + 0.0
    t2 = n * log(ec50 / t)
    t3 = t2 < 0.0
    u = exp(t2)
    t4 = where(t3, muladd(u, lower, upper), upper - lower) / (1.0 + u)
    return where((t < 0.0) | (ec50 < 0.0), nan, where(t3, t4, lower + t4))


_hill = Elementwise("hill", ("x", "lower", "upper", "ec50", "n"), float64=_hill_float64)


@_hill.exposed
def hill(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The hill curve.

    Computes ``lower + (-lower + upper)/((ec50/x)**n + 1)`` for ``x > 0 and ec50 > 0``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill.call(x, lower, upper, ec50, n, out)


def _hill_d_x_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 8,367 points: 1.72 ULP × max(1, κ).
    t = x < 0.0
    t2 = ec50 < 0.0
    u = exp(-abs(n * log(ec50 / x)), nonpositive=True)
    t3 = upper - lower
    t4 = 1.0 + u
    y = u * n * t3 / (x * (t4 * t4))

    def rare() -> Lanes:
        t5 = log(x)
        t6 = log(ec50)
        t7 = n * t6
        t8 = t6 - t5
        t9 = n * t8
        t10 = 1.0 + exp(t9)
        t11 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t11, nan, exp(muladd(-1.0 - n, t5, t7)) * n * t3 / (t10 * t10))

    y2 = patch(y, isnan(y), rare)
    t12 = x == 0.0

    def rare2() -> Lanes:
        t13 = log(ec50)
        t14 = log(x)
        t15 = t13 - t14
        t16 = n * t15
        t17 = 1.0 + times_exp(x.like(1.0), -t16, -1.0 * product_error(n, t15, t16))
        t18 = -1.0 + n
        t19 = n * t13
        return times_exp(n * t3 / t17 / t17, muladd(t18, t14, -t19))

    y3 = patch(y2, t12 & (n > 0.0), rare2)

    def rare3() -> Lanes:
        t20 = 0.5 * n
        t21 = power(abs(ec50), n)
        t22 = where(t2, where(rint(t20) == t20, t21, where(rint(n) == n, -t21, nan)), t21)
        t23 = -1.0 + n
        t24 = 0.5 * t23
        t25 = power(abs(x), t23)
        t26 = where(rint(t24) == t24, t25, where(rint(t23) == t23, -t25, nan))
        t27 = log(x)
        t28 = 1.0 + expm1(n * t27) + t22
        return n * t22 * where(t, t26, t25) * t3 / (t28 * t28)

    return where(t | t2, nan, patch(y3, t12 & (n == 1.0), rare3))


_hill_d_x = Elementwise("hill_d_x", ("x", "lower", "upper", "ec50", "n"), float64=_hill_d_x_float64)


@_hill_d_x.exposed
def hill_d_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the hill curve in x.

    Computes ``n*(ec50/x)**n*(-lower + upper)/(x*((ec50/x)**n + 1)**2)`` for ``x > 0 and ec50 >
    0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_x.call(x, lower, upper, ec50, n, out)


def _hill_d_lower_float64(x: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 7,166 points: 2.00 ULP × max(1, κ).
    t = x + 0.0
    t2 = 1.0 / (1.0 + exp(-(n * log(ec50 / t))))
    return where((t < 0.0) | (ec50 < 0.0), nan, t2)


_hill_d_lower = Elementwise("hill_d_lower", ("x", "ec50", "n"), float64=_hill_d_lower_float64)


@_hill_d_lower.exposed
def hill_d_lower(x: ArrayLike, ec50: ArrayLike, n: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the hill curve in lower.

    Computes ``1 - 1/((ec50/x)**n + 1)`` for ``x > 0 and ec50 > 0``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_lower.call(x, ec50, n, out)


def _hill_d_upper_float64(x: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 6,990 points: 2.05 ULP × max(1, κ).
    t = x + 0.0
    return where((t < 0.0) | (ec50 < 0.0), nan, 1.0 / (1.0 + exp(n * log(ec50 / t))))


_hill_d_upper = Elementwise("hill_d_upper", ("x", "ec50", "n"), float64=_hill_d_upper_float64)


@_hill_d_upper.exposed
def hill_d_upper(x: ArrayLike, ec50: ArrayLike, n: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the hill curve in upper.

    Computes ``1/((ec50/x)**n + 1)`` for ``x > 0 and ec50 > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_upper.call(x, ec50, n, out)


def _hill_d_ec50_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 8,367 points: 1.62 ULP × max(1, κ).
    t = x + 0.0
    t2 = t < 0.0
    t3 = ec50 < 0.0
    u = exp(-abs(n * log(ec50 / t)), nonpositive=True)
    t4 = upper - lower
    t5 = 1.0 + u
    y = -(u * n * t4 / (ec50 * (t5 * t5)))

    def rare() -> Lanes:
        t6 = -1.0 + n
        t7 = log(ec50)
        t8 = log(t)
        t9 = n * t8
        t10 = n * (t7 - t8)
        t11 = 1.0 + exp(t10)
        t12 = isnan(t) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t12, nan, -(exp(muladd(t6, t7, -t9)) * n * t4 / (t11 * t11)))

    y2 = patch(y, isnan(y), rare)
    t13 = ec50 == 0.0

    def rare2() -> Lanes:
        t14 = log(ec50)
        t15 = log(t)
        t16 = n * t15
        t17 = n * (t14 - t15)
        t18 = 1.0 + exp(-t17)
        return -(exp(muladd(-1.0 - n, t14, t16)) * n * t4 / (t18 * t18))

    y3 = patch(y2, t13 & (n < 0.0), rare2)

    def rare3() -> Lanes:
        t19 = -1.0 + n
        t20 = 0.5 * t19
        size = abs(ec50)
        t21 = power(size, t19)
        t22 = where(rint(t20) == t20, t21, where(rint(t19) == t19, -t21, nan))
        t23 = 0.5 * n
        t24 = rint(t23) == t23
        t25 = power(abs(t), n)
        t26 = rint(n) == n
        t27 = where(t2, where(t24, t25, where(t26, -t25, nan)), t25)
        t28 = power(size, n)
        t29 = where(t3, where(t24, t28, where(t26, -t28, nan)), t28) + t27
        return -(n * where(t3, t22, t21) * t27 * t4 / (t29 * t29))

    return where(t2 | t3, nan, patch(y3, t13 & (lower == 0.0), rare3))


_hill_d_ec50 = Elementwise(
    "hill_d_ec50",
    ("x", "lower", "upper", "ec50", "n"),
    float64=_hill_d_ec50_float64,
)


@_hill_d_ec50.exposed
def hill_d_ec50(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the hill curve in ec50.

    Computes ``-n*(ec50/x)**n*(-lower + upper)/(ec50*((ec50/x)**n + 1)**2)`` for ``x > 0 and
    ec50 > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_ec50.call(x, lower, upper, ec50, n, out)


def _hill_d_n_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 8,367 points: 2.11 ULP × max(1, κ).
    t = log(ec50 / x)
    u = exp(-abs(n * t), nonpositive=True)
    t2 = 1.0 + u
    y = -(u * (upper - lower) * t / (t2 * t2))

    def rare() -> Lanes:
        t3 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t3, n.like(nan), 0.0)

    return where((x < 0.0) | (ec50 < 0.0), nan, patch(y, isnan(y), rare))


_hill_d_n = Elementwise("hill_d_n", ("x", "lower", "upper", "ec50", "n"), float64=_hill_d_n_float64)


@_hill_d_n.exposed
def hill_d_n(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the hill curve in n.

    Computes ``-(ec50/x)**n*(-lower + upper)*log(ec50/x)/((ec50/x)**n + 1)**2`` for ``x > 0 and
    ec50 > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_n.call(x, lower, upper, ec50, n, out)


def _hill_inverse_float64(y: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 8,299 points: 1.08 ULP × max(1, κ).
    t = upper - y
    t2 = y - lower
    t3 = t / t2
    y2 = exp(-(log(t3) / n)) * ec50

    def rare() -> Lanes:
        t4 = isnan(y) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t4, nan, times_exp(ec50, -(log(abs(t3)) / n)))

    return where((t * t2 < 0.0) | (ec50 < 0.0), nan, patch(y2, isnan(y2), rare))


_hill_inverse = Elementwise(
    "hill_inverse",
    ("y", "lower", "upper", "ec50", "n"),
    float64=_hill_inverse_float64,
)


@_hill_inverse.exposed
def hill_inverse(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    ec50: ArrayLike,
    n: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the hill curve reaches y.

    Computes ``ec50/((upper - y)/(-lower + y))**(1/n)`` for ``(-lower + y)*(upper - y) > 0 and
    ec50 > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_inverse.call(y, lower, upper, ec50, n, out)
