"""Errors of what a fit predicts: a mean, a class's probability, or the dose that has an effect."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from ...generated.sigmoid import sigmoid
from ...likelihood.families import Family
from ...likelihood.ordinal import Ordinal
from ...likelihood.predictions import Predictors
from ...reductions import logsumexp, softmax
from .coefficients import Coefficients

_SLAB_ENTRIES = 1 << 18


def roots_by_slab(fit: Coefficients, X: NDArray[np.floating]) -> Any:
    """Slices of X, each with its predictors' covariance root: line, predictor, row."""
    lines, count, width = fit.root.shape
    predict = Predictors(fit.root.reshape(-1, width), fit.basis.centre, fit.basis.scale)
    step = max(_SLAB_ENTRIES // (lines * count), 16)
    for start in range(0, len(X), step):
        rows = slice(start, start + step)
        yield rows, predict(X[rows]).reshape(lines, count, -1)


def mean_interval(
    fit: Coefficients, family: Family, X: NDArray[np.floating], eta: Floats, reach: float
) -> Floats:
    """Wald's interval on the link's scale, turned into means: a row of (low, high) for each row."""
    errors = np.empty(len(X))
    for rows, root in roots_by_slab(fit, X):
        errors[rows] = np.sqrt(np.einsum("rkn,rkn->n", root, root))
    # The inverse link has no mean below 0, where its means have grown without end.
    ends = family.mean((eta + np.multiply.outer([-reach, reach], errors)).clip(min=family.floor))
    return np.where(eta < family.floor, np.nan, np.sort(ends, axis=0)).T


def share_intervals(
    fit: Coefficients, X: NDArray[np.floating], scores: Floats, reach: float
) -> Floats:
    """The same for each class of a softmax, on the scale of its log odds against the rest."""
    ends = np.empty((*scores.shape, 2))
    for rows, root in roots_by_slab(fit, X):
        for own in range(scores.shape[1]):
            rivals = scores[rows].copy()
            rivals[:, own] = -np.inf
            slopes = root[:, own] - np.einsum("rkn,nk->rn", root, softmax(rivals))
            errors = np.sqrt(np.einsum("rn,rn->n", slopes, slopes))
            log_odds = scores[rows, own] - logsumexp(rivals, axis=1)
            ends[rows, own] = (log_odds + np.multiply.outer([-reach, reach], errors)).T
    return np.asarray(sigmoid(ends))


@np.errstate(all="ignore")
def ordinal_intervals(
    fit: Coefficients, ordinal: Ordinal, X: NDArray[np.floating], eta: Floats, reach: float
) -> Floats:
    """The same for each of some ordered classes. `eta` has a line for each predictor."""
    ends = np.empty((len(X), ordinal.classes, 2))
    for rows, root in roots_by_slab(fit, X):
        for own in range(ordinal.classes):
            terms = ordinal.class_terms(eta[:, rows], own)
            rest = np.maximum(-np.expm1(terms.loglik), 1e-300)
            errors = np.linalg.norm(np.einsum("rkn,kn->rn", root, terms.scores / rest), axis=0)
            log_odds = terms.loglik - np.log(rest)
            ends[rows, own] = (log_odds + np.multiply.outer([-reach, reach], errors)).T
    return np.asarray(sigmoid(ends))


class _Estimate(NamedTuple):
    value: Any
    error: Any


class Dose(_Estimate):
    """A dose and its standard error, which unpack as a pair.

    Attributes
    ----------
    value, error : float or array
        One of each for every probability that was asked for.
    scale : str
        The term that they measure, such as "dose" or "log(dose)".
    """

    scale: str

    def __repr__(self) -> str:
        pairs = zip(np.ravel(self.value), np.ravel(self.error), strict=True)
        return "\n".join(f"{self.scale} = {v:.6g} (standard error {e:.3g})" for v, e in pairs)


def dose_on_line(fit: Coefficients, rows: Floats, eta: Floats, scale: str) -> Dose:
    """Where the predictor is `eta`, given the rows of X at doses 0 and 1. By the delta method."""
    basis, (beta,), root = fit.basis, fit.beta, fit.root[:, 0]
    change = rows[1] - rows[0]
    along = np.append(change * basis.scale, 0.0)
    if along[basis.aliased].any() or not along @ beta:
        raise ValueError(f"{scale} has no fitted slope here, so no dose has an effect")
    # Measured from the centre of the data and in their units, so that neither costs digits.
    steepest = abs(along).argmax()
    start = (basis.centre[steepest] - rows[0, steepest]) / change[steepest]
    (z,), unit = basis.standardise((rows[0] + start * change)[np.newaxis]), 1 / along[steepest]
    along *= unit
    slope = along @ beta
    steps = (eta - z @ beta) / slope
    errors = np.linalg.norm(root @ z + np.multiply.outer(steps, root @ along), axis=-1)
    values, errors = start + steps * unit, errors * abs(unit / slope)
    dose = Dose(values, errors) if eta.ndim else Dose(float(values), float(errors))
    dose.scale = scale
    return dose
