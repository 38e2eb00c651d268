"""An extension of Griffe, which reads the docstrings for the API pages."""

from itertools import groupby
from typing import Any

import griffe

_LISTS = (griffe.DocstringSectionParameters, griffe.DocstringSectionAttributes)


class SharedDescriptions(griffe.Extension):
    """Keep `a, b` in a docstring as one entry, which Griffe would repeat for each name."""

    def on_object(self, *, obj: griffe.Object, **_: Any) -> None:
        sections = obj.docstring.parsed if obj.docstring else ()
        for section in sections:
            if isinstance(section, _LISTS):
                runs = groupby(section.value, key=lambda entry: entry.description)
                section.value = [_joined(list(run)) for _, run in runs]


def _joined(entries: list[Any]) -> Any:
    first, *others = entries
    first.name = ", ".join(entry.name for entry in entries)
    # The signature above gives each its own, where they differ.
    if any(str(entry.annotation) != str(first.annotation) for entry in others):
        first.annotation = None
    if any(str(entry.value) != str(first.value) for entry in others):
        first.value = None
    return first
