"""Where a program is the formula: the tests that it needs, less those that can be proved."""

from collections.abc import Iterator
from functools import cache
from math import inf, nan

import numpy as np

from ...ir.enclosures import Enclosures
from ...ir.floats import DTYPES, rank
from ...ir.graph import (
    ALWAYS,
    NEVER,
    Node,
    all_of,
    any_of,
    apply,
    bare,
    constant,
    filled,
    walk,
)
from ...ir.library import NOT_MONOTONIC
from ...ir.lowering import lower
from ...ir.operations import OPERATIONS
from ...stabilise.problem import Problem
from ...stabilise.regimes.proving import unproved

# Below their domain these are another function, and not NaN.
_HALF_LINES = ("scaled_normal_tail", "stirling_remainder", "digamma_remainder")
_NAN_DIFFERS = {"lgamma", "power", "library.pow", *_HALF_LINES}  # between Ogive and the libraries
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_CELLS = 3000


def parts(op: str, mask: Node) -> Iterator[Node]:
    """The operands of a chain of "and" or of "or"."""
    if mask.op == op:
        for arg in mask.args:
            yield from parts(op, arg)
    elif mask is not (ALWAYS if op == "and" else NEVER):
        yield mask


class Conditions:
    """For one formula in one precision. `box` holds the least and greatest arguments to serve."""

    def __init__(self, problem: Problem, box: dict[Node, tuple[float, float]]) -> None:
        self.problem, self.box, self.bits = problem, box, problem.bits
        self.arguments = problem.guards.arguments
        domain = (*problem.domain, *problem.real, *problem.interior)
        self._granted = {part for c in domain for part in parts("and", lower(c, self.bits))}
        self.of, self.proves = cache(self._of), cache(self._proves)

    def _of(self, node: Node) -> Node:
        """The mask under which a program's conditions surely hold, for arguments in the domain."""
        if node.op == "given":
            needed = (part for part in parts("and", node.args[1]) if part not in self._granted)
            return _joined(self.of(node.args[0]), *map(self._surely, needed))
        if node.op == "where":
            mask, sides = bare(node.args[0]), map(self.of, node.args[1:])
            chosen, other = map(self.left_by, (mask, apply("not", mask)), sides)
            if chosen is other:
                return chosen
            return _joined(apply("or", apply("not", mask), chosen), apply("or", mask, other))
        inner = _joined(*map(self.of, node.args))
        if node.op in _HALF_LINES:
            below = apply("<", bare(node.args[0]), OPERATIONS[node.op].domain[0])
            return _joined(inner, ALWAYS if self._never(below) else _opposite(below))
        return inner

    def _surely(self, condition: Node) -> Node:
        """The test that no rounding error has decided a condition, by the guard of a constant."""
        test, guards = bare(condition), self.problem.guards
        if test is condition or (test.op in _OPPOSITES and _is_benign(*test.args)):
            return test
        zero = filled(constant(0), self.arguments[0])
        guard = guards.mask(apply("given", zero, condition), self.problem.bound)
        idle = {*guards.in_box, *(apply("==", x, x) for x in self.arguments)}
        return _joined(test, *(part for part in parts("and", guard) if part not in idle))

    def _never(self, mask: Node) -> bool:
        return _encloses(mask) and not Enclosures(self.box, self.bits)(mask).possibly

    def left_by(self, test: Node, conditions: Node) -> Node:
        """The conditions that do not follow from a test."""
        return all_of(part for part in parts("and", conditions) if not self.proves(test, part))

    def _proves(self, test: Node, claim: Node) -> bool:
        known = [
            _opposite(each.args[0]) if each.op == "not" else each for each in parts("and", test)
        ]
        if any(_implies(each, claim) for each in known):
            return True
        if not _encloses(apply("or", test, claim)):
            return False
        if len(self.box) > 1:
            return bool(Enclosures(self._narrowed(known), self.bits)(claim).surely)
        ((x, ends),) = self._narrowed(known).items()
        first, last = rank(ends, self.bits).tolist()
        holds = apply("or", apply("not", test), claim)
        return first > last or not unproved(holds, x, (first, last), (), self.bits, _CELLS)

    @np.errstate(over="ignore")
    def _narrowed(self, tests: list[Node]) -> dict[Node, tuple[float, float]]:
        box, kind = dict(self.box), DTYPES[self.bits]
        for test in tests:
            if test.op in _OPPOSITES and test.args[0] in box and test.args[1].is_constant:
                (low, high), end = box[test.args[0]], kind(test.args[1].value)
                inward = -inf if test.op[0] == "<" else inf
                end = float(end if "=" in test.op else np.nextafter(end, kind(inward)))
                box[test.args[0]] = (low, min(high, end)) if inward < 0 else (max(low, end), high)
        return box


def with_domain(program: Node, problem: Problem, as_typed: bool) -> Node:
    """NaN outside the domain and for a NaN argument, by a test unless that is proved anyway.

    A program that is the formula `as_typed` is NaN by itself wherever the formula is not real.
    """
    guards, x = problem.guards, problem.guards.arguments[0]
    program, anywhere = filled(program, x), dict.fromkeys(guards.arguments, (-inf, inf))
    conditions, is_nan = Conditions(problem, anywhere), apply("isnan", program)
    operations = {node.op for node in walk(program)}
    trusted = not operations & _NAN_DIFFERS
    beyond = [_opposite(test) for test in guards.in_box]
    stated = problem.domain if as_typed and "lgamma" not in operations else None
    for condition in dict.fromkeys(
        stated if stated is not None else (*problem.domain, *problem.real)
    ):
        beyond.append(conditions.of(apply("given", x, lower(~condition, problem.bits))))
    tests = [test for test in beyond if not (trusted and conditions.proves(test, is_nan))]
    for y in guards.arguments:
        found = Enclosures(anywhere | {y: (nan, nan)}, problem.bits)(is_nan)
        if not found.surely or _hides_nan(program):
            tests.append(apply("isnan", y))
    return apply("where", any_of(tests), nan, program) if tests else program


def _hides_nan(program: Node) -> bool:
    """In C, pow(1, NaN) and pow(NaN, 0) are 1, and hypot(inf, NaN) is infinite."""
    calls = (node for node in walk(program) if node.op in ("library.pow", "library.hypot"))
    return any(all(arg.op != "like" for arg in node.args) for node in calls)


def _joined(*masks: Node) -> Node:
    return all_of(part for mask in masks for part in parts("and", mask))


def _is_benign(side: Node, limit: Node) -> bool:
    """Whether a comparison has a product against a number: rounding barely moves its edge."""

    def is_product(node: Node) -> bool:
        if node.op in ("multiply", "divide", "abs", "negative"):
            return all(map(is_product, node.args))
        return not node.args or (node.op == "exp" and is_product(node.args[0]))

    return limit.is_constant and limit.value != 0 and is_product(side)


def _encloses(mask: Node) -> bool:
    return not any(node.op in NOT_MONOTONIC for node in walk(mask))


def _opposite(test: Node) -> Node:
    """For operands that are numbers."""
    return apply(_OPPOSITES[test.op], *test.args) if test.op in _OPPOSITES else apply("not", test)


def _implies(test: Node, claim: Node) -> bool:
    """By their form alone."""
    if test.op not in _OPPOSITES or claim.op not in _OPPOSITES:
        return test is claim
    return test.args == claim.args and claim.op in (test.op, test.op + "=")
