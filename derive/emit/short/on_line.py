"""The short form of a function of one argument."""

from itertools import islice

import numpy as np
import sympy as sp

from ...expr.spec import KernelSpec
from ...ir.constants import rounded
from ...ir.floats import Draws, Floats, representable
from ...ir.graph import (
    ALWAYS,
    NEVER,
    Node,
    apply,
    argument,
    constant,
    filled,
    substitute,
)
from ...stabilise.approximation.parts import t
from ...stabilise.problem import Problem
from ...stabilise.regimes.candidates import Candidate
from ...stabilise.regimes.symmetry import Symmetry, find_symmetry
from ...stabilise.sampling.accuracy import climb
from ...stabilise.sampling.line_points import Line
from ...stabilise.sampling.sample import Points, Sample
from ...stabilise.search import Usual
from ...targets.arithmetic import Target
from .conditions import Conditions
from .fits import fits, stretches
from .gathering import Gathering, PartSearch
from .lowering import lowered
from .samples import line_sample

_WORTH_A_PART = 5  # points
_IN_A_TAIL = 300.0
_MOST_GAPS, _ROUNDS = 5, 3


class OnLine(Gathering):
    narrowest = 2

    def __init__(
        self, problem: Problem, target: Target, double: Gathering | None, short_part: PartSearch
    ) -> None:
        super().__init__(problem, target, double, short_part)
        self.line, self.x = Line(problem), argument(self.spec.names[0])
        self.special |= {*self.line.landmarks.structural}
        self.symmetry: Symmetry | None = None
        self.fitted: set[tuple[float, float]] = set()
        self.begin(double.symmetry if isinstance(double, OnLine) else None)

    def begin(self, symmetry: Symmetry | None) -> None:
        line, self.symmetry = self.line, symmetry
        line.stretch = symmetry.stretch if symmetry else line.stretch
        known = self.double.stack.program if self.double else None
        sample = line_sample(line, Draws(next(self.seeds)), known)
        ends = max(line.low, line.stretch[0]), min(line.high, line.stretch[1])
        self.start(sample, {self.x: ends})
        for point, value in zip(sample.points[0].tolist(), sample.value.tolist(), strict=True):
            if point in self.special and value == value:  # the oracle's value, or its limit
                there = apply("==", self.x, rounded(point, self.bits))
                number = filled(constant(rounded(value + 0.0, self.bits)), self.x)
                self.pool.add(Candidate(apply("given", number, there), ()))

    def quantities(self) -> list[Node]:
        return [self.x]

    def splits(self) -> list[sp.Expr]:
        return [] if self.symmetry else list(self.spec.args)

    def prices(self) -> Floats:
        return np.where(self.pool.sample.typical, 20.0, 10.0)

    def gather(self) -> None:
        if not self.double:
            if symmetry := find_symmetry(self.line):
                self.begin(symmetry)
            x, usual = self.pool.sample.points[0], np.flatnonzero(self.pool.sample.typical)
            ((low, high),) = self.pool.conditions.box.values()
            for near in (-3, -0.3, 0.3, 3) if len(usual) else ():
                if self.line.stretch[0] < near < self.line.stretch[1]:
                    self.rewrite_at(x[usual[np.argmin(np.abs(x[usual] - near))], None])
            for far in (-_IN_A_TAIL, _IN_A_TAIL):
                if low < far < high and self.problem.start.expression.has(sp.exp):
                    self.rewrite_at(np.array([far]))
            self.choose()
        for _ in range(_ROUNDS):
            if self.is_wanting():
                self.rewrite_among(np.ones(len(self.pool.sample), bool), 5)
                self.choose()
            if self.is_wanting():
                self.add_by_exponential()
                self.approximate()
                self.choose()
            if self.confirmed():
                break

    def add_by_exponential(self) -> None:
        """A tail that cancels in powers of exp(x) needs a polynomial in that, and not in x."""
        (x,), spec, pool = self.spec.args, self.spec, self.pool
        for side in (-1, 1) if spec.formula.has(sp.exp) and not spec.domain else ():
            distances = side * pool.sample.points[0][pool.unserved()]
            if np.count_nonzero((distances > 10) & (distances < 80)) >= _WORTH_A_PART:
                positive = sp.Dummy(positive=True)
                h = spec.formula.subs(x, -side * sp.log(positive)).xreplace({positive: t})
                part = self.short_part(
                    KernelSpec("part", h, (t,), (t >= 0, t <= 1), bound=spec.bound)
                )
                inner = {argument(t.name): lowered(sp.exp(-side * x), self.problem)}
                there = apply(">=" if side > 0 else "<=", self.x, 0)
                program = substitute(part.programs[self.bits], inner)
                pool.add(each := Candidate(apply("given", program, there), ()))
                pool.unproved |= set() if part.is_proved else {each}

    def approximate(self) -> None:
        """Fit polynomials where no form serves."""
        sample, most = self.pool.sample, _MOST_GAPS - len(self.fitted)
        missing = self.pool.unserved() & ~np.isnan(sample.value)
        for stretch in islice(stretches(sample.points[0], missing), most):
            for each, proved in () if stretch in self.fitted else fits(self.line, *stretch):
                self.pool.add(each)
                self.pool.unproved |= set() if proved else {each}
            self.fitted.add(stretch)

    def confirmed(self) -> bool:
        fresh = line_sample(self.line, Draws(next(self.seeds)), self.stack.program)

        def losses(sample: Sample) -> Floats:
            return self.pool.losses_of(self.stack.program, sample)

        seen, found = climb(losses, fresh, 1, Draws(next(self.seeds)))
        if (found < 0.5).all():
            return True
        inside = (seen.points[0] >= self.line.stretch[0]) & (seen.points[0] <= self.line.stretch[1])
        before = self.stack.program
        self.pool.grow(self.pool.sample + seen[inside])
        self.choose()
        return self.stack.program is before

    def finished(self, program: Node) -> Node:
        if self.symmetry and not self.serves_both_sides(self.symmetry):
            program = self.symmetry.unfold(Usual(program, NEVER, ()), 0).program
        return super().finished(program)

    def serves_both_sides(self, symmetry: Symmetry) -> bool:
        """Whether one form is the formula on the whole line, and as accurate as if reflected."""
        (*_, only), *others = self.stack.layers
        whole = Conditions(self.problem, self.problem.guards.ends)
        if others or whole.left_by(ALWAYS, whole.of(only.program)) is not ALWAYS:
            return False
        points = representable(2 * symmetry.centre - self.pool.sample.points, self.bits)
        mirrored = Points(self.problem.contract, self.bits, points, self.pool.sample.kinds).judged()
        return not self.pool.losses_of(self.stack.program, mirrored).any()
