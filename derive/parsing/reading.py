"""What the rest of Ogive calls to read a user's formula, its arguments and its domain."""

import numbers
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import sympy as sp

from ..domains import Domain, DomainLike, read_domain, real_conditions
from ..errors import FormulaError
from ..proof import is_empty, prove_holds
from . import limits
from .builder import Builder, NowhereRealError, is_condition
from .syntax import parse
from .text import TextReader
from .tokens import plain_name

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
    somewhere_real: bool = True,
) -> Formula:
    """Read a formula with its arguments and domain; by default, refuse one that is nowhere real."""
    value, builder, declared = _read(formula, head=True)
    if is_condition(value):
        raise FormulaError("this is an equation or a condition, not a formula")
    expr = builder.number(value)
    written = sp.Tuple(expr, *builder.needs, *builder.assumed)
    if args is None and declared:
        undeclared = [s for s in argument_order(written) if s.name not in declared]
        args = [*declared, *undeclared]
    order = argument_order(written if args is None else expr, args)
    assumed = (c for c in builder.assumed if c.free_symbols <= {*order})
    given = tuple(dict.fromkeys((*read_domain(domain, order), *assumed)))
    if somewhere_real:
        _refuse_if_nowhere_real(builder, given, formula if isinstance(formula, str) else None)
    shown = real_conditions(expr, poles=True)
    hidden = (need for need in builder.needs if need not in shown)
    return Formula(expr, order, given, tuple(c for c in hidden if not prove_holds(c, shown)))


def read_formula(formula: FormulaLike) -> sp.Expr:
    """Return a formula as an expression in real symbols and exact numbers."""
    return read_function(formula).expr


def at_point(expr: sp.Expr, values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    """Return `expr` at exact values. Raises `NowhereRealError` if it is not real there."""
    return Builder().rebuild(expr, values)


@limits.in_time
def read_condition(condition: Any) -> sp.Basic:
    """Return a condition such as ``"0 < p < 1"``."""
    value, _, _ = _read(condition, head=False)
    if not is_condition(value):
        raise FormulaError(f"{str(condition)!r} is not an inequality")
    return value


@limits.in_time
def read_bound(bound: Any) -> sp.Expr:
    """Return an end of an interval, which may be infinite."""
    value, _, _ = _read(bound, head=False)
    if is_condition(value):
        raise FormulaError(f"{str(bound)!r} cannot be the end of an interval")
    return value


def read_symbol(name: Any) -> sp.Symbol:
    """Return the real symbol with the name of a string or of another symbol."""
    if isinstance(name, sp.Symbol):
        return sp.Symbol(name.name, real=True)
    if not isinstance(name, str) or not name.strip():
        raise FormulaError(f"{name!r} is not the name of a variable")
    return sp.Symbol(plain_name(name.strip()), real=True)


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


def _read(source: Any, *, head: bool) -> tuple[Any, Builder, list[str]]:
    builder = Builder()
    if not isinstance(source, str):
        return builder.rebuild(_as_sympy(source), {}), builder, []
    syntax = parse(source, head=head)
    return TextReader(syntax, source, builder).read(syntax.tree), builder, syntax.declared


def _as_sympy(source: Any) -> sp.Basic:
    if isinstance(source, numbers.Rational):
        return sp.Rational(int(source.numerator), int(source.denominator))
    if isinstance(source, numbers.Real) and not isinstance(source, sp.Basic):
        return sp.Float(float(source))
    if not isinstance(source, sp.Basic):
        raise FormulaError(f"a formula is text or a SymPy expression, not {type(source).__name__}")
    dummies = source.atoms(sp.Dummy)
    names = [symbol.name for symbol in source.atoms(sp.Symbol)]
    if clashing := sorted(dummy.name for dummy in dummies if names.count(dummy.name) > 1):
        raise FormulaError(f"two different symbols are both called {clashing[0]!r}")
    return source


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
