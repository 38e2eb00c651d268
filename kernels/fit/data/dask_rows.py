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
from typing import Any, NamedTuple, TypeVar

import numpy as np

from .dask_parts import dask_module, parts_of, unpacked
from .rows import NO_ROWS, Chunk
from .values import MissingValueError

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


class _OnPart:
    """Applies a function to one part, if it has rows. Dask does not look inside an instance."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, number: int, first_row: int | None, *part: Any) -> list[Any]:
        X, arguments = unpacked(*part)
        try:
            return self.function(X, first_row or 0, arguments) if len(X) else []
        except ValueError as error:
            if first_row is None:
                kind = type(error) if isinstance(error, MissingValueError) else ValueError
                raise kind(f"in partition {number}: {error}") from None
            raise


class Partitions:
    """The parts of a Dask collection, each with its rows of y, the weights and so on."""

    def __init__(self, X: Any, arguments: dict[str, Any]) -> None:
        self.parts, self.lengths = parts_of(X, arguments)
        self._firsts: list[Any] = [None] * len(self.parts)
        if self.lengths:
            self._firsts = np.cumsum([0, *self.lengths[:-1]]).tolist()

    def delayed(self, function: Any) -> Iterator[Any]:
        """For each part, `function(X, first_row, arguments)`; or [] if the part is empty."""
        task = functools.partial(
            dask_module().delayed(operator.call, name="ogive"), _OnPart(function)
        )
        return (task(at, self._firsts[at], *part) for at, part in enumerate(self.parts))

    def each(self, function: Any) -> list[Any]:
        """The same, computed and joined into one list."""
        return [one for found in dask_module().compute(*self.delayed(function)) for one in found]


class _Task(NamedTuple):
    """Reads one chunk, transforms it and applies a function."""

    read: Callable[..., Chunk]
    maps: tuple[Any, ...]
    function: Callable[..., Any]
    args: tuple[Any, ...]
    needs_rows: bool = True

    def __call__(self, *part: Any) -> list[Any]:
        chunk = self.read(*part)
        with np.errstate(all="ignore"):
            for transform, args in self.maps:
                chunk = transform(chunk, *args)
            return [self.function(chunk, *self.args)] if len(chunk) or not self.needs_rows else []


def _merge_all(merge: Callable[[T, T], T], *results: list[T]) -> list[T]:
    present = [result for each in results for result in each]
    return [functools.reduce(merge, present)] if present else []


class DaskRows:
    """The chunks that `read` makes of a Dask collection's parts."""

    def __init__(self, partitions: Partitions, read: Callable[..., Chunk]) -> None:
        self._partitions, self._read = partitions, read
        self._maps: tuple[Any, ...] = ()
        self._progress = _Progress(len(partitions.parts))

    def total(
        self, function: Callable[..., T], *args: Any, merge: Callable[[T, T], T] = operator.add
    ) -> T:
        merged = functools.partial(dask_module().delayed(_merge_all), merge)
        results = list(self._partitions.delayed(_Task(self._read, self._maps, function, args)))
        while len(results) > 1:
            starts = range(0, len(results), _MERGED_AT_ONCE)
            results = [merged(*results[start : start + _MERGED_AT_ONCE]) for start in starts]
        with self._progress.one_pass():
            found = results[0].compute()
        if not found:
            raise ValueError(NO_ROWS)
        return found[0]

    def on_one_chunk(self, function: Callable[..., T], *args: Any) -> T:
        for task in self._partitions.delayed(_Task(self._read, self._maps, function, args)):
            if found := task.compute():
                return found[0]
        raise ValueError(NO_ROWS)

    def each(self, function: Callable[..., T], *args: Any) -> list[T]:
        return self._partitions.each(_Task(self._read, self._maps, function, args, False))

    def mapped(self, function: Callable[..., Chunk], *args: Any) -> "DaskRows":
        source = copy.copy(self)
        source._maps = (*self._maps, (function, args))
        return source
