"""Run a one-argument kernel on every float32, against its own float64 form.

Wherever that comparison shows a new worst error, the oracle has the last word.
"""

import numba
import numpy as np
from ogive.derive.oracle import Truth

#: Four arrays of this length stay in a core's second-level cache.
BLOCK = 1 << 14
#: An error must beat the worst so far by this much, in ULP, to be taken to the oracle.
RESOLUTION = 0.002
EXPONENT_FIELD = np.int64(0x7FF << 52)
SLOPE_STEP = 2.0**-30


@numba.njit(error_model="numpy")
def _fill(first, stride, narrow, wide):
    for i in range(narrow.size):
        narrow[i] = value = np.uint32(first + np.uint32(i) * stride).view(np.float32)
        wide[i] = value


@numba.njit(error_model="numpy")
def _flag(computed, reference, allowed, flags):
    """Mark the results that are more than `allowed` float32 ULP from the reference."""
    count = 0
    for i in range(computed.size):
        found, true = np.float64(computed[i]), reference[i]
        binade = np.int64(np.float64(true).view(np.int64) & EXPONENT_FIELD).view(np.float64)
        unit = min(max(binade, 2.0**-126), 2.0**127) * 2.0**-23
        close = abs(found - true) <= allowed * unit
        same = (computed[i] == np.float32(true)) | (np.isnan(found) & np.isnan(true))
        flags[i] = wrong = not (close | same)
        count += wrong
    return count


def _float64_truth(kernel, x, reference, conditioned):
    condition = np.zeros_like(x)
    if conditioned:
        with np.errstate(all="ignore"):
            change = (1 - kernel(x * (1 - SLOPE_STEP)) / reference) / SLOPE_STEP
        condition = np.where(np.isfinite(change), change, 0)
    return Truth(x[None], reference, np.zeros_like(x), np.ones(x.size, bool), condition[None])


def worst_float32(contract, kernel, stride=1, start=0, stop=1 << 32):
    """The inputs that were each, in turn, the worst so far among every `stride`-th bit pattern."""
    narrow, computed = np.empty((2, BLOCK), np.float32)
    wide, reference = np.empty((2, BLOCK))
    flags = np.empty(BLOCK, bool)
    # Rounding alone costs half an ULP, so there is nothing to find below that.
    worst, found = 0.5, []
    for first in range(start, stop, BLOCK * stride):
        _fill(np.uint32(first), np.uint32(stride), narrow, wide)
        kernel(narrow, out=computed)
        kernel(wide, out=reference)
        if not _flag(computed, reference, worst + RESOLUTION, flags):
            continue
        rough = _float64_truth(kernel, wide[flags], reference[flags], contract.spec.conditioned)
        errors = contract.errors(computed[flags], rough)
        if errors.max() > worst + RESOLUTION:
            suspects = narrow[flags][np.argsort(-errors)[:3]]
            worst = max(worst, contract.measure(kernel, suspects[None]).errors.max())
            found.extend(suspects)
            if np.isinf(worst):
                break
    return np.array([found], np.float32)
