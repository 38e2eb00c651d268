"""Turn labels into classes, and weigh them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from ..errors import listed
from .columns import Column, Kind, join_levels
from .reading import with_weights
from .rows import Chunk, Given, Response, Source
from .values import FROM_ZERO, RowNumbers, read_column, read_numbers, refuse_rows, require_present

# The classes, the weight of each, and the order that the user gave them, if any.
Tally = tuple[NDArray[Any], Floats, tuple[Any, ...]]


def read_labels(
    y: Any, rows: int, numbers: RowNumbers = FROM_ZERO
) -> tuple[NDArray[Any], NDArray[np.integer]]:
    """The sorted classes in y, and each row's place among them."""
    return _classes_in(read_column(y, "y", rows), y, numbers)


def _classes_in(column: Column, y: Any, numbers: RowNumbers) -> tuple[Any, NDArray[np.integer]]:
    labels, rows = column.values, len(column)
    if column.kind in (Kind.NUMBER, Kind.BOOLEAN) and rows:
        codes = labels == 1
        if 0 < np.count_nonzero(codes) == rows - np.count_nonzero(labels == 0) < rows:
            return np.array([0, 1], labels.dtype), codes.view(np.int8)
    require_present(column, numbers)
    if column.kind is Kind.CATEGORY:
        levels = tuple(sorted(column.template().levels))
        numeric = all(isinstance(level, Real) for level in levels)
        text = y.dtype if isinstance(y, np.ndarray) else object
        classes = np.array(levels, None if numeric else text)
        return classes, column.held_to(replace(column, levels=levels)).values
    if labels.dtype.kind == "f":
        refuse_rows(np.isinf(labels), labels, "y", "it must be finite", numbers)
        rule = "Unknown label type: continuous. A classifier needs classes; GLM fits proportions"
        refuse_rows(labels != np.rint(labels), labels, "y", rule, numbers)
    classes = np.unique(labels)
    return classes, classes.searchsorted(labels)


def require_two_classes(classes: NDArray[Any]) -> None:
    if len(classes) < 2:
        raise ValueError(f"y has one class only, {listed(list(classes))}: a fit needs at least two")


def class_response(given: Given) -> Response:
    column = read_column(given.y, "y", len(given.X))
    classes, codes = _classes_in(column, given.y, given.numbers)
    return Response(codes.astype(np.float64), classes, column.levels if column.declared else ())


def ordered_response(given: Given) -> Response:
    """Any numbers are classes. An alphabetical order counts only if it was declared as an order."""
    column = read_column(given.y, "y", len(given.X))
    if column.kind is Kind.NUMBER and column.values.dtype.kind == "f":
        y = read_numbers(column, "y", len(column), given.numbers)
        classes = np.unique(column.values)
        return Response(classes.searchsorted(y).astype(np.float64), classes)
    response = class_response(given._replace(y=column))
    by_chance = not column.ordered and list(column.levels) == sorted(column.levels)
    return response._replace(order=() if by_chance else column.levels)


def unite_classes(
    source: Source, class_weight: Any, names: Sequence[str]
) -> tuple[Source, NDArray[Any], tuple[Any, ...]]:
    """Code y alike in every chunk, and apply class weights. A class with no weight is dropped.

    Also gives the classes, and any order that the user gave them.
    """
    classes, totals, order = source.total(_tally, merge=_merge_tallies)
    factors = _class_factors(class_weight, classes, totals)
    present = totals > 0 if factors is None else totals * factors > 0
    kept = classes[present]
    require_two_classes(kept)
    recoded = source.mapped(_recode, classes, present, factors, names)
    return recoded, kept, order


def baseline_of(labels: list[Any], order: tuple[Any, ...]) -> int:
    """As in R it is the first level, except that of two, "yes", 1 or True is always the event."""
    if labels == [0, 1]:
        return 0
    plain = [label.strip().lower() if isinstance(label, str) else label for label in labels]
    if len(labels) == 2 and plain.count("yes") == 1:
        return 1 - plain.index("yes")
    if order:
        return labels.index(min(labels, key=order.index))
    return plain.index(min(plain)) if len(labels) == 2 else 0


def ranking_of(labels: list[Any], order: tuple[Any, ...]) -> list[int]:
    """The places of ordered classes, from the lowest to the highest."""
    if order:
        return [labels.index(label) for label in order if label in labels]
    if len(labels) == 2:
        return [baseline := baseline_of(labels, order), 1 - baseline]
    if any(isinstance(label, str) for label in labels):
        raise ValueError(
            f"an ordinal model needs the order of {listed(labels)}: make y an ordered category, "
            "such as pandas.Categorical(y, [...], ordered=True), or number the classes"
        )
    return list(range(len(labels)))


def by_rank(chunk: Chunk, ranks: Floats) -> Chunk:
    return replace(chunk, y=ranks[chunk.y.astype(np.intp)])


def against_rest(chunk: Chunk, event: int) -> Chunk:
    """With y 1 for one class, and 0 for the others."""
    return replace(chunk, y=(chunk.y == event).astype(np.float64))


def against_one(chunk: Chunk, other: int, event: int) -> Chunk:
    """The rows of two classes only."""
    return against_rest(chunk.take(np.flatnonzero((chunk.y == other) | (chunk.y == event))), event)


def _merge_tallies(first: Tally, second: Tally) -> Tally:
    found, totals = map(np.concatenate, zip(first[:2], second[:2], strict=True))
    classes, places = np.unique(found, return_inverse=True)
    return classes, np.bincount(places, totals).astype(np.float64), join_levels(first[2], second[2])


def _tally(chunk: Chunk) -> Tally:
    assert chunk.classes is not None
    if len(chunk.classes) == 2 and chunk.weights is None:
        events = chunk.y.sum()
        return chunk.classes, np.array([len(chunk) - events, events]), chunk.order
    totals = np.bincount(chunk.y.astype(np.intp), chunk.weights, len(chunk.classes))
    return chunk.classes, totals.astype(np.float64), chunk.order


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
    if not len(chunk):
        return chunk
    assert chunk.classes is not None
    if factors is None and len(chunk.classes) == len(classes) == np.count_nonzero(present):
        return chunk
    places = classes.searchsorted(chunk.classes)[chunk.y.astype(np.intp)]
    chunk = replace(chunk, y=(np.cumsum(present) - 1).astype(np.float64)[places])
    if factors is None:
        return chunk
    weights = factors[places] if chunk.weights is None else factors[places] * chunk.weights
    return with_weights(chunk, weights, names)
