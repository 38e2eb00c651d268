"""Settle what kind of values a column holds, so that no later step depends on its library."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from numbers import Real
from typing import Any

import narwhals as nw
import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ...arrays import Floats
from ..errors import listed

_DAY, _EPOCH = np.timedelta64(1, "D"), np.datetime64(0, "D")
# What pandas can find in a column of Python objects, and the type that holds it.
_OBJECTS_AS = {
    "boolean": "boolean",
    "integer": "Int64",
    **dict.fromkeys(("floating", "mixed-integer-float", "decimal", "empty"), "Float64"),
}


class Kind(Enum):
    NUMBER = "numbers"
    BOOLEAN = "booleans"
    CATEGORY = "categories"
    DATE = "dates"
    DURATION = "durations"


@dataclass(eq=False, slots=True)
class Column:
    """Values of one kind.

    Attributes
    ----------
    values
        For a category, places in `levels`. A missing value is NaN, NaT or the place −1.
    declared, ordered
        Whether the user chose the order of the levels, which is otherwise the sorted one; and
        whether they may be compared.
    zone
        The dates' time zone, if they have one. `values` are then in UTC.
    """

    name: str
    kind: Kind
    values: NDArray[Any]
    levels: tuple[Any, ...] = ()
    declared: bool = False
    ordered: bool = False
    zone: str | None = None

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, rows: Any) -> "Column":
        return replace(self, values=self.values[rows])

    def missing(self) -> NDArray[np.bool_] | None:
        """Where values are missing, or None if none is."""
        if self.kind is Kind.CATEGORY:
            return self.values < 0 if self.values.min(initial=0) < 0 else None
        if self.values.dtype.kind in "biu":
            return None
        mask = np.isnan(self.values)
        return mask if mask.any() else None

    def numbers(self) -> Floats:
        """As float64. Dates and durations count in days, and dates from 1970."""
        if self.kind is Kind.CATEGORY:
            if not all(isinstance(level, Real) for level in self.levels):
                raise ValueError(f"{self.name} must hold numbers, not {listed(self.levels, 3)}")
            return np.array([*self.levels, np.nan], np.float64)[self.values]
        if self.kind in (Kind.DATE, Kind.DURATION):
            return (self.values - _EPOCH if self.kind is Kind.DATE else self.values) / _DAY
        return np.ascontiguousarray(self.values, np.float64)

    def series(self) -> pd.Series:
        """What a formula's term computes with. No value may be missing."""
        if self.kind is Kind.CATEGORY:
            labels = pd.Categorical.from_codes(self.values, list(self.levels), self.ordered)
            return pd.Series(labels if self.ordered else np.asarray(labels))
        if self.kind is Kind.NUMBER:
            return pd.Series(self.numbers(), copy=False)
        series = pd.Series(self.values != 0 if self.kind is Kind.BOOLEAN else self.values)
        return series.dt.tz_localize("UTC").dt.tz_convert(self.zone) if self.zone else series

    def as_category(self) -> "Column":
        """With each distinct value as a level."""
        if self.kind is Kind.CATEGORY:
            return self
        codes, found = pd.factorize(self.values, sort=True)
        levels = pd.Index(found.astype(bool) if self.kind is Kind.BOOLEAN else found).tolist()
        return Column(self.name, Kind.CATEGORY, codes, tuple(levels))

    def template(self) -> "Column":
        """The kind without the rows. As in R, a level that no row has is not a level."""
        empty = replace(self, values=np.empty(0, self.values.dtype))
        if self.kind is not Kind.CATEGORY:
            return empty
        return replace(empty, levels=tuple(self.levels[at] for at in self._places_in_use()))

    def _places_in_use(self) -> list[int]:
        # The first rows usually show every level.
        for codes in (self.values[:1000], self.values):
            counts = np.bincount(codes[codes >= 0], minlength=len(self.levels))
            if counts.all():
                break
        return np.flatnonzero(counts).tolist()

    def held_to(self, fitted: "Column") -> "Column":
        """These values as a column of `fitted`'s kind and levels, or an error if they are not."""
        if fitted.kind is Kind.CATEGORY:
            return replace(fitted, values=self.as_category()._places_among(fitted.levels))
        if self.kind is fitted.kind and bool(self.zone) == bool(fitted.zone):
            return self if self.zone == fitted.zone else replace(self, zone=fitted.zone)
        if not len(self):
            return fitted
        numeric = self.kind in (Kind.NUMBER, Kind.BOOLEAN, Kind.CATEGORY)
        if numeric and all(isinstance(level, Real) for level in self.levels):
            values = self.numbers()
            if fitted.kind is Kind.NUMBER or (
                fitted.kind is Kind.BOOLEAN and np.isin(values, (0, 1)).all()
            ):
                return replace(fitted, values=values)
        raise ValueError(
            f"{self.name} held {fitted.description} in the fit, but now holds {self.description}"
        )

    @property
    def description(self) -> str:
        return self.kind.value + " with a time zone" * bool(self.zone)

    def _places_among(self, levels: tuple[Any, ...]) -> NDArray[np.integer]:
        if self.levels == levels:
            return self.values
        places = {level: place for place, level in enumerate(levels)}
        unseen = [self.levels[at] for at in self._places_in_use() if self.levels[at] not in places]
        if unseen:
            raise ValueError(
                f"{self.name} has levels that the fit never saw: {listed(unseen)}. "
                f"Its levels are {listed(levels)}"
            )
        moved = [places.get(level, -1) for level in self.levels]
        return np.array([*moved, -1], _code_type(len(levels)))[self.values]


def settle(values: Any, name: str, *, declared: bool = False) -> Column:
    """Read a series, an array or a list. `name` is for messages, as in "column 'age'".

    Arrow's plain dictionaries are in order of appearance, which counts only if `declared`.
    """
    if isinstance(values, Column):
        return values
    if type(values) is pd.Series and isinstance(values.dtype, np.dtype):
        values = values.to_numpy() if values.dtype.kind in "biuf" else values  # commonest, so quick
    if type(values) is np.ndarray and values.ndim == 1 and values.dtype.kind in "biuf":
        return Column(name, Kind.BOOLEAN if values.dtype.kind == "b" else Kind.NUMBER, values)
    series = _as_series(values, name)
    dtype = series.dtype
    if dtype.is_numeric() or dtype == nw.Boolean:
        kind = Kind.NUMBER if dtype.is_numeric() else Kind.BOOLEAN
        array = None if dtype in (nw.Int128, nw.UInt128) else series.to_numpy()
        if array is None or array.dtype.kind not in "biuf":
            array = series.cast(nw.Float64).to_numpy().astype(np.float64)
        return Column(name, kind, array)
    if dtype in (nw.Datetime, nw.Date):
        if zone := getattr(dtype, "time_zone", None):
            series = series.dt.convert_time_zone("UTC").dt.replace_time_zone(None)
        return Column(name, Kind.DATE, _as_times(series, "M8[us]"), zone=zone)
    if dtype == nw.Duration:
        return Column(name, Kind.DURATION, _as_times(series, "m8[us]"))
    if dtype in (nw.String, nw.Categorical, nw.Enum, nw.Object):
        return _category(series, name, declared)
    if series.is_null().all():
        return Column(name, Kind.NUMBER, np.full(len(series), np.nan))
    shown = getattr(values, "dtype", dtype)
    raise ValueError(f"{name} holds values of type {shown}, which a fit cannot use")


def _as_series(values: Any, name: str) -> nw.Series[Any]:
    if hasattr(values, "to_pandas") and hasattr(values, "buffers"):  # one Arrow array
        values = nw.dependencies.get_pyarrow().chunked_array([values])
    if not nw.dependencies.is_into_series(values):
        if np.ndim(values) != 1:
            raise ValueError(f"{name} should be a 1d array, but its shape is {np.shape(values)}")
        values = pd.Series(values)
    if isinstance(values, pd.Series):
        if isinstance(values.dtype, pd.SparseDtype):
            values = values.sparse.to_dense()
        if values.dtype == object:
            found = pd.api.types.infer_dtype(values[values.notna()])
            if found in ("date", "datetime"):
                values = pd.to_datetime(values)
            elif found in _OBJECTS_AS or values.isna().all():
                values = values.astype(_OBJECTS_AS.get(found, "Float64"))
    return nw.from_native(values, series_only=True)


def _as_times(series: nw.Series[Any], dtype: str) -> NDArray[Any]:
    array = series.to_numpy()
    if array.dtype.kind == "O":
        array = np.where(pd.isna(array), np.array(None), array)
    return array.astype(dtype)


def _category(series: nw.Series[Any], name: str, declared: bool) -> Column:
    if series.implementation.is_polars():  # not by way of pandas, since pyarrow may be absent
        if not (ordered := series.dtype == nw.Enum):
            text = series.cast(nw.String)
            series = text.cast(nw.Enum(sorted(text.unique().drop_nulls())))
        levels = list(series.dtype.categories)  # type: ignore[attr-defined]
        codes = series.to_native().to_physical().cast(int).fill_null(-1).to_numpy()
    else:
        native = series.to_native()
        if series.implementation.is_pyarrow():
            native = native.to_pandas()
        elif isinstance(native.dtype, pd.CategoricalDtype):
            declared = True
        elif series.dtype == nw.Categorical:  # an Arrow dictionary inside pandas
            native = nw.dependencies.get_pyarrow().array(native).to_pandas()
        if isinstance(native.dtype, pd.CategoricalDtype):
            codes, found, ordered = (
                native.array.codes,
                native.dtype.categories,
                native.dtype.ordered,
            )
        else:
            (codes, found), ordered = native.array.factorize(), False
        levels = found.tolist()
    codes = codes.astype(_code_type(len(levels)), copy=False)
    column = Column(name, Kind.CATEGORY, codes, tuple(levels))
    if declared or ordered:
        return replace(column, declared=True, ordered=ordered)
    try:
        in_order = tuple(sorted(column.levels))
    except TypeError as error:
        raise ValueError(f"{name} mixes kinds of value ({error})") from None
    return replace(column, values=column._places_among(in_order), levels=in_order)


def whole_as_int(level: Any) -> Any:
    """2.0 is shown as the level 2, so that a name does not depend on the column's type."""
    return int(level) if isinstance(level, float) and level.is_integer() else level


def _code_type(levels: int) -> np.dtype:
    return np.min_scalar_type(-levels - 1)


def join_levels(first: Sequence[Any], second: Sequence[Any]) -> tuple[Any, ...]:
    """The levels of two parts of one column: sorted, unless some part has another order."""
    both = tuple(dict.fromkeys([*first, *second]))
    plain = all(list(levels) == sorted(levels) for levels in (first, second))
    return tuple(sorted(both)) if plain else both


def concatenate(parts: Sequence[Column]) -> Column:
    """The parts of one column, end to end."""
    parts = [part for part in parts if len(part)] or parts[:1]
    whole = parts[0]
    for part in parts[1:]:
        if part.levels != whole.levels:
            whole = replace(whole, levels=join_levels(whole.levels, part.levels))
    return replace(whole, values=np.concatenate([part.held_to(whole).values for part in parts]))
