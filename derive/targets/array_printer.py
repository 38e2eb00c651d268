"""A short program as the body of a function over NumPy, PyTorch or JAX arrays."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from ..ir.constants import held
from ..ir.graph import Node, apply, walk
from ..ir.operations import ATOM, BOTH, EITHER, PREFIX
from .libraries import Library
from .literals import INDENT, print_literal
from .statements import Statements, Text, grouped, is_number, number, rows, spine

_TAKE_NUMBERS = {"add", "subtract", "multiply", "divide", "where", "power", "library.pow"}
_TAKE_NUMBERS |= {"<", "<=", ">", ">=", "==", "!="}


def array_body(
    programs: Mapping[int, Node],
    arguments: Mapping[str, str],
    library: Library,
    in_use: Iterable[str],
) -> list[str]:
    """One body for both precisions, if their programs differ only in numbers; else one each."""
    is_single = f"{next(iter(arguments.values()))}.dtype == {library.namespace}.float32"
    if both := _joined(programs[32], programs[64]):
        return _Body(both, arguments, library, in_use).lines(is_single)
    single, double = (_Body(programs[n], arguments, library, in_use).lines("") for n in (32, 64))
    return [f"if {is_single}:", *(INDENT + line for line in single), *double]


@cache
def _joined(single: Node, double: Node) -> Node | None:
    if single.op != double.op or len(single.args) != len(double.args):
        return None
    if single.args:
        args = [_joined(*pair) for pair in zip(single.args, double.args, strict=True)]
        return apply(single.op, *filter(None, args)) if all(args) else None
    if single is double or (single.is_constant and _rounds_to(double.value, single.value)):
        return double
    return None if single.op == "argument" else apply("by_precision", single, double)


def _rounds_to(double: float, single: float) -> bool:
    """PyTorch refuses a number that is too large for a tensor's precision."""
    in_range = math.isinf(double) == math.isinf(single)
    return in_range and repr(held(double, 32)) == repr(held(single, 32))


class _Body(Statements):
    def __init__(
        self, program: Node, arguments: Mapping[str, str], library: Library, in_use: Iterable[str]
    ) -> None:
        super().__init__(program, arguments, in_use)
        self.library, self.single = library, self.fresh("single")

    def lines(self, is_single: str) -> list[str]:
        differs = any(node.op == "by_precision" for node in walk(self.program))
        found = [f"{self.single} = {is_single}"] * differs
        layers, value = list(spine(self.program))[::-1], self.fresh("value")
        for layer in layers[:-1]:
            found += self.prepare(layer)
            if not is_number(layer) and (layer.op == "where" or len(self.written(layer)[0]) > 20):
                found += self.assignment(value, layer)
                self.named[layer] = value
        found += self.prepare(self.program)
        return [*found, f"return {self.written(self.program)[0]}"]

    def assignment(self, name: str, node: Node) -> Iterator[str]:
        if node.op == "literal":
            yield from _table(name, node.value, "")
        elif node.op == "by_precision":
            for head, table in zip((f"if {self.single}:", "else:"), node.args, strict=True):
                yield head
                yield from _table(name, table.value, INDENT)
        else:
            yield f"{name} = {self.written(node)[0]}"

    def operands(self, node: Node) -> list[Text]:
        """A number needs no array of its own beside an operand that is one."""
        values = node.args[node.op == "where" :]
        if node.op not in _TAKE_NUMBERS or all(map(is_number, values)):
            return super().operands(node)
        return [self.written(arg.args[1] if arg.op == "like" else arg) for arg in node.args]

    def own_expression(self, node: Node) -> Text:
        xp, args = self.library.namespace, node.args
        if not args:
            text = print_literal(node.value)
            return number(text.replace("inf", f"{xp}.inf").replace("nan", f"{xp}.nan"))
        match node.op:
            case "by_precision":
                single, double = (self.written(arg)[0] for arg in args)
                return f"({single} if {self.single} else {double})", ATOM
            case "and" | "or":
                sides = (self.written(arg) for arg in args)
                level, sign = (BOTH, " & ") if node.op == "and" else (EITHER, " | ")
                return sign.join(
                    s if n == level else grouped((s, n), PREFIX) for s, n in sides
                ), level
            case "not":
                return f"~{grouped(self.written(args[0]))}", PREFIX
            case "power" | "library.pow":
                return " ** ".join(map(grouped, self.operands(node))), PREFIX
        return self.library.call(node.op, self.listed(node)), ATOM


def _table(name: str, values: tuple[float, ...], indent: str) -> Iterator[str]:
    yield f"{indent}{name} = ("
    yield from (indent + INDENT + row for row in rows(map(repr, values)))
    yield f"{indent})"
