"""Predictions' intervals and residuals, for a family of several parameters."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from ...likelihood.joint import Likelihood
from ...likelihood.per_row import row_terms
from ..data.rows import Chunk
from ..models.edges import Edges
from ..models.estimate import Estimate
from ..models.linear_model import linear_predictors
from .coefficients import Coefficients
from .predictions import roots_by_slab

_MOST_STEPS = 80


def predicted(
    likelihood: Likelihood, eta: Floats, data: Sequence[Any], which: int | None
) -> Floats:
    """A parameter, or else the mean. `eta` has a line for each predictor."""
    program = "mean" if which is None else "parameters"
    return np.array(likelihood.evaluate(program, eta, data, eta.shape[1])[which or 0])


def _slopes(likelihood: Likelihood, eta: Floats, data: Sequence[Any], which: int | None) -> Floats:
    """A prediction's slopes in the predictors, scaled so that the largest is 1."""
    if which is not None:
        return np.eye(len(eta))[:, [which]].repeat(eta.shape[1], axis=1)
    slopes = np.array(likelihood.evaluate("mean_slopes", eta, data, eta.shape[1]))
    return slopes / np.maximum(abs(slopes).max(axis=0), 5e-324)


@np.errstate(all="ignore")
def unfixed(
    edges: Edges, X: NDArray[np.floating], eta: Floats, data: Sequence[Any], which: int | None
) -> NDArray[np.bool_]:
    """The rows whose prediction changes along a direction that the data do not fix."""
    model, changes = edges.model, np.empty(len(X))
    slopes = _slopes(model.likelihood, eta, data, which)
    for rows, flat in roots_by_slab(Coefficients(model.basis, edges.flat[0], edges.flat), X):
        changes[rows] = np.linalg.norm(np.einsum("rkn,kn->rn", flat, slopes[:, rows]), axis=0)
    return changes > 1e-4 * (
        model.geometry.units[[span.start for span in model.spans]] @ abs(slopes)
    )


@np.errstate(all="ignore")
def joint_interval(
    fit: Coefficients,
    likelihood: Likelihood,
    X: NDArray[np.floating],
    eta: Floats,
    data: Sequence[Any],
    which: int | None,
    reach: float,
    edges: Edges | None,
) -> Floats:
    """The prediction where the predictors have gone `reach` errors the way that changes it most.

    If it depends on one predictor, that is Wald's interval on the link's scale. It is NaN if the
    prediction changes along a direction that the data do not fix.
    """
    slopes = _slopes(likelihood, eta, data, which)
    moves = np.empty(eta.shape)
    for rows, root in roots_by_slab(fit, X):
        along = np.einsum("rkn,kn->rn", root, slopes[:, rows])
        length = np.maximum(np.sqrt(np.einsum("rn,rn->n", along, along)), 1e-300)
        moves[:, rows] = np.einsum("rkn,rn->kn", root, along / length)
    if edges:
        moves[:, unfixed(edges, X, eta, data, which)] = np.nan
    ends = [predicted(likelihood, eta + each * moves, data, which) for each in (-reach, reach)]
    return np.sort(ends, axis=0).T


@np.errstate(all="ignore")
def joint_residuals(chunk: Chunk, fit: Estimate, likelihood: Likelihood, kind: str) -> Floats:
    eta, data = linear_predictors(chunk, fit.basis, fit.beta), (chunk.y, *chunk.data)
    if kind == "deviance":
        found = _deviance_residuals(chunk, fit, eta)
    else:
        found = chunk.y - predicted(likelihood, eta, data, None)
    if kind == "pearson":
        found /= np.sqrt(likelihood.evaluate("variance", eta, data, len(chunk))[0])
    if kind != "response" and chunk.weights is not None:
        found *= np.sqrt(chunk.weights)
    return chunk.aligned(found)


def _deviance_residuals(chunk: Chunk, fit: Estimate, eta: Floats) -> Floats:
    """From what each row would gain if the main parameter were its own."""

    def terms(at: Floats) -> Floats:
        found = row_terms(fit.model.likelihood, at, chunk.y, None, chunk.data)
        return np.array([found.loglik, found.scores[0], abs(found.information[0, 0])])

    first = best = terms(eta)
    reach = np.full(len(chunk), fit.model.geometry.units[0])  # type: ignore[attr-defined]
    for _ in range(_MOST_STEPS):
        trial = eta.copy()
        trial[0] += (step := np.nan_to_num(best[1] / best[2]).clip(-reach, reach))
        if not (abs(step * best[1]) > 1e-15).any():
            break
        found = terms(trial)
        better = (found[0] > best[0]) & np.isfinite(found).all(axis=0)
        eta, best = np.where(better, trial, eta), np.where(better, found, best)
        reach = np.where(better, 2 * reach, abs(step) / 4)
    return np.copysign(np.sqrt(2 * (best[0] - first[0])), first[1])
