"""The arithmetic that kernels are written in: several floats at a time, with no branches.

A lane function is an ordinary Python function of `Lanes`. Calling it computes nothing by itself:
each operation goes to a backend, which emits vector instructions or works on NumPy arrays.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar, cast

_LONGEST_CHAIN = 8


class Backend(Protocol):
    """Carries out operations on its own raw values. `bits` is 32 or 64."""

    fused: bool  # whether `muladd` rounds once
    shortcuts: bool  # whether the primitives should take those of `shortcuts.py`

    def constant(self, value: float, bits: int) -> Any: ...

    def apply(self, operation: str, *operands: Any) -> Any: ...

    def convert(self, operand: Any, bits: int) -> Any: ...

    def lookups(self, tables: Sequence[Sequence[float]], index: Any) -> list[Any]: ...

    def libm(self, name: str, operand: Any) -> Any: ...

    def patch(
        self, values: list[Any], mask: Any, compute: Callable[[], list[Any]]
    ) -> list[Any]: ...

    def outlined(
        self, name: str, function: LaneFunction, operands: list[Lanes], outputs: int
    ) -> list[Any]: ...

    def call(self, part: Any, home: str, operands: list[Lanes]) -> Lanes: ...


class Mask:
    """One truth value a lane. Combine masks with `&`, `|` and `~`."""

    __slots__ = ("backend", "raw")

    def __init__(self, backend: Backend, raw: Any) -> None:
        self.backend, self.raw = backend, raw

    def __and__(self, other: Mask) -> Mask:
        return Mask(self.backend, self.backend.apply("and", self.raw, other.raw))

    def __or__(self, other: Mask) -> Mask:
        return Mask(self.backend, self.backend.apply("or", self.raw, other.raw))

    def __invert__(self) -> Mask:
        return Mask(self.backend, self.backend.apply("not", self.raw))

    def __bool__(self) -> bool:
        raise TypeError("lanes cannot branch one by one: use where() or patch()")


class Lanes:
    """One float a lane. A Python number beside it takes its precision."""

    __slots__ = ("backend", "bits", "raw")

    def __init__(self, backend: Backend, raw: Any, bits: int) -> None:
        self.backend, self.raw, self.bits = backend, raw, bits

    def like(self, value: Operand) -> Lanes:
        """Return `value` in every lane, at this precision."""
        if isinstance(value, Lanes):
            return value
        return self._holding(self.backend.constant(float(value), self.bits))

    def _holding(self, raw: Any) -> Lanes:
        return Lanes(self.backend, raw, self.bits)

    def _compare(self, operation: str, other: Operand) -> Mask:
        return Mask(self.backend, self.backend.apply(operation, self.raw, self.like(other).raw))

    def __add__(self, other: Operand) -> Lanes:
        return _apply("add", self, other)

    def __radd__(self, other: float) -> Lanes:
        return _apply("add", other, self)

    def __sub__(self, other: Operand) -> Lanes:
        return _apply("subtract", self, other)

    def __rsub__(self, other: float) -> Lanes:
        return _apply("subtract", other, self)

    def __mul__(self, other: Operand) -> Lanes:
        return _apply("multiply", self, other)

    def __rmul__(self, other: float) -> Lanes:
        return _apply("multiply", other, self)

    def __truediv__(self, other: Operand) -> Lanes:
        return _apply("divide", self, other)

    def __rtruediv__(self, other: float) -> Lanes:
        return _apply("divide", other, self)

    def __neg__(self) -> Lanes:
        return _apply("negative", self)

    def __abs__(self) -> Lanes:
        return _apply("absolute", self)

    def __lt__(self, other: Operand) -> Mask:
        return self._compare("less", other)

    def __le__(self, other: Operand) -> Mask:
        return self._compare("less_equal", other)

    def __gt__(self, other: Operand) -> Mask:
        return self._compare("greater", other)

    def __ge__(self, other: Operand) -> Mask:
        return self._compare("greater_equal", other)

    def __eq__(self, other: Operand) -> Mask:  # type: ignore[override]
        return self._compare("equal", other)

    def __ne__(self, other: Operand) -> Mask:  # type: ignore[override]
        return self._compare("not_equal", other)


Operand: TypeAlias = Lanes | float
LaneFunction: TypeAlias = Callable[..., Any]
Patched = TypeVar("Patched", bound=Lanes | tuple[Lanes, ...])


def _apply(operation: str, *operands: Operand) -> Lanes:
    for model in operands:
        if isinstance(model, Lanes):
            raws = [x.raw if isinstance(x, Lanes) else model.like(x).raw for x in operands]
            return Lanes(model.backend, model.backend.apply(operation, *raws), model.bits)
    raise TypeError(f"one operand of {operation} must be lanes")


def where(mask: Mask, chosen: Operand, otherwise: Operand) -> Lanes:
    """Select lane by lane. At least one side must be `Lanes`."""
    model = chosen if isinstance(chosen, Lanes) else cast(Lanes, otherwise)
    raws = model.like(chosen).raw, model.like(otherwise).raw
    return model._holding(model.backend.apply("where", mask.raw, *raws))


def patch(value: Patched, mask: Mask, compute: Callable[[], Patched]) -> Patched:
    """Return `where(mask, compute(), value)`, skipping `compute` unless some lane needs it."""

    def parts(whole: Any) -> tuple[Lanes, ...]:
        return whole if isinstance(whole, tuple) else (whole,)

    olds = parts(value)
    raws = mask.backend.patch(
        [old.raw for old in olds], mask.raw, lambda: [new.raw for new in parts(compute())]
    )
    news = tuple(old._holding(raw) for old, raw in zip(olds, raws, strict=True))
    return cast(Patched, news if isinstance(value, tuple) else news[0])


def isnan(x: Lanes) -> Mask:
    return x != x


def at_most(x: Lanes, limit: Operand) -> Lanes:
    """The smaller of the two, in one instruction; `x` where either is NaN."""
    return where(x > limit, limit, x)


def at_least(x: Lanes, limit: Operand) -> Lanes:
    """The larger of the two, in one instruction; `x` where either is NaN."""
    return where(x < limit, limit, x)


def sqrt(x: Lanes) -> Lanes:
    return _apply("sqrt", x)


def rint(x: Lanes) -> Lanes:
    return _apply("rint", x)


def floor(x: Lanes) -> Lanes:
    return _apply("floor", x)


def copysign(magnitude: Operand, sign: Lanes) -> Lanes:
    return _apply("copysign", magnitude, sign)


def times_sign(x: Operand, sign: Lanes) -> Lanes:
    """`x`, negated where the sign bit of `sign` is set."""
    return _apply("times_sign", x, sign)


def muladd(a: Operand, b: Operand, c: Operand) -> Lanes:
    """a·b + c, rounded once where the processor can and twice where it cannot."""
    return _apply("muladd", a, b, c)


def product_error(a: Lanes, b: Operand, product: Lanes) -> Lanes:
    """Exactly a·b − `product`, where `product` is the rounded a·b, barring over- and underflow."""
    if a.backend.fused:
        return muladd(a, b, -product)
    (a_high, a_low), (b_high, b_low) = _halves(a), _halves(a.like(b))
    return (((a_high * b_high - product) + a_high * b_low) + a_low * b_high) + a_low * b_low


def _halves(x: Lanes) -> tuple[Lanes, Lanes]:
    """Split the significand in two, so that products of halves are exact."""
    largest = (2.0 - 2.0**-25) * 2.0**1023 if x.bits == 64 else (2.0 - 2.0**-11) * 2.0**127
    high = _apply("high_half", at_least(at_most(x, largest), -largest))
    return high, x - high


def cancelling_muladd(a: Lanes, b: Operand, c: Operand) -> Lanes:
    """a·b + c where the two terms nearly cancel, rounded once on any processor."""
    if a.backend.fused:
        return muladd(a, b, c)
    product = a * b
    return (product + c) + product_error(a, b, product)


def sum_error(a: Lanes, b: Operand, total: Lanes) -> Lanes:
    """Exactly a + b − `total`, where `total` is the rounded a + b."""
    b_taken = total - a
    return (a - (total - b_taken)) + (b - b_taken)


def scale(x: Operand, power: Lanes) -> Lanes:
    """x·2^power, rounded once, for a whole `power`; an infinite one needs a finite x ≠ 0."""
    return _apply("scale", x, power)


def exponent(x: Lanes) -> Lanes:
    """⌊log₂|x|⌋, subnormals included; −inf at 0, inf at ±inf."""
    return _apply("exponent", x)


def mantissa(x: Lanes) -> Lanes:
    """x/2^exponent(x), of magnitude in [1, 2); ±1 at ±0 and ±inf."""
    return _apply("mantissa", x)


def lookup(table: Sequence[float], index: Lanes) -> Lanes:
    """Read a table of 16 entries at the low four bits of the *bit pattern* of `index`."""
    return lookups([table], index)[0]


def lookups(tables: Sequence[Sequence[float]], index: Lanes) -> list[Lanes]:
    """Read several tables at one index, which some processors do faster than one by one."""
    return [index._holding(raw) for raw in index.backend.lookups(tables, index.raw)]


def quarter_binade(x: Lanes) -> Lanes:
    """An index for `lookup`: 0 to 15 as x goes from 2 to 32, in four equal steps a binade."""
    return _apply("quarter_binade", x)


def convert(x: Lanes, bits: int) -> Lanes:
    """Round or widen to float32 or float64."""
    return x if x.bits == bits else Lanes(x.backend, x.backend.convert(x.raw, bits), bits)


def libm(name: str, x: Lanes) -> Lanes:
    """Call the C library's float64 function `name`, one lane at a time: slow."""
    double = convert(x, 64)
    return convert(double._holding(x.backend.libm(name, double.raw)), x.bits)


def polynomial(t: Lanes, coefficients: Sequence[Operand]) -> Lanes:
    """c₀ + c₁t + c₂t² + …, by Horner's rule.

    Each step waits for the last, so a long polynomial runs its even and odd terms side by side.
    The leading ones, which decide the rounding error, are still added in turn.
    """
    if len(coefficients) > _LONGEST_CHAIN:
        square = muladd(t, t, 0.0)  # AMD processors stall on a subnormal in a plain product
        even, odd = (horner(square, coefficients[first::2]) for first in (2, 3))
        coefficients = [*coefficients[:2], muladd(odd, t, even)]
    return horner(t, coefficients)


def horner(t: Lanes, coefficients: Sequence[Operand]) -> Lanes:
    """`polynomial` in a single chain, for two that can run side by side."""
    total = t.like(coefficients[-1])
    for coefficient in reversed(coefficients[:-1]):
        total = muladd(total, t, coefficient)
    return total
