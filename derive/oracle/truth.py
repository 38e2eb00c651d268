"""True values at a set of points, and the error of computed values against them."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray
from ogive.kernels.arrays import Floats


@dataclass(frozen=True)
class Truth:
    """What the oracle found at n points. Indexing it selects points.

    Attributes
    ----------
    points
        The arguments, one row each.
    value
        The nearest float64, or the limit. NaN outside the domain, and where it is not real.
    residual
        The true value minus `value`, in units of the last place of `value`.
    known
        False where nothing could be proved, or where no limit exists.
    condition_numbers
        The partial condition numbers x df/dx / f, a row for each argument, to about 2^-30 of
        max(1, itself). Each is infinite at
        a simple root, and 0 at a limit, out of the range of float64, and where it is not known.
    """

    points: Floats
    value: Floats
    residual: Floats
    known: NDArray[np.bool_]
    condition_numbers: Floats

    def __getitem__(self, selection: Any) -> "Truth":
        return Truth(*(getattr(self, field.name)[..., selection] for field in fields(self)))


def _last_place(value: Floats, dtype: Any) -> NDArray[np.intc]:
    """log2 of the spacing of `dtype` just above each |value|."""
    info = np.finfo(dtype)
    exponent = np.where(value == 0, info.minexp, np.frexp(value)[1] - 1)
    return np.maximum(exponent, info.minexp) - info.nmant


def ulp_error(computed: NDArray[Any], truth: Truth) -> Floats:
    """The size of each error, in units of the last place of the true value in `computed`'s dtype.

    A wrong NaN or infinity has an infinite error. Where the truth is not known the error is 0.
    """
    computed = np.asarray(computed)
    with np.errstate(all="ignore"):
        # A true value just short of a power of two has the finer spacing of the floats below it.
        short = truth.residual * np.sign(truth.value) < 0
        inner = np.where(short, np.nextafter(truth.value, 0), truth.value)
        unit = _last_place(inner, computed.dtype)
        residual = np.ldexp(truth.residual, _last_place(truth.value, np.float64) - unit)
        error = np.abs(np.ldexp(computed.astype(np.float64) - truth.value, -unit) - residual)
        expected = truth.value.astype(computed.dtype)
    matches = (computed == expected) | (np.isnan(computed) & np.isnan(expected))
    finite = np.isfinite(computed) & np.isfinite(expected)
    return np.where(truth.known, np.where(finite, error, np.where(matches, 0.0, np.inf)), 0.0)
