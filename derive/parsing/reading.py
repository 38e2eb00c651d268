"""What the rest of Ogive calls to read a user's formula, its arguments and its domain."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

import sympy as sp

from ..calculus.builder import Builder, NowhereRealError
from ..expr import limits
from ..expr.domains import Domain, DomainLike, is_condition
from ..expr.errors import FormulaError
from ..proof import is_empty
from .conditions import read_domain
from .sources import read_source, read_symbol

FormulaLike: TypeAlias = str | sp.Expr | float
Name: TypeAlias = str | sp.Symbol


@dataclass(frozen=True)
class Formula:
    """A formula as a function.

    Attributes
    ----------
    expr
        The expression, in real symbols and exact numbers.
    args
        Its arguments, in order.
    given
        The domain that was asked for, with the signs that SymPy symbols were declared to have.
    lost
        What the formula as written needs to be real, but `expr` no longer shows: SymPy turns
        exp(log x) into x, and x/x into 1.
    """

    expr: sp.Expr
    args: tuple[sp.Symbol, ...]
    given: Domain
    lost: Domain

    @property
    def domain(self) -> Domain:
        """`given` and `lost` together, without the poles that cancelled, which give their limit."""
        kept = (c for c in self.lost if not isinstance(c, sp.Ne) and c.free_symbols <= {*self.args})
        return tuple(dict.fromkeys((*self.given, *kept)))

    def argument(self, name: Name | None) -> sp.Symbol:
        """Return the argument called `name`; by default, the first."""
        if name is None:
            return self.args[0] if self.args else sp.Symbol("x", real=True)
        if (symbol := _among(name, self.args)) not in self.args:
            names = ", ".join(repr(each.name) for each in self.args) or "it has none"
            raise FormulaError(f"{symbol.name!r} is not among the formula's variables ({names})")
        return symbol


@limits.in_time
def read_function(
    formula: FormulaLike,
    args: Iterable[Name] | str | None = None,
    domain: DomainLike = None,
    *,
    as_written: bool = False,
) -> Formula:
    """Read a formula with its arguments and domain.

    One that is nowhere real is refused, and a pole that cancels in a branch is filled in, unless it
    is wanted `as_written`.
    """
    value, builder, declared = read_source(formula, head=True, poles=as_written)
    if is_condition(value):
        raise FormulaError("this is an equation or a condition, not a formula")
    expr = builder.number(value)
    written = sp.Tuple(*builder.symbols)
    if args is None and declared:
        undeclared = [s for s in argument_order(written) if s.name not in declared]
        args = [*declared, *undeclared]
    order = argument_order(written if args is None else expr, args)
    assumed = (c for c in builder.assumed if c.free_symbols <= {*order})
    given = tuple(dict.fromkeys((*read_domain(domain, order), *assumed)))
    if not as_written:
        _refuse_if_nowhere_real(builder, given, formula if isinstance(formula, str) else None)
    return Formula(expr, order, given, builder.lost(expr))


def read_formula(formula: FormulaLike) -> sp.Expr:
    """Return a formula as an expression in real symbols and exact numbers."""
    return read_function(formula).expr


def argument_order(
    expr: sp.Basic, args: Iterable[Name] | str | None = None
) -> tuple[sp.Symbol, ...]:
    """Return the arguments of `expr`: those in `args`, or else x first and the rest by name."""
    used = sorted(expr.free_symbols, key=lambda s: (s.name != "x", s.name.casefold(), s.name))
    if args is None:
        return tuple(used)
    if isinstance(args, str | sp.Symbol):
        args = args.replace(",", " ").split() if isinstance(args, str) else [args]
    if isinstance(args, set | frozenset) or not isinstance(args, Iterable):
        raise FormulaError(f"the arguments must be a list of names, not {type(args).__name__}")
    order = tuple(_among(name, used) for name in args)
    if repeated := [symbol for symbol in order if order.count(symbol) > 1]:
        raise FormulaError(f"the argument {repeated[0].name!r} is listed twice")
    if missing := [symbol for symbol in used if symbol not in order]:
        raise FormulaError(
            f"the formula uses {missing[0].name!r}, which is not among the arguments"
        )
    return order


def _among(name: Name, symbols: Iterable[sp.Symbol]) -> sp.Symbol:
    """A SymPy symbol's name may be anything, so an exact match comes before tidying the name."""
    return next((symbol for symbol in symbols if symbol.name == name), None) or read_symbol(name)


def _refuse_if_nowhere_real(builder: Builder, given: Domain, text: str | None) -> None:
    needs = tuple(builder.needs)
    if not is_empty(given + needs):
        return
    if is_empty(given):
        raise FormulaError("the domain is empty: its inequalities contradict each other")
    culprit = next(need for i, need in enumerate(needs, 1) if is_empty(given + needs[:i]))
    place = " in its domain" if given and not is_empty(needs) else ""
    reason = f"the formula is nowhere real{place}: a part of it needs {culprit}"
    raise NowhereRealError(reason, text, builder.needs[culprit])
