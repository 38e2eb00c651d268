"""Random formulas with features in known places compile, and meet the bound there."""

import math

import numpy as np
import pytest
from ogive.derive.calculus.differentiation import differentiate
from ogive.derive.oracle import Oracle
from ogive.derive.parsing import read_function
from support.featured_formulas import terms
from support.featured_formulas.generator import Formula, points_for, random_formula
from support.featured_formulas.judge import BOUND, expected_at, scaled_error
from support.featured_formulas.trial import run_trial

QUICK, SLOW = range(8), range(8, 48)
x, y = map(terms.argument, "xy")


@pytest.mark.parametrize("seed", [*QUICK, *(pytest.param(s, marks=pytest.mark.slow) for s in SLOW)])
def test_the_kernel_and_its_derivative_meet_the_bound(seed):
    trial = run_trial(seed, emulated=seed in QUICK[2:])
    assert not trial.failures, trial.describe()
    assert trial.judged > 2 * trial.skipped


@pytest.mark.parametrize("seed", range(30))
def test_the_judge_and_the_oracle_agree_on_what_the_text_means(seed):
    formula = random_formula(seed)
    read = read_function(formula.text, formula.args, formula.domain or None)
    points = points_for(formula, np.float64)
    answers = [expected_at(formula, point) for point in points.T.tolist()]
    for order, expr in enumerate((read.expr, differentiate(read.expr, read.args[0]))):
        truth = Oracle(expr, read.args, read.domain).truth(points, slopes=False)
        for pair, value, point in zip(answers, truth.value, points.T, strict=True):
            # A derivative's formula may be real where its function is not.
            if pair[order] and not (order and math.isnan(pair[order].value)):
                assert scaled_error(value, pair[order]._replace(change=0)) <= 0.51, point


def error_of(computed, term, *point, order=0, domain=None):
    formula = Formula(0, term, ("x", "y")[: len(point)], domain or {}, [])
    return scaled_error(computed, expected_at(formula, point)[order])


def test_the_judge_divides_by_kappa_but_not_at_labels():
    one, off = np.float64(1), 1 + 2.0**-46
    assert error_of(one * 256 * off, x**8, 2) == 8
    assert error_of(one * 1024 * off, x**8, 2, order=1) == pytest.approx(64 / 7)
    assert error_of(one * off, x**8, 1) == 64
    assert error_of(one * 256 * off, x**8, 2, domain={"x": (0, 2)}) == 64
    assert error_of(np.float32(1 + 2**-20), x * y, 0.5, 2) == 4


def test_the_judge_excuses_no_wrong_nan_or_infinity_and_has_no_box():
    nan, inf, zero = map(np.float64, (math.nan, math.inf, 0))
    assert error_of(nan, terms.exp(-x) * y, 700, 1) == math.inf
    assert error_of(zero, terms.log(x), -1) == error_of(inf, x**2, 1e150) == math.inf
    assert error_of(nan, terms.log(x), -1) == error_of(inf, x**2, 1e200) == 0
    assert error_of(np.float32("inf"), x**2, 1e20) == 0
    assert error_of(zero, x * y, 1e-200, 1e-110) > BOUND
    assert error_of(zero + 1e-9, x - 3, 3) > BOUND


def test_the_judge_is_not_fooled_by_a_term_that_two_precisions_both_lose():
    softplus = terms.log(terms.term(1) + terms.exp(x))
    assert error_of(np.float64(math.exp(-500)), softplus, -500) < 1
    assert error_of(np.float64(0), softplus, -500) > BOUND
