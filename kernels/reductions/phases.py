"""Which passes a reduction makes over each tile, and the small passes that join the vector ones.

Rows too long for one tile take three phases: summarise each segment, merge the summaries in order,
write each segment.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ..runtime.machine import WORD, call, words
from ..runtime.vectors import lanewise
from . import formulas, passes
from .formulas import Formula
from .instructions import floats_at, instructions, wide_lanes
from .passes import Pass, add_precisely
from .tiles import EXCESS, MAXIMUM, NOTES, PICKED, RESULT, plan_at, tile_at

_weight, _less_one = lanewise(formulas.weight), lanewise(formulas.less_one)


class Stages(NamedTuple):
    """The passes that do a reduction's arithmetic, in order."""

    summarise: tuple[Pass, ...]
    conclude: tuple[Pass, ...]
    write: tuple[Pass, ...]


class Phase(NamedTuple):
    by_segment: bool
    passes: tuple[Pass, ...]


def stages(
    formula: Formula,
    dtype: np.dtype[Any],
    lanes: int,
    across: bool,
    whole_rows: bool,
    gapless: bool = False,
) -> Stages:
    """`gapless` promises vectors across rows, and a source and target with no gaps."""
    vectors = instructions(dtype, lanes)
    # A softmax of whole rows leaves its weights in the target, and then only has to scale them.
    keep = whole_rows and formula.entry is formulas.probability
    tally = formulas.tally if formula.precise else formulas.plain_tally
    summarise = ((passes.sum_across if across else passes.sum_along)(vectors, tally, keep),)
    conclude = (*(() if whole_rows else (_merge(dtype),)), passes.conclude(vectors, formula.of_row))
    if formula.entry is None:
        return Stages((*summarise, _pick(dtype)) if formula.labelled else summarise, conclude, ())
    writer = passes.write_across if across else passes.write_along
    if gapless:
        writer, vectors = passes.write_through, instructions(dtype, wide_lanes(dtype))
    write = (writer(vectors, formulas.scaled_weight if keep else formula.entry, keep),)
    return Stages(
        summarise, conclude, (*write, _subtract_label(dtype)) if formula.labelled else write
    )


def phases(
    formula: Formula, arithmetic: Stages, whole_rows: bool, gathers: bool, scatters: bool
) -> list[Phase]:
    """Put the copying that the arrays need around the arithmetic."""
    summarise, conclude, write = arithmetic
    fetch = (_read_labels,) * formula.labelled + (_gather,) * gathers
    if formula.entry is None:
        conclude += (_deliver_summaries if formula.summarised else _deliver_results,)
    elif scatters:
        write += (_scatter,)
    if whole_rows:
        return [Phase(False, fetch + summarise + conclude + write)]
    writing = [Phase(True, fetch + write)] if write else []
    return [Phase(True, fetch + summarise), Phase(False, conclude), *writing]


def _read_labels(address: int) -> int:
    """Returns 1, which stops the job, if a label is no class."""
    tile = tile_at(address)
    plan, labels, valid = plan_at(tile.plan), words(tile.labels), True
    call(
        plan.read_labels, tile.labels, 0, WORD, tile.given_labels, 0, plan.label_pitch, 1, tile.rows
    )
    for row in range(tile.rows):
        valid &= bool(np.uintp(labels[row]) < np.uintp(plan.length))
    return 0 if valid else 1


def _gather(address: int) -> int:
    tile = tile_at(address)
    plan = plan_at(tile.plan)
    sides = tile.source, tile.pitch, tile.step, tile.scores, plan.pitch, plan.step
    return call(plan.gather, *sides, tile.rows, tile.length)


def _scatter(address: int) -> int:
    tile = tile_at(address)
    plan = plan_at(tile.plan)
    sides = (
        tile.out,
        plan.out_pitch,
        plan.out_step,
        tile.target,
        tile.target_pitch,
        tile.target_step,
    )
    return call(plan.scatter, *sides, tile.rows, tile.length)


def _deliver_summaries(address: int) -> int:
    tile = tile_at(address)
    plan, out = plan_at(tile.plan), tile.out
    for note in RESULT, MAXIMUM, EXCESS:
        source = tile.notes + note * tile.line
        call(plan.scatter, out, 0, plan.out_pitch, source, 0, plan.item, 1, tile.rows)
        out += plan.size // plan.length * plan.item
    return 0


def _deliver_results(address: int) -> int:
    tile = tile_at(address)
    plan, results = plan_at(tile.plan), tile.notes + RESULT * tile.line
    return call(plan.scatter, tile.out, 0, plan.out_pitch, results, 0, plan.item, 1, tile.rows)


@cache
def _pick(dtype: np.dtype[Any]) -> Pass:
    at = floats_at(dtype)

    def pick(address: int) -> int:
        """Note the score of each row's label, if that is in this segment."""
        tile = tile_at(address)
        picked, labels = at(tile.notes + PICKED * tile.line), words(tile.labels)
        source, pitch, step, first = tile.source, tile.pitch, tile.step, tile.first
        for row in range(tile.rows):
            i = labels[row] - first
            if i >= 0 and i < tile.length:
                picked[row] = at(source + row * pitch + i * step)[0]
        return 0

    return pick


@cache
def _subtract_label(dtype: np.dtype[Any]) -> Pass:
    at = floats_at(dtype)

    def subtract_label(address: int) -> int:
        tile = tile_at(address)
        excesses, labels = at(tile.notes + EXCESS * tile.line), words(tile.labels)
        target, pitch, step, first = tile.target, tile.target_pitch, tile.target_step, tile.first
        for row in range(tile.rows):
            i = labels[row] - first
            if i >= 0 and i < tile.length:
                entry = at(target + row * pitch + i * step)
                entry[0] = _less_one(entry[0], excesses[row])
        return 0

    return subtract_label


@cache
def _merge(dtype: np.dtype[Any]) -> Pass:
    at = floats_at(dtype)

    def merge(address: int) -> int:
        """Put each whole row's summary in the notes of its first segment."""
        tile = tile_at(address)
        notes, line = tile.notes, tile.line
        parts = range(notes, notes + plan_at(tile.plan).segments * NOTES * line, NOTES * line)
        for row in range(tile.rows):
            leader = notes
            for part in parts:
                if at(part + MAXIMUM * line)[row] > at(leader + MAXIMUM * line)[row]:
                    leader = part
            maximum, excess, error, picked = at(leader + MAXIMUM * line)[row], 0.0, 0.0, 0.0
            for part in parts:
                total = np.float64(at(part + EXCESS * line)[row]) + (part != leader)
                total *= _weight(np.float64(at(part + MAXIMUM * line)[row]), maximum)
                excess, error = add_precisely(excess, error, total)
                picked += at(part + PICKED * line)[row]  # The notes start as zeros.
            at(notes + MAXIMUM * line)[row] = maximum
            at(notes + EXCESS * line)[row] = excess + error
            at(notes + PICKED * line)[row] = picked
        return 0

    return merge
