"""The passes over X that Gaussian classes need: their scatter, and each row's distance to them."""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..runtime.cache import compiled
from ..runtime.threads import get_num_threads, threaded
from ..runtime.vectors import splat, store_first
from .blocks import (
    BLOCK,
    CALL_WORK,
    THREAD_WORK,
    Blocks,
    add_gram,
    aligned,
    describe,
    layout_at,
    new_layout,
    pack,
    packer,
    release,
    shifts_of,
    start_of,
    stride_of,
)
from .tiles import FLOAT, LANES, row_dots


def gram_matrix(blocks: Blocks) -> Floats:
    """ZᵀZ, for the centred and scaled rows Z with their last column of ones."""
    work = blocks.width**2
    at_once = max(CALL_WORK // work, BLOCK)
    grain = max(4 * THREAD_WORK // work, -(-min(at_once, blocks.rows) // get_num_threads()), BLOCK)
    grams = np.zeros((get_num_threads(), blocks.width, stride_of(blocks.width)))
    for first in range(0, blocks.rows, at_once):
        _add_grams(min(at_once, blocks.rows - first), grain, first, grain, blocks.layout, grams)
    return _unfolded(grams, np.empty((blocks.columns + 1, blocks.columns + 1)))


@compiled
def _unfolded(grams: Floats, out: Floats) -> Floats:
    """The symmetric matrix whose lower triangle is the sum of theirs."""
    for i in range(len(out)):
        for j in range(i + 1):
            entry = 0.0
            for group in range(len(grams)):
                entry += grams[group, i, j]
            out[i, j] = out[j, i] = entry
    return out


@threaded
def _add_grams(start: int, stop: int, skip: int, grain: int, layout: int, grams: Floats) -> None:
    pitch, width = layout_at(layout).pitch, grams.shape[1]
    space = np.ones(BLOCK * (pitch // FLOAT + 1) + 2 * LANES)
    block = aligned(space)
    ones = block + BLOCK * pitch
    gram = start_of(grams) + start // grain * grams.strides[0]
    for first in range(start, stop, BLOCK):
        rows = pack(layout, skip + first, min(BLOCK, stop - first), block, ones + BLOCK * FLOAT)
        add_gram(gram, block, width, pitch, ones, rows)
    release(space)


class LogDensities:
    """peak − ½‖whitener·z − mean‖² for each class, where z = (x − its centre)·scale.

    Each whitener is lower triangular.
    """

    def __init__(
        self, centres: Floats, scale: Floats, whiteners: Floats, means: Floats, peaks: Floats
    ) -> None:
        count, columns = centres.shape
        shifts = np.array([shifts_of(columns, centre, scale) for centre in centres])
        padded = np.zeros((count, columns, shifts.shape[2]))
        padded[:, :, :columns] = whiteners
        self._classes = shifts, padded, means, peaks
        self._grain = BLOCK * max(4 * THREAD_WORK // (BLOCK * padded.size), 1)

    def __call__(self, X: NDArray[np.floating]) -> Floats:
        """A line for each class."""
        out = np.empty((len(self._classes[0]), len(X)))
        _log_densities(len(X), self._grain, packer(X.dtype), id(X), *self._classes, out)
        return out


@threaded
def _log_densities(
    start: int,
    stop: int,
    packing: int,
    X: int,
    shifts: Floats,
    whiteners: Floats,
    means: Floats,
    peaks: Floats,
    out: Floats,
) -> None:
    _, columns, width = whiteners.shape
    layout, pitch = new_layout(), stride_of(width) * FLOAT
    space = np.empty(BLOCK * (pitch // FLOAT) + 2 * LANES)
    block = aligned(space)
    for first in range(start, stop, BLOCK):
        count = min(BLOCK, stop - first)
        for k in range(len(peaks)):
            describe(layout, packing, X, 0, shifts[k])
            pack(layout, first, count, block, block + BLOCK * pitch)
            for at in range(0, count, LANES):
                squares = splat(0.0, LANES)
                for j in range(columns):
                    line = start_of(whiteners) + (k * columns + j) * width * FLOAT
                    white = row_dots(block + at * pitch, pitch, line, j // LANES + 1) - means[k, j]
                    squares = squares + white * white
                where = k * out.shape[1] + first + at
                store_first(out, where, count - at, peaks[k] - 0.5 * squares)
    release(space)
