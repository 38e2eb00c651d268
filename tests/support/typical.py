"""Everyday arguments for the kernels, as opposed to the extremes that `sampling` looks for."""

from functools import cache, lru_cache

import numpy as np
from ogive.derive.catalogue.functions import spec_of
from ogive.derive.oracle import Oracle

PARAMETERS = {
    "lower": 0.0,
    "upper": 1.0,
    "k": 1.7,
    "x0": 0.3,
    "mean0": 3.0,
    "mean1": 5.0,
    "var0": 1.0,
    "var1": 4.0,
    "prior1": 0.3,
}


@cache
def _extent(name: str) -> tuple[float, float]:
    """Roughly where the first argument may lie, at the everyday parameters."""
    spec = spec_of(name)
    grid = np.arange(-400, 401) / 100
    rest = [np.full_like(grid, PARAMETERS.get(arg.name, 0.5)) for arg in spec.args[1:]]
    truth = Oracle(spec.args[0], spec.args, spec.domain).truth([grid, *rest], slopes=False)
    inside = grid[np.isfinite(truth.value)]
    return tuple(np.where(abs(inside[[0, -1]]) == 4, [-np.inf, np.inf], inside[[0, -1]]).tolist())


@lru_cache(maxsize=12)
def _draw(low: float, high: float, size: int, dtype: str) -> np.ndarray:
    random = np.random.default_rng(0)
    if np.isfinite(high):
        return (low + (high - low) * random.uniform(1e-6, 1 - 1e-6, size)).astype(dtype)
    normal = 3 * random.standard_normal(size)
    return (low + abs(normal) if np.isfinite(low) else normal).astype(dtype)


def typical_arguments(name: str, size: int, dtype: str) -> tuple:
    """An array for the first argument and for any labels, and numbers for the parameters."""
    spec = spec_of(name)
    first = _draw(*_extent(name), size, dtype)
    if spec.labels:
        return first, np.random.default_rng(1).choice(np.array(spec.labels, dtype), size)
    return first, *(PARAMETERS[arg.name] for arg in spec.args[1:])
