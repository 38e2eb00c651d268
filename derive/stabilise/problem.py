"""One kernel in one precision: its formula, the conditions under which that is real, its guards."""

from functools import cache, cached_property

import sympy as sp

from ..expr.domains import always_evaluated, linear_ends
from ..functions.conditions import own_conditions
from ..ir.graph import Node, any_of, apply, constant, filled
from ..ir.lowering import lower
from ..oracle import Contract
from .guards.guard import Guards
from .rewriting.definitions import apply_definitions
from .rewriting.forms import Form, closed
from .rewriting.inequalities import simplest

_JUMPS = (sp.Piecewise, sp.sign, sp.Heaviside, sp.floor, sp.ceiling)
_USUAL_BOUND = 16  # a guard's estimate is too coarse for less; a plain bound is measured instead
_LOOSEST_BOUND = 4096  # beyond this a tolerance buys no speed, and would admit wrong forms


class Problem:
    """
    Attributes
    ----------
    start
        The formula as typed, in the functions that have primitives.
    general
        The same, given all that keeps it real. Rewriting may remove a logarithm, but not these.
    domain
        The inequalities of the domain, edges included, but for each argument's own ends.
    real
        Those beyond which the formula is surely not real.
    interior
        What keeps a formula with jumps off the open edges of its domain, where it takes the limit.
    free
        What another kernel in the same loop computes anyway.
    """

    def __init__(self, contract: Contract, bits: int, free: frozenset[Node] = frozenset()) -> None:
        self.free = free
        self.contract, self.spec, self.bits = contract, contract.spec, bits
        spec, self.guards = self.spec, Guards(contract, bits)
        self.bound = min(spec.bound, _LOOSEST_BOUND) if spec.conditioned else _USUAL_BOUND
        self.simplest = cache(lambda condition: simplest(condition, self._always_holds))
        expression, rules = apply_definitions(spec.formula)
        self.has_jumps = expression.has(*_JUMPS)
        edges = [apply_definitions(each)[0] for each in spec.domain if each.rel_op != "!="]
        inner = [c for c in edges if not any(linear_ends(arg, c) for arg in spec.args)]
        self.domain = self._doubtful(inner)
        strict = [apply_definitions(c)[0] for c in spec.domain if c.rel_op in ("<", ">", "!=")]
        self.open_ends = [c.lhs - c.rhs for c in strict]
        self.interior = tuple(strict) if self.has_jumps else ()
        parts = list(dict.fromkeys(always_evaluated(spec.formula)))
        # A negative base is real at a whole exponent, so it is not outside the domain.
        powers = [part for part in parts if part.is_Pow and part.exp.free_symbols]
        self.real = self._real_conditions([part for part in parts if part not in powers])
        needs = (*self.domain, *self.real)
        kept = self.domain if not rules else tuple(dict.fromkeys(needs))
        self.start = Form(expression, rules, kept)
        self.general = Form(expression, rules, (*needs, *self._real_conditions(powers)))

    def _real_conditions(self, parts: list[sp.Basic]) -> tuple[sp.Basic, ...]:
        needs = (need for part in parts for need in own_conditions(part) if need.rel_op != "!=")
        return self._doubtful([apply_definitions(need)[0] for need in needs])

    def _doubtful(self, conditions: list[sp.Basic]) -> tuple[sp.Basic, ...]:
        simpler = (self.simplest(closed(condition)) for condition in conditions)
        return tuple(dict.fromkeys(each for each in simpler if each != sp.true))

    def _always_holds(self, condition: sp.Basic) -> bool:
        return self.guards.always_holds(lower(condition, self.bits))

    @property
    def edges(self) -> list[sp.Expr]:
        """The quantities that are 0 on the edges of the domain."""
        found = (c for each in (*self.domain, *self.real) for c in sp.preorder_traversal(each))
        return list(dict.fromkeys(c.lhs - c.rhs for c in found if c.is_Relational))

    @cached_property
    def outside(self) -> Node:
        """The mask of the points that are surely outside the domain."""
        guards, zero = self.guards, filled(constant(0), self.guards.arguments[0])
        beyond = [apply({">=": "<", "<=": ">"}[test.op], *test.args) for test in guards.in_box]
        for condition in dict.fromkeys((*self.domain, *self.real)):
            broken = apply("given", zero, lower(~condition, self.bits))
            beyond.append(guards.mask(broken, self.bound))
        return any_of(beyond)
