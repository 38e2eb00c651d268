"""Run a program's graph on NumPy arrays."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .emulator import EmulatedBackend
from .floats import DTYPES, Floats
from .graph import ALWAYS, NEVER, Node, argument, filled
from .operations import OPERATIONS

_WORTH_REMEMBERING = 10  # the cost of an operation
_MOST_REMEMBERED = 400


class Interpreter:
    """Runs programs on given arguments, remembering the costly operations that they share."""

    def __init__(self, names: Sequence[str], arguments: Iterable[Any]) -> None:
        self.arguments = dict(zip(map(argument, names), arguments, strict=True))
        self.remembered: dict[Node, Any] = {}

    def result(self, node: Node, values: dict[Node, Any] | None = None) -> Any:
        """The program's lanes, mask or interval."""
        values = {} if values is None else values
        if node in self.remembered:
            return self.remembered[node]
        if not node.args:
            return self.arguments.get(node, node.value)
        if node not in values:
            operands = [self.result(arg, values) for arg in node.operands]
            if node.is_lazy:
                operands.append(lambda: self.result(node.args[-1], values))
            options = {node.value: True} if node.value else {}
            values[node] = OPERATIONS[node.op].run(*operands, **options)
            if node.own_cost >= _WORTH_REMEMBERING:
                self.remembered[node] = values[node]
                if len(self.remembered) > _MOST_REMEMBERED:
                    del self.remembered[next(iter(self.remembered))]
        return values[node]


class Runner(Interpreter):
    """Runs programs on fixed points, which have a row for each argument."""

    def __init__(self, names: Sequence[str], points: Floats, bits: int, fused: bool = True) -> None:
        super().__init__(names, map(EmulatedBackend(fused).lanes, points.astype(DTYPES[bits])))
        self.first, self.size = argument(names[0]), points.shape[1]

    @np.errstate(all="ignore")
    def __call__(self, program: Node) -> NDArray[Any]:
        if program in (ALWAYS, NEVER):
            return np.full(self.size, program is ALWAYS)
        return np.broadcast_to(self.result(filled(program, self.first)).raw, self.size)
