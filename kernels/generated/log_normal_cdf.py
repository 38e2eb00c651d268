"""The logarithm of Φ.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, patch, polynomial, product_error, where
from ..runtime.primitives import erf, expm1, log, log1p, scaled_normal_tail, times_exp

THRESHOLDS = {
    "log_normal_cdf": {"float64": (-9.425879447931255e+145,), "float32": (-5.821035559283327e+18,)},
    "log_normal_cdf_d1": {
        "float64": (-4.611747726394456e+297,),
        "float32": (-4.831931584643824e+33,),
    },
    "log_normal_cdf_d2": {
        "float64": (-0.64, 6.54411165346879e+306),
        "float32": (-1.0, -0.6000000238418579, 1.0650265553020612e+36),
    },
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
    t = x < -0.64
    t2 = erf(0.7071067811865476 * x)
    t3 = x * x
    t4 = -0.5 * t3
    t5 = muladd(2.0, expm1(t4, nonpositive=True), muladd(2.5066282746310007, x, 2.0))
    t6 = 1.0 + t2
    t7 = where(t, 8.0, -0.3183098861837907 * muladd(2.5066282746310007, x * t2, t5))
    t8 = t7 / where(t, 4.0 - x, t6)
    coefficients = (
        -0.966068592975601, 0.11269326682131381, 0.1399358924479848,
        0.07360095214207953, -0.005134476898537549, -0.03274653490323679,
        -0.014995832267796312, 0.006342876047955908, 0.008825101147203862,
        0.0009298419468332501, -0.0031380308416974075, -0.0014016035082502416,
        0.0007500221257594057, 0.0007271353661631557, -7.37688451066823e-05,
        -0.00026906558354270003, -3.880919955292978e-05, 7.775784505413994e-05,
        2.8855585117769094e-05, -1.7052104304845464e-05, -1.1636490031944915e-05,
        2.371197276247306e-06, 3.2992767046300626e-06, -5.1161936360566703e-08,
        -6.173267933076858e-07, -3.554743830593012e-08, 5.580803986926349e-08,
    )
    t9 = times_exp(t8 / t6, t4, -0.5 * product_error(x, x, t3), nonpositive=True)
    t10 = where(t, polynomial(-0.9 + t8, coefficients), t9)
    return _log_normal_cdf_d2_rare(t10, x >= 6e+306, x)


def _log_normal_cdf_d2_float32(x: Lanes) -> Lanes:
    t = x < -1.0
    t2 = erf(0.70710677 * x)
    t3 = x * x
    t4 = -0.5 * t3
    t5 = muladd(2.0, expm1(t4, nonpositive=True), muladd(2.5066283, x, 2.0))
    t6 = 1.0 + t2
    t7 = where(t, 8.0, -0.31830987 * muladd(2.5066283, x * t2, t5))
    t8 = t7 / where(t, 4.0 - x, t6)
    coefficients = (
        -0.97601235, 0.08691908, 0.1178515,
        0.072703086, 0.008821606, -0.022957128,
        -0.017057821, 0.0002631333, 0.00672011,
        0.002395968, -0.0012381612, -0.00075168966,
    )
    t9 = times_exp(t8 / t6, t4, -0.5 * product_error(x, x, t3), nonpositive=True)
    y = where(t, polynomial(-0.8 + t8, coefficients), t9)

    def rare() -> Lanes:
        t10 = scaled_normal_tail(-x)
        return -0.15915494 * muladd(2.5066283, x * t10, 1.0) / (t10 * t10)

    y2 = patch(y, (x >= -1.0) & (x < -0.6), rare)
    return _log_normal_cdf_d2_double(y2, x >= 1e+36, convert(x, 64))


def _log_normal_cdf_d2_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    return where(t, _log_normal_cdf_d2_slow(x.like(0.0), t & ~(x == inf), x), nan)


def _log_normal_cdf_d2_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(intervals.constant(x, -0.5) * (x * x))
    t2 = intervals.constant(x, 0.5)
    t3 = intervals.constant(x, 0.7071067811865476, -4.833646656726457e-17) * x
    t4 = t2 + t2 * intervals.erf(t3)
    t5 = intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17) * t * x
    t6 = intervals.constant(x, -0.15915494309189535, 9.839338337591243e-18) * (t * t)
    return t5 / t4 + t6 / (t4 * t4)


_log_normal_cdf_d2_ends = ((-inf, inf),)
_log_normal_cdf_d2_slow = Deferred(
    f"{__name__}:log_normal_cdf_d2.slow",
    intervals.extended(_log_normal_cdf_d2_enclosure, _log_normal_cdf_d2_ends),
)
_log_normal_cdf_d2_rare = Deferred(f"{__name__}:log_normal_cdf_d2.rare", _log_normal_cdf_d2_guarded)
_log_normal_cdf_d2_double = Deferred(
    f"{__name__}:log_normal_cdf_d2.double",
    _log_normal_cdf_d2_float64,
)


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
