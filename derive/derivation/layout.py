"""A derivation on the page: in a terminal, in Markdown and in LaTeX."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

import sympy
from sympy import Basic, Tuple

from .latex import to_latex
from .meaning import Sizes
from .names import printable, prose_in_latex, prose_in_markdown
from .steps import Kind, Role, Step
from .text import conditions_in_text, to_text

WIDTH = 88


@dataclass(frozen=True)
class Line:
    """A step, ready to typeset.

    Attributes
    ----------
    reason
        The reason as a sentence, in plain text.
    label
        What the reader should know of the step's standing; empty for a plainly proved step.
    left, right
        The formula in LaTeX, split just before its relation sign. `left` is empty when the line
        carries on from the one above, and both are for a step in words alone.
    text
        The formula as plain text.
    """

    reason: str
    label: str
    left: str
    right: str
    text: str

    @property
    def latex(self) -> str:
        """The whole formula in LaTeX."""
        return f"{self.left} {self.right}".strip()


def lines_of(steps: Sequence[Step]) -> list[Line]:
    """Lay out each step, repeating a chain's left side wherever something came in between."""
    lines = []
    head: Basic | None = None
    carries_on = exact = False
    for step in steps:
        formula = step.expression
        in_chain = step.role is Role.FOLLOWS and formula is not None and not formula.is_Relational
        if in_chain and formula is not None:
            if step.subject is not None:
                head, carries_on, exact = step.subject, False, True
            approximate = step.kind is Kind.APPROXIMATION or not (exact or carries_on)
            exact &= not approximate
            shown = None if carries_on else head
            left = "" if shown is None else to_latex(shown)
            right = (r"\approx " if approximate else "= ") + to_latex(formula)
            text = "" if shown is None else to_text(shown) + " "
            text += ("≈ " if approximate else "= ") + to_text(formula)
        else:
            left, right, text = _statement(formula)
        carries_on = in_chain or step.role is Role.START
        if step.role is Role.START:
            head, exact = formula, True
        elif step.role is Role.NAME and head is None and not isinstance(formula, Tuple):
            head, carries_on, exact = getattr(formula, "lhs", None), True, True
        exact |= step.role is Role.CASE
        lines.append(Line(_sentence(step), _label(step), left, right, text))
    return lines


def _statement(formula: Basic | None) -> tuple[str, str, str]:
    if formula is None:
        return "", "", ""
    whole = to_latex(formula)
    left = to_latex(formula.lhs) if formula.is_Relational else whole
    return left, whole.removeprefix(left).strip(), to_text(formula)


def _sentence(step: Step) -> str:
    reason = printable(step.reason).strip()
    # Letters and names of functions keep their case; the article "a" is followed by a longer word.
    opening = re.match(r"([a-z]{2,})[ ,:-]|([a-z]{2,})$|a (?!and|has)[a-z]{3}", reason)
    if opening and not hasattr(sympy.functions, opening[1] or opening[2] or "a"):
        reason = reason[0].upper() + reason[1:]
    return reason + "." * (not reason.endswith((".", "?", ":"))) + "†" * step.sized


def _label(step: Step) -> str:
    plain = step.kind is Kind.ALGEBRA or (
        step.kind is Kind.DEFINITION and step.role is not Role.NAME
    )
    notes = [] if plain else [step.kind.value]
    if step.for_all is not None:
        notes.append(f"for all {to_text(step.for_all)}")
    if step.provisos:
        notes.append("provided " + conditions_in_text(step.provisos))
    return ", ".join(notes)


def footnote(steps: Sequence[Step], domain: Sequence[Basic], sizes: Sequence[Sizes]) -> str:
    """What the steps take for granted, and the sizes at which the marked ones were proved."""
    notes = [f"Throughout, {conditions_in_text(domain)}."] if domain else []
    if any(step.sized for step in steps):
        cases = (
            ", ".join(f"{to_text(name)} = {size}" for name, size in at.items()) for at in sizes
        )
        notes.append(f"† Proved with a symbol for every entry, at the sizes {'; '.join(cases)}.")
    return " ".join(notes)


def in_terminal(title: str, lines: Sequence[Line], note: str) -> str:
    rows = [heading(title)]
    for number, line in enumerate(lines, 1):
        words = line.reason + (f"  [{line.label}]" if line.label else "")
        rows.append(
            textwrap.fill(words, WIDTH, initial_indent=f"{number:2}. ", subsequent_indent="    ")
        )
        if line.text:
            rows.append(f"        {line.text}")
    return "\n".join(rows + ([textwrap.fill(note, WIDTH)] if note else []))


def heading(title: str, rule: str = "─") -> str:
    """A title, underlined for a terminal."""
    return f"{printable(title)}\n{rule * min(len(title), WIDTH)}"


def in_markdown(title: str, lines: Sequence[Line], note: str) -> str:
    blocks = [f"**{prose_in_markdown(title)}**"]
    for number, line in enumerate(lines, 1):
        label = f" *({prose_in_markdown(line.label)})*" if line.label else ""
        blocks.append(f"({number}) {prose_in_markdown(line.reason)}{label}")
        if line.latex:
            blocks.append(f"$$\n{line.latex}\n$$")
    return "\n\n".join(blocks + ([prose_in_markdown(note)] if note else [])) + "\n"


def in_latex(title: str, lines: Sequence[Line], note: str) -> str:
    rows = [rf"\paragraph{{{prose_in_latex(title)}}}", r"\begin{enumerate}"]
    for line in lines:
        label = rf" \emph{{({prose_in_latex(line.label)})}}" if line.label else ""
        rows.append(rf"  \item{{}} {prose_in_latex(line.reason)}{label}")
        if line.latex:
            rows.append(rf"    \[ {line.latex} \]")
    return "\n".join([*rows, r"\end{enumerate}", *([prose_in_latex(note)] if note else [])]) + "\n"
