import math
import pickle
import random
from fractions import Fraction

import pytest
import sympy as sp
from ogive.derive import FormulaError
from ogive.derive.functions.conditions import real_conditions
from ogive.derive.parsing import argument_order, read_domain, read_formula, read_function
from support.random_text import formula, readable
from sympy import Abs, Max, Piecewise, Rational, exp, log, pi, sqrt

x, y, a, b, k, p, x0 = sp.symbols("x y a b k p x0", real=True)
SIGMOID = 1 / (1 + exp(-x))


@pytest.mark.parametrize(
    "text",
    [
        "1/(1+exp(-x))",
        "1 / (1 + e^-x)",
        "1/(1+e**(-x))",
        "1/[1+e^{−x}]",
        "(1+e⁻ˣ)⁻¹",
        "y = 1/(1+np.exp(-x))",
        "f(x) = 1.0/(1.+torch.exp(-x))",
        "σ(x) = 1÷(1+math.e^-𝑥)",
        "σ(x)",
        "Sigmoid[x]",
        "scipy.special.expit(x)",
        "\ufeff 1/(1\u00a0+\n\tEXP(–x)) ",
    ],
)
def test_spellings_of_the_sigmoid(text):
    assert read_formula(text) == SIGMOID


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2x", 2 * x),
        ("2πx", 2 * pi * x),
        ("3×x²", 3 * x**2),
        ("x(1-x)", x * (1 - x)),
        ("-k(x-x₀)", -(k * (x - x0))),
        ("x^2 y", x**2 * y),
        ("x ln x", x * log(x)),
        ("ln|x|", log(Abs(x))),
        ("||x|-1|+2|x|", Abs(Abs(x) - 1) + 2 * Abs(x)),
        ("-x^2", -(x**2)),
        ("2^3^2", 512),
        ("e^-x^2", exp(-(x**2))),
        ("a/b/x", a / b / x),
        ("1/2*x", x / 2),
        ("½x", x / 2),
        ("√x + √(2y)", sqrt(x) + sqrt(2 * y)),
        ("tanh²(x)", sp.tanh(x) ** 2),
        ("2e^x + 2e-3", 2 * exp(x) + Rational(1, 500)),
        ("0.6931471805599453*x", Rational(6931471805599453, 10**16) * x),
        ("log(x, 2) + log1p(x)", log(x) / log(2) + log(1 + x)),
        ("max(0,5*x)", Max(0, 5 * x)),
        ("cbrt(-8)", -2),
        ("sigmoid_d1(0)", Rational(1, 4)),
        ("logit(p)", log(p / (1 - p))),
        ("0 if x = 0 else 1/x", Piecewise((0, sp.Eq(x, 0)), (1 / x, True))),
        ("np.where(x > 0, x, exp(x)-1)", Piecewise((x, x > 0), (exp(x) - 1, True))),
        ("Piecewise((x, 0 < x ≤ 1), (0,1>0))", Piecewise((x, (x > 0) & (x <= 1)), (0, True))),
        ("Piecewise((1, (x<0) | (x>1)), (x, True))", Piecewise((1, (x < 0) | (x > 1)), (x, True))),
        ("|exp(sqrt(x))|", exp(sqrt(x))),
        ("|x^k|", Abs(x**k)),
    ],
)
def test_formulas_as_people_type_them(text, expected):
    assert read_formula(text) == expected


@pytest.mark.parametrize(
    "name", ["lambda", "gamma", "beta", "N", "S", "I", "E", "μ", "σ", "θ_1", "max"]
)
def test_names_that_mean_something_elsewhere_are_variables(name):
    assert read_formula(f"{name}*x") == sp.Symbol(name, real=True) * x


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1/2x", ["(1/2)*x", "1/(2*x)"]),
        ("e^2x", ["e^(2*x)", "(e^2)*x"]),
        ("e^-k(x-1)", ["e^(-k*(x-1))", "(e^-k)*(x-1)"]),
        ("0,5*x", ["0.5", "0, 5"]),
        ("exp(1,000)", ["1.000", "1000"]),
        ("log 2x", ["log(2*x)", "log(2)*x"]),
        ("exp(-kx)", ["k*x", "k_x"]),
        ("lnx", ["ln(x)"]),
        ("σ(x)/σ", ["σ*(x)", "sigmoid(x)"]),
        ("E^x", ["Euler"]),
        ("tanh^-2(x)", ["inverse"]),
    ],
)
def test_an_ambiguous_form_is_refused_with_its_readings(text, readings):
    with pytest.raises(FormulaError, match="ambiguous") as refusal:
        read_formula(text)
    assert all(reading in str(refusal.value) for reading in readings)


@pytest.mark.parametrize(
    ("text", "words", "position"),
    [
        ("1 + exo(x)", "unknown function 'exo' (did you mean exp?)", 4),
        ("2*f(x+1)", "unknown function 'f'", 2),
        ("np.foo(x)", "unknown function 'np.foo'", 0),
        ("1/(1+exp(x)", "never closed", 2),
        ("x+1)", "closes nothing", 3),
        ("(x+1]", "is closed by", 0),
        ("x+*2", "cannot come here", 2),
        ("x+", "ends too soon", 2),
        ("x 2", "operator is missing", 2),
        ("1+exp", "is a function", 2),
        ("exp(x, y)", "takes 1 argument", 0),
        ("x + log(-1-x^2)", "nowhere real", 4),
        ("log(x) + log(-x)", "nowhere real", 9),
        ("x + sqrt(-2)", "no real value", 4),
        ("x + (-1)^k", "positive base", 4),
        ("x + 1/0", "divides by zero", 4),
        ("x + inf", "infinity", 0),
        ("y = y + 1", "both sides", 0),
        ("open('file')", "cannot be part of a formula", 5),
        ("x.__class__", "not a known module", 0),
    ],
)
def test_a_fault_is_named_and_pointed_at(text, words, position):
    with pytest.raises(FormulaError) as refusal:
        read_formula(text)
    assert words in str(refusal.value)
    assert refusal.value.position == position
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "9^9^9^9",
        "1e999999999999999999999",
        "9" * 5000,
        "(2x)^1e9",
        "exp(1e9*log(2))",
        "exp(exp(exp(100)))",
        "gamma(1e9)",
        "1e1500*1e1500",
        "(" * 10_000,
        "(" * 10_000 + "x" + ")" * 10_000,
        "-" * 5000 + "x",
        "x^" * 3000 + "x",
        "gelu_d2(" * 20 + "x" + ")" * 20,
    ],
    ids=lambda text: text[:20],
)
def test_input_past_a_limit_is_refused(text):
    with pytest.raises(FormulaError, match="limit"):
        read_formula(text)


def test_large_but_reasonable_input_is_read():
    assert read_formula("(1+x/1e6)^1e6").exp == 10**6
    assert len(read_formula("+".join(f"x^{n}" for n in range(1, 300))).args) == 299
    assert read_formula("1+x*(" * 30 + "1" + ")" * 30).subs(x, 1) == 31
    # SymPy's own way to this power of 12 needs integers with 10¹⁵ digits.
    awkward = read_formula("(x/12)^0.6931471805599453")
    assert float(awkward.evalf(subs={x: 6.0})) == pytest.approx(0.5**0.6931471805599453)


def test_what_sympy_cancels_stays_in_the_domain():
    assert read_function("exp(log(x))").domain == (x > 0,)
    assert read_function("sqrt(x)^2").domain == (x >= 0,)
    assert read_function("x/x").domain == ()
    assert read_function("log(x) if x > 0 else 0").domain == ()
    assert real_conditions(read_formula("x^(1/3)")) == (x >= 0,)


def test_sympy_expressions_are_normalised():
    plain, scale = sp.Symbol("x"), sp.Symbol("k", positive=True)
    function = read_function(1.7 * plain / scale + sp.Float("0.12345678901234567890123", 30))
    assert function.expr == Rational(17, 10) * x / k + Rational("0.12345678901234567890123")
    assert (function.args, function.domain) == ((x, k), (k > 0,))
    assert read_formula(sp.Heaviside(plain)).subs(x, 0) == Rational(1, 2)
    assert [read_formula(n) for n in (0.1, 3, Fraction(1, 3))] == [
        Rational(1, 10),
        3,
        Rational(1, 3),
    ]


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (sp.Function("sigmoid")(x), "undefined"),
        (sp.I * x, "not a real number"),
        (sp.Derivative(x**2, x), "doit"),
        (sp.besselj(0, x), "besselj"),
        (sp.Eq(y, x), "equation"),
        (sp.Dummy("x") + x, "both called"),
        (sp.Pow(9, 9**9, evaluate=False), "limit"),
        (math.nan, "not a real number"),
        (math.exp, "text or a SymPy expression"),
        (None, "text or a SymPy expression"),
        ("  ", "empty"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_is_not_a_formula_is_refused(value, words):
    with pytest.raises(FormulaError, match=words):
        read_formula(value)


def test_the_order_of_arguments():
    assert argument_order(b + a * x) == (x, a, b)
    assert argument_order(a * x, ["a", "y", x]) == (a, y, x)
    assert read_function("f(k, a) = a*k + x").args == (k, a, x)
    with pytest.raises(FormulaError, match="uses 'a'"):
        argument_order(a * x, ["x"])
    with pytest.raises(FormulaError, match="twice"):
        argument_order(x, ["x", "x"])


def test_domains():
    assert read_domain({"p": (0, 1)}, [p]) == (p > 0, p < 1)
    assert read_domain({p: (0.1, math.inf), "x": (None, "pi")}, [p, x]) == (
        p > Rational(1, 10),
        x < pi,
    )
    assert read_domain(["a > b", sp.Symbol("a") <= 2], [a, b]) == (a > b, a <= 2)
    assert {c.canonical for c in read_domain("0 < p < 1", [p])} == {p > 0, p < 1}


@pytest.mark.parametrize(
    ("domain", "words"),
    [
        ({"q": (0, 1)}, "not among the variables"),
        ({"q": (-math.inf, math.inf)}, "not among the variables"),
        ({"x": (1, 0)}, "empty"),
        ({"x": 3}, "pair"),
        ({"x": (0, math.nan)}, "not a real number"),
        ((0, 1), "not an inequality"),
        (["x > 2", "x < 1"], "empty"),
        (["x < 0"], "nowhere real in its domain"),
        (["x < 1 or x > 2"], "all hold"),
        (["x = 1"], "equation"),
    ],
    ids=str,
)
def test_a_bad_domain_is_refused(domain, words):
    with pytest.raises(FormulaError, match=words):
        read_function("log(x)", domain=domain)


def test_what_sympy_prints_is_read_back():
    for _, function in readable(lambda g: formula(g, 3, ("x", "y")), seed=0, count=100):
        again = read_formula(str(function.expr).replace("E", "e"))
        assert again == function.expr or sp.expand(again - function.expr) == 0


FRAGMENTS = (
    *"xxxyyke012..,,++--**//^^(())[]||<>=!~&²⁻½√σπ×−∞ _\\'\"\n\0",
    *("exp(", "log", "max(", "Piecewise(", "where(", "np.", " if ", " else ", " and ", " or "),
    *("True", "1e9", "gamma(", "logit(", "tanh^2", "Eq(", "not ", "(x>0)", "atan2(", "inf"),
)


def test_any_text_is_read_or_refused_in_one_line():
    generator, read = random.Random(0), 0
    for _ in range(1500):
        text = list(formula(generator, 2)) if generator.random() < 0.5 else []
        for _ in range(generator.randint(1, 2 if text else 7)):
            place = generator.randint(0, len(text))
            text[place : place + generator.randint(0, 1)] = [generator.choice(FRAGMENTS)]
        try:
            expr = read_formula("".join(text))
        except FormulaError as error:
            assert str(error).isprintable(), text
        else:
            assert not expr.has(sp.I, sp.nan, sp.zoo, sp.Float), text
            read += 1
    assert read > 100
