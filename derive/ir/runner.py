"""Run a program's graph on NumPy arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .emulator import EmulatedBackend
from .floats import DTYPES, Floats
from .graph import Node, argument, filled
from .operations import OPERATIONS

_WORTH_REMEMBERING = 10  # the cost of an operation
_MOST_REMEMBERED = 400


class Runner:
    """Runs programs on fixed points, remembering the costly operations that they share."""

    def __init__(self, names: Sequence[str], points: Floats, bits: int, fused: bool = True) -> None:
        backend = EmulatedBackend(fused)
        self.first, self.size = argument(names[0]), points.shape[1]
        self.remembered: dict[Node, Any] = {}
        self.arguments = {
            argument(name): backend.lanes(row.astype(DTYPES[bits]))
            for name, row in zip(names, points, strict=True)
        }

    @np.errstate(all="ignore")
    def __call__(self, program: Node) -> NDArray[Any]:
        program = filled(program, self.first)
        return np.broadcast_to(self._value(program, {}).raw, self.size)

    def _value(self, node: Node, values: dict[Node, Any]) -> Any:
        if node in self.remembered:
            return self.remembered[node]
        if not node.args:
            return self.arguments.get(node, node.value)
        if node not in values:
            operands = [self._value(arg, values) for arg in node.operands]
            if node.op == "patch":
                operands.append(lambda: self._value(node.args[2], values))
            options = {node.value: True} if node.value else {}
            values[node] = OPERATIONS[node.op].run(*operands, **options)
            if node.own_cost >= _WORTH_REMEMBERING:
                self.remembered[node] = values[node]
                if len(self.remembered) > _MOST_REMEMBERED:
                    del self.remembered[next(iter(self.remembered))]
        return values[node]
