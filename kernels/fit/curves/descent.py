"""Descents on a surface, by SciPy's Levenberg-Marquardt."""

import math
from collections.abc import Sequence
from contextlib import suppress

from scipy.optimize import leastsq

from .algebra import held_step, newton_step
from .loops import Floats
from .surface import Point, Surface

_MOST_EVALUATIONS = 300  # in one descent
_VISIBLE_GAIN = 1e-11  # the least share of a sum of squares that a comparison can confirm
# A share of the sum of squares that leaves the parameters within a billionth of a standard error.
_FINAL_GAIN = 1e-18


class _Arrived(Exception):
    """Ends MINPACK's search on our own terms."""


def descend(start: Point, held: Sequence[int] = (), enough: float = 0.0) -> Point:
    """The lowest point found from `start`, once no more than `enough` is left to gain.

    The coordinates `held` stay where they are.
    """
    surface, linear = start.surface, start.surface.model.linear
    best = latest = start
    held_bits = sum(1 << j for j in held)
    latest_key, evaluations = start.coordinates.tobytes(), 0

    def has_arrived(point: Point) -> bool:
        gain = held_step(point.triangle, linear, held_bits)[1] if held else point.gain
        return gain <= enough + _VISIBLE_GAIN * point.rss

    def visit(coordinates: Floats) -> Point:
        nonlocal best, latest, latest_key, evaluations
        if (key := coordinates.tobytes()) != latest_key:
            moved = coordinates.copy()
            for j in held:
                moved[j] = start.coordinates[j]
            latest, latest_key, evaluations = surface.at(moved), key, evaluations + 1
            if latest.rss < best.rss:
                best = latest
                if has_arrived(best):
                    raise _Arrived
            if evaluations == _MOST_EVALUATIONS:
                raise _Arrived
        return latest

    def residuals(coordinates: Floats) -> Floats:
        point = visit(coordinates)
        if point.rss == math.inf:
            return 100 * start.triangle[linear:, -1]  # steeply uphill, so the search backs away
        return -point.triangle[linear:, -1]

    def jacobian(coordinates: Floats) -> Floats:
        columns = visit(coordinates).triangle[linear:, linear:-1].copy()
        for j in held:
            columns[:, j] = 0.0
        return columns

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
            ftol=1e-14, xtol=1e-14, gtol=1e-14, maxfev=10 * _MOST_EVALUATIONS,
        )  # fmt: skip
    return best


def polish(point: Point) -> Point:
    """Follow the gradient's root below the level at which sums of squares can be told apart."""
    for _ in range(_MOST_EVALUATIONS):
        if point.gain <= _FINAL_GAIN * point.rss:
            break
        step, _ = newton_step(point.triangle, point.surface.model.linear)
        following = point.surface.at(point.coordinates + step)
        if following.rss > point.rss * (1 + _VISIBLE_GAIN) or following.gain > 0.9 * point.gain:
            break
        point = following
    return point


def bottom(
    surface: Surface, start: Floats, sketch: Floats, held: Sequence[int] = (), enough: float = 0.0
) -> Point:
    """The point of `surface` to which a descent on `sketch` leads from the coordinates `start`."""
    point = descend(surface.on(sketch).at(start.copy()), held, enough)
    return point if point.surface is surface else surface.at(point.coordinates)
