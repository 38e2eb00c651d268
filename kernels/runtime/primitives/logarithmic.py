"""Logarithms and powers, from x = 2ᵉ·c·(1 + r) with c one of 16 points in [1, 2] and |r| ≤ 1/30.

Both 1 and 2 are among the points, so that nothing cancels on either side of x = 1.
"""

from math import nan

from ...generated.tables import LN2, LOG_HIGH, LOG_INVERSES, LOG_LOW, LOG_ROUNDED, LOG_TAIL, ROUNDER
from ..lanes import (
    Lanes,
    cancelling_muladd,
    copysign,
    exponent,
    isnan,
    lookup,
    mantissa,
    muladd,
    polynomial,
    product_error,
    scale,
    where,
)
from .exponential import exp


def _nearest_point(unit: Lanes, start: float = 1.0) -> tuple[Lanes, Lanes]:
    """The index of the point c nearest to 1 + (unit − start), and 1/c."""
    index = muladd(unit, 15.0, ROUNDER[unit.bits] - 15.0 * start)
    return index, lookup(LOG_INVERSES[unit.bits], index)


def _log_of_point(power: Lanes, index: Lanes) -> tuple[Lanes, Lanes]:
    """log(2ᵉ·c), as an exact high part and a small low part."""
    ln2_high, ln2_low = LN2[power.bits]
    high = muladd(power, ln2_high, lookup(LOG_HIGH[power.bits], index))
    return high, muladd(power, ln2_low, lookup(LOG_LOW[power.bits], index))


def _log1p_excess(r: Lanes) -> Lanes:
    """log(1 + r)/r − 1."""
    return r * polynomial(r, LOG_TAIL[r.bits])


def log(x: Lanes, nonnegative: bool = False) -> Lanes:
    """log x, as log(2ᵉ·c) from tables plus a polynomial in r.

    `nonnegative` promises that x ≥ 0 or is NaN.

    Within 1.8 ULP. Worst known: 1.50 at 0.9819994857498828.
    """
    unit = mantissa(x)
    index, inverse = _nearest_point(unit)
    high, low = _log_of_point(exponent(x), index)
    r = cancelling_muladd(unit, inverse, -1.0)
    result = high + muladd(r, _log1p_excess(r), r + low)
    return result if nonnegative else where(x < 0.0, nan, result)


def log1p(x: Lanes, fraction: bool = False) -> Lanes:
    """log(1 + x). The rounded 1 + x only picks e and c; r comes from x itself.

    `fraction` promises that +0 ≤ x ≤ 1 or x is NaN, which halves the work.

    Within 1.8 ULP. Worst known: 1.66 at −0.01784335 in float32.
    """
    if fraction:
        index, inverse = _nearest_point(x, start=0.0)
        r = cancelling_muladd(x, inverse, inverse - 1.0)
        return lookup(LOG_ROUNDED[x.bits], index) + muladd(r, _log1p_excess(r), r)
    whole = 1.0 + x
    index, inverse = _nearest_point(mantissa(whole))
    power = exponent(whole)
    high, low = _log_of_point(power, index)
    inverse = scale(inverse, -power)
    r = cancelling_muladd(x, inverse, inverse - 1.0)
    r = where(r < 1.0, r, 1.0)  # NaN at x = −1 and inf, where `high` is already the answer.
    return where(x < -1.0, nan, copysign(high + muladd(r, _log1p_excess(r), r + low), x))


def power(x: Lanes, y: Lanes) -> Lanes:
    """xʸ for x ≥ 0, as exp(y·log x) with about eight extra bits in the logarithm.

    0⁰, inf⁰ and 1^inf are 1. NaN in either argument gives NaN.

    Within 1.5 ULP for |y| ≤ 100, and about |y|/100 beyond. Worst known in that range: 1.20 at
    (0.18206169, 0.20211193) in float32, without FMA.
    """
    unit = mantissa(x)
    index, inverse = _nearest_point(unit)
    high, low = _log_of_point(exponent(x), index)
    ratio = unit * inverse
    r, r_error = ratio - 1.0, product_error(unit, inverse, ratio)
    small = muladd(r, _log1p_excess(r) - r_error, r_error) + low
    logarithm = high + (r + small)
    log_error = ((high - logarithm) + r) + small
    product = y * logarithm
    result = exp(product, low=muladd(y, log_error, product_error(y, logarithm, product)))
    indeterminate = isnan(result) & ~isnan(x) & ~isnan(y)
    return where(x < 0.0, nan, where(indeterminate, 1.0, result))
