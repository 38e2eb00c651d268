"""The linear predictors of every row of X."""

import numpy as np

from ..runtime.threads import threaded
from ..runtime.vectors import store_first
from .blocks import BLOCK, THREAD_WORK, Blocks, Floats, aligned, layout_at, pack, release, start_of
from .tiles import FLOAT, LANES, row_dots


def predict_rows(blocks: Blocks, beta: Floats) -> Floats:
    """One line of predictors for each row of `beta`, whose intercepts come last."""
    out, padded = np.empty((len(beta), blocks.rows)), np.zeros((len(beta), blocks.width))
    padded[:, : blocks.columns + 1] = beta
    grain = BLOCK * max(THREAD_WORK // (BLOCK * padded.size), 1)
    _predict_rows(blocks.rows, grain, blocks.layout, padded, out)
    return out


@threaded
def _predict_rows(start: int, stop: int, layout: int, beta: Floats, out: Floats) -> None:
    predictors, width = beta.shape
    pitch = layout_at(layout).pitch
    space = np.empty(BLOCK * (pitch // FLOAT) + 2 * LANES)
    block = aligned(space)
    for first in range(start, stop, BLOCK):
        count = min(BLOCK, stop - first)
        pack(layout, first, count, block, block + BLOCK * pitch)
        for k in range(predictors):
            own = start_of(beta) + k * width * FLOAT
            for at in range(0, count, LANES):
                dots = row_dots(block + at * pitch, pitch, own, width // LANES)
                store_first(out, k * out.shape[1] + first + at, count - at, dots)
    release(space)
