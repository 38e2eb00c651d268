"""The gradients of softmax and its logarithm, as loops that overwrite the probabilities.

They follow `rows.Rowwise.gradient`, which takes a pass over memory for each step.
"""

from typing import Any

import numpy as np

from ..runtime.cache import compiled
from ..runtime.dispatch.entry import CHUNK, SMALL
from ..runtime.threads import threaded


def on_each_row(loop: Any, p: np.ndarray, incoming: np.ndarray) -> np.ndarray:
    if p.size:
        p = np.ascontiguousarray(p)
        matrix = p.reshape(-1, p.shape[-1])
        loop(*in_chunks(matrix), matrix, np.ascontiguousarray(incoming).reshape(matrix.shape))
    return p


def in_chunks(matrix: np.ndarray) -> tuple[int, int]:
    """The count and the grain for a `threaded` loop over the rows."""
    rows, length = matrix.shape
    return rows, CHUNK // length + 1 if matrix.size > SMALL else rows


@compiled(fastmath={"reassoc"})
def _add(total: float, term: float) -> float:
    """The only step that may be reordered, so that sums are vectorised."""
    return total + term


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
