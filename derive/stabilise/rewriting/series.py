"""Truncated series: the last way to make terms cancel on paper and not in floating point."""

import math
from functools import cache

import sympy as sp
from flint import arb

from ...oracle import working_precision
from ...oracle.series import taylor_coefficients
from .primitives import Primitive, expm1, log1p, scaled_normal_tail, textbook
from .rules import Rule, a

ORDER = 9
NAME = "replace by its series, with a bounded remainder"
_DIGITS = 40
_RADIUS = sp.Rational(1, 8)


class remainder(Primitive):
    """An unknown number, no larger than its first argument. The second tells whose it is."""

    nargs = 2
    is_remainder = True
    tex = "R"

    @staticmethod
    def meaning(*_: sp.Expr) -> sp.Expr:
        return sp.S.Zero


def _taylor(function: sp.Expr, label: int, centre: int = 0) -> sp.Expr:
    """With Lagrange's remainder, whose coefficient is enclosed over the whole radius."""
    term, total, step = sp.expand_func(function), sp.S.Zero, a - centre
    for n in range(ORDER + 1):
        coefficient = term.subs(a, centre) / sp.factorial(n)
        if coefficient.has(sp.zeta):  # which nothing else can compute
            coefficient = sp.Rational(coefficient.evalf(_DIGITS + 2))
            total += remainder(step**n / 10**_DIGITS, label)
        total += coefficient * step**n
        term = sp.Add(*(sp.expand_mul(each.diff(a)) for each in sp.Add.make_args(term)))
    with working_precision(64):
        found = taylor_coefficients(textbook(function), a, arb(centre, float(_RADIUS)), ORDER + 2)
        assert found
        power = math.frexp(float(found[-1].abs_upper()))[1]
    return total + remainder(sp.Integer(2) ** power * step ** (ORDER + 1), label)


def _normal_tail(label: int) -> sp.Expr:
    """The solution in powers of 1/a of T′ = aT − 1/√(2π), which the scaled tail satisfies.

    Each step integrates by parts and leaves a positive integral, so the first term left out bounds
    the remainder for any a > 0.
    """
    term, total = 1 / (sp.sqrt(2 * sp.pi) * a), sp.S.Zero
    for _ in range(ORDER):
        total += term
        term = term.diff(a) / a
    return total + remainder(term, label)


@cache
def series_rules() -> tuple[Rule, ...]:
    small = (a > -_RADIUS, a < _RADIUS)
    functions = (expm1, log1p, sp.sin, sp.tan, sp.atan, sp.erf)
    return (
        *(Rule(NAME, f(a), _taylor(f(a), n), needs=small) for n, f in enumerate(functions)),
        Rule(NAME, scaled_normal_tail(a), _normal_tail(len(functions)), (a > 8,), (a > 0,)),
    )


@cache
def root_series_rules() -> tuple[Rule, ...]:
    """For log Γ beside its roots, where rounding its argument loses every digit."""
    log_gamma = sp.loggamma(a)
    return tuple(
        Rule(
            NAME,
            log_gamma,
            _taylor(log_gamma, -root, root),
            needs=(a > root - _RADIUS, a < root + _RADIUS),
        )
        for root in (1, 2)
    )
