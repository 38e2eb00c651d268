"""Coefficients in the user's units, with Wald's standard errors, tests and intervals."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr, ndtri, stdtr, stdtrit

from ...arrays import Floats
from ...runtime.cache import compiled
from ...runtime.routines import routine
from ..data.validation import listed, require_number
from ..design.basis import Basis
from ..errors import AliasingWarning
from ..models.estimate import Estimate
from .goodness import Goodness
from .report import table


class Coefficients(NamedTuple):
    """One row of coefficients for each predictor, the intercept first if there is one.

    `df` is the degrees of freedom of Student's t, or None for the normal distribution.
    """

    basis: Basis
    beta: Floats  # as in `Estimate`
    covariance: Floats
    df: int | None = None

    @classmethod
    def of(cls, fit: Estimate, dispersion: float = 1.0, df: int | None = None) -> "Coefficients":
        covariance = fit.covariance if dispersion == 1 else fit.covariance * dispersion
        return cls(fit.basis, fit.beta, covariance, df)

    def combined(self, recipe: Floats) -> "Coefficients":
        """The coefficients of linear combinations of the predictors."""
        half = np.einsum("ak,kilj->ailj", recipe, self.covariance)
        covariance = np.einsum("bl,ailj->aibj", recipe, half)
        return Coefficients(self.basis, recipe @ self.beta, covariance, self.df)

    @property
    def aliased(self) -> list[int]:
        if len(self.basis.used) == len(self.basis.centre) + self.basis.intercept:
            return []
        return sorted(set(range(len(self.basis.centre))).difference(self.basis.used.tolist()))

    def in_units(self) -> "Wald":
        basis = self.basis
        shape = len(self.beta), len(basis.scale) + basis.intercept
        values, errors, covariance = np.empty(shape), np.empty(shape), np.empty(shape + shape)
        given = self.beta, np.ascontiguousarray(self.covariance), basis.origin, basis.scale
        _convert(*given, values, errors, covariance)
        if aliased := [column + basis.intercept for column in self.aliased]:
            errors[:, aliased] = covariance[:, aliased] = covariance[..., aliased] = np.nan
        return Wald(values, errors, covariance.reshape(errors.size, -1), self.df)

    def predictor_parts(self) -> tuple[Floats, Floats, Floats]:
        """The arguments of a `LinearPredictor`."""
        return self.basis.centre, self.beta[:, :-1] * self.basis.scale, self.beta[:, -1]


@routine
def _uncentred(centred: Floats, origin: Floats, column: int) -> float:
    """A column's coefficient or, for column −1, the intercept at X's own origin."""
    value = centred[column]
    for j in range(len(centred) - 1 if column < 0 else 0):
        value -= centred[j] * origin[j]
    return value


@compiled
def _convert(
    beta: Floats,
    centred: Floats,
    origin: Floats,
    scale: Floats,
    values: Floats,
    errors: Floats,
    covariance: Floats,
) -> None:
    """Undo the centring and scaling, in the coefficients and on both sides of their covariance."""
    predictors, size = values.shape
    first, half = size - len(scale), np.empty(beta.shape[1])
    for row in range(predictors * size):
        k, i = row // size, row % size - first
        unit = scale[i] if i >= 0 else 1.0
        values[k, first + i] = _uncentred(beta[k], origin, i) * unit
        for other in range(predictors):
            for j in range(len(half)):
                half[j] = _uncentred(centred[other, j, k], origin, i)
            for j in range(-first, len(scale)):
                entry = _uncentred(half, origin, j)
                if other == k and j == i:  # an error's square may overflow where it does not
                    errors[k, first + i] = np.sqrt(abs(entry)) * unit
                covariance[k, first + i, other, first + j] = (
                    entry * unit * (scale[j] if j >= 0 else 1.0)
                )


class Wald(NamedTuple):
    """Estimates and their errors, each with a row for every predictor."""

    values: Floats
    errors: Floats
    covariance: Floats
    df: int | None

    @classmethod
    def joining(cls, parts: list["Wald"]) -> "Wald":
        """Separate fits, row after row, with a covariance matrix each."""
        if len(parts) == 1:
            return parts[0]
        values, errors, covariances, dfs = zip(*parts, strict=True)
        return cls(np.concatenate(values), np.concatenate(errors), np.stack(covariances), dfs[0])

    @property
    @np.errstate(divide="ignore", invalid="ignore")
    def statistics(self) -> Floats:
        return self.values / self.errors

    @property
    def p_values(self) -> Floats:
        tail = -abs(self.statistics)
        return 2 * (ndtr(tail) if self.df is None else stdtr(self.df, tail))

    def intervals(self, level: float) -> Floats:
        require_number(level, "level", "between 0 and 1, such as 0.95", lambda at: 0 < at < 1)
        tail = (1 - level) / 2
        reach = -(ndtri(tail) if self.df is None else stdtrit(self.df, tail)) * self.errors
        return np.stack([self.values - reach, self.values + reach], axis=-1)

    def table(self, row: int, names: Sequence[str]) -> str:
        letter = "z" if self.df is None else "t"
        header = ["", "estimate", "std. error", letter, f"P(>|{letter}|)", "2.5%", "97.5%"]
        terms = ["(intercept)", *names][1 + len(names) - self.values.shape[1] :]
        low, high = self.intervals(0.95)[row].T
        columns = self.values[row], self.errors[row], self.statistics[row], self.p_values[row]
        formats = ".6g", ".6g", ".2f", ".3g", ".4g", ".4g"
        lines = []
        for term, *numbers in zip(terms, *columns, low, high, strict=True):
            aliased = numbers[0] == 0 and np.isnan(numbers[1])
            cells = ["aliased", *[""] * 5] if aliased else map(format, numbers, formats)
            lines.append([term, *cells])
        return table(header, lines)


def split_intercept(array: Floats, columns: int) -> tuple[Floats, Floats]:
    """The intercepts, which are 0 if there are none, and the rest."""
    if array.shape[1] == columns:
        return np.zeros(len(array)), array.copy()
    return array[:, 0].copy(), array[:, 1:].copy()


def warn_of_aliasing(names: Sequence[str]) -> None:
    if names:
        which = "column {} is" if len(names) == 1 else "columns {} are"
        message = (
            f"{which.format(listed(names))} aliased: earlier columns or the intercept already "
            "hold the same information, so the coefficient is 0 and its error NaN"
        )
        warnings.warn(message, AliasingWarning, stacklevel=4)


def describe_settings(l2: float, firth: bool) -> str:
    return ", with Firth's correction" * bool(firth) + f", with an L2 penalty of {l2:g}" * (l2 > 0)


def describe_goodness(goodness: Goodness) -> str:
    return (
        f"Deviance {goodness.deviance:.6g} on {goodness.residual_df} degrees of freedom "
        f"(null deviance {goodness.null_deviance:.6g})\n"
        f"Log-likelihood {goodness.loglik:.6g}, AIC {goodness.aic:.6g}"
    )
