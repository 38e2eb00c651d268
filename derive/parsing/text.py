"""From a syntax tree to an expression. Each rule of the grammar has a method here."""

import unicodedata
from typing import Any

import sympy as sp
from lark import Token, Tree

from ..calculus.builder import Builder, exact
from ..expr.domains import is_condition
from ..expr.errors import FormulaError
from .names import CONSTANTS, usual_name
from .syntax import Syntax

_RELATIONS = {
    "<": sp.Lt,
    ">": sp.Gt,
    **dict.fromkeys(("<=", "≤", "⩽"), sp.Le),
    **dict.fromkeys((">=", "≥", "⩾"), sp.Ge),
    **dict.fromkeys(("=", "=="), sp.Eq),
    **dict.fromkeys(("!=", "≠"), sp.Ne),
}


class TextReader:
    """Walks a syntax tree, and gives each error the position of the node at fault."""

    def __init__(self, syntax: Syntax, text: str, builder: Builder) -> None:
        self._declared = syntax.declared
        self._text = text
        self._builder = builder

    def read(self, node: Tree) -> Any:
        """Return the expression or condition that `node` stands for."""
        outer, self._builder.position = self._builder.position, node.meta.start_pos
        try:
            return getattr(self, f"_{node.data}")(*node.children)
        except FormulaError as error:
            if error.text is not None:
                raise
            raise type(error)(error.reason, self._text, node.meta.start_pos) from None
        finally:
            self._builder.position = outer

    def _apply(self, operation: Any, *nodes: Tree) -> Any:
        return self._builder.apply(operation, *map(self.read, nodes))

    def _number(self, token: Token) -> sp.Rational:
        if token.type == "FRACTION":
            return sp.Rational(*map(int, unicodedata.normalize("NFKC", token).split("⁄")))
        return exact(token.replace("_", "").replace("−", "-"))

    def _variable(self, name: Token) -> sp.Basic:
        if name in CONSTANTS and name not in self._declared:
            return CONSTANTS[name]
        if name.lower() == "nan":
            raise FormulaError("NaN is not a real number")
        return self._builder.symbol(name.value)

    def _group(self, _: Token, inside: Tree, *rest: Any) -> Any:
        if len(rest) > 1:
            raise FormulaError("a comma only separates arguments", self._text, rest[0].start_pos)
        return self.read(inside)

    def _bars(self, _: Token, inside: Tree, __: Token) -> sp.Expr:
        return self._apply(sp.Abs, inside)

    def _sign(self, sign: Token, operand: Tree) -> sp.Expr:
        value = self._builder.number(self.read(operand), infinite=True)
        return -value if sign.type == "MINUS" else value

    def _sum(self, first: Tree, *rest: Any) -> sp.Expr:
        terms = [self.read(first), *map(self._sign, rest[::2], rest[1::2])]
        return self._builder.apply(sp.Add, *terms)

    def _product(self, first: Tree, *rest: Any) -> sp.Expr:
        factors = [self.read(first)]
        for operator, operand in zip(rest[::2], rest[1::2], strict=True):
            value = self.read(operand)
            if operator.type == "DIVIDE":
                value = self._builder.apply(sp.Pow, value, sp.S.NegativeOne)
            factors.append(value)
        return self._builder.apply(sp.Mul, *factors)

    def _adjacent(self, *factors: Tree) -> sp.Expr:
        return self._apply(sp.Mul, *factors)

    def _power(self, base: Tree, _: Token, exponent: Tree) -> sp.Expr:
        return self._apply(sp.Pow, base, exponent)

    def _factorial(self, operand: Tree, mark: Token) -> sp.Expr:
        if operand.data == "factorial":
            raise FormulaError("the double factorial is not known")
        return self._builder.call("factorial", [self.read(operand)])

    def _bare_call(self, name: Token, argument: Tree) -> Any:
        return self._called(name, [argument])

    def _call(self, name: Token, group: Tree) -> Any:
        return self._called(name, _listed(group))

    def _raised_call(self, name: Token, _: Token, exponent: Tree, argument: Tree) -> sp.Expr:
        power = self.read(exponent)
        if not (power.is_Number and power > 0):
            raise FormulaError(
                f"{name} with this power is ambiguous: write its inverse by name, or {name}(x)^(…)"
            )
        return self._builder.apply(sp.Pow, self._called(name, _listed(argument)), power)

    def _called(self, name: Token, arguments: list[Any]) -> Any:
        function = str(usual_name(name.value))
        if function == "where":
            if len(arguments) != 3:
                raise FormulaError("where takes a condition and two values")
            return self._choice(arguments[1], arguments[0], arguments[2])
        if function == "piecewise":
            pairs = [_listed(argument) for argument in arguments]
            if any(len(pair) != 2 for pair in pairs):
                raise FormulaError("Piecewise takes pairs: Piecewise((x, x > 0), (0, True))")
            return self._builder.piecewise(((value, when) for value, when in pairs), self.read)
        return self._builder.call(function, [self.read(argument) for argument in arguments])

    def _choice(self, value: Tree, condition: Tree, otherwise: Tree) -> sp.Expr:
        branches = [(value, condition), (otherwise, None)]
        return self._builder.piecewise(branches, lambda node: self.read(node) if node else sp.true)

    def _comparison(self, *parts: Any) -> sp.Basic:
        sides = [self.read(side) for side in parts[::2]]
        if any(map(is_condition, sides)):
            raise FormulaError("only numbers can be compared")
        links = zip(parts[1::2], sides, sides[1:], strict=False)
        return sp.And(*(self._builder.apply(_RELATIONS[sign], a, b) for sign, a, b in links))

    def _both(self, *conditions: Tree) -> sp.Basic:
        return self._apply(sp.And, *conditions)

    def _either(self, *conditions: Tree) -> sp.Basic:
        return self._apply(sp.Or, *conditions)

    def _opposite(self, condition: Tree) -> sp.Basic:
        return self._apply(sp.Not, condition)


def _listed(node: Tree) -> list[Any]:
    """Return what a bracket holds between its commas."""
    return node.children[1::2] if node.data == "group" else [node]
