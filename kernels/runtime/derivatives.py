"""A formula's derivative kernels, each found once, whatever the order of differentiation."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

Wrt: TypeAlias = tuple[int, ...]  # positions of arguments, in rising order, with repeats


class Derivatives:
    """`find(wrt)` gives the `Elementwise` of a derivative of one formula."""

    def __init__(self, find: Callable[[Wrt], Any]) -> None:
        self._find = find
        self._found: dict[Wrt, Any] = {}

    def __getitem__(self, wrt: Wrt) -> Any:
        if wrt not in self._found:
            kernel = self._find(wrt)
            kernel.origin = Origin(self, wrt)
            self._found.setdefault(wrt, kernel)
        return self._found[wrt]


class Origin(NamedTuple):
    """Which derivative of which formula a kernel is. The formula's own kernel has no `wrt`."""

    derivatives: Derivatives
    wrt: Wrt = ()

    def partial(self, index: int) -> Any:
        return self.derivatives[tuple(sorted((*self.wrt, index)))]
