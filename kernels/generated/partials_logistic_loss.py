"""The derivatives of logistic_loss that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_least, at_most, convert, muladd, patch, where
from ..runtime.primitives import exp, expm1, times_exp

FORMULA = '-y*log(1/(1 + exp(-z))) - (1 - y)*log(1 - 1/(1 + exp(-z)))'

DOMAIN = ('y >= 0', 'y <= 1')

ARGUMENTS = ("z", "y")

PUBLIC = ("logistic_loss", "logistic_loss_d1", "logistic_loss_d2")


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
_logistic_loss_by_y_exact = LastResort(f"{__name__}:459d7d5ca92c39aee52b.exact")
_logistic_loss_by_y_slow = Deferred(
    f"{__name__}:459d7d5ca92c39aee52b.slow",
    intervals.extended(_logistic_loss_by_y_enclosure, _logistic_loss_by_y_ends, _logistic_loss_by_y_exact),
)
_logistic_loss_by_y_rare = Deferred(
    f"{__name__}:459d7d5ca92c39aee52b.rare",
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
_logistic_loss_by_z_y_exact = LastResort(f"{__name__}:9a9d0c85d6f9756525d2.exact")
_logistic_loss_by_z_y_slow = Deferred(
    f"{__name__}:9a9d0c85d6f9756525d2.slow",
    intervals.extended(_logistic_loss_by_z_y_enclosure, _logistic_loss_by_z_y_ends, _logistic_loss_by_z_y_exact),
)
_logistic_loss_by_z_y_rare = Deferred(
    f"{__name__}:9a9d0c85d6f9756525d2.rare",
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
_logistic_loss_by_y_y_exact = LastResort(f"{__name__}:d89b05fe67074d929e42.exact")
_logistic_loss_by_y_y_slow = Deferred(
    f"{__name__}:d89b05fe67074d929e42.slow",
    intervals.extended(_logistic_loss_by_y_y_enclosure, _logistic_loss_by_y_y_ends, _logistic_loss_by_y_y_exact),
)
_logistic_loss_by_y_y_rare = Deferred(
    f"{__name__}:d89b05fe67074d929e42.rare",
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
    t = -z
    u = exp(t)
    t2 = 1.0 + u
    t3 = t2 * t2 * t2
    t4 = u * expm1(t) / t3
    t5 = (y >= 0.0) & (y <= 1.0) & (u >= 2.2250738585072014e-308)
    return _logistic_loss_by_z_z_z_rare(t4, ~(t5 & (t3 + abs(t4) < 9e+307)), z, y)


def _logistic_loss_by_z_z_z_float32(z: Lanes, y: Lanes) -> Lanes:
    t = -z
    u = exp(t)
    t2 = 1.0 + u
    t3 = t2 * t2 * t2
    t4 = u * expm1(t) / t3
    t5 = (y >= 0.0) & (y <= 1.0) & (u >= 1.1754943508222875e-38)
    t6 = ~(t5 & (t3 + abs(t4) < 2e+38))
    return _logistic_loss_by_z_z_z_double(t4, t6, convert(z, 64), convert(y, 64))


def _logistic_loss_by_z_z_z_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    t2 = times_exp(z.like(-1.0), z)
    t3 = 1.0 + t2
    u = exp(z)
    t4 = 1.0 + u
    t5 = t3 / t4
    t6 = t5 / t4
    t7 = t6 / t4
    y2 = times_exp(t7, z)
    t8 = (y >= 0.0) & (y <= 1.0)
    size = abs(t2)
    t9 = abs(z.like(-1.0)) == inf
    size2 = abs(z)
    t10 = size2 == inf
    t11 = z < 0.0
    t12 = size2 < inf
    size3 = abs(t3)
    t13 = t8 & ((size < 9e+307) | t9 | t10) & (t11 | t12)
    t14 = t13 & ((size3 < 9e+307) | (size == inf)) & ((u < 9e+307) | t10)
    size4 = abs(t5)
    t15 = size3 == inf
    t16 = t4 == inf
    t17 = t4 == 0.0
    size5 = abs(t6)
    t18 = size4 == inf
    t19 = t14 & ((t4 < 9e+307) | (u == inf)) & ((size4 < 9e+307) | t15 | t16 | t17)
    size6 = abs(t7)
    t20 = size5 == inf
    t21 = t19 & ((size5 < 9e+307) | t18 | t16 | t17)
    size7 = abs(y2)
    t22 = size6 == inf
    t23 = t21 & ((size6 < 9e+307) | t20 | t16 | t17) & ((size7 < 9e+307) | t22 | t10)
    t24 = (size < 2.2250738585072014e-308) & ~(t9 | t10)
    size8 = abs(muladd(1.8, size, where(t24, z.like(4.450147717014403e-308), 0.0)) / t4)
    t25 = (size4 < 2.2250738585072014e-308) & ~(t15 | t16)
    t26 = where(t16, 0.0, size8) + where(t25, z.like(4.450147717014403e-308), 0.0)
    t27 = (size5 < 2.2250738585072014e-308) & ~(t18 | t16)
    t28 = where(t27, z.like(4.450147717014403e-308), 0.0)
    t29 = (size6 < 2.2250738585072014e-308) & ~(t20 | t16)
    t30 = where(t16, 0.0, abs((where(t16, 0.0, abs(t26 / t4)) + t28) / t4))
    size9 = abs(times_exp(t30 + where(t29, z.like(4.450147717014403e-308), 0.0), z))
    t31 = 0.0732 * where(t22, 0.0, size9)
    t32 = z != 1.0
    t33 = u * z / t4
    t34 = times_exp(((t2 * z / t4 - t5 * t33) / t4 - t6 * t33) / t4 - t7 * t33, z)
    t35 = where(t32, abs(muladd(y2, z, t34)), 0.0)
    t36 = t31 <= at_least(size7, 2.2250738585072014e-308)
    t37 = t36 | (t31 <= t35) & (t35 < inf) | (size7 == inf)
    t38 = t & ~(t23 & (t11 & (size6 < inf) | t12) & (y2 == y2) & t37)

    def rare() -> Lanes:
        t39 = -z
        u2 = exp(t39)
        m = expm1(t39)
        t40 = u2 * m
        t41 = 1.0 + u2
        t42 = t41 * t41
        t43 = t42 * t41
        t44 = t40 / t43
        size10 = abs(m)
        size11 = abs(t40)
        t45 = u2 == inf
        t46 = t8 & ((u2 < 9e+307) | t10) & ((size10 < 9e+307) | t10)
        t47 = t41 == inf
        t48 = t46 & ((size11 < 9e+307) | t45 | (size10 == inf)) & ((t41 < 9e+307) | t45)
        t49 = (u2 < 2.2250738585072014e-308) & ~t10
        t50 = where(t49, z.like(4.450147717014403e-308), 0.0)
        t51 = t48 & ((t42 < 9e+307) | t47) & (8.97e-16 * t50 <= t41)
        size12 = abs(2.0 * (t41 * t50))
        size13 = abs(t44)
        t52 = t43 == inf
        t53 = t51 & ((t43 < 9e+307) | (t42 == inf) | t47) & (8.97e-16 * size12 <= t42)
        t54 = muladd(t41, size12, abs(t42 * t50))
        t55 = t53 & ((size13 < 9e+307) | (size11 == inf) | t52 | (t43 == 0.0))
        t56 = where(t52, 0.0, abs(t44 * (t54 / t43)))
        t57 = 0.0751 * (where(t52, 0.0, abs(m * t50) / t43) + t56)
        t58 = u2 * t39
        t59 = t44 * (muladd(t41, 2.0 * (t41 * t58), t42 * t58) / t43)
        t60 = where(t32, abs(muladd(m, t58, u2 * ((1.0 + m) * t39)) / t43 - t59), 0.0)
        t61 = t57 <= at_least(size13, 2.2250738585072014e-308)
        t62 = t61 | (t57 <= t60) & (t60 < inf) | (size13 == inf)
        t63 = t38 & ~(t55 & (8.97e-16 * t54 <= t43) & (t44 == t44) & t62)
        return _logistic_loss_by_z_z_z_slow(t44, t63, z, y)

    return where(t, patch(y2, t38, rare), nan)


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
_logistic_loss_by_z_z_z_exact = LastResort(f"{__name__}:a7d2e3d7fd1a467d1a54.exact")
_logistic_loss_by_z_z_z_slow = Deferred(
    f"{__name__}:a7d2e3d7fd1a467d1a54.slow",
    intervals.extended(_logistic_loss_by_z_z_z_enclosure, _logistic_loss_by_z_z_z_ends, _logistic_loss_by_z_z_z_exact),
)
_logistic_loss_by_z_z_z_rare = Deferred(
    f"{__name__}:a7d2e3d7fd1a467d1a54.rare",
    _logistic_loss_by_z_z_z_guarded,
)
_logistic_loss_by_z_z_z_double = Deferred(
    f"{__name__}:a7d2e3d7fd1a467d1a54.double",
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
_logistic_loss_by_z_z_y_exact = LastResort(f"{__name__}:e35d391dabfd41dbf6f7.exact")
_logistic_loss_by_z_z_y_slow = Deferred(
    f"{__name__}:e35d391dabfd41dbf6f7.slow",
    intervals.extended(_logistic_loss_by_z_z_y_enclosure, _logistic_loss_by_z_z_y_ends, _logistic_loss_by_z_z_y_exact),
)
_logistic_loss_by_z_z_y_rare = Deferred(
    f"{__name__}:e35d391dabfd41dbf6f7.rare",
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
_logistic_loss_by_z_y_y_exact = LastResort(f"{__name__}:d67428f8e5039405630a.exact")
_logistic_loss_by_z_y_y_slow = Deferred(
    f"{__name__}:d67428f8e5039405630a.slow",
    intervals.extended(_logistic_loss_by_z_y_y_enclosure, _logistic_loss_by_z_y_y_ends, _logistic_loss_by_z_y_y_exact),
)
_logistic_loss_by_z_y_y_rare = Deferred(
    f"{__name__}:d67428f8e5039405630a.rare",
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
_logistic_loss_by_y_y_y_exact = LastResort(f"{__name__}:c70fc5835ef31354ffa3.exact")
_logistic_loss_by_y_y_y_slow = Deferred(
    f"{__name__}:c70fc5835ef31354ffa3.slow",
    intervals.extended(_logistic_loss_by_y_y_y_enclosure, _logistic_loss_by_y_y_y_ends, _logistic_loss_by_y_y_y_exact),
)
_logistic_loss_by_y_y_y_rare = Deferred(
    f"{__name__}:c70fc5835ef31354ffa3.rare",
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
    u = exp(z)
    t = muladd(-4.0, u, 1.0)
    t2 = muladd(u, u, t)
    t3 = 1.0 + u
    t4 = t3 * t3
    t5 = t4 * t4
    t6 = u * t2 / t5
    t7 = u * u
    size = abs(-4.0 * u)
    t8 = 1.0 / t5
    t9 = 0.0838 * (abs(u * muladd(3.16, t7, muladd(1.5, size, abs(t)))) * t8)
    size2 = abs(t6)
    t10 = u * z
    t11 = muladd(t2, t10, u * muladd(2.0, u * t10, -4.0 * t10)) * t8
    t12 = where(z != 1.0, abs(t11 - t6 * (2.0 * (t4 * (2.0 * (t3 * t10))) * t8)), 0.0)
    t13 = (y >= 0.0) & (y <= 1.0) & ((t9 <= size2) | (t9 <= t12) & (t12 < inf))
    t14 = t13 & (at_most(at_most(u, t7), size) >= 2.2250738585072014e-308)
    return _logistic_loss_by_z_z_z_z_rare(t6, ~(t14 & (t5 + size2 < 9e+307)), z, y)


def _logistic_loss_by_z_z_z_z_float32(z: Lanes, y: Lanes) -> Lanes:
    u = exp(z)
    t = muladd(-4.0, u, 1.0)
    t2 = muladd(u, u, t)
    t3 = 1.0 + u
    t4 = t3 * t3
    t5 = t4 * t4
    t6 = u * t2 / t5
    t7 = u * u
    size = abs(-4.0 * u)
    t8 = 1.0 / t5
    t9 = 0.0838 * (abs(u * muladd(3.16, t7, muladd(1.5, size, abs(t)))) * t8)
    size2 = abs(t6)
    t10 = u * z
    t11 = muladd(t2, t10, u * muladd(2.0, u * t10, -4.0 * t10)) * t8
    t12 = where(z != 1.0, abs(t11 - t6 * (2.0 * (t4 * (2.0 * (t3 * t10))) * t8)), 0.0)
    t13 = (y >= 0.0) & (y <= 1.0) & ((t9 <= size2) | (t9 <= t12) & (t12 < inf))
    t14 = t13 & (at_most(at_most(u, t7), size) >= 1.1754943508222875e-38)
    t15 = ~(t14 & (t5 + size2 < 2e+38))
    return _logistic_loss_by_z_z_z_z_double(t6, t15, convert(z, 64), convert(y, 64))


def _logistic_loss_by_z_z_z_z_guarded(z: Lanes, y: Lanes) -> Lanes:
    # For what the usual path leaves: the first form whose guard holds.
    t = (z == z) & (y == y) & ~((y < 0.0) | (y > 1.0))
    t2 = z < 0.0
    t3 = 2.0 * z
    t4 = where(t2, t3, -z)
    u = exp(t4)
    t5 = 1.0 + u
    t6 = where(t2, z.like(-4.0), z.like(4.0))
    size = abs(z)
    t7 = -size
    t8 = times_exp(t6, t7, nonpositive=True)
    t9 = t5 + t8
    t10 = -1.0 + t8
    t11 = -2.0 * z
    t12 = times_exp(z.like(-1.0), t11)
    t13 = t10 + t12
    t14 = where(t2, t9, t13)
    t15 = where(t2, z, t4)
    u2 = exp(t15)
    t16 = 1.0 + u2
    t17 = t14 / t16
    t18 = t17 / t16
    t19 = t18 / t16
    t20 = t19 / t16
    t21 = times_exp(t20, t7, nonpositive=True)
    t22 = where(t2, t21, -t21)
    t23 = size < inf
    t24 = ~t2
    t25 = size == inf
    t26 = t24 | ((abs(t3) < 9e+307) | t25)
    size2 = abs(t8)
    t27 = t26 & ((u < 9e+307) | (abs(t4) == inf)) & ((t5 < 9e+307) | (u == inf))
    t28 = t24 | t27 & ((abs(t9) < 9e+307) | (t5 == inf) | (size2 == inf))
    size3 = abs(t11)
    size4 = abs(t12)
    t29 = (size4 < 9e+307) | (abs(z.like(-1.0)) == inf) | (size3 == inf)
    size5 = abs(t10)
    t30 = ((size3 < 9e+307) | t25) & t29 & ((t11 < 0.0) | (size3 < inf))
    t31 = t2 | t30 & ((abs(t13) < 9e+307) | (size5 == inf) | (size4 == inf))
    t32 = (y >= 0.0) & (y <= 1.0) & ((abs(t6) < inf) | t23) & t28 & t31 & (t2 | t26)
    size6 = abs(t17)
    t33 = t16 == inf
    t34 = t16 == 0.0
    t35 = t32 & ((u2 < 9e+307) | (abs(t15) == inf)) & ((t16 < 9e+307) | (u2 == inf))
    size7 = abs(t18)
    t36 = t35 & ((size6 < 9e+307) | (abs(t14) == inf) | t33 | t34)
    size8 = abs(t19)
    t37 = t36 & ((size7 < 9e+307) | (size6 == inf) | t33 | t34)
    size9 = abs(t20)
    t38 = t37 & ((size8 < 9e+307) | (size7 == inf) | t33 | t34)
    t39 = size9 == inf
    t40 = t38 & ((size9 < 9e+307) | (size8 == inf) | t33 | t34)
    t41 = t40 & ((abs(t21) < 9e+307) | t39 | t25) & ((size9 < inf) | t23)
    t42 = muladd(1.8, size4, muladd(1.8, size2, size5))
    t43 = where(t33, 0.0, abs(where(t2, muladd(1.8, t5, 1.8 * size2), t42) / t16))
    size10 = abs(where(t33, 0.0, abs(where(t33, 0.0, abs(t43 / t16)) / t16)) / t16)
    size11 = abs(times_exp(where(t33, 0.0, size10), t7, nonpositive=True))
    t44 = 0.074 * where(t39, 0.0, size11)
    size12 = abs(t22)
    t45 = u2 * t15 / t16
    t46 = where(t2, muladd(u, t4, t8 * t7), muladd(t8, t7, t12 * t11)) / t16
    t47 = (((t46 - t17 * t45) / t16 - t18 * t45) / t16 - t19 * t45) / t16 - t20 * t45
    t48 = muladd(t21, t7, times_exp(t47, t7, nonpositive=True))
    t49 = where(z != 1.0, abs(where(t2, t48, -t48)), 0.0)
    t50 = t44 <= at_least(size12, 2.2250738585072014e-308)
    t51 = ~(t41 & (t22 == t22) & (t50 | (t44 <= t49) & (t49 < inf) | (size12 == inf)))
    return where(t, _logistic_loss_by_z_z_z_z_slow(t22, t & t51, z, y), nan)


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
_logistic_loss_by_z_z_z_z_exact = LastResort(f"{__name__}:76fb40ee67c044cf0190.exact")
_logistic_loss_by_z_z_z_z_slow = Deferred(
    f"{__name__}:76fb40ee67c044cf0190.slow",
    intervals.extended(_logistic_loss_by_z_z_z_z_enclosure, _logistic_loss_by_z_z_z_z_ends, _logistic_loss_by_z_z_z_z_exact),
)
_logistic_loss_by_z_z_z_z_rare = Deferred(
    f"{__name__}:76fb40ee67c044cf0190.rare",
    _logistic_loss_by_z_z_z_z_guarded,
)
_logistic_loss_by_z_z_z_z_double = Deferred(
    f"{__name__}:76fb40ee67c044cf0190.double",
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
_logistic_loss_by_z_z_z_y_exact = LastResort(f"{__name__}:60af50329d8e5b8e0ee1.exact")
_logistic_loss_by_z_z_z_y_slow = Deferred(
    f"{__name__}:60af50329d8e5b8e0ee1.slow",
    intervals.extended(_logistic_loss_by_z_z_z_y_enclosure, _logistic_loss_by_z_z_z_y_ends, _logistic_loss_by_z_z_z_y_exact),
)
_logistic_loss_by_z_z_z_y_rare = Deferred(
    f"{__name__}:60af50329d8e5b8e0ee1.rare",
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
_logistic_loss_by_z_z_y_y_exact = LastResort(f"{__name__}:09d340644d437ca18bc3.exact")
_logistic_loss_by_z_z_y_y_slow = Deferred(
    f"{__name__}:09d340644d437ca18bc3.slow",
    intervals.extended(_logistic_loss_by_z_z_y_y_enclosure, _logistic_loss_by_z_z_y_y_ends, _logistic_loss_by_z_z_y_y_exact),
)
_logistic_loss_by_z_z_y_y_rare = Deferred(
    f"{__name__}:09d340644d437ca18bc3.rare",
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
_logistic_loss_by_z_y_y_y_exact = LastResort(f"{__name__}:a3538146836c9b1b44fa.exact")
_logistic_loss_by_z_y_y_y_slow = Deferred(
    f"{__name__}:a3538146836c9b1b44fa.slow",
    intervals.extended(_logistic_loss_by_z_y_y_y_enclosure, _logistic_loss_by_z_y_y_y_ends, _logistic_loss_by_z_y_y_y_exact),
)
_logistic_loss_by_z_y_y_y_rare = Deferred(
    f"{__name__}:a3538146836c9b1b44fa.rare",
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
_logistic_loss_by_y_y_y_y_exact = LastResort(f"{__name__}:8471d8b4718eec3a6c42.exact")
_logistic_loss_by_y_y_y_y_slow = Deferred(
    f"{__name__}:8471d8b4718eec3a6c42.slow",
    intervals.extended(_logistic_loss_by_y_y_y_y_enclosure, _logistic_loss_by_y_y_y_y_ends, _logistic_loss_by_y_y_y_y_exact),
)
_logistic_loss_by_y_y_y_y_rare = Deferred(
    f"{__name__}:8471d8b4718eec3a6c42.rare",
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
