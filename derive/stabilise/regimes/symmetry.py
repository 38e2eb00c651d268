"""An odd or even function needs an accurate form on one side only."""

from dataclasses import dataclass

import numpy as np
import sympy as sp

from ...ir.graph import apply, argument, filled, substitute
from ...proof import prove_identical
from ..rewriting.forms import Form
from ..sampling.line_points import Line
from ..search import Usual
from .cases import Case


@dataclass(frozen=True)
class Symmetry:
    """f(2·centre − x) = parity·f(x). The centre is 0, or the middle of a domain (0, b)."""

    x: sp.Symbol
    centre: float
    parity: int

    @property
    def stretch(self) -> tuple[float, float]:
        """The side to search: the one where floats are finer, so that reflecting is exact."""
        return (-np.inf, self.centre) if self.centre else (0.0, np.inf)

    def unfold(self, half: Usual, sign: int) -> Usual:
        """Extend a program for one side to the whole line. `sign` is its own there, or 0."""
        x = argument(self.x.name)
        if self.centre:
            folded = apply("at_most", x, apply("subtract", 2 * self.centre, x))
            side, opposite = apply("subtract", self.centre, x), apply("subtract", x, self.centre)
        else:
            folded, side, opposite = apply("abs", x), x, apply("negative", x)
        program, leaves = (substitute(each, {x: folded}) for each in half[:2])
        if self.parity < 0 and sign:
            size = program.args[0] if program.op == "negative" else program
            program = apply("copysign", size, opposite if sign < 0 else side)
        elif self.parity < 0:
            program = apply("times_sign", program, side)
        reflected = sp.Rational(2 * self.centre) - self.x
        kind = ("even" if self.parity > 0 else "odd") + f" about {self.centre:g}" * bool(
            self.centre
        )
        form = Form(self.parity * sp.Function("f")(reflected), (f"use that f is {kind}",))
        there = self.x > sp.Rational(self.centre) if self.centre else self.x < 0
        cases = (case._replace(where=(~there, *case.where)) for case in half.cases)
        return Usual(filled(program, x), leaves, (*cases, Case(form, (there,))))


def find_symmetry(line: Line) -> Symmetry | None:
    """Look for one at a few points, then prove it."""
    (x,), formula = line.spec.args, line.spec.formula
    centre = line.high / 2 if line.low == 0 and np.isfinite(line.high) else 0.0
    if centre:
        offsets = centre * np.array([1 / 64, 0.25, 0.75, 1, 1.5])
    else:
        offsets = np.array([2.0**-10, 0.3, 0.7, 1.5, 5, 30, 1e3, 1e9])
    if (not centre and line.low != -line.high) or len(line.spec.domain) != np.isfinite(
        [line.low, line.high]
    ).sum():
        return None
    left, right = (
        line.oracle.truth(centre + side * offsets[None], slopes=False).value for side in (-1, 1)
    )
    for parity in (1, -1):
        if np.isfinite(left).any() and np.array_equal(left, parity * right, equal_nan=True):
            reflected = formula.xreplace({x: sp.Rational(2 * centre) - x})
            if prove_identical(reflected, parity * formula, line.spec.domain):
                return Symmetry(x, centre, parity)
    return None
