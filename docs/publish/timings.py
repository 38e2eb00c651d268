"""How a row of a benchmark is read, in the terminal and on the site alike."""

from collections.abc import Mapping
from typing import Any

Row = Mapping[str, Any]


def ratio(row: Row) -> float:
    """How many times faster Ogive is than the fastest peer."""
    return min(row["peers"].values()) / row["ours"]


def duration(seconds: float) -> str:
    """A time to three digits, in the unit that suits it."""
    for unit, size in ("s", 1), ("ms", 1e-3), ("µs", 1e-6):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.0f} ns"
