"""Exponentials, logarithms, powers and trigonometry on enclosures.

mpmath gives the value at a ball's middle, and a bound on the slope gives the radius.
"""

import math
from collections.abc import Callable
from functools import lru_cache

from mpmath import libmp

from .arithmetic import (
    TAIL_GAP,
    absolute,
    add,
    add_balls,
    ball,
    divide,
    flat,
    floor,
    multiply,
    multiply_balls,
    negate,
    subtract,
    whole_power,
)
from .enclosures import (
    GUARD_BITS,
    HALF,
    ONE,
    TWO,
    ZERO,
    Ball,
    Bound,
    Enclosure,
    Flat,
    Imprecise,
    NotReal,
    Raw,
    Singular,
    Span,
    around_zero,
    as_ball,
    doubted,
    exact,
    fixed,
    from_mpmath,
    good_bits,
    has_sign,
    is_zero,
    lower_size,
    rounded,
    sign_of,
    top,
    upper_size,
    widened,
)

#: Past 2^this, an argument of exp gives only bounds: the result's exponent has as many bits.
LARGEST_EXP_ARGUMENT = 20_000
#: Past 2^this, a sine is just a number from -1 to 1, so that it shows no false limit at infinity.
LARGEST_ANGLE = 1100
ANY_SINE = around_zero(0)
LARGEST_WHOLE_POWER = 1024


def pi(bits: int) -> Ball:
    return from_mpmath(libmp.mpf_pi(bits + GUARD_BITS), bits)


def euler_gamma(bits: int) -> Ball:
    return from_mpmath(libmp.mpf_euler(bits + GUARD_BITS), bits)


def at_middle(function: Callable[[Raw, int], Raw], x: Ball, bits: int) -> Ball:
    return _at(function, x.mid, x.exponent, bits)


@lru_cache(maxsize=512)
def _at(function: Callable[[Raw, int], Raw], mid: int, exponent: int, bits: int) -> Ball:
    """Remembered, since a power and its slopes share a logarithm, as do the paths to a limit."""
    return from_mpmath(function(libmp.from_man_exp(mid, exponent), bits + GUARD_BITS), bits)


def well_conditioned(function: Callable[[Raw, int], Raw], x: Flat, bits: int) -> Flat:
    """An odd function with a slope from 1 to 2 at zero, and |x f'/f| at most 1."""
    if isinstance(x, Span) and x.high < -1:
        return doubted(x)
    x = as_ball(x)
    if good_bits(x) < 4:
        return around_zero(top(x) + 1)
    return widened(at_middle(function, x, bits), 1 - good_bits(x), bits) if x.mid else ZERO


def _tiny_series(t: Flat, ratio: Callable[[int], tuple[int, int]], bits: int) -> Flat:
    """t + c₂t² + c₃t³ + ... for a tiny t, where ratio(k) = cₖ/cₖ₋₁ is at most 1 in size."""
    if isinstance(t, Span):
        return doubted(t)
    step, error = fixed(t, bits)
    total = term = 1 << bits
    k = 1
    while abs(term) > 1:
        k += 1
        numerator, denominator = ratio(k)
        term = (term * step >> bits) * numerator // denominator
        total += term
    return multiply_balls(t, Ball(total, 2 * error + 3 * k, -bits), bits)


def _exp_size(x: Flat, side: int) -> Bound:
    """A bound on x / log 2: from below if side is -1, from above if it is 1."""
    if isinstance(x, Ball) and top(x) <= LARGEST_EXP_ARGUMENT:
        mid, radius = fixed(x, 0)
        end = mid + side * radius
        return end * (1443 if end * side > 0 else 1442) // 1000 + side
    if sign_of(x) == side:
        high = upper_size(x)
        return side * math.inf if high > LARGEST_EXP_ARGUMENT else side * (2 << max(int(high), 0))
    low = min(lower_size(x), LARGEST_EXP_ARGUMENT)
    return -side * (1 << int(low)) if low >= 0 else 0


def exp(x: Enclosure, bits: int) -> Enclosure:
    x = flat(x, bits)
    if is_zero(x):
        return ONE
    size = upper_size(x)
    if size < -TAIL_GAP:
        return add(ONE, _tiny_series(x, lambda k: (1, k), bits), bits)
    if isinstance(x, Span) and size < -2:
        x = as_ball(x)
    if isinstance(x, Span) or size > LARGEST_EXP_ARGUMENT:
        return Span(1, _exp_size(x, -1), _exp_size(x, 1))
    if x.radius:
        places = -x.exponent - x.radius.bit_length()
        if places < 1:
            return Span(1, _exp_size(x, -1), _exp_size(x, 1))
        bits = min(bits, places + 2 * GUARD_BITS)
    # Powers of two come out first: mpmath would raise e to a huge whole power.
    places, spare = bits + GUARD_BITS, max(top(x), 0)
    mid, radius = fixed(x, places + spare)
    twos, rest = divmod(mid, int(libmp.ln2_fixed(places + spare)))
    value = at_middle(libmp.mpf_exp, Ball(rest >> spare, 0, -places), bits)
    error = (value.mid * radius >> (places + spare - 1)) + 4
    return rounded(value.mid, error, value.exponent + twos, bits)


def _log_of_span(x: Span, bits: int) -> Flat:
    if isinstance(x.low, int) and isinstance(x.high, int):
        twos = rounded(x.low + x.high, x.high - x.low, -1, bits)
        return multiply_balls(twos, at_middle(libmp.mpf_log, TWO, bits), bits)
    if x.low > 0 or x.high < 0:
        nearest = int(x.low if x.low > 0 else x.high)
        return Span(1 if nearest > 0 else -1, nearest.bit_length() - 2, math.inf)
    raise Imprecise


def log(x: Enclosure, bits: int) -> Enclosure:
    if (sign := sign_of(x)) <= 0:
        raise NotReal if sign else Singular
    if isinstance(x, Span):
        return _log_of_span(x, bits)
    value = ball(x, bits)
    if 0 <= top(value) <= 1:
        excess = flat(subtract(x, ONE, bits), bits)
        if is_zero(excess):
            return ZERO
        if upper_size(excess) < -TAIL_GAP:
            return _tiny_series(excess, lambda k: (1 - k, k), bits)
    value = rounded(value.mid, value.radius, value.exponent, bits)
    if good_bits(value) < 1:
        return _log_of_span(Span(1, lower_size(value), top(value)), bits)
    if not value.radius:
        return at_middle(libmp.mpf_log, value, bits)
    useful = value.mid.bit_length() + top(value).bit_length() + GUARD_BITS
    result = at_middle(libmp.mpf_log, value, min(bits, useful))
    return add_balls(result, around_zero(1 - good_bits(value)), bits)


def power(base: Enclosure, exponent: Enclosure, bits: int) -> Enclosure:
    """A real power. That of a negative base is real only for a whole exponent."""
    if is_zero(base) and is_zero(exponent):
        raise Singular
    whole = None
    if isinstance(exponent, Ball) and not exponent.radius:
        shortest = exact(exponent.mid, exponent.exponent)
        whole = shortest if shortest.exponent >= 0 else None
    if whole and top(whole) < LARGEST_WHOLE_POWER.bit_length():
        return whole_power(base, whole.mid << whole.exponent, bits)
    sign = sign_of(base)
    if sign == 0:
        if sign_of(exponent) < 0:
            raise Singular
        return ZERO
    if sign < 0 and not whole:
        raise NotReal if sign_of(subtract(exponent, floor(exponent, bits), bits)) else Imprecise
    size = exp(multiply(exponent, log(absolute(base), bits), bits), bits)
    return negate(size) if sign < 0 and whole and whole.exponent == 0 else size


def lowered_power(base: Enclosure, exponent: Enclosure, raised: Enclosure, bits: int) -> Enclosure:
    """base^(exponent − 1), given that `raised` is base^exponent."""
    if has_sign(base):
        return divide(raised, base, bits)
    return power(base, subtract(exponent, ONE, bits), bits)


def _wave(function: Callable[[Raw, int], Raw], x: Flat, bits: int) -> Ball:
    if lower_size(x) > LARGEST_ANGLE:
        return ANY_SINE
    if isinstance(x, Span) or top(x) > LARGEST_ANGLE:
        return around_zero(0)
    if x.radius and x.exponent + x.radius.bit_length() > 0:
        return around_zero(0)
    return add_balls(at_middle(function, x, bits), Ball(0, x.radius, x.exponent), bits)


def sin(x: Enclosure, bits: int) -> Enclosure:
    x = flat(x, bits)
    if is_zero(x) or upper_size(x) < -1:
        return well_conditioned(libmp.mpf_sin, x, bits)
    return _wave(libmp.mpf_sin, x, bits)


def cos(x: Enclosure, bits: int) -> Enclosure:
    x = flat(x, bits)
    if is_zero(x) or upper_size(x) < -TAIL_GAP // 2:
        half_sine = sin(multiply(x, HALF, bits), bits)
        return subtract(ONE, multiply(TWO, whole_power(half_sine, 2, bits), bits), bits)
    return _wave(libmp.mpf_cos, x, bits)


def atan(x: Enclosure, bits: int) -> Enclosure:
    x = flat(x, bits)
    if lower_size(x) > 1:
        quarter_turn = multiply(pi(bits), Ball(sign_of(x), 0, -1), bits)
        return subtract(quarter_turn, atan(divide(ONE, x, bits), bits), bits)
    return well_conditioned(libmp.mpf_atan, x, bits)


def atan2(y: Enclosure, x: Enclosure, bits: int) -> Enclosure:
    if is_zero(x):
        if is_zero(y):
            raise Singular
        return multiply(pi(bits), Ball(sign_of(y), 0, -1), bits)
    angle = atan(divide(y, x, bits), bits)
    if sign_of(x) > 0:
        return angle
    return (subtract if sign_of(y) < 0 else add)(angle, pi(bits), bits)
