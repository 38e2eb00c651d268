"""A *walk* follows a profile outwards, leg by leg, until it rises above a ceiling or *escapes*."""

import math
from typing import NamedTuple

import numpy as np

from .algebra import newton_step
from .descent import descend
from .loops import Floats
from .screen import HUGE, has_run_away
from .surface import Point

CLIFF = 10  # allowances above the ceiling; such a rise may only mean a lost valley
_MOST_LEGS = 120
_ESCAPE = 12.0  # the logarithm of the factor by which a scale must grow


class Walk(NamedTuple):
    path: list[Point]  # under the ceiling
    last: Point  # the furthest that was tried
    escaped: bool


class Course(NamedTuple):
    """A way along coordinate `j`, in the direction of `sign`.

    Attributes
    ----------
    allowance
        How far the ceiling is above the least sum of squares.
    headroom
        How far it is above the walk's first point.
    size
        The scale of a user's parameter.
    closing
        Whether to close in on the ceiling, by shortening the leg whenever it is crossed.
    """

    j: int
    sign: float
    allowance: float
    headroom: float
    size: float
    closing: bool

    @np.errstate(all="ignore")  # a guess that overflows is merely a bad one
    def walk(self, origin: Point) -> Walk:
        model = origin.surface.model
        trend = newton_step(origin.triangle, model.linear)[1][self.j]
        path, leg = [origin], math.sqrt(self.allowance * trend.item(self.j))
        retreats = 12 if self.closing else 4
        for _ in range(_MOST_LEGS):
            leg = min(self._longest_leg(path[-1]), leg)
            point = self._advance(path[-1], trend, leg)
            excess = point.rss - origin.rss - self.headroom
            if excess <= 0:
                trend, leg = point.coordinates - path[-1].coordinates, 2 * leg
                path.append(point)
                # It takes a few legs to see what else is carried off.
                if len(path) >= 4 and self._has_escaped(origin, point):
                    return Walk(path, point, True)
            elif retreats and (self.closing or excess > CLIFF * self.allowance):
                retreats, leg = retreats - 1, leg / 4
            else:
                break
        # Only rounding stops a midpoint or a pole that has carried the amplitude so far.
        places = model.position in (self.j, None)
        return Walk(path, point, places and point.rss == math.inf and has_run_away(path[-1]))

    def _advance(self, last: Point, trend: Floats, leg: float) -> Point:
        """The profile a `leg` past `last`."""
        j, move, surface = self.j, self.sign * leg, last.surface
        alone = last.coordinates.copy()
        alone[j] += move
        if j == surface.model.rate:
            # Steepen the curve about the nearest point, which then stays where it is on the rise.
            middle, positions = alone[surface.model.position], surface.data.positions
            after = positions.searchsorted(middle)
            pivot = min(positions[max(after - 1, 0) : after + 1], key=lambda x: abs(x - middle))
            alone[surface.model.position] = pivot + (middle - pivot) * math.exp(-move)
        guess, along = surface.at(alone), surface.at(last.coordinates + trend * (move / trend[j]))
        if along.rss < guess.rss - 1e-6 * self.allowance:
            guess = along
        return descend(guess, [j], 1e-4 * self.allowance)

    def _longest_leg(self, point: Point) -> float:
        if point.surface.model.is_custom:
            return abs(point.coordinates[self.j]) + self.size
        if self.j != point.surface.model.position:
            return 1.0
        beyond, rate, width = self._placement(point)
        if -width <= beyond < 0:
            return max(width / 10, 1 / rate)
        return max(3 / rate, -beyond / 2)

    def _has_escaped(self, origin: Point, point: Point) -> bool:
        model, first, now = (
            point.surface.model,
            origin.coordinates[self.j],
            point.coordinates[self.j],
        )
        reached = self.sign * now
        if model.is_custom:
            return reached > math.exp(_ESCAPE) * (self.size + abs(first))
        if self.j != model.position:
            if self.j == model.rate:  # a rate is large when it spans the gap between two points
                reached += _ESCAPE / 2 + np.log(point.surface.data.gap)
            return reached > _ESCAPE and abs(now - first) > 4
        beyond, rate, width = self._placement(point)
        # The data then lie deep in a tail, or on a straight stretch, or e^beyond will overflow.
        far = min(25 / rate, 1000 * width, 250.0)
        return beyond > far or (beyond > 0 and has_run_away(point, HUGE**3))

    def _placement(self, point: Point) -> tuple[float, float, float]:
        """How far the curve's middle lies past the data's end, its rate, and the data's width."""
        positions = point.surface.data.positions
        first, last = positions.item(0), positions.item(-1)
        beyond = self.sign * (point.coordinates[self.j] - (last if self.sign > 0 else first))
        return beyond, math.exp(point.coordinates[point.surface.model.rate]), last - first
