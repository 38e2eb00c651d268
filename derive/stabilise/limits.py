"""Limits of a function of several arguments, at infinity and at the edges of its domain.

They are mended last, and only where a patch is right at every point that it touches.
"""

from collections.abc import Iterator

import numpy as np
import sympy as sp

from ..codegen.graph import apply
from ..codegen.lowering import lower
from ..domains import Domain
from .candidates import Candidate, Pool, run_share
from .conditions import Condition
from .floats import Flags
from .regimes import patched
from .rewriting import Form
from .rules import KNOWN_SIGN

_MOST_PATCHES = 3


def mend_limits(found: Candidate, pool: Pool, inside: Flags) -> tuple[Candidate, Flags]:
    """Return the patched program, and the points at which it still misses."""
    sample = pool.sample
    missing = inside & ~sample.required & (sample.shortfall(found.program) > 1)
    if missing.any():
        for case in found.cases[:2]:
            for form in _without_signed_zeros(case.form, sample.spec.domain):
                pool.add_form(form)
    patches: dict[Candidate, list[Condition]] = {}
    for _ in range(_MOST_PATCHES):
        if not missing.any():
            break
        options = []
        for condition in _tests(found, pool):
            touched = inside & sample.holds(condition.mask)
            if mended := np.count_nonzero(touched & missing):
                right = [each for each in pool.shortfalls if pool.passes(each)[touched].all()]
                if right and not (touched & sample.typical).any():
                    best = min(right, key=lambda each: (each not in patches, each.cost))
                    options.append((mended, -best.cost, condition, best, touched))
        if not options:
            break
        *_, condition, patch, touched = max(options, key=lambda option: option[:2])
        patches.setdefault(patch, []).append(condition)
        missing &= ~touched
    for patch, conditions in patches.items():
        found = patched(found, conditions, patch, run_share(0))
    return found, missing


def _without_signed_zeros(form: Form, domain: Domain) -> Iterator[Form]:
    """At an edge, what the domain keeps positive may be −0, and send a pole the wrong way."""
    rules, e = (*form.rules, KNOWN_SIGN.name), form.expression
    if domain and e.has(sp.log):
        unsigned = e.replace(sp.log, lambda a: sp.log(sp.Abs(a, evaluate=False), evaluate=False))
        yield Form(unsigned, rules, form.given)
    for positive in (c.gts - c.lts for c in domain if c.rel_op in ("<", ">")):
        cleared = sp.signsimp(e * positive)
        if sp.count_ops(cleared) < sp.count_ops(e):
            yield Form(cleared / sp.Abs(positive, evaluate=False), rules, form.given)


def _tests(found: Candidate, pool: Pool) -> Iterator[Condition]:
    spec, bits = pool.sample.spec, pool.sample.bits
    undefined = Condition(apply("isnan", found.program), ("the usual form gives NaN",))
    if not found.program.is_constant:
        yield undefined
    edges = [sp.Eq(c.lhs, c.rhs, evaluate=False) for c in spec.domain if c.rel_op in ("<", ">")]
    ends = [sp.Eq(sp.Abs(arg), sp.oo, evaluate=False) for arg in spec.args]
    for place in (*ends, *(edge for edge in edges if not edge.has(sp.Function))):
        there = Condition(lower(place, bits), (place,))
        yield there
        if not found.program.is_constant:
            yield there & undefined
