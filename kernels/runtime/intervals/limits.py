"""A formula's value on intervals, or its limit at an infinite argument or a singular point.

A limit is read from three points, each so much nearer than the last that no float could tell.
"""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from math import inf, nan
from operator import and_, or_

from .. import lanes, wide
from ..lanes import LaneFunction, Lanes, Mask, isnan
from ..wide import Wide
from ..wide.compound import outlined, where
from ..wide.pair import Pair
from ..wide.scaled import Scaled
from .arithmetic import ENCLOSED, SINGULAR, UNREAL, Interval, exactly

Form = Callable[..., Interval]
Ends = Sequence[tuple[float, float]]

_DEPTHS = (1.0, 2.0, 4.0)
# Infinity is first e^(2⁵⁰⁰⁰), where even a logarithm has overflowed. An exponential keeps no digit
# there, so it is then 2^(2²⁴). Zero is the reciprocal.
_VAST_BINADES, _BINADES = 5000.0, 2.0**24
_BINADES_FROM_A_NUMBER = 250.0  # the low half of a wide number reaches four times as far
_LOGARITHMIC_GROWTH = 2.0 - 2.0**-30  # each step of log x is twice the last
# What a path finds, beside a value.
_OUTSIDE, _UNKNOWN, _FOUND = 0.0, 1.0, 2.0


def extended(form: Form, ends: Ends, last_resort: LaneFunction | None = None) -> LaneFunction:
    """The slow path as a lane function. What is not sure goes to `last_resort`, if there is one."""

    def slow(*arguments: Lanes) -> Lanes:
        value, unsure = evaluate(form, ends, arguments, cautious=last_resort is not None)
        return last_resort(value, unsure, *arguments) if last_resort else value

    return slow


def evaluate(
    form: Form, ends: Ends, arguments: Sequence[Lanes], cautious: bool = False
) -> tuple[Lanes, Mask]:
    """The best value to be had from `form`, and where that is not sure.

    `ends` are the least and greatest value of each argument, from within which a limit is taken.
    If `cautious`, only the deepest approach to 0 or infinity can show that a limit is finite.
    """
    form = outlined(form)
    found = form(*map(exactly, arguments))
    infinite = [abs(x) == inf for x in arguments]
    any_infinite = reduce(or_, infinite)
    value, settled = found.rounded(), found.is_settled
    wanting = ~settled & (any_infinite | (found.state == SINGULAR))
    # Move as few arguments as will do, since the others then stay exact.
    for deepest in (True, False):
        finite = [x == 0.0 if deepest else ~isnan(x) for x in arguments]
        moving = [far | (~any_infinite & near) for far, near in zip(infinite, finite, strict=True)]
        trying = wanting & reduce(or_, moving)
        points = [lanes.where(trying, x, nan) for x in arguments]
        approach = partial(_limit, form, ends, points, moving, deepest)
        limit = lanes.patch(value.like(nan), trying, approach)
        reached = abs(limit) == inf if cautious and not deepest else ~isnan(limit)
        value, settled = lanes.where(reached, limit, value), settled | reached
        wanting = wanting & ~reached
    return value, ~settled


def _limit(
    form: Form, ends: Ends, points: Sequence[Lanes], moving: Sequence[Mask], deepest: bool
) -> Lanes:
    """What two paths agree on, or NaN. A pole gives an infinity, whatever its other side does."""
    backend, count = points[0].backend, len(points)

    def along(*given: Lanes) -> tuple[Lanes, Lanes]:
        pairs = list(zip(given[:count], given[count:], strict=True))
        looks = ([_near(x, pace, depth, deepest) for x, pace in pairs] for depth in _DEPTHS)
        return _trend([form(*look) for look in looks])

    def path(side: float) -> list[Lanes]:
        paces = []
        for position, (x, (low, high), moves) in enumerate(zip(points, ends, moving, strict=True)):
            pace = position + 1.0 if side > 0 else 3.0 * (position + 1.0) ** 2
            inward = lanes.where(x == low, pace, lanes.where(x == high, -pace, x.like(side * pace)))
            paces.append(lanes.where(moves, inward, 0.0))
        raws = backend.outlined(f"limits.along{deepest:d}", along, [*points, *paces], 2)
        return [Lanes(backend, raw, 64) for raw in raws]

    (first, first_kind), (second, second_kind) = path(1.0), path(-1.0)
    agree = (first == second) | ((abs(first) == inf) & (abs(second) == inf))
    first_alone = (first_kind == _FOUND) & (second_kind == _OUTSIDE)
    both = (first_kind == _FOUND) & (second_kind == _FOUND) & agree
    second_alone = (first_kind == _OUTSIDE) & (second_kind == _FOUND)
    return lanes.where(first_alone | both, first, lanes.where(second_alone, second, nan))


def _near(x: Lanes, pace: Lanes, depth: float, deepest: bool) -> Interval:
    """A point beside `x`, on the side of `pace`; `x` itself where that is 0."""
    high, _, *rest = wide.widen(x).parts
    beside = Wide(high, pace * 2.0 ** (-_BINADES_FROM_A_NUMBER * depth), *rest)
    outward = lanes.where(x == 0.0, -depth, x.like(depth))
    digits = Pair.of(lanes.where(x == 0.0, pace, lanes.copysign(pace, x)))
    if deepest:
        vast = Scaled.of(Pair.of(lanes.copysign(1.0, outward)), _VAST_BINADES * depth)
        extreme = Wide.of(Scaled.of(digits), vast)
    else:
        extreme = Wide.of(Scaled.of(digits, _BINADES * outward))
    point = where(((x == 0.0) | (abs(x) == inf)) & (pace != 0.0), extreme, beside)
    return Interval.of(point, point).marked(isnan(x), UNREAL)


def _is_narrow(x: Interval) -> Mask:
    """Sure, or astride the point halfway between two floats."""
    astride = x.upper - x.lower < abs(x.lower) * 2.0**-70
    return (x.is_settled | astride) & (x.state == ENCLOSED)


def _trend(looks: list[Interval]) -> tuple[Lanes, Lanes]:
    """Where three values lead, and whether that was found."""
    a, b, c = (look.lower for look in looks)
    last = looks[-1].rounded()
    sure = reduce(and_, map(_is_narrow, looks))
    steady = looks[-2].rounded() == last
    vanishing = (abs(c) < abs(b) * 2.0**-100) & (abs(b) < abs(a) * 2.0**-50)
    growth, moves = (c - b) / (b - a), (looks[-1] != looks[-2]).surely
    # Behind a far larger term, a pole may show only in the last look.
    emerges = (abs(c) > abs(b) * 2.0**100) & (abs(b) > abs(a) * 0.5)
    diverging = moves & ((wide.narrow(growth) >= _LOGARITHMIC_GROWTH) | emerges)
    # A small power vanishes slowly, but each of its ratios is the square of the one before.
    misfit, shrinkage = abs(c * a * a / (b * b * b) - 1.0), 1.0 - abs(c / b)
    shrinks = moves & (misfit < shrinkage * shrinkage * 2.0**-10) & (abs(c) < abs(b))
    vanishing, steady, diverging = vanishing | shrinks, steady & ~shrinks, diverging & ~shrinks
    value = lanes.where(
        diverging, lanes.copysign(inf, (c - b).high), lanes.where(steady & (last != 0.0), last, 0.0)
    )
    value = lanes.where(abs(last) == inf, last, value)
    kind = lanes.where(sure & (steady | vanishing | diverging), _FOUND, last.like(_UNKNOWN))
    return value, lanes.where(looks[-1].state == UNREAL, _OUTSIDE, kind)
