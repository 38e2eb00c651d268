"""The two ways in, text and SymPy, and the names of variables."""

import numbers
from typing import Any

import sympy as sp

from ..calculus.builder import Builder
from ..expr.errors import FormulaError
from .names import CatalogueBuilder
from .syntax import parse
from .text import TextReader
from .tokens import plain_name


def read_source(source: Any, *, head: bool, poles: bool = False) -> tuple[Any, Builder, list[str]]:
    """Return the value of text or SymPy, its builder, and the arguments that a head declared."""
    builder = CatalogueBuilder(poles=poles)
    if not isinstance(source, str):
        return builder.rebuild(_as_sympy(source), {}), builder, []
    syntax = parse(source, head=head)
    return TextReader(syntax, source, builder).read(syntax.tree), builder, syntax.declared


def _as_sympy(source: Any) -> sp.Basic:
    if isinstance(source, numbers.Rational):
        return sp.Rational(int(source.numerator), int(source.denominator))
    if isinstance(source, numbers.Real) and not isinstance(source, sp.Basic):
        return sp.Float(float(source))
    if not isinstance(source, sp.Basic):
        raise FormulaError(f"a formula is text or a SymPy expression, not {type(source).__name__}")
    dummies = source.atoms(sp.Dummy)
    names = [symbol.name for symbol in source.atoms(sp.Symbol)]
    if clashing := sorted(dummy.name for dummy in dummies if names.count(dummy.name) > 1):
        raise FormulaError(f"two different symbols are both called {clashing[0]!r}")
    return source


def read_symbol(name: Any) -> sp.Symbol:
    """Return the real symbol with the name of a string or of another symbol."""
    if isinstance(name, sp.Symbol):
        return sp.Symbol(name.name, real=True)
    if not isinstance(name, str) or not name.strip():
        raise FormulaError(f"{name!r} is not the name of a variable")
    return sp.Symbol(plain_name(name.strip()), real=True)
