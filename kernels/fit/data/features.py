"""Turn X into a matrix, and keep track of its columns."""

from collections.abc import Sequence
from typing import Any

import narwhals as nw
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import issparse
from sklearn.utils.validation import check_array, check_is_fitted, validate_data

from .validation import describe, unmasked

_FLOATS = (np.dtype(np.float64), np.dtype(np.float32))
_ROWS_AT_ONCE = 1 << 14


def column_names(estimator: Any) -> list[str]:
    """The frame's column names, or x0, x1, ... for an array."""
    if hasattr(estimator, "feature_names_in_"):
        return list(estimator.feature_names_in_)
    return [f"x{column}" for column in range(estimator.n_features_in_)]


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
        return check_array(unmasked(X), dtype=_FLOATS, ensure_all_finite=False, input_name="X")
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


def require_finite_features(X: NDArray[Any], names: Sequence[str], first_row: int = 0) -> None:
    """Raise an error that names the first NaN or infinity in X, if there is one."""
    for start in range(0, len(X), _ROWS_AT_ONCE):
        finite = np.isfinite(X[start : start + _ROWS_AT_ONCE])
        if not finite.all():
            row, column = np.argwhere(~finite)[0] + (start, 0)
            raise ValueError(
                f"X contains {describe(X[row, column])} in column {names[column]!r}, "
                f"row {first_row + row}"
            )
