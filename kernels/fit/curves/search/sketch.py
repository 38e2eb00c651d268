"""A few hundred weighted points that stand for many.

Each run of x becomes two points on its least-squares line, placed and weighted as in Gauss's
quadrature. A curve that is straight over each run then has the same sum of squares on the sketch as
on the data, but for a constant. Runs shrink to single points where a curve may bend sharply: at the
ends, and around its middle.
"""

import numpy as np

from ....arrays import Floats, Places
from .records import padded

_EVEN_RUNS = 96
_GROWTH = 1.25  # from one run to the next


def sketch(points: Floats, middle: float, proportions: bool) -> tuple[Floats, int]:
    """Points in the same three rows, in order and padded, for curves whose middle is near that x.

    Also returns the number of distinct x.
    """
    if (points[0, 1:] < points[0, :-1]).any():
        points = points.take(points[0].argsort(), axis=1)
    x, y, weights = points[0], points[1], points[2] ** 2
    firsts = np.flatnonzero(np.r_[True, x[1:] > x[:-1]])  # of each distinct x
    starts = firsts[_run_starts(len(firsts), int(firsts.searchsorted(x.searchsorted(middle))))]
    lengths, totals = np.diff(starts, append=len(x)), np.add.reduceat(weights, starts)

    def mean(values: Floats) -> Floats:
        return np.add.reduceat(weights * values, starts) / totals

    # Measured from a run's first point, replicates have a spread of exactly 0.
    offsets = x - x[starts].repeat(lengths)
    centre, level = mean(offsets), mean(y)
    offsets -= centre.repeat(lengths)
    spread = np.sqrt(mean(offsets * offsets))
    z = offsets / np.where(spread, spread, 1.0).repeat(lengths)
    half_skew, slope = mean(z * z * z) / 2, mean(z * (y - level.repeat(lengths)))
    reach = np.hypot(1.0, half_skew)
    nodes = np.array([half_skew - reach, half_skew + reach])
    shares = np.where(spread, abs(nodes[::-1]) / (2 * reach), [[1.0], [0.0]])
    if proportions:  # which must stay between 0 and 1
        slope *= ((level + slope * nodes).clip(0, 1) == level + slope * nodes).all(axis=0)
    rows = x[starts] + (centre + spread * nodes), level + slope * nodes, np.sqrt(totals * shares)
    few = np.array(rows).mT[:, shares.T > 0]
    spare = np.repeat(few[:, -1:] * [[1], [1], [0]], padded(few.shape[1]) - few.shape[1], axis=1)
    return np.ascontiguousarray(np.c_[few, spare]), len(firsts)


def _run_starts(count: int, middle: int) -> Places:
    steps = _GROWTH ** np.arange(np.log(1 + 8 * count / _EVEN_RUNS) / np.log(_GROWTH))
    even = np.arange(_EVEN_RUNS + 1) * (count / _EVEN_RUNS)
    ranks = np.concatenate([even, steps, count - steps, middle - steps, [middle], middle + steps])
    return np.unique(ranks.clip(0, count - 1).astype(np.intp))
