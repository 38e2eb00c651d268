"""Damped Gauss-Newton steps within bounds, and covariances.

Each curve's own parameters are eliminated first. What is left of all the curves gives the step in
the tied ones, so the work is proportional to the number of curves.
"""

import numpy as np

from ....arrays import Floats
from ....likelihood.blocks import floats
from ....runtime.routines import routine
from .coordinates import distance
from .records import HELD, OWN, TIED, Curve, Curves, start_of
from .triangles import absorb, absorb_corner, back_substitute, clear, new_block


@routine
def propose(curves: Curves, joint: Floats, damping: float) -> tuple[float, float]:
    """Set each curve's `step`. Return what it should gain, and its length in large steps.

    `joint` is room for a triangle. A parameter that presses on its bound stays there.
    """
    tied = _tied(curves)
    for attempt in range(3):
        # First the gradient tells what presses, and then the step may show more.
        gain = _eliminate(curves, joint, _unblocked(curves, tied, attempt), damping, True)
        length, presses = _substitute(curves, joint)
        if not presses:
            break
    return gain, length


@routine
def set_factors(curves: Curves) -> None:
    """Set each curve's `factor`. The columns for tied parameters mean the same in every curve."""
    joint, whole = np.empty(curves[0].triangle.shape), np.empty(curves[0].triangle.shape)
    tied, column = _tied(curves), new_block()
    for g in range(len(curves)):
        curves[g].blocked = 0
    _eliminate(curves, joint, tied, 0.0, False)
    for g in range(len(curves)):
        curve = curves[g]
        if curve.count == 0:
            continue
        own, moving = curve.own_count, curve.moving_count
        for j in range(moving):
            for i in range(j + 1):
                whole[i, j] = curve.reduced[i, j] if i < own else joint[i - own, j - own]
        clear(start_of(curve.factor), curve.factor.size)
        for j in range(moving):
            clear(column, len(joint))
            floats(column)[j] = 1.0
            back_substitute(whole, j + 1, column)
            for i in range(j + 1):
                curve.factor[curve.columns[i], curve.columns[j]] = floats(column)[i]


@routine
def _tied(curves: Curves) -> int:
    """A bit for each parameter that is tied in any curve."""
    tied = 0
    for g in range(len(curves)):
        for j in range(curves[g].size):
            tied |= (curves[g].status[j] == TIED) << j
    return tied


@routine
def _presses(curve: Curve, j: int, push: float) -> bool:
    value = curve.values[j]
    return (push <= 0 and value <= curve.low[j]) or (push >= 0 and value >= curve.high[j])


@routine
def _downhill(curve: Curve, j: int) -> float:
    total = 0.0
    for i in range(j + 1):
        total += curve.triangle[i, j] * curve.triangle[i, curve.size]
    return total


@routine
def _unblocked(curves: Curves, tied: int, attempt: int) -> int:
    """Mark the own parameters that press on a bound, and return the tied ones that do not."""
    for j in range(curves[0].size):
        together = 0.0
        for g in range(len(curves) if tied >> j & 1 else 0):
            together += _downhill(curves[g], j) if curves[g].status[j] == TIED else 0.0
        for g in range(len(curves)):
            curve = curves[g]
            if attempt == 0:
                curve.blocked &= ~(1 << j)
            if curve.status[j] == HELD or curve.low[j] < curve.values[j] < curve.high[j]:
                continue
            push = together if curve.status[j] == TIED else _downhill(curve, j)
            if _presses(curve, j, push) or (attempt and _presses(curve, j, curve.step[j])):
                curve.blocked |= 1 << j
            if curve.status[j] == TIED and curve.blocked >> j & 1:
                tied &= ~(1 << j)
    return tied


@routine
def _eliminate(curves: Curves, joint: Floats, tied: int, damping: float, brief: bool) -> float:
    """Set each `reduced` triangle and the `joint` one, and return the gain of a step.

    If `brief`, plateaus that are solved for anyway are left out where that is exact.
    """
    room, block, gain, shared = len(joint), new_block(), 0.0, 0
    if tied:
        clear(start_of(joint), joint.size)
    for g in range(len(curves)):
        curve, top, moving = curves[g], 0, 0
        for j in range(curve.size):
            if curve.status[j] == OWN and not curve.blocked >> j & 1:
                if brief and curve.projected and j == top < curve.linear:
                    top += 1
                else:
                    curve.columns[moving], moving = j, moving + 1
        curve.own_count = own = moving
        for j in range(curve.size):
            if tied >> j & 1:
                curve.columns[moving], moving = j, moving + 1
        curve.columns[moving], curve.moving_count, shared = curve.size, moving, moving - own

        clear(block, (moving + 1) * room)
        clear(start_of(curve.reduced), (moving + 1) * room)
        for at in range(moving + 1):
            j = curve.columns[at]
            if own <= at < moving and curve.status[j] != TIED:
                continue
            for i in range(top, j + 1):
                floats(block)[at * room + i] = curve.triangle[i, j]
            if damping and at < moving:
                curve.reduced[at, at] = np.sqrt(damping) * curve.scale[j]
        absorb(block, moving + 1, room, start_of(curve.reduced), room)
        for i in range(own):
            gain += curve.reduced[i, moving] * curve.reduced[i, moving]
        if tied:
            absorb_corner(start_of(curve.reduced), own, shared + 1, start_of(joint), room)
    for i in range(shared):
        gain += joint[i, shared] * joint[i, shared]
    return gain


@routine
def _substitute(curves: Curves, joint: Floats) -> tuple[float, bool]:
    """Set the steps. Return the longest, and whether any presses on a bound."""
    common_at, first = new_block(), curves[0]
    own_at, shared = common_at + 8 * len(joint), first.moving_count - first.own_count
    common, steps, longest, presses = floats(common_at), floats(own_at), 0.0, False
    for i in range(shared):
        common[i] = joint[i, shared]
    back_substitute(joint, shared, common_at)
    for i in range(shared):  # tied parameters stop together, at the nearest bound
        j = first.columns[first.own_count + i]
        for g in range(len(curves)):
            bound = curves[g].high[j] if common[i] > 0 else curves[g].low[j]
            if curves[g].status[j] == TIED and abs(bound) < np.inf:
                room = abs(distance(curves[g], j, bound)) * (1 + 1e-15) + 1e-300
                common[i] = np.copysign(min(abs(common[i]), room), common[i])
    for g in range(len(curves)):
        curve, squares = curves[g], 0.0
        own, moving = curve.own_count, curve.moving_count
        for i in range(own):
            steps[i] = curve.reduced[i, moving]
            for at in range(own, moving):
                steps[i] -= curve.reduced[i, at] * common[at - own]
        back_substitute(curve.reduced, own, own_at)
        clear(start_of(curve.step), len(joint))
        for at in range(moving):
            j = curve.columns[at]
            if at < own or curve.status[j] == TIED:
                curve.step[j] = step = steps[at] if at < own else common[at - own]
                squares += (step * curve.scale[j]) ** 2 if curve.scale[j] else 0.0
                presses |= step != 0 and _presses(curve, j, step)
        longest = max(longest, squares if squares < 1e300 else 1e300)
    return np.sqrt(longest), presses
