"""The logarithm of Φ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, polynomial, product_error, where
from ..runtime.primitives import log, log1p, scaled_normal_tail, times_exp

THRESHOLDS = {
    "log_normal_cdf": {"float64": (-9.425879447931255e+145,), "float32": (-5.821035559283327e+18,)},
    "log_normal_cdf_d1": {
        "float64": (-4.611747726394456e+297,),
        "float32": (-4.831931584643824e+33,),
    },
    "log_normal_cdf_d2": {"float64": (-1.0, inf), "float32": (-1.0, inf)},
}


def _log_normal_cdf_float64(x: Lanes) -> Lanes:
    t = x * x
    t2 = scaled_normal_tail(abs(x))
    t3 = -times_exp(t2, -0.5 * t, -0.5 * product_error(x, x, t), nonpositive=True)
    t4 = where(x < 0.0, muladd(-0.5, t, log(t2)), log1p(t3))
    return _log_normal_cdf_rare(t4, x <= -9e+145, x)


def _log_normal_cdf_float32(x: Lanes) -> Lanes:
    t = x * x
    t2 = scaled_normal_tail(abs(x))
    t3 = -times_exp(t2, -0.5 * t, -0.5 * product_error(x, x, t), nonpositive=True)
    t4 = where(x < 0.0, muladd(-0.5, t, log(t2)), log1p(t3))
    return _log_normal_cdf_double(t4, x <= -5.5e+18, convert(x, 64))


def _log_normal_cdf_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    return where(t, _log_normal_cdf_slow(x.like(-inf), t & ~(x == -inf), x), nan)


def _log_normal_cdf_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 0.5)
    t2 = intervals.constant(x, 0.7071067811865476, -4.833646656726457e-17) * x
    y = intervals.log(t + t * intervals.erf(t2))

    def rare() -> intervals.Interval:
        t3 = intervals.log(intervals.scaled_normal_tail(-x))
        return intervals.constant(x, -0.5) * (x * x) + t3

    return intervals.otherwise(y, rare)


_log_normal_cdf_ends = ((-inf, inf),)
_log_normal_cdf_slow = Deferred(
    f"{__name__}:log_normal_cdf.slow",
    intervals.extended(_log_normal_cdf_enclosure, _log_normal_cdf_ends),
)
_log_normal_cdf_rare = Deferred(f"{__name__}:log_normal_cdf.rare", _log_normal_cdf_guarded)
_log_normal_cdf_double = Deferred(f"{__name__}:log_normal_cdf.double", _log_normal_cdf_float64)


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
    t = x < 0.0
    t2 = scaled_normal_tail(abs(x))
    t3 = x * x
    t4 = -0.5 * t3
    t5 = -0.5 * product_error(x, x, t3)
    t6 = where(t, t2, 1.0 - times_exp(t2, t4, t5, nonpositive=True))
    t7 = 0.3989422804014327 / t6
    t8 = where(t, t7, times_exp(t7, t4, t5, nonpositive=True))
    return _log_normal_cdf_d1_rare(t8, x <= -4.4e+297, x)


def _log_normal_cdf_d1_float32(x: Lanes) -> Lanes:
    t = x < 0.0
    t2 = scaled_normal_tail(abs(x))
    t3 = x * x
    t4 = -0.5 * t3
    t5 = -0.5 * product_error(x, x, t3)
    t6 = 0.3989423 / where(t, t2, 1.0 - times_exp(t2, t4, t5, nonpositive=True))
    t7 = where(t, t6, times_exp(t6, t4, t5, nonpositive=True))
    return _log_normal_cdf_d1_double(t7, x <= -4.7e+33, convert(x, 64))


def _log_normal_cdf_d1_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    return where(t, _log_normal_cdf_d1_slow(x.like(inf), t & ~(x == -inf), x), nan)


def _log_normal_cdf_d1_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 0.3989422804014327, -2.49232720227773e-17)
    t2 = intervals.constant(x, 0.5)
    t3 = intervals.constant(x, 0.7071067811865476, -4.833646656726457e-17) * x
    t4 = t * intervals.exp(intervals.constant(x, -0.5) * (x * x))
    y = t4 / (t2 + t2 * intervals.erf(t3))

    def rare() -> intervals.Interval:
        return t / intervals.scaled_normal_tail(-x)

    return intervals.otherwise(y, rare)


_log_normal_cdf_d1_ends = ((-inf, inf),)
_log_normal_cdf_d1_slow = Deferred(
    f"{__name__}:log_normal_cdf_d1.slow",
    intervals.extended(_log_normal_cdf_d1_enclosure, _log_normal_cdf_d1_ends),
)
_log_normal_cdf_d1_rare = Deferred(f"{__name__}:log_normal_cdf_d1.rare", _log_normal_cdf_d1_guarded)
_log_normal_cdf_d1_double = Deferred(
    f"{__name__}:log_normal_cdf_d1.double",
    _log_normal_cdf_d1_float64,
)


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
    t = x < -1.0
    t2 = x < 0.0
    t3 = scaled_normal_tail(abs(x))
    t4 = -0.15915494309189535 * muladd(2.5066282746310007, x * t3, 1.0)
    t5 = x * x
    t6 = -0.5 * t5
    t7 = product_error(x, x, t5)
    t8 = -0.5 * t7
    t9 = 1.0 - times_exp(t3, t6, t8, nonpositive=True)
    t10 = where(t, 8.0, where(t2, t4, -0.3989422804014327 * x))
    t11 = t10 / where(t, 4.0 - x, where(t2, t3 * t3, t9))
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
    t12 = times_exp(-0.15915494309189535 / t9 / t9, -t5, -1.0 * t7, nonpositive=True)
    t13 = where(t2, t11, times_exp(t11, t6, t8, nonpositive=True) + t12)
    return where(x == inf, 0.0, where(t, polynomial(-0.8 + t11, coefficients), t13))


def _log_normal_cdf_d2_float32(x: Lanes) -> Lanes:
    t = x < -1.0
    t2 = x < 0.0
    t3 = scaled_normal_tail(abs(x))
    t4 = where(t2, -0.15915494 * muladd(2.5066283, x * t3, 1.0), -0.3989423 * x)
    t5 = x * x
    t6 = -0.5 * t5
    t7 = product_error(x, x, t5)
    t8 = -0.5 * t7
    t9 = 1.0 - times_exp(t3, t6, t8, nonpositive=True)
    t10 = where(t2, t3, t9)
    t11 = where(t, 8.0, t4) / where(t, 4.0 - x, t10)
    coefficients = (
        -0.97601235, 0.08691908, 0.1178515,
        0.072703086, 0.008821606, -0.022957128,
        -0.017057821, 0.0002631333, 0.00672011,
        0.002395968, -0.0012381612, -0.00075168966,
    )
    t12 = where(t2, t11, -0.15915494) / t10
    t13 = times_exp(t12 / t9, -t5, -1.0 * t7, nonpositive=True)
    t14 = where(t2, t12, times_exp(t11, t6, t8, nonpositive=True) + t13)
    return where(x == inf, 0.0, where(t, polynomial(-0.8 + t11, coefficients), t14))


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
