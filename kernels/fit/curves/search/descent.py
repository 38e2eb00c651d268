"""Levenberg-Marquardt with a trust region, within bounds."""

import numpy as np

from ....arrays import Floats
from ....runtime.routines import routine
from .coordinates import large_step, moved
from .objective import evaluate
from .records import OWN, Curves, adopt, duplicate, total_misfit
from .steps import propose

_VISIBLE = 1e-11  # the least share of a misfit that a comparison can confirm
# A share of the misfit that leaves the parameters within a billionth of a standard error. Many
# points make that error so small that a larger share of it is still negligible.
_FINAL = 1e-18
_WIDEST = 16.0  # large steps
FULLY = -1.0
BRIEF, PATIENT = 30, 400  # steps


@routine
def descend(curves: Curves, enough: float, goal: float, share: float, most_steps: int) -> bool:
    """Go downhill from evaluated curves until little is left to gain. Return whether that came.

    Little is `enough`, plus a `share` of the distance from the misfit to `goal`. With `enough`
    set to FULLY, the gradient's root is followed even where misfits can no longer be told apart.
    """
    height = _height(curves)
    if height == np.inf:
        return False
    radius = first_radius = _set_scales(curves, True)
    trial, joint = duplicate(curves), np.empty(curves[0].triangle.shape)
    damping, last_gain = 0.0, np.inf
    final = _FINAL * (1 + (curves[0].count / 300) ** 2)
    for _ in range(most_steps):
        gain, length, damping = _step_within(curves, joint, radius, damping)
        blur = _rounding(curves, height)
        hampered = damping > 0 and radius < first_radius / 2
        # A damped step does not show how far the misfit might still fall towards the goal.
        slack = 0.0 if damping and height > goal else share * abs(height - goal)
        polishing = gain <= blur
        if polishing:
            if enough != FULLY or damping or not final * height < gain < 0.9 * last_gain:
                return True
            last_gain = gain
        elif gain <= enough + slack and not hampered:
            return True

        fall = height - _take_steps(curves, trial)
        if -np.inf < fall < gain / 4 and length > first_radius / 50 and not polishing:
            # A straight step leaves a curved valley, and a short second one may lead back into it.
            _set_scales(trial, False)
            _step_within(trial, joint, length / 2, damping)
            fall = height - _take_steps(trial, trial)
        if fall > (-blur if polishing else 0.0):
            adopt(curves, trial)
            height = _height(curves)
            _set_scales(curves, False)
        if not fall > gain / 4 and not polishing:
            radius = min(radius, length) / (2 if fall > 0 else 4)
        elif fall > 0.7 * gain:
            radius = max(radius, min(2 * length, _WIDEST if curves[0].linear else np.inf))
    return False


@routine
def _take_steps(curves: Curves, trial: Curves) -> float:
    for g in range(len(curves)):
        for j in range(curves[g].size):
            trial[g].values[j] = moved(curves[g], j, curves[g].step[j])
    return evaluate(trial)


@routine
def _height(curves: Curves) -> float:
    return total_misfit(curves) + curves[0].pin_misfit


@routine
def _rounding(curves: Curves, height: float) -> float:
    """A change in the misfit that rounding errors could hide."""
    weight = curves[0].weight * len(curves)
    return _VISIBLE * height + 2e-15 * (weight if curves[0].binomial else np.sqrt(weight * height))


@routine
def _step_within(
    curves: Curves, joint: Floats, radius: float, damping: float
) -> tuple[float, float, float]:
    """Propose a step little longer than `radius`. Return its gain, its length and the damping."""
    gain, length = propose(curves, joint, damping)  # the last damping often serves again
    if length <= 1.3 * radius and (damping == 0 or length >= 0.4 * radius):
        return gain, length, damping
    undamped = np.inf if damping else length
    if damping and length < radius:
        whole_gain, undamped = propose(curves, joint, 0.0)
        if undamped <= 1.3 * radius:
            return whole_gain, undamped, 0.0
    for _ in range(8):
        if damping:  # the reciprocal of the length is nearly linear in the damping
            change = (1 / radius - 1 / undamped) / max(1 / length - 1 / undamped, 1e-3 / radius)
            damping *= change * change if 0.1 < change < 10 else change
        else:
            damping = gain / (radius * max(min(length, 100 * radius), radius)) / 2
        gain, length = propose(curves, joint, damping)
        if 0.4 * radius <= length <= 1.3 * radius or length == 0:
            break
    return gain, length, damping


@routine
def _set_scales(curves: Curves, afresh: bool) -> float:
    """Set what counts as a large step, and return a first radius.

    A user's parameters have no known scale, so they take Marquardt's: their columns' lengths.
    """
    squares = 0.0
    for g in range(len(curves)):
        curve = curves[g]
        for j in range(curve.size):
            if curve.linear:
                solved = curve.projected and j < curve.linear and curve.status[j] == OWN
                curve.scale[j] = 0.0 if solved else 1 / large_step(curve, j)
                continue
            column = 0.0
            for i in range(j + 1):
                column += curve.triangle[i, j] * curve.triangle[i, j]
            curve.scale[j] = max(np.sqrt(column), 1e-100 if afresh else curve.scale[j])
            squares += (curve.scale[j] * (1.0 if curve.logged[j] else curve.values[j])) ** 2
    return 1.0 if curves[0].linear else np.sqrt(squares + _height(curves))
