"""Compensated evaluation: a program, plus a first-order correction for its own rounding errors.

The rounding error of a sum, product, quotient or root can be computed exactly, and that of `log` or
`exp` to a few more bits. Carried to the result by the chain rule, they undo most of a cancellation.
"""

from collections.abc import Iterator

from ...ir.graph import Node, apply, bare, filled
from .algebra import size, times, total
from .branch import Branch
from .partials import chained, combined
from .rounding import Error, Errors

#: The relative error of an uncorrected value, up to which its square is negligible.
FIRST_ORDER = 2.0**-32
_SMALLEST = 2.0**-900  # below this, a correction may underflow
# What each corrected step leaves of its own error, in roundings.
_LEFT = {"log": 0.1, "exp": 0.05}
_LEFT |= dict.fromkeys(("add", "subtract", "multiply", "square", "divide", "sqrt"), 2.0**-10)
_LEFT |= dict.fromkeys(("same", "negative", "abs", "where"), 0.0)


def compensated(branch: Branch) -> Node:
    corrections: dict[Node, Node | None] = {}
    for node in branch.values:
        op, operands, mask = branch.steps[node]
        corrections[node] = None
        if op in _LEFT:
            changes = enumerate(map(corrections.__getitem__, operands))
            passed = [change and chained(branch, node, index, change) for index, change in changes]
            own = _rounding(node, op, operands) if branch.own_error(node) else None
            corrections[node] = total(combined(op, mask, passed), own)
    return bare(total(branch.program, corrections[branch.program]) or branch.program)


def _rounding(node: Node, op: str, operands: tuple[Node, ...]) -> Node:
    """The exact result of a step, less the rounded one."""
    a, b = operands[0], operands[-1]
    if op in ("add", "subtract"):
        b = b if op == "add" else apply("negative", b)
        plain = apply("add", a, b)
        lost = apply("sum_error", filled(a, b), b, plain)
        return apply("add", apply("subtract", plain, node), lost) if node.op == "muladd" else lost
    if op in ("multiply", "square"):
        return apply("product_error", filled(a, b), b, node)
    if op == "log":
        return apply("log_excess", a, node)
    if op == "exp":
        return times(apply("negative", node), apply("log_excess", node, a))
    other = b if op == "divide" else node
    back = apply("multiply", node, other)
    rest = apply("subtract", apply("subtract", a, back), apply("product_error", node, other, back))
    return apply("divide", rest, b if op == "divide" else times(2, node))


def range_tests(branch: Branch) -> Iterator[tuple[Node, Node]]:
    """Steps, each with a test that its correction stays among the normal floats."""
    for node in branch.values:
        op, operands, _ = branch.steps[node]
        if op in ("multiply", "square", "divide", "exp", "sqrt"):
            for value in (node, *operands[: op in ("divide", "sqrt")]):
                if branch.span(value).least_size < _SMALLEST:
                    normal = apply(">=", size(value), _SMALLEST)
                    yield node, apply("or", normal, apply("==", value, 0))


class CompensatedErrors(Errors):
    """What is left of the `plain` errors."""

    def __init__(self, plain: Errors) -> None:
        self.plain = plain
        super().__init__(plain.branch, plain.limit)

    def _of_step(self, node: Node) -> Error:
        return super()._of_step(node) if self.branch.steps[node].op in _LEFT else self.plain[node]

    def _own(self, node: Node) -> float:
        return min(self.branch.own_error(node), _LEFT[self.branch.steps[node].op])
