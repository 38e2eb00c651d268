"""Deviance, and the full log-likelihood as R reports it.

The second is the log density of a perfect fit, less the deviance over twice the dispersion. Where
the dispersion is estimated, R takes it here as the deviance over the number of rows.
"""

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
    dispersion: float
    rank: int
    residual_df: int
    aic: float


def goodness_of_glm(source: Source, pair: Family, fit: Estimate) -> Goodness:
    saturated, magnitude, peak = source.total(_sums, pair).tolist()
    deviances = [2 * (saturated - fit.loglik), 2 * (saturated - fit.null_loglik)]
    # Where the sum is of zeros, nothing was subtracted. Elsewhere a 0 may hide terms near 1.
    if magnitude and magnitude + fit.summary.weight > _MOST_CANCELLATION * deviances[0]:
        betas = np.vstack([fit.beta, np.zeros_like(fit.beta)])
        betas[1, -1] = fit.null_levels[0] if fit.basis.intercept else 0.0
        careful = source.total(careful_deviances, pair, fit.basis, betas).tolist()
        deviances = careful if np.isfinite(fit.null_loglik) else [careful[0], deviances[1]]
    deviance, null_deviance = (max(each, 0.0) for each in deviances)

    rank = len(fit.basis.used)
    residual_df = fit.summary.rows - rank
    loglik, dispersion = peak - deviance / 2, 1.0
    if pair.dispersed and pair.weights:
        count = fit.summary.weight if pair.weights == "repeats" else fit.summary.rows
        loglik = peak + count * (pair.kernel("dispersion_normaliser")(deviance / count) - 0.5)
    if pair.dispersed:
        dispersion = fit.pearson / residual_df if residual_df > 0 else np.nan
    aic = 2 * (rank + pair.dispersed - loglik)
    return Goodness(deviance, null_deviance, loglik, dispersion, rank, residual_df, aic)


def goodness_of_classifier(fit: Estimate) -> Goodness:
    """Labels can be fitted perfectly, so deviance is minus twice the log-likelihood."""
    rank = len(fit.beta) * len(fit.basis.used)
    residual_df = len(fit.beta) * fit.summary.rows - rank
    aic = 2 * (rank - fit.loglik)
    return Goodness(-2 * fit.loglik, -2 * fit.null_loglik, fit.loglik, 1.0, rank, residual_df, aic)


def _sums(chunk: Chunk, pair: Family) -> Floats:
    """A perfect fit's log-likelihood, the size of its terms, and its log density's terms in y."""
    saturated = pair.kernel("saturated")(chunk.y)
    total = chunk.total(saturated)
    magnitude = chunk.total(np.abs(saturated, out=saturated))
    return np.array(
        [total, magnitude, _PEAKS[pair.weights](chunk, pair) if pair.weights else np.nan]
    )


def _peak_of_repeats(chunk: Chunk, pair: Family) -> float:
    peak = pair.kernel("response_normaliser")
    # Counts repeat, so a table of them is far quicker than a factorial a row.
    if pair.low == 0 and pair.closed[0] and (most := chunk.y.max()) < len(chunk):
        counts = chunk.y.astype(np.intp)
        if (counts == chunk.y).all():
            return chunk.total(peak(np.arange(most + 1))[counts])
    return chunk.total(peak(chunk.y))


def _peak_of_precisions(chunk: Chunk, pair: Family) -> float:
    return 0.0 if chunk.weights is None else float(np.log(chunk.weights).sum() / 2)


def _peak_of_trials(chunk: Chunk, pair: Family) -> float:
    """Events and non-events are two Poisson counts, given their total."""
    mixed = np.flatnonzero((chunk.y > 0) & (chunk.y < 1))
    if not len(mixed):
        return 0.0
    trials = np.ones(len(mixed)) if chunk.weights is None else chunk.weights[mixed]
    events, peak = trials * chunk.y[mixed], find_family("poisson").kernel("response_normaliser")
    return float((peak(events) + peak(trials - events) - peak(trials)).sum())


_PEAKS: dict[str, Callable[[Chunk, Family], float]] = {
    "repeats": _peak_of_repeats,
    "precisions": _peak_of_precisions,
    "trials": _peak_of_trials,
}
