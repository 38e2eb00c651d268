"""The account of a program: which form is used where, and how it is computed."""

import math
from typing import NamedTuple

import sympy as sp

from ..rewriting.forms import Form
from ..rewriting.series import remainder


class Case(NamedTuple):
    """A form, the tests that choose it beside its own conditions, and any special method."""

    form: Form
    where: tuple[sp.Basic, ...] = ()
    method: str = ""

    @property
    def shown(self) -> sp.Expr:
        """The form, or for a series only its name, since it may run to pages."""
        form = self.form.expression
        return (
            sp.Function("series")(*sp.ordered(form.free_symbols)) if form.has(remainder) else form
        )

    @property
    def conditions(self) -> tuple[sp.Basic, ...]:
        return tuple(dict.fromkeys((*self.where, *self.form.given)))


def shown(value: float) -> sp.Expr:
    """A float as a derivation writes it."""
    if not math.isfinite(value):
        return sp.S(value)
    whole = value.is_integer() and abs(value) < 1e6
    return sp.Integer(value) if whole else sp.Float(repr(value), 17)
