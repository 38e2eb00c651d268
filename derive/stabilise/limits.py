"""Limits of a function of several arguments, at infinity and at the edges of its domain.

They are mended last, and only by patches that do no harm at any point that they touch.
"""

from collections.abc import Iterator

import numpy as np
import sympy as sp

from ..catalogue import KernelSpec
from ..codegen.graph import COLD_SHARE
from .candidates import Candidate, Pool
from .conditions import Condition, as_condition, gives_nan, is_infinite, patched
from .edges import margins
from .floats import Flags
from .rewriting import Form
from .rules import KNOWN_SIGN

_MOST_TESTS = 4


def mend_limits(found: Candidate, pool: Pool, inside: Flags) -> tuple[Candidate, Flags]:
    """Return the patched program, and the points at which it still misses."""
    sample = pool.sample
    missing = inside & ~sample.required & (sample.shortfall(found.program) > 1)
    if not missing.any():
        return found, missing
    for case in found.cases[:2]:
        for form in _without_signed_zeros(case.form, sample.spec):
            pool.add_form(form)
    # Replacing NaN by a wrong number would be worse than missing the limit.
    already_wrong = missing & ~np.isnan(sample.run(found.program))
    candidates = sorted(pool.shortfalls, key=lambda each: each.cost)
    right = np.array([pool.passes(each)[inside] for each in candidates])
    tests = [
        (test, sample.holds(test.mask)[inside]) for test in _tests(found, sample.spec, sample.bits)
    ]
    tests = [
        (test, touched) for test, touched in tests if not (touched & sample.typical[inside]).any()
    ]
    patches: list[tuple[Candidate, list[Condition]]] = []
    for _ in range(_MOST_TESTS):
        best, choice = 0, None
        for test, touched in tests:
            harmless = (right[:, touched] | already_wrong[inside][touched]).all(axis=1)
            mended = np.count_nonzero(right[:, touched & missing[inside]], axis=1) * harmless
            if mended.max() > best:
                best, choice = mended.max(), (test, touched, int(mended.argmax()))
        if choice is None:
            break
        test, touched, index = choice
        if not patches or patches[-1][0] is not candidates[index]:
            patches.append((candidates[index], []))
        patches[-1][1].append(test)
        missing[inside] &= ~(touched & right[index])
        already_wrong &= missing
    for patch, conditions in patches:
        found = patched(found, patch, conditions, sample.spec, COLD_SHARE)
    return found, missing


def _without_signed_zeros(form: Form, spec: KernelSpec) -> Iterator[Form]:
    """At an edge, what the domain keeps positive may be −0, and send a pole the wrong way."""

    def size(e: sp.Expr) -> sp.Expr:
        return sp.Abs(e, evaluate=False)

    e = form.expression
    variants = [size(e), -size(e), e.replace(sp.log, lambda a: sp.log(size(a), evaluate=False))]
    for margin in margins(spec):
        if sp.count_ops(cleared := sp.signsimp(e * margin)) < sp.count_ops(e):
            variants.append(cleared / size(margin))
    for variant in variants if margins(spec) and e.free_symbols else ():
        yield Form(variant, (*form.rules, KNOWN_SIGN.name), form.given)


def _tests(found: Candidate, spec: KernelSpec, bits: int) -> Iterator[Condition]:
    """Simplest first."""
    ends = [*map(is_infinite, spec.args)]
    edges = [as_condition(sp.Eq(margin, 0, evaluate=False), bits) for margin in margins(spec)]
    signs = [
        as_condition(sp.Rel(arg, 0, side, evaluate=False), bits)
        for arg in spec.args
        for side in "<>"
    ]
    if not found.program.is_constant:
        undefined = gives_nan(found.program)
        yield undefined
        yield from (place & undefined for place in ends + edges)
    yield from ends + edges
    yield from (place & sign for place in edges for sign in signs)
