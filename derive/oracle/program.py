"""A formula and its domain on one tape, evaluated at rising precision."""

import math
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import sympy as sp
from flint import arb, ctx

from . import elementary
from .arithmetic import divide, flat, multiply
from .columns import run_columns
from .enclosures import (
    ZERO,
    Enclosure,
    Exponential,
    Failure,
    Flat,
    Imprecise,
    NotReal,
    Singular,
    Split,
    has_sign,
    is_zero,
    power_of_two,
    rough,
    sign_of,
)
from .precision import working_precision
from .rounding import NEGLIGIBLE, is_in_range, is_settled
from .slopes import record_slope
from .tape import Registers, Tape, choose, run
from .translation import Translator

PRECISIONS = (128, 320, 704, 1280, 2400, 4600, 6600, 16_000)
#: Enough to span the floats twice. A result that is still open then, and that involves a number
#: like exp(exp(1e9)), will stay open.
WHOLE_RANGE_BITS = 4600
FLOAT_RANGE_BITS = 2400
CONDITION_BITS = 30
_LEAST_ELASTICITY = power_of_two(-CONDITION_BITS)
_TOWERING_LOG = power_of_two(15_000)

#: An argument's position, that of an earlier one of the same size, and whether their signs differ.
Ties: TypeAlias = tuple[tuple[int, int, bool], ...]


class Outcome(NamedTuple):
    result: Flat | Failure
    registers: Registers

    @property
    def bits(self) -> int:
        return self.registers[0]

    @property
    def oscillates(self) -> bool:
        """Whether some angle was too large for its sine to be computed."""
        return any(x is elementary.ANY_SINE for x in self.registers)


def margin(inequality: Any) -> sp.Expr:
    """An expression that is positive inside the inequality and zero on its edge."""
    if isinstance(inequality, sp.Ne):
        return sp.Abs(inequality.lhs - inequality.rhs, evaluate=False)
    return inequality.gts - inequality.lts


class Program:
    """With `ties`, it is the formula where some arguments are known to equal others."""

    def __init__(
        self, formula: sp.Expr, args: Sequence[sp.Symbol], domain: Sequence[Any], ties: Ties = ()
    ) -> None:
        self._tape = tape = Tape(len(args))
        slots = list(tape.arguments)
        for position, earlier, opposite in ties:
            slots[position] = tape.negate(slots[earlier]) if opposite else slots[earlier]
        translate = Translator(tape, args, slots)
        self._margins = [
            (translate(margin(inequality)), inequality.rel_op in ("<=", ">="))
            for inequality in domain
        ]
        self._domain_steps = tape.cut()
        self._value = translate(formula)
        self._value_steps = tape.cut()
        jumps = (choose, elementary.signum, elementary.floor)
        self.may_jump = any(operation in jumps for operation, _ in tape.definitions.values())
        self._slopes = [record_slope(tape, self._value, slot) for slot in tape.arguments]
        self._slope_steps = tape.cut()

    def evaluate(
        self,
        point: Sequence[Enclosure],
        precisions: Iterable[int] = PRECISIONS,
        enough: Callable[[Flat], bool] = is_settled,
        closed: bool = False,
    ) -> Outcome:
        """The value at the first precision that is enough, or the reason why there is none.

        An open end of the domain is singular where the formula might jump, unless `closed`.
        """
        registers: Registers = [0]
        with working_precision(PRECISIONS[0]):
            for bits in precisions:
                ctx.prec = bits
                registers = self._tape.load(point, bits)
                result = self._outside(registers, closed)
                if result is None:
                    run(self._value_steps, registers)
                    result = registers[self._value]
                if not isinstance(result, Failure):
                    if enough(value := flat(result)):
                        return Outcome(value, registers)
                elif not isinstance(result, Imprecise):
                    return Outcome(result, registers)
                if bits >= FLOAT_RANGE_BITS and _stays_open(Outcome(Imprecise(), registers)):
                    break
        return Outcome(Imprecise(), registers)

    def in_plain_balls(
        self, arguments: Sequence[Sequence[float]], bits: int, slopes: bool
    ) -> dict[int, tuple[arb, list[float]]]:
        """The value and condition numbers at the easy ones of many finite points, by position.

        An easy point is inside the domain, no part fails there, and the value is settled and not 0.
        """
        with working_precision(bits):
            constants = [flat(x) if isinstance(x, Split) else x for x in self._tape.load([], bits)]
            if any(isinstance(x, Exponential | Failure) for x in constants):
                return {}
            steps = self._domain_steps + self._value_steps + self._slope_steps * slopes
            columns, failed = run_columns(steps, constants, arguments)
            values, rows = columns[self._value], []
            checks = [map(is_settled, values), map(ZERO.__ne__, values)]
            checks += [map(ZERO.__lt__, columns[slot]) for slot, _ in self._margins]
            for argument, slope in zip(self._tape.arguments, self._slopes * slopes, strict=False):
                changes = map(operator.mul, columns[argument], columns[slope])
                ratios = list(map(operator.truediv, changes, values))
                checks.append(map(CONDITION_BITS.__le__, map(arb.rel_one_accuracy_bits, ratios)))
                rows.append([e * (abs(e) >= 2.0**-CONDITION_BITS) for e in map(float, ratios)])
            is_easy = map(all, zip(*checks, strict=True))
            return {
                point: (value, row if row and is_in_range(value) else [])
                for point, (value, easy, *row) in enumerate(
                    zip(values, is_easy, *rows, strict=True)
                )
                if easy and point not in failed
            }

    def edges_met(self, registers: Registers) -> list[bool]:
        """For each inequality of the domain, whether the point is exactly on its edge."""
        gaps = (registers[slot] for slot, _ in self._margins)
        return [not isinstance(gap, Failure) and is_zero(gap) for gap in gaps]

    def _outside(self, registers: Registers, closed: bool) -> Any:
        run(self._domain_steps, registers)
        failures: list[Failure] = []
        for slot, includes_edge in self._margins:
            gap = registers[slot]
            if isinstance(gap, Failure):
                failures.append(gap)
            elif is_zero(gap):
                if self.may_jump and not (includes_edge or closed):
                    failures.append(Singular())
            elif not has_sign(gap):
                failures.append(Imprecise())
            elif sign_of(gap) < 0:
                return NotReal()
        return max(failures, key=lambda failure: failure.rank) if failures else None

    def has_indeterminate_power(self, registers: Registers) -> bool:
        """Whether 0^0 or ∞^0 arose. Along steep enough paths these reach any value at all."""
        return any(
            operation is elementary.power
            and is_zero(registers[operands[1]])
            and (is_zero(base := registers[operands[0]]) or isinstance(base, Singular))
            for operation, operands in self._tape.definitions.values()
        )

    def condition_numbers(self, outcome: Outcome) -> list[float | None]:
        """x df/dx / f for each argument: None where it needs more bits, 0 where there is none."""
        value, registers = outcome
        assert not isinstance(value, Failure)
        if has_sign(value) and not is_in_range(value):
            return [0.0] * len(self._slopes)
        with working_precision(outcome.bits):
            run(self._slope_steps, registers)
            return [
                _condition_number(registers[argument], registers[slope], value)
                for argument, slope in zip(self._tape.arguments, self._slopes, strict=True)
            ]


def _stays_open(outcome: Outcome) -> bool:
    """Whether some part is beyond the help of more bits, and the other parts have had enough."""
    logs = (x.log for x in outcome.registers if isinstance(x, Exponential))
    return outcome.oscillates or (
        outcome.bits >= WHOLE_RANGE_BITS and any(abs(rough(log)) > _TOWERING_LOG for log in logs)
    )


def _condition_number(x: Enclosure, slope: Enclosure | Failure, value: Flat) -> float | None:
    if is_zero(x):
        return 0.0
    if isinstance(slope, Failure):
        return None if isinstance(slope, Imprecise) else 0.0
    try:
        change = multiply(x, slope)
        if not has_sign(value):  # a root, unless the slope has underflowed along with the value
            is_root = abs(rough(change)) > NEGLIGIBLE or (is_zero(value) and has_sign(change))
            return math.copysign(math.inf, sign_of(change)) if is_root else 0.0
        ratio = flat(divide(change, value))
    except Imprecise:
        return None
    if abs(nearby := rough(ratio)) < _LEAST_ELASTICITY:
        return 0.0
    return float(nearby) if is_settled(ratio, CONDITION_BITS, _LEAST_ELASTICITY) else None
