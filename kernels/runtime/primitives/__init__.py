"""The few functions that are written by hand. Every kernel is built from these.

Each takes and returns `Lanes` of either precision. The bounds in their docstrings are measured, in
ULP, and hold with and without a fused multiply-add.
"""

from .exponential import exp, expm1, times_exp
from .gamma import digamma_remainder, gamma, lgamma, polygamma, stirling_remainder
from .lambert import lambertw
from .logarithmic import log, log1p
from .normal import erf, erfinv, normal_quantile, scaled_normal_tail
from .powers import log_excess, power
from .trigonometric import atan, cos, sin, tan

__all__ = [
    "atan",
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
    "log_excess",
    "normal_quantile",
    "polygamma",
    "power",
    "scaled_normal_tail",
    "sin",
    "stirling_remainder",
    "tan",
    "times_exp",
]
