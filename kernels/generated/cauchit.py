"""The standard Cauchy quantile.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, at_most, copysign, polynomial, where
from ..runtime.primitives import tan

THRESHOLDS = {
    "cauchit": {"float64": (0.0, 1.0), "float32": (0.0, 1.0)},
    "cauchit_d1": {"float64": (0.0, 1.0), "float32": (0.0, 1.0)},
}


def _cauchit_float64(p: Lanes) -> Lanes:
    # Worst error at 29,264 points: 2.25 ULP.
    t = at_most(p, 1.0 - p)
    coefficients = (
        -0.9175879469807824, -1.5844920917759333, -1.1838681160604023,
        -1.7216978707521744, -1.8767966365240303, -2.5155914154306473,
        -2.9825556336300423, -3.848357119215178, -4.704017645526271,
        -5.964541851541372, -7.383382107590851, -9.289034869846496,
        -11.554993658709419, -14.467173435257505, -18.27651281618778,
        -22.98782472746976, -23.98182827189787, -35.20044966949611,
        -95.16594730124945, 7.360908522043003, 179.16306419387686,
        -651.6070409958434,
    )
    t2 = where(t < 0.0, nan, polynomial(-0.2 + t, coefficients) * (0.5 - t) / t)
    return copysign(t2, p - 0.5)


def _cauchit_float32(p: Lanes) -> Lanes:
    # Worst error at 28,958 points: 2.54 ULP.
    t = at_most(p, 1.0 - p)
    coefficients = (
        -0.91758794, -1.584492, -1.1838762,
        -1.721739, -1.8757511, -2.512356,
        -3.0380216, -3.9288802, -3.3739295,
        -5.780979, -19.859295,
    )
    t2 = where(t < 0.0, nan, polynomial(-0.2 + t, coefficients) * (0.5 - t) / t)
    return copysign(t2, p - 0.5)


_cauchit = Elementwise("cauchit", ("p",), float64=_cauchit_float64, float32=_cauchit_float32)


@_cauchit.exposed
def cauchit(p: ArrayLike, *, out: Out = None) -> Result:
    """The standard Cauchy quantile.

    Computes ``tan(pi*(p - 1/2))`` for ``p > 0 and p < 1``, within 4 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchit.call(p, out)


def _cauchit_d1_float64(p: Lanes) -> Lanes:
    # Worst error at 27,757 points: 3.76 ULP.
    t = at_most(p, 1.0 - p)
    t2 = tan(3.141592653589793 * t)
    return where(t < 0.0, nan, 3.141592653589793 * (1.0 + 1.0 / (t2 * t2)))


def _cauchit_d1_float32(p: Lanes) -> Lanes:
    # Worst error at 30,466 points: 4.22 ULP.
    t = at_most(p, 1.0 - p)
    t2 = tan(3.1415927 * t)
    return where(t < 0.0, nan, 3.1415927 * (1.0 + 1.0 / (t2 * t2)))


_cauchit_d1 = Elementwise(
    "cauchit_d1",
    ("p",),
    float64=_cauchit_d1_float64,
    float32=_cauchit_d1_float32,
)


@_cauchit_d1.exposed
def cauchit_d1(p: ArrayLike, *, out: Out = None) -> Result:
    """The first derivative of `cauchit`.

    Computes ``pi*(tan(pi*(p - 1/2))**2 + 1)`` for ``p > 0 and p < 1``, within 8 ULP.

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _cauchit_d1.call(p, out)
