"""Matrix arithmetic on tiles of 8 rows or columns, small enough to stay in vector registers.

Each function takes the addresses of float64 data, and pitches (from row to row) in bytes.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from ..runtime.cache import target_context
from ..runtime.llvm_backend import cpu_features
from ..runtime.machine import instruction
from ..runtime.vectors import Vector, broadcast

LANES = 8
FLOAT = 8  # bytes
VECTOR = LANES * FLOAT
_DOUBLES = ir.VectorType(ir.DoubleType(), LANES)
_ZEROS = _DOUBLES([0.0] * LANES)
_word = cgutils.intp_t


def _pointer(builder: ir.IRBuilder, kind: ir.Type, base: ir.Value, *steps: Any) -> ir.Value:
    """The address `base`, moved on by each (count, pitch)."""
    pointer = builder.inttoptr(base, cgutils.voidptr_t)
    for step in steps:
        count, pitch = (_word(part) if isinstance(part, int) else part for part in step)
        pointer = builder.gep(pointer, [builder.mul(count, pitch)])
    return builder.bitcast(pointer, kind.as_pointer())


def _load(builder: ir.IRBuilder, kind: ir.Type, base: ir.Value, *steps: Any) -> ir.Value:
    return builder.load(_pointer(builder, kind, base, *steps), align=1, typ=kind)


def load_vector(builder: ir.IRBuilder, base: ir.Value, *steps: Any) -> ir.Value:
    return _load(builder, _DOUBLES, base, *steps)


def store_vector(builder: ir.IRBuilder, value: ir.Value, base: ir.Value, *steps: Any) -> None:
    builder.store(value, _pointer(builder, _DOUBLES, base, *steps), align=1)


def _accumulate(builder: ir.IRBuilder, total: ir.Value, a: ir.Value, b: ir.Value) -> None:
    signature = ir.FunctionType(_DOUBLES, [_DOUBLES] * 3)
    muladd = cgutils.get_or_insert_function(builder.module, signature, "llvm.fmuladd.v8f64")
    builder.store(builder.call(muladd, [a, b, builder.load(total)]), total)


def _totals(builder: ir.IRBuilder, count: int) -> list[ir.Value]:
    return [cgutils.alloca_once_value(builder, _ZEROS) for _ in range(count)]


def _exchange(builder: ir.IRBuilder, a: ir.Value, b: ir.Value, span: int) -> list[ir.Value]:
    """One stage of a transposition: swap `a`'s odd runs of `span` lanes with `b`'s even ones."""
    evens = [lane - span + LANES if lane & span else lane for lane in range(LANES)]
    order = ir.VectorType(cgutils.int32_t, LANES)
    return [builder.shuffle_vector(a, b, order([at + by for at in evens])) for by in (0, span)]


@instruction(Vector(types.float64, LANES), *[types.intp] * 4)
def row_dots(builder: ir.IRBuilder, rows: Any, pitch: Any, other: Any, vectors: Any) -> ir.Value:
    """The dot products of 8 rows with `other`, each `vectors` vectors long."""
    totals = _totals(builder, LANES)
    with cgutils.for_range(builder, vectors) as loop:
        along = loop.index, VECTOR
        factor = _load(builder, _DOUBLES, other, along)
        for row, total in enumerate(totals):
            _accumulate(builder, total, _load(builder, _DOUBLES, rows, (row, pitch), along), factor)
    sums = [builder.load(total) for total in totals]
    for span in (1, 2, 4):
        pairs = zip(sums[::2], sums[1::2], strict=True)
        sums = [builder.fadd(*_exchange(builder, a, b, span)) for a, b in pairs]
    return sums[0]


@instruction(Vector(types.float64, LANES), *[types.intp] * 4)
def column_dots(builder: ir.IRBuilder, columns: Any, pitch: Any, other: Any, vectors: Any) -> Any:
    """The dot products of 8 columns with `other`, each `vectors` vectors long."""
    totals = _totals(builder, LANES)
    with cgutils.for_range(builder, vectors) as loop:
        first = builder.mul(loop.index, _word(LANES))
        for row, total in enumerate(totals):
            factor = _load(builder, ir.DoubleType(), other, (first, FLOAT), (row, FLOAT))
            entries = _load(builder, _DOUBLES, columns, (first, pitch), (row, pitch))
            _accumulate(builder, total, entries, broadcast(builder, factor, LANES))
    sums = [builder.load(total) for total in totals]
    while len(sums) > 1:
        sums = [builder.fadd(a, b) for a, b in zip(sums[::2], sums[1::2], strict=True)]
    return sums[0]


@instruction(types.void, types.intp)
def prefetch(builder: ir.IRBuilder, address: Any) -> None:
    """Ask for a line to be read into the cache. Any address is safe."""
    reading, locality, data = map(cgutils.int32_t, (0, 3, 1))
    operands = [builder.inttoptr(address, cgutils.voidptr_t), reading, locality, data]
    signature = ir.FunctionType(ir.VoidType(), [operand.type for operand in operands])
    hint = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
    builder.call(hint, operands)


def gram_tile(vectors: int) -> Callable[..., None]:
    """Make `add(out, left, right, pitch, weights, rows)`: out += leftᵀ·diag(weights)·right.

    `left` has 8 columns and `right` has 8·`vectors`. All three matrices have the same pitch.
    """

    @instruction(types.void, *[types.intp] * 6)
    def add(
        builder: ir.IRBuilder, out: Any, left: Any, right: Any, pitch: Any, weights: Any, rows: Any
    ) -> None:
        def add_part(downs: range, acrosses: range) -> None:
            places = [(down, across) for down in downs for across in acrosses]
            totals = dict(zip(places, _totals(builder, len(places)), strict=True))
            with cgutils.for_range(builder, rows) as loop:
                row = loop.index, pitch
                weight = _load(builder, ir.DoubleType(), weights, (loop.index, FLOAT))
                weight = broadcast(builder, weight, LANES)
                weighted = {
                    across: builder.fmul(
                        weight, _load(builder, _DOUBLES, right, row, (across, VECTOR))
                    )
                    for across in acrosses
                }
                for (down, across), total in totals.items():
                    entry = _load(builder, ir.DoubleType(), left, row, (down, FLOAT))
                    _accumulate(builder, total, broadcast(builder, entry, LANES), weighted[across])
            for (down, across), total in totals.items():
                target = _pointer(builder, _DOUBLES, out, (down, pitch), (across, VECTOR))
                before = builder.load(target, align=1, typ=_DOUBLES)
                builder.store(builder.fadd(before, builder.load(total)), target, align=1)

        if "avx512f" in cpu_features(target_context()):
            add_part(range(LANES), range(vectors))
            return
        # Narrower registers hold only part of the tile.
        for across in range(vectors):
            for down in (0, 4):
                add_part(range(down, down + 4), range(across, across + 1))

    return add


def transposer(element: ir.Type) -> Callable[..., None]:
    """Make `copy(out, out_pitch, source, pitch, columns)`, which turns up to 8 columns to rows.

    Each column is 8 adjacent values of type `element`. Past `columns`, the last is repeated.
    """

    @instruction(types.void, *[types.intp] * 5)
    def copy(
        builder: ir.IRBuilder, out: Any, out_pitch: Any, source: Any, pitch: Any, columns: Any
    ) -> None:
        last = builder.sub(columns, _word(1))
        tile = []
        for column in map(_word, range(LANES)):
            present = builder.select(builder.icmp_signed("<", column, last), column, last)
            values = _load(builder, ir.VectorType(element, LANES), source, (present, pitch))
            tile.append(values if values.type == _DOUBLES else builder.fpext(values, _DOUBLES))
        for span in (1, 2, 4):
            for at in (at for at in range(LANES) if not at & span):
                tile[at], tile[at + span] = _exchange(builder, tile[at], tile[at + span], span)
        for row, values in enumerate(tile):
            store_vector(builder, values, out, (row, out_pitch))

    return copy
