"""Derivatives that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import (
    Lanes,
    at_least,
    at_most,
    convert,
    copysign,
    isnan,
    muladd,
    patch,
    polynomial,
    product_error,
    sqrt,
    times_sign,
    where,
)
from ..runtime.primitives import (
    erf,
    exp,
    expm1,
    log,
    log1p,
    normal_quantile,
    scaled_normal_tail,
    tan,
    times_exp,
)


def _sigmoid_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return -times_exp(t4 / t3, t, nonpositive=True)


def _sigmoid_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return -times_exp(t4 / t3, t, nonpositive=True)


_sigmoid_by_x_x_x = Elementwise(
    "sigmoid_by_x_x_x",
    ("x",),
    float64=_sigmoid_by_x_x_x_float64,
    float32=_sigmoid_by_x_x_x_float32,
)


@_sigmoid_by_x_x_x.exposed
def sigmoid_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(-x)/(1 + exp(-x))**2 - 6*exp(-2*x)/(1 + exp(-x))**3 + 6*exp(-3*x)/(1 +
    exp(-x))**4``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _sigmoid_by_x_x_x.call(x, out)


def _sigmoid_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = -1.0 + times_exp(size.like(10.0), t, nonpositive=True) + t2
    t4 = 1.0 + exp(t, nonpositive=True)
    t5 = t3 * expm1(t, nonpositive=True) / t4 / t4 / t4 / t4 / t4
    return times_sign(-times_exp(t5, t, nonpositive=True), x)


def _sigmoid_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = -1.0 + times_exp(size.like(10.0), t, nonpositive=True) + t2
    t4 = 1.0 + exp(t, nonpositive=True)
    t5 = t3 * expm1(t, nonpositive=True) / t4 / t4 / t4 / t4 / t4
    return times_sign(-times_exp(t5, t, nonpositive=True), x)


_sigmoid_by_x_x_x_x = Elementwise(
    "sigmoid_by_x_x_x_x",
    ("x",),
    float64=_sigmoid_by_x_x_x_x_float64,
    float32=_sigmoid_by_x_x_x_x_float32,
)


@_sigmoid_by_x_x_x_x.exposed
def sigmoid_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(-x)/(1 + exp(-x))**2 + 14*exp(-2*x)/(1 + exp(-x))**3 - 36*exp(-3*x)/(1 +
    exp(-x))**4 + 24*exp(-4*x)/(1 + exp(-x))**5``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _sigmoid_by_x_x_x_x.call(x, out)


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
        t13 = 3.0 + times_exp(size.like(-1.0), -4.0 * size, nonpositive=True)
        t14 = 2.0 + m2
        t15 = -16.0 * muladd(4.0, m2, t13) / t14 / t14 / t14 / t14
        return times_exp(t15, t12, nonpositive=True)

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
        t13 = 3.0 + times_exp(size.like(-1.0), -4.0 * size, nonpositive=True)
        t14 = 2.0 + m2
        t15 = -16.0 * muladd(4.0, m2, t13) / t14 / t14 / t14 / t14
        return times_exp(t15, t12, nonpositive=True)

    t16 = (size >= 1.4e-06) & (size <= 2.8e-06)
    return _tanh_by_x_x_x_double(patch(y2, size >= 40.0, rare2), t16, convert(x, 64))


_tanh_by_x_x_x_double = Deferred(f"{__name__}:7f0d1663b48c281fe958.double", _tanh_by_x_x_x_float64)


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
        t9 = 9.0 + times_exp(size.like(-1.0), -4.0 * size, nonpositive=True)
        t10 = 2.0 + m
        t11 = -32.0 * muladd(10.0, m, t9) / t10 * m / t10 / t10 / t10 / t10
        return times_exp(t11, t2, nonpositive=True)

    t12 = (size >= 1.146215834780588) & (size <= 1.14621583478059)
    t13 = times_sign(patch(y, size >= 300.0, rare), x)
    return _tanh_by_x_x_x_x_rare(t13, (size <= 3e-309) | (size == 1.0) | t12, x)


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
        t9 = 9.0 + times_exp(size.like(-1.0), -4.0 * size, nonpositive=True)
        t10 = 2.0 + m
        t11 = -32.0 * muladd(10.0, m, t9) / t10 * m / t10 / t10 / t10 / t10
        return times_exp(t11, t2, nonpositive=True)

    t12 = (size <= 2e-39) | (size == 1.0) | (size >= 1.146215) & (size <= 1.146217)
    t13 = times_sign(patch(y, size >= 40.0, rare), x)
    return _tanh_by_x_x_x_x_double(t13, t12, convert(x, 64))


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
_tanh_by_x_x_x_x_exact = LastResort(f"{__name__}:476a2aa1783678fd5d1f.exact")
_tanh_by_x_x_x_x_slow = Deferred(
    f"{__name__}:476a2aa1783678fd5d1f.slow",
    intervals.extended(_tanh_by_x_x_x_x_enclosure, _tanh_by_x_x_x_x_ends, _tanh_by_x_x_x_x_exact),
)
_tanh_by_x_x_x_x_rare = Deferred(f"{__name__}:476a2aa1783678fd5d1f.rare", _tanh_by_x_x_x_x_guarded)
_tanh_by_x_x_x_x_double = Deferred(
    f"{__name__}:476a2aa1783678fd5d1f.double",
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


def _arctan_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -2.0 * muladd(-3.0, x * x, 1.0) / (t * t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return 2.0 * (3.0 + -1.0 / size / size) / size / size / size / size / t2 / t2 / t2

    return patch(y, size >= 1.2e+32, rare)


def _arctan_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -2.0 * muladd(-3.0, x * x, 1.0) / (t * t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        return 2.0 * (3.0 + -1.0 / size / size) / size / size / size / size / t2 / t2 / t2

    return patch(y, size >= 1000000.0, rare)


_arctan_by_x_x_x = Elementwise(
    "arctan_by_x_x_x",
    ("x",),
    float64=_arctan_by_x_x_x_float64,
    float32=_arctan_by_x_x_x_float32,
)


@_arctan_by_x_x_x.exposed
def arctan_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``8*x**2/(x**2 + 1)**3 - 2/(x**2 + 1)**2``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctan_by_x_x_x.call(x, out)


def _arctan_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    t2 = t * t
    y = 24.0 * (size * (1.0 + size) * (1.0 - size)) / (t2 * t2)

    def rare() -> Lanes:
        return -24.0 * size / t * muladd(size, size, -1.0) / t / t / t

    y2 = patch(y, size < 2.6e-308, rare)

    def rare2() -> Lanes:
        t3 = 1.0 + 1.0 / size / size
        t4 = -24.0 * (1.0 + -1.0 / size / size) / size / size / size / size / size / t3
        return t4 / t3 / t3 / t3

    return times_sign(patch(y2, size >= 1.2e+32, rare2), x)


def _arctan_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    t2 = t * t
    y = 24.0 * (size * (1.0 + size) * (1.0 - size)) / (t2 * t2)

    def rare() -> Lanes:
        return -24.0 * size / t * muladd(size, size, -1.0) / t / t / t

    y2 = patch(y, size < 1.4e-38, rare)

    def rare2() -> Lanes:
        t3 = 1.0 + 1.0 / size / size
        t4 = -24.0 * (1.0 + -1.0 / size / size) / size / size / size / size / size / t3
        return t4 / t3 / t3 / t3

    return times_sign(patch(y2, size >= 40000.0, rare2), x)


_arctan_by_x_x_x_x = Elementwise(
    "arctan_by_x_x_x_x",
    ("x",),
    float64=_arctan_by_x_x_x_x_float64,
    float32=_arctan_by_x_x_x_x_float32,
)


@_arctan_by_x_x_x_x.exposed
def arctan_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-48*x**3/(x**2 + 1)**4 + 24*x/(x**2 + 1)**3``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctan_by_x_x_x_x.call(x, out)


def _softsign_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    t2 = t * t
    y = where(size == 0.0, 0.0, 6.0 / (t2 * t2))

    def rare() -> Lanes:
        return 6.0 / t / t / t / t

    return patch(y, size >= 20.0, rare)


def _softsign_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    t2 = t * t
    y = where(size == 0.0, 0.0, 6.0 / (t2 * t2))

    def rare() -> Lanes:
        return 6.0 / t / t / t / t

    return patch(y, size >= 3000000000.0, rare)


_softsign_by_x_x_x = Elementwise(
    "softsign_by_x_x_x",
    ("x",),
    float64=_softsign_by_x_x_x_float64,
    float32=_softsign_by_x_x_x_float32,
)


@_softsign_by_x_x_x.exposed
def softsign_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-6*x*sign(x)**3/(Abs(x) + 1)**4 + 6*sign(x)**2/(Abs(x) + 1)**3``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softsign_by_x_x_x.call(x, out)


def _softsign_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    t2 = t * t
    y = where(size == 0.0, -1.0 * size, -24.0 / (t2 * t2 * t))

    def rare() -> Lanes:
        return -24.0 / t / t / t / t / t

    return copysign(patch(y, size >= 20.0, rare), -x)


def _softsign_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = 1.0 + size
    t2 = t * t
    y = where(size == 0.0, -1.0 * size, -24.0 / (t2 * t2 * t))

    def rare() -> Lanes:
        return -24.0 / t / t / t / t / t

    return copysign(patch(y, size >= 30000000.0, rare), -x)


_softsign_by_x_x_x_x = Elementwise(
    "softsign_by_x_x_x_x",
    ("x",),
    float64=_softsign_by_x_x_x_x_float64,
    float32=_softsign_by_x_x_x_x_float32,
)


@_softsign_by_x_x_x_x.exposed
def softsign_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``24*x*sign(x)**4/(Abs(x) + 1)**5 - 24*sign(x)**3/(Abs(x) + 1)**4``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softsign_by_x_x_x_x.call(x, out)


def _algebraic_sigmoid_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -3.0 * muladd(-4.0, x * x, 1.0) / (t * t * t * sqrt(t))

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = 3.0 * (4.0 + -1.0 / size / size) / size / size / size / size / size / t2
        return t3 / t2 / t2 / sqrt(t2)

    return patch(y, size >= 1.2e+32, rare)


def _algebraic_sigmoid_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -3.0 * muladd(-4.0, x * x, 1.0) / (t * t * t * sqrt(t))

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = 3.0 * (4.0 + -1.0 / size / size) / size / size / size / size / size / t2
        return t3 / t2 / t2 / sqrt(t2)

    return patch(y, size >= 120000.0, rare)


_algebraic_sigmoid_by_x_x_x = Elementwise(
    "algebraic_sigmoid_by_x_x_x",
    ("x",),
    float64=_algebraic_sigmoid_by_x_x_x_float64,
    float32=_algebraic_sigmoid_by_x_x_x_float32,
)


@_algebraic_sigmoid_by_x_x_x.exposed
def algebraic_sigmoid_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-15*x**4/(x**2 + 1)**(7/2) + 18*x**2/(x**2 + 1)**(5/2) - 3/(x**2 +
    1)**(3/2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _algebraic_sigmoid_by_x_x_x.call(x, out)


def _algebraic_sigmoid_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    t2 = t * t
    t3 = sqrt(t)
    y = 15.0 * (size * muladd(-4.0, x * x, 3.0)) / (t2 * t2 * t3)

    def rare() -> Lanes:
        t4 = 45.0 * size / t / t / t3 + -150.0 * size / t * size / t * size / t / t3
        return t4 + 105.0 * size / t * size / t * size / t * size / t * size / t3

    y2 = patch(y, size < 2.6e-308, rare)

    def rare2() -> Lanes:
        t5 = 1.0 + 1.0 / size / size
        t6 = -15.0 * (4.0 + -3.0 / size / size) / size / size / size / size / size / size
        return t6 / t5 / t5 / t5 / t5 / sqrt(t5)

    return times_sign(patch(y2, size >= 1.2e+32, rare2), x)


def _algebraic_sigmoid_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = (size >= 1.4e-38) & (size < 1.2)
    t2 = x * x
    t3 = muladd(size, size, 1.0)
    t4 = t3 * t3
    t5 = 1.0 + 1.0 / t2
    t6 = sqrt(where(t, t3, t5))
    t7 = where(t, 15.0 * (size * muladd(-4.0, t2, 3.0)), -3.0)
    t8 = t7 / where(t, t4 * t4 * t6, t2)
    t9 = t2 * size
    t10 = t5 * t5
    y = where(t, t8, -15.0 * (4.0 + t8) / (t9 * t9 * (t10 * t10) * t6))

    def rare() -> Lanes:
        t11 = sqrt(t3)
        t12 = -150.0 * size / t3 * size / t3 * size / t3 / t11
        t13 = 105.0 * size / t3 * size / t3 * size / t3 * size / t3 * size / t11
        return 45.0 * size / t3 / t3 / t11 + t12 + t13

    y2 = patch(y, size < 1.4e-38, rare)

    def rare2() -> Lanes:
        t14 = 1.0 + 1.0 / size / size
        t15 = -15.0 * (4.0 + -3.0 / size / size) / size / size / size / size / size / size
        return t15 / t14 / t14 / t14 / t14 / sqrt(t14)

    return times_sign(patch(y2, size >= 1548825.9, rare2), x)


_algebraic_sigmoid_by_x_x_x_x = Elementwise(
    "algebraic_sigmoid_by_x_x_x_x",
    ("x",),
    float64=_algebraic_sigmoid_by_x_x_x_x_float64,
    float32=_algebraic_sigmoid_by_x_x_x_x_float32,
)


@_algebraic_sigmoid_by_x_x_x_x.exposed
def algebraic_sigmoid_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``105*x**5/(x**2 + 1)**(9/2) - 150*x**3/(x**2 + 1)**(7/2) + 45*x/(x**2 +
    1)**(5/2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _algebraic_sigmoid_by_x_x_x_x.call(x, out)


def _normal_cdf_by_x_x_x_float64(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * t
    size = abs(x)
    t3 = 1.0 + size
    t4 = 1.0 - size
    y = -0.3989422804014327 * (exp(t2, nonpositive=True) * t3 * t4)

    def rare() -> Lanes:
        t5 = -0.5 * product_error(size, size, t)
        return times_exp(-0.3989422804014327 * (t3 * t4), t2, t5, nonpositive=True)

    return _normal_cdf_by_x_x_x_rare(patch(y, size >= 30.0, rare), size >= 9e+153, x)


def _normal_cdf_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989423 * ((1.0 + size) * (1.0 - size))
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_exp(t2, -0.5 * t, t3, nonpositive=True)
    return _normal_cdf_by_x_x_x_double(t4, size >= 1.4e+19, convert(x, 64))


def _normal_cdf_by_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _normal_cdf_by_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _normal_cdf_by_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, 0.3989422804014327, -2.49232720227773e-17) * t2 * t
    return intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17) * t2 + t3


_normal_cdf_by_x_x_x_ends = ((-inf, inf),)
_normal_cdf_by_x_x_x_exact = LastResort(f"{__name__}:d14cc6adf6d058286114.exact")
_normal_cdf_by_x_x_x_slow = Deferred(
    f"{__name__}:d14cc6adf6d058286114.slow",
    intervals.extended(_normal_cdf_by_x_x_x_enclosure, _normal_cdf_by_x_x_x_ends, _normal_cdf_by_x_x_x_exact),
)
_normal_cdf_by_x_x_x_rare = Deferred(
    f"{__name__}:d14cc6adf6d058286114.rare",
    _normal_cdf_by_x_x_x_guarded,
)
_normal_cdf_by_x_x_x_double = Deferred(
    f"{__name__}:d14cc6adf6d058286114.double",
    _normal_cdf_by_x_x_x_float64,
)


_normal_cdf_by_x_x_x = Elementwise(
    "normal_cdf_by_x_x_x",
    ("x",),
    float64=_normal_cdf_by_x_x_x_float64,
    float32=_normal_cdf_by_x_x_x_float32,
)


@_normal_cdf_by_x_x_x.exposed
def normal_cdf_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``sqrt(2)*x**2*exp(-x**2/2)/(2*sqrt(pi)) - sqrt(2)*exp(-x**2/2)/(2*sqrt(pi))``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _normal_cdf_by_x_x_x.call(x, out)


def _normal_cdf_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989422804014327 * (size * muladd(size, size, -3.0))
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_sign(times_exp(t2, -0.5 * t, t3, nonpositive=True), x)
    return _normal_cdf_by_x_x_x_x_rare(t4, size >= 4.3e+102, x)


def _normal_cdf_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989423 * (size * muladd(size, size, -3.0))
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_sign(times_exp(t2, -0.5 * t, t3, nonpositive=True), x)
    return _normal_cdf_by_x_x_x_x_double(t4, size >= 5600000000000.0, convert(x, 64))


def _normal_cdf_by_x_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _normal_cdf_by_x_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _normal_cdf_by_x_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17) * t2
    t4 = intervals.constant(x, 1.196826841204298, 9.176363762544158e-17) * t2 * x
    return t4 + t3 * (t * x)


_normal_cdf_by_x_x_x_x_ends = ((-inf, inf),)
_normal_cdf_by_x_x_x_x_exact = LastResort(f"{__name__}:23dc44e98518ff6bd845.exact")
_normal_cdf_by_x_x_x_x_slow = Deferred(
    f"{__name__}:23dc44e98518ff6bd845.slow",
    intervals.extended(_normal_cdf_by_x_x_x_x_enclosure, _normal_cdf_by_x_x_x_x_ends, _normal_cdf_by_x_x_x_x_exact),
)
_normal_cdf_by_x_x_x_x_rare = Deferred(
    f"{__name__}:23dc44e98518ff6bd845.rare",
    _normal_cdf_by_x_x_x_x_guarded,
)
_normal_cdf_by_x_x_x_x_double = Deferred(
    f"{__name__}:23dc44e98518ff6bd845.double",
    _normal_cdf_by_x_x_x_x_float64,
)


_normal_cdf_by_x_x_x_x = Elementwise(
    "normal_cdf_by_x_x_x_x",
    ("x",),
    float64=_normal_cdf_by_x_x_x_x_float64,
    float32=_normal_cdf_by_x_x_x_x_float32,
)


@_normal_cdf_by_x_x_x_x.exposed
def normal_cdf_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-sqrt(2)*x**3*exp(-x**2/2)/(2*sqrt(pi)) +
    3*sqrt(2)*x*exp(-x**2/2)/(2*sqrt(pi))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _normal_cdf_by_x_x_x_x.call(x, out)


def _cauchy_cdf_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -0.6366197723675814 * muladd(-3.0, x * x, 1.0) / (t * t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = 0.6366197723675814 * (3.0 + -1.0 / size / size) / size / size / size / size
        return t3 / t2 / t2 / t2

    return patch(y, size >= 1.2e+32, rare)


def _cauchy_cdf_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    y = -0.63661975 * muladd(-3.0, x * x, 1.0) / (t * t * t)

    def rare() -> Lanes:
        t2 = 1.0 + 1.0 / size / size
        t3 = 0.63661975 * (3.0 + -1.0 / size / size) / size / size / size / size / t2
        return t3 / t2 / t2

    return patch(y, size >= 1000000.0, rare)


_cauchy_cdf_by_x_x_x = Elementwise(
    "cauchy_cdf_by_x_x_x",
    ("x",),
    float64=_cauchy_cdf_by_x_x_x_float64,
    float32=_cauchy_cdf_by_x_x_x_float32,
)


@_cauchy_cdf_by_x_x_x.exposed
def cauchy_cdf_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``8*x**2/(pi*(x**2 + 1)**3) - 2/(pi*(x**2 + 1)**2)``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchy_cdf_by_x_x_x.call(x, out)


def _cauchy_cdf_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    t2 = t * t
    t3 = t2 * t2
    y = 7.639437268410976 * (size * (1.0 + size) * (1.0 - size)) / t3

    def rare() -> Lanes:
        return -7.639437268410976 * (size * muladd(size, size, -1.0)) / t3

    y2 = patch(y, size < 2.6e-308, rare)

    def rare2() -> Lanes:
        t4 = -7.639437268410976 * (1.0 + -1.0 / size / size) / size / size / size / size
        t5 = 1.0 + 1.0 / size / size
        return t4 / size / t5 / t5 / t5 / t5

    return times_sign(patch(y2, size >= 1.2e+32, rare2), x)


def _cauchy_cdf_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = muladd(size, size, 1.0)
    t2 = t * t
    t3 = t2 * t2
    y = 7.639437 * (size * (1.0 + size) * (1.0 - size)) / t3

    def rare() -> Lanes:
        return -7.639437 * (size * muladd(size, size, -1.0)) / t3

    y2 = patch(y, size < 1e-38, rare)

    def rare2() -> Lanes:
        t4 = 1.0 + 1.0 / size / size
        t5 = -7.639437 * (1.0 + -1.0 / size / size) / size / size / size / size / size
        return t5 / t4 / t4 / t4 / t4

    return times_sign(patch(y2, size >= 40000.0, rare2), x)


_cauchy_cdf_by_x_x_x_x = Elementwise(
    "cauchy_cdf_by_x_x_x_x",
    ("x",),
    float64=_cauchy_cdf_by_x_x_x_x_float64,
    float32=_cauchy_cdf_by_x_x_x_x_float32,
)


@_cauchy_cdf_by_x_x_x_x.exposed
def cauchy_cdf_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-48*x**3/(pi*(x**2 + 1)**4) + 24*x/(pi*(x**2 + 1)**3)``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchy_cdf_by_x_x_x_x.call(x, out)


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
                t27 = 1.0 + m2
                t28 = muladd(2.24, size3, where(t26, x.like(4.450147717014403e-308), 0.0)) + size4
                t29 = times_exp(t28 + muladd(2.0, size6, where(t13, 0.0, abs(t27 * t18))), t9)
                t30 = size8 == inf
                t31 = where(t30, 0.0, abs(y3 * t23)) + where(t30, 0.0, abs(y3 * t9))
                t32 = 0.0709 * (where(size7 == inf, 0.0, abs(t29)) + t31)
                size10 = abs(y3)
                t33 = x != 1.0
                t34 = (1.0 + m) * x
                size11 = abs(muladd(y3, x - t34, times_exp(muladd(-3.0, t34, t27 * t6), t9)))
                t35 = where(t33, size11, 0.0)
                t36 = (t32 <= t35) & (t35 < inf) & ((size9 >= 2.87e-14) | (t8 == 0.0))
                t37 = (t32 <= at_least(size10, 2.2250738585072014e-308)) | t36 | (size10 == inf)
                t38 = t25 & ((t23 <= 1110000000000000.0) | t24 | (t9 == -inf)) & (y3 == y3) & t37
                t39 = t4 & ~t38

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
                    size15 = abs(t45)
                    t55 = t54 & (t52 | t53) & ((size14 < 9e+307) | (t41 == inf) | (size13 == inf))
                    size16 = abs(t46)
                    t56 = size15 == inf
                    t57 = t55 & ((size15 < 9e+307) | t10) & ((size16 < 9e+307) | t56 | t10)
                    size17 = abs(t47)
                    t58 = (size17 < 9e+307) | (size16 == inf)
                    t59 = t57 & (t52 & (size15 < inf) | t53) & t58
                    size18 = abs(t48)
                    t60 = (t48 < 0.0) & (size14 < inf) | (size18 < inf)
                    t61 = (size15 < 2.2250738585072014e-308) & t16
                    size19 = abs(times_exp(where(t61, x.like(4.450147717014403e-308), 0.0), t42))
                    t62 = (size16 < 2.2250738585072014e-308) & ~(t15 | t56 | t10)
                    t63 = where(t56, 0.0, size19) + where(t62, x.like(4.450147717014403e-308), 0.0)
                    t64 = where(size17 == inf, 0.0, abs(times_exp(muladd(2.06, size16, t63), x)))
                    t65 = muladd(2.220446049250313e-16, t64, t48) < -3000.0
                    t66 = (t64 <= 1110000000000000.0) | t65 | (t48 == -inf)
                    t67 = (size13 < 2.2250738585072014e-308) & ~(t51 | t10)
                    t68 = muladd(1.8, size13, where(t67, x.like(4.450147717014403e-308), 0.0))
                    t69 = size18 == inf
                    t70 = where(t69, 0.0, abs(t49 * t48))
                    t71 = where(size14 == inf, 0.0, abs(times_exp(muladd(1.8, t41, t68), t48)))
                    t72 = 0.0709 * (t71 + muladd(2.06, t70, where(t69, 0.0, abs(t49 * t64))))
                    size20 = abs(t49)
                    t73 = muladd(t48, x, times_exp(muladd(t46, t42, t46), x))
                    size21 = abs(muladd(t49, t73, times_exp(muladd(u, t40, t43 * t42), t48)))
                    t74 = where(t33, size21, 0.0)
                    t75 = t72 <= at_least(size20, 2.2250738585072014e-308)
                    t76 = t59 & ((x < 0.0) & (size17 < inf) | t53) & t60 & t66 & (t49 == t49)
                    t77 = t39 & ~(t76 & (t75 | (t72 <= t74) & (t74 < inf) | (size20 == inf)))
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
_inv_cloglog_by_x_x_x_exact = LastResort(f"{__name__}:87952c1f30d5cebdf664.exact")
_inv_cloglog_by_x_x_x_slow = Deferred(
    f"{__name__}:87952c1f30d5cebdf664.slow",
    intervals.extended(_inv_cloglog_by_x_x_x_enclosure, _inv_cloglog_by_x_x_x_ends, _inv_cloglog_by_x_x_x_exact),
)
_inv_cloglog_by_x_x_x_rare = Deferred(
    f"{__name__}:87952c1f30d5cebdf664.rare",
    _inv_cloglog_by_x_x_x_guarded,
)
_inv_cloglog_by_x_x_x_double = Deferred(
    f"{__name__}:87952c1f30d5cebdf664.double",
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
    t = (x >= -0.20698208) & (x < 0.0)
    m = expm1(x)
    t2 = -1.0 + x - m
    u = exp(where(t, t2, x))
    t3 = muladd(6.0, expm1(2.0 * x), muladd(-7.0, m, -1.0 - expm1(3.0 * x)))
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
    t4 = -1.502045 + x + 1.015219e-08
    t5 = u * u
    t6 = muladd(6.0, t5, muladd(-t5, u, muladd(-7.0, u, 1.0)))
    t7 = u * exp(-u, nonpositive=True) * t6
    t8 = polynomial(-0.8 + x, coefficients2) * (-0.29518852 + x + 1.1104874e-08) * t4
    t9 = where((x >= 2.0733628) & (x < 23.0), times_exp(t3, t2), t7)
    t10 = where((x >= 0.0) & (x < 1.502045), t8, t9)
    t11 = polynomial(0.6 + x, coefficients)
    y = where((x >= -0.9) & (x <= -0.20698209), t11, t10)

    def rare() -> Lanes:
        coefficients3 = (
            -2.067179, 4.5710254, 1.5224541,
            -8.940669, 0.03665826, 9.474411,
            0.1440894, -7.2374034, -0.8534884,
            3.8491576,
        )
        return polynomial(-1.8 + x, coefficients3) * t4

    y2 = where(t, u * t3, patch(y, (x >= 1.502045) & (x <= 2.0733626), rare))

    def rare2() -> Lanes:
        u2 = exp(x)
        t12 = -u2
        u3 = exp(t12, nonpositive=True)
        t13 = muladd(u2, u3, -exp(muladd(4.0, x, t12)))
        t14 = muladd(-7.0, exp(muladd(2.0, x, t12)), t13)
        return muladd(6.0, exp(muladd(3.0, x, t12)), t14)

    y3 = patch(y2, x < -40.0, rare2)

    def rare3() -> Lanes:
        u4 = exp(x)
        t15 = -u4
        u5 = exp(t15, nonpositive=True)
        t16 = u4 * u4
        t17 = muladd(-u5, t16 * t16, muladd(-7.0, u5 * t16, u4 * u5))
        return muladd(6.0, u5 * (t16 * u4), t17)

    y4 = patch(y3, (x >= -1.84) & (x < -1.76), rare3)

    def rare4() -> Lanes:
        t18 = -x
        t19 = -1.0 + exp(-3.0 * x) + times_exp(x.like(6.0), t18)
        t20 = times_exp(-1.0 + times_exp(4.0 * x, t18), x)
        return times_exp(t19 + times_exp(x.like(-7.0), -2.0 * x), t20)

    t21 = (x >= 0.295186) & (x <= 0.295191) | (abs(x) >= 5e+37)
    y5 = patch(y4, x >= 23.0, rare4)
    return _inv_cloglog_by_x_x_x_x_double(y5, t21, convert(x, 64))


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
                    t23 = (u2 < 2.2250738585072014e-308) & t20
                    t24 = where(t23, x.like(4.450147717014403e-308), 0.0)
                    t25 = x == 0.0
                    t26 = (size2 < 2.2250738585072014e-308) & ~(t25 | t15 | t14)
                    t27 = 4.0 * (abs(x * t24) + where(t26, x.like(4.450147717014403e-308), 0.0))
                    t28 = (size3 < 2.2250738585072014e-308) & ~(t25 | t17)
                    t29 = abs(t27) + where(t28, x.like(4.450147717014403e-308), 0.0)
                    t30 = muladd(1.8, size3, t29)
                    t31 = t18 & ((size4 < 9e+307) | (size3 == inf)) & t19 & (8.97e-16 * t22 <= u)
                    t32 = size5 == inf
                    t33 = abs(t8 * t22) + abs(u * t30)
                    t34 = muladd(2.220446049250313e-16, t33, t9) < -3000.0
                    t35 = t31 & (8.97e-16 * t30 <= size4) & ((u3 < 9e+307) | t32)
                    t36 = t35 & ((t33 <= 1110000000000000.0) | t34 | (t9 == -inf))
                    t37 = t10 * u2
                    t38 = t10 == inf
                    t39 = t36 & ((t10 < 9e+307) | t15) & (8.97e-16 * t24 <= u2)
                    t40 = ~t15
                    t41 = (t10 < 2.2250738585072014e-308) & t40
                    t42 = abs(2.0 * (u2 * t24)) + where(t41, x.like(4.450147717014403e-308), 0.0)
                    size6 = abs(-7.0 * t10)
                    t43 = t39 & ((t37 < 9e+307) | t38 | t15) & (8.97e-16 * t42 <= t10)
                    t44 = 6.0 * u2
                    size7 = abs(t11)
                    t45 = t43 & ((size6 < 9e+307) | t38) & ((t44 < 9e+307) | t15)
                    size8 = abs(t12)
                    t46 = (size8 < 9e+307) | (size6 == inf) | (size7 == inf)
                    size9 = abs(t13)
                    t47 = (size9 < 9e+307) | (t37 == inf) | (size8 == inf)
                    size10 = abs(y4)
                    t48 = t45 & ((size7 < 9e+307) | (t44 == inf)) & t46 & t47
                    t49 = where(t32, 0.0, u3 * t33)
                    t50 = (u3 < 2.2250738585072014e-308) & ~t32
                    t51 = where(t50, x.like(4.450147717014403e-308), 0.0)
                    t52 = t48 & ((size10 < 9e+307) | (u3 == inf) | (size9 == inf))
                    t53 = (t37 < 2.2250738585072014e-308) & ~(t38 | t15)
                    t54 = where(t53, x.like(4.450147717014403e-308), 0.0)
                    t55 = (size6 < 2.2250738585072014e-308) & ~t38
                    t56 = abs(-7.0 * t42) + where(t55, x.like(4.450147717014403e-308), 0.0)
                    t57 = (t44 < 2.2250738585072014e-308) & t40
                    t58 = abs(6.0 * t24) + where(t57, x.like(4.450147717014403e-308), 0.0)
                    t59 = muladd(3.31, size6, t56) + (muladd(10.8, u2, t58) + size7) + size8
                    t60 = muladd(3.64, t37, abs(u2 * t42) + abs(t10 * t24) + t54) + t59
                    t61 = t52 & (8.97e-16 * (t49 + t51) <= u3) & (8.97e-16 * t60 <= size9)
                    size11 = abs(t13 * (muladd(2.06, where(t32, 0.0, abs(u3 * t9)), t49) + t51))
                    t62 = 0.0709 * (size11 + abs(u3 * t60))
                    t63 = x != 1.0
                    t64 = u2 * t6
                    t65 = u2 * t64
                    t66 = u3 * (muladd(u2, 2.0 * t65, t10 * t64) + muladd(-14.0, t65, 6.0 * t64))
                    t67 = muladd(t13, u3 * muladd(t8, u * x, u * (4.0 * muladd(x, t64, t7))), t66)
                    t68 = where(t63, abs(t67), 0.0)
                    t69 = t62 <= at_least(size10, 2.2250738585072014e-308)
                    t70 = t61 & (y4 == y4) & (t69 | (t62 <= t68) & (t68 < inf) | (size10 == inf))
                    t71 = t5 & ~t70

                    def rare5() -> Lanes:
                        t72 = 2.0 * x
                        m = expm1(t72)
                        m2 = expm1(x)
                        t73 = 3.0 * x
                        m3 = expm1(t73)
                        t74 = -1.0 - m3
                        t75 = muladd(-7.0, m2, t74)
                        t76 = muladd(6.0, m, t75)
                        t77 = -1.0 + x
                        t78 = t77 - m2
                        y5 = times_exp(t76, t78)
                        size12 = abs(t72)
                        size13 = abs(m)
                        t79 = size12 == inf
                        t80 = ~(t25 | t14)
                        t81 = (size12 < 2.2250738585072014e-308) & t80
                        t82 = where(t81, x.like(4.450147717014403e-308), 0.0)
                        t83 = muladd(2.220446049250313e-16, t82, t72) < -3000.0
                        t84 = ((size12 < 9e+307) | t14) & ((size13 < 9e+307) | t79)
                        size14 = abs(6.0 * m)
                        t85 = size13 == inf
                        t86 = t84 & ((t82 <= 1110000000000000.0) | t83 | (t72 == -inf))
                        size15 = abs(m2)
                        size16 = abs(-7.0 * m2)
                        t87 = size15 == inf
                        t88 = t86 & ((size14 < 9e+307) | t85) & ((size15 < 9e+307) | t14)
                        size17 = abs(t73)
                        size18 = abs(m3)
                        t89 = size17 == inf
                        t90 = t88 & ((size16 < 9e+307) | t87) & ((size17 < 9e+307) | t14)
                        t91 = (size17 < 2.2250738585072014e-308) & t80
                        t92 = where(t91, x.like(4.450147717014403e-308), 0.0)
                        t93 = muladd(2.220446049250313e-16, t92, t73) < -3000.0
                        t94 = (t92 <= 1110000000000000.0) | t93 | (t73 == -inf)
                        size19 = abs(t74)
                        t95 = t90 & ((size18 < 9e+307) | t89) & t94
                        size20 = abs(t75)
                        t96 = (size20 < 9e+307) | (size16 == inf) | (size19 == inf)
                        size21 = abs(t76)
                        t97 = (size21 < 9e+307) | (size14 == inf) | (size20 == inf)
                        size22 = abs(t78)
                        t98 = t95 & ((size19 < 9e+307) | (size18 == inf)) & t96 & t97
                        size23 = abs(t77)
                        t99 = muladd(2.0, size15, size23)
                        t100 = muladd(2.220446049250313e-16, t99, t78) < -3000.0
                        t101 = t98 & ((t78 < 0.0) & (size21 < inf) | (size22 < inf))
                        t102 = t101 & ((t99 <= 1110000000000000.0) | t100 | (t78 == -inf))
                        t103 = 1.0 + m
                        t104 = (size14 < 2.2250738585072014e-308) & ~(t25 | t85)
                        t105 = where(t104, x.like(4.450147717014403e-308), 0.0)
                        t106 = abs(6.0 * where(t79, 0.0, abs(t103 * t82))) + t105
                        t107 = (size16 < 2.2250738585072014e-308) & ~(t25 | t87)
                        t108 = where(t107, x.like(4.450147717014403e-308), 0.0)
                        t109 = 1.0 + m3
                        t110 = t109 * t73
                        t111 = where(t89, 0.0, abs(t109 * t92)) + where(t89, 0.0, abs(t110))
                        t112 = muladd(2.24, size16, t108) + (muladd(2.0, size18, t111) + size19)
                        size24 = abs(times_exp(muladd(2.24, size14, t106) + (t112 + size20), t78))
                        t113 = size22 == inf
                        t114 = where(t113, 0.0, abs(y5 * t99)) + where(t113, 0.0, abs(y5 * t78))
                        t115 = 0.0709 * (where(size21 == inf, 0.0, size24) + t114)
                        size25 = abs(y5)
                        t116 = (1.0 + m2) * x
                        t117 = times_exp(muladd(6.0, t103 * t72, muladd(-7.0, t116, -t110)), t78)
                        t118 = where(t63, abs(muladd(y5, x - t116, t117)), 0.0)
                        t119 = (t115 <= t118) & (t118 < inf) & ((size23 >= 2.87e-14) | (t77 == 0.0))
                        t120 = (t115 <= at_least(size25, 2.2250738585072014e-308)) | t119
                        t121 = t71 & ~(t102 & (y5 == y5) & (t120 | (size25 == inf)))

                        def rare6() -> Lanes:
                            t122 = -3.0 * x
                            u4 = exp(t122)
                            t123 = -1.0 + u4
                            t124 = times_exp(x.like(6.0), t6)
                            t125 = t123 + t124
                            t126 = -2.0 * x
                            t127 = times_exp(x.like(-7.0), t126)
                            t128 = t125 + t127
                            t129 = 4.0 * x
                            t130 = times_exp(t129, t6)
                            t131 = -1.0 + t130
                            t132 = times_exp(t131, x)
                            t133 = times_exp(t128, t132)
                            size26 = abs(t122)
                            t134 = size26 == inf
                            size27 = abs(t123)
                            t135 = ((size26 < 9e+307) | t14) & ((u4 < 9e+307) | t134)
                            size28 = abs(t124)
                            t136 = abs(x.like(6.0)) == inf
                            t137 = t135 & ((size27 < 9e+307) | (u4 == inf))
                            t138 = t6 < 0.0
                            t139 = size < inf
                            size29 = abs(t125)
                            t140 = t137 & ((size28 < 9e+307) | t136 | t14) & (t138 | t139)
                            size30 = abs(t126)
                            t141 = t140 & ((size29 < 9e+307) | (size27 == inf) | (size28 == inf))
                            size31 = abs(t127)
                            t142 = abs(x.like(-7.0)) == inf
                            t143 = size30 == inf
                            t144 = t141 & ((size30 < 9e+307) | t14)
                            t145 = t144 & ((size31 < 9e+307) | t142 | t143)
                            size32 = abs(t128)
                            t146 = (size32 < 9e+307) | (size29 == inf) | (size31 == inf)
                            size33 = abs(t129)
                            t147 = t145 & ((t126 < 0.0) | (size30 < inf)) & t146
                            size34 = abs(t130)
                            t148 = size33 == inf
                            t149 = t147 & ((size33 < 9e+307) | t14)
                            t150 = t149 & ((size34 < 9e+307) | t148 | t14)
                            size35 = abs(t131)
                            t151 = t150 & (t138 & (size33 < inf) | t139)
                            t152 = t151 & ((size35 < 9e+307) | (size34 == inf))
                            size36 = abs(t132)
                            t153 = (t132 < 0.0) & (size32 < inf) | (size36 < inf)
                            t154 = (size33 < 2.2250738585072014e-308) & t80
                            t155 = times_exp(where(t154, x.like(4.450147717014403e-308), 0.0), t6)
                            t156 = (size34 < 2.2250738585072014e-308) & ~(t25 | t148 | t14)
                            t157 = where(t156, x.like(4.450147717014403e-308), 0.0)
                            t158 = muladd(1.8, size34, where(t148, 0.0, abs(t155)) + t157)
                            t159 = where(size35 == inf, 0.0, abs(times_exp(t158, x)))
                            t160 = muladd(2.220446049250313e-16, t159, t132) < -3000.0
                            t161 = (t159 <= 1110000000000000.0) | t160 | (t132 == -inf)
                            t162 = t152 & ((x < 0.0) & (size35 < inf) | t139) & t153 & t161
                            t163 = (u4 < 2.2250738585072014e-308) & ~t134
                            t164 = where(t163, x.like(4.450147717014403e-308), 0.0)
                            t165 = (size28 < 2.2250738585072014e-308) & ~(t136 | t14)
                            t166 = where(t165, x.like(4.450147717014403e-308), 0.0)
                            t167 = muladd(1.5, u4, where(t134, 0.0, abs(u4 * t122)) + t164) + size27
                            t168 = (size31 < 2.2250738585072014e-308) & ~(t142 | t143)
                            t169 = where(t168, x.like(4.450147717014403e-308), 0.0)
                            t170 = t167 + muladd(1.8, size28, t166) + size29
                            size37 = abs(times_exp(t170 + muladd(1.8, size31, t169), t132))
                            t171 = size36 == inf
                            t172 = where(t171, 0.0, abs(t133 * t132))
                            t173 = muladd(2.06, t172, where(t171, 0.0, abs(t133 * t159)))
                            t174 = 0.0709 * (where(size32 == inf, 0.0, size37) + t173)
                            size38 = abs(t133)
                            t175 = times_exp(muladd(t127, t126, muladd(u4, t122, t124 * t6)), t132)
                            t176 = muladd(t132, x, times_exp(muladd(t130, t6, t130), x))
                            t177 = where(t63, abs(muladd(t133, t176, t175)), 0.0)
                            t178 = t174 <= at_least(size38, 2.2250738585072014e-308)
                            t179 = t178 | (t174 <= t177) & (t177 < inf) | (size38 == inf)
                            t180 = t121 & ~(t162 & (t133 == t133) & t179)
                            return _inv_cloglog_by_x_x_x_x_slow(t133, t180, x)

                        return patch(y5, t121, rare6)

                    return patch(y4, t71, rare5)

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
_inv_cloglog_by_x_x_x_x_exact = LastResort(f"{__name__}:c35562dbeff4b515311f.exact")
_inv_cloglog_by_x_x_x_x_slow = Deferred(
    f"{__name__}:c35562dbeff4b515311f.slow",
    intervals.extended(_inv_cloglog_by_x_x_x_x_enclosure, _inv_cloglog_by_x_x_x_x_ends, _inv_cloglog_by_x_x_x_x_exact),
)
_inv_cloglog_by_x_x_x_x_rare = Deferred(
    f"{__name__}:c35562dbeff4b515311f.rare",
    _inv_cloglog_by_x_x_x_x_guarded,
)
_inv_cloglog_by_x_x_x_x_double = Deferred(
    f"{__name__}:c35562dbeff4b515311f.double",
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


def _logit_by_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = 1.0 - t
    t3 = copysign(muladd(-2.0, t, 1.0) / (t * t * (t2 * t2)), p - 0.5)
    return _logit_by_p_p_rare(t3, t <= 1.6e-154, p)


def _logit_by_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = 1.0 - t
    t3 = copysign(muladd(-2.0, t, 1.0) / (t * t * (t2 * t2)), p - 0.5)
    return _logit_by_p_p_double(t3, t <= 1.2e-19, convert(p, 64))


def _logit_by_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(-inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        return _logit_by_p_p_slow(p.like(inf), t2 & ~(p == 1.0), p)

    return where(t, patch(y, t2, rare), nan)


def _logit_by_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 1.0)
    t2 = t - p
    t3 = t2 * t2
    t4 = t / t2 + p / t3
    t5 = intervals.constant(p, 2.0)
    t6 = -(t4 / p) - t2 * t4 / (p * p) + t2 * (t5 / t3 + t5 * p / (t3 * t2)) / p
    return intervals.within(t6, (p >= intervals.constant(p, 0.0)) & (p <= t))


_logit_by_p_p_ends = ((0.0, 1.0),)
_logit_by_p_p_exact = LastResort(f"{__name__}:388a6878659a10b2f76e.exact")
_logit_by_p_p_slow = Deferred(
    f"{__name__}:388a6878659a10b2f76e.slow",
    intervals.extended(_logit_by_p_p_enclosure, _logit_by_p_p_ends, _logit_by_p_p_exact),
)
_logit_by_p_p_rare = Deferred(f"{__name__}:388a6878659a10b2f76e.rare", _logit_by_p_p_guarded)
_logit_by_p_p_double = Deferred(f"{__name__}:388a6878659a10b2f76e.double", _logit_by_p_p_float64)


_logit_by_p_p = Elementwise(
    "logit_by_p_p",
    ("p",),
    float64=_logit_by_p_p_float64,
    float32=_logit_by_p_p_float32,
)


@_logit_by_p_p.exposed
def logit_by_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``(1 - p)*(2*p/(1 - p)**3 + 2/(1 - p)**2)/p - (p/(1 - p)**2 + 1/(1 - p))/p - (1
    - p)*(p/(1 - p)**2 + 1/(1 - p))/p**2`` for ``p > 0 and p < 1``, within 16 ULP times max(1,
    the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logit_by_p_p.call(p, out)


def _logit_by_p_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        32.308432479475385, -30.966864790775976, 786.570288701568,
        -623.6414338245454, 8028.2220115405025, -7048.186892074192,
        61545.85041690533, -61088.7677236388, 409962.79948184255,
        -455621.45391270955,
    )
    t2 = t * t
    t3 = 1.0 - t
    t4 = 2.0 * muladd(3.0, t2, muladd(-3.0, t, 1.0)) / (t2 * t * (t3 * t3 * t3))
    t5 = where(t > 0.47, polynomial(-0.48 + t, coefficients), t4)
    return _logit_by_p_p_p_rare(t5, (t <= 3e-103) | (t >= 0.495), p)


def _logit_by_p_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        32.308434, -30.96677, 786.5562,
        -625.62634, 8092.747,
    )
    t2 = t * t
    t3 = 1.0 - t
    t4 = 2.0 * muladd(3.0, t2, muladd(-3.0, t, 1.0)) / (t2 * t * (t3 * t3 * t3))
    t5 = where(t > 0.47, polynomial(-0.48 + t, coefficients), t4)
    return _logit_by_p_p_p_double(t5, (t <= 2.4e-13) | (t >= 0.495), convert(p, 64))


def _logit_by_p_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        return _logit_by_p_p_p_slow(y, t2 & ~(p == 1.0), p)

    return where(t, patch(y, t2, rare), nan)


def _logit_by_p_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 2.0)
    t2 = intervals.constant(p, 1.0)
    t3 = t2 - p
    t4 = t3 * t3
    t5 = t2 / t3 + p / t4
    t6 = p * p
    t7 = intervals.constant(p, 6.0)
    t8 = t4 * t3
    t9 = t * t5 / t6 + t3 * (t7 / t8 + t7 * p / (t4 * t4)) / p
    t10 = intervals.constant(p, -2.0)
    t11 = t / t4 + t * p / t8
    t12 = t9 + t * t3 * t5 / (t6 * p) + t10 * t11 / p + t10 * t3 * t11 / t6
    return intervals.within(t12, (p >= intervals.constant(p, 0.0)) & (p <= t2))


_logit_by_p_p_p_ends = ((0.0, 1.0),)
_logit_by_p_p_p_exact = LastResort(f"{__name__}:8e2f996a468890798358.exact")
_logit_by_p_p_p_slow = Deferred(
    f"{__name__}:8e2f996a468890798358.slow",
    intervals.extended(_logit_by_p_p_p_enclosure, _logit_by_p_p_p_ends, _logit_by_p_p_p_exact),
)
_logit_by_p_p_p_rare = Deferred(f"{__name__}:8e2f996a468890798358.rare", _logit_by_p_p_p_guarded)
_logit_by_p_p_p_double = Deferred(
    f"{__name__}:8e2f996a468890798358.double",
    _logit_by_p_p_p_float64,
)


_logit_by_p_p_p = Elementwise(
    "logit_by_p_p_p",
    ("p",),
    float64=_logit_by_p_p_p_float64,
    float32=_logit_by_p_p_p_float32,
)


@_logit_by_p_p_p.exposed
def logit_by_p_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``(1 - p)*(6*p/(1 - p)**4 + 6/(1 - p)**3)/p - 2*(2*p/(1 - p)**3 + 2/(1 -
    p)**2)/p - 2*(1 - p)*(2*p/(1 - p)**3 + 2/(1 - p)**2)/p**2 + 2*(p/(1 - p)**2 + 1/(1 -
    p))/p**2 + 2*(1 - p)*(p/(1 - p)**2 + 1/(1 - p))/p**3`` for ``p > 0 and p < 1``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logit_by_p_p_p.call(p, out)


def _arctanh_by_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    return copysign(where(size > 1.0, nan, 2.0 * size / (t * t * (t2 * t2))), y)


def _arctanh_by_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    return copysign(where(size > 1.0, nan, 2.0 * size / (t * t * (t2 * t2))), y)


_arctanh_by_y_y = Elementwise(
    "arctanh_by_y_y",
    ("y",),
    float64=_arctanh_by_y_y_float64,
    float32=_arctanh_by_y_y_float32,
)


@_arctanh_by_y_y.exposed
def arctanh_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*y/(1 - y**2)**2`` for ``y > -1 and y < 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctanh_by_y_y.call(y, out)


def _arctanh_by_y_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = 2.0 * muladd(3.0, y * y, 1.0) / (t * t * t * (t2 * t2 * t2))
    return where(size > 1.0, nan, t3)


def _arctanh_by_y_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = 2.0 * muladd(3.0, y * y, 1.0) / (t * t * t * (t2 * t2 * t2))
    return where(size > 1.0, nan, t3)


_arctanh_by_y_y_y = Elementwise(
    "arctanh_by_y_y_y",
    ("y",),
    float64=_arctanh_by_y_y_y_float64,
    float32=_arctanh_by_y_y_y_float32,
)


@_arctanh_by_y_y_y.exposed
def arctanh_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``8*y**2/(1 - y**2)**3 + 2/(1 - y**2)**2`` for ``y > -1 and y < 1``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _arctanh_by_y_y_y.call(y, out)


def _inv_arctan_by_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = where(size == 1.5707963267948966, inf, muladd(2.0, t * t, 2.0) * t)
    return copysign(where(size >= 1.5707963267948968, nan, t2), y)


def _inv_arctan_by_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = where(size == 1.5707964, inf, muladd(2.0, t * t, 2.0) * t)
    return copysign(where(size >= 1.5707965, nan, t2), y)


_inv_arctan_by_y_y = Elementwise(
    "inv_arctan_by_y_y",
    ("y",),
    float64=_inv_arctan_by_y_y_float64,
    float32=_inv_arctan_by_y_y_float32,
)


@_inv_arctan_by_y_y.exposed
def inv_arctan_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``(2*tan(y)**2 + 2)*tan(y)`` for ``y > -pi/2 and y < pi/2``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_arctan_by_y_y.call(y, out)


def _inv_arctan_by_y_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = 2.0 * (muladd(t, t, 1.0) * muladd(3.0, t * t, 1.0))
    t3 = where(size == 1.5707963267948966, inf, t2)
    return where(size >= 1.5707963267948968, nan, t3)


def _inv_arctan_by_y_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = tan(size)
    t2 = 2.0 * (muladd(t, t, 1.0) * muladd(3.0, t * t, 1.0))
    return where(size >= 1.5707965, nan, where(size == 1.5707964, inf, t2))


_inv_arctan_by_y_y_y = Elementwise(
    "inv_arctan_by_y_y_y",
    ("y",),
    float64=_inv_arctan_by_y_y_y_float64,
    float32=_inv_arctan_by_y_y_y_float32,
)


@_inv_arctan_by_y_y_y.exposed
def inv_arctan_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``(tan(y)**2 + 1)*(2*tan(y)**2 + 2) + 2*(2*tan(y)**2 + 2)*tan(y)**2`` for ``y >
    -pi/2 and y < pi/2``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_arctan_by_y_y_y.call(y, out)


def _inv_softsign_by_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = where(size == 1.0, inf, where(size == 0.0, 1.0 * size, 2.0 / (t * t * t)))
    return copysign(where(size > 1.0, nan, t2), y)


def _inv_softsign_by_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = where(size == 1.0, inf, where(size == 0.0, 1.0 * size, 2.0 / (t * t * t)))
    return copysign(where(size > 1.0, nan, t2), y)


_inv_softsign_by_y_y = Elementwise(
    "inv_softsign_by_y_y",
    ("y",),
    float64=_inv_softsign_by_y_y_float64,
    float32=_inv_softsign_by_y_y_float32,
)


@_inv_softsign_by_y_y.exposed
def inv_softsign_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*y*sign(y)**2/(1 - Abs(y))**3 + 2*sign(y)/(1 - Abs(y))**2`` for ``y > -1 and
    y < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softsign_by_y_y.call(y, out)


def _inv_softsign_by_y_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = t * t
    t3 = where(size == 1.0, inf, where(size == 0.0, 0.0, 6.0 / (t2 * t2)))
    return where(size > 1.0, nan, t3)


def _inv_softsign_by_y_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 - size
    t2 = t * t
    t3 = where(size == 1.0, inf, where(size == 0.0, 0.0, 6.0 / (t2 * t2)))
    return where(size > 1.0, nan, t3)


_inv_softsign_by_y_y_y = Elementwise(
    "inv_softsign_by_y_y_y",
    ("y",),
    float64=_inv_softsign_by_y_y_y_float64,
    float32=_inv_softsign_by_y_y_y_float32,
)


@_inv_softsign_by_y_y_y.exposed
def inv_softsign_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``6*y*sign(y)**3/(1 - Abs(y))**4 + 6*sign(y)**2/(1 - Abs(y))**3`` for ``y > -1
    and y < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softsign_by_y_y_y.call(y, out)


def _inv_algebraic_sigmoid_by_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = 3.0 * (size * sqrt(t * t2)) / (t * t * t * (t2 * t2 * t2))
    return copysign(where(size > 1.0, nan, where(size == 1.0, inf, t3)), y)


def _inv_algebraic_sigmoid_by_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = 3.0 * (size * sqrt(t * t2)) / (t * t * t * (t2 * t2 * t2))
    return copysign(where(size > 1.0, nan, where(size == 1.0, inf, t3)), y)


_inv_algebraic_sigmoid_by_y_y = Elementwise(
    "inv_algebraic_sigmoid_by_y_y",
    ("y",),
    float64=_inv_algebraic_sigmoid_by_y_y_float64,
    float32=_inv_algebraic_sigmoid_by_y_y_float32,
)


@_inv_algebraic_sigmoid_by_y_y.exposed
def inv_algebraic_sigmoid_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``3*y**3/(1 - y**2)**(5/2) + 3*y/(1 - y**2)**(3/2)`` for ``y > -1 and y < 1``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_algebraic_sigmoid_by_y_y.call(y, out)


def _inv_algebraic_sigmoid_by_y_y_y_float64(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = t * t
    t4 = t2 * t2
    t5 = 3.0 * (sqrt(t * t2) * muladd(4.0, y * y, 1.0)) / (t3 * t3 * (t4 * t4))
    return where(size > 1.0, nan, where(size == 1.0, inf, t5))


def _inv_algebraic_sigmoid_by_y_y_y_float32(y: Lanes) -> Lanes:
    size = abs(y)
    t = 1.0 + size
    t2 = 1.0 - size
    t3 = t * t
    t4 = t2 * t2
    t5 = 3.0 * (sqrt(t * t2) * muladd(4.0, y * y, 1.0)) / (t3 * t3 * (t4 * t4))
    return where(size > 1.0, nan, where(size == 1.0, inf, t5))


_inv_algebraic_sigmoid_by_y_y_y = Elementwise(
    "inv_algebraic_sigmoid_by_y_y_y",
    ("y",),
    float64=_inv_algebraic_sigmoid_by_y_y_y_float64,
    float32=_inv_algebraic_sigmoid_by_y_y_y_float32,
)


@_inv_algebraic_sigmoid_by_y_y_y.exposed
def inv_algebraic_sigmoid_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``15*y**4/(1 - y**2)**(7/2) + 18*y**2/(1 - y**2)**(5/2) + 3/(1 - y**2)**(3/2)``
    for ``y > -1 and y < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_algebraic_sigmoid_by_y_y_y.call(y, out)


def _probit_by_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = normal_quantile(t)
    t3 = scaled_normal_tail(-t2)
    t4 = copysign(6.283185307179586 * (t3 * t3 * t2) / (t * t), p - 0.5)
    return _probit_by_p_p_rare(t4, t <= 5.8e-155, p)


def _probit_by_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = normal_quantile(t)
    t3 = scaled_normal_tail(-t2)
    t4 = copysign(6.2831855 * (t3 * t3 * t2) / (t * t), p - 0.5)
    return _probit_by_p_p_double(t4, t <= 5.4e-20, convert(p, 64))


def _probit_by_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(-inf)
    t2 = t & ~(p == 0.0)

    def rare() -> Lanes:
        y2 = p.like(inf)
        t3 = t2 & ~(p == 1.0)

        def rare2() -> Lanes:
            t4 = normal_quantile(p)
            t5 = 6.283185307179586 * t4
            t6 = t4 * t4
            t7 = times_exp(t5, t6, 1.0 * product_error(t4, t4, t6))
            size = abs(t5)
            t8 = abs(t4) == inf
            t9 = (p >= 0.0) & (p <= 1.0) & ((size < 9e+307) | t8)
            t10 = (size < 2.2250738585072014e-308) & ~((t4 == 0.0) | t8)
            size2 = abs(times_exp(where(t10, p.like(4.450147717014403e-308), 0.0), t6))
            t11 = where(t6 == inf, 0.0, abs(t7 * t6))
            t12 = 0.0721 * muladd(5.2, t11, where(size == inf, 0.0, size2))
            size3 = abs(t7)
            t13 = times_exp(2.5066282746310002 * p, 0.5 * t6)
            size4 = abs(muladd(t7, 2.0 * (t4 * t13), times_exp(6.283185307179586 * t13, t6)))
            t14 = where(p != 1.0, size4, 0.0)
            t15 = t12 <= at_least(size3, 2.2250738585072014e-308)
            t16 = t9 & ((t6 < 0.0) & (size < inf) | (t6 < inf)) & (t7 == t7)
            t17 = t3 & ~(t16 & (t15 | (t12 <= t14) & (t14 < inf) | (size3 == inf)))
            return _probit_by_p_p_slow(t7, t17, p)

        return patch(y2, t3, rare2)

    return where(t, patch(y, t2, rare), nan)


def _probit_by_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 2.0)
    t2 = intervals.erfinv(intervals.constant(p, -1.0) + t * p)
    t3 = intervals.constant(p, 8.885765876316732, 2.90454786245217e-16)
    t4 = (p >= intervals.constant(p, 0.0)) & (p <= intervals.constant(p, 1.0))
    return intervals.within(t3 * intervals.exp(t * (t2 * t2)) * t2, t4)


_probit_by_p_p_ends = ((0.0, 1.0),)
_probit_by_p_p_exact = LastResort(f"{__name__}:0ec4050511bf165bc8d2.exact")
_probit_by_p_p_slow = Deferred(
    f"{__name__}:0ec4050511bf165bc8d2.slow",
    intervals.extended(_probit_by_p_p_enclosure, _probit_by_p_p_ends, _probit_by_p_p_exact),
)
_probit_by_p_p_rare = Deferred(f"{__name__}:0ec4050511bf165bc8d2.rare", _probit_by_p_p_guarded)
_probit_by_p_p_double = Deferred(f"{__name__}:0ec4050511bf165bc8d2.double", _probit_by_p_p_float64)


_probit_by_p_p = Elementwise(
    "probit_by_p_p",
    ("p",),
    float64=_probit_by_p_p_float64,
    float32=_probit_by_p_p_float32,
)


@_probit_by_p_p.exposed
def probit_by_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*sqrt(2)*pi*exp(2*erfinv(2*p - 1)**2)*erfinv(2*p - 1)`` for ``p > 0 and p <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _probit_by_p_p.call(p, out)


def _probit_by_p_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = normal_quantile(t)
    t3 = scaled_normal_tail(-t2)
    t4 = t2 * t2
    t5 = muladd(2.0, t4, 1.0)
    y = 15.749609945722419 * (t3 * t3 * t3 * t5) / (t * t * t)

    def rare() -> Lanes:
        t6 = 1.5 * t4
        u = exp(t6)
        return muladd(31.499219891444838, u * t4, 15.749609945722419 * u)

    y2 = patch(y, t <= 0.0, rare)

    def rare2() -> Lanes:
        t7 = 1.5 * t4
        return times_exp(15.749609945722419 * t5, t7)

    y3 = patch(y2, (t > 0.0) & (t <= 8.001056428483522e-104), rare2)
    return _probit_by_p_p_p_rare(y3, (t >= 8e-104) & (t <= 1.2e-61), p)


def _probit_by_p_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = normal_quantile(t)
    t3 = scaled_normal_tail(-t2)
    t4 = t2 * t2
    t5 = muladd(2.0, t4, 1.0)
    y = 15.74961 * (t3 * t3 * t3 * t5) / (t * t * t)

    def rare() -> Lanes:
        t6 = 1.5 * t4
        u = exp(t6)
        return muladd(31.49922, u * t4, 15.74961 * u)

    y2 = patch(y, t <= 0.0, rare)

    def rare2() -> Lanes:
        t7 = 1.5 * t4
        return times_exp(15.74961 * t5, t7)

    y3 = patch(y2, (t > 0.0) & (t < 9.142746e-14), rare2)
    return _probit_by_p_p_p_double(y3, (t >= 9e-14) & (t <= 2.2e-13), convert(p, 64))


def _probit_by_p_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    t2 = normal_quantile(p)
    t3 = t2 * t2
    t4 = 1.5 * t3
    u = exp(t4)
    y = muladd(31.499219891444838, u * t3, 15.749609945722419 * u)
    t5 = (p >= 0.0) & (p <= 1.0)
    t6 = abs(t2) == inf
    t7 = (t3 < 9e+307) | t6
    t8 = t3 == inf
    t9 = t4 == inf
    t10 = t2 == 0.0
    t11 = (t3 < 2.2250738585072014e-308) & ~(t10 | t6)
    t12 = where(t11, p.like(4.450147717014403e-308), 0.0)
    size = abs(1.5 * t12)
    t13 = muladd(2.220446049250313e-16, size, t4) < -3000.0
    t14 = t5 & t7 & ((t4 < 9e+307) | t8) & ((u < 9e+307) | t9)
    t15 = where(t9, 0.0, u * size)
    t16 = t14 & ((size <= 1110000000000000.0) | t13 | (t4 == -inf))
    t17 = 8.97e-16 * t12 <= t3
    t18 = muladd(5.39, where(t9, 0.0, u * t4), t15)
    size2 = abs(15.749609945722419 * t18)
    t19 = 0.0766 * muladd(31.499219891444838, abs(t3 * t18) + abs(u * t12), size2)
    size3 = abs(y)
    t20 = p != 1.0
    t21 = times_exp(2.5066282746310002 * p, 0.5 * t3)
    t22 = t2 * t21
    t23 = u * (3.0 * t22)
    t24 = 2.0 * t22
    t25 = muladd(t3, t23, u * t24)
    size4 = abs(muladd(31.499219891444838, t25, 15.749609945722419 * t23))
    t26 = where(t20, size4, 0.0)
    t27 = t19 <= at_least(size3, 2.2250738585072014e-308)
    t28 = t27 | (t19 <= t26) & (t26 < inf) | (size3 == inf)
    t29 = t & ~(t16 & (8.97e-16 * t15 <= u) & t17 & (y == y) & t28)

    def rare() -> Lanes:
        t30 = -t2
        t31 = scaled_normal_tail(t30)
        t32 = t31 * t31
        t33 = t32 * t31
        t34 = 15.749609945722419 * t33
        t35 = p * p
        t36 = t35 * p
        t37 = t34 / t36
        t38 = t3 * t33
        t39 = 31.499219891444838 * t38
        t40 = t39 / t36
        t41 = t37 + t40
        size5 = abs(t31)
        t42 = (size5 < 2.2250738585072014e-308) & ~t6
        t43 = where(t42, p.like(4.450147717014403e-308), 0.0)
        t44 = size5 == inf
        t45 = (t32 < 2.2250738585072014e-308) & ~t44
        t46 = abs(2.0 * (t31 * t43)) + where(t45, p.like(4.450147717014403e-308), 0.0)
        t47 = t5 & (t30 >= 0.0) & (8.97e-16 * t43 <= size5) & (8.97e-16 * t46 <= t32)
        t48 = p == 0.0
        t49 = abs(p) == inf
        t50 = (t35 < 2.2250738585072014e-308) & ~(t48 | t49)
        size6 = abs(t36)
        t51 = (size6 < 2.2250738585072014e-308) & ~(t48 | (t35 == inf) | t49)
        size7 = abs(p * where(t50, p.like(4.450147717014403e-308), 0.0))
        t52 = size7 + where(t51, p.like(4.450147717014403e-308), 0.0)
        t53 = t47 & ((t36 != 0.0) | (times_sign(1.0, t36) > 0.0))
        size8 = abs(t38)
        size9 = abs(t33)
        t54 = size9 == inf
        t55 = (size9 < 2.2250738585072014e-308) & ~((t32 == inf) | t44)
        t56 = where(t55, p.like(4.450147717014403e-308), 0.0)
        t57 = abs(t31 * t46) + abs(t32 * t43) + t56
        t58 = t53 & (8.97e-16 * t52 <= size6) & t7 & ((size8 < 9e+307) | t8 | t54) & t17
        size10 = abs(t39)
        t59 = size8 == inf
        t60 = size6 == inf
        t61 = (abs(t34) < 2.2250738585072014e-308) & ~t54
        t62 = where(t61, p.like(4.450147717014403e-308), 0.0)
        t63 = t52 / t36
        t64 = where(t60, 0.0, abs((abs(15.749609945722419 * t57) + t62) / t36))
        t65 = (size8 < 2.2250738585072014e-308) & ~(t10 | t8 | t54)
        t66 = where(t65, p.like(4.450147717014403e-308), 0.0)
        t67 = muladd(9.0, size8, abs(t33 * t12) + abs(t3 * t57) + t66)
        t68 = (size10 < 2.2250738585072014e-308) & ~(t10 | t59)
        t69 = where(t68, p.like(4.450147717014403e-308), 0.0)
        t70 = where(t60, 0.0, abs((abs(31.499219891444838 * t67) + t69) / t36))
        t71 = t64 + where(t60, 0.0, abs(t37 * t63))
        t72 = 0.0824 * (t71 + (t70 + where(t60, 0.0, abs(t40 * t63))))
        size11 = abs(t41)
        t73 = where(t30 < 30.0, muladd(t30, t31, -0.3989422804014327), -(t31 / t30))
        t74 = t73 * -t21
        t75 = muladd(t31, 2.0 * (t31 * t74), t32 * t74)
        t76 = muladd(p, 2.0 * t35, t36) / t36
        t77 = 31.499219891444838 * muladd(t33, t24, t3 * t75) / t36 - t40 * t76
        t78 = where(t20, abs(15.749609945722419 * t75 / t36 - t37 * t76 + t77), 0.0)
        t79 = t72 <= at_least(size11, 2.2250738585072014e-308)
        t80 = t58 & (8.97e-16 * t57 <= size9) & ((size10 < 9e+307) | t59) & (t41 == t41)
        t81 = t29 & ~(t80 & (t79 | (t72 <= t78) & (t78 < inf) | (size11 == inf)))
        return _probit_by_p_p_p_slow(t41, t81, p)

    return where(t, patch(y, t29, rare), nan)


def _probit_by_p_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, -1.0) + intervals.constant(p, 2.0) * p
    t2 = intervals.erfinv(t)
    t3 = t2 * t2
    t4 = intervals.exp(intervals.constant(p, 3.0) * t3)
    t5 = intervals.constant(p, 62.998439782889676, 2.924216568716755e-15) * t4 * t3
    t6 = intervals.constant(p, 15.749609945722419, 7.310541421791888e-16) * t4 + t5
    t7 = (p >= intervals.constant(p, 0.0)) & (p <= intervals.constant(p, 1.0))
    return intervals.within(t6, t7)


_probit_by_p_p_p_ends = ((0.0, 1.0),)
_probit_by_p_p_p_exact = LastResort(f"{__name__}:b4d5dff675b331bdd840.exact")
_probit_by_p_p_p_slow = Deferred(
    f"{__name__}:b4d5dff675b331bdd840.slow",
    intervals.extended(_probit_by_p_p_p_enclosure, _probit_by_p_p_p_ends, _probit_by_p_p_p_exact),
)
_probit_by_p_p_p_rare = Deferred(f"{__name__}:b4d5dff675b331bdd840.rare", _probit_by_p_p_p_guarded)
_probit_by_p_p_p_double = Deferred(
    f"{__name__}:b4d5dff675b331bdd840.double",
    _probit_by_p_p_p_float64,
)


_probit_by_p_p_p = Elementwise(
    "probit_by_p_p_p",
    ("p",),
    float64=_probit_by_p_p_p_float64,
    float32=_probit_by_p_p_p_float32,
)


@_probit_by_p_p_p.exposed
def probit_by_p_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``8*sqrt(2)*pi**(3/2)*exp(3*erfinv(2*p - 1)**2)*erfinv(2*p - 1)**2 +
    2*sqrt(2)*pi**(3/2)*exp(3*erfinv(2*p - 1)**2)`` for ``p > 0 and p < 1``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _probit_by_p_p_p.call(p, out)


def _cauchit_by_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = tan(3.141592653589793 * t)
    y = -19.739208802178716 * muladd(t2, t2, 1.0) / (t2 * t2 * t2)

    def rare() -> Lanes:
        t3 = tan(3.141592653589793 * (-0.5 + t))
        return 19.739208802178716 * (muladd(t3, t3, 1.0) * t3)

    t4 = (t <= 5e-102) | (t >= 6e-102) & (t <= 1.2e-101)
    t5 = copysign(patch(y, t >= 0.497, rare), p - 0.5)
    return _cauchit_by_p_p_rare(t5, t4 | (t >= 1.4e-101) & (t <= 4e-57), p)


def _cauchit_by_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = tan(3.1415927 * t)
    y = -19.739208 * muladd(t2, t2, 1.0) / (t2 * t2 * t2)

    def rare() -> Lanes:
        t3 = tan(3.1415927 * (-0.5 + t))
        return 19.739208 * (muladd(t3, t3, 1.0) * t3)

    t4 = copysign(patch(y, t >= 0.497, rare), p - 0.5)
    return _cauchit_by_p_p_double(t4, t <= 1.9e-13, convert(p, 64))


def _cauchit_by_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(-inf)
    t2 = p == 0.0
    t3 = t & ~t2

    def rare() -> Lanes:
        y2 = p.like(inf)
        t4 = t3 & ~(p == 1.0)

        def rare2() -> Lanes:
            t5 = 3.141592653589793 * p
            t6 = tan(t5)
            t7 = muladd(t6, t6, 1.0)
            t8 = -19.739208802178716 * t7
            t9 = t6 * t6
            t10 = t9 * t6
            t11 = t8 / t10
            size = abs(t6)
            size2 = abs(t5)
            t12 = size2 == inf
            t13 = (size2 < 2.2250738585072014e-308) & ~(t2 | (abs(p) == inf))
            t14 = where(t13, p.like(4.450147717014403e-308), 0.0)
            t15 = (p >= 0.0) & (p <= 1.0) & ((size < 9e+307) | t12)
            t16 = size == inf
            t17 = t7 * t5
            t18 = muladd(1.06, where(t12, 0.0, abs(t17)), where(t12, 0.0, abs(t7 * t14)))
            t19 = t15 & (muladd(1.06, size2, t14) <= 282000000.0) & ((t9 < 9e+307) | t16)
            size3 = abs(t7)
            t20 = t9 == inf
            size4 = abs(t8)
            t21 = t19 & (8.97e-16 * t18 <= size) & ((size3 < 9e+307) | t20)
            size5 = abs(t10)
            t22 = (t9 < 2.2250738585072014e-308) & ~(t2 | t16)
            t23 = abs(2.0 * (t6 * t18)) + where(t22, p.like(4.450147717014403e-308), 0.0)
            t24 = t21 & ((size4 < 9e+307) | (size3 == inf)) & ((size5 < 9e+307) | t20 | t16)
            size6 = abs(t11)
            t25 = size5 == inf
            t26 = (size6 < 9e+307) | (size4 == inf) | t25 | (t10 == 0.0)
            t27 = (size5 < 2.2250738585072014e-308) & ~(t2 | t20 | t16)
            t28 = where(t27, p.like(4.450147717014403e-308), 0.0)
            t29 = abs(t6 * t23) + abs(t9 * t18) + t28
            t30 = t24 & (8.97e-16 * t23 <= t9) & t26 & (t10 != 0.0)
            t31 = where(t25, 0.0, abs(abs(-19.739208802178716 * t23) / t10))
            t32 = 0.0786 * (t31 + where(t25, 0.0, abs(t11 * (t29 / t10))))
            t33 = t6 * t17
            t34 = t11 * (muladd(t6, 2.0 * t33, t9 * t17) / t10)
            t35 = where(p != 1.0, abs(-39.47841760435743 * t33 / t10 - t34), 0.0)
            t36 = t32 <= at_least(size6, 2.2250738585072014e-308)
            t37 = t36 | (t32 <= t35) & (t35 < inf) | (size6 == inf)
            t38 = t4 & ~(t30 & (8.97e-16 * t29 <= size5) & (t11 == t11) & t37)
            return _cauchit_by_p_p_slow(t11, t38, p)

        return patch(y2, t4, rare2)

    return where(t, patch(y, t3, rare), nan)


def _cauchit_by_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 1.0)
    t2 = intervals.constant(p, 3.141592653589793, 1.2246467991473532e-16)
    t3 = intervals.constant(p, -0.5) + p
    t4 = intervals.rint(0.5 * t3)
    t5 = t3 - (t4 + t4)
    t6 = intervals.where(t5 > 0.5, 1.0 - t5, t5)
    t7 = intervals.sin(t2 * intervals.where(t5 < -0.5, -1.0 - t5, t6))
    t8 = t7 / intervals.sin(t2 * (0.5 - abs(t5)))
    t9 = intervals.constant(p, 19.739208802178716, 1.2530591017479423e-15)
    y = t9 * (t + t8 * t8) * t8

    def rare() -> intervals.Interval:
        t10 = intervals.rint(0.5 * p)
        t11 = p - (t10 + t10)
        t12 = intervals.where(t11 > 0.5, 1.0 - t11, t11)
        t13 = intervals.sin(t2 * intervals.where(t11 < -0.5, -1.0 - t11, t12))
        t14 = t13 / intervals.sin(t2 * (0.5 - abs(t11)))
        t15 = intervals.constant(p, -19.739208802178716, -1.2530591017479423e-15)
        return t15 * (t + t / (t14 * t14)) / t14

    t16 = (p >= intervals.constant(p, 0.0)) & (p <= t)
    return intervals.within(intervals.otherwise(y, rare), t16)


_cauchit_by_p_p_ends = ((0.0, 1.0),)
_cauchit_by_p_p_exact = LastResort(f"{__name__}:50ab35842956d282b9f8.exact")
_cauchit_by_p_p_slow = Deferred(
    f"{__name__}:50ab35842956d282b9f8.slow",
    intervals.extended(_cauchit_by_p_p_enclosure, _cauchit_by_p_p_ends, _cauchit_by_p_p_exact),
)
_cauchit_by_p_p_rare = Deferred(f"{__name__}:50ab35842956d282b9f8.rare", _cauchit_by_p_p_guarded)
_cauchit_by_p_p_double = Deferred(
    f"{__name__}:50ab35842956d282b9f8.double",
    _cauchit_by_p_p_float64,
)


_cauchit_by_p_p = Elementwise(
    "cauchit_by_p_p",
    ("p",),
    float64=_cauchit_by_p_p_float64,
    float32=_cauchit_by_p_p_float32,
)


@_cauchit_by_p_p.exposed
def cauchit_by_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*pi**2*(tan(pi*(p - 1/2))**2 + 1)*tan(pi*(p - 1/2))`` for ``p > 0 and p <
    1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchit_by_p_p.call(p, out)


def _cauchit_by_p_p_p_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        1.9193403104652345, 0.2224625049192379, 2.20708600848152,
        12.503726577686155, 47.72612769783336, 140.35501080709562,
        344.4457222053861, 743.0086796712684, 1492.7191037906018,
        2786.063382205516, 5002.921823552936, 8589.803202298723,
        14375.932530594844, 23371.031926961132, 37267.948323111115,
        58305.69902136506, 90648.14787604513, 135993.86907655408,
        187223.306218775, 342798.54099106864, 711003.472065523,
        -237403.2713166454, -822307.8844283465, 11779317.000549927,
        85152.19184003232, -46200162.93821893, 73803816.45097809,
    )
    t2 = polynomial(-0.2 + t, coefficients) / t / t / t / t
    return _cauchit_by_p_p_p_rare(t2, t <= 1.6e-05, p)


def _cauchit_by_p_p_p_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    coefficients = (
        1.9193403, 0.22246392, 2.207213,
        12.502951, 47.69076, 140.49988,
        347.94028, 730.09576, 1338.6069,
        3373.1611, 8073.576, -4432.775,
        -6456.1245, 136960.22,
    )
    t2 = polynomial(-0.2 + t, coefficients) / t / t / t / t
    return _cauchit_by_p_p_p_double(t2, t <= 3.3e-10, convert(p, 64))


def _cauchit_by_p_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    y = p.like(inf)
    t2 = p == 0.0
    t3 = t & ~t2

    def rare() -> Lanes:
        t4 = t3 & ~(p == 1.0)

        def rare2() -> Lanes:
            t5 = 3.141592653589793 * p
            t6 = tan(t5)
            t7 = t6 * t6
            t8 = 1.0 / t7
            t9 = 1.0 + t8
            t10 = t9 * t9
            t11 = 124.02510672119928 * t9
            t12 = t11 / t7
            t13 = muladd(62.01255336059964, t10, t12)
            size = abs(t6)
            size2 = abs(t5)
            t14 = size2 == inf
            t15 = (size2 < 2.2250738585072014e-308) & ~(t2 | (abs(p) == inf))
            t16 = where(t15, p.like(4.450147717014403e-308), 0.0)
            t17 = (p >= 0.0) & (p <= 1.0) & ((size < 9e+307) | t14)
            t18 = size == inf
            t19 = muladd(t6, t6, 1.0)
            t20 = t19 * t5
            t21 = muladd(1.06, where(t14, 0.0, abs(t20)), where(t14, 0.0, abs(t19 * t16)))
            t22 = t17 & (muladd(1.06, size2, t16) <= 282000000.0) & ((t7 < 9e+307) | t18)
            t23 = t7 == inf
            t24 = t22 & (8.97e-16 * t21 <= size) & ((t8 < 9e+307) | t23 | (t7 == 0.0))
            t25 = (t7 < 2.2250738585072014e-308) & ~(t2 | t18)
            t26 = abs(2.0 * (t6 * t21)) + where(t25, p.like(4.450147717014403e-308), 0.0)
            t27 = t24 & ((t7 != 0.0) | (times_sign(1.0, t7) > 0.0)) & (8.97e-16 * t26 <= t7)
            t28 = t26 / t7
            t29 = where(t23, 0.0, abs(t8 * t28))
            t30 = t27 & ((t9 < 9e+307) | (t8 == inf)) & (8.97e-16 * t29 <= t9)
            t31 = where(t23, 0.0, abs(124.02510672119928 * t29) / t7)
            size3 = abs(62.01255336059964 * muladd(8.78, t10, abs(2.0 * (t9 * t29))))
            t32 = 0.0778 * (size3 + (t31 + where(t23, 0.0, abs(t12 * t28))))
            size4 = abs(t13)
            t33 = 2.0 * (t6 * t20) / t7
            t34 = t8 * t33
            t35 = -124.02510672119928 * t34 / t7 - t12 * t33
            t36 = where(p != 1.0, abs(muladd(124.02510672119928, t9 * -t34, t35)), 0.0)
            t37 = t32 <= at_least(size4, 2.2250738585072014e-308)
            t38 = t30 & ((t11 < 9e+307) | (t9 == inf)) & (t13 == t13)
            t39 = t4 & ~(t38 & (t37 | (t32 <= t36) & (t36 < inf) | (size4 == inf)))
            return _cauchit_by_p_p_p_slow(t13, t39, p)

        return patch(y, t4, rare2)

    return where(t, patch(y, t3, rare), nan)


def _cauchit_by_p_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, 62.01255336059964, 8.328389397057669e-16)
    t2 = intervals.constant(p, 1.0)
    t3 = intervals.constant(p, 3.141592653589793, 1.2246467991473532e-16)
    t4 = intervals.constant(p, -0.5) + p
    t5 = intervals.rint(0.5 * t4)
    t6 = t4 - (t5 + t5)
    t7 = intervals.where(t6 > 0.5, 1.0 - t6, t6)
    t8 = intervals.sin(t3 * intervals.where(t6 < -0.5, -1.0 - t6, t7))
    t9 = t8 / intervals.sin(t3 * (0.5 - abs(t6)))
    t10 = t9 * t9
    t11 = t2 + t10
    t12 = intervals.constant(p, 124.02510672119928, 1.6656778794115339e-15)
    y = t * (t11 * t11) + t12 * t10 * t11

    def rare() -> intervals.Interval:
        t13 = intervals.rint(0.5 * p)
        t14 = p - (t13 + t13)
        t15 = intervals.where(t14 > 0.5, 1.0 - t14, t14)
        t16 = intervals.sin(t3 * intervals.where(t14 < -0.5, -1.0 - t14, t15))
        t17 = t16 / intervals.sin(t3 * (0.5 - abs(t14)))
        t18 = t17 * t17
        t19 = t2 + t2 / t18
        return t * (t19 * t19) + t12 * t19 / t18

    t20 = (p >= intervals.constant(p, 0.0)) & (p <= t2)
    return intervals.within(intervals.otherwise(y, rare), t20)


_cauchit_by_p_p_p_ends = ((0.0, 1.0),)
_cauchit_by_p_p_p_exact = LastResort(f"{__name__}:aa534d64e004333069fd.exact")
_cauchit_by_p_p_p_slow = Deferred(
    f"{__name__}:aa534d64e004333069fd.slow",
    intervals.extended(_cauchit_by_p_p_p_enclosure, _cauchit_by_p_p_p_ends, _cauchit_by_p_p_p_exact),
)
_cauchit_by_p_p_p_rare = Deferred(
    f"{__name__}:aa534d64e004333069fd.rare",
    _cauchit_by_p_p_p_guarded,
)
_cauchit_by_p_p_p_double = Deferred(
    f"{__name__}:aa534d64e004333069fd.double",
    _cauchit_by_p_p_p_float64,
)


_cauchit_by_p_p_p = Elementwise(
    "cauchit_by_p_p_p",
    ("p",),
    float64=_cauchit_by_p_p_p_float64,
    float32=_cauchit_by_p_p_p_float32,
)


@_cauchit_by_p_p_p.exposed
def cauchit_by_p_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``2*pi**3*(tan(pi*(p - 1/2))**2 + 1)**2 + 4*pi**3*(tan(pi*(p - 1/2))**2 +
    1)*tan(pi*(p - 1/2))**2`` for ``p > 0 and p < 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchit_by_p_p_p.call(p, out)


def _cloglog_by_p_p_float64(p: Lanes) -> Lanes:
    t = log1p(-p)
    t2 = 1.0 - p
    t3 = where(p > 1.0, nan, where(p == 1.0, inf, (-1.0 - t) / (t2 * t2 * (t * t))))
    return _cloglog_by_p_p_rare(t3, p <= 1.6e-154, p)


def _cloglog_by_p_p_float32(p: Lanes) -> Lanes:
    t = log1p(-p)
    t2 = 1.0 - p
    t3 = where(p > 1.0, nan, where(p == 1.0, inf, (-1.0 - t) / (t2 * t2 * (t * t))))
    return _cloglog_by_p_p_double(t3, p <= 1.2e-19, convert(p, 64))


def _cloglog_by_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    return where(t, _cloglog_by_p_p_slow(p.like(-inf), t & ~(p == 0.0), p), nan)


def _cloglog_by_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, -1.0)
    t2 = intervals.constant(p, 1.0)
    t3 = t2 - p
    t4 = t3 * t3
    t5 = intervals.log(t3)
    y = t / (t4 * t5) + t / (t4 * (t5 * t5))

    def rare() -> intervals.Interval:
        t6 = intervals.log1p(-p)
        return t / (t4 * t6) + t / (t4 * (t6 * t6))

    t7 = (p >= intervals.constant(p, 0.0)) & (p <= t2)
    return intervals.within(intervals.otherwise(y, rare), t7)


_cloglog_by_p_p_ends = ((0.0, 1.0),)
_cloglog_by_p_p_exact = LastResort(f"{__name__}:2ad775554d905d8e00bb.exact")
_cloglog_by_p_p_slow = Deferred(
    f"{__name__}:2ad775554d905d8e00bb.slow",
    intervals.extended(_cloglog_by_p_p_enclosure, _cloglog_by_p_p_ends, _cloglog_by_p_p_exact),
)
_cloglog_by_p_p_rare = Deferred(f"{__name__}:2ad775554d905d8e00bb.rare", _cloglog_by_p_p_guarded)
_cloglog_by_p_p_double = Deferred(
    f"{__name__}:2ad775554d905d8e00bb.double",
    _cloglog_by_p_p_float64,
)


_cloglog_by_p_p = Elementwise(
    "cloglog_by_p_p",
    ("p",),
    float64=_cloglog_by_p_p_float64,
    float32=_cloglog_by_p_p_float32,
)


@_cloglog_by_p_p.exposed
def cloglog_by_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-1/((1 - p)**2*log(1 - p)) - 1/((1 - p)**2*log(1 - p)**2)`` for ``p > 0 and p
    < 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cloglog_by_p_p.call(p, out)


def _cloglog_by_p_p_p_float64(p: Lanes) -> Lanes:
    coefficients = (
        18.661403261276817, 2.777087095779569, 434.4411433203214,
        431.3118821233469, 4657.9398415229225, 7398.229926970538,
        40586.803078903744, 82224.14364222612, 324704.54336226144,
        749376.1357125352, 2477257.792073888, 6115557.916038632,
        18282831.395716198, 46077077.69168781, 129500980.55954161,
        392319225.1132449, 1083175974.1396165,
    )
    t = (p >= 0.654) & (p < 1.0)
    t2 = 1.0 - p
    t3 = log(t2)
    t4 = t3 * t3
    t5 = log1p(-p)
    t6 = t5 * t5
    t7 = muladd(2.0, t4, muladd(3.0, t3, 2.0))
    t8 = where(t, t7, muladd(2.0, t6, muladd(3.0, t5, 2.0)))
    t9 = -(t8 / (t2 * t2 * t2 * where(t, t4 * t3, t6 * t5)))
    t10 = (p >= 0.52) & (p <= 0.6323126400553845)
    t11 = where(p == 1.0, inf, where(t10, polynomial(-0.58 + p, coefficients), t9))
    return _cloglog_by_p_p_p_rare(where(p > 1.0, nan, t11), p <= 3e-103, p)


def _cloglog_by_p_p_p_float32(p: Lanes) -> Lanes:
    coefficients = (
        18.661404, 2.7770565, 434.4398,
        431.35583, 4659.063, 7365.7007,
        40206.39, 90962.86, 378752.47,
    )
    t = (p >= 0.654) & (p < 1.0)
    t2 = 1.0 - p
    t3 = log(t2)
    t4 = t3 * t3
    t5 = log1p(-p)
    t6 = t5 * t5
    t7 = muladd(2.0, t4, muladd(3.0, t3, 2.0))
    t8 = where(t, t7, muladd(2.0, t6, muladd(3.0, t5, 2.0)))
    t9 = -(t8 / (t2 * t2 * t2 * where(t, t4 * t3, t6 * t5)))
    t10 = polynomial(-0.58 + p, coefficients)
    t11 = where(p == 1.0, inf, where((p >= 0.52) & (p <= 0.6323126), t10, t9))
    t12 = where(p > 1.0, nan, t11)
    return _cloglog_by_p_p_p_double(t12, p <= 2.4e-13, convert(p, 64))


def _cloglog_by_p_p_p_guarded(p: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (p == p) & ~((p < 0.0) | (p > 1.0))
    return where(t, _cloglog_by_p_p_p_slow(p.like(inf), t & ~(p == 0.0), p), nan)


def _cloglog_by_p_p_p_enclosure(p: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(p, -2.0)
    t2 = intervals.constant(p, 1.0)
    t3 = t2 - p
    t4 = t3 * t3 * t3
    t5 = intervals.log(t3)
    t6 = intervals.constant(p, -3.0)
    t7 = t5 * t5
    y = t / (t4 * t5) + t6 / (t4 * t7) + t / (t4 * (t7 * t5))

    def rare() -> intervals.Interval:
        t8 = intervals.log1p(-p)
        t9 = t8 * t8
        return t / (t4 * t8) + t6 / (t4 * t9) + t / (t4 * (t9 * t8))

    t10 = (p >= intervals.constant(p, 0.0)) & (p <= t2)
    return intervals.within(intervals.otherwise(y, rare), t10)


_cloglog_by_p_p_p_ends = ((0.0, 1.0),)
_cloglog_by_p_p_p_exact = LastResort(f"{__name__}:08c6373ece3b5afbd4ef.exact")
_cloglog_by_p_p_p_slow = Deferred(
    f"{__name__}:08c6373ece3b5afbd4ef.slow",
    intervals.extended(_cloglog_by_p_p_p_enclosure, _cloglog_by_p_p_p_ends, _cloglog_by_p_p_p_exact),
)
_cloglog_by_p_p_p_rare = Deferred(
    f"{__name__}:08c6373ece3b5afbd4ef.rare",
    _cloglog_by_p_p_p_guarded,
)
_cloglog_by_p_p_p_double = Deferred(
    f"{__name__}:08c6373ece3b5afbd4ef.double",
    _cloglog_by_p_p_p_float64,
)


_cloglog_by_p_p_p = Elementwise(
    "cloglog_by_p_p_p",
    ("p",),
    float64=_cloglog_by_p_p_p_float64,
    float32=_cloglog_by_p_p_p_float32,
)


@_cloglog_by_p_p_p.exposed
def cloglog_by_p_p_p(p: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-2/((1 - p)**3*log(1 - p)) - 3/((1 - p)**3*log(1 - p)**2) - 2/((1 -
    p)**3*log(1 - p)**3)`` for ``p > 0 and p < 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cloglog_by_p_p_p.call(p, out)


def _inv_softplus_by_y_y_float64(y: Lanes) -> Lanes:
    t = -y
    m = expm1(t)
    return _inv_softplus_by_y_y_rare(-(exp(t) / (m * m)), y <= 1.3e-154, y)


def _inv_softplus_by_y_y_float32(y: Lanes) -> Lanes:
    t = -y
    m = expm1(t)
    t2 = -(exp(t) / (m * m))
    return _inv_softplus_by_y_y_double(t2, y <= 9.5e-20, convert(y, 64))


def _inv_softplus_by_y_y_guarded(y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & ~(y < 0.0)
    return where(t, _inv_softplus_by_y_y_slow(y.like(-inf), t & ~(y == 0.0), y), nan)


def _inv_softplus_by_y_y_enclosure(y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(y)
    t2 = intervals.constant(y, -1.0)
    t3 = t2 + t
    y2 = t / t3 - t * t / (t3 * t3)

    def rare() -> intervals.Interval:
        t4 = intervals.expm1(-y)
        return t2 / t4 + t2 / (t4 * t4)

    t5 = y >= intervals.constant(y, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), t5)


_inv_softplus_by_y_y_ends = ((0.0, inf),)
_inv_softplus_by_y_y_exact = LastResort(f"{__name__}:251da873fb61273fa5b8.exact")
_inv_softplus_by_y_y_slow = Deferred(
    f"{__name__}:251da873fb61273fa5b8.slow",
    intervals.extended(_inv_softplus_by_y_y_enclosure, _inv_softplus_by_y_y_ends, _inv_softplus_by_y_y_exact),
)
_inv_softplus_by_y_y_rare = Deferred(
    f"{__name__}:251da873fb61273fa5b8.rare",
    _inv_softplus_by_y_y_guarded,
)
_inv_softplus_by_y_y_double = Deferred(
    f"{__name__}:251da873fb61273fa5b8.double",
    _inv_softplus_by_y_y_float64,
)


_inv_softplus_by_y_y = Elementwise(
    "inv_softplus_by_y_y",
    ("y",),
    float64=_inv_softplus_by_y_y_float64,
    float32=_inv_softplus_by_y_y_float32,
)


@_inv_softplus_by_y_y.exposed
def inv_softplus_by_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(y)/(exp(y) - 1) - exp(2*y)/(exp(y) - 1)**2`` for ``y > 0``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softplus_by_y_y.call(y, out)


def _inv_softplus_by_y_y_y_float64(y: Lanes) -> Lanes:
    t = -y
    m = expm1(t)
    t2 = -(exp(t) * (2.0 + m) / (m * m * m))
    return _inv_softplus_by_y_y_y_rare(t2, y <= 3e-103, y)


def _inv_softplus_by_y_y_y_float32(y: Lanes) -> Lanes:
    t = -y
    m = expm1(t)
    t2 = -(exp(t) * (2.0 + m) / (m * m * m))
    return _inv_softplus_by_y_y_y_double(t2, y <= 2.4e-13, convert(y, 64))


def _inv_softplus_by_y_y_y_guarded(y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (y == y) & ~(y < 0.0)
    return where(t, _inv_softplus_by_y_y_y_slow(y.like(inf), t & ~(y == 0.0), y), nan)


def _inv_softplus_by_y_y_y_enclosure(y: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(y)
    t2 = intervals.constant(y, -1.0)
    t3 = t2 + t
    t4 = intervals.constant(y, -3.0)
    t5 = t * t
    t6 = t3 * t3
    y2 = t / t3 + t4 * t5 / t6 + intervals.constant(y, 2.0) * (t5 * t) / (t6 * t3)

    def rare() -> intervals.Interval:
        t7 = intervals.expm1(-y)
        t8 = t7 * t7
        return t2 / t7 + t4 / t8 + intervals.constant(y, -2.0) / (t8 * t7)

    t9 = y >= intervals.constant(y, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), t9)


_inv_softplus_by_y_y_y_ends = ((0.0, inf),)
_inv_softplus_by_y_y_y_exact = LastResort(f"{__name__}:9fe24960cb3e7ef975f2.exact")
_inv_softplus_by_y_y_y_slow = Deferred(
    f"{__name__}:9fe24960cb3e7ef975f2.slow",
    intervals.extended(_inv_softplus_by_y_y_y_enclosure, _inv_softplus_by_y_y_y_ends, _inv_softplus_by_y_y_y_exact),
)
_inv_softplus_by_y_y_y_rare = Deferred(
    f"{__name__}:9fe24960cb3e7ef975f2.rare",
    _inv_softplus_by_y_y_y_guarded,
)
_inv_softplus_by_y_y_y_double = Deferred(
    f"{__name__}:9fe24960cb3e7ef975f2.double",
    _inv_softplus_by_y_y_y_float64,
)


_inv_softplus_by_y_y_y = Elementwise(
    "inv_softplus_by_y_y_y",
    ("y",),
    float64=_inv_softplus_by_y_y_y_float64,
    float32=_inv_softplus_by_y_y_y_float32,
)


@_inv_softplus_by_y_y_y.exposed
def inv_softplus_by_y_y_y(y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(y)/(exp(y) - 1) - 3*exp(2*y)/(exp(y) - 1)**2 + 2*exp(3*y)/(exp(y) -
    1)**3`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_softplus_by_y_y_y.call(y, out)


def _log_sigmoid_by_x_x_x_float64(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), x)


def _log_sigmoid_by_x_x_x_float32(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), x)


_log_sigmoid_by_x_x_x = Elementwise(
    "log_sigmoid_by_x_x_x",
    ("x",),
    float64=_log_sigmoid_by_x_x_x_float64,
    float32=_log_sigmoid_by_x_x_x_float32,
)


@_log_sigmoid_by_x_x_x.exposed
def log_sigmoid_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(-x)/(1 + exp(-x)) - 3*exp(-2*x)/(1 + exp(-x))**2 + 2*exp(-3*x)/(1 +
    exp(-x))**3``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_sigmoid_by_x_x_x.call(x, out)


def _log_sigmoid_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return times_exp(t4 / t3, t, nonpositive=True)


def _log_sigmoid_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return times_exp(t4 / t3, t, nonpositive=True)


_log_sigmoid_by_x_x_x_x = Elementwise(
    "log_sigmoid_by_x_x_x_x",
    ("x",),
    float64=_log_sigmoid_by_x_x_x_x_float64,
    float32=_log_sigmoid_by_x_x_x_x_float32,
)


@_log_sigmoid_by_x_x_x_x.exposed
def log_sigmoid_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(-x)/(1 + exp(-x)) + 7*exp(-2*x)/(1 + exp(-x))**2 - 12*exp(-3*x)/(1 +
    exp(-x))**3 + 6*exp(-4*x)/(1 + exp(-x))**4``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _log_sigmoid_by_x_x_x_x.call(x, out)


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
_log_normal_cdf_by_x_x_x_exact = LastResort(f"{__name__}:745061885e139b728808.exact")
_log_normal_cdf_by_x_x_x_slow = Deferred(
    f"{__name__}:745061885e139b728808.slow",
    intervals.extended(_log_normal_cdf_by_x_x_x_enclosure, _log_normal_cdf_by_x_x_x_ends, _log_normal_cdf_by_x_x_x_exact),
)
_log_normal_cdf_by_x_x_x_rare = Deferred(
    f"{__name__}:745061885e139b728808.rare",
    _log_normal_cdf_by_x_x_x_guarded,
)
_log_normal_cdf_by_x_x_x_double = Deferred(
    f"{__name__}:745061885e139b728808.double",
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
        t27 = muladd(-6.283185307179586, t6, -60.15907859114401 * x)
        t28 = times_exp(x.like(-24.0), -1.5 * t2, nonpositive=True)
        t29 = muladd(-7.8748049728612095, t11, t27) + t28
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
_log_normal_cdf_by_x_x_x_x_exact = LastResort(f"{__name__}:19927a3952f18b4dc6a3.exact")
_log_normal_cdf_by_x_x_x_x_slow = Deferred(
    f"{__name__}:19927a3952f18b4dc6a3.slow",
    intervals.extended(_log_normal_cdf_by_x_x_x_x_enclosure, _log_normal_cdf_by_x_x_x_x_ends, _log_normal_cdf_by_x_x_x_x_exact),
)
_log_normal_cdf_by_x_x_x_x_rare = Deferred(
    f"{__name__}:19927a3952f18b4dc6a3.rare",
    _log_normal_cdf_by_x_x_x_x_guarded,
)
_log_normal_cdf_by_x_x_x_x_double = Deferred(
    f"{__name__}:19927a3952f18b4dc6a3.double",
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


def _identity_by_x_x_x_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


def _identity_by_x_x_x_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


_identity_by_x_x_x = Elementwise(
    "identity_by_x_x_x",
    ("x",),
    float64=_identity_by_x_x_x_float64,
    float32=_identity_by_x_x_x_float32,
)


@_identity_by_x_x_x.exposed
def identity_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _identity_by_x_x_x.call(x, out)


def _identity_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


def _identity_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


_identity_by_x_x_x_x = Elementwise(
    "identity_by_x_x_x_x",
    ("x",),
    float64=_identity_by_x_x_x_x_float64,
    float32=_identity_by_x_x_x_x_float32,
)


@_identity_by_x_x_x_x.exposed
def identity_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _identity_by_x_x_x_x.call(x, out)


def _relu_by_x_x_x_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


def _relu_by_x_x_x_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


_relu_by_x_x_x = Elementwise(
    "relu_by_x_x_x",
    ("x",),
    float64=_relu_by_x_x_x_float64,
    float32=_relu_by_x_x_x_float32,
)


@_relu_by_x_x_x.exposed
def relu_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _relu_by_x_x_x.call(x, out)


def _relu_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


def _relu_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    return where(isnan(x), x, abs(x).like(0.0))


_relu_by_x_x_x_x = Elementwise(
    "relu_by_x_x_x_x",
    ("x",),
    float64=_relu_by_x_x_x_x_float64,
    float32=_relu_by_x_x_x_x_float32,
)


@_relu_by_x_x_x_x.exposed
def relu_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _relu_by_x_x_x_x.call(x, out)


def _softplus_by_x_x_x_float64(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), -x)


def _softplus_by_x_x_x_float32(x: Lanes) -> Lanes:
    t = -abs(x)
    u = exp(t, nonpositive=True)
    t2 = 1.0 + u
    return copysign(u * expm1(t, nonpositive=True) / (t2 * t2 * t2), -x)


_softplus_by_x_x_x = Elementwise(
    "softplus_by_x_x_x",
    ("x",),
    float64=_softplus_by_x_x_x_float64,
    float32=_softplus_by_x_x_x_float32,
)


@_softplus_by_x_x_x.exposed
def softplus_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(x)/(exp(x) + 1) - 3*exp(2*x)/(exp(x) + 1)**2 + 2*exp(3*x)/(exp(x) +
    1)**3``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softplus_by_x_x_x.call(x, out)


def _softplus_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return -times_exp(t4 / t3, t, nonpositive=True)


def _softplus_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -size
    t2 = times_exp(size.like(-1.0), -2.0 * size, nonpositive=True)
    t3 = 1.0 + exp(t, nonpositive=True)
    t4 = (-1.0 + times_exp(size.like(4.0), t, nonpositive=True) + t2) / t3 / t3 / t3
    return -times_exp(t4 / t3, t, nonpositive=True)


_softplus_by_x_x_x_x = Elementwise(
    "softplus_by_x_x_x_x",
    ("x",),
    float64=_softplus_by_x_x_x_x_float64,
    float32=_softplus_by_x_x_x_x_float32,
)


@_softplus_by_x_x_x_x.exposed
def softplus_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(x)/(exp(x) + 1) - 7*exp(2*x)/(exp(x) + 1)**2 + 12*exp(3*x)/(exp(x) + 1)**3
    - 6*exp(4*x)/(exp(x) + 1)**4``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _softplus_by_x_x_x_x.call(x, out)


def _silu_by_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -2.0 * size
    t2 = -3.0 + size + times_exp(size.like(3.0), t, nonpositive=True)
    t3 = -size
    t4 = times_exp(-4.0 * size, t3, nonpositive=True)
    u = exp(t3, nonpositive=True)
    t5 = 1.0 + u
    t6 = (t2 + times_exp(size, t, nonpositive=True) + t4) / t5 / t5 / t5 / t5
    y = times_exp(t6, t3, nonpositive=True)

    def rare() -> Lanes:
        m = expm1(t3, nonpositive=True)
        t7 = muladd(4.0, size * m, 2.0 * size)
        t8 = muladd(-(3.0 + size), expm1(t, nonpositive=True), t7)
        t9 = t5 * t5
        return -(u * t8 / (t9 * t9))

    y2 = patch(y, (size > 1e-323) & (size < 0.2), rare)

    def rare2() -> Lanes:
        m2 = expm1(t3, nonpositive=True)
        t10 = muladd(4.0, size * m2, 2.0 * size)
        t11 = muladd(-(3.0 + size), expm1(t, nonpositive=True), t10)
        t12 = 2.0 + m2
        return -times_exp(t11 / t12 / t12 / t12 / t12, t3, nonpositive=True)

    t13 = times_sign(patch(y2, size <= 1e-323, rare2), x)
    return _silu_by_x_x_x_rare(t13, size >= 2.2e+307, x)


def _silu_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -2.0 * size
    t2 = -3.0 + size + times_exp(size.like(3.0), t, nonpositive=True)
    t3 = -size
    t4 = times_exp(-4.0 * size, t3, nonpositive=True)
    u = exp(t3, nonpositive=True)
    t5 = 1.0 + u
    t6 = (t2 + times_exp(size, t, nonpositive=True) + t4) / t5 / t5 / t5 / t5
    y = times_exp(t6, t3, nonpositive=True)

    def rare() -> Lanes:
        m = expm1(t3, nonpositive=True)
        t7 = muladd(4.0, size * m, 2.0 * size)
        t8 = muladd(-(3.0 + size), expm1(t, nonpositive=True), t7)
        t9 = t5 * t5
        return -(u * t8 / (t9 * t9))

    y2 = patch(y, (size >= 4e-45) & (size < 0.2), rare)

    def rare2() -> Lanes:
        m2 = expm1(t3, nonpositive=True)
        t10 = muladd(4.0, size * m2, 2.0 * size)
        t11 = muladd(-(3.0 + size), expm1(t, nonpositive=True), t10)
        t12 = 2.0 + m2
        return -times_exp(t11 / t12 / t12 / t12 / t12, t3, nonpositive=True)

    t13 = times_sign(patch(y2, size <= 3e-45, rare2), x)
    return _silu_by_x_x_x_double(t13, size >= 5e+37, convert(x, 64))


def _silu_by_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _silu_by_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _silu_by_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-x)
    t2 = intervals.constant(x, 1.0) + t
    t3 = t2 * t2
    t4 = intervals.constant(x, 6.0)
    t5 = t * t
    t6 = t3 * t2
    t7 = t * x / t3 + intervals.constant(x, -3.0) * t / t3 + t4 * t5 / t6
    t8 = t7 + intervals.constant(x, -6.0) * t5 * x / t6
    return t8 + t4 * (t5 * t) * x / (t3 * t3)


_silu_by_x_x_x_ends = ((-inf, inf),)
_silu_by_x_x_x_exact = LastResort(f"{__name__}:7b9ab36cc490c06c0bbe.exact")
_silu_by_x_x_x_slow = Deferred(
    f"{__name__}:7b9ab36cc490c06c0bbe.slow",
    intervals.extended(_silu_by_x_x_x_enclosure, _silu_by_x_x_x_ends, _silu_by_x_x_x_exact),
)
_silu_by_x_x_x_rare = Deferred(f"{__name__}:7b9ab36cc490c06c0bbe.rare", _silu_by_x_x_x_guarded)
_silu_by_x_x_x_double = Deferred(f"{__name__}:7b9ab36cc490c06c0bbe.double", _silu_by_x_x_x_float64)


_silu_by_x_x_x = Elementwise(
    "silu_by_x_x_x",
    ("x",),
    float64=_silu_by_x_x_x_float64,
    float32=_silu_by_x_x_x_float32,
)


@_silu_by_x_x_x.exposed
def silu_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``x*exp(-x)/(1 + exp(-x))**2 - 6*x*exp(-2*x)/(1 + exp(-x))**3 + 6*x*exp(-3*x)/(1
    + exp(-x))**4 - 3*exp(-x)/(1 + exp(-x))**2 + 6*exp(-2*x)/(1 + exp(-x))**3``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu_by_x_x_x.call(x, out)


def _silu_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = -3.0 * size
    t2 = 4.0 - size + times_exp(size.like(4.0), t, nonpositive=True)
    t3 = -size
    t4 = times_exp(muladd(-11.0, size, 12.0), t3, nonpositive=True)
    t5 = times_exp(muladd(11.0, size, 12.0), -2.0 * size, nonpositive=True)
    t6 = 1.0 + exp(t3, nonpositive=True)
    t7 = (t2 + times_exp(size, t, nonpositive=True) - t4 - t5) / t6 / t6 / t6 / t6
    t8 = times_exp(t7 / t6, t3, nonpositive=True)
    return _silu_by_x_x_x_x_rare(t8, (size == 1.0) | (size >= 8e+306), x)


def _silu_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = -3.0 * size
    t2 = 4.0 - size + times_exp(size.like(4.0), t, nonpositive=True)
    t3 = -size
    t4 = times_exp(muladd(-11.0, size, 12.0), t3, nonpositive=True)
    t5 = times_exp(muladd(11.0, size, 12.0), -2.0 * size, nonpositive=True)
    t6 = 1.0 + exp(t3, nonpositive=True)
    t7 = (t2 + times_exp(size, t, nonpositive=True) - t4 - t5) / t6 / t6 / t6 / t6
    t8 = times_exp(t7 / t6, t3, nonpositive=True)
    t9 = (size == 1.0) | (size >= 1.8e+37)
    return _silu_by_x_x_x_x_double(t8, t9, convert(x, 64))


def _silu_by_x_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _silu_by_x_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _silu_by_x_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-x)
    t2 = intervals.constant(x, 1.0) + t
    t3 = t2 * t2
    t4 = t * t
    t5 = t3 * t2
    t6 = intervals.constant(x, 4.0) * t / t3 - t * x / t3
    t7 = intervals.constant(x, 24.0)
    t8 = t4 * t
    t9 = t3 * t3
    t10 = t6 + intervals.constant(x, -24.0) * t4 / t5 + t7 * t8 / t9
    t11 = t10 + intervals.constant(x, 14.0) * t4 * x / t5
    t12 = t11 + intervals.constant(x, -36.0) * t8 * x / t9
    return t12 + t7 * (t4 * t4) * x / (t9 * t2)


_silu_by_x_x_x_x_ends = ((-inf, inf),)
_silu_by_x_x_x_x_exact = LastResort(f"{__name__}:4b993f9e61304209352c.exact")
_silu_by_x_x_x_x_slow = Deferred(
    f"{__name__}:4b993f9e61304209352c.slow",
    intervals.extended(_silu_by_x_x_x_x_enclosure, _silu_by_x_x_x_x_ends, _silu_by_x_x_x_x_exact),
)
_silu_by_x_x_x_x_rare = Deferred(f"{__name__}:4b993f9e61304209352c.rare", _silu_by_x_x_x_x_guarded)
_silu_by_x_x_x_x_double = Deferred(
    f"{__name__}:4b993f9e61304209352c.double",
    _silu_by_x_x_x_x_float64,
)


_silu_by_x_x_x_x = Elementwise(
    "silu_by_x_x_x_x",
    ("x",),
    float64=_silu_by_x_x_x_x_float64,
    float32=_silu_by_x_x_x_x_float32,
)


@_silu_by_x_x_x_x.exposed
def silu_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-x*exp(-x)/(1 + exp(-x))**2 + 14*x*exp(-2*x)/(1 + exp(-x))**3 -
    36*x*exp(-3*x)/(1 + exp(-x))**4 + 24*x*exp(-4*x)/(1 + exp(-x))**5 + 4*exp(-x)/(1 +
    exp(-x))**2 - 24*exp(-2*x)/(1 + exp(-x))**3 + 24*exp(-3*x)/(1 + exp(-x))**4``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu_by_x_x_x_x.call(x, out)


def _gelu_by_x_x_x_float64(x: Lanes) -> Lanes:
    t = x * x
    t2 = -0.5 * t
    size = abs(x)
    t3 = 2.0 + size
    t4 = 2.0 - size
    y = -0.3989422804014327 * (exp(t2, nonpositive=True) * size * t3 * t4)

    def rare() -> Lanes:
        t5 = -0.3989422804014327 * (size * t3 * t4)
        return times_exp(t5, t2, -0.5 * product_error(size, size, t), nonpositive=True)

    t6 = times_sign(patch(y, size >= 30.0, rare), x)
    return _gelu_by_x_x_x_rare(t6, size >= 4.3e+102, x)


def _gelu_by_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.3989423 * (size * (2.0 + size) * (2.0 - size))
    t3 = -0.5 * product_error(size, size, t)
    t4 = times_sign(times_exp(t2, -0.5 * t, t3, nonpositive=True), x)
    return _gelu_by_x_x_x_double(t4, size >= 5600000000000.0, convert(x, 64))


def _gelu_by_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _gelu_by_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _gelu_by_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, 0.3989422804014327, -2.49232720227773e-17) * t2
    t4 = intervals.constant(x, -1.5957691216057308, 9.96930880911092e-17) * t2 * x
    return t4 + t3 * (t * x)


_gelu_by_x_x_x_ends = ((-inf, inf),)
_gelu_by_x_x_x_exact = LastResort(f"{__name__}:05f9628285bf2d5cff10.exact")
_gelu_by_x_x_x_slow = Deferred(
    f"{__name__}:05f9628285bf2d5cff10.slow",
    intervals.extended(_gelu_by_x_x_x_enclosure, _gelu_by_x_x_x_ends, _gelu_by_x_x_x_exact),
)
_gelu_by_x_x_x_rare = Deferred(f"{__name__}:05f9628285bf2d5cff10.rare", _gelu_by_x_x_x_guarded)
_gelu_by_x_x_x_double = Deferred(f"{__name__}:05f9628285bf2d5cff10.double", _gelu_by_x_x_x_float64)


_gelu_by_x_x_x = Elementwise(
    "gelu_by_x_x_x",
    ("x",),
    float64=_gelu_by_x_x_x_float64,
    float32=_gelu_by_x_x_x_float32,
)


@_gelu_by_x_x_x.exposed
def gelu_by_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``sqrt(2)*x**3*exp(-x**2/2)/(2*sqrt(pi)) - 2*sqrt(2)*x*exp(-x**2/2)/sqrt(pi)``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu_by_x_x_x.call(x, out)


def _gelu_by_x_x_x_x_float64(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.5 * t
    t3 = t * t
    t4 = exp(t2, nonpositive=True) * t3 * (1.0 + -7.0 / t + 4.0 / t3)
    t5 = -0.3989422804014327 * muladd(t * size, size, muladd(-7.0, t, 4.0))
    t6 = times_exp(t5, t2, -0.5 * product_error(size, size, t), nonpositive=True)
    t7 = where((size >= 2.7) & (size < 30.0), -0.3989422804014327 * t4, t6)
    return _gelu_by_x_x_x_x_rare(t7, size >= 9.4e+76, x)


def _gelu_by_x_x_x_x_float32(x: Lanes) -> Lanes:
    size = abs(x)
    t = x * x
    t2 = -0.5 * t
    t3 = t * t
    t4 = -0.3989423 * muladd(t * size, size, muladd(-7.0, t, 4.0))
    t5 = -0.3989423 * (exp(t2, nonpositive=True) * t3 * (1.0 + -7.0 / t + 4.0 / t3))
    t6 = times_exp(t4, t2, -0.5 * product_error(size, size, t), nonpositive=True)
    t7 = where((size >= 2.7) & (size < 13.5), t5, t6)
    return _gelu_by_x_x_x_x_double(t7, size >= 3600000000.0, convert(x, 64))


def _gelu_by_x_x_x_x_guarded(x: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = x == x
    y = x.like(0.0)
    t2 = t & ~(x == -inf)

    def rare() -> Lanes:
        return _gelu_by_x_x_x_x_slow(y, t2 & ~(x == inf), x)

    return where(t, patch(y, t2, rare), nan)


def _gelu_by_x_x_x_x_enclosure(x: intervals.Interval) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = x * x
    t2 = intervals.exp(intervals.constant(x, -0.5) * t)
    t3 = intervals.constant(x, 2.7925959628100285, 2.141151544593637e-16) * t2 * t
    t4 = intervals.constant(x, -0.3989422804014327, 2.49232720227773e-17) * t2
    t5 = intervals.constant(x, -1.5957691216057308, 9.96930880911092e-17) * t2 + t3
    return t5 + t4 * (t * t)


_gelu_by_x_x_x_x_ends = ((-inf, inf),)
_gelu_by_x_x_x_x_exact = LastResort(f"{__name__}:2a68026aad84f6369624.exact")
_gelu_by_x_x_x_x_slow = Deferred(
    f"{__name__}:2a68026aad84f6369624.slow",
    intervals.extended(_gelu_by_x_x_x_x_enclosure, _gelu_by_x_x_x_x_ends, _gelu_by_x_x_x_x_exact),
)
_gelu_by_x_x_x_x_rare = Deferred(f"{__name__}:2a68026aad84f6369624.rare", _gelu_by_x_x_x_x_guarded)
_gelu_by_x_x_x_x_double = Deferred(
    f"{__name__}:2a68026aad84f6369624.double",
    _gelu_by_x_x_x_x_float64,
)


_gelu_by_x_x_x_x = Elementwise(
    "gelu_by_x_x_x_x",
    ("x",),
    float64=_gelu_by_x_x_x_x_float64,
    float32=_gelu_by_x_x_x_x_float32,
)


@_gelu_by_x_x_x_x.exposed
def gelu_by_x_x_x_x(x: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-sqrt(2)*x**4*exp(-x**2/2)/(2*sqrt(pi)) +
    7*sqrt(2)*x**2*exp(-x**2/2)/(2*sqrt(pi)) - 2*sqrt(2)*exp(-x**2/2)/sqrt(pi)``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu_by_x_x_x_x.call(x, out)


def _logistic_loss_by_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = -z
    return _logistic_loss_by_y_rare(t, ~((y >= 0.0) & (y <= 1.0) & (t == t)), z, y)


def _logistic_loss_by_y_float32(z: Lanes, y: Lanes) -> Lanes:
    return convert(_logistic_loss_by_y_float64(convert(z, 64), convert(y, 64)), 32)


def _logistic_loss_by_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(z, 1.0)
    t2 = t + intervals.exp(-z)
    t3 = intervals.log(t + intervals.constant(z, -1.0) / t2)
    y2 = t3 - intervals.log(t / t2)

    def rare() -> intervals.Interval:
        t4 = intervals.constant(z, 0.0, 7.006492321624085e-46) + intervals.log(abs(t2))
        t5 = intervals.constant(z, 0.0)
        return intervals.given(t4 + t3, t2 >= t5)

    t6 = intervals.constant(z, 0.0)
    return intervals.within(intervals.otherwise(y2, rare), (y >= t6) & (y <= t))


_logistic_loss_by_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_y_exact = LastResort(f"{__name__}:e15e73c485b99a95e222.exact")
_logistic_loss_by_y_slow = Deferred(
    f"{__name__}:e15e73c485b99a95e222.slow",
    intervals.extended(_logistic_loss_by_y_enclosure, _logistic_loss_by_y_ends, _logistic_loss_by_y_exact),
)
_logistic_loss_by_y_rare = Deferred(
    f"{__name__}:e15e73c485b99a95e222.rare",
    _logistic_loss_by_y_guarded,
)


_logistic_loss_by_y = Elementwise(
    "logistic_loss_by_y",
    ("z", "y"),
    float64=_logistic_loss_by_y_float64,
    float32=_logistic_loss_by_y_float32,
)


@_logistic_loss_by_y.exposed
def logistic_loss_by_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``log(1 - 1/(1 + exp(-z))) - log(1/(1 + exp(-z)))`` for ``y >= 0 and y <= 1``,
    within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_y.call(z, y, out)


def _logistic_loss_by_z_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = ~((y >= 0.0) & (y <= 1.0) & (z == z))
    return _logistic_loss_by_z_y_rare(z.like(-1.0), t, z, y)


def _logistic_loss_by_z_y_float32(z: Lanes, y: Lanes) -> Lanes:
    return convert(_logistic_loss_by_z_y_float64(convert(z, 64), convert(y, 64)), 32)


def _logistic_loss_by_z_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_z_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_z_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-z)
    t2 = intervals.constant(z, 1.0)
    t3 = t2 + t
    t4 = -(t / t3) - t / ((t2 + intervals.constant(z, -1.0) / t3) * (t3 * t3))
    return intervals.within(t4, (y >= intervals.constant(z, 0.0)) & (y <= t2))


_logistic_loss_by_z_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_z_y_exact = LastResort(f"{__name__}:6064f16c51b5779403ca.exact")
_logistic_loss_by_z_y_slow = Deferred(
    f"{__name__}:6064f16c51b5779403ca.slow",
    intervals.extended(_logistic_loss_by_z_y_enclosure, _logistic_loss_by_z_y_ends, _logistic_loss_by_z_y_exact),
)
_logistic_loss_by_z_y_rare = Deferred(
    f"{__name__}:6064f16c51b5779403ca.rare",
    _logistic_loss_by_z_y_guarded,
)


_logistic_loss_by_z_y = Elementwise(
    "logistic_loss_by_z_y",
    ("z", "y"),
    float64=_logistic_loss_by_z_y_float64,
    float32=_logistic_loss_by_z_y_float32,
)


@_logistic_loss_by_z_y.exposed
def logistic_loss_by_z_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(-z)/(1 + exp(-z)) - exp(-z)/((1 - 1/(1 + exp(-z)))*(1 + exp(-z))**2)``
    for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_z_y.call(z, y, out)


def _logistic_loss_by_y_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = ~((y >= 0.0) & (y <= 1.0) & (z == z))
    return _logistic_loss_by_y_y_rare(z.like(0.0), t, z, y)


def _logistic_loss_by_y_y_float32(z: Lanes, y: Lanes) -> Lanes:
    return convert(_logistic_loss_by_y_y_float64(convert(z, 64), convert(y, 64)), 32)


def _logistic_loss_by_y_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_y_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_y_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(z, 0.0)
    return intervals.within(t, (y >= t) & (y <= intervals.constant(z, 1.0)))


_logistic_loss_by_y_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_y_y_exact = LastResort(f"{__name__}:d7fb93b168f307a93a13.exact")
_logistic_loss_by_y_y_slow = Deferred(
    f"{__name__}:d7fb93b168f307a93a13.slow",
    intervals.extended(_logistic_loss_by_y_y_enclosure, _logistic_loss_by_y_y_ends, _logistic_loss_by_y_y_exact),
)
_logistic_loss_by_y_y_rare = Deferred(
    f"{__name__}:d7fb93b168f307a93a13.rare",
    _logistic_loss_by_y_y_guarded,
)


_logistic_loss_by_y_y = Elementwise(
    "logistic_loss_by_y_y",
    ("z", "y"),
    float64=_logistic_loss_by_y_y_float64,
    float32=_logistic_loss_by_y_y_float32,
)


@_logistic_loss_by_y_y.exposed
def logistic_loss_by_y_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_y_y.call(z, y, out)


def _logistic_loss_by_z_z_z_float64(z: Lanes, y: Lanes) -> Lanes:
    u = exp(z)
    t = 1.0 + u
    t2 = t * t * t
    t3 = u * expm1(z) / t2
    t4 = (y >= 0.0) & (y <= 1.0) & (u >= 2.2250738585072014e-308)
    return _logistic_loss_by_z_z_z_rare(-t3, ~(t4 & (t2 + abs(t3) < 9e+307)), z, y)


def _logistic_loss_by_z_z_z_float32(z: Lanes, y: Lanes) -> Lanes:
    u = exp(z)
    t = 1.0 + u
    t2 = t * t * t
    t3 = u * expm1(z) / t2
    t4 = (y >= 0.0) & (y <= 1.0) & (u >= 1.1754943508222875e-38)
    t5 = ~(t4 & (t2 + abs(t3) < 2e+38))
    return _logistic_loss_by_z_z_z_double(-t3, t5, convert(z, 64), convert(y, 64))


def _logistic_loss_by_z_z_z_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    t2 = -z
    t3 = times_exp(z.like(-1.0), t2)
    t4 = 1.0 + t3
    u = exp(t2)
    t5 = 1.0 + u
    t6 = t4 / t5
    t7 = t6 / t5
    t8 = t7 / t5
    t9 = times_exp(t8, t2)
    y2 = -t9
    t10 = (y >= 0.0) & (y <= 1.0)
    size = abs(t3)
    t11 = abs(z.like(-1.0)) == inf
    size2 = abs(z)
    t12 = size2 == inf
    t13 = t2 < 0.0
    t14 = size2 < inf
    size3 = abs(t4)
    t15 = t10 & ((size < 9e+307) | t11 | t12) & (t13 | t14)
    t16 = t15 & ((size3 < 9e+307) | (size == inf)) & ((u < 9e+307) | t12)
    size4 = abs(t6)
    t17 = size3 == inf
    t18 = t5 == inf
    t19 = t5 == 0.0
    size5 = abs(t7)
    t20 = size4 == inf
    t21 = t16 & ((t5 < 9e+307) | (u == inf)) & ((size4 < 9e+307) | t17 | t18 | t19)
    size6 = abs(t8)
    t22 = size5 == inf
    t23 = t21 & ((size5 < 9e+307) | t20 | t18 | t19)
    size7 = abs(t9)
    t24 = size6 == inf
    t25 = t23 & ((size6 < 9e+307) | t22 | t18 | t19) & ((size7 < 9e+307) | t24 | t12)
    t26 = (size < 2.2250738585072014e-308) & ~(t11 | t12)
    size8 = abs(muladd(1.8, size, where(t26, z.like(4.450147717014403e-308), 0.0)) / t5)
    t27 = (size4 < 2.2250738585072014e-308) & ~(t17 | t18)
    t28 = where(t18, 0.0, size8) + where(t27, z.like(4.450147717014403e-308), 0.0)
    t29 = (size5 < 2.2250738585072014e-308) & ~(t20 | t18)
    t30 = where(t29, z.like(4.450147717014403e-308), 0.0)
    t31 = (size6 < 2.2250738585072014e-308) & ~(t22 | t18)
    t32 = where(t18, 0.0, abs((where(t18, 0.0, abs(t28 / t5)) + t30) / t5))
    size9 = abs(times_exp(t32 + where(t31, z.like(4.450147717014403e-308), 0.0), t2))
    t33 = 0.0732 * where(t24, 0.0, size9)
    t34 = z != 1.0
    t35 = u * t2 / t5
    t36 = times_exp(((t3 * t2 / t5 - t6 * t35) / t5 - t7 * t35) / t5 - t8 * t35, t2)
    t37 = where(t34, abs(muladd(t9, t2, t36)), 0.0)
    t38 = t33 <= at_least(size7, 2.2250738585072014e-308)
    t39 = t38 | (t33 <= t37) & (t37 < inf) | (size7 == inf)
    t40 = t & ~(t25 & (t13 & (size6 < inf) | t14) & (y2 == y2) & t39)

    def rare() -> Lanes:
        u2 = exp(z)
        m = expm1(z)
        t41 = u2 * m
        t42 = 1.0 + u2
        t43 = t42 * t42
        t44 = t43 * t42
        t45 = t41 / t44
        t46 = -t45
        size10 = abs(m)
        size11 = abs(t41)
        t47 = u2 == inf
        t48 = t10 & ((u2 < 9e+307) | t12) & ((size10 < 9e+307) | t12)
        t49 = t42 == inf
        t50 = t48 & ((size11 < 9e+307) | t47 | (size10 == inf)) & ((t42 < 9e+307) | t47)
        t51 = (u2 < 2.2250738585072014e-308) & ~t12
        t52 = where(t51, z.like(4.450147717014403e-308), 0.0)
        t53 = t50 & ((t43 < 9e+307) | t49) & (8.97e-16 * t52 <= t42)
        size12 = abs(2.0 * (t42 * t52))
        size13 = abs(t45)
        t54 = t44 == inf
        t55 = t53 & ((t44 < 9e+307) | (t43 == inf) | t49) & (8.97e-16 * size12 <= t43)
        t56 = muladd(t42, size12, abs(t43 * t52))
        t57 = t55 & ((size13 < 9e+307) | (size11 == inf) | t54 | (t44 == 0.0))
        t58 = where(t54, 0.0, abs(t45 * (t56 / t44)))
        t59 = 0.0751 * (where(t54, 0.0, abs(m * t52) / t44) + t58)
        t60 = u2 * z
        t61 = t45 * (muladd(t42, 2.0 * (t42 * t60), t43 * t60) / t44)
        t62 = where(t34, abs(muladd(m, t60, u2 * ((1.0 + m) * z)) / t44 - t61), 0.0)
        t63 = t59 <= at_least(size13, 2.2250738585072014e-308)
        t64 = t63 | (t59 <= t62) & (t62 < inf) | (size13 == inf)
        t65 = t40 & ~(t57 & (8.97e-16 * t56 <= t44) & (t46 == t46) & t64)
        return _logistic_loss_by_z_z_z_slow(t46, t65, z, y)

    return where(t, patch(y2, t40, rare), nan)


def _logistic_loss_by_z_z_z_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-z)
    t2 = t * t
    t3 = intervals.constant(z, 1.0)
    t4 = t3 + t
    t5 = t4 * t4
    t6 = t2 * t
    t7 = t5 * t4
    t8 = intervals.constant(z, 3.0) * t2 * y / t5 - t * y / t4
    t9 = t3 - y
    t10 = t3 + intervals.constant(z, -1.0) / t4
    t11 = t8 + intervals.constant(z, -2.0) * t6 * y / t7 + t * t9 / (t10 * t5)
    t12 = t10 * t10
    t13 = t5 * t5
    t14 = t11 + intervals.constant(z, -6.0) * t2 * t9 / (t10 * t7)
    t15 = intervals.constant(z, 6.0) * t6 * t9
    t16 = t14 + intervals.constant(z, -3.0) * t2 * t9 / (t12 * t13)
    t17 = intervals.constant(z, 2.0) * t6 * t9 / (t12 * t10 * (t7 * t7))
    t18 = t16 + t15 / (t10 * t13) + t15 / (t12 * (t13 * t4)) + t17
    return intervals.within(t18, (y >= intervals.constant(z, 0.0)) & (y <= t3))


_logistic_loss_by_z_z_z_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_z_z_z_exact = LastResort(f"{__name__}:ece8a1616ebeebb49c8d.exact")
_logistic_loss_by_z_z_z_slow = Deferred(
    f"{__name__}:ece8a1616ebeebb49c8d.slow",
    intervals.extended(_logistic_loss_by_z_z_z_enclosure, _logistic_loss_by_z_z_z_ends, _logistic_loss_by_z_z_z_exact),
)
_logistic_loss_by_z_z_z_rare = Deferred(
    f"{__name__}:ece8a1616ebeebb49c8d.rare",
    _logistic_loss_by_z_z_z_guarded,
)
_logistic_loss_by_z_z_z_double = Deferred(
    f"{__name__}:ece8a1616ebeebb49c8d.double",
    _logistic_loss_by_z_z_z_float64,
)


_logistic_loss_by_z_z_z = Elementwise(
    "logistic_loss_by_z_z_z",
    ("z", "y"),
    float64=_logistic_loss_by_z_z_z_float64,
    float32=_logistic_loss_by_z_z_z_float32,
)


@_logistic_loss_by_z_z_z.exposed
def logistic_loss_by_z_z_z(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-y*exp(-z)/(1 + exp(-z)) + 3*y*exp(-2*z)/(1 + exp(-z))**2 - 2*y*exp(-3*z)/(1 +
    exp(-z))**3 + (1 - y)*exp(-z)/((1 - 1/(1 + exp(-z)))*(1 + exp(-z))**2) - 6*(1 -
    y)*exp(-2*z)/((1 - 1/(1 + exp(-z)))*(1 + exp(-z))**3) + 6*(1 - y)*exp(-3*z)/((1 - 1/(1 +
    exp(-z)))*(1 + exp(-z))**4) - 3*(1 - y)*exp(-2*z)/((1 - 1/(1 + exp(-z)))**2*(1 +
    exp(-z))**4) + 6*(1 - y)*exp(-3*z)/((1 - 1/(1 + exp(-z)))**2*(1 + exp(-z))**5) + 2*(1 -
    y)*exp(-3*z)/((1 - 1/(1 + exp(-z)))**3*(1 + exp(-z))**6)`` for ``y >= 0 and y <= 1``, within
    16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_z_z_z.call(z, y, out)


def _logistic_loss_by_z_z_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = ~((y >= 0.0) & (y <= 1.0) & (z == z))
    return _logistic_loss_by_z_z_y_rare(z.like(0.0), t, z, y)


def _logistic_loss_by_z_z_y_float32(z: Lanes, y: Lanes) -> Lanes:
    return convert(_logistic_loss_by_z_z_y_float64(convert(z, 64), convert(y, 64)), 32)


def _logistic_loss_by_z_z_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_z_z_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_z_z_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-z)
    t2 = intervals.constant(z, 1.0)
    t3 = t2 + t
    t4 = t * t
    t5 = t3 * t3
    t6 = t2 + intervals.constant(z, -1.0) / t3
    t7 = t / t3 - t4 / t5 + t / (t6 * t5) - t4 / (t6 * t6 * (t5 * t5))
    t8 = t7 + intervals.constant(z, -2.0) * t4 / (t6 * (t5 * t3))
    return intervals.within(t8, (y >= intervals.constant(z, 0.0)) & (y <= t2))


_logistic_loss_by_z_z_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_z_z_y_exact = LastResort(f"{__name__}:14790dadda713ad63b82.exact")
_logistic_loss_by_z_z_y_slow = Deferred(
    f"{__name__}:14790dadda713ad63b82.slow",
    intervals.extended(_logistic_loss_by_z_z_y_enclosure, _logistic_loss_by_z_z_y_ends, _logistic_loss_by_z_z_y_exact),
)
_logistic_loss_by_z_z_y_rare = Deferred(
    f"{__name__}:14790dadda713ad63b82.rare",
    _logistic_loss_by_z_z_y_guarded,
)


_logistic_loss_by_z_z_y = Elementwise(
    "logistic_loss_by_z_z_y",
    ("z", "y"),
    float64=_logistic_loss_by_z_z_y_float64,
    float32=_logistic_loss_by_z_z_y_float32,
)


@_logistic_loss_by_z_z_y.exposed
def logistic_loss_by_z_z_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``exp(-z)/(1 + exp(-z)) - exp(-2*z)/(1 + exp(-z))**2 + exp(-z)/((1 - 1/(1 +
    exp(-z)))*(1 + exp(-z))**2) - 2*exp(-2*z)/((1 - 1/(1 + exp(-z)))*(1 + exp(-z))**3) -
    exp(-2*z)/((1 - 1/(1 + exp(-z)))**2*(1 + exp(-z))**4)`` for ``y >= 0 and y <= 1``, within 16
    ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_z_z_y.call(z, y, out)


def _logistic_loss_by_z_y_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = ~((y >= 0.0) & (y <= 1.0) & (z == z))
    return _logistic_loss_by_z_y_y_rare(z.like(0.0), t, z, y)


def _logistic_loss_by_z_y_y_float32(z: Lanes, y: Lanes) -> Lanes:
    return convert(_logistic_loss_by_z_y_y_float64(convert(z, 64), convert(y, 64)), 32)


def _logistic_loss_by_z_y_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_z_y_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_z_y_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(z, 0.0)
    return intervals.within(t, (y >= t) & (y <= intervals.constant(z, 1.0)))


_logistic_loss_by_z_y_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_z_y_y_exact = LastResort(f"{__name__}:eaaec3579ee14b032458.exact")
_logistic_loss_by_z_y_y_slow = Deferred(
    f"{__name__}:eaaec3579ee14b032458.slow",
    intervals.extended(_logistic_loss_by_z_y_y_enclosure, _logistic_loss_by_z_y_y_ends, _logistic_loss_by_z_y_y_exact),
)
_logistic_loss_by_z_y_y_rare = Deferred(
    f"{__name__}:eaaec3579ee14b032458.rare",
    _logistic_loss_by_z_y_y_guarded,
)


_logistic_loss_by_z_y_y = Elementwise(
    "logistic_loss_by_z_y_y",
    ("z", "y"),
    float64=_logistic_loss_by_z_y_y_float64,
    float32=_logistic_loss_by_z_y_y_float32,
)


@_logistic_loss_by_z_y_y.exposed
def logistic_loss_by_z_y_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_z_y_y.call(z, y, out)


def _logistic_loss_by_y_y_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = ~((y >= 0.0) & (y <= 1.0) & (z == z))
    return _logistic_loss_by_y_y_y_rare(z.like(0.0), t, z, y)


def _logistic_loss_by_y_y_y_float32(z: Lanes, y: Lanes) -> Lanes:
    return convert(_logistic_loss_by_y_y_y_float64(convert(z, 64), convert(y, 64)), 32)


def _logistic_loss_by_y_y_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_y_y_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_y_y_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(z, 0.0)
    return intervals.within(t, (y >= t) & (y <= intervals.constant(z, 1.0)))


_logistic_loss_by_y_y_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_y_y_y_exact = LastResort(f"{__name__}:6361bf15ee847a544ba2.exact")
_logistic_loss_by_y_y_y_slow = Deferred(
    f"{__name__}:6361bf15ee847a544ba2.slow",
    intervals.extended(_logistic_loss_by_y_y_y_enclosure, _logistic_loss_by_y_y_y_ends, _logistic_loss_by_y_y_y_exact),
)
_logistic_loss_by_y_y_y_rare = Deferred(
    f"{__name__}:6361bf15ee847a544ba2.rare",
    _logistic_loss_by_y_y_y_guarded,
)


_logistic_loss_by_y_y_y = Elementwise(
    "logistic_loss_by_y_y_y",
    ("z", "y"),
    float64=_logistic_loss_by_y_y_y_float64,
    float32=_logistic_loss_by_y_y_y_float32,
)


@_logistic_loss_by_y_y_y.exposed
def logistic_loss_by_y_y_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_y_y_y.call(z, y, out)


def _logistic_loss_by_z_z_z_z_float64(z: Lanes, y: Lanes) -> Lanes:
    t = -abs(z)
    u = exp(t, nonpositive=True)
    t2 = muladd(-4.0, u, 1.0)
    t3 = muladd(u, u, t2)
    t4 = 1.0 + u
    t5 = t4 * t4
    t6 = t5 * t5
    t7 = u * t3 / t6
    t8 = abs(u * muladd(3.16, u * u, muladd(1.5, abs(-4.0 * u), abs(t2)))) / t6
    t9 = 0.0838 * t8
    t10 = u * t
    t11 = muladd(t3, t10, u * muladd(2.0, u * t10, -4.0 * t10)) / t6
    t12 = where(z != 1.0, abs(t11 - t7 * (2.0 * (t5 * (2.0 * (t4 * t10))) / t6)), 0.0)
    t13 = (t9 <= abs(t7)) | (t9 <= t12) & (t12 < inf)
    t14 = ~((y >= 0.0) & (y <= 1.0) & (t7 == t7) & t13)
    return _logistic_loss_by_z_z_z_z_rare(t7, t14, z, y)


def _logistic_loss_by_z_z_z_z_float32(z: Lanes, y: Lanes) -> Lanes:
    t = -abs(z)
    u = exp(t, nonpositive=True)
    t2 = muladd(-4.0, u, 1.0)
    t3 = muladd(u, u, t2)
    t4 = 1.0 + u
    t5 = t4 * t4
    t6 = t5 * t5
    t7 = u * t3 / t6
    t8 = abs(u * muladd(3.16, u * u, muladd(1.5, abs(-4.0 * u), abs(t2)))) / t6
    t9 = 0.0838 * t8
    t10 = u * t
    t11 = muladd(t3, t10, u * muladd(2.0, u * t10, -4.0 * t10)) / t6
    t12 = where(z != 1.0, abs(t11 - t7 * (2.0 * (t5 * (2.0 * (t4 * t10))) / t6)), 0.0)
    t13 = (t9 <= abs(t7)) | (t9 <= t12) & (t12 < inf)
    t14 = ~((y >= 0.0) & (y <= 1.0) & (t7 == t7) & t13)
    return _logistic_loss_by_z_z_z_z_double(t7, t14, convert(z, 64), convert(y, 64))


def _logistic_loss_by_z_z_z_z_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_z_z_z_z_slow(z.like(nan), t, z, y)


def _logistic_loss_by_z_z_z_z_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-z)
    t2 = intervals.constant(z, 1.0)
    t3 = t2 + t
    t4 = t * t
    t5 = t3 * t3
    t6 = t4 * t4
    t7 = t5 * t5
    t8 = t * y / t3 + intervals.constant(z, -7.0) * t4 * y / t5
    t9 = t4 * t
    t10 = t5 * t3
    t11 = t8 + intervals.constant(z, -6.0) * t6 * y / t7
    t12 = t2 - y
    t13 = t2 + intervals.constant(z, -1.0) / t3
    t14 = t11 + intervals.constant(z, 12.0) * t9 * y / t10 - t * t12 / (t13 * t5)
    t15 = intervals.constant(z, -36.0) * t9 * t12
    t16 = t14 + intervals.constant(z, 14.0) * t4 * t12 / (t13 * t10)
    t17 = t13 * t13
    t18 = intervals.constant(z, 24.0) * t6 * t12
    t19 = t7 * t3
    t20 = t16 + t15 / (t13 * t7) + intervals.constant(z, 7.0) * t4 * t12 / (t17 * t7)
    t21 = t10 * t10
    t22 = intervals.constant(z, 36.0) * t6 * t12 / (t17 * t21)
    t23 = t17 * t13
    t24 = intervals.constant(z, -12.0) * t9 * t12 / (t23 * t21)
    t25 = intervals.constant(z, 6.0) * t6 * t12 / (t17 * t17 * (t7 * t7))
    t26 = t20 + t18 / (t13 * t19) + t15 / (t17 * t19) + t22 + t24 + t25
    t27 = (y >= intervals.constant(z, 0.0)) & (y <= t2)
    return intervals.within(t26 + t18 / (t23 * (t21 * t3)), t27)


_logistic_loss_by_z_z_z_z_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_z_z_z_z_exact = LastResort(f"{__name__}:f4407233358e53164659.exact")
_logistic_loss_by_z_z_z_z_slow = Deferred(
    f"{__name__}:f4407233358e53164659.slow",
    intervals.extended(_logistic_loss_by_z_z_z_z_enclosure, _logistic_loss_by_z_z_z_z_ends, _logistic_loss_by_z_z_z_z_exact),
)
_logistic_loss_by_z_z_z_z_rare = Deferred(
    f"{__name__}:f4407233358e53164659.rare",
    _logistic_loss_by_z_z_z_z_guarded,
)
_logistic_loss_by_z_z_z_z_double = Deferred(
    f"{__name__}:f4407233358e53164659.double",
    _logistic_loss_by_z_z_z_z_float64,
)


_logistic_loss_by_z_z_z_z = Elementwise(
    "logistic_loss_by_z_z_z_z",
    ("z", "y"),
    float64=_logistic_loss_by_z_z_z_z_float64,
    float32=_logistic_loss_by_z_z_z_z_float32,
)


@_logistic_loss_by_z_z_z_z.exposed
def logistic_loss_by_z_z_z_z(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``y*exp(-z)/(1 + exp(-z)) - 7*y*exp(-2*z)/(1 + exp(-z))**2 + 12*y*exp(-3*z)/(1 +
    exp(-z))**3 - 6*y*exp(-4*z)/(1 + exp(-z))**4 - (1 - y)*exp(-z)/((1 - 1/(1 + exp(-z)))*(1 +
    exp(-z))**2) + 14*(1 - y)*exp(-2*z)/((1 - 1/(1 + exp(-z)))*(1 + exp(-z))**3) - 36*(1 -
    y)*exp(-3*z)/((1 - 1/(1 + exp(-z)))*(1 + exp(-z))**4) + 24*(1 - y)*exp(-4*z)/((1 - 1/(1 +
    exp(-z)))*(1 + exp(-z))**5) + 7*(1 - y)*exp(-2*z)/((1 - 1/(1 + exp(-z)))**2*(1 +
    exp(-z))**4) - 36*(1 - y)*exp(-3*z)/((1 - 1/(1 + exp(-z)))**2*(1 + exp(-z))**5) + 36*(1 -
    y)*exp(-4*z)/((1 - 1/(1 + exp(-z)))**2*(1 + exp(-z))**6) - 12*(1 - y)*exp(-3*z)/((1 - 1/(1 +
    exp(-z)))**3*(1 + exp(-z))**6) + 24*(1 - y)*exp(-4*z)/((1 - 1/(1 + exp(-z)))**3*(1 +
    exp(-z))**7) + 6*(1 - y)*exp(-4*z)/((1 - 1/(1 + exp(-z)))**4*(1 + exp(-z))**8)`` for ``y >=
    0 and y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_z_z_z_z.call(z, y, out)


def _logistic_loss_by_z_z_z_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = ~((y >= 0.0) & (y <= 1.0) & (z == z))
    return _logistic_loss_by_z_z_z_y_rare(z.like(0.0), t, z, y)


def _logistic_loss_by_z_z_z_y_float32(z: Lanes, y: Lanes) -> Lanes:
    t = _logistic_loss_by_z_z_z_y_float64(convert(z, 64), convert(y, 64))
    return convert(t, 32)


def _logistic_loss_by_z_z_z_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_z_z_z_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_z_z_z_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.exp(-z)
    t2 = t * t
    t3 = intervals.constant(z, 3.0) * t2
    t4 = intervals.constant(z, 1.0)
    t5 = t4 + t
    t6 = t5 * t5
    t7 = t2 * t
    t8 = intervals.constant(z, -2.0) * t7
    t9 = t6 * t5
    t10 = t4 + intervals.constant(z, -1.0) / t5
    t11 = intervals.constant(z, 6.0) * t2 / (t10 * t9)
    t12 = intervals.constant(z, -6.0) * t7
    t13 = t6 * t6
    t14 = t10 * t10
    t15 = t3 / t6 - t / t5 + t8 / t9 - t / (t10 * t6) + t11 + t12 / (t10 * t13)
    t16 = t15 + t3 / (t14 * t13) + t12 / (t14 * (t13 * t5))
    t17 = (y >= intervals.constant(z, 0.0)) & (y <= t4)
    return intervals.within(t16 + t8 / (t14 * t10 * (t9 * t9)), t17)


_logistic_loss_by_z_z_z_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_z_z_z_y_exact = LastResort(f"{__name__}:da02d53ba985939c0676.exact")
_logistic_loss_by_z_z_z_y_slow = Deferred(
    f"{__name__}:da02d53ba985939c0676.slow",
    intervals.extended(_logistic_loss_by_z_z_z_y_enclosure, _logistic_loss_by_z_z_z_y_ends, _logistic_loss_by_z_z_z_y_exact),
)
_logistic_loss_by_z_z_z_y_rare = Deferred(
    f"{__name__}:da02d53ba985939c0676.rare",
    _logistic_loss_by_z_z_z_y_guarded,
)


_logistic_loss_by_z_z_z_y = Elementwise(
    "logistic_loss_by_z_z_z_y",
    ("z", "y"),
    float64=_logistic_loss_by_z_z_z_y_float64,
    float32=_logistic_loss_by_z_z_z_y_float32,
)


@_logistic_loss_by_z_z_z_y.exposed
def logistic_loss_by_z_z_z_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``-exp(-z)/(1 + exp(-z)) + 3*exp(-2*z)/(1 + exp(-z))**2 - 2*exp(-3*z)/(1 +
    exp(-z))**3 - exp(-z)/((1 - 1/(1 + exp(-z)))*(1 + exp(-z))**2) + 6*exp(-2*z)/((1 - 1/(1 +
    exp(-z)))*(1 + exp(-z))**3) - 6*exp(-3*z)/((1 - 1/(1 + exp(-z)))*(1 + exp(-z))**4) +
    3*exp(-2*z)/((1 - 1/(1 + exp(-z)))**2*(1 + exp(-z))**4) - 6*exp(-3*z)/((1 - 1/(1 +
    exp(-z)))**2*(1 + exp(-z))**5) - 2*exp(-3*z)/((1 - 1/(1 + exp(-z)))**3*(1 + exp(-z))**6)``
    for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_z_z_z_y.call(z, y, out)


def _logistic_loss_by_z_z_y_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = ~((y >= 0.0) & (y <= 1.0) & (z == z))
    return _logistic_loss_by_z_z_y_y_rare(z.like(0.0), t, z, y)


def _logistic_loss_by_z_z_y_y_float32(z: Lanes, y: Lanes) -> Lanes:
    t = _logistic_loss_by_z_z_y_y_float64(convert(z, 64), convert(y, 64))
    return convert(t, 32)


def _logistic_loss_by_z_z_y_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_z_z_y_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_z_z_y_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(z, 0.0)
    return intervals.within(t, (y >= t) & (y <= intervals.constant(z, 1.0)))


_logistic_loss_by_z_z_y_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_z_z_y_y_exact = LastResort(f"{__name__}:f07e5749a80c196f482a.exact")
_logistic_loss_by_z_z_y_y_slow = Deferred(
    f"{__name__}:f07e5749a80c196f482a.slow",
    intervals.extended(_logistic_loss_by_z_z_y_y_enclosure, _logistic_loss_by_z_z_y_y_ends, _logistic_loss_by_z_z_y_y_exact),
)
_logistic_loss_by_z_z_y_y_rare = Deferred(
    f"{__name__}:f07e5749a80c196f482a.rare",
    _logistic_loss_by_z_z_y_y_guarded,
)


_logistic_loss_by_z_z_y_y = Elementwise(
    "logistic_loss_by_z_z_y_y",
    ("z", "y"),
    float64=_logistic_loss_by_z_z_y_y_float64,
    float32=_logistic_loss_by_z_z_y_y_float32,
)


@_logistic_loss_by_z_z_y_y.exposed
def logistic_loss_by_z_z_y_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_z_z_y_y.call(z, y, out)


def _logistic_loss_by_z_y_y_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = ~((y >= 0.0) & (y <= 1.0) & (z == z))
    return _logistic_loss_by_z_y_y_y_rare(z.like(0.0), t, z, y)


def _logistic_loss_by_z_y_y_y_float32(z: Lanes, y: Lanes) -> Lanes:
    t = _logistic_loss_by_z_y_y_y_float64(convert(z, 64), convert(y, 64))
    return convert(t, 32)


def _logistic_loss_by_z_y_y_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_z_y_y_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_z_y_y_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(z, 0.0)
    return intervals.within(t, (y >= t) & (y <= intervals.constant(z, 1.0)))


_logistic_loss_by_z_y_y_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_z_y_y_y_exact = LastResort(f"{__name__}:f49ef4ec035c7957dc16.exact")
_logistic_loss_by_z_y_y_y_slow = Deferred(
    f"{__name__}:f49ef4ec035c7957dc16.slow",
    intervals.extended(_logistic_loss_by_z_y_y_y_enclosure, _logistic_loss_by_z_y_y_y_ends, _logistic_loss_by_z_y_y_y_exact),
)
_logistic_loss_by_z_y_y_y_rare = Deferred(
    f"{__name__}:f49ef4ec035c7957dc16.rare",
    _logistic_loss_by_z_y_y_y_guarded,
)


_logistic_loss_by_z_y_y_y = Elementwise(
    "logistic_loss_by_z_y_y_y",
    ("z", "y"),
    float64=_logistic_loss_by_z_y_y_y_float64,
    float32=_logistic_loss_by_z_y_y_y_float32,
)


@_logistic_loss_by_z_y_y_y.exposed
def logistic_loss_by_z_y_y_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_z_y_y_y.call(z, y, out)


def _logistic_loss_by_y_y_y_y_float64(z: Lanes, y: Lanes) -> Lanes:
    t = ~((y >= 0.0) & (y <= 1.0) & (z == z))
    return _logistic_loss_by_y_y_y_y_rare(z.like(0.0), t, z, y)


def _logistic_loss_by_y_y_y_y_float32(z: Lanes, y: Lanes) -> Lanes:
    t = _logistic_loss_by_y_y_y_y_float64(convert(z, 64), convert(y, 64))
    return convert(t, 32)


def _logistic_loss_by_y_y_y_y_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    return _logistic_loss_by_y_y_y_y_slow(z.like(nan), t, z, y)


def _logistic_loss_by_y_y_y_y_enclosure(
    z: intervals.Interval,
    y: intervals.Interval,
) -> intervals.Interval:
    # For what no guard admits: the formula itself, and then other forms of it.
    t = intervals.constant(z, 0.0)
    return intervals.within(t, (y >= t) & (y <= intervals.constant(z, 1.0)))


_logistic_loss_by_y_y_y_y_ends = ((-inf, inf), (0.0, 1.0))
_logistic_loss_by_y_y_y_y_exact = LastResort(f"{__name__}:da49091b12d5ccad6f34.exact")
_logistic_loss_by_y_y_y_y_slow = Deferred(
    f"{__name__}:da49091b12d5ccad6f34.slow",
    intervals.extended(_logistic_loss_by_y_y_y_y_enclosure, _logistic_loss_by_y_y_y_y_ends, _logistic_loss_by_y_y_y_y_exact),
)
_logistic_loss_by_y_y_y_y_rare = Deferred(
    f"{__name__}:da49091b12d5ccad6f34.rare",
    _logistic_loss_by_y_y_y_y_guarded,
)


_logistic_loss_by_y_y_y_y = Elementwise(
    "logistic_loss_by_y_y_y_y",
    ("z", "y"),
    float64=_logistic_loss_by_y_y_y_y_float64,
    float32=_logistic_loss_by_y_y_y_y_float32,
)


@_logistic_loss_by_y_y_y_y.exposed
def logistic_loss_by_y_y_y_y(z: ArrayLike, y: ArrayLike, *, out: Out = None) -> Result:
    """Computes ``0`` for ``y >= 0 and y <= 1``, within 16 ULP times max(1, the condition
    number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _logistic_loss_by_y_y_y_y.call(z, y, out)
