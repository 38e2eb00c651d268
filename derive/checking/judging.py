"""`check`: a quick search for a counterexample, then for a proof, then a thorough search."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import Any

import sympy as sp
from sympy import Expr, Symbol

from ..calculus.builder import NowhereRealError
from ..calculus.conditions import plain_conditions
from ..calculus.sums import LONGEST_INSTANCE, instances, lengths_in, prove_for_any_length
from ..derivation import conditions_in_text, to_text
from ..expr.deadline import within
from ..expr.domains import Domain, DomainLike
from ..expr.indexed import is_indexed, written_out
from ..functions.conditions import real_conditions
from ..parsing import (
    Formula,
    FormulaLike,
    Letters,
    argument_order,
    letters_of,
    parsed,
    read_domain,
    read_function,
)
from ..parsing.conditions import refuse_empty
from ..proof import is_empty, possible_signs, prove_agreement, prove_holds, prove_identical
from .comparison import Comparison, Finding, Observation
from .verdict import OUT_OF_TIME, Verdict

_SECONDS = 7
# How many points to try, and with how many bits.
_QUICK = (300, 128)
_THOROUGH = ((60, 1280), (3000, 256), (2, 16_000))


def check(left: FormulaLike, right: FormulaLike, domain: DomainLike = None) -> Verdict:
    """Prove or refute that two formulas are equal.

    Parameters
    ----------
    left, right : str or sympy.Expr
        The two sides of the claim. They may have derivatives, and sums of any length.
    domain : dict or list, optional
        Open intervals, such as ``{"p": (0, 1)}``, or inequalities, such as ``["a > b"]``. A point
        of it where only one side is real is a counterexample. With no domain, the sides are
        compared where both are real, and the claim is refuted if they never are.

    Returns
    -------
    Verdict
        "proved" rests on a symbolic proof, and "refuted" on a counterexample in interval
        arithmetic. With neither after ten seconds at most, it is "undecided".

    Raises
    ------
    FormulaError
        If a formula or the domain cannot be read, or the domain is empty.

    Examples
    --------
    >>> check("tanh(x)", "2*sigmoid(2*x) - 1").status
    'proved'
    >>> check("sigmoid(x) + sigmoid(x)", "1").counterexample
    {'x': 1/2}
    """
    try:
        return within(_SECONDS, lambda: _checked(left, right, domain))
    except (TimeoutError, RecursionError):
        return OUT_OF_TIME


def _checked(left: FormulaLike, right: FormulaLike, domain: DomainLike) -> Verdict:
    sources = parsed(left), parsed(right)
    letters = letters_of(sources)
    first, second = (_read(source, letters) for source in sources)
    asked = read_domain(domain, (*first.args, *second.args), letters)
    known = tuple(dict.fromkeys((*asked, *first.given, *second.given)))
    refuse_empty(known)
    verdict = judged(first, second, known + letters.ranges, everywhere=bool(domain))
    if verdict and (ranges := letters.notable_ranges):
        return replace(verdict, reason=f"{verdict.reason}, with {conditions_in_text(ranges)}")
    return verdict


def _read(source: Any, letters: Letters) -> Formula:
    try:
        return read_function(source, as_written=True, letters=letters)
    except NowhereRealError:
        return Formula(sp.nan, (), (), ())


def judged(left: Formula, right: Formula, domain: Domain, *, everywhere: bool) -> Verdict:
    """Judge left = right throughout `domain`, or else only where both sides are real."""
    sides = sp.Tuple(left.expr, right.expr)
    if not is_indexed(sides) and not any(symbol.is_integer for symbol in sides.free_symbols):
        scalar = tuple(c for c in domain if not any(s.is_integer for s in c.free_symbols))
        return Claim(left, right, tuple(map(written_out, scalar)), everywhere=everywhere).verdict()
    known = (*domain, *left.lost, *right.lost)
    short = []
    for places, spelt, conditions in instances(sides, known):
        first, second = (Formula(side, tuple(side.free_symbols), (), ()) for side in spelt)
        short.append(Claim(first, second, conditions, everywhere=everywhere))
        if (refuted := short[-1].quick_refutation()) is not None:
            return with_places(refuted, places)
    if prove_for_any_length(left.expr, right.expr, known, prove_agreement):
        any_length = " for sums of any length," * bool(lengths_in(sides))
        return Verdict("proved", f"the two sides are equal{any_length} wherever both are real")
    if short and all(claim.is_proved() for claim in short):
        reason = f"the sides are proved equal only for sums of up to {LONGEST_INSTANCE} terms"
        return Verdict("undecided", reason)
    return Verdict("undecided", "the sides agree at every point tried, but no proof was found")


def with_places(verdict: Verdict, places: Mapping[Symbol, Expr]) -> Verdict:
    """Add to a refutation the lengths and indices at which it was found."""
    shown = ", ".join(f"{symbol.name} = {value}" for symbol, value in places.items())
    point = {symbol.name: value for symbol, value in places.items()} | (
        verdict.counterexample or {}
    )
    return Verdict("refuted", f"with {shown}, " * bool(shown) + verdict.reason, point)


def _as_written(side: Formula) -> Expr:
    """Return the side with no value where it had none before SymPy cancelled anything."""
    return sp.Piecewise((side.expr, sp.And(*side.lost)), evaluate=False) if side.lost else side.expr


class Claim:
    """left = right in `domain`. Letters that were replaced are `tied` to what replaced them."""

    def __init__(
        self,
        left: Formula,
        right: Formula,
        domain: Domain,
        *,
        everywhere: bool,
        tied: Mapping[Symbol, Expr] | None = None,
    ) -> None:
        self._sides, self._domain, self._whole_domain = (left, right), domain, everywhere
        self._tied, self.is_never_real = tied or {}, False
        symbols = argument_order(sp.Tuple(*left.args, *right.args, *domain))
        needs = (
            c for side in self._sides for c in (*side.lost, *real_conditions(side.expr, poles=True))
        )
        self._needs: Domain = tuple(dict.fromkeys(needs))
        self._written = _as_written(left), _as_written(right)
        self._difference = left.expr - right.expr
        self._comparison = Comparison(*self._written, self._difference, symbols, self._domain)
        self._seen: dict[Finding, Observation] = {}

    def quick_refutation(self) -> Verdict | None:
        count, bits = _QUICK
        return self._search(chain(self._samples(count, bits), self._comparison.on_edges(4 * bits)))

    def verdict(self) -> Verdict:
        if (refuted := self.quick_refutation()) is not None:
            return refuted
        both_real = self._domain + self._needs
        if self._difference is sp.nan or is_empty(both_real):
            # xⁿ is also real at a negative x and a whole n, which the prover does not cover.
            if Finding.NO_DIFFERENCE_SEEN in self._seen:
                return Verdict("undecided", "the sides are both real only at isolated points")
            return self._never_both_real()
        proved = self.is_proved()
        always_differ = not proved and 0 not in possible_signs(self._difference, both_real)
        for count, bits in _THOROUGH:
            if proved and Finding.NO_DIFFERENCE_SEEN in self._seen:
                break
            if (refuted := self._search(self._samples(count, bits))) is not None:
                return refuted
        witness = self._seen.get(Finding.NO_DIFFERENCE_SEEN)
        if witness is None:
            return Verdict("undecided", "no point was found where both sides are real")
        if always_differ:
            at = at_place(_by_name(witness))
            reason = f"{at}the sides differ, by proof, though by too little to compute"
            return Verdict("refuted", reason, _by_name(witness))
        if proved:
            return Verdict("proved", f"the two sides are equal{self._where()}")
        return Verdict("undecided", "the sides agree at every point tried, but no proof was found")

    def _samples(self, count: int, bits: int) -> Iterable[Observation]:
        for point in islice(self._comparison.points(), count):
            # Once the sides are known to meet, and with no domain, only a difference is news.
            any_news = self._whole_domain or Finding.NO_DIFFERENCE_SEEN not in self._seen
            if any_news or self._comparison.may_differ(point, bits):
                yield self._comparison.at(point, bits)

    def _search(self, observations: Iterable[Observation]) -> Verdict | None:
        for seen in observations:
            seen = self._with_tied_letters(seen)
            self._seen.setdefault(seen.finding, seen)
            if seen.finding is Finding.DIFFERENT:
                close = f"; they differ by {seen.difference}" * (seen.left == seen.right)
                return Verdict("refuted", _values(seen) + close, _by_name(seen))
            if seen.finding is Finding.ONLY_ONE_REAL and self._whole_domain:
                return Verdict("refuted", _values(seen), _by_name(seen))
        return None

    def _with_tied_letters(self, seen: Observation) -> Observation:
        tied = {letter: value.xreplace(seen.point) for letter, value in self._tied.items()}
        return replace(seen, point={**seen.point, **tied}) if tied else seen

    def is_proved(self) -> bool:
        if self._whole_domain:
            return prove_identical(*self._written, self._domain)
        left, right = self._sides
        return prove_agreement(left.expr, right.expr, self._domain + left.lost + right.lost)

    def _never_both_real(self) -> Verdict:
        seen, self.is_never_real = self._seen.get(Finding.ONLY_ONE_REAL), True
        reason = "the two sides are never both real"
        if seen is None:
            return Verdict("refuted", reason)
        return Verdict("refuted", f"{reason}; {_values(seen)}", _by_name(seen))

    def _where(self) -> str:
        place = " for " + conditions_in_text(self._domain) if self._domain else ""
        unmet: list[sp.Rel] = []
        for need in self._needs:
            if not prove_holds(need, (*self._domain, *unmet)):
                unmet = [*(c for c in unmet if not prove_holds(c, [need])), need]
        if not self._whole_domain:
            plain = plain_conditions(unmet) if 0 < len(unmet) <= 4 else ()
            listed = f" ({conditions_in_text(plain)})" if plain else ""
            return f"{place}{',' * bool(place)} wherever both are real{listed}"
        return place + ", wherever they are real" * bool(unmet)


def _by_name(seen: Observation) -> dict[str, Expr]:
    return {symbol.name: value for symbol, value in seen.point.items()}


def at_place(point: Mapping[str, Expr]) -> str:
    """Return "at x = 0.5 ", to begin a sentence with."""

    def shown(value: Expr) -> str:
        if not value.is_Rational or sp.Rational(float(value)) != value:
            return f"= {to_text(value)}"
        decimal = repr(float(value))
        return f"{'=' if sp.Rational(decimal) == value else '≈'} {decimal.removesuffix('.0')}"

    places = ", ".join(f"{to_text(Symbol(name))} {shown(v)}" for name, v in point.items())
    return f"at {places} " if places else ""


def _values(seen: Observation) -> str:
    return (
        f"{at_place(_by_name(seen))}the left side is {seen.left} and the right side is {seen.right}"
    )
