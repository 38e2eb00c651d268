"""An angle as k quarter turns and r radians, with k whole and |r| ≤ π/4."""

from typing import NamedTuple

from ...generated.tables import HALF_PI, PRECISE, ROUNDER, TRIG_LIMIT, TURN_DIGITS, TWO_OVER_PI
from ..lanes import (
    Lanes,
    at_least,
    convert,
    exponent,
    floor,
    lookups,
    muladd,
    patch,
    product_error,
    rint,
    scale,
    sum_error,
)

_GRIDS = 2.0**-45, 2.0**-90  # A few small multiples of either add up exactly.


class Angle(NamedTuple):
    quadrant: Lanes  # k + `ROUNDER`, as an index for `lookup`
    r: Lanes
    r_error: Lanes


def reduced(size: Lanes) -> Angle:
    """Reduce an angle that is not negative, by Cody and Waite's method where that is enough."""
    rounder, (first, second, third) = ROUNDER[size.bits], HALF_PI[size.bits]
    quadrant = muladd(size, TWO_OVER_PI[size.bits], rounder)
    k = quadrant - rounder
    # The first two parts of π/2 are short enough for exact products.
    rough = muladd(k, -first, size)
    r = muladd(k, -second, rough)
    r_error = muladd(k, -third, muladd(k, -second, rough - r))
    needs_more_bits = (size > TRIG_LIMIT[size.bits]) | (abs(r) < k * (16.0 * third))
    again = _in_float64 if size.bits == 32 else _with_every_digit
    return Angle(*patch((quadrant, r, r_error), needs_more_bits, lambda: again(size)))


def _in_float64(size: Lanes) -> Angle:
    quadrant, r, r_error = reduced(convert(size, 64))
    whole = r + r_error
    high = convert(whole, 32)
    index = convert(quadrant - ROUNDER[64], 32) + ROUNDER[32]
    return Angle(index, high, convert(whole - convert(high, 64), 32))


def _with_every_digit(size: Lanes) -> Angle:
    """Payne and Hanek's method: multiply by only those digits of 2/π that leave no whole turn."""
    words = floor(at_least(exponent(size) - 54.0, 0.0) / 64.0)
    y = scale(size, -64.0 * words)  # a multiple of 4, unless it is `size`
    coarse = fine = rest = y.like(0.0)
    for digits in lookups(TURN_DIGITS, words + ROUNDER[64]):
        product = y * digits
        for term in product, product_error(y, digits, product):
            parts = []
            for grid in 4.0, *_GRIDS:
                parts.append(grid * rint(term / grid))
                term = term - parts[-1]
            coarse, fine, rest = coarse + parts[1], fine + parts[2], rest + term
    k = rint(coarse)
    turns = (coarse - k) + fine
    turns_error = sum_error(coarse - k, fine, turns) + rest
    high, low, _ = PRECISE["half_pi"]
    rough = turns * high
    error = product_error(turns, high, rough) + muladd(turns, low, turns_error * high)
    r = rough + error
    return Angle(k + ROUNDER[64], r, (rough - r) + error)
