"""How a good book orders and brackets a formula, whatever it is printed in."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import sympy as sp
from sympy import Add, Basic, Expr, Mul, S
from sympy.core.function import AppliedUndef

from .matrices import Entry, Partials, Scalar
from .names import RAISED
from .written import Factors, Over, Partial, Terms, as_primed

# Operators that reach as far to the right as they can.
PREFIXES = (sp.Sum, sp.Product, sp.Limit, sp.Integral)
BOOK_NAMES = {
    sp.asin: "arcsin",
    sp.acos: "arccos",
    sp.atan: "arctan",
    sp.asinh: "arsinh",
    sp.acosh: "arcosh",
    sp.atanh: "artanh",
    sp.gamma: "Γ",
    sp.Max: "max",
    sp.Min: "min",
}


def terms_of(total: Expr) -> list[Expr]:
    """The terms in written order; if SymPy ordered them, 1 or else a positive term goes first."""
    if isinstance(total, Terms | sp.MatAdd) or _is_unevaluated(total):
        terms = list(total.args)
        if not isinstance(total, sp.MatAdd):
            return terms
    else:
        terms = total.as_ordered_terms()
        last = terms[-1]
        if len(terms) == 2 and (
            last is S.One or (last.is_Number and last > 0 and total.has(sp.Function))
        ):
            return terms[::-1]
    if len(terms) == 2 and negated(terms[0]) is not None and negated(terms[1]) is None:
        return terms[::-1]
    return terms


def negated(term: Expr) -> Expr | None:
    """What follows the minus sign, if the term is written with one in front."""
    if term.is_Number:
        return -term if term.is_extended_negative else None
    if isinstance(term, Mul | Factors):
        first, *rest = term.args
        if (size := negated(first)) is None:
            return None
        factors = rest if size is S.One else [size, *rest]
        if len(factors) == 1:
            return factors[0]
        return sp.Mul(*factors, evaluate=False) if term.func is Mul else term.func(*factors)
    return None


def above_and_below(product: Expr) -> tuple[list[Expr], list[Expr]]:
    """The factors over and under the fraction bar."""
    factors = list(Mul.make_args(product))
    if not _is_unevaluated(product):
        factors = sorted(product.as_ordered_factors(), key=_place_in_product)
        factors = _with_roots_below(factors) if isinstance(product, Mul) else factors
    above, below = [], []
    for factor in factors:
        if factor.is_Rational and factor.q != 1:
            above += [sp.Integer(factor.p)] if factor.p != 1 else []
            below.append(sp.Integer(factor.q))
        elif factor.is_Pow and factor.exp.is_Rational and factor.exp < 0:
            power = sp.Pow(factor.base, -factor.exp, evaluate=False)
            below.append(factor.base if factor.exp == -1 else power)
        else:
            above.append(factor)
    return [f for f in above if f is not S.One or not below] or [S.One], below


def _with_roots_below(factors: list[Expr]) -> list[Expr]:
    """SymPy turns x/√2 into √2·x/2. Turn it back."""
    number, *rest = factors
    for root in rest:
        is_root = root.is_Pow and root.exp is S.Half and root.base.is_Integer
        if is_root and number.is_Rational and number.q % root.base == 0:
            rest[rest.index(root)] = sp.Pow(root.base, -S.Half, evaluate=False)
            return [number * root.base, *rest]
    return factors


def _is_unevaluated(expression: Expr) -> bool:
    if not isinstance(expression, Add | Mul):
        return False
    return expression.func(*expression.args).args != expression.args


def _place_in_product(factor: Expr) -> tuple[int, int]:
    base = factor.base if factor.is_Pow else factor
    order = (sp.Number, sp.NumberSymbol, sp.Symbol, AppliedUndef | Entry, Add | Terms, sp.Function)
    place = next((i for i, kind in enumerate(order) if isinstance(base, kind)), len(order))
    return place, len(str(base))


def is_sum(expression: Basic) -> bool:
    """Whether the outermost operation on the page is + or −."""
    return isinstance(_shown(expression), Add | Terms)


def is_single(expression: Basic) -> bool:
    """Whether the expression reads as one symbol, so that it can take a power unbracketed."""
    expression = _shown(expression)
    if as_primed(expression):
        return True
    if expression.is_Number:
        return not expression.is_Rational or (expression.is_Integer and expression >= 0)
    simple = sp.Atom | sp.Function | sp.MatrixSymbol | sp.Identity | sp.OneMatrix | Entry
    return isinstance(expression, simple) and not isinstance(expression, sp.exp)


def _shown(expression: Basic) -> Basic:
    return expression.args[0] if isinstance(expression, Scalar) else expression


class BookStyle:
    """The layout that the text and LaTeX printers share. They supply the marks."""

    minus: str
    transpose: str
    entrywise: str
    _print: Any

    def bracket(self, inside: str) -> str:
        raise NotImplementedError

    def join(self, factors: list[str], matrices: bool) -> str:
        raise NotImplementedError

    def fraction(self, above: list[Expr], below: list[Expr]) -> str:
        raise NotImplementedError

    def power(self, base: str, exponent: Expr) -> str:
        raise NotImplementedError

    def root(self, inside: Expr) -> str:
        raise NotImplementedError

    def call(self, name: str, arguments: str) -> str:
        raise NotImplementedError

    def subscript(self, base: str, indices: list[Expr]) -> str:
        raise NotImplementedError

    def derivative(self, function: Expr, by: list[tuple[Expr, Expr]], partial: bool) -> str:
        raise NotImplementedError

    def tight(self, expression: Expr) -> str:
        printed = self._print(expression)
        return printed if is_single(expression) else self.bracket(printed)

    def product(self, factors: list[Expr]) -> str:
        if len(factors) == 1:
            return self._print(factors[0])
        printed = []
        for place, factor in enumerate(factors):
            text = self._print(factor)
            reaches_on = isinstance(factor, (*PREFIXES, sp.Derivative)) and place < len(factors) - 1
            reaches_on &= not (as_primed(factor) or (factor.args and factor.args[0].is_Symbol))
            loose = is_sum(factor) or isinstance(factor, sp.HadamardProduct)
            if loose or (place and text.startswith(self.minus)) or reaches_on:
                text = self.bracket(text)
            printed.append(text)
        return self.join(printed, any(factor.is_Matrix for factor in factors))

    def _print_Add(self, total: Expr, order: str | None = None) -> str:
        first, *rest = terms_of(total)
        printed = self._print(first)
        for term in rest:
            size = negated(term)
            text = self._print(term if size is None else size)
            if text.startswith(self.minus) or (size is not None and is_sum(size)):
                text = self.bracket(text)
            printed += f" {'+' if size is None else self.minus} {text}"
        return printed

    _print_Terms = _print_MatAdd = _print_Add

    def _print_Mul(self, product: Expr) -> str:
        if (size := negated(product)) is not None:
            text = self._print(size)
            loose = is_sum(size) or text.startswith(self.minus)
            return self.minus + (self.bracket(text) if loose else text)
        if isinstance(product, Factors | sp.MatMul):
            scalars_first = sorted(product.args, key=lambda factor: factor.is_Matrix)
            return self.product(scalars_first)
        above, below = above_and_below(product)
        if product.has(Scalar, sp.Sum) and len(below) == 1 and below[0].is_Integer:
            return self.product([1 / below[0], *above])
        return self.fraction(above, below) if below else self.product(above)

    _print_Factors = _print_MatMul = _print_Mul

    def _print_Over(self, fraction: Over) -> str:
        return self.fraction([fraction.args[0]], [fraction.args[1]])

    def _print_Rational(self, number: sp.Rational) -> str:
        sign, above = self.minus * (number.p < 0), sp.Integer(abs(number.p))
        return sign + (str(above) if number.q == 1 else self.fraction([above], [S(number.q)]))

    _print_Integer = _print_Rational

    def _print_Pow(self, power: sp.Pow) -> str:
        if power.exp is S.Half:
            return self.root(power.base)
        if power.exp.is_Rational and power.exp < 0 and power.exp.q <= 2:
            return self.fraction(*above_and_below(power))
        return self.power(self.tight(power.base), power.exp)

    def _print_MatPow(self, power: sp.MatPow) -> str:
        return self.power(self.tight(power.base), power.exp)

    _print_Inverse = _print_MatPow

    def _print_Transpose(self, matrix: sp.Transpose) -> str:
        return self.tight(matrix.arg) + self.transpose

    def _print_HadamardProduct(self, product: Expr) -> str:
        printed = [self._print(factor) for factor in product.args]
        return f" {self.entrywise} ".join(
            self.bracket(text) if isinstance(factor, Add | Mul) else text
            for factor, text in zip(product.args, printed, strict=True)
        )

    def _print_Scalar(self, scalar: Scalar) -> str:
        return self._print(scalar.args[0])

    def _print_DiagMatrix(self, matrix: Expr) -> str:
        return self.call("diag", self._print(matrix.args[0]))

    def _print_Softmax(self, matrix: Expr) -> str:
        return self.call("softmax", self._print(matrix.args[0]))

    def _print_Entry(self, entry: Entry) -> str:
        matrix, *indices = entry.args
        return self.subscript(self.tight(matrix), indices)

    def _print_euler(self, polynomial: Expr) -> str:
        degree, *point = polynomial.args
        return self.subscript("E", [degree]) + "".join(self.bracket(self._print(p)) for p in point)

    def _print_Function(self, applied: sp.Function, exp: str | None = None) -> str:
        name = type(applied).__name__
        if getattr(applied, "subscripted", False):
            return self.subscript(self._print(sp.Symbol(name)), list(applied.args))
        return self.call(
            BOOK_NAMES.get(applied.func, name), ", ".join(map(self._print, applied.args))
        )

    def _print_Determinant(self, determinant: Expr) -> str:
        return self.call("det", self._print(determinant.arg))

    def _print_ElementwiseApplyFunction(self, applied: Any) -> str:
        argument = sp.Dummy("◊", real=True)
        return self._print(applied.function(argument)).replace(
            self._print(argument), self._print(applied.expr)
        )

    def _print_Partials(self, partials: Partials) -> str:
        return self.derivative(partials.args[0], [(partials.args[1], S.One)], partial=True)

    def _print_Derivative(self, derivative: sp.Derivative) -> str:
        by = list(derivative.variable_count)
        partial = isinstance(derivative, Partial) or len(by) > 1
        return self.primed(derivative) or self.derivative(derivative.expr, by, partial)

    def body(self, function: Expr) -> str:
        """What a sum, a limit or an integral acts on."""
        printed = self._print(function)
        return (
            self.bracket(printed) if is_sum(function) or printed.startswith(self.minus) else printed
        )

    def statements(self, statements: Iterable[Basic]) -> list[str]:
        """Print each one, but run p > 0 and p < 1 together as 0 < p < 1."""
        printed: list[str] = []
        for before, statement in pairwise([sp.true, *statements]):
            text = self._print(statement)
            bounds = isinstance(before, sp.Gt | sp.Ge) and isinstance(statement, sp.Lt | sp.Le)
            if bounds and before.lhs == statement.lhs:
                lower = before.reversed.func(before.rhs, before.lhs, evaluate=False)
                printed[-1] = self._print(lower) + text.removeprefix(self._print(statement.lhs))
            else:
                printed.append(text)
        return printed

    def substitutions(self, value: sp.Subs) -> str:
        pairs = zip(value.variables, value.point, strict=True)
        return ", ".join(f"{self._print(name)} = {self._print(point)}" for name, point in pairs)

    def primed(self, line: Expr) -> str | None:
        """f′(a), if that is what the line says."""
        if (found := as_primed(line)) is None:
            return None
        name, order, point = found
        raised = "".join(RAISED.get(character, character) for character in f"({order})")
        return self.call(name + {1: "′", 2: "″"}.get(order, raised), self._print(point))
