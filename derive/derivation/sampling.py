"""Numerical evidence for a step: both sides at seeded points of the domain."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

import mpmath
import sympy as sp
from sympy import Basic, Expr, Symbol

from ..expr.errors import FormulaError
from ..oracle import Oracle
from ..proof.points import Point, scattered_points, value_at

BITS = 200
POINTS = 12
ATTEMPTS = 600


def values_at_samples(
    left: Expr, right: Expr, conditions: Sequence[Basic]
) -> Iterator[tuple[Point, mpmath.mpf, mpmath.mpf]]:
    """Both sides, at points that meet the conditions and where the left side is a real number."""
    conditions = [c.reversed if isinstance(c, sp.Eq) and c.rhs.is_Symbol else c for c in conditions]
    pinned = {c.lhs: c.rhs for c in conditions if isinstance(c, sp.Eq) and c.lhs.is_Symbol}
    left, right, *others = about = sp.Tuple(left, right, *conditions).xreplace(pinned)
    symbols = sorted(about.free_symbols, key=sp.default_sort_key)
    inside = sp.Piecewise((1, sp.And(*others)), (0, True), evaluate=False)
    bounds = tuple(c for c in others if c.is_Relational)
    found = 0
    try:
        oracles = [Oracle(side, symbols) for side in (left, right)]
        for drawn in islice(scattered_points(symbols, about, bounds), ATTEMPTS):
            point = {symbol: _as_declared(symbol, value) for symbol, value in drawn.items()}
            values = (oracle.precise(list(point.values()), BITS) for oracle in oracles)
            if value_at(inside, point) and mpmath.isfinite(ours := next(values)):
                yield point, ours, next(values)
                found += 1
                if found == POINTS or not symbols:
                    return
    except FormulaError:  # a function that the oracle does not know
        return


def _as_declared(symbol: Symbol, value: float) -> float:
    size = math.ceil(abs(value)) if symbol.is_integer else abs(value)
    return math.copysign(
        size, 1 if symbol.is_nonnegative else -1 if symbol.is_nonpositive else value
    )


def roughly(expression: Expr, point: Mapping[Basic, float]) -> float:
    """The value in floats, where each symbol that `point` lacks has an arbitrary one of its own."""
    return _roughly(expression, frozenset((s, point.get(s)) for s in expression.free_symbols))


@lru_cache(maxsize=4096)
def _roughly(expression: Expr, values: frozenset[tuple[Symbol, float | None]]) -> float:
    point = {
        symbol: random.Random(symbol.name).uniform(0.2, 0.8) if value is None else value
        for symbol, value in values
    }
    try:
        value = value_at(expression, point)
    except FormulaError:
        return math.nan
    return math.nan if value is None else float(value)
