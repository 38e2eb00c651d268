"""The small linear algebra between the model's kernels and the optimiser.

A *triangle* is R from the QR factorisation of [Jacobian, residual]. It stands for all the points:
it has the same sum of squares, gradient and Gauss-Newton matrix, in a row for each parameter.
"""

from typing import NamedTuple

import numpy as np

from ...runtime.cache import compiled
from ...runtime.threads import threaded
from .loops import Floats, fill

_BLOCK = 256  # points whose columns stay in the nearest cache
# A linear column nearer than this to the span of the others would fit its own rounding errors.
_LEAST_INDEPENDENCE = 1e-7
# Squares of smaller numbers underflow, and exponentials of larger ones overflow their squares.
_TINY = 1e-150
_LARGEST_LOG = 340.0


class Task(NamedTuple):
    """A least-squares problem, as compiled code sees it.

    Attributes
    ----------
    points
        Three rows: x, y and the square roots of the weights.
    chart
        Two rows. Where `chart[1]` is 0 a parameter is its coordinate c, and elsewhere it is
        `chart[0] + chart[1]`·eᶜ.
    """

    loop: int
    points: Floats
    chart: Floats
    unit_values: Floats
    lifts: Floats
    upright: bool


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


@compiled(fastmath={"reassoc", "contract"})
def absorb(columns: Floats, triangle: Floats) -> None:
    """Add points to `triangle` by Householder reflections, spoiling their `columns`."""
    size, count = columns.shape
    for j in range(size):
        column, squares = columns[j], 0.0
        for i in range(count):
            squares += column[i] * column[i]
        if squares < _TINY * _TINY:
            continue
        length = np.sqrt(triangle[j, j] ** 2 + squares)
        head = triangle[j, j] + length
        triangle[j, j] = length
        for later in range(j + 1, size):
            other, overlap = columns[later], head * triangle[j, later]
            for i in range(count):
                overlap += column[i] * other[i]
            triangle[j, later] = overlap / length - triangle[j, later]
            share = overlap / (length * head)
            for i in range(count):
                other[i] -= share * column[i]


@compiled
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


@compiled
def project(task: Task, coordinates: Floats, triangle: Floats) -> tuple[float, float, Floats]:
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
        gain += triangle[linear + j, last] ** 2
    rss = gain + triangle[last, last] ** 2
    if not np.isfinite(rss + checksum) or amplitude == 0 or (task.upright and amplitude < 0):
        return np.inf, 0.0, moves
    return rss, gain, moves


@compiled
def solve(task: Task, coordinates: Floats) -> tuple[float, float, Floats, Floats]:
    """Reduce all the points on this thread; return what `project` does, and the triangle."""
    size = len(task.lifts) + len(coordinates) + 1
    triangle = np.zeros((size, size))
    _reduce(task, coordinates, np.intp(0), task.points.shape[1], triangle)
    rss, gain, moves = project(task, coordinates, triangle)
    return rss, gain, moves, triangle


@compiled
def inverse_factor(triangle: Floats, start: int, stop: int) -> Floats:
    """F with FFᵀ = (JᵀJ)⁻¹, for a block on the diagonal. It is huge where J is singular."""
    size = stop - start
    inverse = np.zeros((size, size))
    for j in range(size):
        pivot = triangle[start + j, start + j]
        pivot = pivot if abs(pivot) > _TINY else _TINY
        inverse[j, j] = 1 / pivot
        for i in range(j):
            for between in range(i, j):
                inverse[i, j] -= inverse[i, between] * triangle[start + between, start + j] / pivot
    return inverse


@compiled
def newton_step(triangle: Floats, linear: int) -> tuple[Floats, Floats]:
    """The Gauss-Newton step in the coordinates, and (JᵀJ)⁻¹ for them."""
    last = len(triangle) - 1
    factor = inverse_factor(triangle, linear, last)
    size = len(factor)
    step, covariance = np.zeros(size), np.zeros((size, size))
    for i in range(size):
        for j in range(size):
            step[i] += factor[i, j] * triangle[linear + j, last]
            for between in range(size):
                covariance[i, j] += factor[i, between] * factor[j, between]
    return step, covariance


@compiled
def held_step(triangle: Floats, linear: int, held: int) -> tuple[Floats, float]:
    """The Gauss-Newton step that leaves one coordinate as it is, and what it would gain."""
    size = len(triangle) - linear
    columns, smaller = np.zeros((size, size)), np.zeros((size, size))
    for j in range(size):
        for i in range(size):
            columns[j, i] = 0.0 if j == held else triangle[linear + i, linear + j]
    absorb(columns, smaller)
    gain = 0.0
    for i in range(size - 1):
        gain += smaller[i, size - 1] ** 2
    return newton_step(smaller, np.intp(0))[0], gain
