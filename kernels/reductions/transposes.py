"""Transposition in vector registers, which lets short rows be worked on many at a time."""

from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types

from ..runtime.llvm_vectors import shuffle
from ..runtime.machine import instruction
from ..runtime.routines import routine
from .instructions import emit_read, emit_write, register_lanes, vector_type

# Lines this short, with no gaps between them, are shuffled whole instead of padded to a square.
_NARROW = (2, 3, 4)


def _offset(builder: ir.IRBuilder, address: ir.Value, index: ir.Value, stride: ir.Value) -> Any:
    return builder.add(address, builder.mul(index, stride))


def _interleaved(builder: ir.IRBuilder, a: ir.Value, b: ir.Value) -> list[ir.Value]:
    """a₀ b₀ a₁ b₁ …, as two vectors."""
    lanes = a.type.count
    picks = [i // 2 + i % 2 * lanes for i in range(2 * lanes)]
    return [shuffle(builder, a, b, picks[:lanes]), shuffle(builder, a, b, picks[lanes:])]


def _square(dtype: np.dtype[Any], lanes: int) -> Any:
    """Transpose up to `lanes` lines of up to `lanes` elements."""

    def emit(builder: ir.IRBuilder, *words: ir.Value) -> None:
        target, target_stride, source, stride, lines, length = words
        vector, last = vector_type(dtype, lanes), builder.sub(lines, lines.type(1))
        indices = [lines.type(i) for i in range(lanes)]
        present = (builder.select(builder.icmp_signed("<", i, last), i, last) for i in indices)
        block = [
            emit_read(builder, vector, _offset(builder, source, i, stride), length) for i in present
        ]
        for _ in range(lanes.bit_length() - 1):
            halves = zip(block[: lanes // 2], block[lanes // 2 :], strict=True)
            block = [line for a, b in halves for line in _interleaved(builder, a, b)]
        for i, line in zip(indices, block, strict=True):
            with builder.if_then(builder.icmp_signed("<", i, length)):
                emit_write(builder, line, _offset(builder, target, i, target_stride), lines)

    return instruction(types.void, *[types.intp] * 6)(emit)


def _narrow(dtype: np.dtype[Any], lanes: int, packing: bool) -> Any:
    """Move `lanes` tuples of `count` adjacent elements to or from `count` separate lines."""

    def emit(builder: ir.IRBuilder, *words: ir.Value) -> None:
        tuples, lines, stride, given = words
        for count in _NARROW:
            with builder.if_then(builder.icmp_signed("==", given, given.type(count))):
                places = [_offset(builder, lines, given.type(i), stride) for i in range(count)]
                if packing:
                    parts = [emit_read(builder, vector_type(dtype, lanes), at) for at in places]
                    parts += parts[: 4 - count]
                    pairs = [
                        shuffle(builder, a, b, range(2 * lanes)) for a, b in (parts[:2], parts[2:])
                    ]
                    picks = [i % count * lanes + i // count for i in range(count * lanes)]
                    emit_write(builder, shuffle(builder, pairs[0], pairs[1], picks), tuples)
                else:
                    whole = emit_read(builder, vector_type(dtype, count * lanes), tuples)
                    for i, place in enumerate(places):
                        picks = list(range(i, count * lanes, count))
                        emit_write(builder, shuffle(builder, whole, whole, picks), place)

    return instruction(types.void, *[types.intp] * 4)(emit)


@cache
def transposer(dtype: np.dtype[Any]) -> Any:
    """Make a function that turns `lines` lines of `length` adjacent floats into `length` lines."""
    item, lanes = dtype.itemsize, register_lanes(dtype)
    square, pack, unpack = _square(dtype, lanes), *(_narrow(dtype, lanes, p) for p in (True, False))

    @routine
    def transpose(
        target: int, target_stride: int, source: int, stride: int, lines: int, length: int
    ) -> None:
        first_line = first = 0
        if length in _NARROW and stride == length * item:
            first_line = lines - lines % lanes
            for i in range(0, first_line, lanes):
                unpack(source + i * stride, target + i * item, target_stride, length)
        elif lines in _NARROW and target_stride == lines * item:
            first = length - length % lanes
            for j in range(0, first, lanes):
                pack(target + j * target_stride, source + j * item, stride, lines)
        for i in range(first_line, lines, lanes):
            for j in range(first, length, lanes):
                corner, turned = (
                    source + i * stride + j * item,
                    target + j * target_stride + i * item,
                )
                square(turned, target_stride, corner, stride, lines - i, length - j)

    return transpose
