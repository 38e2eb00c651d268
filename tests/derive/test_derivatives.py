import mpmath
import pytest
import sympy as sp
from ogive.derive import FormulaError, OgiveError, derivative
from ogive.derive.calculus.differentiation import differentiate
from ogive.derive.derivation import Kind, to_text
from ogive.derive.oracle import Oracle
from ogive.derive.parsing import read_formula
from ogive.derive.proof.points import value_at
from support.random_text import formula, readable
from sympy import Rational, exp

x, a = sp.symbols("x a", real=True)


@pytest.mark.parametrize(
    ("text", "order", "result", "last_line"),
    [
        ("1/(1+exp(-x))", 1, exp(-x) / (1 + exp(-x)) ** 2, "f(x)·(1 − f(x))"),
        ("tanh(x)", 1, 1 - sp.tanh(x) ** 2, "1 − f(x)²"),
        ("exp(-x^2/2)", 1, -x * exp(-(x**2) / 2), "−x·f(x)"),
        ("x/(1+|x|)", 1, (1 + abs(x)) ** -2, "1/(1 + |x|)²"),
        ("|x|^3", 1, 3 * x * abs(x), "3x·|x|"),
        ("sqrt(1-x^2)", 2, -((1 - x**2) ** Rational(-3, 2)), "−1/f(x)³"),
        ("x^a", 3, a * (a - 1) * (a - 2) * x ** (a - 3), "a·x^(a − 3)·(a − 2)·(a − 1)"),
        ("x^4", 3, 24 * x, "24x"),
        ("5", 1, 0, "0"),
    ],
)
def test_results_and_their_short_forms(text, order, result, last_line):
    steps = derivative(text, order=order)
    assert (steps.result, to_text(steps.current)) == (result, last_line)
    assert not any(step.kind is Kind.NUMERIC for step in steps.steps)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "function"),
    [("sigmoid(x)", lambda t: 1 / (1 + mpmath.exp(-t))), ("tanh(x)", mpmath.tanh)],
)
def test_the_highest_order(text, function):
    slope = derivative(text, order=20).result.subs(x, 1).evalf(20)
    assert slope == pytest.approx(float(mpmath.diff(function, 1, 20)))


def test_long_sums_and_deep_nests():
    total = derivative(" + ".join(f"sigmoid({k}x - {k * k})" for k in range(1, 11))).result
    terms = (k * exp(k * k - k * x) / (1 + exp(k * k - k * x)) ** 2 for k in range(1, 11))
    assert total == sp.Add(*terms)
    assert derivative("sigmoid(" * 12 + "x" + ")" * 12).title.count("exp") == 11


def test_each_rule_is_named():
    reasons = " ".join(step.reason for step in derivative("x*log(x)/(1+x^2)").steps)
    assert all(rule in reasons for rule in ("quotient", "product", "sum", "power", "of log"))


@pytest.mark.parametrize(
    ("text", "order", "at", "slope"),
    [
        ("max(x, 0)", 1, 0, 0),
        ("min(x, 1)", 1, 1, 0),
        ("|x|", 1, 0, 0),
        ("|x|", 2, 0, 0),
        ("max(x, 2x)", 1, 0, Rational(3, 2)),
        ("x if x > 0 else x/4", 1, 0, Rational(1, 4)),
        ("0 if x = 0 else 1/x", 1, 0, 0),
        # These have a derivative, although their parts do not.
        ("max(x, 0) + log(1+exp(-|x|))", 1, 0, Rational(1, 2)),
        ("max(x, 0) + log(1+exp(-|x|))", 2, 0, Rational(1, 4)),
        ("max(x-1, 0) + min(x-1, 0)", 1, 1, 1),
        ("cosh(|x|)", 2, 0, 1),
        ("sign(x)*log(1+|x|)", 1, 0, 1),
    ],
)
def test_kinks(text, order, at, slope):
    plain = read_formula(text)
    for _ in range(order):
        plain = differentiate(plain, x)
    assert plain.subs(x, at) == derivative(text, order=order).result.subs(x, at) == slope
    assert not plain.has(sp.DiracDelta, sp.Derivative, sp.re, sp.im)


def test_a_filled_hole_has_the_slope_of_its_surroundings():
    slope = derivative("1 if x = 0 else (exp(x)-1)/x").result
    assert Oracle(slope, [x]).truth([0.0]).value[0] == 0.5


def test_a_result_is_in_the_symbols_that_were_given():
    t, k = sp.Symbol("t"), sp.Symbol("k", positive=True)
    assert derivative(k * t**2, wrt=t).result == 2 * k * t


def test_the_variable_and_the_order():
    assert derivative("a^2*x", wrt="a").result == 2 * a * x
    assert derivative("x^2", order=0).result == x**2
    with pytest.raises(FormulaError, match="not among"):
        derivative("x", wrt="t")
    for order in (-1, 1.5, True, 21):
        with pytest.raises(OgiveError, match="order"):
            derivative("x", order=order)


def test_random_formulas_against_difference_quotients():
    compared, step = 0, 2.0**-40
    for text, function in readable(lambda g: formula(g, 4), seed=0, count=50):
        slope, oracle = derivative(text).result, Oracle(function.expr, [x])
        for place in (0.375, -0.8125, 2.25):
            if (ours := value_at(slope, {x: place})) is not None:
                below, above = (oracle.precise([place + h], 200) for h in (-step, step))
                if mpmath.isfinite(quotient := (above - below) / (2 * step)):
                    assert abs(ours - quotient) <= 1e-4 * abs(ours) + 1e-20, text
                    compared += 1
    assert compared > 60
