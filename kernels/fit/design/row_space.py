"""Penalised fits of far more columns than rows, in as many coordinates as there are rows.

A direction at right angles to every row changes no prediction. Along it the penalty alone acts, so
the estimate is 0 and its variance is 1/l2.
"""

from dataclasses import replace

import numpy as np

from ...arrays import Floats
from ..data.rows import Chunk
from .basis import Basis

_MOST_IMBALANCE = 1e4  # a rotation of the columns loses so much precision in the small ones


def is_wide(rows: int, columns: int) -> bool:
    return columns >= max(1.5 * rows, 100)


def row_space_basis(chunk: Chunk, basis: Basis, rows: int, l2: float) -> Basis:
    """The basis confined to the span of the rows; or as it is, if that would cost digits."""
    if len(chunk) < rows:
        return basis
    centred = chunk.features(slice(None)) - basis.centre
    sizes = np.maximum(abs(centred).max(axis=0), np.sqrt(l2 / chunk.total(np.ones(rows))))
    if not sizes.max() < _MOST_IMBALANCE * sizes.min():
        return basis
    # NumPy's, like the products that follow: SciPy's own BLAS threads would spin against them.
    span = np.linalg.qr(centred.T).Q
    if (1 - np.vecdot(span, span)).min() < 1 / _MOST_IMBALANCE:
        return basis
    first = int(basis.intercept)
    mix = np.eye(len(basis.used), first + rows)
    mix[first:, first:] = span * (basis.scale.min() / basis.scale[:, np.newaxis])
    return replace(basis, mix=mix)


def unseen_covariance(basis: Basis, l2: float) -> Floats:
    """The covariance of the slopes of z, along the directions that `row_space_basis` left out."""
    assert basis.mix is not None
    first = int(basis.intercept)
    span = basis.mix[first:, first:] / (basis.scale.min() * np.sqrt(l2))
    covariance = span @ -span.T
    covariance[np.diag_indices(len(span))] += 1 / (l2 * basis.scale**2)
    return covariance
