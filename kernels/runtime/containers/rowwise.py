"""Reductions such as softmax on containers. The result is a container of the same type.

NumPy has no protocol for a function of whole rows, so containers are told apart by what they offer:
named dimensions, lazy blocks, labelled axes, columns or a mask.
"""

import dataclasses
from collections.abc import Callable
from typing import Any

import narwhals as nw
import numpy as np
from numpy.lib.array_utils import normalize_axis_index
from numpy.typing import NDArray

from ..integers import is_large
from ..operands import check_readable, real_array, result_dtype
from .columns import Column, chunked, is_column_store, new_frame, new_series, read_column, unchunked
from .metadata import without_descriptions
from .routes import masked, rewrap


def rowwise(
    function: Callable[..., Any], x: Any, axis: Any, *, reduces: bool, labels: Any = None
) -> Any:
    """Call `function(array, axis)`, or `function(array, axis, labels)`, on the values in `x`.

    `reduces` says that the result lacks `axis`. A masked score counts as −inf, and a missing one
    makes its whole row missing.
    """
    return _Reduction(function, reduces)(x, axis, labels)


@dataclasses.dataclass(frozen=True)
class _Reduction:
    function: Callable[..., Any]
    reduces: bool

    def __call__(self, x: Any, axis: Any, labels: Any) -> Any:
        check_readable(x, "the input")
        if hasattr(x, "get_axis_num"):
            return self._on_named_dimensions(x, axis, labels)
        if hasattr(type(x), "npartitions"):
            return self._on_blocks(x, axis, labels)
        if hasattr(x, "iloc"):
            return self._on_labelled_axes(x, axis, labels)
        if is_column_store(x):
            return unchunked(self._on_columns(chunked(x), axis, chunked(labels)), x)
        if np.ma.isMaskedArray(x) or np.ma.isMaskedArray(labels):
            return self._on_masked(x, axis, labels)
        return rewrap(self._on_array(real_array(x, "the input"), axis, labels), [x])

    def _on_array(self, array: NDArray[Any], axis: int, labels: Any) -> Any:
        if labels is None:
            return self.function(array, axis)
        return self.function(array, axis, real_array(labels, "labels"))

    def _on_masked(self, x: Any, axis: int, labels: Any) -> Any:
        array, mask = real_array(x, "the input"), np.ma.getmaskarray(x)
        scores = np.where(mask, result_dtype(array).type(-np.inf), array)
        result = self._on_array(scores, axis, None if labels is None else np.ma.filled(labels, 0))
        rows = mask.all(axis) | np.ma.getmask(labels)
        mask = rows if self.reduces else mask | np.expand_dims(rows, axis)
        return masked(result, mask)

    def _on_named_dimensions(self, x: Any, axis: Any, labels: Any) -> Any:
        axis = x.get_axis_num(axis) if isinstance(axis, str) else normalize_axis_index(axis, x.ndim)
        rows = x.isel({x.dims[axis]: 0}, drop=True)
        if hasattr(labels, "get_axis_num"):
            for name in rows.indexes.keys() & labels.indexes.keys():
                _check_same_rows(rows.indexes[name], labels.indexes[name])
            labels = labels.transpose(*rows.dims).data
        model = rows if self.reduces else x
        return without_descriptions(model.copy(deep=False, data=self(x.data, axis, labels)))

    def _on_blocks(self, x: Any, axis: int, labels: Any) -> Any:
        import dask.array

        if not isinstance(x, dask.array.Array):
            raise TypeError(f"a Dask {type(x).__name__} has no axes: pass .to_dask_array()")
        axis = normalize_axis_index(axis, x.ndim)
        whole_rows = x if x.numblocks[axis] == 1 else x.rechunk({axis: -1})
        axes = tuple(range(x.ndim))
        others = axes[:axis] + axes[axis + 1 :]
        given = (None, None) if labels is None else (dask.array.asanyarray(labels), others)
        return dask.array.blockwise(
            self, others if self.reduces else axes, whole_rows, axes, axis, None, *given,
            concatenate=True, dtype=result_dtype(np.empty(0, x.dtype)), token="ogive",
        )  # fmt: skip

    def _on_labelled_axes(self, x: Any, axis: int, labels: Any) -> Any:
        axis = normalize_axis_index(axis, x.ndim)
        if x.ndim == 2 and hasattr(labels, "iloc"):
            _check_same_rows(x.axes[1 - axis], labels.index)
        array, dtype = x.to_numpy(), None
        if array.dtype == object:  # from nullable or mixed columns, if they are numbers at all
            array, missing, dtype = _table_values(nw.from_native(x, allow_series=True))
            if missing is not None:
                array[missing] = np.nan
        result = _rounded(self._on_array(real_array(array, "the input"), axis, labels), dtype)
        if not self.reduces:
            names = {"name": x.name} if x.ndim == 1 else {}
            return type(x)(result, *x.axes, copy=False, **names)
        if x.ndim == 1:
            return result
        return nw.get_native_namespace(x).Series(result, x.axes[1 - axis], copy=False)

    def _on_columns(self, x: Any, axis: int, labels: Any) -> Any:
        table = nw.from_native(x, allow_series=True)
        array, nulls, dtype = _table_values(table)
        axis, unlabelled = normalize_axis_index(axis, array.ndim), None
        if is_column_store(labels) and nw.dependencies.is_into_series(labels):
            labels, unlabelled = read_column(nw.from_native(labels, series_only=True), "labels")
        result = _rounded(self._on_array(array, axis, labels), dtype)
        missing = None if nulls is None else np.asarray(nulls.any(axis, keepdims=True))
        if unlabelled is not None:
            missing = np.expand_dims(unlabelled, axis) | (False if missing is None else missing)
        if isinstance(table, nw.Series) and self.reduces:
            return result if missing is None else None
        if self.reduces:
            result = np.expand_dims(result, axis)

        def column(index: Any) -> Column:
            gaps = None if missing is None else np.broadcast_to(missing, result.shape)[index]
            return Column(result[index], gaps)

        if isinstance(table, nw.Series):
            return new_series(table.name, column(np.s_[:]), table)
        if self.reduces and axis == 1:
            return new_series("", column(np.s_[:, 0]), table)
        return new_frame({name: column(np.s_[:, i]) for i, name in enumerate(table.columns)}, table)


def _table_values(table: Any) -> tuple[NDArray[Any], NDArray[np.bool_] | None, np.dtype[Any]]:
    """A series or frame as one floating array, where it is null, and the dtype of the result."""
    series = [table] if isinstance(table, nw.Series) else table.iter_columns()
    columns = [read_column(each, "the input") for each in series]
    parts = [column.values for column in columns]
    dtype = result_dtype(*parts)
    integers = [part for part in parts if part.dtype.kind in "iu" and dtype.itemsize < 8]
    working = np.float64 if any(is_large(part).any() for part in integers) else np.float32
    array = np.array(parts, working if integers else dtype).T.reshape(table.shape)
    if all(column.nulls is None for column in columns):
        return array, None, dtype
    nowhere = np.zeros(len(array), bool)
    nulls = [nowhere if column.nulls is None else column.nulls for column in columns]
    return array, np.array(nulls).T.reshape(table.shape), dtype


def _rounded(result: Any, dtype: np.dtype[Any] | None) -> Any:
    with np.errstate(over="ignore"):
        return result if dtype is None else result.astype(dtype, copy=False)


def _check_same_rows(scores: Any, labels: Any) -> None:
    if not scores.equals(labels):
        raise ValueError("the labels' index differs from that of the scores: align them first")
