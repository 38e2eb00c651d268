"""Sums, products and fractions that stay as they were written.

SymPy tidies `1 + u - 1` into `u` at once, and `evaluate=False` lasts only until the next
substitution. These last until `doit`.
"""

from collections.abc import Callable
from typing import Any

from sympy import Add, Basic, Derivative, Eq, Expr, Mul, Subs, Tuple, sympify
from sympy.core.function import AppliedUndef
from sympy.core.relational import Relational

from ..expr.indexed import is_entry


class Written(Expr):
    """An operation that is shown, not carried out."""

    is_commutative = True

    def __new__(cls, *parts: Expr | int) -> "Written":
        return super().__new__(cls, *(sympify(part, strict=True) for part in parts))

    @staticmethod
    def carry_out(*parts: Expr) -> Expr:
        raise NotImplementedError

    def doit(self, **hints: Any) -> Expr:
        return self.carry_out(*(part.doit(**hints) for part in self.args))


class Terms(Written):
    """A sum, in the order given."""

    carry_out = staticmethod(Add)


class Factors(Written):
    """A product, in the order given."""

    carry_out = staticmethod(Mul)


class Over(Written):
    """A fraction, with nothing cancelled."""

    @staticmethod
    def carry_out(*parts: Expr) -> Expr:
        numerator, denominator = parts
        return numerator / denominator


class Partial(Derivative):
    """A derivative that is written with ∂."""


def tidied(expression: Basic) -> Basic:
    """Carry out the written sums, products and fractions, and leave any calculus undone."""
    return on_each_side(
        lambda side: side.replace(
            lambda part: isinstance(part, Written), lambda part: part.carry_out(*part.args)
        ),
        expression,
    )


def equation(left: Basic | int, right: Basic | int) -> Eq:
    """Write `left = right` without letting SymPy decide whether it is true."""
    return Eq(left, right, evaluate=False)


def on_each_side(change: Callable[[Basic], Basic], statement: Basic) -> Basic:
    """Change an expression, or each side of a relation."""
    if isinstance(statement, Relational):
        return statement.func(change(statement.lhs), change(statement.rhs), evaluate=False)
    return change(statement)


def listed(statement: Basic) -> tuple[Basic, ...]:
    """The statements on a line, which may hold several."""
    return statement.args if isinstance(statement, Tuple) else (statement,)


def as_primed(line: Basic) -> tuple[str, Expr, Expr] | None:
    """The name, order and point, if the line is a derivative f⁽ⁿ⁾(a) of an undefined function."""
    slope = line.expr if isinstance(line, Subs) else line
    if not isinstance(slope, Derivative) or not isinstance(slope.expr, AppliedUndef):
        return None
    if is_entry(slope.expr) or getattr(slope.expr, "respelt", False):
        return None
    by = tuple(variable for variable, _ in slope.variable_count)
    if len(by) != 1 or slope.expr.args != by or (slope is not line and line.variables != by):
        return None
    return slope.expr.name, slope.derivative_count, (by if slope is line else line.point)[0]
