"""Whether an equality follows from some equations."""

import sympy as sp
from sympy import Expr

from ..calculus.builder import NowhereRealError, at_point
from ..calculus.sums import instances, prove_for_any_length
from ..derivation import conditions_in_text
from ..expr.domains import Domain
from ..expr.indexed import is_indexed
from ..inversion.equation import Stuck
from ..inversion.zeros import Zero, common_zeros
from ..parsing import Formula
from ..proof import prove_agreement
from .judging import Claim, judged, with_places
from .verdict import RIGHT, UNKNOWN, Verdict


def follows(left: Formula, right: Formula, givens: list[Expr], domain: Domain) -> Verdict:
    """Judge left = right at the points of `domain` where each of `givens` is zero."""
    if not givens:
        return judged(left, right, domain, everywhere=False)
    known = (*domain, *left.lost, *right.lost)
    for facts in ((), tuple(sp.Eq(each, 0, evaluate=False) for each in givens)):
        if prove_for_any_length(left.expr, right.expr, known + facts, prove_agreement):
            return RIGHT
    claim = sp.Tuple(left.expr, right.expr, *givens)
    if not is_indexed(claim):
        return _at_solutions(left.expr, right.expr, givens, known)
    found = []
    for places, (first, second, *equations), conditions in instances(claim, known):
        found.append(_at_solutions(first, second, equations, conditions))
        if found[-1].status == "refuted":
            return with_places(found[-1], places)
    return Verdict("undecided", "it was proved only for short sums") if all(found) else UNKNOWN


def _at_solutions(left: Expr, right: Expr, givens: list[Expr], domain: Domain) -> Verdict:
    try:
        zeros = common_zeros(givens, domain)
    except (Stuck, NowhereRealError):
        return UNKNOWN
    verdicts = [(zero, _at_solution(left, right, zero)) for zero in zeros]
    judged_ones = [(zero, verdict) for zero, verdict in verdicts if verdict is not None]
    if zeros and not judged_ones:
        return Verdict("refuted", "it has no real value where the lines above hold")
    wrong = [(zero, verdict) for zero, verdict in judged_ones if verdict.status == "refuted"]
    letters = left.free_symbols | right.free_symbols
    for zero, verdict in wrong:
        # To divide a·x = a·b by a is right, if a is not zero.
        if zero.values.keys() & letters or len(wrong) == len(judged_ones):
            return verdict
    if wrong:
        unequal = (sp.Ne(x, value, evaluate=False) for x, value in wrong[0][0].values.items())
        return Verdict("undecided", f"it needs {conditions_in_text(unequal)}")
    return RIGHT if judged_ones and all(verdict for _, verdict in judged_ones) else UNKNOWN


def _at_solution(left: Expr, right: Expr, zero: Zero) -> Verdict | None:
    """Return the verdict in one case, or None if the sides have no value in it."""
    try:
        sides = [at_point(side, zero.values) for side in (left, right)]
    except NowhereRealError:
        return None
    symbols = tuple(sp.Tuple(*zero.values.values(), *zero.conditions).free_symbols)
    first, second = (Formula(side, (*side.free_symbols, *symbols), (), ()) for side in sides)
    claim = Claim(first, second, zero.conditions, everywhere=False, tied=zero.values)
    verdict = claim.verdict()
    return None if claim.is_never_real else verdict
