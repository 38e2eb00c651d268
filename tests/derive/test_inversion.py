import os
import subprocess
import sys

import mpmath
import pytest
import sympy as sp
from ogive.derive import FormulaError, NoInverseError, inverse
from ogive.derive.derivation import Kind
from ogive.derive.functions.conditions import real_conditions
from ogive.derive.oracle import Oracle
from ogive.derive.parsing import read_function
from ogive.derive.proof.points import meets, value_at
from support.random_text import composition, readable
from sympy import Abs, Rational, exp, log, pi, sqrt

x, y, a, b, c, x0 = sp.symbols("x y a b c x0", real=True)
UNIT, SIGNED_UNIT = (y > 0, y < 1), (y > -1, y < 1)


@pytest.mark.parametrize(
    ("formula", "domain", "result", "values"),
    [
        ("1/(1+exp(-x))", None, log(y / (1 - y)), UNIT),
        ("exp(x)/(2+exp(x))", None, log(2 * y / (1 - y)), UNIT),
        ("tanh(x)", None, log((1 + y) / (1 - y)) / 2, SIGNED_UNIT),
        ("tanh(2x)", None, sp.atanh(y) / 2, SIGNED_UNIT),
        ("x + log(x)", None, sp.LambertW(exp(y)), ()),
        ("atan(x)", None, sp.tan(y), (y > -pi / 2, y < pi / 2)),
        ("x/(1+|x|)", None, y / (1 - Abs(y)), SIGNED_UNIT),
        ("x/sqrt(1+x^2)", None, y / sqrt(1 - y**2), SIGNED_UNIT),
        ("(1+erf(x/sqrt(2)))/2", None, sqrt(2) * sp.erfinv(2 * y - 1), UNIT),
        ("1/2+atan(x)/pi", None, sp.tan(pi * (y - Rational(1, 2))), UNIT),
        ("1-exp(-exp(x))", None, log(-log(1 - y)), UNIT),
        ("log(1+exp(x))", None, log(exp(y) - 1), (y > 0,)),
        ("log(1+exp(x))", "x > 0", log(exp(y) - 1), (y > log(2),)),
        (
            "a+b/(1+exp(-c*(x-x0)))",
            None,
            x0 + log((y - a) / (a + b - y)) / c,
            ((y - a) * (a + b - y) > 0,),
        ),
        ("2/(x-1)", None, (y + 2) / y, (sp.Ne(y, 0),)),
        ("x^2", {"x": (-sp.oo, 0)}, -sqrt(y), (y > 0,)),
        ("x^3", None, sp.sign(y) * Abs(y) ** Rational(1, 3), ()),
        ("sqrt(x)", None, y**2, (y >= 0,)),
        ("(exp(x)-exp(-x))/2", None, log(y + sqrt(y**2 + 1)), ()),
        ("sqrt(x+1)-sqrt(x)", None, (1 - y**2) ** 2 / (4 * y**2), (y > 0, y <= 1)),
        ("sin(x)", "2 < x < 4", pi - sp.asin(y), (y > sp.sin(4), y < sp.sin(2))),
        ("max(x, 0.01x)", None, sp.Piecewise((100 * y, y < 0), (y, True)), ()),
    ],
    ids=str,
)
def test_textbook_inverses_with_every_step_proved(formula, domain, result, values):
    solved = inverse(formula, domain=domain)
    assert (solved.result, solved.domain) == (result, values)
    assert not any(step.kind is Kind.NUMERIC for step in solved.steps)


def test_an_irrational_end_of_the_range_is_written_plainly():
    assert inverse("sigmoid(sigmoid(x))").domain == (y > Rational(1, 2), y < 1 / (1 + exp(-1)))


def test_a_branch_keeps_the_domain_of_what_cancels_in_it():
    assert inverse("exp(log(x)) if x < 1 else x").domain == (y > 0,)


def test_a_float_coefficient():
    solved = inverse("1/(1+exp(-1.7*x))")
    assert float(solved.result.subs(y, Rational(9, 10))) == pytest.approx(1.2924850454918938, 1e-15)


def assert_inverts(formula, domain, parameters):
    """The inverse undoes the formula, and its domain holds exactly the values that are reached."""
    solved, function = inverse(formula, domain=domain), read_function(formula, domain=domain)
    fixed = {s: parameters[s.name] for s in function.args[1:]}
    inside = function.domain + real_conditions(function.expr, poles=True)
    forward, backward = Oracle(function.expr, (x, *fixed)), Oracle(solved.result, (y, *fixed))
    for value in (0.0, 0.125, 0.625, 1.0, 1.5, 2.75, -0.375, -1.0, -2.25):
        at_x, at_y = fixed | {x: value}, fixed | {y: value}
        if meets(inside, at_x) and abs(value_at(function.expr, at_x) or 1e99) < 1e9:
            reached = forward.precise([value, *fixed.values()], 400)
            if value != 0 or reached != 0:
                back = backward.precise([reached, *fixed.values()], 60)
                assert abs(back - value) < 1e-9 or mpmath.isnan(back), (formula, value)
        if abs(value_at(solved.result, at_y) or 1e99) < 1e9:
            source = backward.precise([value, *fixed.values()], 400)
            is_source = meets(inside, fixed | {x: float(source)})
            is_source = (
                is_source and abs(forward.precise([source, *fixed.values()], 60) - value) < 1e-12
            )
            assert meets(solved.domain, at_y) == is_source, (formula, value)


@pytest.mark.parametrize(
    ("formula", "domain"),
    [
        ("a+(b-a)/(1+exp(-k*(x-1)))^s", "s > 0"),
        ("b*exp(-exp(-k*(x-1)))", None),
        ("a+(b-a)/(1+(s/x)^k)", ["x > 0", "s > 0"]),
        ("1+log((x-a)/(b-x))/k", None),
        ("x^k/(s^k+x^k)", None),
        ("x^s/(x^s+(1-x)^s)", None),
        ("(a*x+b)/(k*x+s)", None),
        ("(x^k-1)/k", None),
        ("x/(1-x^2)", "-1 < x < 1"),
        ("x+1/x", "x > 1"),
        ("x+sqrt(1+x^2)", None),
        ("x-log(1+exp(x))", None),
        ("sign(x)*log(1+|x|)", None),
        ("sign(x)*log(1+255|x|)/log(256)", None),
        ("x^(1/3) if x > (6/29)^3 else x/(3*(6/29)^2) + 4/29", None),
        ("x^3+x", None),
        ("3x^2-2x^3", "0 < x < 1"),
        ("x if x > 0 else s*(exp(x)-1)", "s > 0"),
        ("x if x < 0 else x+1.25", None),
        ("1/x if x > 0 else x-1", None),
        ("x^1.2345678/(12.5^1.2345678+x^1.2345678)", None),
        ("2^x*3^x", None),
        ("(s*x^b+1-s)^(1/b)/x", ["x > 0", "0 < s < 1", "b > 0"]),
        ("x+exp(x)", None),
        ("x*exp(x)", "x > -1"),
        ("x*exp(-x)", "x < 1"),
        ("x*log(x)", "x > 1"),
        ("2x+3exp(x/2)+1", None),
        ("Φ((x-a)/s)", "s > 0"),
        ("asinh((x/(1+x))^2)", "x > 0"),
    ],
    ids=str,
)
def test_branches_and_ranges_for_parameters_of_either_sign(formula, domain):
    assert_inverts(formula, domain, {"a": 0.25, "b": 2.0, "k": 1.5, "s": 0.75})
    if "k" in formula:
        assert_inverts(formula, domain, {"a": 2.0, "b": -0.5, "k": -1.5, "s": 2.5})


@pytest.mark.slow
def test_random_compositions():
    inverted = 0
    for text, _ in readable(lambda g: composition(g, 2), seed=0, count=40):
        try:
            assert_inverts(text, None, {"a": -0.75})
        except NoInverseError:
            continue
        inverted += 1
    assert inverted > 20


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("x^2", ["not one-to-one", 'domain=["x > 0"]']),
        ("x^2+2x", ["not one-to-one", 'domain=["x > -1"]']),
        ("silu(x)", ["not one-to-one", "-1.27846"]),
        ("tan(x)", ["not one-to-one", "pi/2"]),
        ("max(x, 0)", ["constant for x < 0"]),
        ("5", ["does not depend"]),
        ("x+atan(x)", ["is one-to-one", "no closed form"]),
        ("x*exp(x)", ["not one-to-one", 'domain=["x > -1"]']),
        ("x+sign(x)", ["no closed form"]),
        ("x - floor(x/3e7 + 1/2)", ["no closed form was found for the inverse"]),
        ("12.92x if x <= 0.0031308 else 1.055x^(1/2.4) - 0.055", ["may share a value"]),
    ],
)
def test_the_message_says_why_there_is_no_inverse(formula, words):
    with pytest.raises(NoInverseError) as refusal:
        inverse(formula)
    assert all(word in str(refusal.value) for word in words)


def test_the_variables():
    taken = sp.Symbol("y_", real=True)
    assert inverse("x + y").result == taken - y
    assert inverse("x + 2a", wrt="a").result == y / 2 - x / 2
    with pytest.raises(FormulaError, match="not among"):
        inverse("x", wrt="t")


@pytest.mark.slow
def test_the_form_does_not_depend_on_hash_order():
    code = (
        "from ogive.derive import inverse;"
        "print(inverse('a+(b-a)/(1+(c/x)^n)', domain=['x>0', 'c>0']), inverse('x/(1+|x|)'))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(outputs) == 1


def test_the_users_letter_names_the_value():
    p = sp.Symbol("p", real=True)
    logit = inverse("p = 1/(1+e^-z)")
    assert (logit.result, logit.domain) == (log(p / (1 - p)), (p > 0, p < 1))


def test_cases_are_written_plainly():
    elu = inverse("x if x > 0 else exp(x) - 1")
    assert elu.result == sp.Piecewise((log(1 + y), y <= 0), (y, True))
    assert "ITE" not in str(elu) and "{{" not in str(elu)


@pytest.mark.parametrize("formula", ["x e^x", "2x e^(3x)", "x + e^x", "x + ln x"])
def test_lamberts_step_is_proved(formula):
    lines = inverse(formula, domain=["x > 0"]).lines()
    assert [line.label for line in lines if "Lambert" in line.reason] == [""]
