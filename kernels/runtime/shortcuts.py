"""Quicker ways to the same bits, for backends whose `shortcuts` is true.

AVX-512 has one instruction each for `scale`, `exponent` and `mantissa`. Elsewhere they take many,
mostly for the sake of zeros, subnormals and infinities.
"""

from .lanes import Lanes

BIAS = {32: 127, 64: 1023}
FRACTION_BITS = {32: 23, 64: 52}


def carrier(bits: int) -> float:
    """Added to a float k, this rounds it and leaves the exponent field of 2ᵏ in the lowest bits."""
    return 1.5 * 2.0 ** FRACTION_BITS[bits] + BIAS[bits]


def power_of_two(carried: Lanes) -> Lanes:
    """2ᵏ, which must be normal, from k + `carrier`."""
    raw = carried.backend.apply("to_exponent_field", carried.raw)
    return Lanes(carried.backend, raw, carried.bits)


def carried_exponent(x: Lanes) -> Lanes:
    """`exponent(x)` + `carrier` for a positive, normal x; otherwise at least `BIAS` from it."""
    return Lanes(x.backend, x.backend.apply("from_exponent_field", x.raw), x.bits)
