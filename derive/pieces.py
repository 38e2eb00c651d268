"""A formula with kinks or jumps, as the smooth formulas that it is made of."""

from collections.abc import Iterator
from typing import NamedTuple

import sympy as sp
from sympy.core.relational import Relational

from .domains import Domain
from .proof import is_empty, prove_holds

KINKED = (sp.Abs, sp.sign, sp.Heaviside, sp.Max, sp.Min, sp.Piecewise)


class Piece(NamedTuple):
    """A formula, and the conditions under which it applies."""

    expr: sp.Expr
    conditions: Domain


def pieces(expr: sp.Expr, symbol: sp.Symbol, domain: Domain = ()) -> Iterator[Piece]:
    """Yield the pieces of `expr` that may occur in `domain`, split where it switches with `symbol`."""
    switch = _innermost_switch(expr, symbol)
    if switch is None:
        if expr is not sp.nan:
            yield Piece(expr, ())
        return
    options = list(_options(switch))
    certain = [value for condition, value in options if prove_holds(condition, domain)]
    if certain:
        yield from pieces(expr.xreplace({switch: certain[0]}), symbol, domain)
        return
    for condition, value in options:
        if condition != sp.false and not is_empty((*domain, condition)):
            for inner in pieces(expr.xreplace({switch: value}), symbol, (*domain, condition)):
                yield Piece(inner.expr, (condition, *inner.conditions))


def _innermost_switch(expr: sp.Expr, symbol: sp.Symbol) -> sp.Basic | None:
    kinds = (Relational, sp.Abs, sp.sign, sp.Heaviside, sp.Max, sp.Min)
    nodes = sp.postorder_traversal(expr)
    return next((node for node in nodes if isinstance(node, kinds) and node.has(symbol)), None)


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
