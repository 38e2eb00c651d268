"""How a good book brackets and lays out a formula, whatever it is printed in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

import sympy as sp
from sympy import Add, Basic, Expr, Mul, S
from sympy.core.function import AppliedUndef
from sympy.printing.printer import Printer

from ..expr.indexed import REPEATED, is_entry
from ..functions import RECORDS
from .matrices import Entry, Partials, Scalar
from .names import RAISED
from .ordering import above_and_below, in_runs, negated, terms_of
from .written import Factors, Over, Partial, Terms, as_primed

# Operators that reach as far to the right as they can.
PREFIXES = (sp.Sum, sp.Product, sp.Limit, sp.Integral)
BOOK_NAMES = {each.function: each.printed for each in RECORDS.values() if each.printed}
# Those that are written as a name and a bracket.
_CALLED = {*RECORDS} - {sp.exp, sp.Abs, sp.floor, sp.ceiling}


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


def is_letter(expression: Basic) -> bool:
    return isinstance(expression, sp.Symbol | sp.MatrixSymbol) or is_entry(expression)


def _shown(expression: Basic) -> Basic:
    alone = isinstance(expression, Scalar | Factors) and len(expression.args) == 1
    return _shown(expression.args[0]) if alone else expression


class BookStyle(Printer, ABC):
    """The layout that the text and LaTeX printers share. They supply the marks."""

    minus: str
    transpose: str
    entrywise: str

    def __init__(self) -> None:
        super().__init__()
        self._printed: dict[Basic, str] = {}

    @abstractmethod
    def bracket(self, inside: str) -> str: ...

    @abstractmethod
    def join(self, factors: list[str], matrices: bool) -> str: ...

    @abstractmethod
    def fraction(self, above: list[Expr], below: list[Expr]) -> str: ...

    @abstractmethod
    def power(self, base: str, exponent: Expr) -> str: ...

    @abstractmethod
    def root(self, inside: Expr) -> str: ...

    @abstractmethod
    def call(self, name: str, arguments: str) -> str: ...

    @abstractmethod
    def subscript(self, base: str, indices: list[Expr]) -> str: ...

    @abstractmethod
    def derivative(self, function: Expr, by: list[tuple[Expr, Expr]], partial: bool) -> str: ...

    def _print(self, expression: Any, **settings: Any) -> str:
        # SymPy would look for a method by the name of a user's function, such as `gamma`.
        if isinstance(expression, AppliedUndef) or type(expression) in _CALLED:
            return self._print_Function(expression)
        if settings or not isinstance(expression, Basic):
            return super()._print(expression, **settings)
        # A layout may try a part in several ways, which would multiply at every level.
        if expression not in self._printed:
            self._printed[expression] = super()._print(expression)
        return self._printed[expression]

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
            reaches_on &= not (
                as_primed(factor) or (isinstance(factor, sp.Derivative) and is_letter(factor.expr))
            )
            loose = is_sum(factor) or isinstance(factor, sp.HadamardProduct)
            if loose or (place and text.startswith(self.minus)) or reaches_on:
                text = self.bracket(text)
            printed.append(text)
        return self.join(printed, any(factor.is_Matrix for factor in factors))

    def _print_Add(self, total: Expr, order: str | None = None) -> str:
        first, *rest = terms_of(total)
        printed = self._term(first, total)
        for term in rest:
            size = negated(term)
            text = self._term(term if size is None else size, total)
            if text.startswith(self.minus) or (size is not None and is_sum(size)):
                text = self.bracket(text)
            printed += f" {'+' if size is None else self.minus} {text}"
        return printed

    def _term(self, term: Expr, total: Expr) -> str:
        """Bracket a sum over i that would otherwise seem to reach a later term with a free i."""
        ends_in = [term, *term.args] if isinstance(term, Mul | Factors) else [term]
        indices = {i for each in ends_in if isinstance(each, REPEATED) for i in each.variables}
        return (
            self.bracket(self._print(term)) if indices & total.free_symbols else self._print(term)
        )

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

    def _print_polygamma(self, value: Expr, exp: str | None = None) -> str:
        return self._with_primes("ψ", *value.args)

    def _print_KroneckerDelta(self, delta: Expr, exp: str | None = None) -> str:
        return self.subscript(self._print(sp.Symbol("δ")), sorted(delta.args, key=str))

    def _print_ITE(self, choice: Expr) -> str:
        return self._print(choice.to_nnf(simplify=False))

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
        printed = []
        for first, *upper in in_runs(statements):
            if upper:
                first = first.reversed.func(first.rhs, first.lhs, evaluate=False)
            rest = (self._print(each).removeprefix(self._print(each.lhs)) for each in upper)
            printed.append(self._print(first) + "".join(rest))
        return printed

    def substitutions(self, value: sp.Subs) -> str:
        pairs = zip(value.variables, value.point, strict=True)
        return ", ".join(f"{self._print(name)} = {self._print(point)}" for name, point in pairs)

    def primed(self, line: Expr) -> str | None:
        """f′(a), if that is what the line says."""
        if (found := as_primed(line)) is None:
            return None
        return self._with_primes(*found)

    def _with_primes(self, name: str, order: Expr, point: Expr) -> str:
        raised = "".join(RAISED.get(character, character) for character in f"({order})")
        return self.call(name + {0: "", 1: "′", 2: "″"}.get(order, raised), self._print(point))
