"""Between the columns of Polars, Arrow or pandas and NumPy arrays, with their nulls kept apart."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import narwhals as nw
import numpy as np
from narwhals import dependencies
from numpy.typing import NDArray

_column_stores: dict[type, bool] = {}  # asking Narwhals takes longer than a small kernel call


class Column(NamedTuple):
    """Values, and where they are null; None if nowhere."""

    values: NDArray[Any]
    nulls: NDArray[np.bool_] | None


def is_column_store(value: Any) -> bool:
    """Whether this is an in-memory series or frame whose rows have no labels."""
    kind = type(value)
    if kind not in _column_stores:
        in_memory = dependencies.is_into_series(value) or dependencies.is_into_dataframe(value)
        _column_stores[kind] = (in_memory and not hasattr(kind, "iloc")) or _is_chunk(value)
    return _column_stores[kind]


def _is_chunk(value: Any) -> bool:
    arrow = dependencies.get_pyarrow()
    return arrow is not None and isinstance(value, arrow.Array | arrow.RecordBatch)


def chunked(value: Any) -> Any:
    """An Arrow array or record batch as the chunked array or table that Narwhals reads."""
    if not _is_chunk(value):
        return value
    arrow = dependencies.get_pyarrow()
    return arrow.chunked_array([value]) if isinstance(value, arrow.Array) else arrow.table(value)


def unchunked(result: Any, like: Any) -> Any:
    """Undo `chunked`, for a result computed from `like`."""
    if not _is_chunk(like) or not is_column_store(result):
        return result
    if hasattr(result, "num_chunks"):
        return result.chunk(0) if result.num_chunks == 1 else result.combine_chunks()
    return like.from_arrays([unchunked(each, like) for each in result.columns], result.column_names)


def read_column(series: nw.Series[Any], name: str) -> Column:
    """A null's value is 0, so that integers stay integers. `name` is the argument's."""
    dtype = series.dtype
    if dtype == nw.Boolean:
        series = series.cast(nw.UInt8)
    elif dtype.is_decimal() or (not dtype.is_numeric() and series.is_null().all()):
        series = series.cast(nw.Float64)
    elif not dtype.is_numeric():
        holder = repr(series.name) if series.name else "it"
        raise TypeError(f"{name} must hold real numbers, but {holder} holds {dtype}")
    if series.null_count():
        return Column(series.fill_null(0).to_numpy(), series.is_null().to_numpy())
    return Column(series.to_numpy(), None)


def new_series(name: str, column: Column, like: Any) -> Any:
    """A series from the same library as `like`."""
    series = nw.new_series(name, column.values, backend=like.implementation)
    if column.nulls is not None:
        present = nw.new_series(name, ~column.nulls, backend=like.implementation)
        series = series.zip_with(present, series.shift(len(series)))
    return series.to_native()


def new_frame(columns: Mapping[str, Column], like: Any) -> Any:
    """A frame from the same library as `like`."""
    parts = {
        name: column.values if column.nulls is None else new_series(name, column, like)
        for name, column in columns.items()
    }
    return (nw.from_dict(parts, backend=like.implementation) if parts else like).to_native()
