"""The parts that likelihoods are put together from.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, muladd, patch, polynomial, times_sign, where
from ..runtime.primitives import atan, exp, expm1, log, log1p, stirling_remainder, times_exp

THRESHOLDS = {
    "log_1p": {"float64": ()},
    "log_1p_d1": {"float64": (-1.0,)},
    "log_1p_d2": {"float64": (-1.0, 7e+153)},
    "log1mexp": {"float64": (-0.05,)},
    "log1mexp_d1": {"float64": (-6.87583767155594e-309,)},
    "log1mexp_d2": {"float64": (-9.21899108576857e-155,)},
    "stirling": {"float64": (8.0,)},
    "stirling_d1": {"float64": (8.0,)},
    "stirling_d2": {"float64": (8.0,)},
    "log_cauchy_cdf": {"float64": (-1.7976931348623157e+308, 0.0, 5e-324, inf)},
    "log_cauchy_cdf_d1": {"float64": (-5.321563338129918e+156, 3.5e+153)},
    "log_cauchy_cdf_d2": {"float64": (-6.989573891507863e+77, 4e+76)},
    "log_inv_cloglog": {"float64": (-775.5281838051592,)},
    "log_inv_cloglog_d1": {"float64": (-775.528183781621, inf)},
    "log_inv_cloglog_d2": {
        "float64": (-126.70559363084088, -2.6, 0.0, 0.013, 6.4, 767.8168439512851),
    },
}


def _log_1p_float64(t: Lanes) -> Lanes:
    return log1p(t)


_log_1p = Elementwise("log_1p", ("t",), float64=_log_1p_float64)


@_log_1p.exposed
def log_1p(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``log(t + 1)`` for ``t > -1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_1p.call(t, out)


def _log_1p_d1_float64(t: Lanes) -> Lanes:
    return where(t < -1.0, nan, 1.0 / (1.0 + t))


_log_1p_d1 = Elementwise("log_1p_d1", ("t",), float64=_log_1p_d1_float64)


@_log_1p_d1.exposed
def log_1p_d1(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``1/(t + 1)`` for ``t > -1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_1p_d1.call(t, out)


def _log_1p_d2_float64(t: Lanes) -> Lanes:
    t2 = 1.0 + t
    y = where(t < -1.0, nan, -1.0 / (t2 * t2))

    def rare() -> Lanes:
        return -1.0 / t2 / t2

    return patch(y, t >= 7e+153, rare)


_log_1p_d2 = Elementwise("log_1p_d2", ("t",), float64=_log_1p_d2_float64)


@_log_1p_d2.exposed
def log_1p_d2(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-1/(t + 1)**2`` for ``t > -1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_1p_d2.call(t, out)


def _log1mexp_float64(t: Lanes) -> Lanes:
    y = log1p(-exp(t))

    def rare() -> Lanes:
        return log(-expm1(t))

    return patch(y, t >= -0.05, rare)


_log1mexp = Elementwise("log1mexp", ("t",), float64=_log1mexp_float64)


@_log1mexp.exposed
def log1mexp(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``log(1 - exp(t))`` for ``t < 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log1mexp.call(t, out)


def _log1mexp_d1_float64(t: Lanes) -> Lanes:
    return _log1mexp_d1_rare(exp(t) / expm1(t), t >= -1.3e-308, t)


def _log1mexp_d1_guarded(t: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t2 = (t == t) & ~(t > 0.0)
    return where(t2, _log1mexp_d1_slow(t.like(-inf), t2 & ~(t == 0.0), t), nan)


def _log1mexp_d1_enclosure(t: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t2 = intervals.exp(t)
    y = -(t2 / (intervals.constant(t, 1.0) - t2))

    def rare() -> intervals.Interval:
        return t2 / intervals.expm1(t)

    t3 = t <= intervals.constant(t, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t3)


_log1mexp_d1_ends = ((-inf, 0.0),)
_log1mexp_d1_slow = Deferred(
    f"{__name__}:log1mexp_d1.slow",
    intervals.extended(_log1mexp_d1_enclosure, _log1mexp_d1_ends),
)
_log1mexp_d1_rare = Deferred(f"{__name__}:log1mexp_d1.rare", _log1mexp_d1_guarded)


_log1mexp_d1 = Elementwise("log1mexp_d1", ("t",), float64=_log1mexp_d1_float64)


@_log1mexp_d1.exposed
def log1mexp_d1(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(t)/(1 - exp(t))`` for ``t < 0``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log1mexp_d1.call(t, out)


def _log1mexp_d2_float64(t: Lanes) -> Lanes:
    m = expm1(t)
    return _log1mexp_d2_rare(-(exp(t) / (m * m)), t >= -1.3e-154, t)


def _log1mexp_d2_guarded(t: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t2 = (t == t) & ~(t > 0.0)
    y = t.like(-inf)
    t3 = t == 0.0
    t4 = t2 & ~t3

    def rare() -> Lanes:
        u = exp(t)
        m = expm1(t)
        t5 = u / m
        t6 = u * u
        t7 = m * m
        t8 = t6 / t7
        t9 = t5 - t8
        t10 = (u < 2.2250738585072014e-308) & ~(abs(t) == inf)
        t11 = where(t10, t.like(4.450147717014403e-308), 0.0)
        t12 = (t <= 0.0) & ((m != 0.0) | (times_sign(-1.0, m) > 0.0))
        t13 = abs(m) == inf
        t14 = (t7 < 2.2250738585072014e-308) & ~(t3 | t13)
        t15 = where(t14, t.like(4.450147717014403e-308), 0.0)
        t16 = t12 & (8.97e-16 * t11 <= u) & ((t7 != 0.0) | (times_sign(1.0, t7) > 0.0))
        t17 = t7 == inf
        t18 = (t6 < 2.2250738585072014e-308) & ~(u == inf)
        t19 = abs(2.0 * (u * t11)) + where(t18, t.like(4.450147717014403e-308), 0.0)
        t20 = where(t17, 0.0, abs(t19 / t7)) + where(t17, 0.0, abs(t8 * (t15 / t7)))
        t21 = 0.0756 * (where(t13, 0.0, abs(t11 / m)) + t20)
        size = abs(t9)
        t22 = u * t
        t23 = (1.0 + m) * t
        t24 = 2.0 * (u * t22) / t7 - t8 * (2.0 * (m * t23) / t7)
        t25 = where(t != 1.0, abs(t22 / m - t5 * (t23 / m) - t24), 0.0)
        t26 = t21 <= at_least(size, 2.2250738585072014e-308)
        t27 = t26 | (t21 <= t25) & (t25 < inf) | (size == inf)
        t28 = t4 & ~(t16 & (8.97e-16 * t15 <= t7) & (t9 == t9) & t27)
        return _log1mexp_d2_slow(t9, t28, t)

    return where(t2, patch(y, t4, rare), nan)


def _log1mexp_d2_enclosure(t: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t2 = intervals.exp(t)
    t3 = intervals.constant(t, 1.0) - t2
    t4 = t2 * t2
    y = -(t2 / t3) - t4 / (t3 * t3)

    def rare() -> intervals.Interval:
        t5 = intervals.expm1(t)
        return t2 / t5 - t4 / (t5 * t5)

    t6 = t <= intervals.constant(t, 0.0)
    return intervals.within(intervals.otherwise(y, rare), t6)


_log1mexp_d2_ends = ((-inf, 0.0),)
_log1mexp_d2_slow = Deferred(
    f"{__name__}:log1mexp_d2.slow",
    intervals.extended(_log1mexp_d2_enclosure, _log1mexp_d2_ends),
)
_log1mexp_d2_rare = Deferred(f"{__name__}:log1mexp_d2.rare", _log1mexp_d2_guarded)


_log1mexp_d2 = Elementwise("log1mexp_d2", ("t",), float64=_log1mexp_d2_float64)


@_log1mexp_d2.exposed
def log1mexp_d2(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(t)/(1 - exp(t)) - exp(2*t)/(1 - exp(t))**2`` for ``t < 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log1mexp_d2.call(t, out)


def _stirling_float64(t: Lanes) -> Lanes:
    return where(t < 8.0, nan, stirling_remainder(t))


_stirling = Elementwise("stirling", ("t",), float64=_stirling_float64)


@_stirling.exposed
def stirling(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``t - (t - 1/2)*log(t) + loggamma(t) - log(2*pi)/2`` for ``t >= 8``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _stirling.call(t, out)


def _stirling_d1_float64(t: Lanes) -> Lanes:
    coefficients = (
        -0.08331712861264487, 0.00012697842118271512, 0.0003227513565843456,
        0.00033218049758076013, 0.00027356208402241997, 0.00020176302642230758,
        0.00013879317413052335, 9.080451709397297e-05, 5.7132279491244596e-05,
        3.4826748640925736e-05, 2.070958716705206e-05, 1.1960981166302982e-05,
        6.518881654819086e-06, 4.172060607911094e-06, 3.2049843597096797e-06,
    )
    t2 = polynomial(-0.3 + 8.0 / (4.0 + t), coefficients) / t / t
    return where(t < 8.0, nan, t2)


_stirling_d1 = Elementwise("stirling_d1", ("t",), float64=_stirling_d1_float64)


@_stirling_d1.exposed
def stirling_d1(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-log(t) + polygamma(0, t) + 1 - (t - 1/2)/t`` for ``t >= 8``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _stirling_d1.call(t, out)


def _stirling_d2_float64(t: Lanes) -> Lanes:
    coefficients = (
        0.16660187772788815, -0.0005074449290473497, -0.0012879834824317841,
        -0.001318222010523205, -0.0010720751192213299, -0.0007749259063998222,
        -0.0005181958862069331, -0.0003267269236968415, -0.00019632695940002275,
        -0.00011322244638570147, -6.304746259661213e-05, -3.3857620959385634e-05,
        -1.7202207381919982e-05, -9.74039788089742e-06, -6.489077316850325e-06,
    )
    t2 = polynomial(-0.3 + 8.0 / (4.0 + t), coefficients) / t / t / t
    return where(t < 8.0, nan, t2)


_stirling_d2 = Elementwise("stirling_d2", ("t",), float64=_stirling_d2_float64)


@_stirling_d2.exposed
def stirling_d2(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``polygamma(1, t) - 2/t + (t - 1/2)/t**2`` for ``t >= 8``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _stirling_d2.call(t, out)


def _log_cauchy_cdf_float64(t: Lanes) -> Lanes:
    t2 = -0.3183098861837907 * atan(1.0 / t)
    t3 = where(t == -inf, -inf, where((t > -inf) & (t < 0.0), log(t2), log1p(t2)))
    return where(t == inf, 0.0, where(t == 0.0, -0.6931471805599453, t3))


_log_cauchy_cdf = Elementwise("log_cauchy_cdf", ("t",), float64=_log_cauchy_cdf_float64)


@_log_cauchy_cdf.exposed
def log_cauchy_cdf(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``log(atan(t)/pi + 1/2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_cauchy_cdf.call(t, out)


def _log_cauchy_cdf_d1_float64(t: Lanes) -> Lanes:
    t2 = t < 0.0
    t3 = muladd(t, t, 1.0)
    t4 = where(t2, t.like(1.0), 0.3183098861837907) / where(t2, t, t3)
    t5 = atan(where(t2, t4, t))
    t6 = where(t2, t3 * t5, muladd(0.3183098861837907, t5, 0.5))
    y = where(t2, -1.0, t4) / t6

    def rare() -> Lanes:
        t7 = 0.3183098861837907 / t / t / (1.0 + 1.0 / t / t)
        return t7 / muladd(0.3183098861837907, atan(t), 0.5)

    return _log_cauchy_cdf_d1_rare(patch(y, t >= 3.5e+153, rare), t <= -9e+153, t)


def _log_cauchy_cdf_d1_guarded(t: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t2 = t == t
    return where(t2, _log_cauchy_cdf_d1_slow(t.like(0.0), t2 & ~(t == -inf), t), nan)


def _log_cauchy_cdf_d1_enclosure(t: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t2 = intervals.constant(t, 0.3183098861837907, -1.9678676675182486e-17)
    t3 = intervals.constant(t, 1.0)
    t4 = t3 + t * t
    y = t2 / (t4 * (intervals.constant(t, 0.5) + t2 * intervals.atan(t)))

    def rare() -> intervals.Interval:
        t5 = intervals.constant(t, -1.0) / (t4 * intervals.atan(t3 / t))
        return intervals.given(t5, t <= intervals.constant(t, 0.0))

    return intervals.otherwise(y, rare)


_log_cauchy_cdf_d1_ends = ((-inf, inf),)
_log_cauchy_cdf_d1_slow = Deferred(
    f"{__name__}:log_cauchy_cdf_d1.slow",
    intervals.extended(_log_cauchy_cdf_d1_enclosure, _log_cauchy_cdf_d1_ends),
)
_log_cauchy_cdf_d1_rare = Deferred(f"{__name__}:log_cauchy_cdf_d1.rare", _log_cauchy_cdf_d1_guarded)


_log_cauchy_cdf_d1 = Elementwise("log_cauchy_cdf_d1", ("t",), float64=_log_cauchy_cdf_d1_float64)


@_log_cauchy_cdf_d1.exposed
def log_cauchy_cdf_d1(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``1/(pi*(t**2 + 1)*(atan(t)/pi + 1/2))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_cauchy_cdf_d1.call(t, out)


def _log_cauchy_cdf_d2_float64(t: Lanes) -> Lanes:
    t2 = t < 0.0
    t3 = muladd(t, t, 1.0)
    t4 = where(t2, 1.0, -0.6366197723675814 * t) / where(t2, t, t3)
    t5 = atan(where(t2, t4, t))
    t6 = muladd(0.3183098861837907, t5, 0.5)
    t7 = where(t2, muladd(2.0, t * t5, -1.0), t4) / t3 / where(t2, t3, t6)
    t8 = where(t2, t5, t3)
    t9 = where(t2, t7, -0.10132118364233778) / t8 / t8
    y = where(t2, t9, t7 + t9 / t6 / t6)

    def rare() -> Lanes:
        t10 = atan(t)
        t11 = muladd(0.6366197723675814, t10, 1.0 + 0.3183098861837907 / t)
        t12 = 1.0 + 1.0 / t / t
        t13 = muladd(0.6366197723675814, t10, 1.0)
        return -1.2732395447351628 * t11 / t / t / t / t12 / t12 / t13 / t13

    t14 = (t <= -6e+31) | (t >= 6e+31) & (t <= 2e+76) | (t >= 3e+76) & (t <= 4e+76)
    return _log_cauchy_cdf_d2_rare(patch(y, t >= 4e+76, rare), t14, t)


def _log_cauchy_cdf_d2_guarded(t: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t2 = t == t
    y = t.like(0.0)
    t3 = t2 & ~(t == -inf)

    def rare() -> Lanes:
        t4 = atan(t)
        t5 = t * t4
        t6 = muladd(3.141592653589793, t, 1.0)
        t7 = muladd(2.0, t5, t6)
        t8 = -0.4052847345693511 * t7
        t9 = muladd(t, t, 1.0)
        t10 = t9 * t9
        t11 = muladd(0.6366197723675814, t4, 1.0)
        t12 = t11 * t11
        t13 = t10 * t12
        y2 = t8 / t13
        size = abs(t5)
        t14 = abs(t) == inf
        t15 = abs(t4) == inf
        size2 = abs(2.0 * t5)
        t16 = size == inf
        t17 = 3.141592653589793 * t
        size3 = abs(t17)
        t18 = ((size < 9e+307) | t14 | t15) & ((size2 < 9e+307) | t16)
        size4 = abs(t6)
        size5 = abs(t7)
        t19 = t18 & ((size3 < 9e+307) | t14) & ((size4 < 9e+307) | (size3 == inf))
        size6 = abs(t8)
        t20 = size5 == inf
        t21 = t19 & ((size5 < 9e+307) | (size2 == inf) | (size4 == inf))
        t22 = t * t
        t23 = (t22 < 9e+307) | t14
        size7 = abs(t9)
        t24 = (size7 < 9e+307) | (t22 == inf)
        t25 = (t10 < 9e+307) | (size7 == inf)
        size8 = abs(0.6366197723675814 * t4)
        t26 = t == 0.0
        t27 = (size8 < 2.2250738585072014e-308) & ~(t26 | t15)
        t28 = muladd(2.13, size8, where(t27, t.like(4.450147717014403e-308), 0.0))
        size9 = abs(t11)
        t29 = t10 == inf
        t30 = t12 == inf
        t31 = t21 & ((size6 < 9e+307) | t20) & t23 & t24 & t25 & (8.97e-16 * t28 <= size9)
        size10 = abs(y2)
        t32 = t13 == inf
        t33 = (size10 < 9e+307) | (size6 == inf) | t32 | (t13 == 0.0)
        t34 = (t13 != 0.0) | (times_sign(1.0, t13) > 0.0)
        t35 = (t12 < 2.2250738585072014e-308) & ~(size9 == inf)
        t36 = abs(2.0 * (t11 * t28)) + where(t35, t.like(4.450147717014403e-308), 0.0)
        t37 = (t13 < 2.2250738585072014e-308) & ~(t29 | t30)
        t38 = abs(t10 * t36) + where(t37, t.like(4.450147717014403e-308), 0.0)
        t39 = t31 & ((t13 < 9e+307) | t29 | t30) & t33 & t34 & (8.97e-16 * t38 <= t13)
        t40 = t26 | t14
        t41 = (size < 2.2250738585072014e-308) & ~(t40 | t15)
        t42 = (size2 < 2.2250738585072014e-308) & ~(t26 | t16)
        size11 = abs(2.0 * where(t41, t.like(4.450147717014403e-308), 0.0))
        t43 = size11 + where(t42, t.like(4.450147717014403e-308), 0.0)
        t44 = (size3 < 2.2250738585072014e-308) & ~t40
        t45 = muladd(1.06, size3, where(t44, t.like(4.450147717014403e-308), 0.0)) + size4
        t46 = (size6 < 2.2250738585072014e-308) & ~t20
        size12 = abs(-0.4052847345693511 * (muladd(2.06, size2, t43) + t45))
        size13 = abs((size12 + where(t46, t.like(4.450147717014403e-308), 0.0)) / t13)
        t47 = 0.0734 * (where(t32, 0.0, size13) + where(t32, 0.0, abs(y2 * (t38 / t13))))
        t48 = t != 1.0
        t49 = t / t9
        t50 = 2.0 * (t9 * (2.0 * t22))
        t51 = muladd(t12, t50, t10 * (2.0 * (t11 * (0.6366197723675814 * t49)))) / t13
        t52 = -0.4052847345693511 * muladd(2.0, muladd(t, t4, t * t49), t17) / t13
        t53 = where(t48, abs(t52 - y2 * t51), 0.0)
        t54 = t47 <= at_least(size10, 2.2250738585072014e-308)
        t55 = ~(t39 & (y2 == y2) & (t54 | (t47 <= t53) & (t53 < inf) | (size10 == inf)))
        t56 = t3 & t55

        def rare2() -> Lanes:
            t57 = 1.0 / t
            t58 = atan(t57)
            t59 = t * t58
            t60 = muladd(2.0, t59, -1.0)
            t61 = t58 * t58
            t62 = t10 * t61
            t63 = t60 / t62
            size14 = abs(t57)
            t64 = (size14 < 2.2250738585072014e-308) & ~t14
            t65 = where(t64, t.like(4.450147717014403e-308), 0.0)
            size15 = abs(t59)
            size16 = abs(t58)
            t66 = size16 == inf
            t67 = (t != 0.0) & ((t65 <= 1110000000000000.0) | (8.97e-16 * t65 <= size14))
            size17 = abs(2.0 * t59)
            t68 = size15 == inf
            size18 = abs(t60)
            t69 = t67 & ((size15 < 9e+307) | t14 | t66) & ((size17 < 9e+307) | t68)
            t70 = muladd(t57, t57, 1.0)
            t71 = where(size14 == inf, 0.0, abs(t65 / t70))
            t72 = t69 & ((size18 < 9e+307) | (size17 == inf)) & t23 & t24 & t25
            t73 = t61 == inf
            size19 = abs(t63)
            t74 = t62 == inf
            t75 = t72 & (8.97e-16 * t71 <= size16) & ((t62 < 9e+307) | t29 | t73)
            t76 = t75 & ((size19 < 9e+307) | (size18 == inf) | t74 | (t62 == 0.0))
            t77 = (t61 < 2.2250738585072014e-308) & ~t66
            t78 = abs(2.0 * (t58 * t71)) + where(t77, t.like(4.450147717014403e-308), 0.0)
            t79 = (t62 < 2.2250738585072014e-308) & ~(t29 | t73)
            t80 = abs(t10 * t78) + where(t79, t.like(4.450147717014403e-308), 0.0)
            t81 = t76 & ((t62 != 0.0) | (times_sign(1.0, t62) > 0.0))
            t82 = (size15 < 2.2250738585072014e-308) & ~(t40 | t66)
            t83 = (size17 < 2.2250738585072014e-308) & ~(t26 | t68)
            size20 = abs(2.0 * (abs(t * t71) + where(t82, t.like(4.450147717014403e-308), 0.0)))
            t84 = size20 + where(t83, t.like(4.450147717014403e-308), 0.0)
            t85 = where(t74, 0.0, abs(muladd(2.29, size17, t84) / t62))
            t86 = 0.0758 * (t85 + where(t74, 0.0, abs(t63 * (t80 / t62))))
            t87 = -t57 / t70
            t88 = t63 * (muladd(t61, t50, t10 * (2.0 * (t58 * t87))) / t62)
            t89 = where(t48, abs(2.0 * muladd(t, t58, t * t87) / t62 - t88), 0.0)
            t90 = t86 <= at_least(size19, 2.2250738585072014e-308)
            t91 = t81 & (8.97e-16 * t80 <= t62) & (t <= 0.0) & (t63 == t63)
            t92 = t56 & ~(t91 & (t90 | (t86 <= t89) & (t89 < inf) | (size19 == inf)))
            return _log_cauchy_cdf_d2_slow(t63, t92, t)

        return patch(y2, t56, rare2)

    return where(t2, patch(y, t3, rare), nan)


def _log_cauchy_cdf_d2_enclosure(t: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t2 = intervals.constant(t, 1.0)
    t3 = t2 + t * t
    t4 = t3 * t3
    t5 = intervals.constant(t, 0.3183098861837907, -1.9678676675182486e-17)
    t6 = intervals.constant(t, 0.5) + t5 * intervals.atan(t)
    t7 = intervals.constant(t, -0.10132118364233778, 3.9662898794394414e-18)
    t8 = intervals.constant(t, -0.6366197723675814, 3.935735335036497e-17) * t
    y = t7 / (t4 * (t6 * t6)) + t8 / (t4 * t6)

    def rare() -> intervals.Interval:
        t9 = intervals.atan(t2 / t)
        t10 = intervals.constant(t, -1.0) + intervals.constant(t, 2.0) * t * t9
        return intervals.given(t10 / (t4 * (t9 * t9)), t <= intervals.constant(t, 0.0))

    return intervals.otherwise(y, rare)


_log_cauchy_cdf_d2_ends = ((-inf, inf),)
_log_cauchy_cdf_d2_slow = Deferred(
    f"{__name__}:log_cauchy_cdf_d2.slow",
    intervals.extended(_log_cauchy_cdf_d2_enclosure, _log_cauchy_cdf_d2_ends),
)
_log_cauchy_cdf_d2_rare = Deferred(f"{__name__}:log_cauchy_cdf_d2.rare", _log_cauchy_cdf_d2_guarded)


_log_cauchy_cdf_d2 = Elementwise("log_cauchy_cdf_d2", ("t",), float64=_log_cauchy_cdf_d2_float64)


@_log_cauchy_cdf_d2.exposed
def log_cauchy_cdf_d2(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-2*t/(pi*(t**2 + 1)**2*(atan(t)/pi + 1/2)) - 1/(pi**2*(t**2 +
    1)**2*(atan(t)/pi + 1/2)**2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_cauchy_cdf_d2.call(t, out)


def _log_inv_cloglog_float64(t: Lanes) -> Lanes:
    t2 = -exp(t)
    t3 = -log1p(-(exp(t2, nonpositive=True) / expm1(t2, nonpositive=True)))
    return _log_inv_cloglog_rare(t3, t <= -700.0, t)


def _log_inv_cloglog_guarded(t: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t2 = t == t
    return where(t2, _log_inv_cloglog_slow(t.like(-inf), t2 & ~(t == -inf), t), nan)


def _log_inv_cloglog_enclosure(t: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t2 = -intervals.exp(t)
    y = intervals.log(intervals.constant(t, 1.0) - intervals.exp(t2))

    def rare() -> intervals.Interval:
        return intervals.log(-intervals.expm1(t2))

    return intervals.otherwise(y, rare)


_log_inv_cloglog_ends = ((-inf, inf),)
_log_inv_cloglog_slow = Deferred(
    f"{__name__}:log_inv_cloglog.slow",
    intervals.extended(_log_inv_cloglog_enclosure, _log_inv_cloglog_ends),
)
_log_inv_cloglog_rare = Deferred(f"{__name__}:log_inv_cloglog.rare", _log_inv_cloglog_guarded)


_log_inv_cloglog = Elementwise("log_inv_cloglog", ("t",), float64=_log_inv_cloglog_float64)


@_log_inv_cloglog.exposed
def log_inv_cloglog(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``log(1 - exp(-exp(t)))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_inv_cloglog.call(t, out)


def _log_inv_cloglog_d1_float64(t: Lanes) -> Lanes:
    t2 = t < 0.0
    u = exp(t)
    t3 = -u
    u2 = exp(where(t2, t3, t - u))
    t4 = where(t == inf, 0.0, -(where(t2, u * u2, u2) / expm1(t3, nonpositive=True)))
    return _log_inv_cloglog_d1_rare(t4, (t <= -700.0) | (t >= 709.0) & (t <= 710.0), t)


def _log_inv_cloglog_d1_guarded(t: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t2 = t == t
    return where(t2, _log_inv_cloglog_d1_slow(t.like(1.0), t2 & ~(t == -inf), t), nan)


def _log_inv_cloglog_d1_enclosure(t: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t2 = intervals.exp(t)
    t3 = -t2
    t4 = intervals.exp(t3)
    t5 = t2 * t4
    y = t5 / (intervals.constant(t, 1.0) - t4)

    def rare() -> intervals.Interval:
        return -(t5 / intervals.expm1(t3))

    return intervals.otherwise(y, rare)


_log_inv_cloglog_d1_ends = ((-inf, inf),)
_log_inv_cloglog_d1_slow = Deferred(
    f"{__name__}:log_inv_cloglog_d1.slow",
    intervals.extended(_log_inv_cloglog_d1_enclosure, _log_inv_cloglog_d1_ends),
)
_log_inv_cloglog_d1_rare = Deferred(
    f"{__name__}:log_inv_cloglog_d1.rare",
    _log_inv_cloglog_d1_guarded,
)


_log_inv_cloglog_d1 = Elementwise("log_inv_cloglog_d1", ("t",), float64=_log_inv_cloglog_d1_float64)


@_log_inv_cloglog_d1.exposed
def log_inv_cloglog_d1(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(t)*exp(-exp(t))/(1 - exp(-exp(t)))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_inv_cloglog_d1.call(t, out)


def _log_inv_cloglog_d2_float64(t: Lanes) -> Lanes:
    t2 = t < -2.6
    u = exp(t)
    t3 = -u
    t4 = u * exp(t3, nonpositive=True)
    t5 = u * u
    t6 = t5 * t5
    t7 = t5 * u
    t8 = t7 * t7
    t9 = muladd(0.001388888888888889, t8, muladd(0.041666666666666664, t6, 0.5 * t5))
    t10 = t7 * u * u
    t11 = muladd(-0.008333333333333333, t10, -0.16666666666666666 * t7)
    t12 = muladd(-2.7557319223985893e-06, t8 * t7, t11)
    t13 = muladd(-0.0001984126984126984, t10 * u * u, t12)
    m = expm1(t3, nonpositive=True)
    t14 = m * m
    t15 = t4 * where(t2, muladd(2.48015873015873e-05, t6 * t6, t9) + t13, u + m) / t14
    t16 = -t15
    coefficients = (
        -0.11318397069431267, -0.10311036886756046, -0.0415427693966057,
        -0.007253933903121749, 0.00140249814164905, 0.001502742568437805,
        0.0006156296343469574, 0.00016859065692401983, 2.9721022743711935e-05,
        3.2542437032407383e-07, -2.3931473738390025e-06, -1.2552823685622315e-06,
        -4.430123113624399e-07, -1.2219171035670261e-07, -2.560320068559402e-08,
        -2.907585879519427e-09, 6.798035926768834e-10, 6.333371921636871e-10,
        2.69251953101633e-10, 7.06866243666598e-11, 1.669706197311229e-11,
        8.391948344274113e-12, 1.8046713371426965e-12, -9.290442302944239e-13,
        -3.524176230927204e-13,
    )
    t17 = where((t >= -2.6) & (t < 0.0), polynomial(1.4 + t, coefficients), t16)
    y = where(t2, t16, t17)

    def rare() -> Lanes:
        return -(t4 * (1.0 + expm1(t) + m) / t14)

    y2 = patch(y, (t >= 0.0) & (t < 0.013), rare)

    def rare2() -> Lanes:
        t18 = times_exp(t.like(-1.0), t)
        m2 = expm1(t18)
        return -times_exp((u + m2) / m2 / m2, t + t18)

    return _log_inv_cloglog_d2_rare(patch(y2, t >= 6.4, rare2), abs(t) >= 122.0, t)


def _log_inv_cloglog_d2_guarded(t: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t2 = t == t
    y = t.like(0.0)
    t3 = t2 & ~(t == -inf)

    def rare() -> Lanes:
        t4 = t3 & ~(t == inf)

        def rare2() -> Lanes:
            t5 = 2.0 * t
            t6 = times_exp(t.like(0.5), t5)
            t7 = 3.0 * t
            t8 = times_exp(t.like(-0.16666666666666666), t7)
            t9 = t6 + t8
            t10 = 5.0 * t
            t11 = times_exp(t.like(-0.008333333333333333), t10)
            t12 = t9 + t11
            t13 = 7.0 * t
            t14 = times_exp(t.like(-0.0001984126984126984), t13)
            t15 = t12 + t14
            t16 = 9.0 * t
            t17 = times_exp(t.like(-2.7557319223985893e-06), t16)
            t18 = t15 + t17
            t19 = 4.0 * t
            t20 = times_exp(t.like(0.041666666666666664), t19)
            t21 = t18 + t20
            t22 = 6.0 * t
            t23 = times_exp(t.like(0.001388888888888889), t22)
            t24 = t21 + t23
            t25 = 8.0 * t
            t26 = times_exp(t.like(2.48015873015873e-05), t25)
            t27 = t24 + t26
            t28 = times_exp(t.like(-1.0), t)
            m = expm1(t28)
            t29 = t27 / m
            t30 = t29 / m
            t31 = t + t28
            t32 = times_exp(t30, t31)
            y2 = -t32
            size = abs(t5)
            size2 = abs(t)
            t33 = size2 == inf
            size3 = abs(t6)
            t34 = abs(t.like(0.5)) == inf
            t35 = size == inf
            t36 = ((size < 9e+307) | t33) & ((size3 < 9e+307) | t34 | t35)
            size4 = abs(t7)
            size5 = abs(t8)
            t37 = abs(t.like(-0.16666666666666666)) == inf
            t38 = size4 == inf
            t39 = t36 & ((t5 < 0.0) | (size < inf)) & ((size4 < 9e+307) | t33)
            size6 = abs(t9)
            t40 = t39 & ((size5 < 9e+307) | t37 | t38) & ((t7 < 0.0) | (size4 < inf))
            size7 = abs(t10)
            t41 = t40 & ((size6 < 9e+307) | (size3 == inf) | (size5 == inf))
            size8 = abs(t11)
            t42 = abs(t.like(-0.008333333333333333)) == inf
            t43 = size7 == inf
            t44 = t41 & ((size7 < 9e+307) | t33) & ((size8 < 9e+307) | t42 | t43)
            size9 = abs(t12)
            t45 = (size9 < 9e+307) | (size6 == inf) | (size8 == inf)
            size10 = abs(t13)
            size11 = abs(t14)
            t46 = abs(t.like(-0.0001984126984126984)) == inf
            t47 = size10 == inf
            t48 = t44 & ((t10 < 0.0) | (size7 < inf)) & t45 & ((size10 < 9e+307) | t33)
            size12 = abs(t15)
            t49 = t48 & ((size11 < 9e+307) | t46 | t47) & ((t13 < 0.0) | (size10 < inf))
            size13 = abs(t16)
            t50 = t49 & ((size12 < 9e+307) | (size9 == inf) | (size11 == inf))
            size14 = abs(t17)
            t51 = abs(t.like(-2.7557319223985893e-06)) == inf
            t52 = size13 == inf
            t53 = t50 & ((size13 < 9e+307) | t33) & ((size14 < 9e+307) | t51 | t52)
            size15 = abs(t18)
            t54 = (size15 < 9e+307) | (size12 == inf) | (size14 == inf)
            size16 = abs(t19)
            size17 = abs(t20)
            t55 = abs(t.like(0.041666666666666664)) == inf
            t56 = size16 == inf
            t57 = t53 & ((t16 < 0.0) | (size13 < inf)) & t54 & ((size16 < 9e+307) | t33)
            size18 = abs(t21)
            t58 = t57 & ((size17 < 9e+307) | t55 | t56) & ((t19 < 0.0) | (size16 < inf))
            size19 = abs(t22)
            t59 = t58 & ((size18 < 9e+307) | (size15 == inf) | (size17 == inf))
            size20 = abs(t23)
            t60 = abs(t.like(0.001388888888888889)) == inf
            t61 = size19 == inf
            t62 = t59 & ((size19 < 9e+307) | t33) & ((size20 < 9e+307) | t60 | t61)
            size21 = abs(t24)
            t63 = (size21 < 9e+307) | (size18 == inf) | (size20 == inf)
            size22 = abs(t25)
            size23 = abs(t26)
            t64 = abs(t.like(2.48015873015873e-05)) == inf
            t65 = size22 == inf
            t66 = t62 & ((t22 < 0.0) | (size19 < inf)) & t63 & ((size22 < 9e+307) | t33)
            size24 = abs(t27)
            t67 = size24 < 9e+307
            t68 = t66 & ((size23 < 9e+307) | t64 | t65) & ((t25 < 0.0) | (size22 < inf))
            t69 = 10.0 * t
            size25 = abs(t69)
            size26 = abs(times_exp(t.like(4.76837158203125e-07), t69))
            t70 = (size26 < 9e+307) | (abs(t.like(4.76837158203125e-07)) == inf)
            t71 = t68 & (t67 | (size21 == inf) | (size23 == inf)) & ((size25 < 9e+307) | t33)
            t72 = size24 == inf
            t73 = (t < 0.0) | (size2 < inf)
            t74 = t71 & (t70 | (size25 == inf)) & ((t69 < 0.0) | (size25 < inf)) & (t67 | t72)
            size27 = abs(t28)
            t75 = (size27 < 2.2250738585072014e-308) & ~((abs(t.like(-1.0)) == inf) | t33)
            t76 = where(t75, t.like(4.450147717014403e-308), 0.0)
            t77 = (t76 <= 1110000000000000.0) | (8.97e-16 * t76 <= size27)
            size28 = abs(t29)
            size29 = abs(m)
            t78 = size29 == inf
            t79 = m == 0.0
            t80 = (m != 0.0) | (times_sign(-1.0, m) > 0.0)
            t81 = 1.0 + m
            t82 = where(size27 == inf, 0.0, abs(t81 * t76))
            t83 = 8.97e-16 * t82 <= size29
            size30 = abs(t30)
            t84 = size28 == inf
            t85 = t74 & t73 & t77 & ((size28 < 9e+307) | t72 | t78 | t79) & t80 & t83
            t86 = t31 < 0.0
            size31 = abs(t31)
            t87 = size31 < inf
            t88 = muladd(1.8, size27, t76)
            t89 = muladd(2.220446049250313e-16, t88, t31) < -3000.0
            t90 = (t88 <= 1110000000000000.0) | t89 | (t31 == -inf)
            t91 = t85 & ((size30 < 9e+307) | t84 | t78 | t79) & (t86 & (size30 < inf) | t87)
            t92 = -2.0794415416798357 - t
            t93 = t91 & t90 & ((t92 >= 0.0) & (abs(t92) >= 7.221438050180636e-16))
            t94 = (size3 < 2.2250738585072014e-308) & ~(t34 | t35)
            t95 = t8 * t7
            t96 = (size5 < 2.2250738585072014e-308) & ~(t37 | t38)
            t97 = where(t38, 0.0, abs(t95)) + where(t96, t.like(4.450147717014403e-308), 0.0)
            t98 = muladd(1.8, size3, where(t94, t.like(4.450147717014403e-308), 0.0))
            t99 = (size8 < 2.2250738585072014e-308) & ~(t42 | t43)
            t100 = where(t99, t.like(4.450147717014403e-308), 0.0)
            t101 = muladd(1.8, size8, where(t43, 0.0, abs(t11 * t10)) + t100)
            t102 = (size11 < 2.2250738585072014e-308) & ~(t46 | t47)
            t103 = where(t102, t.like(4.450147717014403e-308), 0.0)
            t104 = muladd(1.8, size11, where(t47, 0.0, abs(t14 * t13)) + t103)
            t105 = (size14 < 2.2250738585072014e-308) & ~(t51 | t52)
            t106 = where(t105, t.like(4.450147717014403e-308), 0.0)
            t107 = t98 + muladd(1.87, size5, t97) + size6 + t101 + size9 + t104 + size12
            t108 = (size17 < 2.2250738585072014e-308) & ~(t55 | t56)
            t109 = t107 + muladd(1.9, size14, where(t52, 0.0, abs(t17 * t16)) + t106) + size15
            t110 = muladd(1.87, size17, where(t108, t.like(4.450147717014403e-308), 0.0))
            t111 = (size20 < 2.2250738585072014e-308) & ~(t60 | t61)
            t112 = where(t111, t.like(4.450147717014403e-308), 0.0)
            t113 = muladd(1.83, size20, where(t61, 0.0, abs(t23 * t22)) + t112)
            t114 = (size23 < 2.2250738585072014e-308) & ~(t64 | t65)
            t115 = muladd(1.8, size23, where(t114, t.like(4.450147717014403e-308), 0.0))
            t116 = t109 + t110 + size18 + t113 + size21 + t115 + size24
            t117 = t82 / m
            t118 = where(t78, 0.0, abs(muladd(9007199254740992.0, size26, t116) / m))
            t119 = (size28 < 2.2250738585072014e-308) & ~(t72 | t78)
            t120 = where(t119, t.like(4.450147717014403e-308), 0.0)
            t121 = where(t78, 0.0, abs((t118 + where(t78, 0.0, abs(t29 * t117)) + t120) / m))
            t122 = (size30 < 2.2250738585072014e-308) & ~(t84 | t78)
            t123 = where(t122, t.like(4.450147717014403e-308), 0.0)
            size32 = abs(times_exp(t121 + where(t78, 0.0, abs(t30 * t117)) + t123, t31))
            t124 = size31 == inf
            t125 = where(t124, 0.0, abs(t32 * t88)) + where(t124, 0.0, abs(t32 * t31))
            t126 = 0.0739 * (where(size30 == inf, 0.0, size32) + t125)
            size33 = abs(t32)
            t127 = t != 1.0
            t128 = muladd(t28, t, t)
            t129 = muladd(t17, t16, muladd(t14, t13, muladd(t11, t10, muladd(t6, t5, t95))))
            t130 = t81 * (t28 * t)
            t131 = t130 / m
            t132 = (muladd(t26, t25, muladd(t23, t22, muladd(t20, t19, t129))) + 0.0) / m
            size34 = abs(muladd(t32, t128, times_exp((t132 - t29 * t131) / m - t30 * t131, t31)))
            t133 = where(t127, size34, 0.0)
            t134 = t126 <= at_least(size33, 2.2250738585072014e-308)
            t135 = t93 & (y2 == y2) & (t134 | (t126 <= t133) & (t133 < inf) | (size33 == inf))
            t136 = t4 & ~t135

            def rare3() -> Lanes:
                m2 = expm1(t)
                t137 = 1.0 + m2
                t138 = t137 + m
                t139 = t138 / m
                t140 = t139 / m
                t141 = times_exp(t140, t31)
                t142 = -t141
                size35 = abs(m2)
                size36 = abs(t137)
                t143 = ((size35 < 9e+307) | t33) & ((size36 < 9e+307) | (size35 == inf)) & t73
                size37 = abs(t138)
                size38 = abs(t139)
                t144 = size37 == inf
                t145 = t143 & t77 & ((size37 < 9e+307) | (size36 == inf) | t78)
                size39 = abs(t140)
                t146 = size38 == inf
                t147 = t145 & ((size38 < 9e+307) | t144 | t78 | t79) & t80 & t83
                t148 = t147 & ((size39 < 9e+307) | t146 | t78 | t79)
                size40 = abs((muladd(2.0, size35, size36) + muladd(2.69, size29, t82)) / m)
                t149 = (size38 < 2.2250738585072014e-308) & ~(t144 | t78)
                t150 = where(t78, 0.0, size40) + where(t78, 0.0, abs(t139 * t117))
                size41 = abs((t150 + where(t149, t.like(4.450147717014403e-308), 0.0)) / m)
                t151 = (size39 < 2.2250738585072014e-308) & ~(t146 | t78)
                t152 = where(t78, 0.0, size41) + where(t78, 0.0, abs(t140 * t117))
                t153 = times_exp(t152 + where(t151, t.like(4.450147717014403e-308), 0.0), t31)
                t154 = where(t124, 0.0, abs(t141 * t88)) + where(t124, 0.0, abs(t141 * t31))
                t155 = 0.0739 * (where(size39 == inf, 0.0, abs(t153)) + t154)
                size42 = abs(t141)
                t156 = (muladd(t137, t, t130) / m - t139 * t131) / m - t140 * t131
                t157 = where(t127, abs(muladd(t141, t128, times_exp(t156, t31))), 0.0)
                t158 = t155 <= at_least(size42, 2.2250738585072014e-308)
                t159 = t148 & (t86 & (size39 < inf) | t87) & t90 & (t142 == t142)
                t160 = t136 & ~(t159 & (t158 | (t155 <= t157) & (t157 < inf) | (size42 == inf)))
                return _log_inv_cloglog_d2_slow(t142, t160, t)

            return patch(y2, t136, rare3)

        return patch(y, t4, rare2)

    return where(t2, patch(y, t3, rare), nan)


def _log_inv_cloglog_d2_enclosure(t: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t2 = intervals.exp(t)
    t3 = -t2
    t4 = intervals.exp(t3)
    t5 = intervals.constant(t, 1.0)
    t6 = t5 - t4
    t7 = t2 * t2
    y = t2 * t4 / t6 - t4 * t7 / t6 - t4 * t4 * t7 / (t6 * t6)

    def rare() -> intervals.Interval:
        t8 = t7 * t2
        t9 = t8 * t2 * t2
        t10 = intervals.remainder(intervals.constant(t, 4.76837158203125e-07) * (t9 * t9))
        t11 = intervals.constant(t, -1.0)
        t12 = intervals.constant(t, 0.5) * t7 + t10
        t13 = t7 * t7
        t14 = t12 + t11 * t8 / intervals.constant(t, 6.0)
        t15 = t8 * t8
        t16 = t14 + t5 * t13 / intervals.constant(t, 24.0)
        t17 = t5 * (t13 * t13) / intervals.constant(t, 40320.0)
        t18 = t16 + t5 * t15 / intervals.constant(t, 720.0) + t17
        t19 = t11 * (t15 * t8) / intervals.constant(t, 362880.0)
        t20 = t11 * (t9 * t2 * t2) / intervals.constant(t, 5040.0)
        t21 = t18 + t11 * t9 / intervals.constant(t, 120.0) + t19 + t20
        t22 = intervals.expm1(t3)
        t23 = intervals.constant(t, -2.0794415416798357, -1.8059370687790465e-16) - t
        t24 = -(intervals.exp(t - t2) * t21 / (t22 * t22))
        return intervals.given(t24, t23 >= intervals.constant(t, 0.0))

    return intervals.otherwise(y, rare)


_log_inv_cloglog_d2_ends = ((-inf, inf),)
_log_inv_cloglog_d2_slow = Deferred(
    f"{__name__}:log_inv_cloglog_d2.slow",
    intervals.extended(_log_inv_cloglog_d2_enclosure, _log_inv_cloglog_d2_ends),
)
_log_inv_cloglog_d2_rare = Deferred(
    f"{__name__}:log_inv_cloglog_d2.rare",
    _log_inv_cloglog_d2_guarded,
)


_log_inv_cloglog_d2 = Elementwise("log_inv_cloglog_d2", ("t",), float64=_log_inv_cloglog_d2_float64)


@_log_inv_cloglog_d2.exposed
def log_inv_cloglog_d2(t: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(2*t)*exp(-exp(t))/(1 - exp(-exp(t))) + exp(t)*exp(-exp(t))/(1 -
    exp(-exp(t))) - exp(2*t)*exp(-2*exp(t))/(1 - exp(-exp(t)))**2``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_inv_cloglog_d2.call(t, out)
