"""Steps, powers and trigonometry on enclosures."""

from flint import arb

from .arithmetic import (
    TINY,
    absolute,
    add,
    ball,
    divide,
    exp,
    flat,
    like_identity,
    log,
    multiply,
    subtract,
)
from .enclosures import (
    HALF,
    ONE,
    TWO,
    ZERO,
    Enclosure,
    Exponential,
    Imprecise,
    NotReal,
    Singular,
    Split,
    has_sign,
    is_zero,
    power_of_two,
    rough,
    sign_of,
)

#: Past this, a sine is just a number from -1 to 1.
LARGEST_ANGLE = power_of_two(15_000)
ANY_SINE = arb(0, 1)
LARGEST_WHOLE_POWER = 1024


def signum(x: Enclosure) -> Enclosure:
    return arb(sign_of(x))


def is_positive(x: Enclosure) -> Enclosure:
    return ONE if sign_of(x) > 0 else ZERO


def maximum(a: Enclosure, b: Enclosure) -> Enclosure:
    try:
        return a if sign_of(subtract(a, b)) > 0 else b
    except Imprecise:
        return ball(a).max(ball(b))


def floor(x: Enclosure) -> Enclosure:
    if isinstance(x, Split) and x.head.is_integer():
        return add(x.head, floor(x.tail))
    x = flat(x)
    if isinstance(x, Exponential):
        return arb(min(x.sign, 0)) if abs(rough(x)) < ONE else add(x, arb(-0.5, 0.5))
    return x.floor()


def whole_power(x: Enclosure, n: int) -> Enclosure:
    if n < 0:
        return divide(ONE, whole_power(x, -n))
    if n <= 1:
        return x if n else ONE
    half = whole_power(x, n // 2)
    square = multiply(half, half)
    return multiply(square, x) if n & 1 else square


def power(base: Enclosure, exponent: Enclosure) -> Enclosure:
    """A real power. That of a negative base is real only for a whole exponent."""
    if is_zero(base) and is_zero(exponent):
        raise Singular
    whole = exponent if isinstance(exponent, arb) and exponent.is_integer() else None
    if whole is not None and abs(whole) <= LARGEST_WHOLE_POWER:
        return whole_power(base, int(whole.fmpz()))
    sign = sign_of(base)
    if sign == 0:
        if sign_of(exponent) < 0:
            raise Singular
        return ZERO
    if sign < 0 and whole is None:
        raise NotReal if sign_of(subtract(exponent, floor(exponent))) else Imprecise
    size = exp(multiply(exponent, log(absolute(base))))
    return size if sign > 0 else multiply(size, alternating_sign(exponent))


def alternating_sign(whole: Enclosure) -> arb:
    """(-1)^whole."""
    return arb(sign_of(ball(whole).cos_pi()))


def lowered_power(base: Enclosure, exponent: Enclosure, raised: Enclosure) -> Enclosure:
    """base^(exponent − 1), given that `raised` is base^exponent."""
    return divide(raised, base) if has_sign(base) else power(base, subtract(exponent, ONE))


def sin(x: Enclosure) -> Enclosure:
    return like_identity(arb.sin, x) if abs(rough(x)) < LARGEST_ANGLE else ANY_SINE


def cos(x: Enclosure) -> Enclosure:
    size = abs(rough(x))
    if size * size < TINY:
        return subtract(ONE, multiply(TWO, whole_power(sin(multiply(x, HALF)), 2)))
    return ball(x).cos() if size < LARGEST_ANGLE else ANY_SINE


def atan(x: Enclosure) -> Enclosure:
    if isinstance(x, Exponential) and abs(rough(x)) > ONE:
        return subtract(x.sign * arb.pi() / 2, atan(divide(ONE, x)))
    return like_identity(arb.atan, x)


def atan2(y: Enclosure, x: Enclosure) -> Enclosure:
    if is_zero(x):
        if is_zero(y):
            raise Singular
        return sign_of(y) * arb.pi() / 2
    angle = atan(divide(y, x))
    if sign_of(x) > 0:
        return angle
    return (subtract if sign_of(y) < 0 else add)(angle, arb.pi())
