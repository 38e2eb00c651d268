"""The linear predictors of every row of X."""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Places
from ..runtime.cache import compiled
from ..runtime.threads import threaded
from ..runtime.vectors import store_first
from .blocks import (
    BLOCK,
    THREAD_WORK,
    address,
    aligned,
    describe,
    layout_at,
    new_layout,
    pack,
    packer,
    release,
    shifts_of,
    start_of,
)
from .tiles import FLOAT, LANES, row_dots


class Predictors:
    """[(X − centre)·scale, 1]·betaᵀ, prepared once so that a single row is quick too."""

    def __init__(self, beta: Floats, centre: Floats, scale: Floats | float = 1.0) -> None:
        self._shifts = shifts_of(len(centre), centre, scale)
        self._beta = np.zeros((len(beta), self._shifts.shape[1]))
        self._beta[:, : len(centre) + 1] = beta
        self._grain = BLOCK * max(THREAD_WORK // (BLOCK * self._beta.size), 1)

    def __call__(self, X: NDArray[np.floating], index: Places | None = None) -> Floats:
        """A line for each row of `beta`, of all the rows of X or those at `index`."""
        rows, at = (len(X), 0) if index is None else (len(index), address(index))
        out = np.empty((len(self._beta), rows))
        _predict_rows(rows, self._grain, packer(X.dtype), id(X), at, self._shifts, self._beta, out)
        return out


@compiled
def first_is_finite(lines: Floats) -> bool:
    """Whether the first line is finite, as it is unless X is not."""
    finite = True
    for at in range(lines.shape[1]):
        finite &= abs(lines[0, at]) < np.inf
    return finite


@threaded
def _predict_rows(
    start: int,
    stop: int,
    packing: int,
    X: int,
    index: int,
    shifts: Floats,
    beta: Floats,
    out: Floats,
) -> None:
    predictors, width = beta.shape
    layout = new_layout()
    describe(layout, packing, X, index, shifts)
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
