"""What the search finds, and the same as plain data: for the disk cache, and to be committed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...ir.graph import Node, apply, argument, constant, literal, walk

Programs = Mapping[int, Node]  # by precision, in bits


class Short(NamedTuple):
    """`is_proved` is false if a polynomial's error rests on measurement somewhere."""

    programs: Programs
    is_proved: bool

    def to_data(self) -> dict[str, Any]:
        steps = {f"float{bits}": _to_steps(each) for bits, each in self.programs.items()}
        return {"is_proved": self.is_proved, **steps}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Short":
        return cls({n: _from_steps(data[f"float{n}"]) for n in (64, 32)}, data["is_proved"])


def _to_steps(program: Node) -> list[list[Any]]:
    """Each operation in turn, with the places of its operands or else its value."""
    places: dict[Node, int] = {}
    steps = []
    for node in walk(program):
        own = node.value if isinstance(node.value, tuple) else [node.value]
        steps.append([node.op, *([places[arg] for arg in node.args] or own)])
        places[node] = len(places)
    return steps


def _from_steps(steps: Any) -> Node:
    nodes: list[Node] = []
    for op, *rest in steps:
        if op == "literal":
            nodes.append(literal(tuple(rest) if len(rest) > 1 else rest[0]))
        elif op in ("argument", "constant"):
            nodes.append(argument(*rest) if op == "argument" else constant(*rest))
        else:
            nodes.append(apply(op, *(nodes[place] for place in rest)))
    return nodes[-1]
