"""What the searches in one argument and in several share: gather forms where they are needed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from copy import copy
from itertools import count
from math import inf

import numpy as np
import sympy as sp

from ...expr.spec import KernelSpec
from ...ir.constants import held
from ...ir.floats import Flags, Floats
from ...ir.graph import (
    Node,
    apply,
    walk,
)
from ...stabilise.problem import Problem
from ...stabilise.regimes.candidates import rewritten
from ...stabilise.regimes.fallback import witnesses
from ...stabilise.rewriting.forms import Form
from ...stabilise.rewriting.witness import Witness
from ...stabilise.sampling.sample import Sample
from ...stabilise.space_search import signed_exponents
from ...targets.arithmetic import Target
from ...targets.statements import MASKS
from .conditions import Conditions, with_domain
from .layers import Layering, Stack
from .lowering import with_library_functions
from .pool import TargetPool
from .result import Short
from .thresholds import Axis
from .variants import linearised

PartSearch = Callable[[KernelSpec], Short]  # for a function of one inner quantity

_SPECIAL = (0.0, 1.0, inf, -inf)
_TRIES = 8
_FOR_INFINITY = 2.0**40  # a witness that stands in for it
_SLIGHT = 4.0  # in units of cost: errors that are not worth another search


class Gathering(ABC):
    """`double` is the finished float64 search, whose forms a float32 one tries first."""

    pool: TargetPool
    narrowest: float  # the least ratio of the ends of a range that is worth a layer
    stack: Stack

    def __init__(
        self, problem: Problem, target: Target, double: "Gathering | None", short_part: PartSearch
    ) -> None:
        self.short_part = short_part
        self.problem, self.spec, self.bits = problem, problem.spec, problem.bits
        self.target, self.double, self.seeds = target, double, count()
        self.special = {*_SPECIAL, *(e for ends in problem.guards.ends.values() for e in ends)}
        start = problem.start
        self.typed = [
            start._replace(expression=e) for e in with_library_functions(self.spec.formula)
        ]

    @abstractmethod
    def quantities(self) -> list[Node]:
        """What a layer's test may compare with a number."""

    @abstractmethod
    def prices(self) -> Floats: ...

    @abstractmethod
    def gather(self) -> None:
        """Add forms for the points that the stack so far misses, and choose again."""

    def start(self, sample: Sample, box: dict[Node, tuple[float, float]]) -> None:
        self.pool = TargetPool(self.problem, sample, self.target, Conditions(self.problem, box))
        self.chosen_from = 0, 0  # how many candidates and points
        for form in (self.problem.start, *self.typed):
            self.pool.add_form(form)

    def program(self) -> Node:
        """One program for both precisions makes half the text, so that is tried first."""
        shared = self.double and self.taken_over(self.double.stack)
        if shared and self.double and self.missed(shared) <= 1.2 * self.double.missed() + _SLIGHT:
            self.stack = shared
        else:
            self.search()
            shared = self.double and self.taken_over(self.double.stack)  # the sample has grown
            if shared and self.missed(shared) < self.stack.score:
                self.stack = shared
        return self.finished(self.stack.program)

    def search(self) -> None:
        if self.double:
            self.follow(self.double)
        self.choose()
        if not self.is_wanting():
            self.confirmed()
        if self.is_wanting():
            self.gather()

    def confirmed(self) -> bool:
        """Whether fresh points show nothing new. If they do, the choice is made again."""
        return True

    def taken_over(self, stack: Stack) -> Stack | None:
        """A float64 stack, if its tests mean the same in float32 and its constants are in range."""
        for node in walk(stack.program):
            numbers = [arg.value for arg in node.args if arg.is_constant and arg.value == arg.value]
            if node.op == "polynomial" or any(
                abs(held(n, 32) - n) > (0 if node.op in MASKS else 1e-6 * abs(n)) for n in numbers
            ):
                return None
        return stack._replace(losses=self.pool.losses_of(stack.program, self.pool.sample))

    def finished(self, program: Node) -> Node:
        forms = {case.form for *_, each in self.stack.layers for case in each.cases}
        as_typed = len(self.stack.layers) == 1 and forms <= {self.problem.start, *self.typed}
        return with_domain(program, self.problem, as_typed)

    def follow(self, double: "Gathering") -> None:
        for case in (case for *_, each in double.stack.layers for case in each.cases):
            if case.form in double.pool.forms:
                self.pool.add_form(case.form)

    def missed(self, stack: Stack | None = None) -> float:
        return float((self.prices() * (stack or self.stack).losses).sum())

    def is_wanting(self) -> bool:
        return self.missed() > _SLIGHT

    def choose(self) -> None:
        pool = self.pool
        if (len(pool.candidates), len(pool.sample)) == self.chosen_from:
            return
        for z in self.splits() if len(pool.forms) > 1 else ():
            pool.add_merged(sp.Lt(z, 0, evaluate=False))
        both = (each for q in self.quantities() for each in (q, apply("abs", q)))
        axes = [Axis(q, pool.sample, self.special, self.narrowest) for q in dict.fromkeys(both)]
        self.stack = Layering(pool, axes, self.prices()).best()
        self.chosen_from = len(pool.candidates), len(pool.sample)

    def splits(self) -> list[sp.Expr]:
        """The quantities on whose sign two forms may be merged."""
        written = (self.problem.start, *list(self.pool.forms)[-20:])
        return list(dict.fromkeys(z for f in written for z in signed_exponents(f.expression)))[:3]

    def rewrite_at(self, point: Floats) -> None:
        """With the library's functions written out and kept; then for any operand that is tiny."""
        found = rewritten(self.problem, point, _TRIES)
        witness = Witness(dict(zip(self.spec.args, point.tolist(), strict=True)))
        for start in [*filter(None, (linearised(form, witness) for form in found))][:2]:
            found += [start, *self.rewritten_from(start, point)]
        if (typed := self.typed[0].expression) != self.problem.start.expression:
            found += self.rewritten_from(self.problem.general._replace(expression=typed), point)
        for form in found:
            if form not in self.pool.forms:
                self.pool.add_form(form)

    def rewritten_from(self, start: Form, point: Floats) -> list[Form]:
        problem = copy(self.problem)
        problem.general = start
        return rewritten(problem, point, _TRIES // 2)

    def rewrite_among(self, among: Flags, most: int) -> None:
        """At some of the points that the stack misses, until one form or another serves each."""
        points = self.pool.sample.points
        points = np.where(np.isinf(points), np.copysign(_FOR_INFINITY, points), points)
        waiting = among & (self.stack.losses > 0.5) & ~np.isnan(self.pool.sample.value)
        for turn, index in enumerate(witnesses(points, waiting, most)):
            self.rewrite_at(points[:, index])
            waiting &= self.pool.unserved() | (turn == 0)
