"""What the rest of Ogive calls to read a user's formula, its arguments and its domain."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import sympy as sp

from ..calculus.builder import Builder, NowhereRealError
from ..derivation import to_text
from ..expr import limits
from ..expr.domains import Domain, DomainLike, is_condition
from ..expr.errors import FormulaError
from ..expr.indexed import is_indexed, written_out
from ..proof import is_empty
from .building import FormulaBuilder
from .conditions import read_domain, refuse_empty
from .letters import Letters
from .sources import built, letters_of, parsed, read_name
from .spelling import identity
from .syntax import Syntax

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
    head
        The y of a leading `y =`, or the f(x) of `f(x) =`.
    """

    expr: sp.Expr
    args: tuple[sp.Symbol, ...]
    given: Domain
    lost: Domain
    head: sp.Expr | None = None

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
    formula: FormulaLike | Syntax,
    args: Iterable[Name] | str | None = None,
    domain: DomainLike = None,
    *,
    as_written: bool = False,
    named: bool = False,
    letters: Letters | None = None,
) -> Formula:
    """Read a formula with its arguments and domain.

    One that is nowhere real is refused, and a pole that cancels in a branch is filled in, unless it
    is wanted `as_written`. σ and its like are written out, unless they are to stay `named`. So are
    sums and products, unless the formula is one of several that share their `letters`.
    """
    source = parsed(formula)
    builder = FormulaBuilder(letters or letters_of([source]), poles=as_written, named=named)
    declared = source.declared if isinstance(source, Syntax) else None
    head = _head(source, builder) if isinstance(source, Syntax) else None
    value = built(source, builder)
    if letters is None and is_indexed(value):
        symbols, builder = builder.symbols, FormulaBuilder(Letters(), poles=as_written, named=named)
        builder.symbols |= symbols
        value, head = builder.rebuild(written_out(value), {}), head and written_out(head)
    if is_condition(value):
        raise FormulaError("this is an equation or a condition, not a formula")
    expr = builder.number(value)
    written = sp.Tuple(*builder.symbols)
    if args is None and declared and head is not None:
        args = list(dict.fromkeys([*head.args, *argument_order(written)]))
    order = argument_order(written if args is None else expr, args)
    assumed = (c for c in builder.assumed if c.free_symbols <= {*order})
    given = tuple(dict.fromkeys((*read_domain(domain, order, letters), *assumed)))
    if not as_written:
        _refuse_if_nowhere_real(builder, given, getattr(source, "text", None))
    return Formula(expr, order, given, builder.lost(expr), head)


def _head(syntax: Syntax, builder: FormulaBuilder) -> sp.Expr | None:
    if syntax.head is None:
        return None
    if not syntax.declared:
        return builder.letters.variable(syntax.head)
    arguments = (builder.letters.variable(name) for name in syntax.declared)
    return sp.Function(syntax.head, real=True)(*arguments)


def read_formula(formula: FormulaLike) -> sp.Expr:
    """Return a formula as an expression in real symbols and exact numbers."""
    return read_function(formula).expr


def argument_order(
    expr: sp.Basic, args: Iterable[Name] | str | None = None
) -> tuple[sp.Symbol, ...]:
    """Return the arguments of `expr`: those in `args`, or else x first and the rest by name."""
    variables = (symbol for symbol in expr.free_symbols if not symbol.is_integer)
    used = sorted(variables, key=lambda s: (s.name != "x", s.name.casefold(), s.name))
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


def _among(name: Name, symbols: Sequence[sp.Symbol]) -> sp.Symbol:
    """Return the symbol that `name` is a spelling of, or else a new one."""
    spelt = name if any(symbol.name == name for symbol in symbols) else read_name(name)
    alike = (symbol for symbol in symbols if identity(symbol.name) == identity(str(spelt)))
    return next(alike, None) or sp.Symbol(str(spelt), real=True)


def _refuse_if_nowhere_real(builder: Builder, given: Domain, text: str | None) -> None:
    needs = tuple(builder.needs)
    for need in needs:
        if need.rel_op == ">=" and need.lhs.is_nonpositive:
            reason = f"the formula is real only where {to_text(-need.lhs)} = 0"
            raise NowhereRealError(reason, text, builder.needs[need])
    if not is_empty(given + needs):
        return
    refuse_empty(given)
    culprit = next(need for i, need in enumerate(needs, 1) if is_empty(given + needs[:i]))
    place = " in its domain" if given and not is_empty(needs) else ""
    reason = f"the formula is nowhere real{place}: a part of it needs {culprit}"
    raise NowhereRealError(reason, text, builder.needs[culprit])
