"""Questions about SymPy's sparse polynomials. The same few are asked often, so answers are kept."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

from sympy import QQ, Expr, Symbol
from sympy.polys.fields import FracField
from sympy.polys.rings import PolyElement, PolyRing

Factors = tuple[tuple[PolyElement, int], ...]

remembered = lru_cache(maxsize=4096)


class TooManyTerms(Exception):
    """A sum, multiplied out, would be longer than is of any use."""


@cache
def field_of(size: int) -> FracField:
    """Return the fractions in `size` generators, which are slow to set up."""
    return FracField(f"g:{size}", QQ)


def ring_of(count: int) -> PolyRing:
    """Return a ring of at least `count` generators."""
    return field_of(6 << (max(count - 1, 0) // 6).bit_length()).ring


@remembered
def variables(poly: PolyElement) -> tuple[int, ...]:
    """Return the indices of the generators that occur in `poly`."""
    return tuple(index for index, powers in enumerate(zip(*poly, strict=True)) if any(powers))


@remembered
def coefficient(poly: PolyElement, index: int, power: int) -> PolyElement:
    """Return what multiplies that power of a generator."""
    return poly.coeff_wrt(index, power)


@remembered
def monomials(poly: PolyElement) -> tuple[PolyElement, ...]:
    """Return the terms of `poly`, each with its coefficient."""
    return tuple(poly.new([term]) for term in poly.items())


@remembered
def divided(poly: PolyElement, line: PolyElement, index: int) -> tuple[PolyElement, PolyElement]:
    """Return q and r in aⁿ·poly = q·line + r, where `line` is a·g + b and r lacks generator g."""
    remainder = poly.prem(line, index)
    scaled = coefficient(line, index, 1) ** poly.degree(index) * poly
    return (scaled - remainder).exquo(line).copy(), remainder


@remembered
def irreducible_factors(poly: PolyElement) -> Factors:
    """Return the monic irreducible factors of `poly`, with their powers."""
    if poly.is_ground:
        return ()
    if poly.is_term:
        return tuple((poly.ring.gens[i], poly.degree(i)) for i in variables(poly))
    if any(lowest := poly.tail_degrees()):
        term = poly.ring({lowest: 1})
        # SymPy's division leaves a stale hash; a copy has none.
        return irreducible_factors(term) + irreducible_factors(poly.exquo(term).copy())
    lines = [(i, powers) for i, powers in enumerate(zip(*poly, strict=True)) if max(powers) == 1]
    if lines:
        # a·g + b is irreducible but for the factors of both a and b, so look at the shortest.
        _, index, power = min((powers.count(k), i, k) for i, powers in lines for k in (0, 1))
        common = Counter[PolyElement]()
        for factor, _ in irreducible_factors(coefficient(poly, index, power)):
            while not factor.is_term and not (parts := divmod(poly, factor))[1]:
                poly, common[factor] = parts[0], common[factor] + 1
        return (*common.items(), (poly.monic().copy(), 1))
    used = variables(poly)
    _, factors = _narrowed(poly, used).factor_list()
    return tuple((_widened(factor.monic(), used, poly.ring), power) for factor, power in factors)


def cancelled(above: PolyElement, below: PolyElement) -> tuple[PolyElement, PolyElement]:
    """Return a fraction in its lowest terms."""
    if len(above) < 2 or len(below) < 2:
        return above.cancel(below)
    used = tuple(sorted({*variables(above), *variables(below)}))
    top, bottom = _narrowed(above, used).cancel(_narrowed(below, used))
    return _widened(top, used, above.ring), _widened(bottom, used, above.ring)


def _narrowed(poly: PolyElement, used: tuple[int, ...]) -> PolyElement:
    """SymPy's gcd and factoring work through every generator, whether it occurs or not."""
    terms = ((tuple(powers[i] for i in used), number) for powers, number in poly.items())
    return field_of(len(used)).ring.zero.new(terms)


def _widened(poly: PolyElement, used: tuple[int, ...], ring: PolyRing) -> PolyElement:
    def spread(powers: tuple[int, ...]) -> tuple[int, ...]:
        at = dict(zip(used, powers, strict=True))
        return tuple(at.get(index, 0) for index in range(ring.ngens))

    return ring.zero.new((spread(powers), number) for powers, number in poly.items())


def _monic_factors(poly: PolyElement) -> tuple[Any, Counter[PolyElement]]:
    return poly.LC, Counter(dict(irreducible_factors(poly)))


def factored(
    expr: Expr,
    ring: PolyRing,
    generators: Mapping[Symbol, PolyElement],
    most_terms: float,
    split: Callable[[PolyElement], tuple[Any, Counter[PolyElement]]] = _monic_factors,
) -> tuple[Any, Counter[PolyElement]]:
    """Return a rational function as a number, and the powers of the factors that `split` finds.

    Only what the terms of a sum do not share is ever multiplied out.
    """

    def of(part: Expr) -> tuple[Any, Counter[PolyElement]]:
        if part.is_Rational:
            return QQ(part.p, part.q), Counter()
        if part.is_Symbol:
            return QQ.one, Counter([generators[part]])
        if part.is_Pow:
            (number, powers), count = of(part.base), int(part.exp)
            return number**count, Counter({factor: k * count for factor, k in powers.items()})
        operands = [of(operand) for operand in part.args]
        return of_sum(operands) if part.is_Add else of_product(operands)

    def of_product(factors: list[tuple[Any, Counter[PolyElement]]]) -> tuple[Any, Any]:
        constant, total = QQ.one, Counter[PolyElement]()
        for number, powers in factors:
            constant *= number
            total.update(powers)
        return constant, Counter({factor: k for factor, k in total.items() if k and constant})

    def of_sum(terms: list[tuple[Any, Counter[PolyElement]]]) -> tuple[Any, Any]:
        factors = dict.fromkeys(factor for _, powers in terms for factor in powers)
        shared = Counter({f: min(powers[f] for _, powers in terms) for f in factors})
        total = ring.zero
        for number, powers in terms:
            term = ring(number)
            for factor in factors:
                for _ in range(powers[factor] - shared[factor]):
                    term = short(term * factor)
            total = short(total + term)
        return of_product([(QQ.one, shared), split(total)])

    def short(poly: PolyElement) -> PolyElement:
        if len(poly) > most_terms:
            raise TooManyTerms
        return poly

    return of(expr)
