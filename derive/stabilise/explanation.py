"""A kernel's accurate forms as a derivation, each checked against the textbook formula."""

from collections.abc import Iterable

import sympy as sp
from sympy.core.function import AppliedUndef

from ..catalogue import KernelSpec
from ..derivation import Derivation, to_text
from .candidates import Case
from .coincidences import LIMIT
from .polynomials import P
from .series import is_approximate

_SOME_SERIES = sp.Function("series")


def explain(spec: KernelSpec, cases: Iterable[Case]) -> Derivation:
    """Later cases override earlier ones wherever their conditions overlap."""
    chain = Derivation("The accurate form", domain=spec.domain)
    chain = chain.start(spec.formula, "the textbook formula").conclude()
    for case in cases:
        form, reason = case.form.expression, "; ".join(case.form.rules)
        tests = tuple(part for part in case.where if not isinstance(part, str))
        words = " and ".join(part for part in case.where if isinstance(part, str))
        if form is sp.nan:
            continue
        if LIMIT in case.form.rules or (form.is_number and case.form.rules):
            chain = chain.case(tests, f"{reason}: {to_text(form)}")
            continue
        if form.atoms(AppliedUndef) and not form.has(P):
            chain = chain.case(tests, f"{reason}: f({spec.args[0]}) = {to_text(form)}")
            continue
        if case.where or case.form.given:
            # A form is used only where it was measured, which may be less than where it is true.
            given = tuple(c for c in case.form.given if c not in tests and c not in spec.domain)
            chain = chain.case((*tests, *given), f"where {words}" if words else "in this range")
        reason = "; ".join(filter(None, (reason or "accurate as it stands", case.method)))
        if form.has(P):
            chain = chain.approximate(form, reason)
        elif is_approximate(case.form.rules):
            chain = chain.approximate(_SOME_SERIES(*spec.args), reason)
        else:
            chain = chain.then(form, reason, numeric=True)
    return chain
