"""Metadata that describes an argument's values, and so would be false of a result."""

from typing import Any

# Units, valid ranges, and how to pack the values on disk, in xarray and pandas.
_DESCRIPTIONS = ("attrs", "encoding")


def without_descriptions(result: Any) -> Any:
    """Clear them from a new container. Coordinates, and a Dataset as a whole, keep theirs."""
    for part in result.data_vars.values() if hasattr(type(result), "data_vars") else [result]:
        for name in _DESCRIPTIONS:
            if isinstance(getattr(type(part), name, None), property) and getattr(part, name):
                setattr(part, name, {})
    return result
