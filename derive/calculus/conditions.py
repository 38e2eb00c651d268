"""The conditions of a derivation, as a person would state them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import sympy as sp
from sympy import Basic, Expr

from ..expr.domains import Domain
from ..expr.indexed import is_entry
from ..functions import without_names
from ..functions.conditions import real_conditions
from .sums import holds_for_any_length


def positive_under(
    conditions: Iterable[Basic], meaning: Callable[[Any], Any] = without_names
) -> Callable[[Expr], bool]:
    """Return a test of whether something is proved positive. `meaning` writes out any names."""
    known = tuple(map(meaning, conditions))
    return lambda part: holds_for_any_length(sp.Gt(meaning(part), 0, evaluate=False), known)


def plain_conditions(
    conditions: Iterable[Basic], meaning: Callable[[Any], Any] = without_names
) -> Domain:
    """Return those that do not follow from the others, as bounds where they are linear."""
    kept = list(dict.fromkeys(conditions))
    for condition in tuple(kept):  # one at a time, or two could each be dropped for the other
        kept.remove(condition)
        bounds = list(_as_bounds(condition, positive_under(kept, meaning)))
        kept += [bound for bound in bounds if bound != sp.true]
    kept = list(dict.fromkeys(kept))
    for condition in sorted(kept, key=sp.count_ops, reverse=True):
        others = [meaning(other) for other in kept if other != condition]
        needs = real_conditions(meaning(condition))
        if all(holds_for_any_length(each, others) for each in (*needs, meaning(condition))):
            kept.remove(condition)
    return tuple(sorted(kept, key=lambda c: (sp.default_sort_key(c.lhs), c.rel_op[0] != ">")))


def _as_bounds(condition: Basic, is_positive: Callable[[Expr], bool]) -> Iterator[Basic]:
    """Write c·u > 0 as u > 0 for a positive c, 1 − p > 0 as p < 1, and k! > 0 as k ≥ 0."""
    if condition.rel_op[0] != ">" or condition.rhs != 0:
        yield condition
        return
    factors = []
    for factor in sp.Mul.make_args(condition.lhs):
        base, power = factor.as_base_exp()
        if isinstance(base, sp.gamma):  # positive for some negative arguments, which nobody means
            less = base.args[0] - 1
            yield less >= 0 if less.is_Symbol or is_entry(less) else base.args[0] > 0
        elif factor == condition.lhs or not is_positive(factor):
            factors.append(base if power == -1 and condition.rel_op == ">" else factor)
    side = sp.Mul(*factors)
    constant, rest = side.as_coeff_Add()
    slope, letter = rest.as_coeff_Mul()
    if rest.is_Add or rest == 0:
        yield from [condition.func(side, 0, evaluate=False)] * (side != 1)
    else:
        relation = condition.func if slope > 0 else condition.reversed.func
        yield relation(letter, -constant / slope, evaluate=False)
