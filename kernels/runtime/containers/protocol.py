"""What the code for containers needs of an elementwise kernel."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias


class ArrayKernel(Protocol):
    name: str
    arguments: tuple[str, ...]
    call: Callable[..., Any]

    def on_arrays(self, named: dict[str, Any], out: Any) -> Any: ...


# (kernel, its arguments by name, out) → the result
Route: TypeAlias = Callable[[Any, dict[str, Any], Any], Any]
