"""Cut Dask arrays and frames into parts that hold whole rows, and columns to match."""

from typing import Any

import numpy as np

from ...extras import import_extra
from .features import read_features


def is_lazy(value: Any) -> bool:
    kind = type(value)
    return (
        kind is not np.ndarray and hasattr(kind, "__dask_graph__") and hasattr(kind, "to_delayed")
    )


def dask_module(module: str = "dask") -> Any:
    return import_extra(module, extra="dask", purpose="Fitting Dask data")


def _is_array(collection: Any) -> bool:
    return isinstance(collection, dask_module("dask.array").Array)


def lazy_features(estimator: Any, X: Any, *, fitting: bool) -> Any:
    """Record or compare X's columns, without computing it; each chunk then holds whole rows."""
    if X.ndim != 2:
        raise ValueError(f"X must be a matrix, but it has {X.ndim} dimensions")
    if _is_array(X):
        read_features(estimator, np.zeros((1, X.shape[1])), fitting=fitting)
        return X.rechunk({1: -1}) if X.numblocks[1] > 1 else X
    heading = dask_module("pandas").DataFrame(np.zeros((1, len(X.columns))), columns=X.columns)
    read_features(estimator, heading, fitting=fitting)
    return X


def parts_of(collection: Any) -> list[Any]:
    # Optimising each collection alone would repeat the tasks that X and y share.
    return list(np.ravel(np.array(collection.to_delayed(optimize_graph=False), object)))


def known_lengths(collection: Any) -> tuple[int, ...] | None:
    known = _is_array(collection) and not np.isnan(collection.shape[0])
    return collection.chunks[0] if known else None


def _lengths(collection: Any) -> tuple[int, ...]:
    dask = dask_module()
    return known_lengths(collection) or dask.compute(*map(dask.delayed(len), parts_of(collection)))


def parts_beside(X: Any, column: Any, name: str) -> list[Any]:
    """A column of values, cut where X is."""
    if column is None or np.isscalar(column):
        return [column] * X.npartitions
    if is_lazy(column):
        mine, theirs = known_lengths(column), known_lengths(X)
        if column.npartitions == X.npartitions and (mine == theirs or not (mine and theirs)):
            return parts_of(column)
        if not _is_array(column):
            column = column.to_dask_array(lengths=True)
        elif not mine:
            column = column.copy().compute_chunk_sizes()
    else:
        column = dask_module("dask.array").from_array(np.asarray(column), chunks=-1)
    lengths = _lengths(X)
    if len(column) != sum(lengths):
        raise ValueError(f"{name} has {len(column)} rows but X has {sum(lengths)}")
    return parts_of(column.rechunk({0: lengths}))
