"""Every rule is an identity, and rewriting never changes a formula's value."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
import sympy as sp
from ogive.derive.expr.spec import KernelSpec
from ogive.derive.oracle import Contract, Oracle
from ogive.derive.parsing import read_formula
from ogive.derive.proof import prove_equal
from ogive.derive.stabilise.problem import Problem
from ogive.derive.stabilise.regimes.candidates import rewritten
from ogive.derive.stabilise.rewriting import rules
from ogive.derive.stabilise.rewriting.definitions import apply_definitions
from ogive.derive.stabilise.rewriting.primitives import expm1, log1p, textbook
from ogive.derive.stabilise.rewriting.series import remainder, root_series_rules, series_rules
from support.random_formulas import random_formula

x, y = sp.symbols("x y", real=True)


def is_proved(rule):
    left, right, when = textbook(rule.left), textbook(rule.right), (*rule.needs, *rule.when)
    # SymPy knows the recurrence of polygamma, and the prover does not.
    right = right.xreplace({call: sp.expand_func(call) for call in right.atoms(sp.polygamma)})
    return prove_equal(left, right, when) or is_proved_by_calculus(left, right, when)


def is_proved_by_calculus(left, right, when):
    """On a convex region, smooth sides with equal slopes are equal if they meet at one point."""
    symbols = sorted(left.free_symbols, key=str)
    if not when or not left.has(sp.atan, sp.acos, sp.acot, sp.atan2):
        return False
    points = (
        dict(zip(symbols, values, strict=True))
        for values in product((0, 1, -1), repeat=len(symbols))
    )
    point = next(point for point in points if all(c.subs(point) for c in when))
    slopes = all(prove_equal(left.diff(s), right.diff(s), when) for s in symbols)
    return slopes and left.subs(point) == right.subs(point)


def rewritings(formula, point, series=False):
    problem = Problem(Contract(KernelSpec("f", formula, tuple(point))), 64)
    return rewritten(problem, np.array([*point.values()], float), 12, series)


@pytest.mark.parametrize("rule", rules.RULES, ids=lambda rule: f"{rule.name}: {rule.when}")
def test_each_rule_is_proved_under_its_condition(rule):
    assert is_proved(rule)


@pytest.mark.parametrize("side", [rules.a > 0, rules.a < 0])
def test_atan2_is_proved_in_the_other_quadrants_too(side):
    (rule,) = (rule for rule in rules.DEFINITIONS if rule.left.func is sp.atan2)
    assert is_proved(replace(rule, when=(side, rules.b < 0)))


def test_a_wrong_rule_or_a_missing_condition_is_not_proved():
    assert not is_proved(replace(rules.LOG_NEAR_ONE, right=log1p(rules.a)))
    assert not is_proved(replace(rules.LOG_OF_PRODUCT, needs=()))


def agree(left, right, symbols, points, holds=True):
    """Require the same float wherever both sides are real; return how many points that was."""
    true, found = (Oracle(side, symbols).truth(points, slopes=False) for side in (left, right))
    both = holds & np.isfinite(true.value) & np.isfinite(found.value)
    np.testing.assert_allclose(found.value[both], true.value[both], rtol=3e-16, err_msg=str(right))
    return np.count_nonzero(both), np.isnan(true.value) & true.known, found.value


def holding(conditions, symbols, points):
    indicator = sp.Piecewise((1, sp.And(*conditions)), (0, True))
    return Oracle(textbook(indicator), symbols).truth(points, slopes=False).value == 1


@pytest.mark.parametrize("rule", rules.RULES, ids=lambda rule: f"{rule.name}: {rule.when}")
def test_each_rule_needs_no_more_than_it_says(rule):
    symbols = sorted(rule.left.free_symbols | rule.right.free_symbols, key=str)
    points = np.random.default_rng(0).uniform(-3, 3, (len(symbols), 200))
    sides = textbook(rule.left), textbook(rule.right)
    assert agree(*sides, symbols, points, holding(rule.needs, symbols, points))[0] > 10


@pytest.mark.parametrize("rule", (*series_rules(), *root_series_rules()), ids=lambda r: str(r.left))
def test_each_series_is_within_its_remainder(rule):
    low, high = (float(c.rhs) for c in rule.needs) if len(rule.needs) == 2 else (0.5, 40)
    bound = sum(abs(each.args[0]) for each in rule.right.atoms(remainder))
    error = abs(textbook(rule.right) - textbook(rule.left))
    shares = Oracle(error / bound, [rules.a]).truth(np.linspace(low, high, 20), slopes=False)
    assert 1e-3 < shares.value.max() <= 1


@pytest.mark.parametrize(
    ("text", "at", "expected"),
    [
        ("1/(1+exp(-x))", -3, sp.exp(x) / (1 + sp.exp(x))),
        ("log(1+exp(x))", 3, x + log1p(sp.exp(-x))),
        ("exp(x)-2+exp(-x)", 0.1, sp.exp(x) * expm1(-x) ** 2),
        ("sqrt(x+1)-sqrt(x)", 100, 1 / (sp.sqrt(x) + sp.sqrt(x + 1))),
        ("log(x+1)-log(x)", 100, log1p(1 / x)),
    ],
)
def test_the_known_good_form_is_among_the_rewritings(text, at, expected):
    assert expected in [form.expression for form in rewritings(read_formula(text), {x: at})]


def test_a_rewriting_is_the_formula_wherever_its_conditions_hold():
    functions, compared = (sp.exp, sp.log, sp.log, sp.sqrt, sp.tanh, sp.erf, sp.Abs, sp.atan), 0
    draws = np.random.default_rng(0)
    for seed in range(40):
        formula = random_formula(seed, [x, y], functions, depth=3)
        points = draws.choice((0.01, 1, 5), (2, 30)) * draws.uniform(-1, 2, (2, 30))
        for form in rewritings(formula, {x: points[0, 0], y: points[1, 0]}):
            holds = holding(form.given, [x, y], points)
            count, unreal, found = agree(formula, textbook(form.expression), [x, y], points, holds)
            assert np.isnan(found[unreal & holds]).all(), form
            compared += count
    assert compared > 1500


@pytest.mark.parametrize(
    ("gap", "expected"),
    [
        ("1-exp(x)", x <= 0),
        ("exp(x)-exp(y)", x >= y),
        ("Phi(y)-Phi(x)", x <= y),
        ("1-sigmoid(x)", sp.true),
        ("1/x-1", ((x >= 0) & (x <= 1)) | ((x <= 0) & (x >= 1))),
    ],
)
def test_a_condition_is_decided_by_the_signs_of_simple_factors(gap, expected):
    problem = Problem(Contract(KernelSpec("f", x + y, (x, y))), 64)
    condition = sp.Ge(apply_definitions(read_formula(gap))[0], 0, evaluate=False)
    assert problem.simplest(condition) == expected
