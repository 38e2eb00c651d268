"""The hill model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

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
    # Worst error at 12,322 points: 2.20 ULP × max(1, κ).
    t = x + 0.0
    t2 = ec50 / t
    t3 = n * log(t2)
    t4 = t3 < 0.0
    u = exp(t3)
    t5 = upper - lower
    t6 = where(t4, muladd(u, lower, upper), t5) / (1.0 + u)
    y = where(t4, t6, lower + t6)

    def rare() -> Lanes:
        t7 = 0.5 * n
        t8 = power(abs(t2), n)
        t9 = where(rint(t7) == t7, t8, where(rint(n) == n, -t8, nan))
        t10 = isnan(t) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t10, nan, lower + t5 / (1.0 + where(t2 < 0.0, t9, t8)))

    return where((t < 0.0) | (ec50 < 0.0), nan, patch(y, isnan(y), rare))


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
    # Worst error at 12,415 points: 1.72 ULP × max(1, κ).
    t = x < 0.0
    t2 = ec50 < 0.0
    u = exp(-abs(n * log(ec50 / x)), nonpositive=True)
    t3 = upper - lower
    t4 = 1.0 + u
    y = u * n * t3 / (x * (t4 * t4))
    t5 = isnan(y)

    def rare() -> Lanes:
        t6 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        t7 = x.like(1.0)
        t8 = log(ec50)
        t9 = log(x)
        t10 = t8 - t9
        t11 = n * t10
        t12 = t11 < 0.0
        t13 = where(t12, t7, -1.0) * product_error(n, t10, t11)
        t14 = 1.0 + times_exp(t7, -abs(t11), t13, nonpositive=True)
        t15 = n * t8
        t16 = -1.0 + n
        t17 = where(t12, muladd(-1.0 - n, t9, t15), muladd(t16, t9, -t15))
        return where(t6, nan, times_exp(n * t3 / t14 / t14, t17))

    y2 = patch(y, t5, rare)
    t18 = x == 0.0

    def rare2() -> Lanes:
        t19 = 0.5 * n
        t20 = power(abs(ec50), n)
        t21 = where(t2, where(rint(t19) == t19, t20, where(rint(n) == n, -t20, nan)), t20)
        t22 = -1.0 + n
        t23 = 0.5 * t22
        size = abs(x)
        t24 = power(size, t22)
        t25 = where(rint(t23) == t23, t24, where(rint(t22) == t22, -t24, nan))
        t26 = log(x)
        t27 = 1.0 + expm1(n * t26) + t21
        return n * t21 * where(t, t25, t24) * t3 / (t27 * t27)

    y3 = patch(y2, t18 & (n == 1.0), rare2)

    def rare3() -> Lanes:
        return -(t3 / ec50)

    y4 = patch(y3, t18 & (n == -1.0), rare3)
    size2 = abs(x)

    def rare4() -> Lanes:
        t28 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t28, n.like(nan), 0.0)

    return where(t | t2, nan, patch(y4, (size2 == inf) & t5, rare4))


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
    # Worst error at 10,802 points: 2.00 ULP × max(1, κ).
    t = x + 0.0
    t2 = ec50 / t
    y = 1.0 / (1.0 + exp(-(n * log(t2))))

    def rare() -> Lanes:
        t3 = 0.5 * n
        t4 = power(abs(t2), n)
        t5 = where(rint(t3) == t3, t4, where(rint(n) == n, -t4, nan))
        t6 = 1.0 + -1.0 / (1.0 + where(t2 < 0.0, t5, t4))
        return where(isnan(t) | isnan(ec50) | isnan(n), nan, t6)

    return where((t < 0.0) | (ec50 < 0.0), nan, patch(y, isnan(y), rare))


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
    # Worst error at 10,600 points: 2.05 ULP × max(1, κ).
    t = x + 0.0
    t2 = ec50 / t
    y = 1.0 / (1.0 + exp(n * log(t2)))

    def rare() -> Lanes:
        t3 = 0.5 * n
        t4 = power(abs(t2), n)
        t5 = where(rint(t3) == t3, t4, where(rint(n) == n, -t4, nan))
        t6 = 1.0 / (1.0 + where(t2 < 0.0, t5, t4))
        return where(isnan(t) | isnan(ec50) | isnan(n), nan, t6)

    return where((t < 0.0) | (ec50 < 0.0), nan, patch(y, isnan(y), rare))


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
    # Worst error at 17,360 points: 1.62 ULP × max(1, κ).
    t = x < 0.0
    t2 = ec50 < 0.0
    u = exp(-abs(n * log(ec50 / x)), nonpositive=True)
    t3 = upper - lower
    t4 = 1.0 + u
    y = -(u * n * t3 / (ec50 * (t4 * t4)))
    t5 = isnan(y)

    def rare() -> Lanes:
        t6 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        t7 = log(ec50)
        t8 = log(x)
        t9 = n * (t7 - t8)
        t10 = -1.0 + n
        t11 = n * t8
        t12 = exp(where(t9 < 0.0, muladd(t10, t7, -t11), muladd(-1.0 - n, t7, t11))) * n
        t13 = 1.0 + exp(-abs(t9), nonpositive=True)
        return where(t6, nan, -(t12 * t3 / (t13 * t13)))

    y2 = patch(y, t5, rare)
    t14 = ec50 == 0.0

    def rare2() -> Lanes:
        t15 = -1.0 + n
        t16 = 0.5 * t15
        size = abs(ec50)
        t17 = power(size, t15)
        t18 = where(rint(t16) == t16, t17, where(rint(t15) == t15, -t17, nan))
        t19 = 0.5 * n
        t20 = rint(t19) == t19
        size2 = abs(x)
        t21 = power(size2, n)
        t22 = rint(n) == n
        t23 = where(t, where(t20, t21, where(t22, -t21, nan)), t21)
        t24 = power(size, n)
        t25 = where(t2, where(t20, t24, where(t22, -t24, nan)), t24) + t23
        return -(n * where(t2, t18, t17) * t23 * t3 / (t25 * t25))

    y3 = patch(y2, t14 & (n == 1.0), rare2)

    def rare3() -> Lanes:
        t26 = lower - upper
        return -(t26 / x)

    y4 = patch(y3, t14 & (n == -1.0), rare3)
    size3 = abs(x)
    t27 = lower - upper

    def rare4() -> Lanes:
        t28 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t28, n.like(nan), 0.0)

    y5 = patch(y4, (size3 == inf) & t5 | t14 & (t27 == 0.0), rare4)
    return where(t | t2, nan, y5)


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
    # Worst error at 17,360 points: 2.36 ULP × max(1, κ).
    t = ec50 / x
    t2 = log(t)
    u = exp(-abs(n * t2), nonpositive=True)
    t3 = upper - lower
    t4 = 1.0 + u
    y = -(u * t3 * t2 / (t4 * t4))
    t5 = isnan(y)
    t6 = abs(x) == inf

    def rare() -> Lanes:
        t7 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t7, n.like(nan), 0.0)

    y2 = patch(y, (ec50 == 0.0) & t5 | (x == 0.0) & t5 | t6 & (n != 0.0), rare)

    def rare2() -> Lanes:
        t8 = 0.5 * n
        t9 = power(abs(t), n)
        t10 = where(t < 0.0, where(rint(t8) == t8, t9, where(rint(n) == n, -t9, nan)), t9)
        t11 = 1.0 + t10
        return -(t10 * t3 * t2 / (t11 * t11))

    return where((x < 0.0) | (ec50 < 0.0), nan, patch(y2, t6 & (n == 0.0), rare2))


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
    # Worst error at 9,920 points: 1.23 ULP × max(1, κ).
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
