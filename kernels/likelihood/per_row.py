"""A likelihood's terms row by row, from the same compiled code that a fit adds up."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..runtime.cache import compiled
from ..runtime.machine import call
from .blocks import BLOCK, release, start_of
from .protocol import LOGLIK, PEARSON, SCORES, Information, RowTermsSource
from .tiles import LANES

_EXPECTED = int(Information.EXPECTED)


class RowTerms(NamedTuple):
    """Each row's weighted terms, with the rows along the last axis."""

    loglik: Floats
    pearson: Floats  # the squared residual
    scores: Floats  # K lines
    information: Floats  # K × K lines; of the kind that standard errors use


def row_terms(
    likelihood: RowTermsSource,
    eta: Floats,
    y: Floats,
    weights: Floats | None,
    data: Sequence[Floats] = (),
) -> RowTerms:
    """`eta` has a line for each of the K predictors."""
    count = likelihood.predictors
    out = np.empty((SCORES + count + count * (count + 1) // 2, len(y)))
    weights = np.ones(len(y)) if weights is None else weights
    given = np.vstack([weights, y, *data, eta])
    _evaluate(likelihood.terms(), likelihood.constants, count, given, out)
    down, across = np.indices((count, count))
    larger = np.maximum(down, across)
    lines = SCORES + count + larger * (larger + 1) // 2 + np.minimum(down, across)
    return RowTerms(out[LOGLIK], out[PEARSON], out[SCORES : SCORES + count], out[lines])


@compiled
def _evaluate(terms: int, constants: Floats, predictors: int, given: Floats, out: Floats) -> None:
    inputs, outputs = np.zeros((len(given) + 1, BLOCK)), np.zeros((len(out), BLOCK))
    weights, y, eta = start_of(inputs[0]), start_of(inputs[1]), start_of(inputs[-1 - predictors])
    for first in range(0, given.shape[1], BLOCK):
        count = min(BLOCK, given.shape[1] - first)
        for k in range(len(given)):
            for at in range(count):
                inputs[k, at] = given[k, first + at]
        rows, target = (count + LANES - 1) & -LANES, start_of(outputs)
        call(terms, eta, y, weights, start_of(constants), target, rows, predictors, _EXPECTED)
        for k in range(len(out)):
            for at in range(count):
                out[k, first + at] = outputs[k, at]
    release(inputs[0])
