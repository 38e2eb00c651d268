"""The candidates for a function of one argument, whose rounding errors are measured as well."""

import numpy as np

from ...ir.floats import Flags, Floats
from ...ir.graph import Node, apply, bare
from ..guards.guard import Style
from ..problem import Problem
from ..sampling.sample import Points, Sample
from .candidates import Candidate, Pool

_SLOW_PATH_COST = 1500
_MARGIN = 0.8  # of a guard's bound, so that intervals can prove it where the sample passes


class LinePool(Pool):
    """A candidate passes where its guard holds and its error is within `aim` of the bound."""

    sample: Sample

    def __init__(
        self, problem: Problem, sample: Sample, aim: float, fallback: Candidate, thorough: bool
    ) -> None:
        super().__init__(problem, sample, thorough)
        self.aim, self.fallback = aim, fallback
        self._ratios: dict[Candidate, Floats] = {}

    def resample(self, sample: Points) -> None:
        super().resample(sample)
        self._ratios = {}

    def fallback_cost(self, double: object) -> float:
        usual = (piece.candidate.cost for piece in getattr(double, "pieces", ()) if piece.share)
        return 2 * sum(usual) + 30 if double else _SLOW_PATH_COST

    def ratios(self, each: Candidate) -> Floats:
        if each not in self._ratios:
            if each.sides:
                mask, a, b = each.sides
                self._ratios[each] = np.where(self.sample.run(mask), self.ratios(a), self.ratios(b))
            else:
                self._ratios[each] = self.sample.error_ratios(each.program)
        return self._ratios[each]

    def serves(self, each: Candidate, share: float = 1) -> Node:
        """Where its guard holds, and where it gives NaN outside the domain."""
        if each.sides:
            mask, a, b = each.sides
            sides = apply("and", mask, self.serves(a, share)), apply("not", mask)
            return apply("or", sides[0], apply("and", sides[1], self.serves(b, share)))
        value, _x = bare(each.program), self.problem.guards.arguments[0]
        if value.op == "like" and each.program.op == "given" and each.program.args[1].op == "==":
            return each.program.args[1]  # the oracle's own value at one point
        undefined = apply("and", self.problem.outside, apply("isnan", value))
        if value.op == "like" and np.isnan(value.args[1].value):
            return undefined
        return apply("or", self.guard(each, Style(), share), undefined)

    def _tried(self, each: Candidate) -> Flags:
        accurate = self.ratios(each) <= self.aim
        return (
            accurate & self.sample.run(self.serves(each, _MARGIN)) if accurate.any() else accurate
        )

    def unserved(self) -> Flags:
        return ~np.any([*map(self.passes, self.candidates)], axis=0)

    def guarded(self) -> Pool:
        """The same forms on the whole line, to be used under their guards at run time."""
        pool = Pool(self.problem, self.sample)
        pool.refutations = self.refutations
        surest = [case.form for each in self.surest_first()[:10] for case in each.cases]
        for form in (self.problem.start, *surest):
            if form in self.forms:
                pool.add_form(form)
        return pool
