"""Named columns, from any data frame that Narwhals reads or from a dict."""

from collections.abc import Iterable, Mapping
from typing import Any

import narwhals as nw
import numpy as np

from ..errors import listed
from .columns import Column, settle


def is_frame(data: Any) -> bool:
    return isinstance(data, Mapping) or nw.dependencies.is_into_dataframe(data)


class Frame:
    """Reads only the columns that are asked for."""

    def __init__(self, data: Any) -> None:
        if not is_frame(data):
            raise TypeError(
                f"a formula needs a data frame or a dict of columns, not {type(data).__name__}"
                + ": call its collect() first" * hasattr(data, "collect")
            )
        self._declared: set[str] = set()
        if isinstance(data, Mapping):
            _require_alike(data)
            self.rows = len(next(iter(data.values()), ()))
            keys, self._get = list(data), data.__getitem__
        else:
            frame = nw.from_native(data, eager_only=True)
            self.rows, keys = len(frame), frame.columns
            self._get = frame.to_native().__getitem__
            if frame.implementation.is_pyarrow():
                self._declared = _categoricals_from_pandas(frame.to_native())
        self._keys = {str(key): key for key in keys}
        self.names = tuple(self._keys)

    def column(self, name: str) -> Column:
        require_columns([name], self.names)
        values = self._get(self._keys[name])
        return settle(values, f"column {name!r}", declared=name in self._declared)


def require_columns(wanted: Iterable[str], names: tuple[str, ...]) -> None:
    for name in wanted:
        if name not in names:
            raise ValueError(f"the data have no column {name!r}: they have {listed(names)}")


def _categoricals_from_pandas(table: Any) -> set[str]:
    """The dictionary columns of an Arrow table whose order a user chose."""
    described = (table.schema.pandas_metadata or {}).get("columns", ())
    return {each["name"] for each in described if each["pandas_type"] == "categorical"}


def _require_alike(columns: Mapping[Any, Any]) -> None:
    indexed = None
    for name, values in columns.items():
        if np.isscalar(values) or not hasattr(values, "__len__"):
            raise ValueError(f"column {name!r} is one value: write it as a list, [{values!r}]")
        first, first_values = next(iter(columns.items()))
        if len(values) != len(first_values):
            raise ValueError(
                f"column {name!r} has {len(values)} rows but {first!r} has {len(first_values)}"
            )
        if nw.dependencies.is_pandas_like_series(values):
            indexed = name if indexed is None else indexed
            if not values.index.equals(columns[indexed].index):
                raise ValueError(
                    f"columns {indexed!r} and {name!r} have different indexes: "
                    "align them in a data frame first"
                )
