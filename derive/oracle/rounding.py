"""When an enclosure is narrow enough to judge a float64 by, and which float64 it then is."""

import math
import sys

from flint import arb

from .enclosures import Flat, has_sign, power_of_two, rough, sign_of

#: A value is settled once it is known to this many bits, is `NEGLIGIBLE`, or overflows.
SETTLED_BITS = 64
NEGLIGIBLE = power_of_two(-1074 - 16)
OVERFLOW = power_of_two(1024)


def is_in_range(x: Flat) -> bool:
    size = abs(rough(x))
    return not (size < NEGLIGIBLE or size >= OVERFLOW)


def is_settled(x: Flat, bits: int = SETTLED_BITS, negligible: arb = NEGLIGIBLE) -> bool:
    if isinstance(x, arb) and (
        x.rel_accuracy_bits() >= bits or (has_sign(x) and x.rad() < negligible)
    ):
        return True
    return not is_in_range(x)


def nearest_float(x: Flat) -> tuple[float, float]:
    """The float64 nearest a settled value, and what is left over in units of its last place."""
    middle = rough(x)
    value = float(middle)
    if not sys.float_info.min < abs(value) < math.inf:
        if math.isinf(value) or not is_in_range(x):
            size = math.inf if math.isinf(value) else 0.0
            return math.copysign(size, sign_of(x) if has_sign(x) else 1), 0.0
        mantissa, exponent = map(int, middle.mid().man_exp())
        value = mantissa / (1 << -exponent)  # rounds a subnormal once
    return value, float((middle - value) / math.ulp(value))
