"""Results that show themselves at a prompt and in a notebook."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

import numpy as np


class Report(str):
    """Text that shows as itself at a prompt and in a notebook, without `print`."""

    def __repr__(self) -> str:
        return str(self)


def table(header: Sequence[str], rows: Sequence[Sequence[str]], labels: int = 1) -> str:
    """Align cells in columns: the first `labels` to the left, the others to the right."""
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if at < labels else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(cells, widths, strict=True))
        ).rstrip()
        for cells in lines
    )


# A column of numbers: its key, its heading, its format and its values.
Numbers = tuple[str, str, str, Any]


class Table(dict[str, Any]):
    """Labelled results, which show as a table in a terminal and in a notebook.

    It is a dict of columns, so `table["estimate"]` is an array and `polars.DataFrame(table)` works.
    """

    def __init__(
        self, labels: Mapping[str, Sequence[Any]], *numbers: Numbers, blank: Sequence[str] = ()
    ) -> None:
        """A row with a word in `blank` shows that in place of its numbers."""
        super().__init__({key: list(column) for key, column in labels.items()})
        self.update((key, np.array(values)) for key, _, _, values in numbers)
        self._labels, self._blank = list(labels), list(blank)
        self._layout = [column[:3] for column in numbers]

    def to_frame(self) -> Any:
        """The table as a pandas data frame, indexed by its labels."""
        import pandas as pd

        return pd.DataFrame(dict(self)).set_index(self._labels)

    def _cells(self) -> tuple[list[str], list[list[str]]]:
        header = [""] * len(self._labels) + [heading for _, heading, _ in self._layout]
        rows = []
        for row in range(len(self[self._labels[0]])):
            cells = [format(self[key][row], style) for key, _, style in self._layout]
            if self._blank and self._blank[row]:
                cells = [self._blank[row], *[""] * (len(cells) - 1)]
            rows.append([*(str(self[key][row]) for key in self._labels), *cells])
        return header, rows

    def __repr__(self) -> str:
        return table(*self._cells(), labels=len(self._labels))

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_html_(self) -> str:
        def line(cells: Sequence[str], headings: int) -> str:
            tags = ["th" if at < headings else "td" for at in range(len(cells))]
            marked = (
                f"<{tag}>{escape(cell)}</{tag}>" for tag, cell in zip(tags, cells, strict=True)
            )
            return f"<tr>{''.join(marked)}</tr>"

        header, rows = self._cells()
        body = "\n".join(line(cells, len(self._labels)) for cells in rows)
        head = line(header, len(header))
        return f"<table>\n<thead>{head}</thead>\n<tbody>\n{body}\n</tbody>\n</table>"
