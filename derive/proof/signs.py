"""Sets of signs, their arithmetic, and the factors through which a form gets its sign."""

from functools import cache
from itertools import product

import sympy as sp
from sympy.polys.fields import FracElement
from sympy.polys.rings import PolyElement

from ..expr.polynomials import Factors, irreducible_factors, remembered

Signs = frozenset[int]

ANY: Signs = frozenset({-1, 0, 1})
POSITIVE: Signs = frozenset({1})
NEGATIVE: Signs = frozenset({-1})
ZERO: Signs = frozenset({0})
NON_NEGATIVE = POSITIVE | ZERO
NON_POSITIVE = NEGATIVE | ZERO
NON_ZERO = POSITIVE | NEGATIVE


@remembered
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


@cache
def raised(signs: Signs, power: int) -> Signs:
    """Return the signs of a whole power, where it is defined."""
    return frozenset(sign ** abs(power) for sign in signs if sign or power > 0)


def of_number(number: sp.Rational) -> Signs:
    """Return the sign of a number."""
    return POSITIVE if number.numerator > 0 else NEGATIVE if number else ZERO


@remembered
def factorise(value: FracElement | PolyElement) -> tuple[sp.Rational, Factors]:
    """Return a constant, and monic irreducible factors with their powers."""
    if isinstance(value, PolyElement):
        return value.LC, irreducible_factors(value)
    below = tuple((factor, -power) for factor, power in irreducible_factors(value.denom))
    return value.numer.LC / value.denom.LC, irreducible_factors(value.numer) + below
