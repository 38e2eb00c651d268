"""Limits, found by evaluating a formula far beyond where any float can tell the difference.

This is evidence, not proof: a formula is taken to have reached its limit when it has the same
value at two successive distances, such as 2^-1200 and 2^-2400, along one path, and takes that value
along every other path that is tried.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from flint import arb

from .arithmetic import TINY, ball, subtract
from .enclosures import (
    INFINITY,
    Enclosure,
    Exponential,
    Failure,
    Flat,
    Imprecise,
    NotReal,
    Singular,
    Split,
    has_sign,
    power_of_two,
)
from .precision import working_precision
from .program import FLOAT_RANGE_BITS, PRECISIONS, Outcome, Program
from .rounding import SETTLED_BITS, is_in_range, nearest_float

#: A coordinate of the point that is approached: a number, or ±inf as a float.
Target: TypeAlias = arb | float
#: For each coordinate, a multiple of the small distance, or of the large one. Zero stays put.
Path: TypeAlias = Sequence[int]

DEPTHS = (1200, 2400, 4800, 9600)
#: A value that has left the range of floats by this depth is not followed further.
CONCLUSIVE_DEPTH = 4800
#: With several arguments, edges are common. Among everyday numbers these cheaper looks serve.
EVERYDAY_DEPTHS = (300, 600, 1200, 2400, 4800)
EVERYDAY_LIMIT_BITS = 6600
EVERYDAY_BITS = 48
#: Deep enough for a logarithm to outgrow a product of floats; most exponentials keep no digit.
ABYSSAL_DEPTHS = (1 << 6000, 1 << 12_000)
#: Deep enough for any covered power of x to vanish, and an exponential still keeps its digits.
GREAT_DEPTHS = (1 << 90, 1 << 100)
#: Each doubling of the depth doubles the step of log x, and repeats that of log log x. The second
#: is believed only of a formula that is still moving in the abyss.
LOGARITHMIC_GROWTH = 2 - 1e-12
ANY_GROWTH = 0.99


def _binade(x: arb) -> int:
    return math.frexp(float(x))[1]


def is_everyday(point: Sequence[Target]) -> bool:
    return all(isinstance(x, arb) and abs(_binade(x)) <= EVERYDAY_BITS for x in point)


def approach(targets: Sequence[Target], path: Path, depth: int) -> list[Enclosure]:
    """The point at a distance of 2^-depth from the targets, or at 2^depth for infinite ones."""
    with working_precision(PRECISIONS[-1]):
        return [
            arb((pace if target > 0 else -pace, depth))
            if isinstance(target, float)
            else _beside(target, arb((pace, -depth)))
            for target, pace in zip(targets, path, strict=True)
        ]


def _beside(target: arb, step: arb) -> Enclosure:
    """An exact target stays apart from the step, so that few bits still see the step."""
    apart = target.is_exact() and has_sign(step) and abs(step) < abs(target) * TINY
    return Split(target, step) if apart else target + step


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
    return abs(ball(subtract(a, b))) < abs(ball(a)) * power_of_two(4 - SETTLED_BITS)


def _has_reached(a: Flat, b: Flat) -> bool:
    """Whether two values agree and, if they are in range, do not provably differ at all."""
    in_range = is_in_range(a) and is_in_range(b)
    return _agree(a, b) and not (in_range and has_sign(subtract(a, b)))


def _divergence(values: Sequence[Flat], growth: float) -> Exponential | None:
    """±∞, if the last three values move one way, by a step `growth` times the one before."""
    steps = [b - a for a, b in pairwise(nearest_float(value)[0] for value in values[-3:])]
    if len(steps) == 2 and all(steps) and steps[1] / steps[0] >= growth:
        return Exponential(1 if steps[1] > 0 else -1, INFINITY.log)
    return None


def _along(
    program: Program, targets: Sequence[Target], path: Path, expected: Flat | None
) -> Flat | Failure:
    """The limit along one path. One look is enough if it shows what other paths have `expected`."""

    def at(depth: int, precisions: Sequence[int]) -> Outcome:
        return program.evaluate(approach(targets, path, depth), precisions, closed=True)

    # A huge coordinate takes as many bits again to tell from its neighbours, such as x from x + 1.
    # And beside a far larger term, a logarithm's growth shows only in the last of so many bits.
    size = min(sum(abs(_binade(x)) for x in targets if isinstance(x, arb)), FLOAT_RANGE_BITS)
    few = [size + PRECISIONS[1]] if size > EVERYDAY_BITS else PRECISIONS[:2]
    # The deepest looks come first, as only they see where x^1e-9 or log log x is going.
    for depth, greater_depth in (ABYSSAL_DEPTHS, GREAT_DEPTHS):
        outcome = at(depth, few)
        if isinstance(deep := outcome.result, Imprecise):
            if outcome.oscillates and depth == GREAT_DEPTHS[0]:
                return deep  # nearer looks would only catch a wave at some phase
            continue
        if isinstance(deep, Failure) or (expected is not None and _has_reached(expected, deep)):
            return deep
        if not isinstance(deeper := at(greater_depth, few).result, Failure):
            if _has_reached(deep, deeper):
                return deeper
            return _settling(_looks(at, targets), None, still_moves=True)
    return _settling(_looks(at, targets), expected, still_moves=False)


def _looks(
    at: Callable[[int, Sequence[int]], Outcome], targets: Sequence[Target]
) -> Iterator[tuple[int, Flat | Failure]]:
    """Each depth at which cancellation can be afforded, and the value there."""
    everyday = len(targets) > 1 and is_everyday(targets)
    most = EVERYDAY_LIMIT_BITS if everyday else PRECISIONS[-1]
    for depth in EVERYDAY_DEPTHS if everyday else DEPTHS:
        # Most formulas need either few bits, or enough to hold the whole distance.
        precisions = [PRECISIONS[0], *(bits for bits in PRECISIONS if depth < bits <= most)]
        yield depth, at(depth, precisions).result


def _settling(
    looks: Iterable[tuple[int, Flat | Failure]], expected: Flat | None, still_moves: bool
) -> Flat | Failure:
    """Where the looks lead. What `still_moves` in the abyss can only be seen to diverge."""
    values: list[Flat] = []
    for depth, value in looks:
        if isinstance(value, Failure):
            return value
        seen = any(other is not None and _agree(other, value) for other in (expected, *values[-1:]))
        if seen or (depth >= CONCLUSIVE_DEPTH and not is_in_range(value)):
            return Imprecise() if still_moves else value
        values.append(value)
        if infinity := _divergence(values, ANY_GROWTH if still_moves else LOGARITHMIC_GROWTH):
            return infinity
    return Imprecise()


def limit(program: Program, targets: Sequence[Target], movable: Sequence[bool]) -> Flat | Failure:
    """The value on which all paths inside the domain agree. `NotReal` if all are outside."""
    found: Flat | None = None
    failures: list[Failure] = []
    for path in paths_to(targets, movable):
        value = _along(program, targets, path, found)
        if isinstance(value, NotReal | Singular):
            failures.append(value)
        elif isinstance(value, Failure) or (found is not None and not _agree(found, value)):
            return Imprecise()
        elif found is None:
            found = value
    if found is not None:
        # If one zero is an end of the domain, no path so far has come at another from below.
        zeros = [i for i, target in enumerate(targets) if movable[i] and target == 0]
        first = next(paths_to(targets, movable))
        for turned in zeros if len(zeros) > 1 and all(first[i] for i in zeros) else ():
            path = tuple(-pace if i == turned else pace for i, pace in enumerate(first))
            value = _along(program, targets, path, found)
            if not isinstance(value, Failure) and not _agree(found, value):
                return Imprecise()
        return found
    return NotReal() if all(isinstance(each, NotReal) for each in failures) else Singular()
