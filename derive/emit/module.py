"""The Numba target: the generated source of the kernels, followed by the runtime that it uses."""

import textwrap
from collections.abc import Sequence

from ..user_kernel import Kernel
from .bundling import bundle
from .functions import Function
from .header import signature
from .sources import Source, Target

_RUNTIME, _STANDALONE = "ogive.kernels.runtime", f"{__package__}.standalone"
# What stands in for Ogive's threads, containers and disk cache.
REPLACEMENTS = {
    Target(f"{_RUNTIME}.elementwise", "Elementwise"): Target(_STANDALONE, "Elementwise"),
    Target(f"{_RUNTIME}.cache", "compiled_address"): Target(_STANDALONE, "compiled_address"),
    Target(f"{_RUNTIME}.deferred", "home"): Target(_STANDALONE, "home"),
    Target(f"{_RUNTIME}.fingerprint", "unique_name"): Target(_STANDALONE, "unique_name"),
}


def numba_module(functions: Sequence[Function]) -> str:
    kernels = {each.name: Kernel(each.spec) for each in functions}
    roots = {_source(public, each): {each.spec.name: public} for public, each in kernels.items()}
    return f"{_docstring(list(kernels))}\n\n{bundle(roots, list(kernels), REPLACEMENTS)}"


def _source(public: str, compiled: Kernel) -> Source:
    """The kernel's module, with its decorator moved to the end so that the function can lead."""
    own = compiled.spec.name
    text = compiled.source.replace(f"@_{own}.exposed\n", "").replace(f'"{own}",', f'"{public}",', 1)
    return Source(public, f"{text}_{own}.exposed({own})\n")


def _docstring(names: list[str]) -> str:
    paragraphs = [
        f"Accurate, vectorised {', '.join(names)}.",
        f"{signature()} It needs only NumPy and Numba. "
        "The formulas come first, written on `Lanes`: several floats at a time. After them come "
        "the arithmetic and the loop that they use. Each function compiles on its first call.",
    ]
    return '"""' + "\n\n".join(textwrap.fill(each, 96) for each in paragraphs) + '\n"""'
