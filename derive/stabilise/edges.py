"""The edges of a domain of several arguments, as tests that floats can decide."""

from functools import lru_cache

import sympy as sp
from sympy.core.relational import Relational

from ..catalogue import KernelSpec
from .algebra import split_exponential
from .rules import apply_definitions


def sides(condition: Relational) -> tuple[sp.Expr, sp.Expr]:
    """The greater and lesser sides, or their logarithms where those cannot overflow."""
    given = condition.args if condition.rel_op == "!=" else (condition.gts, condition.lts)
    greater, lesser = (apply_definitions(side)[0] for side in given)
    terms = [split_exponential(term) for term in sp.Add.make_args(greater - lesser)]
    if (
        len(terms) == 2
        and all(size.is_number for size, _ in terms)
        and terms[0][0] * terms[1][0] < 0
    ):
        (a, p), (b, q) = sorted(terms, key=lambda term: bool(term[0] < 0))
        return p + sp.log(a), q + sp.log(-b)
    return greater, lesser


@lru_cache(maxsize=64)
def margins(spec: KernelSpec) -> tuple[sp.Expr, ...]:
    """What is zero on each open edge: those of the domain, and those that the formula implies.

    The base of a symbolic power is one, and so is a divisor inside a logarithm or a root.
    """
    strict = (sides(condition) for condition in spec.domain if condition.rel_op in ("<", ">", "!="))
    found = [greater - lesser for greater, lesser in strict]
    for e in sp.preorder_traversal(spec.formula):
        if e.is_Pow and e.exp.free_symbols:
            found.append(e.base)
        if isinstance(e, sp.log) or (e.is_Pow and not e.exp.is_Integer):
            found.append(sp.denom(e.args[0]))
    # Anything but a rational function could be zero or NaN through rounding alone.
    return tuple(dict.fromkeys(e for e in found if e.free_symbols and e.is_rational_function()))
