"""The records that compiled code works from. Addresses and strides are in bytes.

A *tile* is a group of neighbouring rows, or one segment of each. A *step* is a stride along a row
and a *pitch* one from row to row. A tile's *notes* are scratch space for what is known of its
rows, such as their maxima: `NOTES` lines, with one float for each row.
"""

import numpy as np

from ..runtime.machine import WORD, stack, struct, word_fields

MAX_GROUP = 512  # rows in a tile
BUFFER_BYTES = 1 << 16
MAXIMUM, EXCESS, PICKED, RESULT, ERROR, TIES = range(NOTES := 6)
MAX_PASSES = 7

# The passes read `source` and write `target`: the arrays themselves, or a buffer. While they
# compute, they prefetch the scores that lie `ahead`, for the next tile.
TILE = word_fields(
    "plan rows first length scores out given_labels labels notes line "
    "source pitch step target target_pitch target_step ahead"
)
# After a PLAN come an AXIS for each of the `axes` that only repeat the job, each PHASE, and a 0.
# The copiers `gather` and `scatter` are 0 where the passes can work on the array itself.
PLAN = word_fields(
    "task size grain length segment segments rows group groups axes line item "
    "pitch step out_pitch out_step label_pitch source_pitch source_step target_pitch target_step "
    "gather scatter read_labels ahead"
)
AXIS = word_fields("extent stride out_stride label_stride")
# `own_notes` says whether a segment has its own notes, or reads those of its whole row.
PHASE = np.dtype(
    [*word_fields("tiles segments own_notes count").descr, ("passes", np.intp, MAX_PASSES)],
    align=True,
)

tile_at, plan_at, axis_at, phase_at = map(struct, (TILE, PLAN, AXIS, PHASE))
new_tile, new_buffer = stack(TILE.itemsize), stack(BUFFER_BYTES)
new_notes, new_labels = stack(NOTES * MAX_GROUP * 8), stack(MAX_GROUP * WORD)
