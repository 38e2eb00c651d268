"""The logistic5 model of `fit_curve`.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, product_error, where
from ..runtime.primitives import exp, expm1, log, log1p, times_exp

THRESHOLDS = {
    "logistic5": {"float64": ()},
    "logistic5_d_x": {"float64": ()},
    "logistic5_d_lower": {"float64": ()},
    "logistic5_d_upper": {"float64": ()},
    "logistic5_d_k": {"float64": ()},
    "logistic5_d_x0": {"float64": ()},
    "logistic5_d_s": {"float64": ()},
    "logistic5_inverse": {"float64": ()},
}


def _logistic5_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # Worst error at 19,607 points: 1.49 ULP × max(1, κ).
    t = s * log1p(exp(k * (x0 - x)))
    y = muladd(-(lower - upper), expm1(-t), upper)

    def rare() -> Lanes:
        t2 = x - x0
        t3 = k * t2
        t4 = log1p(exp(-abs(t3), nonpositive=True), fraction=True)
        t5 = upper - lower
        return muladd(exp(-(s * where(t3 < 0.0, muladd(-k, t2, t4), t4))), t5, lower)

    y2 = patch(y, t > 1.0, rare)

    def rare2() -> Lanes:
        w = wide.widen(lower)
        t6 = wide.exp(-(wide.widen(k) * (wide.widen(x) - wide.widen(x0))))
        t7 = wide.power(abs(wide.constant(k, 1.0) + t6), -wide.widen(s))
        return wide.narrow(w + t7 * (wide.widen(upper) - w))

    y3 = patch(y2, ~(abs(t) < 2.8088955232223683e+306), rare2)

    def rare3() -> Lanes:
        t8 = upper - lower
        t9 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0) | isnan(s)
        return where(t9, nan, muladd(exp(-0.6931471805599453 * s), t8, lower))

    return where(s < 0.0, nan, patch(y3, isnan(y3), rare3))


_logistic5 = Elementwise(
    "logistic5",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_float64,
)


@_logistic5.exposed
def logistic5(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The logistic5 curve.

    Computes ``lower + (-lower + upper)/(1 + exp(-k*(x - x0)))**s`` for ``s > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5.call(x, lower, upper, k, x0, s, out)


def _logistic5_d_x_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # Worst error at 19,629 points: 1.70 ULP × max(1, κ).
    t = x0 - x
    t2 = k * t
    t3 = -s
    u = exp(-abs(t2), nonpositive=True)
    t4 = log1p(u, fraction=True)
    u2 = exp(where(t2 < 0.0, muladd(t3, t4, t2), -(s * muladd(k, t, t4))))
    y = -(u2 * k * s * (lower - upper) / (1.0 + u))

    def rare() -> Lanes:
        t5 = x - x0
        t6 = k * t5
        t7 = -t6
        t8 = times_exp(x0.like(1.0), t7, -1.0 * product_error(k, t5, t6))
        return times_exp(k * s / (1.0 + t8) * (upper - lower), muladd(t3, log1p(t8), t7))

    y2 = patch(y, abs(u2) < 1.424047269444609e-306, rare)

    def rare2() -> Lanes:
        t9 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0) | isnan(s)
        return where(t9, s.like(nan), 0.0)

    return where(s < 0.0, nan, patch(y2, isnan(y2), rare2))


_logistic5_d_x = Elementwise(
    "logistic5_d_x",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_d_x_float64,
)


@_logistic5_d_x.exposed
def logistic5_d_x(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in x.

    Computes ``k*s*(-lower + upper)*exp(-k*(x - x0))/((1 + exp(-k*(x - x0)))*(1 + exp(-k*(x -
    x0)))**s)`` for ``s > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_x.call(x, lower, upper, k, x0, s, out)


def _logistic5_d_lower_float64(x: Lanes, k: Lanes, x0: Lanes, s: Lanes) -> Lanes:
    # Worst error at 18,757 points: 1.77 ULP × max(1, κ).
    t = x0 - x
    t2 = k * t
    t3 = log1p(exp(-abs(t2), nonpositive=True), fraction=True)
    return where(s < 0.0, nan, -expm1(-(s * where(t2 < 0.0, t3, muladd(k, t, t3)))))


_logistic5_d_lower = Elementwise(
    "logistic5_d_lower",
    ("x", "k", "x0", "s"),
    float64=_logistic5_d_lower_float64,
)


@_logistic5_d_lower.exposed
def logistic5_d_lower(
    x: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in lower.

    Computes ``1 - 1/(1 + exp(-k*(x - x0)))**s`` for ``s > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_lower.call(x, k, x0, s, out)


def _logistic5_d_upper_float64(x: Lanes, k: Lanes, x0: Lanes, s: Lanes) -> Lanes:
    # Worst error at 19,064 points: 2.15 ULP × max(1, κ).
    t = x0 - x
    t2 = k * t
    t3 = log1p(exp(-abs(t2), nonpositive=True), fraction=True)
    return where(s < 0.0, nan, exp(-(s * where(t2 < 0.0, t3, muladd(k, t, t3)))))


_logistic5_d_upper = Elementwise(
    "logistic5_d_upper",
    ("x", "k", "x0", "s"),
    float64=_logistic5_d_upper_float64,
)


@_logistic5_d_upper.exposed
def logistic5_d_upper(
    x: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in upper.

    Computes ``(1 + exp(-k*(x - x0)))**(-s)`` for ``s > 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_upper.call(x, k, x0, s, out)


def _logistic5_d_k_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # Worst error at 22,884 points: 2.14 ULP × max(1, κ).
    t = x0 - x
    t2 = k * t
    t3 = -s
    u = exp(-abs(t2), nonpositive=True)
    t4 = log1p(u, fraction=True)
    u2 = exp(where(t2 < 0.0, muladd(t3, t4, t2), -(s * muladd(k, t, t4))))
    t5 = lower - upper
    y = u2 * s * t5 * t / (1.0 + u)

    def rare() -> Lanes:
        t6 = times_exp(x.like(1.0), t2, 1.0 * product_error(k, t, t2))
        return times_exp(s * t5 / (1.0 + t6) * t, muladd(t3, log1p(t6), t2))

    y2 = patch(y, abs(u2) < 1.424047269444609e-306, rare)

    def rare2() -> Lanes:
        w = wide.nudge(x)
        w2 = wide.nudge(x0)
        t7 = wide.exp(-(wide.nudge(k) * (w - w2)))
        w3 = wide.nudge(s)
        t8 = wide.constant(k, 1.0) + t7
        t9 = t7 * w3 * wide.power(abs(t8), -w3) * (wide.nudge(upper) - wide.nudge(lower))
        return wide.narrow(-(t9 * (w2 - w) / t8))

    return where(s < 0.0, nan, patch(y2, abs(x) == inf, rare2))


_logistic5_d_k = Elementwise(
    "logistic5_d_k",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_d_k_float64,
)


@_logistic5_d_k.exposed
def logistic5_d_k(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in k.

    Computes ``-s*(-lower + upper)*(-x + x0)*exp(-k*(x - x0))/((1 + exp(-k*(x - x0)))*(1 +
    exp(-k*(x - x0)))**s)`` for ``s > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_k.call(x, lower, upper, k, x0, s, out)


def _logistic5_d_x0_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # Worst error at 19,629 points: 1.70 ULP × max(1, κ).
    t = x0 - x
    t2 = k * t
    t3 = -s
    u = exp(-abs(t2), nonpositive=True)
    t4 = log1p(u, fraction=True)
    u2 = exp(where(t2 < 0.0, muladd(t3, t4, t2), -(s * muladd(k, t, t4))))
    t5 = lower - upper
    y = u2 * k * s * t5 / (1.0 + u)

    def rare() -> Lanes:
        t6 = times_exp(x.like(1.0), t2, 1.0 * product_error(k, t, t2))
        return times_exp(k * s / (1.0 + t6) * t5, muladd(t3, log1p(t6), t2))

    y2 = patch(y, abs(u2) < 1.424047269444609e-306, rare)

    def rare2() -> Lanes:
        t7 = isnan(x) | isnan(lower) | isnan(upper) | isnan(k) | isnan(x0) | isnan(s)
        return where(t7, s.like(nan), 0.0)

    return where(s < 0.0, nan, patch(y2, isnan(y2), rare2))


_logistic5_d_x0 = Elementwise(
    "logistic5_d_x0",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_d_x0_float64,
)


@_logistic5_d_x0.exposed
def logistic5_d_x0(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in x0.

    Computes ``-k*s*(-lower + upper)*exp(-k*(x - x0))/((1 + exp(-k*(x - x0)))*(1 + exp(-k*(x -
    x0)))**s)`` for ``s > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_x0.call(x, lower, upper, k, x0, s, out)


def _logistic5_d_s_float64(
    x: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # Worst error at 22,884 points: 2.37 ULP × max(1, κ).
    t = x0 - x
    t2 = k * t
    t3 = log1p(exp(-abs(t2), nonpositive=True), fraction=True)
    t4 = where(t2 < 0.0, t3, muladd(k, t, t3))
    t5 = exp(-(s * t4)) * (lower - upper) * t4
    t6 = where(s < 0.0, nan, where((abs(x) == inf) & (k != 0.0), 0.0, t5))
    t7 = where(isnan(upper), upper, where(isnan(lower), lower, t6))
    return where(isnan(s), s, where(isnan(x0), x0, where(isnan(k), k, t7)))


_logistic5_d_s = Elementwise(
    "logistic5_d_s",
    ("x", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_d_s_float64,
)


@_logistic5_d_s.exposed
def logistic5_d_s(
    x: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The derivative of the logistic5 curve in s.

    Computes ``-(-lower + upper)*log(1 + exp(-k*(x - x0)))/(1 + exp(-k*(x - x0)))**s`` for ``s >
    0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_d_s.call(x, lower, upper, k, x0, s, out)


def _logistic5_inverse_float64(
    y: Lanes,
    lower: Lanes,
    upper: Lanes,
    k: Lanes,
    x0: Lanes,
    s: Lanes,
) -> Lanes:
    # Worst error at 11,611 points: 1.81 ULP × max(1, κ).
    t = upper - lower
    t2 = (y - lower) / t
    t3 = s + 0.0
    t4 = log1p((y - upper) / (lower - y))
    t5 = k + 0.0
    t6 = t5 * t3
    y2 = muladd(-t3, log(-expm1(-(t4 / t3))), muladd(t6, x0, -t4)) / t6

    def rare() -> Lanes:
        t7 = log(t2) / t3
        t8 = isnan(y) | isnan(lower) | isnan(upper) | isnan(t5) | isnan(x0) | isnan(t3)
        return where(t8, nan, x0 - (log(-expm1(t7)) - t7) / t5)

    t9 = (t2 < 0.0) | ((upper - y) / t < 0.0) | (t3 < 0.0)
    return where(t9, nan, patch(y2, isnan(y2), rare))


_logistic5_inverse = Elementwise(
    "logistic5_inverse",
    ("y", "lower", "upper", "k", "x0", "s"),
    float64=_logistic5_inverse_float64,
)


@_logistic5_inverse.exposed
def logistic5_inverse(
    y: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    k: ArrayLike,
    x0: ArrayLike,
    s: ArrayLike,
    *,
    out: Out = None,
) -> Result:
    """The x at which the logistic5 curve reaches y.

    Computes ``x0 - log(-1 + ((-lower + y)/(-lower + upper))**(-1/s))/k`` for ``(-lower +
    y)/(-lower + upper) > 0 and (upper - y)/(-lower + upper) > 0 and s > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic5_inverse.call(y, lower, upper, k, x0, s, out)
