"""Solving f(x) = y for x, on one smooth piece of f or on each of several."""

from dataclasses import dataclass
from itertools import combinations, islice, pairwise

import sympy as sp
from sympy import Expr, Symbol

from ..calculus.pieces import pieces
from ..expr.arithmetic import substitute
from ..expr.domains import Domain
from ..functions.conditions import real_conditions
from ..proof import is_empty, prove_holds
from . import gathering, peeling
from .equation import Equation, Move, Overlapping, Stuck
from .ranges import simplified

_MOVES = (
    peeling.remove_term,
    peeling.remove_factor,
    peeling.undo_function,
    peeling.undo_power,
    peeling.undo_common_power,
    gathering.solve_rational,
    gathering.divide_through,
    gathering.lambert_form,
    gathering.combine_logarithms,
    gathering.combine_powers,
    gathering.raise_product,
    gathering.spell_out,
    gathering.take_absolute_values,
    gathering.remove_root,
)
_MOST_MOVES = 60
_MOST_PIECES = 8


@dataclass(frozen=True)
class Solution:
    """x = `inverse` for the y in `range`, reached by `moves` where the conditions `case` hold.

    The `facts` relate x and y. They were proved from y = f(x), and some of the moves rely on them.
    """

    inverse: Expr
    range: Domain
    moves: tuple[Move, ...] = ()
    case: Domain = ()
    facts: Domain = ()


def solve(formula: Expr, x: Symbol, y: Symbol, domain: Domain) -> list[Solution]:
    """Return one solution, or one for each piece in order of y. Raises `Stuck`."""
    parts = list(islice(pieces(formula, x, domain + real_conditions(formula)), _MOST_PIECES + 1))
    if len(parts) == 1:
        return [_solve_piece(formula, parts[0].expr, x, y, domain + parts[0].conditions, ())]
    try:
        return [_solve_piece(formula, formula, x, y, domain, ())]
    except Stuck as whole:
        if len(parts) > _MOST_PIECES:
            raise
        try:
            solutions = [_solve_piece(formula, expr, x, y, domain, case) for expr, case in parts]
        except Stuck:
            raise whole from None
        return _in_order(solutions, y, Overlapping(whole.branch))


def _solve_piece(
    formula: Expr, piece: Expr, x: Symbol, y: Symbol, domain: Domain, case: Domain
) -> Solution:
    eq = Equation(piece, x, y, (*domain, *case, *real_conditions(formula, poles=True)))
    if piece != formula:
        eq.rewrite("use the formula that applies here", piece)
    for _ in range(_MOST_MOVES):
        if eq.left == x or not eq.left.has(x) or not any(move(eq) for move in _MOVES):
            break
    if eq.left != x:
        raise Stuck
    _turn_logarithms_over(eq)
    solved = {left: right for left, right in eq.lines if not right.has(x)}
    on_parameters = [condition for condition in eq.domain if not condition.has(x)]
    on_y = [condition for condition in eq.conditions if not condition.has(x)]
    on_x = [
        c for c in (*eq.domain, *eq.conditions) if c.has(x) and not prove_holds(c, on_parameters)
    ]
    found = simplified(
        [
            *on_parameters,
            *on_y,
            *real_conditions(eq.right, poles=True),
            *(c.func(*(substitute(s, solved) for s in c.args), evaluate=False) for c in on_x),
        ],
        y,
    )
    # That the inverse does not divide by a parameter that is 0 goes without saying.
    poles = real_conditions(eq.right, poles=True)
    unsaid = [c for c in found if isinstance(c, sp.Ne) and not c.has(y) and prove_holds(c, poles)]
    return Solution(
        eq.right, tuple(c for c in found if c not in unsaid), tuple(eq.moves), case, eq.facts
    )


def _turn_logarithms_over(eq: Equation) -> None:
    """Write −log(a/b) as log(b/a)."""

    def turned(term: Expr) -> Expr:
        logs = [f for f in sp.Mul.make_args(term) if isinstance(f, sp.log) and f.has(eq.y)]
        if len(logs) != 1 or not term.could_extract_minus_sign():
            return term
        inside = logs[0].args[0]
        if inside.is_Add or not sp.denom(inside).has(eq.y):
            return term
        return -term / logs[0] * sp.log(1 / inside)

    right = sp.Add(*map(turned, sp.Add.make_args(eq.right)))
    if right != eq.right:
        eq.rewrite("turn the fraction over, since −log(a/b) = log(b/a)", eq.left, right)


def _in_order(solutions: list[Solution], y: Symbol, otherwise: Stuck) -> list[Solution]:
    """Sort the pieces by their ranges, which must be intervals that do not overlap."""
    shared = tuple(c for s in solutions for c in s.range if not c.has(y))
    if any(c.lhs != y or c.rel_op[0] not in "<>" for s in solutions for c in s.range if c.has(y)):
        raise otherwise
    if any(prove_holds(c.negated, shared) or c not in s.range for c in shared for s in solutions):
        raise otherwise
    if not all(is_empty(a.range + b.range) for a, b in combinations(solutions, 2)):
        raise otherwise

    def below(a: Solution, b: Solution) -> bool:
        tops, bottoms = bounds(a, y, "<"), bounds(b, y, ">")
        return any(prove_holds(sp.Le(t.rhs, u.rhs), shared) for t in tops for u in bottoms)

    ordered = sorted(solutions, key=lambda b: sum(below(a, b) for a in solutions if a is not b))
    if not all(below(a, b) for a, b in pairwise(ordered)):
        raise otherwise
    return ordered


def bounds(solution: Solution, y: Symbol, direction: str) -> Domain:
    """Return the conditions of the form y < c or y ≤ c, for "<", or their opposites for ">"."""
    return tuple(c for c in solution.range if c.lhs == y and c.rel_op[0] == direction)


def joined(solutions: list[Solution], y: Symbol) -> Solution:
    """Return the inverse of the whole function, from those of its pieces in order."""
    if len(solutions) == 1:
        return solutions[0]
    first, last = solutions[0], solutions[-1]
    hull = (
        *bounds(first, y, ">"),
        *bounds(last, y, "<"),
        *(c for c in first.range if not c.has(y)),
    )
    branches, gaps = [], []
    for lower, upper in pairwise(solutions):
        top, bottom = bounds(lower, y, "<")[0], bounds(upper, y, ">")[0]
        branches.append((lower.inverse, top))
        if not prove_holds(bottom, (*hull, top.negated)):
            gaps.append(_outside(top, bottom))
    return Solution(sp.Piecewise(*branches, (last.inverse, True)), (*hull, *gaps))


def _outside(top: sp.Rel, bottom: sp.Rel) -> sp.Rel:
    """Write "y < a or y ≥ b" as one inequality; an end that is left out is a pole of it."""
    if top.rhs == bottom.rhs:
        return sp.Ne(*top.args)
    ends = ((end.lhs - end.rhs) ** (1 if "=" in end.rel_op else -1) for end in (top, bottom))
    return sp.Ge(sp.Mul(*ends), 0, evaluate=False)
