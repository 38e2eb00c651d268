"""Elementwise kernels on column stores such as Polars and Arrow, a column at a time."""

from __future__ import annotations

import functools
from typing import Any

import narwhals as nw
import numpy as np
from narwhals import dependencies

from ..operands import broadcast_shape, delivered, is_scalar, operand
from . import direct
from .columns import Column, chunked, is_column_store, new_frame, new_series, read_column, unchunked
from .protocol import ArrayKernel


def is_mixed(value: Any) -> bool:
    """Whether this is a pandas frame with columns of several dtypes, or nullable ones."""
    dtypes = set(value.dtypes) if dependencies.is_pandas_like_dataframe(value) else set()
    return len(dtypes) > 1 or not all(isinstance(dtype, np.dtype) for dtype in dtypes)


def apply(kernel: ArrayKernel, named: dict[str, Any], out: Any) -> Any:
    first = next(filter(is_column_store, named.values()), None)
    named = {name: chunked(value) for name, value in named.items()}
    result = direct.attempt(kernel, named)
    if result is None:
        result = _by_narwhals(kernel, named)
    return delivered(unchunked(result, first), out)


def _by_narwhals(kernel: ArrayKernel, named: dict[str, Any]) -> Any:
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
    if tables:
        return _on_tables(kernel, named, tables)
    first = next(iter(columns.values()))
    return new_series(first.name, _on_columns(kernel, named, columns), first)


def _on_columns(kernel: ArrayKernel, named: dict[str, Any], columns: dict[str, Any]) -> Column:
    arrays, nulls = dict(named), []
    for name, value in named.items():
        if name in columns:
            arrays[name], missing = read_column(columns[name], name)
            nulls += [] if missing is None else [missing]
        elif np.ma.is_masked(value):
            nulls.append(value.mask)
    result = kernel.on_arrays(arrays, None)
    if result.ndim > 1:
        raise ValueError(f"a series cannot hold a result of shape {result.shape}")
    if not nulls:
        return Column(result, None)
    return Column(result, np.broadcast_to(functools.reduce(np.logical_or, nulls), result.shape))


def _on_tables(kernel: ArrayKernel, named: dict[str, Any], tables: dict[str, Any]) -> Any:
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
    results = {}
    for position, label in enumerate(first.columns):
        columns = {name: table.get_column(label) for name, table in tables.items()}
        values = named | {name: _column_of(value, position) for name, value in others.items()}
        if first.implementation.is_pandas_like():  # which aligns rows and keeps nulls itself
            values |= {name: column.to_native() for name, column in columns.items()}
            results[label] = Column(kernel.call(*values.values(), None), None)
        else:
            results[label] = _on_columns(kernel, values, columns)
    return new_frame(results, first)


def _column_of(value: Any, position: int) -> Any:
    """What an array gives to one column, when it is broadcast against a frame."""
    if is_scalar(value):
        return value
    part = value[..., position if value.shape[-1] > 1 else 0]
    return part.reshape(()) if part.size == 1 else part
