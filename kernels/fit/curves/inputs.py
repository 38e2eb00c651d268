"""From what users pass as x, y, weights and labels to vectors, one group after another."""

from collections.abc import Hashable
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats, Places
from ...runtime.operands import real_array
from .dates import Calendar, calendar_for

_FLOAT, _NO_WEIGHTS = np.dtype(np.float64), np.empty(0)


class Points(NamedTuple):
    """Fresh vectors, without the points of weight 0. The search checks their values.

    Attributes
    ----------
    weights
        Empty, if there are none.
    rows
        Where each point was in the user's data; None if it still is.
    """

    x: Floats
    y: Floats
    weights: Floats
    calendar: Calendar | None
    rows: Places | None = None

    def take(self, kept: Places) -> "Points":
        weights = self.weights[kept] if len(self.weights) else self.weights
        rows = kept if self.rows is None else self.rows[kept]
        return Points(self.x[kept], self.y[kept], weights, self.calendar, rows)


def read_points(x: Any, y: Any, weights: Any, by: Any = None) -> Points:
    calendar = None
    if _is_vector(x) and _is_vector(y) and weights is None and by is None and len(x) == len(y):
        return Points(x.copy(), y.copy(), _NO_WEIGHTS, calendar)
    if isinstance(weights, Real):
        weights = np.full(np.size(y), weights)
    given = {"x": x, "y": y, "weights": weights, "by": by}
    given = {name: values for name, values in given.items() if name in "xy" or values is not None}
    if calendar := calendar_for(x):
        x = calendar.days(x, "x")
    weights = _NO_WEIGHTS if weights is None else _vector(weights, "weights")
    points = Points(_vector(x, "x"), _vector(y, "y"), weights, calendar)
    _require_same_rows(given)
    if (wrong := np.flatnonzero(~((weights >= 0) & (weights < np.inf)))).size:
        value = weights[wrong[0]]
        raise ValueError(
            f"the weight at position {wrong[0]} is {'negative' if value < 0 else value}"
        )
    return points if weights.all() else points.take(np.flatnonzero(weights))


def require_trials(points: Points) -> None:
    """Without weights each point is one trial, which cannot end in a fraction."""
    y = points.y
    if not len(points.weights) and ((y > 0) & (y < 1)).any() and not ((y < 0) | (y > 1)).any():
        raise ValueError(
            "y holds proportions, so the binomial family needs the numbers of trials: pass them "
            "as weights, or use the gaussian family if the proportions are not from counts"
        )


def read_groups(points: Points, by: Any) -> tuple[Points, list[Hashable], Places]:
    """The points group by group, the labels in order of appearance, and each group's size."""
    labels = np.asarray(by) if hasattr(by, "__array__") else np.fromiter(by, object, len(by))
    if labels.ndim == 2:  # several columns together name a group
        labels = labels[:, 0] if labels.shape[1] == 1 else np.fromiter(map(tuple, labels), object)
    if not len(labels):
        raise ValueError("there are no points to fit")
    try:
        starts = np.flatnonzero(np.r_[True, labels[1:] != labels[:-1]])
    except TypeError:  # pandas.NA is neither equal nor unequal
        starts = np.arange(len(labels))
    runs = list(labels[starts]) if labels.dtype.kind in "mM" else labels[starts].tolist()
    numbers = {label: number for number, label in enumerate(dict.fromkeys(runs))}
    for label in numbers if labels.dtype.kind in "OfmM" else ():
        if label is None or str(label != label) != "False":
            position = starts[[each is label for each in runs].index(True)]
            raise ValueError(f"by is missing at position {position}: every point needs a label")
    groups = np.repeat([numbers[label] for label in runs], np.diff(starts, append=len(labels)))
    groups = groups if points.rows is None else groups[points.rows]
    if len(runs) > len(numbers):
        points = points.take(np.argsort(groups, kind="stable"))
    return points, list(numbers), np.bincount(groups, minlength=len(numbers))


def _is_vector(values: Any) -> bool:
    return type(values) is np.ndarray and values.dtype is _FLOAT and values.ndim == 1


def _vector(values: Any, name: str) -> Floats:
    array = real_array(values, name)
    if array.ndim != 1 and array.shape[1:] != (1,):
        raise ValueError(f"{name} must be one column of numbers, but its shape is {array.shape}")
    vector = array.astype(np.float64).reshape(-1)
    if np.ma.isMaskedArray(values):
        vector[np.ma.getmaskarray(values).ravel()] = np.nan
    return vector


def _require_same_rows(given: dict[str, Any]) -> None:
    """Refuse different lengths, and Series that pandas itself would not pair by position."""
    if isinstance(by := given.get("by", ()), str) or not hasattr(by, "__len__"):
        raise TypeError(f"by must hold a label for each point, such as a column, not {by!r}")
    if len({len(values) for values in given.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(values)}" for name, values in given.items())
        raise ValueError(f"the lengths differ: {lengths}")
    labelled = [name for name, values in given.items() if hasattr(values, "iloc")]
    for name in labelled[1:]:
        if not given[name].index.equals(given[labelled[0]].index):
            raise ValueError(
                f"{labelled[0]} and {name} have different indexes: align them, "
                f"or pass {name}.to_numpy() to pair the values by position"
            )
