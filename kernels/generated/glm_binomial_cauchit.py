"""The binomial family with the cauchit link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, isnan, muladd, patch, where
from ..runtime.primitives import atan, log, log1p

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-6e+107, -3e+76, 3e+76, 6e+107)},
    "observed_0": {"float64": (-7e+68, 1.4e+73, 7e+161)},
    "observed_1": {"float64": (-3e+70, -200000000.0, 3e+76)},
    "expected_d1": {"float64": (-9e+80, -1e+17, -9.0, 9.0, 1e+17, 9e+80)},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 9,600 points: 2.55 ULP × max(1, κ).
    t = eta + 0.0
    t2 = t < 0.0
    t3 = atan(1.0 / t)
    t4 = 0.3183098861837907 * t3
    t5 = -0.3183098861837907 * t3
    t6 = where(t2, log(t5), log1p(t5)) * y
    y2 = muladd(where(t2, log1p(t4), log(t4)), 1.0 - y, t6)

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), y.like(nan), 0.0)

    return where((y < 0.0) | (y > 1.0), nan, patch(y2, isnan(y2), rare))


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``y*log(atan(eta)/pi + 1/2) + (1 - y)*log(-atan(eta)/pi + 1/2)`` for ``y >= 0 and y
    <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 10,895 points: 3.87 ULP × max(1, κ).
    t = atan(eta)
    t2 = muladd(-2.0, t, 3.141592653589793)
    t3 = 0.5 * abs(3.141592653589793)
    t4 = abs(t2) < t3
    t5 = muladd(2.0, t, 3.141592653589793)
    t6 = abs(t5) < t3
    t7 = 2.0 * muladd(-2.0, t, 3.141592653589793 * muladd(2.0, y, -1.0))
    t8 = muladd(eta, eta, 1.0)
    t9 = where(t4, 1.0, where(t6, 1.0, t7)) / where(t4, eta, where(t6, eta, t8))
    t10 = atan(t9)
    t11 = muladd(2.0, t10, 3.141592653589793 * muladd(2.0, y, -2.0))
    t12 = t8 * muladd(2.0, t10, 6.283185307179586) * t10
    t13 = t8 * muladd(-2.0, t10, 6.283185307179586) * t10
    t14 = where(t4, t11, where(t6, muladd(2.0, t10, 6.283185307179586 * y), t9))
    t15 = t14 / where(t4, t13, where(t6, t12, t2 + 1.2246467991473532e-16))
    y2 = where(t4, t15, where(t6, -t15, t15 / (t5 + 1.2246467991473532e-16)))

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), y.like(nan), 0.0)

    return where((y < 0.0) | (y > 1.0), nan, patch(y2, isnan(y2), rare))


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y/(pi*(eta**2 + 1)*(atan(eta)/pi + 1/2)) - (1 - y)/(pi*(eta**2 +
    1)*(-atan(eta)/pi + 1/2))`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    # Worst error at 53,613 points: 3.79 ULP × max(1, κ).
    size = abs(eta)
    t = muladd(size, size, 1.0)
    t2 = atan(1.0 / size)
    t3 = 2.0 / (t * t * muladd(-2.0, t2, 6.283185307179586) * t2)
    y = where(size >= 6e+107, 0.0, t3)

    def rare() -> Lanes:
        w = wide.widen(size)
        t4 = wide.constant(size, 1.0) + w * w
        t5 = wide.constant(size, 0.3183098861837907, -1.9678676675182486e-17)
        t6 = t4 * t4 * (wide.constant(size, 0.5) + t5 * wide.atan(w))
        return wide.narrow(t5 / (t6 * wide.atan(wide.constant(size, 1.0) / w)))

    return patch(y, (size >= 3e+76) & (size < 6e+107), rare)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``-1/(pi**2*(eta**2 + 1)**2*(atan(eta)/pi - 1/2)*(atan(eta)/pi + 1/2))``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_0_float64(eta: Lanes) -> Lanes:
    # Worst error at 108,250 points: 7.11 ULP × max(1, κ).
    t = eta < 0.0
    t2 = 1.0 / eta
    t3 = atan(t2)
    t4 = eta * t3
    t5 = 4.0 * muladd(-2.0, t4, muladd(-6.283185307179586, eta, 1.0))
    t6 = muladd(eta, eta, 1.0)
    t7 = muladd(2.0, t3, 6.283185307179586)
    t8 = where(t, t5, muladd(2.0, t4, -1.0)) / (t6 * t6 * where(t, t7 * t7, t3 * t3))
    y = where(t, t8, -t8)

    def rare() -> Lanes:
        t9 = atan(eta)
        t10 = muladd(-0.6366197723675814, t9, 1.0 + -0.3183098861837907 / eta)
        t11 = 1.0 + t2 / eta
        t12 = muladd(-0.6366197723675814, t9, 1.0)
        return -1.2732395447351628 * t10 / eta / eta / eta / t11 / t11 / t12 / t12

    y2 = where(eta >= 7e+161, 0.0, patch(y, eta < -7e+68, rare))

    def rare2() -> Lanes:
        w = wide.widen(eta)
        t13 = wide.atan(wide.constant(eta, 1.0) / w)
        t14 = wide.constant(eta, 1.0) + w * w
        t15 = wide.constant(eta, -1.0) + wide.constant(eta, 2.0) * w * t13
        return wide.narrow(-(t15 / (t14 * t14 * (t13 * t13))))

    return patch(y2, (eta >= 1.4e+73) & (eta < 7e+161), rare2)


_observed_0 = Elementwise("observed_0", ("eta",), float64=_observed_0_float64)


@_observed_0.exposed
def observed_0(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 0.

    Computes ``-2*eta/(pi*(eta**2 + 1)**2*(-atan(eta)/pi + 1/2)) + 1/(pi**2*(eta**2 +
    1)**2*(-atan(eta)/pi + 1/2)**2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_0.call(eta, out)


def _observed_1_float64(eta: Lanes) -> Lanes:
    # Worst error at 88,323 points: 8.39 ULP × max(1, κ).
    t = muladd(eta, eta, 1.0)
    t2 = t * t
    t3 = atan(eta)
    t4 = muladd(0.3183098861837907, t3, 0.5)
    t5 = 0.10132118364233778 / (t2 * (t4 * t4))
    y = t5 + 0.6366197723675814 * eta / (t2 * t4)
    t6 = eta <= -3e+70
    t7 = eta < -200000000.0
    t8 = eta >= 3e+76

    def rare() -> Lanes:
        def rare2() -> Lanes:
            return -1.0 / eta / eta

        y2 = patch(y, t6, rare2)

        def rare3() -> Lanes:
            t9 = 1.0 / eta
            t10 = atan(t9)
            return -(muladd(2.0, eta * t10, -1.0) / (t2 * (t10 * t10)))

        y3 = patch(y2, (eta > -3e+70) & t7, rare3)

        def rare4() -> Lanes:
            t11 = muladd(0.6366197723675814, t3, 1.0 + 0.3183098861837907 / eta)
            t12 = 1.0 / eta
            t13 = 1.0 + t12 / eta
            t14 = muladd(0.6366197723675814, t3, 1.0)
            return 1.2732395447351628 * t11 / eta / eta / eta / t13 / t13 / t14 / t14

        return patch(y3, t8, rare4)

    return patch(y, t6 | t7 | t8, rare)


_observed_1 = Elementwise("observed_1", ("eta",), float64=_observed_1_float64)


@_observed_1.exposed
def observed_1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 1.

    Computes ``2*eta/(pi*(eta**2 + 1)**2*(atan(eta)/pi + 1/2)) + 1/(pi**2*(eta**2 +
    1)**2*(atan(eta)/pi + 1/2)**2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_1.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    # Worst error at 56,114 points: 7.47 ULP × max(1, κ).
    size = abs(eta)
    t = atan(size)
    t2 = muladd(-4.0, size * (t * t), muladd(-2.0, t, 9.869604401089358 * size))
    t3 = muladd(size, size, 1.0)
    t4 = t3 * t3 * t3
    t5 = muladd(-2.0, t, 3.141592653589793)
    t6 = muladd(2.0, t, 3.141592653589793)
    y = -16.0 * t2 / (t4 * (t5 * t5) * (t6 * t6))

    def rare() -> Lanes:
        t7 = atan(1.0 / size)
        t8 = t7 * t7
        t9 = muladd(-4.0, size * t8, -3.141592653589793)
        t10 = muladd(-2.0, t7, 6.283185307179586)
        t11 = -4.0 * muladd(2.0, muladd(6.283185307179586, size, 1.0) * t7, t9)
        return t11 / (t4 * (t10 * t10) * t8)

    y2 = where(size >= 9e+80, 0.0, patch(y, (size >= 9.0) & (size < 1e+17), rare))

    def rare2() -> Lanes:
        w = wide.widen(size)
        t12 = wide.atan(wide.constant(size, 1.0) / w)
        t13 = t12 * t12
        t14 = wide.constant(size, -3.141592653589793, -1.2246467991473532e-16)
        t15 = wide.constant(size, 6.283185307179586, 2.4492935982947064e-16) * w
        t16 = wide.constant(size, 2.0) * (wide.constant(size, 1.0) + t15) * t12
        t17 = t14 + wide.constant(size, -4.0) * w * t13 + t16
        t18 = wide.constant(size, 1.0) + w * w
        t19 = wide.constant(size, 3.141592653589793, 1.2246467991473532e-16)
        t20 = t19 + wide.constant(size, 2.0) * wide.atan(w)
        t21 = wide.constant(size, -4.0) * t17 / (t18 * t18 * t18 * (t20 * t20) * t13)
        return wide.narrow(t21)

    return copysign(patch(y2, (size >= 1e+17) & (size < 9e+80), rare2), -eta)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``4*eta/(pi**2*(eta**2 + 1)**3*(atan(eta)/pi - 1/2)*(atan(eta)/pi + 1/2)) +
    1/(pi**3*(eta**2 + 1)**3*(atan(eta)/pi - 1/2)*(atan(eta)/pi + 1/2)**2) + 1/(pi**3*(eta**2 +
    1)**3*(atan(eta)/pi - 1/2)**2*(atan(eta)/pi + 1/2))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected_d1.call(eta, out)


def _complement_float64(eta: Lanes) -> Lanes:
    # Worst error at 84,116 points: 2.23 ULP × max(1, κ).
    t = eta + 0.0
    t2 = atan(1.0 / t)
    return where(t < 0.0, muladd(0.3183098861837907, t2, 1.0), 0.3183098861837907 * t2)


_complement = Elementwise("complement", ("eta",), float64=_complement_float64)


@_complement.exposed
def complement(eta: ArrayLike, *, out: Out = None) -> Result:
    """The probability of no event.

    Computes ``-atan(eta)/pi + 1/2``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
