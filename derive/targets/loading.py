"""Generated source as a running module."""

from typing import Any

RUNTIME = "ogive.kernels.runtime"


def load(source: str, **given: Any) -> dict[str, Any]:
    """Run a generated module's text among the `given` names, and return all its names."""
    namespace: dict[str, Any] = {"__name__": "ogive.kernels.compiled"} | given
    exec(compile(source, "<ogive kernel>", "exec"), namespace)
    del namespace["__name__"]  # or `torch.compile` would try to import a module of that name
    return namespace
