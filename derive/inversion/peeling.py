"""Moves that undo the outermost operation on the left, when x is in only one of its operands."""

from collections.abc import Callable

import sympy as sp
from sympy import Expr

from ..derivation import equation
from ..derivation.prose import Prose
from ..expr.arithmetic import is_awkward_root
from ..expr.arithmetic import power as safe_power
from ..expr.domains import above
from ..expr.factoring import factors_of, product_of, shortest
from ..functions import RECORDS, branches_of
from ..functions.conditions import real_conditions
from .equation import Equation, Stuck

_ROOTS = {2: "square", 3: "cube"}


def _nonzero(value: Expr) -> sp.Ne:
    return sp.Ne(value, 0, evaluate=False)


def remove_term(eq: Equation) -> bool:
    """u + c = r."""
    constant, rest = eq.left.as_independent(eq.x, as_Add=True)
    if constant == 0:
        return False
    negative = not constant.is_Add and constant.could_extract_minus_sign()
    reason = Prose("add ", -constant) if negative else Prose("subtract ", constant)
    eq.both_sides(lambda side: side - constant, reason, rest, eq.as_fraction(eq.right - constant))
    return True


def remove_factor(eq: Equation) -> bool:
    """c·u = r."""
    constant, rest = eq.left.as_independent(eq.x, as_Add=False)
    if constant == 1:
        return False
    if constant == -1:
        reason = "change the signs"
    elif sp.numer(constant) in (1, -1):
        reason = Prose("multiply by ", 1 / constant)
    else:
        reason = Prose("divide by ", constant)
    eq.require(_nonzero(constant))
    tidy = eq.factored if constant.has(eq.y) else eq.as_fraction
    eq.both_sides(lambda side: side / constant, reason, rest, tidy(eq.right / constant))
    return True


def undo_function(eq: Equation) -> bool:
    """f(u) = r."""
    function = eq.left.func
    branches = branches_of(function)
    if not branches and function in RECORDS and (definition := RECORDS[function].definition):
        eq.rewrite(f"use the definition of {RECORDS[function].name}", definition(*eq.left.args))
        return True
    if function is sp.Abs:
        eq.require(above(eq.right, 0, strictly=False))
        _choose_sign(eq, eq.left.args[0], lambda side: side, eq.right, "remove the bars")
        return True
    if not branches:
        return False
    (u,) = eq.left.args
    branch = next((each for each in branches if eq.holds(each.where(u))), None)
    if branch is None:
        raise Stuck(branches[0].where(u))
    eq.require(*branch.reaches(eq.right))
    eq.both_sides(branch.inverse, branch.reason, u)
    return True


def undo_power(eq: Equation) -> bool:
    """uᵖ = r, or bᵘ = r."""
    if not eq.left.is_Pow:
        return False
    base, exponent = eq.left.args
    if not base.has(eq.x):
        eq.require(above(eq.right, 0))
        eq.both_sides(sp.log, "take logarithms", exponent * sp.log(base))
    elif exponent.has(eq.x):
        return False
    elif exponent.is_Number and exponent < 0:
        eq.require(_nonzero(eq.right))
        turned = eq.as_fraction(1 / eq.right)
        eq.both_sides(lambda side: 1 / side, "take reciprocals", base**-exponent, turned)
    elif exponent.is_Integer:
        take_root(eq, base, int(exponent))
    else:
        _raise_to_reciprocal(eq, base, exponent)
    return True


def undo_common_power(eq: Equation) -> bool:
    """uⁿ/vⁿ = r, which is how SymPy writes (u/v)ⁿ."""
    powers = [factor.as_base_exp() for factor in sp.Mul.make_args(eq.left)]
    if len(powers) < 2 or not all(power.is_Integer for _, power in powers):
        return False
    if (degree := sp.igcd(*(power for _, power in powers))) == 1:
        return False
    take_root(eq, sp.Mul(*(base ** (power // degree) for base, power in powers)), degree)
    return True


def _raise_to_reciprocal(eq: Equation, base: Expr, exponent: Expr) -> None:
    eq.require(above(eq.right, 0, strictly=not exponent.is_Number), _nonzero(exponent))
    power = 1 / exponent
    reason = _ROOTS.get(power) or Prose("raise to the power ", power)
    if is_awkward_root(power) and eq.right.as_coeff_Mul()[0] not in (1, -1):
        eq.afresh((above(base, 0, strictly=False),), reason, base, safe_power(eq.right, power))
    else:
        eq.both_sides(lambda side: side**power, reason, base)


def take_root(eq: Equation, base: Expr, degree: int) -> None:
    """Undo a whole power, on the branch that the domain picks."""
    name = f"{_ROOTS[degree]} root" if degree in _ROOTS else f"root of order {degree}"
    power = sp.Rational(1, degree)
    if degree % 2 == 0:
        eq.require(above(eq.right, 0, strictly=False))
        _choose_sign(eq, base, lambda side: side**power, _root(eq, power), f"take the {name}")
    elif side := eq.side_of(base):
        eq.require(above(side * eq.right, 0, strictly=False))
        eq.both_sides(lambda s: side * (side * s) ** power, f"take the {name}", base)
    else:
        reason = f"take the real {name}, which keeps the sign"
        eq.both_sides(lambda s: sp.sign(s) * sp.Abs(s, evaluate=False) ** power, reason, base)


def _root(eq: Equation, power: sp.Rational) -> Expr:
    """Return the root of the right side, factor by factor if one of them is a square."""
    constant, factors = eq.oriented(*factors_of(eq.right))
    whole = [(f, count) for f, count in factors if count % power.q == 0]
    rest = [(f, count) for f, count in factors if count % power.q]
    if not whole or any(count < 0 or f.is_Add for f, count in whole):
        return safe_power(eq.right, power)
    outside = sp.Mul(*((eq.side_of(f) * f or sp.Abs(f)) ** (count * power) for f, count in whole))
    top, bottom = map(shortest, sp.fraction(product_of(constant, rest)))
    if eq.signs(bottom) == {1}:
        return outside * safe_power(top, power) / safe_power(bottom, power)
    return outside * safe_power(top / bottom, power)


def _choose_sign(
    eq: Equation, u: Expr, size_of: Callable[[Expr], Expr], size: Expr, reason: str
) -> None:
    """Go on to u = ±size, where `size_of` turns the left side into |u|."""
    if side := eq.side_of(u):
        if u.has(eq.y):
            eq.facts += (above(side * u, 0, strictly=False),)
        known = (sp.Ge if side > 0 else sp.Le)(u, 0, evaluate=False)
        reason = Prose(f"{reason}, knowing that ", known)
        eq.both_sides(lambda s: side * size_of(s), reason, u, side * size)
        return
    # The sign that was lost in squaring may still be read off an earlier line.
    for earlier, value in eq.lines:
        for side in (1, -1):
            if not earlier.has(eq.y) and eq.signs(sp.sign(earlier) - side * sp.sign(u)) == {0}:
                if not isinstance(eq.left, sp.Abs):
                    eq.both_sides(size_of, reason, sp.Abs(u, evaluate=False), size)
                fact = equation(sp.sign(u), side * sp.sign(value))
                signed = side * _with_sign_of(value, size)
                eq.require(*real_conditions(signed))
                eq.afresh((fact,), "do all this to the first equation, keeping the sign", u, signed)
                return
    raise Stuck(() if u.has(eq.y) else (above(u, 0),))


def _with_sign_of(value: Expr, size: Expr) -> Expr:
    rest = size / sp.Abs(value)
    return sp.sign(value) * size if sp.count_ops(rest) > sp.count_ops(size) else value * rest
