"""From a syntax tree to an expression. Each rule of the grammar has a method here."""

import unicodedata
from typing import Any

import sympy as sp
from lark import Token, Tree

from ..calculus.builder import NowhereRealError, count_arguments, exact
from ..expr.domains import is_condition
from ..expr.errors import FormulaError
from ..expr.indexed import entries
from ..functions import RECORDS, Named
from ..functions.calls import BRANCHING
from .building import FormulaBuilder
from .names import CONSTANTS, base_of_logarithm, usual_name
from .spelling import GREEK, identity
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

    def __init__(self, syntax: Syntax, builder: FormulaBuilder) -> None:
        self._declared = syntax.declared or []
        self._text = syntax.text
        self._builder, self._letters = builder, builder.letters

    def read(self, node: Tree) -> Any:
        """Return the expression or condition that `node` stands for."""
        outer, self._builder.position = self._builder.position, node.meta.start_pos
        try:
            return getattr(self, f"_{node.data}")(*node.children)
        except FormulaError as error:
            if error.text is not None:
                raise
            if isinstance(error, NowhereRealError) and _has_pi(node):
                reason = (
                    f"{error.reason}, since π is the constant 3.14159…; call a variable π_1 or p"
                )
                raise FormulaError(reason, self._text, node.meta.start_pos) from None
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
        return self._builder.variable(name.value)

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
        self._letters.habits.sums.append(tuple(terms))
        return self._builder.apply(sp.Add, *terms)

    def _product(self, first: Tree, *rest: Any) -> sp.Expr:
        factors = [self.read(first)]
        for operator, operand in zip(rest[::2], rest[1::2], strict=True):
            value = self.read(operand)
            if operator.type == "DIVIDE":
                value = self._builder.apply(sp.Pow, value, sp.S.NegativeOne)
            factors.append(value)
        return self._multiplied(factors)

    def _multiplied(self, factors: list[sp.Expr]) -> sp.Expr:
        numbers = [self._builder.number(factor) for factor in factors]
        self._letters.habits.note_product(numbers)
        return self._builder.apply(sp.Mul, *numbers)

    def _adjacent(self, *factors: Tree) -> sp.Expr:
        return self._multiplied([self.read(factor) for factor in factors])

    def _power(self, base: Tree, _: Token, exponent: Tree) -> sp.Expr:
        return self._apply(sp.Pow, base, exponent)

    def _factorial(self, operand: Tree, mark: Token) -> sp.Expr:
        if operand.data == "factorial":
            raise FormulaError("the double factorial is not known")
        self._letters.habits.names[sp.factorial] = "factorial"
        return self._builder.call("factorial", [self.read(operand)])

    def _bare_call(self, name: Token, argument: Tree) -> Any:
        return self._called(name, [argument])

    def _call(self, name: Token, group: Tree) -> Any:
        return self._called(name, _listed(group))

    def _raised_call(self, name: Token, _: Token, exponent: Tree, argument: Tree) -> sp.Expr:
        """σ²(x) is a square, σ⁻¹(p) the inverse function, and σ⁽³⁾(x) the third derivative."""
        power, u = self.read(exponent), sp.Dummy(real=True)
        brackets = [str(group.children[0]) for group in exponent.find_data("group")]
        if power.is_Integer and power > 0 and brackets in (["(", "⟦"], ["(", "{"]):
            return self._derivative_at(name, int(power), argument)
        if power.is_Number and power > 0:
            return self._builder.apply(sp.Pow, self._called(name, _listed(argument)), power)
        record = next((r for r in RECORDS.values() if r.name == usual_name(name)), None)
        own = identity(name) in self._letters.functions or base_of_logarithm(name)
        if power != -1 or record is None or not record.branches or own:
            raise FormulaError(
                f"{name} with this power is ambiguous: write its inverse by name, or {name}(x)^(…)"
            )
        return self._builder.rebuild(record.branches[0].inverse(u), {u: self._only(name, argument)})

    def _only(self, name: Token, argument: Tree) -> sp.Expr:
        count_arguments(name, len(_listed(argument)), 1, 1)
        return self._builder.number(self.read(argument))

    def _primed_call(self, name: Token, primes: Token, argument: Tree) -> sp.Expr:
        return self._derivative_at(name, _order(primes), argument)

    def _derivative_at(self, name: Token, order: int, argument: Tree) -> sp.Expr:
        return self._builder.derivative_at(
            lambda u: self._applied(name, [u]), order, self._only(name, argument)
        )

    def _primed(self, operand: Tree, primes: Token) -> sp.Expr:
        """y′ for a y that was defined, or (…)′, if there is one variable that it can be in."""
        value = self._letters.unfolded(self._builder.number(written := self.read(operand)))
        variables = sorted(value.free_symbols, key=sp.default_sort_key)
        variables = [s for s in variables if s.name == "x"] or variables
        if (
            len(variables) != 1
            or entries(value)
            or (operand.data == "variable" and value == written)
        ):
            raise FormulaError("a prime needs a known function of one variable; or write d/dx […]")
        return self._builder.derivative(value, variables * _order(primes))

    def _slope(self, operator: Token, operand: Tree) -> sp.Expr:
        variables = [self._builder.variable(name) for name in operator.value]
        return self._builder.derivative(self._builder.number(self.read(operand)), variables)

    def _slope_of_name(self, operator: Token, operand: Tree) -> sp.Expr:
        (name,) = (str(node.children[0]) for node in operand.find_data("variable"))
        variables = [self._builder.variable(each) for each in operator.value]
        definition = self._letters.functions.get(identity(name))
        if definition is not None:
            value = self._applied(name, list(definition.variables))
        elif usual_name(name) and not self._letters.is_defined(self._letters.variable(name)):
            value = self._applied(name, variables[:1])
        elif (
            value := self._builder.variable(name)
        ) not in variables and not self._letters.is_defined(value):
            x = operator.value[0]
            raise FormulaError(
                f"{name} is not defined, so its derivative is unknown: write d/d{x} […], "
                f"or Δ{name}/Δ{x} for two variables"
            )
        return self._builder.derivative(value, variables)

    def _repeated(self, operator: Token, term: Tree) -> sp.Expr:
        return self._builder.repeated(operator.value, lambda: self.read(term))

    def _applied(self, name: str, arguments: list[Any]) -> Any:
        if (own := self._letters.functions.get(identity(name))) is not None:
            count_arguments(name, len(arguments), len(own.variables), len(own.variables))
            values = dict(zip(own.variables, map(self._builder.number, arguments), strict=True))
            return self._builder.rebuild(own.expr, values)
        if (function := str(usual_name(name))) in BRANCHING:
            raise FormulaError(f"{name} cannot take a prime")
        if base := base_of_logarithm(name):
            count_arguments(name, len(arguments), 1, 1)
            arguments.append(exact(base) if base.isdigit() else self._variable(Token("NAME", base)))
        value = self._builder.call(function, arguments)
        if name == "ln" or (isinstance(value, Named) and name.isascii() and name not in GREEK):
            self._letters.habits.names.setdefault(sp.log if name == "ln" else value.func, str(name))
        return value

    def _called(self, name: Token, arguments: list[Any]) -> Any:
        function = usual_name(name.value)
        if function == "where":
            if len(arguments) != 3:
                raise FormulaError("where takes a condition and two values")
            return self._choice(arguments[1], arguments[0], arguments[2])
        if function == "piecewise":
            pairs = [_listed(argument) for argument in arguments]
            if any(len(pair) != 2 for pair in pairs):
                raise FormulaError("Piecewise takes pairs: Piecewise((x, x > 0), (0, True))")
            return self._builder.piecewise(((value, when) for value, when in pairs), self.read)
        return self._applied(name, [self.read(argument) for argument in arguments])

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


def _order(primes: str) -> int:
    return len(unicodedata.normalize("NFKC", primes))


def _has_pi(node: Tree) -> bool:
    return any(node.scan_values(lambda token: CONSTANTS.get(token) is sp.pi))


def _listed(node: Tree) -> list[Any]:
    """Return what a bracket holds between its commas."""
    return node.children[1::2] if node.data == "group" else [node]
