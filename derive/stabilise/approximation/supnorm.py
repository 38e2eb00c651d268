"""Prove a bound on an approximation's relative error, by Taylor models and bisection.

On each cell the formula and the approximation are replaced by polynomials with rigorous
remainders. Their difference then cancels on paper, which it never would in plain intervals.
"""

import heapq
import math
from collections.abc import Iterator

import sympy as sp
from flint import arb, arb_poly

from ...expr.factoring import linear_root
from ...oracle import working_precision
from ...oracle.enclosures import power_of_two
from ...oracle.program import Program
from ...oracle.series import SERIES_BITS, taylor_model

Range = tuple[float, float]

#: How many cells are tried before the rest is given up.
CELL_BUDGET = 64
_ORDER = 36
#: How often a cell's polynomials are halved, which is far cheaper than a new cell.
_HALVINGS = 6
#: A root's factor is divided out down to where it is this many bits below the rest of the cell.
_ROOT_BITS = 120
_HIGHEST_ORDER = 12


def unproved_ranges(
    formula: sp.Expr,
    approximation: sp.Expr,
    x: sp.Symbol,
    low: float,
    high: float,
    tolerance: float,
) -> list[Range] | None:
    """Where on [low, high] it could not be proved that |approximation/formula - 1| ≤ tolerance.

    The ranges are closed, disjoint and in order. Either end may be infinite. The result is None if
    a float is found at which the bound is broken.
    """
    with working_precision(SERIES_BITS):
        claim = _Claim(formula, approximation, x, (low, high), tolerance)
        if claim.fails_at(low) or claim.fails_at(high):
            return None
        cells, slivers = [_ranked(low, high)], []
        for _ in range(CELL_BUDGET):
            if not cells:
                break
            _, start, end = heapq.heappop(cells)
            if (left := claim.prove(start, end)) is not None:
                slivers += left
            elif not start < (middle := _middle(start, end)) < end:
                slivers.append((start, end))
            elif claim.fails_at(middle):
                return None
            else:
                heapq.heappush(cells, _ranked(start, middle))
                heapq.heappush(cells, _ranked(middle, end))
    return _merged([*slivers, *(cell[1:] for cell in cells)])


def _ranked(start: float, end: float) -> tuple[float, float, float]:
    """Wide cells come first, with the far tails counted as short, since few arguments are there."""
    first, last = ((4 / (4 + abs(x))) ** 3 for x in (start, end))
    return (first + last - 2 if start < 0 < end else -abs(first - last)), start, end


def _middle(start: float, end: float) -> float:
    if start < 0 < end:
        return 0.0
    near, far = sorted((start, end), key=abs)
    if abs(far) > 8 * max(abs(near), 1):
        return math.copysign(2 * max(abs(near), 1), far)
    return start / 2 + end / 2


def _merged(ranges: list[Range]) -> list[Range]:
    merged: list[Range] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1]:
            start, before = merged.pop()
            end = max(end, before)
        merged.append((start, end))
    return merged


def _roundest(start: float, end: float) -> float:
    """The number with the fewest bits in a cell, where a removable singularity is likeliest."""
    if start <= 0 <= end:
        return 0.0
    step = math.ldexp(0.5, math.frexp(max(abs(start), abs(end)))[1])
    while (multiple := math.ceil(start / step) * step) > end:
        step /= 2
    return multiple


def _linear_roots(approximation: sp.Expr, x: sp.Symbol) -> Iterator[arb]:
    for factor in sp.Mul.make_args(approximation):
        offset, term = factor.as_base_exp()[0].as_coeff_Add()
        slope, variable = term.as_coeff_Mul()
        if variable == x:
            yield _nearest(sp.Rational(-offset / slope))


def _nearest(number: sp.Rational) -> arb:
    return (arb(number.p) / number.q).mid()


class _Claim:
    """That the approximation is within the tolerance of the formula."""

    def __init__(
        self, formula: sp.Expr, approximation: sp.Expr, x: sp.Symbol, ends: Range, tolerance: float
    ) -> None:
        self._sides, self._x, self._tolerance = (formula, approximation), x, arb(tolerance)
        self._programs = [Program(side, [x], ()) for side in self._sides]
        self._roots = list(_linear_roots(approximation, x))
        self._ends = ends
        # Where a model cannot tell 0/0 from a pole: in balls, x/10 + 4 is not exactly 0 at −40.
        lines = filter(None, (linear_root(each, x) for each in sp.ordered(formula.atoms(sp.Add))))
        roots = (_nearest(root) for root in dict.fromkeys(r for _, r in lines) if root.is_Rational)
        self._holes = [
            at for at in roots if not taylor_model(formula, x, at, arb(0), _HIGHEST_ORDER)
        ]

    def _values(self, point: arb) -> list[arb]:
        """Both sides' values, or fewer if one has none."""
        results = (
            program.evaluate([point], (SERIES_BITS,), lambda _: True).result
            for program in self._programs
        )
        return [result for result in results if isinstance(result, arb)]

    def fails_at(self, point: float) -> bool:
        if math.isinf(point) or len(values := self._values(arb(point))) < 2:
            return False
        true, approximate = values
        return abs(approximate - true) > self._tolerance * abs(true)

    def _anchor(self, start: float, end: float) -> arb:
        """Where to expand: at a root, a removable singularity or a kink if there is one."""
        for root in self._roots:
            if start <= root <= end:
                return root
        ends = [each for each in (start, end) if each in self._ends]
        for point in map(arb, (*ends, _roundest(start, end))):
            model = taylor_model(self._sides[0], self._x, point, arb(0), 2)
            if model is None or model.polynomial[0].contains(0):
                return point
        return ((arb(start) + end) / 2).mid()

    def prove(self, start: float, end: float) -> list[Range] | None:
        """None if the bound was not proved on this cell, or else any sliver left out at a root."""
        if math.isinf(start) or math.isinf(end):
            return None
        sides, hole = self._sides, next((at for at in self._holes if start <= at <= end), None)
        anchor = self._anchor(start, end) if hole is None else hole
        if hole is not None:  # A divisor on both sides changes no relative error.
            above, below = sp.fraction(sp.together(sides[0]))
            sides = above, sp.Mul(below, sides[1], evaluate=False)
        left, right = start - anchor, end - anchor
        radius, side = left.abs_upper().max(right.abs_upper()), left.is_zero() - right.is_zero()
        polynomials = []
        for expr in sides:
            if (model := taylor_model(expr, self._x, anchor, radius, _ORDER, side)) is None:
                return None
            polynomials.append(model.polynomial)
        true, error = polynomials[0], polynomials[1] - polynomials[0]
        order = _order_of_root(true, radius)
        slivers = []
        gap = arb(1)
        if not all(each[k].is_zero() for each in (true, error) for k in range(order)):
            below, above = _beside(anchor, radius * power_of_two(-_ROOT_BITS // order))
            gap = (anchor - below).min(above - anchor)
            slivers.append((max(below, start), min(above, end)))
        true, error = (_divided(each, order, gap) for each in (true, error))
        return slivers if self._holds(true, error, left, right, _HALVINGS) else None

    def _holds(self, true: arb_poly, error: arb_poly, left: arb, right: arb, halvings: int) -> bool:
        """Whether |error| ≤ tolerance · |true| from `left` to `right`."""
        middle = ((left + right) / 2).mid()
        for point in left, right:
            if not abs(error(point)) <= self._tolerance * abs(true(point)):
                return False
        shift, offset = arb_poly([middle, 1]), (left - middle).union(right - middle)
        if abs(error(shift)(offset)) <= self._tolerance * true(shift)(offset).abs_lower():
            return True
        halves = (left, middle), (middle, right)
        return halvings > 0 and all(
            self._holds(true, error, *half, halvings - 1) for half in halves
        )


def _order_of_root(polynomial: arb_poly, radius: arb) -> int:
    """How many of the first terms are nothing beside the one that follows them."""
    sizes = [abs(polynomial[k]) * radius**k for k in range(_HIGHEST_ORDER + 1)]
    for order, size in enumerate(sizes):
        if all(size > 0 and not size < later * power_of_two(-70) for later in sizes[order:]):
            return order
    return 0


def _beside(anchor: arb, distance: arb) -> Range:
    """Floats on either side of the anchor, at least this far from it."""
    below, above = float(anchor - distance), float(anchor + distance)
    return math.nextafter(below, -math.inf), math.nextafter(above, math.inf)


def _divided(polynomial: arb_poly, order: int, gap: arb) -> arb_poly:
    """Encloses polynomial/t^order wherever |t| is at least `gap`."""
    spill = sum((abs(polynomial[k]) / gap ** (order - k) for k in range(order)), arb(0))
    return polynomial.right_shift(order) + arb(0, spill)
