"""The two ways in, text and SymPy, and the names of variables."""

import numbers
from collections.abc import Iterable
from itertools import combinations
from typing import Any

import sympy as sp

from ..derivation import to_latex
from ..expr import limits
from ..expr.errors import FormulaError
from ..expr.indexed import is_indexed, sequence
from .building import FormulaBuilder
from .latex import is_latex, translated
from .letters import Letters
from .spelling import identity, plain_name
from .syntax import Syntax, parse
from .text import TextReader


@limits.in_time
def parsed(source: Any, *, head: bool = True) -> Syntax | sp.Basic:
    """Return the syntax of a text. SymPy stays as it is, unless it has sums or subscripts."""
    if isinstance(source, Syntax):
        return source
    if isinstance(source, str):
        return parse(source, head=head)
    expr = _as_sympy(source)
    if expr.has(sp.Indexed):
        expr = expr.replace(sp.Indexed, lambda base, *indices: sequence(base.name)(*indices))
    return parse(f"${to_latex(expr)}$", head=False) if is_indexed(expr) else expr


def letters_of(sources: Iterable[Syntax | sp.Basic], names: Iterable[str] = ()) -> Letters:
    """Return the letters that some parsed formulas share. SymPy's symbols keep their names."""
    sources = list(sources)
    letters = Letters((source for source in sources if isinstance(source, Syntax)), names)
    symbols = (s for each in sources if isinstance(each, sp.Basic) for s in each.free_symbols)
    for symbol in sorted(symbols, key=sp.default_sort_key):
        letters.spelling(symbol.name)
    return letters


def built(source: Syntax | sp.Basic, builder: FormulaBuilder) -> Any:
    """Return the expression or condition that a parsed formula stands for."""
    if isinstance(source, Syntax):
        return TextReader(source, builder).read(source.tree)
    return builder.rebuild(source, {})


def _as_sympy(source: Any) -> sp.Basic:
    if isinstance(source, numbers.Rational):
        return sp.Rational(int(source.numerator), int(source.denominator))
    if isinstance(source, numbers.Real) and not isinstance(source, sp.Basic):
        return sp.Float(float(source))
    if not isinstance(source, sp.Basic):
        raise FormulaError(f"a formula is text or a SymPy expression, not {type(source).__name__}")
    for first, second in combinations(sorted(source.atoms(sp.Symbol), key=sp.srepr), 2):
        dummy = first.is_Dummy or second.is_Dummy
        if (dummy or first.name != second.name) and identity(first.name) == identity(second.name):
            raise FormulaError(f"two different symbols are both called {first.name!r}")
    return source


def read_name(name: Any) -> str:
    """Return the name of a variable, from text, LaTeX or a symbol."""
    if isinstance(name, sp.Symbol):
        return str(name.name)
    if isinstance(name, sp.Indexed):
        return f"{name.base.name}_{''.join(map(str, name.indices))}"
    if not isinstance(name, str) or not name.strip():
        raise FormulaError(f"{name!r} is not the name of a variable")
    if is_latex(name):
        name = "".join(piece.text for piece in translated(name))
    return plain_name(name.strip())
