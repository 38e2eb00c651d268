"""A short program as the body of a C function."""

import math
from collections.abc import Iterable, Iterator, Mapping

from ..ir.constants import rounded
from ..ir.graph import Node, walk
from ..ir.operations import ATOM, COMPARISON, PREFIX
from .libraries import C_LIBRARY
from .literals import INDENT
from .statements import MASKS, Statements, Text, grouped, number, rows, spine

TYPES, SUFFIXES = {64: "double", 32: "float"}, {64: "", 32: "f"}
# C binds these more loosely than a comparison.
_CONDITIONAL, _EITHER, _BOTH = range(COMPARISON - 3, COMPARISON)
_MACROS = ("isnan", "isfinite", "signbit")


def c_body(
    program: Node, bits: int, arguments: Mapping[str, str], in_use: Iterable[str]
) -> list[str]:
    return list(_Body(program, bits, arguments, in_use).lines())


class _Body(Statements):
    def __init__(
        self, program: Node, bits: int, arguments: Mapping[str, str], in_use: Iterable[str]
    ) -> None:
        super().__init__(program, arguments, in_use)
        self.bits = bits

    def lines(self) -> Iterator[str]:
        """The outermost selections return early, so that only one of their sides runs."""
        *selections, last = spine(self.program)
        for selection in selections:
            mask, chosen, otherwise = selection.args
            yield from self.prepare(mask)
            later = set(walk(otherwise))
            for shared in (node for node in walk(chosen) if node in later and node.args):
                yield from self.prepare(shared)
            outer, head = dict(self.named), f"if ({self.written(mask)[0]})"
            own = [*self.prepare(chosen), f"return {self.written(chosen)[0]};"]
            self.named = outer
            if len(own) == 1 and len(head + own[0]) < 92:
                yield f"{head} {own[0]}"
            else:
                yield from (f"{head} {{", *(INDENT + line for line in own), "}")
        yield from self.prepare(last)
        yield f"return {self.written(last)[0]};"

    def assignment(self, name: str, node: Node) -> Iterator[str]:
        kind = "int" if node.op in MASKS else TYPES[self.bits]
        if node.op == "literal":
            yield f"static const {kind} {name}[] = {{"
            yield from (INDENT + row for row in rows(map(self.literal, node.value)))
            yield "};"
        else:
            yield f"const {kind} {name} = {self.written(node)[0]};"

    def literal(self, value: float) -> str:
        if math.isfinite(value := rounded(value, self.bits)):
            return repr(value) + SUFFIXES[self.bits]
        return "NAN" if math.isnan(value) else "INFINITY" if value > 0 else "-INFINITY"

    def own_expression(self, node: Node) -> Text:
        if not node.args:
            return number(self.literal(node.value) if node.is_constant else "")
        texts = [self.written(arg) for arg in node.args]
        match node.op:
            case "like":
                return texts[1]
            case "and" | "or":
                level, sign = (_BOTH, " && ") if node.op == "and" else (_EITHER, " || ")
                sides = (s if n == level else grouped((s, n), COMPARISON) for s, n in texts)
                return sign.join(sides), level
            case "not":
                return f"!{grouped(texts[0])}", PREFIX
            case "where":
                return "{} ? {} : {}".format(*(grouped(t, _EITHER) for t in texts)), _CONDITIONAL
        length = f", {len(node.args[1].value)}" if node.op == "polynomial" else ""
        name = C_LIBRARY.spelling(node.op) + SUFFIXES[self.bits] * (node.op not in _MACROS)
        return f"{name}({self.listed(node)}{length})", ATOM
