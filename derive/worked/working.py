"""The steps of a derivative, put together from the rules and checked as they are added."""

from collections.abc import Mapping
from itertools import pairwise

import sympy as sp
from sympy import Derivative, Expr

from ..calculus import tidying
from ..calculus.differentiation import differentiate, without_false_kinks
from ..calculus.sums import collapsed
from ..calculus.tidying import length
from ..derivation import Derivation, Factors, Terms, equation
from ..derivation.own_symbols import InOwnSymbols
from ..derivation.prose import Prose, joined
from ..derivation.written import Partial, tidied
from ..expr.indexed import is_entry, is_indexed, reindexed, unused_index, varies
from ..functions import RECORDS, without_names
from .parts import Parts, links_are_direct, paths, through
from .question import Question
from .rules import Rules

# Past this number of operations, nobody would read the steps.
_LONGEST_EXPLAINED = 60


class Working:
    """Adds steps to a derivation until a `Question` is answered."""

    def __init__(self, question: Question, kind: str) -> None:
        self._question = question
        self._f, self._parts, self._sign = question.name, question.parts, question.sign
        title = Prose(f"The {kind} of ", question.formula)
        if self._sign is Partial or len(question.formula.free_symbols) > 1:
            title = Prose(title, " with respect to ", joined(question.variables))
        habits = question.letters.habits
        self._steps: Derivation = InOwnSymbols(title, question.domain, question.sources, habits)
        self._subject: Expr | None = None
        self._links: dict[Expr, Expr] = {}

    def gradient(self) -> Derivation:
        expr = self._opened(split=True)
        variables = self._question.variables
        slopes = tuple(equation(self._sign(self._f, x), self._slope(expr, x)) for x in variables)
        steps = self._steps.claim(slopes, "these make up the gradient", numeric=True)
        return steps.conclude(answer=sp.Tuple(*(slope.rhs for slope in slopes)))

    def derivative(self, order: int) -> Derivation:
        (x,), expr = self._question.variables, self._question.expr
        if order == 1 and self._sign is Derivative and _is_a_rule(expr, x):
            return self._from_its_definition(expr, x)
        slope = self._opened(split=order > 0)
        for count in range(1, order + 1):
            if count == 1:
                slope = self._slope(slope, x)
            else:
                slope = self._forwards(self._sign(self._f, (x, count)), tidied(slope), x)
        self._steps = self._steps.conclude()
        if order and not self._parts:
            self._in_terms_of(self._f, expr, tidied(slope), x)
        return self._steps

    def _then(self, line: Expr, reason: str) -> Expr:
        """Add a line, which begins a new chain if there is a subject waiting."""
        self._steps = self._steps.then(line, reason, of=self._subject, numeric=True)
        self._subject = None
        return line

    def _opened(self, *, split: bool) -> Expr:
        """Name the parts and the function, and return the form to differentiate."""
        expr = self._question.expr
        for name, body in self._parts.items():
            self._steps = self._steps.define(equation(name, body), "name this part")
        self._steps = self._steps.define(equation(self._f, expr), "name the function")
        if not split or (apart := self._question.with_logs_split) == expr:
            return expr
        self._subject = self._f
        return self._then(apart, "split the logarithm")

    def _slope(self, expr: Expr, x: Expr) -> Expr:
        """Work out the first derivative; through named parts, as a product of links."""
        parts = {name: body for name, body in through(self._parts, x).items() if name != x}
        parts[self._f] = expr
        chains, subject = list(paths(parts, self._f, x)), self._sign(self._f, x)
        if len(parts) == 1 or is_indexed(sp.Tuple(*parts.values())) or not links_are_direct(chains):
            return self._forwards(subject, expr, x)
        links = [[self._sign(*link) for link in pairwise(chain)] for chain in chains]
        self._subject = subject
        self._then(_sum_of_products(links), "chain rule")
        for link in (link for each in links for link in each if link not in self._links):
            self._subject, rules = link, Rules(link.variables[0], self._sign)
            self._links[link] = tidied(self._by_rules(parts[link.expr], rules))
        self._subject = subject
        filled = _sum_of_products([[self._links[link] for link in each] for each in links])
        product = tidied(self._then(filled, "multiply the links"))
        if (tidy := self._tidy(product, x)) != product:
            return tidy
        if length(product) < length(filled):
            return self._then(self._with_inner_slope_last(product, x), "cancel")
        return filled

    def _forwards(self, subject: Derivative, expr: Expr, x: Expr) -> Expr:
        """Differentiate `expr`, with the slope of each named part found first."""
        slopes: Parts = {}
        for name, body in through(self._parts, x).items():
            if is_entry(name):
                apart = {i: unused_index(expr, body, x) for i in x.free_symbols & name.free_symbols}
                name, body = reindexed(name, apart), reindexed(body, apart)
            if (link := self._sign(name, x)) not in self._links:
                self._subject = link
                slope = tidied(self._by_rules(body, Rules(x, self._sign, dict(slopes))))
                self._links[link] = (
                    self._in_terms_of(name, body, slope, x) if is_entry(name) else slope
                )
            slopes[name] = self._links[link]
        self._subject = subject
        if subject.derivative_count > 1:
            self._then(self._sign(expr, x), "differentiate again")
        return self._by_rules(expr, Rules(x, self._sign, slopes))

    def _by_rules(self, expr: Expr, rules: Rules) -> Expr:
        """Add the lines from the derivative of `expr` to its tidy value."""
        x = rules.x
        line = self._sign(smooth := without_false_kinks(expr, x), x)
        if smooth != expr:
            self._then(line, "look at each side of the kink, which is only apparent")
        if sp.count_ops(smooth) > _LONGEST_EXPLAINED and not rules.names:
            reason = "apply the sum, product and chain rules throughout"
            line = self._then(differentiate(smooth, x), reason)
        else:
            for each in rules.lines(smooth):
                line = self._then(*each)
        # σ and its like turn up again in their own slopes.
        calls = {body: n for n, body in self._parts.items() if body.is_Function and line.has(body)}
        if calls:
            line = self._then(line.xreplace(calls), Prose("recognise ", joined([*calls.values()])))
        if line.has(Derivative):
            known = {d: _slope_of_name(d.expr, rules.names) for d in line.atoms(Derivative)}
            line = self._then(line.xreplace(known), "put in the slopes that were found above")
        if (single := collapsed(line, self._question.letters.ranges)) != line:
            line = self._then(
                single, "δ is 1 in the term where its subscripts agree, and 0 in the others"
            )
        return self._tidy(line, x)

    def _tidy(self, line: Expr, x: Expr) -> Expr:
        moves = list(tidying.tidied(line))
        for count, (reason, form) in enumerate(moves, 1):
            is_last = count == len(moves)
            line = self._then(self._with_inner_slope_last(form, x) if is_last else form, reason)
        return line

    def _with_inner_slope_last(self, line: Expr, x: Expr) -> Expr:
        """Write (y − p)·x, in the order that the chain rule gives."""
        if isinstance(line, sp.Sum):
            return sp.Sum(self._with_inner_slope_last(line.function, x), *line.limits)
        if not line.is_Mul or sp.denom(line) != 1 or not any(each.is_Add for each in line.args):
            return line
        calls = sp.Tuple(self._question.expr, *self._parts.values()).atoms(*RECORDS)
        inner = sorted(
            {*self._parts.values(), *(c.args[0] for c in calls)}, key=sp.default_sort_key
        )
        for part in inner:
            last = collapsed(differentiate(part, x), self._question.letters.ranges)
            if last in line.args and (last.is_Symbol or is_entry(last)):
                others = (factor for factor in line.args if factor != last)
                return Factors(*sorted(others, key=lambda factor: factor.is_Add), last)
        return line

    def _in_terms_of(self, f: Expr, expr: Expr, slope: Expr, x: Expr) -> Expr:
        """Where it is shorter, write the slope by way of the function itself."""
        has_own_rule = expr.func in RECORDS and RECORDS[expr.func].derivative
        shorter = None if has_own_rule else tidying.in_terms_of(f, expr, slope, x)
        return slope if shorter is None else self._recognise(f, expr, shorter)

    def _recognise(self, f: Expr, expr: Expr, shorter: Expr) -> Expr:
        """Lead up to `shorter`, by making `expr`, which is f, appear in each factor."""
        factors = sorted(sp.Mul.make_args(shorter), key=length)
        if any(each.is_Add and each.has(f) for each in factors) and not is_indexed(expr):
            if factors[1:]:
                fractions = (tidying.factored_in(f, expr, each) for each in factors)
                self._then(Factors(*fractions), "split it into factors")
            spelt = Factors(*(each.xreplace({f: Factors(expr)}) for each in factors))
            self._then(spelt, Prose("rearrange, to bring out ", expr))
        names = [f] if varies(shorter, f) else sorted(shorter.atoms(*RECORDS), key=str)
        return self._then(shorter, Prose("recognise ", joined(names)))

    def _from_its_definition(self, call: Expr, x: Expr) -> Derivation:
        """Derive a rule such as σ′ = σ(1 − σ), when it is the whole question."""
        definition, rule = _definition(call), differentiate(call, x)
        self._subject = Derivative(call, x)
        self._then(Derivative(definition, x), "use the definition")
        slope = self._by_rules(definition, Rules(x))
        if length(slope) < length(without_names(rule)):
            self._steps = self._steps.conclude()
        if rule != slope:
            self._recognise(call, definition, rule)
        return self._steps


def _definition(call: Expr) -> Expr:
    definition = RECORDS[call.func].definition if call.func in RECORDS else None
    return call if definition is None else definition(*call.args)


def _is_a_rule(expr: Expr, x: Expr) -> bool:
    """Return whether `expr` is f(x), with a slope by name that follows from exp and log alone."""
    if expr.args != (x,) or _definition(expr) == expr:
        return False
    basic = {call.func for call in _definition(expr).atoms(sp.Function)} <= {sp.exp, sp.log}
    return basic and differentiate(expr, x).has(*RECORDS)


def _slope_of_name(name: Expr, slopes: Mapping[Expr, Expr]) -> Expr:
    if not is_entry(name):
        return slopes[name]
    general = next(each for each in slopes if each.func == name.func)
    return reindexed(slopes[general], dict(zip(general.args, name.args, strict=True)))


def _sum_of_products(chains: list[list[Expr]]) -> Expr:
    products = [[link for link in chain if link != 1] or [sp.S.One] for chain in chains]
    terms = [Factors(*factors) if factors[1:] else factors[0] for factors in products]
    return Terms(*terms) if terms[1:] else terms[0]
