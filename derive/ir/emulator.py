"""Lane functions on NumPy arrays, with the same bits as compiled code and nothing to compile."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from ogive.kernels.runtime.deferred import Deferred, Part
from ogive.kernels.runtime.lanes import LaneFunction, Lanes

from . import native
from .floats import DTYPES

Array = NDArray[Any]

_PATTERNS = {4: np.uint32, 8: np.uint64}
_BEYOND_ANY_RANGE = 5000


def _pattern(x: Array) -> NDArray[Any]:
    return x.view(_PATTERNS[x.itemsize])


def _times_sign(x: Array, sign: Array) -> Array:
    return np.where(np.signbit(sign), -x, x)


def _scale(x: Array, power: Array) -> Array:
    whole = np.fmax(np.fmin(power, _BEYOND_ANY_RANGE), -_BEYOND_ANY_RANGE).astype(np.int32)
    return np.where(np.isnan(power), power, np.ldexp(x, whole))


def _exponent(x: Array) -> Array:
    power = np.where(np.isfinite(x), (np.frexp(x)[1] - 1).astype(x.dtype), np.abs(x))
    return np.where(x == 0, -np.inf, power)


def _mantissa(x: Array) -> Array:
    return np.where((x == 0) | np.isinf(x), np.copysign(1, x), 2 * np.frexp(x)[0])


def _high_half(x: Array) -> Array:
    dropped = np.finfo(x.dtype).nmant // 2 + 1
    return ((_pattern(x) + (1 << dropped - 1)) >> dropped << dropped).view(x.dtype)


def _quarter_binade(x: Array) -> Array:
    return (_pattern(x) >> (np.finfo(x.dtype).nmant - 2)).view(x.dtype)


_OPERATIONS: dict[str, Callable[..., Any]] = {
    "and": np.logical_and,
    "or": np.logical_or,
    "not": np.logical_not,
    "muladd": lambda a, b, c: a * b + c,
    "times_sign": _times_sign,
    "scale": _scale,
    "exponent": _exponent,
    "mantissa": _mantissa,
    "high_half": _high_half,
    "quarter_binade": _quarter_binade,
}


class EmulatedBackend:
    """A backend whose raw values are NumPy arrays, or NumPy scalars for constants.

    `fused=False` mimics a processor with no fused multiply-add. Callers silence NumPy's
    floating-point warnings, once for a whole program.
    """

    shortcuts = False

    def __init__(self, fused: bool = True) -> None:
        self.fused = fused
        self._operations = _OPERATIONS | ({"muladd": native.fused_muladd} if fused else {})

    def lanes(self, values: ArrayLike) -> Lanes:
        """Wrap an array: float32 stays so, and anything else becomes float64."""
        array = np.asarray(values)
        bits = 32 if array.dtype == np.float32 else 64
        return Lanes(self, array.astype(DTYPES[bits], copy=False), bits)

    def constant(self, value: float, bits: int) -> Any:
        return np.float64(value) if bits == 64 else self.convert(np.float64(value), bits)

    def apply(self, operation: str, *operands: Any) -> Any:
        # The remaining operations have NumPy's names.
        return (self._operations.get(operation) or getattr(np, operation))(*operands)

    def convert(self, operand: Any, bits: int) -> Any:
        return operand.astype(DTYPES[bits])

    def lookups(self, tables: Sequence[Sequence[float]], index: Any) -> list[Any]:
        positions = (_pattern(index) & 15).astype(np.intp)
        return [np.array(table, index.dtype).take(positions) for table in tables]

    def libm(self, name: str, operand: Any) -> Any:
        return native.elementwise(name, operand)

    def patch(self, values: list[Any], mask: Any, compute: Callable[[], list[Any]]) -> list[Any]:
        if not mask.any():
            return values
        return [np.where(mask, new, old) for new, old in zip(compute(), values, strict=True)]

    def outlined(
        self, name: str, function: LaneFunction, operands: list[Lanes], outputs: int
    ) -> list[Any]:
        return [result.raw for result in function(*operands)]

    def call(self, part: Part, home: str, operands: list[Lanes]) -> Lanes:
        rows = np.array(np.broadcast_arrays(*(operand.raw for operand in operands)))
        wanted = ~np.isnan(rows).any(axis=0)
        result, rows = np.full(wanted.shape, np.nan), rows[..., wanted]
        if isinstance(part, Deferred):
            result[wanted] = part.function(*map(self.lanes, rows)).raw
        else:
            part.serve(rows)
            result[wanted] = rows[0]
        return self.lanes(result)


@np.errstate(all="ignore")
def emulate(function: LaneFunction, *arrays: ArrayLike, fused: bool = True) -> Any:
    """Apply a lane function to arrays of one dtype. A tuple of results gives a tuple of arrays."""
    backend = EmulatedBackend(fused)
    operands = np.broadcast_arrays(*arrays)
    result = function(*map(backend.lanes, operands))

    def filled(lanes: Lanes) -> Array:
        return np.broadcast_to(lanes.raw, operands[0].shape).copy()

    return tuple(map(filled, result)) if isinstance(result, tuple) else filled(result)
