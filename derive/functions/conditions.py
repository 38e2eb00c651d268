"""The conditions under which a formula is real."""

from collections.abc import Callable

import sympy as sp

from ..expr.domains import Domain, always_evaluated

# Each function's needs, as pairs (relation, u) that mean "u relation 0".
_NEEDS: dict[type, Callable[..., list[tuple[type, sp.Expr]]]] = {
    sp.log: lambda u, *base: [(sp.Gt, u)],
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
    sp.atan2: lambda u, v: [(sp.Ne, u**2 + v**2)],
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
        needs = _NEEDS[node.func](*node.args) if node.func in _NEEDS else []
    return tuple(
        relation(operand, 0, evaluate=False)
        for relation, operand in needs
        if not (operand.is_positive or (relation is sp.Ge and operand.is_nonnegative))
    )


def _needs_of_power(base: sp.Expr, exponent: sp.Expr) -> list[tuple[type, sp.Expr]]:
    if exponent.is_integer:
        return [] if exponent.is_nonnegative else [(sp.Ne, base)]
    return [(sp.Ge if exponent.is_Number and exponent > 0 else sp.Gt, base)]
