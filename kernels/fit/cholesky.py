"""Solve with an information matrix, and learn how far the answer can be trusted.

LAPACK would do, but OpenBLAS wakes its threads to invert even a 20 × 20 matrix. They then spin
against Ogive's own, and on a busy machine that one call takes longer than the rest of the fit.
"""

import numpy as np

from ..likelihood.blocks import release, start_of
from ..likelihood.fused import Floats
from ..likelihood.tiles import FLOAT, LANES, gram_tile
from ..runtime.cache import compiled
from ..runtime.routines import routine
from ..runtime.vectors import load, splat, store

_add_tile = gram_tile(1)


class Cholesky:
    """The factor L of a finite symmetric matrix L·Lᵀ.

    A matrix that is not positive definite to working precision has its diagonal raised until it
    is, and `definite` is then false.

    Attributes
    ----------
    variances
        The diagonal of the inverse.
    inflation
        The largest variance inflation factor: about what the inverse magnifies rounding by.
    """

    def __init__(self, matrix: Floats) -> None:
        size = len(matrix)
        padded = -(-size // LANES) * LANES
        self._work = np.empty((padded, 2 * padded + LANES))
        self.diagonal, self.variances = matrix.diagonal().copy(), np.empty(size)
        self.inflation: float = _factorise(np.ascontiguousarray(matrix), self._work, self.variances)
        self.definite = self.inflation > 0
        if not self.definite:
            self._regularise(matrix)

    def _regularise(self, matrix: Floats) -> None:
        self.diagonal = np.where(self.diagonal > 0, self.diagonal, abs(matrix).max() or 1.0)
        for shift in 10.0 ** np.arange(-14, 309, 2):
            raised = np.ascontiguousarray(matrix + np.diag(shift * self.diagonal))
            if inflation := _factorise(raised, self._work, self.variances):
                self.inflation = max(inflation, 1e14)
                return
        raise FloatingPointError("the information matrix is not finite")

    @property
    def lower(self) -> Floats:
        size = len(self.variances)
        return np.triu(self._work[:size, :size]).T

    def solve(self, vector: Floats) -> Floats:
        return _solve(self._work, vector)

    @property
    def inverse(self) -> Floats:
        size = len(self.variances)
        return _invert(self._work, np.zeros(self._work.shape))[:size, :size].copy()


@routine
def _add_multiple(target: Floats, factor: float, source: Floats, start: int, stop: int) -> None:
    for at in range(start, stop, LANES):
        store(target, at, load(target, at, LANES) + splat(factor, LANES) * load(source, at, LANES))


@compiled
def _factorise(matrix: Floats, work: Floats, variances: Floats) -> float:
    """Eliminate [matrix | I] to [Lᵀ | L⁻¹], 8 rows at a time. Returns the inflation, or 0."""
    size, padded = len(matrix), len(work)
    base, pitch, minus_ones = start_of(work), work.strides[0], np.full(padded, -1.0)
    for top in range(0, padded, LANES):
        stop = padded + top + LANES
        for row in range(top, top + LANES):
            for column in range(work.shape[1]):
                work[row, column] = matrix[row, column] if max(row, column) < size else 0.0
            work[row, row] += row >= size
            work[row, padded + row] = 1.0
        for column in range(top, stop, LANES):
            tile, right = base + top * pitch + column * FLOAT, base + column * FLOAT
            _add_tile(tile, base + top * FLOAT, right, pitch, start_of(minus_ones), top)
        for row in range(top, top + LANES):
            if not work[row, row] > 0:
                return 0.0
            root = np.sqrt(work[row, row])
            for column in range(top, stop):
                work[row, column] /= root
            for below in range(row + 1, top + LANES):
                _add_multiple(work[below], -work[row, below], work[row], top, stop)
    release(minus_ones)
    inflation = 1.0
    for row in range(size):
        variances[row] = 0.0
        for column in range(row + 1):
            variances[column] += work[row, padded + column] ** 2
    for row in range(size):
        inflation = max(inflation, variances[row] * matrix[row, row])
    return inflation


@compiled(fastmath={"reassoc", "contract"})
def _solve(work: Floats, vector: Floats) -> Floats:
    answer = np.zeros(len(vector))
    for row in range(len(vector)):
        line, along = work[row, len(work) :], 0.0
        for column in range(row + 1):
            along += line[column] * vector[column]
        for column in range(row + 1):
            answer[column] += along * line[column]
    return answer


@compiled
def _invert(work: Floats, out: Floats) -> Floats:
    """L⁻ᵀ·L⁻¹, into zeros of the same shape as `work`."""
    padded, pitch = len(work), work.strides[0]
    root, target = start_of(work) + padded * FLOAT, start_of(out)
    ones = np.ones(padded)
    for top in range(0, padded, LANES):
        below, weights = root + top * pitch, start_of(ones)
        for column in range(0, top + 1, LANES):
            tile, right = target + top * pitch + column * FLOAT, below + column * FLOAT
            _add_tile(tile, below + top * FLOAT, right, pitch, weights, padded - top)
    release(ones)
    for row in range(padded):
        for column in range(row):
            out[column, row] = out[row, column]
    return out
