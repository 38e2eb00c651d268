"""Find the rows that have a missing value, and leave them out."""

from collections.abc import Iterable
from numbers import Real
from typing import Any

import numpy as np

from ...arrays import Floats
from .columns import Column
from .values import RowNumbers, as_rows, require_length


def settled_arguments(arguments: dict[str, Any], rows: int) -> dict[str, Any]:
    """The arguments that have a value for each row, as columns."""
    found = {}
    for name, values in arguments.items():
        if values is not None and not isinstance(values, Real):
            found[name] = as_rows(values, name)
            require_length(found[name], name, rows)
    return found


def complete_rows(parts: Iterable[Column | Floats], rows: int, first: int) -> RowNumbers:
    """The rows in which no column or matrix has a missing value."""
    incomplete = np.zeros(rows, bool)
    for part in parts:
        missing = part.missing() if isinstance(part, Column) else np.isnan(part).any(axis=1)
        if missing is not None:
            incomplete |= missing
    return RowNumbers(first, np.flatnonzero(~incomplete) if incomplete.any() else None, rows)


def only(numbers: RowNumbers, parts: dict[str, Any]) -> dict[str, Any]:
    """Each part's values in the rows that are kept."""
    kept = numbers.kept
    return parts if kept is None else {name: part[kept] for name, part in parts.items()}


def complete_matrix(
    X: Any, arguments: dict[str, Any], first_row: int, drop: bool
) -> tuple[Any, dict[str, Any], RowNumbers]:
    """A matrix and the arguments beside it, less any incomplete rows if `drop`."""
    if not drop:
        return X, arguments, RowNumbers(first_row, None, len(X))
    parts = settled_arguments(arguments, len(X)) | {"X": X}
    numbers = complete_rows(parts.values(), len(X), first_row)
    kept = arguments | only(numbers, parts)
    return kept.pop("X"), kept, numbers


def with_gaps(values: Floats, numbers: RowNumbers) -> Floats:
    """The values of the rows that were kept, with NaN for the others."""
    if numbers.kept is None:
        return values
    whole = np.full((numbers.given, *values.shape[1:]), np.nan)
    whole[numbers.kept] = values
    return whole
