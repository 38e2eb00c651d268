"""Covariances that hold when the family's variance is wrong, or rows come in related clusters.

Each is I⁻¹·M·I⁻¹, where I is the information and M adds up the squares of the rows' scores.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd

from ...arrays import Floats, Places
from ...likelihood.protocol import Information
from ...runtime.cache import compiled
from ..data.rows import Chunk
from ..models.estimate import Estimate
from ..models.linear_model import LinearModel
from .influence import Influence

COV_TYPES = None, "HC0", "HC1", "HC3"


class Sandwich(NamedTuple):
    """The covariance rootᵀ·root of the model's coordinates."""

    kind: str
    clusters: int | None
    root: Floats


def sandwich(model: LinearModel, fit: Estimate, kind: str | None, clustered: bool) -> Sandwich:
    """With the corrections of R's `vcovHC` and `vcovCL`."""
    rows, count, factor = fit.summary.rows, None, 1.0
    if clustered:
        _, sums = model.source.total(_cluster_sums, fit, merge=_merge_clusters)
        if (count := len(sums)) < 2:
            raise ValueError("cluster has one label only: robust errors need several clusters")
        middle, factor, rows = sums.T @ sums, count / (count - 1), rows - 1
    elif kind == "HC3":
        middle = model.source.total(_deleted_squares, fit)
        if np.isnan(middle).any():
            raise ValueError(
                "HC3 is undefined here: some row has leverage 1, as the only row of a level has. "
                "Use cov_type='HC1'"
            )
    else:
        squares = model.sums(fit.theta + fit.step, Information.SCORE_PRODUCTS).information
        assert squares is not None
        middle = fit.whitener @ squares @ fit.whitener.T
    if kind == "HC1":
        spare = fit.summary.rows - fit.model.rank
        factor *= rows / spare if spare > 0 else np.nan
    sizes, directions = np.linalg.eigh(middle)
    root = (directions * np.sqrt(factor * sizes.clip(min=0))).T @ fit.whitener
    return Sandwich(kind or "HC0", count, root)


def _deleted_squares(chunk: Chunk, fit: Estimate) -> Floats:
    total = np.zeros((len(fit.whitener),) * 2)
    for each in Influence.by_slab(chunk, fit):
        steps = each.pulls(each.deleted_scores())
        total += steps @ steps.T
    return total


def _cluster_sums(chunk: Chunk, fit: Estimate) -> tuple[pd.Index, Floats]:
    """Each cluster's label, and the sum of its whitened scores."""
    assert chunk.clusters is not None
    places, labels = pd.factorize(chunk.clusters.values)
    if levels := chunk.clusters.levels:
        labels = np.array(levels, object)[labels]
    sums, first = np.zeros((len(labels), len(fit.whitener))), 0
    for each in Influence.by_slab(chunk, fit):
        _add_by_place(sums, places[first:], each.whitened, each.terms.scores)
        first += len(each.slab)
    return pd.Index(labels), sums


@compiled
def _add_by_place(sums: Floats, places: Places, whitened: Floats, scores: Floats) -> None:
    for k in range(len(scores)):
        for row in range(scores.shape[1]):
            for j in range(len(whitened)):
                sums[places[row], j] += whitened[j, k, row] * scores[k, row]


def _merge_clusters(*parts: tuple[pd.Index, Floats]) -> tuple[pd.Index, Floats]:
    frames = [pd.DataFrame(sums, labels) for labels, sums in parts]
    merged = pd.concat(frames).groupby(level=0, sort=False).sum()
    return merged.index, merged.to_numpy()
