"""The sigmoid linear unit, or swish.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, muladd, where
from ..runtime.primitives import exp

THRESHOLDS = {
    "silu": {"float64": (-inf,), "float32": (-inf,)},
    "silu_d1": {"float64": (-inf, 50.0), "float32": (-inf, 25.0)},
    "silu_d2": {"float64": (-900.0, 900.0), "float32": (-120.0, 120.0)},
}


def _silu_float64(x: Lanes) -> Lanes:
    # Worst error at 78,422 points: 2.90 ULP × max(1, κ).
    u = exp(-abs(x), nonpositive=True)
    return where(x <= -inf, -0.0, where(x < 0.0, u * x, x) / (1.0 + u))


def _silu_float32(x: Lanes) -> Lanes:
    # Worst error at 78,071 points: 2.48 ULP × max(1, κ).
    u = exp(-abs(x), nonpositive=True)
    return where(x <= -inf, -0.0, where(x < 0.0, u * x, x) / (1.0 + u))


_silu = Elementwise("silu", ("x",), float64=_silu_float64, float32=_silu_float32)


@_silu.exposed
def silu(x: ArrayLike, *, out: Out = None) -> Result:
    """The sigmoid linear unit, or swish.

    Computes ``x/(1 + exp(-x))``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu.call(x, out)


def _silu_d1_float64(x: Lanes) -> Lanes:
    # Worst error at 82,949 points: 4.33 ULP × max(1, κ).
    u = exp(x)
    t = 1.0 + u
    return where(x >= 50.0, 1.0, where(x <= -inf, -0.0, u * (1.0 + x + u) / (t * t)))


def _silu_d1_float32(x: Lanes) -> Lanes:
    # Worst error at 76,052 points: 4.63 ULP × max(1, κ).
    u = exp(x)
    t = 1.0 + u
    return where(x >= 25.0, 1.0, where(x <= -inf, -0.0, u * (1.0 + x + u) / (t * t)))


_silu_d1 = Elementwise("silu_d1", ("x",), float64=_silu_d1_float64, float32=_silu_d1_float32)


@_silu_d1.exposed
def silu_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `silu`.

    Computes ``x*exp(-x)/(1 + exp(-x))**2 + 1/(1 + exp(-x))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu_d1.call(x, out)


def _silu_d2_float64(x: Lanes) -> Lanes:
    # Worst error at 39,908 points: 4.58 ULP × max(1, κ).
    size = abs(x)
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = u * muladd(u, size, muladd(2.0, u, 2.0 - size)) / (t * t * t)
    return where(size >= 900.0, -0.0, t2)


def _silu_d2_float32(x: Lanes) -> Lanes:
    # Worst error at 34,971 points: 4.70 ULP × max(1, κ).
    size = abs(x)
    u = exp(-size, nonpositive=True)
    t = 1.0 + u
    t2 = u * muladd(u, size, muladd(2.0, u, 2.0 - size)) / (t * t * t)
    return where(size >= 120.0, -0.0, t2)


_silu_d2 = Elementwise("silu_d2", ("x",), float64=_silu_d2_float64, float32=_silu_d2_float32)


@_silu_d2.exposed
def silu_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `silu`.

    Computes ``-(x*exp(x) - x - 2*exp(x) - 2)*exp(x)/(exp(x) + 1)**3``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _silu_d2.call(x, out)
