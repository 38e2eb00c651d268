"""The three ways in which the oracle encloses a real number, and the three ways it can fail.

The usual one is a finite `arb`, a ball whose exponent cannot overflow. The other two keep what a
ball would lose at any precision that can be afforded.
"""

from typing import NamedTuple, TypeAlias

import mpmath
from flint import arb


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


class Exponential(NamedTuple):
    """sign · exp(log), where `log` may be huge: how exp(-exp(1e300)) keeps its sign and size."""

    sign: int
    log: "Enclosure"


class Split(NamedTuple):
    """An exact head plus a far smaller tail, so that 1 + exp(-1e300) forgets nothing."""

    head: arb
    tail: "Flat"


Flat: TypeAlias = arb | Exponential
Enclosure: TypeAlias = arb | Exponential | Split


def power_of_two(exponent: int) -> arb:
    return arb((1, exponent))


ZERO, HALF, ONE, TWO = arb(0), arb(0.5), arb(1), arb(2)
#: Stands in for ∞: larger than any number that a formula is likely to reach.
INFINITY = Exponential(1, Exponential(1, Exponential(1, Exponential(1, arb(2.0**99, 2.0**98)))))
_LARGEST_TWOS = power_of_two(15_000)
#: The exponential of this is a little beyond `_LARGEST_TWOS`.
_LARGEST_LOG = arb(11_000)


def finite(x: arb) -> arb:
    if not x.is_finite():
        raise Imprecise
    return x


def is_zero(x: Enclosure | Failure) -> bool:
    return isinstance(x, arb) and x.is_zero()


def has_sign(x: Enclosure) -> bool:
    """Whether x is surely not zero. A comparison of balls is true only if it is sure."""
    return not isinstance(x, arb) or x != ZERO


def sign_of(x: Enclosure) -> int:
    if not isinstance(x, arb):
        return x.sign if isinstance(x, Exponential) else sign_of(x.head)
    if x > ZERO:
        return 1
    if x < ZERO:
        return -1
    if x.is_zero():
        return 0
    raise Imprecise


def rough(x: Enclosure) -> arb:
    """A ball to compare with numbers of ordinary size in place of x. It may not contain x."""
    if isinstance(x, arb):
        return x
    if isinstance(x, Split):
        return x.head + blur(x.tail)
    return x.sign * rough(x.log).min(_LARGEST_LOG).exp()


def upper_size(x: Flat) -> arb:
    """An exact bound on |x| from above, or ∞."""
    if isinstance(x, arb):
        return x.abs_upper()
    twos = (rough(x.log) / arb.const_log2()).upper()
    if not twos < _LARGEST_TWOS:
        return arb.pos_inf()
    return power_of_two(int(twos.max(-_LARGEST_TWOS).ceil().upper().fmpz()))


def blur(x: Flat) -> arb:
    """A ball around zero that contains x and -x."""
    return arb(0, finite(upper_size(x)))


def from_mpf(x: mpmath.mpf) -> arb:
    negative, mantissa, exponent, _ = x._mpf_
    return arb((int(-mantissa if negative else mantissa), exponent))


def as_mpf(x: arb) -> mpmath.mpf:
    """The middle of a ball, unrounded, or 0 if the ball contains it."""
    mantissa, exponent = map(int, x.mid().man_exp()) if has_sign(x) else (0, 0)
    return mpmath.mp.make_mpf(mpmath.libmp.from_man_exp(mantissa, exponent))
