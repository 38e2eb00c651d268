"""Cholesky's factorisation on the calling thread alone."""

import numpy as np

from ..arrays import Floats
from ..runtime.cache import compiled
from ..runtime.vectors import load, store
from .blocks import start_of
from .tiles import FLOAT, LANES, gram_tile

_add_tile = gram_tile(1)


def factor_and_inverse(matrix: Floats) -> tuple[Floats, Floats] | None:
    """The lower triangular L with L·Lᵀ = `matrix` and its inverse, or None if there is none."""
    size = len(matrix)
    padded = -(-size // LANES) * LANES
    work = np.zeros((padded, 2 * padded + LANES))
    np.fill_diagonal(work, 1.0)
    np.fill_diagonal(work[:, padded:], 1.0)
    work[:size, :size] = matrix
    if not _eliminate(work, np.full(padded, -1.0)):
        return None
    return np.triu(work[:size, :size]).T, work[:size, padded : padded + size]


@compiled
def _eliminate(work: Floats, minus_ones: Floats) -> bool:
    """Turn [matrix | I] into [Lᵀ | L⁻¹], 8 rows at a time."""
    padded, base, pitch = len(work), start_of(work), work.strides[0]
    for top in range(0, padded, LANES):
        stop = padded + top + LANES
        for column in range(top, stop, LANES):
            tile, right = base + top * pitch + column * FLOAT, base + column * FLOAT
            _add_tile(tile, base + top * FLOAT, right, pitch, start_of(minus_ones), top)
        for row in range(top, top + LANES):
            if not work[row, row] > 0:
                return False
            pivot, root = work[row], np.sqrt(work[row, row])
            for column in range(top, stop):
                pivot[column] /= root
            for below in range(row + 1, top + LANES):
                line = work[below]
                for at in range(top, stop, LANES):
                    store(line, at, load(line, at, LANES) - pivot[below] * load(pivot, at, LANES))
    return True
