"""A short program as statements: what Python's array libraries and C have in common."""

import textwrap
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from ..ir.graph import Node, constant, walk
from ..ir.operations import ATOM, COMPARISON, OPERATIONS, PREFIX, PRODUCT, SUM

Text = tuple[str, int]  # an expression, and how tightly it binds

MASKS = {"<", "<=", ">", ">=", "==", "!=", "and", "or", "not", "isnan", "isfinite", "signbit"}
_LONGEST_EXPRESSION = 68
_STEMS = {"exp": "u", "expm1": "m", "abs": "size", "literal": "coefficients"}


def grouped(text: Text, needed: int = ATOM) -> str:
    return text[0] if text[1] >= needed else f"({text[0]})"


def number(text: str) -> Text:
    return text, PREFIX if text.startswith("-") else ATOM


def rows(numbers: Iterable[str]) -> list[str]:
    """The lines of a table."""
    return textwrap.wrap(", ".join(numbers) + ",", 80, break_on_hyphens=False)


def spine(program: Node) -> Iterator[Node]:
    """The program, and in turn what each of its outermost selections gives otherwise."""
    uses = Counter(arg for node in walk(program) for arg in node.args)
    yield program
    while program.op == "where" and uses[program := program.args[2]] == 1 and program.args:
        yield program


class Statements(ABC):
    """Names what is used twice or would make a line too long, and writes the rest in place.

    `arguments` maps their names to identifiers, and no local takes one of the names `in_use`.
    """

    def __init__(self, program: Node, arguments: Mapping[str, str], in_use: Iterable[str]) -> None:
        self.program, self.arguments = program, arguments
        self.taken = {*arguments.values(), *in_use}
        self.uses = Counter(arg for node in walk(program) for arg in node.args)
        self.named: dict[Node, str] = {}

    @abstractmethod
    def own_expression(self, node: Node) -> Text:
        """For a constant, a call, a selection or a logical operation."""

    @abstractmethod
    def assignment(self, name: str, node: Node) -> Iterator[str]: ...

    def fresh(self, stem: str) -> str:
        names = (stem if n == 1 else f"{stem}{n}" for n in count(1))
        name = next(name for name in names if name not in self.taken)
        self.taken.add(name)
        return name

    def written(self, node: Node) -> Text:
        if node in self.named:
            return self.named[node], ATOM
        if node.op == "argument":
            return self.arguments[node.value], ATOM
        if node.op == "negative":
            return f"-{grouped(self.written(node.args[0]))}", PREFIX
        operation = OPERATIONS.get(node.op)
        if not operation or (level := operation.precedence) not in (COMPARISON, SUM, PRODUCT):
            return self.own_expression(node)
        left, right = self.operands(node)
        # Rounding makes nothing associative, so a right operand keeps its brackets.
        sides = grouped(left, max(level, SUM)), grouped(right, max(level + 1, SUM))
        return f" {operation.spelling} ".join(sides), level

    def operands(self, node: Node) -> list[Text]:
        return [self.written(arg) for arg in node.args]

    def listed(self, node: Node) -> str:
        return ", ".join(text for text, _ in self.operands(node))

    def prepare(self, root: Node) -> Iterator[str]:
        """The assignments after which `root` can be written as one expression."""
        for node in walk(root, known=self.named):
            if node.op == "polynomial" and node.args[1] not in self.named:
                yield from self.assign(node.args[1])
            while len(self.written(node)[0]) > _LONGEST_EXPRESSION and not is_number(node):
                parts = [arg for arg in node.args if not is_number(arg) and arg.args]
                if not (parts := [arg for arg in parts if arg not in self.named]):
                    break
                yield from self.assign(max(parts, key=lambda arg: len(self.written(arg)[0])))
            if self.uses[node] > 1 and node.args and not self.is_trivial(node):
                yield from self.assign(node)

    def is_trivial(self, node: Node) -> bool:
        """Whether it reads better repeated than named."""
        return is_number(node) or (node.op == "negative" and not node.args[0].args)

    def assign(self, node: Node) -> Iterator[str]:
        source = node.args[0] if node.op == "by_precision" else node
        stem = "test" if node.op in MASKS else _STEMS.get(source.op, "t")
        name = self.fresh("negative" if node.op == "<" and node.args[1] is constant(0) else stem)
        yield from self.assignment(name, node)
        self.named[node] = name


def is_number(node: Node) -> bool:
    return node.op in ("constant", "literal", "like", "by_precision")
