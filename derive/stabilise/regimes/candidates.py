"""Programs that might serve on part of the domain, and where on a sample each does."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from math import inf

import numpy as np
import sympy as sp

from ...expr.errors import FormulaError
from ...ir.floats import Flags, Floats
from ...ir.graph import NEVER, Node, all_of, apply, bare, cost, filled, substitute, walk
from ...ir.lowering import Arithmetic, lower
from ...ir.merging import merge
from ..guards.guard import Style
from ..problem import Problem
from ..rewriting.algebra import size
from ..rewriting.forms import Form, forms
from ..rewriting.witness import Witness
from ..sampling.sample import Points, Sample
from .cases import Case

_EFFORT = 2000  # nodes to rewrite at each witness: a long formula gets fewer tries
_LONGEST_TO_REWRITE = 400  # nodes: beyond this, SymPy takes seconds at each witness
BUDGET = 20_000  # in nodes, rewritten or analysed: about five seconds
_GROWTH = 2  # a form much longer than the formula would not be worth its cost
_PAIRS_A_SIDE = 3
_COSTLIEST_TO_MERGE = 400  # merging takes time in the square of the length
_CAUTIONS = (1, 0.7, 0.5, 0.35)  # shares of the bound, for a guard that has let an error through


@dataclass(frozen=True, eq=False)
class Candidate:
    """A program that carries its conditions, as `given` and `decided` nodes."""

    program: Node
    cases: tuple[Case, ...]
    sides: tuple[Node, Candidate, Candidate] | None = None  # the mask and parts of a merged one
    fit: Fit | None = None

    @cached_property
    def cost(self) -> float:
        return cost(bare(self.program))

    def only(self, *where: sp.Basic) -> tuple[Case, ...]:
        return tuple(case._replace(where=(*where, *case.where)) for case in self.cases)


@dataclass(frozen=True)
class Fit:
    """A fitted polynomial's exact expression and range, for proving how close it is."""

    expression: sp.Expr
    low: float
    high: float


def conditioned(program: Node, form: Form, problem: Problem) -> Node:
    """A program for `form`, which holds only under the form's conditions."""
    masks = (lower(condition, problem.bits) for condition in (*form.given, *problem.interior))
    return apply("given", filled(program, problem.guards.arguments[0]), all_of(masks))


def candidate(form: Form, problem: Problem, arithmetic: Arithmetic) -> Candidate:
    program = lower(form.expression, problem.bits, arithmetic)
    return Candidate(conditioned(program, form, problem), (Case(form, method=arithmetic.value),))


def merged(condition: sp.Basic, mask: Node, a: Candidate, b: Candidate) -> Candidate:
    cases = (*a.only(condition), *b.only(~condition))
    return Candidate(merge(mask, a.program, b.program), cases, (mask, a, b))


def rewritten(problem: Problem, point: Floats, tries: int, series: bool = False) -> list[Form]:
    """The forms that suit one point."""
    if (length := size(problem.start.expression)) > _LONGEST_TO_REWRITE:
        return []
    witness = Witness(dict(zip(problem.spec.args, point.tolist(), strict=True)))
    tries, longest = min(tries, _EFFORT // length + 1), _GROWTH * length + (2000 if series else 200)
    found = forms(problem.general, witness, tries, problem.simplest, series)
    return [form for form in dict.fromkeys(found) if size(form.expression) <= longest]


class Pool:
    """The candidates so far. One serves the points of the sample at which its guard holds.

    The first is the formula as typed. Once the `budget` of work is spent, no more are sought.
    """

    def __init__(self, problem: Problem, sample: Points, thorough: bool = False) -> None:
        self.problem, self.sample = problem, sample
        self.budget = self._allowance = inf if thorough else BUDGET
        self.candidates: list[Candidate] = []
        self.forms: dict[Form, None] = {}
        self.known: dict[Node, Node] = {}  # such as x = |x|, on a half-line
        self.refutations: Sample | None = None  # points at which a guard once let an error through
        self._programs: set[Node] = set()
        self._passes: dict[Candidate, Flags] = {}

    def copy(self) -> Pool:
        """A pool that can grow without changing this one."""
        other = copy(self)
        other.budget = self._allowance
        other.candidates, other.forms = list(self.candidates), dict(self.forms)
        other._programs, other._passes = set(self._programs), dict(self._passes)
        return other

    def resample(self, sample: Points) -> None:
        self.sample, self._passes = sample, {}

    def refute(self, failing: Sample) -> None:
        self.refutations = failing + self.refutations if self.refutations else failing
        self._passes = {}

    def guard(self, each: Candidate, style: Style = Style(), share: float = 1) -> Node:  # noqa: B008
        """The mask under which `each` may be used: stricter than usual, if that proved too lax."""
        guards = self.problem.guards
        # With an argument at an end there is no κ, even if the formula does not depend on it.
        for inside, caution in product((False, True), _CAUTIONS):
            mask = guards.mask(each.program, share * caution * self.problem.bound, style)
            mask = all_of([*guards.short_of_ends, mask]) if inside else mask
            known = self.refutations
            if not known or not (known.run(mask) & (known.error_ratios(each.program) > 1)).any():
                return mask
        return NEVER

    def passes(self, each: Candidate) -> Flags:
        if each not in self._passes:
            if each.sides:
                mask, a, b = each.sides
                self._passes[each] = np.where(self.sample.run(mask), self.passes(a), self.passes(b))
            else:
                self._passes[each] = self._tried(each)
        return self._passes[each]

    def _tried(self, each: Candidate) -> Flags:
        return self.sample.run(self.guard(each))

    def own_cost(self, each: Candidate) -> float:
        """Less what the loop computes anyway."""
        return cost(bare(each.program), self.problem.free) if self.problem.free else each.cost

    def unserved(self) -> Flags:
        """The points inside the domain at which no candidate passes."""
        outside = self.sample.run(self.problem.outside)
        return ~np.any([outside, *map(self.passes, self.candidates)], axis=0)

    def surest_first(self) -> list[Candidate]:
        return sorted(self.candidates, key=lambda each: np.count_nonzero(~self.passes(each)))

    def add(self, each: Candidate) -> None:
        if self.known and not each.sides:
            each = replace(each, program=substitute(each.program, self.known))
        if each.program not in self._programs:
            self._programs.add(each.program)
            self.candidates.append(each)
            self.budget -= 2 * len(walk(each.program))

    def add_form(self, form: Form) -> None:
        try:
            found = [candidate(form, self.problem, arithmetic) for arithmetic in Arithmetic]
        except FormulaError:
            if form is self.problem.start:
                raise
            return  # SymPy turned the form into something that has no primitive
        self.forms[form] = None
        for each in found:
            self.add(each)

    def rewrite_at(self, index: int, tries: int, series: bool = False) -> list[Form]:
        """Add, and return, the forms that suit one point of the sample."""
        if size(self.problem.start.expression) > _LONGEST_TO_REWRITE:
            self.budget = 0
        if self.budget <= 0:
            return []
        found = rewritten(self.problem, self.sample.points[:, index], tries, series)
        for form in found:
            self.budget -= size(form.expression)
            if form not in self.forms and self.budget > 0:
                self.add_form(form)
        return found

    def add_merged(self, condition: sp.Basic) -> None:
        """Pair candidates across a condition; keep the pairs that nothing beats on both counts."""
        mask = bare(lower(condition, self.sample.bits))
        inside = self.sample.run(mask)
        pairs = [
            (_merged_once(condition, mask, a, b), a_fails + b_fails)
            for (a, a_fails), (b, b_fails) in product(self._best_on(inside), self._best_on(~inside))
            if a is not b and max(a.cost, b.cost) <= _COSTLIEST_TO_MERGE
        ]
        fewest = len(inside)
        for each, failures in sorted(pairs, key=lambda pair: (self.own_cost(pair[0]), pair[1])):
            if failures < fewest:
                fewest = failures
                self.add(each)

    def _best_on(self, side: Flags) -> list[tuple[Candidate, int]]:
        """Candidates that serve the typical points of one side, and their failures on it."""
        usual = side & self.sample.typical
        simple = [c for c in self.candidates if len(c.cases) == 1 and not c.fit]
        misses = {c: np.count_nonzero(usual & ~self.passes(c)) for c in simple}
        enough = min(misses.values()) + np.count_nonzero(usual) // 50
        good = [
            (c, int(np.count_nonzero(side & ~self.passes(c))))
            for c in simple
            if misses[c] <= enough
        ]
        cheapest = sorted(good, key=lambda pair: pair[0].cost)[:_PAIRS_A_SIDE]
        surest = sorted(good, key=lambda pair: (pair[1], pair[0].cost))[:_PAIRS_A_SIDE]
        return list(dict.fromkeys(cheapest + surest)) if usual.any() else []


_merged_once = lru_cache(maxsize=1024)(merged)
