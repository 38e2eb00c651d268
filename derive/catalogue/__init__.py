"""The one list of definitions that drives generation, tests, benchmarks and docs."""

from functools import cache

from ..expr.spec import ModuleSpec

__all__ = ["ModuleSpec", "modules"]


@cache
def modules() -> tuple[ModuleSpec, ...]:
    """Every module that `ogive generate` writes from formulas."""
    from . import curves, family_modules, functions, likelihoods

    sources = functions, family_modules, likelihoods, curves
    return tuple(module for source in sources for module in source.modules())
