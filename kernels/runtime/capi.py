"""The parts of Python's and NumPy's C interfaces that compiled code here relies on.

All belong to binary interfaces that are stable across Python 3.11+ and NumPy 2. The tests compare
them with NumPy's headers and with live objects.
"""

import ctypes
import sys
from typing import Any

import numpy as np
from numba import types
from numpy._core._multiarray_umath import _ARRAY_API

from .machine import WORD, c_function, struct, symbol, words
from .routines import routine

HEADER = object.__basicsize__  # every object starts with its count of references and its type
TUPLE_ITEMS = tuple.__basicsize__
MAX_DIMENSIONS = 64

FUNCTIONS = {
    "PyArray_Return": 76,
    "PyArray_NewFromDescr": 94,
    "NpyIter_AdvancedNew": 226,
    "NpyIter_Copy": 227,
    "NpyIter_Deallocate": 228,
    "NpyIter_GetInnerStrideArray": 232,
    "NpyIter_GetInnerLoopSizePtr": 233,
    "NpyIter_ResetToIterIndexRange": 236,
    "NpyIter_GetIterNext": 239,
    "NpyIter_GetDataPtrArray": 255,
    "PyArray_NewLikeArray": 277,
}
NPY_ARRAY_C_CONTIGUOUS = 0x1
NPY_ARRAY_F_CONTIGUOUS = 0x2
NPY_ARRAY_ALIGNED = 0x100
NPY_ARRAY_WRITEABLE = 0x400
NPY_ITER_EXTERNAL_LOOP = 0x8
NPY_ITER_RANGED = 0x100
NPY_ITER_BUFFERED = 0x200
NPY_ITER_GROWINNER = 0x400
NPY_ITER_DELAY_BUFALLOC = 0x800
NPY_ITER_COPY_IF_OVERLAP = 0x2000
NPY_ITER_READONLY = 0x20000
NPY_ITER_WRITEONLY = 0x40000
NPY_ITER_NBO = 0x80000
NPY_ITER_ALIGNED = 0x100000
NPY_ITER_OVERLAP_ASSUME_ELEMENTWISE = 0x40000000
NPY_KEEPORDER = 2
NPY_EQUIV_CASTING = 1
SWAPPED = ord(">" if sys.byteorder == "little" else "<")
_METH_FASTCALL = 0x80


def _object_layout(**fields: Any) -> np.dtype:
    header = [(f"header{word}", np.intp) for word in range(HEADER // WORD)]
    return np.dtype([*header, *fields.items()], align=True)


_ADDRESS = np.intp
ARRAY = _object_layout(
    data=_ADDRESS, ndim=np.intc, shape=_ADDRESS, strides=_ADDRESS, base=_ADDRESS,
    dtype=_ADDRESS, flags=np.intc,
)  # fmt: skip
DTYPE = _object_layout(
    type=_ADDRESS, kind=np.uint8, char=np.uint8, byteorder=np.uint8, unused=np.uint8, num=np.intc,
    flags=np.uint64, itemsize=np.intp,
)  # fmt: skip
array_at, dtype_at = struct(ARRAY), struct(DTYPE)


def python_function(name: str, result: Any, *parameters: Any) -> Any:
    """A function of the interpreter, for Python to call. `ctypes.pythonapi` is left as it is."""
    return ctypes.PYFUNCTYPE(result, *parameters)((name, ctypes.pythonapi))


def _object(name: str, value: object) -> Any:
    return symbol(f"ogive_{name}", id(value))


none = _object("None", None)
ndarray_type = _object("ndarray", np.ndarray)
float_type, int_type, bool_type = (_object(kind.__name__, kind) for kind in (float, int, bool))
float64_type, float32_type = _object("float64", np.float64), _object("float32", np.float32)
dtype16, dtype32, dtype64 = (
    _object(f"dtype{bits}", np.dtype(f"float{bits}")) for bits in (16, 32, 64)
)

_open_capsule = python_function(
    "PyCapsule_GetPointer", ctypes.POINTER(ctypes.c_size_t), ctypes.py_object, ctypes.c_char_p
)


def _numpy_function(name: str) -> Any:
    return symbol(f"ogive_{name}", _open_capsule(_ARRAY_API, None)[FUNCTIONS[name]])


array_return = _numpy_function("PyArray_Return")
new_array = _numpy_function("PyArray_NewFromDescr")
new_array_like = _numpy_function("PyArray_NewLikeArray")
new_iterator = _numpy_function("NpyIter_AdvancedNew")
copy_iterator = _numpy_function("NpyIter_Copy")
free_iterator = _numpy_function("NpyIter_Deallocate")
iterator_length = _numpy_function("NpyIter_GetInnerLoopSizePtr")
iterator_strides = _numpy_function("NpyIter_GetInnerStrideArray")
iterator_seek = _numpy_function("NpyIter_ResetToIterIndexRange")
iterator_step = _numpy_function("NpyIter_GetIterNext")
iterator_data = _numpy_function("NpyIter_GetDataPtrArray")

_word = types.intp
incref = c_function("Py_IncRef", types.void, _word)
decref = c_function("Py_DecRef", types.void, _word)
new_object = c_function("PyType_GenericAlloc", _word, _word, _word)
new_int = c_function("PyLong_FromSsize_t", _word, _word)
new_tuple = c_function("PyTuple_New", _word, _word)
int_as_float = c_function("PyLong_AsDouble", types.float64, _word)
error_occurred = c_function("PyErr_Occurred", _word)
clear_error = c_function("PyErr_Clear", types.void)
raise_no_memory = c_function("PyErr_NoMemory", _word)
vectorcall = c_function("PyObject_Vectorcall", _word, _word, _word, _word, _word)
release_gil = c_function("PyEval_SaveThread", _word)
take_gil = c_function("PyEval_RestoreThread", types.void, _word)


@routine
def type_of(value: int) -> int:
    return words(value + HEADER)[-1]


@routine
def tuple_item(value: int, index: int) -> int:
    return words(value + TUPLE_ITEMS)[index]


@routine
def fill_tuple_item(value: int, index: int, item: int) -> None:
    """Hand a reference over to a new tuple."""
    words(value + TUPLE_ITEMS)[index] = item


@routine
def succeeded(status: int) -> bool:
    """Read a C `int` that `call` has returned in a whole word."""
    return status & 0xFFFFFFFF != 0


class _MethodDefinition(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("function", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


def builtin(address: int, state: tuple[Any, ...]) -> Any:
    """Make a built-in function of `function(state, arguments, count)`, compiled at `address`."""
    definition = _MethodDefinition(b"call", address, _METH_FASTCALL, None)
    make = python_function(
        "PyCFunction_NewEx", ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p
    )
    # A built-in reads its definition until after it has let go of its state.
    return make(ctypes.addressof(_DEFINITIONS.setdefault(address, definition)), state, None)


_DEFINITIONS: dict[int, _MethodDefinition] = {}
