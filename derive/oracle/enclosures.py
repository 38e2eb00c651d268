"""The three ways in which the oracle encloses a real number, and the three ways it can fail.

Exponents are Python integers, so nothing overflows: exp(1e300) is an ordinary `Ball`.
"""

import math
from typing import NamedTuple, TypeAlias

from mpmath import libmp

#: A base-2 logarithm: an integer, or an infinity where there is no bound.
Bound: TypeAlias = int | float
#: mpmath's raw number: sign, mantissa, exponent and bit count.
Raw: TypeAlias = tuple[int, int, int, int]

RADIUS_BITS = 30
#: mpmath's functions are good to about a unit in the last place. They are asked for this many
#: bits more than are believed.
GUARD_BITS = 10


class Failure(Exception):
    """An operation has no enclosure. Of several failures, the highest `rank` explains a result."""

    rank = 0


class Imprecise(Failure):
    """The operands are too wide to tell. More bits may help."""


class Singular(Failure):
    """A division by exactly zero, or its like. There may be a limit."""

    rank = 1


class NotReal(Failure):
    """The result is surely not a real number."""

    rank = 2


class Ball:
    """The numbers (mid ± radius) · 2^exponent. A ball of radius zero is exact."""

    __slots__ = ("exponent", "mid", "radius")

    def __init__(self, mid: int, radius: int = 0, exponent: int = 0) -> None:
        self.mid = mid
        self.radius = radius
        self.exponent = exponent

    def __repr__(self) -> str:
        return f"Ball({self.mid}, {self.radius}, {self.exponent})"


class Span(NamedTuple):
    """A number of known sign, and size from 2^low to 2^high: all there is of exp(-exp(1e300))."""

    sign: int
    low: Bound
    high: Bound


class Split(NamedTuple):
    """An exact head plus a far smaller tail, so that 1 + exp(-1e300) forgets nothing."""

    head: Ball
    tail: Ball | Span


Flat: TypeAlias = Ball | Span
Enclosure: TypeAlias = Ball | Span | Split

ZERO, HALF, ONE, TWO = Ball(0), Ball(1, 0, -1), Ball(1), Ball(1, 0, 1)


def rounded(mid: int, radius: int, exponent: int, bits: int) -> Ball:
    """A ball around the given one that keeps at most `bits` bits, and few that are noise."""
    excess = mid.bit_length() - bits
    if radius:
        noise = radius.bit_length() - RADIUS_BITS
        if noise > excess:
            excess = noise
    if excess <= 0:
        return Ball(mid, radius, exponent)
    kept = mid >> excess
    if not radius and kept << excess == mid:
        return Ball(kept, 0, exponent + excess)
    return Ball(kept, (radius >> excess) + 2, exponent + excess)


def exact(mid: int, exponent: int) -> Ball:
    """mid · 2^exponent, in its shortest form."""
    if not mid:
        return ZERO
    zeros = (mid & -mid).bit_length() - 1
    return Ball(mid >> zeros, 0, exponent + zeros)


def from_float(x: float) -> Ball:
    numerator, denominator = x.as_integer_ratio()
    return exact(numerator, 1 - denominator.bit_length())


def from_raw(raw: Raw) -> Ball:
    negative, mantissa, exponent, _ = raw
    return Ball(int(-mantissa if negative else mantissa), 0, exponent)


def from_mpmath(raw: Raw, bits: int) -> Ball:
    """Enclose a result that mpmath computed to `bits + GUARD_BITS` bits."""
    negative, mantissa, exponent, length = raw
    excess = length - bits
    mid = int(mantissa >> excess if excess > 0 else mantissa << -excess)
    return Ball(-mid if negative else mid, 2, exponent + excess)


def middle(x: Ball) -> Raw:
    return libmp.from_man_exp(x.mid, x.exponent)


def top(x: Ball) -> int:
    """An integer such that |x| < 2^top."""
    return x.exponent + (abs(x.mid) + x.radius).bit_length()


def good_bits(x: Ball) -> Bound:
    """An integer such that the radius is below |mid| · 2^-good_bits."""
    return x.mid.bit_length() - x.radius.bit_length() - 1 if x.radius else math.inf


def is_zero(x: Enclosure) -> bool:
    return type(x) is Ball and not x.mid and not x.radius


def has_sign(x: Enclosure) -> bool:
    """Whether x is surely not zero."""
    return type(x) is not Ball or abs(x.mid) > x.radius


def sign_of(x: Enclosure) -> int:
    if not isinstance(x, Ball):
        return x.sign if isinstance(x, Span) else sign_of(x.head)
    if x.radius and abs(x.mid) <= x.radius:
        raise Imprecise
    return (x.mid > 0) - (x.mid < 0)


def upper_size(x: Flat) -> Bound:
    """A bound on log2 |x| from above."""
    return top(x) if isinstance(x, Ball) else x.high


def lower_size(x: Flat) -> Bound:
    """A bound on log2 |x| from below."""
    if isinstance(x, Span):
        return x.low
    least = abs(x.mid) - x.radius
    return x.exponent + least.bit_length() - 1 if least > 0 else -math.inf


def moved(bound: Bound, step: Bound) -> Bound:
    """bound + step. Python cannot add an infinity to an integer too large for a float."""
    if isinstance(bound, float):
        return bound
    return step if isinstance(step, float) else bound + step


def around_zero(high: Bound) -> Ball:
    """All numbers up to 2^high in size."""
    if isinstance(high, float):
        raise Imprecise
    return Ball(0, 1, high)


def as_ball(x: Flat) -> Ball:
    return x if isinstance(x, Ball) else around_zero(x.high)


def doubted(x: Span) -> Span:
    """x times an unknown factor from 1/2 to 2."""
    return Span(x.sign, moved(x.low, -1), moved(x.high, 1))


def widened(x: Ball, size: Bound, bits: int) -> Ball:
    """x, with a further relative error of up to 2^size."""
    if not x.mid and not x.radius:
        return x
    spare = max(bits - (abs(x.mid) + x.radius).bit_length(), 0)
    mid, radius = x.mid << spare, x.radius << spare
    if size > 0:
        raise Imprecise
    error = 0 if size < -2 * bits else (abs(mid) + radius) >> -int(size)
    return rounded(mid, radius + error + 1, x.exponent - spare, bits)


def fixed(x: Ball, places: int) -> tuple[int, int]:
    """The mid and radius of x in units of 2^-places."""
    shift = x.exponent + places
    if shift >= 0:
        return x.mid << shift, x.radius << shift
    shift = min(-shift, (abs(x.mid) + x.radius).bit_length() + 1)
    return x.mid >> shift, (x.radius >> shift) + 2
