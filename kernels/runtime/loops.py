"""The vector loop that applies a lane function to adjacent elements."""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from .lanes import LaneFunction
from .llvm_backend import cpu_features, register_bytes
from .vectors import broadcast, read_up_to, trace, write_up_to

# Registers a step. Independent vectors hide each other's latency, which gains more than the spills
# cost, even with AVX2's 16 registers. More would gain little, and compile slowly.
_REGISTERS = 4


def vector_width(context: Any, dtype: types.Float) -> int:
    return _REGISTERS * 8 * register_bytes(cpu_features(context)) // dtype.bitwidth


def emit_loop(
    context: Any,
    builder: ir.IRBuilder,
    function: LaneFunction,
    dtype: types.Float,
    outs: Sequence[ir.Value],
    sources: Sequence[ir.Value],
    single: Sequence[bool | ir.Value],
    start: ir.Value,
    stop: ir.Value,
    width: int | None = None,
) -> None:
    """Emit the loop. `single` tells, now or at run time, which sources hold just one value."""
    word = cgutils.intp_t
    vector = ir.VectorType(context.get_data_type(dtype), width or vector_width(context, dtype))
    readers = [
        _Constant(builder, vector, source)
        if flag is True
        else _Stream(builder, vector, source, flag)
        for source, flag in zip(sources, single, strict=True)
    ]
    with cgutils.for_range_slice(builder, start, stop, word(vector.count)) as (position, _):
        left = builder.sub(stop, position)
        result = trace(
            context, builder, function, *(reader.read(position, left) for reader in readers)
        )
        for out, value in zip(outs, result if isinstance(result, tuple) else [result], strict=True):
            target = builder.bitcast(builder.gep(out, [position]), vector.as_pointer())
            write_up_to(builder, target, left, value)


class _Constant:
    """An argument known to hold a single value."""

    def __init__(self, builder: ir.IRBuilder, vector: ir.VectorType, source: ir.Value) -> None:
        self.value = broadcast(builder, builder.load(source), vector.count)

    def read(self, position: ir.Value, left: ir.Value) -> ir.Value:
        return self.value


class _Stream:
    """An array or, if `single` is true, one value, read by the same instructions."""

    def __init__(
        self, builder: ir.IRBuilder, vector: ir.VectorType, source: ir.Value, single: Any
    ) -> None:
        self.builder, self.vector = builder, vector
        with builder.goto_entry_block():
            repeated = builder.alloca(vector)
        repeated.align = 64
        is_single = single or cgutils.false_bit
        with builder.if_then(is_single):
            value = broadcast(builder, builder.load(source), vector.count)
            builder.store(value, repeated, align=64)
        self.base = builder.select(is_single, builder.bitcast(repeated, source.type), source)
        self.moves = builder.sext(builder.not_(is_single), cgutils.intp_t)

    def read(self, position: ir.Value, left: ir.Value) -> ir.Value:
        builder, vector = self.builder, self.vector
        first = builder.gep(self.base, [builder.and_(position, self.moves)])
        address = builder.bitcast(first, vector.as_pointer())
        # Spare lanes repeat a real element, so they send the vector down no slow path.
        return read_up_to(
            builder,
            vector,
            address,
            left,
            lambda: broadcast(builder, builder.load(first), vector.count),
        )
