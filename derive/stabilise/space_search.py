"""The search for a function of several arguments: a usual form, and patches under tests."""

from functools import lru_cache

import numpy as np
import sympy as sp
from sympy.core.relational import Relational

from ..expr.errors import AccuracyError
from ..expr.spec import KernelSpec
from ..ir.floats import Flags
from ..ir.graph import Node, any_of, apply, argument, constant, substitute
from ..ir.lowering import Arithmetic, lower
from . import conditions
from .approximation.parts import interpolations, separate, t
from .limits import mend_limits
from .line_search import LineSearch
from .planner import Regimes
from .plans import as_flags
from .regimes.candidates import Candidate, Pool
from .regimes.cases import Case
from .rewriting.forms import Form
from .sampling.edges import sides
from .sampling.sample import Sample
from .sampling.space_points import Space
from .search import Search

_PART_BOUND = 9
_MOST_PARTS = 6
_AMBITIOUS_ATTEMPTS = 4  # intricate plans are the likeliest to fail on fresh points
_OUTSIDE = Form(sp.nan, ("outside the domain",))


class SpaceSearch(Search):
    def __init__(
        self, spec: KernelSpec, bits: int, double: Candidate | None, thorough: bool
    ) -> None:
        super().__init__(spec, bits, double, thorough)
        self.space = Space(spec, bits)
        self.separated: set[sp.Expr] = set()
        self.brinks: list[tuple[Node, float]] = []

    def draw(self, seed: int) -> Sample:
        return self.space.draw(seed, self.brinks)

    def propose(self, pool: Pool) -> None:
        pool.add_form(self.start)
        pool.add(Candidate(constant(np.nan), (Case(_OUTSIDE),)))
        for value in (0, 1, np.inf, -np.inf):
            pool.add(Candidate(constant(value), (Case(Form(sp.S(value), ("take the limit",))),)))
        usual = pool.sample.typical
        halves = [pool.sample.run(lower(z < 0, self.bits)) for z in self.splits(pool)]
        if self.spec.tied:
            first, second = (
                pool.sample.points[self.spec.args.index(arg)] for arg in self.spec.tied
            )
            halves.append(first == second)
        for side in (usual, *(usual & s for s in halves), *(usual & ~s for s in halves)):
            for index in np.flatnonzero(side)[:2]:
                pool.rewrite_at(int(index), 12)

    def splits(self, pool: Pool) -> list[sp.Expr]:
        """The quantities on whose sign a usual form may turn."""
        plain = [each for each in pool.surest_first() if each.plain]
        written = (case.form.expression for each in plain[:6] for case in each.cases)
        return conditions.exponents(written)[:3]

    def select(self, pool: Pool) -> tuple[Candidate | None, Flags]:
        sample = pool.sample
        for z in self.splits(pool):
            pool.add_merged(sp.Lt(z, 0, evaluate=False))
        guards = [self.violation(c, sample) for c in self.spec.domain if c.rel_op != "!="]
        inside = ~np.any([np.zeros(len(sample), bool), *map(sample.holds, guards)], axis=0)
        tests = conditions.on_arguments(self.spec, self.start.expression, pool.forms, self.bits)
        regimes = Regimes(pool, tests, inside & sample.required)
        plan = regimes.best()
        if self.attempt < _AMBITIOUS_ATTEMPTS:
            plan = regimes.without_last_resort(plan)
        if failing := regimes.failures(plan):
            return None, as_flags(failing, len(sample))
        found, needy = mend_limits(regimes.assemble(plan), pool, inside)
        if needy.any():  # once more, for the NaN that the patches themselves give
            found, needy = mend_limits(found, pool, inside)
        self.intricate = plan.size > 2
        self.brinks = conditions.brinks(found.program)
        # It passes, but a better form may make the patches needless.
        needy |= as_flags(regimes.awkward(plan), len(sample))
        return _with_nan_under(guards, found, sample), needy

    def violation(self, condition: Relational, sample: Sample) -> Node:
        """A mask that is true beyond the condition, but not at its edge, which takes the limit."""
        beyond = sp.Lt(*sides(condition), evaluate=False)
        plain = lower(beyond, self.bits)
        if (sample.run(plain) & ~np.isnan(sample.truth.value)).any():
            return lower(beyond, self.bits, Arithmetic.WIDE)
        return plain

    def approximate(self, pool: Pool, needy: Flags) -> None:
        """Stabilise the one-argument parts by themselves."""
        needy = needy & pool.sample.required
        if not needy.any():
            return
        for form in (self.start, *interpolations(self.start, self.spec.args)):
            self.add_separated(pool, form)
        for index in self.witnesses(pool, needy, regardless=0):
            for form in pool.rewrite_at(index, 2):
                self.add_separated(pool, form)

    def add_separated(self, pool: Pool, form: Form) -> None:
        if form.expression in self.separated:
            return
        self.separated.add(form.expression)
        outer, parts = separate(form.expression)
        if not 0 < len(parts) <= _MOST_PARTS:
            return
        programs = {}
        for symbol, (h, z) in parts.items():
            if (part := _stabilise_part(h, self.bits)) is None:
                return
            inner = {argument(t.name): lower(z, self.bits)}
            programs[argument(symbol.name)] = substitute(part.program, inner)
        case = Case(form, method="compute each part in one variable by its own kernel")
        for arithmetic in (Arithmetic.PLAIN, Arithmetic.CAREFUL):
            program = substitute(lower(outer, self.bits, arithmetic), programs)
            pool.add(Candidate(program, (case,)))

    def widen(self, pool: Pool, needy: Flags) -> None:
        super().widen(pool, needy)
        points = pool.sample.points
        at_limit = (points == 0).any(axis=0) | ~pool.sample.required
        if not self.double and (needy & at_limit).any():
            surest = pool.surest_first()[:8]
            forms = dict.fromkeys(case.form for each in surest for case in each.cases)
            for form in [self.start, *forms][:6]:
                pool.add_lowered(form, Arithmetic.NUDGED)


def _with_nan_under(guards: list[Node], found: Candidate, sample: Sample) -> Candidate:
    """Give NaN under each guard, unless the program does so by itself."""
    numbers = ~np.isnan(sample.run(found.program))
    if needed := [guard for guard in guards if (sample.holds(guard) & numbers).any()]:
        return Candidate(apply("where", any_of(needed), np.nan, found.program), found.cases)
    return found


@lru_cache(maxsize=256)
def _stabilise_part(h: sp.Expr, bits: int) -> Candidate | None:
    double = _stabilise_part(h, 64) if bits == 32 else None
    try:
        search = LineSearch(
            KernelSpec("part", h, (t,), bound=_PART_BOUND), bits, double, thorough=False
        )
        return search.run().candidate
    except AccuracyError:
        return None
