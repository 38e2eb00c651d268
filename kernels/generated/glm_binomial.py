"""The binomial family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_most, muladd, where
from ..runtime.primitives import log, log1p

THRESHOLDS = {"saturated": {"float64": (0.0, 5e-324, 1.0)}}


def _saturated_float64(y: Lanes) -> Lanes:
    t = at_most(y, 1.0 - y)
    t2 = where(t < 0.0, nan, muladd(1.0 - t, log1p(-t), t * log(t)))
    return where(t == 0.0, 0.0, t2)


_saturated = Elementwise("saturated", ("y",), float64=_saturated_float64)


@_saturated.exposed
def saturated(y: ArrayLike, *, out: Out = None) -> Result:
    """The log-likelihood of a row whose mean equals its response.

    Computes ``y*log(y) + (1 - y)*log(1 - y)`` for ``y >= 0 and y <= 1``, within 16 ULP times
    max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _saturated.call(y, out)
