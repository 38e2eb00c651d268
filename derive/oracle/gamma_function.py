"""The gamma function and its logarithmic derivatives, on enclosures.

All come from Stirling's series, whose remainder at a positive argument is smaller than the first
term left out.
"""

import math
from functools import cache

from mpmath import bernfrac

from .arithmetic import (
    add,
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
    around_zero,
    exact,
    fixed,
    is_zero,
    lower_size,
    moved,
    sign_of,
    top,
    upper_size,
)

#: The series' cost grows with the cube of the precision, so it stops here.
MOST_BITS = 2400


@cache
def _coefficient(k: int, order: int, bits: int) -> Enclosure:
    """B₂ₖ (2k + order - 1)! / (2k)!"""
    numerator, denominator = bernfrac(2 * k)
    numerator = int(numerator) * math.factorial(2 * k + order - 1)
    return divide(Ball(numerator), Ball(int(denominator) * math.factorial(2 * k)), bits)


def _stirling_tail(order: int, x: Enclosure, bits: int) -> Enclosure:
    """The sum over k ≥ 1 of B₂ₖ (2k + order - 1)! / ((2k)! x^(2k + order))."""
    x = flat(x, bits)
    step, power = whole_power(x, -2, bits), whole_power(x, -2 - order, bits)
    total: Enclosure = ZERO
    negligible = moved(upper_size(flat(power, bits)), -bits)
    for k in range(1, bits):
        term = flat(multiply(_coefficient(k, order, bits), power, bits), bits)
        if upper_size(term) < negligible:
            return add(total, around_zero(upper_size(term)), bits)
        total, power = add(total, term, bits), multiply(power, step, bits)
    raise Imprecise


def _stepped_up(x: Enclosure, least: int, bits: int) -> tuple[list[Enclosure], Enclosure]:
    """x, x + 1, ... while below about `least`, and the first that is not."""
    if lower_size(flat(x, bits)) > least.bit_length():
        return [], x
    return [add(x, Ball(k), bits) for k in range(least)], add(x, Ball(least), bits)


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
    steps, x = _stepped_up(x, bits // 4, bits)
    product: Enclosure = ONE
    for factor in steps:
        product = multiply(product, flat(factor, bits), bits)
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
    steps, x = _stepped_up(x, bits // 4 + 2 * order, bits)
    powers = multiply(whole_power(x, -order - 1, bits), HALF, bits)
    for step in steps:
        powers = add(powers, whole_power(flat(step, bits), -order - 1, bits), bits)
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
