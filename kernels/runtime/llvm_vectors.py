"""Rearranging LLVM vectors, and reading small tables without leaving the registers."""

from collections.abc import Callable, Sequence

import numpy as np
from llvmlite import ir
from numba.core import cgutils

_INT32 = ir.IntType(32)
_AVX2_WORDS = ir.VectorType(_INT32, 8)


def call(
    builder: ir.IRBuilder, name: str, result: ir.Type, operands: Sequence[ir.Value]
) -> ir.Value:
    """Call an LLVM intrinsic or a C function."""
    signature = ir.FunctionType(result, [operand.type for operand in operands])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), operands)


def shuffle(builder: ir.IRBuilder, a: ir.Value, b: ir.Value, picks: Sequence[int]) -> ir.Value:
    """Emit a vector of the lanes numbered `picks`, counting through `a` and then `b`."""
    return builder.shuffle_vector(a, b, ir.VectorType(_INT32, len(picks))(list(picks)))


def in_parts(
    builder: ir.IRBuilder, lanes: int, emit: Callable[..., ir.Value], *operands: ir.Value
) -> ir.Value:
    """Apply an instruction that takes exactly `lanes` lanes to wider vectors."""
    count = operands[0].type.count
    if count == lanes:
        return emit(*operands)
    low, high = (
        in_parts(builder, lanes, emit, *(shuffle(builder, x, x, half) for x in operands))
        for half in (range(count // 2), range(count // 2, count))
    )
    return shuffle(builder, low, high, range(count))


def avx512_lookup(
    builder: ir.IRBuilder, table: np.ndarray, element: ir.Type, positions: ir.Value
) -> ir.Value:
    """16 floats fill one register, and 16 doubles two."""
    register, entries = ir.VectorType(element, 64 // table.itemsize), table.tolist()

    def permute(part: ir.Value) -> ir.Value:
        if table.itemsize == 4:
            name, operands = "permvar.sf", [register(entries), part]
        else:
            name, operands = "vpermi2var.pd", [register(entries[:8]), part, register(entries[8:])]
        return call(builder, f"llvm.x86.avx512.{name}.512", register, operands)

    return in_parts(builder, register.count, permute, positions)


def avx2_lookup(
    builder: ir.IRBuilder, table: np.ndarray, element: ir.Type, positions: ir.Value
) -> ir.Value:
    """AVX2 permutes eight 32-bit words, so a double is fetched as two halves."""
    words = table.view(np.int32)

    def permute(entries: list[int], indices: ir.Value) -> ir.Value:
        return call(builder, "llvm.x86.avx2.permd", _AVX2_WORDS, [_AVX2_WORDS(entries), indices])

    def fetch(entries: list[int], indices: ir.Value) -> ir.Value:
        if entries[::2] == entries[1::2]:
            return permute(entries[::2], builder.lshr(indices, _AVX2_WORDS([1] * 8)))
        first, last = permute(entries[:8], indices), permute(entries[8:], indices)
        fourth_bit = builder.shl(indices, _AVX2_WORDS([28] * 8))
        return builder.select(builder.icmp_signed("<", fourth_bit, _AVX2_WORDS(None)), last, first)

    def eight(part: ir.Value) -> ir.Value:
        if table.itemsize == 4:
            return builder.bitcast(fetch(words.tolist(), part), ir.VectorType(element, 8))
        # In this order, packing and unpacking stay within each half of a register.
        order = (0, 1, 4, 5, 2, 3, 6, 7)
        halves = builder.bitcast(part, ir.VectorType(_INT32, 16))
        indices = shuffle(builder, halves, halves, [2 * lane for lane in order])
        low, high = (fetch(words[half::2].tolist(), indices) for half in (0, 1))
        joined = shuffle(builder, low, high, [lane + half for lane in order for half in (0, 8)])
        return builder.bitcast(joined, ir.VectorType(element, 8))

    return in_parts(builder, 8, eight, positions)


def transposed_lookup(
    builder: ir.IRBuilder, tables: np.ndarray, element: ir.Type, positions: ir.Value
) -> list[ir.Value]:
    """Read many tables at the same positions: each lane loads its entries, 16 bytes at a time."""
    side, width = 16 // tables.itemsize, positions.type.count
    rows = np.pad(tables.T, [(0, 0), (0, -len(tables) % side)])
    block = ir.VectorType(element, side)
    blocks = [block(each) for each in rows.reshape(-1, side).tolist()]
    name = builder.module.get_unique_name("rows")
    stored = cgutils.global_constant(builder.module, name, ir.Constant.literal_array(blocks))
    per_row = rows.shape[1] // side
    starts = builder.mul(positions, positions.type([per_row] * width))
    firsts = [
        builder.gep(stored, [_INT32(0), builder.extract_element(starts, _INT32(lane))])
        for lane in range(width)
    ]
    zipped = [i // side * side + i % side // 2 + i % 2 * width for i in range(width)]
    found = []
    for column in range(per_row):
        loaded = [builder.load(builder.gep(first, [_INT32(column)])) for first in firsts]
        lines = [_joined(builder, loaded[lane::side]) for lane in range(side)]
        for _ in range(side.bit_length() - 1):
            lines = [
                shuffle(builder, a, b, [pick + upper for pick in zipped])
                for a, b in zip(lines[: side // 2], lines[side // 2 :], strict=True)
                for upper in (0, side // 2)
            ]
        found += lines
    return found[: len(tables)]


def _joined(builder: ir.IRBuilder, parts: list[ir.Value]) -> ir.Value:
    if len(parts) == 1:
        return parts[0]
    low, high = (
        _joined(builder, half) for half in (parts[: len(parts) // 2], parts[len(parts) // 2 :])
    )
    return shuffle(builder, low, high, range(2 * low.type.count))
