"""A cheap test that a profile interval is bounded, which spares most fits a walk along it."""

from collections.abc import Iterator

import numpy as np

from ...runtime.cache import compiled
from .algebra import held_step, newton_step
from .loops import Floats
from .models import Model
from .projection import Task, solve
from .roles import ROLES
from .surface import Point

_FIRST_PROBE = 1.5  # Wald half-widths from the estimate
_MOST_PROBES = 16
_CLIFF = 20.0  # allowances; so high a probe has missed the valley floor
_FURTHEST = 12.0  # large moves; a probe further out may have left its valley
# Profiles flatten out over a large move, or for the rate of an exact step over a thirtieth of one.
# A Wald interval much shorter than that needs no probe.
_SHORT, _SHORT_FOR_A_RATE = 0.2, 0.02
HUGE = 1e4  # a plateau this many heights of the data away has run off


def ways_out(model: Model) -> list[tuple[int, float]]:
    """Each coordinate and sign along which a parameter can go without end."""
    return [
        (j, sign)
        for j, role in enumerate(model.coordinate_roles)
        for sign in ((1.0,) if ROLES[role].ends_finite else (-1.0, 1.0))
    ]


def has_run_away(point: Point, limit: float = HUGE) -> bool:
    return max(map(abs, point.moves.tolist()), default=0.0) > limit


def suspects(origin: Point, ceiling: float) -> Iterator[tuple[int, float]]:
    """The ways out along which the profile might stay under `ceiling`."""
    surface, model = origin.surface, origin.surface.model
    if has_run_away(origin):
        yield from ways_out(model)
        return
    _, covariance = newton_step(origin.triangle, model.linear)
    scales = surface.scales(origin.coordinates)
    for j, sign in ways_out(model):
        short, furthest = 0.0, np.inf
        if not model.is_custom:
            short = (_SHORT_FOR_A_RATE if j == model.rate else _SHORT) / scales[j]
            furthest = _FURTHEST / scales[j]
        if (ceiling - origin.rss) * covariance.item(j, j) < short * short:
            continue
        line = origin.coordinates, covariance[j], sign, furthest
        if not _meets_wall(surface.task, origin.rss, ceiling, j, *line):
            yield j, sign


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
    probe, first = np.empty(len(origin)), sign * _FIRST_PROBE * np.sqrt(allowance / trend[j])
    for i in range(len(probe)):
        probe[i] = origin[i] + first * trend[i]
    for _ in range(_MOST_PROBES):
        if not abs(probe[j] - origin[j]) < furthest:
            break
        rss, _, _, triangle = solve(task, probe)
        if rss == np.inf:
            break
        step, gain = held_step(triangle, len(task.lifts), 1 << j)
        rise, doubt = (rss - floor) / allowance, gain / allowance
        # Twice the foreseen gain leaves room for Gauss-Newton's error.
        if 1.05 + 2 * doubt < rise < _CLIFF and doubt < 0.3:
            return True
        further = 1.5 if rise < 1 or (doubt < 0.05 and rise < _CLIFF) else 1.0
        for i in range(len(probe)):
            probe[i] = origin[i] + further * (probe[i] + step[i] - origin[i])
    return False
