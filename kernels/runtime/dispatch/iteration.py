"""Arrays that broadcast, overlap or have gaps, cut into runs by NumPy's iterator.

Each thread has its own copy of the iterator, which also swaps bytes and joins short rows.
"""

from numba import types

from .. import capi
from ..capi import array_at, succeeded
from ..machine import WORD, call, pointer_to, stack, struct, word_fields, words
from ..routines import routine
from ..threads.handoff import MAX_THREADS
from . import parts
from .entry import CHUNK, run_without_gil
from .layouts import size_of
from .staging import new_run, per_operand, run_at, walk_at

_BUFFER = 1024  # elements that the iterator may copy together to make one run
_LONG_ROW = 128  # from here on, a run for each row costs less than that copy
_ITERATOR = (
    capi.NPY_ITER_EXTERNAL_LOOP
    | capi.NPY_ITER_RANGED
    | capi.NPY_ITER_BUFFERED
    | capi.NPY_ITER_GROWINNER
    | capi.NPY_ITER_DELAY_BUFALLOC
    | capi.NPY_ITER_COPY_IF_OVERLAP
)
_OPERAND = capi.NPY_ITER_NBO | capi.NPY_ITER_ALIGNED | capi.NPY_ITER_OVERLAP_ASSUME_ELEMENTWISE
_ITERATION = word_fields("walk fill_run iterators failed")

_iteration_at, _flags_at = struct(_ITERATION), pointer_to(types.uint32)
_new_iteration = stack(_ITERATION.itemsize)
_new_iterators = stack(WORD * MAX_THREADS)
_new_word = stack(WORD)


def iterate(state: int, fill_run: int, walk: int, threads: int) -> int:
    """Fill the result that `walk` describes. Returns 0 with an exception set."""
    task = parts.part(state, parts.FILL_RUNS)
    if not task:
        return 0
    context, iterators = _new_iteration(), _new_iterators()
    shared = _iteration_at(context)
    shared.walk, shared.fill_run, shared.iterators, shared.failed = walk, fill_run, iterators, 0
    size = size_of(words(walk_at(walk).arrays)[0])
    threads = max(1, min(threads, (size + CHUNK - 1) // CHUNK))
    made, newest = 0, _new_iterator(walk_at(walk).arrays, walk_at(walk).operands)
    while newest:
        words(iterators)[made] = newest
        made += 1
        newest = call(capi.copy_iterator(), newest) if made < threads else 0
    if made == threads:
        run_without_gil(task, context, size, threads)
        if shared.failed:
            capi.raise_no_memory()
    for seat in range(made):
        call(capi.free_iterator(), words(iterators)[seat])
    return 0 if capi.error_occurred() else 1


@routine
def _new_iterator(arrays: int, count: int) -> int:
    flags = per_operand()
    for operand in range(count):
        access = capi.NPY_ITER_READONLY if operand else capi.NPY_ITER_WRITEONLY
        _flags_at(flags)[operand] = _OPERAND | access
    buffer, result = _BUFFER, array_at(words(arrays)[0])
    for axis in range(result.ndim):
        extent = words(result.shape)[axis]
        is_row = words(result.strides)[axis] == capi.dtype_at(result.dtype).itemsize
        if is_row & (extent >= _LONG_ROW):
            buffer = min(buffer, extent)
    order, casting = capi.NPY_KEEPORDER, capi.NPY_EQUIV_CASTING
    return call(
        capi.new_iterator(), count, arrays, _ITERATOR, order, casting, flags, 0, -1, 0, 0, buffer
    )


def fill_runs(context: int, start: int, stop: int, seat: int) -> int:
    """Compute the elements from `start` to `stop`, in the iterator's order."""
    shared = _iteration_at(context)
    iterator, message, address = words(shared.iterators)[seat], _new_word(), new_run()
    if not succeeded(call(capi.iterator_seek(), iterator, start, stop, message)):
        shared.failed = 1
        return 0
    run = run_at(address)
    run.walk = shared.walk
    run.data = call(capi.iterator_data(), iterator)
    run.strides = call(capi.iterator_strides(), iterator)
    length = words(call(capi.iterator_length(), iterator))
    step = call(capi.iterator_step(), iterator, message)
    while True:
        call(shared.fill_run, address, 0, length[0], seat)
        if not succeeded(call(step, iterator)):
            return 0
