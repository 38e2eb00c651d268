"""Prove a guard over whole ranges of one argument, by interval bisection.

Where a guard is proved, the kernel need not test it.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...ir.enclosures import Enclosures
from ...ir.floats import DTYPES, at_rank, rank
from ...ir.graph import ALWAYS, Node
from ...ir.runner import Runner

Ranks = NDArray[np.int64]
Range = tuple[int, int]  # the ranks of its first and last float

_PARTS = 16  # into which a doubtful cell is cut
_MOST_CELLS = 6000  # in a round
_MODERATE = 12  # binades on each side of 1, which start with finer cells


def unproved(
    mask: Node, x: Node, whole: Range, alone: Iterable[float], bits: int, budget: int = 30_000
) -> list[Range]:
    """The ranges within `whole` on which `mask` could not be shown to hold, in order.

    Each of the floats `alone` is a cell by itself. `budget` is a number of cells.
    """
    if mask is ALWAYS:
        return []
    first, last = _first_cells(whole, alone, bits)
    left: list[tuple[Ranks, Ranks]] = []
    spent = 0
    while len(first):
        spent += len(first)
        cells = {x: (at_rank(first, bits), at_rank(last, bits))}
        verdict = Enclosures(cells, bits, exact_too=False)(mask)
        surely, possibly = (np.broadcast_to(each, first.shape) for each in verdict)
        if (single := ~surely & (first == last)).any():  # one float can simply be tried
            surely, points = surely.copy(), at_rank(first[single], bits)[None]
            runs = (Runner([x.value], points, bits, fused) for fused in (True, False))
            surely[single] = np.all([run(mask) for run in runs], axis=0)
        hopeful = ~surely & possibly & (first < last) & (spent < budget)
        # Doubts about moderate numbers cost the most at run time, so they are settled first.
        distance = np.abs(np.abs(first // 2 + last // 2) - rank(1.0, bits))
        order = np.flatnonzero(hopeful)[np.argsort(distance[hopeful], kind="stable")]
        hopeful[order[_MOST_CELLS // _PARTS :]] = False
        left.append((first[~surely & ~hopeful], last[~surely & ~hopeful]))
        first, last = _cut(first[hopeful], last[hopeful])
    starts, stops = (np.concatenate(ends).tolist() for ends in zip(*left, strict=True))
    return joined(zip(starts, stops, strict=True))


def joined(ranges: Iterable[Range]) -> list[Range]:
    """The same floats, as few ranges in order."""
    found: list[Range] = []
    for start, stop in sorted(ranges):
        if found and start <= found[-1][1] + 1:
            found[-1] = found[-1][0], max(stop, found[-1][1])
        else:
            found.append((start, stop))
    return found


def without(whole: Range, holes: list[Range]) -> Iterator[Range]:
    """What the ordered `holes` leave of a range."""
    for (_, before), (after, _) in pairwise([(0, whole[0] - 1), *holes, (whole[1] + 1, 0)]):
        start, stop = max(before + 1, whole[0]), min(after - 1, whole[1])
        if start <= stop:
            yield start, stop


def _first_cells(whole: Range, alone: Iterable[float], bits: int) -> tuple[Ranks, Ranks]:
    binade, one = 1 << np.finfo(DTYPES[bits]).nmant, int(rank(1.0, bits))
    coarse = np.arange(0, int(rank(np.inf, bits)), binade * (8 if bits == 64 else 1))
    fine = one + np.arange(-4 * _MODERATE, 4 * _MODERATE) * (binade // 4)
    single = rank([0.0, 1.0, np.inf, -np.inf, *alone], bits)
    starts = np.unique([whole[0], *coarse, *-coarse, *fine, *-fine, *single, *single + 1])
    starts = starts[(starts >= whole[0]) & (starts <= whole[1])].astype(np.int64)
    return starts, np.append(starts[1:] - 1, whole[1])


def _cut(first: Ranks, last: Ranks) -> tuple[Ranks, Ranks]:
    step = (last - first) // _PARTS + 1
    starts = first[:, None] + step[:, None] * np.arange(_PARTS)
    stops = np.minimum(starts + step[:, None] - 1, last[:, None])
    return starts[starts <= stops], stops[starts <= stops]
