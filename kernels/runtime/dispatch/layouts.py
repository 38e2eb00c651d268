"""What compiled code needs to know about NumPy arrays, which it holds by their addresses."""

import numpy as np

from .. import capi
from ..capi import array_at, dtype_at, type_of
from ..machine import call, words
from ..routines import routine

NOT_FLAT = int(np.iinfo(np.intp).max)
_CONTIGUOUS = capi.NPY_ARRAY_C_CONTIGUOUS | capi.NPY_ARRAY_F_CONTIGUOUS
_LAST_INTEGER, _SINGLE, _DOUBLE, _HALF = (np.dtype(char).num for char in "Qfde")


@routine
def float_bytes(array: int) -> int:
    """The size of a float that kernels take, 0 for integers and booleans, and otherwise -1."""
    dtype = dtype_at(array_at(array).dtype)
    if _SINGLE <= dtype.num <= _DOUBLE or dtype.num == _HALF:
        return dtype.itemsize
    return 0 if 0 <= dtype.num <= _LAST_INTEGER else -1


@routine
def is_native(array: int) -> bool:
    """Whether it is aligned, and in this machine's byte order."""
    aligned = array_at(array).flags & capi.NPY_ARRAY_ALIGNED != 0
    return aligned & (dtype_at(array_at(array).dtype).byteorder != capi.SWAPPED)


@routine
def size_of(array: int) -> int:
    size = 1
    for axis in range(array_at(array).ndim):
        size *= words(array_at(array).shape)[axis]
    return size


@routine
def has_shape(value: int, ndim: int, shape: int) -> bool:
    if type_of(value) != capi.ndarray_type() or array_at(value).ndim != ndim:
        return False
    same = True
    for axis in range(ndim):
        same &= words(array_at(value).shape)[axis] == words(shape)[axis]
    return same


@routine
def broadcast(values: int, count: int, shape_end: int) -> int:
    """Write the arrays' common shape so that it ends at `shape_end`. Returns its length, or -1."""
    shape, ndim = words(shape_end), 0
    for index in range(count):
        if type_of(words(values)[index]) == capi.ndarray_type():
            array = array_at(words(values)[index])
            for back in range(1, array.ndim + 1):
                extent = words(array.shape)[array.ndim - back]
                if back > ndim or shape[-back] == 1:
                    shape[-back] = extent
                elif extent != 1 and extent != shape[-back]:
                    return -1
            ndim = max(ndim, array.ndim)
    return ndim


@routine
def allocate(values: int, count: int, dtype: int, ndim: int, shape: int) -> int:
    """A new array, with its axes in the order of the first of `values` that has them all."""
    capi.incref(dtype)  # NumPy takes a reference over
    for index in range(count):
        model = words(values)[index]
        if ndim > 1 and has_shape(model, ndim, shape):
            repeats = False
            for axis in range(ndim):
                repeats |= (words(array_at(model).strides)[axis] == 0) & (words(shape)[axis] > 1)
            if not repeats:
                return call(capi.new_array_like(), model, capi.NPY_KEEPORDER, dtype, 0)
    return call(capi.new_array(), capi.ndarray_type(), dtype, ndim, shape, 0, 0, 0, 0)


@routine
def flat_stride(array: int, result: int, size: int) -> int:
    """The one stride that takes `array` through all of `result`'s `size` elements, in its order.

    `NOT_FLAT` if there is none, or if writing the result could overwrite an element not yet read.
    """
    view, target = array_at(array), array_at(result)
    item, target_item = dtype_at(view.dtype).itemsize, dtype_at(target.dtype).itemsize
    if not is_native(array) or size_of(array) != size:
        return NOT_FLAT
    if view.flags & target.flags & _CONTIGUOUS:
        stride, target_stride = item, target_item
    elif view.ndim == target.ndim == 1:
        stride, target_stride = words(view.strides)[0], words(target.strides)[0]
    else:
        return NOT_FLAT
    in_place = (view.data == target.data) & (stride == target_stride) & (item == target_item)
    reach, target_reach = stride * (size - 1), target_stride * (size - 1)
    before = view.data + max(reach, 0) + item <= target.data + min(target_reach, 0)
    after = target.data + max(target_reach, 0) + target_item <= view.data + min(reach, 0)
    return stride if in_place | before | after else NOT_FLAT
