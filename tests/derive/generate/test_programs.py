"""Lowering, merging and printing keep a program's values."""

import math
from itertools import pairwise

import numpy as np
import pytest
import sympy as sp
from ogive.derive.ir.emulator import emulate
from ogive.derive.ir.graph import apply, bare, cost, walk
from ogive.derive.ir.lowering import Arithmetic, lower
from ogive.derive.ir.merging import merge
from ogive.derive.ir.runner import Runner
from ogive.derive.oracle import Oracle
from ogive.derive.targets.module_text import identifiers
from ogive.derive.targets.printer import print_body
from ogive.kernels.runtime import lanes, primitives
from support.random_formulas import random_formula

x, y = sp.symbols("x y", real=True)
POINTS = np.random.default_rng(0).uniform(-2, 3, (2, 60))
FUNCTIONS = (sp.exp, sp.log, sp.sqrt, sp.atan, sp.Abs, sp.erf)
FORMULAS = [random_formula(seed, [x, y], FUNCTIONS, depth=3) for seed in range(30)]


def run(program):
    return Runner(["x", "y"], POINTS, 64)(bare(program))


@pytest.mark.parametrize("arithmetic", Arithmetic)
def test_a_lowered_formula_has_the_formulas_values(arithmetic):
    for formula in FORMULAS:
        true = Oracle(formula, (x, y)).truth(POINTS, slopes=False).value
        real = np.isfinite(true)
        np.testing.assert_allclose(
            run(lower(formula, 64, arithmetic))[real],
            true[real],
            rtol=1e-9,
            atol=1e-12,
            err_msg=str(formula),
        )


def test_merging_changes_no_value():
    mask = bare(lower(x < 0, 64))
    for first, second in pairwise(FORMULAS):
        a, b = lower(first, 64), lower(second, 64)
        np.testing.assert_allclose(
            run(merge(mask, a, b)), np.where(POINTS[0] < 0, run(a), run(b)), rtol=1e-13
        )


def test_merging_runs_a_shared_call_once():
    a, b = lower(sp.exp(x) / (1 + sp.exp(x)), 64), lower(1 / (1 + sp.exp(-x)), 64)
    merged = merge(bare(lower(x < 0, 64)), a, b)
    assert [node.op for node in walk(merged)].count("exp") == 1
    assert cost(merged) < cost(a) + 4


def test_printed_source_computes_the_same_bits():
    for first, second in pairwise(FORMULAS):
        program = bare(apply("patch", lower(first, 64), lower(y > 1, 64), lower(second, 64)))
        body = "\n    ".join(print_body(program, {"x": "x", "y": "y"}, "_f_", "Lanes"))
        names = {**vars(math), **vars(lanes), **vars(primitives)}
        exec(f"def f(x, y):\n    {body}", names)
        np.testing.assert_array_equal(emulate(names["f"], *POINTS), run(program))


def test_a_form_with_conditions_can_be_neither_run_nor_printed():
    program = apply("given", lower(x + y, 64), lower(x > 0, 64))
    with pytest.raises(KeyError):
        Runner(["x", "y"], POINTS, 64)(program)
    with pytest.raises(KeyError):
        print_body(program, {"x": "x", "y": "y"}, "_f_", "Lanes")


def test_a_comparison_with_an_inexact_constant_is_exact():
    tenth = np.array([[np.nextafter(0.1, 0), 0.1]])  # the float 0.1 is just above one tenth
    for condition in (x > sp.Rational(1, 10), x >= sp.Rational(1, 10)):
        assert Runner(["x"], tenth, 64)(lower(condition, 64)).tolist() == [False, True]


def test_any_names_become_distinct_identifiers():
    names = ["x", "lambda", "lambda_", "out", "exp", "a b", "arg6", "σ", "ﬁ", "_f", "x); import os"]
    chosen = identifiers(names)
    assert len(set(chosen.values())) == len(names)
    assert all(name.isidentifier() for name in chosen.values())
    assert [chosen[name] for name in ("x", "σ", "lambda_", "out")] == ["x", "σ", "lambda_", "out_"]
