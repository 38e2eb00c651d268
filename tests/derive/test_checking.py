from concurrent.futures import ThreadPoolExecutor

import pytest
import sympy as sp
from ogive.derive import FormulaError, check
from ogive.derive.checking import judging
from ogive.derive.parsing import read_formula

CURVE_INVERSE = "x0 + log((y-a)/(a+b-y))/c"


def sum_of(unit):
    return " + ".join(unit.format(f"{k}x + a{k}") for k in range(1, 21))


@pytest.mark.parametrize(
    ("left", "right", "domain"),
    [
        ("σ(x) + σ(-x)", "1", None),
        ("tanh(x)", "2σ(2x) - 1", None),
        ("2artanh(y)", "logit((1+y)/2)", {"y": (-1, 1)}),
        ("artanh(y)", "log((1+y)/(1-y))/2", None),
        (f"a + b*σ(c*({CURVE_INVERSE} - x0))", "y", ["a < y < a+b", "c > 0"]),
        ("probit(1-p)", "-probit(p)", "0 < p < 1"),
        ("log(x^2)", "2log(x)", None),
        ("exp(log(x))", "x", "x > 0"),
        ("(x^2-1)/(x-1)", "x+1", None),
        ("relu(x) + log(1+exp(-|x|))", "softplus(x)", None),
        ("atan(1/2) + atan(1/3)", "π/4", None),
        ("lgamma(x+1)", "lgamma(x) + log(x)", None),
        ("0.1 + 0.2", "0.3", None),
        ("x - x", "0", "x > 0"),
        ("exp(log(x)) if x > 0 else x", "x", "x > -1"),
        ("|log(1 + 2x)|", "log(1 + 2x)", "x > 0"),
        pytest.param(sum_of("sigmoid({})"), sum_of("(1 + tanh(({})/2))/2"), None, id="long sums"),
        ("sqrt(x-1e6)*sqrt(1000001-x)", "sqrt((x-1e6)*(1000001-x))", None),
    ],
)
def test_proved(left, right, domain):
    verdict = check(left, right, domain)
    assert (verdict.status, verdict.counterexample, bool(verdict)) == ("proved", None, True)
    assert ("wherever both are real" in str(verdict)) == (domain is None)


@pytest.mark.parametrize(
    ("left", "right", "domain"),
    [
        ("artanh(y)", "1/2*log(1+y)/(1-y)", None),
        ("σ(x) + σ(x)", "1", None),
        ("(1-p) - p", "1", {"p": (0, 1)}),
        ("sqrt(x^2)", "x", None),
        ("(x^2)^a", "x^(2a)", None),
        ("x^n", "|x|^n", None),
        ("sign(x)^2", "1", None),
        ("max(x, 1e9)", "1e9", None),
        ("1 if x = 1/3 else 0", "0", None),
        ("1 if x^2 = 2 else 0", "0", None),
        ("1 if 1000.1 < x < 1000.2 else 0", "0", None),
        ("exp(pi*sqrt(163))", "262537412640768744", None),
        ("sin(x)^2 + cos(x)^2 + 1e-1500", "1", None),
        ("tanh(x)", "1", "x > 1000"),
    ],
)
def test_refuted_by_a_point_where_the_values_differ(left, right, domain):
    verdict = check(left, right, domain)
    assert (verdict.status, bool(verdict)) == ("refuted", False)
    point = {sp.Symbol(name, real=True): value for name, value in verdict.counterexample.items()}
    difference = (read_formula(left) - read_formula(right)).subs(point)
    assert abs(difference.evalf(15, maxn=2000, strict=True)) > 0


@pytest.mark.parametrize(
    ("left", "right", "domain", "point"),
    [
        ("logit(1 + y/2)", "logit((1+y)/2)", {"y": (0, 1)}, {"y": sp.Rational(1, 2)}),
        ("log(x^2)", "2log(x)", "x < 0", {"x": sp.Rational(-1, 2)}),
        ("exp(log(x))", "x", "-1 < x < 1", {"x": 0}),
        ("(9x^2-1)/(3x-1)", "3x+1", "0 < x < 1", {"x": sp.Rational(1, 3)}),
        ("sqrt(x)^2 if x < 1 else x", "x", "x > -1", {"x": sp.Rational(-1, 2)}),
        ("x/x if x < 1 else 1", "1", "x > -1", {"x": 0}),
        ("1 if sqrt(x)^2 < 1 else 1", "1", "x > -1", {"x": sp.Rational(-1, 2)}),
        ("1 if sqrt(x) < 1 else 1", "1", "x > -1", {"x": sp.Rational(-1, 2)}),
        ("gamma(x) - gamma(x)", "0", "-102 < x < -100", {"x": -101}),
        ("0*atan2(y, x)", "0", "x > -1", {"x": 0, "y": 0}),
    ],
)
def test_in_a_domain_a_point_where_only_one_side_is_real_refutes(left, right, domain, point):
    verdict = check(left, right, domain)
    assert (verdict.status, verdict.counterexample) == ("refuted", point)
    assert "not real" in verdict.reason


@pytest.mark.parametrize(
    ("left", "right"),
    [("x0 + log((y-a)/(y-b-a))/c", CURVE_INVERSE), ("log(x)", "log(-x)"), ("log(-1)", "x")],
)
def test_sides_that_are_never_both_real_are_refuted(left, right):
    verdict = check(left, right)
    assert verdict.status == "refuted"
    assert "never both real" in verdict.reason
    assert verdict.counterexample


def test_agreement_at_every_sample_is_no_proof():
    assert check("floor(x) + floor(x + 1/2)", "floor(2x)").status == "undecided"


def test_a_negative_base_at_whole_exponents_is_neither_proved_nor_denied():
    assert check("x^n * x^n", "(x*x)^n", "x < 0").status == "refuted"
    assert check("x^n + log(-x)", "x^n + log(x^2)/2").status == "undecided"


def test_a_hard_claim_ends_undecided_in_any_thread(monkeypatch):
    monkeypatch.setattr(judging, "_SECONDS", 0.3)
    with ThreadPoolExecutor(1) as pool:
        verdict = pool.submit(check, "(x+y+1)^5000", "(x^2+y^2+2x*y+2x+2y+1)^2500").result()
    assert verdict.status == "undecided"
    assert "in time" in verdict.reason


def test_a_symbol_declared_positive_is_positive():
    x = sp.Symbol("x", positive=True)
    assert check(x, "|x|").status == "proved"


def test_an_empty_domain_proves_nothing():
    with pytest.raises(FormulaError, match="empty"):
        check("x", "x + 1", ["x > 1", "x < 0"])
