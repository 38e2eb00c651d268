"""How a layer reaches code that it may not import: a later layer, or the symbolic half."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

# Module names by role. `ogive.kernels` fills it in.
PROVIDERS: dict[str, str] = {}


def provider(role: str) -> ModuleType:
    return import_module(PROVIDERS[role], __package__)


def __getattr__(role: str) -> ModuleType:
    """A provider as an attribute, which `torch.compile` can follow."""
    if role not in PROVIDERS:
        raise AttributeError(f"module {__name__!r} has no attribute {role!r}")
    return globals().setdefault(role, provider(role))


@cache
def compiler(purpose: str) -> Callable[..., Any]:
    """`derive.kernel`, which the package's metadata names."""
    from importlib.metadata import entry_points

    for entry in entry_points(group="ogive.compilers", name="formula"):
        return entry.load()
    raise ImportError(f"{purpose} needs Ogive to be installed, with pip")
