"""Read the arguments that hold one value a row, and say what is wrong and where."""

from numbers import Real
from typing import Any, NamedTuple

import narwhals as nw
import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.utils.validation import column_or_1d

from ...arrays import Floats, Places
from .columns import Column, Kind, settle


class MissingValueError(ValueError):
    """A row is incomplete."""


class RowNumbers(NamedTuple):
    """How the user would number some rows. With `kept`, they are a few of `given` rows."""

    first: int = 0
    kept: Places | None = None
    given: int = 0

    @property
    def used(self) -> int:
        return self.given if self.kept is None else len(self.kept)

    def from_row(self, start: int) -> "RowNumbers":
        if self.kept is None:
            return RowNumbers(self.first + start)
        return RowNumbers(self.first, self.kept[start:])

    def of(self, row: Any) -> int:
        return int(self.first + (row if self.kept is None else self.kept[row]))


FROM_ZERO = RowNumbers()


def unmasked(values: Any) -> Any:
    """Masked entries are missing values, whatever lies beneath the mask."""
    masked = isinstance(values, np.ma.MaskedArray) and np.ma.is_masked(values)
    return values.astype(np.float64).filled(np.nan) if masked else values


def describe(value: float) -> str:
    return "NaN" if np.isnan(value) else f"{value:g}"


def refuse_rows(
    wrong: NDArray[np.bool_], values: NDArray[Any], name: str, rule: str, numbers: RowNumbers
) -> None:
    """Raise an error that names the first row where `wrong` holds, if there is one."""
    if wrong.any():
        row = int(wrong.argmax())
        raise ValueError(f"{name} is {describe(values[row])} in row {numbers.of(row)}: {rule}")


def require_present(column: Column, numbers: RowNumbers) -> None:
    if (missing := column.missing()) is not None:
        row = numbers.of(missing.argmax())
        raise MissingValueError(f"{column.name} is missing (NaN or None) in row {row}")


def as_rows(values: Any, name: str) -> Column | Floats:
    """A column; or a matrix, as for the counts of events and non-events."""
    if values is None:
        raise ValueError(f"the fit requires {name} to be passed, but the target {name} is None")
    if isinstance(values, Column):
        return values
    if type(values) is np.ndarray and values.ndim == 1 and values.dtype.kind != "c":
        return settle(values, name)
    if not isinstance(values, np.ndarray):
        typed = isinstance(values, pd.Series | pd.api.extensions.ExtensionArray | pd.Index)
        if typed or nw.dependencies.is_into_series(values) or hasattr(values, "__arrow_c_array__"):
            return settle(values, name)
        given, values = values, np.asarray(values)
        if values.dtype.kind == "U":  # NumPy would write a NaN among text as "nan"
            values = np.asarray(given, object)
    array = np.asarray(unmasked(values))
    if array.dtype.kind == "c":
        raise ValueError(f"Complex data not supported: {name} must be real")
    if array.ndim == 2 and array.shape[1] == 2:
        return np.column_stack([settle(each, name).numbers() for each in array.T])
    if array.ndim == 2 and array.shape[1] == 1:
        array = column_or_1d(array, warn=True)
    return settle(array, name)


def read_column(values: Any, name: str, rows: int) -> Column:
    """One value of any kind for each row of X."""
    column = as_rows(values, name)
    if not isinstance(column, Column):
        counts = ": counts of events and non-events need GLM with family='binomial'" * (name == "y")
        raise ValueError(f"{name} should be a 1d array, but its shape is {column.shape}{counts}")
    require_length(column, name, rows)
    return column


def require_length(values: Column | Floats, name: str, rows: int) -> None:
    if len(values) != rows:
        raise ValueError(f"{name} has {len(values)} rows but X has {rows}")


def read_numbers(values: Any, name: str, rows: int, numbers: RowNumbers = FROM_ZERO) -> Floats:
    """One finite float64 for each row of X."""
    column = read_column(values, name, rows)
    if column.kind is Kind.DATE:
        raise ValueError(f"{name} must hold numbers, not dates")
    floats = column.numbers()
    if len(floats) and not -np.inf < floats.min() <= floats.max() < np.inf:
        require_present(column, numbers)
        refuse_rows(~np.isfinite(floats), floats, name, "it must be finite", numbers)
    return floats


def read_weights(weights: Any, rows: int, numbers: RowNumbers) -> Floats | None:
    """One non-negative weight for each row of X, or None where all count alike."""
    if weights is None:
        return None
    if isinstance(weights, Real):
        weights = np.full(rows, weights)
    floats = read_numbers(weights, "sample_weight", rows, numbers)
    refuse_rows(floats < 0, floats, "sample_weight", "weights cannot be negative", numbers)
    return floats


def require_same_order(X: Any, **columns: Any) -> None:
    """Refuse a Series that has the frame's row labels in another order."""
    if isinstance(X, np.ndarray) or not nw.dependencies.is_pandas_like_dataframe(X):
        return
    for name, column in columns.items():
        if not nw.dependencies.is_pandas_like_series(column) or column.index.equals(X.index):
            continue
        if len(column) == len(X) and column.index.isin(X.index).all():
            raise ValueError(
                f"{name} has X's index in another order: pass {name}.loc[X.index] to pair rows "
                f"by label, or {name}.to_numpy() to pair them by position"
            )
