import random

import pytest
import sympy as sp
from ogive.derive import FormulaError, check_steps, derivative
from ogive.derive.parsing import read_formula
from support.random_text import SMOOTH, formula, readable

ALIGN = r"""We have
\begin{align}
  \sigma'(x) &= \frac{e^{-x}}{(1+e^{-x})^2} && \text{chain rule} \\[2pt]
             &= \sigma(x)\,\sigma(-x) \label{a} \\ % by symmetry
             &= \sigma(x)\left(1 SIGN \sigma(x)\right).
\end{align}"""


@pytest.mark.parametrize(
    "working",
    [
        "(x+1)^2 | x^2 + 2x + 1 | x(x+2) + 1",
        "1 - σ(x) = e^-x/(1+e^-x) = σ(-x)  # symmetry",
        "f(x) = ln(1+e^x) | f'(x) = e^x/(1+e^x) | = σ(x) | f''(0) = 1/4",
        "p = σ(z) | dp/dz = p(1-p)",
        "y = x^2 | y' = 2x",
        "dL/dw = 2(w x - y) x | dL/dw = 2w x^2 - 2x y",
        "y = 1/(1+e^-x) | y + y e^-x = 1 | e^-x = (1-y)/y | x = ln(y/(1-y))",
        "2x + 3 = 7 ⇒ 2x = 4 | so x = 2.",
        "x^2 - 5x + 6 = 0 | (x-2)(x-3) = 0 | x = 2 or x = 3",
        "x^2 = 2 | x = ±√2",
        "e^(2x) = 5 | 2x = ln 5",
        "x + 1 = y | (x+1)^2 = y^2",
        "f(x) = x^2 - 2x | f'(x) = 2x - 2 | 2x - 2 = 0 | x = 1",
        "x + y = 3 | let x - y = 1 | x = 2, y = 1",
        "(x+1)^2 + 1 | let u = x + 1 | (x+1)^2 + 1 = u^2 + 1",
        "Σ_i (x_i - m) = 0 | Σ_i x_i = n m | m = Σ_i x_i / n",
        "2 - x > 5 | -x > 3 | x < -3",
        "ℓ(p) = k ln p + (n-k) ln(1-p) | ℓ'(p) = k/p - (n-k)/(1-p) = 0 | p = k/n",
        "L = Σ_i (y_i - w x_i)^2 | dL/dw = 0 | w = (Σ_i x_i y_i)/(Σ_i x_i^2)",
        "L = -y log(p) - (1-y) log(1-p) | p = σ(z) | dL/dz = p - y",
        "p_i = e^(z_i)/Σ_k e^(z_k) | ∂p_i/∂z_j = p_i (δ_ij - p_j)",
        "sqrt(x+2) = x | x + 2 = x^2 | x = 2 or x = -1 | x = 2",
        "1. x + 3 = 7 = 3 + 4 | 2. x = 4",
        "x + y = 3 | x - y = 1 | 2x = 4 | x = 2 | y = 1",
        "x + y + z = 6 | x - y = 1 | y - z = 1 | 3y = 6 | x = 3",
        "L = Σ_i (x_i - m)^2 | dL/dm = -2 Σ_i (x_i - m) | Σ_i (x_i - m) = 0 | m = Σ_i x_i / n",
        "ℓ(p) = k ln p + (n-k) ln(1-p) | ℓ'(p) = k/p - (n-k)/(1-p) | k/p = (n-k)/(1-p) | p = k/n",
        "x^2 - 5x + 6 = 0 | x = 2 or 3",
        "Step 1: 2x + 2 = 6 | Subtract 2 from both sides. | 2x = 4  (now halve) | x = 2 ✓",
        "2x = 4 | then divide by two | x = 2",
        "rate x + rate y | rate y + rate x",
        "(x+1)^2 | = x^2 + 2x | + 1",
        "(x-1)^2 = x^2 + 1 |     - 2x",
        "(x-1)^2 | -2x + 1 + x^2",
        "  (x-1)^2 = (1-x)^2 |   -2x + 1 + x^2",
        "We have $2x = 4$, so $x = 2$. | Hence we get x + 1 = 3",
        "x(x+1) = | = x^2 + | x",
        r"\begin{align} (x-1)^2 &= x^2 + 1 \\ &\quad - 2x \\ \intertext{So} &= (1-x)^2 \end{align}",
    ],
)
def test_right_workings_are_proved(working):
    verdict = check_steps(working.split(" | "))
    assert (verdict.status, verdict.line) == ("proved", None)


@pytest.mark.parametrize(
    ("working", "line", "point"),
    [
        ("(x+1)^2 | = x^2 + 1 | = x^2 + 2", 2, {}),
        ("σ'(x) = σ(x)^2 | σ'(x) = σ(x) σ(x)", 1, {}),
        ("(x+1)^2 = x^2 + 1", 1, {}),
        ("x^2 = 3x | x = 3", 2, {"x": 0}),
        ("x^2 = 4 | x = 2", 2, {"x": -2}),
        ("2x + 3 = 7 | 2x = 10 | x = 5", 2, {"x": 2}),
        ("a = b | a^2 - b^2 = a b - b^2 | (a+b)(a-b) = b(a-b) | a + b = b", 4, {}),
        ("y = x^2 | x = sqrt(y)", 2, {"y": sp.Rational(1, 4)}),
        ("x^2 = 9 | x = 3 or x = -2", 2, {"x": -3}),
        ("2 - x > 5 | -x > 3 | x > -3", 3, {}),
        ("Σ_i (x_i - m) = 0 | Σ_i x_i = m", 2, {}),
        ("floor(2x) | floor(x) + floor(x + 1/2) | 2floor(x)", 3, {}),
        ("x + 1 = x | 1 = 0", 1, {}),
        ("x + 2y = 5 | 3x - y = 1 | 6x - 2y = 2 | 7x = 8", 4, {"x": 1}),
        ("L = (y - w x)^2 | dL/dw = -2x(y - w x) | y = w x", 3, {"x": 0}),
        ("Sum x_i | = Σ_j x_j + 1", 2, {}),
        ("2x + 3 = 7 | 2x = 10 | x = 4", 2, {"x": 2}),
        ("x + y = 3 | y = 3 + x | y - 3 = x", 2, {}),
        ("x + y = 3 | x - y = 1 | 2x = 4 | y = 2", 4, {"y": 1}),
        ("f(x) = x^2 - 2x | f'(x) = 2x - 2 | 2x - 2 = x - 1 | x = 1", 3, {}),
        ("f(x) = x^2 - 2x | f'(x) = 2x - 2 | x = 2", 3, {}),
        ("2x = 4 | Divide by two | x = 3 (halved)", 3, {"x": 2}),
        ("(x+1)^2 | = x^2 + 2x | + 2 | = 0", 2, {}),
        ("rate x + 2 | rate x + 1", 2, {}),
        ("f(x) = x^2 | f'(x) = 2x = 0", 2, {}),
        ("f(x) = x^2 - 2x | f'(x) = 2x - 2 = 0 | x = 2", 3, {"x": 1}),
    ],
)
def test_the_first_wrong_line_is_named(working, line, point):
    verdict = check_steps(working.replace(" | ", "\n"))
    assert (verdict.status, verdict.line) == ("refuted", line)
    assert point.items() <= (verdict.counterexample or {}).items()


@pytest.mark.parametrize(
    ("working", "words"),
    [
        ("floor(2x) | floor(x) + floor(x + 1/2)", "no proof"),
        ("a x = a b | x = b", "a ≠ 0"),
        ("x^2 = 4 | x_1 = 7", "what x_1 is"),
        ("y = σ(x) | dx/dy = y", "what dx/dy is"),
        ("σ(1) | = 0.731", "digits shown"),
        ("σ(1) | ≈ 0.7", "approximation"),
        ("x + sin(x) = 1 | x = 1 - sin(1 - sin(x))", "neither"),
    ],
)
def test_a_step_that_may_be_right_is_undecided(working, words):
    verdict = check_steps(working.split(" | "))
    assert (verdict.status, verdict.line, words in verdict.reason) == ("undecided", 2, True)


def test_a_root_lost_above_is_not_blamed_on_a_right_step():
    verdict = check_steps(["ln(x^2) = 2", "2 ln x = 2", "x = e"])
    assert (verdict.status, "x > 0" in verdict.reason) == ("undecided", True)
    assert check_steps(["ln(x^2) = 2", "2 ln x = 2", "x = 2e"]).status == "refuted"


def test_the_domain_settles_a_step():
    assert check_steps(["x^2 = 4", "x = 2"], domain=["x > 0"])
    assert check_steps(["a x = a b", "x = b"], domain={"a": (0, 1)})


def test_an_align_is_counted_by_its_rows():
    assert check_steps(ALIGN.replace("SIGN", "-"))
    assert check_steps(ALIGN.replace("SIGN", "+")).line == 3


@pytest.mark.parametrize(
    ("working", "words"),
    [
        ("", "no step"),
        ("x", "no step"),
        ("k = np\np = k/n", "n\\*p"),
        (3, "text"),
        ("2x = 4\nSolving gives x = 2", "line 2 begins with words"),
        ("x\n= 1/2x", "line 2: 1/2x"),
        ("x\n" * 300, "limit"),
    ],
    ids=lambda value: str(value)[:9],
)
def test_bad_input(working, words):
    with pytest.raises(FormulaError, match=words):
        check_steps(working)


def test_our_own_derivations_are_never_called_wrong():
    statuses = []
    for text, _ in readable(lambda g: formula(g, 3, unary=SMOOTH), seed=2, count=25):
        statuses.append(check_steps(derivative(text).latex()).status)
        assert statuses[-1] != "refuted", text
    assert statuses.count("proved") > 20


def test_a_slip_in_solving_an_equation_is_found_where_it_was_made():
    generator = random.Random(0)
    moves = ("({}) + 3", "2*({})", "({}) - x", "({})/(1 + y^2)", "exp({})")
    for _ in range(20):
        sides, lines, slip = ["3x + y", "y^2"], [], generator.randrange(2, 6)
        for line in range(1, 5):
            if line == slip:
                sides[1] += " + 1"
            lines.append(" = ".join(sides))
            move = generator.choice(moves[: 4 + (line == 3)])
            sides = [str(read_formula(move.format(side))) for side in sides]
        assert check_steps(lines).line == (slip if slip < 5 else None), lines
