"""Notation from notes and papers is read as it was meant, or refused."""

import random

import pytest
import sympy as sp
from ogive.derive import Derivation, FormulaError, check, derivative
from ogive.derive.calculus.sums import prove_for_any_length
from ogive.derive.derivation import to_latex
from ogive.derive.expr.indexed import sequence
from ogive.derive.functions import RECORDS
from ogive.derive.parsing import letters_of, parsed, read_formula, read_function
from ogive.derive.parsing.spelling import identity
from support.random_text import formula, readable


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{1}{1+e^{-x}}", "1/(1+exp(-x))"),
        (r"{\displaystyle \sigma (x)={\frac {1}{1+e^{-x}}}.}", "σ(x)"),
        (r"$$\sigma\left(wx + b\right)$$", "σ(w*x + b)"),
        (r"\[ \tfrac12 x^2y \]", "x^2*y/2"),
        (r"\frac{1}{\sigma\sqrt{2\pi}} e^{-\frac{(x-\mu)^2}{2\sigma^2}}", "φ((x-μ)/σ)/σ"),
        (r"f(x;\mu,s)=\operatorname{erf}\Bigl(\frac{x-\mu}{s}\Bigr)", "erf((x-μ)/s)"),
        (r"P(y=1 \mid x) = \Phi(\beta_0 + \beta_{1} x)", "Φ(β_0 + β_1*x)"),
        (r"-y\log\hat{y} - (1-y)\ln(1-\hat y)", "-y*log(ŷ) - (1-y)*log(1-ŷ)"),
        (r"\log_2 x + \log_{b}(x) + \sin^2 x", "log2(x) + log(x, b) + sin(x)^2"),
        (r"\sqrt[3]{x} \cdot \sqrt[n]{y} \times \left|x\right|", "cbrt(x)*y^(1/n)*|x|"),
        (r"\tanh^{-1} x + \Phi^{-1}(p)", "atanh(x) + probit(p)"),
        (r"\sigma^2_i + \mathrm{rate}\,\Delta t + {a \over b}", "σ_i^2 + rate*Δt + a/b"),
        (r"\binom{n}{k} p^k", "n!/(k!*(n-k)!)*p^k"),
        (r"\max\{0, 1 - yz\}", "max(0, 1 - y*z)"),
        (
            r"\begin{cases} x, & \text{if } x > 0 \\ 0, & \text{otherwise.} \end{cases}",
            "x if x > 0 else 0",
        ),
        (
            r"\left\{\begin{array}{ll} 1 & x \geq 0 \\ -1 & x < 0 \end{array}\right.",
            "Piecewise((1, x >= 0), (-1, x < 0))",
        ),
        (r"\frac{d^2}{dx^2} x^4 + \frac{\partial (xy)}{\partial y}", "12x^2 + x"),
        (r"\sum_{k=0}^{2} \frac{x^k}{k!}", "1 + x + x^2/2"),
        ("e^{-kx}", "exp(-k*x)"),
    ],
)
def test_latex(latex, text):
    assert sp.simplify(read_formula(latex) - read_formula(text)) == 0


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ("σ'(x)", "σ(x)(1-σ(x))"),
        ("σ’’(2x)", "σ(2x)(1-σ(2x))(1-2σ(2x))"),
        ("σ⁽³⁾(0)", "-1/8"),
        ("Σ_{i,j} x_i y_j", "(Σ_i x_i)(Σ_j y_j)"),
        (r"\sum_{ij} x_i y_j", "(Σ_i x_i)(Σ_j y_j)"),
        ("Σ_i y⁽ⁱ⁾(1 - x⁽ⁱ⁾)", "Σ_i y_i (1 - x_i)"),
        ("w^{[1]} a^{[l-1]}", "w_1 a_{l-1}"),
        ("w^{(t+1)} - w^{(t)}", "w_{t+1} - w_t"),
        (r"{n \choose 2}", "binomial(n, 2)"),
        (r"\tanh^{\prime}(x)", "1 - tanh²(x)"),
        ("(x e^x)′", "(1+x) e^x"),
        ("d/dx x e^x", "(1+x) e^x"),
        ("d/dx [x^2] e^x + x^2 d/dx [e^x]", "d/dx (x^2 e^x)"),
        ("dσ/dz", "σ(z)σ(-z)"),
        ("∂²/∂x∂y [x^2 y]", "2x"),
        ("d/dx max(x, 0)", "heaviside(x)"),
        ("σ⁻¹(p)", "ln(p/(1-p))"),
        ("Φ⁻¹(p)", "probit(p)"),
        ("σ²(x)", "σ(x)^2"),
        ("σ^2 (1-p)/σ", "σ*(1-p)"),
        ("ϕ(-x)", "exp(-x^2/2)/sqrt(2π)"),
        ("ψ(x+1)", "digamma(x+1)"),
        ("φ(1-x)/φ", "1 - x"),
        ("x_1 + p_t + λ + θ_0", r"x₁ + pₜ + lambda + theta0"),
        ("x_1", r"$x_{1}$"),
        ("sqrt(-x^2)", "0"),
        ("Σ_i e^(z_i)/Σ_j e^(z_j)", "1"),
        ("e^(z_i-c)/Σ_j e^(z_j-c)", "e^(z_i)/Σ_k e^(z_k)"),
        ("Σ_i (x_i - m)^2", "Σ_i x_i^2 - 2m Σ_i x_i + n m^2"),
        ("Σ_i y_i log(e^(z_i)/S)", "Σ_i y_i z_i - log(S) Σ_i y_i"),
        ("log Π_i x_i", "Σ log x_i"),
        ("Σ_{j≠i} a_j", "-a_i + Σ_j a_j"),
        ("Σ_{i=1}^n i", "n(n+1)/2"),
        ("Σ_i y_i - p_i", "Σ_i (y_i - p_i)"),
        ("Σ_i y_i*c + p_i*c", "c Σ_i (y_i + p_i)"),
        ("log Σ_i e^(z_i) - z_i", "-log(e^(z_i)/Σ_j e^(z_j))"),
        ("∂/∂z_j log Σ_k e^(z_k)", "e^(z_j)/Σ_k e^(z_k)"),
        ("Σ_1 + sum_sq", "sum_sq + Σ₁"),
    ],
)
def test_read_as_meant(left, right):
    assert check(left, right).status == "proved"


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ("(Σ_i w_i x_i)/(Σ_i w_i)", "x_i"),
        ("(Σ_i x_i)^2", "Σ_i x_i^2"),
        ("Σ_i x_i y_i", "(Σ_i x_i)(Σ_i y_i)"),
        ("Σ_{i=2}^n x_i", "Σ_{i=1}^n x_i"),
        ("Σ_j a_ij", "Σ_j a_ji"),
        ("Σ_i 1", "1"),
        ("δ_ij", "1"),
        ("Π_i c x_i", "c Π_i x_i"),
        ("∂/∂z_j Σ_{k=2}^n z_k + 0 Σ_{k=1}^n z_k", "2"),
    ],
)
def test_false_claims_about_sums_are_refuted(left, right):
    assert check(left, right).status == "refuted"
    # `check` looks for a counterexample first, but a derivation relies on the prover alone.
    letters = letters_of([parsed(left), parsed(right)])
    first, second = (read_function(side, letters=letters).expr for side in (left, right))
    assert not prove_for_any_length(first, second, letters.ranges)


def test_a_subscript_that_is_kept_from_part_of_its_list_is_said_to_be():
    assert check("Σ_{i=2}^n δ_ij x_i", "x_j").reason.endswith("with 2 ≤ j ≤ n")
    assert "j ≤" not in check("Σ_{i=1}^n δ_ij x_i", "x_j").reason
    assert "1 ≤ j ≤ n" in str(derivative("Σ_{i=1}^n w_i^2 + Σ_{i=0}^n w_i x_i", wrt="w_j"))


@pytest.mark.parametrize(
    ("formula", "wrt", "ending"),
    [
        ("Σ_{i=1}^3 w_i^2", "w_k", "= 2wₖ"),
        ("Σ_{i=1}^{n-1} w_i^2", "w_n", "= 0"),
        (r"\log\prod_i \frac{\lambda^{k_i}e^{-\lambda}}{k_i!}", "λ", "= (1/λ)·Σᵢ kᵢ − n"),
        ("-Σ_i p_i log(p_i)/T", "p_j", "= −(1 + log(pⱼ))/T"),
    ],
)
def test_slopes_of_sums(formula, wrt, ending):
    assert derivative(formula, wrt=wrt).lines()[-1].text.endswith(ending)


def test_the_slope_of_a_factorial_has_a_value_at_zero():
    slope = derivative("x!").result
    assert slope.subs(sp.Symbol("x", real=True), 0) == -sp.EulerGamma


def test_a_log_likelihood_keeps_its_letter():
    assert derivative(r"\ell(p) = \log p").lines()[-1].text == "ℓ′(p) = 1/p"


def test_a_step_that_was_proved_only_for_short_sums_says_so():
    a, (i, j, n) = sequence("a"), sp.symbols("i j n", integer=True, positive=True)
    swapped = Derivation("Swap").then(
        sp.Sum(a(i, j), (j, 1, n), (i, 1, n)),
        "swap",
        of=sp.Sum(a(i, j), (i, 1, n), (j, 1, n)),
        numeric=True,
    )
    assert swapped.lines()[0].label == "proved only for sums of up to 3 terms"


def test_a_claim_that_was_proved_only_for_short_sums_says_so():
    verdict = check("Σ_i Σ_j a_ij", "Σ_j Σ_i a_ij")
    assert (verdict.status, "only for sums of up to 3 terms" in verdict.reason) == (
        "undecided",
        True,
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("E[x*y]", "expectations"),
        ("Σ_{i<j} x_i x_j", "write a sum"),
        ("Σ_{i,j} x_i", "write a sum"),
        ("f⁽²⁾(x)", "unknown function 'f'"),
        ("1_{x>0} x", "indicator"),
        (r"2\frac{1}{2}", r"2 + \frac{1}{2} or"),
        ("E(x*y)", "unknown function"),
        ("w^T x", "transpose"),
        ("b + wᵀx", "transpose"),
        (r"w^{\top} x", "transpose"),
        (r"\mathbf{w} \cdot x", "not vectors"),
        ("x[i]*x", "x_i"),
        ("I(x > 0)", "indicator"),
        ("max_i x_i", "operator"),
        ("x mod y", "operator"),
        ("Σ x y", "which index"),
        ("Σ_i x_i", "numbers for its limits"),
        ("Σ_{i=1}^{9999} x^i", "limit"),
        (r"\sum_{i=1}^{\infty} x^i", "a limit must be"),
        ("Σ_i x_{i+1}", "arithmetic in its subscript"),
        ("-Σ_i a_i + b_i", "how far"),
        ("Π_i x_i / n", "how far"),
        ("Σ_i x_i/n - x_i", "how far"),
        ("d/dx (1+x)(1-x)", "how far"),
        ("dy/dx", "not defined"),
        ("f'(x)", "known function"),
        ("σ²(1-p)", "ambiguous"),
        ("w_ix_i", "w_i*x_i"),
        ("log(π/(1-π))", "π is the constant"),
        ("sqrt(-x^2)", "real only where"),
        (r"2\frac{1}{2}", "ambiguous"),
        (r"\frac{rate}{2}", r"\mathrm{rate}"),
        (r"$2e-3$", "power of ten"),
        (r"\frac{1}{x", "unbalanced"),
        (r"\frac{1}", "needs an argument"),
        (r"\int x \, dx", "integrals"),
        (r"\input{notes}", "cannot be part"),
        (r"\text{a\input}", "may only hold a name"),
        ("\\sqrt{" * 900 + "x" + "}" * 900, "limit"),
    ],
    ids=lambda text: text[:30],
)
def test_refused_with_the_reason(text, words):
    with pytest.raises(FormulaError) as refusal:
        read_formula(text)
    assert words in str(refusal.value)


def test_a_fault_in_latex_is_pointed_at_in_the_latex():
    with pytest.raises(FormulaError) as refusal:
        read_formula(text := r"\frac{1}{1 + \operatorname{exo}(x)}")
    assert text[refusal.value.position :].startswith(r"\operatorname")


def test_a_variable_keeps_its_first_spelling():
    function = read_function("mu*x + μ", domain=[r"\mu > 0"])
    assert [symbol.name for symbol in function.args] == ["x", "mu"]
    assert function.argument("μ") == function.args[1] == function.given[0].lhs


def test_sympys_own_sums_are_read():
    w, (i, n) = sp.IndexedBase("w"), sp.symbols("i n", integer=True)
    total = sp.Sum(w[i] ** 2, (i, 1, n))
    assert check(derivative(total, wrt="w_k").result, "2w_k + 0 Σ_i w_i")
    assert check(total + w[i], r"w_i + \sum_{j=1}^n w_j^2")


NAMES = ("x", "f", "x0", "θ_1", "mu", "rate", "x_max", "a_b_c", "ŷ", "Δt", "h_{t-1}", "φ_1", "P")
MORE = (
    "floor({})",
    "gamma({})",
    "lgamma({})",
    "({0} if {0} > 1 else 2)",
    "digamma({})",
    "polygamma(3, {})",
    "π*({})",
)


def respelt(symbol):
    return sp.Symbol("_".join(identity(symbol.name)), real=True)


def test_our_latex_reads_back():
    calls = [f"{each.name}({{}})" for each in RECORDS.values() if each.arguments == (1, 1)]
    unary = (*calls, *MORE, "sqrt({})", "({})^2", "2^({})", "1/({})", "({})^(2/3)", "max({}, 0)")
    for text, function in readable(lambda g: formula(g, 3, ("x", *NAMES), unary), seed=1, count=60):
        again = read_formula(f"${to_latex(function.expr)}$")
        ours, theirs = (
            e.xreplace({s: respelt(s) for s in e.free_symbols}) for e in (function.expr, again)
        )
        assert ours == theirs or sp.expand(ours - theirs) == 0 or check(ours, theirs), text


FRAGMENTS = (
    *"xxyie12,+-*/^^__(()){{}}[]|=<'&$ ∂Σ²ᵢ",
    *(r"\frac", r"\left", r"\right", r"\sum", r"\prod_", r"\sigma", r"\sqrt", r"\log", r"\\"),
    *(r"\begin{cases}", r"\end{cases}", r"\text{if}", r"\hat", "d/dx", "_i", "_{i=1}^n", "dy"),
)


def test_any_notation_is_read_or_refused_in_one_line():
    generator, read = random.Random(0), 0
    whole = (
        r"\sum_i \frac{x_i}{2} + y",
        "d/dx [σ'(x)^2]",
        r"\begin{cases} x & x>0 \\ 0 & x<0 \end{cases}",
        "Σ_j e^(z_j)",
    )
    for _ in range(2000):
        text = list(generator.choice(whole)) if generator.random() < 0.5 else []
        for _ in range(generator.randint(1, 2 if text else 6)):
            place = generator.randint(0, len(text))
            text[place : place + generator.randint(0, 1)] = [generator.choice(FRAGMENTS)]
        try:
            read += check("".join(text), "y").status == "refuted"
        except FormulaError as error:
            assert str(error).isprintable(), text
    assert read > 100
