"""The account of a program: which form is used where, and how it is computed."""

import math
from typing import NamedTuple

import sympy as sp
from sympy.core.relational import Relational

from ..rewriting.forms import Form


class Case(NamedTuple):
    """A form, the conditions under which it is used (some in words), and any special method."""

    form: Form
    where: tuple[sp.Basic | str, ...] = ()
    method: str = ""

    @property
    def tests(self) -> tuple[sp.Basic, ...]:
        return tuple(part for part in self.where if not isinstance(part, str))

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(part for part in self.where if isinstance(part, str))


def shown(value: float) -> sp.Expr:
    """A float as a derivation writes it."""
    if not math.isfinite(value):
        return sp.S(value)
    whole = value.is_integer() and abs(value) < 1e6
    return sp.Integer(value) if whole else sp.Float(repr(value), 17)


def tidied(case: Case, x: sp.Symbol) -> Case | None:
    """The case with its bounds on `x` as one interval; None if that is empty."""
    bounds = [
        test
        for test in case.tests
        if isinstance(test, Relational) and test.lhs == x and test.rhs.is_number
    ]
    lows = [(test.rhs, test.rel_op == ">") for test in bounds if test.rel_op in (">", ">=", "==")]
    highs = [(-test.rhs, test.rel_op == "<") for test in bounds if test.rel_op in ("<", "<=", "==")]
    (low, open_low), (high, open_high) = (
        max(ends, default=(-sp.oo, False), key=lambda end: (float(end[0]), end[1]))
        for ends in (lows, highs)
    )
    high = -high
    if float(low) > float(high) or (float(low) == float(high) and (open_low or open_high)):
        return None
    if low == high and not low.is_finite:
        return case._replace(where=(f"{x} = {'∞' if low > 0 else '−∞'}",))
    ends = [(">" if open_low else ">=", low), ("<" if open_high else "<=", high)]
    ends = [("==", low)] if float(low) == float(high) else [end for end in ends if end[1].is_finite]
    interval = [sp.Rel(x, value, relation, evaluate=False) for relation, value in ends]
    return case._replace(where=(*interval, *(part for part in case.where if part not in bounds)))
