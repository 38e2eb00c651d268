"""A derivation on the page: in a terminal, in Markdown and in LaTeX."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

import sympy
from sympy import Basic, Tuple

from ..expr.indexed import REPEATED, Length, free_indices, is_about_an_index, notable_ranges
from .habits import Habits
from .latex import to_latex
from .meaning import Sizes
from .names import printable
from .prose import Prose, conditions_in_prose, joined
from .steps import Kind, Role, Step
from .text import to_text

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


def lines_of(steps: Sequence[Step], habits: Habits | None = None) -> list[Line]:
    """Lay out each step, repeating a chain's left side wherever something came in between."""
    lines = []
    head: Basic | None = None
    carries_on = exact = False
    for step in steps:
        formula, subject = (
            habits.arranged(part) if habits and part is not None else part
            for part in (step.expression, step.subject)
        )
        in_chain = step.role is Role.FOLLOWS and formula is not None and not formula.is_Relational
        if in_chain and formula is not None:
            if subject is not None:
                head, carries_on, exact = subject, False, True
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
        reason, label = (words.arranged(habits) for words in (_sentence(step), _label(step)))
        lines.append(Line(reason, label, left, right, text))
    return lines


def _statement(formula: Basic | None) -> tuple[str, str, str]:
    if formula is None:
        return "", "", ""
    whole = to_latex(formula)
    left = to_latex(formula.lhs) if formula.is_Relational else whole
    return left, whole.removeprefix(left).strip(), to_text(formula)


def _sentence(step: Step) -> Prose:
    parts = [
        printable(part) if isinstance(part, str) else part for part in Prose(step.reason).parts
    ]
    # Letters and names of functions keep their case; the article "a" is followed by a longer word.
    first = parts[0].lstrip() if isinstance(parts[0], str) else ""
    opening = re.match(r"([a-z]{2,})[ ,:-]|([a-z]{2,})$|a (?!and|has)[a-z]{3}", first)
    if opening and not hasattr(sympy.functions, opening[1] or opening[2] or "a"):
        parts[0] = first[0].upper() + first[1:]
    return Prose(*parts, "." * (not step.reason.endswith((".", "?", ":"))) + "†" * step.sized)


def _label(step: Step) -> Prose:
    plain = step.kind in (Kind.ALGEBRA, Kind.REMARK) or (
        step.kind is Kind.DEFINITION and step.role is not Role.NAME
    )
    notes = [] if plain else [step.kind.value]
    if step.lengths:
        notes = [f"proved only for sums of up to {step.lengths} terms"]
    if step.for_all is not None:
        notes.append(Prose("for all ", step.for_all))
    if step.provisos:
        notes.append(Prose("provided ", conditions_in_prose(step.provisos)))
    return joined(notes, ", ")


def footnote(steps: Sequence[Step], domain: Sequence[Basic], sizes: Sequence[Sizes]) -> Prose:
    """What the steps take for granted, and the sizes at which the marked ones were proved."""
    # That a subscript is within its letter's length goes without saying.
    lines = [step.expression for step in steps if step.expression is not None]
    said = tuple(c for c in domain if not is_about_an_index(c))
    sums = (span for each in Tuple(*lines).atoms(*REPEATED) for span in each.limits)
    said += notable_ranges(sums, free_indices(Tuple(*lines)), domain)
    notes = [Prose("Throughout, ", conditions_in_prose(said), ".")] if said else []
    shown = (
        line.replace(lambda part: isinstance(part, REPEATED), lambda part: part.function)
        for line in lines
        if line.has(Length)
    )
    for length in sorted(Tuple(*shown).atoms(Length), key=str):
        notes.append(Prose(length, " is the number of terms."))
    if any(step.sized for step in steps):
        cases = (
            ", ".join(f"{to_text(name)} = {size}" for name, size in at.items()) for at in sizes
        )
        notes.append(
            Prose(f"† Proved with a symbol for every entry, at the sizes {'; '.join(cases)}.")
        )
    return joined(notes, " ")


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


def in_markdown(title: Prose, lines: Sequence[Line], note: Prose) -> str:
    blocks = [f"**{title.markdown()}**"]
    for number, line in enumerate(lines, 1):
        label = f" *({Prose(line.label).markdown()})*" if line.label else ""
        blocks.append(f"({number}) {Prose(line.reason).markdown()}{label}")
        if line.latex:
            blocks.append(f"$$\n{line.latex}\n$$")
    return "\n\n".join(blocks + ([note.markdown()] if note else [])) + "\n"


def in_latex(title: Prose, lines: Sequence[Line], note: Prose) -> str:
    rows = [rf"\paragraph{{{title.latex()}}}", r"\begin{enumerate}"]
    for line in lines:
        label = rf" \emph{{({Prose(line.label).latex()})}}" if line.label else ""
        rows.append(rf"  \item{{}} {Prose(line.reason).latex()}{label}")
        if line.latex:
            rows.append(rf"    \[ {line.latex} \]")
    return "\n".join([*rows, r"\end{enumerate}", *([note.latex()] if note else [])]) + "\n"
