"""The derivation of a posterior, and what it shows of the decision boundary."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import sympy as sp
from sympy import Expr, Symbol, log

from ..calculus.conditions import plain_conditions, positive_under
from ..calculus.logarithms import log_terms
from ..calculus.pieces import restricted
from ..derivation import Factors, Over, Terms, equation
from ..derivation.habits import Habits
from ..derivation.own_symbols import InOwnSymbols, unused
from ..derivation.prose import Prose, joined
from ..derivation.written import listed, tidied
from ..expr.domains import Domain, above
from ..expr.errors import FormulaError
from ..expr.factoring import multiplied_out
from ..functions import without_names
from ..functions.conditions import real_conditions
from ..functions.statistical import sigmoid
from ..inversion.equation import Stuck
from ..inversion.zeros import zeros_in
from ..proof import is_empty, possible_signs, prove_holds
from ..proof.points import value_at

DENSITIES = sp.Symbol("p(x|C₀)", real=True), sp.Symbol("p(x|C₁)", real=True)
_LONGEST_BOUNDARY = 8
POSTERIOR = sp.Symbol("P(C₁|x)", real=True)


class Posterior(InOwnSymbols):
    """A `Derivation` whose `result` is the probability of class 1, given x.

    Attributes
    ----------
    log_odds : sympy.Expr
        The logit of `result`.
    linear : bool
        Whether the log odds are `weight`·x + `bias`.
    weight, bias : sympy.Expr or None
        None unless the log odds are linear. With several features, `weight` is a tuple.
    boundary : tuple of sympy.Expr, or None
        Each x at which the classes are equally likely. None if there is no closed form for them,
        or there are several features.
    """

    log_odds: Expr
    linear = False
    weight: Expr | None = None
    bias: Expr | None = None
    boundary: tuple[Expr, ...] | None = None


def derive_posterior(
    densities: Sequence[Expr],
    prior: Expr,
    features: Sequence[Symbol],
    domain: Domain = (),
    *,
    title: str = "The posterior of class 1",
    sources: Iterable[Any] = (),
    habits: Habits | None = None,
) -> Posterior:
    """Derive P(C₁|x) where both densities are positive; `prior` is that of class 1."""
    densities = [_on_its_support(density, features, domain) for density in densities]
    plain = [tidied(density).rewrite(sp.factorial, sp.gamma) for density in densities]
    known = (*domain, above(prior, 0), above(1 - prior, 0))
    known += tuple(c for each in plain for c in (*real_conditions(each), above(each, 0)))
    if is_empty(map(without_names, known)):
        raise FormulaError("there is no x at which both densities are positive")
    conditions = plain_conditions(known)
    taken = {symbol.name for symbol in sp.Tuple(*plain, prior).free_symbols}
    z = Symbol(unused("z", taken), real=True)

    steps = _through_bayes_rule(Posterior(title, conditions, sources, habits), densities, prior, z)
    against, in_favour = (log_terms(each, positive_under(conditions)) for each in plain)
    terms = [*in_favour, *(-term for term in against)]
    prior_odds = [log(prior / (1 - prior))] * (prior != sp.S.Half)
    kept = [term for term in terms if -term not in terms] + prior_odds
    steps = steps.then(
        _total(kept),
        "the logarithm of a product is a sum"
        + "; what the densities share cancels" * any(-t in terms for t in terms),
        of=z,
        numeric=True,
    )
    steps, by_power = _simplified(steps, kept, features)
    log_odds = steps.current
    steps = steps.then(
        sigmoid(log_odds), Prose("put in ", z), of=POSTERIOR, numeric=True
    ).conclude()
    steps.log_odds = steps.own(steps.value(log_odds))
    conditions = tuple(map(without_names, conditions))
    steps = _with_shape(steps, by_power, features, z, taken, conditions)
    return _with_boundary(steps, steps.value(log_odds), features, z, conditions)


def _on_its_support(density: Expr, features: Sequence[Symbol], domain: Domain) -> Expr:
    for x in features if density.has(sp.Piecewise) else ():
        density = restricted(density, x, domain)
    if density.has(sp.Piecewise):
        raise FormulaError("a density is given by cases: give a domain within one case of each")
    return density


def _total(terms: Sequence[Expr]) -> Expr:
    return Terms(*terms) if terms[1:] else sp.Add(*terms)


def _through_bayes_rule(
    steps: Posterior, densities: Sequence[Expr], prior: Expr, z: Symbol
) -> Posterior:
    joint0, joint1 = map(Factors, (1 - prior, prior), DENSITIES)
    rule = "Bayes' rule"
    if prior == sp.S.Half:
        (joint0, joint1), rule = DENSITIES, "Bayes' rule, in which the equal priors cancel"
    return (
        steps.model(equation(DENSITIES[0], densities[0]), "the density of class 0")
        .model(equation(DENSITIES[1], densities[1]), "the density of class 1")
        .define(equation(POSTERIOR, Over(joint1, Terms(joint1, joint0))), rule)
        .then(
            Over(1, Terms(1, Over(joint0, joint1))),
            "divide top and bottom by the numerator",
            of=POSTERIOR,
            numeric=True,
        )
        .define(equation(z, log(Over(joint1, joint0))), "name the log odds")
        .then(sigmoid(z), Prose("the denominator is now ", 1 + sp.exp(-z)), numeric=True)
    )


def _simplified(
    steps: Posterior, terms: list[Expr], features: Sequence[Symbol]
) -> tuple[Posterior, dict[Expr, Expr]]:
    """Collect the terms by the way they depend on x, if that makes them plainer."""
    by_power: dict[Expr, Expr] = {}
    for term in sp.Add.make_args(multiplied_out(sp.Add(*terms))):
        multiple, power = term.as_independent(*features, as_Add=False)
        by_power[power] = by_power.get(power, 0) + multiple
    by_power = {power: _compact(multiple) for power, multiple in by_power.items()}
    by_power = {power: multiple for power, multiple in by_power.items() if multiple != 0}
    powers = sorted(by_power, key=lambda p: (p == 1, -sp.count_ops(p), sp.default_sort_key(p)))
    collected = [part for p in powers for part in _written(by_power[p], p)]
    varying = [term for term in terms if term.has(*features)]
    constant = _compact(sp.Add(*(term for term in terms if term not in varying)))
    compact = [*varying, *_written(constant, sp.S.One)]
    is_linear = set(powers) <= {sp.S.One, *features}
    if (
        is_linear
        or sp.count_ops(collected) <= sp.count_ops(compact)
        or all(m.is_number for m in by_power.values())
    ):
        expanded = [part for term in terms for part in sp.Add.make_args(multiplied_out(term))]
        if len(expanded) > len(terms) and set(expanded) != set(collected):
            steps = steps.then(_total(expanded), "multiply out", numeric=True)
        line, reason = collected, Prose("collect the terms in ", joined(list(features)))
    else:
        line, reason = compact, Prose("combine the logarithms")
    if set(line) != set(terms):
        steps = steps.then(_total(line), reason, numeric=True)
    return steps, by_power


def _written(multiple: Expr, power: Expr) -> list[Expr]:
    if power == 1:
        return sorted(sp.Add.make_args(multiple), key=lambda term: term.has(log)) * (multiple != 0)
    return [Factors(multiple, power) if multiple.is_Add else multiple * power]


def _compact(total: Expr) -> Expr:
    """Put terms with one denominator over it, and write c·log a − c·log b as c·log(a/b)."""
    logs: dict[Expr, list[Expr]] = {}
    fractions: dict[Expr, Expr] = {}
    for term in sp.Add.make_args(total):
        multiple, call = term.as_independent(log, as_Add=False)
        if isinstance(call, log):
            side = -1 if multiple.could_extract_minus_sign() else 1
            logs.setdefault(side * multiple, []).append(call.args[0] ** side)
        else:
            top, bottom = sp.fraction(term)
            fractions[bottom] = fractions.get(bottom, 0) + top
    combined = []
    for multiple, insides in logs.items():
        inside = sp.Mul(*insides)
        turned = sp.numer(inside) == 1
        whole = -log(1 / inside) if turned else log(inside)
        combined.append(
            multiple
            * (sp.expand_log(whole) if inside.is_Integer or (1 / inside).is_Integer else whole)
        )
    return sp.Add(*(top / bottom for bottom, top in fractions.items()), *combined)


def _with_shape(
    steps: Posterior,
    by_power: dict[Expr, Expr],
    features: Sequence[Symbol],
    z: Symbol,
    taken: set[str],
    conditions: Domain,
) -> Posterior:
    """Say whether the log odds are linear, and name the weight and the bias if they are."""
    named = joined(list(features))
    bent = [power for power in by_power if power != 1 and power not in features]
    if bent:
        quadratic = all(
            p.is_polynomial(*features) and sp.total_degree(p, *features) == 2 for p in bent
        )
        shape = "quadratic in " if quadratic else "not linear in "
        tops = [sp.numer(sp.together(by_power[p])) for p in bent]
        can_vanish = all(0 in possible_signs(top, conditions) for top in tops)
        unless = Prose(", unless ", joined([*map(_balanced, tops)])) if can_vanish else ""
        return steps.remark(Prose("the log odds are ", shape, named, unless))
    weights = [by_power.get(x, sp.S.Zero) for x in features]
    bias = by_power.get(sp.S.One, sp.S.Zero)
    letters = ["w"] if len(features) == 1 else [f"w_{n + 1}" for n in range(len(features))]
    *ws, b = (Symbol(_free(name, taken), real=True) for name in (*letters, "b"))
    steps = steps.define(
        tuple(map(equation, (*ws, b), (*weights, bias))),
        Prose("the log odds are linear in ", named, ", with this weight and bias"),
    ).claim(
        equation(z, Terms(*map(Factors, ws, features), b)),
        "as in logistic regression",
        numeric=True,
    )
    steps.linear, steps.bias = True, steps.own(steps.value(bias))
    steps.weight = steps.own(steps.value(sp.Tuple(*weights) if weights[1:] else weights[0]))
    return steps


def _balanced(gap: Expr) -> sp.Eq:
    """Write a − b = 0 as a = b."""
    less = sp.Add(*(term for term in sp.Add.make_args(gap) if term.could_extract_minus_sign()))
    return equation(gap - less, -less) if gap != less else equation(-gap, 0)


def _free(name: str, taken: set[str]) -> str:
    return unused({"b": "w_0", "w": "w_1"}.get(name, name) if name in taken else name, taken)


def _with_boundary(
    steps: Posterior, log_odds: Expr, features: Sequence[Symbol], z: Symbol, conditions: Domain
) -> Posterior:
    (x, *others), even = features, equation(z, 0)
    zeros = None
    for gap in () if others else (log_odds, sp.exp(log_odds) - 1):
        with suppress(Stuck):
            zeros = zeros_in(gap, x, conditions)
            break
    if zeros is None:
        return steps.remark(Prose("the decision boundary is where ", even))
    values = [zero.values[x] for zero in zeros]
    values = sorted(values, key=lambda v: (value_at(v, {}) or 0) if v.is_number else 0)
    steps.boundary = tuple(map(steps.own, values))
    if not zeros:
        signs = possible_signs(log_odds, conditions)
        winner = f": class {int(1 in signs)} is always the likelier" * (len(signs) == 1)
        return steps.remark(f"there is no decision boundary{winner}")
    needs = {zero.values[x]: zero.conditions for zero in zeros}
    is_long = sp.count_ops(values) > _LONGEST_BOUNDARY and not all(v.is_number for v in values)
    if steps.linear:
        w, b = listed(steps.steps[-2].expression)
        values = [-b.lhs / w.lhs] if is_long else values
        needs = {values[0]: (sp.Ne(w.lhs, 0),) * (0 in possible_signs(w.rhs, conditions))}
    elif is_long:
        return steps.remark(Prose("the decision boundary is at the real roots of ", even))
    for count, value in enumerate(values):
        unmet = plain_conditions(c for c in needs[value] if not prove_holds(c, conditions))
        reason = "and here" if count else "the decision boundary is here"
        steps = steps.case((equation(x, value), *unmet), reason)
        steps = steps.claim(even, "check: there the odds are even", numeric=True)
    return steps
