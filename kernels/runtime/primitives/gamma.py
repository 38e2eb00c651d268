"""The gamma function, its logarithm, and that logarithm's derivatives.

At a pole each gives its limit from the right, as 1/x does at 0, so that 1/Γ and Γ′ come out right.
"""

from math import inf, nan, pi
from typing import Any

from ...generated.tables import (
    DIGAMMA_REMAINDER,
    FAR_DIGAMMA_REMAINDER,
    FAR_STIRLING_REMAINDER,
    FAR_TETRAGAMMA,
    FAR_TRIGAMMA,
    GAMMA,
    HALF_LOG_TWO_PI,
    LGAMMA,
    ROOT_TWO_PI,
    STIRLING_REMAINDER,
    TETRAGAMMA,
    TRIGAMMA,
)
from ..lanes import Lanes, at_most, convert, libm, muladd, patch, polynomial, rint, where
from .exponential import expm1, times_exp
from .logarithmic import log
from .pieces import PieceTable
from .powers import power
from .trigonometric import tan

_POLYGAMMAS = {1: (TRIGAMMA, FAR_TRIGAMMA), 2: (TETRAGAMMA, FAR_TETRAGAMMA)}
_LAST_EXACT_FACTORIAL = 17.0  # to which an error of a few ULP still rounds
_GAMMA_OVERFLOWS = 172.0


def gamma(x: Lanes) -> Lanes:
    """Γ(x): in 16 pieces, and then by Stirling; below 0 from the C library. Computed in float64.

    Within 4.5 ULP.
    """
    z, table = convert(x, 64), PieceTable(**GAMMA[64])
    near = table.evaluate(where(z < 0.5, z + 1.0, z)) / where(z < 0.5, z, 1.0)

    def far() -> Lanes:
        y = at_most(z, _GAMMA_OVERFLOWS)
        root = power(y, 0.5 * y - 0.25)  # whose square would overflow before Γ does
        factor = muladd(expm1(_far_stirling_remainder(y)), ROOT_TWO_PI[64], ROOT_TWO_PI[64])
        return root * times_exp(root * factor, -y)

    def negative() -> Lanes:
        pole = where(rint(0.5 * z) == 0.5 * z, z.like(inf), -inf)
        return where(z - rint(z) == 0.0, pole, libm("tgamma", z))

    value = patch(near, z > table.limit, far)
    value = where((z == rint(z)) & (z <= _LAST_EXACT_FACTORIAL), rint(value), value)
    return convert(patch(value, z < 0.0, negative), x.bits)


def lgamma(x: Lanes) -> Lanes:
    """log Γ(x) for x ≥ 0: (x − 1)(x − 2) times a polynomial in 16 pieces, and then by Stirling.

    Below ½ it is log Γ(x + 1) − log x.

    Within 4.5 ULP.
    """
    table, logarithm, small = PieceTable(**LGAMMA[x.bits]), log(x), x < 0.5
    roots = (x - 1.0) * where(small, x, x - 2.0)
    near = muladd(roots, table.evaluate(where(small, x + 1.0, x)), where(small, -logarithm, 0.0))
    rest = (HALF_LOG_TWO_PI[x.bits] - 0.5) + _far_stirling_remainder(x)
    return where(x > table.limit, muladd(x - 0.5, logarithm - 1.0, rest), near)


def stirling_remainder(x: Lanes) -> Lanes:
    """log Γ(x) − (x − ½)·log x + x − ½·log 2π for x ≥ ½: in 16 pieces, and then a series in 1/x.

    Within 2.5 ULP.
    """
    return _in_pieces(PieceTable(**STIRLING_REMAINDER[x.bits]), x, _far_stirling_remainder(x))


def digamma_remainder(x: Lanes) -> Lanes:
    """log x − ψ(x) for x ≥ ½: in 16 pieces, and then a series in 1/x.

    Within 2.5 ULP.
    """
    inverse = 1.0 / x
    far = inverse * polynomial(inverse, FAR_DIGAMMA_REMAINDER[x.bits])
    return _in_pieces(PieceTable(**DIGAMMA_REMAINDER[x.bits]), x, far)


def _far_stirling_remainder(x: Lanes) -> Lanes:
    inverse = 1.0 / x
    return inverse * polynomial(inverse * inverse, FAR_STIRLING_REMAINDER[x.bits])


def _in_pieces(table: PieceTable, x: Lanes, far: Lanes) -> Lanes:
    return where(x > table.limit, far, where(x < 0.5, nan, table.evaluate(x)))


def polygamma(order: int, x: Lanes) -> Lanes:
    """The derivative of lgamma of order `order` + 1, for `order` 0, 1 or 2.

    Within 8 ULP times the condition number, where that exceeds 1.
    """

    def negative() -> Lanes:
        z = convert(x, 64)
        fraction = z - rint(z)
        value = reflected(order, _positive_polygamma(order, 1.0 - z), 1.0 / tan(pi * fraction), pi)
        return convert(where(fraction == 0.0, inf if order == 1 else -inf, value), x.bits)

    return patch(_positive_polygamma(order, x), x < 0.0, negative)


def _positive_polygamma(order: int, x: Lanes) -> Lanes:
    """Below ½ it steps up, by Γ(x + 1) = x·Γ(x)."""
    if order not in (0, 1, 2):
        raise ValueError(f"polygamma is available for orders 0, 1 and 2, not {order}")
    small, inverse = x < 0.5, 1.0 / abs(x)
    y = where(small, x + 1.0, x)
    if order == 0:
        return (log(y) - digamma_remainder(y)) - where(small, inverse, 0.0)
    pieces, far = (table[x.bits] for table in _POLYGAMMAS[order])
    scaled = _in_pieces(PieceTable(**pieces), y, polynomial(inverse, far)) / y
    step = where(small, inverse * inverse, 0.0)
    return scaled + step if order == 1 else scaled / y - 2.0 * step * inverse


def reflected(order: int, value: Any, cotangent: Any, pi: Any) -> Any:
    """A polygamma function at x, from its `value` at 1 − x and cot πx, in any arithmetic."""
    if order == 0:
        return value - cotangent * pi
    cosecant_squared = cotangent * cotangent + 1.0
    if order == 1:
        return cosecant_squared * pi**2 - value
    return value - cotangent * cosecant_squared * (2 * pi**3)
