"""Copies between a tile and an array of any strides, real dtype and byte order."""

from functools import cache
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types

from ..runtime.cache import compiled_address
from ..runtime.machine import instruction
from ..runtime.routines import routine
from .transposes import transposer

_HALF, _HALF_BITS = np.dtype(np.float16), np.dtype(np.uint16)
_SHORTEST_LOOP = 8


@cache
def copier(target_dtype: np.dtype[Any], dtype: np.dtype[Any]) -> int:
    """The address of a function that copies a matrix, given each side's address and two strides."""
    (fetch, decode, _, _), (_, _, encode, put) = _access(dtype), _access(target_dtype)
    item, target_item = dtype.itemsize, target_dtype.itemsize

    def copy(
        target: int, target_pitch: int, target_step: int,
        source: int, pitch: int, step: int,
        rows: int, length: int,
    ) -> int:  # fmt: skip
        nearer = abs(pitch) + abs(target_pitch) < abs(step) + abs(target_step)
        if rows > length if min(rows, length) < _SHORTEST_LOOP else nearer:
            rows, length, pitch, step = length, rows, step, pitch
            target_pitch, target_step = target_step, target_pitch
        for row in range(rows):
            start, target_start = source + row * pitch, target + row * target_pitch
            if step == item and target_step == target_item:  # Constant steps let it vectorise.
                for i in range(length):
                    put(target_start, i * target_item, encode(decode(fetch(start, i * item))))
            else:
                for i in range(length):
                    put(target_start, i * target_step, encode(decode(fetch(start, i * step))))
        return 0

    return compiled_address(copy)


@cache
def transposing_copier(dtype: np.dtype[Any]) -> int:
    """Like `copier`, where the two sides are adjacent in opposite directions."""
    transpose, item = transposer(dtype), dtype.itemsize

    def copy_transposed(
        target: int, target_pitch: int, target_step: int,
        source: int, pitch: int, step: int,
        rows: int, length: int,
    ) -> int:  # fmt: skip
        if step != item or target_pitch != item:
            rows, length, pitch, target_step = length, rows, step, target_pitch
        transpose(target, target_step, source, pitch, rows, length)
        return 0

    return compiled_address(copy_transposed)


def _access(dtype: np.dtype[Any]) -> tuple[Any, Any, Any, Any]:
    """Functions to fetch an element, decode it to a number, encode one, and put that back."""
    native = dtype.newbyteorder("=")
    is_half, size, swapped = native == _HALF, dtype.itemsize, not dtype.isnative
    held = _HALF_BITS if is_half else np.dtype(np.uint8) if native.kind == "b" else native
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

    return (
        instruction(kind, types.intp, types.intp)(fetch),
        _from_half if is_half else _unchanged,
        _to_half if is_half else _unchanged,
        instruction(types.void, types.intp, types.intp, kind)(put),
    )


@routine
def _unchanged(value: Any) -> Any:
    return value


# Numba has no float16, and LLVM's conversions need a library on processors without them.
@routine
def _from_half(bits: np.uint16) -> np.float32:
    size, sign = np.uint32(bits & 0x7FFF), np.uint32(bits & 0x8000) << 16
    if size < 0x400:
        subnormal = np.float32(size) * np.float32(2.0**-24)
        return -subnormal if sign else subnormal
    rebias = 255 - 31 if size >= 0x7C00 else 127 - 15
    return np.uint32(sign | (size << 13) + (rebias << 23)).view(np.float32)


@routine
def _to_half(value: np.float32) -> np.uint16:
    size = np.float32(abs(value))
    pattern = np.int64(size.view(np.int32))
    if size < np.float32(2.0**-14):  # Adding ½ rounds to a multiple of the least float16.
        bits = np.int64(np.float32(size + np.float32(0.5)).view(np.int32)) & 0x7FF
    else:
        rounded = (pattern + 0xFFF + (pattern >> 13 & 1) >> 13) - (127 - 15 << 10)
        bits = np.int64(min(int(rounded), 0x7C00) if size == size else 0x7E00)
    return np.uint16(bits | np.float32(value).view(np.int32) >> 16 & 0x8000)
