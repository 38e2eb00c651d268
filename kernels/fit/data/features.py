"""Turn X into a matrix, and keep track of its columns."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import issparse
from sklearn.utils.validation import check_array, check_is_fitted, validate_data

from .columns import Kind
from .frames import Frame, is_frame
from .values import FROM_ZERO, MissingValueError, RowNumbers, describe, unmasked

_FLOATS = (np.dtype(np.float64), np.dtype(np.float32))
_ROWS_AT_ONCE = 1 << 14
MOST_COEFFICIENTS = 10_000


class Design(NamedTuple):
    """A matrix whose columns are known to be the model's, with any offset that its formula gave."""

    matrix: NDArray[np.floating]
    offset: NDArray[np.float64] | None = None


def column_names(estimator: Any) -> list[str]:
    """The frame's column names, or x0, x1, ... for an array."""
    if hasattr(estimator, "feature_names_in_"):
        return list(estimator.feature_names_in_)
    return [f"x{column}" for column in range(estimator.n_features_in_)]


def require_modest_size(coefficients: int) -> None:
    if coefficients > MOST_COEFFICIENTS:
        raise ValueError(
            f"the model has {coefficients} coefficients, and the limit is {MOST_COEFFICIENTS}: "
            "their covariance matrix would take too much memory"
        )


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
    if isinstance(X, Design):
        return X.matrix
    if isinstance(X, Mapping) and not issparse(X):
        X = pd.DataFrame(as_matrix(X), columns=list(X), copy=False)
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
    if isinstance(X, pd.DataFrame) and X.size:
        dtypes = set(X.dtypes)
        if all(isinstance(dtype, np.dtype) and dtype.kind in "biuf" for dtype in dtypes):
            return X.to_numpy(np.float32 if dtypes == {_FLOATS[1]} else np.float64)
    if is_frame(X):
        X = _numeric_columns(Frame(X))
    return check_array(unmasked(X), dtype=_FLOATS, ensure_all_finite=False, input_name="X")


def _numeric_columns(frame: Frame) -> NDArray[np.floating]:
    columns = list(map(frame.column, frame.names))
    # Aliasing is judged by the precision that the data came in.
    single = all(column.values.dtype == _FLOATS[1] for column in columns)
    matrix = np.empty((frame.rows, len(columns)), _FLOATS[single], order="F")
    for target, column in zip(matrix.T, columns, strict=True):
        if column.kind not in (Kind.NUMBER, Kind.BOOLEAN):
            raise ValueError(
                f"{column.name} holds {column.description}, not numbers: "
                "encode it first, or fit with from_formula"
            )
        target[:] = column.values
    return matrix


def require_finite_features(
    X: NDArray[Any], names: Sequence[str], numbers: RowNumbers = FROM_ZERO
) -> None:
    """Raise an error that names the first NaN or infinity in X, if there is one."""
    for start in range(0, len(X), _ROWS_AT_ONCE):
        finite = np.isfinite(X[start : start + _ROWS_AT_ONCE])
        if not finite.all():
            row, column = np.argwhere(~finite)[0] + (start, 0)
            raise (MissingValueError if np.isnan(X[row, column]) else ValueError)(
                f"X contains {describe(X[row, column])} in column {names[column]!r}, "
                f"row {numbers.of(row)}"
            )
