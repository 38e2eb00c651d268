"""Start values: many unit curves are tried at once, on a few groups of the points."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ...runtime.cache import compiled
from .data import Data
from .descent import bottom
from .groups import best_step, group, misfit
from .loops import Floats, fill
from .projection import Task, place
from .surface import Point, Surface

# Distances from the data to a pole, as logarithms of a share of the range of x.
_LOG_GAPS = (-13.0, -9.0, -6.5, -4.5, -3.0, -1.5, 0.0, 2.0)
_TAIL_RATE, _TAIL_DISTANCE = 2.0, 5.0  # where the search for a tail starts, in widths of the data
_STEP_SHARPNESS = 30.0  # the rate of a step, times the distance to the next point

# A row of candidates holds three coordinates, the sign of the rate, and a number for its kind.
# Candidates of different kinds tend to descend to different minima.
_DIRECTION, _KIND = 3, 4
_POLE_CANDIDATES = np.array(
    [
        (left, right, 0, 1, (left > -4) + 2 * (right > -4))
        for left in _LOG_GAPS
        for right in _LOG_GAPS
    ]
)


class Grid:
    """Candidate curves for a built-in model, ranked by how well they fit the groups."""

    def __init__(self, data: Data, thorough: bool = False) -> None:
        self._data, model = data, data.model
        self._rising = Surface(data)
        self._groups = group(data.points, data.distinct, 128 if thorough else 32)
        if model.has_poles:
            self._candidates = _POLE_CANDIDATES
        else:
            shapes = model.shapes if thorough else model.shapes[:1]
            knots = (32 if len(shapes) == 1 else 12) if thorough else 8
            self._candidates = _rises(data.positions, knots, shapes, model.rate)
        self._misfits = _misfits(
            self._rising.task, model.values_loop, self._candidates, self._groups
        )

    def best(self) -> Point:
        surface, coordinates = self._start(self._candidates[self._misfits.argmin()])
        return surface.at(coordinates)

    def minima(self, count: int, sketch: Floats) -> list[Point]:
        """Where the best candidate of each kind leads, for the best few kinds."""
        rows = _best_of_each_kind(self._candidates, self._misfits, count)
        return [bottom(surface, start, sketch) for surface, start in map(self._start, rows)]

    def step(self, ceiling: float) -> Point | None:
        """The best sudden step, if it might fit within `ceiling`: descents seldom find it."""
        data, model = self._data, self._data.model
        if model.rate is None:
            return None
        first = len(data.distinct) - len(data.positions)  # dose 0 is never on the rise
        explained, middle, direction = best_step(self._groups, first, model.linear, model.upright)
        if data.squares - explained > ceiling:
            return None
        nearest = abs(data.distinct[first:] - self._groups[0, middle]).argmin()
        gap = np.diff(data.positions[max(nearest - 1, 0) : nearest + 2]).min() or 1e-16
        row = np.zeros(_KIND)
        row[model.rate], row[model.position] = (
            math.log(_STEP_SHARPNESS / gap),
            data.positions[nearest],
        )
        row[_DIRECTION] = direction
        surface, coordinates = self._start(row)
        return bottom(surface, coordinates, data.points, held=[model.rate])

    @cached_property
    def _falling(self) -> Surface:
        return Surface(self._data, -1.0)

    def _start(self, row: Floats) -> tuple[Surface, Floats]:
        surface = self._rising if row[_DIRECTION] > 0 else self._falling
        return surface, row[: len(surface.model.coordinate_roles)]


def _best_of_each_kind(candidates: Floats, misfits: Floats, count: int) -> list[Floats]:
    rows: list[Floats] = []
    kinds, left = candidates[:, _KIND].copy(), misfits.copy()
    while len(rows) < count and left[best := left.argmin()] < np.inf:
        rows.append(candidates[best])
        left[kinds == kinds[best]] = np.inf
    return rows


def tails(best: Point, allowance: float) -> list[Point]:
    """The best curves that show only an exponential tail, if the model has an asymmetry.

    A walk along the midpoint finds these in other models, but here it may follow the asymmetry.
    """
    surface, data, model = best.surface, best.surface.data, best.surface.model
    if "asymmetry" not in model.roles or model.position is None:
        return []
    first, last = data.positions.item(0), data.positions.item(-1)
    width, start, points = last - first, np.zeros(len(best.coordinates)), []
    start[model.rate] = math.log(_TAIL_RATE / width)
    held = [j for j in range(len(start)) if j != model.rate]
    sketch = data.sketch_around(best.coordinates)
    middles = last + _TAIL_DISTANCE * width, first - _TAIL_DISTANCE * width
    lower, upper = middles if surface.direction > 0 else middles[::-1]
    # With no offset, the upper tail is not an exponential.
    for middle in (lower, upper) if model.has_offset else (lower,):
        start[model.position] = middle
        points.append(bottom(surface, start, sketch, held, allowance / 100))
    return points


def given_start(data: Data, start: Mapping[str, float] | Sequence[float]) -> Point:
    """The point for a user's start values. Linear parameters need none, and theirs are unused."""
    model = data.model
    named, needed = _named(start, model.names), model.order[model.linear :]
    if missing := [name for name in needed if name not in named]:
        raise ValueError(f"start needs a value for {', '.join(missing)}")
    origins, units = np.transpose(data.parameter_axes()[model.linear :])
    values = (np.array([named[name] for name in needed]) - origins) / units
    points = []
    # Swapping the plateaus and the sign of the rate gives the same curve, so people write either.
    for direction in (1.0, -1.0):
        if model.rate is not None:
            values[model.rate] = math.copysign(values[model.rate], direction)
        surface = Surface(data, direction)
        points.append(surface.at(surface.coordinates_of(values)))
    point = min(points, key=lambda each: each.rss)
    if point.rss == math.inf and (model.is_custom or not np.isfinite(point.coordinates).all()):
        raise ValueError(f"at start={named}, the curve or a derivative is not finite at some x")
    return point


def _named(start: Any, names: tuple[str, ...]) -> dict[str, float]:
    if hasattr(start, "keys"):
        given = dict(start)
        if unknown := ", ".join(repr(key) for key in given if key not in names):
            raise ValueError(f"start names {unknown}, but the parameters are {', '.join(names)}")
    elif np.shape(start) == (len(names),):
        given = dict(zip(names, start, strict=True))
    else:
        raise ValueError(f"start must be a dict, or one value for each of {', '.join(names)}")
    return {name: float(value) for name, value in given.items()}


@compiled
def _rises(positions: Floats, most_knots: int, shapes: Floats, rate_at: int) -> Floats:
    """The curves that go from 0.1 at one knot to 0.9 at another, in and beside the data."""
    inner = min(most_knots, len(positions))
    knots = np.empty(inner + 4)
    for i in range(inner):
        knots[i + 2] = positions[round(i * (len(positions) - 1) / (inner - 1))]
    width = positions[-1] - positions[0]
    knots[0], knots[1] = positions[0] - 1.5 * width, positions[0] - 0.4 * width
    knots[-2], knots[-1] = positions[-1] + 0.4 * width, positions[-1] + 1.5 * width

    candidates, count = np.empty((len(shapes) * len(knots) * (len(knots) - 1), _KIND + 1)), 0
    for shape in range(len(shapes)):
        log_asymmetry, low, high = shapes[shape, 0], shapes[shape, 1], shapes[shape, 2]
        for i in range(len(knots)):
            for j in range(len(knots)):
                if i == j:
                    continue
                row, rate = candidates[count], (high - low) / (knots[j] - knots[i])
                row[rate_at], row[1 - rate_at] = np.log(abs(rate)), knots[i] - low / rate
                row[2], row[_DIRECTION] = log_asymmetry, np.sign(rate)
                steepness = (abs(i - j) == 1) + (abs(i - j) <= 1 + inner // 5)
                overhang = (min(i, j) < 2) + 2 * (max(i, j) >= inner + 2)
                row[_KIND] = np.sign(rate) * (1 + steepness + 3 * overhang + 12 * shape)
                count += 1
    return candidates


@compiled
def _misfits(task: Task, loop: int, candidates: Floats, groups: Floats) -> Floats:
    linear, coordinates = len(task.lifts), task.chart.shape[1]
    parameters, curve = np.empty(linear + coordinates), np.empty(groups.shape[1])
    misfits = np.empty(len(candidates))
    for index in range(len(candidates)):
        place(task, candidates[index, :coordinates], parameters)
        parameters[linear + max(task.rate, 0)] *= candidates[index, _DIRECTION]
        fill(loop, groups[0], parameters, curve)
        misfits[index] = misfit(curve, groups, linear, task.upright)
    return misfits
