"""Errors in ULP, and the contract's measure."""

import math

import numpy as np
import pytest
import sympy as sp
from ogive.derive.oracle import Oracle, condition_number, contract_error, ulp_error

x, y = sp.symbols("x y", real=True)


def error_of(computed, formula, point, measure=ulp_error):
    return measure(np.array([computed]), Oracle(formula, [x]).truth([[point]]))[0]


def test_error_is_in_units_of_the_computed_dtype():
    assert error_of(np.float64(1 / 3), x / 3, 1) == pytest.approx(1 / 3, abs=1e-4)
    assert error_of(np.float32(1 / 3), x / 3, 1) == pytest.approx(1 / 3, abs=1e-4)
    assert error_of(np.float32(1 + 2**-21), x, 1) == 4


def test_just_below_a_power_of_two_the_unit_is_the_finer_one():
    assert error_of(1 - 2.0**-53, 1 - x, 1e-30) == pytest.approx(1, abs=1e-4)


def test_subnormal_results_count():
    assert error_of(0.0, x, 5e-323) == 10
    assert error_of(np.float32(0), x, 2.0**-146) == 8


def test_nan_and_infinity_are_right_or_infinitely_wrong():
    assert error_of(math.nan, sp.log(x), -1) == 0
    assert error_of(0.0, sp.log(x), -1) == math.inf
    assert error_of(np.float32("inf"), sp.exp(x), 100) == 0
    assert error_of(math.inf, sp.exp(x), 100) == math.inf
    assert error_of(math.inf, sp.log(x), 0) == math.inf
    assert error_of(math.nan, sp.log(x), 1, contract_error) == math.inf


def test_where_nothing_is_known_nothing_is_wrong():
    assert error_of(7.0, 1 / x, 0) == 0


def test_the_contract_divides_by_the_condition_number_but_never_multiplies():
    assert error_of(1 + 2.0**-46, x**8, 1, contract_error) == 8
    assert error_of(1 + 2.0**-46, sp.sqrt(x), 1, contract_error) == 64


def test_exact_and_tied_arguments():
    truth = Oracle(x**5 / y**3, [x, y]).truth([[2, 2], [2, 3]])
    np.testing.assert_allclose(condition_number(truth), [8, 8])
    np.testing.assert_allclose(condition_number(truth, exact=[1]), [5, 5])
    np.testing.assert_allclose(condition_number(truth, tied=[(0, 1)]), [2, 8])
