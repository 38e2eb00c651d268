"""Choose a short program: one form for all arguments, with a few others laid over it.

A layer is used where a simple test and its own conditions hold. Each is added for as long as the
errors that it mends are worth more than its length.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import islice
from math import inf
from typing import NamedTuple

import numpy as np

from ...ir.floats import Floats
from ...ir.graph import ALWAYS, Node, all_of, apply, bare, walk
from ...ir.merging import merge
from ...stabilise.regimes.candidates import Candidate
from .pool import TargetPool
from .thresholds import Axis

_BASES, _FINALISTS, _MOST_LAYERS = 2, 6, 6
_LAYER_COST = 3  # its selection, and the comparison that it needs at least
_COSTLIEST_TO_MERGE, _WORTH_MERGING = 150, 0.9
_UNPROVED_COST = 200  # so that such a polynomial is used only where no proved form will do
_LUCK = 4  # what a layer may gain beyond its promise, by sharing work
_STILL_WRONG = 0.05
_UNWANTED = 1e-6  # keeps a test from reaching where the conditions fail, so that they can be proved


class Layer(NamedTuple):
    """A `rescue` is used only where the layers below it give no finite result."""

    mask: Node
    rescue: bool
    candidate: Candidate


class Stack(NamedTuple):
    """Layers, lowest first, as one program. The lower its `score` the better."""

    layers: tuple[Layer, ...]
    program: Node
    losses: Floats
    score: float


class Layering:
    """`prices` say what a miss at each point is worth, in the target's units of cost."""

    def __init__(self, pool: TargetPool, axes: list[Axis], prices: Floats) -> None:
        self.pool, self.axes, self.prices, self.cost = pool, axes, prices, pool.target.cost
        self.candidates = list(pool.candidates)
        self.losses = np.array([pool.losses(each) for each in self.candidates])
        self.admitted = np.array([pool.admits(each) for each in self.candidates])

    def best(self) -> Stack:
        stacks = [self.pruned(self.grown(base)) for base in self.bases()]
        return min(stacks, key=_score)

    def bases(self) -> Iterator[Stack]:
        """Of the candidates that hold throughout the domain, the best overall and typically."""
        pool, sample = self.pool, self.pool.sample
        inside = ~sample.run(pool.problem.outside)
        stacks = [
            self.stacked(None, Layer(ALWAYS, False, each))
            for each, admitted in zip(self.candidates, self.admitted, strict=True)
            if admitted[inside].all()
        ]

        def holds(stack: Stack) -> bool:
            needed = pool.conditions.of(stack.layers[0].candidate.program)
            return pool.conditions.left_by(ALWAYS, needed) is ALWAYS

        def typical_score(stack: Stack) -> float:
            return self.cost(stack.program) + (self.prices * stack.losses)[sample.typical].sum()

        best = list(islice(filter(holds, sorted(stacks, key=_score)), _BASES))
        plainest = islice(filter(holds, sorted(stacks, key=typical_score)), _BASES)
        yield from {stack.layers: stack for stack in (*best, *plainest)}.values()

    def stacked(self, below: Stack | None, layer: Layer) -> Stack:
        program, losses = bare(layer.candidate.program), self.pool.losses(layer.candidate)
        mask = (
            all_of([_not_finite(below.program), layer.mask])
            if below and layer.rescue
            else layer.mask
        )
        layers: tuple[Layer, ...] = (layer,)
        if below and mask is not ALWAYS:
            program, layers = self.joined(mask, program, below.program), (*below.layers, layer)
            losses = np.where(self.pool.sample.run(mask), losses, below.losses)
        doubts = _UNPROVED_COST * sum(each in self.pool.unproved for *_, each in layers)
        score = self.cost(program) + doubts + (self.prices * losses).sum()
        return Stack(layers, program, losses, score)

    def joined(self, mask: Node, chosen: Node, otherwise: Node) -> Node:
        """Sharing calls between the two sides is harder to read, so it has to save a good deal."""
        plain = apply("where", mask, chosen, otherwise)
        if self.cost(plain) > _COSTLIEST_TO_MERGE or otherwise in walk(mask):
            return plain
        shared = merge(mask, chosen, otherwise)
        return shared if self.cost(shared) < _WORTH_MERGING * self.cost(plain) else plain

    def restacked(self, layers: Iterable[Layer]) -> Stack:
        """Rescues go last, so that they also catch what later layers spoil between samples."""
        first, *others = sorted(layers, key=lambda layer: layer.rescue)
        return reduce(self.stacked, others, self.stacked(None, first))

    def grown(self, stack: Stack) -> Stack:
        while len(stack.layers) <= _MOST_LAYERS and stack.losses.any():
            best = stack
            for hope, test, rescue, each in self.proposals(stack):
                if stack.score - hope - _LUCK > best.score:
                    break
                needed = self.pool.conditions.of(each.program)
                mask = all_of([test, self.pool.conditions.left_by(test, needed)])
                best = min(best, self.stacked(stack, Layer(mask, rescue, each)), key=_score)
            if best is stack:
                break
            stack = best
        return self.restacked(stack.layers)

    def proposals(self, stack: Stack) -> Iterator[tuple[float, Node, bool, Candidate]]:
        """The layers that promise most, best first: their gain less a guess at their cost."""
        known = frozenset(walk(stack.program))
        # A range should not reach on to where a form is merely less wrong.
        changes = stack.losses - self.losses - _STILL_WRONG * (self.losses > 1)
        gains = np.where(self.admitted, self.prices * changes, -_UNWANTED)
        rows = np.flatnonzero(np.maximum(gains, 0).sum(axis=1) > _LAYER_COST)
        gains, hopefuls = gains[rows], [self.candidates[row] for row in rows]
        costs = np.array([self.cost(bare(each.program), known) for each in hopefuls]) + _LAYER_COST
        ways: list[Node | Axis] = [ALWAYS, _not_finite(stack.program), *self.axes]
        options = []
        for way in ways:
            if isinstance(way, Axis):
                totals = way.best_gains(gains) - self.cost(way.quantity, known) - 1
            else:
                totals = gains[:, self.pool.sample.run(way)].sum(axis=1) - self.cost(way, known)
            options += [(net, row, way) for row, net in enumerate(totals - costs) if net > -_LUCK]
        for net, row, way in sorted(options, key=lambda option: -option[0])[:_FINALISTS]:
            if test := way.test(gains[row]) if isinstance(way, Axis) else ALWAYS:
                yield net, test, way is ways[1], hopefuls[row]

    def pruned(self, stack: Stack) -> Stack:
        """Without the layers that later ones have made idle."""
        for idle in stack.layers[1:]:
            shorter = self.restacked(layer for layer in stack.layers if layer is not idle)
            stack = min(shorter, stack, key=_score)
        return stack


def _score(stack: Stack) -> float:
    return stack.score


def _not_finite(value: Node) -> Node:
    return apply("not", apply("<", apply("abs", value), inf))
