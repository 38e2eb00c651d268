"""Short descents in compiled code, for doubtful fits.

Those take hundreds of descents of a few steps each. On a few points SciPy's optimiser spends five
times as long calling back into Python as on the curve, so it makes only the first and the last.
"""

import numpy as np

from ...runtime.cache import compiled
from ...runtime.routines import routine
from .algebra import damped_step
from .loops import Floats
from .projection import MOST_EVALUATIONS, VISIBLE_GAIN, Solution, Task, solve


@compiled
def slide(task: Task, coordinates: Floats, here: Solution, held: int, enough: float) -> Solution:
    """Levenberg-Marquardt: move `coordinates`, solved as `here`, until `enough` is left to gain.

    Coordinate j stays where it is if bit j of `held` is set.
    """
    linear, trial = len(task.lifts), np.empty(len(coordinates))
    scales, radius = _first_region(task, coordinates, here[3])
    for _ in range(MOST_EVALUATIONS if here[0] < np.inf else 0):
        rss, _, _, triangle = here
        wanted = enough + VISIBLE_GAIN * rss
        step, length, foreseen = _step_within(triangle, linear, held, scales, radius, wanted)
        if not length > 0:
            break
        for j in range(len(trial)):
            trial[j] = coordinates[j] + step[j]
        there = solve(task, trial)
        share = (rss - there[0]) / foreseen
        if share > 0:
            here = there
            for j in range(len(trial)):
                coordinates[j] = trial[j]
        if share > 0.75:
            radius = 2 * length
        elif foreseen < 1e-3 * wanted:
            break
        elif share < 0.25:
            radius = length * (0.5 if share > -1 else 0.2)
    return here


@routine
def _first_region(task: Task, coordinates: Floats, triangle: Floats) -> tuple[Floats, float]:
    """The scale of each coordinate, and how long a first step may be in those units."""
    scales = np.empty(len(coordinates))
    for j in range(len(scales)):
        if task.custom:  # nothing is known but each parameter's effect
            scales[j] = _column_length(triangle, 0, j) + 1e-100
        else:
            scales[j] = np.exp(coordinates[task.rate]) if j == task.position else 1.0
    return scales, np.inf if task.custom else 1.0


@routine
def _column_length(triangle: Floats, linear: int, j: int) -> float:
    squares = 0.0
    for i in range(linear, linear + j + 1):
        squares += triangle[i, linear + j] * triangle[i, linear + j]
    return np.sqrt(squares)


@routine
def _step_within(
    triangle: Floats, linear: int, held: int, scales: Floats, radius: float, wanted: float
) -> tuple[Floats, float, float]:
    """The best step of about `radius` at most, its length and its foreseen gain.

    The length is 0 if no step could gain what is `wanted`.
    """
    damping = 1e-100
    for j in range(len(scales)):
        least = 1e-14 * _column_length(triangle, linear, j) / scales[j]
        damping = max(damping, least * least)
    for attempt in range(12):
        step, gain, covariance = damped_step(triangle, linear, held, damping, scales)
        if attempt == 0 and gain <= wanted:
            return step, 0.0, 0.0
        squares = shrinking = 0.0
        for i in range(len(step)):
            pull = scales[i] * scales[i] * step[i]
            squares += pull * step[i]
            for j in range(len(step)):
                shrinking += pull * covariance[i, j] * scales[j] * scales[j] * step[j]
        length, foreseen = np.sqrt(squares), gain + damping * squares
        if not length > 1.1 * radius:
            break
        damping += squares / shrinking * (length / radius - 1)  # Newton's method on 1/length
    return step, length, foreseen
