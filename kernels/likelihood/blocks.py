"""Read X a block of rows at a time, so that it is never copied whole.

Whatever X's type and order, a block is float64, row by row, centred and scaled, with a column of
ones after the last and zeros up to a whole number of vectors. Compiled code sees only addresses,
so one compilation serves every layout.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numba
import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from ..arrays import Floats, Places
from ..runtime.cache import compiled, compiled_address
from ..runtime.capi import array_at
from ..runtime.lanes import at_least, convert
from ..runtime.machine import call, pointer_to, stack, struct, word_fields, words
from ..runtime.routines import routine
from ..runtime.vectors import lanewise, load, load_first, splat, store
from .tiles import FLOAT, LANES, VECTOR, gram_tile, prefetch, transposer

BLOCK = 128  # rows
THREAD_WORK = 1 << 16  # multiplications; less isn't worth another thread
CALL_WORK = 1 << 34  # Ctrl-C is noticed between calls
_AHEAD = 8192  # bytes; the processor alone does not fetch far enough ahead
floats = pointer_to(numba.float64)

_FIELDS = "pack data row_pitch column_pitch columns index centre scale width pitch"
layout_at = struct(word_fields(_FIELDS))
_LAYOUT_BYTES = word_fields(_FIELDS).itemsize
new_layout = stack(_LAYOUT_BYTES)


def address(array: NDArray[Any] | None) -> int:
    """`array.ctypes.data`, in a fifth of the time; 0 for None."""
    return 0 if array is None else _data_of(id(array))


@compiled
def _data_of(array: int) -> int:
    return array_at(array).data


@routine
def stride_of(width: int) -> int:
    """An odd number of cache lines keeps a column's entries out of each other's cache sets."""
    return width | LANES


class Blocks(NamedTuple):
    """Rows of (X − centre)·scale, ready for `pack`. It keeps alive what `layout` points to."""

    rows: int
    columns: int
    width: int
    layout: int
    owned: tuple[Any, ...]


def shifts_of(columns: int, centre: Floats | float = 0.0, scale: Floats | float = 1.0) -> Floats:
    """Two rows, as wide as a block: what to subtract from each entry, and to multiply it by."""
    shifts = np.zeros((2, (columns // LANES + 1) * LANES))
    shifts[0, :columns], shifts[0, columns] = centre, -1.0
    shifts[1, :columns], shifts[1, columns] = scale, 1.0
    return shifts


def blocks_of(
    X: NDArray[np.floating],
    centre: Floats | float = 0.0,
    scale: Floats | float = 1.0,
    index: Places | None = None,
) -> Blocks:
    """Describe the rows of X, or those at `index`, which rises."""
    shifts, space = shifts_of(X.shape[1], centre, scale), np.empty(_LAYOUT_BYTES, np.uint8)
    layout, rows = address(space), len(X if index is None else index)
    _describe(layout, packer(X.dtype), id(X), address(index), shifts)
    return Blocks(rows, X.shape[1], shifts.shape[1], layout, (X, index, shifts, space))


@routine
def describe(layout_address: int, pack: int, X: int, index: int, shifts: Floats) -> None:
    """Fill in a layout, given `packer`'s function and the `id` of X."""
    layout, matrix, width = layout_at(layout_address), array_at(X), shifts.shape[1]
    layout.pack, layout.data, layout.columns = pack, matrix.data, words(matrix.shape)[1]
    layout.row_pitch, layout.column_pitch = words(matrix.strides)[0], words(matrix.strides)[1]
    layout.centre, layout.scale = start_of(shifts), start_of(shifts) + width * FLOAT
    layout.index, layout.width, layout.pitch = index, width, stride_of(width) * FLOAT


@compiled
def _describe(layout: int, pack: int, X: int, index: int, shifts: Floats) -> None:
    describe(layout, pack, X, index, shifts)


@routine
def start_of(array: NDArray[Any]) -> Any:
    """`address`, for compiled code."""
    return np.intp(array.ctypes.data)


@routine
def aligned(space: Floats) -> int:
    """The first address in `space` that starts a cache line. Call `release` when done with it."""
    return (start_of(space) + VECTOR - 1) & -VECTOR


@routine
def release(space: Floats) -> None:
    """Mark the last use of an address in `space`: Numba frees an array after its last mention."""
    space[0] = 0.0


@routine
def pack(layout: int, first: int, count: int, block: int, largest: int) -> int:
    """Fill `block` from `count` rows, and zeros up to a multiple of 8 rows, which is returned.

    The vector at `largest` is raised to the largest magnitudes seen.
    """
    return call(layout_at(layout).pack, layout, first, count, block, largest)


_widened = lanewise(lambda x: convert(x, 64))
_shifted = lanewise(lambda x, centre, scale: (x - centre) * scale)
_larger = lanewise(lambda seen, x: at_least(seen, abs(x)))


@cache
def _shifter(kind: np.dtype) -> Callable[..., Any]:
    """Make a function that centres and scales rows whose entries are adjacent."""
    entries, zero, size = pointer_to(numba.from_dtype(kind)), kind.type(0), kind.itemsize

    @routine
    def shift(
        layout: Any, source: int, source_pitch: int, count: int, block: int, seen: Any
    ) -> Any:
        pitch, columns = layout.pitch, layout.columns
        centre, scale, last = floats(layout.centre), floats(layout.scale), layout.width - LANES
        last_centre, last_scale = load(centre, last, LANES), load(scale, last, LANES)
        for row in range(count):
            given, target = entries(source + row * source_pitch), floats(block + row * pitch)
            prefetch(source + row * source_pitch + last * size + _AHEAD)
            x = load_first(given, last, columns - last, splat(zero, LANES))
            z = _shifted(_widened(x), last_centre, last_scale)
            store(target, last, z)
            in_row = _larger(splat(0.0, LANES), z)
            at = 0
            while at < last:
                prefetch(source + row * source_pitch + at * size + _AHEAD)
                x = load(given, at, LANES)
                z = _shifted(_widened(x), load(centre, at, LANES), load(scale, at, LANES))
                store(target, at, z)
                in_row = _larger(in_row, z)
                at += LANES
            seen = _larger(seen, in_row)
        return seen

    return shift


@routine
def _row_address(layout: Any, row: int) -> int:
    return layout.data + (words(layout.index)[row] if layout.index else row) * layout.row_pitch


@cache
def packer(kind: np.dtype) -> int:
    """Compile `pack` for a float type, and return its address."""
    entries, size = pointer_to(numba.from_dtype(kind)), kind.itemsize
    transpose = transposer(ir.DoubleType() if size == FLOAT else ir.FloatType())
    shift, shift_gathered = _shifter(kind), _shifter(np.dtype(np.float64))

    @routine
    def gather(layout: Any, first: int, count: int, adjacent: bool, block: int) -> None:
        pitch, columns, across = layout.pitch, layout.columns, layout.column_pitch
        in_tiles = count & -LANES if layout.row_pitch == size and adjacent else 0
        top = _row_address(layout, first)
        for column in range(0, columns, LANES):
            for row in range(0, in_tiles, LANES):
                source = top + row * size + column * across
                target = block + row * pitch + column * FLOAT
                transpose(target, pitch, source, across, columns - column)
                for each in range(min(LANES, columns - column)):
                    prefetch(source + each * across + BLOCK * size)
        for row in range(in_tiles, count):
            source = _row_address(layout, first + row)
            for column in range(columns):
                floats(block + row * pitch)[column] = entries(source + column * across)[0]

    def pack_block(layout_address: int, first: int, count: int, block: int, largest: int) -> int:
        layout = layout_at(layout_address)
        seen = load(floats(largest), 0, LANES)
        index = words(layout.index)
        adjacent = not layout.index or index[first + count - 1] - index[first] < count
        if layout.column_pitch == size:
            run = count if adjacent else 1
            for row in range(0, count, run):
                source, target = _row_address(layout, first + row), block + row * layout.pitch
                seen = shift(layout, source, layout.row_pitch, run, target, seen)
        else:
            gather(layout, first, count, adjacent, block)
            seen = shift_gathered(layout, block, layout.pitch, count, block, seen)
        store(floats(largest), 0, seen)
        padded = (count + LANES - 1) & -LANES
        for at in range(count * layout.pitch // FLOAT, padded * layout.pitch // FLOAT, LANES):
            store(floats(block), at, splat(0.0, LANES))
        return padded

    return compiled_address(pack_block)


_add_one, _add_two, _add_three = (gram_tile(vectors) for vectors in (1, 2, 3))


@routine
def add_gram(out: int, block: int, width: int, pitch: int, weights: int, rows: int) -> None:
    """Add blockᵀ·diag(weights)·block to the lower triangle of `out`, which has the same pitch."""
    for across in range(0, width, 3 * LANES):
        right = block + across * FLOAT
        for down in range(across, width, LANES):
            tile, left = out + down * pitch + across * FLOAT, block + down * FLOAT
            if down == across:
                _add_one(tile, left, right, pitch, weights, rows)
            elif down == across + LANES:
                _add_two(tile, left, right, pitch, weights, rows)
            else:
                _add_three(tile, left, right, pitch, weights, rows)
