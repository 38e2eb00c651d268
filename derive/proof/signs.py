"""Sets of signs, their arithmetic, and the factors through which a form gets its sign."""

from functools import lru_cache
from itertools import product

import sympy as sp
from sympy.polys.fields import FracElement
from sympy.polys.rings import PolyElement

Signs = frozenset[int]
Factors = tuple[tuple[PolyElement, int], ...]

ANY: Signs = frozenset({-1, 0, 1})
POSITIVE: Signs = frozenset({1})
NEGATIVE: Signs = frozenset({-1})
ZERO: Signs = frozenset({0})
NON_NEGATIVE = POSITIVE | ZERO
NON_POSITIVE = NEGATIVE | ZERO
NON_ZERO = POSITIVE | NEGATIVE


def times(*factors: Signs) -> Signs:
    """Return the signs of a product."""
    result = POSITIVE
    for signs in factors:
        result = frozenset(a * b for a, b in product(result, signs))
    return result


def plus(*terms: Signs) -> Signs:
    """Return the signs of a sum."""
    strict = frozenset().union(*terms) - ZERO
    if len(strict) == 2:
        return ANY
    return strict | ZERO if all(0 in signs for signs in terms) else strict


def raised(signs: Signs, power: int) -> Signs:
    """Return the signs of a whole power, where it is defined."""
    return frozenset(sign ** abs(power) for sign in signs if sign or power > 0)


def of_number(number: sp.Rational) -> Signs:
    """Return the sign of a number."""
    return POSITIVE if number > 0 else NEGATIVE if number < 0 else ZERO


def variables(poly: PolyElement) -> list[int]:
    """Return the indices of the generators that occur in `poly`."""
    return [index for index, degree in enumerate(poly.degrees()) if degree > 0]


@lru_cache(maxsize=4096)
def _factor_polynomial(poly: PolyElement) -> Factors:
    if poly.is_ground:
        return ()
    if poly.is_term:
        return tuple((poly.ring.gens[i], poly.degree(i)) for i in variables(poly))
    if any(common := poly.tail_degrees()):
        term = poly.ring({common: 1})
        return _factor_polynomial(term) + _factor_polynomial(poly.exquo(term).copy())
    if any(_is_plainly_irreducible(poly, index) for index in variables(poly)):
        return ((poly.monic().copy(), 1),)  # SymPy's division leaves a stale hash; a copy has none
    # SymPy factors densely, which is far quicker without the unused generators.
    small = poly.ring.clone(symbols=tuple(poly.ring.symbols[i] for i in variables(poly)))
    _, factors = poly.set_ring(small).factor_list()
    return tuple((factor.set_ring(poly.ring).monic(), power) for factor, power in factors)


def _is_plainly_irreducible(poly: PolyElement, index: int) -> bool:
    """a·g + b has no factor but a common one of a and b, and so none if either is a single term."""
    return poly.degree(index) == 1 and any(poly.coeff_wrt(index, k).is_term for k in (0, 1))


def factorise(value: FracElement | PolyElement) -> tuple[sp.Rational, Factors]:
    """Return a constant, and monic irreducible factors with their powers."""
    if isinstance(value, PolyElement):
        return value.LC, _factor_polynomial(value)
    below = tuple((factor, -power) for factor, power in _factor_polynomial(value.denom))
    return value.numer.LC / value.denom.LC, _factor_polynomial(value.numer) + below
