"""The compiled side of a reduction: it follows a plan, tile by tile, on all threads."""

from functools import cache
from typing import Any

from ..runtime import capi
from ..runtime.cache import compiled_address
from ..runtime.capi import array_at
from ..runtime.dispatch.entry import HOLD_GIL
from ..runtime.machine import call, stack, struct, word_fields, words
from ..runtime.routines import routine
from ..runtime.threads.handoff import run, thread_count
from .tiles import (
    AXIS,
    NOTES,
    PHASE,
    PLAN,
    axis_at,
    new_buffer,
    new_labels,
    new_notes,
    new_tile,
    phase_at,
    plan_at,
    tile_at,
)

_JOB = word_fields("plan scores out labels notes phase stopped")
_job_at, _new_job = struct(_JOB), stack(_JOB.itemsize)
_PLAN_BYTES, _AXIS_BYTES, _PHASE_BYTES = PLAN.itemsize, AXIS.itemsize, PHASE.itemsize


@cache
def executor() -> Any:
    """`execute(plan, scores, out, labels, notes)`, which gives 1 if a label is out of range.

    All five must be arrays; the last two are read only if the plan calls for them.
    """
    return capi.builtin(compiled_address(_execute), ())


def _execute(state: int, arguments: int, count: int) -> int:
    given = words(arguments)
    plan, scores, out = array_at(given[0]).data, array_at(given[1]).data, array_at(given[2]).data
    labels, notes = array_at(given[3]).data, array_at(given[4]).data
    python_thread = capi.release_gil() if plan_at(plan).size > HOLD_GIL else 0
    stopped = follow_plan(plan, scores, out, labels, notes)
    if python_thread:
        capi.take_gil(python_thread)
    return capi.new_int(stopped)


@routine
def follow_plan(address: int, scores: int, out: int, labels: int, notes: int) -> int:
    """Like `execute`, on the addresses of the arrays' data. It needs no GIL."""
    context, plan = _new_job(), plan_at(address)
    job = _job_at(context)
    job.plan, job.scores, job.out, job.labels, job.notes = address, scores, out, labels, notes
    job.phase, job.stopped = address + _PLAN_BYTES + plan.axes * _AXIS_BYTES, 0
    while phase_at(job.phase).tiles and not job.stopped:
        run(plan.task, context, phase_at(job.phase).tiles, plan.grain, thread_count())
        job.phase += _PHASE_BYTES
    return job.stopped


def run_tiles(context: int, start: int, stop: int, seat: int) -> int:
    """Make the current phase's passes over a range of tiles."""
    job, address, buffer = _job_at(context), new_tile(), new_buffer()
    plan, phase, tile = plan_at(job.plan), phase_at(job.phase), tile_at(address)
    tile.plan, tile.line, tile.notes, tile.labels = job.plan, plan.line, new_notes(), new_labels()
    tile.pitch, tile.step = plan.source_pitch, plan.source_step
    tile.target_pitch, tile.target_step = plan.target_pitch, plan.target_step
    for number in range(start, stop):
        group, segment = divmod(number, phase.segments)
        repeat, first_row = group // plan.groups, group % plan.groups * plan.group
        tile.rows, tile.first = min(plan.group, plan.rows - first_row), segment * plan.segment
        tile.length = min(plan.segment, plan.length - tile.first)
        tile.scores = job.scores + first_row * plan.pitch + tile.first * plan.step
        tile.out = job.out + first_row * plan.out_pitch + tile.first * plan.out_step
        tile.given_labels = job.labels + first_row * plan.label_pitch
        for index in range(plan.axes):
            axis = axis_at(job.plan + _PLAN_BYTES + index * _AXIS_BYTES)
            repeat, position = divmod(repeat, axis.extent)
            tile.scores += position * axis.stride
            tile.out += position * axis.out_stride
            tile.given_labels += position * axis.label_stride
        tile.ahead = tile.scores + plan.ahead
        tile.source = buffer if plan.gather else tile.scores
        tile.target = buffer if plan.scatter else tile.out
        if plan.segments > 1:
            own = segment * phase.own_notes
            tile.notes = job.notes + (group * plan.segments + own) * NOTES * plan.line
        for index in range(phase.count):
            if call(phase.passes[index], address):
                job.stopped = 1
                return 0
    return 0
