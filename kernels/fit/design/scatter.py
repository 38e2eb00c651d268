"""The mean and scatter of each class, and the matrices that whiten them.

A *whitener* is the lower triangular W with WΣWᵀ = I.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats, Places
from ...likelihood.blocks import blocks_of
from ...likelihood.gaussians import gram_matrix
from ..data.features import require_finite_features
from .aliasing import MOST_INFLATION, independent_columns, stack_triangles
from .cholesky import Cholesky, invert_lower

_SAMPLED_ROWS = 9  # odd, so that a median is a value of the column
_SLAB = 1 << 16  # entries of X that the careful path converts at once


class Scatter:
    """X class by class, in units that keep far origins and extreme scales from costing digits.

    Attributes
    ----------
    centres, scale
        Class k's rows are read as (X − centres[k])·scale.
    shifts
        Each class's mean, in those units.
    groups
        The classes that share each covariance.
    centre, means
        A centre for all classes, and their means as (mean − centre)·scale.
    """

    def __init__(
        self,
        X: NDArray[np.floating],
        codes: NDArray[np.integer],
        names: Sequence[str],
        shared: bool,
    ) -> None:
        self._X, self.counts = X, np.bincount(codes)
        by_class = codes.astype(np.min_scalar_type(len(self.counts))).argsort(kind="stable")
        self._rows = np.split(by_class, self.counts.cumsum()[:-1])
        spread = np.linspace(0, 1, _SAMPLED_ROWS)
        samples = X[np.array([rows[(spread * (len(rows) - 1)).astype(int)] for rows in self._rows])]
        self.centres = np.sort(samples, axis=1)[:, _SAMPLED_ROWS // 2].astype(np.float64)
        self.centre = np.sort(self.centres, axis=0)[len(self.centres) // 2]
        self.scale = _reciprocal_power_of_two(abs(samples).max(axis=(0, 1)))

        classes = list(range(len(self.counts)))
        self.groups = [classes] if shared else [[k] for k in classes]
        self.shifts = np.empty(self.centres.shape)
        self._pooled = np.zeros((len(self.groups), X.shape[1], X.shape[1]))
        for k, rows in enumerate(self._rows):
            gram = gram_matrix(blocks_of(X, self.centres[k], self.scale, rows))
            if not (finite := np.isfinite(gram.diagonal())).all():
                require_finite_features(X, names)
                column = names[int(finite.argmin())]
                raise ValueError(f"column {column!r} spans too many orders of magnitude to square")
            self.shifts[k] = gram[-1, :-1] / len(rows)
            self._pooled[0 if shared else k] += gram[:-1, :-1] - gram[:-1, -1:] * self.shifts[k]
        self.means = (self.centres - self.centre) * self.scale + self.shifts
        # How far rounding may have moved an entry of each column.
        self._blur = np.finfo(X.dtype).eps * abs(self.centres).max(axis=0) * self.scale

    def covariances(self, shrinkage: float) -> Floats:
        """Each group's pooled covariance, shrunk in the user's units."""
        rows = np.array([self.counts[group].sum() for group in self.groups])
        covariances = self._pooled * ((1 - shrinkage) / rows)[:, None, None]
        if shrinkage:
            variances = self._pooled.diagonal(0, 1, 2) / rows[:, None] / self.scale**2
            target = variances.mean(axis=1, keepdims=True) * self.scale**2
            np.einsum("kii->ki", covariances)[:] += shrinkage * target
        return covariances

    @np.errstate(over="ignore")  # a singular matrix may have any variances
    def plain_whitener(self, covariance: Floats, shrunk: bool) -> Floats | None:
        """The whitener of `covariance`, if that matrix alone can be trusted."""
        factor = Cholesky(covariance)
        blurred = (factor.variances * self._blur**2).max() > 1e-4
        trusted = shrunk or not (factor.inflation > MOST_INFLATION or blurred)
        return factor.whitener if factor.definite and trusted else None

    def careful_whitener(self, group: int, columns: Places) -> tuple[Places, Floats]:
        """Those of `columns` that vary in their own way within a group, and their whitener."""
        parts = [self._triangles[group][:, columns]]
        return self._independent(parts, columns, self.counts[self.groups[group]].sum())

    def unaliased(self) -> Places:
        """The columns that are not a constant plus a combination of earlier ones, over all rows."""
        rows, columns = self._X.shape
        between = np.sqrt(self.counts)[:, None] * (self.means - self.counts @ self.means / rows)
        return self._independent([*self._triangles, between], np.arange(columns), rows)[0]

    def _independent(
        self, parts: list[Floats], columns: Places, rows: Any
    ) -> tuple[Places, Floats]:
        triangle = reduce(stack_triangles, parts, np.zeros((len(columns),) * 2)) / np.sqrt(rows)
        rounding = self._blur[columns] + np.finfo(self._X.dtype).eps * np.hypot.reduce(triangle)
        kept, triangle = independent_columns(triangle, rounding, rows)
        return columns[kept], invert_lower(triangle.T * np.sign(triangle.diagonal()))

    @cached_property
    def _triangles(self) -> list[Floats]:
        """R of each group's centred rows, which keeps the digits that their products lose."""
        nothing = np.zeros((0, self._X.shape[1]))
        return [
            reduce(stack_triangles, chain.from_iterable(map(self._centred_slabs, group)), nothing)
            for group in self.groups
        ]

    def _centred_slabs(self, k: int) -> Iterator[Floats]:
        rows, columns = self._rows[k], self._X.shape[1]
        step = max(_SLAB // columns, 2 * columns)
        for at in range(0, len(rows), step):
            yield (self._X[rows[at : at + step]] - self.centres[k]) * self.scale - self.shifts[k]


def _reciprocal_power_of_two(magnitudes: NDArray[np.floating]) -> Floats:
    return np.ldexp(1.0, -np.frexp(magnitudes)[1].clip(-1000, 1000))
