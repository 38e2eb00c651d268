"""The derivatives of cloglog that only `Elementwise.partial` gives.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime import intervals
from ..runtime.deferred import Deferred, LastResort
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, convert, muladd, polynomial, where
from ..runtime.primitives import log, log1p

FORMULA = 'log(-log(1 - p))'

DOMAIN = ('p > 0', 'p < 1')

ARGUMENTS = ("p",)

PUBLIC = ("cloglog", "cloglog_d1")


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
_cloglog_by_p_p_exact = LastResort(f"{__name__}:18541c70f2db8eaef1ba.exact")
_cloglog_by_p_p_slow = Deferred(
    f"{__name__}:18541c70f2db8eaef1ba.slow",
    intervals.extended(_cloglog_by_p_p_enclosure, _cloglog_by_p_p_ends, _cloglog_by_p_p_exact),
)
_cloglog_by_p_p_rare = Deferred(f"{__name__}:18541c70f2db8eaef1ba.rare", _cloglog_by_p_p_guarded)
_cloglog_by_p_p_double = Deferred(
    f"{__name__}:18541c70f2db8eaef1ba.double",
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
_cloglog_by_p_p_p_exact = LastResort(f"{__name__}:866068b28795e8379833.exact")
_cloglog_by_p_p_p_slow = Deferred(
    f"{__name__}:866068b28795e8379833.slow",
    intervals.extended(_cloglog_by_p_p_p_enclosure, _cloglog_by_p_p_p_ends, _cloglog_by_p_p_p_exact),
)
_cloglog_by_p_p_p_rare = Deferred(
    f"{__name__}:866068b28795e8379833.rare",
    _cloglog_by_p_p_p_guarded,
)
_cloglog_by_p_p_p_double = Deferred(
    f"{__name__}:866068b28795e8379833.double",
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
