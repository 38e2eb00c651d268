"""A derivation in its user's own letters: written as they wrote, with results in their symbols."""

from collections.abc import Iterable
from typing import Any

import sympy as sp

from ..expr.domains import Domain
from ..functions import without_names
from .chain import Derivation
from .habits import Habits


class InOwnSymbols(Derivation):
    """A derivation in real symbols, whose result and domain are in those that `formulas` have.

    So `result.subs(x, 1)` does what it says, whatever was assumed of the user's x.
    """

    def __init__(
        self, title: str, domain: Domain, formulas: Iterable[Any], habits: Habits | None
    ) -> None:
        super().__init__(title, domain=domain)
        self._habits = habits
        symbols = sp.Tuple(*(each for each in formulas if isinstance(each, sp.Basic))).free_symbols
        ordered = sorted((s for s in symbols if s.is_Symbol), key=sp.srepr)
        self._own = {sp.Symbol(symbol.name, real=True): symbol for symbol in ordered}

    def own(self, value: sp.Basic) -> Any:
        """Return a value in the user's symbols."""
        return value.xreplace(self._own)

    @property
    def result(self) -> sp.Expr:
        """The answer as plain SymPy."""
        return self.own(super().result)

    @property
    def domain(self) -> Domain:
        """Where the result holds, as inequalities."""
        conditions = (self.own(without_names(condition)) for condition in super().domain)
        return tuple(condition for condition in conditions if condition != sp.true)


def unused(name: str, taken: Iterable[str]) -> str:
    """Return `name`, with underscores after it if it is taken."""
    taken = set(taken)
    while name in taken:
        name += "_"
    return name
