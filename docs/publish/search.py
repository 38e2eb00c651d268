"""Put the table of names into the search index, so that each name leads to Ogive's way."""

import html
import re
from collections.abc import Callable, Iterable
from typing import Any

from .names import Entry

# A row that mentions one of Ogive's own names comes after that name's own page.
_ROW_BOOST = 0.2


def add_names(
    index: dict[str, Any], entries: Iterable[Entry], page: str, locate: Callable[[str], str]
) -> None:
    """Tag each entry's target with its names. One with no target becomes a result of its own.

    `page` is the address of the table, and `locate` gives that of a target.
    """
    documents = {document["location"]: document for document in index["docs"]}
    for entry in entries:
        if entry.target:
            location = locate(entry.target)
            # A page's title has no entry apart from the page's own.
            document = documents.get(location) or documents[location.partition("#")[0]]
        else:
            location, title = f"{page}#{entry.anchor}", html.escape(entry.label, quote=False)
            document = {"location": location, "title": title, "text": "", "boost": _ROW_BOOST}
            index["docs"].append(document)
        document["tags"] = list(dict.fromkeys([*document.get("tags", ()), *map(tag, entry.names)]))


def tag(name: str) -> str:
    """A name without its modules, which a search for the library itself should not find."""
    modules = r"^(?:(?:torch|jax|jnp|np|scipy|special|stats|nn|F)\.)+"
    return html.escape(re.sub(modules, "", name), quote=False)
