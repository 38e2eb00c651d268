"""Arithmetic with about 100 bits and practically no overflow: the ends of wide intervals.

It is some tens of times slower than float64. The layers are
`Pair` (more bits), `Scaled` (more range) and `Wide` (room for the exponential of any of those).
"""

from .circular import atan, cos, sin, tan
from .compound import where
from .elementary import exp, expm1, log, log1p, power, sqrt
from .gamma import digamma_remainder, gamma, lgamma, polygamma, stirling_remainder
from .lambert import lambertw
from .normal import erf, erfinv, normal_quantile, scaled_normal_tail
from .number import Wide, constant, copysign, narrow, widen

__all__ = [
    "Wide",
    "atan",
    "constant",
    "copysign",
    "cos",
    "digamma_remainder",
    "erf",
    "erfinv",
    "exp",
    "expm1",
    "gamma",
    "lambertw",
    "lgamma",
    "log",
    "log1p",
    "narrow",
    "normal_quantile",
    "polygamma",
    "power",
    "scaled_normal_tail",
    "sin",
    "sqrt",
    "stirling_remainder",
    "tan",
    "where",
    "widen",
]
