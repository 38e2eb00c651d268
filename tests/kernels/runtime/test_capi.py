"""What compiled code assumes about Python's and NumPy's objects is still true."""

import ctypes
import re
from pathlib import Path

import numpy as np
import pytest
from ogive.kernels.runtime import capi


def header(name):
    return Path(np.get_include(), "numpy", name).read_text()


def fields(value, layout):
    return np.frombuffer(ctypes.string_at(id(value), layout.itemsize), layout)[0]


@pytest.mark.parametrize("name", capi.FUNCTIONS)
def test_functions_are_where_numpys_header_says(name):
    found = re.search(rf"#define {name} .*?PyArray_API\[(\d+)]", header("__multiarray_api.h"), re.S)
    assert int(found[1]) == capi.FUNCTIONS[name]


@pytest.mark.parametrize("name", [name for name in vars(capi) if name.startswith("NPY_")])
def test_constants_are_what_numpys_header_says(name):
    found = re.search(rf"\b{name}(?: +| *= *)(0x\w+|\d+)\b", header("ndarraytypes.h"))
    assert int(found[1], 0) == getattr(capi, name)


def test_layout_of_an_array():
    array = np.zeros((3, 8), np.float32)[:, ::2]
    seen = fields(array, capi.ARRAY)
    assert (seen["data"], seen["dtype"]) == (array.ctypes.data, id(array.dtype))
    assert (seen["ndim"], seen["flags"]) == (2, array.flags.num)
    for name in ("shape", "strides"):
        assert tuple((ctypes.c_ssize_t * 2).from_address(int(seen[name]))) == getattr(array, name)


def test_layout_of_a_dtype():
    dtype = np.dtype(np.float32).newbyteorder()
    seen = fields(dtype, capi.DTYPE)
    assert (seen["num"], seen["itemsize"], seen["byteorder"]) == (dtype.num, 4, capi.SWAPPED)


@pytest.mark.parametrize(
    ("number", "kind"),
    [(1.5, ctypes.c_double), (np.float64(1.5), ctypes.c_double), (np.float32(1.5), ctypes.c_float)],
)
def test_a_numbers_value_follows_its_type(number, kind):
    assert kind.from_address(id(number) + capi.HEADER).value == 1.5
    type_at = id(number) + capi.HEADER - ctypes.sizeof(ctypes.c_void_p)
    assert ctypes.c_void_p.from_address(type_at).value == id(type(number))


def test_a_tuples_items_follow_its_fields():
    items = ("a", 2.5, None)
    assert list((ctypes.c_ssize_t * 3).from_address(id(items) + capi.TUPLE_ITEMS)) == [
        *map(id, items)
    ]


def test_no_array_has_more_dimensions_than_the_limit():
    with pytest.raises(ValueError, match="dimension"):
        np.empty((1,) * (capi.MAX_DIMENSIONS + 1))
