"""Turn the arguments of `fit` into a source of checked rows, in memory or on a cluster."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ...arrays import Floats
from .dask_parts import is_lazy, lazy_features, only_columns
from .dask_rows import DaskRows, Partitions
from .features import as_matrix, column_names, read_features, require_finite_features
from .frames import Frame
from .incomplete import complete_matrix
from .rows import Chunk, Given, InMemory, Response, Source
from .values import (
    read_column,
    read_numbers,
    read_weights,
    require_present,
    require_same_order,
)

if TYPE_CHECKING:
    from .formulas import FittedFormula

ResponseReader = Callable[[Given], Response]


class Extras(NamedTuple):
    """What a formula reads besides its own terms, as `FittedFormula` takes it."""

    named: Mapping[str, str]
    predicting: Sequence[str] = ()
    others: Mapping[str, str] | None = None


def read_rows(
    estimator: Any,
    X: Any,
    arguments: dict[str, Any],
    response: ResponseReader,
    extras: Extras,
) -> Source:
    """Check X and the `arguments` beside it, and record X's columns on the estimator."""
    drop = estimator.missing == "drop"
    if estimator.formula is not None:
        return _read_by_formula(estimator, X, arguments, response, drop, extras)
    if estimator.named_columns:
        raise ValueError("named_columns needs a formula: pass the values to fit instead")
    if is_lazy(X):
        X = lazy_features(estimator, X, fitting=True)
        return DaskRows(Partitions(X, arguments), _Reader(response, column_names(estimator), drop))
    require_same_order(X, **arguments)
    matrix = read_features(estimator, X, fitting=True)
    return InMemory(_Reader(response, column_names(estimator), drop)(matrix, 0, arguments))


def _read_by_formula(
    estimator: Any,
    data: Any,
    arguments: dict[str, Any],
    response: ResponseReader,
    drop: bool,
    extras: Extras,
) -> Source:
    from .dask_formulas import learn_from_partitions  # formulaic takes a while to import
    from .formulas import FittedFormula

    frame = Frame(getattr(data, "_meta", None) if is_lazy(data) else data)
    formula = FittedFormula(estimator.formula, frame.names, drop, *extras)
    if is_lazy(data):
        wanted = formula.columns_to_fit(frame.names, arguments["y"])
        partitions = Partitions(only_columns(data, wanted), arguments)
        learn_from_partitions(formula, partitions)
    else:
        require_same_order(data, **arguments)
        given = formula.rows_to_fit(frame, 0, arguments)
    names = [recipe.name for recipe in formula.recipes]
    estimator.formula_, estimator.n_features_in_ = formula, len(names)
    estimator.feature_names_in_ = np.array(names, object)
    reader = _Reader(response, names, drop, formula)
    return DaskRows(partitions, reader) if is_lazy(data) else InMemory(reader.checked(given))


def given_rows(
    X: Any, first_row: int, arguments: dict[str, Any], drop: bool, formula: "FittedFormula | None"
) -> Given:
    """The rows that take part in a fit."""
    if formula:
        return formula.rows_to_fit(Frame(X), first_row, arguments)
    X, arguments, numbers = complete_matrix(as_matrix(X), arguments, first_row, drop)
    return Given.of(X, numbers, arguments, None)


@dataclass
class _Reader:
    """Makes a chunk from X, or from one partition of it."""

    response: ResponseReader
    names: Sequence[str]
    drop: bool
    formula: "FittedFormula | None" = None

    def __call__(self, X: Any, first_row: int, arguments: dict[str, Any]) -> Chunk:
        return self.checked(given_rows(X, first_row, arguments, self.drop, self.formula))

    def checked(self, given: Given) -> Chunk:
        rows, numbers = len(given.X), given.numbers
        y, classes, order, trials, data = self.response(given)
        chunk = Chunk(given.X, y, classes=classes, order=order, data=data, numbers=numbers)
        chunk.columns = given.columns
        if given.offset is not None:
            chunk.offset = read_numbers(given.offset, "offset", rows, numbers)
        if given.cluster is not None:
            chunk.clusters = read_column(given.cluster, "cluster", rows)
            require_present(chunk.clusters, numbers)
        weights = read_weights(given.sample_weight, rows, numbers)
        if trials is not None:
            chunk.trials, weights = trials, trials if weights is None else trials * weights
        return with_weights(chunk, weights, self.names)


def with_weights(chunk: Chunk, weights: Floats | None, names: Sequence[str]) -> Chunk:
    """A row of no weight is left out, but is still checked."""
    if weights is None:
        return chunk
    chunk = replace(chunk, weights=weights)
    if weights.all():
        return chunk
    require_finite_features(chunk.X, names, chunk.numbers)
    return chunk.take(np.flatnonzero(weights))
