"""Logarithms, from x = 2ᵉ·(1 + f) with −¼ ≤ f < ½, and log(1 + f) = 2·artanh(f/(2 + f))."""

from collections.abc import Callable, Sequence
from math import nan

from ...generated.tables import LN2, LOG_FRACTION_TAIL, LOG_TAIL
from ..lanes import Lanes, exponent, mantissa, muladd, patch, polynomial, scale, where
from ..shortcuts import BIAS, carried_exponent, carrier, power_of_two

Reduced = tuple[Lanes, Lanes]  # −e and f


def _near_one(f: Lanes, tail: Sequence[float]) -> Lanes:
    """log(1 + f), as f − s·(f − s²·tail(s²)) with s = f/(2 + f)."""
    s = f / (2.0 + f)
    square = muladd(s, s, 2.0**-63)  # The addend keeps it from being subnormal, which is slow.
    return muladd(-s, muladd(-square, polynomial(square, tail), f), f)


def _logarithm(
    x: Lanes, fraction: Callable[[Lanes], Lanes], in_general: Callable[[], Reduced]
) -> Lanes:
    """log x. `fraction` gives f from 2⁻ᵉ, and `in_general` reduces an x of any kind."""
    if x.backend.shortcuts:
        down = carrier(x.bits) - carried_exponent(x * (4 / 3))
        quick = down, fraction(power_of_two(down + carrier(x.bits)))
        down, f = patch(quick, abs(down) >= BIAS[x.bits], in_general)
    else:
        down, f = in_general()
    return muladd(down, -sum(LN2[x.bits]), _near_one(f, LOG_TAIL[x.bits]))


def log(x: Lanes, nonnegative: bool = False) -> Lanes:
    """log x, as e·log 2 + log(1 + f).

    `nonnegative` promises that x ≥ 0 or is NaN.

    Within 1.5 ULP. Worst known: 1.31 at 0.37179353237009444.
    """

    def in_general() -> Reduced:
        unit, down = mantissa(x if nonnegative else where(x < 0.0, nan, x)), 0.0 - exponent(x)
        high = unit >= 1.5
        return where(high, down - 1.0, down), where(high, muladd(unit, 0.5, -1.0), unit - 1.0)

    return _logarithm(x, lambda factor: muladd(x, factor, -1.0), in_general)


def log1p(x: Lanes, fraction: bool = False) -> Lanes:
    """log(1 + x). The rounded 1 + x only picks e; f comes from x itself.

    `fraction` promises that +0 ≤ x ≤ 1 or x is NaN, so that f can be x.

    Within 1.6 ULP. Worst known: 1.42 at 0.6164056 in float32, as a `fraction` without FMA.
    """
    if fraction:
        return _near_one(x, LOG_FRACTION_TAIL[x.bits])
    whole = 1.0 + x

    def reduced(factor: Lanes) -> Lanes:
        return muladd(x, factor, -(1.0 - factor))  # in this order, −0 keeps its sign

    def in_general() -> Reduced:
        down = -1.0 - exponent(whole * (2 / 3))
        f = reduced(scale(1.0, down))
        # f is NaN at x = −1 and inf, where e is infinite and so already the answer.
        return where(x < -1.0, nan, down), where(f < 1.0, f, 1.0)

    return _logarithm(whole, reduced, in_general)
