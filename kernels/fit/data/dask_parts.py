"""Cut Dask arrays and frames into parts that hold whole rows, and columns to match."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ...extras import import_extra
from .columns import Column
from .features import read_features
from .values import as_rows, require_same_order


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
        return _whole_rows(X)
    heading = pd.DataFrame(np.zeros((1, len(X.columns))), columns=X.columns)
    read_features(estimator, heading, fitting=fitting)
    return X


def _whole_rows(array: Any) -> Any:
    return array.rechunk({1: -1}) if array.ndim == 2 and array.numblocks[1] > 1 else array


def only_columns(frame: Any, names: Sequence[str]) -> Any:
    """Dask then reads no others. One is kept in any case, to count the rows by."""
    return frame[[key for key in frame.columns if str(key) in names] or list(frame.columns[:1])]


class Part(NamedTuple):
    """The delayed inputs of one task. `riders` are arguments that travel as X's last columns."""

    X: Any
    riders: tuple[str, ...]
    arguments: dict[str, Any]


def parts_of(X: Any, arguments: dict[str, Any]) -> tuple[list[Part], Sequence[int] | None]:
    """X's parts, each with its rows of the arguments, and their lengths if those are known."""
    X, arguments = _mended(X), {name: _mended(column) for name, column in arguments.items()}
    riders = tuple(name for name, column in arguments.items() if _shares_partitions(X, column))
    if riders:  # one frame, so that what X and y have in common is read and computed once
        X = X.assign(**{f"_ogive_{name}": arguments[name] for name in riders})
    pieces, lengths = _delayed(X), _known_lengths(X)
    beside = {}
    for name, column in arguments.items():
        if name in riders or column is None or np.isscalar(column):
            beside[name] = [None if name in riders else column] * len(pieces)
        else:
            lengths = lengths or _counted(pieces)
            beside[name] = _cut(column, name, lengths)
    return [
        Part(piece, riders, {name: cuts[at] for name, cuts in beside.items()})
        for at, piece in enumerate(pieces)
    ], lengths


def unpacked(X: Any, riders: Sequence[str], arguments: dict[str, Any]) -> tuple[Any, Any]:
    """A computed part's X and arguments."""
    if riders:
        arguments = arguments | {name: X[f"_ogive_{name}"] for name in riders}
        X = X.iloc[:, : -len(riders)]
    require_same_order(X, **arguments)
    return X, arguments


def _mended(collection: Any) -> Any:
    """Work around Dask, which cannot itself compute a few Parquet columns once they are persisted.

    It joins their partitions, but goes on counting the old ones.
    """
    if not is_lazy(collection) or _is_array(collection):
        return collection
    expression = collection.expr
    for node in [node for node in expression.walk() if type(node).__name__ == "FromGraph"]:
        layer, meta, _, keys, name = node.operands
        if len(keys) != node.npartitions:
            divisions = (None,) * (len(keys) + 1)
            mended = dask_module("dask.dataframe").from_graph(layer, meta, divisions, keys, name)
            expression = expression.substitute(node, mended.expr)
    return type(collection)(expression)


def _shares_partitions(X: Any, column: Any) -> bool:
    if not is_lazy(column) or _is_array(X) or _is_array(column) or column.ndim != 1:
        return False
    # The test by which `assign` itself decides not to move rows. It has no public name.
    return bool(dask_module("dask.dataframe.dask_expr._expr").are_co_aligned(X.expr, column.expr))


def _delayed(collection: Any) -> list[Any]:
    # A frame is optimised, so that unused columns are not read; that may also join its partitions.
    # Optimising each array alone would repeat the tasks that X and y share.
    parts = collection.to_delayed(optimize_graph=not _is_array(collection))
    return list(np.ravel(np.array(parts, object)))


def _known_lengths(collection: Any) -> Sequence[int] | None:
    known = _is_array(collection) and not np.isnan(collection.shape[0])
    return collection.chunks[0] if known else None


def _counted(pieces: list[Any]) -> Sequence[int]:
    dask = dask_module()
    return dask.compute(*map(dask.delayed(len), pieces))


def _cut(column: Any, name: str, lengths: Sequence[int]) -> list[Any]:
    """A column in pieces of these lengths."""
    delayed, wanted = dask_module().delayed, list(pairwise(accumulate(lengths, initial=0)))
    if is_lazy(column):
        pieces = _delayed(_whole_rows(column) if _is_array(column) else column)
        own = _known_lengths(column) or _counted(pieces)
    else:
        column = column if isinstance(column, pd.Series) else as_rows(column, name)
        own = [len(column)]
    if sum(own) != sum(lengths):
        raise ValueError(f"{name} has {sum(own)} rows but X has {sum(lengths)}")
    if not is_lazy(column):
        return [delayed(_rows(column, *span), traverse=False) for span in wanted]
    if list(own) == list(lengths):
        return pieces
    starts = np.cumsum([0, *own[:-1]])

    def overlapping(start: int, stop: int) -> Any:
        first = max(int(starts.searchsorted(start, "right")) - 1, 0)
        last = max(int(starts.searchsorted(stop)), first + 1)
        skipped = int(starts[first])
        return delayed(_joined)(pieces[first:last], start - skipped, stop - skipped)

    return [overlapping(*span) for span in wanted]


def _rows(values: Any, start: int, stop: int) -> Any:
    return (values if isinstance(values, Column | np.ndarray) else values.iloc)[start:stop]


def _joined(pieces: list[Any], start: int, stop: int) -> Any:
    join = np.concatenate if isinstance(pieces[0], np.ndarray) else pd.concat
    return _rows(pieces[0] if len(pieces) == 1 else join(pieces), start, stop)
