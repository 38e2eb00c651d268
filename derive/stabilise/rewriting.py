"""Rewrite a formula so that it neither cancels nor overflows at a witness.

Where more than one rule could apply, the rewriter asks a yes-or-no question by name. `forms` runs
it with different answers; measurement, elsewhere, picks among the results.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

import sympy as sp

from . import rules
from .algebra import TooLarge, atoms, factorise, is_group, split_exponential
from .coincidences import LIMIT, coincidences, is_undefined, lhopital
from .functions import log1p
from .landmarks import unsigned
from .rules import Rule
from .series import series_rules
from .witness import Unmeasurable, Witness

_DEEPEST = 4  # rounds of exposing and factorising again, in one sum
_BRANCHING = (sp.Abs, sp.sign, sp.Heaviside, sp.Max, sp.Min, sp.Piecewise)


class Form(NamedTuple):
    """An expression equal to the formula where `given` holds, and the rules that led to it."""

    expression: sp.Expr
    rules: tuple[str, ...] = ()
    given: tuple[sp.Basic, ...] = ()


def forms(start: Form, witness: Witness, tries: int, series: bool = False) -> Iterator[Form]:
    """Yield rewritings of `start`, those with the fewest departures from the default first."""
    queue, seen = deque([frozenset[str]()]), {frozenset[str]()}
    for _ in range(tries):
        if not queue:
            return
        answers = queue.popleft()
        rewriter = _Rewriter(witness, answers, series)
        try:
            rewritten, _ = rules.apply_definitions(rewriter.whole(start.expression))
            if not is_undefined(rewritten):
                yield Form(rewritten, (*start.rules, *rewriter.used), tuple(rewriter.given))
        except (Unmeasurable, TooLarge):
            pass
        for question in rewriter.asked:
            if (other := answers | {question}) not in seen:
                seen.add(other)
                queue.append(other)


class _Rewriter:
    def __init__(self, witness: Witness, yes: frozenset[str], series: bool) -> None:
        self.witness, self.yes, self.series = witness, yes, series
        self.asked: dict[str, None] = {}
        self.used: dict[str, None] = {}
        self.given: dict[sp.Basic, None] = {}

    def should(self, question: str) -> bool:
        self.asked[question] = None
        return question in self.yes

    def use(self, rule: Rule, *conditions: sp.Basic) -> None:
        self.used[rule.name] = None
        self.given.update(dict.fromkeys(c for c in conditions if c != sp.true))

    def whole(self, e: sp.Expr) -> sp.Expr:
        for arg, value in coincidences(self.witness.point):
            there = e.xreplace({arg: value})
            if is_undefined(there) and (limit := lhopital(e, arg, value)) is not None:
                self.used[LIMIT] = None
                there = limit
            elif is_undefined(there) or not self.should(f"use the value of {arg}"):
                continue
            self.use(rules.KNOWN_VALUE, arg <= value, arg >= value)
            e = there
        return self.arithmetic(self.functions(e))

    # Functions, from the inside out.

    def functions(self, e: sp.Expr) -> sp.Expr:
        """Rewrite each function in `e`, and leave the arithmetic that joins them."""
        if e.is_Atom or not e.free_symbols:
            return e
        if e.is_Add or e.is_Mul:
            return e.func(*map(self.functions, e.args))
        if e.is_Pow:
            base = self.functions(e.base)
            return base**e.exp if e.exp.is_Integer else self.power(base, e.exp)
        if isinstance(e, sp.log):
            return self.log(self.functions(e.args[0]))
        if isinstance(e, _BRANCHING) and not self.should("keep the branches"):
            return self.functions(self.branch(e))
        if isinstance(e, sp.Piecewise):
            return sp.Piecewise(*((self.live_branch(value), when) for value, when in e.args))
        call = e.func(*(self.arithmetic(self.functions(arg)) for arg in e.args))
        return self.replace_atoms(call, rules.TAILS, optional=True)

    def live_branch(self, value: sp.Expr) -> sp.Expr:
        try:
            return self.arithmetic(self.functions(value))
        except Unmeasurable:
            return value

    def branch(self, e: sp.Expr) -> sp.Expr:
        """The branch of an absolute value, maximum or the like that holds at the witness."""
        pieces = e if isinstance(e, sp.Piecewise) else e.rewrite(sp.Piecewise, deep=False)
        if not isinstance(pieces, sp.Piecewise):
            raise Unmeasurable
        for value, condition in pieces.args:
            holds = self.witness.holds(condition)
            self.use(rules.KNOWN_BRANCH, condition if holds else ~condition)
            if holds:
                return value
        raise Unmeasurable

    def replace_atoms(self, e: sp.Expr, stage: Iterable[Rule], optional: bool = False) -> sp.Expr:
        """Apply to each function in `e` the first rule of `stage` whose condition holds."""
        replacements = {}
        for atom in dict.fromkeys(atoms(e)):
            for rule in stage if atom.free_symbols else ():
                values = rules.bindings(rule, atom)
                if values and all(self.satisfies(when, values) for when in rule.when):
                    if not (optional and self.should(f"do not {rule.name}")):
                        sides = (
                            when.xreplace(values) for when in rule.when if atom.func is sp.atan
                        )
                        self.use(rule, *sides)
                        replacements[atom] = self.instantiate(rule.right, values)
                    break
        return _replace_in_arithmetic(e, replacements)

    def satisfies(self, condition: sp.Basic, values: dict[sp.Symbol, sp.Expr]) -> bool:
        return self.witness.holds(
            condition.func(*(side.xreplace(values) for side in condition.args), evaluate=False)
        )

    def instantiate(self, template: sp.Expr, values: dict[sp.Symbol, sp.Expr]) -> sp.Expr:
        if not template.args or not template.free_symbols:
            return values.get(template, template)
        args = [self.instantiate(arg, values) for arg in template.args]
        if isinstance(template, sp.log):
            return self.log(args[0])
        return template.func(*(map(self.arithmetic, args) if template.is_Function else args))

    def power(self, base: sp.Expr, exponent: sp.Expr) -> sp.Expr:
        if self.witness.value(base) <= 0:
            return self.arithmetic(base) ** exponent
        if exponent.free_symbols:
            exponent = self.arithmetic(self.functions(exponent))
            if self.should("keep powers"):
                factors = self.positive_factors(self.arithmetic(base), rules.POWER_OF_PRODUCT)
                return sp.Mul(*(factor ** (n * exponent) for factor, n in factors))
            self.use(rules.POWER_BY_EXP, base > 0)
            return sp.exp(exponent * self.log(base))
        inside = self.arithmetic(base, as_factor=True)
        rest, outside = split_exponential(inside)
        if "take out large terms" in self.yes and inside.is_Mul:
            return sp.Mul(
                *(
                    f ** (n * exponent)
                    for f, n in self.positive_factors(inside, rules.POWER_OF_PRODUCT)
                )
            )
        if outside != 0:
            self.use(rules.POWER_OF_PRODUCT)
        return rest**exponent * sp.exp(outside * exponent)

    def positive_factors(self, product: sp.Expr, rule: Rule) -> list[tuple[sp.Expr, sp.Expr]]:
        """The factors of a positive product as (base, power), each base turned positive."""
        pairs = [
            (f, sp.S.One) if isinstance(f, sp.exp) else f.as_base_exp()
            for f in sp.Mul.make_args(product)
        ]
        pairs = [(-base if self.witness.value(base) < 0 else base, n) for base, n in pairs]
        self.use(rule, *(base > 0 for base, _ in pairs))
        return pairs

    def log(self, g: sp.Expr) -> sp.Expr:
        if g.is_Symbol or not g.free_symbols or (size := self.witness.value(g)) <= 0:
            return sp.log(g)
        if (0.5 <= size <= 2) != self.should("reverse the choice of log1p"):
            if size < 1 and self.should("take log of the reciprocal"):
                self.use(rules.LOG_OF_RECIPROCAL)
                return -log1p(self.product(1 / g - 1))
            if (excess := self.arithmetic(g - 1)) != g - 1 or g.is_Add:
                self.use(rules.LOG_NEAR_ONE)
                return log1p(excess)
        inside = self.arithmetic(g, as_factor=True)
        rest, outside = split_exponential(inside)
        if outside != 0:
            self.use(rules.LOG_OF_PRODUCT)
            return outside + self.log(rest)
        if not inside.is_Function and self.should("split logs"):
            factors = self.positive_factors(inside, rules.LOG_OF_PRODUCT)
            return sp.Add(*(n * self.log_of_factor(base) for base, n in factors))
        return sp.log(inside)

    def log_of_factor(self, g: sp.Expr) -> sp.Expr:
        if not g.is_Add or self.witness.cancels(g):
            return sp.log(g)
        largest = self.witness.largest(g.args)
        self.use(rules.LARGEST_TERM)
        self.use(rules.LOG_NEAR_ONE)
        factors = self.positive_factors(largest, rules.LOG_OF_PRODUCT)
        ratio = sp.Add(*(term / largest for term in g.args if term is not largest))
        return sp.Add(*(n * sp.log(base) for base, n in factors)) + log1p(self.arithmetic(ratio))

    # Sums and products.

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
        rest, exponent = split_exponential(sp.Mul(*factors))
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
        # With several arguments, none is large enough for this to be needed.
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
        plain = all(rest.is_number and rest > 0 for rest, _ in terms)
        if unrelated < 3 or not plain or not self.should("join exponentials"):
            return terms
        self.use(rules.JOIN_EXPONENTIALS)
        *others, last = terms
        joined, *rest = (exponent + sp.log(size) for size, exponent in others)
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
                self.use(rules.LOG_OF_RATIO, g > 0, h > 0)
                return e - first - second + weight / ratio.q * self.log(g**ratio.q * h**ratio.p)
        return e

    def join_pair(self, e: sp.Expr) -> sp.Expr:
        """Apply a rule for f(a) − f(b) to two terms with opposite weights."""
        for rule in rules.DIFFERENCES:
            (function,) = {call.func for call in rule.left.atoms(sp.Function)}
            for (first, weight, f), (second, other, g) in combinations(_calls(e, function), 2):
                values = {rules.a: f.args[0], rules.b: g.args[0]}
                if weight == -other and all(self.satisfies(when, values) for when in rule.when):
                    self.use(rule, *(when.xreplace(values) for when in rule.when))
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
                    difference = sp.Mul(*(f**n for f, n in factorise(squares, False)))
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
    return [(term, weight, f.args[0] + int(f.func is log1p)) for term, weight, f in calls]


def _has_sum(e: sp.Expr) -> bool:
    if e.is_Mul or (e.is_Pow and e.exp.is_Integer):
        return any(map(_has_sum, e.args))
    return e.is_Add


def _replace_in_arithmetic(e: sp.Expr, replacements: dict[sp.Expr, sp.Expr]) -> sp.Expr:
    """Like `xreplace`, but stay out of the arguments of functions."""
    if e in replacements or not replacements:
        return replacements.get(e, e)
    if e.is_Add or e.is_Mul or (e.is_Pow and e.exp.is_Integer):
        return e.func(*(_replace_in_arithmetic(arg, replacements) for arg in e.args))
    return e
