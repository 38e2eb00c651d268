"""Numerical evidence for a step: both sides at seeded points of the domain."""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

import sympy as sp
from sympy import Basic, Expr, Rational, Symbol

WORKING_DIGITS = 400
# The time that exp takes grows with the number of digits in its argument.
LARGEST = sp.Float("1e400")
TOO_LARGE = sp.Dummy("too large")
POINTS = 12
ATTEMPTS = 600

Point = dict[Symbol, Expr]


def values_at_samples(
    left: Expr, right: Expr, conditions: Sequence[Basic]
) -> Iterator[tuple[Point, Expr, Expr]]:
    """Both sides, at points that meet the conditions and where the left side is a real number."""
    found = 0
    conditions = [c.reversed if isinstance(c, sp.Eq) and c.rhs.is_Symbol else c for c in conditions]
    for point in _points(left, right, conditions):
        if all(_meets(condition, point) for condition in conditions):
            reference = _value(left, point)
            if reference.is_Number and reference.is_real:
                if (other := _value(right, point)) is TOO_LARGE:
                    continue
                yield point, reference, other
                found += 1
                if found == POINTS or not point:
                    return


def _points(left: Expr, right: Expr, conditions: Sequence[Basic]) -> Iterator[Point]:
    everything = sp.Tuple(left, right, *conditions)
    symbols = sorted(everything.free_symbols, key=sp.default_sort_key)
    # A narrow or distant range is only hit by looking beside the numbers that bound it.
    bounds = sp.Tuple(*conditions, *everything.atoms(sp.core.relational.Relational))
    numbers = (part for part in sp.preorder_traversal(bounds) if getattr(part, "is_number", False))
    edges = sorted({abs(Rational(n)) for n in map(sp.N, numbers) if n.is_Float})
    generator = random.Random(0)

    def draw(symbol: Symbol) -> Expr:
        if edges and generator.random() < 0.6:
            nudge = generator.choice((-1, 1)) * 10 ** generator.uniform(-3, -0.05)
            size = generator.choice(edges) * Rational(1 + nudge)
        else:
            size = Rational(10 ** generator.uniform(-2, 1.3))
        size = sp.ceiling(size) if symbol.is_integer else size
        if symbol.is_nonnegative or symbol.is_nonpositive:
            return size if symbol.is_nonnegative else -size
        return size * generator.choice((-1, 1))

    pinned = {c.lhs: c.rhs for c in conditions if isinstance(c, sp.Eq) and c.lhs.is_Symbol}
    for _ in range(ATTEMPTS):
        point = {symbol: draw(symbol) for symbol in symbols}
        yield point | {symbol: value.xreplace(point) for symbol, value in pinned.items()}


def _meets(condition: Basic, point: Point) -> bool:
    if isinstance(condition, sp.Eq) and condition.lhs.is_Symbol:  # Floats would not be equal.
        return point[condition.lhs] == condition.rhs.xreplace(point)
    return _value(condition, point) is sp.true


def _value(expression: Expr, point: Point) -> Expr:
    # Floats with many digits, since exact powers of the sample would be enormous.
    precise = {symbol: sp.N(value, WORKING_DIGITS) for symbol, value in point.items()}
    return _at_floats(expression, precise, WORKING_DIGITS)


def roughly(expression: Expr, point: Mapping[Basic, Expr]) -> Expr:
    """The value in floats, where each symbol that `point` lacks has an arbitrary one of its own."""
    return _roughly(expression, frozenset((s, point.get(s)) for s in expression.free_symbols))


@lru_cache(maxsize=4096)
def _roughly(expression: Expr, values: frozenset[tuple[Symbol, Expr | None]]) -> Expr:
    point = {
        symbol: sp.Float(random.Random(symbol.name).uniform(0.2, 0.8)) if value is None else value
        for symbol, value in values
    }
    return _at_floats(expression, point, 15)


def _at_floats(expression: Expr, point: Point, digits: int) -> Expr:
    """The value at a point of floats: NaN if it has none, `TOO_LARGE` if it is out of reach."""

    @cache
    def value(part: Basic) -> Basic:
        if not part.args:
            return point.get(part, part.evalf(digits) if part.is_NumberSymbol else part)
        if isinstance(part, sp.ITE):
            return value(part.args[1 if value(part.args[0]) else 2])
        if isinstance(part, sp.Piecewise):  # The other branches need not be real.
            return next((value(branch) for branch, when in part.args if value(when)), sp.nan)
        inner = [value(argument) for argument in part.args]
        costly = inner[1:] if part.is_Pow else inner if part.is_Function else []
        if part.func is not sp.log and any(a.is_Float and abs(a) > LARGEST for a in costly):
            raise OverflowError
        return part.func(*inner)

    try:
        found = value(expression)
        return found.evalf(digits) if isinstance(found, Expr) else found
    except OverflowError:
        return TOO_LARGE
    except (TypeError, ValueError):  # A condition or a maximum has met a complex number.
        return sp.nan
