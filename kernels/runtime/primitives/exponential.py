"""eˣ and its relatives, all from x = k·log 2 + r with k whole and |r| ≤ ½·log 2."""

from ...generated.tables import (
    EXP_LIMIT,
    EXP_TAIL,
    EXPM1_LIMIT,
    EXPM1_NEGLIGIBLE_POWER,
    LN2,
    LOG2_E,
    ROUNDER,
)
from ..lanes import (
    Lanes,
    at_least,
    at_most,
    copysign,
    exponent,
    mantissa,
    muladd,
    patch,
    polynomial,
    scale,
    where,
)


def _reduce_exponent(
    x: Lanes, nonpositive: bool, low: Lanes | None = None
) -> tuple[Lanes, Lanes, Lanes]:
    """Return k, r and q with e^(x + low) = 2ᵏ·(1 + r + r²q)."""
    limit, rounder, (ln2_high, ln2_low) = EXP_LIMIT[x.bits], ROUNDER[x.bits], LN2[x.bits]
    clamped = at_least(x if nonpositive else at_most(x, limit), -limit)
    k = muladd(clamped, LOG2_E[x.bits], rounder) - rounder
    exact = muladd(k, -ln2_high, clamped)
    if low is None:
        r = muladd(k, -ln2_low, exact)
    else:
        r = exact + muladd(k, -ln2_low, where(clamped == x, low, 0.0))
    return k, r, polynomial(r, EXP_TAIL[x.bits])


def exp(x: Lanes, nonpositive: bool = False, *, low: Lanes | None = None) -> Lanes:
    """eˣ, as 2ᵏ times a polynomial in r.

    `nonpositive` promises that x ≤ 0 or is NaN. `low` is as in `times_exp`.

    Within 1.3 ULP. Worst known: 0.91 at 8.681999795637413, or 1.19 without FMA.
    """
    k, r, q = _reduce_exponent(x, nonpositive, low)
    return scale(muladd(r, muladd(r, q, 1.0), 1.0), k)


def expm1(x: Lanes, nonpositive: bool = False) -> Lanes:
    """eˣ − 1, as (2ᵏ − 1) + 2ᵏ·(eʳ − 1). It shares k, r and the polynomial with `exp`.

    `nonpositive` promises that x ≤ 0 or is NaN.

    Within 1.9 ULP. Worst known: 1.76 at 0.361858403499276, without FMA.
    """
    k, r, q = _reduce_exponent(x, nonpositive)
    two_to_k = scale(1.0, at_least(k, -EXPM1_NEGLIGIBLE_POWER[x.bits]))
    linear = two_to_k * r
    if nonpositive:
        return muladd(linear, muladd(r, q, 1.0), -(1.0 - two_to_k))
    # At k = 1 the first two terms cancel, so they are added first, which is exact.
    result = copysign(muladd(linear, r * q, linear + (two_to_k - 1.0)), x)
    return patch(result, x > EXPM1_LIMIT[x.bits], lambda: exp(x))


def times_exp(
    factor: Lanes, x: Lanes, low: Lanes | None = None, nonpositive: bool = False
) -> Lanes:
    """factor·e^(x + low), with no overflow or underflow on the way.

    The factor's exponent joins k, so only the last step can leave the range of floats. `low` is a
    rounding error of x; where x is huge it is ignored, and may be NaN. A factor of 0 or ±inf is
    returned as it is for any x but NaN. `nonpositive` promises that x ≤ 0 or is NaN.

    Within 1.5 ULP. Worst known: 1.33 at (−0.04315915915585955, 0.36456681884392017), without FMA.
    """
    k, r, q = _reduce_exponent(x, nonpositive, low)
    unit = mantissa(factor)
    return scale(muladd(unit, muladd(r, r * q, r), unit), k + exponent(factor))
