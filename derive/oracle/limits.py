"""Limits, found by evaluating a formula far beyond where any float can tell the difference.

This is evidence, not proof: a formula is taken to have reached its limit when it has the same
value at two successive distances, such as 2^-1200 and 2^-2400, along every path that is tried.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from .arithmetic import add, ball, subtract
from .enclosures import (
    Ball,
    Failure,
    Flat,
    Imprecise,
    NotReal,
    Singular,
    Span,
    has_sign,
    is_zero,
    top,
)
from .program import PRECISIONS, Point, Program
from .rounding import OVERFLOW, SETTLED_BITS, is_in_range, nearest_float

#: A coordinate of the point that is approached: a number, or ±inf as a float.
Target: TypeAlias = Ball | float
#: For each coordinate, a multiple of the small distance, or of the large one. Zero stays put.
Path: TypeAlias = Sequence[int]

DEPTHS = (1200, 2400, 4800, 9600)
#: With several arguments, edges are common. Among everyday numbers these cheaper ones come first.
SHALLOW_DEPTHS = (300, 600)
EVERYDAY_BITS = 48
#: Deep enough for a logarithm to overflow, though too deep for an exponential to keep any digit.
ABYSSAL_DEPTHS = (1 << 1200, 1 << 2400)
#: Deep enough for any covered power of x to vanish, and an exponential still keeps its digits.
GREAT_DEPTHS = (1 << 90, 1 << 100)
#: Each doubling of the depth doubles the step of log x, and repeats that of log log x. The second
#: is believed only of a formula that is still moving in the abyss.
LOGARITHMIC_GROWTH = 2 - 1e-12
ANY_GROWTH = 0.99


def is_everyday(point: Sequence[Target]) -> bool:
    return all(isinstance(x, Ball) and abs(top(x)) <= EVERYDAY_BITS for x in point)


def approach(targets: Sequence[Target], path: Path, depth: int) -> Point:
    def point(bits: int) -> list:
        return [
            Ball(pace if target > 0 else -pace, 0, depth)
            if isinstance(target, float)
            else add(target, Ball(pace, 0, -depth), bits)
            for target, pace in zip(targets, path, strict=True)
        ]

    return point


def paths_to(targets: Sequence[Target], movable: Sequence[bool]) -> Iterator[Path]:
    """Infinite coordinates grow, at unequal paces, and the rest stay. With none, the movable ones
    come in from both sides: together, then one at a time."""
    infinite = [isinstance(target, float) for target in targets]
    moving = infinite if any(infinite) else movable
    indices = [index for index, moves in enumerate(moving) if moves]
    sides = (1,) if any(infinite) else (1, -1)
    # Two slants each way, since a wedge-shaped domain may admit only one ordering of the paces.
    paths = [
        {index: side * (slant * rank + 1) for rank, index in enumerate(order)}
        for slant in (2, 5)
        for side in sides
        for order in (indices, indices[::-1])
    ]
    if not any(infinite):
        paths += [{alone: side} for side in sides for alone in indices]
    yield from dict.fromkeys(tuple(path.get(i, 0) for i in range(len(targets))) for path in paths)


def _agree(a: Flat, b: Flat) -> bool:
    if not (is_in_range(a) and is_in_range(b)):
        return nearest_float(a)[0] == nearest_float(b)[0]
    gap = ball(subtract(a, b, 128), 128)
    return is_zero(gap) or top(gap) < top(ball(a, 128)) - SETTLED_BITS + 4


def _still_moves(a: Flat, b: Flat) -> bool:
    """Whether two values in range provably differ, however little."""
    return is_in_range(a) and is_in_range(b) and has_sign(ball(subtract(a, b, 128), 128))


def _diverges(values: Sequence[Flat], growth: float) -> bool:
    """Whether the last three values move one way, by a step `growth` times the one before."""
    steps = [b - a for a, b in pairwise(nearest_float(value)[0] for value in values[-3:])]
    return len(steps) == 2 and all(steps) and steps[1] / steps[0] >= growth


def _along(program: Program, targets: Sequence[Target], path: Path) -> Flat | Failure:
    def at(depth: int, precisions: Sequence[int]) -> Flat | Failure:
        return program.evaluate(approach(targets, path, depth), precisions, closed=True).result

    # The deepest looks come first, as only they see where x^1e-9 or log log x is going.
    growth = LOGARITHMIC_GROWTH
    for depths in (ABYSSAL_DEPTHS, GREAT_DEPTHS):
        deep, deeper = (at(depth, PRECISIONS[:2]) for depth in depths)
        if not isinstance(deep, Failure) and not isinstance(deeper, Failure):
            if _agree(deep, deeper) and not _still_moves(deep, deeper):
                return deeper
            growth = ANY_GROWTH
            break
    everyday = len(targets) > 1 and is_everyday(targets)
    values: list[Flat] = []
    for depth in SHALLOW_DEPTHS * everyday + DEPTHS:
        # Most formulas need either few bits, or enough to hold the whole distance.
        value = at(depth, [PRECISIONS[0], *(bits for bits in PRECISIONS if bits > depth)])
        if isinstance(value, Failure):
            return value
        if values and _agree(values[-1], value):
            return value if growth == LOGARITHMIC_GROWTH else Imprecise()
        values.append(value)
        if _diverges(values, growth):
            rising = nearest_float(value)[0] > nearest_float(values[-2])[0]
            return Span(1 if rising else -1, OVERFLOW, math.inf)
    return Imprecise()


def limit(program: Program, targets: Sequence[Target], movable: Sequence[bool]) -> Flat | Failure:
    """The value on which all paths inside the domain agree. `NotReal` if all are outside."""
    found: Flat | None = None
    failures: list[Failure] = []
    for path in paths_to(targets, movable):
        value = _along(program, targets, path)
        if isinstance(value, NotReal | Singular):
            failures.append(value)
        elif isinstance(value, Failure) or (found is not None and not _agree(found, value)):
            return Imprecise()
        elif found is None:
            found = value
    if found is not None:
        return found
    return NotReal() if all(isinstance(each, NotReal) for each in failures) else Singular()
