"""Blocks of a float32 call with integer arrays, which may need float64: see `integers`."""

from numba import types

from ..integers import any_large, replace_where_large
from ..machine import call, pointer_to, stack, words
from .entry import ROUNDED, new_plan
from .staging import BUFFER_BYTES, run_at, walk_at

_doubles, _singles = pointer_to(types.float64), pointer_to(types.float32)
_new_buffers = stack(2 * BUFFER_BYTES)


def fill_block(context: int, plan: int, start: int, count: int) -> int:
    """Compute `count` elements of a run, whose float32 operands `plan` already describes."""
    run = run_at(context)
    job, large = walk_at(run.walk), 0
    for operand in range(1, job.operands):
        if job.integers >> operand & 1:
            given = _singles(words(plan)[words(job.places)[operand]])
            large |= any_large(given, count if words(run.strides)[operand] else 1) << operand
    if not large:
        return call(job.loop, plan, 0, count, 0)

    # float64 goes first, because the float32 result may overwrite an argument.
    double_plan, buffers = new_plan(), _new_buffers()
    words(double_plan)[0], words(double_plan)[1] = words(job.plan)[0], buffers
    for place in range(2, 2 + job.arity):
        words(double_plan)[place] = words(job.plan)[place] - ROUNDED
    for operand in range(1, job.operands):
        stride, buffer = words(run.strides)[operand], buffers + 8 * operand * job.block
        source = words(run.data)[operand] + start * stride
        call(words(job.double_converters)[operand], source, stride, buffer, 8, count)
        words(double_plan)[words(job.places)[operand]] = buffer
    call(job.double_loop, double_plan, 0, count, 0)
    call(job.loop, plan, 0, count, 0)
    for operand in range(1, job.operands):
        if large >> operand & 1:
            integers = _doubles(buffers + 8 * operand * job.block)
            replace_where_large(_singles(words(plan)[1]), _doubles(buffers), count, integers, 1)
    return 0
