"""`check`: a quick search for a counterexample, then for a proof, then a thorough search."""

from collections.abc import Iterable
from itertools import islice

import sympy as sp
from sympy import Expr

from ..calculus.builder import NowhereRealError
from ..derivation import conditions_in_text, to_text
from ..expr.deadline import within
from ..expr.domains import Domain, DomainLike
from ..expr.errors import FormulaError
from ..functions.conditions import real_conditions
from ..parsing import Formula, FormulaLike, argument_order, read_domain, read_function
from ..proof import is_empty, possible_signs, prove_agreement, prove_holds, prove_identical
from .comparison import Comparison, Finding, Observation
from .verdict import Verdict

_SECONDS = 7
# How many points to try, and with how many bits.
_QUICK = (300, 128)
_THOROUGH = ((60, 1280), (3000, 256), (2, 16_000))


def check(left: FormulaLike, right: FormulaLike, domain: DomainLike = None) -> Verdict:
    """Prove or refute that two formulas are equal.

    Parameters
    ----------
    left, right : str or sympy.Expr
        The two sides of the claim.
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
        return within(_SECONDS, lambda: _Claim(_read(left), _read(right), domain).verdict())
    except (TimeoutError, RecursionError):
        return Verdict("undecided", "neither a proof nor a counterexample was found in time")


def _read(formula: FormulaLike) -> Formula:
    try:
        return read_function(formula, as_written=True)
    except NowhereRealError:
        return Formula(sp.nan, (), (), ())


def _as_written(side: Formula) -> Expr:
    """Return the side with no value where it had none before SymPy cancelled anything."""
    return sp.Piecewise((side.expr, sp.And(*side.lost)), evaluate=False) if side.lost else side.expr


class _Claim:
    def __init__(self, left: Formula, right: Formula, domain: DomainLike) -> None:
        self._sides = (left, right)
        symbols = argument_order(sp.Tuple(*left.args, *right.args))
        asked = read_domain(domain, symbols)
        self._whole_domain = bool(domain)
        self._domain = tuple(dict.fromkeys((*asked, *left.given, *right.given)))
        if is_empty(self._domain):
            raise FormulaError("the domain is empty: its inequalities contradict each other")
        needs = (
            c for side in self._sides for c in (*side.lost, *real_conditions(side.expr, poles=True))
        )
        self._needs: Domain = tuple(dict.fromkeys(needs))
        self._written = _as_written(left), _as_written(right)
        self._difference = left.expr - right.expr
        self._comparison = Comparison(*self._written, self._difference, symbols, self._domain)
        self._seen: dict[Finding, Observation] = {}

    def verdict(self) -> Verdict:
        count, bits = _QUICK
        if (refuted := self._search(self._samples(count, bits))) is not None:
            return refuted
        if (refuted := self._search(self._comparison.on_edges(4 * bits))) is not None:
            return refuted
        both_real = self._domain + self._needs
        if self._difference is sp.nan or is_empty(both_real):
            # xⁿ is also real at a negative x and a whole n, which the prover does not cover.
            if Finding.NO_DIFFERENCE_SEEN in self._seen:
                return Verdict("undecided", "the sides are both real only at isolated points")
            return self._never_both_real()
        proved = self._proved()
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
            reason = f"{_at(witness)}the sides differ, by proof, though by too little to compute"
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
            self._seen.setdefault(seen.finding, seen)
            if seen.finding is Finding.DIFFERENT:
                close = f"; they differ by {seen.difference}" * (seen.left == seen.right)
                return Verdict("refuted", _values(seen) + close, _by_name(seen))
            if seen.finding is Finding.ONLY_ONE_REAL and self._whole_domain:
                return Verdict("refuted", _values(seen), _by_name(seen))
        return None

    def _proved(self) -> bool:
        if self._whole_domain:
            return prove_identical(*self._written, self._domain)
        left, right = self._sides
        return prove_agreement(left.expr, right.expr, self._domain + left.lost + right.lost)

    def _never_both_real(self) -> Verdict:
        seen = self._seen.get(Finding.ONLY_ONE_REAL)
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
            listed = f" ({', '.join(map(to_text, unmet))})" if 0 < len(unmet) <= 4 else ""
            return f"{place}{',' * bool(place)} wherever both are real{listed}"
        return place + ", wherever they are real" * bool(unmet)


def _by_name(seen: Observation) -> dict[str, Expr]:
    return {symbol.name: value for symbol, value in seen.point.items()}


def _at(seen: Observation) -> str:
    def shown(value: Expr) -> str:
        if not value.is_Rational or sp.Rational(float(value)) != value:
            return f"= {to_text(value)}"
        decimal = repr(float(value))
        return f"{'=' if sp.Rational(decimal) == value else '≈'} {decimal.removesuffix('.0')}"

    places = ", ".join(f"{to_text(symbol)} {shown(v)}" for symbol, v in seen.point.items())
    return f"at {places} " if places else ""


def _values(seen: Observation) -> str:
    return f"{_at(seen)}the left side is {seen.left} and the right side is {seen.right}"
