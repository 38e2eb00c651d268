"""What `derivative` was asked: the formula, its named parts and the variables."""

from collections.abc import Mapping, Sequence
from typing import Any

import sympy as sp
from sympy import Derivative, Expr, Symbol

from ..calculus.conditions import plain_conditions, positive_under
from ..calculus.logarithms import logs_split
from ..derivation import to_text
from ..derivation.own_symbols import unused
from ..derivation.written import Partial
from ..expr.domains import Domain
from ..expr.errors import FormulaError
from ..expr.indexed import entries, free_indices, is_entry, sequence, unused_index, varies
from ..functions import without_names
from ..functions.conditions import real_conditions
from ..parsing import Formula, FormulaLike, letters_of, parsed, read_function, read_name
from .parts import innermost_first, named_inner_sums


class Question:
    """A formula and its `parts`, read in the same letters.

    Attributes
    ----------
    formula, expr
        The formula as it was given, and with any parts that were named for the user.
    name
        What the function is called: the user's L or pᵢ, or else f.
    sign
        `Partial` if derivatives are written with ∂, and otherwise `Derivative`.
    """

    def __init__(
        self,
        formula: FormulaLike,
        wrt: Sequence[Any],
        where: Mapping[Any, FormulaLike],
        several: bool,
    ) -> None:
        asked, names = [read_name(each) for each in wrt], [read_name(name) for name in where]
        self.sources = (formula, *where.values())
        sources = [parsed(each) for each in self.sources]
        self.letters = letters = letters_of(sources, [*asked, *names])
        function, *bodies = read = [read_function(s, named=True, letters=letters) for s in sources]
        self.formula = self.expr = function.expr
        parts = {letters.variable(n): body.expr for n, body in zip(names, bodies, strict=True)}
        self.parts = innermost_first(parts)
        self._refuse_idle_parts()
        arguments = tuple(dict.fromkeys(symbol for each in read for symbol in each.args))
        self.variables = [self._variable(name, arguments) for name in asked or [""]]
        taken = {*letters.habits.letters, *names, *(symbol.name for symbol in arguments)}
        if not parts:
            self.expr, self.parts = named_inner_sums(self.expr, taken)
        letters.equations |= self.parts
        several = several or bool(self.parts) or is_entry(self.variables[0])
        self.sign = Partial if several else Derivative
        self.name = self._name(function.head, taken)
        self.given = tuple(condition for each in read for condition in each.domain)

    @property
    def domain(self) -> Domain:
        """The conditions that the formula needs, without those that always hold."""
        bodies = (*self.parts.values(), self.expr)
        needs = (need for body in bodies for need in real_conditions(body, within_sums=True))
        return plain_conditions((*self.given, *needs), self._plain) + self.letters.ranges

    @property
    def with_logs_split(self) -> Expr:
        known = self.given + real_conditions(self.expr, within_sums=True)
        return logs_split(self.expr, positive_under(known, self._plain))

    def _plain(self, expr: sp.Basic) -> sp.Basic:
        return without_names(self.letters.unfolded(expr))

    def _refuse_idle_parts(self) -> None:
        everything = sp.Tuple(self.expr, *self.parts.values())
        for name, body in self.parts.items():
            if not all(index.is_Symbol for index in name.args):
                raise FormulaError(f"{to_text(name)} cannot be the name of a part")
            if not varies(everything, name):
                raise FormulaError(f"where names {to_text(name)}, which the formula does not use")
            if not {*free_indices(body)} <= name.free_symbols:
                raise FormulaError(f"{to_text(name)} needs each subscript that its formula has")

    def _variable(self, name: str, arguments: tuple[Symbol, ...]) -> Expr:
        everything = sp.Tuple(self.expr, *self.parts.values())
        stems = {entry.name: entry for entry in entries(everything)}
        if not name:
            free = tuple(symbol for symbol in arguments if symbol not in self.parts)
            if stems and not free:
                raise FormulaError("say which entry to differentiate in, as in wrt='w_k'")
            return Formula(self.expr, free, (), ()).argument(None)
        x = self.letters.variable(name)
        if x.is_Symbol and x not in arguments and x.name in stems:
            x = self.letters.any_entry(stems[x.name], unused_index(everything))
        if is_entry(x) and x.name in stems and len(x.args) == len(stems[x.name].args):
            return x
        return Formula(self.expr, arguments, (), ()).argument(name)

    def _name(self, head: Expr | None, taken: set[str]) -> Expr:
        name, indices = unused(getattr(head, "name", "f"), taken), free_indices(self.expr)
        if head is not None and is_entry(head) and {*head.args} == {*indices}:
            indices = head.args
        if indices:
            return sequence(name)(*indices)
        if self.sign is Partial or (head is not None and head.is_Symbol):
            return Symbol(name, real=True)
        return sp.Function(name, real=True)(self.variables[0])
