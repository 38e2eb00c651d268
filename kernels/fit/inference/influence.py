"""Each row's residual, and its pull on the estimate."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ...arrays import Floats
from ...likelihood.families import Family
from ...likelihood.per_row import row_terms
from ...likelihood.predictions import Predictors
from ..data.rows import Chunk
from ..models.estimate import Estimate
from ..models.linear_model import linear_predictors
from .deviance import row_deviances

RESIDUALS = "deviance", "pearson", "response"
_SLAB_ENTRIES = 1 << 16
_WHOLE_LEVERAGE = 1 - 1e-9  # the row alone fixes a coefficient


class Influence:
    """Some rows' terms, in the coordinates where the fit's information is the identity.

    Attributes
    ----------
    whitened
        Each row's derivatives of its K predictors: coordinate, predictor, row.
    """

    def __init__(self, slab: Chunk, fit: Estimate, lines: Predictors) -> None:
        count, found = len(fit.beta), lines(slab.X)
        if slab.offset is not None:
            found[0] += slab.offset
        self.slab, self.whitened = slab, found[count:].reshape(-1, count, len(slab))
        self.terms = row_terms(fit.model.likelihood, found[:count], slab.y, slab.weights, slab.data)

    @classmethod
    def by_slab(cls, chunk: Chunk, fit: Estimate) -> Iterator["Influence"]:
        beta = np.concatenate([fit.beta[np.newaxis], fit.model.spread_out(fit.whitener)])
        lines = Predictors(beta.reshape(-1, beta.shape[2]), fit.basis.centre, fit.basis.scale)
        rows = max(_SLAB_ENTRIES // (len(beta) * len(fit.beta)), 64)
        return (cls(slab, fit, lines) for slab in chunk.slabs(rows))

    @cached_property
    def hat(self) -> Floats:
        """Each row's K × K block on the diagonal of the hat matrix."""
        spread = np.einsum("rkn,rln->kln", self.whitened, self.whitened)
        return np.einsum("jkn,kln->jln", self.terms.information, spread)

    def pulls(self, scores: Floats) -> Floats:
        """Newton's step in the whitened coordinates, for each row's scores."""
        return np.einsum("rkn,kn->rn", self.whitened, scores)

    @np.errstate(all="ignore")
    def deleted_scores(self) -> Floats:
        """The scores at the fit that leaves the row out, to one step; NaN if there is none."""
        scores, hat = self.terms.scores, self.hat
        if len(scores) == 1:
            return np.where(hat[0] < _WHOLE_LEVERAGE, scores / (1 - hat[0]), np.nan)
        rest = np.eye(len(scores)) - hat.transpose(2, 0, 1)
        rest[np.linalg.det(rest) < 1 - _WHOLE_LEVERAGE] = np.nan
        return np.asarray(np.linalg.solve(rest, scores.T[..., np.newaxis]), np.float64)[..., 0].T


def leverages(chunk: Chunk, fit: Estimate) -> Floats:
    return _joined(chunk, [np.trace(each.hat) for each in Influence.by_slab(chunk, fit)])


def squared_deletion_steps(chunk: Chunk, fit: Estimate) -> Floats:
    """Cook's distances, before they are divided by the dispersion and the rank."""
    steps = (each.pulls(each.deleted_scores()) for each in Influence.by_slab(chunk, fit))
    return _joined(chunk, [np.einsum("rn,rn->n", step, step) for step in steps])


def residuals(chunk: Chunk, fit: Estimate, family: Family, kind: str) -> Floats:
    (eta,) = linear_predictors(chunk, fit.basis, fit.beta)
    plain = chunk.y - family.mean(eta)
    if kind == "response":
        return chunk.aligned(plain)
    if kind == "pearson":
        squares = row_terms(family, eta[np.newaxis], chunk.y, chunk.weights).pearson
    else:
        squares = row_deviances(family, eta, chunk.y).clip(min=0)
        squares = squares if chunk.weights is None else squares * chunk.weights
    # A mean that has rounded to its response still lies on the inner side of it.
    signs = np.where((plain == 0) & (chunk.y == family.low), -1.0, plain)
    return chunk.aligned(np.copysign(np.sqrt(squares), signs))


def _joined(chunk: Chunk, parts: list[Floats]) -> Floats:
    return chunk.aligned(np.concatenate([np.zeros(0), *parts]))
