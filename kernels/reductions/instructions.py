"""Vector instructions that reductions need beyond lane arithmetic. Addresses are in bytes."""

from collections.abc import Callable
from functools import cache
from math import inf
from typing import Any, NamedTuple

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils

from ..runtime.llvm_backend import cpu_features, register_bytes
from ..runtime.llvm_vectors import call, shuffle
from ..runtime.loops import vector_width
from ..runtime.machine import CACHE_LINE, instruction, pointer_to
from ..runtime.numba_internals import target_context
from ..runtime.vectors import Vector, broadcast, first_lanes, read_up_to, write_up_to


class Instructions(NamedTuple):
    """Functions for compiled code on vectors of one float type and width."""

    lanes: int
    item: int  # bytes in a float
    at: Any  # (address) → a pointer to floats
    splat: Any  # (float) → vector
    load: Any  # (address) → vector
    store: Any  # (address, vector)
    read: Any  # (address, count) → the first `count` lanes, or all if there are fewer; then −inf
    write: Any  # (address, count, vector)
    skip: Any  # (count, old, new) → the first `count` lanes of `old`, and the rest of `new`
    prefetch: Any  # (address) → the address of the next vector
    largest: Any  # (vector) → float
    total: Any  # (vector) → float


def floats_at(dtype: np.dtype[Any]) -> Any:
    return pointer_to(numba.from_dtype(dtype))


def register_lanes(dtype: np.dtype[Any]) -> int:
    return register_bytes(cpu_features(target_context())) // dtype.itemsize


def wide_lanes(dtype: np.dtype[Any]) -> int:
    """The lanes of several registers, whose independent instructions hide latency."""
    return vector_width(target_context(), numba.from_dtype(dtype))


def vector_type(dtype: np.dtype[Any], lanes: int) -> ir.VectorType:
    return ir.VectorType(target_context().get_data_type(numba.from_dtype(dtype)), lanes)


def emit_read(
    builder: ir.IRBuilder, vector: ir.VectorType, address: ir.Value, count: ir.Value | None = None
) -> ir.Value:
    pointer = builder.inttoptr(address, vector.as_pointer())
    if count is None:
        return builder.load(pointer, align=1, typ=vector)
    return read_up_to(builder, vector, pointer, count, lambda: vector([-inf] * vector.count))


def emit_write(
    builder: ir.IRBuilder, value: ir.Value, address: ir.Value, count: ir.Value | None = None
) -> None:
    pointer = builder.inttoptr(address, value.type.as_pointer())
    if count is None:
        builder.store(value, pointer, align=1)
    else:
        write_up_to(builder, pointer, count, value)


def _folding(combine: Callable[..., ir.Value]) -> Callable[..., ir.Value]:
    """Emit a tree that combines a vector's halves until one lane is left."""

    def emit(builder: ir.IRBuilder, value: ir.Value) -> ir.Value:
        while half := value.type.count // 2:
            parts = (shuffle(builder, value, value, range(at, at + half)) for at in (0, half))
            value = combine(builder, *parts)
        return builder.extract_element(value, cgutils.int32_t(0))

    return emit


@cache
def instructions(dtype: np.dtype[Any], lanes: int) -> Instructions:
    scalar, word = numba.from_dtype(dtype), types.intp
    vector = Vector(scalar, lanes)

    def read(builder: ir.IRBuilder, *place: ir.Value) -> ir.Value:
        return emit_read(builder, vector_type(dtype, lanes), *place)

    def write(builder: ir.IRBuilder, *operands: ir.Value) -> None:
        emit_write(builder, operands[-1], *operands[:-1])

    def skip(builder: ir.IRBuilder, count: ir.Value, old: ir.Value, new: ir.Value) -> ir.Value:
        return builder.select(first_lanes(builder, old.type, count), old, new)

    def larger(builder: ir.IRBuilder, a: ir.Value, b: ir.Value) -> ir.Value:
        return builder.select(builder.fcmp_ordered(">", a, b), a, b)

    def prefetch(builder: ir.IRBuilder, address: ir.Value) -> ir.Value:
        size, byte = lanes * dtype.itemsize, ir.IntType(8).as_pointer()
        hints = [cgutils.int32_t(hint) for hint in (0, 2, 1)]  # read, into the second level, data
        for offset in range(0, size, CACHE_LINE):
            line = builder.inttoptr(builder.add(address, address.type(offset)), byte)
            call(builder, "llvm.prefetch.p0", ir.VoidType(), [line, *hints])
        return builder.add(address, address.type(size))

    return Instructions(
        lanes=lanes,
        item=dtype.itemsize,
        at=floats_at(dtype),
        splat=instruction(vector, scalar)(lambda builder, x: broadcast(builder, x, lanes)),
        load=instruction(vector, word)(read),
        store=instruction(types.void, word, vector)(write),
        read=instruction(vector, word, word)(read),
        write=instruction(types.void, word, word, vector)(write),
        skip=instruction(vector, word, vector, vector)(skip),
        prefetch=instruction(word, word)(prefetch),
        largest=instruction(scalar, vector)(_folding(larger)),
        total=instruction(scalar, vector)(_folding(lambda builder, a, b: builder.fadd(a, b))),
    )
