"""Normal forms that know some facts, with generators that suit the work asked of them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

import sympy as sp

from .algebra import Capacity, Restart
from .cases import Given
from .normal_form import NormalForms
from .signs import ZERO

T = TypeVar("T")

_MOST_RESTARTS = 50


def with_forms(facts: Given, work: Callable[[NormalForms], T]) -> T:
    """Run `work` on forms that know `facts`, again whenever the generators have to change."""
    capacity, facts = Capacity(), tuple(dict.fromkeys(facts))
    for _ in range(_MOST_RESTARTS):
        try:
            return work(_settled(facts, capacity).copy())
        except Restart as restart:
            capacity = restart.capacity
    raise Restart(capacity)


# Question after question is asked under the same facts, or under the same first few.
@lru_cache(maxsize=256)
def _settled(facts: Given, capacity: Capacity) -> NormalForms:
    values = tuple(_fixed_symbols(facts).items())
    for count in range(len(facts) + 1):  # shortest first, so that the recursion stays shallow
        forms = _assuming(facts[:count], values, capacity)
    forms = forms.copy()
    forms.facts.settle()
    return forms


@lru_cache(maxsize=256)
def _assuming(facts: Given, values: tuple[Any, ...], capacity: Capacity) -> NormalForms:
    if not facts:
        return NormalForms(capacity, dict(values))
    forms, (expr, signs) = _assuming(facts[:-1], values, capacity).copy(), facts[-1]
    forms.facts.assume(forms.form(expr), signs)
    return forms


def _fixed_symbols(facts: Given) -> dict[sp.Symbol, sp.Expr]:
    """Solve each equation among `facts` for a symbol in which it is linear."""
    values: dict[sp.Symbol, sp.Expr] = {}
    for expr in (expr.xreplace(values) for expr, signs in facts if signs == ZERO):
        for symbol in sorted(expr.free_symbols, key=sp.default_sort_key):
            rest, term = expr.as_independent(symbol, as_Add=True)
            if symbol.is_Symbol and (slope := term / symbol).is_Rational and slope != 0:
                values[symbol] = -rest / slope
                break
    return values
