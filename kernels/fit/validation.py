"""Turn what users pass to an estimator into arrays, or say what is wrong with it and where."""

import functools
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any, TypeVar, cast

import narwhals as nw
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import issparse
from sklearn.utils.validation import check_array, check_is_fitted, column_or_1d, validate_data

Fit = TypeVar("Fit", bound=Callable[..., Any])
_FLOATS = (np.dtype(np.float64), np.dtype(np.float32))
_ROWS_AT_ONCE = 1 << 14


def all_or_nothing(fit: Fit) -> Fit:
    """Make `fit` start from a clean estimator, and leave it untouched if it fails."""

    @functools.wraps(fit)
    def guarded(self: Any, *args: Any, **kwargs: Any) -> Any:
        before = dict(vars(self))
        try:
            for name in before:
                if name.endswith("_") and not name.startswith("__"):
                    delattr(self, name)
            return fit(self, *args, **kwargs)
        except BaseException:
            self.__dict__ = before
            raise

    return cast(Fit, guarded)


def column_names(estimator: Any) -> list[str]:
    """The frame's column names, or x0, x1, ... for an array."""
    if hasattr(estimator, "feature_names_in_"):
        return list(estimator.feature_names_in_)
    return [f"x{column}" for column in range(estimator.n_features_in_)]


def listed(names: Sequence[Any], most: int = 12) -> str:
    """'a', 'b' and 'c'."""
    shown = [repr(name.item() if isinstance(name, np.generic) else name) for name in names[:most]]
    if len(names) > most:
        shown.append(f"{len(names) - most} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def _is_matrix(X: Any) -> bool:
    return type(X) is np.ndarray and X.ndim == 2 and X.size > 0 and X.dtype in _FLOATS


def read_features(estimator: Any, X: Any, *, fitting: bool) -> NDArray[np.floating]:
    """X as a float32 or float64 matrix, not copied if it is one already.

    Records the columns when `fitting`, and compares them otherwise. It does not look for NaN:
    that shows in the caller's sums for free, and `require_finite_features` then finds it.
    """
    if _is_matrix(X):
        if fitting:
            estimator.n_features_in_ = X.shape[1]
            return X
        fitted = vars(estimator)
        if fitted.get("n_features_in_") == X.shape[1] and "feature_names_in_" not in fitted:
            return X
    if not fitting:
        check_is_fitted(estimator)
        # Names come first: they explain a frame's wrong columns best.
        if hasattr(X, "columns"):
            validate_data(estimator, X, reset=False, skip_check_array=True)
            return as_matrix(X)
    matrix = as_matrix(X)
    validate_data(
        estimator, X if hasattr(X, "columns") else matrix, reset=fitting, skip_check_array=True
    )
    return matrix


def as_matrix(X: Any) -> NDArray[np.floating]:
    if _is_matrix(X):
        return X
    if issparse(X):
        raise TypeError("X is sparse, and sparse input is not supported: pass X.toarray()")
    if nw.dependencies.is_pandas_dataframe(X) and X.size:
        dtypes = set(X.dtypes)
        if all(isinstance(dtype, np.dtype) and dtype.kind in "biuf" for dtype in dtypes):
            return X.to_numpy(np.float32 if dtypes == {_FLOATS[1]} else np.float64)
    try:
        return check_array(_unmasked(X), dtype=_FLOATS, ensure_all_finite=False, input_name="X")
    except (TypeError, ValueError):
        _require_numeric_columns(X)
        raise


def _require_numeric_columns(X: Any) -> None:
    frame = nw.from_native(X, eager_only=True, pass_through=True)
    if isinstance(frame, nw.DataFrame):
        for name, dtype in frame.schema.items():
            if not (dtype.is_numeric() or dtype == nw.Boolean):
                raise ValueError(
                    f"column {name!r} holds {dtype} values, not numbers: "
                    "encode it first, or fit with from_formula"
                )


def _unmasked(values: Any) -> Any:
    """Masked entries are missing values, whatever lies beneath the mask."""
    masked = isinstance(values, np.ma.MaskedArray) and np.ma.is_masked(values)
    return values.astype(np.float64).filled(np.nan) if masked else values


def _describe(value: float) -> str:
    return "NaN" if np.isnan(value) else f"{value:g}"


def require_finite_features(X: NDArray[Any], names: Sequence[str], first_row: int = 0) -> None:
    """Raise an error that names the first NaN or infinity in X, if there is one."""
    for start in range(0, len(X), _ROWS_AT_ONCE):
        finite = np.isfinite(X[start : start + _ROWS_AT_ONCE])
        if not finite.all():
            row, column = np.argwhere(~finite)[0] + (start, 0)
            raise ValueError(
                f"X contains {_describe(X[row, column])} in column {names[column]!r}, "
                f"row {first_row + row}"
            )


def refuse_rows(
    wrong: NDArray[np.bool_], values: NDArray[Any], name: str, rule: str, first_row: int = 0
) -> None:
    """Raise an error that names the first row where `wrong` holds, if there is one."""
    if wrong.any():
        row = int(wrong.argmax())
        raise ValueError(f"{name} is {_describe(values[row])} in row {first_row + row}: {rule}")


def read_column(values: Any, name: str, rows: int) -> NDArray[Any]:
    """One value of any type for each row of X."""
    if values is None:
        raise ValueError(f"the fit requires {name} to be passed, but the target {name} is None")
    column = np.asarray(_unmasked(values))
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
        _require_present(column, name, first_row)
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


def _require_present(column: NDArray[Any], name: str, first_row: int) -> None:
    if column.dtype.kind == "O" and any(map(_is_missing, set(column))):
        row = next(row for row, value in enumerate(column) if _is_missing(value))
        raise ValueError(f"{name} is missing (NaN or None) in row {first_row + row}")


def read_labels(y: Any, rows: int, first_row: int = 0) -> tuple[NDArray[Any], NDArray[np.intp]]:
    """The sorted classes in y, and each row's place among them."""
    labels = read_column(y, "y", rows)
    if labels.dtype.kind in "biuf" and rows:
        codes = labels == 1
        if 0 < np.count_nonzero(codes) == rows - np.count_nonzero(labels == 0) < rows:
            return np.array([0, 1], labels.dtype), codes.astype(np.intp)
    if labels.dtype.kind == "f":
        refuse_rows(~np.isfinite(labels), labels, "y", "it must be finite", first_row)
        rule = "Unknown label type: continuous. A classifier needs classes; GLM fits proportions"
        refuse_rows(labels != np.rint(labels), labels, "y", rule, first_row)
    if labels.dtype.kind != "O":
        classes = np.unique(labels)
        return classes, classes.searchsorted(labels)
    _require_present(labels, "y", first_row)
    try:
        places = {label: place for place, label in enumerate(sorted(set(labels)))}
    except TypeError as error:
        raise ValueError(f"Unknown label type: y mixes kinds of label ({error})") from None
    classes = np.fromiter(places, object, len(places))
    return classes, np.fromiter(map(places.__getitem__, labels), np.intp, rows)


def require_two_classes(classes: NDArray[Any]) -> None:
    if len(classes) < 2:
        raise ValueError(f"y has one class only, {listed(list(classes))}: a fit needs at least two")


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
