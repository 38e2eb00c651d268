"""A kernel's source, in a tab for each language."""

import inspect
from importlib import import_module
from textwrap import indent


def source_tabs(function: str, kernel: str) -> str:
    """Markdown for one kernel of a function of the catalogue."""
    module = import_module(f"ogive.kernels.generated.{function}")
    lanes = (getattr(module, f"_{kernel}_float{bits}") for bits in (64, 32))
    tabs = {"Ogive": _code("python", "\n\n".join(map(inspect.getsource, lanes)))}
    shown = "\n\n".join(f'=== "{name}"\n\n{indent(tab, "    ")}' for name, tab in tabs.items())
    return f'<div class="og-source" data-search-exclude markdown>\n\n{shown}\n\n</div>'


def _code(language: str, source: str) -> str:
    return f"```{language}\n{source.rstrip()}\n```"
