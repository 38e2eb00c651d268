"""Write a log-density so that plain arithmetic on accurate parts keeps its digits in the tails.

Every step is an identity. Positive quantities are carried by their logarithms, so that they neither
overflow nor round to 1, and terms that grow without bound at an edge cancel on paper.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, reduce
from itertools import permutations
from typing import Any

import sympy as sp
from sympy import Add, Expr, Mul, Piecewise, S, Symbol, exp, log, loggamma

from ..expr.domains import Domain
from ..functions import RECORDS, without_names
from ..functions.statistical import normal_cdf
from ..proof import prove_holds
from .parts import (
    LOG1MEXP,
    LOG1P,
    SOFTPLUS,
    Part,
    as_log_cdf,
    in_one_argument,
    stirling_remainder,
    t,
)

# Stands for log 0, so that a weight of 0 can multiply it. Its square is finite too.
_LOG_OF_ZERO = -(sp.Integer(10) ** 100)
_BY_DEFINITION = sp.sinh, sp.cosh, sp.tanh, sp.coth, sp.sech, sp.csch, sp.erfc
STEPS = sp.Abs, sp.Max, sp.Min, sp.sign, sp.Heaviside
_KEPT = exp, loggamma, *STEPS

Terms = dict[Expr, Expr]  # the coefficient of each


class _Remainder(sp.Function):
    """Stirling's, of an argument that is still to be rewritten."""


def _no_terms() -> Terms:
    return defaultdict(lambda: S.Zero)


class Rewriter:
    """Turns formulas in the parameters and the data into formulas in the linear predictors.

    Attributes
    ----------
    links
        Each parameter as a formula in its own predictor.
    switches
        Symbols that are 1 where their formula is positive, and 0 elsewhere. Each chooses between
        two ways of writing one function, so it has no slope.
    """

    def __init__(self, links: Mapping[Symbol, Expr], domain: Domain) -> None:
        self.links = {parameter: _prepared(link) for parameter, link in links.items()}
        self.domain, self.switches = domain, dict[Symbol, Expr]()
        self._varying = {*links}.union(*(link.free_symbols for link in links.values()))
        self.value: Any = cache(self._value)
        self.log: Any = cache(self._log)
        self.holds: Any = cache(self._holds)

    def __call__(self, formula: Expr) -> Expr:
        return self._gathered(_prepared(formula))

    def _varies(self, e: sp.Basic) -> bool:
        return not self._varying.isdisjoint(e.free_symbols)

    def _holds(self, relation: type, e: Expr) -> bool:
        forms = dict.fromkeys([e, e.xreplace(self.links)])
        claims = (relation(without_names(form), 0, evaluate=False) for form in forms)
        return any(prove_holds(claim, self.domain) for claim in claims)

    def _positive(self, e: Expr) -> bool:
        if e.is_number:
            return bool(e.is_positive)
        if isinstance(e, exp | normal_cdf | sp.gamma) or (e.is_Pow and self._positive(e.base)):
            return True
        return (e.is_Mul and all(map(self._positive, e.args))) or self.holds(sp.Gt, e)

    def _has_log(self, e: Expr) -> bool:
        """Whether `e` is positive, but for a factor in the data that may be 0."""
        data, rest = e.as_independent(*self._varying, as_Add=False)
        return self._positive(rest) and (self._positive(data) or self.holds(sp.Ge, data))

    def _switch(self, margin: Expr) -> Symbol:
        known = {formula: symbol for symbol, formula in self.switches.items()}
        symbol = known.get(margin) or Symbol(f" switch {len(known)}", real=True)
        self.switches[symbol] = margin
        return symbol

    # Sums of logarithms

    def _gathered(self, e: Expr) -> Expr:
        return self._weighed(self._linear(e))

    def _weighed(self, terms: Terms) -> Expr:
        """The value of a sum, with whatever its logarithms have in common added up exactly."""
        weights: dict[Expr, Terms] = defaultdict(_no_terms)
        for call, coefficient in self._with_stirling(terms).items():
            for term in Add.make_args(self.value(call)):
                factors = Mul.make_args(term)
                exact = [f for f in factors if f.is_Rational or self._is_switched(f)]
                atom = Mul(*(factor for factor in factors if factor not in exact))
                for share, monomial in (each.as_coeff_Mul() for each in Add.make_args(coefficient)):
                    weights[atom][monomial] += share * Mul(*exact)
        return Add(
            *(
                atom * Add(*(weight * self.value(monomial) for monomial, weight in own.items()))
                for atom, own in weights.items()
            )
        )

    def _is_switched(self, factor: Expr) -> bool:
        return bool(factor.free_symbols) and factor.free_symbols <= self.switches.keys()

    def _linear(self, e: Expr) -> Terms:
        """`e` as a sum of logarithms and other terms."""
        found = _no_terms()
        for term in Add.make_args(e):
            factors = Mul.make_args(term)
            logged = [f for f in factors if any(map(self._varies, f.atoms(log, loggamma)))]
            if len(logged) != 1:
                found[term] += 1
                continue
            (only,) = logged
            for call, coefficient in (self._linear if only.is_Add else self._apart)(only).items():
                found[call] += coefficient * Mul(*(f for f in factors if f is not only))
        return found

    def _apart(self, call: Expr) -> Terms:
        """The logarithm of a product, with that of each Γ and each general power by itself."""
        if not isinstance(call, log):
            return {call: S.One}
        found, rest = _no_terms(), S.One
        for factor in Mul.make_args(call.args[0]):
            base, power = factor.args if factor.is_Pow else (factor, S.One)
            if isinstance(base, sp.gamma):  # NaN for a negative argument, which nobody means
                found[loggamma(*base.args)] += power
            elif not power.is_number and self._positive(base):
                found[log(base)] += power
            else:
                rest *= factor
        found[log(rest)] += 1
        return found

    def _with_stirling(self, terms: Terms) -> Terms:
        """Write log Γ(x + n) − log Γ(x) by Stirling's formula, so that x·log x cancels."""
        calls = [call for call in terms if isinstance(call, loggamma) and self._varies(call)]
        calls.sort(key=lambda call: (sp.count_ops(call), sp.default_sort_key(call)))
        for lower, upper in permutations(calls, 2):
            (x,), coefficient = lower.args, terms[upper]
            if coefficient == 0 or coefficient + terms[lower] != 0:
                continue
            if not self._varies(n := sp.expand(upper.args[0] - x)) and self._positive(x):
                terms[lower] = terms[upper] = S.Zero
                for sign, z in ((1, x + n), (-1, x)):
                    terms[log(z)] += sign * coefficient * (z - S.Half)
                    terms[_Remainder(z)] += sign * coefficient
                terms[n] -= coefficient
        return {call: coefficient for call, coefficient in terms.items() if coefficient != 0}

    # Values

    def _value(self, e: Any) -> Any:
        if e in self.links:
            return self.value(self.links[e])
        if e.is_Atom or (isinstance(e, Expr) and e.is_number):
            return without_names(e)
        if isinstance(e, Piecewise):
            return Piecewise(*((self._gathered(own), self.value(when)) for own, when in e.args))
        if isinstance(e, log):
            return self.log(e.args[0])
        if isinstance(e, _Remainder):
            return stirling_remainder(self.value(e.args[0]))
        if e.is_Add and self._varies(e) and (rewritten := self._without_cancellation(e)):
            return rewritten
        if e.is_Pow and not e.exp.is_number:
            return exp(self.value(e.exp) * self._floored_log(e.base))
        divisor = e.is_Pow and e.exp < 0 and e.base.is_Add and e.base.has(exp)
        if ((divisor and self._varies(e)) or isinstance(e, normal_cdf)) and self._positive(e):
            return exp(self.log(e))
        if isinstance(e, _KEPT) or not (isinstance(e, Expr) and e.is_Function):
            return e.func(*map(self.value, e.args))
        return Part(e.func(*e.args[:-1], t))(self.value(e.args[-1]))

    def _without_cancellation(self, e: Expr) -> Expr | None:
        """For a sum of a constant and a function, such as 1 − σ(η)."""
        linked = e.xreplace(self.links)
        if not (e.as_coeff_Add()[0] and linked.has(sp.Function)):
            return None
        if all(map(self._has_log, e.args)) or (h_of_z := in_one_argument(linked)) is None:
            return None
        if self._positive(e):
            return exp(self.log(e))
        return Part(without_names(h_of_z[0]))(self.value(h_of_z[1]))

    # Logarithms

    def _log(self, e: Expr) -> Expr:
        if e in self.links:
            return self.log(self.links[e])
        if isinstance(e, exp):
            return self.value(e.exp)
        if isinstance(e, Piecewise):
            return self.value(Piecewise(*((log(own), when) for own, when in e.args)))
        if any(isinstance(factor.as_base_exp()[0], sp.gamma) for factor in Mul.make_args(e)):
            return self._weighed(self._apart(log(e, evaluate=False)))
        if found := as_log_cdf(e.xreplace(self.links)):
            factor, part, z = found
            return log(factor) + part(self.value(z))
        if not self._varies(e):
            constant, rest = e.as_coeff_Add()
            return LOG1P(self.value(rest)) if constant == 1 and rest else log(self.value(e))
        if e.is_Pow and (self._positive(e.base) or not e.exp.is_number):
            return _times(self.value(e.exp), self._floored_log(e.base))
        if e.is_Mul and (known := [factor for factor in e.args if self._positive(factor)]):
            others = Mul(*(factor for factor in e.args if factor not in known))
            return _reflected(Add(*map(self.log, [*known, others])))
        return self._log_of_sum(e) if e.is_Add else log(self.value(e))

    def _floored_log(self, e: Expr) -> Expr:
        data, rest = e.as_independent(*self._varying, as_Add=False)
        if self._positive(data) or not self._has_log(e):
            return self.log(e)
        return Piecewise((_LOG_OF_ZERO, sp.Eq(data, 0)), (self.log(data), True)) + self.log(rest)

    def _log_of_sum(self, e: Expr) -> Expr:
        data, rest = e.as_independent(*self._varying, as_Add=True)
        terms = [term for term in (data, *Add.make_args(rest)) if term != 0]
        added = [term for term in terms if self._has_log(term)]
        taken = [-term for term in terms if term not in added and self._has_log(-term)]
        anchored = any(map(self._positive, added))
        if anchored and added == terms:
            return reduce(self._log_of_both, map(self._floored_log, terms))
        linked = e.xreplace(self.links)
        if not (simpler := _factorised(linked)).is_Add:
            return self.log(simpler)
        if anchored and len(added + taken) == len(terms):
            return self._log_of_difference(Add(*added), Add(*taken))
        if linked.has(sp.Function) and (h_of_z := in_one_argument(linked)):
            return Part(log(without_names(h_of_z[0])))(self.value(h_of_z[1]))
        if anchored:
            lead = self.log(Add(*added))
            return lead + LOG1P(self.value(e - Add(*added)) * exp(-lead))
        return log(Add(*map(self.value, terms)))

    def _log_of_both(self, first: Expr, second: Expr) -> Expr:
        """log(exp first + exp second), as the larger and a small correction."""
        if first == 0:
            return SOFTPLUS(second)
        larger = self._switch(second - first)
        correction = SOFTPLUS((1 - 2 * larger) * (second - first))
        return _times(1 - larger, first) + _times(larger, second) + correction

    def _log_of_difference(self, p: Expr, q: Expr) -> Expr:
        """log(p − q). Two chances near 1 differ by as much as their complements do."""
        high, low = self.log(p), self._floored_log(q)
        if not (self._varies(p) and self._positive(1 - p) and self._positive(1 - q)):
            return high + LOG1MEXP(low - high)
        above_p, above_q = self.log(1 - p), self.log(1 - q)
        flipped = self._switch(low - above_q) > 0
        gap = Piecewise((above_p - above_q, flipped), (low - high, True))
        return Piecewise((above_q, flipped), (high, True)) + LOG1MEXP(gap)


def _times(factor: Expr, total: Expr) -> Expr:
    return Add(*(factor * term for term in Add.make_args(total)))


def _reflected(total: Expr) -> Expr:
    """With z + softplus(−z) for softplus(z), wherever that lets the z cancel."""
    for call in sorted(total.atoms(type(SOFTPLUS(t))), key=sp.default_sort_key):
        (z,) = call.args
        total = min(
            total, total.xreplace({call: z + SOFTPLUS(-z)}), key=lambda e: len(Add.make_args(e))
        )
    return total


def _factorised(e: Expr) -> Expr:
    """Over a common denominator, if some term has a sum for its own. No function is looked into."""
    factors = (factor for term in Add.make_args(e) for factor in Mul.make_args(term))
    if not any(f.is_Pow and f.base.is_Add and f.exp.is_negative for f in factors):
        return e
    calls = sorted(e.atoms(sp.Function), key=sp.default_sort_key)
    masks = {call: Symbol(f" call {at}") for at, call in enumerate(calls)}
    numerator, denominator = sp.fraction(sp.together(e.xreplace(masks)))
    meanings = {mask: call for call, mask in masks.items()}
    return (sp.factor(numerator) / denominator).xreplace(meanings)


def _prepared(e: Expr) -> Expr:
    """In as few kinds of function as will do, and with Φ, which is positive, for erf."""
    e = without_names(e)
    while e.has(*_BY_DEFINITION):
        e = e.replace(lambda call: isinstance(call, _BY_DEFINITION), _defined)
    e = e.replace(sp.factorial, lambda u: sp.gamma(u + 1))
    return e.replace(sp.erf, lambda u: 2 * normal_cdf(sp.sqrt(2) * u) - 1)


def _defined(call: Expr) -> Expr:
    definition = RECORDS[call.func].definition
    assert definition
    return definition(*call.args)
