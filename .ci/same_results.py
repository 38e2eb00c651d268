"""Save some kernels' results, or compare this platform's with the saved ones.

Every processor with a fused multiply-add gives an elementwise kernel the same bits, so a platform
that agrees inherits the accuracy that the full suite measured. Sums may differ by rounding.
"""

import platform
import sys
from collections.abc import Iterator
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray
from ogive import kernels

Array = NDArray[Any]

# Between them, these use the exponentials, logarithms, tables and huge angles.
ELEMENTWISE = ("sigmoid", "tanh", "softplus", "logit", "probit", "normal_cdf", "inv_arctan")


def arguments() -> Array:
    """Enough to need threads, and of a length that ends in part of a vector."""
    random = np.random.default_rng(0)
    anything = np.frombuffer(random.bytes(8 * 4000), np.float64)
    special = [0.0, -0.0, 1.0, -1.0, 1e-40, 1e-310, -100.0, -740.0, np.inf, -np.inf, np.nan]
    return np.concatenate([random.normal(0, 5, 100_000), random.random(4000), anything, special])


def results(x: Array) -> Iterator[tuple[str, Array, float]]:
    """Each result's name, its values, and the relative difference that it is allowed."""
    for dtype in np.float64, np.float32:
        with np.errstate(all="ignore"):
            given = x.astype(dtype)
        for name in ELEMENTWISE:
            yield f"{name} {given.dtype}", getattr(kernels, name)(given), 0
    scores = x[:100_000].astype(np.float32).reshape(-1, 100)
    yield "softmax", kernels.softmax(scores), 1e-6
    yield "gelu in @njit", np.array([*map(numba.njit(_gelu), x[-100:])]), 0


def _gelu(x: float) -> float:
    return kernels.gelu(x)


def main(action: str, path: str) -> None:
    if action == "save":
        x = arguments()
        np.savez(path, x=x, **{name: values for name, values, _ in results(x)})
        return
    saved = np.load(path)
    for name, values, tolerance in results(saved["x"]):
        np.testing.assert_allclose(values, saved[name], rtol=tolerance, err_msg=name, strict=True)
    print(
        f"{len(saved) - 1} results agree on {platform.machine()}, with Python "
        f"{platform.python_version()}, NumPy {np.__version__} and Numba {numba.__version__}"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
