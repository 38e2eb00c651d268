"""eˣ and its relatives, all from x = k·log 2 + r with k whole and |r| ≤ ½·log 2."""

from ...generated.tables import (
    EXP_LIMIT,
    EXP_TAIL,
    EXPM1_LIMIT,
    EXPM1_NEGLIGIBLE_POWER,
    LN2,
    LOG2_E,
    TIMES_EXP_LIMIT,
)
from ..lanes import (
    Lanes,
    Operand,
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
from ..shortcuts import BIAS, carrier, power_of_two

# Lifted by 2^_LIFT, what is to end as a subnormal is normal until the last product rounds it.
_LIFT = 95
_DROP = 2.0**-_LIFT
_MODERATE = 32  # binades either side of 1


def _reduce_exponent(
    x: Lanes, nonpositive: bool, limit: float, low: Lanes | None = None
) -> tuple[Lanes, Lanes, Lanes]:
    """Return k, k + `_LIFT` + `carrier`, and r, for x + low held within ±`limit`."""
    rounder, (ln2_high, ln2_low) = carrier(x.bits) + _LIFT, LN2[x.bits]
    clamped = at_least(x if nonpositive else at_most(x, limit), -limit)
    lifted = muladd(clamped, LOG2_E[x.bits], rounder)
    k = lifted - rounder
    exact = muladd(k, -ln2_high, clamped)
    if low is None:
        return k, lifted, muladd(k, -ln2_low, exact)
    return k, lifted, exact + muladd(k, -ln2_low, where(clamped == x, low, 0.0))


def _tail(r: Lanes, unit: float = 1.0) -> Lanes:
    """(eʳ − 1 − r)/r², times a power of two."""
    return polynomial(r, [unit * each for each in EXP_TAIL[r.bits]])


def _slope(r: Lanes, unit: float = 1.0) -> Lanes:
    """(eʳ − 1)/r, times a power of two."""
    return muladd(r, _tail(r, unit), unit)


def _in_two_factors(k: Lanes) -> tuple[Lanes, Lanes]:
    """Two normal powers of two whose product is 2ᵏ, which need not be a float."""
    half = muladd(k, 0.5, carrier(k.bits))
    return power_of_two(half), power_of_two((k - half) + 2.0 * carrier(k.bits))


def _last_product(a: Lanes, b: Operand) -> Lanes:
    """A product that is not negative. AMD processors stall if a plain one is subnormal."""
    return muladd(a, b, 0.0)


def exp(x: Lanes, nonpositive: bool = False, *, low: Lanes | None = None) -> Lanes:
    """eˣ, as 2ᵏ times a polynomial in r.

    `nonpositive` promises that x ≤ 0 or is NaN. `low` is as in `times_exp`.

    Within 1.3 ULP. Worst known: 0.91 at 8.681999795637413, or 1.19 without FMA.
    """
    k, lifted, r = _reduce_exponent(x, nonpositive, EXP_LIMIT[x.bits], low)
    if not x.backend.shortcuts:
        return scale(muladd(r, _slope(r), 1.0), k)
    if nonpositive:
        return _last_product(muladd(r, _slope(r, _DROP), _DROP), power_of_two(lifted))
    unit = muladd(r, _slope(r), 1.0)

    def in_two_steps() -> Lanes:
        first, last = _in_two_factors(k)
        return _last_product(unit * first, last)

    return patch(unit * power_of_two(lifted - _LIFT), abs(k) >= BIAS[x.bits], in_two_steps)


def expm1(x: Lanes, nonpositive: bool = False) -> Lanes:
    """eˣ − 1, as (2ᵏ − 1) + 2ᵏ·(eʳ − 1). It shares k, r and the polynomial with `exp`.

    `nonpositive` promises that x ≤ 0 or is NaN.

    Within 1.9 ULP. Worst known: 1.76 at 0.361858403499276, without FMA.
    """
    k, lifted, r = _reduce_exponent(x, nonpositive, EXP_LIMIT[x.bits])
    if nonpositive and x.backend.shortcuts:
        raised = power_of_two(lifted)
        return muladd(raised * r, _slope(r, _DROP), -muladd(raised, -_DROP, 1.0))
    two_to_k = scale(1.0, at_least(k, -EXPM1_NEGLIGIBLE_POWER[x.bits]))
    linear = two_to_k * r
    if nonpositive:
        return muladd(linear, _slope(r), -(1.0 - two_to_k))
    # At k = 1 the first two terms cancel, so they are added first, which is exact.
    result = copysign(muladd(linear, r * _tail(r), linear + (two_to_k - 1.0)), x)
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
    k, lifted, r = _reduce_exponent(x, nonpositive, TIMES_EXP_LIMIT[x.bits], low)
    excess = muladd(r, r * _tail(r), r)

    def in_general() -> Lanes:
        unit = mantissa(factor)
        return scale(muladd(unit, excess, unit), k + exponent(factor))

    if not x.backend.shortcuts:
        return in_general()
    # Where k has to be held back, a moderate factor gives 0 or inf anyway.
    size, bias = abs(factor), BIAS[x.bits]
    extreme = size >= 2.0**_MODERATE
    if nonpositive:
        first, last = power_of_two(at_least(lifted, carrier(x.bits) + 1 - bias)), x.like(_DROP)
    else:
        reach = 2.0 * (bias - 1 - _MODERATE)
        first, last = _in_two_factors(at_least(at_most(k, reach), -reach))
        extreme |= size < 2.0**-_MODERATE
    raised = size * first
    result = copysign(_last_product(muladd(raised, excess, raised), last), factor)
    return patch(result, extreme, in_general)
