"""Check an estimator's settings and its columns of values, and say what is wrong and where."""

import functools
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any, TypeVar, cast

import narwhals as nw
import numpy as np
from numpy.typing import NDArray
from sklearn.utils.validation import column_or_1d

Fit = TypeVar("Fit", bound=Callable[..., Any])


def all_or_nothing(fit: Fit) -> Fit:
    """Make `fit` start from a clean estimator, and leave it untouched if it fails."""

    @functools.wraps(fit)
    def guarded(self: Any, *args: Any, **kwargs: Any) -> Any:
        before = vars(self)
        self.__dict__ = {
            name: value for name, value in before.items() if name[-1] != "_" or name[:2] == "__"
        }
        try:
            return fit(self, *args, **kwargs)
        except BaseException:
            self.__dict__ = before
            raise

    return cast(Fit, guarded)


def listed(names: Sequence[Any], most: int = 12) -> str:
    """'a', 'b' and 'c'."""
    shown = [repr(name.item() if isinstance(name, np.generic) else name) for name in names[:most]]
    if len(names) > most:
        shown.append(f"{len(names) - most} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def unmasked(values: Any) -> Any:
    """Masked entries are missing values, whatever lies beneath the mask."""
    masked = isinstance(values, np.ma.MaskedArray) and np.ma.is_masked(values)
    return values.astype(np.float64).filled(np.nan) if masked else values


def describe(value: float) -> str:
    return "NaN" if np.isnan(value) else f"{value:g}"


def refuse_rows(
    wrong: NDArray[np.bool_], values: NDArray[Any], name: str, rule: str, first_row: int = 0
) -> None:
    """Raise an error that names the first row where `wrong` holds, if there is one."""
    if wrong.any():
        row = int(wrong.argmax())
        raise ValueError(f"{name} is {describe(values[row])} in row {first_row + row}: {rule}")


def read_column(values: Any, name: str, rows: int) -> NDArray[Any]:
    """One value of any type for each row of X."""
    if values is None:
        raise ValueError(f"the fit requires {name} to be passed, but the target {name} is None")
    column = np.asarray(unmasked(values))
    if column.ndim == 2 and column.shape[1] == 1:
        column = column_or_1d(column, warn=True)
    if column.ndim != 1:
        raise ValueError(f"{name} should be a 1d array, but its shape is {column.shape}")
    if len(column) != rows:
        raise ValueError(f"{name} has {len(column)} rows but X has {rows}")
    if column.dtype.kind == "c":
        raise ValueError(f"Complex data not supported: {name} must be real")
    return column


def read_numbers(values: Any, name: str, rows: int, first_row: int = 0) -> NDArray[np.float64]:
    """One finite float64 for each row of X."""
    column = read_column(values, name, rows)
    if column.dtype.kind in "OUS":
        require_present(column, name, first_row)
    try:
        numbers = np.ascontiguousarray(column, np.float64)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold numbers: {error}") from None
    refuse_rows(~np.isfinite(numbers), numbers, name, "it must be finite", first_row)
    return numbers


def read_weights(weights: Any, rows: int, first_row: int = 0) -> NDArray[np.float64] | None:
    """One non-negative weight for each row of X, or None where all count alike."""
    if weights is None:
        return None
    if isinstance(weights, Real):
        weights = np.full(rows, weights)
    numbers = read_numbers(weights, "sample_weight", rows, first_row)
    refuse_rows(numbers < 0, numbers, "sample_weight", "weights cannot be negative", first_row)
    return numbers


def _is_missing(value: Any) -> bool:
    # NaN is not equal to itself, and pandas' NA compares as neither true nor false.
    same = value == value
    return value is None or not (isinstance(same, bool | np.bool_) and same)


def require_present(column: NDArray[Any], name: str, first_row: int) -> None:
    if column.dtype.kind == "O" and any(map(_is_missing, set(column))):
        row = next(row for row, value in enumerate(column) if _is_missing(value))
        raise ValueError(f"{name} is missing (NaN or None) in row {first_row + row}")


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


def require_number(value: Any, name: str, rule: str, holds: Callable[[float], bool]) -> None:
    """Check a numeric setting; `rule` completes "`name` must be ..."."""
    if not (isinstance(value, (float, Real)) and holds(float(value))):
        raise ValueError(f"{name} must be {rule}, not {value!r}")


def require_choice(value: Any, name: str, choices: Sequence[Any]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be one of {listed(choices)}, not {value!r}")
