"""Bounds on the relative error of fitted polynomials: proved where true, and never where false."""

import math

import numpy as np
import pytest
import sympy as sp
from ogive.derive.oracle import Oracle
from ogive.derive.stabilise.approximation.fitter import fit_polynomial
from ogive.derive.stabilise.approximation.supnorm import unproved_ranges
from sympy import Rational, exp, log, sqrt, tanh

x, t = sp.symbols("x t", real=True)
TOLERANCE = 4 * 2.0**-53
LOG_NORMAL_CDF = log((1 + sp.erf(x / sqrt(2))) / 2)
LOG_TWO = Rational(int(log(2).evalf(50) * 2**110), 2**110)


def fitted(formula, lead, variable, inverse, start, end, dtype=np.float64):
    """lead · P(variable), where the variable runs from start to end and x is inverse(t)."""
    oracle = Oracle((formula / lead).subs(x, inverse), [t])
    found = fit_polynomial(lambda at: oracle.precise([at], 110), start, end, dtype, 0.5, 28)
    return lead * sum(Rational(c) * variable**k for k, c in enumerate(found))


def test_a_removable_singularity_at_any_rational_leaves_only_a_sliver():
    shifted = x + Rational(553, 10)
    rate = (shifted / (1 - exp(-shifted / 10))).diff(x, 2)
    approximation = fitted(rate, 1, x + 54, t - 54, -6, 6)
    left = unproved_ranges(rate, approximation, x, -60, -48, TOLERANCE)
    assert sum(end - start for start, end in left) < 1e-9
    assert (
        unproved_ranges(rate, approximation * (1 + Rational(1, 10**14)), x, -60, -48, TOLERANCE)
        is None
    )


def centred(formula, lead, low, high, dtype=np.float64):
    centre = Rational(low + high) / 2
    return fitted(formula, lead, x - centre, t + centre, (low - high) / 2, (high - low) / 2, dtype)


@pytest.mark.parametrize(
    ("formula", "lead", "low", "high"),
    [
        (exp(x), 1, -1, 2),
        (x - tanh(x), x**3, -0.5, 0.5),
        ((exp(x) - 1 - x) / x**2, 1, -1, 0.5),
        (log(x) / (x - 1), 1, 0.75, 1.5),
        (sp.loggamma(x), (x - 1) * (x - 2), 1, 2),
        (exp(abs(x - 1)), 1, 1, 2),
        (LOG_NORMAL_CDF.diff(x, 2), 1, -2, 0),
    ],
    ids=str,
)
@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_a_good_fit_is_proved_everywhere_and_a_tighter_bound_is_not(
    formula, lead, low, high, dtype
):
    approximation, eps = centred(formula, lead, low, high, dtype), float(np.finfo(dtype).eps)
    assert unproved_ranges(formula, approximation, x, low, high, 2 * eps) == []
    assert unproved_ranges(formula, approximation, x, low, high, eps / 1000) is None


def test_an_even_polynomial_times_a_root_at_the_end():
    approximation = fitted(x - tanh(x), x**3, x**2, sqrt(t), 0, 1)
    assert unproved_ranges(x - tanh(x), approximation, x, 0, 1, TOLERANCE) == []


def test_a_root_that_is_no_float_leaves_only_its_neighbours():
    approximation = centred(exp(x) - 2, x - LOG_TWO, 0, 1)
    [(start, end)] = unproved_ranges(exp(x) - 2, approximation, x, 0, 1, TOLERANCE)
    assert start < math.log(2) < end < start + 1e-15


def test_a_branch_point_leaves_a_sliver():
    formula = sp.erf(sqrt(x))
    approximation = centred(formula, sqrt(x), 0, 1)
    [(start, end)] = unproved_ranges(formula, approximation, x, 0, 1, TOLERANCE)
    assert start == 0 < end < 1e-4


def test_a_half_line_leaves_only_its_far_tail():
    formula, centre = LOG_NORMAL_CDF.diff(x, 2), Rational(3, 4)
    approximation = fitted(formula, 1, 8 / (4 - x) - centre, 4 - 8 / (t + centre), -0.75, 0.85)
    [(start, end)] = unproved_ranges(formula, approximation, x, -math.inf, -1, TOLERANCE)
    assert start == -math.inf < end <= -8


@pytest.mark.parametrize(
    "fault",
    [
        exp(-((10**6 * (x - Rational(3, 10))) ** 2)) / 10**14,
        sp.Max(0, Rational(1, 10**9) - abs(x - Rational(3, 10))),
        sp.Piecewise((1, sp.Eq(x, Rational(0.3))), (0, True)),
        1 / (10**40 * (x - Rational(3, 10))),
    ],
    ids=["bump", "spike", "point", "pole"],
)
def test_a_narrow_fault_is_never_proved_away(fault):
    left = unproved_ranges(exp(x) + fault, centred(exp(x), 1, 0, 1), x, 0, 1, TOLERANCE)
    assert left is None or any(start <= 0.3 <= end for start, end in left)


@pytest.mark.parametrize("place", [0, Rational(1, 2), 1])
def test_a_jump_on_the_edge_of_a_cell_is_found(place):
    formula = sp.Piecewise((5, sp.Eq(x, place)), (exp(x), True))
    assert unproved_ranges(formula, centred(exp(x), 1, 0, 1), x, 0, 1, TOLERANCE) is None


def test_the_bound_is_sharp():
    approximation = 1 + x * (1 - x) * (x + 1) / 10**15  # its peak is at 1/√3
    peak = 2 / 3**1.5 / 1e15
    assert unproved_ranges(sp.S.One, approximation, x, 0, 1, 1.001 * peak) == []
    assert unproved_ranges(sp.S.One, approximation, x, 0, 1, 0.999 * peak) is None
