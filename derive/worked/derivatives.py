"""`derivative`: a derivative worked out one rule at a time, as a `Derivation`."""

import numbers
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import sympy as sp
from sympy import Derivative, Expr, Symbol

from ..calculus.conditions import plain_conditions, positive_under
from ..calculus.differentiation import differentiate, without_false_kinks
from ..calculus.logarithms import logs_split
from ..calculus.sums import collapsed
from ..calculus.tidying import factored_in, in_terms_of, length, tidied
from ..derivation import Derivation, Factors, Terms, equation, to_text
from ..derivation.own_symbols import InOwnSymbols, unused
from ..derivation.prose import Prose, joined
from ..derivation.written import Partial
from ..derivation.written import tidied as tidied_up
from ..expr import limits
from ..expr.deadline import within
from ..expr.domains import Domain
from ..expr.errors import FormulaError, OgiveError
from ..expr.indexed import (
    entries,
    free_indices,
    is_entry,
    is_indexed,
    reindexed,
    sequence,
    unused_index,
    varies,
)
from ..functions import RECORDS, without_names
from ..functions.conditions import real_conditions
from ..parsing import Formula, FormulaLike, letters_of, parsed, read_function, read_name
from .parts import Parts, innermost_first, links_are_direct, named_inner_sums, paths, through
from .rules import Rules

_SECONDS = 8
# Past this number of operations, nobody would read the steps.
_LONGEST_EXPLAINED = 60

Name: TypeAlias = str | Symbol


def derivative(
    formula: FormulaLike,
    wrt: Name | Sequence[Name] | None = None,
    order: int = 1,
    where: Mapping[Name, FormulaLike] | None = None,
) -> Derivation:
    """Differentiate a formula, naming each rule that is used.

    Parameters
    ----------
    formula : str or sympy.Expr
        The function to differentiate. It may have sums and products over an index.
    wrt : str, sympy.Symbol or list, optional
        The variable, which may be an entry such as ``"w_k"``; by default the first argument. A
        list of variables gives the gradient.
    order : int, default 1
        How many times to differentiate, from 0 to 20.
    where : dict, optional
        Named parts, such as ``{"p": "σ(z)", "z": "w*x + b"}``. The chain rule is then shown link by
        link.

    Returns
    -------
    Derivation
        Its `result` is the derivative, with all names written out; for a list, a tuple with one
        for each variable. A last step gives it in terms of the function itself, where this is
        shorter.

    Raises
    ------
    FormulaError
        If the formula cannot be read, or `wrt` is not one of its variables.
    OgiveError
        If the order is out of range, or the derivative is too long to finish in ten seconds.

    Notes
    -----
    At a kink, |x| and max(x, 0) have slope 0.

    Examples
    --------
    >>> derivative("log(1+exp(x))").result
    exp(x)/(exp(x) + 1)
    >>> derivative("(p - y)^2", wrt=["w", "b"], where={"p": "w*x + b"}).result
    (2*x*(b + w*x - y), 2*b + 2*w*x - 2*y)
    """
    whole = isinstance(order, numbers.Integral) and not isinstance(order, bool)
    if not whole or not 0 <= order <= limits.ORDER:
        raise OgiveError(f"order must be a whole number from 0 to {limits.ORDER}, not {order!r}")
    if where is not None and not isinstance(where, Mapping):
        raise FormulaError('where must be a dict of named parts, such as {"p": "σ(z)"}')
    if isinstance(wrt, list | tuple) and (order != 1 or not wrt):
        raise OgiveError("a gradient needs one or more variables, and order=1")
    try:
        return within(_SECONDS, lambda: _Working(formula, wrt, where or {}).derivation(int(order)))
    except (TimeoutError, RecursionError):
        raise OgiveError("the derivative is too long to work out within ten seconds") from None


class _Working:
    """Reads the question, and then adds to `steps` until it is answered."""

    def __init__(self, formula: FormulaLike, wrt: Any, where: Mapping[Name, FormulaLike]) -> None:
        self._is_gradient = isinstance(wrt, list | tuple)
        asked = wrt if self._is_gradient else [] if wrt is None else [wrt]
        asked, names = [read_name(each) for each in asked], [read_name(name) for name in where]
        sources = [parsed(each) for each in (formula, *where.values())]
        letters = self._letters = letters_of(sources, [*asked, *names])
        function, *bodies = (read_function(s, named=True, letters=letters) for s in sources)
        parts = {letters.variable(n): body.expr for n, body in zip(names, bodies, strict=True)}
        self._formula, self._expr, self._parts = (
            function.expr,
            function.expr,
            innermost_first(parts),
        )
        self._refuse_idle_parts()
        self._variables = self._read_variables(asked, [function, *bodies])
        taken = {
            *letters.habits.letters,
            *names,
            *(s.name for f in (function, *bodies) for s in f.args),
        }
        if not parts:
            self._expr, self._parts = named_inner_sums(self._expr, taken)
        self._several = self._is_gradient or bool(self._parts) or is_entry(self._variables[0])
        self._sign = Partial if self._several else Derivative
        self._f = self._name_of(function, taken)
        given = tuple(condition for each in (function, *bodies) for condition in each.domain)
        self._links: dict[Expr, Expr] = {}
        self._given, self._sources = given, (formula, *where.values())

    def _refuse_idle_parts(self) -> None:
        everything = sp.Tuple(self._expr, *self._parts.values())
        for name, body in self._parts.items():
            if not (name.is_Symbol or all(index.is_Symbol for index in name.args)):
                raise FormulaError(f"{to_text(name)} cannot be the name of a part")
            if not varies(everything, name):
                raise FormulaError(f"where names {to_text(name)}, which the formula does not use")
            if not {*free_indices(body)} <= name.free_symbols:
                raise FormulaError(f"{to_text(name)} needs each subscript that its formula has")

    def _read_variables(self, asked: list[str], formulas: list[Formula]) -> list[Expr]:
        everything = sp.Tuple(self._expr, *self._parts.values())
        plain = tuple(dict.fromkeys(symbol for each in formulas for symbol in each.args))
        stems = {entry.name: entry for entry in entries(everything)}
        if not asked:
            free = [symbol for symbol in plain if symbol not in self._parts]
            if stems and not free:
                raise FormulaError("say which entry to differentiate in, as in wrt='w_k'")
            return [min(free, key=lambda s: s.name != "x", default=Symbol("x", real=True))]
        found = []
        for name in asked:
            x = self._letters.variable(name)
            if x.is_Symbol and x not in plain and x.name in stems:
                x = self._letters.any_entry(stems[x.name], unused_index(everything))
            if not (is_entry(x) and x.name in stems and len(x.args) == len(stems[x.name].args)):
                x = Formula(self._expr, plain, (), ()).argument(name)
            found.append(x)
        return found

    def _name_of(self, function: Formula, taken: set[str]) -> Expr:
        """Keep the user's name for the function, or call it f."""
        head, indices = function.head, free_indices(self._expr)
        name = unused(getattr(head, "name", "f"), taken)
        if indices:
            return sequence(name)(
                *(
                    head.args
                    if head is not None and is_entry(head) and {*head.args} == {*indices}
                    else indices
                )
            )
        if self._several or (head is not None and head.is_Symbol):
            return Symbol(name, real=True)
        return sp.Function(name, real=True)(self._variables[0])

    def derivation(self, order: int) -> Derivation:
        x, expr, f = self._variables[0], self._expr, self._f
        kind = (
            "gradient" if self._is_gradient else "derivative" + f" of order {order}" * (order != 1)
        )
        title = Prose(f"The {kind} of ", self._formula)
        if self._several or len(self._formula.free_symbols) > 1:
            title = Prose(title, " with respect to ", joined(self._variables))
        self.steps: Derivation = InOwnSymbols(
            title, self._domain(), self._sources, self._letters.habits
        )
        if order == 1 and not self._several and (rule := _as_a_rule(expr, x)) is not None:
            return self._from_its_definition(expr, rule, x)
        for name, body in self._parts.items():
            self.steps = self.steps.define(equation(name, body), "name this part")
        self.steps = self.steps.define(equation(f, expr), "name the function")
        known = (*self._given, *real_conditions(expr, within_sums=True))
        if order and (split := logs_split(expr, positive_under(known, self._unfolded))) != expr:
            self._then(split, "split the logarithm", of=f)
            expr = split
        if self._is_gradient:
            slopes = [equation(self._sign(f, x), self._first(expr, x)) for x in self._variables]
            steps = self.steps.claim(tuple(slopes), "these make up the gradient", numeric=True)
            return steps.conclude(answer=sp.Tuple(*(slope.rhs for slope in slopes)))
        if not order:
            return self.steps.conclude()
        slope = self._first(expr, x)
        for count in range(2, order + 1):
            slope = self._worked(
                self._sign(f, (x, count)), tidied_up(slope), x, "differentiate again"
            )
        self.steps = self.steps.conclude()
        if not self._parts:
            self._in_terms_of(f, self._expr, tidied_up(slope), x)
        return self.steps

    def _domain(self) -> Domain:
        """Return the conditions that the formula needs, without those that always hold."""
        bodies = (*self._parts.values(), self._expr)
        needs = (
            *self._given,
            *(c for body in bodies for c in real_conditions(body, within_sums=True)),
        )
        return (*plain_conditions(needs, self._unfolded), *self._letters.ranges)

    def _unfolded(self, expr: Any) -> Any:
        for name, body in reversed(self._parts.items()):
            if is_entry(name):
                expr = expr.replace(
                    name.func,
                    lambda *at, n=name, b=body: reindexed(b, dict(zip(n.args, at, strict=True))),
                )
            else:
                expr = reindexed(expr, {name: body})
        return without_names(expr)

    def _then(self, line: Expr, reason: str, of: Expr | None = None) -> None:
        self.steps = self.steps.then(line, reason, of=of, numeric=True)

    def _first(self, expr: Expr, x: Expr) -> Expr:
        """Work out the first derivative, through the named parts if there are any."""
        parts = through(self._parts, x) | {self._f: expr}
        if x in self._parts:
            parts = {name: body for name, body in parts.items() if name != x}
        chains = list(paths(parts, self._f, x))
        if len(parts) == 1 or is_indexed(sp.Tuple(*parts.values())) or not links_are_direct(chains):
            return self._worked(self._sign(self._f, x), expr, x, "")
        links = [[self._sign(*link) for link in pairwise(chain)] for chain in chains]
        subject = self._sign(self._f, x)
        self._then(_written_out(links), "chain rule", of=subject)
        for link in (link for each in links for link in each if link not in self._links):
            self._links[link] = tidied_up(
                self._by_rules(link, parts[link.expr], Rules(link.variables[0], self._sign))
            )
        filled = _written_out([[self._links[link] for link in each] for each in links])
        self._then(filled, "multiply the links", of=subject)
        tidy = self._tidy(tidied_up(filled), x)
        if tidy != tidied_up(filled):
            return tidy
        if length(tidy) >= length(filled):
            return filled
        self._then(tidy := _with_inner_slope_last(tidy, self._inner_slopes(x)), "cancel")
        return tidy

    def _worked(self, subject: Expr, expr: Expr, x: Expr, opening: str) -> Expr:
        """Differentiate `expr`, with the slope of each named part found first."""
        slopes: Parts = {}
        for name, body in through(self._parts, x).items():
            link = self._sign(name, x)
            if is_entry(name) and x.free_symbols & name.free_symbols:
                apart = {index: unused_index(expr, body, x) for index in x.free_symbols}
                name, body = reindexed(name, apart), reindexed(body, apart)
                link = self._sign(name, x)
            if link not in self._links:
                slope = tidied_up(self._by_rules(link, body, Rules(x, self._sign, dict(slopes))))
                self._links[link] = (
                    self._in_terms_of(name, body, slope, x) if is_entry(name) else slope
                )
            slopes[name] = self._links[link]
        return self._by_rules(subject, expr, Rules(x, self._sign, slopes), opening)

    def _by_rules(self, subject: Expr | None, expr: Expr, rules: Rules, opening: str = "") -> Expr:
        """Add the lines from the derivative `subject` of `expr` to its tidy value."""
        x = rules.x
        if opening:
            self._then(self._sign(expr, x), opening, of=subject)
            subject = None
        if (smooth := without_false_kinks(expr, x)) != expr:
            self._then(
                self._sign(smooth, x),
                "look at each side of the kink, which is only apparent",
                of=subject,
            )
            subject = None
        if sp.count_ops(smooth) > _LONGEST_EXPLAINED and not rules.names:
            lines = [
                (differentiate(smooth, x), "apply the sum, product and chain rules throughout")
            ]
        else:
            lines = list(rules.lines(smooth)) or [(self._sign(smooth, x), "chain rule")]
        for line, reason in lines:
            self._then(line, reason, of=subject)
            subject = None
        if (named := line.xreplace(self._names_of_calls())) != line:
            self._then(
                line := named,
                Prose("recognise ", joined([n for n in self._parts if varies(named, n)][-1:])),
            )
        if line.has(Derivative):
            line = line.xreplace(
                {node: _slope_of_name(node.expr, rules.names) for node in line.atoms(Derivative)}
            )
            self._then(line, "put in the slopes that were found above")
        if (single := collapsed(line, self._letters.ranges)) != line:
            self._then(
                line := single,
                "δ is 1 where its subscripts agree and 0 elsewhere, so one term is left",
            )
        return self._tidy(line, x)

    def _names_of_calls(self) -> Parts:
        """Return p for σ(z), since σ and its like turn up again in their own slopes."""
        return {body: name for name, body in self._parts.items() if body.is_Function}

    def _tidy(self, line: Expr, x: Expr) -> Expr:
        moves = list(tidied(line))
        if moves:
            reason, last = moves.pop()
            for earlier, form in moves:
                self._then(form, earlier)
            line = _with_inner_slope_last(last, self._inner_slopes(x))
            self._then(line, reason)
        return line

    def _inner_slopes(self, x: Expr) -> list[Expr]:
        """Return the slope of each straight line in x that the formula is built on."""
        bodies = sp.Tuple(self._expr, *self._parts.values())
        inner = [*self._parts.values(), *(call.args[0] for call in bodies.atoms(*RECORDS))]
        slopes = (collapsed(differentiate(each, x), self._letters.ranges) for each in inner)
        return [slope for slope in slopes if slope.is_Symbol or is_entry(slope)]

    def _in_terms_of(self, f: Expr, expr: Expr, slope: Expr, x: Expr) -> Expr:
        """Where it is shorter, write the slope by way of the function itself."""
        if expr.func in RECORDS and RECORDS[expr.func].derivative:
            return slope
        if (shorter := in_terms_of(f, expr, slope, x)) is None:
            return slope
        self._recognise(f, expr, shorter)
        return shorter

    def _recognise(self, f: Expr, expr: Expr, shorter: Expr) -> None:
        """Lead up to `shorter`, by making `expr`, which is f, appear in each factor."""
        differences = [each for each in sp.Mul.make_args(shorter) if each.is_Add and each.has(f)]
        if differences and not is_indexed(expr):
            factors = sorted(sp.Mul.make_args(shorter), key=length)
            if len(factors) > 1:
                self._then(
                    Factors(*(factored_in(f, expr, each) for each in factors)),
                    "split it into factors",
                )
            spelt = [each.xreplace({f: Factors(expr)}) for each in factors]
            self._then(
                Factors(*spelt), Prose("add and subtract in the numerator, to bring out ", expr)
            )
        names = [f] if shorter.has(f.func if is_entry(f) else f) else shorter.atoms(*RECORDS)
        self._then(shorter, Prose("recognise ", joined(sorted(names, key=str))))

    def _from_its_definition(self, call: Expr, definition: Expr, x: Expr) -> Derivation:
        """Derive a rule such as σ′ = σ(1 − σ), when it is the whole question."""
        self._then(Derivative(definition, x), "use the definition", of=Derivative(call, x))
        slope = self._by_rules(None, definition, Rules(x))
        rule, concluded = differentiate(call, x), self.steps.conclude()
        if length(slope) < length(without_names(rule)):
            self.steps = concluded
        if rule != slope:
            self._recognise(call, definition, rule)
        return self.steps


def _as_a_rule(expr: Expr, x: Expr) -> Expr | None:
    """Return the definition of f(x), if its slope is a rule that follows from exp and log."""
    if expr.func not in RECORDS or expr.args != (x,):
        return None
    definition = RECORDS[expr.func].definition
    if definition is None or not differentiate(expr, x).has(*RECORDS):
        return None
    return (
        definition(x)
        if {call.func for call in definition(x).atoms(sp.Function)} <= {sp.exp, sp.log}
        else None
    )


def _slope_of_name(name: Expr, slopes: Mapping[Expr, Expr]) -> Expr:
    if not is_entry(name):
        return slopes[name]
    general = next(each for each in slopes if each.func == name.func)
    return reindexed(slopes[general], dict(zip(general.args, name.args, strict=True)))


def _written_out(chains: list[list[Expr]]) -> Expr:
    """Return the sum of the products of the links, in their order."""
    products = [[link for link in chain if link != 1] or [sp.S.One] for chain in chains]
    terms = [Factors(*factors) if factors[1:] else factors[0] for factors in products]
    return Terms(*terms) if terms[1:] else terms[0]


def _with_inner_slope_last(line: Expr, inner: list[Expr]) -> Expr:
    """Write (y − p)·x, in the order that the chain rule gives."""
    if isinstance(line, sp.Sum):
        return sp.Sum(_with_inner_slope_last(line.function, inner), *line.limits)
    last = next((each for each in inner if line.is_Mul and each in line.args), None)
    if last is None or sp.denom(line) != 1 or not any(factor.is_Add for factor in line.args):
        return line
    others = sorted((factor for factor in line.args if factor != last), key=lambda f: f.is_Add)
    return Factors(*others, last)
