"""Splitting expressions at their jumps and corners, into cases that have none."""

from collections.abc import Iterator

import sympy as sp
from sympy.core.relational import Relational

from ..expr.domains import always_evaluated, as_fact, binds
from .signs import NEGATIVE, NON_NEGATIVE, Signs

Fact = tuple[sp.Expr, Signs]
Given = tuple[Fact, ...]

SWITCHES = (Relational, sp.sign, sp.Heaviside, sp.Max, sp.Min)


def first_switch(node: sp.Basic) -> sp.Basic | None:
    """Return a comparison, sign, step or extreme that is always evaluated, and holds no other."""
    return next((part for part in always_evaluated(node) if isinstance(part, SWITCHES)), None)


def outcomes(switch: sp.Basic) -> Iterator[tuple[Fact, sp.Basic]]:
    """Yield facts that cover every case, each with the value that `switch` then has."""
    if isinstance(switch, sp.Max | sp.Min):
        first, second, *rest = switch.args
        lead = first - second if isinstance(switch, sp.Max) else second - first
        yield (lead, NON_NEGATIVE), switch.func(first, *rest)
        yield (lead, NEGATIVE), switch.func(second, *rest)
        return
    for sign in (1, -1, 0):
        if isinstance(switch, Relational):
            difference, signs = as_fact(switch)
            yield (difference, frozenset({sign})), sp.true if sign in signs else sp.false
        else:
            yield (switch.args[0], frozenset({sign})), switch.func(sign, *switch.args[1:])


def resolved(node: sp.Basic, switch: sp.Basic, value: sp.Basic) -> sp.Basic:
    """Put `value` for `switch`, without the cancelling that would hide where `node` is real."""
    if node == switch:
        return value
    if binds(node) or not node.has(switch):
        return node
    if isinstance(node, sp.Piecewise):
        pairs = [[resolved(part, switch, value) for part in pair.args] for pair in node.args]
        pairs = [pair for pair in pairs if pair[1] != sp.false]
        if not pairs or pairs[0][1] == sp.true:
            return pairs[0][0] if pairs else sp.nan
        return sp.Piecewise(*pairs, evaluate=False)
    arguments = [resolved(argument, switch, value) for argument in node.args]
    if sp.nan in arguments:
        return sp.nan
    if isinstance(node, sp.Add | sp.Mul | sp.Pow | sp.Function | sp.Max | sp.Min | Relational):
        return node.func(*arguments, evaluate=False)
    return node.func(*arguments)
