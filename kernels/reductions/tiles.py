"""The records that compiled code works from. Addresses and strides are in bytes.

A *tile* is a group of neighbouring rows, or one segment of each. A *step* is a stride along a row
and a *pitch* one from row to row. A tile's *notes* are `NOTES` lines with one float for each row.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types

from ..runtime.machine import CACHE_LINE, WORD, instruction, struct, word_fields

MAX_GROUP = 512  # rows in a tile
BUFFER_BYTES = 1 << 16
PEAK, EXCESS, PICKED, RESULT, ERROR, TIES = range(NOTES := 6)
MAX_PASSES = 7

# The passes read `source` and write `target`: the arrays themselves, or a buffer.
TILE = word_fields(
    "plan rows first length scores out given_labels labels notes line "
    "source pitch step target target_pitch target_step"
)
# After a PLAN come an AXIS for each of the `axes` that only repeat the job, each PHASE, and a 0.
# The copiers `gather` and `scatter` are 0 where the passes can work on the array itself.
PLAN = word_fields(
    "task size grain length segment segments rows group groups axes line item "
    "pitch step out_pitch out_step label_pitch source_pitch source_step target_pitch target_step "
    "gather scatter read_labels"
)
AXIS = word_fields("extent stride out_stride label_stride")
# `own_notes` says whether a segment has its own notes, or reads those of its whole row.
PHASE = np.dtype(
    [*word_fields("tiles segments own_notes count").descr, ("passes", np.intp, MAX_PASSES)],
    align=True,
)

tile_at, plan_at, axis_at, phase_at = map(struct, (TILE, PLAN, AXIS, PHASE))


def _unfilled(size: int) -> Any:
    """Like `machine.stack`, but not zeroed: LLVM takes minutes over so long a constant."""

    def reserve(builder: ir.IRBuilder) -> ir.Value:
        with builder.goto_entry_block():
            space = builder.alloca(ir.IntType(8), size)
        space.align = CACHE_LINE
        return builder.ptrtoint(space, ir.IntType(8 * WORD))

    return instruction(types.intp)(reserve)


new_tile, new_buffer = _unfilled(TILE.itemsize), _unfilled(BUFFER_BYTES)
new_notes, new_labels = _unfilled(NOTES * MAX_GROUP * 8), _unfilled(MAX_GROUP * WORD)
