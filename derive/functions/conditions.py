"""The conditions under which a formula is real."""

import sympy as sp

from ..expr.domains import Domain, always_evaluated
from . import RECORDS


def real_conditions(expr: sp.Expr, *, poles: bool = False, within_sums: bool = False) -> Domain:
    """Return the inequalities under which every logarithm, root and the like in `expr` is real.

    Inner operations come first, and each has 0 on its right. A fractional power needs a base
    that is not negative, and a symbolic or irrational power a positive one. The branches of a
    `Piecewise` add nothing, since each applies only in places. With `poles`, divisors must also
    differ from zero. With `within_sums`, so must the term of a sum be real, and the factor of a
    product be positive if its logarithm is taken.
    """
    found = [condition for node in always_evaluated(expr) for condition in own_conditions(node)]
    for node in always_evaluated(expr) if within_sums else ():
        if isinstance(node, sp.Sum | sp.Product):
            found += real_conditions(node.function, poles=poles, within_sums=True)
        elif isinstance(node, sp.log):
            products = (f for f in sp.Mul.make_args(node.args[0]) if isinstance(f, sp.Product))
            found += [sp.Gt(each.function, 0, evaluate=False) for each in products]
    return tuple(dict.fromkeys(c for c in found if poles or not isinstance(c, sp.Ne)))


def own_conditions(node: sp.Basic) -> Domain:
    """Return what the outermost operation of `node` needs of its operands, poles included."""
    if node.is_Pow:
        needs = _needs_of_power(*node.args)
    else:
        needs = RECORDS[node.func].domain(*node.args) if node.func in RECORDS else ()
    return tuple(
        need
        for need in needs
        if not (need.lhs.is_positive or (need.rel_op == ">=" and need.lhs.is_nonnegative))
    )


def _needs_of_power(base: sp.Expr, exponent: sp.Expr) -> Domain:
    if exponent.is_integer:
        return () if exponent.is_nonnegative else (sp.Ne(base, 0, evaluate=False),)
    relation = sp.Ge if exponent.is_Number and exponent > 0 else sp.Gt
    return (relation(base, 0, evaluate=False),)
