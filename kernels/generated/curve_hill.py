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
    # Worst error at 14,455 points: 2.20 ULP × max(1, κ).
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
    # Worst error at 14,553 points: 1.72 ULP × max(1, κ).
    u = exp(-abs(n * log(ec50 / x)), nonpositive=True)
    t = upper - lower
    t2 = 1.0 + u
    y = u * n * t / (x * (t2 * t2))
    t3 = ec50 < 0.0
    t4 = isnan(y)
    t5 = x == 0.0
    size = abs(x)
    t6 = size == inf
    t7 = x < 0.0

    def rare() -> Lanes:
        def rare2() -> Lanes:
            t8 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
            t9 = x.like(1.0)
            t10 = log(ec50)
            t11 = log(x)
            t12 = t10 - t11
            t13 = n * t12
            t14 = t13 < 0.0
            t15 = where(t14, t9, -1.0) * product_error(n, t12, t13)
            t16 = 1.0 + times_exp(t9, -abs(t13), t15, nonpositive=True)
            t17 = n * t10
            t18 = -1.0 + n
            t19 = where(t14, muladd(-1.0 - n, t11, t17), muladd(t18, t11, -t17))
            return where(t8, nan, times_exp(n * t / t16 / t16, t19))

        y2 = patch(y, t4, rare2)

        def rare3() -> Lanes:
            t20 = 0.5 * n
            t21 = power(abs(ec50), n)
            t22 = where(t3, where(rint(t20) == t20, t21, where(rint(n) == n, -t21, nan)), t21)
            t23 = -1.0 + n
            t24 = 0.5 * t23
            t25 = power(size, t23)
            t26 = where(rint(t24) == t24, t25, where(rint(t23) == t23, -t25, nan))
            t27 = log(x)
            t28 = 1.0 + expm1(n * t27) + t22
            return n * t22 * where(t7, t26, t25) * t / (t28 * t28)

        y3 = patch(y2, t5 & (n == 1.0), rare3)

        def rare4() -> Lanes:
            return -(t / ec50)

        y4 = patch(y3, t5 & (n == -1.0), rare4)

        def rare5() -> Lanes:
            t29 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
            return where(t29, n.like(nan), 0.0)

        return where(t7 | t3, nan, patch(y4, t6 & t4, rare5))

    return patch(y, t3 | t4 | t5 | t6 | t7, rare)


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
    # Worst error at 12,989 points: 2.00 ULP × max(1, κ).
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
    # Worst error at 12,787 points: 2.05 ULP × max(1, κ).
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
    # Worst error at 14,553 points: 1.62 ULP × max(1, κ).
    u = exp(-abs(n * log(ec50 / x)), nonpositive=True)
    t = upper - lower
    t2 = 1.0 + u
    y = -(u * n * t / (ec50 * (t2 * t2)))
    t3 = ec50 == 0.0
    t4 = ec50 < 0.0
    t5 = isnan(y)
    size = abs(x)
    t6 = size == inf
    t7 = x < 0.0

    def rare() -> Lanes:
        def rare2() -> Lanes:
            t8 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
            t9 = log(ec50)
            t10 = log(x)
            t11 = n * (t9 - t10)
            t12 = -1.0 + n
            t13 = n * t10
            t14 = exp(where(t11 < 0.0, muladd(t12, t9, -t13), muladd(-1.0 - n, t9, t13))) * n
            t15 = 1.0 + exp(-abs(t11), nonpositive=True)
            return where(t8, nan, -(t14 * t / (t15 * t15)))

        y2 = patch(y, t5, rare2)

        def rare3() -> Lanes:
            t16 = -1.0 + n
            t17 = 0.5 * t16
            size2 = abs(ec50)
            t18 = power(size2, t16)
            t19 = where(rint(t17) == t17, t18, where(rint(t16) == t16, -t18, nan))
            t20 = 0.5 * n
            t21 = rint(t20) == t20
            t22 = power(size, n)
            t23 = rint(n) == n
            t24 = where(t7, where(t21, t22, where(t23, -t22, nan)), t22)
            t25 = power(size2, n)
            t26 = where(t4, where(t21, t25, where(t23, -t25, nan)), t25) + t24
            return -(n * where(t4, t19, t18) * t24 * t / (t26 * t26))

        y3 = patch(y2, t3 & (n == 1.0), rare3)

        def rare4() -> Lanes:
            t27 = lower - upper
            return -(t27 / x)

        y4 = patch(y3, t3 & (n == -1.0), rare4)
        t28 = lower - upper

        def rare5() -> Lanes:
            t29 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
            return where(t29, n.like(nan), 0.0)

        return where(t7 | t4, nan, patch(y4, t3 & (t28 == 0.0) | t6 & t5, rare5))

    return patch(y, t3 | t4 | t5 | t6 | t7, rare)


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
    # Worst error at 20,348 points: 2.36 ULP × max(1, κ).
    t = ec50 / x
    t2 = log(t)
    u = exp(-abs(n * t2), nonpositive=True)
    t3 = upper - lower
    t4 = 1.0 + u
    y = -(u * t3 * t2 / (t4 * t4))
    t5 = ec50 == 0.0
    t6 = ec50 < 0.0
    t7 = x == 0.0
    t8 = abs(x) == inf
    t9 = x < 0.0

    def rare() -> Lanes:
        t10 = isnan(y)

        def rare2() -> Lanes:
            t11 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
            return where(t11, n.like(nan), 0.0)

        y2 = patch(y, t5 & t10 | t7 & t10 | t8 & (n != 0.0), rare2)

        def rare3() -> Lanes:
            t12 = 0.5 * n
            t13 = power(abs(t), n)
            t14 = where(rint(t12) == t12, t13, where(rint(n) == n, -t13, nan))
            t15 = where(t < 0.0, t14, t13)
            t16 = 1.0 + t15
            return -(t15 * t3 * t2 / (t16 * t16))

        return where(t9 | t6, nan, patch(y2, t8 & (n == 0.0), rare3))

    return patch(y, t5 | t6 | t7 | t8 | t9, rare)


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
    # Worst error at 13,744 points: 1.23 ULP × max(1, κ).
    t = upper - y
    t2 = y - lower
    t3 = t / t2
    y2 = exp(-(log(t3) / n)) * ec50
    t4 = isnan(y2)

    def rare() -> Lanes:
        t5 = isnan(y) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t5, nan, times_exp(ec50, -(log(abs(t3)) / n)))

    y3 = patch(y2, t4, rare)

    def rare2() -> Lanes:
        t6 = isnan(y) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
        return where(t6, n.like(nan), 0.0)

    y4 = patch(y3, (ec50 == 0.0) & t4, rare2)
    return where((t * t2 < 0.0) | (ec50 < 0.0), nan, y4)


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
