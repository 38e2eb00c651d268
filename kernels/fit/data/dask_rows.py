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
from typing import Any, TypeVar

import numpy as np

from .dask_parts import dask_module, known_lengths, parts_beside, parts_of
from .features import as_matrix
from .rows import NO_ROWS, Chunk
from .validation import require_same_order

T = TypeVar("T")
SECONDS_BETWEEN_REPORTS = 5.0
_MERGED_AT_ONCE = 16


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
        lengths = known_lengths(X)
        firsts = np.cumsum([0, *lengths[:-1]]).tolist() if lengths else [None] * X.npartitions
        beside = (parts_beside(X, column, name) for name, column in columns.items())
        self._inputs = list(zip(range(len(firsts)), firsts, parts_of(X), *beside, strict=True))
        self._read = read
        self._maps: tuple[Any, ...] = ()
        self._progress = _Progress(len(firsts))

    def _delayed(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        task = _Task(self._read, self._maps, function, args)
        return functools.partial(dask_module().delayed(operator.call, name="ogive-chunk"), task)

    def total(
        self, function: Callable[..., T], *args: Any, merge: Callable[[T, T], T] = operator.add
    ) -> T:
        task = self._delayed(function, args)
        merged = functools.partial(dask_module().delayed(_merge_all), merge)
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
