"""One kernel's whole search, which runs in a process of its own."""

from typing import NamedTuple

import numpy as np
from ogive import kernels
from ogive.derive.oracle import Truth

from ..support import hard_points
from ..support.contract import generated_kernels
from .climbing import climb, landmarks
from .exhaustive import worst_float32


class WorstCase(NamedTuple):
    dtype: str
    point: list[float]
    error: float
    #: The truth at the random points, for the peers to be measured against.
    sample: Truth


def worst_cases(name: str, stride: int, count: int, seed: int) -> list[WorstCase]:
    kernels.set_num_threads(1)
    generated, random = generated_kernels()[name], np.random.default_rng(seed)
    kernel, is_unary = generated.kernel, len(generated.spec.args) == 1
    swept = is_unary and generated.spec.float32
    # These serve float64 too: it is as likely to be the one at fault where the two differ.
    suspects = worst_float32(generated, kernel, stride) if swept else None
    cases = []
    for dtype in generated.dtypes:
        share = count // 4 if swept and dtype == "float32" and stride == 1 else count
        points = generated.points(share // 3, dtype, seed + 1)
        sample = generated.measure(kernel, points)
        leads = [hard_points.of(name, dtype, len(points))]
        if is_unary:
            leads.append(landmarks(generated, points, share // 6, random))
        if swept:
            leads.append(suspects.astype(dtype))
        more = np.hstack(leads)
        errors = np.concatenate([sample.errors, generated.measure(kernel, more).errors])
        worst = climb(generated, np.hstack([points, more]), errors, share // 2, random)
        cases.append(WorstCase(dtype, *worst, sample.truth))
    return cases
