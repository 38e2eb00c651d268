"""Turn labels into classes, and weigh them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from .reading import with_weights
from .rows import Chunk, Source
from .validation import listed, read_column, refuse_rows, require_present

# The classes, and the weight of each.
Tally = tuple[NDArray[Any], Floats]


def read_labels(y: Any, rows: int, first_row: int = 0) -> tuple[NDArray[Any], NDArray[np.integer]]:
    """The sorted classes in y, and each row's place among them."""
    labels = read_column(y, "y", rows)
    if labels.dtype.kind in "biuf" and rows:
        codes = labels == 1
        if 0 < np.count_nonzero(codes) == rows - np.count_nonzero(labels == 0) < rows:
            return np.array([0, 1], labels.dtype), codes.view(np.int8)
    if labels.dtype.kind == "f":
        refuse_rows(~np.isfinite(labels), labels, "y", "it must be finite", first_row)
        rule = "Unknown label type: continuous. A classifier needs classes; GLM fits proportions"
        refuse_rows(labels != np.rint(labels), labels, "y", rule, first_row)
    if labels.dtype.kind != "O":
        classes = np.unique(labels)
        return classes, classes.searchsorted(labels)
    require_present(labels, "y", first_row)
    try:
        places = {label: place for place, label in enumerate(sorted(set(labels)))}
    except TypeError as error:
        raise ValueError(f"Unknown label type: y mixes kinds of label ({error})") from None
    classes = np.fromiter(places, object, len(places))
    return classes, np.fromiter(map(places.__getitem__, labels), np.intp, rows)


def require_two_classes(classes: NDArray[Any]) -> None:
    if len(classes) < 2:
        raise ValueError(f"y has one class only, {listed(list(classes))}: a fit needs at least two")


def class_response(y: Any, rows: int, first_row: int) -> tuple[Floats, NDArray[Any]]:
    classes, codes = read_labels(y, rows, first_row)
    return codes.astype(np.float64), classes


def unite_classes(
    source: Source, class_weight: Any, names: Sequence[str]
) -> tuple[Source, NDArray[Any]]:
    """Code y alike in every chunk, and apply class weights. A class with no weight is dropped."""
    classes, totals = source.total(_tally, merge=_merge_tallies)
    factors = _class_factors(class_weight, classes, totals)
    present = totals > 0 if factors is None else totals * factors > 0
    kept = classes[present]
    require_two_classes(kept)
    return source.mapped(_recode, classes, present, factors, names), kept


def _merge_tallies(first: Tally, second: Tally) -> Tally:
    found, totals = map(np.concatenate, zip(first, second, strict=True))
    classes, places = np.unique(found, return_inverse=True)
    return classes, np.asarray(np.bincount(places, totals), np.float64)


def _tally(chunk: Chunk) -> Tally:
    assert chunk.classes is not None
    if len(chunk.classes) == 2 and chunk.weights is None:
        events = chunk.y.sum()
        return chunk.classes, np.array([len(chunk) - events, events])
    totals = np.bincount(chunk.y.astype(np.intp), chunk.weights, len(chunk.classes))
    return chunk.classes, totals.astype(np.float64)


def _class_factors(class_weight: Any, classes: NDArray[Any], totals: Floats) -> Floats | None:
    if class_weight is None:
        return None
    if isinstance(class_weight, str) and class_weight == "balanced":
        share = totals.sum() / np.count_nonzero(totals)
        return np.divide(share, totals, out=np.zeros(len(totals)), where=totals > 0)
    if not isinstance(class_weight, Mapping):
        raise ValueError(f"class_weight must be None, 'balanced' or a dict, not {class_weight!r}")
    labels = classes.tolist()
    unknown = [label for label in class_weight if label not in labels]
    # A fold of a cross-validation may lack a class; a misspelt one leaves another unweighted.
    if unknown and any(label not in class_weight for label in labels):
        raise ValueError(f"class_weight names {listed(unknown)}, but y holds {listed(labels)}")
    factors = np.array([class_weight.get(label, 1.0) for label in labels], np.float64)
    if not (np.isfinite(factors) & (factors >= 0)).all():
        raise ValueError(f"class_weight must be finite and not negative: {class_weight!r}")
    return factors


def _recode(
    chunk: Chunk,
    classes: NDArray[Any],
    present: NDArray[np.bool_],
    factors: Floats | None,
    names: Sequence[str],
) -> Chunk:
    assert chunk.classes is not None
    if factors is None and len(chunk.classes) == len(classes) == np.count_nonzero(present):
        return chunk
    places = classes.searchsorted(chunk.classes)[chunk.y.astype(np.intp)]
    chunk = replace(chunk, y=(np.cumsum(present) - 1).astype(np.float64)[places])
    if factors is None:
        return chunk
    weights = factors[places] if chunk.weights is None else factors[places] * chunk.weights
    return with_weights(chunk, weights, names)
