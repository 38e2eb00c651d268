"""Decide whether the likelihood has a maximum and, if not, which columns are to blame.

It has none exactly when some change of the coefficients moves no row's predictors against its
response and some row's towards it: the fit then improves for ever along that direction.
"""

import math
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from ...arrays import EPSILON, Floats, Places
from ...likelihood.predictions import Predictors
from ...likelihood.protocol import RowLikelihood
from ..data.rows import Chunk
from ..design.basis import Basis
from ..solvers.cone import Constraints, rising_direction
from ..solvers.newton import Maximum
from .linear_model import LinearModel

# No link's information exceeds its score by this factor while either is above the underflow limit.
_MOST_HAZARD = 1e3
_FEW_COLUMNS = 16


def plainly_finite(model: LinearModel, maximum: Maximum) -> bool:
    """Prove from the converged fit alone that the data are not separated. False proves nothing.

    Along a separating direction d every score has the sign of z·d, so that
    dᵀ·information·d ≤ hazard·max|z·d|·(gradient·d). A small enough gradient rules out every d.
    """
    point = maximum.point
    if point.factor.inflation > 1e8:
        return False
    rounding = 1e-11 * math.sqrt(model.magnitude)
    decrement = math.sqrt(abs(point.gradient.dot(point.factor.solve(point.gradient)))) + rounding
    reach = point.details.largest * sum(map(math.sqrt, point.factor.variances.tolist()))
    return bool(_MOST_HAZARD * reach * decrement < 1)


class Separation(NamedTuple):
    """The columns that separate, and a direction that does: a row for each predictor."""

    columns: list[int]
    direction: Floats


class _Worst(NamedTuple):
    """The rows z with the least margins, and the contrast of predictors that gives each."""

    margins: Floats
    z: Floats
    contrasts: Floats


def find_separation(model: LinearModel, theta: Floats) -> Separation | None:
    """The exact test. `theta` is where the solver has got to."""
    search = _Search(model)
    direction = model.basis.spread_out(theta.reshape(model.shape))
    if not search.worst_rows(direction, 1).margins[0] > 0:
        found = search.direction(model.basis)
        if found is None:
            return None
        direction = found

    # Blame as few columns as will do, then look for other culprits among the rest.
    columns = search.by_influence(direction)
    blamed: list[int] = []
    while fewest := search.fewest([column for column in columns if column not in blamed]):
        if not blamed:
            direction = fewest.direction
        blamed += fewest.columns
        if len(blamed) >= search.few:
            break
    return Separation(sorted(blamed) or columns, direction)


class _Search:
    def __init__(self, model: LinearModel) -> None:
        self.model, self.basis = model, model.basis
        # Each column that is tried costs a search, which grows with the number of classes.
        self.few = max(_FEW_COLUMNS // model.likelihood.predictors, 4)

    @cached_property
    def goal(self) -> Floats:
        return self.model.source.total(_goal, self.model.likelihood, self.basis)

    def worst_rows(self, direction: Floats, count: int) -> _Worst:
        arguments = self.model.likelihood, self.basis, direction, count
        return self.model.source.total(_worst_rows, *arguments, merge=partial(_merge, count))

    def direction(self, basis: Basis) -> Floats | None:
        """A separating direction within the basis, as coefficients of z."""
        goal = basis.coordinates(self.goal)

        def worst(direction: Floats) -> Constraints:
            whole = basis.spread_out(direction.reshape(goal.shape))
            return _constraints(self.worst_rows(whole, 2 * goal.size + 16), basis)

        found = rising_direction(goal.ravel(), worst)
        return None if found is None else basis.spread_out(found.reshape(goal.shape))

    def by_influence(self, direction: Floats) -> list[int]:
        influence = abs(direction[:, :-1]).max(axis=0)
        order = np.argsort(-influence, kind="stable")
        return order[influence[order] > 1e-9 * influence.max()].tolist()

    def _among(self, columns: list[int]) -> Separation | None:
        used = np.array([*self.basis.used[: int(self.basis.intercept)], *columns])
        direction = self.direction(self.basis.keeping(used)) if columns else None
        return None if direction is None else Separation(columns, direction)

    def fewest(self, columns: list[int]) -> Separation | None:
        """Some of the first few columns that separate, none of which can be spared."""
        found = self._among(columns[:1]) or self._among(columns[: self.few])
        for spare in reversed(found.columns if found else []):
            assert found is not None
            found = self._among([column for column in found.columns if column != spare]) or found
        return found


def _goal(chunk: Chunk, likelihood: RowLikelihood, basis: Basis) -> Floats:
    """The sum of all constraints, each row scaled so that an outlier cannot drown the rest."""
    of_kind = np.asarray(likelihood.contrasts()).sum(axis=1)
    goal = np.zeros((likelihood.predictors, len(basis.centre) + 1))
    for slab in chunk.slabs():
        z = basis.standardise(slab.X)
        goal += (of_kind[likelihood.kinds(slab.y)].T / abs(z).max(axis=1)) @ z
    return goal


def _worst_rows(
    chunk: Chunk, likelihood: RowLikelihood, basis: Basis, direction: Floats, count: int
) -> _Worst:
    eta = Predictors(direction, basis.centre, basis.scale)(chunk.X, chunk.index)
    kinds, contrasts = likelihood.kinds(chunk.y), np.asarray(likelihood.contrasts())
    margins = np.empty(len(chunk))
    for kind, own in enumerate(contrasts):
        rows = np.flatnonzero(kinds == kind)
        margins[rows] = np.einsum("ck,kr->cr", own, eta[:, rows]).min(axis=0)
    rows = _least(margins, count)
    own = contrasts[kinds[rows]]
    tightest = np.einsum("rck,kr->rc", own, eta[:, rows]).argmin(axis=1)
    z = basis.standardise(chunk.features(rows))
    return _Worst(margins[rows], z, own[np.arange(len(rows)), tightest])


def _least(values: Floats, count: int) -> Places:
    return np.argpartition(values, min(count, len(values)) - 1)[:count]


def _merge(count: int, first: _Worst, second: _Worst) -> _Worst:
    both = [np.concatenate(parts) for parts in zip(first, second, strict=True)]
    return _Worst(*(part[_least(both[0], count)] for part in both))


def _constraints(worst: _Worst, basis: Basis) -> Constraints:
    errors = basis.precision / 2 * abs(worst.z + basis.origin) + EPSILON * abs(worst.z)
    errors[:, -1] = 0.0
    errors = errors[:, basis.used] if basis.mix is None else errors[:, basis.used] @ abs(basis.mix)

    def by_predictor(contrasts: Floats, z: Floats) -> Floats:
        return np.einsum("rk,rj->rkj", contrasts, z).reshape(len(z), -1)

    rows = by_predictor(worst.contrasts, basis.coordinates(worst.z))
    lengths = np.hypot.reduce(rows, axis=1, keepdims=True, initial=0.0)
    lengths[lengths == 0] = 1.0
    errors = by_predictor(abs(worst.contrasts), errors) / lengths + 4 * EPSILON
    return Constraints(rows / lengths, errors)
