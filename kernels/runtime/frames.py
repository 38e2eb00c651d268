"""Elementwise kernels on column stores such as Polars and Arrow, a column at a time."""

from __future__ import annotations

import functools
from collections.abc import Collection
from typing import TYPE_CHECKING, Any

import narwhals as nw
import numpy as np
from narwhals import dependencies
from numpy.typing import NDArray

from .operands import broadcast_shape, is_scalar, operand

if TYPE_CHECKING:
    from .elementwise import Elementwise

_column_stores: dict[type, bool] = {}  # asking Narwhals takes longer than a small kernel call


def is_column_store(value: Any) -> bool:
    """Whether this is an in-memory series or frame whose rows have no labels."""
    kind = type(value)
    if kind not in _column_stores:
        in_memory = dependencies.is_into_series(value) or dependencies.is_into_dataframe(value)
        _column_stores[kind] = in_memory and not hasattr(kind, "iloc")
    return _column_stores[kind]


def go_by_column(values: Collection[Any]) -> bool:
    arrays = [value for value in values if not is_scalar(value)]
    # Beside a second array, pandas would force a frame into one NumPy dtype, often `object`.
    return any(map(is_column_store, arrays)) or (len(arrays) > 1 and any(map(_is_mixed, arrays)))


def apply(kernel: Elementwise, named: dict[str, Any]) -> Any:
    wrapped = {
        name: nw.from_native(value, pass_through=True, allow_series=True)
        for name, value in named.items()
        if not is_scalar(value)
    }
    tables = {name: value for name, value in wrapped.items() if isinstance(value, nw.DataFrame)}
    columns = {name: value for name, value in wrapped.items() if isinstance(value, nw.Series)}
    if tables and columns:
        raise TypeError(
            f"{next(iter(columns))} is a series and {next(iter(tables))} a frame: it could run "
            "along rows or columns, so pass a NumPy array of the shape you mean"
        )
    return _on_tables(kernel, named, tables) if tables else _on_columns(kernel, named, columns)


def column_values(column: nw.Series[Any], name: str) -> NDArray[Any]:
    """The column as an array, with 0 for null, so that integers stay integers."""
    if column.dtype == nw.Boolean:
        column = column.cast(nw.UInt8)
    elif column.dtype.is_decimal() or (not column.dtype.is_numeric() and column.is_null().all()):
        column = column.cast(nw.Float64)
    if not column.dtype.is_numeric():
        raise TypeError(f"{name} must hold real numbers, but {column.name!r} holds {column.dtype}")
    return (column.fill_null(0) if column.null_count() else column).to_numpy()


def new_column(name: str, values: NDArray[Any], missing: Any, like: Any) -> nw.Series[Any]:
    """A column from the same library as `like`, null where `missing` is true."""
    column = nw.Series.from_numpy(name, values, backend=like.implementation)
    if missing is False or not missing.any():
        return column
    present = nw.Series.from_numpy(name, ~missing, backend=like.implementation)
    return column.to_frame().select(nw.when(present).then(column).alias(name)).get_column(name)


def _is_mixed(value: Any) -> bool:
    """Whether this is a pandas frame with columns of several dtypes, or nullable ones."""
    dtypes = set(value.dtypes) if dependencies.is_pandas_like_dataframe(value) else set()
    return len(dtypes) > 1 or not all(isinstance(dtype, np.dtype) for dtype in dtypes)


def _on_columns(kernel: Elementwise, named: dict[str, Any], columns: dict[str, Any]) -> Any:
    arrays = named | {name: column_values(column, name) for name, column in columns.items()}
    first = next(iter(columns.values()))
    result = kernel.on_arrays(arrays, None)
    shape = result.shape
    if len(shape) > 1:
        raise ValueError(f"a series cannot hold a result of shape {shape}")
    nulls = [column.is_null().to_numpy() for column in columns.values() if column.null_count()]
    nulls += [value.mask for value in named.values() if np.ma.isMaskedArray(value)]
    missing = np.broadcast_to(functools.reduce(np.logical_or, nulls), shape) if nulls else False
    return new_column(first.name, result, missing, first).to_native()


def _on_tables(kernel: Elementwise, named: dict[str, Any], tables: dict[str, Any]) -> Any:
    first = next(iter(tables.values()))
    for name, table in tables.items():
        if set(table.columns) != set(first.columns):
            raise ValueError(
                f"the frames' columns differ: {first.columns}, but {table.columns} in {name}"
            )
    others = {
        name: value if np.ma.isMaskedArray(value) else operand(value, name)
        for name, value in named.items()
        if name not in tables
    }
    shape = broadcast_shape({next(iter(tables)): np.broadcast_to(0, first.shape), **others})
    if shape != first.shape:
        raise ValueError(f"a frame of shape {first.shape} cannot hold a result of shape {shape}")
    results = []
    for position, label in enumerate(first.columns):
        values = {name: table.get_column(label).to_native() for name, table in tables.items()}
        values |= {name: _column_of(value, position) for name, value in others.items()}
        result = kernel.call(*(values[name] for name in kernel.arguments), None)
        results.append(nw.from_native(result, series_only=True).alias(label).to_frame())
    return nw.concat(results or [first], how="horizontal").to_native()


def _column_of(value: Any, position: int) -> Any:
    """What an array gives to one column, when it is broadcast against a frame."""
    if is_scalar(value):
        return value
    part = value[..., position if value.shape[-1] > 1 else 0]
    return part.reshape(()) if part.size == 1 else part
