"""Generated source as a running module."""

from typing import Any


def load(source: str) -> dict[str, Any]:
    """Run a generated module's text, and return its names."""
    namespace: dict[str, Any] = {"__name__": "ogive.kernels.compiled"}
    exec(compile(source, "<ogive kernel>", "exec"), namespace)
    return namespace
