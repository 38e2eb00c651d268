"""A cheap test that a profile interval is bounded, which spares most fits a walk along it."""

import numpy as np

from ...runtime.cache import compiled
from .algebra import Task, held_step, newton_step, solve
from .loops import Floats
from .roles import ROLES
from .surface import Point

_FIRST_PROBE = 1.5  # Wald half-widths from the estimate
_MOST_PROBES = 8
_CLIFF = 10.0  # allowances; so high a probe has missed the valley floor
_FURTHEST = 6.0  # large moves; a probe further out may have left its valley
# Profiles flatten out over a large move, or for the rate of an exact step over a thirtieth of one.
# A Wald interval much shorter than that needs no probe.
_SHORT, _SHORT_FOR_A_RATE = 0.2, 0.02
HUGE = 1e4  # a plateau this many heights of the data away has run off


def has_run_away(point: Point, limit: float = HUGE) -> bool:
    return max(map(abs, point.moves.tolist()), default=0.0) > limit


def suspects(origin: Point, ceiling: float) -> list[tuple[int, float]]:
    """The coordinates and signs along which the profile might stay under `ceiling`."""
    surface, model = origin.surface, origin.surface.model
    _, covariance = newton_step(origin.triangle, model.linear)
    trusted = not has_run_away(origin)
    scales, found = surface.scales(origin.coordinates), []
    for j, role in enumerate(model.coordinate_roles):
        squared_width = (ceiling - origin.rss) * covariance.item(j, j)
        short = (_SHORT_FOR_A_RATE if role == "rate" else _SHORT) / scales[j]
        if trusted and not model.is_custom and squared_width < short * short:
            continue
        furthest = np.inf if model.is_custom else _FURTHEST / scales[j]
        for sign in (1.0,) if ROLES[role].ends_finite else (-1.0, 1.0):
            line = origin.coordinates, covariance[j], sign, furthest
            if not (trusted and _meets_wall(surface.task, origin.rss, ceiling, j, *line)):
                found.append((j, sign))
    return found


@compiled
def _meets_wall(
    task: Task,
    floor: float,
    ceiling: float,
    j: int,
    origin: Floats,
    trend: Floats,
    sign: float,
    furthest: float,
) -> bool:
    """Whether a few Gauss-Newton steps find coordinate j's profile clearly above the ceiling."""
    allowance = ceiling - floor
    offset = trend * (sign * _FIRST_PROBE * np.sqrt(allowance / trend[j]))
    for _ in range(_MOST_PROBES):
        if not abs(offset[j]) < furthest:
            break
        rss, _, _, triangle = solve(task, origin + offset)
        if rss == np.inf:
            break
        step, gain = held_step(triangle, len(task.lifts), j)
        rise, doubt = (rss - floor) / allowance, gain / allowance
        # Twice the foreseen gain leaves room for Gauss-Newton's error.
        if 1.05 + 2 * doubt < rise < _CLIFF and doubt < 0.3:
            return True
        offset += step
        if rise - doubt < 1.1:
            offset *= 1.5
    return False
