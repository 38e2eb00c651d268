"""Interval arithmetic on programs, for many boxes of arguments at once.

An enclosure holds the computed values and, unless it is told not to, those of exact arithmetic.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from .emulator import emulate
from .floats import DTYPES, Flags, Floats
from .graph import ALWAYS, Node
from .operations import OPERATIONS, Shape

_PRIMITIVE_ERROR = 16  # in units of the last place, with room for both ends' errors
_SWAPPED = {">": "<", ">=": "<="}


class Enclosure(NamedTuple):
    """The least and greatest values. Both are NaN where the value surely is."""

    low: Floats
    high: Floats
    may_be_nan: Flags

    @property
    def least_size(self) -> Floats:
        return np.maximum(np.maximum(self.low, -self.high), 0)

    @property
    def greatest_size(self) -> Floats:
        return np.maximum(-self.low, self.high)


class Verdict(NamedTuple):
    surely: Flags
    possibly: Flags


class Enclosures:
    """Gives each node's `Enclosure`, or a mask's `Verdict`, from those of the arguments."""

    def __init__(
        self, given: Mapping[Node, tuple[Any, Any]], bits: int, exact_too: bool = True
    ) -> None:
        self.exact_too = exact_too  # in which a result that underflows is not 0
        self.dtype, self.info = DTYPES[bits], np.finfo(DTYPES[bits])
        self.known: dict[Node, Any] = {node: self._of(*ends) for node, ends in given.items()}

    @np.errstate(all="ignore")
    def __call__(self, node: Node) -> Any:
        return self._get(node)

    def _get(self, node: Node) -> Any:
        if node not in self.known:
            self.known[node] = self._enclose(node)
        return self.known[node]

    def _of(self, low: Any, high: Any) -> Enclosure:
        low, high = np.asarray(low, self.dtype), np.asarray(high, self.dtype)
        return Enclosure(low, high, np.isnan(low))

    def _enclose(self, node: Node) -> Any:
        op, args = node.op, node.args
        if op == "constant":
            value = np.asarray(node.value, self.dtype)
            return self._of(*self._outward(value, value, np.asarray(not node.error)))
        if op == "literal":
            return Verdict(*[np.asarray(node is ALWAYS)] * 2)
        if op == "like":
            return self._get(args[1])
        if op == "polynomial":
            return self._horner(self._get(args[0]), args[1].value)
        if op == "multiply" and args[0] is args[1]:
            size = _size(self._get(args[0]))
            return self._product(size, size)
        if op == "product_error":
            return self._of(-np.inf, np.inf)
        operands = [self._get(arg) for arg in args[op == "polygamma" :][: 2 + (op != "times_exp")]]
        if op in ("and", "or"):
            return Verdict(*map(np.logical_and if op == "and" else np.logical_or, *operands))
        if op == "not":
            return Verdict(~operands[0].possibly, ~operands[0].surely)
        if op == "==" and args[0] is args[1]:
            return Verdict(~operands[0].may_be_nan, ~np.isnan(operands[0].low))
        if op == "isnan":
            return Verdict(np.isnan(operands[0].low), operands[0].may_be_nan)
        if op in ("<", "<=", ">", ">=", "==", "!="):
            return _compared(op, *operands)
        return self._arithmetic(node, operands)

    def _arithmetic(self, node: Node, operands: list[Any]) -> Enclosure:
        a, b = operands[0], operands[-1]
        match node.op:
            case "where":
                return _selected(*operands)
            case "patch":
                return _selected(operands[1], b, a)
            case "negative":
                return _negative(a)
            case "abs":
                return _size(a)
            case "add" | "subtract":
                return self._sum(a, b if node.op == "add" else _negative(b))
            case "multiply":
                return self._product(a, b)
            case "muladd":
                squared = node.args[0] is node.args[1]
                factors = [_size(a)] * 2 if squared else operands[:2]
                return self._sum(self._product(*factors), b)
            case "divide":
                return self._quotient(a, b)
            case "times_sign":
                return _selected(Verdict(b.low > 0, b.high >= 0), a, _negative(a))
            case "at_most" | "at_least":
                pick = np.minimum if node.op == "at_most" else np.maximum
                return Enclosure(pick(a.low, b.low), pick(a.high, b.high), a.may_be_nan)
        return self._primitive(node, operands)

    def _outward(self, low: Floats, high: Floats, exact: Any) -> tuple[Floats, Floats]:
        """One step each way, which changes no sign and reaches no infinity."""
        top = self.info.max
        if not self.exact_too:
            exact = exact | ((low == 0) & (high == 0))
        stays = exact | np.isinf(low) | ((low == 0) & ~np.signbit(low))
        lower = np.where(stays, low, np.nextafter(low, -top))
        stays = exact | np.isinf(high) | ((high == 0) & np.signbit(high))
        return lower, np.where(stays, high, np.nextafter(high, top))

    def _sum(self, a: Enclosure, b: Enclosure) -> Enclosure:
        def end(x: Floats, y: Floats, side: int) -> Floats:
            total = x + y
            exact = ((total - x == y) & (total - y == x)) | np.isinf(total)
            moved = np.where(exact, total, np.nextafter(total, side * self.info.max))
            return np.where(np.isnan(total) & ~np.isnan(x) & ~np.isnan(y), side * np.inf, moved)

        opposed = np.isnan(a.low + b.high) | np.isnan(a.high + b.low)
        low, high = end(a.low, b.low, -1), end(a.high, b.high, 1)
        return Enclosure(low, high, a.may_be_nan | b.may_be_nan | opposed)

    def _corners(self, function: Callable[..., Floats], *operands: Enclosure) -> Enclosure:
        """For a function that is monotonic in each operand."""
        corners = list(product(*(each[:2] for each in operands)))
        flat = np.broadcast_arrays(*(end for corner in corners for end in corner))
        given = np.reshape(flat, (len(corners), len(operands), *flat[0].shape)).swapaxes(0, 1)
        values = function(*given)
        trivial = (given == 0) | (np.abs(given) == 1) | np.isinf(given)
        if function in (operator.mul, operator.truediv):
            exact = trivial[1] | (trivial[0] if function is operator.mul else given[0] == 0)
            lows = highs = values
        else:
            exact = trivial.all(axis=0) & ((values == 0) | (values == 1))
            error = np.where(exact | np.isinf(values), 0, np.abs(values))
            error = error * self.dtype(_PRIMITIVE_ERROR * self.info.eps)
            lows, highs = (np.where(error, values + side * error, values) for side in (-1, 1))
        lows, highs = self._outward(lows, highs, exact)
        low, high = np.fmin.reduce(lows), np.fmax.reduce(highs)
        lost = np.isnan(low) & ~np.isnan(given).any(axis=(0, 1))
        may_be_nan: Any = np.isnan(values).any(axis=0)
        for each in operands:
            may_be_nan = may_be_nan | each.may_be_nan
        return Enclosure(np.where(lost, -np.inf, low), np.where(lost, np.inf, high), may_be_nan)

    def _product(self, a: Enclosure, b: Enclosure) -> Enclosure:
        low, high, may_be_nan = self._corners(operator.mul, a, b)
        for x, y in ((a, b), (b, a)):
            may_be_nan = may_be_nan | ((x.least_size == 0) & np.isinf(y.greatest_size))
        return Enclosure(low, high, may_be_nan)

    def _quotient(self, a: Enclosure, b: Enclosure) -> Enclosure:
        """A divisor that only touches 0 is taken to do so from its own side."""
        sided = Enclosure(b.low + 0.0, -(0.0 - b.high), b.may_be_nan)
        found = self._corners(operator.truediv, a, sided)
        found = _unbounded(found, (b.low < 0) & (b.high > 0))
        both_zero = (a.least_size == 0) & (b.least_size == 0)
        return found._replace(may_be_nan=found.may_be_nan | both_zero)

    def _horner(self, t: Enclosure, coefficients: tuple[float, ...]) -> Enclosure:
        total = self._of(0, 0)
        for coefficient in reversed(coefficients):
            total = self._sum(self._product(total, t), self._of(coefficient, coefficient))
        return total

    def _primitive(self, node: Node, operands: list[Enclosure]) -> Enclosure:
        operation, x = OPERATIONS[node.op], operands[0]
        order = [node.args[0].value] if node.op == "polygamma" else []
        (least, greatest), (bottom, top) = operation.domain, operation.values
        outside = (x.high < least) | (x.low > greatest)
        partly = (x.low < least) | (x.high > greatest)
        low, high = (np.clip(end, least, greatest) for end in x[:2])
        x = Enclosure(low, high, x.may_be_nan | partly)

        def function(*ends: Floats) -> Floats:
            return emulate(lambda *lanes: operation.run(*order, *lanes), *ends)

        found = _allowing_for_turns(self._corners(function, x, *operands[1:]), x, operation.shape)
        low, high = (np.where(outside, np.nan, np.clip(end, bottom, top)) for end in found[:2])
        return Enclosure(low, high, found.may_be_nan)


def _allowing_for_turns(ends: Enclosure, x: Enclosure, shape: Shape) -> Enclosure:
    """Widen what a function takes at the ends of `x` by what it can do between them."""
    width = x.high - x.low
    if shape is Shape.WAVE:  # its curvature is at most 1, and at most its own size
        bulge = np.where(width < 1, width * width * ends.greatest_size, np.inf)
        low, high = np.fmax(ends.low - bulge, -1), np.fmin(ends.high + bulge, 1)
        return Enclosure(low, high, ends.may_be_nan)
    if shape is Shape.TANGENT:  # a short step over a pole goes from above 1 to below −1
        return _unbounded(ends, ~(width < 0.5) | ((ends.low < -1) & (ends.high > 1)))
    if shape is Shape.GAMMA:  # poles up to 0; and from 1 to 2, a curvature of less than 2
        turning = np.clip(x.high, 1, 2) - np.clip(x.low, 1, 2)
        return _unbounded(ends._replace(low=ends.low - turning * turning / 4), x.low < 0)
    return ends


def _unbounded(x: Enclosure, where: Flags) -> Enclosure:
    low, high = np.where(where, -np.inf, x.low), np.where(where, np.inf, x.high)
    return Enclosure(low, high, x.may_be_nan)


def _negative(x: Enclosure) -> Enclosure:
    return Enclosure(-x.high, -x.low, x.may_be_nan)


def _size(x: Enclosure) -> Enclosure:
    return Enclosure(x.least_size, x.greatest_size, x.may_be_nan)


def _selected(mask: Verdict, a: Enclosure, b: Enclosure) -> Enclosure:
    hull = np.fmin(a.low, b.low), np.fmax(a.high, b.high), a.may_be_nan | b.may_be_nan
    parts = zip(a, hull, b, strict=True)
    return Enclosure(
        *(np.where(mask.surely, x, np.where(mask.possibly, y, z)) for x, y, z in parts)
    )


def _compared(relation: str, a: Enclosure, b: Enclosure) -> Verdict:
    if relation in _SWAPPED:
        return _compared(_SWAPPED[relation], b, a)
    numbers = ~(a.may_be_nan | b.may_be_nan)
    if relation in ("<", "<="):
        less = operator.lt if relation == "<" else operator.le
        return Verdict(numbers & less(a.high, b.low), less(a.low, b.high))
    surely = numbers & (a.high <= b.low) & (b.high <= a.low)
    possibly = (a.low <= b.high) & (b.low <= a.high)
    return Verdict(surely, possibly) if relation == "==" else Verdict(~possibly, ~surely)
