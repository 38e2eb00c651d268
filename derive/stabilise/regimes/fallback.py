"""What serves where the usual path does not: other forms under guards, and then intervals."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import nan
from typing import NamedTuple

import numpy as np
import sympy as sp
from ogive.kernels.runtime import intervals
from ogive.kernels.runtime.intervals.arithmetic import ENCLOSED, SINGULAR

from ...expr.domains import bounds
from ...expr.errors import FormulaError
from ...ir.constants import rounding_error
from ...ir.emulator import EmulatedBackend, emulate
from ...ir.floats import DTYPES, Flags, Floats
from ...ir.graph import (
    ALWAYS,
    Node,
    all_of,
    apply,
    argument,
    bare,
    constant,
    filled,
    literal,
    substitute,
)
from ...ir.lowering import lower_to_intervals
from ...ir.runner import Interpreter, Runner
from ..problem import Problem
from ..rewriting.forms import Form
from ..sampling.sample import Kind, Sample
from .candidates import Candidate, Pool, rewritten
from .cases import Case

IN_INTERVALS = "in double-double interval arithmetic"
_MOST_GUARDED, _TRIVIAL = 4, 10  # forms; and the cost up to which one is not counted
_WORTH_A_FORM = 3  # for each argument, in the weights below
_WEIGHTS = {Kind.RARE: 1, Kind.TYPICAL: 30, Kind.LABELLED: 6}
_QUANTILES = (0.0, 0.5, 0.9, 0.2, 0.7, 1.0, 0.1, 0.35, 0.6, 0.8)  # of how extreme a witness is
_LITTLE_PROGRESS = 0.97  # of the points still waiting, after which a witness is sought elsewhere
_MOST_POINTS = 600
_STAND_IN = 2.0**1000  # for infinity, and its reciprocal for 0


class Effort(NamedTuple):
    witnesses: int
    tries: int  # forms at each
    trials: int  # forms that are run in intervals, in all


def call(part: str, value: Node, mask: Node, arguments: list[Node]) -> Node:
    """`value`, but under the mask the result of another part of the kernel."""
    return apply("call", literal(part), filled(value, arguments[0]), mask, *arguments)


def witnesses(points: Floats, waiting: Flags, count: int) -> Iterator[int]:
    """Points to rewrite at, moderate ones first. The caller clears those that it has served."""
    extremity = np.where(points == 0, 2000, np.abs(np.frexp(points)[1])).sum(axis=0)
    waiting &= np.isfinite(points).all(axis=0)
    failures = 0
    for _ in range(count):
        if not waiting.any():
            return
        order = np.flatnonzero(waiting)[np.argsort(extremity[waiting], kind="stable")]
        index = int(order[int(_QUANTILES[failures % len(_QUANTILES)] * (len(order) - 1))])
        waiting[index] = False
        yield index
        failures += int(np.count_nonzero(waiting)) > _LITTLE_PROGRESS * len(order) - 2


def guarded_forms(pool: Pool, waiting: Flags) -> list[Candidate]:
    """A few candidates that serve most of the waiting points, which are cleared."""
    weights = np.choose(pool.sample.kinds, [_WEIGHTS[kind] for kind in Kind])
    chosen: list[Candidate] = []
    while sum(each.cost > _TRIVIAL for each in chosen) < _MOST_GUARDED and waiting.any():
        gains = {each: weights[waiting & pool.passes(each)].sum() for each in pool.candidates}
        best = max(gains, key=lambda each: gains[each] / (each.cost + 200))
        if gains[best] < _WORTH_A_FORM * len(pool.problem.spec.args):
            break
        chosen.append(best)
        waiting &= ~pool.passes(best)
    return chosen


def cascade(problem: Problem, tiers: list[tuple[Node, Node]]) -> Node:
    """The first value whose mask holds; where none does, the slow path."""
    arguments = problem.guards.arguments
    inside = all_of([*(apply("==", x, x) for x in arguments), apply("not", problem.outside)])

    def from_here(rest: list[tuple[Node, Node]], waiting: Node) -> Node:
        (value, serves), *later = rest
        waiting = apply("and", waiting, apply("not", serves))
        if not later:
            return call("slow", value, waiting, arguments)
        return apply("patch", filled(value, arguments[0]), waiting, from_here(later, waiting))

    if not tiers:
        return call("slow", constant(nan), inside, arguments)
    return apply("where", inside, from_here([(bare(v), mask) for v, mask in tiers], inside), nan)


def interval_forms(pool: Pool, points: Floats, hard: Sample | None, effort: Effort) -> list[Form]:
    """The formula itself, then forms for the `points` it leaves open and the `hard` ones."""
    problem, chosen = pool.problem, [pool.problem.start]
    finite = np.where(np.isinf(points), np.copysign(_STAND_IN, points), points)
    at_zero = finite[:, (finite == 0).any(axis=0)]
    # A limit is found from nearby points, so it needs a form that suits those.
    points = np.hstack([finite, np.where(at_zero == 0, 1 / _STAND_IN, at_zero)])
    points = points[:, :: points.shape[1] // _MOST_POINTS + 1]
    chosen += _covering(
        problem, points, effort, lambda form, among: _settled(problem, form, points[:, among])
    )

    def is_right(form: Form, among: Flags) -> Flags:
        assert hard
        return _within_bound(problem, list(dict.fromkeys([*chosen, form])), hard[among])

    return chosen + (
        _covering(problem, _beside(problem, hard.points), effort, is_right) if hard else []
    )


def _covering(
    problem: Problem, nearby: Floats, effort: Effort, settles: Callable[[Form, Flags], Flags]
) -> list[Form]:
    """Greedily, forms that settle some points. Each is rewritten to suit one that is `nearby`."""
    chosen, tried = [], {problem.start}
    everywhere = np.ones(nearby.shape[1], bool)
    waiting = ~settles(problem.start, everywhere) if nearby.size else everywhere
    for index in witnesses(nearby, waiting, effort.witnesses):
        among = waiting.copy()
        among[index] = True
        best, most = None, np.zeros_like(among)
        for series in (False, True):
            for form in rewritten(problem, nearby[:, index], effort.tries, series):
                if form not in tried and len(tried) < effort.trials and (most != among).any():
                    tried.add(form)
                    settled = np.zeros_like(among)
                    with suppress(FormulaError):
                        settled[among] = settles(form, among)
                    if (settled[index], settled.sum()) > (most[index], most.sum()):
                        best, most = form, settled
            if most[index]:
                break
        chosen += [best] if best else []
        waiting &= ~most
    return chosen


@np.errstate(over="ignore")
def _beside(problem: Problem, points: Floats) -> Floats:
    """The points, moved off infinity, 0, the ends of the domain, and each other."""
    rows = []
    for row, (low, high) in zip(points, problem.guards.ends.values(), strict=True):
        step = np.where(row == 0, 1 / _STAND_IN, 4 * np.spacing(np.abs(np.nan_to_num(row)) / 2))
        moved = row + np.where(row == high, -step, np.where((row == low) | (row == 0), step, 0))
        rows.append(np.where(np.isinf(row), np.copysign(_STAND_IN, row), moved))
    # Of two arguments that are equal, the later one moves to whichever side is in the domain.
    found = np.array(rows)
    tied = np.array([(found[:i] == row).any(axis=0) for i, row in enumerate(found)])
    up, down = (np.where(tied, found * (1 + side * 2.0**-50), found) for side in (1, -1))
    return np.where(Runner(problem.spec.names, up, 64)(problem.outside), down, up)


@np.errstate(all="ignore")
def _settled(problem: Problem, form: Form, points: Floats) -> Flags:
    arguments = map(intervals.exactly, map(EmulatedBackend().lanes, points))
    program = _in_domain(problem, _under_conditions(problem, form))
    found = Interpreter(problem.spec.names, arguments).result(program)
    if form is problem.start:
        return np.broadcast_to((found.is_settled | (found.state == SINGULAR)).raw, points.shape[1])
    return np.broadcast_to((found.is_settled & (found.state == ENCLOSED)).raw, points.shape[1])


@np.errstate(all="ignore")
def _within_bound(problem: Problem, forms: list[Form], sample: Sample) -> Flags:
    program, ends = enclosure(problem, forms), tuple(problem.guards.ends.values())

    def form(*arguments: intervals.Interval) -> intervals.Interval:
        return Interpreter(problem.spec.names, arguments).result(program)

    computed = emulate(intervals.extended(form, ends), *sample.points)
    return sample.ratios(computed.astype(DTYPES[sample.bits])) <= 1


def _lowered(problem: Problem, e: sp.Basic) -> Node:
    return lower_to_intervals(e, problem.spec.names[0])


def _under_conditions(problem: Problem, form: Form) -> Node:
    value = _lowered(problem, form.expression)
    return _marked("given", value, all_of(_lowered(problem, each) for each in form.given))


def _marked(how: str, value: Node, mask: Node) -> Node:
    return value if mask is ALWAYS else apply(f"intervals.{how}", value, mask)


def _in_domain(problem: Problem, value: Node) -> Node:
    spec = problem.spec
    box = [
        sp.Rel(arg, end, relation, evaluate=False)
        for arg in spec.args
        for relation, end in zip((">=", "<="), bounds(arg, spec.domain), strict=True)
        if end.is_finite
    ]
    inside = (_lowered(problem, each) for each in (*box, *problem.domain, *problem.real))
    return _marked("within", value, all_of(inside))


def enclosure(problem: Problem, forms: list[Form]) -> Node:
    """The program on intervals: each form in turn, for as long as the result is not sure."""
    program, *others = (_under_conditions(problem, form) for form in forms)
    for other in others:
        program = apply("intervals.otherwise", program, other)
    program = _in_domain(problem, program)
    if problem.has_jumps:
        sizes = (apply("abs", argument(name)) for name in problem.spec.names)
        finite = (apply("<", size, _lowered(problem, sp.oo)) for size in sizes)
        interior = (_lowered(problem, each) for each in problem.interior)
        program = _marked("interior", program, all_of([*finite, *interior]))
    return substitute(program, dict(_exact_ends(problem)))


def _exact_ends(problem: Problem) -> Iterator[tuple[Node, Node]]:
    """The float nearest an end of the domain counts as that end."""
    for arg in problem.spec.args:
        x = moved = argument(arg.name)
        for end in bounds(arg, problem.spec.domain):
            if rounding_error(end, 64):
                at_end = apply("==", x, float(end))
                moved = apply("intervals.where", at_end, _lowered(problem, end), moved)
        yield x, moved


def interval_cases(forms: list[Form]) -> list[Case]:
    return [Case(form, method=IN_INTERVALS) for form in forms]
