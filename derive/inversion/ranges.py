"""Conditions on y, made as plain as they can be without changing which y meet them."""

from collections.abc import Iterable, Iterator
from itertools import islice

import sympy as sp
from sympy import Expr, Symbol

from ..expr.arithmetic import power as safe_power
from ..expr.arithmetic import substitute
from ..expr.domains import Domain, above
from ..expr.factoring import Factors, Mask, factors_of, product_of
from ..functions import branches_of
from ..functions.conditions import real_conditions
from ..proof import is_empty, possible_signs, prove_holds

_STRICT = {">=": sp.Gt, "<=": sp.Lt}


def simplified(conditions: Iterable[sp.Rel], y: Symbol) -> Domain:
    """Return plainer conditions that hold at the same points; bounds on y, where it has them."""
    given = (condition for condition in conditions if isinstance(condition, sp.Rel))
    current = tuple(dict.fromkeys(each for c in given for each in _with_needs(c)))
    # Conditions on sinh y, say, are far easier to combine while it is a plain variable.
    calls = (
        call
        for call in sp.Tuple(*current).atoms(sp.Function)
        if call.has(y) and branches_of(call.func)
    )
    z = Symbol(f"value of a function of {y.name}", real=True)
    for call in sorted(
        calls, key=lambda c: (sp.count_ops(c), sp.default_sort_key(c)), reverse=True
    ):
        through = [c for c in current if c.has(call) and not _replaced(c, call, z).has(y)]
        if len(through) > 1:
            in_z = [
                *(c for c in current if not c.has(y)),
                *(_replaced(c, call, z) for c in through),
            ]
            plainer = (
                _replaced(c, z, call) for c in _combined(in_z, z) if c.has(z) or c not in current
            )
            current = (*(c for c in current if c not in through), *plainer)
    return _combined(current, y)


def _replaced(condition: sp.Rel, old: Expr, new: Expr) -> sp.Rel:
    return condition.func(
        *(substitute(side, {old: new}) for side in condition.args), evaluate=False
    )


def _combined(conditions: Iterable[sp.Rel], y: Symbol) -> Domain:
    known: Domain = ()
    for condition in conditions:
        known = _adding(known, condition, y)
    # A later condition may settle a sign that an earlier one left open.
    for condition in known:
        others = tuple(other for other in known if other != condition)
        if condition.has(y):
            known = _adding(others, condition, y)
    known = tuple(dict.fromkeys((*known, *_implied_bounds(known, y))))
    for condition in known:
        others = tuple(other for other in known if other != condition)
        if condition.rel_op in _STRICT and is_empty(
            (*known, sp.Eq(*condition.args, evaluate=False))
        ):
            known = (*others, _STRICT[condition.rel_op](*condition.args, evaluate=False))
    for condition in sorted(known, key=sp.count_ops, reverse=True):
        others = tuple(other for other in known if other != condition)
        grounds = [other for other in others if condition.has(y) or not other.has(y)]
        if all(prove_holds(each, grounds) for each in _with_needs(condition)):
            known = others
    return tuple(sorted(known, key=lambda c: _reading_order(c, y)))


def _with_needs(condition: sp.Rel) -> Domain:
    """A condition also says that its sides are real, which the prover takes for granted."""
    return (*real_conditions(condition, poles=True), condition)


def _adding(known: Domain, condition: sp.Rel, y: Symbol) -> Domain:
    for each in _with_needs(condition):
        known += _Solver(y, known).solve(each)
    return tuple(dict.fromkeys(known))


def _implied_bounds(known: Domain, y: Symbol) -> Iterator[sp.Rel]:
    """Yield bounds that follow from the conditions together, and may replace the awkward ones."""
    awkward = [c for c in known if c.has(y) and c.lhs != y]
    if any(not c.lhs.is_rational_function(y) for c in awkward):
        factors = (factor for c in awkward for factor, _ in factors_of(c.lhs - c.rhs)[1])
        for end in (y - factor for factor in factors if (y - factor).is_number):
            tries = (y > end, y >= end, y < end, y <= end)
            yield from islice((bound for bound in tries if prove_holds(bound, known)), 1)


def _reading_order(condition: sp.Rel, y: Symbol) -> tuple[object, ...]:
    kind = ">", "<", "!", "="
    return not condition.has(y), kind.index(condition.rel_op[0]), sp.default_sort_key(condition)


class _Solver:
    """Rewrites one condition into others that are equivalent where `known` holds."""

    def __init__(self, y: Symbol, known: Domain) -> None:
        self._y = y
        self._known = known

    def solve(self, condition: sp.Rel) -> Domain:
        if condition in self._known or prove_holds(condition, self._known):
            return ()
        if condition.rel_op == "==" or (condition.lhs == self._y and condition.rhs.is_Rational):
            return (condition,)
        if condition.rel_op == "!=":
            factors = factors_of(condition.lhs - condition.rhs)[1]
            return sum((self._nonzero(factor) for factor, _ in factors), ())
        return self._positive(condition.gts - condition.lts, "=" not in condition.rel_op)

    def _signs(self, expr: Expr) -> frozenset[int]:
        return possible_signs(expr, self._known)

    def _side(self, expr: Expr) -> int:
        signs = self._signs(expr)
        return next(iter(signs)) if len(signs) == 1 else 0

    def _nonzero(self, factor: Expr) -> Domain:
        if 0 not in self._signs(factor):
            return ()
        if (line := self._as_line(factor)) and line[0] == self._y and self._side(line[1]):
            return (sp.Ne(self._y, line[2]),)
        return (sp.Ne(factor, 0, evaluate=False),)

    def _positive(self, expr: Expr, strictly: bool) -> Domain:
        constant, factors = factors_of(expr)
        side, open_factors, extra = sp.sign(constant), [], ()
        for factor, power in self._split_quadratics(factors):
            if fixed := self._side(factor):
                side *= fixed ** abs(power)
            elif power % 2 == 0 and (strictly or power < 0):
                extra += self._nonzero(factor)
            else:
                open_factors.append((factor, power if power % 2 == 0 else sp.sign(power)))
        odd = [(factor, power) for factor, power in open_factors if power % 2]
        rest = above(product_of(side, odd), 0, strictly=False)
        squares = (factor for factor, power in open_factors if power % 2 == 0)
        if all(self._holds_at_zero_of(factor, rest) for factor in squares):
            open_factors = odd
        if not open_factors and side > 0:
            return extra
        if all(power % 2 for _, power in open_factors):
            if len(open_factors) == 1:
                ((factor, power),) = open_factors
                return extra + self._one_factor(side * factor, strictly or power < 0)
            if (
                len(open_factors) == 2
                and (both := self._two_factors(side, open_factors, strictly)) is not None
            ):
                return extra + both
        if strictly:  # a quotient has the sign of the product, which has no poles
            open_factors = [(f, 1 if f.has(self._y) else power) for f, power in open_factors]
        return (*extra, above(product_of(side, open_factors), 0, strictly=strictly))

    def _holds_at_zero_of(self, factor: Expr, condition: sp.Rel) -> bool:
        return prove_holds(condition, (*self._known, sp.Eq(factor, 0, evaluate=False)))

    def _split_quadratics(self, factors: Factors) -> Factors:
        split = []
        for factor, power in factors:
            poly = factor.as_poly(self._y) if factor.is_polynomial(self._y) else None
            if poly and poly.degree() == 2 and not self._side(factor):
                a, b, c = poly.all_coeffs()
                if self._side(a) and self._side(gap := sp.expand(b**2 - 4 * a * c)) > 0:
                    roots = ((-b + side * sp.sqrt(gap)) / (2 * a) for side in (1, -1))
                    split += [(a, power), *((self._y - root, power) for root in roots)]
                    continue
            split.append((factor, power))
        return split

    def _two_factors(self, side: int, factors: Factors, strictly: bool) -> Domain | None:
        """Of the two ways for a product to be positive, often only one is possible."""
        ways = [
            tuple(
                above(turn * sign * factor, 0, strictly=strictly or power < 0)
                for sign, (factor, power) in zip((side, 1), factors, strict=True)
            )
            for turn in (1, -1)
        ]
        for way, other in (ways, ways[::-1]):
            if is_empty(self._known + other):
                first = self.solve(way[0])
                return first + _Solver(self._y, self._known + first).solve(way[1])
        return None

    def _one_factor(self, factor: Expr, strictly: bool) -> Domain:
        line = self._as_line(factor)
        if line and (side := self._side(line[1])):
            part, _, bound = line
            if part == self._y:
                relation = (sp.Gt if strictly else sp.Ge)(part, bound, evaluate=False)
                return (
                    relation if side > 0 else relation.reversed.func(part, bound, evaluate=False),
                )
            if (inside := self._inside(part, side, bound, strictly)) is not None:
                return sum(map(self.solve, inside), ())
        terms = sp.Add.make_args(factor)
        smaller = -sp.Add(*(term for term in terms if term.could_extract_minus_sign()))
        return ((sp.Gt if strictly else sp.Ge)(factor + smaller, smaller, evaluate=False),)

    def _as_line(self, factor: Expr) -> tuple[Expr, Expr, Expr] | None:
        """Return (part, slope, root), if `factor` is linear in its only part that holds y."""
        mask = Mask()
        plain = mask.on(factor)
        parts = [part for part in mask.symbols if part.has(self._y)]
        if len(parts) != 1 or (poly := plain.as_poly(mask.symbols[parts[0]])) is None:
            return None
        if poly.degree() != 1:
            return None
        slope, constant = map(mask.off, poly.all_coeffs())
        return parts[0], slope, product_of(*factors_of(-constant / slope))

    def _inside(self, part: Expr, side: int, bound: Expr, strictly: bool) -> Domain | None:
        """Turn side·f(u) > side·bound into conditions on u."""

        def beyond(u: Expr, end: Expr, direction: int) -> Domain:
            return (above(direction * u, direction * end, strictly=strictly),)

        if isinstance(part, sp.Abs) and side < 0:
            return beyond(part.args[0], -bound, 1) + beyond(part.args[0], bound, -1)
        if part.is_Pow and not part.exp.has(self._y) and not part.exp.is_Integer:
            direction = self._side(part.exp)
            if direction and (self._side(bound) > 0 or (bound == 0 and direction > 0)):
                return beyond(part.base, safe_power(bound, 1 / part.exp), side * direction)
        for branch in branches_of(part.func):
            needs = branch.where(part.args[0]) + branch.reaches(bound)
            if all(prove_holds(need, self._known) for need in needs):
                end = branch.inverse(bound)
                if end.is_finite is not False and not end.has(sp.I, sp.nan):
                    return beyond(part.args[0], end, side if branch.increasing else -side)
        return None
