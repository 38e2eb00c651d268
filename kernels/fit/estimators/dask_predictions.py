"""Predictions for Dask arrays and frames, which run when they are computed."""

import copy
import functools
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from ..data.dask_parts import dask_module, is_lazy, lazy_features, only_columns, parts_of, unpacked
from ..data.features import Design, as_matrix
from ..data.frames import Frame, require_columns
from ..data.rows import data_role
from .families import data_arguments

Method = TypeVar("Method", bound=Callable[..., Any])


def lazy_on_dask(method: Method) -> Method:
    """Make a method of X, and perhaps `offset`, give a Dask array when X is a Dask collection."""

    @functools.wraps(method)
    def predict(self: Any, X: Any, *args: Any, **options: Any) -> Any:
        if not is_lazy(X):
            return method(self, X, *args, **options)
        if formula := vars(self).get("formula_"):
            require_columns(formula.variables, Frame(X._meta).names)
            X = only_columns(X, formula.variables)
        else:
            X = lazy_features(self, X, fitting=False)
        options |= dict(zip(["offset"], args, strict=False))
        beside = {"offset": options.pop("offset")} if "offset" in options else {}
        if (columns := options.pop("columns", None)) is not None:
            beside |= data_arguments(self._family.columns, columns)
        on_part = _Prediction(self, method.__name__, options)
        parts, lengths = parts_of(X, beside)
        array, example = dask_module("dask.array"), on_part.nothing()
        task = dask_module().delayed(on_part, name="ogive-predict")
        sizes: Any = lengths or [np.nan] * len(parts)
        return array.concatenate(
            [
                array.from_delayed(task(*part), (length, *example.shape[1:]), example.dtype)
                for part, length in zip(parts, sizes, strict=True)
            ]
        )

    return cast(Method, predict)


class _Prediction:
    """A prediction method for the parts of X, whose columns have been checked already."""

    def __init__(self, estimator: Any, method: str, options: dict[str, Any]) -> None:
        # A copy, so that a later fit cannot change a result that is still to be computed.
        self.estimator, self.method, self.options = copy.copy(estimator), method, options
        vars(self.estimator).pop("_analyses_", None)  # they hold the fitted rows
        self.columns = getattr(vars(estimator).get("_family"), "columns", ())

    def nothing(self) -> NDArray[Any]:
        row = Design(np.zeros((1, self.estimator.n_features_in_)))
        return self._on(row, {data_role(name): [1.0] for name in self.columns})[:0]

    def _on(self, X: Any, beside: dict[str, Any]) -> NDArray[Any]:
        roles = {name: data_role(name) for name in self.columns}
        columns = {name: beside.pop(role) for name, role in roles.items() if role in beside}
        beside |= {"columns": columns} if columns else {}
        return getattr(self.estimator, self.method)(X, **beside, **self.options)

    def __call__(self, *part: Any) -> NDArray[Any]:
        X, beside = unpacked(*part)
        if not len(X):
            return self.nothing()
        X = X if "formula_" in vars(self.estimator) else Design(as_matrix(X))
        return self._on(X, dict(beside))
