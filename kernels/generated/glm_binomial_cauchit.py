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
    "expected": {"float64": (-6e+107, -14.0, 14.0, 6e+107)},
    "observed": {"float64": ()},
    "expected_d1": {"float64": (-9e+80, -20.0, -11.0, 11.0, 20.0, 9e+80)},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 6,333 points: 2.53 ULP × max(1, κ).
    t = eta + 0.0
    t2 = t < 0.0
    t3 = atan(1.0 / t)
    t4 = 0.3183098861837907 * t3
    t5 = -0.3183098861837907 * t3
    t6 = muladd(where(t2, log1p(t4), log(t4)), 1.0 - y, where(t2, log(t5), log1p(t5)) * y)
    t7 = where((y < 0.0) | (y > 1.0), nan, where(isnan(t6), 0.0, t6))
    return where(isnan(y), y, where(isnan(eta), eta, t7))


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``y*log(atan(eta)/pi + 1/2) + (1 - y)*log(-atan(eta)/pi + 1/2)`` for ``y >= 0 and y
    <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 8,074 points: 3.83 ULP × max(1, κ).
    t = atan(eta)
    t2 = muladd(-2.0, t, 3.141592653589793)
    t3 = 0.5 * abs(3.141592653589793)
    t4 = abs(t2) < t3
    t5 = muladd(2.0, t, 3.141592653589793)
    t6 = abs(t5) < t3
    t7 = muladd(-2.0, t, 3.141592653589793 * muladd(2.0, y, -1.0))
    t8 = muladd(eta, eta, 1.0)
    t9 = where(t4, 1.0, where(t6, 1.0, 2.0 * t7)) / where(t4, eta, where(t6, eta, t8))
    t10 = atan(t9)
    t11 = muladd(2.0, t10, 3.141592653589793 * muladd(2.0, y, -2.0))
    t12 = where(t4, t11, where(t6, muladd(2.0, t10, 6.283185307179586 * y), t9))
    t13 = where(t6, t8 * muladd(2.0, t10, 6.283185307179586) * t10, t2 + 1.2246467991473532e-16)
    t14 = where(t4, t8 * muladd(-2.0, t10, 6.283185307179586) * t10, t13)
    t15 = t12 / t14
    t16 = where(t4, t15, where(t6, -t15, t15 / (t5 + 1.2246467991473532e-16)))
    t17 = where((y < 0.0) | (y > 1.0), nan, where(isnan(t16), 0.0, t16))
    return where(isnan(y), y, where(isnan(eta), eta, t17))


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y/(pi*(eta**2 + 1)*(atan(eta)/pi + 1/2)) - (1 - y)/(pi*(eta**2 +
    1)*(-atan(eta)/pi + 1/2))`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    # Worst error at 53,613 points: 7.60 ULP × max(1, κ).
    size = abs(eta)
    t = muladd(size, size, 1.0)
    t2 = atan(size)
    t3 = t * t * muladd(-2.0, t2, 3.141592653589793) * muladd(2.0, t2, 3.141592653589793)
    y = where(size >= 6e+107, 0.0, 4.0 / t3)

    def rare() -> Lanes:
        w = wide.widen(size)
        t4 = wide.constant(size, 1.0) + w * w
        t5 = wide.constant(size, 0.3183098861837907, -1.9678676675182486e-17) * wide.atan(w)
        t6 = t4 * t4 * (wide.constant(size, 0.5) + t5) * wide.atan(wide.constant(size, 1.0) / w)
        t7 = wide.constant(size, 0.3183098861837907, -1.9678676675182486e-17) / t6
        return wide.narrow(t7)

    return patch(y, (size >= 14.0) & (size < 6e+107), rare)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``-1/(pi**2*(eta**2 + 1)**2*(atan(eta)/pi - 1/2)*(atan(eta)/pi + 1/2))``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 6,522 points: 9.42 ULP × max(1, κ).
    t = eta > 2.0
    t2 = 1.0 / eta
    t3 = atan(t2)
    t4 = t3 * t3
    t5 = eta * y
    t6 = muladd(6.283185307179586, t5, muladd(-12.566370614359172, eta, -1.0))
    t7 = -1.0 + y
    t8 = muladd(25.132741228718345, muladd(3.141592653589793, eta, 1.0) * t7 * t3, muladd(-8.0, eta * (t4 * t3), -39.47841760435743 * t7))
    t9 = where(t, muladd(-4.0, t4 * t6, t8), 0.10132118364233778 * y)
    t10 = muladd(eta, eta, 1.0)
    t11 = t10 * t10
    t12 = muladd(-2.0, t3, 6.283185307179586)
    t13 = atan(eta)
    t14 = muladd(0.3183098861837907, t13, 0.5)
    t15 = t9 / where(t, t11 * (t12 * t12) * t4, t11 * (t14 * t14))
    t16 = 1.0 - y
    t17 = muladd(-0.3183098861837907, t13, 0.5)
    t18 = t15 + 0.6366197723675814 * t5 / (t11 * t14) + 0.10132118364233778 * t16 / (t11 * (t17 * t17))
    y2 = t18 + -0.6366197723675814 * (eta * t16) / (t11 * t17)

    def rare() -> Lanes:
        t19 = eta < 0.0
        t20 = muladd(2.0, t3, 6.283185307179586)
        y3 = where(t19, eta.like(-4.0), -2.0) * eta / (t11 * where(t19, t20, t3))

        def rare2() -> Lanes:
            t21 = 1.0 + t2 / eta
            return -0.6366197723675814 / eta / eta / eta / t21 / t21 / t17

        y4 = patch(y3, eta < -1e+63, rare2)

        def rare3() -> Lanes:
            t22 = eta * eta
            t23 = 1.0 + 1.0 / t22
            return -2.0 / (t22 * eta * (t23 * t23) * t3)

        y5 = patch(y4, (eta >= 3e+76) & (eta <= 2e+100), rare3)

        def rare4() -> Lanes:
            return -2.0 / eta / eta

        y6 = where(t19, eta.like(4.0), 1.0) / (t11 * where(t19, t20 * t20, t4))

        def rare5() -> Lanes:
            return 0.10132118364233778 / t10 / t10 / t17 / t17

        y7 = where(eta >= 7e+161, 0.0, patch(y6, eta < -4e+76, rare5))

        def rare6() -> Lanes:
            w = wide.widen(eta)
            t24 = wide.constant(eta, 1.0) + w * w
            t25 = wide.atan(wide.constant(eta, 1.0) / w)
            return wide.narrow(wide.constant(eta, 1.0) / (t24 * t24 * (t25 * t25)))

        y8 = where(t19, eta.like(-2.0), 4.0) * eta / (t11 * where(t19, t3, t12))

        def rare7() -> Lanes:
            return -2.0 / eta / eta

        y9 = patch(y8, eta <= -2e+99, rare7)

        def rare8() -> Lanes:
            t26 = eta * eta
            t27 = 1.0 + 1.0 / t26
            return -2.0 / (t26 * eta * (t27 * t27) * t3)

        y10 = patch(y9, (eta > -2e+99) & (eta < -7e+68), rare8)

        def rare9() -> Lanes:
            t28 = 1.0 + t2 / eta
            return 0.6366197723675814 / eta / eta / eta / t28 / t28 / t14

        t29 = eta + 0.0
        t30 = t29 <= -3e+70
        t31 = 1.0 / t29
        t32 = t29 < 0.0
        t33 = muladd(t29, t29, 1.0)
        t34 = atan(t31)
        t35 = muladd(-2.0, t34, 6.283185307179586)
        t36 = where(t30, t29, t33 * t33 * where(t32, t34 * t34, t35 * t35))
        y11 = where(t30, t31, where(t32, t29.like(1.0), 4.0)) / t36

        def rare10() -> Lanes:
            t37 = muladd(0.3183098861837907, atan(t29), 0.5)
            return 0.10132118364233778 / t33 / t33 / t37 / t37

        t38 = muladd(patch(y10, eta >= 4e+76, rare9), y, patch(y11, t29 >= 4e+76, rare10) * y)
        t39 = muladd(patch(y7, (eta >= 7e+69) & (eta < 7e+161), rare6), t16, t38)
        return muladd(patch(y5, eta > 2e+100, rare4), t16, t39)

    t40 = where(t, t15, patch(y2, t10 > 2048.0, rare))
    t41 = where((y < 0.0) | (y > 1.0), nan, where(isnan(t40), 0.0, t40))
    return where(isnan(y), y, where(isnan(eta), eta, t41))


_observed = Elementwise("observed", ("eta", "y"), float64=_observed_float64)


@_observed.exposed
def observed(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η.

    Computes ``2*eta*y/(pi*(eta**2 + 1)**2*(atan(eta)/pi + 1/2)) - 2*eta*(1 - y)/(pi*(eta**2 +
    1)**2*(-atan(eta)/pi + 1/2)) + y/(pi**2*(eta**2 + 1)**2*(atan(eta)/pi + 1/2)**2) + (1 -
    y)/(pi**2*(eta**2 + 1)**2*(-atan(eta)/pi + 1/2)**2)`` for ``y >= 0 and y <= 1``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed.call(eta, y, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    # Worst error at 56,113 points: 7.47 ULP × max(1, κ).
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
        t9 = muladd(2.0, muladd(6.283185307179586, size, 1.0) * t7, muladd(-4.0, size * t8, -3.141592653589793))
        t10 = muladd(-2.0, t7, 6.283185307179586)
        return -4.0 * t9 / (t4 * (t10 * t10) * t8)

    y2 = where(size >= 9e+80, 0.0, patch(y, (size >= 11.0) & (size < 20.0), rare))

    def rare2() -> Lanes:
        w = wide.widen(size)
        t11 = wide.atan(wide.constant(size, 1.0) / w)
        t12 = t11 * t11
        t13 = wide.constant(size, -3.141592653589793, -1.2246467991473532e-16) + wide.constant(size, -4.0) * w * t12
        t14 = wide.constant(size, 6.283185307179586, 2.4492935982947064e-16) * w
        t15 = wide.constant(size, 2.0) * (wide.constant(size, 1.0) + t14)
        t16 = wide.constant(size, 1.0) + w * w
        t17 = wide.constant(size, 3.141592653589793, 1.2246467991473532e-16) + wide.constant(size, 2.0) * wide.atan(w)
        t18 = wide.constant(size, -4.0) * (t13 + t15 * t11) / (t16 * t16 * t16 * (t17 * t17) * t12)
        return wide.narrow(t18)

    return copysign(patch(y2, (size >= 20.0) & (size < 9e+80), rare2), -eta)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``4*eta/(pi**2*(eta**2 + 1)**3*(atan(eta)/pi - 1/2)*(atan(eta)/pi + 1/2)) +
    1/(pi**3*(eta**2 + 1)**3*(atan(eta)/pi - 1/2)*(atan(eta)/pi + 1/2)**2) + 1/(pi**3*(eta**2 +
    1)**3*(atan(eta)/pi - 1/2)**2*(atan(eta)/pi + 1/2))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
