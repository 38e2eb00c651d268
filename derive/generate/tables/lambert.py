"""Constants of Lambert's W."""

import numpy as np
from mpmath import mpf

from ...stabilise.approximation.multiprecision import mp
from .precision import LAST_INDEX, Constants, Precision, truncate


def _near_ratio(t: mpf) -> mpf:
    """W(x)/x, where t = √(x + 1/e)."""
    with mp.extraprec(64):
        return mp.exp(-mp.lambertw(t * t - 1 / mp.e).real)


def _far_ratio(s: mpf) -> mpf:
    """W(x)/log x, where s = √(log x)."""
    return mp.lambertw(mp.exp(s * s)).real / (s * s)


def lambert(precision: Precision) -> Constants:
    """The far table must reach the largest float, and the near one must meet the far one."""
    inverse_e = precision.round(1 / mp.e)
    far_slope = truncate(LAST_INDEX / mp.sqrt(mp.log(float(np.finfo(precision.dtype).max))), 8)
    meeting = max(mp.exp((2.01 / far_slope) ** 2), 16)
    near_slope = truncate((LAST_INDEX - 2) / mp.sqrt(meeting + inverse_e), 4)
    return {
        "INVERSE_E": (inverse_e, precision.round(1 / mp.e - inverse_e)),
        "LAMBERT": precision.pieces(_near_ratio, near_slope),
        "FAR_LAMBERT": precision.pieces(_far_ratio, far_slope, offset=0.0),
    }
