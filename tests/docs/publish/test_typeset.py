import re
from xml.etree import ElementTree

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from ogive.derive.derivation import Derivation

from docs.publish.derivations import number, steps, table
from docs.publish.typeset import display_math, prose, typeset_marked

x = sympy.Symbol("x", real=True)


def pieces(html):
    """The text of each <math> element, between which a line may break."""
    found = re.findall("<math.*?</math>", html)
    return [
        "".join(ElementTree.fromstring(each.replace(" data-search-exclude", "")).itertext())
        for each in found
    ]


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        ("a + b = -c", ["a", "+b", "=−c"]),
        (r"f(a + b) - \frac{1 + x}{2}", ["f(a+b)", "−1+x2"]),
        ("f(a)^2 + b + c", ["f(a)2", "+b", "+c"]),
        (r"a > 0, \quad b < 1", ["a", ">0,", "b", "<1"]),
    ],
)
def test_lines_break_at_operators_outside_brackets(tex, expected):
    assert pieces(display_math(tex)) == expected


def test_brackets_grow_only_around_something_tall():
    assert 'stretchy="false"' in display_math(r"\left(1 + e^x\right)")
    assert 'stretchy="false"' not in display_math(r"\left(\frac{1}{x}\right)")


def test_the_entrywise_product_is_no_large_operator():
    assert 'largeop="false"' in display_math(r"a \odot b")


def test_bad_tex_stops_the_build_and_is_named():
    with pytest.raises(ValueError, match=r"cannot typeset.*frca"):
        display_math(r"\frca{1}{2}")


def test_marked_formulas_are_typeset_and_code_is_not():
    page = typeset_marked(r'<span class="arithmatex">\(a &lt; b\)</span><code>\(c\)</code>')
    assert pieces(page) == ["a<b"]
    assert page.endswith(r"<code>\(c\)</code>")


def test_words_stay_words():
    assert prose("<b>$x$</b>").startswith("&lt;b&gt;<span")


def test_steps_show_each_reason_formula_and_label():
    derivation = (
        Derivation("Squares")
        .then(x**2 + 2 * x + 1, "multiply out", of=(x + 1) ** 2)
        .advise("keep <x> small")
    )
    html = steps(derivation, folded=True)
    assert "".join(pieces(html)) == "(1+x)2=x2+2x+1"
    for text in ("<summary>Squares<", "Multiply out.", ">advice<", "&lt;x&gt;", 'data-step="2"'):
        assert text in html


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (0.26894142, "0.2689"),
        (-2.0, "−2"),
        (4.5397868e-05, r"$4.54 \times 10^{-5}$"),
        (-1e20, "$-10^{20}$"),
        ("inf", "∞"),
    ],
)
def test_numbers(value, shown):
    assert number(value) == shown


@given(st.floats(-1e300, 1e300))
def test_a_number_reads_back_to_its_digits(value):
    text = number(value).strip("$").replace("−", "-").replace(r" \times 10^{", "e")
    assert float(text.replace("10^{", "1e").rstrip("}")) == pytest.approx(value, rel=5.1e-4, abs=0)


def test_a_bar_in_a_formula_does_not_split_its_cell():
    assert table(["f"], [[abs(x)]]).splitlines()[-1].count("|") == 2
