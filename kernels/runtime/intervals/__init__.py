"""Interval arithmetic on wide numbers: the slow path, which knows when it is right.

A result is *sure* once both ends of its interval round to the same float64.
"""

from .arithmetic import Interval, constant, exactly
from .conditions import given, interior, otherwise, where, within
from .functions import (
    atan,
    cos,
    digamma_remainder,
    erf,
    erfinv,
    exp,
    expm1,
    floor,
    gamma,
    lambertw,
    lgamma,
    log,
    log1p,
    normal_quantile,
    polygamma,
    power,
    remainder,
    rint,
    scaled_normal_tail,
    sin,
    sqrt,
    stirling_remainder,
    tan,
)
from .limits import extended

__all__ = [
    "Interval",
    "atan",
    "constant",
    "cos",
    "digamma_remainder",
    "erf",
    "erfinv",
    "exactly",
    "exp",
    "expm1",
    "extended",
    "floor",
    "gamma",
    "given",
    "interior",
    "lambertw",
    "lgamma",
    "log",
    "log1p",
    "normal_quantile",
    "otherwise",
    "polygamma",
    "power",
    "remainder",
    "rint",
    "scaled_normal_tail",
    "sin",
    "sqrt",
    "stirling_remainder",
    "tan",
    "where",
    "within",
]
