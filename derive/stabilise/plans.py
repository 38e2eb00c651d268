"""A plan for a kernel of several arguments: a usual form, and patches under tests.

Sets of points are Python integers, one bit a point.
"""

from typing import NamedTuple

import numpy as np

from ..ir.floats import Flags
from .conditions import Condition
from .regimes.candidates import Candidate


class Test(NamedTuple):
    condition: Condition
    points: int
    cost: float

    def __and__(self, other: "Test") -> "Test":
        both = self.condition & other.condition
        return Test(both, self.points & other.points, self.cost + other.cost)


class Patch(NamedTuple):
    candidate: Candidate
    tests: tuple[Test, ...]  # any one of them is enough
    points: int


class Plan(NamedTuple):
    base: Candidate
    patches: tuple[Patch, ...] = ()

    def with_test(self, candidate: Candidate, test: Test, position: int | None = None) -> "Plan":
        """One more patch on top, or one more reason to use the patch at `position`."""
        patches = list(self.patches)
        if position is None:
            patches.append(Patch(candidate, (test,), test.points))
        else:
            old = patches[position]
            patches[position] = Patch(candidate, (*old.tests, test), old.points | test.points)
        return Plan(self.base, tuple(patches))

    @property
    def size(self) -> int:
        return sum(len(patch.tests) for patch in self.patches)


def as_bits(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def as_flags(points: int, size: int) -> Flags:
    packed = np.frombuffer(points.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little")[:size].astype(bool)
