"""Wide intervals hold the true value, know when they are sure, and find limits."""

from math import e, inf, nan

import numpy as np
import pytest
import sympy as sp
from ogive.derive.ir.emulator import emulate
from ogive.derive.ir.lowering import lower_to_intervals
from ogive.derive.ir.runner import Interpreter
from ogive.derive.oracle import Oracle, ulp_error
from ogive.kernels.runtime import intervals
from ogive.kernels.runtime.intervals.limits import evaluate
from ogive.kernels.runtime.lanes import where
from support.lane_tools import varied_values
from support.random_formulas import random_formula

x, y = sp.symbols("x y", real=True)
FUNCTIONS = (sp.exp, sp.log, sp.sqrt, sp.atan, sp.Abs, sp.erf, sp.sin, sp.cos, sp.floor, sp.sign)
FUNCTIONS += (sp.loggamma, sp.digamma, sp.LambertW, lambda a: a**y, lambda a: sp.Max(a, x))


def sure_values(formula, *points, ends=((-inf, inf),) * 2):
    """The results, and 7777 where they are not sure."""
    program = lower_to_intervals(formula, "x")

    def form(*arguments):
        return Interpreter("xy", arguments).result(program)

    def run(*arguments):
        value, unsure = evaluate(form, ends, arguments)
        return where(unsure, 7777.0, value)

    return emulate(run, *np.array(points, float).reshape(2, -1))


@pytest.mark.parametrize("seed", range(25))
def test_a_sure_result_is_correctly_rounded(seed):
    formula, values = (
        random_formula(seed, [x, y], FUNCTIONS, 3),
        varied_values(np.float64, 100, seed),
    )
    values = values[np.isfinite(values) & (values != 0)]
    points = np.array([values, np.random.default_rng(seed).permutation(values)])
    found = sure_values(formula, *points)
    errors = ulp_error(found, Oracle(formula, (x, y)).truth(points, slopes=False))
    assert (errors[found != 7777] <= 0.76).all(), formula
    assert np.mean(found != 7777) > 0.25


def test_cancellation_beyond_its_digits_is_not_sure():
    found = sure_values(sp.exp(x) - y, [1e-5, 1e-40], [1, 1])
    assert found.tolist() == [np.expm1(1e-5), 7777]


def test_an_exact_tie_is_decided():
    inside = sp.Piecewise((1, x**2 + y**2 / 9 < 25), (0, True))
    assert sure_values(inside, [3, 3], [12, np.nextafter(12, 0)]).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("formula", "point", "expected"),
    [
        (x * sp.log(x * y), (0, 2), 0),
        (sp.sin(x) / x + y, (0, 1), 2),
        (x / (x + y), (inf, 1e300), 1),
        (x * sp.exp(-x * y), (inf, 1e-300), 0),
        (sp.log(x) / x**y, (inf, 1e-300), 0),
        (y + sp.log(1 / x), (0, 1e300), inf),
        (x * y + 1, (inf, 0), 1),
        (1 / (x - y) ** 2, (3, 3), inf),
        (sp.exp(y) + x * 0.0 + 1 / x, (inf, 1), e),
        (sp.log(x) + y, (-1, 1), nan),
        (x / y, (0, 0), 7777),
        (sp.sin(x) + y, (inf, 1), 7777),
    ],
)
def test_limits(formula, point, expected):
    np.testing.assert_array_equal(sure_values(formula, *point), expected)


def test_a_limit_is_taken_from_inside_the_domain():
    assert sure_values(y / (x - 1), 1, 2, ends=((0, 1), (-inf, inf))) == -inf


def test_every_function_is_exported_under_its_own_name():
    assert all(getattr(intervals, name).__name__ == name for name in intervals.__all__)
