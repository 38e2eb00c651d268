"""The results of a model whose predictors each have their own columns."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats
from ..data.rows import Source
from ..errors import ConvergenceError
from ..models.edges import Edges
from ..models.estimate import Estimate
from ..models.joint_estimate import JointProblem, Predictor, estimate_jointly
from ..models.starts import without_columns
from ..solvers.profile import Profile
from .analysis import Analysis, Contrasts
from .goodness import Goodness
from .intervals import end_short_of_an_edge
from .sandwich import Sandwich


class Entry(NamedTuple):
    """A reported coefficient: its labels, and its row and place among the contrasts'."""

    group: str
    term: str
    row: int
    place: int


class JointAnalysis(Analysis):
    """`entries` are all the coefficients, of which the first `main` are those of `p_values_`."""

    def __init__(
        self,
        fit: Estimate,
        edges: Edges | None,
        recipe: Floats,
        entries: Sequence[Entry],
        main: int,
        rows: Callable[[], Source],
        robust: Sandwich | None,
    ) -> None:
        rank, count = fit.model.rank, fit.summary.rows
        sizes = rank, count - rank, rank, count
        goodness = Goodness(-2 * fit.loglik, -2 * fit.null_loglik, fit.loglik, *sizes)
        super().__init__(fit, goodness, Contrasts(recipe, []), rows, robust)
        self.edges, self.entries, self.main = edges, entries, main
        self.places = tuple(np.array([entry[2:] for entry in entries], np.intp).T)

    def __getstate__(self) -> dict[str, Any]:
        _ = self.null_deviance  # while there are rows to find it from
        return super().__getstate__()

    def reported(self, values: Floats) -> Floats:
        return values[self.places][np.newaxis, : self.main]

    @cached_property
    def aliased(self) -> Any:
        """A mask of the contrasts' coefficients."""
        mask = np.zeros(self.values.shape, bool)
        for own, basis in zip(mask, self.fit.model.bases, strict=False):
            own[[column + 1 for column in basis.aliased]] = True
        return mask

    @cached_property
    def values(self) -> Floats:
        values = super().values
        limits = self.edges and self.edges.limits
        return values if limits is None else np.where(limits == 0, values, limits)

    @cached_property
    def estimates(self) -> tuple[Floats, Floats]:
        errors = np.zeros(self.values.shape)  # what is not reported gets no profile
        found = self.coefficients().combined(self.contrasts.recipe).errors()
        errors[self.places] = found[self.places]
        errors[self.aliased | ~np.isfinite(self.values)] = np.nan
        return self.values, errors

    def _has_profile(self) -> Any:
        return (self.estimates[1] != 0) & ~self.aliased

    def _profile_end(
        self, profile: Profile, at: tuple[int, int], unit: float, reach: float
    ) -> float:
        """A coefficient that runs off has a finite end on the other side, or none."""
        if not self.edges or np.isfinite(self.values[at]):
            return super()._profile_end(profile, at, unit, reach)
        if not self.values[at] * reach < 0:
            return math.copysign(math.inf, reach)
        model = self.edges.model
        stride = model.geometry.units.item(model.spans[at[0]].start)
        return end_short_of_an_edge(profile, reach, stride)

    def covariance(self) -> Floats:
        """Of all the entries."""
        root = self.fit.basis.in_units(self.coefficients().combined(self.contrasts.recipe).root)
        root = np.where(np.isnan(self.estimates[1]), np.nan, root)[:, *self.places]
        return root.T @ root

    @cached_property
    def null_deviance(self) -> float:
        """That of constant parameters and the offset, which takes a fit of its own."""
        if not np.isnan(self.goodness.null_deviance):
            return self.goodness.null_deviance
        likelihood = self.fit.model.likelihood
        problem = JointProblem(likelihood, [Predictor()] * likelihood.predictors, 0.0, [])
        try:
            source = self.on_rows("the null deviance")[0].source
            return -2 * estimate_jointly(source.mapped(without_columns), problem)[0].loglik
        except (ConvergenceError, ValueError):
            return np.nan
