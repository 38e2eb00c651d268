"""Formulas look as they would in a book, and users' text stays text."""

import shutil
import subprocess

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import markdown
from ogive import derive
from ogive.derive.derivation import (
    Derivation,
    Factors,
    Over,
    Table,
    Terms,
    equation,
    to_latex,
    to_text,
)
from ogive.derive.derivation.matrices import Covariance
from ogive.derive.parsing import read_formula
from ogive.derive.topics import TOPICS
from support.exercises import EXERCISES
from sympy import Add, Derivative, Mul, Rational, exp, log, sqrt
from sympy.codegen.cfunctions import expm1

x, y, a = sp.symbols("x y a", real=True)
sigma = sp.Function("σ", real=True)
AWKWARD = r"<b>*a*_[b](c) $\input{d}$ 50% & #1 ^~|" + "\x1b[2J\nend"


@pytest.mark.parametrize(
    ("formula", "text", "latex"),
    [
        (1 / (1 + exp(-x)), "1/(1 + e⁻ˣ)", r"\frac{1}{1+e^{-x}}"),
        (8 - 2 * x, "8 − 2x", "8-2x"),
        (sigma(x) * (1 - sigma(x)), "σ(x)·(1 − σ(x))", r"\sigma(x)\,(1-\sigma(x))"),
        (Add(x, 1, -1, evaluate=False), "x + 1 − 1", "x+1-1"),
        (Mul(2, 3, evaluate=False), "2·3", r"2\cdot3"),
        (Terms(y, -Terms(x, a)), "y − (x + a)", "y-(x+a)"),
        (Factors(x, -y), "x·(−y)", "x(-y)"),
        (Over(x, Over(y, a)), "x/(y/a)", r"\frac{x}{\frac{y}{a}}"),
        (x ** Rational(2, 3), "x^(2/3)", "x^{2/3}"),
        (sp.Pow(-x, 2, evaluate=False), "(−x)²", "(-x)^{2}"),
        (Derivative(sigma(x), x, 2), "σ″(x)", r"\sigma''(x)"),
        (Derivative(x + y, x), "d/dx [x + y]", r"\frac{d}{dx}\,(x+y)"),
        (Derivative(x * y, x), "d/dx [x·y]", r"\frac{d}{dx}\,(xy)"),
        (sp.Sum(Terms(x, y), (a, 1, 2)), "Σ[a = 1…2] (x + y)", r"\sum_{a=1}^{2}\,(x+y)"),
        (sp.Integral(Terms(x, y), (x, 0, a)), "∫[0, a] (x + y) dx", r"\int^{a}_{0}(x+y)\,dx"),
        (sp.Limit(Terms(x, y), x, 0), "lim[x → 0⁺] (x + y)", r"\lim_{x\to0^{+}}(x+y)"),
        (sp.Tuple(x > 0, x <= 1), "0 < x ≤ 1", r"0<x\le1"),
        (Covariance("Σ", 2, 2).I, "Σ⁻¹", r"\Sigma^{-1}"),
        (expm1(x), "expm1(x)", r"\operatorname{expm1}(x)"),
        (sp.atanh(x), "artanh(x)", r"\operatorname{artanh}(x)"),
        (sp.Symbol("x0") + sp.Symbol("lambda"), "lambda + x0", r"\lambda+{x}_{0}"),
    ],
)
def test_book_style(formula, text, latex):
    assert to_text(formula) == text
    assert to_latex(formula).replace(" ", "") == latex


def test_a_written_order_survives_substitution():
    assert to_text(Terms(1, x, -1).subs(x, y)) == "1 + y − 1"


def combined(parts):
    pairs = st.tuples(parts, parts)
    return st.one_of(
        *(pairs.map(lambda pair, join=join: join(*pair)) for join in (Terms, Factors, Over)),
        pairs.map(lambda pair: pair[0] - pair[1]),
        pairs.map(lambda pair: pair[0] * pair[1]),
        pairs.map(lambda pair: pair[0] / (3 + pair[1] ** 2)),
        parts.map(lambda part: -part),
        parts.map(lambda part: sqrt(1 + part**2) + log(2 + part**2)),
    )


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.recursive(st.sampled_from([x, y, sp.S(2), sp.S(-3), Rational(2, 7)]), combined, max_leaves=6)
)
def test_the_text_reads_back_as_the_same_number(formula):
    point = {x: Rational(7, 19), y: Rational(-13, 11)}
    value = formula.doit().subs(point)
    if value.is_finite:
        assert float(read_formula(to_text(formula)).subs(point)) == pytest.approx(float(value))


@pytest.fixture
def slope():
    return (
        Derivation("A slope")
        .define(equation(sigma(x), x**2), "a square")
        .then(2 * x, "power rule", of=Derivative(sigma(x), x))
        .then(Terms(x, x), "x, twice")
        .advise("stop here")
    )


def test_terminal(slope):
    assert str(slope).splitlines()[2:] == [
        " 1. A square.  [definition]",
        "        σ(x) = x²",
        " 2. Power rule.",
        "        σ′(x) = 2x",
        " 3. x, twice.",
        "        = x + x",
        " 4. Stop here.  [advice]",
    ]


def test_formulas_in_titles_and_reasons_are_set_as_mathematics():
    latex = derive.inverse("1/(1+e^-x) + a^2").latex()
    assert latex.startswith(r"\paragraph{The inverse of $\frac{1}{1 + e^{-x}} + a^{2}$}")
    assert "Subtract $a^{2}$." in latex


def test_a_notebook_typesets_the_markdown(slope):
    assert slope._repr_markdown_() == slope.markdown()
    assert "(3) x, twice.\n\n$$\n= x + x\n$$" in slope.markdown()


def test_a_line_after_an_approximation_is_not_called_equal_to_the_start():
    derivation = (
        Derivation("Roughly")
        .start(sp.pi, "a constant")
        .approximate(Rational(22, 7), "nearly", tolerance=1e-3)
        .advise("an interruption")
        .then(Terms(3, Rational(1, 7)), "split it")
    )
    assert derivation.lines()[-1].text == "π ≈ 3 + 1/7"


@pytest.fixture
def awkward():
    name = sp.Symbol(AWKWARD, real=True)
    call = sp.Function(AWKWARD)(name)
    return [
        Derivation(AWKWARD, domain=[name > 0]).start(name**2 + call, AWKWARD),
        Table(AWKWARD, (AWKWARD, name), ((AWKWARD, call),)),
    ]


def test_users_text_stays_text(awkward):
    for section in awkward:
        assert "\x1b" not in str(section)
        assert r"\input" not in section.latex()
        page = markdown(section.markdown(), extensions=["tables", "pymdownx.arithmatex"])
        assert not any(tag in page for tag in ("<b>", "<a ", "<em>a"))
        assert "<b>" not in section.markdown()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_compiles(awkward, tmp_path):
    asked = (each for each in EXERCISES.values() if not each.function.startswith("check"))
    worked = [getattr(derive, e.function)(*e.arguments, **e.options) for e in asked]
    worked += [
        derive.derivative(r"(\hat y - \bar{x}_1)^2 h_{t-1} \ell + Δx"),
        derive.inverse("x + e^x"),
    ]
    body = "\n".join(each.latex() for each in (*awkward, *worked, *TOPICS.values()))
    preamble = r"\documentclass{article}\usepackage{amsmath}\begin{document}"
    (tmp_path / "all.tex").write_text(preamble + body + r"\end{document}", encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "all.tex"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert run.returncode == 0, run.stdout[-1500:]
