"""A source of rows for Dask arrays and frames: each sum is a graph with one task a chunk.

Tasks keep no state, so a lost worker costs only a repeat of its tasks, and chunks are read again
for each pass unless the caller has persisted them. Results are merged in a fixed order.
"""

import copy
import functools
import operator
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from ..extras import import_extra
from .rows import NO_ROWS, Chunk
from .validation import as_matrix, read_features, require_same_order

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., Any])
SECONDS_BETWEEN_REPORTS = 5.0
_MERGED_AT_ONCE = 16


def is_lazy(value: Any) -> bool:
    return hasattr(type(value), "__dask_graph__") and hasattr(type(value), "to_delayed")


def _dask(module: str = "dask") -> Any:
    return import_extra(module, extra="dask", purpose="Fitting Dask data")


def _is_array(collection: Any) -> bool:
    return isinstance(collection, _dask("dask.array").Array)


def lazy_features(estimator: Any, X: Any, *, fitting: bool) -> Any:
    """Record or compare X's columns, without computing it; each chunk then holds whole rows."""
    if X.ndim != 2:
        raise ValueError(f"X must be a matrix, but it has {X.ndim} dimensions")
    if _is_array(X):
        read_features(estimator, np.zeros((1, X.shape[1])), fitting=fitting)
        return X.rechunk({1: -1}) if X.numblocks[1] > 1 else X
    heading = _dask("pandas").DataFrame(np.zeros((1, len(X.columns))), columns=X.columns)
    read_features(estimator, heading, fitting=fitting)
    return X


def _parts(collection: Any) -> list[Any]:
    # Optimising each collection alone would repeat the tasks that X and y share.
    return list(np.ravel(np.array(collection.to_delayed(optimize_graph=False), object)))


def _known_lengths(collection: Any) -> tuple[int, ...] | None:
    known = _is_array(collection) and not np.isnan(collection.shape[0])
    return collection.chunks[0] if known else None


def _lengths(collection: Any) -> tuple[int, ...]:
    dask = _dask()
    return _known_lengths(collection) or dask.compute(*map(dask.delayed(len), _parts(collection)))


def _parts_beside(X: Any, column: Any, name: str) -> list[Any]:
    """A column of values, cut where X is."""
    if column is None or np.isscalar(column):
        return [column] * X.npartitions
    if is_lazy(column):
        mine, theirs = _known_lengths(column), _known_lengths(X)
        if column.npartitions == X.npartitions and (mine == theirs or not (mine and theirs)):
            return _parts(column)
        if not _is_array(column):
            column = column.to_dask_array(lengths=True)
        elif not mine:
            column = column.copy().compute_chunk_sizes()
    else:
        column = _dask("dask.array").from_array(np.asarray(column), chunks=-1)
    lengths = _lengths(X)
    if len(column) != sum(lengths):
        raise ValueError(f"{name} has {len(column)} rows but X has {sum(lengths)}")
    return _parts(column.rechunk({0: lengths}))


class _Progress:
    """Reports on standard error every few seconds, so a quick fit says nothing."""

    def __init__(self, chunks: int) -> None:
        self.chunks, self.passes = chunks, 0
        self.began = self.reported = time.monotonic()

    def _report_until(self, done: threading.Event) -> None:
        while not done.wait(self.reported + SECONDS_BETWEEN_REPORTS - time.monotonic()):
            self.reported = time.monotonic()
            where = f"pass {self.passes} over {self.chunks} chunks"
            print(f"Fitting: {where}, {self.reported - self.began:.0f} s so far", file=sys.stderr)

    @contextmanager
    def one_pass(self) -> Iterator[None]:
        self.passes += 1
        done = threading.Event()
        reporter = threading.Thread(target=self._report_until, args=(done,), daemon=True)
        reporter.start()
        try:
            yield
        finally:
            done.set()
            reporter.join()


class _Task:
    """Reads one chunk, transforms it and applies a function. Dask does not look inside it."""

    def __init__(self, read: Any, maps: tuple[Any, ...], function: Any, args: Any) -> None:
        self.read, self.maps, self.function, self.args = read, maps, function, args

    def __call__(self, number: int, first_row: int | None, X: Any, *columns: Any) -> list[Any]:
        """The result in a list, which is empty if the chunk has no rows."""
        if not len(X):
            return []
        try:
            require_same_order(X, y=columns[0], sample_weight=columns[1], offset=columns[2])
            chunk = self.read(as_matrix(X), first_row or 0, *columns)
            with np.errstate(all="ignore"):
                for transform, args in self.maps:
                    chunk = transform(chunk, *args)
                return [self.function(chunk, *self.args)] if len(chunk) else []
        except ValueError as error:
            if first_row is None:
                raise ValueError(f"in partition {number}: {error}") from None
            raise


def _merge_all(merge: Callable[[T, T], T], *results: list[T]) -> list[T]:
    present = [result for each in results for result in each]
    return [functools.reduce(merge, present)] if present else []


class DaskRows:
    """The chunks of a Dask collection, with the matching parts of y, the weights and the offset."""

    def __init__(self, X: Any, columns: dict[str, Any], read: Callable[..., Chunk]) -> None:
        lengths = _known_lengths(X)
        firsts = np.cumsum([0, *lengths[:-1]]).tolist() if lengths else [None] * X.npartitions
        beside = (_parts_beside(X, column, name) for name, column in columns.items())
        self._inputs = list(zip(range(len(firsts)), firsts, _parts(X), *beside, strict=True))
        self._read = read
        self._maps: tuple[Any, ...] = ()
        self._progress = _Progress(len(firsts))

    def _delayed(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        task = _Task(self._read, self._maps, function, args)
        return functools.partial(_dask().delayed(operator.call, name="ogive-chunk"), task)

    def total(
        self, function: Callable[..., T], *args: Any, merge: Callable[[T, T], T] = operator.add
    ) -> T:
        task = self._delayed(function, args)
        merged = functools.partial(_dask().delayed(_merge_all), merge)
        results = [task(*inputs) for inputs in self._inputs]
        while len(results) > 1:
            starts = range(0, len(results), _MERGED_AT_ONCE)
            results = [merged(*results[start : start + _MERGED_AT_ONCE]) for start in starts]
        with self._progress.one_pass():
            found = results[0].compute()
        if not found:
            raise ValueError(NO_ROWS)
        return found[0]

    def on_one_chunk(self, function: Callable[..., T], *args: Any) -> T:
        task = self._delayed(function, args)
        for inputs in self._inputs:
            if found := task(*inputs).compute():
                return found[0]
        raise ValueError(NO_ROWS)

    def mapped(self, function: Callable[..., Chunk], *args: Any) -> "DaskRows":
        source = copy.copy(self)
        source._maps = (*self._maps, (function, args))
        return source


def lazy_on_dask(method: Method) -> Method:
    """Make a prediction method give a Dask array, not yet computed, when X is a Dask collection."""

    @functools.wraps(method)
    def predict(self: Any, X: Any, *args: Any, **kwargs: Any) -> Any:
        if not is_lazy(X):
            return method(self, X, *args, **kwargs)
        X = lazy_features(self, X, fitting=False)
        array = _dask("dask.array")
        # A copy, so that a later fit cannot change a result that is still to be computed.
        on_chunk = _Prediction(copy.copy(self), method.__name__)
        example = on_chunk(np.zeros((0, self.n_features_in_)))
        extras = (_parts_beside(X, column, "offset") for column in (*args, *kwargs.values()))
        parts = map(_dask().delayed(on_chunk, name="ogive-predict"), _parts(X), *extras)
        lengths = _known_lengths(X) or [np.nan] * X.npartitions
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
