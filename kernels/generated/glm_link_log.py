"""The log link.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes
from ..runtime.primitives import exp, log

THRESHOLDS = {"mean": {"float64": ()}, "link": {"float64": ()}}


def _mean_float64(eta: Lanes) -> Lanes:
    return exp(eta)


_mean = Elementwise("mean", ("eta",), float64=_mean_float64)


@_mean.exposed
def mean(eta: ArrayLike, *, out: Out = None) -> Result:
    """The mean, given the linear predictor.

    Computes ``exp(eta)``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _mean.call(eta, out)


def _link_float64(y: Lanes) -> Lanes:
    return log(y)


_link = Elementwise("link", ("y",), float64=_link_float64)


@_link.exposed
def link(y: ArrayLike, *, out: Out = None) -> Result:
    """The linear predictor, given the mean.

    Computes ``log(y)`` for ``y > 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _link.call(y, out)
