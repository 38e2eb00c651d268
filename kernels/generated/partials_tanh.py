"""The derivatives of tanh that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, convert, muladd, patch, times_sign, where
from ..runtime.primitives import exp, expm1, times_exp

FORMULA = 'tanh(x)'

DOMAIN = ()

ARGUMENTS = ("x",)

PUBLIC = ("tanh", "tanh_d1", "tanh_d2")


def _tanh_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = (size >= 5e-15) & (size < 0.67)
    u = exp(where(t, size.like(2.0), -2.0) * size)
    t2 = -1.0 + u
    t3 = t2 * t2
    t4 = 1.0 + u
    t5 = t4 * t4
    t6 = where(t, t3, 16.0 * (u * muladd(u, u, muladd(-4.0, u, 1.0))))
    t7 = t6 / where(t, t5, t5 * t5)
    t8 = 2.0 + -2.0 * t3 / t5
    y = where(t, muladd(-(1.0 - t7), t8, 2.0 * (t3 * t8) / t5), t7)

    def rare() -> Lanes:
        t9 = -2.0 * size
        u2 = exp(t9, nonpositive=True)
        m = expm1(t9, nonpositive=True)
        t10 = 1.0 + u2
        t11 = t10 * t10
        return -16.0 * (u2 * muladd(4.0, m, muladd(-u2, u2, 3.0))) / (t11 * t11)

    y2 = patch(y, size < 5e-15, rare)

    def rare2() -> Lanes:
        t12 = -2.0 * size
        m2 = expm1(t12, nonpositive=True)
        t13 = 2.0 + m2
        t14 = -16.0 * muladd(4.0, m2, 2.0 - expm1(-4.0 * size, nonpositive=True)) / t13
        return times_exp(t14 / t13 / t13 / t13, t12, nonpositive=True)

    return patch(y2, size >= 300.0, rare2)


def _tanh_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = (size >= 1.5e-06) & (size < 0.67)
    u = exp(where(t, size.like(2.0), -2.0) * size)
    t2 = -1.0 + u
    t3 = t2 * t2
    t4 = 1.0 + u
    t5 = t4 * t4
    t6 = where(t, t3, 16.0 * (u * muladd(u, u, muladd(-4.0, u, 1.0))))
    t7 = t6 / where(t, t5, t5 * t5)
    t8 = 2.0 + -2.0 * t3 / t5
    y = where(t, muladd(-(1.0 - t7), t8, 2.0 * (t3 * t8) / t5), t7)

    def rare() -> Lanes:
        t9 = -2.0 * size
        u2 = exp(t9, nonpositive=True)
        m = expm1(t9, nonpositive=True)
        t10 = 1.0 + u2
        t11 = t10 * t10
        return -16.0 * (u2 * muladd(4.0, m, muladd(-u2, u2, 3.0))) / (t11 * t11)

    y2 = patch(y, size < 1.5e-06, rare)

    def rare2() -> Lanes:
        t12 = -2.0 * size
        m2 = expm1(t12, nonpositive=True)
        t13 = 2.0 + m2
        t14 = -16.0 * muladd(4.0, m2, 2.0 - expm1(-4.0 * size, nonpositive=True)) / t13
        return times_exp(t14 / t13 / t13 / t13, t12, nonpositive=True)

    t15 = (size >= 1.4e-06) & (size <= 2.8e-06)
    return _tanh_by_x_x_x_double(patch(y2, size >= 40.0, rare2), t15, convert(x, 64))


_tanh_by_x_x_x_double = Deferred(f"{__name__}:854ed09bfaaf165a5328.double", _tanh_by_x_x_x_float64)


_tanh_by_x_x_x = Elementwise(
    "tanh_by_x_x_x",
    ("x",),
    float64=_tanh_by_x_x_x_float64,
    float32=_tanh_by_x_x_x_float32,
)


@_tanh_by_x_x_x.exposed
def tanh_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-(1 - tanh(x)**2)*(2 - 2*tanh(x)**2) + 2*(2 - 2*tanh(x)**2)*tanh(x)**2``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _tanh_by_x_x_x.call(x, out)


def _tanh_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = size < 1.0
    t2 = -2.0 * size
    m = expm1(t2, nonpositive=True)
    u = exp(t2, nonpositive=True)
    t3 = -32.0 * (u * (1.0 - u) * muladd(u, u, muladd(-10.0, u, 1.0)))
    t4 = 1.0 + u
    t5 = t4 * t4
    t6 = where(t, m * m, t3) / where(t, t4, t5 * t5 * t4)
    t7 = 2.0 + -2.0 * m / t4 * m / t4
    t8 = muladd(4.0 * m / t4 * m / t4 * m / t4, t7, -3.0 * t7 / t4 * t7 * m)
    y = where(t, muladd(-2.0 * (1.0 - t6 / t4) / t4 * t7, m, t8), t6)

    def rare() -> Lanes:
        t9 = 2.0 + m
        t10 = -32.0 * muladd(10.0, m, 8.0 - expm1(-4.0 * size, nonpositive=True)) / t9 * m
        return times_exp(t10 / t9 / t9 / t9 / t9, t2, nonpositive=True)

    t11 = (size >= 1.146215834780588) & (size <= 1.14621583478059)
    t12 = times_sign(patch(y, size >= 300.0, rare), x)
    return _tanh_by_x_x_x_x_rare(t12, (size <= 3e-309) | (size == 1.0) | t11, x)


def _tanh_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = size < 1.0
    t2 = -2.0 * size
    m = expm1(t2, nonpositive=True)
    u = exp(t2, nonpositive=True)
    t3 = -32.0 * (u * (1.0 - u) * muladd(u, u, muladd(-10.0, u, 1.0)))
    t4 = 1.0 + u
    t5 = t4 * t4
    t6 = where(t, m * m, t3) / where(t, t4, t5 * t5 * t4)
    t7 = 2.0 + -2.0 * m / t4 * m / t4
    t8 = muladd(4.0 * m / t4 * m / t4 * m / t4, t7, -3.0 * t7 / t4 * t7 * m)
    y = where(t, muladd(-2.0 * (1.0 - t6 / t4) / t4 * t7, m, t8), t6)

    def rare() -> Lanes:
        t9 = 2.0 + m
        t10 = -32.0 * muladd(10.0, m, 8.0 - expm1(-4.0 * size, nonpositive=True)) / t9 * m
        return times_exp(t10 / t9 / t9 / t9 / t9, t2, nonpositive=True)

    t11 = (size <= 2e-39) | (size == 1.0) | (size >= 1.146215) & (size <= 1.146217)
    t12 = times_sign(patch(y, size >= 40.0, rare), x)
    return _tanh_by_x_x_x_x_double(t12, t11, convert(x, 64))


def _tanh_by_x_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = 1.0 * x
    t2 = x == 0.0
    t3 = t & ~t2

    def rare() -> Lanes:
        t4 = -2.0 * x
        m = expm1(t4)
        t5 = -4.0 * x
        m2 = expm1(t5)
        t6 = 8.0 - m2
        t7 = muladd(10.0, m, t6)
        t8 = -32.0 * t7
        t9 = 2.0 + m
        t10 = t8 / t9
        t11 = t10 * m
        t12 = t11 / t9
        t13 = t12 / t9
        t14 = t13 / t9
        t15 = t14 / t9
        t16 = times_exp(t15, t4)
        size = abs(t4)
        t17 = abs(x) == inf
        size2 = abs(m)
        t18 = size == inf
        t19 = ~(t2 | t17)
        t20 = (size < 2.2250738585072014e-308) & t19
        t21 = where(t20, x.like(4.450147717014403e-308), 0.0)
        t22 = muladd(2.220446049250313e-16, t21, t4) < -3000.0
        t23 = ((size < 9e+307) | t17) & ((size2 < 9e+307) | t18)
        size3 = abs(10.0 * m)
        t24 = size2 == inf
        t25 = t23 & ((t21 <= 1110000000000000.0) | t22 | (t4 == -inf))
        size4 = abs(t5)
        size5 = abs(m2)
        t26 = size4 == inf
        t27 = t25 & ((size3 < 9e+307) | t24) & ((size4 < 9e+307) | t17)
        t28 = (size4 < 2.2250738585072014e-308) & t19
        t29 = where(t28, x.like(4.450147717014403e-308), 0.0)
        t30 = muladd(2.220446049250313e-16, t29, t5) < -3000.0
        t31 = (t29 <= 1110000000000000.0) | t30 | (t5 == -inf)
        size6 = abs(t6)
        size7 = abs(t7)
        t32 = t27 & ((size5 < 9e+307) | t26) & t31 & ((size6 < 9e+307) | (size5 == inf))
        size8 = abs(t8)
        t33 = size7 == inf
        t34 = t32 & ((size7 < 9e+307) | (size3 == inf) | (size6 == inf))
        size9 = abs(t9)
        size10 = abs(t10)
        t35 = size8 == inf
        t36 = size9 == inf
        t37 = t9 == 0.0
        t38 = t34 & ((size8 < 9e+307) | t33) & ((size9 < 9e+307) | t24)
        t39 = 1.0 + m
        t40 = where(t18, 0.0, abs(t39 * t21))
        t41 = muladd(2.0, size2, t40)
        size11 = abs(t11)
        t42 = size10 == inf
        t43 = t38 & ((size10 < 9e+307) | t35 | t36 | t37) & (8.97e-16 * t41 <= size9)
        t44 = (size3 < 2.2250738585072014e-308) & ~(t2 | t24)
        t45 = abs(10.0 * t40) + where(t44, x.like(4.450147717014403e-308), 0.0)
        t46 = 1.0 + m2
        t47 = muladd(2.0, size5, where(t26, 0.0, abs(t46 * t29))) + size6
        t48 = (size8 < 2.2250738585072014e-308) & ~t33
        t49 = where(t48, x.like(4.450147717014403e-308), 0.0)
        size12 = abs((abs(-32.0 * (muladd(2.24, size3, t45) + t47)) + t49) / t9)
        t50 = t41 / t9
        t51 = (size10 < 2.2250738585072014e-308) & ~(t35 | t36)
        t52 = where(t36, 0.0, size12) + where(t36, 0.0, abs(t10 * t50))
        t53 = t52 + where(t51, x.like(4.450147717014403e-308), 0.0)
        t54 = t43 & ((size11 < 9e+307) | t42 | t24) & (8.97e-16 * t53 <= size10)
        size13 = abs(t12)
        t55 = size11 == inf
        size14 = abs(t13)
        t56 = size13 == inf
        t57 = t54 & (8.97e-16 * t40 <= size2) & ((size13 < 9e+307) | t55 | t36 | t37)
        size15 = abs(t14)
        t58 = size14 == inf
        t59 = t57 & ((size14 < 9e+307) | t56 | t36 | t37)
        size16 = abs(t15)
        t60 = size15 == inf
        t61 = t59 & ((size15 < 9e+307) | t58 | t36 | t37)
        t62 = t61 & ((size16 < 9e+307) | t60 | t36 | t37)
        t63 = (size11 < 2.2250738585072014e-308) & ~(t2 | t42 | t24)
        t64 = where(t63, x.like(4.450147717014403e-308), 0.0)
        t65 = where(t36, 0.0, abs((abs(m * t53) + abs(t10 * t40) + t64) / t9))
        t66 = (size13 < 2.2250738585072014e-308) & ~(t2 | t55 | t36)
        t67 = where(t66, x.like(4.450147717014403e-308), 0.0)
        t68 = where(t36, 0.0, abs((t65 + where(t36, 0.0, abs(t12 * t50)) + t67) / t9))
        t69 = (size14 < 2.2250738585072014e-308) & ~(t2 | t56 | t36)
        t70 = where(t69, x.like(4.450147717014403e-308), 0.0)
        t71 = where(t36, 0.0, abs((t68 + where(t36, 0.0, abs(t13 * t50)) + t70) / t9))
        t72 = (size15 < 2.2250738585072014e-308) & ~(t2 | t58 | t36)
        t73 = where(t72, x.like(4.450147717014403e-308), 0.0)
        t74 = where(t36, 0.0, abs((t71 + where(t36, 0.0, abs(t14 * t50)) + t73) / t9))
        t75 = (size16 < 2.2250738585072014e-308) & ~(t2 | t60 | t36)
        t76 = where(t75, x.like(4.450147717014403e-308), 0.0)
        size17 = abs(times_exp(t74 + where(t36, 0.0, abs(t15 * t50)) + t76, t4))
        t77 = where(size16 == inf, 0.0, size17) + where(t18, 0.0, abs(t16 * t21))
        t78 = 0.0736 * t77
        size18 = abs(t16)
        t79 = t39 * t4
        t80 = t79 / t9
        t81 = -32.0 * muladd(10.0, t79, -(t46 * t5)) / t9 - t10 * t80
        t82 = ((muladd(m, t81, t10 * t79) / t9 - t12 * t80) / t9 - t13 * t80) / t9
        size19 = abs(muladd(t16, t4, times_exp((t82 - t14 * t80) / t9 - t15 * t80, t4)))
        t83 = where(x != 1.0, size19, 0.0)
        t84 = t78 <= at_least(size18, 2.2250738585072014e-308)
        t85 = t62 & ((t4 < 0.0) & (size16 < inf) | (size < inf)) & (t16 == t16)
        t86 = t3 & ~(t85 & (t84 | (t78 <= t83) & (t83 < inf) | (size18 == inf)))
        return _tanh_by_x_x_x_x_slow(t16, t86, x)

    return where(t, patch(y, t3, rare), nan)


def _tanh_by_x_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(x, 2.0)
    t2 = intervals.constant(x, 1.0)
    t3 = t * x
    t4 = intervals.exp(t3)
    t5 = intervals.constant(x, -1.0) + t4
    t6 = t5 * t5
    t7 = t2 + t4
    t8 = t7 * t7
    t9 = intervals.constant(x, -2.0)
    t10 = t + t9 * t6 / t8
    t11 = intervals.constant(x, 3.0)
    t12 = intervals.constant(x, -4.0)
    t13 = t8 * t7
    t14 = t * (t2 - t6 / t8) * t5 * t10 / t7 + t11 * (t10 * t10) * t5 / t7
    y = t14 + t12 * (t6 * t5) * t10 / t13

    def rare() -> intervals.Interval:
        t15 = intervals.expm1(t3)
        t16 = t15 * t15
        t17 = t + t9 * t16 / t8
        t18 = t * (t2 - t16 / t8) * t17 * t15 / t7 + t11 * (t17 * t17) * t15 / t7
        return t18 + t12 * (t16 * t15) * t17 / t13

    return intervals.otherwise(y, rare)


_tanh_by_x_x_x_x_ends = ((-inf, inf),)
_tanh_by_x_x_x_x_exact = LastResort(f"{__name__}:60390b5408034aa651c5.exact")
_tanh_by_x_x_x_x_slow = Deferred(
    f"{__name__}:60390b5408034aa651c5.slow",
    intervals.extended(_tanh_by_x_x_x_x_enclosure, _tanh_by_x_x_x_x_ends, _tanh_by_x_x_x_x_exact),
)
_tanh_by_x_x_x_x_rare = Deferred(f"{__name__}:60390b5408034aa651c5.rare", _tanh_by_x_x_x_x_guarded)
_tanh_by_x_x_x_x_double = Deferred(
    f"{__name__}:60390b5408034aa651c5.double",
    _tanh_by_x_x_x_x_float64,
)


_tanh_by_x_x_x_x = Elementwise(
    "tanh_by_x_x_x_x",
    ("x",),
    float64=_tanh_by_x_x_x_x_float64,
    float32=_tanh_by_x_x_x_x_float32,
)


@_tanh_by_x_x_x_x.exposed
def tanh_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*(1 - tanh(x)**2)*(2 - 2*tanh(x)**2)*tanh(x) + 3*(2 -
    2*tanh(x)**2)**2*tanh(x) - 4*(2 - 2*tanh(x)**2)*tanh(x)**3``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _tanh_by_x_x_x_x.call(x, out)
