"""The edges of a domain of several arguments, as tests that floats can decide."""

from collections.abc import Iterable
from functools import lru_cache

import sympy as sp
from sympy.core.relational import Relational

from ...expr.spec import KernelSpec
from ..rewriting.algebra import split_exponential
from ..rewriting.definitions import apply_definitions
from .landmarks import unsigned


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


def positives(spec: KernelSpec) -> list[sp.Expr]:
    """The rational functions that the domain keeps strictly positive."""
    strict = (sides(condition) for condition in spec.domain if condition.rel_op in ("<", ">"))
    return _decidable(greater - lesser for greater, lesser in strict)


@lru_cache(maxsize=64)
def margins(spec: KernelSpec) -> tuple[sp.Expr, ...]:
    """One polynomial for each open edge: those of the domain, and those that the formula implies.

    The base of a symbolic power gives one, and so does a divisor inside a logarithm or a root.
    """
    found = [*positives(spec), *(c.lhs - c.rhs for c in spec.domain if c.rel_op == "!=")]
    for e in sp.preorder_traversal(spec.formula):
        if e.is_Pow and e.exp.free_symbols:
            found.append(e.base)
        if isinstance(e, sp.log) or (e.is_Pow and not e.exp.is_Integer):
            found.append(sp.denom(e.args[0]))
    factors = (
        f.as_base_exp()[0] for e in _decidable(found) for f in sp.Mul.make_args(sp.together(e))
    )
    return tuple(dict.fromkeys(unsigned(factor) for factor in factors if factor.free_symbols))


def _decidable(expressions: Iterable[sp.Expr]) -> list[sp.Expr]:
    """Anything but a rational function could be zero through rounding alone."""
    return [e for e in expressions if e.free_symbols and e.is_rational_function()]
