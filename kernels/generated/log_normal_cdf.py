"""The logarithm of Φ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, patch, polynomial, product_error, where
from ..runtime.primitives import erf, log, log1p, scaled_normal_tail, times_exp

THRESHOLDS = {
    "log_normal_cdf": {"float64": (-2e+154, -1.3e+154), "float32": (-1.299999986470722e+19,)},
    "log_normal_cdf_d1": {"float64": (-4e+297,), "float32": (-4.8319201336984606e+33,)},
    "log_normal_cdf_d2": {
        "float64": (-1.0, -0.6, 45.0),
        "float32": (-1.0, -0.6000000238418579, 17.0),
    },
}


def _log_normal_cdf_float64(x: Lanes) -> Lanes:
    # Worst error at 74,852 points: 1.92 ULP.
    t = x * x
    t2 = scaled_normal_tail(abs(x))
    t3 = -times_exp(t2, -0.5 * t, -0.5 * product_error(x, x, t), nonpositive=True)
    t4 = where(x < 0.0, muladd(-0.5, t, log(t2)), log1p(t3))
    y = where(x < -2e+154, -inf, t4)

    def rare() -> Lanes:
        coefficients = (
            -1.4449999999999998e+308, 1.7e+154, -0.5000000000000001,
        )
        return polynomial(1.7e+154 + x, coefficients)

    return patch(y, (x >= -2e+154) & (x <= -1.3e+154), rare)


def _log_normal_cdf_float32(x: Lanes) -> Lanes:
    # Worst error at 71,907 points: 2.24 ULP.
    t = x * x
    t2 = scaled_normal_tail(abs(x))
    t3 = -times_exp(t2, -0.5 * t, -0.5 * product_error(x, x, t), nonpositive=True)
    y = where(x < 0.0, muladd(-0.5, t, log(t2)), log1p(t3))

    def rare() -> Lanes:
        t4 = convert(x, 64)
        t5 = t4 * t4
        t6 = scaled_normal_tail(abs(t4))
        t7 = times_exp(t6, -0.5 * t5, -0.5 * product_error(t4, t4, t5), nonpositive=True)
        t8 = where(t4 < 0.0, muladd(-0.5, t5, log(t6)), log1p(-t7))
        y2 = where(t4 < -2e+154, -inf, t8)

        def rare2() -> Lanes:
            coefficients = (
                -1.4449999999999998e+308, 1.7e+154, -0.5000000000000001,
            )
            return polynomial(1.7e+154 + t4, coefficients)

        return convert(patch(y2, (t4 >= -2e+154) & (t4 <= -1.3e+154), rare2), 32)

    return patch(y, x < -1.3e+19, rare)


_log_normal_cdf = Elementwise(
    "log_normal_cdf",
    ("x",),
    float64=_log_normal_cdf_float64,
    float32=_log_normal_cdf_float32,
)


@_log_normal_cdf.exposed
def log_normal_cdf(x: ArrayLike, *, out: Out = None) -> Result:
    """The logarithm of Φ.

    Computes ``log(erf(sqrt(2)*x/2)/2 + 1/2)``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_normal_cdf.call(x, out)


def _log_normal_cdf_d1_float64(x: Lanes) -> Lanes:
    # Worst error at 76,527 points: 2.89 ULP.
    t = x < 0.0
    t2 = scaled_normal_tail(abs(x))
    t3 = x * x
    t4 = -0.5 * t3
    t5 = -0.5 * product_error(x, x, t3)
    t6 = where(t, t2, 1.0 - times_exp(t2, t4, t5, nonpositive=True))
    t7 = 0.3989422804014327 / t6
    y = where(t, t7, times_exp(t7, t4, t5, nonpositive=True))

    def rare() -> Lanes:
        t8 = wide.constant(x, 0.3989422804014327, -2.49232720227773e-17)
        return wide.narrow(t8 / wide.scaled_normal_tail(-wide.widen(x)))

    return patch(y, x < -4e+297, rare)


def _log_normal_cdf_d1_float32(x: Lanes) -> Lanes:
    # Worst error at 70,099 points: 2.69 ULP.
    t = x < 0.0
    t2 = scaled_normal_tail(abs(x))
    t3 = x * x
    t4 = -0.5 * t3
    t5 = -0.5 * product_error(x, x, t3)
    t6 = 0.3989423 / where(t, t2, 1.0 - times_exp(t2, t4, t5, nonpositive=True))
    y = where(t, t6, times_exp(t6, t4, t5, nonpositive=True))

    def rare() -> Lanes:
        return -(1.0 * x)

    return patch(y, x < -4.83192e+33, rare)


_log_normal_cdf_d1 = Elementwise(
    "log_normal_cdf_d1",
    ("x",),
    float64=_log_normal_cdf_d1_float64,
    float32=_log_normal_cdf_d1_float32,
)


@_log_normal_cdf_d1.exposed
def log_normal_cdf_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `log_normal_cdf`.

    Computes ``sqrt(2)*exp(-x**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*x/2)/2 + 1/2))``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_normal_cdf_d1.call(x, out)


def _log_normal_cdf_d2_float64(x: Lanes) -> Lanes:
    # Worst error at 80,580 points: 5.56 ULP.
    t = x < -1.0
    t2 = erf(0.7071067811865476 * x)
    t3 = x * x
    t4 = -0.5 * t3
    t5 = -0.5 * product_error(x, x, t3)
    t6 = times_exp(x.like(2.0), t4, t5, nonpositive=True)
    t7 = muladd(2.5066282746310007, x * t2, muladd(2.5066282746310007, x, t6))
    t8 = 1.0 + t2
    t9 = where(t, 8.0, -0.3183098861837907 * t7) / where(t, 4.0 - x, t8)
    coefficients = (
        -0.9760123632108332, 0.08691921873955391, 0.11785142021285586,
        0.07269737737235572, 0.00882740961421355, -0.022892310902461046,
        -0.01710177982083882, -5.683487321567292e-05, 0.0068351070328439715,
        0.0031841688936545313, -0.0013089673555712422, -0.0017417910458710649,
        -0.0001512142925954066, 0.0005853190299064395, 0.00024067204897606413,
        -0.00012959165290716843, -0.00011603603110016248, 1.0698352495469025e-05,
        3.799728104082521e-05, 6.0147277867555415e-06, -9.043958644283772e-06,
        -3.549231938824752e-06, 1.4365999024046725e-06, 1.0119190099840846e-06,
        -1.1145212462612716e-07, -1.3976112376366275e-07,
    )
    t10 = times_exp(t9 / t8, t4, t5, nonpositive=True)
    y = where(t, polynomial(-0.8 + t9, coefficients), t10)

    def rare() -> Lanes:
        t11 = scaled_normal_tail(-x)
        t12 = -0.15915494309189535 * muladd(2.5066282746310007, x * t11, 1.0)
        return t12 / (t11 * t11)

    return where(x >= 45.0, -0.0, patch(y, (x >= -1.0) & (x < -0.6), rare))


def _log_normal_cdf_d2_float32(x: Lanes) -> Lanes:
    # Worst error at 72,242 points: 5.78 ULP.
    t = x < -1.0
    t2 = erf(0.70710677 * x)
    t3 = x * x
    t4 = -0.5 * t3
    t5 = -0.5 * product_error(x, x, t3)
    t6 = muladd(2.5066283, x, times_exp(x.like(2.0), t4, t5, nonpositive=True))
    t7 = 1.0 + t2
    t8 = where(t, 8.0, -0.31830987 * muladd(2.5066283, x * t2, t6))
    t9 = t8 / where(t, 4.0 - x, t7)
    coefficients = (
        -0.97601235, 0.08691908, 0.1178515,
        0.072703086, 0.008821606, -0.022957128,
        -0.017057821, 0.0002631333, 0.00672011,
        0.002395968, -0.0012381612, -0.00075168966,
    )
    t10 = times_exp(t9 / t7, t4, t5, nonpositive=True)
    y = where(t, polynomial(-0.8 + t9, coefficients), t10)

    def rare() -> Lanes:
        t11 = scaled_normal_tail(-x)
        return -0.15915494 * muladd(2.5066283, x * t11, 1.0) / (t11 * t11)

    return where(x >= 17.0, -0.0, patch(y, (x >= -1.0) & (x < -0.6), rare))


_log_normal_cdf_d2 = Elementwise(
    "log_normal_cdf_d2",
    ("x",),
    float64=_log_normal_cdf_d2_float64,
    float32=_log_normal_cdf_d2_float32,
)


@_log_normal_cdf_d2.exposed
def log_normal_cdf_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `log_normal_cdf`.

    Computes ``-sqrt(2)*x*exp(-x**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*x/2)/2 + 1/2)) -
    exp(-x**2)/(2*pi*(erf(sqrt(2)*x/2)/2 + 1/2)**2)``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_normal_cdf_d2.call(x, out)
