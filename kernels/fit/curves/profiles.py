"""Which parameters the data leave undetermined: those with an unbounded 95% profile interval.

A parameter's profile is the least sum of squares with that parameter held. Its interval is where
the profile stays under a ceiling set by Student's t. A *walk* follows one profile outwards, until
it rises above the ceiling or *escapes*.
"""

import math
from functools import lru_cache

import numpy as np
from scipy.special import stdtrit

from .algebra import inverse_factor, newton_step
from .loops import Floats
from .roles import ROLES
from .screen import HUGE, has_run_away, suspects, ways_out
from .surface import Point, descend

# Exact data are taken to have this much noise, as a share of their height: without any, even a
# perfect step would seem to fix its slope.
_LEAST_NOISE = 1e-10
_ESCAPE = 12.0  # the logarithm of the factor by which a scale must grow
_MOST_LEGS = 120


@lru_cache(maxsize=256)
def student_quantile(level: float, dof: int) -> float:
    """The half-width of an interval, in standard errors."""
    return -float(stdtrit(dof, (1 - level) / 2))


class Profiles:
    """The profiles around the least-squares point `best`.

    Attributes
    ----------
    undetermined
        The names that walks so far have shown to be unbounded.
    lowest
        The lowest point that they met, which shows when `best` was only a local minimum.
    """

    def __init__(self, best: Point) -> None:
        self.best = self.lowest = best
        self.data, self.model = best.surface.data, best.surface.model
        variance = max(best.rss / self.data.dof, (_LEAST_NOISE * self.data.height) ** 2)
        self.allowance = variance * student_quantile(0.95, self.data.dof) ** 2
        self.ceiling = best.rss + self.allowance
        self.undetermined: set[str] = set()

    def explore(self, origin: Point) -> None:
        """Walk from a minimum under the ceiling, wherever the screen leaves a doubt."""
        if self.model.linear and self._flat_rss() <= self.ceiling:
            self.undetermined.update(self.model.order)  # with no amplitude, anything goes
            return
        doubtful = suspects(origin, self.ceiling)
        for j, sign in sorted(ways_out(self.model), key=lambda way: way not in doubtful):
            # Once one valley is known to be endless, the screen is not trusted with the others.
            if (j, sign) not in doubtful and not self.undetermined:
                break
            path, escaped = self._walk(origin, j, sign)
            if escaped:
                self.undetermined.add(self.model.order[self.model.linear + j])
                self.undetermined.update(self._carried_off(path))

    def reach(self, j: int) -> float:
        """How far coordinate j's interval extends from the estimate, on its longer side."""
        origin, reaches = self.best.coordinates[j], []
        for sign in (-1.0, 1.0):
            path, _ = self._walk(self.best, j, sign)
            leg = self._longest_leg(path[-1], j, sign)
            for _ in range(12):
                leg /= 2
                if (point := self._advance(path, j, sign * leg)).rss <= self.ceiling:
                    path.append(point)
            reaches.append(abs(path[-1].coordinates[j] - origin))
        return max(reaches)

    def _flat_rss(self) -> float:
        _, y, root_weights = self.data.points
        weights = root_weights**2
        level = weights @ y / len(y) if self.model.has_offset else 0.0
        return float(weights @ (y - level) ** 2)

    def _walk(self, origin: Point, j: int, sign: float) -> tuple[list[Point], bool]:
        """The points of a profile that are under the ceiling, and whether it escaped."""
        _, covariance = newton_step(origin.triangle, self.model.linear)
        leg = math.sqrt(self.allowance * covariance.item(j, j))
        path, retreats = [origin], 0
        for _ in range(_MOST_LEGS):
            leg = min(self._longest_leg(path[-1], j, sign), leg)
            point = self._advance(path, j, sign * leg)
            if point.rss <= self.ceiling:
                path.append(point)
                if self._has_escaped(path, j, sign):
                    return path, True
                leg *= 2
            elif retreats < 4 and point.rss > self.ceiling + 10 * self.allowance:
                retreats, leg = retreats + 1, leg / 4  # a cliff may only mean a lost valley
            else:
                break
        # Only rounding stops a walk that has carried a plateau so far.
        return path, j == self.model.position and point.rss == math.inf and has_run_away(path[-1])

    def _advance(self, path: list[Point], j: int, move: float) -> Point:
        """The profile a `move` past the end of the path."""
        last = path[-1]
        if len(path) > 1:
            trend = last.coordinates - path[-2].coordinates
        else:
            trend = newton_step(last.triangle, self.model.linear)[1][j]
        alone = last.coordinates.copy()
        alone[j] += move
        if j == self.model.rate:
            # Steepen the curve about the nearest point, which then stays where it is on the rise.
            middle = alone[self.model.position]
            pivot = self.data.positions[abs(self.data.positions - middle).argmin()]
            alone[self.model.position] = pivot + (middle - pivot) * math.exp(-move)
        guess = last.surface.at(alone)
        if np.isfinite(trend).all() and trend[j]:
            along = last.surface.at(last.coordinates + trend * (move / trend[j]))
            guess = along if along.rss < guess.rss - 1e-6 * self.allowance else guess
        point = descend(guess, held=j, enough=1e-4 * self.allowance)
        if point.rss < self.lowest.rss:
            self.lowest = point
        return point

    def _longest_leg(self, point: Point, j: int, sign: float) -> float:
        if self.model.is_custom:
            return abs(point.coordinates[j]) + self._size(j)
        if j != self.model.position:
            return 1.0
        beyond, rate, width = self._placement(point, j, sign)
        if -width <= beyond < 0:
            return max(width / 10, 1 / rate)
        return max(3 / rate, -beyond / 2)

    def _has_escaped(self, path: list[Point], j: int, sign: float) -> bool:
        if len(path) < 4:
            return False  # `_carried_off` needs a few legs
        reached = sign * path[-1].coordinates[j]
        if self.model.is_custom:
            return reached > math.exp(_ESCAPE) * (self._size(j) + abs(path[0].coordinates[j]))
        if j != self.model.position:
            if j == self.model.rate:  # a rate is large when it spans the gap between two points
                reached += _ESCAPE / 2 + math.log(np.median(np.diff(self.data.positions)))
            return reached > _ESCAPE and abs(path[-1].coordinates[j] - path[0].coordinates[j]) > 4
        beyond, rate, width = self._placement(path[-1], j, sign)
        # The data then lie deep in a tail, or on a straight stretch, or e^beyond will overflow.
        far = min(25 / rate, 1000 * width, 250)
        return beyond > far or (beyond > 0 and has_run_away(path[-1], HUGE**3))

    def _placement(self, point: Point, j: int, sign: float) -> tuple[float, float, float]:
        """How far the curve's middle lies past the data's end, its rate, and the data's width."""
        first, last = self.data.positions[[0, -1]]
        beyond = sign * (point.coordinates[j] - (last if sign > 0 else first))
        rate = math.exp(point.coordinates[self.model.rate])
        return beyond, rate, last - first

    def _size(self, j: int) -> float:
        """The scale of a user's parameter: its estimate or, if that is nearly 0, its error."""
        sensitivity = max(math.hypot(*self.best.triangle[:, j]), 1e-50)
        return max(abs(self.best.coordinates[j]), math.sqrt(self.allowance) / sensitivity)

    def _carried_off(self, path: list[Point]) -> list[str]:
        """The parameters that an escaping walk takes with it."""
        model, end = self.model, path[-1]
        ranges = np.array([self._ranges(point) for point in path[-3:]])
        unbounded = abs(ranges[-1]) > HUGE
        unbounded[:, model.linear :] = False
        if len(path) >= 3:
            # What tends to a limit slows down from leg to leg.
            earlier, later = np.diff(ranges, axis=0)
            noticeable = 0.01 * abs(ranges[-1])
            if not model.is_custom:
                noticeable = np.maximum(noticeable, 0.01)
                noticeable[:, model.linear :] = 0.3 / np.array(end.surface.scales(end.coordinates))
            steady = (abs(later) > noticeable) & (later * np.sign(earlier) > 0.7 * abs(earlier))
            # Rates and poles drift where they hardly matter, so only their own walks count.
            unbounded |= steady & [not ROLES[role].ends_finite for role in model.roles]
        if model.has_poles:  # the offset follows the logarithm of a pole, too slowly to notice
            unbounded[:, model.roles.index("offset")] = True
        return [
            name
            for name, role, carried in zip(model.order, model.roles, unbounded.any(0), strict=True)
            if carried and role != "run"  # a growing amplitude takes the run to 0
        ]

    def _ranges(self, point: Point) -> Floats:
        """Two rows: the coordinates, after the extremes of the linear parameters that fit there."""
        factor = inverse_factor(point.triangle, 0, self.model.linear)
        margins = math.sqrt(self.ceiling - point.rss) * np.hypot.reduce(factor, axis=1, initial=0.0)
        return np.array([[*point.moves + side * margins, *point.coordinates] for side in (-1, 1)])
