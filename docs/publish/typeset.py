"""Turn TeX into MathML, which browsers typeset without a script."""

import html
import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from math_core import LatexError, LatexToMathML

# SymPy writes \substack, which the converter lacks. The font's italic κ looks like an x.
_CONVERTER = LatexToMathML(macros={"substack": "#1", "kappa": r"\mathrm{κ}"}, fancy_error=False)
# How Python-Markdown's arithmatex extension marks $...$ and $$...$$.
_MARKED = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL)
_OPERATORS = frozenset("=≈≤≥<>≠⟺⇔⟹⇒+−∧∨")
_OPENING, _CLOSING = ("(", "[", "{"), (")", "]", "}")
_LONGEST_UNBROKEN = 14  # characters, of a formula in a sentence
_TALL = frozenset(["mfrac", "mtable", "munder", "munderover"])
_FLAT = frozenset(["math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "msub"])

#: Whether a line may break between two elements.
Rule = Callable[[Element, Element], bool]


def inline_math(tex: str) -> str:
    """HTML for a formula inside a sentence."""
    return f'<span class="og-inline">{_typeset(tex, display=False)}</span>'


def display_math(tex: str) -> str:
    """HTML for a formula on a line of its own."""
    return f'<div class="og-display">{_typeset(tex, display=True)}</div>'


def prose(text: str) -> str:
    """HTML for plain text that may hold $...$."""
    parts = re.split(r"\$(.+?)\$", text)
    return "".join(
        inline_math(part) if index % 2 else html.escape(part.replace("'", "’"))
        for index, part in enumerate(parts)
    )


def typeset_marked(page: str) -> str:
    """Typeset every formula that the Markdown converter has marked in a page of HTML."""

    def replace(marked: re.Match[str]) -> str:
        typeset = inline_math if marked[1] == "span" else display_math
        return typeset(html.unescape(marked[2]))

    return _MARKED.sub(replace, page)


@cache
def _typeset(tex: str, display: bool) -> str:
    try:
        markup = _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise ValueError(f"cannot typeset {tex!r}: {error}") from None
    formula = ElementTree.fromstring(markup.replace("&ApplyFunction;", "\N{FUNCTION APPLICATION}"))
    for element in formula.iter():
        _lower_prime(element)
        _keep_brackets_small(element)
        if element.text == "⊙":
            element.set("largeop", "false")  # Firefox would draw it as large as a Σ
    short = not display and len("".join(formula.itertext())) <= _LONGEST_UNBROKEN
    rules = () if short else (_after_gap, _before_operator, _after_space)
    markup = _breakable(list(formula), rules, display)
    # A search result shows only the characters, which would turn 1/(1 + e⁻ˣ) into 11+e−x.
    if display or any(part.tag not in _FLAT for part in formula.iter()):
        return markup.replace("<math", "<math data-search-exclude")
    return markup


def _lower_prime(element: Element) -> None:
    """The font's prime is raised already, and as a superscript it would all but vanish."""
    if element.tag == "msup" and element[1].text in ("′", "″", "‴"):
        element.tag = "mrow"
        element[1].attrib = {"lspace": "0.05em", "rspace": "0"}


def _keep_brackets_small(element: Element) -> None:
    """As in a book, brackets grow around a fraction or a sum, but not around a power."""
    if element.tag == "mrow" and not any(part.tag in _TALL for part in element.iter()):
        for part in element:
            if part.tag == "mo" and part.text in (*_OPENING, *_CLOSING, "|"):
                part.set("stretchy", "false")


def _breakable(row: list[Element], rules: Sequence[Rule], display: bool) -> str:
    """Browsers never break a line inside <math>, so cut the row into nested pieces.

    A line then breaks by the first of the rules, and by a later one only in a piece that is too
    long for a line of its own.
    """
    if not rules:
        if row and row[0].tag == "mo" and _is_binary(row[0]):
            row[0].set("form", "infix")
        math = Element("math", {"displaystyle": "true"} if display else {})
        math.extend(row)
        return ElementTree.tostring(math, encoding="unicode")
    pieces = [_breakable(piece, rules[1:], display) for piece in _cut(row, rules[0])]
    return pieces[0] if len(pieces) == 1 else f"<span>{'<wbr>'.join(pieces)}</span>"


def _cut(row: list[Element], rule: Rule) -> list[list[Element]]:
    """Cut a row wherever the rule allows, outside all brackets."""
    pieces, depth = [row[:1]], 0
    for before, after in pairwise(row):
        base = before[0] if before.tag in ("msup", "msub", "msubsup") else before
        depth += (base.text in _OPENING) - (base.text in _CLOSING)
        if depth == 0 and rule(before, after):
            pieces.append([])
        pieces[-1].append(after)
    return pieces


def _after_gap(before: Element, after: Element) -> bool:
    return before.tag == "mspace" and before.get("width") in ("1em", "2em")


def _before_operator(before: Element, after: Element) -> bool:
    return after.tag == "mo" and _is_binary(after)


def _after_space(before: Element, after: Element) -> bool:
    return before.tag == "mspace" or before.text == "⋅"


def _is_binary(operator: Element) -> bool:
    return operator.text in _OPERATORS and operator.get("lspace") != "0"
