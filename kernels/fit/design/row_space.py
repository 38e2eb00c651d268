"""Penalised fits of far more columns than rows, in as many coordinates as there are rows.

A direction at right angles to every row changes no prediction. Along it the penalty alone acts, so
the estimate is 0 and its variance is 1/l2.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from ...arrays import Floats
from ..data.rows import Chunk
from .basis import Basis
from .cholesky import Cholesky

_MOST_IMBALANCE = 1e4  # a rotation of the columns loses so much precision in the small ones


def is_wide(rows: int, columns: int) -> bool:
    return columns >= max(1.5 * rows, 100)


def row_space_basis(chunk: Chunk, basis: Basis, rows: int, l2: float) -> Basis:
    """The basis confined to the span of the rows; or as it is, if that would cost digits."""
    if len(chunk) < rows:
        return basis
    centred = chunk.features(slice(None)) - basis.centre
    sizes = np.maximum(centred.max(axis=0), -centred.min(axis=0))
    sizes = sizes.clip(min=np.sqrt(l2 / chunk.total(np.ones(rows))))
    if not sizes.max() < _MOST_IMBALANCE * sizes.min():
        return basis
    span = _orthonormal_span(centred)
    if (1 - np.vecdot(span, span)).min() < 1 / _MOST_IMBALANCE:
        return basis
    first = int(basis.intercept)
    mix = np.eye(len(basis.used), first + rows)
    np.multiply(span, basis.scale.min() / basis.scale[:, np.newaxis], out=mix[first:, first:])
    return replace(basis, mix=mix)


def _orthonormal_span(rows: Floats) -> Floats:
    """Columns that span the rows. Well separated rows need only their Gram matrix's factor."""
    gram = rows @ rows.T
    if np.isfinite(gram).all() and (factor := Cholesky(gram)).inflation < _MOST_IMBALANCE:
        return rows.T @ factor.whitener.T
    # NumPy's, like the products that follow: SciPy's own BLAS threads would spin against them.
    return np.linalg.qr(rows.T).Q


def unseen_root(basis: Basis, l2: float, penalty_shape: Floats) -> Floats:
    """A root of the covariance of z's coefficients along the directions that were left out.

    The projection onto those directions is its own square.
    """
    assert basis.mix is not None
    first, columns = int(basis.intercept), len(basis.centre)
    span = basis.mix[first:, first:] * (basis.scale[:, np.newaxis] / basis.scale.min())
    projection = np.eye(columns, columns + 1)
    projection[:, :-1] -= span @ span.T
    projection[:, :-1] /= basis.scale * np.sqrt(l2)
    across: Any = np.linalg.inv(np.linalg.cholesky(penalty_shape))
    return np.kron(across, projection).reshape(-1, len(across), columns + 1)
