"""The gamma function and its logarithmic derivatives, on enclosures.

All come from Stirling's series, whose remainder at a positive argument is smaller than the first
term left out.
"""

import math
from functools import cache, lru_cache

from mpmath import bernfrac

from .arithmetic import (
    add,
    ball,
    divide,
    flat,
    floor,
    multiply,
    negate,
    subtract,
    whole_power,
)
from .elementary import cos, exp, log, pi, sin
from .enclosures import (
    HALF,
    ONE,
    TWO,
    ZERO,
    Ball,
    Enclosure,
    Imprecise,
    NotReal,
    Singular,
    exact,
    fixed,
    is_zero,
    lower_size,
    sign_of,
    top,
)

#: The series' cost grows with the cube of the precision, so it stops here.
MOST_BITS = 2400


@cache
def _coefficients(order: int, bits: int) -> list[int]:
    """B₂ₖ (2k + order - 1)! / (2k)! for k = 1, 2, ..., in units of 2^-bits.

    The last gives a negligible term at any argument from `_least` on.
    """
    found: list[int] = []
    while not found or abs(found[-1]) > _least(order, bits) ** (2 * len(found) - 2):
        k = len(found) + 1
        numerator, denominator = map(int, bernfrac(2 * k))
        numerator *= math.factorial(2 * k + order - 1)
        found.append((numerator << bits) // (denominator * math.factorial(2 * k)))
    return found


def _least(order: int, bits: int) -> int:
    """The argument from which the series reaches `bits` bits."""
    return bits // 4 + 2 * order + 4


def _in_units(x: Enclosure, bits: int) -> tuple[int, int]:
    """A modest number and its error in units of 2^-bits. The bounds below need a small error."""
    x = ball(x, bits)
    if x.radius and x.exponent + x.radius.bit_length() > -16:
        raise Imprecise
    return fixed(x, bits)


def _stirling_tail(order: int, x: Enclosure, bits: int) -> Enclosure:
    """The sum over k ≥ 1 of B₂ₖ (2k + order - 1)! / ((2k)! x^(2k + order)), from `_least` on.

    As a series in u = 1/x², its terms alternate and shrink, so the second bounds its slope.
    """
    x, coefficients = flat(x, bits), _coefficients(order, bits)
    step, error = _in_units(whole_power(x, -2, bits), bits)
    total, decay = 0, bits - (step + error).bit_length()
    # The first term below one unit bounds the rest.
    count = next((k for k, c in enumerate(coefficients) if c.bit_length() <= k * decay), None)
    for coefficient in reversed(coefficients[:count]):
        total = (total * step >> bits) + coefficient
    slope = (abs(coefficients[1]) >> bits) + 1
    series = Ball(total, 2 * slope * error + 8, -bits)
    return multiply(series, whole_power(x, -2 - order, bits), bits)


def _is_large(x: Enclosure, order: int, bits: int) -> bool:
    return lower_size(flat(x, bits)) >= _least(order, bits).bit_length()


@lru_cache(maxsize=64)
def _product_of_steps(mid: int, count: int, bits: int) -> int:
    """(x + 1) ... (x + count - 1) in units of 2^-bits. The looks at a limit repeat it."""
    product = 1 << bits
    for k in range(1, count):
        product = product * (mid + (k << bits)) >> bits
    return product


def _rising_product(x: Enclosure, count: int, bits: int) -> Enclosure:
    """x (x + 1) ... (x + count - 1), for a small positive x."""
    mid, error = _in_units(x, bits)
    product = _product_of_steps(mid, count, bits)
    radius = (2 * count * (error + 1) * product >> bits) + 1
    return multiply(flat(x, bits), Ball(product, radius, -bits), bits)


@lru_cache(maxsize=64)
def _sum_of_steps(mid: int, count: int, power: int, bits: int) -> int:
    """1/(x + 1)^power + ... + 1/(x + count - 1)^power in units of 2^-bits."""
    one = 1 << bits * (power + 1)
    return sum(one // (mid + (k << bits)) ** power for k in range(1, count))


def _reciprocal_powers(x: Enclosure, count: int, power: int, bits: int) -> Enclosure:
    """The sum of 1/(x + k)^power for k from 0 to count - 1, for a small positive x."""
    places = bits + 2 * power * count.bit_length()  # since the sum itself may be small
    mid, error = _in_units(x, places)
    rest = Ball(_sum_of_steps(mid, count, power, places), 4 * power * error + count, -places)
    return add(whole_power(flat(x, bits), -power, bits), rest, bits)


def _small_whole(x: Enclosure) -> int | None:
    """x, if it is exactly one of 1, 2, ..., 127."""
    if not isinstance(x, Ball) or x.radius or x.mid <= 0 or top(x) > 7:
        return None
    return fixed(x, 0)[0] if exact(x.mid, x.exponent).exponent >= 0 else None


def _fraction(x: Enclosure, bits: int) -> Enclosure:
    return subtract(x, floor(x, bits), bits)


def _angle(x: Enclosure, bits: int) -> Enclosure:
    """π times the distance of x, which is not positive, past the nearest pole."""
    offset = subtract(x, floor(add(x, HALF, bits), bits), bits)
    if is_zero(offset):
        raise Singular
    return multiply(pi(bits), offset, bits)


def loggamma(x: Enclosure, bits: int) -> Enclosure:
    if (sign := sign_of(x)) <= 0:
        raise NotReal if sign else Singular
    if whole := _small_whole(x):
        return log(Ball(math.factorial(whole - 1)), bits)
    bits = min(bits, MOST_BITS)
    product: Enclosure = ONE
    if not _is_large(x, -1, bits):
        count = _least(-1, bits)
        product, x = _rising_product(x, count, bits), add(x, Ball(count), bits)
    value = subtract(multiply(subtract(x, HALF, bits), log(x, bits), bits), x, bits)
    value = add(value, multiply(log(multiply(TWO, pi(bits), bits), bits), HALF, bits), bits)
    return subtract(add(value, _stirling_tail(-1, x, bits), bits), log(product, bits), bits)


def gamma(x: Enclosure, bits: int) -> Enclosure:
    if whole := _small_whole(x):
        return Ball(math.factorial(whole - 1))
    if sign_of(x) > 0:
        return exp(loggamma(x, bits), bits)
    sine = sin(_angle(x, bits), bits)
    nearest_pole = floor(add(x, HALF, bits), bits)
    if sign_of(_fraction(multiply(nearest_pole, HALF, bits), bits)):
        sine = negate(sine)
    return divide(pi(bits), multiply(sine, gamma(subtract(ONE, x, bits), bits), bits), bits)


def _reflected(order: int, x: Enclosure, bits: int) -> Enclosure:
    """From ψ(x) = ψ(1 - x) - π cot πx. Each derivative of cot is a polynomial in cot."""
    angle = _angle(x, bits)
    cotangent = divide(cos(angle, bits), sin(angle, bits), bits)
    coefficients = [0, 1]
    for _ in range(order):
        slope = [0, 0, *(k * c for k, c in enumerate(coefficients) if k), 0, 0]
        coefficients = [-a - b for a, b in zip(slope, slope[2:], strict=False)]
    poles: Enclosure = ZERO
    for coefficient in reversed(coefficients):
        poles = add(multiply(poles, cotangent, bits), Ball(coefficient), bits)
    mirrored = multiply(Ball((-1) ** order), _polygamma(order, subtract(ONE, x, bits), bits), bits)
    return subtract(mirrored, multiply(whole_power(pi(bits), order + 1, bits), poles, bits), bits)


def _polygamma(order: int, x: Enclosure, bits: int) -> Enclosure:
    if sign_of(x) <= 0:
        return _reflected(order, x, bits)
    powers: Enclosure = ZERO
    if not _is_large(x, order, bits):
        count = _least(order, bits)
        powers, x = _reciprocal_powers(x, count, order + 1, bits), add(x, Ball(count), bits)
    powers = add(powers, multiply(whole_power(x, -order - 1, bits), HALF, bits), bits)
    if order:
        leading = divide(Ball(math.factorial(order - 1)), whole_power(x, order, bits), bits)
    else:
        leading = negate(log(x, bits))
    value = add(multiply(Ball(math.factorial(order)), powers, bits), leading, bits)
    value = add(value, _stirling_tail(order, x, bits), bits)
    return value if order & 1 else negate(value)


def polygamma(order: Enclosure, x: Enclosure, bits: int) -> Enclosure:
    whole = 0 if is_zero(order) else _small_whole(order)
    if whole is None:
        raise Imprecise
    return _polygamma(whole, x, min(bits, MOST_BITS))
