"""The likelihood of one of several classes."""

import math
from dataclasses import dataclass
from functools import cache

import numba
import numpy as np

from ..arrays import Floats, Places
from ..reductions import log_softmax_columns
from ..runtime.cache import compiled_address
from ..runtime.lanes import where
from ..runtime.vectors import lanewise, load, splat, store
from .blocks import BLOCK, floats
from .pointwise import generated_module, term_of, times, weighted
from .protocol import LOGLIK, SCORES, ResponseSummary
from .tiles import LANES


@dataclass(frozen=True)
class Softmax:
    """A `RowLikelihood`. Each class but the last has a predictor: its log odds against the last."""

    classes: int
    canonical = True
    dispersed = False
    constants = np.zeros(0)
    floor, ceiling = -math.inf, math.inf
    information_slope = working_response = None

    @property
    def predictors(self) -> int:
        return self.classes - 1

    @property
    def work(self) -> int:
        return 16 * self.predictors

    def terms(self) -> int:
        return _compile_terms()

    def totals(self, y: Floats, weights: Floats | None) -> Floats:
        return np.bincount(self.kinds(y), weights, self.classes).astype(np.float64)

    def require_estimable(self, summary: ResponseSummary) -> None:
        """Classes are counted from the responses, so each is present."""

    def null_model(self, summary: ResponseSummary) -> tuple[Floats, float]:
        totals = summary.totals
        return np.log(totals[:-1] / totals[-1]), float(totals @ np.log(totals / summary.weight))

    def magnitude(self, summary: ResponseSummary) -> float:
        return summary.weight

    def scores(self) -> Floats:
        """Turns the predictors into one score a class."""
        return np.eye(self.classes, self.predictors)

    def centred_scores(self) -> Floats:
        """The same, with scores that sum to zero."""
        return self.scores() - 1 / self.classes

    def penalty_shape(self) -> Floats:
        """Penalising the centred scores treats all classes alike, as scikit-learn does."""
        return self.centred_scores().T @ self.centred_scores()

    def kinds(self, y: Floats) -> Places:
        return y.astype(np.intp)

    def contrasts(self) -> Floats:
        scores = self.scores()
        return np.array([own - np.delete(scores, k, axis=0) for k, own in enumerate(scores)])


@cache
def _compile_terms() -> int:
    """The last class has the spare line, and a score of 0."""
    generated = generated_module("glm_multinomial")
    mean = lanewise(generated.mean.kernel.float64)
    score, expected, coupling = (
        lanewise(weighted(term_of(kernel))[0])
        for kernel in (generated.score, generated.expected, generated.coupling)
    )
    indicator = lanewise(lambda label, other: where(label == other, label.like(1.0), 0.0))
    chosen = lanewise(lambda seen, log_p, so_far: where(seen > 0, log_p, so_far))
    with_weight = lanewise(times)

    def terms(
        eta: int,
        y: int,
        weights: int,
        constants: int,
        out: int,
        rows: int,
        predictors: int,
        information: int,
    ) -> int:
        lines, scores = floats(out), floats(eta)
        matrix = numba.carray(scores, (predictors + 1, BLOCK))
        for at in range(0, BLOCK, LANES):
            store(scores, predictors * BLOCK + at, splat(0.0, LANES))
        log_softmax_columns(matrix, matrix)
        for at in range(0, rows, LANES):
            weight, label = load(floats(weights), at, LANES), load(floats(y), at, LANES)
            loglik = load(scores, predictors * BLOCK + at, LANES)
            line = SCORES + predictors
            for own in range(predictors):
                log_p, seen = load(scores, own * BLOCK + at, LANES), indicator(label, own)
                loglik = chosen(seen, log_p, loglik)
                store(lines, (SCORES + own) * BLOCK + at, score(weight, log_p, seen))
                if information:
                    p = mean(log_p)
                    store(scores, own * BLOCK + at, p)
                    for other in range(own):
                        q = load(scores, other * BLOCK + at, LANES)
                        store(lines, (line + other) * BLOCK + at, coupling(weight, p, q))
                    store(lines, (line + own) * BLOCK + at, expected(weight, log_p))
                    line += own + 1
            store(lines, LOGLIK * BLOCK + at, with_weight(weight, loglik))
        return 0

    return compiled_address(terms)
