"""Predictions for Dask arrays and frames, which run when they are computed."""

import copy
import functools
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from ..data.dask_parts import (
    dask_module,
    is_lazy,
    known_lengths,
    lazy_features,
    parts_beside,
    parts_of,
)
from ..data.features import as_matrix

Method = TypeVar("Method", bound=Callable[..., Any])


def lazy_on_dask(method: Method) -> Method:
    """Make a prediction method give a Dask array, not yet computed, when X is a Dask collection."""

    @functools.wraps(method)
    def predict(self: Any, X: Any, *args: Any, **kwargs: Any) -> Any:
        if not is_lazy(X):
            return method(self, X, *args, **kwargs)
        X = lazy_features(self, X, fitting=False)
        array = dask_module("dask.array")
        # A copy, so that a later fit cannot change a result that is still to be computed.
        on_chunk = _Prediction(copy.copy(self), method.__name__)
        example = on_chunk(np.zeros((0, self.n_features_in_)))
        extras = (parts_beside(X, column, "offset") for column in (*args, *kwargs.values()))
        parts = map(dask_module().delayed(on_chunk, name="ogive-predict"), parts_of(X), *extras)
        lengths = known_lengths(X) or [np.nan] * X.npartitions
        return array.concatenate(
            [
                array.from_delayed(part, (length, *example.shape[1:]), example.dtype)
                for part, length in zip(parts, lengths, strict=True)
            ]
        )

    return cast(Method, predict)


class _Prediction:
    """A prediction method for chunks, whose columns have been checked already."""

    def __init__(self, estimator: Any, method: str) -> None:
        vars(estimator).pop("feature_names_in_", None)
        self.estimator, self.method = estimator, method

    def __call__(self, X: Any, *extras: Any) -> NDArray[Any]:
        predict = getattr(self.estimator, self.method)
        if not len(X):
            return predict(np.zeros((1, X.shape[1])))[:0]
        return predict(as_matrix(X), *extras)
