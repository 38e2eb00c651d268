"""Forms that people read in two ways. Each is refused, with both readings."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise
from typing import Any

from lark import Token, Tree
from sympy.core.alphabets import greeks

from ..catalogue.functions import FUNCTIONS
from ..expr.errors import FormulaError
from ..functions.spellings import BRANCHING, DEFINITIONS
from .names import CONSTANTS, function_names, usual_name

_GREEK = frozenset({*greeks, *(name.capitalize() for name in greeks)})
_USUALLY_FUNCTIONS = frozenset("fghFGH")


def _ambiguous(text: str, position: int | None, typed: str, *readings: str) -> FormulaError:
    typed, *shown = (" ".join(each.split()) for each in (typed, *readings))
    return FormulaError(f"{typed} is ambiguous: write {' or '.join(shown)}", text, position)


def refuse_decimal_comma(tokens: list[Token], text: str) -> None:
    """Refuse 0,5 except where a function takes several arguments."""
    takes_list: list[str | bool | None] = [False]
    for index, token in enumerate(tokens):
        before = tokens[index - 1]
        if token.type == "OPEN":
            name = usual_name(before.value) if index and before.type == "FUNCTION" else None
            is_pair = before.type in ("OPEN", "COMMA") and takes_list[-1] == "piecewise"
            takes_list.append(name if _takes_several(name) else is_pair)
        elif token.type == "CLOSE":
            takes_list.pop()
        elif token.type == "NUMBER" and index > 1 and before.type == "COMMA" and not takes_list[-1]:
            whole = tokens[index - 2]
            if (
                whole.type == "NUMBER"
                and whole.end_pos == before.start_pos
                and before.end_pos == token.start_pos
            ):
                readings = [f"{whole}.{token}", f"{whole}, {token} with a space for two arguments"]
                if len(token) == 3 and whole != "0":
                    readings[1] = f"{whole}{token}"
                raise _ambiguous(text, before.start_pos, f"{whole},{token}", *readings)


def _takes_several(name: str | None) -> bool:
    if name in DEFINITIONS:
        return name != "log" and DEFINITIONS[name].most > 1
    families = (function for function in FUNCTIONS.values() if name in function.kernel_names)
    return name in BRANCHING or any(len(function.args) > 1 for function in families)


def refuse_ambiguity(tree: Tree, declared: list[str], text: str) -> None:
    """Raise an error for the first form in `tree` that has two readings."""
    for error in _Inspection(tree, declared, text).faults():
        raise error


class _Inspection:
    def __init__(self, tree: Tree, declared: list[str], text: str) -> None:
        self._nodes = list(tree.iter_subtrees_topdown())
        self._declared = declared
        self._text = text
        self._names = [node.children[0] for node in self._of("variable")]
        self._before_brackets = {
            _last(left).children[0].start_pos: (_last(left).children[0], right)
            for node in self._of("adjacent")
            for left, right in pairwise(node.children)
            if _last(left).data == "variable" and _first(right).data == "group"
        }
        plain = (name for name in self._names if name.start_pos not in self._before_brackets)
        self._variables = {*declared, *map(str, plain)}

    def faults(self) -> Iterator[FormulaError]:
        yield from self._unknown_functions()
        for node in self._of("product"):
            yield from self._divisions(node)
        for node in self._of("adjacent"):
            yield from self._neighbours(node)
        yield from self._run_together_names()
        for node in self._of("call"):
            if (name := node.children[0]) in self._variables:
                call, bracket = self._typed(node), self._typed(node.children[1])
                readings = f"{name}*{bracket}", f"{usual_name(name.value)}{bracket}"
                if name == usual_name(name.value):
                    readings = readings[0], f"another name for the variable {name}"
                yield _ambiguous(self._text, name.start_pos, call, *readings)

    def _of(self, rule: str) -> Iterator[Any]:
        return (node for node in self._nodes if node.data == rule)

    def _typed(self, first: Tree, last: Tree | None = None) -> str:
        return self._text[first.meta.start_pos : (last or first).meta.end_pos]

    def _unknown_functions(self) -> Iterator[FormulaError]:
        """k(x − 1) is a product, but foo(x − 1), f(x − 1) and k(x) are calls."""
        for name, right in self._before_brackets.values():
            inside = _first(right).children[1:-1]
            stem = name.split("_")[0].rstrip("0123456789")
            short = (len(stem) == 1 or stem in _GREEK) and name not in _USUALLY_FUNCTIONS
            product = len(inside) == 1 and short and inside[0].data not in ("variable", "number")
            if not (product or name in self._variables or name in CONSTANTS.keys() - {"e"}):
                names = sorted(n for n in function_names() if abs(len(n) - len(name)) < 2)
                close = get_close_matches(name.lower(), names, 1, 0.65)
                advice = (
                    f"did you mean {close[0]}?" if close else f"for a product, write {name}*(…)"
                )
                reason = f"unknown function {name.value!r} ({advice})"
                yield FormulaError(reason, self._text, name.start_pos)

    def _divisions(self, product: Any) -> Iterator[FormulaError]:
        """1/2x."""
        parts = product.children
        for above, operator, below in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            run = _unsigned(below)
            if operator.type == "DIVIDE" and run.data == "adjacent":
                top, first = self._typed(above), self._typed(below, run.children[0])
                rest = self._typed(run.children[1], run)
                readings = f"({top}/{first})*{rest}", f"{top}/({first}*{rest})"
                yield _ambiguous(
                    self._text, operator.start_pos, self._typed(above, below), *readings
                )

    def _neighbours(self, run: Tree) -> Iterator[FormulaError]:
        """x 2, e^2x and log 2x."""
        for left, right in pairwise(run.children):
            position, second = right.meta.start_pos, self._typed(right)
            if _first(right).data == "number":
                yield FormulaError(
                    "an operator is missing before this number", self._text, position
                )
            elif left.data == "power" and _unsigned(left.children[2]).data != "group":
                base, _, exponent = left.children
                if left.meta.end_pos == position or exponent.data == "sign":
                    stem, raised = self._typed(base), self._typed(exponent)
                    readings = f"{stem}^({raised}*{second})", f"({stem}^{raised})*{second}"
                    yield _ambiguous(self._text, position, self._typed(left, right), *readings)
            elif (
                left.data == "bare_call"
                and left.children[1].data != "bars"
                and _first(right).data not in ("call", "bare_call", "raised_call")
            ):
                name, first = left.children[0], self._typed(left.children[1])
                readings = f"{name}({first}*{second})", f"{name}({first})*{second}"
                yield _ambiguous(self._text, position, self._typed(left, right), *readings)

    def _run_together_names(self) -> Iterator[FormulaError]:
        """kx, xy, lnx, xe^x and E^x."""
        bases = {
            node.children[0].meta.start_pos
            for node in self._of("power")
            if node.children[0].data == "variable" and any(node.children[2].find_data("variable"))
        }
        for name in self._names:
            if name in self._declared or name in _GREEK or name in CONSTANTS:
                continue
            is_base, reading = name.start_pos in bases, None
            if name == "E" and is_base:
                reading = "e for Euler's number"
            elif len(name) == 2 and name.isalpha() and name.isascii():
                product = (name[1] == "x" and name != "dx") or name == "xy"
                if product or set(name) <= self._variables or (is_base and name[1] == "e"):
                    reading = "*".join(name)
            elif name.endswith("x") and len(name) > 2 and usual_name(name[:-1]):
                reading = f"{name[:-1]}(x)"
            if reading:
                one = f"{name[:-1] or name}_{name[-1] if name[1:] else 0} for one variable"
                yield _ambiguous(self._text, name.start_pos, name, reading, one)


def _unsigned(node: Tree) -> Tree:
    while node.data == "sign":
        node = node.children[1]
    return node


def _first(node: Tree) -> Tree:
    """Return the operand that `node` begins with."""
    while node.data in ("power", "factorial"):
        node = node.children[0]
    return node


def _last(node: Tree) -> Any:
    """Return the operand that `node` ends with."""
    while node.data in ("power", "sign", "bare_call"):
        node = node.children[-1]
    return node
