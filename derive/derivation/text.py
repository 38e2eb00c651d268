"""Formulas as one line of text."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import Any

import sympy as sp
from sympy import Basic, Expr, Mul
from sympy.printing.str import StrPrinter

from ..expr.indexed import Length
from .names import LOWERED, RAISED, printable
from .style import PREFIXES, BookStyle, is_letter, is_single, is_sum
from .written import Factors

GREEK = {"mu": "μ", "eta": "η"}


def to_text(expression: Basic) -> str:
    """Print a formula on one line, keeping unevaluated forms as they were written."""
    return _Text().doprint(expression)


def conditions_in_text(conditions: Iterable[Basic]) -> str:
    """Print conditions that all hold, such as "0 < p < 1 and k > 0"."""
    return " and ".join(_Text().statements(conditions))


class _Text(BookStyle, StrPrinter):
    minus, transpose, entrywise = "−", "ᵀ", "⊙"

    def bracket(self, inside: str) -> str:
        return f"({inside})"

    def join(self, factors: list[str], matrices: bool) -> str:
        factors = ["½" if factor == "1/2" else factor for factor in factors]
        printed = ""
        for factor, after in pairwise(factors):
            printed += self.bracket(factor) if _has_bar(factor) else factor
            coefficient = re.fullmatch(r"½|[2-9]|\d\d+", factor) and not after[0].isdigit()
            if not coefficient and not matrices:
                printed += "·"
            elif re.match(r"[a-z]{2}|[d∂Σ]\S*[/[]", after):
                printed += " "
        return printed + factors[-1]

    def fraction(self, above: list[Expr], below: list[Expr]) -> str:
        top, bottom = self.product(above), self.product(below)
        if (
            _has_bar(top)
            or (len(above) == 1 and is_sum(above[0]))
            or isinstance(above[-1], PREFIXES)
        ):
            top = self.bracket(top)
        compound = isinstance(below[0], (Mul, Factors, *PREFIXES)) or is_sum(below[0])
        if below[1:] or compound or _has_bar(bottom) or bottom.startswith(self.minus):
            bottom = self.bracket(bottom)
        return f"{top}/{bottom}"

    def power(self, base: str, exponent: Expr) -> str:
        plain = self._print(exponent).replace("−", "-")
        if set(plain) <= RAISED.keys() - set("T()"):
            return base + "".join(RAISED[character] for character in plain)
        return f"{base}^{self.tight(exponent)}"

    def subscript(self, base: str, indices: list[Expr]) -> str:
        printed = [self._print(index) for index in indices]
        if all(index in LOWERED for index in printed):
            return base + "".join(LOWERED[index] for index in printed)
        return (
            f"{base}_{printed[0]}"
            if printed == [printed[0][0]]
            else f"{base}_{{{','.join(printed)}}}"
        )

    def root(self, inside: Expr) -> str:
        return "√" + self.tight(inside)

    def call(self, name: str, arguments: str) -> str:
        return f"{printable(name)}({arguments})"

    def derivative(self, function: Expr, by: list[tuple[Expr, Expr]], partial: bool) -> str:
        d = "∂" if partial else "d"
        order = sum(count for _, count in by)
        top = d if order == 1 else self.power(d, order)
        bottom = " ".join(d + self._print(v if count == 1 else v**count) for v, count in by)
        if is_letter(function):
            return f"{top}{self._print(function)}/{bottom}"
        printed = self._print(function)
        return f"{top}/{bottom} {printed if is_single(function) else f'[{printed}]'}"

    def _print_Symbol(self, symbol: sp.Symbol) -> str:
        return GREEK.get(symbol.name) or printable(symbol.name)

    _print_MatrixSymbol = _print_Dummy = _print_Symbol

    def _print_exp(self, power: sp.exp) -> str:
        raised = self.power("e", power.exp)
        return (
            self.call("exp", self._print(power.exp)) if re.match(r"e\^(?!\w+$)", raised) else raised
        )

    def _print_Abs(self, size: sp.Abs) -> str:
        return f"|{self._print(size.args[0])}|"

    def _print_factorial(self, product: sp.factorial) -> str:
        return self.tight(product.args[0]) + "!"

    def _print_Float(self, number: sp.Float) -> str:
        return re.sub(r"(\.\d+?)0+(?=e|$)", r"\1", super()._print_Float(number)).replace("-", "−")

    def _print_Not(self, condition: sp.Not) -> str:
        return f"not ({self._print(condition.args[0])})"

    def _print_Pi(self, constant: Expr) -> str:
        return "π"

    def _print_Exp1(self, constant: Expr) -> str:
        return "e"

    def _print_Infinity(self, constant: Expr) -> str:
        return "∞"

    def _print_NegativeInfinity(self, constant: Expr) -> str:
        return "−∞"

    def _print_Limit(self, limit: sp.Limit) -> str:
        function, variable, point, side = limit.args
        mark = "" if point.is_infinite else {"+": "⁺", "-": "⁻"}.get(str(side), "")
        return f"lim[{self._print(variable)} → {self._print(point)}{mark}] {self.body(function)}"

    def _print_Sum(self, total: sp.Sum) -> str:
        sign = "Σ" if isinstance(total, sp.Sum) else "Π"
        spans = (
            self.subscript(sign, [span[0]])
            if isinstance(span[2], Length)
            else sign + "[{} = {}…{}]".format(*map(self._print, span))
            for span in total.limits[::-1]
        )
        return " ".join([*spans, self.body(total.function)])

    _print_Product = _print_Sum

    def _print_Integral(self, integral: sp.Integral) -> str:
        printed = self.body(integral.function)
        for variable, *ends in integral.limits:
            span = f"[{', '.join(map(self._print, ends))}]" if ends else ""
            printed = f"∫{span} {printed} d{self._print(variable)}"
        return printed

    def _print_Subs(self, value: sp.Subs) -> str:
        return self.primed(value) or f"[{self._print(value.expr)} at {self.substitutions(value)}]"

    def _print_Piecewise(self, cases: sp.Piecewise) -> str:
        printed = (
            self._print(value) + (" otherwise" if when is sp.true else f" if {self._print(when)}")
            for value, when in cases.args
        )
        return "{" + "; ".join(printed) + "}"

    def _print_And(self, conditions: sp.And) -> str:
        return " and ".join(map(self._print, conditions.args))

    def _print_Or(self, conditions: sp.Or) -> str:
        return self.bracket(" or ".join(map(self._print, conditions.args)))

    def _print_Relational(self, relation: Any) -> str:
        sign = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}.get(relation.rel_op, relation.rel_op)
        return f"{self._print(relation.lhs)} {sign} {self._print(relation.rhs)}"

    def _print_Tuple(self, statements: sp.Tuple) -> str:
        return ",   ".join(self.statements(statements))


def _has_bar(text: str) -> bool:
    """Whether a fraction bar stands outside every bracket."""
    depths = accumulate((character in "([") - (character in ")]") for character in text)
    return any(
        character == "/" and not depth for character, depth in zip(text, depths, strict=True)
    )
