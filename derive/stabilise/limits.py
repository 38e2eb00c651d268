"""Limits of a function of several arguments, at infinity and at the edges of its domain.

They are mended last, and only by patches that do no harm at any point that they touch.
"""

from collections.abc import Iterator
from itertools import groupby, islice

import numpy as np
import sympy as sp

from ..expr.spec import KernelSpec
from ..ir.floats import Flags
from ..ir.graph import COLD_SHARE
from ..ir.lowering import Arithmetic
from .conditions import Condition, as_condition, gives_nan, is_infinite, patched
from .regimes.candidates import Candidate, Pool
from .rewriting.algebra import split_exponential
from .rewriting.forms import Form
from .rewriting.primitives import log1p
from .rewriting.rules import KNOWN_SIGN, POWER_BY_EXP
from .sampling.edges import margins, positives
from .sampling.landmarks import pivots
from .sampling.sample import Sample

_MOST_TESTS = 7


def mend_limits(found: Candidate, pool: Pool, inside: Flags) -> tuple[Candidate, Flags]:
    """Return the patched program, and the points at which it still misses."""
    sample = pool.sample
    missing = inside & ~sample.required & (sample.shortfall(found.program) > 1)
    if not missing.any():
        return found, missing
    _add_remedies(found, pool, missing)
    mending = _Mending(found, pool, inside, missing)
    chosen = list(islice(iter(mending.step, None), _MOST_TESTS))
    for patch, steps in groupby(chosen, key=lambda step: step[0]):
        found = patched(found, patch, [test for _, test in steps], sample.spec, COLD_SHARE)
    return found, mending.missing


class _Mending:
    """Chooses greedily. Each table has a row for each candidate, and a column for each point."""

    def __init__(self, found: Candidate, pool: Pool, inside: Flags, missing: Flags) -> None:
        sample = pool.sample
        self.missing, self.wrong = missing, missing & ~_is_nan(found, sample)
        self.candidates = sorted(pool.shortfalls, key=lambda each: each.cost)
        self.right = np.array([pool.passes(each) for each in self.candidates])
        self.nan = np.array([_is_nan(each, sample) for each in self.candidates])
        tests = _tests(found, sample.spec, sample.bits)
        touching = ((test, sample.holds(test.mask) & inside) for test in tests)
        self.tests = [
            (test, points) for test, points in touching if not sample.typical[points].any()
        ]

    def step(self) -> tuple[Candidate, Condition] | None:
        """Take the candidate and test that mend the most, if any do."""
        # Replacing NaN by a wrong number would be worse than missing the limit.
        harmless = self.right | (self.missing & (self.nan | self.wrong))
        most, choice = 0, None
        for test, touched in self.tests:
            mended = np.count_nonzero(self.right[:, touched & self.missing], axis=1)
            if mended.max() > most:
                mended *= harmless[:, touched].all(axis=1)
                if mended.max() > most:
                    most, choice = mended.max(), (test, touched, int(mended.argmax()))
        if choice is None:
            return None
        test, touched, row = choice
        self.missing = self.missing & ~(touched & self.right[row])
        return self.candidates[row], test


def _is_nan(candidate: Candidate, sample: Sample) -> Flags:
    return np.isnan(sample.run(candidate.program))


def _add_remedies(found: Candidate, pool: Pool, missing: Flags) -> None:
    """Forms with the edge's value put in, or with no −0; and wide ones of those that help most."""
    sample = pool.sample
    for case in found.cases[:2]:
        for form in _without_signed_zeros(case.form, sample.spec):
            pool.add_form(form)
    for form in list(pool.forms.values()):
        for absorbed in _inside_exponential(form, sample.spec):
            pool.add_form(absorbed)
    finite = np.flatnonzero(missing & np.isfinite(sample.points).all(axis=0) & pool.unserved())
    for index in finite[:: len(finite) // 6 + 1]:
        pool.rewrite_at(int(index), 4)
    if sample.bits == 64 and (missing & pool.unserved()).any():
        simple = [
            c for c in pool.shortfalls if c.plain and c.cases[0].form.expression in pool.forms
        ]
        simple.sort(key=lambda each: -np.count_nonzero(missing & pool.passes(each)))
        for form in list(dict.fromkeys(each.cases[0].form for each in simple))[:3]:
            pool.add_lowered(form, Arithmetic.WIDE)


def _inside_exponential(form: Form, spec: KernelSpec) -> Iterator[Form]:
    """Write exp(n·log x)/x as exp((n − 1)·log x), which gives the limit at 0 for every n but 1."""
    rest, exponent = split_exponential(form.expression)
    powers = rest.as_powers_dict()
    for arg in spec.args:
        if (
            arg in margins(spec)
            and powers.get(arg)
            and exponent.has(sp.log)
            and not exponent.has(log1p)
        ):
            logs = sp.expand(sp.expand_log(exponent, force=True) + powers[arg] * sp.log(arg))
            absorbed = rest / arg ** powers[arg] * sp.exp(sp.collect(logs, sp.log(arg)))
            if absorbed != form.expression:
                yield Form(absorbed, (*form.rules, POWER_BY_EXP.name), (*form.given, arg > 0))


def _without_signed_zeros(form: Form, spec: KernelSpec) -> Iterator[Form]:
    """At an edge, what the domain keeps positive may be −0, and send a pole the wrong way."""

    def size(e: sp.Expr) -> sp.Expr:
        return sp.Abs(e, evaluate=False)

    e = form.expression
    variants = [size(e), -size(e), e.replace(sp.log, lambda a: sp.log(size(a), evaluate=False))]
    for margin in positives(spec):
        if sp.count_ops(cleared := sp.signsimp(e * margin)) < sp.count_ops(e):
            variants.append(cleared / size(margin))
    for variant in variants if margins(spec) and e.free_symbols else ():
        yield Form(variant, (*form.rules, KNOWN_SIGN.name), form.given)


def _tests(found: Candidate, spec: KernelSpec, bits: int) -> Iterator[Condition]:
    """Simplest first."""
    ends = [*map(is_infinite, spec.args)]
    edges = [as_condition(sp.Eq(margin, 0, evaluate=False), bits) for margin in margins(spec)]
    rational = [pivot for pivot in pivots(spec.formula) if pivot.is_rational_function()]
    signs = [
        as_condition(sp.Rel(arg, 0, side, evaluate=False), bits)
        for arg in dict.fromkeys([*spec.args, *rational])
        for side in ("<", ">", "==", "!=")
    ]
    signs += [as_condition(sp.Eq(arg, one), bits) for arg in spec.args for one in (1, -1)]
    if not found.program.is_constant:
        undefined = gives_nan(found.program)
        yield undefined
        yield from (place & undefined for place in ends + edges)
    yield from ends + edges
    yield from (place & sign for place in ends[:1] + edges for sign in signs)
