"""The binomial family with the probit link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, isnan, muladd, patch, polynomial, where
from ..runtime.primitives import erf, exp, log, log1p, scaled_normal_tail

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-45.0, 45.0)},
    "observed_0": {"float64": (-4e+297, 0.53)},
    "observed_1": {"float64": (-0.9, 45.0)},
    "expected_d1": {"float64": (-45.0, -0.65, -0.36, 0.0, 0.36, 0.65, 45.0)},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 12,708 points: 2.15 ULP × max(1, κ).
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

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 12,866 points: 4.86 ULP × max(1, κ).
    size = abs(eta)
    t = size < 1.0
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t2 = erf(0.7071067811865476 * eta)
    t3 = eta < 0.0
    t4 = 1.0 - y
    t5 = where(t3, 0.3989422804014327 * y, -0.3989422804014327 * t4)
    t6 = scaled_normal_tail(size)
    t7 = where(t, 0.7978845608028654 * (u * (muladd(2.0, y, -1.0) - t2)), t5)
    t8 = t7 / where(t, (1.0 - t2) * (1.0 + t2), t6)
    t9 = where(t3, -0.3989422804014327 * (u * t4), 0.3989422804014327 * (u * y))
    y2 = where(t, t8, t8 + t9 / muladd(-u, t6, 1.0))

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

    Works element by element on numbers and arrays, which broadcast, and also inside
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

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_0_float64(eta: Lanes) -> Lanes:
    # Worst error at 77,796 points: 5.64 ULP × max(1, κ).
    t = eta >= 0.53
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t2 = erf(0.7071067811865476 * eta)
    t3 = muladd(2.0, u, -2.5066282746310007 * eta)
    t4 = 0.3183098861837907 * (u * muladd(2.5066282746310007, eta * t2, t3))
    t5 = 1.0 - t2
    t6 = where(t, 8.0, t4) / where(t, 4.0 + eta, t5 * t5)
    coefficients = (
        0.9660685929756009, -0.11269326682131355, -0.13993589244794155,
        -0.07360095214211766, 0.005134476895568141, 0.03274653490483139,
        0.014995832348680582, -0.006342876078325443, -0.008825102295451278,
        -0.0009298416281878536, 0.0031380405527415603, 0.0014016014743748367,
        -0.0007500748447677178, -0.0007271270260663187, 7.396050423800713e-05,
        0.0002690430183421452, 3.8332830641847465e-05, -7.77173778680892e-05,
        -2.804401539703512e-05, 1.7004895553009024e-05, 1.0704920578012836e-05,
        -2.337181474345543e-06, -2.6111374178223444e-06, 3.7683292469085034e-08,
        3.2216857472412105e-07, 3.7712778023005796e-08,
    )
    return where(eta < -4e+297, 0.0, where(t, polynomial(-0.9 + t6, coefficients), t6))


_observed_0 = Elementwise("observed_0", ("eta",), float64=_observed_0_float64)


@_observed_0.exposed
def observed_0(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 0.

    Computes ``-sqrt(2)*eta*exp(-eta**2/2)/(2*sqrt(pi)*(1/2 - erf(sqrt(2)*eta/2)/2)) +
    exp(-eta**2)/(2*pi*(1/2 - erf(sqrt(2)*eta/2)/2)**2)``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_0.call(eta, out)


def _observed_1_float64(eta: Lanes) -> Lanes:
    # Worst error at 78,734 points: 5.22 ULP × max(1, κ).
    t = eta < -0.9
    t2 = eta < 0.0
    t3 = scaled_normal_tail(abs(eta))
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t4 = muladd(2.5066282746310007, eta, u)
    t5 = u * muladd(-2.5066282746310007, u * eta * t3, t4)
    t6 = where(t2, muladd(2.5066282746310007, eta * t3, 1.0), t5)
    t7 = muladd(-u, t3, 1.0)
    t8 = where(t, 4.0 - eta, where(t2, t3 * t3, t7 * t7))
    t9 = where(t, 8.0, 0.15915494309189535 * t6) / t8
    coefficients = (
        0.9760123632108333, -0.08691921873955434, -0.11785142021287572,
        -0.07269737737228961, -0.008827409613174741, 0.02289231089944568,
        0.01710177979593154, 5.683493721777509e-05, -0.006835106701917619,
        -0.0031841696572831335, 0.0013089646623317976, 0.0017417967005069178,
        0.00015122849955762877, -0.0005853464931495221, -0.00024072208121025411,
        0.00012968164943006363, 0.00011615467938374957, -1.089882861006909e-05,
        -3.81843429546457e-05, -5.715330977334647e-06, 9.231872567267828e-06,
        3.262225103962773e-06, -1.5454236443713156e-06, -8.522743612278095e-07,
        1.3909917884330423e-07, 1.005819068990698e-07,
    )
    return where(eta >= 45.0, 0.0, where(t, polynomial(-0.8 + t9, coefficients), t9))


_observed_1 = Elementwise("observed_1", ("eta",), float64=_observed_1_float64)


@_observed_1.exposed
def observed_1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 1.

    Computes ``sqrt(2)*eta*exp(-eta**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*eta/2)/2 + 1/2)) +
    exp(-eta**2)/(2*pi*(erf(sqrt(2)*eta/2)/2 + 1/2)**2)``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_1.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    # Worst error at 39,204 points: 8.28 ULP × max(1, κ).
    size = abs(eta)
    t = (size > 0.0) & (size < 0.36)
    u = exp(-0.5 * (eta * eta), nonpositive=True)
    t2 = erf(0.7071067811865476 * size)
    t3 = scaled_normal_tail(size)
    t4 = t3 * t3
    t5 = muladd(12.566370614359172, size * t3, -2.5066282746310007)
    t6 = muladd(5.013256549262001, u * t3, t5)
    t7 = -0.025330295910584444 * (u * muladd(-12.566370614359172, u * size * t4, t6))
    t8 = muladd(-u, t3, 1.0)
    t9 = where(t, -0.7978845608028654 * (u * t2), t7) / where(t, size, t8 * t8 * t4)
    t10 = 1.0 - t2
    t11 = 1.0 + t2
    t12 = -1.2732395447351628 * (u * u * size * (muladd(-t2, t2, 1.0) + t9))
    y = where(t, t12 / (t10 * t10 * (t11 * t11)), t9)

    def rare() -> Lanes:
        coefficients = (
            -0.21385295494312884, -0.35973318003860605, 0.19610541695930536,
            0.10475342726157859, -0.03868826656486356, -0.014619391504925977,
            0.0014869967942997978, 0.0012569830917645792, 0.0005006626184755485,
            -2.8793119711607838e-05, -8.56505519898411e-05, -1.4204731435153549e-05,
        )
        return polynomial(-0.5 + size, coefficients)

    y2 = patch(y, (size >= 0.36) & (size < 0.65), rare)
    return copysign(where((size <= 0.0) | (size >= 45.0), 0.0, y2), -eta)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``eta*exp(-eta**2)/(pi*(erf(sqrt(2)*eta/2)/2 - 1/2)*(erf(sqrt(2)*eta/2)/2 + 1/2)) +
    sqrt(2)*exp(-3*eta**2/2)/(4*pi**(3/2)*(erf(sqrt(2)*eta/2)/2 - 1/2)*(erf(sqrt(2)*eta/2)/2 +
    1/2)**2) + sqrt(2)*exp(-3*eta**2/2)/(4*pi**(3/2)*(erf(sqrt(2)*eta/2)/2 -
    1/2)**2*(erf(sqrt(2)*eta/2)/2 + 1/2))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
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

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
