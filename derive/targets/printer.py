"""A program as the readable body of a lane function."""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from ..ir.graph import Node, walk
from ..ir.operations import ATOM, COMPARISON, OPERATIONS, PREFIX
from .literals import INDENT, LINE, print_literal, spread

_LONGEST_EXPRESSION = 76
# Stems that hint at what a local holds.
_STEMS = {
    "exp": "u",
    "expm1": "m",
    "abs": "size",
    "patch": "y",
    "intervals.otherwise": "y",
}


def print_body(program: Node, names: Mapping[str, str], prefix: str, kind: str) -> list[str]:
    """Return the statements that compute `program`, whose numbers are of type `kind`.

    `names` maps arguments to identifiers, and the kernel's other functions begin with `prefix`.
    """
    return _Printer(program, names, prefix, kind).block(program, {})


class _Printer:
    def __init__(self, program: Node, names: Mapping[str, str], prefix: str, kind: str) -> None:
        self.arguments, self.prefix, self.kind = names, prefix, kind
        self.helpers: dict[Node, str] = {}
        self.taken = set(names.values())
        self.uses = Counter(arg for node in walk(program) for arg in node.args)

    def block(self, root: Node, outer: Mapping[Node, str], depth: int = 1) -> list[str]:
        """Statements that end by returning `root`, given the locals of enclosing functions."""
        named, lines = dict(outer), list[str]()
        longest = min(_LONGEST_EXPRESSION, LINE - len(depth * INDENT + "size999 = "))

        def written(node: Node) -> tuple[str, int]:
            if node in named:
                return named[node], ATOM
            return self.expression(node, [written(arg) for arg in node.operands])

        def assign(node: Node, stem: str | None = None) -> None:
            if node.op == "literal":
                named[node] = self.fresh("coefficients")
                lines.extend(spread(f"{named[node]} = ", node.value, per_line=3))
            else:
                text = written(node)[0]
                named[node] = self.fresh(stem or _STEMS.get(node.op, "t"))
                lines.append(f"{named[node]} = {text}")

        order = walk(root, patches=False, known=outer)
        patched = {node.args[0] for node in order if node.is_lazy}
        for node in order:
            if node.is_lazy:
                helper, body = self.fresh("rare"), self.block(node.args[-1], named, depth + 1)
                indented = (INDENT + line if line else "" for line in body)
                lines.extend(["", f"def {helper}() -> {self.kind}:", *indented, ""])
                self.helpers[node] = helper
            for arg in sorted(node.operands, key=lambda arg: -len(written(arg)[0])):
                nameable = arg.args or isinstance(arg.value, tuple)
                if nameable and arg not in named and len(written(node)[0]) > longest:
                    assign(arg)
            shared = self.uses[node] > 1 and node.op != "like"
            if node.args and node is not root and (shared or node in patched):
                assign(node, "y" if node in patched else None)
        lines.append(f"return {written(root)[0]}")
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
        if node.op == "call":
            return f"{self.prefix}{node.args[0].value}({', '.join(texts[1:])})", ATOM
        if level == ATOM:
            promise = [f"{node.value}=True"] if node.value else []
            helper = [self.helpers[node]] if node.is_lazy else []
            return f"{operation.spelling}({', '.join(texts + helper + promise)})", ATOM
        if level == PREFIX:
            return operation.spelling + grouped(0, ATOM), PREFIX
        # Rounding makes nothing associative, so a right operand keeps its brackets.
        left = grouped(0, level + (level == COMPARISON))
        return f"{left} {operation.spelling} {grouped(1, level + 1)}", level
