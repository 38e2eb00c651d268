"""The vector passes over a tile: find each row's maximum and excess, then its result and entries.

Vectors lie either *along* a row or *across* neighbouring rows. Each function here makes a pass: a
function of the address of a tile, which is yet to be compiled and returns 0.

Along a row, the last vector overlaps the one before, because storing part of a vector is slow
without AVX-512. It is read before that one is written, so the target may be the source.
"""

from collections.abc import Callable
from functools import cache
from math import inf
from typing import TypeAlias

from ..runtime.lanes import LaneFunction
from ..runtime.vectors import lanewise
from . import formulas
from .instructions import Instructions
from .tiles import ERROR, EXCESS, MAXIMUM, PICKED, RESULT, TIES, new_notes, tile_at

Pass: TypeAlias = Callable[[int], int]

_RUN = 16  # terms that are added plainly, which costs at most a third of the error allowed

_larger = lanewise(formulas.larger)
add_precisely = lanewise(formulas.add_precisely, outputs=2)


@cache
def sum_along(vectors: Instructions, function: LaneFunction, keep_weights: bool) -> Pass:
    tally = lanewise(function, outputs=3)
    lanes, item, at, splat, load, _, read, write, skip, prefetch, largest, total = vectors

    def sum_along(address: int) -> int:
        tile = tile_at(address)
        maxima, excesses = at(tile.notes + MAXIMUM * tile.line), at(tile.notes + EXCESS * tile.line)
        length, ahead, last = tile.length, tile.ahead, max(tile.length - lanes, 0)
        for row in range(tile.rows):
            source = tile.source + row * tile.pitch
            maximum = _larger(splat(-inf), read(source + last * item, length))
            for i in range(0, last, lanes):
                maximum = _larger(maximum, load(source + i * item))
            maxima[row] = largest(maximum)
        for row in range(tile.rows):
            source, target = tile.source + row * tile.pitch, tile.target + row * tile.target_pitch
            maximum = splat(maxima[row])
            settled = run = ties = splat(0.0)
            score = read(source, length)
            for i in range(0, length, lanes):
                weight, more, more_ties = tally(score, maximum, run, ties)
                if i > last:
                    more, more_ties = skip(i - last, run, more), skip(i - last, ties, more_ties)
                run, ties, ahead = more, more_ties, prefetch(ahead)
                if i < last:
                    score = load(source + min(i + lanes, last) * item)
                if keep_weights:
                    write(target + min(i, last) * item, length, weight)
                if (i + lanes) % (_RUN * lanes) == 0:
                    settled, run = add_precisely(settled, splat(0.0), run)
            excesses[row] = (total(ties) - 1) + total(settled + run)
        return 0

    return sum_along


@cache
def sum_across(vectors: Instructions, function: LaneFunction, keep_weights: bool) -> Pass:
    tally = lanewise(function, outputs=3)
    lanes, item, _, splat, load, store, read, write, _, prefetch, _, _ = vectors

    def sum_across(address: int) -> int:
        tile = tile_at(address)
        rows, length, line = tile.rows, tile.length, tile.line
        step, target_step, ahead = tile.step, tile.target_step, tile.ahead
        # Sweeping the rows a run at a time reads memory as a few steady streams.
        for first in range(0, length, _RUN):
            for row in range(0, rows, lanes):
                note, source = tile.notes + row * item, tile.source + row * item
                maximum = load(note + MAXIMUM * line) if first else splat(-inf)
                for i in range(first, min(first + _RUN, length)):
                    maximum = _larger(maximum, read(source + i * step, rows - row))
                store(note + MAXIMUM * line, maximum)
        for first in range(0, length, _RUN):
            for row in range(0, rows, lanes):
                note, source = tile.notes + row * item, tile.source + row * item
                target = tile.target + row * item
                maximum, rest, error = load(note + MAXIMUM * line), splat(0.0), splat(0.0)
                ties = load(note + TIES * line) if first else splat(-1.0)
                for i in range(first, min(first + _RUN, length)):
                    score = read(source + i * step, rows - row)
                    weight, rest, ties = tally(score, maximum, rest, ties)
                    ahead = prefetch(ahead)
                    if keep_weights:
                        write(target + i * target_step, rows - row, weight)
                if first:
                    so_far, error = load(note + EXCESS * line), load(note + ERROR * line)
                    rest, error = add_precisely(so_far, error, rest)
                if first + _RUN < length:
                    store(note + TIES * line, ties)
                    store(note + ERROR * line, error)
                else:
                    rest = ties + (rest + error)
                store(note + EXCESS * line, rest)
        return 0

    return sum_across


@cache
def conclude(vectors: Instructions, function: LaneFunction) -> Pass:
    load, store, of_row = vectors.load, vectors.store, lanewise(function)
    item, lanes = vectors.item, vectors.lanes

    def conclude(address: int) -> int:
        tile = tile_at(address)
        line = tile.line
        for note in range(tile.notes, tile.notes + tile.rows * item, lanes * item):
            maximum, excess = load(note + MAXIMUM * line), load(note + EXCESS * line)
            store(note + RESULT * line, of_row(maximum, excess, load(note + PICKED * line)))
        return 0

    return conclude


@cache
def write_along(vectors: Instructions, function: LaneFunction, from_weights: bool) -> Pass:
    at, load, store, read, write = (
        vectors.at,
        vectors.load,
        vectors.store,
        vectors.read,
        vectors.write,
    )
    item, lanes, entry = vectors.item, vectors.lanes, lanewise(function)

    def write_along(address: int) -> int:
        tile = tile_at(address)
        maxima, results = at(tile.notes + MAXIMUM * tile.line), at(tile.notes + RESULT * tile.line)
        length, last = tile.length, max(tile.length - lanes, 0)
        for row in range(tile.rows):
            target = tile.target + row * tile.target_pitch
            source = target if from_weights else tile.source + row * tile.pitch
            maximum, result = maxima[row], results[row]
            final = read(source + last * item, length)
            for i in range(0, last, lanes):
                store(target + i * item, entry(load(source + i * item), maximum, result))
            write(target + last * item, length, entry(final, maximum, result))
        return 0

    return write_along


@cache
def write_across(vectors: Instructions, function: LaneFunction, from_weights: bool) -> Pass:
    load, read, write = vectors.load, vectors.read, vectors.write
    item, lanes, entry = vectors.item, vectors.lanes, lanewise(function)

    def write_across(address: int) -> int:
        tile = tile_at(address)
        rows, maxima, results = (
            tile.rows,
            tile.notes + MAXIMUM * tile.line,
            tile.notes + RESULT * tile.line,
        )
        for i in range(tile.length):
            target = tile.target + i * tile.target_step
            source = target if from_weights else tile.source + i * tile.step
            for row in range(0, rows, lanes):
                maximum, result = load(maxima + row * item), load(results + row * item)
                value = entry(read(source + row * item, rows - row), maximum, result)
                write(target + row * item, rows - row, value)
        return 0

    return write_across


@cache
def write_through(vectors: Instructions, function: LaneFunction, from_weights: bool) -> Pass:
    """Like `write_across`, for a tile without gaps: vectors run on, and the rows' notes repeat."""
    at, load, read, write = vectors.at, vectors.load, vectors.read, vectors.write
    item, lanes, entry = vectors.item, vectors.lanes, lanewise(function)

    def write_through(address: int) -> int:
        tile, maxima = tile_at(address), new_notes()
        rows, size = tile.rows, tile.rows * tile.length
        results, row = maxima + (rows + lanes) * item, 0
        for i in range(rows + lanes):
            at(maxima)[i] = at(tile.notes + MAXIMUM * tile.line)[row]
            at(results)[i] = at(tile.notes + RESULT * tile.line)[row]
            row = row + 1 if row + 1 < rows else 0
        source, target = tile.target if from_weights else tile.source, tile.target
        row, advance = 0, lanes % rows
        for i in range(0, size, lanes):
            maximum, result = load(maxima + row * item), load(results + row * item)
            write(
                target + i * item,
                size - i,
                entry(read(source + i * item, size - i), maximum, result),
            )
            row += advance - (rows if row + advance >= rows else 0)
        return 0

    return write_through
