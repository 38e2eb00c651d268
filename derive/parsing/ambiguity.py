"""Forms that people read in two ways. Each is refused, with both readings."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise
from typing import Any

from lark import Token, Tree

from ..catalogue.functions import FUNCTIONS
from ..expr.errors import FormulaError
from ..functions.calls import BRANCHING, CALLS
from .names import ALSO_VARIABLES, CONSTANTS, function_names, usual_name
from .spelling import GREEK, stem_and_subscript

_USUALLY_FUNCTIONS = frozenset("fghFGHEPζ")
# Read as variables, these would silently multiply what follows them.
_OPERATORS_WITH_SUBSCRIPTS = {"max", "min", "argmax", "argmin", "sup", "inf", "lim", "int"}
_OPERATOR_WORDS = {
    *("mod", "div", "choose", "times", "over", "plus", "minus"),
    *("of", "for", "where", "given", "when", "then", "at", "in", "to"),
    *("integral", "det", "tr", "trace", "grad", "softmax", "Var", "Cov", "Pr"),
    *_OPERATORS_WITH_SUBSCRIPTS - {"inf"},
}
_CALLS = ("call", "bare_call", "raised_call", "primed_call", "repeated", "slope")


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
    if name in CALLS:
        return name != "log" and CALLS[name].most > 1
    families = (function for function in FUNCTIONS.values() if name in function.kernel_names)
    return name in BRANCHING or any(len(function.args) > 1 for function in families)


def refuse_ambiguity(tree: Tree, declared: list[str], text: str, *, latex: bool) -> None:
    """Raise an error for the first form in `tree` that has two readings."""
    for error in _Inspection(tree, declared, text).faults(latex):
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
            if _last(left).data == "variable" and _is_visible_bracket(_first(right))
        }
        plain = (name for name in self._names if name.start_pos not in self._before_brackets)
        self._variables = {*declared, *map(str, plain)}

    def faults(self, latex: bool) -> Iterator[FormulaError]:
        for node in self._of("adjacent"):
            yield from self._operators(node)
        yield from self._transposes()
        yield from self._unknown_functions()
        for node in self._of("product"):
            yield from self._divisions(node)
        for node in self._of("adjacent"):
            yield from self._neighbours(node)
        if not latex:  # where each letter stands alone
            yield from self._run_together_names()
        yield from self._squared_or_called()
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
        typed = self._text[first.meta.start_pos : (last or first).meta.end_pos]
        return typed + "}" * (typed.count("{") - typed.count("}"))

    def _operators(self, run: Any) -> Iterator[FormulaError]:
        """E[x·y], x[i], max_i x_i and x mod y are not products."""
        for left, right in pairwise(run.children):
            raised = _bare(left.children[0]) if left.data == "power" else ""
            is_call = _is_visible_bracket(right) and _bare(right.children[1])
            if raised in _USUALLY_FUNCTIONS and is_call and self._names.count(raised) == 1:
                reason = f"unknown function {raised!r} (for a product, write *)"
                yield FormulaError(reason, self._text, left.meta.start_pos)
            if left.data != "variable" or (name := left.children[0]) in self._declared:
                continue
            stem, subscript = stem_and_subscript(name)
            square = _first(right).data == "group" and _first(right).children[0] == "["
            inside = _first(right).children[1] if _first(right).data == "group" else right
            if stem == "E" and square:
                reason = "expectations are not read; for a product, write E*(…)"
            elif square and inside.data in ("variable", "number") and stem not in _OPERATOR_WORDS:
                reason = f"write an entry as {name}_{self._typed(inside)}, or a product with *"
            elif stem == "I" and inside.data == "comparison":
                reason = "write an indicator as its condition in brackets, such as (x > 0)"
            elif stem in (_OPERATORS_WITH_SUBSCRIPTS if subscript else _OPERATOR_WORDS):
                reason = f"{name} is not read as an operator; if it is a variable, write {name}*…"
            else:
                continue
            yield FormulaError(reason, self._text, name.start_pos)

    def _transposes(self) -> Iterator[FormulaError]:
        """w^T x, where T is no variable."""
        runs = [node.children for node in self._of("adjacent")]
        runs += [node.children[::2] for node in self._of("product") if "/" not in node.children]
        factors = (
            run.children[-1] if run.data == "adjacent" else run
            for each in runs
            for run in each[:-1]
        )
        raised = [*(f for f in map(_unsigned, factors) if f.data == "power")]
        raised += [
            node for node in self._of("power") if re.search("ᵀ|top", self._typed(node.children[2]))
        ]
        marks: list[Any] = [
            p for p in raised if _bare(p.children[2]) == "T" and _bare(p.children[0]) != "e"
        ]
        if marks and self._names.count("T") <= len(marks):
            reason = (
                "variables are numbers, and have no transpose: write Σ_j w_j x_j for a dot "
                "product, or ^(T) for a power"
            )
            yield FormulaError(reason, self._text, marks[0].children[1].start_pos)

    def _squared_or_called(self) -> Iterator[FormulaError]:
        """σ²(x) is the square of σ(x), but σ²(1 − p) may be a variance times 1 − p."""
        called = {node.children[0] for node in (*self._of("call"), *self._of("primed_call"))}
        for node in self._of("raised_call"):
            name, _, power, argument = node.children
            plain = argument.data != "group" or argument.children[1].data != "sum"
            if name in ALSO_VARIABLES - called and not plain and _bare(power).isdigit():
                bracket, power = self._typed(argument), _bare(power)
                readings = f"{name}{bracket}^{power}", f"{name}^{power}*{bracket}"
                yield _ambiguous(self._text, name.start_pos, self._typed(node), *readings)

    def _unknown_functions(self) -> Iterator[FormulaError]:
        """k(x − 1) is a product, but foo(x − 1), f(x − 1) and k(x) are calls."""
        for name, right in self._before_brackets.values():
            inside = _first(right).children[1:-1]
            stem = name.split("_")[0].rstrip("0123456789")
            letter = len(stem.rstrip("\u0302\u0303\u0304")) == 1 or stem in GREEK
            short = letter and name not in _USUALLY_FUNCTIONS
            product = len(inside) == 1 and short and inside[0].data not in ("variable", "number")
            if not (product or name in self._variables or name in CONSTANTS.keys() - {"e"}):
                names = sorted(n for n in function_names() if abs(len(n) - len(name)) < 2)
                close = get_close_matches(name.lower(), names, 1, 0.65) if name[1:] else []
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
            elif left.data == "number" and re.match(r"\\[dt]?frac\W*[0-9]+\W*[0-9]+\W*$", second):
                whole = self._typed(left)
                readings = f"{whole} + {second}", f"{whole} \\cdot {second}"
                yield _ambiguous(self._text, position, self._typed(left, right), *readings)
            elif left.data == "power" and _unsigned(left.children[2]).data != "group":
                base, _, exponent = left.children
                if left.meta.end_pos == position or exponent.data == "sign":
                    stem, raised = self._typed(base), self._typed(exponent)
                    readings = f"{stem}^({raised}*{second})", f"({stem}^{raised})*{second}"
                    yield _ambiguous(self._text, position, self._typed(left, right), *readings)
            elif (
                left.data == "bare_call"
                and left.children[1].data != "bars"
                and _first(right).data not in _CALLS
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
            if name in self._declared or name in GREEK or name in CONSTANTS:
                continue
            is_base, reading = name.start_pos in bases, None
            if name == "E" and is_base:
                reading = "e for Euler's number"
            elif len(name) == 2 and name.isalpha() and name.isascii():
                product = (name[1] == "x" and name != "dx") or name == "xy"
                if product or set(name) <= self._variables or (is_base and name[1] == "e"):
                    reading = "*".join(name)
            elif re.fullmatch(r"([A-Za-z]_[i-n]+){2,}", name):
                reading = "*".join(re.findall(r"[A-Za-z]_[i-n]+(?!_)", name))
            elif name.endswith("x") and len(name) > 2 and usual_name(name[:-1]):
                reading = f"{name[:-1]}(x)"
            if reading:
                one = f"{name[:-1] or name}_{name[-1] if name[1:] else 0} for one variable"
                yield _ambiguous(self._text, name.start_pos, name, reading, one)


def _is_visible_bracket(node: Tree) -> bool:
    return node.data == "group" and node.children[0] != "⟦"


def _bare(node: Any) -> str:
    """Return the name or number that `node` is, perhaps in braces; otherwise nothing."""
    if node.data == "group" and node.children[0] in "⟦{":
        return _bare(node.children[1])
    return str(node.children[0]) if node.data in ("variable", "number") else ""


def _unsigned(node: Tree) -> Tree:
    while node.data == "sign":
        node = node.children[1]
    return node


def _first(node: Tree) -> Tree:
    """Return the operand that `node` begins with."""
    while node.data in ("power", "factorial", "primed"):
        node = node.children[0]
    return node


def _last(node: Tree) -> Any:
    """Return the operand that `node` ends with."""
    while node.data in ("power", "sign", "bare_call"):
        node = node.children[-1]
    return node
