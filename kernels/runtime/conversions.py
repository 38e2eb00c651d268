"""Compiled copies between a float and any real dtype, of any byte order, alignment and stride."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types

from .machine import instruction
from .routines import routine


@cache
def converter(source: np.dtype[Any], target: np.dtype[Any]) -> Callable[..., int]:
    """Make the routine `convert(source, source_stride, target, target_stride, count)`."""
    (fetch, _), (_, put) = _access(source), _access(target)
    decode = {"e": _widen_half, "?": _truth}.get(source.char, _keep)
    encode = _round_half if target.char == "e" else _keep
    source_step, target_step = source.itemsize, target.itemsize

    def convert(
        source: int, source_stride: int, target: int, target_stride: int, count: int
    ) -> int:
        if source_stride == source_step and target_stride == target_step:
            for i in range(count):  # apart from the general case, so that it is vectorised
                put(target, i * target_step, encode(decode(fetch(source, i * source_step))))
        else:
            for i in range(count):
                put(target, i * target_stride, encode(decode(fetch(source, i * source_stride))))
        return 0

    convert.__name__ = f"{source.name}_to_{target.name}"
    return routine(convert)


def _access(dtype: np.dtype[Any]) -> tuple[Any, Any]:
    """Make `fetch(start, offset)` and `put(start, offset, value)`. A float16 comes as its bits."""
    size, swapped = dtype.itemsize, not dtype.isnative
    held = np.dtype(f"u{size}" if dtype.char in "e?" else dtype.char)
    kind, is_float = numba.from_dtype(held), held.kind == "f"

    def locate(builder: ir.IRBuilder, start: ir.Value, offset: ir.Value) -> ir.Value:
        place = builder.gep(builder.inttoptr(start, ir.IntType(8).as_pointer()), [offset])
        return builder.bitcast(place, ir.IntType(8 * size).as_pointer())

    def fetch(builder: ir.IRBuilder, start: ir.Value, offset: ir.Value) -> ir.Value:
        raw = builder.load(locate(builder, start, offset), align=1)
        raw = builder.bswap(raw) if swapped else raw
        floating = ir.DoubleType() if size == 8 else ir.FloatType()
        return builder.bitcast(raw, floating) if is_float else raw

    def put(builder: ir.IRBuilder, start: ir.Value, offset: ir.Value, value: ir.Value) -> None:
        raw = builder.bitcast(value, ir.IntType(8 * size))
        builder.store(builder.bswap(raw) if swapped else raw, locate(builder, start, offset), 1)

    place = types.intp, types.intp
    return instruction(kind, *place)(fetch), instruction(types.void, *place, kind)(put)


@routine
def _keep(value: Any) -> Any:
    return value


@routine
def _truth(byte: int) -> bool:
    return byte != 0


# Numba has no float16, and not every processor has instructions for it, so these work on its bits.
_SHIFT = 13  # float32 has this many more bits of fraction
_REBIAS = (127 - 15) << 23
_SIGN, _INFINITY, _QUIET_NAN, _LEAST_NORMAL = 0x8000, 0x7C00, 0x7E00, 0x0400
_INFINITY32 = 0x7F800000
_HALF_BITS32 = 0x3F000000  # 0.5, whose last place is float16's smallest step


@routine
def _widen_half(half: int) -> np.float32:
    size = np.int32(half & (_SIGN - 1))
    bits = np.int32((size << _SHIFT) + (2 * _REBIAS if size >= _INFINITY else _REBIAS))
    subnormal = np.float32(np.float32(size) * np.float32(2.0**-24)).view(np.int32)
    sign = np.int32((half & _SIGN) << 16)
    return np.int32(sign | (subnormal if size < _LEAST_NORMAL else bits)).view(np.float32)


@routine
def _round_half(value: float) -> np.uint16:
    """To float32 and then to the nearest float16, with ties to even."""
    single = np.float32(value)
    bits = np.float32(single).view(np.int32)
    size = np.int32(bits & 0x7FFFFFFF)
    nudge = (1 << _SHIFT - 1) - 1 + (size >> _SHIFT & 1)
    half = min(np.int32(np.int32(size - _REBIAS + nudge) >> _SHIFT), np.int32(_INFINITY))
    subnormal = np.int32(np.float32(abs(single) + np.float32(0.5)).view(np.int32) - _HALF_BITS32)
    half = subnormal if size < _REBIAS + (_LEAST_NORMAL << _SHIFT) else half
    half = np.int32(_QUIET_NAN) if size > _INFINITY32 else half
    return np.uint16(bits >> 16 & _SIGN | half)
