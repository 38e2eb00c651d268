"""Factorise an expression as a ratio of polynomials in its functions, roots and symbols."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import Any

import sympy as sp
from sympy.polys.rings import PolyElement, ring

from ...expr.polynomials import TooManyTerms, factored

_MOST_TERMS = 120
_MOST_TO_FACTORISE = 72  # terms times generators
_HIGHEST_DEGREE = 10


@lru_cache(maxsize=4096)
def factorise(e: sp.Expr, keep_groups: bool) -> tuple[tuple[sp.Expr, int], ...] | None:
    """Return (factor, power) pairs whose product is `e`; None if they would be too long.

    With `keep_groups`, inner sums of arguments such as `x - x0` are not multiplied out.
    """
    polynomials = _Polynomials(e, keep_groups)
    masked, polys = polynomials.masked(e), polynomials.ring
    generators = dict(zip(polys.symbols, polys.gens, strict=True))
    try:
        number, factors = factored(masked, polys, generators, _MOST_TERMS, polynomials.split)
    except (TooManyTerms, ZeroDivisionError):
        return None
    found = ((polynomials.expression(factor), power) for factor, power in factors.items())
    return ((sp.QQ.to_sympy(number), 1), *found)


def atoms(e: sp.Expr) -> Iterator[sp.Expr]:
    """The parts of `e` that are not sums, products or whole powers."""
    if e.is_Add or e.is_Mul:
        for arg in e.args:
            yield from atoms(arg)
    elif e.is_Pow and e.exp.is_Integer:
        yield from atoms(e.base)
    else:
        yield e


@lru_cache(maxsize=65536)
def size(e: sp.Basic) -> int:
    """How many nodes `e` has when written out."""
    return 1 + sum(map(size, e.args))


def unsigned(e: sp.Expr) -> sp.Expr:
    """`e` without its constant factor, and turned the same way as its negative would be."""
    e = e.as_independent(*e.free_symbols, as_Add=False)[1]
    return -e if e.could_extract_minus_sign() else e


def is_group(e: sp.Expr) -> bool:
    """Whether `e` is a sum of arguments and numbers, with no function in it."""
    return e.is_Add and all(atom.is_Symbol or atom.is_number for atom in atoms(e))


def split_exponential(term: sp.Expr) -> tuple[sp.Expr, sp.Expr]:
    """Return (rest, exponent) with term = rest·e^exponent."""
    factors = sp.Mul.make_args(term)
    varying = [f for f in factors if isinstance(f, sp.exp) and f.free_symbols]
    return sp.Mul(*(f for f in factors if f not in varying)), sp.Add(*(f.exp for f in varying))


def join_exponentials(term: sp.Expr) -> sp.Expr:
    rest, exponent = split_exponential(term)
    return rest * sp.exp(exponent)


def _exponent_terms(e: sp.Expr) -> Iterator[tuple[sp.Rational, tuple[sp.Expr, sp.Expr]]]:
    """For an exponential or a symbolic power, (n, (base, unit)) for each factor base^(n·unit)."""
    if isinstance(e, sp.exp) or (e.is_Pow and e.exp.free_symbols):
        for term in sp.Add.make_args(e.exp):
            multiple, unit = term.as_coeff_Mul(rational=True)
            yield multiple, (e.base, unit)


class _Polynomials:
    """The polynomial ring whose generators are the atoms of one expression."""

    def __init__(self, whole: sp.Expr, keep_groups: bool) -> None:
        self.whole, self.keep_groups = whole, keep_groups
        found = list(dict.fromkeys(self.leaves(whole)))
        multiples = defaultdict(list)
        for leaf in found:
            for multiple, unit in _exponent_terms(leaf):
                multiples[unit].append(abs(multiple))
        # eˣ and e²ˣ are powers of one generator, unless that would take a high degree.
        self.steps = {unit: reduce(sp.gcd, sizes) for unit, sizes in multiples.items()}
        self.steps = {
            unit: step
            for unit, step in self.steps.items()
            if max(multiples[unit]) <= _HIGHEST_DEGREE * step
        }
        self.bases = list(dict.fromkeys(base for leaf in found for base, _ in self.powers(leaf)))
        self.ring = ring([f"g{i}" for i in range(len(self.bases) or 1)], sp.QQ)[0]
        self.symbol = dict(zip(self.bases, self.ring.symbols, strict=False))

    def is_leaf(self, e: sp.Expr) -> bool:
        if e.is_Add:
            return self.keep_groups and e is not self.whole and is_group(e)
        if e.is_Pow:
            return (
                not e.exp.is_Rational
                or e.exp.q > _HIGHEST_DEGREE
                or (e.base.is_Add and abs(e.exp) > _HIGHEST_DEGREE)
            )
        return not e.is_Mul

    def leaves(self, e: sp.Expr) -> Iterator[sp.Expr]:
        if self.is_leaf(e):
            yield from () if e.is_Rational else (e,)
        elif e.is_Pow:
            yield from self.leaves(e.base) if sp.floor(e.exp) else ()
            yield from () if e.exp.is_Integer else (_root(e),)
        else:
            for arg in e.args:
                yield from self.leaves(arg)

    def powers(self, leaf: sp.Expr) -> Iterator[tuple[sp.Expr, int]]:
        terms = list(_exponent_terms(leaf))
        if not terms:
            yield leaf, 1
        for multiple, (base, unit) in terms:
            step = self.steps.get((base, unit), abs(multiple))
            yield base ** (step * unit), int(multiple / step)

    def masked(self, e: sp.Expr) -> sp.Expr:
        """`e` as a rational function of the ring's symbols."""
        if e.is_Rational:
            return e
        if self.is_leaf(e):
            return sp.Mul(*(self.symbol[base] ** n for base, n in self.powers(e)))
        if not e.is_Pow:
            return e.func(*map(self.masked, e.args), evaluate=False)
        whole = sp.floor(e.exp)
        root = 1 if e.exp.is_Integer else self.symbol[_root(e)] ** (e.exp.p % e.exp.q)
        power = sp.Pow(self.masked(e.base), whole, evaluate=False) if whole else 1
        return sp.Mul(power, root, evaluate=False)

    def split(self, polynomial: PolyElement) -> tuple[Any, Counter[PolyElement]]:
        """Factorise as far as pays in floating point."""
        if not polynomial:
            return sp.QQ.zero, Counter()
        lowest = tuple(map(min, zip(*polynomial.monoms(), strict=True)))
        monomial = dict(zip(self.ring.gens, lowest, strict=True))
        rest = polynomial.quo_term((lowest, sp.QQ(1)))
        degrees = [degree for degree in rest.degrees() if degree]
        if len(rest) * len(degrees) > _MOST_TO_FACTORISE or sum(degrees) > 2 * _HIGHEST_DEGREE:
            number, pairs = sp.QQ(1), [(rest, 1)]
        else:
            # 1 − u² is best left whole: it is one call of expm1.
            strides, (deflated,) = rest.deflate()
            if not all(
                isinstance(b, sp.exp) for b, n in zip(self.bases, strides, strict=False) if n > 1
            ):
                strides, deflated = (1,) * len(strides), rest
            number, pairs = deflated.factor_list()
            pairs = [(factor.inflate(strides), n) for factor, n in pairs]
        return number, Counter(dict(pairs)) + Counter(monomial)

    def expression(self, polynomial: PolyElement) -> sp.Expr:
        """Collect by the functions in each term, so that their coefficients cancel first."""
        plain = [base.is_Symbol or base.is_number or base.is_Add for base in self.bases]
        collected: dict[tuple[int, ...], PolyElement] = defaultdict(lambda: self.ring.zero)
        for powers, number in polynomial.terms():
            key = tuple(0 if simple else n for n, simple in zip(powers, plain, strict=True))
            rest = tuple(n - k for n, k in zip(powers, key, strict=True))
            collected[key] = collected[key] + self.ring({rest: number})
        if len(collected) == 1:
            return self.expanded(polynomial)
        terms = []
        for key, coefficient in collected.items():
            number, factors = self.split(coefficient)
            parts = (self.expanded(factor) ** n for factor, n in factors.items())
            terms.append(sp.Mul(sp.QQ.to_sympy(number), *parts, self.monomial(key)))
        return sp.Add(*terms)

    def expanded(self, polynomial: PolyElement) -> sp.Expr:
        return sp.Add(*(sp.QQ.to_sympy(c) * self.monomial(m) for m, c in polynomial.terms()))

    def monomial(self, powers: tuple[int, ...]) -> sp.Expr:
        parts = (base**n for base, n in zip(self.bases, powers, strict=False) if n)
        return join_exponentials(sp.Mul(*parts))


def _root(power: sp.Pow) -> sp.Expr:
    return sp.Pow(power.base, sp.Rational(1, power.exp.q), evaluate=False)
