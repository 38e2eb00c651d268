"""Words with formulas among them, such as a title, which LaTeX sets as mathematics."""

from collections.abc import Callable
from typing import Any

import sympy as sp
from sympy import Basic

from .habits import Habits
from .latex import to_latex
from .names import prose_in_latex, prose_in_markdown
from .ordering import in_runs
from .text import to_text


class Prose(str):
    """Plain text that remembers which of its parts are formulas."""

    parts: tuple[str | Basic, ...]

    def __new__(cls, *parts: Any) -> "Prose":
        flat = tuple(each for part in parts for each in getattr(part, "parts", [part]))
        text = "".join(part if isinstance(part, str) else to_text(part) for part in flat)
        prose = super().__new__(cls, text)
        prose.parts = flat
        return prose

    def __getnewargs__(self) -> Any:
        return self.parts

    def arranged(self, habits: Habits | None) -> "Prose":
        if habits is None:
            return self
        return Prose(*(p if isinstance(p, str) else habits.arranged(p) for p in self.parts))

    def latex(self) -> str:
        return self._set(prose_in_latex)

    def markdown(self) -> str:
        return self._set(prose_in_markdown)

    def _set(self, words: Callable[[str], str]) -> str:
        return "".join(
            words(part) if isinstance(part, str) else f"${to_latex(part).strip()}$"
            for part in self.parts
        )


def joined(parts: list[Any], between: str = " and ") -> Prose:
    return Prose(*[each for part in parts for each in (between, part)][1:])


def conditions_in_prose(conditions: tuple[Basic, ...]) -> Prose:
    """List conditions that all hold, with p > 0 and p < 1 run together as 0 < p < 1."""
    return joined([sp.Tuple(*run) for run in in_runs(conditions)])
