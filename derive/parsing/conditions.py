"""Reading a user's domain: intervals by name, or inequalities."""

from collections.abc import Iterable, Mapping
from typing import Any

import sympy as sp
from sympy.core.relational import Relational

from ..expr import limits
from ..expr.domains import Domain, DomainLike, is_condition
from ..expr.errors import FormulaError
from ..proof import is_empty
from .building import FormulaBuilder
from .letters import Letters
from .sources import built, letters_of, parsed, read_name


def read_domain(
    domain: DomainLike, symbols: Iterable[sp.Symbol], letters: Letters | None = None
) -> Domain:
    """Return a user's domain as inequalities in `symbols`.

    Parameters
    ----------
    domain : dict, list, str or None
        Open intervals by name, such as ``{"p": (0, 1)}``, or inequalities, such as
        ``["a > b", "0 < p < 1"]``.
    symbols : iterable of Symbol
        The formula's variables. A domain that mentions any other name is refused.
    letters : Letters, optional
        Those of the formula, if it has sums.
    """
    if domain is None:
        return ()
    symbols = list(symbols)
    letters, named = letters or letters_of(symbols), set()
    if isinstance(domain, Mapping):
        named = {letters.variable(read_name(name)) for name in domain}
        conditions = [
            c for name, ends in domain.items() for c in _read_interval(name, ends, letters)
        ]
    else:
        alone = isinstance(domain, str) or not isinstance(domain, Iterable)
        items: Any = [domain] if alone else domain
        conditions = [c for item in items for c in _read_inequalities(item, letters)]
    known = {symbol.name: symbol for symbol in symbols}
    used = {s for s in sp.Tuple(*named, *conditions).free_symbols if not s.is_integer}
    if unknown := sorted({symbol.name for symbol in used} - set(known)):
        raise FormulaError(
            f"the domain mentions {unknown[0]!r}, which is not among the variables "
            f"({', '.join(sorted(known)) or 'there are none'})"
        )
    renamed = (c.xreplace({symbol: known[symbol.name] for symbol in used}) for c in conditions)
    return _settled(renamed)


def _read_inequalities(item: Any, letters: Letters) -> Domain:
    parts = sp.And.make_args(read_condition(item, letters))
    if any(not isinstance(p, Relational) and p not in (sp.true, sp.false) for p in parts):
        raise FormulaError(f"a domain is a list of inequalities that all hold, not {item!r}")
    if any(isinstance(part, sp.Eq) for part in parts):
        raise FormulaError(f"{item!r} is an equation; put the value in the formula instead")
    return tuple(sorted(parts, key=sp.default_sort_key))


def _read_interval(name: Any, ends: Any, letters: Letters) -> Domain:
    if not isinstance(ends, tuple | list) or len(ends) != 2:
        raise FormulaError(f"the domain of {name} must be a pair (low, high), not {ends!r}")
    symbol = letters.variable(read_name(name))
    low = -sp.oo if ends[0] is None else _read_bound(ends[0], letters)
    high = sp.oo if ends[1] is None else _read_bound(ends[1], letters)
    if (low >= high) == sp.true:
        raise FormulaError(f"the domain of {name} is empty: {low} is not below {high}")
    return (symbol > low, symbol < high)


def refuse_empty(domain: Domain) -> None:
    """Raise an error if no point meets every inequality."""
    if is_empty(domain):
        raise FormulaError("the domain is empty: its inequalities contradict each other")


def _settled(conditions: Iterable[sp.Basic]) -> Domain:
    kept = tuple(dict.fromkeys(c for c in conditions if c != sp.true))
    if sp.false in kept:
        raise FormulaError("the domain is empty: one of its inequalities never holds")
    return kept


@limits.in_time
def read_condition(condition: Any, letters: Letters | None = None) -> sp.Basic:
    """Return a condition such as ``"0 < p < 1"``."""
    value = built(parsed(condition, head=False), FormulaBuilder(letters or Letters()))
    if not is_condition(value):
        raise FormulaError(f"{str(condition)!r} is not an inequality")
    return value


@limits.in_time
def _read_bound(bound: Any, letters: Letters) -> sp.Expr:
    """Return an end of an interval, which may be infinite."""
    value = built(parsed(bound, head=False), FormulaBuilder(letters))
    if is_condition(value):
        raise FormulaError(f"{str(bound)!r} cannot be the end of an interval")
    return value
