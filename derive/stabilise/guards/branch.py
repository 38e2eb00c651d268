"""A program as its analyses see it: plain steps, with what is known of their values."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from ...ir.enclosures import Enclosures
from ...ir.graph import ALWAYS, NEVER, Node, apply, bare, walk
from ...ir.operations import OPERATIONS


class Step(NamedTuple):
    """An operation on values. "same" passes one on, and "square" multiplies one by itself."""

    op: str
    operands: tuple[Node, ...] = ()
    mask: Node = ALWAYS  # what a `where` tests, or what a `given` needs


class Span(NamedTuple):
    """The least and greatest value of a node, over all finite arguments in the domain's box."""

    low: float
    high: float

    @property
    def least_size(self) -> float:
        return max(self.low, -self.high, 0)

    @property
    def greatest_size(self) -> float:
        return max(-self.low, self.high)

    @property
    def sign(self) -> int:
        return 1 if self.low >= 0 else -1 if self.high <= 0 else 0


class Branch:
    """`program` where each of the `assumed` masks is `ALWAYS` or `NEVER` true.

    `everywhere` encloses its values over the domain's box; `here`, at finite arguments that meet
    the assumptions.
    """

    def __init__(
        self, program: Node, assumed: Mapping[Node, Node], everywhere: Enclosures, here: Enclosures
    ) -> None:
        self.roundoff = float(here.info.eps) / 2
        self.program, self.assumed, self.everywhere, self.here = program, assumed, everywhere, here
        self.steps: dict[Node, Step] = {}  # operands first; those of comparisons are included
        self._spans: dict[Node, Span] = {}
        self._visit(program)

    def span(self, node: Node) -> Span:
        if node not in self._spans:
            low, high = map(float, self.here(bare(node))[:2])
            self._spans[node] = Span(low, high) if low <= high else Span(-math.inf, math.inf)
        return self._spans[node]

    @cached_property
    def values(self) -> list[Node]:
        """The nodes on which the result depends smoothly, operands first."""
        needed = {self.program}
        for node in reversed(self.steps):
            needed.update(self.steps[node].operands if node in needed else ())
        return [node for node in self.steps if node in needed]

    def own_error(self, node: Node) -> float:
        """What a step adds to the relative error, in roundings."""
        op, operands, _ = self.steps[node]
        if node.is_constant:
            return node.error
        scales = operands[op == "divide" :] if op in ("multiply", "divide") else ()
        if op in ("same", "remainder") or any(map(is_power_of_two, scales)):
            return 0
        return OPERATIONS["multiply" if op == "square" else op].error if operands else 0

    def _visit(self, node: Node) -> None:
        if node not in self.steps:
            step = self._step(node)
            compared = (side for test in comparisons(step.mask) for side in test.args[0].args)
            for operand in (*compared, *step.operands):
                self._visit(operand)
            self.steps[node] = step

    def _step(self, node: Node) -> Step:
        op, args = node.op, node.args
        match op:
            case "where":
                mask = self._folded(args[0])
                if mask in (ALWAYS, NEVER):
                    return Step("same", (args[1 if mask is ALWAYS else 2],))
                return Step(op, args[1:], mask)
            case "given":
                return Step("same", args[:1], self._folded(args[1]))
            case "like":
                return Step("same", args[1:])
            case "muladd":  # a processor without FMA rounds the product too
                return Step("add", (apply("multiply", *args[:2]), args[2]))
            case "multiply" if args[0] is args[1]:
                return Step("square", args[:1])
            case "times_exp":
                return Step(op, args[:2])
        return Step(op, tuple(arg for arg in args if arg.op != "literal"))

    def _folded(self, mask: Node) -> Node:
        """Without the parts that are assumed, or that the box decides."""
        if mask.op in ("and", "or", "not"):
            return apply(mask.op, *map(self._folded, mask.args))
        if mask in self.assumed or not mask.args:
            return self.assumed.get(mask, mask)
        if any(node.op == "remainder" for node in walk(mask)):
            return mask
        # An assumption about a rounded quantity says nothing sure about the exact one.
        test = bare(mask)
        exact = self.assumed and not any(side.args for side in test.args)
        surely, possibly = (self.here if exact else self.everywhere)(test)
        return ALWAYS if surely else mask if possibly else NEVER


def comparisons(mask: Node) -> Iterator[Node]:
    """The parts of a mask on which the formula's value turns."""
    if mask.op == "decided":
        yield mask
    elif mask.op in ("and", "or", "not"):
        for part in mask.args:
            yield from comparisons(part)


def is_power_of_two(node: Node) -> bool:
    return node.is_constant and not node.error and abs(math.frexp(node.value)[0]) == 0.5
