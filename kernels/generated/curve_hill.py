"""The hill model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, rint, where
from ..runtime.primitives import exp, expm1, log, power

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
    # Worst error at 7,617 points: 2.09 ULP × max(1, κ).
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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill.call(x, lower, upper, ec50, n, out)


def _hill_d_x_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 7,691 points: 1.72 ULP × max(1, κ).
    t = x + 0.0
    t2 = t < 0.0
    t3 = ec50 < 0.0
    u = exp(-abs(n * log(ec50 / t)), nonpositive=True)
    t4 = upper - lower
    t5 = 1.0 + u
    y = u * n * t4 / (t * (t5 * t5))
    t6 = t == 0.0

    def rare() -> Lanes:
        t7 = 0.5 * n
        t8 = power(abs(ec50), n)
        t9 = where(t3, where(rint(t7) == t7, t8, where(rint(n) == n, -t8, nan)), t8)
        t10 = -1.0 + n
        t11 = 0.5 * t10
        t12 = power(abs(t), t10)
        t13 = where(rint(t11) == t11, t12, where(rint(t10) == t10, -t12, nan))
        t14 = 1.0 + expm1(n * log(t)) + t9
        return n * t9 * where(t2, t13, t12) * t4 / (t14 * t14)

    y2 = patch(y, t6 & (n > 0.0), rare)

    def rare2() -> Lanes:
        w = wide.nudge(n)
        w2 = wide.nudge(t)
        t15 = wide.nudge(ec50) / w2
        t16 = wide.narrow(w)
        t17 = 0.5 * t16
        t18 = wide.power(abs(t15), w)
        t19 = wide.where(rint(t16) == t16, -t18, wide.constant(ec50, nan))
        t20 = wide.where(t15 < 0.0, wide.where(rint(t17) == t17, t18, t19), t18)
        t21 = wide.constant(ec50, 1.0) + t20
        t22 = w * t20 * (wide.nudge(upper) - wide.nudge(lower)) / (w2 * (t21 * t21))
        return wide.narrow(t22)

    return where(t2 | t3, nan, patch(y2, t6 & (n < 0.0), rare2))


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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_x.call(x, lower, upper, ec50, n, out)


def _hill_d_lower_float64(x: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 6,721 points: 2.00 ULP × max(1, κ).
    t = x + 0.0
    t2 = 1.0 / (1.0 + exp(-(n * log(ec50 / t))))
    return where((t < 0.0) | (ec50 < 0.0), nan, t2)


_hill_d_lower = Elementwise("hill_d_lower", ("x", "ec50", "n"), float64=_hill_d_lower_float64)


@_hill_d_lower.exposed
def hill_d_lower(x: ArrayLike, ec50: ArrayLike, n: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the hill curve in lower.

    Computes ``1 - 1/((ec50/x)**n + 1)`` for ``x > 0 and ec50 > 0``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_lower.call(x, ec50, n, out)


def _hill_d_upper_float64(x: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 6,544 points: 2.05 ULP × max(1, κ).
    t = x + 0.0
    return where((t < 0.0) | (ec50 < 0.0), nan, 1.0 / (1.0 + exp(n * log(ec50 / t))))


_hill_d_upper = Elementwise("hill_d_upper", ("x", "ec50", "n"), float64=_hill_d_upper_float64)


@_hill_d_upper.exposed
def hill_d_upper(x: ArrayLike, ec50: ArrayLike, n: ArrayLike, *, out: Out = None) -> Result:
    """The derivative of the hill curve in upper.

    Computes ``1/((ec50/x)**n + 1)`` for ``x > 0 and ec50 > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_upper.call(x, ec50, n, out)


def _hill_d_ec50_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 7,691 points: 1.62 ULP × max(1, κ).
    t = x + 0.0
    u = exp(-abs(n * log(ec50 / t)), nonpositive=True)
    t2 = 1.0 + u
    t3 = -(u * n * (upper - lower) / (ec50 * (t2 * t2)))
    return where((t < 0.0) | (ec50 < 0.0), nan, t3)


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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_ec50.call(x, lower, upper, ec50, n, out)


def _hill_d_n_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 7,691 points: 2.11 ULP × max(1, κ).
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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_d_n.call(x, lower, upper, ec50, n, out)


def _hill_inverse_float64(y: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 7,573 points: 1.08 ULP × max(1, κ).
    return where(ec50 < 0.0, nan, exp(-(log((upper - y) / (y - lower)) / n)) * ec50)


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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill_inverse.call(y, lower, upper, ec50, n, out)
