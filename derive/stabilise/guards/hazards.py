"""The steps whose overflow or underflow could change a program's result."""

from collections.abc import Iterator
from functools import reduce
from math import inf

import numpy as np

from ...ir.floats import DTYPES
from ...ir.graph import ALWAYS, NEVER, Node, all_of, any_of, apply, bare, constant, depends_on, walk
from .algebra import size
from .branch import Branch, comparisons
from .partials import may_cancel, steepest

_MAY_UNDERFLOW = {"multiply", "square", "divide", "exp", "times_exp", "power", "gamma", "polygamma"}
_MAY_UNDERFLOW |= {"erf", "erfinv", "scaled_normal_tail", "stirling_remainder", "digamma_remainder"}
_NEVER_OVERFLOW = {"same", "negative", "abs", "where", "sqrt", "log", "log1p", "exponent", "rint"}
_NEVER_OVERFLOW |= {"floor", "erfinv", "normal_quantile", "lambertw"}
_KEEP_INFINITIES = {"same", "negative", "abs", "where", "add", "subtract", "multiply", "square"}
_KEEP_INFINITIES |= {"sqrt", "log", "log1p", "lgamma", "sin", "cos", "tan", "lambertw"}
_KEEP_ZEROS = {"same", "negative", "abs", "square", "sqrt", "expm1", "log1p", "atan", "sin", "tan"}
_KEEP_ZEROS |= {"erf", "erfinv", "lambertw"}
_SATURATED = 2.0**60  # beyond this, a function with a finite limit has reached it
_HARMLESS_GAIN = 8  # a subnormal's rounding may grow this much on its way to the result


class Hazards:
    """`underflows` and `overflows` are the steps at which leaving the range may matter.

    With `true_infinities`, a result that overflows only at the last step is right.
    """

    def __init__(self, branch: Branch, bits: int, true_infinities: bool) -> None:
        info = np.finfo(DTYPES[bits])
        self.branch, self.tiny, self.largest = branch, float(info.tiny), float(info.max)
        self.underflows: list[Node] = []
        self.overflows: list[Node] = []
        self.poles: list[Node] = []  # where the sign of a zero could decide the result
        # An error of this many unit roundoffs does no harm; nor does any change above this size.
        self._tolerance = {branch.program: self.tiny}
        self._ceiling = {branch.program: self.largest if true_infinities else inf}
        for node in reversed(branch.steps):
            self._examine(node)

    def _examine(self, node: Node) -> None:
        (op, operands, mask), span = self.branch.steps[node], self.branch.span(node)
        tolerance = max(self._tolerance.get(node, inf), span.least_size)
        if op in _MAY_UNDERFLOW and tolerance < self.tiny / _HARMLESS_GAIN:
            self.underflows.append(node)
        if op == "divide" and not self.branch.span(operands[1]).least_size:
            self.poles.append(node)
        unbounded = operands and op not in _NEVER_OVERFLOW and span.greatest_size == inf
        if unbounded and self._ceiling.get(node, 0) > self.largest:
            self.overflows.append(node)
        needs = [
            (operand, self._tolerated(node, i, tolerance), self._saturation(node, i, tolerance))
            for i, operand in enumerate(operands)
            if operand.args
        ]
        needs += [(side, 0, inf) for test in comparisons(mask) for side in test.args[0].args]
        for operand, tolerated, ceiling in needs:
            self._tolerance[operand] = min(self._tolerance.get(operand, inf), tolerated)
            self._ceiling[operand] = max(self._ceiling.get(operand, 0), ceiling)

    def _tolerated(self, node: Node, index: int, tolerance: float) -> float:
        op = self.branch.steps[node].op
        if (op, index) in (("exp", 0), ("times_exp", 1)):
            return 1
        if op == "expm1":
            return min(tolerance, 1)
        gain = steepest(self.branch, node, index) if op not in ("floor", "rint") else inf
        return tolerance / gain if 0 < gain < inf else inf if gain == 0 else 0

    def _saturation(self, node: Node, index: int, tolerance: float) -> float:
        """The size above which an operand's own size makes no difference."""
        op, operands, _ = self.branch.steps[node]
        ceiling, other = self._ceiling.get(node, 0), self.branch.span(operands[index - 1])
        match op, index:
            case "same" | "negative" | "abs" | "where", _:
                return ceiling
            case "square", _:
                return max(ceiling, 1)
            case "multiply", _ if other.least_size:
                return ceiling / other.least_size
            case "add" | "subtract", _:
                return ceiling + other.greatest_size if may_cancel(self.branch, node) else ceiling
            case "divide", 1 if other.greatest_size < inf and tolerance:
                return other.greatest_size * _SATURATED / tolerance
            case "erf" | "atan", _:
                return _SATURATED
            case ("exp" | "expm1", _) | ("times_exp", 1):
                falls = self.branch.span(operands[index]).high < inf
                return _SATURATED if falls or ceiling <= self.largest else inf
        return inf

    def finite(self, node: Node) -> Node:
        """With room for a true value that is a little larger."""
        return apply("<", size(node), _roomy(self.largest))

    def strict_tests(self, zeros: bool) -> Iterator[tuple[Node, Node]]:
        """Steps, each with a test that fails on any hazard. With `zeros`, an exact 0 passes."""
        for node in self.underflows:
            normal = apply(">=", size(node), self.tiny)
            yield node, apply("or", normal, self._exact_zero(node) if zeros else NEVER)
        # An infinity is tested only where it might next be lost.
        carrying = {*self.overflows, *self.poles}
        for node, (op, operands, mask) in self.branch.steps.items():
            for index, operand in enumerate(operands):
                keeps = op in _KEEP_INFINITIES or (op in ("divide", "times_exp") and index == 0)
                if operand in carrying and keeps:
                    carrying.add(node)
                elif operand in carrying:
                    yield node, self.finite(operand)
            compared = (side for test in comparisons(mask) for side in test.args[0].args)
            yield from ((side, self.finite(side)) for side in compared if side in carrying)
        if self.branch.program in carrying:
            yield self.branch.program, self.finite(self.branch.program)

    def lenient_tests(self) -> Iterator[tuple[Node, Node]]:
        """Steps, each with a test that an infinite argument or an exact pole passes."""
        # A constant that has left the range would pass for a true infinity, or an exact 0.
        for node in self.branch.steps:
            if node.is_constant and node.error == inf and node.value in (0, inf, -inf):
                yield node, NEVER
        for node in self.overflows:
            op, operands, _ = self.branch.steps[node]
            excuses = [_is_infinite(each) for each in operands if not each.is_constant]
            if op in ("divide", "power"):
                excuses.append(apply("==", operands[op == "divide"], 0))
            yield node, any_of([self.finite(node), *excuses])
        for node in self.poles:
            divisor = self.branch.steps[node].operands[1]
            side = self.branch.span(divisor).sign
            signed = apply(">", apply("times_sign", constant(side), divisor), 0) if side else NEVER
            yield node, apply("or", apply("!=", divisor, 0), signed)

    def underflow_errors(self) -> dict[Node, Node]:
        """What each underflow adds to the absolute error, in unit roundoffs."""
        errors = {}
        for node in self.underflows:
            operands = [each for each in self.branch.steps[node].operands if not each.is_constant]
            exact = any_of([self._exact_zero(node), *map(_is_infinite, operands)])
            lost = apply("and", apply("<", size(node), self.tiny), apply("not", exact))
            errors[node] = apply("where", lost, 2 * self.tiny, 0)
        return errors

    def _exact_zero(self, node: Node) -> Node:
        """Where a value is 0 for another reason than underflow."""
        op, operands, _ = self.branch.steps[node]
        if self.branch.span(node).least_size or op in ("exp", "gamma", "polygamma"):
            return NEVER
        if node.is_constant:
            return NEVER if node.error else ALWAYS
        if op in _KEEP_ZEROS or op in ("divide", "times_exp", "power"):
            return self._exact_zero(operands[0])
        if op == "multiply":
            return any_of(map(self._exact_zero, operands))
        # Rounded terms that cancel to 0 leave an error, which a product could lose by underflow.
        rounded = any(self.branch.own_error(part) for x in operands for part in self._parts(x))
        if rounded and op in ("add", "subtract") and may_cancel(self.branch, node):
            return all_of(map(self._exact_zero, operands))
        unsure = op in _MAY_UNDERFLOW or (rounded and op in ("log", "lgamma"))
        return NEVER if unsure else apply("==", node, 0)

    def _parts(self, node: Node) -> Iterator[Node]:
        return (part for part in walk(node) if part in self.branch.steps)


def indeterminate_tests(branch: Branch) -> Iterator[tuple[Node, Node]]:
    """Tests for the primitives that answer 0·∞, 1^∞ and 0⁰ by convention."""
    for node, (op, operands, _) in branch.steps.items():
        if op == "times_exp":
            factor, exponent = operands
            vanishes = [apply("<", exponent, 0)] if branch.span(exponent).high > 0 else []
            vanishes += [] if bare(factor).op == "like" else [apply("<", size(factor), inf)]
            yield node, apply("or", all_of(vanishes), apply("<", size(exponent), inf))
        if op == "power" and bare(exponent := operands[1]).op != "like":
            yield node, apply("<", size(exponent), inf)
            if exponent.args:
                base = all_of([apply(">", operands[0], 0), apply("<", operands[0], inf)])
                yield node, apply("or", apply("!=", exponent, 0), base)


def joined_range_tests(tests: list[Node], first: Node, bits: int) -> list[Node]:
    """The same tests or slightly stricter ones, with one comparison for each end of the range.

    Arithmetic is cheaper than joining masks. What a loop can hoist comes before `first`.
    """
    info = np.finfo(DTYPES[bits])
    tiny, large = constant(float(info.tiny)), constant(_roomy(float(info.max)))
    above, below, others = [], [], []
    for test in sorted(tests, key=lambda test: depends_on(test, first)):
        if test.op == ">=" and test.args[1] is tiny:
            above.append(test.args[0])
        elif test.op == "<" and test.args[1] is large:
            below.append(test.args[0])
        else:
            others.append(test)
    if above:
        others.append(apply(">=", reduce(lambda a, b: apply("at_most", a, b), above), tiny))
    if below:
        others.append(apply("<", reduce(lambda a, b: apply("add", a, b), below), large))
    return others


def _roomy(largest: float) -> float:
    return float(f"{largest / 2:.0e}")


def _is_infinite(node: Node) -> Node:
    return apply("==", size(node), inf)
