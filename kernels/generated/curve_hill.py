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
    # Worst error at 16,205 points: 2.20 ULP × max(1, κ).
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
    # Worst error at 16,288 points: 1.81 ULP × max(1, κ).
    t = x + 0.0
    t2 = log(ec50 / t)
    t3 = n * t2
    t4 = -abs(t3)
    u = exp(t4, nonpositive=True)
    t5 = u * n
    t6 = upper - lower
    t7 = 1.0 + u
    y = t5 * t6 / (t * (t7 * t7))

    def rare() -> Lanes:
        t8 = n * t6
        t9 = t.like(1.0)
        t10 = where(t3 < 0.0, t9, -1.0) * product_error(n, t2, t3)
        t11 = 1.0 + times_exp(t9, t4, t10, nonpositive=True)
        return times_exp(t8 / t / t11 / t11, t4, t10, nonpositive=True)

    y2 = patch(y, abs(t5) < 1.424047269444609e-306, rare)
    t12 = ec50 < 0.0
    t13 = t == 0.0
    t14 = isnan(y2)
    t15 = t < 0.0

    def rare2() -> Lanes:
        def rare3() -> Lanes:
            t16 = n * t6
            t17 = t.like(1.0)
            t18 = log(ec50)
            t19 = log(t)
            t20 = t18 - t19
            t21 = n * t20
            t22 = t21 < 0.0
            t23 = where(t22, t17, -1.0) * product_error(n, t20, t21)
            t24 = 1.0 + times_exp(t17, -abs(t21), t23, nonpositive=True)
            t25 = n * t18
            t26 = -1.0 + n
            t27 = where(t22, muladd(-1.0 - n, t19, t25), muladd(t26, t19, -t25))
            return times_exp(t16 / t24 / t24, t27)

        y3 = patch(y2, t13, rare3)

        def rare4() -> Lanes:
            t28 = 0.5 * n
            t29 = power(abs(ec50), n)
            t30 = where(rint(t28) == t28, t29, where(rint(n) == n, -t29, nan))
            t31 = where(t12, t30, t29)
            t32 = -1.0 + n
            t33 = 0.5 * t32
            t34 = power(abs(t), t32)
            t35 = where(rint(t33) == t33, t34, where(rint(t32) == t32, -t34, nan))
            t36 = log(t)
            t37 = 1.0 + expm1(n * t36) + t31
            return n * t31 * where(t15, t35, t34) * t6 / (t37 * t37)

        y4 = patch(y3, t13 & (n == 1.0), rare4)

        def rare5() -> Lanes:
            return -(t6 / ec50)

        y5 = patch(y4, t13 & (n == -1.0), rare5)

        def rare6() -> Lanes:
            t38 = isnan(t) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
            return where(t38, n.like(nan), 0.0)

        return where(t15 | t12, nan, patch(y5, t14, rare6))

    return patch(y2, t12 | t13 | t14 | t15, rare2)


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
    # Worst error at 14,605 points: 2.00 ULP × max(1, κ).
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
    # Worst error at 14,465 points: 2.05 ULP × max(1, κ).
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
    # Worst error at 16,288 points: 1.62 ULP × max(1, κ).
    t = log(ec50 / x)
    t2 = n * t
    t3 = -abs(t2)
    u = exp(t3, nonpositive=True)
    t4 = u * n
    t5 = upper - lower
    t6 = 1.0 + u
    y = -(t4 * t5 / (ec50 * (t6 * t6)))

    def rare() -> Lanes:
        t7 = x.like(1.0)
        t8 = where(t2 < 0.0, t7, -1.0) * product_error(n, t, t2)
        t9 = 1.0 + times_exp(t7, t3, t8, nonpositive=True)
        return -times_exp(n * t5 / ec50 / t9 / t9, t3, t8, nonpositive=True)

    y2 = patch(y, abs(t4) < 1.424047269444609e-306, rare)
    t10 = ec50 == 0.0
    t11 = ec50 < 0.0
    t12 = isnan(y2)
    t13 = x < 0.0

    def rare2() -> Lanes:
        def rare3() -> Lanes:
            t14 = log(ec50)
            t15 = log(x)
            t16 = t14 - t15
            t17 = n * t16
            t18 = t17 < 0.0
            t19 = n * t15
            t20 = x.like(1.0)
            t21 = 1.0 + times_exp(t20, t17, 1.0 * product_error(n, t16, t17))
            t22 = 1.0 + exp(-t17)
            t23 = where(t18, n, exp(muladd(-1.0 - n, t14, t19)) * n) * t5
            t24 = t23 / where(t18, t21, t22 * t22)
            t25 = -1.0 + n
            return -where(t18, times_exp(t24 / t21, muladd(t25, t14, -t19)), t24)

        y3 = patch(y2, t10, rare3)

        def rare4() -> Lanes:
            t26 = -1.0 + n
            t27 = 0.5 * t26
            size = abs(ec50)
            t28 = power(size, t26)
            t29 = where(rint(t27) == t27, t28, where(rint(t26) == t26, -t28, nan))
            t30 = 0.5 * n
            t31 = rint(t30) == t30
            t32 = power(abs(x), n)
            t33 = rint(n) == n
            t34 = where(t13, where(t31, t32, where(t33, -t32, nan)), t32)
            t35 = power(size, n)
            t36 = where(t11, where(t31, t35, where(t33, -t35, nan)), t35) + t34
            return -(n * where(t11, t29, t28) * t34 * t5 / (t36 * t36))

        y4 = patch(y3, t10 & (n == 1.0), rare4)

        def rare5() -> Lanes:
            return -((lower - upper) / x)

        y5 = patch(y4, t10 & (n == -1.0), rare5)

        def rare6() -> Lanes:
            t37 = isnan(x) | isnan(lower) | isnan(upper) | isnan(ec50) | isnan(n)
            return where(t37, n.like(nan), 0.0)

        return where(t13 | t11, nan, patch(y5, t12, rare6))

    return patch(y2, t10 | t11 | t12 | t13, rare2)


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
    # Worst error at 22,803 points: 2.70 ULP × max(1, κ).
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
    # Worst error at 16,895 points: 1.23 ULP × max(1, κ).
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
