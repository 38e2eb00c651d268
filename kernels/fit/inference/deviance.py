"""The deviance of a fit whose log-likelihood is too near a perfect fit's to subtract the two.

Counts near 1e10 have log-likelihoods near 2e11 and deviances near 1. A row's deviance is also twice
the integral of its score, from its linear predictor to the one that fits it perfectly. Just where
the difference cancels, that range is short, and a few points give the integral to full precision.
"""

import numpy as np

from ...arrays import Floats
from ...likelihood.families import Family
from ...likelihood.predictions import Predictors
from ..data.rows import Chunk
from ..design.basis import Basis

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(4)
_ROUNDING = 1e-14  # of a difference of log-likelihoods, as a share of their terms


def careful_deviances(chunk: Chunk, family: Family, basis: Basis, betas: Floats) -> Floats:
    """The deviance of each row of `betas`, which are coefficients of the basis's z."""
    totals, predict = np.zeros(len(betas)), Predictors(betas, basis.centre, basis.scale)
    for slab in chunk.slabs():
        lines = predict(slab.X)
        if slab.offset is not None:
            lines += slab.offset
        totals += [slab.total(row_deviances(family, eta, slab.y)) for eta in lines]
    return totals


@np.errstate(all="ignore")  # a response at an end of its range is infinitely far away
def row_deviances(family: Family, eta: Floats, y: Floats) -> Floats:
    saturated = family.kernel("saturated")(y)
    difference = saturated - family.kernel("loglik")(eta, y)
    half = (family.link(y) - eta) / 2
    integral = half * sum(
        weight * family.kernel("score")(eta + half * (1 + node), y)
        for node, weight in zip(_NODES, _WEIGHTS, strict=True)
    )
    # A log-likelihood can be 0 where its terms are not, so the curvature gives their size too.
    doubt = _ROUNDING * (abs(saturated) + family.kernel("expected")(eta) * eta * eta)
    return 2 * np.where(abs(integral - difference) <= doubt, integral, difference)
