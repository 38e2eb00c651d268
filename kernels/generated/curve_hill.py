"""The hill model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, rint, where
from ..runtime.primitives import exp, log, power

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
    # Worst error at 7,092 points: 2.09 ULP × max(1, κ).
    t = x + 0.0
    t2 = ec50 / t
    t3 = n * log(t2)
    t4 = t3 < 0.0
    u = exp(t3)
    t5 = where(t4, muladd(u, lower, upper), upper - lower) / (1.0 + u)
    y = where(t4, t5, lower + t5)

    def rare() -> Lanes:
        t6 = 0.5 * n
        t7 = power(abs(t2), n)
        t8 = where(t2 < 0.0, where(rint(t6) == t6, t7, where(rint(n) == n, -t7, nan)), t7)
        return muladd(lower, t8, upper) / (1.0 + t8)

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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _hill.call(x, lower, upper, ec50, n, out)


def _hill_d_x_float64(x: Lanes, lower: Lanes, upper: Lanes, ec50: Lanes, n: Lanes) -> Lanes:
    # Worst error at 7,178 points: 1.72 ULP × max(1, κ).
    u = exp(-abs(n * log(ec50 / x)), nonpositive=True)
    t = 1.0 + u
    t2 = u * n * (upper - lower) / (x * (t * t))
    t3 = where((x < 0.0) | (ec50 < 0.0), nan, where((ec50 == 0.0) & isnan(t2), 0.0, t2))
    t4 = where(isnan(upper), upper, where(isnan(lower), lower, where(isnan(x), x, t3)))
    return where(isnan(n), n, t4)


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
    # Worst error at 6,341 points: 2.00 ULP × max(1, κ).
    t = x + 0.0
    t2 = ec50 / t
    y = 1.0 / (1.0 + exp(-(n * log(t2))))

    def rare() -> Lanes:
        t3 = 0.5 * n
        t4 = power(abs(t2), n)
        t5 = where(t2 < 0.0, where(rint(t3) == t3, t4, where(rint(n) == n, -t4, nan)), t4)
        return t5 / (1.0 + t5)

    return where((t < 0.0) | (ec50 < 0.0), nan, patch(y, isnan(y), rare))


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
    # Worst error at 6,162 points: 2.05 ULP × max(1, κ).
    t = x + 0.0
    t2 = ec50 / t
    y = 1.0 / (1.0 + exp(n * log(t2)))

    def rare() -> Lanes:
        t3 = 0.5 * n
        t4 = power(abs(t2), n)
        t5 = where(t2 < 0.0, where(rint(t3) == t3, t4, where(rint(n) == n, -t4, nan)), t4)
        return 1.0 / (1.0 + t5)

    return where((t < 0.0) | (ec50 < 0.0), nan, patch(y, isnan(y), rare))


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
    # Worst error at 7,178 points: 1.62 ULP × max(1, κ).
    u = exp(-abs(n * log(ec50 / x)), nonpositive=True)
    t = 1.0 + u
    t2 = -(u * n * (upper - lower) / (ec50 * (t * t)))
    t3 = where((x < 0.0) | (ec50 < 0.0), nan, where((x == 0.0) & isnan(t2), 0.0, t2))
    t4 = where(isnan(upper), upper, where(isnan(lower), lower, t3))
    return where(isnan(n), n, where(isnan(ec50), ec50, t4))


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
    # Worst error at 7,178 points: 2.11 ULP × max(1, κ).
    t = log(ec50 / x)
    u = exp(-abs(n * t), nonpositive=True)
    t2 = 1.0 + u
    t3 = where(abs(x) == inf, 0.0, -(u * (upper - lower) * t / (t2 * t2)))
    t4 = where(isnan(lower), lower, where((x < 0.0) | (ec50 < 0.0), nan, t3))
    return where(isnan(n), n, where(isnan(ec50), ec50, where(isnan(upper), upper, t4)))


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
    # Worst error at 7,028 points: 1.08 ULP × max(1, κ).
    t = y + 0.0
    t2 = upper - t
    t3 = t - lower
    t4 = where((t2 * t3 < 0.0) | (ec50 < 0.0), nan, where(ec50 == 0.0, 0.0, exp(-(log(t2 / t3) / n)) * ec50))
    t5 = where(isnan(upper), upper, where(isnan(lower), lower, where(isnan(y), y, t4)))
    return where(isnan(n), n, t5)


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
