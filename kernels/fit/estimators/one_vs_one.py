"""The probabilities that the models of every pair of classes imply together."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from ...likelihood.families import Family
from ...reductions import logsumexp
from ..data.values import RowNumbers
from ..design.predictor import LinearPredictor

_SLAB_ENTRIES = 1 << 17  # there are far more pairs than classes, so few rows are taken at once


class Coupled:
    """Each class's log probability, up to a constant. It is exact where the pairs agree."""

    def __init__(self, pairwise: LinearPredictor, family: Family, classes: int) -> None:
        self.pairwise, self.family, self.classes = pairwise, family, classes
        self.firsts, self.seconds = np.triu_indices(classes, 1)

    def __call__(self, X: NDArray[np.floating], estimator: Any, numbers: RowNumbers) -> Floats:
        scores, step = np.empty((self.classes, len(X))), max(_SLAB_ENTRIES // self.classes**2, 64)
        for start in range(0, len(X), step):
            log_odds = self.pairwise(X[start : start + step], estimator, numbers.from_row(start)).T
            if not self.family.canonical:
                loglik = self.family.kernel("loglik")
                log_odds = loglik(log_odds, 1.0) - loglik(log_odds, 0.0)
            rivals = np.zeros((self.classes, self.classes, log_odds.shape[1]))
            rivals[self.firsts, self.seconds] = log_odds
            rivals[self.seconds, self.firsts] = -log_odds
            scores[:, start : start + step] = -logsumexp(rivals, axis=1)
        return scores.T
