"""The places where a function of one argument changes character: roots, poles, kinks, overflow."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import sympy as sp
from sympy.core.relational import Relational

from ...ir.floats import DTYPES, Floats, at_rank, halfway, rank, representable, roundest
from ...ir.graph import apply, argument, bare
from ...ir.lowering import lower
from ...oracle import Oracle
from ..problem import Problem
from ..regimes.proving import unproved
from ..rewriting.algebra import unsigned

_HIGHEST_DEGREE = 48  # or rather the product of all powers, which needs nothing multiplied out
_MOST_PER_PART = 6  # a periodic part has no end of them; those nearest 0 stand for the rest


class Landmarks(NamedTuple):
    structural: tuple[float, ...]  # some part is zero, infinite, or stops being real
    range_edges: tuple[float, ...]  # the result turns subnormal, zero or infinite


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


def find_landmarks(problem: Problem) -> Landmarks:
    (x,), bits, info = problem.spec.args, problem.bits, np.finfo(DTYPES[problem.bits])
    ((low, high),) = problem.guards.ends.values()
    structural = {0.0, *filter(np.isfinite, (low, high))}
    for part in (*pivots(problem.start.expression), *problem.edges):
        structural.update(roots(part, x, bits))

    def size_class(points: Floats) -> Floats:
        truth = problem.contract.oracle.truth(points[None], slopes=False, dtype=DTYPES[bits])
        sizes = np.abs(representable(truth.value, bits))
        classes = np.select(
            [np.isnan(sizes), sizes == 0, sizes < info.tiny, sizes < np.inf], [4, 0, 1, 2], 3
        )
        return np.where(truth.known, classes, np.nan)

    # Landmarks themselves are left out, or each root would pass for an underflow.
    beside = [at_rank(rank(point, bits) + step, bits) for point in structural for step in (-2, 2)]
    sizes = [info.smallest_subnormal, *np.ldexp(1.1, [-60, -8, 0, 4, 8, 14, 60]), info.max]
    grid = np.setdiff1d(representable([*sizes, *np.negative(sizes), *beside], bits), [*structural])
    gaps = [(a, b) for a, b in pairwise(grid) if not any(a < mark < b for mark in structural)]
    return Landmarks(tuple(sorted(structural)), tuple(_changes(size_class, gaps, bits)))


@lru_cache(maxsize=1024)
def roots(part: sp.Expr, x: sp.Symbol, bits: int) -> list[float]:
    """A polynomial's roots are isolated exactly. Other changes of sign are, by intervals."""
    degree = math.prod(each.exp for each in part.atoms(sp.Pow) if each.exp.is_Integer)
    polynomial = (
        part.as_poly(x) if part.is_polynomial(x) and abs(degree) <= _HIGHEST_DEGREE else None
    )
    if polynomial and (polynomial.domain.is_QQ or polynomial.domain.is_ZZ):
        exact = (float(root.evalf(20)) for root in polynomial.real_roots(radicals=False))
        found = {value for value in representable([*exact], bits).tolist() if np.isfinite(value)}
        return sorted(sorted(found, key=abs)[:_MOST_PER_PART])
    value, oracle = bare(lower(part, bits)), Oracle(part, (x,))
    signed = apply("or", apply("!=", value, 0), apply("==", apply("abs", argument(x.name)), np.inf))
    last = int(rank(np.finfo(DTYPES[bits]).max, bits))
    doubts = unproved(signed, argument(x.name), (-last, last), (), bits, budget=4000)

    def sign(points: Floats) -> Floats:
        truth = oracle.truth(points[None], slopes=False)
        signs = np.where(np.isnan(truth.value), 2, np.sign(truth.value))
        return np.where(truth.known, np.where(signs, signs, np.copysign(1, truth.value)), np.nan)

    ends = (at_rank([max(first - 1, -last), min(stop + 1, last)], bits) for first, stop in doubts)
    return _changes(sign, [(a, b) for a, b in ends if not a < 0 < b], bits)


def _changes(
    classify: Callable[[Floats], Floats], gaps: list[tuple[float, float]], bits: int
) -> list[float]:
    """Bisect each gap whose ends differ in class, those nearest 0 first; NaN means unknown."""
    gaps = sorted(gaps, key=lambda gap: min(map(abs, gap)))[: 8 * _MOST_PER_PART]
    classes = classify(np.ravel(gaps)).reshape(-1, 2)
    open_gaps = [
        (a, i, b, j) for (a, b), (i, j) in zip(gaps, classes, strict=True) if abs(i - j) > 0
    ]
    open_gaps.reverse()
    found: list[float] = []
    while open_gaps and len(found) < _MOST_PER_PART:
        low, low_class, high, high_class = open_gaps.pop()
        middle = float(halfway(low, high, bits))
        if middle in (low, high):
            found.append(roundest(low, high, bits))
            continue
        (middle_class,) = classify(np.array([middle]))
        if np.isnan(middle_class):
            found.append(middle)
            continue
        halves = (low, low_class, middle, middle_class), (middle, middle_class, high, high_class)
        open_gaps += [half for half in halves if half[1] != half[3]]
    return sorted(found)
