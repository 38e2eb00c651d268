"""The gamma function, its logarithm, and that logarithm's derivatives.

At a pole each gives its limit from the right, as 1/x does at 0, so that 1/Γ and Γ′ come out right.
"""

from math import inf, nan, pi

from ...generated.tables import (
    DIGAMMA_REMAINDER,
    FAR_DIGAMMA_REMAINDER,
    FAR_STIRLING_REMAINDER,
    HALF_LOG_TWO_PI,
    LGAMMA,
    STIRLING_REMAINDER,
)
from ..lanes import Lanes, convert, libm, muladd, patch, polynomial, rint, where
from .logarithmic import log
from .pieces import PieceTable
from .stirling import Stirling
from .trigonometric import tan

_STIRLING = Stirling(shift=10, terms=10, pi=pi, log=log, where=where)


def gamma(x: Lanes) -> Lanes:
    """Γ(x), from the C library."""

    def at_pole() -> Lanes:
        return where(rint(0.5 * x) == 0.5 * x, x.like(inf), -inf)

    return patch(libm("tgamma", x), (x < 0.0) & (x - rint(x) == 0.0), at_pole)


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
    """The derivative of lgamma of order `order` + 1, for `order` 0, 1 or 2; computed in float64.

    Within 8 ULP times the condition number, where that exceeds 1.
    """
    double = convert(x, 64)
    fraction = double - rint(double)
    result = _STIRLING.polygamma(order, double, 1.0 / tan(pi * fraction))
    at_pole = (double < 0.0) & (fraction == 0.0)
    return convert(where(at_pole, inf if order == 1 else -inf, result), x.bits)
