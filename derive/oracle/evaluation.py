"""The oracle's interface: true values of a formula at floats, and at numbers of any precision."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import mpmath
import numpy as np
import sympy as sp
from numpy.typing import ArrayLike, DTypeLike

from .enclosures import (
    Ball,
    Failure,
    Flat,
    Imprecise,
    NotReal,
    Singular,
    from_float,
    from_raw,
    good_bits,
    has_sign,
    is_zero,
    middle,
    top,
)
from .limits import Target, approach, is_everyday, limit, paths_to
from .program import PRECISIONS, Outcome, Program, Ties, margin
from .rounding import NEGLIGIBLE, nearest_float
from .truth import Truth

#: How many further precisions are tried for the sake of the slopes alone.
SLOPE_RETRIES = 4
EVERYDAY_PRECISION = 2400
ESTIMATE_BITS = 16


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
        Without `slopes`, which is about twice as fast, every elasticity is 0.
        """
        points = np.asarray(points, dtype=np.float64).reshape(len(self.args), -1)
        ends = [_rounded_ends(exact_ends, np.dtype(dtype)) for exact_ends in self._ends]
        values, known = np.full((points.shape[1], 2), (math.nan, 0.0)), []
        elasticities = np.zeros(points.shape)
        # Points of like size need like precision, so each starts where the last such one ended.
        rungs: dict[tuple[int, ...], int] = {}
        for column, point in enumerate(points.T.tolist()):
            result: Flat | Failure
            if any(map(math.isnan, point)):
                result = NotReal()
            elif any(math.isinf(x) or x in near for x, near in zip(point, ends, strict=True)):
                result = self._at_edge(point, ends)
            else:
                result, row = self._inside(point, slopes, rungs)
                if row:
                    elasticities[:, column] = row
            if not isinstance(result, Failure):
                values[column] = nearest_float(result)
            known.append(isinstance(result, NotReal) or not isinstance(result, Failure))
        value, residual = values.T.copy()
        return Truth(points, value, residual, np.array(known, dtype=bool), elasticities)

    def _inside(
        self, point: list[float], slopes: bool, rungs: dict[tuple[int, ...], int]
    ) -> tuple[Flat | Failure, list[float]]:
        coordinates = [from_float(x) for x in point]
        size = tuple((top(x) + 32) // 64 * 2 + (x.mid < 0) for x in coordinates)
        outcome = self._evaluate(point, coordinates, PRECISIONS[rungs.get(size, 0) :])
        # A pole can also hide in a zero that is never exact, such as sin(π).
        hidden = isinstance(outcome.result, Imprecise) and not self._program.may_jump
        if hidden or isinstance(outcome.result, Singular):
            if point.count(0) > 1 and self._program.has_indeterminate_power(outcome.registers):
                return Imprecise(), []
            # Where two ends of the domain meet, a path that hugs either one gets that one's limit.
            if self._is_corner(point, outcome):
                return Imprecise(), []
            return limit(self._program, coordinates, [True] * len(point)), []
        if isinstance(outcome.result, Failure):
            return outcome.result, []
        row, bits = self._elasticities(coordinates, outcome) if slopes else ([], outcome.bits)
        if any(band not in (0, 1) for band in size):
            rungs[size] = PRECISIONS.index(bits)
        return outcome.result, row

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

    def _evaluate(
        self, point: list[float], coordinates: list[Ball], precisions: Sequence[int]
    ) -> Outcome:
        """No precision proves that exp(a) - exp(b) is zero at a = b, but calling both a does."""
        outcome = self._program.evaluate(lambda _: coordinates, precisions[:1])
        if not isinstance(outcome.result, Imprecise):
            return outcome
        if ties := _ties(point):
            if ties not in self._tied:
                self._tied[ties] = Program(self.formula, self.args, self.domain, ties)
            result = self._tied[ties].evaluate(lambda _: coordinates, precisions[:1]).result
            if isinstance(result, Singular | NotReal) or (
                isinstance(result, Ball) and is_zero(result)
            ):
                return Outcome(result, outcome.registers)
        if is_everyday(coordinates) and not self._program.may_jump:
            # What is still open here is probably a pole. If it is not, its limit is its value.
            precisions = [bits for bits in precisions if bits <= EVERYDAY_PRECISION]
        return self._program.evaluate(lambda _: coordinates, precisions[1:])

    def _elasticities(self, coordinates: list[Ball], outcome: Outcome) -> tuple[list[float], int]:
        """The elasticities, and the precision that they took."""
        row, first = self._program.elasticities(outcome), outcome.bits
        for _ in range(SLOPE_RETRIES):
            if None not in row:
                break
            higher = [bits for bits in PRECISIONS if bits >= 1.5 * outcome.bits]
            outcome = self._program.evaluate(lambda _: coordinates, higher[:1])
            if isinstance(outcome.result, Failure):
                break
            row = self._program.elasticities(outcome)
        return [each or 0.0 for each in row], first if None in row else outcome.bits

    def _at_edge(self, point: list[float], ends: list[dict[float, Ball]]) -> Flat | Failure:
        targets: list[Target] = [
            x if math.isinf(x) else near.get(x) or from_float(x)
            for x, near in zip(point, ends, strict=True)
        ]
        return limit(
            self._program, targets, [x in near for x, near in zip(point, ends, strict=True)]
        )

    def precise(self, point: Sequence[Any], bits: int) -> mpmath.mpf:
        """The value to `bits` bits at finite mpmath numbers, or NaN where there is none."""
        coordinates = [from_raw(mpmath.mpmathify(x)._mpf_) for x in point]
        precisions = [bits + 32, *(each for each in PRECISIONS if each > bits + 32)]

        def enough(x: Flat) -> bool:
            if not isinstance(x, Ball):
                return False
            return good_bits(x) >= bits or (not has_sign(x) and top(x) < 4 * NEGLIGIBLE - bits)

        result = self._program.evaluate(lambda _: coordinates, precisions, enough, True).result
        if isinstance(result, Singular):
            for path in paths_to(coordinates, [True] * len(coordinates)):
                nearby = approach(coordinates, path, 4 * bits)
                result = self._program.evaluate(nearby, precisions, enough).result
                if isinstance(result, Ball):
                    break
        return _as_mpf(result) if isinstance(result, Ball) else mpmath.nan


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
    point = [from_float(float(values[symbol])) for symbol in symbols]
    result = program.evaluate(
        lambda _: point,
        PRECISIONS[:-2:2],
        lambda x: isinstance(x, Ball) and good_bits(x) >= ESTIMATE_BITS,
    ).result
    return _as_mpf(result) if isinstance(result, Ball) else None


@lru_cache(maxsize=4096)
def _compiled(expr: sp.Expr) -> tuple[Program, list[sp.Symbol]]:
    symbols = sorted(expr.free_symbols, key=sp.default_sort_key)
    return Program(expr, symbols, ()), symbols


def _as_mpf(x: Ball) -> mpmath.mpf:
    return mpmath.mp.make_mpf(middle(x)) if has_sign(x) else mpmath.mpf(0)


def _constant_ends(symbol: sp.Symbol, domain: Sequence[Any]) -> list[Ball]:
    """The ends of the inequalities that are linear in this symbol, or in its size, alone."""
    ends = []
    for inequality in domain:
        gap = margin(inequality)
        if gap.free_symbols != {symbol}:
            continue
        for side in (1, -1) if gap.has(sp.Abs(symbol)) else (1,):
            line = gap.xreplace({sp.Abs(symbol): side * symbol}).as_poly(symbol)
            if line is not None and line.degree() == 1:
                end = _compiled(-line.nth(0) / line.nth(1))[0].evaluate(
                    lambda _: [], PRECISIONS[-1:]
                )
                ends.append(end.result)
    return [end for end in ends if isinstance(end, Ball)]


def _rounded_ends(ends: list[Ball], dtype: np.dtype) -> dict[float, Ball]:
    """The ends that `dtype` cannot hold, each under the number that stands for it."""
    rounded = {}
    for end in ends:
        value, residual = nearest_float(end)
        with np.errstate(all="ignore"):
            nearest = float(dtype.type(value))
        if end.radius or residual or nearest != value:
            rounded[nearest] = end
    return rounded
