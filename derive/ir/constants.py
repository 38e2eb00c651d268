"""Exact constants as floats."""

import math
from fractions import Fraction
from functools import lru_cache

import numpy as np
import sympy as sp

from ..expr.errors import FormulaError

UNIT_ROUNDOFF = {32: 2.0**-24, 64: 2.0**-53}  # the greatest relative error of one rounding


def rounded(value: float, bits: int) -> float:
    """Round to float32 or float64. A float32 comes back as the shortest decimal that names it."""
    with np.errstate(over="ignore"):
        return float(str(np.float32(value))) if bits == 32 else value


def held(value: float, bits: int) -> float:
    """The number that lanes of that precision hold when given `value`."""
    with np.errstate(over="ignore"):
        return float(np.float32(value)) if bits == 32 else value


@lru_cache(maxsize=4096)
def rounding_error(number: sp.Expr, bits: int, parts: int = 1) -> float:
    """What `split` leaves out of its first `parts`, in roundings of the last of them."""
    if not number.is_finite:
        return 0.0
    floats = [held(part, bits) for part in split(number, bits)[:parts]]
    if not all(map(math.isfinite, floats)):
        return math.inf
    left = number - sum(map(sp.Rational, floats))
    if left == 0:
        return 0.0
    error = (
        abs(left.evalf(5, maxn=2000) / floats[-1]) / UNIT_ROUNDOFF[bits] if floats[-1] else sp.oo
    )
    return max(float(error), 2.0**-200)


@lru_cache(maxsize=4096)
def split(number: sp.Expr, bits: int) -> tuple[float, float]:
    """The float nearest `number`, and the float nearest what that leaves."""
    if number in (sp.oo, -sp.oo, sp.nan):
        return float(number), 0.0
    high, low, power = split_wide(number)
    if abs(power) > 1100:
        return math.copysign(math.inf if power > 0 else 0.0, high), 0.0
    exact = (Fraction(high) + Fraction(low)) * Fraction(2) ** power
    nearest = float(exact) if power < 1024 else math.copysign(math.inf, high)
    if math.isinf(held(nearest, bits)):
        return held(nearest, bits), 0.0
    return rounded(nearest, bits), rounded(float(exact - Fraction(held(nearest, bits))), bits)


def split_wide(number: sp.Expr) -> tuple[float, float, int]:
    """Return (high, low, power) with number ≈ (high + low)·2^power and 1 ≤ |high| ≤ 2."""
    value = number.evalf(45, maxn=2000)
    if value == 0:
        return 0.0, 0.0, 0
    if not isinstance(value, sp.Float):
        raise FormulaError(f"the constant {number} is not a real number")
    negative, digits, shift, length = value._mpf_
    unit = Fraction(-digits if negative else digits, 1 << length - 1)
    return float(unit), float(unit - Fraction(float(unit))), shift + length - 1
