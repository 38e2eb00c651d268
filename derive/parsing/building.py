"""The builder for users' formulas, which also knows the catalogue, sums and derivatives."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import sympy as sp
from sympy import Expr

from ..calculus.builder import Builder, count_arguments
from ..calculus.differentiation import differentiate, without_false_kinks
from ..calculus.pieces import boundaries, switches
from ..calculus.sums import collapsed
from ..catalogue.functions import spec_of
from ..expr import limits
from ..expr.errors import FormulaError
from ..expr.indexed import is_entry, is_indexed, reindexed
from ..functions.calls import CALLS
from .letters import Letters
from .names import usual_name
from .operators import Span


class FormulaBuilder(Builder):
    """Builds one formula, in the `letters` that it shares with the others of a call."""

    def __init__(self, letters: Letters, *, poles: bool = False, named: bool = False) -> None:
        super().__init__(poles=poles, named=named)
        self.letters = letters

    def symbol(self, name: str) -> sp.Symbol:
        return super().symbol(self.letters.spelling(name))

    def variable(self, name: str) -> Expr:
        """Return the symbol, index or entry of that name."""
        value = self.letters.variable(name)
        if value.is_Symbol and not value.is_integer:
            self.symbols[value] = None
        self.letters.habits.letters.append(getattr(value, "name", name))
        return value

    def call(self, name: str, arguments: Sequence[sp.Basic]) -> Any:
        if name in CALLS:
            return super().call(name, arguments)
        spec = spec_of(name)
        count_arguments(name, len(arguments), len(spec.args), len(spec.args))
        values = dict(zip(spec.args, map(self.number, arguments), strict=True))
        self.require([self.rebuild(condition, values) for condition in spec.domain])
        return self.rebuild(spec.formula, values)

    def name_of(self, function: type) -> str | None:
        return usual_name(function.__name__)

    def repeated(self, span: Span, term: Callable[[], Any]) -> Expr:
        """Return the sum or product of what `term` builds."""
        index, first, last = self.letters.limits(span)
        if (last - first).is_negative:
            raise FormulaError("the upper limit is below the lower one")
        value = self.number(term())
        self.needs = {need: at for need, at in self.needs.items() if index not in need.free_symbols}
        if span.without:
            kept = 1 - sp.KroneckerDelta(index, self.letters.variable(span.without))
            value = kept * value if span.is_sum else 1 + kept * (value - 1)
        return (sp.Sum if span.is_sum else sp.Product)(value, (index, first, last))

    def derivative(self, expr: Expr, variables: Sequence[Expr]) -> Expr:
        """Return a derivative that a formula holds. At a kink it has no value."""
        if len(variables) > limits.ORDER:
            raise FormulaError(f"this derivative's order is above {limits.ORDER}, the limit")
        expr = self.letters.unfolded(expr, variables)
        for x in variables:
            if not (is_entry(x) or (x.is_Symbol and not x.is_integer)):
                raise FormulaError(f"{x} is not a variable that a derivative can be taken in")
            if not is_indexed(expr):
                edges = (e for s in switches(without_false_kinks(expr, x)) for e in boundaries(s))
                self.require([sp.Ne(edge, 0, evaluate=False) for edge in edges if edge.has(x)])
            expr = self._measured(collapsed(differentiate(expr, x), self.letters.ranges))
        return expr

    def derivative_at(self, function: Callable[[Expr], Expr], order: int, point: Expr) -> Expr:
        """Return the derivative of a function of one variable, at a point."""
        u = sp.Dummy(real=True)
        outside, self.needs = self.needs, {}
        slope = self.derivative(function(u), [u] * order)
        needs, self.needs = self.needs, outside
        self.require([self.rebuild(need, {u: point}) for need in needs])
        return self.rebuild(slope, {u: point})

    def rebuild(self, node: sp.Basic, values: Mapping[sp.Symbol, Expr], depth: int = 0) -> Any:
        # What this builder made before needs only the new values.
        if is_entry(node) or isinstance(node, sp.Sum | sp.Product | sp.KroneckerDelta):
            return reindexed(node, values)
        if node.is_Symbol and node not in values and self.letters.variable(node.name).is_integer:
            return self.letters.variable(node.name)
        return super().rebuild(node, values, depth)
