"""Put a program's tests together, as one mask."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from ...ir.enclosures import Enclosures
from ...ir.floats import DTYPES
from ...ir.graph import (
    ALWAYS,
    NEVER,
    Node,
    all_of,
    any_of,
    apply,
    argument,
    bare,
    constant,
    depends_on,
    walk,
)
from ...oracle.contract import Contract
from . import compensation
from .algebra import size, total, with_shared_reciprocals, within_multiple
from .backward import backward_bounds, multiple, rests_on
from .branch import Branch, comparisons
from .digits import Digits
from .gathering import Gathering
from .hazards import Hazards, indeterminate_tests, joined_range_tests
from .partials import may_cancel, slope
from .rounding import Errors, root_sum_square

_SHARE_OF_BOUND = 0.9  # the estimate is not a worst case
_SMALL = 1 / 8  # the relative error up to which a first-order estimate will do
_MOST_SPLITS = 2
_NEAREST_TIE = 256  # in roundings
_EXACT_STEPS = ("same", "negative", "abs")
_PRODUCTS = ("multiply", "divide", *_EXACT_STEPS)


class Style(NamedTuple):
    """Which arguments for accuracy a guard makes. Each is sound; they differ in reach and cost."""

    lenient: bool = True  # follow underflows and true infinities, instead of failing at them
    zeros: bool = True  # tell an exact 0 from an underflow
    split: bool = False  # analyse the two sides of a merged form apart
    backward: bool = False  # excuse roundings that the arguments' own would match
    slopes: int | None = None  # how many arguments' terms of κ to compute; None for all
    compensated: bool = False  # judge `Guards.compensated` of the program, strictly


class Guards:
    """Makes the guards of one kernel, in one precision."""

    def __init__(self, contract: Contract, bits: int) -> None:
        spec, self.bits = contract.spec, bits
        self.arguments = [argument(name) for name in spec.names]
        self.ends = dict(zip(self.arguments, contract.ends(DTYPES[bits]), strict=True))
        self.summed = spec.summed
        self.tied = [argument(arg.name) for arg in spec.tied]
        self.counted = [argument(arg.name) for arg in spec.args if arg not in spec.exact]
        self._enclosures: dict[tuple[tuple[Node, Node], ...], Enclosures] = {}
        self.everywhere = Enclosures(self.ends, bits)  # infinite arguments included
        self.mask = cache(self._mask)
        self._analysis = cache(self._analyse)

    @cached_property
    def in_box(self) -> list[Node]:
        """The tests that each argument is within its own ends."""
        return [
            apply(relation, x, end)
            for x, ends in self.ends.items()
            for relation, end in zip((">=", "<="), ends, strict=True)
            if math.isfinite(end)
        ]

    @cached_property
    def short_of_ends(self) -> list[Node]:
        return [apply("!=", x, end) for x, ends in self.ends.items() for end in ends]

    def always_holds(self, mask: Node) -> bool:
        """Whether interval arithmetic shows that over the box, where the sides are real."""
        return not self.everywhere(apply("not", bare(_opposed(mask)))).possibly

    def enclosures(self, assumed: tuple[tuple[Node, Node], ...]) -> Enclosures:
        """For finite arguments, where some masks have the given truths."""
        if assumed not in self._enclosures:
            info = np.finfo(DTYPES[self.bits])
            given = {x: tuple(np.clip(ends, -info.max, info.max)) for x, ends in self.ends.items()}
            for mask, truth in assumed:
                if mask.op == "<" and mask.args[1] is constant(0):
                    low, high, _ = self.enclosures(())(pivot := bare(mask.args[0]))
                    below = low, min(high, -info.smallest_subnormal)
                    given[pivot] = below if truth is ALWAYS else (max(low, 0), high)
            self._enclosures[assumed] = Enclosures(given, self.bits)
        return self._enclosures[assumed]

    def counts(self, x: Node) -> Node:
        """Where an argument has a term of its own in κ."""
        labels = dict.fromkeys([1.0, *(end for end in self.ends[x] if end and math.isfinite(end))])
        others = [*map(constant, labels), *(y for y in self.tied if x in self.tied and y is not x)]
        return all_of(apply("!=", x, other) for other in others)

    def compensated(self, program: Node) -> Node:
        return compensation.compensated(self._analysis(program, ()).branch)

    def _analyse(self, program: Node, assumed: tuple[tuple[Node, Node], ...]) -> "_Analysis":
        branch = Branch(program, dict(assumed), self.everywhere, self.enclosures(assumed))
        return _Analysis(self, branch)

    def _mask(self, program: Node, bound: float, style: Style = Style()) -> Node:  # noqa: B008
        """Where `program` is within `bound` ULP × max(1, κ) of the formula."""
        splits = _choices(program)[: _MOST_SPLITS * style.split]
        sides = [
            tuple(zip(splits, truths, strict=True))
            for truths in product((ALWAYS, NEVER), repeat=len(splits))
        ]
        tests = [self._analysis(program, side).tests(bound, style) for side in sides]
        shared = [test for test in tests[0] if all(test in others for others in tests)]
        apart = []
        for side, own in zip(sides, tests, strict=True):
            elsewhere = any_of(apply("not", m) if truth is ALWAYS else m for m, truth in side)
            apart.append(apply("or", elsewhere, all_of(t for t in own if t not in shared)))
        # Tests of the later arguments alone come first, so that a loop can join them once.
        every = [bare(test) for test in (*self.in_box, *shared, *apart)]
        every = every if style.lenient else joined_range_tests(every, self.arguments[0], self.bits)
        return all_of(sorted(every, key=lambda test: depends_on(test, self.arguments[0])))


def _choices(program: Node) -> list[Node]:
    """The masks that choose between two forms of the same value."""
    masks = (node.args[0] for node in reversed(walk(program)) if node.op == "where")
    return [mask for mask in dict.fromkeys(masks) if not any(comparisons(mask))]


def _opposed(mask: Node) -> Node:
    """The same mask, but true for NaN."""
    opposites = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
    test = bare(mask)
    return apply("not", apply(opposites[test.op], *test.args)) if test.op in opposites else test


class _Analysis:
    """The tests of one branch of a program."""

    def __init__(self, guards: Guards, branch: Branch) -> None:
        self.guards, self.branch, self.result = guards, branch, branch.program
        # A product that is nearly x can overflow by its roundings alone, at the largest floats.
        last = next(
            step.op for step in reversed(branch.steps.values()) if step.op not in _EXACT_STEPS
        )
        true_infinities = len(guards.arguments) == 1 and last not in ("multiply", "divide")
        self.hazards = Hazards(branch, guards.bits, true_infinities)
        self._safety, self._scale = cache(self._safety_tests), cache(self._kappa_times_result)
        self._errors, self._digits = cache(self._running_errors), cache(self._digits_left)

    def tests(self, bound: float, style: Style) -> list[Node]:
        found = [
            *self._safety(style.lenient, style.zeros, style.compensated),
            *self._accuracy_tests(bound, style),
        ]
        return [test for test in dict.fromkeys(found) if test is not ALWAYS]

    @cached_property
    def underflow_errors(self) -> dict[Node, Node]:
        return self.hazards.underflow_errors()

    @cached_property
    def backward(self) -> dict[Node, list[dict[Node | None, float]]]:
        return backward_bounds(self.branch, self.guards.counted)

    def _digits_left(self, lenient: bool, small: float) -> Digits:
        underflows = self.underflow_errors if lenient else None
        return Digits(self.branch, self.guards.bits, underflows, small)

    def _running_errors(self, bound: float, lenient: bool, backward: bool) -> Errors:
        underflows = self.underflow_errors if lenient else None
        return Errors(self.branch, bound / 2, self.backward if backward else {}, underflows)

    def _safety_tests(self, lenient: bool, zeros: bool, compensated: bool) -> list[Node]:
        """All but the estimate of the result's own error."""
        digits = self._digits(lenient, compensation.FIRST_ORDER if compensated else _SMALL)
        ranges = self.hazards.lenient_tests() if lenient else self.hazards.strict_tests(zeros)
        by_step = defaultdict(list)
        corrections = compensation.range_tests(self.branch) if compensated else ()
        for node, test in (
            *ranges,
            *corrections,
            *indeterminate_tests(self.branch),
            *digits.tests(),
        ):
            by_step[node].append(test)
        tests = Gathering(self.branch, by_step, digits).tests([self.result], set())
        tested = {*self._carried(), *(test.args[0] for test in self.guards.in_box)}
        numbers = [x for x in self.guards.arguments if x not in tested]
        if self.hazards.finite(self.result) not in tests and bare(self.result).op != "like":
            numbers.append(self.result)
        return [*tests, *(apply("==", x, x) for x in numbers)]

    def _carried(self) -> set[Node]:
        """The arguments whose NaN makes the result NaN."""
        carried: dict[Node, set[Node]] = {}
        for node in self.branch.values:
            op, operands, _ = self.branch.steps[node]
            join = set.intersection if op == "where" else set.union
            carried[node] = join(*map(carried.__getitem__, operands)) if operands else {node}
        return carried[self.result]

    def _accuracy_tests(self, bound: float, style: Style) -> Iterator[Node]:
        excused = self.backward if style.backward else {}
        errors = self._errors(bound, style.lenient, bool(excused))
        if style.compensated:
            # The corrections are rounded too, and the tests below read uncorrected values.
            if plain := errors[self.result].absolute:
                most = compensation.FIRST_ORDER**0.75 / self.branch.roundoff
                yield within_multiple(plain, most, size(self.result))
            errors = compensation.CompensatedErrors(errors)
        backward = (
            self.branch.own_error(node) * max(map(multiple, bounds))
            for node, bounds in excused.items()
        )
        constant_part = root_sum_square(errors[self.result].relative, style.compensated, *backward)
        if (room := (_SHARE_OF_BOUND * bound) ** 2 - constant_part**2) <= 0:
            yield NEVER
            return
        yield from self._counting(tuple(map(rests_on, bounds)) for bounds in excused.values())
        if (error := errors[self.result].absolute) is None:
            return
        if not style.lenient and style.slopes == 0 and not self.guards.summed:
            yield from self._relative_tests(errors, self.result, math.sqrt(room))
            return
        magnitude = size(self.result)
        least = 1 if self.guards.summed else self.hazards.tiny if style.lenient else 0
        floor = apply("at_least", magnitude, least) if least else magnitude
        enough = [within_multiple(error, math.sqrt(room), floor)]
        if (scale := self._scale(style.slopes)) is not None:
            believed = [apply("<", scale, math.inf), *self._clear_of_ties(errors)]
            enough.append(all_of([within_multiple(error, math.sqrt(room), scale), *believed]))
        test = any_of([*enough, apply("==", magnitude, math.inf) if style.lenient else NEVER])
        # With one argument a guard is proved, not run, and its cost does not matter.
        several = len(self.guards.arguments) > 1 and not style.lenient
        yield (
            with_shared_reciprocals(test, self.branch.steps, self.guards.arguments[0])
            if several
            else test
        )

    def _clear_of_ties(self, errors: Errors) -> Iterator[Node]:
        """A difference of a few ULP magnifies the rounding errors of κ until they are all of it."""
        for node in self.branch.values:
            op, operands, _ = self.branch.steps[node]
            is_difference = op in ("add", "subtract") and may_cancel(self.branch, node)
            if is_difference and not errors[node].absolute and node is not self.result:
                term = min(operands, key=lambda each: (not each.is_constant, len(each.args)))
                most = 1 / (_NEAREST_TIE * self.branch.roundoff)
                yield apply(
                    "or", within_multiple(size(term), most, size(node)), apply("==", node, 0)
                )

    def _relative_tests(self, errors: Errors, node: Node, allowed: float) -> Iterator[Node]:
        """A product is accurate if its factors are, which is cheaper to test."""
        op, operands, _ = self.branch.steps[node]
        doubtful = [each for each in operands if errors[each].absolute]
        if op in _PRODUCTS and len(doubtful) == 1 and errors[node].relative:
            yield from self._relative_tests(errors, doubtful[0], allowed)
        elif error := errors[node].absolute:
            yield within_multiple(error, allowed, size(node))

    def _kappa_times_result(self, count: int | None) -> Node | None:
        terms = ((x, slope(self.branch, x)) for x in self.guards.counted[:count])
        return total(*(apply("where", self.guards.counts(x), size(s), 0) for x, s in terms if s))

    def _counting(self, needs: Iterable[tuple[frozenset[Node], ...]]) -> Iterator[Node]:
        """For each need, a test that all of one of its sets of arguments count in κ."""

        def implies(a: Iterable[frozenset[Node]], b: Iterable[frozenset[Node]]) -> bool:
            return all(any(weaker <= stronger for weaker in b) for stronger in a)

        kept: list[tuple[frozenset[Node], ...]] = []
        for need in needs:
            if not any(implies(other, need) for other in kept):
                kept = [*(other for other in kept if not implies(need, other)), need]
        order = self.guards.arguments
        for need in kept:
            sets = sorted([i for i, x in enumerate(order) if x in each] for each in need)
            yield any_of(all_of(self.guards.counts(order[i]) for i in each) for each in sets)
