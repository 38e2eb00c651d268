"""A loss that keeps each row's maximum and excess, so that its gradient takes a single pass."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ..reductions import formulas
from ..reductions.formulas import Formula
from ..reductions.instructions import instructions, register_lanes
from ..reductions.reduction import Reduction, Runner
from ..runtime.threads import threaded
from ..runtime.vectors import lanewise
from .row_loops import in_chunks

_probability = lanewise(formulas.probability)
_maximum_probability = lanewise(formulas.SOFTMAX.of_row)
_NO_LABELS = np.empty(0, np.intp)


class Summarising(Reduction):
    """Gives the results, the maxima and the excesses, along a new first axis."""

    def __init__(self, formula: Formula) -> None:
        super().__init__(formula._replace(summarised=True))

    def _runner(self, x: Any, axis: int, labels: Any, out: Any, shape: Any, dtype: Any) -> Runner:
        fill, whole = super()._runner(x, axis, labels, out, shape, dtype), (3, *shape)
        return lambda x, labels, _: fill(x, labels, np.empty(whole, dtype))


def gradient_from(summaries: np.ndarray, scores: np.ndarray, *others: Any) -> np.ndarray:
    """After the scores come any labels, and then the gradient of the results."""
    result, matrix = np.empty(scores.shape, scores.dtype), np.ascontiguousarray(scores)
    labels, incoming = others[0] if len(others) > 1 else _NO_LABELS, others[-1]
    if labels is not _NO_LABELS and not _is_flat(labels, np.intp):
        labels = np.broadcast_to(labels, incoming.shape).astype(np.intp).ravel()
    if scores.ndim != 2:
        matrix, summaries = matrix.reshape(-1, scores.shape[-1]), summaries.reshape(3, -1)
    _loop(scores.dtype)(*in_chunks(matrix), matrix, labels, summaries, incoming.ravel(), result)
    return result


def _is_flat(array: Any, dtype: Any) -> bool:
    return type(array) is np.ndarray and array.ndim == 1 and array.dtype == dtype


@cache
def _loop(dtype: np.dtype[Any]) -> Callable[..., None]:
    vectors = instructions(dtype, register_lanes(dtype))
    at, load, store = vectors.at, vectors.load, vectors.store
    read, write, lanes, item = vectors.read, vectors.write, vectors.lanes, vectors.item

    def weighted_slopes(
        start: int, stop: int, scores: Any, labels: Any, summaries: Any, incoming: Any, result: Any
    ) -> None:
        length = scores.shape[1]
        last = max(length - lanes, 0)
        for row in range(start, stop):
            source, target = scores[row].ctypes.data, result.ctypes.data + row * length * item
            maximum, excess = summaries[1, row], summaries[2, row]
            scale = _maximum_probability(maximum, excess, excess) * incoming[row]
            for i in range(0, last, lanes):
                store(target + i * item, _probability(load(source + i * item), maximum, scale))
            final = _probability(read(source + last * item, length), maximum, scale)
            write(target + last * item, length, final)
        for row in range(start, stop if len(labels) else start):
            label, excess, weight = labels[row], summaries[2, row], incoming[row]
            if 0 <= label < length:  # as it was checked to be, but its memory may have changed
                leads = (excess < 1) & (scores[row, label] == summaries[1, row])
                entry = at(result.ctypes.data + (row * length + label) * item)
                entry[0] = -excess * entry[0] if leads else entry[0] - weight

    return threaded(weighted_slopes)
