"""Inputs that other libraries are known to get wrong. The values are from mpmath."""

import math

import numpy as np
import pytest
from ogive import kernels
from ogive.derive.catalogue.functions import spec_of


@pytest.mark.parametrize(
    ("name", "arguments", "right"),
    [
        ("sigmoid_d1", [45], 2.8625185805493936e-20),
        ("tanh_d1", [25], 7.7149993918556711e-22),
        ("sigmoid_d1", [-400], 1.9151695967140057e-174),
        ("sigmoid", [-720], 2.0322308024e-313),
        ("logit", [0.4999999999999], -3.9990233346998139e-13),
        ("softplus", [21], 21.000000000758256),
        ("inv_softplus", [1e-20], -46.051701859880914),
        ("normal_cdf", [-11], 1.9106595744986757e-28),
        ("log_normal_cdf", [-45], -1017.2260942419524),
        ("log_normal_cdf_d1", [-45], 45.022200328343595),
        ("cloglog", [1e-20], -46.051701859880914),
        ("logistic_loss", [-45, 0], 2.8625185805493936e-20),
        ("logistic_loss", [45, 1], 2.8625185805493936e-20),
        ("logistic_loss_d1", [45, 1], -2.8625185805493936e-20),
        ("gaussian_log_odds", [1e12, 3, 5, 1, 1, 0.5], 1999999999992),
    ],
)
def test_tails_and_cancellations(name, arguments, right):
    spec = spec_of(name)
    allowed = (spec.label_bound or spec.bound) * math.ulp(right)
    assert abs(getattr(kernels, name)(*arguments) - right) <= allowed


@pytest.mark.parametrize(
    ("name", "arguments", "right"),
    [
        ("sigmoid_d1", [-750], 0),
        ("softplus_d1", [0], 0.5),
        ("inv_softplus", [800], 800),
        ("logistic_loss", [-800, 1], 800),
        ("logistic_loss", [math.inf, 1], 0),
        ("relu_d1", [0], 0),
    ],
)
def test_exact_values(name, arguments, right):
    assert getattr(kernels, name)(*arguments) == right


def test_a_large_integer_is_not_squared_as_an_integer():
    assert kernels.algebraic_sigmoid(np.array([5_000_000_000], dtype=np.int64)) == [1]


def test_a_constant_derivative_has_the_shape_of_its_argument():
    np.testing.assert_array_equal(kernels.identity_d1(np.zeros(4)), np.ones(4), strict=True)
