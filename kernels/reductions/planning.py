"""How to cut a reduction into tiles, given only the layout of its arrays."""

from functools import cache
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..runtime.cache import compiled_address
from ..runtime.dispatch.entry import CHUNK, SMALL
from ..runtime.dispatch.work import most_alone
from ..runtime.machine import CACHE_LINE
from .copies import copier, transposing_copier
from .formulas import Formula
from .instructions import register_lanes, wide_lanes
from .phases import phases, stages
from .tasks import run_tiles
from .tiles import AXIS, BUFFER_BYTES, MAX_GROUP, MAX_PASSES, NOTES, PLAN

_TILE_BYTES = 1 << 14  # so that a tile and its result stay in the first-level cache
_LONGEST_SEGMENT = 1 << 14
_STRIP_BYTES = 1024  # Narrower strips of a matrix stream badly, and share cache lines.
_NARROWEST_STRIP_BYTES = 256  # a whole number of the widest vectors
_FEWEST_TILES = 4
_SHORT_ROW = 4  # registers
_WORTH_WIDE = 0.85
_COST = 40  # lane operations for each score

_address = cache(compiled_address)


class Axis(NamedTuple):
    """An axis, with its stride in bytes through the scores, the result and the labels."""

    extent: int
    stride: int
    out_stride: int
    label_stride: int = 0


class Plan(NamedTuple):
    words: NDArray[np.intp]  # the records of `tiles`, one after another
    notes_bytes: int  # the room that the summaries of segments need; 0 for whole rows


def plan(
    formula: Formula, x: NDArray[Any], axis: int, out: NDArray[Any], labels: NDArray[Any] | None
) -> Plan:
    """Plan a reduction of a non-empty array, and compile whatever it needs."""
    dtype = np.dtype(np.float64 if out.itemsize == 8 else np.float32)
    item, reduces = dtype.itemsize, formula.entry is None
    along, others = _axes(x, axis, out, labels)
    rows = _take_row_axis(others, register_lanes(dtype))
    across = _is_better_across(rows, along, register_lanes(dtype))
    lanes = _best_width(rows.extent if across else along.extent, dtype)

    def copier_for(array: NDArray[Any], pitch: int, step: int, reading: bool) -> int:
        adjacent, crosswise = (pitch, step) if across else (step, pitch)
        if array.dtype == dtype and item in (adjacent, crosswise):
            return 0 if adjacent == item else transposing_copier(dtype)
        return copier(dtype, array.dtype) if reading else copier(array.dtype, dtype)

    in_scores, in_out = (rows.stride, along.stride), (rows.out_stride, along.out_stride)
    gather = copier_for(x, *in_scores, reading=True)
    scatter = copier(out.dtype, dtype) if reduces else copier_for(out, *in_out, reading=False)
    repeats = prod(other.extent for other in others)
    buffered, shared = bool(gather or (scatter and not reduces)), is_worth_sharing(x, out)
    if across:
        shape = _tile_across(rows, along, repeats, item, lanes, buffered, shared)
    else:
        shape = _tile_along(rows, along, item, lanes, buffered)
    group, segment = shape
    groups, segments = _count(rows.extent, group), _count(along.extent, segment)
    line, tiles = _count(group, lanes) * lanes * item, repeats * groups * segments
    in_buffer = (item, line) if across else (_count(segment, lanes) * lanes * item, item)
    source, target = in_buffer if gather else in_scores, in_buffer if scatter else in_out
    next_tile = segment * along.stride if segments > 1 else group * rows.stride
    fields = {
        "task": _address(run_tiles),
        "size": x.size,
        "grain": _count(CHUNK, group * segment) if shared else tiles,
        "length": along.extent,
        "segment": segment,
        "segments": segments,
        "rows": rows.extent,
        "group": group,
        "groups": groups,
        "axes": len(others),
        "line": line,
        "item": item,
        "pitch": rows.stride,
        "step": along.stride,
        "out_pitch": rows.out_stride,
        "out_step": along.out_stride,
        "label_pitch": rows.label_stride,
        "source_pitch": source[0],
        "source_step": source[1],
        "target_pitch": target[0],
        "target_step": target[1],
        "gather": gather,
        "scatter": scatter,
        "read_labels": 0 if labels is None else copier(np.dtype(np.intp), labels.dtype),
        # Only a tile without gaps is followed in memory by the next.
        "ahead": next_tile if next_tile == group * segment * x.itemsize else 0,
    }
    words = [fields[name] for name in PLAN.names or ()]
    words += [getattr(other, name) for other in others for name in AXIS.names or ()]
    gapless = across and groups == 1 and source == target == (item, group * item)
    arithmetic = stages(formula, dtype, lanes, across, segments == 1, gapless and segment > lanes)
    for number, phase in enumerate(
        phases(formula, arithmetic, segments == 1, bool(gather), bool(scatter))
    ):
        parts, count = segments if phase.by_segment else 1, len(phase.passes)
        words += [repeats * groups * parts, parts, number == 0, count]
        words += [*map(_address, phase.passes), *[0] * (MAX_PASSES - count)]
    return Plan(np.array([*words, 0], np.intp), tiles * NOTES * line if segments > 1 else 0)


def is_worth_sharing(x: NDArray[Any], out: NDArray[Any]) -> bool:
    return x.size > most_alone(_COST, max(out.itemsize, 4))


def _count(extent: int, size: int) -> int:
    return -(-extent // size)


def _filled(extent: int, lanes: int) -> float:
    """The share of vector lanes that `extent` elements keep busy."""
    return extent / (_count(extent, lanes) * lanes)


def _axes(
    x: NDArray[Any], axis: int, out: NDArray[Any], labels: NDArray[Any] | None
) -> tuple[Axis, list[Axis]]:
    """The reduced axis, and the others from the smallest stride up, merged where they can be."""

    def strides(array: NDArray[Any] | None) -> tuple[int, ...]:
        given = (0,) * x.ndim if array is None else array.strides
        return given if len(given) == x.ndim else (*given[:axis], 0, *given[axis:])

    axes = list(map(Axis, x.shape, x.strides, strides(out), strides(labels)))
    along, merged = axes.pop(axis), list[Axis]()
    for other in sorted((a for a in axes if a.extent > 1), key=lambda a: abs(a.stride)):
        if merged and other[1:] == tuple(merged[-1].extent * s for s in merged[-1][1:]):
            merged[-1] = merged[-1]._replace(extent=merged[-1].extent * other.extent)
        else:
            merged.append(other)
    return along, merged


def _take_row_axis(others: list[Axis], lanes: int) -> Axis:
    """Remove the axis that tiles span: the tightest that fills half a vector, or the longest."""
    if not others:
        return Axis(1, 0, 0)
    chosen = max(others, key=lambda other: min(other.extent, lanes // 2))
    others.remove(chosen)
    return chosen


def _interleaved(rows: Axis, along: Axis) -> bool:
    """Whether a score's neighbour in memory is in another row."""
    return rows.extent > 1 and abs(rows.stride) < abs(along.stride)


def _is_better_across(rows: Axis, along: Axis, lanes: int) -> bool:
    """Vectors follow memory, unless a transposition fills them much better."""
    if _interleaved(rows, along):
        return 2 * _filled(rows.extent, lanes) > _filled(along.extent, lanes)
    return along.extent < _SHORT_ROW * lanes and 2 * rows.extent > along.extent


def _best_width(extent: int, dtype: np.dtype[Any]) -> int:
    narrow, wide = register_lanes(dtype), wide_lanes(dtype)
    return wide if _filled(extent, wide) > _WORTH_WIDE * _filled(extent, narrow) else narrow


def _tile_across(
    rows: Axis, along: Axis, repeats: int, item: int, lanes: int, buffered: bool, shared: bool
) -> tuple[int, int]:
    """The number of rows in a tile, and the length of each."""
    longest = BUFFER_BYTES // item // lanes if buffered else _LONGEST_SEGMENT // 8
    segment = _evenly(along.extent, longest, 1)
    most = max(_TILE_BYTES // item // along.extent, lanes if buffered else _STRIP_BYTES // item)
    group = _evenly(rows.extent, min(most, MAX_GROUP) // lanes * lanes, lanes)
    if shared and repeats * _count(rows.extent, group) < _FEWEST_TILES:
        # Narrower strips come first, since cutting rows into segments doubles a softmax's work.
        quarter = _count(rows.extent, _count(_FEWEST_TILES, repeats) * lanes) * lanes
        group = min(group, max(quarter, _NARROWEST_STRIP_BYTES // item))
        strips = repeats * _count(rows.extent, group)
        if strips == 1 and rows.extent * along.extent > SMALL:
            segment = min(segment, _count(along.extent, _FEWEST_TILES))
    return group, segment


def _tile_along(rows: Axis, along: Axis, item: int, lanes: int, buffered: bool) -> tuple[int, int]:
    """The number of rows in a tile, and the length of each."""
    sharing_lines = CACHE_LINE // item if _interleaved(rows, along) else 1
    group = min(max(_TILE_BYTES // item // along.extent, sharing_lines), rows.extent, MAX_GROUP)
    if not buffered:
        return group, _evenly(along.extent, _LONGEST_SEGMENT, lanes)
    vectors = BUFFER_BYTES // item // lanes
    group = min(group, vectors)
    return group, _evenly(along.extent, vectors // group * lanes, lanes)


def _evenly(extent: int, most: int, unit: int) -> int:
    """The size, a multiple of `unit` like `most`, of the fewest equal parts that cover `extent`."""
    return min(extent, _count(extent, _count(extent, most) * unit) * unit)
