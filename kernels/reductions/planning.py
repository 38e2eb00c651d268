"""How to cut a reduction into tiles, given only the layout of its arrays."""

from functools import cache
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..runtime.cache import compiled_address
from ..runtime.entry import CHUNK, SMALL
from .copies import copier, transposing_copier
from .formulas import Formula
from .instructions import vector_lanes
from .phases import phases, stages
from .tasks import run_tiles
from .tiles import AXIS, BUFFER_BYTES, MAX_GROUP, MAX_PASSES, NOTES, PLAN

_TILE_BYTES = 1 << 14  # so that a tile and its result stay in the first-level cache
_LONGEST_SEGMENT = 1 << 14
_STREAM_BYTES = 2048  # adjacent memory that is worth prefetching
_ENOUGH_TILES = 8

_address = cache(compiled_address)


class Axis(NamedTuple):
    """An axis, with its stride in bytes through the scores, the result and the labels."""

    extent: int
    stride: int
    out_stride: int
    label_stride: int = 0


class Plan(NamedTuple):
    words: NDArray[np.intp]
    notes_bytes: int  # the room that the summaries of segments need; 0 for whole rows


def plan(
    formula: Formula, x: NDArray[Any], axis: int, out: NDArray[Any], labels: NDArray[Any] | None
) -> Plan:
    """Plan a reduction of a non-empty array, and compile whatever it needs."""
    dtype = np.dtype(np.float64 if out.itemsize == 8 else np.float32)
    item, lanes, reduces = dtype.itemsize, vector_lanes(dtype), formula.entry is None
    along, others = _axes(x, axis, out, labels)
    rows = _take_row_axis(others, lanes)
    by_columns = rows.extent > 1 and abs(rows.stride) < abs(along.stride)
    across = _filled(rows.extent, lanes) > _filled(along.extent, lanes) * (
        0.5 if by_columns else 1.5
    )
    across = across if by_columns else along.extent < 2 * lanes and rows.extent > along.extent / 2

    def copier_for(array: NDArray[Any], step: int, pitch: int, reading: bool) -> int:
        adjacent, crosswise = (pitch, step) if across else (step, pitch)
        if array.dtype == dtype and item in (adjacent, crosswise):
            return 0 if adjacent == item else transposing_copier(dtype)
        return copier(dtype, array.dtype) if reading else copier(array.dtype, dtype)

    gather = copier_for(x, along.stride, rows.stride, reading=True)
    if reduces:
        scatter = copier(out.dtype, dtype)
    else:
        scatter = copier_for(out, along.out_stride, rows.out_stride, reading=False)
    buffered = bool(gather or (scatter and not reduces))
    repeats = prod(other.extent for other in others)
    group, segment = _tile_shape(rows, along, repeats, dtype, across, buffered, by_columns)
    groups, segments = _count(rows.extent, group), _count(along.extent, segment)
    line = _count(group, lanes) * lanes * item
    tiles = repeats * groups * segments
    in_buffer = (item, line) if across else (_count(segment, lanes) * lanes * item, item)
    source = in_buffer if gather else (rows.stride, along.stride)
    target = in_buffer if scatter else (rows.out_stride, along.out_stride)
    fields = {
        "task": _address(run_tiles),
        "size": x.size,
        "grain": tiles if x.size <= SMALL else _count(CHUNK, group * segment),
        "length": along.extent,
        "segment": segment,
        "segments": segments,
        "rows": rows.extent,
        "group": group,
        "groups": groups,
        "item": item,
        "axes": len(others),
        "line": line,
        "step": along.stride,
        "pitch": rows.stride,
        "out_step": along.out_stride,
        "out_pitch": rows.out_stride,
        "label_pitch": rows.label_stride,
        "source_pitch": source[0],
        "source_step": source[1],
        "target_pitch": target[0],
        "target_step": target[1],
        "gather": gather,
        "scatter": scatter,
        "read_labels": 0 if labels is None else copier(np.dtype(np.intp), labels.dtype),
    }
    words = [fields[name] for name in PLAN.names or ()]
    words += [getattr(other, name) for other in others for name in AXIS.names or ()]
    arithmetic = stages(formula, dtype, across, segments == 1)
    for number, phase in enumerate(
        phases(formula, arithmetic, segments == 1, bool(gather), bool(scatter))
    ):
        parts, count = segments if phase.by_segment else 1, len(phase.passes)
        words += [repeats * groups * parts, parts, number == 0, count]
        words += [*map(_address, phase.passes), *[0] * (MAX_PASSES - count)]
    return Plan(np.array([*words, 0], np.intp), tiles * NOTES * line if segments > 1 else 0)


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


def _tile_shape(
    rows: Axis,
    along: Axis,
    repeats: int,
    dtype: np.dtype[Any],
    across: bool,
    buffered: bool,
    by_columns: bool,
) -> tuple[int, int]:
    """The number of rows in a tile, and the length of each."""
    item, lanes = dtype.itemsize, vector_lanes(dtype)
    room, fitting = BUFFER_BYTES // item, _TILE_BYTES // item // along.extent
    if across:
        segment = _evenly(along.extent, room // lanes if buffered else _LONGEST_SEGMENT // 8, 1)
        spans = repeats * _count(along.extent, segment)
        wide = 0 if buffered else min(_STREAM_BYTES // item, rows.extent * spans // _ENOUGH_TILES)
        most = min(max(fitting, wide, lanes), MAX_GROUP) // lanes * lanes
        return _evenly(rows.extent, most, lanes), segment
    # Rows that share cache lines are gathered together.
    group = min(max(fitting, lanes if by_columns else 1), rows.extent, MAX_GROUP)
    if not buffered:
        return group, _evenly(along.extent, _LONGEST_SEGMENT, lanes)
    group = min(group, room // lanes)
    return group, _evenly(along.extent, room // group // lanes * lanes, lanes)


def _evenly(extent: int, most: int, unit: int) -> int:
    """The size, a multiple of `unit` like `most`, of the fewest equal parts that cover `extent`."""
    return min(extent, _count(extent, _count(extent, most) * unit) * unit)
