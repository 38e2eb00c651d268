"""Symmetries and round trips, for each function of the catalogue that has them."""

import numpy as np
import pytest
from ogive import kernels
from ogive.derive.catalogue.definitions import Inverse
from ogive.derive.catalogue.functions import FUNCTIONS, named
from ogive.derive.oracle import Oracle
from support import sampling
from support.typical import typical_arguments

pytestmark = pytest.mark.parametrize("dtype", ["float64", "float32"])
PROBES = np.array([0, 0.1, 0.45, 0.8])


@np.errstate(invalid="ignore")
def symmetric(relation):
    """The one-argument kernels whose formulas have f(x) and f(-x) in this relation."""
    names = []
    for name, spec in named().items():
        if len(spec.args) == 1:
            oracle = Oracle(spec.formula, spec.args, spec.domain)
            right, left = (oracle.truth(side * PROBES, slopes=False).value for side in (1, -1))
            if right.any() and np.allclose(relation(right, left), 0, atol=1e-15):
                names.append(name)
    return names


ODD = symmetric(lambda right, left: right + left)
EVEN = symmetric(lambda right, left: right - left)
COMPLEMENTARY = symmetric(lambda right, left: right + left - 1)
INVERSES = {
    name: function.formula.of
    for name, function in FUNCTIONS.items()
    if isinstance(function.formula, Inverse)
}


def sample(dtype):
    return sampling.one_argument(np.random.default_rng(0), 20_000, dtype)


def test_the_symmetries_are_found(dtype):
    assert {"tanh", "arctanh", "sigmoid_d2"} <= set(ODD)
    assert {"sigmoid_d1", "gelu_d2"} <= set(EVEN)
    assert {"sigmoid", "normal_cdf", "cauchy_cdf"} <= set(COMPLEMENTARY)


@pytest.mark.parametrize("name", ODD)
def test_odd_functions_are_exactly_odd(name, dtype):
    kernel, x = getattr(kernels, name), sample(dtype)
    np.testing.assert_array_equal(kernel(-x), -kernel(x))


@pytest.mark.parametrize("name", ODD)
def test_odd_functions_keep_the_sign_of_zero(name, dtype):
    """Zero goes where the numbers beside it go, so a falling function flips it, as -x does."""
    kernel = getattr(kernels, name)
    at_zero, beside = kernel(np.array([[0.0, -0.0], [0.01, -0.01]], dtype))
    assert not at_zero.any()
    np.testing.assert_array_equal(np.signbit(at_zero), np.signbit(beside))


@pytest.mark.parametrize("name", EVEN)
def test_even_functions_are_exactly_even(name, dtype):
    kernel, x = getattr(kernels, name), sample(dtype)
    np.testing.assert_array_equal(kernel(-x), kernel(x))


@pytest.mark.parametrize("name", COMPLEMENTARY)
def test_the_two_tails_sum_to_one(name, dtype):
    kernel, x = getattr(kernels, name), sample(dtype)
    x = x[~np.isnan(x)]
    allowed = named()[name].bound * np.finfo(dtype).eps
    np.testing.assert_allclose(kernel(x) + kernel(-x), 1, rtol=allowed)


@pytest.mark.parametrize(("inverse", "forward"), INVERSES.items())
def test_round_trips(inverse, forward, dtype):
    y, *parameters = typical_arguments(inverse, 5000, dtype)
    x = getattr(kernels, inverse)(y, *parameters)
    # The inverse's error in x is carried back by the forward slope.
    carried = abs(x * getattr(kernels, f"{forward}_d1")(x, *parameters))
    allowed = named()[inverse].bound * carried + named()[forward].bound * abs(y)
    missed = abs(getattr(kernels, forward)(x, *parameters) - y)
    assert (missed <= np.finfo(dtype).eps * allowed).all()


@pytest.mark.parametrize(("inverse", "forward"), INVERSES.items())
def test_the_slopes_of_inverses_are_reciprocal(inverse, forward, dtype):
    y, *parameters = typical_arguments(inverse, 5000, dtype)
    y = y[(abs(y) > 0.05) & (abs(y) < 0.9)]
    x = getattr(kernels, inverse)(y, *parameters)
    back, forth = getattr(kernels, f"{inverse}_d1"), getattr(kernels, f"{forward}_d1")
    product = back(y, *parameters) * forth(x, *parameters)
    np.testing.assert_allclose(product, 1, rtol=32 * np.finfo(dtype).eps)
