"""Programs that might serve on part of the domain, each measured on one sample."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

import numpy as np
import sympy as sp

from ...expr.errors import FormulaError
from ...ir.floats import Flags, Floats
from ...ir.graph import COLD_SHARE, Node, apply, argument, cost, literal, substitute, walk
from ...ir.lowering import Arithmetic, lower
from ...ir.merging import merge
from ..rewriting.algebra import size
from ..rewriting.forms import Form, forms
from ..rewriting.witness import Witness
from ..sampling.sample import Sample
from .cases import Case

_LANES_THAT_DECIDE = 12  # a patch runs if any lane of a vector needs it
_EFFORT = 2000  # nodes to rewrite at each witness: a long formula gets fewer tries
_LONGEST_TO_REWRITE = 400  # nodes: beyond this, SymPy takes seconds at each witness
_GROWTH = 2  # a form much longer than the formula would not be worth its cost
_LOOSE = 256
_PAIRS_A_SIDE = 4
_COSTLIEST_TO_MERGE = 400  # merging takes time in the square of the length


@dataclass(frozen=True, eq=False)
class Candidate:
    program: Node
    cases: tuple[Case, ...]
    stretch: tuple[float, float] | None = None  # an approximation is trusted only here
    promoted: bool = False  # a float64 program that serves float32

    @cached_property
    def cost(self) -> float:
        return cost(self.program) * (2 if self.promoted else 1)

    @cached_property
    def plain(self) -> bool:
        """Whether it runs wholly at its own precision, and so can share work with others."""
        return not self.promoted and not any(
            node.wide for node in walk(self.program, patches=False)
        )

    def only(self, *where: sp.Basic | str) -> tuple[Case, ...]:
        return tuple(case._replace(where=(*where, *case.where)) for case in self.cases)


def promote(double: Candidate, start: Form, names: Iterable[str]) -> Candidate:
    """A float64 program as a float32 one."""
    widened = {argument(name): apply("convert", argument(name), literal(64)) for name in names}
    program = substitute(double.program, widened)
    program = program if program.is_constant else apply("convert", program, literal(32))
    case = Case(start, method="use the float64 kernel and round")
    return Candidate(program, (case,), promoted=True)


def run_share(typical_share: float) -> float:
    """How often a patch runs, given the share of typical points that need it."""
    return min(1.0, COLD_SHARE + _LANES_THAT_DECIDE * typical_share)


def overlay(base: Node, mask: Node, patch: Candidate, share: float) -> Node:
    """`patch` under `mask` and `base` elsewhere: merged, or skipped when no lane needs it."""
    skipping = apply("patch", base, mask, patch.program)
    if not patch.plain:
        return skipping
    merged = merge(mask, patch.program, base)
    extra = (share - COLD_SHARE) * cost(patch.program, walk(base, patches=False))
    return merged if cost(merged) <= cost(skipping) + extra else skipping


@dataclass
class Pool:
    """The candidates so far. `aim` is the share of the bound that counts as passing."""

    start: Form
    aim: float
    sample: Sample
    known: dict[Node, Node] = field(default_factory=dict)  # such as x = |x|, on a half-line
    shortfalls: dict[Candidate, Floats] = field(default_factory=dict)
    forms: dict[sp.Expr, Form] = field(default_factory=dict)
    _programs: set[Node] = field(default_factory=set)

    def resample(self, sample: Sample) -> None:
        self.sample = sample
        self.shortfalls = {each: self._measure(each) for each in self.shortfalls}

    def passes(self, candidate: Candidate) -> Flags:
        shortfall, bound = self.shortfalls[candidate], self.sample.bound
        if bound <= _LOOSE:
            return shortfall <= self.aim
        # A loose tolerance excuses what cannot be helped, not any form that happens to be cheap.
        best = np.maximum(np.min(list(self.shortfalls.values()), axis=0), 1 / bound)
        return shortfall <= np.minimum(self.aim, _LOOSE * best)

    def unserved(self) -> Flags:
        """The points at which no candidate passes."""
        return ~np.any([self.passes(each) for each in self.shortfalls], axis=0)

    def surest_first(self) -> list[Candidate]:
        return sorted(self.shortfalls, key=lambda each: np.count_nonzero(~self.passes(each)))

    def add(self, candidate: Candidate) -> None:
        if self.known:
            candidate = replace(candidate, program=substitute(candidate.program, self.known))
        if candidate.stretch or candidate.program not in self._programs:
            self._programs.add(candidate.program)
            self.shortfalls[candidate] = self._measure(candidate)

    def _measure(self, candidate: Candidate) -> Floats:
        shortfall = self.sample.shortfall(candidate.program)
        if candidate.program.is_constant:
            # A constant has to be the rounded result itself, however large κ is.
            exact = self.sample.ulps(self.sample.run(candidate.program)) <= 0.5
            shortfall = np.where(exact, shortfall, np.inf)
        if candidate.stretch:
            x, (low, high) = self.sample.points[0], candidate.stretch
            shortfall = np.where((x >= low) & (x <= high), shortfall, np.inf)
        return shortfall

    def add_lowered(self, form: Form, arithmetic: Arithmetic) -> None:
        program = lower(form.expression, self.sample.bits, arithmetic)
        self.add(Candidate(program, (Case(form, method=arithmetic.value),)))

    def add_form(self, form: Form) -> None:
        if form.expression not in self.forms:
            self.add_lowered(form, Arithmetic.PLAIN)
            self.add_lowered(form, Arithmetic.CAREFUL)
            self.forms[form.expression] = form

    def rewrite_at(self, index: int, tries: int, series: bool = False) -> list[Form]:
        """Add, and return, the forms that suit one point of the sample."""
        point, found = self.sample.points[:, index].tolist(), {}
        witness = Witness(dict(zip(self.sample.spec.args, point, strict=True)))
        if (length := size(self.start.expression)) > _LONGEST_TO_REWRITE:
            return []
        for form in forms(self.start, witness, min(tries, _EFFORT // length + 1), series):
            if size(form.expression) > _GROWTH * length + (2000 if series else 200):
                continue
            try:
                self.add_form(form)
            except FormulaError:
                continue  # SymPy turned the form into something that has no primitive
            found[form.expression] = form
        return list(found.values())

    def add_merged(self, condition: sp.Basic) -> None:
        """Pair candidates across a condition; keep the pairs that nothing beats on both counts."""
        mask = lower(condition, self.sample.bits)
        inside = self.sample.run(mask)
        pairs = []
        for (a, a_fails), (b, b_fails) in product(self._best_on(inside), self._best_on(~inside)):
            if a is not b and max(a.cost, b.cost) <= _COSTLIEST_TO_MERGE:
                program = merge(mask, a.program, b.program)
                pairs.append((cost(program), a_fails + b_fails, program, a, b))
        fewest = len(inside)
        for _, failures, program, a, b in sorted(pairs, key=lambda pair: pair[:2]):
            if failures < fewest:
                fewest = failures
                self.add(Candidate(program, (*a.only(condition), *b.only(~condition))))

    def _best_on(self, side: Flags) -> list[tuple[Candidate, int]]:
        """Candidates that serve the typical points of one side, and their failures on it."""
        usual = side & self.sample.typical
        simple = [c for c in self.shortfalls if c.plain and len(c.cases) == 1 and not c.stretch]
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
