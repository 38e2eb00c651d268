"""A running estimate of a program's rounding error, as far as possible worked out in advance.

Errors are counted in roundings, each a relative error of up to one unit roundoff. Independent ones
of known size add as a root sum of squares, and those that depend on the arguments add linearly.
"""

import math
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from ...ir.graph import Node, apply, constant, walk
from .algebra import size, times, total
from .branch import Branch, is_power_of_two
from .partials import chained, combined, condition_numbers, may_cancel

_NEARLY_ONE = 2  # the greatest condition number that is taken as a constant
_POWERS_A_ROUNDING = 100  # `power` loses a rounding for each so much of its exponent
_EXPONENTIALS = (("exp", 0), ("expm1", 0), ("times_exp", 1))
_WIDEST_EXPONENT = 1500  # beyond this, an exponential has left the range of floats


class Error(NamedTuple):
    """The error of a value v is about `relative`·|v| + `absolute`, in unit roundoffs."""

    relative: float = 0
    absolute: Node | None = None

    def of(self, value: Node) -> Node | None:
        return total(times(self.relative, size(value)) if self.relative else None, self.absolute)


class Errors(dict[Node, Error]):
    """Each step's error.

    Parameters
    ----------
    limit
        The largest relative error to keep as a constant.
    excused
        Steps whose own rounding is accounted for elsewhere.
    underflows
        Further absolute errors of some steps. With these, infinite values are allowed for too.
    rough
        Take a constant bound wherever there is one, to learn cheaply that some digits are left.
    """

    def __init__(
        self,
        branch: Branch,
        limit: float,
        excused: Container[Node] = (),
        underflows: Mapping[Node, Node] | None = None,
        rough: bool = False,
    ) -> None:
        self.branch, self.limit, self.rough = branch, limit, rough
        self.excused, self.underflows = excused, underflows
        for node in branch.steps:
            self[node] = self._of_step(node)

    def _of_step(self, node: Node) -> Error:
        op, operands, mask = self.branch.steps[node]
        passed = [self._passed_on(node, index) for index in range(len(operands))]
        shares = [each.relative for each in passed]
        if op == "where" or (op in ("add", "subtract") and not may_cancel(self.branch, node)):
            shares = [max(shares)]
        relative = root_sum_square(self._own(node), *shares)
        absolute = combined(op, mask, [each.absolute for each in passed])
        absolute = total(absolute, self._conditioned(node), (self.underflows or {}).get(node))
        if relative > self.limit:
            lost = constant(math.inf) if relative == math.inf else times(relative, size(node))
            return Error(0, total(lost, absolute))
        return Error(relative, absolute)

    def _own(self, node: Node) -> float:
        return 0 if node in self.excused else self.branch.own_error(node)

    def _passed_on(self, node: Node, index: int) -> Error:
        op, operands, _ = self.branch.steps[node]
        operand = operands[index]
        relative, absolute = (
            self._compensated(node) if (op, index) == ("times_exp", 1) else self[operand]
        )
        greatest = condition_numbers(self.branch, node, index)[1] if any(self[operand]) else 0
        if self.rough and (op, index) in _EXPONENTIALS:
            greatest = min(greatest, _WIDEST_EXPONENT)
        if not greatest and (
            op == "remainder" or not absolute or op in ("rint", "floor", "exponent")
        ):
            return Error()
        varying = [self._size_of_change(node, index, absolute)] if absolute else []
        if greatest <= _NEARLY_ONE or (
            relative * greatest <= self.limit / (1 if self.rough else 2)
        ):
            return Error(relative * greatest, total(*varying))
        if relative:
            varying.append(times(relative, self._size_of_change(node, index, operand)))
        return Error(0, total(*varying))

    def _size_of_change(self, node: Node, index: int, change: Node) -> Node:
        op, operands, _ = self.branch.steps[node]
        if op in ("abs", "negative", "same", "add", "subtract", "where"):
            return size(change) if change is operands[index] else change
        found = size(chained(self.branch, node, index, change))
        if self.underflows is None or op in ("multiply", "square"):
            return found
        # An operand that is truly infinite has no error to pass on.
        infinite = apply("==", size(operands[-1 if op == "divide" else index]), math.inf)
        return apply("where", infinite, 0, found) if operands[index].args else found

    def _compensated(self, node: Node) -> Error:
        """The error of the exponent of a `times_exp`, which may be told its last rounding."""
        exponent = node.args[1]
        lost = [each for low in node.args[2:] for each in walk(low) if each.op == "product_error"]
        if lost and (product := lost[-1].args[2]) in _scaled_from(exponent):
            factors = [self[factor] for factor in product.args if factor in self]
            if len(factors) == 2 and not any(each.absolute for each in factors):
                return Error(sum(each.relative for each in factors))
        return self[exponent]

    def _conditioned(self, node: Node) -> Node | None:
        """The error of the steps whose own bound grows with an operand."""
        op, operands, _ = self.branch.steps[node]
        if op == "power" and self.branch.span(operands[1]).greatest_size > _POWERS_A_ROUNDING:
            found = times(1 / _POWERS_A_ROUNDING, times(node, size(operands[1])))
            return found if self.underflows is None else _if_finite(found, node)
        if op == "remainder":
            return times(1 / self.branch.roundoff, size(operands[0]))
        if op == "polygamma" and (not node.args[0].value or self.branch.span(operands[0]).low < 0):
            return times(2, size(chained(self.branch, node, 0, operands[0])))
        return None


def _scaled_from(node: Node) -> Iterator[Node]:
    """`node`, and what it is an exact multiple of."""
    yield node
    if node.op == "negative" or (node.op == "multiply" and is_power_of_two(node.args[0])):
        yield from _scaled_from(node.args[-1])


def _if_finite(error: Node, value: Node) -> Node:
    return apply("where", apply("<", size(value), math.inf), error, 0)


def root_sum_square(*parts: float) -> float:
    return float(f"{math.sqrt(sum(part * part for part in parts)):.3g}")
