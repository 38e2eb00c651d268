"""The binomial family with the probit link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, copysign, isnan, muladd, patch, product_error, where
from ..runtime.primitives import erf, exp, expm1, log, log1p, scaled_normal_tail, times_exp

THRESHOLDS = {
    "loglik": {"float64": ()},
    "score": {"float64": ()},
    "expected": {"float64": (-45.0, 45.0)},
    "observed": {"float64": ()},
    "expected_d1": {"float64": (-45.0, -0.7, -0.5659188047, 0.0, 0.5659188047, 0.7, 45.0)},
    "complement": {"float64": ()},
}


def _loglik_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 6,975 points: 2.15 ULP × max(1, κ).
    t = 1.0 - y
    t2 = eta * eta
    t3 = scaled_normal_tail(abs(eta))
    t4 = log1p(-(exp(-0.5 * t2, nonpositive=True) * t3))
    t5 = muladd(-0.5, t2, log(t3))
    t6 = where(eta < 0.0, muladd(t, t4, y * t5), muladd(y, t4, t * t5))
    t7 = where((y < 0.0) | (y > 1.0), nan, where(isnan(t6), 0.0, t6))
    return where(isnan(y), y, where(isnan(eta), eta, t7))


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
    # Worst error at 8,890 points: 4.59 ULP × max(1, κ).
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
    t10 = where(t, t8, t8 + t9 / muladd(-u, t7, 1.0))
    t11 = where((y < 0.0) | (y > 1.0), nan, where(isnan(t10), 0.0, t10))
    return where(isnan(y), y, where(isnan(eta), eta, t11))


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


def _observed_float64(eta: Lanes, y: Lanes) -> Lanes:
    # Worst error at 6,891 points: 0.53 ULP × max(1, κ).
    w = wide.widen(y)
    t = wide.constant(eta, 1.0) - w
    w2 = wide.widen(eta)
    t2 = wide.constant(eta, -2.5066282746310007, 1.8328579980459167e-16) * w2
    t3 = wide.scaled_normal_tail(w2)
    t4 = w2 * w2
    t5 = wide.exp(wide.constant(eta, -0.5) * t4)
    t6 = t5 * t5
    t7 = t3 * t3
    t8 = wide.constant(eta, -2.0) * t5
    t9 = wide.constant(eta, -2.5066282746310007, 1.8328579980459167e-16) * t6
    t10 = t + t2 * t * t3 + t6 * t7 + t8 * t * t3 + t9 * w2 * (t7 * t3)
    t11 = wide.constant(eta, 2.5066282746310007, -1.8328579980459167e-16) * t5
    t12 = wide.constant(eta, 0.15915494309189535, -9.839338337591243e-18) * (t10 + t11 * w2 * t7 * (wide.constant(eta, 2.0) - w))
    t13 = wide.constant(eta, 1.0) - t5 * t3
    t14 = t13 * t13
    y2 = wide.narrow(t12 / (t14 * t7))

    def rare() -> Lanes:
        t15 = wide.constant(eta, 2.5066282746310007, -1.8328579980459167e-16) * w2
        t16 = wide.scaled_normal_tail(-w2)
        t17 = t16 * t16
        t18 = wide.constant(eta, 2.5066282746310007, -1.8328579980459167e-16) * t6
        t19 = w + t15 * w * t16 + t6 * t17 + t8 * w * t16 + t18 * w2 * (t17 * t16)
        t20 = wide.constant(eta, -2.5066282746310007, 1.8328579980459167e-16) * t5
        t21 = wide.constant(eta, 0.15915494309189535, -9.839338337591243e-18) * (t19 + t20 * w2 * t17 * (wide.constant(eta, 1.0) + w))
        t22 = wide.constant(eta, 1.0) - t5 * t16
        t23 = t22 * t22
        return wide.narrow(t21 / (t23 * t17))

    y3 = patch(y2, eta < 0.0, rare)

    def rare2() -> Lanes:
        size = abs(w2)
        t24 = wide.power(size, wide.constant(eta, 34.0))
        t25 = wide.constant(eta, 4.934802200544679, 3.1326477543698557e-16) * t24
        t26 = wide.constant(eta, -849078.2464857134, -1.4887318723024146e-11) * t4
        t27 = wide.constant(eta, 12736173.6972857, 6.889710681531015e-10) + t26
        t28 = t4 * t4
        t29 = wide.constant(eta, 65313.7112681318, -1.6532668729148448e-12) * t28
        t30 = t4 * w2
        t31 = t30 * t30
        t32 = wide.constant(eta, -5937.6101152847095, 3.156596614964274e-13) * t31
        t33 = t28 * t28
        t34 = wide.constant(eta, 659.7344572538566, -9.809554005910592e-15) * t33
        t35 = wide.power(size, wide.constant(eta, 10.0))
        t36 = wide.constant(eta, -94.2477796076938, 3.4314869601589423e-15) * t35
        t37 = wide.power(size, wide.constant(eta, 14.0))
        t38 = wide.constant(eta, -6.283185307179586, -2.4492935982947064e-16) * t37
        t39 = wide.power(size, wide.constant(eta, 12.0))
        t40 = wide.constant(eta, 18.84955592153876, 7.347880794884119e-16) * t39
        t41 = t27 + t29 + t32 + t34 + t36 + t38 + t40
        t42 = wide.constant(eta, 7.8748049728612095, 3.655270710895944e-16) * t5
        t43 = wide.power(size, wide.constant(eta, 17.0))
        t44 = t42 * wide.where(w2 < 0.0, -t43, t43)
        t45 = wide.constant(eta, -6454135622185.137, -0.00043970685862424234) * w
        t46 = wide.constant(eta, 12908271244370.273, 0.0008794137172484847) + t45
        t47 = wide.constant(eta, -1721102832582.7031, -0.00011725516229979795) * t4
        t48 = wide.constant(eta, 189762620002.7083, -6.790917201560738e-06) * t28
        t49 = wide.constant(eta, 860551416291.3516, 5.8627581149898976e-05) * w
        t50 = t49 * t4
        t51 = wide.constant(eta, -20861852516.15398, 1.5611249858547218e-06) * t31
        t52 = wide.constant(eta, 2479145195.460113, -1.9586388390134392e-07) * t33
        t53 = wide.constant(eta, -94881310001.35416, 3.395458600780369e-06) * w
        t54 = t53 * t28
        t55 = wide.constant(eta, 10430926258.07699, -7.805624929273609e-07) * w
        t56 = t55 * t31
        t57 = wide.constant(eta, -1239572597.7300565, 9.793194195067196e-08) * w
        t58 = t57 * t33
        t59 = wide.power(size, wide.constant(eta, 30.0))
        t60 = wide.constant(eta, -3.141592653589793, -1.2246467991473532e-16) * t59
        t61 = t46 + t47 + t48 + t50 + t51 + t52 + t54 + t56 + t58 + t60
        t62 = wide.constant(eta, -341917278.48867, 1.1019538304318826e-08) * t35
        t63 = wide.constant(eta, -16886563.167869713, 1.337605278065798e-10) * t37
        t64 = wide.power(size, wide.constant(eta, 18.0))
        t65 = wide.constant(eta, -517561.6817156505, -3.104654465916663e-12) * t64
        t66 = wide.power(size, wide.constant(eta, 22.0))
        t67 = wide.constant(eta, -3911.2828537192927, 1.068795720585911e-13) * t66
        t68 = wide.power(size, wide.constant(eta, 26.0))
        t69 = wide.constant(eta, -65.97344572538566, 9.809554005910593e-16) * t68
        t70 = wide.power(size, wide.constant(eta, 28.0))
        t71 = wide.constant(eta, 12.566370614359172, 4.898587196589413e-16) * t70
        t72 = wide.power(size, wide.constant(eta, 24.0))
        t73 = wide.constant(eta, 452.3893421169302, 1.7634913907721887e-14) * t72
        t74 = wide.power(size, wide.constant(eta, 20.0))
        t75 = wide.constant(eta, 41280.52746816989, -3.4072458203866853e-12) * t74
        t76 = wide.power(size, wide.constant(eta, 16.0))
        t77 = wide.constant(eta, 7536806.4396680575, 8.438651061942989e-11) * t76
        t78 = t61 + t62 + t63 + t65 + t67 + t69 + t71 + t73 + t75 + t77
        t79 = wide.constant(eta, 60608155.25176867, -1.6059239096742892e-09) * t39
        t80 = wide.constant(eta, 1.5707963267948966, 6.123233995736766e-17) * w
        t81 = wide.power(size, wide.constant(eta, 32.0))
        t82 = t80 * t81
        t83 = wide.constant(eta, 9.42477796076938, 3.6739403974420594e-16) * w
        t84 = t83 * t68
        t85 = wide.constant(eta, 471.23889803846896, 2.54751293448113e-14) * w
        t86 = t85 * t66
        t87 = wide.constant(eta, 46511.27923639689, -2.1695024477977053e-12) * w
        t88 = t87 * t64
        t89 = wide.constant(eta, 8443281.583934857, -6.68802639032899e-11) * w
        t90 = t89 * t37
        t91 = wide.constant(eta, 170958639.244335, -5.509769152159413e-09) * w
        t92 = t91 * t35
        t93 = wide.constant(eta, -30304077.625884335, 8.029619548371446e-10) * w
        t94 = t93 * t39
        t95 = wide.constant(eta, -584359.7955126035, 1.3634189901625605e-11) * w
        t96 = t95 * t76
        t97 = t78 + t79 + t82 + t84 + t86 + t88 + t90 + t92 + t94 + t96
        t98 = wide.constant(eta, -4311.835917051992, 3.808114901917032e-13) * w
        t99 = t98 * t74
        t100 = wide.constant(eta, -61.26105674500097, 2.941009259863413e-15) * w
        t101 = t100 * t72
        t102 = wide.constant(eta, -1.5707963267948966, -6.123233995736766e-17) * w
        t103 = t102 * t70
        t104 = t25 * (wide.constant(eta, -1.0) + w) * t41 + t44 * (t97 + t99 + t101 + t103)
        t105 = wide.constant(eta, 6.283185307179586, 2.4492935982947064e-16) * t6
        t106 = wide.constant(eta, 1.3082694259559828e+18, -83.13789861471952) * t4
        t107 = wide.constant(eta, -6.541347129779914e+18, -96.3105069264024) + t106
        t108 = wide.constant(eta, -1.878540714193206e+17, 5.865954672882803) * t28
        t109 = wide.constant(eta, 2.450506213031253e+16, 0.7632290008245233) * t31
        t110 = wide.constant(eta, -3199712205493922.5, 0.15595856860404775) * t33
        t111 = wide.constant(eta, -74752708396122.98, 0.0014884124182838695) * t39
        t112 = wide.constant(eta, -8571073589824.718, 0.00014237249648248009) * t76
        t113 = wide.constant(eta, -1602828162.570531, 6.083810830454216e-08) * t72
        t114 = wide.constant(eta, -2225472.819876474, 2.3048326063001258e-10) * t81
        t115 = wide.constant(eta, -150.79644737231007, -5.878304635907295e-15) * wide.power(size, wide.constant(eta, 40.0))
        t116 = t107 + t108 + t109 + t110 + t111 + t112 + t113 + t114 + t115
        t117 = wide.constant(eta, 21.991148575128552, 8.572527594031472e-16) * wide.power(size, wide.constant(eta, 42.0))
        t118 = wide.constant(eta, 157205.29638563326, -1.078278452815703e-11) * t24
        t119 = wide.constant(eta, 9046373.125644488, 8.596651490048107e-10) * t59
        t120 = wide.constant(eta, 13264502245.343735, -3.636407073643417e-08) * t66
        t121 = wide.constant(eta, 17856326160313.395, -0.0016138883457363082) * t37
        t122 = wide.constant(eta, -119368696941.95155, 1.6783404693439314e-06) * t74
        t123 = wide.constant(eta, -38747359.20981919, -9.928029304905226e-10) * t70
        t124 = wide.constant(eta, -12956.713501567705, 1.8859238964745068e-13) * wide.power(size, wide.constant(eta, 36.0))
        t125 = t116 + t117 + t118 + t119 + t120 + t121 + t122 + t123 + t124
        t126 = wide.constant(eta, -3.9269908169872414, -1.5308084989341916e-16) * wide.power(size, wide.constant(eta, 44.0))
        t127 = wide.constant(eta, 0.7853981633974483, 3.061616997868383e-17) * wide.power(size, wide.constant(eta, 46.0))
        t128 = wide.constant(eta, 1269.988830213674, -4.73051008917819e-14) * wide.power(size, wide.constant(eta, 38.0))
        t129 = wide.constant(eta, 223778134.42737895, -1.0216368775867244e-08) * t68
        t130 = wide.constant(eta, 1086736709813.5555, -4.871849559105305e-05) * t64
        t131 = wide.constant(eta, 449654664077929.1, 0.007647259758152021) * t35
        t132 = t105 * (t125 + t126 + t127 + t128 + t129 + t130 + t131)
        t133 = wide.constant(eta, 0.005132991127342168, -4.0833525709404485e-19) * (t104 + t132)
        t134 = wide.power(size, wide.constant(eta, 50.0))
        return wide.narrow(t133 / (t134 * t14 * t7))

    y4 = patch(y3, eta > 35.0, rare2)

    def rare3() -> Lanes:
        t135 = wide.constant(eta, -4.934802200544679, -3.1326477543698557e-16) * w
        size2 = abs(w2)
        t136 = wide.power(size2, wide.constant(eta, 34.0))
        t137 = wide.constant(eta, -849078.2464857134, -1.4887318723024146e-11) * t4
        t138 = wide.constant(eta, 12736173.6972857, 6.889710681531015e-10) + t137
        t139 = t4 * t4
        t140 = wide.constant(eta, 65313.7112681318, -1.6532668729148448e-12) * t139
        t141 = t4 * w2
        t142 = t141 * t141
        t143 = wide.constant(eta, -5937.6101152847095, 3.156596614964274e-13) * t142
        t144 = t139 * t139
        t145 = wide.constant(eta, 659.7344572538566, -9.809554005910592e-15) * t144
        t146 = wide.power(size2, wide.constant(eta, 10.0))
        t147 = wide.constant(eta, -94.2477796076938, 3.4314869601589423e-15) * t146
        t148 = wide.power(size2, wide.constant(eta, 14.0))
        t149 = wide.constant(eta, -6.283185307179586, -2.4492935982947064e-16) * t148
        t150 = wide.power(size2, wide.constant(eta, 12.0))
        t151 = wide.constant(eta, 18.84955592153876, 7.347880794884119e-16) * t150
        t152 = t138 + t140 + t143 + t145 + t147 + t149 + t151
        t153 = wide.constant(eta, 7.8748049728612095, 3.655270710895944e-16) * t5
        t154 = wide.power(size2, wide.constant(eta, 17.0))
        t155 = t153 * wide.where(w2 < 0.0, -t154, t154)
        t156 = wide.constant(eta, -6454135622185.137, -0.00043970685862424234) * w
        t157 = wide.constant(eta, -6454135622185.137, -0.00043970685862424234) + t156
        t158 = wide.constant(eta, 860551416291.3516, 5.8627581149898976e-05) * t4
        t159 = wide.constant(eta, -94881310001.35416, 3.395458600780369e-06) * t139
        t160 = wide.constant(eta, 860551416291.3516, 5.8627581149898976e-05) * w
        t161 = t160 * t4
        t162 = wide.constant(eta, 10430926258.07699, -7.805624929273609e-07) * t142
        t163 = wide.constant(eta, -1239572597.7300565, 9.793194195067196e-08) * t144
        t164 = wide.constant(eta, -94881310001.35416, 3.395458600780369e-06) * w
        t165 = t164 * t139
        t166 = wide.constant(eta, 10430926258.07699, -7.805624929273609e-07) * w
        t167 = t166 * t142
        t168 = wide.constant(eta, -1239572597.7300565, 9.793194195067196e-08) * w
        t169 = t168 * t144
        t170 = t157 + t158 + t159 + t161 + t162 + t163 + t165 + t167 + t169
        t171 = wide.power(size2, wide.constant(eta, 30.0))
        t172 = wide.constant(eta, 3.141592653589793, 1.2246467991473532e-16) * t171
        t173 = wide.power(size2, wide.constant(eta, 26.0))
        t174 = wide.constant(eta, 56.548667764616276, 2.204364238465236e-15) * t173
        t175 = wide.power(size2, wide.constant(eta, 22.0))
        t176 = wide.constant(eta, 3440.0439556808237, -1.323547014034024e-13) * t175
        t177 = wide.power(size2, wide.constant(eta, 18.0))
        t178 = wide.constant(eta, 471050.4024792536, 5.274156913714368e-12) * t177
        t179 = wide.constant(eta, 8443281.583934857, -6.68802639032899e-11) * t148
        t180 = wide.constant(eta, 170958639.244335, -5.509769152159413e-09) * t146
        t181 = wide.constant(eta, -30304077.625884335, 8.029619548371446e-10) * t150
        t182 = wide.power(size2, wide.constant(eta, 16.0))
        t183 = wide.constant(eta, -6952446.644155454, -2.144360223479903e-10) * t182
        t184 = t170 + t172 + t174 + t176 + t178 + t179 + t180 + t181 + t183
        t185 = wide.power(size2, wide.constant(eta, 20.0))
        t186 = wide.constant(eta, -36968.69155111789, -3.3400285822155157e-12) * t185
        t187 = wide.power(size2, wide.constant(eta, 24.0))
        t188 = wide.constant(eta, -391.1282853719293, 2.2056640978020712e-14) * t187
        t189 = wide.power(size2, wide.constant(eta, 28.0))
        t190 = wide.constant(eta, -10.995574287564276, -4.286263797015736e-16) * t189
        t191 = wide.power(size2, wide.constant(eta, 32.0))
        t192 = wide.constant(eta, -1.5707963267948966, -6.123233995736766e-17) * t191
        t193 = wide.constant(eta, 1.5707963267948966, 6.123233995736766e-17) * w
        t194 = t193 * t191
        t195 = wide.constant(eta, 9.42477796076938, 3.6739403974420594e-16) * w
        t196 = t195 * t173
        t197 = wide.constant(eta, 471.23889803846896, 2.54751293448113e-14) * w
        t198 = t197 * t175
        t199 = wide.constant(eta, 46511.27923639689, -2.1695024477977053e-12) * w
        t200 = t199 * t177
        t201 = t184 + t186 + t188 + t190 + t192 + t194 + t196 + t198 + t200
        t202 = wide.constant(eta, 8443281.583934857, -6.68802639032899e-11) * w
        t203 = t202 * t148
        t204 = wide.constant(eta, 170958639.244335, -5.509769152159413e-09) * w
        t205 = t204 * t146
        t206 = wide.constant(eta, -30304077.625884335, 8.029619548371446e-10) * w
        t207 = t206 * t150
        t208 = wide.constant(eta, -584359.7955126035, 1.3634189901625605e-11) * w
        t209 = t208 * t182
        t210 = wide.constant(eta, -4311.835917051992, 3.808114901917032e-13) * w
        t211 = t210 * t185
        t212 = wide.constant(eta, -61.26105674500097, 2.941009259863413e-15) * w
        t213 = t212 * t187
        t214 = wide.constant(eta, -1.5707963267948966, -6.123233995736766e-17) * w
        t215 = t214 * t189
        t216 = t155 * (t201 + t203 + t205 + t207 + t209 + t211 + t213 + t215)
        t217 = wide.constant(eta, 6.283185307179586, 2.4492935982947064e-16) * t6
        t218 = wide.constant(eta, 1.3082694259559828e+18, -83.13789861471952) * t4
        t219 = wide.constant(eta, -6.541347129779914e+18, -96.3105069264024) + t218
        t220 = wide.constant(eta, -1.878540714193206e+17, 5.865954672882803) * t139
        t221 = wide.constant(eta, 2.450506213031253e+16, 0.7632290008245233) * t142
        t222 = wide.constant(eta, -3199712205493922.5, 0.15595856860404775) * t144
        t223 = wide.constant(eta, -74752708396122.98, 0.0014884124182838695) * t150
        t224 = wide.constant(eta, -8571073589824.718, 0.00014237249648248009) * t182
        t225 = wide.constant(eta, -1602828162.570531, 6.083810830454216e-08) * t187
        t226 = wide.constant(eta, -2225472.819876474, 2.3048326063001258e-10) * t191
        t227 = wide.constant(eta, -150.79644737231007, -5.878304635907295e-15) * wide.power(size2, wide.constant(eta, 40.0))
        t228 = t219 + t220 + t221 + t222 + t223 + t224 + t225 + t226 + t227
        t229 = wide.constant(eta, 21.991148575128552, 8.572527594031472e-16) * wide.power(size2, wide.constant(eta, 42.0))
        t230 = wide.constant(eta, 157205.29638563326, -1.078278452815703e-11) * t136
        t231 = wide.constant(eta, 9046373.125644488, 8.596651490048107e-10) * t171
        t232 = wide.constant(eta, 13264502245.343735, -3.636407073643417e-08) * t175
        t233 = wide.constant(eta, 17856326160313.395, -0.0016138883457363082) * t148
        t234 = wide.constant(eta, -119368696941.95155, 1.6783404693439314e-06) * t185
        t235 = wide.constant(eta, -38747359.20981919, -9.928029304905226e-10) * t189
        t236 = wide.constant(eta, -12956.713501567705, 1.8859238964745068e-13) * wide.power(size2, wide.constant(eta, 36.0))
        t237 = t228 + t229 + t230 + t231 + t232 + t233 + t234 + t235 + t236
        t238 = wide.constant(eta, -3.9269908169872414, -1.5308084989341916e-16) * wide.power(size2, wide.constant(eta, 44.0))
        t239 = wide.constant(eta, 0.7853981633974483, 3.061616997868383e-17) * wide.power(size2, wide.constant(eta, 46.0))
        t240 = wide.constant(eta, 1269.988830213674, -4.73051008917819e-14) * wide.power(size2, wide.constant(eta, 38.0))
        t241 = wide.constant(eta, 223778134.42737895, -1.0216368775867244e-08) * t173
        t242 = wide.constant(eta, 1086736709813.5555, -4.871849559105305e-05) * t177
        t243 = wide.constant(eta, 449654664077929.1, 0.007647259758152021) * t146
        t244 = t217 * (t237 + t238 + t239 + t240 + t241 + t242 + t243)
        t245 = wide.constant(eta, 0.005132991127342168, -4.0833525709404485e-19) * (t135 * t136 * t152 + t216 + t244)
        t246 = wide.power(size2, wide.constant(eta, 50.0))
        t247 = wide.scaled_normal_tail(-w2)
        t248 = wide.constant(eta, 1.0) - t5 * t247
        t249 = t248 * t248
        t250 = t247 * t247
        return wide.narrow(t245 / (t246 * t249 * t250))

    return where((y < 0.0) | (y > 1.0), nan, patch(y4, eta < -35.0, rare3))


_observed = Elementwise("observed", ("eta", "y"), float64=_observed_float64)


@_observed.exposed
def observed(eta: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """The observed information about η.

    Computes ``sqrt(2)*eta*y*exp(-eta**2/2)/(2*sqrt(pi)*(erf(sqrt(2)*eta/2)/2 + 1/2)) -
    sqrt(2)*eta*(1 - y)*exp(-eta**2/2)/(2*sqrt(pi)*(1/2 - erf(sqrt(2)*eta/2)/2)) +
    y*exp(-eta**2)/(2*pi*(erf(sqrt(2)*eta/2)/2 + 1/2)**2) + (1 - y)*exp(-eta**2)/(2*pi*(1/2 -
    erf(sqrt(2)*eta/2)/2)**2)`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and on scalars inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _observed.call(eta, y, out)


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
