"""The program of the slow path, on wide intervals."""

from collections.abc import Iterator

import sympy as sp

from ...expr.domains import bounds
from ...ir.constants import rounding_error
from ...ir.graph import (
    ALWAYS,
    Node,
    all_of,
    apply,
    argument,
    substitute,
)
from ...ir.lowering import lower_to_intervals
from ..problem import Problem
from ..rewriting.forms import Form
from .cases import Case

IN_INTERVALS = "in double-double interval arithmetic"


def _lowered(problem: Problem, e: sp.Basic) -> Node:
    return lower_to_intervals(e, problem.spec.names[0])


def under_conditions(problem: Problem, form: Form) -> Node:
    value = _lowered(problem, form.expression)
    # The formula of a kernel that only the fits call is real throughout its declared domain.
    given = [each for each in form.given if not (problem.spec.internal and each in problem.real)]
    return _marked("given", value, all_of(_lowered(problem, each) for each in given))


def _marked(how: str, value: Node, mask: Node) -> Node:
    return value if mask is ALWAYS else apply(f"intervals.{how}", value, mask)


def in_domain(problem: Problem, value: Node) -> Node:
    spec = problem.spec
    box = [
        sp.Rel(arg, end, relation, evaluate=False)
        for arg in spec.args
        for relation, end in zip((">=", "<="), bounds(arg, spec.domain), strict=True)
        if end.is_finite
    ]
    inside = (_lowered(problem, each) for each in (*box, *problem.domain, *problem.real))
    return _marked("within", value, all_of(inside))


def enclosure(problem: Problem, forms: list[Form]) -> Node:
    """The program on intervals: each form in turn, for as long as the result is not sure."""
    program, *others = (under_conditions(problem, form) for form in forms)
    for other in others:
        program = apply("intervals.otherwise", program, other)
    program = in_domain(problem, program)
    if problem.has_jumps:
        sizes = (apply("abs", argument(name)) for name in problem.spec.names)
        finite = (apply("<", size, _lowered(problem, sp.oo)) for size in sizes)
        interior = (_lowered(problem, each) for each in problem.interior)
        program = _marked("interior", program, all_of([*finite, *interior]))
    return substitute(program, dict(_exact_ends(problem)))


def _exact_ends(problem: Problem) -> Iterator[tuple[Node, Node]]:
    """The float nearest an end of the domain counts as that end."""
    for arg in problem.spec.args:
        x = moved = argument(arg.name)
        for end in bounds(arg, problem.spec.domain):
            if rounding_error(end, 64):
                at_end = apply("==", x, float(end))
                moved = apply("intervals.where", at_end, _lowered(problem, end), moved)
        yield x, moved


def interval_cases(forms: list[Form]) -> list[Case]:
    return [Case(form, method=IN_INTERVALS) for form in forms]
