"""What the numbers made of several `Lanes` have in common."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from typing import Any, ClassVar, Self, TypeVar, cast

from .. import lanes
from ..lanes import Lanes, Mask

Number = TypeVar("Number", bound="Compound")
Function = TypeVar("Function", bound=Callable[..., Any])
Constant = float | Fraction


class Compound:
    """A number held in `size` float64 parts. The first has its sign, and is 0, ±inf or NaN with it.

    A subclass defines `like`, `+`, `*` and `/`. A Python number beside it is taken exactly.
    """

    size: ClassVar[int]

    def __init__(self, *parts: Lanes) -> None:
        self.parts = parts

    @property
    def high(self) -> Lanes:
        return self.parts[0]

    def like(self, value: Self | Constant) -> Self:
        raise NotImplementedError

    def __add__(self, other: Self | Constant) -> Self:
        raise NotImplementedError

    def __mul__(self, other: Self | Constant) -> Self:
        raise NotImplementedError

    def __truediv__(self, other: Self | Constant) -> Self:
        raise NotImplementedError

    def __radd__(self, other: Constant) -> Self:
        return self + other

    def __sub__(self, other: Self | Constant) -> Self:
        return self + -self.like(other)

    def __rsub__(self, other: Constant) -> Self:
        return -self + other

    def __rmul__(self, other: Constant) -> Self:
        return self * other

    def __rtruediv__(self, other: Constant) -> Self:
        return self.like(other) / self

    def __neg__(self) -> Self:
        high, low, *rest = self.parts
        return type(self)(-high, -low, *rest)

    def __abs__(self) -> Self:
        return self.times_sign(self.high)

    def times_sign(self, sign: Lanes) -> Self:
        high, low, *rest = self.parts
        return type(self)(lanes.times_sign(high, sign), lanes.times_sign(low, sign), *rest)


def where(mask: Mask, chosen: Number | Constant, otherwise: Number | Constant) -> Number:
    """Select lane by lane. At least one side must not be a Python number."""
    model = cast(Number, chosen if isinstance(chosen, Compound) else otherwise)
    sides = zip(model.like(chosen).parts, model.like(otherwise).parts, strict=True)
    return type(model)(*(lanes.where(mask, a, b) for a, b in sides))


def patch(value: Number, mask: Mask, compute: Callable[[], Number]) -> Number:
    """As `lanes.patch`."""
    return type(value)(*lanes.patch(value.parts, mask, lambda: compute().parts))


def outlined(function: Function) -> Function:
    """Compile a function once in each module, and call it, instead of copying it to each use.

    Its arguments and result must be compound numbers of one type.
    """

    @wraps(function)
    def call(*numbers: Compound) -> Compound:
        kind, backend = type(numbers[0]), numbers[0].high.backend

        def on_parts(*parts: Lanes) -> tuple[Lanes, ...]:
            starts = range(0, len(parts), kind.size)
            return function(*(kind(*parts[start : start + kind.size]) for start in starts)).parts

        name = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
        operands = [part for number in numbers for part in number.parts]
        raws = backend.outlined(name, on_parts, operands, kind.size)
        return kind(*(Lanes(backend, raw, 64) for raw in raws))

    return cast(Function, call)
