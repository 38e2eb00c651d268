"""Rational functions of generators, where each generator stands for a real expression."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from math import prod
from typing import Any, NamedTuple, Self

import sympy as sp
from sympy.polys.fields import FracElement
from sympy.polys.rings import PolyElement

from ..expr.errors import FormulaError
from ..expr.polynomials import cancelled, field_of, variables
from ..oracle import estimate
from .facts import Facts, forked
from .signs import ANY, NEGATIVE, POSITIVE, Signs

# e^(2x) is written as a power of e^x, but e^(1000x) gets a generator of its own.
_HIGHEST_POWER = 64


class Capacity(NamedTuple):
    """What earlier attempts learnt: how many generators are needed, and how fine they must be."""

    size: int = 6
    units: tuple[tuple[Hashable, tuple[sp.Rational, ...]], ...] = ()


class Restart(Exception):
    """The forms built so far are out of date, and must be built again with a larger `capacity`."""

    def __init__(self, capacity: Capacity) -> None:
        self.capacity = capacity


@dataclass(frozen=True)
class Generator:
    """The value of `function` at `arguments`, which is the expression `meaning`."""

    function: Any
    arguments: tuple[FracElement, ...]
    meaning: sp.Expr


class Algebra:
    """A field of fractions whose generators are handed out as they are needed.

    A generator may have a relation, gⁿ = a polynomial in earlier ones. Wherever an expression is
    real, the denominator of its form is not zero; so a numerator of zero is a proof.
    """

    def __init__(self, capacity: Capacity) -> None:
        self._units = dict(capacity.units)
        self.field = field_of(capacity.size)
        self.generators: list[Generator] = []
        self.facts = Facts(self._sign_of_constant, self._lowered)
        self._relations: dict[int, tuple[int, PolyElement]] = {}

    def copy(self) -> Self:
        """Return an algebra that can be added to without changing this one."""
        twin = forked(self)
        twin.facts = self.facts.copy(twin._sign_of_constant, twin._lowered)
        return twin

    def unit(self, key: Hashable, multiple: sp.Rational) -> sp.Rational:
        """Return a unit that divides `multiple`, shared with the earlier multiples of `key`."""
        units = self._units.get(key, ())
        for index, unit in enumerate(units):
            common = unit.gcd(multiple)
            if max(unit, abs(multiple)) <= _HIGHEST_POWER * common:
                if common == unit:
                    return unit
                self._units[key] = (*units[:index], common, *units[index + 1 :])
                raise Restart(Capacity(self.field.ngens, tuple(self._units.items())))
        self._units[key] = (*units, abs(multiple))
        return abs(multiple)

    def number(self, value: sp.Rational) -> FracElement:
        """Return a rational number as a form."""
        ring = self.field.ring
        return self.field.raw_new(ring(value.p), ring(value.q))

    def product(self, factors: Iterable[FracElement]) -> FracElement:
        """Return a product, cancelling only once."""
        above, below = zip(*((f.numer, f.denom) for f in factors), strict=True)
        return self._fraction(prod(above[1:], start=above[0]), prod(below[1:], start=below[0]))

    def total(self, terms: Iterable[FracElement]) -> FracElement:
        """Return a sum. Like fractions go together first, as all at once grow exponentially."""
        above: dict[PolyElement, PolyElement] = defaultdict(lambda: self.field.ring.zero)
        for term in terms:
            above[term.denom.monic().copy()] += term.numer.quo_ground(term.denom.LC)
        alike: dict[Hashable, FracElement] = defaultdict(lambda: self.field.zero)
        for below, numer in above.items():
            alike[variables(below)] += self._fraction(numer, below)
        return sum(alike.values(), self.field.zero)

    def _fraction(self, above: PolyElement, below: PolyElement) -> FracElement:
        return self.field(above) if below.is_one else self.field.raw_new(*cancelled(above, below))

    def find(self, function: Any, *arguments: FracElement) -> FracElement | None:
        """Return the generator for `function` at `arguments`, if there is one."""
        for generator, element in zip(self.generators, self.field.gens, strict=False):
            if generator.function == function and len(generator.arguments) == len(arguments):
                pairs = zip(generator.arguments, arguments, strict=True)
                if all(a == b or (self._relations and self.is_zero(a - b)) for a, b in pairs):
                    return element
        return None

    def add(
        self, function: Any, arguments: tuple[FracElement, ...], meaning: sp.Expr
    ) -> FracElement:
        """Return a new generator."""
        if len(self.generators) == self.field.ngens:
            raise Restart(Capacity(2 * self.field.ngens, tuple(self._units.items())))
        self.generators.append(Generator(function, arguments, meaning))
        return self.field.gens[len(self.generators) - 1]

    def relate(self, degree: int, power: PolyElement) -> None:
        """Record that the newest generator, raised to `degree`, is `power`."""
        self._relations[len(self.generators) - 1] = (degree, power)

    def generator_of(self, value: FracElement | PolyElement) -> Generator | None:
        """Return the generator that `value` is, if it is one."""
        gens = self.field.ring.gens if isinstance(value, PolyElement) else self.field.gens
        return self.generators[gens.index(value)] if value in gens else None

    def meaning(self, value: FracElement | PolyElement) -> sp.Expr:
        """Return the expression that `value` stands for."""
        meanings = [generator.meaning for generator in self.generators]
        return value.as_expr(*meanings, *self.field.symbols[len(meanings) :])

    def is_zero(self, value: FracElement) -> bool:
        """Return whether the relations alone make `value` zero."""
        return not self._lowered(value.numer)

    def reduced(self, value: FracElement) -> FracElement:
        """Apply the relations, and move roots that divide the denominator to the numerator."""
        if not self._relations:
            return value
        above, below = self._lowered(value.numer), self._lowered(value.denom)
        for index, (degree, _) in reversed(self._relations.items()):
            if below and (lowest := below.tail_degree(index)) > 0:
                rest = self.field.ring.gens[index] ** (degree - lowest)
                above, below = self._lowered(above * rest), self._lowered(below * rest)
        if not below:
            raise ZeroDivisionError
        return value if (above, below) == (value.numer, value.denom) else value.new(above, below)

    def norm(self, first: FracElement, second: FracElement) -> FracElement | None:
        """Return the product of conjugates such as √s + c and √s − c, if it is never zero."""
        roots = set(variables(first.numer)) & set(variables(second.numer)) & set(self._relations)
        if not roots:
            return None
        product = self.reduced(first * second)
        if max(roots) in variables(product.numer) or 0 in self.facts.signs(product):
            return None
        return product

    def terms(self, value: FracElement) -> list[tuple[sp.Rational, FracElement]]:
        """Write `value` as a sum of rational multiples of simple fractions."""
        ring = self.field.ring
        above, divisor = value.numer.quo_ground(value.denom.LC), value.denom.monic()
        whole, rest = (above, ring.zero) if divisor.is_one else divmod(above, divisor)
        return [
            (sp.QQ.to_sympy(coefficient), self._fraction(ring({monomial: 1}), below))
            for part, below in ((whole, ring.one), (rest, divisor))
            for monomial, coefficient in part.terms()
        ]

    def _lowered(self, poly: PolyElement) -> PolyElement:
        for index, (degree, power) in reversed(self._relations.items()):
            if poly.degree(index) >= degree:
                generator = poly.ring.gens[index]
                poly = sum(
                    poly.coeff_wrt(index, k) * generator ** (k % degree) * power ** (k // degree)
                    for k in {monomial[index] for monomial in poly}
                )
        return poly

    def _sign_of_constant(self, poly: PolyElement) -> Signs:
        if not all(self.generators[index].meaning.is_number for index in variables(poly)):
            return ANY
        try:
            value = estimate(self.meaning(poly), {})
        except FormulaError:  # a function that the oracle does not know
            return ANY
        return ANY if not value else POSITIVE if value > 0 else NEGATIVE
