"""What serves where the usual path does not: other forms, each under its guard."""

from collections.abc import Iterator
from math import inf, nan

import numpy as np

from ...ir.floats import Flags, Floats
from ...ir.graph import (
    Node,
    all_of,
    apply,
    bare,
    constant,
    filled,
    literal,
)
from ..problem import Problem
from ..sampling.sample import Kind
from .candidates import Candidate, Pool

_MOST_GUARDED, _TRIVIAL = 4, 10  # forms; and the cost up to which one is not counted
_WORTH_A_FORM = 3  # for each argument, in the weights below
_WEIGHTS = {Kind.RARE: 1, Kind.TYPICAL: 30, Kind.LABELLED: 6}
_QUANTILES = (0.0, 0.5, 0.9, 0.2, 0.7, 1.0, 0.1, 0.35, 0.6, 0.8)  # of how extreme a witness is
_LITTLE_PROGRESS = 0.97  # of the points still waiting, after which a witness is sought elsewhere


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


def guarded_forms(pool: Pool, waiting: Flags, most_cost: float = inf) -> list[Candidate]:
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
        if sum(each.cost for each in chosen) > most_cost:
            break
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
