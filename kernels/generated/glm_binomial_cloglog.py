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
    "observed_1": {"float64": (-inf, -200.0, -3.0, -0.7, 8.0)},
    "expected_d1": {"float64": (-745.1332191, -200.0, 0.2, 0.28243522820529066, 0.3, 8.0)},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 6,753 points: 2.38 ULP × max(1, κ).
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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _loglik.call(eta, y, out)


def _score_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 8,851 points: 10.83 ULP × max(1, κ).
    t = eta < 0.0
    t2 = eta < -500.0
    u = exp(eta)
    t3 = exp(eta - u) * y
    m = expm1(-u, nonpositive=True)
    t4 = where(t, u, t3) / m
    t5 = -m - y
    t6 = -1.0 + y
    y2 = muladd(u, t6, -t4)

    def rare() -> Lanes:
        t7 = eta.like(-1.0)
        t8 = times_exp(t7, times_exp(t7, eta))
        t9 = where(t, u, 1.0 - y + t8) / where(t, m, 1.0 + t8)
        return where(isnan(eta) | isnan(y), nan, where(t, where(t2, -1.0, t9) * t5, -times_exp(t9, eta)))

    y3 = where(t, where(t2, -1.0, t4) * t5, patch(y2, isnan(y2), rare))
    t10 = t3 / m

    def rare2() -> Lanes:
        t11 = wide.exp(wide.nudge(eta))
        t12 = wide.expm1(-t11)
        return wide.narrow(t11 * (-wide.nudge(y) - t12) / t12)

    y4 = patch(y3, abs(muladd(u, t6, -t10)) < 0.125 * abs(t10), rare2)
    return where((y < 0.0) | (y > 1.0), nan, y4)


_score = Elementwise("score", ("eta", "y"), float64=_score_float64)


@_score.exposed
def score(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the log-likelihood in η.

    Computes ``y*exp(eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) - (1 - y)*exp(eta)`` for ``y >= 0
    and y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _score.call(eta, y, out)


def _expected_float64(eta: Lanes) -> Lanes:
    # Worst error at 69,657 points: 3.46 ULP × max(1, κ).
    t = -exp(eta)
    y = where((eta < -745.1332191) | (eta >= 8.0), 0.0, -(exp(muladd(2.0, eta, t)) / expm1(t, nonpositive=True)))

    def rare() -> Lanes:
        t2 = wide.exp(wide.widen(eta))
        t3 = wide.exp(-t2)
        return wide.narrow(t3 * (t2 * t2) / (wide.constant(eta, 1.0) - t3))

    return patch(y, (eta >= -745.1332191) & (eta < -250.0), rare)


_expected = Elementwise("expected", ("eta",), float64=_expected_float64)


@_expected.exposed
def expected(eta: ArrayLike, *, out: Out = None) -> Result:
    """The expected information about η.

    Computes ``exp(2*eta)*exp(-exp(eta))/(1 - exp(-exp(eta)))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_0.call(eta, out)


def _observed_1_float64(eta: Lanes) -> Lanes:
    # Worst error at 72,796 points: 7.39 ULP × max(1, κ).
    t = (eta >= -200.0) & (eta < -3.0)
    u = exp(eta)
    t2 = u * u
    t3 = t2 * u
    t4 = t3 * u
    t5 = t4 * u
    t6 = t5 * u
    t7 = t6 * u
    t8 = t7 * u
    t9 = muladd(0.041666666666666664, t4, muladd(-0.16666666666666666, t3, 0.5 * t2))
    t10 = muladd(0.001388888888888889, t6, muladd(-0.008333333333333333, t5, t9))
    t11 = muladd(2.48015873015873e-05, t8, muladd(-0.0001984126984126984, t7, t10))
    m = expm1(-u, nonpositive=True)
    t12 = where(t, muladd(-2.7557319223985893e-06, t8 * u, t11), u + m)
    t13 = exp(eta - u) * t12 / (m * m)
    coefficients = (
        0.06461689759977086, 0.06156987607187088, 0.027743495376551026,
        0.007227633737491349, 0.0008042276426248294, -0.00023430676223554065,
        -0.0001668364137261831, -5.810935408839006e-05, -1.4724617168315909e-05,
        -2.807815772414133e-06, -3.2432433990490547e-07, 2.998361501460907e-08,
        3.387985863861778e-08, 1.3587794080835692e-08, 4.106993696964995e-09,
        1.0354434888343232e-09, 2.1842184561101356e-10, 3.532548026521843e-11,
        2.5416934530287624e-12, -1.0096895262242187e-12, -6.323886133212023e-13,
        -2.4531892355354227e-13, -7.623339237592288e-14, -1.7431967571542105e-14,
        -2.4722088445506804e-15, -1.5892257002613554e-16,
    )
    t14 = where((eta >= -3.0) & (eta < -0.7), polynomial(2.0 + eta, coefficients), t13)
    y = where((eta <= -inf) | (eta >= 8.0), 0.0, where(t, t13, t14))

    def rare() -> Lanes:
        w = wide.widen(eta)
        t15 = wide.exp(w)
        t16 = t15 * t15
        t17 = t16 * t15
        t18 = wide.constant(eta, -0.16666666666666666, -9.25185853854297e-18) * t17
        t19 = t17 * t15
        t20 = wide.constant(eta, 0.041666666666666664, 2.3129646346357427e-18) * t19
        t21 = t19 * t15
        t22 = wide.constant(eta, -0.008333333333333333, -1.1564823173178714e-19) * t21
        t23 = t21 * t15
        t24 = wide.constant(eta, 0.001388888888888889, -5.300543954373577e-20) * t23
        t25 = t23 * t15
        t26 = wide.constant(eta, -0.0001984126984126984, -1.7209558293420705e-22) * t25
        t27 = wide.constant(eta, 0.5) * t16 + t18 + t20 + t22 + t24 + t26
        t28 = t25 * t15
        t29 = wide.constant(eta, 2.48015873015873e-05, 2.1511947866775882e-23) * t28
        t30 = wide.constant(eta, -2.7557319223985893e-06, 1.858393274046472e-22) * (t28 * t15)
        t31 = wide.expm1(-t15)
        return wide.narrow(wide.exp(w - t15) * (t27 + t29 + t30) / (t31 * t31))

    return patch(y, (eta > -inf) & (eta < -200.0), rare)


_observed_1 = Elementwise("observed_1", ("eta",), float64=_observed_1_float64)


@_observed_1.exposed
def observed_1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η where y is 1.

    Computes ``exp(2*eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) - exp(eta)*exp(-exp(eta))/(1 -
    exp(-exp(eta))) + exp(2*eta)*exp(-2*exp(eta))/(1 - exp(-exp(eta)))**2``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed_1.call(eta, out)


def _expected_d1_float64(eta: Lanes) -> Lanes:
    # Worst error at 77,273 points: 10.11 ULP × max(1, κ).
    t = -exp(eta)
    m = expm1(t, nonpositive=True)
    y = where((eta < -745.1332191) | (eta >= 8.0), 0.0, exp(muladd(2.0, eta, t)) * muladd(-2.0, m, t) / (m * m))

    def rare() -> Lanes:
        coefficients = (
            0.11917843981832996, -0.5820063524828348, -0.5492527082589583,
            -0.0005420394684042009, 0.259728329855353, 0.17599038783376655,
            0.03007576489869496, -0.03493208919521559,
        )
        return polynomial(-0.29 + eta, coefficients)

    y2 = patch(y, (eta >= 0.28243522820529066) & (eta <= 0.3), rare)

    def rare2() -> Lanes:
        m2 = expm1(times_exp(eta.like(-1.0), eta))
        m3 = expm1(eta)
        return times_exp(muladd(-2.0, m2, -1.0 - m3) / m2 / m2, muladd(2.0, eta, -1.0) - m3)

    y3 = patch(y2, (eta >= 0.2) & (eta < 0.28243522820529066), rare2)

    def rare3() -> Lanes:
        t2 = wide.exp(wide.widen(eta))
        t3 = wide.exp(-t2)
        t4 = t2 * t2
        t5 = wide.constant(eta, 1.0) - t3
        t6 = t4 * t2
        t7 = wide.constant(eta, 2.0) * t3 * t4 / t5 - t3 * t6 / t5 - t3 * t3 * t6 / (t5 * t5)
        return wide.narrow(t7)

    return patch(y3, (eta >= -745.1332191) & (eta < -200.0), rare3)


_expected_d1 = Elementwise("expected_d1", ("eta",), float64=_expected_d1_float64)


@_expected_d1.exposed
def expected_d1(eta: ArrayLike, *, out: Out = None) -> Result:
    """The slope of the expected information, for Firth's correction.

    Computes ``-exp(3*eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) + 2*exp(2*eta)*exp(-exp(eta))/(1
    - exp(-exp(eta))) - exp(3*eta)*exp(-2*exp(eta))/(1 - exp(-exp(eta)))**2``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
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

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _complement.call(eta, out)
