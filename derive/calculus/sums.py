"""Sums and products of any length: dropping their δs, and proofs that hold for every length.

For a proof, each sum is split into multiples of simpler ones, and those get letters, the same
letter for the same term. What is left is an ordinary identity.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import permutations, product
from typing import Any

import sympy as sp
from sympy import Basic, Expr, KroneckerDelta, Symbol

from ..expr.domains import Domain
from ..expr.factoring import multiplied_out
from ..expr.indexed import (
    REPEATED,
    Limits,
    free_indices,
    is_indexed,
    outermost,
    reindexed,
    written_out,
)
from ..functions.conditions import real_conditions
from ..proof import prove_equal, prove_holds

Prover = Callable[[Expr, Expr, Domain], bool]

_SLOTS = sp.symbols("slot:4", cls=sp.Dummy, integer=True)
LONGEST_INSTANCE = 3
_MOST_INSTANCES = 12
_MOST_PLACES = 64


def collapsed(expr: Basic, known: Domain = ()) -> Any:
    """Write Σₖ δⱼₖ aₖ as aⱼ, wherever `known` puts j within the sum's limits."""
    if not (expr.has(KroneckerDelta) and expr.has(sp.Sum)):
        return expr
    if not isinstance(expr, REPEATED):
        return expr.func(*(collapsed(part, known) for part in expr.args))
    term, (index, first, last) = outermost(expr)
    term = collapsed(term, (*known, index >= first, index <= last))
    deltas = sorted(term.atoms(KroneckerDelta), key=sp.default_sort_key)
    for delta in deltas if isinstance(expr, sp.Sum) else ():
        (other, *more) = (each for each in delta.args if each != index)
        if more or not other.free_symbols <= term.free_symbols:
            continue
        inside = [bound == sp.true or bound in known for bound in (other >= first, other <= last)]
        elsewhere = term.xreplace({delta: sp.S.Zero})
        excess = term.xreplace({delta: sp.S.One}) - elsewhere
        there = reindexed(min(excess, multiplied_out(excess), key=sp.count_ops), {index: other})
        if sp.false in (other >= first, other <= last):
            there = sp.S.Zero
        elif not all(inside) or there.has(sp.nan, sp.zoo):
            continue
        rest = sp.Sum(elsewhere, (index, first, last)) if elsewhere != 0 else elsewhere
        return collapsed(there + rest, known)
    return expr.func(term, (index, first, last))


def split_sum(term: Expr, limits: Limits) -> Iterator[tuple[Expr, Expr]]:
    """Yield each part of `term` as a factor that is free of the index, and the rest."""
    for part in sp.Add.make_args(term):
        yield part.as_independent(limits[0], as_Add=False)


def prove_for_any_length(
    left: Expr, right: Expr, domain: Iterable[Basic], prove: Prover = prove_equal
) -> bool:
    """Like `prove`, for sides that may have sums, products and δs.

    A condition on an entry, such as xᵢ > 0, holds for every i unless i is free in the claim.
    """
    domain = tuple(domain)
    if not is_indexed(sp.Tuple(left, right, *domain)):
        return prove(left, right, domain)
    claim = sp.Tuple(left, right)
    for index, last in (c.args for c in domain if isinstance(c, sp.Le) and not claim.has(sp.Sum)):
        # A short sum was written out, so take its δs one place at a time.
        if index in free_indices(claim) and index.is_nonnegative and last.is_Integer:
            cases = (reindexed(claim + domain, {index: sp.Integer(i)}) for i in range(last + 1))
            if last <= _MOST_PLACES:
                return all(
                    sp.false in known or prove_for_any_length(a, b, _open(known), prove)
                    for a, b, *known in cases
                )
    letters = _Letters(claim, domain, prove)
    sides = letters.named(sp.Tuple(*(collapsed(side, domain) for side in (left, right))))
    return any(
        all(prove(a, b, letters.conditions) for a, b in _cases_of_deltas(pair))
        for pair in (sides, *letters.term_by_term(sides))
    )


def _open(conditions: Iterable[Basic]) -> Domain:
    return tuple(each for each in conditions if each != sp.true)


def holds_for_any_length(relation: Basic, domain: Iterable[Basic]) -> bool:
    """Like `prove_holds`, for a relation that may have sums and products."""
    domain = tuple(domain)
    if not is_indexed(sp.Tuple(relation, *domain)):
        return prove_holds(relation, domain)
    letters = _Letters(relation, domain, prove_equal)
    return prove_holds(letters.named(relation), letters.conditions)


def _cases_of_deltas(pair: sp.Tuple) -> Iterator[sp.Tuple]:
    delta = min(pair.atoms(KroneckerDelta), key=sp.default_sort_key, default=None)
    if delta is None:
        yield pair
        return
    index, other = sorted(delta.args, key=lambda each: not each.is_Symbol)
    yield from _cases_of_deltas(pair.xreplace({delta: sp.S.One}).xreplace({index: other}))
    yield from _cases_of_deltas(pair.xreplace({delta: sp.S.Zero}))


class _Letters:
    """Gives sums and products letters, and gathers what is known of their terms."""

    def __init__(self, claim: Basic, domain: Domain, prove: Prover) -> None:
        self._prove = prove
        self._indices: dict[tuple[Expr, Expr], Symbol] = {}
        # Each letter's operation, ends, and term in `_SLOTS` and in the index for those ends.
        self._meanings: dict[Any, tuple[type, tuple[Expr, Expr], Expr]] = {}
        self.conditions: Domain = ()
        free = free_indices(claim)
        about = [
            c for c in domain if not all(s.is_integer for s in c.free_symbols) or is_indexed(c)
        ]
        self._general = [c for c in about if len(i := free_indices(c)) == 1 and i[0] not in free]
        for repeated in sorted(claim.atoms(*REPEATED), key=sp.default_sort_key):
            term, (index, first, last) = outermost(repeated)
            needs = (c for c in real_conditions(term, poles=True) if not c.has(*REPEATED))
            common = self._index(first, last)
            self.conditions += tuple(c.xreplace({index: common}) for c in needs)
        for condition in about:
            named = self.named(condition)
            self.conditions += (named,)
        self._instantiate(free)

    def _instantiate(self, indices: Iterable[Symbol]) -> None:
        for index, condition in product(indices, self._general):
            if not condition.has(*REPEATED):
                self.conditions += (condition.xreplace({free_indices(condition)[0]: index}),)

    def _index(self, first: Expr, last: Expr) -> Symbol:
        if (first, last) not in self._indices:
            self._indices[first, last] = sp.Dummy("index", integer=True)
            self._instantiate([self._indices[first, last]])
        return self._indices[first, last]

    def named(self, expr: Basic, bound: frozenset[Symbol] = frozenset()) -> Any:
        """Return `expr` with letters for its sums and products."""
        if not expr.has(*REPEATED):
            return expr
        if not isinstance(expr, REPEATED):
            parts = (self.named(part, bound) for part in expr.args)
            return expr.func(*parts, evaluate=False) if expr.is_Relational else expr.func(*parts)
        term, limits = outermost(expr)
        if limits[1].is_infinite or limits[2].is_infinite:
            return expr
        term = _exponentials_apart(self.named(term, bound | {limits[0]}))
        return (self._sum if isinstance(expr, sp.Sum) else self._product)(term, limits, bound)

    def _sum(self, term: Expr, limits: Limits, bound: frozenset[Symbol]) -> Expr:
        index, total = limits[0], sp.S.Zero
        for constant, varying in split_sum(multiplied_out(term), limits):
            if varying == 1 or (varying.as_base_exp()[0] == index and varying.is_polynomial(index)):
                total += constant * sp.summation(varying, limits)
            else:
                total += constant * self._letter(sp.Sum, varying, limits, bound)
        return total

    def _product(self, term: Expr, limits: Limits, bound: frozenset[Symbol]) -> Expr:
        index, first, last = limits
        factors = []
        for factor in sp.Mul.make_args(term):
            base, power = factor.as_base_exp()
            if not factor.has(index):
                factors.append(factor ** (last - first + 1))
            elif not base.has(index):
                factors.append(base ** self._sum(power, limits, bound))
            elif self._positive(base.xreplace({index: self._index(first, last)})):
                factors.append(sp.exp(self._sum(power * sp.log(base), limits, bound)))
            else:
                factors.append(self._letter(sp.Product, factor, limits, bound))
        return sp.Mul(*factors)

    def _positive(self, term: Expr) -> bool:
        return prove_holds(sp.Gt(term, 0, evaluate=False), self.conditions)

    def _letter(
        self, operation: type, term: Expr, limits: Limits, bound: frozenset[Symbol]
    ) -> Expr:
        index, first, last = limits
        loose = {*free_indices(term), *(sp.Tuple(term, first, last).free_symbols & bound)} - {index}
        free = sorted(loose, key=sp.default_sort_key)
        if len(free) > len(_SLOTS):
            return operation(term, limits)
        common = {index: self._index(first, last)}
        for order in permutations(free):
            slots = dict(zip(order, _SLOTS, strict=False))
            ends, general = (
                (first.xreplace(slots), last.xreplace(slots)),
                term.xreplace(common | slots),
            )
            for letter, (*kind, known) in self._meanings.items():
                if (
                    kind == [operation, ends]
                    and letter.nargs == {len(free)}
                    and self._prove(known, general, self.conditions)
                ):
                    return letter(*order)
        # An empty sum is 0, so only one with a term is known to be positive.
        positive = (last - first).is_nonnegative and self._positive(general)
        name = f"sum {len(self._meanings)}"
        letter = sp.Function(name, nargs=len(free), **{"positive" if positive else "real": True})
        self._meanings[letter] = (operation, ends, general)
        return letter(*order)

    def term_by_term(self, sides: sp.Tuple) -> Iterator[sp.Tuple]:
        """Yield pairs of single terms: a side that is linear in some sums is a mean of terms."""
        for first, last in self._indices:
            terms: dict[Expr, Expr] = {}
            for letter, (operation, ends, term) in reversed(self._meanings.items()):
                for applied in sorted(sides.atoms(letter), key=sp.default_sort_key):
                    linear = all(_degree(side, {applied, *terms}) <= 1 for side in sides)
                    if (operation, ends) == (sp.Sum, (first, last)) and linear:
                        slots = dict(zip(_SLOTS, applied.args, strict=False))
                        terms[applied] = (last - first + 1) * term.xreplace(slots)
            if terms and (last - first).is_nonnegative:
                yield sides.xreplace(terms)


def _exponentials_apart(term: Expr) -> Expr:
    """Write exp(a + b) as exp(a)·exp(b), so that a constant can leave the sum."""
    if term.is_Add or term.is_Mul:
        return term.func(*map(_exponentials_apart, term.args))
    if isinstance(term, sp.exp):
        return sp.Mul(*map(sp.exp, sp.Add.make_args(multiplied_out(term.exp))))
    return term


def _degree(expr: Expr, letters: set[Expr]) -> float:
    """Return the degree of `expr` as a polynomial in `letters`, or 2 if it is none."""
    if expr in letters or not expr.has(*letters):
        return int(expr in letters)
    degrees = [_degree(part, letters) for part in expr.args]
    return max(degrees) if expr.is_Add else sum(degrees) if expr.is_Mul else 2


def lengths_in(expr: Basic) -> list[Symbol]:
    """Return the letters in the limits of the sums and products of `expr`."""
    ends = (end for each in expr.atoms(*REPEATED) for _, *both in each.limits for end in both)
    return sorted(sp.Tuple(*ends).free_symbols & expr.free_symbols, key=sp.default_sort_key)


def instances(
    claim: sp.Tuple, domain: Domain
) -> Iterator[tuple[dict[Symbol, Expr], sp.Tuple, Domain]]:
    """Yield short lengths with values of the free indices, and the claim and domain written out."""
    lengths, free = lengths_in(sp.Tuple(claim, *domain)), free_indices(claim)
    free = [index for index in free if index not in lengths]
    lengths += sorted({s for s in claim.free_symbols if s.is_integer} - {*lengths, *free}, key=str)
    choices = [(2,) * len(lengths), (1,) * len(lengths), (3,) * len(lengths)]
    choices += [tuple(2 + (place + turn) % 2 for place in range(len(lengths))) for turn in (0, 1)]
    for sizes in dict.fromkeys(choices):
        found = 0
        for places in product((1, 2, 3, 0), repeat=len(free)):
            values = dict(zip((*lengths, *free), map(sp.Integer, (*sizes, *places)), strict=True))
            spelt = written_out(reindexed(claim, values))
            conditions = tuple(_spelt_conditions(domain, values, spelt.free_symbols))
            if sp.false not in conditions and found < _MOST_INSTANCES:
                found += 1
                yield values, spelt, conditions


def _spelt_conditions(
    domain: Domain, values: dict[Symbol, Expr], used: set[Symbol]
) -> Iterator[Basic]:
    for condition in domain:
        fixed = reindexed(condition, values)
        general = free_indices(fixed)
        for places in product(map(sp.Integer, range(4)), repeat=len(general)):
            spelt = written_out(reindexed(fixed, dict(zip(general, places, strict=True))))
            about_indices = any(symbol.is_integer for symbol in spelt.free_symbols - used)
            if (
                spelt != sp.true
                and not about_indices
                and (not general or spelt.free_symbols & used)
            ):
                yield spelt
