"""Find the columns that repeat earlier ones, and orthogonalise those that nearly do."""

from functools import reduce

import numpy as np
from scipy.linalg import qr_delete, solve_triangular

from ...arrays import EPSILON, Floats
from ..data.rows import Chunk, Source
from .basis import Basis

# Past this variance inflation, an information matrix has lost digits that the results need.
MOST_INFLATION = 1e6
# R's glm drops a column when less than this share of it is new.
_LEAST_NEW_SHARE = 1e-11


def independent_basis(source: Source, basis: Basis, rows: int) -> Basis:
    """Drop each column that those before it explain, as R does, and whiten the rest if need be."""
    size = len(basis.used)
    found = source.total(_triangle, basis, merge=stack_triangles)
    triangle = np.vstack([found, np.zeros((size - len(found), size))])
    norms = np.hypot.reduce(triangle, axis=0)
    uncentred = np.hypot.reduce(triangle + np.outer(triangle[:, 0], basis.origin[basis.used]), 0)
    given = np.where(basis.used < len(basis.centre), uncentred, 0.0)
    rounding = basis.precision * given + 32 * EPSILON * norms
    kept, triangle = independent_columns(triangle, rounding, rows)
    if not kept:
        raise ValueError("every column of X is zero, and there is no intercept to fit")

    norms = norms[kept]
    inflation = (solve_triangular(triangle / norms, np.eye(len(kept))) ** 2).sum(axis=1).max()
    plain = inflation <= MOST_INFLATION and norms.max() < 1e100 * norms.min()
    basis = basis.keeping(basis.used[kept])
    return basis if plain else basis.whitened(triangle)


def independent_columns(triangle: Floats, rounding: Floats, rows: int) -> tuple[list[int], Floats]:
    """The columns that earlier ones do not explain, and their own R.

    `triangle` is the square R of all the columns, and `rounding` the length of each one's error.
    """
    size, norms = len(triangle), np.hypot.reduce(triangle, axis=0)
    kept: list[int] = []
    for column in range(size):
        at = len(kept)
        if at == rows:
            break
        recipe = solve_triangular(triangle[:at, :at], triangle[:at, at])
        blur = _LEAST_NEW_SHARE * norms[column] + rounding[column] + abs(recipe) @ rounding[kept]
        if abs(triangle[at, at]) > blur:
            kept.append(column)
        elif column + 1 < size:
            triangle = qr_delete(np.eye(size), triangle, at, which="col", check_finite=False)[1]
    return kept, triangle[: len(kept), : len(kept)]


def stack_triangles(upper: Floats, lower: Floats) -> Floats:
    return np.asarray(np.linalg.qr(np.vstack([upper, lower]), mode="r"))


def _triangle(chunk: Chunk, basis: Basis) -> Floats:
    """R of the rows' QR factorisation, which keeps the digits that their Gram matrix loses."""

    def weighted(slab: Chunk) -> Floats:
        z = basis.coordinates(basis.standardise(slab.X))
        return z if slab.weights is None else z * np.sqrt(slab.weights)[:, np.newaxis]

    return reduce(stack_triangles, map(weighted, chunk.slabs()), np.zeros((0, len(basis.used))))
