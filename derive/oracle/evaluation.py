"""The oracle's interface: true values of a formula at floats, and at numbers of any precision."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import mpmath
import numpy as np
import sympy as sp
from flint import arb
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ..expr.domains import linear_ends
from .arithmetic import ball
from .enclosures import (
    Failure,
    Flat,
    Imprecise,
    NotReal,
    Singular,
    as_mpf,
    from_mpf,
    has_sign,
    is_zero,
    power_of_two,
    rough,
)
from .limits import Target, approach, is_everyday, limit, paths_to
from .precision import working_precision
from .program import PRECISIONS, Outcome, Program, Ties
from .rounding import NEGLIGIBLE, nearest_float
from .truth import Truth

#: The highest precision that is tried for the sake of the slopes alone.
SLOPE_PRECISION = 6600
EVERYDAY_PRECISION = 2400
ESTIMATE_BITS = 16
#: How many points go through the tape together.
BATCH = 256


class Oracle:
    """Evaluates a textbook formula with a proven bound on the error.

    Parameters
    ----------
    formula
        A real expression in `args`.
    args
        Its symbols, in the order of a point's coordinates.
    domain
        Inequalities in `args`. Outside them the value is NaN, and on their edge it is the limit.
    """

    def __init__(
        self, formula: sp.Expr, args: Sequence[sp.Symbol], domain: Sequence[Any] = ()
    ) -> None:
        self.formula, self.args = formula, tuple(args)
        self.domain = tuple(
            each for each in domain if each != sp.true and not each.has(sp.oo, -sp.oo)
        )
        self._program = Program(formula, self.args, self.domain)
        self._tied: dict[Ties, Program] = {}
        self._ends = [_constant_ends(symbol, self.domain) for symbol in self.args]

    def truth(self, points: ArrayLike, slopes: bool = True, dtype: DTypeLike = np.float64) -> Truth:
        """The true values at the columns of `points`, which has a row for each argument.

        The `dtype` number nearest an end of the domain, such as π/2, counts as that end.
        Without `slopes`, which is about twice as fast, every condition number is 0.
        """
        points = np.asarray(points, dtype=np.float64).reshape(len(self.args), -1)
        found = []
        with working_precision(PRECISIONS[0]):
            ends = [_rounded_ends(exact_ends, np.dtype(dtype)) for exact_ends in self._ends]
            no_slopes = [0.0] * len(self.args)
            for start in range(0, points.shape[1], BATCH):
                for result, row in self._results(points[:, start : start + BATCH], ends, slopes):
                    if isinstance(result, Failure):
                        found.append((math.nan, 0.0, isinstance(result, NotReal), *no_slopes))
                    else:
                        found.append((*nearest_float(result), True, *(row or no_slopes)))
        table = np.array(found).reshape(-1, 3 + len(self.args)).T.copy()
        return Truth(points, table[0], table[1], table[2].astype(bool), table[3:])

    def _results(
        self, points: NDArray[np.float64], ends: list[dict[float, arb]], slopes: bool
    ) -> Iterator[tuple[Flat | Failure, list[float]]]:
        """Each point's value, and its condition numbers if it has any."""
        inside = np.asarray(np.isfinite(points).all(axis=0))
        for row, near in zip(points, ends, strict=True):
            for end in near:
                inside &= row != end
        easy = self._program.in_plain_balls(
            np.where(inside, points, 1).tolist(), PRECISIONS[0], slopes
        )
        for index, (point, is_inside) in enumerate(
            zip(points.T.tolist(), inside.tolist(), strict=True)
        ):
            if is_inside:
                yield easy.get(index) or self._inside(point, slopes)
            else:
                yield NotReal() if any(map(math.isnan, point)) else self._at_edge(point, ends), []

    def _inside(self, point: list[float], slopes: bool) -> tuple[Flat | Failure, list[float]]:
        coordinates = list(map(arb, point))
        outcome = self._evaluate(point, coordinates)
        if not isinstance(outcome.result, Failure):
            return outcome.result, self._condition_numbers(coordinates, outcome) if slopes else []
        # A pole can also hide in a zero that is never exact, such as sin(π).
        hidden = isinstance(outcome.result, Imprecise) and not self._program.may_jump
        if hidden or isinstance(outcome.result, Singular):
            if point.count(0) > 1 and self._program.has_indeterminate_power(outcome.registers):
                return Imprecise(), []
            # Where two ends of the domain meet, a path that hugs either one gets that one's limit.
            if self._is_corner(point, outcome):
                return Imprecise(), []
            return limit(self._program, coordinates, [True] * len(point)), []
        return outcome.result, []

    def _is_corner(self, point: list[float], outcome: Outcome) -> bool:
        """Whether an argument is at an end, and another end or edge passes through the point too.

        For the base of a symbolic power, 0 is an end. Two factors of one edge make a corner too.
        """
        bases = {e.base for e in self.formula.atoms(sp.Pow) if e.exp.free_symbols}
        at_end = [
            arg
            for x, arg, ends in zip(point, self.args, self._ends, strict=True)
            if (x == 0 and arg in bases) or any(x == nearest_float(end)[0] for end in ends)
        ]
        edges = zip(self.domain, self._program.edges_met(outcome.registers), strict=True)
        others = [edge for edge, met in edges if met and not edge.has(*at_end)]
        if at_end:
            return len(at_end) > 1 or bool(others)
        exact = dict(zip(self.args, map(sp.Rational, point), strict=True))
        products = (sp.Mul.make_args(edge.lhs - edge.rhs) for edge in others)
        return any(
            len(factors) > 1 and sum(factor.xreplace(exact) == 0 for factor in factors) > 1
            for factors in products
        )

    def _evaluate(self, point: list[float], coordinates: list[arb]) -> Outcome:
        """No precision proves that exp(a) - exp(b) is zero at a = b, but calling both a does."""
        precisions: Sequence[int] = PRECISIONS
        outcome = self._program.evaluate(coordinates, precisions[:1])
        if not isinstance(outcome.result, Imprecise):
            return outcome
        if ties := _ties(point):
            if ties not in self._tied:
                self._tied[ties] = Program(self.formula, self.args, self.domain, ties)
            result = self._tied[ties].evaluate(coordinates, precisions[:1]).result
            if is_zero(result) or isinstance(result, Singular | NotReal):
                return Outcome(result, outcome.registers)
        if is_everyday(coordinates) and not self._program.may_jump:
            # What is still open here is probably a pole. If it is not, its limit is its value.
            precisions = [bits for bits in precisions if bits <= EVERYDAY_PRECISION]
        return self._program.evaluate(coordinates, precisions[1:])

    def _condition_numbers(self, coordinates: list[arb], outcome: Outcome) -> list[float]:
        row = self._program.condition_numbers(outcome)
        while None in row and outcome.bits < SLOPE_PRECISION:
            higher = PRECISIONS[PRECISIONS.index(outcome.bits) + 1]
            outcome = self._program.evaluate(coordinates, [higher])
            if isinstance(outcome.result, Failure):
                break
            row = self._program.condition_numbers(outcome)
        return [each or 0.0 for each in row]

    def _at_edge(self, point: list[float], ends: list[dict[float, arb]]) -> Flat | Failure:
        targets: list[Target] = [
            x if math.isinf(x) else near.get(x, arb(x)) for x, near in zip(point, ends, strict=True)
        ]
        return limit(
            self._program, targets, [x in near for x, near in zip(point, ends, strict=True)]
        )

    def precise(self, point: Sequence[Any], bits: int) -> mpmath.mpf:
        """The value to `bits` bits at finite mpmath numbers, or NaN where there is none."""
        coordinates = [from_mpf(mpmath.mpmathify(x)) for x in point]
        precisions = [bits + 32, *(each for each in PRECISIONS if each > bits + 32)]
        with working_precision(precisions[0]):
            vanishing = NEGLIGIBLE**4 * power_of_two(-bits)

            def enough(x: Flat) -> bool:
                return _has_digits(x, bits) or (not has_sign(x) and abs(rough(x)) < vanishing)

            outcome = self._program.evaluate(coordinates, precisions, enough, True)
            if isinstance(outcome.result, Singular):
                for path in paths_to(coordinates, [True] * len(coordinates)):
                    nearby = approach(coordinates, path, 4 * bits)
                    outcome = self._program.evaluate(nearby, precisions, enough)
                    if not isinstance(outcome.result, Failure):
                        break
        value = _as_number(outcome)
        return mpmath.nan if value is None else value


def _ties(point: list[float]) -> Ties:
    sizes = list(map(abs, point))
    firsts = enumerate(map(sizes.index, sizes))
    return tuple((i, first, point[i] != point[first]) for i, first in firsts if first != i)


def estimate(expr: sp.Expr, values: Mapping[sp.Symbol, float]) -> mpmath.mpf | None:
    """A few right digits of `expr` at finite values, however large or small it is there.

    Returns None where it is not real, is singular, or cannot be pinned down.
    """
    program, symbols = _compiled(expr)
    if not all(math.isfinite(values[symbol]) for symbol in symbols):
        return None
    point = [arb(float(values[symbol])) for symbol in symbols]
    return _as_number(program.evaluate(point, PRECISIONS[:-2], _has_digits))


@lru_cache(maxsize=4096)
def _compiled(expr: sp.Expr) -> tuple[Program, list[sp.Symbol]]:
    symbols = sorted(expr.free_symbols, key=sp.default_sort_key)
    return Program(expr, symbols, ()), symbols


def _has_digits(x: Flat, bits: int = ESTIMATE_BITS) -> bool:
    try:
        return ball(x).rel_accuracy_bits() >= bits
    except Imprecise:
        return False


def _as_number(outcome: Outcome) -> mpmath.mpf | None:
    if isinstance(outcome.result, Failure):
        return None
    with working_precision(outcome.bits):
        return as_mpf(ball(outcome.result))


def _constant_ends(symbol: sp.Symbol, domain: Sequence[Any]) -> list[arb]:
    """The ends of the inequalities that are linear in this symbol, or in its size, alone."""
    sides = ({sp.Abs(symbol): side * symbol} for side in (1, -1))
    lines = dict.fromkeys(each.xreplace(side) for side in sides for each in domain)
    exact = (end for line in lines if line.is_Relational for end in linear_ends(symbol, line) or ())
    ends = [
        _compiled(end)[0].evaluate([], PRECISIONS[-1:]).result for end in exact if end.is_finite
    ]
    return [end for end in ends if isinstance(end, arb)]


def _rounded_ends(ends: list[arb], dtype: np.dtype) -> dict[float, arb]:
    """The ends that `dtype` cannot hold, each under the number that stands for it."""
    rounded = {}
    for end in ends:
        value, residual = nearest_float(end)
        with np.errstate(all="ignore"):
            nearest = float(dtype.type(value))
        if not end.is_exact() or residual or nearest != value:
            rounded[nearest] = end
    return rounded
