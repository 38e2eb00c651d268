"""The data as a solver sees it: something that can add a function up over its rows."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats, Places
from .columns import Column
from .incomplete import with_gaps
from .values import FROM_ZERO, RowNumbers

T = TypeVar("T")
ROLES = "sample_weight", "offset", "cluster"
_SLAB_ENTRIES = 1 << 17
_ONE_A_ROW = "y", "weights", "offset", "trials", "clusters"


class Given(NamedTuple):
    """A matrix and the arguments beside it, not yet checked."""

    X: NDArray[np.floating]
    numbers: RowNumbers
    y: Any
    sample_weight: Any
    offset: Any
    cluster: Any
    data: dict[str, Any]  # a likelihood's other columns, by `data_role`
    columns: dict[str, Column] | None = None

    @classmethod
    def of(cls, X: Any, numbers: RowNumbers, arguments: dict[str, Any], columns: Any) -> "Given":
        data = dict(arguments)
        usual = {role: data.pop(role) for role in ("y", *ROLES)}
        return cls(X, numbers, **usual, data=data, columns=columns)


def data_role(name: str) -> str:
    """The key under which one of a likelihood's other columns travels beside y."""
    return f"columns[{name!r}]"


class Response(NamedTuple):
    """y as numbers. The other fields are those of `Chunk`."""

    y: Floats
    classes: NDArray[Any] | None = None
    order: tuple[Any, ...] = ()
    trials: Floats | None = None
    data: tuple[Floats, ...] = ()


@dataclass(eq=False)
class Chunk:
    """Some checked rows, all of positive weight.

    Attributes
    ----------
    index
        If given, only those rows of X and `columns` take part. Other arrays hold just theirs.
    classes, order
        For labels, y is each row's place in the sorted `classes`. The user may have given an order.
    trials
        Where y was counts of events and non-events. `weights` include them.
    data
        The columns other than y that the likelihood reads.
    columns
        The data that a formula made X from.
    """

    X: NDArray[np.floating]
    y: Floats
    weights: Floats | None = None
    offset: Floats | None = None
    index: Places | None = None
    classes: NDArray[Any] | None = None
    order: tuple[Any, ...] = ()
    trials: Floats | None = None
    clusters: Column | None = None
    data: tuple[Floats, ...] = ()
    columns: dict[str, Column] | None = None
    numbers: RowNumbers = FROM_ZERO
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

    def slabs(self, rows_each: int | None = None) -> Iterator["Chunk"]:
        rows_each = rows_each or self.slab_rows
        for start in range(0, len(self), rows_each):
            rows = slice(start, start + rows_each)
            yield self._part(rows, self.features(rows), None)

    def _part(self, rows: Places | slice, X: NDArray[np.floating], index: Places | None) -> "Chunk":
        beside = {name: getattr(self, name) for name in _ONE_A_ROW}
        taken = {name: values[rows] for name, values in beside.items() if values is not None}
        return replace(self, X=X, index=index, data=tuple(v[rows] for v in self.data), **taken)

    def number(self, row: int) -> int:
        """How the user would number a row."""
        return self.numbers.of(row if self.index is None else self.index[row])

    def aligned(self, values: Floats) -> Floats:
        """One value for each row that the user gave, with NaN for those that take no part."""
        if self.index is not None:
            values = with_gaps(values, RowNumbers(0, self.index, len(self.X)))
        return with_gaps(values, self.numbers)


class Source(Protocol):
    """Rows that may lie on other machines. Functions and their results must be small to send."""

    def total(
        self, function: Callable[..., T], *args: Any, merge: Callable[[T, T], T] = operator.add
    ) -> T:
        """Merge `function(chunk, *args)` over the chunks that have rows, in a fixed order."""

    def on_one_chunk(self, function: Callable[..., T], *args: Any) -> T:
        """`function(chunk, *args)` for one chunk that has rows."""

    def each(self, function: Callable[..., T], *args: Any) -> list[T]:
        """`function(chunk, *args)` for each chunk in order, even if no row of it takes part."""

    def mapped(self, function: Callable[..., Chunk], *args: Any) -> "Source":
        """The source whose chunks are `function(chunk, *args)`."""


NO_ROWS = "every sample_weight is zero, or no row is complete: there is nothing to fit"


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

    def each(self, function: Callable[..., T], *args: Any) -> list[T]:
        return [function(self.chunk, *args)]

    def mapped(self, function: Callable[..., Chunk], *args: Any) -> "InMemory":
        return InMemory(function(self.chunk, *args))
