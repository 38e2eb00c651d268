"""Points at which to try a formula, and its value there by the oracle's rigorous arithmetic."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, product

import mpmath
import sympy as sp
from sympy import Basic, Expr, Symbol
from sympy.core.relational import Relational

from ..expr.domains import Domain, as_fact
from ..expr.factoring import linear_root
from ..oracle import estimate

Point = dict[Symbol, float]

_PLAIN_VALUES = (0.5, 2.0, -0.5, 1.0, -2.0, 0.0, 0.25, 3.0, -1.0, 4.0, 0.75, -3.0, 10.0, -10.0)


def value_at(expr: Expr, point: Point) -> mpmath.mpf | None:
    """Return a few right digits of `expr`, or None if it has no real value that can be found."""
    return estimate(expr, point)


def meets(conditions: Iterable[Relational], point: Point) -> bool:
    """Return whether every condition surely holds at `point`."""
    for difference, allowed in map(as_fact, conditions):
        value = value_at(difference, point)
        if value is None or (value > 0) - (value < 0) not in allowed:
            return False
    return True


def landmarks(expr: Basic, most: int) -> list[float]:
    """Return the sizes of the first few numbers in `expr`, near which it may change its ways."""
    sizes = (
        abs(node)
        for node in sp.preorder_traversal(expr)
        if node.is_Rational or node.is_NumberSymbol
    )
    return list(islice(dict.fromkeys(float(size) for size in sizes if 1e-300 < size < 1e300), most))


def points(symbols: Sequence[Symbol], about: Basic, domain: Domain = ()) -> Iterator[Point]:
    """Yield the same points every time: plain ones, and then `scattered_points`."""
    scattered = _scattered(symbols, about) if symbols else ()
    return _within(chain(_plain(symbols), scattered), symbols, domain)


def scattered_points(symbols: Sequence[Symbol], about: Basic, domain: Domain) -> Iterator[Point]:
    """Yield the same points every time, of all sizes and near the numbers in `about`."""
    return _within(_scattered(symbols, about), symbols, domain)


def _within(drawn: Iterable[Point], symbols: Sequence[Symbol], domain: Domain) -> Iterator[Point]:
    """Move each point inside the linear bounds of `domain`. It may miss the other conditions."""
    lines = {
        symbol: [
            (*line, allowed)
            for difference, allowed in map(as_fact, domain)
            if difference.free_symbols <= set(symbols[: index + 1])
            and (line := linear_root(difference, symbol))
            and len(allowed - {0}) == 1
        ]
        for index, symbol in enumerate(symbols)
    }
    for point in drawn:
        for symbol in symbols:
            point[symbol] = _moved_inside(point[symbol], *_interval(lines[symbol], point))
        yield point


def _interval(lines: list[tuple[Expr, Expr, frozenset[int]]], point: Point) -> tuple[float, float]:
    low, high = -math.inf, math.inf
    for slope, root, allowed in lines:
        steepness, end = value_at(slope, point), value_at(root, point)
        if steepness and end is not None and math.isfinite(end := float(end)):
            is_below = (steepness > 0) == (1 in allowed)
            low, high = (max(low, end), high) if is_below else (low, min(high, end))
    return low, high


def _moved_inside(value: float, low: float, high: float) -> float:
    if low <= value <= high or low > high:
        return value
    if math.isinf(high - low):
        end, side = (low, 1) if math.isinf(high) else (high, -1)
        return end + side * abs(value) * max(1.0, abs(end) / 1024)
    fraction = (abs(value) + (value < 0)) % 2 / 2
    return low + (high - low) * (fraction or 0.5)


def _plain(symbols: Sequence[Symbol]) -> Iterator[Point]:
    yield {symbol: 0.5 + index for index, symbol in enumerate(symbols)}
    if not symbols:
        return
    plain = _PLAIN_VALUES[: max(2, round(200 ** (1 / len(symbols))))]
    for values in islice(product(plain, repeat=len(symbols)), 200):
        yield dict(zip(symbols, values, strict=True))


def _scattered(symbols: Sequence[Symbol], about: Basic) -> Iterator[Point]:
    marks = [1.0, *landmarks(about, 30)]
    generator = random.Random(0)

    def draw(earlier: list[float]) -> float:
        side, way = generator.choice((1, -1)), generator.random()
        fraction = generator.randrange(1, 256) / 128
        if way < 0.3:
            return side * fraction * 2.0 ** generator.randrange(-2, 4)
        if way < 0.4:
            return side * fraction * 2.0 ** generator.randrange(-40, 41)
        centre = (
            generator.choice(earlier) if earlier and way < 0.6 else side * generator.choice(marks)
        )
        if way > 0.85:
            return generator.uniform(centre, generator.choice((1, -1)) * generator.choice(marks))
        return centre * (
            1 + generator.choice((1, -1, 0)) * fraction * 2.0 ** -generator.randrange(30)
        )

    while True:
        drawn: list[float] = []
        for _ in symbols:
            drawn.append(draw(drawn))
        yield dict(zip(symbols, drawn, strict=True))


def typical_point(exprs: Sequence[Expr], domain: Domain, tries: int = 600) -> Point | None:
    """Return a plain point of `domain` where `exprs` are real; later names get larger values."""
    about = sp.Tuple(*exprs, *domain)
    symbols = sorted(about.free_symbols, key=sp.default_sort_key)
    for point in islice(points(symbols, about, domain), tries):
        if meets(domain, point) and all(value_at(expr, point) is not None for expr in exprs):
            return point
    return None
