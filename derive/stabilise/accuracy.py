"""Measured errors, and the message for when no form is accurate enough."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..expr.errors import AccuracyError
from ..ir.floats import Flags
from ..measured import Measured
from .regimes.candidates import Pool
from .sampling.sample import Sample


def measure(sample: Sample, computed: NDArray[Any]) -> Measured:
    every = sample.ulps(computed)
    plain = np.where(sample.required, every, 0)
    with np.errstate(all="ignore"):
        scaled = np.where(np.isinf(plain), np.inf, plain / sample.kappa)
    missed = np.count_nonzero(~sample.required & (sample.shares_of_bound(computed) > 1))

    def worst(errors: NDArray[Any]) -> tuple[float, dict[str, float]]:
        index = int(np.argmax(errors))
        point = sample.points[:, index].tolist()
        return float(errors[index]), dict(zip(sample.spec.names, point, strict=True))

    return Measured(*worst(scaled), *worst(plain), int(sample.required.sum()), int(missed))


def out_of_reach(pool: Pool, failing: Flags) -> AccuracyError:
    sample, spec = pool.sample, pool.sample.spec
    failing = failing & sample.required
    ranges = ", ".join(
        f"{row.min():.6g} ≤ {arg} ≤ {row.max():.6g}"
        if row.min() < row.max()
        else f"{arg} = {row[0]:.17g}"
        for arg, row in zip(spec.args, sample.points[:, failing], strict=True)
    )
    best = float(np.min([each[failing] for each in pool.shortfalls.values()], axis=0).max())
    needed = max(best, 1) * spec.bound * 2
    offer = (
        f"tolerance={2 ** math.ceil(math.log2(needed)):.3g}"
        if math.isfinite(needed)
        else "tolerance=inf"
    )
    return AccuracyError(
        f"no float{sample.bits} form of {spec.formula} stays within {spec.bound:g} ULP"
        f"{' × max(1, κ)' * spec.conditioned}: {np.count_nonzero(failing)} of {len(sample)} points "
        f"fail, with {ranges}. Leave them out with a narrower domain=, or accept a larger error "
        f"with an explicit tolerance in ULP, such as {offer}."
    )
