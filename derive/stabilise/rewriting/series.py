"""Truncated series: the last way to make terms cancel on paper and not in floating point."""

from functools import cache

import sympy as sp

from .primitives import expm1, log1p, scaled_normal_tail
from .rules import Rule, a

ORDER = 9
_NAME = "replace by its series"


def _maclaurin(function: sp.Expr) -> sp.Expr:
    term, total = sp.expand_func(function), sp.S.Zero
    for n in range(ORDER + 1):
        total += term.subs(a, 0) * a**n / sp.factorial(n)
        term = sp.factor_terms(term.diff(a))
    return total


def _normal_tail() -> sp.Expr:
    """The solution in powers of 1/a of T′ = aT − 1/√(2π), which the scaled tail satisfies."""
    term, total = 1 / (sp.sqrt(2 * sp.pi) * a), sp.S.Zero
    for _ in range(ORDER):
        total += term
        term = term.diff(a) / a
    return total


@cache
def series_rules() -> tuple[Rule, ...]:
    """Approximations, not identities: measurement decides where they are good enough."""
    small = (a > -sp.Rational(1, 8), a < sp.Rational(1, 8))
    functions = (expm1, log1p, sp.sin, sp.tan, sp.atan, sp.erf)
    return (
        *(Rule(_NAME, f(a), _maclaurin(f(a)), small) for f in functions),
        Rule(_NAME, scaled_normal_tail(a), _normal_tail(), (a > 8,)),
    )


def is_approximate(rule_names: tuple[str, ...]) -> bool:
    return _NAME in rule_names
