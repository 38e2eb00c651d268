"""`check_steps`: marks a working, line by line."""

import re
import time
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal

import sympy as sp
from sympy import Expr

from ..calculus.builder import NowhereRealError
from ..calculus.sums import prove_for_any_length
from ..expr.deadline import within
from ..expr.domains import Domain, DomainLike
from ..expr.errors import FormulaError
from ..expr.indexed import is_entry, varies
from ..parsing import Formula, letters_of, read_domain, read_function
from ..parsing.building import FormulaBuilder
from ..parsing.names import CONSTANTS, RATHER_VARIABLES, usual_name
from ..parsing.spelling import identity
from ..parsing.syntax import Syntax, parse
from ..proof import is_empty
from .consequence import follows
from .rows import Row, rows_of
from .verdict import Verdict

_SECONDS = 8
_SECONDS_FOR_A_STEP = 3
_RELATIONS = {"<": sp.Lt, "≤": sp.Le, ">": sp.Gt, "≥": sp.Ge, "≠": sp.Ne}
_ZERO, _ONE = (Formula(sp.Integer(n), (), (), ()) for n in (0, 1))
# A left side such as f′(x), dL/dw or P(C|x), which need not have been defined.
_LABEL = re.compile(
    r"\$?(\\frac\s*\{\s*(d|\\partial)[^()+-]*|[d∂][^()+*/ -]+/[d∂][^()+*/ -]+"
    r"|\\?\w+['′’″]*(\([^()]*\)|['′’″]))\$?"
)
_RIGHT = Verdict("proved", "")


def check_steps(working: str | Iterable[str], domain: DomainLike = None) -> Verdict:
    """Mark a working: a chain of equal expressions, or equations that follow from one another.

    Parameters
    ----------
    working : str or list of str
        One step a line, as text or LaTeX, which may be an `align`. A line that begins with ``=``,
        or has no ``=``, should equal the one before. Definitions such as ``f(x) = …``, the first
        of several equations, and lines that begin with "let" or "set" are taken as given.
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
    finish = time.process_time() + _SECONDS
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
    """Reads the rows in order, and keeps what they have given so far."""

    def __init__(self, rows: list[Row], domain: DomainLike, finish: float) -> None:
        self._finish = finish
        statements = [each for row in rows for each in row.options]
        if sum(len(each.sides) for each in statements) < 2:
            raise FormulaError("the working has no step: give two lines, or an equation")
        self._heads = {s.sides[0]: head for s in statements if (head := _head(s.sides[0], s.signs))}
        defined = {str(head.head) for head in self._heads.values()}
        self._syntax: dict[str, Syntax | FormulaError] = {}
        for text in (side for each in statements for side in each.sides if side):
            try:
                self._syntax[text] = parse(text, head=False, defined=defined)
            except FormulaError as error:  # which is no fault in a label
                self._syntax[text] = error
        texts = [each for each in self._syntax.values() if isinstance(each, Syntax)]
        self._letters = letters_of(texts)
        variables = (self._letters.variable(name) for text in texts for name in text.names)
        asked = read_domain(domain, [v for v in variables if v.is_Symbol], self._letters)
        if is_empty(asked):
            raise FormulaError("the domain is empty: its inequalities contradict each other")
        self._domain: Domain = (*asked, *self._letters.ranges)
        # The first of several equations is what the others follow from.
        second = rows[1].options[0] if rows[1:] else None
        self._premise = rows[0] if second and second.sides[0] and second.signs else None
        self._givens: list[Expr] = []
        self._labels: dict[str, Formula] = {}
        self._met = sp.Tuple()
        self._last: Formula | None = None
        self.taken_as_given: list[int] = []

    def mark(self, row: Row) -> Verdict:
        """Return the verdict on a row's first step that is wrong, or else is undecided."""
        seconds = self._finish - time.process_time()
        try:
            if seconds <= 0:
                raise TimeoutError
            verdicts = within(seconds, lambda: self._verdicts(row))
        except (TimeoutError, RecursionError):
            return Verdict("undecided", "there was no time left to mark it")
        except NowhereRealError as error:
            return Verdict("refuted", error.reason)
        except FormulaError as error:
            raise FormulaError(
                f"line {row.number}: {error.reason}", error.text, error.position
            ) from None
        return min(
            verdicts,
            key=lambda v: ("refuted", "undecided", "proved").index(v.status),
            default=_RIGHT,
        )

    def _read(self, text: str) -> Formula:
        if (label := "".join(text.split())) in self._labels:
            return self._labels[label]
        if not text:
            raise FormulaError("one side of a relation is missing")
        if isinstance(syntax := self._syntax[text], FormulaError):
            raise syntax
        return read_function(syntax, as_written=True, letters=self._letters)

    def _verdicts(self, row: Row) -> list[Verdict]:
        if len(row.options) > 1:
            return [self._choice(row)]
        sides, signs = row.options[0].sides, row.options[0].signs
        if not signs:
            sides, signs = (("", *sides), ("=",)) if self._last is not None else (sides, signs)
        verdicts = []
        if sides[0] and signs:
            verdicts.append(self._opening(row, sides[0], signs[0], sides[1]))
            sides, signs = sides[1:], signs[1:]
        elif sides[0] or self._last is None:
            sides, signs = (sides, signs) if sides[0] else (sides[1:], signs[1:])
            self._last = self._read(sides[0])
        for sign, text in zip(signs, sides[1:], strict=True):
            assert self._last is not None
            left, self._last = self._last, self._read(text)
            given = row.given or (sign != "=" and row.number in self.taken_as_given)
            verdicts.append(
                self._give(row, left, sign, self._last)
                if given
                else self._step(left, sign, self._last, text)
            )
        self._met += (self._last.expr if self._last else 0,)
        return verdicts

    def _opening(self, row: Row, left_text: str, sign: str, right_text: str) -> Verdict:
        """Mark the first relation of a row that has a left side, which may only name something."""
        before, right = self._last, self._read(right_text)
        self._last = right
        head = self._heads.get(left_text)
        if head is not None and identity(str(head.head)) not in self._letters.functions:
            arguments = tuple(map(self._letters.variable, head.declared or ()))
            body = FormulaBuilder(self._letters).unfolded(right.expr, arguments)
            self._letters.functions[identity(str(head.head))] = sp.Lambda(arguments, body)
            return self._taken(row, right.expr)
        try:
            left = self._read(left_text)
        except FormulaError:
            if sign != "=" or not _LABEL.fullmatch(left_text):
                raise
            self._labels["".join(left_text.split())] = right
            return self._taken(row, right.expr)
        letter = self._syntax[left_text]
        is_letter = (
            isinstance(letter, Syntax)
            and letter.tree.data == "variable"
            and (left.expr.is_Symbol or is_entry(left.expr))
        )
        if sign == "=" and is_letter and not varies(sp.Tuple(*self._met, right.expr), left.expr):
            self._letters.equations[left.expr] = right.expr
            return self._taken(row, left.expr, right.expr)
        self._met += (left.expr, right.expr)
        # After f′(x) = 2x − 2, the line 2x − 2 = 0 asks where the slope is zero.
        sets_to_zero = (
            before is not None
            and right.expr == 0
            and not self._givens
            and not left.expr.is_number
            and (left.expr - before.expr).expand() == 0
        )
        if row.given or sets_to_zero:
            return self._give(row, left, sign, right)
        if row is self._premise and (len(row.options[0].signs) == 1 or sign != "="):
            calculus = isinstance(letter, Syntax) and letter.has_derivative
            if not calculus and not prove_for_any_length(left.expr, right.expr, self._domain):
                return self._give(row, left, sign, right)
        verdict = self._step(left, sign, right, right_text)
        if verdict.status == "undecided" and sign == "=":  # A counterexample must meet it too.
            self._givens.append(self._unfolded(left).expr - self._unfolded(right).expr)
        return verdict

    def _taken(self, row: Row, *met: Expr) -> Verdict:
        self._met += met
        self.taken_as_given.append(row.number)
        return _RIGHT

    def _give(self, row: Row, left: Formula, sign: str, right: Formula) -> Verdict:
        left, right = self._unfolded(left), self._unfolded(right)
        condition = _RELATIONS.get(sign, sp.Eq)(left.expr - right.expr, 0, evaluate=False)
        if is_empty((*self._domain, condition)):
            return Verdict("refuted", "it never holds")
        self._domain += left.lost + right.lost
        if sign in _RELATIONS:
            self._domain += (condition,)
        else:
            self._givens.append(condition.lhs)
        return self._taken(row)

    def _unfolded(self, side: Formula) -> Formula:
        """Write out the letters that were defined."""
        builder = FormulaBuilder(self._letters)
        expr, lost = builder.unfolded(side.expr), tuple(map(builder.unfolded, side.lost))
        if expr.has(sp.nan, sp.zoo, sp.I):
            raise NowhereRealError("it has no real value, given the lines above")
        symbols = (s for s in sp.Tuple(expr, *lost).free_symbols if not s.is_integer)
        return Formula(expr, tuple(symbols), (), tuple(c for c in lost if c != sp.true))

    def _choice(self, row: Row) -> Verdict:
        """x = 2 or x = −2 says that (x − 2)·(x + 2) = 0."""
        if any(set(each.signs) != {"="} or not each.sides[0] for each in row.options):
            return Verdict("undecided", "only a choice between equations can be marked")
        gaps = (
            self._read(each.sides[0]).expr - self._read(each.sides[-1]).expr for each in row.options
        )
        product = Formula(sp.Mul(*gaps), (), (), ())
        self._last = None
        if row.given or row is self._premise:
            return self._give(row, product, "=", _ZERO)
        verdict = self._step(product, "=", _ZERO, "")
        return (
            replace(
                verdict, reason=verdict.reason.partition("the left")[0] + "none of its cases holds"
            )
            if verdict.status == "refuted"
            else verdict
        )

    def _step(self, left: Formula, sign: str, right: Formula, typed: str) -> Verdict:
        if sign == "≈":
            return Verdict("undecided", "it is an approximation")
        defined = self._letters.equations
        left, right = self._unfolded(left), self._unfolded(right)
        if sign != "=":
            holds = sp.Piecewise((1, _RELATIONS[sign](left.expr, right.expr)), (0, True))
            left, right = replace(left, expr=holds, args=left.args + right.args), _ONE
        builder = FormulaBuilder(self._letters)
        domain = tuple(c for c in map(builder.unfolded, self._domain) if c != sp.true)
        givens = [builder.unfolded(each) for each in self._givens]
        seconds = min(_SECONDS_FOR_A_STEP, self._finish - time.process_time())
        try:
            verdict = within(seconds, lambda: follows(left, right, givens, domain))
        except (TimeoutError, RecursionError):
            return Verdict("undecided", "neither a proof nor a counterexample was found in time")
        if verdict.status != "refuted":
            return verdict
        if _is_rounded(verdict, left.expr, typed):
            return Verdict("undecided", "it is right only to the digits shown")
        if sign != "=":
            verdict = replace(
                verdict, reason=verdict.reason.partition("the left")[0] + "it does not hold"
            )
        return _with_defined_letters(verdict, {name: builder.unfolded(name) for name in defined})


def _head(text: str, signs: tuple[str, ...]) -> Syntax | None:
    """Return the f(x) of `f(x) = …`, unless f is a function that everyone knows."""
    if signs[:1] != ("=",):
        return None
    try:
        syntax = parse(f"{text} = 0")
    except FormulaError:
        return None
    name = syntax.head or ""
    known = (usual_name(name) and name not in RATHER_VARIABLES) or name in CONSTANTS
    return syntax if syntax.declared and not known and name not in syntax.declared else None


def _is_rounded(verdict: Verdict, value: Expr, typed: str) -> bool:
    """Return whether `typed` is a decimal that `value` rounds to."""
    if not re.fullmatch(r"-?\d*\.\d+", decimal := typed.strip("$").replace("−", "-")):
        return False
    point = {s: (verdict.counterexample or {}).get(s.name, s) for s in value.free_symbols}
    unit = sp.Rational(1, 10) ** -int(Decimal(decimal).as_tuple().exponent)
    return bool((abs(value.xreplace(point) - sp.Rational(decimal)) <= unit / 2) == sp.true)


def _with_defined_letters(verdict: Verdict, letters: dict[Expr, Expr]) -> Verdict:
    """Add to a counterexample the values of the letters that were written out."""
    point = dict(verdict.counterexample or {})
    for letter, body in letters.items():
        if letter.is_Symbol and all(symbol.name in point for symbol in body.free_symbols):
            point[letter.name] = body.xreplace({s: point[s.name] for s in body.free_symbols})
    return replace(verdict, counterexample=point)
