import itertools
import random

import pytest
import sympy as sp
from ogive.derive import FormulaError
from ogive.derive.functions.conditions import real_conditions
from ogive.derive.parsing import read_condition, read_formula
from ogive.derive.proof import (
    possible_signs,
    prove_agreement,
    prove_equal,
    prove_holds,
    prove_identical,
)
from ogive.derive.proof.points import meets, value_at
from support.random_text import formula, readable
from sympy import Abs, Max, Min, Piecewise, Rational, atan, cos, erf, exp, log, pi, sign, sin, sqrt

x, y, a, b, c, p = sp.symbols("x y a b c p", real=True)
UNIT = (p > 0, p < 1)


def sigmoid(u):
    return 1 / (1 + exp(-u))


TRUE = [
    (sigmoid(x) + sigmoid(-x), 1, ()),
    (sp.tanh(x), 2 * sigmoid(2 * x) - 1, ()),
    (sp.tanh(x / 2), 2 * sigmoid(x) - 1, ()),
    (sigmoid(x).diff(x, 3), sigmoid(x) * (1 - sigmoid(x)) * (1 - 6 * sigmoid(x) * sigmoid(-x)), ()),
    (log(1 + exp(x)), x + log(1 + exp(-x)), ()),
    (log(1 + exp(x)), Max(x, 0) + log(1 + exp(-Abs(x))), ()),
    (log(exp(a) + exp(b)), Max(a, b) + log(1 + exp(-Abs(a - b))), ()),
    (log(p / (1 - p)), log(p) - log(1 - p), ()),
    (log(p / (1 - p)), 2 * sp.atanh(2 * p - 1), UNIT),
    (sigmoid(log(p / (1 - p))), p, UNIT),
    (log(a * b), log(a) + log(b), (a > 0, b > 0)),
    (log((y - a) / (b - y)), log(y - a) - log(b - y), (y > a, y < b)),
    (log((y - a) / (b - y)), log(y - a) - log(b - y), (a < b,)),
    (sqrt(x + 1) - sqrt(x), 1 / (sqrt(x + 1) + sqrt(x)), ()),
    (sqrt(x**2 + 2 * x + 1), Abs(x + 1), ()),
    (sqrt(1 - x**2), sqrt(1 - x) * sqrt(1 + x), ()),
    (sqrt(a * b), sqrt(a) * sqrt(b), (a > 0,)),
    (sp.asinh(x), -log(sqrt(x**2 + 1) - x), ()),
    (sp.sinh(sp.asinh(x) * 2), 2 * x * sqrt(1 + x**2), ()),
    (x**a / (c**a + x**a), sigmoid(a * log(x / c)), (x > 0, c > 0)),
    ((x ** Rational(17, 10) + 0) ** Rational(10, 17), x, (x > 0,)),
    (exp(Rational("0.6931471805599453") * x + x), exp(x * Rational("1.6931471805599453")), ()),
    (erf(x / sqrt(2)) + sp.erfc(x / sqrt(2)), 1, ()),
    (sp.erfc(-x), 1 + erf(x), ()),
    (x * sign(x), Abs(x), ()),
    (x / (1 + Abs(x)) / (1 - Abs(x / (1 + Abs(x)))), x, ()),
    (Piecewise((x, x > 0), (0, True)), (x + Abs(x)) / 2, ()),
    (Piecewise((sigmoid(x), x > 0), (exp(x) / (1 + exp(x)), True)), sigmoid(x), ()),
    (Piecewise((log(2), sp.Eq(x, 0)), (log(1 + exp(x)), True)), log(1 + exp(x)), ()),
    (Min(a, b) + Max(a, b), a + b, ()),
    (sin(2 * x), 2 * sin(x) * cos(x), ()),
    (sp.tan(x) ** 2 + 1, 1 / cos(x) ** 2, ()),
    (atan(x) + atan(1 / x), pi / 2, (x > 0,)),
    (atan(sp.tan(pi * (p - Rational(1, 2)))), pi * (p - Rational(1, 2)), UNIT),
    (exp(a / (x + 1)) * exp(b / (x + 2)), exp((a * (x + 2) + b * (x + 1)) / (x + 1) / (x + 2)), ()),
    (
        log(exp(-((x - a) ** 2) / (2 * b)) / sqrt(2 * pi * b)),
        -((x - a) ** 2) / (2 * b) - log(2 * pi * b) / 2,
        (),
    ),
    ((x**2 - 1) / (x - 1), x + 1, ()),
    (log(a * p + b * (1 - p)) * 2, log((a * p + b * (1 - p)) ** 2), (*UNIT, a > 0, b > 0)),
    (sqrt(2) + sqrt(3), sqrt(5 + 2 * sqrt(6)), ()),
    (sp.gamma(x + 2), x * (x + 1) * sp.gamma(x), (x > 0,)),
    (sqrt(sqrt(x**2 + 1) + x) * sqrt(sqrt(x**2 + 1) - x), 1, ()),
    (sp.acos(cos(x)), x, (x > 0, x < 3)),
    (p / (1 - Abs(p)) * sign(p / (1 - Abs(p))), Abs(p / (1 - Abs(p))), UNIT),
]

FALSE = [
    (sp.Integral(log(x), (x, 1, 2)) + Abs(x), sp.Integral(log(x), (x, 1, 2)) + x, ()),
    (sqrt(2) - sqrt(3), sqrt(5 - 2 * sqrt(6)), ()),
    (sigmoid(x) + sigmoid(x), 1, ()),
    (sqrt(x**2 + 2 * x + 1), x + 1, ()),
    (log(x**2), 2 * log(x), ()),
    (log(a * b), log(a) + log(b), ()),
    (log(x), log(-x), ()),
    (log((y - a) / (y - b)), log((y - a) / (b - y)), ()),
    (sign(x) ** 2, 1, ()),
    (Piecewise((1, x > 0), (0, True)), Piecewise((1, x >= 0), (0, True)), ()),
    (Piecewise((1, x > 0)), 1, ()),
    (atan(sp.tan(x)), x, ()),
    (sp.asin(sin(x)), x, (x > 0, x < 2)),
    (atan(x) + atan(1 / x), pi / 2, ()),
    (sqrt(1 - cos(x) ** 2), sin(x), ()),
    (sqrt(a / b) * b, sqrt(a * b), ()),
    (exp(x) + Rational(1, 10**300), exp(x), ()),
    (x, x + 1, (x > 1, x < 0)),
    (1 / (sin(x) ** 2 + cos(x) ** 2 - 1), 5, ()),
    (sp.acosh(sp.cosh(x)), x, ()),
    (sp.Pow(-1, sp.Symbol("n", integer=True)), 1, ()),
    (sign(log(x)), sign(x - 1), ()),
]


@pytest.mark.parametrize(("left", "right", "domain"), TRUE, ids=str)
def test_identities_are_proved(left, right, domain):
    assert prove_equal(left, right, domain)


@pytest.mark.parametrize(("left", "right", "domain"), FALSE, ids=str)
def test_false_claims_are_not_proved(left, right, domain):
    assert not prove_equal(left, right, domain)


def test_the_three_provers_differ_in_where_the_sides_must_be_real():
    assert prove_agreement(log(x**2), 2 * log(x))
    assert not prove_identical((x**2 - 1) / (x - 1), x + 1)
    assert prove_identical((x**2 - 1) / (x - 1), x + 1, [x > 1])


@pytest.mark.parametrize(
    ("expr", "domain", "signs"),
    [
        (x + sqrt(1 + x**2), (), {1}),
        (exp(x) - 1, (x < 0,), {-1}),
        (x, (exp(x) > 1,), {1}),
        (-log(1 - p), UNIT, {1}),
        (1 - sp.tanh(x) ** 2, (), {1}),
        (a - c, (a > b, b > c), {1}),
        (x**2 - x * y + y**2, (), {0, 1}),
        (1 - Abs(x / (1 + Abs(x))), (), {1}),
        (x - 1, (x > 0,), {-1, 0, 1}),
        (log(-1 - x**2), (), set()),
    ],
    ids=str,
)
def test_signs(expr, domain, signs):
    assert possible_signs(expr, domain) == signs


def test_inequalities():
    assert prove_holds(sigmoid(x) < 1)
    assert not prove_holds(sigmoid(x) < Rational(99, 100))


VALUES = (0.0, 1.0, -1.0, 0.5, -0.5, 2.0, -3.0)
GRID = [{x: u, y: v} for u, v in itertools.product(VALUES, repeat=2)]


def in_two_variables(depth):
    return lambda generator: formula(generator, depth, ("x", "y"))


def real_value(expr, point):
    return value_at(expr, point) if meets(real_conditions(expr, poles=True), point) else None


def test_no_point_has_a_sign_that_was_ruled_out():
    generator, informative = random.Random(1), 0
    for _, function in readable(in_two_variables(3), seed=0, count=60):
        bound = generator.choice(["x > 0", "x < y", "x*y >= 1", "exp(x) < 2", "|y| <= 1", "x == y"])
        domain = [read_condition(bound)]
        signs = possible_signs(function.expr, domain)
        informative += len(signs) < 3
        for point in GRID:
            if meets(domain, point) and (value := real_value(function.expr, point)) is not None:
                assert (value > 0) - (value < 0) in signs, (function.expr, domain, point)
    assert informative > 10


def test_careless_rewritings_are_proved_only_where_they_are_right():
    careless = (
        lambda e: sp.expand(e, force=True),
        lambda e: sp.powdenest(e, force=True),
        lambda e: e.replace(Abs, lambda u: u),
    )
    outcomes = []
    for _, function in readable(in_two_variables(4), seed=0, count=60):
        for rewrite in careless:
            try:
                left, right = function.expr, read_formula(rewrite(function.expr))
            except FormulaError:
                continue
            if left != right:
                outcomes.append(prove_agreement(left, right))
                for point in GRID if outcomes[-1] else ():
                    ours, theirs = real_value(left, point), real_value(right, point)
                    if ours is not None and theirs is not None:
                        assert abs(ours - theirs) <= 1e-3 * abs(ours), (left, right, point)
    assert outcomes.count(True) > 10
    assert outcomes.count(False) > 3
