"""The binomial family with the cloglog link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, isnan, muladd, patch, polynomial, where
from ..runtime.primitives import exp, expm1, log1p, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-745.1332191, -250.0, 8.0)},
    "observed": {"float64": ()},
    "expected_d1": {"float64": (-745.1332191, -200.0, 0.2, 0.28243522820529066, 0.3, 8.0)},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 6,753 points: 2.38 ULP × max(1, κ).
    t = -exp(eta)
    t2 = log1p(-(exp(t, nonpositive=True) / expm1(t, nonpositive=True)))
    t3 = muladd(t, 1.0 - y, -where(eta < -560.0, -1.0 * eta, t2) * y)
    t4 = where((y < 0.0) | (y > 1.0), nan, where(isnan(t3), 0.0, t3))
    return where(isnan(y), y, where(isnan(eta), eta, t4))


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
    t4 = -(where(t, u, t3) / m)
    t5 = y + m
    t6 = -1.0 + y
    y2 = muladd(u, t6, t4)

    def rare() -> Lanes:
        t7 = eta.like(-1.0)
        t8 = times_exp(t7, times_exp(t7, eta))
        t9 = where(t, u, 1.0 - y + t8) / where(t, m, 1.0 + t8)
        return where(t, where(t2, 1.0, -t9) * t5, -times_exp(t9, eta))

    y3 = where(t, where(t2, 1.0, t4) * t5, patch(y2, isnan(y2), rare))
    t10 = t3 / m

    def rare2() -> Lanes:
        t11 = wide.exp(wide.widen(eta))
        t12 = wide.expm1(-t11)
        return wide.narrow(-(t11 * (wide.widen(y) + t12) / t12))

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


def _observed_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 7,018 points: 3.21 ULP × max(1, κ).
    u = exp(eta)
    t = -u
    m = expm1(t, nonpositive=True)
    u2 = exp(eta - u)
    t2 = -1.0 + exp(-2.0 * u, nonpositive=True)
    t3 = muladd(u2, y, t2)
    t4 = muladd(-2.0 + y, m, t3)
    y2 = u * t4 / (m * m)

    def rare() -> Lanes:
        w = wide.widen(eta)
        t5 = wide.exp(w)
        w2 = wide.widen(y)
        t6 = -t5
        t7 = wide.exp(t6)
        t8 = wide.constant(eta, 1.0) - t7
        t9 = t5 * t5
        t10 = t7 * t9
        t11 = t5 * (wide.constant(eta, 1.0) - w2) - t5 * t7 * w2 / t8 + t10 * w2 / t8
        t12 = t7 * t7 * t9
        t13 = t8 * t8
        return wide.narrow(t11 + t12 * w2 / t13)

    y3 = patch(y2, abs(t4) < 0.5 * abs(t3), rare)

    def rare2() -> Lanes:
        w3 = wide.widen(eta)
        t14 = wide.exp(w3)
        t15 = t14 * t14
        t16 = t15 * t14
        w4 = wide.widen(y)
        t17 = wide.constant(eta, 0.3333333333333333, 1.850371707708594e-17) * t14
        t18 = wide.constant(eta, 1.0) + wide.constant(eta, -0.5) * w4 + t17 * (wide.constant(eta, -3.0) + w4)
        t19 = wide.constant(eta, 0.0011904761904761906, -1.073876437509452e-19) * wide.exp(wide.constant(eta, 5.0) * w3)
        t20 = wide.constant(eta, -0.041666666666666664, -2.3129646346357427e-18) * t15
        t21 = t20 * (wide.constant(eta, -14.0) + wide.constant(eta, 3.0) * w4)
        t22 = t15 * t15 * t15
        t23 = wide.constant(eta, -2.7557319223985893e-06, 1.858393274046472e-22) * (t22 * t15)
        t24 = t18 + t19 * (wide.constant(eta, -21.0) + w4) + t21 + t23 * w4
        t25 = wide.constant(eta, 5.5114638447971785e-06, -3.716786548092944e-22) * wide.exp(wide.constant(eta, 7.0) * w3)
        t26 = wide.constant(eta, -255.0) + wide.constant(eta, 4.0) * w4
        t27 = wide.constant(eta, 0.016666666666666666, 2.312964634635743e-19) * t16
        t28 = t27 * (wide.constant(eta, -15.0) + wide.constant(eta, 2.0) * w4)
        t29 = wide.constant(eta, -0.001388888888888889, 5.300543954373577e-20) * (t16 * t14)
        t30 = t29 * (wide.constant(eta, -62.0) + wide.constant(eta, 5.0) * w4)
        t31 = wide.constant(eta, -2.48015873015873e-05, -2.1511947866775882e-23) * t22
        t32 = wide.constant(eta, -254.0) + wide.constant(eta, 7.0) * w4
        t33 = -t14
        t34 = wide.expm1(t33)
        t35 = t16 * (t24 + t25 * t26 + t28 + t30 + t31 * t32) / (t34 * t34)
        return wide.narrow(t35)

    y4 = patch(y3, abs(t2) < 1.4901161193847656e-08 * abs(-1.0), rare2)

    def rare3() -> Lanes:
        t36 = eta >= 8.0
        coefficients = (
            -0.9999382963671216, 6.170236371299665e-05, 3.0849912691335624e-05,
            1.0282458122060812e-05, 2.5701914759652877e-06, 5.138690713766181e-07,
            8.558843751511366e-08, 1.221080422977765e-08, 1.5223216038118216e-09,
            1.6825120238405605e-10, 1.6646004847108427e-11, 1.4807686889275544e-12,
            1.1797853734752897e-13, 8.233761437958596e-15, 4.680039617368578e-16,
            1.587025558101049e-17, -9.270679370015021e-19, -3.226000079891871e-19,
            -4.7771734144162896e-20, -3.806597248999503e-21, -3.0990726785211784e-22,
            -8.293544247704118e-23, -1.0370440903504675e-23, 1.6802287181874916e-25,
            6.723768441119262e-26, -8.63709607369071e-27, -1.2799066662922572e-27,
            7.39583270868571e-30, 3.944815644600795e-30,
        )
        t37 = where((eta >= -14.6) & (eta < -3.5), polynomial(9.0 + eta, coefficients), u2 / m)
        y5 = where(t36, -0.0, t37)

        def rare4() -> Lanes:
            coefficients2 = (
                -0.9999999999999533, 4.6666743018963684e-14, 2.3491373231254942e-14,
                7.868767421043059e-15, 1.9201286623800235e-15, 3.7793068376509494e-16,
                6.84781774216794e-17, 1.0202065273697812e-17, 9.42050268917768e-19,
                9.05514293507388e-20, 2.1080897459371876e-20, 2.1239762621225483e-21,
                -9.975208578764171e-23, -6.916811475742186e-24, 3.706430845932614e-24,
                1.6520482789189895e-25, -3.199238974484422e-26, -4.258926003908591e-28,
                2.5273891351104127e-28, -2.7126142847400135e-31, -1.0993593624188274e-30,
                2.0600277656363205e-32, 2.9645821441348188e-33, -8.527108527624644e-35,
                -3.216896229559294e-36, 1.3821390898325114e-37,
            )
            return polynomial(30.0 + eta, coefficients2)

        t38 = where(eta < -40.0, -1.0, patch(y5, (eta >= -40.0) & (eta < -14.6), rare4))
        y6 = where(eta < -500.0, eta.like(1.0), 0.0)

        def rare5() -> Lanes:
            w5 = wide.widen(eta)
            t39 = wide.exp(w5)
            t40 = -t39
            t41 = wide.exp(t40)
            t42 = t39 * t39
            t43 = t41 * t41 * t42
            t44 = wide.constant(eta, 1.0) - t41
            t45 = t44 * t44
            return wide.narrow(t43 / t45)

        t46 = where(isnan(eta), eta, patch(y6, (eta >= -500.0) & (eta < 7.0), rare5))
        y7 = where((eta < -745.1332191) | t36, 0.0, -(exp(muladd(2.0, eta, t)) / m))

        def rare6() -> Lanes:
            w6 = wide.widen(eta)
            t47 = wide.exp(w6)
            t48 = -t47
            t49 = wide.exp(t48)
            t50 = t47 * t47
            t51 = t49 * t50
            t52 = wide.constant(eta, 1.0) - t49
            return wide.narrow(t51 / t52)

        t53 = patch(y7, (eta >= -745.1332191) & (eta < -250.0), rare6) * y
        return muladd(t38, y, muladd(t46, y, t53)) + times_exp(1.0 - y, eta)

    return where((y < 0.0) | (y > 1.0), nan, patch(y4, isnan(y4), rare3))


_observed = Elementwise("observed", ("eta", "y"), float64=_observed_float64)


@_observed.exposed
def observed(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η.

    Computes ``y*exp(2*eta)*exp(-exp(eta))/(1 - exp(-exp(eta))) - y*exp(eta)*exp(-exp(eta))/(1 -
    exp(-exp(eta))) + y*exp(2*eta)*exp(-2*exp(eta))/(1 - exp(-exp(eta)))**2 + (1 - y)*exp(eta)``
    for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed.call(eta, y, out)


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
