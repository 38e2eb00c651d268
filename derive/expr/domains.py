"""Domains, as tuples of inequalities."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import sympy as sp
from sympy.core.relational import Relational
from sympy.logic.boolalg import BooleanAtom, BooleanFunction

Domain = tuple[Relational, ...]
DomainLike: TypeAlias = Mapping[Any, Any] | Iterable[Any] | str | Relational | None

_SIGNS = {">": {1}, ">=": {0, 1}, "<": {-1}, "<=": {-1, 0}, "==": {0}, "!=": {-1, 1}}


def is_condition(value: object) -> bool:
    """Return whether `value` is true or false, as an inequality is, and not a number."""
    return isinstance(value, Relational | BooleanFunction | BooleanAtom)


def as_fact(relation: Relational) -> tuple[sp.Expr, frozenset[int]]:
    """Return the difference of the two sides, and the signs that `relation` allows it."""
    return relation.lhs - relation.rhs, frozenset(_SIGNS[relation.rel_op])


def linear_ends(symbol: sp.Symbol, condition: Relational) -> tuple[sp.Expr, sp.Expr] | None:
    """The least and greatest `symbol` under an inequality that is linear in it alone, or None."""
    if condition.free_symbols != {symbol} or condition.rel_op[0] not in "<>":
        return None
    line = (condition.gts - condition.lts).as_poly(symbol)
    if line is None or line.degree() != 1:
        return None
    end = -line.nth(0) / line.nth(1)
    return (end, sp.oo) if line.nth(1) > 0 else (-sp.oo, end)


def bounds(symbol: sp.Symbol, domain: Iterable[Relational]) -> tuple[sp.Expr, sp.Expr]:
    """The interval that the linear conditions on `symbol` alone leave it."""
    ends = [(-sp.oo, sp.oo), *filter(None, (linear_ends(symbol, each) for each in domain))]
    return max(low for low, _ in ends), min(high for _, high in ends)


def binds(node: sp.Basic) -> bool:
    """Return whether `node` has a variable of its own, as a sum, an integral or a limit does."""
    return isinstance(node, sp.Limit) or bool(getattr(node, "bound_symbols", ()))


def always_evaluated(node: sp.Basic) -> Iterator[sp.Basic]:
    """Yield the parts of `node` that are worked out at every point, innermost first."""
    # SymPy writes a condition on a `Piecewise` as an `ITE`.
    children = node.args[:1] if isinstance(node, sp.ITE) else node.args
    children = (node.args[0].cond,) if isinstance(node, sp.Piecewise) else children
    for child in () if binds(node) else children:
        yield from always_evaluated(child)
    yield node


def above(value: sp.Expr, bound: sp.Expr | int, *, strictly: bool = True) -> Relational:
    """Return value > bound with 0 on the right, without SymPy's deciding it."""
    return (sp.Gt if strictly else sp.Ge)(value - bound, 0, evaluate=False)
