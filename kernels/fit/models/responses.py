"""What the linear model needs to know about a kind of response."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Places
from ...likelihood.pairs import Pair
from ...likelihood.pointwise import multinomial_terms, pair_terms
from ..data.rows import Chunk


class Survey(NamedTuple):
    """What one look at the responses shows."""

    rows: int
    weight: float
    totals: Floats  # the weighted sum of y, or each class's weight
    least: float
    most: float
    offsets: tuple[float, float] | None  # the least and the most

    def plus(self, other: "Survey") -> "Survey":
        offsets = None
        if self.offsets and other.offsets:
            offsets = min(self.offsets[0], other.offsets[0]), max(self.offsets[1], other.offsets[1])
        return Survey(
            self.rows + other.rows,
            self.weight + other.weight,
            self.totals + other.totals,
            min(self.least, other.least),
            max(self.most, other.most),
            offsets,
        )


@dataclass(frozen=True)
class Scalar:
    """One number a row, from a family and a link."""

    pair: Pair
    predictors = 1

    @property
    def canonical(self) -> bool:
        return self.pair.canonical

    @property
    def can_separate(self) -> bool:
        return any(self.pair.closed)

    def terms(self) -> int:
        return pair_terms(self.pair)

    def totals(self, chunk: Chunk) -> Floats:
        return np.array([chunk.total(chunk.y)])

    def null_levels(self, survey: Survey) -> Floats:
        """The best predictor that is the same for every row."""
        return np.array([self.pair.link(float(survey.totals[0]) / survey.weight)])

    def null_loglik(self, survey: Survey) -> float | None:
        """The log-likelihood at `null_levels`, if the survey is enough to give it."""
        mean = float(survey.totals[0]) / survey.weight
        if not self.pair.linear_in_y:
            return None
        return survey.weight * self.pair.family_terms.saturated(mean)

    def penalty_shape(self) -> Floats:
        return np.ones((1, 1))

    def kinds(self, y: Floats) -> Places:
        """0 for a response at the low end of its range, 1 at the high end, and 2 between."""
        return np.where(y == self.pair.low, 0, np.where(y == self.pair.high, 1, 2))

    def contrasts(self) -> Floats:
        """For each kind, what must not fall if the predictor is to grow for ever at no loss."""
        down, up = [-1.0], [1.0]
        return np.array([[down, down], [up, up], [down, up]])


@dataclass(frozen=True)
class Multinomial:
    """One of several classes. Each but the last has a predictor: its log odds against the last."""

    classes: int
    canonical = True
    can_separate = True

    @property
    def predictors(self) -> int:
        return self.classes - 1

    def terms(self) -> int:
        return multinomial_terms()

    def totals(self, chunk: Chunk) -> Floats:
        return np.bincount(self.kinds(chunk.y), chunk.weights, self.classes).astype(np.float64)

    def null_levels(self, survey: Survey) -> Floats:
        return np.log(survey.totals[:-1] / survey.totals[-1])

    def null_loglik(self, survey: Survey) -> float | None:
        return float(survey.totals @ np.log(survey.totals / survey.weight))

    def centring(self) -> Floats:
        """Turns the predictors into one score a class, summing to zero."""
        return np.eye(self.classes, self.predictors) - 1 / self.classes

    def penalty_shape(self) -> Floats:
        """Penalising the centred scores treats all classes alike, as scikit-learn does."""
        return self.centring().T @ self.centring()

    def kinds(self, y: Floats) -> Places:
        return y.astype(np.intp)

    def contrasts(self) -> Floats:
        scores = np.eye(self.classes, self.predictors)
        return np.array([own - np.delete(scores, k, axis=0) for k, own in enumerate(scores)])


Response = Scalar | Multinomial


def survey_chunk(chunk: Chunk, response: Response) -> Survey:
    weight = len(chunk) if chunk.weights is None else chunk.weights.sum()
    offsets = None if chunk.offset is None else (chunk.offset.min(), chunk.offset.max())
    # Every class is known to be present.
    least, most = (
        (chunk.y.min(), chunk.y.max()) if chunk.classes is None else (0, response.predictors)
    )
    return Survey(len(chunk), float(weight), response.totals(chunk), least, most, offsets)
