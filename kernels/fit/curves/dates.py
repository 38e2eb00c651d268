"""Dates, times and durations as x. Inside a fit they are numbers of days."""

import datetime as dt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats

_DAY = np.timedelta64(1, "D")
_TICKS_A_DAY = {"us": 86_400e6, "ns": 86_400e9}
_MOST_TICKS = 4e18  # half of what an int64 holds, which leaves room for the origin


class Calendar(NamedTuple):
    """Days are counted from `origin`, the earliest date; for durations it is a duration of 0."""

    origin: Any
    tick: str
    zone: dt.tzinfo | None

    @property
    def has_dates(self) -> bool:
        return self.origin.dtype.kind == "M"

    def days(self, values: Any, name: str) -> Floats:
        times, zone = read_times(values)
        if times is None or times.dtype.kind != self.origin.dtype.kind:
            kind = "dates" if self.has_dates else "durations"
            raise TypeError(
                f"{name} must be in {kind}, as the fitted x is, and not numbers or text: "
                f"use numpy.{self.origin.dtype.type.__name__}, for example"
            )
        if (zone is None) != (self.zone is None):
            raise TypeError(f"{name} and the fitted x must both have a time zone, or neither")
        return (times - self.origin) / _DAY

    def spans(self, days: Any) -> Any:
        """Durations, with NaT for any that is infinite or too long to hold."""
        ticks = np.rint(np.multiply(days, _TICKS_A_DAY[self.tick]))
        return np.where(abs(ticks) < _MOST_TICKS, ticks, np.nan).astype(f"m8[{self.tick}]")[()]

    def times(self, days: Any) -> Any:
        """NumPy's dates or durations, or Python's `datetime` where there is a time zone."""
        times = self.origin + self.spans(days)
        return times if self.zone is None else np.frompyfunc(self._local, 1, 1)(times.astype("O"))

    def text(self, days: float) -> str:
        if not self.has_dates:
            return f"{days:.5g} days"
        time = self.times(days)
        if isinstance(time, dt.datetime):
            return time.isoformat(timespec="seconds")
        return str(np.datetime_as_string(time, "s" if self.tick == "us" else "auto"))

    def _local(self, time: Any) -> Any:
        if not isinstance(time, dt.datetime):  # NaT, or beyond the year 9999
            return np.datetime64("NaT", "us")
        return time.replace(tzinfo=dt.UTC).astimezone(self.zone)


def calendar_for(values: Any) -> Calendar | None:
    """None if the values are not dates, times or durations."""
    times, zone = read_times(values)
    if times is None or not (known := times[~np.isnat(times)]).size:
        return None
    # Nanoseconds reach only a few centuries, so they are kept for data that may need them.
    fine = np.datetime_data(times.dtype)[0] == "ns" and np.ptp(known) < _DAY and zone is None
    tick, kind = "ns" if fine else "us", times.dtype.kind
    origin = known.min() if kind == "M" else np.timedelta64(0, "s")
    return Calendar(origin.astype(f"{kind}8[{tick}]"), tick, zone)


def read_times(values: Any) -> tuple[NDArray[Any] | None, dt.tzinfo | None]:
    """The values as NumPy's dates (in UTC, if they have a zone) or durations, and their zone."""
    dtype = getattr(values, "dtype", None)
    if getattr(dtype, "time_zone", None):  # Polars would drop the zone on the way to NumPy
        values = values.to_list()
    try:
        array = np.asarray(values)
    except (TypeError, ValueError, RuntimeError):
        return None, None  # reading them as numbers will say what is wrong
    if array.dtype.kind in "mM":
        return array, None
    if array.dtype != object:
        return None, None
    known = [item for item in array.flat if item is not None and (item == item) is True]
    if known and all(isinstance(item, dt.date) for item in known):
        kind, zones = "M8[us]", [getattr(item, "tzinfo", None) for item in known]
    elif known and all(isinstance(item, dt.timedelta | dt.time) for item in known):
        kind, zones = "m8[us]", [None]
    else:
        return None, None
    if len({zone is None for zone in zones}) > 1:
        raise TypeError("some of the dates have a time zone, and others have none")
    return np.array([_plain(item) for item in array.flat], kind).reshape(array.shape), zones[0]


def _plain(item: Any) -> Any:
    if item is None or (item == item) is not True:
        return None
    if isinstance(item, dt.time):  # since midnight
        return dt.datetime.combine(dt.date.min, item, None) - dt.datetime.min
    if getattr(item, "tzinfo", None) is not None:
        return item.astimezone(dt.UTC).replace(tzinfo=None)
    return item
