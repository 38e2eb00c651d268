"""The penalised log-likelihood of a family whose predictors each have their own columns."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from scipy.linalg import block_diag

from ...arrays import Floats, Places
from ...likelihood.protocol import Information
from ..design.basis import Basis
from ..solvers.newton import Iterate
from ..solvers.profile import Profile, Slice
from ..solvers.safeguarded import Geometry, climb
from .linear_model import LinearModel


@dataclass(eq=False)
class JointModel(LinearModel):
    """`basis` holds every column, and `own` each predictor's. The coordinates are theirs."""

    likelihood: Any
    own: tuple[Basis, ...] = field(kw_only=True)
    geometry: Geometry = field(kw_only=True)

    def __post_init__(self) -> None:
        self.exact = self.canonical = True
        ends = list(accumulate((basis.size for basis in self.own), initial=0))
        self.bases, self.rank = self.own, ends[-1]
        self.spans = [slice(*span) for span in pairwise(ends)]

    def without_rows(self) -> "JointModel":
        return replace(self, source=None)  # type: ignore[arg-type]

    def at(self, theta: Floats, information: Information) -> Iterate:
        point = self.penalised(theta, sums := self.sums(theta, information), expected=True)
        point.size = sums.pearson
        return point

    def spread_out(self, lines: Floats) -> Floats:
        whole = np.empty((len(lines), len(self.own), len(self.basis.centre) + 1))
        for k, (basis, span) in enumerate(zip(self.own, self.spans, strict=True)):
            whole[:, k] = basis.spread_out(lines[:, span])
        return whole

    @cached_property
    def _layout(self) -> tuple[Basis, tuple[Places, ...]]:
        if all(basis.mix is None for basis in self.own):
            return self.basis, tuple(basis.used for basis in self.own)
        mix = self.spread_out(np.eye(self.rank)).sum(axis=1).T[self.basis.used]
        used = (
            np.array([self.rank]) if basis.intercept and basis.size == 1 else np.r_[span]
            for basis, span in zip(self.own, self.spans, strict=True)
        )
        return replace(self.basis, mix=mix), tuple(used)

    @cached_property
    def _penalty(self) -> Floats | None:
        return block_diag(*map(self._penalty_of, self.own)) if self.l2 else None

    def profile(self, optimum: Iterate, constraints: Floats) -> Profile:
        # Held fits may have flat directions too, for which the ridge stands in.
        ridge = self.geometry.negligible * self.geometry.metric
        return _SafeguardedProfile(self, optimum.ridged(ridge), constraints, 1.0)


class _SafeguardedProfile(Profile):
    whole: JointModel

    def drop_to(self, values: Floats) -> float:
        # A formula such as log(1 + ξz)/ξ has only a limit at 0.
        return super().drop_to(values + 1e-9 * (self.top.values - values))

    def maximised(self, plane: Slice, point: Iterate) -> Iterate:
        whole, free = self.whole.geometry, plane.free
        metric = plane.span.T @ whole.metric @ plane.span
        geometry = replace(whole, metric=metric, units=whole.units[free], anchor=whole.anchor[free])
        summit = climb(plane, point, geometry)
        return summit.point.ridged(summit.ridge)
