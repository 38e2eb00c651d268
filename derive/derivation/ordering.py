"""The order in which a good book writes terms and factors, and what it puts below the bar."""

from collections.abc import Iterable

import sympy as sp
from sympy import Add, Basic, Expr, Mul, S
from sympy.core.function import AppliedUndef

from ..functions import Named
from .matrices import Entry
from .written import Factors, Terms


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
    order = (
        sp.Number,
        sp.NumberSymbol,
        sp.Symbol,
        AppliedUndef | Entry | Named,
        Add | Terms,
        sp.Function,
    )
    place = next((i for i, kind in enumerate(order) if isinstance(base, kind)), len(order))
    return place, 0 if factor.is_Number else len(str(base))


def in_runs(statements: Iterable[Basic]) -> list[tuple[Basic, ...]]:
    """Put the letter first in each bound, and pair p > 0 with a p < 1 that follows it."""
    runs: list[tuple[Basic, ...]] = []
    for statement in dict.fromkeys(map(_letter_first, statements)):
        before = runs[-1][-1] if runs else sp.true
        bounds = isinstance(before, sp.Gt | sp.Ge) and isinstance(statement, sp.Lt | sp.Le)
        if bounds and before.lhs == statement.lhs:
            runs[-1] += (statement,)
        else:
            runs.append((statement,))
    return runs


def _letter_first(statement: Basic) -> Basic:
    if statement.is_Relational and statement.lhs.is_number and statement.rhs.is_Symbol:
        return statement.reversed.func(statement.rhs, statement.lhs, evaluate=False)
    return statement
