"""The binomial family with the probit link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, isnan, muladd, patch, polynomial, product_error, where
from ..runtime.primitives import erf, exp, expm1, log, log1p, scaled_normal_tail, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-45.0, 45.0)},
    "observed_0": {"float64": (-4e+297, 1.0)},
    "observed_1": {"float64": (-1.3, 45.0)},
    "expected_d1": {"float64": (-45.0, -0.7, -0.5659188047, 0.0, 0.5659188047, 0.7, 45.0)},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 7,709 points: 2.15 ULP × max(1, κ).
    t = 1.0 - y
    t2 = eta * eta
    t3 = scaled_normal_tail(abs(eta))
    t4 = log1p(-(exp(-0.5 * t2, nonpositive=True) * t3))
    t5 = muladd(-0.5, t2, log(t3))
    y2 = where(eta < 0.0, muladd(t, t4, y * t5), muladd(y, t4, t * t5))

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), y.like(nan), 0.0)

    return where((y < 0.0) | (y > 1.0), nan, patch(y2, isnan(y2), rare))


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``y*log(erf(sqrt(2)*eta/2)/2 + 1/2) + (1 - y)*log(1/2 - erf(sqrt(2)*eta/2)/2)`` for
    ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 9,752 points: 4.59 ULP × max(1, κ).
    size = abs(eta)
    t = size < 1.0
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t2 = erf(0.7071067811865476 * eta)
    t3 = eta < 0.0
    t4 = 1.0 - y
    t5 = where(t3, 0.3989422804014327 * y, -0.3989422804014327 * t4)
    t6 = where(t, 0.7978845608028654 * (u * (muladd(2.0, y, -1.0) - t2)), t5)
    t7 = scaled_normal_tail(size)
    t8 = t6 / where(t, (1.0 - t2) * (1.0 + t2), t7)
    t9 = where(t3, -0.3989422804014327 * (u * t4), 0.3989422804014327 * (u * y))
    y2 = where(t, t8, t8 + t9 / muladd(-u, t7, 1.0))

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), y.like(nan), 0.0)

    return where((y < 0.0) | (y > 1.0), nan, patch(y2, isnan(y2), rare))


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``sqrt(2)*y*exp(-eta**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*eta/2)/2 + 1/2)) - sqrt(2)*(1 -
    y)*exp(-eta**2/2)/(2*sqrt(pi)*(1/2 - erf(sqrt(2)*eta/2)/2))`` for ``y >= 0 and y <= 1``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    # Worst error at 35,011 points: 3.16 ULP × max(1, κ).
    size = abs(eta)
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t = scaled_normal_tail(size)
    return where(size >= 45.0, 0.0, 0.15915494309189535 * u / (muladd(-u, t, 1.0) * t))


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``-exp(-eta**2)/(2*pi*(erf(sqrt(2)*eta/2)/2 - 1/2)*(erf(sqrt(2)*eta/2)/2 + 1/2))``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_0_float64(eta: Lanes) -> Lanes:
    # Worst error at 77,793 points: 5.49 ULP × max(1, κ).
    t = eta >= 1.0
    t2 = eta < 0.0
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t3 = scaled_normal_tail(abs(eta))
    t4 = muladd(2.5066282746310007, u * eta * t3, muladd(-2.5066282746310007, eta, u))
    t5 = where(t2, u * t4, muladd(-2.5066282746310007, eta * t3, 1.0))
    t6 = muladd(-u, t3, 1.0)
    t7 = where(t, 8.0, 0.15915494309189535 * t5) / where(t, 4.0 + eta, where(t2, t6 * t6, t3 * t3))
    coefficients = (
        0.9760123632108333, -0.08691921873955526, -0.1178514202128822,
        -0.07269737737214518, -0.00882740961258783, 0.022892310892681296,
        0.01710177977735377, 5.683508445879153e-05, -0.006835106408022036,
        -0.0031841714548479206, 0.0013089619586789344, 0.001741810283840089,
        0.00015124414275431686, -0.0005854136213191858, -0.0002407813688180652,
        0.00012990483910922958, 0.00011630406079562943, -1.1401856213788864e-05,
        -3.843230596807613e-05, -4.957247367974065e-06, 9.492363501765887e-06,
        2.530650274100028e-06, -1.7023614584868715e-06, -4.435022473331376e-07,
        1.8040587703841581e-07,
    )
    return where(eta < -4e+297, 0.0, where(t, polynomial(-0.8 + t7, coefficients), t7))


_observed_0 = Elementwise("observed_0", ("eta",), float64=_observed_0_float64)


@_observed_0.exposed
def observed_0(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 0.

    Computes ``-sqrt(2)*eta*exp(-eta**2/2)/(2*sqrt(pi)*(1/2 - erf(sqrt(2)*eta/2)/2)) +
    exp(-eta**2)/(2*pi*(1/2 - erf(sqrt(2)*eta/2)/2)**2)``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_0.call(eta, out)


def _observed_1_float64(eta: Lanes) -> Lanes:
    # Worst error at 78,734 points: 5.80 ULP × max(1, κ).
    t = eta < -1.3
    t2 = eta < 0.0
    t3 = scaled_normal_tail(abs(eta))
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t4 = muladd(-2.5066282746310007, u * eta * t3, muladd(2.5066282746310007, eta, u))
    t5 = where(t2, muladd(2.5066282746310007, eta * t3, 1.0), u * t4)
    t6 = muladd(-u, t3, 1.0)
    t7 = where(t, 8.0, 0.15915494309189535 * t5) / where(t, 4.0 - eta, where(t2, t3 * t3, t6 * t6))
    coefficients = (
        0.9760123632108333, -0.08691921873955526, -0.1178514202128822,
        -0.07269737737214518, -0.00882740961258783, 0.022892310892681296,
        0.01710177977735377, 5.683508445879153e-05, -0.006835106408022036,
        -0.0031841714548479206, 0.0013089619586789344, 0.001741810283840089,
        0.00015124414275431686, -0.0005854136213191858, -0.0002407813688180652,
        0.00012990483910922958, 0.00011630406079562943, -1.1401856213788864e-05,
        -3.843230596807613e-05, -4.957247367974065e-06, 9.492363501765887e-06,
        2.530650274100028e-06, -1.7023614584868715e-06, -4.435022473331376e-07,
        1.8040587703841581e-07,
    )
    return where(eta >= 45.0, 0.0, where(t, polynomial(-0.8 + t7, coefficients), t7))


_observed_1 = Elementwise("observed_1", ("eta",), float64=_observed_1_float64)


@_observed_1.exposed
def observed_1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 1.

    Computes ``sqrt(2)*eta*exp(-eta**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*eta/2)/2 + 1/2)) +
    exp(-eta**2)/(2*pi*(erf(sqrt(2)*eta/2)/2 + 1/2)**2)``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_1.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    # Worst error at 39,204 points: 8.84 ULP × max(1, κ).
    size = abs(eta)
    t = (size > 0.0) & (size < 0.5659188047)
    t2 = eta * eta
    t3 = -0.5 * t2
    u = exp(t3, nonpositive=True)
    t4 = erf(0.7071067811865476 * size)
    t5 = scaled_normal_tail(size)
    t6 = t5 * t5
    t7 = muladd(12.566370614359172, size * t5, -2.5066282746310007)
    t8 = muladd(-12.566370614359172, u * size * t6, muladd(5.013256549262001, u * t5, t7))
    t9 = where(t, -0.7978845608028654 * (u * t4), -0.025330295910584444 * (u * t8))
    t10 = muladd(-u, t5, 1.0)
    t11 = t9 / where(t, size, t10 * t10 * t6)
    t12 = -1.2732395447351628 * (u * u * size * (muladd(-t4, t4, 1.0) + t11))
    t13 = 1.0 - t4
    t14 = 1.0 + t4
    y = where(t, t12 / (t13 * t13 * (t14 * t14)), t11)

    def rare() -> Lanes:
        t15 = muladd(-2.5066282746310007, t4, 3.141592653589793 * size)
        t16 = muladd(-2.5066282746310007, t4 * expm1(t3, nonpositive=True), muladd(-3.141592653589793, size * t4 * t4, t15))
        return times_exp(-0.4052847345693511 * t16 / t13 / t13 / t14 / t14, -t2, -1.0 * product_error(size, size, t2), nonpositive=True)

    t17 = where((size <= 0.0) | (size >= 45.0), 0.0, patch(y, (size >= 0.5659188047) & (size < 0.7), rare))
    return copysign(t17, -eta)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``eta*exp(-eta**2)/(pi*(erf(sqrt(2)*eta/2)/2 - 1/2)*(erf(sqrt(2)*eta/2)/2 + 1/2)) +
    sqrt(2)*exp(-3*eta**2/2)/(4*pi**(3/2)*(erf(sqrt(2)*eta/2)/2 - 1/2)*(erf(sqrt(2)*eta/2)/2 +
    1/2)**2) + sqrt(2)*exp(-3*eta**2/2)/(4*pi**(3/2)*(erf(sqrt(2)*eta/2)/2 -
    1/2)**2*(erf(sqrt(2)*eta/2)/2 + 1/2))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected_d1.call(eta, out)


def _complement_float64(eta: Lanes) -> Lanes:
    # Worst error at 76,563 points: 1.69 ULP × max(1, κ).
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t = scaled_normal_tail(abs(eta))
    return where(eta < 0.0, muladd(-u, t, 1.0), u * t)


_complement = Elementwise("complement", ("eta",), float64=_complement_float64)


@_complement.exposed
def complement(eta: ArrayLike, *, out: Out = None) -> Result:
    """The probability of no event.

    Computes ``1/2 - erf(sqrt(2)*eta/2)/2``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
