"""The usual calls on Polars and Arrow, by their own interfaces.

Narwhals takes far longer to wrap a small table than a kernel takes to compute it.
"""

from __future__ import annotations

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..operands import is_scalar
from .protocol import ArrayKernel


class _Polars:
    series_type, frame_type = "Series", "DataFrame"

    def __init__(self) -> None:
        self.library = sys.modules["polars"]

    def is_plain(self, column: Any) -> bool:
        return column.dtype.is_float() or (column.dtype.is_integer() and not column.null_count())

    def series(self, values: NDArray[Any], sources: list[Any]) -> Any:
        result = self.library.Series(sources[0].name, values)
        for source in sources:
            if source.null_count():
                result = result.zip_with(source.is_not_null(), source)
        return result

    def columns(self, frame: Any) -> list[Any]:
        return frame.get_columns()

    def frame(self, columns: list[Any], like: Any) -> Any:
        return self.library.DataFrame(columns)


class _Arrow:
    series_type, frame_type = "ChunkedArray", "Table"

    def __init__(self) -> None:
        self.library = sys.modules["pyarrow"]

    def is_plain(self, column: Any) -> bool:
        types, kind = self.library.types, column.type
        return types.is_floating(kind) or (types.is_integer(kind) and not column.null_count)

    def series(self, values: NDArray[Any], sources: list[Any]) -> Any:
        nulls = [source.is_null().to_numpy() for source in sources if source.null_count]
        mask = np.logical_or.reduce(nulls) if nulls else None
        return self.library.chunked_array([self.library.array(values, mask=mask)])

    def columns(self, frame: Any) -> list[Any]:
        return frame.columns

    def frame(self, columns: list[Any], like: Any) -> Any:
        return self.library.Table.from_arrays(columns, like.column_names)


_STORES: dict[str, type[_Polars | _Arrow]] = {"polars": _Polars, "pyarrow": _Arrow}


def attempt(kernel: ArrayKernel, named: dict[str, Any]) -> Any:
    """The result for numbers beside one frame or equally long series, or else None.

    A column must be *plain*: `to_numpy` keeps its dtype, and gives NaN for any null.
    """
    given = {name: value for name, value in named.items() if not is_scalar(value)}
    first, *others = given.values()
    kind = type(first)
    package = kind.__module__.partition(".")[0]
    if package not in _STORES or any(type(each) is not kind for each in others):
        return None
    store = _STORES[package]()

    def evaluate(sources: list[Any]) -> Any:
        arrays = {name: each.to_numpy() for name, each in zip(given, sources, strict=True)}
        return store.series(kernel.on_arrays(named | arrays, None), sources)

    if kind.__name__ == store.series_type:
        if all(store.is_plain(each) and len(each) == len(first) for each in given.values()):
            return evaluate([first, *others])
    elif kind.__name__ == store.frame_type and not others:
        columns = store.columns(first)
        if columns and all(map(store.is_plain, columns)):
            return store.frame([evaluate([column]) for column in columns], first)
    return None
