"""A kernel's accurate forms as a derivation, each checked against the textbook formula."""

from collections.abc import Iterable
from contextlib import suppress

import sympy as sp
from sympy.core.function import AppliedUndef

from ..derivation import Derivation, to_text
from ..expr.errors import StepError
from ..expr.spec import KernelSpec
from .approximation.polynomials import P
from .regimes.cases import Case
from .rewriting.coincidences import LIMIT
from .rewriting.series import is_approximate


def explain(spec: KernelSpec, cases: Iterable[Case]) -> Derivation:
    """Later cases override earlier ones wherever their conditions overlap."""
    chain = Derivation("The accurate form", domain=spec.domain)
    chain = chain.start(spec.formula, "the textbook formula").conclude()
    for case in cases:
        if case.form.expression is not sp.nan:
            chain = _with_case(chain, case, spec)
    return chain


def _with_case(chain: Derivation, case: Case, spec: KernelSpec) -> Derivation:
    form, rules, given = case.form
    reason = "; ".join(filter(None, ("; ".join(rules) or "accurate as it stands", case.method)))
    in_words = " and ".join([*map(to_text, case.tests), *case.words])
    in_words = f"where {in_words}" if in_words else "usually"
    by_symmetry = form.atoms(AppliedUndef) and not form.has(P)
    if by_symmetry or LIMIT in rules or (form.is_number and rules):
        return chain.case((), f"{in_words}, {reason}: {to_text(form)}")
    given = tuple(c for c in given if c not in case.tests and c not in spec.domain)
    # A test can pick out points too rare to sample, or reach a little past where its form is true.
    in_range = f"where {' and '.join(case.words)}" if case.words else "in this range"
    for conditions, heading in ((*case.tests, *given), in_range), (given, in_words):
        with suppress(StepError):
            if not case.where and not given:
                return _step(chain, case, reason, spec)
            there = chain.case(conditions, heading if conditions else in_words)
            return _step(there, case, reason, spec)
    return chain.case((), f"{in_words}, {reason}: {to_text(form)}, confirmed by measurement alone")


def _step(chain: Derivation, case: Case, reason: str, spec: KernelSpec) -> Derivation:
    form, rules, _ = case.form
    if form.has(P):
        return chain.approximate(form, reason)
    if is_approximate(rules):
        return chain.approximate(sp.Function("series")(*spec.args), reason)
    return chain.then(form, reason, numeric=True)
