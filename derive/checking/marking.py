"""`check_steps`: marks a working, line by line."""

import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

import sympy as sp
from sympy import Expr

from ..calculus.builder import NowhereRealError
from ..calculus.conditions import plain_conditions
from ..derivation import conditions_in_text
from ..expr.deadline import within
from ..expr.domains import DomainLike
from ..expr.errors import FormulaError
from ..expr.indexed import entries, varies
from ..functions.conditions import real_conditions
from ..parsing import Formula
from ..proof.points import value_at
from .judging import at_place
from .knowledge import ZERO, Knowledge
from .rows import Row, rows_of
from .sheet import Sheet
from .verdict import OUT_OF_TIME, RIGHT, Verdict

_SECONDS = 8
_SECONDS_FOR_A_STEP = 3
_WORST_FIRST = ("refuted", "undecided", "proved")


def check_steps(working: str | Iterable[str], domain: DomainLike = None) -> Verdict:
    """Mark a working: a chain of equal expressions, or equations that follow from one another.

    Parameters
    ----------
    working : str or list of str
        One step a line, as text or LaTeX, which may be an `align`. A line that begins with ``=``,
        or has no ``=``, should equal the one before. Definitions such as ``f(x) = …``, the
        equations to be solved, a derivative that is set to 0, and lines that begin with "let" or
        "set" are taken as given.
    domain : dict or list, optional
        Open intervals or inequalities that every line may rely on.

    Returns
    -------
    Verdict
        "refuted" if a line is certainly wrong: its `line` is then the first such, counted from 1,
        and its `counterexample` meets the lines above. Otherwise "undecided", with the first line
        that could not be settled within ten seconds in all, or "proved".

    Raises
    ------
    FormulaError
        If a line or the domain cannot be read. The message names the line.

    Examples
    --------
    >>> check_steps(["(x + 1)^2", "= x^2 + 2x + 1", "= x(x + 2) + 1"]).status
    'proved'
    >>> check_steps(["x^2 = 3x", "x = 3"])
    refuted: line 2 does not follow: at x = 0 the left side is 0 and the right side is 3
    """
    finish = time.thread_time() + _SECONDS
    rows = rows_of(working)
    try:
        marker = within(_SECONDS, lambda: _Marker(rows, domain, finish))
    except TimeoutError:
        return Verdict("undecided", "the working could not be read in time", line=rows[0].number)
    doubt = None
    for row in rows:
        verdict = marker.mark(row)
        if verdict.status == "refuted":
            earlier = f" (line {doubt.line} is undecided)" if doubt is not None else ""
            reason = f"line {row.number} does not follow: {verdict.reason}{earlier}"
            return replace(verdict, reason=reason, line=row.number)
        if not verdict and doubt is None:
            doubt = Verdict("undecided", f"line {row.number}: {verdict.reason}", line=row.number)
    given = ", ".join(map(str, dict.fromkeys(marker.taken_as_given)))
    taking = f", taking line{'s' * (',' in given)} {given} as given" * bool(given)
    return doubt if doubt is not None else Verdict("proved", f"every line follows{taking}")


class _Marker:
    """Goes through the rows, and tells what is given from what is claimed."""

    def __init__(self, rows: list[Row], domain: DomainLike, finish: float) -> None:
        statements = [each for row in rows for each in row.options]
        if sum(len(each.sides) for each in statements) < 2:
            raise FormulaError("the working has no step: give two lines, or an equation")
        self._rows, self._finish, self._sheet = rows, finish, Sheet(statements)
        self._known = Knowledge(self._sheet.letters, self._sheet.domain(domain))
        self._met: list[Expr] = []
        # The latest side, and whether its chain began with a derivative.
        self._last: Formula | None = None
        self._is_slope = False
        self.taken_as_given: list[int] = []

    def mark(self, row: Row) -> Verdict:
        """Return the verdict on a row's first step that is wrong, or else is undecided."""
        try:
            if (seconds := self._finish - time.thread_time()) <= 0:
                raise TimeoutError
            verdicts = within(seconds, lambda: list(self._verdicts(row)))
        except (TimeoutError, RecursionError):
            return Verdict("undecided", "there was no time left to mark it")
        except NowhereRealError as error:
            return Verdict("refuted", error.reason)
        except FormulaError as error:
            reason = f"line {row.number}: {error.reason}"
            raise FormulaError(reason, error.text, error.position) from None
        return min(verdicts, key=lambda each: _WORST_FIRST.index(each.status), default=RIGHT)

    def _verdicts(self, row: Row) -> Iterator[Verdict]:
        if row.options[1:]:
            yield self._choice(row)
            return
        (first, *sides), signs = row.options[0].sides, list(row.options[0].signs)
        if not signs:  # A bare expression carries on from the line above.
            first, sides, signs = "", [first], ["="]
        if first:
            yield self._opening(row, first, signs.pop(0), sides.pop(0))
        for sign, text in zip(signs, sides, strict=True):
            left, self._last = self._last, self._sheet.read(text)
            self._met.append(self._last.expr)
            bounds = sign != "=" and row.number in self.taken_as_given  # 0 < p < 1
            if left is None:
                self._is_slope = self._sheet.has_derivative(text)
            elif row.given or bounds or self._sets_slope_to_zero(row, left, self._last):
                yield self._given(row, left, sign, self._last)
            else:
                yield self._claimed(left, sign, self._last, text)

    def _opening(self, row: Row, left_text: str, sign: str, right_text: str) -> Verdict:
        """Mark the first relation of a row that has a left side, which may only name something."""
        above, right = self._last, self._sheet.read(right_text)
        was_slope, self._is_slope = self._is_slope, self._sheet.has_derivative(left_text)
        self._last, met = right, sp.Tuple(*self._met)
        self._met.append(right.expr)
        if sign == "=" and self._sheet.names(left_text, right):
            return self._named(row, left_text)
        left = self._sheet.read(left_text)
        self._met.append(left.expr)
        if sign == "=" and self._sheet.is_letter(left_text) and self._defines(left, right, met):
            self._sheet.letters.equations[left.expr] = right.expr
            return self._named(row, left_text)
        if (
            row.given
            or self._sets_slope_to_zero(row, left, right)
            or self._is_premise(row, left, right)
        ):
            return self._given(row, left, sign, right)
        verdict = self._claimed(left, sign, right, right_text)
        if not verdict and sign == "=" and not self._is_slope:
            if was_slope and above is not None and self._is_stationary(above, left, right):
                self._given(row, above, "=", ZERO)
                return self._claimed(left, sign, right, right_text)
            if verdict.status == "refuted":
                if self._is_simultaneous(row, left, right):
                    return self._given(row, left, sign, right)
                if needs := self._assumed_above(met, left, right):
                    verdict = Verdict("undecided", f"it needs {needs}, which a line above assumes")
        if verdict.status == "undecided" and sign == "=":  # A counterexample must meet it too.
            self._known.take(left, sign, right)
        return verdict

    def _named(self, row: Row, name: str) -> Verdict:
        """A working that ends by naming something has an answer that was never checked."""
        self.taken_as_given.append(row.number)
        if row is self._rows[-1] and not row.given and not row.options[0].signs[1:]:
            return Verdict("undecided", f"nothing above says what {name.strip('$')} is")
        return RIGHT

    def _is_stationary(self, slope: Formula, left: Formula, right: Formula) -> bool:
        """After a derivative, an equation may say in another form that it is zero."""
        if slope.expr.is_number:
            return False
        if self._known.is_identity(left, slope):  # Unless it is set to 0, it is being rewritten.
            return bool(right.expr == 0)
        flat = self._known.supposing([*self._known.equations, (slope.expr, ZERO.expr)])
        solved = self._known.supposing([(left.expr, right.expr)])
        return flat.is_possible() and (
            flat.judge(left, "=", right).status != "refuted" or bool(solved.judge(slope, "=", ZERO))
        )

    def _is_simultaneous(self, row: Row, left: Formula, right: Formula) -> bool:
        """An opening equation is one of a system if what comes after needs it and those above.

        What comes after a slip follows from the slip alone, and eliminates no unknown.
        """
        place, above = self._rows.index(row), self._known.equations
        if not above or any(each.number not in self.taken_as_given for each in self._rows[:place]):
            return False
        alone = self._known.supposing([(left.expr, right.expr)])
        together = self._known.supposing([*above, *alone.equations])
        for later in self._rows[place + 1 :]:
            statement, *others = later.options
            if others or statement.signs != ("=",) or not statement.sides[0]:
                break
            try:
                first, second = map(self._sheet.read, statement.sides)
            except FormulaError:  # It is reported when its line is reached.
                break
            apart = [known.judge(first, "=", second).status for known in (alone, self._known)]
            if "proved" not in apart:
                fewer = {*first.args, *second.args} < {*left.args, *right.args}
                if (fewer and "undecided" not in apart) or together.judge(first, "=", second):
                    return together.is_possible()
                for known in (alone, together):  # It may be a third equation of the system.
                    known.equations.append((first.expr, second.expr))
                if not together.is_possible():
                    break
        return False

    def _assumed_above(self, above: sp.Tuple, left: Formula, right: Formula) -> str:
        """2 ln x = 2 gives x = e, even if it came from ln x² = 2, which has another root."""
        needs = tuple(need for side in above for need in real_conditions(side))
        narrowed = self._known.supposing(self._known.equations, needs)
        if not needs or narrowed.judge(left, "=", right).status == "refuted":
            return ""
        return conditions_in_text(plain_conditions(needs))

    def _defines(self, letter: Formula, value: Formula, met: sp.Tuple) -> bool:
        """A letter is defined when it is new, or, before any equation, by letters that are."""
        letters = self._sheet.letters
        if letters.is_defined(letter.expr) or varies(letters.unfolded(value.expr), letter.expr):
            return False
        brings_in = any(not varies(met, each) for each in (*value.args, *entries(value.expr)))
        return not varies(met, letter.expr) or (brings_in and not self._known.equations)

    def _is_premise(self, row: Row, left: Formula, right: Formula) -> bool:
        """The first of several equations is what the others follow from."""
        if row is not self._rows[0] or not self._rows[1:] or self._is_slope:
            return False
        first, second = row.options[0], self._rows[1].options[0]
        is_chain = first.signs[:2] == ("=", "=") and not right.expr.is_number
        several = bool(second.sides[0] and second.signs)
        return several and not is_chain and not self._known.is_identity(left, right)

    def _sets_slope_to_zero(self, row: Row, left: Formula, right: Formula) -> bool:
        """A derivative = 0, with lines after it, asks where the slope is zero."""
        asks = self._is_slope and right.expr == 0 and row is not self._rows[-1]
        return asks and not left.expr.is_number and not self._known.is_identity(left, right)

    def _choice(self, row: Row) -> Verdict:
        """x = 2 or x = −2 says that (x − 2)·(x + 2) = 0."""
        self._last = None
        if any(each.signs != ("=",) or not each.sides[0] for each in row.options):
            return Verdict("undecided", "only a choice between equations can be marked")
        sides = ([self._sheet.read(side).expr for side in each.sides] for each in row.options)
        product = Formula(sp.Mul(*(left - right for left, right in sides)), (), (), ())
        self._met.append(product.expr)
        if row.given or row is self._rows[0]:
            return self._given(row, product, "=", ZERO)
        if (verdict := self._claimed(product, "=", ZERO, "")).status != "refuted":
            return verdict
        return replace(verdict, reason=f"{at_place(verdict.counterexample or {})}no case holds")

    def _given(self, row: Row, left: Formula, sign: str, right: Formula) -> Verdict:
        self.taken_as_given.append(row.number)
        return self._known.take(left, sign, right)

    def _claimed(self, left: Formula, sign: str, right: Formula, typed: str) -> Verdict:
        try:
            verdict = within(_SECONDS_FOR_A_STEP, lambda: self._known.judge(left, sign, right))
        except (TimeoutError, RecursionError):
            return OUT_OF_TIME
        if verdict.status == "refuted" and _is_rounded(verdict, left.expr, typed):
            return Verdict("undecided", "it is right only to the digits shown")
        return verdict


def _is_rounded(verdict: Verdict, value: Expr, typed: str) -> bool:
    """Return whether `typed` is a decimal that `value` rounds to."""
    decimal = re.fullmatch(r"-?[0-9]*\.([0-9]+)", typed.strip("$").replace("−", "-"))
    point = {s: (verdict.counterexample or {}).get(s.name, s) for s in value.free_symbols}
    if decimal is None or not (gap := value.xreplace(point) - sp.Rational(decimal[0])).is_number:
        return False
    error = value_at(gap * 10 ** len(decimal[1]), {})
    return error is not None and abs(error) <= 0.5
