"""The table through which compiled code finds a kernel's parts, each compiled on first use.

A kernel's built-in has the state (table, supply, fallback). The table is an array of words: the
numbers of arguments and results, then the addresses of the parts. `supply(slot)` fills in one.
"""

from typing import Any

import numpy as np

from .. import capi
from ..machine import WORD, stack, words
from ..routines import routine

TABLE, SUPPLY, FALLBACK = range(3)

ARITY, OUTPUTS, POOL, WALK, FILL_RUN, ITERATE, FILL_RUNS, FILL_BLOCK, SEVERAL, ALONE = range(10)
LOOPS = ALONE + 2  # At ALONE are the most elements that are not shared, in float64 and float32.
# The loop's forms. In SETTLED only the first argument is an array, so that work on the others alone
# is done once, before the loop. SCALAR computes just one element.
GENERAL, SETTLED, SCALAR = range(3)
CONVERTERS = LOOPS + 6  # each form, in float64 and float32
TARGETS = ("float16", "float32", "float64")
TABLE_SIZE = CONVERTERS + len(TARGETS) * (np.dtype(np.float16).num + 1)

_new_word = stack(WORD)


@routine
def table_of(state: int) -> np.ndarray:
    return words(capi.array_at(capi.tuple_item(state, TABLE)).data)


@routine
def supply(state: int, slot: int) -> int:
    """Have Python fill a slot. Returns what it then holds, or 0 with an exception set."""
    number = _new_word()
    words(number)[0] = capi.new_int(slot)
    reply = capi.vectorcall(capi.tuple_item(state, SUPPLY), number, 1, 0)
    capi.decref(words(number)[0])
    capi.decref(reply)
    return table_of(state)[slot] if reply else 0


@routine
def part(state: int, slot: int) -> int:
    """The address of a part, or 0 with an exception set. It needs the GIL."""
    return table_of(state)[slot] or supply(state, slot)


@routine
def loop_slot(form: int, item_bytes: int) -> int:
    return LOOPS + 2 * form + (item_bytes < 8)


def loop_kind(slot: int) -> tuple[int, int]:
    """The form of the loop in a slot, and whether it works in float32."""
    return divmod(slot - LOOPS, 2)


@routine
def converter_slot(source_number: int, target_bytes: int) -> int:
    return CONVERTERS + len(TARGETS) * source_number + target_bytes // 4


def converter_dtypes(slot: int) -> tuple[np.dtype[Any], np.dtype[Any]]:
    """The source and target that `converter_slot` was given."""
    number, target = divmod(slot - CONVERTERS, len(TARGETS))
    source = next(dtype for dtype in map(np.dtype, np.typecodes["All"]) if dtype.num == number)
    return source, np.dtype(TARGETS[target])
