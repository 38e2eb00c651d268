"""The short form of a function of several arguments."""

from itertools import product

import numpy as np

from ...expr.spec import KernelSpec
from ...ir.floats import DTYPES, Draws, Flags, Floats
from ...ir.graph import (
    Node,
    argument,
    bare,
    substitute,
)
from ...stabilise.approximation.parts import Parts, interpolations, separate, t
from ...stabilise.problem import Problem
from ...stabilise.regimes.candidates import Candidate, conditioned
from ...stabilise.regimes.cases import Case
from ...stabilise.rewriting.forms import Form
from ...stabilise.sampling.landmarks import pivots
from ...stabilise.sampling.sample import Kind
from ...targets.arithmetic import Target
from .gathering import Gathering, PartSearch
from .lowering import Care, lowered
from .samples import space_sample
from .variants import rescaled, with_zero_weights

_MOST_PARTS, _MOST_PIVOTS = 6, 8
_PART_BOUND = 10


class InSpace(Gathering):
    narrowest = 30  # the sample is sparse, so a narrower range would be fitted to it

    def __init__(
        self, problem: Problem, target: Target, double: Gathering | None, short_part: PartSearch
    ) -> None:
        super().__init__(problem, target, double, short_part)
        self.start(space_sample(problem, Draws(0)), problem.guards.ends)
        self.separated: dict[Candidate, tuple[Form, Parts]] = {}
        for form in (problem.general, *self.typed[:1]):
            self.pool.add_form(form._replace(expression=with_zero_weights(form.expression, {})))

    def quantities(self) -> list[Node]:
        inner = pivots(self.problem.start.expression)[:_MOST_PIVOTS]
        found = dict.fromkeys([*self.spec.args, *self.splits(), *inner])
        return [bare(lowered(each, self.problem)) for each in found]

    def ordinary(self) -> Flags:
        """The points whose arguments are 0, or not far in size from 1 or from typical ones."""
        sample, reach = self.pool.sample, np.finfo(DTYPES[self.bits]).eps ** -0.5
        sizes = np.abs(sample.points)
        usual = np.where(sizes == 0, 1, sizes)[:, sample.typical | (np.arange(len(sample)) == 0)]
        low, high = np.quantile(usual, [0.25, 0.75], axis=1, keepdims=True, method="lower")
        inside = (sizes > np.minimum(low, 1) / reach) & (sizes < np.maximum(high, 1) * reach)
        return (inside | (sizes == 0)).all(axis=0)

    def prices(self) -> Floats:
        """Most of all where users are, and where the formula as typed would do."""
        pool = self.pool
        common, ordinary = pool.sample.kinds != Kind.RARE, self.ordinary()
        by_size = np.select([common & ordinary, ordinary, common], [8, 5, 3], 0.25)
        return by_size * np.where(pool.losses(pool.candidates[0]) == 0, 4, 1)

    def follow(self, double: Gathering) -> None:
        super().follow(double)
        assert isinstance(double, InSpace)
        for *_, each in double.stack.layers:
            if each in double.separated:
                self.add_separated(*double.separated[each])

    def gather(self) -> None:
        sample = self.pool.sample
        if not self.double:
            usual = sample.typical & ~np.isnan(sample.value)
            halves = [sample.run(bare(lowered(z, self.problem))) < 0 for z in self.splits()]
            for side in (usual, *(usual & s for s in halves), *(usual & ~s for s in halves)):
                for index in np.flatnonzero(side)[:1]:
                    self.rewrite_at(sample.points[:, index])
        start = self.problem.general
        for scaled, parts in rescaled(start):
            self.add_separated(scaled, parts)
        for form in (*interpolations(start, self.spec.args), start):
            outer, parts = separate(form.expression)
            self.add_separated(form._replace(expression=outer), parts)
        self.choose()
        with_zero = (sample.points == 0).any(axis=0)
        for among, most in ((~with_zero, 4), (with_zero, 3)):
            self.rewrite_among(self.ordinary() & among, most)
        self.rewrite_among(~self.ordinary() & (sample.kinds == Kind.LABELLED), 2)
        self.rewrite_among(~self.ordinary(), 0 if self.double else 3)
        self.choose()

    def add_separated(self, form: Form, found: Parts) -> None:
        """A form with placeholders, each computed by the short program of its own part."""
        outer = form.expression
        if not 0 < len(found) <= _MOST_PARTS:
            return
        programs, proved = {}, True
        for symbol, (h, z) in found.items():
            part = self.short_part(KernelSpec("part", h, (t,), bound=_PART_BOUND))
            at = {argument(t.name): bare(lowered(z, self.problem))}
            programs[argument(symbol.name)] = substitute(part.programs[self.bits], at)
            proved &= part.is_proved
        inner = {symbol: z for symbol, (_, z) in found.items()}
        for written, care in product((outer, with_zero_weights(outer, inner)), Care):
            program = substitute(lowered(written, self.problem, care), programs)
            each = Candidate(conditioned(program, form, self.problem), (Case(Form(written)),))
            self.separated[each] = form, found
            self.pool.unproved |= set() if proved else {each}
            self.pool.add(each)
