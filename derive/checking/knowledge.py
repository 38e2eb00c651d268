"""What the lines of a working have given so far, and whether a relation follows from it."""

from dataclasses import replace

import sympy as sp
from sympy import Expr

from ..calculus.builder import NowhereRealError
from ..calculus.sums import prove_for_any_length
from ..expr.domains import Domain
from ..expr.factoring import multiplied_out
from ..parsing import Formula, Letters
from ..proof import is_empty, prove_agreement
from .consequence import follows
from .judging import at_place
from .verdict import RIGHT, UNKNOWN, Verdict

ZERO, ONE = (Formula(sp.Integer(n), (), (), ()) for n in (0, 1))
_INEQUALITIES = {"<": sp.Lt, "≤": sp.Le, ">": sp.Gt, "≥": sp.Ge, "≠": sp.Ne}
# What may be done to both sides of an equation that cannot be solved.
_OPERATIONS = (lambda side: side**2, lambda side: side**3, sp.exp)


class Knowledge:
    """Inequalities and equations, beside the definitions that `letters` holds."""

    def __init__(self, letters: Letters, domain: Domain) -> None:
        self._letters, self._domain = letters, domain
        self.equations: list[tuple[Expr, Expr]] = []

    def take(self, left: Formula, sign: str, right: Formula) -> Verdict:
        """Take a relation as given, unless it can never hold."""
        left, right = self._unfolded(left), self._unfolded(right)
        condition = _INEQUALITIES.get(sign, sp.Eq)(left.expr - right.expr, 0, evaluate=False)
        if is_empty((*self._domain, condition)):
            return Verdict("refuted", "it never holds")
        self._domain += left.lost + right.lost
        if sign in _INEQUALITIES:
            self._domain += (condition,)
        elif sign == "=":
            self.equations.append((left.expr, right.expr))
        return RIGHT

    def supposing(self, equations: list[tuple[Expr, Expr]], more: Domain = ()) -> "Knowledge":
        """Return what would be known with these equations instead, and `more` inequalities."""
        other = Knowledge(self._letters, self._domain + more)
        other.equations = equations
        return other

    def is_possible(self) -> bool:
        """Return whether a point is found at which all that is known holds."""
        return self.judge(ZERO, "=", ONE).status == "refuted"

    def is_identity(self, left: Formula, right: Formula) -> bool:
        return prove_for_any_length(left.expr, right.expr, self._domain, prove_agreement)

    def judge(self, left: Formula, sign: str, right: Formula) -> Verdict:
        """Return whether a relation holds wherever all that is known does."""
        if sign == "≈":
            return Verdict("undecided", "it is an approximation")
        left, right = self._unfolded(left), self._unfolded(right)
        if sign != "=":
            holds = sp.Piecewise((1, _INEQUALITIES[sign](left.expr, right.expr)), (0, True))
            left, right = replace(left, expr=holds, args=left.args + right.args), ONE
        elif self._is_an_operation_on_the_last(left.expr - right.expr):
            return self.take(left, sign, right)
        unfolded = self._letters.unfolded
        domain = tuple(each for each in map(unfolded, self._domain) if each != sp.true)
        # The latest equation is usually the easiest to solve.
        gaps = [unfolded(first - second) for first, second in reversed(self.equations)]
        verdict = follows(left, right, gaps, domain)
        if verdict.status != "refuted":
            return verdict if verdict or sign == "=" else UNKNOWN
        point = self._with_defined_letters(verdict.counterexample or {})
        reason = verdict.reason if sign == "=" else f"{at_place(point)}it does not hold"
        return Verdict("refuted", reason, point)

    def _is_an_operation_on_the_last(self, gap: Expr) -> bool:
        pairs = ([*map(do, sides)] for sides in self.equations[-1:] for do in _OPERATIONS)
        gaps = (sign * (first - second) for first, second in pairs for sign in (1, -1))
        return any(multiplied_out(each - gap) == 0 for each in gaps)

    def _unfolded(self, side: Formula) -> Formula:
        expr, *lost = map(self._letters.unfolded, (side.expr, *side.lost))
        if expr.has(sp.nan, sp.zoo, sp.I):
            raise NowhereRealError("it has no real value, given the lines above")
        symbols = (s for s in sp.Tuple(expr, *lost).free_symbols if not s.is_integer)
        return Formula(expr, tuple(symbols), (), tuple(c for c in lost if c != sp.true))

    def _with_defined_letters(self, point: dict[str, Expr]) -> dict[str, Expr]:
        point = dict(point)
        for letter in self._letters.equations:
            body = self._letters.unfolded(letter)
            if letter.is_Symbol and all(symbol.name in point for symbol in body.free_symbols):
                point[letter.name] = body.xreplace({s: point[s.name] for s in body.free_symbols})
        return point
