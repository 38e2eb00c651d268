"""Rounding and fitting for one float type."""

from typing import Any

import numpy as np
from mpmath import mpf

from ...stabilise.approximation.fitter import RealFunction, fit_pieces, fit_polynomial, round_to
from ...stabilise.approximation.multiprecision import mp

Constants = dict[str, Any]

_PIECE_DEGREE = 16
# The index of a piece covers [2, 32). Stopping short leaves room for its rounding.
LAST_INDEX = 31.875


class Precision:
    """Rounds and fits for one float type."""

    def __init__(self, bits: int) -> None:
        self.bits, self.dtype = bits, np.dtype(f"float{bits}")
        info = np.finfo(self.dtype)
        self.digits = info.nmant + 1
        self.binades = info.maxexp - info.minexp + self.digits

    def round(self, value: mpf) -> float:
        return round_to(value, self.dtype)

    def fit(self, function: RealFunction, low: mpf, high: mpf, ulps: float) -> tuple[float, ...]:
        coefficients = fit_polynomial(function, low, high, self.dtype, ulps)
        if coefficients is None:
            raise ArithmeticError(f"no polynomial reaches {ulps} ULP on ({low}, {high})")
        return coefficients

    def pieces(
        self,
        function: RealFunction,
        slope: float,
        offset: float = 2.0,
        skip: int = 0,
        paired: bool = False,
        ulps: float = 0.25,
    ) -> Constants:
        """The fields of a `PieceTable`, without its first `skip` pieces.

        With `paired`, neighbours share a polynomial: AVX2 reads eight floats by one instruction.
        """
        share = 2 if paired else 1
        edges = piece_edges(slope, offset)[skip::share]
        pieces = fit_pieces(function, edges, self.dtype, ulps, _PIECE_DEGREE)
        if pieces is None:
            raise ArithmeticError(f"no pieces fit between {edges[0]} and {edges[-1]}")
        limit = self.round((LAST_INDEX - offset) / slope)
        centres, *rows = map(
            tuple, np.repeat([pieces.centres, *pieces.coefficients], share, 1).tolist()
        )
        fitted = {"centres": centres, "coefficients": tuple(rows)}
        return {"slope": slope, "offset": offset, "limit": limit, **fitted}

    def with_exact_value(self, function: RealFunction, near: mpf) -> float:
        """A float next to `near` at which the function's value is almost exactly a float."""
        step = mp.ldexp(near, -16)
        return min(
            (self.round(near + k * step) for k in range(-32, 33)),
            key=lambda x: abs(function(mp.mpf(x)) - self.round(function(mp.mpf(x)))),
        )


def piece_edges(slope: float, offset: float) -> list[float]:
    """Where slope·x + offset passes each quarter of the binades from 2 to 32."""
    return [(2 ** (i // 4) * (2 + i % 4 / 2) - offset) / slope for i in range(17)]


def truncate(value: mpf, fraction_bits: int) -> float:
    return float(mp.ldexp(mp.floor(mp.ldexp(value, fraction_bits)), -fraction_bits))
