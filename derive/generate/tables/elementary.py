"""Constants of the exponential, the logarithm and the circular functions."""

from itertools import pairwise

import numpy as np
from mpmath import mpf

from ...stabilise.approximation.fitter import RealFunction
from ...stabilise.approximation.multiprecision import mp
from .precision import Constants, Precision, piece_edges, truncate


def exponential(precision: Precision) -> Constants:
    underflow = precision.digits - np.finfo(precision.dtype).minexp
    # Short enough that its product with any whole number of binades is exact.
    high = truncate(mp.ln2, precision.digits - precision.binades.bit_length())
    reach = mp.ln2 / 2 * 1.001
    return {
        "ROUNDER": 1.5 * 2.0 ** (precision.digits - 1),
        "LOG2_E": precision.round(1 / mp.ln2),
        "LN2": (high, precision.round(mp.ln2 - high)),
        # Past the first, eˣ is out of range. Past the second, so is its product with any float.
        "EXP_LIMIT": float(mp.ceil((underflow + 2) * mp.ln2)),
        "TIMES_EXP_LIMIT": float(mp.ceil((precision.binades + 2) * mp.ln2)),
        "EXPM1_NEGLIGIBLE_POWER": precision.digits + 2.0,
        "EXPM1_LIMIT": float(mp.floor((np.finfo(precision.dtype).maxexp - 1) * mp.ln2)),
        # The fitted term is at most a thirteenth of eʳ, and a fifth of eʳ − 1.
        "EXP_TAIL": precision.fit(lambda r: (mp.expm1(r) - r) / r**2, -reach, reach, 2.5),
    }


def logarithmic(precision: Precision) -> Constants:
    def tail(square: mpf) -> mpf:
        return 2 * _odd_tail(mp.atanh)(square)

    # The fitted term is at most a seventieth of log(1 + f) for f < ½, and a 26th for f ≤ 1.
    return {
        "LOG_TAIL": precision.fit(tail, 0, mp.mpf(1.001) / 25, 20),
        "LOG_FRACTION_TAIL": precision.fit(tail, 0, mp.mpf(1) / 9, 8),
    }


def powers(precision: Precision) -> Constants:
    inner = (precision.with_exact_value(mp.log, 15 / mp.mpf(15 + j)) for j in range(1, 15))
    inverses = (1.0, *inner, 0.5)
    logs = [-mp.log(inverse) for inverse in inverses]
    # On the grid of LN2's high part, so that the two add exactly.
    highs = [truncate(log, precision.digits - precision.binades.bit_length()) for log in logs]
    lows = [precision.round(a - b) for a, b in zip(logs, highs, strict=True)]
    reach = mp.mpf(1.01) / 30
    return {
        "POWER_POINTS": (inverses, tuple(highs), tuple(lows)),
        # The fitted term is at most a sixtieth of log(1 + r).
        "POWER_LOG_TAIL": precision.fit(lambda r: (mp.log1p(r) - r) / r**2, -reach, reach, 12),
    }


def _odd_tail(function: RealFunction) -> RealFunction:
    """The g in f(r) = r + r³·g(r²)."""
    return lambda z: (function(mp.sqrt(z)) / mp.sqrt(z) - 1) / z


def trigonometric(precision: Precision) -> Constants:
    # Few enough that the last part of k·π/2 stays below the rounding of r.
    turn_bits = 16 if precision.bits == 64 else 8
    kept = precision.digits - turn_bits - 1
    first = truncate(mp.pi / 2, kept)
    second = truncate(mp.pi / 2 - first, 2 * kept + 1)
    third = precision.round(mp.pi / 2 - first - second)
    square = (mp.pi / 4 * 1.001) ** 2

    slope = 4.0
    edges = piece_edges(slope, 2.0)
    angles = [*map(mp.atan, edges[1:-1]), mp.pi / 2]
    middles = (mp.tan((a + b) / 2) for a, b in pairwise(angles))
    centres = (0.0, *(precision.with_exact_value(mp.atan, middle) for middle in middles))
    return {
        "TWO_OVER_PI": precision.round(2 / mp.pi),
        "HALF_PI": (first, second, third),
        "TRIG_LIMIT": 1.5 * 2.0**turn_bits,
        "SIN_TAIL": precision.fit(_odd_tail(mp.sin), 0, square, 2),
        "COS_TAIL": precision.fit(lambda z: (mp.cos(mp.sqrt(z)) - 1) / z, 0, square, 0.5),
        "TAN_TAIL": precision.fit(_odd_tail(mp.tan), 0, square, 0.5),
        "ATAN_SLOPE": slope,
        "ATAN_LIMIT": 2.0 ** (precision.digits + 4),
        "ATAN_CENTRES": centres,
        "ATAN_ANGLES": tuple(precision.round(mp.atan(centre)) for centre in centres),
        "ATAN_TAIL": precision.fit(_odd_tail(mp.atan), 0, mp.mpf(edges[1]) ** 2, 32),
    }
