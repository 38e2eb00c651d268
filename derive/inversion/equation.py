"""The equation f(x) = y as it is being solved, with a record of each move."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import sympy as sp
from sympy import Expr, Symbol

from ..expr.arithmetic import substitute
from ..expr.domains import Domain
from ..expr.factoring import Factors, factors_of, product_of, shortest
from ..functions.conditions import real_conditions
from ..proof import possible_signs, prove_holds
from ..proof.points import typical_point, value_at


class Move(NamedTuple):
    """A new line. `operation` was done to both sides; with `afresh`, to those of the first line."""

    reason: str
    left: Expr
    right: Expr
    operation: Callable[[Expr], Expr] | None = None
    afresh: Domain = ()


class Stuck(Exception):
    """No move applies. `branch` holds conditions under which one would."""

    def __init__(self, branch: Domain = ()) -> None:
        self.branch = branch


class Overlapping(Stuck):
    """Each piece of the formula was solved, but their values were not shown to be apart."""


class Equation:
    """left = right, where x stays on the left.

    Each move keeps the equation true. With the `conditions` that it adds, it can also be
    reversed, so at the end the conditions say exactly which values y takes.
    """

    def __init__(self, formula: Expr, x: Symbol, y: Symbol, domain: Domain) -> None:
        self.formula, self.x, self.y = formula, x, y
        self.domain = (*domain, *real_conditions(formula, poles=True))
        self.left, self.right = formula, y
        self.moves: list[Move] = []
        self.conditions: list[sp.Rel] = []
        self.facts: Domain = ()
        self.lines = [(formula, y)]

    def both_sides(
        self, operation: Callable[[Expr], Expr], reason: str, left: Expr, right: Expr | None = None
    ) -> None:
        """Do `operation` to both sides, which makes the left one `left`."""
        right = operation(self.right) if right is None else right
        self.record(Move(reason, left, right, operation))

    def rewrite(self, reason: str, left: Expr, right: Expr | None = None) -> None:
        """Write the same equation in another way."""
        self.record(Move(reason, left, self.right if right is None else right))

    def afresh(self, fact: Domain, reason: str, left: Expr, right: Expr) -> None:
        """Reach left = right in one operation from the first line, which `fact` justifies."""
        self.record(Move(reason, left, right, lambda side: right.xreplace({self.y: side}), fact))

    def record(self, move: Move) -> None:
        self.moves.append(move)
        self.left, self.right = move.left, move.right
        self.lines.append((move.left, move.right))

    def require(self, *conditions: sp.Rel) -> None:
        """Note what the next move needs in order to be reversible."""
        self.conditions += conditions

    def signs(self, expr: Expr) -> frozenset[int]:
        """Return the signs that `expr` may have, given that y is the formula's value."""
        return possible_signs(self._in_x(expr), self.domain)

    def side_of(self, expr: Expr) -> int:
        """Return 1 if `expr` is never negative, −1 if it is never positive, and otherwise 0."""
        signs = self.signs(expr)
        return 1 if -1 not in signs else -1 if 1 not in signs else 0

    def holds(self, conditions: Domain) -> bool:
        """Return whether conditions on x hold throughout the domain."""
        return all(prove_holds(condition, self.domain) for condition in conditions)

    def as_fraction(self, expr: Expr) -> Expr:
        """Return a sum of fractions in y as one, and anything else as it is."""
        if not any(power.base.has(self.y) and power.exp.is_negative for power in _powers(expr)):
            return expr
        if any(not power.exp.is_Integer for power in _powers(expr)):
            return expr
        return self.factored(expr)

    def factored(self, expr: Expr) -> Expr:
        """Return `expr` as one fraction, with each factor the way round that is positive."""
        top, bottom = map(shortest, sp.fraction(product_of(*self.oriented(*factors_of(expr)))))
        return top / bottom

    def oriented(self, constant: Expr, factors: Factors) -> tuple[Expr, Factors]:
        """Turn each sum so that it is positive at a typical point. This only affects its looks."""
        turned = []
        for factor, power in factors:
            mixed = len({term.as_coeff_Mul()[0] < 0 for term in sp.Add.make_args(factor)}) == 2
            if mixed and self._typical is not None:
                value = value_at(self._in_x(factor), self._typical)
                if value is not None and value < 0:
                    factor, constant = -factor, constant * sp.S.NegativeOne**power
            turned.append((factor, power))
        return constant, turned

    @cached_property
    def _typical(self) -> dict[Symbol, float] | None:
        return typical_point([self.formula], self.domain)

    def _in_x(self, expr: Expr) -> Expr:
        known = {right: left for left, right in self.lines if not left.has(self.y)}
        return substitute(expr, {r: left for r, left in known.items() if r.has(self.y)})


def _powers(expr: Expr) -> list[sp.Pow]:
    """Return the powers in `expr` that are not inside a function or another power."""
    if expr.is_Add or expr.is_Mul:
        return [power for part in expr.args for power in _powers(part)]
    return [expr] if expr.is_Pow and not expr.is_number else []
