"""The derivatives of inv_cloglog that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, convert, muladd, patch, polynomial, where
from ..runtime.primitives import exp, expm1, times_exp

FORMULA = '1 - exp(-exp(x))'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("inv_cloglog", "inv_cloglog_d1", "inv_cloglog_d2")


def _inv_cloglog_by_x_x_x_float64(x: Lanes) -> Lanes:
    coefficients = (
        0.8479358217410077, -1.1997145544419792, -0.8842340211735076,
        1.4976168288251153, 0.81130989584506, -0.9633099468495336,
        -0.6847767179331847, 0.3479253022765722, 0.4280140015798259,
        -0.020199612999988886, -0.18033578706960365, -0.05537308273669525,
        0.04388795240844823, 0.03507436618245522, -0.0004942984654083373,
        -0.010913046501280794, -0.004087276425817787, 0.0015382628349880979,
        0.0013844252414261704,
    )
    t = -0.9624236501192069 + x + 4.651563402692547e-17
    t2 = x > 1.8
    u = exp(x)
    t3 = -u
    t4 = muladd(2.0, x, t3)
    u2 = exp(where(t2, t4, t3))
    u3 = exp(muladd(3.0, x, t3))
    m = expm1(x)
    t5 = times_exp(muladd(-3.0, m, -1.0) + expm1(2.0 * x), -1.0 + x - m)
    t6 = u * u2 * muladd(u, u, muladd(-3.0, u, 1.0))
    t7 = where((x >= -600.0) & (x < -1.1), t6, t5)
    t8 = where(t2, muladd(-3.0, u2, exp(x - u) + u3), t7)
    t9 = (x >= 0.9624236501192068) & (x <= 1.8)
    y = where(t9, polynomial(-1.4 + x, coefficients) * t, t8)

    def rare() -> Lanes:
        coefficients2 = (
            1.0100526353083175, 0.7055036952601216, -0.8745537548828347,
            -0.9928312130341886, 0.053596867875034745, 0.51992112323303,
            0.22895471533519962, -0.0837560787337382, -0.11787524607752059,
            -0.0314307697999495, 0.018362714299020352, 0.017282236026757415,
            0.003766161098517724, -0.0022709122495177853, -0.001900469005663188,
            -0.0004490158363195339,
        )
        return polynomial(-0.7 + x, coefficients2) * t

    y2 = patch(y, (x >= 0.44) & (x <= 0.9624236501192067), rare)

    def rare2() -> Lanes:
        return muladd(-3.0, exp(t4), muladd(u, exp(t3, nonpositive=True), u3))

    t10 = (x >= 0.9624236499) & (x <= 0.9624236502) | (abs(x) >= 700.0)
    return _inv_cloglog_by_x_x_x_rare(patch(y2, x < -600.0, rare2), t10, x)


def _inv_cloglog_by_x_x_x_float32(x: Lanes) -> Lanes:
    coefficients = (
        0.84793586, -1.1997147, -0.88423467,
        1.4976302, 0.8113194, -0.96368223,
        -0.68469715, 0.35232058, 0.42524433,
        -0.0441951, -0.16065519,
    )
    t = -0.9624236 + x + -2.7511023e-08
    t2 = x >= 1.83
    u = exp(x)
    t3 = -u
    t4 = muladd(2.0, x, t3)
    u2 = exp(where(t2, t4, t3))
    u3 = exp(muladd(3.0, x, t3))
    m = expm1(x)
    t5 = times_exp(muladd(-3.0, m, -1.0) + expm1(2.0 * x), -1.0 + x - m)
    t6 = u * u2 * muladd(u, u, muladd(-3.0, u, 1.0))
    t7 = where((x >= -80.0) & (x < -1.1), t6, t5)
    t8 = where(t2, muladd(-3.0, u2, exp(x - u) + u3), t7)
    t9 = polynomial(-1.4 + x, coefficients) * t
    y = where((x >= 0.9624236) & (x < 1.83), t9, t8)

    def rare() -> Lanes:
        coefficients2 = (
            1.0100527, 0.70550317, -0.8745681,
            -0.9927665, 0.054445628, 0.5180994,
            0.21150608, -0.07109188,
        )
        return polynomial(-0.7 + x, coefficients2) * t

    y2 = patch(y, (x >= 0.44) & (x < 0.9624236), rare)

    def rare2() -> Lanes:
        return muladd(-3.0, exp(t4), muladd(u, exp(t3, nonpositive=True), u3))

    t10 = (x == 0.9624236) | (abs(x) >= 87.0)
    y3 = patch(y2, x < -80.0, rare2)
    return _inv_cloglog_by_x_x_x_double(y3, t10, convert(x, 64))


def _inv_cloglog_by_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        y2 = x.like(-7.211779852923638e-17)
        t3 = t2 & ~(x == 0.9624236501192068)

        def rare2() -> Lanes:
            t4 = t3 & ~(x == inf)

            def rare3() -> Lanes:
                m = expm1(x)
                t5 = muladd(-3.0, m, -1.0)
                t6 = 2.0 * x
                m2 = expm1(t6)
                t7 = t5 + m2
                t8 = -1.0 + x
                t9 = t8 - m
                y3 = times_exp(t7, t9)
                size = abs(m)
                size2 = abs(x)
                t10 = size2 == inf
                size3 = abs(-3.0 * m)
                t11 = size == inf
                size4 = abs(t5)
                t12 = ((size < 9e+307) | t10) & ((size3 < 9e+307) | t11)
                size5 = abs(t6)
                size6 = abs(m2)
                t13 = size5 == inf
                t14 = t12 & ((size4 < 9e+307) | (size3 == inf)) & ((size5 < 9e+307) | t10)
                t15 = x == 0.0
                t16 = ~(t15 | t10)
                t17 = (size5 < 2.2250738585072014e-308) & t16
                t18 = where(t17, x.like(4.450147717014403e-308), 0.0)
                t19 = muladd(2.220446049250313e-16, t18, t6) < -3000.0
                t20 = (t18 <= 1110000000000000.0) | t19 | (t6 == -inf)
                size7 = abs(t7)
                t21 = (size7 < 9e+307) | (size4 == inf) | (size6 == inf)
                size8 = abs(t9)
                t22 = t14 & ((size6 < 9e+307) | t13) & t20 & t21
                size9 = abs(t8)
                t23 = muladd(2.0, size, size9)
                t24 = muladd(2.220446049250313e-16, t23, t9) < -3000.0
                t25 = t22 & ((t9 < 0.0) & (size7 < inf) | (size8 < inf))
                t26 = (size3 < 2.2250738585072014e-308) & ~(t15 | t11)
                t27 = muladd(2.24, size3, where(t26, x.like(4.450147717014403e-308), 0.0))
                t28 = 1.0 + m2
                t29 = t27 + size4 + muladd(2.0, size6, where(t13, 0.0, abs(t28 * t18)))
                t30 = size8 == inf
                t31 = where(t30, 0.0, abs(y3 * t23)) + where(t30, 0.0, abs(y3 * t9))
                t32 = 0.0709 * (where(size7 == inf, 0.0, abs(times_exp(t29, t9))) + t31)
                size10 = abs(y3)
                t33 = x != 1.0
                t34 = (1.0 + m) * x
                size11 = abs(muladd(y3, x - t34, times_exp(muladd(-3.0, t34, t28 * t6), t9)))
                t35 = where(t33, size11, 0.0)
                t36 = (t32 <= t35) & (t35 < inf) & ((size9 >= 2.87e-14) | (t8 == 0.0))
                t37 = (t32 <= at_least(size10, 2.2250738585072014e-308)) | t36 | (size10 == inf)
                t38 = t25 & ((t23 <= 1110000000000000.0) | t24 | (t9 == -inf)) & (y3 == y3)
                t39 = t4 & ~(t38 & t37)

                def rare4() -> Lanes:
                    t40 = -2.0 * x
                    u = exp(t40)
                    t41 = 1.0 + u
                    t42 = -x
                    t43 = times_exp(x.like(-3.0), t42)
                    t44 = t41 + t43
                    t45 = 3.0 * x
                    t46 = times_exp(t45, t42)
                    t47 = -1.0 + t46
                    t48 = times_exp(t47, x)
                    t49 = times_exp(t44, t48)
                    size12 = abs(t40)
                    t50 = ((size12 < 9e+307) | t10) & ((u < 9e+307) | (size12 == inf))
                    size13 = abs(t43)
                    t51 = abs(x.like(-3.0)) == inf
                    t52 = t42 < 0.0
                    t53 = size2 < inf
                    t54 = t50 & ((t41 < 9e+307) | (u == inf)) & ((size13 < 9e+307) | t51 | t10)
                    size14 = abs(t44)
                    t55 = (size14 < 9e+307) | (t41 == inf) | (size13 == inf)
                    size15 = abs(t45)
                    size16 = abs(t46)
                    t56 = size15 == inf
                    t57 = t54 & (t52 | t53) & t55 & ((size15 < 9e+307) | t10)
                    size17 = abs(t47)
                    t58 = t57 & ((size16 < 9e+307) | t56 | t10) & (t52 & (size15 < inf) | t53)
                    t59 = t58 & ((size17 < 9e+307) | (size16 == inf))
                    size18 = abs(t48)
                    t60 = (t48 < 0.0) & (size14 < inf) | (size18 < inf)
                    t61 = (size15 < 2.2250738585072014e-308) & t16
                    size19 = abs(times_exp(where(t61, x.like(4.450147717014403e-308), 0.0), t42))
                    t62 = (size16 < 2.2250738585072014e-308) & ~(t15 | t56 | t10)
                    t63 = where(t62, x.like(4.450147717014403e-308), 0.0)
                    size20 = abs(times_exp(muladd(2.06, size16, where(t56, 0.0, size19) + t63), x))
                    t64 = where(size17 == inf, 0.0, size20)
                    t65 = muladd(2.220446049250313e-16, t64, t48) < -3000.0
                    t66 = (t64 <= 1110000000000000.0) | t65 | (t48 == -inf)
                    t67 = (size13 < 2.2250738585072014e-308) & ~(t51 | t10)
                    t68 = muladd(1.8, size13, where(t67, x.like(4.450147717014403e-308), 0.0))
                    t69 = size18 == inf
                    t70 = where(t69, 0.0, abs(t49 * t48))
                    t71 = where(size14 == inf, 0.0, abs(times_exp(muladd(1.8, t41, t68), t48)))
                    t72 = 0.0709 * (t71 + muladd(2.06, t70, where(t69, 0.0, abs(t49 * t64))))
                    size21 = abs(t49)
                    t73 = muladd(t48, x, times_exp(muladd(t46, t42, t46), x))
                    size22 = abs(muladd(t49, t73, times_exp(muladd(u, t40, t43 * t42), t48)))
                    t74 = where(t33, size22, 0.0)
                    t75 = t72 <= at_least(size21, 2.2250738585072014e-308)
                    t76 = t59 & ((x < 0.0) & (size17 < inf) | t53) & t60 & t66 & (t49 == t49)
                    t77 = t39 & ~(t76 & (t75 | (t72 <= t74) & (t74 < inf) | (size21 == inf)))
                    return _inv_cloglog_by_x_x_x_slow(t49, t77, x)

                return patch(y3, t39, rare4)

            return patch(y, t4, rare3)

        return patch(y2, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _inv_cloglog_by_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(x)
    t2 = intervals.exp(-t)
    t3 = t * t
    return t * t2 + t2 * (t3 * t) + intervals.constant(x, -3.0) * t2 * t3


_inv_cloglog_by_x_x_x_ends = ((-inf, inf),)
_inv_cloglog_by_x_x_x_exact = LastResort(f"{__name__}:f216b5ed5287a4f08d18.exact")
_inv_cloglog_by_x_x_x_slow = Deferred(
    f"{__name__}:f216b5ed5287a4f08d18.slow",
    intervals.extended(_inv_cloglog_by_x_x_x_enclosure, _inv_cloglog_by_x_x_x_ends, _inv_cloglog_by_x_x_x_exact),
)
_inv_cloglog_by_x_x_x_rare = Deferred(
    f"{__name__}:f216b5ed5287a4f08d18.rare",
    _inv_cloglog_by_x_x_x_guarded,
)
_inv_cloglog_by_x_x_x_double = Deferred(
    f"{__name__}:f216b5ed5287a4f08d18.double",
    _inv_cloglog_by_x_x_x_float64,
)


_inv_cloglog_by_x_x_x = Elementwise(
    "inv_cloglog_by_x_x_x",
    ("x",),
    float64=_inv_cloglog_by_x_x_x_float64,
    float32=_inv_cloglog_by_x_x_x_float32,
)


@_inv_cloglog_by_x_x_x.exposed
def inv_cloglog_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(3*x)*exp(-exp(x)) - 3*exp(2*x)*exp(-exp(x)) + exp(x)*exp(-exp(x))``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_cloglog_by_x_x_x.call(x, out)


def _inv_cloglog_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    coefficients = (
        -0.38035730185248856, -0.40089186928721726, 0.2632593688645674,
        0.5765426651463541, 0.31492206138800327, -0.0033576420897598004,
        -0.10379769668658413, -0.06555551092626788, -0.015506750826108636,
        0.004780350906613678, 0.005756748870094677, 0.002373958209968261,
        0.00034361311229481607, -0.00018698653753650623, -0.0001494219686402745,
        -4.885055045711915e-05, -4.9311996635928354e-06,
    )
    coefficients2 = (
        -2.7919076505969715, -2.34183332641577, 2.017591913597601,
        3.229473819511649, 0.4908714968320887, -1.5017205956252855,
        -1.0471375625098531, 0.062371727831848155, 0.42420875465252045,
        0.2015362438464973, -0.028676531251837365, -0.0740749160125878,
        -0.030179457454159477, 0.0039022454023412987, 0.009470182562591531,
        0.003870154196731794, -0.00019657004247714956, -0.0009424767560828993,
        -0.00043159537272309404, -2.2858037652239532e-05, 7.647320467587287e-05,
        4.1598356012789694e-05, 3.5563975283188447e-06, -5.536950335351219e-06,
        -1.8980002561103006e-06,
    )
    t = -1.5020450252100535 + x + -4.2463231746919805e-17
    t2 = -0.2951885052735284 + x + -2.1447457232507914e-17
    u = exp(x)
    t3 = -u
    u2 = exp(t3, nonpositive=True)
    t4 = u * u2
    t5 = u * u
    t6 = t4 * muladd(6.0, t5, muladd(-t5, u, muladd(-7.0, u, 1.0)))
    t7 = polynomial(-0.8 + x, coefficients2) * t * t2
    t8 = where((x >= 0.0) & (x <= 1.5020450252100532), t7, t6)
    t9 = (x >= -0.9) & (x <= -0.2069820706482917)
    y = where(t9, polynomial(0.6 + x, coefficients), t8)

    def rare() -> Lanes:
        m = expm1(x)
        t10 = muladd(6.0, expm1(2.0 * x), muladd(-7.0, m, -1.0 - expm1(3.0 * x)))
        return exp(-1.0 + x - m) * t10

    y2 = patch(y, (x > -0.2069820706482917) & (x < 0.0), rare)

    def rare2() -> Lanes:
        coefficients3 = (
            -2.067178837292049, 4.5710253840326125, 1.5224726051515056,
            -8.94066864698365, 0.03543856659755109, 9.475103597432442,
            0.1754377378350812, -7.264760594361324, -1.2146848660282283,
            4.224350594778579, 1.6458841732752694, -1.7673002470332617,
            -1.2884011436348448, 0.4160584413998731, 0.6789400484746322,
            0.05012219927394659, -0.22507199234808897, -0.07871964822042453,
        )
        return polynomial(-1.8 + x, coefficients3) * t

    y3 = patch(y2, (x >= 1.5020450252100535) & (x < 2.06), rare2)

    def rare3() -> Lanes:
        u3 = exp(muladd(3.0, x, t3))
        u4 = exp(muladd(2.0, x, t3))
        u5 = exp(muladd(4.0, x, t3))
        return muladd(6.0, u3, muladd(-7.0, u4, exp(x - u) - u5))

    y4 = patch(y3, x >= 5.0, rare3)

    def rare4() -> Lanes:
        u6 = exp(muladd(3.0, x, t3))
        u7 = exp(muladd(2.0, x, t3))
        u8 = exp(muladd(4.0, x, t3))
        return muladd(6.0, u6, muladd(-7.0, u7, muladd(u, u2, -u8)))

    y5 = patch(y4, x < -300.0, rare4)

    def rare5() -> Lanes:
        return muladd(6.0, u2 * (t5 * u), muladd(-u2, t5 * t5, muladd(-7.0, u2 * t5, t4)))

    t11 = (x >= 0.295) & (x <= 1.5024) | (abs(x) >= 700.0)
    y6 = patch(y5, (x >= -1.84) & (x < -1.76), rare5)
    return _inv_cloglog_by_x_x_x_x_rare(y6, t11, x)


def _inv_cloglog_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    coefficients = (
        -0.3803573, -0.40089202, 0.26325953,
        0.57655376, 0.31492457, -0.0036007739,
        -0.1039715, -0.063615575, -0.013638765,
    )
    coefficients2 = (
        -2.7919078, -2.3418338, 2.017598,
        3.2295012, 0.4907918, -1.5021294,
        -1.046797, 0.06501605, 0.4243967,
        0.1933159, -0.033592448, -0.062563695,
        -0.018097267,
    )
    t = -1.502045 + x + 1.015219e-08
    t2 = x >= 2.19
    u = exp(x)
    t3 = -u
    t4 = muladd(3.0, x, t3)
    u2 = exp(where(t2, t4, t3))
    u3 = exp(muladd(2.0, x, t3))
    u4 = exp(muladd(4.0, x, t3))
    t5 = u * u
    t6 = u * u2 * muladd(6.0, t5, muladd(-t5, u, muladd(-7.0, u, 1.0)))
    t7 = polynomial(-0.8 + x, coefficients2) * (-0.29518852 + x + 1.1104874e-08) * t
    t8 = where(t2, muladd(6.0, u2, muladd(-7.0, u3, exp(x - u) - u4)), t6)
    t9 = where((x >= 0.0) & (x < 1.502045), t7, t8)
    t10 = polynomial(0.6 + x, coefficients)
    y = where((x >= -0.9) & (x <= -0.20698209), t10, t9)

    def rare() -> Lanes:
        coefficients3 = (
            -2.067179, 4.5710254, 1.5224541,
            -8.940669, 0.03665826, 9.474411,
            0.1440894, -7.2374034, -0.8534884,
            3.8491576,
        )
        return polynomial(-1.8 + x, coefficients3) * t

    y2 = patch(y, (x >= 1.502045) & (x <= 2.0733626), rare)

    def rare2() -> Lanes:
        m = expm1(x)
        t11 = muladd(6.0, expm1(2.0 * x), muladd(-7.0, m, -1.0 - expm1(3.0 * x)))
        return exp(-1.0 + x - m) * t11

    y3 = patch(y2, (x >= -0.20698208) & (x < 0.0), rare2)

    def rare3() -> Lanes:
        u5 = exp(t3, nonpositive=True)
        return muladd(6.0, exp(t4), muladd(-7.0, u3, muladd(u, u5, -u4)))

    y4 = patch(y3, x < -40.0, rare3)

    def rare4() -> Lanes:
        u6 = exp(t3, nonpositive=True)
        t12 = muladd(-u6, t5 * t5, muladd(-7.0, u6 * t5, u * u6))
        return muladd(6.0, u6 * (t5 * u), t12)

    t13 = (x >= 0.295186) & (x <= 0.295191) | (abs(x) >= 87.0)
    y5 = patch(y4, (x >= -1.84) & (x < -1.76), rare4)
    return _inv_cloglog_by_x_x_x_x_double(y5, t13, convert(x, 64))


def _inv_cloglog_by_x_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        y2 = x.like(-3.7438693112033344e-17)
        t3 = t2 & ~(x == 0.2951885052735284)

        def rare2() -> Lanes:
            y3 = x.like(1.3070008266267396e-16)
            t4 = t3 & ~(x == 1.5020450252100535)

            def rare3() -> Lanes:
                t5 = t4 & ~(x == inf)

                def rare4() -> Lanes:
                    u = exp(x)
                    t6 = -x
                    u2 = exp(t6)
                    t7 = u2 * x
                    t8 = muladd(4.0, t7, -1.0)
                    t9 = u * t8
                    u3 = exp(t9)
                    t10 = u2 * u2
                    t11 = muladd(6.0, u2, -1.0)
                    t12 = muladd(-7.0, t10, t11)
                    t13 = muladd(t10, u2, t12)
                    y4 = u3 * t13
                    size = abs(x)
                    t14 = size == inf
                    size2 = abs(t7)
                    t15 = u2 == inf
                    t16 = ((u < 9e+307) | t14) & ((u2 < 9e+307) | t14)
                    size3 = abs(4.0 * t7)
                    t17 = size2 == inf
                    size4 = abs(t8)
                    t18 = t16 & ((size2 < 9e+307) | t15 | t14) & ((size3 < 9e+307) | t17)
                    size5 = abs(t9)
                    t19 = (size5 < 9e+307) | (u == inf) | (size4 == inf)
                    t20 = ~t14
                    t21 = (u < 2.2250738585072014e-308) & t20
                    t22 = where(t21, x.like(4.450147717014403e-308), 0.0)
                    t23 = t18 & ((size4 < 9e+307) | (size3 == inf)) & t19
                    t24 = (u2 < 2.2250738585072014e-308) & t20
                    t25 = where(t24, x.like(4.450147717014403e-308), 0.0)
                    t26 = x == 0.0
                    t27 = (size2 < 2.2250738585072014e-308) & ~(t26 | t15 | t14)
                    t28 = 4.0 * (abs(x * t25) + where(t27, x.like(4.450147717014403e-308), 0.0))
                    t29 = (size3 < 2.2250738585072014e-308) & ~(t26 | t17)
                    t30 = abs(t28) + where(t29, x.like(4.450147717014403e-308), 0.0)
                    t31 = muladd(1.8, size3, t30)
                    t32 = size5 == inf
                    t33 = t23 & (8.97e-16 * t22 <= u) & (8.97e-16 * t31 <= size4)
                    t34 = abs(t8 * t22) + abs(u * t31)
                    t35 = muladd(2.220446049250313e-16, t34, t9) < -3000.0
                    t36 = (t34 <= 1110000000000000.0) | t35 | (t9 == -inf)
                    t37 = t33 & ((u3 < 9e+307) | t32) & t36 & ((t10 < 9e+307) | t15)
                    t38 = t10 * u2
                    t39 = t10 == inf
                    t40 = ~t15
                    t41 = (t10 < 2.2250738585072014e-308) & t40
                    t42 = where(t41, x.like(4.450147717014403e-308), 0.0)
                    t43 = abs(2.0 * (u2 * t25)) + t42
                    t44 = t37 & (8.97e-16 * t25 <= u2) & ((t38 < 9e+307) | t39 | t15)
                    size6 = abs(-7.0 * t10)
                    t45 = 6.0 * u2
                    t46 = t44 & (8.97e-16 * t43 <= t10) & ((size6 < 9e+307) | t39)
                    size7 = abs(t11)
                    size8 = abs(t12)
                    t47 = t46 & ((t45 < 9e+307) | t15) & ((size7 < 9e+307) | (t45 == inf))
                    size9 = abs(t13)
                    t48 = t47 & ((size8 < 9e+307) | (size6 == inf) | (size7 == inf))
                    size10 = abs(y4)
                    t49 = t48 & ((size9 < 9e+307) | (t38 == inf) | (size8 == inf))
                    t50 = where(t32, 0.0, u3 * t34)
                    t51 = (u3 < 2.2250738585072014e-308) & ~t32
                    t52 = where(t51, x.like(4.450147717014403e-308), 0.0)
                    t53 = t49 & ((size10 < 9e+307) | (u3 == inf) | (size9 == inf))
                    t54 = (t38 < 2.2250738585072014e-308) & ~(t39 | t15)
                    t55 = where(t54, x.like(4.450147717014403e-308), 0.0)
                    t56 = (size6 < 2.2250738585072014e-308) & ~t39
                    t57 = abs(-7.0 * t43) + where(t56, x.like(4.450147717014403e-308), 0.0)
                    t58 = (t45 < 2.2250738585072014e-308) & t40
                    t59 = abs(6.0 * t25) + where(t58, x.like(4.450147717014403e-308), 0.0)
                    t60 = muladd(3.31, size6, t57) + (muladd(10.8, u2, t59) + size7) + size8
                    t61 = muladd(3.64, t38, abs(u2 * t43) + abs(t10 * t25) + t55) + t60
                    t62 = t53 & (8.97e-16 * (t50 + t52) <= u3) & (8.97e-16 * t61 <= size9)
                    size11 = abs(t13 * (muladd(2.06, where(t32, 0.0, abs(u3 * t9)), t50) + t52))
                    t63 = 0.0709 * (size11 + abs(u3 * t61))
                    t64 = x != 1.0
                    t65 = u2 * t6
                    t66 = u2 * t65
                    t67 = muladd(u2, 2.0 * t66, t10 * t65) + muladd(-14.0, t66, 6.0 * t65)
                    t68 = u3 * muladd(t8, u * x, u * (4.0 * muladd(x, t65, t7)))
                    t69 = where(t64, abs(muladd(t13, t68, u3 * t67)), 0.0)
                    t70 = t63 <= at_least(size10, 2.2250738585072014e-308)
                    t71 = t70 | (t63 <= t69) & (t69 < inf) | (size10 == inf)
                    t72 = t5 & ~(t62 & (y4 == y4) & t71)

                    def rare5() -> Lanes:
                        t73 = 2.0 * x
                        m = expm1(t73)
                        m2 = expm1(x)
                        t74 = 3.0 * x
                        m3 = expm1(t74)
                        t75 = -1.0 - m3
                        t76 = muladd(-7.0, m2, t75)
                        t77 = muladd(6.0, m, t76)
                        t78 = -1.0 + x
                        t79 = t78 - m2
                        y5 = times_exp(t77, t79)
                        size12 = abs(t73)
                        size13 = abs(m)
                        t80 = size12 == inf
                        t81 = ~(t26 | t14)
                        t82 = (size12 < 2.2250738585072014e-308) & t81
                        t83 = where(t82, x.like(4.450147717014403e-308), 0.0)
                        t84 = muladd(2.220446049250313e-16, t83, t73) < -3000.0
                        t85 = ((size12 < 9e+307) | t14) & ((size13 < 9e+307) | t80)
                        size14 = abs(6.0 * m)
                        t86 = size13 == inf
                        t87 = t85 & ((t83 <= 1110000000000000.0) | t84 | (t73 == -inf))
                        size15 = abs(m2)
                        size16 = abs(-7.0 * m2)
                        t88 = size15 == inf
                        t89 = t87 & ((size14 < 9e+307) | t86) & ((size15 < 9e+307) | t14)
                        size17 = abs(t74)
                        size18 = abs(m3)
                        t90 = size17 == inf
                        t91 = t89 & ((size16 < 9e+307) | t88) & ((size17 < 9e+307) | t14)
                        t92 = (size17 < 2.2250738585072014e-308) & t81
                        t93 = where(t92, x.like(4.450147717014403e-308), 0.0)
                        t94 = muladd(2.220446049250313e-16, t93, t74) < -3000.0
                        t95 = (t93 <= 1110000000000000.0) | t94 | (t74 == -inf)
                        size19 = abs(t75)
                        t96 = t91 & ((size18 < 9e+307) | t90) & t95
                        size20 = abs(t76)
                        t97 = (size20 < 9e+307) | (size16 == inf) | (size19 == inf)
                        size21 = abs(t77)
                        t98 = (size21 < 9e+307) | (size14 == inf) | (size20 == inf)
                        size22 = abs(t79)
                        t99 = t96 & ((size19 < 9e+307) | (size18 == inf)) & t97 & t98
                        size23 = abs(t78)
                        t100 = muladd(2.0, size15, size23)
                        t101 = muladd(2.220446049250313e-16, t100, t79) < -3000.0
                        t102 = t99 & ((t79 < 0.0) & (size21 < inf) | (size22 < inf))
                        t103 = t102 & ((t100 <= 1110000000000000.0) | t101 | (t79 == -inf))
                        t104 = 1.0 + m
                        t105 = (size14 < 2.2250738585072014e-308) & ~(t26 | t86)
                        t106 = where(t105, x.like(4.450147717014403e-308), 0.0)
                        t107 = abs(6.0 * where(t80, 0.0, abs(t104 * t83))) + t106
                        t108 = (size16 < 2.2250738585072014e-308) & ~(t26 | t88)
                        t109 = where(t108, x.like(4.450147717014403e-308), 0.0)
                        t110 = 1.0 + m3
                        t111 = t110 * t74
                        t112 = where(t90, 0.0, abs(t110 * t93)) + where(t90, 0.0, abs(t111))
                        t113 = muladd(2.24, size16, t109) + (muladd(2.0, size18, t112) + size19)
                        size24 = abs(times_exp(muladd(2.24, size14, t107) + (t113 + size20), t79))
                        t114 = size22 == inf
                        t115 = where(t114, 0.0, abs(y5 * t100)) + where(t114, 0.0, abs(y5 * t79))
                        t116 = 0.0709 * (where(size21 == inf, 0.0, size24) + t115)
                        size25 = abs(y5)
                        t117 = (1.0 + m2) * x
                        t118 = times_exp(muladd(6.0, t104 * t73, muladd(-7.0, t117, -t111)), t79)
                        t119 = where(t64, abs(muladd(y5, x - t117, t118)), 0.0)
                        t120 = (size23 >= 2.87e-14) | (t78 == 0.0)
                        t121 = t116 <= at_least(size25, 2.2250738585072014e-308)
                        t122 = t121 | (t116 <= t119) & (t119 < inf) & t120 | (size25 == inf)
                        t123 = t72 & ~(t103 & (y5 == y5) & t122)

                        def rare6() -> Lanes:
                            t124 = -3.0 * x
                            u4 = exp(t124)
                            t125 = -1.0 + u4
                            t126 = times_exp(x.like(6.0), t6)
                            t127 = t125 + t126
                            t128 = -2.0 * x
                            t129 = times_exp(x.like(-7.0), t128)
                            t130 = t127 + t129
                            t131 = 4.0 * x
                            t132 = times_exp(t131, t6)
                            t133 = -1.0 + t132
                            t134 = times_exp(t133, x)
                            t135 = times_exp(t130, t134)
                            size26 = abs(t124)
                            t136 = size26 == inf
                            size27 = abs(t125)
                            t137 = ((size26 < 9e+307) | t14) & ((u4 < 9e+307) | t136)
                            size28 = abs(t126)
                            t138 = abs(x.like(6.0)) == inf
                            t139 = t137 & ((size27 < 9e+307) | (u4 == inf))
                            t140 = t6 < 0.0
                            t141 = size < inf
                            size29 = abs(t127)
                            t142 = t139 & ((size28 < 9e+307) | t138 | t14) & (t140 | t141)
                            size30 = abs(t128)
                            t143 = t142 & ((size29 < 9e+307) | (size27 == inf) | (size28 == inf))
                            size31 = abs(t129)
                            t144 = abs(x.like(-7.0)) == inf
                            t145 = size30 == inf
                            t146 = t143 & ((size30 < 9e+307) | t14)
                            t147 = t146 & ((size31 < 9e+307) | t144 | t145)
                            size32 = abs(t130)
                            t148 = (size32 < 9e+307) | (size29 == inf) | (size31 == inf)
                            size33 = abs(t131)
                            t149 = t147 & ((t128 < 0.0) | (size30 < inf)) & t148
                            size34 = abs(t132)
                            t150 = size33 == inf
                            t151 = t149 & ((size33 < 9e+307) | t14)
                            t152 = t151 & ((size34 < 9e+307) | t150 | t14)
                            size35 = abs(t133)
                            t153 = t152 & (t140 & (size33 < inf) | t141)
                            t154 = t153 & ((size35 < 9e+307) | (size34 == inf))
                            size36 = abs(t134)
                            t155 = (t134 < 0.0) & (size32 < inf) | (size36 < inf)
                            t156 = (size33 < 2.2250738585072014e-308) & t81
                            t157 = where(t156, x.like(4.450147717014403e-308), 0.0)
                            t158 = (size34 < 2.2250738585072014e-308) & ~(t26 | t150 | t14)
                            t159 = where(t158, x.like(4.450147717014403e-308), 0.0)
                            t160 = where(t150, 0.0, abs(times_exp(t157, t6))) + t159
                            size37 = abs(times_exp(muladd(1.8, size34, t160), x))
                            t161 = where(size35 == inf, 0.0, size37)
                            t162 = muladd(2.220446049250313e-16, t161, t134) < -3000.0
                            t163 = (t161 <= 1110000000000000.0) | t162 | (t134 == -inf)
                            t164 = t154 & ((x < 0.0) & (size35 < inf) | t141) & t155 & t163
                            t165 = (u4 < 2.2250738585072014e-308) & ~t136
                            t166 = where(t165, x.like(4.450147717014403e-308), 0.0)
                            t167 = muladd(1.5, u4, where(t136, 0.0, abs(u4 * t124)) + t166)
                            t168 = (size28 < 2.2250738585072014e-308) & ~(t138 | t14)
                            t169 = where(t168, x.like(4.450147717014403e-308), 0.0)
                            t170 = (size31 < 2.2250738585072014e-308) & ~(t144 | t145)
                            t171 = where(t170, x.like(4.450147717014403e-308), 0.0)
                            t172 = t167 + size27 + muladd(1.8, size28, t169) + size29
                            size38 = abs(times_exp(t172 + muladd(1.8, size31, t171), t134))
                            t173 = size36 == inf
                            t174 = where(t173, 0.0, abs(t135 * t134))
                            t175 = muladd(2.06, t174, where(t173, 0.0, abs(t135 * t161)))
                            t176 = 0.0709 * (where(size32 == inf, 0.0, size38) + t175)
                            size39 = abs(t135)
                            t177 = muladd(t129, t128, muladd(u4, t124, t126 * t6))
                            t178 = muladd(t134, x, times_exp(muladd(t132, t6, t132), x))
                            size40 = abs(muladd(t135, t178, times_exp(t177, t134)))
                            t179 = where(t64, size40, 0.0)
                            t180 = t176 <= at_least(size39, 2.2250738585072014e-308)
                            t181 = t180 | (t176 <= t179) & (t179 < inf) | (size39 == inf)
                            t182 = t123 & ~(t164 & (t135 == t135) & t181)
                            return _inv_cloglog_by_x_x_x_x_slow(t135, t182, x)

                        return patch(y5, t123, rare6)

                    return patch(y4, t72, rare5)

                return patch(y, t5, rare4)

            return patch(y3, t4, rare3)

        return patch(y2, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _inv_cloglog_by_x_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(x)
    t2 = intervals.exp(-t)
    t3 = t * t
    t4 = intervals.constant(x, -7.0)
    t5 = intervals.constant(x, 6.0)
    y = t * t2 - t2 * (t3 * t3) + t4 * t2 * t3 + t5 * t2 * (t3 * t)

    def rare() -> intervals.Interval:
        t6 = intervals.constant(x, -1.0)
        t7 = intervals.constant(x, 4.0) * x
        t8 = intervals.expm1(-x)
        t9 = t6 + t5 * t8 + intervals.expm1(intervals.constant(x, -3.0) * x)
        t10 = t9 + t4 * intervals.expm1(intervals.constant(x, -2.0) * x)
        return intervals.exp(t * (t6 + t7 + t7 * t8)) * t10

    return intervals.otherwise(y, rare)


_inv_cloglog_by_x_x_x_x_ends = ((-inf, inf),)
_inv_cloglog_by_x_x_x_x_exact = LastResort(f"{__name__}:c2bf1a27db84849b03fe.exact")
_inv_cloglog_by_x_x_x_x_slow = Deferred(
    f"{__name__}:c2bf1a27db84849b03fe.slow",
    intervals.extended(_inv_cloglog_by_x_x_x_x_enclosure, _inv_cloglog_by_x_x_x_x_ends, _inv_cloglog_by_x_x_x_x_exact),
)
_inv_cloglog_by_x_x_x_x_rare = Deferred(
    f"{__name__}:c2bf1a27db84849b03fe.rare",
    _inv_cloglog_by_x_x_x_x_guarded,
)
_inv_cloglog_by_x_x_x_x_double = Deferred(
    f"{__name__}:c2bf1a27db84849b03fe.double",
    _inv_cloglog_by_x_x_x_x_float64,
)


_inv_cloglog_by_x_x_x_x = Elementwise(
    "inv_cloglog_by_x_x_x_x",
    ("x",),
    float64=_inv_cloglog_by_x_x_x_x_float64,
    float32=_inv_cloglog_by_x_x_x_x_float32,
)


@_inv_cloglog_by_x_x_x_x.exposed
def inv_cloglog_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(4*x)*exp(-exp(x)) + 6*exp(3*x)*exp(-exp(x)) - 7*exp(2*x)*exp(-exp(x)) +
    exp(x)*exp(-exp(x))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_cloglog_by_x_x_x_x.call(x, out)
