"""A formula with kinks or jumps, as the smooth formulas that it is made of."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import sympy as sp
from sympy.core.relational import Relational

from ..expr.domains import Domain
from ..proof import is_empty, prove_holds
from ..proof.cases import SWITCHES


class Piece(NamedTuple):
    """A formula, and the conditions under which it applies."""

    expr: sp.Expr
    conditions: Domain


def pieces(expr: sp.Expr, symbol: sp.Symbol, domain: Domain = ()) -> Iterator[Piece]:
    """Yield the pieces of `expr` that may occur in `domain`, split at its switches in `symbol`."""
    expr = restricted(expr, symbol, domain)
    switch = next((each for each in switches(expr) if each.has(symbol)), None)
    if switch is None:
        if expr is not sp.nan:
            yield Piece(expr, ())
        return
    for condition, value in _options(switch):
        if condition != sp.false and not is_empty((*domain, condition)):
            for inner in pieces(expr.xreplace({switch: value}), symbol, (*domain, condition)):
                yield Piece(inner.expr, (condition, *inner.conditions))


def switches(expr: sp.Basic) -> list[sp.Basic]:
    """Return the comparisons, absolute values, signs and extremes in `expr`, innermost first."""
    kinds = (sp.Abs, *SWITCHES)
    return list(dict.fromkeys(n for n in sp.postorder_traversal(expr) if isinstance(n, kinds)))


def boundaries(switch: sp.Basic) -> list[sp.Expr]:
    """Return the expressions at whose zeros `switch` changes."""
    if isinstance(switch, Relational | sp.Max | sp.Min):
        return [first - second for first, second in combinations(switch.args, 2)]
    return [switch.args[0]]


def restricted(expr: sp.Expr, symbol: sp.Symbol, domain: Domain) -> sp.Expr:
    """Remove the switches in `symbol` that always go the same way in `domain`."""
    for switch in (each for each in switches(expr) if each.has(symbol)):
        for condition, value in _options(switch):
            if prove_holds(condition, domain):
                return restricted(expr.xreplace({switch: value}), symbol, domain)
    return expr


def _options(switch: sp.Basic) -> Iterator[tuple[Relational, sp.Basic]]:
    u = switch.args[0]
    if isinstance(switch, Relational):
        yield from ((switch, sp.true), (switch.negated, sp.false))
    elif isinstance(switch, sp.Abs):
        yield from ((u >= 0, u), (u < 0, -u))
    elif isinstance(switch, sp.Max | sp.Min):
        rest = switch.args[2:]
        wins = u >= switch.args[1] if isinstance(switch, sp.Max) else u <= switch.args[1]
        yield wins, switch.func(u, *rest)
        yield ~wins, switch.func(*switch.args[1:])
    else:
        for condition, sign in ((u > 0, 1), (u < 0, -1), (sp.Eq(u, 0), 0)):
            yield condition, switch.func(sign, *switch.args[1:])
