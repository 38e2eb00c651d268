"""The passes over X that Gaussian classes need: their scatter, and each row's distance to them."""

import numpy as np

from ..runtime.threads import get_num_threads, threaded
from ..runtime.vectors import splat, store_first
from .blocks import (
    BLOCK,
    CALL_WORK,
    THREAD_WORK,
    Blocks,
    Floats,
    Places,
    add_gram,
    aligned,
    layout_at,
    pack,
    release,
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
    lower = np.tril(grams.sum(axis=0)[: blocks.columns + 1, : blocks.columns + 1])
    return lower + np.tril(lower, -1).T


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


def log_densities(
    classes: list[Blocks], whiteners: Floats, shifts: Floats, peaks: Floats
) -> Floats:
    """peak − ½‖whitener·z − shift‖², a line for each class, where z is its view of a row.

    Each whitener is lower triangular.
    """
    count, columns, _ = whiteners.shape
    padded = np.zeros((count, columns, classes[0].width))
    padded[:, :, :columns] = whiteners
    out = np.empty((count, classes[0].rows))
    layouts = np.array([blocks.layout for blocks in classes])
    grain = BLOCK * max(4 * THREAD_WORK // (BLOCK * padded.size), 1)
    _log_densities(out.shape[1], grain, layouts, padded, shifts, peaks, out)
    return out


@threaded
def _log_densities(
    start: int,
    stop: int,
    layouts: Places,
    whiteners: Floats,
    shifts: Floats,
    peaks: Floats,
    out: Floats,
) -> None:
    _, columns, width = whiteners.shape
    pitch = layout_at(layouts[0]).pitch
    space = np.empty(BLOCK * (pitch // FLOAT) + 2 * LANES)
    block = aligned(space)
    for first in range(start, stop, BLOCK):
        count = min(BLOCK, stop - first)
        for k in range(len(layouts)):
            pack(layouts[k], first, count, block, block + BLOCK * pitch)
            for at in range(0, count, LANES):
                squares = splat(0.0, LANES)
                for j in range(columns):
                    line = start_of(whiteners) + (k * columns + j) * width * FLOAT
                    white = row_dots(block + at * pitch, pitch, line, j // LANES + 1) - shifts[k, j]
                    squares = squares + white * white
                where = k * out.shape[1] + first + at
                store_first(out, where, count - at, peaks[k] - 0.5 * squares)
    release(space)
