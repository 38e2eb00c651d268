"""How someone wrote a formula, so that a derivation can write its lines the same way.

SymPy sorts w·x + b into b + w·x, and knows neither ln nor k!.
"""

from dataclasses import dataclass, field
from typing import Any

import sympy as sp
from sympy import Basic, Expr

from ..expr.indexed import REPEATED, is_entry
from .ordering import above_and_below, negated, terms_of
from .written import Factors, Over, Terms


@dataclass
class Habits:
    """The letters in order of appearance, each sum and product as typed, and functions' names."""

    letters: list[str] = field(default_factory=list)
    sums: list[tuple[Expr, ...]] = field(default_factory=list)
    products: list[tuple[Expr, ...]] = field(default_factory=list)
    names: dict[type, str] = field(default_factory=dict)

    def note_product(self, factors: list[Expr]) -> None:
        """Remember the order of some factors, which may be products themselves."""
        parts = (self._as_typed(list(sp.Mul.make_args(factor))) for factor in factors)
        self.products.append(tuple(part for each in parts for part in each))

    def _as_typed(self, factors: list[Expr]) -> list[Expr]:
        letters = [factor for factor in factors if not factor.is_number]
        typed = next((each for each in self.products if set(letters) <= set(each)), letters)
        return [factor for factor in factors if factor.is_number] + sorted(letters, key=typed.index)

    def arranged(self, line: Basic) -> Any:
        """Return a line to be printed, and no longer computed with."""
        if not line.args or is_entry(line) or isinstance(line, sp.KroneckerDelta):
            return line
        if line.is_Add:
            return Terms(*map(self.arranged, self._terms(line)))
        if line.is_Mul or (line.is_Pow and line.exp.is_Rational and line.exp < 0):
            return self._product(line)
        if isinstance(line, sp.Derivative):
            return line.func(self.arranged(line.expr), *line.variable_count)
        if isinstance(line, REPEATED):
            return Basic.__new__(line.func, self.arranged(line.function), *line.limits)
        if isinstance(line, sp.gamma) and sp.factorial in self.names:
            less = line.args[0] - 1
            if not less.could_extract_minus_sign() and less.as_coeff_Add()[0] == 0:
                return sp.factorial(self.arranged(less), evaluate=False)
        parts = [self.arranged(part) for part in line.args]
        if line.func in self.names:
            return sp.Function(self.names[line.func], respelt=True)(*parts)
        if isinstance(line, sp.Pow | sp.Function | sp.Rel | sp.Max | sp.Min):
            return line.func(*parts, evaluate=False)
        return Basic.__new__(line.func, *parts)

    def _terms(self, total: Expr) -> list[Expr]:
        terms = terms_of(total)
        for typed in self.sums:
            if set(terms) == set(typed):
                return list(typed)
        for typed in self.sums:
            if {-term for term in terms} == set(typed) and len(terms) > 2:
                return [-term for term in typed]
        if len(terms) > 2 or not any(term.is_number for term in terms):
            terms.sort(key=self._place)
        positive = (term for term in terms if negated(term) is None)
        first = next((t for t in positive if len(terms) == 2 or not t.is_number), terms[0])
        return (
            [first, *(t for t in terms if t != first)]
            if len(terms) == 2 or not (total.is_polynomial() and total.has(sp.Pow))
            else terms
        )

    def _place(self, term: Expr) -> tuple[float, ...]:
        """Order terms by their earliest letter. Powers of it fall; other terms get longer."""
        names = {part.name for part in term.atoms(sp.Symbol, sp.Function) if hasattr(part, "name")}
        earliest = min((i for i, name in enumerate(self.letters) if name in names), default=sp.oo)
        return earliest, 0 if term.is_polynomial() else sp.count_ops(term)

    def _product(self, product: Expr) -> Expr:
        if product.is_Mul and (size := negated(product)) is not None:
            return Factors(-1, self.arranged(size))
        above, below = above_and_below(product)
        sums = [factor for factor in above if isinstance(factor, REPEATED)]
        if sums and below and not any(factor.has(*REPEATED) for factor in below):
            others = [factor for factor in above if factor not in sums] or [sp.S.One]
            return Factors(Over(self._factors(others), self._factors(below)), self._factors(sums))
        return Over(self._factors(above), self._factors(below)) if below else self._factors(above)

    def _factors(self, factors: list[Expr]) -> Expr:
        roots = [f for f in factors if f.is_Pow and f.exp == sp.S.Half and f.base.is_Atom]
        if len(roots) > 1 and any(root.is_number for root in roots):  # √(2π), which SymPy splits
            root = sp.Pow(Factors(*(each.base for each in roots)), sp.S.Half, evaluate=False)
            factors = [root if f == roots[0] else f for f in factors if f not in roots[1:]]
        parts = [self.arranged(factor) for factor in self._as_typed(factors)]
        return Factors(*parts) if parts[1:] else parts[0]
