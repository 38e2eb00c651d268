"""The table of names, read from its page, so that the search and the kernels' pages know it too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown.extensions.toc import slugify

PAGE = "how-to/names.md"

_CODE = re.compile(r"`([^`]+)`")
_LINK = re.compile(r"\[([^\]]+)\](?:\[([\w.]+)\]|\(([^)]+)\))")


@dataclass(frozen=True)
class Entry:
    """A row: its heading's first word, Ogive's way in Markdown, and each other column's names."""

    section: str
    ours: str
    theirs: dict[str, list[str]]

    @property
    def label(self) -> str:
        """Ogive's way, as plain text."""
        return _LINK.sub(r"\1", self.ours).replace("`", "")

    @property
    def anchor(self) -> str:
        return "for-" + slugify(re.sub(r"\W", " ", self.label), "-")

    @property
    def target(self) -> str | None:
        """The identifier or the page that says it all, if the first cell is only a link to one."""
        link = _LINK.fullmatch(self.ours)
        return (link[2] or link[3]) if link else None

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for names in self.theirs.values() for name in names))


def entries(page: str) -> Iterator[Entry]:
    """The rows of every table. A cell's names are its code, or else its words between commas."""
    for section, text in re.findall(r"^## (\w+)(.*?)(?=^## |\Z)", page, re.MULTILINE | re.DOTALL):
        for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
            (_, *columns), _, *rows = map(_cells, table.splitlines())
            for ours, *cells in rows:
                names = (_CODE.findall(cell) or cell.split(", ") * bool(cell) for cell in cells)
                yield Entry(section, ours, dict(zip(columns, names, strict=True)))


def with_anchors(page: str) -> str:
    """The page's Markdown, with an anchor in each row for a search to lead to."""
    for entry in entries(page):
        page = page.replace(f"\n| {entry.ours} |", f"\n| {entry.ours} {{ #{entry.anchor} }} |")
    return page


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("|")[1:-1]]
