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
    function(*(Lanes(counter, None, bits) for _ in range(arity)))
    return counter.operations


class _Counter:
    """A backend that computes nothing, and takes no patch."""

    fused, shortcuts = True, False

    def __init__(self) -> None:
        self.operations = 0

    def _count(self, *operands: Any, **named: Any) -> Any:
        self.operations += 1

    apply = convert = lookup = libm = call = _count

    def constant(self, value: float, bits: int) -> None:
        return None

    def patch(self, values: list[Any], mask: Any, compute: Callable[[], list[Any]]) -> list[Any]:
        return values

    def outlined(
        self, name: str, function: LaneFunction, operands: Sequence[Lanes], outputs: int
    ) -> list[Any]:
        return [result.raw for result in function(*operands)]
