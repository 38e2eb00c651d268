"""How many elements make a job worth sharing. That depends on the kernel's cost."""

from collections.abc import Callable, Sequence
from typing import Any

from ..lanes import LaneFunction, Lanes
from ..llvm_backend import cpu_features, register_bytes
from ..numba_internals import target_context
from .entry import CHUNK, SMALL

# Instructions that take about 10 µs: twice what the caller loses by waking a worker.
_WORTH_SHARING = 80_000


def most_alone(operations: int, item: int) -> int:
    """The most elements that one thread keeps to itself, given their floats' size in bytes."""
    lanes = register_bytes(cpu_features(target_context())) // item
    return min(max(_WORTH_SHARING * lanes // max(operations, 1), CHUNK), SMALL)


def count_operations(function: LaneFunction, arity: int, bits: int) -> int:
    """The lane operations on a function's usual path."""
    counter = _Counter()
    function(*(Lanes(counter, object(), bits) for _ in range(arity)))
    return counter.operations


class _Counter:
    """A backend that computes nothing, and takes no patch."""

    fused, shortcuts = True, False

    def __init__(self) -> None:
        self.operations = 0

    def _count(self, *operands: Any) -> Any:
        self.operations += 1
        return object()  # distinct, so that `sharing` takes no two for the same

    apply = convert = libm = _count

    def lookups(self, tables: Sequence[Sequence[float]], index: Any) -> list[Any]:
        return [self._count() for _ in tables]

    def call(self, part: Any, home: str, operands: list[Lanes]) -> Lanes:
        return Lanes(self, self._count(), 64)

    def constant(self, value: float, bits: int) -> Any:
        return object()

    def patch(self, values: list[Any], mask: Any, compute: Callable[[], list[Any]]) -> list[Any]:
        return values

    def outlined(
        self, name: str, function: LaneFunction, operands: Sequence[Lanes], outputs: int
    ) -> list[Any]:
        return [result.raw for result in function(*operands)]
