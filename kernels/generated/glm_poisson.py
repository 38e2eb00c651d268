"""The poisson family.

Written by `ogive generate` from derive/catalogue. Do not edit.
"""

from math import nan

from numpy.typing import ArrayLike

from ..runtime import wide
from ..runtime.elementwise import Elementwise, Out, Result
from ..runtime.lanes import Lanes, muladd, patch, polynomial, where
from ..runtime.primitives import lgamma, log, log1p, stirling_remainder

THRESHOLDS = {
    "saturated": {"float64": (0.0, 0.0)},
    "response_normaliser": {"float64": (0.0, 0.0, 0.009, 0.02, 0.054, 0.09, 20.0)},
}


def _saturated_float64(y: Lanes) -> Lanes:
    # Worst error at 63,718 points: 1.72 ULP × max(1, κ).
    return where(y == 0.0, -0.0, where(y < 0.0, nan, y * (-1.0 + log(y))))


_saturated = Elementwise("saturated", ("y",), float64=_saturated_float64)


@_saturated.exposed
def saturated(y: ArrayLike, *, out: Out = None) -> Result:
    """The log-likelihood of a row whose mean equals its response.

    Computes ``y*log(y) - y`` for ``y >= 0``, within 16 ULP times max(1, the condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _saturated.call(y, out)


def _response_normaliser_float64(y: Lanes) -> Lanes:
    # Worst error at 71,253 points: 7.35 ULP × max(1, κ).
    t = 1.0 + y
    t2 = stirling_remainder(t)
    y2 = muladd(y, log(y / t), muladd(-0.5, log(6.283185307179586 * t), 1.0)) - t2

    def rare() -> Lanes:
        coefficients = (
            -0.14695738189383314, -2.705600945951357, 11.723144178694605,
            -103.80616060569308, 1301.850462228082, -19531.078649151896,
            325520.67821102584, -5812879.831069818, 108991825.95009407,
            -2119125695.6092317, 42379570245.815, -868761621864.6063,
            18104716931580.254, -368156131316273.5, 8025656424015393.0,
            -2.5084777857609085e+17, 4.0066664465426954e+18, 1.7804631307232064e+20,
            3.5841130437494775e+21, -6.768301458403243e+23, -7.353926790999184e+24,
            9.560730176246717e+26, 1.88809921573711e+28, -8.815940517898878e+29,
            -2.0510258980954206e+31, 3.3079477363882704e+32, 9.905278722125602e+33,
        )
        return polynomial(-0.04 + y, coefficients)

    y3 = patch(y2, (y >= 0.02) & (y < 0.054), rare)

    def rare2() -> Lanes:
        t3 = log(y)
        return muladd(y, t3, -y) - lgamma(t)

    y4 = patch(y3, (y >= 0.054) & (y < 0.09), rare2)

    def rare3() -> Lanes:
        coefficients2 = (
            -0.08702197077879284, -3.3672336949719845, 24.200940904065448,
            -416.28682428123244, 10416.415847752418, -312499.81696519157,
            10416665.992917128, -372023121.9322642, 13950964105.602015,
            -542585763050.6857, 21695905511958.234, -885459492295672.9,
            3.7254861657237656e+16, -1.633262697268437e+18, 5.870709364494156e+19,
            -1.5910950873819125e+21, 3.06355503628884e+23, -2.1982267651734135e+25,
            -2.359419338095247e+27, 1.106534232650666e+29, 2.592060595767984e+31,
            -4.118977962010427e+32, -1.5753583045561574e+35, -1.2266991568123843e+36,
            5.74082706401203e+38, 1.3895037279767004e+40, -8.9962026196085e+41,
            -3.444808634368736e+43,
        )
        return polynomial(-0.02 + y, coefficients2)

    t4 = where(y < 0.0, nan, patch(y4, (y >= 0.009) & (y < 0.02), rare3))
    y5 = where(y == 0.0, 0.0, t4)

    def rare4() -> Lanes:
        t5 = log(y)
        t6 = muladd(-(0.5 + y), log1p(1.0 / y), muladd(-0.5, t5, 0.08106146679532726))
        return t6 - t2

    y6 = patch(y5, y >= 20.0, rare4)

    def rare5() -> Lanes:
        w = wide.widen(y)
        return wide.narrow(w * wide.log(w) - w - wide.lgamma(wide.constant(y, 1.0) + w))

    return patch(y6, (y > 0.0) & (y < 0.009), rare5)


_response_normaliser = Elementwise(
    "response_normaliser",
    ("y",),
    float64=_response_normaliser_float64,
)


@_response_normaliser.exposed
def response_normaliser(y: ArrayLike, *, out: Out = None) -> Result:
    """The terms in y of the log density at a mean of y.

    Computes ``y*log(y) - y - loggamma(y + 1)`` for ``y >= 0``, within 16 ULP times max(1, the
    condition number).

    Works element by element on numbers and arrays, which broadcast, and also inside
    ``numba.njit``. Gives the limit at an end of the domain, and NaN beyond it. ``out`` receives
    the result, and may be an argument.
    """
    return _response_normaliser.call(y, out)
