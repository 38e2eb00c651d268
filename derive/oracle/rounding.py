"""When an enclosure is narrow enough to judge a float64 by, and which float64 it then is."""

import math

from .enclosures import Ball, Flat, exact, good_bits, has_sign, lower_size, sign_of, upper_size

#: A value is settled once it is known to this many bits, is below 2^NEGLIGIBLE, or overflows.
SETTLED_BITS = 64
NEGLIGIBLE = -1074 - 16
OVERFLOW = 1024
RESIDUAL_BITS = 16


def is_negligible(x: Flat) -> bool:
    return upper_size(x) < NEGLIGIBLE or (isinstance(x, Ball) and not x.mid and not x.radius)


def is_in_range(x: Flat) -> bool:
    return not is_negligible(x) and lower_size(x) < OVERFLOW


def is_settled(x: Flat, bits: int = SETTLED_BITS, negligible: int = NEGLIGIBLE) -> bool:
    if isinstance(x, Ball):
        if good_bits(x) >= bits:
            return True
        if has_sign(x) and x.exponent + x.radius.bit_length() < negligible:
            return True
    return not is_in_range(x)


def nearest_float(x: Flat) -> tuple[float, float]:
    """The float64 nearest a settled value, and what is left over in units of its last place."""
    if is_negligible(x):
        return (math.copysign(0.0, sign_of(x)) if has_sign(x) else 0.0), 0.0
    if not isinstance(x, Ball) or lower_size(x) >= OVERFLOW:
        return math.copysign(math.inf, sign_of(x)), 0.0
    size, sign = abs(x.mid), -1 if x.mid < 0 else 1
    unit = max(x.exponent + size.bit_length() - 53, -1074)
    shift = x.exponent - unit + RESIDUAL_BITS
    scaled = size << shift if shift >= 0 else size >> -shift
    units = (scaled + (1 << RESIDUAL_BITS - 1)) >> RESIDUAL_BITS
    residual = (scaled - (units << RESIDUAL_BITS)) / (1 << RESIDUAL_BITS)
    if units & 1 and not x.radius and exact(size, x.exponent).exponent == unit - 1:
        units, residual = units - 1, 0.5  # an exact tie goes to the even neighbour
    if units.bit_length() + unit > OVERFLOW:
        return sign * math.inf, 0.0
    if units.bit_length() > 53:  # rounded up to a power of two, whose last place is twice as large
        residual /= 2
    return sign * math.ldexp(units, unit), sign * residual
