"""A few hundred weighted points that stand for many.

Each run of x becomes two points on its least-squares line, placed and weighted as in Gauss's
quadrature. A curve that is straight over each run then has the same sum of squares on the sketch as
on the data, but for a constant. Runs shrink to single points where a curve may bend sharply: at the
ends, and around its middle.
"""

import numpy as np

from .loops import Floats

_EVEN_RUNS = 96
_GROWTH = 1.25  # from one run to the next


def sketch(points: Floats, distinct: Floats, middle: int) -> Floats:
    """Points in the same three rows, for curves whose middle is near `distinct[middle]`."""
    x, y, weights = points[0], points[1], points[2] ** 2
    starts = _run_starts(distinct, middle)
    runs = np.maximum(starts.searchsorted(x, "right") - 1, 0)
    totals = np.bincount(runs, weights)

    def mean(values: Floats) -> Floats:
        return np.bincount(runs, weights * values) / totals

    # Measured from a run's first point, replicates have a spread of exactly 0.
    x = x - starts[runs]
    centre, level = mean(x), mean(y)
    x -= centre[runs]
    spread = np.sqrt(mean(x * x))
    z = x / np.where(spread, spread, 1.0)[runs]
    half_skew, slope = mean(z * z * z) / 2, mean(z * (y - level[runs]))
    reach = np.hypot(1.0, half_skew)
    nodes = np.array([half_skew - reach, half_skew + reach])
    shares = abs(nodes[::-1]) / (2 * reach)
    rows = starts + (centre + spread * nodes), level + slope * nodes, np.sqrt(totals * shares)
    return np.array([row.ravel() for row in rows])


def _run_starts(distinct: Floats, middle: int) -> Floats:
    count = len(distinct)
    steps = _GROWTH ** np.arange(np.log(8 * count / _EVEN_RUNS) / np.log(_GROWTH))
    even = np.linspace(0, count - 1, _EVEN_RUNS)
    ranks = np.concatenate([even, steps, count - steps, middle - steps, [middle], middle + steps])
    return distinct[np.unique(ranks.clip(0, count - 1).astype(np.intp))]
