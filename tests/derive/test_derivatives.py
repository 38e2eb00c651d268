import mpmath
import pytest
import sympy as sp
from ogive.derive import FormulaError, OgiveError, derivative
from ogive.derive.calculus.differentiation import differentiate
from ogive.derive.derivation import Kind, to_text
from ogive.derive.oracle import Oracle
from ogive.derive.parsing import read_formula
from ogive.derive.proof import prove_equal
from ogive.derive.proof.points import value_at
from support.random_text import formula, readable
from sympy import Rational, exp

x, a = sp.symbols("x a", real=True)


@pytest.mark.parametrize(
    ("text", "order", "result", "last_line"),
    [
        ("1/(1+exp(-x))", 1, exp(-x) / (1 + exp(-x)) ** 2, "f(x)·(1 − f(x))"),
        ("tanh(x)", 1, 1 - sp.tanh(x) ** 2, "1 − tanh(x)²"),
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
    assert prove_equal(total, sp.Add(*terms))
    assert derivative("sigmoid(" * 12 + "x" + ")" * 12).title.count("sigmoid") == 12


def test_each_rule_is_named():
    reasons = " ".join(step.reason for step in derivative("x*log(x)/(1+x^2)").steps)
    assert all(rule in reasons for rule in ("quotient", "product", "log(x) = 1/x"))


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


def last_line(*arguments, **options):
    return derivative(*arguments, **options).lines()[-1].text


LOGISTIC = "y*log(σ(w*x+b)) + (1-y)*log(1-σ(w*x+b))"
OVER_ROWS = "Σᵢ yᵢ log σ(Σⱼ wⱼxᵢⱼ) + (1-yᵢ) log(1-σ(Σⱼ wⱼxᵢⱼ))"
SOFTMAX = "e^(z_i)/(Σ_j e^(z_j))"


@pytest.mark.parametrize(
    ("text", "options", "line"),
    [
        (LOGISTIC, {"wrt": "w"}, "= (y − σ(w·x + b))·x"),
        ("x*Φ(x)", {}, "= Φ(x) + x·φ(x)"),
        ("softplus(x)", {}, "= σ(x)"),
        ("σ(x)", {}, "= σ(x)·(1 − σ(x))"),
        ("lgamma(a)", {}, "f′(a) = ψ(a)"),
        ("(e^x - e^-x)/(e^x + e^-x)", {}, "= 1 − f(x)²"),
        ("1 - p", {}, "f′(p) = −1"),
        ("H = -p ln p - (1-p) ln(1-p)", {}, "= ln(1 − p) − ln(p)"),
        (SOFTMAX, {"wrt": "z_i"}, "= fᵢ·(1 − fᵢ)"),
        ("p_i = " + SOFTMAX, {"wrt": "z_j"}, "= pᵢ·(δᵢⱼ − pⱼ)"),
        (OVER_ROWS, {"wrt": "w_k"}, "= Σᵢ (yᵢ − pᵢ)·xᵢₖ"),
        ("-Σ_i y_i log p_i", {"wrt": "z_j", "where": {"p_i": SOFTMAX}}, "= pⱼ·Σᵢ yᵢ − yⱼ"),
        ("Σ_j w_j^2", {"wrt": "w"}, "= 2wₖ"),
        (
            "-y log p - (1-y) log(1-p)",
            {"wrt": "w", "where": {"p": "σ(z)", "z": "w*x"}},
            "= (p − y)·x",
        ),
    ],
    ids=str,
)
def test_the_last_line_is_the_textbooks(text, options, line):
    assert last_line(text, **options) == line
    assert not any(step.kind is Kind.NUMERIC for step in derivative(text, **options).steps)


def test_a_logarithm_is_split_only_where_its_factors_are_known_to_be_positive():
    poisson = derivative("log(λ^k e^(-λ)/k!)", wrt="λ")
    assert poisson.lines()[1].text == "f(λ) = k·log(λ) − λ − log(k!)"
    assert poisson.footnote == "Throughout, k ≥ 0 and λ > 0."
    assert "plit" not in str(derivative("log(x*a)"))


def test_conditions_that_always_hold_go_unsaid():
    assert derivative(LOGISTIC, wrt="w").domain == ()
    assert derivative("log(p) + log(1-p)").footnote == "Throughout, 0 < p < 1."


def test_the_chain_rule_is_shown_link_by_link():
    steps = derivative("L = (a-y)^2", wrt="w", where={"z": "w*x + b", "a": "tanh(z)"})
    lines = [line.text for line in steps.lines()]
    assert "∂L/∂w = (∂L/∂a)·(∂a/∂z)·∂z/∂w" in lines
    assert {"∂z/∂w = x", "= 1 − a²"} <= set(lines)


@pytest.mark.parametrize("text", ["u*v", "u + x*v", "u*v*x", "exp(v)"])
@pytest.mark.parametrize("inner", ["x^3", "sin(u)", "u*x"])
def test_named_parts_give_the_derivative_of_the_whole(text, inner):
    where = {"v": inner} | ({"u": "a*x + 1"} if "u" in text + inner else {})
    whole = text.replace("v", f"({inner})").replace("u", "(a*x + 1)")
    slopes = derivative(text, wrt=["x", "a"] if "u" in where else ["x"], where=where).result
    for slope, variable in zip(slopes, (x, a), strict=False):
        assert prove_equal(slope, read_formula(whole).diff(variable))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"where": {"p": "q", "q": "p + x"}}, "in terms of itself"),
        ({"where": {"r": "x"}}, "does not use"),
        ({"where": ["p = x"]}, "dict"),
        ({"wrt": ["p", "t"]}, "not among"),
        ({"wrt": ["p"], "order": 2}, "order=1"),
        ({"wrt": []}, "one or more"),
    ],
    ids=str,
)
def test_bad_parts_and_variables_are_refused(options, words):
    with pytest.raises(OgiveError, match=words):
        derivative("p^2", **options)
