"""A formula's value on intervals, or its limit at an infinite argument or a singular point.

A limit is read from three points, each so much nearer than the last that no float could tell.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from math import inf, nan
from operator import or_

from .. import lanes, wide
from ..lanes import Lanes, Mask, isnan
from ..wide import Wide
from ..wide.compound import outlined, where
from ..wide.pair import Pair
from ..wide.scaled import Scaled
from .arithmetic import ENCLOSED, SINGULAR, UNREAL, Interval, exactly

Form = Callable[..., Interval]
Ends = Sequence[tuple[float, float]]

_DEPTHS = (1.0, 2.0, 4.0)
_BINADES_FROM_ZERO = 2.0**40  # enough for any small power of the argument to vanish
_BINADES_FROM_A_NUMBER = 250.0  # the low half of a wide number reaches four times as far
_LOGARITHMIC_GROWTH = 2.0 - 2.0**-30  # each step of log x is twice the last
# What a path finds, beside a value.
_OUTSIDE, _UNKNOWN, _FOUND = 0.0, 1.0, 2.0


def evaluate(form: Form, ends: Ends, *arguments: Lanes) -> tuple[Lanes, Mask]:
    """The best value to be had from `form`, and where that is not sure.

    `ends` are the least and greatest value of each argument, from within which a limit is taken.
    """
    form = outlined(form)
    found = form(*map(exactly, arguments))
    infinite = [abs(x) == inf for x in arguments]
    any_infinite = reduce(or_, infinite)
    special = [(x == 0.0) | (x == a) | (x == b) for x, (a, b) in zip(arguments, ends, strict=True)]
    value, settled = found.rounded(), found.is_settled
    wanting = ~settled & (any_infinite | (found.state == SINGULAR))
    # Move as few arguments as will do, since the others then stay exact.
    for finite in (special, [~isnan(x) for x in arguments])[len(arguments) == 1 :]:
        moving = [far | (~any_infinite & near) for far, near in zip(infinite, finite, strict=True)]

        def approach(moving: list[Mask] = moving, wanting: Mask = wanting) -> Lanes:
            points = [lanes.where(wanting, x, nan) for x in arguments]
            return _limit(form, ends, points, moving)

        limit = lanes.patch(value.like(nan), wanting, approach)
        value, settled = lanes.where(isnan(limit), value, limit), settled | ~isnan(limit)
        wanting = wanting & ~settled & ~any_infinite
    return value, ~settled


def _limit(form: Form, ends: Ends, points: Sequence[Lanes], moving: Sequence[Mask]) -> Lanes:
    """What two paths agree on, or NaN. A pole gives an infinity, whatever its other side does."""
    backend, count = points[0].backend, len(points)

    def along(*given: Lanes) -> tuple[Lanes, Lanes]:
        pairs = list(zip(given[:count], given[count:], strict=True))
        return _trend([form(*(_near(x, pace, depth) for x, pace in pairs)) for depth in _DEPTHS])

    def path(side: float) -> list[Lanes]:
        paces = []
        for position, (x, (low, high), moves) in enumerate(zip(points, ends, moving, strict=True)):
            pace = position + 1.0 if side > 0 else 3.0 * (position + 1.0) ** 2
            inward = lanes.where(x == low, pace, lanes.where(x == high, -pace, x.like(side * pace)))
            paces.append(lanes.where(moves, inward, 0.0))
        raws = backend.outlined("limits.along", along, [*points, *paces], 2)
        return [Lanes(backend, raw, 64) for raw in raws]

    (first, first_kind), (second, second_kind) = path(1.0), path(-1.0)
    agree = (first == second) | ((abs(first) == inf) & (abs(second) == inf))
    first_alone = (first_kind == _FOUND) & (second_kind == _OUTSIDE)
    both = (first_kind == _FOUND) & (second_kind == _FOUND) & agree
    second_alone = (first_kind == _OUTSIDE) & (second_kind == _FOUND)
    return lanes.where(first_alone | both, first, lanes.where(second_alone, second, nan))


def _near(x: Lanes, pace: Lanes, depth: float) -> Interval:
    """A point beside `x`, on the side of `pace`; `x` itself where that is 0."""
    high, _, *rest = wide.widen(x).parts
    beside = Wide(high, pace * 2.0 ** (-_BINADES_FROM_A_NUMBER * depth), *rest)
    binades = x.like(_BINADES_FROM_ZERO * depth)
    digits = Pair.of(lanes.where(x == 0.0, pace, lanes.copysign(pace, x)))
    extreme = Wide.of(Scaled.of(digits, lanes.where(x == 0.0, -binades, binades)))
    point = where(((x == 0.0) | (abs(x) == inf)) & (pace != 0.0), extreme, beside)
    return Interval.of(point, point).marked(isnan(x), UNREAL)


def _trend(looks: list[Interval]) -> tuple[Lanes, Lanes]:
    """Where three values lead, and whether that was found."""
    a, b, c = (look.lower for look in looks)
    last = looks[-1].rounded()
    sure = reduce(lambda x, y: x & y, (k.is_settled & (k.state == ENCLOSED) for k in looks))
    steady = looks[-2].rounded() == last
    vanishing = (abs(c) < abs(b) * 2.0**-100) & (abs(b) < abs(a) * 2.0**-50)
    diverging = wide.narrow((c - b) / (b - a)) >= _LOGARITHMIC_GROWTH
    value = lanes.where(steady, last, lanes.where(vanishing, 0.0, lanes.copysign(inf, (c - b).high)))
    kind = lanes.where(sure & (steady | vanishing | diverging), _FOUND, last.like(_UNKNOWN))
    return value, lanes.where(looks[-1].state == UNREAL, _OUTSIDE, kind)
