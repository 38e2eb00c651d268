"""Imports of the packages that only some features need."""

from importlib import import_module
from types import ModuleType


def import_extra(module: str, *, extra: str, purpose: str) -> ModuleType:
    """Import `module`, or say which of Ogive's extras installs it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise ImportError(
            f"{purpose} needs {module}, which could not be imported. "
            f"Install Ogive with its '{extra}' extra: ogive[{extra}]",
            name=module,
        ) from error
