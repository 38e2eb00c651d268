"""The candidates for one target, and how badly each does at each point of a sample."""

import numpy as np
import sympy as sp

from ...expr.errors import FormulaError
from ...ir.floats import DTYPES, Flags, Floats
from ...ir.graph import Node, bare
from ...stabilise.problem import Problem
from ...stabilise.regimes.candidates import Candidate, Pool, conditioned
from ...stabilise.regimes.cases import Case
from ...stabilise.rewriting.forms import Form
from ...stabilise.sampling.sample import Sample
from ...targets.arithmetic import Target
from .conditions import Conditions
from .lowering import Care, lowered, without_library_functions

_HOPELESS = 24  # bits beyond the bound, after which one wrong result is as bad as another
_WORST_SHARE = 0.7  # a miss counts for less if only some of a target's libraries would make it


@np.errstate(all="ignore")
def excused(sample: Sample, computed: Floats, flushes: bool) -> Flags:
    """Where a result is as good as a target can make it, though it is outside the bound.

    A few ULP may decide whether it overflows. A target that `flushes` subnormal numbers is also
    excused at such an argument, and for an error of that size.
    """
    info, sizes = np.finfo(DTYPES[sample.bits]), np.abs(sample.points)
    capped, true = (np.clip(v.astype(float), -info.max, info.max) for v in (computed, sample.value))
    at_the_top = np.isinf(computed) | (np.abs(sample.value) > info.max)
    found = at_the_top & (abs(capped / true - 1) <= sample.spec.bound * float(info.eps) / 2)
    if flushes:
        found |= ((sizes > 0) & (sizes < info.tiny)).any(axis=0)
        found |= abs(computed - sample.value) <= info.tiny
    return np.asarray(found)


def _penalty(ratios: Floats) -> Floats:
    """0 up to half the bound, which leaves room for a library's own errors; 1 at it; at most 3."""
    beyond = np.log2(np.clip(ratios, 1, 2.0**_HOPELESS))
    return np.clip(ratios, 0.5, 1) * 2 - 1 + 2 * beyond / _HOPELESS


class TargetPool(Pool):
    """A candidate passes where its conditions hold and the target would compute it accurately."""

    sample: Sample

    def __init__(
        self, problem: Problem, sample: Sample, target: Target, conditions: Conditions
    ) -> None:
        super().__init__(problem, sample)
        self.target, self.conditions = target, conditions
        self.unproved: set[Candidate] = set()  # those with a polynomial that is only measured
        self._losses: dict[Candidate, Floats] = {}

    def grow(self, sample: Sample) -> None:
        self.resample(sample)
        self._losses = {}

    def add_form(self, form: Form) -> None:
        try:
            given = form._replace(given=tuple(map(without_library_functions, form.given)))
            plain = (lowered(form.expression, self.problem, care) for care in Care)
            programs = [conditioned(program, given, self.problem) for program in plain]
        except FormulaError:
            if form is self.problem.start:
                raise
            return  # SymPy turned the form into something that has no primitive
        self.forms[form] = None
        for program in programs:
            self.add(Candidate(program, (Case(form),)))

    def add_merged(self, condition: sp.Basic) -> None:
        super().add_merged(condition)
        merged = (each for each in self.candidates if each.sides)
        self.unproved |= {each for each in merged if self.unproved & {*(each.sides or ())}}

    def losses(self, each: Candidate) -> Floats:
        """The penalty at each point, whether or not the candidate's conditions hold there."""
        if each not in self._losses:
            if each.sides:
                mask, a, b = each.sides
                self._losses[each] = np.where(self.sample.run(mask), self.losses(a), self.losses(b))
            else:
                self._losses[each] = self.losses_of(bare(each.program), self.sample)
        return self._losses[each]

    def losses_of(self, program: Node, sample: Sample) -> Floats:
        def penalties(computed: Floats, flushes: bool) -> Floats:
            return _penalty(sample.ratios(computed)) * ~excused(sample, computed, flushes)

        written = penalties(sample.run_unfused(program), flushes=False)
        worst = sample.run(self.target.at_its_worst(program, sample.bits))
        compiled = _WORST_SHARE * penalties(worst, self.target.like_xla)
        return np.where(sample.run(self.problem.outside), 0, np.maximum(written, compiled))

    def admits(self, each: Candidate) -> Flags:
        return self.sample.run(self.conditions.of(each.program))

    def _tried(self, each: Candidate) -> Flags:
        accurate = self.losses(each) < 0.5
        return accurate & self.admits(each) if accurate.any() else accurate
