"""Derivations, formulas, numbers and tables, as they appear in a page of Markdown."""

import html
import math
import re
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import TypeAlias

from ogive.derive.derivation import Derivation, Line, Table, to_latex
from ogive.derive.derivation.names import prose_in_markdown
from sympy import Basic

from .typeset import display_math, prose

Formula: TypeAlias = Derivation | Basic

_WIDEST_INDENT = 10


def steps(derivation: Derivation, folded: bool = False) -> str:
    """Each step's reason beside its formula. If `folded`, the reader opens it by its title."""
    block = numbered(derivation.lines())
    if derivation.footnote:
        block += f'<p class="og-footnote">{prose(derivation.footnote)}</p>'
    return fold(derivation.title, block) if folded else f"<div>{block}</div>"


def numbered(lines: Iterable[Line]) -> str:
    """HTML for a list of formulas, each with its reason."""
    rows, indent = [], ""
    for count, line in enumerate(lines, start=1):
        # A line that carries on is set under the relation above it, if that leaves it room.
        tex = line.latex if line.left else rf"\phantom{{{indent}}} {line.right}"
        if line.left:
            indent = line.left if line.right and _width(line.left) <= _WIDEST_INDENT else ""
        label = f'<span class="og-kind">{html.escape(line.label)}</span> ' if line.label else ""
        rows.append(
            f'<div class="og-step" role="listitem">'
            f'<div class="og-reason" data-step="{count}">{label}{prose(line.reason)}</div>'
            f"{display_math(tex) if line.latex else ''}</div>"
        )
    return f'<div class="og-steps" role="list">{"".join(rows)}</div>'


def _width(tex: str) -> int:
    """Roughly how many characters a formula prints."""
    return len(
        re.sub(r"\\(left|right|frac|operatorname)|\\[a-zA-Z]*(?=[a-zA-Z])|[\\{}^_, ]", "", tex)
    )


def fold(title: str, block: str) -> str:
    """A block of HTML that opens when its title is clicked."""
    return f'<details class="og-folded"><summary>{prose(title)}</summary>{block}</details>'


def inline(formula: Formula) -> str:
    """A formula, or the last line of a derivation, inside a sentence."""
    return f"${_tex(formula)}$"


def display(formula: Formula) -> str:
    """A formula, or the last line of a derivation, on a line of its own."""
    return f"$$\n{_tex(formula)}\n$$"


def _tex(formula: Formula) -> str:
    return to_latex(formula.answer if isinstance(formula, Derivation) else formula).strip()


def number(value: float, digits: int = 4) -> str:
    """A number to so many significant digits, with any power of ten written out."""
    value = float(value)
    if math.isnan(value):
        return "NaN"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    mantissa, _, exponent = f"{value:.{digits}g}".partition("e")
    if exponent:
        factor = {"1": "", "-1": "-"}.get(mantissa, rf"{mantissa} \times ")
        return f"${factor}10^{{{int(exponent)}}}$"
    return mantissa.replace("-", "−")


def table(columns: Sequence[object], rows: Iterable[Sequence[object]], right: int = 0) -> str:
    """A table of Markdown, numbers or formulas. The last `right` columns align right."""
    rule = ["---"] * (len(columns) - right) + ["--:"] * right
    lines = (" | ".join(map(_cell, row)) for row in (columns, rule, *rows))
    return "\n".join(f"| {line} |" for line in lines)


def _cell(cell: object) -> str:
    if isinstance(cell, Formula):
        tex = _tex(cell).replace(r"\|", r"\Vert ").replace("|", r"\vert ")
        return rf"$\displaystyle {tex}$"
    return (
        number(float(cell)) if isinstance(cell, Real) and not isinstance(cell, int) else str(cell)
    )


def topic_table(source: Table) -> str:
    """One of a topic's tables, whose words are plain text."""
    columns, *rows = (
        [prose_in_markdown(cell) if isinstance(cell, str) else cell for cell in row]
        for row in (source.columns, *source.rows)
    )
    return table(columns, rows)
