"""The places where a function of one argument changes character: roots, poles, kinks, overflow."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import sympy as sp
from sympy.core.relational import Relational

from ...ir.constants import held, split
from ...ir.floats import DTYPES, Floats, at_rank, halfway, rank, representable, roundest
from ...oracle import Oracle

_MOST_PER_PART = 6  # a periodic part has no end of them; those nearest 0 stand for the rest


class Landmarks(NamedTuple):
    structural: tuple[float, ...]  # some part is zero, infinite, or stops being real
    range_edges: tuple[float, ...]  # the result turns subnormal, zero or infinite


def bounds(symbol: sp.Symbol, domain: tuple[Relational, ...], bits: int) -> tuple[float, float]:
    """The interval that the linear conditions on `symbol` alone leave it."""
    low, high = -np.inf, np.inf
    for condition in domain:
        if condition.free_symbols == {symbol} and condition.rel_op[0] in "<>":
            positive = condition.gts - condition.lts
            slope = positive.diff(symbol)
            if slope.is_number and slope != 0:
                end = held(split(-positive.subs(symbol, 0) / slope, bits)[0], bits)
                low, high = (max(low, end), high) if slope > 0 else (low, min(high, end))
    return low, high


def pivots(formula: sp.Basic) -> list[sp.Expr]:
    """The parts of a formula whose passing through zero matters to rounding."""

    def of(node: sp.Basic) -> Iterator[sp.Expr]:
        if isinstance(node, Relational):
            yield node.lhs - node.rhs
        elif isinstance(node, sp.Max | sp.Min):
            yield from (a - b for a, b in zip(node.args, node.args[1:], strict=False))
        elif isinstance(node, sp.log):
            yield node.args[0] - 1
        elif isinstance(node, sp.Pow) and not node.exp.is_Integer:
            yield node.base - 1
        elif node.is_Add:
            yield node
        elif isinstance(node, sp.Function) and not isinstance(node, sp.Piecewise):
            yield node.args[-1]

    found = (part for node in sp.postorder_traversal(formula) for part in of(node))
    return [*dict.fromkeys(unsigned(part) for part in found if part.free_symbols)]


def unsigned(e: sp.Expr) -> sp.Expr:
    """`e` without its constant factor, and turned the same way as its negative would be."""
    e = e.as_independent(*e.free_symbols, as_Add=False)[1]
    return -e if e.could_extract_minus_sign() else e


def find_landmarks(
    formula: sp.Expr, x: sp.Symbol, domain: tuple[Relational, ...], bits: int
) -> Landmarks:
    oracle, info = Oracle(formula, (x,), domain), np.finfo(DTYPES[bits])
    structural = {0.0, *(end for end in bounds(x, domain, bits) if np.isfinite(end))}
    for part in (*pivots(formula), *(c.lhs - c.rhs for c in domain)):
        structural.update(_sign_changes(part, x, bits))

    def size_class(points: Floats) -> Floats:
        truth = oracle.truth(points[None], slopes=False, dtype=DTYPES[bits])
        size = np.abs(representable(truth.value, bits))
        classes = np.select(
            [np.isnan(size), size == 0, size < info.tiny, size < np.inf], [4, 0, 1, 2], 3
        )
        return np.where(truth.known, classes, np.nan)

    # Landmarks themselves are left out, or each root would pass for an underflow.
    beside = [at_rank(rank(point, bits) + step, bits) for point in structural for step in (-2, 2)]
    grid = np.setdiff1d([*_grid(bits), *beside], list(structural))
    edges = _changes(
        size_class, grid, bits, lambda low, high: any(low < s < high for s in structural)
    )
    return Landmarks(tuple(sorted(structural)), tuple(edges))


@lru_cache(maxsize=1024)
def _sign_changes(part: sp.Expr, x: sp.Symbol, bits: int) -> list[float]:
    if part == x:
        return []
    oracle = Oracle(part, (x,))

    def sign(points: Floats) -> Floats:
        truth = oracle.truth(points[None], slopes=False)
        signs = np.where(np.isnan(truth.value), 0, np.copysign(1, truth.value))
        return np.where(truth.known, signs, np.nan)

    return _changes(sign, _grid(bits), bits, lambda low, high: low < 0 < high)


def _grid(bits: int) -> Floats:
    info = np.finfo(DTYPES[bits])
    powers = [-60, -20, -8, *range(-4, 8), 10, 14, 20, 30, 60]
    sizes = [info.smallest_subnormal, *np.ldexp(1.1, powers), info.max]
    return representable(sorted([*sizes, *(-size for size in sizes)]), bits)


def _changes(
    classify: Callable[[Floats], Floats],
    grid: Floats,
    bits: int,
    skip: Callable[[float, float], bool],
) -> list[float]:
    """Bisect wherever neighbours on the grid differ in class; NaN means unknown."""
    classes = classify(grid)
    grid, classes = grid[~np.isnan(classes)], classes[~np.isnan(classes)]
    gaps = [
        (grid[i], classes[i], grid[i + 1], classes[i + 1])
        for i in np.flatnonzero(np.diff(classes))
        if not skip(grid[i], grid[i + 1])
    ]
    gaps.sort(key=lambda gap: -min(abs(gap[0]), abs(gap[2])))
    found: list[float] = []
    while gaps and len(found) < _MOST_PER_PART:
        low, low_class, high, high_class = gaps.pop()
        middle = float(halfway(low, high, bits))
        if middle in (low, high):
            found.append(roundest(low, high, bits))
            continue
        (middle_class,) = classify(np.array([middle]))
        if np.isnan(middle_class):
            found.append(middle)
            continue
        halves = (low, low_class, middle, middle_class), (middle, middle_class, high, high_class)
        gaps += [half for half in halves if half[1] != half[3]]
    return sorted(found)
