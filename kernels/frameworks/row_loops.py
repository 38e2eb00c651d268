"""The reductions' gradients as loops, each of which overwrites a matrix of probabilities.

They follow `rows.Rowwise.gradient`, which takes a pass over memory for each step.
"""

from typing import Any

import numpy as np

from ..runtime.cache import compiled
from ..runtime.dispatch.entry import CHUNK, SMALL
from ..runtime.threads import threaded


def on_each_row(loop: Any, p: np.ndarray, incoming: np.ndarray) -> np.ndarray:
    """`incoming` has the shape of `p`, or one number a row."""
    if not p.size:
        return p
    p, length = np.ascontiguousarray(p), p.shape[-1]
    rows = p.size // length
    grain = CHUNK // length + 1 if p.size > SMALL else rows
    loop(rows, grain, p.reshape(rows, length), np.ascontiguousarray(incoming).reshape(rows, -1))
    return p


@compiled(fastmath={"reassoc"})
def _add(total: float, term: float) -> float:
    """The only step that may be reordered, so that sums are vectorised."""
    return total + term


@threaded
def scale(start: int, stop: int, slopes: np.ndarray, incoming: np.ndarray) -> None:
    for row in range(start, stop):
        entries, factor = slopes[row], incoming[row, 0]
        for j in range(len(entries)):
            entries[j] *= factor


@threaded
def through_softmax(start: int, stop: int, probabilities: np.ndarray, incoming: np.ndarray) -> None:
    for row in range(start, stop):
        p, g, lead, mean = probabilities[row], incoming[row], 0.0, 0.0
        for j in range(len(p)):
            lead = _add(lead, g[j] if p[j] > 0.5 else 0.0)
        for j in range(len(p)):
            mean = _add(mean, p[j] * (g[j] - lead))
        for j in range(len(p)):
            p[j] *= (g[j] - lead) - mean


@threaded
def through_log_softmax(
    start: int, stop: int, probabilities: np.ndarray, incoming: np.ndarray
) -> None:
    for row in range(start, stop):
        p, g, total, others = probabilities[row], incoming[row], 0.0, 0.0
        for j in range(len(p)):
            total = _add(total, g[j])
        for j in range(len(p)):
            others = _add(others, 0.0 if p[j] > 0.5 else g[j] - p[j] * total)
        for j in range(len(p)):
            p[j] = -others if p[j] > 0.5 else g[j] - p[j] * total
