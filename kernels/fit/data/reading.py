"""Turn the arguments of `fit` into a source of checked rows, in memory or on a cluster."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from ...likelihood.families import Family
from .dask_parts import is_lazy, lazy_features
from .dask_rows import DaskRows
from .features import column_names, read_features, require_finite_features
from .rows import Chunk, InMemory, Source
from .validation import read_numbers, read_weights, refuse_rows, require_same_order

# Reads y, given the number of rows and the first one's number; gives its values and any classes.
ResponseReader = Callable[[Any, int, int], tuple[Floats, NDArray[Any] | None]]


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
    return with_weights(chunk, read_weights(sample_weight, len(X), first_row), names)


def with_weights(chunk: Chunk, weights: Floats | None, names: Sequence[str]) -> Chunk:
    """A row of no weight is left out, but is still checked."""
    if weights is None:
        return chunk
    chunk = replace(chunk, weights=weights)
    if weights.all():
        return chunk
    require_finite_features(chunk.X, names, chunk.first_row)
    return chunk.take(np.flatnonzero(weights))


def family_response(pair: Family, y: Any, rows: int, first_row: int) -> tuple[Floats, None]:
    values = read_numbers(y, "y", rows, first_row)
    refuse_rows(pair.outside(values), values, "y", pair.response_rule, first_row)
    return values, None
