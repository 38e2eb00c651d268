"""Write an inequality so that floats can decide it: by the signs of simple factors."""

from collections.abc import Callable
from itertools import product
from math import prod

import sympy as sp

from .algebra import factorise, size, split_exponential
from .primitives import expm1, log1p

_MOST_FACTORS = 3
_LONGEST = 200  # nodes
_SIGN_OF_ARGUMENT = (expm1, log1p, sp.erf, sp.erfinv, sp.atan, sp.LambertW)
_INCREASING = (*_SIGN_OF_ARGUMENT, sp.log)

Holds = Callable[[sp.Basic], bool]


def simplest(condition: sp.Basic, always_holds: Holds) -> sp.Basic:
    """A condition that says the same as a ≥ b wherever both sides are real."""
    if always_holds(condition):
        return sp.true
    if not isinstance(condition, sp.Le | sp.Ge):
        return condition
    return _not_negative(condition.gts - condition.lts, always_holds)


def _not_negative(e: sp.Expr, always_holds: Holds) -> sp.Basic:
    sign, doubtful, zeros = 1, [], []
    for factor, power in _factors(e):
        signs = [s for s in (1, -1) if power % 2 == 0 or always_holds(_has_sign(factor, s))]
        if not signs:
            doubtful.append(factor)
            continue
        sign *= signs[0]
        never_zero = (factor.is_Symbol and power % 2) or factor.is_nonzero
        zeros += [] if power < 0 or never_zero else [sp.Eq(factor, 0, evaluate=False)]
    if len(doubtful) > _MOST_FACTORS:
        return _has_sign(e, 1)
    ways = (signs for signs in product((1, -1), repeat=len(doubtful)) if prod(signs) == sign)
    return sp.Or(*zeros, *(sp.And(*map(_has_sign, doubtful, signs)) for signs in ways))


def _factors(e: sp.Expr) -> list[tuple[sp.Expr, int]]:
    """Factors whose product has the sign of `e`."""
    found = []
    short = size(e) <= _LONGEST and not e.is_number
    for factor, power in (short and factorise(e, True)) or [(e, 1)]:
        inner = _with_the_same_sign(factor)
        found += (
            [(factor, power)] if inner is None else [(f, n * power) for f, n in _factors(inner)]
        )
    return found


def _with_the_same_sign(e: sp.Expr) -> sp.Expr | None:
    """By undoing an increasing function."""
    if isinstance(e, _SIGN_OF_ARGUMENT):
        return e.args[0]
    if isinstance(e, sp.log) and e.free_symbols:
        return e.args[0] - 1
    if not (e.is_Add and len(e.args) == 2 and e.free_symbols):
        return None
    (a, p), (b, q) = sorted(map(split_exponential, e.args), key=lambda t: bool(t[0].is_negative))
    if p != q and a.is_number and b.is_number and a.is_positive and b.is_negative:
        return p - q + sp.log(-a / b)
    (a, f), (b, g) = (term.as_coeff_Mul() for term in e.args)
    if a == -b and f.func is g.func and isinstance(f, _INCREASING):
        return a * (f.args[0] - g.args[0])
    return None


def _has_sign(e: sp.Expr, sign: int) -> sp.Basic:
    """With the terms moved so that two arguments, or one and a number, are compared directly."""
    if e.is_number:
        return sp.true if sign * e >= 0 else sp.false
    (x, *others), relation = sorted(e.free_symbols, key=str), ">=" if sign > 0 else "<="
    line = e.as_poly(x)
    if line is not None and line.degree() == 1 and line.nth(1).is_number:
        other = -line.nth(0) / line.nth(1)
        if other.is_number or other in others:
            relation = ">=" if sign * line.nth(1) > 0 else "<="
            return sp.Rel(x, other, relation, evaluate=False)
    return sp.Rel(e, 0, relation, evaluate=False)
