"""The ways of writing a binomial response, turned into proportions and numbers of trials."""

from typing import Any

import numpy as np

from .classes import read_labels, require_two_classes
from .validation import listed, read_numbers, read_weights, refuse_rows, require_same_order


def as_proportions(X: Any, y: Any, weights: Any) -> tuple[Any, Any, Any]:
    """Return y as numbers, the weights, and the label that is the event if y held labels."""
    values = np.asarray(y)
    if values.ndim == 2 and values.shape[1] == 2:
        return *_from_counts(values, weights), None
    if values.ndim == 0 or values.dtype.kind not in "OUS":
        return y, weights, None
    if not any(isinstance(value, str | bytes) for value in values.ravel()[:1]):
        return y, weights, None
    require_same_order(X, y=y)
    classes, codes = read_labels(values, len(values))
    require_two_classes(classes)
    labels = classes.tolist()
    if len(labels) > 2:
        raise ValueError(
            f"a binomial response has two labels, but y has {listed(labels)}: "
            "for more classes use LogisticRegression"
        )
    event = _event(labels, getattr(getattr(y, "dtype", None), "categories", None))
    return codes == labels.index(event), weights, event


def _event(labels: list[Any], categories: Any) -> Any:
    """As in R the later level is the event, except that "yes" always is."""
    plain = {label.strip().lower(): label for label in labels}
    if len(plain) == 1:
        raise ValueError(f"y's labels {listed(labels)} differ only in case or spacing")
    if "yes" in plain:
        return plain["yes"]
    if categories is not None:
        return max(labels, key=list(categories).index)
    return plain[max(plain)]


def _from_counts(counts: Any, weights: Any) -> tuple[Any, Any]:
    rows = len(counts)
    events, others = (read_numbers(column, "y", rows) for column in counts.T)
    for column in (events, others):
        refuse_rows(column < 0, column, "y", "counts of events and non-events cannot be negative")
    trials, given = events + others, read_weights(weights, rows)
    shares = np.divide(events, trials, out=np.zeros(rows), where=trials > 0)
    return shares, trials if given is None else trials * given
