"""The penalised log-likelihood of a linear model, as an objective for the solver."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce

import numpy as np

from ...arrays import Floats
from ...likelihood.blocks import blocks_of
from ...likelihood.fused import RowSums, Sums
from ...likelihood.pairs import Pair
from ...likelihood.pointwise import Information
from ..data.rows import Chunk, Source
from ..design.basis import Basis
from ..solvers.newton import Point
from .responses import Response, Scalar


@dataclass(eq=False)
class LinearModel:
    """The rows' log-likelihood, less ½·`l2`·‖coef‖², plus Jeffreys' penalty if `firth`.

    `ridge` is a further penalty on the coordinates themselves, the intercept's aside.
    """

    source: Source
    response: Response
    basis: Basis
    weight: float
    shift: float = 0.0
    l2: float = 0.0
    firth: bool = False
    ridge: float = 0.0

    def __post_init__(self) -> None:
        self.exact, self.canonical = not self.firth, self.response.canonical
        self.shape = self.response.predictors, self.basis.size

    def constant(self, levels: Floats) -> Floats:
        """The coefficients that give every row the same predictors; zeros if none do."""
        theta = np.zeros(self.shape)
        if self.basis.intercept:
            theta[:, 0] = levels
        return theta.ravel()

    @cached_property
    def _penalty(self) -> Floats | None:
        if not (self.l2 or self.ridge):
            return None
        basis = self.basis
        roots = np.append(np.sqrt(self.l2) * basis.scale, 0.0)[basis.used]
        if basis.mix is None:
            matrix = np.diag(roots**2)
        else:
            half = basis.mix.T * roots
            matrix = half @ half.T
        slopes = np.arange(basis.intercept, len(matrix))
        matrix[slopes, slopes] += self.ridge
        if isinstance(self.response, Scalar):
            return matrix
        return np.kron(self.response.penalty_shape(), matrix)

    def at(self, theta: Floats, information: Information) -> Point:
        if self.firth or (information and self.canonical):
            information = Information.EXPECTED
        sums = self.source.total(
            _sum_chunk, self.response, self.basis, theta, information, merge=Sums.plus
        )
        point = self.penalised(theta, sums, expected=information is Information.EXPECTED)
        return self._with_jeffreys_penalty(point) if self.firth and point.finite else point

    def penalised(self, theta: Floats, sums: Sums, *, expected: bool) -> Point:
        value, gradient, matrix = sums.loglik, sums.gradient, sums.information
        if self._penalty is not None:
            pull = np.einsum("ij,j->i", self._penalty, theta)
            value, gradient = value - pull @ theta / 2, gradient - pull
            matrix = None if matrix is None else matrix + self._penalty
        return Point(theta, value, gradient, matrix, expected, sums)

    def _with_jeffreys_penalty(self, point: Point) -> Point:
        """Add half the log determinant of the information, and its gradient."""
        assert isinstance(self.response, Scalar)
        if not point.factor.definite:
            return replace(point, value=-np.inf)
        arguments = self.response.pair, self.basis, point.theta, point.factor.inverse
        gradient = point.gradient + self.source.total(_jeffreys_gradient, *arguments)
        value = point.value + np.log(point.factor.lower.diagonal()).sum()
        return replace(point, value=value, gradient=gradient)


def _sum_chunk(
    chunk: Chunk, response: Response, basis: Basis, theta: Floats, information: Information
) -> Sums:
    # Mixed columns are a copy, which is kept only if it is small.
    if basis.mix is not None and len(chunk) > chunk.slab_rows:
        sums = (_row_sums(slab, response, basis)(theta, information) for slab in chunk.slabs())
        return reduce(Sums.plus, sums)
    if chunk.prepared is None or chunk.prepared[0] is not basis:
        chunk.prepared = basis, _row_sums(chunk, response, basis)
    return chunk.prepared[1](theta, information)


def _row_sums(chunk: Chunk, response: Response, basis: Basis) -> RowSums:
    if basis.mix is None:
        blocks, used = blocks_of(chunk.X, basis.centre, basis.scale, chunk.index), basis.used
    else:
        z = basis.standardise(chunk.features(slice(None)))
        blocks, used = blocks_of(basis.coordinates(z)), np.arange(basis.size)
    terms, predictors = response.terms(), response.predictors
    return RowSums(blocks, terms, predictors, used, chunk.y, chunk.weights, chunk.offset)


def _jeffreys_gradient(
    chunk: Chunk, pair: Pair, basis: Basis, theta: Floats, covariance: Floats
) -> Floats:
    gradient = np.zeros(len(theta))
    for slab in chunk.slabs():
        z = basis.coordinates(basis.standardise(slab.X))
        eta = z @ theta if slab.offset is None else z @ theta + slab.offset
        pull = pair.terms.expected_d1(eta) * np.einsum("ij,ij->i", z @ covariance, z)
        gradient += (pull if slab.weights is None else pull * slab.weights) @ z / 2
    return gradient
