"""Which parameters the data leave undetermined: those with an unbounded 95% profile interval.

A parameter's profile is the least sum of squares with that parameter held. Its interval is where
the profile stays under a ceiling set by Student's t.
"""

import math
from functools import cached_property, lru_cache

import numpy as np
from scipy.special import stdtrit

from .algebra import inverse_factor
from .loops import Floats
from .roles import ROLES
from .screen import HUGE, suspects, ways_out
from .surface import Point, height
from .walks import CLIFF, Course

# Exact data are taken to have this much noise, as a share of their height: without any, even a
# perfect step would seem to fix its slope.
_LEAST_NOISE = 1e-10
_SKETCH_ERROR = 0.02  # allowances; a walk that is further out is taken again, on a better sketch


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
        if self.model.linear and self._flat_rss <= self.ceiling:
            self.undetermined.update(self.model.order)  # with no amplitude, anything goes
            return
        doubtful = list(suspects(origin, self.ceiling))
        for j, sign in sorted(ways_out(self.model), key=lambda way: way not in doubtful):
            # Once one valley is known to be endless, the screen is not trusted with the others.
            if (j, sign) not in doubtful and not self.undetermined:
                break
            path, escaped = self._walk(origin, j, sign)
            if escaped:
                self.undetermined.add(self.model.order[self.model.linear + j])
                ending = [origin.surface.at(coordinates) for coordinates in path[-3:]]
                self.undetermined.update(self._carried_off(ending))
                self._follow_rate(origin, ending[-1])

    def _follow_rate(self, origin: Point, end: Point) -> None:
        """Where another walk has steepened the curve, the rate's own walk may go further."""
        model, rate = self.model, self.model.rate
        if rate is None or end.coordinates[rate] < origin.coordinates[rate] + 4:
            return
        name = model.order[model.linear + rate]
        if name not in self.undetermined and self._walk(end, rate, 1.0)[1]:
            self.undetermined.add(name)

    def reach(self, j: int) -> float:
        """How far coordinate j's interval extends from the estimate, on its longer side."""
        ends = [self._walk(self.best, j, sign, closing=True)[0][-1][j] for sign in (-1.0, 1.0)]
        return max(abs(end - self.best.coordinates[j]) for end in ends)

    @cached_property
    def _flat_rss(self) -> float:
        _, y, root_weights = self.data.points
        weights = root_weights**2
        level = np.mean(weights * y) if self.model.has_offset else 0.0
        return float(np.sum(weights * (y - level) ** 2))

    def _walk(
        self, origin: Point, j: int, sign: float, closing: bool = False
    ) -> tuple[list[Floats], bool]:
        """The coordinates of a profile's points under the ceiling, and whether it escaped."""
        surface = origin.surface
        size, headroom = self._size(j) if self.model.is_custom else 0.0, self.ceiling - origin.rss
        course = Course(j, sign, self.allowance, headroom, size, closing)
        centre = self.best.coordinates
        for _ in range(2):
            sketched = surface.on(self.data.sketch_around(centre))
            start = origin if sketched is surface else sketched.at(origin.coordinates)
            path, last, escaped = course.walk(start)
            if sketched is surface:
                break
            # Check the point that stopped the walk or, if its height means little, the one before.
            stopped = not escaped and 0 < last.rss - start.rss - headroom < CLIFF * self.allowance
            checked = last if stopped else path[-1]
            centre = checked.coordinates
            rise, true = checked.rss - start.rss, surface.at(centre).rss - origin.rss
            if abs(true - rise) < _SKETCH_ERROR * max(self.allowance, true):
                break
            escaped &= true <= headroom
        lowest = min(path, key=height)
        if origin.rss + (lowest.rss - start.rss) < self.lowest.rss:
            self.lowest = min(self.lowest, surface.at(lowest.coordinates), key=height)
        return [point.coordinates for point in path], escaped

    def _size(self, j: int) -> float:
        """The scale of a user's parameter: its estimate or, if that is nearly 0, its error."""
        sensitivity = max(math.hypot(*self.best.triangle[:, j]), 1e-50)
        return max(abs(self.best.coordinates[j]), math.sqrt(self.allowance) / sensitivity)

    def _carried_off(self, ending: list[Point]) -> list[str]:
        """The parameters that an escaping walk takes with it, given its last three points."""
        model, end = self.model, ending[-1]
        least_moves = [0.0] * len(model.order)
        if not model.is_custom:
            scales = end.surface.scales(end.coordinates)
            least_moves = [0.01] * model.linear + [0.3 / scale for scale in scales]
        # An offset follows the logarithm of a pole, too slowly to notice.
        names = [model.order[model.roles.index("offset")]] if model.has_poles else []
        for j, sides in enumerate(zip(*map(self._ranges, ending), strict=True)):
            # Rates and poles drift where they hardly matter, so only their own walks count. A
            # growing amplitude takes the run to 0.
            if ROLES[model.roles[j]].ends_finite or model.roles[j] == "run":
                continue
            for values in zip(*sides, strict=True):
                relative = 0.01 * abs(values[-1]) if model.is_custom or j < model.linear else 0.0
                far = j < model.linear and abs(values[-1]) > HUGE
                if far or _keeps_moving(values, max(least_moves[j], relative)):
                    names.append(model.order[j])
        return names

    def _ranges(self, point: Point) -> list[tuple[float, ...]]:
        """The extremes of each linear parameter that fit at a point, then its coordinates."""
        factor = inverse_factor(point.triangle, 0, self.model.linear).tolist()
        room = math.sqrt(max(self.ceiling - point.rss, 0.0))
        margins = (room * math.hypot(*row) for row in factor)
        moves = zip(point.moves.tolist(), margins, strict=True)
        extremes = [(move - margin, move + margin) for move, margin in moves]
        return [*extremes, *zip(point.coordinates.tolist())]


def _keeps_moving(values: tuple[float, ...], noticeable: float) -> bool:
    """What tends to a limit slows down from leg to leg."""
    if len(values) < 3:
        return False
    earlier, later = values[1] - values[0], values[2] - values[1]
    return abs(later) > noticeable and later * earlier > 0.7 * earlier * earlier
