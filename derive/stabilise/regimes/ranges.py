"""Cover the real line with candidates, at the least expected cost."""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ...ir.floats import Flags, Floats, rank, roundest
from .candidates import Candidate
from .line_pool import LinePool
from .pieces import Piece, run_share
from .proving import Range

_PIECE_COST = 3.5  # a comparison and a branch, and a little for the reader
_RARE_FALLBACK_COST = 6  # it adds no code to the loop, but is slow for whoever needs it
_RARE_SHARE = 0.02
_GRADUAL = 30  # failing by less than this, a form is also unsafe at the points next door
_GUARD_SHARE = 400  # ...which are this fraction of the sample


class Run(NamedTuple):
    """A candidate passes at the sorted points from `start` up to but excluding `stop`."""

    start: int
    stop: int
    candidate: Candidate
    cost: float


class _Leg(NamedTuple):
    """The part of a run that a cover uses."""

    start: int
    stop: int
    run: Run


def runs(pool: LinePool, landmarks: Iterable[float]) -> list[Run]:
    """Every stretch that some candidate safely serves and no cheaper one contains."""
    x = pool.sample.points[0]
    marked = np.concatenate([[0], np.cumsum(np.isin(x, [*landmarks, -np.inf, np.inf]))])
    guard = len(x) // _GUARD_SHARE + 2
    found: list[Run] = []

    def new_runs(safe: Flags, each: Candidate) -> list[Run]:
        edges = np.flatnonzero(np.diff(safe, prepend=False, append=False)).tolist()
        return [
            Run(start, stop, each, each.cost)
            for start, stop in zip(edges[::2], edges[1::2], strict=True)
            # A short run is luck, unless it is about a landmark or was fitted there.
            if stop - start > 2 * guard or marked[stop] > marked[start] or each.fit
            if not any(run.start <= start and stop <= run.stop for run in found)
        ]

    for each in sorted(pool.candidates, key=lambda each: each.cost):
        accurate = (pool.ratios(each) <= pool.aim) & ~_near_failure(pool, pool.ratios(each), guard)
        if new_runs(accurate, each):  # only then is its guard worth working out
            found += new_runs(accurate & pool.passes(each), each)
    return found


def _near_failure(pool: LinePool, ratios: Floats, guard: int) -> Flags:
    """Where an error that grows gradually could pass the aim between the sampled points."""

    def around(flags: Flags) -> Flags:
        return np.asarray(sliding_window_view(np.pad(flags, guard), 2 * guard + 1).any(axis=1))

    # Under a bound with κ, the guard keeps a form away from such places.
    gradual = (ratios < _GRADUAL) & (ratios > pool.aim) & (not pool.sample.spec.conditioned)
    return around(gradual) if gradual.any() else gradual


def uncovered(found: list[Run], size: int) -> Flags:
    missing = np.ones(size, bool)
    for run in found:
        missing[run.start : run.stop] = False
    return missing


def cheapest_cover(pool: LinePool, found: list[Run], whole: Range) -> list[Piece]:
    """The pieces with the least expected cost. The last of the runs covers everything."""
    x, usual = pool.sample.points[0], pool.sample.typical
    mass = np.concatenate([[0], np.cumsum(usual if usual.any() else np.ones(len(x)))])
    mass = (mass / mass[-1]).tolist()
    path = _shortest_path(found, mass)
    cuts = list(
        accumulate(
            (
                _within_fits(_cut(pool, mass, *two), *two, pool.sample.bits)
                for two in pairwise(path)
            ),
            max,
        )
    )
    return [
        Piece((first, following - 1), leg.run.candidate, mass[leg.stop] - mass[leg.start])
        for first, following, leg in zip(
            [whole[0], *cuts], [*cuts, whole[1] + 1], path, strict=True
        )
        if first < following
    ]


def _shortest_path(found: list[Run], mass: list[float]) -> list[_Leg]:
    """`mass` is the share of typical points before each point."""
    stops = sorted({end for run in found for end in run[:2]})
    best: dict[int, tuple[float, list[_Leg]]] = {0: (0.0, [])}
    for start in stops:
        for run in (run for run in found if run.start <= start < run.stop and start in best):
            for stop in (stop for stop in stops if start < stop <= run.stop):
                work = run.cost * run_share(share := mass[stop] - mass[start])
                if run is found[-1]:  # the less of it the better, even where every vector needs it
                    extent = 20 * (stop - start) / len(mass)
                    work = (
                        work * (1 + share / 2) if share else _RARE_FALLBACK_COST
                    ) + _RARE_FALLBACK_COST * extent
                total = best[start][0] + work + _PIECE_COST
                if stop not in best or total < best[stop][0] - 1e-9:
                    best[stop] = total, [*best[start][1], _Leg(start, stop, run)]
    return best[len(mass) - 1][1]


def _within_fits(cut: int, left: _Leg, right: _Leg, bits: int) -> int:
    before, after = left.run.candidate.fit, right.run.candidate.fit
    cut = min(cut, int(rank(before.high, bits)) + 1) if before else cut
    return max(cut, int(rank(after.low, bits))) if after else cut


def _cut(pool: LinePool, mass: list[float], left: _Leg, right: _Leg) -> int:
    """The rank of the right leg's first float: a round one, within both legs' runs."""
    x, bits, ideal = pool.sample.points[0], pool.sample.bits, left.stop
    if pool.fallback in (left.run.candidate, right.run.candidate):
        # Up to the next point, a bound with κ is proved; a plain one holds only as measured.
        reaches = (right.run.candidate is pool.fallback) == pool.sample.spec.conditioned
        return int(rank(x[ideal], bits)) if reaches else int(rank(x[ideal - 1], bits)) + 1
    first, last = max(left.start + 1, right.run.start), min(left.run.stop, right.stop - 1)
    if ideal == first and x[first - 1] in (0, -np.inf):
        return int(rank(x[first - 1], bits)) + 1
    if ideal == last and x[last] in (0, np.inf):
        return int(rank(x[last], bits))
    if first == last:
        value = roundest(x[first - 1], x[first], bits)
        return int(rank(value, bits)) + bool(value < x[first])
    low, high = x[first], x[last - 1]
    if low <= 0 <= high and abs(mass[int(np.searchsorted(x, 0))] - mass[ideal]) < 0.01:
        return 0
    centre = min(max(x[min(ideal, len(x) - 1)], low), high)
    # Stay close to the ideal, but well clear of the place where either form starts to fail.
    with np.errstate(over="ignore", invalid="ignore"):
        low, high = max(low, centre - abs(centre) / 3), min(high, centre + abs(centre) / 3)
        if min(mass[leg.stop] - mass[leg.start] for leg in (left, right)) < _RARE_SHARE:
            # A rare patch must stay rare.
            near = np.searchsorted(
                mass, [mass[ideal] - _RARE_SHARE / 8, mass[ideal] + _RARE_SHARE / 8]
            )
            reach = x[np.clip(near, 0, len(x) - 1)]
            low, high = max(low, min(reach[0], centre)), min(high, max(reach[1], centre))
        margin = high / 5 - low / 5
    low, high = (low + margin, high - margin) if np.isfinite(margin) else (centre, centre)
    return int(rank(roundest(low, high, bits), bits))
