"""Which signs a rational function can take, given the signs of others.

Every answer is a set that contains all the signs that occur, so a smaller set is a proof.
"""

import copy
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from math import prod
from typing import TypeVar

import sympy as sp
from sympy.polys.fields import FracElement
from sympy.polys.rings import PolyElement

from ..expr.polynomials import Factors, coefficient, divided, monomials, remembered, variables
from .signs import (
    ANY,
    NEGATIVE,
    NON_NEGATIVE,
    NON_POSITIVE,
    NON_ZERO,
    POSITIVE,
    ZERO,
    Signs,
    factorise,
    of_number,
    plus,
    raised,
    times,
)

# How many facts one argument may chain together.
_DEPTH = 3
# How many terms of polynomials one question may work through. A count, so that no clock decides.
_EFFORT = 600

T = TypeVar("T")
SignOfConstant = Callable[[PolyElement], Signs]
Lowering = Callable[[PolyElement], PolyElement]


def forked(state: T) -> T:
    """Return a copy with lists and dicts of its own. What they hold never changes."""
    twin = copy.copy(state)
    vars(twin).update((k, v.copy()) for k, v in vars(state).items() if type(v) in (list, dict))
    return twin


class EmptyCaseError(Exception):
    """No point meets all the facts."""


class Facts:
    """What is known of the signs of polynomials in some real generators.

    `lowered` applies the generators' relations, such as (√s)² = s.
    """

    def __init__(self, sign_of_constant: SignOfConstant, lowered: Lowering) -> None:
        self._lowered = lowered
        self._sign_of_constant = sign_of_constant
        self._known: dict[PolyElement, Signs] = {}
        self._products: list[tuple[Signs, Factors]] = []
        self._twins: dict[PolyElement, FracElement] = {}
        self._squares: dict[int, PolyElement] = {}
        self._effort = _EFFORT
        self._found: dict[tuple[PolyElement, int], Signs] = {}

    def copy(self, sign_of_constant: SignOfConstant, lowered: Lowering) -> "Facts":
        """Return the same facts, to be added to in another algebra."""
        twin = forked(self)
        twin._sign_of_constant, twin._lowered = sign_of_constant, lowered
        return twin

    def assume(self, value: FracElement | PolyElement, allowed: Signs) -> None:
        """Record that `value` is defined and has one of the `allowed` signs."""
        constant, factors = factorise(value)
        if not factors and not of_number(constant) & allowed:
            raise EmptyCaseError
        allowed = times(of_number(constant), allowed)
        if len(factors) == 1:
            ((factor, power),) = factors
            self._narrow(
                factor, frozenset(s for s in ANY if raised(frozenset({s}), power) & allowed)
            )
        elif factors:
            if not allowed & self._stated(factors):
                raise EmptyCaseError
            self._products.append((allowed, factors))
            self._found.clear()

    def link(self, poly: PolyElement, twin: FracElement) -> None:
        """Record that the monic, irreducible `poly` always has the same sign as `twin`."""
        self._twins[poly] = twin

    def link_root(self, index: int, square: PolyElement) -> None:
        """Record that generator `index` is the square root of `square`."""
        self._squares[index] = square

    def settle(self) -> None:
        """Pass what is known of products on to their factors, and look for a contradiction."""
        for allowed, factors in self._products * 2:
            for factor, power in factors:
                rest = times(*(raised(self.signs(f), k) for f, k in factors if f != factor))
                fits = (s for s in ANY if times(raised(frozenset({s}), power), rest) & allowed)
                self._narrow(factor, frozenset(fits))
        for factor, signs in list(self._known.items()):
            self._effort = _EFFORT
            if not factor.is_generator or signs != self._of_factor(factor, 1):
                for argument in self._arguments(factor, _DEPTH - 1):
                    self._narrow(factor, argument)

    def signs(self, value: FracElement | PolyElement, deepest: int = _DEPTH) -> Signs:
        """Return the signs that `value` may have where it is defined. Short arguments go first."""
        found, self._effort = ANY, _EFFORT
        for depth in range(1, deepest + 1):
            if len(found) > 1 and self._effort > 0:
                found &= self._signs(value, depth)
        return found

    def _signs(self, value: FracElement | PolyElement, depth: int) -> Signs:
        constant, factors = factorise(value)
        found = times(*[raised(self._of_factor(f, depth), power) for f, power in factors])
        if len(factors) > 1:
            found &= self._stated(factors)
        if not found:
            raise EmptyCaseError
        return times(of_number(constant), found)

    def _stated(self, factors: Factors) -> Signs:
        """Return what the facts say of this very product."""
        shape = {(factor, power % 2) for factor, power in factors}
        alike = (
            signs for signs, known in self._products if {(f, k % 2) for f, k in known} == shape
        )
        return ANY.intersection(*alike)

    def undecided(self, value: FracElement) -> Iterator[PolyElement]:
        """Yield polynomials of unknown sign, knowing which might settle the sign of `value`."""
        for (factor, _), index in product(factorise(value)[1], self._squares):
            if factor.degree(index) == 1 and self.signs(factor) >= NON_ZERO:
                beside_root = (coefficient(factor, index, power) for power in (0, 1))
                yield from (part for part in beside_root if self.signs(part) >= NON_ZERO)
        for allowed, factors in self._products:
            if not allowed >= NON_ZERO:
                yield from (f for f, power in factors if power % 2 and self.signs(f) >= NON_ZERO)

    def _narrow(self, factor: PolyElement, signs: Signs) -> None:
        before = self._known.get(factor, ANY)
        if not before & signs:
            raise EmptyCaseError
        if before & signs != before:
            self._known[factor] = before & signs
            self._found.clear()
            if factor in self._twins:
                self.assume(self._twins[factor], before & signs)

    def _of_factor(self, factor: PolyElement, depth: int) -> Signs:
        if (factor, depth) not in self._found:
            found = self._known.get(factor, ANY)
            arguments = self._arguments(factor, depth)
            while len(found) > 1 and (argument := next(arguments, None)) is not None:
                found &= argument
            if not found:
                raise EmptyCaseError
            if self._effort <= 0:
                return found
            self._found[factor, depth] = found
        return self._found[factor, depth]

    def _arguments(self, poly: PolyElement, depth: int) -> Iterator[Signs]:
        """Yield what each line of argument shows of an irreducible polynomial, cheapest first."""
        yield self._sign_of_constant(poly)
        if poly in self._twins:
            yield self._signs(self._twins[poly], max(depth - 1, 0))
        if not poly.is_term:
            yield plus(*[self._signs(term, max(depth - 1, 0)) for term in monomials(poly)])
        if len(variables(poly)) == 1:
            yield self._between_roots(poly)
        if depth == 0:
            return
        for index in reversed(variables(poly)):
            self._effort -= len(poly)
            if self._effort <= 0:
                return
            yield from self._in_one_generator(poly, index, depth - 1)

    def _in_one_generator(self, poly: PolyElement, index: int, depth: int) -> Iterator[Signs]:
        c, b, a = (coefficient(poly, index, power) for power in range(3))
        degree = poly.degree(index)
        if degree == 1 and index in self._squares and not poly.is_term:
            # In b·√s + c, the term with the larger square decides.
            lead = self._signs(self._lowered(b**2 * self._squares[index] - c**2), depth)
            if lead == ZERO and self._signs(b * c, depth) <= NON_POSITIVE:
                yield ZERO
            if lead <= NON_NEGATIVE or lead <= NON_POSITIVE:
                larger = self._signs(b if lead <= NON_NEGATIVE else c, depth)
                yield larger | (lead & ZERO)
        if degree == 2 and (gap := self._signs(4 * a * c - b**2, depth)) <= NON_NEGATIVE:
            leading = self._signs(a, depth)
            yield ANY if 0 in leading else leading | (gap & ZERO)
        bounds = self._bounds(index, poly, depth)
        at_ends: dict[Signs, list[Signs]] = {POSITIVE: [], NEGATIVE: []}
        for bound, signs, slope in bounds:
            self._effort -= len(poly)
            if self._effort <= 0:
                return
            quotient, remainder = divided(poly, bound, index)
            at_end = times(self._signs(remainder, depth), raised(slope, degree))
            if at_end != ANY:
                beyond = times(self._signs(quotient, depth), signs, raised(slope, degree))
                yield plus(beyond, at_end)
            if degree == 1 and (side := times(signs, slope) - ZERO) in at_ends:
                at_ends[side].append(at_end)
        # A straight line lies between its values at the two ends.
        for low, high in product(*at_ends.values()):
            yield ANY if low | high >= NON_ZERO else low | high

    def _bounds(
        self, index: int, poly: PolyElement, depth: int
    ) -> list[tuple[PolyElement, Signs, Signs]]:
        """Return the one-signed facts that are linear in a generator, with their slopes' signs."""
        bounds = []
        for fact in dict.fromkeys([*self._known, *self._twins]):
            if index in variables(fact) and fact != poly and fact.degree(index) == 1:
                signs = self._known.get(fact, ANY)
                if fact in self._twins:
                    signs &= self._signs(self._twins[fact], depth)
                slope = self._signs(coefficient(fact, index, 1), 0)
                if not signs >= NON_ZERO and slope in (POSITIVE, NEGATIVE):
                    bounds.append((fact, signs, slope))
        return bounds

    def _between_roots(self, poly: PolyElement) -> Signs:
        """Walk along the line of one generator, through the roots of every fact about it."""
        alone = variables(poly)
        facts: list[tuple[Signs, Factors]] = [
            (signs, ((factor, 1),)) for factor, signs in self._known.items()
        ]
        facts = [
            (allowed, factors)
            for allowed, factors in [*facts, *self._products]
            if all(variables(factor) == alone for factor, _ in factors)
        ]
        polys = tuple(dict.fromkeys([poly, *(f for _, factors in facts for f, _ in factors)]))
        return frozenset(
            cell[poly]
            for cell in _cells(polys, alone[0])
            if all(
                all(cell[f] or k > 0 for f, k in factors)
                and prod(cell[f] ** abs(k) for f, k in factors) in allowed
                for allowed, factors in facts
            )
        )


@remembered
def _cells(polys: tuple[PolyElement, ...], index: int) -> Iterable[dict[PolyElement, int]]:
    """Return the signs of distinct monic irreducibles at, between and beyond their real roots."""
    symbol = polys[0].ring.symbols[index]
    dense = [sp.Poly({(m[index],): c for m, c in p.items()}, symbol, domain=sp.QQ) for p in polys]
    cell = dict.fromkeys(polys, 1)
    cells = [cell]
    for _, (owner,) in reversed(sp.intervals(dense, strict=True)):
        crossed = polys[owner]
        cells.append(cell | {crossed: 0})
        cell = cell | {crossed: -cell[crossed]}
        cells.append(cell)
    return cells
