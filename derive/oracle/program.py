"""A formula and its domain on one tape, evaluated at rising precision."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import sympy as sp

from . import arithmetic, elementary
from .arithmetic import divide, flat, multiply
from .enclosures import (
    Ball,
    Enclosure,
    Failure,
    Flat,
    Imprecise,
    NotReal,
    Singular,
    Span,
    good_bits,
    has_sign,
    is_zero,
    lower_size,
    sign_of,
    upper_size,
)
from .rounding import NEGLIGIBLE, SETTLED_BITS, is_in_range, is_settled, nearest_float
from .slopes import record_slope
from .tape import Registers, Tape, choose, run
from .translation import Translator

PRECISIONS = (128, 256, 512, 832, 1280, 1792, 2400, 3400, 4600, 6600, 10_400, 16_000)
#: Enough to span the floats twice. A result that is still open then, and that involves a number
#: like exp(exp(1e9)), will stay open.
WHOLE_RANGE_BITS = 4600
FLOAT_RANGE_BITS = 2400
ELASTICITY_BITS = 30

#: A point's coordinates at a given precision.
Point: TypeAlias = Callable[[int], Sequence[Enclosure]]
#: An argument's position, that of an earlier one of the same size, and whether their signs differ.
Ties: TypeAlias = tuple[tuple[int, int, bool], ...]


class Outcome(NamedTuple):
    result: Flat | Failure
    registers: Registers

    @property
    def bits(self) -> int:
        return self.registers[0]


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
        jumps = (choose, arithmetic.signum, arithmetic.floor)
        self.may_jump = any(operation in jumps for operation, _ in tape.definitions.values())
        self._slopes = [record_slope(tape, self._value, slot) for slot in tape.arguments]
        self._slope_steps = tape.cut()

    def evaluate(
        self,
        point: Point,
        precisions: Iterable[int] = PRECISIONS,
        enough: Callable[[Flat], bool] = is_settled,
        closed: bool = False,
    ) -> Outcome:
        """The value at the first precision that is enough, or the reason why there is none.

        An open end of the domain is singular where the formula might jump, unless `closed`.
        """
        registers: Registers = [0]
        for bits in precisions:
            registers = self._tape.load(point(bits), bits)
            result = self._outside(registers, closed)
            if result is None:
                run(self._value_steps, registers)
                result = registers[self._value]
            if not isinstance(result, Failure):
                if enough(value := flat(result, bits)):
                    return Outcome(value, registers)
            elif not isinstance(result, Imprecise):
                return Outcome(result, registers)
            if _stays_open(registers, bits):
                break
        return Outcome(Imprecise(), registers)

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
        return max(failures, key=lambda failure: failure.rank, default=None)

    def has_indeterminate_power(self, registers: Registers) -> bool:
        """Whether 0^0 or ∞^0 arose. Along steep enough paths these reach any value at all."""
        return any(
            operation is elementary.power
            and is_zero(registers[operands[1]])
            and (is_zero(base := registers[operands[0]]) or isinstance(base, Singular))
            for operation, operands in self._tape.definitions.values()
        )

    def elasticities(self, outcome: Outcome) -> list[float | None]:
        """x df/dx / f for each argument: None where it needs more bits, 0 where there is none."""
        value, registers = outcome
        assert not isinstance(value, Failure)
        if has_sign(value) and not is_in_range(value):
            return [0.0] * len(self._slopes)
        run(self._slope_steps, registers)
        return [
            _elasticity(registers[argument], registers[slope], value, outcome.bits)
            for argument, slope in zip(self._tape.arguments, self._slopes, strict=True)
        ]


def _stays_open(registers: Registers, bits: int) -> bool:
    """Whether some part is beyond the help of more bits, and the other parts have had enough."""
    if bits >= FLOAT_RANGE_BITS and any(x is elementary.ANY_SINE for x in registers):
        return True
    spans = (x for x in registers if isinstance(x, Span))
    return bits >= WHOLE_RANGE_BITS and any(x.low == -math.inf or x.high == math.inf for x in spans)


def _sharp_ratio(x: Ball, slope: Ball, value: Ball) -> float | None:
    """x·slope/value by one division, where all three are far narrower than a float needs."""
    if x.radius or not value.mid or min(good_bits(slope), good_bits(value)) < SETTLED_BITS:
        return None
    try:
        ratio = x.mid * slope.mid / value.mid
        return math.ldexp(ratio, x.exponent + slope.exponent - value.exponent)
    except OverflowError:
        return None


def _elasticity(x: Enclosure, slope: Enclosure | Failure, value: Flat, bits: int) -> float | None:
    if type(x) is type(slope) is type(value) is Ball and (sharp := _sharp_ratio(x, slope, value)):
        return sharp if abs(sharp) >= 2.0**-ELASTICITY_BITS else 0.0
    if is_zero(x):
        return 0.0
    if isinstance(slope, Failure):
        return None if isinstance(slope, Imprecise) else 0.0
    change = flat(multiply(x, slope, bits), bits)
    if not has_sign(value):  # a root, unless the slope has underflowed along with the value
        is_root = lower_size(change) > NEGLIGIBLE or (is_zero(value) and has_sign(change))
        return math.copysign(math.inf, sign_of(change)) if is_root else 0.0
    try:
        ratio = flat(divide(change, value, bits), bits)
    except Imprecise:
        return None
    if upper_size(ratio) < -ELASTICITY_BITS:
        return 0.0
    return nearest_float(ratio)[0] if is_settled(ratio, ELASTICITY_BITS, -ELASTICITY_BITS) else None
