"""Put a program's special cases behind one test, so that ordinary arguments skip them all."""

from collections.abc import Callable, Iterator

import numpy as np

from ..ir.graph import Node, any_of, apply, argument, cost, substitute, walk
from .sampling.sample import Sample

_ORDINARY_SIZE = 1e3
_WORTH_A_GUARD = 4  # operations saved


def guard_special_cases(program: Node, sample: Sample) -> Node:
    """Return a program with the same values as `program`, everywhere."""
    size = np.abs(sample.points)
    moderate = ((size == 0) | ((size > 1 / _ORDINARY_SIZE) & (size < _ORDINARY_SIZE))).all(axis=0)
    ordinary = sample.typical | (moderate & (sample.edges == 0) & np.isfinite(sample.truth.value))
    first = argument(sample.spec.names[0])
    return guarded(program, first, lambda mask: not sample.holds(mask)[ordinary].any())


def guarded(program: Node, first: Node, is_rare: Callable[[Node], bool]) -> Node:
    """Peel the rare selections off `program`, and run them only where one may apply."""
    core, layers, masks = program, [], []
    while core.op in ("where", "patch"):
        mask, inner = (core.args[0], core.args[2]) if core.op == "where" else core.args[1::-1]
        if not is_rare(mask) or inner.is_constant:
            break
        layers.append(core)
        masks.append(mask)
        core = inner
    if not layers:
        return program
    # Where no inner layer applies, an outer one's test sees the core's value.
    masks = [substitute(mask, dict.fromkeys(layers, core)) for mask in reversed(masks)]
    tests = dict.fromkeys(test for mask in masks for test in _implied(mask, first, is_rare))
    # Tests of the parameters alone come first, so that a loop can join them once.
    guard = any_of(sorted(tests, key=lambda test: first in walk(test)))
    shorter = apply("patch", core, guard, program)
    return shorter if _usual_cost(program) - _usual_cost(shorter) >= _WORTH_A_GUARD else program


def _usual_cost(program: Node) -> float:
    return sum(node.own_cost for node in walk(program, patches=False))


def _implied(mask: Node, first: Node, is_rare: Callable[[Node], bool]) -> Iterator[Node]:
    """Simple rare tests, of which one holds wherever `mask` does."""
    if mask.op == "or":
        for part in mask.args:
            yield from _implied(part, first, is_rare)
    elif mask.op == "and" and (parts := [part for part in mask.args if is_rare(part)]):
        cheapest = min(parts, key=lambda part: (first in walk(part), cost(part)))
        yield from _implied(cheapest, first, is_rare)
    else:
        yield mask
