"""The binomial family with the cloglog link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, polynomial, where
from ..runtime.primitives import exp, expm1, log1p, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-745.1332191, -250.0, 8.0)},
    "observed_0": {"float64": ()},
    "observed_1": {"float64": (-inf, -200.0, -2.7, -0.4, 8.0)},
    "expected_d1": {"float64": (-745.1332191, -200.0, 0.0, 0.43, 8.0)},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 14,093 points: 2.70 ULP × max(1, κ).
    t = -exp(eta)
    t2 = log1p(-(exp(t, nonpositive=True) / expm1(t, nonpositive=True)))
    y2 = muladd(t, 1.0 - y, -where(eta < -560.0, -1.0 * eta, t2) * y)

    def rare() -> Lanes:
        return where(isnan(eta) | isnan(y), y.like(nan), 0.0)

    return where((y < 0.0) | (y > 1.0), nan, patch(y2, isnan(y2), rare))


_loglik = Elementwise("loglik", ("eta", "y"), float64=_loglik_float64)


@_loglik.exposed
def loglik(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """One row's log-likelihood.

    Computes ``y*log(1 - exp(-exp(eta))) - (1 - y)*exp(eta)`` for ``y >= 0 and y <= 1``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 20,028 points: 5.06 ULP × max(1, κ).
    u = exp(eta)
    t = -u
    t2 = 1.0 - y
    t3 = -(u * exp(t, nonpositive=True) / expm1(t, nonpositive=True))
    t4 = where(eta < -500.0, 1.0, where(eta >= 8.0, 0.0, t3)) * y
    y2 = muladd(t, t2, t4)

    def rare() -> Lanes:
        t5 = eta.like(-1.0)
        t6 = times_exp(t5, times_exp(t5, eta))
        return where(isnan(eta) | isnan(y), nan, -times_exp((t2 + t6) / (1.0 + t6), eta))

    y3 = patch(y2, isnan(y2), rare)

    def rare2() -> Lanes:
        t7 = wide.exp(wide.widen(eta))
        t8 = wide.expm1(-t7)
        return wide.narrow(-(t7 * (wide.widen(y) + t8) / t8))

    return where((y < 0.0) | (y > 1.0), nan, patch(y3, abs(y2) < 0.5 * abs(t4), rare2))


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y*exp(eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) - (1 - y)*exp(eta)`` for ``y >= 0
    and y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    # Worst error at 69,657 points: 3.46 ULP × max(1, κ).
    t = -exp(eta)
    t2 = -(exp(muladd(2.0, eta, t)) / expm1(t, nonpositive=True))
    y = where((eta < -745.1332191) | (eta >= 8.0), 0.0, t2)

    def rare() -> Lanes:
        t3 = wide.exp(wide.widen(eta))
        t4 = wide.exp(-t3)
        return wide.narrow(t4 * (t3 * t3) / (wide.constant(eta, 1.0) - t4))

    return patch(y, (eta >= -745.1332191) & (eta < -250.0), rare)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``exp(2*eta)*exp(-exp(eta))/(1 - exp(-exp(eta)))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected.call(eta, out)


def _observed_0_float64(eta: Lanes) -> Lanes:
    # Worst error at 73,174 points: 0.81 ULP × max(1, κ).
    return exp(eta)


_observed_0 = Elementwise("observed_0", ("eta",), float64=_observed_0_float64)


@_observed_0.exposed
def observed_0(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 0.

    Computes ``exp(eta)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_0.call(eta, out)


def _observed_1_float64(eta: Lanes) -> Lanes:
    # Worst error at 72,796 points: 4.53 ULP × max(1, κ).
    t = (eta >= -200.0) & (eta < -2.7)
    u = exp(eta)
    t2 = -u
    u2 = exp(where(t, t2, eta - u))
    t3 = u * u
    t4 = t3 * u
    t5 = t4 * u * u
    t6 = t4 * t4
    t7 = t3 * t3
    t8 = muladd(0.041666666666666664, t7, muladd(-0.16666666666666666, t4, 0.5 * t3))
    t9 = muladd(2.48015873015873e-05, t7 * t7, muladd(0.001388888888888889, t6, t8))
    t10 = muladd(-0.008333333333333333, t5, t9)
    t11 = muladd(-2.7557319223985893e-06, t6 * t4, t10)
    m = expm1(t2, nonpositive=True)
    t12 = u * u2 * muladd(-0.0001984126984126984, t5 * u * u, t11)
    t13 = where(t, t12, u2 * (u + m)) / (m * m)
    coefficients = (
        0.09416377578800075, 0.08739770068255498, 0.036960333857235225,
        0.007864422712871593, -0.0002252162225447614, -0.0008925137274673031,
        -0.00041202935529234894, -0.00012324019489358447, -2.617935865300737e-05,
        -3.005420101969225e-06, 5.594989277722511e-07, 5.056403490999131e-07,
        2.0692007459449254e-07, 6.395502269792102e-08, 1.5980932604298842e-08,
        3.0459277623754154e-09, 2.8075944853843364e-10, -8.397193960260715e-11,
        -5.805437682131352e-11, -2.761038892627811e-11, -1.1034299928872583e-11,
        -2.0822554946577197e-12,
    )
    t14 = polynomial(1.6 + eta, coefficients)
    t15 = where(t, t13, where((eta >= -2.7) & (eta < -0.4), t14, t13))
    y = where((eta <= -inf) | (eta >= 8.0), 0.0, t15)

    def rare() -> Lanes:
        w = wide.widen(eta)
        t16 = wide.exp(w)
        t17 = t16 * t16
        t18 = t17 * t16
        t19 = wide.constant(eta, -0.16666666666666666, -9.25185853854297e-18) * t18
        t20 = t17 * t17
        t21 = wide.constant(eta, 0.041666666666666664, 2.3129646346357427e-18) * t20
        t22 = t18 * t18
        t23 = wide.constant(eta, 0.001388888888888889, -5.300543954373577e-20) * t22
        t24 = wide.constant(eta, 2.48015873015873e-05, 2.1511947866775882e-23)
        t25 = t18 * t16 * t16
        t26 = wide.constant(eta, -0.008333333333333333, -1.1564823173178714e-19) * t25
        t27 = wide.constant(eta, -2.7557319223985893e-06, 1.858393274046472e-22)
        t28 = wide.constant(eta, 0.5) * t17 + t19 + t21 + t23 + t24 * (t20 * t20) + t26
        t29 = wide.constant(eta, -0.0001984126984126984, -1.7209558293420705e-22)
        t30 = wide.expm1(-t16)
        t31 = wide.exp(w - t16) * (t28 + t27 * (t22 * t18) + t29 * (t25 * t16 * t16))
        return wide.narrow(t31 / (t30 * t30))

    return patch(y, (eta > -inf) & (eta < -200.0), rare)


_observed_1 = Elementwise("observed_1", ("eta",), float64=_observed_1_float64)


@_observed_1.exposed
def observed_1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 1.

    Computes ``exp(2*eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) - exp(eta)*exp(-exp(eta))/(1 -
    exp(-exp(eta))) + exp(2*eta)*exp(-2*exp(eta))/(1 - exp(-exp(eta)))**2``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_1.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    # Worst error at 73,588 points: 6.44 ULP × max(1, κ).
    coefficients = (
        -0.6282694509482369, -0.5428899140514274, -0.019385795604041318,
        0.22898077216086282, 0.16558350834277635, 0.03955478013810631,
        -0.021810714617493367, -0.025847916598594856, -0.01196166191534412,
        -0.0016521684990052756, 0.0018055600739759513, 0.0016431748563447458,
        0.000692001357493039,
    )
    t = -0.46601083115102154 + eta + 1.2876688143424878e-17
    t2 = -exp(eta)
    m = expm1(t2, nonpositive=True)
    t3 = exp(muladd(2.0, eta, t2)) * muladd(-2.0, m, t2) / (m * m)
    t4 = polynomial(-0.2 + eta, coefficients) * t
    t5 = where((eta >= 0.0) & (eta < 0.43), t4, t3)
    y = where((eta < -745.1332191) | (eta >= 8.0), 0.0, t5)

    def rare() -> Lanes:
        t6 = wide.exp(wide.widen(eta))
        t7 = wide.exp(-t6)
        t8 = t6 * t6
        t9 = wide.constant(eta, 1.0) - t7
        t10 = t8 * t6
        t11 = wide.constant(eta, 2.0) * t7 * t8 / t9 - t7 * t10 / t9
        return wide.narrow(t11 - t7 * t7 * t10 / (t9 * t9))

    return patch(y, (eta >= -745.1332191) & (eta < -200.0), rare)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``-exp(3*eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) + 2*exp(2*eta)*exp(-exp(eta))/(1
    - exp(-exp(eta))) - exp(3*eta)*exp(-2*exp(eta))/(1 - exp(-exp(eta)))**2``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _expected_d1.call(eta, out)


def _complement_float64(eta: Lanes) -> Lanes:
    # Worst error at 72,109 points: 1.89 ULP × max(1, κ).
    return exp(-exp(eta), nonpositive=True)


_complement = Elementwise("complement", ("eta",), float64=_complement_float64)


@_complement.exposed
def complement(eta: ArrayLike, *, out: Out = None) -> Result:
    """The probability of no event.

    Computes ``exp(-exp(eta))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
