"""Choose a usual form and a few patches over it, each under a cheap test.

With so many tests and forms to choose from, a plan could fit the accidents of the sample, so each
test and each unreliable form is charged for.
"""

from functools import partial, reduce
from heapq import nlargest
from itertools import chain, combinations

from ..ir.floats import Flags
from ..ir.graph import Node, cost, walk
from .conditions import Condition, on_program, patched
from .plans import Patch, Plan, Test, as_bits
from .regimes.candidates import Candidate, Pool, run_share

_BASES = 8
_PATCH_FORMS = 10
_MOST_TESTS = 8
_TEST_COST = 14
_FAILURE_COST = 1e4
_SLOW_PATCH = 60
_WORTH_FINER_TESTS = 5  # times the cost of the usual form


class Regimes:
    """Builds plans greedily from several usual forms, and keeps the best."""

    def __init__(self, pool: Pool, conditions: list[Condition], considered: Flags) -> None:
        self.pool, self.conditions, self.considered = pool, conditions, considered
        self.typical = as_bits(pool.sample.typical if pool.sample.typical.any() else considered)
        self.failing = {each: as_bits(considered & ~pool.passes(each)) for each in pool.shortfalls}
        self.unbeaten: list[Candidate] = []
        for each in sorted(self.failing, key=lambda candidate: candidate.cost):
            if all(self.failing[other] & ~self.failing[each] for other in self.unbeaten):
                self.unbeaten.append(each)

    def best(self) -> Plan:
        def promise(each: Candidate) -> float:
            failing = self.failing[each]
            return each.cost + 60 * self.share(failing) + 4 * failing.bit_count().bit_length()

        usable = [each for each in self.unbeaten if not each.program.is_constant] or self.unbeaten
        surest = min(usable, key=lambda each: self.failing[each].bit_count())
        best = Plan(surest)
        for base in dict.fromkeys([*sorted(usable, key=promise)[:_BASES], surest]):
            if base.cost + _TEST_COST * bool(self.failing[base]) < self.total(best):
                tests = self.tests(base) if self.failing[base] else []
                plans = (self.grow(Plan(base), tests, thrifty) for thrifty in (False, True))
                best = min(best, *plans, key=self.total)
        return best

    def without_last_resort(self, best: Plan) -> Plan:
        """If typical points need wide arithmetic, try plain forms under finer tests first."""
        plain = [each for each in self.unbeaten if each.plain and not each.program.is_constant]
        plain.sort(key=lambda each: (self.failing[each] & self.typical).bit_count())
        # The building is greedy, and may get stuck on one usual form but not on the next.
        for base in plain[:_BASES]:
            if self.work(best) < _WORTH_FINER_TESTS * base.cost or self.failures(best):
                break
            best = self.refined(base, plain, best)
        return best

    def refined(self, base: Candidate, plain: list[Candidate], best: Plan) -> Plan:
        """The better of `best` and a plan that patches `base` with `plain` forms where it can."""
        plan, tests = Plan(base), self.tests(base)
        while (failing := self.failures(plan)) and plan.size < _MOST_TESTS - 2:
            narrowed = (self.narrowed(tests, each, failing) for each in plain)
            on_top = self.extend(plan, [*tests, *chain(*narrowed)], False, plain)
            options = [plan, on_top or plan, *self.underlaid(plan, tests, plain)]
            if (better := min(options, key=self.typical_first)) is plan:
                break
            plan = better
            best = min(best, self.grow(plan, tests, thrifty=True), key=self.total)
        return best

    def typical_first(self, plan: Plan) -> tuple[int, float]:
        """Other failures can be left to a slow patch."""
        return (self.failures(plan) & self.typical).bit_count(), self.total(plan)

    def underlaid(self, plan: Plan, tests: list[Test], among: list[Candidate]) -> list[Plan]:
        """Plans with one more patch beneath the others, which hide some of its failures."""
        failing = self.failures(plan)
        hidden = reduce(int.__or__, (patch.points for patch in plan.patches), 0)
        return [
            Plan(plan.base, (Patch(each, (test,), test.points), *plan.patches))
            for each in among
            for test in self.narrowed(tests, each, failing & ~hidden, hidden)
        ]

    def narrowed(
        self, tests: list[Test], candidate: Candidate, failing: int, hidden: int = 0
    ) -> list[Test]:
        """The pairs of tests that best pick out the failing points that `candidate` would mend."""
        fails = self.failing[candidate] & ~hidden
        mends = failing & ~fails

        def merit(points: int) -> float:
            return (points & mends).bit_count() ** 2 / (1 + (points & (mends | fails)).bit_count())

        def paired(first: Test) -> Test:
            return first & max(useful, key=lambda second: merit(first.points & second.points))

        useful = [test for test in tests if test.points & mends]
        return [*map(paired, nlargest(3, useful, key=lambda test: merit(test.points)))]

    def share(self, points: int) -> float:
        return run_share((points & self.typical).bit_count() / self.typical.bit_count())

    def failures(self, plan: Plan) -> int:
        failing = self.failing[plan.base]
        for patch in plan.patches:
            failing = failing & ~patch.points | self.failing[patch.candidate] & patch.points
        return failing

    def work(self, plan: Plan) -> float:
        tests = sum(test.cost for patch in plan.patches for test in patch.tests)
        forms = sum(patch.candidate.cost * self.share(patch.points) for patch in plan.patches)
        return plan.base.cost + tests + forms

    def total(self, plan: Plan) -> float:
        return self.work(plan) + _FAILURE_COST * self.failures(plan).bit_count()

    def awkward(self, plan: Plan) -> int:
        """If the plan is intricate or slow, the points where the surest plain form fails."""
        if plan.size <= 1 and self.work(plan) <= plan.base.cost + _SLOW_PATCH and plan.base.plain:
            return 0
        return min((fails for each, fails in self.failing.items() if each.plain), key=int.bit_count)

    def test(self, condition: Condition, known: list[Node]) -> Test:
        points = as_bits(self.pool.sample.holds(condition.mask))
        # A test of the arguments may only happen to coincide with the trouble.
        indirect = 0 if isinstance(condition.meaning[0], str) else _TEST_COST / 2
        return Test(condition, points, _TEST_COST + cost(condition.mask, known) + indirect)

    def tests(self, base: Candidate) -> list[Test]:
        known = walk(base.program, patches=False)
        watching = on_program(base.program, self.pool.sample.bits) if base.plain else ()
        found: dict[int, Test] = {}
        for test in (self.test(condition, known) for condition in (*watching, *self.conditions)):
            if test.points not in found or test.cost < found[test.points].cost:
                found[test.points] = test
        return list(found.values())

    def grow(self, plan: Plan, tests: list[Test], thrifty: bool) -> Plan:
        while (failing := self.failures(plan)) and plan.size < _MOST_TESTS:
            useful = [test for test in tests if test.points & failing]
            extend = partial(self.extend, plan, thrifty=thrifty, among=self.unbeaten)
            better = extend(useful) or extend(self.pairs(useful, failing))
            if better is None:
                break
            plan = better
        return self.prune(plan)

    def pairs(self, tests: list[Test], failing: int) -> list[Test]:
        widest = sorted(tests, key=lambda test: -(test.points & failing).bit_count())[:24]
        return [a & b for a, b in combinations(widest, 2) if a.points & b.points & failing]

    def extend(
        self, plan: Plan, tests: list[Test], thrifty: bool, among: list[Candidate]
    ) -> Plan | None:
        """The plan with one more test: the one that mends the most, or the most for its cost."""
        failing, work = self.failures(plan), self.work(plan)
        best, chosen = (0.0, 0.0), None
        for candidate, position, exposed in self.places(plan, failing, among):
            fails = self.failing[candidate]
            mends, breaks = failing & ~fails & exposed, fails & ~failing & exposed
            for test in tests:
                needed = max(1, best[0] * (1 + thrifty * (test.cost + 20)) - 1e-9)
                if (gain := (test.points & mends).bit_count()) < needed:
                    continue
                if (gain := gain - (test.points & breaks).bit_count()) >= needed:
                    option = plan.with_test(candidate, test, position)
                    extra = (
                        self.work(option) - work + (test.points & fails).bit_count().bit_length()
                    )
                    if (score := (gain / (1 + thrifty * (extra + 20)), -extra)) > best:
                        best, chosen = score, option
        return chosen

    def places(
        self, plan: Plan, failing: int, among: list[Candidate]
    ) -> list[tuple[Candidate, int | None, int]]:
        """Where a test could go: a candidate, its patch if it has one, and the points in reach."""
        helpful = [each for each in among if failing & ~self.failing[each]]
        helpful.sort(key=lambda each: self.failing[each].bit_count())
        widest = sorted(helpful, key=lambda each: (failing & self.failing[each]).bit_count())
        places: list[tuple[Candidate, int | None, int]] = [
            (each, None, -1)
            for each in dict.fromkeys(helpful[:_PATCH_FORMS] + widest[:_PATCH_FORMS])
        ]
        exposed = -1  # the points that no later patch takes
        for position, patch in reversed(list(enumerate(plan.patches))):
            places.append((patch.candidate, position, exposed))
            exposed &= ~patch.points
        return places

    def prune(self, plan: Plan) -> Plan:
        """Drop the tests that later ones made pointless."""
        for i, patch in enumerate(plan.patches):
            for test in patch.tests:
                rest = tuple(other for other in patch.tests if other is not test)
                points = reduce(int.__or__, (other.points for other in rest), 0)
                kept = [Patch(patch.candidate, rest, points)] if rest else []
                fewer = Plan(plan.base, (*plan.patches[:i], *kept, *plan.patches[i + 1 :]))
                if self.total(fewer) <= self.total(plan):
                    return self.prune(fewer)
        return plan

    def assemble(self, plan: Plan) -> Candidate:
        found = plan.base
        for patch in plan.patches:
            conditions = [test.condition for test in patch.tests]
            share = self.share(patch.points)
            found = patched(found, patch.candidate, conditions, self.pool.sample.spec, share)
        return found
