"""Every solution of some equations, as values for some of their variables."""

from collections.abc import Iterator
from typing import NamedTuple

import sympy as sp
from sympy import Expr, Symbol

from ..calculus.builder import NowhereRealError, at_point
from ..calculus.differentiation import differentiate
from ..calculus.pieces import pieces, switches
from ..expr.domains import Domain, above
from ..expr.factoring import factors_of, linear_root, product_of
from ..functions.conditions import real_conditions
from ..proof import is_empty, possible_signs
from .equation import Stuck
from .solving import solve

_MOST_CASES = 16


class Zero(NamedTuple):
    """Values for some variables, in terms of others that meet `conditions`."""

    values: dict[Symbol, Expr]
    conditions: Domain


def common_zeros(exprs: list[Expr], domain: Domain) -> list[Zero]:
    """Return cases that cover all points of `domain` where each is zero. Raises `Stuck`."""
    if not exprs:
        return [Zero({}, domain)]
    first, *rest = exprs
    domain += real_conditions(first, poles=True)
    found = []
    for factor in _factors_that_vanish(first, domain):
        for zero, more in _for_any_variable(factor, domain):
            try:
                conditions = _at(domain + zero.conditions, zero.values)
                others = [at_point(expr, zero.values) for expr in (*more, *rest)]
            except NowhereRealError:
                continue
            for inner in [] if is_empty(conditions) else common_zeros(others, conditions):
                values = {x: at_point(value, inner.values) for x, value in zero.values.items()}
                found.append(Zero(values | inner.values, inner.conditions))
    if len(found) > _MOST_CASES:
        raise Stuck
    return found


def zeros_in(expr: Expr, x: Symbol, domain: Domain) -> list[Zero]:
    """Return the values of x at which `expr` is zero, unless it is so for every x."""
    found: list[Zero] = []
    for piece, case in pieces(expr, x, domain):
        factors = list(_factors_that_vanish(piece, domain + case))
        if 0 in factors:
            raise Stuck
        case += tuple(sp.Ne(factor, 0, evaluate=False) for factor in factors if not factor.has(x))
        for factor in (factor for factor in factors if factor.has(x)):
            for zero in _roots(factor, x, domain + case):
                try:
                    conditions = _at(domain + case + zero.conditions, zero.values)
                except NowhereRealError:
                    continue
                if not is_empty(conditions) and all(zero.values != z.values for z in found):
                    found.append(Zero(zero.values, conditions))
    return found


def _at(conditions: Domain, values: dict[Symbol, Expr]) -> Domain:
    there = (at_point(condition, values) for condition in conditions)
    return tuple(dict.fromkeys(condition for condition in there if condition != sp.true))


def _factors_that_vanish(expr: Expr, domain: Domain) -> Iterator[Expr]:
    constant, factors = factors_of(expr)
    if constant == 0:
        yield sp.S.Zero
    yield from (f for f, power in factors if power > 0 and 0 in possible_signs(f, domain))


def _for_any_variable(factor: Expr, domain: Domain) -> list[tuple[Zero, list[Expr]]]:
    """Solve for the easiest variable. Each case comes with what else must be zero in it."""
    if factor.is_number and possible_signs(factor) == {0}:
        return [(Zero({}, ()), [])]
    symbols = sorted(factor.free_symbols, key=sp.default_sort_key)
    lines = [(x, *line) for x in symbols if (line := linear_root(factor, x))]
    for x, slope, root in sorted(
        lines, key=lambda line: sp.count_ops(line[1]) + len(line[1].free_symbols)
    ):
        flat = [(Zero({}, ()), [slope, factor.xreplace({x: sp.S.Zero})])]
        sloping = Zero({x: root}, (sp.Ne(slope, 0, evaluate=False),))
        return [(sloping, []), *(flat if 0 in possible_signs(slope, domain) else [])]
    for x in symbols:
        try:
            lead = sp.LC(factor, x) if factor.is_polynomial(x) else differentiate(factor, x)
            if symbols == [x] or (not switches(factor) and 0 not in possible_signs(lead, domain)):
                return [(zero, []) for zero in zeros_in(factor, x, domain)]
        except Stuck:
            continue
    raise Stuck


def _roots(factor: Expr, x: Symbol, domain: Domain, splits: int = 2) -> list[Zero]:
    if line := linear_root(factor, x):
        return [
            Zero(
                {x: product_of(*factors_of(line[1]))},
                (sp.Ne(line[0].primitive()[1], 0, evaluate=False),),
            )
        ]
    if factor.is_polynomial(x) and sp.degree(factor, x) == 2:
        a, b, c = (factor.diff(x, n).xreplace({x: sp.S.Zero}) / sp.factorial(n) for n in (2, 1, 0))
        gap = sp.expand(b**2 - 4 * a * c)
        if possible_signs(gap, domain) == {-1}:
            return []
        needs = (sp.Ne(a, 0, evaluate=False), above(gap, 0, strictly=False))
        root = sp.sqrt(sp.factor_terms(gap))
        return [Zero({x: -b / (2 * a) + side * root / (2 * a)}, needs) for side in (-1, 1)]
    y = sp.Symbol("value of the factor", real=True)
    try:
        solutions = solve(factor, x, y, domain)
    except Stuck as stuck:
        if len(stuck.branch) != 1 or not splits:
            raise
        sides = (stuck.branch[0], stuck.branch[0].negated)
        return [zero for side in sides for zero in _roots(factor, x, (*domain, side), splits - 1)]
    found = []
    for solution in solutions:
        try:
            value = at_point(solution.inverse, {y: sp.S.Zero})
            found.append(Zero({x: value}, _at(solution.range, {y: sp.S.Zero})))
        except NowhereRealError:
            continue
    return found
