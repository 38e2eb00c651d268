"""The exact Gaussian error linear unit.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import inf

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, muladd, where
from ..runtime.primitives import exp, scaled_normal_tail

THRESHOLDS = {
    "gelu": {"float64": (-inf,), "float32": (-inf,)},
    "gelu_d1": {"float64": (-inf, 10.0), "float32": (-inf, 7.0)},
    "gelu_d2": {"float64": (-45.0, 45.0), "float32": (-17.0, 17.0)},
}


def _gelu_float64(x: Lanes) -> Lanes:
    # Worst error at 75,239 points: 2.04 ULP × max(1, κ).
    u = exp(-0.5 * (x * x), nonpositive=True)
    t = scaled_normal_tail(abs(x))
    return where(x <= -inf, -0.0, where(x < 0.0, u * x * t, x * muladd(-u, t, 1.0)))


def _gelu_float32(x: Lanes) -> Lanes:
    # Worst error at 72,397 points: 1.96 ULP × max(1, κ).
    u = exp(-0.5 * (x * x), nonpositive=True)
    t = scaled_normal_tail(abs(x))
    return where(x <= -inf, -0.0, where(x < 0.0, u * x * t, x * muladd(-u, t, 1.0)))


_gelu = Elementwise("gelu", ("x",), float64=_gelu_float64, float32=_gelu_float32)


@_gelu.exposed
def gelu(x: ArrayLike, *, out: Out = None) -> Result:
    """The exact Gaussian error linear unit.

    Computes ``x*(erf(sqrt(2)*x/2)/2 + 1/2)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu.call(x, out)


def _gelu_d1_float64(x: Lanes) -> Lanes:
    # Worst error at 80,093 points: 4.41 ULP × max(1, κ).
    u = exp(-0.5 * (x * x), nonpositive=True)
    t = scaled_normal_tail(abs(x))
    t2 = u * x
    t3 = muladd(-u, t, muladd(0.3989422804014327, t2, 1.0))
    t4 = where(x < 0.0, muladd(u, t, 0.3989422804014327 * t2), t3)
    return where(x <= -inf, 0.0, where(x >= 10.0, 1.0, t4))


def _gelu_d1_float32(x: Lanes) -> Lanes:
    # Worst error at 71,139 points: 3.34 ULP × max(1, κ).
    u = exp(-0.5 * (x * x), nonpositive=True)
    t = scaled_normal_tail(abs(x))
    t2 = u * x
    t3 = muladd(-u, t, muladd(0.3989423, t2, 1.0))
    t4 = where(x >= 7.0, 1.0, where(x < 0.0, muladd(u, t, 0.3989423 * t2), t3))
    return where(x <= -inf, 0.0, t4)


_gelu_d1 = Elementwise("gelu_d1", ("x",), float64=_gelu_d1_float64, float32=_gelu_d1_float32)


@_gelu_d1.exposed
def gelu_d1(x: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `gelu`.

    Computes ``sqrt(2)*x*exp(-x**2/2)/(2*sqrt(pi)) + erf(sqrt(2)*x/2)/2 + 1/2``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu_d1.call(x, out)


def _gelu_d2_float64(x: Lanes) -> Lanes:
    # Worst error at 37,333 points: 3.64 ULP × max(1, κ).
    size = abs(x)
    t = exp(-0.5 * (x * x), nonpositive=True) * muladd(size, size, -2.0)
    return where(size >= 45.0, -0.0, -0.3989422804014327 * t)


def _gelu_d2_float32(x: Lanes) -> Lanes:
    # Worst error at 29,445 points: 3.48 ULP × max(1, κ).
    size = abs(x)
    t = exp(-0.5 * (x * x), nonpositive=True) * muladd(size, size, -2.0)
    return where(size >= 17.0, -0.0, -0.3989423 * t)


_gelu_d2 = Elementwise("gelu_d2", ("x",), float64=_gelu_d2_float64, float32=_gelu_d2_float32)


@_gelu_d2.exposed
def gelu_d2(x: ArrayLike, *, out: Out = None) -> Result:
    """The second derivative of `gelu`.

    Computes ``-sqrt(2)*(x**2 - 2)*exp(-x**2/2)/(2*sqrt(pi))``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _gelu_d2.call(x, out)
