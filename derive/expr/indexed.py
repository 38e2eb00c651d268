"""Letters with subscripts, and the sums and products that run over them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

import sympy as sp
from sympy import Basic, Expr, Symbol

from . import limits
from .errors import FormulaError

REPEATED = (sp.Sum, sp.Product)
Limits = tuple[Symbol, Expr, Expr]


class Length(Symbol):
    """The number of terms in a sum that was written without limits."""


def sequence(name: str, **assumptions: bool) -> Any:
    """Return a letter with subscripts: `sequence("a")(k)` is the entry aₖ."""
    return sp.Function(name, real=True, subscripted=True, **assumptions)


def index_named(name: str) -> Symbol:
    return Symbol(name, integer=True, nonnegative=True)


def is_entry(expr: Basic) -> bool:
    return getattr(expr, "subscripted", False)


def entries(expr: Basic) -> list[Expr]:
    """Return the subscripted letters in `expr`, in a fixed order."""
    return sorted(filter(is_entry, expr.atoms(sp.Function)), key=sp.default_sort_key)


def is_indexed(expr: Basic) -> bool:
    """Return whether `expr` has a subscripted letter, a δ, or a sum or product over an index."""
    return expr.has(*REPEATED, sp.KroneckerDelta) or bool(entries(expr))


def free_indices(expr: Basic) -> list[Symbol]:
    """Return the subscripts in `expr` that no sum binds."""
    subscripts = sp.Tuple(*entries(expr), *expr.atoms(sp.KroneckerDelta)).free_symbols
    return sorted(subscripts & expr.free_symbols, key=sp.default_sort_key)


def is_about_an_index(condition: Basic) -> bool:
    letters = condition.free_symbols
    return bool(letters) and all(each.is_integer for each in letters) and not is_indexed(condition)


def notable_ranges(
    sums: Iterable[Limits], indices: Iterable[Symbol], domain: Iterable[Basic]
) -> tuple[Basic, ...]:
    """Return the bounds on the `indices` that no sum runs over, unless they are the usual ones."""
    sums = list(sums)
    firsts, free = {first for _, first, _ in sums}, {*indices} - {index for index, _, _ in sums}
    if firsts in ({sp.S.Zero}, {sp.S.One}) and all(last.is_Atom for _, _, last in sums):
        return ()
    return tuple(c for c in domain if sums and is_about_an_index(c) and c.free_symbols & free)


def varies(expr: Basic, x: Expr) -> bool:
    """Return whether `expr` holds x or, if x is an entry, any entry of the same letter."""
    return bool(expr.has(x.func if is_entry(x) else x))


def outermost(repeated: Expr) -> tuple[Expr, Limits]:
    """Return the term and limits of a sum or product. SymPy stores nested ones as one."""
    *inner, last = repeated.limits
    return repeated.func(repeated.function, *inner) if inner else repeated.function, tuple(last)


def unused_index(*exprs: Basic) -> Symbol:
    taken = {symbol.name for symbol in sp.Tuple(*exprs).atoms(Symbol)}
    names: Iterator[str] = (letter + "′" * primes for primes in count() for letter in "kjlimr")
    return index_named(next(name for name in names if name not in taken))


def reindexed(expr: Basic, values: Mapping[Basic, Basic]) -> Any:
    """Return `expr.xreplace(values)`, renaming any bound index that would capture a value's."""
    if expr in values or not expr.has(*REPEATED):
        return expr.xreplace(values)
    if not isinstance(expr, REPEATED):
        return expr.func(*(reindexed(part, values) for part in expr.args))
    term, (index, first, last) = outermost(expr)
    inside = {old: new for old, new in values.items() if old != index}
    if sp.Tuple(*inside.values()).has(index):
        inside[index] = unused_index(expr, *values, *values.values())
    ends = (end.xreplace(values) for end in (first, last))
    return expr.func(reindexed(term, inside), (inside.get(index, index), *ends))


def written_out(expr: Basic) -> Any:
    """Return `expr` with every sum spelt out, and a plain symbol for each entry."""
    if not is_indexed(expr):
        return expr
    if is_entry(expr) and all(index.is_Integer for index in expr.args):
        return Symbol(f"{expr.name}_{'_'.join(map(str, expr.args))}", real=True)
    if is_entry(expr):
        return Symbol(f"{expr.name}_{''.join(map(str, expr.args))}", real=True)
    if not isinstance(expr, REPEATED):
        return expr.func(*map(written_out, expr.args))
    term, (index, first, last) = outermost(expr)
    if not (first.is_Integer and last.is_Integer):
        raise FormulaError("here a sum or product needs numbers for its limits, as in Σ_{i=1}^3")
    if _count_of_terms(expr) > limits.TERMS:
        raise FormulaError(f"this has more than {limits.TERMS} terms, which is the limit")
    terms = (reindexed(term, {index: sp.Integer(i)}) for i in range(first, last + 1))
    return (sp.Add if isinstance(expr, sp.Sum) else sp.Mul)(*map(written_out, terms))


def _count_of_terms(expr: Basic) -> int:
    spans = (last - first + 1 for _, first, last in getattr(expr, "limits", ()))
    inner = max(map(_count_of_terms, expr.args), default=1)
    return int(sp.prod(span for span in spans if span.is_Integer)) * inner
