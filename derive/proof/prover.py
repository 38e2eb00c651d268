"""The questions that can be put to the prover, and the search that answers them."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import TypeVar

import sympy as sp
from sympy.core.relational import Relational
from sympy.polys.fields import FracElement
from sympy.polys.polyerrors import HeuristicGCDFailed

from ..expr.deadline import within
from ..expr.domains import Domain, as_fact
from ..expr.errors import FormulaError
from ..expr.polynomials import monomials, remembered, variables
from ..functions.conditions import real_conditions
from .algebra import Restart
from .cases import Given, first_switch, outcomes, resolved
from .facts import EmptyCaseError
from .normal_form import NormalForms, NotRealError
from .planning import with_forms
from .points import typical_point, value_at
from .signs import ANY, NEGATIVE, POSITIVE, ZERO, Signs, factorise

T = TypeVar("T")

_SECONDS = 4
_LONG = 120
_MOST_SPLITS = 4
_NOWHERE: Signs = frozenset()


class _Scope(Enum):
    """How closely the places where the two sides are real must match."""

    NOT_AT_ALL = auto()
    APART_FROM_EDGES = auto()
    EXACTLY = auto()


def prove_equal(left: sp.Expr, right: sp.Expr, domain: Iterable[Relational] = ()) -> bool:
    """Prove that two expressions are equal on `domain`.

    They must also be real in the same part of it, apart from poles and end points. So
    (x² − 1)/(x − 1) equals x + 1, but log x² equals 2 log x only given x > 0.
    """
    return _prove(sp.S(left), sp.S(right), tuple(domain), _Scope.APART_FROM_EDGES)


def prove_agreement(left: sp.Expr, right: sp.Expr, domain: Iterable[Relational] = ()) -> bool:
    """Prove that two expressions are equal at the points of `domain` where both are real."""
    return _prove(sp.S(left), sp.S(right), tuple(domain), _Scope.NOT_AT_ALL)


def prove_identical(left: sp.Expr, right: sp.Expr, domain: Iterable[Relational] = ()) -> bool:
    """Prove that at every point of `domain`, both expressions are real and equal, or neither is."""
    return _prove(sp.S(left), sp.S(right), tuple(domain), _Scope.EXACTLY)


def possible_signs(expr: sp.Expr, domain: Iterable[Relational] = ()) -> Signs:
    """Return a subset of {−1, 0, 1} that holds the sign of `expr` wherever it is real in `domain`.

    The empty set proves that there is no such point.
    """
    return _attempt(lambda: _signs(sp.S(expr), _given(domain)), ANY)


def is_empty(domain: Iterable[Relational]) -> bool:
    """Prove that no point meets all the inequalities."""
    conditions = tuple(domain)
    return sp.false in conditions or not possible_signs(sp.S.One, conditions)


def prove_holds(relation: Relational, domain: Iterable[Relational] = ()) -> bool:
    """Prove an inequality at the points of `domain` where its sides are real."""
    if not isinstance(relation, Relational):
        return relation == sp.true
    difference, allowed = as_fact(relation)
    return _attempt(lambda: _signs(difference, _given(domain), allowed), ANY) <= allowed


def _given(domain: Iterable[Relational]) -> Given:
    relations = (part for item in domain for part in sp.And.make_args(item))
    return tuple(
        as_fact(r) for r in relations if isinstance(r, Relational) and not r.has(sp.oo, -sp.oo)
    )


def _attempt(work: Callable[[], T], otherwise: T) -> T:
    try:
        return within(_SECONDS, work)
    except (TimeoutError, NotRealError, Restart, HeuristicGCDFailed, RecursionError):
        return otherwise


def _prove(left: sp.Expr, right: sp.Expr, domain: Domain, scope: _Scope) -> bool:
    given, careful = _given(domain), scope is not _Scope.NOT_AT_ALL

    def work() -> bool:
        met = False
        for sides, facts in _cases((left, right), given, careful=careful):
            if careful and not _real_together(sides, facts, scope):
                return False
            signs = _smooth_signs(sides[0], sides[1], facts + _needs(*sides), ZERO, zero_only=True)
            if not signs <= ZERO:
                return False
            met = met or bool(signs)
        return met

    if left == right:
        return not left.has(sp.nan) or left.has(sp.Piecewise)
    if _plainly_differ(left, right, domain):
        return False
    return _attempt(work, False)


def _plainly_differ(left: sp.Expr, right: sp.Expr, domain: Domain) -> bool:
    """Try long expressions at a point first, since a proof that fails can take seconds."""
    both = sp.Tuple(left, right, *domain)
    plain = all(s.is_Symbol and s.is_positive is s.is_integer is None for s in both.free_symbols)
    if not plain or sum(1 for _ in sp.preorder_traversal(sp.Tuple(left, right))) < _LONG:
        return False
    try:
        point = typical_point((left, right), domain, tries=30)
    except FormulaError:  # a function that the oracle does not know
        return False
    if point is None:
        return False
    first, second = value_at(left, point) or 0, value_at(right, point) or 0
    return abs(first - second) > 1e-3 * abs(first) + 1e-100


def _cases(
    exprs: tuple[sp.Expr, ...], facts: Given, *, careful: bool = False
) -> Iterator[tuple[tuple[sp.Expr, ...], Given]]:
    """Yield `exprs` without their switches, with the facts of each case that may occur.

    The cases leave out the points where a switch is not real. With `careful`, that may only
    happen where none of `exprs` is real.
    """
    switch = first_switch(sp.Tuple(*(expr for expr, _ in facts), *exprs))
    if switch is None:
        yield exprs, facts
        return
    smooth = tuple(fact for fact in facts if first_switch(fact[0]) is None)
    for need in _needs(switch) if careful else ():
        stated = need in _needs(*(e for e, _ in facts)) or all(need in _needs(e) for e in exprs)
        if not stated and not _smooth_signs(need[0], sp.S.Zero, smooth) <= need[1]:
            raise NotRealError
    for (expr, signs), value in outcomes(switch):
        if _smooth_signs(expr, sp.S.Zero, smooth + _needs(expr)) & signs:
            yield from _cases(
                tuple(resolved(e, switch, value) for e in exprs),
                ((expr, signs), *((resolved(e, switch, value), s) for e, s in facts)),
                careful=careful,
            )


@remembered
def _needs(*exprs: sp.Expr) -> Given:
    return tuple(as_fact(c) for expr in exprs for c in real_conditions(expr, poles=True))


def _real_together(sides: tuple[sp.Expr, ...], facts: Given, scope: _Scope) -> bool:
    for side, other in (sides, sides[::-1]):
        if other is sp.nan:
            continue
        known = facts + _needs(other)
        # These have poles that no inequality lists, but none on the positive side.
        for function in side.atoms(sp.gamma, sp.polygamma) - other.atoms(sp.gamma, sp.polygamma):
            signs = _smooth_signs(function.args[-1], sp.S.Zero, known)
            if scope is _Scope.EXACTLY and not signs <= POSITIVE:
                return False
        for expr, allowed in _needs(side) if side is not sp.nan else [(sp.S.One, NEGATIVE)]:
            if (expr, allowed) in known:
                continue
            wanted = allowed if scope is _Scope.EXACTLY else allowed | ZERO
            if wanted != ANY and not _smooth_signs(expr, sp.S.Zero, known, wanted) <= wanted:
                return False
    return True


def _signs(expr: sp.Expr, given: Given, hoped: Signs | None = None) -> Signs:
    cases = _cases((expr,), given)
    found = (_smooth_signs(e, sp.S.Zero, facts + _needs(e), hoped) for (e,), facts in cases)
    return _NOWHERE.union(*found)


def _smooth_signs(
    left: sp.Expr,
    right: sp.Expr,
    facts: Given,
    hoped: Signs | None = None,
    *,
    zero_only: bool = False,
    splits: int = 0,
) -> Signs:
    """Return the signs of left − right, splitting into cases where that may narrow them.

    With `hoped`, all that matters is whether they are among those. With `zero_only`, the hope is
    for an identity, and little effort goes into any other argument.
    """
    signs, corner = _unsplit(left, right, facts, zero_only)
    if corner is None or splits == _MOST_SPLITS or (corner, POSITIVE) in facts:
        return signs
    if hoped is not None and signs <= hoped:
        return signs
    found = _NOWHERE
    harmless = hoped if zero_only or hoped is None else hoped | (ANY - signs)
    for side in (POSITIVE, NEGATIVE, ZERO):
        case = ((corner, side), *facts)
        found |= _smooth_signs(left, right, case, harmless, zero_only=zero_only, splits=splits + 1)
        if signs <= found or (harmless and not found <= harmless):
            return signs
    return signs & found


@remembered
def _unsplit(
    left: sp.Expr, right: sp.Expr, facts: Given, zero_only: bool
) -> tuple[Signs, sp.Expr | None]:
    if sp.nan in (left, right, *(expr for expr, _ in facts)):
        return _NOWHERE, None
    try:
        return with_forms(facts, lambda forms: _examine(forms, left, right, zero_only))
    except (EmptyCaseError, ZeroDivisionError):
        return _NOWHERE, None


def _examine(
    forms: NormalForms, left: sp.Expr, right: sp.Expr, zero_only: bool
) -> tuple[Signs, sp.Expr | None]:
    """Return the signs of left − right, and an expression whose sign might settle them."""
    difference = forms.difference(left, right)
    if not difference or (zero_only and _is_hidden_zero(forms, difference)):
        return ZERO, None
    signs = forms.facts.signs(difference, 1) if zero_only else forms.facts.signs(difference)
    corners = [g.arguments[-1] for g in forms.generators if g.function in (sp.Abs, sp.LambertW)]
    if not zero_only:
        corners = [*corners, *forms.facts.undecided(difference)] if len(signs) > 1 else []
    return signs, forms.meaning(corners[0]) if corners and signs != ZERO else None


def _is_hidden_zero(forms: NormalForms, difference: FracElement) -> bool:
    """Look for a factor that is zero by a law which the generators do not show."""
    for factor, power in factorise(difference)[1]:
        if power < 0 or factor.is_term:
            continue
        value = forms.field(factor)
        functions = {forms.generators[index].function for index in variables(factor)}
        if sp.log in functions and forms.is_zero(forms.exp(value) - 1):
            return True
        if sp.exp in functions and len(factor) == 2:
            first, second = map(forms.field, monomials(factor))
            opposite = forms.facts.signs(first * second) == NEGATIVE
            if opposite and forms.is_zero(forms.log(first) - forms.log(second)):
                return True
        if (  # a multiple of π that is smaller than π
            functions & {sp.atan, sp.asin}
            and forms.is_zero(forms.cos_sin(value)[1])
            and forms.facts.signs(forms.form(sp.pi) ** 2 - value**2) == POSITIVE
        ):
            return True
    return False
