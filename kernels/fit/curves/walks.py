"""A *walk* follows a profile outwards, leg by leg, until it rises above a ceiling or *escapes*."""

from typing import NamedTuple

import numpy as np

from ...runtime.cache import compiled
from ...runtime.routines import routine
from .algebra import newton_step
from .descent import slide
from .loops import Floats
from .projection import Solution, Task, solve
from .screen import HUGE

MOST_LEGS = 120
CLIFF = 10  # allowances above the ceiling; such a rise may only mean a lost valley
_ESCAPE = 12.0  # the logarithm of the factor by which a scale must grow


class Course(NamedTuple):
    """A walk along coordinate `j`, in the direction of `sign`.

    Attributes
    ----------
    allowance
        How far the ceiling is above the least sum of squares.
    headroom
        How far it is above the walk's first point.
    positions, gap
        As in `Data`, and the usual distance between two of them.
    size
        The scale of a user's parameter.
    closing
        Whether to close in on the ceiling, by shortening the leg whenever it is crossed.
    """

    j: int
    sign: float
    allowance: float
    headroom: float
    positions: Floats
    gap: float
    size: float
    closing: bool


@compiled
def walk(task: Task, course: Course, path: Floats, rises: Floats) -> tuple[int, bool]:
    """Walk from the coordinates in `path[0]`. Returns the path's length, and whether it escaped.

    `rises` holds zeros, and gets each point's height above the first. The row after the path holds
    the point that stopped a walk which did not escape.
    """
    j, allowance = course.j, course.allowance
    floor, _, moves, triangle = solve(task, path[0])
    trend = newton_step(triangle, len(task.lifts))[1][j]
    leg, count, retreats = np.sqrt(allowance * trend[j]), 1, 0
    cliff, most_retreats = course.headroom + CLIFF * allowance, 12 if course.closing else 4
    for _ in range(MOST_LEGS):
        last, point = path[count - 1], path[count]
        leg = min(_longest_leg(task, course, last), leg)
        found = _advance(task, course, last, trend, leg, point)
        rise = rises[count] = found[0] - floor
        if rise <= course.headroom:
            for i in range(len(trend)):
                trend[i] = point[i] - last[i]
            count, moves, leg = count + 1, found[2], 2 * leg
            # It takes a few legs to see what else is carried off.
            if count >= 4 and _has_escaped(task, course, path[0], point, moves):
                return count, True
        elif retreats < most_retreats and (course.closing or rise > cliff):
            retreats, leg = retreats + 1, leg / 4
        else:
            break
    # Only rounding stops a midpoint or a pole that has carried the amplitude so far.
    places = j == task.position or task.position < 0
    return count, places and rises[count] == np.inf and _exceeds(moves, HUGE)


@routine
def _advance(
    task: Task, course: Course, last: Floats, trend: Floats, leg: float, point: Floats
) -> Solution:
    """Set `point` to the profile a `leg` past `last`."""
    j, move, along = course.j, course.sign * leg, np.empty(len(last))
    for i in range(len(last)):
        point[i], along[i] = last[i], last[i] + trend[i] * (move / trend[j])
    point[j] += move
    if j == task.rate:
        # Steepen the curve about the nearest point, which then stays where it is on the rise.
        middle, pivot = last[task.position], np.inf
        for position in course.positions:
            pivot = position if abs(position - middle) < abs(pivot - middle) else pivot
        point[task.position] = pivot + (middle - pivot) * np.exp(-move)
    guess, other = solve(task, point), solve(task, along)
    if other[0] < guess[0] - 1e-6 * course.allowance:
        guess = other
        for i in range(len(last)):
            point[i] = along[i]
    return slide(task, point, guess, 1 << j, 1e-4 * course.allowance)


@routine
def _longest_leg(task: Task, course: Course, point: Floats) -> float:
    if task.custom:
        return abs(point[course.j]) + course.size
    if course.j != task.position:
        return 1.0
    beyond, rate, width = _placement(task, course, point)
    if -width <= beyond < 0:
        return max(width / 10, 1 / rate)
    return max(3 / rate, -beyond / 2)


@routine
def _has_escaped(task: Task, course: Course, first: Floats, point: Floats, moves: Floats) -> bool:
    j = course.j
    reached = course.sign * point[j]
    if task.custom:
        return reached > np.exp(_ESCAPE) * (course.size + abs(first[j]))
    if j != task.position:
        if j == task.rate:  # a rate is large when it spans the gap between two points
            reached += _ESCAPE / 2 + np.log(course.gap)
        return reached > _ESCAPE and abs(point[j] - first[j]) > 4
    beyond, rate, width = _placement(task, course, point)
    # The data then lie deep in a tail, or on a straight stretch, or e^beyond will overflow.
    far = min(25 / rate, 1000 * width, 250.0)
    return beyond > far or (beyond > 0 and _exceeds(moves, HUGE * HUGE * HUGE))


@routine
def _placement(task: Task, course: Course, point: Floats) -> tuple[float, float, float]:
    """How far the curve's middle lies past the data's end, its rate, and the data's width."""
    first, last = course.positions[0], course.positions[-1]
    beyond = course.sign * (point[course.j] - (last if course.sign > 0 else first))
    return beyond, np.exp(point[task.rate]), last - first


@routine
def _exceeds(moves: Floats, limit: float) -> bool:
    furthest = 0.0
    for move in moves:
        furthest = max(furthest, abs(move))
    return furthest > limit
