"""A titled table of words and formulas, printed the same ways as a derivation."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from sympy import Basic

from .latex import to_latex
from .layout import WIDTH, heading
from .names import printable, prose_in_latex, prose_in_markdown
from .text import to_text

Cell: TypeAlias = str | Basic


@dataclass(frozen=True)
class Table:
    """Rows of cells, each plain text or a SymPy object."""

    title: str
    columns: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]

    def __str__(self) -> str:
        from rich import box  # slow to load, and few commands print a table
        from rich.console import Console
        from rich.table import Table as Grid
        from rich.text import Text

        header, *rows = self._cells(printable, to_text)
        grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for name in header:
            grid.add_column(Text(name), overflow="fold")
        for row in rows:
            grid.add_row(*map(Text, row))
        page = io.StringIO()
        Console(file=page, width=WIDTH, color_system=None, force_jupyter=False).print(grid)
        return "\n".join([heading(self.title), *map(str.rstrip, page.getvalue().splitlines())])

    def markdown(self) -> str:
        """The table in Markdown, with mathematics between dollar signs."""
        header, *rows = self._cells(
            prose_in_markdown, lambda formula: "$" + to_latex(formula).replace("|", r"\vert ") + "$"
        )
        grid = (f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])
        return f"**{prose_in_markdown(self.title)}**\n\n{''.join(grid)}"

    _repr_markdown_ = markdown

    def latex(self) -> str:
        """The table as a LaTeX `tabular`."""
        header, *rows = self._cells(prose_in_latex, lambda formula: f"${to_latex(formula)}$")
        return "\n".join(
            [
                rf"\paragraph{{{prose_in_latex(self.title)}}}\mbox{{}}\par",
                rf"\begin{{tabular}}{{{'l' * len(header)}}}",
                " & ".join(header) + r" \\ \hline",
                *("  {}" + " & ".join(row) + r" \\" for row in rows),
                "\\end{tabular}\n",
            ]
        )

    def _cells(
        self, words: Callable[[str], str], formula: Callable[[Basic], str]
    ) -> list[list[str]]:
        return [
            [words(cell) if isinstance(cell, str) else formula(cell) for cell in row]
            for row in (self.columns, *self.rows)
        ]
