"""Seeded draws and exact steps among floats. Nothing here depends on the C library."""

import math
from decimal import Decimal
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from ogive.kernels.arrays import Floats as Floats

Flags = NDArray[np.bool_]

DTYPES: dict[int, Any] = {32: np.float32, 64: np.float64}
_INTEGERS = {32: np.int32, 64: np.int64}


def representable(values: ArrayLike, bits: int) -> Floats:
    """Round to the precision, but keep float64 storage."""
    with np.errstate(over="ignore"):
        return np.asarray(values, np.float64).astype(DTYPES[bits]).astype(np.float64)


def rank(values: ArrayLike, bits: int) -> NDArray[np.int64]:
    """How many floats lie between 0 and each value, with its sign."""
    floats = representable(values, bits).astype(DTYPES[bits])
    steps = np.abs(floats).view(_INTEGERS[bits]).astype(np.int64)
    return np.where(floats < 0, -steps, steps)


def at_rank(ranks: ArrayLike, bits: int) -> Floats:
    steps = np.minimum(np.abs(ranks), rank(np.inf, bits))
    sizes = np.asarray(steps).astype(_INTEGERS[bits]).view(DTYPES[bits]).astype(np.float64)
    return np.where(np.asarray(ranks) < 0, -sizes, sizes)


def halfway(low: ArrayLike, high: ArrayLike, bits: int) -> Floats:
    """The float with as many floats on either side of it, between the two."""
    return at_rank(middle_rank(rank(low, bits), rank(high, bits)), bits)


def middle_rank(a: NDArray[np.int64], b: NDArray[np.int64]) -> NDArray[np.int64]:
    return (a >> 1) + (b >> 1) + (a & b & 1)


def roundest(low: float, high: float, bits: int) -> float:
    """A float of that precision in [low, high] with few significant digits."""
    if low <= 0 <= high:
        return 0.0
    middle = Decimal(float(halfway(low, high, bits)))
    for digits in range(17):
        nearby = float(f"{middle:.{digits}e}")
        if low <= representable(nearby, bits) <= high:
            return float(representable(nearby, bits))
    return low


class Draws(Random):
    """Python's generator, whose stream is fixed for ever, under exact arithmetic only."""

    def signed(self, size: float) -> float:
        return size if self.random() < 0.5 else -size

    def magnitude(self, least_power: int, greatest_power: int) -> float:
        """About log-uniform between two powers of 2."""
        power = least_power + int(self.random() * (greatest_power - least_power))
        return math.ldexp(1 + self.random(), power)

    def between(self, low: float, high: float) -> float:
        share = self.random()
        return low * (1 - share) + high * share

    def one_of(self, options: Any) -> Any:
        return options[int(self.random() * len(options))]

    def typical(self, low: float, high: float) -> float:
        """What users mostly pass: a few units from 0 or from the end of a half-line."""
        bell = (self.random() + self.random() + self.random() - 1.5) * self.one_of((2, 6, 12))
        if math.isfinite(high - low):
            return self.between(low, high)
        if low < bell < high:
            return bell
        return low + abs(bell) if math.isfinite(low) else high - abs(bell)
