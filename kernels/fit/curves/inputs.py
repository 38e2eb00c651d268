"""From what users pass as x, y and weights to checked vectors."""

from typing import Any

import numpy as np

from ...runtime.cache import compiled
from ...runtime.operands import real_array
from .loops import Floats


def read_points(x: Any, y: Any, weights: Any) -> tuple[Floats, Floats, Floats | None]:
    """Fresh float64 vectors of one length, without the points whose weight is 0."""
    given = {"x": x, "y": y} if weights is None else {"x": x, "y": y, "weights": weights}
    vectors = {name: _vector(values, name) for name, values in given.items()}
    if len({len(vector) for vector in vectors.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(vector)}" for name, vector in vectors.items())
        raise ValueError(f"the lengths differ: {lengths}")
    _require_same_labels(given)
    if weights is None:
        return vectors["x"], vectors["y"], None
    if (negative := np.flatnonzero(vectors["weights"] < 0)).size:
        raise ValueError(f"the weight at position {negative[0]} is negative")
    kept = vectors["weights"] > 0
    return vectors["x"][kept], vectors["y"][kept], vectors["weights"][kept]


def _vector(values: Any, name: str) -> Floats:
    array = real_array(values, name)
    if array.ndim != 1 and array.shape[1:] != (1,):
        raise ValueError(f"{name} must be one column of numbers, but its shape is {array.shape}")
    vector = array.astype(np.float64).reshape(-1)
    if np.ma.isMaskedArray(values):
        vector[np.ma.getmaskarray(values).ravel()] = np.nan
    if (position := _first_not_finite(vector)) >= 0:
        what = "missing (NaN)" if np.isnan(vector[position]) else "infinite"
        raise ValueError(f"{name} is {what} at position {position}: leave that point out")
    return vector


@compiled
def _first_not_finite(vector: Floats) -> int:
    for position in range(len(vector)):
        if not np.isfinite(vector[position]):
            return position
    return -1


def _require_same_labels(given: dict[str, Any]) -> None:
    """Refuse Series that pandas itself would not pair by position."""
    labelled = [name for name, values in given.items() if hasattr(values, "iloc")]
    for name in labelled[1:]:
        if not given[name].index.equals(given[labelled[0]].index):
            raise ValueError(
                f"{labelled[0]} and {name} have different indexes: align them, "
                f"or pass {name}.to_numpy() to pair the values by position"
            )
