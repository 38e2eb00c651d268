"""QR factorisation, a block of rows at a time.

A *triangle* is R from the factorisation of [Jacobian, residual]. It stands for all the points: it
has the same sum of squares, gradient and Gauss-Newton matrix, in a row for each parameter.
"""

import numpy as np

from ....arrays import Floats
from ....likelihood.blocks import floats
from ....likelihood.tiles import LANES
from ....reductions.instructions import instructions
from ....runtime.lanes import muladd
from ....runtime.machine import stack
from ....runtime.routines import routine
from ....runtime.vectors import lanewise, load, splat, store

TINY = 1e-150  # squares of smaller numbers underflow
BLOCK_FLOATS = 1800  # room for any record's triangle, and well within the nearest cache
new_block = stack(8 * BLOCK_FLOATS)

lane_sum = instructions(np.dtype(np.float64), LANES).total
_muladd = lanewise(muladd)


@routine
def dot(first: int, second: int, count: int) -> float:
    """Of the floats at two addresses. `count` is a whole number of vectors."""
    total = splat(0.0, LANES)
    for at in range(0, count, LANES):
        total = _muladd(load(floats(first), at, LANES), load(floats(second), at, LANES), total)
    return lane_sum(total)


@routine
def subtract(target: int, factor: float, source: int, count: int) -> None:
    for at in range(0, count, LANES):
        old = load(floats(target), at, LANES)
        store(floats(target), at, _muladd(-factor, load(floats(source), at, LANES), old))


@routine
def clear(address: int, count: int) -> None:
    for at in range(0, count, LANES):
        store(floats(address), at, splat(0.0, LANES))


@routine
def absorb(block: int, size: int, count: int, triangle: int, pitch: int) -> None:
    """Add `count` rows to a triangle by Householder reflections, spoiling the block.

    The block holds `size` columns, one after another. The triangle's rows are `pitch` apart.
    """
    entries = floats(triangle)
    for j in range(size):
        column, diagonal = block + 8 * j * count, j * pitch + j
        squares = dot(column, column, count)
        if squares < TINY * TINY:
            continue
        if entries[diagonal] < 0:  # or `head` would cancel
            for ahead in range(size - j):
                entries[diagonal + ahead] = -entries[diagonal + ahead]
        length = np.sqrt(entries[diagonal] * entries[diagonal] + squares)
        head = entries[diagonal] + length
        entries[diagonal] = length
        per_length, per_head = 1 / length, 1 / head
        for ahead in range(1, size - j):
            other = column + 8 * ahead * count
            overlap = (head * entries[diagonal + ahead] + dot(column, other, count)) * per_length
            entries[diagonal + ahead] = overlap - entries[diagonal + ahead]
            subtract(other, overlap * per_head, column, count)


@routine
def absorb_corner(source: int, start: int, size: int, target: int, pitch: int) -> None:
    """Add to one triangle the `size` rows and columns of another, from `start` on."""
    block = new_block()
    clear(block, size * pitch)
    for j in range(size):
        for i in range(j + 1):
            floats(block)[j * pitch + i] = floats(source)[(start + i) * pitch + start + j]
    absorb(block, size, pitch, target, pitch)


@routine
def back_substitute(triangle: Floats, size: int, values: int) -> None:
    """Replace the floats b at an address by R⁻¹b. The result is huge where R is singular."""
    solution = floats(values)
    for i in range(size - 1, -1, -1):
        remainder = solution[i]
        for j in range(i + 1, size):
            remainder -= triangle[i, j] * solution[j]
        solution[i] = remainder / max(triangle[i, i], TINY) if remainder else 0.0
