"""From coordinates to the best curve there: its linear parameters, and its triangle."""

from typing import NamedTuple

import numpy as np

from ...runtime.cache import compiled
from ...runtime.routines import routine
from ...runtime.threads import threaded
from .algebra import absorb
from .loops import Floats, fill

_BLOCK = 256  # points whose columns stay in the nearest cache
# A linear column nearer than this to the span of the others would fit its own rounding errors.
_LEAST_INDEPENDENCE = 1e-7
_LARGEST_LOG = 340.0  # exponentials of larger numbers overflow their squares

# The sum of squares, the gain and the moves that `_project` returns, and the triangle.
Solution = tuple[float, float, Floats, Floats]


class Task(NamedTuple):
    """A least-squares problem, as compiled code sees it.

    Attributes
    ----------
    points
        Three rows: x, y and the square roots of the weights.
    chart
        Two rows. Where `chart[1]` is 0 a parameter is its coordinate c, and elsewhere it is
        `chart[0] + chart[1]`·eᶜ.
    rate, position
        Which coordinates those are, or −1.
    """

    loop: int
    points: Floats
    chart: Floats
    unit_values: Floats
    lifts: Floats
    upright: bool
    custom: bool
    rate: int
    position: int


@compiled
def place(task: Task, coordinates: Floats, parameters: Floats) -> None:
    """Set the parameters of the unit curve at `coordinates`; NaN if they are out of reach."""
    linear = len(task.unit_values)
    for j in range(linear):
        parameters[j] = task.unit_values[j]
    for j, coordinate in enumerate(coordinates):
        if task.chart[1, j] == 0:
            parameters[linear + j] = coordinate
        elif abs(coordinate) < _LARGEST_LOG:
            parameters[linear + j] = task.chart[0, j] + task.chart[1, j] * np.exp(coordinate)
        else:
            parameters[linear + j] = np.nan


@compiled
def stretch(task: Task, coordinates: Floats, j: int) -> float:
    """The derivative of a parameter in its coordinate."""
    return 1.0 if task.chart[1, j] == 0 else task.chart[1, j] * np.exp(coordinates[j])


@routine
def _reduce(task: Task, coordinates: Floats, start: int, stop: int, triangle: Floats) -> None:
    """Add the points from `start` to `stop` to the unit curve's triangle."""
    size = len(triangle)
    parameters, columns = np.empty(size - 1), np.empty((size, min(_BLOCK, stop - start)))
    place(task, coordinates, parameters)
    for first in range(start, stop, _BLOCK):
        count = min(_BLOCK, stop - first)
        if count < columns.shape[1]:
            columns = np.empty((size, count))
        fill(task.loop, task.points[0, first : first + count], parameters, columns)
        y, root_weights = task.points[1, first:], task.points[2, first:]
        for i in range(count):
            columns[size - 1, i] = y[i] - columns[size - 1, i]
        for j in range(size):
            for i in range(count):
                columns[j, i] *= root_weights[i]
        absorb(columns, triangle)


@threaded
def reduce_chunks(
    start: int, stop: int, task: Task, coordinates: Floats, grain: int, triangles: Floats
) -> None:
    _reduce(task, coordinates, start, stop, triangles[start // grain])


@routine
def _project(task: Task, coordinates: Floats, triangle: Floats) -> tuple[float, float, Floats]:
    """Solve for the linear parameters, given the unit curve's triangle.

    The triangle becomes that of the solved curve, in the linear parameters and the coordinates.
    Its last rows are the problem left in the coordinates (Kaufman's variable projection).

    Returns the sum of squares, inf if the curve is unusable; what a Gauss-Newton step would gain;
    and the moves of the linear parameters from their unit values.
    """
    linear, last = len(task.lifts), len(triangle) - 1
    moves, amplitude = np.zeros(linear), 1.0
    for j in range(linear - 1, -1, -1):
        remainder = triangle[j, last]
        for later in range(j + 1, linear):
            remainder -= triangle[j, later] * moves[later]
        if not triangle[j, j] > _LEAST_INDEPENDENCE * abs(triangle[0, j]):
            return np.inf, 0.0, moves
        moves[j] = remainder / triangle[j, j]
        amplitude += task.lifts[j] * moves[j]
    gain = checksum = 0.0
    for j in range(len(coordinates)):
        factor = amplitude * stretch(task, coordinates, j)
        for i in range(linear + j + 1):
            triangle[i, linear + j] *= factor
            checksum += triangle[i, linear + j]
        gain += triangle[linear + j, last] * triangle[linear + j, last]
    rss = gain + triangle[last, last] * triangle[last, last]
    if not np.isfinite(rss + checksum) or amplitude == 0 or (task.upright and amplitude < 0):
        return np.inf, 0.0, moves
    return rss, gain, moves


@compiled
def solve(task: Task, coordinates: Floats) -> Solution:
    """Reduce all the points on this thread, and project."""
    size = len(task.lifts) + len(coordinates) + 1
    triangle = np.zeros((size, size))
    _reduce(task, coordinates, 0, task.points.shape[1], triangle)
    rss, gain, moves = _project(task, coordinates, triangle)
    return rss, gain, moves, triangle


@compiled
def solve_chunks(task: Task, coordinates: Floats, columns: Floats) -> Solution:
    """The same, given the `columns` of the stacked triangles that `reduce_chunks` made."""
    triangle = np.zeros((len(columns), len(columns)))
    absorb(columns, triangle)
    rss, gain, moves = _project(task, coordinates, triangle)
    return rss, gain, moves, triangle
