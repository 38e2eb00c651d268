"""Kernels inside a user's own compiled code."""

import functools

import numba
import numpy as np
import pytest
from numba.core.errors import TypingError
from numpy.testing import assert_array_equal
from ogive import kernels
from ogive.kernels.runtime.elementwise import Elementwise
from ogive.kernels.runtime.jitted import numba_type
from support.processes import run
from support.toy_kernels import blend, noise, squash


@numba.njit
def compiled_blend(x, scale, shift):
    return blend(x, scale, shift)


def test_scalars_by_position_and_by_keyword():
    @numba.njit
    def use(x):
        return (
            squash(x),
            blend(x, 2, True),
            blend(shift=x, x=10, scale=2),
            blend(x, shift=1, scale=0),
        )

    assert use(3) == (0.75, 5.0, 17.0, -1.0)


def test_scalars_take_the_widest_float():
    third = np.float32(1 / 3)
    assert compiled_blend(3, third, 1) == 0
    assert compiled_blend(3, third, 1.0) == 3 * float(third) - 1 != 0


@pytest.mark.parametrize(
    "arguments",
    [
        (noise(77), 2.0, 1),
        (2, noise(5, 14, dtype=np.float32).T, True),
        (noise(3, 1), np.arange(80)[::2], np.array(0.5)),
    ],
)
def test_arrays_give_what_python_gets(arguments):
    assert_array_equal(compiled_blend(*arguments), blend(*arguments), strict=True)


def test_a_callers_fastmath_does_not_reach_into_the_kernel():
    nearest = Elementwise("nearest", ("x",), lambda x: (x + 2.0**52) - 2.0**52).exposed(lambda: 0)
    assert numba.njit(lambda x: nearest(x), fastmath=True)(2.75) == 3


def test_inside_a_numba_ufunc():
    x = noise(100)
    assert_array_equal(numba.vectorize(lambda value: squash(value))(x), squash(x))


def test_what_is_not_real_is_refused():
    with pytest.raises(TypingError, match="scale must be a real number or array, not complex128"):
        compiled_blend(1.0, 1j, 0.0)
    with pytest.raises(TypingError, match=r"calls squash\(x\)"):
        numba.njit(lambda x: squash(x, out=x))(np.ones(2))


def test_an_object_can_stand_for_a_kernel_whose_arguments_have_awkward_names():
    kernel = Elementwise("awkward", ("_", "__dtype", "kernel"), lambda a, b, c: a - b * c)
    function = kernel.exposed(lambda: None)

    class Wrapper:
        _numba_type_ = numba_type(function)

    wrapper = Wrapper()
    assert numba.njit(lambda: wrapper(7, 2, kernel=3))() == 1


def test_a_lazy_name_may_be_first_used_in_compiled_code(tmp_path):
    script = """
    import numba
    from ogive import kernels
    print(numba.njit(lambda x: kernels.sigmoid(x))(0.0))
    print(numba.njit(lambda x: kernels.softmax(x))(np.zeros(4)))
    """
    assert run(tmp_path, script).splitlines() == ["0.5", "[0.25 0.25 0.25 0.25]"]


def test_a_kernel_can_be_an_argument():
    inner = numba.njit(lambda function, x: function(x=x))
    outer = numba.njit(lambda function, x: inner(function, x))
    x = noise(9)
    for function in (squash, kernels.sigmoid, kernels.logsumexp):
        assert_array_equal(outer(function, x), function(x))
    assert numba.njit(lambda: inner(squash, 3.0))() == 0.75
    assert numba.njit(lambda pair: pair[0](pair[1](0.0)))((squash, kernels.sigmoid)) == 0.5 / 1.5


def test_a_wrapper_is_not_mistaken_for_its_kernel():
    doubled = functools.wraps(squash)(lambda x: 2 * squash(x))
    with pytest.raises(TypingError, match="Cannot determine Numba type"):
        numba.njit(lambda x: doubled(x))(1.0)


def test_cached_callers_keep_kernels_of_one_name_apart(tmp_path):
    script = """
    import os, numba
    from ogive.kernels.runtime.elementwise import Elementwise

    @numba.njit(cache=True)
    def apply(function, x):
        return function(x)

    @numba.njit(cache=True)
    def fixed(x):
        return squash(x)

    factor = float(os.environ["FACTOR"])
    scaled = Elementwise("f", ("x",), lambda x: x * factor).exposed(lambda: None)
    print(apply(scaled, 1.0), fixed(3.0), len(fixed.stats.cache_hits))
    """
    assert [run(tmp_path, script, FACTOR=factor) for factor in (2, 3)] == [
        "2.0 0.75 0",
        "3.0 0.75 1",
    ]


def test_inside_a_parallel_loop(tmp_path):
    script = """
    import numba

    @numba.njit(parallel=True)
    def total(function, x):
        result = 0.0
        for i in numba.prange(len(x)):
            result += function(x[i]) + squash(x[i])
        return result + function(x).sum()

    print(total(squash, np.ones(8)))
    """
    assert run(tmp_path, script) == "12.0"
