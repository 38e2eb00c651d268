"""The penalised log-likelihood of a linear model, as an objective for the solver."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any

import numpy as np

from ...arrays import Floats, Places
from ...likelihood.blocks import blocks_of
from ...likelihood.predictions import Predictors
from ...likelihood.protocol import Information, RowLikelihood
from ...likelihood.row_sums import RowSums, Sums
from ..data.rows import Chunk, Source
from ..design.basis import Basis
from ..solvers.newton import Iterate

# A basis, and the columns of its blocks that each predictor has.
Layout = tuple[Basis, tuple[Places, ...]]


@dataclass(eq=False)
class LinearModel:
    """The rows' log-likelihood, less ½·`l2`·‖coef‖², plus Jeffreys' penalty if `firth`.

    `ridge` is a further penalty on the coordinates themselves, the intercept's aside.
    """

    source: Source
    likelihood: RowLikelihood
    basis: Basis
    magnitude: float
    shift: float = 0.0
    l2: float = 0.0
    firth: bool = False
    ridge: float = 0.0

    def __post_init__(self) -> None:
        # Expected information grows without bound at a ceiling, and so keeps the steps below it.
        self.exact = not self.firth and self.likelihood.ceiling == np.inf
        self.canonical = self.likelihood.canonical
        self.shape = self.likelihood.predictors, self.basis.size
        self.bases: tuple[Basis, ...] = (self.basis,) * self.shape[0]  # each predictor's
        self.rank = len(self.basis.used)  # the degrees of freedom that it takes from the rows

    def without_rows(self) -> "LinearModel":
        """A copy that is small enough to send or to keep."""
        settings = self.magnitude, self.shift, self.l2, self.firth, self.ridge
        return LinearModel(None, self.likelihood, self.basis, *settings)  # type: ignore[arg-type]

    def constant(self, levels: Floats) -> Floats:
        """The coefficients that give every row the same predictors; zeros if none do."""
        theta = np.zeros(self.shape)
        if self.basis.intercept:
            theta[:, 0] = levels
        return theta.ravel()

    def spread_out(self, lines: Floats) -> Floats:
        """Lines of coordinates as coefficients of z: line, predictor, column."""
        return self.basis.spread_out(lines.reshape(len(lines), *self.shape))

    @cached_property
    def _layout(self) -> Layout:
        used = self.basis.used if self.basis.mix is None else np.arange(self.basis.size)
        return self.basis, (used,) * self.shape[0]

    @cached_property
    def _penalty(self) -> Floats | None:
        if not (self.l2 or self.ridge):
            return None
        matrix: Any = self._penalty_of(self.basis)
        return matrix if self.shape[0] == 1 else np.kron(self.likelihood.penalty_shape(), matrix)

    def _penalty_of(self, basis: Basis) -> Floats:
        roots = np.append(np.sqrt(self.l2) * basis.scale, 0.0)[basis.used]
        if basis.mix is None:
            matrix = np.diag(roots**2)
        else:
            half = basis.mix.T * roots
            matrix = half @ half.T
        slopes = np.arange(basis.intercept, len(matrix))
        matrix[slopes, slopes] += self.ridge
        return matrix

    def at(self, theta: Floats, information: Information) -> Iterate:
        if not self.exact or (information and self.canonical):
            information = Information.EXPECTED
        sums = self.sums(theta, information)
        point = self.penalised(theta, sums, expected=information is Information.EXPECTED)
        return self._with_jeffreys_penalty(point) if self.firth and point.finite else point

    def sums(self, theta: Floats, information: Information) -> Sums:
        """One pass over the rows, with no penalty."""
        arguments = self.likelihood, self._layout, theta, information
        return self.source.total(_sum_chunk, *arguments, merge=Sums.plus)

    def reaches_ceiling(self, theta: Floats) -> bool:
        """Whether some row's predictor is at the likelihood's bound, to six digits."""
        if self.likelihood.ceiling == np.inf:
            return False
        beta = self.basis.spread_out(theta.reshape(self.shape))
        highest = self.source.total(_highest_predictor, self.basis, beta, merge=max)
        return highest > self.likelihood.ceiling - 1e-6

    def penalised(self, theta: Floats, sums: Sums, *, expected: bool) -> Iterate:
        value, gradient, matrix = sums.loglik, sums.gradient, sums.information
        if self._penalty is not None:
            pull = np.einsum("ij,j->i", self._penalty, theta)
            value, gradient = value - pull @ theta / 2, gradient - pull
            matrix = None if matrix is None else matrix + self._penalty
        return Iterate(theta, value, gradient, matrix, expected, sums)

    def _with_jeffreys_penalty(self, point: Iterate) -> Iterate:
        """Add half the log determinant of the information, and its gradient."""
        if not point.factor.definite:
            return replace(point, value=-np.inf)
        arguments = self.likelihood, self.basis, point.theta, point.factor.inverse
        gradient = point.gradient + self.source.total(_jeffreys_gradient, *arguments)
        value = point.value + np.log(point.factor.lower.diagonal()).sum()
        return replace(point, value=value, gradient=gradient)


def linear_predictors(chunk: Chunk, basis: Basis, beta: Floats) -> Floats:
    """A line for each row of `beta`, which holds coefficients of z. The first has the offset."""
    eta = Predictors(beta, basis.centre, basis.scale)(chunk.X, chunk.index)
    if chunk.offset is not None:
        eta[0] += chunk.offset
    return eta


def _highest_predictor(chunk: Chunk, basis: Basis, beta: Floats) -> float:
    return float(linear_predictors(chunk, basis, beta).max())


def _sum_chunk(
    chunk: Chunk, likelihood: RowLikelihood, layout: Layout, theta: Floats, information: Information
) -> Sums:
    # Mixed columns are a copy, which is kept only if it is small.
    if layout[0].mix is not None and len(chunk) > chunk.slab_rows:
        sums = (_row_sums(slab, likelihood, *layout)(theta, information) for slab in chunk.slabs())
        return reduce(Sums.plus, sums)
    prepared = chunk.prepared
    if prepared is None or prepared[0] is not layout:
        prepared = chunk.prepared = layout, _row_sums(chunk, likelihood, *layout)
    return prepared[1](theta, information)


def _row_sums(
    chunk: Chunk, likelihood: RowLikelihood, basis: Basis, used: tuple[Places, ...]
) -> RowSums:
    if basis.mix is None:
        blocks = blocks_of(chunk.X, basis.centre, basis.scale, chunk.index)
    else:
        blocks = blocks_of(basis.coordinates(basis.standardise(chunk.features(slice(None)))))
    return RowSums(blocks, likelihood, used, chunk.y, chunk.weights, chunk.offset, chunk.data)


def _jeffreys_gradient(
    chunk: Chunk, likelihood: RowLikelihood, basis: Basis, theta: Floats, covariance: Floats
) -> Floats:
    assert likelihood.information_slope is not None
    gradient = np.zeros(len(theta))
    for slab in chunk.slabs():
        z = basis.coordinates(basis.standardise(slab.X))
        eta = z @ theta if slab.offset is None else z @ theta + slab.offset
        pull = likelihood.information_slope(eta) * np.einsum("ij,ij->i", z @ covariance, z)
        gradient += (pull if slab.weights is None else pull * slab.weights) @ z / 2
    return gradient
