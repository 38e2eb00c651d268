"""Every shape, layout and dtype gives the bits that NumPy gives, or a clear error."""

import gc
import pickle
import sys
import tracemalloc
import weakref
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from numpy.testing import assert_array_equal
from ogive.kernels.runtime.cache import compiled
from ogive.kernels.runtime.conversions import converter
from ogive.kernels.runtime.dispatch.entry import CHUNK, HOLD_GIL, MAX_ARGUMENTS, SMALL
from ogive.kernels.runtime.elementwise import Elementwise
from support.processes import thread_count
from support.toy_kernels import blend, expected_blend, expected_squash, noise, squash

FLOATS = [np.float64, np.float32]
LARGE = 12 * CHUNK + 5


def same(actual, expected):
    assert_array_equal(actual, expected, strict=True)


def unaligned(values):
    moved = np.empty(values.nbytes + 1, np.uint8)[1:].view(values.dtype).reshape(values.shape)
    moved[...] = values
    return moved


LAYOUTS = {
    "C": np.array,
    "Fortran": lambda x: np.array(x, order="F"),
    "strided": lambda x: np.stack([x, x], -1)[..., 0],
    "reversed": lambda x: np.flip(np.flip(x).copy())[...] if x.ndim else x.copy(),
    "padded": lambda x: np.pad(x, (0, 1))[tuple(map(slice, x.shape))] if x.ndim else x.copy(),
    "big-endian": lambda x: x.astype(x.dtype.newbyteorder()),
    "unaligned": unaligned,
}
layouts = st.sampled_from(list(LAYOUTS.values()))


@pytest.mark.parametrize("dtype", FLOATS)
def test_every_length_and_offset_writes_its_own_elements_only(dtype):
    x = noise(LARGE, dtype=dtype)
    for length in [*range(140), 1000, HOLD_GIL + 1, SMALL, SMALL + 1, LARGE]:
        for offset in (1, 2, 7, 16):
            space = np.full(length + 90, 7, dtype)
            squash(x[:length], out=space[offset:][:length])
            same(
                space, np.pad(expected_squash(x[:length]), (offset, 90 - offset), constant_values=7)
            )


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    arrays.mutually_broadcastable_shapes(num_shapes=3, min_side=0, max_side=5, max_dims=4),
    st.lists(st.sampled_from(["f8", "f4", "f2", "i8", "u1", "?"]), min_size=3, max_size=3),
    st.lists(layouts, min_size=3, max_size=3),
    st.none() | layouts,
)
def test_any_mixture_of_shapes_dtypes_and_layouts(shapes, dtypes, arrangements, out_layout):
    values = [np.array(abs(noise(*s)), d) for s, d in zip(shapes.input_shapes, dtypes, strict=True)]
    returned = np.dtype(max((d for d in dtypes if d[0] == "f"), default="f8"))
    working = np.promote_types(returned, "f4")
    expected = expected_blend(*(value.astype(working) for value in values)).astype(returned)
    out = out_layout and out_layout(np.zeros(shapes.result_shape, returned))
    result = blend(*(f(value) for f, value in zip(arrangements, values, strict=True)), out=out)
    assert out is None or result is out
    assert result.dtype.char == returned.char
    same(result.astype(returned), expected)


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("shape", [(LARGE,), (3, 9001), (9001, 3), (41, 37, 43)])
def test_large_arrays_in_any_layout(layout, shape):
    x, row = noise(*shape), noise(shape[-1]).astype(np.int32)
    same(blend(layout(x), row, 0.5), x * row - 0.5)
    out = layout(x)
    squash(out, out=out)
    assert_array_equal(out, expected_squash(x))


def test_the_result_is_laid_out_like_the_input():
    x = noise(4, 5, 6).transpose(2, 0, 1)
    assert blend(1, x, x[0]).strides == x.strides
    assert squash(np.broadcast_to(noise(5), (4, 5))).flags.c_contiguous


@pytest.mark.parametrize("size", [50, LARGE])
@pytest.mark.parametrize(
    ("source", "target"),
    [
        (np.s_[1:], np.s_[:-1]),
        (np.s_[:-1], np.s_[1:]),
        (np.s_[::-1], np.s_[:]),
        (np.s_[:-1:2], np.s_[1::2]),
    ],
)
def test_out_may_overlap_the_input(size, source, target):
    x = noise(size)
    expected = expected_blend(x[source], x[1:2], 1)
    same(blend(x[source], x[1:2], 1, out=x[target]), expected)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ((1.5, 2, True), np.float64(2)),
        ((np.float32(1.5), 2.0, np.int64(1)), np.float32(2)),
        ((np.float32(1.5), np.float64(2), 1), np.float64(2)),
        ((np.float16(1.5), 2.0, np.True_), np.float16(2)),
        ((np.array(3), np.array(1, np.float32), 1), np.float32(2)),
        ((Fraction(3, 2), Decimal(2), 1), np.float64(2)),
        ((10**30, 1, 0), np.float64(1e30)),
        ((np.float32(1), 1e300, 0), np.float32(np.inf)),
        (([10**30, Fraction(1, 2)], 1, 0), np.array([1e30, 0.5])),
        ((range(2), (3, 4), [[0]]), np.array([[0.0, 4.0]])),
        (([], 1, 0), np.array([])),
        ((np.array([5_000_000_000]), np.array([5_000_000_000]), 0), np.array([2.5e19])),
    ],
)
def test_the_result_takes_the_widest_float(arguments, expected):
    result = blend(*arguments)
    assert type(result) is type(expected)
    same(result, expected)


def test_every_float16_is_computed_in_float32():
    x = np.arange(2**16, dtype=np.uint16).view(np.float16)
    with np.errstate(all="raise"):
        result = blend(x, 1.001, 0)
    with np.errstate(all="ignore"):
        same(result, (x.astype(np.float32) * 1.001).astype(np.float16))


def test_float16_results_round_to_nearest_even():
    halves = np.arange(0x7C01, dtype=np.uint16).view(np.float16).astype(np.float32)
    halves[-1] = 2.0**16
    ties = (halves[:-1] + halves[1:]) / 2
    values = np.concatenate(
        [ties, np.nextafter(ties, 0), np.nextafter(ties, np.inf), [1e30, np.nan]]
    )
    values = np.concatenate([values, -values], dtype=np.float32)
    result = np.empty(values.shape, np.float16)
    convert = compiled(converter(values.dtype, result.dtype))
    convert(values.ctypes.data, 4, result.ctypes.data, 2, values.size)
    with np.errstate(over="ignore"):
        same(result.view(np.uint16), values.astype(np.float16).view(np.uint16))


@pytest.mark.parametrize("dtype", np.typecodes["AllInteger"])
def test_every_integer_type_keeps_its_extremes(dtype):
    x = np.array([np.iinfo(dtype).min, 1, np.iinfo(dtype).max], dtype)
    same(blend(x, 1, 0), x.astype(np.float64))


def test_without_float32_the_work_is_done_in_float64():
    kernel = Elementwise("absorb", ("x",), float64=lambda x: (x + 1e10) - 1e10)
    same(kernel.call(np.float32([1, 2]), None), np.float32([1, 2]))


def test_the_most_arguments_and_one_more():
    names = [f"x{index}" for index in range(MAX_ARGUMENTS)]
    kernel = Elementwise("total", names, lambda *values: sum(values))
    columns = np.arange(3.0 * MAX_ARGUMENTS).reshape(3, -1)
    same(kernel.call(*columns.T, None), columns.sum(1))
    with pytest.raises(ValueError, match=f"1 to {MAX_ARGUMENTS} arguments"):
        Elementwise("total", [*names, "y"], sum)


@pytest.mark.parametrize(
    ("value", "error", "message"),
    [
        (1j, TypeError, "scale must hold real numbers, not complex"),
        (np.ones(3, complex), TypeError, "complex"),
        ("1.5", TypeError, "strings"),
        (np.array(["1"], np.dtypes.StringDType()), TypeError, "strings"),
        (np.ones(3, object), TypeError, "objects"),
        ([1.0, None, 2.0], TypeError, "objects"),
        (None, TypeError, "not NoneType"),
        ({1.0}, TypeError, "not set"),
        (np.timedelta64(1, "s"), TypeError, "durations"),
        (np.ones(3, np.longdouble), TypeError, "longdouble"),
        (np.ones(3, [("a", float)]), TypeError, "real numbers"),
        ([[1], [1, 2]], ValueError, "scale is not an array"),
        (10**400, OverflowError, "scale holds a number too large"),
        (np.ones(2), ValueError, r"x \(3,\), scale \(2,\)"),
        (np.ones(0), ValueError, "do not broadcast"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(value, error, message):
    out = np.zeros(3)
    with pytest.raises(error, match=message):
        blend(np.ones(3), value, 0, out=out)
    assert not out.any()


@pytest.mark.parametrize(
    ("out", "error", "message"),
    [
        (np.zeros(4), ValueError, r"out has shape \(4,\), but the result has shape \(3,\)"),
        (np.zeros((2, 3)), ValueError, "out has shape"),
        (np.zeros(3, np.float32), TypeError, "out has dtype float32"),
        (np.zeros(3, np.int64), TypeError, "out has dtype int64"),
        (np.frombuffer(bytes(24)), ValueError, "read-only"),
        ([0.0] * 3, TypeError, "not list"),
    ],
)
def test_a_bad_out_is_named_and_left_alone(out, error, message):
    with pytest.raises(error, match=message):
        squash(np.ones(3), out=out)
    assert not np.any(out)


def test_a_failure_to_compile_reaches_the_caller_each_time():
    kernel = Elementwise("branching", ("x",), lambda x: x if x > 0 else -x)
    for _ in range(2):
        with pytest.raises(TypeError, match="cannot branch"):
            kernel.call(1.0, None)


def test_a_result_too_large_for_memory_is_an_error():
    huge = np.broadcast_to(1.0, (2**28, 2**28))
    with pytest.raises(MemoryError):
        squash(huge)


def test_no_reference_or_memory_is_leaked():
    x, out, number = noise(6, 4), np.empty((6, 4)), float("2.5")
    watched = x, out, number, x.dtype, np.dtype("f4"), np.dtype("f2")

    def exercise():
        for value in (number, x, x[::2], x.T, x.astype("f2"), x.astype("f4"), np.array(1), [1]):
            blend(value, number, value)
        squash(x, out=out), squash(x[::-1], out=out), squash(noise(LARGE)[::2])

    exercise()
    gc.collect()
    before = list(map(sys.getrefcount, watched))
    tracemalloc.start()
    for _ in range(200):
        exercise()
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert list(map(sys.getrefcount, watched)) == before
    assert kept < 3000


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_no_memory_is_needed_beyond_a_few_blocks(layout):
    x, column = layout(noise(1000, 1000)), np.arange(1000)[:, None]
    blend(x, column, 1, out=x)
    tracemalloc.start()
    blend(x, column, 1, out=x)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < x.nbytes / 4


def test_a_kernel_pickles_and_is_collected():
    kernel = pickle.loads(pickle.dumps(squash.kernel))
    assert kernel.call(1, None) == 0.5
    reference = weakref.ref(kernel)
    del kernel
    gc.collect()
    assert reference() is None


@pytest.mark.slow
def test_more_than_two_to_the_31_elements():
    rows, width = 2**15 + 1, 2**16
    # Each row of `out` starts one element after the last, so it fits in memory. On one thread the
    # later row wins, which leaves one element of every row, and the whole of the last.
    kept = np.zeros(rows + width - 1, np.float32)
    out = np.lib.stride_tricks.as_strided(kept, (rows, width), kept.strides * 2)
    column = np.arange(1, rows + 1, dtype=np.float32)[:, None]
    with thread_count(1):
        blend(np.ones(width, np.float32), column, 0, out=out)
    same(kept, np.pad(column[:, 0], (0, width - 1), "edge"))
