"""A straight-line program over enclosures, in which each distinct operation appears once."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from flint import arb

from . import arithmetic
from .enclosures import Enclosure, Failure

Operation: TypeAlias = Callable[..., Enclosure]
#: The precision, then an enclosure or a failure for each slot.
Registers: TypeAlias = list[Any]

_FAILURES = frozenset(Failure.__subclasses__())


def choose(condition: Any, if_true: Any, if_false: Any) -> Any:
    """The one operation that ignores a failure: that of the branch not taken."""
    if isinstance(condition, Failure):
        return condition
    return if_false if condition.is_zero() else if_true


class Step(NamedTuple):
    slot: int
    operation: Operation
    #: Picks the operands out of the registers.
    fetch: Callable[[Registers], Sequence[Any]]


class Tape:
    """Records operations on numbered slots. Slot 0 holds the precision; the arguments follow."""

    def __init__(self, arity: int) -> None:
        self.arguments = range(1, arity + 1)
        self.definitions: dict[int, tuple[Operation, tuple[int, ...]]] = {}
        self._slots: dict[object, int] = {}
        self._varying = set(self.arguments)
        self._pending: list[Step] = []
        self._constant_steps: list[Step] = []
        self._constants: dict[int, Callable[[], Enclosure | Failure]] = {}
        self._constants_by_precision: dict[int, Registers] = {}
        self.zero, self.one, self.minus_one = map(self.integer, (0, 1, -1))

    def _slot(self, key: object) -> int:
        return self._slots.setdefault(key, len(self.arguments) + len(self._slots) + 1)

    def constant(self, value: Callable[[], Enclosure | Failure], key: object = None) -> int:
        slot = self._slot(value if key is None else key)
        self._constants[slot] = value
        return slot

    def integer(self, value: int) -> int:
        return self.constant(partial(arb, value), key=value)

    def apply(self, operation: Operation, *operands: int) -> int:
        slot = self._slot((operation, operands))
        if slot not in self.definitions:
            self.definitions[slot] = operation, operands
            first = operands[0]
            fetch = itemgetter(*operands) if operands[1:] else itemgetter(slice(first, first + 1))
            if self._varying.isdisjoint(operands):
                self._constant_steps.append(Step(slot, operation, fetch))
            else:
                self._varying.add(slot)
                self._pending.append(Step(slot, operation, fetch))
        return slot

    def add(self, a: int, b: int) -> int:
        if self.zero in (a, b):
            return b if a == self.zero else a
        if self._negated(a) == b or self._negated(b) == a:
            return self.multiply(a, self.zero)  # exact, however wide a is, unless a has failed
        return self.apply(arithmetic.add, *sorted((a, b)))

    def _negated(self, slot: int) -> int | None:
        """The slot of which this one is the negative."""
        operation, operands = self.definitions.get(slot, (None, ()))
        return operands[0] if operation is arithmetic.negate else None

    def negate(self, a: int) -> int:
        return a if a == self.zero else self._negated(a) or self.apply(arithmetic.negate, a)

    def subtract(self, a: int, b: int) -> int:
        return self.add(a, self.negate(b))

    def multiply(self, a: int, b: int) -> int:
        if self.one in (a, b):
            return b if a == self.one else a
        if self.minus_one in (a, b):
            return self.negate(b if a == self.minus_one else a)
        return self.apply(arithmetic.multiply, *sorted((a, b)))

    def divide(self, a: int, b: int) -> int:
        return a if b == self.one else self.apply(arithmetic.divide, a, b)

    def cut(self) -> list[Step]:
        """The steps recorded since the last cut. Each part is run after those before it."""
        steps, self._pending = self._pending, []
        self._constants_by_precision.clear()
        return steps

    def load(self, point: Sequence[Any], bits: int) -> Registers:
        """Registers that hold the constants and the arguments. `bits` is the working precision."""
        constants = self._constants_by_precision.get(bits)
        if constants is None:
            constants = [bits, *[None] * (len(self.arguments) + len(self._slots))]
            for slot, value in self._constants.items():
                constants[slot] = value()
            run(self._constant_steps, constants)
            self._constants_by_precision[bits] = constants
        registers = constants.copy()
        registers[1 : len(point) + 1] = point
        return registers


def run(steps: Sequence[Step], registers: Registers) -> None:
    """Fill the steps' slots. A failure takes the place of a value, and spreads to what uses it."""
    for slot, operation, fetch in steps:
        operands = fetch(registers)
        # Of three operands, the last is computed from the others, and fails when they do.
        first, last = operands[0], operands[-1]
        if (type(first) in _FAILURES or type(last) in _FAILURES) and operation is not choose:
            registers[slot] = first if _rank(first) >= _rank(last) else last
            continue
        try:
            registers[slot] = operation(*operands)
        except Failure as failure:
            registers[slot] = failure.with_traceback(None)


def _rank(operand: Any) -> int:
    return getattr(operand, "rank", -1)
