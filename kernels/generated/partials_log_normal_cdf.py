"""The derivatives of log_normal_cdf that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, patch, polynomial, product_error, where
from ..runtime.primitives import erf, exp, expm1, times_exp

FORMULA = 'log(erf(sqrt(2)*x/2)/2 + 1/2)'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("log_normal_cdf", "log_normal_cdf_d1", "log_normal_cdf_d2")


def _log_normal_cdf_by_x_x_x_float64(x: Lanes) -> Lanes:
    coefficients = (
        0.2616595547803561, 0.09801734824085903, -0.04291336098881378,
        -0.04138069503931703, -0.007056111896617431, 0.005158795671012458,
        0.003164183179603776, 0.0003215839825890879, -0.00037337169875588513,
        -0.00018078026294090908, -1.0351768702221407e-05, 2.140488080020225e-05,
        8.757255173597997e-06, 1.414727691253825e-07, -1.0651108577588874e-06,
        -3.151853558709933e-07,
    )
    t = x < -3.0
    t2 = x * x
    t3 = -0.5 * t2
    u = exp(t3, nonpositive=True)
    t4 = u * x
    t5 = erf(0.7071067811865476 * x)
    t6 = 1.0 + x
    t7 = -1.0 + x
    t8 = t5 * t5 * t6 * t7
    t9 = t6 * t7
    t10 = muladd(10.026513098524003, u * u, 7.8748049728612095 * t9)
    t11 = muladd(15.749609945722419, t9 * t5, muladd(18.84955592153876, t4, t10))
    t12 = u * muladd(18.84955592153876, t4 * t5, muladd(7.8748049728612095, t8, t11))
    t13 = 1.0 + t5
    t14 = where(t, 8.0, 0.10132118364233778 * t12)
    t15 = t14 / where(t, 4.0 - x, t13 * t13 * t13)
    coefficients2 = (
        1.6442127236119353, -1.2834326369901254, -1.399626884507848,
        -0.022963967234467867, 1.0636580213438085, 0.7773245205178628,
        -0.2010083845439002, -0.63019862253806, -0.2546064396165788,
        0.22079414377522288, 0.2515417810038312, 0.0033266025332201695,
        -0.12364706833243036, -0.0504912741282176, 0.037981635078890776,
        0.03432457628816362, -0.00557764180702872, -0.01488054055184778,
        -0.001350163570096347, 0.004839725234229549, 0.0011974410153002934,
        -0.0012232374241507918, -0.0003957018638958961, 0.00023304554553002057,
        6.056396191191441e-05, -2.711017247626245e-05,
    )
    coefficients3 = (
        0.059355861291565816, 0.039421993865946796, 0.014549494327674167,
        0.0034316699099415262, 0.0003705534887841651, -0.00010015432342209931,
        -7.027365539857147e-05, -2.2808534951108383e-05, -4.813990959315846e-06,
        -5.105055364971717e-07, 9.151404330842589e-08, 6.674528353850695e-08,
        2.0746210138009017e-08, 4.207690033046548e-09, 4.4733578673342193e-10,
        -6.225296639682405e-11, -4.784617741784805e-11, -1.4864854017103993e-11,
        -3.0289517142858063e-12, -2.4507060430446714e-13, 5.87834712597039e-14,
        8.786981088566536e-15, 6.292847084892318e-15, 5.406490561909041e-15,
        2.167287620872738e-16, -3.208652216699146e-16,
    )
    t16 = where((x >= 0.8) & (x < 30.0), t15, polynomial(2.0 + x, coefficients3))
    t17 = where(t, -(polynomial(-0.7 + t15, coefficients2) / x / x / x), t16)
    y = where((x >= 0.0) & (x < 0.8), polynomial(-0.4 + x, coefficients), t17)

    def rare() -> Lanes:
        m = expm1(t3, nonpositive=True)
        t18 = muladd(18.84955592153876, x, 10.026513098524003)
        t19 = muladd(7.8748049728612095, t9, t18)
        t20 = muladd(10.026513098524003, expm1(-t2, nonpositive=True), t19)
        t21 = muladd(7.8748049728612095, t8, muladd(18.84955592153876, x * m, t20))
        t22 = muladd(6.283185307179586, muladd(2.5066282746310007, t9, 3.0 * x) * t5, t21)
        t23 = muladd(18.84955592153876, x * t5 * m, t22) + -7.331431992183667e-16
        t24 = 0.10132118364233778 * t23 / t13 / t13 / t13
        return times_exp(t24, t3, -0.5 * product_error(x, x, t2), nonpositive=True)

    t25 = (x <= -7.687) | (x >= 8.4e+152)
    return _log_normal_cdf_by_x_x_x_rare(patch(y, x >= 30.0, rare), t25, x)


def _log_normal_cdf_by_x_x_x_float32(x: Lanes) -> Lanes:
    coefficients = (
        0.26165956, 0.0980175, -0.042913802,
        -0.041387722, -0.0070455633, 0.0052435445,
        0.0030554412,
    )
    t = x < -3.0
    t2 = x * x
    t3 = -0.5 * t2
    u = exp(t3, nonpositive=True)
    t4 = u * x
    t5 = erf(0.70710677 * x)
    t6 = 1.0 + x
    t7 = -1.0 + x
    t8 = t5 * t5 * t6 * t7
    t9 = t6 * t7
    t10 = muladd(18.849556, t4, muladd(10.026513, u * u, 7.874805 * t9))
    t11 = muladd(7.874805, t8, muladd(15.74961, t9 * t5, t10))
    t12 = 1.0 + t5
    t13 = where(t, 8.0, 0.10132118 * (u * muladd(18.849556, t4 * t5, t11)))
    t14 = t13 / where(t, 4.0 - x, t12 * t12 * t12)
    coefficients2 = (
        1.6442127, -1.283432, -1.399631,
        -0.02299959, 1.0638213, 0.7779398,
        -0.20306349, -0.63493025, -0.24262302,
        0.23969087, 0.21547034, -0.038166672,
        -0.06798834,
    )
    coefficients3 = (
        0.059355862, 0.039421994, 0.014549486,
        0.0034316822, 0.00037057357, -0.000100217985,
        -7.0303795e-05, -2.2702876e-05, -4.787309e-06,
        -5.896478e-07, 7.897676e-08, 9.511855e-08,
        2.3766537e-08,
    )
    t15 = where((x >= 0.8) & (x < 13.4), t14, polynomial(2.0 + x, coefficients3))
    t16 = where(t, -(polynomial(-0.7 + t14, coefficients2) / x / x / x), t15)
    y = where((x >= 0.0) & (x < 0.8), polynomial(-0.4 + x, coefficients), t16)

    def rare() -> Lanes:
        m = expm1(t3, nonpositive=True)
        t17 = muladd(7.874805, t9, muladd(18.849556, x, 10.026513))
        t18 = muladd(10.026513, expm1(-t2, nonpositive=True), t17)
        t19 = muladd(7.874805, t8, muladd(18.849556, x * m, t18))
        t20 = muladd(6.2831855, muladd(2.5066283, t9, 3.0 * x) * t5, t19)
        t21 = 0.10132118 * (muladd(18.849556, x * t5 * m, t20) + -1.1464082e-09) / t12
        t22 = -0.5 * product_error(x, x, t2)
        return times_exp(t21 / t12 / t12, t3, t22, nonpositive=True)

    t23 = (x <= -9.0) | (x >= 1.2e+18)
    y2 = patch(y, x >= 13.4, rare)
    return _log_normal_cdf_by_x_x_x_double(y2, t23, convert(x, 64))


def _log_normal_cdf_by_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _log_normal_cdf_by_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _log_normal_cdf_by_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, 0.5)
    t4 = intervals.constant(x, 0.7071067811865476, -4.833646656726457e-17) * x
    t5 = t3 + t3 * intervals.erf(t4)
    t6 = intervals.constant(x, 0.3989422804014327, -2.49232720227773e-17) * t2 * t
    t7 = intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17) * t2 / t5
    t8 = t2 * t2
    t9 = t5 * t5
    t10 = intervals.constant(x, 0.477464829275686, -1.762439397144817e-18) * t8 * x
    t11 = intervals.constant(x, 0.12698727186848194, 1.6406318225550988e-18)
    y = t7 + t6 / t5 + t10 / t9 + t11 * (t8 * t2) / (t9 * t5)

    def rare() -> intervals.Interval:
        t12 = intervals.scaled_normal_tail(-x)
        t13 = intervals.constant(x, 9.42477796076938, 3.6739403974420594e-16) * x * t12
        t14 = t12 * t12
        t15 = intervals.constant(x, 7.8748049728612095, 3.655270710895944e-16) * t14
        t16 = t15 * (intervals.constant(x, 1.0) + x) * (intervals.constant(x, -1.0) + x)
        t17 = intervals.constant(x, 2.5066282746310007, -1.8328579980459167e-16) + t13
        t18 = intervals.constant(x, 0.05066059182116889, -1.9831449397197207e-18)
        return t18 * (t17 + t16) / (t14 * t12)

    return intervals.otherwise(y, rare)


_log_normal_cdf_by_x_x_x_ends = ((-inf, inf),)
_log_normal_cdf_by_x_x_x_exact = LastResort(f"{__name__}:f8ae01156d7792143716.exact")
_log_normal_cdf_by_x_x_x_slow = Deferred(
    f"{__name__}:f8ae01156d7792143716.slow",
    intervals.extended(_log_normal_cdf_by_x_x_x_enclosure, _log_normal_cdf_by_x_x_x_ends, _log_normal_cdf_by_x_x_x_exact),
)
_log_normal_cdf_by_x_x_x_rare = Deferred(
    f"{__name__}:f8ae01156d7792143716.rare",
    _log_normal_cdf_by_x_x_x_guarded,
)
_log_normal_cdf_by_x_x_x_double = Deferred(
    f"{__name__}:f8ae01156d7792143716.double",
    _log_normal_cdf_by_x_x_x_float64,
)


_log_normal_cdf_by_x_x_x = Elementwise(
    "log_normal_cdf_by_x_x_x",
    ("x",),
    float64=_log_normal_cdf_by_x_x_x_float64,
    float32=_log_normal_cdf_by_x_x_x_float32,
)


@_log_normal_cdf_by_x_x_x.exposed
def log_normal_cdf_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``sqrt(2)*x**2*exp(-x**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*x/2)/2 + 1/2)) +
    3*x*exp(-x**2)/(2*pi*(erf(sqrt(2)*x/2)/2 + 1/2)**2) -
    sqrt(2)*exp(-x**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*x/2)/2 + 1/2)) +
    sqrt(2)*exp(-3*x**2/2)/(2*pi**(3/2)*(erf(sqrt(2)*x/2)/2 + 1/2)**3)``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_normal_cdf_by_x_x_x.call(x, out)


def _log_normal_cdf_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    coefficients = (
        -0.18830083473852516, 0.15758229894497863, 0.06376133039186099,
        -0.08407854621211457, -0.013059286556320087, 0.027597818242377475,
        0.0018947261334699437, -0.007128240788127682, -0.00014889795450294827,
        0.001589192899603793, -2.150065378626093e-05, -0.00032069156686349517,
        1.3750877617676775e-05, 6.023732522099724e-05, -4.229731900194676e-06,
        -1.0716263834018338e-05, 1.0319950132091293e-06, 1.8216707792768136e-06,
        -2.1578947826937338e-07, -2.9274537126448854e-07, 3.634309303888746e-08,
        4.094884908594186e-08, -3.63003781860001e-09, -3.647526720311552e-09,
    )
    t = -1.0023693422683706 + x + -3.307931112806142e-17
    coefficients2 = (
        -0.1755039460232377, -0.12762493550240359, 0.0064579789737589455,
        0.044653749548897344, 0.018204871342438398, -0.0028103631854263732,
        -0.004999782441101001, -0.0014046121011841563, 0.00038300170270775917,
        0.0003862325834649578, 7.685768397090048e-05, -3.427929286875734e-05,
        -2.3944481002698724e-05, -3.0958740110232855e-06, 2.4403751910821553e-06,
        1.119637211300487e-06, 3.609785503680543e-08,
    )
    t2 = x * x
    t3 = -0.5 * t2
    u = exp(t3, nonpositive=True)
    t4 = erf(0.7071067811865476 * x)
    t5 = t4 * t4
    t6 = muladd(7.0, t2, -4.0)
    t7 = u * u
    t8 = t7 * x
    t9 = u * t6
    t10 = muladd(x, x, -3.0)
    t11 = x * t10
    t12 = muladd(-24.0, t7 * u, -7.8748049728612095 * t11)
    t13 = muladd(-60.15907859114401, t8, muladd(-6.283185307179586, t9, t12))
    t14 = muladd(-23.62441491858363, t11 * t4, t13)
    t15 = muladd(-23.62441491858363, x * t5 * t10, t14)
    t16 = muladd(-7.8748049728612095, x * (t5 * t4) * t10, t15)
    t17 = muladd(-12.566370614359172, t9 * t4, t16)
    t18 = muladd(-60.15907859114401, t8 * t4, t17)
    t19 = 1.0 + t4
    t20 = t19 * t19
    t21 = 0.10132118364233778 * (u * muladd(-6.283185307179586, u * t5 * t6, t18))
    t22 = polynomial(-0.5 + x, coefficients2) * t
    t23 = where(x <= 1.0023693422683704, t22, t21 / (t20 * t20))
    t24 = polynomial(-2.0 + x, coefficients) * t
    y = where((x >= 1.0023693422683706) & (x < 2.6), t24, t23)

    def rare() -> Lanes:
        m = expm1(t3, nonpositive=True)
        t25 = x * t4
        m2 = expm1(-t2, nonpositive=True)
        t26 = muladd(12.566370614359172, t6, 60.15907859114401 * x)
        t27 = muladd(-6.283185307179586, t6, muladd(-60.15907859114401, x, -24.0))
        t28 = muladd(-7.8748049728612095, t11, t27)
        t29 = muladd(-24.0, expm1(-1.5 * t2, nonpositive=True), t28)
        t30 = muladd(-6.283185307179586, t6 * m, muladd(-60.15907859114401, x * m2, t29))
        t31 = muladd(-7.8748049728612095, t25 * t4 * t4 * t10, t30)
        t32 = t5 * muladd(7.519884823893001, t11, muladd(14.0, t2, -8.0))
        t33 = muladd(-muladd(23.62441491858363, t11, t26), t4, t31)
        t34 = muladd(-60.15907859114401, t25 * m2, muladd(-3.141592653589793, t32, t33))
        t35 = muladd(-12.566370614359172, t6 * t4 * m, t34)
        t36 = 0.10132118364233778 * muladd(-6.283185307179586, t5 * t6 * m, t35) / t19
        t37 = -0.5 * product_error(x, x, t2)
        return times_exp(t36 / t19 / t19 / t19, t3, t37, nonpositive=True)

    t38 = (x <= 0.0) | (x >= 1.002369342) & (x <= 1.0023693424) | (x >= 6e+101)
    return _log_normal_cdf_by_x_x_x_x_rare(patch(y, x >= 20.0, rare), t38, x)


def _log_normal_cdf_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    coefficients = (
        5.5612216, -2.5671177, -4.59071,
        -1.9432551, 1.8616414, 3.10552,
        1.2926121, -1.1073945, -1.4883282,
        -0.32617307,
    )
    y = polynomial(-0.4 + 8.0 / (4.0 - x), coefficients) / x / x / x / x

    def rare() -> Lanes:
        t = convert(x, 64)
        return convert(_log_normal_cdf_by_x_x_x_x_float64(t), 32)

    t2 = convert(x, 64)
    return _log_normal_cdf_by_x_x_x_x_double(patch(y, x > -6.0, rare), x <= -9.0, t2)


def _log_normal_cdf_by_x_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        y2 = x.like(0.11477068205421886)
        t3 = t2 & ~(x == 0.0)

        def rare2() -> Lanes:
            y3 = x.like(7.652807309052637e-18)
            t4 = t3 & ~(x == 1.0023693422683706)

            def rare3() -> Lanes:
                return _log_normal_cdf_by_x_x_x_x_slow(y, t4 & ~(x == inf), x)

            return patch(y3, t4, rare3)

        return patch(y2, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _log_normal_cdf_by_x_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, 0.5)
    t4 = intervals.constant(x, 0.7071067811865476, -4.833646656726457e-17) * x
    t5 = t3 + t3 * intervals.erf(t4)
    t6 = intervals.constant(x, 1.196826841204298, 9.176363762544158e-17) * t2 * x
    t7 = t2 * t2
    t8 = t5 * t5
    t9 = intervals.constant(x, 0.6366197723675814, -3.935735335036497e-17) * t7 / t8
    t10 = intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17) * t2
    t11 = intervals.constant(x, -1.1140846016432673, -6.990250971500586e-17) * t7 * t
    t12 = intervals.constant(x, -0.15198177546350666, 5.9494348191591625e-18)
    t13 = intervals.constant(x, -0.7619236312108917, 4.566736029592723e-17)
    t14 = t6 / t5 + t9 + t10 * (t * x) / t5 + t11 / t8 + t12 * (t7 * t7) / (t8 * t8)
    y = t14 + t13 * (t7 * t2) * x / (t8 * t5)

    def rare() -> intervals.Interval:
        t15 = intervals.constant(x, -3.0)
        t16 = intervals.scaled_normal_tail(-x)
        t17 = intervals.constant(x, -15.039769647786002, -6.766420405727004e-16) * x * t16
        t18 = t16 * t16
        t19 = intervals.constant(x, -7.8748049728612095, -3.655270710895944e-16) * x
        t20 = intervals.constant(x, -3.141592653589793, -1.2246467991473532e-16) * t18
        t21 = t20 * (intervals.constant(x, -4.0) + intervals.constant(x, 7.0) * t)
        t22 = intervals.constant(x, 0.05066059182116889, -1.9831449397197207e-18)
        return t22 * (t15 + t17 + t19 * (t18 * t16) * (t15 + t) + t21) / (t18 * t18)

    return intervals.otherwise(y, rare)


_log_normal_cdf_by_x_x_x_x_ends = ((-inf, inf),)
_log_normal_cdf_by_x_x_x_x_exact = LastResort(f"{__name__}:8bfb60e2466d2593c648.exact")
_log_normal_cdf_by_x_x_x_x_slow = Deferred(
    f"{__name__}:8bfb60e2466d2593c648.slow",
    intervals.extended(_log_normal_cdf_by_x_x_x_x_enclosure, _log_normal_cdf_by_x_x_x_x_ends, _log_normal_cdf_by_x_x_x_x_exact),
)
_log_normal_cdf_by_x_x_x_x_rare = Deferred(
    f"{__name__}:8bfb60e2466d2593c648.rare",
    _log_normal_cdf_by_x_x_x_x_guarded,
)
_log_normal_cdf_by_x_x_x_x_double = Deferred(
    f"{__name__}:8bfb60e2466d2593c648.double",
    _log_normal_cdf_by_x_x_x_x_float64,
)


_log_normal_cdf_by_x_x_x_x = Elementwise(
    "log_normal_cdf_by_x_x_x_x",
    ("x",),
    float64=_log_normal_cdf_by_x_x_x_x_float64,
    float32=_log_normal_cdf_by_x_x_x_x_float32,
)


@_log_normal_cdf_by_x_x_x_x.exposed
def log_normal_cdf_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-sqrt(2)*x**3*exp(-x**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*x/2)/2 + 1/2)) -
    7*x**2*exp(-x**2)/(2*pi*(erf(sqrt(2)*x/2)/2 + 1/2)**2) +
    3*sqrt(2)*x*exp(-x**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*x/2)/2 + 1/2)) -
    3*sqrt(2)*x*exp(-3*x**2/2)/(pi**(3/2)*(erf(sqrt(2)*x/2)/2 + 1/2)**3) +
    2*exp(-x**2)/(pi*(erf(sqrt(2)*x/2)/2 + 1/2)**2) -
    3*exp(-2*x**2)/(2*pi**2*(erf(sqrt(2)*x/2)/2 + 1/2)**4)``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_normal_cdf_by_x_x_x_x.call(x, out)
