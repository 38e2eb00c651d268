"""Deviance, and the full log-likelihood as R reports it.

The second is the log density of a perfect fit, less the deviance over twice the dispersion. Where
the dispersion is estimated, R takes it here as the deviance over the number of rows.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...arrays import Floats
from ...likelihood.families import Family, find_family
from ..data.rows import Chunk, Source
from ..models.estimate import Estimate
from .deviance import careful_deviances

_MOST_CANCELLATION = 1e5  # a plain difference then keeps 11 digits


class Goodness(NamedTuple):
    deviance: float
    null_deviance: float
    loglik: float
    rank: int
    residual_df: int
    parameters: int
    rows: int
    dispersion: float = 1.0
    quasi: bool = False  # whether there is only a quasi-likelihood
    counted: bool = False  # whether the responses are counts, whose spread can be checked

    @property
    def aic(self) -> float:
        return 2 * (self.parameters - self.loglik)

    @property
    def bic(self) -> float:
        return self.parameters * math.log(self.rows) - 2 * self.loglik


def goodness_of_glm(source: Source, family: Family, fit: Estimate) -> Goodness:
    saturated, magnitude, normaliser = source.total(_sums, family).tolist()
    summary = fit.summary
    deviances = [2 * (saturated - fit.loglik), 2 * (saturated - fit.null_loglik)]
    # Where the sum is of zeros, nothing was subtracted. Elsewhere a 0 may hide terms near 1.
    if magnitude and magnitude + summary.weight > _MOST_CANCELLATION * deviances[0]:
        betas = np.vstack([fit.beta, np.zeros_like(fit.beta)])
        betas[1, -1] = fit.null_levels[0] if fit.basis.intercept else 0.0
        careful = source.total(careful_deviances, family, fit.basis, betas).tolist()
        deviances = careful if np.isfinite(fit.null_loglik) else [careful[0], deviances[1]]
    deviance, null_deviance = (max(each, 0.0) for each in deviances)

    rank = len(fit.basis.used)
    residual_df = summary.rows - rank
    loglik, dispersion = normaliser - deviance / 2, 1.0
    if family.dispersed:
        dispersion = fit.pearson / residual_df if residual_df > 0 else np.nan
        if family.weights:
            count = summary.weight if family.weights == "repeats" else summary.rows
            in_dispersion = family.kernel("dispersion_normaliser")(deviance / count)
            loglik = normaliser + count * (in_dispersion - 0.5)
    # Responses that are all 0 or 1 have a perfect fit's log-likelihood of 0, and fix their spread.
    facts = dispersion, not family.weights, magnitude > 0
    sizes = rank, residual_df, rank + family.dispersed, summary.rows
    return Goodness(deviance, null_deviance, loglik, *sizes, *facts)


def goodness_of_classifier(fit: Estimate) -> Goodness:
    """Labels can be fitted perfectly, so deviance is minus twice the log-likelihood."""
    rows, rank = fit.summary.rows, len(fit.beta) * len(fit.basis.used)
    sizes = rank, len(fit.beta) * rows - rank, rank, rows
    return Goodness(-2 * fit.loglik, -2 * fit.null_loglik, fit.loglik, *sizes)


def _sums(chunk: Chunk, family: Family) -> Floats:
    """A perfect fit's log-likelihood, the size of its terms, and its log density's terms in y."""
    saturated = family.kernel("saturated")(chunk.y)
    total = chunk.total(saturated)
    magnitude = chunk.total(np.abs(saturated, out=saturated))
    normaliser = _NORMALISERS[family.weights](chunk, family) if family.weights else np.nan
    return np.array([total, magnitude, normaliser])


def _normaliser_of_repeats(chunk: Chunk, family: Family) -> float:
    normaliser = family.kernel("response_normaliser")
    # Counts repeat, so a table of them is far quicker than a factorial a row.
    if family.low == 0 and family.closed[0] and (most := chunk.y.max()) < len(chunk):
        counts = chunk.y.astype(np.intp)
        if (counts == chunk.y).all():
            return chunk.total(normaliser(np.arange(most + 1))[counts])
    return chunk.total(normaliser(chunk.y))


def _normaliser_of_precisions(chunk: Chunk, family: Family) -> float:
    return 0.0 if chunk.weights is None else float(np.log(chunk.weights).sum() / 2)


def _normaliser_of_trials(chunk: Chunk, family: Family) -> float:
    """Written by hand: events and non-events are two Poisson counts, given their total.

    Where y gave the trials, any weight beyond them repeats the row.
    """
    (mixed,) = ((chunk.y > 0) & (chunk.y < 1)).nonzero()
    if not len(mixed):
        return 0.0
    weights = np.ones(len(mixed)) if chunk.weights is None else chunk.weights[mixed]
    trials = weights if chunk.trials is None else chunk.trials[mixed]
    events, poisson = trials * chunk.y[mixed], find_family("poisson").kernel("response_normaliser")
    terms = poisson(events) + poisson(trials - events) - poisson(trials)
    return float((terms * (weights / trials)).sum())


_NORMALISERS: dict[str, Callable[[Chunk, Family], float]] = {
    "repeats": _normaliser_of_repeats,
    "precisions": _normaliser_of_precisions,
    "trials": _normaliser_of_trials,
}
