"""Arrays of any stride and real dtype, brought to the vector loop through small buffers."""

import numpy as np

from ..capi import array_at, dtype_at
from ..machine import WORD, call, stack, struct, word_fields, words
from ..routines import routine
from . import parts
from .entry import MAX_ARGUMENTS, WHOLE_VECTORS, new_plan, run_without_gil
from .layouts import NOT_FLAT, flat_stride, float_bytes, size_of
from .parts import converter_slot, part

BUFFER_BYTES = 24 * 1024  # for all operands together: it fits the first-level cache
_FLOAT32, _FLOAT64 = np.dtype(np.float32).num, np.dtype(np.float64).num

# The operands are the result, and then the arguments that are not single numbers. The fields from
# `arrays` on each point to a word an operand: its array, its place in the plan, its converters, and
# whether it already has the working dtype.
# `integers` has a bit for each operand that float32 may not hold. If any is set, blocks go through
# `mixed.fill_block`, which also needs the float64 loop and converters.
_WALK = word_fields(
    "loop plan arity item block operands integers fill_block double_loop "
    "arrays places converters double_converters working"
)
# A run of elements: where each operand's begins, and its stride.
_RUN = word_fields("walk data strides")

walk_at, run_at = struct(_WALK), struct(_RUN)
_new_walk, new_run = stack(_WALK.itemsize), stack(_RUN.itemsize)
per_operand = stack(WORD * (1 + MAX_ARGUMENTS))
_new_buffers = stack(BUFFER_BYTES)


def walk(
    state: int, form: int, item: int, plan: int, arguments: int, result: int, threads: int
) -> int:
    """Fill `result`, computing in floats of `item` bytes. Returns 0 with an exception set."""
    description, whole, size = _new_walk(), new_run(), size_of(result)
    job, run = walk_at(description), run_at(whole)
    job.loop = parts.table_of(state)[parts.loop_slot(form, item)]
    job.plan, job.arity = plan, parts.table_of(state)[parts.ARITY]
    job.item, job.operands, job.integers = item, 0, 0
    job.arrays, job.places = per_operand(), per_operand()
    job.converters, job.double_converters, job.working = per_operand(), per_operand(), per_operand()
    run.walk, run.data, run.strides = description, per_operand(), per_operand()
    flat = True
    for index in range(-1, job.arity):
        if index < 0:
            array = result
            slot = converter_slot(_FLOAT64 if job.item == 8 else _FLOAT32, float_bytes(result))
        elif words(plan)[0] >> index & 1:
            continue
        else:
            array = words(arguments)[index]
            dtype = dtype_at(array_at(array).dtype)
            slot = converter_slot(dtype.num, job.item)
            may_be_large = (item == 4) & (float_bytes(array) == 0) & (dtype.itemsize >= 4)
            job.integers |= may_be_large << job.operands
        converter, operand = part(state, slot), job.operands
        if not converter:
            return 0
        words(job.arrays)[operand], words(job.places)[operand] = array, 2 + index
        words(job.converters)[operand] = converter
        words(job.working)[operand] = float_bytes(array) == job.item
        words(run.data)[operand] = array_at(array).data
        words(run.strides)[operand] = flat_stride(array, result, size)
        flat &= words(run.strides)[operand] != NOT_FLAT
        job.operands += 1
    job.block = BUFFER_BYTES // (job.item * job.operands * WHOLE_VECTORS) * WHOLE_VECTORS
    if job.integers and not _supply_doubles(state, form, description):
        return 0

    task = part(state, parts.FILL_RUN)
    if task and flat:
        run_without_gil(task, whole, size, threads)
        return 1
    iterate = part(state, parts.ITERATE) if task else 0
    return call(iterate, state, task, description, threads) if iterate else 0


@routine
def _supply_doubles(state: int, form: int, description: int) -> bool:
    """Find what `mixed.fill_block` may need, while this thread still has the GIL."""
    job = walk_at(description)
    for operand in range(1, job.operands):
        number = dtype_at(array_at(words(job.arrays)[operand]).dtype).num
        words(job.double_converters)[operand] = part(state, converter_slot(number, 8))
        if not words(job.double_converters)[operand]:
            return False
    job.double_loop = part(state, parts.loop_slot(form, 8))
    job.fill_block = part(state, parts.FILL_BLOCK) if job.double_loop else 0
    return job.fill_block != 0


def fill_run(context: int, start: int, stop: int, seat: int) -> int:
    """Compute the elements of a run from `start` to `stop`."""
    run = run_at(context)
    job = walk_at(run.walk)
    plan, buffers, item = new_plan(), _new_buffers(), job.item
    for word in range(2 + job.arity):
        words(plan)[word] = words(job.plan)[word]
    while start < stop:
        count = min(job.block, stop - start)
        for operand in range(job.operands):
            place, stride = words(job.places)[operand], words(run.strides)[operand]
            address = words(run.data)[operand] + start * stride
            if not (words(job.working)[operand] & (stride == item)):
                source, address = address, buffers + operand * job.block * item
                if operand:
                    # A broadcast value is copied once, and marked as single.
                    words(plan)[0] |= (stride == 0) << place - 2
                    convert = words(job.converters)[operand]
                    call(convert, source, stride, address, item, count if stride else 1)
            words(plan)[place] = address
        if job.integers:
            call(job.fill_block, context, plan, start, count)
        else:
            call(job.loop, plan, 0, count, 0)
        if words(plan)[1] == buffers:
            stride = words(run.strides)[0]
            target = words(run.data)[0] + start * stride
            call(words(job.converters)[0], buffers, item, target, stride, count)
        start += count
    return 0
