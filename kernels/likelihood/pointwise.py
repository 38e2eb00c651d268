"""Run the generated mathematics over a block's linear predictors. X plays no part here.

Each compiled function has the form `terms(eta, y, weights, out, rows, predictors, information)`.
The first four are addresses. `eta` holds one line of `BLOCK` values for each predictor, and a spare
line. `out` receives lines of weighted terms: the log-likelihood, the squared Pearson residual, a
score for each predictor, and the lower triangle of the information.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import Any

import numba

from ..runtime.cache import compiled_address
from ..runtime.lanes import Lanes, where
from ..runtime.vectors import lanewise, load, splat, store
from .blocks import BLOCK, floats
from .pairs import Pair, generated_module
from .tiles import LANES

LOGLIK, PEARSON, SCORES = range(3)


class Information(IntEnum):
    """Which second derivatives a pass adds up, if any."""

    NONE = 0
    OBSERVED = 1
    EXPECTED = 2


_OBSERVED, _EXPECTED = int(Information.OBSERVED), int(Information.EXPECTED)


def _times(weight: Lanes, term: Lanes) -> Lanes:
    """What has no weight adds nothing, even if it is infinite."""
    return where(weight == 0, 0.0, weight * term)


def _weighted(term: Callable[..., Lanes]) -> Any:
    return lanewise(lambda weight, *row: _times(weight, term(*row)))


def _observed_information(pair: Pair) -> Callable[..., Lanes]:
    if hasattr(pair.terms, "observed"):
        return pair.terms.observed.kernel.float64
    at_0, at_1 = pair.terms.observed_0.kernel.float64, pair.terms.observed_1.kernel.float64
    return lambda eta, y: _times(1.0 - y, at_0(eta)) + _times(y, at_1(eta))


@cache
def pair_terms(pair: Pair) -> int:
    """Compile the terms of one family and link; return the function's address."""
    loglik_of, score_of = pair.terms.loglik.kernel.float64, pair.terms.score.kernel.float64
    expected_of = pair.terms.expected.kernel.float64
    canonical, dispersed = pair.canonical, pair.dispersed

    loglik, score = _weighted(loglik_of), _weighted(score_of)
    expected = _weighted(lambda eta, y: expected_of(eta))
    observed = expected if canonical else _weighted(_observed_information(pair))
    pearson = _weighted(lambda eta, y: score_of(eta, y) / expected_of(eta) * score_of(eta, y))

    def terms(
        eta: int, y: int, weights: int, out: int, rows: int, predictors: int, information: int
    ) -> int:
        lines = floats(out)
        for at in range(0, rows, LANES):
            weight = load(floats(weights), at, LANES)
            predictor, response = load(floats(eta), at, LANES), load(floats(y), at, LANES)
            store(lines, LOGLIK * BLOCK + at, loglik(weight, predictor, response))
            store(lines, SCORES * BLOCK + at, score(weight, predictor, response))
            if information == _OBSERVED and not canonical:
                store(lines, (SCORES + 1) * BLOCK + at, observed(weight, predictor, response))
            elif information:
                store(lines, (SCORES + 1) * BLOCK + at, expected(weight, predictor, response))
                if dispersed:
                    store(lines, PEARSON * BLOCK + at, pearson(weight, predictor, response))
        return 0

    return compiled_address(terms)


@cache
def multinomial_terms() -> int:
    """The same for a softmax. The last class has the spare line, and a score of 0."""
    from ..reductions import log_softmax_columns

    generated = generated_module("glm_multinomial")
    mean = lanewise(generated.mean.kernel.float64)
    score = _weighted(generated.score.kernel.float64)
    expected = _weighted(generated.expected.kernel.float64)
    coupling = _weighted(generated.coupling.kernel.float64)
    indicator = lanewise(lambda label, other: where(label == other, label.like(1.0), 0.0))
    chosen = lanewise(lambda seen, log_p, so_far: where(seen > 0, log_p, so_far))
    weighted = lanewise(_times)

    def terms(
        eta: int, y: int, weights: int, out: int, rows: int, predictors: int, information: int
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
            store(lines, LOGLIK * BLOCK + at, weighted(weight, loglik))
        return 0

    return compiled_address(terms)
