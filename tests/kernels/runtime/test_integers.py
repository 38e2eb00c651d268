"""Integers beside float32 are never rounded to it first."""

import dask.array as da
import numba
import numpy as np
import pandas as pd
import polars as pl
import pytest
import xarray as xr
from numpy.testing import assert_allclose, assert_array_equal
from ogive import kernels
from ogive.derive import emit
from support.processes import thread_count
from support.toy_kernels import blend, noise

EPOCH, ONE = 1_700_000_030, np.float32(1)
TIMES = np.array([EPOCH - 30, EPOCH, EPOCH + 30])
SECONDS = np.float32([-30, 0, 30])
compiled_blend = numba.njit(lambda x, scale, shift: blend(x, scale, shift))


def expected(*arguments, dtype=np.float32):
    """`blend` in float32, but in float64 wherever an integer is large."""
    large = False
    for value in arguments:
        if isinstance(value, int) or np.asarray(value).dtype.kind in "iu":
            large = large | (np.abs(np.asarray(value, float)) >= 2**24)
    x, scale, shift = (np.asarray(value, float) for value in arguments)
    single = np.float32(x) * np.float32(scale) - np.float32(shift)
    return np.where(large, np.float32(x * scale - shift), single).astype(dtype)[()]


def mixed_sizes(count, dtype=np.int64):
    """Large and small integers in turn, and then only small ones."""
    values = np.random.default_rng(0).integers(-(2**25), 2**25, count)
    values[count // 2 :] //= 1000
    return (np.abs(values) if np.dtype(dtype).kind == "u" else values).astype(dtype)


CASES = {
    "arrays": (mixed_sizes(9000), noise(9000, dtype=np.float32), mixed_sizes(9000)[::-1]),
    "int32": (mixed_sizes(99, np.int32), np.float32(0.7), 3),
    "uint64": (noise(99, dtype=np.float32), mixed_sizes(99, np.uint64), True),
    "broadcast": (mixed_sizes(8)[:, None], noise(300, dtype=np.float32), mixed_sizes(300)),
    "no axes": (np.array(EPOCH), np.ones(3, np.float32), TIMES),
    "one number": (np.float32([EPOCH - 30, 5]), 1, EPOCH),
    "negative": (np.float32([30 - EPOCH, 5]), 1, -EPOCH),
    "numbers": (EPOCH + 30, ONE, EPOCH),
    "NumPy's numbers": (np.int32(EPOCH + 30), ONE, np.uint64(EPOCH)),
    "the first that is lost": (np.array([2**24 + 1]), ONE, 2**24 - 1),
}


@pytest.fixture(scope="module")
def emitted_difference():
    namespace = {"__name__": "emitted"}
    exec(emit("a*(x-b)", args=["x", "a", "b"]), namespace)
    return namespace["f"]


@pytest.mark.parametrize("case", CASES)
def test_each_element_takes_the_precision_that_it_needs(case):
    arguments = CASES[case]
    assert_array_equal(blend(*arguments), expected(*arguments), strict=True)
    assert_array_equal(compiled_blend(*arguments), expected(*arguments))


def test_a_curve_over_timestamps():
    found = kernels.logistic_curve(TIMES, 0, ONE, 0.1, EPOCH)
    assert found.dtype == np.float32
    assert_allclose(found, 1 / (1 + np.exp([3, 0, -3])), rtol=1e-7)


@pytest.mark.parametrize("threads", [1, 3])
def test_in_place(threads):
    x, integers = noise(100_000, dtype=np.float32), mixed_sizes(100_000, ">i4")
    wanted = expected(x, integers, 0.1)
    with thread_count(threads):
        assert_array_equal(blend(x, integers, 0.1, out=x), wanted, strict=True)


def test_a_python_float_beside_a_large_integer_keeps_its_digits():
    assert_array_equal(blend(TIMES, ONE, float(EPOCH)), SECONDS, strict=True)
    assert blend(2**70 + 2**30, ONE, 2.0**70) == 2**30


@pytest.mark.parametrize("shift", [EPOCH, np.full(3, EPOCH)])
def test_float16(shift):
    found = blend(TIMES, np.float16(1), shift)
    assert_array_equal(found, SECONDS.astype(np.float16), strict=True)


@pytest.mark.parametrize(
    "wrap", [list, pd.Series, pl.Series, xr.DataArray, np.ma.array, da.from_array]
)
def test_containers(wrap):
    assert_array_equal(np.asarray(blend(wrap(TIMES), ONE, EPOCH)), SECONDS, strict=True)
    assert_array_equal(np.asarray(blend(wrap(np.ones(3, np.float32)), EPOCH, TIMES)), -SECONDS)


def test_an_emitted_module(emitted_difference):
    assert_array_equal(emitted_difference(TIMES, ONE, EPOCH), SECONDS, strict=True)
    assert emitted_difference(2**70 + 2**30, ONE, 2**70) == 2**30
    assert numba.njit(lambda t: emitted_difference(t, ONE, EPOCH))(EPOCH + 1) == 1
    scale = np.ones(3, np.float32)
    assert_array_equal(emitted_difference(TIMES, scale, EPOCH, out=scale), SECONDS)


@pytest.mark.parametrize(
    "frame", [pl.DataFrame, lambda columns: pd.DataFrame(columns).astype({"b": "Int64"})]
)
def test_a_reduction_over_mixed_columns(frame):
    scores = frame({"a": np.float32([2**30]), "b": [2**30 + 1]})
    found = kernels.softmax(scores).to_numpy()
    assert found.dtype == np.float32
    assert_allclose(found, [1 / (1 + np.exp([1, -1]))], rtol=1e-7)


def test_a_log_likelihood():
    X, beta = np.ones((3, 1), np.float32), np.float32([30])
    found = kernels.glm_loglik(X, TIMES, beta, family="gaussian", offset=np.full(3, EPOCH))
    assert (found[0], *found[1]) == (-(60**2 + 30**2) / 2, -90)
