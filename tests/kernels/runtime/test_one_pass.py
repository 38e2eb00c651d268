"""A value and its derivatives from one loop."""

import pickle
import sys

import numba
import numpy as np
import pandas as pd
import pytest
from ogive import kernels
from ogive.derive.ir.emulator import EmulatedBackend
from ogive.kernels.runtime.lanes import patch
from ogive.kernels.runtime.primitives import exp
from ogive.kernels.runtime.sharing import together

SEPARATE = kernels.logistic_loss, kernels.logistic_loss_d1, kernels.logistic_loss_d2
X = np.random.default_rng(0).normal(0, 30, (300, 200))
Y = np.random.default_rng(1).integers(0, 2, X.shape)


@pytest.fixture(scope="module")
def loss():
    return kernels.logistic_loss.with_derivatives(order=2)


@pytest.mark.parametrize(
    ("x", "y"),
    [
        (X, Y.astype(float)),
        (X.astype(np.float32), Y),
        (X.astype(np.float16), Y.astype(bool)),
        (X.T, Y.T.astype(float)),
        (X.T, np.ascontiguousarray(Y.T, float)),
        (X[::3, 5], 1),
        (X[:, :1], Y[0]),
        (X[:0], 0.5),
        (X[:1, :1], np.ones(1, int)),
        (X.astype(">f8"), 0),
        (-800.0, 1),
        (np.float32(3), 0),
        ([np.inf, np.nan, -np.inf], [1, 1, 0]),
        (2**24 + 1, np.float32(0)),
        (pd.Series(X[0]), Y[0]),
    ],
)
def test_each_result_is_that_of_its_own_kernel(loss, x, y):
    for found, kernel in zip(loss(x, y), SEPARATE, strict=True):
        expected = kernel(x, y)
        assert type(found) is type(expected)
        np.testing.assert_array_equal(found, expected, strict=True)


def test_a_list_of_names_gives_a_gradient_and_a_hessian():
    both = kernels.logistic_loss.with_derivatives(
        ["y", kernels.logistic_loss.kernel.arguments[0]], 2
    )
    for function in (both, pickle.loads(pickle.dumps(both)), numba.njit(lambda x, y: both(x, y))):
        value, gradient, hessian = function(0.0, 1.0)
        assert (value, gradient, hessian) == (np.log(2), (0, -0.5), ((0, -1), (-1, 0.25)))


def test_out_may_be_an_argument(loss):
    x = X.copy()
    out = x, np.empty_like(x), np.empty((300, 400))[:, ::2]
    for given in (out, (x, out[1], np.empty_like(x))):
        x[:] = X
        assert loss(x, y=1, out=given) is given
        np.testing.assert_array_equal(given, [kernel(X, 1) for kernel in SEPARATE])


def test_bad_input_is_named_and_writes_nothing(loss):
    out = np.zeros(3), np.zeros(3), np.zeros(4)
    with pytest.raises(ValueError, match="out has shape"):
        loss(np.ones(3), 1, out=out)
    assert not out[0].any()
    with pytest.raises(ValueError, match="same memory"):
        loss(np.ones(3), 1, out=(out[0], out[0], out[1]))
    with pytest.raises(TypeError, match="form of the result"):
        loss(np.ones(3), 1, out=out[0])
    with pytest.raises(ValueError, match="do not broadcast"):
        loss(np.ones(3), np.ones(4))
    with pytest.raises(TypeError, match="strings"):
        loss(["a"], 1)
    with pytest.raises(ValueError, match="'q' is not among"):
        kernels.sigmoid.with_derivatives("q")


def test_no_reference_is_leaked(loss):
    x, out = X[0].copy(), tuple(np.empty(200) for _ in range(3))
    before = sys.getrefcount(x), sys.getrefcount(out[1])
    loss(x, 1, out=out), loss(x, Y[0], out=out)
    assert (sys.getrefcount(x), sys.getrefcount(out[1])) == before
    assert sys.getrefcount(loss(x, 1)[1]) <= 2


def test_in_compiled_code_on_arrays(loss):
    compiled = numba.njit(lambda function, x, y: function(x, y))
    x, y = X[:5].astype(np.float32), Y[:5]
    np.testing.assert_array_equal(compiled(loss, x, y), loss(x, y), strict=True)


def test_common_work_is_done_once_even_after_a_patch():
    class Counting(EmulatedBackend):
        divisions = 0

        def apply(self, operation, *operands):
            self.divisions += operation == "divide"
            return super().apply(operation, *operands)

    def shared(x):
        return 1.0 / patch(exp(x), x > 1.0, lambda: x * 2.0)

    backend = Counting()
    functions = shared, lambda x: shared(x) + 1.0, lambda x: 1.0 / patch(exp(x), x > 1.0, lambda: x)
    results = together(functions)(backend.lanes([0.0, 2.0]))
    np.testing.assert_array_equal([each.raw for each in results], [[1, 0.25], [2, 1.25], [1, 0.5]])
    assert backend.divisions == 2
