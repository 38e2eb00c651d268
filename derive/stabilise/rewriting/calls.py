"""Rewrite the functions in a formula, from the inside out."""

import sympy as sp

from ...expr.arithmetic import power, substitute
from . import rules
from .algebra import split_exponential
from .coincidences import LIMIT, coincidences, is_undefined, lhopital
from .primitives import log1p
from .rules import Rule
from .series import root_series_rules
from .sums import SumRewriter
from .witness import Unmeasurable

_BRANCHING = (sp.Abs, sp.sign, sp.Heaviside, sp.Max, sp.Min, sp.Piecewise)


class Rewriter(SumRewriter):
    def whole(self, e: sp.Expr) -> sp.Expr:
        # Values other than 0 go in first, since they may remove a singularity at 0.
        for arg, value in sorted(coincidences(self.witness.point), key=lambda pair: pair[1] == 0):
            try:
                there = substitute(e, {arg: value})
            except (TypeError, ValueError):  # SymPy will not compare what is undefined
                continue
            if (
                is_undefined(there)
                and not e.has(*_BRANCHING)
                and (limit := lhopital(e, arg, value)) is not None
            ):
                self.used[LIMIT] = None
                there = limit
            elif is_undefined(there) or not self.should(f"use the value of {arg}"):
                continue
            self.used[rules.KNOWN_VALUE] = None
            self.branches[sp.Eq(arg, value, evaluate=False)] = None
            e = there
        return self.arithmetic(self.functions(e))

    def decidable(self, condition: sp.Basic) -> sp.Basic:
        """An inequality, rewritten if its sides are functions that cancel at the witness."""
        gap = condition.gts - condition.lts if isinstance(condition, sp.Le | sp.Ge) else sp.S.One
        if not gap.atoms(sp.Function) or not gap.has(sp.Add):
            return condition
        try:
            return sp.Ge(self.arithmetic(self.functions(gap)), 0, evaluate=False)
        except Unmeasurable:
            return condition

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
        if self.series and isinstance(call, sp.loggamma):
            call = self.replace_atoms(call, root_series_rules())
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
            self.used[rules.KNOWN_BRANCH] = self.branches[condition if holds else ~condition] = None
            if holds:
                return value
        raise Unmeasurable

    def power(self, base: sp.Expr, exponent: sp.Expr) -> sp.Expr:
        if self.witness.value(base) <= 0:
            return power(self.arithmetic(base), exponent)
        if exponent.free_symbols:
            exponent = self.arithmetic(self.functions(exponent))
            if self.should("keep powers"):
                factors = self.positive_factors(self.arithmetic(base), rules.POWER_OF_PRODUCT)
                return sp.Mul(*(factor ** (n * exponent) for factor, n in factors))
            self.use(rules.POWER_BY_EXP, a=base)
            return sp.exp(exponent * self.log(base))
        inside = self.arithmetic(base, as_factor=True)
        rest, outside = split_exponential(inside)
        if "take out large terms" in self.yes and inside.is_Mul:
            return sp.Mul(
                *(
                    power(f, n * exponent)
                    for f, n in self.positive_factors(inside, rules.POWER_OF_PRODUCT)
                )
            )
        if outside != 0:
            self.use(rules.POWER_OF_EXPONENTIAL)
        return power(rest, exponent) * sp.exp(outside * exponent)

    def positive_factors(self, product: sp.Expr, rule: Rule) -> list[tuple[sp.Expr, sp.Expr]]:
        """The factors of a positive product as (base, power), each base turned positive."""
        pairs = [
            (f, sp.S.One) if isinstance(f, sp.exp) else f.as_base_exp()
            for f in sp.Mul.make_args(product)
        ]
        pairs = [(-base if self.witness.value(base) < 0 else base, n) for base, n in pairs]
        for base, _ in pairs:
            self.use(rule, a=base, b=base)
        return pairs

    def log(self, g: sp.Expr) -> sp.Expr:
        if g.is_Symbol or not g.free_symbols or (size := self.witness.value(g)) <= 0:
            return sp.log(g)
        near_one = 0.5 <= size <= 2 or self.should("use log1p throughout")
        if near_one != self.should("reverse the choice of log1p"):
            if size < 1 and self.should("take log of the reciprocal"):
                self.use(rules.LOG_OF_RECIPROCAL)
                return -log1p(self.product(1 / g - 1))
            if (excess := self.arithmetic(g - 1)) != g - 1 or g.is_Add:
                self.use(rules.LOG_NEAR_ONE)
                return log1p(excess)
        inside = self.arithmetic(g, as_factor=True)
        rest, outside = split_exponential(inside)
        if outside != 0:
            self.use(rules.LOG_OF_EXPONENTIAL)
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
