"""Domains, as tuples of inequalities: those that users give, and those that a formula needs."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import sympy as sp
from sympy.core.relational import Relational

from .errors import FormulaError

Domain = tuple[Relational, ...]
DomainLike: TypeAlias = Mapping[Any, Any] | Iterable[Any] | str | Relational | None

# Each function's needs, as pairs (relation, u) that mean "u relation 0".
_NEEDS = {
    sp.log: lambda u: [(sp.Gt, u)],
    sp.asin: lambda u: [(sp.Ge, 1 + u), (sp.Ge, 1 - u)],
    sp.acos: lambda u: [(sp.Ge, 1 + u), (sp.Ge, 1 - u)],
    sp.acosh: lambda u: [(sp.Ge, u - 1)],
    sp.atanh: lambda u: [(sp.Gt, 1 + u), (sp.Gt, 1 - u)],
    sp.acoth: lambda u: [(sp.Gt, u**2 - 1)],
    sp.asech: lambda u: [(sp.Gt, u), (sp.Ge, 1 - u)],
    sp.asec: lambda u: [(sp.Ge, u**2 - 1)],
    sp.acsc: lambda u: [(sp.Ge, u**2 - 1)],
    sp.erfinv: lambda u: [(sp.Gt, 1 + u), (sp.Gt, 1 - u)],
    sp.erfcinv: lambda u: [(sp.Gt, u), (sp.Gt, 2 - u)],
    sp.loggamma: lambda u: [(sp.Gt, u)],
    sp.acsch: lambda u: [(sp.Ne, u)],
    sp.coth: lambda u: [(sp.Ne, u)],
    sp.csch: lambda u: [(sp.Ne, u)],
    sp.tan: lambda u: [(sp.Ne, sp.cos(u))],
    sp.sec: lambda u: [(sp.Ne, sp.cos(u))],
    sp.cot: lambda u: [(sp.Ne, sp.sin(u))],
    sp.csc: lambda u: [(sp.Ne, sp.sin(u))],
}


def real_conditions(expr: sp.Expr, *, poles: bool = False) -> Domain:
    """Return the inequalities under which every logarithm, root and the like in `expr` is real.

    Inner operations come first, and each has 0 on its right. A fractional power needs a base
    that is not negative, and a symbolic or irrational power a positive one. The branches of a
    `Piecewise` add nothing, since each applies only in places. With `poles`, divisors must also
    differ from zero.
    """
    found = (condition for node in always_evaluated(expr) for condition in own_conditions(node))
    return tuple(dict.fromkeys(c for c in found if poles or not isinstance(c, sp.Ne)))


def own_conditions(node: sp.Basic) -> Domain:
    """Return what the outermost operation of `node` needs of its operands, poles included."""
    if node.is_Pow:
        needs = _needs_of_power(*node.args)
    else:
        needs = _NEEDS[node.func](node.args[0]) if node.func in _NEEDS else []
    return tuple(
        relation(operand, 0, evaluate=False)
        for relation, operand in needs
        if not (operand.is_positive or (relation is sp.Ge and operand.is_nonnegative))
    )


def _needs_of_power(base: sp.Expr, exponent: sp.Expr) -> list[tuple[type, sp.Expr]]:
    if exponent.is_integer:
        return [] if exponent.is_nonnegative else [(sp.Ne, base)]
    return [(sp.Ge if exponent.is_Number and exponent > 0 else sp.Gt, base)]


def binds(node: sp.Basic) -> bool:
    """Return whether `node` has a variable of its own, as a sum, an integral or a limit does."""
    return isinstance(node, sp.Limit) or bool(getattr(node, "bound_symbols", ()))


def always_evaluated(node: sp.Basic) -> Iterator[sp.Basic]:
    """Yield the parts of `node` that are worked out at every point, innermost first."""
    children = (node.args[0].cond,) if isinstance(node, sp.Piecewise) else node.args
    for child in () if binds(node) else children:
        yield from always_evaluated(child)
    yield node


def read_domain(domain: DomainLike, symbols: Iterable[sp.Symbol]) -> Domain:
    """Return a user's domain as inequalities in `symbols`.

    Parameters
    ----------
    domain : dict, list, str or None
        Open intervals by name, such as ``{"p": (0, 1)}``, or inequalities, such as
        ``["a > b", "0 < p < 1"]``.
    symbols : iterable of Symbol
        The formula's variables. A domain that mentions any other name is refused.
    """
    from .parsing import read_symbol  # the parser needs `own_conditions`

    if domain is None:
        return ()
    named = set()
    if isinstance(domain, Mapping):
        named = set(map(read_symbol, domain))
        conditions = [c for name, ends in domain.items() for c in _read_interval(name, ends)]
    else:
        alone = isinstance(domain, str) or not isinstance(domain, Iterable)
        items: Any = [domain] if alone else domain
        conditions = [c for item in items for c in _read_inequalities(item)]
    known = {symbol.name: symbol for symbol in symbols}
    used = named | {symbol for condition in conditions for symbol in condition.free_symbols}
    if unknown := sorted({symbol.name for symbol in used} - set(known)):
        raise FormulaError(
            f"the domain mentions {unknown[0]!r}, which is not among the variables "
            f"({', '.join(sorted(known)) or 'there are none'})"
        )
    renamed = (c.xreplace({symbol: known[symbol.name] for symbol in used}) for c in conditions)
    return _settled(renamed)


def _read_inequalities(item: Any) -> Domain:
    from .parsing import read_condition

    parts = sp.And.make_args(read_condition(item))
    if any(not isinstance(p, Relational) and p not in (sp.true, sp.false) for p in parts):
        raise FormulaError(f"a domain is a list of inequalities that all hold, not {item!r}")
    if any(isinstance(part, sp.Eq) for part in parts):
        raise FormulaError(f"{item!r} is an equation; put the value in the formula instead")
    return tuple(sorted(parts, key=sp.default_sort_key))


def _read_interval(name: Any, ends: Any) -> Domain:
    from .parsing import read_bound, read_symbol

    if not isinstance(ends, tuple | list) or len(ends) != 2:
        raise FormulaError(f"the domain of {name} must be a pair (low, high), not {ends!r}")
    symbol = read_symbol(name)
    low = -sp.oo if ends[0] is None else read_bound(ends[0])
    high = sp.oo if ends[1] is None else read_bound(ends[1])
    if (low >= high) == sp.true:
        raise FormulaError(f"the domain of {name} is empty: {low} is not below {high}")
    return (symbol > low, symbol < high)


def _settled(conditions: Iterable[sp.Basic]) -> Domain:
    kept = tuple(dict.fromkeys(c for c in conditions if c != sp.true))
    if sp.false in kept:
        raise FormulaError("the domain is empty: one of its inequalities never holds")
    return kept
