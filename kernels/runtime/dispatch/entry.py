"""The entry point for calls from Python: a compiled built-in function that all kernels share.

It handles numbers and plain arrays from start to finish, in less time than a ufunc takes. Anything
else, bad input included, goes untouched to the kernel's fallback in Python.
"""

from numba import types

from .. import capi
from ..capi import HEADER, MAX_DIMENSIONS, array_at, type_of
from ..integers import LARGE
from ..machine import WORD, call, pointer_to, stack, words
from ..routines import routine
from ..threads.handoff import run, thread_count
from . import parts
from .layouts import allocate, broadcast, flat_stride, float_bytes, has_shape, is_native, size_of
from .parts import part, supply, table_of

MAX_ARGUMENTS, MAX_OUTPUTS = 32, 64
CHUNK = 8192  # the most elements that a thread takes at a time
WHOLE_VECTORS = 64  # a multiple of this many elements leaves no partial vector
SMALL = 4 * CHUNK  # beyond this many elements, even the cheapest job is shared
HOLD_GIL = 4096  # nor is the GIL released for this many
ROUNDED = 8 * MAX_ARGUMENTS  # bytes from a single number's float64 to its float32
_DECLINED = -1

_doubles, _singles = pointer_to(types.float64), pointer_to(types.float32)
new_plan = stack(WORD * (1 + MAX_ARGUMENTS + MAX_OUTPUTS))  # as `plans` describes it
_new_values = stack(2 * ROUNDED)
_new_shape = stack(WORD * MAX_DIMENSIONS)


def enter(state: int, arguments: int, count: int) -> int:
    """`call(*arguments, out)`, as Python calls a built-in."""
    result = _DECLINED
    if count == table_of(state)[parts.ARITY] + 1:
        result = _evaluate(state, arguments, count - 1)
    if result == _DECLINED:
        return capi.vectorcall(capi.tuple_item(state, parts.FALLBACK), arguments, count, 0)
    return result


@routine
def _evaluate(state: int, arguments: int, arity: int) -> int:
    values, single, item, large = _new_values(), 0, 0, False
    for index in range(arity):
        argument, value = words(arguments)[index], values + 8 * index
        is_single, its_bytes = _read_argument(argument, value)
        if its_bytes < 0:
            return _DECLINED
        single |= is_single << index
        item = max(item, its_bytes)
        large |= (type_of(argument) == capi.int_type()) & (abs(_doubles(value)[0]) >= LARGE)
    item = item or 8
    working = 8 if large else max(item, 4)  # the size of the floats to compute in
    dtype = capi.dtype64() if item == 8 else capi.dtype32() if item == 4 else capi.dtype16()
    shape_end = _new_shape() + WORD * MAX_DIMENSIONS
    ndim = broadcast(arguments, arity, shape_end)
    shape, out = shape_end - WORD * ndim, words(arguments)[arity]
    several = table_of(state)[parts.OUTPUTS] > 1
    if ndim < 0 or not (several or out == capi.none() or _can_receive(out, item, ndim, shape)):
        return _DECLINED

    all_single = (1 << arity) - 1
    scalar = (ndim == 0) & (single == all_single) & (out == capi.none())
    settled = (arity > 1) & (single | 1 == all_single)
    form = parts.SCALAR if scalar else parts.SETTLED if settled else parts.GENERAL
    loop = part(state, parts.loop_slot(form, working))
    if not loop:
        return 0
    plan = new_plan()
    words(plan)[0] = single
    for index in range(arity):
        value = values + 8 * index
        _singles(value + ROUNDED)[0] = _doubles(value)[0]
        words(plan)[2 + index] = value if working == 8 else value + ROUNDED

    if several:
        if working != item:
            return _DECLINED
        fill = part(state, parts.SEVERAL)
        return fill and call(fill, state, loop, item, plan, arguments, dtype, ndim, shape)
    if scalar:
        result = capi.new_object(capi.float64_type() if item == 8 else capi.float32_type(), 0)
        if result:
            words(plan)[1] = result + HEADER if working == item else values
            call(loop, plan, 0, 1, 0)
            if working != item:
                _singles(result + HEADER)[0] = _doubles(values)[0]
        return result
    if out == capi.none():
        result = allocate(arguments, arity, dtype, ndim, shape)
    else:
        result = out
        capi.incref(out)
    if not result or not _fill(state, form, working, plan, arguments, result):
        capi.decref(result)
        return 0
    return call(capi.array_return(), result) if out == capi.none() else result


@routine
def _read_argument(argument: int, value: int) -> tuple[bool, int]:
    """Whether it is one number, now stored at `value` as a float64, and its `float_bytes`."""
    kind = type_of(argument)
    source, its_bytes = argument + HEADER, 8 if kind == capi.float64_type() else 0
    if kind == capi.ndarray_type():
        source, its_bytes = array_at(argument).data, float_bytes(argument)
        if its_bytes < 4 or size_of(argument) != 1 or not is_native(argument):
            _doubles(value)[0] = 0.0
            return False, its_bytes
    elif kind == capi.float32_type():
        its_bytes = 4
    elif (kind == capi.int_type()) | (kind == capi.bool_type()):
        _doubles(value)[0] = capi.int_as_float(argument)
        if _doubles(value)[0] == -1.0 and capi.error_occurred():
            capi.clear_error()
            return False, -1
        return True, 0
    elif (kind != capi.float_type()) & (kind != capi.float64_type()):
        return False, -1
    _doubles(value)[0] = _singles(source)[0] if its_bytes == 4 else _doubles(source)[0]
    return True, its_bytes


@routine
def _can_receive(out: int, item: int, ndim: int, shape: int) -> bool:
    if not has_shape(out, ndim, shape):
        return False
    return (float_bytes(out) == item) & (array_at(out).flags & capi.NPY_ARRAY_WRITEABLE != 0)


@routine
def _fill(state: int, form: int, item: int, plan: int, arguments: int, result: int) -> bool:
    """Compute the result, in floats of `item` bytes. Returns False with an exception set."""
    size = size_of(result)
    if size == 0:
        return True
    threads = _threads_for(state, size, item)
    if not threads:
        return False
    words(plan)[1] = array_at(result).data
    if _is_adjacent(table_of(state)[parts.ARITY], item, plan, arguments, result):
        run_without_gil(table_of(state)[parts.loop_slot(form, item)], plan, size, threads)
        return True
    walk = part(state, parts.WALK)
    return walk != 0 and call(walk, state, form, item, plan, arguments, result, threads) != 0


def fill_several(
    state: int, loop: int, item: int, plan: int, arguments: int, dtype: int, ndim: int, shape: int
) -> int:
    """A tuple of results, which `out` may supply. It declines arrays that are not adjacent."""
    arity, outputs = table_of(state)[parts.ARITY], table_of(state)[parts.OUTPUTS]
    out, results, result = words(arguments)[arity], capi.new_tuple(outputs), 0
    for index in range(outputs if results else 0):
        if out == capi.none():
            result = allocate(arguments, arity, dtype, ndim, shape)
        else:
            result = capi.tuple_item(out, index)
            capi.incref(result)
        capi.fill_tuple_item(results, index, result)
        if not result or not (
            _can_receive(result, item, ndim, shape)
            and _is_adjacent(arity, item, plan, arguments, result)
            and (
                not index
                or flat_stride(result, capi.tuple_item(results, 0), size_of(result)) == item
            )
        ):
            capi.decref(results)
            return _DECLINED if result else 0
        words(plan)[1 + arity + index if index else 1] = array_at(result).data
    threads = _threads_for(state, size_of(result), item) if results else 0
    if not threads:
        capi.decref(results)
        return 0
    if size_of(result):
        run_without_gil(loop, plan, size_of(result), threads)
    for index in range(outputs if out == capi.none() else 0):
        result = call(capi.array_return(), capi.tuple_item(results, index))
        capi.fill_tuple_item(results, index, result)
    return results


@routine
def _threads_for(state: int, size: int, item: int) -> int:
    """How many threads to use; 0 with an exception set."""
    if size <= CHUNK:
        return 1
    if size <= SMALL:
        alone = part(state, parts.ALONE + (item < 8))
        if size <= alone or not alone:
            return min(alone, 1)
    return thread_count() if thread_count() or supply(state, parts.POOL) else 0


@routine
def _is_adjacent(arity: int, item: int, plan: int, arguments: int, result: int) -> bool:
    """Put the arrays into the plan, and tell whether the loop can take them as they are."""
    size = size_of(result)
    adjacent = (float_bytes(result) == item) & (flat_stride(result, result, size) == item)
    for index in range(arity):
        if not words(plan)[0] >> index & 1:
            array = words(arguments)[index]
            words(plan)[2 + index] = array_at(array).data
            adjacent &= (float_bytes(array) == item) & (flat_stride(array, result, size) == item)
    return adjacent | (size == 0)


@routine
def run_without_gil(task: int, context: int, size: int, threads: int) -> None:
    """Run a job on `size` elements. A short one keeps the GIL, which costs time to release."""
    python_thread = capi.release_gil() if size > HOLD_GIL else 0
    run(task, context, size, even_chunk(size, threads) if threads > 1 else size, threads)
    if python_thread:
        capi.take_gil(python_thread)


@routine
def even_chunk(size: int, threads: int) -> int:
    """The size that gives each thread the same number of chunks."""
    seats = min(threads, (size - 1) // CHUNK + 1)
    chunks = ((size - 1) // (seats * CHUNK) + 1) * seats
    return ((size - 1) // (chunks * WHOLE_VECTORS) + 1) * WHOLE_VECTORS
