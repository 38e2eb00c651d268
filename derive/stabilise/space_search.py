"""The search for a function of several arguments: one usual form, under the cheapest guard."""

from functools import lru_cache, partial
from math import inf, nan
from typing import NamedTuple

import numpy as np
import sympy as sp

from ..expr.spec import KernelSpec
from ..ir.floats import Flags, Floats
from ..ir.graph import ALWAYS, NEVER, Node, apply, argument, bare, constant, cost, substitute, walk
from ..ir.lowering import Arithmetic, lower
from ..oracle import Contract
from .approximation.parts import interpolations, separate, t
from .guards.guard import Style
from .line_search import LineSearch
from .problem import Problem
from .regimes.candidates import Candidate, Pool, conditioned
from .regimes.cases import Case
from .regimes.compensating import compensated_tier
from .regimes.fallback import guarded_forms, witnesses
from .rewriting.algebra import unsigned
from .rewriting.forms import Form
from .rewriting.primitives import expm1, scaled_normal_tail
from .sampling.accuracy import climb
from .sampling.sample import Kind, Sample
from .sampling.space_points import Space
from .search import Search, Tier, Usual

_PART_BOUND = 9
_MOST_PARTS = 6
_ROUNDS = 6
_QUICK_TO_COMPILE = 350  # the cost of the guarded forms, after which no more are added
_FINALISTS = 4
_CONFIRMING = 700  # points, unless the search is thorough
_LABELLED = 0.15  # the share of users' calls that have labels or round parameters
_LANES, _DEFERRED_LANES, _CALL_COST = 32, 8, 20
# Cheapest first.
_STYLES = (
    *(
        Style(lenient=False, zeros=zeros, split=True, backward=backward, slopes=slopes)
        for slopes in (0, 1, None)
        for backward in (False, True)
        for zeros in (False, True)
    ),
    *(Style(lenient=False, slopes=slopes) for slopes in (0, 1, None)),
    Style(),
)


class _Choice(NamedTuple):
    work: float  # operations an element, with the fallback's share
    candidate: Candidate
    guard: Node


class SpaceSearch(Search):
    def __init__(self, problem: Problem, double: Search | None, thorough: bool) -> None:
        super().__init__(problem, double, thorough)
        self.space = Space(problem)
        self.pool = Pool(problem, self.space.draw(self.draws()), thorough)
        self.separated: dict[Form, None] = {}
        self.guard = NEVER
        self.work = inf
        self.propose()

    def fresh(self) -> Sample:
        points = self.space.draw(self.draws())
        return (
            points[self.space.is_promised(points.points)] if self.spec.internal else points
        ).judged()

    def lets_through(self, sample: Sample) -> bool:
        """Whether the usual form serves any of the points."""
        return bool(sample.run(self.guard).any())

    def propose(self) -> None:
        pool, sample = self.pool, self.pool.sample
        pool.add_form(self.problem.start)
        if isinstance(self.double, SpaceSearch):
            for form in self.double.everyday_forms():
                pool.add_form(form)
            for form in self.double.separated:
                self.add_separated(form)
        else:
            self.rewrite(sample.typical & ~sample.run(self.problem.outside))
        for z in self.splits():
            pool.add_merged(sp.Lt(z, 0, evaluate=False))

    def everyday_forms(self) -> list[Form]:
        """Those worth trying in float32."""
        pool = self.pool
        served = {
            c: np.count_nonzero(pool.passes(c) & pool.sample.typical) for c in pool.candidates
        }
        best = sorted(served, key=lambda each: each.cost - served[each])[:8]
        forms = (case.form for each in (self.chosen, *best) for case in each.cases)
        return [form for form in dict.fromkeys(forms) if form in pool.forms]

    def rewrite(self, usual: Flags) -> None:
        """At typical points on both sides of each exponent, and then wherever no form serves."""
        pool, sample = self.pool, self.pool.sample
        halves = [sample.run(bare(lower(z < 0, self.bits))) for z in self.splits()]
        for side in (usual, *(usual & s for s in halves), *(usual & ~s for s in halves)):
            for index in np.flatnonzero(side)[: 1 + self.thorough]:
                pool.rewrite_at(int(index), 12 if self.thorough else 8)
        self.rewrite_where_unserved(pool, (Kind.TYPICAL, Kind.LABELLED), 5)
        if self.thorough:
            self.rewrite_where_unserved(pool, (Kind.RARE,), 3)
        if np.count_nonzero(pool.unserved() & usual) > np.count_nonzero(usual) // 100:
            start = self.problem.general
            for form in (start, *interpolations(start, self.spec.args)):
                self.add_separated(form)

    def rewrite_where_unserved(self, pool: Pool, kinds: tuple[Kind, ...], count: int) -> None:
        waiting = pool.unserved() & np.isin(pool.sample.kinds, kinds)
        for index in witnesses(pool.sample.points, waiting, count * (1 + self.thorough)):
            pool.rewrite_at(index, 12 if self.thorough else 5)
            waiting &= pool.unserved()

    def splits(self) -> list[sp.Expr]:
        """The quantities on whose sign a usual form may turn."""
        surest = self.pool.surest_first()[:6]
        written = [self.problem.start, *(case.form for each in surest for case in each.cases)]
        return list(
            dict.fromkeys(z for form in written for z in signed_exponents(form.expression))
        )[:3]

    def add_separated(self, form: Form) -> None:
        """Stabilise the one-argument parts by themselves."""
        outer, parts = separate(form.expression, through_exponentials=True)
        if not parts:
            outer, parts = separate(form.expression)
        if not 0 < len(parts) <= _MOST_PARTS:
            return
        programs = {}
        for symbol, (h, z) in parts.items():
            # Near x = 0, a function of eˣ has none of the κ that it has in eˣ itself.
            bound = _PART_BOUND * (0.6 if isinstance(z, sp.exp) else 1)
            if (part := _stabilised_part(h, self.bits, bound)) is None:
                return
            programs[argument(symbol.name)] = substitute(
                part, {argument(t.name): lower(z, self.bits)}
            )
        self.separated[form] = None
        case = Case(form, method="compute each part in one variable by its own accurate form")
        for arithmetic in Arithmetic:
            program = substitute(lower(outer, self.bits, arithmetic), programs)
            self.pool.add(Candidate(conditioned(program, form, self.problem), (case,)))

    def run(self) -> Usual:
        for _ in range(_ROUNDS):
            self.work, self.chosen, self.guard = self.choose()
            if isinstance(self.double, SpaceSearch) and self.work > 2 * self.double.work:
                break
            if not self.refuted(self.pool, [(self.chosen, self.guard)]):
                return Usual(bare(self.chosen.program), apply("not", self.guard), self.chosen.cases)
        self.guard = NEVER
        return Usual(constant(nan), ALWAYS, ())

    def guarded_tiers(self, usual: Usual) -> tuple[list[Tier], Floats]:
        pool = self.pool.copy()  # the float32 search reads the pool, before or after this
        if not self.thorough:
            self.rewrite_where_unserved(pool, (Kind.RARE,), 3)
        for _ in range(_ROUNDS):
            left = self.left_by(usual)
            forms = guarded_forms(pool, left, inf if self.thorough else _QUICK_TO_COMPILE)
            tiers = [(each, pool.guard(each)) for each in forms]
            # Its guard cannot be tightened, so if it is refuted it is left out.
            for each, guard in compensated_tier(pool, left):
                if not self.refuted(pool, [(each, guard)]):
                    tiers.append((each, guard))
                    left &= ~pool.sample.run(guard)
            if not tiers or not self.refuted(pool, tiers):
                found = [(each.program, guard, each.cases) for each, guard in tiers]
                found.sort(key=partial(self.work_a_point, self.left_by(usual)))
                return found, pool.sample.points[:, left]
        return [], pool.sample.points[:, self.left_by(usual)]

    def work_a_point(self, waiting: Flags, tier: Tier) -> float:
        """What a tier costs, over the number of moderate points that it serves."""
        (program, guard, _), sample = tier, self.pool.sample
        served = np.count_nonzero(waiting & sample.moderate & sample.run(guard))
        return (cost(apply("where", guard, bare(program), nan)) + 200) / (served + 1)

    def choose(self) -> _Choice:
        pool = self.pool
        counted = ~pool.unserved() & ~pool.sample.run(self.problem.outside)

        fallback = self.fallback_work(counted)

        def extra(served: Flags) -> float:
            """The work that the points left to the fallback add."""
            typical, labelled = (
                np.count_nonzero(among & ~served) / (np.count_nonzero(among) or 1)
                for among in (
                    counted & (pool.sample.kinds == kind) for kind in (Kind.TYPICAL, Kind.LABELLED)
                )
            )
            # One element can hold up a vector, but a round parameter is that of a whole array.
            calls, runs = (
                min(1, lanes * typical) + _LABELLED * labelled
                for lanes in (_LANES, _DEFERRED_LANES)
            )
            return calls * _CALL_COST + (runs + typical) * fallback

        own = {c: pool.own_cost(c) for c in pool.candidates}
        promise = {c: own[c] + extra(pool.passes(c)) for c in pool.candidates}
        breadth = {c: np.count_nonzero(pool.passes(c)) / len(pool.sample) for c in pool.candidates}
        ranked = sorted(promise, key=lambda each: promise[each] - 8 * breadth[each])
        best = _Choice(inf, ranked[0], NEVER)
        for each in ranked[: _FINALISTS * (1 + self.thorough)]:
            known = [*walk(bare(each.program)), *self.problem.free]
            for style in _STYLES if promise[each] + 4 < best.work else ():
                guard = pool.guard(each, style)
                if (work := own[each] + cost(guard, known) - 8 * breadth[each]) < best.work:
                    left_over = extra(pool.sample.run(guard))
                    best = min(best, _Choice(work + left_over, each, guard), key=lambda c: c.work)
                    if not left_over and not style.slopes and style.backward:
                        break
        return best

    def fallback_work(self, counted: Flags) -> float:
        """Operations for an element that the usual path leaves, on short vectors."""
        if isinstance(self.double, SpaceSearch):
            return 2 * self.double.work
        pool, usual = self.pool, counted & (self.pool.sample.kinds != Kind.RARE)
        surest = min(pool.candidates, key=lambda c: ((usual & ~pool.passes(c)).sum(), c.cost))
        return 2 * cost(apply("where", pool.guard(surest), bare(surest.program), nan)) + 40

    def refuted(self, pool: Pool, tiers: list[tuple[Candidate, Node]]) -> bool:
        """Hunt for a point at which a guard holds and the bound does not."""

        def ratios(sample: Sample) -> Floats:
            errors = (np.where(sample.run(g), sample.error_ratios(c.program), 0) for c, g in tiers)
            return np.max(list(errors), axis=0)

        points = self.space.draw(self.draws()) if self.thorough else pool.sample
        points = points[np.any([points.run(guard) for _, guard in tiers], axis=0)]
        few = points if self.thorough else points[:: len(points) // _CONFIRMING + 1]
        sample, found = climb(ratios, few.judged(), 8 if self.thorough else 2, self.draws())
        if (found > 1).any():
            pool.refute(sample[found > 1])
        return bool((found > 1).any())


@lru_cache(maxsize=4096)
def signed_exponents(e: sp.Expr) -> list[sp.Expr]:
    """The quantities whose sign decides which way an exponential tail falls."""
    kinds = sp.exp | expm1 | scaled_normal_tail | sp.erf
    calls = dict.fromkeys(node for node in sp.postorder_traversal(e) if isinstance(node, kinds))
    found = (unsigned(sp.factor_terms(call.args[0])) for call in calls if call.free_symbols)
    return [z for z in found if not (z.is_nonnegative or z.is_nonpositive)]


@lru_cache(maxsize=256)
def _stabilised_part(h: sp.Expr, bits: int, bound: float) -> Node | None:
    problem = Problem(Contract(KernelSpec("part", h, (t,), bound=bound)), bits)
    return LineSearch(problem, None, thorough=False, symmetric=False).everyday_program()
