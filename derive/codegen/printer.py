"""A program as the readable body of a lane function."""

import math
from collections import Counter
from collections.abc import Mapping
from itertools import count

from .graph import Node, walk
from .operations import ATOM, COMPARISON, OPERATIONS, PREFIX

_LONGEST_EXPRESSION = 56
_INDENT = "    "
# Stems that hint at what a local holds.
_STEMS = {
    "exp": "u",
    "expm1": "m",
    "abs": "size",
    "patch": "y",
    "wide.widen": "w",
    "wide.nudge": "w",
}


def print_body(program: Node, names: Mapping[str, str]) -> list[str]:
    """Return the statements that compute `program`; `names` maps arguments to identifiers."""
    return _Printer(program, names).block(program, {})


def print_literal(value: object) -> str:
    """Write a Python literal; infinities and NaN use the names in `math`."""
    if isinstance(value, float) and not math.isfinite(value):
        return "nan" if math.isnan(value) else "inf" if value > 0 else "-inf"
    if isinstance(value, tuple):
        return f"({', '.join(map(print_literal, value))}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        pairs = (f"{print_literal(key)}: {print_literal(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    return f'"{value}"' if isinstance(value, str) and value.isidentifier() else repr(value)


class _Printer:
    def __init__(self, program: Node, names: Mapping[str, str]) -> None:
        self.arguments = names
        self.taken = set(names.values())
        self.uses = Counter(arg for node in walk(program) for arg in node.args)

    def block(self, root: Node, outer: Mapping[Node, str]) -> list[str]:
        """Statements that end by returning `root`, given the locals of enclosing functions."""
        named, lines = dict(outer), list[str]()
        pending: dict[Node, tuple[str, int]] = {}

        def operand(node: Node) -> tuple[str, int]:
            return (named[node], ATOM) if node in named else pending[node]

        order = walk(root, patches=False, known=outer)
        patched = {node.args[0] for node in order if node.op == "patch"}
        for node in order:
            if node.op == "patch":
                helper = self.fresh("rare")
                body = self.block(node.args[2], named)
                lines += [
                    "",
                    f"def {helper}() -> Lanes:",
                    *(_INDENT + line if line else "" for line in body),
                    "",
                ]
                text, precedence = self.expression(
                    node, [*map(operand, node.args[:2]), (helper, ATOM)]
                )
            else:
                text, precedence = self.expression(node, [operand(arg) for arg in node.args])
            if node.op == "literal" and len(text) > _LONGEST_EXPRESSION:
                named[node] = self.fresh("coefficients")
                lines += _wrapped_tuple(named[node], node.value)
            elif (
                node is not root
                and node.args
                and node.op != "wide.constant"
                and (self.uses[node] > 1 or node in patched or len(text) > _LONGEST_EXPRESSION)
            ):
                named[node] = self.fresh("y" if node in patched else _STEMS.get(node.op, "t"))
                lines.append(f"{named[node]} = {text}")
            else:
                pending[node] = text, precedence
        lines.append(f"return {operand(root)[0]}")
        return lines[1:] if lines[0] == "" else lines

    def fresh(self, stem: str) -> str:
        names = (stem if number == 1 else f"{stem}{number}" for number in count(1))
        name = next(name for name in names if name not in self.taken)
        self.taken.add(name)
        return name

    def expression(self, node: Node, operands: list[tuple[str, int]]) -> tuple[str, int]:
        if node.op == "argument":
            return self.arguments[node.value], ATOM
        if not node.args:
            text = print_literal(node.value)
            return text, PREFIX if text.startswith("-") else ATOM
        operation, texts = OPERATIONS[node.op], [text for text, _ in operands]
        level = operation.precedence

        def grouped(index: int, needed: int) -> str:
            return texts[index] if operands[index][1] >= needed else f"({texts[index]})"

        if node.op == "like":
            return f"{grouped(0, ATOM)}.like({texts[1]})", ATOM
        if level == ATOM:
            promise = [f"{node.value}=True"] if node.value else []
            return f"{operation.spelling}({', '.join(texts + promise)})", ATOM
        if level == PREFIX:
            return operation.spelling + grouped(0, ATOM), PREFIX
        # Rounding makes nothing associative, so a right operand keeps its brackets.
        left = grouped(0, level + (level == COMPARISON))
        return f"{left} {operation.spelling} {grouped(1, level + 1)}", level


def _wrapped_tuple(name: str, values: tuple[float, ...]) -> list[str]:
    rows = [values[start : start + 3] for start in range(0, len(values), 3)]
    return [f"{name} = (", *(_INDENT + " ".join(f"{v!r}," for v in row) for row in rows), ")"]
