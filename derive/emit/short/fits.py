"""Polynomials for the stretches of the line where no identity helps."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import sympy as sp

from ...ir.constants import UNIT_ROUNDOFF
from ...ir.floats import Flags, Floats, at_rank, rank, roundest
from ...ir.graph import apply, argument
from ...stabilise.approximation.polynomials import fit_gap, fit_stretch, gaps, unproved_by_fit
from ...stabilise.approximation.supnorm import unproved_ranges
from ...stabilise.regimes.candidates import Candidate, Fit
from ...stabilise.regimes.pieces import mask_of
from ...stabilise.regimes.proving import Range
from ...stabilise.sampling.line_points import Line

_APART = 25  # so many served points between two misses keep their gaps apart
_REACHES, _LONGEST_REACH = (8, 3, 1), 0.5  # beyond each end: in widths of the gap, and in all
_HIGHEST_ROOT = 6
_PROVED_ERROR = 4  # in roundings


def stretches(x: Floats, missing: Flags) -> Iterator[tuple[float, float]]:
    """The gaps in which points are missing, those with the most first."""
    order = np.argsort(x)
    places = np.flatnonzero(missing[order])
    groups = np.split(x[order][places] + 0.0, np.flatnonzero(np.diff(places) > _APART) + 1)
    for group in sorted(groups, key=len, reverse=True):
        yield from gaps(group)


def fits(line: Line, low: float, high: float) -> Iterator[tuple[Candidate, bool]]:
    """Candidates, and whether their error is proved wherever they hold.

    Taylor models cannot reach infinity, nor always a removable singularity. Where the formula is
    smooth, such a stretch also gets a candidate that rests on measurement, as in a built-in kernel.
    """
    for each in _fitted(line, low, high):
        assert each.fit
        first, last = rank([each.fit.low, each.fit.high], line.bits).tolist()
        if (holes := unproved_by_fit(line, each.fit, (first, last))) is not None:
            holes = [hole for hole in holes if not _proved_again(line, each.fit, hole)]
            yield _without(each, holes, line), True
            if len(inner := [hole for hole in holes if not _is_plain(line, hole)]) < len(holes):
                yield _without(each, inner, line), False


def _without(each: Candidate, holes: list[Range], line: Line) -> Candidate:
    inside = mask_of(holes, argument(line.spec.names[0]), line.whole, line.bits)
    return replace(each, program=apply("given", each.program, apply("not", inside)))


def _marks_in(line: Line, hole: Range) -> list[float]:
    low, high = at_rank(hole, line.bits).tolist()
    return [mark for mark in line.landmarks.structural if low <= mark <= high]


def _is_smooth(line: Line) -> bool:
    return not (line.problem.has_jumps or line.spec.formula.has(sp.Abs, sp.Max, sp.Min))


def _is_plain(line: Line, hole: Range) -> bool:
    """Whether it is a tail with no landmark or wave, or is bounded with at most one landmark."""
    if np.isinf(at_rank(hole, line.bits)).any():
        waves = line.problem.start.expression.has(sp.sin, sp.cos, sp.tan)
        return _is_smooth(line) and not waves and not _marks_in(line, hole)
    return _is_smooth(line) and len(_marks_in(line, hole)) <= 1


def _fitted(line: Line, low: float, high: float) -> list[Candidate]:
    """Errors fade gradually, so one polynomial should reach well beyond the worst of them."""
    least, greatest = max(line.low, line.stretch[0]), min(line.high, line.stretch[1])
    for reach in (each * (high - low) for each in _REACHES):
        if 0 < reach < _LONGEST_REACH:
            below = roundest(low - 2 * reach, low - reach, line.bits)
            above = roundest(high + reach, high + 2 * reach, line.bits)
            if found := fit_stretch(line, max(below, least), min(above, greatest)):
                return [found]
    return fit_gap(line, low, high)


def _proved_again(line: Line, fit: Fit, hole: Range) -> bool:
    """Beside a root r, by Cauchy's mean value theorem.

    If f and g are both 0 at r, then f/g is f′/g′ at some point between r and x.
    """
    (x,), (low, high) = line.spec.args, at_rank(hole, line.bits).tolist()
    if len(marks := _marks_in(line, hole)) != 1 or not _is_smooth(line):
        return False
    root, (true, below) = (
        sp.Rational(marks[0]),
        sp.fraction(sp.together(line.problem.start.expression)),
    )
    fitted = fit.expression * below
    for _ in range(_HIGHEST_ROOT):
        if true.subs(x, root) != 0 or fitted.subs(x, root) != 0:
            break
        true, fitted = true.diff(x), fitted.diff(x)
    return (
        unproved_ranges(true, fitted, x, low, high, _PROVED_ERROR * UNIT_ROUNDOFF[line.bits]) == []
    )
