"""A kernel's way in from Python: a compiled built-in function that all kernels share.

It handles numbers and plain arrays from start to finish, in less time than a ufunc takes. Anything
else, bad input included, goes untouched to the kernel's fallback in Python.
"""

import numpy as np
from numba import types

from . import capi
from .capi import HEADER, MAX_DIMENSIONS, array_at, dtype_at, type_of
from .handoff import run, thread_count
from .machine import WORD, call, pointer_to, routine, stack, words

MAX_ARGUMENTS = 32
CHUNK = 8192  # elements that a thread takes at a time
SMALL = 4 * CHUNK  # no thread is woken for this many elements or fewer
HOLD_GIL = 4096  # nor is the GIL released for this many

# The built-in's state is the tuple (table, supply, fallback). The table is an array of words:
# the number of arguments, then the addresses of compiled parts. `supply(slot)` fills an empty one.
TABLE, SUPPLY, FALLBACK = range(3)
ARITY, WALK, WALK_TASK, POOL, LOOPS = range(5)
FLOAT32_LOOP, SETTLED_LOOP = 1, 2  # added to LOOPS
TABLE_SIZE = LOOPS + 4

_DECLINED = -1
_CONTIGUOUS = capi.NPY_ARRAY_C_CONTIGUOUS | capi.NPY_ARRAY_F_CONTIGUOUS
_LAST_INTEGER, _HALF, _SINGLE, _DOUBLE = (np.dtype(char).num for char in "Qefd")

_doubles, _singles = pointer_to(types.float64), pointer_to(types.float32)
new_plan = stack(WORD * (2 + MAX_ARGUMENTS))
_new_values = stack(8 * (1 + MAX_ARGUMENTS))
_new_shape = stack(WORD * MAX_DIMENSIONS)
_new_word = stack(WORD)


def enter(state: int, arguments: int, count: int) -> int:
    """`call(*arguments, out)`, as Python calls a built-in."""
    result = _DECLINED
    if count == _table(state)[ARITY] + 1:
        result = _evaluate(state, arguments, count - 1)
    if result == _DECLINED:
        return capi.vectorcall(capi.tuple_item(state, FALLBACK), arguments, count, 0)
    return result


@routine
def _table(state: int) -> np.ndarray:
    return words(array_at(capi.tuple_item(state, TABLE)).data)


@routine
def _supply(state: int, slot: int) -> int:
    """Have Python fill a slot. Returns what it holds, or 0 with an exception set."""
    number = _new_word()
    words(number)[0] = capi.new_int(slot)
    reply = capi.vectorcall(capi.tuple_item(state, SUPPLY), number, 1, 0)
    capi.decref(words(number)[0])
    capi.decref(reply)
    return _table(state)[slot] if reply else 0


@routine
def _float_bytes(dtype: int) -> int:
    """The size of a float that kernels take, 0 for integers and booleans, and otherwise -1."""
    number = dtype_at(dtype).num
    if number == _DOUBLE or number == _SINGLE or number == _HALF:
        return dtype_at(dtype).itemsize
    return 0 if 0 <= number <= _LAST_INTEGER else -1


@routine
def _native_bytes(array: int) -> int:
    """Like `_float_bytes` of its dtype, but -1 if the array is unaligned or byte-swapped."""
    view = array_at(array)
    if view.flags & capi.NPY_ARRAY_ALIGNED and dtype_at(view.dtype).byteorder != capi.SWAPPED:
        return _float_bytes(view.dtype)
    return -1


@routine
def _size(array: int) -> int:
    size = 1
    for axis in range(array_at(array).ndim):
        size *= words(array_at(array).shape)[axis]
    return size


@routine
def _evaluate(state: int, arguments: int, arity: int) -> int:
    values, single, result_bytes = _new_values(), 0, 0
    for index in range(arity):
        is_single, float_bytes = _read_argument(words(arguments)[index], values + 8 * index)
        if float_bytes < 0:
            return _DECLINED
        single |= is_single << index
        result_bytes = max(result_bytes, float_bytes)
    result_bytes = result_bytes or 8
    dtype = (
        capi.dtype64()
        if result_bytes == 8
        else capi.dtype32()
        if result_bytes == 4
        else capi.dtype16()
    )
    shape_end = _new_shape() + WORD * MAX_DIMENSIONS
    ndim = _broadcast(arguments, arity, shape_end)
    shape, out = shape_end - WORD * ndim, words(arguments)[arity]
    if ndim < 0 or not (out == capi.none() or _can_receive(out, result_bytes, ndim, shape)):
        return _DECLINED

    slot = LOOPS + FLOAT32_LOOP * (result_bytes < 8)
    slot += SETTLED_LOOP * (arity > 1 and single | 1 == (1 << arity) - 1)
    loop = _table(state)[slot] or _supply(state, slot)
    if not loop:
        return 0
    plan = new_plan()
    words(plan)[0] = single
    for index in range(arity):
        value = words(plan)[2 + index] = values + 8 * index
        if result_bytes < 8:
            _singles(value)[0] = _doubles(value)[0]

    if out == capi.none() and ndim == 0 and single == (1 << arity) - 1 and result_bytes > 2:
        words(plan)[1] = values + 8 * arity
        call(loop, plan, 0, 1, 0)
        return call(capi.array_scalar(), values + 8 * arity, dtype, 0)
    if out == capi.none():
        result = _allocate(arguments, arity, dtype, ndim, shape)
    else:
        result = out
        capi.incref(out)
    if not result or not _fill(state, loop, plan, arguments, arity, result):
        capi.decref(result)
        return 0
    return call(capi.array_return(), result) if out == capi.none() else result


@routine
def _read_argument(argument: int, value: int) -> tuple[bool, int]:
    """Whether it is one number, now stored at `value` as a float64, and its `_float_bytes`."""
    kind = type_of(argument)
    source, float_bytes = argument + HEADER, 8 if kind == capi.float64_type() else 0
    if kind == capi.ndarray_type():
        source, float_bytes = array_at(argument).data, _native_bytes(argument)
        if float_bytes < 4 or _size(argument) != 1:
            _doubles(value)[0] = 0.0
            return False, _float_bytes(array_at(argument).dtype)
    elif kind == capi.float32_type():
        float_bytes = 4
    elif kind == capi.int_type() or kind == capi.bool_type():
        _doubles(value)[0] = capi.int_as_float(argument)
        if _doubles(value)[0] == -1.0 and capi.error_occurred():
            capi.clear_error()
            return False, -1
        return True, 0
    elif kind != capi.float_type() and kind != capi.float64_type():
        return False, -1
    _doubles(value)[0] = _singles(source)[0] if float_bytes == 4 else _doubles(source)[0]
    return True, float_bytes


@routine
def _broadcast(arguments: int, arity: int, shape_end: int) -> int:
    """Write the common shape so that it ends at `shape_end`. Returns its length, or -1."""
    shape, ndim = words(shape_end), 0
    for index in range(arity):
        if type_of(words(arguments)[index]) == capi.ndarray_type():
            array = array_at(words(arguments)[index])
            for back in range(1, array.ndim + 1):
                extent = words(array.shape)[array.ndim - back]
                if back > ndim or shape[-back] == 1:
                    shape[-back] = extent
                elif extent != 1 and extent != shape[-back]:
                    return -1
            ndim = max(ndim, array.ndim)
    return ndim


@routine
def _has_shape(value: int, ndim: int, shape: int) -> bool:
    if type_of(value) != capi.ndarray_type() or array_at(value).ndim != ndim:
        return False
    same = True
    for axis in range(ndim):
        same &= words(array_at(value).shape)[axis] == words(shape)[axis]
    return same


@routine
def _can_receive(out: int, result_bytes: int, ndim: int, shape: int) -> bool:
    return (
        _has_shape(out, ndim, shape)
        and _float_bytes(array_at(out).dtype) == result_bytes
        and array_at(out).flags & capi.NPY_ARRAY_WRITEABLE != 0
    )


@routine
def _allocate(arguments: int, arity: int, dtype: int, ndim: int, shape: int) -> int:
    """A new array, with its axes in the order of the first argument that has them all."""
    capi.incref(dtype)  # NumPy takes a reference over
    for index in range(arity):
        model = words(arguments)[index]
        if ndim > 1 and _has_shape(model, ndim, shape):
            repeats = False
            for axis in range(ndim):
                repeats |= words(array_at(model).strides)[axis] == 0 and words(shape)[axis] > 1
            if not repeats:
                return call(capi.new_array_like(), model, capi.NPY_KEEPORDER, dtype, 0)
    return call(capi.new_array(), capi.ndarray_type(), dtype, ndim, shape, 0, 0, 0, 0)


@routine
def _fill(state: int, loop: int, plan: int, arguments: int, arity: int, result: int) -> bool:
    """Compute the result. Returns False with an exception set."""
    size = _size(result)
    if size == 0:
        return True
    threads = 1
    if size > SMALL:
        if not thread_count() and not _supply(state, POOL):
            return False
        threads = thread_count()
    if not _plan_directly(plan, arguments, arity, result, size):
        walk = _table(state)[WALK] or _supply(state, WALK)
        task = _table(state)[WALK_TASK]
        return (
            walk != 0 and call(walk, task, loop, plan, arguments, arity, result, size, threads) != 0
        )
    if size <= HOLD_GIL:
        call(loop, plan, 0, size, 0)
    else:
        python_thread = capi.release_gil()
        run(loop, plan, size, CHUNK, threads)
        capi.take_gil(python_thread)
    return True


@routine
def _plan_directly(plan: int, arguments: int, arity: int, result: int, size: int) -> bool:
    """Complete the plan, if the loop can work on the arrays where they lie."""
    item, orders = _native_bytes(result), array_at(result).flags & _CONTIGUOUS
    out = words(plan)[1] = array_at(result).data
    for index in range(arity):
        if not words(plan)[0] >> index & 1:
            array = words(arguments)[index]
            source = words(plan)[2 + index] = array_at(array).data
            orders &= array_at(array).flags
            if _native_bytes(array) != item or _size(array) != size:
                return False
            if 0 < abs(source - out) < size * item:
                return False
    return item >= 4 and orders != 0
