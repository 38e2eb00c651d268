"""Tests that enough digits are left for an error to act in proportion, and to decide a case."""

from collections.abc import Iterator
from math import inf, sqrt

from ...ir.constants import UNIT_ROUNDOFF
from ...ir.graph import ALWAYS, Node, all_of, any_of, apply, constant, walk
from ...ir.operations import OPERATIONS
from .algebra import ONE, not_above, size, times, total, within_multiple
from .branch import Branch
from .partials import chained, condition_numbers
from .rounding import Errors

_FEW_ROUNDINGS = 8
_CREST = 3
_VANISHED = -3000.0  # an exponent below which no factor brings the product back into range
_LINEAR = {"same", "negative", "abs", "where", "add", "subtract", "rint", "exponent"}
_LINEAR |= {"remainder", "at_most", "at_least", "polynomial"}
_SMOOTH_AT_ZERO = ("expm1", "log1p", "atan", "erf", "scaled_normal_tail", "lambertw")
_SINGULAR_INSIDE = ("log1p", "erfinv", "normal_quantile", "lambertw", "gamma", "polygamma")
_PERIODIC = ("sin", "cos", "tan")
_UNDEFINED_BELOW_THEIR_DOMAIN = ("scaled_normal_tail", "stirling_remainder", "digamma_remainder")


class Digits:
    def __init__(
        self, branch: Branch, bits: int, underflows: dict[Node, Node] | None, small: float
    ) -> None:
        """`small` is the relative error up to which a first-order estimate will do."""
        self.branch, self.roundoff = branch, UNIT_ROUNDOFF[bits]
        self.allowed = small / self.roundoff
        self.errors = Errors(branch, self.allowed / 8, underflows=underflows, rough=True)

    def tests(self) -> Iterator[tuple[Node, Node]]:
        for node, (op, operands, _) in self.branch.steps.items():
            for index, operand in enumerate(operands):
                yield node, self._test(op, operands, index)
                if op in _SINGULAR_INSIDE:
                    yield node, self._clear_of_poles(node)
                if op in (*_UNDEFINED_BELOW_THEIR_DOMAIN, "lgamma"):
                    least = OPERATIONS[op].domain[0]
                    if self.branch.span(operand).low < least:
                        yield node, apply(">=", operand, least)

    def _test(self, op: str, operands: tuple[Node, ...], index: int) -> Node:
        x = operands[index]
        if op == "floor" and (error := self._margin(x)):
            ends = (apply("floor", apply(way, x, error)) for way in ("subtract", "add"))
            return apply("==", *ends)
        if op in _PERIODIC and (error := self.errors[x].of(x)):
            # At a crest, the error is the square of the angle's.
            return within_multiple(error, _CREST / sqrt(self.roundoff), ONE)
        error = self.errors[x].absolute
        if error is None or op in _LINEAR or (op in ("divide", "times_exp") and index == 0):
            return ALWAYS
        if op == "multiply" and self.errors[operands[1 - index]].absolute is None:
            return ALWAYS
        slight = within_multiple(error, self.allowed, ONE)
        if op in ("exp", "times_exp") or (op == "expm1" and self.branch.span(x).high > 0):
            highest = apply("muladd", 2 * self.roundoff, error, x)
            return any_of([slight, apply("<", highest, _VANISHED), apply("==", x, -inf)])
        relative = within_multiple(error, self.allowed, size(x))
        return apply("or", slight, relative) if op in _SMOOTH_AT_ZERO else relative

    def _clear_of_poles(self, node: Node) -> Node:
        """Beside a singularity away from 0, even one rounding of the operand can be too much."""
        op, (x,), _ = self.branch.steps[node]
        error = self.errors[x].of(x)
        if error is None or condition_numbers(self.branch, node, 0)[1] < self.allowed / 64:
            return ALWAYS
        if op == "log1p":
            return within_multiple(error, self.allowed, size(apply("add", 1, x)))
        scale = size(node) if op in ("gamma", "polygamma") else ONE
        change = size(chained(self.branch, node, 0, error))
        return apply("and", within_multiple(change, self.allowed, scale), apply("<", change, inf))

    def is_accurate(self, x: Node) -> bool:
        return self.errors[x].absolute is None and self.errors[x].relative <= _FEW_ROUNDINGS

    def _margin(self, x: Node) -> Node | None:
        error = self.errors[x].of(x)
        return error and times(4 * self.roundoff, error)

    def decides(self, comparison: Node) -> Node:
        """Where the exact sides of a comparison stand as the computed ones do."""
        a, b = comparison.args
        against_zero = b is constant(0)
        if against_zero:
            error = self.errors[a].absolute
            margin = error and times(4 * self.roundoff, error)
        else:
            margin = total(self._margin(a), self._margin(b))
        gap = size(a if against_zero else apply("subtract", a, b))
        clear = not_above(margin, gap) if margin else ALWAYS
        if a.args or b.args:
            clear = all_of([clear, *([] if margin else [apply("==", gap, gap)])])
        # At an infinite argument a quotient may be 0, though it is never 0 on the way there.
        nodes = walk(comparison)
        if any(node.op == "divide" or node.own_cost > 10 for node in nodes):
            given = (node for node in nodes if node.op == "argument")
            return all_of([clear, *(apply("<", size(node), inf) for node in given)])
        return clear
