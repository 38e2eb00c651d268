"""The data as a solver sees it: something that can add a function up over its rows."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats, Places

T = TypeVar("T")
_SLAB_ENTRIES = 1 << 17


@dataclass(eq=False)
class Chunk:
    """Some checked rows, all of positive weight.

    With an `index`, only those rows of X take part; the other arrays hold just theirs.
    For a classifier, y is each row's place in `classes`.
    """

    X: NDArray[np.floating]
    y: Floats
    weights: Floats | None = None
    offset: Floats | None = None
    index: Places | None = None
    classes: NDArray[Any] | None = None
    first_row: int = 0
    # What the last pass set up, for the next to use again.
    prepared: Any = field(default=None, init=False, repr=False)

    def __len__(self) -> int:
        return len(self.y)

    def total(self, values: Floats) -> float:
        """The weighted sum of one value a row."""
        return float((values if self.weights is None else values * self.weights).sum())

    def features(self, rows: Places | slice) -> NDArray[np.floating]:
        return self.X[rows if self.index is None else self.index[rows]]

    def take(self, rows: Places) -> "Chunk":
        """Some of the rows, without copying X."""
        index = rows if self.index is None else self.index[rows]
        return self._part(rows, self.X, index)

    @property
    def slab_rows(self) -> int:
        """How many rows are few enough to copy."""
        columns = self.X.shape[1] + 1
        return max(_SLAB_ENTRIES // columns, 4 * columns)

    def slabs(self) -> Iterator["Chunk"]:
        for start in range(0, len(self), self.slab_rows):
            rows = slice(start, start + self.slab_rows)
            yield self._part(rows, self.features(rows), None)

    def _part(self, rows: Places | slice, X: NDArray[np.floating], index: Places | None) -> "Chunk":
        weights, offset = (None if a is None else a[rows] for a in (self.weights, self.offset))
        return replace(self, X=X, y=self.y[rows], weights=weights, offset=offset, index=index)


class Source(Protocol):
    """Rows that may lie on other machines. Functions and their results must be small to send."""

    def total(
        self, function: Callable[..., T], *args: Any, merge: Callable[[T, T], T] = operator.add
    ) -> T:
        """Merge `function(chunk, *args)` over the chunks that have rows, in a fixed order."""

    def on_one_chunk(self, function: Callable[..., T], *args: Any) -> T:
        """`function(chunk, *args)` for one chunk that has rows."""

    def mapped(self, function: Callable[..., Chunk], *args: Any) -> "Source":
        """The source whose chunks are `function(chunk, *args)`."""


NO_ROWS = "every sample_weight is zero: there is nothing to fit"


class InMemory:
    """A source of one chunk."""

    def __init__(self, chunk: Chunk) -> None:
        if not len(chunk):
            raise ValueError(NO_ROWS)
        self.chunk = chunk

    def total(self, function: Callable[..., T], *args: Any, merge: Any = None) -> T:
        return function(self.chunk, *args)

    def on_one_chunk(self, function: Callable[..., T], *args: Any) -> T:
        return function(self.chunk, *args)

    def mapped(self, function: Callable[..., Chunk], *args: Any) -> "InMemory":
        return InMemory(function(self.chunk, *args))
