"""The inverse of the complementary log-log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, where
from ..runtime.primitives import exp, expm1

THRESHOLDS = {
    "inv_cloglog": {"float64": (), "float32": ()},
    "inv_cloglog_d1": {"float64": (8.0,), "float32": (5.5,)},
    "inv_cloglog_d2": {"float64": (8.0,), "float32": (5.5,)},
}


def _inv_cloglog_float64(x: Lanes) -> Lanes:
    # Worst error at 78,979 points: 1.83 ULP × max(1, κ).
    return -expm1(-exp(x), nonpositive=True)


def _inv_cloglog_float32(x: Lanes) -> Lanes:
    # Worst error at 73,175 points: 1.64 ULP × max(1, κ).
    return -expm1(-exp(x), nonpositive=True)


_inv_cloglog = Elementwise(
    "inv_cloglog",
    ("x",),
    float64=_inv_cloglog_float64,
    float32=_inv_cloglog_float32,
)


@_inv_cloglog.exposed
def inv_cloglog(x: ArrayLike, *, out: Out = None) -> Result:
    """The inverse of the complementary log-log link.

    Computes ``1 - exp(-exp(x))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_cloglog.call(x, out)


def _inv_cloglog_d1_float64(x: Lanes) -> Lanes:
    # Worst error at 67,348 points: 1.90 ULP × max(1, κ).
    u = exp(x)
    return where(x >= 8.0, 0.0, u * exp(-u, nonpositive=True))


def _inv_cloglog_d1_float32(x: Lanes) -> Lanes:
    # Worst error at 55,333 points: 1.93 ULP × max(1, κ).
    u = exp(x)
    return where(x >= 5.5, 0.0, u * exp(-u, nonpositive=True))


_inv_cloglog_d1 = Elementwise(
    "inv_cloglog_d1",
    ("x",),
    float64=_inv_cloglog_d1_float64,
    float32=_inv_cloglog_d1_float32,
)


@_inv_cloglog_d1.exposed
def inv_cloglog_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `inv_cloglog`.

    Computes ``exp(x)*exp(-exp(x))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_cloglog_d1.call(x, out)


def _inv_cloglog_d2_float64(x: Lanes) -> Lanes:
    # Worst error at 65,914 points: 5.24 ULP × max(1, κ).
    m = expm1(x)
    return where(x >= 8.0, 0.0, -(exp(-1.0 + x - m) * m))


def _inv_cloglog_d2_float32(x: Lanes) -> Lanes:
    # Worst error at 58,895 points: 3.63 ULP × max(1, κ).
    m = expm1(x)
    return where(x >= 5.5, 0.0, -(exp(-1.0 + x - m) * m))


_inv_cloglog_d2 = Elementwise(
    "inv_cloglog_d2",
    ("x",),
    float64=_inv_cloglog_d2_float64,
    float32=_inv_cloglog_d2_float32,
)


@_inv_cloglog_d2.exposed
def inv_cloglog_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `inv_cloglog`.

    Computes ``-exp(2*x)*exp(-exp(x)) + exp(x)*exp(-exp(x))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _inv_cloglog_d2.call(x, out)
