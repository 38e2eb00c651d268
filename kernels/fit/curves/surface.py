"""The sum of squares as a function of the coordinates alone, and descents on it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from scipy.optimize import leastsq

from . import algebra, projection
from .data import Data
from .descent import slide
from .loops import Floats
from .projection import MOST_EVALUATIONS, VISIBLE_GAIN
from .roles import ROLES

_GRAIN = 4096  # points that are worth a thread
# A share of the sum of squares that leaves the parameters within a billionth of a standard error.
_FINAL_GAIN = 1e-18


class Point(NamedTuple):
    """The best curve at some coordinates. The first fields are a `Solution`."""

    rss: float
    gain: float
    moves: Floats
    triangle: Floats
    coordinates: Floats
    surface: Surface


class _Arrived(Exception):
    """Ends MINPACK's search on our own terms."""


class Surface:
    """The surface for curves whose rate has the sign of `direction`."""

    def __init__(self, data: Data, direction: float = 1.0) -> None:
        self.data, self.direction = data, direction
        self.model = model = data.model
        # A pole stays clear of the data, even when it is rounded to the user's units.
        clearance = 1e-13 * (1 + abs(data.x_axis.origin) / data.x_axis.unit)
        anchored = {
            "rate": (0.0, direction),
            "left pole": (data.distinct.item(0) - clearance, -1.0),
            "right pole": (data.distinct.item(-1) + clearance, 1.0),
        }
        chart = [anchored.get(role, (0.0, ROLES[role].logged)) for role in model.coordinate_roles]
        self.task = projection.Task(
            model.columns_loop,
            data.points,
            np.array(chart).T.copy(),
            model.unit_values,
            model.lifts,
            model.upright,
            model.is_custom,
            -1 if model.rate is None else model.rate,
            -1 if model.position is None else model.position,
        )

    def at(self, coordinates: Floats) -> Point:
        count, size = self.data.count, len(self.model.order) + 1
        if count <= _GRAIN:
            found = projection.solve(self.task, coordinates)
        else:
            parts = np.zeros((-(-count // _GRAIN), size, size))
            projection.reduce_chunks(count, _GRAIN, self.task, coordinates, _GRAIN, parts)
            found = projection.solve_chunks(
                self.task, coordinates, parts.reshape(-1, size).T.copy()
            )
        rss, gain, moves, triangle = found
        return Point(rss, gain, moves, triangle, coordinates, self)

    def task_on(self, points: Floats) -> projection.Task:
        return self.task if points is self.data.points else self.task._replace(points=points)

    def bottom(
        self, coordinates: Floats, sketch: Floats, held: Sequence[int] = (), enough: float = 0.0
    ) -> Point:
        """The point to which a quick descent on `sketch` leads; the coordinates `held` stay."""
        task, moved = self.task_on(sketch), coordinates.copy()
        here, bits = projection.solve(task, moved), sum(1 << j for j in held)
        found: projection.Solution = slide(task, moved, here, bits, enough)
        return Point(*found, moved, self) if task is self.task else self.at(moved)

    def coordinates_of(self, parameters: Floats) -> Floats:
        """The coordinates of the nonlinear parameters; NaN for any that this surface lacks."""
        base, factor = self.task.chart
        with np.errstate(all="ignore"):
            return np.where(factor, np.log((parameters - base) * factor), parameters)

    def scales(self, coordinates: Floats) -> list[float]:
        """For a built-in model, the reciprocal of a large move in each coordinate."""
        scales = [1.0] * len(coordinates)
        if self.model.position is not None and self.model.rate is not None:
            scales[self.model.position] = math.exp(coordinates.item(self.model.rate))
        return scales


def descend(start: Point) -> Point:
    """The lowest point that SciPy's Levenberg-Marquardt finds from `start`."""
    surface, linear = start.surface, start.surface.model.linear
    best = latest = start
    latest_key, evaluations = start.coordinates.tobytes(), 0

    def has_arrived(point: Point) -> bool:
        return point.gain <= VISIBLE_GAIN * point.rss

    def visit(coordinates: Floats) -> Point:
        nonlocal best, latest, latest_key, evaluations
        if (key := coordinates.tobytes()) != latest_key:
            latest, latest_key, evaluations = surface.at(coordinates.copy()), key, evaluations + 1
            if latest.rss < best.rss:
                best = latest
                if has_arrived(best):
                    raise _Arrived
            if evaluations == MOST_EVALUATIONS:
                raise _Arrived
        return latest

    def residuals(coordinates: Floats) -> Floats:
        point = visit(coordinates)
        if point.rss == math.inf:
            return 100 * start.triangle[linear:, -1]  # steeply uphill, so the search backs away
        return -point.triangle[linear:, -1]

    def jacobian(coordinates: Floats) -> Floats:
        return visit(coordinates).triangle[linear:, linear:-1].copy()

    if start.rss == math.inf or has_arrived(start):
        return start
    scaling = {}
    if not surface.model.is_custom:
        scales = surface.scales(start.coordinates)
        # The first step may be one large move. MINPACK counts it in lengths of the start.
        scaling = {"diag": scales, "factor": 1 / (math.hypot(*start.coordinates * scales) or 1)}
    with suppress(_Arrived):
        leastsq(
            residuals, start.coordinates, Dfun=jacobian, **scaling,
            ftol=1e-14, xtol=1e-14, gtol=1e-14, maxfev=10 * MOST_EVALUATIONS,
        )  # fmt: skip
    return best


def polish(point: Point) -> Point:
    """Follow the gradient's root below the level at which sums of squares can be told apart."""
    for _ in range(MOST_EVALUATIONS):
        if point.gain <= _FINAL_GAIN * point.rss:
            break
        step, _ = algebra.newton_step(point.triangle, point.surface.model.linear)
        following = point.surface.at(point.coordinates + step)
        if following.rss > point.rss * (1 + VISIBLE_GAIN) or following.gain > 0.9 * point.gain:
            break
        point = following
    return point
