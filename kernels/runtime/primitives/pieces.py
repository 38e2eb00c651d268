"""Polynomials in 16 pieces that widen away from 0, with their coefficients read by `lookups`."""

from collections.abc import Sequence
from typing import NamedTuple

from ..lanes import Lanes, lookups, muladd, polynomial, quarter_binade


class PieceTable(NamedTuple):
    """Piece i serves the x where slope·x + offset is in the i-th quarter binade of [2, 32)."""

    slope: float
    offset: float
    limit: float  # the largest x that is served
    centres: Sequence[float]
    coefficients: Sequence[Sequence[float]]  # for each power of x − centre, one for each piece

    def expansion(self, x: Lanes) -> tuple[Lanes, list[Lanes]]:
        """The distance from the centre of each lane's piece, and that piece's coefficients."""
        index = quarter_binade(muladd(x, self.slope, self.offset))
        centre, *coefficients = lookups([self.centres, *self.coefficients], index)
        return x - centre, coefficients

    def evaluate(self, x: Lanes) -> Lanes:
        return polynomial(*self.expansion(x))
