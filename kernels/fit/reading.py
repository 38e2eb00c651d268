"""Turn the arguments of `fit` into a source of checked rows, in memory or on a cluster."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..likelihood.fused import Floats
from ..likelihood.pairs import Pair
from .dask_rows import DaskRows, is_lazy, lazy_features
from .rows import Chunk, InMemory, Source
from .validation import (
    column_names,
    listed,
    read_features,
    read_labels,
    read_numbers,
    read_weights,
    refuse_rows,
    require_finite_features,
    require_same_order,
    require_two_classes,
)

# Reads y, given the number of rows and the first one's number; gives its values and any classes.
ResponseReader = Callable[[Any, int, int], tuple[Floats, NDArray[Any] | None]]
# The classes, and the weight of each.
Tally = tuple[NDArray[Any], Floats]


class Design(NamedTuple):
    """A matrix that a formula has made. Unlike X it may have no columns."""

    matrix: NDArray[np.floating]
    names: Sequence[str]


def read_rows(
    estimator: Any, X: Any, y: Any, weights: Any, offset: Any, reader: ResponseReader
) -> Source:
    """Check the data, and record X's columns on the estimator."""
    columns = {"y": y, "sample_weight": weights, "offset": offset}
    if is_lazy(X):
        X = lazy_features(estimator, X, fitting=True)
        return DaskRows(X, columns, partial(_read_chunk, reader, column_names(estimator)))
    if isinstance(X, Design):
        estimator.n_features_in_ = len(X.names)
        estimator.feature_names_in_ = np.array(X.names, object)
        matrix = X.matrix
    else:
        require_same_order(X, **columns)
        matrix = read_features(estimator, X, fitting=True)
    return InMemory(_read_chunk(reader, column_names(estimator), matrix, 0, **columns))


def _read_chunk(
    reader: ResponseReader,
    names: Sequence[str],
    X: NDArray[np.floating],
    first_row: int,
    y: Any,
    sample_weight: Any,
    offset: Any,
) -> Chunk:
    values, classes = reader(y, len(X), first_row)
    shift = None if offset is None else read_numbers(offset, "offset", len(X), first_row)
    chunk = Chunk(X, values, offset=shift, classes=classes, first_row=first_row)
    return _with_weights(chunk, read_weights(sample_weight, len(X), first_row), names)


def _with_weights(chunk: Chunk, weights: Floats | None, names: Sequence[str]) -> Chunk:
    """A row of no weight is left out, but is still checked."""
    if weights is None:
        return chunk
    chunk = replace(chunk, weights=weights)
    if weights.all():
        return chunk
    require_finite_features(chunk.X, names, chunk.first_row)
    return chunk.take(np.flatnonzero(weights))


def family_response(pair: Pair, y: Any, rows: int, first_row: int) -> tuple[Floats, None]:
    values = read_numbers(y, "y", rows, first_row)
    refuse_rows(pair.outside(values), values, "y", pair.response_rule, first_row)
    return values, None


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
    return _with_weights(chunk, weights, names)
