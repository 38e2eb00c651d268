"""Choose a usual form and a few patches over it, each under a cheap test.

Sets of points are Python integers, one bit a point. With so many tests and forms to choose from, a
plan could fit the accidents of the sample, so each test and each unreliable form is charged for.
"""

from functools import reduce
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..codegen.graph import Node, cost, walk
from .candidates import Candidate, Pool, run_share
from .conditions import Condition, on_program, patched
from .floats import Flags

_BASES = 4
_PATCH_FORMS = 10
_MOST_TESTS = 8
_TEST_COST = 14
_FAILURE_COST = 1e4
_SLOW_PATCH = 60


class Test(NamedTuple):
    condition: Condition
    points: int
    cost: float


class Patch(NamedTuple):
    candidate: Candidate
    tests: tuple[Test, ...]  # any one of them is enough
    points: int


class Plan(NamedTuple):
    base: Candidate
    patches: tuple[Patch, ...] = ()

    def with_test(self, candidate: Candidate, test: Test, position: int | None = None) -> "Plan":
        """One more patch on top, or one more reason to use the patch at `position`."""
        patches = list(self.patches)
        if position is None:
            patches.append(Patch(candidate, (test,), test.points))
        else:
            old = patches[position]
            patches[position] = Patch(candidate, (*old.tests, test), old.points | test.points)
        return Plan(self.base, tuple(patches))

    @property
    def size(self) -> int:
        return sum(len(patch.tests) for patch in self.patches)


def as_bits(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def as_flags(points: int, size: int) -> Flags:
    packed = np.frombuffer(points.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little")[:size].astype(bool)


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
            better = self.extend(plan, useful, thrifty)
            better = better or self.extend(plan, self.pairs(useful, failing), thrifty)
            if better is None:
                break
            plan = better
        return self.prune(plan)

    def pairs(self, tests: list[Test], failing: int) -> list[Test]:
        widest = sorted(tests, key=lambda test: -(test.points & failing).bit_count())[:24]
        return [
            Test(a.condition & b.condition, a.points & b.points, a.cost + b.cost)
            for a, b in combinations(widest, 2)
            if a.points & b.points & failing
        ]

    def extend(self, plan: Plan, tests: list[Test], thrifty: bool) -> Plan | None:
        """The plan with one more test: the one that mends the most, or the most for its cost."""
        failing, work = self.failures(plan), self.work(plan)
        best, chosen = (0.0, 0.0), None
        for candidate, position, exposed in self.places(plan, failing):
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

    def places(self, plan: Plan, failing: int) -> list[tuple[Candidate, int | None, int]]:
        """Where a test could go: a candidate, its patch if it has one, and the points in reach."""
        helpful = [each for each in self.unbeaten if failing & ~self.failing[each]]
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
