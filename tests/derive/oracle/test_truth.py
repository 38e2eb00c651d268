"""Errors in ULP, and the contract's measure."""

import math

import numpy as np
import pytest
import sympy as sp
from ogive.derive.expr.spec import KernelSpec
from ogive.derive.oracle import Contract, Oracle, ulp_error

x, y = sp.symbols("x y", real=True)


def error_of(computed, formula, point, measure=ulp_error):
    return measure(np.array([computed]), Oracle(formula, [x]).truth([[point]]))[0]


def contract_error(computed, truth):
    return Contract(KernelSpec("f", x, (x,))).errors(computed, truth)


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
    assert error_of(256 + 2.0**-38, x**8, 2, contract_error) == pytest.approx(8)
    assert error_of(2 + 2.0**-45, sp.sqrt(x), 4, contract_error) == 64


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [8, 8, 5]),
        ({"exact": (y,)}, [5, 5, 5]),
        ({"tied": (x, y)}, [2, 8, 5]),
        ({"domain": (y <= 3,)}, [8, 5, 5]),
    ],
)
def test_labels_and_exact_or_tied_arguments_in_the_condition_number(options, expected):
    contract = Contract(KernelSpec("f", x**5 / y**3, (x, y), **options))
    truth = contract.oracle.truth([[2, 2, 2], [2, 3, 1]])
    np.testing.assert_allclose(contract.kappa(truth, np.float64), expected)


def test_no_magnitude_excuses_a_wrong_result():
    contract = Contract(KernelSpec("f", y * sp.exp(x), (x, y)))
    truth = contract.oracle.truth([[-700, -700], [2, 2]])
    assert (contract.errors(np.array([math.nan, 0.0]), truth) > 1e9).all()
