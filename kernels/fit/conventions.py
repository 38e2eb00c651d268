"""The full log-likelihood as R reports it, with the terms that no coefficient affects.

Where the dispersion is estimated, R takes it here as the deviance over the number of rows.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.special import gammaln

from ..likelihood.fused import Floats
from ..likelihood.pairs import Pair
from .estimate import Estimate
from .rows import Chunk, Source


class Goodness(NamedTuple):
    deviance: float
    null_deviance: float
    loglik: float
    dispersion: float
    rank: int
    residual_df: int
    aic: float


def _log_choices(chunk: Chunk) -> float:
    """Weights are numbers of trials, and y the share that were events."""
    mixed = np.flatnonzero((chunk.y > 0) & (chunk.y < 1))
    trials = np.ones(len(mixed)) if chunk.weights is None else chunk.weights[mixed]
    events = trials * chunk.y[mixed]
    return float((gammaln(trials + 1) - gammaln(events + 1) - gammaln(trials - events + 1)).sum())


def _log_factorials(chunk: Chunk) -> float:
    # Counts repeat, so a table of them is far quicker than one call a row.
    most = chunk.y.max()
    if most < len(chunk) and ((counts := chunk.y.astype(np.intp)) == chunk.y).all():
        return -chunk.total(gammaln(np.arange(1, most + 2))[counts])
    return -chunk.total(gammaln(chunk.y + 1))


def _log_weights(chunk: Chunk) -> float:
    return 0.0 if chunk.weights is None else float(np.log(chunk.weights).sum() / 2)


def _gaussian(fit: Estimate, deviance: float) -> float:
    return -fit.survey.rows / 2 * (np.log(2 * np.pi * deviance / fit.survey.rows) + 1)


def _gamma(fit: Estimate, deviance: float) -> float:
    shape = np.divide(fit.survey.weight, deviance)
    if shape > 1e4:  # Stirling's series, where the direct form cancels
        return fit.survey.weight * (np.log(shape / (2 * np.pi)) / 2 - 1 / (12 * shape) - 0.5)
    return fit.survey.weight * (shape * np.log(shape) - shape - gammaln(shape) - 0.5)


class _Convention(NamedTuple):
    """The log-likelihood is a sum over rows that the fit leaves alone, plus the rest."""

    constant: Callable[[Chunk], float]
    rest: Callable[[Estimate, float], float] = lambda fit, deviance: fit.loglik


_CONVENTIONS = {
    "gaussian": _Convention(_log_weights, _gaussian),
    "binomial": _Convention(_log_choices),
    "poisson": _Convention(_log_factorials),
    "gamma": _Convention(lambda chunk: -chunk.total(np.log(chunk.y)), _gamma),
}


def _sums(chunk: Chunk, pair: Pair) -> Floats:
    saturated = chunk.total(pair.saturated(chunk.y))
    return np.array([saturated, _CONVENTIONS[pair.family].constant(chunk)])


def goodness_of_glm(source: Source, pair: Pair, fit: Estimate) -> Goodness:
    saturated, constant = source.total(_sums, pair).tolist()
    deviance = max(2 * (saturated - fit.loglik), 0.0)
    with np.errstate(divide="ignore"):
        loglik = float(constant + _CONVENTIONS[pair.family].rest(fit, deviance))
    rank = len(fit.basis.used)
    residual_df, dispersion = fit.survey.rows - rank, 1.0
    if pair.dispersed:
        dispersion = fit.pearson / residual_df if residual_df > 0 else np.nan
    null_deviance = max(2 * (saturated - fit.null_loglik), 0.0)
    aic = 2 * (rank + pair.dispersed - loglik)
    return Goodness(deviance, null_deviance, loglik, dispersion, rank, residual_df, aic)


def goodness_of_classifier(fit: Estimate) -> Goodness:
    """Labels can be fitted perfectly, so deviance is minus twice the log-likelihood."""
    rank = len(fit.beta) * len(fit.basis.used)
    residual_df = len(fit.beta) * fit.survey.rows - rank
    aic = 2 * (rank - fit.loglik)
    return Goodness(-2 * fit.loglik, -2 * fit.null_loglik, fit.loglik, 1.0, rank, residual_df, aic)
