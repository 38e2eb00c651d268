"""Formulas as LaTeX."""

import re
from itertools import pairwise
from typing import Any

import sympy as sp
from sympy import Basic, Expr
from sympy.printing.latex import LatexPrinter

from ..expr.indexed import Length
from .names import function_in_latex, name_in_latex
from .style import BookStyle, is_letter

# An exponent longer than this many operations is easier to read inside exp(...).
LONGEST_EXPONENT = 5
_LIKE_A_FUNCTION = re.compile(
    r"{?([fghFGHEP]|\\mathrm{[^}]+}|\\Delta \w+|\\(sigma|Phi|varphi|phi|psi|gamma|Gamma|zeta) )"
    r"}?(\^.*|_.*)?$"
)


def to_latex(expression: Basic) -> str:
    """Typeset a formula as a book would, keeping unevaluated forms as they were written."""
    return _Latex().doprint(expression)


class _Latex(BookStyle, LatexPrinter):
    minus, transpose, entrywise = "-", r"^{\mathsf{T}}", r"\odot"

    def bracket(self, inside: str) -> str:
        tall = re.search(r"\\(frac|sum|prod|int|left|begin)", inside)
        return rf"\left({inside}\right)" if tall else f"({inside})"

    def join(self, factors: list[str], matrices: bool) -> str:
        printed = factors[0]
        for before, factor in pairwise(factors):
            numeral: object = re.match(r"{?\d|\\frac{\d", factor) or before == "1"
            numeral = numeral or (before.startswith(r"\frac") and factor.startswith(r"\frac"))
            # These would read as calls: f(x + 1), σ(1 − p) and rate(x + 1).
            numeral = numeral or (
                re.match(r"(\\left)?\(", factor) and _LIKE_A_FUNCTION.match(before)
            )
            spaced = "(" in before or r"\mathrm" in before + factor
            printed += (r" \cdot " if numeral else r" \, " if spaced else " ") + factor
        return printed

    def fraction(self, above: list[Expr], below: list[Expr]) -> str:
        top, bottom = self.product(above), self.product(below)
        tall_call = len(above) == 1 and above[0].is_Function and r"\frac" in top
        if tall_call and all(factor.is_Atom for factor in below):
            return rf"\frac{{1}}{{{bottom}}} \, {top}"
        return rf"\frac{{{top}}}{{{bottom}}}"

    def power(self, base: str, exponent: Expr) -> str:
        raised = self._print(exponent)
        if exponent.is_Rational and exponent.q != 1:
            raised = f"{exponent.p}/{exponent.q}"
        return f"{_scripted(base)}^{{{raised}}}"

    def subscript(self, base: str, indices: list[Expr]) -> str:
        return f"{{{base}}}_{{{' '.join(map(self._print, indices))}}}"

    def root(self, inside: Expr) -> str:
        return rf"\sqrt{{{self._print(inside)}}}"

    def call(self, name: str, arguments: str) -> str:
        return function_in_latex(name) + self.bracket(arguments)

    def derivative(self, function: Expr, by: list[tuple[Expr, Expr]], partial: bool) -> str:
        d = r"\partial " if partial else "d"
        order = sum(count for _, count in by)
        top = d if order == 1 else f"{d}^{{{self._print(order)}}}"
        bottom = r" \, ".join(d + self._print(v if count == 1 else v**count) for v, count in by)
        if is_letter(function) or isinstance(function, sp.MatAdd):
            return rf"\frac{{{top}{self.tight(function)}}}{{{bottom}}}"
        bare = isinstance(function, sp.exp) or (function.is_Pow and function.exp.is_positive)
        return rf"\frac{{{top}}}{{{bottom}}} \, {(self._print if bare else self.tight)(function)}"

    def _print_Symbol(self, symbol: sp.Symbol, style: str = "plain") -> str:
        return name_in_latex(symbol.name)

    _print_MatrixSymbol = _print_Covariance = _print_Symbol

    def _print_Dummy(self, dummy: sp.Dummy) -> str:
        return name_in_latex(dummy.name)

    def _print_EulerGamma(self, constant: Expr) -> str:
        return r"\mathrm{EulerGamma}"

    def _print_ExpBase(self, power: sp.exp, exp: str | None = None) -> str:
        exponent = self._print(power.exp)
        if sp.count_ops(power.exp) > LONGEST_EXPONENT or r"\frac" in exponent:
            return self.call("exp", exponent)
        return f"e^{{{exponent}}}"

    def _print_Sum(self, total: sp.Sum) -> str:
        sign = r"\sum" if isinstance(total, sp.Sum) else r"\prod"
        spans = (
            ("_{{{}}} " if isinstance(span[2], Length) else "_{{{}={}}}^{{{}}} ").format(
                *map(self._print, span)
            )
            for span in total.limits[::-1]
        )
        return "".join(sign + span for span in spans) + r"\, " + self.body(total.function)

    _print_Product = _print_Sum

    def _print_Limit(self, limit: sp.Limit) -> str:
        function, variable, point, side = limit.args
        mark = "" if point.is_infinite or str(side) == "+-" else f"^{{{side}}}"
        approach = rf"{self._print(variable)} \to {self._print(point)}{mark}"
        return rf"\lim_{{{approach}}} {self.body(function)}"

    def _print_Integral(self, integral: sp.Integral) -> str:
        printed = self.body(integral.function)
        for variable, *ends in integral.limits:
            span = "".join(
                f"{m}{{{self._print(end)}}}" for m, end in zip("^_", ends[::-1], strict=False)
            )
            printed = rf"\int{span} {printed} \, d{self._print(variable)}"
        return printed

    def _print_Subs(self, value: sp.Subs) -> str:
        at = rf"\left. {self.body(value.expr)} \, \right|_{{{self.substitutions(value)}}}"
        return self.primed(value) or at

    def _print_Relational(self, relation: Any) -> str:
        sign = {"==": "=", "!=": r"\ne", "<": "<", ">": ">", "<=": r"\le", ">=": r"\ge"}
        return f"{self._print(relation.lhs)} {sign[relation.rel_op]} {self._print(relation.rhs)}"

    def _print_Tuple(self, statements: sp.Tuple) -> str:
        return r", \quad ".join(self.statements(statements))

    def _print_Float(self, number: sp.Float) -> str:
        return super()._print_Float(number).replace(r"\cdot", r"\times")

    def _print_OneMatrix(self, ones: sp.OneMatrix) -> str:
        return r"\mathbf{1}"

    def _print_Identity(self, identity: sp.Identity) -> str:
        return "I"


def _scripted(base: str) -> str:
    """TeX allows one superscript, so a base that ends in one needs braces."""
    return f"{{{base}}}" if re.search(r"['^]", base) and not base.endswith(")") else base
