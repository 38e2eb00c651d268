"""Rewrite sums and products: factorise, take out what overflows, and mend what cancels."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations

import sympy as sp

from . import rules
from .algebra import atoms, factorise, is_group, size, split_exponential, unsigned
from .context import Context
from .primitives import log1p
from .series import series_rules

_DEEPEST = 4  # rounds of exposing and factorising again, in one sum
_MOST_TO_JOIN = 6  # exponentials: each doubles the length of the form


class SumRewriter(Context):
    def arithmetic(self, e: sp.Expr, as_factor: bool = False) -> sp.Expr:
        """Rearrange the sums and products of `e`, whose functions are already rewritten."""
        compound = (e.is_Add or e.is_Mul) and _has_sum(e)
        if compound and ("keep powers" in self.yes or self.should("factorise everything")):
            return self.product(e)
        return self.in_place(e, as_factor)

    def in_place(self, e: sp.Expr, as_factor: bool) -> sp.Expr:
        if not e.free_symbols:
            return e
        if e.is_Mul:
            return self.multiplied(self.in_place(factor, True) for factor in e.args)
        if e.is_Pow and e.exp.is_Integer:
            return self.in_place(e.base, True) ** e.exp
        if not e.is_Add:
            return e
        if self.witness.cancels(e):
            return self.product(e)
        if len(_logs(e)) > 1 and self.should("join logs") and (joined := self.join_logs(e)) != e:
            return joined
        e = sp.Add(*(self.in_place(term, False) for term in e.args))
        return sp.Mul(*self.balance(e)) if as_factor else e

    def product(self, e: sp.Expr, depth: int = 0) -> sp.Expr:
        """Factorise `e`, then mend each factor that is a sum."""
        grouped = any(is_group(part) for part in sp.preorder_traversal(e) if part is not e)
        factors = factorise(e, grouped and not self.should("multiply groups out"))
        if factors is None:
            return e if depth else e.func(*(self.in_place(part, e.is_Mul) for part in e.args))
        if sp.Mul(*(f**n for f, n in factors)) != e:
            self.use(rules.COMMON_DENOMINATOR)
        parts = []
        for factor, n in factors:
            outside, inside = self.balance(factor)
            if inside.is_Add and self.witness.value(inside) < 0:
                outside, inside = -outside, -inside
            parts += [outside**n, self.mend(inside, depth) ** n]
        return self.multiplied(parts)

    def multiplied(self, factors: Iterable[sp.Expr]) -> sp.Expr:
        """The product, with its exponentials joined into one."""
        rest, exponent = split_exponential(whole := sp.Mul(*factors))
        # In exp(x − eˣ) the sum is rounded, though the factor eˣ is there to be had.
        nested = exponent.is_Add and any(exponent.has(sp.exp(term)) for term in exponent.args)
        if nested and self.should("keep a double exponential apart"):
            return whole
        if "keep powers" in self.yes and (joined := sp.powsimp(rest, combine="exp")) != rest:
            self.use(rules.JOIN_POWERS)
            rest = joined
        return rest * sp.exp(self.arithmetic(exponent) if exponent.is_Add else exponent)

    def balance(self, e: sp.Expr) -> tuple[sp.Expr, sp.Expr]:
        """Split a sum into a factor that may be huge and a sum that cannot overflow."""
        if not e.is_Add or not e.free_symbols:
            return sp.S.One, e
        terms = self.fewer_exponentials([split_exponential(term) for term in e.args])
        top = terms[0][1]
        for _, exponent in terms[1:]:
            top = exponent if self.witness.value(exponent - top) > 0 else top
        if top != 0:
            self.use(rules.LARGEST_EXPONENTIAL)
            e = sp.Add(
                *(rest * sp.exp(self.arithmetic(exponent - top)) for rest, exponent in terms)
            )
        largest = self.witness.largest(e.args).as_coeff_Mul()[1] if e.is_Add else sp.S.One
        # With several arguments, the slow path serves the magnitudes that would need this.
        unbounded = len(self.witness.point) == 1 and abs(self.witness.value(largest)) > 2
        if unbounded and self.should("take out large terms"):
            self.use(rules.LARGEST_TERM)
            return sp.exp(top) * largest, sp.Add(*(term / largest for term in e.args))
        return sp.exp(top), e

    def fewer_exponentials(
        self, terms: list[tuple[sp.Expr, sp.Expr]]
    ) -> list[tuple[sp.Expr, sp.Expr]]:
        """Join a sum of three or more unrelated exponentials into two, which one sign can order."""
        unrelated = len({unsigned(exponent) for _, exponent in terms if exponent != 0})
        plain = all(rest.is_number and rest.is_positive for rest, _ in terms)
        if not 3 <= unrelated <= _MOST_TO_JOIN or not plain or not self.should("join exponentials"):
            return terms
        self.use(rules.JOIN_EXPONENTIALS)
        *others, last = terms
        joined, *rest = (exponent + sp.log(weight) for weight, exponent in others)
        for exponent in rest:
            joined = rules.JOIN_EXPONENTIALS.right.exp.xreplace(
                {rules.a: joined, rules.b: exponent}
            )
        return [(sp.S.One, joined), last]

    def mend(self, e: sp.Expr, depth: int) -> sp.Expr:
        """Make whatever cancels in a sum do so exactly."""
        if not e.is_Add or depth >= _DEEPEST or is_group(e):
            return e
        if not self.witness.cancels(e) and not self.should("mend every sum"):
            return e
        for attempt in (
            self.join_logs,
            self.join_pair,
            self.conjugate,
            self.expose,
            self.gather_logs,
            self.expand_in_series,
        ):
            if (changed := attempt(e)) != e:
                if changed.is_Add and not self.witness.cancels(changed) and attempt != self.expose:
                    return changed
                return self.product(changed, depth + 1)
        return e

    def join_logs(self, e: sp.Expr) -> sp.Expr:
        for (first, weight, g), (second, other_weight, h) in combinations(_logs(e), 2):
            ratio = other_weight / weight
            if ratio.is_Rational and abs(ratio.p * ratio.q) <= 4:
                self.use(rules.LOG_OF_RATIO, a=g, b=h)
                return e - first - second + weight / ratio.q * self.log(g**ratio.q * h**ratio.p)
        return e

    def gather_logs(self, e: sp.Expr) -> sp.Expr:
        """Join the logs whose weights share a term, as in a·log a − (a + b)·log(a + b)."""
        logs = _logs(e)
        inside: dict[sp.Expr, list[tuple[sp.Expr, sp.Rational]]] = defaultdict(list)
        for _, weight, g in logs:
            for part in sp.Add.make_args(sp.expand_mul(weight)):
                multiple, unit = part.as_coeff_Mul()
                inside[unit].append((g, multiple))
        if not any(len(pairs) > 1 for unit, pairs in inside.items() if unit.free_symbols):
            return e
        gathered = []
        for unit, pairs in inside.items():
            step = min((multiple for _, multiple in pairs), key=abs)
            if any(abs(multiple / step) not in (1, 2) for _, multiple in pairs):
                return e
            gathered.append(step * unit * self.log(sp.Mul(*(g ** (n / step) for g, n in pairs))))
        for *_, g in logs:
            self.use(rules.LOGS_BY_WEIGHT, a=g, b=g)
        return e - sp.Add(*(term for term, *_ in logs)) + sp.Add(*gathered)

    def join_pair(self, e: sp.Expr) -> sp.Expr:
        """Apply a rule for f(a) − f(b) to two terms with opposite weights."""
        for rule in rules.DIFFERENCES:
            (function,) = {call.func for call in rule.left.atoms(sp.Function)}
            for (first, weight, f), (second, other, g) in combinations(_calls(e, function), 2):
                values = {rules.a: f.args[0], rules.b: g.args[0]}
                if weight == -other and self.suits(rule, values):
                    self.use(rule, a=f.args[0], b=g.args[0])
                    return e - first - second + weight * self.instantiate(rule.right, values)
        return e

    def conjugate(self, e: sp.Expr) -> sp.Expr:
        for root in atoms(e):
            if root.is_Pow and root.exp.is_Rational and root.exp.q == 2 and root.free_symbols:
                rooted = sp.Add(*(term for term in e.args if root in sp.Mul.make_args(term)))
                others = sp.Add.make_args(e - rooted)
                rest = e - rooted
                if len(others) > 1 and not self.should("conjugate the whole sum"):
                    rest = self.witness.largest(others)
                opposed = self.witness.value(rooted) * self.witness.value(rest) < 0
                if opposed and not self.should("do not conjugate"):
                    self.use(rules.CONJUGATE)
                    squares = rest**2 - sp.factor_terms(rooted) ** 2
                    difference = sp.Mul(
                        *(f**n for f, n in factorise(squares, False) or [(squares, 1)])
                    )
                    return e - rooted - rest + difference / (rest - rooted)
        return e

    def expose(self, e: sp.Expr) -> sp.Expr:
        return self.replace_atoms(e, rules.EXPOSING)

    def expand_in_series(self, e: sp.Expr) -> sp.Expr:
        return self.replace_atoms(e, series_rules()) if self.series else e


def _calls(e: sp.Add, *functions: type) -> list[tuple[sp.Expr, sp.Expr, sp.Expr]]:
    """(term, weight, call) for each term of a sum that is a weight times a call."""
    factors = ((term, factor) for term in e.args for factor in sp.Mul.make_args(term))
    return [(term, term / f, f) for term, f in factors if isinstance(f, functions)]


def _logs(e: sp.Add) -> list[tuple[sp.Expr, sp.Expr, sp.Expr]]:
    """(term, weight, g) for each term of a sum that is weight·log(g)."""
    calls = _calls(e, sp.log, log1p)
    return [
        (term, weight, _plus_one(f.args[0]) if f.func is log1p else f.args[0])
        for term, weight, f in calls
    ]


def _plus_one(excess: sp.Expr) -> sp.Expr:
    """As one fraction if that is no longer: 1 − m/(m + r) was r/(m + r) before `log1p` took it."""
    joined = sp.Mul(*(f**n for f, n in factorise(excess + 1, False) or [(excess + 1, 1)]))
    return min(excess + 1, joined, key=size)


def _has_sum(e: sp.Expr) -> bool:
    if e.is_Mul or (e.is_Pow and e.exp.is_Integer):
        return any(map(_has_sum, e.args))
    return e.is_Add
