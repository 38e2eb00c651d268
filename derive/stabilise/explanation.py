"""A kernel's forms as a derivation, each checked against the textbook formula."""

import numpy as np
import sympy as sp
from sympy.core.function import AppliedUndef

from ..derivation import Derivation, to_text
from ..expr.errors import StepError
from ..expr.spec import KernelSpec
from ..oracle import Oracle
from .approximation.polynomials import P
from .line_search import AT_A_POINT
from .regimes.cases import Case
from .rewriting.coincidences import LIMIT
from .rewriting.series import remainder
from .stabiliser import Account

_PROVED = "On each of these ranges, interval arithmetic has bounded the form's error."
_GUARDED = (
    "A form is used where its conditions hold and a running estimate of its rounding error is "
    "within the bound. Otherwise the next is tried."
)
_ELSEWHERE = "Everywhere else it tries the following in turn, until one is within the bound."
_LAST = "Should none of them be sure, the formula is evaluated in as many digits as it takes."
_SPOT_CHECKS = 200


def explain(spec: KernelSpec, account: Account) -> Derivation:
    """The float64 kernel's cases, in the order in which it tries them."""
    chain = Derivation("The accurate form", domain=spec.domain)
    chain = chain.start(spec.formula, "the textbook formula").conclude()
    one_argument = len(spec.args) == 1
    # The usual form may come again under a guard that reaches further.
    cases = dict.fromkeys(
        each
        for each in (*account.cases[64], *account.fallback)
        if each.form.expression is not sp.nan
    )
    numbered = list(enumerate(cases, 1))
    for number, case in numbered:
        chain = _with_case(chain, number, case, spec) if case in account.cases[64] else chain
    if account.cases[64]:
        chain = chain.advise(_PROVED if one_argument else _GUARDED)
    if account.fallback:
        chain = chain.advise(_ELSEWHERE) if one_argument else chain
        for number, case in numbered:
            chain = chain if case in account.cases[64] else _with_case(chain, number, case, spec)
        chain = chain.advise(_LAST)
    return chain


def _with_case(chain: Derivation, number: int, case: Case, spec: KernelSpec) -> Derivation:
    form, rules, _ = case.form
    reason = "; ".join(filter(None, ("; ".join(rules) or "as it stands", case.method)))
    conditions = tuple(each for each in case.conditions if each not in spec.domain)
    # A derivation's own checks sample inside a region, so they find no point on an equation.
    on_an_equation = any(isinstance(each, sp.Eq) for each in case.form.given)
    if AT_A_POINT in rules or LIMIT in rules or on_an_equation:
        _check_limit(case, spec)
        where = " and ".join(map(to_text, conditions))
        return chain.case((), f"case {number}: where {where}, {reason}: {to_text(case.shown)}")
    if form.atoms(AppliedUndef) and not form.has(P):
        (reflected,) = form.atoms(AppliedUndef)
        form = form.xreplace({reflected: spec.formula.xreplace({spec.args[0]: reflected.args[0]})})
    there = chain.case(conditions, f"case {number}" + ", with no condition" * (not conditions))
    if form.has(P):
        return there.approximate(form, f"{reason}, whose error is bounded by Taylor models")
    if form.has(remainder):
        return there.approximate(
            case.shown, f"{reason}; the long result is written {to_text(case.shown)}"
        )
    return there.then(form, reason, numeric=True)


def _check_limit(case: Case, spec: KernelSpec) -> None:
    """Compare a form for a singular point with the oracle's limits there."""
    if not case.form.expression.free_symbols and len(spec.args) == 1:
        return  # it is the oracle's own value
    points = np.random.default_rng(0).uniform(-3, 3, (len(spec.args), _SPOT_CHECKS))
    for equation in (each for each in reversed(case.form.given) if isinstance(each, sp.Eq)):
        if equation.lhs in spec.args and equation.rhs.is_Atom:
            value = equation.rhs
            row = points[spec.args.index(value)] if value.is_Symbol else float(value)
            points[spec.args.index(equation.lhs)] = row
    domain = [c for c in case.form.given if c.is_Relational and c.rel_op != "=="]
    true = Oracle(spec.formula, spec.args, spec.domain).truth(points, slopes=False)
    found = Oracle(case.form.expression, spec.args, domain).truth(points, slopes=False)
    both = true.known & found.known & np.isfinite(true.value) & np.isfinite(found.value)
    if not np.allclose(found.value[both], true.value[both], rtol=1e-12, atol=0):
        raise StepError(f"{to_text(case.form.expression)} is not the limit of the formula")
