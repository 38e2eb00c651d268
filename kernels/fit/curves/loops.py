"""SIMD loops that turn a block of points into weighted columns of the Jacobian.

Each is `loop(points, pitch, count, values, out)`, of addresses and sizes. The points are rows of x,
y and root weights, `pitch` apart. `out` receives `count` numbers for each column, then the
residuals, then the binomial deviances. Compiled code calls a loop by its address, and so is
compiled only once for all models.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numba

from ...likelihood.blocks import floats
from ...likelihood.pointwise import Term, fuse, generated_module, term_of, times
from ...likelihood.tiles import LANES
from ...runtime.cache import compiled_address
from ...runtime.lanes import Lanes, at_least, at_most, sqrt, where
from ...runtime.numba_internals import to_fixed_tuple
from ...runtime.primitives import log
from ...runtime.vectors import lanewise, load, store

# Where the expected information about a probability exceeds this, the search uses the observed.
# The expected grows without end near 0 and 1, and would hold a plateau there against the data.
MOST_INFORMATION = 1e4
_LARGEST_LOG_ODDS = 300.0  # the information at larger ones would overflow

# (y, root weight, mean, 1 − mean, limit) → what multiplies a column, the residual, the deviance
Weigher = Callable[[Lanes, Lanes, Lanes, Lanes, Lanes], tuple[Lanes, Lanes, Lanes]]


def least_squares(
    y: Lanes, root: Lanes, mean: Lanes, complement: Lanes, limit: Lanes
) -> tuple[Lanes, Lanes, Lanes]:
    return root, root * (y - mean), root


@cache
def binomial() -> Weigher:
    """Fisher scoring as weighted least squares, from the logit link's kernels by the chain rule."""
    row = generated_module("glm_binomial_logit")
    loglik, score, expected = (term_of(each)[0] for each in (row.loglik, row.score, row.expected))
    saturated = term_of(generated_module("glm_binomial").saturated)[0]

    def weigh(
        y: Lanes, root: Lanes, mean: Lanes, complement: Lanes, limit: Lanes
    ) -> tuple[Lanes, Lanes, Lanes]:
        log_odds = log(mean) - log(complement)
        eta = at_least(at_most(log_odds, _LARGEST_LOG_ODDS), -_LARGEST_LOG_ODDS)
        # Under the canonical link, the expected information is also the mean's slope in η.
        information = 1.0 / expected(eta)
        if_1, if_0 = (score(eta, eta.like(label)) * information for label in (1.0, 0.0))
        observed = y * if_1 * if_1 + (1.0 - y) * if_0 * if_0
        scale = sqrt(where(information > limit, at_least(observed, limit), information))
        deviance = times(2.0 * root * root, saturated(y) - loglik(log_odds, y))
        return root * scale, root * ((y * if_1 + (1.0 - y) * if_0) / scale), deviance

    return weigh


def compile_loop(
    columns: Sequence[Term], means: Sequence[Term], arguments: Sequence[str], weigh: Weigher
) -> int:
    """Return the loop's address. `means` are the curve and 1 minus it; `arguments` start with x."""
    column_count, size = len(columns), len(arguments) - 1
    kernels, weighed = fuse([*columns, *means], arguments), lanewise(weigh, outputs=3)
    has_deviance = weigh is not least_squares

    def curve_loop(points: int, pitch: int, count: int, values: int, out: int) -> int:
        rows: Any = floats(points)
        parameters = to_fixed_tuple(numba.carray(floats(values), size), size)
        limit = floats(values)[size + 1]
        for at in range(0, count, LANES):
            results = kernels(load(rows, at, LANES), *parameters)
            y, root = load(rows, pitch + at, LANES), load(rows, 2 * pitch + at, LANES)
            mean, complement = results[column_count], results[column_count + 1]
            scale, residual, deviance = weighed(y, root, mean, complement, limit)
            for j in range(column_count):
                store(floats(out), j * count + at, scale * results[j])
            store(floats(out), column_count * count + at, residual)
            if has_deviance:
                store(floats(out), (column_count + 1) * count + at, deviance)
        return 0

    return compiled_address(curve_loop)
