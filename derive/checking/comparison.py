"""Two formulas side by side at a point, in interval arithmetic, so that a difference is certain."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

import mpmath
import sympy as sp
from flint import arb
from sympy import Expr, Symbol

from ..calculus.builder import NowhereRealError, at_point
from ..calculus.pieces import boundaries, switches
from ..expr.domains import Domain
from ..expr.errors import FormulaError
from ..expr.factoring import factors_of, linear_root
from ..functions.conditions import own_conditions
from ..oracle.enclosures import Failure, Flat, Imprecise, NotReal, as_mpf, has_sign, is_zero
from ..oracle.program import PRECISIONS, Program
from ..proof.points import Point, meets, points

ExactPoint = Mapping[Symbol, Expr]

_SHOWN_BITS = 40
_BASES_FOR_EACH_EDGE = 6


class Finding(Enum):
    """What one point shows."""

    NOTHING = auto()
    NO_DIFFERENCE_SEEN = auto()
    DIFFERENT = auto()
    ONLY_ONE_REAL = auto()


@dataclass(frozen=True)
class Observation:
    """A finding, with the value of each side and of their difference in words."""

    finding: Finding
    point: ExactPoint
    left: str = ""
    right: str = ""
    difference: str = ""


class Comparison:
    """Compares `left` and `right`, either of which may be NaN, at points of `domain`."""

    def __init__(
        self, left: Expr, right: Expr, difference: Expr, symbols: Sequence[Symbol], domain: Domain
    ) -> None:
        self._exprs = (left, right, difference)
        self._symbols, self._domain = symbols, domain
        self._programs = [
            None if e.has(sp.nan) and not e.has(sp.Piecewise) else Program(e, symbols, ())
            for e in self._exprs
        ]

    def points(self) -> Iterator[Point]:
        """Yield points to try, without end unless there is no variable."""
        return points(self._symbols, sp.Tuple(*self._exprs[:2], *self._domain), self._domain)

    def at(self, point: Point, bits: int) -> Observation:
        """Compare the sides at floats, with up to `bits` bits."""
        exact = {symbol: sp.Rational(value) for symbol, value in point.items()}
        if not meets(self._domain, point):
            return Observation(Finding.NOTHING, exact)
        return _observe(self._programs, [arb(point[s]) for s in self._symbols], exact, bits)

    def may_differ(self, point: Point, bits: int) -> bool:
        """Return False if `at` would find no difference, without evaluating either side."""
        at = [arb(point[symbol]) for symbol in self._symbols]
        return _is_gap(_value(self._programs[2], at, _is_settled, bits))

    def on_edges(self, bits: int) -> Iterator[Observation]:
        """Compare the sides on each pole, kink and jump that can be located exactly."""
        for symbol, place in self._edges():
            for base in islice(self.points(), _BASES_FOR_EACH_EDGE):
                exact = {each: sp.Rational(value) for each, value in base.items()}
                try:
                    exact[symbol] = at_point(place, exact)
                    if all(at_point(condition, exact) == sp.true for condition in self._domain):
                        yield _observe([_constant(e, exact) for e in self._exprs], [], exact, bits)
                except FormulaError:  # the place is not real, or a power there is too large
                    continue

    def _edges(self) -> Iterator[tuple[Symbol, Expr]]:
        sides = sp.Tuple(*self._exprs[:2])
        edges = [edge for switch in switches(sides) for edge in boundaries(switch)]
        edges += [c.lhs for node in sp.preorder_traversal(sides) for c in own_conditions(node)]
        factors = (factor for edge in dict.fromkeys(edges) for factor, _ in factors_of(edge)[1])
        for factor in dict.fromkeys(factors):
            for symbol in self._symbols:
                if line := linear_root(factor, symbol):
                    yield symbol, line[1]
                elif factor.is_polynomial(symbol) and sp.degree(factor, symbol) == 2:
                    roots = sorted(sp.roots(factor, symbol), key=sp.default_sort_key)
                    yield from ((symbol, root) for root in roots)


def _constant(expr: Expr, point: ExactPoint) -> Program | None:
    try:
        return None if expr is sp.nan else Program(at_point(expr, point), [], ())
    except NowhereRealError:
        return None


def _observe(
    programs: Sequence[Program | None], at: list[arb], point: ExactPoint, bits: int
) -> Observation:
    sides = [_value(program, at, lambda _: True, bits) for program in programs[:2]]
    real = [not isinstance(side, Failure) for side in sides]
    if not any(real) or any(isinstance(side, Imprecise) for side in sides):
        return Observation(Finding.NOTHING, point)
    if all(real) and not _is_gap(_value(programs[2], at, _is_settled, bits)):
        return Observation(Finding.NO_DIFFERENCE_SEEN, point)
    words = (_in_words(_value(each, at, _can_be_shown, max(bits, 512))) for each in programs)
    return Observation(Finding.DIFFERENT if all(real) else Finding.ONLY_ONE_REAL, point, *words)


def _value(
    program: Program | None, at: list[arb], enough: Callable[[Flat], bool], bits: int
) -> Flat | Failure:
    if program is None:
        return NotReal()
    precisions = [each for each in PRECISIONS[::2] if each < bits] + [bits]
    return program.evaluate(at, precisions, enough).result


def _is_settled(gap: Flat) -> bool:
    return has_sign(gap) or is_zero(gap)


def _is_gap(difference: Flat | Failure) -> bool:
    return not isinstance(difference, Failure) and not is_zero(difference)


def _can_be_shown(value: Flat) -> bool:
    return not isinstance(value, arb) or value.rel_accuracy_bits() >= _SHOWN_BITS


def _in_words(value: Flat | Failure) -> str:
    if isinstance(value, arb) and abs(value.mid().man_exp()[1]) < 2**60:
        return mpmath.nstr(as_mpf(value), 10).removesuffix(".0")
    if isinstance(value, Failure):
        return "about 0" if isinstance(value, Imprecise) else "not real"
    return "a number too large or too small to write"
