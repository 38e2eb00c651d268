"""The standard normal quantile.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from numpy.typing import ArrayLike

from ..runtime.deferred import Deferred
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_most, convert, patch
from ..runtime.primitives import exp, normal_quantile, scaled_normal_tail

THRESHOLDS = {
    "probit": {"float64": (), "float32": ()},
    "probit_d1": {"float64": (5e-324, 1.0), "float32": (0.0, 2.2052233933079646e-40, 1.0)},
}


def _probit_float64(p: Lanes) -> Lanes:
    return normal_quantile(p)


def _probit_float32(p: Lanes) -> Lanes:
    return normal_quantile(p)


_probit = Elementwise("probit", ("p",), float64=_probit_float64, float32=_probit_float32)


@_probit.exposed
def probit(p: ArrayLike, *, out: Out = None) -> Result:
    """The standard normal quantile.

    Computes ``sqrt(2)*erfinv(2*p - 1)`` for ``p > 0 and p < 1``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _probit.call(p, out)


def _probit_d1_float64(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = normal_quantile(t)
    y = 2.5066282746310007 * scaled_normal_tail(-t2) / t

    def rare() -> Lanes:
        return 2.5066282746310007 * exp(0.5 * (t2 * t2))

    return patch(y, t <= 0.0, rare)


def _probit_d1_float32(p: Lanes) -> Lanes:
    t = at_most(p, 1.0 - p)
    t2 = 2.5066283 * scaled_normal_tail(-normal_quantile(t)) / t
    return _probit_d1_double(t2, t <= 1e-39, convert(p, 64))


_probit_d1_double = Deferred(f"{__name__}:probit_d1.double", _probit_d1_float64)


_probit_d1 = Elementwise(
    "probit_d1",
    ("p",),
    float64=_probit_d1_float64,
    float32=_probit_d1_float32,
)


@_probit_d1.exposed
def probit_d1(p: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `probit`.

    Computes ``sqrt(2)*sqrt(pi)*exp(erfinv(2*p - 1)**2)`` for ``p > 0 and p < 1``, within 16 ULP
    times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _probit_d1.call(p, out)
