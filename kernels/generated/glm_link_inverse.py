"""The inverse link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, where

THRESHOLDS = {"mean": {"float64": (0.0,)}, "link": {"float64": (0.0,)}}


def _mean_float64(eta: Lanes) -> Lanes:
    t = eta + 0.0
    return where(t < 0.0, nan, 1.0 / t)


_mean = Elementwise("mean", ("eta",), float64=_mean_float64)


@_mean.exposed
def mean(eta: ArrayLike, *, out: Out = None) -> Result:
    """The mean, given the linear predictor.

    Computes ``1/eta`` for ``eta > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _mean.call(eta, out)


def _link_float64(y: Lanes) -> Lanes:
    t = y + 0.0
    return where(t < 0.0, nan, 1.0 / t)


_link = Elementwise("link", ("y",), float64=_link_float64)


@_link.exposed
def link(y: ArrayLike, *, out: Out = None) -> Result:
    """The linear predictor, given the mean.

    Computes ``1/y`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _link.call(y, out)
