"""A kernel's source, in a tab for each language."""

import inspect
from importlib import import_module
from textwrap import indent

from ogive.derive.emit.built_in import built_in_source

_TARGETS = {"NumPy": "numpy", "PyTorch": "torch", "JAX": "jax", "C": "c"}
_ABOUT = (
    "The first tab is the source that Ogive compiles. The others are "
    "[short forms](../../how-to/emit-a-module.md) to paste, which do not need Ogive."
)


def source_tabs(function: str, kernel: str) -> str:
    """Markdown for one kernel of a function. The function's own kernel has short forms too."""
    module = import_module(f"ogive.kernels.generated.{function}")
    lanes = (getattr(module, f"_{kernel}_float{bits}") for bits in (64, 32))
    blocks = [_tab("Ogive", "python", "\n\n".join(map(inspect.getsource, lanes)))]
    if kernel == function:
        blocks.insert(0, _ABOUT)
        for title, to in _TARGETS.items():
            blocks.append(_tab(title, "c" if to == "c" else "python", built_in_source(kernel, to)))
    return "\n\n".join(['<div class="og-source" markdown>', *blocks, "</div>"])


def _tab(title: str, language: str, source: str) -> str:
    return f'=== "{title}"\n\n' + indent(f"```{language}\n{source.rstrip()}\n```", "    ")
