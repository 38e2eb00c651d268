"""Cover the real line with candidates, at the least expected cost."""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
import sympy as sp
from numpy.lib.stride_tricks import sliding_window_view

from ...ir.constants import rounded
from ...ir.floats import Flags, Floats, roundest
from ...ir.graph import Node, any_of, apply, argument
from .candidates import Candidate, Pool, overlay, run_share
from .cases import shown

_PIECE_COST = 3.5  # a comparison and a branch, and a little for the reader
_GRADUAL = 30  # failing by less than this, a form is also unsafe at the points next door
_GUARD_SHARE = 400  # ...which are this fraction of the sample
_WAVE_MARGIN = 16  # a recurring failure may begin at angles this much smaller than any seen


class Run(NamedTuple):
    """A candidate passes at the sorted points from `start` up to but excluding `stop`."""

    start: int
    stop: int
    candidate: Candidate


class _Leg(NamedTuple):
    """The part of a run that a cover uses."""

    start: int
    stop: int
    run: Run


class Cut(NamedTuple):
    value: float
    belongs_left: bool


class Piece(NamedTuple):
    low: Cut | None
    high: Cut | None
    candidate: Candidate
    share: float  # of typical points


def runs(pool: Pool, landmarks: Iterable[float], angles: Floats) -> list[Run]:
    """Every stretch that some candidate safely serves and no cheaper one contains.

    Where a wave has one of the `angles`, a lone failure stands for others that were not sampled.
    """
    x = pool.sample.points[0]
    marks = np.isin(x, [*landmarks, -np.inf, np.inf])
    marked = np.concatenate([[0], np.cumsum(marks)])
    guard = len(x) // _GUARD_SHARE + 2
    found: list[Run] = []
    for candidate in sorted(pool.shortfalls, key=lambda each: each.cost):
        passes = pool.passes(candidate)
        safe = passes & ~_near_failure(pool, pool.shortfalls[candidate], guard)
        if angles.any() and (lone := _lone_failures(passes, guard) & (angles > 0) & ~marks).any():
            safe &= angles <= angles[lone].min() / _WAVE_MARGIN
        edges = np.flatnonzero(np.diff(safe, prepend=False, append=False)).tolist()
        for start, stop in zip(edges[::2], edges[1::2], strict=True):
            # A short run is luck, unless it is about a landmark or was fitted there.
            meant = stop - start > 2 * guard or marked[stop] > marked[start] or candidate.stretch
            if meant and not any(run.start <= start and stop <= run.stop for run in found):
                found.append(Run(start, stop, candidate))
    return found


def _windows(flags: Flags, reach: int) -> Flags:
    """A row for each point: its flag, and those of its neighbours."""
    return sliding_window_view(np.pad(flags, reach), 2 * reach + 1)


def _lone_failures(passes: Flags, reach: int) -> Flags:
    windows = _windows(passes, reach)
    before, after = windows[:, :reach].mean(axis=1), windows[:, reach + 1 :].mean(axis=1)
    return ~passes & (before > 0.5) & (after > 0.5)


def _near_failure(pool: Pool, shortfall: Floats, guard: int) -> Flags:
    """Where an error that grows gradually could pass the aim between the sampled points."""

    def around(flags: Flags) -> Flags:
        return np.asarray(_windows(flags, guard).any(axis=1))

    gradual = shortfall < _GRADUAL
    failing = around(gradual & (shortfall > pool.aim))
    if not pool.sample.spec.conditioned:
        return failing
    # A loose bound leaves room to stay away for as long as the error is still raised.
    raised = around(gradual & (shortfall > pool.aim / 2))
    stretch = np.cumsum(np.diff(raised, prepend=False))
    return raised & np.isin(stretch, stretch[failing])


def uncovered(found: list[Run], size: int) -> Flags:
    missing = np.ones(size, bool)
    for run in found:
        missing[run.start : run.stop] = False
    return missing


def cheapest_cover(pool: Pool, found: list[Run]) -> list[Piece]:
    """The pieces with the least expected cost; `found` must leave nothing uncovered."""
    x, usual = pool.sample.points[0], pool.sample.typical
    mass = np.concatenate([[0], np.cumsum(usual if usual.any() else np.ones(len(x)))])
    mass = (mass / mass[-1]).tolist()
    path = _shortest_path(found, mass)
    cuts = list(accumulate((_cut(x, mass, pool.sample.bits, *two) for two in pairwise(path)), max))
    return [
        Piece(low, high, leg.run.candidate, mass[leg.stop] - mass[leg.start])
        for low, high, leg in zip([None, *cuts], [*cuts, None], path, strict=True)
    ]


def _shortest_path(found: list[Run], mass: list[float]) -> list[_Leg]:
    """`mass` is the share of typical points before each point."""
    stops = sorted({end for run in found for end in run[:2]})
    best: dict[int, tuple[float, list[_Leg]]] = {0: (0.0, [])}
    for start in stops:
        for run in (run for run in found if run.start <= start < run.stop and start in best):
            for stop in (stop for stop in stops if start < stop <= run.stop):
                work = run.candidate.cost * run_share(mass[stop] - mass[start])
                total = best[start][0] + work + _PIECE_COST
                if stop not in best or total < best[stop][0] - 1e-9:
                    best[stop] = total, [*best[start][1], _Leg(start, stop, run)]
    return best[len(mass) - 1][1]


def _cut(x: Floats, mass: list[float], bits: int, left: _Leg, right: _Leg) -> Cut:
    """A round threshold near where two legs meet, and within both their runs."""
    ideal = left.stop
    first, last = max(left.start + 1, right.run.start), min(left.run.stop, right.stop - 1)
    if ideal == first and x[first - 1] in (0, -np.inf):
        return Cut(float(x[first - 1]), True)
    if ideal == last and x[last] in (0, np.inf):
        return Cut(float(x[last]), False)
    if first == last:
        value = roundest(x[first - 1], x[first], bits)
        return Cut(value, bool(value < x[first]))
    low, high = x[first], x[last - 1]
    if low <= 0 <= high and abs(mass[int(np.searchsorted(x, 0))] - mass[ideal]) < 0.01:
        return Cut(0.0, False)
    centre = min(max(x[min(ideal, len(x) - 1)], low), high)
    # Stay close to the ideal, but well clear of the place where either form starts to fail.
    with np.errstate(over="ignore"):
        low, high = max(low, centre - abs(centre) / 3), min(high, centre + abs(centre) / 3)
    margin = high / 5 - low / 5
    low, high = (low + margin, high - margin) if np.isfinite(margin) else (centre, centre)
    return Cut(roundest(low, high, bits), False)


def thresholds(pieces: list[Piece]) -> list[float]:
    return [piece.high.value for piece in pieces if piece.high]


def assemble(pieces: list[Piece], x: sp.Symbol, bits: int) -> Candidate:
    """One program: the busiest candidate, overlaid by each of the others on its ranges."""
    ranges: dict[Candidate, list[Piece]] = {}
    for piece in pieces:
        ranges.setdefault(piece.candidate, []).append(piece)
    share = {each: sum(piece.share for piece in own) for each, own in ranges.items()}
    base, *others = sorted(ranges, key=lambda each: (not each.plain, -share[each]))
    program = base.program
    for each in others:
        masks = (_mask(piece, argument(x.name), bits) for piece in ranges[each])
        mask = any_of(masks)
        program = overlay(program, mask, each, run_share(share[each]))
    cases = [
        case for piece in pieces for case in piece.candidate.only(*_conditions(piece, x, bits))
    ]
    return Candidate(program, tuple(cases))


def _comparisons(piece: Piece, bits: int) -> list[tuple[str, float]]:
    low, high = piece.low, piece.high
    if low and high and low.value == high.value:
        return [("==", rounded(low.value, bits))]
    above = [(">" if low.belongs_left else ">=", rounded(low.value, bits))] if low else []
    below = [("<=" if high.belongs_left else "<", rounded(high.value, bits))] if high else []
    return above + below


def _mask(piece: Piece, x: Node, bits: int) -> Node:
    tests = (apply(relation, x, value) for relation, value in _comparisons(piece, bits))
    return reduce(lambda a, b: apply("and", a, b), tests)


def _conditions(piece: Piece, x: sp.Symbol, bits: int) -> list[sp.Basic]:
    return [
        sp.Rel(x, shown(value), relation, evaluate=False)
        for relation, value in _comparisons(piece, bits)
    ]
