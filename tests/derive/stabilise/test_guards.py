"""Wherever a guard holds, its program is within the bound; and ordinary points pass it."""

import numpy as np
import pytest
import sympy as sp
from ogive.derive.expr.spec import KernelSpec
from ogive.derive.ir.enclosures import Enclosures
from ogive.derive.ir.floats import DTYPES, at_rank, rank
from ogive.derive.ir.graph import argument, bare, cost, walk
from ogive.derive.ir.lowering import Arithmetic, lower
from ogive.derive.ir.runner import Runner
from ogive.derive.oracle import Contract
from ogive.derive.stabilise.guards.guard import Style
from ogive.derive.stabilise.problem import Problem
from ogive.derive.stabilise.regimes.candidates import candidate
from ogive.derive.stabilise.regimes.proving import unproved
from ogive.derive.stabilise.sampling.sample import Points
from support import sampling
from support.formulas import textbook
from support.random_formulas import random_formula

x, y = sp.symbols("x y", real=True)
FUNCTIONS = (sp.exp, sp.exp, sp.log, sp.sqrt, sp.atan, sp.Abs, sp.erf, sp.sin, sp.sign, sp.floor)
STYLES = (Style(), Style(False, True, True, True, 0), Style(False, False, slopes=1))


@pytest.mark.parametrize("bits", [64, 32])
@pytest.mark.parametrize("seed", range(20))
def test_a_guard_lets_no_error_through(seed, bits):
    spec = KernelSpec("f", random_formula(seed, [x, y], FUNCTIONS, depth=3), (x, y))
    problem = Problem(Contract(spec), bits)
    points = sampling.points_for(spec, 400, DTYPES[bits], seed=seed).astype(float)
    sample = Points(problem.contract, bits, points, np.zeros(points.shape[1], int)).judged()
    for arithmetic in Arithmetic:
        program = candidate(problem.start, problem, arithmetic).program
        for style in STYLES:
            passed = sample.run(problem.guards.mask(program, 16, style))
            assert (sample.error_ratios(program)[passed] <= 1).all(), (spec.formula, style)


def guard_of(text, style):
    problem = Problem(Contract(textbook(text)), 64)
    program = candidate(problem.start, problem, Arithmetic.PLAIN).program
    return problem.spec.names, bare(program), problem.guards.mask(program, 16, style)


def test_it_fails_just_where_a_sum_has_cancelled_more_than_kappa_excuses():
    names, _, guard = guard_of("y*(exp(x)-1)", Style())
    points = np.array([[1e-9, 0.5, 30, 800, -800], [2] * 5])
    assert Runner(names, points, 64)(guard).tolist() == [False, True, True, False, True]


def test_a_backward_stable_form_needs_no_running_estimate():
    names, program, guard = guard_of("a+b/(1+exp(-c*(x-m)))", STYLES[1])
    assert cost(guard, walk(program)) < 15
    assert Runner(names, np.random.default_rng(0).normal(0, 3, (5, 500)), 64)(guard).all()


def test_bisection_isolates_the_narrow_place_where_a_guard_fails():
    _, _, guard = guard_of("sign(x^2-1001*x+250500)", Style())
    left = unproved(guard, argument("x"), tuple(rank([-1e9, 1e9], 64)), (), 64)
    doubts = at_rank(left, 64)
    assert all(((doubts[:, 0] <= root) & (root <= doubts[:, 1])).any() for root in (500, 501))
    np.testing.assert_allclose(doubts, 500, rtol=0.02)


@pytest.mark.parametrize("bits", [64, 32])
def test_an_enclosure_holds_every_computed_value(bits):
    random = np.random.default_rng(0)
    for seed in range(40):
        program = bare(lower(random_formula(seed, [x, y], FUNCTIONS, depth=3), bits))
        spread = random.choice([0.01, 1, 300], (2, 100)) * random.normal(size=(3, 2, 100))
        low, middle, high = np.sort((random.normal(size=(2, 100)) + spread).astype(DTYPES[bits]), 0)
        box = {argument(name): (low[i], high[i]) for i, name in enumerate("xy")}
        found, values = Enclosures(box, bits)(program), Runner("xy", middle, bits)(program)
        inside = (found.low <= values) & (values <= found.high)
        assert np.where(np.isnan(values), found.may_be_nan, inside).all(), seed
