"""All that can be inferred from one maximum. Each part is computed when it is asked for."""

import contextlib
import copy
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats
from ...likelihood.protocol import Information
from ..data.rows import Source
from ..data.validation import require_choice
from ..design.row_space import unseen_root
from ..models.bounded import profile_of
from ..models.estimate import Estimate
from ..models.linear_model import LinearModel
from ..solvers.newton import Iterate
from ..solvers.profile import Profile
from .coefficients import Coefficients
from .distributions import critical_value, two_sided_p
from .goodness import Goodness
from .intervals import profile_end
from .sandwich import Sandwich


class Contrasts(NamedTuple):
    """The combinations of the predictors that are reported, one a row, and what each compares."""

    recipe: Floats
    names: list[tuple[str, str]]


class Analysis:
    """One fitted model. `rows` gives its data, and is left out of a pickle."""

    def __init__(
        self,
        fit: Estimate,
        goodness: Goodness,
        contrasts: Contrasts,
        rows: Callable[[], Source],
        robust: Sandwich | None,
    ) -> None:
        self.fit, self.goodness, self.contrasts, self.robust = fit, goodness, contrasts, robust
        self.df = goodness.residual_df if fit.model.likelihood.dispersed else None
        self.has_likelihood_tests = not (robust or fit.model.l2)
        # Wald's approximation is at its worst on the data that call for Firth's correction.
        self.method = "profile" if fit.model.firth and self.has_likelihood_tests else "wald"
        self._rows: Callable[[], Source] | None = rows
        self._profile_intervals: dict[float, Floats] = {}

    def __getstate__(self) -> dict[str, Any]:
        if self.method == "profile":  # what the summary needs, while there are rows to find it from
            with contextlib.suppress(ValueError):
                self.statistics(), self.intervals(0.95)
        return vars(self) | {"_rows": None}

    def __deepcopy__(self, memo: Any) -> "Analysis":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _profile_intervals=copy.copy(self._profile_intervals))
        return twin

    @property
    def null_deviance(self) -> float:
        return self.goodness.null_deviance

    def reported(self, values: Floats) -> Floats:
        """Of an array with a row for each contrast, what `p_values_` and its kin show."""
        return values

    @property
    def has_rows(self) -> bool:
        return self._rows is not None

    def on_rows(self, purpose: str) -> tuple[LinearModel, Iterate]:
        """The model on its data, and its maximum."""
        if self._rows is None:
            raise ValueError(
                f"{purpose} needs the fitted rows, which a pickled model does not hold: "
                "ask before pickling, or fit again"
            )
        model = replace(self.fit.model, source=self._rows())
        with np.errstate(all="ignore"):
            optimum = model.at(self.fit.theta, Information.EXPECTED)
        if not math.isclose(optimum.details.loglik, self.fit.loglik, rel_tol=1e-11):
            raise ValueError(
                f"{purpose} needs the fitted rows, but they have been changed in place since the "
                "fit: fit again"
            )
        return model, optimum

    @property
    def root(self) -> Floats:
        """The covariance of the model's coordinates is rootᵀ·root."""
        if self.robust:
            return self.robust.root
        return self.fit.whitener * math.sqrt(self.goodness.dispersion)

    def coefficients(self) -> Coefficients:
        """Of the predictors themselves."""
        fit = self.fit
        root = fit.model.spread_out(self.root)
        if fit.row_space and not self.robust:
            unseen = unseen_root(fit.row_space, fit.model.l2, fit.model.likelihood.penalty_shape())
            root = np.concatenate([root, unseen * math.sqrt(self.goodness.dispersion)])
        return Coefficients(fit.basis, fit.beta, root)

    def covariance(self) -> Floats:
        return self.coefficients().covariance()

    @property
    def values(self) -> Floats:
        """With a row for each contrast."""
        return self.fit.basis.in_units(self.contrasts.recipe @ self.fit.beta)

    @cached_property
    def estimates(self) -> tuple[Floats, Floats]:
        """The reported values and their standard errors, with a row for each contrast."""
        return self.values, self.coefficients().combined(self.contrasts.recipe).errors()

    def statistics(self, method: str | None = None) -> Floats:
        """Wald's z or t, or the signed root of the likelihood-ratio statistic."""
        if self._chosen(method) == "profile":
            return self._signed_roots.copy()
        with np.errstate(divide="ignore", invalid="ignore"):
            return np.divide(*self.estimates)

    def p_values(self, method: str | None = None) -> Floats:
        return two_sided_p(self.statistics(method), self.df)

    def intervals(self, level: float, method: str | None = None) -> Floats:
        reach = critical_value(level, self.df) * np.array([-1.0, 1.0])
        values, errors = self.estimates
        wald = values[..., np.newaxis] + reach * errors[..., np.newaxis]
        if self._chosen(method) == "wald":
            return wald
        if level not in self._profile_intervals:
            for at, unit, profile in self._profiles("a profile interval"):
                wald[at] = [unit * self._profile_end(profile, at, unit, each) for each in reach]
            self._profile_intervals[level] = wald
        return self._profile_intervals[level].copy()

    def _profile_end(
        self, profile: Profile, at: tuple[int, int], unit: float, reach: float
    ) -> float:
        return profile_end(profile, reach, self.estimates[1][at] / unit, self.goodness.dispersion)

    def _has_profile(self) -> Any:
        return self.estimates[1] > 0

    @cached_property
    def _signed_roots(self) -> Floats:
        roots = self.statistics("wald")
        for at, _, profile in self._profiles("a likelihood-ratio test"):
            drop = profile.drop_to(np.zeros(1))
            roots[at] = math.copysign(
                math.sqrt(2 * drop / self.goodness.dispersion), self.values[at]
            )
        return roots

    def _profiles(self, purpose: str) -> Iterator[tuple[tuple[int, int], float, Profile]]:
        """For each coefficient that has a profile: its place, its unit, and that."""
        model, optimum = self.on_rows(purpose)
        basis, recipe = self.fit.basis, self.contrasts.recipe
        for row, place in np.argwhere(self._has_profile()).tolist():
            constraint = self.constraints([place], recipe[row : row + 1])
            profile = profile_of(model, optimum, constraint, self.goodness.dispersion)
            yield (row, place), basis.units[place], profile

    def constraints(self, places: list[int], recipe: Floats) -> Floats:
        """The rows that give some coefficients, in `Basis.units`, from the model's coordinates."""
        lines = [basis.constraints(places, self.fit.basis) for basis in self.fit.model.bases]
        return np.hstack([np.kron(recipe[:, [k]], own) for k, own in enumerate(lines)])

    def _chosen(self, method: str | None) -> str:
        require_choice(method, "method", ("wald", "profile", None))
        if method == "profile" and not self.has_likelihood_tests:
            reason = "robust errors do not trust" if self.robust else "an L2 penalty distorts"
            raise ValueError(f"a profile rests on the likelihood, which {reason}: use 'wald'")
        return method or self.method
