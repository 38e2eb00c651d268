"""The complementary log-log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf, nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, where
from ..runtime.primitives import log, log1p

THRESHOLDS = {
    "cloglog": {"float64": (), "float32": ()},
    "cloglog_d1": {
        "float64": (0.0, 1.0, 1.0000000000000002),
        "float32": (0.0, 1.0, 1.0000001192092896),
    },
}


def _cloglog_float64(p: Lanes) -> Lanes:
    return log(-log1p(-p))


def _cloglog_float32(p: Lanes) -> Lanes:
    return log(-log1p(-p))


_cloglog = Elementwise("cloglog", ("p",), float64=_cloglog_float64, float32=_cloglog_float32)


@_cloglog.exposed
def cloglog(p: ArrayLike, *, out: Out = None) -> Result:
    """The complementary log-log link.

    Computes ``log(-log(1 - p))`` for ``p > 0 and p < 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cloglog.call(p, out)


def _cloglog_d1_float64(p: Lanes) -> Lanes:
    t = p + 0.0
    t2 = where((t < 0.0) | (t > 1.0), nan, -1.0 / (1.0 - t) / log1p(-t))
    return where(t == 1.0, inf, t2)


def _cloglog_d1_float32(p: Lanes) -> Lanes:
    t = p + 0.0
    t2 = where((t < 0.0) | (t > 1.0), nan, -1.0 / (1.0 - t) / log1p(-t))
    return where(t == 1.0, inf, t2)


_cloglog_d1 = Elementwise(
    "cloglog_d1",
    ("p",),
    float64=_cloglog_d1_float64,
    float32=_cloglog_d1_float32,
)


@_cloglog_d1.exposed
def cloglog_d1(p: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `cloglog`.

    Computes ``-1/((1 - p)*log(1 - p))`` for ``p > 0 and p < 1``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cloglog_d1.call(p, out)
