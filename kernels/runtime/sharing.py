"""Lane functions traced together, so that what they have in common is computed once.

LLVM finds repeated arithmetic by itself, but not across the branch of a patch. So operations get
value numbers here, which are equal wherever the same operations meet the same operands.
"""

from collections import ChainMap
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from .lanes import Backend, LaneFunction, Lanes


def together(functions: Sequence[LaneFunction]) -> LaneFunction:
    """One lane function whose result j is that of function j, on the same arguments."""
    functions = tuple(functions)

    def each(*arguments: Lanes) -> tuple[Lanes, ...]:
        backend = arguments[0].backend
        numbering = _ValueNumbering(backend)
        results = (function(*_on(numbering, arguments)) for function in functions)
        return tuple(_on(backend, results))

    return each


def _on(backend: Any, values: Any) -> list[Lanes]:
    return [Lanes(backend, value.raw, value.bits) for value in values]


class _ValueNumbering:
    """A backend that hands each distinct operation to another one, once."""

    def __init__(self, inner: Backend) -> None:
        self._inner = inner
        self._numbers: dict[Hashable, int] = {}
        self._held: dict[int, tuple[int, Any]] = {}  # by identity, which holding keeps distinct
        self._in_reach: ChainMap[Hashable, Any] = ChainMap()  # a patch's values end with it

    def __getattr__(self, name: str) -> Any:
        return getattr(self._inner, name)

    def constant(self, value: float, bits: int) -> Any:
        return self._once((repr(value), bits), [], partial(self._inner.constant, value, bits))

    def apply(self, operation: str, *operands: Any) -> Any:
        return self._once(operation, operands, partial(self._inner.apply, operation, *operands))

    def convert(self, operand: Any, bits: int) -> Any:
        return self._once(bits, [operand], partial(self._inner.convert, operand, bits))

    def lookups(self, tables: Sequence[Sequence[float]], index: Any) -> list[Any]:
        found = self._inner.lookups(tables, index)  # The compiler drops any that are repeats.
        return [
            self._once(repr(table), [index], partial(found.__getitem__, place))
            for place, table in enumerate(tables)
        ]

    def libm(self, name: str, operand: Any) -> Any:
        return self._once(("libm", name), [operand], partial(self._inner.libm, name, operand))

    def patch(self, values: list[Any], mask: Any, compute: Callable[[], list[Any]]) -> list[Any]:
        computed: list[Any] = []

        def inside() -> list[Any]:
            self._in_reach = self._in_reach.new_child()
            computed.extend(compute())
            self._in_reach = self._in_reach.parents
            return computed

        merged = self._inner.patch(values, mask, inside)
        # If this patch repeats an earlier one, nothing uses it and the compiler drops it.
        return [
            self._once(
                ("patch", index), [mask, *values, *computed], partial(merged.__getitem__, index)
            )
            for index in range(len(merged))
        ]

    def outlined(
        self, name: str, function: LaneFunction, operands: list[Lanes], outputs: int
    ) -> list[Any]:
        return self._inner.outlined(name, function, _on(self._inner, operands), outputs)

    def call(self, part: Any, home: str, operands: list[Lanes]) -> Lanes:
        return _on(self, [self._inner.call(part, home, _on(self._inner, operands))])[0]

    def _once(self, operation: Hashable, operands: Sequence[Any], emit: Callable[[], Any]) -> Any:
        key = (operation, *(self._number(raw, id(raw)) for raw in operands))
        if key not in self._in_reach:
            self._number(self._in_reach.setdefault(key, emit()), key)
        return self._in_reach[key]

    def _number(self, raw: Any, key: Hashable) -> int:
        """The number of a value. One that is new here takes that of `key`."""
        if id(raw) not in self._held:
            self._held[id(raw)] = self._numbers.setdefault(key, len(self._numbers)), raw
        return self._held[id(raw)][0]
