"""Powers, which need a logarithm with bits to spare.

It comes from x = 2ᵉ·c·(1 + r), with c one of 16 points in [1, 2] and |r| ≤ 1/30. Both 1 and 2 are
among the points, so that nothing cancels on either side of x = 1.
"""

from math import nan

from ...generated.tables import LN2, POWER_LOG_TAIL, POWER_POINTS, ROUNDER
from ..lanes import (
    Lanes,
    exponent,
    isnan,
    lookups,
    mantissa,
    muladd,
    polynomial,
    product_error,
    where,
)
from .exponential import exp


def power(x: Lanes, y: Lanes) -> Lanes:
    """xʸ for x ≥ 0, as exp(y·log x) with about eight extra bits in the logarithm.

    0⁰, inf⁰ and 1^inf are 1. NaN in either argument gives NaN.

    Within 1.5 ULP for |y| ≤ 100, and about |y|/100 beyond. Worst known in that range: 1.20 at
    (0.18206169, 0.20211193) in float32, without FMA.
    """
    logarithm, log_error = _precise_log(x)
    product = y * logarithm
    result = exp(product, low=muladd(y, log_error, product_error(y, logarithm, product)))
    indeterminate = isnan(result) & ~isnan(x) & ~isnan(y)
    return where(x < 0.0, nan, where(indeterminate, 1.0, result))


def log_excess(x: Lanes, near: Lanes) -> Lanes:
    """log x − `near`, where the two nearly agree.

    Within a twentieth of the last place of log x, or of 1 if that is less.
    """
    logarithm, log_error = _precise_log(x)
    return (logarithm - near) + log_error


def _precise_log(x: Lanes) -> tuple[Lanes, Lanes]:
    unit, binade, (ln2_high, ln2_low) = mantissa(x), exponent(x), LN2[x.bits]
    nearest = muladd(unit, 15.0, ROUNDER[x.bits] - 15.0)
    inverse, high, low = lookups(POWER_POINTS[x.bits], nearest)
    high, low = muladd(binade, ln2_high, high), muladd(binade, ln2_low, low)
    ratio = unit * inverse
    r, r_error = ratio - 1.0, product_error(unit, inverse, ratio)
    small = muladd(r, r * polynomial(r, POWER_LOG_TAIL[x.bits]) - r_error, r_error) + low
    logarithm = high + (r + small)
    return logarithm, ((high - logarithm) + r) + small
