"""Every rule is an identity, and rewriting never changes a formula's value."""

import random
from dataclasses import replace
from itertools import product

import pytest
import sympy as sp
from ogive.derive.oracle import estimate
from ogive.derive.parsing import read_formula
from ogive.derive.proof import prove_equal
from ogive.derive.stabilise.rewriting import rules
from ogive.derive.stabilise.rewriting.definitions import apply_definitions
from ogive.derive.stabilise.rewriting.forms import Form, forms
from ogive.derive.stabilise.rewriting.primitives import expm1, log1p, textbook
from ogive.derive.stabilise.rewriting.series import series_rules
from ogive.derive.stabilise.rewriting.witness import Witness
from support.random_formulas import random_formula

x, y = sp.symbols("x y", real=True)


def is_proved(rule):
    left, right = textbook(rule.left), textbook(rule.right)
    return prove_equal(left, right, rule.when) or is_proved_by_calculus(left, right, rule.when)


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


def rewritings(formula, point):
    return list(forms(Form(*apply_definitions(formula)), Witness(point), tries=12))


@pytest.mark.parametrize("rule", rules.RULES, ids=lambda rule: f"{rule.name}: {rule.when}")
def test_each_rule_is_proved_under_its_condition(rule):
    assert is_proved(rule)


@pytest.mark.parametrize("side", [rules.a > 0, rules.a < 0])
def test_atan2_is_proved_in_the_other_quadrants_too(side):
    (rule,) = (rule for rule in rules.DEFINITIONS if rule.left.func is sp.atan2)
    assert is_proved(replace(rule, when=(side, rules.b < 0)))


def test_a_wrong_rule_or_a_missing_condition_is_not_proved():
    assert not is_proved(replace(rules.LOG_NEAR_ONE, right=log1p(rules.a)))
    assert not is_proved(replace(rules.KNOWN_BRANCH, when=()))


@pytest.mark.parametrize("rule", series_rules(), ids=lambda rule: str(rule.left))
def test_each_series_converges_to_its_function(rule):
    point = {rules.a: sp.Integer(1000) if rule.when[0].rhs > 1 else sp.Rational(1, 1000)}
    true, series = (textbook(side).subs(point) for side in (rule.left, rule.right))
    assert abs((series / true - 1).evalf(50)) < 1e-27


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


def test_rewriting_keeps_the_value_at_the_witness():
    functions, draws, compared = (
        (sp.exp, sp.log, sp.sqrt, sp.tanh, sp.erf, sp.Abs),
        random.Random(0),
        0,
    )
    for seed in range(40):
        formula = random_formula(seed, [x, y], functions, depth=3)
        point = {symbol: draws.choice((0.01, 1, 5)) * draws.uniform(-1, 2) for symbol in (x, y)}
        if true := estimate(formula, point):
            for form in rewritings(formula, point):
                compared += 1
                assert estimate(textbook(form.expression), point) / true == pytest.approx(
                    1, rel=1e-3
                ), form
    assert compared > 60
