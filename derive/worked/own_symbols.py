"""Results in the user's own SymPy symbols, so that `result.subs(x, 1)` does what it says."""

import sympy as sp

from ..derivation import Derivation
from ..expr.domains import Domain
from ..parsing import FormulaLike


class InOwnSymbols(Derivation):
    """A derivation in real symbols, whose result and domain are in those that `formula` has."""

    def __init__(self, title: str, domain: Domain, formula: FormulaLike) -> None:
        super().__init__(title, domain=domain)
        symbols = formula.free_symbols if isinstance(formula, sp.Basic) else set()
        ordered = sorted((s for s in symbols if s != sp.Symbol(s.name, real=True)), key=sp.srepr)
        self._own = {sp.Symbol(symbol.name, real=True): symbol for symbol in ordered}

    @property
    def result(self) -> sp.Expr:
        """The answer as plain SymPy."""
        return super().result.xreplace(self._own)

    @property
    def domain(self) -> Domain:
        """Where the result holds, as inequalities."""
        conditions = (condition.xreplace(self._own) for condition in super().domain)
        return tuple(condition for condition in conditions if condition != sp.true)
