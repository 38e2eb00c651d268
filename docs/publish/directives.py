"""Expand the `{{ ... }}` directives in a page. Pages are Jinja templates over the names below."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import sympy
from jinja2 import Environment, StrictUndefined
from ogive import derive, kernels
from ogive.derive.derivation import Derivation
from ogive.derive.topics import TOPICS

from .command_line import command_line
from .demos import demo
from .derivations import display, inline, number, steps, table, topic_table
from .kernel_pages import accuracy_contract, accurate_form, kernel_index
from .measurements import chart, measurements, setting
from .plots import plot

# TeX is full of "{{" and "{#", so a directive needs its spaces and there are no comments.
_TEMPLATES = Environment(
    variable_start_string="{{ ",
    variable_end_string=" }}",
    block_start_string="{% ",
    comment_start_string="\0",
    trim_blocks=True,
    undefined=StrictUndefined,
)


def expand(page: str, docs: Path) -> str:
    """The page's Markdown, with each directive replaced by what it asks for."""
    return _TEMPLATES.from_string(page).render(_names(docs))


def section(topic: str, key: str, folded: bool = False) -> str:
    """A derivation or table of a topic, by the name of the function that builds it."""
    found = TOPICS[topic].section(key)
    if isinstance(found, Derivation):
        return steps(found, folded)
    return topic_table(found)


def result(topic: str, key: str) -> sympy.Basic:
    """What a topic's derivation arrives at."""
    found = TOPICS[topic].section(key)
    if not isinstance(found, Derivation):
        raise TypeError(f"{topic}.{key} is a table, and has no result")
    return found.result


def _names(docs: Path) -> dict[str, Any]:
    return {
        "accuracy_contract": accuracy_contract,
        "accurate_form": accurate_form,
        "chart": partial(chart, docs / "figures"),
        "command_line": command_line,
        "demo": demo,
        "display": display,
        "inline": inline,
        "kernel_index": kernel_index,
        "measurements": partial(measurements, docs / "figures"),
        "number": number,
        "plot": plot,
        "result": result,
        "section": section,
        "setting": partial(setting, docs / "figures"),
        "steps": steps,
        "table": table,
        # Modules, for a page to compute what it shows.
        "derive": derive,
        "kernels": kernels,
        "np": np,
        "sympy": sympy,
        **{name: import_module(f"ogive.derive.topics.{name}") for name in TOPICS},
    }
