"""The sum of squares as a function of the coordinates alone."""

from __future__ import annotations

import math
from copy import copy
from typing import NamedTuple

import numpy as np

from . import projection
from .data import Data
from .loops import Floats
from .roles import ROLES

_GRAIN = 4096  # points that are worth a thread


class Point(NamedTuple):
    """The best curve at some coordinates. The first fields are a `Solution`."""

    rss: float
    gain: float
    moves: Floats
    triangle: Floats
    coordinates: Floats
    surface: Surface


def height(point: Point) -> float:
    return point.rss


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
        count, size = self.task.points.shape[1], len(self.model.order) + 1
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

    def on(self, points: Floats) -> Surface:
        """The same surface for a sketch of the data."""
        if points is self.task.points:
            return self
        other = copy(self)
        other.task = self.task._replace(points=points)
        return other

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
