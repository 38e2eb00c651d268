"""Arrays of any layout and real dtype, brought to the vector loop in blocks by NumPy's iterator.

Each thread has its own copy of the iterator, and with it one small buffer for each array that
needs casting, gathering or broadcasting.
"""

from numba import types

from . import capi
from .capi import array_at, dtype_at, succeeded
from .entry import CHUNK, HOLD_GIL, MAX_ARGUMENTS, new_plan
from .handoff import MAX_THREADS, run
from .machine import WORD, call, pointer_to, routine, stack, struct, word_fields, words

_BLOCK = 1024  # elements a buffer, so that a few buffers fit the first-level cache
_ITERATOR = (
    capi.NPY_ITER_EXTERNAL_LOOP
    | capi.NPY_ITER_RANGED
    | capi.NPY_ITER_BUFFERED
    | capi.NPY_ITER_GROWINNER
    | capi.NPY_ITER_DELAY_BUFALLOC
    | capi.NPY_ITER_COPY_IF_OVERLAP
)
_OPERAND = (
    capi.NPY_ITER_NBO
    | capi.NPY_ITER_ALIGNED
    | capi.NPY_ITER_CONTIG
    | capi.NPY_ITER_OVERLAP_ASSUME_ELEMENTWISE
)
_WALK = word_fields("loop plan arity iterators failed")

_walk_at, _flags_at = struct(_WALK), pointer_to(types.uint32)
_new_walk = stack(_WALK.itemsize)
_new_operands = stack(WORD * (1 + MAX_ARGUMENTS))
_new_iterators = stack(WORD * MAX_THREADS)
_new_word = stack(WORD)


def walk(
    task: int,
    loop: int,
    plan: int,
    arguments: int,
    arity: int,
    result: int,
    size: int,
    threads: int,
) -> int:
    """Fill `result`, given the GIL and `walk_chunk` as `task`. Returns 0 with an exception set."""
    context, iterators = _new_walk(), _new_iterators()
    shared = _walk_at(context)
    shared.loop, shared.plan, shared.arity = loop, plan, arity
    shared.iterators, shared.failed = iterators, 0
    threads = max(1, min(threads, (size + CHUNK - 1) // CHUNK))
    made, newest = 0, _iterator_over(result, arguments, arity, words(plan)[0])
    while newest:
        words(iterators)[made] = newest
        made += 1
        newest = call(capi.copy_iterator(), newest) if made < threads else 0
    if made == threads:
        python_thread = capi.release_gil() if size > HOLD_GIL else 0
        run(task, context, size, CHUNK if threads > 1 else size, threads)
        if python_thread:
            capi.take_gil(python_thread)
        if shared.failed:
            capi.raise_no_memory()
    for seat in range(made):
        call(capi.free_iterator(), words(iterators)[seat])
    return 0 if capi.error_occurred() else 1


@routine
def _iterator_over(result: int, arguments: int, arity: int, single: int) -> int:
    """An iterator whose operands are the result, then the arguments not marked `single`."""
    arrays, flags, dtypes = _new_operands(), _new_operands(), _new_operands()
    working = capi.dtype64() if dtype_at(array_at(result).dtype).itemsize == 8 else capi.dtype32()
    words(arrays)[0], words(dtypes)[0] = result, working
    _flags_at(flags)[0] = _OPERAND | capi.NPY_ITER_WRITEONLY
    count = 1
    for index in range(arity):
        if not single >> index & 1:
            words(arrays)[count], words(dtypes)[count] = words(arguments)[index], working
            _flags_at(flags)[count] = _OPERAND | capi.NPY_ITER_READONLY
            count += 1
    order, casting = capi.NPY_KEEPORDER, capi.NPY_UNSAFE_CASTING
    return call(
        capi.new_iterator(),
        count,
        arrays,
        _ITERATOR,
        order,
        casting,
        flags,
        dtypes,
        -1,
        0,
        0,
        _BLOCK,
    )


def walk_chunk(context: int, start: int, stop: int, seat: int) -> int:
    """One thread's work on the elements from `start` to `stop`, in the iterator's order."""
    shared = _walk_at(context)
    iterator, message = words(shared.iterators)[seat], _new_word()
    if not succeeded(call(capi.iterator_seek(), iterator, start, stop, message)):
        shared.failed = 1
        return 0
    step = call(capi.iterator_step(), iterator, message)
    data = words(call(capi.iterator_data(), iterator))
    length = words(call(capi.iterator_length(), iterator))
    plan = new_plan()
    single = words(plan)[0] = words(shared.plan)[0]
    while True:
        words(plan)[1], operand = data[0], 1
        for index in range(shared.arity):
            if single >> index & 1:
                words(plan)[2 + index] = words(shared.plan)[2 + index]
            else:
                words(plan)[2 + index] = data[operand]
                operand += 1
        call(shared.loop, plan, 0, length[0], 0)
        if not succeeded(call(step, iterator)):
            return 0
