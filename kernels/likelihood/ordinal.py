"""The likelihood of one of several ordered classes."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from ..arrays import Floats
from ..runtime.cache import compiled_address
from ..runtime.lanes import where
from ..runtime.machine import stack
from ..runtime.vectors import lanewise, load, splat, store
from .blocks import BLOCK, floats
from .families import find_family
from .joint import JointLikelihood, built_in_likelihood
from .per_row import RowTerms, row_terms
from .protocol import LOGLIK, SCORES
from .tiles import FLOAT, LANES

# The lines of scratch: those that the row's own terms write, and then those that they read.
_UPPER, _LOWER, _END = range(SCORES + 5, SCORES + 8)
_LINE = BLOCK * FLOAT
_new_scratch = stack((_END + 1) * _LINE)


@dataclass(frozen=True)
class Ordinal(JointLikelihood):
    """P(y ≤ k) = F(gap k − η), where gap 0 is 0. The predictors are η and the other gaps."""

    classes: int
    link: str

    @property
    def predictors(self) -> int:  # type: ignore[override]
        return self.classes - 1

    @property
    def links(self) -> tuple[str, ...]:  # type: ignore[override]
        return (self.link,) * self.predictors

    def terms(self) -> int:
        return _compile_terms(self.link)

    def totals(self, y: Floats, weights: Floats | None) -> Floats:
        return np.bincount(y.astype(np.intp), weights, self.classes).astype(np.float64)

    def null_levels(self, totals: Floats) -> Floats:
        """The best predictors that all rows share."""
        cutpoints = find_family("binomial", self.link).link(totals.cumsum()[:-1] / totals.sum())
        return np.append(-cutpoints[0], cutpoints[1:] - cutpoints[0])

    @cached_property
    def cutpoints(self) -> Floats:
        """Turns the predictors' intercepts into cutpoints."""
        recipe = np.eye(self.predictors)
        recipe[:, 0] = -1.0
        return recipe

    def class_terms(self, eta: Floats, label: int) -> RowTerms:
        """The terms that the rows would have if they were of one class."""
        return row_terms(self, eta, np.full(eta.shape[1], float(label)), None)

    def log_chances(self, eta: Floats) -> Floats:
        """A column for each class, given a line for each predictor."""
        between, out = (
            built_in_likelihood("ordinal", self.link),
            np.empty((eta.shape[1], self.classes)),
        )
        lower = upper = -eta[0]
        for k, end in enumerate([-1.0, *[0.0] * (self.classes - 2), 1.0]):
            lower, upper = upper, eta[k] - eta[0] if 0 < k < self.predictors else upper
            out[:, k] = row_terms(
                between, np.array([upper, lower]), np.full(len(out), end), None
            ).loglik
        return out


@cache
def _compile_terms(link: str) -> int:
    """A row depends on the two cutpoints around its class, so the chain rule joins only those."""
    apply = built_in_likelihood("ordinal", link).on_lines()
    at_class = lanewise(lambda label, own, value, other: where(label == own, value, other))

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
        scratch, lines, zero = _new_scratch(), floats(out), splat(0.0, LANES)
        own = floats(scratch)
        for at in range(0, rows, LANES):
            label, score = load(floats(y), at, LANES), load(floats(eta), at, LANES)
            upper, lower = zero, at_class(label, 0, -1.0, zero)
            for k in range(1, predictors):
                gap = load(floats(eta), k * BLOCK + at, LANES)
                upper, lower = at_class(label, k, gap, upper), at_class(label, k + 1, gap, lower)
            store(own, _UPPER * BLOCK, at_class(label, predictors, lower + 1.0, upper) - score)
            store(own, _LOWER * BLOCK, lower - score)
            store(
                own, _END * BLOCK, at_class(label, 0, -1.0, at_class(label, predictors, 1.0, zero))
            )
            apply(scratch + _UPPER * _LINE, scratch + _END * _LINE, weights + at * FLOAT, scratch)

            # The scores in the upper and lower cutpoints, and their information.
            u, v = load(own, SCORES * BLOCK, LANES), load(own, (SCORES + 1) * BLOCK, LANES)
            uu, uv = load(own, (SCORES + 2) * BLOCK, LANES), load(own, (SCORES + 3) * BLOCK, LANES)
            vv, line = load(own, (SCORES + 4) * BLOCK, LANES), SCORES + predictors
            store(lines, LOGLIK * BLOCK + at, load(own, LOGLIK * BLOCK, LANES))
            store(lines, SCORES * BLOCK + at, zero - (u + v))
            store(lines, line * BLOCK + at, (uu + uv) + (vv + uv))
            for k in range(1, predictors):
                line += k
                slope = at_class(label, k, u, at_class(label, k + 1, v, zero))
                shared = at_class(label, k, uu + uv, at_class(label, k + 1, vv + uv, zero))
                alone = at_class(label, k, uu, at_class(label, k + 1, vv, zero))
                store(lines, (SCORES + k) * BLOCK + at, slope)
                store(lines, (line + k - 1) * BLOCK + at, at_class(label, k, uv, zero))
                store(lines, line * BLOCK + at, zero - shared)  # for gap 1, in place of the last
                store(lines, (line + k) * BLOCK + at, alone)
        return 0

    return compiled_address(terms)
