"""The contract's check catches the faults that it is there for."""

import ast
import inspect
import sys

import numpy as np
import pytest
from ogive import kernels
from support.contract import generated_kernels

pytestmark = pytest.mark.parametrize("dtype", ["float64", "float32"])


def assert_caught(name, kernel, dtype):
    generated = generated_kernels()[name]
    points = generated.points(400, dtype)
    generated.check(generated.kernel, points)
    with pytest.raises(AssertionError, match=r"exceed \d+ ULP"):
        generated.check(kernel, points)


def test_the_naive_derivative(dtype):
    assert_caught("sigmoid_d1", lambda x: (s := kernels.sigmoid(x)) * (1 - s), dtype)


def test_one_wrong_coefficient(dtype):
    """The generated source itself is compiled, with one constant off by 64 ULP."""
    name = "algebraic_sigmoid_d2"
    module = sys.modules[generated_kernels()[name].kernel.__module__]
    tree = ast.parse(inspect.getsource(module))
    (body,) = (node for node in tree.body if getattr(node, "name", "") == f"_{name}_{dtype}")
    three = next(node for node in ast.walk(body) if getattr(node, "value", None) == 3.0)
    three.value += 64 * float(np.spacing(np.dtype(dtype).type(3)))
    namespace = {"__name__": f"{module.__name__}_mutant", "__package__": module.__package__}
    exec(compile(tree, "<mutant>", "exec"), namespace)
    assert_caught(name, namespace[name], dtype)


def test_flushed_subnormals(dtype):
    def flushing(x):
        s = kernels.sigmoid(x)
        return np.where(s < np.finfo(dtype).tiny, 0, s)

    assert_caught("sigmoid", flushing, dtype)


def test_a_clipped_argument(dtype):
    tiny = np.finfo(dtype).smallest_subnormal
    assert_caught("logit", lambda p: kernels.logit(np.where(p == 0, tiny, p)), dtype)


def test_nan_in_place_of_a_limit(dtype):
    def product(x):
        with np.errstate(invalid="ignore"):
            return np.where(np.isinf(x), x * kernels.sigmoid(x), kernels.silu(x))

    assert_caught("silu", product, dtype)


def test_a_value_outside_the_domain(dtype):
    assert_caught("logit_d1", lambda p: np.nan_to_num(kernels.logit_d1(p), posinf=np.inf), dtype)


def test_cancellation_among_several_arguments(dtype):
    def as_typed(x, mean0, mean1, var0, var1, prior1):
        right = kernels.gaussian_log_odds(x, mean0, mean1, var0, var1, prior1)
        with np.errstate(all="ignore"):
            squares = (x - mean0) ** 2 / (2 * var0) - (x - mean1) ** 2 / (2 * var1)
            naive = squares + kernels.logit(prior1)
        return np.where((var0 == var1) & np.isfinite(naive), naive, right)

    assert_caught("gaussian_log_odds", as_typed, dtype)
